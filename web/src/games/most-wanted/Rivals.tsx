/** A small wanted poster for each of the other outlaws. */
import { ActionButton, classes, Icon, seatStyle, Token } from "../../kit.ts";
import { counted, Face, nameOf } from "./cast.tsx";
import { duelling } from "./story.ts";
import { Points } from "./Tiles.tsx";
import type { Props } from "./types.ts";

export function Bags({ count }: { count: number }) {
  return (
    <span class="mw-count">
      <Token kind="purse" size={16} />
      <b key={count}>{count}</b>
    </span>
  );
}

export function summary(seat: number, { view }: Props): string {
  const { space, bags, bail, cards, missed } = view.outlaws[seat];
  return `Space ${space}, with ${counted(bags, "bag")} and ${counted(cards, "card")}. ` +
    `Bail: ${counted(bail, "bag")}.${missed ? ` Misses ${counted(missed, "turn")}.` : ""}`;
}

function Status({ seat, props: { view, event } }: { seat: number; props: Props }) {
  if (!event && view.waiting.includes(seat)) {
    return (
      <span class="mw-status mw-dots">
        <i />
        <i />
        <i />
      </span>
    );
  }
  const asked = ["call", "last-call", "claim"].includes(view.phase) && seat !== view.actor;
  if (!event && (asked || view.action?.contenders.includes(seat))) {
    return (
      <span class="mw-status done">
        <Icon name="check" size={12} />
      </span>
    );
  }
  if (!view.outlaws[seat].missed) return null;
  return (
    <span class="mw-status jailed">
      <Icon name="lock" size={12} />
    </span>
  );
}

function Rival({ seat, props }: { seat: number; props: Props }) {
  const { view, seats, actions } = props;
  const { bags, bail, cards } = view.outlaws[seat];
  const name = nameOf(seat, props);
  const action = actions.find((move) => move.kind === "target" && move.seat === seat);
  const player = seats[seat].name === name ? "" : seats[seat].name;
  const title = player ? `${name} (${player})` : name;
  const text = summary(seat, props) + (view.waiting.includes(seat) ? " Still deciding." : "");
  return (
    <ActionButton
      action={action}
      class={classes("mw-rival day", seat === view.actor && view.phase !== "over" && "on-turn")}
      style={{ "--seat": seatStyle(seat).colour }}
      explain={{ title, text, rule: "MW-26", art: <Face seat={seat} view={view} size={56} /> }}
      label=""
    >
      {action && <span class="sr-only">Call out</span>}
      <Face seat={seat} view={view} />
      <span class="mw-name">{name}</span>
      <span class="mw-player">{player}</span>
      <span class="sr-only">{text}</span>
      <span class="mw-stock" aria-hidden="true">
        <Bags count={bags} />
        <span class="mw-count">
          <Icon name="cards" size={13} />
          {cards}
        </span>
      </span>
      {action && duelling(view)
        ? (
          <span class="mw-prize">
            <span class="sr-only">A win scores</span>
            <Points count={bail} />
          </span>
        )
        : <Status seat={seat} props={props} />}
    </ActionButton>
  );
}

export function Rivals(props: Props) {
  const { view, seat: me } = props;
  const count = view.outlaws.length;
  const others = view.outlaws.map((_, at) => (at + (me ?? 0)) % count).filter((seat) => seat !== me);
  return (
    <div class={classes("mw-rivals", others.length > 3 && "crowded")}>
      {others.map((seat) => <Rival key={seat} seat={seat} props={props} />)}
      {view.sheriff && (
        <ActionButton
          action={undefined}
          label=""
          class="mw-rival day"
          style={{ "--seat": "var(--iron)" }}
          explain={{
            title: "The Sheriff",
            text: "With two players he contests every robbery, with the best of a double hand from the deck.",
            rule: ["MW-72", "MW-73"],
          }}
        >
          <Face seat={count} view={view} />
          <span class="mw-name">Sheriff</span>
          <span class="mw-player">in every robbery</span>
        </ActionButton>
      )}
    </div>
  );
}
