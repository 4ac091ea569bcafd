"""`ligretto serve`: Daphne, tuned. The application runs without any of this."""
