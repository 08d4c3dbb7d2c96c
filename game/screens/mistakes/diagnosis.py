"""Type the answer that your program gave on this board, and see which mistakes would give it."""

import re
from functools import partial

from game.core.message import Message, say
from game.core.work import Work
from game.engine.jobs import Job
from game.mistakes.lesson import mistakes_giving
from game.mistakes.program import Mistake
from game.puzzles import puzzle_of
from game.rules.board import Board
from game.screens import addresses
from game.screens.level_info import LevelInfo
from game.screens.mistakes.catalogue import MistakeCards
from game.screens.scrolling_page import ScrollingPage, prose
from game.screens.shell import Shell
from game.ui import theme
from game.ui.scroll import Column
from game.ui.surface import Surface
from game.ui.widgets import Button, button, button_row, panel

MOST_DIGITS = 12  # a sum of "infinite" distances is a common wrong answer
NUMBER = f"-?[0-9]{{1,{MOST_DIGITS}}}"
PASTED = r"\s*(?:([-−–])|\+)?\s*([0-9]+)\s*"


class Diagnosis(ScrollingPage):
    def __init__(self, shell: Shell, info: LevelInfo, typed: str) -> None:
        self._answer = Job(puzzle_of(info.level.board.kind).answer(info.level.board))
        super().__init__(shell)
        self.title = say("diagnosis.title")
        self._info = info
        self._typed = ""
        self._number: int | None = None
        self._suspects: Job[list[Mistake[Board]]] | None = None
        self._cards: MistakeCards | None = None
        self._type(typed)

    def update(self, seconds: float) -> None:
        self._shell.worker.run(self._answer, self._suspects)
        if self._suspects and self._suspects.result:
            self._cards = self._cards or MistakeCards(self._shell, self._suspects.result)
            self._cards.update()

    def take(self, content: bytes | str, name: str) -> bool:
        if not (isinstance(content, str) and (found := re.fullmatch(PASTED, content))):
            return False
        minus, digits = found.groups()
        if len(digits) > MOST_DIGITS:  # cut short, it would be another number
            self._shell.notices.warn(say("diagnosis.too_long", count=MOST_DIGITS))
        else:
            self._type(f"-{digits}" if minus else digits)
        return True

    def draw_content(self, ui: Surface, column: Column) -> None:
        answer, suspects = self._answer.result, self._suspects.result if self._suspects else None
        prose(ui, column, say("diagnosis.ask"), theme.MUTED)
        self._draw_keypad(ui, column)
        finding = self._finding(answer, suspects)
        prose(ui, column, finding)
        ui.status += [self._typed, finding]
        if self._cards:
            self._cards.draw(ui, column, self._info.level.board.kind)

    def _draw_keypad(self, ui: Surface, column: Column) -> None:
        rub, field = column.take(52, theme.GAP).cut_right(column.width / 5 - 5, theme.GAP)
        sign, field = field.cut_right(rub.width, theme.GAP)
        negated = self._typed[1:] if self._typed.startswith("-") else f"-{self._typed}"
        minus = Button(say("diagnosis.minus"), partial(self._type, negated), "minus", ("-",))
        button(ui, sign, minus, labelled=False)
        panel(ui, field)
        ui.label(self._typed or "?", field.inset(16, 0), theme.TITLE, theme.GOLD, "display")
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
        self._typed = typed[: MOST_DIGITS + typed.startswith("-")]
        self._number = number = int(self._typed) if typed.strip("-") else None
        self._cards = None
        board, address = self._info.level.board, self._info.address
        self._suspects = None if number is None else Job(diagnose(board, number))
        self._shell.navigation.correct(addresses.under(address, addresses.ANSWER, number))

    def _finding(self, answer: int | None, suspects: list[Mistake[Board]] | None) -> Message:
        if answer is None or (self._suspects and suspects is None):
            return say("stage.thinking")
        if self._number is None:
            return say("diagnosis.answer", answer=answer)
        if self._number == answer:
            return say("diagnosis.right_but" if suspects else "diagnosis.right")
        if not suspects:
            return say("diagnosis.unknown", answer=answer)
        return say("diagnosis.suspects", answer=answer, count=len(suspects))


def diagnose(board: Board, answer: int) -> Work[list[Mistake[Board]]]:
    is_right = answer == (yield from puzzle_of(board.kind).answer(board))
    return (yield from mistakes_giving(board, answer, is_right))
