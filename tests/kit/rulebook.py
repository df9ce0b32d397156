"""Every rule is named by a test, or listed with the reason why no program can enforce it."""

import re

import sundown
from tests.kit.spec import Spec

STANDINGS = {"printed", "sourced", "recalled", "ruling", "stand-in"}


class Rules(Spec):
    def test_every_rule_is_named_by_a_test(self):
        rules = sundown.rules(self.game_id)
        source = "".join(file.read_text("utf-8") for file in self.folder.glob("test_*.py"))
        found = re.findall(r"(?<![a-z])([a-z]{2})[-_](\d+)", source, re.IGNORECASE)
        named = {f"{prefix.upper()}-{number}" for prefix, number in found}
        assert len(rules) > 0
        assert [rule.id for rule in rules if rule.id not in named | set(self.unenforced)] == []
        assert {rule.standing for rule in rules} <= STANDINGS
