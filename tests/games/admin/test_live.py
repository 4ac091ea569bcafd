import re

import httpx

from tests.support.players import PASSWORD


def test_staff_end_a_live_round_and_a_socket_sees_it_end(server, live):
    options = ["--noinput", "--username", "operator", "--email", "operator@example.org"]
    made = server.run("createsuperuser", *options, DJANGO_SUPERUSER_PASSWORD=PASSWORD)
    assert made.returncode == 0, made.stderr
    match = live.game()

    with (
        httpx.Client(base_url=server.url, timeout=60) as browser,
        live.anonymous.socket(match) as socket,
    ):

        def post(url, **fields):
            fields["csrfmiddlewaretoken"] = browser.get(url).cookies["csrftoken"]
            assert browser.post(url, data=fields).status_code == 302

        post("/admin/login/", username="operator", password=PASSWORD)
        answer = {"confirmed": "yes", f"round_{match.id}": 1}
        post("/admin/games/game/", action="end_round", _selected_action=match.id, **answer)
        assert socket.until("round_ended")["result"]["reason"] == "stopped"

        private = live.game(visibility="private")
        page = browser.get(f"/admin/games/game/{private.id}/change/").text
        [code] = re.findall(r"invite=(\w+)", page)
        with live.anonymous.socket(private, f"?invite={code}") as watching:
            assert watching.next()["game"]["invite"] is None
