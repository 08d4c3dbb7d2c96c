"""A watched program's seconds beside the rule's.

Only the cells of its sharks were seen, so its side has no scents.
"""

from game.core.message import Message, say
from game.mistakes.adult.telling import choosing
from game.mistakes.divergence import Divergence, LastBeats, Traced, place, retold
from game.mistakes.lesson import AFTER_A_SKIP, MOST_IN_COMMON
from game.mistakes.program import Lesson, pause
from game.problems.adult.story import Choice, Rest, Second, tell_second, way
from game.problems.beat import Beat, Mark
from game.rules.adult import WATER, Reef, Shark, neighbours, next_moves, options, outcome
from game.rules.board import Cell
from game.solvers.adult import simulate


def retell(board: Reef, divergence: Divergence) -> Lesson:
    rule, kind = [board, *simulate(board)], divergence.says.key.rpartition(".")[2]
    lines = [it.line for it in divergence.steps if not it.fish]
    reef, answer = rule[len(lines)], outcome(rule[-1])
    if kind == "total":
        prints = say("retell.prints", printed=str(divergence.printed))
        due = say("retell.adult.answer", answer=answer)
        ending = LastBeats([pause(Rest(), reef, due)], [pause(Rest(), reef, prints)])
    elif kind == "stops":
        goes_on = pause(Choice(reef, next_moves(reef)), reef, say("retell.adult.goes_on"))
        ending = LastBeats([goes_on], [pause(Rest(), reef, say("retell.adult.stops"))])
    else:
        seen = tuple(arrived(reef, it.fish, it.cell) for it in divergence.steps if it.fish)
        ending = wrong_second(reef, rule[len(lines) + 1], seen, kind, *divergence.facts)
    return retold(tell_seconds(rule[: len(lines) + 1], lines), ending, divergence, answer, as_seen)


def as_seen(beat: Beat[Reef]) -> Beat[Reef]:
    def unscented(reef: Reef) -> Reef:
        return reef._replace(owners=(WATER,) * reef.side**2, gone_at=(0,) * reef.side**2)

    act = beat.act
    if isinstance(act, Second):
        act = act._replace(before=unscented(act.before))
    return beat._replace(act=act, state=unscented(beat.state))


def tell_seconds(reefs: list[Reef], lines: list[int]) -> list[Traced[Reef]]:
    count = len(reefs) - 1
    skipped = count - AFTER_A_SKIP if count > MOST_IN_COMMON else 0
    start = say("retell.adult.start", scent_seconds=reefs[0].scent_seconds)
    says = say("retell.adult.skipped", count=skipped) if skipped else start
    told = [Traced(pause(Rest(), reefs[skipped], says))]
    for before, after, line in zip(
        reefs[skipped:], reefs[skipped + 1 :], lines[skipped:], strict=False
    ):
        says = say("retell.adult.second", second=after.seconds)
        beat = tell_second(before, next_moves(before), after)._replace(says=says, detail=None)
        told += [Traced(beat, line), Traced(pause(Rest(), after, says), line)]
    return told


def arrived(reef: Reef, number: int, cell: Cell) -> Shark:
    """It is drawn facing the way that it came, if that was a step."""
    shark = next((it for it in reef.sharks if it.number == number), Shark(number, cell, 0))
    around = neighbours(reef.side)[shark.cell]
    return Shark(number, cell, around.index(cell) if cell in around else shark.facing)


def wrong_second(
    before: Reef, after: Reef, seen: tuple[Shark, ...], kind: str, number: int, cell: Cell
) -> LastBeats[Reef]:
    """The program's side ends on its sharks just as they were seen."""
    moves, side = next_moves(before), before.side
    says = say(f"retell.adult.{kind}", shark=number, cell=place(side, cell))
    wrong = pause(Rest(), after._replace(sharks=seen), says, (Mark(cell),))
    if kind == "stays":
        right = pause(Rest(), after, say("retell.adult.leaves", shark=number), (Mark(cell),))
        return LastBeats([right], [wrong], say("retell.adult.why.lowest"))
    ((shark, due),) = (it for it in zip(before.sharks, moves, strict=True) if it[0][0] == number)
    goes = say("retell.adult.move", shark=number, cell=place(side, due.cell))
    if kind == "lost":
        return LastBeats([pause(Rest(), after, goes, (Mark(cell),))], [wrong])
    # Before anybody moves, the scents that they choose between are still there to see.
    why = say("retell.adult.why.everyone")
    if cell in neighbours(side)[shark.cell]:
        why = why_not(before, shark, arrived(before, number, cell), moves)
    return LastBeats([choosing(before, moves, due, goes)], [wrong], why)


def why_not(reef: Reef, shark: Shark, made: Shark, moves: list[Shark]) -> Message:
    allowed, owner = options(reef, shark), reef.owners[made.cell]
    due, left = allowed[0], reef.time_left(made.cell)
    if made not in allowed and owner != shark.number:
        return say("retell.adult.why.scented", other=owner, count=left)
    if made not in allowed:
        return say("retell.adult.why.own", count=left)
    says = say(
        "retell.adult.why.order",
        shark=shark.number,
        facing=way(shark.facing),
        due=way(due.facing),
        way=way(made.facing),
    )
    if reef.gone_at[due.cell] == reef.seconds > 0:
        return say("retell.adult.why.faded", order=says, other=reef.owners[due.cell])
    if there := [it.number for it in moves if it.cell == due.cell and it != due]:
        return say("retell.adult.why.together", order=says, other=there[0])
    return says
