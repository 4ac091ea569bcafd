"""Links between the admin's pages, which a viewer is shown only if they work."""

from typing import Any, NamedTuple

from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest
from django.urls import reverse
from django.utils.http import urlencode


class Related(NamedTuple):
    """A link to another model's admin list, which `lookup` filters to one row's related rows."""

    label: str
    model: type[Model]
    lookup: str


def admin_of(model: type[Model]) -> Any:
    return admin.site.get_model_admin(model)


def url_for(request: HttpRequest, model: type[Model], pk: object = None, **query: object) -> str:
    """Returns the admin URL of a row, or of the list, or "" if this viewer may not open it."""
    if not admin.site.is_registered(model) or not admin_of(model).has_view_permission(request):
        return ""
    page = f"admin:{model._meta.app_label}_{model._meta.model_name}"
    if pk is not None:
        return reverse(f"{page}_change", args=[pk])
    filters = urlencode({name: str(value) for name, value in query.items()})
    return reverse(f"{page}_changelist") + (f"?{filters}" if filters else "")
