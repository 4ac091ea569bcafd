"""Notices to players. User ids are not foreign keys, so that a write locks no other row."""

from django.db import models


class News(models.Model):
    user_id = models.BigIntegerField()
    type = models.CharField(max_length=24)
    at = models.DateTimeField()
    # The notice's further fields.
    details = models.JSONField()

    class Meta:
        abstract = True


class UnsentNotice(News):
    """A notice queued with its cause. A job numbers it later, so no game waits for another."""

    # Each club's notices have their own queue, so that they cannot hold up anyone else's.
    queue = models.CharField(max_length=16, blank=True, default="", db_default="")

    class Meta:
        indexes = [models.Index(fields=["queue", "id"], name="notices_by_queue")]

    def __str__(self) -> str:
        return f"{self.type} for user {self.user_id}"


class Notice(News):
    seq = models.PositiveIntegerField()

    class Meta:
        indexes = [models.Index(fields=["at"], name="notices_by_time")]
        constraints = [models.UniqueConstraint(fields=["user_id", "seq"], name="one_notice_a_seq")]

    def __str__(self) -> str:
        return f"Notice {self.seq} of user {self.user_id}"


class Mailbox(models.Model):
    """The seq of a player's latest notice, which is kept after the notices are deleted."""

    user_id = models.BigIntegerField(primary_key=True)
    seq = models.PositiveIntegerField()

    def __str__(self) -> str:
        return f"Mailbox of user {self.user_id}"
