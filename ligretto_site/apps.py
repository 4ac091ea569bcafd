from django.apps import AppConfig
from django.db.backends.signals import connection_created
from django.db.models.signals import pre_migrate

from ligretto_site.core.database.migrating import prepare_plan
from ligretto_site.core.database.storage import refuse_wrong_encoding
from ligretto_site.core.database.versions import refuse_newer_database


class SiteConfig(AppConfig):
    name = "ligretto_site"
    verbose_name = "The site"

    def ready(self) -> None:
        connection_created.connect(refuse_wrong_encoding)
        connection_created.connect(refuse_newer_database)
        pre_migrate.connect(prepare_plan, sender=self)

        from ligretto_site.api import idempotency
        from ligretto_site.core import jobs, offload
        from ligretto_site.models import SigningKey

        # The job recreates the signing key if its row was deleted, which a child process cannot do.
        jobs.hourly(idempotency.tidy_up, SigningKey.load)
        jobs.register(offload.keep_a_child_ready)
