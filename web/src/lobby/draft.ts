/** A set-up while it is being chosen. */
import type { FittedSetup, GameEntry, Setup, TableAnswer } from "../api/schema.ts";
import { usualBot } from "../app/server.ts";
import type { Options } from "../board.ts";

/** In a draft's seats, the person who is setting up. */
export const ME = "me";

export interface Draft {
  game: GameEntry;
  seats: string[];
  options: Options;
  /** The options that were changed last, which the rest must fit. */
  keep: string[];
  /** The character that `ME` has asked for. */
  role: string | null;
  /** At a table that is open already, those that its seats have asked for. */
  roles: (string | null)[];
  clock: number | null;
  hints: boolean;
  /** A file's text, or one of the packs that this device keeps. */
  pack: { name: string; text?: string; kept?: { id: string; data: Record<string, unknown> } } | null;
}

/** More seats or fewer. The person who is setting up, or else the last person, keeps one. */
export function resized({ game, seats }: Pick<Draft, "game" | "seats">, count: number): string[] {
  const others = seats.filter((player) => player !== ME);
  const filler = others.at(-1) ?? usualBot(game.id);
  const left = Array.from({ length: count }, (_, seat) => seats[seat] ?? filler);
  const person = [ME, "human"].find((player) => seats.includes(player));
  return person && !left.includes(person) ? left.with(-1, person) : left;
}

/** The seats with another player in one. The person who is setting up changes places with whoever was there. */
export function seated(seats: string[], place: number, player: string): string[] {
  return seats.map((was, seat) => seat === place ? player : was === ME && player === ME ? seats[place] : was);
}

const PLAIN = { keep: [], role: null, roles: [], clock: null, hints: true, pack: null };

export function freshDraft(game: GameEntry, people: string[]): Draft {
  const [fewest, most] = game.player_limits;
  const { players, options } = game.play_now;
  const count = Math.max(fewest, Math.min(most, Math.max(players, people.length)));
  const seats = Array.from({ length: count }, (_, seat) => people[seat] ?? usualBot(game.id));
  return { ...PLAIN, game, seats, options: count === players ? options : {} };
}

export function tableDraft(game: GameEntry, table: TableAnswer): Draft {
  const seats = table.seats.map(({ kind, bot }) => kind === "bot" ? bot! : "human");
  // Options that follow the player count are left free to follow it, unless they were asked for.
  const fixed = game.options.filter((option) => option.default !== null);
  const settled = Object.fromEntries(fixed.map(({ name }) => [name, table.options[name]]));
  const options = { ...table.asked_options, ...settled };
  const roles = table.status === "lobby" && !game.sides.length
    ? table.seats.map(({ role }) => role || null)
    : [];
  return {
    ...PLAIN,
    game,
    seats,
    options,
    roles,
    clock: table.turn_seconds,
    hints: table.hints || game.live,
  };
}

/** The draft with what the game cannot do put right. */
export function fitted(draft: Draft, { players, asked, cast }: FittedSetup): Draft {
  const castable = (role: string | null) => role && cast.includes(role) ? role : null;
  return {
    ...draft,
    seats: resized(draft, players),
    options: asked,
    role: castable(draft.role),
    roles: draft.roles.slice(0, players).map(castable),
  };
}

/** What `fitted` has changed, in words. */
export function changes(
  { game, seats, options: wanted }: Draft,
  { players, asked, options }: FittedSetup,
): string[] {
  const said = game.options.flatMap(({ name, label, maximum }) => {
    if (wanted[name] === asked[name] || (wanted[name] ?? false) === options[name]) return [];
    return `“${label}” is now ${maximum === null ? (options[name] ? "on" : "off") : options[name]}.`;
  });
  const count = players === 1 ? "There is now one player." : `There are now ${players} players.`;
  return players === seats.length ? said : [count, ...said];
}

export function toSetup({ game, seats, options, role, roles, clock, hints, pack }: Draft): Setup {
  const players = seats.map((player) => player === ME ? "human" : player);
  const company = players.filter((player) => player === "human").length > 1 || !seats.includes(ME);
  const waits = company && players.includes("human");
  return {
    game: game.id,
    seats: players,
    options,
    roles: seats.map((player, seat) => player === ME ? role : roles[seat] ?? null),
    pack: pack?.kept?.data ?? pack?.text,
    turn_seconds: clock,
    hints,
    auto_start: !waits,
  };
}

/** The same lobby, with room for one more friend. */
export function withOneMoreSeat(game: GameEntry, table: TableAnswer): Draft {
  const draft = tableDraft(game, table);
  return { ...draft, seats: [...draft.seats, "human"] };
}

export function toFit({ game, seats, options, keep }: Draft) {
  return { game: game.id, players: seats.length, options, keep };
}
