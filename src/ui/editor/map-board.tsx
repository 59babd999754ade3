// The board that an author draws on. Only the squares in view are painted, so any size will do.
import type { ComponentChildren, JSX } from 'preact';
import { useId, useMemo, useRef, useState } from 'preact/hooks';
import { clampToBoard, type Point } from '../../grid/square.ts';
import { createBoardInput, keyDown, pointAt, pointerDown, release, turn } from './board-input.ts';
import type { MapProps } from './map-props.ts';
import { Picture } from './picture.tsx';
import { sizeOf } from './rows.ts';
import { useShortcuts } from './shortcuts.ts';
import { applyStroke } from './stroke.ts';
import { sideOf, squaresIn, useViewport } from './viewport.ts';
import './map-editor.css';

const KEYS = 'Arrows move · Space draws · Shift+arrows drag · Delete or right click erases';

/** The stylesheet turns these into a position. */
function styleAt({ x, y }: Point): Record<string, number> {
  return { '--x': x, '--y': y };
}

/** A square's place, and its problem or else what it holds. */
function describe({ rows, tileset, problems }: MapProps, { x, y }: Point): string {
  const problem = problems.find(({ square }) => square?.x === x && square.y === y);
  return `${x}, ${y}: ${problem?.message ?? tileset.nounOf(rows[y][x])}`;
}

/** The problems, and the axes that strokes are reflected about. */
function Marks({ problems, tools }: MapProps): JSX.Element {
  const { leftRight, topBottom } = tools.symmetry.value;
  const squares = problems.flatMap(({ square }) => square ?? []);
  return (
    <>
      {leftRight && <i class="map-axis vertical" />}
      {topBottom && <i class="map-axis horizontal" />}
      {squares.map((square, index) => (
        <i key={index} class="map-problem" style={styleAt(square)} />
      ))}
    </>
  );
}

/** A stroke shows as it is made, and becomes one edit when it ends. */
// oxlint-disable-next-line voltmaze/max-lines-beside-markup -- the board's measures, which its markup and its handlers share
export function MapBoard(map: MapProps & { children?: ComponentChildren }): JSX.Element {
  const { rows, tileset, tools } = map;
  const [input] = useState(createBoardInput);
  const box = useRef<HTMLDivElement>(null);
  const marker = useRef<HTMLElement>(null);
  const size = sizeOf(rows);
  const seen = useViewport(box);
  const stroke = input.stroke.value;
  const side = sideOf(size, seen, tools.zoom.value);
  const cursor = clampToBoard(size, input.cursor.value);
  const shown = useMemo(() => (stroke ? applyStroke(rows, stroke, tileset) : rows), [rows, stroke]);
  const keysId = useId();
  useShortcuts({
    T: () => turn(input, map, marker.current!.parentElement!.matches(':hover, :focus-visible')),
  });
  return (
    <div class="map-board">
      <p class="map-caption">{map.caption}</p>
      <div class="map-box" ref={box}>
        <div
          class={tools.panning.value ? 'map-squares panning' : 'map-squares'}
          style={{ '--side': `${side}px`, '--columns': size.width, '--rows': size.height }}
          role="application"
          aria-label={map.label ?? 'Board'}
          aria-describedby={keysId}
          tabIndex={0}
          onPointerDown={(event) => pointerDown(input, map, event)}
          onPointerMove={(event) => {
            if (!tools.panning.value) pointAt(input, map, event);
            else if (event.buttons && event.pointerType === 'mouse')
              box.current!.scrollBy(-event.movementX, -event.movementY);
          }}
          onPointerUp={() => release(input, map)}
          onPointerCancel={() => (input.stroke.value = undefined)}
          // Or Chromium takes a quick stroke for a fling, and swallows the next tap.
          onTouchMove={(event) => tools.panning.value || event.preventDefault()}
          onContextMenu={(event) => event.preventDefault()}
          onKeyUp={({ key }) => key === 'Shift' && release(input, map)}
          onKeyDown={(event) => {
            if (event.ctrlKey || event.metaKey || event.altKey || !keyDown(input, map, event))
              return;
            event.preventDefault();
            event.stopPropagation();
            requestAnimationFrame(() =>
              marker.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
            );
          }}
        >
          <Picture rows={shown} tileset={tileset} area={squaresIn(size, seen, side)} side={side} />
          {map.children}
          <Marks {...map} />
          <i class="map-cursor" ref={marker} style={styleAt(cursor)} />
        </div>
      </div>
      <p class="map-status">
        <span role="status">{describe(map, cursor)}</span>
        <span class="map-keys" id={keysId}>
          {KEYS}
        </span>
      </p>
    </div>
  );
}
