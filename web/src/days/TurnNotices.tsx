/** Turn notices by Web Push. `public/notices.js` shows them. */
import { useLayoutEffect, useState } from "preact/hooks";
import { tableApi } from "../api/calls.ts";
import type { Subscription } from "../api/schema.ts";
import { tokensAt } from "../app/places.ts";
import { gameEntry, server } from "../app/server.ts";
import { complain } from "../app/Toast.tsx";
import type { Visit } from "../table/visit.ts";
import { Switch } from "../ui/fields.tsx";
import { kept, useStore } from "../ui/store.ts";

/** The tables at which this device has asked for them. */
const asked = kept<string[]>("notices.1", []);

const possible = () => "PushManager" in globalThis && "Notification" in globalThis && isSecureContext;
const isOn = (id: string) => asked.value.includes(id) && possible() && Notification.permission === "granted";

async function subscription(key: string): Promise<Subscription> {
  await navigator.serviceWorker.register("/notices.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscribe = () => pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const made = await subscribe().catch(async (fault) => {
    if (fault.name !== "InvalidStateError") throw new Error("this browser cannot reach its push service");
    // It is subscribed with the key of a database that the server no longer has.
    await (await pushManager.getSubscription())?.unsubscribe();
    return subscribe();
  });
  return made.toJSON() as Subscription;
}

/** For everyone who plays on this device. */
async function subscribe(id: string, key: string): Promise<void> {
  const made = await subscription(key);
  await Promise.all(tokensAt(id).map((token) => tableApi(id, token).subscribe(made)));
}

async function turn(id: string, key: string, on: boolean): Promise<void> {
  if (!on) await Promise.all(tokensAt(id).map((token) => tableApi(id, token).unsubscribe()));
  else if (await Notification.requestPermission() === "granted") await subscribe(id, key);
  else throw new Error("notices are blocked: allow them in the browser’s settings for this site");
  asked.set([...asked.value.filter((other) => other !== id), ...(on ? [id] : [])]);
}

/** Renews the subscription, which a browser may change, and clears a notice that has been acted on. */
export function useNotices({ table: { id, prompt }, connection }: Visit): void {
  const key = server.value?.push_key;
  useLayoutEffect(() => {
    if (key && connection.token && isOn(id)) subscribe(id, key).catch(() => null);
  }, [connection]);
  useLayoutEffect(() => {
    if (!isOn(id) || document.hidden) return;
    navigator.serviceWorker.ready.then((worker) => worker.getNotifications({ tag: id }))
      .then((shown) => shown.forEach((notice) => notice.close())).catch(() => null);
  }, [prompt?.id]);
}

export function NoticeSwitch({ visit: { table: { id, game }, connection } }: { visit: Visit }) {
  const key = server.value?.push_key;
  const [wanted, setWanted] = useState<boolean | null>(null);
  useStore(asked);
  if (!key || !connection.token || gameEntry(game)?.live) return null;
  if (!possible()) {
    return (
      <p class="note">
        This browser cannot show turn notices here. On an iPhone, add Sundown to the Home Screen first.
      </p>
    );
  }
  const change = (on: boolean) => {
    if (wanted !== null) return;
    setWanted(on);
    turn(id, key, on).catch(complain).finally(() => setWanted(null));
  };
  return (
    <Switch
      label="Turn notices"
      help="This device tells you when it is your turn here, even with the page closed."
      value={wanted ?? isOn(id)}
      onChange={change}
    />
  );
}
