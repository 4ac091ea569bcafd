"""The admin site and its sign-in, which with LIGRETTO_ADMIN_OTP also takes a one-time code."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.http import HttpRequest
from django_otp.forms import OTPAuthenticationFormMixin
from django_otp.plugins.otp_static.models import StaticDevice
from django_otp.plugins.otp_totp.models import TOTPDevice

from ligretto_site.core.addresses import arrival_of


class SignIn(AdminAuthenticationForm, OTPAuthenticationFormMixin):
    otp_token = forms.CharField(
        label="One-time code",
        required=False,
        max_length=40,
        widget=forms.TextInput(attrs={"autocomplete": "one-time-code"}),
    )
    otp_error_messages = OTPAuthenticationFormMixin.otp_error_messages | {
        "token_required": "Enter the code from your app, or a backup code.",
        "invalid_token": "That code is wrong, or has been used.",
        "device_required": "You have no second factor. Ask the operator to run `ligretto otp`.",
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not settings.ADMIN_OTP:
            del self.fields["otp_token"]

    def clean_otp_token(self) -> str:
        return "".join(self.cleaned_data["otp_token"].split()).lower()

    def clean(self) -> Any:
        cleaned = super().clean()
        if settings.ADMIN_OTP:
            self.clean_otp(self.get_user())
        return cleaned

    def _chosen_device(self, user: Any) -> Any:
        """Picks the device from the code's form: digits mean the app, and letters a backup code."""
        model = TOTPDevice if self.cleaned_data.get("otp_token", "").isdecimal() else StaticDevice
        return model.objects.select_for_update().filter(user=user, confirmed=True).first()


class Site(admin.AdminSite):
    login_form = SignIn
    login_template = "admin/sign_in.html"

    def has_permission(self, request: HttpRequest) -> bool:
        user: Any = request.user
        return super().has_permission(request) and (not settings.ADMIN_OTP or user.is_verified())

    def index(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return super().index(request, {"arrival": arrival_of(request), **(extra_context or {})})

    def register(self, model_or_iterable: Any, *args: Any, **options: Any) -> None:
        """Registers any model but django-otp's, whose pages show staff each other's secrets."""
        if model_or_iterable not in (TOTPDevice, StaticDevice):
            super().register(model_or_iterable, *args, **options)
