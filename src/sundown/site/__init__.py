"""The static site's Python: the tables' other home, in a web worker. See docs/site.md."""
