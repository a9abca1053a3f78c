// A plugin is called for live frames alone, and sound plays only while those come. So a hidden tab,
// an ad, a crash and a replay are silent, and the speaker need not hear of any of them.
import type { Plugin } from 'scenelet';
import type { Sound, Track } from './sound.ts';
import { createChannel, strike } from './synth.ts';
import { notesAt, notesOf, STEP_SECONDS } from './tunes.ts';

/** Music is put on the audio clock this many seconds ahead, so a slow frame does not make it limp. */
const LOOK_AHEAD = 0.25;
/** With no frame for this many milliseconds, the game is standing still. */
const STILL = 200;
/** A cue that cannot start within this many milliseconds is dropped, so that none pile up. */
const LATE = 300;

function createMixer(audio: AudioContext) {
  const output = new DynamicsCompressorNode(audio);
  output.connect(audio.destination);
  return { output, music: createChannel(output), effects: createChannel(output) };
}

/** The `Sound` of a browser, and the plugin that plays it from the first press on. */
export function createSpeaker(): { sound: Sound; speaker: Plugin } {
  let audio: AudioContext;
  let mixer: ReturnType<typeof createMixer> | undefined;
  let levels = { music: 1, effects: 1 };
  let isLive = false;
  let sleeping: number;
  let track: Track | null = null;
  let step = 0;
  let stepAt = 0;

  function wake(): void {
    if (!globalThis.AudioContext || !navigator.userActivation?.hasBeenActive) return;
    if (document.hidden) return sleep();
    audio ??= new AudioContext();
    if (audio.state !== 'running') audio.resume().catch(console.warn);
    mixer ??= createMixer(audio);
    mixer.music.gain.value = 0.7 * levels.music ** 2;
    mixer.effects.gain.value = levels.effects ** 2;
    schedule(mixer.music, audio.currentTime);
    isLive = true;
    // That is, as soon as this frame has run.
    queueMicrotask(() => (isLive = false));
    clearTimeout(sleeping);
    sleeping = window.setTimeout(sleep, STILL);
  }

  /** The notes and echoes that are under way go with the mixer, or they would sound on waking. */
  function sleep(): void {
    mixer?.output.disconnect();
    mixer = undefined;
    void audio?.suspend();
  }

  function schedule(output: AudioNode, now: number): void {
    if (!track) return;
    for (stepAt = Math.max(stepAt, now); stepAt < now + LOOK_AHEAD; stepAt += STEP_SECONDS[track]) {
      for (const note of notesAt(track, step)) strike(output, note, stepAt);
      step++;
    }
  }

  const sound: Sound = {
    play(cue, size) {
      if (!isLive) return;
      const deadline = performance.now() + LATE;
      audio.resume().then(() => {
        if (!mixer || performance.now() > deadline) return;
        for (const note of notesOf(cue, size)) strike(mixer.effects, note, audio.currentTime);
      }, console.warn);
    },
    music(next) {
      if (next !== track) step = 0;
      track = next;
    },
    volumes(music, effects) {
      levels = { music, effects };
    },
  };
  return { sound, speaker: () => wake };
}
