from games.moderation.models import Report
from tests.support.admin import REPORTS, moderator, page_of, press
from tests.support.club import Club
from tests.support.sheets import Sheet

SHEETS = "/admin/sheets/sheet/"


def test_staff_blank_a_reported_sheets_names_and_delete_it_from_an_ended_season(site):
    ana, bo = site.user("ana"), site.user("bo")
    club = Club([ana, bo])
    sheet = Sheet(bo, [ana, bo, "<i>Rude"], club, name="Ruder").play([(10, 0), (8, 2), (7, 3)])
    club.send("POST", "/seasons")
    ana.ok("POST", "/reports", {"sheet": sheet.id, "reason": "name"})
    staff, report = moderator(), page_of(REPORTS, Report.objects.get().pk)
    assert sheet.id in staff.get(SHEETS, {"q": "rud"}).text
    shown = staff.get(page_of(SHEETS, sheet.id)).text
    assert "&lt;i&gt;Rude</bdi>: 1 points" in shown and "inv_" not in shown

    press(staff, report, "Blank the names").yes()
    assert (sheet.read()["name"], sheet.column("name")) == ("", ["ana", "bo", "anonymous"])
    press(staff, report, "Delete the sheet").yes()
    assert club.rows("/standings?season=1", "games") == [(0,), (0,)]
    assert "Ruder; &lt;i&gt;Rude" in staff.get(report).text
