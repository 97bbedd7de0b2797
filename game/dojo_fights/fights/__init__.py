"""The two fight screens, and what they share: seats, the log and the pause menu."""
