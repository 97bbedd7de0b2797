"""Brackets and round robins over places. They know neither rule system."""
