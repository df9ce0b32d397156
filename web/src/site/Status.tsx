/** The site's own news, over any screen: the download, Python's start, and trouble with the storage. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { address } from "../app/router.tsx";
import { classes } from "../ui/classes.ts";
import { Button } from "../ui/fields.tsx";
import { kept, useStore } from "../ui/store.ts";
import { installation } from "./install.ts";
import { awaited, python, storageTrouble } from "./transport.ts";
import "./site.css";

const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);

/** On iOS, in the browser. An app on the home screen has a storage of its own. */
const IN_SAFARI = (navigator as { standalone?: boolean }).standalone === false &&
  navigator.maxTouchPoints > 0;
const advised = kept("advised", false);

/** `covering` keeps the reader from starting a second game while the first waits. */
function Bar({ covering, children }: { covering?: boolean; children: ComponentChildren }) {
  const ref = useRef<HTMLElement>(null);
  // A popover is drawn above whatever sheet was open when it was shown.
  useLayoutEffect(() => {
    ref.current?.togglePopover?.(false);
    ref.current?.togglePopover?.(true);
  }, [useStore(awaited)]);
  return (
    <aside ref={ref} class={classes("site-status night", covering && "covering")} popover="manual">
      {children}
    </aside>
  );
}

function Trouble({ text }: { text: string }) {
  return (
    <Bar>
      <p role="alert">{text}</p>
      <Button look="primary" onClick={() => location.reload()}>Try again</Button>
    </Bar>
  );
}

function News({ text, onRead }: { text: string; onRead(): void }) {
  return (
    <Bar>
      <p role="status">{text}</p>
      <Button onClick={onRead}>OK</Button>
    </Bar>
  );
}

export function Status() {
  const site = useStore(installation), stage = useStore(python), trouble = useStore(storageTrouble);
  const covering = useStore(awaited).includes("POST /tables");
  const { pathname, search } = useStore(address);
  const home = pathname + search === "/";
  const advise = !useStore(advised) && IN_SAFARI && home && !(covering && stage === "starting");
  const [read, setRead] = useState(false);
  useLayoutEffect(() => void (home || setRead(true)), [home]);

  if (site.stage === "broken") {
    return <Trouble text="The download broke off. Check the connection: it goes on from where it stopped." />;
  }
  if (stage === "failed") {
    return (
      <Trouble text="Sundown has stopped, but your games are saved. If it happens again, update this browser." />
    );
  }
  if (trouble) return <News text={trouble} onRead={() => storageTrouble.set(null)} />;
  const advice = "Before you play, tap Share, then Add to Home Screen. Games begun here do not move there.";
  if (site.stage === "downloading") {
    return (
      <Bar covering={covering}>
        <progress aria-label="Download" value={site.done} max={site.total} />
        <p>
          {megabytes(site.done)} of {megabytes(site.total)} MB. After this it works offline.{" "}
          {advise && advice}
        </p>
      </Bar>
    );
  }
  if (stage === "starting" && covering) {
    return (
      <Bar covering>
        <progress aria-label="Starting" />
        <p>Saddling up…</p>
      </Bar>
    );
  }
  if (advise) return <News text={advice} onRead={() => advised.set(true)} />;
  if (read || !home) return null;
  const onRead = () => setRead(true);
  if (site.stage === "just installed") return <News text="Sundown now works offline." onRead={onRead} />;
  if (site.stage !== "online only") return null;
  const why = site.full ? "this device’s storage is full" : "that needs HTTPS, and no private window";
  return <News text={`Sundown cannot work offline here: ${why}.`} onRead={onRead} />;
}
