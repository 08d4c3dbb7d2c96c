"""Level files as people save them, each with its answers or the cause of its refusal."""

import json

import pytest

from game.boards.level import stated_warning
from game.boards.reader import read
from game.problems import problem_of
from tests.boards.examples import refusal
from tests.shared import CASES, needs_shared

pytestmark = needs_shared

EXPECTED = json.loads((CASES / "files.json").read_bytes()) if CASES.is_dir() else {}
AWKWARD = json.loads((CASES / "awkward.json").read_bytes()) if CASES.is_dir() else {}
AWKWARD_REFUSALS = {
    "second-with-row-remarks.txt": 'Board 2, line 7: "(row" is not a number',
    "index-row-and-column.txt": "line 1: This is ambiguous",
    "typo-in-dense-aquarium.txt": "line 6: 7 is not a fish size",
    "second-in-arrows.txt": 'Board 2, line 6: "7↘" is not a number',
    "powershell-append.txt": "changes its encoding at line 5",
    "size-or-first-cell.txt": "line 1: This is ambiguous: the first number, 4,",
    "minus-one-in-a-list.txt": "line 1: -1 is not a fish size",
    "first-row-twice.txt": "Board 1, line 1: ",
}
CAUSES = {
    "bad-empty.txt": "no board",
    "bad-baby-no-shark.txt": "no shark (9)",
    "bad-baby-two-sharks.txt": "at row 1, column 1 and at row 1, column 2",
    "bad-baby-fish-of-7.txt": "line 2: 7 is not a fish size",
    "bad-baby-short-row.txt": "line 4: Row 3 has 4 numbers, not 5",
    "bad-baby-missing-row.txt": "4 rows, not 5",
    "bad-baby-letter-o.txt": 'line 3: "O" is not a number',
    "bad-baby-huge.txt": "100000 is outside that limit",
    "bad-teen-duplicate-fish.txt": "Fish 11 appears twice",
    "bad-teen-direction-9.txt": "line 3: Direction 9 is not in 1 to 8",
    "bad-teen-three-rows.txt": "3 rows, not 4",
    "bad-second-board-of-two.txt": "Board 2, line 9: There is no shark",
    "bad-not-text.txt": "not a text file",
}


@pytest.mark.parametrize("name", EXPECTED)
def test_file(name):
    content, expected = (CASES / "files" / name).read_bytes(), EXPECTED[name]
    if "error" in expected:
        assert CAUSES[name] in refusal(content)
        return
    levels, warnings = read(content)
    answers = [problem_of(level.board.kind).answer(level.board) for level in levels]
    assert answers == expected["answers"]
    assert warnings == ()
    differing = [stated_warning(level, 1, it) for level, it in zip(levels, answers, strict=True)]
    assert any(differing) == ("warning" in expected)


@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_file(name):
    content, expected = (CASES / "awkward" / name).read_bytes(), AWKWARD[name]
    if cause := AWKWARD_REFUSALS.get(name):
        assert cause in refusal(content)
        assert expected.get("or_says_why") or expected["error"] in cause
        return
    pack = read(content)
    if name == "huge-tree-6x6.txt":  # it is awkward to solve, and not to read
        assert [level.board.side for level in pack.levels] == [6]
        return
    answers = [problem_of(level.board.kind).answer(level.board) for level in pack.levels]
    assert (answers, pack.warnings) == (expected["answers"], ())
    assert all(level.stated in (None, it) for level, it in zip(pack.levels, answers, strict=True))
