import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Action, AnyBoard } from "../board.ts";
import { ActionButton } from "../ui/ActionButton.tsx";
import { Store } from "../ui/store.ts";

/** The actions that have a button on the board. */
export class Claims {
  readonly ids = new Store<number[]>([]);

  readonly claim = (id: number) => {
    this.ids.set([...this.ids.value, id]);
    return () => this.ids.set(this.ids.value.toSpliced(this.ids.value.indexOf(id), 1));
  };
}

interface Props {
  actions: Action[];
  board: AnyBoard;
  view: object;
  claims: Claims;
  children?: ComponentChildren;
}

/** Buttons for the actions that the board does not offer itself. */
export function ActionBar({ actions, board, view, claims, children }: Props) {
  // Settled after the board has drawn, and before the screen is painted.
  const [loose, setLoose] = useState<number[]>([]);
  useLayoutEffect(() => {
    let live = true, queued = false;
    const settle = () => {
      queued = false;
      const claimed = new Set(claims.ids.value);
      if (live) setLoose(actions.map(({ id }) => id).filter((id) => !claimed.has(id)));
    };
    settle();
    const unwatch = claims.ids.watch(() => {
      if (!queued) queueMicrotask(settle);
      queued = true;
    });
    return () => {
      live = false;
      unwatch();
    };
  }, [actions]);
  const shown = actions.filter((action) => board.inBar?.(action, view) ?? loose.includes(action.id));
  const look = (action: Action) => board.isMain?.(action, view) ?? actions.length === 1 ? "primary" : "plain";
  return (
    <div class="dock-actions">
      {shown.map((action) => <ActionButton key={action.id} action={action} look={look(action)} />)}
      {children}
    </div>
  );
}
