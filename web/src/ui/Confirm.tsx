import type { ComponentChildren } from "preact";
import { Button } from "./fields.tsx";
import { Sheet } from "./Sheet.tsx";

interface Props {
  title: string;
  verb: string;
  onYes(): void;
  onClose(): void;
  children: ComponentChildren;
}

/** Asks before something that cannot be undone. */
export function Confirm({ title, verb, onYes, onClose, children }: Props) {
  const agree = () => {
    onClose();
    onYes();
  };
  return (
    <Sheet title={title} onClose={onClose}>
      <div class="stack">
        <p>{children}</p>
        <div class="row even">
          <Button onClick={onClose}>Cancel</Button>
          <Button look="danger" onClick={agree}>{verb}</Button>
        </div>
      </div>
    </Sheet>
  );
}
