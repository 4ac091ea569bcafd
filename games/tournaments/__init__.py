"""Tournaments: heats of tables, and standings. The game knows nothing of them."""
