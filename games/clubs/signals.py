"""How tournaments hear what happens in clubs."""

from django.dispatch import Signal

# Sent with the `club` locked, as the organiser `by` removes `user_id`, and before any game's lock.
removed = Signal()
