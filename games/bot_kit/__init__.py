"""For bots' authors: `ligretto arena` and `ligretto bot`. Neither needs a database."""
