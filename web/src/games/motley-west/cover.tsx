import { Token } from "../../art/Token.tsx";
import { BLUE, CardFace, RED, YELLOW } from "./cards.tsx";

export default function Cover() {
  return (
    <svg viewBox="0 0 320 180" aria-hidden="true">
      <rect width="320" height="180" fill="#2d6561" />
      <circle cx="160" cy="90" r="120" fill="#ffe2a0" opacity=".12" />
      <circle cx="160" cy="90" r="80" fill="#ffe2a0" opacity=".12" />
      <path d="M40 0v180M100 0v180M160 0v180M220 0v180M280 0v180" stroke="#12302f" opacity=".5" />
      <g transform="rotate(-11 70 100)">
        <CardFace
          face={{ kind: "outlaw", hat: YELLOW, scarf: RED, armed: true, look: 2 }}
          x={26}
          y={30}
          width={84}
        />
      </g>
      <g transform="rotate(10 250 100)">
        <CardFace
          face={{ kind: "bounty", item: "hat", colour: RED, reward: 4000 }}
          x={210}
          y={30}
          width={84}
        />
      </g>
      <CardFace
        face={{ kind: "outlaw", hat: RED, scarf: BLUE, armed: false, look: 0 }}
        x={112}
        y={16}
        width={96}
      />
      <Token kind="badge" x={84} y={122} size={54} />
    </svg>
  );
}
