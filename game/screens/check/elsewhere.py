"""The steps that check a program on a computer, for when the page cannot."""

from functools import partial

from game.checking.languages import Language
from game.core.message import Message, say
from game.screens.scrolling_page import prose
from game.screens.shell import Shell
from game.ui import theme
from game.ui.scroll import Column
from game.ui.surface import Surface
from game.ui.widgets import Button, button, list_row

PYTHONS = {"py": say("elsewhere.windows"), "python3": say("elsewhere.others")}


def draw_steps(ui: Surface, column: Column, shell: Shell, source: str, language: Language) -> None:
    # Not the file's own name, which may need quoting, or be that of the game's main.py.
    name = f"solution{language.suffixes[0]}"

    def step(words: Message, *buttons: Button) -> None:
        prose(ui, column, words, gap=6)
        ui.status.append(words)
        for spec in buttons:
            list_row(ui, column.take(theme.TOUCH, theme.GAP), spec)

    prose(ui, column, say("elsewhere.title"), font="bold", gap=6)
    step(say("elsewhere.python"))
    get_game = Button(say("elsewhere.get_game"), shell.check.checker.download_game, "save")
    step(say("elsewhere.game"), get_game)
    save = partial(shell.host.save_file, name, source)
    step(say("elsewhere.program"), Button(say("elsewhere.save", name=name), save, "save"))
    step(say("elsewhere.terminal"))
    for python, system in PYTHONS.items():
        command = ui.spell(say("elsewhere.command", python=python, name=name))
        draw_command(ui, column, shell, system, command)
    prose(ui, column, say("elsewhere.tools", language=language.name), theme.MUTED)


def draw_command(ui: Surface, column: Column, shell: Shell, system: Message, command: str) -> None:
    copy = partial(shell.copy, command, say("elsewhere.copied"))
    tool, rect = column.take(76, theme.GAP).cut_right(theme.TOUCH, theme.GAP)
    ui.box(rect, theme.RADIUS, theme.CODE)
    label, words = rect.inset(12, 6).cut_top(20)
    ui.label(system, label, theme.SMALL, theme.MUTED)
    ui.paragraph(command, words, theme.SMALL, theme.MINT, "code", middle=True)
    ui.status += [system, command]
    spec = Button(say("elsewhere.copy", system=system), copy, "copy", id=system.key)
    button(ui, tool.centred(theme.TOUCH, theme.TOUCH), spec, labelled=False)
