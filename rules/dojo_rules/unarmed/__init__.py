"""The main rule system: d6, fist or kick. Rule numbers (U1-U17) are those of docs/rules.md."""
