"""Share codes: a level as one word of letters and digits, which no chat app will restyle.

    code     = PREFIX + base 62 of (version byte, payload, CRC-32 of both)
    payload  = bits: puzzle, board, title, moves

The first line holds for every version, so a newer code can be told from a damaged one.
"""

from binascii import crc32
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache

from game.boards.level import Level, plain
from game.core.message import GameError, say
from game.core.work import Work
from game.problems import KINDS, problem_of
from game.problems.numbers import Choices, Format, Packing
from game.problems.square import NO_YES
from game.rules.board import Board

PREFIX = "SHK"
VERSION = 1
MAX_TITLE = 60  # characters
MAX_MOVES = 10_000
MAX_CODE = 24_000  # characters: the largest board, title and game fit

DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
WIDTHS = (0, 2, 3, 5, 6, 7, 9, 10, 11)  # bytes in a block -> the digits that it takes
BLOCK = len(WIDTHS) - 1
CHECKSUM = 4  # bytes

# Each field is one choice among so many, and takes just enough bits for them.
TAGS, BYTES = range(16), range(256)
TITLE_LENGTHS, MOVE_COUNTS = range(4 * MAX_TITLE + 1), range(MAX_MOVES + 1)
NUMBERS, ROW_COUNTS = range(-(2**15), 2**15), range(2**12)


@lru_cache(maxsize=2)  # opening a board asks three times, and a big one takes part of a frame
def encode(level: Level) -> str:
    if len(level.moves) > MAX_MOVES:
        raise GameError(say("share.too_many_moves", most=MAX_MOVES))
    bits = "".join(f"{among.index(value):0{width(among)}b}" for value, among in fields(level))
    size = -(-len(bits) // 8)
    return seal(bytes([VERSION]) + int(bits.ljust(8 * size, "0"), 2).to_bytes(size))


def decode(code: str) -> Level:
    content = unseal(code.strip())
    if content[0] > VERSION:
        raise GameError(say("share.newer"))
    try:
        level = Fields(content[1:]).level()
    except (GameError, LookupError, ValueError):
        raise damaged() from None
    if encode(level) != seal(content):  # spare bits, or a title that we would never write
        raise damaged()
    return level


def encode_set(name: str, levels: Iterable[Level], longest: int) -> str | None:
    """The name in hexadecimal and each code, joined by hyphens. None if that is too long."""
    text = plain(name).encode().hex()
    for level in levels:
        if len(text := f"{text}-{encode(level)}") > longest:
            return None
    return f"{text}-{crc32(text.encode()):08x}"  # so that a cut link is noticed


def decoding_set(code: str) -> Work[tuple[str, tuple[Level, ...]]]:
    text, _, checksum = code.rstrip(".,)").rpartition("-")
    name, *codes = text.split("-")
    if checksum != f"{crc32(text.encode()):08x}" or not codes:
        raise damaged()
    levels = []
    for each in codes:
        levels.append(decode(each))
        yield
    try:
        return plain(bytes.fromhex(name).decode()), tuple(levels)
    except ValueError:
        raise damaged() from None


def link(address: str, code: str) -> str:
    """The code goes in the fragment, which a browser never sends to the server."""
    return f"{address.partition('#')[0]}#{code}"


def damaged() -> GameError:
    return GameError(say("share.damaged"))


def unreadable(code: str) -> GameError:
    """Some apps change all of a link to one case, which no checksum can undo."""
    in_one_case = code.islower() or code.isupper()
    recased = in_one_case and code.upper().startswith(PREFIX) and len(code) > WIDTHS[BLOCK]
    return GameError(say("share.recased")) if recased else damaged()


def width(among: Sequence[int]) -> int:
    return (len(among) - 1).bit_length()


def format_tagged(tag: int) -> Format[Board]:
    for kind in KINDS:
        if (form := problem_of(kind).format).tag == tag:
            return form
    raise LookupError(tag)


def packing_of(form: Format[Board]) -> Packing[Board]:
    """Its own, or else its rows as written. One more than the largest number ends a row."""

    def pack(board: Board) -> Iterator[tuple[int, Choices]]:
        rows = form.write(board)
        least, end = min(map(min, rows)), max(map(max, rows)) + 1
        yield from ((least, NUMBERS), (end, NUMBERS), (len(rows), ROW_COUNTS))
        yield from ((number, range(least, end + 1)) for row in rows for number in (*row, end))

    def unpack(take: Callable[[Choices], int]) -> Board:
        least, end, count = take(NUMBERS), take(NUMBERS), take(ROW_COUNTS)
        among = range(least, end + 1)
        return form.exactly([list(iter(lambda: take(among), end)) for _ in range(count)])

    return form.packing or Packing(pack, unpack)


def fields(level: Level) -> Iterator[tuple[int, Sequence[int]]]:
    """The payload: each value, with the choices that it is one of."""
    form = problem_of(level.board.kind).format
    yield form.tag, TAGS
    yield from packing_of(form).pack(level.board)
    title = plain(level.title)[:MAX_TITLE].rstrip().encode()
    yield from series(title, TITLE_LENGTHS, BYTES)
    yield from series(level.moves, MOVE_COUNTS, range(level.board.side**2))


def series(
    values: Sequence[int], lengths: range, among: range
) -> Iterator[tuple[int, Sequence[int]]]:
    yield bool(values), NO_YES
    if values:
        yield len(values), lengths
        yield from ((value, among) for value in values)


class Fields:
    """Takes back what `fields` gave. Anything out of range is a LookupError or a ValueError."""

    def __init__(self, payload: bytes) -> None:
        self.bits = f"{int.from_bytes(payload):0{8 * len(payload)}b}"
        self.taken = 0

    def take(self, among: Sequence[int]) -> int:
        start, self.taken = self.taken, self.taken + width(among)
        return among[int(self.bits[start : self.taken], 2)]

    def series(self, lengths: range, among: range) -> list[int]:
        length = self.take(lengths) if self.take(NO_YES) else 0
        return [self.take(among) for _ in range(length)]

    def level(self) -> Level:
        form = format_tagged(self.take(TAGS))
        board = packing_of(form).unpack(self.take)
        title = bytes(self.series(TITLE_LENGTHS, BYTES)).decode()
        return Level(board, title, moves=tuple(self.series(MOVE_COUNTS, range(board.side**2))))


def seal(content: bytes) -> str:
    sealed = content + crc32(content).to_bytes(CHECKSUM)
    blocks = (sealed[start : start + BLOCK] for start in range(0, len(sealed), BLOCK))
    return PREFIX + "".join(map(to_digits, blocks))


def unseal(code: str) -> bytes:
    if len(code) > MAX_CODE or not code.startswith(PREFIX):
        raise unreadable(code)
    starts = range(len(PREFIX), len(code), WIDTHS[BLOCK])
    try:
        sealed = b"".join(from_digits(code[start : start + WIDTHS[BLOCK]]) for start in starts)
    except (OverflowError, ValueError):
        raise unreadable(code) from None
    content, checksum = sealed[:-CHECKSUM], sealed[-CHECKSUM:]
    if not content or crc32(content) != int.from_bytes(checksum):
        raise unreadable(code)
    return content


def to_digits(block: bytes) -> str:
    number, base = int.from_bytes(block), len(DIGITS)
    return "".join(DIGITS[number // base**power % base] for power in range(WIDTHS[len(block)]))


def from_digits(digits: str) -> bytes:
    number = sum(DIGITS.index(digit) * len(DIGITS) ** power for power, digit in enumerate(digits))
    return number.to_bytes(WIDTHS.index(len(digits)))
