// A browser with a window on an X display, for real key events. A driver's own keys pass by the
// keyboard layout, the browser's menus and Quick Find.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import puppeteer from 'puppeteer-core';
import { BROWSER, findProgram } from './browser.js';

const PROGRAMS = {
  chromium: () => ({
    executablePath: findProgram('CHROMIUM_PATH', 'chromium', 'chromium-browser', 'google-chrome'),
    args: [
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      '--disable-background-networking',
      '--disable-component-update',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  }),
  firefox: () => ({
    browser: 'firefox',
    executablePath: findProgram('FIREFOX_PATH', 'firefox-esr', 'firefox'),
    extraPrefsFirefox: {
      'network.dns.disabled': true,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      // The driver turns this on, and with it a window never loses the focus.
      'focusmanager.testmode': false,
    },
  }),
};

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
  const browser = await puppeteer.launch({
    ...PROGRAMS[BROWSER](),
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
