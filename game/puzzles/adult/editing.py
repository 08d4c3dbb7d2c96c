"""Editing a reef: the tools for its cells, and the pages for what no cell shows."""

from collections.abc import Callable
from functools import partial

from game.core.message import Words, say
from game.problems.adult.story import way
from game.problems.adult.text import parse_draft
from game.problems.numbers import Rows
from game.puzzles.adult import school as drafts
from game.puzzles.adult.editing_pages import PreferencesPage, ScentPage
from game.puzzles.adult.intentions import draw_intentions, upcoming
from game.puzzles.adult.looks import ANGLES, look_of
from game.puzzles.adult.scents import draw_scents
from game.puzzles.adult.school import Member, School, school_of
from game.puzzles.adult.sharks import draw_sharks
from game.rules.adult import DOWN, PLAYER, RIGHT, SIDES, UP, Reef
from game.rules.board import Cell
from game.ui import theme
from game.ui.board.creatures import SHARK_COLOUR
from game.ui.board.editing import REMOVING_KEYS, Editing, Icon, Tool, icon
from game.ui.board.grid import Grid
from game.ui.board.view import Figure, View
from game.ui.geometry import Rect
from game.ui.ops import Colour
from game.ui.surface import Surface


def tool(name: str, key: str, edit: Callable[[School, Cell], School], draw: Icon) -> Tool:
    how = say("adult.editing" if edit is drafts.place else f"adult.tool.{name}.how")
    return Tool(say(f"adult.tool.{name}"), (key,), on_school(edit), draw, paints=False, how=how)


def on_school(edit: Callable[[School, Cell], School]) -> Callable[[Rows, Cell], Rows]:
    return lambda draft, cell: edit(school_of(parse_draft(draft)), cell).lines()


def carry(draft: Rows, start: Cell, end: Cell) -> Rows:
    return drafts.carry(school_of(parse_draft(draft)), start, end).lines()


def draw_shark(number: int, ui: Surface, rect: Rect, _: Colour) -> None:
    look = look_of(number)
    colour = SHARK_COLOUR if number == PLAYER else look.colour
    ui.sprite(look.build, rect.centre, rect.height * 1.3, colour, ANGLES[RIGHT])


class ReefEditing(Editing[Reef]):
    starter = School(5, 3, (Member(16, RIGHT), Member(2, DOWN), Member(14, UP))).reef()
    sides = SIDES
    pages = PreferencesPage, ScentPage
    tools = (
        tool("place", "f", drafts.place, partial(draw_shark, PLAYER + 1)),
        tool("move", "v", lambda school, _: school, icon("hand"))._replace(carry=carry),
        tool("turn", "t", drafts.turn, icon("restart")),
        tool("player", "1", drafts.make_player, partial(draw_shark, PLAYER)),
        tool("remove", "", drafts.remove, icon("erase"))._replace(keys=REMOVING_KEYS, paints=True),
        tool("higher", "+", partial(drafts.renumber, 1), icon("plus")),
        tool("lower", "-", partial(drafts.renumber, -1), icon("minus")),
    )

    def picture(self, draft: Rows) -> Reef:
        return parse_draft(draft)

    def resized(self, draft: Rows, side: int) -> Rows:
        return drafts.resize(school_of(parse_draft(draft)), side).lines()

    def cleared(self, draft: Rows) -> Rows:
        school = school_of(parse_draft(draft))
        return school._replace(sharks=school.sharks[:1]).lines()

    def count(self, picture: Reef) -> Figure:
        return Figure(say("adult.editor.sharks"), len(picture.sharks), theme.INK)

    def name_at(self, picture: Reef, cell: Cell) -> Words:
        if not (number := picture.owners[cell]):
            return ""
        return say("adult.editor.shark", number=number, way=way(picture.sharks[number - 1].facing))

    def draw(self, ui: Surface, grid: Grid, picture: Reef, view: View[Reef]) -> None:
        """With a dot on each free cell of shark 1's colour on a chessboard.

        The gold frames of the player's choices are left out: they look like the cursor.
        """
        colour, dot = sum(divmod(picture.shark, picture.side)) % 2, theme.fade(theme.MINT, 0.45)
        for cell, owner in enumerate(picture.owners):
            if not owner and sum(divmod(cell, picture.side)) % 2 == colour:
                ui.circle(grid.centre(cell), max(2, round(grid.cell * 0.06)), dot)
        draw_scents(ui, grid, picture, picture)
        draw_sharks(ui, grid, picture.sharks, picture.sharks)
        draw_intentions(ui, grid, picture, upcoming(picture)[1:])


EDITING = ReefEditing()
