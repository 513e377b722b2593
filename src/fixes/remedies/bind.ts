import type { Variant } from "../../model/install.js";
import { findRole } from "../../rbac/grants.js";
import { generatorOf } from "../generated/generator.js";
import { placeOf } from "../place.js";
import type { Case, Plan, State } from "../plan.js";
import { blocksAround, type Document, documentAt, offsetAfter, templatedLabels, textAt } from "../text/document.js";
import { insert } from "../text/splice.js";
import { fieldAt } from "../text/tree.js";
import { accountName, accountNamespace, carry } from "./account.js";
import { writeBinding } from "./manifests.js";
import { allowanceOf, bindingTo } from "./mended-binding.js";

/** Binds a role to the workload's account, in a document after the role's own. */
export function planBind({ repo }: State, occurrence: Case<"bind">): Plan | undefined {
  const { install, variant, workload, remedy } = occurrence;
  const role = findRole(variant, remedy.role, workload?.account.namespace);
  const [ofRole, ofWorkload] = [documentAt(repo, role?.source), documentAt(repo, workload?.source)];
  if (!workload || !role || !ofRole || !ofWorkload) return undefined;
  // The workload's file is the home of a binding that must come and go with it, or that a generator would wipe out.
  const home = generatorOf(repo, ofRole.source.path) || !isUnderConditionsOf(ofRole, ofWorkload) ? ofWorkload : ofRole;
  const spot = { source: home.source, at: offsetAfter(home) };
  const [roleName, name] = [textAt(ofRole, "metadata", "name"), accountName(repo, workload, spot)];
  if (!roleName || !name || home.tree.flow) return undefined;

  const namespace = accountNamespace(repo, install, workload, spot);
  const metadata = {
    name: carry(roleName, ofRole.source, spot),
    namespace: role.kind === "Role" ? namespace : undefined,
    labels: templatedLabels(home),
  };
  const firstRule = fieldAt(ofRole.tree, "rules")?.items?.[0];
  const indent = firstRule ? (/^ */.exec(ofRole.source.lead(firstRule.start))?.[0] ?? "") : "";
  const text = writeBinding(metadata, { kind: role.kind, name: metadata.name }, { name, namespace }, indent);
  const bindingsIn = ({ roles }: Variant) =>
    roles.filter(({ source }) => placeOf(source) === placeOf(role.source)).map(bindingTo);
  return { splices: [insert(spot.source, spot.at, text)], mayGain: allowanceOf(occurrence, workload, bindingsIn) };
}

function isUnderConditionsOf(document: Document, other: Document): boolean {
  const own = blocksAround(document)
    .map(({ argument }) => argument)
    .join(" ");
  return blocksAround(other).every(({ argument }) => own.includes(argument));
}
