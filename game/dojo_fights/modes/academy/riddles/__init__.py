"""Riddles about building a monk, scored on exact odds."""
