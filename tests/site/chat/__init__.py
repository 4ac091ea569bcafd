"""A feature as Channels' documentation would have one written."""
