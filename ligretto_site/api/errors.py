"""Turning whatever was raised into a problem, in a DRF view or outside one."""

import logging
import sys
from typing import Any

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig, SuspiciousOperation
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.views import defaults
from rest_framework import exceptions

from ligretto_site.problems import Problem, invalid, invalid_fields, mistake, too_large, unavailable

logger = logging.getLogger(__name__)


def as_problem(error: BaseException | None) -> Problem:
    match error:
        case Problem():
            return error
        case exceptions.ValidationError(detail=dict(errors)):
            return invalid_fields(
                {str(name): list(map(str, advice)) for name, advice in errors.items()}
            )
        case exceptions.NotAuthenticated():
            return Problem(
                "unauthenticated",
                "Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token.",
            )
        case exceptions.MethodNotAllowed():
            return Problem("method_not_allowed", "Use one of the methods in the Allow header.")
        case exceptions.UnsupportedMediaType():
            return Problem(
                "unsupported_media_type", "Send JSON, with `Content-Type: application/json`."
            )
        case RequestDataTooBig():
            return too_large(settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
        case DisallowedHost():
            return invalid("Host", "Use a host name that this server is set to answer to.")
        case SuspiciousOperation():
            return invalid("query", "Send a shorter, well-formed query.")
        case OperationalError() | InterfaceError():
            logger.warning("The database did not answer: %s", error)
            return unavailable()
    logger.error("Unexpected error", exc_info=error)
    return mistake()


def report(error: Exception) -> None:
    """Log an error of background work, which has nobody to answer."""
    as_problem(error)


def problem_response(problem: Problem) -> HttpResponse:
    return HttpResponse(problem.body(), status=problem.status, headers=problem.headers())


def answer_exception(error: Exception, context: dict[str, Any]) -> HttpResponse:
    return problem_response(as_problem(error))


def no_such_route() -> Problem:
    return Problem("not_found", "There is no such route. /api/v1/docs lists them all.")


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if _is_api(request):
        return problem_response(as_problem(exception))
    return defaults.bad_request(request, exception)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if _is_api(request):
        return problem_response(no_such_route())
    return defaults.page_not_found(request, exception)


def server_error(request: HttpRequest) -> HttpResponse:
    problem = as_problem(sys.exception())
    if _is_api(request) or problem.status != 500:
        return problem_response(problem)
    return defaults.server_error(request)


def _is_api(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")
