import { expect, test } from "vitest";
import { buildsImage, parseImage } from "../../src/releases/images.js";
import { guessedLeads } from "../../src/releases/leads.js";
import { createRepo } from "../../src/repo/repo.js";

const HOST = { hostname: "github.example", self: "acme/charts" };

test.each([
  ["registry.example/acme/demo", [], ["acme/demo"], ["acme/acme"]],
  ["demo", ["https://github.example/other/demo.git"], ["other/demo", "acme/demo"], []],
  [
    "registry.example/acme/demo-webhook",
    ["https://github.example/acme/charts/tree/main"],
    ["acme/demo-webhook"],
    ["acme/demo", "acme/acme"],
  ],
  ["registry.example/team/demo/webhook", [], ["team/demo", "demo/webhook", "acme/webhook", "demo/demo"], []],
  ["../../x", ["https://elsewhere.example/a/b", "not an address"], ["acme/x"], []],
])("%s with the sources %j leads to %j, and then to %j", (image, addresses, direct, others) => {
  const leads = guessedLeads(parseImage(image), { addresses }, HOST);
  const names = (isDirect) => leads.filter((lead) => lead.isDirect === isDirect).map(({ name }) => name);
  expect([names(true), names(false)]).toEqual([direct, others]);
});

test("a repository builds the images that its module, programs and build files name", () => {
  const files = {
    "go.mod": "module example.com/demo/v2\n",
    "cmd/agent/main.go": "",
    Makefile: "HOOK_IMG ?= $(REGISTRY)/hook:$(TAG)\nLDFLAGS = -X example.com/linked\n# IMG = acme/retired\n",
    Dockerfile: "FROM registry.example/base\n",
  };
  const repo = createRepo(Object.keys(files), (path) => Buffer.from(files[path]));
  const names = ["demo", "agent", "demo-agent", "hook", "linked", "retired", "base", "demo-exporter"];
  expect(names.filter((name) => buildsImage(repo, parseImage(name)))).toEqual(["demo", "agent", "demo-agent", "hook"]);
});
