/** A few sounds, synthesised so that there is nothing to download. */
import { kept } from "./store.ts";

export const muted = kept("muted", false);

/** A note that slides from one pitch to another, or noise through a filter that does. */
type Voice = [wave: OscillatorType | "noise", from: number, to: number, seconds: number, delay?: number];

const SOUNDS = {
  turn: [["triangle", 587, 587, 0.25], ["triangle", 880, 880, 0.45, 0.12]],
  tap: [["triangle", 320, 180, 0.05]],
  card: [["noise", 5000, 1500, 0.08]],
  shot: [["noise", 6000, 200, 0.35], ["sine", 160, 40, 0.2]],
  punch: [["noise", 900, 100, 0.12], ["sine", 130, 45, 0.16]],
  coin: [["sine", 1568, 1568, 0.1], ["sine", 2093, 2093, 0.35, 0.07]],
  step: [["triangle", 170, 90, 0.06], ["triangle", 150, 80, 0.06, 0.13]],
  bell: [["sine", 1245, 1245, 0.9], ["sine", 3110, 3110, 0.3]],
  whistle: [["triangle", 590, 622, 0.7], ["triangle", 710, 740, 0.7], ["sine", 890, 932, 0.7]],
  boom: [["noise", 1200, 40, 0.9], ["sine", 90, 28, 0.7]],
  splash: [["noise", 500, 3500, 0.5]],
  win: [["triangle", 392, 392, 0.2], ["triangle", 523, 523, 0.2, 0.14], ["triangle", 784, 784, 0.8, 0.28]],
  lose: [["triangle", 330, 330, 0.3], ["triangle", 247, 220, 0.7, 0.25]],
} satisfies Record<string, Voice[]>;

export type SoundName = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

function noise(context: AudioContext, seconds: number): AudioBufferSourceNode {
  const length = Math.ceil(context.sampleRate * seconds);
  const buffer = context.createBuffer(1, length, context.sampleRate);
  buffer.getChannelData(0).set(Array.from({ length }, () => Math.random() * 2 - 1));
  return new AudioBufferSourceNode(context, { buffer });
}

function sing(context: AudioContext, [wave, from, to, seconds, delay = 0]: Voice): void {
  const start = context.currentTime + delay;
  const source = wave === "noise" ? noise(context, seconds) : new OscillatorNode(context, { type: wave });
  const pitched = source instanceof OscillatorNode ? source : context.createBiquadFilter();
  if (pitched !== source) source.connect(pitched);
  pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
  const volume = context.createGain();
  volume.gain.setValueAtTime(0.16, start).exponentialRampToValueAtTime(0.001, start + seconds);
  pitched.connect(volume).connect(context.destination);
  source.start(start);
  source.stop(start + seconds);
}

/** iOS starts sound only within a tap, and after a call or a locked screen leaves it "interrupted". */
function wake(): AudioContext | undefined {
  if (muted.value || !globalThis.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => null);
  return audio;
}

export function wakeSoundOnTaps(): void {
  for (const kind of ["touchend", "click", "keydown"]) addEventListener(kind, wake, true);
}

export function playSound(name: SoundName): void {
  // Browsers refuse sound until the page has been touched.
  const context = navigator.userActivation?.hasBeenActive === false ? undefined : wake();
  // Sounds that could not be heard must not all burst out at the next tap.
  if (context?.state !== "running") return;
  for (const voice of SOUNDS[name]) sing(context, voice as Voice);
}
