"""How games hear of changes to an account, since accounts know nothing of games.

Each is sent in the transaction that makes the change, so a receiver must wait for no game's lock:
it notes what is to be done, and does that after the commit.
"""

from django.dispatch import Signal

# The account `user_id` was renamed, made a bot account, deactivated or `deleted`.
changed = Signal()
# Staff gave `user_id` a new name. `changed` is sent too.
renamed_by_staff = Signal()
# `user_ids` are about to be erased or merged. A receiver locks their clubs or tournaments now, so
# that those locks are taken in their order, which is that of INSTALLED_APPS.
locking = Signal()

# What belongs to `guest_id` should pass to `user_id`. A receiver returns what had to stay behind:
# None, "history", or "play" if the guest still has something to do.
merging = Signal()

# `user_id` has just blocked `blocked_id`.
blocked = Signal()
