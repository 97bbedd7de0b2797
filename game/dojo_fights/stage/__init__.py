"""Fighters and effects in an arena, and the clock that moves them. Knows no rule system."""
