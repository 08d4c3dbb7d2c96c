"""Adult shark as a puzzle: a move is one second's step, and fewer seconds are better."""

from collections.abc import Iterator

from game.core.message import Message, say
from game.core.work import Work
from game.engine.puzzle import Nudge, Puzzle
from game.problems.adult import story
from game.problems.beat import Beat
from game.problems.position import Position
from game.problems.problem import place
from game.rules.adult import (
    LAST_SECOND,
    NEVER,
    Reef,
    is_over,
    next_moves,
    options,
    outcome,
    settle,
    steer,
)
from game.rules.board import Cell
from game.solvers.adult import BUDGET, answering, best_chase
from game.solvers.adult.bounds import first_stray, is_hopeless
from game.solvers.plan import Plan, Report, ignore

QUICK_BUDGET = BUDGET // 25


class AdultShark(Puzzle[Reef]):
    kind = "adult"
    answer_is_best = False
    loss = NEVER

    def play(self, state: Reef, move: Cell) -> Reef | None:
        return steer(state, move)

    def choices(self, state: Reef) -> list[Cell]:
        """The rule's own comes first."""
        return [] if is_over(state) else [it.cell for it in options(state, state.sharks[0])]

    def is_over(self, state: Reef) -> bool:
        return is_over(state)

    def result(self, state: Reef) -> int:
        return outcome(state) if is_over(state) else state.seconds

    def shortfall(self, result: int, best: int) -> int:
        late, early = (LAST_SECOND + 1 if it == NEVER else it for it in (result, best))
        return late - early

    def answer(self, board: Reef) -> Work[int]:
        return answering(board)

    def best(
        self, state: Reef, earlier: Plan | None = None, quick: bool = False, report: Report = ignore
    ) -> Work[Plan]:
        return best_chase(state, QUICK_BUDGET if quick else BUDGET, report, earlier)

    def tell_move(self, before: Position[Reef], after: Position[Reef]) -> Iterator[Beat[Reef]]:
        yield story.tell_move(before, after)

    def tell_rest(self, position: Position[Reef]) -> Beat[Reef]:
        return story.tell_rest(position)

    def tell_algorithm(
        self, board: Reef, start: Position[Reef], limit: int | None = None
    ) -> Iterator[Beat[Reef]]:
        return story.tell_rule(start)

    def challenge(self) -> Message:
        return say("adult.challenge")

    def why_lost(self, state: Reef) -> Message:
        """Every move changes a shark's colour on a chessboard, so some pairs can never meet."""
        if len(state.sharks) == state.side**2:
            return say("adult.lost_full")
        if is_hopeless(state) and (stray := first_stray(state)):
            return say("adult.lost_colour", number=state.sharks[stray].number)
        return say("adult.lost_time", last=f"{LAST_SECOND:,}")

    def summary(self, before: Reef, after: Reef) -> Message:
        stayed = before.shark == after.shark
        move = say("adult.waited") if stayed else say("adult.swam", way=way_of(after))
        caught = [it for it in next_moves(before)[1:] if it.cell == after.shark]
        numbers = {shark.number for shark in caught}
        if caught:
            move = say("adult.caught", move=move, sharks=story.named(caught))
        if others := [it for it in story.missing(before.sharks, after) if it.number not in numbers]:
            move = say("adult.out_elsewhere", move=move, sharks=story.named(others))
        return move

    def name_move(self, state: Reef, move: Cell) -> Message:
        (moved,) = (it for it in options(state, state.sharks[0]) if it.cell == move)
        if move == state.shark:
            return say("adult.move_wait")
        return say("adult.move", way=story.way(moved.facing), place=place(move, state.side))

    def nudge(self, state: Reef, plan: Plan) -> Work[Nudge]:
        """Where and when to cut a rival off: the first meeting that takes more than one move."""
        reef, unturned = state, state._replace(sharks=state.rivals)  # with no player in the way
        offered = {it.cell for it in next_moves(state)[1:]} & {*self.choices(state)}
        for count, move in enumerate(plan.moves, start=1):
            met = [it for it in next_moves(reef)[1:] if it.cell == move]
            moved = next_moves(unturned)
            if met and count > 1:
                if offered:
                    key = "adult.nudge.next" if plan.moves[0] in offered else "adult.nudge.wait"
                elif {it[:2] for it in met} <= {it[:2] for it in moved}:
                    key = "adult.nudge.cut_off"
                else:
                    key = "adult.nudge.turn"
                return Nudge(say(key, count=count, sharks=story.named(met)), move)
            reef, unturned = steer(reef, move) or reef, settle(unturned, moved)
            yield
        return Nudge(say("adult.nudge.all"))  # the plan is one move


def way_of(reef: Reef) -> Message:
    return story.way(reef.sharks[0].facing)


PUZZLE = AdultShark()
