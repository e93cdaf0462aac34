"""The only place where a Scene is replaced: edits, undo and background work."""
