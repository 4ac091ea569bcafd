"""The one thing that the API's base stores."""

from django.db import models


class KeptAnswer(models.Model):
    """The answer to a write that had an Idempotency-Key, committed with that write."""

    # Hashes: of the user, the route and the key; and of what was sent.
    id = models.CharField(primary_key=True, max_length=64)
    fingerprint = models.CharField(max_length=64)
    user_id = models.BigIntegerField(db_index=True)
    created_at = models.DateTimeField(db_index=True)
    status = models.PositiveSmallIntegerField(default=0)
    location = models.TextField(blank=True)
    body = models.TextField(blank=True)

    def __str__(self) -> str:
        return self.id
