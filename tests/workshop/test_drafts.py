"""Every pack can be held, described, checked and drawn by the workshop."""

import pytest

import sundown
from sundown.core import registry
from sundown.core.errors import PackError
from sundown.core.own_packs import own_pack, pack_files
from sundown.workshop import checking, trial
from sundown.workshop.drafts import draft_of, finished
from sundown.workshop.layout import layout_of

PACKS = [(info.id, pack) for info in sundown.catalog() for pack in pack_files(info)]
GAMES = [info.id for info in sundown.catalog()]


def draft(game, pack="default"):
    return draft_of(game, own_pack(registry.find(game), pack))


def mistakes(game, drafted):
    found = checking.verdict(game, drafted)["mistakes"]
    return {tuple(mistake["path"]): mistake["message"] for mistake in found}


def shown(shelf, entry):
    usual = {blank["key"]: blank.get("default") for blank in shelf["blanks"]} | entry
    return [
        blank
        for blank in shelf["blanks"]
        if all(usual[key] in values for key, values in blank.get("when", {}).items())
    ]


@pytest.mark.parametrize(("game", "pack"), PACKS)
def test_a_pack_comes_back_from_the_workshop_as_the_same_game(game, pack):
    info = registry.find(game)
    before = registry.build(game, *info.play_now, own_pack(info, pack))
    after = registry.build(game, *info.play_now, finished(game, draft(game, pack), "Mine"))
    assert after.pack_name == "Mine"
    assert after.legend() == before.legend()
    assert after.new(3).position() == before.new(3).position()


@pytest.mark.parametrize(("game", "pack"), PACKS)
def test_every_value_has_a_field(game, pack):
    drafted = draft(game, pack)
    for shelf in layout_of(game)["shelves"]:
        for entry in drafted.pop(shelf["key"]):
            assert set(entry) <= {blank["key"] for blank in shown(shelf, entry)}
    for group in reversed(layout_of(game)["groups"]):
        table = drafted
        for key in group["path"]:
            table = table[key]
        plain = {key for key, value in table.items() if not isinstance(value, dict)}
        assert plain == {blank["key"] for blank in group["blanks"]}


@pytest.mark.parametrize("game", GAMES)
def test_the_reader_knows_each_field_and_its_fault_is_traced_to_it(game):
    for shelf in layout_of(game)["shelves"]:
        drafted = draft(game)
        entry = drafted[shelf["key"]][-1]
        # A power would hide the fields of an effect.
        keys = {blank["key"] for blank in shown(shelf, entry)} - {"name", "id", "power"}
        entry |= dict.fromkeys(keys, "\a")
        found = mistakes(game, drafted)
        place = shelf["key"], len(drafted[shelf["key"]]) - 1
        assert {(*place, key) for key in keys} <= set(found)
        assert not any("unknown key" in message for message in found.values())


def test_all_mistakes_come_at_once_whatever_the_names_hold():
    drafted = draft("revolver")
    drafted["gang_cards"][1] |= {"name": "Gun (big): yes", "cost": 99, "effects": "drwa 1"}
    drafted["law_cards"].insert(0, {})
    drafted["prison"]["wound"] = "1.000"
    assert mistakes("revolver", drafted).keys() == {
        ("gang_cards", 1, "cost"),
        ("gang_cards", 1, "effects"),
        ("law_cards", 0, "name"),
        ("law_cards", 0, "firepower"),
        ("prison", "wound"),
    }
    assert mistakes("revolver", drafted)["gang_cards", 1, "cost"].startswith("must be a whole")


def test_an_entry_whose_key_repeats_is_a_mistake_and_is_never_dropped_from_a_file():
    drafted = draft("colt-express")
    drafted["wagons"][1]["name"] = "a"
    drafted["wagons"][2] |= {"name": "No. 3: [x]", "purses": -1}
    assert mistakes("colt-express", drafted).keys() == {
        ("wagons", 1, "name"),
        ("wagons", 2, "purses"),
    }
    with pytest.raises(PackError, match="Wagons, number 2: its name 'a' is taken"):
        finished("colt-express", drafted)


def test_a_pack_is_tidied_as_people_type_it_and_nothing_is_lost():
    card = {"Name": "Gun", "KIND": "One Shot", "Cost": "2", "marks": "Random", "colour": "red"}
    typed = {"Gang Cards": [card | {"effects": ["draw 1", "kill"]}, 7], "PRISON": {"Wound": "6"}}
    drafted = draft_of("revolver", typed)
    assert drafted["prison"] == {"wound": 6}
    assert drafted["gang_cards"] == [
        {"name": "Gun", "kind": "one-shot", "cost": 2, "marks": ["random"], "colour": "red"}
        | {"effects": "draw 1; kill"},
        {"value": 7},
    ]


def test_a_pack_for_the_base_game_alone_is_played_without_the_rest():
    drafted = draft("revolver")
    del drafted["prison"]
    found = checking.verdict("revolver", drafted)
    assert (found["mistakes"], found["limits"][0]["path"]) == ([], ["prison"])
    assert not found["options"].get("prison")


@pytest.mark.parametrize("game", ["revolver", "whistle-mountain"])
def test_a_card_is_drawn_whatever_is_typed_in_it(game):
    drafted = draft(game)
    for shelf in layout_of(game)["shelves"]:
        if any(blank["kind"] == "picture" for blank in shelf["blanks"]):
            for junk in ("", "?", -1, [[]], {"a": 1}, None):
                entry = {blank["key"]: junk for blank in shelf["blanks"]}
                assert "text" in checking.proof(game, drafted, shelf["key"], entry)["face"]


def test_a_card_is_drawn_as_the_table_draws_it_while_others_are_wrong():
    drafted = draft("revolver", "bad-blood")
    cards = sundown.load("revolver", pack="bad-blood").legend()["box"]["cards"]
    drafted["law_cards"][0]["cost"] = "?"
    faces = checking.faces("revolver", drafted, "gang_cards")
    assert faces == [card for card in cards.values() if card["side"] == 0]


def test_resources_are_offered_letter_by_letter():
    line = checking.proof("whistle-mountain", {}, "cards", {"effect": "gain C "})["lines"]["effect"]
    assert {"gain CC ", "gain CI ", "gain C and "} <= {offer["typed"] for offer in line["next"]}


def test_a_trial_stops_when_its_time_is_up_and_goes_on_from_there():
    game = sundown.load("revolver")
    first = trial.play(game, range(2), [], seconds=0)
    assert (first["played"], len(first["moves"])) == ([], 1)
    second = trial.play(game, range(2), first["moves"], seconds=0)
    assert (second["moves"][:1], len(second["moves"])) == (first["moves"], 2)
    last = trial.play(game, range(2), second["moves"], seconds=600)
    assert ([len(each["winners"]) for each in last["played"]], last["moves"]) == ([1, 1], [])


def test_a_trial_shows_a_pack_that_favours_one_side():
    drafted = draft("revolver")
    for card in drafted["law_cards"]:
        card |= {"firepower": 20} if "firepower" in card else {}
    game = registry.build("revolver", 2, {}, finished("revolver", drafted))
    assert [each["winners"] for each in trial.play(game, range(4), [], 600)["played"]] == [[1]] * 4


@pytest.mark.usefixtures("with_high_noon")
def test_a_game_without_a_form_is_described_by_its_pack():
    drafted, layout = draft("high-noon"), layout_of("high-noon")
    keys = {blank["key"] for group in layout["groups"] for blank in group["blanks"]}
    keys |= {part["key"] for part in layout["shelves"]}
    keys |= {key for group in layout["groups"] for key in group["path"]}
    assert set(drafted) <= keys
    assert not mistakes("high-noon", drafted)


def test_a_draft_past_the_limit_is_refused():
    with pytest.raises(PackError, match="too large"):
        checking.verdict("revolver", {"gang_cards": [{"name": "x" * 200_000}]})
