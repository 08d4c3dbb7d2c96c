"""Messages that float over any screen: news, warnings, and work that the player is waiting for."""

from collections.abc import Callable
from functools import partial, reduce

from game.core.message import Message, say
from game.core.work import Work
from game.engine.jobs import Job, Worker
from game.ui import theme
from game.ui.controls import Action
from game.ui.geometry import Rect
from game.ui.ops import Colour
from game.ui.surface import Surface
from game.ui.widgets import Button, button

NEWS_SECONDS, REMARK_SECONDS = 5, 10
MOST_WARNINGS = 5
PATIENCE = 0.25  # seconds; a task that takes longer says so
STEPS_AT_ONCE = 16  # most tasks need no more, and so show no wait


class Notices:
    """News goes away by itself. A warning stays until it is dismissed or its screen is left."""

    def __init__(self) -> None:
        self._warnings: list[Message] = []
        self._news: Message | None = None
        self._remark: Message | None = None
        self._news_left = self._remark_left = 0.0
        self._shown: list[Message] = []
        self._said: list[Message] = []

    def tell(self, message: Message) -> None:
        self._news, self._news_left = message, NEWS_SECONDS
        self._shown = [it for it in self._shown if it != message]

    def remark(self, *sentences: Message) -> None:
        """News of a board that has just opened. It has its own place, clear of the caption."""
        self._remark = reduce(lambda it, rest: say("app.sentences", first=it, rest=rest), sentences)
        self._remark_left = REMARK_SECONDS
        self._shown = [it for it in self._shown if it != self._remark]

    def make_way(self) -> None:
        """At any input a remark has a second left at most, since it may cover the score."""
        self._remark_left = min(self._remark_left, 1)

    def warn(self, *messages: Message) -> None:
        if len(messages) > MOST_WARNINGS:
            more = say("app.more_warnings", count=len(messages) - MOST_WARNINGS + 1)
            messages = (*messages[: MOST_WARNINGS - 1], more)
        if messages:
            self._shown = [message for message in self._shown if message not in messages]
            older = [message for message in self._warnings if message not in messages]
            self._warnings, self._news = [*messages, *older][: 2 * MOST_WARNINGS], None

    def warn_once(self, message: Message) -> None:
        if message not in self._said:
            self._said.append(message)
            self.warn(message)

    def take_back(self, message: Message) -> bool:
        """End a warning that was given once. False if it never was."""
        said = message in self._said
        self.allow_again(message.key)
        self._warnings = [warning for warning in self._warnings if warning != message]
        return said

    def allow_again(self, key: str) -> None:
        self._said = [message for message in self._said if message.key != key]

    def move_on(self) -> None:
        """On leaving a screen, drop the notices that were shown on it."""
        self._warnings = [warning for warning in self._warnings if warning not in self._shown]
        self._news = None if self._news in self._shown else self._news
        self._remark = None if self._remark in self._shown else self._remark
        self._shown = []

    def update(self, seconds: float, on_show: bool) -> None:
        if on_show:
            self._shown = [*self._warnings, *filter(None, [self._news, self._remark])]
            self._remark_left -= seconds
        self._news_left -= seconds
        if self._news_left <= 0:
            self._news = None
        if self._remark_left <= 0:
            self._remark = None

    def draw(self, ui: Surface) -> None:
        if self._remark and ui.remark_room:
            ui.moving = True
            dismiss = partial(setattr, self, "_remark", None)
            draw_notice(ui, self._remark, theme.MINT, dismiss, ui.remark_room, "remark")
        if self._news:
            ui.moving = True
            draw_notice(ui, self._news, theme.MINT, self._dismiss)
        elif self._warnings:
            draw_notice(ui, self._warnings[0], theme.CORAL, self._dismiss)

    def _dismiss(self) -> None:
        if self._news:
            self._news = None
        else:
            del self._warnings[0]


def draw_notice(
    ui: Surface,
    message: Message,
    edge: Colour,
    dismiss: Action,
    room: Rect | None = None,
    id: str = "",
) -> None:
    room = room or ui.notice_room or ui.bounds.inset(theme.GAP)
    width = min(620, room.width)
    height = max(52, min(ui.height_of(message, width - 70, theme.BODY), 170) + theme.SPACE + 2)
    if ui.notice_room and room.height < height + 4 * theme.MARGIN:
        height = max(height, room.height)  # so that no half of a caption shows from behind it
    rect = room.centred(width, room.height).cut_bottom(height)[0]
    ui.box(rect.moved(0, 4).inset(-3), 18, "#00000050")
    ui.box(rect, 16, theme.SOLID_PANEL)
    ui.box(rect, 16, edge, stroke=2)
    close, words = rect.inset(4).cut_right(theme.TOUCH)
    ui.paragraph(message, words.inset(9, 7).moved(3, 0), theme.BODY, middle=True)
    ui.controls.cover(rect)
    spec = Button(say("app.dismiss"), dismiss, "close", keys=("escape",), look="bare", id=id)
    button(ui, close.centred(theme.TOUCH, theme.TOUCH), spec, labelled=False)
    ui.status.insert(0, message)


class Task:
    """The one job that the player is waiting for, such as reading a file. A new one cancels it."""

    def __init__(self, worker: Worker, notices: Notices) -> None:
        self._worker, self._notices = worker, notices
        self._job: Job[object] | None = None
        self._says: Message | None = None
        self._age = 0.0

    @property
    def running(self) -> bool:
        return self._job is not None

    def start(self, says: Message, work: Work[object]) -> None:
        """The work does whatever follows from it. A `GameError` from it becomes a notice."""
        self._job, self._says, self._age = Job(work), says, 0

    def cancel(self) -> None:
        self._job = None

    def update(self, seconds: float) -> None:
        if not (job := self._job):
            return
        self._age += seconds
        for _ in range(0 if job.started else STEPS_AT_ONCE):
            if not job.done:
                job.step()
        self._worker.run(job)
        if job.done:
            self.cancel()
            if job.refusal:
                self._notices.warn(job.refusal.message)

    def draw(self, ui: Surface, cancel: Callable[[], object]) -> bool:
        """True if it has taken long enough to be shown."""
        ui.moving |= self.running
        if not (self.running and self._says and self._age > PATIENCE):
            return False
        draw_notice(ui, self._says, theme.MUTED, cancel)
        return True
