// The parts of a maze level that are not drawn: its size, the room to start from, and its rules.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { clamp, type Size } from '../../../../grid/square.ts';
import { LIMITS } from '../../../../kernel/limits.ts';
import type { MapProps } from '../../../../ui/editor/map-props.ts';
import { NumberField } from '../../../../ui/editor/number-field.tsx';
import { resized, sizeOf } from '../../../../ui/editor/rows.ts';
import { shapesOf } from '../../../../ui/editor/key-shapes.ts';
import { SchemaFields, withKey } from '../../../../ui/editor/schema-fields.tsx';
import type { EditorProps } from '../../../../ui/game-view.ts';
import { roomMap, type Room } from '../../rules/rooms.ts';
import { levelSchema } from '../../rules/schema.ts';
import { emptyRoom } from './board.ts';

const { name, level, robots, facing, rules } = shapesOf(levelSchema);
const LAST_ROOM = 255;
const SIDES = { width: 'Width', height: 'Height' };

/** The arcade room in the boxes; at first the one where Endless starts. */
const room = signal<Room>([83, 49]);

/** A box for the `side` of `rows`. A new size calls `onChange`. */
function SideField({ rows, onChange, side }: MapProps & { side: keyof Size }): JSX.Element {
  const [size, bounds] = [sizeOf(rows), { min: 1, max: LIMITS.boardSide, step: 1 }];
  /** Makes that side `typed` squares. */
  const resize = (typed = size[side]): void => {
    const length = clamp(Math.round(typed), bounds.min, bounds.max);
    onChange(resized(rows, { ...size, [side]: length }, '.'));
  };
  return <NumberField {...bounds} label={SIDES[side]} value={size[side]} onCommit={resize} />;
}

/** A box for the coordinate at `index` of the arcade room. */
function RoomField({ index }: { index: 0 | 1 }): JSX.Element {
  /** Sets that coordinate to `typed`. */
  const set = (typed = 0): void => {
    const [[x, y], value] = [room.value, clamp(Math.round(typed), 0, LAST_ROOM)];
    room.value = index === 0 ? [value, y] : [x, value];
  };
  const bounds = { min: 0, max: LAST_ROOM, step: 1 };
  return (
    <NumberField
      {...bounds}
      label={`Room ${'xy'[index]}`}
      value={room.value[index]}
      onCommit={set}
    />
  );
}

/** Any room of the arcade. */
function anyRoom(): Room {
  const [x, y] = crypto.getRandomValues(new Uint8Array(2));
  return [x, y];
}

/** The size of the board of `map`, and the boards that it can start afresh from. */
// oxlint-disable-next-line max-lines-per-function -- a form's markup
export function BoardSettings(map: MapProps): JSX.Element {
  const { rows, onChange } = map;
  return (
    <fieldset class="map-settings">
      <legend>Board</legend>
      <div class="map-field">
        <span>Size</span>
        <SideField {...map} side="width" />
        <SideField {...map} side="height" />
      </div>
      <div class="map-field">
        <span>Arcade room</span>
        <RoomField index={0} />
        <RoomField index={1} />
      </div>
      <div class="map-starts">
        <button type="button" onClick={() => onChange(roomMap(room.value))}>
          Use room
        </button>
        <button type="button" onClick={() => onChange(roomMap((room.value = anyRoom())))}>
          Any room
        </button>
        <button type="button" onClick={() => onChange(emptyRoom(sizeOf(rows)))}>
          Clear
        </button>
      </div>
    </fieldset>
  );
}

/** The name, numbers and rules of `file`. Each change calls `onChange`. */
// oxlint-disable-next-line max-lines-per-function -- a form's markup
export function LevelSettings({
  file,
  onChange,
}: Pick<EditorProps, 'file' | 'onChange'>): JSX.Element {
  /** Gives the level the rules `values`, or no such key if there are none. */
  const setRules = (values: object): void =>
    onChange(withKey(file, 'rules', Object.keys(values).length > 0 ? values : undefined));
  return (
    <>
      <fieldset class="map-settings">
        <legend>Level</legend>
        <SchemaFields shapes={{ name, level, robots, facing }} values={file} onChange={onChange} />
      </fieldset>
      <fieldset class="map-settings">
        <legend>Rules</legend>
        <SchemaFields
          shapes={rules.properties!}
          values={{ ...(file.rules as object) }}
          onChange={setRules}
        />
      </fieldset>
    </>
  );
}
