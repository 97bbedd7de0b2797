"""Ways to play with friends, and the tournament that they share with a lone player. See docs/party.md."""
