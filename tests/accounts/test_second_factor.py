import re
from io import StringIO

import pytest
from django.contrib import admin as django_admin
from django.core.management import CommandError, call_command
from django.test import Client
from django_otp.oath import totp

from accounts.models import User
from tests.support import admin
from tests.support.players import PASSWORD


@pytest.fixture
def root(db, settings):
    settings.ADMIN_OTP = True
    settings.OTP_TOTP_THROTTLE_FACTOR = settings.OTP_STATIC_THROTTLE_FACTOR = 0
    return User.objects.create_superuser("root", PASSWORD)


def set_up():
    call_command("otp", "ROOT", stdout=(out := StringIO()))
    assert "otpauth://totp/" in out.getvalue()
    return re.findall(r"^b\w{8}$", out.getvalue(), re.MULTILINE)


def sign_in(code, password=PASSWORD):
    client = Client()
    client.post("/admin/login/", {"username": "root", "password": password, "otp_token": code})
    return client


def is_in(client):
    return client.get("/admin/").status_code == 200


def test_each_code_lets_staff_in_once_and_only_with_the_password(root):
    assert not is_in(sign_in("123456"))
    backup, *_ = set_up()
    code = f"{totp(root.totpdevice_set.get().bin_key):06}"
    assert not any(map(is_in, [sign_in(""), sign_in("nonsense"), sign_in(code, "wrong")]))
    for each in (f"{code[:3]} {code[3:]}", backup.upper()):
        assert is_in(sign_in(each)) and not is_in(sign_in(each))


def test_a_lost_one_is_replaced_and_its_sign_ins_end(root, site):
    used, spare, *_ = set_up()
    client = sign_in(used)
    assert is_in(client)
    assert len(set_up()) == 10 and not is_in(client) and not is_in(sign_in(spare))
    with pytest.raises(CommandError, match="not staff"):
        call_command("otp", site.user("ana").name)


def addresses(patterns, prefix="/admin/"):
    for each in patterns:
        path = prefix + re.sub(r"<[^>]*>", "1", str(each.pattern))
        yield from addresses(each.url_patterns, path) if hasattr(each, "url_patterns") else [path]


def test_no_page_opens_to_a_session_without_a_code_and_none_shows_a_secret(root):
    set_up()
    client, paths = admin.signed_in(root), list(addresses(django_admin.site.get_urls()))
    assert len(paths) > 50 and not [path for path in paths if "otp" in path]
    for path in set(paths) - {"/admin/login/", "/admin/logout/"}:
        for answer in (client.get(path), client.post(path)):
            assert answer.get("Location", "").startswith("/admin/login/"), path
