"""What every puzzle must do. A new one passes this before anything else."""

import json
from random import Random

import pytest

from game.boards import one_line, share
from game.boards.level import Level
from game.boards.reader import read
from game.boards.writer import write, write_level
from game.cli import main
from game.cli.console import spell
from game.core.dice import Dice
from game.core.work import finish
from game.engine.campaign import Campaign
from game.engine.generator import DIFFICULTIES
from game.engine.review import Review
from game.engine.session import Session
from game.files import DiskBundle
from game.mistakes import explanations_of
from game.mistakes.lesson import lesson_on
from game.mistakes.program import exposes, prediction
from game.problems import GAMES, problem_of
from game.problems.numbers import BoardError
from game.problems.problem import trial_boards
from game.puzzles import PUZZLES, puzzle_of
from game.rules.board import NOWHERE
from game.screens.mistakes.diagnosis import diagnose
from tests.game.headless import Headless
from tests.game.monkey import Monkey
from tests.shared import long


@pytest.fixture
def boards(kind):
    """Small ones that have a move: early levels, easy puzzles, and the judge's own kind."""
    parts, dice = PUZZLES[kind], Dice(1)
    found = [level.board for level in Campaign(DiskBundle(), kind).levels[:10]]
    found += [finish(parts.generator.generate(seed, "easy")) for seed in range(4)]
    found += [it for _ in range(40) if (it := problem_of(kind).random_board(dice)).side <= 4]
    return [it for it in found if not parts.puzzle.is_over(parts.puzzle.opening(it))]


@pytest.fixture
def games(boards):
    """A Session on each, some random moves in."""
    sessions, chance = [Session(puzzle_of(it.kind), it) for it in boards], Random(2)
    for session in sessions:
        for _ in range(chance.randrange(3)):
            play_at_random(session, chance)
    assert len(sessions) > 10
    return sessions


def play_at_random(session, chance):
    if not session.over:
        choice = chance.choice(session.puzzle.choices(session.position.state))
        assert session.play(chance.randrange(session.board.side**2)) or session.play(choice)


def play_out(session):
    """Random play can drift for hundreds of moves, each a search to review, so a plan ends it."""
    chance = Random(3)
    for _ in range(40):
        play_at_random(session, chance)
    assert all(map(session.play, finish(session.coach.plan(session.position)).moves))
    while not session.over:  # a lost game has no plan
        play_at_random(session, chance)


# Its boards


def test_a_board_comes_back_from_a_save_a_share_code_and_a_file(kind, boards):
    for board in boards:
        level = Level(board, "상어", moves=(0, board.side**2 - 1))
        assert board.kind == puzzle_of(kind).kind == kind
        assert one_line.parse(kind, one_line.write(board)) == board
        assert share.decode(share.encode(level)) == level
        level = Level(board, "상어", "A note.", 3)
        assert read(write_level(level)).levels == (level,)


def test_its_parser_takes_only_what_it_writes(kind, boards):
    text = one_line.write(boards[0])
    others = [one_line.write(it.editing.starter) for name, it in PUZZLES.items() if name != kind]
    slips = [f"{text} 0", f"{text}/{text}", f" {text}", f"0{text}", text.replace(" ", ",")]
    for wrong in (*others, *slips, text.partition("/")[2], text.replace("/", " "), ""):
        with pytest.raises(BoardError):
            one_line.parse(kind, wrong)


def test_its_tag_in_share_codes_is_its_own(kind):
    assert [
        name for name in PUZZLES if problem_of(name).format.tag == problem_of(kind).format.tag
    ] == [kind]


def test_a_seed_gives_one_playable_board_at_every_difficulty(kind):
    generator, puzzle = PUZZLES[kind].generator, puzzle_of(kind)
    for difficulty in DIFFICULTIES:
        board, again = (finish(generator.generate(5, difficulty)) for _ in range(2))
        assert board == again and board.side in generator.sides[difficulty]
        assert not puzzle.is_over(puzzle.opening(board))


# Its play


def test_each_choice_is_legal_and_there_is_none_once_it_is_over(games):
    for session in games:
        play_out(session)
        for position in session.position.history():
            state, puzzle = position.state, session.puzzle
            assert (
                puzzle.is_over(state)
                == (position is session.position)
                != bool(puzzle.choices(state))
            )
            assert all(
                puzzle.play(state, move) not in (None, state) for move in puzzle.choices(state)
            )
            assert puzzle.play(state, NOWHERE) is puzzle.play(state, state.side**2) is None
        assert not any(map(session.play, range(session.board.side**2)))


def test_no_play_beats_a_proven_plan_and_a_review_accounts_for_the_gap(games):
    for session in games:
        play_out(session)
        par, shortfall = finish(session.coach.par.wait()), session.puzzle.shortfall
        gap = shortfall(session.finish.result, par.result)
        review = Review(session.coach, session.position)
        first = finish(review.first_mistake())
        finish(review.solve(review.legs))
        costs = review.costs()
        assert par.proven and gap == -shortfall(par.result, session.finish.result) >= 0
        assert (
            all(it.exact for it in costs.values())
            and sum(it.amount for it in costs.values()) == gap
        )
        assert review.stops[-1] is session.position
        fatal = [leg for leg, it in costs.items() if it.loses]
        assert first == min(fatal or [leg for leg, it in costs.items() if it.amount], default=None)


def test_following_any_hinted_move_reaches_what_was_in_reach(games):
    chance = Random(4)
    for session in games:
        reach = finish(session.coach.plan(session.position))
        if not session.over:
            assert spell(finish(session.puzzle.nudge(session.position.state, reach)).says)
        while not session.over:
            assert session.play(chance.choice(finish(session.coach.best_moves(session.position))))
        assert session.finish.result == reach.result


def test_a_session_comes_back_whole_from_its_snapshot(games):
    for session in games:
        session.undo()
        session.take_help()
        play_out(session)
        session.undo()
        restored = Session(session.puzzle, session.board)
        assert finish(restored.restore(session.snapshot()))
        assert restored.snapshot() == session.snapshot()
        assert [it.state for it in restored.positions] == [it.state for it in session.positions]


# Its stories


def test_any_beat_of_auto_play_can_be_taken_over_and_leaves_the_session_alone(games):
    for session in games:
        puzzle, board, start, before = (
            session.puzzle,
            session.board,
            session.position,
            session.snapshot(),
        )
        plan = finish(session.coach.plan(start))
        stories = (
            puzzle.tell_algorithm(board, start, 20),
            puzzle.tell_line(board, start, plan.moves),
        )
        # Each beat is replayed from the start, so of a long story only its ends are.
        for beat in (beat for told in map(list, stories) for beat in told[:-1][:120] + told[-1:]):
            assert spell(beat.says) and beat.seconds > 0
            assert puzzle.result(beat.state) == puzzle.result(beat.position.state)
            assert beat.state.shark == beat.position.state.shark
            assert beat.position.moves()[: start.depth] == start.moves()
            replayed = Session(puzzle, board)
            assert all(map(replayed.play, beat.position.moves()))
            assert replayed.position.state == beat.position.state
        assert session.snapshot() == before and not start.children


def test_solve_ends_its_steps_on_the_answer(kind, boards, tmp_path, capsys):
    puzzle, file = puzzle_of(kind), tmp_path / "board.txt"
    for board in boards[:6]:
        file.write_text(write(board), encoding="utf-8")
        assert main(["solve", str(file), "--json"]) == 0
        (solved,) = json.loads(capsys.readouterr().out)["boards"]
        *_, last = problem_of(kind).steps(board)
        assert solved["answer"] == puzzle.result(last.state) == finish(puzzle.answer(board))
        assert main(["solve", str(file), "--trace"]) == 0
        assert capsys.readouterr().out.endswith(f"Result: {solved['answer']}\n\n")


# Its mistakes


def test_each_mistake_departs_from_a_right_program_and_is_recognised(kind):
    problem = problem_of(kind)
    for mistake in explanations_of(problem.kind).mistakes:
        board, form = mistake.board, mistake.forms[0]
        assert finish(form(board).corrected().answer()) == problem.answer(board)
        assert any(exposes(problem, form, it) for it in (board, *problem.traps()))
        lesson = finish(lesson_on(mistake))
        assert lesson.right[-1] != lesson.wrong[-1]
        if (answer := prediction(form, board)) is not None:
            assert mistake.key in [it.key for it in finish(diagnose(board, answer))]


def test_shrinking_a_board_gives_smaller_classic_ones(kind):
    problem = problem_of(kind)
    trials = (board for board in trial_boards(problem, 0) if any(problem.smaller(board)))
    board = next(trials)
    for smaller in problem.smaller(board):
        assert problem.in_limits(smaller) and problem.size(smaller) < problem.size(board)


# Its editor and its screens


def test_every_edit_gives_a_draft_that_can_be_saved_and_drawn(kind):
    editing, form, chance = PUZZLES[kind].editing, problem_of(kind).format, Random(5)
    draft = form.write(editing.starter)
    assert editing.picture(draft) == form.exactly(draft)
    for _ in range(300):
        side = editing.picture(draft).side
        sides = [it for it in (side - 1, side + 1) if it in editing.sides]
        draft = chance.choices(
            [
                chance.choice(editing.tools).apply(draft, chance.randrange(side**2)),
                editing.resized(draft, chance.choice(sides)),
                editing.cleared(draft),
            ],
            weights=[40, 4, 1],
        )[0]
        assert form.is_draft(draft)


def test_a_level_is_played_for_three_stars_and_keeps_them(kind):
    game = Headless(reduced_motion=True)
    game.use(kind, "level-0")
    game.think()
    board = game.app.shell.campaigns[kind].levels[0].board
    session = finish(game.app.shell.player.session(board))
    par = finish(session.coach.par.wait())
    for move in par.moves:
        game.press(str(session.puzzle.choices(session.position.state).index(move) + 1))
    assert f"Best possible: {par.result}." in game.frame.status
    game = game.reloaded()
    assert "3 stars." in game.frame.status
    assert game.app.shell.player.progress.record(board) == (3, par.result, kind)


def test_a_wrong_answer_of_any_sign_leads_to_its_lesson(kind):
    mistake = explanations_of(kind).mistakes[0]
    answer = prediction(mistake.forms[0], mistake.board)
    game = Headless(reduced_motion=True)
    game.load(write(mistake.board))
    game.use("stage.more", "options.tools", "options.diagnose")
    game.press(*str(answer))
    game.think()
    game.use(mistake.name.key)
    game.think()
    game.press("end")
    assert f"Wrong: answer {answer}" in game.texts()


@long
def test_its_screens_stand_up_to_the_monkey(kind):
    monkey = Monkey(seed=0, kinds=[kind])
    monkey.run(1500)
    assert {"Play", "Watch", "Editor"} <= monkey.screens.keys()


@pytest.mark.parametrize("kind", GAMES)
def test_all_the_art_of_its_scenery_exists(kind):
    names = {name for it in PUZZLES[kind].view.scenery for name in (*it.floor, it.drifter) if name}
    assert names and {f"{name}.svg" for name in names} <= {*DiskBundle().names("assets/art")}
