import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.device import PHONE, Device
from tests.browser.hosting import LAN_NAME, serving

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
# Browsers count localhost as secure, so the server also answers to a made-up name, as it would on a LAN.
CHROMIUM_FLAGS = ["--disable-gpu", "--no-proxy-server", f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1"]

expect.set_options(timeout=30_000)


# Playwright keeps an event loop running, so it must not outlive these tests.
@pytest.fixture(scope="package")
def browser():
    path = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    if path is None:
        pytest.fail("The browser tests need Chromium on the PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)


@pytest.fixture(scope="package")
def fair_server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("fair")) as server:
        yield server


@pytest.fixture(scope="package")
def scripted_server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("scripted"), scripted=True) as server:
        yield server


@pytest.fixture
def server(scripted_server):
    """A server whose next throws a test may choose, with `will_throw`."""
    scripted_server.will_throw()
    return scripted_server


@pytest.fixture
def new_device(browser):
    """Makes devices, and fails the test if any of their consoles showed an error."""
    devices = []

    def make(server, **options):
        devices.append(Device(browser, server, **options))
        return devices[-1]

    yield make
    errors = [error for device in devices for error in device.errors]
    for device in devices:
        device.context.close()
    assert errors == []


@pytest.fixture
def phone(new_device, server):
    return new_device(server)


@pytest.fixture(scope="package")
def kept_phone(browser, scripted_server):
    device = Device(browser, scripted_server)
    yield device
    device.context.close()


@pytest.fixture
def used_phone(kept_phone, server):
    """A phone that earlier tests have used. A new one costs seconds, and most tables do not need one."""
    kept_phone.errors.clear()
    kept_phone.page.emulate_media(reduced_motion="reduce")
    kept_phone.page.set_viewport_size(PHONE)
    yield kept_phone
    assert kept_phone.errors == []
