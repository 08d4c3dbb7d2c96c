"""The seas in a watched program's tables: where the fish are, and which way they face.

The layouts are learned from the tables that held the input. Every other table is then read in the
same ways, which finds the copies whatever they are called.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import product
from typing import NamedTuple

from game.mistakes.divergence import Snapshot, layouts, replay
from game.mistakes.watcher import Path, Recording
from game.rules.board import Cell
from game.rules.teen import EMPTY, ENTRANCE, HEADINGS, Sea

Grid = tuple[int, ...]
WAYS = len(HEADINGS)
PASSING = 5  # how often one fish may be missing from a table in the middle of a swap


class Sighting(NamedTuple):
    moment: int
    until: int
    line: int
    grid: Grid  # any mark for the shark or an eaten fish is EMPTY here


class HeadingLayout(NamedTuple):
    """A way in which a table holds headings."""

    paths: tuple[Path, ...]
    by_fish: bool  # or else by cell
    up: int  # the number that it uses for up

    def read(self, snapshot: Snapshot, sea: Sea) -> dict[int, int]:
        """Fish -> heading, supposing that the fish are placed as in this sea."""
        slots = {fish: fish - 1 if self.by_fish else sea.grid.index(fish) for fish in sea.fish}
        found = {fish: snapshot.numbers.get(self.paths[slot]) for fish, slot in slots.items()}
        return {fish: (it - self.up) % WAYS for fish, it in found.items() if it is not None}


def is_in(side: int, place: tuple[int | None, int | None]) -> bool:
    return all(it in range(side) for it in place)


class SeenSeas:
    def __init__(self, board: Sea, recording: Recording) -> None:
        self.side, self.snapshots = board.side, replay(recording)
        self.end = len(self.snapshots)
        # The first fish may be eaten even as the input is read.
        fish = {cell: it for cell, it in enumerate(board.grid) if it and cell != ENTRANCE}
        self.seas = sorted(self.find_grids(fish))
        if len({it.grid for it in self.seas}) <= 2:  # at most the input, and its first bite
            self.seas = sorted([*self.seas, *self.find_lists(fish)])
        self.heading_layouts = [*self.find_heading_layouts(board, fish)]

    def holding(self, wanted: Mapping[Cell, int]) -> list[tuple[Path, ...]]:
        found = {it for snapshot in self.snapshots for it in layouts(snapshot, self.side, wanted)}
        return [tuple(layout.paths(self.side)) for layout in sorted(found)]

    def find_grids(self, fish: Mapping[Cell, int]) -> Iterator[Sighting]:
        numbers = range(1, self.side**2 + 1)
        for shift in (0, 1):  # some programs number the fish from 0
            for paths in self.holding({cell: it - shift for cell, it in fish.items()}):
                for moment, until, line, _, held in self.snapshots:
                    shown = (held.get(path, -1) + shift for path in paths)
                    grid = tuple(it if it in numbers else EMPTY for it in shown)
                    living = [it for it in grid if it]
                    # A fish is in two cells halfway through a swap, and in a table of headings.
                    if living and len(living) == len({*living}):
                        yield Sighting(moment, until, line, grid)

    def find_lists(self, fish: Mapping[Cell, int]) -> Iterator[Sighting]:
        """For a program that keeps a row and a column for each fish, and no grid."""
        side = self.side
        rows = self.holding({it - 1: cell // side for cell, it in fish.items()})
        columns = self.holding({it - 1: cell % side for cell, it in fish.items()})
        for row_paths, column_paths in product(rows, columns):
            for moment, until, line, _, held in self.snapshots:
                places = zip(map(held.get, row_paths), map(held.get, column_paths), strict=True)
                living = [(place, it) for it, place in enumerate(places, 1) if is_in(side, place)]
                if living and len(at := dict(living)) == len(living):
                    grid = tuple(at.get(divmod(cell, side), EMPTY) for cell in range(side**2))
                    yield Sighting(moment, until, line, grid)

    def find_heading_layouts(self, board: Sea, fish: Mapping[Cell, int]) -> Iterator[HeadingLayout]:
        for by_fish in (False, True):
            ways = {it - 1 if by_fish else cell: board.headings[it] for cell, it in fish.items()}
            for up, limit in ((0, WAYS), (1, WAYS + 1), (1, WAYS)):  # 0–7, 1–8, or 8 kept as 0
                for paths in self.holding({slot: (it + up) % limit for slot, it in ways.items()}):
                    yield HeadingLayout(paths, by_fish, up)

    def after(self, moment: int) -> Iterator[Sighting]:
        return (it for it in self.seas if it.moment > moment)

    def schools(self) -> set[tuple[int, ...]]:
        """Each set of fish that was seen to swim about, and not just in passing."""
        sizes = Counter(tuple(sorted(filter(None, it))) for it in {it.grid for it in self.seas})
        return {school for school, count in sizes.items() if count > PASSING}

    def headings(self, sea: Sea, start: int, stop: int) -> list[tuple[Snapshot, dict[int, int]]]:
        """Every full account of this sea's headings that some table gave between two moments."""
        standing = [it for it in self.snapshots[: stop + 1] if it.until > start]
        found = (
            (it, heading_layout.read(it, sea))
            for it in standing
            for heading_layout in self.heading_layouts
        )
        return [(snapshot, ways) for snapshot, ways in found if len(ways) == len(sea.fish)]
