"""Joins the game to the page's JavaScript. Events and frames cross as JSON, one call each."""

import gc
import json
from contextlib import nullcontext, suppress
from functools import cached_property, lru_cache
from time import perf_counter
from traceback import format_exception
from typing import TYPE_CHECKING, Any

from game.core.message import GameError, say
from game.screens.app import App
from game.ui import events
from game.ui.frame import Frame
from game.ui.host import Risk
from game.ui.ops import Font

if TYPE_CHECKING:
    from game.page.checker import PageChecker

Browser = Any  # the object that host.js makes

encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class PageBundle:
    def __init__(self, texts: dict[str, str]) -> None:
        self.texts = texts

    def read(self, path: str) -> str:
        if path not in self.texts:
            raise FileNotFoundError(path)
        return self.texts[path]

    def names(self, folder: str) -> list[str]:
        places = (path.rpartition("/") for path in self.texts)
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
        """A browser has none. Tabs mend a race afterwards: see `game.engine.saves.writes`."""
        return nullcontext()


class PageHost:
    def __init__(self, browser: Browser, texts: dict[str, str]) -> None:
        self.browser = browser
        self.bundle = PageBundle(texts)
        self.storage = PageStorage(browser)
        self.ems = lru_cache(maxsize=4096)(browser.ems)

    @cached_property
    def checker(self) -> "PageChecker":
        from game.page.checker import PageChecker

        return PageChecker(self.browser)

    def keep_storage(self) -> None:
        self.browser.keepStorage()

    def storage_risk(self) -> Risk:
        risk: Risk = self.browser.storageRisk()
        return risk

    def measure(self, text: str, font: Font, size: float) -> float:
        return float(self.ems(text, font) * size)

    def language(self) -> str:
        return str(self.browser.language())

    def draws_hangul(self) -> bool:
        return bool(self.browser.drawsHangul())

    def prefers_reduced_motion(self) -> bool:
        return bool(self.browser.prefersReducedMotion())

    def is_touch_screen(self) -> bool:
        return bool(self.browser.isTouchScreen())

    def public_address(self) -> str:
        return str(self.browser.publicAddress())

    def today(self) -> str:
        return str(self.browser.today())

    def fresh_seed(self) -> int:
        return int(self.browser.freshSeed())

    def play_sound(self, name: str) -> None:
        self.browser.playSound(name)

    def choose_file(self) -> None:
        self.browser.chooseFile()

    def paste(self) -> None:
        self.browser.paste()

    def copy(self, text: str) -> None:
        self.browser.copy(text)

    def save_file(self, name: str, text: str) -> None:
        self.browser.saveFile(name, text)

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
        """At least one step, and no more once another like the last would run over."""
        now = perf_counter()
        deadline, step = now + seconds, 0.0
        while self.app.busy and now + step < deadline:
            self.app.think()
            step = perf_counter() - now
            now += step

    def unsaved(self) -> bool:
        return self.app.unsaved

    def exported(self) -> str:
        from game.engine.saves import backup

        return backup.export(self.app.shell.player.all_files())

    def take_in(self, exported: str) -> None:
        """Progress from another port. That port still has it, so a spoilt copy is passed over."""
        from game.engine.saves import backup

        with suppress(GameError):
            backup.merge(exported, self.app.shell.player.all_files())
        self.app.handle(events.Wake())

    def preload(self) -> None:
        self.app.preload()

    def most_bytes(self) -> int:
        from game.boards.reader import MAX_BYTES  # the menu does not need the reader

        return MAX_BYTES

    def open_file(self, buffer: Any, name: str) -> None:
        self.app.handle(events.Open(buffer.to_bytes(), name))

    def open_program(self, buffer: Any, name: str) -> None:
        self.app.handle(events.Program(buffer.to_bytes(), name))

    def check_news(self, news: str) -> None:
        from game.page.packing import unpacked

        self.app.handle(events.Checking(unpacked(news)))

    def check_downloading(self, received: int, total: int) -> None:
        self.app.handle(events.Checking(self.host.checker.downloading(received, total)))

    def check_failed(self) -> None:
        self.app.handle(events.Checking(self.host.checker.failure()))

    def file_failed(self, name: str) -> None:
        self.app.handle(events.Notice(say("page.file_failed", name=name)))

    def copy_failed(self) -> None:
        self.app.handle(events.Notice(say("page.copy_failed")))
