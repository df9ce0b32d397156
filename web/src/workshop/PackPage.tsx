/** One pack: its lists, its other figures, and what can be done with it. */
import { useState } from "preact/hooks";
import { DeadEnd, Loading, sentence } from "../app/Notice.tsx";
import { openTable } from "../app/places.ts";
import { gameTitle, usualBot } from "../app/server.ts";
import { complain } from "../app/Toast.tsx";
import type { KeptPack } from "../device/database.ts";
import { keepPack, nameOf, unkept } from "../device/packs.ts";
import { Button, IconButton } from "../ui/fields.tsx";
import { useLoaded, useTitle } from "../ui/hooks.ts";
import { ScrollRow } from "../ui/ScrollRow.tsx";
import { useStore } from "../ui/store.ts";
import { bench } from "./api.ts";
import { Bar } from "./Bar.tsx";
import { Wrong } from "./Blanks.tsx";
import { counted, entriesOf, type Path, type Table, within } from "./drafts.ts";
import { loadDrawing } from "./drawing.ts";
import { EntrySheet } from "./EntrySheet.tsx";
import { Figures } from "./Figures.tsx";
import { doubts } from "./files.ts";
import { MistakesSheet } from "./MistakesSheet.tsx";
import { PackSheet } from "./PackSheet.tsx";
import { ShelfView } from "./ShelfView.tsx";
import { TrialSheet } from "./TrialSheet.tsx";
import type { Work } from "./work.ts";

const CHECK_AFTER_MS = 350;

function Bench({ work, trouble }: { work: Work; trouble?: Error }) {
  const { pack, layout: { shelves }, mistakes } = work;
  const [shelf, setShelf] = useState(shelves.at(0));
  const [place, setPlace] = useState<number | null>(null);
  const [sheet, setSheet] = useState<"pack" | "mistakes" | "trial" | null>(null);
  const [busy, setBusy] = useState(false);
  const unstored = useStore(unkept);
  const doubted = useStore(doubts);
  const close = () => setSheet(null);

  const play = async () => {
    const { mistakes, players, options } = await bench.check(pack);
    if (mistakes.length) return setSheet("mistakes");
    const seats = ["human", ...Array(players - 1).fill(usualBot(pack.game))];
    await openTable({ game: pack.game, seats, options, ...await bench.pack(pack) }, 0);
  };
  const visit = ([key, at]: Path) => {
    const found = shelves.find((shelf) => shelf.key === key);
    close();
    setShelf(found);
    if (found && typeof at === "number") return setPlace(at);
    requestAnimationFrame(() =>
      document.querySelector(".ws main .problem")?.scrollIntoView({ block: "center" })
    );
  };
  const elsewhere = mistakes.filter(({ path }) => !shelves.some(({ key }) => key === path[0]));
  const tabs = [
    ...shelves.map((each) => ({ each, title: each.title, wrong: within(mistakes, each.key).length })),
    { each: undefined, title: "The rest", wrong: elsewhere.length },
  ];

  return (
    <div class="ws">
      <div class="ws-top">
        <Bar title={nameOf(pack)} back="/?workshop" backLabel="Back to your packs">
          <IconButton icon="menu" label="Rename, save or delete" onClick={() => setSheet("pack")} />
        </Bar>
        <nav class="ws-tabs" aria-label={`Parts of the ${gameTitle(pack.game)} pack`}>
          <ScrollRow label="Parts">
            {tabs.map(({ each, title, wrong }) => (
              <button
                key={title}
                type="button"
                aria-pressed={each === shelf}
                onClick={() => setShelf(each)}
              >
                {title}
                <Wrong count={wrong} />
              </button>
            ))}
          </ScrollRow>
        </nav>
      </div>
      <main class="stack">
        {doubted?.id === pack.id && doubted.lines.length > 0 && (
          <div class="note stack" role="alert">
            {doubted.lines.map((line) => <p key={line}>{sentence(line)}</p>)}
            <Button onClick={() => doubts.set(null)}>Noted</Button>
          </div>
        )}
        {shelf
          ? <ShelfView key={shelf.key} work={work} shelf={shelf} resting={place !== null} onOpen={setPlace} />
          : <Figures work={work} mistakes={elsewhere} />}
      </main>
      <footer class="ws-dock">
        {unstored && (
          <p class="problem small" role="alert">
            This device will not keep your changes. Save the pack as a file before you leave.
          </p>
        )}
        {trouble && <p class="problem small" role="alert">{sentence(trouble.message)}</p>}
        {mistakes.length > 0
          ? (
            <Button icon="warning" look="danger" onClick={() => setSheet("mistakes")}>
              {counted(mistakes.length, "mistake")} to mend
            </Button>
          )
          : (
            <>
              <Button icon="bot" onClick={() => setSheet("trial")}>Let bots try it</Button>
              <Button
                icon="play"
                look="primary"
                disabled={busy}
                onClick={() => {
                  setBusy(true);
                  play().catch(complain).finally(() => setBusy(false));
                }}
              >
                Play it
              </Button>
            </>
          )}
      </footer>
      {shelf && place !== null && place < entriesOf(pack.draft, shelf.key).length && (
        <EntrySheet work={work} shelf={shelf} place={place} onPlace={setPlace} />
      )}
      {sheet === "pack" && <PackSheet pack={pack} onClose={close} />}
      {sheet === "mistakes" && <MistakesSheet work={work} onVisit={visit} onClose={close} />}
      {sheet === "trial" && <TrialSheet pack={pack} onClose={close} />}
    </div>
  );
}

export function PackPage({ pack }: { pack: KeptPack }) {
  const tools = useLoaded(() => Promise.all([bench.layout(pack.game), loadDrawing(pack.game)]), []);
  const checked = useLoaded(() => bench.check(pack), [pack.draft], CHECK_AFTER_MS);
  useTitle(`${nameOf(pack)} · Sundown`);
  if (tools.error) return <DeadEnd title="Workshop" error={tools.error.message} />;
  if (!tools.value) return <Loading />;
  const [layout, drawing] = tools.value;
  const { mistakes = [], limits = [] } = checked.value ?? {};
  const change = (draft: Table) => keepPack({ ...pack, draft });
  return <Bench work={{ pack, layout, drawing, mistakes, limits, change }} trouble={checked.error} />;
}
