from datetime import UTC, datetime
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.actions import importing
from games.history import record
from games.history.audit import audit
from games.history.from_record import RebuiltGame
from games.history.sample import sample_record
from games.models import Event, Game, Seat
from ligretto_site.core.database.bulk import Batch
from tests.support import admin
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
    "time is before": lambda: Game.objects.update(created_at=datetime(2999, 1, 1, tzinfo=UTC)),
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


def audited():
    output = StringIO()
    call_command("audit", stdout=output)
    return output.getvalue().strip()


def test_an_import_is_passed_over_until_all_of_it_is_stored(db, monkeypatch):
    insert, verdicts = Batch.insert, []
    staff = admin.superuser()

    def insert_and_audit(batch):
        insert(batch)
        verdicts.append(audited())
        page = staff.get(admin.page_of(admin.GAMES, Game.objects.get().pk), follow=True)
        assert "being stored" in admin.told(page)

    monkeypatch.setattr(Batch, "insert", insert_and_audit)
    importing.store(importing.prepare(RebuiltGame(sample_record())))
    assert len(verdicts) >= 3 and set(verdicts) == {"All 0 games hold."}
    assert audited() == "All 1 games hold."
    Event.objects.filter(seq=2).delete()
    with pytest.raises(CommandError, match="1 of 1"):
        audited()


def test_an_import_that_is_being_deleted_gets_no_verdict(db):
    game_id = importing.store(importing.prepare(RebuiltGame(sample_record())))
    importing.hide(game_id)
    Seat.objects.all().delete()
    assert audited() == "All 0 games hold."
    assert "Not checked" in admin.told(admin.ask(admin.superuser(), admin.GAMES, "verify", game_id))
    importing.tidy_up()
    assert audit(game_id) is False


def test_an_import_that_is_deleted_during_its_audit_gets_no_verdict(db, monkeypatch):
    game_id, heading = (
        importing.store(importing.prepare(RebuiltGame(sample_record()))),
        record.heading,
    )

    def delete_first(game, seats):
        importing.hide(game_id)
        importing.tidy_up()
        return heading(game, seats)

    monkeypatch.setattr(record, "heading", delete_first)
    assert audited() == "All 0 games hold."
