import { SETTING_STEPS } from "../../../analysis/conditions/setting-ref.js";
import type { Expr, Type } from "../../../analysis/syntax/ir.js";
import type { Code, GoLibraryCall } from "../code/code.js";
import type { GoValue } from "../language/flow/value.js";

const CLIENT_TYPE =
  /(controller-runtime(\/pkg\/(client|manager|cluster|cache))?\.(Client|WithWatch|Reader|Writer|(Status|SubResource)(Client|Writer)|Manager|Cluster|Cache)|client-go\/rest\.(Config|Interface|RESTClient)|client-go\/(kubernetes|dynamic|metadata)\.(Interface|Clientset|DynamicClient|\w*ResourceInterface)|\/typed\/.*\.\w+(Interface|Getter|Client)|\/(clientset|versioned)\.(Interface|Clientset)|SharedInformerFactory|RESTClientGetter|\.ConfigFlags)$/;
const CLIENT_FUNCTION =
  /(k8s\.io|fluxcd)\/.*\.(NewManager|GetConfig\w*|InClusterConfig|BuildConfigFromFlags|NewConfigFlags|CopyConfig|AddUserAgent|New\w*SharedInformerFactory\w*)$|\.NewForConfig\w*$|controller-runtime\/pkg\/(client|manager|cluster)\.(New\w*|With\w+)$/;
/** What these return of a client, or of a manager, is a client too. */
const CLIENT_METHOD =
  /^(GetConfig|ClientConfig|ToRESTConfig|GetClient|GetAPIReader|GetCache|RESTClient|Status|SubResource|Resource|Namespace)$/;
const GROUP_CLIENT = /^\w+V\d+((alpha|beta)\d+)?$/;

/** Whether an expression gives the means to call the API server: by its type, or else by where its values come from. */
export function mayBeClient(code: Code, expr: Expr): boolean {
  const { typing } = code.program;
  const type = typing.typeOf(expr);
  if (hasClientType(code, type)) return true;
  const shape = typing.shapes.underlying(type);
  const mayHoldAny = shape?.kind === "interface" && typing.shapes.identify(type)?.name !== "error";
  if (expr.kind === "constant" || expr.kind === "operation" || (type && !mayHoldAny)) return false;
  return code.flow.within(SETTING_STEPS, () => code.values(expr).some((value) => isClient(code, value))) ?? false;
}

const hasClientType = (code: Code, type: Type | undefined) =>
  code.libraryTypes(type).some((name) => CLIENT_TYPE.test(name));

function isClient(code: Code, value: GoValue, seen = new Set<Expr>()): boolean {
  if (hasClientType(code, value.type)) return true;
  const source = value.kind === "result" && value.index === 0 ? code.sourceOf(value) : undefined;
  if (!source || seen.has(source.call)) return false;
  seen.add(source.call);
  if (source.qualified) return CLIENT_FUNCTION.test(source.qualified);
  const isOnClient = (found: GoLibraryCall) => code.receiverValues(found).some((each) => isClient(code, each, seen));
  const isOfGroup = code.previous(source).some(({ name }) => GROUP_CLIENT.test(name));
  return (
    source.name === "ClientConfig" ||
    ((CLIENT_METHOD.test(source.name) || GROUP_CLIENT.test(source.name) || isOfGroup) && isOnClient(source))
  );
}
