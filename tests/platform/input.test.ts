// Keys on other layouts, rebinding, and gamepads' seats.
import { afterEach, describe, expect, test, vi } from 'vitest';
import { CONTROLS as duelControls } from '../../src/games/duel/view/controls.ts';
import { CONTROLS } from '../../src/games/maze/view/controls.ts';
import { keymap, keysFor, rebind, whyNotBindable } from '../../src/platform/input/bindings.ts';
import { watchGamepads } from '../../src/platform/input/gamepad.ts';
import { keyName, latinKey, learnKey } from '../../src/platform/input/layout.ts';
import { changeSettings, settings } from '../../src/platform/settings.ts';

const maze = { game: { id: 'maze' }, controls: CONTROLS };
const duel = { game: { id: 'duel' }, controls: duelControls };
const slotOf = (id: string, slot: number) => ({
  control: CONTROLS.find((it) => it.id === id),
  slot,
});

const letters = (row: string) => Array.from(row, (letter) => `Key${letter}`);
const PLACES = [
  ...letters('QWERTYUIOPASDFGHJKL'),
  'Semicolon',
  ...letters('ZXCVBNM'),
  'Comma',
  'Period',
  'Slash',
];
const LAYOUTS = {
  us: 'qwertyuiopasdfghjkl;zxcvbnm,./',
  qwertz: 'qwertzuiopasdfghjklöyxcvbnm,.-',
  azerty: 'azertyuiopqsdfghjklmwxcvbn,;:!',
  dvorak: "',.pyfgcrlaoeuidhtns;qjkxbmwvz",
  colemak: 'qwfpgjluy;arstdhneiozxcvbkm,./',
  russian: 'йцукенгшщзфывапролджячсмитьбю.',
  greek: ';ςερτυθιοπασδφγηξκλ΄ζχψωβνμ,./',
};

function useLayout(name: string) {
  PLACES.forEach((code, i) => learnKey(code, LAYOUTS[name][i]));
}

afterEach(() => {
  useLayout('us');
  changeSettings({ keys: {} });
});

describe('layouts', () => {
  test.each([
    ['us', 'KeyZ KeyY KeyM KeyP KeyF KeyH'],
    ['qwertz', 'KeyY KeyZ KeyM KeyP KeyF KeyH'],
    ['azerty', 'KeyZ KeyY Semicolon KeyP KeyF KeyH'],
    ['dvorak', 'Slash KeyT KeyM KeyR KeyY KeyJ'],
    ['colemak', 'KeyZ KeyO KeyM KeyR KeyE KeyH'],
    ['russian', 'KeyZ KeyY KeyM KeyP KeyF KeyH'],
    ['greek', 'KeyZ KeyY KeyM KeyP KeyF KeyH'],
  ])('on %s, shortcuts follow their letters and steering stays put', (name, expected) => {
    useLayout(name);
    const shortcuts = ['undo', 'redo', 'mute', 'pause', 'foresight', 'hint'];
    expect(shortcuts.map((id) => keysFor(maze, id)).join(' ')).toBe(expected);
    expect(keysFor(maze, 'up')).toEqual(['ArrowUp', 'KeyW']);
    for (const game of [maze, duel]) {
      const keys = [...keymap(game).values()];
      expect(keys).toHaveLength(game.controls.length + 7);
      expect(new Set(keys.flat()).size).toBe(keys.flat().length);
    }
  });

  test('one press is enough to know of a swap, and to name the key that works', () => {
    learnKey('KeyW', 'z');
    expect(keysFor(maze, 'undo').map(keyName)).toEqual(['W']);
    expect(keysFor(maze, 'up').map(keyName)).toEqual(['↑', 'Z']);
  });

  test("the editor's letters go by place only where they are not Latin", () => {
    const typed = ['y', 'я', 'ζ', 'é', 'Enter'].map((key) => latinKey({ key, code: 'KeyZ' }));
    expect(typed).toEqual(['y', 'z', 'z', 'é', 'Enter']);
  });

  test('a key that was rebound to E keeps it, and Use takes another', () => {
    changeSettings({ keys: { 'maze/fire': ['KeyE'] } });
    expect([keysFor(maze, 'fire'), keysFor(maze, 'use')]).toEqual([['KeyE'], ['KeyB']]);
  });

  test('stored keys stay at their places, and the shortcuts make way', () => {
    changeSettings({ keys: { 'maze/fire': ['KeyT'], 'maze/hint': ['KeyH'] } });
    useLayout('dvorak');
    expect(['fire', 'hint', 'foresight'].flatMap((id) => keysFor(maze, id))).toEqual([
      'KeyT',
      'KeyH',
      'KeyY',
    ]);
    expect(keysFor(maze, 'redo')).toEqual(['KeyB']);
  });
});

describe('rebinding', () => {
  test("a control's last key is not taken for an empty slot, but may be swapped", () => {
    expect(whyNotBindable(maze, slotOf('wait', 1), 'Space')).toBe('is the only key of Fire');
    expect(whyNotBindable(maze, slotOf('wait', 1), 'KeyW')).toBeUndefined();
    expect(whyNotBindable(maze, slotOf('wait', 0), 'Space')).toBeUndefined();
    rebind(maze, slotOf('wait', 0), 'Space');
    expect(settings.value.keys).toEqual({ 'maze/fire': ['Enter'], 'maze/wait': ['Space'] });
  });

  test("the shell's keys are kept wherever the layout puts them", () => {
    useLayout('azerty');
    expect(whyNotBindable(maze, slotOf('fire', 0), 'Semicolon')).toBe('is kept for Mute');
    expect(whyNotBindable(maze, slotOf('fire', 0), 'KeyM')).toBeUndefined();
  });
});

test('a gamepad keeps its seat when the other goes, and a new one takes the empty seat', () => {
  const pad = (button?: number) => ({
    axes: [],
    buttons: [0, 1].map((i) => ({ pressed: i === button })),
  });
  const presses = [];
  vi.useFakeTimers();
  watchGamepads(({ pad: seat, input, phase }) => phase === 'down' && presses.push([seat, input]));
  for (const list of [
    [pad(), pad()],
    [null, pad(0)],
    [null, pad(), pad(1)],
    [pad(0), pad(1), pad()],
  ]) {
    vi.stubGlobal('navigator', { getGamepads: () => list });
    vi.advanceTimersByTime(20);
  }
  vi.clearAllTimers().useRealTimers().unstubAllGlobals();
  expect(presses).toEqual([
    [2, 0],
    [1, 1],
    [2, 1],
  ]);
});

test('a gamepad of an unknown layout has its stick and four buttons, and never undoes', () => {
  const buttons = Array.from({ length: 16 }, () => ({ pressed: true }));
  const presses = [];
  vi.useFakeTimers();
  vi.stubGlobal('navigator', { getGamepads: () => [{ mapping: '', axes: [1, 0], buttons }] });
  watchGamepads(({ input }) => presses.push(input));
  vi.advanceTimersByTime(20);
  vi.clearAllTimers().useRealTimers().unstubAllGlobals();
  expect(presses).toEqual([0, 1, 8, 9, 'right']);
});
