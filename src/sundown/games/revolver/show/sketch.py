"""A view as plain text, for the terminal."""

from collections import Counter

from sundown.core.names import counted
from sundown.core.sketch import wrapped
from sundown.games.revolver.rules.parts import SIDES
from sundown.games.revolver.show.schema import Box, Placed, View


def sketch(view: View) -> list[str]:
    lines = [f"Round {view['round']}. Border: {view['border']} tokens.", *_trail(view), ""]
    lines.append(_gang(view))
    for name, pile in zip(SIDES, view["piles"], strict=True):
        lines.append(f"{name}: {pile['hand']} in hand, {pile['deck']} in the deck.")
    lines += _own(view)
    if view["round"] == 1 and view["box"]["stand_in"]:
        lines.append("These cards are stand-ins, not the published ones.")
    return wrapped(lines, 6)


def situation(view: View, seat: int) -> str:
    field = view["box"]["battlefields"][view["marker"]["field"]]["name"]
    alive, border = counted(len(view["alive"]), "bandit"), counted(view["border"], "token")
    return f"Round {view['round']}, {field}: {alive} alive, {border} on the border"


def _trail(view: View) -> list[str]:
    box, marker, lines = view["box"], view["marker"], []
    for at, (printed, field) in enumerate(zip(box["battlefields"], view["fields"], strict=True)):
        here = at == marker["field"]
        spaces = "".join(
            "@" if here and space == marker["space"] else "o" if space > 0 else "~"
            for space in range(1 - printed["hourglasses"], printed["spaces"] + 1)
        )
        notes = [f"defence {printed['defence']}"] if printed["defence"] else []
        notes += [f"Wound -{field['wound']}"] if field["wound"] else []
        notes += [f"ambush +{field['fire']} for the Law"] if field["fire"] else []
        notes += ["ambush face down"] if field["ambush"] == "?" else []
        if here and view["prison"] and view["prison"]["step"]:
            notes.append(f"step {view['prison']['step']} of 7")
        lines.append(f"{'>' if here else ' '} {printed['name']:<22} {spaces:<6} {', '.join(notes)}")
        for side, column in enumerate(field["columns"]):
            shown = [p for p in column if at >= marker["field"] or _can_move(box, p)]
            if here or shown:
                total = f" {field['totals'][side]}" if at >= marker["field"] else ""
                cards = ", ".join(_placed(box, placed) for placed in shown) or "no cards"
                lines.append(f"    {SIDES[side]}{total}: {cards}")
    return lines


def _can_move(box: Box, placed: Placed) -> bool:
    return placed["card"] is not None and "moveable" in box["cards"][placed["card"]]["marks"]


def _placed(box: Box, placed: Placed) -> str:
    if placed["card"] is None:
        return "a face-down card"
    card = box["cards"][placed["card"]]
    strength = (
        "blocks"
        if card["kind"] == "blocker"
        else placed.get("firepower", card["firepower"]) + placed["power"]
    )
    return f"{card['name']} ({strength}{', True Grit' if placed['grit'] else ''})"


def _gang(view: View) -> str:
    living = [bandit for bandit in view["box"]["bandits"] if bandit["id"] in view["alive"]]
    names = [
        f"{bandit['name']} {bandit['rating']}{'*' if bandit['id'] in view['grit'] else ''}"
        for bandit in sorted(living, key=lambda bandit: bandit["rating"])
    ]
    return f"{len(living)} alive (* has True Grit): {', '.join(names)}"


def _own(view: View) -> list[str]:
    box, lines = view["box"], []
    if view["plan"]:
        places = [field["name"] for field in box["battlefields"]]
        for at, key in enumerate(view["plan"]["laid"] + view["plan"]["left"]):
            if at >= len(view["plan"]["laid"]) or view["fields"][at]["ambush"] in (None, "?"):
                where = places[at] if at < len(view["plan"]["laid"]) else "To lay"
                ambush = box["ambushes"][key]
                lines.append(f"{where}: {ambush['name']} ({ambush['text']})")
    if view["laid"]:
        names = ", ".join(box["cards"][key]["name"] for key in view["laid"])
        lines.append(f"Yours at the prison: {names}")
    if view["hand"]:
        lines.append("Your hand:")
        for key, count in Counter(view["hand"]).items():
            card = box["cards"][key]
            facts = [
                f"firepower {card['firepower']}" if card["kind"] == "firepower" else card["kind"]
            ]
            if card["kind"] == "one-shot" and card["firepower"] and box["prison"]:
                facts.append(f"{card['firepower']} at the prison")
            facts += [f"cost {card['cost']}", *card["marks"], *card.get("types", ())]
            lines.append(f"  {count} x {card['name']}: {', '.join(facts)}. {card['text']}")
    return lines
