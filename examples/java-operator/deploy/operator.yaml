apiVersion: v1
kind: ServiceAccount
metadata:
  name: team-quotas
  namespace: team-quotas
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: team-quotas
rules:
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [list, watch]
  - apiGroups: [""]
    resources: [resourcequotas]
    verbs: [patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: team-quotas
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: team-quotas
subjects:
  - kind: ServiceAccount
    name: team-quotas
    namespace: team-quotas
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: team-quotas
  namespace: team-quotas
spec:
  selector:
    matchLabels:
      app: team-quotas
  template:
    metadata:
      labels:
        app: team-quotas
    spec:
      serviceAccountName: team-quotas
      containers:
        - name: team-quotas
          image: example.com/team-quotas:v0.1.0
