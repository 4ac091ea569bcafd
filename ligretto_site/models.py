"""What the site itself stores."""

import secrets

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from django.db import models


class KeptAnswer(models.Model):
    """The answer to a write that had an Idempotency-Key, committed with that write."""

    # `id` hashes the user, the route and the key. `fingerprint` hashes what was sent.
    id = models.CharField(primary_key=True, max_length=64)
    fingerprint = models.CharField(max_length=64)
    user_id = models.BigIntegerField(db_index=True)
    created_at = models.DateTimeField(db_index=True)
    status = models.PositiveSmallIntegerField(default=0)
    location = models.TextField(blank=True)
    body = models.TextField(blank=True)

    def __str__(self) -> str:
        return self.id


class SigningKey(models.Model):
    """The one key that signs the site's records. It is secret, so the admin has no page for it."""

    # Always 1, so that two processes cannot each add a key, and `loaddata` replaces a new one.
    id = models.SmallIntegerField(primary_key=True)
    private_key = models.CharField(max_length=64)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return "the signing key"

    @classmethod
    def load(cls) -> Ed25519PrivateKey:
        """Returns the private key. A migration made it, and this makes another if it is deleted."""
        row, _ = cls.objects.get_or_create(id=1, defaults={"private_key": secrets.token_hex(32)})
        return Ed25519PrivateKey.from_private_bytes(bytes.fromhex(row.private_key))


LONGEST_ANNOUNCEMENT = 300


class Announcement(models.Model):
    text = models.CharField(max_length=LONGEST_ANNOUNCEMENT, help_text="Every open page shows it.")
    until = models.DateTimeField()
    new_games = models.BooleanField(default=True)

    class Meta:
        default_permissions = ("add", "view")

    def __str__(self) -> str:
        return self.text


class Page(models.Model):
    """A page of text that the operator wrote, such as an imprint."""

    title = models.CharField(max_length=100)
    slug = models.SlugField("address", unique=True, help_text="What follows /pages/.")
    text = models.TextField(help_text="Plain text. A blank line begins a paragraph.")

    def __str__(self) -> str:
        return self.title
