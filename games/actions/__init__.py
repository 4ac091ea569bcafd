"""The only code that writes a game. REST, sockets, bots, clocks and the admin all come here.

A function that takes a game's id takes its lock. One that takes a LockedGame is a step of another.
"""
