from django.conf import settings
from django.contrib import admin

from games.admin import chat, games, history, players  # noqa: F401 - they register themselves

admin.site.site_header = admin.site.site_title = settings.SITE_NAME
admin.site.index_title = "Administration"
