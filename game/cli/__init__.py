"""The command line. Each command is a module with `configure(parser)` and `run(options)`.

One whose words argparse cannot sort by itself also has `parse(parser, words)`.
"""

import argparse
import io
import sys
from importlib import import_module

from game.cli.console import complain, speak
from game.core.message import LANGUAGES, GameError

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
LANGUAGE = "--language"
BAD_INPUT = 2
INTERRUPTED = 130


class Speak(argparse.Action):
    """At once, so that a complaint about the rest of the command is in that language too."""

    def __call__(self, parser: object, options: object, value: object, _: object = None) -> None:
        speak(str(value))


def overview() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="sharks", description="Shark School. With no command, it opens the game's window."
    )
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, purpose in COMMANDS.items():
        commands.add_parser(name, help=purpose)
    return parser


def main(arguments: list[str] | None = None) -> int:
    words = sys.argv[1:] if arguments is None else arguments
    if words and words[0].startswith(LANGUAGE):  # it may come before the command too
        given = 1 if "=" in words[0] else 2
        words = [*(words[given : given + 1] or ["play"]), *words[:given], *words[given + 1 :]]
    name, *rest = words or ["play"]
    if name not in COMMANDS:
        overview().parse_args([name])  # exits, with the help or with what was wrong
    command = import_module(f"game.cli.{name}")
    parser = argparse.ArgumentParser(prog=f"sharks {name}", description=COMMANDS[name])
    command.configure(parser)
    parser.add_argument(LANGUAGE, choices=LANGUAGES, action=Speak, help="of messages (default: en)")
    parse = getattr(command, "parse", argparse.ArgumentParser.parse_args)
    speak(LANGUAGES[0])
    try:
        return int(command.run(parse(parser, rest)))
    except GameError as error:
        complain(error.message)
        return BAD_INPUT
    except BrokenPipeError:  # whoever was reading, such as `head`, has had enough
        sys.stdout = io.StringIO()  # or Python would try the pipe again as it exits
        return 0
    except KeyboardInterrupt:
        return INTERRUPTED
