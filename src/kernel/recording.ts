// The recording format: all that is needed to play a run again, as one JSON object.
import * as z from 'zod/mini';
import { rulesVersionOf } from './game.ts';
import { hashWorld } from './hash.ts';
import { wholeNumber } from './level-fields.ts';
import { writeRepeats } from './moves.ts';
import { InputError } from './problems.ts';
import { MAX_SEED } from './random.ts';
import type { Run } from './run.ts';

const RECORDING_FORMAT = 1;

const inputSchema = z.union(
  [
    z.string(),
    z.strictObject({ type: z.literal('advance') }),
    z.strictObject({ type: z.literal('switch'), off: z.array(z.string()) }),
    z.strictObject({
      type: z.literal('edit'),
      serial: z.int(),
      component: z.string(),
      field: z.string(),
      value: z.number(),
    }),
  ],
  { error: 'must be a move, or an advance, switch or edit' },
);

export const recordingSchema = z.object({
  format: z.literal(RECORDING_FORMAT),
  game: z.string(),
  rulesVersion: wholeNumber(1),
  mode: z.string(),
  seed: wholeNumber(0, MAX_SEED),
  start: wholeNumber(1),
  assists: z.array(z.enum(['undo', 'hint', 'bot', 'imported'])),
  levels: z.array(z.record(z.string(), z.unknown())).check(z.minLength(1)),
  inputs: z.array(inputSchema),
  hash: z.string(),
});

export type Recording = z.infer<typeof recordingSchema>;

/** The recording up to where the run stands, which must be between two ticks. */
export function record(run: Run, hash = hashWorld(run.world)): Recording {
  const { game, plan, log, position, assists } = run;
  return {
    format: RECORDING_FORMAT,
    game: game.id,
    rulesVersion: run.world.olderRules ?? rulesVersionOf(game, plan.levels),
    mode: plan.mode,
    seed: plan.seed,
    start: plan.start,
    assists: [...assists].sort(),
    levels: [...plan.levels],
    inputs: writeRepeats(log, position),
    hash,
  };
}

/** Throws an InputError that asks for an update, if the value is from a newer release. Any other passes. */
export function checkFormat(value: unknown, kind: string, known: number): void {
  const format = (value as { format?: unknown } | null)?.format;
  if (typeof format !== 'number' || format <= known) return;
  throw new InputError(
    `this ${kind} is in format ${format}, newer than the format ${known} that this release reads; update Voltmaze to open it`,
  );
}

/** Checks the shape of parsed JSON, not its moves or levels. Throws an InputError. */
export function readRecording(value: unknown): Recording {
  checkFormat(value, 'recording', RECORDING_FORMAT);
  const parsed = recordingSchema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new InputError([{ path, message: `${message}; this is not a whole Voltmaze recording` }]);
}
