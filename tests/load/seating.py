"""How often a tournament's players meet again, in simulated evenings."""

from collections import Counter
from itertools import combinations
from random import Random
from statistics import fmean

from games.engine.standings import Finish, standings
from games.tournaments.pairing import pair

PLAYERS, TABLE_SIZE, HEATS = 16, 4, 3


def pairs_that_meet_again(evenings, at_random=False):
    """The mean, of 120 pairs. A player's points are their skill and as much luck."""
    return fmean(_evening(Random(seed), at_random) for seed in range(evenings))


def _evening(chance, at_random):
    seated = tables_of_an_evening(chance, at_random=at_random)
    met = Counter(both for table in seated for both in combinations(sorted(table), 2))
    return sum(times > 1 for times in met.values())


def tables_of_an_evening(chance, players=PLAYERS, size=TABLE_SIZE, at_random=False):
    skills, results, seated = [chance.gauss(0, 10) for _ in range(players)], [], []
    for _ in range(HEATS):
        known = ([], []) if at_random else (results, seated)
        tables = pair(standings(range(players), known[0]), size, known[1], str(chance.random()))
        for table in tables:
            points = {player: round(chance.gauss(skills[player], 10)) for player in table}
            results.append([Finish(player, (its,), its) for player, its in points.items()])
        seated += tables
    return seated
