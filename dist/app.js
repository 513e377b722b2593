import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  checkSecretOf,
  readSettings,
  startApp
} from "./chunk-ZLWMEXPM.js";
import "./chunk-7L2RJ75X.js";
import "./chunk-TG6CDVUN.js";
import "./chunk-ITPBK67I.js";
import "./chunk-GHJFX3BS.js";
import "./chunk-JH533IQA.js";
import "./chunk-3J5VU3ZF.js";
import "./chunk-T3FCCYQ2.js";
import "./chunk-FR6E5JVS.js";
import "./chunk-XFC3NJ64.js";
import "./chunk-RA5OO3CS.js";
import "./chunk-2RZMPRHM.js";
import "./chunk-SQG7AIOZ.js";
import "./chunk-F7XTOKIB.js";
import "./chunk-2A34PWJ5.js";
import "./chunk-AJQUVJ4H.js";
import "./chunk-M3ASEG5F.js";

// src/app/main.ts
async function rolecall(probot, options) {
  const served = isServed(options);
  if (served) await checkSecretOf(probot);
  startApp(probot, readSettings(process.env), { answerAtOnce: served });
}
function isServed(options) {
  try {
    options?.addHandler(() => false);
    return options !== void 0;
  } catch {
    return false;
  }
}
export {
  rolecall as default
};
