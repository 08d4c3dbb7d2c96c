"""The real game in the page: what depends on the two being joined."""

import re

from playwright.sync_api import expect

from game.boards.reader import read
from game.boards.share import encode
from tests.page.visits import ready

AQUARIUM = "# title: {title}\n3\n9 0 1\n0 0 0\n1 0 0\n"


def button(page, name):
    return page.get_by_role("button", name=name)


def test_the_trimmed_python_reads_every_encoding_and_axe_finds_nothing(open_game, axe):
    page = open_game(reduced_motion="reduce")
    assert axe(page) == []
    for encoding in ("cp949", "utf-16", "utf-16-be", "utf-32", "utf-8-sig"):
        title = f"수조 {encoding}"
        content = AQUARIUM.format(title=title).encode(encoding)
        file = {"name": "board.txt", "mimeType": "text/plain", "buffer": content}
        page.set_input_files("input[type=file]", file)
        expect(page).to_have_title(re.compile(title))
    assert axe(page) == []


def test_a_link_opens_its_board_and_a_reload_keeps_the_moves(open_game):
    code = encode(read(AQUARIUM.format(title="Linked")).levels[0])
    page = open_game("sharks/", code, size=(390, 844), touch=True, reduced_motion="reduce")
    expect(button(page, "Undo")).to_be_disabled()
    page.keyboard.press("ArrowRight")
    expect(button(page, "Undo")).to_be_enabled()

    page.reload()
    button(ready(page), "Continue").tap()
    expect(page).to_have_title(re.compile("Linked"))
    expect(button(page, "Undo")).to_be_enabled()

    page.go_back()
    expect(button(page, "How to play")).to_be_attached()


def test_a_control_scrolled_out_of_sight_can_still_be_used(open_game, axe):
    page = open_game(size=(360, 640))
    button(page, "Baby shark").click()
    expect(last := button(page, "Level 24")).to_be_attached()
    assert axe(page) == []
    last.click()
    expect(page).to_have_title(re.compile("Apex"))
