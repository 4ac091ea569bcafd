from django.contrib import admin

from games.moderation.admin import log, reports  # noqa: F401 - they register themselves

admin.site.index_template = "admin/moderation/index.html"
