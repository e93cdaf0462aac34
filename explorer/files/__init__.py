"""Tables in, scenes in and out, and exports as text. No Qt."""
