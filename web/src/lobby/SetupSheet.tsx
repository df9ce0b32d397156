/** Choosing the players and the options: for a new table, its lobby, or its next game. */
import "./lobby.css";
import { useState } from "preact/hooks";
import { api, ApiError, type TableApi } from "../api/calls.ts";
import type { GameEntry, NextSetup, Setup, TableAnswer } from "../api/schema.ts";
import { sentence } from "../app/Notice.tsx";
import { openTable } from "../app/places.ts";
import { botLabel, catalog, gameEntry, hostKey, server, usualBot } from "../app/server.ts";
import { playerName } from "../app/settings.ts";
import { complain } from "../app/Toast.tsx";
import { SeatBadge } from "../art/seats.tsx";
import { Button, Choice, Stepper, Switch } from "../ui/fields.tsx";
import { FileButton, readText } from "../ui/files.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { useStore } from "../ui/store.ts";

type Options = TableAnswer["options"];

/** In a draft's seats, the person who is setting up. */
const ME = "me";
const CLOCKS: [number | null, string][] = [[null, "None"], [30, "30 s"], [60, "1 min"], [180, "3 min"]];

interface Draft {
  game: GameEntry;
  seats: string[];
  options: Options;
  clock: number | null;
  hints: boolean;
  pack: { name: string; text: string } | null;
}

function resized(seats: string[], count: number, filler: string): string[] {
  return Array.from({ length: count }, (_, seat) => seats[seat] ?? filler);
}

function freshDraft(game: GameEntry, people: string[]): Draft {
  const [fewest, most] = game.player_limits;
  const { players, options } = game.play_now;
  const count = Math.max(fewest, Math.min(most, Math.max(players, people.length)));
  const seats = resized(people, count, usualBot(game.id));
  return { game, seats, options: count === players ? options : {}, clock: null, hints: true, pack: null };
}

function tableDraft(game: GameEntry, table: TableAnswer): Draft {
  const seats = table.seats.map(({ kind, bot }) => kind === "bot" ? bot! : "human");
  // Options that follow the player count are left free to follow it.
  const fixed = game.options.filter((option) => option.default !== null);
  const options = Object.fromEntries(fixed.map(({ name }) => [name, table.options[name]]));
  return { game, seats, options, clock: table.turn_seconds, hints: table.hints || game.live, pack: null };
}

function toSetup({ game, seats, options, clock, hints, pack }: Draft): Setup {
  const players = seats.map((player) => player === ME ? "human" : player);
  const company = players.filter((player) => player === "human").length > 1 || !seats.includes(ME);
  const waits = company && players.includes("human");
  return {
    game: game.id,
    seats: players,
    options,
    pack: pack?.text,
    turn_seconds: clock,
    hints,
    auto_start: !waits,
  };
}

/** The same lobby, with room for one more friend. */
export function withOneMoreSeat(game: GameEntry, table: TableAnswer): NextSetup {
  const draft = tableDraft(game, table);
  return { ...toSetup({ ...draft, seats: [...draft.seats, "human"] }), keep_pack: true };
}

export function PlayerOptions({ chosen }: { chosen: string }) {
  const names = new Set([...catalog.value.bots.map(({ name }) => name), chosen]);
  const bots = [...names].filter((name) => name !== "human" && name !== ME);
  return <>{bots.map((name) => <option key={name} value={name}>{botLabel(name)}</option>)}</>;
}

function Seats({ draft, own, onChange }: { draft: Draft; own: boolean; onChange(seats: string[]): void }) {
  const { seats, game: { id, player_limits: [min, max] } } = draft;
  const choose = (place: number, player: string) =>
    onChange(
      seats.map((was, seat) => seat === place ? player : was === ME && player === ME ? seats[place] : was),
    );
  const filler = seats.at(-1) === ME ? usualBot(id) : seats.at(-1)!;
  return (
    <>
      {min < max && (
        <Stepper
          label="Players"
          min={min}
          max={max}
          value={seats.length}
          onChange={(count) => onChange(resized(seats, count, filler))}
        />
      )}
      <div class="seat-choices">
        {seats.map((player, seat) => (
          <label key={seat}>
            <SeatBadge seat={seat} />
            <select
              aria-label={`Seat ${seat + 1}`}
              value={player}
              onChange={(event) => choose(seat, event.currentTarget.value)}
            >
              {own && <option value={ME}>You</option>}
              <option value="human">{own ? "A friend" : "A person"}</option>
              <PlayerOptions chosen={player} />
            </select>
          </label>
        ))}
      </div>
    </>
  );
}

function GameOptions(
  { game, values, onChange }: { game: GameEntry; values: Options; onChange(set: Options): void },
) {
  const preset = game.presets.find(({ options }) =>
    Object.keys(options).every((name) => values[name] === options[name])
  );
  const byPreset = new Set(game.presets.flatMap(({ options }) => Object.keys(options)));
  const fields = (fine: boolean) =>
    game.options.filter(({ name }) => byPreset.has(name) === fine).map(
      ({ name, label, help, minimum, maximum }) => {
        const field = { label, help, onChange: (value: boolean | number) => onChange({ [name]: value }) };
        return maximum === null ? <Switch key={name} {...field} value={Boolean(values[name])} /> : (
          <Stepper
            key={name}
            {...field}
            value={Number(values[name] ?? minimum)}
            min={minimum}
            max={maximum}
          />
        );
      },
    );
  return (
    <>
      {game.presets.length > 0 && (
        <Choice
          label="Way to play"
          help={preset?.help ?? "Your own mix"}
          value={preset}
          choices={game.presets.map((entry) => [entry, entry.label])}
          onChange={(entry) => onChange(entry!.options)}
        />
      )}
      {fields(false)}
      {byPreset.size > 0 && (
        <details>
          <summary>Fine tuning</summary>
          <div class="stack">{fields(true)}</div>
        </details>
      )}
    </>
  );
}

function Problems({ error }: { error: Error }) {
  const problems = error instanceof ApiError ? error.problems : [];
  if (!problems.length) return <p class="problem small" role="alert">{sentence(error.message)}</p>;
  return (
    <div class="problem small" role="alert" tabIndex={0}>
      The pack has {problems.length} faults:
      <ol class="faults">{problems.map((problem) => <li key={problem}>{problem}</li>)}</ol>
    </div>
  );
}

interface Props {
  game: GameEntry;
  /** The table to change. Without one, a new table is opened. */
  at?: { table: TableAnswer; host: TableApi };
  onClose(): void;
}

export function SetupSheet({ game: first, at, onClose }: Props) {
  const [draft, setDraft] = useState(() => at ? tableDraft(first, at.table) : freshDraft(first, [ME]));
  const [busy, setBusy] = useState(false);
  const name = useStore(playerName);
  const { game, seats, pack } = draft;
  const change = (part: Partial<Draft>) => setDraft({ ...draft, ...part });
  const checked = useLoaded(() => api.check(toSetup(draft), hostKey()), [draft]);
  const defaults = Object.fromEntries(game.options.map((option) => [option.name, option.default ?? false]));
  const settled = checked.value?.game === game.id && !checked.error ? checked.value.options : {};
  const friends = seats.includes("human");
  const abandon = !!at && at.table.status !== "lobby" && at.table.status !== "over";

  const switchGame = (id: string) => {
    const people = at!.table.seats.filter(({ kind }) => kind !== "bot").length + at!.table.bench.length;
    setDraft({ ...freshDraft(gameEntry(id)!, Array(people).fill("human")), hints: draft.hints });
  };
  const submit = async () => {
    const setup = toSetup(draft);
    if (!at) return openTable(setup, seats.includes(ME) ? seats.indexOf(ME) : null);
    const alone = seats.filter((player) => player === "human").length < 2 && at.table.status !== "lobby";
    await at.host.setUp({ ...setup, auto_start: alone, abandon, keep_pack: !pack });
    onClose();
  };
  const verb = at
    ? (at.table.status === "lobby" ? "Save" : "Move everyone on")
    : friends
    ? "Open the lobby"
    : "Start the game";

  return (
    <Sheet title={at ? "Game and options" : game.title} onClose={onClose}>
      <div class="stack">
        {at && (
          <select
            aria-label="Game"
            value={game.id}
            onChange={(event) => switchGame(event.currentTarget.value)}
          >
            {catalog.value.games.map(({ id, title }) => <option key={id} value={id}>{title}</option>)}
          </select>
        )}
        {!at && seats.length > 1 && (
          <Choice
            label="Play against"
            value={friends}
            choices={[[false, "Bots"], [true, "Friends"]]}
            onChange={(on) =>
              change({ seats: seats.map((player) => player === ME ? ME : on ? "human" : usualBot(game.id)) })}
          />
        )}
        <Seats draft={draft} own={!at} onChange={(seats) => change({ seats })} />
        {friends && seats.includes(ME) && (
          <label class="field">
            <b>Your name</b>
            <input
              value={name}
              placeholder="Stranger"
              size={14}
              maxLength={server.value?.name_length}
              onChange={(event) => playerName.set(event.currentTarget.value.trim())}
            />
          </label>
        )}
        <GameOptions
          game={game}
          values={{ ...defaults, ...settled, ...draft.options }}
          onChange={(set) => change({ options: { ...draft.options, ...set } })}
        />
        {friends && !game.live && (
          <Choice
            label="Turn clock"
            help="When it runs out, a safe move is played."
            value={draft.clock}
            choices={CLOCKS}
            onChange={(clock) => change({ clock })}
          />
        )}
        {!game.live && (
          <Switch
            label="Hints"
            help="Players may ask for the best few moves."
            value={draft.hints}
            onChange={(hints) => change({ hints })}
          />
        )}
        {game.stand_ins && !pack && <p class="note">{game.stand_ins}</p>}
        {pack
          ? <Button icon="close" onClick={() => change({ pack: null })}>Remove {pack.name}</Button>
          : (
            <FileButton
              onFile={(file) =>
                readText(file).then((text) => change({ pack: { name: file.name, text } }), complain)}
            >
              Use your own components
            </FileButton>
          )}
        <div class="sheet-foot">
          {checked.error && <Problems error={checked.error} />}
          {abandon && <p class="problem small">This ends the game that is being played.</p>}
          <Button
            look="primary"
            disabled={busy || !!checked.error}
            onClick={() => {
              setBusy(true);
              submit().catch(complain).finally(() => setBusy(false));
            }}
          >
            {verb}
          </Button>
        </div>
      </div>
    </Sheet>
  );
}
