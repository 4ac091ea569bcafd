import re

import pytest
from django.contrib.admin.models import LogEntry
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Token, User
from games.history.audit import audit
from games.models import Game, MoveEvent, Round, Seat
from tests.support.admin import GAMES, answer_yes, ask, staff_with, superuser
from tests.support.fold import fold
from tests.support.notation import deck
from tests.support.players import RIVALS, problem

LISTS = [GAMES, "/admin/games/round/", "/admin/games/moveevent/"]
LISTS += ["/admin/accounts/user/", "/admin/accounts/token/"]


@pytest.fixture
def staff(db):
    return superuser()


def act(staff, match, action, **fields):
    """Asks first, then acts by events, and is logged."""
    before = match.read()
    question = ask(staff, GAMES, action, match.id, **fields)
    assert "cannot be undone" in question.text and match.read() == before
    answer_yes(staff, GAMES, question)
    assert fold(before, match.events(before["seq"])) == match.read()
    assert LogEntry.objects.latest("pk").object_id == match.id
    audit(match.id)
    return match.read()


def test_staff_start_a_game_end_a_round_remove_a_player_and_cancel(site, staff):
    match = site.lobby(3, deals=[[RIVALS[0]] * 3] * 2)
    assert act(staff, match, "start")["status"] == "playing"
    assert act(staff, match, "end_round")["round"]["result"]["reason"] == "stopped"
    match.confirm()
    game = act(staff, match, "remove_player", seat=Seat.objects.get(number=0).pk)
    assert (game["seats"][0]["left"], game["host"], game["status"]) == (True, 1, "playing")
    game = act(staff, match, "cancel")
    assert (game["status"], game["round"]["result"]["reason"]) == ("cancelled", "stopped")
    assert "it holds" in ask(staff, GAMES, "verify", match.id).text
    assert LogEntry.objects.count() == 5


def test_a_late_yes_does_not_end_the_next_round(site, staff):
    match = site.game()
    question = ask(staff, GAMES, "end_round", match.id)
    match.abort()
    match.confirm()
    assert "This round has ended" in answer_yes(staff, GAMES, question).text
    assert (match.read()["status"], LogEntry.objects.count()) == ("playing", 0)


@pytest.mark.parametrize(
    ("right", "status"), [("view_game", "lobby"), ("change_game", "cancelled")]
)
def test_actions_follow_djangos_permissions(site, right, status):
    match, helper = site.lobby(), staff_with(right)
    assert ("Cancel the game" in helper.get(f"{GAMES}{match.id}/change/").text) == (
        status != "lobby"
    )
    ask(helper, GAMES, "cancel", match.id, confirmed="yes")
    assert match.read()["status"] == status
    assert helper.get("/admin/accounts/token/").status_code == 403


def test_a_games_page_and_record_need_the_permission_to_view(site):
    match, helper = site.game(), staff_with()
    assert {
        helper.get(f"{GAMES}{match.id}/{page}/").status_code for page in ("change", "record")
    } == {403}


def test_history_is_read_only(site, staff):
    match = site.game(RIVALS)
    match.play(0, "flip")
    rows = [match.id, Round.objects.get().pk, MoveEvent.objects.get(type="move").pk]
    for url, row in zip(LISTS, rows, strict=False):
        for page in ("add/", f"{row}/change/", f"{row}/delete/"):
            assert staff.post(url + page, {"post": "yes"}).status_code == 403


def test_staff_see_no_hidden_card_live_seed_or_token(site, staff):
    match = site.game([deck("R1 R2 R3 R4")] * 2, name="<script>")
    match.play(0, "play R1")
    round, token = Round.objects.get(), Token.objects.first()
    pages = [*LISTS, f"{GAMES}{match.id}/change/", f"{GAMES}{match.id}/record/"]
    pages += [f"{LISTS[1]}{round.pk}/change/", f"{LISTS[4]}{token.pk}/change/"]
    pages += [f"{LISTS[3]}{token.user_id}/change/"]
    shown = {page: staff.get(page) for page in pages}
    assert {page.status_code for page in shown.values()} == {200}
    text = "".join(page.text for page in shown.values()).replace("such as R7", "")
    assert set(re.findall(r"\b[RGBY]\d+\b", text)) == {"R1", "R2", "R3", "R4"}
    assert round.seed not in text and token.digest not in text
    assert "<script>" not in shown[GAMES].text + shown[pages[5]].text


@pytest.mark.parametrize(
    "probe",
    [
        "games/round/?seed__startswith=a",
        "games/round/?decks__icontains=R1",
        "games/game/?saved_table__contains=R1",
        "games/moveevent/?game__saved_table__contains=R1",
        "accounts/token/?digest__startswith=a",
        "accounts/user/?password__startswith=a",
    ],
)
def test_a_filter_cannot_probe_for_a_secret(staff, probe):
    assert staff.get(f"/admin/{probe}").status_code == 400


@pytest.mark.parametrize("url", LISTS)
def test_a_list_makes_no_query_a_row_and_no_full_count(site, staff, url):
    counts = []
    for _ in range(2):
        site.game(RIVALS).play(0, "flip", "play R1")
        with CaptureQueriesContext(connection) as queries:
            assert staff.get(url).status_code == 200
        counts.append(len(queries))
        assert all("LIMIT" in query["sql"] for query in queries if "COUNT(" in query["sql"])
    assert counts[0] == counts[1]
    for query in ("?q=R1", "?q=" + "9" * 30):
        assert staff.get(url + query, follow=True).status_code == 200
    for nul in ("?q=%00", "?game__id=%00", "a%00b/change/"):
        assert staff.get(url + nul).status_code == 400


def test_search_and_links_find_what_they_name(site, staff):
    ana = site.guest("ana")
    match, _ = site.game(RIVALS, [ana, site.guest()]), site.game(RIVALS).play(0, "flip")
    match.play(0, "play R1", "play B1")

    def found(url):
        return staff.get(url).context["cl"].result_count

    assert found(f"{GAMES}?q=ANA") == found(f"{GAMES}?seats__user={ana.user['id']}") == 1
    assert (
        found(f"{LISTS[2]}?game__id={match.id}&round=1") == found(f"{LISTS[2]}?q={match.id}") == 2
    )
    assert found(f"{LISTS[2]}?q=r1") == found(f"{LISTS[2]}?move_type__exact=flip") == 1
    assert Game.objects.count() == found(GAMES)


def test_staff_deactivate_a_user_and_revoke_tokens(site, staff):
    ana, bo, cy = site.guest(), site.guest(), site.guest()
    users, tokens = LISTS[3:]
    answer_yes(staff, users, ask(staff, users, "deactivate", ana.user["id"]))
    answer_yes(staff, users, ask(staff, users, "revoke_tokens", bo.user["id"]))
    answer_yes(staff, tokens, ask(staff, tokens, "revoke", cy.get("/tokens")["results"][0]["id"]))
    assert {problem(p.send("GET", "/me")) for p in (ana, bo, cy)} == {(401, "unauthenticated")}
    assert LogEntry.objects.count() == 3


def test_changing_users_is_no_way_to_become_a_superuser(site):
    root, ana = User.objects.create_superuser("root"), site.user("ana")
    helper = staff_with("change_user", "delete_token")
    assert helper.get(f"{LISTS[3]}{root.pk}/password/").status_code == 403
    ask(helper, LISTS[3], "deactivate", root.pk, confirmed="yes")
    helper.post(f"{LISTS[3]}{ana.user['id']}/change/", {"is_superuser": "on", "is_staff": "on"})
    assert list(User.objects.filter(is_superuser=True, is_active=True)) == [root]


def test_a_superuser_adds_staff(staff):
    password = {"password1": "a long new password", "password2": "a long new password"}
    staff.post(f"{LISTS[3]}add/", {"username": "ANA"} | password)
    user = User.objects.get(username="ANA")
    staff.post(f"{LISTS[3]}{user.pk}/change/", {"is_staff": "on"})
    assert User.objects.filter(is_staff=True).count() == 2


def test_the_replay_link_lets_staff_watch_a_private_game_and_nothing_more(site):
    match, helper, outsider = (
        site.lobby(visibility="private"),
        staff_with("view_game"),
        site.guest(),
    )
    page = helper.get(f"{GAMES}{match.id}/change/").text
    [code] = re.findall(r"invite=(inv_[0-9a-f]+)", page)
    assert match.read()["invite"] not in page
    for suffix in ("?", "?at=1&", "/events?", "/events?wait=1&", "/record?"):
        seen = match.send(outsider, "GET", f"{suffix}invite={code}")
        assert seen.status_code == 200 and match.read()["invite"] not in seen.text
    assert match.act(outsider, "POST", "/join", {"invite": code}).status_code == 404
    for suffix, body in (("/join", None), ("/messages", {"text": "hi"})):
        assert match.act(outsider, "POST", f"{suffix}?invite={code}", body).status_code == 404
    other = site.lobby(visibility="private")
    assert other.send(outsider, "GET", f"?invite={code}").status_code == 404


def test_a_message_keeps_the_case_of_a_games_id(site, staff, monkeypatch):
    monkeypatch.setattr("secrets.choice", lambda letters: "q")
    match = site.lobby()
    monkeypatch.undo()
    assert f"Game {'q' * 16}: Verified" in ask(staff, GAMES, "verify", match.id).text
    assert f"Game {'q' * 16}: Cancel" in ask(staff, GAMES, "cancel", match.id, confirmed=1).text


@pytest.mark.parametrize(("url", "row"), [(GAMES, "a\0"), (LISTS[3], "ana"), (LISTS[3], "9" * 30)])
def test_an_action_on_what_is_no_id_is_refused(staff, url, row):
    action = "cancel" if url == GAMES else "deactivate"
    assert ask(staff, url, action, row, confirmed="yes").status_code == 400


def test_a_button_leads_back_only_within_the_admin(site, staff):
    sent = {"action": "verify", "_selected_action": site.lobby().id}
    assert staff.post(GAMES, {**sent, "back": "/admin/"}).url == "/admin/"
    for back in ("//elsewhere.test/", "/admin/\nA: b"):
        assert staff.post(GAMES, {**sent, "back": back}).url.startswith(GAMES)
