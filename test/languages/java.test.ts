import { describe, expect, test } from "vitest";
import { usagesOf } from "../../src/access/usage/index.js";
import { findings, needs, placedNeeds } from "../support/go-operator.js";
import { programsIn } from "../support/program.js";

const SDK = "io.javaoperatorsdk.operator";
const IMPORTS = [
  ...["KubernetesClient", "KubernetesClientBuilder", "CustomResource"].map(
    (it) => `io.fabric8.kubernetes.client.${it}`,
  ),
  ...["io.fabric8.kubernetes.api.model.*", "io.fabric8.kubernetes.api.model.apps.Deployment", "java.util.*"],
  ...[`${SDK}.Operator`, `${SDK}.api.reconciler.*`, `${SDK}.processing.dependent.kubernetes.*`],
];
const source = (text, imports = []) =>
  `package demo;\n${[...IMPORTS, ...imports].map((it) => `import ${it};\n`).join("")}${text}`;
const pom = (name, rest = "") => `<project><artifactId>${name}</artifactId>${rest}</project>`;
const dependency = (name, version) =>
  `<dependency><artifactId>${name}</artifactId><version>${version}</version></dependency>`;
const QUARKUS = { "pom.xml": pom("demo", "<plugin><artifactId>quarkus-maven-plugin</artifactId></plugin>") };

const { cases, analysisOf } = programsIn(({ code, members = "", classes = {}, imports, sdk = "5.1.0" }) => ({
  "pom.xml": pom(
    "demo",
    `<properties><sdk>${sdk}</sdk></properties>${dependency("operator-framework", "$".concat("{sdk}"))}`,
  ),
  ...Object.fromEntries(
    Object.entries({
      Main: `public class Main {
        static KubernetesClient client = new KubernetesClientBuilder().build();
        ${members}
        public static void main(String[] args) {\n${code}\n}
      }`,
      Names: 'public interface Names { String BASE = "example.com"; String GROUP = "demo." + BASE; }',
      Widget: "@Group(Names.GROUP) public class Widget extends CustomResource<Spec, Void> implements Namespaced {}",
      ...classes,
    }).map(([name, text]) => [`src/main/java/demo/${name}.java`, source(text, imports)]),
  ),
}));

const NODES = "client.nodes().list();";
const WIDGETS = "widgets.demo.example.com";

describe("fabric8", () => {
  const chains = {
    'pods().withName("a").get().getMetadata().getLabels().get("b")': ["get pods"],
    'apps().deployments().inNamespace("a").withName("b").edit(it -> it)': ["get,patch deployments.apps"],
    'apps().statefulSets().withName("b").scale(2)': ["get,update statefulsets.apps/scale"],
    "network().v1().ingresses().inAnyNamespace().inform()": ["list,watch ingresses.networking.k8s.io"],
    "events().v1().events().list()": ["list events.events.k8s.io"],
    "v1().events().list()": ["list events"],
    'secrets().withLabel("a").delete()': ["deletecollection secrets"],
    'secrets().withName("a").delete()': ["delete secrets"],
    "secrets().resources().forEach(it -> it.delete())": ["delete,list secrets"],
    "resources(Widget.class).watch(null)": [`watch ${WIDGETS}`],
    "resource(new Widget()).status().serverSideApply()": ["patch widgets.demo.example.com/status"],
    "resource(new ServiceBuilder().withNewSpec().endSpec().build()).serverSideApply()": ["create,patch services"],
    'resource(client.pods().withName("a").get()).delete()': ["delete,get pods"],
    'genericKubernetesResources("demo.example.com/v1", "Widget").list()': [`list ${WIDGETS}`],
    'top().pods().inNamespace("a").metrics()': ["list pods.metrics.k8s.io"],
  };
  cases(
    needs,
    Object.fromEntries(Object.entries(chains).map(([chain, lines]) => [chain, [`client.${chain};`, ...lines]])),
  );
  cases(placedNeeds, {
    scopes: [
      'client.pods().inAnyNamespace().list(); client.secrets().inNamespace("apps").list();',
      "list pods cluster",
      "list secrets in apps",
    ],
  });
});

describe("the language", () => {
  cases(needs, {
    "a generic helper takes its callers' kinds": [
      {
        members:
          "static <T extends HasMetadata> void add(T it) { client.resources(it.getClass()).resource(it).create(); }",
        code: "add(new Secret()); add(new Widget());",
      },
      "create secrets",
      `create ${WIDGETS}`,
    ],
    "a plural is asked for in lower case": [
      {
        classes: { Ant: '@Group("a.io") @Plural("AntHills") class Ant extends CustomResource<Void, Void> {}' },
        code: "client.resources(Ant.class).list();",
      },
      "list anthills.a.io",
    ],
    "only the overload that is called": [
      {
        members: `static void run() { ${NODES} } static void run(int n) { client.pods().list(); }`,
        code: "run();",
      },
      "list nodes",
    ],
    "a record's component, and a lambda": [
      {
        members: "record Job(KubernetesClient client, Runnable then) {}",
        code: "var job = new Job(client, () -> client.pods().list()); job.client().nodes().list(); job.then().run();",
      },
      "list nodes",
      "list pods",
    ],
    "only the implementation that is made": [
      {
        classes: {
          Task: "interface Task { void go(KubernetesClient client); }",
          A: `class A implements Task { public void go(KubernetesClient client) { ${NODES} } }`,
          B: "class B implements Task { public void go(KubernetesClient client) { client.pods().list(); } }",
        },
        code: "Task task = new A(); task.go(client);",
      },
      "list nodes",
    ],
  });
});

describe("the Operator SDK", () => {
  const reconciler = ({ above = "", also = "", body = "return UpdateControl.noUpdate();", classes = {}, ...rest }) => ({
    code: "new Operator().register(new Widgets());",
    classes: {
      Widgets: `${above} public class Widgets implements Reconciler<Widget>${also} {
        public UpdateControl<Widget> reconcile(Widget widget, Context<Widget> context) { ${body} }
      }`,
      ...classes,
    },
    ...rest,
  });
  const pods = (above) => ({
    code: "new Operator().register(new Pods());",
    classes: { Pods: `${above} class Pods implements Reconciler<Pod> {}` },
  });
  const dependent = (entry = "") =>
    reconciler({
      above: `@Workflow(dependents = @Dependent(type = Web.class${entry}))`,
      classes: { Web: "public class Web extends CRUDKubernetesDependentResource<Deployment, Widget> {}" },
    });
  const errors = (analysis) => findings(analysis).filter((line) => !line.startsWith("note"));

  cases(placedNeeds, {
    "a reconciler watches everywhere": [pods(""), "list,watch pods cluster"],
    "or where its annotation says": [
      pods("@ControllerConfiguration(informer = @Informer(namespaces = Constants.WATCH_CURRENT_NAMESPACE))"),
      "list,watch pods in system",
    ],
  });
  cases(errors, {
    status: [
      reconciler({ body: "return UpdateControl.patchStatus(widget);" }),
      "error missing-permission patch widgets.demo.example.com/status",
    ],
    "a finalizer in 5": [reconciler({ also: ", Cleaner<Widget>" }), `error missing-permission patch ${WIDGETS}`],
    "a finalizer in 4": [
      reconciler({ also: ", Cleaner<Widget>", sdk: "4.9.0" }),
      `error missing-permission update ${WIDGETS}`,
    ],
    "an event source": [
      reconciler({
        imports: [`${SDK}.processing.event.source.informer.InformerEventSource`],
        body: "new InformerEventSource<>(InformerEventSourceConfiguration.from(Pod.class, Widget.class).build(), context);",
      }),
      "error missing-permission list,watch pods",
    ],
    "a dependent": [dependent(), "error missing-permission create,list,patch,watch deployments.apps"],
    "a dependent that may not be active": [dependent(", activationCondition = OnOpenShift.class")],
    "a test of the resource is no gate": [
      reconciler({ body: "if (widget.getSpec().isLarge()) context.getClient().nodes().list();" }),
      "error missing-permission list nodes",
    ],
    "a reconciler that is never made": [
      {
        code: "System.out.println(Pods.NAME);",
        classes: { Pods: 'class Pods implements Reconciler<Pod> { static String NAME = "a"; }' },
      },
    ],
    "Quarkus finds the subclasses of a generic reconciler": [
      {
        files: QUARKUS,
        classes: {
          Base: `abstract class Base<T extends HasMetadata> implements Reconciler<T> {
            public UpdateControl<T> reconcile(T it, Context<T> context) { return UpdateControl.patchStatus(it); }
          }`,
          Pods: "class Pods extends Base<Pod> {}",
        },
      },
      "error missing-permission list,watch pods",
      "error missing-permission patch pods/status",
    ],
  });
});

describe("the official client", () => {
  const imports = ["openapi.apis.CoreV1Api", "informer.SharedInformerFactory", "util.generic.GenericKubernetesApi"].map(
    (it) => `io.kubernetes.client.${it}`,
  );
  cases(needs, {
    "a generated method": [
      { imports, code: 'new CoreV1Api().readNamespacedSecret("a", "b").execute();' },
      "get secrets",
    ],
    "an informer": [
      {
        imports,
        code: "new SharedInformerFactory().sharedIndexInformerFor(p -> new CoreV1Api().listNodeCall(null), null, null);",
      },
      "list,watch nodes",
    ],
    "the generic client": [
      {
        imports,
        code: 'new GenericKubernetesApi<>(A.class, B.class, Names.GROUP, "v1", "widgets", null).delete("a", "b");',
      },
      `delete ${WIDGETS}`,
    ],
  });
});

describe("programs", () => {
  const tool = { Tool: "class Tool { public static void main(String[] args) { Main.client.pods().list(); } }" };
  cases(needs, {
    "the class that a start script names": [
      {
        code: NODES,
        classes: tool,
        command: ["/opt/bin/tool.sh"],
        files: { "bin/tool.sh": 'MAIN=demo.Tool\nexec java "$MAIN"' },
      },
      "list pods",
    ],
    "the class that the command names": [
      { code: NODES, classes: tool, command: ["java", "-cp", "a.jar", "demo.Main"] },
      "list nodes",
    ],
    "a service of another Gradle module": [
      {
        files: {
          "pom.xml": undefined,
          "settings.gradle": 'rootProject.name = "demo"',
          "build.gradle": 'dependencies { implementation project(":lib") }',
          "lib/src/main/resources/META-INF/services/demo.Plugin": "demo.Nodes",
          "lib/src/main/java/demo/Nodes.java": source(`class Nodes { Nodes(KubernetesClient client) { ${NODES} } }`),
        },
      },
      "list nodes",
    ],
    "a file with a BOM and CRLF": [
      {
        files: {
          "src/main/java/demo/Tool.java": `\uFEFF${source(`class Tool { static void go() { Main.${NODES} } }`).replaceAll("\n", "\r\n")}`,
        },
        code: "Tool.go();",
      },
      "list nodes",
    ],
  });
});

describe("findings", () => {
  const gated = `if (Boolean.parseBoolean(System.getenv("NODES"))) ${NODES}`;
  const bean = {
    Scan: `@ApplicationScoped class Scan {
      @Inject KubernetesClient client;
      @ConfigProperty(name = "scan.nodes", defaultValue = "false") boolean isOn;
      void start(@Observes StartupEvent event) { if (isOn) ${NODES} }
    }`,
  };
  const properties = { "src/main/resources/application.properties": "scan.nodes=true" };
  const LACK = "error missing-permission list nodes";
  cases(findings, {
    "a variable that is set": [{ code: gated, env: { NODES: "true" } }, LACK],
    "a variable that is not": [gated, "warning missing-permission list nodes"],
    "a property": [{ classes: bean, files: { ...QUARKUS, ...properties } }, LACK],
    "a variable overrides a property": [
      { classes: bean, files: { ...QUARKUS, ...properties }, env: { SCAN_NODES: "false" } },
    ],
    "an ignore comment": [`${NODES} // rolecall:ignore missing-permission -- granted elsewhere`],
    "a role that the code creates": [
      {
        imports: ["io.fabric8.kubernetes.api.model.rbac.RoleBuilder"],
        code: `client.resource(new RoleBuilder().addNewRule()
          .withApiGroups("").withResources("secrets").withVerbs("get").endRule().build()).create();`,
        rules: ["create roles.rbac.authorization.k8s.io"],
      },
      "error escalation get secrets",
    ],
  });

  test.each([
    ["a kind that is not known", { code: "client.load(System.in).create();" }, "src/main/java/demo/Main.java"],
    [
      "a library that is given the client",
      { imports: ["org.acme.kit.Leader"], code: "new Leader(client);" },
      "org.acme.kit",
    ],
  ])("lists %s", async (_, spec, listed) => {
    expect(findings(await analysisOf(spec))).toContain(`unchecked ${listed}`);
  });
});

test.each([
  ["", "unused"],
  ["static void sweep(Object any) { any.pods().withName(null).delete(); }", "unknown"],
])("a chain on an object that was not traced keeps grants: %s", async (members, status) => {
  const code = `${NODES} ${members && "Scheduler.later(it -> sweep(it));"}`;
  const [usage] = usagesOf(await analysisOf({ code, members, rules: ["list nodes", "delete pods"] }));
  expect(usage.verdictOn({ group: "", resource: "pods", verb: "delete" }).status).toBe(status);
});
