import type { ComponentChildren } from "preact";
import { Store } from "../ui/store.ts";

export const address = new Store(new URL(location.href));

// Also fired when only the part after "#" changes.
addEventListener("popstate", () => address.set(new URL(location.href)));

export function go(path: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  address.set(new URL(location.href));
  if (!replace) scrollTo(0, 0);
}

interface LinkProps {
  to: string;
  class?: string;
  label?: string;
  children: ComponentChildren;
}

/** A link within the page, followed without a reload. */
export function Link({ to, class: name, label, children }: LinkProps) {
  const follow = (event: MouseEvent) => {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
  };
  return <a href={to} class={name} aria-label={label} onClick={follow}>{children}</a>;
}
