// Colours as the shaders take them.

/** A colour as #rrggbb or 0xrrggbb. */
export type Colour = string | number;

/** As the number 0xrrggbb, which one float holds exactly. */
export function packColour(colour: Colour): number {
  return typeof colour === 'number' ? colour : Number.parseInt(colour.slice(1, 7), 16);
}

/** Red, green and blue, each from 0 to 1. */
export function channelsOf(colour: Colour): [number, number, number] {
  const packed = packColour(colour);
  return [(packed >> 16) / 255, ((packed >> 8) & 255) / 255, (packed & 255) / 255];
}

/** Red, green and blue from 0 to 1, as #rrggbb. */
function hexOf(channels: readonly number[]): string {
  const bytes = channels.map((channel) => Math.round(255 * channel));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

/** Linear in each channel, as #rrggbb. */
export function blend(from: Colour, to: Colour, share: number): string {
  const target = channelsOf(to);
  return hexOf(channelsOf(from).map((own, i) => own + (target[i] - own) * share));
}

/** What a sprite shader does with a tint, as #rrggbb. */
export function multiply(colour: Colour, tint: Colour): string {
  const shares = channelsOf(tint);
  return hexOf(channelsOf(colour).map((own, i) => own * shares[i]));
}
