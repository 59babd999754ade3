// Which addresses count as one caller, for the rate limits.
import ipaddr from 'ipaddr.js';

/** Some proxies add the caller's port: `192.0.2.1:5678`, or `[2001:db8::1]:5678`. */
const WITH_PORT = /^\[(.*)\](?::\d+)?$|^([^:]*):\d+$/;

/** The same text for every port and spelling of an address, and for all of an IPv6 caller's /64. */
export function callerAt(address: string): string {
  const host = address.replace(WITH_PORT, '$1$2');
  if (!ipaddr.isValid(host)) return host;
  const ip = ipaddr.process(host);
  return ip.toByteArray().slice(0, 8).join('.');
}
