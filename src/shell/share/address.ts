// The address that a share link points to, and who can reach it.

/** Who can open an address. */
export type Reach = 'machine' | 'network' | 'anyone';

const THIS_MACHINE = /^$|(^|\.)localhost$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1?\]$/;
const PRIVATE_IP = /^(10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254)\.\d+\.\d+$|^\[f[cde]/;
const PRIVATE_NAME = /^[^.[]+$|\.(local|lan|internal|home\.arpa)$/;

/** Goes by the host's name alone, and asks no network. */
export function reachOf(address: string): Reach {
  const { hostname } = new URL(address);
  if (THIS_MACHINE.test(hostname)) return 'machine';
  return PRIVATE_IP.test(hostname) || PRIVATE_NAME.test(hostname) ? 'network' : 'anyone';
}

/** Takes an address with or without its scheme, and drops its query. Nothing if it is no web address. */
export function webAddress(text: string): string | undefined {
  const typed = text.trim();
  const full = /^[a-z][a-z\d+.-]*:(?!\d)/i.test(typed) ? typed : `https://${typed}`;
  try {
    const { protocol, origin, pathname } = new URL(full);
    return /^https?:$/.test(protocol) && !/\s/.test(typed) ? origin + pathname : undefined;
  } catch {
    return undefined;
  }
}
