// The module that vite.library.config.ts makes from levels/, since a browser cannot read that folder.

declare module 'virtual:shipped-levels' {
  /** For each game's id, its level files by mode. */
  const shipped: Record<string, Record<string, Record<string, unknown>[]>>;
  export default shipped;
}
