"""What every DRF view here shares."""

from django.http import HttpRequest
from rest_framework.exceptions import NotAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from ligretto_site.api.inputs import Body


class View(APIView):
    # The methods that need no token.
    open_methods: tuple[str, ...] = ("GET",)

    def initial(self, request: Request, *args: object, **kwargs: object) -> None:
        super().initial(request, *args, **kwargs)
        if request.method == "DELETE" and hasattr(self, "delete"):
            Body.read(request)

    def check_permissions(self, request: Request) -> None:
        method = "GET" if request.method == "HEAD" else request.method or ""
        # A method that the route lacks is left to be a 405, whoever sent it.
        if method in self.open_methods or method == "OPTIONS" or not hasattr(self, method.lower()):
            return
        if request.auth is None:
            raise NotAuthenticated

    def options(self, request: HttpRequest, *args: object, **kwargs: object) -> Response:
        return Response(status=204)
