"""Tournaments: heats of tables, and standings. The core game imports nothing from here."""
