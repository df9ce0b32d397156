/** What the history's and the daily deal's pages share. */
import type { ComponentChildren } from "preact";
import { Link } from "../app/router.tsx";
import { Icon } from "../art/Icon.tsx";
import { type Database, database, worded } from "../device/database.ts";
import { useTitle } from "../ui/hooks.ts";
import "./history.css";

/** What `read` finds on the device, or an error in a player's words. */
export function stored<T>(read: (stores: Database) => Promise<T>): Promise<T> {
  return database().then(read).catch((fault) => Promise.reject(worded(fault)));
}

export function Page({ title, up, children }: { title: string; up?: string; children: ComponentChildren }) {
  useTitle(`${title} · Sundown`);
  return (
    <div class="ledger">
      <header class="night">
        <Link to={up ?? "/"} class="btn icon quiet" label={up ? "Back" : "Home"}>
          <Icon name={up ? "previous" : "home"} />
        </Link>
        <h1>{title}</h1>
      </header>
      <main class="stack">{children}</main>
    </div>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="panel stack" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
