from accounts.api import blocks, exports, mail, tokens, users
from ligretto_site.api.routes import routes

urlpatterns = routes(
    {
        "guests": users.Guests,
        "users": users.Users,
        "me": users.Me,
        "me/password": users.Password,
        "me/export": exports.MyExport,
        "me/email": mail.MyAddress,
        "email-confirmations": mail.Confirmations,
        "password-resets": mail.Resets,
        "password-resets/confirm": mail.ConfirmReset,
        "me/tokens": tokens.ScopedTokens,
        "me/blocks": blocks.Blocks,
        "me/blocks/<name:username>": blocks.OneBlock,
        "tokens": tokens.Tokens,
        "tokens/<number:token_id>": tokens.OneToken,
    }
)
