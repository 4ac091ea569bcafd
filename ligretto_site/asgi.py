"""The ASGI application: HTTP to Django, WebSockets to the game's stream."""

import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ligretto_site.settings")
django.setup(set_prefix=False)

from channels.routing import ProtocolTypeRouter  # noqa: E402

from games.stream.routing import sockets  # noqa: E402
from ligretto_site.addresses import behind_proxies  # noqa: E402
from ligretto_site.handler import HttpApplication  # noqa: E402
from ligretto_site.static import with_static_files  # noqa: E402

application = behind_proxies(
    ProtocolTypeRouter({"http": with_static_files(HttpApplication()), "websocket": sockets})
)
