"""Heads, pixel by pixel: three kinds of skull, twelve looks and their expressions."""
