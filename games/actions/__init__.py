"""The only code that writes a game. REST, sockets, bots, clocks and the admin all come here.

A function that takes a game's id locks the game. One that takes a LockedGame runs under that lock.
"""
