// The parts of Python's own library, and of web frameworks, that hand values on or call functions.
import { toBoolean } from "../../../analysis/conditions/setting-ref.js";
import { external, INPUT, isCall } from "../../../analysis/flow/value.js";
import type { LibraryModel } from "../../source/library.js";
import {
  argumentAt,
  converts,
  fills,
  firstArgumentIn,
  givesInput,
  imports,
  listing,
  looksUp,
  ofText,
  receiverIn,
  receiverOf,
  selects,
  splits,
} from "../../source/values.js";

const first = argumentAt(0);

export const standard: LibraryModel = {
  values: [
    {
      path: /^(list|tuple|set|frozenset|sorted|reversed|iter|dict|copy\.(deep)?copy|asyncio\.(wait_for|shield))\(\)$/,
      of: first,
    },
    { path: /^str\(\)$/, of: converts(first, (value) => (value === null ? "None" : String(value))) },
    { path: /^(int|float)\(\)$/, of: converts(first, Number) },
    { path: /^bool\(\)$/, of: converts(first, Boolean) },
    {
      path: /\bstrtobool\(\)$/,
      of: converts(first, (value) => toBoolean(value) || /^(y|yes|on)$/i.test(String(value)), { isSwitch: true }),
    },
    { path: /^typing\.cast\(\)$/, of: argumentAt(1) },
    {
      path: /^functools\.partial\(\)$/,
      of: (value, flow) =>
        value.call?.args.length === 1 && !value.call.keywords?.size ? first(value, flow) : undefined,
    },
    { path: /^getattr\(\)$/, of: selects },
    { path: /^next\(\)$/, of: (value, flow) => flow.elements(first(value, flow) ?? []) },
    { path: /^enumerate\(\)$/, of: listing(firstArgumentIn, "opaque", "key") },
    { path: /^<(constant|setting)>\.(lower|casefold)\(\)$/, of: ofText((text) => text.toLowerCase()) },
    { path: /^<(constant|setting)>\.upper\(\)$/, of: ofText((text) => text.toUpperCase()) },
    { path: /^<(constant|setting)>\.strip\(\)$/, of: ofText((text) => text.trim()) },
    { path: /^<setting>\.split\(\)$/, of: splits },
    {
      path: /^<constant>\.format\(\)$/,
      of: fills((text, argument) => {
        let next = 0;
        return text.replace(/\{(\w*)\}/g, (_, name: string) =>
          /^\d*$/.test(name) ? argument(name ? Number(name) : next++) : argument(undefined, name),
        );
      }),
    },
    { path: /^<collection>\.get\(\)$/, of: looksUp },
    { path: /^<collection>\.copy\(\)$/, of: receiverOf },
    { path: /^<collection>\.keys\(\)$/, of: listing(receiverIn, "key") },
    { path: /^<collection>\.values\(\)$/, of: listing(receiverIn, "element") },
    { path: /^<collection>\.items\(\)$/, of: listing(receiverIn, "key", "element") },
    {
      path: /^(importlib\.import_module|__import__)\(\)$/,
      of: imports(
        (name, call, flow) =>
          (name.startsWith(".") && isCall(call) ? (flow.only(flow.argument(call, 1, "package")) ?? "") : "") + name,
      ),
    },
  ],
  callbacks: [
    {
      call: /^(asyncio\.to_thread|functools\.partial|atexit\.register|[\w.]*\.run_sync|[\w.]*\.run_in_threadpool)\(\)$|\.(submit|call_soon(_threadsafe)?)\(\)$/,
      forwards: 0,
    },
    { call: /\.(run_in_executor|call_later)\(\)$/, forwards: 1 },
    { call: /^(threading\.(Thread|Timer)|multiprocessing\.Process|map|filter|sorted|signal\.signal)\(\)$/ },
    { call: /^(schedule|apscheduler)\..*\.(do|add_job|scheduled_job\(\))\(\)$/ },
  ],
  methods: [{ base: /^(threading\.Thread|multiprocessing\.Process)$/, name: /^run$/ }],
  doubts: [
    {
      call: /^(subprocess\.\w+|os\.(system|popen|exec\w+|spawn\w+)|asyncio\.create_subprocess_\w+|sh\.\w+)\(\)$/,
      what: "starts another program, which can use the account",
    },
    { call: /^(eval|exec)\(\)$/, what: "runs code that is not known" },
  ],
};

const ROUTE = "(route|api_route|get|post|put|patch|delete|websocket|before_request|on_event|middleware)";

export const webFrameworks: LibraryModel = {
  values: [
    { path: /^(flask|quart)\.request$/, of: (value) => [external(value, INPUT)] },
    { path: /^uvicorn\.run\(\)$/, of: imports((name) => name.replace(/:.*/, "")) },
  ],
  callbacks: [
    {
      call: new RegExp(`^(flask|quart|fastapi|starlette|sanic|bottle|aiohttp)\\b.*\\.${ROUTE}\\(\\)\\(\\)$`),
      gives: givesInput,
    },
    {
      call: /^(flask|quart|fastapi|starlette|aiohttp|django)\b.*\.(add_url_rule|add_(api_route|route|get|post)|web\.(get|post)|Route|(re_)?path)\(\)$/,
      gives: givesInput,
    },
    { call: /^fastapi\.(FastAPI|Depends)\(\)$/ },
  ],
  methods: [
    {
      base: /^(flask\w*|tornado|django|rest_framework)\..*(Resource|View|Handler)$/,
      name: /^(get|post|put|patch|delete)$/,
    },
    { base: /^http\.server\.\w+Handler$/, name: /^do_[A-Z]+$/ },
  ],
};
