from games.api import chat, events, games, history, moves, players, rounds, seats
from ligretto_site.api.routes import routes

GAME = "games/<name:game_id>"
ROUND = f"{GAME}/rounds/<number:round_number>"

urlpatterns = routes(
    {
        # The busiest route is tried first.
        f"{ROUND}/moves": moves.Moves,
        "games": games.Games,
        GAME: games.OneGame,
        f"{GAME}/join": seats.Join,
        f"{GAME}/start": seats.Start,
        f"{GAME}/leave": seats.Leave,
        f"{GAME}/bots": seats.Bots,
        f"{GAME}/seats/<number:seat>": seats.OneSeat,
        f"{GAME}/rematch": seats.Rematch,
        f"{GAME}/messages": chat.Messages,
        f"{GAME}/events": events.Events,
        f"{GAME}/stream": events.Stream,
        f"{GAME}/record": history.Record,
        f"{GAME}/rounds": history.Rounds,
        ROUND: history.OneRound,
        f"{ROUND}/abort-vote": rounds.AbortVote,
        f"{ROUND}/confirm": rounds.Confirm,
        "users/<name:username>": players.Profile,
        "leaderboard": players.Leaderboard,
    }
)
