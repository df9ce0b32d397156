"""A view as text, for the terminal."""

from collections import Counter

from sundown.core.names import counted
from sundown.core.sketch import wrapped
from sundown.games.most_wanted.show.schema import Tile, View


def sketch(view: View) -> list[str]:
    lines = [f"{'Bail':7}{''.join(str(bail) for bail in view['bail'])}*"]
    lines += [_outlaw(view, seat) for seat in range(len(view["outlaws"]))]
    if sheriff := view["sheriff"]:
        shown = _cards(sheriff["played"]) or f"{counted(sheriff['cards'], 'card')} face down"
        lines.append(f"Sheriff: {shown}")
    lines.append("Tiles: " + "; ".join(_tile(tile) for tile in view["tiles"]))
    seen = Counter(card.split()[0] for card in view["discards"])
    discards = " ".join(f"{rank}x{seen[rank]}" for rank in view["copies"] if seen[rank])
    lines.append(f"Deck: {view['deck']}. Discards: {discards or 'none'}")
    if action := view["action"]:
        size = f", {counted(action['size'], 'card')}" if action["size"] else ""
        stake = f" for {action['stake']}" if action["stake"] else ""
        lines.append(f"Now: {action['tile'] or 'Opening duel'}{size}{stake}")
    if view["hand"]:
        cards = [f"[{c}]" if slot in view["picked"] else c for slot, c in enumerate(view["hand"])]
        lines.append(f"Your hand: {_cards(cards)}")
    return wrapped(lines)


def situation(view: View, seat: int) -> str:
    spaces = [outlaw["space"] for outlaw in view["outlaws"]]
    own, best = spaces.pop(seat), max(spaces)
    return f"Turn {view['turns'] + 1}: on space {own} of {view['goal']}, the best rival on {best}"


def _outlaw(view: View, seat: int) -> str:
    outlaw = view["outlaws"][seat]
    track = ("." * outlaw["space"] + "@").ljust(view["goal"] + 1)
    notes = [counted(outlaw["bags"], "bag"), counted(outlaw["cards"], "card")]
    if seat == view["actor"]:
        notes.append("on turn")
    elif view["action"] and seat in view["action"]["entrants"]:
        notes.append("in")
    if outlaw["missed"]:
        notes.append(f"misses {counted(outlaw['missed'], 'turn')}")
    if outlaw["played"]:
        notes.append(f"shows {_cards(outlaw['played'])}")
    return f"{outlaw['name']:7}{track} {outlaw['space']:2}  {', '.join(notes)}"


def _tile(tile: Tile) -> str:
    if tile["kind"] == "robbery":
        return f"{tile['name']} ({tile['cards']} cards, {tile['points']} points)"
    return tile["name"]


def _cards(cards: list[str]) -> str:
    return ", ".join(cards)
