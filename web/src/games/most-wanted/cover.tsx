import { CAST, Desert, INK, Portrait, Token } from "../../kit.ts";

function Card({ rank, colour, place }: { rank: string; colour: string; place: string }) {
  return (
    <g transform={place}>
      <rect width="46" height="64" rx="5" fill="#fffaea" stroke={INK} stroke-width="1.6" />
      <text x="23" y="45" text-anchor="middle" font-size="36" font-weight="900" fill={colour}>{rank}</text>
    </g>
  );
}

export default function Cover() {
  return (
    <svg viewBox="0 0 320 180">
      <Desert width={320} height={180} horizon={140} sun={0.82} />
      <g transform="rotate(-3 160 90)">
        <path d="M108 14h104v152l-14-4-12 5-30-4-22 4-26-3z" fill="#f3dfb0" stroke={INK} stroke-width="2" />
        <text x="160" y="42" text-anchor="middle" font-size="20" font-family="var(--display)" fill={INK}>
          WANTED
        </text>
        <rect x="118" y="50" width="84" height="84" fill="#d9b878" stroke={INK} />
        <Portrait look={CAST.bandit} x={118} y={50} size={84} />
        <path d="M124 144h72M134 152h52" stroke="#8a5531" stroke-width="3" />
        <circle cx="160" cy="19" r="2.5" fill="#47434d" />
      </g>
      <Card rank="6" colour="#2c6b2a" place="translate(12 98) rotate(-16)" />
      <Card rank="6" colour="#b8281e" place="translate(52 86) rotate(-2)" />
      <Card rank="A" colour="#1f579e" place="translate(226 86) rotate(5)" />
      <Card rank="A" colour="#b8281e" place="translate(270 90) rotate(19)" />
      <Token kind="purse" x={196} y={132} size={42} />
    </svg>
  );
}
