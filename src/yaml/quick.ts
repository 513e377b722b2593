import {
  COLLECTION_STYLE,
  CORE_SCHEMA,
  constructFromEvents,
  EVENT_ID,
  type Event,
  floatCoreTag,
  getScalarValue,
  mergeTag,
  parseEvents,
  SCALAR_STYLE,
  type ScalarEvent,
  YAML11_SCHEMA,
} from "js-yaml";
import type { NodePath, ParsedDocument, Range, Version } from "./document.js";
import { MAX_NESTING } from "./limits.js";

/** Helm takes `1e3` for a number, which YAML 1.1 to the letter does not. */
const SCHEMAS = { "1.1": YAML11_SCHEMA.withTags(floatCoreTag), "1.2": CORE_SCHEMA.withTags(mergeTag) };

/** Several times quicker than the thorough parser, to which it leaves aliases, tags and whatever it finds fault with. */
export function parseQuickly(text: string, version: Version): ParsedDocument | undefined {
  try {
    const events = parseEvents(text, { maxDepth: MAX_NESTING / 2 });
    if (events.some(hasAnchorOrTag)) return undefined;
    const [value, ...others] = constructFromEvents(events, { source: text, schema: SCHEMAS[version], json: true });
    if (value === undefined || others.length > 0) return undefined;
    let root: RangeNode | undefined;
    return {
      value,
      rangeOf(path) {
        root ??= outline(text, events);
        return rangeOf(root, path);
      },
    };
  } catch {
    return undefined;
  }
}

const hasAnchorOrTag = (event: Event) =>
  ("anchorStart" in event && event.anchorStart !== -1) || ("tagStart" in event && event.tagStart !== -1);

interface RangeNode {
  /** In a map, it starts at the key. */
  range: Range;
  children?: Map<string | number, RangeNode>;
}

function rangeOf(root: RangeNode, path: NodePath): Range | undefined {
  return path.reduce((node: RangeNode | undefined, step) => node?.children?.get(step), root)?.range;
}

/** Events tell where nodes start, but neither where a bracket closes nor where an empty list item is. */
function outline(text: string, events: Event[]): RangeNode {
  let next = 1;
  let end = 0;
  const passMark = () => {
    FILLER.lastIndex = end;
    end = FILLER.test(text) ? FILLER.lastIndex + 1 : end;
  };

  function readNode(isItem = false): RangeNode {
    const event = events[next++];
    if (event?.type === EVENT_ID.SCALAR && event.valueStart !== -1) {
      const range = rangeOfScalar(event);
      end = range[1];
      return { range };
    }
    if (event?.type !== EVENT_ID.MAPPING && event?.type !== EVENT_ID.SEQUENCE) {
      if (isItem) passMark();
      return { range: [end, end] };
    }
    const isBracketed = event.style === COLLECTION_STYLE.FLOW && /[[{]/.test(text.charAt(event.start));
    end = event.start + Number(isBracketed);
    const children = new Map<string | number, RangeNode>();
    while (next < events.length && events[next]?.type !== EVENT_ID.POP) {
      if (event.type === EVENT_ID.SEQUENCE) children.set(children.size, readNode(true));
      else children.set(...readPair());
    }
    next++;
    if (isBracketed) passMark();
    return { range: [event.start, end], children };
  }

  function readPair(): [string, RangeNode] {
    const key = events[next];
    const [start] = readNode().range;
    const { children } = readNode();
    return [key?.type === EVENT_ID.SCALAR ? getScalarValue(text, key) : "", { range: [start, end], children }];
  }

  return readNode();
}

/** What may lie between a node and the bracket or dash that follows it. */
const FILLER = /(?:[\s,:]|#.*)*/y;

function rangeOfScalar({ style, valueStart, valueEnd }: ScalarEvent): Range {
  if (style === SCALAR_STYLE.PLAIN) return [valueStart, valueEnd];
  // A quoted value lies within its quotes, and a block starts on the line of its `|` or `>`.
  const isQuoted = style === SCALAR_STYLE.SINGLE_QUOTED || style === SCALAR_STYLE.DOUBLE_QUOTED;
  return [valueStart - 1, valueEnd + Number(isQuoted)];
}
