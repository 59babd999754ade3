// A bar that is partly full.
import type { JSX } from 'preact';

interface GaugeProps {
  label: string;
  /** From 0 to 1. */
  share: number;
  colour: string;
}

/** Rounds up, so that it is empty only at 0. */
export function Gauge({ label, share, colour }: GaugeProps): JSX.Element {
  const percent = Math.ceil(share * 100);
  return (
    <span class="shooter-gauge" role="meter" aria-label={label} aria-valuenow={percent}>
      <span style={{ width: `${percent}%`, background: colour }} />
    </span>
  );
}
