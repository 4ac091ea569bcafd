"""What staff can do to an account, from its list or by a button on any page."""

from copy import copy
from datetime import timedelta

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone

from accounts import actions, erasure
from accounts.admin import forms, rank
from accounts.exporting import zip_download
from accounts.mentions import named
from accounts.models import User
from ligretto_site.core.admin.actions import answer
from ligretto_site.core.admin.pages import QuickAdmin
from ligretto_site.core.database.locks import lock_users

# A mute that would end this close to the present one is a second press of the button.
SAME_MUTE = timedelta(minutes=1)


class UserActions(QuickAdmin):
    actions = (
        "rename",
        "mute",
        "unmute",
        "deactivate",
        "reactivate",
        "mark_as_bot",
        "revoke_tokens",
        "export_data",
        "erase",
    )

    def describe(self, user: User) -> str:
        return named(user)

    def offers(self, request: HttpRequest, user: User) -> dict[str, str]:
        if not rank.may_act_on(request, user):
            return {}
        return {
            "rename": "Rename",
            "mute": "Mute",
            **({"unmute": "Unmute"} if user.is_muted else {}),
            **({} if user.automated else {"mark_as_bot": "Mark as a bot"}),
            **(
                {"deactivate": "Deactivate"} if user.is_active else {"reactivate": "Activate again"}
            ),
            "export_data": "Export their data",
            "erase": "Erase the account",
        }

    @admin.action(description="Rename", permissions=["manage"])
    def rename(self, request: HttpRequest, users: QuerySet[User]) -> None:
        if len(users) != 1:
            self.message_user(request, "Choose one user to rename.", messages.ERROR)
            return
        # The form gets a copy of the user, since validation writes the new name into its instance.
        form = forms.NewName(
            answer(request), instance=copy(users[0]), initial={"username": forms.neutral_name()}
        )
        note = "The old name goes from every game, past ones too. They may choose another."
        self.ask_first(request, "Rename this user?", users, note, form)
        name = form.instance.username

        def act(user: User) -> object:
            return rank.locked(request, user).username != name and actions.rename(user.pk, name)

        self.do_each(request, users, act, lambda user: f"Renamed to {named(user, name)}.")

    @admin.action(description="Mute", permissions=["manage"])
    def mute(self, request: HttpRequest, users: QuerySet[User]) -> None:
        form, note = forms.Mute(answer(request)), "They can still play, but not chat."
        self.ask_first(request, "Mute these users?", users, note, form)
        until = timezone.now() + form.length

        def act(user: User) -> bool:
            present = rank.locked(request, user).muted_until
            actions.mute(user.pk, until)
            return present is None or abs(until - present) > SAME_MUTE

        self.do_each(request, users, act, f"Muted for {forms.MUTES[form.cleaned_data['hours']]}.")

    @admin.action(description="Unmute", permissions=["manage"])
    def unmute(self, request: HttpRequest, users: QuerySet[User]) -> None:
        self.ask_first(request, "Unmute these users?", users, "They can chat again.")

        def act(user: User) -> bool:
            was_muted = rank.locked(request, user).is_muted
            actions.mute(user.pk, None)
            return was_muted

        self.do_each(request, users, act, "Unmuted.")

    @admin.action(description="Deactivate", permissions=["manage"])
    def deactivate(self, request: HttpRequest, users: QuerySet[User]) -> None:
        note = "They lose their seats in unfinished games for good, and cannot sign in."
        self.ask_first(request, "Deactivate these users?", users, note)
        self.do_each(request, users, lambda user: _set_active(request, user, False), "Deactivated.")

    @admin.action(description="Activate again", permissions=["manage"])
    def reactivate(self, request: HttpRequest, users: QuerySet[User]) -> None:
        note = "They can sign in again, and their tokens work."
        self.ask_first(request, "Activate these users again?", users, note)
        self.do_each(request, users, lambda user: _set_active(request, user, True), "Activated.")

    @admin.action(description="Mark as a bot", permissions=["manage"])
    def mark_as_bot(self, request: HttpRequest, users: QuerySet[User]) -> None:
        note = (
            "They move to the bots' ladder, and are matched only with bots. This cannot be undone."
        )
        self.ask_first(request, "Mark these users as bot accounts?", users, note)

        def act(user: User) -> bool:
            was_automated = rank.locked(request, user).automated
            actions.make_automated(user.pk)
            return not was_automated

        self.do_each(request, users, act, "Marked as a bot.")

    def has_revoke_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("accounts.delete_token")

    @admin.action(description="Revoke all their tokens", permissions=["revoke"])
    def revoke_tokens(self, request: HttpRequest, users: QuerySet[User]) -> None:
        self.ask_first(request, "Revoke every token of these users?", users)

        def act(user: User) -> bool:
            lock_users([user.pk])
            return user.tokens.all().delete()[0] > 0

        self.do_each(request, users, act, "Tokens revoked.")

    def has_erase_permission(self, request: HttpRequest) -> bool:
        """Exporting and erasing need a permission of their own, which moderators do not need."""
        return request.user.has_perm("accounts.delete_user")

    @admin.action(description="Export their data", permissions=["erase"])
    def export_data(self, request: HttpRequest, users: QuerySet[User]) -> HttpResponseBase | None:
        if len(users) != 1 or not rank.outranks(request, users[0]):
            self.message_user(request, "Choose one user whom you may change.", messages.ERROR)
            return None
        note = "It holds their address and their chat. Send it to them alone."
        self.ask_first(request, "Download this user's data?", users, note)
        self.log_change(request, users[0], "Data exported.")
        return zip_download(users[0].pk, f"ligretto-user-{users[0].pk}.zip")

    @admin.action(description="Erase", permissions=["erase"])
    def erase(self, request: HttpRequest, users: QuerySet[User]) -> None:
        note = "They become “anonymous” in their games, and their words go. This cannot be undone."
        self.ask_first(request, "Erase these accounts?", users, note)

        def act(user: User) -> None:
            erasure.delete_account(rank.locked(request, user).pk)

        self.do_each(request, users, act, "Erased.")


def _set_active(request: HttpRequest, user: User, active: bool) -> bool:
    if rank.locked(request, user).is_active == active:
        return False
    actions.set_active(user.pk, active)
    return True
