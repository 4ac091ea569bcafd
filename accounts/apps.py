from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        from accounts import erasure, tidying, watch  # noqa: F401 - `erasure` connects receivers
        from ligretto_site.core import jobs

        jobs.register(watch.recheck)
        jobs.hourly(tidying.tidy_up)
