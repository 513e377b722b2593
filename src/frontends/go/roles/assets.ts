import { fixed, LEVEL } from "../../../analysis/conditions/condition.js";
import { rbacInTemplate } from "../../../yaml/rbac-in-template.js";
import type { RequestOrigin } from "../../source/request.js";
import type { Asset } from "./asset-files.js";
import type { RoleWriteSite } from "./write-site.js";

const IN_BRANCH = fixed(LEVEL.unknown, "the template's condition holds");

export function assetHandouts(asset: Asset, origin: RequestOrigin): RoleWriteSite[] {
  // Names that are filled in may be the very ones that the operator holds.
  return rbacInTemplate(asset.text)
    .filter(({ hasUnknownNames }) => !hasUnknownNames)
    .map(({ what, into, line, inBranch }) => ({
      what,
      into,
      origin,
      asset: { path: asset.path, line: asset.firstLine - 1 + line },
      condition: inBranch ? IN_BRANCH : undefined,
    }));
}
