"""How the events of an armed fight look and sound."""
