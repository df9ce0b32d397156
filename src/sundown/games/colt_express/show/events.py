"""What happens, put into words. The rules call these only for a state that is watched."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from sundown.core.bits import mask_of, members
from sundown.core.names import counted, listed
from sundown.games.colt_express.rules import cards, pieces, spots
from sundown.games.colt_express.rules.pieces import Bandit
from sundown.games.colt_express.show import names, schema
from sundown.games.colt_express.show.names import LOOT_WORDS, name, spot_word, team_verb, token

if TYPE_CHECKING:
    from sundown.games.colt_express.rules.state import Heist

_NOTHING_BECAUSE = {
    cards.FIRE: ("CE-41", "has nobody in sight, and keeps the bullet"),
    cards.ROB: ("CE-30", "finds nothing to take"),
    cards.PUNCH: ("CE-30", "has nobody to punch"),
}
_KNOCKED = {
    "CE-45": "is sent flying to",
    "CE-56": "is blown back to",
    "CE-63": "is swept to",
    "CE-64": "is thrown to",
}


def _credit(s: Heist, event: schema.Credit, player: int, why: str) -> None:
    if 0 <= player < s.players:
        event["seat"] = player
    if why:
        event["why"] = why


def by(s: Heist, bandit: Bandit, why: str = "") -> schema.Doer:
    doer = schema.Doer(bandit=bandit.number)
    _credit(s, doer, bandit.player, why)
    return doer


def path(was: int, now: int) -> schema.Path:
    return {"from": spot_word(was), "to": spot_word(now)}


def journey(bandit: Bandit, was: int) -> schema.Journey:
    return {"bandit": bandit.number, **path(was, bandit.spot)}


def _told(s: Heist, holders: list[Bandit], value: int, text: str) -> dict[int, schema.PurseRetold]:
    """A purse's value, for the players whose bandits held it (CE-100)."""
    seats = [bandit.player for bandit in holders if value and not s.is_automa(bandit)]
    return {seat: {"text": text, "value": value} for seat in seats}


# Set-up and planning


def paired(s: Heist) -> None:
    pairs = listed(names.pair_name(s, pair) for pair in range(len(s.partners)))
    s.announce(schema.Notice(kind="pairs", rule="CE-80", text=f"The pairs are {pairs}."))


def pair_taken(s: Heist, seat: int) -> None:
    text = f"Player {seat + 1} takes {names.player_name(s, seat)}."
    s.announce(schema.SeatNotice(kind="pair", rule="CE-81", text=text, seat=seat))


def sealed(s: Heist, seat: int) -> None:
    rule, what = {
        pieces.BOARDING: ("CE-82", "where to board"),
        pieces.PICKING: ("CE-85", "a card"),
        pieces.DISCARDING: ("CE-101", "what to discard"),
    }[s.phase]
    text = f"{names.player_name(s, seat)} {team_verb(s, 'has', 'have')} chosen {what}."
    s.announce(schema.SeatNotice(kind="sealed", rule=rule, text=text, seat=seat))


def boarded(s: Heist) -> None:
    parts = []
    for car in (s.setup.caboose, s.setup.caboose - 1):
        group = mask_of(bandit.number for bandit in s.bandits if bandit.spot == spots.inside(car))
        boards = names.verb(group, "boards", "board")
        parts.append(f"{names.group_name(s, group)} {boards} {names.car_name(s.setup, car)}")
    rule = "CE-82" if s.setup.teams else "CE-15"
    s.announce(schema.Notice(kind="board", rule=rule, text=f"{'; '.join(parts)}."))


def round_began(s: Heist) -> None:
    card, first = s.round_card(), names.player_name(s, s.player_at(0))
    text = f"Round {s.round + 1} of {s.setup.rounds}: {card.name}. First Player: {first}."
    hands: dict[int, schema.HandSecret] = {
        seat: {"hand": [cards.CARD_WORDS[card] for card in cards.cards_in(s.seats[seat].hand)]}
        for seat in range(s.players)
    }
    s.announce(schema.RoundBegan(kind="round", rule="CE-17", text=text, round=s.round + 1), hands)


def turn_began(s: Heist) -> None:
    kind = s.round_card().turns[s.turn]
    rule, meaning = names.TURNS[kind]
    text = f"Turn {s.turn + 1}. {meaning}"
    s.announce(schema.TurnBegan(kind="turn", rule=rule, text=text, turn=names.TURN_WORDS[kind]))


def played(s: Heist) -> None:
    entry = s.pile[-1]
    player, card = cards.player_of(entry), cards.card_of(entry)
    kind = s.round_card().turns[s.turn]
    who, title = names.player_name(s, player), names.card_title(s, player, card)
    plays = "cover with" if s.phase == pieces.COVERING else team_verb(s, "plays", "play")
    face, hidden = names.face(s, player, card), cards.is_face_down(entry)
    rule, why = "CE-86" if s.phase == pieces.COVERING else names.TURNS[kind][0], ""
    if player == s.players:
        rule, why = "BE-15" if hidden else "BE-13", "she always plays the top card of her deck"
    elif hidden and kind != pieces.TUNNEL:
        rule = "CE-53"
    text = f"{who} {plays} {'a card face down' if hidden else title}."
    event = schema.Played(kind="play", rule=rule, text=text, player=player, index=len(s.pile) - 1)
    _credit(s, event, player, why)
    if hidden:
        own = schema.CardRetold(text=f"{who} {plays} {title} face down.", **face)
        s.announce(event, {player: own} if player < s.players else {})
    else:
        event["card"], event["bandit"] = face["card"], face["bandit"]
        s.announce(event)


def no_cover(s: Heist, seat: int) -> None:
    text = f"{names.player_name(s, seat)} add no cover."
    s.announce(schema.Passed(kind="pass", rule="CE-86", text=text, seat=seat))


def drew(s: Heist, seat: int, heap: int) -> None:
    who, count = f"{names.player_name(s, seat)} {team_verb(s, 'draws', 'draw')}", cards.size(heap)
    text = f"{who} {counted(count, 'card') if count else 'nothing: the deck is empty'}."
    own = {seat: schema.Retold(text=f"{who} {names.heap_titles(s, seat, heap)}.")} if count else {}
    rule = "CE-20" if count else "CE-22"
    s.announce(schema.Drew(kind="draw", rule=rule, text=text, seat=seat, count=count), own)


def reshuffled(s: Heist, seat: int) -> None:
    text = f"{names.player_name(s, seat)} shuffles the discards into a new deck."
    s.announce(schema.SeatNotice(kind="reshuffle", rule="CE-97", text=text, seat=seat))


def discarded(s: Heist, seat: int, heap: int) -> None:
    text = f"{names.player_name(s, seat)} discards {names.heap_titles(s, seat, heap)}."
    s.announce(schema.SeatNotice(kind="discard", rule="CE-93", text=text, seat=seat))


# Resolution


def stealin_began(s: Heist) -> None:
    text = f"Stealin'! {counted(len(s.pile), 'card')} to resolve, oldest first."
    s.announce(schema.Notice(kind="stealin", rule="CE-28", text=text))


def came_up(s: Heist, was_hidden: bool) -> None:
    bandit, card = s.resolver(), cards.card_of(s.pile[s.cursor])
    kind = cards.kind_of(card)
    owner = names.player_name(s, bandit.player) if card == cards.MARSHAL else name(bandit)
    text = f"{owner}'s {'hidden card is ' if was_hidden else 'card: '}{names.CARD_TITLES[kind]}."
    s.announce(
        schema.CameUp(
            kind="card",
            rule="CE-28",
            text=text,
            card=names.CARD_KINDS[kind],
            index=s.cursor,
            was_hidden=was_hidden,
            **by(s, bandit),
        )
    )


def came_to_nothing(s: Heist, bandit: Bandit, card: int) -> None:
    kind = cards.kind_of(card)
    rule, text = _NOTHING_BECAUSE[kind]
    if kind == cards.FIRE and not bandit.bullets:
        rule, text = "CE-42", "is out of bullets"
    wasted(s, "nothing", bandit, kind, rule, f"{name(bandit)} {text}.")


def wasted(
    s: Heist,
    kind: Literal["nothing", "cancel"],
    bandit: Bandit,
    card: int,
    rule: str,
    text: str,
    why: str = "",
) -> None:
    word, doer = names.CARD_KINDS[card], by(s, bandit, why)
    s.announce(schema.Wasted(kind=kind, rule=rule, text=text, card=word, **doer))


def moved(s: Heist, bandit: Bandit, was: int) -> None:
    kind: Literal["climb", "move"]
    now = bandit.spot
    if spots.car_of(now) == spots.car_of(was):
        kind, rule, goes = "climb", "CE-35", "climbs to" if spots.on_roof(now) else "drops into"
    elif spots.on_roof(now):
        kind, rule, goes = "move", "CE-34", f"runs {names.way(was, now)} to"
    else:
        kind, rule, goes = "move", "CE-33", f"moves {names.way(was, now)} to"
    text = f"{name(bandit)} {goes} {names.spot_name(s.setup, now)}."
    s.announce(schema.Moved(kind=kind, rule=rule, text=text, **by(s, bandit), **path(was, now)))


def knocked(s: Heist, bandit: Bandit, was: int, rule: str) -> None:
    text = f"{name(bandit)} {_KNOCKED[rule]} {names.spot_name(s.setup, bandit.spot)}."
    s.announce(schema.Knocked(kind="knock", rule=rule, text=text, moves=[journey(bandit, was)]))


def marshal_moved(s: Heist, was: int, rule: str) -> None:
    text = f"The Marshal walks {names.way(was, s.marshal)} to {names.car_name(s.setup, s.marshal)}."
    start, end = spot_word(spots.inside(was)), spot_word(spots.inside(s.marshal))
    s.announce(
        schema.MarshalMoved(
            {"kind": "marshal", "rule": rule, "text": text, "from": start, "to": end}
        )
    )


def _neutral_bullets(group: int, served: bool) -> str:
    if served:
        return names.verb(group, "takes a neutral bullet", "take a neutral bullet each")
    return f"{names.verb(group, 'is', 'are')} spared: too few neutral bullets are left"


def _fired_on(
    s: Heist, kind: Literal["flee", "volley"], group: int, served: bool, rule: str, text: str
) -> None:
    rule = rule if served else "CE-51"
    s.announce(schema.Volley(kind=kind, rule=rule, text=text, bandits=members(group), hit=served))


def fled(s: Heist, group: int, served: bool) -> None:
    flees = names.verb(group, "meets the Marshal, flees", "meet the Marshal, flee")
    text = (
        f"{names.group_name(s, group)} {flees} to the roof and {_neutral_bullets(group, served)}."
    )
    _fired_on(s, "flee", group, served, "CE-49", text)


def shot(s: Heist, shooter: Bandit, target: Bandit) -> None:
    through = spots.car_of(shooter.spot) == spots.car_of(target.spot)
    text = f"{name(shooter)} shoots {name(target)}{' through the roof' if through else ''}."
    rule = "CE-55" if through else "CE-40"
    s.announce(
        schema.Shot(kind="shot", rule=rule, text=text, target=target.number, **by(s, shooter))
    )


def punched(s: Heist, puncher: Bandit, victim: Bandit) -> None:
    text, doer = f"{name(puncher)} punches {name(victim)}.", by(s, puncher)
    s.announce(
        schema.Punched(
            kind="punch", rule="CE-43", text=text, targets=[victim.number], marshal=False, **doer
        )
    )


def robbed(s: Heist, bandit: Bandit, kind: int, value: int, rule: str, why: str = "") -> None:
    text, told = (f"{name(bandit)} takes {token(kind, shown)}." for shown in (0, value))
    loot, number = LOOT_WORDS[kind], bandit.number
    event = schema.LootMoved(kind="rob", rule=rule, text=text, loot=loot, bandit=number)
    _credit(s, event, bandit.player, why)
    s.announce(event, _told(s, [bandit], value, told))


def dropped(s: Heist, bandit: Bandit, kind: int, value: int, rule: str, why: str = "") -> None:
    text, told = (f"{name(bandit)} drops {token(kind, shown)}." for shown in (0, value))
    loot, number = LOOT_WORDS[kind], bandit.number
    event = schema.LootMoved(kind="drop", rule=rule, text=text, loot=loot, bandit=number)
    _credit(s, event, pieces.NOBODY, why)
    s.announce(event, _told(s, [bandit], value, told))


def snatched(
    s: Heist, thief: Bandit, victim: Bandit, kind: int, value: int, rule: str, why: str = ""
) -> None:
    text, told = (f"{name(thief)} takes {token(kind, v)} from {name(victim)}." for v in (0, value))
    loot, number = LOOT_WORDS[kind], thief.number
    event = schema.Snatched(
        kind="snatch", rule=rule, text=text, loot=loot, bandit=number, target=victim.number
    )
    _credit(s, event, thief.player, why)
    s.announce(event, _told(s, [thief, victim], value, told))


# The end of a round


def event_began(s: Heist) -> None:
    card = s.round_card()
    rule, meaning = names.EVENTS[card.event]
    text, event = f"{card.name}! {meaning}", names.EVENT_WORDS[card.event]
    s.announce(schema.EventBegan(kind="event", rule=rule, text=text, event=event))


def volley(s: Heist, group: int, served: bool, rule: str) -> None:
    text = f"{names.group_name(s, group)} {_neutral_bullets(group, served)}."
    _fired_on(s, "volley", group, served, rule, text)


def strongbox_appeared(s: Heist) -> None:
    text = f"A strongbox is put in {names.car_name(s.setup, s.marshal)}."
    to = spot_word(spots.inside(s.marshal))
    s.announce(schema.StrongboxAppeared(kind="strongbox", rule="CE-65", text=text, to=to))


def ransomed(s: Heist, bandit: Bandit) -> None:
    ransom = names.money(s.setup.values[s.setup.ransom_grade])
    text = f"{name(bandit)} gains a {ransom} ransom."
    s.announce(schema.Ransomed(kind="ransom", rule="CE-69", text=text, bandit=bandit.number))


def pocketed(s: Heist, bandit: Bandit, value: int) -> None:
    if s.is_automa(bandit):
        robbed(s, bandit, pieces.PURSE, value, "BE-49", "she is alone, and never leaves a purse")
    elif value:
        robbed(s, bandit, pieces.PURSE, value, "CE-67")
    else:
        text = f"{name(bandit)} leaves the purse."
        s.announce(schema.Passed(kind="pass", rule="CE-67", text=text, **by(s, bandit)))


def ended(s: Heist) -> None:
    text = f"The train pulls in. {s.game.result(s).text}"
    s.announce(schema.Notice(kind="end", rule="CE-70", text=text))
