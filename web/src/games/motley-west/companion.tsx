/** The pictures of the arrest judge. */
import type { Art } from "../../companion/pictures.tsx";
import { Token } from "../../kit.ts";
import { CardFace, Hat, Scarf } from "./cards.tsx";
import type { Bounty, Outlaw } from "./types.ts";

function Item({ item, colour }: Bounty) {
  if (!colour) return <Token kind="revolver" />;
  return (
    <svg viewBox="0 -4 100 62">{item === "hat" ? <Hat colour={colour} /> : <Scarf colour={colour} />}</svg>
  );
}

/** A poster with no reward on it, as the judge does not ask for one. */
function Poster(bounty: Bounty) {
  return (
    <svg viewBox="0 0 100 140">
      <CardFace face={bounty} width={100} />
      <rect x="6" y="110" width="88" height="25" fill="#ecd09a" />
      <Token kind="badge" x={38} y={111} size={24} />
    </svg>
  );
}

export default {
  item: Item,
  bounty: Poster,
  outlaw: (outlaw: Outlaw) => <CardFace face={{ ...outlaw, look: 0 }} />,
} satisfies Art;
