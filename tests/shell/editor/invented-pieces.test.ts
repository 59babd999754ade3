import { expect, test } from 'vitest';
import { writePack } from '../../../src/formats/pack.ts';
import { readCampaign } from '../../../src/formats/read-campaign.ts';
import { writeLevel } from '../../../src/formats/write-level.ts';
import { catalogue } from '../../../src/games/rules.ts';
import { joinPack, splitPack } from '../../../src/shell/editor/draft-text.ts';
import { levelTextInLink, linkFor } from '../../../src/shell/share/link.ts';

const TEXT = `{
  "puzzle": true,
  "map": [
    "P*$."
  ],
  "pieces": {
    "1": "target",
    "C": "crate",
    "*": ["1", "C"],
    "$": {
      "on": [
        { "when": "enter", "by": "player", "do": ["give coin 2", "spawn 1 around", "remove"] },
        { "when": "turn", "if": "coin 3", "do": ["win"] }
      ],
      "text": "<b>true</b> // \\"$&\\"",
      "sprite": {
        "rows": [
          " aA ",
          "11.1"
        ],
        "colours": { "1": "red", "a": "#f80", "A": "White" }
      }
    }
  }
}
`;
const LEVEL = JSON.parse(TEXT);
const read = async (text) => (await readCampaign(text, { name: 'level', catalogue })).levels;

test('reactions and sprites are written a line each, and read back in any spelling of their keys', async () => {
  expect(writeLevel((await read(TEXT))[0])).toBe(TEXT);
  const shouted = TEXT.replace(/"(on|when|by|player|if|do|text|sprite|rows|colours)"/g, (key) =>
    key.toUpperCase(),
  );
  expect(await read(shouted)).toEqual([LEVEL]);
});

test('reactions, stacks, text and sprites survive a link, a pack and its draft', async () => {
  const { hash } = new URL(await linkFor(LEVEL, 'https://example.org/'));
  expect(await read(await levelTextInLink(hash))).toEqual([LEVEL]);
  const draft = splitPack(writePack({ levels: [LEVEL, LEVEL] }));
  expect(draft.levels).toEqual([TEXT, TEXT]);
  expect(await read(joinPack(draft))).toEqual([LEVEL, LEVEL]);
});
