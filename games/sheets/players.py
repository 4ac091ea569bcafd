"""Who is on a sheet: latecomers, leavers and their names."""

from accounts.models import User
from games.clubs.access import roles_in
from games.engine.rules import MOST_PLAYERS
from games.problems import GameFull, NotEnoughPlayers
from games.queries import Viewer
from games.sheets.locking import writing
from games.sheets.models import Player, Sheet
from ligretto_site.core.json import Json
from ligretto_site.core.problems import NotFound, invalid


def add(sheet_id: str, by: Viewer, named: Json) -> Sheet:
    with writing(sheet_id, by) as sheet:
        add_to(sheet, by, named, field="username")
        return sheet


def add_to(sheet: Sheet, by: Viewer, named: Json, field: str) -> None:
    """Adds a player from the next round on. A fault in their `username` is laid at `field`."""
    if (number := sheet.players.count()) >= MOST_PLAYERS:
        raise GameFull(f"A sheet has at most {MOST_PLAYERS} players.")
    player = Player(sheet=sheet, number=number, first_round=len(sheet.rounds) + 1)
    if "username" in named:
        player.user = _member(sheet, by, named["username"], field)
    if "name" in named:
        player.name, player.named_by = named["name"], by.user_id
    player.save()


def _member(sheet: Sheet, by: Viewer, username: str, field: str) -> User:
    """The club's lock, which the caller holds, keeps a member from being erased or merged."""
    members = roles_in([sheet.club_id])[sheet.club_id] if sheet.club_id else {}
    user = User.objects.find(username)
    # A visitor with the sheet's invite must not learn who belongs, or enter results for them.
    if by.user_id not in members or not user or not user.is_active or user.pk not in members:
        advice = "Only a member can add a member, to their club's sheet. Else send a `name`."
        raise invalid(field, advice, "no_member")
    if sheet.players.filter(user=user).exists():
        raise invalid(field, f"{user.username} is on this sheet already.", "on_the_sheet")
    return user


def change(
    sheet_id: str, by: Viewer, number: int, name: str | None = None, left: bool | None = None
) -> Sheet:
    with writing(sheet_id, by, if_finished=left is None) as sheet:
        if (player := sheet.players.filter(number=number).first()) is None:
            raise NotFound("There is no such player. Use a number from `players`.")
        if name and name != player.shown_name:
            player.name, player.named_by = name, by.user_id
        if left and not player.left:
            _leave(sheet, player)
        player.left = player.left if left is None else left
        player.save()
        return sheet


def _leave(sheet: Sheet, player: Player) -> None:
    """A leaver's scores stay, and the round that is being counted no longer waits for them."""
    if sheet.players.filter(left=False).count() == 1:
        raise NotEnoughPlayers("The last player cannot leave. Finish the sheet.")
    if sheet.rounds and sheet.rounds[-1].get(str(player.number), ()) is None:
        del sheet.rounds[-1][str(player.number)]
