// "Challenge a friend": a link that opens a puzzle with the turns to beat.
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { LevelFile } from '../../kernel/game.ts';
import { messageOf } from '../../kernel/problems.ts';
import type { MenuEntry } from '../../ui/menu.tsx';
import { reachOf } from '../share/address.ts';
import { challengeLink } from '../share/link.ts';
import { shareAddress } from '../share/public-address.ts';

const REACH = {
  machine: ' It works only on this machine, until Settings has a public address.',
  network: ' It works only on your own network, until Settings has a public address.',
  anyone: ' It holds your turns, but not your moves.',
};

/** Where the clipboard is shut, as on a page without HTTPS, the player copies the link by hand. */
async function copy(link: string): Promise<JSX.Element> {
  const reach = REACH[reachOf(link)];
  try {
    await navigator.clipboard.writeText(link);
    return <small role="status">Link copied.{reach}</small>;
  } catch {
    return (
      <>
        <input aria-label="Link" readOnly value={link} onFocus={(e) => e.currentTarget.select()} />
        <small role="status">Copy this link.{reach}</small>
      </>
    );
  }
}

/** The link is made ahead, since Safari lets a page copy only straight after a press. */
export function useChallenge(
  file: LevelFile,
  turns: number,
): { entry: MenuEntry; outcome?: JSX.Element } {
  const [outcome, setOutcome] = useState<JSX.Element>();
  const made = useMemo(() => Promise.allSettled([challengeLink(file, turns, shareAddress())]), []);
  /** Copies the link, or says why there is none. */
  const press = async (): Promise<void> => {
    const [link] = await made;
    if ('value' in link) setOutcome(await copy(link.value));
    else setOutcome(<small role="status">No link: {messageOf(link.reason)}.</small>);
  };
  const entry = { label: 'Challenge a friend', action: () => void press() };
  return { entry, outcome: outcome && <div class="challenge">{outcome}</div> };
}
