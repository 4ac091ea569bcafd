import pytest

from tests.support.browser import Visitor, chromium


@pytest.fixture(scope="package")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Opens browsers, and fails the test if one of them logs an error."""
    visitors = []

    def open_browser(player=None, **device):
        visitors.append(Visitor(browser, server.url, player, **device))
        return visitors[-1]

    yield open_browser
    errors = [error for visitor in visitors for error in visitor.errors]
    for visitor in visitors:
        visitor.context.close()
    assert errors == []
