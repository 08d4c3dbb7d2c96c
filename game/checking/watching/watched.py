"""One recorded run beside the rule's, and how far a reading of it holds.

column   a variable that may hold a quantity, with its layout
reading  a claim: each time the program passes this place, this column holds what the rule has at
         the next stage of this rhythm
"""

from bisect import bisect_left
from functools import cache
from itertools import groupby, islice, product
from typing import NamedTuple

from game.checking.watching.course import Course, Index, Phase, Rhythm, Table
from game.checking.watching.layouts import Holdings, Layout
from game.checking.watching.recording import Path, Place, Recording, is_recorded, latest, number_at


class Column(NamedTuple):
    quantity: str
    variable: str
    layout: Layout

    @property
    def is_table(self) -> bool:
        return bool(self.layout.axes)


class Reading(NamedTuple):
    column: Column
    place: Place
    rhythm: Rhythm


class Agreement(NamedTuple):
    """How far a reading holds in one run."""

    passes: int
    changes: int  # of those, the ones that the variable had to change for
    broken: bool  # the next pass shows something else
    slack: int  # how many more passes there are than stages
    tidy: bool  # where the rule has nothing, it never had what could be a piece
    clears: bool  # it was seen to take a piece away


class Faults(NamedTuple):
    wrong: list[Index]  # where a variable lacks the rule's number
    left: list[Index]  # where it has what could be a piece, and the rule has nothing


class Watched:
    """One run, beside the rule's."""

    def __init__(self, course: Course, recording: Recording, printed: int | None) -> None:
        self.course, self.recording, self.printed = course, recording, printed
        self.is_right = printed == course.problem.answer(course.board)
        self._holdings = {name: Holdings(it) for name, it in recording.variables.items()}
        self.version, self.paths = cache(self._version), cache(self._paths)
        self.stages = cache(self._stages)
        self.numbers, self.faults = cache(self._numbers), cache(self._faults)

    def _version(self, variable: str, moment: int) -> int:
        return latest(self.recording.variables.get(variable, []), moment)

    def _paths(self, quantity: str, layout: Layout) -> dict[Index, Path]:
        paths = {
            it: layout.path(it, self.course.board.side) for it in self.course.tables(0)[quantity]
        }
        return {index: path for index, path in paths.items() if is_recorded(path)}

    def _numbers(self, column: Column, version: int) -> Table:
        """What one version of the variable holds, in the rule's terms."""
        quantity, variable, layout = column
        value = self.recording.variables[variable][version].value if version >= 0 else None
        own = {
            index: number_at(value, path) for index, path in self.paths(quantity, layout).items()
        }
        return {index: None if it is None else it - layout.shift for index, it in own.items()}

    def _faults(self, column: Column, version: int, stage: int) -> Faults:
        table, first = (self.course.tables(it)[column.quantity] for it in (stage, 0))
        pieces, faults = {*table.values(), *first.values()}, Faults([], [])
        for index, seen in self.numbers(column, version).items():
            if seen != (due := table.get(index)) and (due is not None or seen in pieces):
                (faults.left if due is None else faults.wrong).append(index)
        return faults

    def _stages(self, rhythm: Rhythm) -> list[int]:
        return [*self.course.stages.get(rhythm, ()), len(self.course.beats)]

    def schedule(self, reading: Reading) -> tuple[list[int], list[int]]:
        """The moments of its passes, and the stages for them. One more pass would see the end."""
        moments = self.recording.passes.get(reading.place, [])
        if (known_until := self.recording.muted.get(reading.column.variable)) is not None:
            moments = moments[: bisect_left(moments, known_until)]
        return moments, self.stages(reading.rhythm)

    def is_whole(self, reading: Reading) -> bool:
        """Whether all its passes were recorded."""
        watched, muted = {reading.place[0], reading.column.variable}, self.recording.muted
        return self.recording.whole and self.course.whole and watched.isdisjoint(muted)

    def agreement(self, reading: Reading, strict: bool = False) -> Agreement:
        """If `strict`, a piece left where the rule has nothing breaks it too."""
        (moments, stages), column = self.schedule(reading), reading.column
        passes, changes, tidy, clears = 0, 0, True, False
        before, slack = None, len(moments) - len(stages) + 1
        for moment, stage in zip(moments, stages, strict=False):
            version = self.version(column.variable, moment)
            wrong, left = self.faults(column, version, stage)
            if wrong or (left and strict):
                return Agreement(passes, changes, True, slack, tidy, clears)
            tidy = tidy and not left
            if before is None:
                changes += bool(tidy and self.faults(column, version, 0).wrong)
            elif before != version:
                wrong, left = self.faults(column, before, stage)  # had it not changed
                changes += bool(wrong or (left and tidy))
                clears = clears or bool(left and tidy)
            passes, before = passes + 1, version
        return Agreement(passes, changes, False, slack, tidy, clears)

    def columns(self, changes: range) -> set[Column]:
        """Those that have had a quantity's numbers after each of these changes to it."""
        course, found = self.course, set()
        key_stages = [0, *course.stages.get(Rhythm(course.problem.key_step, Phase.AFTER), ())]
        for quantity, stages in product(
            course.tables(0), (range(len(course.beats) + 1), key_stages)
        ):
            tables = (course.tables(stage)[quantity] for stage in stages)
            first = [table for table, _ in islice(groupby(tables), changes.start, changes.stop)]
            for variable, held in self._holdings.items():
                layouts = held.layouts(first, course.board.side)
                found |= {Column(quantity, variable, it) for it in layouts}
        return found

    def comes(self, column: Column, stage: int, moment: int) -> bool:
        """Whether the variable holds the numbers of a stage, at this moment or any later."""
        count = len(self.recording.variables.get(column.variable, ()))
        versions = range(max(0, self.version(column.variable, moment)), count)
        return any(not self.faults(column, it, stage).wrong for it in versions)
