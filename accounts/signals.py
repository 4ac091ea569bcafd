"""How games hear of changes to an account, since accounts know nothing of games.

Each is sent with `user_id`, after the change has been committed.
"""

from django.dispatch import Signal

renamed = Signal()
deleted = Signal()
