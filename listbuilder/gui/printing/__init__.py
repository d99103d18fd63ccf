"""The print dialog, and pictures for cards."""
