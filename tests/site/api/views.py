"""Views as any Django developer might write them, with this file as their URLconf."""

import threading

from django.core import exceptions as django
from django.http import Http404, JsonResponse, StreamingHttpResponse
from django.urls import include, path
from django.utils.deprecation import MiddlewareMixin
from rest_framework import exceptions as drf
from rest_framework import generics, permissions, serializers, throttling
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import User
from ligretto_site.api.short_path import WaitingView
from ligretto_site.api.views import View
from ligretto_site.urls import handler400, handler403, handler404, handler500  # noqa: F401


class Teapot(drf.APIException):
    status_code, default_code, default_detail = 418, "teapot", "Short and stout."


RAISED = {
    "http404": (Http404("secret"), 404, "not_found"),
    "not_found": (drf.NotFound(), 404, "not_found"),
    "denied": (drf.PermissionDenied(), 403, "forbidden"),
    "django_denied": (django.PermissionDenied(), 403, "forbidden"),
    "throttled": (drf.Throttled(2.5), 429, "rate_limited"),
    "throttled_for_long": (drf.Throttled(), 429, "rate_limited"),
    "list": (drf.ValidationError(["Too red."]), 400, "invalid"),
    "text": (drf.ValidationError("Too red."), 400, "invalid"),
    "field": (drf.ValidationError({"card": "Too red."}), 400, "invalid"),
    "nested": (drf.ValidationError({"row": [{}, {"card": ["Too red."]}]}), 400, "invalid"),
    "django_invalid": (django.ValidationError("Too red."), 400, "invalid"),
    "parse": (drf.ParseError(), 400, "invalid"),
    "bad_request": (django.BadRequest(), 400, "invalid"),
    "failed": (drf.AuthenticationFailed(), 401, "unauthenticated"),
    "own": (Teapot(), 418, "teapot"),
}


class Raises(View):
    permission_classes = [permissions.AllowAny]

    def get(self, request, name):
        raise RAISED[name][0]


class RaisesOnTheLoop(WaitingView):
    permission_classes = [permissions.AllowAny]

    async def get(self, request, name):
        raise RAISED[name][0]


def whoami(request):
    return Response({"name": request.user.username, "token": request.auth.pk})


class Ours(View):
    def get(self, request):
        return whoami(request)


class Stock(APIView):
    def get(self, request):
        return whoami(request)


class OnTheLoop(WaitingView):
    async def get(self, request):
        return whoami(request)


class TwiceAnHour(throttling.UserRateThrottle):
    rate = "2/hour"


class Names(generics.ListAPIView):
    class serializer_class(serializers.ModelSerializer):
        class Meta:
            model, fields = User, ["username"]

    queryset = User.objects.order_by("guest")


KINDS = {"ours": Ours, "stock": Stock, "loop": OnTheLoop}
POLICIES = {
    "plain": {},
    "staff": {"permission_classes": [permissions.IsAdminUser]},
    "throttled": {"throttle_classes": [TwiceAnHour]},
}


async def counts(request):
    return JsonResponse({"users": await User.objects.acount()})


def streams(request):
    return StreamingHttpResponse(
        User.objects.get(pk=pk).username for pk in request.GET["ids"].split()
    )


urlpatterns = [
    path("api/v1/counts", counts),
    path("api/v1/streams", streams),
    path("api/v1/raises/<name>", Raises.as_view()),
    path("api/v1/raises-on-the-loop/<name>", RaisesOnTheLoop.as_view()),
    path("api/v1/names", Names.as_view()),
    *(
        path(f"api/v1/{kind}/{policy}", view.as_view(**options))
        for kind, view in KINDS.items()
        for policy, options in POLICIES.items()
    ),
    path("", include("ligretto_site.urls")),
]

SEEN, THREADS = [], []


async def this_thread():
    return threading.get_ident()


class NotesStatuses(MiddlewareMixin):
    def process_response(self, request, response):
        if request.path.endswith(("moves", "events")):
            THREADS.append(threading.get_ident())
        SEEN.append((request.method, response.status_code))
        return response


def needs_a_thread(get_response):
    return get_response
