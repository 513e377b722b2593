// Parsed YAML is whatever its author wrote. These read it as Kubernetes does: what is absent or null is empty.

export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const textOf = (value: unknown): string =>
  value === undefined || typeof value === "object" ? "" : String(value);

export const textsOf = (value: unknown): string[] => listOf(value).map(textOf);

export function textMapOf(value: unknown): Record<string, string> {
  return Object.fromEntries(Object.entries(fieldsOf(value)).map(([key, item]) => [key, textOf(item)]));
}

export function dig(value: unknown, ...path: string[]): unknown {
  return path.reduce((at, key) => (isFields(at) && Object.hasOwn(at, key) ? at[key] : undefined), value);
}
