/**
 * The work that is under way or done for a key, or else new work. What fails is forgotten, so it can be tried again.
 * @template T
 * @param {Map<string, Promise<T>>} known
 * @param {string} key
 * @param {() => Promise<T>} begin
 */
export function once(known, key, begin) {
  const work = known.get(key) ?? begin();
  known.set(key, work);
  work.catch(() => known.delete(key));
  return work;
}
