"""The mathematics: numpy and scipy only, with no Qt and no files."""
