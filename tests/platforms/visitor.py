"""What a player does in the page, by a Selenium driver's real clicks and keys."""

import time

from selenium.webdriver import ActionChains

from game.ui.stray_taps import DOUBLE_SECONDS
from tests.platforms.programs import until

FIND_BUTTON = """return [...document.querySelectorAll("#controls button")]
    .find((it) => it.textContent.startsWith(arguments[0])) ?? null"""
SETTLED = """const state = window.leaving ? "loading" : document.body?.dataset.state;
    return state === "loading" ? null : state"""


class Visitor:
    def __init__(self, driver):
        self.driver = driver

    def open(self, url):
        self.driver.get(url)
        self._wait_for_the_game()

    def reload(self):
        # Firefox's `driver.refresh()` goes past the service worker.
        self.driver.execute_script("window.leaving = true; setTimeout(() => location.reload())")
        self._wait_for_the_game()

    def status(self):
        return self.driver.execute_script("return document.getElementById('status').textContent")

    def hears(self, phrase):
        until(lambda: phrase in self.status(), lambda: f"{phrase!r} in {self.status()!r}")

    def button(self, name):
        """The first whose name starts so."""
        return until(lambda: self.driver.execute_script(FIND_BUTTON, name), f"a button {name!r}")

    def click(self, name):
        until(lambda: not self.button(name).get_dom_attribute("aria-disabled"), f"{name!r} to work")
        time.sleep(DOUBLE_SECONDS)  # or it could be taken for half of a double click
        ActionChains(self.driver, duration=0).click(self.button(name)).perform()

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def _wait_for_the_game(self):
        state = until(lambda: self.driver.execute_script(SETTLED), "the game to start")
        assert state == "ready", self.status()
