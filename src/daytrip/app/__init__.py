"""The host for one device alone: it runs in a browser's worker, under Pyodide."""
