// Star Run's rules, with a picture of everything on the field.
import type { JSX } from 'preact';
import { RuleList } from '../../../ui/rule-list.tsx';
import { POWER_UP_TYPES } from '../rules/tuning.ts';
import { SHEET } from './scene/art.ts';
import { POWER_WORDS } from './announcements.ts';

/** By heading: sprites, each with its words. */
const LEGENDS: Readonly<Record<string, string[][]>> = {
  'Power-ups': POWER_UP_TYPES.map((power) => {
    const { name, effect } = POWER_WORDS[power];
    return [`pickup-${power}`, `${name}: ${effect}`];
  }),
  Enemies: [
    ['drone', 'Drone: flies straight'],
    ['weaver', 'Weaver: comes in waves'],
    ['gunner', 'Gunner: aims at you'],
    ['diver', 'Diver: halts, then rushes you'],
    ['tank', 'Tank: takes many hits'],
    ['splitter', 'Splitter: breaks in two'],
  ],
  Obstacles: [
    ['asteroid0', 'Asteroid: stops your shots'],
    ['wall', 'Wall: look for the gap'],
    ['mine', 'Mine: explodes at a touch'],
    ['cannon', 'Cannon: warns, then fires'],
  ],
};

/** The rules in brief. */
export function Help(): JSX.Element {
  return (
    <div class="shooter-help">
      <p>
        Your ship fires by itself. Steer it, or drag it, to the end of each level, and touch nothing
        but power-ups. On level 10, destroy the three cores of the boss.
      </p>
      {Object.entries(LEGENDS).flatMap(([title, entries]) => [
        <h3 key={title}>{title}</h3>,
        <RuleList key={`${title} list`} sheet={SHEET} rules={entries} />,
      ])}
    </div>
  );
}
