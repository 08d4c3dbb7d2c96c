"""Type the answer that your program gave on this board, and see which mistakes would give it."""

from functools import partial

from game.core.message import Message, say
from game.mistakes import Mistake, diagnose
from game.play.worker import Job
from game.puzzles import puzzle_of
from game.rules.board import Board
from game.screens.chrome import page, prose
from game.screens.mistakes.catalogue import list_mistakes
from game.screens.shell import Shell
from game.ui import theme
from game.ui.scroll import Column, Scroll
from game.ui.surface import Surface
from game.ui.widgets import Button, button, button_row, panel

MOST_DIGITS = 7


class Diagnosis:
    def __init__(self, shell: Shell, board: Board) -> None:
        self._shell, self._board = shell, board
        self._scroll = Scroll()
        self._answer = Job(puzzle_of(board.kind).answer(board))
        self._typed = ""
        self._suspects: Job[list[Mistake]] | None = None

    def draw(self, ui: Surface) -> None:
        worker = self._shell.worker
        answer = worker.wait_for(self._answer)
        suspects = worker.wait_for(self._suspects) if self._suspects else None
        with page(ui, self._shell, self._scroll, say("diagnosis.title")) as column:
            prose(ui, column, say("diagnosis.ask"), theme.MUTED)
            self._draw_keypad(ui, column)
            finding = self._finding(answer, suspects)
            prose(ui, column, finding)
            ui.status += [self._typed, finding]
            list_mistakes(ui, self._shell, column, suspects or ())

    def _draw_keypad(self, ui: Surface, column: Column) -> None:
        rub, field = column.take(52, theme.GAP).cut_right(column.width / 5 - 5, theme.GAP)
        panel(ui, field)
        ui.label(self._typed or "?", field.inset(16, 0), 30, theme.GOLD, "display")
        erase = partial(self._type, self._typed[:-1])
        keys = "backspace", "delete"
        button(
            ui,
            rub,
            Button(say("diagnosis.erase"), erase, "erase", keys, bool(self._typed)),
            labelled=False,
        )
        for digits in "12345", "67890":
            row = [
                Button(
                    say("diagnosis.digit", digit=digit),
                    partial(self._type, self._typed + digit),
                    keys=(digit,),
                    id=digit,
                )
                for digit in digits
            ]
            button_row(ui, column.take(48, theme.GAP), row)
        column.take(10)

    def _type(self, typed: str) -> None:
        self._typed = typed[:MOST_DIGITS]
        self._suspects = Job(diagnose(self._board, int(self._typed))) if typed else None

    def _finding(self, answer: int | None, suspects: list[Mistake] | None) -> Message:
        if answer is None or (self._typed and suspects is None):
            return say("stage.thinking")
        if not self._typed:
            return say("diagnosis.answer", answer=answer)
        if int(self._typed) == answer:
            return say("diagnosis.right_but" if suspects else "diagnosis.right")
        if not suspects:
            return say("diagnosis.unknown", answer=answer)
        return say("diagnosis.suspects", answer=answer, count=len(suspects))
