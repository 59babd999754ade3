// The tables of the ranking dialog. Any run can be watched, and one on the device can be named and sent.
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { settings } from '../../platform/settings.ts';
import { showError } from '../errors.ts';
import type { Listing } from './listing.ts';
import { NameForm } from './name-form.tsx';
import { outcomes, submit, watchOutcome } from './outbox.ts';
import type { Row } from './rows.ts';
import { SENDING, StatusLine, statusOf } from './status.tsx';
import { RankingTable, type TableProps } from './table.tsx';

interface TablesProps {
  listing: Listing;
  onWatch(row: Row): void;
}

/** A button whose name, for a screen reader, says which run it is for. */
function RowButton({ verb, row, act }: { verb: string; row: Row; act(): void }): JSX.Element {
  return (
    <button type="button" aria-label={`${verb} ${row.name}`} onClick={act}>
      {verb}
    </button>
  );
}

/** Names a run of the device, and sends it if it can be. The form stays while the name is another's. */
function RunForm({ row, onNamed }: { row: Row; onNamed(): void }): JSX.Element {
  const [step, setStep] = useState<'naming' | 'sending' | 'answered'>('naming');
  const outcome = step === 'answered' ? outcomes.value.get(row.id) : undefined;
  useLayoutEffect(() => watchOutcome(row.id), []);
  /** Stores the name, and waits for the server's answer. */
  const send = async (name: string): Promise<void> => {
    if (!row.sendable) return submit(row.id, name).then(onNamed);
    setStep('sending');
    const sent = row.recording().then((recording) => submit(row.id, name, recording));
    await sent.catch(showError);
    setStep('answered');
  };
  return (
    <>
      {(step === 'naming' || outcome?.kind === 'taken') && (
        <NameForm focus action={row.sendable ? 'Submit' : 'Save'} onName={send} />
      )}
      <StatusLine status={step === 'sending' ? SENDING : outcome && statusOf(outcome)} />
    </>
  );
}

/** What each row of the tables offers. One run's form is open at a time. */
function useRowParts({ listing, onWatch }: TablesProps): Omit<TableProps, 'caption' | 'rows'> {
  const [open, setOpen] = useState<string>();
  return {
    isOwn: ({ name }) => name === settings.value.name,
    actions: (row) => (
      <>
        {listing.source === 'device' && (
          <RowButton
            verb={row.sendable ? 'Send' : 'Name'}
            row={row}
            act={() => setOpen(open === row.id ? undefined : row.id)}
          />
        )}
        <RowButton verb="Watch" row={row} act={() => onWatch(row)} />
      </>
    ),
    beneath: (row) => open === row.id && <RunForm row={row} onNamed={() => setOpen(undefined)} />,
  };
}

/** The ranking, and beneath it the device's runs that belong to no present one. */
export function ListingTables(props: TablesProps): JSX.Element {
  const { caption, rows, earlier } = props.listing;
  const parts = useRowParts(props);
  return (
    <>
      {rows.length > 0 && <RankingTable caption={caption} rows={rows} {...parts} />}
      {rows.length === 0 && <p class="ranking-source">{caption}</p>}
      {rows.length === 0 && <p class="ranking-empty">No scores yet. Be the first!</p>}
      {earlier.length > 0 && (
        <RankingTable caption="From earlier days, levels or rules:" rows={earlier} {...parts} />
      )}
    </>
  );
}
