from django.urls import path

from accounts.oauth import views

urlpatterns = [
    path(".well-known/oauth-authorization-server", views.metadata),
    path("oauth/authorize", views.authorize),
    path("oauth/token", views.token),
    path("oauth/revoke", views.revoke),
]
