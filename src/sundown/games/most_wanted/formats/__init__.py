"""What is read and written: packs and positions."""
