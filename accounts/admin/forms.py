"""The admin's forms for accounts."""

import secrets
from datetime import timedelta

from django import forms
from django.contrib.auth.forms import AdminPasswordChangeForm, AdminUserCreationForm, UsernameField
from django.db import transaction

from accounts.models import User
from ligretto_site.core.database.locks import lock_users

MUTES = {1: "an hour", 24: "a day", 7 * 24: "a week", 30 * 24: "30 days", 365 * 24: "a year"}


class NewUser(AdminUserCreationForm):
    def clean_username(self) -> str:
        """Skips Django's duplicate check, which would leave `User.clean` no name to check."""
        return str(self.cleaned_data["username"])


class NewPassword(AdminPasswordChangeForm):
    @transaction.atomic
    def save(self, commit: bool = True) -> User:
        """Saves the password and revokes all tokens: whoever knew the old one may hold a token."""
        user: User = super().save(commit=False)
        lock_users([user.pk])
        user.save(update_fields=["password"])
        user.tokens.all().delete()
        return user


class NewName(forms.ModelForm):
    class Meta:
        model = User
        fields = ("username",)
        field_classes = {"username": UsernameField}
        labels = {"username": "New name"}


def neutral_name() -> str:
    digits = 4
    while True:
        name = f"player-{secrets.randbelow(10**digits):0{digits}}"
        if not User.objects.filter(folded_username=name).exists():
            return name
        digits += 1


class Mute(forms.Form):
    hours = forms.TypedChoiceField(label="For", choices=MUTES.items(), coerce=int, initial=24)

    @property
    def length(self) -> timedelta:
        return timedelta(hours=self.cleaned_data["hours"])
