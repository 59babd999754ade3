// A small editor for pixel art. Its canvas is the map editor's board, with colours for brushes.
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { squaresIn } from '../../platform/graphics/squares.ts';
import { MapBoard } from './map-board.tsx';
import { createToolState, type Tileset, type ToolState } from './map-props.ts';
import { artOf, canvasOf, CLEAR, paletteFor, type PixelArt } from './pixel-art.ts';
import './pixel-editor.css';

type Colours = PixelArt['colours'];

interface PixelEditorProps {
  art?: PixelArt;
  /** The largest side that a picture may have. */
  mostSide: number;
  /** Takes the picture after each stroke; nothing once it is empty. */
  onChange(art?: PixelArt): void;
}

interface ColoursProps {
  colours: Colours;
  tools: ToolState;
  onRecolour(letter: string, colour: string): void;
}

/** The two shades of a clear pixel. */
const CHEQUER = ['#14172f', '#1e2244'];

/** The side of a new picture. */
const FIRST_SIDE = 12;

/** Any CSS colour as "#rrggbb", which a colour picker needs. */
function hexOf(colour: string): string {
  const context = document.createElement('canvas').getContext('2d')!;
  context.fillStyle = colour;
  return context.fillStyle;
}

/** Each letter is a pixel of its colour. */
function tilesetOf(colours: Colours): Tileset {
  /** Clear pixels are chequered. */
  const paint: Tileset['paint'] = (context, rows, area) => {
    for (const { x, y } of squaresIn(area)) {
      context.fillStyle = colours[rows[y][x]] ?? CHEQUER[(x + y) % 2];
      context.fillRect(x, y, 1, 1);
    }
  };
  return {
    blank: CLEAR,
    brushes: [],
    pieces: [],
    nounOf: (letter) => colours[letter] ?? 'clear',
    paint,
  };
}

/** A button for each colour and for the eraser, and a picker that changes the chosen colour everywhere. */
function Swatches({ colours, tools: { letter: brush }, onRecolour }: ColoursProps): JSX.Element {
  const chosen = colours[brush.value];
  return (
    <div class="pixel-swatches" role="group" aria-label="Colours">
      {Object.entries(colours).map(([letter, colour]) => (
        <button
          key={letter}
          type="button"
          style={{ background: colour }}
          aria-label={`Paint ${colour}`}
          aria-pressed={letter === brush.value}
          onClick={() => (brush.value = letter)}
        />
      ))}
      <button
        type="button"
        class="wide"
        aria-pressed={!chosen}
        onClick={() => (brush.value = CLEAR)}
      >
        Eraser
      </button>
      <label class="wide">
        Change
        <input
          type="color"
          aria-label="Change this colour"
          disabled={!chosen}
          value={hexOf(chosen ?? 'black')}
          onInput={(event) => onRecolour(brush.value, event.currentTarget.value)}
        />
      </label>
    </div>
  );
}

/** The switches for filling, and for drawing both halves at once. */
function Switches({ tools: { tool, symmetry } }: { tools: ToolState }): JSX.Element {
  const { leftRight } = symmetry.value;
  const fills = tool.value === 'fill';
  return (
    <>
      <button
        type="button"
        aria-pressed={fills}
        onClick={() => (tool.value = fills ? 'paint' : 'fill')}
      >
        Fill
      </button>
      <button
        type="button"
        aria-pressed={leftRight}
        onClick={() => (symmetry.value = { ...symmetry.value, leftRight: !leftRight })}
      >
        Mirror
      </button>
    </>
  );
}

/** A picture keeps only the colours that it uses. The others, and an empty canvas's size, last while this shows. */
// oxlint-disable-next-line voltmaze/max-lines-beside-markup -- one canvas, and the state that its controls share
export function PixelEditor({ art, mostSide, onChange }: PixelEditorProps): JSX.Element {
  const [tools] = useState(() => createToolState(Object.keys(art?.colours ?? {})[0] ?? 'o'));
  const [mixed, setMixed] = useState(() => paletteFor(art));
  const [emptySide, setEmptySide] = useState(FIRST_SIDE);
  const colours = useMemo(() => ({ ...mixed, ...art?.colours }), [mixed, art]);
  const rows = useMemo(
    () => (art ? canvasOf(art.rows) : canvasOf([], emptySide)),
    [art, emptySide],
  );
  const tileset = useMemo(() => tilesetOf(colours), [colours]);
  /** Passes on the picture with other pixels or colours. */
  const change = (pixels: readonly string[], palette = colours): void => {
    setMixed(palette);
    setEmptySide(pixels.length);
    onChange(artOf(pixels, palette));
  };
  const sides = new Set([8, FIRST_SIDE, mostSide, rows.length].sort((a, b) => a - b));
  return (
    <div class="pixel-editor">
      <MapBoard
        label="Sprite"
        rows={rows}
        tileset={tileset}
        tools={tools}
        problems={[]}
        onChange={change}
      />
      <div class="pixel-tools">
        <Swatches
          colours={colours}
          tools={tools}
          onRecolour={(letter, colour) => change(rows, { ...colours, [letter]: colour })}
        />
        <Switches tools={tools} />
        <select
          aria-label="Sprite size"
          value={rows.length}
          onChange={(event) => change(canvasOf(rows, Number(event.currentTarget.value)))}
        >
          {[...sides].map((side) => (
            <option key={side} value={side}>{`${side} × ${side}`}</option>
          ))}
        </select>
        <button type="button" disabled={!art} onClick={() => change(canvasOf([], rows.length))}>
          Clear
        </button>
      </div>
    </div>
  );
}
