// Writes the JSON Schema of each game's levels, and of packs, into schemas/. Run it after a change to one.
import { mkdir, writeFile } from 'node:fs/promises';
import { jsonSchemaOf, packJsonSchema } from '../src/formats/json-schema.ts';
import { catalogue } from '../src/games/rules.ts';

await mkdir('schemas', { recursive: true });
const games = await Promise.all(Object.values(catalogue).map((load) => load()));
for (const game of games) await writeFile(`schemas/${game.id}.schema.json`, jsonSchemaOf(game));
await writeFile('schemas/pack.schema.json', packJsonSchema(games));
