"""What every app stands on. It names none of them."""
