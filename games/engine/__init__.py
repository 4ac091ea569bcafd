"""The rules of Ligretto. Pure: no Django, clock, I/O or randomness of its own."""

# Stored with every game. Raise it when a change would make an old game replay differently,
# and keep the old behaviour for the old number.
RULES_VERSION = 1
