"""Exporting all progress, and importing it here or elsewhere."""

from game.core.message import say
from game.engine.saves import backup
from game.screens.sheet import Sheet
from game.screens.shell import Shell
from game.ui.widgets import Button


def backup_sheet(shell: Shell) -> Sheet:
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
    return Sheet(
        shell, say("backup.title"), buttons, [*risks, say("backup.where"), say("backup.adds")]
    )


def import_progress(shell: Shell, content: bytes | str) -> None:
    def stars() -> int:
        return sum(sum(shell.stars(kind)) for kind in shell.campaigns)

    before = stars()
    whole = backup.merge(content, shell.player.all_files())
    shell.player.refresh()
    shell.navigation.close_screens()
    shell.follow_preferences()
    shell.notices.tell(say("backup.imported", count=stars() - before))
    if not whole:
        shell.notices.warn(say("backup.partly"))
