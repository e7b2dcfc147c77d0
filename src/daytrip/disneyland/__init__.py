"""Euro Disneyland."""
