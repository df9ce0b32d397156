"""The table as text."""

from sundown.core.names import counted
from sundown.games.motley_west.show.schema import View


def sketch(view: View) -> list[str]:
    shown, verdict = view["glimpse"], view["verdict"]
    faces = {face["seat"]: face["text"] for face in shown["faces"]} if shown else {}
    lines = [
        f"{counted(view['cards_left'], 'card')} to come. Fame in the pot: {view['pot']}.",
        "",
        "      Points Fame Lock Pile  Top",
    ]
    for number, seat in enumerate(view["seats"]):
        top = faces.get(number, "(covered)" if seat["pile"] else "")
        counts = f"{seat['points']:>6} {seat['fame']:>4} {seat['lock'] or '':>4} {seat['pile']:>4}"
        lines.append(f"{seat['name']:<5} {counts}  {top}".rstrip())
    if verdict and shown:
        lines += ["", f"{'Arrest!' if verdict['match'] else 'No match.'} {shown['why']}"]
    return [line[:80] for line in lines]


def situation(view: View, seat: int) -> str:
    points = [other["points"] for other in view["seats"]]
    own = counted(points.pop(seat), "point")
    return f"{counted(view['cards_left'], 'card')} to come: {own}, the best rival {max(points)}"
