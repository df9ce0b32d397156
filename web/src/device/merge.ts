const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A kept value joined with a backup's, so that the device loses no seat and no game in progress. */
export function merged(own: unknown, given: unknown): unknown {
  if (Array.isArray(own) && Array.isArray(given)) {
    return [...new Map([...own, ...given].map((item) => [JSON.stringify(item), item])).values()];
  }
  if (!isObject(own) || !isObject(given)) return given ?? own;
  // A companion's game cannot be mixed with another.
  if ("playing" in own) return own.playing ? own : given;
  return {
    ...own,
    ...Object.fromEntries(Object.keys(given).map((key) => [key, merged(own[key], given[key])])),
  };
}
