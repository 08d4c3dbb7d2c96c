"""The judge, in a Worker of the page. Each step gives JSON that says what `checker.js` is to do."""

import gc
import json
from collections.abc import Generator
from typing import Any

from game.checking.c_source import STANDARDS, compiled_as
from game.checking.candidate import Way
from game.checking.examining import advanced, examine, not_compiled
from game.checking.order import Order
from game.checking.trial import Ending, Run
from game.page.packing import packed, unpacked
from game.puzzles import problems

Json = dict[str, Any]
ALWAYS_FRESH = {"python", *STANDARDS}  # in the page, each of their runs starts from a clean memory


def steps(order: Order) -> Generator[Json, Json, None]:
    program: Json = {"language": order.language, "source": order.source}
    if order.language in STANDARDS:
        language = compiled_as(order.language, order.source)
        program |= {"language": language, "options": {"standards": STANDARDS[language]}}
    built = yield {"build": program}
    if built["errors"] is not None:
        yield {"news": packed(not_compiled(order, problems(), built["errors"]))}
        return
    checking, progress = examine(order, problems()), None
    try:
        request = next(checking)
        while True:
            progress = advanced(progress, request, order)
            asked = {"input": request.input, "seconds": request.seconds, "way": request.way.name}
            run = as_run((yield {"run": asked, "news": packed(progress)}))
            warm = request.way is Way.WARM and order.language not in ALWAYS_FRESH
            request = checking.send(run._replace(warm=warm))
    except StopIteration as finished:
        yield {"news": packed(finished.value)}


def as_run(fields: Json) -> Run:
    del fields["local_files"]
    return Run(**fields)._replace(ending=Ending[fields["ending"]])


class Judge:
    def __init__(self) -> None:
        problems()  # now, while the player is still choosing a program
        gc.freeze()
        gc.enable()

    def begin(self, order: str) -> str:
        self._steps = steps(unpacked(order))
        return json.dumps(next(self._steps))

    def resume(self, result: str) -> str:
        return json.dumps(self._steps.send(json.loads(result)))
