// How a game declares its components, and the typed arrays that hold their values.

export type Column =
  | Uint8Array
  | Int8Array
  | Uint16Array
  | Int16Array
  | Int32Array
  | Uint32Array
  | Float64Array;

/** One number of a component: how it is stored, and the values that an edit may give it. */
export interface Field<C extends Column = Column> {
  readonly array: new (length: number) => C;
  readonly min: number;
  readonly max: number;
  /** For a choice: the name of each value. */
  readonly names?: readonly string[];
  /** It holds another entity's serial number. */
  readonly reference?: boolean;
}

/** A game's components, each with its fields. bitECS reserves `component` and `data`. */
export type Specs = Record<string, Record<string, Field>>;

/** For each field of each component, an array indexed by entity id. */
export type Stores<S extends Specs> = {
  [C in keyof S]: { [F in keyof S[C]]: InstanceType<S[C][F]['array']> };
};

/** The components of a new entity, with their values. A field left out is 0. */
export type Values<S extends Specs> = { [C in keyof S]?: { [F in keyof S[C]]?: number } };

/** A 32-bit integer. The bounds limit edits, not the rules. */
export function whole(min = -1e9, max = 1e9): Field<Int32Array> {
  return { array: Int32Array, min, max };
}

/** A 64-bit float. The bounds limit edits, not the rules. */
export function real(min = -1e9, max = 1e9): Field<Float64Array> {
  return { array: Float64Array, min, max };
}

/** An index in one byte, which the inspector shows by name. An edit may not go below `first`. */
export function choice(names: readonly string[], first = 0): Field<Uint8Array> {
  return { array: Uint8Array, min: first, max: names.length - 1, names };
}

/** A field for the serial number of another entity, or 0 for none. */
export function reference(): Field<Int32Array> {
  return { ...whole(0), reference: true };
}

/** A field that is 0 for no and 1 for yes. */
export function flag(): Field<Uint8Array> {
  return choice(['no', 'yes']);
}

/** Every value starts at 0. */
export function createStores<S extends Specs>(specs: S, capacity: number): Stores<S> {
  const stores = Object.entries(specs).map(([name, fields]) => {
    const columns = Object.entries(fields).map(([key, { array }]) => [key, new array(capacity)]);
    return [name, Object.fromEntries(columns)];
  });
  return Object.fromEntries(stores) as Stores<S>;
}

/** A copy of the same array type, with zeros in the new part. */
export function enlarged<C extends Column>(column: C, capacity: number): C {
  const larger = new (column.constructor as new (length: number) => C)(capacity);
  larger.set(column);
  return larger;
}
