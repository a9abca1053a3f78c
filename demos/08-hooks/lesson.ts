// Hooks tie something outside the scene, such as music, to the scene's comings and goings.
// Any key or a tap starts and pauses. Escape, or a tap on Leave, ends the song.
import { blurred, clear, clicked, named, pop, pressed, push, run, text, withHooks } from 'scenelet';
import type { Game, Plugin, Scene } from 'scenelet';

// Sound comes in through `shared`, so a test can hand in a silent one.
export interface Shared {
  music: Record<'start' | 'stop' | 'pause' | 'resume', () => void>;
}

const TUNE = [0, 7, 12, 7, 3, 7, 15, 12, -2, 5, 10, 5, 2, 5, 14, 10];
const NOTE_SECONDS = 0.25;

export function title(): Scene<Shared> {
  return named('title', (ctx, events) => {
    clear(ctx, '#1b2350');
    text(ctx, 'Music box', 400, 260, { size: 72, bold: true, color: '#ffd166' });
    text(ctx, 'Press any key, or tap, for sound', 400, 350);
    if (pressed(events)) return song();
  });
}

export function song(): Scene<Shared> {
  let beats = 0;
  const scene: Scene<Shared> = named('song', (ctx, events, dt) => {
    beats += dt / NOTE_SECONDS;
    clear(ctx, '#3d1635');
    TUNE.forEach((note, i) => {
      ctx.fillStyle = i === Math.floor(beats) % TUNE.length ? '#ffd166' : '#8f3b76';
      ctx.fillRect(82 + 40 * i, 380 - 18 * note, 36, 70 + 18 * note);
    });
    text(ctx, 'Leave', 400, 530, { size: 32 });
    if (pressed(events, 'Escape') || clicked(events, { x: 0, y: 480, width: 800, height: 120 }))
      return title();
    if (pressed(events) || blurred(events)) return push(pause());
  });

  // However the scene is left, even by a crash, `exit` runs once.
  return withHooks(scene, {
    enter: ({ music }) => music.start(),
    pause: ({ music }) => music.pause(),
    resume: ({ music }) => music.resume(),
    exit: ({ music }) => music.stop(),
  });
}

const pause = (): Scene =>
  named('pause', (ctx, events) => {
    clear(ctx, 'rgba(0, 0, 0, 0.7)');
    text(ctx, 'Paused', 400, 300, { size: 64, bold: true });
    if (pressed(events)) return pop();
  });

export function start(): Game<Shared> {
  const audio = new AudioContext();
  const buffer = audio.createBuffer(1, TUNE.length * NOTE_SECONDS * 44100, 44100);
  buffer.getChannelData(0).forEach((_, i, samples) => {
    const beat = i / 44100 / NOTE_SECONDS;
    const hz = 330 * 2 ** ((TUNE[Math.floor(beat)] ?? 0) / 12);
    samples[i] =
      0.2 * (1 - (beat % 1)) ** 3 * Math.sin(2 * Math.PI * hz * NOTE_SECONDS * (beat % 1));
  });
  let source: AudioBufferSourceNode;
  const music: Shared['music'] = {
    start() {
      source = new AudioBufferSourceNode(audio, { buffer, loop: true });
      source.connect(audio.destination);
      source.start();
    },
    stop: () => source.stop(),
    pause: () => (source.playbackRate.value = 0),
    resume: () => (source.playbackRate.value = 1),
  };
  // A browser allows sound only from inside a real press, and scenes run a moment after it.
  const unlock: Plugin = ({ signal }) => {
    for (const type of ['keydown', 'pointerup'])
      addEventListener(type, () => void audio.resume(), { signal });
  };
  return run(title(), { shared: { music }, plugins: [unlock] });
}

// Try: make `music.pause` set the rate to 0.5, for slow music behind the pause screen.
