"""After a match: what was choice, what was luck, and whether the dice are fair. See docs/replays.md."""
