"""Clubs: groups of people who play together, with standings for each season."""
