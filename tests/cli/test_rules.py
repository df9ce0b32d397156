import sundown


def test_an_answer_shows_its_standing_and_reason(sundown_command):
    run = sundown_command("rules", "Colt Express", "can", "belle", "be", "shot")
    assert run.status == 0
    assert run.out.startswith("BE-45 Shooting or punching Belle  [Our ruling]\n")
    assert "Why: BE-23 covers only her own actions." in run.out
    assert "[Printed rule]" in sundown_command("rules", "colt-express", "be-42").out


def test_players_and_options_steer_the_answer(sundown_command):
    asked = ("rules", "colt-express", "how long is the train")
    assert sundown_command(*asked, "-o", "belle").out.startswith("BE-4 ")
    assert sundown_command(*asked, "--players", "2").out.startswith("CE-78 ")


def test_without_words_every_rule_is_shown_with_its_tables(sundown_command):
    out = sundown_command("rules", "whistle-mountain").out
    assert all(f"{rule.id} {rule.title}" in out for rule in sundown.rules("whistle-mountain"))
    assert "pay **" in out
    assert not any(mark in out for mark in ("|", "`", "**Move"))


def test_no_match_and_no_such_game_are_told_apart(sundown_command):
    nothing = sundown_command("rules", "revolver", "[/bold]xyzzy")
    assert (nothing.status, nothing.out[:15]) == (0, "No rule matches")
    refused = sundown_command("rules", "revolvr", "grit")
    assert refused.status == 2
    assert "did you mean 'revolver'" in refused.err
