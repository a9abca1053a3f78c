// Measures what reaches a page's speakers, in Chromium. Nothing here counts as a press.
import { setTimeout as sleep } from 'node:timers/promises';

/** A WAV file of a steady tone, one second long. A browser goes by the bytes, whatever the file's name. */
export function toneFile(hertz, rate = 8000) {
  const file = Buffer.alloc(44 + 2 * rate);
  file.write('RIFF....WAVEfmt ....................data');
  const fields = { 4: 36 + 2 * rate, 16: 16, 20: 0x10001, 24: rate, 28: 2 * rate, 32: 0x100002 };
  for (const [at, value] of Object.entries({ ...fields, 40: 2 * rate }))
    file.writeUInt32LE(value, Number(at));
  for (let i = 0; i < rate; i++)
    file.writeInt16LE(Math.round(6000 * Math.sin((2 * Math.PI * hertz * i) / rate)), 44 + 2 * i);
  return file;
}

/** Runs in a page: adds each block of sound to `heard`, with its peak and which of `pitches` it has. */
function tapSpeakers(pitches) {
  window.heard = [];
  function note({ inputBuffer }) {
    const samples = inputBuffer.getChannelData(0);
    function has(hertz) {
      let [x, y] = [0, 0];
      samples.forEach((sample, i) => {
        const angle = (2 * Math.PI * hertz * i) / inputBuffer.sampleRate;
        const tapered = sample * Math.sin((Math.PI * i) / samples.length) ** 2;
        x += tapered * Math.cos(angle);
        y += tapered * Math.sin(angle);
      });
      return Math.hypot(x, y) / samples.length > 0.004;
    }
    const peak = Math.max(...samples);
    if (peak - Math.min(...samples) > 0.002) heard.push({ peak, pitches: pitches.filter(has) });
  }
  const connect = Reflect.get(AudioNode.prototype, 'connect');
  AudioNode.prototype.connect = function (next) {
    if (!(next instanceof AudioDestinationNode)) return connect.call(this, next);
    if (!next.context.ear) {
      window.audio = next.context;
      audio.ear = audio.createScriptProcessor(2048, 1, 1);
      audio.ear.onaudioprocess = note;
      connect.call(audio.ear, next);
    }
    connect.call(this, next.context.ear);
    return connect.call(this, next);
  };
}

/** Call it before the page opens the game. */
export async function listenTo(page, pitches = []) {
  await page.evaluateOnNewDocument(tapSpeakers, pitches);
  const session = await page.createCDPSession();

  /** The driver's own `evaluate` would allow sound. */
  async function read(expression) {
    const options = { expression, returnByValue: true, awaitPromise: true };
    const { result, exceptionDetails } = await session.send('Runtime.evaluate', options);
    if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
    return result.value;
  }

  async function until(expression, milliseconds = 20) {
    for (const end = Date.now() + 15_000; Date.now() < end; await sleep(milliseconds))
      if (await read(expression)) return;
    throw new Error(
      `Never true: ${expression}. Heard ${await read('JSON.stringify(heard.at(-1))')}`,
    );
  }

  const forget = () => read('heard.length = 0');
  return {
    read,
    until,
    forget,
    /** The pitches since `forget`. */
    pitches: () => read('[...new Set(heard.flatMap(({ pitches }) => pitches))]'),
    /** Waits for some more sound, and returns the last of it. */
    async next() {
      await until(`heard.length > ${(await read('heard.length')) + 3}`);
      return read('heard.at(-1)');
    },
    /** Waits for a third of a second with no sound. */
    async untilSilent() {
      await read('heard.push({ pitches: [] })');
      await until('!heard.splice(0).length', 330);
    },
  };
}
