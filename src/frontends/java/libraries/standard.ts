// The parts of the JDK, and of application frameworks, that hand values on or call the program's code.
import { toBoolean } from "../../../analysis/conditions/setting-ref.js";
import type { Callback } from "../../../analysis/flow/flow.js";
import { isCall, unknown } from "../../../analysis/flow/value.js";
import type { Call, Expr } from "../../../analysis/syntax/ir.js";
import { LIST } from "../../../analysis/syntax/lowerer.js";
import { memoizeWeakly } from "../../../model/memoize.js";
import type { LibraryModel, ValueModel } from "../../source/library.js";
import {
  argumentAt,
  converts,
  fills,
  givesElements,
  givesInput,
  ofText,
  receiverOf,
  splits,
} from "../../source/values.js";

const first = argumentAt(0);

const literalOf = memoizeWeakly((call: Call): Expr => {
  const { fn, pos, guard, args } = call;
  return { fn, pos, guard, kind: "composite", type: LIST, entries: args.map((value) => ({ value })) };
});
const listsArguments: ValueModel["of"] = ({ call, context }, flow) => call && flow.values(literalOf(call), context);

/** An `Optional` of a program's own value is that value. */
const givesContent: Callback["gives"] = (parameter, call, flow) =>
  receiverOf(call).some(({ kind }) => kind === "instance" || kind === "setting")
    ? receiverOf(call)
    : (givesElements?.(parameter, call, flow) ?? []);

const isEmpty = (text: unknown) => text === null || String(text).trim() === "";
const ofSettings =
  (of: ValueModel["of"]): ValueModel["of"] =>
  (value, flow) => {
    const values = of(value, flow);
    return values?.every(({ kind }) => kind === "setting" || kind === "constant") ? values : undefined;
  };

export const standard: LibraryModel = {
  owns: /^(javax?|jakarta|\*|org\.slf4j|lombok)\./,
  quiet: /./,
  libraryName: /^([a-z]\w*\.)*[a-z]\w*/,
  values: [
    // No subclass gives this type argument.
    { path: /<\d+>$/, of: unknown },
    // Whatever the one method of its interface is called, it runs the lambda.
    { path: /^<function>\.(?!andThen|compose|negate)\w+$/, of: ({ from }) => from && [from] },
    { path: /\.getClass\(\)$/, of: receiverOf },
    { path: /\.(Objects\.requireNonNull|Collections\.unmodifiable\w+|(List|Set)\.copyOf)\(\)$/, of: first },
    { path: /\.Optional\.of(Nullable)?\(\)$/, of: ofSettings(first) },
    { path: /\.((List|Set|Stream)\.of|Arrays\.asList|Collections\.singleton(List)?)\(\)$/, of: listsArguments },
    {
      path: /^(java\.util|\*)\.(ArrayList|LinkedList|(Linked)?HashSet)\(\)$/,
      of: (value, flow) => (isCall(value) && value.call.args.length === 0 ? listsArguments(value, flow) : undefined),
    },
    { path: /^<collection>\.(stream|toList)\(\)$/, of: receiverOf },
    { path: /\.Boolean\.(parseBoolean|valueOf)\(\)$/, of: converts(first, toBoolean, { isSwitch: true }) },
    { path: /\.(Integer\.parseInt|Long\.parseLong)\(\)$/, of: converts(first, Number) },
    { path: /^<(constant|setting)>\.toLowerCase\(\)$/, of: ofText((text) => text.toLowerCase()) },
    { path: /^<(constant|setting)>\.(trim|strip)\(\)$/, of: ofText((text) => text.trim()) },
    { path: /^<(constant|setting)>\.is(Empty|Blank)\(\)$/, of: converts(receiverOf, isEmpty, { isTest: true }) },
    { path: /^<setting>\.isPresent\(\)$/, of: converts(receiverOf, (it) => it !== null, { isTest: true }) },
    { path: /^<setting>\.(get|orElseThrow)\(\)$/, of: receiverOf },
    { path: /^<setting>\.split\(\)$/, of: splits },
    {
      path: /^<constant>\.formatted\(\)$/,
      of: fills((text, argument) => {
        let next = 0;
        return text.replace(/%[sd]/g, () => argument(next++));
      }),
    },
  ],
  callbacks: [
    {
      call: /\.(forEach(Ordered)?|map|flatMap|filter|peek|(any|all|none)Match|ifPresent(OrElse)?)\(\)$/,
      gives: givesContent,
    },
    {
      call: /\.(submit|execute|executeBlocking|schedule\w*|(run|supply)Async|then[A-Z]\w+|whenComplete\w*|compose|on(Success|Failure|Complete)|orElseGet|or|compute(IfAbsent|IfPresent)?|to(Unmodifiable)?Map|Thread|startVirtualThread)\(\)$/,
    },
  ],
  methods: [
    {
      base: /\.(Runnable|Thread|TimerTask|Callable|Supplier|(Bi)?(Consumer|Function))$/,
      name: /^(run|call|get|accept|apply)$/,
    },
  ],
  doubts: [
    {
      call: /\.(ProcessBuilder\(\)|Runtime\.getRuntime\(\)\.exec\(\))$/,
      what: "starts another program, which can use the account",
    },
    { call: /\.(Class\.forName|ServiceLoader\.load)\(\)$/, what: "loads a class that is not known" },
  ],
};

export const frameworks: LibraryModel = {
  callbacks: [
    { call: /\.(PostConstruct|PreDestroy|Startup|Scheduled|Inject|Autowired|Produces|Bean)\(\)\(\)$/ },
    { call: /\.(Observes(Async)?|EventListener|GET|POST|PUT|PATCH|DELETE|\w+Mapping)\(\)\(\)$/, gives: givesInput },
  ],
  methods: [
    { base: /\.(QuarkusApplication|CommandLineRunner|ApplicationRunner)$/, name: /^run$/ },
    { base: /\.(InitializingBean|(Smart)?Lifecycle|(Abstract)?Verticle)$/, name: /^(afterPropertiesSet|start|stop)$/ },
    { base: /\.ConfigSource$/, name: /^get(Value|PropertyNames|Properties|Ordinal)$/ },
  ],
};
