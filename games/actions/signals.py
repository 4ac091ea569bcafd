"""How features, such as clubs, hear what happens in games, since the core imports none of them."""

from django.dispatch import Signal

# Sent in the transaction in which `user_id` opens the lobby `game`. A receiver may raise a Problem.
opened = Signal()

# Sent in the transaction that starts games or their first countdown, with the players' `user_ids`.
starting = Signal()

# Sent in the transaction that ends a `game`, with its `result` and `seats`. Other games' moves may
# share that transaction, so a receiver must wait for no lock.
ended = Signal()

# Sent after a commit, with `news`. The signal is only a hint: two commits can be announced out of
# order, and a process can die before it announces one.
committed = Signal()
