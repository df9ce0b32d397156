"""What happened, in words and data. The rules call these only while the game is watched."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sundown.core.bits import bit, has, members
from sundown.core.names import capital, counted, listed
from sundown.games.most_wanted.rules.actions import FIGHT, LABOR, LAST_CALL, REST, TIE_BREAK
from sundown.games.most_wanted.rules.hands import ACE, COLOURS, card_of, colour_of, rank_of
from sundown.games.most_wanted.show import result, schema
from sundown.games.most_wanted.show.names import (
    RANK_WORDS,
    card_names,
    hand_name,
    name_of,
    names_of,
    ranks_of,
    spoken,
    telling_order,
    tile_name,
)

if TYPE_CHECKING:
    from sundown.games.most_wanted.rules.state import Town


def dealt(town: Town) -> None:
    text = f"Each outlaw is dealt {counted(town.setup.hand, 'card')}."
    _tell(town, schema.Deal(kind="deal", text=text, rule="MW-7"), town.everyone())


def opening_duel(town: Town) -> None:
    text = "Everyone plays one card to see who starts."
    _tell(town, schema.Remark(kind="opening-duel", text=text, rule="MW-8"))


def starts(town: Town, seat: int) -> None:
    text = f"{name_of(town, seat)} goes first."
    _tell(town, schema.Step(kind="starts", text=text, rule="MW-9", seat=seat))


def turn_began(town: Town) -> None:
    text = f"It is {name_of(town, town.actor)}'s turn."
    _tell(town, schema.Step(kind="turn", text=text, rule="MW-13", seat=town.actor))


def missed_turn(town: Town) -> None:
    _by_actor(town, "missed", "MW-68", "misses this turn.")


def chose(town: Town) -> None:
    setup = town.setup
    if town.tile == REST and setup.saloon:
        rule, deed = "MW-56", "walks into the Saloon."
    elif town.tile == REST:
        rule, deed = "MW-55", "goes to Church."
    elif town.tile == LABOR:
        rule, deed = "MW-66" if setup.dishonest else "MW-59", "looks for work."
    else:
        rule, deed = "MW-64" if setup.shootout else "MW-60", "is spoiling for a fight."
    _by_actor(town, "choose", rule, deed)


def declared(town: Town) -> None:
    terms = f"{counted(town.size, 'card')} for {counted(town.stake, 'point')}"
    _by_actor(town, "declare", "MW-41", f"holds up the {tile_name(town, town.tile)}: {terms}.")


def sheriff_drew(town: Town) -> None:
    cards = counted(len(town.outlaws[town.sheriff].hand), "card")
    why = "With two players he contests every robbery."
    text = f"The Sheriff rides out with {cards}."
    _tell(town, schema.Remark(kind="sheriff", text=text, rule="MW-73", why=why))


def answered(town: Town, first: bool, before: int) -> None:
    now = town.entrants & town.rivals()
    joined, left = now & ~before, before & ~now
    parts = []
    if joined:
        parts.append(f"{_doing(town, joined, 'joins', 'join')} in.")
    if left:
        parts.append(f"{_doing(town, left, 'backs', 'back')} out.")
    if not parts:
        parts.append("Nobody joins in." if first else "Nobody budges.")
    if town.phase == LAST_CALL:
        parts.append("Last call!")
    text, rule = " ".join(parts), "MW-46" if first else "MW-47"
    event = schema.Answers(
        kind="answers", text=text, rule=rule, joined=members(joined), left=members(left)
    )
    _tell(town, event)


def called_out(town: Town) -> None:
    targets = town.entrants & town.rivals()
    fight = f"a {town.size}-card {tile_name(town, FIGHT)}"
    rule = "MW-64" if town.setup.shootout else "MW-60"
    deed = f"calls out {names_of(town, targets)} to {fight}."
    event = schema.Fight(
        kind="fight", targets=members(targets), text=_does(town, deed), rule=rule, seat=town.actor
    )
    _tell(town, event)


def revealed(town: Town, shown: int, size: int, crossed: bool) -> None:
    """The cards, and then the verdict on them."""
    tie_break = town.phase == TIE_BREAK
    cards = {seat: telling_order(town.outlaws[seat].played[-size:]) for seat in members(shown)}
    hands = [
        schema.Shown(seat=seat, cards=card_names(hand), name=hand_name(hand))
        for seat, hand in cards.items()
    ]
    parts = [f"{name_of(town, seat)} {ranks_of(hand)}" for seat, hand in cards.items()]
    text = "The tie-break cards turn over." if tie_break else "Showdown! The cards turn over."
    rule = "MW-36" if tie_break else "MW-48"
    reveal = schema.Reveal(kind="reveal", text=text, rule=rule, hands=hands, tie_break=tie_break)
    if town.sheriff in cards:
        reveal["why"] = (
            "The Sheriff plays the deck's top card."
            if tie_break
            else "The Sheriff plays his best ordinary hand."
        )
    _tell(town, reveal, shown)
    # Told apart, so that the caption does not give the cards away while they turn.
    text = f"Shown: {'; '.join(parts)}."
    if town.spare and not tie_break:
        text += f" The Sheriff's unused cards: {ranks_of(town.spare, ', ')}."
    _tell(town, schema.Remark(kind="shown", text=text, rule=rule))
    _judge(town, cards, hands, crossed)


def _edge(town: Town, cards: dict[int, list[int]]) -> tuple[str, str]:
    """If a loser's hand has the best one's name: the card that decided, and how (MW-31, MW-32)."""
    best = cards[members(town.contenders)[0]]
    ranks = {
        seat: [rank_of(card) for card in hand]
        for seat, hand in cards.items()
        if not has(town.contenders, seat) and hand_name(hand) == hand_name(best)
    }
    if not ranks:
        return "", ""
    closest = max(ranks, key=ranks.__getitem__)
    pairs = zip(map(rank_of, best), ranks[closest], strict=True)
    high, low = next((RANK_WORDS[one], RANK_WORDS[other]) for one, other in pairs if one != other)
    return high, f", as the {high} beats {name_of(town, closest)}'s {low}"


def _judge(
    town: Town, cards: dict[int, list[int]], hands: list[schema.Shown], crossed: bool
) -> None:
    best = members(town.contenders)
    who, hand = names_of(town, town.contenders), hand_name(cards[best[0]])
    kicker, edge = _edge(town, cards)
    kind: schema.VerdictKind
    if crossed:
        kind, rule = "double-cross", "MW-33"
        aces = hand_name([card_of(ACE)] * len(cards[best[0]]))
        text = (
            f"Double Crosser! {_doing(town, town.contenders, 'beats', 'beat')} {aces} with {hand}"
        )
        text += ", and they tie." if len(best) > 1 else "."
    elif len(best) > 1:
        kind, rule, text = "tie", "MW-36", f"{who} tie with {hand}{edge}: one more card each."
    elif len(cards) == 1:
        kind, rule, text = "verdict", "MW-45", f"{who} is unopposed."
    elif best == [town.sheriff]:
        kind, rule, text = "verdict", "MW-78", f"{who} wins with {hand}{edge}. Nobody scores."
    else:
        kind, rule, text = "verdict", "MW-31" if edge else "MW-29", f"{who} wins with {hand}{edge}."
    tie_break = town.phase == TIE_BREAK
    verdict = schema.Verdict(
        kind=kind, text=capital(text), rule=rule, hands=hands, tie_break=tie_break, best=best
    )
    if kicker:
        verdict["kicker"] = kicker
    _tell(town, verdict)


def ran_dry(town: Town, winner: int) -> None:
    text = f"No cards are left to break the tie, so {name_of(town, winner)} wins it."
    rule = "MW-79" if winner == town.sheriff else "MW-40"
    _tell(town, schema.Dry(kind="dry", text=text, rule=rule, best=[winner]))


def paid(town: Town, seat: int, due: int, bags: int, back: int) -> None:
    bail = town.tile != REST
    what = "in bail" if bail else "at the door"
    if not due:
        rule, deed = "MW-22", "owes no bail."
    elif bags == due:
        rule, deed = "MW-21" if bail else "MW-56", f"pays {counted(bags, 'bag')} {what}."
    else:
        fall = f"falls back {counted(back, 'space')}" if back else "cannot fall back"
        rule, deed = "MW-24", f"owes {counted(due, 'bag')} {what}, has {bags or 'none'} and {fall}."
    text = f"{name_of(town, seat)} {deed}"
    event = schema.Payment(
        kind="bail" if bail else "pay", bags=bags, back=back, text=text, rule=rule, seat=seat
    )
    _tell(town, event)


def scored(town: Town, seat: int, points: int) -> None:
    rule = "MW-44" if town.tile != FIGHT else "MW-64" if town.setup.shootout else "MW-62"
    deed = f"scores {points} and rides to space {town.outlaws[seat].space}."
    if not points:
        rule, deed = "MW-63", "scores nothing, as the loser owed no bail."
    text = f"{name_of(town, seat)} {deed}"
    _tell(town, schema.Score(kind="score", text=text, rule=rule, seat=seat, points=points))


def discarded(town: Town, cards: list[int]) -> None:
    deed = f"discards {ranks_of(cards, ', ') or 'nothing'}."
    event = schema.Discard(
        kind="discard",
        cards=card_names(cards),
        text=_does(town, deed),
        rule="MW-57",
        seat=town.actor,
    )
    _tell(town, event, bit(town.actor))


def rested(town: Town, count: int) -> None:
    rule = "MW-56" if town.setup.saloon else "MW-55"
    deed = f"draws {counted(count, 'card') if count else 'nothing'}."
    event = schema.Draw(
        kind="draw", count=count, text=_does(town, deed), rule=rule, seat=town.actor
    )
    _tell(town, event, bit(town.actor))


def worked(town: Town) -> None:
    cards = town.outlaws[town.actor].played
    shown = counted(len(cards), f"{COLOURS[colour_of(cards[0])]} card")
    deed = f"shows {shown} ({ranks_of(cards, ', ')}) and earns {counted(town.stake, 'bag')}."
    event = schema.Work(
        kind="work",
        cards=card_names(cards),
        bags=town.stake,
        text=_does(town, deed),
        rule="MW-59",
        seat=town.actor,
    )
    _tell(town, event, bit(town.actor))


def claimed(town: Town) -> None:
    cards, bags = counted(town.size, "card"), counted(town.stake, "bag")
    _by_actor(town, "claim", "MW-66", f"lays {cards} face down for {bags}: all one colour, honest.")


def claim_settled(town: Town, challengers: int, honest: bool, share: int) -> None:
    cards = town.outlaws[town.actor].played
    actor, bags = name_of(town, town.actor), counted(share, "bag")
    if not challengers:
        truth = "It was true" if honest else "It was a bluff"
        rule, text = "MW-67", f"Nobody challenges, and {actor} takes {bags}. {truth}"
    elif honest:
        doubters = names_of(town, challengers)
        rule, text = (
            "MW-68",
            f"{actor} told the truth and takes {bags}. {doubters} will miss a turn",
        )
    else:
        rule, text = "MW-69", f"{actor} is caught lying, and shares the stake at {bags} each"
    if honest:
        text += f". The cards: {COLOURS[colour_of(cards[0])]} {ranks_of(cards, ', ')}"
    event = schema.Expose(
        kind="expose",
        text=f"{text}.",
        rule=rule,
        seat=town.actor,
        cards=card_names(cards),
        challengers=members(challengers),
        honest=honest,
        bags=share,
    )
    _tell(town, event, bit(town.actor))
    if not honest:
        caught = f" {names_of(town, challengers)} challenged." if challengers else ""
        text = f"The cards: {listed(spoken(card) for card in cards)}.{caught}"
        _tell(town, schema.Remark(kind="shown", text=text, rule=rule))


def refilled(town: Town, seats: int) -> None:
    text = f"{_doing(town, seats, 'draws', 'draw')} up to {town.setup.hand}."
    _tell(town, schema.Refill(kind="refill", text=text, rule="MW-16", seats=members(seats)), seats)


def reshuffled(town: Town) -> None:
    flips = [robbery for robbery in town.setup.robberies if robbery.flips_at == town.reshuffles]
    text = "The discards are shuffled into a new deck."
    text += "".join(f" The {robbery.name} now pays {robbery.flipped}." for robbery in flips)
    rule, flipped = "MW-51" if flips else "MW-50", [robbery.name for robbery in flips]
    _tell(town, schema.Reshuffle(kind="reshuffle", text=text, rule=rule, flipped=flipped))


def ended(town: Town) -> None:
    ending = result.result(town)
    rule = "MW-18" if ending.reason == result.MOST_WANTED else "MW-82"
    _tell(town, schema.End(kind="end", text=ending.text, rule=rule, winners=ending.winners))


def _tell(town: Town, event: schema.Event, changed: int = 0) -> None:
    """Each of the `changed` seats is also told its own hand."""
    players = members(changed & town.everyone())
    hands = {seat: schema.OwnHand(hand=card_names(town.outlaws[seat].hand)) for seat in players}
    town.announce(event, hands)


def _does(town: Town, deed: str) -> str:
    return f"{name_of(town, town.actor)} {deed}"


def _by_actor(town: Town, kind: schema.StepKind, rule: str, deed: str) -> None:
    _tell(town, schema.Step(kind=kind, text=_does(town, deed), rule=rule, seat=town.actor))


def _doing(town: Town, seats: int, one: str, many: str) -> str:
    return f"{names_of(town, seats)} {many if seats.bit_count() > 1 else one}"
