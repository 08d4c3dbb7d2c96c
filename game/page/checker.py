"""A `game.checking.checker.Checker` that works through `checker.js`.

Orders and news pass between the game and the judge's Worker as pickles, since both ends are this
one Python. What comes from a checked program is only ever JSON.
"""

import pickle
from typing import Any

from game.checking.checker import PULSE_SECONDS, Results
from game.checking.submission import STARTING, CheckResult, Progress, Submission
from game.core.message import say


def packed(content: Submission | Progress | CheckResult | Results) -> str:
    return pickle.dumps(content).hex()


def unpacked(text: str) -> Any:
    return pickle.loads(bytes.fromhex(text))


class PageChecker:
    in_browser = True

    def __init__(self, browser: Any) -> None:
        self._browser, self._checker = browser, browser.checker
        self._prepared: str | None = None
        self._order = Submission()

    def runs(self, language: str) -> bool:
        return bool(self._checker.runs(language))

    def prepare(self, language: str) -> None:
        if language != self._prepared:
            self._prepared = language
            self._checker.prepare(language)

    def compiler_bytes(self, language: str) -> int:
        return int(self._checker.compilerBytes(language))

    def start(self, submission: Submission) -> None:
        self._order = submission
        self._checker.start(packed(submission), PULSE_SECONDS)

    def stop(self) -> None:
        self._checker.stop()

    def rest(self) -> None:
        self._prepared = None
        self._checker.rest()

    def keep(self, program: str, results: Results) -> None:
        self._checker.keep(program, packed(results) if any(results) else "")

    def kept(self, program: str) -> Results:
        text = self._checker.kept(program)
        return unpacked(text) if text else Results()

    def choose_program(self) -> None:
        self._browser.chooseProgram()

    def download_game(self) -> None:
        self._checker.downloadGame()

    def follow(self, name: str) -> bool:
        return False

    def news(self, text: str) -> Progress | CheckResult:
        news: Progress | CheckResult = unpacked(text)
        return news

    def downloading(self, received: int, total: int) -> Progress:
        if received < total:
            return Progress(say("checkup.downloading"), received, total)
        return STARTING

    def failure(self) -> CheckResult:
        return CheckResult(self._order, error=say("checkup.not_loaded"))
