"""The PR rules."""

import sundown
from tests.games.revolver.table import (
    BANK,
    BUZZARD,
    CANYON,
    CREEK,
    EXPRESS,
    GANG,
    LAW,
    PRISON,
    face_down,
    gate,
    prison_table,
    side,
)

NO_FIRE = ["A4", "A5", "A6", "A7", "A2", "A3"]
COLONEL = {"card": "L6", "grit": True}


def breakout(**more):
    """Step 5, with no fire at the prison."""
    return prison_table(ambushes=NO_FIRE, **more)


def test_pr_1_pr_2_pr_3_pr_4_pr_5_the_set_up():
    game = sundown.load("revolver", prison=True, ambush=False)
    view = game.new(seed=1).view(LAW)
    assert game.options["ambush"] is True
    assert [field["name"] for field in view["box"]["battlefields"]][2:5] == [BUZZARD, PRISON, CREEK]
    assert (len(view["box"]["ambushes"]), len(view["plan"]["left"])) == (7, 6)
    assert (len(view["alive"]), view["prison"]["prisoner"]) == (16, "locked")
    table = prison_table(BANK, 1, "ambushes").do(*(f"ambush {card}" for card in NO_FIRE), "confirm")
    assert table.state.view(GANG)["fields"][3]["ambush"] == "?"
    assert table.state.view(LAW)["plan"]["laid"][3] == "A7"


def test_pr_6_santiago_is_out_of_reach_while_locked_up():
    table = prison_table(BANK, 2, "law", alive="B15 B16", law_column=["L1"]).do("end")
    assert table.now["alive"] == ["B16"]
    table = prison_table(BANK, 2, "gang", gang="G17 G1").pay("play G17", "G1")
    assert "bandit B17" not in table.moves


def test_pr_7_pr_8_pr_9_pr_10_only_padlock_cards_are_laid_ahead_free_and_idle():
    table = prison_table(BANK, 2, "gang", gang="G9 G2", law="L9 L10")
    assert [move for move in table.moves if "lay " in move[:4]] == ["lay G9"]
    table.do("lay G9")
    assert (table.pile(GANG, "hand"), table.totals()) == (["G2"], [0, 0])
    table.do("end", "lay L9")
    assert table.column(LAW, PRISON) == [{"card": "L9", "face_down": True}]
    assert table.hand_sizes == [1, 3]


def test_pr_9_pr_10_pr_11_step_5_is_free_idle_and_unlimited():
    table = breakout(gang="G5 G5 G7 G9", law="L6").do("play G5", "play L6", "play G5", "end")
    table.do("play G7", "end", "lay G9")
    assert table.column(GANG) == ["G5", "G5", "G7", {"card": "G9", "face_down": True}]
    assert (table.column(LAW), table.hand_sizes) == (["L6"], [0, 0])


def test_pr_12_pr_33_pr_37_what_step_5_takes():
    table = breakout(gang="G1 G8 G10 G11 G12 G16", law="L2 L8 L10 L11 L12")
    assert table.moves == ["end", "play G1", "play G10", "play G11", "lay G8"]
    assert table.do("end").moves == ["end", "play L2", "lay L8"]


def test_pr_13_pr_14_a_shift_stops_at_the_prison_or_passes_it():
    def outrider():
        return prison_table(BUZZARD, 2, "gang", gang="G1 G1", gang_column=["G6"])

    assert outrider().pay("bypass 1", "G1").column(GANG, CREEK) == ["G6"]
    table = outrider().pay("shift 1", "G1")
    assert table.state.view(LAW)["fields"][3]["columns"][GANG][0]["card"] == "G6"
    assert table.pay("shift 1", "G1").column(GANG, CREEK) == ["G6"]


def test_pr_15_face_down_cards_are_their_owners_secret_and_stay_put():
    change = {"G8": {"marks": ["padlock", "moveable"]}}
    table = prison_table(BANK, 2, "gang", gang="G8 G12", change=change).do("lay G8")
    assert table.state.view(GANG)["laid"] == ["G8"]
    assert [p["card"] for p in table.state.view(LAW)["fields"][3]["columns"][GANG]] == [None]
    assert table.moves == ["end", "play G12"]


def test_pr_16_a_closed_prison_takes_no_cards():
    table = prison_table(CREEK, 1, "gang", gang=side("G8 G1", columns={BUZZARD: ["G6"]}))
    assert table.moves == ["end", "play G1", "play G8", "bypass 1"]


def test_pr_17_pr_18_the_choice_comes_before_the_draw():
    table = prison_table(BUZZARD, 4, "law").do("end")
    assert (table.actor, table.moves, table.hand_sizes) == (GANG, ["enter", "skip"], [0, 0])
    assert "Santiago" in table.state.prompt(GANG)
    entering = table.state.describe(GANG, table.state.legal_actions(GANG)[0])
    assert all(words in entering for words in ("draw 6", "2 firepower", "2 hits"))


def test_pr_19_pr_20_pr_21_example_12_skipping():
    table = gate(law=side(**face_down("L9"))).do("skip")
    assert (table.marker, table.now["wounded"]) == ((CREEK, 1), False)
    assert table.state.view(GANG)["law_discard"] == ["L9"]
    assert table.kinds == ["skip", "draw", "ambush", "draw"]
    assert (table.last("ambush")["ambush"], table.hand_sizes) == ("A7", [2, 1])
    view = table.state.view(GANG)
    assert (view["fields"][3]["ambush"], view["prison"]["prisoner"]) == (None, "left")


def test_pr_22_no_effect_lengthens_the_prison():
    table = gate(change={"A2": {"effects": ["MARKER -2"]}}).do("enter")
    assert table.marker == (PRISON, 1)
    assert table.do("end", "end", "bandit B2").marker == (CREEK, 1)


def test_pr_23_pr_24_pr_26_pr_27_pr_28_pr_29_pr_30_pr_49_the_steps_in_order():
    table = gate(gang=side(**face_down("G8")), ambushes=NO_FIRE).do("enter")
    assert (table.now["wounded"], table.hand_sizes) == (True, [6, 4])
    table.do("end", "end")
    rules = [event["rule"] for event in table.state.events()]
    assert rules[:13] == [
        "PR-27", "PR-28", "PR-29", "PR-30", "RV-54", "PR-31", "PR-32", "PR-32", "PR-40", "PR-42",
        "PR-47", "RV-13", "RV-15",
    ]  # fmt: skip
    scenes = [event.get("scene", {}).get("prison") for event in table.state.events()]
    assert list(dict.fromkeys(s["step"] for s in scenes if s)) == [1, 2, 3, 4, 5, 6, 7, None]
    assert (table.marker, table.now["border"], table.hand_sizes) == ((CREEK, 1), 12, [8, 4])


def test_pr_25_pr_44_nothing_against_nothing_is_a_tie():
    table = breakout()
    assert table.totals() == [0, 0]
    table.do("end", "end", "bandit B2")
    assert (len(table.now["alive"]), table.now["breakout"], table.marker) == (
        15,
        "tied",
        (CREEK, 1),
    )


def test_pr_31_pr_32_sides_alternate_until_two_passes_in_a_row():
    table, actors = breakout(gang="G1 G2", law="L1"), []
    for move in ("end", "play L1", "play G2", "end", "end"):
        actors.append(table.actor)
        table.do(move)
    assert (actors, table.now["breakout"]) == ([GANG, LAW, GANG, LAW, GANG], "freed")


def test_pr_34_pr_35_pr_36_explosives_count_as_firepower():
    table = breakout(gang="G10 G11", law_column=["L2"])
    assert table.do("play G10").totals() == [3, 2]
    assert table.do("end", "play G11").totals() == [8, 2]
    assert table.column(GANG) == ["G10", "G11"]


def test_pr_38_pr_39_activating_goes_one_free_step_towards_the_prison():
    table = breakout(gang=side(columns={CANYON: ["G6"], CREEK: ["G6"]}))
    assert table.moves == ["end", "shift 1"]
    assert table.do("shift 1").actor == LAW
    assert table.column(GANG, BUZZARD) == ["G6"]
    assert table.do("end").moves == ["end", "shift 1"]
    assert table.do("shift 1", "end").moves == ["end"]
    assert table.totals() == [2, 0]
    blocked = side(columns={CANYON: ["G6"], BUZZARD: ["G1"] * 3})
    assert breakout(gang=blocked).moves == ["end"]


def test_pr_40_pr_42_pr_47_pr_48_example_10_a_breakout():
    gang = side("G10 G11", deck="G1 " * 8, **face_down("G9"))
    table = gate(gang=gang, law=side("L3 L1 L1 L1", **face_down("L8"))).do("enter")
    assert table.hand_sizes == [8, 7]
    table.do("play G10", "play L3", "play G11", "end", "end")
    assert [e["card"] for e in table.state.events() if e["kind"] == "reveal"] == ["G9", "L8"]
    assert "the Gang has 11, the Law 8" in table.last("showdown")["text"]
    assert (len(table.now["alive"]), table.now["border"]) == (17, 12)
    assert (table.column(GANG, PRISON), table.column(LAW, PRISON)) == ([], [])
    assert table.state.view()["fields"][3]["totals"] == [0, 0]
    assert table.hand_sizes == [6 + 2, 6 + 1]  # The Creek's draw and ambush have followed.


def test_pr_41_power_and_fire_count():
    table = prison_table(gang_column=[{"card": "G6", "power": 2}], law_column=["L8"])
    assert table.do("end", "end").now["breakout"] == "tied"


def test_pr_43_pr_45_pr_47_example_11_a_failed_breakout():
    table = breakout(gang="G5", law=side(columns={BUZZARD: [COLONEL]}))
    table.do("end", "shift 1", "play G5", "end", "end", "bandit B1", "bandit B1")
    assert (len(table.now["alive"]), table.now["breakout"]) == (15, "foiled")
    assert "B17" not in table.now["alive"]
    assert (table.pile(LAW, "discard"), table.marker) == (["L6"], (CREEK, 1))


def test_pr_46_deaths_there_have_their_effects_but_destroy_nothing():
    table = breakout(alive="B10 B11 B16", law_column=["L2"]).do("end", "end", "bandit B10")
    assert "destroy" not in table.kinds
    assert table.now["border"] == 13


def test_pr_48_a_freed_santiago_is_an_ordinary_bandit():
    table = breakout(alive="B15 B16", gang_column=["G1"], law=side(columns={CREEK: ["L4"]}))
    table.do("end", "end", "end", "end")
    assert (table.last("death")["bandit"], table.now["alive"]) == ("B17", ["B15", "B16"])


def test_pr_50_the_wound_tells_only_on_the_train():
    def total(at, column):
        return prison_table(at, 2, "gang", wounded=True, gang_column=column).totals()[GANG]

    assert [total(CREEK, ["G3"]), total(EXPRESS, ["G3"]), total(EXPRESS, [])] == [4, 2, 0]
