"""A story's steps with score sheets, and with members who have no device."""

from hypothesis import strategies as st
from hypothesis.stateful import rule

from tests.stories.model import Person, Sheet

chance = st.randoms(use_true_random=True)


class RealCards:
    @rule(chance=chance)
    def add_member_by_name(self, chance):
        if (club := self.club(chance)) and len(club.unclaimed) < 2:
            name = self.mark("person")
            self.do(club.organisers[0], "POST", f"{club.path}/members", {"name": name})
            club.unclaimed.append(person := Person(None, name, is_guest=True))
            self.people.append(person)

    @rule(chance=chance)
    def claim_a_row(self, chance):
        if not (club := self.club(chance)) or not club.unclaimed:
            return
        claimed = club.unclaimed.pop()
        members = club.organisers[0].player.get(f"{club.path}/members")["results"]
        [claim] = [each["claim"] for each in members if each["username"] == claimed.name]
        self.add_person(is_guest=chance.random() < 0.5)
        self.do(person := self.people[-1], "POST", f"{club.path}/join", {"invite": claim})
        # The row is as old as it was, which decides who organises next.
        order = [each["username"] for each in members]
        club.roles[claimed] = "member"
        club.roles = dict(sorted(club.roles.items(), key=lambda it: order.index(it[0].name)))
        self.pass_on(claimed, person)

    @rule(chance=chance)
    def keep_score(self, chance):
        if not (club := self.club(chance)) or len(club.members) < 2:
            return
        keeper, name = chance.choice(list(club.roles)), self.mark("sheet")
        seats = chance.sample(club.members, min(3, len(club.members)))
        body = {"name": name, "players": [{"username": each.name} for each in seats]}
        path = f"/sheets/{self.do(keeper, 'POST', f'{club.path}/sheets', body)['id']}"
        self.sheets.append(sheet := Sheet(path, seats, [], name, keeper, keeper, club))
        self.enter_scores(chance, sheet, keeper, allowed=True)
        if chance.random() < 0.8:
            self.do(keeper, "POST", f"{path}/finish")
            sheet.settle()

    def enter_scores(self, chance, sheet, person, allowed):
        cards = [chance.choice([0, 10, 10, 12]) for _ in sheet.seats]
        scores = [{"player": n, "played": it, "stack_left": 0} for n, it in enumerate(cards)]
        if self.do(person, "PATCH", f"{sheet.path}/rounds/1", {"scores": scores}, allowed):
            sheet.cards = cards

    @rule(chance=chance)
    def correct_a_sheet(self, chance):
        if not (sheet := self.pick(chance, self.sheets)):
            return
        person = chance.choice(self.here)
        allowed = sheet.is_seen_by(person) and not sheet.is_fixed
        reader = person.player.with_scopes("read")
        assert reader.send("DELETE", f"{sheet.path}/finish").status_code == 403
        if self.do(person, "DELETE", f"{sheet.path}/finish", allowed=allowed):
            sheet.members = sheet.season = None
        self.enter_scores(chance, sheet, person, allowed)
        if self.do(person, "POST", f"{sheet.path}/finish", allowed=allowed):
            sheet.settle()

    @rule(chance=chance)
    def delete_a_sheet(self, chance):
        if sheet := self.pick(chance, self.sheets):
            person = chance.choice(self.here)
            allowed = person in (sheet.keeper, *sheet.club.organisers) and not sheet.is_fixed
            if self.do(person, "DELETE", sheet.path, allowed=allowed):
                self.sheets.remove(sheet)
