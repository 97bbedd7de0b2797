"""One match for its own sake: a quick fight against the AI, or hot-seat versus."""
