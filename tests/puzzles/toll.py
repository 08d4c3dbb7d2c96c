"""A puzzle unlike the real ones, to prove that shared code assumes nothing about them.

A shark goes from the top left to the bottom right, a step right or down at a time. Each step costs
the toll of the row that it ends in, less 5. Nothing is eaten, less is better, results are mostly
negative, and the board is a list of tolls rather than a grid. The judge's rule goes right first.
"""

from typing import NamedTuple

from game.boards.format import CellError
from game.boards.headed import HeadedFormat, Part
from game.checking.mistake import Mistake
from game.checking.problem import Problem
from game.checking.program import Checkpoint, Program, pause
from game.core.dice import Dice
from game.core.message import say
from game.engine.beat import Beat
from game.engine.generator import DIFFICULTIES, BoardGenerator
from game.engine.puzzle import Puzzle
from game.puzzles.parts import Parts
from game.solvers.plan import Plan
from game.ui import theme
from game.ui.board.editing import Editing, Tool, icon
from game.ui.board.steering import Steering
from game.ui.board.view import Figure, LegendItem, View
from game.ui.controls import Control

SIDES, TOLLS = range(2, 6), range(10)
SAYS = say("toll.says")
WORDS = (
    "name pitch goal format generated editing editing_keys says code.0 show.best show.algorithm"
    " show.to_best show.to_algorithm unit"
)
TEXTS = {f"toll.{key}": f"Toll {key}." for key in WORDS.split()} | {
    "toll.amount": "{count} coins",
    "toll.brief": "{count}",
    "toll.keys": "1, 2 | Step",
    "chapter.toll.1": "Roads",
    **{
        f"mistakes.double.{key}": f"Paying twice: {key}."
        for key in ("name", "effect", "why", "fix")
    },
}
LEVELS = {"1-01-first.txt": "# title: First\n3 0\n4 3 0\n"}


class Road(NamedTuple):
    tolls: tuple[int, ...]
    shark: int = 0
    paid: int = 0
    kind: str = "toll"

    @property
    def side(self):
        return len(self.tolls)


def beyond(allowed):
    return lambda rows: (CellError(SAYS) for row in rows if row and not allowed(*row))


class TollFormat(HeadedFormat):
    name, tag, head_width, least_answer = say("toll.name"), 15, 2, -99

    def parts(self, head):
        size = beyond(lambda side, spare: side in SIDES and not spare)
        tolls = beyond(lambda *tolls: set(tolls) <= set(TOLLS))
        shapes = (2, size), (head[0], tolls)
        return [Part(1, width, SAYS.key, lambda _: SAYS, faults) for width, faults in shapes]

    def is_sign(self, numbers):
        return len(numbers) == 2 and numbers[0] in SIDES and not numbers[1]

    def lines(self, board):
        return [[board.side, 0], list(board.tolls)]

    def is_draft(self, lines):
        return not any(self.faults(lines))

    def stock(self, lines):
        return Road(tuple(lines[1]))

    def pack(self, board):
        return iter([(board.side, SIDES), *((toll, TOLLS) for toll in board.tolls)])

    def unpack(self, take):
        return Road(tuple(take(TOLLS) for _ in range(take(SIDES))))


class Nothing(NamedTuple):
    def facts(self):
        return {}


def at_once(result):
    yield
    return result


class Toll(Puzzle):
    kind, answer_is_best, milestone_beat = "toll", False, "step"

    def choices(self, state):
        row, column = divmod(state.shark, state.side)
        steps = (1, column), (state.side, row)
        return [state.shark + step for step, place in steps if place < state.side - 1]

    def play(self, state, move):
        if move not in self.choices(state):
            return None
        return state._replace(shark=move, paid=state.paid + state.tolls[move // state.side] - 5)

    def result(self, state):
        return state.paid

    def shortfall(self, result, best):
        return result - best

    def lines(self, state):
        """Every way to the end, with its result. The rule's is the first."""
        if self.is_over(state):
            yield state.paid, ()
        for move in self.choices(state):
            yield from ((paid, (move, *rest)) for paid, rest in self.lines(self.play(state, move)))

    def answer(self, board):
        return at_once(next(self.lines(board))[0])

    def best(self, state, earlier=None, quick=False, report=None):
        paid, moves = min(self.lines(state))
        return at_once(Plan(moves, paid, paid))

    def tell_move(self, before, after):
        yield Beat("step", Nothing(), after.state, after, 0.3, SAYS)

    def tell_rest(self, position):
        return Beat("rest", Nothing(), position.state, position, 0.3, SAYS)

    def tell_algorithm(self, board, start, limit=None):
        return self.tell_line(board, start, next(self.lines(start.state))[1])

    def summary(self, before, after):
        return self.amount(after.paid - before.paid)

    def nudge(self, state, plan):
        return SAYS

    def name_move(self, state, move):
        return SAYS

    def snapshot(self, state):
        return {"paid": state.paid}

    def sketch(self, state):
        return [list(map(str, state.tolls))]


class Pays(Program):
    times = 1

    def corrected(self):
        return Pays(self.board)

    def run(self):
        yield Checkpoint("start", self.board, 0)
        paid = self.times * next(PUZZLE.lines(self.board))[0]
        yield Checkpoint("end", self.board._replace(paid=paid), paid)

    def tell(self, before, reached):
        return [pause(Nothing(), reached.state, SAYS)]


class PaysTwice(Pays):
    times = 2


class Stepping(Steering):
    def draw_under(self, ui, grid, turn):
        for key, move in enumerate(PUZZLE.choices(turn.state), start=1):
            step = Control(f"step-{key}", SAYS, grid.square(move), lambda it=move: turn.move(it))
            ui.controls.add(step._replace(keys=(str(key),)))

    def draw_over(self, ui, grid, turn, moment):
        for move in PUZZLE.choices(turn.state):
            grid.outline(ui, move, theme.GOLD)

    def prompt(self, ui, turn):
        return SAYS


class RoadView(View):
    has_tree, listing, key_moment = True, [("step",)], ("step", 1)
    legend = (LegendItem(lambda ui, grid: None, SAYS),)
    example, rules, keys = Road((1, 2)), [SAYS], [say("toll.keys")]

    def steering(self, board):
        return Stepping()

    def draw_still(self, ui, grid, state):
        grid.outline(ui, state.shark, theme.INK)

    draw_thumbnail = draw_still

    def draw_moment(self, ui, grid, moment, numbered):
        self.draw_still(ui, grid, moment.beat.state)

    def shark_at(self, grid, moment):
        return grid.centre(moment.beat.state.shark)

    def figures(self, moment):
        return [Figure(say("toll.name"), moment.beat.state.paid, theme.INK)]

    def describe(self, state):
        return [SAYS]


def raise_toll(draft, cell):
    tolls = list(draft[1])
    tolls[cell // len(tolls)] = (tolls[cell // len(tolls)] + 1) % len(TOLLS)
    return [draft[0], tolls]


class RoadEditing(Editing):
    tools, starter, sides = [Tool(SAYS, ("t",), raise_toll, icon("plus"))], Road((1, 2, 3)), SIDES

    def picture(self, draft):
        return Road(tuple(draft[1]))

    def resized(self, draft, side):
        return [[side, 0], [*draft[1], 0][:side]]

    def cleared(self, draft):
        return [draft[0], [0] * len(draft[1])]

    def count(self, picture):
        return Figure(SAYS, sum(picture.tolls), theme.INK)


def random_road(dice):
    return Road(tuple(dice.below(5) for _ in range(dice.pick(SIDES))))


PUZZLE = Toll()


class TollParts(Parts):
    puzzle, view, editing = PUZZLE, RoadView(), RoadEditing()
    generator = BoardGenerator(
        dict.fromkeys(DIFFICULTIES, SIDES), lambda seed, *_: at_once(random_road(Dice(seed)))
    )
    problem = Problem(
        PUZZLE,
        (Mistake("double", (PaysTwice,), Road((1, 2))),),
        is_classic=lambda board: True,
        random_board=random_road,
        size=lambda board: (board.side,),
        smaller=lambda board: iter([Road(board.tolls[1:])] * (board.side > 2)),
        describe=lambda board: SAYS,
        changes=lambda board: iter([(Road(board.tolls[::-1]), SAYS)]),
        traps=lambda: iter([Road((1, 2))]),
        clues="(toll)",
    )
