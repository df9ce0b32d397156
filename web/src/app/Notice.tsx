import type { ComponentChildren } from "preact";
import { Token } from "../art/Token.tsx";
import { Hero } from "../home/Hero.tsx";
import { Link } from "./router.tsx";

/** A whole page with one thing to say. */
export function Notice({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <main class="notice-page night">
      <Hero />
      <h1>{title}</h1>
      {children}
    </main>
  );
}

export function DeadEnd({ title, error }: { title: string; error: string }) {
  return (
    <Notice title={title}>
      <p>{sentence(error)}</p>
      <Link to="/" class="btn primary">Back to the games</Link>
    </Notice>
  );
}

export function Loading({ text = "" }: { text?: string }) {
  return (
    <main class="notice-page night" aria-busy="true">
      <Token kind="badge" size={56} class="waiting" label="Loading" />
      <p role="status">{text}</p>
    </main>
  );
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The server's one-line errors, with a capital and a full stop. */
export function sentence(text: string): string {
  return capital(text) + (/[.?!]$/.test(text) ? "" : ".");
}
