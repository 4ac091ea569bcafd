"""Answering with a problem, from a DRF view or outside one."""

import sys
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views import defaults

from ligretto_site.core.errors import as_problem
from ligretto_site.core.pages import render_page
from ligretto_site.core.problems import NoSuchRoute, Problem


class ProblemResponse(HttpResponse):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.body(), status=problem.status, headers=problem.headers())
        self.problem = problem


def answer_exception(error: Exception, context: dict[str, Any]) -> HttpResponse:
    return ProblemResponse(as_problem(error))


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if _is_api(request):
        return ProblemResponse(as_problem(exception))
    return defaults.bad_request(request, exception)


def permission_denied(request: HttpRequest, exception: Exception) -> HttpResponse:
    if _is_api(request):
        return ProblemResponse(as_problem(exception))
    return defaults.permission_denied(request, exception)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if _is_api(request):
        return ProblemResponse(as_problem(exception) if request.resolver_match else NoSuchRoute())
    return render_page(request, "404.html", status=404)


def server_error(request: HttpRequest) -> HttpResponse:
    problem = as_problem(sys.exception())
    if _is_api(request) or problem.status != 500:
        return ProblemResponse(problem)
    return defaults.server_error(request)


def _is_api(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")
