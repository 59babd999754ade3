// The screen that lists the levels of a pack or of a mode of puzzles, by chapter.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { packFile, writePack, type Pack } from '../../formats/pack.ts';
import { menuChoose } from '../../platform/audio/menu-sounds.ts';
import { playSound } from '../../platform/audio/mixer.ts';
import { notify } from '../../platform/notices.ts';
import { BackupReminder } from '../data/backup-reminder.tsx';
import { reportErrors } from '../errors.ts';
import { gameList } from '../game-list.ts';
import { useAsync } from '../hooks.ts';
import { Icon } from '../icon.tsx';
import { OwnPageTools } from '../own-page/tools.tsx';
import { attemptFor, savedRunFor } from '../saves/offer.ts';
import { refreshSaves } from '../saves/saves.ts';
import { show, type PickerScreen } from '../screen.ts';
import { ShareDialog } from '../share/share-dialog.tsx';
import { downloadWebPage } from '../share/web-page.ts';
import { bests, refreshBests } from './bests.ts';
import { LevelCard } from './level-card.tsx';
import { leavePicker } from './navigation.ts';
import { ProgressBar } from './progress-bar.tsx';
import { chaptersOf, nextToPlay, progressIn, solvedCount } from './progress.ts';
import type { Chapter, LevelProgress } from './progress.ts';
import { refreshPacks, titleOf } from './store.ts';
import './picker.css';

interface ChapterProps extends Chapter {
  /** Whether it is the only chapter. */
  alone: boolean;
  screen: PickerScreen;
}

/** The listed levels under their title, once the stored packs and wins have been read. */
async function loadPack({ shell, mode, levels }: PickerScreen): Promise<Pack> {
  const shipped = shell.game.modes.find(({ id }) => id === mode);
  await Promise.all([refreshBests(), refreshSaves(), shipped ?? refreshPacks()]);
  return { ...(shipped ? { name: shipped.label } : titleOf(levels)), levels };
}

/** The buttons that pass a pack on, and open it in the editor. */
function PackTools({ pack, shell }: PickerScreen & { pack: Pack }): JSX.Element {
  const [sharing, setSharing] = useState(false);
  const file = useMemo(() => packFile(pack), [pack]);
  /** The stored pack stays as it is. */
  const edit = (): void => show({ name: 'editor', shell, draft: writePack(pack) });
  return (
    <div class="picker-tools">
      <button type="button" onClick={() => setSharing(true)}>
        Share
      </button>
      <button type="button" onClick={() => reportErrors(downloadWebPage(file))}>
        Download as a web page
      </button>
      <button type="button" onClick={edit}>
        Edit
      </button>
      {sharing && <ShareDialog file={file} onClose={() => setSharing(false)} />}
    </div>
  );
}

/** A chapter's heading over its cards. Levels with no chapter need a heading only beside others. */
function ChapterSection({ name, levels, alone, screen }: ChapterProps): JSX.Element {
  const solved = solvedCount(levels);
  return (
    <section class={`chapter ${solved === levels.length ? 'complete' : ''}`}>
      {(name || !alone) && (
        <h2>
          <span>{name || 'Other levels'}</span>
          <small>
            {solved}/{levels.length}
          </small>
        </h2>
      )}
      <div class="level-cards">
        {levels.map((level) => (
          <LevelCard
            key={level.number}
            level={level}
            view={screen.shell.view}
            onPick={() => pick(screen, level)}
          />
        ))}
      </div>
    </section>
  );
}

/** Marks a level that has a saved run to go on with. Such a level is open, however it was reached. */
function withSave({ shell, mode, levels }: PickerScreen, level: LevelProgress): LevelProgress {
  const request = { mode, levels, level: level.number };
  const begun = attemptFor(shell, request) ?? savedRunFor(shell, request);
  return begun ? { ...level, begun: true, open: true } : level;
}

/** Starts a level or goes on with it, or says how to open it. */
function pick({ shell, mode, levels }: PickerScreen, { number, open }: LevelProgress): void {
  if (!open) return notify('Solve the open puzzles first: each win opens another.');
  playSound(menuChoose);
  shell.choose({ mode, levels, level: number });
}

/** The chapters, with the focus at first on the level to play next. */
function Chapters(props: PickerScreen & { progress: LevelProgress[] }): JSX.Element {
  const { progress, from } = props;
  const ref = useRef<HTMLDivElement>(null);
  const chapters = chaptersOf(progress);
  useLayoutEffect(() => {
    const selector = `[data-level="${nextToPlay(progress, from)}"]`;
    ref.current!.querySelector<HTMLElement>(selector)?.focus();
  }, [props.levels]);
  return (
    <div class="chapters" ref={ref}>
      {chapters.map((chapter) => (
        <ChapterSection
          key={chapter.name}
          {...chapter}
          alone={chapters.length === 1}
          screen={props}
        />
      ))}
    </div>
  );
}

/** It draws nothing until the progress is known, so that no card changes under the player's finger. */
export function Picker(props: PickerScreen): JSX.Element | null {
  const pack = useAsync(() => loadPack(props), [props.levels]);
  if (!pack) return null;
  const Tools = gameList.ownPage ? OwnPageTools : PackTools;
  const progress = progressIn(props.shell.game.id, props.levels, bests.value).map((level) =>
    withSave(props, level),
  );
  return (
    <main class="picker" data-menu>
      <header>
        {!gameList.ownPage && (
          <button type="button" class="picker-back" aria-label="Back" onClick={leavePicker}>
            <Icon name="left" />
          </button>
        )}
        <div class="picker-title">
          <h1>{pack.name ?? 'Your levels'}</h1>
          {pack.author && <p class="tagline">by {pack.author}</p>}
        </div>
        {props.mode === 'custom' && <Tools {...props} pack={pack} />}
        <ProgressBar levels={progress} />
      </header>
      <Chapters {...props} progress={progress} />
      <BackupReminder />
    </main>
  );
}
