"""Plain Django views, outside the API."""
