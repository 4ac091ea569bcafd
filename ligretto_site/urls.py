from django.contrib import admin
from django.urls import include, path, re_path

from games.views import assets, monitoring, pages, site
from ligretto_site.api import docs, health

urlpatterns = [
    path("api/v1/", include("games.api.urls")),
    path("api/v1/", include("accounts.api.urls")),
    path("api/v1/", include("accounts.oauth.api")),
    path("api/v1/", include("games.clubs.api.urls")),
    path("api/v1/", include("games.matchmaking.api")),
    path("api/v1/", include("games.moderation.api")),
    path("api/v1/", include("games.tournaments.api")),
    re_path(r"^api/v1/schema/?$", docs.schema),
    re_path(r"^api/v1/docs/?$", docs.page),
    re_path(r"^api/v1/docs/problems/(?P<code>\w+)/?$", docs.problem_type),
    re_path(r"^(?:(?:account|archive|confirm-email|reset-password|clubs/[^/]+)/?)?$", pages.table),
    re_path(r"^games/(?P<game_id>[^/\0]+)/?$", pages.game),
    re_path(r"^games/(?P<game_id>[^/\0]+)/embed/?$", pages.embed),
    re_path(r"^users/(?P<username>[^/\0]+)/?$", pages.profile),
    path("", include("games.tournaments.pages")),
    re_path(r"^assets/(?P<version>\w+)/table\.(?P<ending>js|css)$", assets.asset, name="asset"),
    re_path(r"^pages/(?P<slug>[-\w]+)/?$", site.page),
    path("robots.txt", site.robots),
    path("manifest.webmanifest", site.manifest),
    path("client.js", assets.kit),
    path("", include("accounts.oauth.urls")),
    path("admin/", admin.site.urls),
    re_path(r"^metrics/?$", monitoring.metrics),
    re_path(r"^healthz/?$", health.healthz),
    re_path(r"^readyz/?$", health.readyz),
]

handler400 = "ligretto_site.api.errors.bad_request"
handler403 = "ligretto_site.api.errors.permission_denied"
handler404 = "ligretto_site.api.errors.not_found"
handler500 = "ligretto_site.api.errors.server_error"
