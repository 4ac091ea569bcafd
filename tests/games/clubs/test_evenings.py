"""The weekly evening, calendar files, handicaps and QR codes."""

from datetime import UTC, datetime, timedelta
from io import StringIO

import pytest
from dateutil.rrule import rrulestr
from dateutil.tz import tzical
from django.test import Client
from icalendar import Calendar

from games.clubs.evenings import next_start
from tests.support.club import Club
from tests.support.evening import Evening
from tests.support.players import problem

THURSDAY = {"day": "thursday", "time": "20:00", "time_zone": "Europe/Berlin"}


@pytest.fixture
def club(site):
    return Club([site.user("ana")], name="Oma; Opa, \\ & Co")


@pytest.mark.parametrize(
    ("now", "evening", "start"),
    [
        ("2027-03-25T18:59", THURSDAY, "2027-03-25T19:00"),
        ("2027-03-25T19:00", THURSDAY, "2027-04-01T18:00"),
        ("2027-10-29T00:00", THURSDAY, "2027-11-04T19:00"),
        ("2027-01-08T02:00", THURSDAY | {"time_zone": "America/Los_Angeles"}, "2027-01-08T04:00"),
        ("2027-03-27T00:00", THURSDAY | {"day": "sunday", "time": "02:30"}, "2027-03-28T01:30"),
    ],
)
def test_the_next_evening_keeps_to_the_local_clock(monkeypatch, now, evening, start):
    monkeypatch.setattr("django.utils.timezone.now", lambda: datetime.fromisoformat(now + "Z"))
    assert next_start(evening).astimezone(UTC) == datetime.fromisoformat(start + "Z")


def test_an_evening_is_set_as_people_type_it_and_taken_away(club):
    typed = {"day": " Thursday", "time": "8:00", "time_zone": "europe/berlin "}
    assert club.send("PATCH", body={"evening": typed}).json()["evening"] == THURSDAY | {
        "time": "08:00"
    }
    assert club.send("PATCH", body={"name": "x"}).json()["next_evening"]
    assert club.send("PATCH", body={"evening": None}).json()["next_evening"] is None
    assert problem(club.send("GET", "/calendar.ics")) == (404, "not_found")


@pytest.mark.parametrize(
    "evening",
    [
        *(THURSDAY | {"time": time} for time in ("24:00", "8pm", "20:00+01:00", 20)),
        *(THURSDAY | {"time_zone": zone} for zone in ("Berlin", "Europe", "../etc", "localtime")),
        {"day": "thursday"},
        "thursday",
    ],
)
def test_an_evening_that_cannot_be_is_refused(club, evening):
    assert list(club.send("PATCH", body={"evening": evening}).json()["errors"]) == ["evening"]


def test_the_calendar_file_alone_keeps_the_evening_at_eight_all_year(club):
    club.send("PATCH", body={"evening": THURSDAY})
    answer = club.send("GET", f"/calendar.ics?invite={club.invite}")
    assert answer.headers["Content-Type"].startswith("text/calendar") and "inv_" not in answer.text
    calendar = Calendar.from_ical(answer.content)
    [event], [rules] = calendar.events, calendar.timezones
    assert event["summary"] == "Oma; Opa, \\ & Co"
    assert event["dtstart"].params["TZID"] == "Europe/Berlin"
    rules.pop("comment", None)
    zone = tzical(StringIO(rules.to_ical().decode())).get()
    weekly = rrulestr(event["rrule"].to_ical().decode(), dtstart=event.start.replace(tzinfo=zone))
    in_utc = {(each.month, each.astimezone(UTC).hour) for each in weekly[:520]}
    assert {hour for month, hour in in_utc if month == 1} == {19}
    assert {hour for month, hour in in_utc if month == 7} == {18}


def test_a_tournament_with_a_start_has_a_calendar_file(site):
    ana, start = site.user("ana"), datetime.now(UTC).replace(microsecond=0) + timedelta(days=2)
    evening = Evening(site, [], ana, visibility="private")
    assert problem(ana.send("GET", f"{evening.path}/calendar.ics")) == (404, "not_found")
    ana.ok("PATCH", evening.path, {"starts_at": start.isoformat()})
    answer = ana.send("GET", f"{evening.path}/calendar.ics")
    [event] = Calendar.from_ical(answer.content).events
    assert event.start == start and "rrule" not in event and "inv_" not in answer.text


def test_a_member_sits_down_with_their_handicap_in_the_clubs_games_alone(site, club):
    ana, bo = club.organiser, site.user("bo")
    club.join(bo)
    for name, size in (("ana", 12), ("bo", 6)):
        assert club.send("PATCH", f"/members/{name}", {"stack_size": size}).is_success
    for match, sizes in ((club.open_game([ana, bo]), [12, 6]), (site.lobby([ana, bo]), [10, 10])):
        assert [seat["stack_size"] for seat in match.read()["seats"]] == sizes


def test_a_tournament_is_run_again_once_with_its_settings(site):
    ana, bo = site.user("ana"), site.user("bo")
    evening = Evening(site, [bo], ana, visibility="private", table_size=3)
    assert problem(ana.send("POST", f"{evening.path}/again")) == (409, "game_not_over")
    old = ana.ok("DELETE", evening.path)
    new, repeat = (ana.ok("POST", f"{evening.path}/again") for _ in range(2))
    assert new["id"] == repeat["id"] == bo.get(evening.path)["again"] != old["id"]
    assert (new["status"], new["players"]) == ("open", [])
    for kept in ("name", "rules", "table_size", "heat_count", "visibility", "invite"):
        assert new[kept] == old[kept]


def test_a_removed_member_does_not_follow_a_tournament_that_is_run_again(site, club):
    club.join(bo := site.user("bo"))
    evening = Evening(site, [bo], club.organiser, club)
    club.organiser.ok("DELETE", evening.path)
    club.send("DELETE", "/members/bo")
    new = club.organiser.ok("POST", f"{evening.path}/again")
    invite = bo.get(evening.path)["invite"]
    assert bo.send("GET", f"/tournaments/{new['id']}?invite={invite}").status_code == 404


@pytest.mark.parametrize(
    ("link", "status"),
    [
        ("http://testserver:8000/sheets/x?invite=inv_1", 200),
        ("https://example.org/", 404),
        ("https://example.org\\@testserver/", 404),
        ("javascript://testserver/%0aalert(1)", 404),
        ("http://[", 404),
        ("http://testserver/" + "x" * 400, 404),
        ("", 404),
    ],
)
def test_only_a_link_to_this_site_gets_a_qr_code(db, link, status):
    assert Client().get("/qr-code.svg", {"link": link}).status_code == status
