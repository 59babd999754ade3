// Asking the browser not to clear the database when it runs short of room.

let asked = false;

/** Asks once a visit. Firefox puts the question to the player, so call it only with something worth keeping. */
export function requestPersistence(): void {
  if (asked) return;
  asked = true;
  // A page served over plain HTTP has no `navigator.storage`. A refusal changes nothing.
  navigator.storage?.persist().catch(() => false);
}
