"""`sharks watch FILE`: the window, on auto-play."""

from argparse import ArgumentParser, Namespace

from game.cli.play import open_window
from game.cli.source import add_kind_option


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="help.file")
    add_kind_option(parser)


def run(options: Namespace) -> int:
    return open_window(options.file, watch=True, kind=options.kind)
