"""`Bridge`: takes to the calls the same requests that the page would send a server."""

import asyncio
import inspect
import json
import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

import sundown
from sundown.core.data import Json
from sundown.core.errors import SundownError
from sundown.core.record import Record
from sundown.site.browser import Browser
from sundown.site.helpers import Helped
from sundown.site.nesting import refuse_deep_text
from sundown.site.punctual import Punctual
from sundown.site.store import DeviceStore
from sundown.tables.adviser import Adviser
from sundown.tables.calls import CALLS, Desk, companions, games, playing
from sundown.tables.chat import LONGEST_TEXT
from sundown.tables.encoding import encode
from sundown.tables.errors import Elsewhere, NotFound, StorageError, status_of, worded
from sundown.tables.hall import Hall, HallLimits
from sundown.tables.replays import Replays
from sundown.tables.seating import NAME_LENGTH
from sundown.tables.table import Services
from sundown.tables.timer import Timer

# Whoever holds the device is the host of all its tables.
KEY = "this-device"
# In a race, what is allowed for a prompt to be drawn and for the tap to come back.
DELAY_MS = 120

log = logging.getLogger(__name__)


def fixed_answers() -> dict[str, Json]:
    """By path, the answers that are built into the site, so that it shows before Python starts."""
    server = {
        "version": sundown.__version__,
        "address": None,
        "lan": False,
        "guests": False,
        "needs_key": False,
        "key": KEY,
        "name_length": NAME_LENGTH,
        "chat_length": LONGEST_TEXT,
        "push_key": None,
    }
    fixed = (games.list_games, companions.list_companions)
    return {"/server": server, **{CALLS[call][1]: call() for call in fixed}}


class Bridge:
    """The page numbers its requests and lines. All that it sends and gets is JSON text."""

    def __init__(self, browser: Browser, timer: Timer | None = None) -> None:
        self._browser = browser
        self._store = DeviceStore(browser.shelf, self._let_go)
        thinkers = Punctual(Helped(browser.bots, urgent=True))
        hall = Hall(Services(self._store, thinkers, timer or Timer()), HallLimits())
        advice = Helped(browser.advice, urgent=False)
        self._desk = Desk(hall, Adviser(advice), Replays(advice), lambda token: token == KEY)
        self._tasks: set[asyncio.Task[None]] = set()
        self._lines: dict[int, asyncio.Future[None]] = {}
        self._spawn(self._open())

    def ask(self, number: int, request: str) -> None:
        self._spawn(self._refusing(number, self._answer(number, **json.loads(request))))

    def listen(self, number: int, table_id: str, hello: str) -> None:
        """Push a table's answers until `hang_up`, or until one last reply that refuses."""
        hung_up = self._lines[number] = asyncio.get_event_loop().create_future()
        self._spawn(
            self._refusing(number, self._push(number, table_id, json.loads(hello), hung_up))
        )

    def hang_up(self, number: int) -> None:
        self._lines.pop(number).set_result(None)

    def give_up(self, table_id: str) -> None:
        """Another tab has opened the table."""
        self._let_go(table_id, Elsewhere("this game is open in another tab"))

    async def _open(self) -> None:
        with suppress(StorageError):  # The rules and the companions work without storage.
            await self._desk.hall.open()

    def _let_go(self, table_id: str, reason: StorageError) -> None:
        async def let_go() -> None:
            await self._desk.hall.let_go(table_id, reason)
            self._store.let_go(table_id)

        self._spawn(let_go())

    async def _answer(
        self, number: int, method: str, path: str, values: Json, secret: str | None = None
    ) -> None:
        call, in_path = _route(method, path)
        refuse_deep_text(values)
        if call in (playing.move, playing.take_back):
            self._desk.adviser.stop_hints()  # A tab shows one table, and has few cores to spare.
        wanted, values = inspect.signature(call).parameters, {**values, **in_path}
        values |= {name: int(in_path[name]) for name in in_path if _is_whole(wanted.get(name))}
        if "at" in wanted:
            held = values.pop("since", 0), values.pop("log", None), values.pop("have", None)
            values["at"] = await self._desk.visit(values.pop("table_id"), secret, *held)
        offered = {"desk": self._desk, "token": secret}
        answer = call(**values, **{name: offered[name] for name in offered if name in wanted})
        self._browser.reply(
            number, 200, _text(await answer if inspect.isawaitable(answer) else answer)
        )

    async def _push(
        self, number: int, table_id: str, hello: Json, hung_up: asyncio.Future[None]
    ) -> None:
        async def send(answer: str) -> None:
            self._browser.reply(number, 200, answer)

        at = await self._desk.visit(table_id, hello["token"], hello["since"], hello["log"])
        async with at.table.listening(at.asker, hello.get("also", ())) as line:
            line.round_trips.append(DELAY_MS)
            # Only this much is cancelled, as hanging up must not cut a save short.
            pushing = asyncio.create_task(playing.push(at, line, send, hello.get("patches", False)))
            hung_up.add_done_callback(lambda _: pushing.cancel())
            await pushing

    async def _refusing(self, number: int, work: Coroutine[Any, Any, None]) -> None:
        try:
            await work
        except SundownError as error:
            self._browser.reply(number, status_of(error), _text(worded(error)))
        except Exception:
            log.exception("A request failed")
            failed = "Sundown failed, and nothing was changed: the browser's console says why"
            self._browser.reply(number, 500, _text(worded(failed)))

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


def _route(method: str, path: str) -> tuple[Callable[..., Any], dict[str, str]]:
    """The call, and the values that its path holds."""
    steps = path.split("/")
    for call, (its_method, its_path) in CALLS.items():
        if its_method == method and len(its_steps := its_path.split("/")) == len(steps):
            pairs = [pair for pair in zip(its_steps, steps, strict=True) if pair[0] != pair[1]]
            if all(name.startswith("{") for name, _ in pairs):
                return call, {name.strip("{}"): value for name, value in pairs}
    raise NotFound("that needs a Sundown server")


def _is_whole(parameter: inspect.Parameter | None) -> bool:
    return parameter is not None and parameter.annotation is int


def _text(answer: object) -> str:
    if isinstance(answer, Record):
        return answer.dumps()
    return (answer if isinstance(answer, bytes) else encode(answer)).decode()
