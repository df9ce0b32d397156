"""What travels over HTTP and WebSocket. The page's types are generated from these models."""

# ruff: noqa: F403
from sundown.server.schema.advice import *
from sundown.server.schema.base import *
from sundown.server.schema.catalog import *
from sundown.server.schema.history import *
from sundown.server.schema.replays import *
from sundown.server.schema.requests import *
from sundown.server.schema.table import *
