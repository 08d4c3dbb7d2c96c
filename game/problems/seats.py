"""Seats, problem 21608: N, then a line for each student with the four whom they like."""

from collections.abc import Iterator, Sequence
from itertools import islice

from game.core.dice import Dice
from game.core.message import Message, say
from game.problems.beat import Facts, Step, as_beats, as_rows, coordinates
from game.problems.numbers import Format, Numbers, Row, spot
from game.problems.problem import Face, Problem, place
from game.problems.shrinking import halvings, runs
from game.rules.seats import FREE, Classroom, Seat, Student, answer, free_seats, points, sit

SIDES, LIKES = range(3, 21), 4
USUAL_SIDES = (3, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7, 9)
# Seeds and sides. Between them they need every tie-break, a seat with no free or liked neighbour,
# each score, and the largest room.
TRAPS = ((109, 3), (1, 3), (4, 3), (1, 4), (1, 20), (2, 20))


def new_board(side: int, rows: Sequence[Sequence[int]]) -> Classroom:
    return Classroom(
        side, tuple(Student(row[0], tuple(row[1:])) for row in rows), (FREE,) * side**2
    )


def parse(numbers: Numbers) -> Classroom:
    (side,) = numbers.sizes((say("boards.side_name"), SIDES))
    rows = numbers.rows(side**2, 1 + LIKES, name_row, "seats.file.rows")
    seen: dict[int, Row] = {}
    for row in filter(None, rows):
        for column, number in enumerate(row):
            numbers.check_range(row, column, say("seats.file.student"), range(1, side**2 + 1))
            if number in row[:column]:
                numbers.fault(say("seats.file.repeated", number=number), spot(row, column))
        if (first := seen.setdefault(row[0], row)) is not row:
            numbers.fault(say("seats.file.twice", number=row[0]), spot(row), spot(first))
    numbers.check()
    return new_board(side, rows)


def name_row(index: int) -> Message:
    return say("seats.file.row", number=index + 1)


def write(room: Classroom) -> list[list[int]]:
    return [[room.side], *([number, *likes] for number, likes in room.students)]


def steps(room: Classroom) -> Iterator[Step[Classroom]]:
    for student in room.students:
        best, *others = free_seats(room, student)
        who: Facts = {"student": student.number}
        says = say("seats.looks", number=student.number, likes=[*student.likes])
        yield Step(
            "look", room, says, (), who | {"likes": [*student.likes]}, say("seats.counts"), 1.4
        )
        room = sit(room, student, best.cell)
        says = say("seats.sits", number=student.number, place=place(best.cell, room.side))
        seat = {"seat": coordinates(room.side, best.cell), "liked": best.liked, "free": best.free}
        yield Step("sit", room, says, [best.cell], who | seat, why(room, best, others), 1.4, "swim")
    says = say("seats.total", score=sum(earned for _, earned in points(room)))
    yield Step("score", room, says, detail=say("seats.scoring"), seconds=2, sound="win")


def why(room: Classroom, best: Seat, others: Sequence[Seat]) -> Message:
    """What put the best seat ahead of the next."""
    if not others:
        return say("seats.why.last")
    if best.liked > others[0].liked:
        return say("seats.why.liked", count=best.liked)
    if best.free > others[0].free:
        return say("seats.why.free", liked=best.liked, count=best.free)
    same_row = best.cell // room.side == others[0].cell // room.side
    ties = 1 + sum(seat[:2] == best[:2] for seat in others)
    return say("seats.why.left" if same_row else "seats.why.top", count=ties)


def facts(room: Classroom) -> Facts:
    return {
        "seats": as_rows(room.side, room.seats),
        "seated": len(room.seats) - room.seats.count(FREE),
        "score": sum(earned for _, earned in points(room)),
    }


def made(dice: Dice, side: int) -> Classroom:
    """Many like those who sit down about when they do, or a big room would score next to 0."""
    order = dice.shuffled(range(1, side**2 + 1))
    rows, closeness = [], dice.pick((0, 0.5, 0.9))
    for index, number in enumerate(order):
        near = order[max(0, index - 4) : index + 5] if dice.chance(closeness) else order
        rows.append([number, *dice.shuffled(it for it in near if it != number)[:LIKES]])
    return new_board(side, rows)


def plain_likes(number: int, kept: Sequence[int] = ()) -> list[int]:
    """Those that are kept, and then the lowest numbers."""
    lowest = (it for it in range(1, 2 * LIKES + 2) if it != number and it not in kept)
    return [*kept, *islice(lowest, LIKES - len(kept))]


def only(side: int, students: Sequence[Student]) -> Classroom:
    """These students, numbered from 1 in their order."""
    new = {student.number: number for number, student in enumerate(students, start=1)}
    kept = ((new[it.number], [new[like] for like in it.likes if like in new]) for it in students)
    return new_board(side, [[number, *plain_likes(number, likes)] for number, likes in kept])


def unusual(room: Classroom) -> list[Student]:
    return [it for it in room.students if list(it.likes) != plain_likes(it.number)]


def size(room: Classroom) -> tuple[int, int, int]:
    return room.side, room.students != tuple(sorted(room.students)), len(unusual(room))


def smaller(room: Classroom) -> Iterator[Classroom]:
    for cut in halvings(room.side - SIDES.start):
        count = (room.side - cut) ** 2
        for start in range(0, len(room.students) - count + 1, max(1, count // 4)):
            yield only(room.side - cut, room.students[start : start + count])
    if room.students != tuple(sorted(room.students)):
        yield only(room.side, room.students)
    for run in runs(unusual(room)):
        rows = (
            [it.number, *(plain_likes(it.number) if it in run else it.likes)]
            for it in room.students
        )
        yield new_board(room.side, [*rows])


def changes(room: Classroom) -> Iterator[tuple[Classroom, Message]]:
    for student in unusual(room):
        other = Student(student.number, tuple(likes := plain_likes(student.number)))
        students = tuple(other if it is student else it for it in room.students)
        yield (
            room._replace(students=students),
            say("seats.relikes", number=other.number, likes=[*likes]),
        )


PROBLEM: Problem[Classroom] = Problem(
    "seats",
    Format(say("seats.board"), 3, parse, write, is_loose=True),
    lambda room: as_beats(room, steps(room), key="sit"),
    answer,
    lambda room: [Face(str(number or "."), bool(number)) for number in room.seats],
    facts,
    lambda dice: made(dice, dice.pick(USUAL_SIDES)),
    smaller,
    has_view=True,
    key_step="sit",
    size=size,
    changes=changes,
    traps=lambda: (made(Dice(seed), side) for seed, side in TRAPS),
    clues=r"(21608)|(초등|elementary)|(seat|자리)|(student|학생)|(like|좋아)|(satisf|만족)",
)
