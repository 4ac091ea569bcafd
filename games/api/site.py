"""What the site says of itself."""

from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.permissions import MayReadAboutTheSite
from games.api.events import NeedsUpgrade
from ligretto_site import about
from ligretto_site.api.schema import operation
from ligretto_site.api.views import View
from ligretto_site.core import site_shapes as shapes


class Site(View):
    permission_classes = [AllowAny]

    @operation("get_site", "Read the site's name, announcement and pages", (200, shapes.Site))
    def get(self, request: Request) -> Response:
        return Response(about.site_json())


class SiteNeedsUpgrade(NeedsUpgrade):
    permission_classes = [MayReadAboutTheSite]
    advice = "This route is a WebSocket. Over plain HTTP, use /site."
