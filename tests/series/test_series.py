"""Seats, blocks and rain: their answers, files, traps and pictures."""

import json
from itertools import islice

import pytest
from PIL import Image

from game.boards import share
from game.boards.level import Level
from game.boards.reader import read
from game.boards.writer import write
from game.cli import main
from game.core.catalogue import Catalogue
from game.core.message import LANGUAGES, GameError
from game.files import DiskBundle
from game.problems import problem_of
from game.problems.problem import random_boards
from tests.game.headless import Headless
from tests.series.programs import BUGS, RIGHT, output_of, with_bug
from tests.shared import SHARED, needs_shared

each = pytest.mark.parametrize("kind", RIGHT)
SEATS = "3\n" + "".join(
    " ".join(str((row + it) % 9 + 1) for it in range(5)) + "\n" for row in range(9)
)
BLOCKS = "3 2\n1 0 2\n1 -1 2\n2 2 1\n"
RAIN = "3 2\n0 1 2\n3 0 0\n1 12 4\n3 1\n6 4\n"
BOARDS = {"seats": SEATS, "blocks": BLOCKS, "rain": RAIN}


def some(kind, count=25):
    return [*islice(random_boards(problem_of(kind), 1), count)]


@pytest.fixture
def run(tmp_path, capsys):
    def run(content, *words, name="board.txt"):
        (tmp_path / name).write_text(content, encoding="utf-8")
        return main([*map(str, words), str(tmp_path / name)]), *capsys.readouterr()

    return run


@needs_shared
def test_the_outside_cases_have_their_answers():
    folder = SHARED / "cases" / "series"
    lines = (folder / "answers.jsonl").read_text(encoding="utf-8").splitlines()
    cases = [(it["kind"], it["board"], it["answer"]) for it in map(json.loads, lines)]
    for file in folder.glob("*.in"):
        cases.append(
            (file.name.split("-")[0], file.read_bytes(), int(file.with_suffix(".out").read_bytes()))
        )
    for kind, content, answer in cases:
        ((level,), warnings) = read(content)
        assert (level.board.kind, problem_of(kind).answer(level.board), warnings) == (
            kind,
            answer,
            (),
        )
    assert len(cases) == 68


@each
def test_the_answer_and_the_steps_agree_with_a_plain_program(kind):
    problem, catalogues = problem_of(kind), [Catalogue(DiskBundle(), it) for it in LANGUAGES]
    for board in some(kind):
        *_, last = beats = [*problem.steps(board)]
        total = [*problem.totals(last.state).values()][-1]
        assert output_of(RIGHT[kind], board) == problem.answer(board) == total
        assert all(it.spell([beat.says, beat.detail or ""]) for beat in beats for it in catalogues)


@pytest.mark.parametrize(("kind", "bug"), [(kind, bug) for kind in BUGS for bug in BUGS[kind]])
def test_the_traps_alone_catch_each_bug(kind, bug):
    problem, source = problem_of(kind), with_bug(kind, bug)
    assert any(output_of(source, it) != problem.answer(it) for it in problem.traps())


@each
def test_every_board_that_is_made_is_sound_and_shrinking_ends(kind):
    problem = problem_of(kind)
    for board in *some(kind, 8), *problem.traps():
        assert read(write(board), [kind]).levels[0].board == board
        assert share.decode(share.encode(Level(board))).board == board
        for smaller in islice(problem.smaller(board), 0, 60 if board.side < 9 else 2):
            assert problem.size(smaller) < problem.size(board)
            assert problem.format.exactly(problem.format.write(smaller)) == smaller


@each
@pytest.mark.parametrize(
    "form",
    [
        lambda text: text.replace(" ", ", ").encode("utf-16"),
        lambda text: text.replace("\n", " "),
        lambda text: json.dumps([[int(it) for it in line.split()] for line in text.splitlines()]),
        lambda text: f"<p>예제 입력 1</p><pre>{text}</pre>",
        lambda text: text + text,
        lambda text: f"# title: 둘\n{text}\n{text}\n2\n9 1\n0 0\n",
    ],
    ids=["csv", "one line", "json", "html", "twice", "among others"],
)
def test_a_board_is_read_in_any_form(kind, form):
    assert write(read(form(BOARDS[kind])).levels[0].board) == BOARDS[kind]


@pytest.mark.parametrize(
    ("kind", "old", "new", "said"),
    [
        ("seats", "4 5 6 7 8", "4 5 6 7 18", "line 5: A student’s number must be 1 to 9, not 18."),
        ("seats", "4 5 6 7 8", "4 5 6 7 4", "line 5: 4 is on this line twice."),
        (
            "seats",
            "4 5 6 7 8",
            "3 5 6 7 8",
            "line 5: Student 3 has two lines. The first is on line 4.",
        ),
        ("seats", "4 5 6 7 8", "4 5 6 7", "line 5: Student line 4 has 4 numbers, not 5."),
        ("seats", "4 5 6 7 8\n", "", "line 9: There are lines for 8 students, not 9."),
        ("blocks", "1 -1 2", "1 -1 3", "line 3: A block must be -1 to 2, not 3."),
        ("blocks", "1 0 2", "1 0", "line 2: Row 1 has 2 numbers, not 3."),
        ("blocks", "3 2\n", "3 7\n", "line 1: The number of colours, M, must be 1 to 5, not 7."),
        ("rain", "6 4", "9 4", "line 6: A direction must be 1 to 8, not 9."),
        ("rain", "12", "120", "line 4: A basket’s water must be 0 to 100, not 120."),
        ("rain", "6 4\n", "", "line 5: The moves number 1, not 2."),
    ],
)
def test_a_typo_is_placed_on_its_line(kind, old, new, said):
    with pytest.raises(GameError) as refusal:
        read(BOARDS[kind].replace(old, new))
    assert said in Catalogue(DiskBundle()).spell(refusal.value.message)


def test_numbers_that_fit_two_problems_say_so_and_kind_decides(run):
    two_trays = "2 3\n1 1\n2 2\n2 1\n1 1\n1 1\n"
    status, _, said = run(two_trays, "solve")
    assert status == 2 and "ambiguous" in said and "--kind" in said
    assert run(two_trays, "solve", "--kind", "blocks") == (0, "8\n16\n", "")
    assert (
        run(two_trays, "solve", "--kind", "rain")[1]
        == f"{output_of(RIGHT['rain'], read(two_trays, ['rain']).levels[0].board)}\n"
    )


def test_a_file_that_was_a_games_stays_one_and_says_what_else_it_fits(run):
    status, answers, said = run("2 1 9 1 0 1 1 3 0\n", "solve")
    assert (status, len(answers.split())) == (0, 1) and said == ""
    status, answers, said = run("2 1\n9 1\n0 1\n1 9\n", "solve", "--json")
    assert [it["puzzle"] for it in json.loads(answers)["boards"]] == ["baby", "baby"]
    status, answers, said = run("2 1\n9 1\n9 1\n1 1\n", "solve")
    assert (status, len(answers.split())) == (0, 2) and "--kind rain" in said


def test_a_brief_trace_has_a_line_for_each_round(run):
    lines = run(BLOCKS, "solve", "--trace", "--brief")[1].splitlines()
    assert lines[1] == "remove 1: size = 3, rainbows = 1, anchor = (0,2), score = 9"
    assert lines[2].startswith("remove 2: ")


@each
def test_a_wrong_program_is_recognised_and_fails_on_a_small_board(kind, run):
    status, said, _ = run(with_bug(kind, [*BUGS[kind]][1]), "check", "--json", name="a.py")
    report = json.loads(said)
    assert (status, report["puzzle"]) == (1, kind)
    assert read(report["board"], [kind]).levels[0].board.side <= 3


@each
def test_it_is_exported(kind, run, tmp_path):
    assert run(BOARDS[kind], "export", "-o", tmp_path / "out.png")[0] == 0
    with Image.open(tmp_path / "out.png") as picture:
        assert picture.width == 1200


@each
def test_auto_play_moves_in_every_step_and_ends_on_the_answer(kind):
    game, frames = Headless((390, 844)), set()
    game.load(BOARDS[kind])
    game = game.reloaded()
    for _ in range(24):
        game.run(0.25)
        frames.add(repr(next(op for op in game.ops if op.tag == "clip")))
    game.press("end")
    answer = problem_of(kind).answer(read(BOARDS[kind]).levels[0].board)
    assert len(frames) > 10 and game.frame.status.endswith(f": {answer}.")
    game.use("stage.more", "checkup.title")
    assert game.address == f"check/{kind}"
