import type { OtherError } from "../model/diagnosis.js";
import { excerpt } from "./redact.js";

export const MAX_OTHER_ERRORS = 20;
export const MAX_ERROR_ENTRIES = 50_000;
const MAX_GROUPS = 1000;
const MAX_ENTRY_LENGTH = 1500;

/** What marks a log entry as an error, in klog, zap, logrus, zerolog, slog, Java, Python, Ansible and kubectl. */
const ERROR_MARK =
  /\b[EF]\d{4} \d\d:[\d:.]{5,15} \d{1,8} \S{1,80}\] |\b(?:ERROR|ERRO|ERR|FATAL|FATA|FTL|PANIC)\b(?!: logging before)\]?:? ?|\b(?:level|severity)"?[:=] ?"?(?:error|fatal|panic|ERROR|FATAL)"?|^`{0,3}(?=(?:[Ee]rror(?: from server[ \w()]{0,30})?|panic|fatal|(?:Caused by: )?[\w.]{1,120}(?:Exception|Error)): )|\bWarning (?=Failed|BackOff|Unhealthy)/gm;

/** Where the next entry starts, even if the line break before it was lost. */
const NEXT_ENTRY =
  /\s(?:[EWIF]\d{4} \d\d:|\d{4}[-/]\d\d[-/]\d\d[T ][\d:.,+Z-]{8,24} \[?[A-Z]{3,5}\b|\d\.\d+e\+09 |\{"(?:level|ts|time|severity)"|time=")|\n(?:```|\d{4}[-/]\d\d[-/]\d\d|[Ee]rror\b)/;

const STACK_TRACE = /\n| \S+\.\(\*\w| goroutine \d| at [\w.$]+\(|,? ?"?(?:stacktrace|errorVerbose)"?[:=]/;

const field = (names: string) =>
  new RegExp(`(?:^|[\\s{,])"?(?:${names})(?:": ?|"?=)"([^]*?)(?:"(?=, ?"[\\w. -]+":|\\}| "?[\\w.-]+"?=|\\n|$)|$)`);
const MESSAGE_FIELD = field("msg|message");
const ERROR_FIELD = field("err|error");

function messageOf(entry: string): string {
  const line = entry.split(STACK_TRACE, 1)[0] ?? "";
  const lead =
    MESSAGE_FIELD.exec(line)?.[1] ?? line.split(/ ?\{"| (?:err|error)="|^,"/, 1)[0]?.replace(/^"(.*)"$/, "$1");
  return [lead?.trim(), ERROR_FIELD.exec(line)?.[1]].filter(Boolean).join(": ");
}

/** Repeats differ in names, numbers and addresses. */
const shapeOf = (message: string) => message.slice(0, 300).replace(/"[^"]*"|\d[\w.:-]*/g, "");

/** The errors that hold none of the `diagnosed` positions, which ascend. The most frequent come first. */
export function findOtherErrors(text: string, diagnosed: number[]): { errors: OtherError[]; more: boolean } {
  const groups = new Map<string, OtherError>();
  const marks = new RegExp(ERROR_MARK);
  let next = 0;
  let entries = 0;
  for (let mark = marks.exec(text); mark && entries++ < MAX_ERROR_ENTRIES; mark = marks.exec(text)) {
    const start = marks.lastIndex;
    const entry = text.slice(start, start + MAX_ENTRY_LENGTH).split(NEXT_ENTRY, 1)[0] ?? "";
    marks.lastIndex = start + Math.max(1, entry.split("\n", 1)[0]?.length ?? 0);
    while ((diagnosed[next] ?? Infinity) < mark.index) next++;
    if ((diagnosed[next] ?? Infinity) < start + entry.length) continue;

    const message = messageOf(entry);
    if (!/[a-z]{2}/i.test(message)) continue;
    const group = groups.get(shapeOf(message));
    if (group) group.count++;
    else if (groups.size < MAX_GROUPS) groups.set(shapeOf(message), { message, count: 1 });
  }
  const errors = [...groups.values()].sort((a, b) => b.count - a.count).slice(0, MAX_OTHER_ERRORS);
  return {
    errors: errors.map(({ message, count }) => ({ message: excerpt(message), count })),
    more: groups.size > errors.length || entries > MAX_ERROR_ENTRIES,
  };
}
