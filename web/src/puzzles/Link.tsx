import { Link } from "../app/router.tsx";
import { Icon } from "../art/Icon.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { dueCount } from "./store.ts";

export function PuzzlesLink() {
  const { value: due } = useLoaded(dueCount, []);
  return (
    <Link to="/?puzzles" class="btn">
      <Icon name="bulb" /> {due ? `Puzzles (${due})` : "Your puzzles"}
    </Link>
  );
}
