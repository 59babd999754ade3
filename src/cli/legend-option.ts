// The --legend option: reading it, and checking its meanings against the game's pieces.
import { InvalidArgumentError, type Command } from 'commander';
import { meaningsWith, unknownMeaning, type Legend } from '../formats/legend.ts';
import { matchName } from '../formats/nearest.ts';
import { gridGame } from '../formats/read-level.ts';
import type { Hints } from '../formats/reading.ts';
import { catalogue } from '../games/rules.ts';

/** A name may be a comma or `=`, or have spaces in it as a Tiled object's does. */
const ENTRY = /^\s*(\S+?|[^=]+?)\s*=\s*(\w+)\s*$/;

/** Reads `E=robot,Spawn Point=player`, adding to earlier uses of the option. */
export function parseLegend(text: string, earlier: Legend = {}): Legend {
  const entries = text.split(/(?<=\w\s*),/).map((entry) => {
    const [, name, word] = ENTRY.exec(entry) ?? [];
    if (word) return [name, word];
    throw new InvalidArgumentError(
      'Give each symbol as wall, floor, player, robot or a piece: E=robot,X=wall,C=crate.',
    );
  });
  return { ...earlier, ...Object.fromEntries(entries) };
}

/** Spells the legend's meanings properly, or ends the command. It is a hook because the game must load first. */
export async function checkLegend(command: Command): Promise<void> {
  const { legend } = command.opts<Hints>();
  if (!legend) return;
  const meanings = meaningsWith((await gridGame(catalogue))?.pieceNames);
  const entries = Object.entries(legend).map(([name, word]) => [
    name,
    matchName(word, meanings) ??
      command.error(`error: --legend ${name}=${word}: ${unknownMeaning(word, meanings)}`),
  ]);
  command.setOptionValue('legend', Object.fromEntries(entries));
}
