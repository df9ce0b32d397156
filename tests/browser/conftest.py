"""A real server and a real Chromium for every test in this folder. See docs/page.md."""

import os
import shutil
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.device import PATIENCE_MS, Device
from tests.browser.serving import OTHER_HOST, Server, build_page
from tests.browser.static import Host, built_site

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
# Chromium without its window, whose toolbar costs a second or two for each device.
SHELL = "chromium-headless-shell"
# No page of a test lives long enough to repay V8's slowest compiler.
SHORT_LIVED = "--js-flags=--no-turbofan"


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.browser)


def find_chromium(names):
    """None leaves it to Playwright, which has its own."""
    found = (shutil.which(name) for name in names)
    return os.environ.get("SUNDOWN_CHROMIUM") or next(filter(None, found), None)


def launch(playwright, *flags, names=CHROMIUM_NAMES):
    # Any other name fails at once, so a request to another host shows as a console error.
    hosts = f"MAP {OTHER_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    flags += (f"--host-resolver-rules={hosts}", "--no-proxy-server", "--disable-gpu")
    return playwright.chromium.launch(executable_path=find_chromium(names), args=flags)


@pytest.fixture(scope="package")
def playwright():
    build_page()
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="package")
def browser(playwright):
    return launch(playwright, SHORT_LIVED, names=(SHELL, *CHROMIUM_NAMES))


@pytest.fixture
def full_browser(playwright):
    """A test that asks for it has its devices there. The shell shows no notifications."""
    with closing(launch(playwright)) as launched:
        yield launched


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    with closing(Server(tmp_path_factory.mktemp("server"))) as running:
        yield running


@pytest.fixture
def device(browser, server, request):
    """Makes devices: `device("phone")` or `device("desktop")`. A console error fails the test."""
    server.luck.write_text(request.node.name + os.environ.get("SUNDOWN_LUCK", ""))
    if "full_browser" in request.fixturenames:
        browser = request.getfixturevalue("full_browser")
    with ExitStack() as devices:
        yield lambda kind, at=server: devices.enter_context(closing(Device(browser, at, kind)))


@pytest.fixture
def phone(device):
    return device("phone")


@pytest.fixture
def desktop(device):
    return device("desktop")


@pytest.fixture(scope="package")
def public_server(browser, tmp_path_factory):
    """A server whose invitations name an origin that is neither localhost nor secure."""
    with closing(Server(tmp_path_factory.mktemp("public"), public=True)) as running:
        yield running


@pytest.fixture
def host(browser):
    """A file host with the static site."""
    with closing(Host(built_site())) as running:
        yield running
