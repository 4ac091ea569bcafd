from collections.abc import Collection
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.core.exceptions import ValidationError
from django.db import IntegrityError, models
from django.db.models.signals import pre_save
from django.dispatch import receiver
from django.utils import timezone

from accounts import lookalikes, passwords, usernames
from accounts.problems import NoSuchPlayer
from accounts.scopes import ALL, Scope
from ligretto_site.core.database.locks import shared


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(folded_username=usernames.folded(username or ""))

    def named(self, username: str) -> "User":
        user = self.filter(folded_username=usernames.folded(username), deleted=False).first()
        if user is None:
            raise NoSuchPlayer
        return user

    def held(self, user_id: int | None) -> "User | None":
        """The user, if active. They cannot be changed until this transaction ends.

        A change to an account looks for its seats, and would miss one that is yet to be committed.
        """
        return next(iter(shared(self.filter(pk=user_id or 0, is_active=True))), None)

    def create_superuser(self, username: str, password: str | None = None, **fields: Any) -> "User":
        user = self.model(username=username, is_staff=True, is_superuser=True, **fields)
        user.clean()
        if password:  # `createsuperuser --noinput` runs no validators
            passwords.validate_unlike(password, username)
        user.set_password(password)
        user.save()
        return user


class User(AbstractBaseUser, PermissionsMixin):
    """A guest, a registered player, or what a deleted account leaves for its games to refer to."""

    username = models.CharField(
        max_length=usernames.LONGEST, unique=True, validators=[usernames.validate_username]
    )
    folded_username = models.CharField(max_length=200, unique=True, editable=False)
    skeleton = models.TextField(default="", editable=False)
    folded_skeleton = models.TextField(default="", editable=False)
    # True, or null for a name from before look-alikes were refused: the constraints pass over it.
    exclusive_name = models.BooleanField(null=True, editable=False)
    # Only `createsuperuser` asks for it, so that the usual flags work.
    email = models.EmailField(blank=True)
    guest = models.BooleanField(default=False)
    automated = models.BooleanField("bot account", default=False, db_default=False)
    deleted = models.BooleanField(default=False)
    # The account that this guest signed in to. Erasing that account erases the guest too.
    merged_into = models.ForeignKey(
        "self", models.SET_NULL, null=True, editable=False, related_name="+"
    )
    is_active = models.BooleanField("active", default=True)
    is_staff = models.BooleanField("staff", default=False)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    # When the account last chose a new name for itself.
    renamed_at = models.DateTimeField(null=True, blank=True)
    # The skeletons of the names that staff have taken from them, spaced.
    cleared_names = models.TextField(default="", db_default="", editable=False)
    muted_until = models.DateTimeField(null=True, blank=True)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"
    REQUIRED_FIELDS = ["email"]

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["skeleton", "exclusive_name"], name="one_user_a_skeleton"
            ),
            models.UniqueConstraint(
                fields=["folded_skeleton", "exclusive_name"], name="one_user_a_folded_skeleton"
            ),
        ]

    def save(self, *args: Any, **kwargs: Any) -> None:
        """Raises IntegrityError for a new name that is, or looks like, another user's."""
        fields = kwargs.get("update_fields")
        if fields is None or "username" in fields:
            self.folded_username = usernames.folded(self.username)
            self.skeleton, self.folded_skeleton = lookalikes.skeletons(self.username)
            if self._has_new_looks():
                # No name ever joins the older ones, so looking first cannot lose a race.
                if self._lookalikes().filter(exclusive_name=None).exists():
                    raise IntegrityError("That name looks like another user's.")
                self.exclusive_name = True
            if fields is not None:
                derived = ("folded_username", "skeleton", "folded_skeleton", "exclusive_name")
                kwargs["update_fields"] = {*fields, *derived}
        super().save(*args, **kwargs)

    def clean_fields(self, exclude: Collection[str] | None = None) -> None:
        if usernames.normalised(self._stored_name()) == usernames.normalised(self.username) != "":
            exclude = {*(exclude or ()), "username"}  # it may be from before a rule
        super().clean_fields(exclude)

    def clean(self) -> None:
        if self.username != self._stored_name():
            self.username = usernames.normalised(self.username)
        if self.username and self._has_new_looks() and self._lookalikes().exists():
            raise ValidationError({"username": "That name is taken, or looks like one that is."})

    def _stored_name(self) -> str:
        stored = User.objects.filter(pk=self.pk).values_list("username", flat=True)
        return (stored.first() or "") if self.pk else ""

    def _has_new_looks(self) -> bool:
        """A change of case is none, unless it makes the name look like something else."""
        old, new = self._stored_name(), self.username
        return old != new and (
            usernames.folded(old) != usernames.folded(new)
            or lookalikes.skeletons(old) != lookalikes.skeletons(new)
        )

    def _lookalikes(self) -> "models.QuerySet[User]":
        as_written, in_lower_case = lookalikes.skeletons(self.username)
        return User.objects.exclude(pk=self.pk).filter(
            models.Q(folded_username=usernames.folded(self.username))
            | models.Q(skeleton=as_written)
            | models.Q(folded_skeleton=in_lower_case)
        )

    def set_password(self, raw_password: str | None) -> None:
        super().set_password(raw_password and passwords.composed(raw_password))

    def check_password(self, raw_password: str | None) -> bool:
        spellings = [] if raw_password is None else passwords.spellings(raw_password)
        return any(map(super().check_password, spellings))

    @property
    def is_muted(self) -> bool:
        return self.muted_until is not None and self.muted_until > timezone.now()

    @property
    def public_name(self) -> str:
        return usernames.ANONYMOUS if self.deleted else self.username


@receiver(pre_save, sender=User)
def _add_skeletons_to_an_older_dump(instance: User, raw: bool, **_: Any) -> None:
    if raw and not instance.skeleton:
        instance.skeleton, instance.folded_skeleton = lookalikes.skeletons(instance.username)


class Token(models.Model):
    """Only a digest is kept, so a copy of the database signs nobody in."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True, editable=False)
    label = models.CharField(max_length=100, blank=True)
    scope_names = models.CharField("scopes", max_length=100, default=" ".join(ALL))
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"Token {self.pk}"

    @property
    def scopes(self) -> list[Scope]:
        return [scope for scope in ALL if scope in self.scope_names.split()]


class Block(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    blocked = models.ForeignKey(User, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "blocked"], name="one_block_a_pair")]

    def __str__(self) -> str:
        return f"User {self.user_id} blocks {self.blocked_id}"
