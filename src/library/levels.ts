// Reading what a program gives as levels, through the readers that files go through.
import { isObject } from '../formats/json-values.ts';
import { matchName } from '../formats/nearest.ts';
import { problemsOf } from '../formats/errors.ts';
import { readCampaign, readInOrder } from '../formats/read-campaign.ts';
import type { Campaign } from '../formats/read-pack.ts';
import type { ReadOptions } from '../formats/reading.ts';
import { catalogue } from '../games/rules.ts';
import type { Game } from '../kernel/game.ts';
import { InputError, type Problem } from '../kernel/problems.ts';
import { loadGame } from '../kernel/replay.ts';
import type { LevelOptions } from './options.ts';

/** Takes an id in any letter case. Throws an InputError that lists the games. */
export function gameNamed(id: string): Promise<Game> {
  return loadGame(catalogue, matchName(id, Object.keys(catalogue)) ?? id);
}

/** Nothing for an object, which is not a file's content. */
function fileContent(input: unknown): string | Uint8Array | undefined {
  if (typeof input === 'string') return input;
  if (input instanceof ArrayBuffer) return new Uint8Array(input);
  if (!ArrayBuffer.isView(input)) return undefined;
  return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
}

/** Drops lines and columns, which for an object would point into text that its author never saw. */
function withoutLines(problems: readonly Problem[]): Problem[] {
  return problems.map(({ line: _line, column: _column, ...problem }) => problem);
}

/** Reads a level or a pack. One that names no game is of `game`, if that is given. */
async function readObject(input: object, options: ReadOptions, game?: Game): Promise<Campaign> {
  const namesGame = Object.keys(input).some((key) => matchName(key, ['game']));
  const needsGame = game && !game.fromGrid && !namesGame; // a Tiled map must stay as it is
  const json = JSON.stringify(needsGame ? { game: game.id, ...input } : input);
  try {
    const campaign = await readCampaign(json, options);
    return { ...campaign, warnings: withoutLines(campaign.warnings) };
  } catch (error) {
    throw new InputError(withoutLines(problemsOf(error)));
  }
}

/** Throws an InputError, also if the levels are not of the `wanted` game. */
async function readInput(input: unknown, options: ReadOptions, wanted?: Game): Promise<Campaign> {
  const file = options.name;
  const content = fileContent(input);
  if (content === undefined && !isObject(input)) {
    throw new InputError([{ file, message: "give an object, or a file's text or bytes" }]);
  }
  const campaign = await (content === undefined
    ? readObject(input as object, options, wanted)
    : readCampaign(content, options));
  if (!wanted || wanted === campaign.game) return campaign;
  const message = `this is a ${campaign.game.id} level, where the game is ${wanted.id}`;
  throw new InputError([{ file, message }]);
}

/** Takes one input or a list of them. Throws an InputError with the problems of all. */
export async function readLevels(
  given: unknown,
  options: LevelOptions & Pick<ReadOptions, 'furtherChecks'>,
): Promise<Campaign> {
  const { game, ...hints } = options;
  const wanted = game === undefined ? undefined : await gameNamed(game);
  const inputs = Array.isArray(given)
    ? given.map((input: unknown, index) => ({ input, name: `level ${index + 1}` }))
    : [{ input: given, name: 'level' }];
  if (inputs.length === 0) throw new InputError('the list of levels is empty');
  return readInOrder(inputs, ({ input, name }, place) =>
    readInput(input, { ...hints, name, catalogue, place }, wanted),
  );
}
