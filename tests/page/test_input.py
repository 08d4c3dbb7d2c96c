import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.xdist_group("probe")

CONTROLS = """app.show(elements=[
    button("Undo"),
    button("<b>Race</b>", y=80, id="race", pressed=True),
    button("Speed", y=140, role="slider", value=0.5),
])"""
# Whether the browser's own action was prevented.
KEYDOWN = """fields => !document.activeElement.dispatchEvent(
    new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...fields }))"""


@pytest.fixture
def page(probe):
    probe.do(CONTROLS)
    return probe.page


def actions(probe):
    """The events that can act: all but the pointer's wandering."""
    return [event for event in probe.events() if event[:2] != ["Pointer", "move"]]


def touch(page, *steps):
    session = page.context.new_cdp_session(page)
    for kind, points in steps:
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})


@pytest.mark.parametrize(("role", "name", "y"), [("button", "Undo", 45), ("slider", "Speed", 165)])
def test_a_click_or_a_tap_on_a_control_is_only_a_pointer(probe, page, role, name, y):
    page.get_by_role(role, name=name).click(position={"x": 10, "y": 25})
    assert actions(probe) == [["Pointer", phase, 30, y, False] for phase in ("down", "up")]
    touch(page, ("Start", [(30, y)]), ("End", []))
    assert actions(probe) == [["Pointer", phase, 30, y, True] for phase in ("down", "up")]


def test_a_screen_reader_activates_controls_without_a_pointer(probe, page):
    page.get_by_role("button", name="Undo").dispatch_event("click")
    page.get_by_role("slider", name="Speed").fill("80")
    assert probe.events("Activate") == [["Activate", "undo", None], ["Activate", "speed", 0.8]]


def test_tab_moves_the_focus_and_keys_act_once(probe, page):
    for key in ("Tab", "Enter", "Space", "Tab", "Tab", "ArrowRight"):
        page.keyboard.press(key)
    assert actions(probe) == [
        ["Focus", "undo"],
        ["Key", "enter", False, False],
        ["Key", "space", False, False],
        ["Focus", "race"],
        ["Focus", "speed"],
        ["Key", "right", False, False],
    ]


def test_focus_follows_the_game_and_outlasts_disabling_and_reordering(probe, page):
    undo = page.get_by_role("button", name="Undo")
    probe.do('app.show(focus="undo")')
    expect(undo).to_be_focused()
    probe.do('app.show(elements=[button("Undo", enabled=False), button("Redo", y=80)][::-1])')
    expect(undo).to_be_focused()
    expect(undo).to_be_disabled()
    probe.do('app.show(elements=[button("Undo"), button("Redo", y=80)])')
    expect(undo).to_be_focused()
    expect(page.get_by_role("button")).to_have_text(["Undo", "Redo"])
    assert actions(probe) == []


def test_words_reach_the_page_as_text(probe, page):
    probe.do('app.show(title="<i>", status="<u>", reading=["<s>", "둘"], language="ko", scale=2)')
    race = page.get_by_role("button", name="<b>Race</b>", pressed=True)
    assert race.bounding_box() == {"x": 40, "y": 160, "width": 200, "height": 100}
    assert (page.title(), page.get_by_role("status").text_content()) == ("<i>", "<u>")
    assert page.locator("#reading p").all_text_contents() == ["<s>", "둘"]
    assert page.locator("html").get_attribute("lang") == "ko"


@pytest.mark.parametrize(
    ("fields", "name"),
    [
        ({"key": "ㅗ", "code": "KeyH"}, "h"),  # Korean, on macOS
        ({"key": "Process", "code": "KeyH"}, "h"),  # Korean, on Windows
        ({"key": "Process", "code": "Slash", "shiftKey": True}, "?"),
        ({"key": "z", "code": "KeyW"}, "z"),  # AZERTY
        ({"key": "-", "code": "Digit6"}, "6"),
        ({"key": "?", "code": "KeyM", "shiftKey": True}, "?"),
        ({"key": "!", "code": "Digit1", "shiftKey": True}, "1"),
        ({"key": "3", "code": "Numpad3"}, "3"),
        ({"key": "=", "code": "Equal"}, "+"),
        ({"key": "я", "code": "KeyZ", "ctrlKey": True}, "z"),
        ({"key": "Z", "code": "KeyZ", "metaKey": True, "shiftKey": True}, "y"),
        ({"key": "ArrowUp", "code": "ArrowUp", "repeat": True}, "up"),
        ({"key": "h", "code": "KeyH", "repeat": True}, None),
        ({"key": "r", "code": "KeyR", "ctrlKey": True}, None),
        ({"key": "1", "code": "Digit1", "metaKey": True}, None),
        ({"key": "ArrowLeft", "code": "ArrowLeft", "altKey": True}, None),
        ({"key": "F5", "code": "F5"}, None),
    ],
)
def test_keys_have_one_name_and_the_browser_keeps_its_own(probe, fields, name):
    prevented = probe.page.evaluate(KEYDOWN, fields)
    assert [event[1] for event in probe.events("Key")] == ([name] if name else [])
    assert prevented == bool(name)


def test_a_key_that_the_game_does_not_use_is_left_to_the_browser(probe):
    probe.do("app.set(uses=False)")
    assert not probe.page.evaluate(KEYDOWN, {"key": "q", "code": "KeyQ"})
    assert probe.events() == [["Key", "q", False, False]]


def test_two_fingers_pinch_the_game_and_not_the_page(probe, page):
    touch(
        page,
        ("Start", [(200, 100)]),
        ("Start", [(200, 100), (240, 100)]),
        ("Move", [(200, 100), (320, 100)]),
        ("End", []),
    )
    down, cancel, pinch = actions(probe)
    assert (down[1], cancel[1]) == ("down", "cancel")
    assert pinch == ["Pinch", 260, 100, 3, 40, 0]
    assert page.evaluate("visualViewport.scale") == 1


def test_the_wheel(probe, page):
    page.mouse.move(300, 200)
    page.mouse.wheel(0, 120)
    assert probe.wait_for("Wheel") == [["Wheel", 300, 200, 120]]
