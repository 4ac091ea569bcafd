"""The real settings, on a private database that lasts for one run."""

import atexit
import os
import shutil
import tempfile

from tests.support import services

for name in list(os.environ):
    if name.startswith("LIGRETTO_") or name in ("DATABASE_URL", "REDIS_URL"):
        del os.environ[name]
# Hundreds of processes are started, and each would compile the whole project again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
FOLDER = tempfile.mkdtemp(prefix="ligretto-tests-")
atexit.register(shutil.rmtree, FOLDER, ignore_errors=True)
os.environ.update(LIGRETTO_DATA_DIR=FOLDER, LIGRETTO_RATE_LIMITS="off")
if services.available("postgresql"):
    os.environ["DATABASE_URL"] = services.shared_postgresql().url("postgres")

from ligretto_site.settings import *  # noqa: E402, F403
from ligretto_site.settings import DATABASES  # noqa: E402

if "DATABASE_URL" not in os.environ:
    # A file, so that separate connections see one database.
    DATABASES["default"]["TEST"] = {"NAME": os.path.join(FOLDER, "test.sqlite3")}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
