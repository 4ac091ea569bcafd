"""One-time codes for the admin, by django-otp."""

from django.db import transaction
from django_otp.plugins.otp_static.models import StaticDevice, StaticToken
from django_otp.plugins.otp_totp.models import TOTPDevice

from accounts.models import User

BACKUP_CODES = 10


@transaction.atomic
def set_up(user: User) -> tuple[str, list[str]]:
    """Resets a user's second factor, ending admin sign-ins. Returns an app URL and backup codes."""
    for model in (TOTPDevice, StaticDevice):
        model.objects.filter(user=user).delete()
    backup = StaticDevice.objects.create(user=user, name="backup codes")
    # Each backup code starts with a letter, so that none is taken for the app's numeric code.
    codes = [f"b{StaticToken.random_token()}" for _ in range(BACKUP_CODES)]
    StaticToken.objects.bulk_create(StaticToken(device=backup, token=code) for code in codes)
    return TOTPDevice.objects.create(user=user, name="app").config_url, codes
