"""The unarmed rules on a few illustrated pages."""
