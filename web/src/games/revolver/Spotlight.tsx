/** Holds up whatever the event being played is about. */
import type { ComponentChildren } from "preact";
import { classes, Token } from "../../kit.ts";
import { AmbushCard, Back, PlayCard, Poster } from "./cards.tsx";
import { banditOf, marked, SIDE_CLASSES } from "./reading.ts";
import type { Happening, View } from "./types.ts";

const MOST_SHOWN = 4;

const STAMPS: Record<string, string> = {
  death: "Shot",
  graze: "Just a scratch",
  grit: "True Grit",
  enter: "Wounded",
  pass: "Pass",
};

interface Subject {
  held?: ComponentChildren;
  stamp?: string;
}

function subject(view: View, event: Happening, seat: number | null): Subject {
  const { box } = view;
  const design = event.card ? box.cards[event.card] : undefined;
  const card = design && <PlayCard design={design} bare={event.kind !== "play" || !!view.prison?.step} />;
  const cards = event.cards?.slice(0, MOST_SHOWN).map((id, at) => (
    <PlayCard
      key={at}
      design={box.cards[id]}
    />
  ));
  const poster = event.bandit && <Poster view={view} bandit={banditOf(box, event.bandit)} full />;
  const theirs = event.seat !== seat;
  switch (event.kind) {
    case "play":
    case "reveal":
      return { held: card };
    case "shift":
      return { held: card, stamp: "Shifted" };
    case "lay":
      return theirs ? { held: <Back side={event.seat!} />, stamp: "To the prison" } : {};
    case "pay":
    case "discard":
      return cards?.length ? { held: cards, stamp: event.kind === "pay" ? "Paid" : "Discarded" } : {};
    case "destroy":
    case "dent":
      return {
        held: (
          <>
            {card}
            <Token class="rv-blast" kind="burst" />
          </>
        ),
        stamp: event.kind === "dent" ? "Still standing" : "Destroyed",
      };
    case "ambush":
      return { held: <AmbushCard ambush={box.ambushes[event.ambush!]} />, stamp: "Ambush!" };
    case "attack":
      return { stamp: event.hit ? "Hit!" : "No hit" };
    case "showdown":
      return {
        held: <Poster view={view} bandit={marked(box, "prisoner")} full />,
        stamp: event.outcome === "freed" ? "Free!" : "Foiled",
      };
    default:
      return { held: poster, stamp: STAMPS[event.kind] };
  }
}

export function Spotlight({ view, event, seat }: { view: View; event: Happening; seat: number | null }) {
  const { held, stamp } = subject(view, event, seat);
  if (!held && !stamp) return null;
  return (
    <div
      class={classes(
        "rv-spotlight",
        `rv-on-${event.kind}`,
        typeof event.seat === "number" && SIDE_CLASSES[event.seat],
      )}
      aria-hidden="true"
    >
      {held && <div class="rv-held">{held}</div>}
      {stamp && <strong class="rv-stamp display">{stamp}</strong>}
    </div>
  );
}
