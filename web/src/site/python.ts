/** Puts Python in the browser where the page expects its server. See `site/bridge.py`. */
import { api } from "../api/http.ts";
import type { CompanionRequest, GameEntry } from "../api/schema.ts";
import { catalog } from "../app/server.ts";

export async function startPython(): Promise<void> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const folder = new URL("python/", location.href).href;
  const call = <T>(...request: unknown[]) =>
    new Promise<T>((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => {
        const { value, error } = JSON.parse(data);
        port1.close();
        error ? reject(new Error(error)) : resolve(value);
      };
      worker.onerror = () => reject(new Error("Python cannot be started in this browser"));
      worker.postMessage({ folder, request: JSON.stringify(request) }, [port2]);
    });
  // The rules finder needs only each game's id and title.
  catalog.set({ games: await call<GameEntry[]>("games"), bots: [] });
  Object.assign(api, {
    rules: (game: string, words?: string) => call("rules", game, words),
    companions: () => call("companions"),
    companion: (game: string, request: CompanionRequest) => call("companion", game, request),
  });
}
