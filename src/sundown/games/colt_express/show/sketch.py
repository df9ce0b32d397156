"""A view as text, for the terminal."""

from itertools import zip_longest
from typing import Literal

from sundown.core.names import counted
from sundown.core.sketch import WIDTH, wrapped
from sundown.games.colt_express.rules import cards
from sundown.games.colt_express.show import names, schema

CELL = 10


def sketch(view: schema.View) -> list[str]:
    lines = [*wrapped(_round(view)), "", *_train(view), "", *_bandits(view), ""]
    return lines + wrapped(_cards(view))


def situation(view: schema.View, seat: int) -> str:
    card, turn, you = view["round"]["card"], view["turn"], view["you"]
    when = f"Round {view['round']['number']} of {view['rules']['rounds']}"
    if card and turn is not None:
        when += f", turn {turn + 1} of {len(card['turns'])}"
    elif view["resolving"] is not None:
        when += f", card {view['resolving'] + 1} of the pile"
    shots = counted(view["players"][seat]["shots"], "shot")
    return f"{when}: ${you['worth'] if you else 0:,} in loot, {shots} fired"


def _round(view: schema.View) -> list[str]:
    head, card = (
        f"Round {view['round']['number']} of {view['rules']['rounds']}",
        view["round"]["card"],
    )
    if card is None:
        return [head]
    turns = [f"[{turn}]" if at == view["turn"] else turn for at, turn in enumerate(card["turns"])]
    return [f"{head}: {card['name']}. {card['text']}", f"Turns: {', '.join(turns)}"]


def _counts(held: schema.Loot) -> list[int]:
    return [held[kind] for kind in names.LOOT_WORDS]


def _floor(view: schema.View, floor: Literal["inside", "roof"], wall: str) -> list[str]:
    columns = []
    for car, floors in enumerate(view["train"]):
        here = [str(b["name"]) for b in view["bandits"] if b["spot"] == f"{floor[0]}{car}"]
        here += ["MARSHAL"] if floor == "inside" and car == view["marshal"] else []
        short = zip(_counts(floors[floor]), ("purse", "jewel", "box"), strict=True)
        columns.append(here + [f"{count} {word}" for count, word in short if count])
    rows = list(zip_longest(*columns, fillvalue="")) or [("",) * len(columns)]
    lines = [wall + wall.join(cell.center(CELL) for cell in row) + wall for row in rows]
    return [line.rstrip() for line in (reversed(lines) if floor == "roof" else lines)]


def _train(view: schema.View) -> list[str]:
    count = len(view["train"])
    rail = "+" + "+".join(["-" * CELL] * count) + "+"
    cars = ["locomotive", *(f"car {car}" for car in range(1, count - 1)), "caboose"]
    labels = " " + " ".join(name.center(CELL) for name in cars)
    return [*_floor(view, "roof", " "), rail, *_floor(view, "inside", "|"), rail, labels.rstrip()]


def _bandits(view: schema.View) -> list[str]:
    lines = []
    for bandit in view["bandits"]:
        if bandit["name"]:
            player = view["players"][bandit["player"]]
            automa = player["seat"] is None
            who = bandit["name"] + (
                " (you)" if not automa and player["seat"] == view["seat"] else ""
            )
            gun = f"pile {view['belle_bullets']}" if automa else f"gun {bandit['bullets']}"
            held = ", ".join(names.tokens(*_counts(bandit["loot"]))) or "no loot"
            lines.append(f"{who:<15}{gun:<8}hit {bandit['hits']:<4}hand {player['hand']:<4}{held}")
    return [line[:WIDTH] for line in lines]


def _title(view: schema.View, face: schema.Face, *, whose: bool = False) -> str:
    title = names.CARD_TITLES[cards.CARD_WORDS.index(face["card"])]
    if whose or (view["rules"]["teams"] and face["card"] not in ("marshal", "bullet")):
        return f"{view['bandits'][face['bandit']]['name']}'s {title}"
    return title


def _cards(view: schema.View) -> list[str]:
    you = view["you"]
    own = {face["index"]: face for face in you["face_down"]} if you else {}
    pile = []
    for index, entry in list(enumerate(view["pile"]))[view["resolving"] or 0 :]:
        if entry["card"] and entry["bandit"] is not None:
            pile.append(
                _title(view, {"card": entry["card"], "bandit": entry["bandit"]}, whose=True)
            )
        elif index in own:
            pile.append(f"({_title(view, own[index], whose=True)})")
        else:
            pile.append(f"({view['players'][entry['player']]['name']}: hidden)")
    lines = [f"Pile: {', '.join(pile) or 'empty'}"]
    if you:
        for label, faces in (("Your hand", you["hand"]), ("Chosen", you["chosen"])):
            if faces:
                lines.append(f"{label}: {', '.join(_title(view, face) for face in faces)}")
        lines.append(f"Your loot: {names.money(you['worth'])}")
        for bandit in view["bandits"]:
            name = bandit["name"]
            if name and bandit["player"] == view["seat"] and name in view["powers"]:
                lines.append(f"{name}: {view['powers'][name]['text']}")
    return lines
