import { type Fields, fieldsOf } from "../../../yaml/data.js";
import { valueAt } from "../values.js";
import { call, fieldOf, literal, type Term, UNKNOWN } from "./term.js";

const MAX_ITEMS = 30;

export interface RangeItem {
  key: Term;
  item: Term;
  /** It is not in the defaults, but a user could add it after those that are. */
  isAdded?: boolean;
}

/** What a `range` goes through. */
export function itemsOf(collection: Term, defaults: Fields): RangeItem[] {
  if (collection.type === "either") return itemsOf(collection.ifTrue, defaults);
  if (collection.type === "call" && collection.name === "list")
    return collection.args.map((item) => ({ key: UNKNOWN, item }));
  if (collection.type !== "value") return [{ key: UNKNOWN, item: call("element", collection) }];
  const at = (key: string | number) => ({ key: literal(key), item: fieldOf(collection, key) });
  const entries = valueAt(defaults, collection.path);
  const keys = Array.isArray(entries) ? [...entries.keys()] : Object.keys(fieldsOf(entries));
  if (keys.length === 0) return [at(0)];
  const added = Array.isArray(entries) ? [{ ...at(entries.length), isAdded: true }] : [];
  return [...keys.slice(0, MAX_ITEMS).map(at), ...added];
}
