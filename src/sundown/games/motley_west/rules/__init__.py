"""The state and its moves."""
