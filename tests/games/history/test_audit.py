from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.models import Event, Game, Seat
from tests.support.players import RIVALS, SPRINTER


def swap_two_hand_cards():
    game = Game.objects.get()
    table = game.read_table()
    hand = table.seats[0].hand
    game.write_table(table.with_cards(0, table.seats[0]._replace(hand=(*hand[1:], hand[0]))))
    game.save()


DAMAGE = {
    "saved table": swap_two_hand_cards,
    "its total": lambda: Seat.objects.filter(number=1).update(total=7),
    "gap": lambda: Event.objects.filter(seq=2).delete(),
    "round 2, move 1": lambda: Event.objects.filter(round=2, card="B1").update(card="Y1"),
    "do not add up": lambda: Game.objects.update(abort_votes=[1]),
    "damaged": lambda: Game.objects.update(saved_table="{"),
}


@pytest.mark.parametrize("expected", DAMAGE)
def test_the_audit_passes_a_sound_game_and_names_a_damaged_one(site, expected):
    match = site.lobby(deals=[[SPRINTER, SPRINTER], RIVALS], rules={"row_size": 3})
    match.act(0, "POST", "/start")
    match.abort()
    match.confirm()
    match.play(0, "play B1", round=2)
    output = StringIO()
    call_command("audit", stdout=output)

    DAMAGE[expected]()
    with pytest.raises(CommandError, match="1 of 1"):
        call_command("audit", stdout=output)
    sound, damaged = output.getvalue().splitlines()
    assert sound == "All 1 games hold."
    assert damaged.startswith(match.id) and expected in damaged
