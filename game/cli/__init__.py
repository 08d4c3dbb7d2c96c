"""The command line. Each command is a module with `configure(parser)` and `run(options)`.

One whose arguments argparse cannot parse by itself also has `parse(parser, words)`.
"""

import argparse
import sys
from importlib import import_module

from game.cli.console import complain, speak
from game.cli.streams import OutputLostError, guarded_streams
from game.core.message import LANGUAGES, GameError, Message, say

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


class SetLanguage(argparse.Action):
    """It acts at once, so that errors in the rest of the command are in that language too."""

    def __call__(self, parser: object, options: object, value: object, _: object = None) -> None:
        speak(str(value))


class Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str) -> None:
        super().__init__(prog=prog, description=description)
        self.color = False  # from Python 3.14 it has escapes, which our streams would show as text


def overview() -> argparse.ArgumentParser:
    parser = Parser("sharks", "Shark School. With no command, it opens the game's window.")
    commands = parser.add_subparsers(
        metavar="COMMAND", required=True, parser_class=argparse.ArgumentParser
    )
    for name, purpose in COMMANDS.items():
        commands.add_parser(name, help=purpose)
    return parser


def main(arguments: list[str] | None = None) -> int:
    speak(LANGUAGES[0])
    with guarded_streams() as output:
        status, leaving = 0, False
        try:
            status = run(sys.argv[1:] if arguments is None else arguments)
        except SystemExit as exit:  # argparse has printed the help, or what was wrong
            status, leaving = int(exit.code or 0), True
        except OutputLostError:
            pass
        except (GameError, OSError) as error:
            complain(error.message if isinstance(error, GameError) else refusal(error))
            status = BAD_INPUT
        except KeyboardInterrupt:
            status = INTERRUPTED
        output.flush()
        if output.fault and not output.reader_left:
            complain(say("system.output_lost", cause=output.fault.strerror or ""))
            status = INTERRUPTED if status == INTERRUPTED else BAD_INPUT
    if leaving:
        sys.exit(status)
    return status


def refusal(error: OSError) -> Message:
    """For what no command foresaw, such as a full disk under a scratch folder."""
    return say("system.refused", cause=str(error))


def command_first(words: list[str]) -> list[str]:
    """`--language` may come before the command, and with no command it is `play`."""
    given = (1 if "=" in words[0] else 2) if words and words[0].startswith(LANGUAGE) else 0
    return [*(words[given : given + 1] or ["play"]), *words[:given], *words[given + 1 :]]


def run(words: list[str]) -> int:
    name, *rest = command_first(words)
    if name not in COMMANDS:
        overview().parse_args([name])  # exits, with the help or with what was wrong
    command = import_module(f"game.cli.{name}")
    parser = Parser(f"sharks {name}", COMMANDS[name])
    command.configure(parser)
    parser.add_argument(
        LANGUAGE, choices=LANGUAGES, action=SetLanguage, help="of messages (default: en)"
    )
    parse = getattr(command, "parse", argparse.ArgumentParser.parse_args)
    return int(command.run(parse(parser, rest)))
