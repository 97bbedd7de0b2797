"""What players keep: versioned JSON in their own folder. See docs/files.md."""
