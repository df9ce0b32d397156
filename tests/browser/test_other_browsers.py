"""A whole game in Firefox and in WebKit: against a server, and in the static site while offline."""

import pytest

from tests.browser.device import PATIENCE_MS
from tests.browser.others import Firefox, WebKit

SETTLE_IN = """async () => {
  const settings = { coaching: false, speed: 0, muted: true, guarded: false };
  for (const [name, value] of Object.entries(settings)) {
    localStorage[`sundown.${name}`] = JSON.stringify(value);
  }
}"""

WAIT_FOR = f"""async (text) => {{
  const deadline = performance.now() + {PATIENCE_MS};
  while (!document.body.textContent.includes(text)) {{
    if (performance.now() > deadline) throw new Error(document.body.innerText);
    await new Promise((resume) => setTimeout(resume, 50));
  }}
}}"""

# Taps Play now if it is there, and then any moves, until the final score or so many of them.
PLAY = f"""async ([title, moves]) => {{
  const errors = [], answered = new Set();
  addEventListener("error", ({{ message }}) => errors.push(message));
  addEventListener("unhandledrejection", ({{ reason }}) => errors.push(String(reason)));
  let deadline = 0, shown = null;
  while (!document.querySelector("[data-result]") && answered.size !== moves) {{
    const now = document.querySelector("[data-version]")?.dataset.version;
    if (now !== shown) [shown, deadline] = [now, performance.now() + {2 * PATIENCE_MS}];
    if (performance.now() > deadline) throw new Error(`stuck at: ${{document.body.innerText}}`);
    document.querySelector(`[aria-label="Play now: ${{title}}"]:enabled`)?.click();
    const buttons = document.querySelectorAll("button[data-action]");
    const prompt = document.querySelector("[data-prompt]")?.dataset.prompt;
    if (buttons.length) answered.add(prompt);
    buttons[Math.floor(Math.random() * buttons.length)]?.click();
    await new Promise((resume) => setTimeout(resume, 40));
  }}
  const over = !!document.querySelector("[data-result]");
  return {{ errors, over, moves: answered.size, address: location.href }};
}}"""


@pytest.fixture(params=[Firefox, WebKit], ids=["firefox", "webkit"])
def other(request, tmp_path):
    with request.param() as started:
        started.start(tmp_path)
        yield started


def test_a_game_on_a_server_and_one_in_the_site(other, server, host):
    other.open(f"{server.url}/")
    other.run(SETTLE_IN)
    table = server.create("high-noon", ["human", "easy"])["id"]
    other.open(f"{server.url}/t/{table}#{server.join(table, 'Ann')}")
    played = other.run(PLAY, ["", None])
    assert (played["errors"], played["over"]) == ([], True)
    assert server.ask("GET", f"/tables/{table}")["result"]

    other.open(host.url)
    other.run(SETTLE_IN)
    other.run(WAIT_FOR, "now works offline")
    host.close()
    other.open(host.url)
    begun = other.run(PLAY, ["Colt Express", 4])
    other.open(begun["address"])
    ended = other.run(PLAY, ["", None])
    assert (begun["errors"], ended["errors"], ended["over"]) == ([], [], True)
