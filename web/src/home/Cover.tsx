import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Figure } from "../art/Figure.tsx";
import { CAST } from "../art/looks.ts";
import { Cactus, Desert } from "../art/Scenery.tsx";
import { loadCover } from "../games/registry.ts";

/** A duel between two of the cast, for a game that has no picture of its own. */
function PlainCover({ game }: { game: string }) {
  const looks = Object.values(CAST);
  const pick = [...game].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return (
    <svg viewBox="0 0 320 180">
      <Desert width={320} height={180} sun={0.5} />
      <Cactus x={14} y={88} />
      <Figure look={looks[pick % looks.length]} pose="shoot" x={60} y={62} size={106} />
      <Figure look={looks[(pick + 7) % looks.length]} pose="cheer" facing="left" x={200} y={62} size={106} />
    </svg>
  );
}

export function Cover({ game }: { game: string }) {
  const [loaded, setLoaded] = useState<{ Art: ComponentType | null }>();
  useEffect(() => {
    loadCover(game).catch(() => null).then((Art) => setLoaded({ Art }));
  }, [game]);
  return (
    <div class="cover" aria-hidden="true">
      {loaded && (loaded.Art ? <loaded.Art /> : <PlainCover game={game} />)}
    </div>
  );
}
