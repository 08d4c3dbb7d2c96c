"""The part of the game that runs in the browser, on Pyodide."""
