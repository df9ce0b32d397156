"""A game's entry in the catalog: all that is known of it before it is loaded."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import combinations
from pathlib import Path

from sundown.core.data import as_flag, as_whole
from sundown.core.errors import OptionError
from sundown.core.names import match, quoted

Options = dict[str, bool | int]


@dataclass(frozen=True)
class Option:
    """A switch, or a number if it has a `maximum`. A default of None depends on the players.

    A number's `unit` follows it where it is shown without its help: "120 points".
    """

    name: str
    label: str
    help: str
    default: bool | int | None = False
    minimum: int = 0
    maximum: int | None = None
    unit: str = ""

    def read(self, value: object) -> bool | int:
        """The value that a user means, in Python, in JSON or on the command line."""
        if self.maximum is None:
            flag = as_flag(value)
            if flag is None:
                raise OptionError(f"{self.name} must be true or false, not {quoted(value)}")
            return flag
        number = as_whole(value)
        if number is None or not self.minimum <= number <= self.maximum:
            raise OptionError(
                f"{self.name} must be a whole number from {self.minimum} to {self.maximum},"
                f" not {quoted(value)}"
            )
        return number


@dataclass(frozen=True)
class Preset:
    """A named set of options, such as a pace or a level."""

    label: str
    help: str
    options: Options


@dataclass(frozen=True)
class OwnPack:
    """A pack that comes with the game, beside its default. Its file is `packs/ID.toml`."""

    id: str
    name: str
    help: str


def by_name(*options: Option) -> dict[str, Option]:
    return {option.name: option for option in options}


@dataclass(frozen=True)
class GameInfo:
    """One entry of `sundown.catalog()`.

    Attributes:
        entry: Where the `Game` subclass is, as `module:Class`.
        folder: Where `components.toml` and `RULES.md` are.
        players: The counts that work with the default options.
        player_limits: The fewest and the most that work with any options.
        players_text: The same in words, such as "2-6; 1-5 with Belle".
        play_now: The players and the options of the game that one tap starts.
        first_game: The same for a person's first game: its gentlest form. Default: `play_now`.
        sides: By seat, its name, where the seats play different sides.
        cast: For some options, the names that are dealt to seats and that people may ask for.
        stand_ins: What players must be told about components that are not the published ones.
        live: Played in real time, so without undo, hints or a shared device.
        revision: Rises when a fix changes play. Older revisions stay playable.
        companion: Where its companion's `Guide` is, as `module:Class`, if it has one.
        effects: Where its `Dialect` is, as `module:NAME`, if its packs give cards effects.
        form: Where its `Form` is, as `module:NAME`, if it describes its pack to the workshop.
        settle: Fills in, in place, the options whose default is None, and raises `OptionError`
            for a combination that cannot be played.
        critic: Where its `Critic` is, as `module:function`, if search cannot review it. A live
            game has no review without one.
        levels: The bots that the page offers as a ladder, each measurably stronger than the last.
    """

    id: str
    title: str
    tagline: str
    publisher: str
    minutes: int
    entry: str = field(repr=False)
    folder: Path = field(repr=False)
    players: tuple[int, ...]
    player_limits: tuple[int, int]
    players_text: str
    play_now: tuple[int, Options]
    default_players: int = 4
    options: Mapping[str, Option] = field(default_factory=dict)
    presets: tuple[Preset, ...] = ()
    stand_ins: str = ""
    live: bool = False
    revision: int = 1
    companion: str = field(default="", repr=False)
    settle: Callable[[int, Options], None] | None = field(default=None, repr=False)
    critic: str = field(default="", repr=False)
    effects: str = field(default="", repr=False)
    packs: tuple[OwnPack, ...] = ()
    first_game: tuple[int, Options] | None = None
    sides: tuple[str, ...] = ()
    cast: Callable[[Options], tuple[str, ...]] | None = field(default=None, repr=False)
    form: str = field(default="", repr=False)
    levels: tuple[str, ...] = ("easy", "medium", "hard")

    @property
    def has_review(self) -> bool:
        return bool(self.critic) or not self.live

    def file_of(self, pack: OwnPack) -> Path:
        return self.folder / "packs" / f"{pack.id}.toml"

    def resolve(self, players: object, given: Mapping[str, object]) -> tuple[int, Options]:
        """The player count and every option's value, from what a user asked for.

        Raises:
            UnknownName: For an option that this game does not have.
            OptionError: For a value, a count or a combination that cannot be played.
        """
        count = self.default_players if players is None else as_whole(players)
        if count is None or not self.player_limits[0] <= count <= self.player_limits[1]:
            raise OptionError(
                f"{self.title} cannot be played with {quoted(players)} players:"
                f" it takes {self.players_text}"
            )
        chosen: Options = {}
        for typed, value in given.items():
            name = match(typed, self.options, f"{self.title} option")
            if value is not None:
                meant = self.options[name].read(value)
                if chosen.setdefault(name, meant) != meant:
                    raise OptionError(f"{name} is given twice, with different values")
        for name, option in self.options.items():
            if option.default is not None:
                chosen.setdefault(name, option.default)
        if self.settle:
            self.settle(count, chosen)
        return count, {name: chosen[name] for name in self.options}

    def nearest(self, players: int, given: Options, keep: Collection[str]) -> tuple[int, Options]:
        """The nearest set-up that can be played, for a form in which `keep` were just changed.

        It changes as few other options as it can, and the player count only if it must.

        >>> import sundown
        >>> sundown.load("colt-express").info.nearest(6, {"belle": True}, keep=[])
        (6, {})

        Raises:
            SundownError: As `resolve`, if no change helps.
        """
        fewest, most = self.player_limits
        free = [name for name in self.options if name not in keep]
        for count in sorted(range(fewest, most + 1), key=lambda count: abs(count - players)):
            for size in range(len(free) + 1):
                for names in combinations(free, size):
                    options = self._changed(given, names)
                    with suppress(OptionError):
                        self.resolve(count, options)
                        return count, options
        return self.resolve(players, given)

    def _changed(self, given: Options, names: Collection[str]) -> Options:
        """Those of `names` that are set go back to their defaults, and other switches go on."""
        options = {name: value for name, value in given.items() if name not in names}
        for name in names:
            if self.options[name].default is False and not given.get(name):
                options[name] = True
        return options
