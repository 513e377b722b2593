apiVersion: v1
kind: ServiceAccount
metadata:
  name: pod-sweeper
  namespace: pod-sweeper
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: pod-sweeper
rules:
  - apiGroups: [""]
    resources: [pods]
    verbs: [watch, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: pod-sweeper
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: pod-sweeper
subjects:
  - kind: ServiceAccount
    name: pod-sweeper
    namespace: pod-sweeper
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: pod-sweeper
  namespace: pod-sweeper
spec:
  selector:
    matchLabels:
      app: pod-sweeper
  template:
    metadata:
      labels:
        app: pod-sweeper
    spec:
      serviceAccountName: pod-sweeper
      containers:
        - name: pod-sweeper
          image: example.com/pod-sweeper:v0.1.0
