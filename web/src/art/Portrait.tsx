import { Head } from "./Head.tsx";
import type { Look } from "./looks.ts";
import { INK, Picture, type Placed } from "./Picture.tsx";
import { Token } from "./Token.tsx";

/** Head and shoulders in a square. With a `backdrop` colour it is a round medallion. */
export function Portrait(
  { look, backdrop, size = 64, ...placed }: Placed & { look: Look; backdrop?: string },
) {
  // The medallion's shoulders follow its rim, so that nothing needs clipping.
  const shoulders = backdrop
    ? "M20 88q6-9 20-12h20q14 3 20 12a48.5 48.5 0 0 1-60 0z"
    : "M12 100q1-20 28-24h20q27 4 28 24z";
  return (
    <Picture box={[100, 100]} size={size} {...placed}>
      <g stroke={INK} stroke-width="1.8">
        {backdrop && <circle cx="50" cy="50" r="48.5" fill={backdrop} stroke-width="2.5" />}
        <path d={shoulders} fill={look.coat} />
        <path
          d="M39 76l11 22 11-22z"
          fill={look.neck === "pearls" ? look.skin : "#fff6e2"}
          stroke-width="1.2"
        />
        <path d="M35 78l-2 8 5 1-1 3 8 7M65 78l2 8-5 1 1 3-8 7" fill="none" stroke-width="1.1" opacity=".6" />
        {look.extra?.includes("bandolier") && (
          <>
            <path d="M70 83L58 94" stroke="#54301d" stroke-width="8" />
            <path
              d="M70 83L58 94"
              stroke="#f6b93b"
              stroke-width="6"
              stroke-dasharray="2 2"
              stroke-linecap="butt"
            />
          </>
        )}
      </g>
      <Head look={look} />
      {look.extra?.includes("star") && <Token kind="badge" x={61} y={79} size={16} />}
    </Picture>
  );
}
