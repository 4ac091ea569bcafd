from collections.abc import Collection
from datetime import timedelta
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.hashers import check_password
from django.contrib.auth.models import PermissionsMixin
from django.core.exceptions import ValidationError
from django.db import IntegrityError, models, transaction
from django.db.models.functions import Lower
from django.utils import timezone

from accounts import lookalikes, passwords, usernames
from accounts.problems import NoSuchPlayer
from accounts.scopes import ALL, Scope
from ligretto_site.core.database.locks import lock_users, try_lock_users

NAME_HELD_FOR = timedelta(days=30)


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(folded_username=usernames.folded(username or ""))

    def signing_in_as(self, username: str) -> "User | None":
        """Finds a user by their name, or by a name that staff recently took from them."""
        name = usernames.folded(username)
        formerly = self.filter(
            former_names__folded=lookalikes.digest(name),
            former_names__signs_in=True,
            former_names__until__gt=timezone.now(),
        )
        return self.filter(folded_username=name).first() or formerly.first()

    def find(self, username: str) -> "User | None":
        """The user with this name in any case of letters, unless their account is deleted."""
        return self.filter(folded_username=usernames.folded(username), deleted=False).first()

    def named(self, username: str) -> "User":
        if (user := self.find(username)) is None:
            raise NoSuchPlayer
        return user

    def try_locked(self, user_id: int | None) -> "User | None":
        """Locks a user against erasure and merging, and returns them if active. May raise Busy.

        A write has locked its caller already. Call this for anyone else whom it seats or names.
        """
        try_lock_users([user_id or 0])
        return self.filter(pk=user_id or 0, is_active=True).first()

    def locked(self, user_id: int) -> "User":
        """The user, locked for a change to their account. This is a transaction's first lock."""
        lock_users([user_id])
        if (user := self.filter(pk=user_id, deleted=False).first()) is None:
            raise NoSuchPlayer
        return user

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
    # True, or null for a name that predates the look-alike rule, which the constraints then skip.
    exclusive_name = models.BooleanField(null=True, editable=False)
    email = models.EmailField(blank=True)
    # An unconfirmed address gets no mail except the request to confirm it.
    email_confirmed = models.BooleanField(default=False, db_default=False)
    # A new address, which replaces the confirmed one once it has been confirmed itself.
    pending_email = models.EmailField(blank=True, default="", db_default="")
    # The language of their mails. Empty for the site's.
    language = models.CharField(max_length=10, blank=True, default="", db_default="")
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
    # Space-separated digests of the skeletons of names that staff have taken from this user.
    cleared_names = models.TextField(default="", db_default="", editable=False)
    muted_until = models.DateTimeField(null=True, blank=True)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"
    REQUIRED_FIELDS = ["email"]

    class Meta:
        indexes = [
            models.Index(Lower("email"), name="addresses", condition=models.Q(email_confirmed=True))
        ]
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
        fields, is_new = kwargs.get("update_fields"), False
        if fields is None or "username" in fields:
            self.folded_username = usernames.folded(self.username)
            self.skeleton, self.folded_skeleton = lookalikes.skeletons(self.username)
            if is_new := self._has_new_looks():
                # No name is ever added to the exempt older ones, so this check cannot lose a race.
                if self._lookalikes().filter(exclusive_name=None).exists():
                    raise IntegrityError("That name looks like another user's.")
                self.exclusive_name = True
            if fields is not None:
                derived = ("folded_username", "skeleton", "folded_skeleton", "exclusive_name")
                kwargs["update_fields"] = {*fields, *derived}
        with transaction.atomic(savepoint=False):
            super().save(*args, **kwargs)
            # Check after the save, which may have waited for the name's last owner to give it up.
            if is_new and self._is_name_held():
                raise IntegrityError("That name was another account's until lately.")

    def clean_fields(self, exclude: Collection[str] | None = None) -> None:
        if usernames.normalised(self._stored_name()) == usernames.normalised(self.username) != "":
            exclude = {*(exclude or ()), "username"}  # an unchanged name may predate a rule
        super().clean_fields(exclude)

    def clean(self) -> None:
        if self.username != self._stored_name():
            self.username = usernames.normalised(self.username)
        if (
            self.username
            and self._has_new_looks()
            and (self._lookalikes().exists() or self._is_name_held())
        ):
            raise ValidationError({"username": "That name is taken, or looks like one that is."})

    def _stored_name(self) -> str:
        stored = User.objects.filter(pk=self.pk).values_list("username", flat=True)
        return (stored.first() or "") if self.pk else ""

    def _has_new_looks(self) -> bool:
        """Whether the name has changed. A change of case counts only if it alters a skeleton."""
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

    def _is_name_held(self) -> bool:
        as_written, in_lower_case = lookalikes.digests(self.username)
        return (
            FormerName.objects.filter(
                models.Q(folded=lookalikes.digest(usernames.folded(self.username)))
                | models.Q(skeleton=as_written)
                | models.Q(folded_skeleton=in_lower_case),
                until__gt=timezone.now(),
            )
            .exclude(user=self.pk or 0)
            .exists()
        )

    def hold_name(self, signs_in: bool = False) -> None:
        """Reserves an account's present name for a while. Call it just before a rename."""
        if not self.guest:
            as_written, in_lower_case = lookalikes.digests(self.username)
            self.former_names.create(
                folded=lookalikes.digest(usernames.folded(self.username)),
                skeleton=as_written,
                folded_skeleton=in_lower_case,
                signs_in=signs_in,
                until=timezone.now() + NAME_HELD_FOR,
            )

    def set_password(self, raw_password: str | None) -> None:
        super().set_password(raw_password and passwords.composed(raw_password))

    def check_password(self, raw_password: str | None) -> bool:
        spellings = [] if raw_password is None else passwords.spellings(raw_password)
        return any(check_password(each, self.password, self._rehash) for each in spellings)

    def _rehash(self, raw_password: str) -> None:
        """Upgrades the hash unless the password has just changed, which Django's would undo."""
        unchanged = User.objects.filter(pk=self.pk, password=self.password)
        self.password = passwords.hashed(raw_password)
        unchanged.update(password=self.password)

    @property
    def is_muted(self) -> bool:
        return self.muted_until is not None and self.muted_until > timezone.now()

    @property
    def public_name(self) -> str:
        return usernames.ANONYMOUS if self.deleted else self.username


class FormerName(models.Model):
    """A name that an account has given up, as digests. Nobody else may take it, or its like."""

    user = models.ForeignKey(User, models.CASCADE, related_name="former_names")
    folded = models.CharField(max_length=64, db_index=True)
    skeleton = models.CharField(max_length=64, db_index=True)
    folded_skeleton = models.CharField(max_length=64, db_index=True)
    # Whether the name still signs in. True if staff took it: its owner may not know the new one.
    signs_in = models.BooleanField()
    until = models.DateTimeField()

    def __str__(self) -> str:
        return f"A former name of user {self.user_id}"


class Token(models.Model):
    """A bearer token. Only its digest is stored, so a copy of the database signs nobody in."""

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


class Letter(models.Model):
    """An email in the outbox. Its link is made only when it is sent."""

    class Kind(models.TextChoices):
        CONFIRM = "confirm"
        RESET = "reset"
        # A warning to the confirmed address that another has been asked for.
        CHANGE = "change"
        # Sent from the admin, to try the settings.
        TEST = "test"

    kind = models.CharField(max_length=7, choices=Kind)
    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    # With no user yet: what was typed to ask for a reset. It is looked up a moment later.
    # A test, or a letter about a change, keeps here the address that it goes to.
    asked_name = models.CharField(max_length=100, blank=True)
    asked_address = models.CharField(max_length=254, blank=True)
    created_at = models.DateTimeField()
    due_at = models.DateTimeField(db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Letter {self.pk}"


class MailStatus(models.Model):
    """How sending has gone lately, for the admin. It has one row."""

    sent_at = models.DateTimeField(null=True)
    failed_at = models.DateTimeField(null=True)
    failure = models.TextField(blank=True)

    class Meta:
        default_permissions = ()
        verbose_name = verbose_name_plural = "mail"

    def __str__(self) -> str:
        return "Mail"
