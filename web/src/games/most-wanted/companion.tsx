/** The pictures of the showdown judge. Its cards have a rank and no colour. */
import type { Art } from "../../companion/pictures.tsx";
import { Icon, INK } from "../../kit.ts";

function RankCard({ rank }: { rank: string }) {
  const colour = rank === "6" || rank === "A" ? "#ad3a20" : INK;
  return (
    <svg viewBox="0 0 50 70">
      <rect x=".7" y=".7" width="48.6" height="68.6" rx="5" fill="#fffaea" stroke={INK} stroke-width="1.4" />
      <path d="M4 46h42v20H4z" fill="#ecd5a4" />
      <text x="25" y="38" text-anchor="middle" font-size="35" font-weight="900" fill={colour}>{rank}</text>
      <Icon
        name={rank === "6" ? "skull" : rank === "A" ? "star" : "hat"}
        x={17}
        y={48}
        size={16}
        colour={colour}
      />
    </svg>
  );
}

export default { card: RankCard } satisfies Art;
