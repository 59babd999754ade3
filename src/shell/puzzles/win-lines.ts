// What a win of a puzzle amounts to, in sentences.
import { formatCount } from '../../kernel/limits.ts';
import type { WinResult } from './wins.ts';

interface Targets {
  par?: number;
  /** A friend's turns. */
  toBeat?: number;
  testing?: boolean;
}

/** An author's par may be longer than the shortest win. */
function againstPar(turns: number, par: number): string {
  if (turns === par) return 'Right on par.';
  return `${formatCount(Math.abs(turns - par), 'turn')} ${turns < par ? 'under' : 'over'} par.`;
}

/** A challenge at par may be one that nobody can beat, so a draw is put kindly. */
function againstFriend(turns: number, toBeat: number): string {
  if (turns === toBeat) return 'You matched your friend.';
  const gap = formatCount(Math.abs(turns - toBeat), 'turn');
  return turns < toBeat ? `You beat your friend by ${gap}!` : `Your friend is ${gap} ahead.`;
}

/** The lines of the win card, the most telling first. */
export function winLines(result: WinResult, { par, toBeat, testing }: Targets): string[] {
  const { turns, previous, counts } = result;
  if (!counts && !testing) return ['The debug overlay was used, so this win is not kept.'];
  const lines = [
    counts && toBeat !== undefined && againstFriend(turns, toBeat),
    counts && previous !== undefined && turns < previous.turns && 'A new best!',
    par !== undefined && againstPar(turns, par),
  ];
  return lines.filter((line) => line !== false);
}
