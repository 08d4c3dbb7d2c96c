"""Checks a student's program in this process, which is many times quicker than starting one."""

from itertools import islice

from game.boards.writer import write
from game.checking.candidate import Candidate
from game.checking.causes import name_mistake
from game.checking.trial import Ending, Run
from game.problems import problem_of
from game.problems.problem import trial_boards

TIMEOUT = 5


class TimeOut(Exception):
    pass


def runner(student, most_steps=300_000):
    """Time is counted in the cells that a level-by-level search queues, so it never varies."""
    source = student.source.replace("following.append(cell)", "following.append(step(cell))")
    code = compile(source, student.program, "exec")

    def run(given):
        lines, printed, steps = iter(given.splitlines()), [], iter(range(most_steps))

        def step(cell):
            if next(steps, None) is None:
                raise TimeOut
            return cell

        try:
            exec(code, {"input": lambda: next(lines), "print": printed.append, "step": step})
        except TimeOut:
            return Run(Ending.HUNG, 0, "", "", 0)
        return Run(Ending.EXITED, 0, f"{printed[-1]}\n", "", 0)

    return run


def answers(student, boards):
    run = runner(student)
    return [int(run(write(board)).output) for board in boards]


def carry_out(checking, run, requests):
    try:
        request = next(checking)
        while True:
            requests.append((request, done := run(request.input)))
            request = checking.send(done)
    except StopIteration as finished:
        return finished.value


def named(kind, run, requests=None):
    """The keys of the mistakes found in a program that must fail among the first 60 boards."""
    candidate = Candidate(problem_of(kind), TIMEOUT)
    assert carry_out(
        candidate.first_failure(islice(trial_boards(candidate.problem, 0), 60)), run, []
    )
    finding = carry_out(name_mistake(candidate, 0), run, [] if requests is None else requests)
    return tuple(mistake.key for mistake in finding.mistakes) if finding else ()
