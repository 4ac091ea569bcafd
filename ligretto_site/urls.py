from django.contrib import admin
from django.urls import path, re_path

from ligretto_site.api import docs, health
from ligretto_site.core import features

urlpatterns = [
    *features.collect("urls", "urlpatterns"),
    re_path(r"^api/v1/schema/?$", docs.schema),
    re_path(r"^api/v1/docs/?$", docs.page),
    re_path(r"^api/v1/docs/problems/(?P<code>\w+)/?$", docs.problem_type),
    path("admin/", admin.site.urls),
    re_path(r"^healthz/?$", health.healthz),
    re_path(r"^readyz/?$", health.readyz),
]

handler400 = "ligretto_site.api.errors.bad_request"
handler403 = "ligretto_site.api.errors.permission_denied"
handler404 = "ligretto_site.api.errors.not_found"
handler500 = "ligretto_site.api.errors.server_error"
