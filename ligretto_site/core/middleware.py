"""Error middleware for pages. The API has its own error handler."""

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from ligretto_site.core.problems import Problem, invalid


class ProblemsAsText(MiddlewareMixin):
    """Shows a problem as plain text, as to someone who tries too many passwords on the admin."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        # PostgreSQL would refuse a NUL, in the middle of some query.
        if "%00" in request.get_full_path() and not request.path.startswith("/api/"):
            return self.process_exception(request, invalid("address", "Leave out the NUL."))
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, Problem):
            return None
        headers = {**error.headers(), "Content-Type": "text/plain; charset=utf-8"}
        return HttpResponse(error.detail, status=error.status, headers=headers)
