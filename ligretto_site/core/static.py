"""Static files, served from where they are installed: there is nothing to collect."""

from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import AppDirectoriesFinder
from servestatic import ServeStaticASGI


def with_static_files(application: Any) -> ServeStaticASGI:
    # The names carry no hash, so browsers must ask each time whether a file has changed.
    files = ServeStaticASGI(application, max_age=0)
    for storage in AppDirectoriesFinder().storages.values():
        files.add_files(storage.path(""), prefix=settings.STATIC_URL)
    return files
