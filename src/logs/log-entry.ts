// Where an entry of a log starts and ends, and what it says, in the formats of the usual loggers.

const MAX_LENGTH = 1500;

const ERROR_MARKS = [
  // klog
  /\b[EF]\d{4} \d\d:[\d:.]{5,15} \d{1,8} \S{1,80}\] /,
  // The console formats of zap, zerolog, Java and Python
  /\b(?:ERROR|ERRO|ERR|FATAL|FATA|FTL|PANIC)\b(?!: logging before)(?:\[\d{4})?\]?:? ?|\dZ error /,
  // logfmt and JSON
  /\b(?:level|severity)"?[:=] ?"?(?:error|fatal|panic|ERROR|FATAL)"?/,
  // kubectl, Helm, Ansible and exceptions, where the mark is part of the message
  /^`{0,3}(?=(?:[Ee]rror(?: from server[ \w()]{0,30})?|panic|fatal|(?:Caused by: )?[\w.]{1,120}(?:Exception|Error)): )/,
  // Events
  /\bWarning (?=Failed|BackOff|Unhealthy)/,
];

/** Where the next entry starts, even if the line break before it was lost. `error: "…"` is a field of this one. */
const NEXT_ENTRY =
  /\s(?:[EWIF]\d{4} \d\d:|\d{4}[-/]\d\d[-/]\d\d[T ][\d:.,+Z-]{8,24} \[?[A-Z]{3,5}\b|\d\.\d+e\+09 |\{"(?:level|ts|time|severity)"|time=")|\n(?:```|\d{4}[-/]\d\d[-/]\d\d|Error\b|error\b(?!: ")|\{")/;

export interface LogEntry {
  start: number;
  end: number;
  /** With the lines that follow it, which may be a stack trace or the rest of a wrapped message. */
  text: string;
}

export function* errorEntries(text: string): Generator<LogEntry> {
  const marks = new RegExp(ERROR_MARKS.map(({ source }) => source).join("|"), "gm");
  let previousEnd = 0;
  for (let mark = marks.exec(text); mark; mark = marks.exec(text)) {
    const from = marks.lastIndex;
    const [rest = ""] = text.slice(from, from + MAX_LENGTH).split(NEXT_ENTRY, 1);
    // JSON has its keys in any order, so the message may stand before the level.
    const before = text.slice(Math.max(previousEnd, mark.index - MAX_LENGTH), mark.index);
    const opening = before.endsWith(',"')
      ? before
          .slice(before.lastIndexOf("\n") + 1)
          .split(/\} ?(?=\{)/)
          .at(-1)
      : "";
    const fields = opening?.startsWith('{"') ? opening.slice(0, -2) : "";
    previousEnd = from + Math.max(1, `${rest}\n`.indexOf("\n"));
    marks.lastIndex = previousEnd;
    yield { start: mark.index - fields.length, end: from + rest.length, text: fields + rest };
  }
}

const STACK_TRACE = /\n| \S{1,200}\.\(\*\w| goroutine \d| at [\w.$]{1,200}\(|,? ?"?(?:stacktrace|errorVerbose)"?[:=]/;

/** Quotes within a value are no longer escaped, so it ends at the one that the next key follows. */
const field = (names: string) =>
  new RegExp(`(?:^|[\\s{,])"?(?:${names})(?:": ?|"?=)"(.*?)(?:"(?=, ?"[\\w. -]{1,60}":|\\}| "?[\\w.-]{1,60}"?=|$)|$)`);
const MESSAGE_FIELD = field("msg|message");
const ERROR_FIELD = field("err|error");

/** An entry's message and error, without its other fields and stack trace. */
export function gistOf({ text }: LogEntry): string {
  const [line = ""] = text.split(STACK_TRACE, 1);
  const [unlabelled = ""] = line.split(/ ?\{"| (?:err|error)="|^,"/, 1);
  const lead = MESSAGE_FIELD.exec(line)?.[1] ?? unlabelled.replace(/^"(.*)"$/, "$1");
  return [lead.trim(), ERROR_FIELD.exec(line)?.[1]].filter(Boolean).join(": ");
}
