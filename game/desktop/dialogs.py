"""The system's file dialogs, each in a process of its own so that the game never waits for one."""

import os
import subprocess
import sys
from pathlib import Path

CANCELLED = 1  # the exit status, for every program here
TK_DIALOG = Path(__file__).with_name("tk_dialog.py")


class NoDialogError(Exception):
    """None of the programs could show a dialog."""


def dialog_commands(save_as: str | None) -> list[list[str]]:
    """Programs that print the chosen path, best first. With no name, they ask what to open."""
    if save_as is None:
        script, tk = "choose file", ["open"]
        zenity, kdialog = [], ["--getopenfilename"]
    else:
        script, tk = "choose file name default name (item 2 of arguments)", ["save", save_as]
        suggested = str(Path.cwd() / save_as)
        zenity = ["--save", "--confirm-overwrite", f"--filename={suggested}"]
        kdialog = ["--getsavefilename", suggested]
    script = f"on run arguments\nactivate\nreturn POSIX path of ({script})\nend run"
    linux = [["zenity", "--file-selection", *zenity], ["kdialog", *kdialog]]
    if "KDE" in os.environ.get("XDG_CURRENT_DESKTOP", ""):
        linux.reverse()
    # On Windows, Tk shows the system's own dialog.
    native = {"darwin": [["osascript", "-e", script, *tk]], "win32": []}.get(sys.platform, linux)
    return [*native, [sys.executable, "-I", str(TK_DIALOG), *tk]]


class Dialog:
    def __init__(self, commands: list[list[str]]) -> None:
        self.chosen: Path | None = None
        self._commands = iter(commands)
        self._process = self._start_next()

    def finished(self) -> bool:
        """Whether the player has answered. A program that fails gives way to the next."""
        if self._process is None:
            raise NoDialogError
        if self._process.poll() is None:
            return False
        printed = os.fsdecode(self._process.communicate()[0]).rstrip("\r\n")
        if self._process.returncode not in (0, CANCELLED):
            self._process = self._start_next()
            return False
        self.chosen = Path(printed) if printed else None
        return True

    def close(self) -> None:
        if self._process:
            self._process.kill()
            self._process.communicate()

    def _start_next(self) -> subprocess.Popen[bytes] | None:
        nothing = subprocess.DEVNULL
        for command in self._commands:
            try:
                return subprocess.Popen(
                    command, stdin=nothing, stdout=subprocess.PIPE, stderr=nothing
                )
            except OSError:
                continue
        return None
