// A job's settings are one JSON value, and a path such as "plan.sections.0.count" names a part of it.

const isParent = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

export const isObject = (value: unknown): value is Record<string, unknown> => isParent(value) && !Array.isArray(value);

export const valueAt = (root: unknown, path: string): unknown =>
  path.split(".").filter(Boolean).reduce((value, key) => isParent(value) ? value[key] : undefined, root);

/** A copy. A value of undefined removes its key. */
export function withValue(root: unknown, path: string, value: unknown): unknown {
  if (!path) return value;
  const [key, ...rest] = path.split(".");
  const copy = (Array.isArray(root) ? [...root] : {...isParent(root) && root}) as Record<string, unknown>;
  copy[key] = withValue(copy[key], rest.join("."), value);
  if (copy[key] === undefined) delete copy[key];
  return copy;
}

/** Each string inside a value, with its path. */
export function* textsIn(value: unknown, path = ""): Generator<[path: string, text: string]> {
  if (typeof value === "string") yield [path, value];
  if (!isParent(value)) return;
  for (const [key, inner] of Object.entries(value)) yield* textsIn(inner, joined(path, key));
}

export const joined = (...parts: (string | number)[]): string => parts.filter(part => part !== "").join(".");
