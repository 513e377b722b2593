// The parts of JavaScript's own library, and of frameworks, that hand values on or call functions.
import { along, isCall, provided, type Value } from "../../../analysis/flow/value.js";
import type { Call, Expr } from "../../../analysis/syntax/ir.js";
import { LIST } from "../../../analysis/syntax/lowerer.js";
import { memoizeWeakly } from "../../../model/memoize.js";
import type { LibraryModel } from "../../source/library.js";
import {
  argumentAt,
  converts,
  fills,
  firstArgumentIn,
  givesElements,
  givesInput,
  listing,
  looksUp,
  ofText,
  receiverIn,
  receiverOf,
  splits,
} from "../../source/values.js";

const first = argumentAt(0);
const siteOf = ({ fn, pos, guard }: Call) => ({ fn, pos, guard });

/** What a call stands for, as an expression that stays the same for it. */
const rewriting = (rewrite: (call: Call, receiver: Expr) => Expr) =>
  memoizeWeakly((call: Call): Expr => rewrite(call, receiverIn(call) ?? call));

const hasElements = rewriting((call, receiver) => ({
  ...siteOf(call),
  kind: "operation",
  operator: "range",
  operands: [receiver],
}));
const isKept = rewriting((call, receiver) => ({
  ...siteOf(call),
  kind: "operation",
  operator: "filter",
  operands: [receiver],
}));
const membership = rewriting((call, receiver) => ({
  ...siteOf(call),
  kind: "operation",
  operator: "in",
  operands: [...call.args.slice(0, 1), receiver],
}));
const mapped = rewriting((call, from) => {
  const value: Expr = { ...call, callee: call.args[0] ?? call, args: [{ ...siteOf(call), kind: "element", from }] };
  return { ...siteOf(call), kind: "composite", type: LIST, entries: [{ value }] };
});
const emptyList = rewriting((call) => ({ ...siteOf(call), kind: "composite", type: LIST, entries: [] }));

export const standard: LibraryModel = {
  values: [
    {
      path: /^(Object\.freeze|Array\.from|Promise\.(resolve|all)|structuredClone|(node:)?util\.promisify)\(\)$/,
      of: first,
    },
    {
      path: /^Set\(\)$/,
      of: (value, flow) => first(value, flow) ?? (value.call && flow.values(emptyList(value.call), value.context)),
    },
    { path: /^String\(\)$/, of: converts(first, String) },
    { path: /^(Number|(Number\.)?parse(Int|Float))\(\)$/, of: converts(first, Number) },
    { path: /^Boolean\(\)$/, of: converts(first, Boolean) },
    { path: /^Object\.keys\(\)$/, of: listing(firstArgumentIn, "key") },
    { path: /^Object\.values\(\)$/, of: listing(firstArgumentIn, "element") },
    { path: /^Object\.entries\(\)$/, of: listing(firstArgumentIn, "key", "element") },
    { path: /^<(constant|setting)>\.toLowerCase\(\)$/, of: ofText((text) => text.toLowerCase()) },
    { path: /^<(constant|setting)>\.toUpperCase\(\)$/, of: ofText((text) => text.toUpperCase()) },
    { path: /^<(constant|setting)>\.trim\(\)$/, of: ofText((text) => text.trim()) },
    { path: /^<setting>\.split\(\)$/, of: splits },
    {
      path: /^<(constant|operation)>\.replace(All)?\(\)$/,
      of: fills((text, argument) => text.replaceAll(argument(0), () => argument(1))),
    },
    {
      path: /^<(setting|collection)>\.(includes|has)\(\)$/,
      of: ({ call, context }, flow) => call && flow.values(membership(call), context),
    },
    { path: /^<collection>\.get\(\)$/, of: looksUp },
    { path: /^<collection>\.map\(\)$/, of: ({ call, context }, flow) => call && flow.values(mapped(call), context) },
    {
      path: /^<collection>\.filter\(\)$/,
      of: (value) => value.call && along(receiverOf(value), provided(isKept(value.call), true, value.context)),
    },
    { path: /^<collection>\.(sort|toSorted|reverse)\(\)$|\.(catch|finally)\(\)$/, of: receiverOf },
    {
      path: /\.bind\(\)$/,
      of: (value): Value[] | undefined =>
        isCall(value) && value.call.args.length <= 1 ? receiverOf(value) : undefined,
    },
  ],
  callbacks: [
    { call: /\.(map|flatMap|forEach|filter|find|findIndex|some|every)\(\)$/, gives: givesElements, when: hasElements },
    { call: /\.reduce\(\)$/, when: hasElements },
    { call: /\.then\(\)$/, gives: ({ parameter }, call) => (parameter === 0 ? receiverOf(call) : []) },
    { call: /\.(catch|finally|on|once)\(\)$/, gives: givesInput },
    { call: /^(set(Timeout|Interval|Immediate)|queueMicrotask|Promise|process\.nextTick)\(\)$/ },
    { call: /^(node:)?https?\.createServer\(\)(\.listen\(\))?$/, gives: givesInput },
  ],
  doubts: [
    {
      call: /^((node:)?child_process|execa|shelljs|zx)\b.*\(\)$/,
      what: "starts another program, which can use the account",
    },
    { call: /^eval\(\)$/, what: "runs code that is not known" },
  ],
};

export const frameworks: LibraryModel = {
  callbacks: [
    {
      call: /^(express|koa|@koa\/router|koa-router|fastify|hono|restify|@hapi\/hapi)\b.*\.(get|post|put|patch|delete|all|use|route|register|listen)\(\)$/,
      gives: givesInput,
    },
    { call: /^@trpc\/server\b.*\.(query|mutation|subscription)\(\)$/, gives: givesInput },
    { call: /^@nestjs\/(common\.(Get|Post|Put|Patch|Delete)|schedule\.\w+)\(\)\(\)$/, gives: givesInput },
    { call: /^(p-retry|async-retry|p-limit\(\)|p-queue\(\)\.add|node-cron\.schedule|cron\.CronJob|async\.queue)\(\)$/ },
  ],
  methods: [{ base: /^@nestjs\//, name: /^(onModuleInit|onApplicationBootstrap)$/ }],
};
