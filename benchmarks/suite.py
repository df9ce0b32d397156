"""Our bots' scores on the suite, as the manual's table; or a new suite, frozen from today's games.

Freezing is for a suite that no release holds. A released one keeps its name and its file.
"""

import argparse
import json
import time

import sundown
from sundown.lab import suite


def freeze(name: str) -> None:
    setups = []
    for info in sundown.catalog():
        game = sundown.load(info.id)
        setups.append(
            {
                "game": game.id,
                "revision": game.revision,
                "players": game.players,
                "options": game.options,
                "fingerprint": suite.fingerprint(game),
                "pack": game.components,
            }
        )
    head = json.dumps({**suite.frozen(), "name": name, "setups": []}, indent=1)
    lines = ",\n".join(f"  {json.dumps(setup)}" for setup in setups)
    suite.FILE.write_text(head.replace("[]", f"[\n{lines}\n ]") + "\n", "utf-8")


def scores(bots: list[str]) -> None:
    titles = [sundown.load(setup["game"]).info.title for setup in suite.setups()]
    print(
        f"| Bot | Score | {' | '.join(titles)} | Seconds |",
        "|---" * (len(titles) + 3) + "|",
        sep="\n",
    )
    for bot in bots:
        start = time.process_time()
        found = suite.benchmark(bot)
        assert found["intact"], "the opponents have changed since the suite was frozen"
        low, high = found["interval"]
        cells = [f"`{bot}`", f"{found['score']:.1%} ({100 * low:.1f} to {100 * high:.1f})"]
        cells += [f"{setup['score']:.1%}" for setup in found["setups"]]
        print(f"| {' | '.join(cells)} | {time.process_time() - start:.0f} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="*", default=["random", "easy", "medium"])
    parser.add_argument("--freeze", metavar="NAME")
    asked = parser.parse_args()
    if asked.freeze:
        freeze(asked.freeze)
    else:
        scores(asked.bots)
