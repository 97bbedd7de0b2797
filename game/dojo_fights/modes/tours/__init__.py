"""The choice between the presenter's tours."""
