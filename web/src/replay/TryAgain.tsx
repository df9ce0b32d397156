/** Starts a practice table at one point of a replay. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Replay } from "../api/schema.ts";
import { sentence } from "../app/Notice.tsx";
import { openTable } from "../app/places.ts";
import { isBot, isGuest, usualBot } from "../app/server.ts";
import { Button, Choice } from "../ui/fields.tsx";
import { Sheet } from "../ui/Sheet.tsx";

interface Props {
  replay: Replay;
  record(): Promise<string>;
  moves: number;
  seat: number;
  /** Each seat's name. */
  names: string[];
  onClose(): void;
  /** What the player must know before play starts. */
  children: ComponentChildren;
}

export function TryAgain({ replay, record, moves, names, onClose, children, ...props }: Props) {
  const [seat, setSeat] = useState(props.seat);
  const [afresh, setAfresh] = useState(true);
  const [state, setState] = useState<"starting" | Error | null>(null);
  const start = async () => {
    setState("starting");
    const seats = replay.seats.map(({ name }, at) =>
      at === seat ? "human" : isBot(name) ? name : usualBot(replay.game)
    );
    const start = { record: await record(), moves, fresh_for: afresh ? seat : null };
    await openTable({ game: replay.game, seats, start }, seat);
  };
  if (isGuest()) {
    return (
      <Sheet title="Try again from here" onClose={onClose}>
        <p>Practice needs a new table, and only the host can open one here.</p>
      </Sheet>
    );
  }
  return (
    <Sheet title="Try again from here" onClose={onClose}>
      <div class="stack">
        {children}
        <p>Play on from this point against bots. It is practice, so it is counted apart from your games.</p>
        <select
          aria-label="Your seat"
          value={seat}
          onChange={(event) => setSeat(event.currentTarget.selectedIndex)}
        >
          {names.map((name, at) => <option key={at} value={at}>As {name}</option>)}
        </select>
        <Choice
          label="The cards that you could not see"
          help={afresh ? "Hindsight will not help." : "Every card lies where it lay."}
          value={afresh}
          onChange={setAfresh}
          choices={[[true, "Dealt afresh"], [false, "The same deal"]]}
        />
        <div class="sheet-foot">
          {state instanceof Error && <p class="problem" role="alert">{sentence(state.message)}</p>}
          <Button
            look="primary"
            icon="play"
            disabled={state === "starting"}
            onClick={() => start().catch(setState)}
          >
            Start practice
          </Button>
        </div>
      </div>
    </Sheet>
  );
}
