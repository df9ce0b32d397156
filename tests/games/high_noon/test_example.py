"""The manual builds the example game, and a table serves it. `tests/browser` plays its board."""

import re
from pathlib import Path

import high_noon
import sundown
from tests.server.harness import Running, until

MANUAL = Path(__file__).parents[3] / "docs" / "adding-a-game.md"


def test_the_manual_lists_all_of_it_in_under_150_lines():
    source = Path(high_noon.__file__).read_text("utf-8")
    listings = re.findall(r"(?ms)^```py\n(.*?)^```", MANUAL.read_text("utf-8"))
    assert "\n\n".join(listings) == source
    assert len(source.splitlines()) < 150


def test_a_person_and_three_bots_finish_it_at_a_table(with_high_noon, tmp_path, request):
    server = Running(tmp_path / "tables.db")
    request.addfinalizer(server.stop)
    _, person = server.play("high-noon", ["human", "easy", "medium", "hard:5"])
    for _ in range(3):
        person.move()
    result = until(lambda: person.get()["result"])
    assert sum(result["scores"]) == 3
    record = sundown.Record.loads(person.send("GET", "/record").text)
    assert record.replay().result().data() == result
