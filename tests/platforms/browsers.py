"""Starts WebKit or Firefox in a new profile, under its own WebDriver."""

import os
import shutil
import socket
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy, ProxyType
from selenium.webdriver.remote.client_config import ClientConfig

from tests.platforms.programs import PATIENCE, require, running, until

HOST = "127.0.0.1"
WINDOW = 1280, 800  # WebKit's driver fails to click in a window as narrow as a phone
SETTINGS = {
    "LC_ALL": "C.UTF-8",
    "LANGUAGE": "en",
    "NO_AT_BRIDGE": "1",
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
}


def webkit():
    require("WebKitWebDriver", "dbus-run-session")
    # With no binary named, the driver starts the MiniBrowser that was installed with it.
    return ["dbus-run-session", "WebKitWebDriver"], webdriver.WebKitGTKOptions()


def firefox():
    require("geckodriver", "firefox-esr")
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    # No name resolves, so neither a test nor Firefox's own services can leave this computer.
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.type", 0)
    return ["geckodriver", "--websocket-port=0"], options


BROWSERS = {"webkit": webkit, "firefox": firefox}


@contextmanager
def launch(name, display, home):
    command, options = BROWSERS[name]()
    port = free_port()
    inherited = {key: it for key, it in os.environ.items() if not key.startswith("XDG_")}
    environment = inherited | SETTINGS | {"DISPLAY": display, "HOME": str(home)}
    with running([*command, f"--host={HOST}", f"--port={port}"], env=environment):
        until(lambda: is_open(port), f"the driver of {name}")
        # `Remote`, because the other classes may download a driver or a browser.
        address, direct = f"http://{HOST}:{port}", Proxy({"proxyType": ProxyType.DIRECT})
        connection = ClientConfig(address, proxy=direct, timeout=2 * PATIENCE)
        with webdriver.Remote(address, options=options, client_config=connection) as driver:
            driver.set_page_load_timeout(PATIENCE)
            driver.set_script_timeout(PATIENCE)
            driver.set_window_size(*WINDOW)
            yield driver


def free_port():
    with socket.create_server((HOST, 0)) as listener:
        return listener.getsockname()[1]


def is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0
