"""The player's preferences, and the page that exports and imports progress."""

from collections.abc import Mapping
from functools import partial

from game.core.message import say
from game.engine.saves import backup
from game.engine.saves.progress import Setting
from game.screens import addresses
from game.screens.scrolling_page import ButtonList, ScrollingPage, heading, prose
from game.screens.shell import Shell
from game.ui import theme
from game.ui.scroll import Column
from game.ui.surface import Surface
from game.ui.widgets import Button, button_row, list_row

SWITCH = {"settings.on": True, "settings.off": False}
CHOICES: dict[str, Mapping[str, Setting]] = {
    "language": {"settings.system": "", "settings.language.en": "en", "settings.language.ko": "ko"},
    "sound": SWITCH,
    "motion": {"settings.system": "", "settings.full": "full", "settings.reduced": "reduced"},
    "coaching": SWITCH,
}
PAGES = (
    (say("backup.title"), addresses.PROGRESS, "save"),
    (say("keys.title"), addresses.KEYS, "keys"),
)


class SettingsScreen(ScrollingPage):
    title = say("menu.settings")

    def draw_content(self, ui: Surface, column: Column) -> None:
        shell = self._shell
        for setting, values in CHOICES.items():
            heading(ui, column, say(f"settings.{setting}"))
            row = [self._choice(setting, key, value) for key, value in values.items()]
            button_row(ui, column.take(48, 10), row)
        prose(ui, column, say("settings.coaching_about"), theme.MUTED)
        for name, address, icon in PAGES:
            list_row(ui, column.take(52, theme.GAP), shell.link(name, address, icon))

    def _choice(self, setting: str, key: str, value: Setting) -> Button:
        shell = self._shell
        if value == "ko" and not shell.host.draws_hangul():
            key = "settings.language.ko_latin"
        chosen = getattr(shell.settings, setting) == value
        choose = partial(shell.change, setting, value)
        name, costs_stars = say(f"settings.{setting}"), setting == "coaching" and value is True
        return Button(
            say(key), choose, on=chosen, id=f"{setting}-{value}", about=name, guarded=costs_stars
        )


def backup_sheet(shell: Shell) -> ButtonList:
    def exported() -> str:
        return backup.export(shell.player.all_files())

    def save() -> None:
        shell.host.save_file(backup.FILE_NAME, exported())

    buttons = [
        Button(say("backup.save"), save, "save", look="primary"),
        Button(say("backup.copy"), lambda: shell.copy(exported(), say("backup.copied")), "copy"),
        Button(say("backup.open"), shell.host.choose_file, "open"),
        Button(say("backup.paste"), shell.host.paste, "edit"),
    ]
    risks = [say(f"backup.risk.{risk}")] if (risk := shell.host.storage_risk()) else []
    return ButtonList(
        shell, say("backup.title"), buttons, [*risks, say("backup.where"), say("backup.adds")]
    )
