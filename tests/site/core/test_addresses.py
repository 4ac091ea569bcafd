"""The client's address behind proxies."""

import asyncio
from ipaddress import ip_network

import pytest

from ligretto_site.core.addresses import behind_proxies
from tests.support import admin


def taken_for(forwarded):
    async def note(scope, receive, send):
        taken.append(scope["client"][0])

    taken, headers = [], [(b"x-forwarded-for", forwarded.encode())]
    scope = {"type": "http", "client": ("10.0.0.1", 1), "headers": headers}
    asyncio.run(behind_proxies(note)(scope, None, None))
    return taken[0]


@pytest.mark.parametrize("by_hops", [True, False])
@pytest.mark.parametrize(
    ("written", "address"),
    [
        ("203.0.113.9:51234", "203.0.113.9"),
        ("[2001:db8:1:2::9]:51234", "2001:db8:1:2::"),
        ("[2001:db8:1:2::9]", "2001:db8:1:2::"),
        ("2001:db8:1:2:3:4:5:6:51234", "2001:db8:1:2::"),
        ("2001:db8:1:2::9", "2001:db8:1:2::"),
        ("[::ffff:203.0.113.9]:80", "203.0.113.9"),
        ("203.0.113.9:http", "10.0.0.1"),
        ("unknown", "10.0.0.1"),
    ],
)
def test_an_address_is_read_as_proxies_write_it(settings, by_hops, written, address):
    settings.PROXY_HOPS = int(by_hops)
    settings.TRUSTED_PROXIES = [] if by_hops else [ip_network("10.0.0.0/8")]
    assert taken_for(f"198.51.100.7, {written}") == address


def test_staff_see_the_address_that_is_taken_for_theirs_and_the_header(site, settings):
    settings.PROXY_HOPS = 1
    session = admin.moderator().cookies["sessionid"].value
    headers = {"Cookie": f"sessionid={session}", "X-Forwarded-For": "<i>,203.0.113.9:5,10.1.1.1"}
    page = site.http.get(site.http.base_url.join("/admin/"), headers=headers).text
    assert "<strong>10.1.1.1</strong>" in page
    assert "X-Forwarded-For: &lt;i&gt;,203.0.113.9:5,10.1.1.1" in page
    assert "<li>10.1.1.1</li><li>203.0.113.9:5</li>" in page
