"""The list of classic mistakes."""

from collections.abc import Sequence
from functools import partial

from game.core.message import Argument, say
from game.engine.jobs import Job
from game.mistakes import explanations_of
from game.mistakes.lesson import lesson_on
from game.mistakes.program import Lesson, Mistake
from game.puzzles import PUZZLES
from game.rules.board import Board
from game.screens.scrolling_page import ScrollingPage, heading, prose
from game.screens.shell import Shell
from game.ui import theme
from game.ui.controls import Control
from game.ui.geometry import Rect
from game.ui.scroll import Column
from game.ui.surface import Surface
from game.ui.widgets import button_face

CARD, ANSWER = 112, 20  # heights


def kinds() -> list[str]:
    """The puzzle that has the most ways to go wrong comes first."""
    return sorted(PUZZLES, key=lambda kind: -len(explanations_of(kind).mistakes))


def all_mistakes() -> list[Mistake[Board]]:
    return [it for kind in kinds() for it in explanations_of(kind).mistakes]


class MistakeCards:
    """Each mistake by name, with where the right and the wrong shark part, and their answers."""

    def __init__(self, shell: Shell, course: Sequence[Mistake[Board]]) -> None:
        self._shell = shell
        self._lessons = [(it, Job(lesson_on(it))) for it in course]

    def update(self) -> None:
        self._shell.worker.run(next((job for _, job in self._lessons if not job.done), None))

    def draw(self, ui: Surface, column: Column, kind: str) -> None:
        own = [
            (mistake, job.result) for mistake, job in self._lessons if mistake.board.kind == kind
        ]
        across = 2 if column.width >= 720 else 1
        for start in range(0, len(own), across):
            slots = column.take(CARD, theme.GAP).columns(across, theme.GAP)
            for (mistake, lesson), slot in zip(own[start:], slots, strict=False):
                study = partial(self._shell.navigation.open_under, kind, mistake.key)
                rect, ink = button_face(ui, Control(mistake.name.key, mistake.name, slot, study))
                pictures, words = rect.inset(theme.GAP).cut_left(
                    2 * (CARD - ANSWER - theme.SPACE) + theme.GAP, 12
                )
                ui.paragraph(mistake.name, words, theme.BODY, ink, "bold", middle=True)
                if lesson and column.shows(slot):
                    draw_endings(ui, pictures, lesson)


def draw_endings(ui: Surface, rect: Rect, lesson: Lesson) -> None:
    right: Argument = lesson.right_answer
    wrong: Argument = say("lesson.never") if lesson.wrong_answer is None else lesson.wrong_answer
    if right == wrong:  # such a program is wrong only in the time that it takes
        right, wrong = say("mistakes.card.fast"), say("mistakes.card.slow")
    sides = (
        (lesson.right[-1], right, theme.MINT, "icon-check"),
        (lesson.wrong[-1], wrong, theme.CORAL, "icon-close"),
    )
    for half, (beat, answer, colour, icon) in zip(rect.columns(2, theme.GAP), sides, strict=True):
        words, picture = half.cut_bottom(ANSWER)
        ringed = tuple(mark.cell for mark in beat.marks)
        PUZZLES[beat.state.kind].view.draw_card(ui, picture, beat.state, ringed)
        ui.box(picture, 8, colour, 1.5)
        sign, figure = words.moved(0, 3).centred(60, ANSWER).cut_left(16, 4)
        ui.sprite(icon, sign.centre, 16, colour)
        ui.label(answer, figure, theme.BODY, theme.INK, "display")


class MistakeList(ScrollingPage):
    width = 900

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.title = say("menu.mistakes")
        self._cards = MistakeCards(shell, all_mistakes())

    def update(self, seconds: float) -> None:
        self._cards.update()

    def draw_content(self, ui: Surface, column: Column) -> None:
        prose(ui, column, say("lesson.about"), theme.MUTED)
        for kind in kinds():
            heading(ui, column, say(f"{kind}.name"))
            self._cards.draw(ui, column, kind)
        column.take(theme.GAP)
        prose(ui, column, say("lesson.own_program"), theme.MUTED)
