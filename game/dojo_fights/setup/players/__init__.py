"""Naming the people who play, and seating them."""
