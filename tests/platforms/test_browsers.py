"""The built site in WebKit and in Firefox."""

from io import BytesIO

from PIL import Image
from selenium.webdriver import Keys

from tests.platforms.programs import until

IS_KEPT = "return Boolean(navigator.serviceWorker.controller)"


def test_a_level_is_won_and_is_still_won_after_a_reload_and_offline(visitor, served):
    visitor.click("Teen shark")
    visitor.click("Level 1:")
    visitor.hears("Best possible")
    visitor.press("1")
    visitor.hears("Ate fish")
    picture = Image.open(BytesIO(visitor.driver.get_screenshot_as_png()))
    assert picture.getcolors(1000) is None, "the canvas is not painted"

    visitor.reload()
    visitor.click("Jump")
    visitor.hears("3 stars")

    until(lambda: visitor.driver.execute_script(IS_KEPT), "the service worker")
    served.shutdown()
    served.server_close()
    visitor.reload()
    visitor.click("Back")
    visitor.button("Level 1:")
    visitor.press(Keys.ESCAPE)
    assert "3 of 90" in visitor.button("Teen shark").get_dom_attribute("aria-description")
