/** Choosing the players and the options: for a new table, its lobby, or its next game. */
import "./lobby.css";
import { useMemo, useState } from "preact/hooks";
import { api, ApiError, type TableApi } from "../api/calls.ts";
import { asDataUrl } from "../api/packFiles.ts";
import type { GameEntry, TableAnswer } from "../api/schema.ts";
import { capital, sentence } from "../app/Notice.tsx";
import { openTable } from "../app/places.ts";
import { botLabel, catalog, gameEntry, hostKey, server, usualBot } from "../app/server.ts";
import { playerName } from "../app/settings.ts";
import { complain } from "../app/Toast.tsx";
import { SeatBadge } from "../art/seats.tsx";
import type { Options } from "../board.ts";
import { NAMELESS } from "../table/naming.ts";
import { classes } from "../ui/classes.ts";
import { Button, Choice, Stepper, Switch } from "../ui/fields.tsx";
import { FileButton } from "../ui/files.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { useStore } from "../ui/store.ts";
import { ClockField } from "./ClockField.tsx";
import {
  changes,
  type Draft,
  fitted,
  freshDraft,
  ME,
  resized,
  seated,
  tableDraft,
  toFit,
  toSetup,
} from "./draft.ts";
import { PackChoice } from "./PackChoice.tsx";

/** A level of another game's ladder is left out, as it would be no stronger in this one. */
export function PlayerOptions({ game, chosen }: { game: string; chosen: string }) {
  const levels = new Set(catalog.value.games.flatMap((entry) => entry.levels));
  const isOffered = (name: string) => !levels.has(name) || gameEntry(game)?.levels.includes(name);
  const names = new Set([...catalog.value.bots.map(({ name }) => name).filter(isOffered), chosen]);
  const bots = [...names].filter((name) => name !== "human" && name !== ME);
  return <>{bots.map((name) => <option key={name} value={name}>{botLabel(name)}</option>)}</>;
}

interface RoleProps {
  cast: string[];
  value: string | null;
  onChange(role: string | null): void;
}

/** The reader's character, in a game that lets them ask for one. */
export function RoleField({ cast, value, onChange }: RoleProps) {
  if (!cast.length) return null;
  return (
    <label class="field">
      <b>Play as</b>
      <select value={value ?? ""} onChange={(event) => onChange(event.currentTarget.value || null)}>
        <option value="">Whoever is dealt</option>
        {cast.map((role) => <option key={role} value={role}>{role}</option>)}
      </select>
    </label>
  );
}

function Seats({ draft, own, onChange }: { draft: Draft; own: boolean; onChange(seats: string[]): void }) {
  const { seats, game: { sides, player_limits: [min, max] } } = draft;
  return (
    <>
      {min < max && (
        <Stepper
          label="Players"
          min={min}
          max={max}
          value={seats.length}
          onChange={(count) => onChange(resized(draft, count))}
        />
      )}
      {sides.length > 0 && seats.includes(ME) && (
        <Choice
          label="Your side"
          value={seats.indexOf(ME)}
          choices={sides.map((side, seat) => [seat, capital(side)])}
          onChange={(seat) => onChange(seated(seats, seat, ME))}
        />
      )}
      <div class={classes("seat-choices", sides.length > 0 && "sided")}>
        {seats.map((player, seat) => (
          <label key={seat}>
            {sides[seat] ? <b>{capital(sides[seat])}</b> : <SeatBadge seat={seat} />}
            <select
              aria-label={sides[seat] ? capital(sides[seat]) : `Seat ${seat + 1}`}
              value={player}
              onChange={(event) => onChange(seated(seats, seat, event.currentTarget.value))}
            >
              {own && <option value={ME}>You</option>}
              <option value="human">{own ? "A friend" : "A person"}</option>
              <PlayerOptions game={draft.game.id} chosen={player} />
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

function Warnings({ lines = [] }: { lines?: string[] }) {
  if (!lines.length) return null;
  return (
    <div class="note warnings" role="status" tabIndex={0}>
      {lines.map((line) => <p key={line}>{sentence(line)}</p>)}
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
  const [wish, setDraft] = useState(() => at ? tableDraft(first, at.table) : freshDraft(first, [ME]));
  const [busy, setBusy] = useState(false);
  const name = useStore(playerName);
  const fitting = useLoaded(async () => ({ wish, fit: await api.fit(toFit(wish)) }), [wish]);
  const fit = fitting.value?.wish.game === wish.game ? fitting.value.fit : null;
  const fresh = fitting.value?.wish === wish ? fit : null;
  const draft = useMemo(() => fresh ? fitted(wish, fresh) : wish, [wish, fresh]);
  const { game, seats, pack } = draft;
  const ours = game.packs.find(({ text }) => text === pack?.text);
  const uploaded = !ours && pack?.text ? pack : null;
  const change = (part: Partial<Draft>) => setDraft({ ...draft, keep: [], ...part });
  // The game's own components suit every set-up that fits it.
  const checked = useLoaded(async () => fresh && pack && await api.check(toSetup(draft), hostKey()), [draft]);
  const error = fitting.error ?? checked.error;
  const defaults = Object.fromEntries(game.options.map((option) => [option.name, option.default ?? false]));
  const friends = seats.includes("human");
  const abandon = !!at && at.table.status !== "lobby" && at.table.status !== "over";

  const past = useLoaded(async () => at && await at.host.games(), []).value?.games;
  const switchGame = (id: string) => {
    const people = at!.table.seats.filter(({ kind }) => kind !== "bot").length + at!.table.bench.length;
    const fresh = freshDraft(gameEntry(id)!, Array(people).fill("human"));
    const options = past?.findLast((played) => played.game === id)?.asked_options ?? fresh.options;
    const base = id === first.id ? tableDraft(first, at!.table) : { ...fresh, options };
    setDraft({ ...base, hints: draft.hints, clock: draft.clock });
  };
  const submit = async () => {
    if (uploaded) {
      import("../workshop/files.ts").then(({ keepUpload }) =>
        keepUpload(game.id, uploaded.name, uploaded.text!)
      )
        .catch(complain);
    }
    const final = fitted(draft, fresh ?? await api.fit(toFit(draft)));
    const setup = toSetup(final), { seats } = final;
    if (!at) return openTable(setup, seats.includes(ME) ? seats.indexOf(ME) : null);
    const alone = seats.filter((player) => player === "human").length < 2 && at.table.status !== "lobby" &&
      at.table.people.length < 2;
    await at.host.setUp({ ...setup, auto_start: alone, abandon, keep_pack: !pack });
    onClose();
  };
  const verb = at
    ? (at.table.status === "lobby" ? "Save" : "Move everyone on")
    : friends
    ? "Open the lobby"
    : seats.includes(ME)
    ? "Start the game"
    : "Watch the bots play";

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
        {fit && seats.includes(ME) && (
          <RoleField
            cast={fit.cast}
            value={draft.role}
            onChange={(role) => change({ role })}
          />
        )}
        {friends && seats.includes(ME) && (
          <label class="field">
            <b>Your name</b>
            <input
              value={name}
              placeholder={NAMELESS}
              size={14}
              maxLength={server.value?.name_length}
              onChange={(event) => playerName.set(event.currentTarget.value.trim())}
            />
          </label>
        )}
        <GameOptions
          game={game}
          values={{ ...defaults, ...fit?.options, ...draft.options }}
          onChange={(set) => change({ options: { ...draft.options, ...set }, keep: Object.keys(set) })}
        />
        {friends && !game.live && <ClockField value={draft.clock} onChange={(clock) => change({ clock })} />}
        {!game.live && (
          <Switch
            label="Hints"
            help="Players may ask for the best few moves."
            value={draft.hints}
            onChange={(hints) => change({ hints })}
          />
        )}
        {!uploaded && <PackChoice game={game} pack={pack} onChange={(pack) => change({ pack })} />}
        {game.stand_ins && (!pack || ours) && <p class="note">{game.stand_ins}</p>}
        {uploaded
          ? <Button icon="close" onClick={() => change({ pack: null })}>Remove {uploaded.name}</Button>
          : (
            <FileButton
              onFile={(file) =>
                asDataUrl(file).then((text) => change({ pack: { name: file.name, text } }), complain)}
            >
              Use your own components
            </FileButton>
          )}
        <div class="sheet-foot">
          <p class="small" role="status">{fresh && changes(wish, fresh).join(" ")}</p>
          {checked.value && !error && <Warnings lines={checked.value.warnings} />}
          {error && <Problems error={error} />}
          {abandon && <p class="problem small">This ends the game that is being played.</p>}
          <Button
            look="primary"
            disabled={busy || !!error}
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
