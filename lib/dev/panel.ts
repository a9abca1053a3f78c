/** Only the controls take the pointer, so the game beneath gets every other click. */
const HTML = `
<style>
  details { position: fixed; top: 8px; right: 8px; z-index: 2147483647; box-sizing: border-box; max-width: min(300px, 100vw - 16px);
    max-height: calc(100vh - 16px); overflow: hidden; padding: 6px 10px; border-radius: 6px; background: #111d; color: #eee;
    font: 12px/1.5 ui-monospace, monospace; text-align: left; pointer-events: none }
  details[open] { width: 300px }
  summary, button { pointer-events: auto; cursor: pointer }
  summary { color: #ffd166 }
  button { margin: 4px 4px 0 0; padding: 3px 6px; border: 1px solid #666; border-radius: 4px; background: #333; color: inherit; font: inherit }
  p { margin: 6px 0 0; white-space: pre-wrap; overflow-wrap: anywhere }
  #notice { padding: 4px 6px; border-radius: 4px; background: #7a2238 }
  p:empty { display: none }
</style>
<details>
  <summary>dev</summary>
  <div></div>
  <p id="notice" role="status"></p>
  <p id="time"></p>
  <p id="stack"></p>
  <p id="shared"></p>
</details>`;

export interface Panel {
  /** Shows these buttons, by label, in place of the last ones. */
  readonly offer: (actions: Record<string, () => void>) => void;
  /** Shows a problem, or with `''` takes it away. */
  readonly notify: (message: string) => void;
  readonly show: (state: Record<'time' | 'stack' | 'shared', string>) => void;
  readonly remove: () => void;
}

/** Adds the panel to the page. Whatever it is given to show stays text. */
export function createPanel(): Panel {
  const host = document.createElement('scenelet-dev');
  const root = host.attachShadow({ mode: 'open' });
  root.innerHTML = HTML;
  (document.body ?? document.documentElement).append(host);
  const part = (selector: string): Element => root.querySelector(selector) as Element;
  const details = part('details') as HTMLDetailsElement;
  // On a small screen it would hide the game.
  details.open = window.innerWidth >= 900;
  // A click here must not take the focus, and with it the keys, from the game.
  details.addEventListener('mousedown', (event) => event.preventDefault());

  return {
    offer(actions) {
      const buttons = Object.entries(actions).map(([textContent, onclick]) =>
        Object.assign(document.createElement('button'), { textContent, onclick }),
      );
      part('div').replaceChildren(...buttons);
    },
    notify(message) {
      part('#notice').textContent = message;
      if (message) details.open = true;
    },
    show(state) {
      for (const [id, text] of Object.entries(state)) part(`#${id}`).textContent = text;
    },
    remove: () => host.remove(),
  };
}
