import json

import pytest

from game.boards.level import Level
from game.engine.deferred import key_of
from game.engine.saves import migrations
from game.engine.saves.progress import Record, Settings
from game.rules import baby, teen
from tests.release.test_release import saves as released
from tests.saves.examples import SEA, TANK, Storage, Visit, saves


def test_a_first_start_is_blank_and_writes_nothing():
    visit = Visit(storage := Storage())
    assert (visit.progress.settings, visit.progress.record(SEA)) == (Settings(), None)
    assert (visit.games.unfinished(), visit.told, storage.texts) == (None, [], {})


def test_saves_have_the_documented_shape():
    key = "1 7 0 0 5 1/0 0 0 0 0 0/0 0 0 0 0 0"
    found = {name: json.loads(text) for name, text in saves().items()}
    assert [[*save.pop("writes").values()] for save in found.values()] == [[3], [2]]
    assert found == {
        "progress.json": {
            "version": 3,
            "settings": {"language": "ko"},
            "records": {key: {"stars": 3, "result": 6, "puzzle": "teen"}},
            "ungraded": {f"{key};6;0": {"puzzle": "teen"}},
            "days": {},
            "played": {},
            "ghosts": {},
            "rush": {},
            "learned": {},
        },
        "game.json": {
            "version": 2,
            "games": {
                key: {"puzzle": "teen", "title": "첫 입", "note": "", "stated": None, "origin": ""}
                | {"moves": [[0, 1, 0, 0]], "place": 1, "tip": 1, "helped": False}
                | {"take_backs": 0, "finished": True}
            },
        },
    }


def test_an_old_save_is_left_as_it_is_until_something_changes_and_then_loses_nothing():
    storage = Storage(old := released("campaign"))
    visit = Visit(storage)
    assert (storage.texts, visit.told) == (old, [])
    visit.earn(SEA, 1, 1)
    visit.play(TANK, 2)
    progress, games = (json.loads(storage.texts[f"{name}.json"]) for name in ("progress", "game"))
    was = json.loads(old["progress.json"])
    assert (progress["version"], games["version"], len(games["games"])) == (3, 2, 2)
    assert progress["settings"] == was["settings"]
    assert was["records"].items() < progress["records"].items()


def test_a_later_version_only_has_to_add_a_migration(monkeypatch):
    def louder(save):
        return save | {"settings": save["settings"] | {"sound": True}}

    monkeypatch.setattr(migrations, "PROGRESS", [*migrations.PROGRESS, louder])
    for texts in released("campaign"), saves():
        visit = Visit(storage := Storage(texts))
        visit.earn(TANK, 1, 4)
        assert visit.progress.settings.sound and visit.told == []
        assert json.loads(storage.texts["progress.json"])["version"] == 4


@pytest.mark.parametrize("texts", [released("campaign"), saves()], ids=["version 1", "version 2"])
def test_a_record_of_an_unknown_puzzle_is_carried_along(texts):
    record = {"stars": 9, "result": -1, "puzzle": "orca", "pod": [1, 2]}
    save = json.loads(texts["progress.json"])
    save["records"]["1 2 3"] = record
    visit = Visit(storage := Storage(texts | {"progress.json": json.dumps(save)}))
    visit.earn(TANK, 1, 4)
    assert visit.told == []
    assert json.loads(storage.texts["progress.json"])["records"]["1 2 3"] == record


def test_a_game_of_an_unknown_puzzle_is_carried_along_and_not_offered():
    game = {"puzzle": "orca", "route": "north"}
    visit = Visit(
        storage := Storage({"game.json": json.dumps({"version": 2, "games": {"7": game}})})
    )
    assert visit.games.unfinished() is None
    visit.play(TANK, 2)
    assert json.loads(storage.texts["game.json"])["games"]["7"] == game and visit.told == []


def test_a_byte_order_mark_from_an_editor_is_no_damage():
    visit = Visit(Storage({name: "\ufeff" + text for name, text in saves().items()}))
    assert (visit.moves(SEA), visit.told) == ((1,), [])


@pytest.mark.parametrize(
    "board",
    [
        *(teen.new_board(side, {0: (1, 1)}) for side in teen.SIDES),
        *(baby.new_board(side, [9] + [1] * (side**2 - 1)) for side in (2, 3, 6, 7, 8, 64)),
    ],
    ids=lambda board: f"{board.kind}-{board.side}",
)
def test_any_board_resumes_with_its_words_intact(board):
    level = Level(board, '1 2/"3"\n{x}', "\ud83d", -1)
    Visit(storage := Storage()).games.add(level, "")
    assert Visit(storage).games.get(board).level(key_of(board)) == level


def test_a_record_keeps_the_most_stars_and_the_best_result():
    visit = Visit(storage := Storage())
    for stars, result in (1, 45), (3, 40), (2, 38), (0, 70):
        visit.earn(TANK, stars, result)
    assert visit.progress.record(TANK) == Visit(storage).progress.record(TANK) == (3, 38, "baby")


def test_boards_that_differ_by_one_heading_have_their_own_records():
    progress = Visit(Storage(saves())).progress
    assert progress.record(teen.new_board(3, {0: (1, 6), 2: (5, 0)})) == Record(3, 6, "teen")
    assert progress.record(teen.new_board(3, {0: (1, 6), 2: (5, 1)})) is None


def test_two_tabs_keep_each_others_stars_settings_and_games():
    storage = Storage()
    left, right = Visit(storage), Visit(storage)
    left.earn(SEA, 3, 6)
    left.play(SEA, 1)
    left.progress.change_setting("sound", False)
    left.progress.change_setting("speed", 2)
    right.earn(TANK, 2, 2)
    right.earn(SEA, 1, 1)
    right.play(TANK, 2)
    right.progress.change_setting("speed", 4)
    left.refresh()
    for visit in left, right, Visit(storage):
        assert (visit.progress.record(SEA)[:2], visit.progress.record(TANK)[:2]) == ((3, 6), (2, 2))
        assert visit.progress.settings == Settings(sound=False, speed=4)
        assert (visit.moves(SEA), visit.moves(TANK)) == ((1,), (2,))
