"""The records: high scores, unlocks, the scrolls found, the rivals beaten and the streaks."""
