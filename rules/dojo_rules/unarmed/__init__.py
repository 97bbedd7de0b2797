"""The main rule system: d6, fist or kick. Rule numbers (U1-U17, G1-G4, C1-C6) are those of docs/rules.md."""
