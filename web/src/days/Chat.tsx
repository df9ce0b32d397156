/** Table chat: its button in the top bar, and its sheet. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Table } from "../api/connection.ts";
import { gameEntry, server } from "../app/server.ts";
import { complain, toast } from "../app/Toast.tsx";
import { Icon } from "../art/Icon.tsx";
import type { Visit } from "../table/visit.ts";
import { classes } from "../ui/classes.ts";
import { Button, Switch } from "../ui/fields.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { kept, Store, useStore } from "../ui/store.ts";
import "./chat.css";

const PHRASES = ["Howdy!", "Good luck!", "Nice move!", "Ouch!", "Back soon", "Good game!"];
const PREVIEW_LENGTH = 80;
/** A second tap on a phrase within this time is a slip. */
const SLIP_MS = 1000;

/** By table, how many lines this device has seen, and whether it wants to see any. */
const chats = kept<Record<string, { read?: number; muted?: boolean }>>("chats.1", {});
const opened = new Store(false);

function note(id: string, change: typeof chats.value[string]): void {
  chats.set({ ...chats.value, [id]: { ...chats.value[id], ...change } });
}

const ownName = ({ people, person }: Table) => people.find(({ id }) => id === person)?.name;

function Lines({ table }: { table: Table }) {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The sheet has no size until it has opened.
    const frame = requestAnimationFrame(() => list.current?.scrollTo(0, list.current.scrollHeight));
    return () => cancelAnimationFrame(frame);
  }, [table.chat_count]);
  const first = table.chat_count - table.chat.length;
  return (
    <div ref={list} class="chat-lines" role="log" aria-label="Messages" tabIndex={0}>
      {!table.chat.length && <span class="muted">Nobody has said anything yet.</span>}
      {table.chat.map(({ name, text }, at) => (
        <p key={first + at} class={classes(name === ownName(table) && "own")}>
          <b dir="auto">{name}</b> <span dir="auto">{text}</span>
        </p>
      ))}
    </div>
  );
}

function Composer({ say }: { say(text: string): Promise<unknown> }) {
  const [text, setText] = useState("");
  const last = useRef({ phrase: "", at: 0 });
  const sayPhrase = (phrase: string) => {
    if (phrase === last.current.phrase && performance.now() - last.current.at < SLIP_MS) return;
    last.current = { phrase, at: performance.now() };
    say(phrase).catch(complain);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    say(text).catch((fault) => {
      setText((since) => `${text} ${since}`.trim());
      complain(fault);
    });
  };
  return (
    <>
      <div class="chat-phrases">
        {PHRASES.map((phrase) => <Button key={phrase} onClick={() => sayPhrase(phrase)}>{phrase}</Button>)}
      </div>
      <form class="row grow" onSubmit={submit}>
        <input
          aria-label="Message"
          placeholder="Message"
          autoComplete="off"
          enterKeyHint="send"
          maxLength={server.value?.chat_length}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="btn primary">Send</button>
      </form>
    </>
  );
}

export function ChatButton({ visit }: { visit: Visit }) {
  const table = visit.next ?? visit.table;
  const { id, chat, chat_count: count } = table;
  const { read = 0, muted = false } = useStore(chats)[id] ?? {};
  const devices = table.people.filter(({ shared }) => !shared).length;
  if (visit.television || server.value?.guests === false || (devices < 2 && !count)) return null;
  const fresh = muted || count <= read ? [] : chat.slice(read - count);
  const unread = fresh.filter(({ name }) => name !== ownName(table)).length;
  const label = muted ? "Chat, muted" : unread ? `Chat, ${unread} unread` : "Chat";
  return (
    <button
      type="button"
      class="btn icon quiet"
      aria-label={label}
      title={label}
      onClick={() => opened.set(true)}
    >
      <Icon name={muted ? "hushed" : "chat"} />
      {unread > 0 && <b class="chat-unread">{unread > 9 ? "9+" : unread}</b>}
    </button>
  );
}

/** It lies above the lobby and the game, so a half-typed message outlasts the start of play. */
export function ChatLayer({ visit }: { visit: Visit }) {
  const table = visit.next ?? visit.table;
  const { id, chat, chat_count: count } = table;
  const { read = 0, muted = false } = useStore(chats)[id] ?? {};
  const open = useStore(opened);
  const heard = useRef(count);
  // In a race, nothing may lie over the cards unasked.
  const racing = !!gameEntry(table.game)?.live && ["countdown", "playing"].includes(table.status);
  useLayoutEffect(() => () => opened.set(false), []);
  useLayoutEffect(() => void (racing && opened.set(false)), [racing]);
  useLayoutEffect(() => {
    const latest = count > heard.current ? chat.at(-1) : null;
    heard.current = count;
    if (open && !muted && read !== count) note(id, { read: count });
    if (!latest || open || muted || racing || visit.television || latest.name === ownName(table)) return;
    const signs = [...latest.text];
    toast(`${latest.name}: ${signs.slice(0, PREVIEW_LENGTH).join("")}${signs[PREVIEW_LENGTH] ? "…" : ""}`);
  }, [count, open, muted]);
  if (!open) return null;
  return (
    <Sheet class="chat" title="Chat" onClose={() => opened.set(false)}>
      {muted ? <p class="muted">Messages at this table are hidden on this device.</p> : (
        <>
          <Lines table={table} />
          {table.person === null
            ? <p class="muted">Only players can write here.</p>
            : <Composer say={visit.connection.api.say} />}
        </>
      )}
      <Switch label="Mute the chat" value={muted} onChange={(muted) => note(id, { muted })} />
    </Sheet>
  );
}
