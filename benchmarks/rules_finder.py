"""How often the rules finder puts a right rule among its first three answers.

    python benchmarks/rules_finder.py [SET]... [--misses]

A set is a file in `questions/`: on each line a game, the ids that answer, a question, and
perhaps the options of the table that it is asked at. All questions are model-labelled. Tune on
`tuning` only: another set whose misses you read joins it.
See docs/figures.md.
"""

import argparse
from pathlib import Path

import sundown

QUESTIONS = Path(__file__).with_name("questions")


def report(name: str, show_misses: bool) -> None:
    lines = (QUESTIONS / f"{name}.tsv").read_text("utf-8").splitlines()
    first = three = 0
    for line in lines:
        game, ids, question, *settings = line.split("\t")
        options = dict.fromkeys(settings, True)
        found = [rule.id for rule in sundown.rules(game).search(question, 3, options=options)]
        right = [rule_id in ids.split() for rule_id in found]
        first += any(right[:1])
        three += any(right)
        if show_misses and not any(right):
            print(f"  {question!r} needs {ids}, but found {' '.join(found) or 'nothing'}")
    count = len(lines)
    print(f"{name}: first three {three}/{count} ({three / count:.0%}), first {first}/{count}")


def main() -> None:
    names = sorted(file.stem for file in QUESTIONS.glob("*.tsv"))
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("sets", nargs="*", metavar="SET", help=f"any of {', '.join(names)}")
    parser.add_argument("--misses", action="store_true", help="list the questions that fail")
    arguments = parser.parse_args()
    for name in arguments.sets or names:
        report(name, arguments.misses)


if __name__ == "__main__":
    main()
