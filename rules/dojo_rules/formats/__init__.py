"""Ways to string bouts together."""
