import "./advice.css";
import type { ComponentChildren } from "preact";
import type { Advice } from "../api/schema.ts";

/** An estimate is never shown as a certainty. */
export const percent = (chance: number) => `${Math.max(1, Math.min(99, Math.round(100 * chance)))}%`;

/** A move, and its chance of winning as a figure and a bar. */
export function Chance({ chance, children }: { chance: number; children: ComponentChildren }) {
  return (
    <div class="chance" style={{ "--chance": percent(chance) }}>
      <span>{children}</span>
      <strong>
        {percent(chance)}
        <span class="sr-only">to win</span>
      </strong>
    </div>
  );
}

interface Props {
  advice: Advice;
  label?: string;
  say(text: string): string;
}

export function AdvisedMove({ advice, label, say }: Props) {
  const [first, ...rest] = advice.steps;
  return (
    <>
      <Chance chance={advice.chance}>
        {label && <small>{label}</small>}
        <b>{say(first.text)}</b>
        {rest.map(({ text }, at) => <small key={at} class="then">{say(text)}</small>)}
      </Chance>
      <p class="small">{say(advice.reason)}</p>
    </>
  );
}
