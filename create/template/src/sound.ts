// Sound plays only while the game does. A plugin is called for live frames alone, so a hidden tab,
// an ad, a crash and a replay are silent. See node_modules/scenelet/docs/sound.md.
import type { Plugin } from 'scenelet';

/** Connect music to this. It is there from the first press, as browsers allow no sound before. */
export let speaker: GainNode | undefined;
let audio: AudioContext, effects: GainNode | undefined, timer: number;
let isLive = false;

/** The plugin. `volumeOf` returns the volume, from 0 to 1. */
export function sound<S>(volumeOf = (_shared: S) => 1): Plugin<S> {
  return (game) => () => wake(volumeOf(game.shared));
}

function wake(volume: number): void {
  if (!globalThis.AudioContext || !navigator.userActivation?.hasBeenActive) return;
  if (document.hidden) return sleep();
  audio ??= new AudioContext();
  if (!speaker) (speaker = new GainNode(audio)).connect(audio.destination);
  if (!effects) (effects = new GainNode(audio)).connect(speaker);
  speaker.gain.value = volume;
  if (audio.state !== 'running') audio.resume().catch(console.warn);
  isLive = true;
  queueMicrotask(() => (isLive = false)); // That is, as soon as this frame has run.
  clearTimeout(timer);
  timer = window.setTimeout(sleep, 200);
}

/** Music waits for the next live frame. Effects are cut off for good. */
function sleep(): void {
  effects?.disconnect();
  effects = undefined;
  void audio?.suspend();
}

/** In a live frame, has `start` play an effect into `output`. One that would be late is dropped. */
export function effect(start: (output: AudioNode) => void): void {
  if (!isLive) return;
  const deadline = performance.now() + 300;
  const play = () => effects && performance.now() < deadline && start(effects);
  audio.resume().then(play, console.warn);
}

/** Plays a tone that dies away. */
export function beep(hertz: number, seconds = 0.15, type: OscillatorType = 'triangle'): void {
  effect((output) => {
    const tone = new OscillatorNode(audio, { frequency: hertz, type });
    const fading = new GainNode(audio, { gain: 0.2 });
    fading.gain.setTargetAtTime(0, audio.currentTime, seconds / 5);
    tone.connect(fading).connect(output);
    tone.start();
    tone.stop(audio.currentTime + seconds);
  });
}
