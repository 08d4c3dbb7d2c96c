"""`sharks play [FILE]`, and `sharks` alone: the window."""

from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from game.boards import share
from game.cli.source import STANDARD_INPUT, read_pack, read_source
from game.desktop import require_pygame_ce
from game.engine.saves.backup import is_backup
from game.ui.events import Open


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", nargs="?", help="help.file")


def run(options: Namespace) -> int:
    return open_window(options.file, watch=False)


def open_window(file: str | None, watch: bool, kind: str | None = None) -> int:
    opening = None
    if file is not None:
        content = read_source(file)
        if not is_backup(content):
            # A bad file is refused in the terminal, before there is a window.
            levels = read_pack(content, kind).levels
            if kind:  # share codes say which problem they are of
                content = "\n".join(map(share.encode, levels)).encode()
        opening = Open(content, "" if file == STANDARD_INPUT else Path(file).name, watch)
    require_pygame_ce()
    from game.desktop.window import Window  # only now that pygame is known to work

    with closing(Window()) as window:
        if opening:
            window.send(opening)
        window.run()
    return 0
