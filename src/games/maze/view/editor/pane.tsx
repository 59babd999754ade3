// The maze's pane in the level editor: tools, the board, and the level's settings.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { directionNamed } from '../../../../grid/direction.ts';
import { createToolState, type MapProps } from '../../../../ui/editor/map-props.ts';
import { MapBoard } from '../../../../ui/editor/map-board.tsx';
import { MapTools } from '../../../../ui/editor/map-tools.tsx';
import type { EditorProps } from '../../../../ui/game-view.ts';
import { levelSchema } from '../../rules/schema.ts';
import { paletteOf } from '../scene/art.ts';
import { describeSpawns, rowsOfLevel, withMap } from './board.ts';
import { mazeTileset } from './tileset.ts';
import { BoardSettings, LevelSettings } from './settings.tsx';

const tools = createToolState('#');

/** The pane for `file`, which fits the schema, with its `problems`. Each edit calls `onChange`. */
// oxlint-disable-next-line max-lines-per-function -- the pane's markup
export function MazePane({ file, problems, onChange }: EditorProps): JSX.Element {
  const level = useMemo(() => levelSchema.parse(file), [file]);
  const rows = useMemo(() => rowsOfLevel(level), [level]);
  const [palette, facing] = [paletteOf(level.level ?? 1), directionNamed(level.facing)];
  const tileset = useMemo(
    () => mazeTileset(palette, facing),
    [palette.wall, palette.robot, facing],
  );
  const map: MapProps = {
    rows,
    tileset,
    tools,
    problems,
    caption: useMemo(() => describeSpawns(level, rows), [level]),
    onChange: (next) => onChange(withMap(file, next)),
  };
  return (
    <div class="map-editor">
      <MapBoard {...map} />
      <div class="map-side">
        <MapTools {...map} />
        <BoardSettings {...map} />
        <LevelSettings file={file} onChange={onChange} />
      </div>
    </div>
  );
}
