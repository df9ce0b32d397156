"""Companions, which run an automa or judge a rule beside the physical box."""
