"""Making, changing and keeping armed fighters."""
