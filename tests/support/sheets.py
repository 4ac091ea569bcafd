"""A score sheet, through the public API alone."""


class Sheet:
    def __init__(self, keeper, players=("Oma", "Jonas"), club=None, **options):
        """Each player is a typed name, or a member."""
        named = [
            {"name": each} if isinstance(each, str) else {"username": each.name} for each in players
        ]
        made = keeper.ok(
            "POST", f"{club.path if club else ''}/sheets", {"players": named, **options}
        )
        self.keeper, self.id, self.path = keeper, made["id"], f"/sheets/{made['id']}"
        self.invite, self.watch = made["invite"], made["watch"]

    def read(self):
        return self.keeper.get(self.path)

    def column(self, name):
        return [each[name] for each in self.read()["players"]]

    def send(self, method, suffix="", body=None, by=None, code=None):
        query = f"?invite={code}" if code else ""
        return (by or self.keeper).send(method, self.path + suffix + query, body)

    def enter(self, number, *pairs, **options):
        """For each player in turn: their cards played and left, or None to pass them over."""
        scores = [
            {"player": player, "played": pair[0], "stack_left": pair[1]}
            for player, pair in enumerate(pairs)
            if pair
        ]
        return self.send("PATCH", f"/rounds/{number}", {"scores": scores}, **options)

    def play(self, *rounds):
        """Enters whole rounds, and finishes."""
        for number, pairs in enumerate(rounds, start=1):
            self.enter(number, *pairs).raise_for_status()
        self.send("POST", "/finish").raise_for_status()
        return self
