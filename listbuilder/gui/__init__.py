"""The window. It shows verdicts and requests edits; it holds no rule."""
