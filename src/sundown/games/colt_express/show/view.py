"""What a seat may see (CE-75, CE-76): the public scene, and its own cards and purses."""

from sundown.core.data import Json
from sundown.games.colt_express.rules import cards, loot, pieces
from sundown.games.colt_express.rules import scoring as standing
from sundown.games.colt_express.rules.pieces import CARRIED, NOBODY, Bandit
from sundown.games.colt_express.rules.state import Heist
from sundown.games.colt_express.show import names as words


def view(s: Heist, seat: int) -> Json:
    setup = s.setup
    return {
        "seat": seat if seat >= 0 else None,
        "rules": {
            "belle": setup.belle,
            "teams": setup.teams,
            "expert": setup.expert,
            "rounds": setup.rounds,
            "draw": setup.draw,
            "bullets": setup.bullets,
            "bullets_to_cancel": setup.bullets_to_cancel,
            "gunslinger": setup.gunslinger if s.players > 1 else 0,
            "purse": [setup.values[0], setup.values[-1]],
            "jewel": setup.jewel,
            "strongbox": setup.strongbox,
        },
        "powers": {
            name: {"rule": rule, "text": text}
            for name, (rule, text) in zip(pieces.NAMES, words.POWERS, strict=True)
            if not setup.intro
        },
        "pairs": [[pieces.NAMES[pair], pieces.NAMES[mate]] for pair, mate in enumerate(s.partners)],
        **scene(s),
        "deciding": s.actors,
        "victim": None if s.victim == NOBODY else s.victim,
        "you": _own(s, seat) if seat >= 0 else None,
    }


def scene(s: Heist) -> Json:
    return {
        "phase": pieces.PHASE_WORDS[s.phase],
        "round": _round(s),
        "turn": s.turn if pieces.SCHEMIN <= s.phase <= pieces.COVERING else None,
        "train": [
            {"inside": _loot(s, car * 2), "roof": _loot(s, car * 2 + 1)}
            for car in range(s.setup.caboose + 1)
        ],
        "marshal": s.marshal,
        "neutral_bullets": s.neutral_bullets,
        "spare_strongboxes": s.spare_strongboxes,
        "belle_bullets": s.belle_bullets,
        "bandits": [_bandit(s, bandit) for bandit in s.bandits],
        "players": [_player(s, player) for player in range(s.setup.ring)],
        "pile": [_pile_card(s, entry) for entry in s.pile],
        "resolving": s.cursor if pieces.STEALIN <= s.phase <= pieces.PUNCH_WAY else None,
    }


def _round(s: Heist) -> Json:
    shown: Json = {
        "number": s.round + 1,
        "order": [s.player_at(place) for place in range(s.setup.ring)],
        "past": [c.name for at, c in enumerate(s.setup.round_cards) if s.past_cards >> at & 1],
        "card": None,
    }
    if s.card != NOBODY:
        card = s.round_card()
        rule, text = words.EVENTS[card.event]
        shown["card"] = {
            "name": card.name,
            "turns": [pieces.TURN_WORDS[turn] for turn in card.turns],
            "event": pieces.EVENT_WORDS[card.event],
            "text": text,
            "rule": rule,
        }
    return shown


def _loot(s: Heist, place: int) -> Json:
    return {word: loot.count(s, place, kind) for kind, word in enumerate(pieces.LOOT_WORDS)}


def _bandit(s: Heist, bandit: Bandit) -> Json:
    place = CARRIED + bandit.number
    return {
        "name": None if bandit.name == NOBODY else words.name(bandit),
        "player": bandit.player,
        "spot": None if bandit.spot == NOBODY else words.spot_word(bandit.spot),
        "loot": _loot(s, place),
        "purses": loot.purse_values(s, place) if s.phase == pieces.OVER else None,
        "bullets": bandit.bullets,
        "hits": bandit.hits,
    }


def _player(s: Heist, player: int) -> Json:
    held = s.seats[player]
    return {
        "name": words.player_name(s, player),
        "seat": player if player < s.players else None,
        "hand": cards.size(held.hand),
        "deck": cards.size(held.deck) + held.bullets_on_top,
        "bullets_on_top": held.bullets_on_top,
        "discards": _faces(s, player, held.discards),
        "shots": standing.shots(s, player),
    }


def face(s: Heist, player: int, card: int) -> Json:
    """A card's kind, and the bandit it acts for."""
    word = cards.CARD_WORDS[cards.kind_of(card)]
    return {"card": word, "bandit": s.bandit_for(player, card).number}


def _faces(s: Heist, player: int, heap: int) -> list[Json]:
    return [face(s, player, card) for card in cards.cards_in(heap)] if heap else []


def _pile_card(s: Heist, entry: int) -> Json:
    player = cards.player_of(entry)
    shown: Json = {"card": None, "bandit": None}
    if not cards.is_face_down(entry):
        shown = face(s, player, cards.card_of(entry))
    return {"player": player, "turn": cards.turn_of(entry), **shown}


def _own(s: Heist, seat: int) -> Json:
    held = s.seats[seat]
    team = [bandit for bandit in s.bandits if bandit.player == seat]
    boarded = s.phase == pieces.BOARDING and seat not in s.actors
    return {
        "hand": _faces(s, seat, held.hand),
        "deck": _faces(s, seat, held.deck + held.bullets_on_top * cards.ONE_BULLET),
        "chosen": [] if s.phase == pieces.BOARDING else _faces(s, seat, held.choice),
        "caboose": team[held.choice].number if boarded else None,
        "face_down": [
            {"index": index, **face(s, seat, cards.card_of(entry))}
            for index, entry in enumerate(s.pile)
            if cards.is_face_down(entry) and cards.player_of(entry) == seat
        ],
        "purses": [
            {"bandit": bandit.number, "values": loot.purse_values(s, CARRIED + bandit.number)}
            for bandit in team
        ],
        "worth": sum(loot.worth(s, CARRIED + bandit.number) for bandit in team),
    }
