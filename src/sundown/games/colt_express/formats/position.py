"""A state as readable data. Reading it back has files of its own."""

from sundown.core.bits import members
from sundown.core.data import Json
from sundown.games.colt_express.formats.position_loot import PLACE_WORDS
from sundown.games.colt_express.formats.position_reader import read
from sundown.games.colt_express.rules import actions, cards, loot, packed, pieces
from sundown.games.colt_express.rules.pieces import NOBODY, Bandit, Player
from sundown.games.colt_express.rules.state import Heist
from sundown.games.colt_express.show import names

__all__ = ["read", "write"]


def write(s: Heist) -> Json:
    setup = s.setup
    stocked = [spot for spot in range(setup.spots) if loot.kinds_at(s, spot)]
    return {
        "phase": names.PHASE_WORDS[s.phase],
        "opening_seat": s.opening,
        "round": s.round + 1,
        "round_card": None if s.card == NOBODY else s.round_card().name,
        "past_round_cards": [setup.round_cards[card].name for card in members(s.past_cards)],
        "turn": s.turn + 1,
        "acted": s.acted,
        "cursor": s.cursor,
        "deciding": s.actors if pieces.is_sealed(s.phase) else None,
        "victim": None if s.victim == NOBODY else s.victim,
        "prize": None if s.prize == NOBODY else actions.NOTATION[s.prize],
        "wagons": [setup.wagons[wagon].name for wagon in s.wagons],
        "partners": [names.NAMES[name] for name in s.partners],
        "marshal": s.marshal,
        "neutral_bullets": s.neutral_bullets,
        "spare_strongboxes": s.spare_strongboxes,
        "belle_bullets": s.belle_bullets,
        "bandits": [_bandit(s, bandit) for bandit in s.bandits],
        "loot": {names.spot_word(spot): _loot(s, spot) for spot in stocked},
        "players": [_player(s, player) for player in s.seats[: s.players]],
        "pile": [_pile_card(entry) for entry in s.pile],
        "purse_trail": [_leg(s, entry) for entry in loot.trail(s)],
    }


def _heap(heap: int) -> list[str]:
    return [cards.CARD_WORDS[card] for card in cards.cards_in(heap)]


def _loot(s: Heist, place: int) -> Json:
    return {
        "purses": loot.purse_values(s, place),
        "jewels": loot.count(s, place, pieces.JEWEL),
        "strongboxes": loot.count(s, place, pieces.STRONGBOX),
    }


def _bandit(s: Heist, bandit: Bandit) -> Json:
    return {
        "name": None if bandit.name == NOBODY else names.name(bandit),
        "spot": None if bandit.spot == NOBODY else names.spot_word(bandit.spot),
        **_loot(s, bandit.pocket),
        "bullets": bandit.bullets,
        "shots": bandit.shots,
        "hits": bandit.hits,
    }


def _player(s: Heist, player: Player) -> Json:
    """The deck is left out: it is all the player's other cards, and has no order."""
    data: Json = {"hand": _heap(player.hand)}
    if s.phase == pieces.BOARDING:
        data["caboose"] = player.choice
    elif pieces.is_sealed(s.phase):
        data["chosen"] = _heap(player.choice)
    if s.setup.expert:
        data["discards"] = _heap(player.discards)
        data["bullets_on_top"] = player.bullets_on_top
        data["known_cards"] = _heap(player.known_cards)
        data["known_actions"] = player.known_actions
    return data


def _pile_card(entry: int) -> Json:
    data: Json = {
        "player": cards.player_of(entry),
        "card": cards.CARD_WORDS[cards.card_of(entry)],
        "turn": cards.turn_of(entry) + 1,
    }
    if cards.is_face_down(entry):
        data["face_down"] = True
    if cards.barred_of(entry):
        data["known_not"] = [cards.CARD_WORDS[card] for card in members(cards.barred_of(entry))]
    return data


def _leg(s: Heist, entry: int) -> Json:
    seen = packed.seen_of(entry)
    return {
        "from": PLACE_WORDS[packed.source_of(entry)],
        "to": PLACE_WORDS[packed.target_of(entry)],
        "value": s.setup.values[packed.grade_of(entry)],
        **({"public": True} if seen == packed.PUBLIC else {"seen_by": members(seen)}),
        **({"cheapest": True} if packed.is_cheapest(entry) else {}),
    }
