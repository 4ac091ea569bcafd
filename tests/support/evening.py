"""A tournament, through the public API alone."""

from collections import defaultdict
from fractions import Fraction

from examples.play_match import choose_move
from tests.support.players import Match

# One round with no countdown, so that a heat is over in a few requests.
BRIEF = {"goal": {"rounds": 1}, "countdown_seconds": 0, "hand_step": 1}


class Evening:
    def __init__(self, site, players=4, organiser=None, club=None, **options):
        self.site, self.organiser = site, organiser or site.guest()
        made = self.organiser.ok(
            "POST",
            f"{club.path if club else ''}/tournaments",
            {"name": "Friday", "rules": BRIEF, **options},
        )
        self.id, self.path, self.invite = made["id"], f"/tournaments/{made['id']}", made["invite"]
        self.players = []
        for player in (
            [site.guest() for _ in range(players)] if isinstance(players, int) else players
        ):
            self.enter(player).raise_for_status()

    def enter(self, player):
        answer = player.send("POST", f"{self.path}/join", {"invite": self.invite})
        if answer.is_success and player not in self.players:
            self.players.append(player)
        return answer

    def send(self, method, suffix="", body=None):
        return self.organiser.send(method, self.path + suffix, body)

    def read(self, suffix=""):
        return self.organiser.get(self.path + suffix)

    def start_heat(self):
        self.send("POST", "/heats").raise_for_status()
        return self.tables()

    def tables(self):
        by_name = {player.name: player for player in self.players}
        return [
            Match(table["game"], [by_name[seat["username"]] for seat in table["seats"]])
            for table in self.read()["tables"]
        ]

    def standings(self):
        columns = ("username", "rank", "score", "points", "games")
        return sorted(
            tuple(each[name] for name in columns) for each in self.read("/standings")["results"]
        )

    def standings_by_the_records(self, removed=None):
        """Written from the manual, apart from the server's own code."""
        sums, has_played = defaultdict(lambda: [Fraction(), 0, 0]), defaultdict(bool)
        for game_id in [game for heat in self.read()["heats"] for game in heat["games"]]:
            record = self.organiser.get(f"/games/{game_id}/record")
            seats, [scores] = (
                record["game"]["seats"],
                [r["result"]["scores"] for r in record["rounds"]],
            )
            was_played = any(score["played"] for score in scores)
            place = {s["seat"]: float("-inf") if s["left"] else s["total"] for s in seats}
            for seat in seats:
                own, others = (
                    place[seat["seat"]],
                    [it for n, it in place.items() if n != seat["seat"]],
                )
                beaten = sum(own > it for it in others) + Fraction(others.count(own), 2)
                its = sums[seat["username"]]
                points = seat["total"] if was_played else 0
                its[:] = its[0] + beaten / len(others), its[1] + points, its[2] + 1
                has_played[seat["username"]] |= was_played
        merit = {
            name: (name != removed, it[0], has_played[name], it[1]) for name, it in sums.items()
        }
        return sorted(
            (name, 1 + sum(it > merit[name] for it in merit.values()), float(own[0]), *own[1:])
            for name, own in sums.items()
        )


def play_a_little(match, moves=12):
    """Each seat that is still in moves greedily, and then they vote the round off."""
    game = match.read()
    if game["status"] != "playing":
        return
    still_in = [
        player
        for player, seat in zip(match.players, game["seats"], strict=True)
        if not seat["left"]
    ]
    for player in still_in * moves:
        match.send(player, "POST", "/rounds/1/moves", choose_move(player.get(match.path)))
    for player in still_in:
        match.send(player, "POST", "/rounds/1/abort-vote")
