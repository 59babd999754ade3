// The oldest browsers that the site runs in, as the README states them.

/** By their names in MDN's data. public/check-browser.js turns older ones away. */
export const OLDEST_BROWSERS = {
  chrome: '111',
  edge: '111',
  firefox: '121',
  safari: '16.4',
  safari_ios: '16.4',
} as const;

/** The same for Vite, which rewrites newer syntax but adds no missing function. */
export const BUILD_TARGET = Object.entries(OLDEST_BROWSERS).map(
  ([name, version]) => name.replace('safari_', '') + version,
);
