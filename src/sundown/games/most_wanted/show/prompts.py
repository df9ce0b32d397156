"""What a seat is asked, and its actions in words."""

from sundown.core.bits import bit, count_bits, has, lowest
from sundown.core.names import counted
from sundown.games.most_wanted.rules import choices, hands
from sundown.games.most_wanted.rules.actions import (
    AIM,
    BELIEVE,
    CALL,
    CHALLENGE,
    CLAIM,
    COMMIT,
    CONFIRM,
    DISCARD,
    FIGHT,
    IN,
    LABOR,
    LAST_CALL,
    NO_TILE,
    OUT,
    REST,
    ROB,
    SIZE,
    SUGGESTED,
    TARGET,
    TIE_BREAK,
    TURN,
    WORK,
    size_of,
    target_of,
)
from sundown.games.most_wanted.rules.hands import colour_of
from sundown.games.most_wanted.rules.pieces import Setup
from sundown.games.most_wanted.rules.state import Town
from sundown.games.most_wanted.show.names import (
    card_name,
    card_names,
    hand_name,
    name_of,
    names_of,
    ranks_of,
    spoken,
    telling_order,
    tile_name,
)
from sundown.games.most_wanted.show.schema import (
    AnswerCall,
    BestHand,
    ChooseRobbery,
    ChooseSize,
    ChooseTile,
    Details,
    PlayCards,
)

_WORDS = {
    CONFIRM: "confirm",
    SUGGESTED: "suggested",
    IN: "in",
    OUT: "out",
    CHALLENGE: "challenge",
    BELIEVE: "believe",
    REST: "rest",
    LABOR: "labor",
    FIGHT: "fight",
}


def notation(setup: Setup, action: int) -> str:
    """Frozen: records are written in it."""
    if action in _WORDS:
        return _WORDS[action]
    if action < CONFIRM:
        return f"pick {card_name(action)}"
    if action < TARGET:
        return f"size {size_of(action)}"
    if action < ROB:
        return f"target {target_of(action)}"
    return f"rob {setup.robbery(action).name}"


def prompt(town: Town, seat: int) -> str:
    phase, actor = town.phase, name_of(town, town.actor)
    if phase == TURN:
        return "Your turn: choose an action."
    if phase == AIM:
        if town.entrants == bit(seat):
            return "Whom do you call out?"
        more = town.setup.shootout and town.entrants != town.everyone()
        return "Call out another, or set the hand size." if more else "With how many cards?"
    if phase == CALL:
        return f"{actor} robs the {tile_name(town, town.tile)}. Are you in?"
    if phase == LAST_CALL:
        rivals = town.entrants & ~bit(seat)
        against = (
            names_of(town, rivals) if count_bits(rivals) < 3 else f"{count_bits(rivals)} others"
        )
        return f"Last call: in or out against {against}?"
    if phase == CLAIM:
        return f"{actor} claims {counted(town.size, 'card')} of one colour. True?"
    if phase == DISCARD:
        return f"Discard any cards, then draw up to {town.setup.rest_hand}."
    if phase == WORK:
        wage = f"{counted(town.setup.wage, 'bag')} each"
        if town.setup.dishonest:
            return f"Pick cards of one colour, or bluff: {wage}."
        return f"Pick cards of one colour: {wage}."
    return _commit_prompt(town, seat)


def _commit_prompt(town: Town, seat: int) -> str:
    picked = count_bits(town.outlaws[seat].picked)
    left = choices.cards_due(town) - picked
    if picked and left:
        return f"Pick {counted(left, 'more card')}."
    if picked:
        return "Throw these in?" if _unopposed(town) else "Play this hand?"
    cards = counted(left, "card")
    if town.phase == TIE_BREAK:
        return "A tie! Play one more card."
    if town.tile == NO_TILE:
        return "Play one card: the best goes first."
    if _unopposed(town):
        return f"You win unopposed: throw in any {cards}."
    return f"Play {cards} for the {tile_name(town, town.tile)}."


def describe(town: Town, seat: int, action: int) -> str:
    if action < CONFIRM:
        return f"Pick the {spoken(action)}"
    if action <= SUGGESTED:
        return _describe_cards(town, _cards(town, seat, action), action == SUGGESTED)
    if action in (IN, OUT):
        if town.phase == CALL:
            return "I'm in" if action == IN else "I'm out"
        if has(town.entrants, seat):
            return "Stay in" if action == IN else "Back out"
        return "Jump in" if action == IN else "Stay out"
    if action in (CHALLENGE, BELIEVE):
        return "Challenge" if action == CHALLENGE else "Let it go"
    if action < SIZE:
        return tile_name(town, action)
    if action < TARGET:
        return counted(size_of(action), "card")
    if action < ROB:
        return f"Call out {name_of(town, target_of(action))}"
    robbery = town.setup.robbery(action)
    points = counted(robbery.value(town.reshuffles), "point")
    return f"Rob the {robbery.name}: {counted(robbery.cards, 'card')} for {points}"


def _describe_cards(town: Town, cards: list[int], suggested: bool) -> str:
    if town.phase == DISCARD:
        draws = town.setup.rest_hand - len(town.outlaws[town.actor].hand) + len(cards)
        deed = f"Discard {ranks_of(cards, ', ')}" if cards else "Keep all"
        return f"{deed}; draw {draws}"
    if town.phase == WORK:
        verb = "Claim" if town.setup.dishonest else "Show"
        what = f"{verb} {len(cards)} {hands.COLOURS[colour_of(cards[0])]}"
        if not hands.one_colour(cards):
            what = f"Bluff with {len(cards)} cards"
        return f"{what} for {counted(len(cards) * town.setup.wage, 'bag')}"
    return f"Play {'your best: ' if suggested else ''}{hand_name(cards)}"


def details(town: Town, seat: int, action: int) -> Details:
    if action < CONFIRM:
        return {"kind": "pick", "card": card_name(action)}
    if action <= SUGGESTED:
        cards = telling_order(_cards(town, seat, action))
        play = PlayCards(
            kind="confirm" if action == CONFIRM else "suggested", cards=card_names(cards)
        )
        if action == SUGGESTED and _unopposed(town):
            play["worst"] = card_names(_worst(town.outlaws[seat].hand, town.size))
        return play
    if action in (IN, OUT):
        return AnswerCall(kind="in" if action == IN else "out", **_best(town, seat, town.size))
    if action in (CHALLENGE, BELIEVE):
        return {"kind": "challenge" if action == CHALLENGE else "believe"}
    if action < SIZE:
        return ChooseTile(kind="tile", tile=tile_name(town, action))
    if action < TARGET:
        size = size_of(action)
        return ChooseSize(kind="size", size=size, **_best(town, seat, size))
    if action < ROB:
        return {"kind": "target", "seat": target_of(action)}
    robbery = town.setup.robbery(action)
    return ChooseRobbery(kind="tile", tile=robbery.name, **_best(town, seat, robbery.cards))


def default_action(town: Town, seat: int) -> int:
    """MW-49."""
    phase, outlaw = town.phase, town.outlaws[seat]
    if phase == TURN:
        return LABOR if town.setup.saloon else REST
    if phase == AIM:
        return town.legal(seat)[0]
    if phase in (CALL, LAST_CALL):
        return IN if has(town.entrants, seat) else OUT
    if phase == CLAIM:
        return BELIEVE
    if phase == DISCARD:
        return CONFIRM
    if phase == WORK:
        return CONFIRM if outlaw.picked else outlaw.hand[0]
    if not outlaw.picked:
        return SUGGESTED
    return _best_next_pick(outlaw.hand, outlaw.picked, choices.cards_due(town))


def _best_next_pick(hand: list[int], picked: int, size: int) -> int:
    """A step towards the best hand that holds the cards picked so far."""
    wholes = [s for s in range(2 ** len(hand)) if s & picked == picked and s.bit_count() == size]
    missing = max(wholes, key=lambda slots: hands.strength(hand, slots, size)) ^ picked
    return hand[lowest(missing)] if missing else CONFIRM


def _cards(town: Town, seat: int, action: int) -> list[int]:
    outlaw = town.outlaws[seat]
    slots = choices.suggestion(town, seat) if action == SUGGESTED else outlaw.picked
    return hands.cards_in(outlaw.hand, slots)


def _unopposed(town: Town) -> bool:
    return town.phase == COMMIT and count_bits(town.entrants) == 1


def _worst(hand: list[int], size: int) -> list[int]:
    """The cards that are left over when the best are kept."""
    left = hands.first(len(hand))
    while keep := min(count_bits(left) - size, hands.LARGEST_HAND):
        left ^= hands.best_slots(hand, left, keep)
    return hands.cards_in(hand, left)


def _best(town: Town, seat: int, size: int) -> BestHand:
    """The hand that the seat could bring."""
    hand = town.outlaws[seat].hand
    cards = hands.cards_in(hand, hands.best_slots(hand, hands.EVERY_SLOT, size))
    return {"cards": card_names(telling_order(cards)), "best": hand_name(cards)}
