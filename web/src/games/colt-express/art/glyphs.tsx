/** The small signs: loot, cards, turns and round events. */
import { Icon, type IconName, INK, Token } from "../../../kit.ts";
import type { CardKind, LootKind, TurnKind } from "../types.ts";

export const LOOT_KINDS: LootKind[] = ["purse", "jewel", "strongbox"];

export function LootToken({ kind, ...placed }: { kind: LootKind; size: number; x?: number; y?: number }) {
  return <Token kind={kind === "jewel" ? "gem" : kind} {...placed} />;
}

export const CARD_ICONS: Record<CardKind, IconName> = {
  move: "sideways",
  floor: "ladder",
  fire: "gun",
  rob: "purse",
  punch: "fist",
  marshal: "star",
  charm: "heart",
  theft: "gem",
  bullet: "bullet",
};

const EVENT_ICONS: Record<string, IconName> = {
  "angry-marshal": "star",
  "swivel-arm": "right",
  "braking": "warning",
  "take-it-all": "lock",
  "rebellion": "people",
  "pickpocketing": "purse",
  "marshals-revenge": "star",
  "hostage-taking": "train",
};

export function EventGlyph({ event, size }: { event: string; size: number }) {
  return <Icon name={EVENT_ICONS[event] ?? "minus"} size={size} />;
}

const CARD = { width: 13, height: 18, rx: 2, fill: "#fffaea" };

const TURNS: Record<TurnKind, () => preact.JSX.Element> = {
  "standard": () => (
    <>
      <rect x="7.5" y="5" {...CARD} />
      <path d="M14 10l3 4-3 4-3-4z" fill="#ad3a20" stroke="none" />
    </>
  ),
  "tunnel": () => (
    <>
      <path d="M3 24V14a11 11 0 0 1 22 0v10z" fill="#a08f8a" />
      <path d="M8 24v-9a6 6 0 0 1 12 0v9z" fill={INK} />
      <path d="M14 3v5M6 7l3 3M22 7l-3 3M3 16h5M20 16h5" stroke-width="1" />
    </>
  ),
  "speeding-up": () => (
    <>
      <rect x="3" y="3" {...CARD} />
      <rect x="12" y="7" {...CARD} />
      <path d="M20 10l-5 7h3l-1 5 5-7h-3z" fill="#ad3a20" stroke="none" />
    </>
  ),
  "switching": () => (
    <path d="M11 3L3 10l8 7v-4.5h5q4 0 4 3.5t-4 3.5h-5V24h5q9 0 9-8t-9-8.5h-5z" fill="#fffaea" />
  ),
};

export function TurnGlyph({ turn, size }: { turn: TurnKind; size: number }) {
  return (
    <svg
      viewBox="0 0 28 28"
      width={size}
      height={size}
      aria-hidden="true"
      stroke={INK}
      stroke-width="1.5"
      stroke-linejoin="round"
    >
      {TURNS[turn]()}
    </svg>
  );
}

/** A revolver's cylinder, with the bullets that are left. */
export function Cylinder({ left, of, size }: { left: number; of: number; size: number }) {
  return (
    <svg viewBox="-12 -12 24 24" width={size} height={size} aria-hidden="true">
      <circle r="11.3" fill="#6d7280" stroke={INK} />
      {Array.from({ length: of }, (_, chamber) => (
        <circle
          key={chamber}
          cy="-6.6"
          r={Math.min(3, 18 / of)}
          transform={`rotate(${chamber * 360 / of})`}
          fill={chamber < left ? "#ffd668" : INK}
        />
      ))}
    </svg>
  );
}

export function BulletHole({ size }: { size: number }) {
  return (
    <svg viewBox="0 0 24 24" width={size} height={size} aria-hidden="true">
      <path
        d="M12 0l2.5 6 6-3-2.5 6.5 6 3-6 2 3 6.5-6.5-3-2.5 6-2.5-6L3 21l3-6.5L0 12l6-2.5L3 3l6.5 3z"
        fill="#c9402a"
      />
      <circle cx="12" cy="12" r="4.5" fill={INK} />
    </svg>
  );
}
