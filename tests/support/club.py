"""A club, through the public API alone."""

from types import SimpleNamespace

from tests.support.players import Match, deal_now, lay_ones


class Club:
    def __init__(self, members, **options):
        self.organiser, *others = members
        rules = {"goal": {"rounds": 1}, "countdown_seconds": 3}
        made = self.organiser.ok("POST", "/clubs", {"name": "Thursdays", "rules": rules, **options})
        self.id, self.path, self.invite = made["id"], f"/clubs/{made['id']}", made["invite"]
        for member in others:
            self.join(member).raise_for_status()

    def join(self, player):
        return player.send("POST", f"{self.path}/join", {"invite": self.invite})

    def send(self, method, suffix="", body=None):
        return self.organiser.send(method, self.path + suffix, body)

    def add(self, name):
        """A member with no device."""
        made = self.organiser.ok("POST", f"{self.path}/members", {"name": name})
        return SimpleNamespace(name=made["username"], claim=made["claim"])

    def rows(self, suffix, *columns):
        results = self.organiser.get(self.path + suffix)["results"]
        return [tuple(each[name] for name in columns) for each in results]

    def open_game(self, players, **options):
        made = players[0].ok("POST", f"{self.path}/games", options)
        match = Match(made["id"], players)
        for player in players[1:]:
            match.send(player, "POST", "/join", {"invite": made["invite"]}).raise_for_status()
        return match

    def play(self, players, cards, last_vote=True):
        """In this process only. Each player lays so many cards, up to two."""
        match = self.open_game(players)
        match.send(0, "POST", "/start").raise_for_status()
        deal_now(match)
        for seat, count in enumerate(cards):
            lay_ones(match, seat, count)
        for player in players if last_vote else players[:-1]:
            match.send(player, "POST", "/rounds/1/abort-vote")
        return match
