// The lessons in the page: as a list for the help, and round the board in the first puzzles.
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import * as z from 'zod/mini';
import { storedValue } from '../../../../platform/storage/stored-value.ts';
import { liveRun } from '../../../../ui/live-run.ts';
import type { MazeProps } from '../presenter.ts';
import { Keys } from '../prompts.tsx';
import { Diagram } from './diagram.tsx';
import { PLAYER_LESSONS, ROBOT_LESSONS, type Lesson } from './lessons.ts';
import './lessons.css';

const LESSONS = [...ROBOT_LESSONS, ...PLAYER_LESSONS];
/** A small screen has room for this many at once. */
const MOST_ON_CARD = 5;

const read = storedValue('maze-lessons', z.array(z.string()), []);

type ListProps = Partial<Pick<MazeProps, 'play'>> & { lessons?: readonly Lesson[] };

/** How to ask the arrows about another move, by the means that the screen has. */
function PreviewHelp(): JSX.Element {
  return (
    <>
      <span class="key-hint"> Point at a square, or hold Shift, to try another move.</span>
      <span class="maze-touch-only"> Hold a button down to try its move.</span>
    </>
  );
}

/** Each lesson's picture beside its words; by default all of them. */
export function LessonList({ play, lessons = LESSONS }: ListProps): JSX.Element {
  return (
    <ul class="maze-lessons">
      {lessons.map((lesson) => (
        <li key={lesson.id}>
          <Diagram lesson={lesson} />
          <p>
            {play && lesson.id === 'wait' && <Keys play={play} controls={['wait']} />} {lesson.text}
            {lesson.id === 'arrows' && <PreviewHelp />}
          </p>
        </li>
      ))}
    </ul>
  );
}

/** On a screen with no room beside the board: the unread lessons, over it, until a move or a tap. */
function LessonCard({ play }: Pick<MazeProps, 'play'>): JSX.Element | null {
  const { tick, stage } = liveRun(play).world;
  const unread = LESSONS.filter(({ id, from }) => from <= stage.number && !read.value.includes(id));
  const lessons = unread.slice(0, MOST_ON_CARD);
  /** Remembers those on the card as read. */
  const dismiss = (): void => void read.set([...read.value, ...lessons.map(({ id }) => id)]);
  const lastTick = useRef(tick);
  useEffect(() => {
    if (lastTick.current === 0 && tick > 0 && lessons.length > 0) dismiss();
    lastTick.current = tick;
  });
  if (lessons.length === 0 || tick > 0) return null;
  return (
    <div class="maze-lesson-card">
      <LessonList play={play} lessons={lessons} />
      <button type="button" onClick={dismiss}>
        Got it
      </button>
    </div>
  );
}

/** The styles show either the two sides or the card. */
export function Tutorial({ play }: MazeProps): JSX.Element {
  return (
    <section class="maze-tutorial" aria-label="How robots move">
      <div class="maze-lesson-side">
        <LessonList lessons={ROBOT_LESSONS} />
      </div>
      <div class="maze-lesson-side">
        <LessonList play={play} lessons={PLAYER_LESSONS} />
      </div>
      <LessonCard play={play} />
    </section>
  );
}

/** Settles once it is known which lessons have been read. */
export const lessonsReady = read.ready;
