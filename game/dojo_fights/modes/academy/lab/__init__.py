"""The rules lab: any two monks, taken apart."""
