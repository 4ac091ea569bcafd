"""django-filter's filters, read as strictly as any other query and described in the schema."""

from copy import deepcopy
from typing import Any

import django_filters
from django import forms
from rest_framework import serializers

from ligretto_site.api.inputs import MOST_REPEATS, Query


class _ReadByDrf(forms.Field):
    """A form field parsed by DRF. Django's read "maybe" as no answer, and dates differently."""

    widget = forms.MultipleHiddenInput

    def __init__(self, reads: Any, repeats: bool, **options: Any) -> None:
        super().__init__(**options)
        self.reads, self.repeats = reads, repeats

    def to_python(self, value: Any) -> Any:
        if len(value or ()) > MOST_REPEATS:
            raise forms.ValidationError(f"Send it at most {MOST_REPEATS} times.")
        try:
            read = [self.reads.run_validation(each) for each in value or ()]
        except serializers.ValidationError as error:
            raise forms.ValidationError([str(each) for each in error.detail]) from None
        return read if self.repeats or not read else read[-1]


class By(django_filters.Filter):
    field_class = _ReadByDrf

    def __init__(self, reads: Any, repeats: bool = False, **options: Any) -> None:
        super().__init__(reads=reads, repeats=repeats, label="", **options)


class Filters(django_filters.FilterSet):
    @classmethod
    def narrow(cls, request: Any, rows: Any) -> Any:
        """Filters rows by the query string. Raises a 400 that names any unreadable filter."""
        filters = cls(request.query_params, rows, request=request)
        if not filters.is_valid():
            raise forms.ValidationError(filters.errors.as_data())
        return filters.qs

    @classmethod
    def as_query(cls) -> type[Query]:
        """Returns these filters as a Query class, for the `parameters` of an operation."""
        extras = {name: each.extra for name, each in cls.base_filters.items()}
        fields = {name: deepcopy(extra["reads"]) for name, extra in extras.items()}
        repeatable = tuple(name for name, extra in extras.items() if extra["repeats"])
        return type(f"{cls.__name__}Query", (Query,), {**fields, "repeatable": repeatable})
