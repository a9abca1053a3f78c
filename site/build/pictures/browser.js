// The little of a browser that a lesson needs in order to draw. It changes the process's globals.
import { createCanvas, GlobalFonts, loadImage } from '@napi-rs/canvas';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The canvas knows no generic family, and draws nothing for a font that the system lacks. */
const FONTS = {
  'sans-serif': ['DejaVu Sans', 'Arial', 'Helvetica', 'Liberation Sans', 'Noto Sans'],
  serif: ['DejaVu Serif', 'Times New Roman', 'Liberation Serif', 'Noto Serif'],
  monospace: ['DejaVu Sans Mono', 'Menlo', 'Consolas', 'Liberation Mono', 'Noto Sans Mono'],
};

function nameFonts() {
  // Looked up once, as each look is slow and a game sets its font for every text.
  const installed = Object.fromEntries(
    Object.entries(FONTS).map(([generic, families]) => [
      generic,
      families.find((family) => GlobalFonts.has(family)) ?? GlobalFonts.families[0]?.family,
    ]),
  );
  const prototype = Object.getPrototypeOf(createCanvas(1, 1).getContext('2d'));
  const font = Object.getOwnPropertyDescriptor(prototype, 'font');
  Object.defineProperty(prototype, 'font', {
    ...font,
    set(value) {
      const [generic = 'sans-serif'] = /(sans-serif|serif|monospace)$/.exec(value) ?? [];
      font.set.call(this, value.replace(/px .*/, `px "${installed[generic]}"`));
    },
  });
}

/** Takes any call, `new` or property, and does nothing. It is no promise, and as a number it is 0. */
const inert = new Proxy(function () {}, {
  get: (_, name) => (name === Symbol.toPrimitive ? () => 0 : name === 'then' ? undefined : inert),
  set: () => true,
  apply: () => inert,
  construct: () => inert,
});

const SOUND = ['Audio', 'AudioContext', 'AudioBufferSourceNode', 'GainNode', 'OscillatorNode'];

/**
 * Gives a lesson fonts, silent audio, timers that don't wait, and the files in `folder` in place of
 * a network. Returns a function that waits for whatever the lesson has asked for.
 */
export function imitateBrowser(folder) {
  const loading = [];
  const fileAt = (url) => join(folder, `${url}`);

  function Image() {
    const image = createCanvas(1, 1);
    async function load(url) {
      const loaded = await loadImage(readFileSync(fileAt(url)));
      Object.assign(image, { width: loaded.width, height: loaded.height, complete: true });
      image.getContext('2d').drawImage(loaded, 0, 0);
    }
    return Object.defineProperty(image, 'src', {
      set(url) {
        const tell = (listener) => () => image[listener]?.();
        loading.push(load(url).then(tell('onload'), tell('onerror')));
      },
    });
  }

  async function fetch(url) {
    const ok = existsSync(fileAt(url));
    const text = async () => readFileSync(fileAt(url), 'utf8');
    return {
      ok,
      status: ok ? 200 : 404,
      text,
      blob: text,
      json: async () => JSON.parse(await text()),
    };
  }

  nameFonts();
  Object.assign(globalThis, Object.fromEntries(SOUND.map((name) => [name, inert])), {
    Image,
    // `imageAt` announces its retries on it.
    document: new EventTarget(),
    fetch,
    setTimeout: (callback) => setImmediate(() => callback()),
    clearTimeout: clearImmediate,
  });

  return async () => {
    await Promise.all(loading.splice(0));
    await new Promise(setImmediate);
  };
}
