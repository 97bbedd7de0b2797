"""The scene stack, and what every screen is."""
