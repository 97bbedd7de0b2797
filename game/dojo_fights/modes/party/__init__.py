"""Ways to play with friends. See docs/party.md."""
