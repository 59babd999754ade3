// The list of every game's view, in the order of the home screen.
import duelPoster from '../../assets/duel/poster.svg';
import mazeEditorPoster from '../../assets/maze/editor-poster.svg?no-inline';
import classicEmblem from '../../assets/maze/emblem-classic.svg?no-inline';
import descentEmblem from '../../assets/maze/emblem-descent.svg?no-inline';
import puzzlesEmblem from '../../assets/maze/emblem-puzzles.svg?no-inline';
import mazePoster from '../../assets/maze/poster.svg';
import shooterPoster from '../../assets/shooter/poster.svg';
import snakePoster from '../../assets/snake/poster.svg';
import treasurePoster from '../../assets/treasure/poster.svg';
import type { World } from '../kernel/world.ts';
import type { GameEntry, GameView, Presenter } from '../ui/game-view.ts';

/** Safe because the shell hands a view only the worlds and presenters that it made. */
function eraseTypes<W extends World, P extends Presenter>(view: GameView<W, P>): GameView {
  return view as unknown as GameView;
}

export const gameEntries: readonly GameEntry[] = [
  {
    id: 'maze',
    title: 'Voltmaze',
    tagline: 'The robots move only when you do.',
    moreModes: 'Overdrive, Endless and Horde.',
    poster: mazePoster,
    editorPoster: mazeEditorPoster,
    featured: [
      {
        mode: 'campaign',
        label: 'Play',
        about: 'The classic maze: ten rooms.',
        emblem: classicEmblem,
        colour: 'var(--cyan)',
      },
      {
        mode: 'descent',
        label: 'Descent',
        about: 'Pick upgrades, go deeper.',
        emblem: descentEmblem,
        colour: 'var(--pink)',
        daily: 'daily',
      },
      {
        mode: 'puzzles',
        label: 'Puzzles',
        about: 'No luck: think your way out.',
        emblem: puzzlesEmblem,
        colour: 'var(--green)',
        picker: true,
      },
    ],
    load: async () => eraseTypes((await import('./maze/view/view.ts')).mazeView),
  },
  {
    id: 'snake',
    title: 'Snake',
    tagline: 'Eat, grow, and keep out of your own way.',
    poster: snakePoster,
    load: async () => eraseTypes((await import('./snake/view/view.ts')).snakeView),
  },
  {
    id: 'treasure',
    title: 'Treasure Finder',
    tagline: 'One chest, two hunters. Tread softly.',
    poster: treasurePoster,
    load: async () => eraseTypes((await import('./treasure/view/view.ts')).treasureView),
  },
  {
    id: 'shooter',
    title: 'Star Run',
    tagline: 'Ten levels, six power-ups, one boss.',
    poster: shooterPoster,
    load: async () => eraseTypes((await import('./shooter/view/view.ts')).shooterView),
  },
  {
    id: 'duel',
    title: 'RPS Hero',
    tagline: 'Rock, paper, scissors. Every boss has a habit.',
    poster: duelPoster,
    load: async () => eraseTypes((await import('./duel/view/view.ts')).duelView),
  },
];
