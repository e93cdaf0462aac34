"""Pictures for slides and notes. They are painted afresh, so they need no window."""
