"""Cards: faces, then layout, then paint, then sheets."""
