"""The right shark and a wrong one side by side, up to where they first differ."""

from collections.abc import Sequence
from functools import partial

from game.boards.level import Level
from game.core.message import Message, say
from game.mistakes import Lesson, Mistake, Scene
from game.screens.board.creatures import draw_badge
from game.screens.board.grid import draw_floor, in_basin
from game.screens.board.view import kit_of
from game.screens.chrome import draw_header, header_height, safe_area
from game.screens.options import exports, options
from game.screens.shell import Shell
from game.screens.stage.panels import draw_caption
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.motion import between
from game.ui.ops import Align
from game.ui.surface import Surface
from game.ui.widgets import Button, button_row

STEP_SECONDS = 2.0
MOVING = 0.5  # the share of a step in which things move; the rest is for reading


def study(shell: Shell, course: Sequence[Mistake], index: int) -> None:
    """Open a lesson, in place of one that is open."""

    def show(lesson: Lesson) -> None:
        if isinstance(shell.stack[-1], LessonScreen):
            shell.back()
        shell.push(LessonScreen(shell, course, index, lesson))

    shell.errands.run(say("stage.thinking"), course[index].lesson(), show)


class LessonScreen:
    def __init__(self, shell: Shell, course: Sequence[Mistake], index: int, lesson: Lesson) -> None:
        self._shell, self._course, self._index = shell, course, index
        self._mistake, self._lesson = course[index], lesson
        self._view = kit_of(self._mistake.board.kind).view
        self._step, self._age, self._playing = 0, STEP_SECONDS * MOVING, True

    @property
    def _last(self) -> bool:
        return self._step == len(self._lesson.steps) - 1

    def draw(self, ui: Surface) -> None:
        self._age += ui.elapsed
        if self._playing and self._age >= STEP_SECONDS and not self._last:
            self._step, self._age = self._step + 1, 0
        ui.moving |= self._age < STEP_SECONDS or (self._playing and not self._last)

        area = safe_area(ui)
        header, area = area.centred(1100, area.height).cut_top(header_height(ui), 4)
        place = say("watch.place", step=self._step + 1, count=len(self._lesson.steps))
        more = Button(say("stage.more"), self._offer_board, "more")
        draw_header(ui, header, self._shell, self._mistake.name, place, [more])
        row, area = area.cut_bottom(56 if ui.roomy else theme.TOUCH, theme.GAP)
        if ui.wide and not ui.roomy:
            caption, area = area.cut_right(area.width * 0.34, theme.GAP)
        else:
            caption, area = area.cut_bottom(112 if ui.wide else 136, theme.GAP)

        # One over the other, with its words beside it, if that makes the boards bigger.
        stacked = min(area.height / 2, area.width * 0.64) > area.width / 2
        gap = 24 if ui.roomy else theme.GAP
        halves = area.rows(2, gap) if stacked else area.columns(2, gap)
        for half, wrong in zip(halves, (False, True), strict=True):
            self._draw_side(ui, half, wrong, stacked)

        if self._last:
            words = self._lesson.why, self._mistake.fix
        else:
            words = say("lesson.same"), say("lesson.watch")
        draw_caption(ui, caption, *words)
        ui.status += words
        button_row(ui, row, self._buttons())

    def _draw_side(self, ui: Surface, rect: Rect, wrong: bool, stacked: bool) -> None:
        steps = self._lesson.steps
        old: Scene = steps[max(0, self._step - 1)][wrong]
        scene: Scene = steps[self._step][wrong]
        if stacked:
            side = min(rect.height, rect.width * 0.64)
            board, words = rect.centred(rect.width, side).cut_left(side, 10)
            title, says = words.centred(words.width, 170).cut_top(56)
        else:
            side = min(rect.width, rect.height - 92)
            title, rest = rect.centred(rect.width, side + 92).cut_top(36)
            board, says = rest.cut_top(side, 4)

        grid = in_basin(ui, board.centred(side, side), scene.state.side)
        draw_floor(ui, grid)
        progress = 1 if ui.calm else between(self._age / STEP_SECONDS, 0, MOVING)
        self._view.draw_change(ui, grid, old.state, scene.state, scene.path, progress)
        colour = theme.CORAL if wrong else theme.MINT
        for cell in scene.marks if progress == 1 else ():
            grid.outline(ui, cell, colour if self._last else theme.GOLD, 1.6)
        if scene.leftover:
            cell, number = scene.leftover
            draw_badge(ui, grid.centre(cell), max(7, grid.cell * 0.22), number, colour, theme.DARK)

        name = self._name(wrong)
        align: Align = "left" if stacked else "center"
        ui.paragraph(name, title, 22 if ui.roomy else 17, colour, "display", align, middle=True)
        ui.paragraph(scene.says, says, 17 if ui.roomy else 15, align=align)
        ui.reading += [name, scene.says, *self._view.describe(scene.state)]

    def _name(self, wrong: bool) -> Message:
        name = say("lesson.wrong" if wrong else "lesson.right")
        answer = self._lesson.wrong_answer if wrong else self._lesson.right_answer
        if not self._last:
            return name
        return say(
            "lesson.answers", name=name, answer=say("lesson.never") if answer is None else answer
        )

    def _buttons(self) -> list[Button]:
        if self._last:
            toggle = Button(say("lesson.again"), partial(self._go, 0, True), "restart")
        elif self._playing:
            toggle = Button(say("watch.pause"), partial(setattr, self, "_playing", False), "pause")
        else:
            toggle = Button(say("watch.play"), partial(self._go, self._step + 1, True), "play")
        back, on = partial(self._go, self._step - 1), partial(self._go, self._step + 1)
        more = self._index + 1 < len(self._course)
        return [
            Button(say("watch.back"), back, "step-back", ("left", ","), self._step > 0),
            toggle._replace(keys=("space",), id="toggle"),
            Button(say("watch.step"), on, "step", ("right", "."), not self._last),
            Button(say("lesson.next"), self._next, "next", ("enter", "n"), more, look="primary"),
        ]

    def _go(self, step: int, playing: bool = False) -> None:
        self._age = 0 if step > self._step else STEP_SECONDS * MOVING
        self._step, self._playing = step, playing

    def _next(self) -> None:
        study(self._shell, self._course, self._index + 1)

    def _offer_board(self) -> None:
        self._shell.push(options(self._shell, exports(self._shell, Level(self._mistake.board))))
