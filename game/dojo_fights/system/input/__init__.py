"""Keyboard, mouse and game pads, turned into one set of actions."""
