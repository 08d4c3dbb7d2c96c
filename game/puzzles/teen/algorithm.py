"""The steps that `assets/listings/teen.*` take: a depth-first search, one call for each jump."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.core.message import say
from game.core.work import Work, paced
from game.engine.walkthrough import CodeStep, Part, Question
from game.problems.beat import Beat, Facts
from game.problems.position import Position
from game.problems.teen import story
from game.rules.board import Cell
from game.rules.teen import ENTRANCE, Sea, bite, jumps, turn

FISH, CALL, OUT = range(3)
MOST_CALLS = 1000  # a classic sea needs far fewer, and a 6×6 one may need millions
ASKED_CALLS = 3  # the first ones


class Call(NamedTuple):
    eaten: int
    sea: Sea  # its own copy
    tried: int = 0  # of its jumps, counting the one that is under way


class Calls(NamedTuple):
    """The picture of one step."""

    stack: tuple[Call, ...]
    best: int
    beat: Beat[Sea]


Steps = list[CodeStep[Calls]]


def parts(board: Sea) -> Work[list[Part[Calls]]]:
    search, found = Search(), [Part(lambda: [resting("start", board, 0)])]
    yield from paced(map(found.append, search.visit((), board, ENTRANCE)), batch=16)
    last = resting("cut" if search.calls > MOST_CALLS else "done", board, search.best)
    return [*found, Part(lambda: [last])]


def resting(name: str, board: Sea, best: int) -> CodeStep[Calls]:
    says = say(f"learn.teen.{name}", best=best, calls=MOST_CALLS)
    return CodeStep(name, OUT, says, {"best": best}, Calls((), best, glide(board, board)))


def glide(before: Sea, after: Sea) -> Beat[Sea]:
    return Beat("rewind", story.Rewind(before, 0), after, Position(after), 1, say("teen.school"))


class Search:
    def __init__(self) -> None:
        self.best = self.calls = 0

    def visit(self, stack: tuple[Call, ...], sea: Sea, cell: Cell) -> Iterator[Part[Calls]]:
        self.calls += 1
        if self.calls > MOST_CALLS:
            return
        call, asking = Call(sea.grid[cell], turn(sea, cell)), self.calls <= ASKED_CALLS
        yield Part(partial(enter, stack, sea, cell, self.best))
        self.best = max(self.best, call.sea.score)
        yield Part(partial(swim, stack, sea, cell, self.best, asking), only_finest=True)
        for jump in jumps(call.sea):
            call = call._replace(tried=call.tried + 1)
            yield from self.visit((*stack, call), call.sea, jump)
            if self.calls > MOST_CALLS:
                return
        yield Part(partial(leave, stack, call, self.best, asking))


def variables(sea: Sea, best: int) -> Facts:
    r, c = divmod(sea.shark, sea.side)
    return {"r": r, "c": c, "score": sea.score, "best": best}


def enter(stack: tuple[Call, ...], sea: Sea, cell: Cell, best: int) -> Steps:
    fed, fish = bite(sea, cell), sea.grid[cell]
    calls = Calls((*stack, Call(fish, fed)), best, story.tell_bite(sea, fed, Position(fed)))
    says = say("learn.teen.call", depth=len(stack) + 1, fish=fish, score=fed.score)
    step = CodeStep("call", CALL, says, variables(fed, best), calls)
    if len(stack) == 1 and stack[0].tried == 2:
        why = say("learn.teen.why_call")
        step = step._replace(question=Question(say("learn.teen.ask_call"), cell, why))
    if fed.score <= best:
        return [step]
    says = say("learn.teen.best", score=fed.score, best=best)
    calls = calls._replace(best=fed.score, beat=glide(fed, fed))
    return [step, CodeStep("best", FISH, says, variables(fed, fed.score), calls)]


def swim(stack: tuple[Call, ...], sea: Sea, cell: Cell, best: int, asking: bool) -> Steps:
    fed, eaten, steps = bite(sea, cell), sea.grid[cell], []
    before = fed
    for beat in story.tell_swim(fed, Position(fed)):
        assert isinstance(beat.act, story.Swim)
        stroke, question = beat.act.strokes[beat.act.current], None
        if asking and stroke.turns:  # the first that has to turn
            asks, why = say("learn.teen.ask_swim", fish=stroke.fish), say("learn.teen.why_swim")
            still = Calls((*stack, Call(eaten, before)), best, glide(before, before))
            question, asking = Question(asks, stroke.end, why, still, stroke.start), False
        known: Facts = {"fish": stroke.fish, "score": fed.score, "best": best}
        calls = Calls((*stack, Call(eaten, beat.state)), best, beat)
        steps.append(CodeStep("swim", FISH, beat.says, known, calls, question))
        before = beat.state
    swum = turn(sea, cell)
    look, ahead = story.tell_look(Position(swum)), jumps(swum)
    says = say("learn.teen.look", count=len(ahead)) if ahead else say("learn.teen.dead_end")
    known = variables(swum, best) | {"jumps": [divmod(it, sea.side) for it in ahead]}
    calls = Calls((*stack, Call(eaten, swum)), best, look)
    return [*steps, CodeStep("look", FISH, says, known, calls)]


def leave(stack: tuple[Call, ...], call: Call, best: int, asking: bool) -> Steps:
    sea, says = call.sea, say("learn.teen.return", depth=len(stack) + 1)
    calls = Calls((*stack, call), best, glide(sea, sea))
    step = CodeStep("return", FISH, says, variables(sea, best), calls)
    if not stack:
        return [step]
    saved = stack[-1].sea
    left = len(jumps(saved)) - stack[-1].tried
    key = "learn.teen.back" if left else "learn.teen.back_done"
    says = say(key, depth=len(stack), score=saved.score, count=left)
    question = Question[Calls](say("learn.teen.ask_back"), saved.shark, say("learn.teen.why_back"))
    back = CodeStep(
        "back", CALL, says, variables(saved, best), Calls(stack, best, glide(sea, saved))
    )
    return [step, back._replace(question=question) if asking else back]
