/** Holds up whatever the event being played is about. */
import type { ComponentChildren } from "preact";
import { classes, Token } from "../../kit.ts";
import { AmbushCard, Back, PlayCard, Poster } from "./cards.tsx";
import { banditOf, marked, SIDE_CLASSES } from "./reading.ts";
import type { View } from "./schema.ts";
import type { Happening } from "./types.ts";

const MOST_SHOWN = 4;

const STAMPS = {
  death: "Shot",
  graze: "Just a scratch",
  grit: "True Grit",
  enter: "Wounded",
};

interface Subject {
  held?: ComponentChildren;
  stamp?: string;
}

function subject(view: View, event: Happening, seat: number | null): Subject {
  const { box } = view;
  const card = (id: string) => (
    <PlayCard design={box.cards[id]} bare={event.kind !== "play" || !!view.prison?.step} />
  );
  switch (event.kind) {
    case "play":
    case "reveal":
      return { held: card(event.card) };
    case "shift":
      return { held: card(event.card), stamp: "Shifted" };
    case "search":
      return event.card ? { held: <PlayCard design={box.cards[event.card]} />, stamp: "Found" } : {};
    case "lay":
      return event.seat !== seat ? { held: <Back side={event.seat} />, stamp: "To the prison" } : {};
    case "pay":
    case "discard": {
      const held = event.cards.slice(0, MOST_SHOWN).map((id, at) => (
        <PlayCard key={at} design={box.cards[id]} />
      ));
      return held.length ? { held, stamp: event.kind === "pay" ? "Paid" : "Discarded" } : {};
    }
    case "destroy":
    case "dent":
      return {
        held: (
          <>
            {card(event.card)}
            <Token class="rv-blast" kind="burst" />
          </>
        ),
        stamp: event.kind === "dent" ? "Still standing" : "Destroyed",
      };
    case "ambush":
      return { held: <AmbushCard ambush={box.ambushes[event.ambush]} />, stamp: "Ambush!" };
    case "attack":
      return { stamp: event.hit ? "Hit!" : "No hit" };
    case "showdown":
      return {
        held: <Poster view={view} bandit={marked(box, "prisoner")} full />,
        stamp: event.outcome === "freed" ? "Free!" : event.outcome === "tied" ? "A tie" : "Foiled",
      };
    case "death":
    case "graze":
    case "grit":
    case "enter":
      return {
        held: <Poster view={view} bandit={banditOf(box, event.bandit)} full />,
        stamp: STAMPS[event.kind],
      };
    case "pass":
      return { stamp: "Pass" };
    default:
      return {};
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
