"""All that is optional for `toll.py`: a game, its own view, an editor and a named mistake."""

from typing import NamedTuple

from game.core.dice import Dice
from game.core.message import say
from game.engine.generator import DIFFICULTIES, BoardGenerator
from game.engine.puzzle import Nudge, Puzzle
from game.mistakes import Explanations
from game.mistakes.program import Checkpoint, Mistake, Program, pause
from game.problems.beat import Beat
from game.solvers.plan import Plan
from game.ui import theme
from game.ui.board.editing import Editing, Tool, icon
from game.ui.board.steering import Steering
from game.ui.board.view import Figure, GameView, LegendItem
from game.ui.controls import Control
from tests.puzzles.toll import SAYS, SIDES, TOLLS, Road, random_road

WORDS = (
    "pitch goal format generated editing editing_keys show.best show.algorithm"
    " show.to_best show.to_algorithm unit"
)
TEXTS = {f"toll.{key}": f"Toll {key}." for key in WORDS.split()} | {
    "toll.amount": "{count} coins",
    "toll.brief": "{count}",
    "toll.keys": "1, 2 | Step",
    "chapter.toll.1": "Roads",
    **{f"mistakes.double.{key}": f"Twice: {key}." for key in ("name", "effect", "why", "fix")},
}

LEVELS = {"1-01-first.txt": "# title: First\n3 0\n4 3 0\n"}


class Nothing(NamedTuple):
    def facts(self):
        return {}


def at_once(result):
    yield
    return result


class Toll(Puzzle):
    kind, answer_is_best = "toll", False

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
        return at_once(Nudge(SAYS))

    def name_move(self, state, move):
        return SAYS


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


class RoadView(GameView):
    has_tree, key_moment = True, ("step", 1)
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


PUZZLE = Toll()
VIEW, EDITING = RoadView(), RoadEditing()
GENERATOR = BoardGenerator(
    dict.fromkeys(DIFFICULTIES, SIDES),
    lambda seed, *_: at_once(random_road(Dice(seed))),
    dict.fromkeys(DIFFICULTIES, SIDES),
)
EXPLANATIONS = Explanations((Mistake("double", (PaysTwice,), Road((1, 2))),))
