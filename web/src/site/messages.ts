/** What the page and the tables' worker say to each other. */

/** Searching bots have a helper of their own, so that they never wait for a hint or a review. */
export type Lane = "bots" | "advice";

export type ToWorker =
  | { kind: "ask"; number: number; request: string }
  | { kind: "listen"; number: number; table: string; hello: string }
  | { kind: "hang up"; number: number };

export type ToPage =
  | { kind: "started" }
  | { kind: "failed" }
  | { kind: "reply"; number: number; status: number; text: string }
  /** The page starts it, and hands it the port that comes with this. What they say holds secrets. */
  | { kind: "helper"; lane: Lane }
  /** Why the last save failed, or null once one works again. */
  | { kind: "storage"; trouble: string | null };
