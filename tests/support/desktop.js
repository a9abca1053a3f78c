// A browser with a window on an X display, for real key events. A driver's own keys pass by the
// keyboard layout, the browser's menus and Quick Find.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import puppeteer from 'puppeteer-core';
import { findProgram, launchOptions } from './browser.js';

/** Starts a display with a browser on it. `xdotool` takes a command line, and `layout` a name such as `es`. */
export async function openDesktop() {
  // The display lasts until `cat` has read all of its input.
  const display = spawn(
    findProgram('XVFB_RUN_PATH', 'xvfb-run'),
    ['-a', '-s', '-screen 0 1280x900x24 -noreset', 'sh', '-c', 'echo $DISPLAY $XAUTHORITY; cat'],
    { stdio: ['pipe', 'pipe', 'inherit'] },
  );
  const [line] = await once(createInterface(display.stdout), 'line');
  const [DISPLAY, XAUTHORITY] = line.split(' ');
  const env = { ...process.env, DISPLAY, XAUTHORITY };
  const command = (program) => (words) => void execFileSync(program, words.split(' '), { env });
  const options = launchOptions();
  const browser = await puppeteer.launch({
    ...options,
    // The driver turns this on in Firefox, and with it a window never loses the focus.
    extraPrefsFirefox: { ...options.extraPrefsFirefox, 'focusmanager.testmode': false },
    headless: false,
    defaultViewport: null,
    env,
  });
  return {
    browser,
    xdotool: command('xdotool'),
    layout: command('setxkbmap'),
    async close() {
      await browser.close();
      display.stdin.end();
    },
  };
}
