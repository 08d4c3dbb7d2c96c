"""One puzzle's campaign by chapter, with its daily puzzle and new ones."""

from collections.abc import Iterator
from functools import partial

from game.core.message import Words, say
from game.engine.generator import DIFFICULTIES
from game.engine.grade import MOST_STARS
from game.puzzles import view_of
from game.rules.board import Board
from game.screens import addresses, opening
from game.screens.level_info import scenery_of
from game.screens.scrolling_page import ButtonList, ScrollingPage
from game.screens.shell import Shell
from game.ui import theme
from game.ui.controls import Action, Control
from game.ui.geometry import Rect
from game.ui.scenery import draw_scenery
from game.ui.scroll import Column
from game.ui.surface import Surface
from game.ui.widgets import Button, button_face, button_row, stars

FEW = 60  # cards, which can all be controls at once
# By the fewest stars on any of a chapter's levels.
MEDALS = (
    ("none", theme.fade(theme.DARK, 0.5)),
    ("bronze", "#e0955aff"),
    ("silver", "#d5e0e8ff"),
    ("gold", theme.GOLD),
)


class Levels(ScrollingPage):
    width = 1040

    def __init__(self, shell: Shell, kind: str) -> None:
        super().__init__(shell)
        self.title = say(f"{kind}.name")
        self._kind = kind
        self._campaign = shell.campaigns[kind]

    def update(self, seconds: float) -> None:
        earned = self._shell.stars(self._kind)
        self.subtitle = say("levels.stars", stars=sum(earned), most=MOST_STARS * len(earned))

    def draw_content(self, ui: Surface, column: Column) -> None:
        shell = self._shell
        today = partial(opening.daily, shell, self._kind, shell.host.today())
        daily = Button(say("level.daily"), today, "daily", ("d",))
        new = shell.link_under(say("level.new"), addresses.NEW, "dice", "n")
        button_row(ui, column.take(52, 8), [daily, new])

        earned, next_level = shell.stars(self._kind), shell.next_level(self._kind)
        for chapter, indices in self._campaign.chapters.items():
            self._draw_chapter(ui, column, chapter, [earned[index] for index in indices])
            for place, slot in card_slots(column, len(indices)):
                index, campaign = indices[place], self._campaign
                play = partial(opening.play_level, shell, self._kind, index)
                board, (title, _) = campaign.levels[index].board, campaign.words(index)
                is_next = index == next_level
                draw_card(ui, shell, slot, index, board, title, play, is_next)
                if is_next:
                    column.to_reveal["next", index] = slot.inset(0, -theme.GAP)

    def _draw_chapter(self, ui: Surface, column: Column, chapter: str, earned: list[int]) -> None:
        rect, name = column.take(64, theme.GAP), say(f"chapter.{self._kind}.{chapter}")
        total = say("levels.stars", stars=sum(earned), most=MOST_STARS * len(earned))
        metal, colour = MEDALS[min(earned)]
        ui.reading += [name, total, say(f"levels.medal.{metal}")]
        medal, words = rect.inset(12, 8).cut_right(40, theme.GAP)
        if scenery := scenery_of(self._kind, chapter):
            ui.box(rect, theme.RADIUS, f"{scenery.water}ff")
            shelf = rect.cut_right(rect.width * 0.5)[0].cut_left(rect.width * 0.5 - 56)[0]
            draw_scenery(ui, shelf.cut_right(130)[0], scenery, 52, alpha=0.6)
        top, under = words.cut_right(ui.roomy * 130)[1].rows([3, 2])
        ui.label(name, top, theme.LEAD, font="display")
        ui.label(total, under, theme.SMALL)
        ui.sprite("icon-medal", medal.centre, 38, colour)


def card_slots(column: Column, count: int) -> Iterator[tuple[int, Rect]]:
    """Those in sight, and a row on each side for the keyboard to move on to."""
    across = 6 if column.width >= 600 else 3
    pitch, rows = column.width / across + 48, -(-count // across)
    top = column.take(rows * pitch).cut_top(pitch - 8)[0]
    first = int((column.window.y - top.y) // pitch) - 1
    near = range(max(0, first), min(rows, first + int(column.window.height // pitch) + 4))
    for row in near if count > FEW else range(rows):
        slots = top.moved(0, row * pitch).columns(across, 8)
        yield from zip(range(row * across, count), slots, strict=False)


def draw_card(
    ui: Surface,
    shell: Shell,
    rect: Rect,
    index: int,
    board: Board,
    title: Words,
    action: Action,
    is_next: bool = False,
) -> None:
    kind = board.kind
    record = shell.player.progress.record(board)
    about = say("play.stars", count=record.stars if record else 0)
    if record:
        about = say("levels.record", stars=about, amount=say(f"{kind}.amount", count=record.result))
    saved = shell.player.games.get(board)
    if begun := bool(saved and saved.play.place and not saved.play.finished):
        about = say("levels.begun_with", about=about)
    elif is_next:
        about = say("levels.next_with", about=about)
    name = say("levels.card", number=index + 1, title=title)
    control = Control(f"level-{index}", name, rect, action, description=about, repeats=False)
    if not rect.overlaps(ui.bounds):
        ui.controls.add(control)
        return
    rect, ink = button_face(ui, control)
    picture, words = rect.inset(7).cut_top(rect.width - 14)
    label, row = words.cut_top(31)

    view_of(kind).draw_card(ui, picture, board)
    if is_next:
        ui.box(rect, theme.RADIUS, theme.GOLD, stroke=3)
    if begun or is_next:
        state = say("levels.begun" if begun else "levels.next")
        width = ui.width_of(state, theme.SMALL, "bold") + theme.SPACE
        tag = picture.inset(4).cut_bottom(22)[0].centred(width, 22)
        ui.box(tag, 11, theme.GOLD)
        ui.label(state, tag.inset(4, 0), theme.SMALL, theme.DARK, "bold", "center")
    numbered = say("levels.numbered", number=index + 1, title=title)
    ui.paragraph(numbered, label, theme.SMALL, ink, "bold", "center", middle=True)
    if record:
        row, best = row.cut_left(54)
        ui.label(say(f"{kind}.brief", count=record.result), best, theme.SMALL, ink, align="right")
    stars(ui, row.centre, 16, record.stars if record else 0)


def difficulties(shell: Shell, kind: str) -> ButtonList:
    buttons = []
    for key, name in enumerate(DIFFICULTIES, start=1):
        generate = partial(opening.generate, shell, kind, name)
        buttons.append(Button(say(f"level.{name}"), generate, "dice", (str(key),)))
    return ButtonList(shell, say("level.new"), buttons, [say(f"{kind}.generated")])
