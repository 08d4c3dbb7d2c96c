"""The rules of a reef, each taught the first time that it matters."""

from collections.abc import Iterator

from game.core.message import say
from game.puzzles.adult.intentions import rivals_arriving
from game.rules.adult import PLAYER, Reef, is_over, neighbours, options
from game.rules.board import NOWHERE
from game.ui.board.steering import Tip


def tips(reef: Reef) -> Iterator[Tip]:
    if is_over(reef):
        return
    moves = [shark.cell for shark in options(reef, reef.sharks[0])]
    coming = rivals_arriving(reef)
    around = [cell for cell in neighbours(reef.side)[reef.shark] if cell != NOWHERE]
    swimming = {shark.cell for shark in reef.sharks}
    scented = [cell for cell in around if reef.time_left(cell) and cell not in swimming]
    own = [cell for cell in scented if reef.owners[cell] == PLAYER]
    turned_back = [cell for cell in own if cell in moves]
    for rule, cells in (
        ("adult.tip.meet", [cell for cell in moves if cell in coming]),
        ("adult.tip.arrow", [cell for cell in coming if not reef.time_left(cell)]),
        ("adult.tip.back", turned_back),
        ("adult.tip.scent", [cell for cell in scented if cell not in own]),
        ("adult.tip.clash", [cell for cell, sharks in coming.items() if len(sharks) > 1]),
        ("adult.tip.course", [rival.cell for rival in reef.rivals]),
        ("adult.tip.own", [] if turned_back else own),
    ):
        if cells:
            yield Tip(cells[0], say(rule))
