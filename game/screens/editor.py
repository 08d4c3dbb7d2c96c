"""Making a board: choose a tool, then use it on cells."""

from functools import partial

from game.boards.format import place
from game.boards.level import Level
from game.core.message import GameError, Message, say
from game.play.attempt import Attempt
from game.play.coach import Coach
from game.play.draft import Contents, Draft
from game.play.playlist import alone, loose
from game.puzzles import puzzle_of
from game.rules.board import Board, Cell
from game.screens import routes
from game.screens.board.camera import Camera
from game.screens.board.grid import Grid, draw_floor, in_basin
from game.screens.board.view import Figure, Tool, kit_of
from game.screens.chrome import draw_header
from game.screens.options import exports, options
from game.screens.shell import Shell
from game.screens.stage import panels
from game.screens.stage.layout import arrange
from game.ui import theme
from game.ui.controls import ARROWS, Area, Control
from game.ui.geometry import Rect
from game.ui.ops import Point
from game.ui.surface import Surface
from game.ui.widgets import Button, button_row, pad

TOOLS_IN_A_ROW = 5


class Inspection:
    """All that follows from one state of the draft."""

    def __init__(self, shell: Shell, draft: Draft, picture: Board) -> None:
        self.cells, self.picture = draft.cells, picture
        self.attempt: Attempt | None = None
        self.coach: Coach | None = None
        self.fault: Message | None = None
        try:
            self.attempt = Attempt(draft.board())
            self.coach = Coach(self.attempt, shell.worker)
        except GameError as error:
            self.fault = error.message


class Editor:
    def __init__(self, shell: Shell, kind: str) -> None:
        self._shell, self._kind = shell, kind
        self._view, _, self._toolbox = kit_of(kind)
        self._level = Level(self._toolbox.starter)
        self._draft = Draft(self._level.board)
        self._tool = self._toolbox.tools[0]
        self._cursor: Cell = 0
        self._camera = Camera()
        self._inspection: Inspection | None = None
        self._stroke: Contents | None = None  # the draft as the present drag last left it

    def load(self, level: Level) -> None:
        """Take up a level. What was here before is one undo away."""
        self._level = level
        self._draft.change(Draft(level.board).cells)

    def draw(self, ui: Surface) -> None:
        draft, tools = self._draft, self._toolbox.tools
        if not self._inspection or self._inspection.cells is not draft.cells:
            self._inspection = Inspection(self._shell, draft, self._toolbox.picture(draft.cells))
        seen, self._cursor = self._inspection, min(self._cursor, draft.side**2 - 1)
        tool_rows = -(-len(tools) // TOOLS_IN_A_ROW)
        layout = arrange(ui, rows=tool_rows + 1)

        whole = in_basin(ui, layout.board, draft.side)
        more = Button(say("stage.more"), self._offer_options, "more")
        size = say("editor.size", puzzle=say(f"{self._kind}.name"), side=draft.side)
        draw_header(
            ui,
            layout.header,
            self._shell,
            say("menu.editor"),
            size,
            [*self._camera.tools(whole), more],
        )
        self._draw_board(ui, whole, seen)

        figures = self._figures(seen)
        panels.draw_scores(ui, layout.scores, figures)
        headline, how = self._state_of(seen), say(f"{self._kind}.editing")
        colour = theme.CORAL if seen.fault else theme.INK
        panels.draw_caption(ui, layout.caption, headline, "" if seen.fault else how, colour)
        if layout.panel:
            keys = say(f"{self._kind}.editing_keys")
            panels.draw_legend(ui, layout.panel, self._view.legend, keys)
        across = -(-len(tools) // tool_rows)
        slots = [slot for row in layout.rows[:-1] for slot in row.columns(across, theme.GAP)]
        for index, (tool, slot) in enumerate(zip(tools, slots, strict=False)):
            self._draw_tool(ui, slot, index, tool)
        button_row(ui, layout.rows[-1], self._actions(seen))
        cursor = say("editor.cursor", place=place(self._cursor, draft.side))
        ui.status += [headline, cursor, *panels.spoken(figures)]
        ui.reading += self._view.describe(seen.picture)

    def _draw_board(self, ui: Surface, whole: Grid, seen: Inspection) -> None:
        grid = self._camera.look(ui, whole, whole.in_cells().centre(self._cursor))
        with ui.clip(grid.window):
            draw_floor(ui, grid)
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
            for point in ui.controls.dragged(dx, dy):
                self._paint(grid.cell_at(point))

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
        rect, ink = pad(
            ui, Control(f"tool-{index}", tool.name, rect, choose, pressed=tool is self._tool)
        )
        picture, name = rect.centred(rect.width - 4, 40).rows([3, 2])
        tool.draw(ui, picture, ink)
        ui.label(tool.name, name, 13, ink, "bold", "center")
        for key in tool.keys:
            ui.controls.key(key, partial(self._use, tool))

    def _actions(self, seen: Inspection) -> list[Button]:
        draft, sides = self._draft, self._draft.format.sides
        shrink, grow = (partial(self._resize, draft.side + step) for step in (-1, 1))
        return [
            Button(say("play.undo"), draft.undo, "undo", ("z",), bool(draft.earlier)),
            Button(say("play.redo"), draft.redo, "redo", ("y",), bool(draft.undone)),
            Button(say("editor.shrink"), shrink, "shrink", ("pagedown",), draft.side - 1 in sides),
            Button(say("editor.grow"), grow, "grow", ("pageup",), draft.side + 1 in sides),
            Button(
                say("menu.play"), self._play, "play", ("enter",), not seen.fault, look="primary"
            ),
        ]

    def _figures(self, seen: Inspection) -> list[Figure]:
        fish = Figure(say("editor.fish"), puzzle_of(self._kind).fish_left(seen.picture), theme.INK)
        if not (coach := seen.coach):
            return [fish]
        answer = Figure(say("editor.answer"), coach.answer(), theme.CORAL)
        best = [] if coach.puzzle.answer_is_best else [panels.best_figure(coach.par())]
        return [fish, answer, *best]

    def _state_of(self, seen: Inspection) -> Message:
        if seen.attempt and seen.attempt.over:
            return say("editor.no_moves", why=seen.attempt.puzzle.tell_rest(seen.attempt.root).says)
        return seen.fault or say("editor.ready")

    def _use(self, tool: Tool) -> None:
        self._tool = tool
        self._draft.change(tool.apply(self._draft.cells, self._cursor))

    def _paint(self, cell: Cell | None) -> None:
        """All that one drag paints is one step to undo."""
        draft = self._draft
        if cell is not None and (cells := self._tool.apply(draft.cells, cell)) != draft.cells:
            if draft.cells is self._stroke:
                draft.undo()
            draft.change(cells)
            self._cursor, self._stroke = cell, draft.cells

    def _lift(self) -> None:
        self._stroke = None

    def _move_cursor(self, down: int, right: int) -> None:
        side = self._draft.side
        row, column = divmod(self._cursor, side)
        self._cursor = (row + down) % side * side + (column + right) % side
        self._camera.following = True

    def _resize(self, side: int) -> None:
        self._draft.change(self._toolbox.mend(self._draft.resized(side)))

    def _made(self) -> Level:
        return Level(self._draft.board(), self._level.title, self._level.note)

    def _play(self) -> None:
        routes.play(self._shell, alone(loose(self._made())))

    def _offer_options(self) -> None:
        valid = self._inspection and not self._inspection.fault
        clear = Button(say("editor.clear"), self._clear, "erase")
        buttons = exports(self._shell, self._made()) if valid else []
        self._shell.push(options(self._shell, [*buttons, clear]))

    def _clear(self) -> None:
        self._draft.change(self._draft.cleared())
        self._level = Level(self._level.board)
