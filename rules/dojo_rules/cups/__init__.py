"""The single-player cups: a double elimination of eight, a purse of moves, and a champion at the end."""
