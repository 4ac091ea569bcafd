"""The steps in docs/operating.md."""

import ssl
import subprocess
from contextlib import contextmanager
from socket import create_connection

import httpx
import pytest
import yaml
from websockets.exceptions import InvalidStatus

from examples.play_match import choose_move
from tests.operations.conftest import mode, on_both_databases
from tests.site.server.test_starting import refusal
from tests.support import services
from tests.support.docs import block, shell
from tests.support.players import RIVALS, Site
from tests.support.server import ROOT, Server

PAGE = "docs/operating.md"
COMPOSE = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
HTTPS = {"LIGRETTO_HTTPS": "on", "LIGRETTO_TRUSTED_PROXIES": "127.0.0.1"}


def has_each_laid_a_card(game):
    return all(cards["played"] for cards in game["round"]["cards"])


def history(server):
    site = Site(server.url)
    rules = {"goal": {"rounds": 1}, "countdown_seconds": 3}
    rated = site.game(players=[site.user("ana"), site.user("bo")], rules=rules)
    services.eventually(lambda: rated.read()["status"] == "playing")
    # A whole round would be hundreds of requests, and a rating needs only a card from each.
    while (game := rated.read())["status"] == "playing" and not has_each_laid_a_card(game):
        for player in rated.players:
            rated.send(player, "POST", "/rounds/1/moves", choose_move(player.get(rated.path)))
    rated.abort()
    match = site.game(RIVALS, rules={"idle_seconds": 3600}, name="Zoë 🂡")
    match.move(0, "play R1", key="kept")
    match.act(0, "POST", "/messages", {"text": "a\x01b\u2028\n"})
    return match, answers(site, match)


def answers(site, match):
    return match.read(), match.events(), *map(site.anonymous.get, ("/leaderboard", "/users/ana"))


def check_play_goes_on(server, match, before):
    site = Site(server.url)
    match.players = [player.at(site) for player in match.players]
    assert answers(site, match) == before
    assert match.move(0, "play R1", key="kept").json() == before[1][-2]
    match.play(1, "play R2")
    site.game()


@on_both_databases
def test_a_site_is_backed_up_and_restored(tmp_path, empty_database):
    with Server(tmp_path, DATABASE_URL=empty_database()) as old:
        shell(block(PAGE, "ligretto backup ligretto.backup\n"), old)
        match, before = history(old)
        shell(block(PAGE, "ligretto backup ligretto.backup\n"), old)
    assert mode(tmp_path / "ligretto.backup") == 0o600
    new = Server(tmp_path, DATABASE_URL=empty_database(), LIGRETTO_DATA_DIR=str(tmp_path / "new"))
    shell(block(PAGE, "restore ligretto.backup"), new)
    with new:
        site = Site(new.url)
        later = site.guest()
        assert "already" in refusal(new, "restore", "ligretto.backup")
        later.get("/me")
        check_play_goes_on(new, match, before)


@pytest.mark.needs("postgresql")
def test_sqlite_is_moved_to_postgresql(tmp_path):
    with Server(tmp_path, DATABASE_URL="") as old:
        match, before = history(old)
        key = Site(old.url).anonymous.get("/signing-key")
    new = Server(tmp_path, DATABASE_URL=services.shared_postgresql().new_database())
    shell(block("docs/larger-sites.md", "dumpdata"), old, NEW_URL=new.environment["DATABASE_URL"])
    assert not (tmp_path / "all.jsonl").exists()
    with new:
        assert Site(new.url).anonymous.get("/signing-key") == key
        check_play_goes_on(new, match, before)


def test_behind_https_the_deploy_check_is_clean(tmp_path):
    script = block("docs/larger-sites.md", "check --deploy").replace(
        "--deploy", "--deploy --fail-level WARNING"
    )
    assert "no issues" in shell(script, Server(tmp_path, DATABASE_URL=""))


@contextmanager
def nginx(folder, upstream):
    port = services.free_port()
    services.certificate(folder)
    site = (ROOT / "deploy/nginx.conf").read_text()
    for example, here in {
        "listen 443": f"listen 127.0.0.1:{port}",
        ":8001": f":{upstream}",
        ":8002": f":{upstream}",
        "/etc/ssl/ligretto": str(folder),
        "/var/log/nginx": str(folder),
    }.items():
        site = site.replace(example, here)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {folder};" for kind in kinds)
    whole = f"daemon off; master_process off; pid {folder}/pid; events {{}}"
    whole += f"error_log {folder}/error.log info;"
    whole += f"http {{ access_log {folder}/access.log; {paths}\n{site} }}"
    (folder / "nginx.conf").write_text(whole)
    command = [services.program("nginx"), "-e", folder / "error.log", "-c", folder / "nginx.conf"]
    with subprocess.Popen(command) as process:
        try:
            services.eventually(lambda: services.is_listening(port))
            yield f"https://127.0.0.1:{port}"
        finally:
            process.kill()


@pytest.mark.needs("nginx", "openssl")
def test_the_nginx_example_carries_rest_sockets_and_the_admin(tmp_path):
    with Server(tmp_path, **HTTPS) as server, nginx(tmp_path, server.port) as url:
        site = Site(url)
        match = site.game(visibility="private")
        trusting = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        trusting.check_hostname = False
        with match.players[0].socket(
            match, f"?invite={match.read()['invite']}", ssl=trusting
        ) as socket:
            assert socket.move("flip")["type"] == "accepted"
            services.eventually(
                lambda: match.read("/presence")["seats"][0]["round_trip_ms"] is not None
            )
        match.play(0, "flip")
        assert match.read("/rounds/1/moves?limit=1")["next"].startswith(url)

        login = f"{url}/admin/login/"
        form = {"csrfmiddlewaretoken": site.http.get(login).cookies["csrftoken"]}
        answer = site.http.post(login, data=form, headers={"Origin": url})
        assert answer.status_code == 200 and "Strict-Transport-Security" in answer.headers
        assert (
            httpx.get(f"{server.url}/admin/", timeout=60).headers["Location"].startswith("https://")
        )
    assert "inv_" not in (tmp_path / "ligretto.log").read_text()


@pytest.mark.needs("nginx", "openssl")
def test_nginx_logs_failures_but_no_invite(tmp_path):
    down, link = services.free_port(), "/games/abc?invite=inv_secret"
    with nginx(tmp_path, down) as url, httpx.Client(verify=False, timeout=60) as client:
        client.headers["Referer"] = url + link
        answers = [
            client.get(url + link),
            client.get(url + link.replace("?", "%3F")),
            client.post(url + link, content=bytes(5 * 2**20)),
            client.get(url + link, headers={"Host": "a/b"}),
            client.get(url + link + "x" * 9000),
            client.get(url.replace("https", "http") + link),
        ]
        with create_connection(("127.0.0.1", httpx.URL(url).port)) as broken:
            broken.sendall(b"\x16\x03\x01\x00\x20" + link.encode().ljust(32))
            broken.recv(100)
        assert [answer.status_code for answer in answers] == [502, 502, 413, 400, 414, 400]
        services.eventually(lambda: (tmp_path / "ligretto.log").read_text().count("\n") >= 6)
    logs = {file.name: file.read_text() for file in tmp_path.glob("*.log")}
    assert [name for name, text in logs.items() if "inv_" in text] == []
    first = logs["ligretto.log"].splitlines()[0]
    assert "GET /games/abc 502" in first and f"upstream=127.0.0.1:{down}" in first


def test_hosts_and_origins_can_be_restricted(tmp_path):
    allowed = {"LIGRETTO_ALLOWED_HOSTS": "127.0.0.1", "LIGRETTO_CORS_ORIGINS": "https://a.test"}
    with Server(tmp_path, **allowed) as server:
        site = Site(server.url)
        match = site.lobby()
        assert site.anonymous.send("GET", "/games", headers={"Host": "b.test"}).status_code == 400
        for origin, granted in [("https://a.test", True), ("https://b.test", False)]:
            answer = site.anonymous.send("GET", "/games", headers={"Origin": origin})
            assert ("Access-Control-Allow-Origin" in answer.headers) == granted
        for origin in (None, "https://a.test", server.url):
            with site.anonymous.socket(match, origin=origin) as socket:
                assert socket.next()["type"] == "snapshot"
        with pytest.raises(InvalidStatus, match="400"):
            site.anonymous.socket(match, origin="https://b.test")


@pytest.mark.needs("docker-compose")
def test_the_compose_file_is_valid():
    subprocess.run(["docker-compose", "config", "--quiet"], cwd=ROOT, check=True)
