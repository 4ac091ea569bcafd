"""Clubs: the same people, season after season."""
