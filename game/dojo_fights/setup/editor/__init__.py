"""The editor in which a monk is built, named and dressed."""
