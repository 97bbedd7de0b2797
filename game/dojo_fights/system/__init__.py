"""The machine: window, input, audio, storage and paths. Knows nothing of the game."""
