"""The ASGI application, for `ligretto serve`, `runserver`, Daphne, uvicorn or any other server."""

import logging
import os
from typing import Any

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ligretto_site.settings")
django.setup(set_prefix=False)
logging.captureWarnings(True)  # so that a library's warning is a line of JSON too

from channels.routing import ProtocolTypeRouter, URLRouter  # noqa: E402
from django.urls import get_resolver, re_path  # noqa: E402

from ligretto_site.api.handler import HttpApplication  # noqa: E402
from ligretto_site.api.servers import under_any_server  # noqa: E402
from ligretto_site.core import features  # noqa: E402
from ligretto_site.core.addresses import behind_proxies  # noqa: E402
from ligretto_site.core.static import with_static_files  # noqa: E402
from ligretto_site.lifespan import prepare, with_background_work  # noqa: E402
from ligretto_site.realtime.sockets import no_such_socket  # noqa: E402

prepare()
get_resolver().url_patterns  # noqa: B018 - imports every view now, not during a request

_unknown: Any = no_such_socket
sockets = URLRouter([*features.collect("routing", "websocket_urlpatterns"), re_path(r"", _unknown)])
requests = behind_proxies(
    ProtocolTypeRouter({"http": with_static_files(HttpApplication()), "websocket": sockets})
)
application = with_background_work(under_any_server(requests))
