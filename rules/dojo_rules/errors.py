"""What the rules refuse. Every message is fit to show to a player."""


class RulesError(ValueError):
    """Something was asked that the rules do not allow."""


class MalformedMonk(RulesError):
    """The text cannot be read as a monk."""


class IllegalMonk(RulesError):
    """The stats can be read, but break a rule."""


class DiceError(RulesError):
    """Forced dice ran out, or show a face that the die does not have."""
