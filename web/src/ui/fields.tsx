/** Form controls, sized for fingers. */
import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "../art/Icon.tsx";
import { classes } from "./classes.ts";

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick(): void;
  disabled?: boolean;
  class?: string;
}

export function IconButton({ icon, label, class: name = "quiet", ...button }: IconButtonProps) {
  return (
    <button type="button" class={classes("btn icon", name)} aria-label={label} title={label} {...button}>
      <Icon name={icon} />
    </button>
  );
}

interface ButtonProps {
  icon?: IconName;
  look?: "primary" | "danger" | "quiet";
  label?: string;
  onClick(): void;
  disabled?: boolean;
  children: ComponentChildren;
}

export function Button({ icon, look, label, children, ...button }: ButtonProps) {
  return (
    <button type="button" class={classes("btn", look)} aria-label={label} {...button}>
      {icon && <Icon name={icon} size={18} />}
      {children}
    </button>
  );
}

interface Field<T> {
  label: string;
  help?: string;
  value: T;
  onChange(value: T): void;
}

function Caption({ label, help }: { label: string; help?: string }) {
  return (
    <span class="field-caption">
      <b>{label}</b>
      {help && <small>{help}</small>}
    </span>
  );
}

export function Switch({ value, onChange, ...caption }: Field<boolean>) {
  return (
    <label class="field">
      <Caption {...caption} />
      <input
        type="checkbox"
        role="switch"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

export function Stepper(
  { value, onChange, min, max, ...caption }: Field<number> & { min: number; max: number },
) {
  const { label } = caption;
  const set = (to: number) => onChange(Math.max(min, Math.min(max, Math.round(to) || 0)));
  return (
    <div class="field">
      <Caption {...caption} />
      <span class="stepper">
        <IconButton
          icon="minus"
          class=""
          label={`${label}: less`}
          disabled={value <= min}
          onClick={() => set(value - 1)}
        />
        <input
          type="number"
          aria-label={label}
          min={min}
          max={max}
          value={value}
          onChange={(event) => set(event.currentTarget.valueAsNumber)}
        />
        <IconButton
          icon="plus"
          class=""
          label={`${label}: more`}
          disabled={value >= max}
          onClick={() => set(value + 1)}
        />
      </span>
    </div>
  );
}

/** One of a few, side by side. */
export function Choice<T>(
  { value, onChange, choices, ...caption }: Field<T> & { choices: [NoInfer<T>, string][] },
) {
  return (
    <div class="field wraps" role="group" aria-label={caption.label}>
      <Caption {...caption} />
      <span class="choice">
        {choices.map(([choice, text]) => (
          <button
            key={text}
            type="button"
            aria-pressed={choice === value}
            onClick={() => onChange(choice)}
          >
            {text}
          </button>
        ))}
      </span>
    </div>
  );
}
