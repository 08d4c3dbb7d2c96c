"""Shark School. Run `python main.py` to play, or `python main.py --help` for the commands."""

# Any Python must be able to read this file, so that an old one can say that it is too old.
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "Shark School needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".\n"
        "Get one from https://www.python.org/downloads/ or your package manager. Then, in a new\n"
        "terminal, start the command with `py` on Windows, or with `python3` on macOS and Linux.\n"
        "If that is still the old one, name the new one's version, as in `python3.13`."
    )

from importlib.util import find_spec

from game import cli

# They need this one package, and finding it is much quicker than checking them all.
LIGHT_COMMANDS, LIGHT_PACKAGE = ("solve", "generate"), "charset_normalizer"

if __name__ == "__main__":
    command = cli.command_first(sys.argv[1:])[0]
    if command in cli.COMMANDS and not (command in LIGHT_COMMANDS and find_spec(LIGHT_PACKAGE)):
        import bootstrap

        bootstrap.ensure_packages(sys.argv)
    sys.exit(cli.main())
