"""Computer players: the public view in, a move out. Like the engine, they know no server."""
