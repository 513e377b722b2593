import { describe } from "vitest";
import { crdOf, findings, needs, placedNeeds } from "../support/go-operator.js";
import { programsIn } from "../support/program.js";

const cargo = (name, more = "", kube = "1.1") =>
  `[package]\nname = "${name}"\n[dependencies]\nkube = { version = "${kube}", features = ["runtime"] }\n${more}`;
const USES = `
use k8s_openapi::api::{apps::v1::Deployment, core::v1::{ConfigMap, Node, Pod, Secret}};
use kube::{api::{Api, Patch}, runtime::{controller::Controller, finalizer, watcher}, Client, CustomResource};
`;
const WIDGET = `
#[derive(CustomResource)]
#[kube(group = "demo.example.com", version = "v1", kind = "Widget", printcolumn = r#"{"kind": "x"}"#)]
pub struct WidgetSpec { pub on: bool }`;

/** `code` is the body of `main`, and `items` stand beside it. */
const { cases } = programsIn(({ code, items = "", kube, start = "/demo" }) => ({
  "Cargo.toml": cargo("demo", "", kube),
  Dockerfile: `FROM scratch\nCOPY target/release/demo /demo\nENTRYPOINT ${JSON.stringify(start.split(" "))}\n`,
  "src/main.rs": `${USES}${WIDGET}\n${items}
#[tokio::main]
async fn main() -> anyhow::Result<()> {
let client = Client::try_default().await?;
${code}
Ok(())
}`,
}));

const list = (kind, client = "client.clone()") => `Api::<${kind}>::all(${client}).list(&lp).await?;`;
const NODES = list("Node");
const PODS = 'let pods: Api<Pod> = Api::namespaced(client.clone(), "a");';
const reconciling = (body, more = "") => ({
  code: `Controller::new(Api::<Widget>::all(client.clone()), wc)${more}.run(reconcile, on_error, Arc::new(Context { client })).await;`,
  items: `struct Context { client: Client }
    async fn reconcile(widget: Arc<Widget>, ctx: Arc<Context>) -> Result<Action> { ${body} }`,
});

describe("kinds", () => {
  cases(needs, {
    "a module's alias": [
      { code: list("net::Ingress"), items: "use k8s_openapi::api::networking::v1 as net;" },
      "list ingresses.networking.k8s.io",
    ],
    "a derived plural, in another file": [
      {
        code: list("Policy"),
        items: "mod api; use api::*;",
        files: {
          "src/api/mod.rs": "mod policy; pub use self::policy::Policy;",
          "src/api/policy.rs":
            '#[derive(kube::CustomResource)]\n#[kube(group = "a.io")]\n#[kube(kind = "Policy")]\npub struct Spec {}',
        },
      },
      "list policies.a.io",
    ],
    "an inherited resource": [
      { code: list("Slim"), items: "#[derive(Resource)]\n#[resource(inherit = ConfigMap)]\nstruct Slim {}" },
      "list configmaps",
    ],
    "a resource written by hand": [
      {
        code: list("Ant"),
        items: `struct Ant {} impl k8s_openapi::Resource for Ant {
          const GROUP: &'static str = "a.io"; const URL_PATH_SEGMENT: &'static str = "ants"; }`,
      },
      "list ants.a.io",
    ],
    "another crate's type, by its CRD": [
      { code: list("parts::Gadget"), files: { "config/crd/gadgets.yaml": crdOf("Gadget", "gadgets") } },
      "list gadgets.demo.example.com",
    ],
    "another crate's type without one": [NODES + list("parts::Gadget"), "list nodes", "unchecked src/main.rs"],
    "a dynamic object": [
      `let ar = kube::api::ApiResource::from_gvk_with_plural(&kube::api::GroupVersionKind::gvk("a.io", "v1", "Ant"), "ants");
      Api::<kube::api::DynamicObject>::all_with(client, &ar).list(&lp).await?;`,
      "list ants.a.io",
    ],
    "a struct's field": [
      {
        code: "Store { api: Api::all(client) }.drop().await;",
        items: "mod ext; struct Store { api: Api<Secret> }",
        files: { "src/ext.rs": 'impl crate::Store { pub async fn drop(&self) { self.api.delete("a", &dp).await; } }' },
      },
      "delete secrets",
    ],
    "generic helpers": [
      {
        code: `${PODS} drop(&pods).await; all::<Node>(client.clone()).await; make(client, &Secret::default()).await;`,
        items: `async fn drop<K>(api: &Api<K>) { api.delete("a", &dp).await; }
          async fn all<K>(client: Client) { ${list("K")} }
          async fn make<K>(client: Client, it: &K) { Api::all(client).create(&pp, it).await; }`,
      },
      "delete pods",
      "list nodes",
      "create secrets",
    ],
    "the type that a result is declared with": [
      'let api = Api::all(client.clone()); let a: Node = api.get("a").await?; let b: Pod = client.get("b", &ns).await?;',
      "get nodes",
      "get pods",
    ],
    "a generic reconciler": [
      {
        code: "run::<Widget>(client).await;",
        items: `async fn run<T>(client: Client) { Controller::new(Api::<T>::all(client.clone()), wc).run(reconcile, on_error, Arc::new(client)); }
          async fn reconcile<T>(it: Arc<T>, client: Arc<Client>) { Api::<T>::all(client).delete("a", &dp); T::clean(client); }
          trait Clean: Clone { fn clean(client: Client); fn unused(client: Client); }
          impl Clean for Widget { fn clean(client: Client) { ${NODES} } fn unused(client: Client) { ${list("Pod")} } }`,
      },
      "delete widgets.demo.example.com",
      "list nodes",
    ],
    "a variable called `raw`": [`let raw = "a"; check(&raw); ${NODES}`, "list nodes"],
    "a trait of the program's on `Api`": [
      {
        code: `${PODS} pods.purge().await;`,
        items:
          "trait Purge { async fn purge(&self); } impl<K> Purge for Api<K> { async fn purge(&self) { self.delete_collection(&dp, &lp).await; } }",
      },
      "deletecollection pods",
    ],
  });
});

describe("requests", () => {
  cases(needs, {
    subresources: [
      `${PODS} pods.replace_status("a", &pp, b); pods.logs("a", &lp); pods.evict("a", &ep); pods.get_subresource("resize", "a");`,
      "update pods/status",
      "get pods/log",
      "create pods/eviction",
      "get pods/resize",
    ],
    "a merge patch": [`${PODS} pods.patch("a", &pp, &Patch::Merge(&b));`, "patch pods"],
    "an apply": [`${PODS} pods.patch("a", &pp, &Patch::Apply(&Pod::default()));`, "create,patch pods"],
    "a controller": [reconciling("", ".owns(Api::<Pod>::all(client.clone()), wc)"), "list,watch pods"],
    "a method of the client": ["client.list::<Node>(&lp, &kube::client::scope::Cluster).await;", "list nodes"],
    "events, before 0.98": [
      { code: "kube::runtime::events::Recorder::new(client, a, b).publish(e);", kube: "0.97" },
      "create events.events.k8s.io",
    ],
    "events, from a recorder that is kept": [
      {
        code: "let ctx = Ctx { recorder: kube::runtime::events::Recorder::new(client, a) }; ctx.recorder.publish(e, r);",
        items: "struct Ctx { recorder: kube::runtime::events::Recorder }",
      },
      "create,patch events.events.k8s.io",
    ],
    "events, from one that is made for the call": [
      "let recorder = kube::runtime::events::Recorder::new(client, a); recorder.publish(e, r);",
      "create events.events.k8s.io",
      "patch events.events.k8s.io (unproven)",
    ],
    "a method that is not known": [`${NODES} ${PODS} pods.frobnicate();`, "list nodes", "unchecked src/main.rs"],
    "a client given to another crate": [`${NODES} other::run(client);`, "list nodes", "unchecked other"],
    "a macro that makes requests": [
      { code: NODES, items: "macro_rules! drop { ($k:ty) => { Api::<$k>::all(c).delete(n).await } }" },
      "list nodes",
      "unchecked src/main.rs",
    ],
  });
  cases(placedNeeds, {
    places: [`${PODS} pods.get("b"); ${list("Secret")}`, "get pods in a", "list secrets cluster"],
  });
});

describe("what runs", () => {
  const ERROR = "error missing-permission list nodes";
  const CLI = `use clap::Parser;
    #[derive(Parser)] struct Cli { #[command(subcommand)] command: Option<Command>, #[arg(long, env = "SCAN")] scan_nodes: bool }
    #[derive(Subcommand)] enum Command { Run, CleanUp { #[arg(long)] dry_run: bool } }`;
  const commands = (args) => ({
    args,
    items: CLI,
    code: `match Cli::parse().command {
      Some(Command::Run) | None => { ${list("Widget")} }
      Some(Command::CleanUp { dry_run }) => if !dry_run { ${NODES} },
    }`,
  });
  const flagged = (spec) => ({
    ...spec,
    items: CLI,
    code: `${list("Widget")} if Cli::parse().scan_nodes { ${NODES} }`,
  });
  const byVariable = (env) => ({
    env,
    code: `${list("Widget")} let on = std::env::var("SCAN").map(|v| v == "yes").unwrap_or(false); if on { ${NODES} }`,
  });
  const errors = (analysis) => findings(analysis).filter((line) => !/^(warning|notice|note)/.test(line));
  const WIDGETS = 'let api: Api<Widget> = Api::namespaced(ctx.client.clone(), "a");';
  cases(errors, {
    "another subcommand": [commands(["run"])],
    "no subcommand": [commands([])],
    "this subcommand": [commands(["clean-up"]), ERROR],
    "its flag": [commands(["clean-up", "--dry-run"])],
    "a flag that is off": [flagged({})],
    "a flag that its variable turns on": [flagged({ env: { SCAN: "true" } }), ERROR],
    "a variable that is not set": [byVariable({})],
    "a variable that is set": [byVariable({ SCAN: "yes" }), ERROR],
    "a Cargo feature": [`${list("Widget")} #[cfg(feature = "scan")] { ${NODES} }`],
    "`select!`": [
      {
        code: "tokio::select! { _ = scan(client) => {} Some(x) = rx.recv(), if on => info!(%x), }",
        items: `async fn scan(client: Client) { ${NODES} }`,
      },
      ERROR,
    ],
    "a test of the object": [reconciling(`if widget.spec.on { ${list("Node", "ctx.client")} }`), ERROR],
    "a test of the object in a closure": [
      reconciling(
        `if ["a", "b"].iter().all(|key| widget.labels().contains_key(key)) { ${list("Node", "ctx.client")} }`,
      ),
      ERROR,
    ],
    "what follows a task that exits": [
      `tokio::spawn(async { signal().await; std::process::exit(0); }); ${NODES}`,
      ERROR,
    ],
    "a finalizer's closure": [
      {
        ...reconciling(`${WIDGETS} finalizer(&api, "a", widget, |event| async { match event {
          finalizer::Event::Apply(it) => it.apply(ctx).await, _ => Ok(()) } }).await }
          impl Widget { async fn apply(&self, ctx: Arc<Context>) { ${list("Node", "ctx.client")} }`),
      },
      ERROR,
      "error missing-permission patch widgets.demo.example.com",
    ],
    "an apply to the object that is reconciled": [
      {
        ...reconciling(`${WIDGETS} api.patch(&widget.name_any(), &pp, &Patch::Apply(json!({}))).await`),
        rules: ["patch widgets.demo.example.com"],
      },
    ],
    "a client of another cluster": [
      `${list("Widget")} let remote = Client::try_from(kube::Config::from_custom_kubeconfig(a, &b).await?)?; ${list("Node", "remote")}`,
    ],
    "the pod's own client beside it": [
      `let remote = Client::try_from(kube::Config::from_custom_kubeconfig(a, &b).await?)?; ${NODES}`,
      ERROR,
    ],
  });
  cases(needs, {
    "tests, and another binary": [
      {
        code: NODES,
        items: `#[cfg(test)] mod tests { fn main() { ${list("Pod")} } }`,
        files: { "src/bin/other.rs": `${USES} fn main() { ${list("Secret")} }` },
      },
      "list nodes",
    ],
    "only what is called of a sibling package": [
      {
        code: "shared::nodes(client).await;",
        files: {
          "Cargo.toml": cargo(
            "demo",
            'shared.workspace = true\n[workspace.dependencies]\nshared = { package = "big", path = "big" }',
          ),
          "big/Cargo.toml": cargo("big"),
          "big/src/lib.rs": `${USES} pub async fn nodes(client: Client) { ${NODES} } pub async fn pods(client: Client) { ${list("Pod")} }`,
        },
      },
      "list nodes",
    ],
    "files with a BOM and CRLF": [
      {
        code: "scan::run(client).await;",
        items: "mod scan;",
        files: {
          "Cargo.toml": `\uFEFF${cargo("demo")}`.replaceAll("\n", "\r\n"),
          "src/scan.rs": `\uFEFFuse super::*;\r\npub async fn run(client: Client) {\r\n\t${NODES}\r\n}`,
        },
      },
      "list nodes",
    ],
  });
});
