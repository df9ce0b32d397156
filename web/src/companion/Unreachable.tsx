import { Notice, sentence } from "../app/Notice.tsx";
import { Button } from "../ui/fields.tsx";

/** For a fault that is not the save's. Without an `error`, a part of the page did not arrive. */
export function Unreachable({ error }: { error?: Error }) {
  return (
    <Notice title="Sundown is not answering">
      <p>{sentence(error?.message ?? "The server cannot be reached")} Your games are safe on this device.</p>
      <Button look="primary" onClick={() => location.reload()}>Try again</Button>
    </Notice>
  );
}
