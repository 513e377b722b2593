import kopf
from kubernetes import client


@kopf.on.create("namespaces", labels={"team": kopf.PRESENT})
def limit_pods(name, **_):
    quota = {"metadata": {"name": "team"}, "spec": {"hard": {"pods": "50"}}}
    client.CoreV1Api().create_namespaced_resource_quota(name, quota)
