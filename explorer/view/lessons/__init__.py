"""Playing, drawing and writing lessons."""
