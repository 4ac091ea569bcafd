"""Who belongs to a club."""

from collections.abc import Collection
from functools import partial

from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.authentication import caller
from accounts.models import User
from accounts.problems import Blocked
from games.api.access import InviteQuery, viewer
from games.api.seats import Invitation, invite_sent
from games.clubs import actions, claims, queries, shapes
from games.clubs.access import access_of, look_at, visible
from games.clubs.api.clubs import AS_ORGANISER, OfAClub, PlayInAClub, shown
from games.clubs.models import Member
from games.clubs.problems import ClubFull, NotMember, TooManyClubs
from games.engine.table import LARGEST_STACK, SMALLEST_STACK
from games.queries import Viewer
from ligretto_site.api.inputs import Body, Choice, Line, Whole
from ligretto_site.api.paging import PageQuery
from ligretto_site.api.schema import operation


class NewMember(Body):
    example = {"name": "Oma"}

    name = Line(max_length=100, help_text="Their username is made from it, as a guest's is.")


class MemberChange(Body):
    example = {"role": "organiser"}

    role = Choice(shapes.ClubRole.values, required=False)
    stack_size = Whole(min_value=SMALLEST_STACK, max_value=LARGEST_STACK, required=False)


def _shown(request: Request, member: Member, status: int = 200) -> Response:
    return Response(queries.member_json(member, access_of(member.club, viewer(request))), status)


class Join(PlayInAClub):
    def prepare(self, request: Request) -> None:
        who = Viewer(request.user.pk, invite_sent(request))
        self.claimed = look_at(self.kwargs["club_id"], who)[1].claimed

    def changed_users(self, request: Request) -> Collection[int]:
        return [self.claimed.user_id, caller(request).pk] if self.claimed else []

    @operation(
        "join_club",
        "Join a club",
        (200, shapes.Club),
        body=Invitation,
        parameters=[InviteQuery],
        problems=[Blocked, ClubFull, TooManyClubs],
    )
    def post(self, request: Request, club_id: str) -> Response:
        """With a member's `claim` as the `invite`, you take over their row and its results."""
        user, invite = caller(request), invite_sent(request)
        if self.claimed:
            return shown(request, claims.take_over(club_id, user, invite, self.claimed.user_id))
        return shown(request, actions.join(club_id, user.pk, invite))


class Leave(OfAClub):
    @operation(
        "leave_club", "Leave a club", (200, shapes.Club), body=Invitation, problems=[NotMember]
    )
    def post(self, request: Request, club_id: str) -> Response:
        """After the last organiser, the longest-standing member becomes one."""
        return shown(request, actions.leave(club_id, Viewer(request.user.pk, invite_sent(request))))


class Members(OfAClub):
    @operation(
        "list_club_members",
        "List a club's members, the longest-standing first",
        (200, shapes.ClubMemberPage),
        parameters=[PageQuery, InviteQuery],
    )
    def get(self, request: Request, club_id: str) -> HttpResponse:
        club, access = look_at(club_id, viewer(request))
        members = queries.members_of(club)
        return self.page(
            members.select_related("user"), partial(queries.member_json, access=access)
        )

    @operation(
        "add_club_member",
        "Add a member who has no device",
        (201, shapes.ClubMember),
        body=NewMember,
        problems=[*AS_ORGANISER, ClubFull],
    )
    def post(self, request: Request, club_id: str) -> Response:
        """They play with real cards. If they get a device, they join with their `claim`."""
        member = claims.add_member(club_id, viewer(request), **NewMember.read(request))
        return _shown(request, member, status=201)


class OneMember(OfAClub):
    def prepare(self, request: Request) -> None:
        # Before that user is locked, which a stranger must not be able to bring about.
        visible(self.kwargs["club_id"], viewer(request), shapes.ClubRole.ORGANISER)
        self.member_id = User.objects.named(self.kwargs["username"]).pk

    def changed_users(self, request: Request) -> Collection[int]:
        return [self.member_id]

    @operation(
        "change_club_member",
        "Change a member's role or handicap",
        (200, shapes.ClubMember),
        body=MemberChange,
        problems=AS_ORGANISER,
    )
    def patch(self, request: Request, club_id: str, username: str) -> Response:
        sent = MemberChange.read(request)
        return _shown(request, actions.change_member(club_id, viewer(request), username, **sent))

    @operation("remove_club_member", "Remove a member", (204, None), problems=AS_ORGANISER)
    def delete(self, request: Request, club_id: str, username: str) -> Response:
        """They leave its lobbies and unfinished tournaments too, and it gets a new `invite`.

        One who has just left can be removed all the same.
        """
        actions.remove(club_id, viewer(request), self.member_id)
        return Response(status=204)
