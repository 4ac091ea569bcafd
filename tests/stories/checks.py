"""What must hold after every step of a story."""

from hypothesis.stateful import invariant

from tests.stories.model import table_of

FIGURES = ("rank", "score", "points", "games", "wins")


class Checks:
    """Each step is checked for one person, in turn. The end of a story checks everyone."""

    @invariant()
    def all_is_as_the_model_says(self):
        self.settle_what_has_ended()
        self.check_tables()
        self.check_ratings()
        self.turn += 1
        self.check_for(self.here[self.turn % len(self.here)], self.games[-3:])

    def check_for(self, person, games):
        self.check_profile(person)
        self.check_games(person, games)
        self.check_clubs(person)

    def settle_what_has_ended(self):
        for game in self.games:
            if game.merits is None and (seen := self.look_at(game))["ended_at"]:
                game.flaws |= {seen["status"]} & {"cancelled"}
                game.settle(seen["seats"])
                self.ratings = None

    def check_tables(self):
        for club in (each for each in self.clubs if each.roles):
            for season in [*range(1, club.season + 1), "all"]:
                reader = next(iter(club.roles)).player
                rows = reader.get(f"{club.path}/standings?season={season}")["results"]
                counted = [
                    {person: game.merits[seat] for seat, person in game.members.items()}
                    for game in (*self.games, *self.sheets)
                    if game.club is club and game.members and not (game.because or game.is_struck)
                    if season in (game.season, "all")
                ]
                assert played(rows, "games", "wins", "score") == table_of(counted)
                if season not in (club.season, "all"):
                    figures = [[row[name] for name in FIGURES] for row in rows]
                    assert self.ended_tables.setdefault((club, season), figures) == figures
        for game in self.games:
            if game.cup and game.merits and "cancelled" not in game.flaws:
                rows = self.standings_of(game.cup)
                table = table_of([dict(zip(game.seats, game.merits, strict=True))])
                assert played(rows, "games", "score") == sorted((n, g, s) for n, g, _, s in table)

    def check_ratings(self):
        now = self.stored_ratings()
        assert self.ratings in (None, now)
        self.ratings = now
        may_be_rated = {
            game.match.id
            for game in self.games
            if not (game.because or game.is_private or game.handicapped)
        }
        assert {game_id for game_id, *_ in now} <= may_be_rated

    def check_profile(self, person):
        def count(games):
            merits = [(game.merits, game.merits[game.seats.index(person)]) for game in games]
            return len(games), sum(own == max(each) for each, own in merits)

        own = [game for game in self.games if person in game.seats and not game.because]
        public = [game for game in own if not game.is_private and not game.handicapped]
        profile = self.site.anonymous.get(f"/users/{person.name}")["statistics"]
        mine = person.player.get("/me/statistics")["statistics"]
        assert (profile["games"], profile["wins"]) == count(public)
        assert (mine["games"], mine["wins"]) == count(own)
        for other in (each for each in self.here if each is not person):
            for reader, games in ((self.site.anonymous, public), (person.player, own)):
                pairs = [
                    [game.merits[game.seats.index(each)] for each in (person, other)]
                    for game in games
                    if other in game.seats
                ]
                ahead = [sum(a > b for a, b in pairs), sum(b > a for a, b in pairs)]
                versus = reader.get(f"/users/{person.name}/versus/{other.name}")
                assert (versus["games"], versus["ahead"]) == (len(pairs), ahead)

    def check_games(self, person, games):
        lists = "".join(self.read(person.player, path) for path in ("/games", "/tournaments"))
        lists += self.read(person.player, "/me/export") + self.read(self.staff, "/games")
        for game in games:
            paths = [game.match.path + part for part in ("", "/events", "/result")]
            seen, by_staff = (
                "".join(self.read(each, path) for path in paths)
                for each in (person.player, self.staff)
            )
            if game.is_seen_by(person):
                because = person.player.get(paths[2])["because"]
                assert because == game.because
            else:
                assert not seen and (game.named_by is person or game.name not in lists)
            assert not (game.is_private and by_staff)
            if game.is_private and (person not in game.seats or person in game.removed):
                assert self.look_at(game)["invite"] not in seen + lists
            for words, author in game.chat.items():
                is_over = game.merits is not None
                assert not (is_over and words in by_staff)
                assert author is person or not (
                    is_over and person not in game.seats and words in seen
                )
            self.check_nothing_erased_is_in(seen + by_staff)
        for game_id in self.imports:
            self.check_nothing_erased_is_in(self.read(person.player, f"/games/{game_id}"))
        self.check_nothing_erased_is_in(lists)

    def check_clubs(self, person):
        for club in self.clubs:
            seen, by_app = (self.read(each, club.path) for each in (person.player, person.app))
            assert bool(seen) == (person in club.roles) and club.invite not in by_app
            self.check_nothing_erased_is_in(seen)
        for cup in self.cups:
            seen = self.read(person.player, cup.path)
            assert bool(seen) == cup.is_seen_by(person)
            self.check_nothing_erased_is_in(seen)
        for sheet in self.sheets:
            seen = self.read(person.player, sheet.path)
            assert bool(seen) == sheet.is_seen_by(person) and not self.read(self.staff, sheet.path)
            assert not seen or all(f'"{each.shown}"' in seen for each in sheet.seats)
            self.check_nothing_erased_is_in(seen)

    def check_nothing_erased_is_in(self, text):
        erased = [each.name for each in self.people if each.is_erased]
        things = (*self.games, *self.clubs, *self.cups, *self.sheets)
        erased += [each.name for each in things if each.named_by and each.named_by.is_erased]
        erased += [words for game in self.games for words, by in game.chat.items() if by.is_erased]
        assert [each for each in erased if each in text] == []

    def read(self, player, path):
        answer = player.send("GET", path)
        assert answer.status_code in (200, 404), answer.text
        return answer.text if answer.is_success else ""


def played(rows, *columns):
    return sorted(
        (row["username"], *(row[each] for each in columns)) for row in rows if row["games"]
    )
