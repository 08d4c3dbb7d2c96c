import json

import pytest

from game.core.catalogue import LANGUAGES, Catalogue
from game.files import DiskBundle
from game.play.progress import Progress, Record, Settings
from tests.progress.examples import GAME, OTHER_GAME, SEA, TANK, VERSION_1, Shelf, told

NEWER = '{"version": 2, "pearls": 7}'
SEA_KEY = json.loads(VERSION_1["game.json"])["game"]["board"]


def play(progress):
    progress.change_settings(Settings(sound=False))
    progress.finish(TANK, Record(2, 2, "baby"))
    progress.keep(OTHER_GAME)
    progress.refresh()


def remembers_play(progress):
    played = (False, Record(2, 2, "baby"), OTHER_GAME)
    return (progress.settings.sound, progress.record(TANK), progress.game) == played


def assert_kept_aside(stem, text, notice):
    shelf = Shelf({f"{stem}.json": text})
    progress = Progress(shelf)
    play(progress)
    assert progress.take_notices() == [(notice, {"name": f"{stem}.kept-1.json"})]
    assert shelf.texts[f"{stem}.kept-1.json"] == text
    later = Progress(shelf)
    assert remembers_play(later)
    assert told(later) == []


@pytest.mark.parametrize("stem", ["progress", "game"])
@pytest.mark.parametrize(
    "text",
    ["", "\0\0", "null", "[]", "{}", '{"version": 1}', '{"version": 1, "ga', "[" * 10**5],
    ids=lambda text: ascii(text[:20]),
)
def test_a_damaged_save_is_kept_aside(stem, text):
    assert_kept_aside(stem, text, "progress.damaged")


@pytest.mark.parametrize(
    ("stem", "path", "wrong_values"),
    [
        ("progress", ["version"], [0, True, "1"]),
        ("progress", ["settings"], [[], {}]),
        ("progress", ["settings", "language"], ["xx", []]),
        ("progress", ["settings", "sound"], [1]),
        ("progress", ["settings", "motion"], ["wild"]),
        ("progress", ["settings", "coaching"], ["yes"]),
        ("progress", ["settings", "speed"], [0, 17, float("nan"), "1", True]),
        ("progress", ["records"], [[]]),
        ("progress", ["records", SEA_KEY], [[3, 0, 6]]),
        ("progress", ["records", SEA_KEY, "stars"], [-1, 4, 2.0, True]),
        ("progress", ["records", SEA_KEY, "puzzle"], [None, "orca"]),
        ("progress", ["records", SEA_KEY, "result"], [-1]),
        ("game", ["game"], [3, {}]),
        ("game", ["game", "board"], [7, "", "2/0 1/0 1", "2/9 1/0 1/2/9 1/0 1"]),
        ("game", ["game", "title"], [None]),
        ("game", ["game", "note"], [["key", {}]]),
        ("game", ["game", "stated"], ["6"]),
        ("game", ["game", "moves"], ["0", [9], [-1], [0.0]]),
        ("game", ["game", "helped"], [0]),
        ("game", ["game", "origin"], [20260301]),
    ],
)
def test_a_value_of_the_wrong_type_or_range_is_damage(stem, path, wrong_values):
    save = holder = json.loads(VERSION_1[f"{stem}.json"])
    for name in path[:-1]:
        holder = holder[name]
    for value in wrong_values:
        holder[path[-1]] = value
        assert_kept_aside(stem, json.dumps(save), "progress.damaged")


@pytest.mark.parametrize("stem", ["progress", "game"])
def test_a_newer_save_is_kept_aside(stem):
    assert_kept_aside(stem, NEWER, "progress.newer")


def test_a_damaged_game_costs_no_stars():
    assert Progress(Shelf(VERSION_1 | {"game.json": "{"})).record(SEA) == Record(3, 6, "teen")


def test_an_earlier_kept_save_is_not_overwritten():
    shelf = Shelf()
    for text in "first", "", "third", "first":
        shelf.texts["progress.json"] = text
        Progress(shelf)
    assert [text for name, text in shelf.texts.items() if "kept" in name] == ["first", "", "third"]


@pytest.mark.parametrize(("text", "notice"), [("{", "progress.damaged"), (NEWER, "progress.newer")])
def test_a_bad_save_that_turns_up_in_play_is_kept_aside_and_nothing_is_lost(text, notice):
    shelf = Shelf(VERSION_1)
    progress = Progress(shelf)
    shelf.texts = dict.fromkeys(VERSION_1, text)
    progress.finish(TANK, Record(2, 2, "baby"))
    progress.keep(OTHER_GAME)
    assert told(progress) == [notice, notice]
    assert shelf.texts["progress.kept-1.json"] == shelf.texts["game.kept-1.json"] == text
    later = Progress(shelf)
    assert remembers_play(later)
    assert (later.record(SEA), later.settings.language) == (Record(3, 6, "teen"), "ko")


@pytest.mark.parametrize(
    ("text", "notice"), [("{", "progress.damaged-left"), (NEWER, "progress.newer-left")]
)
def test_a_save_that_cannot_be_kept_aside_is_never_written_over(text, notice):
    shelf = Shelf(dict.fromkeys(VERSION_1, text))
    shelf.refuses = lambda name: "kept" in name
    progress = Progress(shelf)
    play(progress)
    assert remembers_play(progress)
    assert told(progress) == [notice]
    assert shelf.texts == dict.fromkeys(VERSION_1, text)


def test_with_storage_full_play_goes_on_and_is_saved_once_there_is_room():
    shelf = Shelf(VERSION_1)
    shelf.refuses = lambda name: True
    progress = Progress(shelf)
    play(progress)
    assert remembers_play(progress)
    assert told(progress) == ["progress.unsaved"]
    play(progress)
    assert told(progress) == []
    shelf.refuses = lambda name: False
    progress.refresh()
    assert remembers_play(Progress(shelf))


def test_with_storage_full_an_ended_game_stays_ended():
    shelf = Shelf(VERSION_1)
    shelf.refuses = lambda name: True
    progress = Progress(shelf)
    assert progress.game == GAME
    progress.keep(None)
    progress.refresh()
    assert progress.game is None


def test_a_save_that_cannot_be_read_is_not_written_over():
    shelf = Shelf(VERSION_1)
    shelf.unreadable = True
    progress = Progress(shelf)
    play(progress)
    assert remembers_play(progress)
    assert told(progress) == ["progress.unsaved"]
    assert shelf.texts == VERSION_1
    shelf.unreadable = False
    progress.refresh()
    later = Progress(shelf)
    assert remembers_play(later)
    assert later.record(SEA) == Record(3, 6, "teen")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("text", ["{", NEWER])
def test_a_notice_names_the_kept_save(language, text):
    (notice,) = Progress(Shelf({"game.json": text})).take_notices()
    assert "game.kept-1.json" in Catalogue(DiskBundle(), language).spell(notice)
