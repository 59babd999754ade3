// The source of every game's systems, as text. It is large, so only the source dialog imports it.

/** The text of each file that can hold a system, by its path. */
export const FILES = import.meta.glob<string>(
  ['/src/games/*/rules/systems/**/*.ts', '/src/games/*/rules/systems.ts'],
  { query: '?raw', import: 'default', eager: true },
);

/** The path of the game's file that gives a system this name. */
export function findFile(game: string, system: string): string | undefined {
  return Object.keys(FILES).find(
    (path) => path.startsWith(`/src/games/${game}/`) && FILES[path].includes(`name: '${system}'`),
  );
}
