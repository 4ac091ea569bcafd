"""What the admin's pages share: quick lists, read-only history, and asking first."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any

from django.contrib import admin, messages
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from ligretto_site.problems import Problem

MOST_COUNTED = 10_000


class BoundedPaginator(Paginator):
    @cached_property
    def count(self) -> int:
        """A full count reads every row. Filters and search reach what lies beyond this one."""
        rows: Any = self.object_list
        return int(rows.order_by().values("pk")[:MOST_COUNTED].count())


class QuickAdmin(admin.ModelAdmin):
    paginator = BoundedPaginator
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    list_per_page = 50
    # Sorting by any other column would read the whole table.
    sortable_by = ()
    # Fields that links may filter on, besides those in `list_filter`.
    linked_by: tuple[str, ...] = ()

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """By default `?seed__startswith=a` is allowed, which gives a secret away bit by bit."""
        return lookup in self.linked_by or lookup.split("__")[0] in self.list_filter

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def has_manage_permission(self, request: HttpRequest) -> bool:
        """For actions: Django's permission to change, even where no form may."""
        return admin.ModelAdmin.has_change_permission(self, request)

    def ask_first(
        self, request: HttpRequest, question: str, rows: Iterable[Model], **remembered: object
    ) -> HttpResponse | None:
        """The page that asks, or None once it has been answered."""
        if request.POST.get("confirmed"):
            return None
        context = {
            **self.admin_site.each_context(request),
            "opts": self.opts,
            "title": question,
            "rows": rows,
            "remembered": {"action": request.POST["action"], **remembered},
        }
        return TemplateResponse(request, "admin/ask_first.html", context)

    def do_each(
        self, request: HttpRequest, rows: Iterable[Any], act: Callable[[Any], object], done: str
    ) -> None:
        """Act on each row and log it, in one transaction, and say how it went."""
        for row in rows:
            try:
                with transaction.atomic():
                    self.log_change(request, row, done)
                    act(row)
            except Problem as problem:
                self.message_user(request, f"{row}: {problem.detail}", messages.ERROR)
            else:
                self.message_user(request, f"{row}: {done}", messages.SUCCESS)


class ReadOnlyAdmin(QuickAdmin):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False
