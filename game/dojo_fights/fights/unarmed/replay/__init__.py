"""Replays of the unarmed rules."""
