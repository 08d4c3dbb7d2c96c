"""The right shark and a wrong one side by side, up to where they first differ."""

from functools import partial

from game.core.message import Message, say
from game.engine.timeline import Moment
from game.mistakes.program import Lesson, Mistake
from game.puzzles import PUZZLES, view_of
from game.rules.board import Board
from game.screens.chrome import draw_header, header_height, safe_area
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.screens.stage.playback import CONTROLS, Playback, speed_button
from game.screens.stage.text import draw_caption
from game.ui import theme
from game.ui.board.creatures import draw_badge
from game.ui.board.grid import Grid, in_basin
from game.ui.geometry import Rect
from game.ui.ops import Align, Colour
from game.ui.surface import Surface
from game.ui.widgets import Button


def draw_side(ui: Surface, rect: Rect, moment: Moment[Board], colour: Colour) -> Grid:
    """One of the two boards, with its marks in `colour`."""
    view = view_of(moment.beat.state.kind)
    grid = in_basin(ui, rect, moment.beat.state.side)
    with ui.clip(rect.inset(-theme.SPACE)):
        view.draw_floor(ui, grid)
        view.draw_moment(ui, grid, moment, numbered=False)
        for cell, label in moment.beat.marks:
            if label:
                draw_badge(
                    ui, grid.centre(cell), max(7, grid.cell * 0.22), label, colour, theme.DARK
                )
            elif moment.progress > 0.5:
                grid.outline(ui, cell, colour, 1.6)
    return grid


class LessonScreen(Screen):
    def __init__(
        self, shell: Shell, mistake: Mistake[Board], lesson: Lesson, following: str
    ) -> None:
        """`following` is the address of the next lesson, if there is one."""
        self._shell, self._mistake, self._lesson = shell, mistake, lesson
        self._following, self._view = following, PUZZLES[mistake.board.kind].view
        longer = max(lesson.wrong, lesson.right, key=len)
        self._playback = Playback(shell, longer)

    @property
    def _parted(self) -> bool:
        return self._playback.timeline.cursor > self._lesson.parting

    def update(self, seconds: float) -> None:
        self._playback.update(seconds)

    def draw(self, ui: Surface) -> None:
        shell, area = self._shell, safe_area(ui)
        ui.moving |= self._playback.timeline.moving
        header, area = area.centred(1232, area.height).cut_top(header_height(ui), 4)

        puzzle = say(f"{self._mistake.board.kind}.name")
        draw_header(ui, header, shell, self._mistake.name, puzzle, [shell.more_button()])
        if ui.wide:
            sidebar, area = area.cut_right(min(340, area.width * 0.42), theme.GAP)
            controls, caption = sidebar.cut_bottom(CONTROLS, theme.GAP)
        else:
            controls, area = area.cut_bottom(CONTROLS)
            caption, area = area.cut_bottom(124 if area.height > 520 else 104, theme.GAP)

        # One over the other, with its words beside it, if that makes the boards bigger.
        stacked = min(area.height / 2, area.width * 0.64) > min(area.width / 2, area.height - 92)
        gap = 24 if ui.roomy else theme.GAP
        halves = area.rows(2, gap) if stacked else area.columns(2, gap)
        for half, wrong in zip(halves, (False, True), strict=True):
            self._draw_side(ui, half, wrong, stacked)

        if self._parted:
            words = self._lesson.why or self._mistake.why, self._mistake.fix
        else:
            words = say("lesson.same"), say("lesson.watch")
        draw_caption(ui, caption, *words)
        ui.status += words
        self._draw_controls(ui, controls)

    def _draw_side(self, ui: Surface, rect: Rect, wrong: bool, stacked: bool) -> None:
        moment = self._playback.moment(self._lesson.wrong if wrong else self._lesson.right)
        if stacked:
            side = min(rect.height, rect.width * 0.64)
            board, words = rect.centred(rect.width, side).cut_left(side, 10)
            title, says = words.centred(words.width, 150).cut_top(32)
        else:
            side = min(rect.width, rect.height - 92)
            title, rest = rect.centred(rect.width, side + 92).cut_top(36)
            board, says = rest.cut_top(side, 4)

        board, colour = board.centred(side, side), theme.CORAL if wrong else theme.MINT
        draw_side(ui, board, moment, colour if self._parted else theme.GOLD)

        name = self._name(wrong)
        align: Align = "left" if stacked else "center"
        ui.label(name, title, theme.LEAD if ui.roomy else theme.BODY, colour, "display", align)
        ui.paragraph(moment.says, says, theme.BODY, align=align)
        ui.reading += [name, moment.says, *self._view.describe(moment.beat.state)]

    def _name(self, wrong: bool) -> Message:
        name = say("lesson.wrong" if wrong else "lesson.right")
        answer = self._lesson.wrong_answer if wrong else self._lesson.right_answer
        if not self._parted:
            return name
        return say(
            "lesson.answers", name=name, answer=say("lesson.never") if answer is None else answer
        )

    def _draw_controls(self, ui: Surface, rect: Rect) -> None:
        playback, (back, step) = self._playback, self._playback.steps()
        following = partial(self._shell.navigation.replace, self._following)
        onward = Button(
            say("lesson.next"), following, "next", ("enter", "n"), bool(self._following)
        )
        first = speed_button(self._shell) if playback.timeline.playing else back
        playback.draw_controls(ui, rect, [first, playback.toggle(), step, onward])
