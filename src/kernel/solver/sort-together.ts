// Sorting one list of numbers by another.

/** Above this many, a list is too long for insertion sort, which is fastest on one that is nearly in order. */
const SHORT_LIST = 200;

/** In place, from `first` on, with the smallest key first. Each item stays with its key. */
export function sortTogether(keys: number[], items: number[], first: number): void {
  if (keys.length > SHORT_LIST) return sortLongTogether(keys, items, first);
  for (let next = first + 1; next < keys.length; next++) {
    const key = keys[next];
    const item = items[next];
    let place = next;
    for (; place > first && keys[place - 1] > key; place--) {
      keys[place] = keys[place - 1];
      items[place] = items[place - 1];
    }
    keys[place] = key;
    items[place] = item;
  }
}

/** Does the same as `sortTogether`, in n log n time. */
function sortLongTogether(keys: number[], items: number[], first: number): void {
  const pairs = keys.map((key, i) => ({ key, item: items[i] })).slice(first);
  for (const [i, { key, item }] of pairs.sort((a, b) => a.key - b.key).entries()) {
    keys[first + i] = key;
    items[first + i] = item;
  }
}
