/** Draws the pictures that a screen names. Each game's own are in its `companion.tsx`. */
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { CardBack, Die } from "../art/Card.tsx";
import { Token, type TokenKind } from "../art/Token.tsx";

/** A drawing for each kind of picture. CSS sets its height. */
// deno-lint-ignore no-explicit-any
export type Art = Record<string, (picture: any) => ComponentChildren>;

const COMMON: Art = {
  die: ({ value }: { value: number }) => <Die value={value} />,
  back: () => <CardBack />,
  token: ({ token, value }: { token: TokenKind; value?: number }) => <Token kind={token} value={value} />,
};

const games = import.meta.glob<Art>("../games/*/companion.tsx", { import: "default" });

export async function loadArt(game: string): Promise<Art> {
  return { ...COMMON, ...await games[`../games/${game}/companion.tsx`]?.() };
}

export const ArtContext = createContext(COMMON);

/** `silent` is for a picture whose words stand beside it. */
export function Drawing({ picture, silent }: { picture?: Record<string, unknown> | null; silent?: boolean }) {
  const Draw = useContext(ArtContext)[String(picture?.kind)];
  if (!picture || !Draw) return null;
  const label = silent ? "" : String(picture.label);
  return (
    <span class={`co-picture co-${picture.kind}`} role="img" aria-label={label} aria-hidden={!label}>
      <Draw {...picture} />
    </span>
  );
}
