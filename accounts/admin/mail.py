"""The admin's page on mail: how the last one went, and a way to try the settings."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse

from accounts.mail import outbox
from accounts.models import Letter, MailStatus
from ligretto_site.core.admin.pages import ReadOnlyAdmin


class TestMail(forms.Form):
    to = forms.EmailField(label="Send a test mail to", max_length=254)


@admin.register(MailStatus)
class MailAdmin(ReadOnlyAdmin):
    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.is_superuser

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        form = TestMail(request.POST or None) if settings.SITE_URL else None
        if form and form.is_valid():
            to = form.cleaned_data["to"]
            outbox.queue(kind=Letter.Kind.TEST, user=request.user, asked_address=to)
            self.message_user(request, "The test mail is on its way. Reload to see how it went.")
            return HttpResponseRedirect(request.path)
        context = {
            **self.admin_site.each_context(request),
            "opts": self.opts,
            "title": "Mail",
            "form": form,
            "server": f"{settings.EMAIL_HOST}, port {settings.EMAIL_PORT}",
            "starttls": settings.EMAIL_USE_TLS,
            "tls": settings.EMAIL_USE_SSL,
            "sender": settings.DEFAULT_FROM_EMAIL,
            "waiting": Letter.objects.count(),
            "status": MailStatus.objects.first(),
        }
        return TemplateResponse(request, "admin/mail.html", context)
