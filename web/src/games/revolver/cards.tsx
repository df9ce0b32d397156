/** The three kinds of card: a side's cards, the bandits' posters, and the ambushes. */
import { Card, CardBack, classes, Icon, type IconName, Token } from "../../kit.ts";
import { Face } from "./art/cast.tsx";
import { CardPicture, EffectPicture, Grit } from "./art/pictures.tsx";
import { type Fate, fateOf, GANG, lastWords, SIDE_CLASSES } from "./reading.ts";
import type { Bandit, Design, Entry, Placed, View } from "./schema.ts";

export const MARK_ICONS: Record<string, IconName> = {
  moveable: "horseshoe",
  grit: "heart",
  padlock: "lock",
  impervious: "shield",
  random: "hidden",
};

/** Six lobes, with a flute between each two. */
const CYLINDER = Array.from({ length: 13 }, (_, at) => {
  const angle = (Math.floor(at / 2) * 60 + (at % 2 ? 20 : -20)) * Math.PI / 180;
  const arc = at % 2 ? "A23 23 0 0 1" : at ? "A5 5 0 0 0" : "M";
  return `${arc} ${23 * Math.sin(angle)} ${-23 * Math.cos(angle)}`;
}).join("");

/** A number in its side's shape: the Gang's cylinder, or the Law's star. */
export function Firepower({ side, value }: { side: number; value: number | string }) {
  return (
    <span class={classes("rv-firepower", SIDE_CLASSES[side], `${value}`.length > 1 && "rv-long")}>
      {side === GANG
        ? (
          <svg viewBox="-24 -24 48 48" aria-hidden="true">
            <path d={CYLINDER} fill="#9c2a1c" stroke="#2b1a17" stroke-width="2.5" stroke-linejoin="round" />
            {[0, 60, 120, 180, 240, 300].map((turn) => (
              <circle
                key={turn}
                cy="-17"
                r="3.6"
                fill="#f0bd4c"
                stroke="#2b1a17"
                transform={`rotate(${turn})`}
              />
            ))}
          </svg>
        )
        : <Token kind="badge" />}
      <b>{value}</b>
    </span>
  );
}

/** Past this many letters, a card's text may be cut short. */
const LONG_TEXT = 44;

interface PlayCardProps {
  design: Design;
  /** On the table a card shows its tokens, and no longer its cost or text. */
  placed?: Omit<Placed, "card">;
  /** At the prison cards are free, and count only for their firepower. */
  bare?: boolean;
  /** How many like it lie in its stack. */
  count?: number;
}

export function PlayCard({ design, placed, bare, count = 1 }: PlayCardProps) {
  const { name, side, kind, cost, firepower, marks } = design;
  const fires = kind === "firepower" || ((placed || bare) && firepower > 0);
  const plain = placed || (bare && fires);
  const text = [kind === "blocker" && "Fills a Gang slot.", design.text].filter(Boolean).join(" ");
  const types = design.types && `${design.types.join(", ")}. `;
  const shown = marks.filter((mark) => !placed || mark !== "grit");
  return (
    <Card
      class={classes("rv-card", SIDE_CLASSES[side], `rv-${kind}-card`, text.length > LONG_TEXT && "rv-wordy")}
      title={name}
      text={!plain && (types || text) && <>{types && <i>{types}</i>}{text}</>}
    >
      <CardPicture design={design} />
      <span class="rv-corners">
        {fires && <Firepower side={side} value={(placed?.firepower ?? firepower) + (placed?.power ?? 0)} />}
        {!plain && cost > 0 && <span class="rv-cost">−{cost}</span>}
        {placed?.grit && <Grit />}
      </span>
      <span class="rv-marks">
        {!!placed?.power && <b>+{placed.power}</b>}
        {placed && design.lasting && <Icon name="bolt" />}
        {shown.map((mark) => <Icon key={mark} name={MARK_ICONS[mark]} />)}
      </span>
      <Count count={count} />
    </Card>
  );
}

export function Back({ side }: { side: number }) {
  return (
    <CardBack
      class="rv-back"
      colour={side === GANG ? "#8c2418" : "#24487a"}
      emblem={side === GANG ? "skull" : "star"}
    />
  );
}

export function Count({ count }: { count: number }) {
  return count > 1 ? <span class="rv-count">×{count}</span> : null;
}

interface PosterProps {
  view: View;
  bandit: Bandit;
  /** With the name, the rating, and what the bandit's death does. */
  full?: boolean;
  fate?: Fate;
}

export function Poster({ view, bandit, full, fate = fateOf(view, bandit) }: PosterProps) {
  const leads = bandit.marks.includes("leader");
  const grit = view.grit.includes(bandit.id);
  return (
    <span class={classes("rv-poster day", `rv-${fate}`, leads && "rv-leader", full && "rv-full")}>
      <span class="rv-mug">
        <Face box={view.box} bandit={bandit} />
        {full && <b class="rv-rating">{bandit.rating}</b>}
        <span class="rv-tokens">
          {grit && <Grit />}
          {leads && view.prison?.wounded && <Token kind="burst" />}
          {!full && bandit.text && fate === "alive" && <Icon class="rv-last-words" name="bolt" />}
        </span>
      </span>
      <span class="rv-name">{bandit.name}</span>
      {full && <small>{grit ? "True Grit stops one hit." : lastWords(bandit)}</small>}
    </span>
  );
}

export function AmbushCard({ ambush }: { ambush: Entry }) {
  return (
    <span class="rv-ambush day">
      <b>{ambush.name}</b>
      <EffectPicture entry={ambush} />
      <small>{ambush.text || "Nothing happens."}</small>
    </span>
  );
}
