/** The cards, as the workshop draws them. */
import type { Drawing } from "../../workshop/drawing.ts";
import { NamedPicture } from "./art/pictures.tsx";
import { AmbushCard, PlayCard, Poster } from "./cards.tsx";
import type { Bandit, Design, Entry, View } from "./schema.ts";
import "./styles/board.css";
import "./styles/cards.css";
import "./styles/workshop.css";

/** A bandit's usual look goes by its place in the gang. */
function Wanted({ bandit, place }: { bandit: Bandit; place: number }) {
  const box = { bandits: [...Array(place), bandit] };
  const view = { box, grit: bandit.marks.includes("grit") ? [bandit.id] : [] } as View;
  return <Poster view={view} bandit={bandit} fate="alive" full />;
}

export default {
  Face: ({ face, shelf, place }) => (
    <span class="rv-proof">
      {shelf === "ambushes"
        ? <AmbushCard ambush={face} />
        : shelf === "bandits"
        ? <Wanted bandit={face as Bandit} place={place} />
        : <PlayCard design={face as Design} />}
    </span>
  ),
  Picture: ({ name }) => <NamedPicture picture={name as NonNullable<Entry["picture"]>} />,
} satisfies Drawing<Entry>;
