import json

import pytest

from game.boards.level import Level
from game.play.progress import Progress, Record, SavedGame, Settings
from game.rules import baby, teen
from tests.progress.examples import GAME, OTHER_GAME, SEA, TANK, VERSION_1, Shelf, told

CHOSEN = Settings("ko", False, "reduced", True, 0.5)


def test_a_first_start_is_blank_and_writes_nothing():
    shelf = Shelf()
    progress = Progress(shelf)
    assert (progress.settings, progress.game, progress.record(SEA)) == (Settings(), None, None)
    assert told(progress) == []
    assert shelf.texts == {}


def test_a_version_1_save_loads_untouched():
    shelf = Shelf(VERSION_1)
    progress = Progress(shelf)
    assert progress.settings == CHOSEN
    assert (progress.record(SEA), progress.record(TANK)) == (
        Record(3, 6, "teen"),
        Record(1, 4, "baby"),
    )
    assert progress.game == GAME
    assert told(progress) == []
    assert shelf.texts == VERSION_1


def test_saves_are_written_in_version_1():
    shelf = Shelf()
    progress = Progress(shelf)
    progress.change_settings(CHOSEN)
    progress.finish(SEA, Record(3, 6, "teen"))
    progress.finish(TANK, Record(1, 4, "baby"))
    progress.keep(GAME)
    assert shelf.texts.keys() == VERSION_1.keys()
    for name, text in VERSION_1.items():
        assert json.loads(shelf.texts[name]) == json.loads(text)


def test_a_byte_order_mark_from_an_editor_is_no_damage():
    progress = Progress(Shelf({name: "\ufeff" + text for name, text in VERSION_1.items()}))
    assert (progress.game, told(progress)) == (GAME, [])


@pytest.mark.parametrize(
    "board",
    [
        *(teen.stock(side, {0: (1, 1)}) for side in teen.SIDES),
        *(baby.stock(side, [9] + [1] * (side**2 - 1)) for side in (2, 3, 6, 7, 8, 64)),
    ],
    ids=lambda board: f"{board.kind}-{board.side}",
)
def test_any_board_resumes_with_its_words_intact(board):
    shelf = Shelf()
    game = SavedGame(Level(board, '1 2/"3"\n{x}', "\ud83d", moves=(0, 1)), False, "")
    Progress(shelf).keep(game)
    assert Progress(shelf).game == game


def test_an_ended_game_does_not_resume():
    shelf = Shelf(VERSION_1)
    Progress(shelf).keep(None)
    assert Progress(shelf).game is None


def test_a_record_keeps_the_most_stars_and_the_best_result():
    shelf = Shelf()
    progress = Progress(shelf)
    for record in (
        Record(1, 45, "baby"),
        Record(3, 40, "baby"),
        Record(2, 38, "baby"),
        Record(0, 70, "baby"),
    ):
        progress.finish(TANK, record)
    assert progress.record(TANK) == Progress(shelf).record(TANK) == Record(3, 38, "baby")


def test_boards_that_differ_by_one_heading_have_their_own_records():
    progress = Progress(Shelf(VERSION_1))
    assert progress.record(teen.stock(3, {0: (1, 6), 8: (5, 0)})) == Record(3, 6, "teen")
    assert progress.record(teen.stock(3, {0: (1, 6), 8: (5, 1)})) is None


def test_two_tabs_keep_each_others_stars():
    shelf = Shelf()
    left, right = Progress(shelf), Progress(shelf)
    left.finish(SEA, Record(3, 6, "teen"))
    right.finish(TANK, Record(2, 2, "baby"))
    right.finish(SEA, Record(1, 1, "teen"))
    left.refresh()
    for progress in left, right, Progress(shelf):
        assert (progress.record(SEA), progress.record(TANK)) == (
            Record(3, 6, "teen"),
            Record(2, 2, "baby"),
        )


def test_two_tabs_keep_each_others_settings():
    shelf = Shelf()
    left, right = Progress(shelf), Progress(shelf)
    left.change_settings(left.settings._replace(sound=False, speed=2))
    right.change_settings(right.settings._replace(language="ko", speed=4))
    left.finish(SEA, Record(3, 6, "teen"))
    assert left.settings == Progress(shelf).settings == Settings("ko", sound=False, speed=4)


def test_stars_lost_to_a_simultaneous_write_are_put_back():
    shelf, unaware = Shelf(), Shelf()
    left = Progress(shelf)
    left.finish(SEA, Record(3, 6, "teen"))
    Progress(unaware).finish(TANK, Record(2, 2, "baby"))
    shelf.texts = unaware.texts
    left.refresh()
    later = Progress(shelf)
    assert (later.record(SEA), later.record(TANK)) == (Record(3, 6, "teen"), Record(2, 2, "baby"))


def test_ending_a_game_leaves_the_one_that_another_tab_is_playing():
    shelf = Shelf()
    left, right = Progress(shelf), Progress(shelf)
    left.keep(GAME)
    right.keep(OTHER_GAME)
    left.keep(None)
    assert left.game == Progress(shelf).game == OTHER_GAME
