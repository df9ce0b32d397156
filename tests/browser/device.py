"""One person's browser, driven as they would drive it."""

import json
import os
import random
import re
from contextlib import contextmanager, nullcontext
from functools import cached_property
from pathlib import Path

from tests.browser.serving import AXE, KEY

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
# Width, height, and the notch: what it takes from the left, the right and the bottom.
UPRIGHT = [(360, 640, 0, 0, 0), (390, 844, 0, 0, 34)]
SIDEWAYS = [(640, 360, 0, 0, 0), (844, 390, 47, 47, 21)]
PATIENCE_MS = 1000 * int(os.environ.get("SUNDOWN_PATIENCE", "60"))

# The browser logs every refused request. A prompt that lapsed on the way is part of normal play.
USUAL_ERRORS = ["status of 409"]

# Tests run inside the page, as a round trip for each move would be several times slower.
# A button counts only if a finger on its middle would reach it.
REACHABLE = """(button) => {
  button.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  const { x, y, width, height } = button.getBoundingClientRect();
  return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""

PRESS = f"""async ([roll, prompt, action, patience]) => {{
  const deadline = performance.now() + patience;
  let problem = "no action and no result appeared";
  while (performance.now() < deadline) {{
    if (document.querySelector("[data-result]")) return "over";
    const buttons = [...document.querySelectorAll("button[data-action]")];
    const shown = document.querySelector("[data-prompt]")?.dataset.prompt;
    if (prompt && shown !== prompt) return "lapsed";
    const button = action === null
      ? buttons[Math.floor(roll * buttons.length)]
      : buttons.find((button) => button.dataset.action === String(action));
    if (button && ({REACHABLE})(button)) {{
      button.click();
      return "pressed";
    }}
    if (button) problem = `something covers the button for "${{button.ariaLabel}}"`;
    await new Promise((resume) => setTimeout(resume, 10));
  }}
  throw new Error(problem);
}}"""

SURVEY = f"""() => ({{
  prompt: document.querySelector("body:not(:has(dialog[open])) [data-prompt]")?.dataset.prompt,
  sideways: [document.documentElement, ...document.querySelectorAll(".board-box, .sheet-body")]
    .some((box) => box.scrollWidth > box.clientWidth + 1),
  buttons: [...document.querySelectorAll("button[data-action]")].map((button) => ({{
    id: Number(button.dataset.action),
    usable: ({REACHABLE})(button) && Math.min(button.offsetWidth, button.offsetHeight) >= 44,
  }})),
}})"""

SIGHT = Path(__file__).with_name("sight.js").read_text("utf-8")

FOCUSED_MOVE = "document.activeElement.matches('button[data-action]')"
PAST_THE_MOVES = """() => [...document.querySelectorAll("button[data-action]")].some((button) =>
  button.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING)"""


class Device:
    """A browser profile with one tab. `table` and `token` are those of the seat last opened."""

    def __init__(self, browser, server, kind):
        self.server = server
        self.kind = kind
        self.context = browser.new_context(**(PHONE if kind == "phone" else DESKTOP))
        self.context.set_default_timeout(PATIENCE_MS)
        self.page = self.context.new_page()
        self.table = self.token = self.host_token = None
        self.errors = []
        self.expected_errors = list(USUAL_ERRORS)
        self._dice = random.Random(0)
        self.page.on("pageerror", lambda error: self.errors.append(error.stack or str(error)))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))

    def close(self):
        self.context.close()
        allowed = re.compile("|".join(self.expected_errors))
        errors = [error for error in self.errors if not allowed.search(error)]
        assert not errors, errors

    def open(self, address="/", *, opening=False, speed=0, theme="light", guarded=False):
        """Goes to a path or a URL. By default there is no coaching, playback or motion.

        A script taps faster than any person, so double taps count unless `guarded`.
        """
        settings = {"coaching": opening, "speed": speed, "muted": True, "guarded": guarded}
        if getattr(self.server, "hands_out_key", False):
            settings["key"] = KEY  # As if the host's link had been opened once.
        self.context.add_init_script(
            f"for (const [name, value] of Object.entries({json.dumps(settings)}))"
            " if (location.host) localStorage[`sundown.${name}`] ??= JSON.stringify(value)"
        )
        motion = "no-preference" if speed else "reduce"
        self.page.emulate_media(color_scheme=theme, reduced_motion=motion)
        self.page.goto(address if "://" in address else self.server.url + address)

    def sit(self, game, seats, options=None, **settings):
        """Creates a table, and opens its first `human` seat. `settings` are those of `open`."""
        created = self.server.create(game, seats, options)
        self.host_token = created["host_token"]
        self.take(created["id"], self.server.join(created["id"], "Ann"), **settings)

    def take(self, table, token, **settings):
        """Opens a seat by its link."""
        self.table, self.token = table, token
        self.open(f"/t/{table}#{token}", **settings)
        self.page.locator(".table-page").wait_for()

    def answer(self):
        return self.server.ask("GET", f"/tables/{self.table}", self.token)

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def ready(self):
        """Waits for a move to make, or for the final score."""
        self.page.locator("button[data-action], [data-result]").first.wait_for()

    @contextmanager
    def unpainted(self):
        """The page is laid out and takes taps as ever, but its pixels, which nobody reads, wait."""
        self.page.evaluate("document.documentElement.style.opacity = 0")
        yield
        self.page.evaluate("document.documentElement.style.opacity = ''")

    def play(self, moves=None, until=None, choose=None):
        """Presses action buttons until the final score, `moves` presses, or `until(answer)`.

        `choose(answer)` gives the id of the action to press; without it, or for None, any is.
        Returns how many were pressed. It stops with a move to make, unless the game is over.
        """
        with nullcontext() if moves and moves < 5 else self.unpainted():
            return self._press_buttons(moves, until, choose)

    def _press_buttons(self, moves, until, choose):
        pressed = 0
        while pressed != moves:
            assert pressed < 5000, "the game does not end"
            prompt = action = None
            if until or choose:
                self.ready()
                answer = self.answer()
                if until and until(answer):
                    return pressed
                if answer["prompt"]:
                    prompt = answer["prompt"]["id"]
                    action = choose(answer) if choose else None
                elif not answer["result"]:
                    continue
            outcome = self.page.evaluate(PRESS, [self._dice.random(), prompt, action, PATIENCE_MS])
            if outcome == "over":
                return pressed
            pressed += outcome == "pressed"
        self.ready()
        return pressed

    def play_by_keys(self):
        """Finishes the game with Tab and Enter alone."""
        with self.unpainted():
            self._press_keys()

    def _press_keys(self):
        keys = self.page.keyboard
        self.ready()
        for _ in range(5000):
            if self.page.evaluate(FOCUSED_MOVE):
                keys.press("Tab" if self._dice.random() < 0.3 else "Enter")
            elif self.page.locator("[data-result]").count():
                return
            else:
                # Back to the first move, rather than all the way round the page.
                keys.press("Shift+Tab" if self.page.evaluate(PAST_THE_MOVES) else "Tab")
                self.ready()
        raise AssertionError("the game does not end")

    @cached_property
    def devtools(self):
        return self.context.new_cdp_session(self.page)

    def hold(self, width, height, left=0, right=0, bottom=0):
        """Gives the screen another size, such as one of `SIDEWAYS`."""
        insets = {"left": left, "right": right, "bottom": bottom}
        self.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate("""async () => {
          for (let frames = 3; frames--;) await new Promise(requestAnimationFrame);
        }""")

    def check_sight(self, name=None):
        """Fails unless all is legible and in sight on each phone, upright and sideways.

        With a `name`, each gets a `shot`.
        """
        faults = []
        for size in (*SIDEWAYS, *reversed(UPRIGHT)):
            self.hold(*size)
            label = "{}x{}".format(*size)
            if name:
                self.shot(f"{name}-{label}")
            faults += [f"{label}: {fault}" for fault in self.page.evaluate(SIGHT, size[2:])]
        assert not faults, "\n".join(faults)

    def check(self, strict=False):
        """Fails on a serious axe fault, a sideways scroll, or an action with no usable button.

        `strict` adds `check_sight`, on a phone.
        """
        if strict and self.kind == "phone":
            self.check_sight()
        survey = self.page.evaluate(SURVEY)
        assert not survey["sideways"], "the page scrolls sideways"
        prompt = self.answer()["prompt"] if self.token and survey["prompt"] else None
        if prompt and prompt["id"] == survey["prompt"] and survey["buttons"]:
            usable = {button["id"] for button in survey["buttons"] if button["usable"]}
            missing = [action["text"] for action in prompt["actions"] if action["id"] not in usable]
            assert not missing, f"no visible, uncovered 44 px button for {missing}"
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text("utf-8"))
        report = self.page.evaluate("axe.run({ resultTypes: ['violations'], preload: false })")
        faults = [
            f"{fault['id']}: {node['html'][:160]} {node['failureSummary']}"
            for fault in report["violations"]
            if fault["impact"] in ("serious", "critical")
            for node in fault["nodes"]
        ]
        assert not faults, "\n".join(faults)

    def shot(self, name):
        """Saves `NAME-phone.png` or `NAME-desktop.png`, if SUNDOWN_SHOTS names a folder."""
        if folder := os.environ.get("SUNDOWN_SHOTS"):
            self.page.evaluate("document.fonts.ready.then(() => null)")
            self.page.screenshot(path=Path(folder) / f"{name}-{self.kind}.png")
