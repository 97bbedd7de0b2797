"""What the game knows and keeps: characters, looks, content, settings and records. Draws nothing."""
