import { CAST, Icon, type IconName, INK, type Look, Portrait } from "../../kit.ts";

const SUITS: Record<string, { colour: string; tint: string; emblem: IconName }> = {
  blue: { colour: "#1f579e", tint: "#c3daf2", emblem: "horseshoe" },
  red: { colour: "#b8281e", tint: "#f8c5b4", emblem: "heart" },
  green: { colour: "#2c6b2a", tint: "#c9e4b2", emblem: "cactus" },
  yellow: { colour: "#8f5c00", tint: "#fbd968", emblem: "sun" },
};
const COURT: Record<string, Look> = { J: CAST.bandit, Q: CAST.widow, K: CAST.banker };

export const rankOf = (card: string) => card.split(" ")[0];
export const colourOf = (card: string) => card.split(" ")[1];

interface Props {
  card: string;
  /** Without a width it fills its parent. */
  width?: number;
  x?: number;
  y?: number;
  /** The rank alone, as large as it goes. */
  plain?: boolean;
}

export function PlayingCard({ card, width, x, y, plain }: Props) {
  const rank = rankOf(card);
  const { colour, tint, emblem } = SUITS[colourOf(card)];
  const court = COURT[rank];
  return (
    <svg
      viewBox="0 0 50 70"
      x={x}
      y={y}
      width={width}
      height={width && width * 1.4}
      role="img"
      aria-label={card}
    >
      <rect x=".7" y=".7" width="48.6" height="68.6" rx="5" fill="#fffaea" stroke={INK} stroke-width="1.4" />
      <path d={plain ? "M4 43h42v23H4z" : "M4 29q21-6 42 0v37H4z"} fill={tint} />
      <text
        x={plain ? 25 : 5}
        y={plain ? 37 : 23}
        text-anchor={plain ? "middle" : "start"}
        font-size={plain ? 38 : 23}
        font-weight="900"
        letter-spacing="-1.5"
        fill={colour}
      >
        {rank}
      </text>
      {plain ? <Icon name={emblem} x={15} y={44.5} size={20} colour={colour} /> : (
        <>
          <Icon name={emblem} x={33} y={7} size={13} colour={colour} />
          {rank === "A" && (
            <g fill={colour}>
              <circle cx="25" cy="47" r="13" />
              <circle
                cx="25"
                cy="47"
                r="15.5"
                fill="none"
                stroke={colour}
                stroke-width="3"
                stroke-dasharray="2.7 2.7"
              />
            </g>
          )}
          {court
            ? <Portrait look={{ ...court, coat: colour }} x={4} y={24} size={42} />
            : rank === "A"
            ? <Icon name={emblem} x={16.5} y={38.5} size={17} colour="#fffaea" />
            : <Icon name={rank === "6" ? "skull" : emblem} x={12} y={34} size={26} colour={colour} />}
        </>
      )}
    </svg>
  );
}
