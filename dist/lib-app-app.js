import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  ISSUE_EVENTS,
  answerFixRequest,
  answerIssue,
  answerIssueFixRequest,
  downloadHosts,
  ownLogin,
  prepareClient,
  readFixRequest,
  readIssueEvent,
  readIssueFixRequest,
  releasesOnGitHub
} from "./lib-commands-triage-releases-hosted.js";
import {
  terminalLine
} from "./lib-report-escape.js";
import {
  saveCharts,
  saveTarball
} from "./lib-app-charts.js";
import {
  traceReleases
} from "./lib-commands-triage-releases-search.js";
import {
  keyedLimiter
} from "./lib-model-keyed-limiter.js";
import {
  h
} from "./lib-lru-cache.js";
import {
  coerce_exports
} from "./lib-config-load.js";
import {
  code
} from "./lib-model-install.js";
import {
  InputError,
  messageOf
} from "./lib-model-errors.js";

// src/app/identity.ts
function createIdentity(probot) {
  const client = probot.auth().then((octokit) => {
    prepareClient(octokit);
    return octokit;
  });
  let login;
  async function ask() {
    const octokit = await client;
    const { type, token } = await octokit.auth({ type: "app" });
    if (type === "token") return ownLogin(octokit, token);
    return `${(await octokit.rest.apps.getAuthenticated()).data?.slug}[bot]`;
  }
  return () => {
    login ??= ask().catch((error) => {
      login = void 0;
      throw error;
    });
    return login;
  };
}

// src/app/queue.ts
var LIMITS = { total: 12, each: 3, backlog: 1e3 };
function createQueue(limits = LIMITS) {
  const inTurn = keyedLimiter(limits);
  const latest = /* @__PURE__ */ new Map();
  const backlogs = /* @__PURE__ */ new Map();
  function count(installation, change) {
    const backlog = (backlogs.get(installation) ?? 0) + change;
    if (backlog > limits.backlog) throw new Error(`Installation ${installation} has ${limits.backlog} issues waiting.`);
    if (backlog === 0) backlogs.delete(installation);
    else backlogs.set(installation, backlog);
  }
  function add({ installation, key, run }) {
    const previous = latest.get(key);
    if (previous && !previous.started) return previous.done;
    count(installation, 1);
    const start = () => {
      entry.started = true;
      return run();
    };
    const done = Promise.allSettled([previous?.done]).then(() => inTurn(installation, start)).finally(() => {
      count(installation, -1);
      if (latest.get(key) === entry) latest.delete(key);
    });
    const entry = { started: false, done };
    latest.set(key, entry);
    return done;
  }
  async function drain() {
    while (latest.size > 0) await Promise.allSettled([...latest.values()].map(({ done }) => done));
  }
  return { add, drain };
}

// src/app/workers.ts
import { rm } from "node:fs/promises";
import { join as join2 } from "node:path";

// src/app/threads/thread.ts
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
var CREDENTIALS = /PRIVATE_KEY|SECRET|TOKEN|PASSWORD|^(?:SENTRY_DSN|REDIS_URL)$/;
var cleanUps = /* @__PURE__ */ new Set();
process.once("exit", () => {
  for (const cleanUp of cleanUps) cleanUp();
});
var Thread = class {
  /** The thread's temporary folder. */
  folder = mkdtempSync(join(tmpdir(), "rolecall-thread-"));
  #options;
  #worker;
  #children = /* @__PURE__ */ new Set();
  #pending;
  #failure;
  constructor(options) {
    this.#options = options;
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !CREDENTIALS.test(name)));
    this.#worker = new Worker(options.script, {
      env: { ...env, TMPDIR: this.folder },
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: options.memoryMb }
    });
    this.#worker.on("message", (message) => this.#receive(message));
    this.#worker.on("error", (error) => {
      const isFull = error.code === "ERR_WORKER_OUT_OF_MEMORY";
      this.#failure ??= isFull ? new InputError(`it needs more than ${options.memoryMb} MB of memory`) : error;
    });
    this.#worker.on("exit", () => {
      cleanUps.delete(this.#cleanUp);
      this.#cleanUp();
      this.#failure ??= new Error("its worker ended");
      this.#pending?.reject(this.#failure);
    });
    cleanUps.add(this.#cleanUp);
    this.#worker.unref();
  }
  get isAlive() {
    return !this.#failure;
  }
  async call(task, input) {
    if (this.#failure) throw this.#failure;
    const { seconds } = this.#options;
    const timer = setTimeout(() => this.stop(new InputError(`it takes longer than ${seconds} s`)), seconds * 1e3);
    try {
      return await new Promise((resolve2, reject) => {
        this.#pending = { resolve: resolve2, reject };
        this.#worker.postMessage({ task, input });
      });
    } finally {
      clearTimeout(timer);
    }
  }
  async stop(reason = new Error("its worker was stopped")) {
    this.#failure ??= reason;
    await this.#worker.terminate();
  }
  #receive(message) {
    if (message.type === "result") this.#pending?.resolve(message.result);
    else if (message.type === "error")
      this.#pending?.reject(new (message.isInputError ? InputError : Error)(message.message));
    else if (message.type === "spawned") this.#children.add(message.pid);
    else this.#children.delete(message.pid);
  }
  #cleanUp = () => {
    for (const pid of this.#children) {
      try {
        process.kill(pid, "SIGKILL");
      } catch {
      }
    }
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  };
};

// src/app/threads/pool.ts
function createPool({
  threads,
  ...options
}) {
  const inTurn = keyedLimiter({ total: threads, each: 1 });
  const idle = [];
  const busy = /* @__PURE__ */ new Set();
  function take(subject) {
    const index = idle.findLastIndex((entry) => entry.subject === subject && entry.thread.isAlive);
    const [found] = index < 0 ? [] : idle.splice(index, 1);
    if (found) return found.thread;
    if (idle.length + busy.size >= threads) void idle.shift()?.thread.stop();
    return new Thread(options);
  }
  return {
    use: (installation, subject, work) => inTurn(installation, async () => {
      const thread = take(subject);
      busy.add(thread);
      try {
        return await work(thread);
      } finally {
        busy.delete(thread);
        if (thread.isAlive) idle.push({ subject, thread });
      }
    }),
    async stop() {
      await Promise.all([...busy, ...idle.splice(0).map(({ thread }) => thread)].map((thread) => thread.stop()));
    }
  };
}

// src/app/workers.ts
var READERS = { threads: 2, seconds: 30, memoryMb: 1024 };
var FAILURES = { max: 1e3, ttl: 15 * 6e4 };
function createWorkers({ analysis, workerScript: script }) {
  const readers = createPool({ script, ...READERS });
  const analysts = createPool({ script, ...analysis });
  const opened = /* @__PURE__ */ new WeakSet();
  const failures = new h(FAILURES);
  const rememberFor = (subject) => (error) => {
    failures.set(subject, error);
    throw error;
  };
  async function open(worker, repository, commit, subject) {
    const tarball = join2(worker.folder, "commit.tar.gz");
    const remember = rememberFor(subject);
    let charts = [];
    try {
      await saveTarball(repository, commit, tarball, analysis.seconds);
      const named = await worker.call("open", tarball).catch(remember);
      charts = await saveCharts(repository, named, worker.folder, analysis.seconds);
      const self = `${repository.name.owner}/${repository.name.repo}`;
      await worker.call("analyze", { self, charts }).catch(remember);
      opened.add(worker);
    } finally {
      await Promise.all([tarball, ...charts.map(({ file }) => file)].map((file) => rm(file, { force: true })));
    }
  }
  async function judge(installation, repository, log, commit, warn) {
    const subjectOf = (sha) => `${repository.name.owner}/${repository.name.repo}@${sha}`;
    const subject = subjectOf(commit);
    const inTurn = (sha, work) => {
      const refuseIfFailed = () => {
        if (failures.has(subjectOf(sha))) throw failures.get(subjectOf(sha));
      };
      refuseIfFailed();
      return analysts.use(installation, subject, (worker) => {
        refuseIfFailed();
        return work(worker);
      });
    };
    const onCommit = (work) => inTurn(commit, async (worker) => {
      if (!opened.has(worker)) await open(worker, repository, commit, subject);
      return work(worker);
    });
    const releases = releasesOnGitHub(
      repository,
      (sha, question) => inTurn(sha, async (worker) => {
        const tarball = join2(worker.folder, "release.tar.gz");
        try {
          await saveTarball(repository, sha, tarball, analysis.seconds);
          return await worker.call("judgeRelease", { tarball, question }).catch(rememberFor(subjectOf(sha)));
        } finally {
          await rm(tarball, { force: true });
        }
      })
    );
    const survey = await onCommit((worker) => worker.call("survey", log));
    const trace = await traceReleases(survey, releases, warn);
    return onCommit((worker) => worker.call("judge", { log, trace }));
  }
  return {
    examinerFor: (installation, repository) => ({
      read: (content) => readers.use(installation, "", (worker) => worker.call("readIssue", content)),
      parseConfig: (file) => readers.use(installation, "", (worker) => worker.call("parseConfig", file)),
      judge: (...asked) => judge(installation, repository, ...asked)
    }),
    checkerFor: (installation, repository) => (commits) => analysts.use(installation, `${repository.name.owner}/${repository.name.repo}`, async (worker) => {
      const tarballs = { head: join2(worker.folder, "head.tar.gz"), base: join2(worker.folder, "base.tar.gz") };
      try {
        await saveTarball(repository, commits.head, tarballs.head, analysis.seconds);
        await saveTarball(repository, commits.base, tarballs.base, analysis.seconds);
        return await worker.call("checkChange", tarballs);
      } finally {
        await Promise.all(Object.values(tarballs).map((tarball) => rm(tarball, { force: true })));
      }
    }),
    async stop() {
      await Promise.all([readers.stop(), analysts.stop()]);
    }
  };
}

// src/app/app.ts
function startApp(probot, settings, { answerAtOnce }) {
  const queue = createQueue();
  const workers = createWorkers(settings);
  const ownLogin2 = createIdentity(probot);
  async function repositoryOf(context) {
    prepareClient(context.octokit);
    return { octokit: context.octokit, name: context.repo(), self: await ownLogin2() };
  }
  async function settingOf(context, installation, key) {
    const repository = await repositoryOf(context);
    return {
      repository,
      examiner: workers.examinerFor(installation, repository),
      hosts: settings.hosts,
      serverUrl: settings.serverUrl,
      apiUrl: context.octokit.request.endpoint.DEFAULTS.baseUrl,
      prefix: "",
      sharedLogin: false,
      mayComment: true,
      warn: (prose) => context.log.warn(`${key}: ${terminalLine(prose)}`)
    };
  }
  async function answer(context, event, installation, key) {
    const examination = await answerIssue(event, await settingOf(context, installation, key));
    context.log.info({ labels: examination?.report.labels }, `${key} was read.`);
  }
  async function fixIssue(context, request, installation, key) {
    await answerIssueFixRequest(request, await settingOf(context, installation, key));
    context.log.info(`${key} was answered.`);
  }
  async function fix(context, request, installation, key) {
    const repository = await repositoryOf(context);
    const outcome = await answerFixRequest(request, repository, workers.checkerFor(installation, repository));
    context.log.info({ outcome: outcome?.is }, `${key} was answered.`);
  }
  function enqueue(context, subject, work) {
    const { owner, repo } = context.repo();
    const key = `${owner}/${repo}#${subject}`;
    const installation = context.payload.installation?.id ?? 0;
    const done = queue.add({ installation, key, run: () => work(installation, key) });
    if (!answerAtOnce) return done;
    done.catch((error) => context.log.error(`${key} could not be answered: ${terminalLine(messageOf(error))}`));
  }
  probot.on([...ISSUE_EVENTS], async (context) => {
    const request = readFixRequest(context.name, context.payload);
    if (request)
      return enqueue(context, `${request.pull} (${request.comment})`, (...job) => fix(context, request, ...job));
    const onIssue = readIssueFixRequest(context.name, context.payload);
    if (onIssue)
      return enqueue(context, `${onIssue.number} (${onIssue.comment})`, (...job) => fixIssue(context, onIssue, ...job));
    const event = readIssueEvent(context.name, context.payload);
    if ("ignored" in event) return context.log.debug(`Ignored: ${event.ignored}.`);
    return enqueue(context, `${event.number}`, (...job) => answer(context, event, ...job));
  });
  return {
    async stop() {
      await queue.drain();
      await workers.stop();
    }
  };
}

// src/app/credentials.ts
import { createHmac, createPrivateKey } from "node:crypto";

// node_modules/@probot/get-private-key/dist-bundle/index.js
import { resolve } from "node:path";
import { existsSync, readdirSync, readFileSync } from "node:fs";
var VERSION = "0.0.0-development";
var pkcs1Begin = "-----BEGIN RSA PRIVATE KEY-----";
var pkcs1End = "-----END RSA PRIVATE KEY-----";
var pkcs8Begin = "-----BEGIN PRIVATE KEY-----";
var pkcs8End = "-----END PRIVATE KEY-----";
function isPKCS1(privateKey) {
  return privateKey.includes(pkcs1Begin) && privateKey.includes(pkcs1End);
}
function isPKCS8(privateKey) {
  return privateKey.includes(pkcs8Begin) && privateKey.includes(pkcs8End);
}
function getPrivateKey(options = {}) {
  const env = options.env || process.env;
  const cwd = options.cwd || process.cwd();
  if (options.filepath) {
    return readFileSync(resolve(cwd, options.filepath), "utf-8");
  }
  if (env.PRIVATE_KEY) {
    let privateKey = env.PRIVATE_KEY;
    if (isBase64(privateKey)) {
      privateKey = Buffer.from(privateKey, "base64").toString();
    }
    if (privateKey.indexOf("\\n") !== -1) {
      privateKey = privateKey.replace(/\\n/g, "\n");
    }
    if (isPKCS1(privateKey)) {
      if (privateKey.indexOf("\n") === -1) {
        privateKey = addNewlines({
          privateKey,
          begin: pkcs1Begin,
          end: pkcs1End
        });
      }
      return privateKey;
    }
    if (isPKCS8(privateKey)) {
      if (privateKey.indexOf("\n") === -1) {
        privateKey = addNewlines({
          privateKey,
          begin: pkcs8Begin,
          end: pkcs8End
        });
      }
      return privateKey;
    }
    throw new Error(
      `[@probot/get-private-key] The contents of "env.PRIVATE_KEY" could not be validated. Please check to ensure you have copied the contents of the .pem file correctly.`
    );
  }
  if (env.PRIVATE_KEY_PATH) {
    const filepath = resolve(cwd, env.PRIVATE_KEY_PATH);
    if (existsSync(filepath)) {
      return readFileSync(filepath, "utf-8");
    } else {
      throw new Error(
        `[@probot/get-private-key] Private key does not exists at path: "${env.PRIVATE_KEY_PATH}". Please check to ensure that "env.PRIVATE_KEY_PATH" is correct.`
      );
    }
  }
  const pemFiles = readdirSync(cwd).filter((path) => path.endsWith(".pem"));
  if (pemFiles.length > 1) {
    const paths = pemFiles.join(", ");
    throw new Error(
      `[@probot/get-private-key] More than one file found: "${paths}". Set { filepath } option or set one of the environment variables: PRIVATE_KEY, PRIVATE_KEY_PATH`
    );
  } else if (pemFiles[0]) {
    return getPrivateKey({ filepath: pemFiles[0], cwd });
  }
  return null;
}
function isBase64(str) {
  return Buffer.from(str, "base64").toString("base64") === str;
}
function addNewlines({
  privateKey,
  begin,
  end
}) {
  const middleLength = privateKey.length - begin.length - end.length - 2;
  const middle = privateKey.substr(begin.length + 1, middleLength);
  return `${begin}
${middle.trim().replace(/\s+/g, "\n")}
${end}`;
}
getPrivateKey.VERSION = VERSION;

// src/app/credentials.ts
var DEFAULT_SECRET = "development";
function checkCredentials(env) {
  if (!env.WEBHOOK_SECRET?.trim() || env.WEBHOOK_SECRET === DEFAULT_SECRET) throw noSecret();
  if (!/^[1-9]\d*$/.test(env.APP_ID ?? "")) {
    throw new InputError("Set APP_ID to the number that the GitHub App's settings page shows.");
  }
  if (!env.PRIVATE_KEY && !env.PRIVATE_KEY_PATH) {
    throw new InputError("Set PRIVATE_KEY to the GitHub App's private key, or PRIVATE_KEY_PATH to its file.");
  }
  try {
    createPrivateKey(getPrivateKey({ env }) ?? "");
  } catch (error) {
    const name = env.PRIVATE_KEY ? "PRIVATE_KEY" : "PRIVATE_KEY_PATH";
    throw new InputError(`${name} does not give a private key in PEM form: ${messageOf(error)}`);
  }
}
async function checkSecretOf({ webhooks }) {
  const sample = "rolecall";
  const forged = `sha256=${createHmac("sha256", DEFAULT_SECRET).update(sample).digest("hex")}`;
  if (await webhooks.verify(sample, forged)) throw noSecret();
}
function noSecret() {
  return new InputError(
    "Set WEBHOOK_SECRET to the GitHub App's webhook secret, or anyone could forge deliveries. `openssl rand -hex 32` makes a good one."
  );
}

// src/app/settings.ts
function readSettings(env) {
  const serverUrl = env.GHE_HOST ? `${env.GHE_PROTOCOL || "https"}://${env.GHE_HOST}` : "https://github.com";
  if (!URL.canParse(serverUrl))
    throw new InputError(`GHE_PROTOCOL and GHE_HOST give ${code(serverUrl)}, which is no URL.`);
  return {
    serverUrl,
    hosts: downloadHosts(serverUrl, env),
    analysis: {
      // With a single thread, one slow repository would hold up every installation.
      threads: readNumber(env, "ROLECALL_ANALYSIS_THREADS", { min: 2, max: 64, fallback: 2 }),
      seconds: readNumber(env, "ROLECALL_ANALYSIS_SECONDS", { min: 1, max: 3600, fallback: 120 }),
      memoryMb: readNumber(env, "ROLECALL_ANALYSIS_MEMORY_MB", { min: 64, max: 65536, fallback: 1024 })
    },
    // The bundle keeps all its files in one folder.
    workerScript: new URL("./worker.js", import.meta.url)
  };
}
function readNumber(env, name, { min, max, fallback }) {
  const text = env[name];
  if (!text) return fallback;
  const number = coerce_exports.number().int().min(min).max(max).safeParse(text).data;
  if (number === void 0)
    throw new InputError(`${name} is ${code(text)}; give a whole number from ${min} to ${max}.`);
  return number;
}

export {
  getPrivateKey,
  startApp,
  checkCredentials,
  checkSecretOf,
  readSettings,
  readNumber
};
