"""Settings for the server that tests share: the real ones, with a hash that takes no time."""

from django.contrib.auth.hashers import Argon2PasswordHasher

from ligretto_site.settings import *  # noqa: F403

PASSWORD_HASHERS = [f"{__name__}.QuickArgon2"]


class QuickArgon2(Argon2PasswordHasher):
    time_cost, memory_cost, parallelism = 1, 8, 1
