// The library's entry. Each name here is a promise to other programs, and is declared in voltmaze.d.ts.
export { check } from './check.ts';
export { createGame } from './create-game.ts';
export { solve } from './solve.ts';
