"""Help beside the physical box."""
