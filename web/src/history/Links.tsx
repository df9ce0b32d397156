/** The ways in from the home page. */
import { useEffect } from "preact/hooks";
import { Link } from "../app/router.tsx";
import { Icon } from "../art/Icon.tsx";
import { catchUp } from "./keeping.ts";

/** It reads nothing of the history, so the home page is as quick with any number of games. */
export function HistoryLinks() {
  useEffect(() => void catchUp(), []);
  return (
    <nav class="row comebacks" aria-label="Your play">
      <Link to="/?daily" class="btn">
        <Icon name="sun" /> Daily deal
      </Link>
      <Link to="/?history" class="btn">
        <Icon name="trophy" /> Your history
      </Link>
    </nav>
  );
}
