"""What a seat may see (CE-75, CE-76): the public scene, and its own cards and purses."""

from sundown.core.bits import members
from sundown.games.colt_express.rules import cards, loot, pieces, scoring, spots
from sundown.games.colt_express.rules.pieces import NOBODY, Bandit
from sundown.games.colt_express.rules.state import Heist
from sundown.games.colt_express.show import names, schema


def legend(setup: pieces.Setup) -> schema.Legend:
    powers = () if setup.intro else zip(names.NAMES, names.POWERS, strict=True)
    return {"powers": {name: {"rule": rule, "text": text} for name, (rule, text) in powers}}


def view(s: Heist, seat: int) -> schema.Seen:
    return {**public(s), **private(s, seat)}


def private(s: Heist, seat: int) -> schema.Private:
    return {"seat": seat, "you": _own(s, seat)} if seat >= 0 else {"seat": None, "you": None}


def public(s: Heist) -> schema.Public:
    setup = s.setup
    return {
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
        "pairs": [[names.NAMES[pair], names.NAMES[mate]] for pair, mate in enumerate(s.partners)],
        **scene(s),
        "deciding": s.actors,
        "victim": None if s.victim == NOBODY else s.victim,
    }


def scene(s: Heist) -> schema.Scene:
    return {
        "phase": names.PHASE_WORDS[s.phase],
        "round": _round(s),
        "turn": s.turn if pieces.SCHEMIN <= s.phase <= pieces.COVERING else None,
        "train": [
            {"inside": _loot(s, spots.inside(car)), "roof": _loot(s, spots.roof(car))}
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


def _round(s: Heist) -> schema.Round:
    shown: schema.Round = {
        "number": s.round + 1,
        "order": [s.player_at(place) for place in range(s.setup.ring)],
        "past": [s.setup.round_cards[card].name for card in members(s.past_cards)],
        "card": None,
    }
    if s.card != NOBODY:
        card = s.round_card()
        rule, text = names.EVENTS[card.event]
        shown["card"] = {
            "name": card.name,
            "turns": [names.TURN_WORDS[turn] for turn in card.turns],
            "event": names.EVENT_WORDS[card.event],
            "text": text,
            "rule": rule,
        }
    return shown


def _loot(s: Heist, place: int) -> schema.Loot:
    tokens, first = s.tokens, place * pieces.LOOT_KINDS
    return {
        "purse": tokens[first + pieces.PURSE],
        "jewel": tokens[first + pieces.JEWEL],
        "strongbox": tokens[first + pieces.STRONGBOX],
    }


def _bandit(s: Heist, bandit: Bandit) -> schema.Bandit:
    place = bandit.pocket
    return {
        "name": None if bandit.name == NOBODY else names.name(bandit),
        "player": bandit.player,
        "spot": None if bandit.spot == NOBODY else names.spot_word(bandit.spot),
        "loot": _loot(s, place),
        "purses": loot.purse_values(s, place) if s.phase == pieces.OVER else None,
        "bullets": bandit.bullets,
        "hits": bandit.hits,
    }


def _player(s: Heist, player: int) -> schema.Player:
    held = s.seats[player]
    return {
        "name": names.player_name(s, player),
        "seat": player if player < s.players else None,
        "hand": cards.size(held.hand),
        "deck": cards.size(held.deck) + held.bullets_on_top,
        "bullets_on_top": held.bullets_on_top,
        "discards": _faces(s, player, held.discards),
        "shots": scoring.shots(s, player),
    }


def _faces(s: Heist, player: int, heap: int) -> list[schema.Face]:
    return [names.face(s, player, card) for card in cards.cards_in(heap)] if heap else []


def _pile_card(s: Heist, entry: int) -> schema.PileCard:
    player, turn = cards.player_of(entry), cards.turn_of(entry)
    if cards.is_face_down(entry):
        return {"player": player, "turn": turn, "card": None, "bandit": None}
    face = names.face(s, player, cards.card_of(entry))
    return {"player": player, "turn": turn, "card": face["card"], "bandit": face["bandit"]}


def _own(s: Heist, seat: int) -> schema.Own:
    held = s.seats[seat]
    team = [bandit for bandit in s.bandits if bandit.player == seat]
    boarded = s.phase == pieces.BOARDING and seat not in s.actors
    return {
        "hand": _faces(s, seat, held.hand),
        "deck": _faces(s, seat, held.deck + cards.bullets(held.bullets_on_top)),
        "chosen": [] if s.phase == pieces.BOARDING else _faces(s, seat, held.choice),
        "caboose": team[held.choice].number if boarded else None,
        "face_down": [
            {"index": index, **names.face(s, seat, cards.card_of(entry))}
            for index, entry in enumerate(s.pile)
            if cards.is_hidden_by(entry, seat)
        ],
        "purses": [
            {"bandit": bandit.number, "values": loot.purse_values(s, bandit.pocket)}
            for bandit in team
        ],
        "worth": sum(loot.worth(s, bandit.pocket) for bandit in team),
    }


def unseen(s: Heist, seat: int) -> object:
    """Others' hands and sealed choices, and the purses. A deck counts only by being drawn."""
    others = [player for player in range(s.setup.ring) if player != seat]
    held = [(s.seats[other].hand, s.seats[other].choice) for other in others]
    face_down = [e for e in s.pile if cards.is_face_down(e) and cards.player_of(e) != seat]
    sealed = (s.round, s.phase) if pieces.is_sealed(s.phase) else None
    return held, face_down, sealed, s.purse_trail
