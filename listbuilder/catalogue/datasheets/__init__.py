"""The reader for games written as YAML datasheets."""
