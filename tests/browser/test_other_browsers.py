"""WebKit, a browser that blocks storage, and one that is too old."""

import os
import re
import signal
import subprocess
import time
from contextlib import contextmanager

import httpx
import pytest
from playwright.sync_api import expect

from tests.support import services
from tests.support.browser import PHONE
from tests.support.services import eventually

BLOCKED = """
const refuse = () => { throw new DOMException("Access is denied.", "SecurityError"); };
for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get: refuse });
Object.defineProperty(document, "cookie", { get: () => "", set: () => {} });
navigator.locks.request = async () => refuse();
"""


@pytest.fixture
def guest(visit):
    """A phone that blocks storage, in the guided round."""
    guest = visit(**PHONE)
    guest.context.add_init_script(BLOCKED)
    guest.page.goto("/")
    guest.page.get_by_label("Your name").fill("Unstored")
    guest.button("Learn in one guided round").tap()
    return guest


@pytest.mark.needs("chromium")
def test_with_storage_blocked_a_guest_stays_the_same_from_page_to_page(guest):
    guest.own("R1").tap()
    guest.sees_on(guest.spot("pile", 0), "pile 1: red 1")
    guest.page.reload()
    guest.own("R2").tap()
    guest.page.get_by_role("link", name="Account").tap()
    expect(guest.page.get_by_label("Username")).to_have_value(re.compile("Unstored"))
    guest.page.go_back()
    guest.sees_on(guest.spot("pile", 0), "pile 1: red 2")
    guest.button(re.compile("Language")).tap()
    guest.button("Deutsch").tap()
    guest.page.get_by_role("link", name="Konto").tap()
    expect(guest.page.get_by_label("Benutzername")).to_have_value(re.compile("Unstored"))


@pytest.mark.needs("chromium")
def test_with_storage_blocked_a_slow_page_still_knows_the_guest(guest):
    guest.wait_for_socket()
    # The move leaves something to be saved a moment later, while the next page is on its way.
    guest.page.route("**/account", lambda route: (time.sleep(1.5), route.continue_()))
    guest.own("R1").tap()
    guest.page.get_by_role("link", name="Account").tap()
    expect(guest.page.get_by_label("Username")).to_have_value(re.compile("Unstored"))


@pytest.mark.needs("chromium")
def test_a_browser_that_is_too_old_gets_a_sentence(visit):
    lacking, confused, usual = visit(locale="de"), visit(), visit()
    lacking.context.add_init_script("delete Array.prototype.toSorted")
    confused.page.route(
        "**/table.js", lambda it: it.fulfill(body="(?<", content_type="text/javascript")
    )
    for each in (lacking, confused, usual):
        each.page.goto("/")
    lacking.sees("Dieser Browser ist zu alt")
    confused.sees("This browser is too old")
    usual.sees("Play with friends")
    expect(usual.page.locator("#too-old")).to_be_hidden()
    confused.errors.clear()


@contextmanager
def webkit(folder):
    """Gives a function that sends a WebDriver command to Debian's WebKit, on a virtual screen."""
    port = services.free_port()
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    # Its sandbox needs namespaces that a CI machine may not give, and it opens only our own pages.
    alone = {
        "PATH": os.environ["PATH"],
        "HOME": str(folder),
        "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    }
    alone["WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS"] = "1"
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with (
        subprocess.Popen(command, env=alone, start_new_session=True, **quiet) as process,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=90) as http,
    ):
        try:
            eventually(lambda: services.is_listening(port), seconds=60)
            session = http.post("/session", json={"capabilities": {}}).json()["value"]["sessionId"]
            yield lambda path, **body: http.post(f"/session/{session}/{path}", json=body).json()[
                "value"
            ]
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@pytest.mark.needs("WebKitWebDriver", "xvfb-run")
def test_webkit_plays_the_guided_round_and_opens_its_review_and_a_club(server, tmp_path):
    with webkit(tmp_path) as send:

        def run(script):
            return send("execute/sync", script=f"return {script}", args=[])

        def press(xpath):
            """Once it is there, and takes a press."""

            def has_pressed():
                found = send("element", using="xpath", value=xpath)
                return (
                    "error" not in found
                    and send(f"element/{next(iter(found.values()))}/click") is None
                )

            eventually(has_pressed, seconds=60)

        def sees(words):
            eventually(lambda: words in str(run("document.body.innerText")), seconds=60)

        send("url", url=server.url)
        press("//button[.='Learn in one guided round']")
        sees("Any 1 starts a pile")
        while "stack is empty" not in run("document.querySelector('.guide').innerText"):
            press("//*[contains(@class, 'hinted')]")
            eventually(
                lambda: not run("!!document.querySelector('.bar [aria-label*=down]:not(.hand)')")
            )
        press("//button[.='Ligretto!']")
        sees("called Ligretto!")
        press("//p[not(@inert)]//a[.='Review']")
        sees("What mattered")
        send("url", url=server.url)
        press("//button[.='Start a club']")
        run("document.querySelector('dialog [name=name]').value = 'WebKit'")
        press("//button[.='Create']")
        press("//button[.='Open a game']")
        press("//button[.='Add a bot']")
        sees("Bot 1")
        press("//button[.='Start']")
        sees("Round 1")
        assert run("document.getElementById('too-old').hidden") is True
