"""The list of kept matches, and the tally of all dice. See docs/replays.md."""
