/** One seat: its stack, its pile under a hand, and its name plate. */
import { ActionButton, classes, Explain, Icon, Token, useMarked } from "../../kit.ts";
import { Back, CardFace, Hand } from "./cards.tsx";
import { Avatar, Fame, nameOf, styleOf } from "./cast.tsx";
import { centred, type Point } from "./layout.ts";
import type { Face, Props } from "./types.ts";
import type { Pointing } from "./usePlay.ts";

interface PlaceProps {
  board: Props;
  seat: number;
  at: Point;
  /** The key that points at it. */
  number: number;
  face: Face | undefined;
  pointing: Pointing | null;
}

const count = (many: number, thing: string) => `${many} ${thing}${many === 1 ? "" : "s"}`;

export function Place({ board, seat, at, number, face, pointing }: PlaceProps) {
  const { view } = board;
  const { stack, pile, fame, lock, arrests, points } = view.seats[seat];
  const name = nameOf(board, seat);
  const { role, name: player } = board.seats[seat];
  const title = seat === board.seat ? "Your pile" : `${name}'s pile`;
  const judged = view.verdict && view.named.includes(seat);
  const calling = seat === view.caller && (view.phase === "naming" || view.phase === "verdict");
  const next = view.cards_left > 0 && seat === (view.revealer + 1) % view.seats.length;
  const pairs = useMarked()
    ? board.actions.filter((move) => move.kind === "name" && move.seats.includes(seat))
    : [];
  const state = classes(
    "mo-place",
    face && "showing",
    next && "next",
    calling && "calling",
    seat === board.seat && "own",
    judged && (view.verdict?.match ? "caught" : "missed"),
    view.verdict && !judged && "aside",
  );
  return (
    <div class={state} style={{ ...centred(at), "--seat": styleOf(seat).colour }} data-seat={seat}>
      <div class="mo-pile">
        {stack > 0 && <Back class="mo-stack" />}
        {pile === 0
          ? (
            <span class="mo-empty">
              <Icon name={styleOf(seat).emblem} size={44} />
            </span>
          )
          : <Back class={classes("mo-top", pile > 1 && "deep")} />}
        {face && <CardFace key={view.serial} class="mo-face" face={face} />}
        {pile > 0 && !face && <Hand class="mo-hand" cuff={styleOf(seat).colour} />}
        {judged && (
          <span class="mo-stamp">
            <Icon name={view.verdict?.match ? "check" : "close"} size={22} />
          </span>
        )}
        {pairs.map((pair) => <ActionButton key={pair.id} class="mo-target mo-marked" action={pair} />)}
        {pointing
          ? pile > 0 && <Target seat={seat} number={number} title={title} pointing={pointing} />
          : !pairs.length && (
            <Explain
              class="mo-target"
              label={`${title}: ${count(pile, "card")}`}
              title={title}
              text={`${
                count(pile, "card")
              } flipped, ${stack} to come. Only the top one counts: an Outlaw, or a Bounty on a hat, a scarf or a gun. Nobody may peek.`}
              rule={["MO-18", "MO-21", "MO-23"]}
            />
          )}
      </div>
      <Explain
        class="mo-plate"
        title={player === role ? role : `${role} (${player})`}
        text={`${count(points, "point")}, from ${count(arrests, "arrest")} and ${
          count(fame, "Fame token")
        }. A failed arrest costs a token. ${lock ? `Locked out for ${count(lock, "more card")}.` : ""}`}
        rule={["MO-48", "MO-38", "MO-44"]}
      >
        <Avatar seat={seat} />
        <span class="mo-who">
          <b>{name}</b>
          <span class="mo-fame">
            {lock ? <Token kind="padlock" size={14} /> : <Fame size={14} />}
            <span class="sr-only">{lock ? "cards locked out:" : "Fame:"}</span>
            {lock || fame}
          </span>
        </span>
        <span key={points} class="mo-points display">
          {points}
          <span class="sr-only">points</span>
        </span>
      </Explain>
    </div>
  );
}

/** The first tap only picks a pile. Each other pile then becomes the action that names the two. */
function Target({ seat, number, title, pointing }: Pick<PlaceProps, "seat" | "number"> & {
  title: string;
  pointing: Pointing;
}) {
  const picked = pointing.first === seat;
  const key = <kbd class="mo-key" data-key={number} aria-hidden="true" />;
  if (pointing.first !== null && !picked) {
    return <ActionButton class="mo-target" action={pointing.pairWith(seat)}>{key}</ActionButton>;
  }
  return (
    <button
      type="button"
      class={classes("mo-target piece lit", picked && "picked")}
      aria-label={`Point at: ${title}`}
      aria-pressed={picked}
      onClick={() => pointing.pick(seat)}
    >
      {picked ? <Icon name="target" size={64} /> : key}
    </button>
  );
}
