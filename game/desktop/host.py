"""Answers the game's requests on a desktop."""

import os
import secrets
import traceback
from collections import deque
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from pathlib import Path
from threading import Thread

import pygame

from game import writing
from game.checking.languages import language_of
from game.core.message import Message, say
from game.desktop.checker import DesktopChecker
from game.desktop.dialogs import Dialog, NoDialogError, dialog_commands
from game.desktop.speaker import Speaker
from game.desktop.storage import user_storage
from game.desktop.system import system_language, system_reduces_motion
from game.desktop.typefaces import Typefaces
from game.files import DiskBundle
from game.ui.events import Event, Notice, Open, Wake
from game.ui.host import Risk
from game.watched_file import WatchedFile


class DesktopHost:
    """A `game.ui.host.Host`. What comes of a request is collected with `news`."""

    def __init__(self, typefaces: Typefaces, display: pygame.Window) -> None:
        self._display, self._full_screen = display, False
        self.bundle = DiskBundle()
        self.storage = user_storage()
        self.checker = DesktopChecker(self.choose_file)
        self.speaker = Speaker()
        self.measure = typefaces.measure
        self.draws_hangul = typefaces.draws_hangul
        self.language = system_language
        self.play_sound = self.speaker.play
        self._reduced_motion = system_reduces_motion()
        self._news: deque[Event] = deque()
        self._dialog: Dialog | None = None
        self._text_to_save: str | None = None

    def keep_storage(self) -> None:
        """Files are kept anyway."""

    def storage_risk(self) -> Risk:
        return ""

    def prefers_reduced_motion(self) -> bool:
        return self._reduced_motion

    def is_touch_screen(self) -> bool:
        return False

    def public_address(self) -> str:
        return os.environ.get("SHARKS_PUBLIC_URL", "").strip()

    def today(self) -> str:
        return date.today().isoformat()

    def seconds_to_midnight(self) -> float:
        midnight = datetime.combine(date.today() + timedelta(days=1), datetime.min.time())
        return midnight.timestamp() - datetime.now().timestamp()  # right on a 23-hour day too

    def fresh_seed(self) -> int:
        return secrets.randbits(31)

    def toggle_full_screen(self) -> None:
        self._full_screen = not self._full_screen
        if self._full_screen:
            self._display.set_fullscreen(desktop=True)
        else:
            self._display.set_windowed()

    def choose_file(self) -> None:
        self._ask_for_path(None, None)

    def save_file(self, name: str, text: str) -> None:
        self._ask_for_path(name, text)

    def paste(self) -> None:
        text = clipboard_text()
        self._news.append(Open(text) if text.strip() else Notice(say("desktop.nothing_to_paste")))

    def copy(self, text: str) -> None:
        try:
            pygame.scrap.put_text(text)
        except (pygame.error, ValueError):
            self._tell(say("desktop.not_copied"))

    def report(self, error: Exception) -> None:
        traceback.print_exception(error)

    def open_file(self, path: Path) -> None:
        try:
            if self._accepts(path):
                self.checker.opened = file = WatchedFile(path)
                self._news.append(Open(file.read(), path.name))
        except OSError as error:
            self._tell(say("desktop.unreadable", name=path.name, cause=writing.cause(error)))

    def wake(self) -> None:
        """The window is in front again. Reading the system's settings is slow, so a thread does."""
        self._news.append(Wake())
        Thread(target=self._reread_preferences, daemon=True).start()

    def news(self) -> Iterator[Event]:
        if self._dialog:
            self._follow(self._dialog)
        while self._news:
            yield self._news.popleft()
        yield from self.checker.news()

    def close(self) -> None:
        self.speaker.rest()
        self.checker.stop()
        if self._dialog:
            self._dialog.close()

    def _reread_preferences(self) -> None:
        reduced = system_reduces_motion()
        if reduced != self._reduced_motion:
            self._reduced_motion = reduced
            self._news.append(Wake())

    def _ask_for_path(self, name: str | None, text: str | None) -> None:
        if self._dialog:
            self._tell(say("desktop.dialog_open"))
        else:
            self._dialog, self._text_to_save = Dialog(dialog_commands(name)), text

    def _follow(self, dialog: Dialog) -> None:
        text = self._text_to_save
        try:
            if not dialog.finished():
                return
        except NoDialogError:
            opening = text is None
            self._tell(say("desktop.no_open_dialog") if opening else say("desktop.no_save_dialog"))
        self._dialog = None
        if dialog.chosen is None:
            return
        if text is None:
            self.open_file(dialog.chosen)
        else:
            self._write(dialog.chosen, text)

    def _write(self, path: Path, text: str) -> None:
        """The dialog has asked before choosing a file that exists."""
        try:
            if self._accepts(path):
                writing.write(path, text.encode("utf-8", "replace"))
                self._news.append(Notice(say("desktop.saved", name=path.name), good=True))
                if language_of(path.name):  # a starter, which is followed from now on
                    self.open_file(path)
        except OSError as error:
            self._tell(say("desktop.unsaved", name=path.name, cause=writing.cause(error)))

    def _accepts(self, path: Path) -> bool:
        """Anything but a file is refused, since a pipe could hang the window."""
        if refused := path.exists() and not path.is_file():
            self._tell(say("desktop.not_a_file", name=path.name))
        return not refused

    def _tell(self, message: Message) -> None:
        self._news.append(Notice(message))


def clipboard_text() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""
