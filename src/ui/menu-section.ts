// Which part of a game's menu to open on, when the home screen leads straight there.
import { signal } from '@preact/signals';

export const menuSection = signal<string | undefined>(undefined);
