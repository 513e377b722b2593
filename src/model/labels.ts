// Names for what has no name of its own. They are only ever shown, never taken apart.

export const podLabel = (path: string | undefined, name: string) => `${path}: pod ${name}`;
export const declaredLabel = (configPath: string, entry: string) => `${configPath}: ${entry}`;
export const kubectlLabel = (container: string) => `kubectl in ${container}`;
