import type { ComponentType } from "preact";
import { Button } from "../ui/fields.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Loading, Notice } from "./Notice.tsx";

/** A screen whose code is fetched when it is first opened, so that the home page stays small. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  return function OnDemand(props: Props) {
    const { value: Screen, error } = useLoaded(load, []);
    if (!error) return Screen ? <Screen {...props} /> : <Loading />;
    // A browser remembers an import that has failed, so only a reload tries it again.
    return (
      <Notice title="The page did not load">
        <p>Check the connection. Your games are safe.</p>
        <Button look="primary" onClick={() => location.reload()}>Try again</Button>
      </Notice>
    );
  };
}
