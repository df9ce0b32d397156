"""A reader who asks for patches ends up with what a reader of whole answers is sent."""

import json
import random

from tests.server.harness import finish

MOVES = 60


def patched(held, update):
    """As docs/http.md says. Events are joined as ever, so they are left aside."""
    if "patch" in update:
        assert update.pop("patch") == held["version"]
        view = update["view"] is not None and {**held["view"], **update["view"]}
        update = {**held, **update, "view": view or None}
    return {**update, "since": None, "events": None}


def test_patches_add_up_to_the_whole_answer(server, info):
    _, *people = server.play(info.id, ["human"] * info.default_players)
    readers, dice = [*people, people[0].spectator], random.Random(0)
    held = [patched(None, reader.get()) for reader in readers]
    patches = 0
    for _ in range(MOVES):
        asked = [(p, now) for p, now in zip(people, held, strict=False) if now["prompt"]]
        if info.live:
            server.advance(500)
        elif asked:
            person, now = dice.choice(asked)
            if now["back"] and dice.random() < 0.2:
                person.send("POST", "/back", {"prompt": now["back"]})
            else:
                action = dice.choice(now["prompt"]["actions"])["id"]
                person.post("/moves", prompt=now["prompt"]["id"], action=action)
        for number, reader in enumerate(readers):
            update = reader.get(have=held[number]["version"], since=10**6)
            patches += "patch" in update
            held[number] = patched(held[number], update)
            assert held[number] == patched(None, reader.get(since=10**6))
    assert patches > MOVES


def test_pushed_patches_follow_a_table_from_lobby_to_lobby(server):
    host = server.create()
    ann = host.join("Ann")
    with ann.live(patches=True) as pushes:
        held = patched(None, pushes.next())
        for change in (
            lambda: finish(ann, host.join("Bob")),
            lambda: host.put("/setup", game="revolver", seats=["human"] * 2),
            lambda: host.put("/setup", game="colt-express", seats=["human"] * 3, abandon=True),
        ):
            change()
            whole = patched(None, ann.get())
            while held["version"] < whole["version"]:
                held = patched(held, pushes.next())
            assert held == whole


def test_a_patch_is_small_and_only_for_a_version_that_it_fits(server):
    _, *people = server.play("whistle-mountain")
    mover = next(person for person in people if person.get()["prompt"])
    watcher, before = mover.spectator, mover.spectator.get()
    mover.move()
    patch, whole = (watcher.get(since=10**6, **have) for have in ({"have": before["version"]}, {}))
    assert len(json.dumps(patch)) * 5 < len(json.dumps(whole))
    for version in (before["version"] - 1, whole["version"] + 1):
        assert watcher.get(since=10**6, have=version) == whole
