import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameEvent } from "../board.ts";
import { RuleLink } from "../ui/Explain.tsx";
import { Button } from "../ui/fields.tsx";
import { Avatar, type Company } from "./Avatar.tsx";

const PAGE = 80;

/** How many events there were up to the reader's last move. Without `movedAt`, up to their last mention. */
function lastOwn(events: GameEvent[], seat: number | null, movedAt?: number): number {
  if (seat === null) return 0;
  if (movedAt === undefined) return events.findLastIndex((event) => event.seat === seat) + 1;
  const others = events.findIndex((event, at) => at >= movedAt && event.seat !== seat);
  return others < 0 ? events.length : others;
}

const sentence = (words: string) => words[0].toUpperCase() + words.slice(1).replace(/[^.!?]$/, "$&.");

export function EventText({ event, tabIndex }: { event: GameEvent; tabIndex?: number }) {
  return (
    <span class="event-text">
      {event.text} {event.why && <i>{`${sentence(event.why)} `}</i>}
      {event.rule && <RuleLink bare id={event.rule} tabIndex={tabIndex} />}
    </span>
  );
}

/** Tab stops at the newest rule link alone. The arrow keys reach the others. */
function stepThroughLinks(event: KeyboardEvent): void {
  const way = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const links = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>(".rule-link")];
  const at = links.indexOf(event.target as HTMLElement);
  if (!way || at < 0) return;
  event.preventDefault();
  links[at + way]?.focus();
}

interface Props {
  events: GameEvent[];
  company: Company;
  /** How many events there were when the reader last made a choice on this page. */
  movedAt?: number;
  /** Plays back what has happened since the reader's last move. */
  onWatchAgain?(): void;
}

export function Log({ events, company, movedAt, onWatchAgain }: Props) {
  const [limit, setLimit] = useState(PAGE);
  const mine = lastOwn(events, company.seat, movedAt);
  const first = Math.max(0, events.length - limit);
  const tabStop = events.findLastIndex(({ rule }) => rule);
  const lines = (from: number, to: number) =>
    events.slice(from, to).map((event, offset) => (
      <li key={from + offset}>
        {typeof event.seat === "number" && company.seats[event.seat]
          ? <Avatar company={company} seat={event.seat} />
          : <span class="avatar blank" />}
        <EventText event={event} tabIndex={from + offset === tabStop ? 0 : -1} />
      </li>
    ));
  const split = Math.max(first, mine || events.length);
  return (
    <div class="log" onKeyDown={stepThroughLinks}>
      {!events.length && <p class="muted">Nothing has happened yet.</p>}
      {first > 0 && <Button onClick={() => setLimit(limit + 3 * PAGE)}>Show earlier</Button>}
      <ol>{lines(first, split)}</ol>
      {split < events.length && (
        <div class="fresh">
          <div class="field">
            <h3>Since your last move</h3>
            {onWatchAgain && <Button look="quiet" icon="play" onClick={onWatchAgain}>Watch</Button>}
          </div>
          <ol>{lines(split, events.length)}</ol>
        </div>
      )}
    </div>
  );
}

/** Reads new events and the prompt to a screen reader. */
export function Announcer({ events, prompt }: { events: GameEvent[]; prompt: string }) {
  const heard = useRef(events.length);
  const [text, setText] = useState("");
  useLayoutEffect(() => {
    const news = events.slice(heard.current).slice(-6).map((event) => event.text);
    heard.current = events.length;
    setText([...news, prompt].join(" "));
  }, [events.length, prompt]);
  return <p class="sr-only" role="status">{text}</p>;
}
