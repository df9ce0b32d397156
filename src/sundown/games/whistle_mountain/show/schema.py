"""The shapes of views, events and action details, from which the page's types are generated."""

from sundown.core.data import Json

View = Details = Event = Json
