"""The pages to read: how to play, and the keys."""

from game.core.kinds import KINDS
from game.core.message import say
from game.screens.board.view import kit_of
from game.screens.chrome import heading, page, prose
from game.screens.shell import Shell
from game.screens.stage.panels import draw_legend
from game.ui import theme
from game.ui.scroll import Column, Scroll
from game.ui.surface import Surface

RULES = 4  # numbered paragraphs for each puzzle
AIDS = ("peek", "hint", "stars", "watch")

# Each is the key of an entry that reads "KEYS | what they do".
KEYS = {
    "anywhere": ("tab", "enter", "escape", "open", "paste", "mute", "help"),
    "playing": (
        "number", "steer", "undo", "restart", "peek", "hint", "auto", "tree", "race", "zoom",
        "review", "leaf",
    ),
    "watching": ("pause", "step", "ends", "speed", "other", "code", "take_over"),
    "editing": ("cursor", "apply", "teen_tools", "baby_tools", "remove", "resize"),
}  # fmt: skip


class HowToPlay:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._scroll = Scroll()

    def draw(self, ui: Surface) -> None:
        with page(ui, self._shell, self._scroll, say("menu.how_to_play"), width=760) as column:
            for kind in KINDS:
                heading(ui, column, say(f"{kind}.name"))
                prose(ui, column, say(f"{kind}.goal"), theme.GOLD)
                self._draw_example(ui, column, kind)
                for number in range(1, RULES + 1):
                    prose(ui, column, say(f"{kind}.rule.{number}"))
                column.take(12)
            heading(ui, column, say("guide.aids"))
            for aid in AIDS:
                prose(ui, column, say(f"guide.{aid}"))

    def _draw_example(self, ui: Surface, column: Column, kind: str) -> None:
        view, side = kit_of(kind).view, min(220, column.width * 0.46)
        picture, legend = column.take(max(side, 170), 14).cut_left(side, 8)
        if column.shows(legend):
            view.draw_board(ui, picture.centred(side, side), view.example)
            draw_legend(ui, legend, view.legend + view.play_legend)


class Keys:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._scroll = Scroll()

    def draw(self, ui: Surface) -> None:
        with page(ui, self._shell, self._scroll, say("keys.title"), width=640) as column:
            for group, names in KEYS.items():
                heading(ui, column, say(f"keys.{group}"))
                for name in names:
                    keys, does = ui.spell(say(f"keys.{name}")).split(" | ")
                    row = column.take(40, 4)
                    ui.box(row, 10, theme.PANEL)
                    left, right = row.inset(12, 2).columns([2, 3], 8)
                    ui.paragraph(keys, left, 16, theme.GOLD, "bold", middle=True)
                    ui.paragraph(does, right, 16, middle=True)
                    ui.reading.append(f"{keys}: {does}")
