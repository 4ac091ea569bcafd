"""The test database from outside: putting its rows back as they were, and holding their locks."""

from contextlib import contextmanager

import psycopg
from django.apps import apps
from django.db import connection, transaction

from ligretto_site.core.database.locks import key_of
from tests.support import services


def _models():
    fixed = ("auth.Permission", "contenttypes.ContentType", "ligretto_site.SigningKey")
    models = apps.get_models(include_auto_created=True)
    return [model for model in models if not model._meta.proxy and model._meta.label not in fixed]


def saved():
    return {model: list(model.objects.all()) for model in _models()}


@transaction.atomic
def restore(rows):
    deletes = [f"DELETE FROM {model._meta.db_table}" for model in _models()]
    with connection.cursor() as cursor:
        for sql in deletes if connection.vendor == "sqlite" else [";".join(deletes)]:
            cursor.execute(sql)
    for model, kept in rows.items():
        model.objects.bulk_create(kept)


@contextmanager
def held(sql):
    url = services.shared_postgresql().url(connection.settings_dict["NAME"])
    with psycopg.connect(url) as holder:
        holder.execute(sql)
        yield


def advisory_lock_held(name):
    return held(f"SELECT pg_advisory_xact_lock({key_of(name)})")
