/**
 * Runs in the page under `npm start`, so it can use nothing outside itself. It shows the build's
 * errors over the game, and reloads when the server has another version than `loaded`.
 */
export function followBuilds(loaded) {
  const overlay = document.createElement('pre');
  overlay.id = 'build-errors';
  overlay.role = 'alert';
  overlay.style.cssText = `position: fixed; inset: 0; z-index: 2147483647; margin: 0; padding: 24px;
    overflow: auto; background: #200a14f2; color: #ffe3e3; font: 15px/1.5 monospace`;
  let changes;
  let retry;

  async function look() {
    const response = await fetch('/build-status.json', { cache: 'no-store' });
    const { version, errors } = await response.json();
    if (errors) {
      overlay.textContent = `${errors}Fix this and save, and the game goes on.`;
      document.body.append(overlay);
    } else if (version === loaded) overlay.remove();
    else location.reload();
  }

  function connect() {
    changes = new EventSource('/esbuild');
    // On opening too, for the edits that were made while the server was down.
    for (const type of ['open', 'change'])
      changes.addEventListener(type, () => look().catch(reconnect));
    changes.addEventListener('error', reconnect);
  }

  function disconnect() {
    changes.close();
    clearTimeout(retry);
  }

  // Not every browser keeps trying by itself.
  function reconnect() {
    disconnect();
    retry = setTimeout(connect, 500);
  }

  // A page in the back-forward cache must let go of its connection, as a browser allows only six.
  addEventListener('pageshow', connect);
  addEventListener('pagehide', disconnect);
}
