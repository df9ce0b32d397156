"""What happens, put into words. The rules call these only for a state that is watched."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from sundown.core.bits import mask_of
from sundown.core.data import Json
from sundown.core.names import counted, listed
from sundown.games.colt_express.rules import cards, pieces
from sundown.games.colt_express.rules.pieces import Bandit
from sundown.games.colt_express.show import names as words
from sundown.games.colt_express.show.names import name, spot_word, team_verb, token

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


def by_player(s: Heist, player: int) -> Json:
    return {"seat": player} if player < s.players else {}


def by(s: Heist, bandit: Bandit, why: str = "") -> Json:
    return {**by_player(s, bandit.player), "bandit": bandit.number, **({"why": why} if why else {})}


def path(was: int, now: int) -> Json:
    return {"from": spot_word(was), "to": spot_word(now)}


def _told(
    s: Heist, holders: list[Bandit], value: int, say: Callable[[int], str]
) -> dict[int, Json]:
    """A purse's value, for the players whose bandits held it (CE-100)."""
    seats = [bandit.player for bandit in holders if value and not s.is_automa(bandit)]
    return {seat: {"text": say(value), "value": value} for seat in seats}


# Set-up and planning


def paired(s: Heist) -> None:
    pairs = listed(words.pair_name(s, pair) for pair in range(len(s.partners)))
    s.emit("pairs", "CE-80", f"The pairs are {pairs}.")


def pair_taken(s: Heist, seat: int) -> None:
    s.emit(
        "pair", "CE-81", f"Player {seat + 1} takes {words.player_name(s, seat)}.", {"seat": seat}
    )


def sealed(s: Heist, seat: int) -> None:
    rule, what = {
        pieces.BOARDING: ("CE-82", "where to board"),
        pieces.PICKING: ("CE-85", "a card"),
        pieces.DISCARDING: ("CE-101", "what to discard"),
    }[s.phase]
    text = f"{words.player_name(s, seat)} {team_verb(s, 'has', 'have')} chosen {what}."
    s.emit("sealed", rule, text, {"seat": seat})


def boarded(s: Heist) -> None:
    parts = []
    for car in (s.setup.caboose, s.setup.caboose - 1):
        group = mask_of(bandit.number for bandit in s.bandits if bandit.spot == car * 2)
        boards = words.verb(group, "boards", "board")
        parts.append(f"{words.names(s, group)} {boards} {words.car_name(s.setup, car)}")
    s.emit("board", "CE-82" if s.setup.teams else "CE-15", f"{'; '.join(parts)}.")


def round_began(s: Heist) -> None:
    card, first = s.round_card(), words.player_name(s, s.player_at(0))
    text = f"Round {s.round + 1} of {s.setup.rounds}: {card.name}. First Player: {first}."
    hands = {
        seat: {"hand": [cards.CARD_WORDS[card] for card in cards.cards_in(s.seats[seat].hand)]}
        for seat in range(s.players)
    }
    s.emit("round", "CE-17", text, {"round": s.round + 1}, hands)


def turn_began(s: Heist) -> None:
    kind = s.round_card().turns[s.turn]
    rule, meaning = words.TURNS[kind]
    s.emit("turn", rule, f"Turn {s.turn + 1}. {meaning}", {"turn": pieces.TURN_WORDS[kind]})


def played(s: Heist) -> None:
    entry = s.pile[-1]
    player, card = cards.player_of(entry), cards.card_of(entry)
    kind = s.round_card().turns[s.turn]
    who, title = words.player_name(s, player), words.card_title(s, player, card)
    plays = "cover with" if s.phase == pieces.COVERING else team_verb(s, "plays", "play")
    data: Json = {**by_player(s, player), "player": player, "index": len(s.pile) - 1}
    face = {
        "card": cards.CARD_WORDS[cards.kind_of(card)],
        "bandit": s.bandit_for(player, card).number,
    }
    rule = "CE-86" if s.phase == pieces.COVERING else words.TURNS[kind][0]
    if player == s.players:
        rule = "BE-15" if cards.is_face_down(entry) else "BE-13"
        data["why"] = "she always plays the top card of her deck"
    elif cards.is_face_down(entry) and kind != pieces.TUNNEL:
        rule = "CE-53"
    if not cards.is_face_down(entry):
        s.emit("play", rule, f"{who} {plays} {title}.", {**data, **face})
        return
    own = {player: {"text": f"{who} {plays} {title} face down.", **face}} if "seat" in data else {}
    s.emit("play", rule, f"{who} {plays} a card face down.", data, own)


def no_cover(s: Heist, seat: int) -> None:
    s.emit("pass", "CE-86", f"{words.player_name(s, seat)} add no cover.", {"seat": seat})


def drew(s: Heist, seat: int, heap: int) -> None:
    who, count = f"{words.player_name(s, seat)} {team_verb(s, 'draws', 'draw')}", cards.size(heap)
    text = f"{who} {counted(count, 'card') if count else 'nothing: the deck is empty'}."
    own = {seat: {"text": f"{who} {words.heap_titles(s, seat, heap)}."}} if count else {}
    s.emit("draw", "CE-20" if count else "CE-22", text, {"seat": seat, "count": count}, own)


def reshuffled(s: Heist, seat: int) -> None:
    text = f"{words.player_name(s, seat)} shuffles the discards into a new deck."
    s.emit("reshuffle", "CE-97", text, {"seat": seat})


def discarded(s: Heist, seat: int, heap: int) -> None:
    text = f"{words.player_name(s, seat)} discards {words.heap_titles(s, seat, heap)}."
    s.emit("discard", "CE-93", text, {"seat": seat})


# Resolution


def stealin_began(s: Heist) -> None:
    s.emit(
        "stealin", "CE-28", f"Stealin'! {counted(len(s.pile), 'card')} to resolve, oldest first."
    )


def came_up(s: Heist, was_hidden: bool) -> None:
    bandit, card = s.resolver(), cards.card_of(s.pile[s.cursor])
    kind = cards.kind_of(card)
    owner = words.player_name(s, bandit.player) if card == cards.MARSHAL else name(bandit)
    text = f"{owner}'s {'hidden card is ' if was_hidden else 'card: '}{words.CARD_TITLES[kind]}."
    data = {"card": cards.CARD_WORDS[kind], "index": s.cursor, "was_hidden": was_hidden}
    s.emit("card", "CE-28", text, {**by(s, bandit), **data})


def came_to_nothing(s: Heist, bandit: Bandit, card: int) -> None:
    kind = cards.kind_of(card)
    rule, text = _NOTHING_BECAUSE[kind]
    if kind == cards.FIRE and not bandit.bullets:
        rule, text = "CE-42", "is out of bullets"
    data = {**by(s, bandit), "card": cards.CARD_WORDS[kind]}
    s.emit("nothing", rule, f"{name(bandit)} {text}.", data)


def moved(s: Heist, bandit: Bandit, was: int) -> None:
    now = bandit.spot
    if now >> 1 == was >> 1:
        kind, rule, goes = "climb", "CE-35", "climbs to" if now & 1 else "drops into"
    elif now & 1:
        kind, rule, goes = "move", "CE-34", f"runs {words.way(was, now)} to"
    else:
        kind, rule, goes = "move", "CE-33", f"moves {words.way(was, now)} to"
    text = f"{name(bandit)} {goes} {words.spot_name(s.setup, now)}."
    s.emit(kind, rule, text, {**by(s, bandit), **path(was, now)})


def knocked(s: Heist, bandit: Bandit, was: int, rule: str) -> None:
    text = f"{name(bandit)} {_KNOCKED[rule]} {words.spot_name(s.setup, bandit.spot)}."
    moves = [{"bandit": bandit.number, **path(was, bandit.spot)}]
    s.emit("knock", rule, text, {"moves": moves})


def marshal_moved(s: Heist, was: int, rule: str) -> None:
    text = f"The Marshal walks {words.way(was, s.marshal)} to {words.car_name(s.setup, s.marshal)}."
    s.emit("marshal", rule, text, path(was * 2, s.marshal * 2))


def _neutral_bullets(group: int, served: bool) -> str:
    if served:
        return words.verb(group, "takes a neutral bullet", "take a neutral bullet each")
    return f"{words.verb(group, 'is', 'are')} spared: too few neutral bullets are left"


def _group(s: Heist, group: int, served: bool) -> Json:
    return {"bandits": [bandit.number for bandit in words.members(s, group)], "hit": served}


def fled(s: Heist, group: int, served: bool) -> None:
    flees = words.verb(group, "meets the Marshal, flees", "meet the Marshal, flee")
    text = f"{words.names(s, group)} {flees} to the roof and {_neutral_bullets(group, served)}."
    s.emit("flee", "CE-49" if served else "CE-51", text, _group(s, group, served))


def shot(s: Heist, shooter: Bandit, target: Bandit) -> None:
    through = shooter.spot >> 1 == target.spot >> 1
    text = f"{name(shooter)} shoots {name(target)}{' through the roof' if through else ''}."
    s.emit(
        "shot", "CE-55" if through else "CE-40", text, {**by(s, shooter), "target": target.number}
    )


def punched(s: Heist, puncher: Bandit, victim: Bandit) -> None:
    data = {**by(s, puncher), "targets": [victim.number], "marshal": False}
    s.emit("punch", "CE-43", f"{name(puncher)} punches {name(victim)}.", data)


def robbed(s: Heist, bandit: Bandit, kind: int, value: int, rule: str, why: str = "") -> None:
    def say(shown: int) -> str:
        return f"{name(bandit)} takes {token(kind, shown)}."

    data = {**by(s, bandit, why), "loot": pieces.LOOT_WORDS[kind]}
    s.emit("rob", rule, say(0), data, _told(s, [bandit], value, say))


def dropped(s: Heist, bandit: Bandit, kind: int, value: int, rule: str, why: str = "") -> None:
    def say(shown: int) -> str:
        return f"{name(bandit)} drops {token(kind, shown)}."

    data = {
        "bandit": bandit.number,
        "loot": pieces.LOOT_WORDS[kind],
        **({"why": why} if why else {}),
    }
    s.emit("drop", rule, say(0), data, _told(s, [bandit], value, say))


def snatched(
    s: Heist, thief: Bandit, victim: Bandit, kind: int, value: int, rule: str, why: str = ""
) -> None:
    def say(shown: int) -> str:
        return f"{name(thief)} takes {token(kind, shown)} from {name(victim)}."

    data = {**by(s, thief, why), "target": victim.number, "loot": pieces.LOOT_WORDS[kind]}
    s.emit("snatch", rule, say(0), data, _told(s, [thief, victim], value, say))


# The end of a round


def event_began(s: Heist) -> None:
    card = s.round_card()
    rule, meaning = words.EVENTS[card.event]
    s.emit("event", rule, f"{card.name}! {meaning}", {"event": pieces.EVENT_WORDS[card.event]})


def volley(s: Heist, group: int, served: bool, rule: str) -> None:
    text = f"{words.names(s, group)} {_neutral_bullets(group, served)}."
    s.emit("volley", rule if served else "CE-51", text, _group(s, group, served))


def strongbox_appeared(s: Heist) -> None:
    text = f"A strongbox is put in {words.car_name(s.setup, s.marshal)}."
    s.emit("strongbox", "CE-65", text, {"to": spot_word(s.marshal * 2)})


def ransomed(s: Heist, bandit: Bandit) -> None:
    ransom = words.money(s.setup.values[s.setup.ransom_grade])
    s.emit("ransom", "CE-69", f"{name(bandit)} gains a {ransom} ransom.", {"bandit": bandit.number})


def pocketed(s: Heist, bandit: Bandit, value: int) -> None:
    if s.is_automa(bandit):
        robbed(s, bandit, pieces.PURSE, value, "BE-49", "she is alone, and never leaves a purse")
    elif value:
        robbed(s, bandit, pieces.PURSE, value, "CE-67")
    else:
        s.emit("pass", "CE-67", f"{name(bandit)} leaves the purse.", by(s, bandit))


def ended(s: Heist) -> None:
    s.emit("end", "CE-70", f"The train pulls in. {s.game.result(s).text}")
