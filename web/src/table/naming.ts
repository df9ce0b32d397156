/** One name for each person: where a game's characters are mere labels, people go by their own names. */
import type { GameEvent, Prompt, Result, Seat } from "../board.ts";

/** The name of one who has typed none. */
export const NAMELESS = "Stranger";

const literally = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

export class Naming {
  /** By role, the names that replace them. */
  #names = new Map<string, string>();
  #roles: RegExp;
  #events = new WeakMap<GameEvent, GameEvent>();

  /** `people` are the seats that are to go by their own names, among all `seats`. */
  constructor(seats: Seat[], people: Seat[]) {
    const roles = seats.map(({ role }) => role.toLowerCase());
    for (const { role, name } of people) {
      // A person who is called as a character is would be taken for that character.
      if (role && name !== NAMELESS && !roles.includes(name.toLowerCase())) this.#names.set(role, name);
    }
    const words = [...this.#names.keys()].map(literally).join("|");
    this.#roles = new RegExp(`(?<![\\p{L}\\p{N}])(?:${words})(?![\\p{L}\\p{N}])`, "gu");
  }

  /** The game's own words, with people's names in them. */
  readonly say = (text: string): string =>
    this.#names.size ? text.replace(this.#roles, (role) => this.#names.get(role)!) : text;

  readonly seat = (seat: Seat): Seat => ({ ...seat, role: this.#names.get(seat.role) ?? seat.role });

  /** The same event gives the same object, as boards compare them. */
  readonly event = (event: GameEvent): GameEvent => {
    if (!this.#names.size) return event;
    if (!this.#events.has(event)) {
      this.#events.set(event, {
        ...event,
        text: this.say(event.text),
        why: event.why && this.say(event.why),
      });
    }
    return this.#events.get(event)!;
  };

  prompt<P extends Prompt>(prompt: P): P {
    const actions = prompt.actions.map((action) => ({ ...action, text: this.say(action.text) }));
    return { ...prompt, text: this.say(prompt.text), actions };
  }

  result(result: Result): Result {
    const lines = result.lines.map((line) => ({
      ...line,
      name: this.say(line.name),
      items: line.items.map((item) => ({ ...item, label: this.say(item.label) })),
    }));
    return { ...result, text: this.say(result.text), lines };
  }
}
