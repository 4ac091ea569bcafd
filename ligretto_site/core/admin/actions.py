"""Admin actions: their buttons, confirmation pages and logging."""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.contrib.admin.models import ADDITION, CHANGE, LogEntry
from django.contrib.admin.options import get_content_type_for_model
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Model
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponseRedirect, QueryDict
from django.template.response import TemplateResponse
from django.urls import reverse

from ligretto_site.core.admin.links import url_for
from ligretto_site.core.problems import Problem, invalid


class Button(NamedTuple):
    """A button for any page, which runs an action of the admin list at `url` on one row."""

    label: str
    url: str
    action: str
    pk: object


class Unconfirmed(Exception):
    """Ends an action that has yet to be confirmed. Its argument is the page that asks."""


class ActionAdmin(admin.ModelAdmin):
    """A ModelAdmin whose actions appear as buttons on a row's page, can confirm, and are logged."""

    def has_manage_permission(self, request: HttpRequest) -> bool:
        """Whether actions are allowed: Django's change permission, even on a read-only page."""
        return admin.ModelAdmin.has_change_permission(self, request)

    def offers(self, request: HttpRequest, row: Any) -> dict[str, str]:
        """The actions that suit this row as it is now, each with its button's label."""
        return {}

    def buttons(self, request: HttpRequest, row: Model) -> list[Button]:
        url, allowed = url_for(request, self.model), self.get_actions(request)
        offers = self.offers(request, row).items()
        return [Button(label, url, name, row.pk) for name, label in offers if name in allowed]

    def response_action(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        """Runs an action, and then redirects back to the page that its button was on."""
        for chosen in request.POST.getlist(ACTION_CHECKBOX_NAME):
            self._check_id(chosen)
        try:
            response = super().response_action(request, *args, **kwargs)
        except Unconfirmed as question:
            return question.args[0]
        back = request.POST.get("back", "")
        is_ours = back.startswith(reverse("admin:index")) and back.isprintable() and len(back) < 200
        if is_ours and isinstance(response, HttpResponseRedirect):
            return HttpResponseRedirect(back)
        return response

    def _check_id(self, chosen: str) -> None:
        """Rejects a malformed row id, which Django would pass to the database unchecked."""
        try:
            if not chosen.isprintable():
                raise ValidationError("It is not text.")
            self.opts.pk.clean(chosen, None)
        except ValidationError:
            raise invalid(ACTION_CHECKBOX_NAME, "Choose rows from the list.") from None

    def describe(self, row: Any) -> str:
        """The row in words, for questions, messages and the log."""
        return str(row)

    def log_addition(self, request: HttpRequest, obj: Any, message: Any) -> LogEntry:
        return self._log(request, obj, ADDITION, message)

    def log_change(self, request: HttpRequest, obj: Any, message: Any) -> LogEntry:
        return self._log(request, obj, CHANGE, message)

    def _log(self, request: HttpRequest, row: Model, flag: int, message: Any) -> LogEntry:
        return LogEntry.objects.create(
            user_id=request.user.pk or 0,
            content_type=get_content_type_for_model(row),
            object_id=str(row.pk),
            object_repr=self.describe(row)[:200],
            action_flag=flag,
            change_message=message if isinstance(message, str) else json.dumps(message),
        )

    def ask_first(
        self,
        request: HttpRequest,
        question: str,
        rows: Iterable[Model],
        note: str = "This cannot be undone.",
        form: BaseForm | None = None,
        hidden_fields: Mapping[str, object] | None = None,
    ) -> None:
        """Ends the action with a page that asks, until that is confirmed with a valid `form`."""
        if answer(request) and (form is None or form.is_valid()):
            return
        sent = {name: request.POST[name] for name in ("action", "back") if name in request.POST}
        context = {
            **self.admin_site.each_context(request),
            "opts": self.opts,
            "title": question,
            "rows": [(row.pk, self.describe(row)) for row in rows],
            "note": note,
            "form": form,
            "hidden_fields": {**sent, **(hidden_fields or {})},
        }
        raise Unconfirmed(TemplateResponse(request, "admin/ask_first.html", context))

    def do_each(
        self,
        request: HttpRequest,
        rows: Iterable[Any],
        act: Callable[[Any], object],
        done: str | Callable[[Any], str],
    ) -> None:
        """Act on each row and log it, in one transaction, and say how it went.

        `act` returns False if it found nothing left to do, as after a second press.
        """
        for row in rows:
            outcome, level = done if isinstance(done, str) else done(row), messages.SUCCESS
            try:
                with transaction.atomic():
                    self.log_change(request, row, outcome)
                    if act(row) is False:
                        transaction.set_rollback(True)
                        outcome, level = "Already so. Nothing has changed.", messages.INFO
            except Problem as problem:
                outcome, level = problem.detail, messages.ERROR
            self.message_user(request, f"{self.describe(row)}: {outcome}", level)


def answer(request: HttpRequest) -> QueryDict | None:
    """Returns the POST data for the form of `ask_first`, or None until the user has confirmed."""
    return request.POST if request.POST.get("confirmed") else None
