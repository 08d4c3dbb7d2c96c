"""Puts tokens together as levels: each board with its title, note and stated answer."""

from bisect import bisect_left
from collections import defaultdict, deque
from collections.abc import Sequence

from game.boards import labels
from game.boards.block import Attempt, Block
from game.boards.containers import UNREAD
from game.boards.labels import Answer, Field
from game.boards.level import MAX_BOARDS, Level, Pack
from game.boards.skipped import (
    FEWEST_ROWS,
    Leftovers,
    is_plainly_a_board,
    is_steps,
    naming,
    odd_cells,
)
from game.boards.tokens import NUMBER, Code, Comment, Piece, Row, Token, Words, joined
from game.core.message import GameError, say
from game.core.work import Work
from game.problems.numbers import MOST_ROWS, BoardError, Format, Spot
from game.rules.board import Board

LIKELY_COUNTS = range(1, 1000)  # a larger first number is more likely a year, or a problem's number
LINES_TO_A_TITLE = 8  # at most, above a board
SHORTEST_COLUMN = 10  # numbers, one or two to a line, that are plainly a board


class PackBuilder:
    def __init__(self, forms: Sequence[Format[Board]]) -> None:
        self._forms = forms
        self.levels: list[Level] = []
        self.skipped, self.commented = Leftovers(), Leftovers()
        self._first_lines: list[int] = []  # of the boards
        self._count: Row | None = None  # a lone number before the first board
        self._starts_with_words = False
        # The rows since the last words, and what lies above each of them.
        self._rows: list[Row] = []
        self._gaps: set[int] = set()
        self._comments: defaultdict[int, list[Comment]] = defaultdict(list)
        self._commented_row_line = self._commented_size_line = (
            0  # the last commented row, and lone number
        )
        # What has been said about the next board.
        self._title = ""
        self._above: deque[str] = deque(maxlen=LINES_TO_A_TITLE)  # words that may serve as one
        self._notes: list[str] = []
        self._answer_above: Answer | None = None  # stated above the board
        self._words_since_early = 0
        # Whether a lone number would be an answer, and whether a label says so.
        self._awaits_answer = self._labelled = False
        self._answers_lead = True  # in this file, an answer comes before its board
        self._last_lacked_head = False

    def add(self, token: Token) -> Work[None]:
        if isinstance(token, Row):
            last = self._rows[-1] if self._rows else token
            if last.in_code != token.in_code and last.lone is None and token.lone is None:
                yield from self._read_rows()  # no board is only partly in brackets
            self._rows.append(token)
        elif token is None:
            self._gaps.add(len(self._rows))
        elif isinstance(token, Comment) and not isinstance(token.piece, Answer) and self._rows:
            self._gaps.add(len(self._rows))
            self._comments[len(self._rows)].append(token)
        else:
            yield from self._read_rows()
            self._add_other(token)

    def _add_other(self, token: Words | Code | Answer | Field | Comment) -> None:
        match token:
            case Answer():
                self._add_answer(token)
                return
            case Comment(inner):
                self._add_comment(inner)
                return
            case Field("title", text):
                self._title = text
            case Field(_, text):
                self._notes.append(text)
            case Code(line, text):
                from game.boards.share import decode  # most files have no code to pay for it

                self._add_level(line, decode(text))
            case Words(line, text):
                self._add_words(line, text)
        self._awaits_answer = self._labelled = False

    def _add_words(self, line: int, text: str) -> None:
        self._above.append(text)
        self._starts_with_words |= not (self.levels or self._count)
        self._words_since_early += 1
        # One line, such as `Input`, may stand between an answer and its board.
        if self._answer_above and (self._answer_above.maybe_code or self._words_since_early > 1):
            self._drop_early()
        self.skipped.add(line, text)

    def _add_comment(self, piece: Piece) -> None:
        line = piece.line
        if isinstance(piece, Answer):
            if (
                self._commented_row_line and line == self._commented_row_line + 1
            ):  # so it goes with that board
                self.commented.lines.add(line)
            else:
                self._add_answer(piece)
        elif piece.text == UNREAD:
            self.skipped.lines.add(line)
        elif isinstance(piece, Words) or (isinstance(piece, Row) and is_caption(piece)):
            self._above.append(piece.text)
            self.commented.add(line, piece.text)
        elif isinstance(piece, Row) and piece.lone is not None:
            self._commented_size_line = line
            self.commented.add(line, piece.text)
        else:
            has_size = self._commented_size_line and line - self._commented_size_line <= 2
            self.commented.lines |= {line, self._commented_size_line if has_size else line}
            self._commented_row_line = line
            self._forget_heading()

    def _add_answer(self, answer: Answer) -> None:
        if self._answers_lead or self._title:
            if not (answer.maybe_code and self._answer_above):
                self._drop_early()
                self._answer_above, self._words_since_early = answer, 0
            self._labelled = not answer.certain
        elif answer.maybe_code and not self._awaits_answer:
            return
        elif self.levels[-1].stated is None or self._labelled:
            self.levels[-1] = self.levels[-1]._replace(stated=answer.value)
            self._awaits_answer = self._labelled = not answer.certain
        elif answer.value not in (None, self.levels[-1].stated):
            self.skipped.lines.add(answer.line)

    def _drop_early(self) -> None:
        if self._answer_above and self._answer_above.certain and not self._answer_above.maybe_code:
            self.skipped.lines.add(self._answer_above.line)
        self._answer_above = None

    def _add_level(self, line: int, level: Level) -> None:
        if len(self.levels) == MAX_BOARDS:
            raise GameError(say("boards.too_many", most=MAX_BOARDS))
        self.levels.append(level)
        self._first_lines.append(line)
        self._forget_heading()
        self._answer_above = None
        self._answers_lead, self._awaits_answer = level.stated is not None, level.stated is None
        self._labelled = False

    def _forget_heading(self) -> None:
        self._title, self._notes = "", []
        self._above.clear()

    def _caption(self) -> str:
        return next(filter(None, (labels.caption(it.strip()) for it in reversed(self._above))), "")

    def _read_rows(self) -> Work[None]:
        rows, gaps, comments = self._rows, self._gaps, self._comments
        self._rows, self._gaps, self._comments = [], set(), defaultdict(list)
        if not rows:
            return
        block = self._column_as_block(rows) or Block(rows, gaps, self._forms)
        waiting = sorted(comments, reverse=True)
        at = 0
        try:
            while at < len(block.rows):
                at = yield from self._read_from(block, at)
                while waiting and (waiting[-1] <= at or at == len(block.rows)):
                    above = waiting.pop()
                    for comment in comments[above]:
                        self._add_comment(comment.piece)
                    if above < at:  # inside a board, it is no title for the next
                        self._above.clear()
                yield
        except BoardError as error:
            raise self._placed(block, error) from None

    def _column_as_block(self, rows: list[Row]) -> Block | None:
        """One or two numbers to a line, as one row, if that is a board or plainly meant as one."""
        widths = {len(row.cells) for row in rows}
        if widths not in ({1}, {2}) or not 4 < len(rows) < 3 * MOST_ROWS or self._labelled:
            return None
        row = joined(rows)
        block = Block([row], set(), self._forms)
        if block.boards(0):
            return block
        values = [cell for cell in row.cells if isinstance(cell, int)]
        is_long = len(values) >= SHORTEST_COLUMN and widths == {1} and not row.in_code
        may_be_line_numbers = values == sorted(values)
        may_be_answers = len(rows) == len(self.levels)
        return block if is_long and not (may_be_line_numbers or may_be_answers) else None

    def _read_from(self, block: Block, at: int) -> Work[int]:
        """Takes a board, an answer or some stray rows, and gives the place after them."""
        if block.is_lone(at) and self._is_surely_an_answer(block, at):
            return self._add_lone(block, at)
        if found := block.board_at(at):
            assert found.board is not None
            stated = self._answer_above and self._answer_above.value
            title, note = self._title or self._caption(), " ".join(filter(None, self._notes))
            self._add_level(block.rows[at].line, Level(found.board, title, note, stated))
            self._last_lacked_head = found.lacks_head
            return found.end
        if block.is_lone(at) and (block.is_lone(at + 1) or at + 1 == len(block.rows)):
            is_pair = at + 3 in block.gaps and len(block.rows[at + 2].cells) == 2
            if is_pair and block.rows[at].lone == 2:  # a 2×2 board whose top row is too short
                raise block.fault(at, at + 3)
            return self._add_lone(block, at)
        end, below = yield from block.next_board(at)
        rows = block.rows[at:end]
        if below:
            block.refuse_near_miss(at, below)
        if is_plainly_a_board(rows):
            raise block.fault(at, end)
        if below and below.lacks_head and end not in block.gaps:
            self._refuse_as_size(block, end - 1, below)
        if block.is_lone(at):
            return self._add_lone(block, at)
        for row in rows:
            self._skip(row, heads_a_board=bool(below) and row is rows[-1])
        self._awaits_answer = self._labelled = False
        return end

    def _is_surely_an_answer(self, block: Block, at: int) -> bool:
        """Even if it would do as the size of the next board."""
        touches_board_above = self._awaits_answer and at not in block.gaps and at + 1 in block.gaps
        if self._labelled:
            return block.is_lone(at + 1) or not block.boards(at) or at + 1 in block.gaps
        return touches_board_above and any(
            self._last_lacked_head or not it.lacks_head for it in block.boards(at + 1)
        )

    def _refuse_as_size(self, block: Block, at: int, board: Attempt) -> None:
        """Numbers right above a board that has no size are a wrong one."""
        row = block.rows[at]
        if row.lone is None:
            if not (row.in_code or odd_cells(row)):
                raise BoardError(say("boards.not_size"), Spot(at))
        elif not (self._last_lacked_head and self._awaits_answer and at not in block.gaps):
            assert board.board is not None
            cause = say("boards.wrong_size", stated=row.lone, due=board.board.side)
            raise BoardError(cause, Spot(at))

    def _add_lone(self, block: Block, at: int) -> int:
        """A number that is no size: an answer, one for each board, their count, or nothing."""
        row, count = block.rows[at], len(self.levels)
        is_list = count > 1 and len(block.rows) - at == count and self._awaits_answer
        if is_list and all(it.stated is None for it in self.levels[:-1]):
            answers = [it.lone for it in block.rows[at:]]
            if None not in answers:
                pairs = zip(self.levels, answers, strict=True)
                self.levels = [level._replace(stated=answer) for level, answer in pairs]
                return len(block.rows)
        if self._labelled and self._answer_above:
            self._answer_above = Answer(row.line, row.lone)
        elif self._awaits_answer:
            self.levels[-1] = self.levels[-1]._replace(stated=row.lone)
        elif not count and not self._count:
            self._count = row
        else:
            self._skip(row)
        self._awaits_answer = self._labelled = False
        return at + 1

    def _skip(self, row: Row, heads_a_board: bool = False) -> None:
        if heads_a_board and is_caption(row):
            self._above.append(row.text)
        else:
            self.skipped.lines |= {row.line, *row.lines}
            if row.in_code:
                self._above.clear()  # those words were code too
            if not (row.in_code and len(row.cells) <= FEWEST_ROWS) and not is_steps(row):
                self.skipped.add(row.line, row.text)

    def _placed(self, block: Block, error: BoardError) -> GameError:
        def line_of(spot: Spot) -> int:
            return block.rows[spot.line].line_of(spot.column)

        line, cause = line_of(error.spot), error.message
        if error.twin and line_of(error.twin) != line:
            cause = say("boards.twin", cause=cause, line=line_of(error.twin))
        return GameError(say("boards.at", board=len(self.levels) + 1, line=line, cause=cause))

    def finish(self) -> Work[Pack]:
        """The pack has no levels if the file has none."""
        yield from self._read_rows()
        self._drop_early()
        if self._count:
            self._check_count(self._count)
        yield from self.skipped.judge(lone_numbers=True)
        yield from self.commented.judge(lone_numbers=False)
        if line := self.skipped.board_at:
            board, cause = bisect_left(self._first_lines, line) + 1, say("boards.unknown_rows")
            raise GameError(say("boards.at", board=board, line=line, cause=cause))
        named = ("boards.commented", self.commented.lines), ("boards.skipped", self.skipped.lines)
        return Pack(tuple(self.levels), tuple(naming(key, lines) for key, lines in named if lines))

    def _check_count(self, row: Row) -> None:
        stated, count = row.cells[0], len(self.levels)
        if count and stated in (count, self.levels[0].board.side):  # or a size, with words below
            return
        if count and row.line == 1 and not self._starts_with_words and stated in LIKELY_COUNTS:
            raise GameError(say("boards.count", line=row.line, stated=stated, count=count))
        self.skipped.lines.add(row.line)


def is_caption(row: Row) -> bool:
    """Such as `4 x 4`."""
    return bool(odd_cells(row)) and len(NUMBER.findall(row.text)) <= 2
