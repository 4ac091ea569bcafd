from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone

from accounts import usernames


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(folded_username=usernames.folded(username or ""))

    def create_superuser(self, username: str, password: str | None = None, **fields: Any) -> "User":
        user = self.model(username=username, is_staff=True, is_superuser=True, **fields)
        user.set_password(password)
        user.save()
        return user


class User(AbstractBaseUser, PermissionsMixin):
    """A guest, a registered player, or what a deleted account leaves for its games to refer to."""

    username = models.CharField(
        max_length=usernames.LONGEST, unique=True, validators=[usernames.validate_username]
    )
    folded_username = models.CharField(max_length=200, unique=True, editable=False)
    # Only `createsuperuser` asks for it, so that the usual flags work.
    email = models.EmailField(blank=True)
    guest = models.BooleanField(default=False)
    deleted = models.BooleanField(default=False)
    is_active = models.BooleanField("active", default=True)
    is_staff = models.BooleanField("staff", default=False)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"
    REQUIRED_FIELDS = ["email"]

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.folded_username = usernames.folded(self.username)
        super().save(*args, **kwargs)

    def clean(self) -> None:
        super().clean()
        namesakes = User.objects.filter(folded_username=usernames.folded(self.username))
        if namesakes.exclude(pk=self.pk).exists():
            raise ValidationError({"username": "That name is taken."})

    @property
    def public_name(self) -> str:
        return usernames.ANONYMOUS if self.deleted else self.username


class Token(models.Model):
    """Only a digest is kept, so a copy of the database signs nobody in."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True, editable=False)
    label = models.CharField(max_length=100, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"Token {self.pk}"
