"""`sundown train`."""

import numpy as np
import pytest
from distributed import LocalCluster

import sundown
from sundown.bots import networks
from sundown.core.network import INPUT_PARTS, Network
from sundown.lab.training import match, selfplay, train
from sundown.lab.training.school import Round
from sundown.lab.training.student import Student


@pytest.fixture
def mine(pack):
    """A short race, with a pack that no shipped network fits."""
    return pack(
        "most-wanted", "bail = [0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3]", "bail = [0, 1, 2, 2, 2]"
    )


@pytest.fixture
def game(mine):
    return sundown.load("most-wanted", players=3, pack=mine)


def decide_the_match(monkeypatch, *margins):
    monkeypatch.setattr(match.Match, "play", lambda _, number: margins[number % len(margins)])


def test_the_network_that_plays_is_the_student_that_learned():
    dice = np.random.default_rng(1)
    inputs = (dice.normal(1, 1, (2000, 6)) * INPUT_PARTS).astype(np.int16)
    x = inputs / INPUT_PARTS
    targets = np.stack([x[:, 0] > x[:, 1], abs(x[:, 2] - 1)], axis=1).astype(np.float32)
    student = Student(inputs, None, 8, dice)
    for _ in range(400):
        student.learn(inputs[:1000], targets[:1000], 0.02)
    judged = student.judge(inputs[1000:])
    assert abs(judged - targets[1000:]).mean(axis=0).max() < 0.1
    network = Network(*student.layers())
    network.fresh().numbers(x[1000])
    network.finish()
    assert (network.chance, network.lead) == pytest.approx(judged[0], abs=0.002)
    again = Student(inputs[:50], student.layers(), 8, dice)
    assert again.judge(inputs[1000:]) == pytest.approx(judged, abs=0.005)


def test_a_target_blends_the_later_judgements_of_its_own_seat_with_the_result(game):
    work = selfplay.SelfPlay((game,), networks.own(game), 0)
    games = Round([work.play(0), work.play(1)])
    judged = np.full((games.lengths.sum(), 2), 0.25, np.float32)
    targets = np.split(games.targets(judged, 0.5), games.lengths.cumsum()[:-1])
    assert len(targets) == 6
    for own, end in zip(targets, games.ends, strict=True):
        assert own[-1] == pytest.approx(end)
        assert own[-2] == pytest.approx((end + 0.25) / 2)


def test_every_number_of_players_and_every_switch_is_trained():
    tables = selfplay.set_ups(sundown.load("colt-express"))
    assert {table.players for table in tables} == {1, 2, 3, 4, 5, 6}
    assert all(any(table.options[name] for table in tables) for name in tables[0].options)


def test_it_learns_an_owners_pack_and_a_bot_uses_the_result(game, tmp_path, monkeypatch):
    decide_the_match(monkeypatch, 0.1, 0.12)
    out, reports = tmp_path / "new" / "mine.json", []
    assert train(game, out, games=1200, only=True, progress=reports.append).kept
    blind = -(np.log(1 / 3) + 2 * np.log(2 / 3)) / 3
    assert reports[-1].loss < blind - 0.03 and reports[-1].games == networks.read(out).games == 1200
    assert [file.name for file in out.parent.iterdir()] == ["mine.json"]
    state = game.new(seed=1)
    seen = state.observe(state.actors[0])
    policies = []
    for network in (out, None):
        bot = sundown.bot("master", 1, 60, network=network)
        bot.choose(seen)
        policies.append(bot.last_policy)
    assert policies[0] != policies[1]


@pytest.mark.parametrize("margins", [(-0.1, -0.1), (0.3, -0.2)])
def test_networks_that_do_not_clearly_win_are_not_kept(tmp_path, monkeypatch, margins):
    decide_the_match(monkeypatch, *margins)
    game, out = sundown.load("most-wanted", players=3), tmp_path / "mine.json"
    assert not train(game, out, games=16, only=True).kept
    assert out.read_text("utf-8") == networks.own(game).dumps()
    assert train(game, out, games=16, only=True).games == networks.own(game).games + 32


def test_trained_networks_win_the_match_against_networks_that_prefer_losing():
    game = sundown.load("revolver")
    own = networks.own(game)
    perverse = tuple(
        networks.Layers([[-a, -b, *rest] for a, b, *rest in first], [[-a, -b] for a, b in second])
        for first, second in own.judges
    )
    work = match.Match((game,), own, networks.Networks(own.game, own.pack, 1, perverse), 0)
    assert work.play(0) == 1


def test_a_win_overall_keeps_no_network_for_a_kind_of_table_that_it_lost_at():
    two, four = (sundown.load("most-wanted", players) for players in (2, 4))
    new = networks.own(two)
    work = match.Match((two, four), new, networks.Networks(new.game, new.pack), 0)
    assert work.without_losers([-0.2, 0.9, -0.3, 0.8]).judges == (None, new.judges[1])
    assert work.without_losers([-0.2, 0.9, 0.1, 0.8]).judges == new.judges


def test_a_stopped_training_resumes(game, tmp_path, monkeypatch):
    decide_the_match(monkeypatch, 0.1)
    out, reports = tmp_path / "mine.json", []

    def stop_halfway(report):
        if report.done >= 0.5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        train(game, out, games=160, only=True, progress=stop_halfway)
    assert networks.read(out).games == 0
    train(game, out, games=160, only=True, progress=reports.append)
    assert (reports[0].games, reports[-1].games, networks.read(out).games) == (90, 160, 160)


def test_cores_and_a_cluster_learn_the_same(game, tmp_path):
    def first_round(name, **where):
        def stop(report):
            raise KeyboardInterrupt

        with pytest.raises(KeyboardInterrupt):
            train(game, tmp_path / name, games=800, only=True, progress=stop, **where)
        return (tmp_path / f"{name}.resume").read_bytes()

    with LocalCluster(
        n_workers=1,
        processes=False,
        protocol="tcp://",
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        local_directory=str(tmp_path),
    ) as cluster:
        clustered = first_round("cluster", scheduler=cluster.scheduler_address)
    assert clustered == first_round("cores", jobs=2) == first_round("alone")
    assert b"first" in clustered


def test_a_game_that_lends_nothing_is_trained_on_its_features(noon, tmp_path, monkeypatch):
    decide_the_match(monkeypatch, 0.1)
    train(noon, tmp_path / "noon.json", games=320, only=True)
    [judge] = networks.read(tmp_path / "noon.json").judges
    assert len(judge.first) == noon.num_features + 1
    bots = [sundown.bot("master:8", network=tmp_path / "noon.json"), "random"]
    assert sundown.lab.simulate(noon, bots, games=3)["games"] == 3


def test_the_command_shows_progress_and_tells_of_the_match(sundown_command, mine, tmp_path):
    out = tmp_path / "mine.json"
    done = sundown_command("train", "most-wanted", "--pack", mine, "--minutes", 0.01, "--out", out)
    assert "100%" in done.err and "share of the wins" in done.out
    networks.read(out).check(sundown.load("most-wanted", pack=mine))


@pytest.mark.parametrize(
    ("name", "asked", "message"),
    [
        ("motley-west", {}, "race of reflexes"),
        ("revolver", {"minutes": 0}, "minutes must be above 0"),
        ("revolver", {"minutes": float("nan")}, "minutes must be above 0"),
        ("revolver", {"minutes": 1, "games": 5}, "give only one"),
        ("revolver", {"games": 0}, "games must be"),
        ("revolver", {"jobs": 2, "scheduler": "tcp://127.0.0.1:1"}, "not both"),
        ("revolver", {}, "no file of `sundown train`"),
    ],
)
def test_a_bad_request_is_refused_and_the_file_left_alone(tmp_path, name, asked, message):
    out = tmp_path / "letter.txt"
    out.write_text("Dear Belle", "utf-8")
    with pytest.raises(sundown.SundownError, match=message):
        train(sundown.load(name), out, **asked)
    assert out.read_text("utf-8") == "Dear Belle"
