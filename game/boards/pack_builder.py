"""The levels read so far, and the titles, answers and counts that go with them."""

from game.boards.format import format_of
from game.boards.ledger import Ledger
from game.boards.level import MAX_BOARDS, Level, Pack
from game.boards.pieces import Answer, Row
from game.core.message import GameError, Message, say
from game.rules.board import Board

LIKELY_COUNTS = range(1, 1000)  # a larger first number is more likely a year, or a problem's number


class PackBuilder:
    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.levels: list[Level] = []
        self.doubts: list[Message] = []  # about boards that were read all the same
        # What has been said about the next board.
        self.title = ""
        self.notes: list[str] = []
        self.early_answer: Answer | None = None
        # Whether a lone number would be the last board's answer, and whether a label says so.
        self.open = self.labelled = False
        self.answers_lead = True  # in this file, an answer comes before its board
        self.count: Row | None = None  # a lone number before the first board
        self.unless_count: GameError | None = None  # what is wrong if that is no count

    def add_level(self, level: Level) -> None:
        if len(self.levels) == MAX_BOARDS:
            raise GameError(say("boards.too_many", most=MAX_BOARDS))
        self.levels.append(level)
        self.forget_heading()
        self.close()

    def add_board(self, board: Board, caption: str, unless_count: GameError | None) -> None:
        early = self.early_answer
        self.add_level(Level(board, self.title or caption, " ".join(self.notes)))
        if early:
            self.state(-1, early.value, early.line)
        stated = self.levels[-1].stated
        self.answers_lead, self.open = stated is not None, stated is None
        self.unless_count = self.unless_count or unless_count

    def forget_heading(self) -> None:
        self.title, self.notes, self.early_answer = "", [], None

    def close(self) -> None:
        self.open = self.labelled = False

    def add_words(self) -> None:
        if self.early_answer and self.early_answer.maybe_code:
            self.early_answer = None
        self.close()

    def add_field(self, name: str, text: str) -> None:
        if name == "title":
            self.title = text
        elif text:
            self.notes.append(text)
        self.close()

    def add_answer(self, answer: Answer) -> None:
        if self.answers_lead or self.title:
            self.early_answer = (answer.maybe_code and self.early_answer) or answer
        elif answer.maybe_code and not self.open:
            return
        elif self.levels[-1].stated is None or self.labelled:
            self.state(-1, answer.value, answer.line)
            self.open = self.labelled = not answer.certain
        elif answer.value in (None, self.levels[-1].stated):
            self.ledger.claim(answer.line)
        else:
            self.ledger.skip(answer.line)

    def add_numbers(self, numbers: list[Row]) -> None:
        """Lone numbers that are not size lines: a count of boards, answers, or neither."""
        if not numbers:
            return
        taken = 0
        if not self.levels and not self.count and numbers[0].numbers[0] >= 0:
            self.count, taken = numbers[0], 1
        elif self.open:
            one_each = len(numbers) == len(self.levels)
            unanswered = one_each and all(level.stated is None for level in self.levels[:-1])
            taken = len(numbers) if unanswered else 1
            for index, row in enumerate(numbers[:taken], -taken):
                self.state(index, row.numbers[0], row.line)
        for row in numbers[taken:]:
            self.ledger.skip(row.line)
        self.close()

    def state(self, index: int, answer: int | None, line: int) -> None:
        level = self.levels[index]
        if answer and answer < format_of(level.board.kind).least_answer:
            self.ledger.skip(line)
        else:
            self.levels[index] = level._replace(stated=answer)
            self.ledger.claim(line)

    def pack(self) -> Pack:
        self.check_count()
        if self.early_answer and self.early_answer.certain and not self.early_answer.maybe_code:
            self.ledger.skip(self.early_answer.line)
        return Pack(tuple(self.levels), (*self.doubts, *self.ledger.warnings()))

    def check_count(self) -> None:
        if not self.count:
            return
        line, (stated,), *_ = self.count
        self.ledger.claim(line)
        if stated == len(self.levels):
            return
        if self.unless_count:
            raise self.unless_count
        if stated == self.levels[0].board.side:
            return  # a size line, with a few words between it and the rows
        if line == 1 and stated in LIKELY_COUNTS:
            raise GameError(say("boards.count", line=line, stated=stated, count=len(self.levels)))
        self.ledger.skip(line)
