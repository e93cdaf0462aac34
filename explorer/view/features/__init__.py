"""What the window can do besides drawing. Every Feature defined in this package is picked up."""
