import type { ComponentChildren } from "preact";
import { isOnSpareEntry, noteEntry } from "../ui/sheets.ts";
import { Store } from "../ui/store.ts";

/** The static site's folder. A file host has no page at `/t/ID`, so there a table is at `?t=ID`. */
const FOLDER = import.meta.env.BASE_URL === "/" ? null : new URL(".", location.href).pathname;

/** Where the reader is, as a server's page would name it. */
function here(): URL {
  const url = new URL(location.href);
  if (FOLDER === null) return url;
  const table = url.searchParams.get("t");
  url.searchParams.delete("t");
  url.pathname = table ? `/t/${table}` : "/";
  return url;
}

/** What the browser must be given for one of the page's paths. */
export function href(path: string): string {
  if (FOLDER === null) return path;
  const { pathname, search, hash } = new URL(path, here());
  const table = pathname.match(/^\/t\/([^/]+)/)?.[1];
  return FOLDER + (table ? `?t=${table}${search.replace("?", "&")}` : pathname.slice(1) + search) + hash;
}

export const address = new Store(here());

// Also fired when only the part after "#" changes.
addEventListener("popstate", () => address.set(here()));

export function go(path: string, { replace = false } = {}): void {
  history[replace || isOnSpareEntry() ? "replaceState" : "pushState"](null, "", href(path));
  noteEntry();
  address.set(here());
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
  return <a href={href(to)} class={name} aria-label={label} onClick={follow}>{children}</a>;
}
