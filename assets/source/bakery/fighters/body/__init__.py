"""Paints a skeleton from the neck down."""
