from django.apps import AppConfig


class OAuthConfig(AppConfig):
    name = "accounts.oauth"

    def ready(self) -> None:
        from accounts.oauth import grant, models
        from accounts.personal_data import deletes, shows
        from ligretto_site.core import jobs

        deletes(models.AuthorizationCode, "user")
        shows("apps_connecting", models.AuthorizationCode, "user", "client_id", "scope")
        jobs.hourly(grant.tidy_up)
