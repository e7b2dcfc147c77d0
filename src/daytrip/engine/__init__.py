"""What both games share. Import from the modules: this file stays empty so that it is quick."""
