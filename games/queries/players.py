"""Finding players by name, and names by id."""

from collections.abc import Iterable

from accounts.models import User
from accounts.problems import NoSuchPlayer
from accounts.usernames import ANONYMOUS
from games.models import Seat
from games.queries import public


def player_named(username: str) -> User:
    """Finds a user by name. Raises NoSuchPlayer for a deactivated one, who has no public pages."""
    user = User.objects.named(username)
    if not user.is_active:
        raise NoSuchPlayer
    return user


def names_of(game_id: str, users: Iterable[int | None]) -> public.Names:
    user_ids = set(filter(None, users))
    if not user_ids:
        return {}
    heirs = Seat.objects.filter(game=game_id, former_user__in=user_ids)
    now_of = {each: each for each in user_ids} | dict(heirs.values_list("former_user", "user"))
    known = {
        user.pk: public.player_of(user) for user in User.objects.filter(pk__in=now_of.values())
    }
    # A guest who only passed through a lobby may have been deleted since.
    return {each: known.get(now_of[each], public.Player(ANONYMOUS)) for each in user_ids}
