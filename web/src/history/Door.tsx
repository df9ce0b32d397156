/** The ways in from the home page. The pages themselves load only when they are opened. */
import { useEffect } from "preact/hooks";
import { DeadEnd, Loading } from "../app/Notice.tsx";
import { Link } from "../app/router.tsx";
import { Icon } from "../art/Icon.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { catchUp } from "./keeping.ts";

const PAGES = {
  history: () => import("./HistoryPage.tsx"),
  daily: () => import("../daily/DailyPage.tsx"),
};

export function HistoryDoor({ page }: { page: keyof typeof PAGES }) {
  const { value, error } = useLoaded(() => Promise.all([PAGES[page](), catchUp()]), []);
  if (error) return <DeadEnd title="The page did not load" error="Check the connection, then reload it" />;
  if (!value) return <Loading />;
  const Page = value[0].default;
  return <Page />;
}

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
