import { Patterns } from "../art/seats.tsx";
import { catchUp } from "../history/keeping.ts";
import { Home } from "../home/Home.tsx";
import { Hosting } from "../lobby/Hosting.tsx";
import { openedRecord, RecordPage, TableReplayPage } from "../replay/pages.tsx";
import { TablePage } from "../table/TablePage.tsx";
import { ExplainLayer } from "../ui/Explain.tsx";
import { Button } from "../ui/fields.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { useStore } from "../ui/store.ts";
import { Loading, Notice } from "./Notice.tsx";
import { onDemand } from "./onDemand.tsx";
import { followLink, followMove } from "./places.ts";
import { address, go } from "./router.tsx";
import { givenKey, meetServer } from "./server.ts";
import { Toast } from "./Toast.tsx";

/** The history's pages wait for the games that have ended since it was last kept. */
const caughtUp = async <T,>(loading: Promise<T>) => (await Promise.all([loading, catchUp()]))[0];

const Companions = onDemand(async () => (await import("../companion/Companions.tsx")).default);
const Daily = onDemand(async () => (await caughtUp(import("../daily/DailyPage.tsx"))).default);
const History = onDemand(async () => (await caughtUp(import("../history/HistoryPage.tsx"))).default);
const Puzzles = onDemand(async () => (await import("../puzzles/Puzzles.tsx")).Puzzles);
const Workshop = onDemand(async () => (await import("../workshop/Workshop.tsx")).default);

const tableIn = (url: URL) => url.pathname.match(/^\/t\/([^/]+)/)?.[1];

/** Moves a token or a key out of the address, where it could be seen or passed on by mistake. */
export function pocketSecret(): void {
  const url = address.value;
  // Messengers often take the punctuation after a link for part of it.
  const key = url.hash.match(/^#key=(.+?)[.,;:!?)\]]*$/)?.[1];
  const [, moving, token] = url.hash.match(/^#(move=)?([\w-]+)/) ?? [];
  if (!token) return;
  const table = tableIn(url);
  // A host's own key may be typed as it is, with a "%" that stands for itself.
  if (key) givenKey.set(key.replace(/%[2-7][0-9A-F]/g, decodeURIComponent));
  else if (table) (moving ? followMove : followLink)(table, token);
  go(url.pathname + url.search, { replace: true });
}

function Page() {
  const url = useStore(address);
  const table = tableIn(url);
  const round = Number(url.searchParams.get("replay"));
  if (table && round) return <TableReplayPage key={url.href} id={table} round={round} />;
  if (table) {
    return (
      <TablePage
        key={url.href}
        id={table}
        television={url.searchParams.has("tv")}
      />
    );
  }
  if (url.searchParams.has("record") && openedRecord.value) return <RecordPage {...openedRecord.value} />;
  if (url.searchParams.has("workshop")) return <Workshop />;
  if (url.searchParams.has("puzzles")) return <Puzzles />;
  if (url.searchParams.has("history")) return <History />;
  if (url.searchParams.has("daily")) return <Daily />;
  if (url.searchParams.has("companion")) return <Companions />;
  if (url.searchParams.has("hosting")) return <Hosting />;
  return <Home />;
}

export function App() {
  const { value: ready, error } = useLoaded(() => meetServer().then(() => true), [useStore(givenKey)]);
  if (error) {
    return (
      <Notice title="Nobody home">
        <p>{error.message}</p>
        <Button look="primary" onClick={() => location.reload()}>Try again</Button>
      </Notice>
    );
  }
  return (
    <>
      {ready ? <Page /> : <Loading />}
      <Patterns />
      <ExplainLayer />
      <Toast />
    </>
  );
}
