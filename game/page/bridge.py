"""Joins the game to the page's JavaScript. Events and frames cross as JSON, one call each."""

import gc
import json
from collections.abc import Callable, Iterable
from contextlib import nullcontext, suppress
from functools import cached_property, lru_cache
from time import perf_counter
from traceback import format_exception
from typing import TYPE_CHECKING, Any

from game.core.message import GameError, say
from game.engine.saves import backup
from game.page.parts import inflated
from game.screens.app import App
from game.ui import events
from game.ui.frame import Frame
from game.ui.ops import Font

if TYPE_CHECKING:
    from game.page.checker import PageChecker

Browser = Any  # the object that host.js makes

encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class PageBundle:
    """Some folders come after the menu, as the part `texts`."""

    def __init__(self, texts: dict[str, str], fetch_rest: Callable[[], Any]) -> None:
        self._first, self._fetch_rest = texts, fetch_rest

    @cached_property
    def _rest(self) -> dict[str, str]:
        if not (content := self._fetch_rest()):
            raise ImportError("the part 'texts' could not be downloaded")
        return dict(json.loads(inflated(content.to_bytes())))

    def read(self, path: str) -> str:
        if (text := self._first.get(path) or self._rest.get(path)) is None:
            raise FileNotFoundError(path)
        return text

    def names(self, folder: str) -> list[str]:
        return names_in(self._first, folder) or names_in(self._rest, folder)


def names_in(paths: Iterable[str], folder: str) -> list[str]:
    places = (path.rpartition("/") for path in paths)
    return sorted(name for parent, _, name in places if parent == folder)


class PageStorage:
    def __init__(self, browser: Browser) -> None:
        self.browser = browser

    def read(self, name: str) -> str | None:
        try:
            text = self.browser.read(name)
        except Exception as error:  # whatever JavaScript threw
            raise OSError(str(error)) from error
        return text if isinstance(text, str) else None

    def write(self, name: str, text: str) -> None:
        try:
            self.browser.write(name, text)
        except Exception as error:
            raise OSError(str(error)) from error

    def lock(self) -> nullcontext[None]:
        """A browser has none. Tabs mend a race afterwards: see `game.engine.saves.file`."""
        return nullcontext()


class PageHost:
    """A `game.ui.host.Host`. Pyodide converts strings, numbers and booleans both ways."""

    def __init__(self, browser: Browser, texts: dict[str, str]) -> None:
        self.browser = browser
        self.bundle = PageBundle(texts, browser.laterTexts)
        self.storage = PageStorage(browser)
        self.ems = lru_cache(maxsize=4096)(browser.ems)
        self.keep_storage = browser.keepStorage
        self.storage_risk = browser.storageRisk
        self.language = browser.language
        self.draws_hangul = browser.drawsHangul
        self.prefers_reduced_motion = browser.prefersReducedMotion
        self.is_touch_screen = browser.isTouchScreen
        self.public_address = browser.publicAddress
        self.today = browser.today
        self.seconds_to_midnight = browser.secondsToMidnight
        self.fresh_seed = browser.freshSeed
        self.play_sound = browser.playSound
        self.toggle_full_screen = browser.toggleFullScreen
        self.choose_file = browser.chooseFile
        self.paste = browser.paste
        self.copy = browser.copy
        self.save_file = browser.saveFile

    @cached_property
    def checker(self) -> "PageChecker":
        from game.page.checker import PageChecker  # the menu does not need the judge

        return PageChecker(self.browser)

    def measure(self, text: str, font: Font, size: float) -> float:
        return float(self.ems(text, font) * size)

    def report(self, error: Exception) -> None:
        self.browser.report("".join(format_exception(error)))


class Bridge:
    """All that JavaScript calls."""

    def __init__(self, browser: Browser, texts: str) -> None:
        self.host = PageHost(browser, json.loads(texts))
        self.app = App(self.host)
        self.shown: dict[str, object] = {}
        # What was imported stays for ever, so no collection need walk it in the middle of a frame.
        gc.freeze()
        gc.enable()

    def handle(self, event: str) -> bool:
        """`event` is the name of a class in `game.ui.events`, then its fields."""
        name, *fields = json.loads(event)
        return self.app.handle(getattr(events, name)(*fields))

    def frame(self, now: float) -> str:
        """The operations, and those other fields that differ from the last frame's."""
        frame = self.app.frame(now)
        news: dict[str, object] = {}
        for field, value in zip(Frame._fields[1:], frame[1:], strict=True):
            if field not in self.shown or self.shown[field] != value:
                news[field] = self.shown[field] = list(value) if isinstance(value, list) else value
        return encode({"ops": frame.ops, "busy": self.app.busy, **news})

    def think(self, seconds: float) -> None:
        """Takes steps until one more, as long as the last, would run out of `seconds`."""
        now = perf_counter()
        deadline, step = now + seconds, 0.0
        while self.app.busy and now + step < deadline:
            self.app.think()
            step = perf_counter() - now
            now += step

    def unsaved(self) -> bool:
        return self.app.unsaved

    def exported(self) -> str:
        return backup.export(self.app.shell.player.all_files())

    def import_progress(self, exported: str) -> None:
        """Progress from another port. That port still has it, so a spoilt copy is passed over."""
        with suppress(GameError):
            backup.merge(exported, self.app.shell.player.all_files())
        self.app.handle(events.Wake())

    def preload(self) -> None:
        self.app.preload()

    def most_bytes(self) -> int:
        from game.boards.level import MAX_BYTES  # the menu does not need the reader

        return MAX_BYTES

    def open_file(self, buffer: Any, name: str) -> None:
        self.app.handle(events.Open(buffer.to_bytes(), name))

    def open_program(self, buffer: Any, name: str) -> None:
        self.app.handle(events.OpenProgram(buffer.to_bytes(), name))

    def check_news(self, news: str) -> None:
        self.app.handle(events.Checking(self.host.checker.news(news)))

    def check_downloading(self, received: int, total: int) -> None:
        self.app.handle(events.Checking(self.host.checker.downloading(received, total)))

    def check_failed(self) -> None:
        self.app.handle(events.Checking(self.host.checker.failure()))

    def file_failed(self, name: str) -> None:
        self.app.handle(events.Notice(say("page.file_failed", name=name)))

    def full_screen_failed(self) -> None:
        self.app.handle(events.Notice(say("learn.no_full_screen")))

    def copy_failed(self) -> None:
        self.app.handle(events.Notice(say("page.copy_failed")))
