"""Ideas drawn on top of a panel. Every Overlay defined in this package is picked up."""
