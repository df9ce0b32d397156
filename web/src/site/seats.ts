/** A game here is of no use without its seats' tokens, so they are kept as safely as its moves. */
import { places } from "../app/places.ts";
import { address } from "../app/router.tsx";
import { database } from "../device/database.ts";

export async function keepSeats(): Promise<void> {
  const copy = (await (await database()).get("copies", "places"))?.value as typeof places.value | undefined;
  const save = async () =>
    (await database()).put("copies", { id: "places", updated: Date.now(), value: places.value });
  // A storage that fails is reported by the next move.
  places.watch(() => save().catch(() => null));
  if (Object.keys(copy ?? {}).every((id) => id in places.value)) return;
  places.set({ ...copy, ...places.value });
  address.set(new URL(address.value));
}
