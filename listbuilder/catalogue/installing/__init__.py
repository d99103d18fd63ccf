"""Getting a game's data from a folder, a file, an archive or an address."""
