"""The queue, and one report's page. Its buttons are actions of the users, games and messages."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import F, Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils.html import format_html
from django.utils.text import Truncator
from django.utils.timesince import timesince

from accounts.admin.search import name_holds
from accounts.admin.users import UserAdmin
from accounts.mentions import named
from accounts.models import User
from games.admin.chat import chat_lines, said_in
from games.admin.games import GameAdmin, replay_url
from games.clubs.models import Club
from games.models import Game, Message
from games.moderation import actions
from games.moderation.models import Report
from games.queries import rematches
from games.sheets.models import Sheet
from ligretto_site.core.admin.links import Related, admin_of, url_for
from ligretto_site.core.admin.pages import ReadOnlyAdmin, SearchedByWord
from ligretto_site.core.problems import Forbidden
from ligretto_site.core.search import holds

MESSAGES_EACH_SIDE = 8
OTHER_REPORTS = 10
EVIDENCE = ("username", "game_name", "message_text", "text")

UserAdmin.related.append(Related("Reports", Report, "reported"))
GameAdmin.related.append(Related("Reports", Report, "game__id"))


class State(admin.SimpleListFilter):
    title = parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("open", "Open"), ("closed", "Closed")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Report]) -> QuerySet[Report]:
        if self.value() is None:
            return queryset
        return queryset.filter(closed_at__isnull=self.value() == "open")


@admin.register(Report)
class ReportAdmin(SearchedByWord, ReadOnlyAdmin):
    list_display = ("report", "state", "player", "reason", "matter", "age")
    list_filter = (State, "reason", "created_at")
    linked_by = ("state", "reported", "game__id")
    search_help_text = "A game's id, or part of a name or of the evidence."
    # Open reports first, longest waiting at the top, and then the most recently closed.
    ordering = (F("closed_at").desc(nulls_first=True), "id")
    actions = ("close",)

    class Media:
        css = {"all": ["moderation/admin.css"]}

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        return super().get_queryset(request).select_related("reporter", "reported")

    def matching(self, word: str) -> Q:
        found = Q(game=word) | name_holds("reported", word) | name_holds("reporter", word)
        for field in EVIDENCE:
            found |= holds(field, word)
        return found

    def describe(self, report: Report) -> str:
        if report.reported is None:
            return str(report)
        return f"Report {report.pk} on {named(report.reported, report.username)}"

    def report(self, report: Report) -> str:
        return str(report)

    def state(self, report: Report) -> str:
        state = "closed" if report.closed_at else "open"
        return format_html('<span class="state {}">{}</span>', state, state.capitalize())

    def player(self, report: Report) -> str:
        return report.username or (report.reported.username if report.reported else "")

    def matter(self, report: Report) -> str:
        return Truncator(report.message_text or report.text or report.game_name).chars(60)

    def age(self, report: Report) -> str:
        return timesince(report.created_at, depth=1)

    def change_view(self, request: HttpRequest, object_id: str, *_: Any, **__: Any) -> HttpResponse:
        if request.method == "POST" or not self.has_view_permission(request):
            raise PermissionDenied
        if (report := self.get_object(request, object_id)) is None:
            raise Http404
        others = (
            self.get_queryset(request)
            .filter(reported=report.reported_id or 0)
            .exclude(pk=report.pk)
        )
        context = {
            **self.admin_site.each_context(request),
            "opts": self.opts,
            "title": f"{report}: {report.reason}",
            "report": report,
            "state": self.state(report),
            "buttons": self.buttons(request, report),
            "reporter_url": report.reporter and url_for(request, User, report.reporter_id),
            "user_url": report.reported and url_for(request, User, report.reported_id),
            "user_buttons": report.reported and admin_of(User).buttons(request, report.reported),
            **_club_context(request, report.club),
            "sheet_url": report.sheet and url_for(request, Sheet, report.sheet_id),
            "sheet_buttons": report.sheet and admin_of(Sheet).buttons(request, report.sheet),
            "others": [
                (other, self.state(other), self.matter(other))
                for other in others.order_by("-id")[:OTHER_REPORTS]
            ],
            "others_url": url_for(request, Report, reported=report.reported_id or 0),
            **(_game_context(request, report, report.game) if report.game else {}),
        }
        return TemplateResponse(request, "admin/moderation/report.html", context)

    def offers(self, request: HttpRequest, report: Report) -> dict[str, str]:
        is_closable = report.closed_at is None and _may_close(request, report)
        return {"close": "Close the report"} if is_closable else {}

    @admin.action(description="Close", permissions=["manage"])
    def close(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        note = "Closing changes nothing for the player. The evidence is kept."
        self.ask_first(request, "Close these reports?", reports, note)

        def act(report: Report) -> bool:
            if not _may_close(request, report):
                raise Forbidden("Only a superuser closes a report on staff.")
            return actions.close(report.pk, request.user.pk)

        self.do_each(request, reports, act, "Closed.")


def _may_close(request: HttpRequest, report: Report) -> bool:
    return request.user.is_superuser or not (report.reported and report.reported.is_staff)


def _club_context(request: HttpRequest, club: Club | None) -> dict[str, Any]:
    if club is None or club.deleted:
        return {}
    buttons = admin_of(Club).buttons(request, club)
    return {"club": club, "club_url": url_for(request, Club, club.pk), "club_buttons": buttons}


def _game_context(request: HttpRequest, report: Report, game: Game) -> dict[str, Any]:
    chat = said_in(game.pk)
    message = chat.filter(seq=report.message_seq).first() if report.message_seq else None
    # Show the chat around the reported message, or else around the moment of the report.
    earlier = Q(seq__lte=message.seq) if message else Q(at__lte=report.created_at)
    nearby = [
        *chat.filter(earlier)[: MESSAGES_EACH_SIDE + 1],
        *chat.exclude(earlier).reverse()[:MESSAGES_EACH_SIDE],
    ]
    hiding = admin_of(Message).buttons(request, message) if message else []
    game_url = url_for(request, Game, game.pk)
    return {
        "game_url": game_url,
        "replay_url": game_url and replay_url(game),
        "game_buttons": admin_of(Game).buttons(request, game),
        "named_by": rematches.named_by(game) if report.game_name else None,
        "has_seat": game.seats.filter(user=report.reported).exists(),
        "message": message,
        "message_buttons": [button._replace(label="Hide the message") for button in hiding],
        "chat": chat_lines(request, nearby),
    }
