// Finding the saved run that a mode's button, or a level's card, would otherwise leave behind.
import type { GameRequest, Shell } from '../../ui/game-view.ts';
import { levelKey } from '../packs/level-key.ts';
import { puzzleIn } from '../puzzles/puzzle.ts';
import { saves, type ListedSave } from './saves.ts';

/** If the request is for one of a list of puzzles: the newest attempt at it with a move in it, from any pack. */
export function attemptFor(
  { game }: Shell,
  { levels, level = 1 }: GameRequest,
): ListedSave | undefined {
  if (!levels) return undefined;
  const key = levelKey(game.id, levels[level - 1]);
  const save = saves.value.find(({ attempt }) => attempt?.puzzle === key && attempt.begun);
  return save && levels.every(puzzleIn) ? save : undefined;
}

/** The newest run with a move in it in the request's mode. If the request brings levels, it is on that level. */
export function savedRunFor({ game }: Shell, request: GameRequest): ListedSave | undefined {
  const { mode = game.modes[0].id, levels, level = 1 } = request;
  const key = levels && levelKey(game.id, levels[level - 1]);
  const begun = saves.value.filter((save) => !save.untouched && save.attempt?.begun !== false);
  return begun.find((save) => save.game === game.id && save.mode === mode && save.level === key);
}
