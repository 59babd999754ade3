// Starting a pack's own web page, which has that pack in place of the arcade.
import { render } from 'preact';
import type { Pack } from '../../formats/pack.ts';
import { PAGE_IDS } from '../../formats/web-page.ts';
import { expectNoStorage } from '../../platform/storage/database.ts';
import { reportErrors } from '../errors.ts';
import type { GameList } from '../game-list.ts';
import { shellFor } from '../load-game.ts';
import { enterPack } from '../packs/enter.ts';
import { nameServedPack } from '../packs/store.ts';
import { mountShell } from '../shell.tsx';
import { TitleCard } from './title-card.tsx';

/** Plays the first level under the pack's title, or shows the picker if the pack has been begun. */
async function open(game: string, { name, author, levels }: Pack): Promise<void> {
  nameServedPack(levels, { name, author });
  const started = await enterPack(await shellFor(game), levels);
  if (!started) return;
  const layer = document.body.appendChild(document.createElement('div'));
  render(<TitleCard name={name} author={author} />, layer);
}

/** Called once. The levels were checked when the page was made. */
export function startOwnPage(games: GameList): void {
  const pack = JSON.parse(document.getElementById(PAGE_IDS.pack)!.textContent) as Pack;
  const game = pack.levels[0].game as string | undefined;
  expectNoStorage();
  mountShell({ ...games, ownPage: true });
  reportErrors(open(game ?? games.gameEntries[0].id, pack));
}
