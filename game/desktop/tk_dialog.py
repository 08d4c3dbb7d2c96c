"""Shows Tk's file dialog and prints the chosen path: `tk_dialog.py open` or `… save NAME`.

It is a program of its own because Tk and SDL cannot share a process on macOS.
"""

import os
import sys

UNAVAILABLE = 2


def ask(action: str, name: str = "") -> str:
    from tkinter import Tk, filedialog

    root = Tk(className="Shark School")
    root.withdraw()
    root.attributes("-topmost", True)
    if action == "open":
        return filedialog.askopenfilename(parent=root) or ""
    return filedialog.asksaveasfilename(parent=root, initialfile=name) or ""


if __name__ == "__main__":
    try:
        sys.stdout.buffer.write(os.fsencode(ask(*sys.argv[1:])))
    except Exception:  # no Tk, or one that cannot start: either would otherwise read as Cancel
        sys.exit(UNAVAILABLE)
