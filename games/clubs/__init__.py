"""Clubs: the same people, season after season. Nothing else needs this folder."""
