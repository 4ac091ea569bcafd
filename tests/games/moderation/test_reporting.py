from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Barrier, BrokenBarrierError

import pytest
from django.contrib.admin.models import LogEntry

from accounts.models import User
from games.actions.tidying import tidy_up
from games.moderation import actions
from games.moderation.models import Report
from tests.games.moderation.conftest import Trouble
from tests.support.admin import REPORTS, USERS, ask, page_of, superuser
from tests.support.players import PASSWORD, problem


def evidence():
    return list(Report.objects.values_list("username", "game_name", "message_text", "text"))


def test_evidence_is_kept_as_it_was_and_erased_with_the_account(trouble):
    receipt = trouble.ana.send("POST", "/reports", trouble.body)
    assert receipt.status_code == 201 and "<i>" not in receipt.text
    trouble.host.ok("PATCH", "/me", {"username": "angel"})
    assert evidence() == [(trouble.NAME, trouble.GAME_NAME, trouble.SAID, "<i>Please look")]
    trouble.host.ok("DELETE", "/me")
    assert evidence() == [("", "", "", "")]


@pytest.mark.parametrize("named", [{}, {"username": "Gone"}])
def test_a_message_is_reported_after_its_author_has_left_and_been_renamed(site, named):
    author = site.user("Gone")
    match = site.lobby([site.guest(), author])
    said = author.ok("POST", f"{match.path}/messages", {"text": "bah"})["seq"]
    match.send(1, "POST", "/leave")
    author.ok("PATCH", "/me", {"username": "angel"})
    body = {"reason": "abuse", "game": match.id, "message": said, **named}
    assert match.players[0].ok("POST", "/reports", body)["username"] == "angel"


def test_a_reporters_words_go_with_their_account(trouble):
    trouble.report()
    trouble.ana.ok("DELETE", "/me")
    assert evidence() == [(trouble.NAME, trouble.GAME_NAME, trouble.SAID, "")]


def test_a_repeat_makes_no_second_report_while_the_first_is_open(trouble):
    assert trouble.report() == trouble.report()
    trouble.bo.ok("POST", "/reports", trouble.body)
    assert Report.objects.count() == 2
    actions.close(Report.objects.earliest("pk").pk, None)
    trouble.report()
    assert Report.objects.count() == 3


@pytest.mark.needs("postgresql")
def test_nor_does_a_repeat_at_the_same_moment(trouble, monkeypatch):
    both, save = Barrier(2), Report.save

    def together(report, **options):
        with suppress(BrokenBarrierError):
            both.wait(0.3)
        save(report, **options)

    monkeypatch.setattr(Report, "save", together)
    with ThreadPoolExecutor(2) as pool:
        assert len(set(pool.map(lambda _: trouble.report(), range(2)))) == 1


def test_a_bad_report_is_refused_and_not_kept(trouble):
    said = trouble.body["message"]
    for field, changes in [
        ("username", {"username": "ANA", "message": None}),
        ("reason", {"reason": "spite"}),
        ("game", {"game": None}),
        ("game", {"game": "a\0"}),
        ("text", {"text": "x" * 1001}),
        *(("message", {"message": seq}) for seq in (said - 1, 1, 999, 2**31, str(said), True)),
    ]:
        refusal = trouble.ana.send("POST", "/reports", trouble.body | changes)
        assert problem(refusal) == (400, "invalid") and field in refusal.json()["errors"]
    for changes in ({"username": "nobody", "message": None}, {"game": "unknown"}):
        assert trouble.ana.send("POST", "/reports", trouble.body | changes).status_code == 404
    assert evidence() == []


def test_a_private_game_tells_an_outsider_nothing(site):
    trouble, outsider = Trouble(site, visibility="private"), site.guest()
    unknown = outsider.send("POST", "/reports", trouble.body | {"game": "unknown"})
    for seq in (1, trouble.body["message"]):
        refusal = outsider.send("POST", "/reports", trouble.body | {"message": seq})
        assert (refusal.status_code, refusal.json()) == (404, unknown.json())
    outsider.ok("POST", f"/reports?invite={trouble.match.read()['invite']}", trouble.body)


def test_reports_follow_a_guest_to_their_account(site):
    guest, ana, account = site.guest("rude"), site.user("ana"), site.user("polite")
    ana.ok("POST", "/reports", {"username": "rude", "reason": "name"})
    guest.ok("POST", "/reports", {"username": "ana", "reason": "other", "text": "hm"})
    guest.ok("POST", "/tokens", {"username": "polite", "password": PASSWORD, "merge_guest": True})
    assert set(Report.objects.values_list("reporter", "reported", "username", "text")) == {
        (ana.user["id"], account.user["id"], "rude", ""),
        (account.user["id"], ana.user["id"], "ana", "hm"),
    }


def test_guests_are_tidied_away_despite_reports(site, clock):
    rude, _ = site.guest("rude"), site.user("ana")
    site.guest().ok("POST", "/reports", {"username": "rude", "reason": "name"})
    kept = rude.ok("POST", "/reports", {"username": "ana", "reason": "name"})
    ask(superuser("first"), USERS, "mute", rude.user["id"], confirmed="yes", hours=1)
    clock.advance(days=31)
    tidy_up()
    assert not User.objects.filter(guest=True).exists()
    assert evidence() == [("ana", "", "", "")] and "rude" not in LogEntry.objects.get().object_repr
    assert superuser().get(page_of(REPORTS, kept["id"])).status_code == 200
