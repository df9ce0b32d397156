/** The middle of the table: the badge, the pot, and the placard that tells how an arrest goes. */
import { ActionButton, classes, Explain, INK, Token } from "../../kit.ts";
import { Back } from "./cards.tsx";
import { Avatar, Fame, nameOf } from "./cast.tsx";
import { centred, type Layout } from "./layout.ts";
import type { Glimpse } from "./schema.ts";
import type { Props } from "./types.ts";
import { inPlay, isStill, type Pointing } from "./usePlay.ts";

const TIPS = [0, 60, 120, 180, 240, 300];

export function Star({ word }: { word?: string }) {
  return (
    <g stroke={INK} stroke-width="1.6" stroke-linejoin="round">
      <path d="M50 12l11 19h22L72 50l11 19H61L50 88 39 69H17l11-19-11-19h22z" fill="#f6b93b" />
      {TIPS.map((turn) => (
        <g key={turn} transform={`rotate(${turn} 50 50)`}>
          <path d="M50 14v36L40 31z" fill="#ffe08a" stroke="none" />
          <circle cx="50" cy="12" r="4" fill="#ffd668" />
        </g>
      ))}
      {word
        ? (
          <>
            <path d="M13 41h74l-4 9 4 9H13l4-9z" fill="#8f2416" />
            <text
              x="50"
              y="54.8"
              text-anchor="middle"
              font-size="13"
              font-family="var(--display)"
              fill="#fff6dd"
              stroke="none"
            >
              {word}
            </text>
          </>
        )
        : <circle cx="50" cy="50" r="12" fill="#ffe39a" stroke="#a56d15" />}
    </g>
  );
}

function whyNoHit({ seat, view, paused }: Props): string {
  if (seat === null) return "You are only watching.";
  if (paused || view.phase === "over") return "No cards are being flipped.";
  if (view.seats[seat].lock) return "You failed an arrest with no Fame to pay, so you sit out a few cards.";
  return "Two piles must hold cards first.";
}

export function Badge({ board, layout: { badge } }: { board: Props; layout: Layout }) {
  const { view, seat, paused } = board;
  const hit = board.actions.find((move) => move.kind === "hit");
  const lock = seat === null ? 0 : view.seats[seat].lock;
  const open = !paused && !isStill(view) && ["reveal", "chain", "retry"].includes(view.phase);
  return (
    <ActionButton
      instant
      action={hit}
      class={classes("mo-badge", inPlay(board) && "own")}
      style={{ ...centred(badge), "--size": `${badge.size}px` }}
      label={lock ? `Locked out, cards to go: ${lock}` : "Freeze!"}
      explain={{
        title: "The Sheriff Badge",
        text: "Hit it, or press the space bar, when two top cards match. Then point at the two piles.",
        rule: ["MO-29", "MO-31"],
      }}
      whyNot={whyNoHit(board)}
    >
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <circle cx="50" cy="50" r="49" fill="#3a2114" stroke={INK} stroke-width="2" />
        {open && <circle key={view.serial} class="mo-fuse" cx="50" cy="50" r="46" pathLength="1" />}
        <Star word={lock ? undefined : "FREEZE!"} />
        {lock > 0 && <Token kind="padlock" value={lock} x={24} y={22} size={52} />}
      </svg>
      {inPlay(board) && !isStill(view) && <kbd class="mo-key" data-key="space" aria-hidden="true" />}
    </ActionButton>
  );
}

export function Counters({ board: { view }, layout }: { board: Props; layout: Layout }) {
  return (
    <>
      <Explain
        class="mo-counter"
        style={centred(layout.pot)}
        title="The pot"
        text="Each failed arrest puts a Fame token here. The next good arrest takes them all, at 2 points each."
        rule={["MO-37", "MO-38"]}
      >
        <span key={view.pot} class={classes("mo-heap", !view.pot && "bare")}>
          {Array.from({ length: Math.min(view.pot, 5) || 1 }, (_, at) => <Fame key={at} size={26} />)}
        </span>
        <span>
          Pot <b>{view.pot}</b>
        </span>
      </Explain>
      <Explain
        class={classes("mo-counter", !view.cards_left && "last")}
        style={centred(layout.deck)}
        title="Cards to come"
        text="After the last card there is one last call. If nobody hits, the game ends."
        rule={["MO-46", "MO-56"]}
      >
        <Back width={19} />
        {view.cards_left
          ? (
            <span>
              <b>{view.cards_left}</b> left
            </span>
          )
          : <b>{view.phase === "over" ? "The end" : "Last call!"}</b>}
      </Explain>
    </>
  );
}

interface PlacardProps {
  board: Props;
  layout: Layout;
  glimpse: Glimpse | null;
  pointing: Pointing | null;
}

export function Placard({ board, layout, glimpse, pointing }: PlacardProps) {
  const { phase, caller, verdict } = board.view;
  if (caller === null || (phase !== "naming" && !verdict)) return null;
  const still = isStill(board.view);
  if (still && !pointing) return null;
  const name = nameOf(board, caller);
  let [title, text] = ["Freeze!", `${name} got there first.`];
  if (pointing) {
    [title, text] = [
      "You were first!",
      pointing.first === null ? "Tap the two piles that match." : "Now tap the other one.",
    ];
  }
  if (verdict) {
    [title, text] = [verdict.match ? `Arrest! +${verdict.points}` : "No match!", glimpse?.why ?? ""];
  }
  const size = { width: `${layout.placard.width}px`, minHeight: `${layout.placard.height}px` };
  return (
    <div
      key={phase}
      class={classes("mo-placard day", verdict && (verdict.match ? "good" : "bad"))}
      style={{ ...centred(layout.badge), ...size }}
    >
      {pointing && !still
        ? (
          <ActionButton
            look="plain"
            class="mo-give-up"
            action={board.actions.find((move) => move.kind === "wait")}
          />
        )
        : (
          <span class="mo-caller">
            <Avatar seat={caller} size={52} />
            <b>{name}</b>
          </span>
        )}
      <p>
        <strong class="display">{title}</strong>
        {text}
      </p>
      {!verdict && !pointing && !board.paused && <span class="mo-bar" />}
    </div>
  );
}
