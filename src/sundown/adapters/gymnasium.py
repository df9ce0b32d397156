"""The games in Gymnasium. Importing this registers them, as `sundown/ColtExpress-v1` and so on."""

import os
from typing import Any

from sundown.core.extras import extra

with extra("gymnasium", "the Gymnasium adapter"):
    import gymnasium

# isort: split
from gymnasium.envs.registration import EnvSpec

from sundown.adapters.episodes import short_name
from sundown.adapters.seat import SeatEnv
from sundown.adapters.vector import SeatVectorEnv
from sundown.bots.entrants import LineUp
from sundown.core.loading import components_of
from sundown.core.registry import build, catalog

__all__ = ["SeatEnv", "SeatVectorEnv", "env", "register", "vector_env"]


def env(
    game: str,
    players: int | None = None,
    *,
    opponents: LineUp = "medium",
    seat: int | None = None,
    pack: str | os.PathLike[str] | None = None,
    render_mode: str | None = None,
    **options: object,
) -> SeatEnv:
    """An environment for one seat. The other arguments are those of `sundown.load`.

    Args:
        opponents: The other seats' bots, from the lowest seat up, repeated as needed.
        seat: The agent's. By default each episode draws one.

    >>> table = env("most-wanted", players=4, opponents="medium")
    >>> seen, info = table.reset(seed=7)
    >>> seen, reward, ended, cut_short, info = table.step(seen["action_mask"].argmax())
    >>> info["illegal"]
    False
    """
    made = _seat_env(game, players, opponents, seat, pack, render_mode, **options)
    asked = {"game": game, "players": players, "opponents": opponents, "seat": seat, "pack": pack}
    made.spec = EnvSpec(
        f"{short_name(made.game.id)}-v{made.game.revision}",
        f"{__name__}:env",
        kwargs={**asked, "render_mode": render_mode, **options},
    )
    return made


def vector_env(
    game: str, num_envs: int, players: int | None = None, **settings: Any
) -> SeatVectorEnv:
    """Many environments that step together, as `gymnasium.make_vec` gives for a registered id.

    The other arguments are those of `env`.

    >>> tables = vector_env("colt-express", 8, opponents="random")
    >>> seen, info = tables.reset(seed=7)
    >>> seen, rewards, ended, cut_short, info = tables.step(seen["action_mask"].argmax(axis=1))
    >>> seen["observation"].shape
    (8, 650)
    """
    return SeatVectorEnv(lambda: _seat_env(game, players, **settings), num_envs)


def _seat_env(
    game: str,
    players: int | None = None,
    opponents: LineUp = "medium",
    seat: int | None = None,
    pack: str | os.PathLike[str] | None = None,
    render_mode: str | None = None,
    **options: Any,
) -> SeatEnv:
    """Among the options, a registered id gives its `revision`."""
    revision = options.pop("revision", None)
    loaded = build(game, players, options, components_of(game, pack), revision)
    return SeatEnv(loaded, opponents, seat, render_mode)


def register() -> list[str]:
    """Add the catalog to Gymnasium, and return the ids. Call it again for a game of your own.

    An id's version is the revision of the rules, and earlier ones stay.

    >>> register()[0]
    'sundown/ColtExpress-v1'
    """
    ids = []
    for info in catalog():
        for revision in range(1, info.revision + 1):
            ids.append(f"sundown/{info.id.title().replace('-', '')}-v{revision}")
            if ids[-1] not in gymnasium.registry:
                gymnasium.register(
                    ids[-1],
                    f"{__name__}:_seat_env",
                    vector_entry_point=f"{__name__}:vector_env",
                    kwargs={"game": info.id, "revision": revision},
                )
    return ids


register()
