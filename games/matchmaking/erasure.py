"""What erasing an account does to seeks, and what its export shows of them."""

from accounts.personal_data import deletes, shows
from games.matchmaking.models import Seek

deletes(Seek, "user")
shows("seeks", Seek, "user", "preset", "players", "rated", "created_at", "status", "game")
