"""A board beside the code that solves it, one step at a time."""

from functools import partial

from game.core.message import Message, Words, say
from game.engine.jobs import Job
from game.engine.walkthrough import CodeStep, Place
from game.problems import problem_of
from game.problems.beat import as_rows
from game.puzzles import PUZZLES
from game.rules.board import NOWHERE, Board
from game.screens.chrome import draw_header
from game.screens.learn.layout import CodeLayout, arrange
from game.screens.learn.listing import SUFFIXES, draw_listing, draw_variables, read_listing
from game.screens.learn.stepper import Stepper
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.screens.stage.playback import declare_speed_keys, speed_button
from game.ui import theme
from game.ui.board.grid import Grid, draw_rulers, fitted, in_basin
from game.ui.board.marks import draw_cross
from game.ui.board.walkthrough import point
from game.ui.controls import ARROWS, Action, Area, Control
from game.ui.geometry import Rect
from game.ui.motion import clamp
from game.ui.ops import Point
from game.ui.surface import Surface
from game.ui.widgets import Button, button, keys_only, slider, thinking

LARGE = 1.5  # the scale of text for a classroom
DRAG_A_LINE = 18


class CodeScreen(Screen):
    def __init__(self, shell: Shell, board: Board, title: Words, on_step: Action) -> None:
        self._shell, self._board, self._title, self._on_step = shell, board, title, on_step
        self._how = PUZZLES[board.kind].walkthrough
        self._parts = Job(self._how.parts(board))
        self._stepper: Stepper | None = None
        self._scrolled: tuple[Place | None, float] = None, 0  # lines of code, at one step only

    def update(self, seconds: float) -> None:
        shell, settings = self._shell, self._shell.settings
        shell.worker.run(self._parts)
        if parts := self._parts.result:
            stepper = self._stepper = self._stepper or Stepper(self._how, parts)
            stepper.asks = settings.questions
            stepper.update(seconds * (settings.speed if stepper.playing else 1))
            if stepper.cursor.place != Place(0, 0):
                self._on_step()

    def options(self, ui: Surface) -> list[Button]:
        shell = self._shell

        def switch(setting: str, icon: str, key: str) -> Button:
            on = getattr(shell.settings, setting)
            change = partial(shell.change, setting, not on)
            return Button(say(f"learn.{setting}"), change, icon, (key,), on=on)

        return [
            Button(say("learn.full_screen"), shell.host.toggle_full_screen, "full-screen", ("f",)),
            switch("large_text", "zoom", "t"),
            switch("light_theme", "sun", "l"),
            switch("questions", "help", "q"),
            speed_button(shell),
        ]

    def draw(self, ui: Surface) -> None:
        settings = self._shell.settings
        scale = LARGE if settings.large_text else 1
        layout = arrange(ui, scale)
        if settings.light_theme:
            ui.light = ui.water_still = True
            ui.box(ui.bounds, 0, theme.PAGE)
        self._draw_header(ui, layout.header)
        if not (stepper := self._stepper):
            thinking(ui, layout.board.centre, 32)
            ui.status.append(say("stage.thinking"))
            return
        step, how = stepper.shown, self._how
        progress = 1 if ui.reduced_motion else stepper.progress
        ui.moving |= stepper.playing or progress < 1

        gutter = 16 * scale
        basin = in_basin(ui, layout.board, self._board.side).window
        grid = fitted(basin.cut_top(gutter)[1].cut_left(gutter)[1], self._board.side)
        with ui.clip(layout.board):
            how.draw_board(ui, grid, step.picture, progress)
        draw_rulers(ui, grid, gutter)
        self._draw_question(ui, grid, stepper)
        how.draw_memory(ui, layout.memory, step.picture, scale if ui.roomy else 1)
        self._draw_code(ui, layout, stepper.cursor.place, step, scale)
        words = self._words(ui, stepper)
        draw_words(ui, layout.caption, *words, asking=bool(stepper.question), scale=scale)
        self._draw_controls(ui, layout, stepper)

        ui.status += [*words, how.memory_words(step.picture)]
        rows = as_rows(grid.side, problem_of(self._board.kind).cells(how.state(step.picture)))
        ui.reading += [
            say("stage.row", row=index, cells=[it.text for it in row])
            for index, row in enumerate(rows)
        ]

    def _draw_header(self, ui: Surface, rect: Rect) -> None:
        shell, codes = self._shell, [*SUFFIXES]
        code = shell.settings.code
        more, rest = rect.cut_right(theme.TOUCH, 4)
        language, rest = rest.cut_right(132 if ui.roomy else 108, 4)
        draw_header(ui, rest, shell, self._title, say("learn.from_zero"))
        following = partial(shell.change, "code", codes[(codes.index(code) + 1) % len(codes)])
        switch = Button(say(f"learn.code.{code}"), following, keys=("c",), id="code")
        button(ui, language, switch._replace(about=say("learn.code_about")))
        button(ui, more, shell.more_button()._replace(look="bare"), labelled=False)
        keys_only(ui, self.options(ui))

    def _draw_code(
        self, ui: Surface, layout: CodeLayout, place: Place, step: CodeStep[object], scale: float
    ) -> None:
        shell, kind = self._shell, self._board.kind
        listing = read_listing(shell.host.bundle, kind, shell.settings.code, ui.catalogue.language)
        lines = self._scrolled[1] if self._scrolled[0] == place else 0
        used = draw_listing(ui, layout.code, listing, step.tag, scale, round(lines))
        draw_variables(ui, layout.variables, step.variables, scale)

        def scroll(down: float) -> None:
            start = self._scrolled[1] if self._scrolled[0] == place else 0
            self._scrolled = place, clamp(start, used - 1, used + 1) + down / DRAG_A_LINE

        ui.controls.area(Area(layout.code, drag=lambda _, down: scroll(-down), wheel=scroll))
        for key, down in ("pagedown", 5), ("pageup", -5):
            ui.controls.key(key, partial(scroll, down * DRAG_A_LINE))

    def _draw_question(self, ui: Surface, grid: Grid, stepper: Stepper) -> None:
        if answer := stepper.answer:
            grid.outline(ui, answer.question.answer, theme.MINT, 2.4)
            if answer.cell != answer.question.answer:
                draw_cross(ui, grid.centre(answer.cell), max(8, grid.cell * 0.2))
        if not stepper.question:
            return

        def tap(at: Point, _: bool) -> None:
            if (cell := grid.cell_at(at)) is not None:
                stepper.reply(cell)

        def move(right: int, down: int) -> None:
            row, column = divmod(stepper.pointed, grid.side)
            row, column = (int(clamp(it, 0, grid.side - 1)) for it in (row + down, column + right))
            stepper.pointed, ui.controls.focus = row * grid.side + column, "cursor"

        ui.box(grid.whole.inset(-2), grid.radius, theme.LILAC, 3)
        if stepper.question.about != NOWHERE:
            grid.outline(ui, stepper.question.about, theme.LILAC, 2.4)
        ui.controls.area(Area(grid.whole, tap))
        if (hovered := grid.cell_at(ui.controls.mouse)) is not None:
            grid.outline(ui, hovered, theme.LILAC, 2)
        name = say("learn.reply", cell=point(grid.side, stepper.pointed))
        reply, rect = partial(stepper.reply, stepper.pointed), grid.square(stepper.pointed)
        ui.controls.add(Control("cursor", name, rect, reply, ("enter",), pointable=False))
        for key, way in ARROWS.items():
            ui.controls.key(key, partial(move, *way))

    def _words(self, ui: Surface, stepper: Stepper) -> tuple[Message, Words]:
        says = stepper.cursor.step.says
        if question := stepper.question:
            by_keys = ui.controls.device == "keys"
            cell = point(self._board.side, stepper.pointed)
            return question.asks, say("learn.how_keys", cell=cell) if by_keys else say("learn.how")
        if answer := stepper.answer:
            right = answer.cell == answer.question.answer
            key, cell = (
                "learn.right" if right else "learn.wrong",
                point(self._board.side, answer.cell),
            )
            return say(key, cell=cell, says=says), answer.question.why
        return says, ""

    def _draw_controls(self, ui: Surface, layout: CodeLayout, stepper: Stepper) -> None:
        cursor, asking = stepper.cursor, bool(stepper.question)
        at_end, share = cursor.place == cursor.end, cursor.share
        reads = say("learn.share", percent=round(100 * share))
        slider(ui, layout.bar, say("watch.position"), share, cursor.notch, stepper.scrub, reads)
        name, icon = ("watch.pause", "pause") if stepper.playing else ("watch.play", "play")
        going_back = say("learn.back", size=self._how.sizes[stepper.size])
        back = Button(going_back, stepper.back, "step-back", enabled=share > 0)
        toggle = Button(say(name), stepper.toggle, icon, ("space",), id="toggle")
        slots = layout.buttons.columns([6 if ui.roomy else 3, 3, *[4] * len(self._how.sizes)], 6)
        button(ui, slots[0], back, labelled=ui.roomy)
        button(ui, slots[1], toggle, labelled=False)
        about = say("learn.step_about")
        for size, (words, slot) in enumerate(zip(self._how.sizes, slots[2:], strict=True)):
            step = Button(
                words, partial(stepper.forward, size), "step", (str(size + 1),), not at_end
            )
            button(
                ui, slot, step._replace(on=size == stepper.size, stacked=not ui.roomy, about=about)
            )
        keys = {",": stepper.back, ".": stepper.forward}
        keys |= {"home": partial(stepper.scrub, 0), "end": partial(stepper.scrub, 1)}
        keys |= {} if asking else {"left": stepper.back, "right": stepper.forward}
        for key, action in keys.items():
            ui.controls.key(key, action)
        declare_speed_keys(ui, self._shell)


def draw_words(
    ui: Surface, rect: Rect, headline: Words, detail: Words, asking: bool, scale: float
) -> None:
    ui.notice_room, inner = rect, rect.inset(theme.GAP, 1)
    size = (theme.LEAD + 2 if ui.roomy else theme.BODY) * scale
    if asking:
        ui.box(rect, theme.RADIUS, theme.fade(theme.LILAC, 0.2))
    if detail:
        inner, lower = inner.rows([6, 5] if ui.roomy else [2, 1] if asking else [1, 1])
        ui.paragraph(detail, lower, size * 0.8, theme.MUTED, align="center", middle=True)
    ui.paragraph(headline, inner, size, theme.INK, "bold", "center", middle=True)
