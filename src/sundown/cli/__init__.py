"""The `sundown` command."""
