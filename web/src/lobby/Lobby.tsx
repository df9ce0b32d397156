import { useState } from "preact/hooks";
import { api } from "../api/calls.ts";
import type { GameEntry, Seat, TableAnswer } from "../api/schema.ts";
import { capital } from "../app/Notice.tsx";
import { join } from "../app/places.ts";
import { botLabel, gameEntry, server, usualBot } from "../app/server.ts";
import { playerName } from "../app/settings.ts";
import { complain } from "../app/Toast.tsx";
import { SeatBadge } from "../art/seats.tsx";
import type { AnyBoard } from "../board.ts";
import { ChatButton } from "../days/Chat.tsx";
import { Cover } from "../home/Cover.tsx";
import { Hero } from "../home/Hero.tsx";
import { Menu, type MenuSheet } from "../table/Menu.tsx";
import { TopBar } from "../table/TopBar.tsx";
import { lengthOf } from "../table/TurnClock.tsx";
import { apiOf, type Visit } from "../table/visit.ts";
import { classes } from "../ui/classes.ts";
import { Button, IconButton } from "../ui/fields.tsx";
import { useLoaded, useTitle } from "../ui/hooks.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { Bench } from "./Bench.tsx";
import { fitted, toFit, toSetup, withOneMoreSeat } from "./draft.ts";
import { Invite } from "./Invite.tsx";
import { PlayerOptions, RoleField } from "./SetupSheet.tsx";

interface NameProps {
  verb: string;
  initial: string;
  onName(name: string): Promise<unknown>;
}

function NameForm({ verb, initial, onName }: NameProps) {
  const [name, setName] = useState(initial);
  const [busy, setBusy] = useState(false);
  const submit = (event: Event) => {
    event.preventDefault();
    setBusy(true);
    onName(name.trim()).catch(complain).finally(() => setBusy(false));
  };
  return (
    <form class="row grow" onSubmit={submit}>
      <input
        aria-label="Name"
        placeholder="Name"
        required
        maxLength={server.value?.name_length}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <button type="submit" class="btn primary" disabled={busy}>{verb}</button>
    </form>
  );
}

/** The options that are not at their defaults, in words. */
function chosenOptions(
  game: GameEntry,
  { options, turn_seconds, custom_pack, hints }: TableAnswer,
): string[] {
  const preset = game.presets.find((way) =>
    Object.keys(way.options).every((name) => way.options[name] === options[name])
  );
  const chosen = game.options.flatMap(({ name, label, maximum, unit, default: usual }) => {
    if (maximum === null) return options[name] ? [label] : [];
    if (options[name] === usual) return [];
    return preset && name in preset.options
      ? [`${preset.label}: ${preset.help}`]
      : [`${label}: ${options[name]} ${unit}`];
  });
  if (turn_seconds && !game.live) chosen.push(`${lengthOf(turn_seconds)} a turn`);
  if (!hints && !game.live) chosen.push("No hints");
  if (custom_pack) chosen.push("A pack that the host chose");
  return chosen.length ? [...new Set(chosen)] : ["The standard game"];
}

function LobbySeat({ seat: { seat, kind, name, role, bot, connected, shared }, visit, onRename }: {
  seat: Seat;
  visit: Visit;
  onRename(): void;
}) {
  const { host, table } = visit;
  const mine = seat === table.seat;
  const own = apiOf(visit, (person) => person.seat === seat);
  const remover = own ?? host;
  const away = kind === "human" && !connected;
  const detail = mine ? "you" : own ? "on this device" : away ? "away" : shared ? "shares a device" : "";
  return (
    <li>
      <SeatBadge seat={seat} size={30} />
      {role && kind !== "human" && <small>{capital(role)}</small>}
      {host && kind !== "human"
        ? (
          <select
            class="who"
            aria-label={`Seat ${seat + 1}`}
            value={bot ?? "human"}
            onChange={(event) => host.setPlayer(seat, event.currentTarget.value).catch(complain)}
          >
            <option value="human">Open for a friend</option>
            <PlayerOptions game={table.game} chosen={bot ?? "human"} />
          </select>
        )
        : (
          <span class="who">
            {kind === "open" ? <i class="muted">Open seat</i> : <b>{bot ? botLabel(bot) : name}</b>}{" "}
            <small>{[kind === "human" && capital(role), detail].filter(Boolean).join(" · ")}</small>
          </span>
        )}
      {own && (
        <Button look="quiet" label={mine ? undefined : `Rename ${name}`} onClick={onRename}>Rename</Button>
      )}
      {kind === "human" && remover && (
        <IconButton
          icon="close"
          label={mine ? "Leave your seat" : `Remove ${name}`}
          onClick={() => remover.leave(seat).catch(complain)}
        />
      )}
      {host && (
        <IconButton
          icon="up"
          label={`Move seat ${seat + 1} up`}
          disabled={!seat}
          onClick={() => host.swap(seat, seat - 1).catch(complain)}
        />
      )}
    </li>
  );
}

function LobbyDock({ visit }: { visit: Visit }) {
  const { table, host, television, connection } = visit;
  const open = table.seats.filter(({ kind }) => kind === "open").length;
  const people = table.seats.filter(({ kind }) => kind === "human").length;
  const joining = !connection.token && open > 0 && !television;
  const start = (bot?: string) => host?.start({ bot }).catch(complain);
  const waiting = open
    ? `Waiting for ${open} more.`
    : host
    ? "Everyone is here."
    : connection.token || television
    ? "Waiting for the host to start."
    : "Every seat is taken. Ask the host for one, or stay and watch.";
  const enough = table.seats.length - open >= (gameEntry(table.game)?.players[0] ?? 1);
  return (
    <footer class={classes("dock night", (joining || (host && !open)) && "yours")}>
      <p class="dock-line" role="status">{joining ? "Pull up a chair. What do they call you?" : waiting}</p>
      <div class="dock-actions">
        {joining && (
          <NameForm
            verb="Take a seat"
            initial={playerName.value}
            onName={(name) => join(table.id, { name }).then(() => playerName.set(name))}
          />
        )}
        {host && !open && <Button look="primary" onClick={() => start()}>Start the game</Button>}
        {host && open > 0 && people > 0 && enough && (
          <Button onClick={() => start()}>Start with {table.seats.length - open}</Button>
        )}
        {host && open > 0 && people > 0 && (
          <Button onClick={() => start(usualBot(table.game))}>Fill with bots</Button>
        )}
      </div>
    </footer>
  );
}

export function Lobby({ visit, board }: { visit: Visit; board: AnyBoard }) {
  const { table, host, connection, television } = visit;
  const [sheet, setSheet] = useState<MenuSheet | null>(null);
  const [naming, setNaming] = useState<number | "neighbour" | null>(null);
  const renamed = visit.people.find(({ id }) => id === naming);
  const game = gameEntry(table.game)!;
  const open = table.seats.some(({ kind }) => kind === "open");
  useTitle(`Lobby · ${game.title}`);
  const named = async (name: string) => {
    if (naming === "neighbour") await join(table.id, { name, shared: true });
    else await apiOf(visit, ({ id }) => id === naming)?.rename(renamed!.seat!, name);
    if (naming === visit.people[0]?.id) playerName.set(name);
    setNaming(null);
  };
  const addSeat = async () => {
    const wish = withOneMoreSeat(game, table);
    await host?.setUp({ ...toSetup(fitted(wish, await api.fit(toFit(wish)))), keep_pack: true });
  };
  const asked = { game: game.id, players: table.seats.length, options: table.options };
  const { value: fit } = useLoaded(() => api.fit(asked), [JSON.stringify(asked)]);
  const isFree = (role: string) =>
    table.seats.every((other) => other.role !== role || other.seat === table.seat);
  const invitation = (
    <section class="panel stack">
      <h2>{television ? "Scan to join" : "Invite"}</h2>
      <Invite id={table.id} poster={television} />
    </section>
  );
  const seats = (
    <section class="panel stack">
      <h2>At the table</h2>
      <ul class="seats">
        {table.seats.map((seat) => (
          <LobbySeat
            key={seat.seat}
            seat={seat}
            visit={visit}
            onRename={() => setNaming(visit.people.find((person) => person.seat === seat.seat)!.id)}
          />
        ))}
      </ul>
      {fit && table.seat !== null && (
        <RoleField
          cast={fit.cast.filter(isFree)}
          value={table.seats[table.seat].role}
          onChange={(role) => connection.api.chooseRole(table.seat!, role).catch(complain)}
        />
      )}
      <Bench visit={visit} />
      {host && !open && table.seats.length < game.player_limits[1] && (
        <Button
          icon="people"
          onClick={() => addSeat().catch(complain)}
        >
          Add a seat
        </Button>
      )}
      {open && connection.token && !game.live && (
        <Button
          icon="plus"
          onClick={() => setNaming("neighbour")}
        >
          Add a player on this device
        </Button>
      )}
    </section>
  );
  return (
    <div class={classes("table-page", television && "television")}>
      <TopBar title={game.title} onMenu={() => setSheet("menu")}>
        <ChatButton visit={visit} />
      </TopBar>
      <div class="backdrop">
        <Hero />
      </div>
      <main class="table-main" tabIndex={0}>
        <div class="lobby">
          <div class="stack">
            {(host || television) && invitation}
            {!television && seats}
          </div>
          <div class="stack">
            {television && seats}
            <section class="panel stack">
              {!television && <Cover game={game.id} />}
              <p>{game.tagline}</p>
              <ul class="row">
                {chosenOptions(game, table).map((text) => <li key={text} class="chip">{text}</li>)}
              </ul>
              {game.stand_ins && !table.custom_pack && <p class="note">{game.stand_ins}</p>}
              <div class="row even">
                <Button icon="help" onClick={() => setSheet("lessons")}>How to play</Button>
                {host && <Button icon="sliders" onClick={() => setSheet("setup")}>Change</Button>}
              </div>
            </section>

            {!host && !television && invitation}
          </div>
        </div>
      </main>
      <LobbyDock visit={visit} />
      <Menu visit={visit} board={board} sheet={sheet} onSheet={setSheet} />
      {naming && (
        <Sheet
          title={renamed ? "Your name" : "Another player here"}
          onClose={() => setNaming(null)}
        >
          <div class="stack">
            {naming === "neighbour" && (
              <p>You pass this device round, and a cover hides each hand from the next player.</p>
            )}
            <NameForm
              verb={renamed ? "Save" : "Add"}
              initial={renamed?.name ?? ""}
              onName={named}
            />
          </div>
        </Sheet>
      )}
    </div>
  );
}
