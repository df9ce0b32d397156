import { useLayoutEffect, useState } from "preact/hooks";

/** A value that components can watch. */
export class Store<T> {
  #listeners = new Set<() => void>();

  constructor(public value: T) {}

  set(value: T): void {
    if (Object.is(value, this.value)) return;
    this.value = value;
    for (const listener of [...this.#listeners]) listener();
  }

  /** Returns the function that stops watching. */
  watch(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }
}

export function useStore<T>(store: Store<T>): T {
  const [, redraw] = useState({});
  const drawn = store.value;
  useLayoutEffect(() => {
    if (store.value !== drawn) redraw({});
    return store.watch(() => redraw({}));
  }, [store]);
  return drawn;
}

/** A store kept on this device, or for this tab. Where storage is refused, it lasts until a reload. */
export function kept<T>(
  name: string,
  initial: T,
  where: "localStorage" | "sessionStorage" = "localStorage",
): Store<T> {
  const key = `sundown.${name}`;
  const read = (): T => {
    try {
      const value = JSON.parse(globalThis[where].getItem(key) ?? "null");
      const fits = typeof value === typeof initial && Array.isArray(value) === Array.isArray(initial);
      return value !== null && fits ? value : initial;
    } catch {
      return initial;
    }
  };
  const store = new Store(read());
  store.watch(() => {
    try {
      globalThis[where].setItem(key, JSON.stringify(store.value));
    } catch {
      // Private browsing, or a full quota.
    }
  });
  addEventListener("storage", (event) => event.key === key && store.set(read()));
  return store;
}
