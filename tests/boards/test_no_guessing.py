"""Files that could pass for something else, and messages that could be untrue."""

import pytest

from game.boards.level import Level
from game.boards.reader import read
from game.boards.writer import write
from game.core.dice import Dice
from game.core.message import GameError
from tests.boards.examples import (
    SEA,
    SEA_TEXT,
    TANK,
    TANK_ROWS,
    TANK_TEXT,
    boards,
    named_lines,
    refusal,
)
from tests.boards.notations import any_reef


def test_a_negative_number_does_not_make_a_board_a_table_of_directions():
    text = "[[0,2,0,0],[0,0,-1,0],[1,0,0,0],[9,0,1,1]]"
    assert refusal(text).startswith("Board 1, line 1: -1 is not a fish size")


@pytest.mark.parametrize("size", ["", "4\n"])
@pytest.mark.parametrize("row", range(4))
def test_a_doubled_row_is_no_board_of_its_own(size, row):
    rows = ["1 0 2 2\n", "0 3 0 1\n", "6 6 0 1\n"]
    rows[row:row] = ["2 9 0 1\n"] * 2
    assert refusal(size + "".join(rows)).startswith("Board 1, line ")


def test_a_board_after_a_list_on_its_line_is_read():
    small, flat = "[[1,9],[1,0]]", " ".join(TANK_TEXT.split())
    assert boards(f"{small} {flat}") == [*boards(small), TANK]


def test_a_first_cell_that_could_be_the_size_is_refused():
    assert "line 1: This is ambiguous: the first number, 3," in refusal("3 9 0 0 0 1 0 0 0")
    assert [it.side for it in boards("3 3 9 0 0 0 1 0 0 0\n2 9 0 0 0 1 0 0 0")] == [3, 3]


@pytest.mark.parametrize("count", [1, 2, 3])
def test_a_wrong_size_is_not_a_count_of_boards(count):
    text = f"{count}\n{TANK_ROWS}" + TANK_TEXT * (count - 1)
    assert refusal(text).startswith(f"Board 1, line 1: The size line says {count},")


def test_a_wrong_size_is_not_the_answer_to_the_board_above():
    assert "Board 2, line 7: The size line says 6," in refusal(f"{TANK_TEXT}6\n{TANK_ROWS}")


@pytest.mark.parametrize(
    "second",
    [
        "7↘ 2← 5↘\n3↑ 1↗ 4→\n6↑ 9↘ 8←\n",
        "010\n390\n102\n",
        "echo 0 1 0 >> in.txt\necho 3 9 0 >> in.txt\necho 1 0 2 >> in.txt\n",
        "0/1/0\n3/9/0\n1/0/2\n",
        "-".join(SEA_TEXT.split()) + "\n",
    ],
)
def test_what_is_plainly_a_board_is_not_skipped_so_that_answers_move_up(second):
    assert refusal(f"{TANK_TEXT}\n{second}\nLast\n{SEA_TEXT}").startswith("Board 2, line 8: ")


def test_a_reef_in_another_form_is_not_called_an_aquarium():
    for dice in map(Dice, range(40)):
        head, *body = write(any_reef(dice)).splitlines(keepends=True)
        named = "N={} M={} k={}\n".format(*head.split())
        lists = "".join(f"part{at} = {[*map(int, it.split())]}\n" for at, it in enumerate(body))
        for text in named + "".join(body), f"Reef {head}next\n" + "".join(body), lists:
            assert "N M k" in refusal(text) or "in a form that" in refusal(text), text


def test_a_grid_with_no_size_and_no_shark_may_be_part_of_another_puzzle():
    message = refusal("grid = [[1, 0, 0], [0, 0, 0], [0, 0, 2]]\ndirections = [4, 3]\n")
    assert "If this is another puzzle" in message
    assert "another puzzle" not in refusal(TANK_TEXT.replace("9", "0"))


@pytest.mark.parametrize("comment", ["# 33", "// 33", "/* 136 */"])
def test_a_number_in_a_comment_is_no_board_left_out(comment):
    assert boards(f"{SEA_TEXT}{comment}\n") == [SEA]


def test_the_reader_can_be_held_to_some_problems():
    both = "7 1 9 2" + " 0" * 46
    assert "ambiguous" in refusal(both)
    for kind in "teen", "baby":
        assert [level.board.kind for level in read(both, [kind]).levels] == [kind]
    with pytest.raises(GameError):
        read(TANK_TEXT, ["teen"])


@pytest.mark.parametrize("end", ["<BR>", "<br />", "&#10;", "&#x0A;", "</P>\n<P>", "&NewLine;"])
def test_html_may_end_a_line_in_any_way(end):
    assert boards(TANK_TEXT.replace("\n", end)) == [TANK]


def test_a_typo_in_html_is_placed_on_the_line_of_the_file():
    rows = [row.replace(" ", "</td>\n<td>") for row in TANK_ROWS.replace("4", "7").splitlines()]
    table = "".join(f"<tr>\n<td>{row}</td>\n</tr>\n" for row in rows)
    assert "line 17: 7 is not" in refusal(f"<table>\n{table}</table>")


def test_a_whole_problem_page_gives_its_samples():
    def sample(number, text, answer):
        return f"""
        <section><div class="headline"><h2>예제 입력 {number}
            <button type="button" data-target="#sample-input-{number}">복사</button></h2></div>
            <pre class="sampledata" id="sample-input-{number}">{text}</pre></section>
        <section><div class="headline"><h2>예제 출력 {number}
            <button type="button">복사</button></h2></div>
            <pre class="sampledata">{answer}\n</pre></section>"""

    page = f"""<!DOCTYPE html><html><head><title>12345번: 상어</title>
        <style>.a {{ margin: 0 1px 2px 3px }}</style>
        <script>if (a<b) go([[9, 0], [0, 1]]);</script></head><body>
        <table><tr><th>시간 제한</th><th>메모리 제한</th><th>제출</th><th>정답</th></tr>
        <tr><td>2 초</td>\n<td>512 MB</td>\n<td>70000</td>\n<td>30000</td>\n<td>43.1%</td></tr>
        </table>
        <p>첫째 줄에 N(2 &le; N &le; 20)이 주어진다. 칸은 0, 1, 2, 3, 4, 5, 6, 9로 적는다.</p>
        <ul><li>0: 물</li>\n<li>1, 2, 3, 4, 5, 6: 물고기</li>\n<li>9: 상어</li></ul>
        {sample(1, TANK_TEXT, 7)}{sample(2, SEA_TEXT, 12)}
        <p>&copy; 2030. 등록 번호: 000-00-00000</p><p>전화: 00-000-0000</p></body></html>"""
    assert read(page).levels == (
        Level(TANK, "예제 입력 1", stated=7),
        Level(SEA, "예제 입력 2", stated=12),
    )
    assert 3 in named_lines(read(page))  # the script
