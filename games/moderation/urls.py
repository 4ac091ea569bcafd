from games.moderation.api import Reports
from ligretto_site.api.routes import routes

urlpatterns = routes({"reports": Reports})
