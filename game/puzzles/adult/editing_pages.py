"""The editor's pages for a reef: each shark's preferences, and how long a scent lasts."""

from functools import partial

from game.core.message import Message, say
from game.problems.adult.story import way
from game.puzzles.adult.looks import ANGLES, draw_whole, look_of
from game.puzzles.adult.school import School, favour, school_of
from game.rules.adult import DIRECTIONS, RIGHT, SCENT_SECONDS, Direction, Reef
from game.rules.board import Cell
from game.ui import theme
from game.ui.board.editing import Edit, EditorPage
from game.ui.controls import Control
from game.ui.geometry import Rect
from game.ui.ops import Colour
from game.ui.scroll import Column
from game.ui.surface import Surface
from game.ui.widgets import Button, button, button_face, button_row

STEPS = 1, 10, 100  # seconds


class PreferencesPage(EditorPage[Reef]):
    slug, keys = "preferences", ("p",)
    name, title = say("adult.tool.preferences"), say("adult.preferences")
    about = say("adult.editor.preferences")

    def __init__(self, picture: Reef, cell: Cell) -> None:
        self._index = school_of(picture).index_at(cell) or 0

    @staticmethod
    def draw_icon(ui: Surface, rect: Rect, ink: Colour, picture: Reef) -> None:
        pair = rect.centred(2 * rect.height - 8, rect.height).columns(2)
        for slot, angle in zip(pair, (0, ANGLES[RIGHT]), strict=True):
            ui.sprite("icon-arrow", slot.centre, rect.height - 6, ink, angle)

    def draw(self, ui: Surface, column: Column, picture: Reef, edit: Edit) -> None:
        school, count = school_of(picture), len(picture.sharks)
        index = min(self._index, count - 1)  # undo may have taken the shark away
        whose = say("adult.editor.whose", number=index + 1, count=count)
        left, rest = column.take(theme.TOUCH, theme.GAP).cut_left(72)
        right, middle = rest.cut_right(72)
        for rect, step, name, picture_name, key in (
            (left, -1, "previous", "back", "-"),
            (right, 1, "next", "next", "+"),
        ):
            go = partial(setattr, self, "_index", (index + step) % count)
            spec = Button(say(f"adult.editor.{name}"), go, picture_name, (key,), count > 1)
            button(ui, rect, spec, labelled=False)
        ui.label(whose, middle, theme.LEAD, look_of(index + 1).colour, "display", "center")
        ui.status.append(whose)
        for facing in DIRECTIONS:
            self._draw_order(ui, column.take(48, theme.GAP), school, index, facing, edit)

    def _draw_order(
        self, ui: Surface, rect: Rect, school: School, index: int, facing: Direction, edit: Edit
    ) -> None:
        order = school.sharks[index].preferences[facing]
        picture, rest = rect.cut_left(44, 4)
        words, rest = rest.cut_left(max(64, rest.width / 4), 4)
        draw_whole(ui, picture.centre, 44, index + 1, ANGLES[facing], None)
        when = say("adult.editor.facing", way=way(facing))
        ui.paragraph(when, words, theme.SMALL, theme.MUTED, middle=True)
        ui.status.append(say("adult.editor.order", facing=when, order=[*map(way, order)]))

        def promote(direction: Direction) -> None:
            edit(favour(school, index, facing, direction).lines())

        slots = rest.columns(len(order), 4)
        for rank, (direction, slot) in enumerate(zip(order, slots, strict=True), start=1):
            name = say("adult.editor.choice", facing=when, way=way(direction), rank=rank)
            id, action = f"order-{facing}-{direction}", partial(promote, direction)
            face, ink = button_face(ui, Control(id, name, slot, action))
            ui.sprite(
                "icon-arrow", face.centre, 24, theme.GOLD if rank == 1 else ink, ANGLES[direction]
            )
            ui.text(str(rank), (face.x + 9, face.y + 11), 11, theme.MUTED)


class ScentPage(EditorPage[Reef]):
    slug, keys = "scent", ("k",)
    name, title = say("adult.tool.scent"), say("adult.editor.scent")
    about = say("adult.editor.lasting")

    @staticmethod
    def draw_icon(ui: Surface, rect: Rect, ink: Colour, picture: Reef) -> None:
        seconds = say("adult.brief", count=picture.scent_seconds)
        ui.label(seconds, rect, theme.BODY, ink, "display", "center")

    def draw(self, ui: Surface, column: Column, picture: Reef, edit: Edit) -> None:
        scent_seconds = picture.scent_seconds
        seconds = say("adult.amount", count=scent_seconds)
        ui.label(seconds, column.take(48, theme.GAP), theme.TITLE, theme.MINT, "display", "center")
        ui.status.append(say("adult.lasts", count=scent_seconds))

        def stepper(step: int) -> Button:
            goal = min(max(scent_seconds + step, SCENT_SECONDS[0]), SCENT_SECONDS[-1])
            keys = {1: ("+",), -1: ("-",)}.get(step, ())

            def go() -> None:
                edit(school_of(picture)._replace(scent_seconds=goal).lines())

            return Button(name_step(step), go, "", keys, goal != scent_seconds, id=f"scent{step:+}")

        for sign in 1, -1:
            button_row(ui, column.take(48, theme.GAP), [stepper(sign * step) for step in STEPS])


def name_step(step: int) -> Message:
    return say("adult.editor.longer" if step > 0 else "adult.editor.shorter", count=abs(step))
