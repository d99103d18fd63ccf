"""Lists as bytes: the list file, text, share codes and other builders' forms."""
