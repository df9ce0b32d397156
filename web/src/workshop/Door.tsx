/** The way in, which loads the workshop only when it is opened. */
import { DeadEnd, Loading } from "../app/Notice.tsx";
import { useLoaded } from "../ui/hooks.ts";

export function WorkshopDoor() {
  const { value, error } = useLoaded(() => import("./Workshop.tsx"), []);
  if (error) {
    return <DeadEnd title="Workshop" error="it could not be loaded: check the connection, and reload" />;
  }
  return value ? <value.default /> : <Loading />;
}
