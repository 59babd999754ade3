// The board that an author draws on. Only the squares in view are painted, so any size will do.
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { clampToBoard, type Point } from '../../grid/square.ts';
import { createHand, keyDown, pointAt, pointerDown, release } from './hand.ts';
import type { MapProps } from './kit.ts';
import { Picture } from './picture.tsx';
import { sizeOf } from './rows.ts';
import { stroked } from './stroke.ts';
import { sideOf, squaresIn, useWindowOn } from './viewport.ts';
import './map-editor.css';

const KEYS = 'Arrows move · Space draws · Shift+arrows drag · Delete or right click erases';

/** The style that puts an element on `square`. */
function on({ x, y }: Point): Record<string, number> {
  return { '--x': x, '--y': y };
}

/** What is on `square` of `map`, and what is wrong there, in words. */
function describe({ rows, legend, problems }: MapProps, { x, y }: Point): string {
  const brush = legend.brushes.find(({ letter }) => letter === rows[y][x]);
  const problem = problems.find(({ square }) => square?.x === x && square.y === y);
  return `${x}, ${y}: ${problem?.message ?? brush?.noun ?? rows[y][x]}`;
}

/** The marks of the problems of `map`, and the axes that its strokes are reflected about. */
function Marks({ problems, kit }: MapProps): JSX.Element {
  const { leftRight, topBottom } = kit.symmetry.value;
  const squares = problems.flatMap(({ square }) => square ?? []);
  return (
    <>
      {leftRight && <i class="map-axis upright" />}
      {topBottom && <i class="map-axis level" />}
      {squares.map((square, index) => (
        <i key={index} class="map-problem" style={on(square)} />
      ))}
    </>
  );
}

/** The board of `map`. A stroke shows as it is made, and becomes one edit when it ends. */
// oxlint-disable-next-line max-lines-per-function -- the board's markup, with its events
export function MapBoard(map: MapProps): JSX.Element {
  const { rows, legend, kit } = map;
  const [hand] = useState(createHand);
  const [box, marker] = [useRef<HTMLDivElement>(null), useRef<HTMLElement>(null)];
  const [size, seen, stroke] = [sizeOf(rows), useWindowOn(box), hand.stroke.value];
  const side = sideOf(size, seen, kit.zoom.value);
  const cursor = clampToBoard(size, hand.cursor.value);
  const shown = useMemo(() => (stroke ? stroked(rows, stroke, legend) : rows), [rows, stroke]);
  return (
    <div class="map-board">
      <p class="map-caption">{map.caption}</p>
      <div class="map-box" ref={box}>
        <div
          class={kit.panning.value ? 'map-squares panning' : 'map-squares'}
          style={{ '--side': `${side}px`, '--columns': size.width, '--rows': size.height }}
          role="application"
          aria-label="Board"
          aria-describedby="map-keys"
          tabIndex={0}
          onPointerDown={(event) => pointerDown(hand, map, event)}
          onPointerMove={(event) => {
            if (!kit.panning.value) pointAt(hand, map, event);
            else if (event.buttons && event.pointerType === 'mouse')
              box.current!.scrollBy(-event.movementX, -event.movementY);
          }}
          onPointerUp={() => release(hand, map)}
          onPointerCancel={() => (hand.stroke.value = undefined)}
          // Or Chromium takes a quick stroke for a fling, and swallows the next tap.
          onTouchMove={(event) => kit.panning.value || event.preventDefault()}
          onContextMenu={(event) => event.preventDefault()}
          onKeyUp={({ key }) => key === 'Shift' && release(hand, map)}
          onKeyDown={(event) => {
            if (event.ctrlKey || event.metaKey || event.altKey || !keyDown(hand, map, event))
              return;
            event.preventDefault();
            event.stopPropagation();
            requestAnimationFrame(() =>
              marker.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
            );
          }}
        >
          <Picture rows={shown} legend={legend} area={squaresIn(size, seen, side)} side={side} />
          <Marks {...map} />
          <i class="map-cursor" ref={marker} style={on(cursor)} />
        </div>
      </div>
      <p class="map-status">
        <span role="status">{describe(map, cursor)}</span>
        <span id="map-keys">{KEYS}</span>
      </p>
    </div>
  );
}
