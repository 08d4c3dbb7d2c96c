"""Teen shark by depth-first search: try every line of jumps, and keep the best.

The usual trap is one branch disturbing the sea of the next. A `Sea` cannot be changed, so each
call below still has its own when a branch comes back, and nothing needs undoing.
"""

from collections.abc import Iterator

from game.core.work import Work
from game.rules.board import Cell
from game.rules.teen import Sea, bite, faces_edge, jumps, swim
from game.solvers.plan import Plan, Report, ignore

Line = tuple[Cell, ...]


def explore(sea: Sea, line: Line = ()) -> Iterator[tuple[Line, int]]:
    """Every line of jumps from here, each before the lines that extend it, with its score."""
    for cell in jumps(sea):
        fed, longer = bite(sea, cell), (*line, cell)
        yield longer, fed.score
        if not faces_edge(fed):  # else no fish can come into line, however they swim
            yield from explore(swim(fed, fed.fish), longer)


def best_line(sea: Sea, report: Report = ignore) -> Work[Plan]:
    best: Line = ()
    most = sea.score
    for line, score in explore(sea):
        if score > most:
            best, most = line, score
            report(most)
        yield
    return Plan(best, most, bound=most)


def answer(sea: Sea) -> int:
    return max((score for _, score in explore(sea)), default=sea.score)
