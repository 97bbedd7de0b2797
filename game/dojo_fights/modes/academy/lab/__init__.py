"""The rules lab: every chance between any two monks, worked out."""
