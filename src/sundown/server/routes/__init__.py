"""The routes, a module for each section of docs/http.md."""
