/** Bots play the pack, a stint at a time for as long as this is open, and it shows who wins. */
import { useLayoutEffect, useState } from "preact/hooks";
import { api } from "../api/calls.ts";
import { capital, sentence } from "../app/Notice.tsx";
import { gameEntry } from "../app/server.ts";
import type { KeptPack } from "../device/database.ts";
import { Button, Choice } from "../ui/fields.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { bench } from "./api.ts";
import { counted } from "./drafts.ts";
import type { Played, Stint } from "./schema.ts";

const BATCH = 40;
const MOST_GAMES = 1000;

interface Run {
  players: number;
  /** The switches that are on, by their labels. */
  switches: string[];
  played: Played[];
  error?: Error;
}

function useTrial(pack: KeptPack, wish: number | null, games: number): Run {
  const [run, setRun] = useState<Run>({ players: 0, switches: [], played: [] });
  useLayoutEffect(() => {
    let wanted = true;
    const play = async () => {
      const usual = await bench.check(pack);
      const fit = await api.fit({ game: pack.game, players: wish ?? usual.players, options: usual.options });
      const { players, options } = fit;
      const switches = gameEntry(pack.game)!.options.filter(({ name }) => options[name] === true).map((o) =>
        o.label
      );
      let played = players === run.players ? run.played : [], moves: Stint["moves"] = [];
      while (wanted) {
        setRun({ players, switches, played });
        if (played.length >= games) return;
        const first = played.length;
        const stint = await bench.trial(pack, {
          players,
          options,
          first,
          games: Math.min(BATCH, games - first),
          moves,
        });
        if (stint.jammed) throw new Error("a game of this pack would not end, so the bots gave up");
        [played, moves] = [[...played, ...stint.played], stint.moves];
      }
    };
    play().catch((error) => wanted && setRun((run) => ({ ...run, error })));
    return () => void (wanted = false);
  }, [wish, games]);
  return run;
}

function Wins({ name, wins, of, note }: { name: string; wins: number; of: number; note?: string }) {
  return (
    <li>
      <span>
        <b>{name}</b> <small class="muted">{note}</small>
      </span>
      <b>{Math.round(100 * wins / of)}%</b>
      <span class="ws-meter" style={{ "--share": `${100 * wins / of}%` }} />
    </li>
  );
}

function Report({ sides, run: { players, played } }: { sides: string[]; run: Run }) {
  const sum = (of: (game: Played) => number) => played.reduce((total, game) => total + of(game), 0);
  const lost = sum(({ winners }) => Number(!winners.length)), cutOff = sum((game) => Number(game.cut_off));
  const endings = [...new Set(played.map(({ reason }) => reason))]
    .map((reason) => played.filter((game) => game.reason === reason)).sort((a, b) => b.length - a.length);
  return (
    <>
      <ul class="ws-wins" aria-label="Who wins">
        {Array.from({ length: players }, (_, seat) => (
          <Wins
            key={seat}
            name={capital(sides[seat] ?? (players > 1 ? `seat ${seat + 1}` : "the player"))}
            wins={sum(({ winners }) => winners.includes(seat) ? 1 / winners.length : 0)}
            of={played.length}
            note={sides.length
              ? ""
              : `average score ${Math.round(sum(({ scores }) => scores[seat]) / played.length)}`}
          />
        ))}
        {lost > 0 && <Wins name={capital(played[0].automa || "nobody")} wins={lost} of={played.length} />}
      </ul>
      <p class="small muted">
        Luck alone can move a share by up to {Math.round(98 / Math.sqrt(played.length))}{" "}
        points. A shared win is split.
      </p>
      {cutOff > 0 && <p class="problem small">{counted(cutOff, "game")} ran so long that play was stopped.
      </p>}
      <h3 class="heading">How they ended</h3>
      <ul class="stack small">
        {endings.map((games) => (
          <li key={games[0].reason}>
            <b>{games.length} like this:</b> {games[0].text}
          </li>
        ))}
      </ul>
    </>
  );
}

export function TrialSheet({ pack, onClose }: { pack: KeptPack; onClose(): void }) {
  const [[wish, games], setPlan] = useState<[number | null, number]>([null, BATCH]);
  const run = useTrial(pack, wish, games), game = gameEntry(pack.game)!;
  const done = run.played.length;
  return (
    <Sheet title="Bots try it" class="ws-trial" onClose={onClose}>
      <div class="stack">
        {game.players.length > 1 && (
          <Choice
            label="Players"
            value={run.players}
            choices={game.players.map((count) => [count, `${count}`])}
            onChange={(count) => setPlan([count, BATCH])}
          />
        )}
        <p>
          <b>{done < games ? `${done} of ${games}` : done} games</b> between medium bots
          {run.switches.length > 0 && `, with: ${run.switches.join(", ")}`}.
        </p>
        {done < games && !run.error && <progress aria-label="Games played" max={games} value={done} />}
        {run.error && <p class="problem" role="alert">{sentence(run.error.message)}</p>}
        {done > 0 && <Report sides={game.sides} run={run} />}
        {done >= games && games < MOST_GAMES && (
          <Button onClick={() => setPlan([wish, Math.min(MOST_GAMES, games * 5)])}>Play more</Button>
        )}
      </div>
    </Sheet>
  );
}
