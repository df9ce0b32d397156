"""Packs as spreadsheets. Only `xlsx` knows the file format, and start-up imports none of this."""
