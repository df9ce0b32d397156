/** The way in, which loads the puzzles only when they are opened. */
import { DeadEnd, Loading } from "../app/Notice.tsx";
import { useLoaded } from "../ui/hooks.ts";

export function PuzzlesDoor() {
  const { value, error } = useLoaded(() => import("./Puzzles.tsx"), []);
  if (error) return <DeadEnd title="No puzzles" error="They could not be loaded: check the connection." />;
  return value ? <value.Puzzles /> : <Loading />;
}
