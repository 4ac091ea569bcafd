"""Email, which is only for a forgotten password. It is optional for the site and for a player."""
