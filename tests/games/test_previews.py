"""What a chat app sees of a link, and what another site may frame."""

import re

from django.test import Client

from tests.support.evening import Evening
from tests.support.players import quick_game


def preview(path):
    return re.findall(r'"og:(?:title|description)".*content="(.*)"', Client().get(path).text)


def test_public_things_describe_themselves_and_names_stay_text(site):
    players = [site.user("ana"), site.user("bo")]
    title, description = preview(quick_game(site, players, name='"><script>').path)
    assert title == "&quot;&gt;&lt;script&gt;" and description.startswith("ana won. ana -18, bo")
    assert preview(site.lobby(players).path)[0] == "ana vs bo"
    assert preview("/users/ANA")[0] == "ana"
    assert "Players: 2" in preview(Evening(site, players).path)[1]


def test_a_tournaments_table_is_named_in_the_sites_language(site, settings):
    settings.SITE_LANGUAGE = "de"
    [table] = Evening(site, [site.user("ana"), site.user("bo")]).start_heat()
    assert preview(table.path)[0] == "Durchgang 1, Tisch 1"


def test_a_private_thing_looks_like_none_at_all_even_with_its_invite(site):
    players = [site.user("ana"), site.user("bo")]
    match = quick_game(site, players, name="Secret", visibility="private")
    evening = Evening(site, players, visibility="private")
    players[1].ok("DELETE", "/me")
    for path in (f"{match.path}?invite={match.read()['invite']}", evening.path, "/users/bo"):
        _, kind, name = path.partition("?")[0].split("/")
        blank = Client().get(f"/{kind}/missing").text
        assert Client().get(path).text == re.sub('(?<=["/])missing(?=")', name, blank)


def test_only_a_public_games_embed_can_be_framed(site):
    def may_be_framed(path):
        page = Client().get(path)
        forbidden = "frame-ancestors" in page.get("Content-Security-Policy", "")
        return page.status_code == 200 and not forbidden and "X-Frame-Options" not in page

    public, private = site.lobby(), site.lobby(visibility="private")
    assert may_be_framed(f"{public.path}/embed?at=3") and not may_be_framed(public.path)
    hidden = Client().get(f"{private.path}/embed?invite={private.read()['invite']}")
    assert hidden.status_code == 404
