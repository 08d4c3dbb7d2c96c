"""Moves through a run by steps of a chosen size, and stops to ask what comes next."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.walkthrough import FINEST, CodeStep, Cursor, Part, Place, Question
from game.rules.board import Board, Cell
from game.ui.board.walkthrough import Walkthrough

ARRIVAL_SECONDS, READING_SECONDS = 0.6, 1.3


class Answer(NamedTuple):
    question: Question[object]
    cell: Cell


class Stepper:
    def __init__(self, how: Walkthrough[Board, object], parts: Sequence[Part[object]]) -> None:
        self._how, self.cursor = how, Cursor(parts)
        self.size, self.playing, self.asks = FINEST, False, True
        self.answer: Answer | None = None  # that led to the step on show
        self.pointed: Cell = 0  # by the keyboard, while a question is open
        self._asking: Place | None = None  # the step that is being asked about
        self._asked: set[Place] = set()
        self._age = ARRIVAL_SECONDS

    @property
    def question(self) -> Question[object] | None:
        return self.cursor.step_at(self._asking).question if self._asking else None

    @property
    def shown(self) -> CodeStep[object]:
        """While a question is open, the lines that are about to run are lit."""
        step, question = self.cursor.step, self.question
        if not (self._asking and question):
            return step
        tag, picture = self.cursor.step_at(self._asking).tag, question.picture or step.picture
        return step._replace(tag=tag, variables={}, picture=picture)

    @property
    def progress(self) -> float:
        return min(1, self._age / ARRIVAL_SECONDS)

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self.playing and self._age >= READING_SECONDS:
            self._advance()

    def toggle(self) -> None:
        playing = not self.playing
        if playing and self.cursor.place == self.cursor.end:
            self.scrub(0)
        elif playing:
            self._advance()
        self.playing = playing and not self._asking and self.cursor.place != self.cursor.end

    def forward(self, size: int | None = None) -> None:
        self.size, self.playing = self.size if size is None else size, False
        self._advance()

    def back(self) -> None:
        self._show(self._next_stop(forward=False), animated=False)
        self.playing = False

    def scrub(self, share: float) -> None:
        self.cursor.scrub(share)
        self._show(self.cursor.place, animated=False)
        self.playing = False

    def reply(self, cell: Cell) -> None:
        if self._asking and (question := self.question):
            self._show(self._asking)
            self.answer = Answer(question, cell)

    def _advance(self) -> None:
        """A step that is taken over an open question gives its answer away."""
        cursor, goal = self.cursor, self._asking or self._next_stop(forward=True)
        if self.asks and cursor.step_at(goal).question and goal not in self._asked:
            self._asked.add(goal)
            self._show(cursor.before(goal), animated=False)
            self._asking, self.playing = goal, False
            self.pointed = max(0, self._how.state(cursor.step.picture).shark)
        elif goal != cursor.place:
            self._show(goal)
        self.playing &= goal != cursor.end

    def _next_stop(self, forward: bool) -> Place:
        cursor, size = self.cursor, self.size
        start, places = cursor.step, cursor.places(cursor.place, forward, size)
        stops = (it for it in places if self._how.stops(size, start, cursor.step_at(it)))
        return next(stops, cursor.end if forward else Place(0, 0))

    def _show(self, place: Place, animated: bool = True) -> None:
        self.cursor.place, self._asking, self.answer = place, None, None
        self._age = 0 if animated else ARRIVAL_SECONDS
