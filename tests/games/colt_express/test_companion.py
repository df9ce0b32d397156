"""Belle's companion, by its rules and against the engine."""

import random
from collections import Counter

import pytest

from sundown import Companion
from tests.companions.owner import cited, fact, offered, press_on, said
from tests.games.colt_express import scenes

WITH_BELLE = {"players": 3, "belle": True}
BANDITS = ["Doc", "Tuco", "Ghost"]
LOOT = {"jewel": "jewels", "strongbox": "strongboxes", "purse": "purses"}


def seated(bandits=BANDITS, seed=1, **options):
    companion = Companion("colt-express", seed=seed)
    companion.answer("next", bandits=bandits, **options)
    return companion


def in_round(card, **options):
    companion = seated(**options)
    companion.answer("next")
    companion.answer(card)
    return companion


def resolving(card):
    """Her real deck has just shown this card."""
    companion = in_round("Braking", deck="real")
    press_on(companion, "which")
    companion.answer(card)
    return companion


def played(companion):
    """Her cards as planning shows them; None is a face-down one."""
    shown = []
    while companion.screen.step in ("turn", "planned"):
        shown += [p.get("card") for p in companion.screen.pictures if p["kind"] != "round"]
        companion.answer("next")
    return shown


def resolved(companion):
    shown = []
    while (step := companion.screen.step) not in ("event", "round"):
        shown += [step] * (step != "pile")
        companion.answer("next")
    return shown


def test_be_4_be_7_be_9_be_10_example_7_the_set_up():
    text = said(seated().screen)
    assert "locomotive and 4 wagons" in text
    assert "Put Doc and Ghost in the caboose, and Tuco and Belle in the car ahead" in text
    assert "2-4 set" in text
    assert "5-6 set" in said(seated([*BANDITS, "Django"]).screen)
    assert "3 wagons" in said(seated(["Doc"]).screen)


def test_be_13_be_15_a_tunnel_hides_her_card_until_it_resolves():
    companion = in_round("Tunnel")
    shown, later = played(companion), resolved(companion)
    assert (shown[1], shown[3]) == (None, None)
    assert shown[::2] == later[::2]
    assert len(later) == 5
    assert Counter(later) <= Counter(move=2, rob=2, charm=2, punch=1, theft=1)


def test_be_16_she_plays_twice_when_speeding_up():
    assert len(played(in_round("Bridge"))) == 4


def test_be_17_she_follows_switching_order_and_becomes_first_player():
    assert "Turn 4: Doc, Belle, Ghost, Tuco." in said(in_round("Angry Marshal", deck="real").screen)
    companion, firsts = seated(), []
    for _ in range(5):
        firsts.append(press_on(companion, "round").instructions[0].text.split()[1])
        companion.answer("draw")
    assert firsts == ["Doc", "Tuco", "Ghost", "Belle", "Doc"]


def test_be_18_her_deck_is_shuffled_each_round_whichever_round_card_is_picked():
    def second_round(first_card):
        companion = in_round(first_card)
        press_on(companion, "round")
        companion.answer("Braking")
        return played(companion)

    assert second_round("Bridge") == second_round("Tunnel") != played(in_round("Braking"))


def test_ce_13_round_cards_do_not_repeat_and_the_last_is_a_station():
    companion = in_round("Bridge")
    assert "Bridge" not in offered(press_on(companion, "round"))
    while companion.screen.title != "Round 5":
        companion.answer(companion.screen.main.id)
    assert offered(companion.screen) == ["Pickpocketing", "Marshal's Revenge", "Hostage-Taking"]


def test_a_round_card_can_be_keyed_in():
    companion = in_round("other")
    companion.answer("next", turns=["tunnel", "speeding-up"], event="braking")
    assert len(played(companion)) == 3
    assert cited(press_on(companion, "event")) == ["CE-64"]


def test_be_8_her_real_deck_offers_only_what_is_left():
    assert "punch" not in offered(press_on(resolving("punch"), "which"))
    assert "move" in offered(press_on(resolving("move"), "which"))


def test_be_35_be_36_be_38_example_11_three_bullets_cancel_a_card():
    companion = in_round("Braking", deck="real")
    companion.answer("next")
    for _ in range(4):
        companion.answer("shot")
    assert companion.answer("next").title == "Her card is cancelled"
    assert fact(companion, "Her bullets") == "1"
    assert companion.answer("next").step == "which"
    press_on(companion, "round")
    assert fact(companion, "Her bullets") == "1"


@pytest.mark.parametrize(("press", "bullets"), [("next", "1"), ("spared", "0")])
def test_be_47_the_rebellion_wounds_her(press, bullets):
    companion = in_round("Passengers' Rebellion")
    assert "BE-47" in cited(press_on(companion, "event"))
    companion.answer(press)
    assert fact(companion, "Her bullets") == bullets


def some_loot(dice):
    return {"purses": [250] * (dice.random() < 0.5), "jewels": dice.randint(0, 1)}


def kinds(loot):
    return [word for word, key in LOOT.items() if loot.get(key)]


def engine(card, her_car, bandits=None, **fields):
    """The engine's state once she has resolved the card, with the Marshal out of the way."""
    everyone = {**(bandits or dict.fromkeys(BANDITS, "r0")), "Belle": f"i{her_car}"}
    return scenes.scene(everyone, [("Belle", card)], options=WITH_BELLE, **fields)


@pytest.mark.parametrize("seed", range(20))
def test_be_19_be_20_be_21_she_moves_as_in_the_engine(seed):
    dice = random.Random(seed)
    car, jewels = dice.randint(0, 4), [dice.randint(0, 2) for _ in range(5)]
    loot = {f"{dice.choice('ir')}{at}": {"jewels": count} for at, count in enumerate(jewels)}
    (spot,) = scenes.spots(engine("move", car, loot=loot), "Belle")
    companion = resolving("move")
    if car in (0, 4):
        screen = companion.answer("caboose" if car else "locomotive")
    else:
        screen = companion.answer("next", ahead=sum(jewels[:car]), behind=sum(jewels[car + 1 :]))
    assert screen.title == f"Belle moves {'forward' if int(spot[1]) < car else 'rearward'}"


@pytest.mark.parametrize("bits", range(8))
def test_be_23_she_robs_as_in_the_engine(bits):
    loot = {"jewels": bits & 1, "strongboxes": bits >> 1 & 1, "purses": [300] * (bits >> 2)}
    held = scenes.bandit(engine("rob", 2, loot={"i2": loot}), "Belle")
    title = resolving("rob").answer("next", loot=kinds(loot)).title
    assert title == f"Belle takes {''.join(f'a {kind}' for kind in kinds(held)) or 'nothing'}"


@pytest.mark.parametrize("seed", range(10))
def test_be_24_be_25_be_26_be_27_she_punches_as_in_the_engine(seed):
    dice = random.Random(seed)
    car, held = dice.choice([2, 4]), {name: some_loot(dice) for name in BANDITS[:2]}
    state = engine("punch", car, {name: {"spot": f"i{car}", **held[name]} for name in held})
    companion = resolving("punch")
    companion.answer("next", victims=list(held))
    values = {name: kinds(loot) for name, loot in held.items()}
    text = said(companion.answer("next", caboose=car == 4, **values))
    for name, loot in held.items():
        dropped = [kind for kind in kinds(loot) if kind not in kinds(scenes.bandit(state, name))]
        assert [kind for kind in LOOT if f"{name} drops a {kind}" in text] == dropped
    way = "caboose" if scenes.spots(state, "Doc") == [f"i{car + 1}"] else "locomotive"
    assert f"Move Doc and Tuco one car toward the {way}." in text


def test_be_42_be_43_she_punches_the_marshal():
    companion = resolving("punch")
    companion.answer("next", victims=["Marshal"])
    screen = companion.answer("next")
    assert "Move the Marshal one car toward the caboose" in said(screen)
    assert "BE-43" in cited(screen)


def test_be_29_she_steals_a_jewel_from_each():
    screen = resolving("theft").answer("next", victims=["Doc", "Ghost"])
    assert "Doc and Ghost each give Belle one jewel" in said(screen)


def test_be_30_be_31_be_32_she_charms_as_in_the_engine():
    state = engine("charm", 2, {"Doc": "r2", "Tuco": "r4", "Ghost": "r0"})
    assert scenes.spots(state, *BANDITS) == ["i2", "r3", "r1"]
    text = said(resolving("charm").answer("next", Doc="her roof", Tuco="behind", Ghost="ahead"))
    assert "Move Doc down into her car" in text
    assert "Move Tuco one car toward the locomotive" in text
    assert "Move Ghost one car toward the caboose" in text
    assert "moves nobody" in resolving("charm").answer("next").title


def scored(*hauls, shots=0):
    companion = in_round("Bridge", intro=True)
    press_on(companion, "pile")
    for _ in range(shots):
        companion.answer("shot")
    press_on(companion, "loot")
    for haul in hauls:
        companion.answer("next", **haul)
    return companion


def standings(screen):
    return [(placing.name, placing.total, placing.wins) for placing in screen.placings]


def test_ce_73_example_6_the_score_asks_for_bullets_only_on_a_tie():
    rich = {"purses": [400], "jewels": 2, "strongboxes": 1, "fired": 3}
    companion = scored({"jewels": 3, "fired": 4}, {"jewels": 3, "fired": 4}, rich, {})
    assert standings(companion.answer("next", Doc=3, Tuco=2)) == [
        ("Doc", "$2,500", False),
        ("Tuco", "$2,500", True),
        ("Ghost", "$2,400", False),
        ("Belle", "$0", False),
    ]


def test_be_51_be_52_be_53_she_wins_on_loot_alone():
    screen = scored({"fired": 1}, {}, {}, {"jewels": 2, "purses": [250]}).screen
    assert standings(screen)[:2] == [("Belle", "$1,250", True), ("Doc", "$1,000", False)]
    assert "every player loses" in said(screen)


@pytest.mark.parametrize(("received", "winner"), [(4, "Doc"), (5, "Belle")])
def test_be_39_be_54_a_tie_counts_her_discarded_bullets(received, winner):
    companion = scored({"fired": 1}, {}, {}, {"jewels": 2}, shots=4)
    screen = companion.answer("next", Doc=received)
    assert [name for name, _, wins in standings(screen) if wins] == [winner]


def test_be_54_the_tie_is_explained_with_everyones_bullets():
    companion = scored({"fired": 1}, {}, {}, {"jewels": 2}, shots=4)
    assert "Belle has received 4 bullets." in said(companion.screen)
    screen = companion.answer("next", Doc=5)
    assert "fewest bullets received wins: Doc 5 and Belle 4." in said(screen)
    assert cited(screen) == ["BE-54"]


def test_her_bullets_are_corrected_directly_for_cancelling_and_for_a_tie():
    companion = in_round("Bridge", intro=True)
    press_on(companion, "pile")
    companion.answer("bullets")
    companion.answer("next", held=3, spent=3)
    assert companion.answer("next").title == "Her card is cancelled"
    press_on(companion, "round")
    assert [question.value for question in companion.answer("bullets").questions] == [0, 6]


@pytest.mark.parametrize(("hers", "warned"), [(2, []), (11, ["That makes 22 jewels."])])
def test_be_10_more_jewels_than_exist_get_a_warning(hers, warned):
    counted = scored({"jewels": 11}, {}, {}, {"jewels": hers, "strongboxes": 1}).screen
    moved = resolving("move").answer("next", ahead=11, behind=hers)
    for screen in (counted, moved):
        assert [step.text for step in screen.instructions if step.warning] == warned


def told_in_brief(card):
    companion = Companion("colt-express", seed=1, revision=2)
    companion.answer("next", bandits=BANDITS, deck="real")
    press_on(companion, "pile")
    companion.answer(card)
    return companion


@pytest.mark.parametrize(
    ("press", "way"),
    [
        ("ahead", "forward"),
        ("level", "forward"),
        ("behind", "rearward"),
        ("locomotive", "rearward"),
        ("caboose", "forward"),
    ],
)
def test_be_19_be_21_her_move_takes_one_tap(press, way):
    assert told_in_brief("move").answer(press).title == f"Belle moves {way}"


def test_a_card_told_in_brief_can_be_worked_out_and_is_used_once():
    companion = told_in_brief("theft")
    assert cited(companion.screen) == ["BE-29", "CE-28"]
    companion.answer("work-out")
    screen = companion.answer("next", victims=["Doc"])
    assert "Doc gives Belle one jewel" in said(screen)
    assert offered(screen) == ["move", "rob", "punch", "charm"]
