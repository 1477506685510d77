"""Pages in headless Chromium. A console error or a request to the network fails the test."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
DESKTOP = {"width": 1280, "height": 800}


@pytest.fixture(scope="package")
def browser():
    program = next(filter(None, map(shutil.which, NAMES)), None)
    if program is None:
        pytest.skip(f"no Chromium on PATH, under any of the names {', '.join(NAMES)}")
    with sync_playwright() as playwright:
        started = playwright.chromium.launch(executable_path=program)
        yield started
        started.close()


@pytest.fixture
def visit(browser):
    """`visit(file, **options)` opens a page offline. The options are those of a context."""
    contexts, faults = [], []

    def opened(file, **options):
        address = file.resolve().as_uri()

        def requested(request):
            if request.url.partition("#")[0] != address and not request.url.startswith("data:"):
                faults.append(f"asked for {request.url}")

        def logged(message):
            if message.type in ("error", "warning"):
                faults.append(message.text)

        contexts.append(browser.new_context(**{"viewport": DESKTOP, "offline": True} | options))
        page = contexts[-1].new_page()
        page.on("request", requested)
        page.on("console", logged)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.goto(address)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert not faults
