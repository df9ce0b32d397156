"""The packs that come with the games."""

import pytest

import sundown
from sundown.bots.advice import analyse
from tests.kit.spec import walk

GAMES = [info for info in sundown.catalog() if info.packs]


@pytest.mark.parametrize("info", GAMES, ids=lambda info: info.id)
def test_one_loads_by_its_name_unless_a_file_has_that(info, tmp_path, monkeypatch):
    own = info.packs[0]
    components = sundown.load(info.id, pack=own.name).components
    assert components == sundown.load(info.id, pack=info.file_of(own)).components
    monkeypatch.chdir(tmp_path)
    (tmp_path / own.id).write_bytes((info.folder / "components.toml").read_bytes())
    assert sundown.load(info.id, pack=own.id).components == sundown.load(info.id).components


@pytest.mark.parametrize("info", GAMES, ids=lambda info: info.id)
def test_every_level_and_the_advice_answer_a_cards_question(info):
    game = sundown.load(info.id, players=2, pack=info.packs[0].id)
    for state in walk(game, seed=1):
        seat = state.actors[0]
        legal = state.legal_actions(seat)
        if len(legal) > 1 and game.notation(legal[0]) == "option 1":
            break
    for name in ("easy", "medium", "hard:4"):
        assert sundown.bot(name, seed=1).choose(state.observe(seat)) in legal
    policy = analyse(state.observe(seat), iterations=4, seed=1).policy
    assert set(policy) <= set(legal)
    assert sum(policy.values()) == pytest.approx(1)
