// The parts of a maze level that are not drawn: its size, the room to start from, and its rules.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { clamp, type Size } from '../../../../grid/square.ts';
import { LIMITS } from '../../../../kernel/limits.ts';
import { keySchemasOf, type KeySchema } from '../../../../ui/editor/key-schemas.ts';
import type { MapProps } from '../../../../ui/editor/map-props.ts';
import { NumberField } from '../../../../ui/editor/number-field.tsx';
import { resizeRows, sizeOf } from '../../../../ui/editor/rows.ts';
import { SchemaFields, withKey } from '../../../../ui/editor/schema-fields.tsx';
import type { EditorProps } from '../../../../ui/game-view.ts';
import { roomMap, type Room } from '../../rules/rooms.ts';
import { levelSchema, PUZZLE_RULES } from '../../rules/schema.ts';
import { emptyRoom } from './blank-level.ts';

type Schemas = Record<string, KeySchema>;

const SCHEMAS = keySchemasOf(levelSchema);
const LEVEL_FIELDS = pick(['name', 'author', 'chapter', 'intro', 'level', 'robots', 'facing']);
const PUZZLE_FIELDS = pick(['puzzle', 'hint', 'par', 'solution']);
const RULE_FIELDS = SCHEMAS.rules.properties!;
const PUZZLE_RULE_FIELDS = withDefaults(RULE_FIELDS, PUZZLE_RULES);
const LAST_ROOM = 255;
const SIDES = { width: 'Width', height: 'Height' };

/** The arcade room in the boxes; at first the one where Endless starts. */
const room = signal<Room>([83, 49]);

/** The fields for these keys of a level, in this order. */
function pick(keys: string[]): Schemas {
  return Object.fromEntries(keys.map((key) => [key, SCHEMAS[key]]));
}

/** The same fields, showing other values while they are empty. */
function withDefaults(schemas: Schemas, defaults: object): Schemas {
  const changed = { ...schemas };
  for (const [key, value] of Object.entries(defaults))
    changed[key] = { ...schemas[key], default: value };
  return changed;
}

/** The board grows, or is cut, at the right or the bottom. */
function SideField({ rows, onChange, side }: MapProps & { side: keyof Size }): JSX.Element {
  const size = sizeOf(rows);
  const bounds = { min: 1, max: LIMITS.boardSide, step: 1 };
  /** An emptied box changes nothing. */
  const resize = (typed = size[side]): void => {
    const length = clamp(Math.round(typed), bounds.min, bounds.max);
    onChange(resizeRows(rows, { ...size, [side]: length }, '.'));
  };
  return <NumberField {...bounds} label={SIDES[side]} value={size[side]} onCommit={resize} />;
}

/** One coordinate of the arcade room. The board changes only with "Use room". */
function RoomField({ index }: { index: 0 | 1 }): JSX.Element {
  /** An emptied box means 0. */
  const set = (typed = 0): void => {
    const [x, y] = room.value;
    const value = clamp(Math.round(typed), 0, LAST_ROOM);
    room.value = index === 0 ? [value, y] : [x, value];
  };
  const box = { min: 0, max: LAST_ROOM, step: 1, label: `Room ${'xy'[index]}` };
  return <NumberField {...box} value={room.value[index]} onCommit={set} />;
}

/** Each is as likely as any other. */
function randomRoom(): Room {
  const [x, y] = crypto.getRandomValues(new Uint8Array(2));
  return [x, y];
}

/** The board's size, and the boards that it can start afresh from. */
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
        <button type="button" onClick={() => onChange(roomMap((room.value = randomRoom())))}>
          Any room
        </button>
        <button type="button" onClick={() => onChange(emptyRoom(sizeOf(rows)))}>
          Clear
        </button>
      </div>
    </fieldset>
  );
}

/** A field for each key of the level that is not drawn. */
export function LevelSettings(props: Pick<EditorProps, 'file' | 'onChange'>): JSX.Element {
  const { file, onChange } = props;
  const level = { values: file, onChange, placeholders: { par: 'none' } };
  /** A level with no rules of its own has no such key. */
  const setRules = (values: object): void =>
    onChange(withKey(file, 'rules', Object.keys(values).length > 0 ? values : undefined));
  return (
    <>
      <SchemaFields title="Level" schemas={LEVEL_FIELDS} {...level} />
      <SchemaFields title="Challenge" schemas={PUZZLE_FIELDS} {...level} />
      <SchemaFields
        title="Rules"
        schemas={file.puzzle ? PUZZLE_RULE_FIELDS : RULE_FIELDS}
        placeholders={{ ammo: '∞' }}
        values={{ ...(file.rules as object) }}
        onChange={setRules}
      />
    </>
  );
}
