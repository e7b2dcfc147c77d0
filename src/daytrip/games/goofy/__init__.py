"""A Goofy Movie Game."""
