// Asking the browser not to clear the database, and remembering its answer.
import { signal } from '@preact/signals';
import { withLocalStorage } from './notes.ts';

/** In localStorage, since the answer is this browser's alone and must not travel in an export. */
const KEY = 'voltmaze-persistence';

/** The browser's last answer. It is `reminded` once the player has dealt with a refusal. */
type Answer = 'granted' | 'refused' | 'reminded';

const answer = signal(withLocalStorage((storage) => storage.getItem(KEY)));
let asked = false;

/** Keeps the answer for later visits. */
function remember(latest: Answer): void {
  answer.value = latest;
  withLocalStorage((storage) => storage.setItem(KEY, latest));
}

/** Whether there is progress that the browser has refused to protect. */
export function mayBeCleared(): boolean {
  return answer.value === 'refused' || answer.value === 'reminded';
}

/** Whether the player has yet to deal with that. */
export function needsReminder(): boolean {
  return answer.value === 'refused';
}

/** Call it when the player has exported their data, or has dismissed the reminder. */
export function endReminder(): void {
  if (needsReminder()) remember('reminded');
}

/** Asks once a visit. Firefox puts the question to the player, so call it only with something worth keeping. */
export function requestPersistence(): void {
  if (asked) return;
  asked = true;
  // A page served over plain HTTP has no `navigator.storage`, which is as good as a refusal.
  void Promise.resolve(navigator.storage?.persist())
    .catch(() => false)
    .then((granted) => {
      if (granted || !mayBeCleared()) remember(granted ? 'granted' : 'refused');
    });
}
