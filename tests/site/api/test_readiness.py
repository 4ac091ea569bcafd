import os

import pytest

from ligretto_site.core.database import storage
from tests.support import services


@pytest.mark.skipif(services.available("postgresql"), reason="It is for the run on SQLite.")
def test_a_read_only_sqlite_file_is_not_ready(db, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # since root may write to any file
    with pytest.raises(storage.OperationalError, match="read-only"):
        storage.check_writable()
