import { CoreV1Api, KubeConfig, makeInformer } from "@kubernetes/client-node";

const config = new KubeConfig();
config.loadFromDefault();
const core = config.makeApiClient(CoreV1Api);

const pods = makeInformer(config, "/api/v1/pods", () => core.listPodForAllNamespaces());
pods.on("update", async ({ metadata: { name = "", namespace = "" } = {}, status }) => {
  if (status?.reason === "Evicted") await core.deleteNamespacedPod({ name, namespace });
});
await pods.start();
