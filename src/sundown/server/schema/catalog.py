"""The catalog, packs, rules, companions and the server itself."""

from typing import Any

from sundown.companions.screen import Screen
from sundown.server.schema.base import Model, Options


class OptionEntry(Model):
    name: str
    label: str
    help: str
    default: bool | int | None
    """Null if it depends on the player count."""
    minimum: int
    maximum: int | None
    """Null for a switch."""
    unit: str


class PresetEntry(Model):
    label: str
    help: str
    options: Options


class PlayNow(Model):
    players: int
    options: Options


class PackEntry(Model):
    """A pack that comes with the game. `text` is what a set-up's `pack` takes."""

    name: str
    help: str
    text: str


class GameEntry(Model):
    id: str
    title: str
    tagline: str
    publisher: str
    minutes: int
    players: list[int]
    player_limits: tuple[int, int]
    players_text: str
    default_players: int
    options: list[OptionEntry]
    presets: list[PresetEntry]
    packs: list[PackEntry]
    play_now: PlayNow
    first_game: PlayNow
    """Its gentlest form."""
    sides: list[str]
    """By seat, where the seats play different sides."""
    stand_ins: str
    live: bool
    has_review: bool
    levels: list[str]
    """The bots that a player climbs through in this game, the weakest first."""


class BotEntry(Model):
    name: str
    help: str


class Catalog(Model):
    games: list[GameEntry]
    bots: list[BotEntry]


class CheckedSetup(Model):
    game: str
    players: int
    options: Options
    """Every option's value, defaults included."""
    warnings: list[str] = []
    """What in the pack may not have been read as it was meant."""


class OpenedPack(Model):
    """A file's data. Whether it makes a game is for a set-up's check to say."""

    game: str
    name: str
    pack: dict[str, Any]
    """With all that it left to `based_on`."""
    text: str
    """The same as TOML."""
    warnings: list[str]


class PackFile(Model):
    filename: str
    media_type: str
    base64: str


class OwnPack(Model):
    id: str
    name: str
    pack: dict[str, Any]


class OwnPacks(Model):
    packs: list[OwnPack]
    """Those that come with the game, `default` first."""


class FittedSetup(Model):
    """The nearest set-up that can be played."""

    players: int
    asked: Options
    """The options to ask for."""
    options: Options
    """Every option's value, defaults included."""
    cast: list[str]
    """The roles that seats may ask for."""


class Rule(Model):
    id: str
    text: str
    standing: str
    section: str
    title: str
    why: str


class Rules(Model):
    rules: list[Rule]


class CompanionEntry(Model):
    game: str
    game_title: str
    title: str
    tagline: str
    options: Options
    """Those of the game that it is for."""


class Companions(Model):
    companions: list[CompanionEntry]


class CompanionAnswer(Model):
    save: str
    screen: Screen
    is_over: bool
    can_undo: bool
    can_redo: bool
    later: int
    """How many undone answers are kept for this screen and those after it."""
    place: str
    """The same whenever this screen comes back."""


class ServerInfo(Model):
    version: str
    address: str | None
    """What invitations start with; null while no other device can reach the server."""
    lan: bool
    """The server is open to the local network."""
    guests: bool = True
    """Other devices can be let in at all. It is false in the static site."""
    needs_key: bool
    """Creating a table or opening a record needs the host's key."""
    key: str | None
    """The host's key. It is repeated to a request that sends it, and told to no other."""
    name_length: int
    chat_length: int
    push_key: str | None
    """What a browser subscribes to turn notices with; null without an HTTPS address."""


class Error(Model):
    error: str
    problems: list[str] = []
    """Each fault of a pack that has several, when a set-up is checked."""
