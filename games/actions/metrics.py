"""What /metrics counts. With several workers, each writes to a file that the others read."""

from prometheus_client import Counter, Gauge, Histogram

SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)

MOVES = Counter("ligretto_moves", "Moves committed, the bots' included.")
REFUSALS = Counter("ligretto_refusals", "Clients' moves that were not made.", ["code"])
MOVE_SECONDS = Histogram(
    "ligretto_move_seconds", "From queueing a client's move to its verdict.", buckets=SECONDS
)
LOCK_WAIT_SECONDS = Histogram(
    "ligretto_lock_wait_seconds", "Time taken to lock games' rows.", buckets=SECONDS
)
SOCKETS = Gauge("ligretto_sockets", "Open WebSockets.", multiprocess_mode="livesum")
