"""A small model of the site, written from the manual, for the state machine to compare with."""

from collections import defaultdict
from dataclasses import dataclass, field
from fractions import Fraction


@dataclass(eq=False)
class Person:
    player: object
    name: str
    is_guest: bool
    # A connected app's token.
    app: object = None
    merged_into: "Person" = None
    is_erased: bool = False
    blocks: set = field(default_factory=set)

    @property
    def is_here(self):
        return self.player and not self.is_erased and not self.merged_into

    @property
    def shown(self):
        return "anonymous" if self.is_erased else self.name


@dataclass(eq=False)
class Club:
    path: str
    name: str
    invite: str
    named_by: Person
    # The longest-standing first.
    roles: dict
    # For each ended season, who was a member as it ended.
    rosters: list = field(default_factory=list)
    # Members with no device. They are not in `roles`, since they can do nothing.
    unclaimed: list = field(default_factory=list)

    @property
    def season(self):
        return len(self.rosters) + 1

    @property
    def members(self):
        return [*self.roles, *self.unclaimed]

    @property
    def organisers(self):
        return [person for person, role in self.roles.items() if role == "organiser"]

    def drop(self, person):
        self.roles.pop(person, None)
        if self.roles and not self.organisers:
            self.roles[next(iter(self.roles))] = "organiser"


@dataclass(eq=False)
class Cup:
    path: str
    name: str
    named_by: Person
    club: Club
    organiser: Person
    # The entrants who have not been removed from the club.
    people: set

    def is_seen_by(self, person):
        return person is self.organiser or person in self.people or person in self.club.roles


@dataclass(eq=False)
class Game:
    match: object
    seats: list
    cards: list
    name: str
    named_by: Person
    is_private: bool
    club: Club = None
    cup: Cup = None
    handicapped: bool = False
    # What has happened that keeps it from counting.
    flaws: set = field(default_factory=set)
    removed: set = field(default_factory=set)
    # By its words, who said it.
    chat: dict = field(default_factory=dict)
    # The rest is settled as it ends.
    merits: list = None
    members: dict = None
    season: int = None
    is_struck: bool = False

    @property
    def because(self):
        if self.merits is None:
            return "unfinished"
        flaws = self.flaws | ({"no_play"} if sum(map(bool, self.cards)) < 2 else set())
        in_order = ("cancelled", "voided", "set_deals", "removal", "no_play")
        return next((flaw for flaw in in_order if flaw in flaws), None)

    def settle(self, seats):
        self.merits = [(not seat["left"], 0 if seat["left"] else seat["total"]) for seat in seats]
        self.members = {}
        if self.club:
            self.season = self.club.season
            members = {n: each for n, each in enumerate(self.seats) if each in self.club.roles}
            if sum(bool(self.cards[seat]) for seat in members) >= 2:
                self.members = members

    def is_seen_by(self, person):
        is_let_in = (self.club and person in self.club.roles) or (
            self.cup and self.cup.is_seen_by(person)
        )
        return not self.is_private or person in self.seats or bool(is_let_in)


@dataclass(eq=False)
class Sheet:
    """One round, in which each seat has laid `cards` and emptied its stack."""

    path: str
    seats: list
    cards: list
    name: str
    named_by: Person
    keeper: Person
    club: Club
    # The rest is settled as it is finished, and dropped if it is opened again.
    members: dict = None
    season: int = None
    because = is_struck = None

    @property
    def merits(self):
        return self.cards

    @property
    def is_fixed(self):
        return bool(self.club.roles) and self.season not in (None, self.club.season)

    def settle(self):
        members = {n: each for n, each in enumerate(self.seats) if each in self.club.members}
        was_played = sum(bool(self.cards[seat]) for seat in members) >= 2
        self.members, self.season = members if was_played else {}, self.club.season

    def is_seen_by(self, person):
        return person is self.keeper or person in self.club.roles


def table_of(finishes):
    """By person: games, wins and score, from each game's merits by person."""
    rows = defaultdict(lambda: (0, 0, Fraction()))
    for merits in finishes:
        for person, own in merits.items():
            others = [merit for each, merit in merits.items() if each is not person]
            beaten = sum(own > each for each in others) + Fraction(others.count(own), 2)
            games, wins, score = rows[person]
            rows[person] = games + 1, wins + (own >= max(others)), score + beaten / len(others)
    return sorted(
        (each.shown, games, wins, float(score)) for each, (games, wins, score) in rows.items()
    )
