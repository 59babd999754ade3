// The preview's lists of layers, objects, tiles or symbols, each with buttons for its meaning.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LETTERS } from '../../formats/legend.ts';
import type { Part } from '../../formats/reading.ts';
import { formatNumber } from '../../kernel/limits.ts';
import { reportErrors } from '../errors.ts';
import { choose } from './preview-actions.ts';

interface RowProps {
  part: Part;
  pieceNames: readonly string[];
  /** Told of the part that has the pointer or the focus. */
  onPoint(part?: Part): void;
}

type ListProps = Omit<RowProps, 'part'> & { parts: readonly Part[] };

const HEADINGS = { layer: 'Layers', object: 'Objects', tile: 'Tiles', symbol: 'Symbols' };
/** Of a chosen meaning's button. Every piece has the default, yellow. */
const COLOURS: Record<string, string> = {
  wall: '#5aa6ff',
  floor: 'var(--dim)',
  player: 'var(--green)',
  robot: 'var(--red)',
};
/** A map can have thousands of tiles. This many more are listed at each press. */
const PAGE = 30;

/** The button that gives a part one meaning. */
function MeaningButton({ part, meaning }: { part: Part; meaning: string }): JSX.Element {
  return (
    <button
      type="button"
      style={{ '--meaning': COLOURS[meaning] }}
      aria-pressed={part.meaning === meaning}
      onClick={() => reportErrors(choose(part, meaning))}
    >
      {meaning}
    </button>
  );
}

/** The pieces are too many for the row, so its last button folds them out beneath it. */
function PartRow({ part, pieceNames, onPoint }: RowProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const piece = pieceNames.find((name) => name === part.meaning);
  return (
    <div
      class="preview-part"
      role="group"
      aria-label={`${part.kind} ${part.label}`}
      onPointerEnter={() => onPoint(part)}
      onPointerLeave={() => onPoint()}
      onFocusIn={() => onPoint(part)}
      onFocusOut={() => onPoint()}
    >
      <p>
        {part.label} <small>×{formatNumber(part.count)}</small>
      </p>
      <div class="preview-meanings">
        {Object.keys(LETTERS).map((meaning) => (
          <MeaningButton key={meaning} part={part} meaning={meaning} />
        ))}
        <button
          type="button"
          class={piece && 'chosen'}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          {piece ?? 'piece'}…
        </button>
      </div>
      {open && (
        <div class="preview-meanings pieces">
          {pieceNames.map((meaning) => (
            <MeaningButton key={meaning} part={part} meaning={meaning} />
          ))}
        </div>
      )}
    </div>
  );
}

/** The parts of one kind, under its heading. */
function PartGroup({ parts, ...rest }: ListProps): JSX.Element {
  const [shown, setShown] = useState(PAGE);
  const { kind } = parts[0];
  return (
    <>
      <h3>
        {HEADINGS[kind]} {kind === 'tile' && <small>follow their layer until you choose</small>}
      </h3>
      {parts.slice(0, shown).map((part) => (
        <PartRow key={part.key} part={part} {...rest} />
      ))}
      {parts.length > shown && (
        <button type="button" onClick={() => setShown(shown + PAGE)}>
          More ({formatNumber(parts.length - shown)})
        </button>
      )}
    </>
  );
}

/** A group for each kind of part that the file has. */
export function PreviewParts({ parts, ...rest }: ListProps): JSX.Element {
  const kinds = [...new Set(parts.map(({ kind }) => kind))];
  return (
    <div class="preview-parts">
      {kinds.map((kind) => (
        <PartGroup key={kind} parts={parts.filter((part) => part.kind === kind)} {...rest} />
      ))}
    </div>
  );
}
