"""What goes with a board in a file: titles, answers, counts, comments and encodings."""

import pytest

from game.boards.level import Level, stated_warning
from game.boards.reader import read, reading
from game.boards.writer import write_level
from game.checking.source import decode
from tests.boards.examples import (
    ENGLISH,
    SEA,
    SEA_TEXT,
    TANK,
    TANK_ROWS,
    TANK_TEXT,
    boards,
    commented,
    named_lines,
    warnings,
)
from tests.boards.notations import full_width


def stated(content):
    assert warnings(content) == []
    return [level.stated for level in read(content).levels]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp949"])
def test_a_korean_title_survives_each_encoding(encoding):
    assert read(f"깊은 바다\r\n{SEA_TEXT}".encode(encoding)).levels == (Level(SEA, "깊은 바다"),)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_a_programs_source_is_decoded_in_the_same_way_but_never_refused(encoding):
    assert decode("// 상어\r\n".encode(encoding)) == "// 상어\r\n"
    assert decode(b"6\0\xff") == "6\0ÿ"
    assert decode(b"6\0\x81") == "6\0\ufffd"


def test_an_unknown_code_page_and_a_clipboards_padding():
    assert read(f"Café\n{SEA_TEXT}\0".encode("cp1252")).levels == (Level(SEA, "Café"),)


@pytest.mark.parametrize(
    ("above", "title"),
    [
        ("Level 2", "Level 2"),
        ("Case #1", "Case #1"),
        ("4 x 4", "4 x 4"),
        ("## Reef 10", "Reef 10"),
        ("// 반례 3:", "반례 3"),
        ("예제\u00a0입력 2  복사", "예제 입력 2"),
        ("Reef\nInput:", "Reef"),
        ("Reef,,,,,,,", "Reef"),
        ("# title: 2048\nInput 1", "2048"),
        ("#제목: 산호초", "산호초"),
        ("int count;", ""),
        ("else:", ""),
        ("Return of the shark", "Return of the shark"),
        ("a,b,c,d,e,f,g,h", ""),
    ],
)
def test_the_words_above_a_board_are_its_title(above, title):
    assert read(f"{above}\n{SEA_TEXT}") == ((Level(SEA, title),), ())


def test_each_board_keeps_its_own_title():
    text = f"# One\n{SEA_TEXT}# Two\n{SEA_TEXT}{TANK_TEXT}# title: Four\n{TANK_TEXT}"
    assert [level.title for level in read(text).levels] == ["One", "Two", "", "Four"]


@pytest.mark.parametrize(
    "words",
    ["2 9 0 0 1", "/* open", "answer: 3", "SHK0123456789", "{0} <b>%s", "[1,", "x" * 99_999],
)
def test_a_title_or_note_is_only_text(words):
    level = Level(TANK, words, words)
    assert read(write_level(level)) == ((level,), ())


def test_a_title_cannot_add_a_row_or_drive_a_terminal():
    text = write_level(Level(TANK, "a\n9 0\r0 1\u2028\x1b[2J\u202eb"))
    assert read(text) == ((Level(TANK, "a 9 0 0 1 [2Jb"),), ())
    assert read(f"# title: a\x1b\x07b\n{TANK_TEXT}").levels[0].title == "ab"


def test_notes_are_joined():
    assert read(f"# note: One.\n# note: Two.\n{SEA_TEXT}").levels[0].note == "One. Two."


@pytest.mark.parametrize(
    "below",
    [
        *("12", "\n12", "-> 12", "=> 12", "→ 12", "답: 12", "정답은 12", "answer 12", "ans = 12"),
        *("Output 1\n12", "Output 1: 12", "예제 출력 3 복사\n12", "## Output\n```\n12\n```"),
        *("# answer: 12", "**Output:** `12`", "The answer is 12.", "내 출력: 20\n정답: 12초"),
        *("answer,12,,,", "expected: 12", '"output": "12"}'),
    ],
)
def test_a_stated_answer(below):
    assert stated(f"{SEA_TEXT}{below}\n{TANK_TEXT}{below}") == [12, 12]


@pytest.mark.parametrize(
    "below", ["Sample output 2", "Then\nanswer = 0", "int result = 3;", "Level: 3"]
)
def test_not_a_stated_answer(below):
    assert stated(SEA_TEXT + below) == [None]


def test_an_answer_of_zero_counts_next_to_its_board_and_not_amid_a_program():
    assert stated(f"{TANK_TEXT}answer = 0\n") == stated(f"answer = 0\n{TANK_TEXT}") == [0]
    assert stated(f"answer = 0\nwhile queue:\n{TANK_TEXT}") == [None]


def test_whole_numbers_with_exponents():
    text = "3E+00\n9E+00,0E+00,1e0\n0.0e+00,0,0\n0,0,0\n1.2E+01"
    assert read(text) == read("3\n9 0 1\n0 0 0\n0 0 0\nanswer: 12")


def test_a_number_before_a_quoted_board_is_its_title_and_no_answer():
    pack = read(f'id,input\n1,"{TANK_TEXT}"\n2,"{SEA_TEXT}"\n')
    assert pack == ((Level(TANK, "1"), Level(SEA, "2")), ())


def test_answers_in_other_places():
    assert stated(TANK_TEXT.rstrip() + " -> 12") == [12]
    assert stated(f"{TANK_TEXT}{SEA_TEXT}Output\n1\n2\n") == [1, 2]
    assert stated(f"answer: 1\n{TANK_TEXT}answer: 2\n{SEA_TEXT}") == [1, 2]


def test_an_answer_is_not_mistaken_for_a_size_or_a_size_for_an_answer():
    assert stated(f"{TANK_TEXT}5\n{TANK_TEXT}{TANK_TEXT}") == [5, None, None]
    assert stated(f"{TANK_TEXT}8\n{SEA_TEXT}{SEA_TEXT}") == [8, None, None]
    assert stated(f"{TANK_ROWS}7\n{TANK_ROWS}") == [7, None]


def test_only_a_differing_answer_gets_a_warning():
    warning = stated_warning(Level(SEA, stated=70), 2, 65)
    assert ENGLISH.spell(warning) == "Board 2: the file states 70, but the answer is 65."
    assert stated_warning(Level(SEA, stated=65), 2, 65) is None
    assert stated_warning(Level(SEA), 2, 65) is None


@pytest.mark.parametrize(("text", "board"), [(SEA_TEXT, SEA), (TANK_TEXT, TANK)])
@pytest.mark.parametrize("count", [1, 2, 4, 5, 8])
def test_a_leading_count(text, board, count):
    assert boards(f"{count}\n{text * count}") == [board] * count


def test_other_layouts_that_a_judge_would_accept():
    assert boards(TANK_TEXT.replace(" ", "\n")) == [TANK]
    numbers = SEA_TEXT.split()
    assert boards("".join(f"{numbers[at]} {numbers[at + 1]}\n" for at in range(0, 32, 2))) == [SEA]


def test_numbered_lines():
    assert boards("".join(f"{n}. {row}\n" for n, row in enumerate(TANK_ROWS.splitlines()))) == [
        TANK
    ]


def test_tables_and_legends_in_a_program_are_not_boards():
    source = f"int turn[9] = {{0, 2, 3, 4, 5, 6, 7, 8, 1}};  // 1 2 3 4 5 6\n/*\n{SEA_TEXT}*/"
    assert read(source).levels == (Level(SEA),)
    assert warnings(source) == ["Line 1 was skipped: its numbers belong to no board."]


def test_a_commented_board_beside_a_live_one_is_skipped_with_its_title_and_answer():
    text = f"{TANK_TEXT}{commented(SEA_TEXT)}# answer: 3\n# title: Old\n{commented(SEA_TEXT)}"
    assert read(text + TANK_TEXT).levels == (Level(TANK), Level(TANK))
    assert warnings(text) == [
        "Lines 7-11, 13-16 are commented out. "
        "They were not read, because the file has other boards."
    ]


def test_a_board_commented_out_on_one_line_is_not_skipped_in_silence():
    assert "Line 7 is commented out" in warnings(f"{TANK_TEXT}// {' '.join(SEA_TEXT.split())}")[0]


def test_a_commented_row_inside_a_board_is_passed_over():
    pack = read(TANK_TEXT.replace("0 4 0 0 0", "# 0 4 0 0 1\n0 4 0 0 0"))
    assert (pack.levels, named_lines(pack)) == ((Level(TANK),), {4})


def test_a_number_in_a_comment_may_head_a_board():
    assert boards(f"# 1\n{TANK_TEXT}# 2\n{SEA_TEXT}") == [TANK, SEA]


def test_a_warning_about_very_many_lines_stays_short():
    (warning,) = warnings(TANK_TEXT + "words\n1/2/3\n" * 100)
    assert "Lines 8, 10, " in warning and "30, and 88 more from 32 to 206 were" in warning


def test_numbers_that_belong_to_no_board_get_a_warning():
    skipped = "Line 1 was skipped: its numbers belong to no board."
    assert warnings(f"16236\n\n{TANK_ROWS}") == warnings(f"2030 1 5\n{TANK_TEXT}") == [skipped]
    assert warnings(f"{SEA_TEXT}12\n3\n000\n090\n")[0].startswith("Lines 6-8 were skipped")


def test_many_lists_on_one_long_line():
    rows = [[int(number) for number in row.split()] for row in TANK_ROWS.splitlines()]
    assert boards(str([rows] * 2000)) == [TANK] * 2000


@pytest.mark.parametrize(
    "text",
    [
        TANK_TEXT * 100,
        f"{TANK_TEXT}\n" * 100,
        str([TANK_TEXT] * 100),
        ("word " * 200 + "\n") * 2000 + SEA_TEXT,
    ],
    ids=["back to back", "clean", "on one line", "prose"],
)
def test_reading_comes_in_slices(text):
    assert sum(1 for _ in reading(text)) >= 100


def test_full_width_digits_in_cp949_are_not_taken_for_another_code_page():
    wide = full_width(SEA_TEXT).replace(" ", "\u3000")
    assert boards(f"{wide}\nThe second board is a plain one\n{TANK_TEXT}".encode("cp949")) == [
        SEA,
        TANK,
    ]
