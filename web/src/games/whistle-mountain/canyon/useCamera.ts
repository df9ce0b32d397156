/** Pan and zoom: by finger, wheel, key or button. Left alone, the camera frames the play. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Box, useSize } from "../../../kit.ts";
import { ARROWS } from "./layout.ts";

/** The point of the drawing at the window's top left corner, and pixels to a unit. */
interface Camera {
  x: number;
  y: number;
  scale: number;
}

export interface Point {
  x: number;
  y: number;
}

interface Scope {
  world: Box;
  /** What to frame. */
  wanted: Box;
  /** Below this scale, part of `wanted` is left out. */
  least: number;
  /** What must be in sight even after the reader has moved the camera. */
  focus: Box | null;
  /** Pixels at the top that signs cover. */
  headroom: number;
  /** A drag that starts on an element marked `data-drag` calls this instead of panning. */
  onDrag(to: Point): void;
}

const CLOSEST = 1.9;
const CLOSEST_FRAMED = 1.2;
const TAP_SLACK = 7;
const KEY_STEP = 60;

const within = (value: number, least: number, most: number) => Math.max(least, Math.min(value, most));

export function useCamera({ world, wanted, least, focus, headroom, onDrag }: Scope) {
  const [ref, { width, height }] = useSize();
  const [chosen, choose] = useState<Camera | null>(null);
  const [steering, setSteering] = useState(false);
  const fingers = useRef(new Map<number, Point>()).current;
  const gesture = useRef({ moved: false, dragging: false }).current;
  // Two fingers can both move between one draw and the next.
  const latest = useRef<Camera>({ x: 0, y: 0, scale: 1 });
  const widest = Math.min(width / world.w, height / world.h);

  function bounded({ x, y, scale }: Camera): Camera {
    const [w, h] = [width / scale, height / scale];
    const lowest = world.y + world.h - h;
    return {
      x: w >= world.w ? world.x + (world.w - w) / 2 : within(x, world.x, world.x + world.w - w),
      y: within(y, Math.min(world.y - headroom / scale, lowest), lowest),
      scale,
    };
  }

  function showing(box: Box | null, { x, y, scale }: Camera): Camera {
    if (!box) return bounded({ x, y, scale });
    return bounded({
      x: within(x, box.x + box.w + 6 - width / scale, box.x - 6),
      y: within(y, box.y + box.h + 6 - height / scale, box.y - headroom / scale),
      scale,
    });
  }

  function framed(): Camera {
    const fitting = Math.max(Math.min(width / wanted.w, height / wanted.h), least);
    const scale = Math.min(fitting, CLOSEST_FRAMED);
    // While it follows something, it moves no more than it must.
    if (focus && latest.current.scale === scale) {
      return showing(gesture.dragging ? null : focus, latest.current);
    }
    const spare = wanted.w - width / scale;
    const x = focus && spare > 0
      ? within(focus.x + (focus.w - width / scale) / 2, wanted.x, wanted.x + spare)
      : wanted.x + spare / 2;
    return showing(focus, { x, y: wanted.y + wanted.h - height / scale, scale });
  }

  const camera = !width || !height ? latest.current : chosen ? bounded(chosen) : framed();
  latest.current = camera;

  useLayoutEffect(() => {
    if (chosen && focus && !gesture.dragging) choose(showing(focus, chosen));
  }, [focus?.x, focus?.y]);

  function local({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = ref.current!.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  function inWorld({ x, y }: Point): Point {
    const now = latest.current;
    return { x: now.x + x / now.scale, y: now.y + y / now.scale };
  }

  /** Zooms, and brings what was under `from` to `to`. */
  function steer(from: Point, to: Point, factor: number): void {
    const held = inWorld(from);
    const scale = within(latest.current.scale * factor, widest, CLOSEST);
    choose(latest.current = bounded({ x: held.x - to.x / scale, y: held.y - to.y / scale, scale }));
  }

  function lift({ pointerId }: PointerEvent): void {
    fingers.delete(pointerId);
    gesture.dragging = false;
    if (!fingers.size) setSteering(false);
  }

  const handlers = {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      if (event.isPrimary) fingers.clear();
      fingers.set(event.pointerId, local(event));
      gesture.moved = fingers.size > 1;
      gesture.dragging = fingers.size === 1 && !!(event.target as Element).closest("[data-drag]");
    },
    onPointerMove(event: PointerEvent) {
      const from = fingers.get(event.pointerId);
      if (!from || !event.buttons) return;
      const to = local(event);
      const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
      if (!gesture.moved && apart(from, to) < TAP_SLACK) return;
      gesture.moved = true;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, to);
      setSteering(true);
      if (gesture.dragging) return onDrag(inWorld(to));
      const other = [...fingers.values()].find((finger) => finger !== to);
      if (other) steer(other, other, apart(to, other) / Math.max(1, apart(from, other)));
      else steer(from, to, 1);
    },
    onPointerUp: lift,
    onPointerCancel: lift,
    onClickCapture: (event: MouseEvent) => gesture.moved && event.stopPropagation(),
    onKeyDown(event: KeyboardEvent) {
      if (!(event.key in ARROWS) || event.altKey) return;
      event.preventDefault();
      const [right, up] = ARROWS[event.key];
      steer({ x: right * KEY_STEP, y: -up * KEY_STEP }, { x: 0, y: 0 }, 1);
    },
    onWheel(event: WheelEvent) {
      event.preventDefault();
      steer(local(event), local(event), Math.exp(-event.deltaY / 500));
    },
  };

  return {
    ref,
    handlers,
    ready: width > 0,
    steering,
    transform: `scale(${camera.scale}) translate(${-camera.x}px, ${-camera.y}px)`,
    pointOf: (event: MouseEvent) => inWorld(local(event)),
    /** The reader has moved the camera. */
    taken: !!chosen,
    reset: () => choose(null),
    /** Zooms about what matters now. */
    zoom(factor: number) {
      const spot = focus ?? wanted;
      const { x, y, scale } = camera;
      const from = { x: (spot.x + spot.w / 2 - x) * scale, y: (spot.y + spot.h / 2 - y) * scale };
      steer(from, { x: width / 2, y: height / 2 }, factor);
    },
  };
}
