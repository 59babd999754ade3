// Which of several files are a campaign's levels, and in what order.

/** What lies beside levels in a folder: hidden files, notes, web pages, backups, art, workbooks and tilesets. */
const NOT_A_LEVEL = [
  /^[.#~]|~$|^(readme|licen[cs]e|copying|credits)(\.\w+)?$|\.schema\.json$/i,
  /\.(md|html?|bak|orig|tmp|swp|db|ini|zip|pdf|png|jpe?g|gif|bmp|svg|webp|xlsx?|ods|numbers)$/i,
  /\.(tsx|tsj|tx|tj|world|tiled-project|tiled-session)$/i,
];

/** Compares names as people do: 2 comes before 10. */
export const byFileName = new Intl.Collator('en', { numeric: true }).compare;

/** Whether a file of this name, among a campaign's files, is taken for a level. */
export function isLevelFileName(name: string): boolean {
  return !NOT_A_LEVEL.some((pattern) => pattern.test(name));
}
