"""What a finished game comes to, and where it counts."""
