"""The packs that come with the games: chosen in set-up, and their questions answered by touch."""

import pytest

import sundown
from tests.browser.serving import wait_until

GAMES = [info for info in sundown.catalog() if info.packs]


def asks(answer):
    actions = answer["prompt"]["actions"] if answer["prompt"] else []
    return any(action["kind"] == "option" for action in actions)


def towards_a_question(answer):
    """Fetch cards and play them."""
    view, actions = answer["view"], answer["prompt"]["actions"]
    docks = view["board"]["docks"] if "board" in view else []

    def is_liked(action):
        if action["kind"] == "dock":
            return docks[action["dock"]]["action"] == "cards"
        return action["kind"] == "play" or action.get("tile") in view["hand"]

    return next((action["id"] for action in actions if is_liked(action)), None)


@pytest.mark.parametrize("info", GAMES, ids=lambda info: info.id)
def test_a_pack_is_offered_in_set_up_and_its_questions_are_answered(phone, info):
    phone.open()
    phone.button(f"Set up {info.title}").tap()
    phone.button(info.packs[0].name).tap()
    phone.shot(f"{info.id}-set-up")
    with phone.page.expect_request(lambda sent: sent.url.endswith("/api/tables")) as request:
        phone.button("Start the game").tap()
    pack = request.value.post_data_json["pack"]
    assert pack == info.file_of(info.packs[0]).read_text("utf-8")

    table = phone.server.create(info.id, ["human", "random"], {}, pack=pack)["id"]
    phone.take(table, phone.server.join(table, "Ann"))
    phone.play(until=asks, choose=towards_a_question)
    prompt = phone.answer()["prompt"]
    phone.shot(f"{info.id}-question")
    phone.check()
    phone.page.locator(f"[data-action='{prompt['actions'][-1]['id']}']").tap()

    wait_until(lambda: phone.answer()["prompt"] != prompt, "the answer is taken")
