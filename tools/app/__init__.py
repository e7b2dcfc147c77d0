"""Builds the app: the page, Pyodide and the rules as WebAssembly."""
