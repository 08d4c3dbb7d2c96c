import pygame
import pytest

from game.ui.events import Key, Open, Pinch, Pointer, Wheel
from tests.desktop.driver import KEYS

SHIFT, CTRL, CMD, ALT = pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LGUI, pygame.KMOD_LALT


def heard(driver):
    driver.tick()
    return driver.window.app.take()


@pytest.mark.parametrize(
    ("printed", "place", "modifiers", "key"),
    [
        ("w", pygame.KSCAN_W, pygame.KMOD_CAPS, Key("w")),
        ("z", pygame.KSCAN_W, 0, Key("z")),  # French
        ("&", pygame.KSCAN_1, 0, Key("1")),
        ("-", pygame.KSCAN_6, 0, Key("6")),
        (",", pygame.KSCAN_M, SHIFT, Key("?", True)),
        ("ß", pygame.KSCAN_MINUS, SHIFT, Key("?", True)),  # German
        ("ц", pygame.KSCAN_W, 0, Key("w")),  # Russian
        ("я", pygame.KSCAN_Z, CTRL, Key("z", chord=True)),
        ("ㅈ", pygame.KSCAN_W, 0, Key("w")),  # Korean
        ("/", pygame.KSCAN_SLASH, SHIFT, Key("?", True)),
        ("=", pygame.KSCAN_EQUALS, 0, Key("+")),
        ("\0", pygame.KSCAN_KP_7, pygame.KMOD_NUM, Key("7")),
        ("\t", pygame.KSCAN_TAB, SHIFT, Key("tab", True)),
        ("z", pygame.KSCAN_Z, CMD | SHIFT, Key("y", chord=True)),
        ("r", pygame.KSCAN_R, CTRL, None),
        ("\t", pygame.KSCAN_TAB, ALT, None),
        ("[", pygame.KSCAN_LEFTBRACKET, 0, None),
    ],
)
def test_keys_have_one_name_on_every_layout(recording, printed, place, modifiers, key):
    recording.post(pygame.KEYDOWN, key=ord(printed), scancode=place, mod=modifiers)
    assert heard(recording) == ([key] if key else [])


@pytest.mark.parametrize(("name", "times"), [("up", 4), ("enter", 1)])
def test_only_keys_that_move_repeat_and_only_while_they_are_held(recording, name, times):
    key = {"key": KEYS[name], "scancode": 1, "mod": 0}
    recording.post(pygame.KEYDOWN, **key)
    for seconds in 0, 0.2, 0.25, 0.1, 5:
        recording.tick(seconds)
    recording.post(pygame.KEYUP, **key)
    recording.tick(5)
    assert heard(recording) == [Key(name)] * times


def test_the_mouse(recording):
    recording.drag((10, 20), (30, 40))
    recording.post(pygame.MOUSEBUTTONDOWN, pos=(30, 40), button=pygame.BUTTON_RIGHT)
    recording.wheel(0.5)
    recording.post(pygame.WINDOWLEAVE)
    assert heard(recording) == [
        Pointer("move", 10, 20),
        Pointer("down", 10, 20),
        Pointer("move", 30, 40),
        Pointer("up", 30, 40),
        Wheel(30, 40, 50),
        Pointer("cancel", 30, 40),
    ]


def spread_two_fingers(driver):
    driver.post(pygame.FINGERDOWN, finger_id=1, x=0.25, y=0.5)
    driver.post(pygame.FINGERDOWN, finger_id=2, x=0.5, y=0.5)
    driver.post(pygame.FINGERMOTION, finger_id=2, x=0.75, y=0.5)


def test_a_second_finger_cancels_the_first_and_pinches(recording):
    recording.post(pygame.MOUSEBUTTONDOWN, pos=(100, 200), button=1, touch=True)
    spread_two_fingers(recording)
    recording.post(pygame.MOUSEBUTTONUP, pos=(100, 200), button=1, touch=True)
    recording.post(pygame.FINGERUP, finger_id=1)
    recording.post(pygame.FINGERUP, finger_id=2)
    recording.post(pygame.MOUSEBUTTONDOWN, pos=(5, 5), button=1, touch=True)
    assert heard(recording) == [
        Pointer("down", 100, 200, True),
        Pointer("cancel", 100, 200, True),
        Pinch(200, 200, 2, 50, 0),
        Pointer("down", 5, 5, True),
    ]


def test_fingers_on_a_touchpad_do_not_pinch(recording):
    spread_two_fingers(recording)
    assert heard(recording) == []


def test_text_dropped_a_line_at_a_time_opens_as_one(recording):
    for line in "2", "9 0", "0 1":
        recording.post(pygame.DROPTEXT, text=line)
    assert heard(recording) == [Open("2\n9 0\n0 1")]
