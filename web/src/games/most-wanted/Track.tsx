/** The race: the trail, its bail zones, the pawns and the poster at the end. */
import { classes, Desert, Explain, Figure, Portrait, type Pose, Token, useSize } from "../../kit.ts";
import { counted, Face, nameOf, outlawLook } from "./cast.tsx";
import type { Props } from "./types.ts";

/** In widths of one space. */
const START = 2, POSTER = 2.1;
const ROOM_FOR_FIGURES = 130;

function zonesOf(bail: number[]) {
  const starts = bail.flatMap((bags, space) => space < 2 || bags !== bail[space - 1] ? [space] : []);
  return starts.map((from, at) => ({ from, to: (starts[at + 1] ?? bail.length) - 1, bags: bail[from] }));
}

const rides = (seat: number, event: Props["event"]) =>
  event?.kind === "score" && event.seat === seat && event.points > 0;

function poseOf(seat: number, { event, view }: Props): Pose {
  if (view.outlaws[seat].space === view.goal) return "cheer";
  if (rides(seat, event)) return "walk";
  const pays = event?.kind === "bail" || event?.kind === "pay";
  return pays && event.seat === seat && event.back ? "hit" : "stand";
}

export function Track(props: Props) {
  const { view, seat: me, event } = props;
  const [ref, { width, height }] = useSize();
  const units = START + view.goal - 1 + POSTER;
  const edge = (space: number) => (space && START + space - 1) / units * 100;
  const middle = (space: number) => space < view.goal ? (edge(space) + edge(space + 1)) / 2 : edge(space);
  const figures = height >= ROOM_FOR_FIGURES;
  const winner = view.outlaws.findIndex(({ space }) => space === view.goal);
  const standings = view.outlaws.map(({ space }, seat) => `${nameOf(seat, props)} ${space}`).join(", ");

  function place(seat: number) {
    const { space } = view.outlaws[seat];
    const crowd = view.outlaws.flatMap((other, at) => other.space === space ? [at] : []);
    const [at, count] = [crowd.indexOf(seat), crowd.length];
    const columns = Math.min(count, figures ? (space ? 2 : 3) : space ? 1 : 2);
    const [row, rows] = [Math.floor(at / columns), Math.ceil(count / columns)];
    const across = (at % columns - (columns - 1) / 2) * width / units * (figures ? 0.46 : 0.7);
    const headroom = figures ? height * 0.22 : height - 62;
    const up = row * Math.min(figures ? 24 : 17, headroom / Math.max(1, rows - 1));
    return {
      left: `${middle(space)}%`,
      translate: `calc(-50% + ${across}px) ${-up}px`,
      zIndex: seat === me ? 9 : 8 - row,
    };
  }

  return (
    <div ref={ref} class={classes("mw-track", figures && "tall")}>
      <svg class="mw-sky" width={width} height={height} aria-hidden="true">
        {width > 0 && <Desert width={width} height={height} horizon={height - (figures ? 62 : 40)} />}
      </svg>
      {zonesOf(view.bail).map(({ from, to, bags }) => (
        <Explain
          key={from}
          class={`mw-zone bail-${Math.min(bags, 3)}`}
          style={{ left: `${edge(from)}%`, width: `${edge(to + 1) - edge(from)}%` }}
          title={from === to ? (from ? `Space ${from}` : "The start") : `Spaces ${from} to ${to}`}
          text={bags
            ? `Lose a showdown here and you pay ${
              counted(bags, "bag")
            } in bail. Each bag you lack costs a space.`
            : "There is no bail here, so you have nothing to lose."}
          rule={["MW-23", "MW-24"]}
        >
          <span class="mw-spaces">
            {view.bail.slice(from, to + 1).map((_, at) => <span key={at}>{from + at}</span>)}
          </span>
          <span class="mw-bail">
            {bags
              ? (
                <>
                  {to > from + 1 && "Bail"} {bags}
                  <Token kind="purse" size={figures ? 19 : 14} />
                </>
              )
              : "Free"}
          </span>
        </Explain>
      ))}
      <Explain
        class={classes("mw-poster day", winner >= 0 && "won")}
        style={{ left: `${edge(view.goal)}%` }}
        title="Most Wanted"
        text={`The first outlaw to reach space ${view.goal} wins. Now: ${standings}.`}
        rule="MW-18"
      >
        <span>Most Wanted</span>
        {winner >= 0 ? <Portrait look={outlawLook(winner)} /> : <b class="display">{view.goal}</b>}
        <span class="sr-only">The race: {standings}</span>
      </Explain>
      {view.outlaws.map((_, seat) => (
        <span
          key={seat}
          class={classes(
            "mw-pawn",
            seat === me && "mine",
            rides(seat, event) && "riding",
          )}
          style={width ? place(seat) : { display: "none" }}
        >
          {figures
            ? <Figure look={outlawLook(seat)} pose={poseOf(seat, props)} size={Math.min(84, height * 0.45)} />
            : <Face seat={seat} view={view} size={26} />}
        </span>
      ))}
    </div>
  );
}
