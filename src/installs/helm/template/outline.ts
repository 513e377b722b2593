import { BINDING_KINDS, CRD, ROLE_KINDS, WORKLOAD_KINDS } from "../../objects/manifest.js";

const RBAC_KINDS = [...ROLE_KINDS, ...BINDING_KINDS, "ServiceAccount"];
const SETTINGS = /^(kind|namespace|args|command|env|envFrom|serviceAccount(Name)?)$/;
const DECORATION = /^(labels|annotations)$/;
const OTHER_POD_FIELD =
  /^(spec|image\w*|ports|resources|volume\w+|\w+Probe|\w*[sS]ecurityContext|\w*[sS]elector|tolerations|affinity|lifecycle|strategy|replicas|priorityClassName|topologySpreadConstraints|dns\w+|host\w+|\w*[cC]ontainers|termination\w+)$/;

/** Follows a template's text to tell whether what comes next bears on permissions. */
export class Outline {
  private kind = "";
  private field = "";
  /** The last key, whatever it is. */
  key = "";

  /** Returns whether any of the text bears on permissions. */
  advance(text: string): boolean {
    let mattered = this.matters && /\S/.test(text) && !/^\s*[\w./-]+:/.test(text);
    for (const [, indent, key = "", value = ""] of text.matchAll(/^([ -]*)([\w./-]+): *["']?(\w*)/gm)) {
      this.key = key;
      if (key === "kind" && indent === "") this.kind = value || "Role";
      const isRbacField = RBAC_KINDS.includes(this.kind) && /^(name|rules|subjects|roleRef)$/.test(key);
      if (isRbacField || SETTINGS.test(key) || DECORATION.test(key) || OTHER_POD_FIELD.test(key)) this.field = key;

      mattered ||= this.matters;
    }
    return mattered;
  }

  get matters(): boolean {
    if (RBAC_KINDS.includes(this.kind)) return !DECORATION.test(this.field);
    if (this.kind === CRD) return this.field === "kind";
    // Any kind may have a pod template.
    return SETTINGS.test(this.field) && (WORKLOAD_KINDS.includes(this.kind) || !/^(kind|namespace)$/.test(this.field));
  }
}
