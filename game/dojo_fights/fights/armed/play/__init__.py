"""A live fight: its prompts, its pause menu and its ending."""
