// What the server that sent the page offers. A static host offers nothing, and is never asked.

/** Whether the server has marked the page as having `feature`. */
export function serverHas(feature: 'leaderboard' | 'live'): boolean {
  return document.querySelector(`meta[name="voltmaze-${feature}"][content="on"]`) !== null;
}
