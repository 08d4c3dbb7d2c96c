"""The judge, in a Worker of the page. Each step gives JSON that says what `checker.js` is to do."""

import gc
import json
import sys
from collections.abc import Generator
from typing import Any

from game.boards.writer import write
from game.checking.c_source import STANDARDS, compiled_as, standard_reminders
from game.checking.candidate import Request, Way
from game.checking.check import advanced, examine, load_problems, not_compiled
from game.checking.order import Checked, Order
from game.checking.trial import Ending, Run, Trial
from game.core.message import Message, say
from game.core.work import Result
from game.page.checker import packed, unpacked
from game.page.limits import LimitsMet, obstacle_to, refusal_obstacle, widened

Json = dict[str, Any]
Steps = Generator[Json, Json, Result]

LONGEST_WAIT = 8  # seconds: the judge's longest limit. Starting up takes the rest of the margin.
TOOLS = {
    "python": f"Python {sys.version.split()[0]} (Pyodide)",
    "javascript": "JavaScript ({browser})",
    **dict.fromkeys(STANDARDS, "Clang (WebAssembly), -std={standard}"),
}


def steps(order: Order) -> Steps[None]:
    built = yield from build(order, order.source)
    if errors := built["errors"]:
        obstacle = refusal_obstacle(errors) if order.language in STANDARDS else None
        checked = not_compiled(order, errors)._replace(obstacle=obstacle)
    else:
        checked = yield from check(order)
    if not checked.obstacle:
        tool, more = TOOLS[order.language].format_map(built), reminders(order, built)
        checked = checked._replace(
            tool=tool, reminders=(*map(for_a_browser, checked.reminders), *more)
        )
    yield {"news": packed(checked)}


def build(order: Order, source: str) -> Steps[Json]:
    language = (
        compiled_as(order.language, source) if order.language in STANDARDS else order.language
    )
    program = {"language": language, "source": source, "standards": STANDARDS.get(language, ())}
    return (yield {"build": program})


def run(order: Order, request: Request, news: str = "") -> Steps[tuple[Run, LimitsMet]]:
    seconds = request.seconds if request.way is Way.WATCHED else min(request.seconds, LONGEST_WAIT)
    asked = {"input": request.input, "seconds": seconds, "way": request.way.name}
    fields = yield {"run": asked | {"localFile": request.local_file}, "news": news}
    met = LimitsMet(**fields.pop("met"))
    # Runs in the other languages all start from a clean memory.
    warm = request.way is Way.WARM and order.language == "javascript"
    return Run(**fields)._replace(ending=Ending[fields["ending"]], warm=warm), met


def check(order: Order) -> Steps[Checked]:
    checking, progress = examine(order), None
    latest: dict[str, tuple[Request, LimitsMet]] = {}  # for each input
    try:
        request = next(checking)
        while True:
            progress = advanced(progress, request, order)
            done, met = yield from run(order, request, packed(progress))
            if request.way is not Way.WATCHED:
                latest[request.input] = request, met
            request = checking.send(done)
    except StopIteration as finished:
        checked: Checked = finished.value
    if not (checked.report and (trial := checked.failing)):
        return checked
    limit = checked.report.limit._replace(allowed=min(checked.report.limit.allowed, LONGEST_WAIT))
    report = checked.report._replace(limit=limit)
    request, met = latest[write(trial.board)]
    obstacle = obstacle_to(report, trial, met, checked.line)
    if not obstacle and (yield from depends_on_long(order, request, trial)):
        obstacle = say("checkup.limit.long")
    if obstacle:
        return Checked(order, checked.kind, obstacle=obstacle)
    return checked._replace(report=report)


def depends_on_long(order: Order, request: Request, trial: Trial) -> Steps[bool]:
    if order.language not in STANDARDS or (wide := widened(order.source)) == order.source:
        return False
    if (yield from build(order, wide))["errors"]:
        return True
    hurried = request._replace(seconds=1) if trial.run.timed_out else request
    done, _ = yield from run(order, hurried)
    return trial._replace(run=done).gist != trial.gist


def reminders(order: Order, built: Json) -> tuple[Message, ...]:
    if built["errors"]:
        return ()
    if order.language in STANDARDS:
        return standard_reminders(order.language, built["standard"])
    return (say("check.es_module"),) if built["standard"] == "module" else ()


def for_a_browser(reminder: Message) -> Message:
    """A time measured in a browser says little about the judge's, so its wording is softer."""
    is_time = reminder.key == "check.near_limit"
    return reminder._replace(key="checkup.near_limit") if is_time else reminder


class Judge:
    def __init__(self) -> None:
        load_problems()  # now, while the player is still choosing a program
        gc.freeze()
        gc.enable()

    def begin(self, order: str) -> str:
        self._steps = steps(unpacked(order))
        return json.dumps(next(self._steps))

    def resume(self, result: str) -> str:
        return json.dumps(self._steps.send(json.loads(result)))
