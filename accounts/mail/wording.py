"""What each mail says: its subject, and then its paragraphs."""

from django.conf import settings

from accounts.models import Letter, User
from ligretto_site.core.languages import t


def with_a_link(kind: Letter.Kind, user: User, token: str) -> list[str]:
    site, name = settings.SITE_NAME, user.username
    if kind == Letter.Kind.CONFIRM:
        subject, page = t("Confirm your address at {site}", site=site), "confirm-email"
        opening = t(
            "Open this link within an hour to confirm this address for the account {name} at {site}:",
            name=name,
            site=site,
        )
    else:
        subject, page = t("Choose a new password at {site}", site=site), "reset-password"
        opening = t(
            "Open this link within an hour to choose a new password for the account {name} at {site}:",
            name=name,
            site=site,
        )
    link = f"{settings.SITE_URL}/{page}#token={token}"
    return [subject, opening, link, t("If you did not ask for this, you need do nothing.")]


def without_a_link(kind: Letter.Kind, user: User) -> list[str]:
    site = settings.SITE_NAME
    if kind == Letter.Kind.TEST:  # from the admin, which is in English
        return [f"A test from {site}", f"{settings.SITE_URL} can send mail."]
    return [
        t("Your address at {site} is being changed", site=site),
        t(
            "Someone with the password of the account {name} at {site} wants to give it another address.",
            name=user.username,
            site=site,
        ),
        t("This address counts until the new one is confirmed."),
        t("If that was not you, choose a new password now. That stops the change:"),
        f"{settings.SITE_URL}/account",
    ]
