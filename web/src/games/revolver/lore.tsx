/** What each thing says when it is tapped. */
import { type Explanation, Icon } from "../../kit.ts";
import { MARK_ICONS, PlayCard, Poster } from "./cards.tsx";
import {
  counted,
  fateOf,
  GANG,
  heldDesign,
  isPrison,
  knownAmbush,
  knownTotal,
  lastWords,
  SIDES,
  stacked,
  type Word,
} from "./reading.ts";
import type { Bandit, Design, Entry, Part, Placed, View } from "./schema.ts";

const WORD_RULES: Record<Word, string> = {
  DRAW: "RV-54",
  DISCARD: "RV-55",
  DESTROY: "RV-56",
  UNBLOCK: "RV-57",
  KILL: "RV-58",
  POWER: "RV-59",
  GRIT: "RV-60",
  MARKER: "RV-61",
  BORDER: "RV-62",
  FIRE: "RV-63",
};

const MARKS: Record<string, [text: string, rule: string]> = {
  moveable: ["Moveable: once played, it can be shifted on to the next battlefield.", "RV-28"],
  grit: ["True Grit: it survives the first time that it is destroyed.", "RV-31"],
  padlock: ["Padlock: it may instead be laid face down at the prison, for free.", "PR-7"],
  impervious: ["Impervious: the other side cannot destroy it.", "RV-67"],
  random: ["Its cost is taken blindly from the hand.", "RV-68"],
};

const rulesOf = ({ words, lasting }: Entry) => [
  ...[...new Set(words)].map((word) => WORD_RULES[word]),
  ...(lasting ? ["RV-71", "RV-72"] : []),
];

function kindOf({ kind, firepower }: Design): [text: string, rule: string] {
  if (kind === "blocker") {
    return ["A blocker: it fills one of the Gang’s slots at this battlefield.", "RV-25"];
  }
  if (kind === "one-shot") return ["Used once.", "RV-22"];
  return [`A gun: ${firepower} firepower at the battlefield where it lies.`, "RV-21"];
}

export function aboutCard(view: View, card: string, placed?: Placed): Explanation {
  const { box } = view;
  const design = heldDesign(view, card);
  const [kind, rule] = kindOf(design);
  const marks = design.marks.filter((mark) =>
    mark === "padlock" ? box.prison && !placed : mark !== "grit" || (placed?.grit ?? true)
  );
  const explosive = box.prison && design.kind === "one-shot" && design.firepower > 0;
  return {
    title: design.name,
    art: <PlayCard design={design} placed={placed} />,
    rule: [rule, ...rulesOf(design), ...marks.map((mark) => MARKS[mark][1])],
    text: (
      <div class="rv-lore">
        <p>{kind} {design.text}</p>
        {design.types && <p>Type: {design.types.join(", ")}.</p>}
        {(placed?.firepower ?? design.firepower) !== design.firepower && (
          <p>With the effects in play, its firepower is {placed!.firepower}.</p>
        )}
        {design.words.includes("MARKER") && (
          <p>
            The marker is the rider on the map. Each space is one turn.
          </p>
        )}
        {!!placed?.power && <p>Power tokens add {placed.power}.</p>}
        {!placed && (
          <p>
            {design.cost ? `To play it, discard ${counted(design.cost, "other card")}.` : "Free to play."}
          </p>
        )}
        {explosive && <p>In the prison it counts as {design.firepower} firepower.</p>}
        {marks.map((mark) => (
          <p key={mark}>
            <Icon name={MARK_ICONS[mark]} size={14} /> {MARKS[mark][0]}
          </p>
        ))}
        {box.stand_in && <small class="muted">Our stand-in, not a published card.</small>}
      </div>
    ),
  };
}

export const FACE_DOWN: Explanation = {
  title: "A face-down card",
  text: "A padlock card. It is turned up, and its firepower counted, if the Gang storms the prison.",
  rule: ["PR-7", "PR-40"],
};

export const aboutSlot = ({ box }: View): Explanation => ({
  title: "An empty slot",
  text: `The Gang has room for ${
    counted(box.slots, "card")
  } at each battlefield, and cannot replace them. The Law has no limit.`,
  rule: ["RV-23", "RV-26"],
});

export const aboutAmbush = (ambush: Entry): Explanation => ({
  title: ambush.name,
  text: `When the Gang gets there: ${ambush.text || "Nothing happens."}`,
  rule: ["AM-7", ...rulesOf(ambush)],
});

function story(view: View, bandit: Bandit): string {
  const fate = fateOf(view, bandit);
  if (fate !== "alive") {
    return { dead: "Dead.", locked: "In prison, until the Gang breaks in.", left: "Left in prison." }[fate];
  }
  const leads = bandit.marks.includes("leader");
  return [
    leads && "The leader: if he dies, the Law wins.",
    leads && view.prison?.wounded && `Wounded: −${view.box.prison!.wound} firepower on the train.`,
    view.grit.includes(bandit.id) && "True Grit stops one hit.",
    bandit.types && `Type: ${bandit.types.join(", ")}.`,
    lastWords(bandit),
  ].filter(Boolean).join(" ");
}

export const aboutBandit = (view: View, bandit: Bandit): Explanation => ({
  title: bandit.name,
  text: `Survival rating ${bandit.rating}. ${story(view, bandit)}`,
  rule: ["RV-37", ...rulesOf(bandit)],
});

export const aboutRank = (view: View, bandits: Bandit[]): Explanation => ({
  title: `Survival rating ${bandits[0].rating}`,
  rule: ["RV-37", "RV-38"],
  text: (
    <div class="rv-lore">
      <p>Hits fall on the lowest rating first.</p>
      {bandits.map((bandit) => (
        <div key={bandit.id} class="rv-entry">
          <Poster view={view} bandit={bandit} />
          <p>
            <b>{bandit.name}</b> {story(view, bandit)}
          </p>
        </div>
      ))}
    </div>
  ),
});

export const aboutBorder = ({ border }: View): Explanation => ({
  title: `The border: ${counted(border, "token")}`,
  text:
    "One goes after each turn in which the Law kills nobody. When the last is gone, the Gang reaches Mexico and wins.",
  rule: ["RV-40", "RV-51"],
});

/** "guns 3 + defence 1 = 4" */
function addedUp(parts: Part[]): string {
  const terms = parts.map(({ name, amount }, at) =>
    `${amount < 0 ? "− " : at ? "+ " : ""}${name} ${Math.abs(amount)}`
  );
  const sum = parts.reduce((sum, { amount }) => sum + amount, 0);
  return `${terms.join(" ")} = ${sum < 0 ? `−${-sum}, which counts as 0` : sum}`;
}

export function aboutTotal(view: View, field: number, side: number, seat: number | null): Explanation {
  const { total, parts, unseen } = knownTotal(view, field, side, seat);
  const prison = isPrison(view.box, field);
  return {
    title: `The ${SIDES[side]} has ${total}`,
    text: (
      <div class="rv-lore">
        <b>{addedUp(parts)}</b>
        {unseen > 0 && <p>It also has {counted(unseen, "card")} face down, not counted yet.</p>}
        <p>
          {prison
            ? "The Gang needs the higher total to free the prisoner."
            : "If the Law ends its turn ahead, by any margin, one bandit is hit. A tie is safe."}
        </p>
      </div>
    ),
    rule: prison ? ["PR-40", "PR-42"] : ["RV-33", "RV-35"],
  };
}

export function aboutHiddenAmbush(view: View, field: number): Explanation {
  const ambush = knownAmbush(view, field);
  return ambush ? aboutAmbush(ambush) : {
    title: "An ambush",
    text: "Only the Law knows what lies here. It is turned up when the Gang arrives.",
    rule: ["AM-6", "AM-7"],
  };
}

export function aboutPiles(view: View, side: number): Explanation {
  const { hand, deck, reshuffled } = view.piles[side];
  const discards = stacked((side === GANG ? view.gang_discard : view.law_discard).toSorted(), (card) => card)
    .map(({ item, count }) => view.box.cards[item].name + (count > 1 ? ` ×${count}` : ""));
  return {
    title: `The ${SIDES[side]}’s cards`,
    rule: ["RV-9", "RV-17"],
    text: (
      <div class="rv-lore">
        <p>{hand} in hand, and {deck} in the deck{reshuffled && ", which has had its one reshuffle"}.</p>
        <p>
          <b>Discarded:</b> {discards.join(", ") || "nothing yet"}.
        </p>
      </div>
    ),
  };
}

export const STEPS = ["Wound", "Gang draws", "Law draws", "Ambush", "Gunfight", "Showdown", "Clear out"];

export const ABOUT_STEPS: Explanation = {
  title: "The Prison Phase",
  text:
    "1: the leader is wounded. 2 and 3: both sides draw. 4: the ambush. 5: the sides take turns to play one gun for free, until both pass. 6: face-down cards are turned up, and the higher total wins. 7: every card here is discarded.",
  rule: ["PR-26", "PR-31"],
};
