from games.history.audit import audit
from tests.support import admin
from tests.support.bots import bot_account
from tests.support.players import problem, quick_game


def ladder(site, query=""):
    return {each["username"] for each in site.anonymous.get(f"/leaderboard{query}")["results"]}


def test_only_an_account_with_no_rated_game_becomes_a_bot(site):
    rated = [site.user("ana"), site.user("bo")]
    quick_game(site, rated)
    assert problem(rated[0].send("POST", "/me/bot")) == (409, "already_rated")
    assert problem(site.guest().send("POST", "/me/bot")) == (403, "forbidden")
    fresh = site.user("fresh")
    match = site.lobby([fresh])
    assert [fresh.ok("POST", "/me/bot")["automated"] for _ in range(2)] == [True, True]
    assert match.events()[-1]["seats"][0]["automated"] and len(match.events()) == 2
    assert site.anonymous.get("/users/fresh")["automated"]


def test_bots_are_rated_among_themselves_however_often_they_meet(site):
    bots = [bot_account(site, "one"), bot_account(site, "other")]
    assert all(quick_game(site, bots).read("/rating")["rated"] for _ in range(6))
    assert quick_game(site, [*bots, site.user("ana")]).read("/rating")["because"] == "bots"
    assert (ladder(site), ladder(site, "?pool=bots")) == (set(), {"one", "other"})


def test_a_host_can_keep_them_out(site):
    match, bot, late = (
        site.lobby(1, rules={"allow_bots": False}),
        bot_account(site, "one"),
        site.user("late"),
    )
    assert problem(match.act(bot, "POST", "/join")) == (403, "bots_not_allowed")
    assert problem(match.act(0, "POST", "/invitations", {"username": "one"})) == (
        403,
        "bots_not_allowed",
    )
    match.act(late, "POST", "/join")
    late.ok("POST", "/me/bot")
    assert len(match.read()["seats"]) == 1


def test_staff_can_mark_an_account_and_its_old_games_stay_whole(site):
    players, mod = [site.user("script"), site.user("ana")], admin.moderator()
    match, seek = quick_game(site, players), players[0].ok("POST", "/seeks")
    admin.press(mod, admin.page_of(admin.USERS, players[0].user["id"]), "Mark as a bot").yes()
    assert (ladder(site), ladder(site, "?pool=bots")) == ({"ana"}, {"script"})
    assert match.read("?at=3")["seats"][0]["automated"]
    assert players[0].get(f"/seeks/{seek['id']}")["status"] == "cancelled"
    audit(match.id)
