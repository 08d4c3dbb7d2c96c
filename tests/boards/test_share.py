"""Share codes: they come back, they never change, and damage is noticed."""

import pytest

from game.boards import share
from game.boards.level import Level
from game.boards.reader import read
from game.core.dice import Dice
from game.core.message import GameError
from game.rules import baby
from tests.boards.examples import SEA, TANK, TANK_TEXT, boards
from tests.boards.notations import any_board

# People keep these in chats and blogs: every later version must open them.
GOLDEN = {
    "SHKk8ReVPQOK50JHGhW5hvZxA1hadHVlvc3": Level(SEA),
    "SHKG96qQtd4f500RGf9zRK0": Level(TANK),
    "SHKG96qQtd4f50RkLtZU5C0d5x3nBW25Y5GCAwUySxLO0": Level(TANK, "산호초 2", moves=(1, 9, 24)),
}
*_, CODE = GOLDEN


def error_key(function, argument):
    with pytest.raises(GameError) as caught:
        function(argument)
    return caught.value.message.key


@pytest.mark.parametrize(("code", "level"), GOLDEN.items())
def test_golden_codes(code, level):
    assert share.encode(level) == code
    assert share.decode(code) == level


def test_any_level_comes_back_from_a_word_of_letters_and_digits():
    dice = Dice(3)
    for _ in range(200):
        board = any_board(dice)
        moves = tuple(dice.below(board.side**2) for _ in range(dice.below(20)))
        level = Level(board, dice.pick(("", "a_b*c", "상어 🦈")), moves=moves)
        code = share.encode(level)
        assert code.isascii() and code.isalnum()
        assert share.decode(code) == level


def test_the_largest_level_fits():
    tank = baby.new_board(64, [9] + [6] * 4095)
    level = Level(tank, "🦈" * share.MAX_TITLE, moves=(4095,) * share.MAX_MOVES)
    assert read(share.encode(level)).levels == (level,)
    longer = level._replace(moves=(*level.moves, 0))
    assert error_key(share.encode, longer) == "share.too_many_moves"


def test_a_title_is_cut_and_cleaned_and_the_rest_is_left_out():
    code = share.encode(Level(SEA, "\x1b" + "가" * 500, "a note", stated=3))
    assert share.decode(code) == Level(SEA, "가" * 60)


@pytest.mark.parametrize(
    "form",
    [
        "{}",
        "  {}\r\n",
        "#{}",
        "https://example.org/sharks/?a=1#{}",
        "Beat 12 seconds! <https://example.org/#{}>.",
        "`{}`",
    ],
)
def test_the_reader_opens_a_code_or_a_link(form):
    assert read(form.format(CODE)) == ((GOLDEN[CODE],), ())


def test_codes_and_boards_make_a_pack():
    assert boards("\n".join([*GOLDEN, TANK_TEXT])) == [SEA, TANK, TANK, TANK]


def test_a_link_replaces_any_fragment():
    assert share.link("https://example.org/a/#old", CODE) == f"https://example.org/a/#{CODE}"


def test_every_slip_of_one_character_and_every_cut_is_noticed():
    for at, character in enumerate(CODE):
        head, tail = CODE[:at], CODE[at + 1 :]
        slips = [head + other + tail for other in share.DIGITS if other != character]
        for slip in (*slips, head + tail, CODE[: max(at, len(share.PREFIX))]):
            assert error_key(read, slip) == "share.damaged"
    assert error_key(read, "https://example.org/#SH") == "share.damaged"


def test_a_newer_code_is_not_called_damaged():
    assert error_key(read, share.seal(bytes([share.VERSION + 1]) + b"?")) == "share.newer"


def test_a_good_checksum_does_not_excuse_bad_content():
    content = share.unseal(share.encode(Level(TANK, moves=(24,))))
    bits = f"{int.from_bytes(content):0{8 * len(content)}b}"
    head, _, padding = bits.rpartition(f"{24:05b}")
    off_the_board = int(f"{head}{25:05b}{padding}", 2).to_bytes(len(content))
    for bad in (off_the_board, content + b"\0", content[:-2], content[:1], b"\0" + content[1:]):
        assert error_key(share.decode, share.seal(bad)) == "share.damaged"
