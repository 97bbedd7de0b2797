"""Pieces of screens that show monks, odds and tournaments."""
