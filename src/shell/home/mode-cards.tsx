// The cards that the home screen leads with: what each main mode is, and where the player stands in it.
import type { JSX } from 'preact';
import { useFirstFocus } from '../../ui/focus.ts';
import type { FeaturedMode, GameEntry, Shell } from '../../ui/game-view.ts';
import { MenuButton } from '../../ui/menu.tsx';
import { useAsync, useClock } from '../hooks.ts';
import { withShell } from '../load-game.ts';
import { scoresRevision } from '../ranking/device.ts';
import { saves } from '../saves/saves.ts';
import { continueEntry, openFeatured } from './entries.ts';
import { dailyStanding, standingIn } from './standing.ts';
import './mode-cards.css';

interface CardsProps {
  flagship: GameEntry;
  /** Nothing until the flagship has loaded. */
  shell?: Shell;
}

interface CardProps extends Pick<FeaturedMode, 'label' | 'about'> {
  standing?: string;
  emblem?: string;
  keyHint?: string;
  action(): void;
}

/** Its name is the label alone. A screen reader gets the rest as a description. */
function Card({ label, about, standing = '', emblem, keyHint, action }: CardProps): JSX.Element {
  return (
    <MenuButton label={label} hint={`${about}\n${standing}`} action={action}>
      {emblem && <img src={emblem} alt="" />}
      {keyHint && <kbd aria-hidden="true">{keyHint}</kbd>}
      <small aria-hidden="true">{about}</small>
      <small class="standing" aria-hidden="true">
        {standing}
      </small>
    </MenuButton>
  );
}

/** A featured mode's card, which follows the saves and the scores. */
function ModeCard(props: CardsProps & { featured: FeaturedMode; keyHint?: string }): JSX.Element {
  const { flagship, shell, featured, keyHint } = props;
  const changes = [shell, saves.value, scoresRevision.value];
  const standing = useAsync(async () => shell && standingIn(shell, featured), changes);
  /** Loads the flagship first. */
  const action = (): void => withShell(flagship.id, (shell) => openFeatured(shell, featured));
  return <Card {...featured} standing={standing} keyHint={keyHint} action={action} />;
}

/** Today's run of a daily mode. It keeps time. */
function DailyCard({ flagship, shell, mode }: CardsProps & { mode: string }): JSX.Element {
  useClock();
  /** Loads the flagship first. */
  const action = (): void => withShell(flagship.id, (shell) => shell.choose({ mode }));
  return <Card label="Daily" about="" {...(shell && dailyStanding(shell, mode))} action={action} />;
}

/** The first card takes the focus, so that Enter starts a new game. Continue stands beside it. */
export function ModeCards(props: CardsProps): JSX.Element {
  const resume = continueEntry();
  return (
    <div class="mode-cards" ref={useFirstFocus<HTMLDivElement>()}>
      {props.flagship.featured?.map((featured, index) => (
        <div key={featured.mode} style={{ '--accent': featured.colour }}>
          <ModeCard {...props} featured={featured} keyHint={index === 0 ? 'Enter' : undefined} />
          {index === 0 && resume && <MenuButton {...resume} />}
          {featured.daily && <DailyCard {...props} mode={featured.daily} />}
        </div>
      ))}
    </div>
  );
}
