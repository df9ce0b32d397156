"""The language in which packs say what cards do. Each game adds its words in `rules/words.py`."""
