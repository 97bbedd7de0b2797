"""The single-player tournament."""
