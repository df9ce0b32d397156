"""Drives a companion's page, on the server or on the static site."""

from tests.browser.device import PATIENCE_MS

# In the page, as a round trip for each tap would be several times slower.
PRESS_ON = """async ([steps, patience]) => {
  const deadline = performance.now() + patience;
  const seen = [];
  while (!steps.includes(seen[seen.push(document.querySelector("[data-step]").dataset.step) - 1])) {
    const shown = document.querySelector(".co-page");
    shown.scrollIntoView(false);
    (document.querySelector(".co-dock .primary") ?? document.querySelector("[data-offer]")).click();
    while (shown.isConnected) {
      if (performance.now() > deadline) throw new Error(`stuck at ${seen.at(-1)}`);
      await new Promise((resume) => setTimeout(resume, 2));
    }
  }
  return seen;
}"""


class Owner:
    def __init__(self, device):
        self.device = device
        self.page = device.page

    @property
    def title(self):
        return self.page.locator(".co-page h2").inner_text()

    @property
    def text(self):
        return self.page.locator(".co-main").inner_text()

    @property
    def pictures(self):
        return [
            each.get_attribute("aria-label") for each in self.page.locator(".co-table > *").all()
        ]

    def choose(self, title):
        self.page.get_by_role("link", name=title).click()
        self.page.locator(".co-page").wait_for()

    def fill(self, question, value):
        box = self.page.locator(f'[data-question="{question}"]')
        if value is True:
            box.get_by_role("switch").check()
        elif isinstance(value, list):
            for offer in value:
                box.locator(f'[data-offer="{offer}"]').click()
        else:
            box.locator("input, textarea").fill(str(value))

    def tap(self, button):
        shown = self.page.locator(".co-page").element_handle()
        button.click()
        shown.wait_for_element_state("hidden")

    def press(self, offer="next", /, **values):
        for question, value in values.items():
            self.fill(question, value)
        self.page.locator(".co-page").evaluate("(page) => page.scrollIntoView(false)")
        self.tap(self.page.locator(f'[data-offer="{offer}"]:not([data-question] *)'))

    def press_on(self, *steps):
        """Takes the usual way until one of these steps shows. Returns those on the way."""
        return self.page.evaluate(PRESS_ON, [steps, PATIENCE_MS])

    def look(self, name):
        """A screenshot, axe, and no sideways scroll or small button."""
        self.device.shot(f"companion-{name}")
        self.device.check()
        assert self.page.evaluate(
            """() => [...document.querySelectorAll(".co-main")].every((box) =>
              box.scrollWidth <= box.clientWidth + 1) &&
              [...document.querySelectorAll("[data-offer]")].every((button) =>
                Math.min(button.offsetWidth, button.offsetHeight) >= 44)"""
        )
