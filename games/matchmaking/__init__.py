"""Seeks: "play now". The game knows nothing of them."""
