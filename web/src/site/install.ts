/** Puts the whole site on this device, through the service worker in `site/offline.js`. */
import { Store } from "../ui/store.ts";

export type Installation =
  | { stage: "checking" | "broken" | "installed" | "just installed" }
  /** In bytes as they travel, compressed. */
  | { stage: "downloading"; done: number; total: number }
  /** It runs from the network. Plain HTTP and some private windows allow no more. */
  | { stage: "online only"; full: boolean };

export const installation = new Store<Installation>({ stage: "checking" });

/** Switches to a version that an earlier visit has downloaded, if no other tab runs the old one. */
async function update(workers: ServiceWorkerContainer): Promise<void> {
  workers.addEventListener("controllerchange", () => location.reload());
  (await workers.getRegistration())?.waiting?.postMessage("update");
}

async function download(workers?: ServiceWorkerContainer): Promise<Installation> {
  const progress = new BroadcastChannel(new URL(".", location.href).href);
  let full = false;
  progress.onmessage = ({ data }) => {
    if (data === "full") full = true;
    else installation.set({ stage: "downloading", ...data });
  };
  try {
    const registration = await workers?.register("offline.js").catch(() => null);
    if (!workers || !registration) {
      return navigator.onLine ? { stage: "online only", full } : { stage: "broken" };
    }
    const { installing, active } = registration;
    return await new Promise((resolve) => {
      const done = () => resolve({ stage: active ? "installed" : "just installed" });
      if (workers.controller) done();
      workers.addEventListener("controllerchange", done);
      active?.postMessage("claim");
      installing?.addEventListener("statechange", () => {
        // The worker's last word travels another way, and may come second.
        const failed = () => resolve(full ? { stage: "online only", full } : { stage: "broken" });
        if (installing.state === "redundant") setTimeout(failed, 200);
      });
    });
  } finally {
    progress.close();
  }
}

/** Resolves when the site's files can be had. After a broken download, only a reload goes on. */
export async function install(): Promise<void> {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (workers?.controller) {
    installation.set({ stage: "installed" });
    return void update(workers);
  }
  installation.set(await download(workers));
  if (installation.value.stage !== "broken") return;
  await new Promise(() => addEventListener("online", () => location.reload()));
}
