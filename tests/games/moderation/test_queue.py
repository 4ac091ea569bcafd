import re

import pytest
from django.contrib.admin.models import LogEntry
from django.urls import get_resolver

from accounts.models import User
from games.history.audit import audit
from games.models import Seat
from games.moderation.models import Report
from tests.support.admin import (
    GAMES,
    LOG,
    REPORTS,
    TOKENS,
    USERS,
    ask,
    buttons,
    moderator,
    page_of,
    press,
    staff_with,
    superuser,
    told,
)
from tests.support.evening import Evening
from tests.support.fold import fold

CLEARING = ["Rename", "Blank the name", "Hide the message"]
ALL = [*CLEARING, "Mute", "Deactivate", "Close the report"]


def test_a_report_shows_its_evidence_in_context_as_text(trouble):
    page, mod = trouble.report(), moderator()
    trouble.bo.ok("POST", "/reports", {"username": trouble.NAME, "reason": "other", "text": "too"})
    text = mod.get(page).text
    for shown in ("Rudename", "Rudegame", "Rudewords", "Please look", "good luck", "stop that"):
        assert shown in text
    for link in (
        page_of(GAMES, trouble.match.id),
        page_of(USERS, trouble.host.user["id"]),
        page_of(REPORTS, Report.objects.latest("pk").pk),
    ):
        assert link in text
    assert "good luck" not in staff_with("view_report").get(page).text
    assert staff_with("view_game", name="other").get(page).status_code == 403
    assert mod.get(page_of(REPORTS, "none")).status_code == 404


def test_open_reports_come_first_the_oldest_at_the_top(trouble):
    mod = moderator()
    first, second, third = (
        trouble.ana.ok("POST", "/reports", {"username": "bo", "reason": reason})["id"]
        for reason in ("name", "abuse", "other")
    )
    press(mod, page_of(REPORTS, first), "Close the report").yes()
    for query, order in (("", [second, third, first]), ("?state=open&q=BO", [second, third])):
        assert [report.pk for report in mod.get(REPORTS + query).context["cl"].result_list] == order


def test_each_button_asks_first_leads_back_and_is_safe_pressed_twice(trouble):
    page, mod, match = trouble.report(), moderator(), trouble.match
    for count, label in enumerate(ALL, start=1):
        before = match.read()
        question = press(mod, page, label)
        assert re.search(r"“(Rudename|player-\d+)”", question.text) and "<i>" not in question.text
        assert match.read() == before
        assert question.yes().redirect_chain == [(page, 302)]
        after = match.read()
        assert fold(before, match.events(before["seq"])) == after
        assert "Nothing has changed" in told(question.yes())
        assert (match.read(), LogEntry.objects.count()) == (after, count)
    assert (after["name"], after["seats"][0]["left"], after["status"]) == ("", True, "playing")
    assert buttons(mod, page).keys() == {
        "Rename",
        "Mute",
        "Unmute",
        "Activate again",
        "Hide",
        "Mark as a bot",
    }
    for shown in (page, REPORTS, LOG, "/admin/", page_of(GAMES, match.id)):
        assert "<i>" not in mod.get(shown).text
    audit(match.id)


def test_staff_who_may_only_view_have_no_button_and_can_press_none(trouble):
    page = trouble.report()
    viewer = staff_with("view_report", "view_user", "view_game", "view_message")
    assert buttons(viewer, page) == {}
    for url, fields in buttons(moderator(), page).values():
        viewer.post(url, {**fields, "confirmed": "yes", "username": "new", "hours": 1})
    assert LogEntry.objects.count() == 0


def test_only_a_superuser_closes_a_report_on_staff(trouble):
    mod = moderator()
    report = trouble.ana.ok("POST", "/reports", {"username": "mod", "reason": "abuse"})["id"]
    assert "Only a superuser" in told(ask(mod, REPORTS, "close", report, confirmed="yes"))
    assert "Closed" in told(ask(superuser(), REPORTS, "close", report, confirmed="yes"))


def test_a_games_own_page_blanks_its_name_and_hides_a_message(trouble):
    page, mod = page_of(GAMES, trouble.match.id), moderator()
    press(mod, page, "Blank the name").yes()
    press(mod, page, "Hide").yes()
    assert [e["type"] for e in trouble.match.events()[-2:]] == ["game_renamed", "message_hidden"]


def every_public_answer(site, trouble, games, tournament):
    blanks = {"<number:round_number>": ["1"], "<name:game_id>": games}
    blanks |= {"<name:tournament_id>": [tournament], "<name:seek_id>": ["none"]}
    blanks |= {"<name:other>": ["ana"], "<name:club_id>": ["none"], "<name:sheet_id>": ["none"]}
    blanks["<name:username>"] = ["ana", trouble.NAME, User.objects.earliest("pk").username]
    paths = [
        f"/{route.pattern}"
        for entry in get_resolver().url_patterns
        if str(entry.pattern) == "api/v1/"
        for route in entry.url_patterns
        if hasattr(route.callback.view_class, "get") and not str(route.pattern).endswith("/")
    ]
    for blank, values in blanks.items():
        paths = list({path.replace(blank, value) for path in paths for value in values})
    assert not [path for path in paths if "<" in path]
    for game in games:
        seqs = range(1, site.anonymous.get(f"/games/{game}")["seq"] + 1)
        paths += [f"/games/{game}?at={seq}" for seq in seqs]
        paths += [f"/games/{game}/events?wait=1&after={seq - 1}" for seq in seqs]
    pages = ["/", *(f"/games/{game}" for game in games)]
    answers = {path: trouble.ana.send("GET", path).text for path in paths}
    return answers | {f"page {p}": site.http.get(f"http://testserver{p}").text for p in pages}


@pytest.mark.parametrize("finished", [False, True])
def test_the_old_words_are_on_no_public_route_or_page(site, trouble, finished):
    page, mod, games = trouble.report(), moderator(), [trouble.match.id]
    trouble.match.abort()
    if finished:
        ask(mod, GAMES, "cancel", trouble.match.id, confirmed="yes")
        games.append(trouble.ana.ok("POST", f"{trouble.match.path}/rematch")["id"])
    evening = Evening(site, trouble.match.players)
    evening.start_heat()
    before = str(every_public_answer(site, trouble, games, evening.id).values())
    assert all(word in before for word in (trouble.NAME, trouble.GAME_NAME, trouble.SAID))
    for label in CLEARING:
        press(mod, page, label).yes()
    answers = every_public_answer(site, trouble, games, evening.id)
    assert [path for path, text in answers.items() if "Rude" in text] == []


@pytest.mark.parametrize("chosen", range(4))
def test_blanking_any_game_of_a_series_blanks_them_all(site, chosen):
    ana, mod = site.guest(), moderator()
    namesake, series = (
        site.lobby(1, name="rude"),
        [site.game(players=[ana, site.guest()], name="rude").id],
    )

    def rematch(game):
        series.append(ana.ok("POST", f"/games/{game}/rematch")["id"])
        return series[-1]

    ask(mod, GAMES, "cancel", series[0], confirmed="yes")
    ana.ok("POST", f"/games/{rematch(series[0])}/leave")
    ask(mod, GAMES, "cancel", rematch(series[0]), confirmed="yes")
    rematch(series[2])
    before = [ana.get(f"/games/{game}") for game in series]
    ask(mod, GAMES, "blank_name", series[chosen], confirmed="yes")
    for game in before:
        after = ana.get(f"/games/{game['id']}")
        events = ana.get(f"/games/{game['id']}/events?after={game['seq']}")["events"]
        assert after["name"] == "" and fold(game, events) == after
        audit(game["id"])
    assert namesake.read()["name"] == "rude"


def test_the_log_names_who_and_what_until_that_account_is_deleted(trouble):
    page, root, match = trouble.report(), superuser(), trouble.match
    ask(
        root,
        TOKENS,
        "revoke",
        trouble.host.ok("POST", "/me/tokens", {"scopes": ["read"]})["id"],
        confirmed="yes",
    )
    ask(root, GAMES, "remove_player", match.id, seat=Seat.objects.get(number=2).pk, confirmed="yes")
    root.post(page_of(USERS, trouble.host.user["id"]), {})
    trouble.body["message"] = trouble.say(trouble.host, "“Rude” (user 1) by “Rude" + "e" * 400)
    press(root, trouble.report(), "Hide the message").yes()
    for label in ("Blank the name", "Hide the message", "Close the report"):
        press(root, page, label).yes()
    press(root, page, "Rename").yes(username="Rudeless")
    text = root.get(LOG).text
    for words in ("Removed “bo”", "Rudewords” by “Rudename”", "Rudegame”", "Renamed to “Rudeless”"):
        assert words in text
    assert root.get(LOG + "?q=RUDEWORDS").context["cl"].result_count == 1

    trouble.host.ok("DELETE", "/me")
    ask(root, GAMES, "verify", match.id)
    assert "Rude" not in str(list(LogEntry.objects.values()))
    assert "Removed “bo”" in root.get(LOG).text
