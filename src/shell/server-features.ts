// What the server that sent the page offers. A static host offers nothing, and is never asked.

/** `voltmaze play` says so in a `<meta>` tag of the page that it sends. */
export function serverHas(feature: 'leaderboard' | 'live'): boolean {
  return document.querySelector(`meta[name="voltmaze-${feature}"][content="on"]`) !== null;
}
