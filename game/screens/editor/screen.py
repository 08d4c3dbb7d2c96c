"""Making a board: choose a tool, then use it on cells."""

import re
from collections.abc import Sequence
from functools import partial, reduce

from game.core.message import GameError, Message, Words, say
from game.engine.session import Session
from game.problems.problem import place
from game.puzzles import PUZZLES, puzzle_of
from game.rules.board import Board, Cell
from game.screens import addresses, level_info, opening
from game.screens.chrome import draw_header
from game.screens.editor.draft import OpenDraft
from game.screens.editor.pages import PageScreen, WordsScreen, history
from game.screens.options import Options, exports
from game.screens.screen import Screen
from game.screens.sets import sets_to_add_to
from game.screens.shell import Shell
from game.screens.stage import text
from game.screens.stage.layout import StageParts, arrange
from game.ui import theme
from game.ui.board.camera import Camera
from game.ui.board.editing import EditorPage, Icon, Tool
from game.ui.board.grid import Grid, in_basin
from game.ui.board.view import Figure
from game.ui.controls import ARROWS, Area, Control
from game.ui.geometry import Rect
from game.ui.ops import Colour, Point
from game.ui.surface import Surface
from game.ui.widgets import Button, button_face, button_row

TOOLS_IN_A_ROW = 5


class DraftSummary:
    """All that follows from one board of the draft."""

    def __init__(self, draft: OpenDraft) -> None:
        self.board, self.picture = draft.draft.now.board, draft.editing.picture(draft.lines)
        self.trial: Session | None = None  # only for its answer: it is never played or saved
        self.fault: Message | None = None
        try:
            self.trial = Session(puzzle_of(draft.kind), draft.level().board)
        except GameError as error:
            self.fault = error.message


def draw_button(ui: Surface, control: Control, draw: Icon) -> None:
    rect, ink = button_face(ui, control)
    picture, name = rect.centred(rect.width - 4, 40).rows([3, 2])
    draw(ui, picture, ink)
    ui.label(control.name, name, theme.SMALL, ink, "bold", "center")


class Editor(Screen):
    def __init__(self, shell: Shell, draft: OpenDraft) -> None:
        self._shell, self._draft, self._kind = shell, draft, draft.kind
        self._view, self._tool = PUZZLES[draft.kind].view, draft.editing.tools[0]
        self._cursor: Cell = 0
        self._camera = Camera()
        self._seen = DraftSummary(draft)
        self._painted = ""  # the board as the present drag last left it
        self._held: Cell | None = None  # what a tool has picked up
        self._dragging = False

    def update(self, seconds: float) -> None:
        if self._seen.board != self._draft.draft.now.board:
            self._seen, self._held = DraftSummary(self._draft), None
        self._cursor = min(self._cursor, self._seen.picture.side**2 - 1)
        if trial := self._seen.trial:
            self._shell.worker.run(trial.coach.par, trial.coach.answer)

    def draw(self, ui: Surface) -> None:
        seen, editing = self._seen, self._draft.editing
        tools = [partial(self._draw_tool, *it) for it in enumerate(editing.tools)]
        tools += [partial(self._draw_page_button, page) for page in editing.pages]
        tool_rows, side = -(-len(tools) // TOOLS_IN_A_ROW), seen.picture.side
        row = 52 if ui.bounds.height >= 700 else theme.TOUCH
        layout = arrange(ui, StageParts((tool_rows + 1) * (row + theme.GAP) - theme.GAP))
        *rows, actions = layout.controls.rows(tool_rows + 1, theme.GAP)

        whole = in_basin(ui, layout.board, side)
        words = self._shell.link_under(say("editor.words"), addresses.WORDS, "edit")

        title = self._draft.draft.now.title[: level_info.LONGEST_SHOWN].strip() or say(
            "menu.editor"
        )
        size = say("editor.size", puzzle=say(f"{self._kind}.name"), side=side)
        buttons = [*self._camera.tools(whole), words, self._shell.more_button()]
        draw_header(ui, layout.header, self._shell, title, size, buttons, layout.tools)
        self._draw_board(ui, whole, seen)

        figures = self._figures(seen)
        text.draw_figures(ui, layout.scores, figures)
        headline, detail, colour = self._caption(seen, ui.controls.device == "keys")
        text.draw_caption(ui, layout.caption, headline, detail, colour)
        across = -(-len(tools) // tool_rows)
        slots = [slot for row in rows for slot in row.columns(across, theme.GAP)]
        for draw_tool, slot in zip(tools, slots, strict=False):
            draw_tool(ui, slot)
        button_row(ui, actions, self._actions(seen))
        cursor = say("editor.cursor", place=place(self._cursor, side))
        why = detail if colour == theme.CORAL else ""
        under = editing.name_at(seen.picture, self._cursor)
        ui.status += [*filter(None, (headline, why, cursor, under)), *text.spoken(figures)]
        ui.reading += self._view.describe(seen.picture)

    def _draw_board(self, ui: Surface, whole: Grid, seen: DraftSummary) -> None:
        grid = self._camera.look(ui, whole, whole.in_cells().centre(self._cursor))
        with ui.clip(grid.window.inset(0 if self._camera.zoomed else -theme.SPACE)):
            self._view.draw_floor(ui, grid)
            self._draft.editing.draw(ui, grid, seen.picture, self._view)
            if (hovered := grid.cell_at(ui.controls.mouse)) is not None:
                grid.outline(ui, hovered, theme.fade(theme.INK, 0.5))
            grid.outline(ui, self._cursor, theme.GOLD)
            if self._held is not None:
                grid.outline(ui, self._held, theme.MINT, 2)

        def tap(point: Point, touch: bool) -> None:
            if (cell := grid.cell_at(point)) is not None:
                self._shell.sound("tap")
                self._cursor, self._camera.following = cell, False
                self._use(self._tool)

        def paint(dx: float, dy: float) -> None:
            crossed = dict.fromkeys(map(grid.cell_at, ui.controls.dragged(dx, dy)))
            if cells := [cell for cell in crossed if cell is not None]:
                (self._drag if self._tool.carry else self._paint)(cells)

        drags = self._tool.paints or self._tool.carry
        drag = self._camera.pan if self._camera.zoomed else paint if drags else None
        ui.controls.area(Area(grid.window, tap, drag, self._lift, pinch=self._camera.pinch))
        rect, use = grid.square(self._cursor).within(grid.window), partial(self._use, self._tool)
        ui.controls.add(
            Control("cursor", say("editor.use"), rect, use, ("space",), pointable=False)
        )
        for key, (right, down) in ARROWS.items():
            ui.controls.key(key, partial(self._move_cursor, down, right))

    def _draw_page_button(self, page: type[EditorPage[Board]], ui: Surface, rect: Rect) -> None:
        go = partial(self._shell.navigation.open_under, f"{page.slug}-{self._cursor}")
        control = Control(page.slug, page.name, rect, go, page.keys, description=page.title)
        draw_button(ui, control, partial(page.draw_icon, picture=self._seen.picture))

    def _draw_tool(self, index: int, tool: Tool, ui: Surface, rect: Rect) -> None:
        choose, chosen = partial(self._choose, tool), tool is self._tool
        draw_button(
            ui, Control(f"tool-{index}", tool.name, rect, choose, pressed=chosen), tool.draw
        )
        for key in tool.keys:
            ui.controls.key(key, partial(self._use, tool))

    def _actions(self, seen: DraftSummary) -> list[Button]:
        side, sides = seen.picture.side, self._draft.editing.sides
        shrink, grow = (partial(self._resize, side + step) for step in (-1, 1))
        play = Button(say("menu.play"), self._play, "play", ("enter",), not seen.fault)
        return [
            *history(self._draft),
            Button(say("editor.shrink"), shrink, "shrink", ("pagedown",), side - 1 in sides),
            Button(say("editor.grow"), grow, "grow", ("pageup",), side + 1 in sides),
            play._replace(look="primary"),
        ]

    def _figures(self, seen: DraftSummary) -> list[Figure]:
        count = self._draft.editing.count(seen.picture)
        if not seen.trial:
            return [count]
        coach = seen.trial.coach
        answer = Figure(say("editor.answer"), coach.answer.result, theme.CORAL)
        best = text.best_figure(coach.par.result, coach.puzzle.loss)
        return [count, answer] if coach.puzzle.answer_is_best else [count, answer, best]

    def _caption(self, seen: DraftSummary, by_keys: bool) -> tuple[Words, Words, Colour]:
        if self._held is not None:
            held = self._draft.editing.name_at(seen.picture, self._held)
            return say("editor.held"), held, theme.MINT
        if not (trial := seen.trial):
            return seen.fault or "", "", theme.CORAL
        how = say(f"{self._kind}.editing_keys" if by_keys else f"{self._kind}.editing")
        if trial.over:
            why = trial.puzzle.tell_rest(trial.start).says
            return say("editor.no_moves", why=why), how, theme.INK
        if (par := trial.coach.par.result) and trial.puzzle.is_lost(par):
            return say("editor.lost"), trial.puzzle.why_lost(trial.start.state), theme.CORAL
        if par and par.result == trial.puzzle.loss:
            return say("editor.no_win_found"), how, theme.INK
        return say("editor.ready"), how if by_keys else self._tool.how or how, theme.INK

    def _choose(self, tool: Tool) -> None:
        if tool is not self._tool:
            self._tool, self._held = tool, None

    def _use(self, tool: Tool) -> None:
        self._choose(tool)
        lines, held, self._held = self._draft.lines, self._held, None
        if not tool.carry:
            self._draft.edit(tool.apply(lines, self._cursor))
        elif held is not None:
            self._draft.edit(tool.carry(lines, held, self._cursor))
        elif self._draft.editing.name_at(self._seen.picture, self._cursor):
            self._held = self._cursor

    def _drag(self, cells: list[Cell]) -> None:
        """It picks up where it starts, and puts down when it ends."""
        if not self._dragging:
            self._dragging, self._held, self._cursor = True, None, cells[0]
            self._use(self._tool)
        self._cursor = cells[-1]

    def _paint(self, cells: list[Cell]) -> None:
        """All that one drag paints is one step to undo."""
        before = self._draft.draft.now.board
        self._draft.edit(
            reduce(self._tool.apply, cells, self._draft.lines), before == self._painted
        )
        if (after := self._draft.draft.now.board) != before:
            self._cursor, self._painted = cells[-1], after

    def _lift(self) -> None:
        if self._dragging and self._held is not None:
            self._use(self._tool)
        self._painted, self._dragging = "", False

    def _move_cursor(self, down: int, right: int) -> None:
        side = self._seen.picture.side
        row, column = divmod(self._cursor, side)
        self._cursor = (row + down) % side * side + (column + right) % side
        self._camera.following = True

    def _resize(self, side: int) -> None:
        self._draft.edit(self._draft.editing.resized(self._draft.lines, side))

    def _play(self) -> None:
        opening.play(self._shell, level_info.of_level(self._shell, self._draft.level()))


def editor_screen(shell: Shell, kind: str, rest: Sequence[str]) -> Screen | None:
    """For the parts of an address after `editor/KIND`."""
    draft = OpenDraft(shell, kind)
    match rest:
        case []:
            return Editor(shell, draft)
        case [addresses.WORDS]:
            return WordsScreen(shell, draft)
        case [addresses.SET]:
            return sets_to_add_to(shell, draft.level())
        case [addresses.MORE]:
            return editor_options(shell, draft)
        case [part] if found := re.fullmatch(r"([a-z]+)(?:-([0-9]{1,4}))?", part):
            picture, cell = draft.editing.picture(draft.lines), int(found[2] or 0)
            for page in draft.editing.pages:
                if page.slug == found[1]:
                    return PageScreen(shell, draft, page(picture, cell))
    return None


def editor_options(shell: Shell, draft: OpenDraft) -> Screen:
    try:
        ways_out = [
            shell.link_under(say("set.add"), addresses.SET, "plus"),
            *exports(shell, draft.level()),
        ]
    except GameError:  # it is no board yet
        ways_out = []
    words = shell.link_under(say("editor.words"), addresses.WORDS, "edit")
    return Options(shell, [words, *ways_out, Button(say("editor.clear"), draft.clear, "erase")])
