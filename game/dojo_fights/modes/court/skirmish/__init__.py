"""Setting up an encounter of your own, and keeping it as a file."""
