"""The parts behind opening, editing, saving and recovering the user's own work."""
