// Runs in the browser: plays each game in a frame, and posts how it ended to compare.ts.
const KEYS = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  fire: 'Space',
  wait: 'Enter',
  'rock+attack': 'KeyQ',
  'paper+defend': 'KeyS',
};

async function until(ready) {
  while (!ready()) await new Promise((resolve) => setTimeout(resolve, 50));
}

/** A game with no `moves` runs by itself, for at least its `ticks`. */
async function play({ game, seed, level, moves = [], ticks = 0 }) {
  const frame = document.createElement('iframe');
  Object.assign(frame, {
    width: 480,
    height: 400,
    src: `/?game=${game}&seed=${seed}&level=${level}`,
  });
  document.body.replaceChildren(frame);
  const state = () => frame.contentWindow.voltmaze?.state();
  const alert = () =>
    frame.contentDocument?.querySelector('[role=alert]:not([hidden])')?.textContent;
  await until(() => frame.contentDocument?.querySelector('.play canvas') || alert());
  if (alert()) throw new Error(`${game}: ${alert()}`);
  const page = frame.contentWindow;
  const errors = [];
  page.addEventListener('error', ({ message }) => errors.push(message));
  for (const move of moves) {
    if (state().status !== 'playing') break;
    for (const type of ['keydown', 'keyup'])
      page.dispatchEvent(new page.KeyboardEvent(type, { code: KEYS[move] }));
  }
  await until(() => state().tick >= ticks || state().status !== 'playing');
  return { tick: state().tick, hash: state().hash, errors };
}

async function playAll() {
  const endings = [];
  for (const game of await (await fetch('/engines/plan')).json()) endings.push(await play(game));
  return { endings };
}

const report = await playAll().catch((error) => ({ failure: String(error) }));
await fetch('/engines/report', { method: 'POST', body: JSON.stringify(report) });
