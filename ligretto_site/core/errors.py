"""Turning whatever was raised into a problem: by us, Django, DRF or the database."""

import logging
import math
from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.core import exceptions as django
from django.db import InterfaceError, OperationalError
from django.http import Http404
from django.http.multipartparser import MultiPartParserError
from rest_framework import exceptions as drf
from rest_framework.serializers import as_serializer_error

from ligretto_site.core import problems
from ligretto_site.core.database import storage
from ligretto_site.core.problems import Problem, invalid

logger = logging.getLogger(__name__)


def as_problem(error: BaseException | None) -> Problem:
    match error:
        case Problem():
            return error
        case drf.ValidationError() | django.ValidationError():
            fields = as_serializer_error(error)
            errors = {str(name): list(_faults(advice)) for name, advice in fields.items()}
            named = {name: advice for name, advice in errors.items() if advice}
            return problems.invalid_fields(named or {"body": [("Invalid input.", "invalid")]})
        case drf.APIException():
            return _from_drf(error)
        case Http404():
            return problems.NotFound()
        case django.PermissionDenied():
            return problems.Forbidden(str(error))
        case django.RequestDataTooBig():
            return problems.too_large(settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
        case django.DisallowedHost():
            return invalid("Host", "Use a host name that this server is set to answer to.")
        case django.SuspiciousOperation():
            return invalid("query", "Send a shorter, well-formed query.")
        case django.BadRequest() | MultiPartParserError():
            return invalid("request", str(error) or "Send a well-formed request.")
        case OperationalError() | InterfaceError():
            logger.warning("The database did not answer: %s", error)
            return problems.Unavailable()
        case _ if storage.is_refused_write(error):
            logger.warning("Out of room, or read-only: %s", error)
            return problems.Unavailable()
    logger.error("Unexpected error", exc_info=error)
    return problems.Mistake()


def report(error: Exception) -> None:
    """Log an error of background work, which has nobody to answer."""
    as_problem(error)


def _from_drf(error: drf.APIException) -> Problem:
    detail = " ".join(sentence for sentence, _ in _faults(error.detail))
    match error:
        case drf.NotAuthenticated():
            return problems.Unauthenticated()
        case drf.AuthenticationFailed():
            return problems.Unauthenticated(detail)
        case drf.PermissionDenied():
            return problems.Forbidden(detail)
        case drf.NotFound():
            return problems.NotFound(detail)
        case drf.ParseError():
            return invalid("body", detail)
        case drf.MethodNotAllowed():
            return problems.MethodNotAllowed()
        case drf.UnsupportedMediaType():
            return problems.UnsupportedMediaType()
        case drf.Throttled():
            wait = getattr(error, "wait", None) or 1
            return problems.RateLimited(detail, retry_after=math.ceil(wait))
    return _Unlisted(error, detail)


class _Unlisted(Problem):
    """A problem for any other DRF APIException, which keeps its status and code."""

    def __init__(self, error: drf.APIException, detail: str) -> None:
        code = getattr(error.detail, "code", None) or error.default_code
        vars(self).update(code=code, status=error.status_code)
        super().__init__(detail)


def _faults(advice: Any) -> Iterator[tuple[str, str]]:
    """Flattens DRF's error details, which nest as its serializers do, into sentences and codes."""
    if isinstance(advice, dict):
        for name, nested in advice.items():
            yield from ((f"{name}: {each}", code) for each, code in _faults(nested))
    elif isinstance(advice, list):
        for nested in advice:
            yield from _faults(nested)
    else:
        yield str(advice), str(getattr(advice, "code", None) or "invalid")
