from django.urls import path

from accounts.oauth import views
from accounts.oauth.api import Authorizations
from ligretto_site.api.routes import routes

urlpatterns = [
    *routes({"me/authorizations": Authorizations}),
    path(".well-known/oauth-authorization-server", views.metadata),
    path("oauth/authorize", views.authorize),
    path("oauth/token", views.token),
    path("oauth/revoke", views.revoke),
]
