import type { TableApi } from "../api/calls.ts";
import type { Advice, Prompt } from "../api/schema.ts";
import { sentence } from "../app/Notice.tsx";
import type { AnyBoardProps } from "../board.ts";
import { Button } from "../ui/fields.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { AdvisedMove } from "./Advice.tsx";

/** With fewer deals than this, the chances are only rough. */
const FEW_DEALS = 30;

interface Props {
  api: TableApi;
  prompt: Prompt;
  actMany: AnyBoardProps["actMany"];
  say(text: string): string;
  onClose(): void;
}

export function HintSheet({ api, prompt, actMany, say, onClose }: Props) {
  const { value: hint, error } = useLoaded(() => api.hint(prompt.id), [prompt.id]);
  const play = ({ steps }: Advice) => {
    const left = [...steps];
    onClose();
    actMany((actions) => {
      const step = left.shift();
      return actions.find(({ id }) => id === step?.id);
    });
  };
  return (
    <Sheet title="Hint" onClose={onClose}>
      <div class="stack" aria-live="polite">
        {error && <p class="problem">{sentence(error.message)}</p>}
        {!hint && !error && (
          <label class="working">
            Thinking it over…
            <progress />
          </label>
        )}
        {hint && (
          <>
            <ol class="advice">
              {hint.moves.map((advice, rank) => (
                <li key={rank}>
                  <AdvisedMove advice={advice} say={say} />
                  <Button
                    look={rank ? undefined : "primary"}
                    label={`Play it: ${say(advice.steps[0].text)}`}
                    onClick={() => play(advice)}
                  >
                    Play it
                  </Button>
                </li>
              ))}
            </ol>
            <p class="small muted">
              {hint.deals < FEW_DEALS ? "Rough chances" : "Your chances"} of winning, from {hint.deals}{" "}
              deals of what you cannot see. A hint knows only what you know.
            </p>
          </>
        )}
      </div>
    </Sheet>
  );
}
