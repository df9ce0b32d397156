/** Puts the whole site on this device, through the service worker in `site/offline.js`. */
import { Store } from "../ui/store.ts";

/** Bytes, while the first download lasts. */
export const progress = new Store<{ done: number; total: number } | null>(null);

/** Whether the site now works offline. Plain HTTP and some private windows do not allow that. */
export async function install(): Promise<boolean> {
  const workers = navigator.serviceWorker;
  // Saves are then safe from a browser that is short of room.
  navigator.storage?.persist?.().catch(() => null);
  if (workers?.controller) return true;
  const channel = new BroadcastChannel(new URL(".", location.href).href);
  channel.onmessage = ({ data }) => progress.set(data);
  try {
    const registration = await workers?.register("offline.js").catch(() => null);
    if (!registration) return false;
    await new Promise((resolve, reject) => {
      const { installing, active } = registration;
      if (workers.controller) resolve(null);
      workers.addEventListener("controllerchange", resolve);
      active?.postMessage("claim");
      installing?.addEventListener("statechange", () => {
        if (installing.state === "redundant") {
          reject(new Error("the download broke off. Check the connection"));
        }
      });
    });
    return true;
  } finally {
    channel.close();
    progress.set(null);
  }
}
