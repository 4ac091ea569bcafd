"""Which games are rated, and what they do to a rating. Nothing here writes."""
