"""HTTP and WebSocket over `sundown.tables`. docs/http.md describes the routes."""
