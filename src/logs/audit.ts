// A Kubernetes audit log: one JSON event a line, or one list of them as the webhook backend sends.
import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import * as z from "zod";
import { decodeStream } from "../model/decode.js";
import { InputError, messageOf } from "../model/errors.js";
import type { Observed } from "../model/inventory.js";
import { accountOf } from "./users.js";

const event = z.object({
  verb: z.string(),
  user: z.object({ username: z.string().optional() }),
  impersonatedUser: z.object({ username: z.string().optional() }).optional(),
  objectRef: z
    .object({
      apiGroup: z.string().default(""),
      resource: z.string(),
      subresource: z.string().optional(),
      name: z.string().optional(),
      namespace: z.string().optional(),
    })
    .optional(),
});
const line = z.union([
  event.transform((one) => [one]),
  z.object({ items: z.array(event) }).transform(({ items }) => items),
]);

/** A batch of 400 events, as the webhook backend sends, is a few MB. */
const MAX_LINE_MEGABYTES = 32;

export interface AuditLog {
  /** The distinct requests of service accounts. */
  requests: Observed[];
  events: number;
  skippedLines: number;
}

/** Memory goes with the number of distinct requests, not with the size of the file. */
export async function readAuditLog(path: string): Promise<AuditLog> {
  const requests = new Map<string, Observed>();
  const log = { events: 0, skippedLines: 0 };
  try {
    const input = Readable.from(withShortLines(decodeStream(createReadStream(path))));
    for await (const text of createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY })) {
      const events = text.trim() ? eventsIn(text.trim()) : [];
      if (!events) log.skippedLines++;
      log.events += events?.length ?? 0;
      for (const request of events?.flatMap(requestIn) ?? []) {
        const { account, group, resource, verb } = request;
        const key = `${account} ${group} ${resource} ${verb}`;
        const earlier = requests.get(key) ?? request;
        requests.set(key, earlier.name === request.name ? earlier : { ...earlier, name: undefined });
      }
    }
  } catch (error) {
    throw new InputError(`The audit log ${path} cannot be read: ${messageOf(error)}`);
  }
  if (log.events === 0) {
    const advice = "Unpack a compressed log first, and turn a JSON array into lines with `jq -c '.[]'`.";
    throw new InputError(`${path} holds no Kubernetes audit events. Each line must be one, as JSON. ${advice}`);
  }
  return { ...log, requests: [...requests.values()] };
}

async function* withShortLines(chunks: AsyncIterable<string>) {
  let length = 0;
  for await (const chunk of chunks) {
    length = chunk.includes("\n") ? chunk.length - chunk.lastIndexOf("\n") : length + chunk.length;
    if (length > MAX_LINE_MEGABYTES * 2 ** 20) throw new Error(`a line is over the limit of ${MAX_LINE_MEGABYTES} MB.`);
    yield chunk;
  }
}

function eventsIn(text: string): z.output<typeof line> | undefined {
  try {
    return line.safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}

function requestIn({ verb, user, impersonatedUser, objectRef }: z.output<typeof event>): Observed[] {
  const account = accountOf((impersonatedUser ?? user).username);
  if (!account || !objectRef) return [];
  const { apiGroup: group, resource, subresource, name } = objectRef;
  return [
    { account: account.name, group, resource: subresource ? `${resource}/${subresource}` : resource, verb, name },
  ];
}
