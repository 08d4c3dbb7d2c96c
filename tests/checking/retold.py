"""What a retold run must show for its divergence's sentence to be true."""

from game.core.message import Message
from game.mistakes import explanations_of
from game.mistakes.adult.retelling import as_seen
from game.mistakes.teen.divergence import ARROWS
from game.problems import problem_of
from game.rules.teen import jumps, swim, turn
from game.solvers.adult import simulate
from game.solvers.baby import hunt
from tests.mistakes.pictures import distances

# Captions that tell of a route, a turn, a size or a time, which only the rule's side may have.
UNOBSERVED = (
    "baby.",
    "teen.",
    "mistakes.baby.",
    "retell.baby.rule",
    "retell.baby.took",
    "adult.",
    "mistakes.adult.",
)


def checked_retelling(board, divergence):
    problem = problem_of(board.kind)
    lesson = explanations_of(problem.kind).follower.retell(board, divergence)
    parting, lines = lesson.parting, lesson.lines
    shared = [as_seen(it) if board.kind == "adult" else it for it in lesson.right[:parting]]
    assert shared == lesson.wrong[:parting]
    assert 0 < parting < min(len(lesson.right), len(lesson.wrong))
    assert (lesson.right_answer, lesson.wrong_answer) == (problem.answer(board), divergence.printed)
    assert len(lines) == len(lesson.wrong) and {*lines[parting:]} == {divergence.line}
    assert {*lines[:parting]} <= {None, *(step.line for step in divergence.steps)}
    assert not any(it.says.key.startswith(UNOBSERVED) or it.detail for it in lesson.wrong)

    words = {name: as_cells(board.side, it) for name, it in divergence.says.arguments.items()}
    _, kind, fault = divergence.says.key.split(".")
    {"baby": check_baby, "teen": check_teen, "adult": check_adult}[kind](
        board, lesson, fault, words
    )
    return lesson


def as_cells(side, words):
    """The places in a sentence, as cells."""
    if isinstance(words, list):
        return [as_cells(side, it) for it in words]
    if not isinstance(words, Message):
        return words
    if words.key == "divergence.baby.nine":
        return as_cells(side, words.arguments["cell"])
    return (words.arguments["row"] - 1) * side + words.arguments["column"] - 1


def tag_of(beat):
    [number] = beat.act.tag.arguments.values()
    return number


def check_baby(board, lesson, fault, words):
    right, wrong, rule = lesson.right[-1], lesson.wrong[-1], [board, *hunt(board)]
    tank = rule[words["meal"] - 1] if "meal" in words else rule[-1]
    assert right.state == wrong.state == lesson.wrong[lesson.parting - 1].state == tank
    goals = [beat.act.way[-1] if beat.act.way else None for beat in (right, wrong)]
    if fault == "total":
        assert (tag_of(right), tag_of(wrong)) == (words["due"], words["printed"])
    elif fault == "clock":
        assert goals == [words["cell"]] * 2
        assert (tag_of(right), tag_of(wrong)) == (words["due"], words["seconds"])
    else:
        assert goals == [words.get("due"), words.get("cell")] and goals[0] != goals[1]
    reach = distances(tank)
    if right.act.way:
        assert len(right.act.way) - 1 == reach[goals[0]] and {*right.act.way} <= {*reach}
    if fault in ("meal", "eats_on"):
        assert wrong.act.dotted or {*wrong.act.way[:-1]} <= {*reach}
        assert lesson.why.key == f"retell.baby.why.{why_not(tank, *goals)}"


def why_not(tank, due, goal):
    reach, size = distances(tank), tank.grid[goal]
    if not 0 < size < tank.size:
        return "too_big" if size else "nine"
    if goal not in reach:
        return "walled_off"
    if reach[goal] > reach[due]:
        return "farther"
    return "topmost" if due // tank.side < goal // tank.side else "leftmost"


def check_teen(board, lesson, fault, words):
    right, wrong, sea = lesson.right[-1], lesson.wrong[-1], board
    for cell in words["bites"]:
        sea = turn(sea, cell)
    if fault in ("move", "order", "unmoved", "heading"):
        before = lesson.wrong[lesson.parting - 1].state
        assert swim(before, [it for it in before.fish if it >= words["fish"]]) == sea
        assert right.state == swim(before, [words["fish"]]) != wrong.state
        check_move(before, right, wrong, fault, words)
    elif fault == "total":
        assert right.state == wrong.state and right.state.score == sea.score == words["due"]
        assert (tag_of(right), tag_of(wrong)) == (words["due"], words["printed"])
    else:
        assert right.state == sea
        check_jump(sea, right, wrong, fault, words["cell"])


def check_move(before, right, wrong, fault, words):
    fish = words["fish"]
    if fault == "heading":
        ways = [ARROWS[beat.state.headings[fish]] for beat in (right, wrong)]
        assert ways == [words["due"], words["way"]] and right.state.grid == wrong.state.grid
        assert right.act.turned == wrong.act.turned == (fish,)
        return
    assert right.act.arrows == ((words["start"], words["due"]),)
    if fault == "unmoved":
        assert wrong.state == before
    else:
        assert wrong.act.arrows == ((before.grid.index(words["mover"]), words["cell"]),)
        assert wrong.state.grid[words["cell"]] == words["mover"]
        assert wrong.state.fish == before.fish


def check_jump(sea, right, wrong, fault, cell):
    jump = sea.shark, cell
    if fault in ("forbidden", "water"):
        assert wrong.state.shark == cell and wrong.act.arrows == (jump,)
        assert [goal for _, goal in right.act.arrows] == jumps(sea) and cell not in jumps(sea)
        assert (wrong.state.score == sea.score) == (fault == "water")
    elif fault == "untried":
        assert wrong.state == sea and jump in {*right.act.arrows} - {*wrong.act.arrows}
    elif fault == "spoiled":
        assert jump in right.act.arrows
        assert wrong.state in [turn(sea, it) for it in jumps(sea) if it != cell]
    else:
        turned = [it for it in sea.fish if wrong.state.headings[it] != sea.headings[it]]
        assert wrong.state.grid == sea.grid and turned and [*wrong.act.turned] == turned


def check_adult(board, lesson, fault, words):
    right, wrong, rule = lesson.right[-1], lesson.wrong[-1], [board, *simulate(board)]

    def cell_in(sharks):
        return next((it.cell for it in sharks if it.number == words["shark"]), None)

    assert not any(any(it.state.owners) for it in lesson.wrong), "its scents were never seen"
    if fault in ("total", "stops"):
        assert right.state.sharks == wrong.state.sharks == rule[words["second"]].sharks
        assert (fault == "total") == (right.state == rule[-1])
        return
    assert cell_in(wrong.state.sharks) == words.get("cell") != words.get("due")
    if fault in ("stays", "lost"):
        assert right.state == rule[words["second"]]
        assert cell_in(right.state.sharks) == words.get("due")
    else:
        assert right.state == rule[words["second"] - 1]
        assert cell_in(right.state.sharks) == words.get("start", words["cell"])
        assert cell_in(right.act.moved) == words["due"]
