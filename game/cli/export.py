"""`export`: a solution as a picture, with no window."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game import writing
from game.cli.console import complain
from game.cli.source import STANDARD_INPUT, add_kind_option, read_pack, read_source
from game.core.message import GameError, say
from game.desktop import require_pygame_ce

SIGNATURES = b"GIF87a", b"GIF89a", b"\x89PNG\r\n\x1a\n"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="help.file")
    parser.add_argument(
        "-o",
        "--output",
        metavar="OUT",
        type=Path,
        required=True,
        help="help.export.output",
    )
    parser.add_argument("--board", metavar="N", type=int, help="help.export.board")
    add_kind_option(parser)


def run(options: argparse.Namespace) -> int:
    output: Path = options.output
    suffix = output.suffix.lower()
    if suffix not in (".gif", ".png"):
        raise GameError(say("export.suffix", name=output.name))
    levels = read_pack(read_source(options.file), options.kind).levels
    with naming_faults(output):  # before the drawing, which takes a while
        refuse_bad_target(output, options.file)
    number = 1 if options.board is None else options.board
    if not 1 <= number <= len(levels):
        raise GameError(say("export.no_such_board", number=number, count=len(levels)))
    if options.board is None and len(levels) > 1:
        complain(say("export.first_of", count=len(levels)))

    require_pygame_ce()
    from game.desktop.export import MOST_PANELS, Exporter

    exporter = Exporter(levels[number - 1].board)
    if suffix == ".png" and len(exporter.key_moments) >= MOST_PANELS:
        complain(say("export.sampled", moments=exporter.count(), shown=MOST_PANELS - 1))
    picture = exporter.gif() if suffix == ".gif" else exporter.png()
    with naming_faults(output):
        writing.write(output, picture)
    return 0


def refuse_bad_target(output: Path, source: str) -> None:
    if writing.same_file(output, 0 if source == STANDARD_INPUT else source):
        raise GameError(say("export.over_input", name=str(output)))
    old = writing.existing_content(output, max(map(len, SIGNATURES)))
    if old and not old.startswith(SIGNATURES):
        raise GameError(say("export.over_other", name=str(output)))


@contextmanager
def naming_faults(output: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = say("export.unwritable", name=str(output), cause=writing.cause(error))
        raise GameError(message) from None
