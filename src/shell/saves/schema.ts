// The two records of a saved game: a small one for lists, and the run itself.
import * as z from 'zod/mini';
import type { Column } from '../../kernel/components.ts';
import { recordingSchema } from '../../kernel/recording.ts';
import type { Save } from '../../kernel/save.ts';

export const labelSchema = z.object({
  game: z.string(),
  mode: z.string(),
  summary: z.string(),
  savedAt: z.number(),
  /** Whether no move has been made in it, so that the next new game may replace it. */
  untouched: z.boolean(),
  attempt: z.optional(z.object({ puzzle: z.string(), begun: z.boolean() })),
});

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
