"""Founding a club, and its name and house rules."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpResponse
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.authentication import caller
from accounts.api.permissions import MayKnowItself, MayWatch
from accounts.scopes import ALL, Scope
from games.api.access import InviteQuery, viewer
from games.api.games import Options, read_rules
from games.clubs import actions, queries, shapes
from games.clubs.access import access_of, look_at
from games.clubs.api.evenings import NewEvening
from games.clubs.models import Club, Member
from games.clubs.problems import TooManyClubs
from games.engine.rules import PRESETS
from games.problems import NotOrganiser
from ligretto_site.api.inputs import Body, Choice, Line
from ligretto_site.api.paging import PageQuery
from ligretto_site.api.schema import operation
from ligretto_site.api.views import View
from ligretto_site.core.json import Json

AS_ORGANISER = [NotOrganiser]


class NewClub(Body):
    example = {"name": "Thursday club", "preset": "online", "rules": {"goal": {"rounds": 3}}}

    name = Line(max_length=100)
    preset = Choice(list(PRESETS), default="tabletop")
    rules = Options(required=False, help_text="Its house rules, laid over `preset`.")


class ClubChanges(Body):
    example = {"rules": {"goal": {"rounds": 5}}}

    name = Line(max_length=100, required=False)
    preset = Choice(list(PRESETS), required=False)
    rules = Options(required=False, help_text="Laid over `preset`, or else the present options.")
    evening = NewEvening(required=False, allow_null=True)


def _options(sent: Json, preset: str) -> Json:
    rules = read_rules(sent, preset).as_json()
    return {name: value for name, value in rules.items() if name in sent}


def shown(request: Request, club: Club, status: int = 200) -> Response:
    return Response(queries.club_json(club, access_of(club, viewer(request))), status)


class MayManageClub(MayWatch):
    """A connected app, which has `play` at most, must not be able to manage a club."""

    def scopes_for(self, request: Request) -> list[Scope]:
        return list(ALL) if request.method in SAFE_METHODS else ["account"]


class Clubs(View):
    permission_classes = [MayManageClub]

    @operation(
        "create_club", "Found a club", (201, shapes.Club), body=NewClub, problems=[TooManyClubs]
    )
    def post(self, request: Request) -> Response:
        """You are its organiser. It is in no list: share its `invite`."""
        sent = NewClub.read(request)
        options = _options(sent.get("rules", {}), sent["preset"])
        club = actions.create(caller(request).pk, sent["name"], sent["preset"], options)
        response = shown(request, club, status=201)
        response["Location"] = f"/api/v1/clubs/{club.id}"
        return response


class MyClubs(View):
    permission_classes = [MayKnowItself]

    @operation("list_my_clubs", "List your clubs", (200, shapes.ClubPage), parameters=[PageQuery])
    def get(self, request: Request) -> HttpResponse:
        mine, who = Member.objects.filter(user=caller(request)), viewer(request)
        return self.page(
            mine.select_related("club").order_by("pk"),
            lambda member: queries.club_json(
                member.club, access_of(member.club, who, {who.user_id: member.role})
            ),
        )


class OfAClub(View):
    permission_classes: Sequence[Any] = [MayManageClub]
    queue_by = "club_id"


class PlayInAClub(OfAClub):
    permission_classes = [MayWatch]


class OneClub(OfAClub):
    @operation("get_club", "Read a club", (200, shapes.Club), parameters=[InviteQuery])
    def get(self, request: Request, club_id: str) -> Response:
        return Response(queries.club_json(*look_at(club_id, viewer(request))))

    @operation(
        "change_club", "Change a club", (200, shapes.Club), body=ClubChanges, problems=AS_ORGANISER
    )
    def patch(self, request: Request, club_id: str) -> Response:
        sent = ClubChanges.read(request)
        with actions.as_organiser(club_id, viewer(request)) as club:
            kept = {} if "preset" in sent else club.options
            club.preset = sent.get("preset", club.preset)
            club.options = _options(kept | sent.get("rules", {}), club.preset)
            club.evening = sent.get("evening", club.evening)
            club.save()
            actions.rename(club, sent.get("name", club.name), by=request.user.pk)
        return shown(request, club)

    @operation("delete_club", "Delete a club", (204, None), problems=AS_ORGANISER)
    def delete(self, request: Request, club_id: str) -> Response:
        """Its games are left to their players."""
        actions.delete(club_id, viewer(request))
        return Response(status=204)


class NewInvite(OfAClub):
    @operation(
        "replace_club_invite", "Replace the invite", (200, shapes.Club), problems=AS_ORGANISER
    )
    def post(self, request: Request, club_id: str) -> Response:
        """Every earlier one stops working."""
        with actions.as_organiser(club_id, viewer(request)) as club:
            actions.replace_invite(club)
        return shown(request, club)
