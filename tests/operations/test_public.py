"""What an operator needs to open a site: announcements, mail, and a hosting platform."""

import json
import re
import sys
from io import BytesIO
from zipfile import ZipFile

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.mail import Mail
from tests.support.players import PASSWORD, Site
from tests.support.server import Server
from tests.support.services import eventually


@pytest.mark.needs("postgresql", "redis-server")
def test_what_staff_do_at_one_process_reaches_every_stream_of_the_other(servers, pair):
    me = pair[1].user("mia")
    match = pair[1].game(players=[me, pair[1].guest(), pair[1].guest()])
    staff = ["--noinput", "--username", "root", "--email", "root@example.org"]
    servers[0].run("createsuperuser", *staff, DJANGO_SUPERUSER_PASSWORD=PASSWORD).check_returncode()
    with (
        httpx.Client(base_url=f"{servers[0].url}/admin/", timeout=60) as http,
        me.socket(match, "?site=true") as table,
        me.stream("/me", "?site=true") as notices,
        pair[1].anonymous.stream("/lobby", "?site=true") as lobby,
        pair[1].anonymous.stream("/site") as plain,
        match.players[1].socket(match) as unasked,
    ):

        def post(path, **fields):
            http.get(path)
            return http.post(
                path, data={"csrfmiddlewaretoken": http.cookies["csrftoken"], **fields}
            )

        def all_hear():
            [told] = {
                str(each.until("site")["announcement"]) for each in (table, notices, lobby, plain)
            }
            return told

        assert all_hear() == "None"
        post("login/", username="root", password=PASSWORD)
        post("ligretto_site/announcement/add/", text="Back soon", minutes=5, no_new_games="on")
        assert "Back soon" in all_hear() and me.send("POST", "/games").status_code == 503
        servers[0].run("announce", "--clear").check_returncode()
        assert all_hear() == "None"

        chosen = {"_selected_action": me.user["id"], "confirmed": "yes"}
        exported = ZipFile(BytesIO(post("accounts/user/", action="export_data", **chosen).content))
        assert json.loads(exported.read("account.json"))["stored"]
        post("accounts/user/", action="erase", **chosen)
        with pytest.raises(ConnectionClosed, match="4401"):
            table.until("never")
        assert unasked.until("site", "player_left")["type"] == "player_left"


@pytest.mark.needs("postgresql")
def test_mail_waits_for_its_server_and_its_link_works_on_another_machine(tmp_path):
    mail = Mail()
    with Server(tmp_path / "a", **mail.settings) as first:
        ana = Site(first.url).user("ana")
        ana.ok("PUT", "/me/email", {"email": "ana@example.org", "password": PASSWORD})
        eventually(lambda: "An email could not be sent" in first.log())
        with mail:
            _, token = mail.next_link()
    with Server(tmp_path / "b", DATABASE_URL=first.environment["DATABASE_URL"]) as second:
        ana.at(Site(second.url)).ok("POST", "/email-confirmations", {"token": token})
    assert not re.search(f"example.org|{token}", first.log() + second.log())


def test_it_starts_on_a_platform_and_counts_the_client_behind_its_proxies(tmp_path):
    settings = {"LIGRETTO_PROXY_HOPS": "2", "LIGRETTO_HTTPS": "on", "LIGRETTO_SIGN_UP_CODE": "x"}
    server = Server(tmp_path, serving=[sys.executable, "-m", "ligretto_site", "serve"], **settings)
    server.environment |= {"PORT": str(server.port), "LIGRETTO_HOST": "127.0.0.1"}
    server.environment["LIGRETTO_RATE_LIMITS"] = "on"

    def guess(forwarded):
        headers = {"X-Forwarded-For": forwarded, "X-Forwarded-Proto": "https"}
        return (
            Site(server.url).anonymous.send("POST", "/guests", {"code": "y"}, headers).status_code
        )

    with server:
        guesses = [guess(f"192.0.2.{n}, 198.51.100.1, 10.0.0.{n}") for n in range(11)]
        assert guesses == [403] * 10 + [429] and guess("198.51.100.2, 10.0.0.1") == 403


EMAIL = Mail().settings


@pytest.mark.parametrize(
    ("named", "settings"),
    [
        ("PORT", {"PORT": "80a"}),
        ("LIGRETTO_PROXY_HOPS", {"LIGRETTO_PROXY_HOPS": "-1"}),
        ("LIGRETTO_PROXY_HOPS", {"LIGRETTO_PROXY_HOPS": "1", "LIGRETTO_TRUSTED_PROXIES": "::1"}),
        ("LIGRETTO_ADMIN_OTP", {"LIGRETTO_ADMIN_OTP": "maybe"}),
        ("LIGRETTO_NAME", {"LIGRETTO_NAME": "a\nBcc: b"}),
        *((name, EMAIL | {name: value}) for name in EMAIL for value in ("", "nonsense")),
        ("EMAIL_URL", EMAIL | {"EMAIL_URL": "smtp://me:hunter2@127.0.0.1:port"}),
        ("not ASCII", EMAIL | {"EMAIL_URL": "smtp://me:hunter2ü@127.0.0.1"}),
    ],
)
def test_a_wrong_setting_stops_the_start_with_one_line_that_names_it(tmp_path, named, settings):
    done = Server(tmp_path, DATABASE_URL="").run("serve", **settings)
    [line] = done.stderr.splitlines()
    assert done.returncode == 1 and named in line and "hunter2" not in line
