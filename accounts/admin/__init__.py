from accounts.admin import mail, tokens, users  # noqa: F401 - they register themselves
