"""Following numbered events as they are committed, by socket or by long poll."""
