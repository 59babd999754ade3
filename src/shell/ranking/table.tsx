// A ranking as a table. Names are only ever text, each kept to its own writing direction.
import type { ComponentChildren, JSX } from 'preact';
import { formatNumber } from '../../kernel/limits.ts';
import type { Row } from './rows.ts';
import './ranking.css';

export interface TableProps {
  /** Which ranking this is. */
  caption: string;
  rows: readonly Row[];
  /** Picks out the player's own rows. */
  isOwn(row: Row): boolean;
  /** Gives each row its date, if it has one, and these buttons. */
  actions?(row: Row): ComponentChildren;
  /** What stands on a line of its own beneath a row. */
  beneath?(row: Row): ComponentChildren;
}

const DAY = new Intl.DateTimeFormat('en', { day: 'numeric', month: 'short', year: 'numeric' });

/** One row, and any line beneath it. */
function Line({ row, isOwn, actions, beneath }: { row: Row } & TableProps): JSX.Element {
  const { rank, name, score, madeAt } = row;
  const more = beneath?.(row);
  return (
    <>
      <tr data-rank={rank} aria-current={isOwn(row) || undefined}>
        <td class="place">{rank ?? '-'}</td>
        <th scope="row">
          <bdi>{name}</bdi>
          {actions && madeAt && <small>{DAY.format(madeAt)}</small>}
        </th>
        <td class="points">{formatNumber(score)}</td>
        {actions && (
          <td>
            <div class="ranking-actions hstack">{actions(row)}</div>
          </td>
        )}
      </tr>
      {more && (
        <tr class="ranking-beneath">
          <td colSpan={4}>{more}</td>
        </tr>
      )}
    </>
  );
}

/** Its column headings are for screen readers only. */
export function RankingTable(props: TableProps): JSX.Element {
  const columns = ['Rank', 'Name', 'Score', ...(props.actions ? ['Actions'] : [])];
  return (
    <table class="ranking-table">
      <caption>{props.caption}</caption>
      <thead class="visually-hidden">
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {props.rows.map((row) => (
          <Line key={row.id} row={row} {...props} />
        ))}
      </tbody>
    </table>
  );
}
