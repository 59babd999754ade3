// The maze's pane in the level editor: tools, the board, and the level's settings.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { directionNamed } from '../../../../grid/direction.ts';
import type { LevelFile } from '../../../../kernel/game.ts';
import { notify } from '../../../../platform/notices.ts';
import { MapBoard } from '../../../../ui/editor/map-board.tsx';
import { createToolState, type MapProps } from '../../../../ui/editor/map-props.ts';
import { MapTools } from '../../../../ui/editor/map-tools.tsx';
import { sizeOf } from '../../../../ui/editor/rows.ts';
import type { EditorProps } from '../../../../ui/game-view.ts';
import { levelNumberOf } from '../../rules/layout.ts';
import { MOST_LETTERS } from '../../rules/pieces/check.ts';
import { levelSchema } from '../../rules/schema.ts';
import { paletteOf } from '../scene/art.ts';
import { describeSpawns, rowsOfLevel } from './board.ts';
import { definitionsOf } from './definitions.ts';
import { withDrawing } from './drawing.ts';
import { InsightMarks } from './insight-marks.tsx';
import { PiecePalette } from './palette.ts';
import { PieceActions } from './piece-actions.tsx';
import { BoardSettings, LevelSettings } from './settings.tsx';
import { mazeTileset } from './tileset.ts';

const tools = createToolState('#');

/** The palette that the brush was chosen from. */
let chosenFrom: PiecePalette | undefined;

/** Keeps the brush on its piece when that gains or loses its letter. If the piece is gone, it goes back to the wall. */
function keepBrushIn(palette: PiecePalette): void {
  const unit = tools.letter.peek();
  const was = chosenFrom?.pieces.get(unit)?.definition;
  chosenFrom = palette;
  if ('#.PR'.includes(unit) || palette.pieces.get(unit)?.key) return;
  tools.letter.value = was && palette.buttonOf(was) ? palette.entryFor(was).unit : '#';
}

/** Whether a level has room for its letters. If not, a notice says so. */
function hasRoom(file: LevelFile): boolean {
  if (Object.keys(definitionsOf(file)).length <= MOST_LETTERS) return true;
  notify(`A level has at most ${MOST_LETTERS} pieces and stacks. Delete one to draw this.`);
  return false;
}

/** The file must fit the schema, but need not be playable. */
// oxlint-disable-next-line voltmaze/max-lines-beside-markup -- each line keeps one costly value from being worked out on every stroke
export function MazePane({ file, place, problems, insight, onChange }: EditorProps): JSX.Element {
  const level = useMemo(() => levelSchema.parse(file), [file]);
  const rows = useMemo(() => rowsOfLevel(level), [level]);
  const palette = useMemo(
    () => new PiecePalette(definitionsOf(file)),
    [JSON.stringify(file.pieces)],
  );
  const colours = paletteOf(levelNumberOf(level, place));
  const facing = directionNamed(level.facing);
  const tileset = useMemo(
    () => mazeTileset(colours, facing, palette),
    [colours.wall, colours.robot, facing, palette],
  );
  useLayoutEffect(() => keepBrushIn(palette), [palette]);
  const map: MapProps = {
    rows,
    tileset,
    tools,
    problems,
    caption: useMemo(() => describeSpawns(level, rows, place), [level, place]),
    onChange(next) {
      const drawn = withDrawing(file, next, palette);
      if (hasRoom(drawn)) onChange(drawn);
    },
  };
  return (
    <div class="map-editor">
      <MapBoard {...map}>
        {insight && (
          <InsightMarks file={file} place={place} insight={insight} size={sizeOf(rows)} />
        )}
      </MapBoard>
      <div class="map-side">
        <MapTools {...map}>
          <PieceActions file={file} palette={palette} map={map} onChange={onChange} />
        </MapTools>
        <BoardSettings {...map} />
        <LevelSettings file={file} onChange={onChange} />
      </div>
    </div>
  );
}
