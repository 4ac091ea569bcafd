"""The base classes of the admin's pages."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from django.contrib import admin
from django.core.paginator import Paginator
from django.db.models import Model, Q
from django.http import HttpRequest, HttpResponse

from ligretto_site.core.admin.actions import ActionAdmin
from ligretto_site.core.admin.links import Related, url_for
from ligretto_site.core.search import every_word

MOST_COUNTED = 10_000


class BoundedPaginator(Paginator):
    @cached_property
    def count(self) -> int:
        """Counts up to MOST_COUNTED rows, to avoid a full scan. Filters and search reach more."""
        rows: Any = self.object_list
        return int(rows.order_by().values("pk")[:MOST_COUNTED].count())


class QuickAdmin(ActionAdmin):
    """An admin that stays quick on a large table, and links only to what the viewer may open."""

    paginator = BoundedPaginator
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    list_per_page = 50
    change_form_template = "admin/with_buttons.html"
    # No column is sortable, since any order but the default would read the whole table.
    sortable_by = ()
    # Fields that links may filter on, besides those in `list_filter`.
    linked_by: tuple[str, ...] = ()
    # For each link column: the model it leads to, and the column shown if the viewer lacks access.
    leads_to: dict[str, tuple[type[Model], str | None]] = {}
    # The lists that a row's page links to.
    related: Sequence[Related] = ()

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Allows only listed filters, or `?seed__startswith=a` would leak a secret bit by bit."""
        return lookup in self.linked_by or lookup.split("__")[0] in self.list_filter

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def get_list_display(self, request: HttpRequest) -> Any:
        return self._for_viewer(request, super().get_list_display(request))

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return self._for_viewer(request, super().get_fields(request, obj))

    def _for_viewer(self, request: HttpRequest, columns: Iterable[Any]) -> list[Any]:
        closed = {
            column: stand_in
            for column, (model, stand_in) in self.leads_to.items()
            if not url_for(request, model)
        }
        return [shown for column in columns if (shown := closed.get(column, column))]

    def links(self, request: HttpRequest, row: Model) -> list[tuple[str, str]]:
        """The label and address of each related list that this viewer may open."""
        return [
            (label, url)
            for label, model, lookup in self.related
            if (url := url_for(request, model, **{lookup: row.pk}))
        ]

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if row := context["original"]:
            context.update(links=self.links(request, row), buttons=self.buttons(request, row))
        return super().render_change_form(request, context, *args, **kwargs)


class SearchedByWord(admin.ModelAdmin):
    """An admin whose search finds the rows that match every word."""

    search_fields = ("pk",)  # Django shows the box only if some field is named

    def matching(self, word: str) -> Q:
        raise NotImplementedError

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        return queryset.filter(every_word(search_term, self.matching)), False


class ReadOnlyAdmin(QuickAdmin):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False
