"""The phrases that every game has: when, if, how many, either, may and repeat.

A game adds its own of the kinds "deed", "test", "count", "event" and "rule".
"""

from functools import partial
from typing import Any

from sundown.core.names import capital
from sundown.effects.grammar import Language, Node
from sundown.effects.running import MOST_TIMES, Ask, Moment, Option, Outcome
from sundown.effects.wording import Voice


def add_to(language: Language, lasting_on: tuple[str, ...], there_are: tuple[str, str]) -> None:
    """`lasting_on` are the cards that stay in play; `there_are` opens a test of one, or more."""
    add = language.add
    add("clause", "{body}")
    add("clause", "{when}")
    add("clause", "{while}")
    add("clause", "{lasting}")
    add("when", "when {event}: {body}", "{0}, {1}", sign="to")
    add("while", "while [this is] in play: {lasting}", "while this is in play, {0}", on=lasting_on)

    add("body", "{step}")
    add("body", "{step} and {step+and}", _say_all, _do_all)
    add("step", "{deed}")
    add(
        "step",
        "{deed} for each [of] {count}",
        "{0} for each {1:each}",
        _for_each,
        repeats=_rounds,
        sign="each",
    )
    add("step", "if {tests}: {body}", "if {0}, {1}", _if, sign="if")
    add(
        "step",
        "if {tests}: {body} [;] otherwise [:] {body}",
        "if {0}, {1}; otherwise {2}",
        _if,
        sign="if",
    )
    add("step", "if you did: {body}", _say_if_done, _if_done, follows=True, topic="did", sign="to")
    add("step", "either {body} [,] or {body+or}", _say_either, _either, personal=True, sign="or")
    add("step", "[you] may {body}", _say_may, _may, personal=True)
    add("step", "{2..10} times: {body}", "{0} times, {1}", _repeat, repeats=_first, sign="again")
    up_to: dict[str, Any] = {"repeats": _first, "personal": True, "follows": True, "sign": "again"}
    add("step", "up to {2..10} times: {body}", "up to {0} times, {1}", _up_to, **up_to)

    add("lasting", "{rule}")
    add("lasting", "{rule} for each [of] {count}", "{0} for each {1:each}", _scaled_rule)
    add("lasting", "if {tests}: {lasting}", "if {0}, {1}", _rule_if)

    add("tests", "{test}")
    add("tests", "{test} and {test+and}", _say_all, _all_hold)
    add("test", "not {test}", "it is not so that {0}", lambda at, test: not test(at))
    for bound, holds in (("at least", int.__ge__), ("at most", int.__le__)):
        pattern = f"[you have] [there are] {bound} {{1..99}} [of] {{count}}"
        add("test", pattern, partial(_say_bound, there_are, bound), partial(_bound, holds))
    says = f"{there_are[1]} no {{0:many}}"
    add("test", "[you have] [there are] no {count}", says, lambda at, count: not count(at))


def _first(times: int, body: Node) -> int:
    return times


def _rounds(deed: Node, count: Node) -> int:
    return 1 if deed.phrase.scales else MOST_TIMES


def _say_all(voice: Voice, first: Node, rest: tuple[Node, ...]) -> str:
    return voice.say((first, *rest))


def _do_all(at: Moment, first: Node, rest: tuple[Node, ...]) -> Outcome:
    for step in reversed((first, *rest)):
        at.push(step)
    return False


def _for_each(at: Moment, deed: Node, count: Node) -> Outcome:
    times = min(count(at), MOST_TIMES)
    if times and deed.phrase.scales:
        return at.push(deed, times)
    return _repeat(at, times, deed)


def _repeat(at: Moment, times: int, body: Node) -> Outcome:
    for _ in range(times):
        at.push(body)
    return False


def _if(at: Moment, test: Node, body: Node, otherwise: Node | None = None) -> Outcome:
    chosen = body if test(at) else otherwise
    return chosen is not None and at.push(chosen)


def _say_if_done(voice: Voice, body: Node) -> str:
    return f"if {'that happened' if voice.subject else 'you did'}, {voice.say(body)}"


def _if_done(at: Moment, body: Node) -> Outcome:
    return at.did and at.push(body)


def _say_either(voice: Voice, first: Node, rest: tuple[Node, ...]) -> str:
    chooser = f"as {voice.subject} chooses, " if voice.subject else ""
    return f"{chooser}either {', or '.join(voice.say(body) for body in (first, *rest))}"


def _option(at: Moment, body: Node) -> Option:
    return Option(capital(at.voice.say(body)), partial(at.push, body))


def _either(at: Moment, first: Node, rest: tuple[Node, ...]) -> Outcome:
    return Ask("choose one", [_option(at, body) for body in (first, *rest)])


def _say_may(voice: Voice, body: Node) -> str:
    return f"if {voice.does('wish') if voice.subject else 'you wish'}, {voice.say(body)}"


def _may(at: Moment, body: Node) -> Outcome:
    if body.phrase.optional:
        return at.push(body)
    return Ask("do you want to?", [Option("No, thanks", lambda: False), _option(at, body)])


def _up_to(at: Moment, most: int, body: Node) -> Outcome:
    begun = at.times > 1

    def once_more() -> bool:
        at.push(at.node, at.times + 1)
        return at.push(body)

    if body.phrase.optional and begun and not at.did:
        return at.times > 2
    if at.times > most:
        return True
    if body.phrase.optional:
        return once_more()
    stop = Option("Stop" if begun else "No, thanks", lambda: begun)
    return Ask(f"time {at.times} of {most}?", [stop, _option(at, body)._replace(do=once_more)])


def _scaled_rule(at: Moment, value: Any, subject: Any, rule: Node, count: Node) -> Any:
    at.times = min(count(at), MOST_TIMES)
    return rule(at, value, subject) if at.times or rule.phrase.scales else value


def _rule_if(at: Moment, value: Any, subject: Any, test: Node, rule: Node) -> Any:
    return rule(at, value, subject) if test(at) else value


def _all_hold(at: Moment, first: Node, rest: tuple[Node, ...]) -> bool:
    return all(test(at) for test in (first, *rest))


def _say_bound(there_are: tuple[str, str], bound: str, voice: Voice, n: int, count: Node) -> str:
    return f"{there_are[n > 1]} {bound} {n} {voice.say(count, 'many' if n > 1 else 'each')}"


def _bound(holds: Any, at: Moment, number: int, count: Node) -> bool:
    return bool(holds(count(at), number))
