// Installs the programs that CI puts on PATH, and prints their folder. Tests install the others that they need.
import { installFromConda } from "../src/tools/conda.js";

const PACKAGES = ["actionlint=1.7.12", "kubernetes-helm=3.19.0", "kustomize=5.8.1"];

console.log(await installFromConda(PACKAGES, console.error));
