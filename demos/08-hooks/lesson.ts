// Hooks start and stop something outside the scene, such as music, along with the scene.
// Space, Enter or a tap starts and pauses. Escape, or a tap on Leave, ends the song.
import { blurred, clear, named, pop, pressed, push, run, tapped, text, withHooks } from 'scenelet';
import type { Events, Game, Scene } from 'scenelet';

// Sound comes in through `shared`, so a test can hand in a silent one.
export interface Shared {
  music: Record<'start' | 'stop' | 'pause' | 'resume', () => void>;
}

const TUNE = [0, 7, 12, 7, 3, 7, 15, 12, -2, 5, 10, 5, 2, 5, 14, 10];
const NOTE_SECONDS = 0.25;
const LEAVE = { x: 0, y: 480, width: 800, height: 120 };

// A browser allows sound once a finger has come up, so this uses `tapped`, not `pressed`.
const goesOn = (events: Events) => tapped(events) || pressed(events, 'Space', 'Enter');
const leaves = (events: Events) => tapped(events, LEAVE) || pressed(events, 'Escape');

export function title(): Scene<Shared> {
  return named('title', (ctx, events) => {
    clear(ctx, '#1b2350');
    text(ctx, 'Music box', 400, 260, { size: 72, bold: true, color: '#ffd166' });
    text(ctx, 'Press Space, or tap, for sound', 400, 350);
    if (goesOn(events)) return song();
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
    if (leaves(events)) return title();
    if (goesOn(events) || blurred(events)) return push(pause());
  });

  // However the scene is left, even by a crash, `exit` runs once.
  return withHooks(scene, {
    enter: ({ music }) => music.start(),
    pause: ({ music }) => music.pause(),
    resume: ({ music }) => music.resume(),
    exit: ({ music }) => music.stop(),
  });
}

function pause(): Scene<Shared> {
  return named('pause', (ctx, events) => {
    clear(ctx, 'rgba(0, 0, 0, 0.7)');
    text(ctx, 'Paused', 400, 300, { size: 64, bold: true });
    text(ctx, 'Leave', 400, 530, { size: 32 });
    // This pops, and then replaces the song with the title. The song's hooks see to the music.
    if (leaves(events)) return pop(title());
    if (goesOn(events)) return pop();
  });
}

// The rest is plain Web Audio: the tune as one loop of fading sine waves.
export function start(): Game<Shared> {
  const audio = new AudioContext();
  const buffer = audio.createBuffer(1, TUNE.length * NOTE_SECONDS * 44100, 44100);
  buffer.getChannelData(0).forEach((_, i, samples) => {
    const beat = i / 44100 / NOTE_SECONDS;
    const cycles = NOTE_SECONDS * 330 * 2 ** ((TUNE[Math.floor(beat)] ?? 0) / 12);
    samples[i] = 0.2 * (1 - (beat % 1)) ** 3 * Math.sin(2 * Math.PI * cycles * (beat % 1));
  });
  let source: AudioBufferSourceNode, timer: ReturnType<typeof setTimeout>;
  const music = {
    start() {
      (source = new AudioBufferSourceNode(audio, { buffer, loop: true })).start();
      source.connect(audio.destination);
    },
    stop: () => source.stop(),
    pause: () => (source.playbackRate.value = 0),
    resume: () => (source.playbackRate.value = 1),
  };
  // This runs before each frame. When frames stop, as in a hidden tab, so does the sound.
  function keepAwake(): void {
    if (source) void audio.resume();
    clearTimeout(timer);
    timer = setTimeout(() => void audio.suspend(), 200);
  }
  return run(title(), { shared: { music }, plugins: [() => keepAwake] });
}

// Try: make `music.pause` set the rate to 0.5, for slow music behind the pause screen.
