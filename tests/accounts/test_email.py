from datetime import UTC, datetime, timedelta

import pytest

from accounts import limits, second_factor
from accounts.mail import outbox
from accounts.mail.links import Tokens
from accounts.models import Letter, User
from tests.support import in_process
from tests.support.mail import Mail
from tests.support.players import PASSWORD, problem

NEW = "a wholly different password"


@pytest.fixture
def mail(settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    with Mail() as running:
        settings.SITE_URL = running.settings["LIGRETTO_URL"]
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", running.port
        yield running


def send_all():
    while in_process.run(outbox.job.step()) == 0:
        pass


def give_address(player, mail, email="ana@example.org"):
    player.ok("PUT", "/me/email", {"email": email, "password": PASSWORD})
    send_all()
    return {"token": mail.next_link()[1]}


def with_address(site, mail, name="ana"):
    player = site.user(name)
    site.anonymous.ok("POST", "/email-confirmations", give_address(player, mail))
    return player


def ask(site, **who):
    headers = {"Host": "elsewhere.example"}
    assert site.anonymous.send("POST", "/password-resets", who, headers).status_code == 202
    send_all()


def reset(site, token, password=NEW):
    body = {"token": token, "new_password": password}
    return site.anonymous.send("POST", "/password-resets/confirm", body)


def test_a_reset_works_once_revokes_every_token_and_keeps_a_second_factor(site, mail):
    ana = with_address(site, mail)
    user = User.objects.get(username="ana")
    second_factor.set_up(user)
    ask(site, username="ANA")
    _, token = mail.next_link()
    assert problem(reset(site, token, "short")) == (400, "invalid")
    assert reset(site, token).status_code == 204
    assert problem(reset(site, token, PASSWORD)) == (400, "invalid")
    assert ana.send("GET", "/me").status_code == 401 and user.totpdevice_set.exists()
    site.anonymous.ok("POST", "/tokens", {"username": "ana", "password": NEW})


def test_a_link_dies_with_the_hour_or_the_address_and_serves_one_purpose(site, mail, monkeypatch):
    ana = with_address(site, mail)
    ask(site, email="ANA@example.org")
    _, late = mail.next_link()
    later = datetime.now(UTC).replace(tzinfo=None) + timedelta(seconds=3602)
    monkeypatch.setattr(Tokens, "_now", lambda _: later)
    ask(site, username="ana")
    _, orphaned = mail.next_link()
    assert problem(reset(site, late)) == (400, "invalid")
    confirming = give_address(ana, mail, "new@example.org")["token"]
    assert problem(reset(site, confirming)) == (400, "invalid")
    site.anonymous.ok("POST", "/email-confirmations", {"token": confirming})
    for token in (orphaned, confirming, "1-2", "9" * 30 + orphaned[1:], "é"):
        assert problem(reset(site, token)) == (400, "invalid")


def test_only_a_confirmed_address_counts_and_sharers_each_get_a_mail(site, mail):
    for name in ("ana", "bo"):
        with_address(site, mail, name)
    User.objects.create_superuser("root", email="ana@example.org")
    for who in ({"username": "root"}, {"username": "nobody"}, {"email": "no@example.org"}):
        ask(site, **who)
    assert mail.inbox == [] and not Letter.objects.exists()
    ask(site, email="ana@example.org")
    assert sorted(each.get_content().split("account ")[1][:2] for each in mail.inbox) == [
        "an",
        "bo",
    ]


def test_asking_does_the_same_work_whether_or_not_there_is_an_account(site, mail):
    with_address(site, mail)
    work = []
    for name in ("ana", "nobody"):
        with in_process.statements() as made:
            site.anonymous.ok("POST", "/password-resets", {"username": name})
        work.append(made)
    assert work[0] == work[1] and "accounts_user" not in str(work)


def test_nobody_can_flood_an_address(site, mail, settings):
    with_address(site, mail)
    senders = [site.user(f"user{number}") for number in range(6)]
    settings.RATE_LIMITS = True
    for rate in (limits.RESETS_TO_AN_ADDRESS, limits.CONFIRMATIONS_TO_AN_ADDRESS):
        rate._full_at.clear()
    for _ in range(5):
        ask(site, username="ana")
    assert len(mail.inbox) == 3
    answers = [
        each.send("PUT", "/me/email", {"email": f"Victim+{n}@example.org", "password": PASSWORD})
        for n, each in enumerate(senders)
    ]
    assert [each.status_code for each in answers] == [202] * 5 + [429]


def test_an_address_needs_the_password_and_is_shown_on_one_route(site, mail):
    ana = with_address(site, mail)
    for body in (
        {"email": "x@example.org", "password": "wrong"},
        {"email": "x@example.org\r\nBcc: y@example.org", "password": PASSWORD},
        {"email": "x@example.org, y@example.org", "password": PASSWORD},
    ):
        assert problem(ana.send("PUT", "/me/email", body)) == (400, "invalid")
    assert ana.get("/me/email") == {"email": "ana@example.org", "confirmed": True, "pending": None}
    assert "example.org" not in str([ana.get(p) for p in ("/me", "/users/ana", "/users?search=a")])
    site.anonymous.ok("POST", "/password-resets", {"username": "ana"})
    ana.ok("DELETE", "/me/email")
    send_all()
    assert mail.inbox == [] and ana.get("/me/email") == {
        "email": None,
        "confirmed": False,
        "pending": None,
    }


def test_without_email_a_player_is_sent_to_the_staff(site):
    refusal = site.anonymous.send("POST", "/password-resets", {"username": "ana"})
    assert problem(refusal) == (403, "forbidden") and "staff" in refusal.text


def test_a_confirmed_address_counts_until_the_next_is_confirmed_and_is_told(site, mail):
    ana = with_address(site, mail)
    for typed in ("ana@exmaple.org", "new@example.org"):
        ana.ok("PUT", "/me/email", {"email": typed, "password": PASSWORD})
        send_all()
        told = mail.inbox.pop()
        assert told["To"] == "ana@example.org" and "#token" not in told.get_content()
        assert mail.inbox[0]["To"] == typed
        confirming = {"token": mail.next_link()[1]}
        assert ana.get("/me/email") == {
            "email": "ana@example.org",
            "confirmed": True,
            "pending": typed,
        }
        ask(site, username="ana")
        assert mail.inbox.pop()["To"] == "ana@example.org"
    for _ in range(2):
        site.anonymous.ok("POST", "/email-confirmations", confirming)
    assert ana.get("/me/email") == {"email": "new@example.org", "confirmed": True, "pending": None}


def test_a_reset_stops_a_change_of_address(site, mail):
    ana = with_address(site, mail)
    ana.ok("PUT", "/me/email", {"email": "intruder@example.org", "password": PASSWORD})
    ask(site, username="ana")
    mail.inbox.pop(1)
    (_, confirming), (_, resetting) = mail.next_link(), mail.next_link()
    assert reset(site, resetting).status_code == 204
    refused = site.anonymous.send("POST", "/email-confirmations", {"token": confirming})
    assert problem(refused) == (400, "invalid") and User.objects.get().pending_email == ""
