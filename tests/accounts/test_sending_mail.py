"""Mail servers as they really are: slow, refusing, and behind TLS."""

import ssl

import pytest
from aiosmtpd.smtp import AuthResult
from django.utils import timezone

from accounts.models import Letter, MailStatus, User
from ligretto_site import mail_settings
from ligretto_site.environment import SetupError
from tests.accounts.test_email import ask, mail, reset, send_all, with_address  # noqa: F401
from tests.support import admin, services
from tests.support.mail import Mail
from tests.support.players import PASSWORD

# ruff: noqa: F811 - the fixture `mail` is imported

PAGE = "/admin/accounts/mailstatus/"


@pytest.fixture
def configure(settings, monkeypatch):
    """Sets mail up as an operator does, from the environment."""

    def configure(**changes):
        for name, value in (Mail().settings | changes).items():
            monkeypatch.setenv(name, value)
        for name, value in (read := mail_settings.read()).items():
            setattr(settings, name, value)
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        return read

    return configure


def give_address(site):
    site.user("ana").ok("PUT", "/me/email", {"email": "ana@example.org", "password": PASSWORD})


def try_three_times():
    for _ in range(3):
        Letter.objects.update(due_at=timezone.now())
        send_all()


def test_a_server_that_is_slow_to_accept_gets_a_message_once(site, mail, settings, configure):
    assert configure(**mail.settings)["EMAIL_TIMEOUT"] >= 60
    settings.EMAIL_TIMEOUT, mail.slowness = 2, 3
    give_address(site)
    try_three_times()
    assert len(mail.inbox) == 1 and "timed out" in MailStatus.objects.get().failure


@pytest.mark.parametrize("step", ["RCPT", "DATA"])
@pytest.mark.parametrize(("code", "attempts"), [(550, 1), (451, 3)])
def test_only_a_passing_refusal_is_retried_and_the_log_has_it(
    site, mail, caplog, step, code, attempts
):
    mail.answers[step] = f"{code} <ana@example.org> is unknown here, as is /x#token=abc"
    give_address(site)
    try_three_times()
    assert mail.attempts == attempts and Letter.objects.exists() == (code == 451)
    assert f"answered {code} … is unknown here, as is …" in caplog.text


@pytest.mark.parametrize(
    ("url", "port", "secured"),
    [
        ("smtps://u:p@host:587", 587, "tls"),
        ("smtp+ssl://u:p@host:25", 25, "tls"),
        ("submit://u:p@host", 587, "tls"),
        ("smtps://u:p@host", 465, "ssl"),
        ("smtp+tls://u:p@host:465", 465, "ssl"),
        ("smtp://u:p@host:465", 465, "ssl"),
        ("smtp://u:p@host:2526", 2526, "tls"),
        ("smtp://[::1]", 25, None),
    ],
)
def test_the_usual_ports_decide_how_mail_is_secured(configure, url, port, secured):
    read = configure(EMAIL_URL=url)
    found = read["EMAIL_PORT"], read["EMAIL_USE_TLS"], read["EMAIL_USE_SSL"]
    assert found == (port, secured == "tls", secured == "ssl")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("EMAIL_URL", each) for each in ("smtp://u:%C3%BC@h", "smtp://ü:p@h", "smtp://a..b")),
        *(
            ("LIGRETTO_EMAIL_FROM", each)
            for each in ("jörg@b.org", "a@b.org, c@d.org", "a@b..org", "Club a@b.org", "a@b\n.org")
        ),
    ],
)
def test_what_cannot_work_is_refused_at_the_start(configure, name, value):
    with pytest.raises(SetupError, match=name):
        configure(**{name: value})


@pytest.mark.parametrize(
    "name", ["Ligretto: Berlin", "Müller, Meier & Co.", 'The "A" team (Ost)', "a@b [c]; d", ""]
)
def test_a_sender_may_have_any_name(site, mail, configure, name):
    configure(**mail.settings | {"LIGRETTO_EMAIL_FROM": f"{name} <a@bücher.org>"})
    give_address(site)
    send_all()
    [sender] = mail.inbox[0]["From"].addresses
    assert (sender.display_name, sender.addr_spec) == (name, "a@xn--bcher-kva.org")


@pytest.mark.needs("openssl")
@pytest.mark.filterwarnings(
    "ignore:Requiring AUTH while not requiring TLS", "ignore:Session.login_"
)
@pytest.mark.parametrize("scheme", ["smtp+tls", "smtps"])
def test_mail_goes_over_tls_with_a_password(site, configure, tmp_path, monkeypatch, scheme):
    chain, key = services.certificate(tmp_path)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(chain, key)
    secured = {"tls_context": context, "require_starttls": True}
    if scheme == "smtps":
        secured = {"ssl_context": context, "auth_require_tls": False}

    def check(server, session, envelope, mechanism, sent):
        return AuthResult(success=tuple(sent) == (b"me@x", b"p:/w"), handled=False)

    give_address_with = f"{scheme}://me%40x:PASSWORD@127.0.0.1:"
    with Mail(authenticator=check, auth_required=True, **secured) as server:

        def failure(password):
            configure(EMAIL_URL=give_address_with.replace("PASSWORD", password) + str(server.port))
            if not User.objects.exists():
                give_address(site)
            try_three_times()
            return "" if server.inbox else MailStatus.objects.get().failure

        assert "certificate verify failed" in failure("p%3A%2Fw")
        monkeypatch.setenv("SSL_CERT_FILE", str(chain))
        assert "answered 535" in failure("wrong")
        assert failure("p%3A%2Fw") == "" and len(server.inbox) == 1


def test_a_link_outlives_signing_in_to_the_admin(site, mail):
    with_address(site, mail)
    ask(site, username="ana")
    admin.signed_in(User.objects.get())
    assert User.objects.get().last_login
    assert reset(site, mail.next_link()[1]).status_code == 204


def test_a_superuser_sends_a_test_mail_and_sees_the_last_failure(site, mail):
    root = admin.superuser()
    assert PAGE in root.get("/admin/").text
    mail.answers["DATA"] = "451 <b>Come back later</b>"
    for _ in range(2):
        root.post(PAGE, {"to": "me@example.org"})
        try_three_times()
        mail.answers["DATA"] = "250 OK"
    assert mail.attempts == 2 and [each["To"] for each in mail.inbox] == ["me@example.org"]
    page = root.get(PAGE).text
    assert "451 &lt;b&gt;Come back later" in page and "Never" not in page
    assert "valid email" in root.post(PAGE, {"to": "a@b.org\nBcc: c@d.org"}).text
    assert admin.moderator().post(PAGE, {"to": "me@example.org"}).status_code == 403
    assert not Letter.objects.exists()


def test_the_admin_says_how_to_turn_mail_on(db):
    assert "EMAIL_URL" in admin.superuser().post(PAGE, {"to": "me@example.org"}).text
    assert not Letter.objects.exists()
