"""Words for the player: what a move would lead to, why one is refused, and what is in a cell."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.message import Message, Words, say
from game.problems.adult.story import named, way
from game.puzzles.adult.cache import ReefCache
from game.puzzles.adult.intentions import rivals_arriving, upcoming
from game.rules.adult import (
    PLAYER,
    Direction,
    Reef,
    Shark,
    favourite,
    is_over,
    neighbours,
    next_moves,
    options,
    settle,
)
from game.rules.board import NOWHERE, Cell
from game.ui.board.steering import Tip

COURSE = 4  # seconds of a rival's course that are shown


class Foreseen(NamedTuple):
    moved: list[Shark]  # the player first
    after: Reef
    then: list[Shark]  # the rivals' moves in the second after
    choices: list[Cell]  # and the player's
    says: Message


def foresee(reef: Reef, move: Shark) -> Foreseen:
    moved = [move, *upcoming(reef)[1:]]
    after = settle(reef, moved)
    then = [] if is_over(after) else next_moves(after)[1:]
    choices = [] if is_over(after) else [it.cell for it in options(after, move)]
    outlook: Words = ""
    if not after.rivals:
        outlook = say("adult.then_win")
    elif in_reach := [shark for shark in then if shark.cell in choices]:
        outlook = say("adult.then_meet", sharks=named(in_reach))
    elif choices and after.time_left(choices[0]):
        outlook = say("adult.then_no_water")
    step = say("adult.wait") if move.cell == reef.shark else say(f"adult.swim.{move.facing}")
    if met := [shark for shark in moved[1:] if shark.cell == move.cell]:
        says = say("adult.would_meet", step=step, sharks=named(met), then=outlook)
    else:
        says = say("adult.would_miss", step=step, then=outlook)
    return Foreseen(moved, after, then, choices, says)


@ReefCache
def foreseen_moves(reef: Reef) -> dict[Cell, Foreseen]:
    """Each move that the player may make."""
    moves = [] if is_over(reef) else options(reef, reef.sharks[0])
    return {move.cell: foresee(reef, move) for move in moves}


def refusal(reef: Reef, direction: Direction) -> Message:
    """Why the player may not go that way."""
    cell = neighbours(reef.side)[reef.shark][direction]
    if options(reef, reef.sharks[0])[0].cell == reef.shark:
        return say("adult.your_wait")
    if cell == NOWHERE:
        return say("adult.refused_edge")
    if (owner := reef.owners[cell]) == PLAYER:
        return say("adult.refused_own")
    if any(shark.cell == cell for shark in reef.rivals):
        return say("adult.refused_shark", number=owner)
    return say("adult.refused_scent", number=owner, count=reef.time_left(cell))


@ReefCache
def courses(reef: Reef, move: Shark | None) -> dict[int, tuple[Cell, ...]]:
    """Each rival's cells from now on, were the player to leave no scent after that move, if any."""
    cells: dict[int, tuple[Cell, ...]] = {it.number: (it.cell,) for it in reef.rivals}
    player, rivals = [move] if move else [], reef.rivals
    for _ in range(COURSE):
        moved = [favourite(reef, rival) for rival in rivals]
        for number, cell, _ in moved:
            cells[number] += (cell,)
        reef, player = settle(reef, player + moved), []
        rivals = tuple(it for it in reef.sharks if it.number != PLAYER)
    return cells


def about(reef: Reef, cell: Cell) -> Words:
    """Of a cell that is no move."""
    if rival := next((shark for shark in reef.rivals if shark.cell == cell), None):
        order = reef.preferences[rival.number - 1][rival.facing]
        return say("adult.about_shark", number=rival.number, order=[*map(way, order)])
    if len(meeting := rivals_arriving(reef).get(cell, [])) > 1:
        return say("adult.about_meeting", number=meeting[0].number, sharks=named(meeting[1:]))
    if cell == reef.shark or not (left := reef.time_left(cell)):
        return ""
    if (owner := reef.owners[cell]) == PLAYER:
        return say("adult.about_own", count=left)
    return say("adult.about_scent", number=owner, count=left)


def tips(reef: Reef) -> Iterator[Tip]:
    """The rules that matter on this reef, each taught the first time that it does."""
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
