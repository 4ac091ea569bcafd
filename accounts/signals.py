"""How games hear of changes to an account, since accounts know nothing of games.

Each is sent with `user_id`, outside any transaction, so that no game's lock waits behind a user's.
"""

from django.dispatch import Signal

renamed = Signal()
# Sent before the account is erased: if it fails, the player still has a token to ask again.
deleting = Signal()
