"""What a game really shows fits the types in its `show/schema.py`, and so the page's."""

import json
from importlib import import_module

import pytest
from pydantic import TypeAdapter

from sundown.games import FOLDERS
from tests.kit.spec import Spec, walk


class Shapes(Spec):
    def test_views_details_and_events_fit_their_types(self, game):
        if game.info.folder.name not in FOLDERS:
            pytest.skip("a game with a plain board needs no types")
        types = import_module(f"sundown.games.{game.info.folder.name}.show.schema")
        views, details, events = (
            TypeAdapter(list[kind]) for kind in (types.View, types.Details, types.Event)
        )
        for state in self.moments(game):
            fits(views, [state.view(None), state.view(0)])
            for seat in state.actors:
                fits(details, [state.details(seat, a) for a in state.legal_actions(seat)[:20]])
        *_, end = walk(game, seed=0)
        told = end.events(None) + end.events(0)
        fits(events, [{key: event[key] for key in event if key != "scene"} for event in told])


def fits(adapter, data):
    adapter.validate_json(json.dumps(data), strict=True, extra="forbid")
