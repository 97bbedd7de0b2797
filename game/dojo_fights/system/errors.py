class UserError(Exception):
    """A fault in what the player gave us or in their machine. The message names the cause and needs no traceback."""
