// What is drawn over the board to help the player: Foresight, the next turn's arrows, a hint, and what is looked at.
import type { Point } from '../../../../grid/square.ts';
import { arrowsOf } from '../forecast/arrows.ts';
import type { Forecast } from '../forecast/forecast.ts';
import type { DrawContext, Layers } from './draw-context.ts';
import { drawForesight, type Foresight } from './foresight.ts';
import { drawHint } from './marks.ts';
import { drawInspected } from './wires.ts';

export interface Aids {
  foresight?: Foresight;
  forecast?: Forecast;
  hint?: string;
  inspected?: Point;
}

/** The arrows start from where things come to rest, so they wait for the end of the turn. */
export function drawAids(layers: Layers, context: DrawContext, aids: Aids): void {
  const { foresight, forecast, hint, inspected } = aids;
  if (inspected) drawInspected(layers.figures, context, inspected);
  if (forecast && !context.turn)
    for (const mark of arrowsOf(forecast, context.palette)) layers.figures.add(mark);
  if (foresight) drawForesight(layers, context, foresight);
  if (hint) drawHint(layers.figures, context, hint);
}
