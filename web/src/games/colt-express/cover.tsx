import { Desert, Token } from "../../kit.ts";
import { Actor } from "./art/Actor.tsx";
import { CAB, ENGINE_AXLES, GAP, Locomotive, RAIL, WAGON, Wagon, WAGON_AXLES, Wheels } from "./art/stock.tsx";

const SMOKE = [[-86, 92, 16], [-62, 66, 24], [-22, 40, 31], [34, 16, 36], [100, 0, 38]];

export default function Cover() {
  return (
    <svg viewBox="0 0 320 180">
      <Desert width={320} height={180} horizon={150} sun={0.62} />
      <g transform="translate(84 10) scale(.55)">
        {SMOKE.map(([x, y, r]) => <circle key={x} cx={x} cy={y} r={r} fill="#ffe9d2" opacity={1 - r / 50} />)}
        <path d={`M-160 ${RAIL + 3}h600`} stroke="#37323d" stroke-width="6" />
        <path d={`M-160 ${RAIL + 10}h600`} stroke="#54301d" stroke-width="8" stroke-dasharray="22 18" />
        <Locomotive />
        <Wheels axles={ENGINE_AXLES} />
        {[0, 1].map((car) => (
          <g key={car} transform={`translate(${CAB + GAP + car * (WAGON + GAP)})`}>
            <Wagon number={car + 1} last={false} />
            <Wheels axles={WAGON_AXLES} />
          </g>
        ))}
        <Actor who="Marshal" stance="walk" x={56} y={138} />
        <Actor who="Belle" stance="beckon" x={200} y={138} />
        <Token kind="gem" x={248} y={160} size={30} />
        <Actor who="Ghost" stance="shoot" x={80} y={6} size={110} />
        <Token kind="burst" x={164} y={42} size={38} />
        <Actor who="Tuco" stance="hit" left x={268} y={2} size={110} />
        <Token kind="purse" x={344} y={24} size={36} />
        <Actor who="Doc" stance="walk" left x={378} y={138} />
      </g>
    </svg>
  );
}
