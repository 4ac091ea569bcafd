from accounts import tidying
from accounts.models import Token, User
from games.actions.tidying import tidy_up


def test_guests_who_never_played_and_expired_tokens_are_cleared_away(site, clock):
    match = site.lobby([site.guest("played")])
    passer_by, returning = site.guest("passer-by"), site.guest("returning")
    site.user("registered")
    for action in ("/join", "/leave"):
        match.act(passer_by, "POST", action)

    clock.be_down_for(days=31)
    returning.get("/me")
    tidy_up()
    assert {user.username for user in User.objects.all()} == {"played", "returning", "registered"}
    assert match.events()[1]["seats"][1]["username"] == "anonymous"

    clock.be_down_for(days=170)
    tidy_up()
    tidying.tidy_up()
    assert (Token.objects.count(), User.objects.count()) == (0, 2)
