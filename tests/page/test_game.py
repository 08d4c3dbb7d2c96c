"""The real game in the page: what depends on the two being joined."""

import re

from playwright.sync_api import expect

from game.boards.reader import read
from game.boards.share import encode
from game.ui.stray_taps import DOUBLE_SECONDS
from tests.page.visits import PATIENCE_MS, ready
from tests.shared import long

AQUARIUM = "# title: {title}\n3\n9 0 1\n0 0 0\n1 0 0\n"


def button(page, name):
    return page.get_by_role("button", name=name)


@long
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


@long
def test_a_link_opens_its_board_and_a_reload_keeps_the_moves(open_game):
    code = encode(read(AQUARIUM.format(title="Linked")).levels[0])
    page = open_game("sharks/", code, size=(390, 844), touch=True, reduced_motion="reduce")
    expect(button(page, "Undo")).to_be_disabled()
    page.keyboard.press("ArrowRight")
    expect(button(page, "Undo")).to_be_enabled()

    page.reload()
    expect(ready(page)).to_have_title(re.compile("Linked"))
    expect(button(page, "Undo")).to_be_enabled()


@long
def test_a_control_scrolled_out_of_sight_can_still_be_used(open_game, axe):
    page = open_game(size=(360, 640))
    button(page, "Baby shark").click()
    expect(last := button(page, "Level 30")).to_be_attached()
    assert axe(page) == []
    last.click()
    expect(page).to_have_title(re.compile("The Ninth Room"))


@long
def test_axe_finds_nothing_on_any_kind_of_screen(open_game, axe):
    page = open_game(reduced_motion="reduce", locale="ko-KR")
    tours = [
        ["플레이", "자동 재생", "탐색 보기", "더 보기", "코드와 편집기", "편집기에서 열기"],
        ["오늘의 퍼즐"],
        ["러시"],
        ["더 보기", "게임 방법"],
        ["더 보기", "설정"],
        ["배우기", "흔한 실수", "직선"],
        ["배우기", "BFS 배우기"],
    ]
    for names in tours:
        for name in names:
            page.wait_for_timeout(1000 * DOUBLE_SECONDS)  # or it could be half of a double click
            button(page, name).first.click()
            expect(page.get_by_role("button", name="뒤로", exact=True)).to_be_attached()
            assert axe(page) == [], name
        page.keyboard.press("Escape")
        while not button(page, "러시").count():
            page.keyboard.press("Escape")


def win_the_first_level(page, puzzle):
    button(page, puzzle).click()
    button(page, "Level 1:").click()
    expect(page.get_by_role("status")).to_contain_text("Best possible")
    page.keyboard.type("11")
    expect(page.get_by_role("status")).to_contain_text("3 stars")


@long
def test_two_tabs_keep_each_others_stars(open_game):
    one = open_game(reduced_motion="reduce")
    other = one.context.new_page()
    other.goto(one.url)
    win_the_first_level(ready(other), "Baby shark")
    win_the_first_level(one, "Teen shark")
    other.goto(one.url.partition("#")[0])
    for puzzle in "Teen shark", "Baby shark":
        expect(button(ready(other), puzzle)).to_have_accessible_description(re.compile("3 of 90"))


@long
def test_with_storage_full_the_game_plays_on_and_says_so_once(open_game):
    full = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
    page = open_game(reduced_motion="reduce", script=full)
    win_the_first_level(page, "Teen shark")
    button(page, "Dismiss").click()
    button(page, "Next level").click()
    page.keyboard.press("1")
    expect(page.get_by_role("status")).to_contain_text("Ate fish")
    expect(button(page, "Dismiss")).to_have_count(0)


def test_a_phone_is_told_of_touch_before_its_first_tap(visits, site):
    page = visits.open(visits.serve(site).url + "#adult/1", size=(390, 844), touch=True)
    expect(page.get_by_role("status")).to_contain_text("tap a gold cell", timeout=PATIENCE_MS)
