"""A write in a user's name, beside a change to their account."""

import pytest
from django.db.models import QuerySet

from accounts import actions, tokens
from accounts.mail.links import Tokens
from accounts.models import Block, Letter, Token, User
from games.actions import storing
from games.clubs import actions as clubs
from games.clubs import queries as club_queries
from ligretto_site.api import views
from tests.accounts.test_erasure import stored_anywhere
from tests.accounts.test_oauth import code_for, error, exchange
from tests.support.club import Club
from tests.support.evening import Evening
from tests.support.players import PASSWORD, RIVALS, problem
from tests.support.races import interleave

pytestmark = pytest.mark.needs("postgresql")
NEW = "a wholly different password"


def change(owner):
    return owner.send("POST", "/me/password", {"password": PASSWORD, "new_password": NEW})


def reset(owner):
    token = Tokens(Letter.Kind.RESET).for_user(User.objects.get(username=owner.name))
    body = {"token": token, "new_password": NEW}
    return owner.site.anonymous.send("POST", "/password-resets/confirm", body)


def by_command(owner):
    user = User.objects.get(username=owner.name)
    user.set_password(NEW)
    user.save()  # as Django's `changepassword` does
    return owner.site.anonymous.send("GET", "/site")


@pytest.mark.parametrize("new_password", [change, reset, by_command])
@pytest.mark.parametrize("stop", [(views, "lock_users"), (tokens, "issue")], ids=lambda it: it[1])
@pytest.mark.parametrize("way_in", ["password", "token"])
def test_no_token_of_an_intruders_survives_a_new_password(site, way_in, stop, new_password):
    owner = site.user("ana")
    stolen = owner.with_scopes("account")

    def intrude():
        if way_in == "token":
            return stolen.send("POST", "/me/tokens", {"scopes": ["account"]})
        return site.anonymous.send("POST", "/tokens", {"username": "ana", "password": PASSWORD})

    intruded, changed = interleave(intrude, *stop, lambda: new_password(owner))
    assert changed.is_success and intruded.status_code in (201, 401)
    left = set(Token.objects.values_list("digest", flat=True))
    assert left == ({tokens.digest_of(owner.token)} if new_password is change else set())


def test_of_two_changes_with_one_password_only_the_first_holds(site):
    owner = site.user("ana")
    body = {"password": PASSWORD, "new_password": "the intruder's own password"}
    late, first = interleave(
        lambda: owner.send("POST", "/me/password", body), views, "lock_users", lambda: change(owner)
    )
    assert (late.status_code, first.status_code) == (400, 204)
    assert User.objects.get().check_password(NEW)


def test_a_guests_token_cannot_move_in_a_seat_that_has_passed_to_the_account(site):
    ana, guest = site.user("ana"), site.guest()
    shared, own = (site.game(RIVALS, [guest, other]) for other in (ana, site.guest()))
    own.play(guest, "flip")
    guest.sign_in_as(ana)
    assert problem(own.move(guest, "flip")) == (403, "not_seated")
    own.play(ana, "flip")
    shared.play(guest, "flip")


@pytest.mark.parametrize("stop", [(views, "lock_users"), (storing, "write")], ids=lambda it: it[1])
@pytest.mark.parametrize(
    "words", [("POST", "/messages", {"text": "Miamaria"}), ("PATCH", "", {"name": "Miamaria"})]
)
def test_no_words_outlast_the_erasure_that_they_race(site, words, stop):
    match = site.lobby([mia := site.user("mia"), site.guest()])
    _, erased = interleave(
        lambda: match.send(mia, *words), *stop, lambda: mia.send("DELETE", "/me")
    )
    assert erased.status_code == 204 and stored_anywhere("miamaria") == set()


@pytest.mark.parametrize("organiser_is_first", [True, False])
@pytest.mark.parametrize("merges", [True, False], ids=["merge", "erase"])
@pytest.mark.parametrize("suffix", ["/members/bo", ""], ids=["remove", "delete"])
def test_a_club_and_a_members_account_change_at_once(site, suffix, merges, organiser_is_first):
    ana, bo, account = site.user("ana"), site.guest("bo"), site.user("bo2")
    club = Club([ana, bo, site.guest()])
    club.open_game([bo, ana])
    Evening(site, [ana, bo], organiser=bo, club=club)

    def member():
        if not merges:
            return bo.send("DELETE", "/me")
        body = {"username": account.name, "password": PASSWORD, "merge_guest": True}
        return bo.send("POST", "/tokens", body)

    def organiser():
        return club.send("DELETE", suffix)

    if organiser_is_first:
        managed, changed = interleave(organiser, clubs, "access_of", member)
    else:
        changed, managed = interleave(member, actions.signals.changed, "send", organiser)
    assert changed.is_success and managed.status_code in (204, 404)


def test_two_who_block_each_other_are_erased_at_once(site):
    ana, bo = site.user("ana"), site.user("bo")
    ana.ok("PUT", "/me/blocks/bo")
    bo.ok("PUT", "/me/blocks/ana")
    answers = interleave(
        lambda: ana.send("DELETE", "/me"),
        *(QuerySet, "delete"),
        lambda: bo.send("DELETE", "/me"),
        when=lambda rows: rows.model is Block and '"blocked_id" IN' in str(rows.query),
    )
    assert [each.status_code for each in answers] == [204, 204]


def test_a_club_keeps_an_organiser_when_one_leaves_as_the_other_is_erased(site):
    ana, bo, cy = members = [site.user(name) for name in ("ana", "bo", "cy")]
    club = Club(members)
    club.send("PATCH", "/members/bo", {"role": "organiser"})
    interleave(
        lambda: ana.ok("POST", f"{club.path}/leave"),
        *(club_queries, "club_json"),
        lambda: bo.ok("DELETE", "/me"),
    )
    assert cy.get(club.path)["role"] == "organiser"


def test_a_member_who_sits_down_as_they_are_removed_keeps_no_seat(site):
    ana, bo = members = [site.user("ana"), site.user("bo")]
    club = Club(members)
    match = club.open_game([ana])
    interleave(
        lambda: bo.ok("POST", f"{match.path}/join"),
        *(storing, "write"),
        lambda: ana.ok("DELETE", f"{club.path}/members/bo"),
    )
    assert len(match.read()["seats"]) == 1


def test_a_code_is_redeemed_beside_an_erasure(site):
    ana = site.user("ana")
    code = code_for(ana)
    redeemed, erased = interleave(
        lambda: exchange(site, code), tokens, "issue", lambda: ana.send("DELETE", "/me")
    )
    assert (redeemed.status_code, erased.status_code) == (200, 204) and not Token.objects.exists()


def test_codes_that_are_redeemed_at_once_stay_within_the_limit_of_tokens(site, settings):
    ana = site.user("ana")
    user = User.objects.get()
    for _ in range(98):
        tokens.issue(user)
    one, two, three = (code_for(ana) for _ in range(3))
    settings.RATE_LIMITS = True
    first, second = interleave(
        lambda: exchange(site, one), tokens, "issue", lambda: exchange(site, two)
    )
    assert first.status_code == 200 and Token.objects.count() == 100
    assert error(second) == error(exchange(site, three)) == (400, "invalid_grant")
