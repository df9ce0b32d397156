"""What people see: views, events, prompts, names and the result."""
