// The page's one stage, made when a game first needs it.
import { InputError } from '../../kernel/problems.ts';
import type { Stage } from '../../platform/graphics/stage.ts';

const NO_WEBGL =
  'Voltmaze needs WebGL2, which this browser does not offer. Turn on hardware acceleration, or try another browser.';

let stage: Stage | undefined;

/** The stage. Throws an InputError if the browser cannot draw it. */
export async function loadStage(): Promise<Stage> {
  const { createStage } = await import('../../platform/graphics/stage.ts');
  try {
    return (stage ??= createStage());
  } catch {
    throw new InputError(NO_WEBGL);
  }
}
