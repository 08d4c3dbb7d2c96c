"""Any board in any notation comes back, and no input makes the reader fail in a way of its own."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.boards.level import Level, plain
from game.boards.reader import read
from game.boards.writer import write, write_level
from game.core.dice import Dice
from game.core.message import GameError
from tests.boards.examples import ENGLISH, SEA, SEA_TEXT, TANK, TANK_TEXT, TIMES, boards
from tests.boards.notations import AMID_NUMBERS, LIVE, NOTATIONS, any_board, saved
from tools import fuzz

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=50 * TIMES)


def test_the_writer_gives_the_judges_format():
    assert write(SEA) == SEA_TEXT
    assert write(TANK) == TANK_TEXT


@pytest.mark.parametrize("notation", NOTATIONS)
def test_any_board_comes_back_from_any_notation(notation):
    dice = Dice(1)
    extremes = [("teen", 3), ("teen", 6), ("baby", 2), ("baby", 64)]
    for kind, side in extremes + [(None, None)] * 6 * TIMES:
        board = any_board(dice, kind, side)
        pack = read(saved(dice, NOTATIONS[notation](board)))
        assert [(level.board, level.stated) for level in pack.levels] == [(board, None)]
        assert bool(pack.warnings) == (notation in AMID_NUMBERS)


def test_a_pack_may_mix_puzzles_and_notations():
    for seed in range(60 * TIMES):
        dice = Dice(seed)
        pack = [any_board(dice) for _ in range(3)]
        text = dice.pick(("", "\n")).join(dice.pick(list(LIVE.values()))(it) for it in pack)
        assert [level.board for level in read(saved(dice, text)).levels] == pack, text


def test_a_long_pack_with_nothing_between_its_boards():
    dice = Dice(2)
    pack = [any_board(dice, "teen") for _ in range(100)] + [any_board(dice) for _ in range(100)]
    assert boards("".join(map(write, pack))) == pack


@pytest.mark.parametrize("slip", ["", "O", "77", "1 1", "-1", "0.5"])
def test_a_slip_in_one_board_of_two_never_passes_in_silence(slip):
    for seed in range(20 * TIMES):
        dice = Dice(seed)
        pack = [any_board(dice), any_board(dice)]
        # On one line, a size and a board less one number can be a whole board with no size.
        text = LIVE[dice.pick([name for name in LIVE if slip or name != "one line"])](pack[1])
        number = dice.pick(list(re.finditer(r"\d+", text)))
        text = f"{write(pack[0])}\n{text[: number.start()]}{slip}{text[number.end() :]}"
        try:
            levels, warnings = read(text)
        except GameError:
            continue
        assert warnings or [level.board for level in levels] == pack, text


@seeded
@given(st.text(), st.text())
def test_any_title_and_note_read_back(title, note):
    text = write_level(Level(TANK, title, note, stated=7))
    assert read(text.encode()) == ((Level(TANK, plain(title), plain(note), stated=7),), ())


@seeded
@given(st.binary() | st.text() | st.text("0123456789 \n,[]#/*-"))
def test_anything_gives_boards_or_a_message(content):
    try:
        assert read(content).levels
    except GameError as error:
        assert ENGLISH.spell(error.message)


@pytest.mark.parametrize("target", fuzz.TARGETS)
def test_the_first_cases_of_the_fuzzer(target):
    outcomes = {fuzz.outcome(fuzz.TARGETS[target], case) for case in range(150 * TIMES)}
    assert "accepted" in outcomes
    assert len(outcomes) > 2
