"""What erasing an account does to seeks."""

from accounts.personal_data import deletes
from games.matchmaking.models import Seek

deletes(Seek, "user")
