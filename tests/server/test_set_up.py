"""Set-ups that mend themselves, sides, and asking for a character."""

from itertools import product

import pytest

import sundown
from tests.server.harness import refused

COLT = "colt-express"


@pytest.mark.parametrize(
    ("game", "players", "given", "keep", "nearest"),
    [
        (COLT, 6, {"belle": True, "intro": True}, [], (6, {"intro": True})),
        (COLT, 6, {"belle": True}, ["belle"], (5, {"belle": True})),
        (COLT, 1, {}, [], (1, {"belle": True})),
        (COLT, 3, {"belle": True, "teams": True}, ["teams"], (3, {"teams": True})),
        ("whistle-mountain", 2, {"head_start": 60}, [], (2, {})),
        ("whistle-mountain", 3, {"outlaws": True}, ["outlaws"], (1, {"outlaws": True})),
    ],
)
def test_a_set_up_gives_way_to_what_was_changed_last(game, players, given, keep, nearest):
    assert sundown.load(game).info.nearest(players, given, keep) == nearest


def test_no_switch_or_count_leads_to_a_dead_end(info):
    switches = [name for name, option in info.options.items() if option.maximum is None]
    fewest, most = info.player_limits
    for players, values in product(range(fewest, most + 1), product(*[(0, 1)] * len(switches))):
        given = dict(zip(switches, map(bool, values), strict=True))
        assert info.nearest(players, given, [])[0] == players
        for name in switches:
            count, options = info.nearest(players, given, [name])
            assert options[name] == given[name]
            info.resolve(count, options)
    players, options = info.first_game or info.play_now
    state = sundown.load(info.id, players, **options).new(0)
    assert info.sides in ((), tuple(map(state.seat_name, range(players))))


def roles(answer):
    return [seat["role"] for seat in answer["seats"]]


def test_ce_99_people_choose_their_bandits_and_keep_them(server):
    host = server.create(game=COLT, seats=["human"] * 4, roles=[None, None, "doc"])
    ann, bob, _ = host.join("Ann"), host.join("Bob", seat=2), host.join("Cy", seat=3)
    assert roles(ann.put("/seats/0/role", role="Belle")) == ["Belle", "", "Doc", ""]
    assert "only one" in refused(bob.send("PUT", "/seats/2/role", {"role": "Belle"}), 400)
    assert "Ghost" in refused(bob.send("PUT", "/seats/2/role", {"role": "Gost"}), 400)
    refused(bob.send("PUT", "/seats/0/role", {"role": "Tuco"}), 403)
    assert roles(host.post("/seats/0/swap", other=3)) == ["", "", "Doc", "Belle"]
    server.restart()
    assert roles(host.post("/start"))[1:] == ["Doc", "Belle"]
    refused(bob.send("PUT", "/seats/1/role", {"role": "Tuco"}), 409)


def test_the_lobby_names_the_sides(server):
    host = server.create(game="revolver", seats=["human"] * 2)
    assert roles(host.get()) == ["the Gang", "the Law"]
