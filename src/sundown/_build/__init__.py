"""What the build and the running program share. It imports only the standard library."""
