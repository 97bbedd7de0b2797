"""What the title screen shows when it is left alone."""
