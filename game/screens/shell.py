"""What all screens share: the stack that they sit on, the save, sounds, notices and errands."""

from collections.abc import Callable
from typing import Any, Protocol

from game.core.catalogue import LANGUAGES, Catalogue
from game.core.message import Message, say
from game.play.campaign import Campaign
from game.play.progress import Progress, Settings
from game.play.worker import Worker
from game.screens.errands import Errands
from game.screens.notices import Notices
from game.ui.host import Host
from game.ui.surface import Surface


class Screen(Protocol):
    def draw(self, ui: Surface) -> None:
        """Draw one frame and declare what can be done in it."""


class Shell:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.progress = Progress(host.storage)
        self.worker = Worker()
        self.notices = Notices()
        self.stack: list[Screen] = []
        self.errands = Errands(self.worker, self.notices)
        self.chores: list[Callable[[], bool]] = []
        self.editors: dict[str, Screen] = {}  # kept, so that leaving one loses no work
        self._campaigns: dict[str, Campaign] = {}
        self.catalogue = Catalogue(host.bundle, self._language())
        self.calm = self._calm()

    # Screens

    def push(self, screen: Screen) -> None:
        if screen in self.stack:
            del self.stack[self.stack.index(screen) :]
        self.stack.append(screen)
        self.errands.cancel()

    def back(self) -> None:
        if len(self.stack) > 1:
            self.push(self.stack[-2])

    def home(self) -> None:
        self.push(self.stack[0])

    # Services

    def campaign(self, kind: str) -> Campaign:
        if kind not in self._campaigns:
            self._campaigns[kind] = Campaign(self.host.bundle, kind)
        return self._campaigns[kind]

    def see_through(self, chore: Callable[[], bool]) -> None:
        """Try a chore now and in every frame, on whatever screen, until it says that it is done."""
        if not chore() and chore not in self.chores:
            self.chores.append(chore)

    def sound(self, name: str) -> None:
        if self.settings.sound:
            self.host.play_sound(name)

    def copy(self, text: str, done: Message) -> None:
        self.notices.tell(done)
        self.host.copy(text)

    # Settings

    @property
    def settings(self) -> Settings:
        return self.progress.settings

    def change(self, **settings: Any) -> None:
        self.progress.change_settings(self.settings._replace(**settings))
        if settings.keys() & {"language", "motion"}:
            self.follow_preferences()

    def follow_preferences(self) -> None:
        self.calm = self._calm()
        if (language := self._language()) != self.catalogue.language:
            self.catalogue = Catalogue(self.host.bundle, language)

    def _calm(self) -> bool:
        motion = self.settings.motion
        return motion == "reduced" if motion else self.host.prefers_reduced_motion()

    def _language(self) -> str:
        language = self.settings.language or self.host.language()
        if language == "ko" and not self.host.draws_hangul():
            self.notices.tell(say("app.no_korean_font"))
            return "en"
        return language if language in LANGUAGES else "en"
