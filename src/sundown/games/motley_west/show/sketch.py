"""The table as text."""

from sundown.core.data import Json
from sundown.core.names import counted


def sketch(view: Json) -> list[str]:
    shown = view["glimpse"] or {"faces": []}
    faces = {face["seat"]: face["text"] for face in shown["faces"]}
    lines = [
        f"{counted(view['cards_left'], 'card')} to come. Fame in the pot: {view['pot']}.",
        "",
        "      Points Fame Lock Pile  Top",
    ]
    for number, seat in enumerate(view["seats"]):
        top = faces.get(number, "(covered)" if seat["pile"] else "")
        counts = f"{seat['points']:>6} {seat['fame']:>4} {seat['lock'] or '':>4} {seat['pile']:>4}"
        lines.append(f"{seat['name']:<5} {counts}  {top}".rstrip())
    if "why" in shown:
        lines += ["", f"{'Arrest!' if view['verdict']['match'] else 'No match.'} {shown['why']}"]
    return [line[:80] for line in lines]
