"""The command line. Each command is a module with `configure(parser)` and `run(options)`.

One whose arguments argparse cannot parse by itself also has `parse(parser, words)`.
"""

import argparse
import sys
from importlib import import_module

from game.cli.console import complain, speak, spell
from game.cli.streams import OutputLostError, guarded_streams
from game.core.message import LANGUAGES, GameError, Message, say

# Only the chosen command's module is imported, so `solve` starts fast and needs no pygame.
COMMANDS = {
    "play": "help.play",
    "watch": "help.watch",
    "web": "help.web",
    "solve": "help.solve",
    "generate": "help.generate",
    "check": "help.check",
    "export": "help.export",
}
LANGUAGE = "--language"
BAD_INPUT = 2
INTERRUPTED = 130


class Parser(argparse.ArgumentParser):
    """Each `help` is the key of a sentence, which is looked up only if the help is asked for."""

    def __init__(self, prog: str, description: str) -> None:
        super().__init__(prog=prog, description=description, add_help=False)
        self.color = False  # from Python 3.14 it has escapes, which our streams would show as text
        self.add_argument("-h", "--help", action="help", help="help.help")
        self.add_argument(LANGUAGE, choices=LANGUAGES, help="help.language")

    def format_help(self) -> str:
        def words(key: str | None) -> str | None:
            return key and spell(say(key))

        self.description, self.epilog = words(self.description), words(self.epilog)
        self._positionals.title, self._optionals.title = (
            words("help.arguments"),
            words("help.options"),
        )
        for action in self._actions:
            action.help = words(action.help)
        return super().format_help().replace("usage:", spell(say("help.usage")), 1)


def overview() -> Parser:
    parser = Parser("sharks", "help.about")
    parser.usage = "%(prog)s [--language {en,ko}] [COMMAND] ..."
    for name, purpose in COMMANDS.items():
        parser.add_argument(name, nargs="?", help=purpose)
    return parser


def follow_language(words: list[str]) -> None:
    """Before anything else is parsed, so that the help and any error are in that language too."""
    parser = argparse.ArgumentParser(add_help=False)
    parser.add_argument(LANGUAGE, nargs="?")
    chosen = parser.parse_known_args(words)[0].language
    speak(chosen if chosen in LANGUAGES else LANGUAGES[0])


def main(arguments: list[str] | None = None) -> int:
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
    follow_language(words)
    name, *rest = command_first(words)
    if name not in COMMANDS:
        parser = overview()
        parser.parse_args([name])  # it exits if the help was asked for
        parser.error(f"invalid choice: {name!r} (choose from {', '.join(COMMANDS)})")
    command = import_module(f"game.cli.{name}")
    parser = Parser(f"sharks {name}", COMMANDS[name])
    command.configure(parser)
    parse = getattr(command, "parse", argparse.ArgumentParser.parse_args)
    return int(command.run(parse(parser, rest)))
