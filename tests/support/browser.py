"""Chromium at the table."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.support import services

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def phone(width, height):
    return {**PHONE, "viewport": {"width": width, "height": height}}


expect.set_options(timeout=20_000)


@contextmanager
def chromium():
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    # With no graphics card, an emulated one costs more than drawing without.
    light = ["--disable-gpu", "--disable-software-rasterizer"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=services.program("chromium"), args=[*quiet, *light]
        )
        yield browser
        browser.close()


class Visitor:
    """One browser, with its own storage."""

    def __init__(self, browser, url, player=None, **device):
        stored = [{"name": "ligretto.token", "value": player.token}] if player else []
        state = {"cookies": [], "origins": [{"origin": url, "localStorage": stored}]}
        self.context = browser.new_context(base_url=url, storage_state=state, **(device or DESKTOP))
        self.page = self.context.new_page()
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))

    def stop_clock(self):
        """Before a page opens. Stopping it is a jump, which an open socket takes for silence."""
        self.page.clock.install()
        self.page.clock.pause_at("2100-01-01")
        return self

    def sit(self, match):
        self.page.goto(match.path)
        self.wait_for_socket()
        return self

    def wait_for_socket(self):
        expect(self.page.locator("main")).to_have_attribute("data-connection", "open")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def own(self, card):
        return self.page.locator(f'.bar [data-card="{card}"]')

    def spot(self, kind, number=0):
        return self.page.locator(f':is(.bar, .centre) .spot.{kind}[data-number="{number}"]')

    def lift(self, card):
        self.own(card).hover()
        self.page.mouse.down()
        self.page.mouse.move(300, 300, steps=3)

    def drop(self, spot):
        self.page.mouse.move(*middle(spot), steps=3)
        self.page.mouse.up()

    def drag(self, card, spot):
        self.lift(card)
        self.drop(spot)

    def sees(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def sees_on(self, spot, label):
        expect(spot).to_have_attribute("aria-label", label)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Line:
    """A visitor's game socket, which can go silent without closing. Make it before they sit."""

    def __init__(self, visitor):
        self.is_silent, self.routes = False, []
        visitor.page.route_web_socket(re.compile("games.*stream"), self._connect)

    def _connect(self, route):
        self.routes.append(route)
        server = route.connect_to_server()
        route.on_message(lambda message: self.is_silent or server.send(message))
        server.on_message(lambda message: self.is_silent or route.send(message))
