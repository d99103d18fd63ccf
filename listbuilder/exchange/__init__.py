"""Lists as bytes and back: the list file, share codes, text and other builders' rosters."""
