"""DRF throttles built on this project's `Rate`."""

from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle
from rest_framework.views import APIView

from ligretto_site.core.rates import Rate


class ByAddress(BaseThrottle):
    rate: Rate

    def allow_request(self, request: Request, view: APIView) -> bool:
        """Counts the request. Raises the rate's own error, which names the limit exceeded."""
        self.rate.take(self.get_ident(request))
        return True
