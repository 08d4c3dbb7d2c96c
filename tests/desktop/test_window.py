import pygame

from game.ui.events import Resize, Wake
from game.ui.ops import Circle
from tests.desktop.recorder import Recorder


def show(driver, **changes):
    app = driver.window.app
    app.shown = app.shown._replace(**changes)
    driver.press("a")


def test_the_size_comes_first_and_again_when_it_changes(start):
    driver = start((500, 400), game=Recorder)
    assert driver.window.app.events[0] == Resize(500, 400)
    driver.resize(640, 100)
    assert driver.window.app.events[-1] == Resize(640, 320)
    assert driver.screenshot().size == (640, 320)


def test_a_frame_is_painted_at_its_scale_times_the_density(recording, monkeypatch):
    dense = pygame.Surface((800, 800), depth=32)
    monkeypatch.setattr(type(recording.window), "surface", dense)
    recording.tick()
    assert recording.window.app.take() == [Resize(400, 400)]
    assert (dense.get_at((39, 39)).r, dense.get_at((40, 40)).r) == (255, 0)


def test_frames_are_drawn_only_for_an_event_or_while_something_moves(recording):
    assert not recording.tick()
    show(recording, moving=True)
    assert recording.tick()
    show(recording, moving=False)
    assert not recording.tick()


def test_a_hidden_window_draws_nothing(recording):
    show(recording, moving=True)
    recording.post(pygame.WINDOWMINIMIZED)
    assert not recording.tick()
    recording.post(pygame.WINDOWRESTORED)
    assert recording.tick()


def test_the_game_thinks_and_its_result_is_drawn(recording):
    recording.window.app.thoughts_left = 50
    recording.until(lambda: not recording.tick())
    assert recording.status == "0 to go"


def test_any_title_reaches_the_title_bar(recording):
    show(recording, title="상어\0\ud800 1", hand=True)
    assert recording.window.display.title == "상어 ? 1"


def test_coming_to_the_front_wakes_the_game(recording):
    recording.post(pygame.WINDOWFOCUSGAINED)
    recording.tick()
    assert [type(it) for it in recording.window.app.take()] == [Wake]


def test_the_loop_runs_until_the_window_is_closed(recording):
    recording.post(pygame.QUIT)
    recording.window.run()
    assert not recording.window.open


def test_a_new_screen_gets_frames_until_all_of_it_is_painted(recording, monkeypatch):
    monkeypatch.setattr("game.desktop.window.FIRST_PAINTING", -0.01)
    window, game = recording.window, recording.window.app
    game.shown = game.shown._replace(trail=["", "new"], ops=[Circle(20, 20, 9, "#00ff00ff")])
    window.send(Wake())
    recording.post(pygame.QUIT)
    window.run()
    assert window.surface.get_at((40, 40)).g == 0
    assert any(not window.tick(1) for _ in range(100))
    assert window.surface.get_at((40, 40)).g == 255
