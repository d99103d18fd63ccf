"""The tab in which one list is built."""
