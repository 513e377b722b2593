// How the tables of well-known libraries and images write a request.

export const calls = (group: string, resource: string, ...verbs: string[]) => ({ group, resource, verbs });

export const watches = (group: string, resource: string) => ({
  ...calls(group, resource, "list", "watch"),
  reason: "watch" as const,
});
