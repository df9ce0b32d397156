import { Figure, Token } from "../../kit.ts";
import { lookOf } from "./cast.tsx";
import { rankOf } from "./PlayingCard.tsx";
import type { Verdict, View } from "./schema.ts";

/** The 6s gun down the Aces. It covers the track, and leaves the cards in sight. */
export function DoubleCross({ event, view }: { event: Verdict; view: View }) {
  const victim = event.hands.find(({ cards }) => cards.every((card) => rankOf(card) === "A"))!;
  return (
    <div class="mw-cross night" aria-hidden="true">
      <Figure class="shooter" look={lookOf(event.best[0], view)} pose="shoot" />
      <Token class="flash" kind="burst" />
      <p class="display">Double Crosser!</p>
      <Figure class="victim" look={lookOf(victim.seat, view)} pose="hit" facing="left" />
    </div>
  );
}
