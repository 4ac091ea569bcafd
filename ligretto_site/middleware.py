"""For pages. The API has its own handler of errors."""

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from ligretto_site.problems import Problem


class ProblemsAsText(MiddlewareMixin):
    """For a person to read, such as one who has tried too many passwords on the admin."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, Problem):
            return None
        headers = {**error.headers(), "Content-Type": "text/plain; charset=utf-8"}
        return HttpResponse(error.detail, status=error.status, headers=headers)
