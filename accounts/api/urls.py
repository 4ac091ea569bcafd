from accounts.api import tokens, users
from ligretto_site.api.routes import routes

urlpatterns = routes(
    {
        "guests": users.Guests,
        "users": users.Users,
        "me": users.Me,
        "me/password": users.Password,
        "tokens": tokens.Tokens,
        "tokens/<number:token_id>": tokens.OneToken,
    }
)
