// Writes each game's JSON Schema into schemas/. Run it after a change to a level schema.
import { mkdir, writeFile } from 'node:fs/promises';
import { jsonSchemaOf } from '../src/formats/json-schema.ts';
import { catalogue } from '../src/games/rules.ts';

await mkdir('schemas', { recursive: true });
for (const [id, load] of Object.entries(catalogue)) {
  await writeFile(`schemas/${id}.schema.json`, jsonSchemaOf(await load()));
}
