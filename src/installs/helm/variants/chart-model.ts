import type { Fields } from "../../../yaml/data.js";
import type { NodePath } from "../../../yaml/parse.js";
import { type Chart, textIn } from "../chart.js";
import { type TemplateUse, usesOf } from "../template/interpret.js";
import { argumentsOf, type Term } from "../template/term.js";
import { type BranchPoint, branchPointsOf } from "./branch-points.js";
import { commentsIn, documentedArguments, documentedChoices } from "./documented.js";
import { ValuesSchema } from "./schema.js";
import { inferShapes } from "./shapes.js";
import { ValuesSolver } from "./solve.js";

const MAX_BRANCH_POINTS = 20_000;
const MAX_REFUSALS = 200;

/** What a chart's templates do with its values. */
export interface ChartModel {
  defaults: Fields;
  uses: TemplateUse[];
  branchPoints: BranchPoint[];
  preconditions: TemplateUse[];
  solver: ValuesSolver;
  schema: ValuesSchema;
  /** The texts that the schema or a comment offers for a value. */
  choices(path: NodePath): string[];
  /** The lists of arguments that a comment offers for one. */
  argumentLists(path: NodePath): string[][];
  /** False when the templates were too intricate to follow to the end. */
  isComplete(): boolean;
}

export function readTemplates(chart: Chart, defaults = chart.defaults): ChartModel {
  const { uses, complete } = usesOf(chart, defaults);
  const asked = uses.flatMap(branchPointsOf);
  const branchPoints = asked.sort((a, b) => Number(b.use.matters) - Number(a.use.matters)).slice(0, MAX_BRANCH_POINTS);
  const isWhole = complete && asked.length <= MAX_BRANCH_POINTS;
  const schema = new ValuesSchema(textIn(chart, "values.schema.json"));
  const commentOn = commentsIn(textIn(chart, "values.yaml"));
  const choices = (path: NodePath) =>
    schema.choices(path).length > 0 ? schema.choices(path) : documentedChoices(commentOn(path));
  const solver = new ValuesSolver(inferShapes(uses, branchPoints));
  const preconditions = uses.filter(({ type }) => type === "refuse").slice(0, MAX_REFUSALS);
  return {
    defaults,
    uses,
    branchPoints,
    preconditions,
    solver,
    schema,
    choices,
    argumentLists: (path) => documentedArguments(textIn(chart, "values.yaml"), path),
    isComplete: () => isWhole && !solver.exhausted,
  };
}

/** The API versions that these ask `.Capabilities` about. */
export function capabilitiesIn(terms: Term[]): string[] {
  const asked = terms.flatMap((term) => argumentsOf("APIVersions.Has", term));
  return [...new Set(asked.flatMap((term) => (term.type === "literal" ? String(term.value) : [])))].filter((it) =>
    /^[\w./-]+$/.test(it),
  );
}
