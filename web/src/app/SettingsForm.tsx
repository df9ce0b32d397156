import { Choice, Switch } from "../ui/fields.tsx";
import { guarded } from "../ui/slips.ts";
import { muted, playSound } from "../ui/sound.ts";
import { useStore } from "../ui/store.ts";
import { coaching, learned, speed, theme } from "./settings.ts";

export function SettingsForm() {
  return (
    <div class="stack">
      <Switch
        label="Sound"
        value={!useStore(muted)}
        onChange={(on) => {
          muted.set(!on);
          playSound("coin");
        }}
      />
      <Switch
        label="Coaching"
        help="Opening cards and tips, each shown once. Switch it off and on to see them again."
        value={useStore(coaching)}
        onChange={(on) => {
          if (on) learned.set([]);
          coaching.set(on);
        }}
      />
      <Switch
        label="Ignore double taps"
        help="A button that has just appeared or changed under your finger waits for a fresh tap."
        value={useStore(guarded)}
        onChange={(on) => guarded.set(on)}
      />
      <Choice
        label="Playback"
        value={useStore(speed)}
        choices={[[0.6, "Slow"], [1, "1×"], [2, "2×"], [4, "4×"], [0, "Off"]]}
        onChange={(value) => speed.set(value)}
      />
      <Choice
        label="Look"
        value={useStore(theme)}
        choices={[["auto", "Auto"], ["light", "Day"], ["dark", "Night"]]}
        onChange={(value) => theme.set(value)}
      />
    </div>
  );
}
