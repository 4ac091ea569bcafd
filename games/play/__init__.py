"""Live play: the way in for every move, the desk that judges them, bots' turns, and clocks."""
