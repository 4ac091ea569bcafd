"""Past games: any moment of one, its record, the proof of it, and players' statistics."""
