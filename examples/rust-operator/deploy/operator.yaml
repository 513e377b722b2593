apiVersion: v1
kind: ServiceAccount
metadata:
  name: team-settings
  namespace: team-settings
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: team-settings
rules:
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [list, watch]
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: team-settings
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: team-settings
subjects:
  - kind: ServiceAccount
    name: team-settings
    namespace: team-settings
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: team-settings
  namespace: team-settings
spec:
  selector:
    matchLabels:
      app: team-settings
  template:
    metadata:
      labels:
        app: team-settings
    spec:
      serviceAccountName: team-settings
      containers:
        - name: team-settings
          image: example.com/team-settings:v0.1.0
