import pytest

from tests.desktop.driver import Driver, isolate
from tests.desktop.recorder import Recorder


@pytest.fixture
def start(monkeypatch, tmp_path):
    """Opens the window. Opening it again closes the first, and keeps its save."""
    isolate(monkeypatch, tmp_path / "data")
    drivers = []

    def start(*arguments, **options):
        if drivers:
            drivers.pop().close()
        drivers.append(Driver(*arguments, **options))
        return drivers[0]

    yield start
    for driver in drivers:
        driver.close()


@pytest.fixture
def recording(start):
    """The window round a `Recorder`, with the events of its opening taken out."""
    driver = start((400, 400), game=Recorder)
    driver.window.app.take()
    return driver
