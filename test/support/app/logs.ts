export const denial = (verb = "watch", resource = "secrets", account = "demo-system:demo-operator") =>
  `E0312 08:14:02.123456 1 reflector.go:150] ${resource} is forbidden: User "system:serviceaccount:${account}" cannot ${verb} resource "${resource}" in API group "" at the cluster scope`;

export const QUOTA =
  'pods "cache-0" is forbidden: exceeded quota: compute, requested: limits.cpu=2, used: limits.cpu=3, limited: limits.cpu=4';
