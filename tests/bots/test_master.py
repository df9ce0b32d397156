"""`master`: its networks, their file, and its search of plans."""

import json
import math
import multiprocessing
import random
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import replace

import pytest

import sundown
from sundown.bots import networks, plans
from sundown.bots.advice import hint
from sundown.bots.advice.trials import Trials
from sundown.core.features import Writer
from sundown.core.insight import Insight
from sundown.core.network import WEIGHT_PARTS, Network
from tests.kit import play, walk

TAUGHT = [info.id for info in sundown.catalog() if not info.live]


def shipped(game_id):
    return sundown.load(game_id).info.folder / "bots" / networks.FILE


@pytest.mark.parametrize("seed", range(20))
def test_packed_lanes_give_what_plain_arithmetic_does(seed):
    dice = random.Random(seed)
    first = [[dice.randint(-20_000, 20_000) for _ in range(7)] for _ in range(13)]
    second = [[dice.uniform(-1, 1), dice.uniform(-1, 1)] for _ in range(5)]
    inputs = [dice.choice([0, 1, dice.randint(-512, 512) / 256]) for _ in range(12)]
    network = Network(first, second)
    network.fresh().numbers(inputs)
    network.finish()
    lanes = [
        sum(x * row[lane] for x, row in zip([*inputs, 1], first, strict=True)) / WEIGHT_PARTS
        for lane in range(7)
    ]
    odds, lead = (
        lanes[out] + sum(max(0, lanes[2 + unit]) * second[unit][out] for unit in range(5))
        for out in range(2)
    )
    assert (network.chance, network.lead) == pytest.approx((1 / (1 + math.exp(-odds)), lead))


@pytest.mark.parametrize("game_id", TAUGHT)
def test_a_games_own_networks_are_small_and_fit_its_every_table(game_id):
    assert shipped(game_id).stat().st_size < 300_000
    info = sundown.load(game_id).info
    tables = [sundown.load(game_id, players) for players in info.players if players > 1]
    tables += [sundown.load(game_id, prison=True)] if game_id == "revolver" else []
    for game in tables:
        networks.read(shipped(game_id)).check(game)
        insight, size = networks.insight(game, 1), networks.shape(game).judge
        state = game.new(seed=1)
        while not state.is_over:
            out = Writer({})
            insight.write(state, 0, out)
            assert out.at == size
            assert 0 <= insight.ask(state, 0).chance <= 1
            insight.play_on(state)


@pytest.mark.parametrize("seed", range(5))
def test_a_rollout_against_the_outlaws_never_stops_halfway_through_their_turn(seed):
    game = sundown.load("whistle-mountain", players=1)
    insight, state = networks.insight(game, 1), game.new(seed)
    while not state.is_over:
        assert state.turn == 0
        insight.play_on(state)


def test_it_plays_without_numpy():
    script = (
        "import sys, sundown\n"
        "state = sundown.load('revolver').new(seed=1)\n"
        "sundown.bot('master:20', 1).choose(state.observe(state.actors[0]))\n"
        "sys.exit('numpy' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_threads_share_no_network():
    game = sundown.load("revolver")
    with ThreadPoolExecutor(1) as pool:
        theirs = pool.submit(networks.insight, game, 1).result()
    assert theirs.judges[0] is not networks.insight(game, 1).judges[0]


def test_a_pack_with_other_words_keeps_the_networks_and_one_with_other_numbers_does_not(tmp_path):
    def insight(text):
        file = tmp_path / "mine.toml"
        file.write_text(f'based_on = "default"\n{text}\n', "utf-8")
        return networks.insight(sundown.load("most-wanted", pack=file), 1)

    assert all(insight('name = "Mine"').judges)
    assert not any(insight("hand = 6").judges)


@pytest.mark.parametrize(("game", "pack"), [("revolver", "bad-blood"), ("motley-west", None)])
def test_it_finishes_a_game_that_it_has_no_network_for(game, pack):
    loaded = sundown.load(game, pack=pack)
    assert play(loaded, 1, ["master:4"] + ["random"] * (loaded.players - 1)).is_over


def test_hints_judge_with_the_networks_where_there_are_any():
    ours = sundown.load("revolver").new(seed=1).observe(0)
    other = sundown.load("revolver", pack="bad-blood").new(seed=1).observe(0)
    assert [isinstance(Trials(seen, 1).tactics, Insight) for seen in (ours, other)] == [True, False]
    assert 0.2 < hint(ours, deals=10).moves[0].chance < 0.8


def test_plans_find_follow_ups_that_the_quick_policy_misses():
    """In one and the same world, with the same judge, a planned turn is never worth less."""
    game, gains = sundown.load("whistle-mountain", players=2), []
    for state in walk(game, seed=2):
        if state.move_count % 25 == 20 and len(gains) < 8 and not state.is_over:
            seen, insight = state.observe(state.actors[0]), networks.insight(game, 1)
            search = plans.Search(seen, insight, lambda done: 0.0)
            plan = plans.Plan(insight.favourite(seen), 0.0)
            search.add_world([plan])
            before = plan.total()
            for _ in range(10):
                search.improve([plan])
            gains.append(plan.total() - before)
    assert min(gains) >= 0 and max(gains) > 0.01


@pytest.mark.parametrize("level", ["hard", "master"])
def test_a_search_ends_when_its_share_of_the_budget_is_exactly_spent(level):
    """A tenth, split in three, adds up to more than a tenth."""
    game = sundown.load("most-wanted", players=5, shootout=True)
    state = game.new(seed=1)
    seat = state.actors[0]
    state.apply(seat, game.action("fight"))
    state.apply(seat, state.legal_actions(seat)[0])
    assert len(state.legal_actions(seat)) == 6 and game.tactics(1).share(state, seat) == 0.1
    assert sundown.bot(level, 1, 300).choose(state.observe(seat)) in state.legal_actions(seat)


def test_a_file_is_named_in_any_case_and_read_however_it_was_saved(tmp_path):
    file = tmp_path / "My Net.JSON"
    text = json.dumps(json.loads(shipped("revolver").read_bytes()), indent=1)
    file.write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    game, named = sundown.load("revolver"), f"Master(iterations=5, network={str(file)!r})"
    mine, own = (sundown.lab.outcomes(game, [bot, "easy"], games=1) for bot in (named, "master:5"))
    assert list(mine) == list(own)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda text: text[:5000], "cut short"),
        (lambda text: "[]", "no file of `sundown train`"),
        (lambda text: text.replace('"format":1', '"format":2'), "newer Sundown"),
        (lambda text: text.replace('"first":[[', '"first":[[7,'), "damaged"),
        (lambda text: text.replace('"second":[[', '"second":[[NaN,1.0],['), "damaged"),
        (lambda text: text.replace('"judges":[', '"judges":[null,'), "wrong inputs"),
        (lambda text: text.replace('"pack":"', '"pack":"0'), "another pack"),
        (lambda text: text.replace("revolver", "most-wanted"), "trained for 'most-wanted'"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, change, message):
    file = tmp_path / "network.json"
    file.write_text(change(shipped("revolver").read_text("utf-8")), "utf-8")
    seen = sundown.load("revolver").new(seed=1).observe(0)
    with pytest.raises(sundown.NetworkError, match=message):
        sundown.bot("master", iterations=5, network=file).choose(seen)


def test_an_installed_file_serves_its_own_pack_in_a_servers_workers_too(tmp_path, monkeypatch):
    monkeypatch.setenv(networks.INSTALLED, "[]")
    game, file = sundown.load("most-wanted"), tmp_path / "mine.json"
    file.write_text(replace(networks.own(game), games=7).dumps(), "utf-8")
    networks.install([file])
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert pool.submit(networks.own, game).result().games == 7
    assert networks.own(sundown.load("revolver")).games > 7


def test_only_master_takes_a_network():
    with pytest.raises(sundown.OptionError, match="only master"):
        sundown.bot("hard", network=shipped("revolver"))
