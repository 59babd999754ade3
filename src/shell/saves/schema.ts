// The two records of a saved game: a label for lists, and the run itself.
import * as z from 'zod/mini';
import type { Column } from '../../kernel/components.ts';
import { recordingSchema } from '../../kernel/recording.ts';
import type { Save } from '../../kernel/save.ts';

const actions = recordingSchema.shape.inputs;

const latestSchema = z.object({
  /** It has no hash, and leaves out levels that are too large to write on every turn. */
  recording: z.partial(recordingSchema, { levels: true }),
  undone: z.optional(actions),
  /** The ids of the saves that the game was continued from, whose runs stand in until it has its own. */
  origins: z.array(z.string()),
});

export type LatestMoves = z.infer<typeof latestSchema>;

export const labelSchema = z.object({
  game: z.string(),
  mode: z.string(),
  summary: z.string(),
  savedAt: z.number(),
  /** Whether it was saved unasked with no move in it, so that the next new game may replace it. */
  untouched: z.boolean(),
  attempt: z.optional(z.object({ puzzle: z.string(), begun: z.boolean() })),
  /** The `levelKey` of the level that it is on, in a pack or a mode that brings its own levels. */
  level: z.optional(z.string()),
  restarts: z.optional(z.array(z.object({ actions, made: z.int(), hinted: z.boolean() }))),
  /** There only while the stored run may lack some moves. */
  latest: z.optional(latestSchema),
});

export type Label = z.infer<typeof labelSchema>;

const column = z.custom<Column>((value) => ArrayBuffer.isView(value));

export const saveSchema: z.ZodMiniType<Save> = z.object({
  recording: recordingSchema,
  undone: z.optional(recordingSchema.shape.inputs),
  checkpoint: z.object({
    position: z.int(),
    ticks: z.int(),
    stage: z.object({ number: z.int(), carry: z.optional(z.unknown()) }),
    off: z.array(z.string()),
    snapshot: z.object({
      progress: z.string(),
      serials: column,
      masks: column,
      components: z.array(z.object({ name: z.string(), fields: z.record(z.string(), column) })),
    }),
  }),
});
