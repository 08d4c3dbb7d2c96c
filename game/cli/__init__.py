"""The command line. Each command is a module with `configure(parser)` and `run(options)`."""

import argparse
import io
import sys
from importlib import import_module

from game.cli.console import complain
from game.core.message import GameError

# Only the chosen command's module is imported, so `solve` starts fast and needs no pygame.
COMMANDS = {
    "play": "open the window on a level file",
    "watch": "open the window on a level file, on auto-play",
    "web": "play in a browser, or build the static site",
    "solve": "print the answer of each board in a file",
    "generate": "print a new puzzle",
    "check": "test your own program, and say what is wrong with it",
    "export": "draw a solution as a GIF or a PNG",
}
BAD_INPUT = 2
INTERRUPTED = 130


def overview() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="sharks", description="Shark School. With no command, it opens the game's window."
    )
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, purpose in COMMANDS.items():
        commands.add_parser(name, help=purpose)
    return parser


def main(arguments: list[str] | None = None) -> int:
    name, *rest = (sys.argv[1:] if arguments is None else arguments) or ["play"]
    if name not in COMMANDS:
        overview().parse_args([name])  # exits, with the help or with what was wrong
    command = import_module(f"game.cli.{name}")
    parser = argparse.ArgumentParser(prog=f"sharks {name}", description=COMMANDS[name])
    command.configure(parser)
    try:
        return int(command.run(parser.parse_args(rest)))
    except GameError as error:
        complain(error.message)
        return BAD_INPUT
    except BrokenPipeError:  # whoever was reading, such as `head`, has had enough
        sys.stdout = io.StringIO()  # or Python would try the pipe again as it exits
        return 0
    except KeyboardInterrupt:
        return INTERRUPTED
