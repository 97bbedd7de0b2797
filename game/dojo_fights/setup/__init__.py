"""Choices made before a fight: monks, terms, seed and arena."""
