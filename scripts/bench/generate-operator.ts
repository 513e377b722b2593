import { appendFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const EXAMPLE = fileURLToPath(new URL("../../examples/demo-operator", import.meta.url));
const CONTROLLERS_PER_SIZE = 20;
const HELPERS_PER_CONTROLLER = 100;
const CRD = "demo.example.com_caches.yaml";

/**
 * The example operator with more kinds, each a copy of its API, controller, CRD and rules under another name.
 * Size 1 is a usual operator: 20 controllers and about 25,000 lines of Go.
 */
export function generateOperator(dir: string, size: number): void {
  cpSync(EXAMPLE, dir, { recursive: true });
  const read = (path: string) => readFileSync(join(dir, path), "utf8");
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  };
  const insert = (path: string, before: string, text: string) => write(path, read(path).replace(before, text + before));

  for (let index = 0; index < CONTROLLERS_PER_SIZE * size; index++) {
    const name = `part${index}`;
    const group = `${name}.example.com`;
    const copy = (from: string, to: string, extra = "") =>
      write(to, read(from).replaceAll("demo.example.com", group).replaceAll("/api/v1", `/api/${name}/v1`) + extra);

    copy("api/v1/cache_types.go", `api/${name}/v1/cache_types.go`);
    copy("internal/controller/peers.go", `internal/${name}/peers.go`);
    copy("internal/controller/cache_controller.go", `internal/${name}/cache_controller.go`, helpers());
    copy(`config/crd/${CRD}`, `config/crd/${name}.yaml`);
    copy(`config/crd/${CRD}`, `charts/demo/crds/${name}.yaml`);
    appendFileSync(join(dir, "config/crd/kustomization.yaml"), `  - ${name}.yaml\n`);

    const rule = `{apiGroups: [${group}], resources: [caches, caches/status, caches/finalizers], verbs: [list, watch, update]}`;
    appendFileSync(join(dir, "config/rbac/role.yaml"), `- ${rule}\n`);
    insert("charts/demo/templates/rbac.yaml", "---\n", `  - ${rule}\n`);
    insert("cmd/main.go", ")\n\nfunc main", `\t${name} "example.com/demo-operator/internal/${name}"\n`);
    const setUp = `(&${name}.CacheReconciler{Client: mgr.GetClient()}).SetupWithManager(mgr)`;
    insert("cmd/main.go", "\tif err := mgr.Start", `\tutilruntime.Must(${setUp})\n`);
    insert(`internal/${name}/cache_controller.go`, "\tcache.Status.Ready", "\tr.step0(ctx, cache)\n");
  }
}

/** A tree of reachable methods, one in ten of which calls the API. */
function helpers(): string {
  return Array.from({ length: HELPERS_PER_CONTROLLER }, (_, index) => {
    const children = [2 * index + 1, 2 * index + 2].filter((child) => child < HELPERS_PER_CONTROLLER);
    const last = index % 10 === 0 ? "r.Get(ctx, client.ObjectKeyFromObject(cache), &appsv1.Deployment{})" : "nil";
    return `
func (r *CacheReconciler) step${index}(ctx context.Context, cache *demov1.Cache) error {
	labels := map[string]string{"step": "${index}", "cache": cache.Name}
	for key, value := range cache.Labels {
		labels[key] = value
	}
${children.map((child) => `\tr.step${child}(ctx, cache)\n`).join("")}	return ${last}
}
`;
  }).join("");
}
