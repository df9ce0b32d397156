/** The reader's choices, kept on this device. */
import { kept } from "../ui/store.ts";

/** Playback speed; 0 skips it. */
export const speed = kept("speed", 1);
export const theme = kept<"auto" | "light" | "dark">("theme", "auto");
export const coaching = kept("coaching", true);
/** The opening cards and tips already shown. */
export const learned = kept<string[]>("learned", []);
export const playerName = kept("name", "");

export function learn(lesson: string): void {
  if (!learned.value.includes(lesson)) learned.set([...learned.value, lesson]);
}

export function followTheme(): void {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const system = dark.matches ? "dark" : "light";
    document.documentElement.dataset.theme = theme.value === "auto" ? system : theme.value;
  };
  dark.addEventListener("change", apply);
  theme.watch(apply);
  apply();
}
