"""What the monks do with their bodies. `plan` decides it; `exchange` and `ceremony` act it out."""
