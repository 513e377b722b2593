// An operator whose second release reads Endpoints, and a chart that is kept apart from it.

import { folderOf } from "../support/folder.js";
import { inFolder, mainGo, OPERATOR, READ_ENDPOINTS, role } from "../support/hosted-operator.js";

export const CODE = { "go.mod": OPERATOR["go.mod"], "main.go": mainGo() };
export const READS_ENDPOINTS = { "main.go": mainGo(READ_ENDPOINTS) };
export const TAGS = { "v1.0.0": CODE, "v1.1.0": READS_ENDPOINTS };

/** `appVersion` is on line 4. */
const metadata = (version, more = "") => `apiVersion: v2\nname: demo\nversion: 0.1.0\nappVersion: ${version}\n${more}`;

export const chart = ({
  version = "1.0.0",
  image = "registry.example/acme/demo",
  more = "",
  at = "charts/demo",
} = {}) =>
  inFolder(at, {
    "Chart.yaml": metadata(version, more),
    "templates/operator.yaml": OPERATOR["chart/templates/operator.yaml"].replace(
      "example.com/demo",
      `"${image}:{{ .Chart.AppVersion }}"`,
    ),
    "templates/role.yaml": role(),
  });

export const bump = (version = "1.1.0", more = "") => ({ "charts/demo/Chart.yaml": metadata(version, more) });

export function codeCheckout(tags = TAGS) {
  const folder = folderOf();
  for (const [tag, files] of Object.entries(tags)) folder.write(files).commit().git("tag", tag);
  return folder;
}

export const told = ({ findings }) =>
  findings.map(({ status, severity, rule, resource }) => [status, severity, rule, resource].filter(Boolean).join(" "));

export const ENDPOINTS_REFUSED = `endpoints is forbidden: User "system:serviceaccount:demo:demo" cannot list resource "endpoints" in API group "" at the cluster scope`;
