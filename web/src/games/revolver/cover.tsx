import { Figure, Token } from "../../kit.ts";
import { COLONEL, LEADER } from "./art/cast.tsx";
import { Country } from "./art/Country.tsx";
import { Landmark } from "./art/landmarks.tsx";

export default function Cover() {
  return (
    <svg viewBox="0 0 320 180">
      <g transform="translate(160 132) scale(.82)">
        <Country place="prison" />
        <Landmark place="prison" />
      </g>
      <Figure look={LEADER} pose="shoot" x={8} y={52} size={122} />
      <Figure look={COLONEL} pose="shoot" facing="left" x={238} y={52} size={122} />
      <Token kind="burst" x={98} y={99} size={28} />
      <Token kind="burst" x={194} y={99} size={28} />
    </svg>
  );
}
