import { describe, expect, it, onTestFinished, vi } from "vitest";
import { reportedVersions } from "../../src/commands/triage/releases/reported.js";
import { traceReleases } from "../../src/commands/triage/releases/search.js";
import { adviceOn } from "../../src/report/triage-advice.js";

const CHART = { path: "charts/kiln", kind: "helm", chart: { name: "kiln" }, unread: 0 };
const STANDINGS = {
  x: { ...CHART, access: "lacking", request: "made" },
  g: { ...CHART, access: "granted", request: "made" },
  n: { ...CHART, access: "lacking", request: "absent" },
  s: { ...CHART, access: "lacking", request: "spared" },
  /** Only some values lose the grant. */
  v: { ...CHART, access: "usually", request: "made" },
  /** The chart has a version of its own, which the fix did not change. */
  a: { ...CHART, chart: { name: "kiln", version: "0.1.0" }, access: "lacking", request: "made" },
  b: { ...CHART, chart: { name: "kiln", version: "0.1.0" }, access: "granted", request: "made" },
  /** Its code was not read, or less of it. */
  u: { ...CHART, access: "lacking" },
  h: { ...CHART, access: "lacking", request: "absent", unread: 1 },
  /** A role has the grant, and its binding misses the account. */
  w: { ...CHART, access: "lacking", request: "made", isUnbound: true },
  /** Only another install has the grant, or the same one at an older path. */
  o: { ...CHART, path: "config/default", kind: "kustomize", chart: undefined, access: "granted" },
  m: { ...CHART, path: "helm", access: "lacking", request: "made" },
};

/** `releases` has a letter for each tag, in the order of time. `!` is a release that cannot be fetched. */
async function search(releases, today, text = "", { names = {}, seconds = undefined, onOpen = () => {} } = {}) {
  const all = Object.keys(releases);
  const source = {
    tags: vi.fn(async (prefix) => all.filter((tag) => tag.startsWith(prefix))),
    timeOf: async (tag) => all.indexOf(tag),
    standingsAt: vi.fn(async (tag) => {
      onOpen();
      if (releases[tag] === "!") throw new Error("502");
      return [[STANDINGS[releases[tag]] ?? []].flat()];
    }),
  };
  const survey = {
    standings: [[STANDINGS[today]]],
    versions: reportedVersions(text, ["kiln"]),
    names: { words: ["kiln"], charts: ["kiln"], hasCode: true, ...names },
  };
  const { histories, unsearched } = await traceReleases(survey, source, () => {}, seconds);
  const { fixedIn, staysFixed, unreleased } = histories[0];
  const claim = fixedIn ? fixedIn + (staysFixed ? "+" : "") : unreleased ? "unreleased" : "nothing";
  return { ...histories[0], claim, unsearched: unsearched.map(({ why }) => why), source };
}
const minors = (letters) => Object.fromEntries([...letters].map((letter, index) => [`v1.${index}.0`, letter]));

describe("in one line of releases", () => {
  it("a suffix that most tags have marks no pre-release", async () => {
    const tags = {
      "v0.9.0": "g",
      "v1.0.0-final": "x",
      "v1.1.0-final": "g",
      "v1.2.0-final": "g",
      "v2.0.0-final": "g",
      "v2.1.0": "g",
    };
    expect(await search(tags, "g", "kiln 1.0.0")).toMatchObject({ reportedIn: "v1.0.0-final", claim: "v1.1.0-final+" });
  });

  it.each([
    ["xxgg", "g", "v1.0.0", "v1.2.0+"],
    ["xxgg", "g", "", "v1.2.0+"],
    ["mmgg", "g", "", "v1.2.0+"],
    ["uugg", "g", "", "v1.2.0+"],
    ["xxxn", "n", "v1.0.0", "v1.3.0+"],
    ["nnnxxsss", "s", "", "v1.5.0+"],
    ["xg?gg", "g", "v1.0.0", "v1.1.0+"],
    ["xxxx", "g", "v1.1.0", "unreleased"],
    ["xggx", "g", "v1.0.0", "unreleased"],
    ["xgg?", "g", "v1.0.0", "v1.1.0"],
    ["nngg", "g", "v1.0.0", "v1.2.0+"],
    ["nngg", "g", "", "v1.2.0+"],
    ["nggggxgg", "g", "", "v1.6.0+"],
    ["xxvv", "g", "v1.0.0", "v1.2.0+"],
    ["xxvv", "g", "", "v1.2.0+"],
    ["xxvv", "g", "v1.2.0", "unreleased"],
    ["xvvg", "g", "", "v1.1.0+"],
    ["?vvg", "g", "v1.0.0", "nothing"],
    ["xvvg", "g", "v1.1.0", "v1.3.0+"],
    ["gxxg", "g", "It worked in v1.0.0, and fails with v1.1.0", "v1.3.0+"],
  ])("%s, then %s, reported of %j, gives %s", async (letters, today, text, claim) => {
    expect((await search(minors(letters), today, text)).claim).toBe(claim);
  });

  it.each([
    ["the release before cannot be judged", "x?gg", "g", "v1.0.0"],
    ["the release before cannot be fetched", "x!gg", "g", "v1.0.0"],
    ["the releases before lack the install", "oogg", "g", ""],
    ["the newest lacks the install", "xxoo", "g", "v1.0.0"],
    ["no release has the fault", "gggg", "g", ""],
    ["the grant came with the request, and not every later release is seen", `nn${"g".repeat(30)}`, "g", ""],
    ["the reporter's release grants it", "xggg", "g", "v1.2.0"],
    ["no release makes the request", "nnnn", "n", "v1.0.0"],
    ["the code of later releases was not read", "xxuu", "n", "v1.0.0"],
    ["the request went out of sight with more of the code", "xxhh", "h", "v1.0.0"],
    ["the fault is back today", "xggg", "x", "v1.0.0"],
    ["the reporter's version has no tag, and is past the fix", "xggg", "g", "kiln 1.2.5"],
  ])("nothing is claimed when %s", async (_, letters, today, text) => {
    expect((await search(minors(letters), today, text)).claim).toBe("nothing");
  });

  it("a backport is not followed by 'or later'", async () => {
    const releases = { "v1.1.0": "x", "v1.1.1": "g", "v1.1.2": "g", "v1.1.3": "g", "v1.2.0": "x", "v1.2.1": "g" };
    expect(await search(releases, "g", "v1.1.0")).toMatchObject({ claim: "v1.2.1+", backportedTo: "v1.1.1" });
  });

  it("a pre-release counts only until a release follows it", async () => {
    const releases = { "v1.0.0": "x", "v1.1.0-rc.1": "g" };
    expect((await search(releases, "g")).claim).toBe("v1.1.0-rc.1+");
    expect((await search({ ...releases, "v1.1.0": "g" }, "g")).claim).toBe("v1.1.0+");
  });

  it("a version past every tag is told so", async () => {
    expect(await search(minors("xg"), "g", "kiln 1.4.0")).toMatchObject({ claim: "nothing", newerThanTags: "1.4.0" });
  });

  it("says so when a release that it needed cannot be fetched", async () => {
    expect((await search(minors("x!g"), "g", "v1.0.0")).unsearched).toEqual(["Rolecall could not read `v1.1.0`."]);
  });

  it("opens few of thousands", async () => {
    const { claim, source } = await search(minors("x".repeat(2000) + "g".repeat(1000)), "g", "v1.0.0");
    expect(claim).toBe("v1.2000.0+");
    expect(source.standingsAt.mock.calls.length).toBeLessThanOrEqual(14);
  });

  it("gives what it has when time runs out", async () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const options = { seconds: 100, onOpen: () => void vi.advanceTimersByTime(60_000) };
    expect(await search(minors("xxxxgggg"), "g", "v1.0.0", options)).toMatchObject({
      claim: "nothing",
      grantedIn: "v1.7.0",
      unsearched: ["The search ends after 100 s, and did not open any release but `v1.0.0` and `v1.7.0`."],
    });
  });

  it("has a deadline by default", async () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const { source, unsearched } = await search(minors("xxgg"), "g", "v1.0.0", {
      onOpen: () => void vi.advanceTimersByTime(121_000),
    });
    expect(source.standingsAt).toHaveBeenCalledOnce();
    expect(unsearched).toEqual([expect.stringContaining("120 s")]);
  });

  it("says so when it has opened as many as it may", async () => {
    const { unsearched } = await search(minors(`x${"?".repeat(30)}g`), "g", "v1.0.0");
    expect(unsearched).toEqual([expect.stringContaining("limited to 16")]);
  });

  it.each([
    ["does not make an old fix unreleased", "xxggww", "v1.2.0"],
    ["is no release to upgrade to", "xxww", "nothing"],
    ["is unreleased if the reporter has it too", "www", "unreleased"],
    ["may be the reporter's fault if their code was not read", "uww", "unreleased"],
  ])("a binding that is broken in the newest release %s", async (_, letters, claim) => {
    expect((await search(minors(letters), "g", "v1.0.0")).claim).toBe(claim);
  });

  it("a request that was dropped ends the fault, though the grant came later", async () => {
    expect(await search(minors("xxnngg"), "g", "v1.0.0")).toMatchObject({ claim: "v1.2.0+", grantedIn: undefined });
  });
});

describe("among several lines", () => {
  const SIDE_BY_SIDE = {
    "v0.1.0": "x",
    "kiln-0.1.0": "x",
    "v0.2.0": "g",
    "kiln-0.2.0": "x",
    "kiln-0.3.0": "g",
    "v0.3.0": "g",
  };

  it.each([
    ["a quoted tag is the reporter's", SIDE_BY_SIDE, "kiln-0.1.0", "kiln-0.3.0+"],
    ["a chart's version is among the chart's tags", SIDE_BY_SIDE, "chart 0.1.0", "kiln-0.3.0+"],
    ["an image's version is among the code's", SIDE_BY_SIDE, "image: acme/kiln:v0.1.0", "v0.2.0+"],
    ["a chart's grant comes with the chart's release", SIDE_BY_SIDE, "", "kiln-0.3.0+"],
    ["tags that were renamed go on", { "v0.1.0": "x", "v0.1.1": "x", "kiln-0.1.2": "g" }, "v0.1.0", "kiln-0.1.2+"],
    [
      "a line that has ended gives way",
      { "v1.0.0": "x", "kiln-0.1.0": "x", "v1.1.0": "x", "v1.2.0": "g" },
      "",
      "v1.2.0+",
    ],
    ["another module's tags are no releases", { "v1.0.0": "x", "api/v1.1.0": "g" }, "", "unreleased"],
  ])("%s", async (_, releases, text, claim) => {
    expect((await search(releases, "g", text)).claim).toBe(claim);
  });

  it("a fix in a chart that has had no release since is not released", async () => {
    expect((await search({ "v1.0.0": "a", "kiln-0.1.0": "a", "v1.1.0": "b" }, "b")).claim).toBe("unreleased");
  });

  const amongCharts = { names: { hasCode: false, charts: ["kiln", "loom"] } };

  it("a chart among charts has its tags listed by its name", async () => {
    const { claim, source } = await search(
      { "kiln-1.0.0": "x", "kiln-crds-4.0.0": "g", "kiln-1.1.0": "g" },
      "g",
      "",
      amongCharts,
    );
    expect([claim, source.tags.mock.calls]).toEqual(["kiln-1.1.0+", [["kiln"]]]);
  });

  it("another chart's tags are never searched", async () => {
    expect((await search({ "loom-1.0.0": "x", "loom-1.1.0": "g" }, "g", "", amongCharts)).claim).toBe("nothing");
  });
});

it("names a release with the grant, though not as the first, when the one before it cannot be judged", async () => {
  const history = await search(minors("x?gg"), "g", "v1.0.0");
  expect(history).toMatchObject({ claim: "nothing", faultyIn: "v1.0.0", grantedIn: "v1.2.0" });
  const verdicts = [{ outcome: "granted", installs: [CHART.path], fitsReport: true }];
  expect(adviceOn({ kind: "missing-permission", ...history, verdicts }, true)).toMatchObject({
    action: "Upgrade to `v1.2.0`.",
    reason: expect.stringContaining("A release in between may have the fix too."),
  });
});
