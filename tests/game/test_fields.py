"""The window's own text fields."""

import pygame
import pytest

from game.ui.events import Visit


@pytest.fixture
def field(start):
    driver = start((1280, 720))
    driver.window.send(Visit("editor/baby/words", ()))
    driver.settle(0.01)
    driver.click("Title")
    return driver


def write(driver, text):
    for letter in text:
        driver.post(pygame.TEXTINPUT, text=letter)
    driver.tick()


def text_of(driver):
    return driver.control("Title").text


def test_a_selection_is_replaced_cut_and_pasted(field):
    write(field, "deep blue")
    field.press(*["shift+left"] * 4)
    write(field, "sea")
    field.press("home", *["shift+right"] * 5, "ctrl+x", "end", "ctrl+v")
    assert text_of(field) == "seadeep "
    field.press("ctrl+a", "ctrl+c", "backspace")
    assert (text_of(field), field.clipboard()) == ("", "seadeep ")


def test_undo_takes_back_a_word_at_a_time_and_a_plain_z_does_not(field):
    write(field, "상어 school")
    field.press("z", "ctrl+a", "delete")
    seen = []
    for key in *["ctrl+z"] * 3, "ctrl+y":
        field.press(key)
        seen.append(text_of(field))
    assert seen == ["상어 school", "상어 ", "상어", "상어 "]


def test_a_drag_selects(field):
    write(field, "reef")
    it = field.control("Title")
    field.drag((it.x + 2, it.y + 20), (it.x + 200, it.y + 20))
    write(field, "x")
    assert text_of(field) == "x"
