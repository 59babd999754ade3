// The maze's pane in the level editor: tools, the board, and the level's settings.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { directionNamed } from '../../../../grid/direction.ts';
import { MapBoard } from '../../../../ui/editor/map-board.tsx';
import { createToolState, type MapProps, type Tileset } from '../../../../ui/editor/map-props.ts';
import { MapTools } from '../../../../ui/editor/map-tools.tsx';
import type { EditorProps } from '../../../../ui/game-view.ts';
import { levelNumberOf } from '../../rules/layout.ts';
import { levelSchema } from '../../rules/schema.ts';
import { paletteOf } from '../scene/art.ts';
import { describeSpawns, rowsOfLevel } from './board.ts';
import { definitionsOf, piecePalette, withDrawing } from './palette.ts';
import { PieceActions } from './piece-actions.tsx';
import { BoardSettings, LevelSettings } from './settings.tsx';
import { mazeTileset } from './tileset.ts';

const tools = createToolState('#');

/** Goes back to the wall when the chosen piece is gone: after an undo, or in another level. */
function keepBrushIn({ brushes, pieces }: Tileset): void {
  const isOffered = [...brushes, ...pieces].some(({ letter }) => letter === tools.letter.peek());
  if (!isOffered) tools.letter.value = '#';
}

/** The file must fit the schema, but need not be playable. */
// oxlint-disable-next-line voltmaze/max-lines-beside-markup -- each line keeps one costly value from being worked out on every stroke
export function MazePane({ file, place, problems, onChange }: EditorProps): JSX.Element {
  const level = useMemo(() => levelSchema.parse(file), [file]);
  const rows = useMemo(() => rowsOfLevel(level), [level]);
  const palette = useMemo(() => piecePalette(definitionsOf(file)), [JSON.stringify(file.pieces)]);
  const colours = paletteOf(levelNumberOf(level, place));
  const facing = directionNamed(level.facing);
  const tileset = useMemo(
    () => mazeTileset(colours, facing, palette),
    [colours.wall, colours.robot, facing, palette],
  );
  useLayoutEffect(() => keepBrushIn(tileset), [tileset]);
  const map: MapProps = {
    rows,
    tileset,
    tools,
    problems,
    caption: useMemo(() => describeSpawns(level, rows, place), [level, place]),
    onChange: (next) => onChange(withDrawing(file, next, palette)),
  };
  return (
    <div class="map-editor">
      <MapBoard {...map} />
      <div class="map-side">
        <MapTools {...map}>
          <PieceActions file={file} palette={palette} tools={tools} onChange={onChange} />
        </MapTools>
        <BoardSettings {...map} />
        <LevelSettings file={file} onChange={onChange} />
      </div>
    </div>
  );
}
