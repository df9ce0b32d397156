"""What the page's workshop asks of Python: a pack's fields, its mistakes, and bots to try it."""
