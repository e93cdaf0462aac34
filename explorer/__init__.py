"""See and teach linear regression."""
