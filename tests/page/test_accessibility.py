import pytest

CONTROLS = """app.show(status="Score 3", reading=["Row 1"], elements=[
    button("Undo", enabled=False, description="Take back a move"),
    button("Race", y=80, pressed=False),
    button("Speed", y=140, role="slider", value=0.5),
])"""


@pytest.mark.xdist_group("probe")
def test_axe_finds_nothing_in_any_kind_of_control(probe, axe):
    probe.do(CONTROLS)
    assert axe(probe.page) == []
    probe.do('app.show(elements=[button("")])')
    assert [violation.split(":")[0] for violation in axe(probe.page)] == ["button-name"]


def test_axe_finds_nothing_while_loading_or_after_an_error(visits, site, axe):
    url = visits.serve(site).url
    page = visits.new_page(url)
    page.route("**/pyodide.asm.wasm", lambda route: None)  # it never arrives
    page.goto(url)
    assert axe(page) == []
    page.evaluate("fail('crashed')")
    assert axe(page) == []
