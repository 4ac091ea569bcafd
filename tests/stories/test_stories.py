"""A few people use every feature in any order, and the site must agree with a small model.

A new feature adds its steps here, and what must hold to `checks.py`. For a long run:
`STORIES=300 ./run test tests/stories -n 0 --timeout 0`.
"""

import os
from itertools import count

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from accounts.models import User
from games import models
from games.actions.rebuilding import finish_voiding
from games.actions.settling import void
from games.history.audit import audit
from games.queries import game_and_seats, game_view
from games.tournaments.models import Tournament
from games.tournaments.queries import standings_json
from tests.stories.checks import Checks
from tests.stories.model import Club, Cup, Game, Person
from tests.stories.real_cards import RealCards
from tests.support import rows
from tests.support.players import ONES_IN_THE_ROW, PASSWORD, RIVALS, Match, Site, deal_now, lay_ones

pytestmark = pytest.mark.slow

RULES = {"goal": {"rounds": 1}, "countdown_seconds": 3}
chance = st.randoms(use_true_random=True)


class Story(Checks, RealCards, RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        rows.restore({})
        self.site, self.numbers, self.turn = Site(), count(100), 0
        self.people, self.clubs, self.cups, self.games, self.imports = [], [], [], [], []
        self.sheets, self.ended_tables, self.ratings = [], {}, None
        self.staff = self.site.user("keeper")
        User.objects.update(is_staff=True, is_superuser=True)

    def teardown(self):
        for person in self.here:
            self.check_for(person, self.games)
        assert all(map(audit, models.Game.objects.values_list("pk", flat=True)))

    @property
    def here(self):
        return [person for person in self.people if person.is_here]

    def mark(self, kind):
        return f"{kind}{next(self.numbers)}x"

    def look_at(self, game):
        row, seats = game_and_seats(game.match.id)
        return {**game_view(row, seats, None), "invite": row.invite}

    def standings_of(self, cup):
        return standings_json(Tournament.objects.get(pk=cup.path.rpartition("/")[2]))

    def stored_ratings(self):
        return set(models.RatingChange.objects.values_list("rated_game__game", "before", "after"))

    def do(self, person, method, path, body=None, allowed=True):
        """Also checks that the site allows just what the model does."""
        answer = person.player.send(method, path, body)
        assert answer.status_code < 500 and allowed in (None, answer.is_success), answer.text
        return answer.is_success and (answer.json() if answer.content else True)

    def pick(self, chance, things):
        return chance.choice(things) if things else None

    def in_play(self, chance):
        return self.pick(chance, [game for game in self.games if game.merits is None])

    def over(self, chance):
        return self.pick(chance, [game for game in self.games if game.merits])

    def club(self, chance):
        return self.pick(chance, [club for club in self.clubs if club.roles])

    @initialize(chance=chance)
    def begin(self, chance):
        for is_guest in (False, False, True, True, False):
            self.add_person(is_guest)
        self.found_club(chance)
        for person in self.people[:4]:
            self.join(person, self.clubs[0])
        self.add_member_by_name(chance)
        for step in [self.play_to_the_end, self.import_a_record, self.keep_score] * 3 + [
            self.rematch,
            self.host_removes,
        ]:
            step(chance)

    # Accounts

    def add_person(self, is_guest):
        name = self.mark("person")
        player = (self.site.guest if is_guest else self.site.user)(name)
        self.people.append(Person(player, name, is_guest, player.with_scopes("read", "play")))

    @rule(chance=chance)
    def register_or_rename(self, chance):
        if guest := self.pick(chance, [each for each in self.here if each.is_guest]):
            guest.name, guest.is_guest = self.mark("person"), chance.random() < 0.6
            if guest.is_guest:
                self.do(guest, "PATCH", "/me", {"username": guest.name})
            else:
                self.do(guest, "POST", "/users", {"username": guest.name, "password": PASSWORD})

    @rule(chance=chance)
    def block_or_unblock(self, chance):
        one, other = chance.sample(self.here, 2)
        self.do(one, "DELETE" if other in one.blocks else "PUT", f"/me/blocks/{other.name}")
        one.blocks ^= {other}

    @rule(chance=chance)
    def erase(self, chance):
        person = chance.choice(self.here)
        self.do(person, "DELETE", "/me")
        for each in self.people:
            each.is_erased |= person in (each, each.merged_into)
        for club in self.clubs:
            club.drop(person)
        self.add_person(person.is_guest)

    @rule(chance=chance)
    def merge(self, chance):
        guest = self.pick(chance, [each for each in self.here if each.is_guest])
        if not guest or not (
            account := self.pick(chance, [it for it in self.here if not it.is_guest])
        ):
            return
        body = {"username": account.name, "password": PASSWORD, "merge_guest": True}
        self.do(guest, "POST", "/tokens", body)
        self.pass_on(guest, account)
        self.add_person(is_guest=True)

    def pass_on(self, guest, account):
        for each in self.people:
            if guest in (each, each.merged_into):
                each.merged_into = account

        def heir(person):
            return account if person is guest else person

        account.blocks |= guest.blocks - {account}
        for person in self.people:
            person.blocks = set(map(heir, person.blocks)) - {person}
        for club in self.clubs:
            self.merge_rows(club, guest, account, heir)
        for thing in (*self.games, *self.clubs, *self.cups, *self.sheets):
            thing.named_by = heir(thing.named_by)
        for sheet in self.sheets:
            sheet.keeper = heir(sheet.keeper)
            if account not in sheet.seats:
                sheet.seats = list(map(heir, sheet.seats))
        for cup in self.cups:
            cup.people, cup.organiser = set(map(heir, cup.people)), heir(cup.organiser)
        for game in self.games:
            if account not in game.seats:
                game.seats, game.removed = list(map(heir, game.seats)), set(map(heir, game.removed))
            game.chat = {words: heir(by) for words, by in game.chat.items()}

    def merge_rows(self, club, guest, account, heir):
        games = [it for it in (*self.games, *self.sheets) if it.club is club and it.members]

        def seasons_of(person):
            played = {game.season for game in games if person in game.members.values()}
            listed = {n for n, roster in enumerate(club.rosters, 1) if person in roster}
            return played, (played | listed) - {club.season}

        (guests, guests_ended), (own, own_ended) = seasons_of(guest), seasons_of(account)
        if not (guests and own) and not guests_ended & own_ended:
            club.rosters = [set(map(heir, roster)) for roster in club.rosters]
            for game in games:
                game.members = {seat: heir(person) for seat, person in game.members.items()}
        roles, club.roles = club.roles, {}
        for person, role in roles.items():
            club.roles[heir(person)] = max(role, club.roles.get(heir(person), role))

    # Clubs

    @rule(chance=chance)
    def found_club(self, chance):
        if sum(bool(club.roles) for club in self.clubs) < 2:
            founder, name = chance.choice(self.here), self.mark("club")
            made = self.do(founder, "POST", "/clubs", {"name": name})
            path, roles = f"/clubs/{made['id']}", {founder: "organiser"}
            self.clubs.append(Club(path, name, made["invite"], founder, roles))

    def join(self, person, club):
        allowed = person in club.roles or not any(person in each.blocks for each in club.organisers)
        if self.do(person, "POST", f"{club.path}/join", {"invite": club.invite}, allowed):
            club.roles.setdefault(person, "member")

    @rule(chance=chance)
    def join_club(self, chance):
        if club := self.club(chance):
            self.join(
                self.pick(chance, [it for it in self.here if it not in club.roles]) or self.here[0],
                club,
            )

    @rule(chance=chance)
    def leave_club(self, chance):
        if (club := self.club(chance)) and len(club.roles) > 2:
            self.do(person := chance.choice(list(club.roles)), "POST", f"{club.path}/leave")
            club.drop(person)

    @rule(chance=chance)
    def remove_from_club(self, chance):
        if not (club := self.club(chance)) or len(club.roles) < 3:
            return
        by = chance.choice(club.organisers)
        person = chance.choice([each for each in club.roles if each is not by])
        path = f"{club.path}/members/{person.name}"
        assert by.app.send("DELETE", path).status_code == 403
        self.do(by, "DELETE", path)
        club.drop(person)
        club.invite = by.player.get(club.path)["invite"]
        for sheet in self.sheets:
            if sheet.club is club and sheet.keeper is person:
                sheet.keeper = by
        for cup in (each for each in self.cups if each.club is club):
            self.oust(person, cup, by)

    @rule(chance=chance)
    def end_season(self, chance):
        if (club := self.club(chance)) and club.season < 3:
            by = chance.choice(list(club.roles))
            if self.do(by, "POST", f"{club.path}/seasons", allowed=by in club.organisers):
                club.rosters.append(set(club.members))

    @rule(chance=chance)
    def strike(self, chance):
        if (game := self.over(chance)) and game.club and game.club.roles:
            club, body = game.club, {"counts": game.is_struck}
            path, allowed = f"{club.path}/games/{game.match.id}", game.season == club.season
            game.is_struck ^= bool(self.do(club.organisers[0], "PATCH", path, body, allowed))

    # Games

    def deal(self, chance, game):
        deal_now(game.match)
        game.cards = [chance.choice([0, 1, 1, 2, 2]) for _ in game.seats]
        for seat, cards in enumerate(game.cards):
            lay_ones(game.match, seat, cards)
        self.say(game, game.seats[-1])
        self.games.append(game)

    def say(self, game, person):
        self.do(
            person, "POST", f"{game.match.path}/messages", {"text": (words := self.mark("words"))}
        )
        game.chat[words] = person

    @rule(chance=chance)
    def play(self, chance):
        club = self.club(chance) if chance.random() < 0.8 else None
        host = chance.choice(list(club.roles) if club else self.here)
        willing = [each for each in self.here if each is not host and each not in host.blocks]
        if not willing:
            return
        seats = [host, *chance.sample(willing, min(len(willing), chance.choice([1, 2, 2])))]
        kind = chance.choice(["plain"] * 4 + ["handicap", "set_deals", "pauses"])
        is_private, name = chance.random() < 0.5, self.mark("game")
        body = {"name": name, "visibility": "private" if is_private else "public", "rules": RULES}
        if kind == "set_deals":
            body |= {"deals": [[RIVALS[0]] * len(seats)], "rules": {**RULES, "row_size": 3}}
        made = self.do(
            host,
            "POST",
            f"{club.path if club else ''}/games",
            body | {"pauses": int(kind == "pauses")},
        )
        match = Match(made["id"], [each.player for each in seats])
        for person in seats[1:]:
            self.do(person, "POST", f"{match.path}/join", {"invite": made["invite"]})
        if kind == "handicap":
            self.do(host, "PATCH", f"{match.path}/seats/1", {"stack_size": 9})
        self.do(host, "POST", f"{match.path}/start")
        game = Game(match, seats, [], name, host, is_private, club, handicapped=kind == "handicap")
        self.deal(chance, game)
        if kind == "set_deals":
            game.flaws.add(kind)
        if kind == "pauses":
            self.do(seats[1], "POST", f"{match.path}/pause")
        return

    @rule(chance=chance)
    def play_to_the_end(self, chance):
        self.play(chance)
        if self.games and self.games[-1].merits is None:
            self.abort(self.games[-1])
        self.settle_what_has_ended()

    @rule(chance=chance)
    def finish(self, chance):
        if game := self.in_play(chance):
            self.abort(game)

    def abort(self, game):
        for person, seat in zip(game.seats, self.look_at(game)["seats"], strict=True):
            if not seat["left"]:
                self.do(person, "POST", f"{game.match.path}/rounds/1/abort-vote")

    @rule(chance=chance)
    def host_removes(self, chance):
        self.play(chance)
        if not (game := self.in_play(chance)) or game.cup:
            return
        seen = self.look_at(game)
        seat = chance.choice(
            [it["seat"] for it in seen["seats"] if not it["left"] and it["seat"] != seen["host"]]
        )
        allowed = game.is_private and not (game.club and game.seats[seat] in game.club.roles)
        if self.do(
            game.seats[seen["host"]], "DELETE", f"{game.match.path}/seats/{seat}", None, allowed
        ):
            game.flaws.add("removal")
            game.removed.add(game.seats[seat])

    @rule(chance=chance)
    def rematch(self, chance):
        over = [game for game in self.games if game.merits and not game.cup]
        old = self.pick(chance, [game for game in over if game.is_private] * 3 + over)
        if not old or (seen := self.look_at(old))["rematch"]:
            return
        seats = [
            it
            for it, seat in zip(old.seats, seen["seats"], strict=True)
            if not seat["left"] and it.is_here
        ]
        chance.shuffle(seats)
        if len(seats) < 2 or any(each.blocks for each in seats):
            return
        watch = seats[0].player.get(old.match.path)["watch"]
        for person in seats:
            made = self.do(person, "POST", f"{old.match.path}/rematch")
        match = Match(made["id"], [each.player for each in seats])
        if old.is_private:
            assert (
                self.staff.send("POST", f"{match.path}/join", {"invite": watch}).status_code == 404
            )
            assert not self.read(self.staff, f"{match.path}?invite={watch}")
        self.do(seats[0], "POST", f"{match.path}/start")
        club = old.club if old.club and old.club.roles else None
        game = Game(match, seats, [], old.name, old.named_by, old.is_private, club)
        game.handicapped = any(seat["stack_size"] != 10 for seat in made["seats"])
        self.deal(chance, game)

    @rule(chance=chance)
    def import_a_record(self, chance):
        if (game := self.over(chance)) and (
            person := self.pick(chance, [it for it in game.seats if it.is_here])
        ):
            record = person.player.get(f"{game.match.path}/record")
            self.imports.append(self.do(chance.choice(self.here), "POST", "/imports", record)["id"])

    @rule(chance=chance)
    def staff_void(self, chance):
        if game := self.over(chance):
            void(models.Game.objects.filter(pk=game.match.id))
            finish_voiding()
            game.flaws.add("voided")
            self.ended_tables.pop((game.club, game.season), None)
            self.ratings = None

    # Tournaments

    @rule(chance=chance)
    def enter_a_tournament(self, chance):
        if not (club := self.club(chance)) or len(club.roles) < 2 or len(self.cups) > 2:
            return
        organiser, name = chance.choice(list(club.roles)), self.mark("cup")
        willing = [each for each in club.roles if each not in organiser.blocks]
        if len(willing) < 2:
            return
        made = self.do(
            organiser, "POST", f"{club.path}/tournaments", {"name": name, "rules": RULES}
        )
        entrants = chance.sample(willing, min(3, len(willing)))
        cup = Cup(f"/tournaments/{made['id']}", name, organiser, club, organiser, set(entrants))
        for person in entrants:
            self.do(person, "POST", f"{cup.path}/join")
        [table] = self.do(organiser, "POST", f"{cup.path}/heats")["tables"]
        by_name = {each.name: each for each in entrants}
        seats = [by_name[seat["username"]] for seat in table["seats"]]
        match = Match(table["game"], [each.player for each in seats])
        self.cups.append(cup)
        self.deal(chance, Game(match, seats, [], self.mark("table"), None, True, club, cup))

    def oust(self, person, cup, by):
        [game] = [each for each in self.games if each.cup is cup]
        cup.people.discard(person)
        if cup.organiser is person:
            cup.organiser = by
        if game.merits is None and person in game.seats and person not in game.removed:
            game.flaws.add("voided")
            game.removed.add(person)


def test_the_site_agrees_with_the_model(site, monkeypatch):
    monkeypatch.setattr("games.actions.rounds.new_seed", lambda: ONES_IN_THE_ROW)
    limits = {"max_examples": int(os.environ.get("STORIES", "2")), "stateful_step_count": 30}
    quick = settings(**limits, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    run_state_machine_as_test(Story, settings=quick)
