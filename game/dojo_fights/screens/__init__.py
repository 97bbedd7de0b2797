"""Screens that several modes use."""
