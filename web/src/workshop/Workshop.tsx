/** The device's packs at `?workshop`, and each at `?workshop=ID`. */
import { useState } from "preact/hooks";
import { DeadEnd, Loading } from "../app/Notice.tsx";
import { address, go, Link } from "../app/router.tsx";
import { catalog, gameTitle } from "../app/server.ts";
import { complain } from "../app/Toast.tsx";
import { Icon } from "../art/Icon.tsx";
import type { KeptPack } from "../device/database.ts";
import { loadPacks, nameOf, packs } from "../device/packs.ts";
import { Cover } from "../home/Cover.tsx";
import { Button } from "../ui/fields.tsx";
import { FileButton } from "../ui/files.tsx";
import { useLoaded, useTitle } from "../ui/hooks.ts";
import { useStore } from "../ui/store.ts";
import { Bar } from "./Bar.tsx";
import { openFile, startFrom } from "./files.ts";
import { PackPage } from "./PackPage.tsx";
import "./workshop.css";
import "./form.css";

function Packs({ own }: { own: KeptPack[] }) {
  const [busy, setBusy] = useState(false);
  useTitle("Workshop · Sundown");
  const begin = (making: Promise<KeptPack>) => {
    setBusy(true);
    making.then(({ id }) => go(`/?workshop=${id}`), complain).finally(() => setBusy(false));
  };
  // Those whose cards are stand-ins, and which come with other packs, need an owner most.
  const games = catalog.value.games.toSorted((a, b) => b.packs.length - a.packs.length);
  return (
    <div class="ws" aria-busy={busy}>
      <Bar title="Workshop" back="/" backLabel="Back to the games" />
      <main class="stack">
        <p>Type in the cards of your own box, or invent some. Your packs stay on this device.</p>
        {own.length > 0 && <h2 class="heading">Your packs</h2>}
        {own.length > 0 && (
          <ul class="ws-packs">
            {own.map((pack) => (
              <li key={pack.id}>
                <Link to={`/?workshop=${pack.id}`} class="ws-row panel">
                  <span>
                    <b>{nameOf(pack)}</b>
                    <small>{gameTitle(pack.game)}</small>
                  </span>
                  <Icon name="next" />
                </Link>
              </li>
            ))}
          </ul>
        )}
        <FileButton onFile={(file) => begin(openFile(file))}>Open a pack or a workbook</FileButton>
        <h2 class="heading">Start from a pack</h2>
        <ul class="ws-packs">
          {games.map(({ id, title, packs }) => (
            <li key={id} class="ws-start panel">
              <Cover game={id} />
              <div>
                <h3>{title}</h3>
                <div class="row">
                  <Button
                    label={`Standard: start a ${title} pack`}
                    disabled={busy}
                    onClick={() => begin(startFrom(id, 0))}
                  >
                    Standard
                  </Button>
                  {packs.map(({ name }, at) => (
                    <Button
                      key={name}
                      disabled={busy}
                      onClick={() => begin(startFrom(id, at + 1))}
                    >
                      {name}
                    </Button>
                  ))}
                </div>
              </div>
            </li>
          ))}
        </ul>
      </main>
    </div>
  );
}

export default function Workshop() {
  const id = useStore(address).searchParams.get("workshop");
  const read = useLoaded(loadPacks, []).value;
  const own = useStore(packs);
  if (!read || !own) return <Loading />;
  if (!id) return <Packs own={own} />;
  const pack = own.find((pack) => pack.id === id);
  return pack
    ? <PackPage key={id} pack={pack} />
    : <DeadEnd title="No such pack" error="a pack stays on the device that made it: ask for it as a file" />;
}
