"""Reports, the queue in which staff deal with them, and the log of what staff did."""
