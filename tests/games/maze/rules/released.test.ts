// The fixture holds what format 1's release made of these games. Never write it again.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GAMES, playReleasedGame } from './released-games.ts';

test('varied games give the states, events and hashes of the first release on every tick', () => {
  const released = JSON.parse(readFileSync('tests/fixtures/format-1/maze-games.json', 'utf8'));
  const today = Array.from({ length: GAMES }, (_, number) => playReleasedGame(number).result);
  expect(today).toEqual(released);
});
