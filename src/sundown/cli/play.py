"""`sundown play`: a game in the terminal."""

import os
import time
from itertools import cycle
from pathlib import Path
from typing import Annotated

import typer
from rich.columns import Columns
from rich.console import Console
from rich.text import Text

from sundown.bots import Bot
from sundown.bots.own import bot
from sundown.cli.options import GameId, Pack, Players, Seed, Settings, load_game, split_names
from sundown.cli.output import show_events, show_result, show_table, terminal
from sundown.cli.replay import open_record
from sundown.core.data import as_whole
from sundown.core.errors import OptionError, SundownError
from sundown.core.names import counted, fold, quoted
from sundown.core.rng import BOT, Rng, checked_seed
from sundown.core.state import State

HUMAN = "human"
QUIT_WORDS = ("q", "quit", "exit")
BOTS_HELP = (
    "The other seats' bots, repeated as needed: levels, or your own as module:Class."
    " Name every seat to just watch, or to place yourself with `human`."
)


class _Quit(Exception):
    """The player has stopped, or their input has ended."""


def play(
    game: GameId,
    players: Players = None,
    settings: Settings = None,
    bots: Annotated[str, typer.Option(metavar="NAME,...", help=BOTS_HELP)] = "medium",
    seed: Seed = None,
    pack: Pack = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where to keep the game's record.")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Go on with a game that was kept.")
    ] = None,
) -> None:
    """Play a game against bots in the terminal."""
    loaded = load_game(game, players, settings, pack)
    state = loaded.new(seed) if resume is None else open_record(resume)
    if state.game.id != loaded.id:
        raise OptionError(f"that record is of {state.game.id}, not {loaded.id}")
    if resume and (players or settings or pack):
        raise OptionError("--resume takes the players, options and pack from the record")
    seats = _fill_seats(split_names(bots), state.players, seed)
    if save and save != resume and save.exists():
        raise OptionError(f"{quoted(str(save))} exists already: choose another name, or --resume")
    file = save or resume
    if file:
        _keep(state, file)  # A place that cannot be written must fail now, not after the game.
    console = terminal()
    try:
        _play_out(console, state, seats)
        show_result(console, state.result())
    except (_Quit, KeyboardInterrupt):
        file = file or _new_record_file(state)
        console.print(
            f"\nStopped. To go on: sundown play {loaded.id} --resume {file}", soft_wrap=True
        )
    finally:
        if file:
            _keep(state, file)


def _fill_seats(names: list[str], players: int, seed: int | None) -> list[Bot | None]:
    """A bot for each seat, and None for the person's."""
    people = sum(fold(name) == HUMAN for name in names)
    if len(names) > players:
        raise OptionError(f"--bots names {len(names)} seats, but the game has {players}")
    if people > 1:
        raise OptionError("the terminal seats one human: for several, use `sundown serve`")
    if not people and (len(names) < players or players == 1):
        names = [HUMAN, *names]
    again = cycle([name for name in names if fold(name) != HUMAN] or ["medium"])
    names = names + [next(again) for _ in range(players - len(names))]
    seeds = Rng(checked_seed(seed), BOT)
    return [None if fold(name) == HUMAN else bot(name, seeds.next()) for name in names][:players]


def _play_out(console: Console, state: State, seats: list[Bot | None]) -> None:
    you = seats.index(None) if None in seats else None
    info, heard = state.game.info, 0
    console.print(f"{info.title}. {info.tagline} {info.stand_ins}".strip(), style="bold")
    if you is not None:
        console.print("Answer with a number or with the words of a choice; q stops and saves.")
    while actors := state.actors:
        # Bots answer a sealed choice first, so that a person sees the outcome at once.
        seat = min(actors, key=lambda actor: actor == you)
        if player := seats[seat]:
            state.apply(seat, player.choose(state.observe(seat)))
            continue
        show_events(console, state.events(you, heard))
        heard = state.event_count(you)
        show_table(console, state, you)
        state.apply(seat, _ask(console, state, seat))
        if info.live:
            console.clear()  # Memory is the game.
    show_events(console, state.events(you, heard))
    show_table(console, state, you)


def _ask(console: Console, state: State, seat: int) -> int:
    clock, legal = state.clock(), state.legal_actions(seat)
    racing = clock is not None and clock.race
    menu = [state.default_action(seat), *state.race_actions(seat)] if racing else legal
    texts = [state.describe(seat, action) for action in menu]
    console.print(f"{state.seat_name(seat)}: {state.prompt(seat)}", style="bold")
    entries = (Text.assemble((f"{at:>2} ", "cyan"), text) for at, text in enumerate(texts, 1))
    console.print(Columns(entries, padding=(0, 3), column_first=True))
    asked = time.monotonic()
    while True:
        try:
            typed = input("> ").strip()
        except EOFError:
            raise _Quit from None
        if typed.lower() in QUIT_WORDS:
            raise _Quit
        chosen = 0 if not typed and (racing or len(menu) == 1) else _meant(typed, texts)
        if chosen is not None:
            break
        console.print(
            f"{quoted(typed)} is not one of the {counted(len(menu), 'choice')}:"
            f" type a number from 1 to {len(menu)}, or q to stop."
        )
    if racing and chosen:
        return state.timed_action(seat, menu[chosen], int(1000 * (time.monotonic() - asked)))
    return menu[chosen]


def _meant(typed: str, texts: list[str]) -> int | None:
    """The choice with that number or that text, or the only one that contains those words."""
    number = as_whole(typed)
    if number is not None:
        return number - 1 if 1 <= number <= len(texts) else None
    folded = [fold(text) for text in texts]
    if fold(typed) in folded:
        return folded.index(fold(typed))
    near = [at for at, text in enumerate(folded) if typed and fold(typed) in text]
    return near[0] if len(near) == 1 else None


def _new_record_file(state: State) -> Path:
    from platformdirs import user_data_path

    name = f"{state.game.id}-{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}.json"
    return user_data_path("sundown", appauthor=False) / "records" / name


def _keep(state: State, file: Path) -> None:
    """Replace the file in one step, so that a failure leaves the old record whole."""
    draft = file.parent / f"{file.name}.part"
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(state.record().dumps(), "utf-8")
        draft.replace(file)
    except OSError as fault:
        raise SundownError(f"cannot save to {quoted(str(file))}: {fault.strerror}") from None
