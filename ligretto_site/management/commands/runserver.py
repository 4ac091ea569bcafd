"""Daphne's `runserver`, which has sockets. As an installed app, Daphne would slow every command."""

from daphne.management.commands.runserver import Command

__all__ = ["Command"]
