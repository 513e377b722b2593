import { diagnose } from "../../src/logs/index.js";

export const USER = "system:serviceaccount:kiln-system:kiln-operator";

export function denial({ verb = "list", resource = "deployments", group = "apps", user = USER, namespace = "" } = {}) {
  const head = [resource.split("/")[0], group].filter(Boolean).join(".");
  const where = namespace ? `in the namespace "${namespace}"` : "at the cluster scope";
  return `${head} is forbidden: User "${user}" cannot ${verb} resource "${resource}" in API group "${group}" ${where}`;
}

export const escalation = (...rules) =>
  `roles.rbac.authorization.k8s.io "firing" is forbidden: user "${USER}" (groups=["system:serviceaccounts" "system:authenticated"]) ` +
  `is attempting to grant RBAC permissions not currently held:\n${rules.join("\n")}`;

export const diagnosesOf = (text) => diagnose(text).diagnoses;
export const kindsOf = (text) => diagnosesOf(text).map(({ kind }) => kind);

export const wrap = (text, width) => text.replace(new RegExp(`(.{${width}})(?=.)`, "g"), "$1\n");
