"""Drives `game/page/programs/` on a page that holds nothing else, as the check screen would."""

import json
import re
from contextlib import ExitStack, contextmanager

from game.checking.c_source import STANDARDS
from game.checking.trial import Ending, Run
from game.page import judge
from game.page.checker import unpacked
from tests.page.visits import Visits

PATH = "a/b/"
BOARD = "3 4\n5\n"
START = """async (settings) => {
    const { Programs } = await import(`./${settings.module}`);
    window.programs = new Programs(settings);
}"""
BUILD = """(program) => {
    window.progress = [];
    return programs.build(program, (...report) => progress.push(report));
}"""
RUN = "(request) => programs.run(request)"
CALLS = {"build": BUILD, "run": RUN, "parse": "(order) => programs.parse(order)"}
EMPTY_PAGE = b'<!doctype html><link rel="icon" href="data:,"><body>'


def settings_of(site):
    script = re.search(rb'<script id="settings"[^>]*>(.*?)</script>', site["index.html"])
    return json.loads(script[1])["programs"]


class Programs:
    def __init__(self, visits, site, **options):
        self.visits, self.settings = visits, settings_of(site)
        self.server = visits.serve({**site, "empty.html": EMPTY_PAGE}, PATH)
        self.url = self.server.url + PATH
        self.page = visits.new_page(self.url, **options)
        self.fetched = []
        self.page.on("request", lambda request: self.fetched.append(request.url))
        self.visit()

    def visit(self):
        self.page.goto(f"{self.url}empty.html")
        self.page.evaluate(START, self.settings)

    def compiler_bytes(self, language="cpp"):
        return self.page.evaluate("(it) => programs.compilerBytes(it)", language)

    def build(self, language, source):
        """The compiler's errors, if there are any."""
        program = {"language": language, "source": source, "standards": STANDARDS.get(language)}
        return self.page.evaluate(BUILD, program)["errors"]

    def run(self, given=BOARD, seconds=30, way="WARM", local_file=""):
        """`limits` then has those of the browser that it met."""
        request = {"input": given, "seconds": seconds, "way": way, "localFile": local_file}
        run = self.page.evaluate(RUN, request)
        self.limits = run.pop("met")["limits"]
        return Run(**run | {"ending": Ending[run["ending"]]})

    def once(self, language, source, **request):
        assert self.build(language, source) is None
        return self.run(**request)

    def check(self, order):
        """A whole check, with the page's judge thinking in this process."""
        step = next(steps := judge.steps(order))
        while action := next((it for it in CALLS if it in step), None):
            step = steps.send(self.page.evaluate(CALLS[action], step[action]))
        return unpacked(step["news"])


@contextmanager
def shared_page(browser, site):
    """For many tests, since starting a runtime is most of a test's time."""
    with ExitStack() as stack:
        visits = Visits(browser, stack)
        yield Programs(visits, site)
        assert visits.take_faults() == []
