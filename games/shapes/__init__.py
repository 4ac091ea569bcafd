"""Every answer, event and frame, said once. mypy, the schemas and the browser's types read this.

What the rules themselves name (a move, a seat's cards, an option) has its shape in `games.engine`.
"""
