// Where share links point.
import { settings } from '../../platform/settings.ts';
import { webAddress } from './address.ts';

/** The public address that the player has set, or else this page. */
export function shareAddress(): string {
  return webAddress(settings.value.publicAddress) ?? location.href;
}
