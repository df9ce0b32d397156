import { useLayoutEffect, useRef, useState } from "preact/hooks";

export function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useLayoutEffect(() => {
    const media = matchMedia(query);
    const update = () => setMatches(media.matches);
    media.addEventListener("change", update);
    return () => media.removeEventListener("change", update);
  }, [query]);
  return matches;
}

/** For motion made in script. CSS animations and transitions are already cut short. */
export function useReducedMotion(): boolean {
  return useMedia("(prefers-reduced-motion: reduce)");
}

/** An element's size in pixels: `const [ref, { width, height }] = useSize()`. Zero on the first draw. */
export function useSize<T extends HTMLElement = HTMLDivElement>() {
  const ref = useRef<T>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, size] as const;
}

/** What `load` gives, loaded again when `inputs` change. The last value stays until the next one comes. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[], delay = 0) {
  const [state, setState] = useState<{ value?: T; error?: Error }>({});
  useLayoutEffect(() => {
    let wanted = true;
    const timer = setTimeout(() =>
      load().then(
        (value) => wanted && setState({ value }),
        (error) => wanted && setState(({ value }) => ({ value, error })),
      ), delay);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, inputs);
  return state;
}

export function useTitle(title: string): void {
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
}

/** Whole seconds left until a time on the `performance` clock. */
export function useSecondsLeft(deadline: number): number {
  const [, redraw] = useState({});
  const left = Math.max(0, deadline - performance.now());
  useLayoutEffect(() => {
    if (!left) return;
    const timer = setTimeout(() => redraw({}), left % 1000 + 5);
    return () => clearTimeout(timer);
  });
  return Math.ceil(left / 1000);
}
