"""What the Outlaws' companion says: the set-up, and each action's priorities."""

from sundown.companions.screen import Instruction, Offer, Screen, go_on, number
from sundown.core.names import listed
from sundown.games.whistle_mountain.rules import goods, pieces, scoring

PLACES = ("first", "second", "third")

_Lines = tuple[tuple[str, str, str], ...]

# fmt: off
_SET_UP: _Lines = (
    ("Set up as for two players, with yourself first.",
     "The Outlaws take the second colour.", "OU-5"),
    ("Take Trap, Toll Bridge and Megaphone out.", "They are not used against the Outlaws.", "OU-3"),
    ("Put the overlay on the top five rows of the grid.", "The whole tower stays in use.", "OU-7"),
    ("Place the red workers as usual, and the red airships in the hideout.",
     "Red is the Outlaws' colour.", "OU-1"),
    ("Put the blue Balloon in the upper small-machine dock, the Blimp in the upper scaffold dock"
     " and the Dreadnought in the rescue dock.", "These blockers stay in docks all game.", "OU-2"),
    ("Pick your ability, then one for the Outlaws.", "Theirs is only for the Duplicator.", "OU-4"),
    ("After your starting scaffold, place the top tile of any stack for them, against the water.",
     "It scores nothing.", "OU-6"),
)

_PRIORITIES: dict[int, _Lines] = {
    pieces.DO_AIRSHIP: (
        ("Land the red {} beside scaffolding or on a machine, where it would yield the most"
         " resources and VP.", "They gain none of it: they are there to block and rob.", "OU-22"),
        ("Not on a machine with another red airship, nor on exactly the cells it left.",
         "With no legal place it stays.", "OU-25"),
        ("Tied? Take the place nearest the top.", "If that ties too, you choose.", "OU-24"),
    ),
    pieces.DO_SCAFFOLD: (
        ("Build the top {} scaffold where it scores most, turned or mirrored.",
         "They score it as you would. Among equal places you choose.", "OU-28"),
    ),
    pieces.DO_MACHINE: (
        ("Take the {} machine worth most.",
         f"A build bonus counts as {scoring.GANG_BONUS_VP} more VP, and does nothing else.",
         "OU-29"),
        ("Build it where it promotes the most Outlaws, then the fewest of yours.",
         "Among equal places you choose. The water rises as usual.", "OU-30"),
        ("If it fits nowhere, discard it.", "It then scores nothing.", "OU-32"),
        ("Refill the market only if it is empty.", "That holds all game.", "OU-13"),
    ),
    pieces.DO_UPGRADE: (
        ("Give them the market's upgrade with the most VP.",
         "Only its VP counts. Among equals you choose.", "OU-34"),
        ("Refill the market only if it is empty.", "That holds all game.", "OU-13"),
    ),
    pieces.DO_MOVE: (
        ("Take their lowest worker in the barracks, or with none there, their lowest on a"
         " scaffold.", "The lowest is the next to be flooded.", "OU-35"),
        ("Put it on the highest free scaffold cell.",
         "It must change cell. Among equal cells you choose.", "OU-36"),
    ),
    pieces.DO_RESCUE: (
        ("Put one of their workers from the whirlpool on the highest free scaffold cell.",
         "With no such worker or cell, skip this. Among equal cells you choose.", "OU-37"),
    ),
    pieces.DO_PROMOTE: (
        ("Send their highest worker on a scaffold to the tower.",
         "With none on a scaffold, skip this. Among equals you choose.", "OU-38"),
        ("Give them that floor's award, if it is there.", "It counts only as VP.", "OU-11"),
    ),
    pieces.DO_CLIMB: (
        ("Raise each of their tower workers one floor, the highest first.",
         "One on the top floor stays.", "OU-39"),
        ("Give them any award that a worker reaches.", "It counts only as VP.", "OU-11"),
    ),
    pieces.DO_ROTATE: (
        ("The blue blockers go clockwise, each to the next vacant dock: Balloon, then Blimp, then"
         " Dreadnought.", "Each one that passes an airship of yours robs you once.", "OU-40"),
    ),
}
# fmt: on

SET_UP = [Instruction(*line) for line in _SET_UP]
REAL_DECK = Instruction(
    "Shuffle the Outlaw deck, and deal three cards into the slots.", "The die picks one.", "OU-8"
)
DEALT_DECK = Instruction(
    "Leave the Outlaw deck in the box.", "Sundown has shuffled it and dealt three.", "OU-8"
)
FIRST_TURN = (
    Instruction("Take your turn, then roll.", "Their turn follows each of yours.", "OU-15"),
    Instruction(
        "Say when you are robbed.",
        "That is on landing by a red piece, or beside a blocker in the same market.",
        "OU-41",
    ),
)
MARKETS = Instruction(
    "Refill a machine or upgrade market only once it is empty.", "That holds all game.", "OU-13"
)
AWARD = Instruction(
    "Put the award in the hideout.", f"It is worth {scoring.GANG_AWARD_VP} VP to them.", "OU-50"
)
FINAL_CARD = Instruction(
    "This is your last turn.", "Their next turn draws the deck's last card.", "OU-18"
)
THEIR_LAST_TURN = Instruction(
    "Roll for their last turn.", "The side that did not end the game gets one more.", "OU-19"
)
LAST_CARD = Instruction(
    "The deck's last card is drawn: score now.", "That ends the game on the spot.", "OU-18"
)
BY_HAND = Instruction("Score now.", "The last turn has been played.", "OU-19")
ENDING = Screen(
    "ending",
    "Is the barracks empty?",
    [
        Instruction(
            "The end comes when a turn leaves no worker of any colour in the barracks.",
            "The other side then gets one last turn.",
            "OU-19",
        )
    ],
    buttons=[
        Offer("you", "Yes, after my turn"),
        Offer("they", "Yes, after their turn"),
        Offer("now", "Score at once"),
        Offer("back", "No, play on"),
    ],
)
LAST_TURN = Screen(
    "last-turn",
    "Your last turn",
    [Instruction("Take one more turn.", "The Outlaws ended the game.", "OU-19"), MARKETS],
    main=go_on("Score"),
)
PASSED = number("passed", "Blockers that passed an airship of yours", pieces.SHIPS)
ROBBED_ON_PLACING = Instruction(
    "Settle this before your airship gains or does anything.",
    "It touches a red airship or worker, or is beside a blocker in the same market.",
    "OU-47",
)
ROBBED_IN_PASSING = Instruction(
    "A blocker takes one resource.", "It passed a dock that holds your airship.", "OU-44"
)
NOTHING_TO_GIVE = Instruction("Carry on.", "You have nothing to give.", "OU-46")
RESULT = (
    Instruction("The Outlaws score no leftovers.", "Their total is itemised above.", "OU-50"),
    Instruction("You need strictly more than they have.", "A tie goes to them.", "OU-51"),
)


def priorities(action: int, piece: str) -> list[Instruction]:
    return [Instruction(text.format(piece), why, rule) for text, why, rule in _PRIORITIES[action]]


def guess(action: int, in_the_box: bool = False) -> Instruction:
    what, rule = ("shape", "OU-56") if action == pieces.DO_SCAFFOLD else ("size", "OU-57")
    cause = f"rulebook that we hold does not settle each {what}"
    if in_the_box:
        return Instruction(f"The {what} is our guess: play it as shown.", f"The {cause}.", rule)
    return Instruction(
        f"Check the {what} against your card.", f"It is our guess: the {cause}.", rule
    )


def disputed_icon(action: int, literal: bool) -> Instruction:
    """For Promote and Climb, which are all on the eight cards of OU-54."""
    name, other = ("Promote", "Climb") if action == pieces.DO_PROMOTE else ("Climb", "Promote")
    text = f"This icon may mean {other} rather than {name}."
    if literal:
        why = f"You chose literal icons, as in our copy of the rulebook. A fan listing has {other}."
        return Instruction(text, why, "OU-55", warning=True)
    why = f"Our copy of the rulebook has {other}, as do literal icons. We follow a fan listing."
    return Instruction(text, why, "OU-54", warning=True)


def losses(kinds: list[int], new: bool, paying: bool) -> list[Instruction]:
    why = "It must be a kind that they lack." if new else "They have every kind that you hold."
    names = listed((goods.NAMES[kind] for kind in kinds), "or")
    steps = [Instruction(f"Put one {names} in the hideout.", why, "OU-46")]
    if paying:
        text = "At a dock, you must still be able to pay."
        steps.append(Instruction(text, "If you cannot, you may not go there.", "OU-48"))
    return steps
