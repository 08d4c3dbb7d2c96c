"""The laws of the reader, on generated files. CI tries ten times as many."""

import csv
import io
import json
import re
import shlex
from itertools import pairwise

import pytest

from game.boards.reader import read
from game.boards.writer import write
from game.core.dice import Dice
from game.core.message import GameError
from tests.boards.examples import ENGLISH, TIMES, boards, named_lines, refusal
from tests.boards.forms import any_form
from tests.boards.notations import any_board, rows, sizeless
from tests.boards.typos import any_typo


def cases(count):
    return map(Dice, range(count * TIMES))


def small_board(dice, kind=None, least=2):
    if (kind or dice.pick(("teen", "baby"))) == "teen":
        return any_board(dice, "teen")
    return any_board(dice, "baby", dice.pick(range(least, 10)))


def is_mostly_numbers(line):
    """On purpose not the reader's own measure."""
    return len(re.findall(r"\d+", line)) > len(re.findall(r"[^\W\d_]+", line))


# Every line that is mostly numbers is part of a board, or is named in a warning.


def test_a_second_board_in_any_form_is_read_or_named():
    endings = {"read": 0, "named": 0, "refused": 0}
    for dice in cases(400):
        first, second = small_board(dice, "teen"), small_board(dice, least=3)
        head, form = write(first) + "\n", any_form(dice, second)
        below = head.count("\n")
        try:
            pack = read(head + form)
        except GameError as error:
            assert error.message.arguments["line"] > below, form
            endings["refused"] += 1
            continue
        found = [level.board for level in pack.levels]
        endings["read" if found == [first, second] else "named"] += 1
        assert found == [first, second] or pack.warnings, form
        # Strings that + joins are one line, which is named by its start.
        if found == [first] and not re.search(r"\n\+[\"']", form):
            numbered = enumerate(form.splitlines(), below + 1)
            owed = {number for number, line in numbered if is_mostly_numbers(line)}
            # A number by itself, just under a board, is its stated answer.
            answers = pack.levels[0].stated is not None
            assert len(owed - named_lines(pack)) <= answers, form
    assert min(endings.values()) > 30


@pytest.mark.parametrize("one", ["utf-8", "utf-8-sig", "cp949", "utf-16", "utf-16-le"])
def test_a_file_that_changes_its_encoding_is_refused_there(one):
    for dice in cases(20):
        pack = [small_board(dice) for _ in range(3)]
        title, end = dice.pick(("", "Reef\n", "깊은 바다\n")), dice.pick(("\n", "\r\n"))
        other = dice.pick(("utf-8", "cp949") if "16" in one else ("utf-16", "utf-16-le"))
        texts = [f"{title}{write(board)}\n".replace("\n", end) for board in pack]
        content = b"".join(map(str.encode, texts, (one, other, one)))
        changes_at = texts[0].count("\n") + 1
        line = int(re.match(r"The file changes its encoding at line (\d+)", refusal(content))[1])
        assert changes_at <= line <= changes_at + 2


def test_numbers_amid_long_prose_are_not_passed_over_with_it():
    sentence = "In 1984, about 3.5 sharks swam by at 12:30 and/or later.\n"
    for dice in cases(30):
        board, above = small_board(dice), dice.below(40)
        odd = dice.pick(("7↘ 2← 15↘", "7 up 2 left 15 down 9 up", "1 2 3 is how one row would go"))
        text = f"{sentence * above}{odd}\n{sentence * 9}# title: Reef\n{sentence * 9}{write(board)}"
        pack = read(f"{text}{sentence * 9}Output\n7\n{sentence * 9}")
        assert [(it.board, it.title, it.stated) for it in pack.levels] == [(board, "Reef", 7)]
        assert named_lines(pack) == {above + 1}


# A size line is believed, and one typo is placed on its line with its true cause.


def test_any_one_typo_is_placed_on_its_line_with_its_cause():
    for dice in cases(200):
        board = small_board(dice)
        # With no size line, a 2×2 board less a number is only a few stray numbers.
        size_line = board.side == 2 or dice.chance(0.75 if board.kind == "baby" else 0.15)
        typo, between = any_typo(dice, board, size_line), dice.pick(" ,\t")
        above = dice.pick(("", "", write(small_board(dice)) + dice.pick(("\n", "\nLevel 2\n"))))
        below = dice.pick(("", "answer: 3\n", "\n" + write(small_board(dice))))
        text = above + "".join(between.join(line) + "\n" for line in typo.lines) + below
        message, line = refusal(text), above.count("\n") + typo.index + 1
        assert message.startswith(f"Board {2 if above else 1}, "), text
        assert re.search(rf"line {line}\b", message) and typo.cause in message, text


@pytest.mark.parametrize("side", [4, 6, 8, 10, 12])
def test_a_dense_aquarium_with_a_typo_is_never_taken_for_a_sea(side):
    for dice in cases(20):
        grid = [[1 + dice.below(6) for _ in range(side)] for _ in range(side)]
        shark, typo = dice.shuffled(range(side**2))[:2]
        grid[shark // side][shark % side], grid[typo // side][typo % side] = 9, 7
        text = f"{side}\n" + "".join(" ".join(map(str, row)) + "\n" for row in grid)
        assert refusal(text).startswith(f"Board 1, line {typo // side + 2}: 7 is not a fish size")


@pytest.mark.parametrize("between", ",;\t")
def test_a_spreadsheets_error_cell_or_empty_column_is_named(between):
    for dice in cases(50):
        board = small_board(dice, least=3)
        table = [list(map(str, row)) for row in rows(board)]
        row, column = dice.below(board.side), dice.pick((0, len(table[0]) - 1, 1))
        cause = f"The cell in column {column + 1} is empty."
        if error := dice.pick(("", "", "", "#REF!", "#N/A", "#DIV/0!", "#NAME?", "Err:502")):
            table[row][column], cause = error, f'"{error}" is not a number'
        else:
            row, table = 0, [[*it[:column], "", *it[column + 1 :]] for it in table]
        head = dice.pick(("", f"{board.side}{between * (len(table[0]) - 1)}\n"))
        text = head + "".join(between.join(it) + "\n" for it in table)
        if error or column == 1 or (not column and between != "\t"):
            assert f"line {row + 1 + bool(head)}: {cause}" in refusal(text), text
        else:  # it could be padding or indentation, so the rows are too short
            assert re.search(r"numbers|rows|no shark|lines for|must be", refusal(text)), text


# Two good readings mean a message, never a guess.


@pytest.mark.parametrize("corner", ["0", ""])
def test_a_board_with_indexes_is_never_read_as_another(corner):
    for dice in cases(60):
        board, start, between = small_board(dice, least=3), dice.below(2), dice.pick(" ,\t")
        header = [corner, *range(start, start + len(rows(board)[0]))]
        table = [header, *([index, *row] for index, row in enumerate(rows(board), start))]
        text = "".join(between.join(map(str, row)) + "\n" for row in table)
        assert re.match("Board 1, line 1: .*indexes", refusal(text)), text


def test_a_size_line_settles_whether_they_are_indexes():
    text = "0 1 2 3\n1 0 9 0\n2 1 0 0\n3 0 0 1\n"
    assert "ambiguous" in refusal(text) and "put the size, 4, on a line above" in refusal(text)
    assert [board.side for board in boards(f"4\n{text}")] == [4]
    assert "line 1: The size line says 3," in refusal(f"3\n{text}")


# Strings and cells that hold boards.


def in_csv(pairs, **style):
    file = io.StringIO()
    csv.writer(file, **style).writerows([("input", "output"), *pairs])
    return file.getvalue()


def joined(dice, text):
    cuts = sorted({0, len(text), *(dice.below(len(text)) for _ in range(5))})
    parts = (json.dumps(text[start:end]) for start, end in pairwise(cuts))
    return dice.pick((" + ", "+", " +\n    ", "\n    + ")).join(parts)


def each(statement):
    return lambda dice, pairs: "".join(statement(dice, *pair) + "\n" for pair in pairs)


HOLDERS = {
    "json": lambda _, pairs: json.dumps([{"input": a, "output": str(b)} for a, b in pairs]),
    "pretty json": lambda _, pairs: json.dumps([{"in": a, "out": b} for a, b in pairs], indent=2),
    "json, answer first": each(lambda _, a, b: json.dumps({"answer": b, "input": a})),
    "json pairs": lambda _, pairs: json.dumps(pairs),
    "csv": lambda _, pairs: in_csv(pairs, quoting=csv.QUOTE_NONNUMERIC),
    "csv, all quoted": lambda _, pairs: in_csv(pairs, quoting=csv.QUOTE_ALL, delimiter=";"),
    "python": each(lambda _, a, b: f"check({a!r}, {f'{b}{chr(10)}'!r})"),
    "python, a number": each(lambda _, a, b: f"check({a!r}, {b})  # it's fine"),
    "java": each(lambda dice, a, b: f"assertSolves({joined(dice, a)}, {b});"),
    "shell": each(lambda _, a, b: f"echo {shlex.quote(a)} | python3 main.py  # answer: {b}"),
    "printf": each(lambda _, a, b: f"$ printf {json.dumps(a)} | ./a.out\nOutput: {b}"),
    "powershell": each(lambda _, a, b: f'Test-It "{a.replace(chr(10), "`n")}" {b}'),
}


@pytest.mark.parametrize("holder", HOLDERS)
def test_a_string_holds_a_board_whatever_holds_the_string(holder):
    for dice in cases(12):
        levels = [(small_board(dice), dice.below(13)) for _ in range(3)]
        spell = dice.pick((write, sizeless, lambda it: " ".join(write(it).split())))
        end = dice.pick(("", "\n"))
        text = HOLDERS[holder](dice, [(spell(it).strip() + end, n) for it, n in levels])
        pack = read(text)
        assert [level.board for level in pack.levels] == [board for board, _ in levels], text
        assert [level.stated for level in pack.levels] == [stated for _, stated in levels], text
        assert pack.warnings == (), text


def test_a_typo_in_a_string_is_placed_on_the_line_of_the_file():
    assert "line 4: 7 is not" in refusal('input,output\n"3\n0 1 0\n3 9 7\n1 0 2",6\n')
    assert "line 3: 7 is not" in refusal('s = "3\\n"\n  + "0 1 0\\n"\n  + "3 9 7\\n1 0 2";')


@pytest.mark.parametrize("joint", [" + // the top\n", " // the top\n + ", "  # the top\n"])
def test_a_remark_may_come_between_joined_strings(joint):
    text = f'"3\\n" + "0 1 0\\n"{joint}"3 9 0\\n" + "1 0 2"'
    assert boards(text) == boards("0 1 0\n3 9 0\n1 0 2")


def test_a_board_cut_short_does_not_pass_with_the_next_string():
    assert "rows, not 3" in refusal(json.dumps(["3\n0 1 0\n3 9 0", "1 0 2\n0 0 0"]))


def test_one_string_does_not_hide_another_on_its_line():
    pack = read(json.dumps(["2\n9 0\n0 1", "7↘ 2←\n3↑ 1↗"], ensure_ascii=False))
    assert list(map(ENGLISH.spell, pack.warnings)) == [
        "Line 1 was skipped: its numbers belong to no board."
    ]
