// Where a program gives a library the means to call the API server, and no model says what that library asks for.

import { isWithin } from "../../repo/repo.js";
import type { Code, LibraryCall } from "./code/code.js";
import { packageOf } from "./code/package-of.js";
import type { Expr } from "./language/syntax/ir.js";
import { asksNothing } from "./well-known/index.js";

export interface HandOver {
  site: Expr;
  /** The module's path. */
  library: string;
}

/** The standard library, and those whose requests the models cover. */
const MODELLED =
  /^([^./]*(\/|$)|k8s\.io\/(api|apimachinery|client-go|klog|utils)\b|sigs\.k8s\.io\/controller-runtime\b|golang\.org\/x\/)/;
/** What the code generators write into every project's clientset. Those calls are followed as client-go's are. */
const GENERATED = /^New(ForConfig\w*|(Filtered)?SharedInformerFactory\w*)$/;
const MODELLED_HELPERS = /\/(util|runtime)\/patch\.New(Helper|SerialPatcher)$/;
const CLIENT_TYPE =
  /(controller-runtime(\/pkg\/(client|manager|cluster|cache))?\.(Client|WithWatch|Reader|Writer|Manager|Cluster|Cache)|client-go\/rest\.(Config|Interface)|client-go\/(kubernetes|dynamic|metadata)\.(Interface|Clientset|DynamicClient)|client-go\/kubernetes\/typed\/.*\.\w+(Interface|Getter)|SharedInformerFactory|RESTClientGetter|\.ConfigFlags)$/;
const CLIENT_FUNCTION =
  /(k8s\.io|fluxcd)\/.*\.(NewManager|GetConfig\w*|InClusterConfig|BuildConfigFromFlags|NewConfigFlags)$|\.NewForConfig\w*$|controller-runtime\/pkg\/(client|manager)\.New$/;
const CLIENT_METHOD = /^(GetConfig|ClientConfig|GetClient|GetAPIReader|GetCache|\w+V\d+((alpha|beta)\d+)?)$/;
const CLIENT_TOOL = /(?:^|\/)(kubectl|oc|helm)$/;
const MAX_STEPS = 4;

/** `modelled` are the calls that a library model has spoken for. */
export function handOversIn(code: Code, modelled: ReadonlySet<Expr>): HandOver[] {
  const { calls, literals, typing } = code.program;
  const byCall = calls.flatMap((call) => {
    const found = modelled.has(call) ? undefined : code.libraryCall(call, code.anywhere);
    if (!found || typing.workspace.library.callsAnyMethod(found.name)) return [];
    if (GENERATED.test(found.name) || MODELLED_HELPERS.test(found.qualified ?? "")) return [];
    if (asksNothing(found.qualified ?? "")) return [];
    if (MODELLED.test(found.qualified ?? ".") || !call.args.some((arg) => isClient(code, arg))) return [];
    return { site: call, path: packageOf(code, found) };
  });
  const byLiteral = literals.flatMap((literal) => {
    const identity = typing.shapes.identify(literal.type);
    if (!identity || identity.declaration || MODELLED.test(identity.path)) return [];
    if (modelled.has(literal) || asksNothing(`${identity.path}.${identity.name}`)) return [];
    return literal.entries.some(({ value }) => isClient(code, value)) ? { site: literal, path: identity.path } : [];
  });
  const modules = [...code.program.main.module.versions.keys()].sort((a, b) => b.length - a.length);
  const libraries = [...byCall, ...byLiteral].flatMap(({ site, path }) =>
    path === undefined || MODELLED.test(path)
      ? []
      : { site, library: modules.find((it) => isWithin(path, it)) ?? path },
  );
  return [...libraries, ...toolsRunBy(code)];
}

export const childProcesses = (code: Code) => code.functionCalls(/^os\/exec\.Command(Context)?$/);

/** A child process finds the pod's token by itself. */
function toolsRunBy(code: Code): HandOver[] {
  return childProcesses(code).flatMap((found) =>
    code.argument(found, found.name === "Command" ? 0 : 1).flatMap((value) => {
      const tool = value.kind === "constant" ? CLIENT_TOOL.exec(String(value.value))?.[1] : undefined;
      return tool ? { site: found.call, library: tool } : [];
    }),
  );
}

/** Goes by types and local definitions alone, since every argument of every library call passes through here. */
function isClient(code: Code, expr: Expr, steps = MAX_STEPS): boolean {
  const { typing } = code.program;
  const type = typing.typeOf(expr);
  if (type) return code.libraryTypes(type).some((name) => CLIENT_TYPE.test(name));
  if (steps === 0) return false;
  if (expr.kind === "address" || (expr.kind === "result" && expr.index === 0))
    return isClient(code, expr.of, steps - 1);
  if (expr.kind === "name" && expr.local?.kind === "variable") {
    return expr.local.definitions.some(({ value }) => isClient(code, value, steps - 1));
  }
  const found = expr.kind === "call" ? code.libraryCall(expr, code.anywhere) : undefined;
  return found !== undefined && makesClient(found);
}

const makesClient = ({ qualified, name, call }: LibraryCall) =>
  qualified ? CLIENT_FUNCTION.test(qualified) : call.args.length === 0 && CLIENT_METHOD.test(name);
