"""A real Chromium. Import both fixtures into a test module, and ask for `page`."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.programs import need

_PATIENCE_MS = 60_000
_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


@contextmanager
def chromium():
    """The system's Chromium, headless, making no requests of its own."""
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=need("chromium"), args=_OFFLINE)
        yield launched
        launched.close()


@pytest.fixture(scope="module")
def browser():
    # Playwright keeps an event loop running, so it must be gone before any asyncio test starts.
    with chromium() as launched:
        yield launched


@pytest.fixture
def page(browser):
    """A fresh page. An uncaught script error fails the test."""
    context = browser.new_context()
    context.set_default_timeout(_PATIENCE_MS)
    expect.set_options(timeout=_PATIENCE_MS)
    errors = []
    context.on("weberror", lambda error: errors.append(error.error))
    yield context.new_page()
    context.close()
    assert errors == []
