"""Seats, problem 21608: students sit down one by one, as near to their friends as they can."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.board import NOWHERE, Cell, beside

FREE = 0
POINTS = (0, 1, 10, 100, 1000)  # by how many liked students sit beside one


class Student(NamedTuple):
    number: int
    likes: tuple[int, ...]


class Classroom(NamedTuple):
    side: int
    students: tuple[Student, ...]  # in the order in which they sit down
    seats: tuple[int, ...]  # the number of the student in each, or FREE
    kind: str = "seats"
    shark: Cell = NOWHERE


class Seat(NamedTuple):
    """How good a seat is for one student."""

    liked: int  # neighbours whom they like
    free: int  # neighbouring seats
    cell: Cell


def rate(room: Classroom, student: Student, cell: Cell) -> Seat:
    around = [room.seats[near] for near in beside(room.side, cell)]
    return Seat(sum(it in student.likes for it in around), around.count(FREE), cell)


def free_seats(room: Classroom, student: Student) -> list[Seat]:
    """The best first. The lowest cell number is the topmost, and then the leftmost."""
    seats = (rate(room, student, cell) for cell, it in enumerate(room.seats) if it == FREE)
    return sorted(seats, key=lambda seat: (-seat.liked, -seat.free, seat.cell))


def sit(room: Classroom, student: Student, cell: Cell) -> Classroom:
    return room._replace(seats=(*room.seats[:cell], student.number, *room.seats[cell + 1 :]))


def points(room: Classroom) -> Iterator[tuple[Cell, int]]:
    """Of each student who has a seat."""
    students = {student.number: student for student in room.students}
    for cell, number in enumerate(room.seats):
        if number != FREE:
            yield cell, POINTS[rate(room, students[number], cell).liked]


def answer(room: Classroom) -> int:
    for student in room.students:
        room = sit(room, student, free_seats(room, student)[0].cell)
    return sum(earned for _, earned in points(room))
