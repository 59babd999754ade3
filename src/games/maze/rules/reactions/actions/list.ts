// The actions. The schema, the checks, the editor's menus and the list of events follow from this list.
import type { Action } from '../action.ts';
import { become } from './become.ts';
import { carry } from './carry.ts';
import { destroy } from './destroy.ts';
import { give, take } from './give.ts';
import { remove } from './remove.ts';
import { rotate } from './rotate.ts';
import { signal } from './signal.ts';
import { slide } from './slide.ts';
import { spawn } from './spawn.ts';
import { teleport } from './teleport.ts';
import { win } from './win.ts';

export const ACTIONS: readonly Action[] = [
  slide,
  carry,
  teleport,
  become,
  spawn,
  rotate,
  remove,
  destroy,
  give,
  take,
  signal,
  win,
];
