// The versions that Rolecall installs. A new version needs new checksums.
import type { ToolRelease } from "./release.js";

export type Tool = "helm" | "kustomize";

interface Pinned extends ToolRelease {
  condaPackage: string;
}

const HELM = "3.19.0";
const KUSTOMIZE = "5.8.1";

const SHA256: Record<Tool, Record<string, string>> = {
  helm: {
    "darwin-amd64": "09a108c0abda42e45af172be65c49125354bf7cd178dbe10435e94540e49c7b9",
    "darwin-arm64": "31513e1193da4eb4ae042eb5f98ef9aca7890cfa136f4707c8d4f70e2115bef6",
    "linux-amd64": "a7f81ce08007091b86d8bd696eb4d86b8d0f2e1b9f6c714be62f82f96a594496",
    "linux-arm64": "440cf7add0aee27ebc93fada965523c1dc2e0ab340d4348da2215737fc0d76ad",
    "windows-amd64": "6488630c2e5d5945ed990fa02fd9e99f9c6792cdbcd79eb264b6cfb90179d2d1",
    "windows-arm64": "488f7530a1776da1b46b14e988bf305c9d7419c78e7e73aeb92f198a41c9ef6b",
  },
  kustomize: {
    "darwin-amd64": "ee7cf0c1e3592aa7bb66ba82b359933a95e7f2e0b36e5f53ed0a4535b017f2f8",
    "darwin-arm64": "8886f8a78474e608cc81234f729fda188a9767da23e28925802f00ece2bab288",
    "linux-amd64": "029a7f0f4e1932c52a0476cf02a0fd855c0bb85694b82c338fc648dcb53a819d",
    "linux-arm64": "0953ea3e476f66d6ddfcd911d750f5167b9365aa9491b2326398e289fef2c142",
    "windows-amd64": "8ec7f5e815e526d4622c06df0a7793d8cfb6eb1c74f816b46166097fef8b26c6",
    "windows-arm64": "f6f5090c373965760a30a59af84c81853b80d2c7dbb3236424f440e47eed3f5a",
  },
};

const os = process.platform === "win32" ? "windows" : process.platform;
const arch = process.arch === "x64" ? "amd64" : process.arch;
const extension = os === "windows" ? "zip" : "tar.gz";
const helmArchive = `https://get.helm.sh/helm-v${HELM}-${os}-${arch}.${extension}`;
const kustomizeRelease = `https://github.com/kubernetes-sigs/kustomize/releases/download/kustomize%2Fv${KUSTOMIZE}`;

export const PINNED: Record<Tool, Pinned> = {
  helm: {
    condaPackage: `kubernetes-helm=${HELM}`,
    archiveUrl: helmArchive,
    sha256: SHA256.helm[`${os}-${arch}`],
    checksumsUrl: `${helmArchive}.sha256sum`,
  },
  kustomize: {
    condaPackage: `kustomize=${KUSTOMIZE}`,
    archiveUrl: `${kustomizeRelease}/kustomize_v${KUSTOMIZE}_${os}_${arch}.${extension}`,
    sha256: SHA256.kustomize[`${os}-${arch}`],
    checksumsUrl: `${kustomizeRelease}/checksums.txt`,
  },
};
