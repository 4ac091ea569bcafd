"""All that is stored about you."""

from django.http import HttpResponse
from rest_framework.request import Request

from accounts import limits, shapes
from accounts.api.authentication import caller
from accounts.api.permissions import AccountScopeOnly
from accounts.exporting import export
from ligretto_site.api.media import download
from ligretto_site.api.schema import operation
from ligretto_site.api.views import View
from ligretto_site.core.offload import offload


class MyExport(View):
    permission_classes = [AccountScopeOnly]

    @operation("export_me", "Download all that is stored about you", (200, shapes.PersonalData))
    def get(self, request: Request) -> HttpResponse:
        """It holds no password, token or invite, and nothing that others did in private."""
        limits.EXPORTS.take(caller(request).pk)
        response = download(offload(export, caller(request).pk), "ligretto-my-data.json")
        response["Cache-Control"] = "no-store"
        return response
