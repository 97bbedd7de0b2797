"""The screens between fights."""
