"""The pages to read: how to play, and the keys."""

from collections.abc import Sequence

from game.core.message import Message, say
from game.puzzles import PUZZLES
from game.screens.scrolling_page import ScrollingPage, heading, prose
from game.ui import theme
from game.ui.board.grid import fitted
from game.ui.scroll import Column
from game.ui.surface import Surface

AIDS = ("undo", "hint", "stars", "watch")

# Each is the key of an entry that reads "KEYS | what they do".
KEYS = {
    "anywhere": ("tab", "enter", "escape", "open", "paste", "mute", "help"),
    "playing": ("undo", "restart", "replay", "hint", "auto", "lines", "zoom", "review", "pack"),
    "watching": ("pause", "step", "ends", "speed", "other", "code", "tree", "take_over"),
    "learning": ("sizes", "language", "classroom"),
    "editing": ("cursor", "apply", "remove", "resize"),
    "checking": ("check", "failing", "leave"),
}


class HowToPlay(ScrollingPage):
    width = 760
    title = say("menu.how_to_play")

    def draw_content(self, ui: Surface, column: Column) -> None:
        for kind in PUZZLES:
            heading(ui, column, say(f"{kind}.name"))
            prose(ui, column, say(f"{kind}.goal"), theme.GOLD)
            self._draw_example(ui, column, kind)
            for rule in PUZZLES[kind].view.rules:
                prose(ui, column, rule)
            column.take(12)
        heading(ui, column, say("guide.aids"))
        for aid in AIDS:
            prose(ui, column, say(f"guide.{aid}"))

    def _draw_example(self, ui: Surface, column: Column, kind: str) -> None:
        view, side = PUZZLES[kind].view, min(220, column.width * 0.46)
        picture, legend = column.take(max(side, 190), 14).cut_left(side, 8)
        if column.shows(legend):
            view.draw_board(ui, picture.centred(side, side), view.example)
            for item, row in zip(view.legend, legend.rows(len(view.legend), 4), strict=True):
                swatch, words = row.cut_left(min(theme.TOUCH, row.height), theme.GAP)
                item.draw(ui, fitted(swatch, 1))
                size = theme.BODY if ui.roomy else theme.SMALL
                ui.paragraph(item.means, words, size, theme.MUTED, middle=True)


class Keys(ScrollingPage):
    width = 640
    title = say("keys.title")

    def draw_content(self, ui: Surface, column: Column) -> None:
        for group, names in KEYS.items():
            self._draw_group(ui, column, say(f"keys.{group}"), [say(f"keys.{it}") for it in names])
        for kind, parts in PUZZLES.items():
            self._draw_group(ui, column, say(f"{kind}.name"), parts.view.keys)

    def _draw_group(
        self, ui: Surface, column: Column, name: Message, entries: Sequence[Message]
    ) -> None:
        heading(ui, column, name)
        for entry in entries:
            keys, does = ui.spell(entry).split(" | ")
            row = column.take(40, 4)
            ui.box(row, 10, theme.PANEL)
            left, right = row.inset(12, 2).columns([2, 3], 8)
            ui.paragraph(keys, left, theme.BODY, theme.GOLD, "bold", middle=True)
            ui.paragraph(does, right, theme.BODY, middle=True)
            ui.reading.append(f"{keys}: {does}")
