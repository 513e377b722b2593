/** `v1`, `v1beta2` and the like. A Go module's major version looks the same. */
export const isApiVersion = (text: string): boolean => /^v\d+((alpha|beta)\d*)?$/.test(text);

export const groupOfApiVersion = (apiVersion: string) =>
  apiVersion.includes("/") ? apiVersion.replace(/\/.*/, "") : "";
