import type { Scope } from "../../../model/need.js";
import { asking, type ScopeResolver, somewhere } from "../../source/request.js";
import type { GoLibraryCall } from "../code/code.js";
import type { GoLibraryModel, Pass } from "../pass.js";

/** Without one of these, a recorder writes nothing to the cluster. */
export const EVENT_SINKS = [
  "StartRecordingToSink",
  "StartRecordingToSinkWithContext",
  "GetEventRecorderFor",
  "GetEventRecorder",
];
const DEFAULT_NAMESPACE: Scope = { in: "namespaces", names: ["default"] };

/** The group of the events that a recorder writes. */
function groupOfRecorder({ code }: Pass, found: GoLibraryCall): string | undefined {
  const origins = code.previous(found).map(({ name }) => name);
  const types = code.receiverTypes(found).join(" ");
  if (/client-go\/tools\/record\.EventRecorder/.test(types) || origins.includes("GetEventRecorderFor")) return "";
  if (
    /client-go\/tools\/events\.EventRecorder|pkg\/recorder\.EventRecorder/.test(types) ||
    origins.includes("GetEventRecorder")
  )
    return "events.k8s.io";
  if (!origins.includes("NewRecorder")) return undefined;
  const broadcasters = code
    .previous(found)
    .flatMap((each) => code.previous(each))
    .map(({ qualified }) => qualified)
    .join();
  if (/client-go\/tools\/events/.test(broadcasters)) return "events.k8s.io";
  return /client-go\/tools\/record/.test(broadcasters) ? "" : undefined;
}

/** An event is written in its subject's namespace, and patched when it repeats. */
export const events: GoLibraryModel = (pass) => {
  const { code } = pass;
  const hasSink = code.methodCalls(...EVENT_SINKS).length > 0;
  return code.methodCalls("Event", "Eventf", "AnnotatedEventf").flatMap((found) => {
    const group = hasSink ? groupOfRecorder(pass, found) : undefined;
    if (group === undefined) return [];
    const subjects = pass.objects.of(found.call.args[0], found.context);
    const isCustom = subjects.some((subject) => subject?.own && subject.namespaced);
    const isClusterScoped = subjects.length > 0 && subjects.every((subject) => subject?.namespaced === false);
    const place: ScopeResolver = isCustom ? pass.places.watched : isClusterScoped ? () => DEFAULT_NAMESPACE : somewhere;
    return [
      pass.fixedCall(found.call, [
        { target: pass.kinds.ofResource(group, "events"), ask: asking("event", ["create", "patch"], place) },
      ]),
    ];
  });
};
