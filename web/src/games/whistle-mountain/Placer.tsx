/** The controls of a ghost: turn it, mirror it, try the next place, confirm. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { ActionButton, classes, Die, Icon, type IconName } from "../../kit.ts";
import { dockOffer } from "./about.tsx";
import type { Aim, Docking, Place } from "./aiming.ts";
import { Glyph, type GlyphName, Signs } from "./art/glyphs.tsx";
import { effectSigns, goodsSigns } from "./art/signs.ts";
import { ARROWS, rowOf } from "./canyon/layout.ts";
import { isGang } from "./cast.ts";
import { lastRaid } from "./Hideout.tsx";
import { counted, listed, resources, spanOf, tallied } from "./lore.ts";
import type { View } from "./schema.ts";
import type { Props } from "./types.ts";

interface Line {
  text: string;
  art: ComponentChildren;
  bad?: boolean;
}

const line = (name: GlyphName, text: string, bad?: boolean): Line => ({
  art: <Glyph name={name} size={18} />,
  text,
  bad,
});
const robbery = (robbed?: boolean) => robbed ? [line("robbed", "You are robbed first!", true)] : [];

function dockForecast(view: View, { dock, robbed }: Docking): Line[] {
  return [...robbery(robbed), { art: null, text: dockOffer(view, dock) }];
}

function forecast(view: View, place: Place, seat: number | null): Line[] {
  const { gain, machines = [], vp, promotes = [], floods, sinks = [], robbed, move, at } = place;
  const { floor_of_row, floor_vp } = view.board;
  const whose = (side: number) =>
    side === seat ? "Yours" : isGang(view, side) ? "The Outlaws" : view.sides[side].name;
  const lines = robbery(robbed);
  if (gain) {
    lines.push({ art: <Signs signs={goodsSigns(gain, 1)} size={18} />, text: `Gain ${resources(gain)}` });
  }
  for (const { name, effect } of machines.map((label) => view.tiles[label])) {
    lines.push({ art: <Signs signs={effectSigns(effect)} size={18} />, text: name });
  }
  if (vp) lines.push(line("vp", `${isGang(view, view.step!.side) ? "They score" : "Score"} ${vp} VP`));
  for (const [side] of tallied(promotes.map((worker) => worker.side))) {
    const floors = promotes.filter((worker) => worker.side === side).map(({ floor }) => `${floor}`);
    lines.push(line("promote", `${whose(side)} to floor ${listed(floors)}`));
  }
  if (floods) {
    const lost = sinks.filter((side) => side === seat).length;
    lines.push(
      line("flood", `The water rises${lost ? `: you lose ${counted(lost, "worker")}` : ""}`, lost > 0),
    );
  }
  if (move.kind === "post") {
    const floor = floor_of_row[rowOf(at) - 1];
    lines.push(line("tower", `A machine here leads to floor ${floor}: ${floor_vp[floor - 1]} VP`));
  }
  return lines;
}

/** What the ghost would bring, in words. For the Outlaws it starts with their die and their card. */
export function Forecast({ aim, ...props }: Props & { aim: Aim }) {
  const { view, seat } = props;
  const lines = aim.dock ? dockForecast(view, aim.dock) : forecast(view, aim.ghost, seat);
  if (isGang(view, view.step!.side)) {
    const { roll, orders } = lastRaid(props).rolled ?? {};
    const art = roll
      ? <Die value={roll} size={18} label={`The die shows ${roll}`} />
      : <Glyph name="robbed" size={18} />;
    lines.unshift({ art, text: `Outlaws: ${orders?.join(", then ") ?? "their first scaffold"}` });
  }
  return (
    <p class="wm-forecast day" aria-live="polite">
      {lines.map(({ text, art, bad }) => <span key={text} class={classes(bad && "bad")}>{art}{text}</span>)}
      {!lines.length && (
        <span>
          {view.tiles[view.step!.tile!].kind === "ship" ? "Nothing to gain here" : "It scores nothing"}
        </span>
      )}
    </p>
  );
}

function Tool({ icon, word, label, onClick }: {
  icon: IconName;
  word: string;
  label: string;
  onClick: (() => void) | null;
}) {
  return onClick && (
    <button
      type="button"
      class="wm-tool day"
      aria-label={label}
      title={`${label} (${word[0]})`}
      onClick={onClick}
    >
      <Icon name={icon} />
      {word}
    </button>
  );
}

// `clientWidth` is rounded, which adds up over many slides.
const slideWidth = (reel: HTMLElement) => reel.scrollWidth / reel.childElementCount;
const inSight = (reel: HTMLElement) => Math.round(reel.scrollLeft / slideWidth(reel));
const VERBS: Record<string, string> = { ship: "Land", scaffold: "Build", machine: "Build" };

/** Each action is one slide of a reel. The ghost's slide is in sight, and a swipe moves the ghost. */
export function Placer({ view, aim, seat }: { view: View; aim: Aim; seat: number | null }) {
  const { ghost, places, docks, dock } = aim;
  const reel = useRef<HTMLDivElement>(null);
  // The shell gives the focus to the first button, so that must be the ghost's.
  const moves = useMemo(() => [...new Set([ghost, ...places].map(({ move }) => move))], [places]);
  const slides = moves.map((move) =>
    move === ghost.move ? ghost : places.find((place) => place.move === move)!
  );
  const current = dock ? slides.length + docks.indexOf(dock) : slides.indexOf(ghost);
  const show = (slide: number) =>
    slide < slides.length ? aim.choose(slides[slide]) : aim.chooseDock(docks[slide - slides.length]);

  const kind = view.tiles[view.step!.tile ?? ""]?.kind;

  useLayoutEffect(() => {
    const buttons = [...reel.current!.querySelectorAll("button")];
    buttons.forEach((button, slide) => button.tabIndex = slide === current ? 0 : -1);
    if (inSight(reel.current!) !== current) reel.current!.scrollLeft = current * slideWidth(reel.current!);
    if (reel.current!.contains(document.activeElement)) buttons[current].focus({ preventScroll: true });
  }, [ghost, dock]);

  function onKeyDown(event: KeyboardEvent): void {
    const tools: Record<string, (() => void) | null> = { r: aim.turn, m: aim.mirror, n: aim.next };
    const run = event.key in ARROWS ? () => aim.nudge(...ARROWS[event.key]) : tools[event.key];
    if (!run || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    run();
  }

  return (
    <div
      class="wm-placer"
      role="group"
      aria-label="Place it. Arrows move it, R turns, M mirrors"
      onKeyDown={onKeyDown}
    >
      <Tool icon="rotate" word="Turn" label="Turn" onClick={aim.turn} />
      <Tool icon="mirror" word="Mirror" label="Mirror" onClick={aim.mirror} />
      <Tool
        icon="target"
        word="Next place"
        label="Next place"
        onClick={places.length > 1 ? aim.next : null}
      />
      <div
        ref={reel}
        class="wm-reel"
        // A last scroll can arrive when the reel has left the page.
        onScroll={({ currentTarget }) => currentTarget.scrollWidth && show(inSight(currentTarget))}
      >
        {slides.map((place) => {
          const where = kind === "scaffold" ? place.cells.join(" ") : spanOf(place.cells);
          const verb = VERBS[kind] ?? "Stand";
          return (
            <div key={place.move.id}>
              <ActionButton
                action={place.move}
                look="primary"
                label={[`${verb} here ${where}`, ...forecast(view, place, seat).map(({ text }) => text)]
                  .join(". ")}
                onAct={() => aim.confirm(place)}
              >
                {place.robbed ? <Glyph name="robbed" size={26} /> : <Icon name="check" />}
                <span>
                  {verb} here <small>{where}</small>
                </span>
              </ActionButton>
            </div>
          );
        })}
        {docks.map((move) => {
          const { name } = view.board.docks[move.dock];
          return (
            <div key={move.id}>
              <ActionButton action={move} look="primary" label={`Dock here ${name}`}>
                {move.robbed ? <Glyph name="robbed" size={26} /> : <Icon name="check" />}
                <span>
                  Dock here <small>{name}</small>
                </span>
              </ActionButton>
            </div>
          );
        })}
      </div>
    </div>
  );
}
