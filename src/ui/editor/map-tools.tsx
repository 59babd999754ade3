// The buttons of the map editor, each with its key.
import type { ComponentChildren, JSX } from 'preact';
import { clamp } from '../../grid/square.ts';
import { Icon } from './icon.tsx';
import type { Brush, MapProps, ToolState } from './map-props.ts';
import { Picture } from './picture.tsx';
import type { Symmetry } from './rows.ts';
import { useShortcuts } from './shortcuts.ts';
import { mirrorHalf, type Tool } from './stroke.ts';

interface ToolButton {
  label: string;
  /** The key, as it is printed. */
  cap?: string;
  title?: string;
  /** A drawing, or an icon's path. */
  picture: JSX.Element | string;
  pressed?: boolean;
  act(): void;
}

const TOOLS: [Tool, label: string, cap: string, icon: string][] = [
  ['paint', 'Paint', 'P', 'M9 0l3 3-1.5 1.5-3-3zM6.5 2.5l3 3L4 11l-4 1 1-4z'],
  ['line', 'Line', 'L', 'M0 9h3v3H0zM3 6h3v3H3zM6 3h3v3H6zM9 0h3v3H9z'],
  ['rectangle', 'Rectangle', 'R', 'M0 1h12v10H0zM2 3v6h8V3z'],
  ['block', 'Box', 'B', 'M0 1h12v10H0z'],
  ['fill', 'Fill', 'F', 'M4 0l6 6-5 5-5-5 4-4-1-1zM2.5 6h5L5 3.5zM10.5 7L12 10v2H9v-2z'],
];

const MIRRORS: [keyof Symmetry, live: string, once: string, cap: string, icon: string][] = [
  ['leftRight', 'Left and right', 'Copy left half', 'X', 'M0 6l4-4v8zM12 6L8 2v8zM5.5 0h1v12h-1z'],
  ['topBottom', 'Top and bottom', 'Copy top half', 'Y', 'M6 0l4 4H2zM6 12l4-4H2zM0 5.5h12v1H0z'],
];

const HALVES = {
  leftRight: 'M0 0h12v12H0zM6 1v10h5V1zM7 3l3 3-3 3z',
  topBottom: 'M0 0h12v12H0zM1 6v5h10V6zM3 7l3 3 3-3z',
};

const VIEW_ICONS = {
  out: 'M1 5h10v2H1z',
  in: 'M1 5h4V1h2v4h4v2H7v4H5V7H1z',
  pan: 'M6 0l2 2.5H4zM6 12l2-2.5H4zM0 6l2.5-2v4zM12 6L9.5 4v4zM4.5 4.5h3v3h-3z',
};

/** A brush is shown between two of its kind, since walls join their neighbours. */
const MIDDLE = { x: 1, y: 0, width: 1, height: 1 };

/** Whether a letter is a brush's, in any facing. */
function isTurnOf({ tileset }: MapProps, brush: Brush, letter: string): boolean {
  let turned: string | undefined = brush.letter;
  for (let turns = 1; turns < 4 && turned && turned !== letter; turns++)
    turned = tileset.turned?.(turned);
  return turned === letter;
}

/** The chosen brush shows the way that it faces. Picking a brush also ends scrolling. */
function brushButton(map: MapProps, brush: Brush): ToolButton {
  const { tileset, tools } = map;
  const pressed = isTurnOf(map, brush, tools.letter.value);
  const letter = pressed ? tools.letter.value : brush.letter;
  return {
    label: brush.label,
    title: brush.summary && `${brush.label}: ${brush.summary}`,
    picture: <Picture rows={[letter.repeat(3)]} tileset={tileset} area={MIDDLE} side={36} />,
    pressed,
    act() {
      tools.letter.value = letter;
      tools.panning.value = false;
    },
  };
}

/** Picking a tool also ends scrolling. */
function toolButtons(tools: ToolState): ToolButton[] {
  return TOOLS.map(([tool, label, cap, icon]) => ({
    label,
    cap,
    picture: icon,
    pressed: tools.tool.value === tool && !tools.panning.value,
    act() {
      tools.tool.value = tool;
      tools.panning.value = false;
    },
  }));
}

/** Scroll is a switch: while it is on, a drag draws nothing. */
function viewButtons({ zoom, panning }: ToolState): ToolButton[] {
  /** From two steps out to three in. */
  const scale = (factor: number): number =>
    (zoom.value = clamp(zoom.value * factor, 4 / 9, 27 / 8));
  const pan = { pressed: panning.value, act: () => (panning.value = !panning.value) };
  return [
    { label: 'Scroll', cap: 'H', picture: VIEW_ICONS.pan, ...pan },
    { label: 'Zoom out', cap: '-', picture: VIEW_ICONS.out, act: () => scale(2 / 3) },
    { label: 'Zoom in', cap: '=', picture: VIEW_ICONS.in, act: () => scale(3 / 2) },
  ];
}

/** The buttons that reflect each new stroke. */
function symmetryButtons({ symmetry }: ToolState): ToolButton[] {
  return MIRRORS.map(([axis, label, , cap, icon]) => ({
    label,
    cap,
    picture: icon,
    pressed: symmetry.value[axis],
    act: () => (symmetry.value = { ...symmetry.value, [axis]: !symmetry.value[axis] }),
  }));
}

/** The buttons that reflect one half of the board onto the other. */
function halfButtons({ rows, tileset, onChange }: MapProps): ToolButton[] {
  return MIRRORS.map(([axis, , label, cap]) => ({
    label,
    cap: `⇧${cap}`,
    picture: HALVES[axis],
    act: () => onChange(mirrorHalf(rows, axis, tileset)),
  }));
}

type WithChildren = { children?: ComponentChildren };

interface GroupProps extends WithChildren {
  name: string;
  buttons: ToolButton[];
  /** Whether the buttons show their pictures without their labels, to save room. */
  isBare?: boolean;
}

/** The buttons' keys work while the group shows. */
function Group({ name, buttons, isBare, children }: GroupProps): JSX.Element {
  useShortcuts(Object.fromEntries(buttons.flatMap(({ cap, act }) => (cap ? [[cap, act]] : []))));
  return (
    <fieldset class={`map-group ${name.toLowerCase()}`}>
      <legend>{name}</legend>
      {buttons.map(({ label, cap, title, picture, pressed, act }, index) => (
        <button
          key={index}
          type="button"
          title={title ?? (isBare ? label : undefined)}
          aria-label={isBare ? label : undefined}
          aria-pressed={pressed}
          onClick={act}
        >
          {typeof picture === 'string' ? <Icon path={picture} /> : picture}
          {!isBare && <span>{label}</span>}
          {cap && <kbd aria-hidden="true">{cap}</kbd>}
        </button>
      ))}
      {children}
    </fieldset>
  );
}

/** The brushes, tools and mirrors. `children` follow the pieces' buttons. */
export function MapTools({ children, ...map }: MapProps & WithChildren): JSX.Element {
  const { tileset, tools } = map;
  const brushes = tileset.brushes.map((brush, i) => ({
    ...brushButton(map, brush),
    cap: `${i + 1}`,
  }));
  const pieces = tileset.pieces.map((brush) => brushButton(map, brush));
  const chosen = pieces.findIndex(({ pressed }) => pressed);
  useShortcuts({
    N: () => pieces[(chosen + 1) % pieces.length].act(),
    '⇧N': () => pieces.at(Math.max(chosen, 0) - 1)!.act(),
  });
  return (
    <div class="map-tools">
      <Group name="Brush" buttons={brushes} />
      <Group name="Tool" isBare buttons={[...toolButtons(tools), ...viewButtons(tools)]} />
      <Group name="Pieces" isBare buttons={pieces}>
        {children}
      </Group>
      <Group name="Mirror" buttons={[...symmetryButtons(tools), ...halfButtons(map)]} />
    </div>
  );
}
