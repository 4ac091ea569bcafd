"""Our rates as DRF throttles."""

from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle
from rest_framework.views import APIView

from ligretto_site.core.rates import Rate


class ByAddress(BaseThrottle):
    rate: Rate

    def allow_request(self, request: Request, view: APIView) -> bool:
        """It raises its own refusal, which says what there was too much of."""
        self.rate.take(self.get_ident(request))
        return True
