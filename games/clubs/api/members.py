"""Who belongs to a club."""

from collections.abc import Collection

from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.authentication import caller
from accounts.models import User
from accounts.problems import Blocked
from games.api.access import InviteQuery, viewer
from games.api.seats import Invitation, invite_sent
from games.clubs import actions, queries, shapes
from games.clubs.access import visible
from games.clubs.api.clubs import AS_ORGANISER, OfAClub, PlayInAClub, shown
from games.clubs.problems import ClubFull, NotMember, TooManyClubs
from games.queries import Viewer
from ligretto_site.api.inputs import Body, Choice
from ligretto_site.api.paging import PageQuery
from ligretto_site.api.schema import operation


class MemberChange(Body):
    example = {"role": "organiser"}

    role = Choice(shapes.ClubRole.values)


class Join(PlayInAClub):
    @operation(
        "join_club",
        "Join a club",
        (200, shapes.Club),
        body=Invitation,
        parameters=[InviteQuery],
        problems=[Blocked, ClubFull, TooManyClubs],
    )
    def post(self, request: Request, club_id: str) -> Response:
        return shown(request, actions.join(club_id, caller(request).pk, invite_sent(request)))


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
        members = queries.members_of(visible(club_id, viewer(request)))
        return self.page(members.select_related("user"), queries.member_json)


class OneMember(OfAClub):
    def prepare(self, request: Request) -> None:
        # Before that user is locked, which a stranger must not be able to bring about.
        visible(self.kwargs["club_id"], viewer(request), shapes.ClubRole.ORGANISER)
        self.member_id = User.objects.named(self.kwargs["username"]).pk

    def changed_users(self, request: Request) -> Collection[int]:
        return [self.member_id]

    @operation(
        "change_club_member",
        "Change a member's role",
        (200, shapes.ClubMember),
        body=MemberChange,
        problems=AS_ORGANISER,
    )
    def patch(self, request: Request, club_id: str, username: str) -> Response:
        role = MemberChange.read(request)["role"]
        member = actions.set_role(club_id, viewer(request), username, role)
        return Response(queries.member_json(member))

    @operation("remove_club_member", "Remove a member", (204, None), problems=AS_ORGANISER)
    def delete(self, request: Request, club_id: str, username: str) -> Response:
        """They leave its lobbies and unfinished tournaments too, and it gets a new `invite`.

        One who has just left can be removed all the same.
        """
        actions.remove(club_id, viewer(request), self.member_id)
        return Response(status=204)
