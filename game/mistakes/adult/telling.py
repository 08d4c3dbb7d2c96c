"""A program's seconds as beats, and last pictures that point at where two programs part."""

from collections.abc import Sequence

from game.core.message import Message, say
from game.mistakes.program import Checkpoint, Parting, pause
from game.problems.adult.story import Choice, Rest, missing, tell_second, way
from game.problems.beat import Beat, Mark
from game.rules.adult import NEVER, Reef, Shark, next_moves
from game.rules.board import Cell

Moves = Sequence[Shark]


def scents_in_sight(reef: Reef) -> dict[Cell, tuple[int, int]]:
    """The owner and the time left of each. A shark hides the one that is under it."""
    covered = {shark.cell for shark in reef.sharks}
    live = (cell for cell, gone_at in enumerate(reef.gone_at) if gone_at > reef.seconds)
    return {it: (reef.owners[it], reef.time_left(it)) for it in live if it not in covered}


def as_given(reef: Reef, answer: Message) -> Beat[Reef]:
    """Without the rings of a player's choices, and with k, which the picture hides."""
    says = say("check.adult.given", scent_seconds=reef.scent_seconds, answer=answer)
    return pause(Choice(reef, next_moves(reef)), reef, says)


def tell(before: Reef, moved: Moves, reached: Checkpoint[Reef]) -> list[Beat[Reef]]:
    name, reef, answer = reached
    if name == "start":
        return [pause(Rest(), reef, say("mistakes.adult.start", scent_seconds=reef.scent_seconds))]
    if name == "end":
        key = "mistakes.adult.gives_up" if answer == NEVER else "mistakes.adult.alone"
        return [pause(Rest(), reef, say(key, second=reef.seconds))]
    says = say("mistakes.adult.second", second=reef.seconds, count=len(reef.sharks))
    return [tell_second(before, moved, reef), pause(Rest(), reef, says)]


def tell_parting(parting: Parting[Reef], due: Moves, made: Moves, astray: bool) -> list[Beat[Reef]]:
    """`due` are the right program's moves from the last reef that they share."""
    before, reached = parting.before, parting.reached(astray)
    moved, others = (made, due) if astray else (due, made)
    *swim, rest = tell(before, moved, reached)
    if parting.right.name != parting.wrong.name:  # one has stopped its clock
        met = tuple(Mark(it.cell) for it in missing(moved, reached.state))
        return [*swim, rest._replace(marks=met)]
    if apart := [it for it, other in zip(moved, others, strict=True) if it.cell != other.cell]:
        # Before anybody moves, the scents that they choose between are still there to see.
        return [choosing(before, moved, apart[0], choice_in_words(before, moved, apart[0]))]
    says, cells = difference(reached.state, parting.reached(not astray).state)
    return [*swim, rest._replace(says=says, marks=tuple(map(Mark, cells)))]


def choosing(reef: Reef, moved: Moves, shark: Shark, says: Message) -> Beat[Reef]:
    return pause(Choice(reef, moved), reef, says, (Mark(shark.cell),))


def choice_in_words(reef: Reef, moved: Moves, shark: Shark) -> Message:
    owner = reef.owners[shark.cell]
    there = [it.number for it in moved if it.cell == shark.cell and it != shark]
    if reef.time_left(shark.cell):
        key = "to_own" if owner == shark.number else "to_scent"
    else:
        key, owner = ("to_meet", there[0]) if there else ("to_clean", 0)
    if any(it[:2] == shark[:2] for it in reef.sharks):
        key = "stuck"
    return say(f"mistakes.adult.{key}", shark=shark.number, other=owner, way=way(shark.facing))


def difference(reef: Reef, other: Reef) -> tuple[Message, list[Cell]]:
    """What sets a reef apart from another in which the sharks went to the same cells."""
    theirs = {it.cell: it for it in other.sharks}
    if kept := [it for it in reef.sharks if it.number != theirs[it.cell].number]:
        return say("mistakes.adult.keeps", shark=kept[0].number), [kept[0].cell]
    if turned := [it for it in reef.sharks if it != theirs[it.cell]]:
        number, cell, facing = turned[0]
        return say("mistakes.adult.faces", shark=number, way=way(facing)), [cell]
    mine, others = scents_in_sight(reef), scents_in_sight(other)
    cells = sorted(it for it in {*mine, *others} if mine.get(it) != others.get(it))
    owners = {it: (reef if it in mine else other).owners[it] for it in cells}
    owner = owners[cells[0]]
    cells = [it for it in cells if owners[it] == owner]
    if not (left := reef.time_left(cells[0])):
        return say("mistakes.adult.scent_gone", shark=owner), [it for it in cells if it not in mine]
    alike = [it for it in cells if reef.time_left(it) == left or it not in others]
    key = "mistakes.adult.scent_left" if cells[0] in others else "mistakes.adult.scent_stays"
    return say(key, shark=owner, count=left), alike
