"""What all screens share: the player's saves, the way to other screens, notices and sounds."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from game.core.catalogue import Catalogue
from game.core.message import LANGUAGES, Message, say
from game.engine.campaign import Campaign
from game.engine.grade import MOST_STARS
from game.engine.jobs import Worker
from game.engine.player import Player
from game.engine.saves.progress import Setting, Settings
from game.engine.saves.storage import SaveContext
from game.engine.session import Session
from game.problems.position import Position
from game.puzzles import PUZZLES, puzzle_of
from game.rules.board import Board
from game.screens import addresses
from game.screens.navigation import Navigation
from game.screens.notices import Notices, Task
from game.ui.host import Host
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.screens.check.program import ProgramCheck

WORTH_A_WARNING = 3  # boards finished


class Shell:
    def __init__(self, host: Host, new_check: Callable[["Shell"], "ProgramCheck"]) -> None:
        self.host, self._new_check = host, new_check
        self.worker, self.notices, self.navigation = Worker(), Notices(), Navigation()
        self.task = Task(self.worker, self.notices)
        tell, visit = self.notices.warn_once, f"{host.fresh_seed():x}"
        self.player = Player(SaveContext(host.storage, tell, visit, PUZZLES, puzzle_of), host.today)
        self.campaigns = {kind: Campaign(host.bundle, kind) for kind in PUZZLES}
        self.catalogue = Catalogue(host.bundle, self._language())
        self.reduced_motion = self._reduced_motion()
        self.first_help: Position[Board] | None = None  # its price is said while a game is there
        self._asked_to_keep = self._was_checking = False

    @cached_property
    def check(self) -> "ProgramCheck":
        return self._new_check(self)

    def follow_navigation(self) -> None:
        checking = any(map(addresses.is_check, self.navigation.trail))
        if self._was_checking and not checking:
            self.check.rest()
        self._was_checking = checking
        self._guard_progress()

    def refresh(self) -> None:
        """Follow what has changed outside the game, and save what could not be saved before."""
        if self.player.refresh():
            self.navigation.close_screens()
        self.follow_preferences()
        if not self.player.unsaved and self.notices.take_back(say("progress.unsaved")):
            self.notices.tell(say("progress.saved_again"))

    def stars(self, kind: str) -> list[int]:
        """Those earned on each level of a campaign."""
        campaign, progress = self.campaigns[kind], self.player.progress
        if not progress.record_count:
            return [0] * campaign.length
        records = (progress.record(level.board) for level in campaign.levels)
        return [record.stars if record else 0 for record in records]

    def next_level(self, kind: str) -> int | None:
        """The first with no star, or else the first with the fewest. None once all have three."""
        stars = self.stars(kind)
        return stars.index(min(stars)) if min(stars) < MOST_STARS else None

    def star_at_stake(self, session: Session) -> bool:
        """Whether help would cost one now."""
        if session.helped or session.coach.never_winnable:
            return False
        won = self.player.progress.record(session.board)
        return not won or won.stars < MOST_STARS

    def take_help(self, session: Session) -> None:
        if self.star_at_stake(session):
            self.first_help = session.position
        session.take_help()

    def _guard_progress(self) -> None:
        """Once there is something to lose, ask for it to be kept, and say if it may not be."""
        progress = self.player.progress
        if progress.record_count and not self._asked_to_keep:
            self._asked_to_keep = True
            self.host.keep_storage()
        if progress.record_count >= WORTH_A_WARNING and (risk := self.host.storage_risk()):
            warning = say(f"backup.risk.{risk}")
            if not progress.has_learned(warning.key):
                progress.learn(warning.key)
                self.notices.warn(say("backup.warning", risk=warning))

    def link(self, name: Message, address: str, icon: str = "", *keys: str) -> Button:
        return Button(name, partial(self.navigation.open, address), icon, keys)

    def more_button(self) -> Button:
        return self.link_under(say("stage.more"), addresses.MORE, "more")

    def link_under(self, name: Message, part: str, icon: str = "", *keys: str) -> Button:
        """To an address that is the present one and a part."""
        return Button(name, partial(self.navigation.open_under, part), icon, keys)

    def sound(self, name: str) -> None:
        if self.settings.sound:
            self.host.play_sound(name)

    def copy(self, text: str, done: Message) -> None:
        self.notices.tell(done)
        self.host.copy(text)

    # Settings

    @property
    def settings(self) -> Settings:
        return self.player.progress.settings

    def change(self, setting: str, value: Setting) -> None:
        self.player.progress.change_setting(setting, value)
        if setting in ("language", "motion"):
            self.follow_preferences()

    def follow_preferences(self) -> None:
        self.reduced_motion = self._reduced_motion()
        if (language := self._language()) != self.catalogue.language:
            self.catalogue = Catalogue(self.host.bundle, language)

    def _reduced_motion(self) -> bool:
        motion = self.settings.motion
        return motion == "reduced" if motion else self.host.prefers_reduced_motion()

    def _language(self) -> str:
        language = self.settings.language or self.host.language()
        if language == "ko" and not self.host.draws_hangul():
            self.notices.tell(say("app.no_korean_font"))
            return "en"
        return language if language in LANGUAGES else "en"
