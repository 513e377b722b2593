// The parts of Rust and of its usual crates that hand values on or call functions.
import type { Flow } from "../../../analysis/flow/flow.js";
import {
  along,
  constant,
  type External,
  external,
  isCall,
  isNull,
  linksOf,
  nameOf,
  UNKNOWN,
  type Value,
} from "../../../analysis/flow/value.js";
import type { Func, Scalar } from "../../../analysis/syntax/ir.js";
import { indexBy } from "../../../model/collections.js";
import { memoizeWeakly } from "../../../model/memoize.js";
import type { LibraryModel, ValueModel } from "../../source/library.js";
import {
  argumentAt,
  converts,
  givesElements,
  givesInput,
  listing,
  ofText,
  receiverIn,
  receiverOf,
  splits,
} from "../../source/values.js";
import { IS_OK, OR, OWN } from "../language/forms.js";
import { instancesOf, isApi, typesOfResult } from "./resources.js";

type ValuesOf = ValueModel["of"];

const first = argumentAt(0);
const isSetting = ({ kind }: Value) => kind === "setting";

/** A variable that is not set is an error that the install decides. Any other may happen or not. */
const isOk: ValuesOf = (value, flow) =>
  isCall(value) ? flow.argument(value, flow.argument(value, 0).some(isSetting) ? 1 : 2) : undefined;

const or: ValuesOf = (value, flow) => {
  if (!isCall(value)) return undefined;
  const fallbacks = flow.argument(value, 1);
  const [only, other] = fallbacks;
  return flow.argument(value, 0).flatMap((each): Value[] => {
    if (each.kind !== "setting") return isNull(each) ? along(fallbacks, each.trail) : [each];
    const read: typeof each.reading.read = (settings) => {
      const given = each.reading.read(settings);
      if (given !== null) return given;
      return other ? undefined : only?.kind === "setting" ? only.reading.read(settings) : scalarOf(only);
    };
    return [{ ...each, reading: { ...each.reading, read } }];
  });
};

const scalarOf = (value: Value | undefined) => (value?.kind === "constant" ? value.value : undefined);
const parsed = (text: Scalar) => (text === "true" ? true : text === "false" ? false : text);

const methodsIn = memoizeWeakly((flow: Flow) =>
  indexBy(
    flow.facts.modules.flatMap(({ functions }) => functions.filter(({ owner, role }) => owner && !role)),
    ({ name }) => name,
  ),
);

/** A method that the program itself defines, on a value that a library made. */
function ownMethod(value: External, flow: Flow): Value[] | undefined {
  const { from } = value;
  const name = nameOf(value);
  const methods = methodsIn(flow)(name);
  if (methods.length === 0 || from?.kind !== "external" || from.declared?.kind === "class") return undefined;
  const found = flow.field(instancesOf(typesOfResult(from)), name);
  if (found.length > 0) return found;

  const types = [from.declared, ...typesOfResult(from), ...(isApi(from) ? linksOf(from) : [from])];
  const names = types.flatMap((type) => (type?.kind === "external" ? nameOf(type) : []));
  const isForIt = ({ owner }: Func) =>
    flow.values(owner?.addsTo).some((type) => type.kind === "external" && names.includes(nameOf(type)));
  const { expr, context } = value;
  const added = methods.filter(isForIt).map((fn): Value => ({ kind: "function", fn, receiver: from, expr, context }));
  if (added.length > 0) return added;
  // The call graph takes a method of an unknown object as perhaps any of that name.
  const isLibrarys = from.path.startsWith(UNKNOWN) || isApi(from) || COMMON.test(name);
  return isLibrarys ? undefined : [value, { ...value, path: `${UNKNOWN}.${name}`, from: { ...from, path: UNKNOWN } }];
}

/** Methods of the standard library and of kube, which a program's types often have too. */
const COMMON =
  /^(get|insert|remove|len|contains\w*|next|fmt|eq|hash|cmp|run|build|send|name|namespace|meta\w*|labels|status|spec)$/;

export const standard: LibraryModel = {
  values: [
    { path: new RegExp(String.raw`^${IS_OK}\(\)$`), of: isOk },
    { path: new RegExp(String.raw`^${OR}\(\)$`), of: or },
    {
      path: new RegExp(String.raw`^${OWN}\(\)$`),
      of: (value, flow) => first(value, flow)?.filter(({ kind }) => kind === "class"),
    },
    { path: /\bDefault\.default\(\)$/, of: (value) => [external(value, UNKNOWN)] },
    // A name that nothing declares may be a crate of the repository.
    { path: /^[a-z]\w*$/, of: (value, flow) => flow.imported([constant(value, value.path)], value) },
    {
      // What is derived makes a value of the type.
      path: /^<class>\.(new|default|(try_)?(parse|from)(_args)?)\(\)$/,
      of: (value) => instancesOf(receiverOf(value)),
    },
    {
      // What is behind a lock may be replaced, so a constant there shows nothing.
      path: /\.(Mutex|RwLock|Data|Context)\.new\(\)$/,
      of: (value, flow) => first(value, flow)?.map((it) => (it.kind === "constant" ? external(value, UNKNOWN) : it)),
    },
    { path: /\bCow\.(Borrowed|Owned|from)\(\)$/, of: first },
    { path: /^tokio\..*\btimeout\(\)$/, of: argumentAt(1) },
    {
      path: /\.Lazy(Lock)?\.new\(\)$/,
      of: (value, flow) =>
        isCall(value)
          ? flow.argument(value, 0).flatMap((it) => flow.calls.resultsOf(it, value.call, value.context))
          : undefined,
    },
    {
      path: /\.(lock|read|write|get_ref|into_inner|deref|borrow(_mut)?)\(\)$/,
      of: (value) =>
        value.call?.args.length === 0 && value.path.startsWith("<instance>") ? receiverOf(value) : undefined,
    },
    { path: /^<(constant|setting|operation|collection)>\.into\(\)$/, of: receiverOf },
    { path: /^<(constant|setting)>\.parse\(\)$/, of: converts(receiverOf, parsed) },
    { path: /^<(constant|setting)>\.to_(ascii_)?lowercase\(\)$/, of: ofText((text) => text.toLowerCase()) },
    { path: /^<(constant|setting)>\.trim\(\)$/, of: ofText((text) => text.trim()) },
    { path: /^<setting>\.split\(\)$/, of: splits },
    { path: /^<collection>\.enumerate\(\)$/, of: listing(receiverIn, "opaque", "element") },
    { path: /^(<input>|.*\(\)).*\.[a-z_]\w*$/, of: ownMethod },
  ],
  callbacks: [
    {
      call: /^(std|tokio)\..*\b(spawn(_blocking)?|scope|block_in_place)\(\)$|\.Lazy(Lock)?\.new\(\)$|\.get_or_(try_)?init\(\)$/,
    },
    { call: /^(backoff|backon|tokio_retry|tryhard)\..*\(\)$|^<function>\.retry\(\)$/ },
    {
      call: /^(kube\w*\.|<input>|<collection>).*\.(find|then|flat_map|(try_)?for_each\w*)\(\)$/,
      gives: givesElements,
    },
  ],
  doubts: [
    { call: /^(std|tokio)\.process\.Command\.new\(\)$/, what: "starts another program, which can use the account" },
  ],
};

export const webFrameworks: LibraryModel = {
  callbacks: [
    {
      call: /^actix_web\..*\.(service|to|configure|app_data)\(\)$|^actix_web\.HttpServer\.new\(\)$/,
      gives: givesInput,
    },
    { call: /^axum\..*\.(get|post|put|patch|delete|any|with_state|Extension)\(\)$/, gives: givesInput },
    { call: /^warp\..*\.(and_then|then)\(\)$/ },
  ],
};
