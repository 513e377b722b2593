// An unproven finding asks rather than asserts, and names the line that was not followed.
import type { Detection } from "../../model/finding.js";
import type { Unproven } from "../../model/unproven.js";
import { lineOf, sentences } from "./wording.js";

function premiseOf({ claim, at }: Unproven): string {
  const line = at && lineOf([at]);
  const premises = {
    install: "people install it",
    reach: line ? `${line} turns this on` : "this code runs",
    identity: `${line ?? "the call"} asks as the pod`,
    request: `${line ?? "the code"} sends this request`,
    grant: `${line ?? "another manifest"} is not applied too`,
  };
  return premises[claim];
}

export function asQuestion(detection: Detection, unproven: Unproven[]): Detection {
  const { title, explanation, origin } = detection;
  const premise = unproven.map(premiseOf).join(" and ");
  const asked = (statement: string) => `If ${premise}, ${statement.replace(/^[A-Z]/, (first) => first.toLowerCase())}`;
  const titleFor = origin?.titleFor;
  return {
    ...detection,
    unproven,
    title: asked(title),
    explanation: sentences(`Rolecall cannot tell: ${unproven.map(({ why }) => why).join("; ")}.`, explanation),
    origin: origin && {
      ...origin,
      key: `${origin.key} ${premise}`,
      titleFor: titleFor && ((...about) => asked(titleFor(...about))),
    },
  };
}
