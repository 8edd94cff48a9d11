// The published validators accept unknown fields, but they read every field that they know. So a
// field that was never read, in an object where something was looked for, is unknown.
export function faultsOf(data, validate) {
  const reads = new Map();
  const isObject = (value) => typeof value === "object" && value !== null;

  const watch = (value) =>
    isObject(value)
      ? new Proxy(value, {
          get(target, key) {
            reads.set(target, (reads.get(target) ?? new Set()).add(key));
            return watch(target[key]);
          },
        })
      : value;

  const unknown = (value, path) =>
    Object.keys(reads.has(value) ? value : {}).flatMap((key) =>
      reads.get(value).has(key)
        ? unknown(value[key], `${path}/${key}`)
        : [`${path}/${key} is not a known field`],
    );

  try {
    validate(watch(data));
  } catch (error) {
    return [error.message];
  }
  return unknown(data, "");
}
