"""Shark School. Run `python main.py` to play, or `python main.py --help` for the commands."""

# Any Python must be able to read this file, so that an old one can say that it is too old.
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Shark School needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".")

from game import cli

STANDARD_LIBRARY_ONLY = ("solve", "generate")

if __name__ == "__main__":
    command = sys.argv[1] if sys.argv[1:] else "play"
    if command in cli.COMMANDS and command not in STANDARD_LIBRARY_ONLY:
        import bootstrap

        bootstrap.ensure_packages(sys.argv)
    sys.exit(cli.main())
