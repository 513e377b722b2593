import { describe, expect, test } from "vitest";
import { analysisOf, cases, manifestOf } from "../support/go-operator.js";
import { go } from "../support/go-source.js";

const programs = ({ runs, notChecked }) => [
  ...runs.map(({ workload, program }) => `${workload.name} runs ${program}`),
  ...notChecked.map(({ what }) => `unchecked ${what}`),
];

const main = (body = "") =>
  go(
    `package main\nfunc main() {\n${body}\nmgr, _ := ctrl.NewManager(ctrl.GetConfigOrDie(), ctrl.Options{})\nctrl.NewControllerManagedBy(mgr).For(&demov1.Widget{})\n}`,
  );
const dockerfile = (build, entrypoint = '["/manager"]') =>
  `FROM golang\nRUN ${build}\nFROM scratch\nENTRYPOINT ${entrypoint}\n`;
const UNMATCHED = "unchecked deploy/operator.yaml: Deployment demo";

/** Two programs, and no build file unless one is given. */
const two = ({ files = {}, ...spec }) => ({
  ...spec,
  files: {
    Dockerfile: undefined,
    "cmd/main.go": undefined,
    "cmd/alpha/main.go": main('flag.String("shards", "", ""); os.Getenv("ALPHA_IMAGE"); flag.Bool("debug", false, "")'),
    "cmd/beta/main.go": main('flag.String("cert-dir", "", ""); os.Getenv("BETA_IMAGE"); flag.Bool("debug", false, "")'),
    ...files,
  },
});

describe("which program a workload runs", () =>
  cases(programs, {
    "kubebuilder's placeholder image": [{ image: "controller:latest", command: ["/manager"] }, "demo runs cmd"],
    "the command, through a Dockerfile": [
      two({
        command: ["/manager"],
        files: { Dockerfile: dockerfile('CGO_ENABLED=0 go build -a \\\n -ldflags "-s -w" -o manager ./cmd/beta') },
      }),
      "demo runs cmd/beta",
    ],
    ...Object.fromEntries(
      [
        [[], "demo runs cmd/alpha"],
        [["serve"], UNMATCHED],
      ].map(([words, result]) => [
        `the flags of one of several pods in another image, after ${JSON.stringify(words)}`,
        [
          two({
            image: "example.org/tool",
            args: [...words, "--shards=2"],
            objects: [
              {
                apiVersion: "apps/v1",
                kind: "Deployment",
                metadata: { name: "db" },
                spec: { template: { spec: { containers: [{ name: "db", image: "example.org/db" }] } } },
              },
            ],
          }),
          result,
        ],
      ]),
    ),
    "the image's entry point": [
      two({ files: { Containerfile: dockerfile("go build -o /out/manager cmd/beta/main.go") } }),
      "demo runs cmd/beta",
    ],
    "the project's name and the program's, whatever the role grants": [
      two({
        files: { "deploy/operator.yaml": manifestOf({ image: "example.com/demo-beta" }).replace("widgets", "gadgets") },
      }),
      "demo runs cmd/beta",
    ],
    "the container's name": [
      two({ files: { "deploy/operator.yaml": manifestOf({}).replace("name: manager", "name: beta") } }),
      "demo runs cmd/beta",
    ],
    "a Makefile": [
      two({ command: ["/manager"], files: { Makefile: "build:\n\t$(GO) build $(FLAGS) -o bin/manager ./cmd/beta\n" } }),
      "demo runs cmd/beta",
    ],
    "a Dockerfile's argument, as a Makefile gives it": [
      two({
        command: ["/manager"],
        files: {
          Dockerfile: `ARG package=.\n${dockerfile("go build -o manager $package")}`,
          Makefile: "image:\n\tdocker build --build-arg package=./cmd/beta .\n",
        },
      }),
      "demo runs cmd/beta",
    ],
    GoReleaser: [
      two({
        command: ["/manager"],
        files: { ".goreleaser.yaml": "builds:\n  - main: ./cmd/beta\n    binary: manager\n" },
      }),
      "demo runs cmd/beta",
    ],
    "a build in another folder": [
      two({
        command: ["/manager"],
        files: { "main.go": main(), Makefile: "build:\n\tcd cmd/beta && go build -o ../../bin/manager .\n" },
      }),
      "demo runs cmd/beta",
    ],
    "a command among the arguments": [
      two({ args: ["/beta", "--debug"], files: { "main.go": main() } }),
      "demo runs cmd/beta",
    ],
    "a program's name as the first argument": [
      two({ args: ["beta"], files: { "main.go": main() } }),
      "demo runs cmd/beta",
    ],
    "the module that the install lies in": [
      two({
        files: {
          "deploy/operator.yaml": undefined,
          Dockerfile: dockerfile("go build -o manager ./cmd/alpha"),
          "b/go.mod": "module example.com/demo/b\n",
          "b/cmd/manager/main.go": main(),
          "b/deploy/operator.yaml": manifestOf({ image: "controller:latest", command: ["/manager"] }),
        },
      }),
      "demo runs b/cmd/manager",
    ],
    "nothing, if it has neither a role nor a token": [
      {
        files: {
          "deploy/operator.yaml": `${manifestOf({})}---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ui, namespace: system}
spec: {template: {spec: {automountServiceAccountToken: false, containers: [{name: ui, image: example.com/demo}]}}}
`,
        },
      },
      "demo runs cmd",
    ],
    "a command named after its folder": [two({ command: ["/usr/bin/beta"] }), "demo runs cmd/beta"],
    "a command behind a shell": [
      two({ command: ["sh", "-c", "ulimit -n 9 && exec /beta --v=2"] }),
      "demo runs cmd/beta",
    ],
    "a command behind tini": [two({ command: ["/sbin/tini", "--", "beta"] }), "demo runs cmd/beta"],
    "the image's suffix": [two({ image: "registry.example.com:5000/demo-beta@sha256:abc" }), "demo runs cmd/beta"],
    "a placeholder image is no part of a folder's name": [
      {
        image: "controller:latest",
        files: { "cmd/claim-controller/main.go": main() },
      },
      "demo runs cmd",
    ],
    ko: [two({ image: "ko://example.com/demo/cmd/beta" }), "demo runs cmd/beta"],
    "its flags": [two({ args: ["--cert-dir=/certs"] }), "demo runs cmd/beta"],
    "its variables": [two({ env: { BETA_IMAGE: "a" } }), "demo runs cmd/beta"],
    "the command outranks the image": [
      two({ image: "example.com/demo-alpha", command: ["/beta"] }),
      "demo runs cmd/beta",
    ],
    "a tie is not matched": [two({ args: ["--debug"] }), UNMATCHED],
    "its flags, against a namesake of the image that would refuse them": [
      two({ image: "example.com/alpha", args: ["--cert-dir=/certs"] }),
      "demo runs cmd/beta",
    ],
    "an interpreter runs no Go": [{ image: "example.com/demo", command: ["python3", "app.py"] }, UNMATCHED],
    "another's tool in the operator's image": [{ command: ["/usr/bin/helm", "upgrade"] }, UNMATCHED],
    "a sidecar is listed": [
      {
        sidecars: [{ name: "proxy", image: "example.org/auth-proxy", args: ["--upstream=http://localhost:8080"] }],
      },
      "demo runs cmd",
      UNMATCHED,
    ],
    "two containers of one pod": [
      two({ command: ["/alpha"], sidecars: [{ name: "agent", image: "example.com/demo:v1", command: ["/beta"] }] }),
      "demo runs cmd/alpha",
      "demo runs cmd/beta",
    ],
    "another project's manager beside it": [
      {
        command: ["/manager"],
        files: {
          "deploy/zoo.yaml": manifestOf({ name: "zoo", image: "example.org/zoo-operator", command: ["/manager"] }),
        },
      },
      "demo runs cmd",
      "unchecked deploy/zoo.yaml: Deployment zoo",
    ],
    "a lone workload whose image has a private name": [
      { image: "registry.corp/mirror/op", command: ["/manager"] },
      "demo runs cmd",
    ],
    "but not one that starts some other program": [
      { image: "registry.corp/mirror/vault", command: ["vault"] },
      "unchecked deploy/operator.yaml: Deployment demo",
    ],
    "a module in a subfolder": [
      two({
        command: ["/manager"],
        files: {
          "operator/go.mod": "module example.com/demo/operator\n",
          "operator/main.go": main(),
          "operator/Dockerfile": dockerfile("go build -o manager main.go"),
        },
      }),
      "demo runs operator",
    ],
    "not a tool under hack/": [{ files: { Dockerfile: undefined, "hack/demo/main.go": main() } }, "demo runs cmd"],
    "the config settles it": [
      two({ config: { workloads: [{ name: "de*", package: "./cmd/alpha/" }] } }),
      "demo runs cmd/alpha",
    ],
    "the config skips it": [two({ config: { workloads: [{ name: "demo", skip: true }] } })],
  }));

describe("weak evidence", () => {
  const beside = (other, files = {}) => ({
    command: ["/manager"],
    files: {
      "deploy/operator.yaml": [manifestOf({ command: ["/manager"] }), manifestOf(other)].join("---\n"),
      ...files,
    },
  });
  /** Its role has nothing of the operator's. */
  const stranger = (spec) => manifestOf(spec).replace("widgets", "endpoints").replace("- demo.example.com", '- ""');
  const sweeper = go(`package main
func main() { kubernetes.NewForConfigOrDie(ctrl.GetConfigOrDie()).CoreV1().Pods("").List(nil, metav1.ListOptions{}) }`);
  const NAMES = "unchecked deploy/operator.yaml: Deployment names";

  cases(programs, {
    "takes no program that another container names, even if the role fits": [
      beside(
        { name: "names", image: "example.com/demo-nameserver", args: ["-zonefile"] },
        {
          "cmd/words.go": 'package main\nvar fields = []string{"zonefile"}\n',
        },
      ),
      "demo runs cmd",
      NAMES,
    ],
    "takes no program from a sidecar's neighbour": [
      {
        files: { "cmd/main.go": undefined, "cmd/demo-manager/main.go": main() },
        command: ["/demo-manager"],
        sidecars: [{ name: "debugger", image: "example.com/demo-dlv" }],
      },
      "demo runs cmd/demo-manager",
      UNMATCHED,
    ],
    "does not count if the role was written for something else": [
      two({ files: { "deploy/operator.yaml": stranger({ image: "example.com/demo-beta-sidekick" }) } }),
      UNMATCHED,
    ],
    "firm evidence needs no fitting role": [
      two({ files: { "deploy/operator.yaml": stranger({ command: ["/beta"] }) } }),
      "demo runs cmd/beta",
    ],
    "a common command in an image that only shares a word is weak": [
      { files: { "deploy/operator.yaml": stranger({ image: "other/demo-cache-operator", command: ["/manager"] }) } },
      UNMATCHED,
    ],
    "a broad role does not fit a small program in another's image": [
      {
        image: "other/vault",
        rules: ["list pods", "list secrets", "list services"],
        files: { Dockerfile: undefined, "cmd/main.go": sweeper },
      },
      UNMATCHED,
    ],
    "of two weak matches, the one whose role fits better wins": [
      two({
        files: {
          "deploy/operator.yaml": [
            manifestOf({ name: "names", image: "example.com/demo-dns", args: ["--shards=1"], rules: ["list nodes"] }),
            manifestOf({ image: "example.com/demo-ctl", args: ["--shards=1"] }),
          ].join("---\n"),
        },
      }),
      "demo runs cmd/alpha",
      NAMES,
    ],
    "two images run one program if each chooses a mode of its own": [
      two({
        files: {
          "cmd/alpha/main.go": main(`shards := flag.String("shards", "", ""); flag.Parse()
cs := kubernetes.NewForConfigOrDie(ctrl.GetConfigOrDie())
if *shards == "nodes" { cs.CoreV1().Nodes().List(nil, metav1.ListOptions{}) }
if *shards == "pods" { cs.CoreV1().Pods("").List(nil, metav1.ListOptions{}) }`),
          "deploy/operator.yaml": [
            manifestOf({
              name: "names",
              image: "example.com/demo-dns",
              args: ["--shards=nodes"],
              rules: ["list nodes", "list secrets"],
            }),
            manifestOf({ image: "example.com/demo-ctl", args: ["--shards=pods"], rules: ["list pods"] }),
          ].join("---\n"),
        },
      }),
      "names runs cmd/alpha",
      "demo runs cmd/alpha",
    ],
    "an image of another owner than the project's is not its own": [
      two({
        image: "example.com/acme/demo",
        command: ["/alpha"],
        files: { "deploy/names.yaml": manifestOf({ name: "names", image: "example.com/other/node-beta" }) },
      }),
      "demo runs cmd/alpha",
      "unchecked deploy/names.yaml: Deployment names",
    ],
    "an image that is not named like its package, among several programs": [
      two({
        files: {
          "deploy/operator.yaml": [
            manifestOf({ image: "example.com/xyz/xyz-operator", args: ["--cert-dir=/certs"] }),
            stranger({ name: "names", image: "example.com/other/dns" }),
          ].join("---\n"),
        },
      }),
      "demo runs cmd/beta",
      NAMES,
    ],
    "the module's image starts what its Dockerfile does, and not the tool at its root": [
      two({ files: { "main.go": sweeper, Dockerfile: dockerfile("go build -o manager ./cmd/beta") } }),
      "demo runs cmd/beta",
    ],
  });
});

test("an unmatched workload comes with the config line that settles it", async () => {
  const { notChecked } = await analysisOf(two({ args: ["--debug"] }));
  expect(notChecked[0].why).toContain("`workloads: [{name: demo, package: cmd/alpha}]`");
});

test("a configured package that is no program is an input error", async () => {
  const analysis = analysisOf({ config: { workloads: [{ name: "demo", package: "api/v1" }] } });
  await expect(analysis).rejects.toThrow(".github/rolecall.yml: api/v1 holds no program that Rolecall reads");
});
