"""The Academy: lessons, the rules lab and riddles."""
