"""The check screen, and keeping progress, in WebKit and in Firefox."""

from collections import Counter

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from game.site.runtime import WASM
from game.site.server import Handler
from tests.platforms.programs import until
from tests.platforms.visitor import Visitor


def test_python_and_javascript_are_explained_and_the_editor_takes_keys(visitor):
    visitor.click("Learn")
    visitor.click("Check my program")
    for title, cause in (
        ("Baby shark, with a queue", "line 34"),
        ("Teen shark, in a flat", "empty cell"),
    ):
        visitor.click("More")
        visitor.click("Try an example")
        visitor.click(title)
        visitor.hears(cause)
    find = visitor.driver.find_elements
    editor = until(lambda: find(By.CLASS_NAME, "cm-scroller"), "the editor")[0]
    in_editor = ActionChains(visitor.driver).click(editor)  # which has scrolled to the lit line
    in_editor.key_down(Keys.CONTROL).send_keys(Keys.HOME).key_up(Keys.CONTROL).perform()
    visitor.press(Keys.END, Keys.ENTER, "missing;", Keys.ESCAPE, Keys.ENTER)
    visitor.hears("Crash on this board. It fails at line 2.")


def test_the_runtime_is_downloaded_once_and_only_webkit_is_warned(driver, served):
    asked = Counter()

    class Counting(Handler):
        def do_GET(self):
            asked[self.path.rpartition("/")[2]] += 1
            super().do_GET()

    served.RequestHandlerClass = Counting
    # The service worker may fetch it again, to keep it.
    served.site = {name: it for name, it in served.site.items() if name != "worker.js"}
    (visitor := Visitor(driver)).open(served.url + "#progress")
    visitor.button("Export to a file")
    assert asked[WASM] == 1
    reading = driver.execute_script("return document.getElementById('reading').textContent")
    assert ("seven days" in reading) == ("firefox" not in driver.name)
