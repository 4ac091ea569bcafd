"""The route for downloading all that is stored about the caller."""

from django.http import HttpResponseBase
from rest_framework.request import Request

from accounts import limits, shapes
from accounts.api.authentication import caller
from accounts.api.permissions import AccountScopeOnly
from accounts.exporting import export, zip_download
from ligretto_site.api.inputs import Choice, Query
from ligretto_site.api.media import download
from ligretto_site.api.schema import operation
from ligretto_site.api.views import View
from ligretto_site.core.offload import offload


class ExportQuery(Query):
    format = Choice(
        ["json", "zip"],
        default="json",
        help_text="A zip has `account.json`, and `records.ndjson` with your games that are over.",
    )


class MyExport(View):
    has_etag = False
    permission_classes = [AccountScopeOnly]

    @operation(
        "export_me",
        "Download all that is stored about you",
        (200, shapes.PersonalData),
        parameters=[ExportQuery],
        or_text=["application/zip"],
    )
    def get(self, request: Request) -> HttpResponseBase:
        """It holds no password, token or invite, and nothing that others did in private."""
        is_zip, user_id = ExportQuery.read(request)["format"] == "zip", caller(request).pk
        limits.EXPORTS.take(user_id)
        response = (
            zip_download(user_id, "ligretto-my-data.zip")
            if is_zip
            else download(offload(export, user_id), "ligretto-my-data.json")
        )
        response["Cache-Control"] = "no-store"
        return response
