"""Making a board: choose a tool, then use it on cells."""

from functools import partial, reduce

from game.boards.format import place
from game.core.message import GameError, Message, say
from game.engine.session import Session
from game.puzzles import PUZZLES, puzzle_of
from game.rules.board import Cell
from game.screens import addresses, listing, opening
from game.screens.chrome import draw_header
from game.screens.editor.draft import OpenDraft
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.screens.stage import text
from game.screens.stage.layout import Wanted, arrange
from game.ui import theme
from game.ui.board.camera import Camera
from game.ui.board.editing import Tool
from game.ui.board.grid import Grid, in_basin
from game.ui.board.view import Figure
from game.ui.controls import ARROWS, Area, Control
from game.ui.geometry import Rect
from game.ui.ops import Point
from game.ui.surface import Surface
from game.ui.widgets import Button, button_face, button_row

TOOLS_IN_A_ROW = 5


class Inspection:
    """All that follows from one board of the draft."""

    def __init__(self, draft: OpenDraft) -> None:
        self.board, self.picture = draft.draft.now.board, draft.editing.picture(draft.lines)
        self.trial: Session | None = None  # only for its answer: it is never played or saved
        self.fault: Message | None = None
        try:
            self.trial = Session(puzzle_of(draft.kind), draft.level().board)
        except GameError as error:
            self.fault = error.message


class Editor(Screen):
    def __init__(self, shell: Shell, draft: OpenDraft) -> None:
        self._shell, self._draft, self._kind = shell, draft, draft.kind
        self._view, self._tool = PUZZLES[draft.kind].view, draft.editing.tools[0]
        self._cursor: Cell = 0
        self._camera = Camera()
        self._seen = Inspection(draft)
        self._painted = ""  # the board as the present drag last left it

    def update(self, seconds: float) -> None:
        if self._seen.board != self._draft.draft.now.board:
            self._seen = Inspection(self._draft)
        self._cursor = min(self._cursor, self._seen.picture.side**2 - 1)
        if trial := self._seen.trial:
            self._shell.worker.run(trial.coach.par, trial.coach.answer)

    def draw(self, ui: Surface) -> None:
        seen, tools, navigation = self._seen, self._draft.editing.tools, self._shell.navigation
        tool_rows, side = -(-len(tools) // TOOLS_IN_A_ROW), seen.picture.side
        row = 52 if ui.bounds.height >= 700 else theme.TOUCH
        layout = arrange(ui, Wanted((tool_rows + 1) * (row + theme.GAP) - theme.GAP))
        *rows, actions = layout.controls.rows(tool_rows + 1, theme.GAP)

        whole = in_basin(ui, layout.board, side)
        words = Button(say("editor.words"), partial(navigation.open_under, addresses.WORDS), "edit")
        more = Button(say("stage.more"), partial(navigation.open_under, addresses.MORE), "more")
        title = self._draft.draft.now.title[: listing.LONGEST_SHOWN].strip() or say("menu.editor")
        size = say("editor.size", puzzle=say(f"{self._kind}.name"), side=side)
        buttons = [*self._camera.tools(whole), words, more]
        draw_header(ui, layout.header, self._shell, title, size, buttons, layout.tools)
        self._draw_board(ui, whole, seen)

        figures = self._figures(seen)
        text.draw_figures(ui, layout.scores, figures)
        headline, how = (
            self._state_of(seen),
            say(
                f"{self._kind}.editing_keys"
                if ui.controls.device == "keys"
                else f"{self._kind}.editing"
            ),
        )
        colour = theme.CORAL if seen.fault else theme.INK
        text.draw_caption(ui, layout.caption, headline, "" if seen.fault else how, colour)
        across = -(-len(tools) // tool_rows)
        slots = [slot for row in rows for slot in row.columns(across, theme.GAP)]
        for index, (tool, slot) in enumerate(zip(tools, slots, strict=False)):
            self._draw_tool(ui, slot, index, tool)
        button_row(ui, actions, self._actions(seen))
        cursor = say("editor.cursor", place=place(self._cursor, side))
        ui.status += [headline, cursor, *text.spoken(figures)]
        ui.reading += self._view.describe(seen.picture)

    def _draw_board(self, ui: Surface, whole: Grid, seen: Inspection) -> None:
        grid = self._camera.look(ui, whole, whole.in_cells().centre(self._cursor))
        with ui.clip(grid.window.inset(0 if self._camera.zoomed else -theme.SPACE)):
            self._view.draw_floor(ui, grid)
            self._view.draw_still(ui, grid, seen.picture)
            if (hovered := grid.cell_at(ui.controls.mouse)) is not None:
                grid.outline(ui, hovered, theme.fade(theme.INK, 0.5))
            grid.outline(ui, self._cursor, theme.GOLD)

        def tap(point: Point, touch: bool) -> None:
            if (cell := grid.cell_at(point)) is not None:
                self._shell.sound("tap")
                self._cursor, self._camera.following = cell, False
                self._use(self._tool)

        def paint(dx: float, dy: float) -> None:
            crossed = dict.fromkeys(map(grid.cell_at, ui.controls.dragged(dx, dy)))
            self._paint([cell for cell in crossed if cell is not None])

        drag = self._camera.pan if self._camera.zoomed else paint if self._tool.paints else None
        ui.controls.area(Area(grid.window, tap, drag, self._lift, pinch=self._camera.pinch))
        rect, use = grid.square(self._cursor).within(grid.window), partial(self._use, self._tool)
        ui.controls.add(
            Control("cursor", say("editor.use"), rect, use, ("space",), pointable=False)
        )
        for key, (right, down) in ARROWS.items():
            ui.controls.key(key, partial(self._move_cursor, down, right))

    def _draw_tool(self, ui: Surface, rect: Rect, index: int, tool: Tool) -> None:
        choose = partial(setattr, self, "_tool", tool)
        rect, ink = button_face(
            ui, Control(f"tool-{index}", tool.name, rect, choose, pressed=tool is self._tool)
        )
        picture, name = rect.centred(rect.width - 4, 40).rows([3, 2])
        tool.draw(ui, picture, ink)
        ui.label(tool.name, name, theme.SMALL, ink, "bold", "center")
        for key in tool.keys:
            ui.controls.key(key, partial(self._use, tool))

    def _actions(self, seen: Inspection) -> list[Button]:
        (steps, now), side, sides = self._draft.draft, seen.picture.side, self._draft.editing.sides
        undo, redo = (partial(self._draft.move, step) for step in (-1, 1))
        shrink, grow = (partial(self._resize, side + step) for step in (-1, 1))
        play = Button(say("menu.play"), self._play, "play", ("enter",), not seen.fault)
        return [
            Button(say("play.undo"), undo, "undo", ("z",), now > 0),
            Button(say("play.redo"), redo, "redo", ("y",), now + 1 < len(steps)),
            Button(say("editor.shrink"), shrink, "shrink", ("pagedown",), side - 1 in sides),
            Button(say("editor.grow"), grow, "grow", ("pageup",), side + 1 in sides),
            play._replace(look="primary"),
        ]

    def _figures(self, seen: Inspection) -> list[Figure]:
        count = self._draft.editing.count(seen.picture)
        if not seen.trial:
            return [count]
        coach = seen.trial.coach
        answer = Figure(say("editor.answer"), coach.answer.result, theme.CORAL)
        best = [] if coach.puzzle.answer_is_best else [text.best_figure(coach.par.result)]
        return [count, answer, *best]

    def _state_of(self, seen: Inspection) -> Message:
        if seen.trial and seen.trial.over:
            return say("editor.no_moves", why=seen.trial.puzzle.tell_rest(seen.trial.start).says)
        return seen.fault or say("editor.ready")

    def _use(self, tool: Tool) -> None:
        self._tool = tool
        self._draft.edit(tool.apply(self._draft.lines, self._cursor))

    def _paint(self, cells: list[Cell]) -> None:
        """All that one drag paints is one step to undo."""
        before = self._draft.draft.now.board
        self._draft.edit(
            reduce(self._tool.apply, cells, self._draft.lines), before == self._painted
        )
        if (after := self._draft.draft.now.board) != before:
            self._cursor, self._painted = cells[-1], after

    def _lift(self) -> None:
        self._painted = ""

    def _move_cursor(self, down: int, right: int) -> None:
        side = self._seen.picture.side
        row, column = divmod(self._cursor, side)
        self._cursor = (row + down) % side * side + (column + right) % side
        self._camera.following = True

    def _resize(self, side: int) -> None:
        self._draft.edit(self._draft.editing.resized(self._draft.lines, side))

    def _play(self) -> None:
        opening.play(self._shell, listing.of_level(self._shell, self._draft.level()))
