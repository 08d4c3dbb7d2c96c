"""The same few things to do, in the pygame window and in the page, all by real input."""

import re
from io import BytesIO
from math import dist

import pygame
from PIL import Image
from playwright.sync_api import expect

from game.ui.stray_taps import DOUBLE_REACH, DOUBLE_SECONDS
from tests.page.probing import TWO_FRAMES
from tests.page.visits import ready

PAGE_KEYS = {"left": "ArrowLeft", "right": "ArrowRight", "up": "ArrowUp", "down": "ArrowDown"}
PAGE_KEYS |= {"pageup": "PageUp", "pagedown": "PageDown"}


class WindowHands:
    def __init__(self, start, size, touch, folder):
        self._start, self._size, self._touch, self._folder = start, size, touch, folder
        self.driver = start(size)

    def load(self, content):
        file = self._folder / "board.txt"
        file.write_text(content, encoding="utf-8")
        self.driver.drop(file)
        self.driver.settle(0.01)

    def _wait_for(self, name):
        self.driver.until(lambda: name in self.driver.names() and self.driver.control(name).enabled)

    def hover(self, name):
        self._wait_for(name)
        self.driver.hover(name)

    def click(self, name):
        self._wait_for(name)
        while self.driver.control(name).height < 10:  # it is further down a list
            self.driver.post(pygame.MOUSEMOTION, pos=[side / 2 for side in self._size])
            self.driver.wheel(1)
        self.driver.click(name, self._touch)

    def centre(self, name):
        self.driver.until(lambda: name in self.driver.names())
        return self.driver.centre(name)

    def click_at(self, point):
        self.driver.click_at(point, self._touch)

    def drag(self, start, end):
        self.driver.drag(start, end, self._touch)

    def press(self, *keys):
        self.driver.press(*keys)

    def hears(self, *phrases):
        self.driver.until(lambda: all(it in self.driver.status for it in phrases), limit=600)

    def status(self):
        return self.driver.status

    def clipboard(self):
        return self.driver.clipboard()

    def paste(self, text):
        self.driver.paste(text)

    def reopen(self, *way_back):
        """The window opens at its menu, so there it takes some clicks to get back."""
        self.driver = self._start(self._size)
        self.driver.settle(0.01)
        for name in way_back or [self.driver.control("Continue: ").name]:
            self.click(name)

    def type(self, name, text):
        self.click(name)
        self.driver.post(pygame.TEXTINPUT, text=text)
        self.driver.tick()

    def title(self):
        return self.driver.frame.title

    def screenshot(self):
        self.driver.settle(1)
        surface = self.driver.screenshot()
        return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


class PageHands:
    def __init__(self, open_game, size, touch):
        allowed = ["clipboard-read", "clipboard-write"]
        self.page, self._touch = open_game(size=size, touch=touch, permissions=allowed), touch
        self._clicked = -size[0], 0

    def _control(self, name):
        named = {"name": name, "exact": True}
        return self.page.get_by_role("button", **named).or_(
            self.page.get_by_role("slider", **named)
        )

    def load(self, content):
        file = {"name": "board.txt", "mimeType": "text/plain", "buffer": content.encode()}
        self.page.evaluate(TWO_FRAMES)
        before = self.status()
        self.page.set_input_files("input[type=file]", file)
        expect(self.page.get_by_role("status")).not_to_have_text(before)

    def hover(self, name):
        expect(self._control(name)).to_be_enabled()
        self._control(name).hover()

    def click(self, name):
        self._pause_if_near(self.centre(name))
        if self._touch:
            self._control(name).tap()
        else:
            self._control(name).click()

    def _pause_if_near(self, point):
        """Or else the game would take it for the second half of a double click."""
        if dist(point, self._clicked) <= 2 * DOUBLE_REACH:
            self.page.wait_for_timeout(1000 * DOUBLE_SECONDS + 100)
        self._clicked = point

    def centre(self, name):
        box = self._control(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click_at(self, point):
        self._pause_if_near(point)
        if self._touch:
            self.page.touchscreen.tap(*point)
        else:
            self.page.mouse.click(*point)

    def drag(self, start, end):
        session = self.page.context.new_cdp_session(self.page)
        for phase, points in ("touchStart", [start]), ("touchMove", [end]), ("touchEnd", []):
            touches = [{"x": x, "y": y} for x, y in points]
            session.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": touches})

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(PAGE_KEYS.get(key) or (key.title() if len(key) > 1 else key))

    def hears(self, *phrases):
        for phrase in phrases:
            expect(self.page.get_by_role("status")).to_contain_text(re.compile(re.escape(phrase)))

    def status(self):
        return self.page.get_by_role("status").text_content()

    def clipboard(self):
        return self.page.evaluate("navigator.clipboard.readText()")

    def paste(self, text):
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.page.keyboard.press("ControlOrMeta+v")

    def reopen(self, *way_back):
        self.page.reload()
        ready(self.page)

    def type(self, name, text):
        self.page.get_by_role("textbox", name=name).click()
        self.page.keyboard.type(text)

    def title(self):
        self.page.evaluate(TWO_FRAMES)
        return self.page.title()

    def screenshot(self):
        self.page.wait_for_timeout(700)  # sprites are decoded in the background
        return Image.open(BytesIO(self.page.screenshot())).convert("RGB")
