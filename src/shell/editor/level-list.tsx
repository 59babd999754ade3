// The list of a pack's levels, each with its status.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { clamp } from '../../grid/square.ts';
import { useShortcuts } from '../../ui/editor/shortcuts.ts';
import { nameOf, type DocumentProps } from './document.ts';
import { withLevelMoved } from './draft-state.ts';
import { nameInText } from './draft-text.ts';
import { summarise, type LevelStatuses, type StatusSummary } from './level-status.ts';

interface RowProps extends DocumentProps, StatusSummary {
  index: number;
  name: string;
  isOpen: boolean;
}

const DRAGGED_LEVEL = 'application/x-voltmaze-level';

/** Whether a row of the list is being dragged. If so, the page must not take it for a dropped file. */
function isLevelDrag(event: DragEvent): boolean {
  const isLevel = event.dataTransfer?.types.includes(DRAGGED_LEVEL) ?? false;
  if (isLevel) event.stopPropagation();
  return isLevel;
}

/** A click opens the level, and a drag onto another row moves it there. An edit redraws only the row that it changes. */
function LevelRow({ doc, index, name, isOpen, tone, text }: RowProps): JSX.Element {
  return useMemo(
    () => (
      <li
        draggable
        onDragStart={(event) => {
          event.dataTransfer!.setData(DRAGGED_LEVEL, '');
          doc.select(index);
        }}
        onDragOver={(event) => isLevelDrag(event) && event.preventDefault()}
        onDrop={(event) => isLevelDrag(event) && doc.edit(withLevelMoved(doc.state, index))}
      >
        <button type="button" aria-current={isOpen} onClick={() => doc.select(index)}>
          <b class="text-dim">{index + 1}</b>
          <span class="pack-level-name ellipsis">{name}</span>
          <span class={`level-status text-${tone}`}>{text}</span>
        </button>
      </li>
    ),
    [doc, index, name, isOpen, tone, text],
  );
}

/** Scrolls the list, and not the page, until a row shows. */
function revealRow(list: HTMLElement, index: number): void {
  const { offsetTop, offsetHeight } = list.children[index] as HTMLElement;
  list.scrollTop = clamp(list.scrollTop, offsetTop + offsetHeight - list.clientHeight, offsetTop);
}

/** Page Up and Page Down go through the levels while it shows. */
export function LevelList({
  doc,
  statuses,
}: DocumentProps & { statuses: LevelStatuses }): JSX.Element {
  const { levels, index: open } = doc.state;
  const list = useRef<HTMLOListElement>(null);
  useShortcuts({
    PAGEUP: () => doc.select(doc.state.index - 1),
    PAGEDOWN: () => doc.select(doc.state.index + 1),
  });
  useLayoutEffect(() => revealRow(list.current!, open), [open]);
  return (
    <ol aria-label="Levels of the pack" ref={list}>
      {levels.map((text, index) => {
        const status = statuses.at(index);
        const file = index === open ? doc.file : status.check?.file;
        const name = (file ?? status.check) ? nameOf(file ?? { name: nameInText(text) }) : '…';
        const row = { doc, index, name, isOpen: index === open, ...summarise(status) };
        return <LevelRow key={index} {...row} />;
      })}
    </ol>
  );
}
