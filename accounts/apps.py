from django.apps import AppConfig
from django.conf import settings


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        from accounts import erasure, exporting, tidying, watch  # noqa: F401 - two register
        from accounts.mail import outbox
        from ligretto_site.core import jobs

        jobs.register(watch.recheck)
        if settings.SITE_URL:
            jobs.register(outbox.job)
        jobs.hourly(tidying.tidy_up)
