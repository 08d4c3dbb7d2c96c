"""Teen shark as a puzzle: a move is the cell to land on, and more points are better."""

from collections.abc import Iterator

from game.core.message import Message, say
from game.core.work import Work
from game.engine.puzzle import Nudge, Puzzle
from game.problems.beat import Beat
from game.problems.position import Position
from game.problems.teen import story
from game.puzzles.teen.nudge import nudge
from game.rules.board import Cell
from game.rules.teen import ENTRANCE, Sea, jumps, turn
from game.solvers.plan import Plan, Report, ignore
from game.solvers.teen import best_line


class TeenShark(Puzzle[Sea]):
    kind = "teen"
    answer_is_best = True

    def opening(self, board: Sea) -> Sea:
        return turn(board, ENTRANCE)

    def play(self, state: Sea, move: Cell) -> Sea | None:
        return turn(state, move) if move in jumps(state) else None

    def choices(self, state: Sea) -> list[Cell]:
        return jumps(state)

    def result(self, state: Sea) -> int:
        return state.score

    def shortfall(self, result: int, best: int) -> int:
        return best - result

    def answer(self, board: Sea) -> Work[int]:
        return (yield from best_line(board)).result

    def best(
        self, state: Sea, earlier: Plan | None = None, quick: bool = False, report: Report = ignore
    ) -> Work[Plan]:
        return best_line(state, report)

    def tell_opening(self, board: Sea, start: Position[Sea]) -> Iterator[Beat[Sea]]:
        return story.tell_turn(board, ENTRANCE, start)

    def tell_move(self, before: Position[Sea], after: Position[Sea]) -> Iterator[Beat[Sea]]:
        return story.tell_turn(before.state, after.move, after)

    def tell_rest(self, position: Position[Sea]) -> Beat[Sea]:
        return story.tell_look(position)

    def tell_algorithm(
        self, board: Sea, start: Position[Sea], limit: int | None = None
    ) -> Iterator[Beat[Sea]]:
        return story.tell_search(board, start, limit)

    def summary(self, before: Sea, after: Sea) -> Message:
        return say("teen.summary", fish=after.score - before.score)

    def name_move(self, state: Sea, move: Cell) -> Message:
        return say("teen.move", fish=state.grid[move])

    def nudge(self, state: Sea, plan: Plan) -> Work[Nudge]:
        yield
        return nudge(state, plan.moves)


PUZZLE = TeenShark()
