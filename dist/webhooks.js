import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  ISSUE_EVENTS,
  answerFixRequest,
  answerIssue,
  answerIssueFixRequest,
  createHost,
  describeRepository,
  downloadHosts,
  ownLogin,
  prepareClient,
  readFixRequest,
  readIssueEvent,
  readIssueFixRequest,
  releasesOnGitHub,
  unlessHidden
} from "./github.js";
import {
  MEGABYTE,
  code,
  coerce_exports,
  faultsIn,
  h,
  keyedLimiter,
  terminalLine,
  traceReleases
} from "./config-logs-reports.js";
import {
  InputError,
  Leftovers,
  Unavailable,
  messageOf,
  reportLeftovers
} from "./runtime.js";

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
import { rm as rm2 } from "node:fs/promises";
import { join as join3 } from "node:path";

// src/app/other-repositories.ts
import { randomUUID } from "node:crypto";
import { createReadStream } from "node:fs";
import { rm } from "node:fs/promises";
import { join, posix } from "node:path";

// src/app/tarball.ts
import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
var MAX_MEGABYTES = 256;
async function saveTarball({ octokit, name }, commit, file, seconds) {
  const signal = AbortSignal.timeout(seconds * 1e3);
  try {
    const request = { parseSuccessResponseBody: false, signal };
    const { data } = await octokit.rest.repos.downloadTarballArchive({ ...name, ref: commit, request });
    await pipeline(data, capped, createWriteStream(file), { signal });
  } catch (error) {
    throw signal.aborted ? new Unavailable(`its download takes longer than ${seconds} s`) : error;
  }
}
async function* capped(chunks) {
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > MAX_MEGABYTES * MEGABYTE) throw new InputError(`it is larger than ${MAX_MEGABYTES} MB`);
    yield chunk;
  }
}

// src/app/threads/protocol.ts
import { once } from "node:events";
import { MessageChannel, parentPort } from "node:worker_threads";
var ERRORS = { Unavailable, InputError, Error };
async function answer(tasks, { task, input }) {
  try {
    return { type: "result", result: await tasks[task]?.(input) };
  } catch (error) {
    const kind = error instanceof Unavailable ? "Unavailable" : error instanceof InputError ? "InputError" : "Error";
    return { type: "error", message: messageOf(error), kind };
  }
}
function resultOf(given) {
  if (given.type === "error") throw new ERRORS[given.kind](given.message);
  return given.result;
}
function offer(tasks) {
  const post = (message) => parentPort?.postMessage(message);
  reportLeftovers(post);
  parentPort?.on("message", async (call) => post(await answer(tasks, call)));
}
async function askServer(task, input) {
  const { port1, port2: port } = new MessageChannel();
  parentPort?.postMessage({ type: "question", task, input, port }, [port]);
  const [given] = await once(port1, "message");
  port1.close();
  return resultOf(given);
}

// src/app/other-repositories.ts
function servicesFor(own, folder, seconds) {
  return {
    describe: (name) => describeRepository(own.octokit, name),
    save({ name, ref }) {
      const file = join(folder, `${randomUUID()}.tar.gz`);
      const other = { ...own, name: { owner: posix.dirname(name), repo: posix.basename(name) } };
      return saveTarball(other, ref, file, seconds).then(() => file, unlessHidden);
    }
  };
}
function hostThroughServer(place) {
  return createHost({
    ...place,
    trusted: async () => [],
    describe: (name) => askServer("describe", name),
    async tarball(name, ref) {
      const file = await askServer("save", { name, ref });
      return file === void 0 ? void 0 : createReadStream(file).once("close", () => rm(file, { force: true }));
    }
  });
}

// src/app/threads/thread.ts
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join as join2 } from "node:path";
import { Worker } from "node:worker_threads";
var CREDENTIALS = /PRIVATE_KEY|SECRET|TOKEN|PASSWORD|^(?:SENTRY_DSN|REDIS_URL)$/;
var cleanUps = /* @__PURE__ */ new Set();
process.once("exit", () => {
  for (const cleanUp of cleanUps) cleanUp();
});
var Thread = class {
  /** The thread's temporary folder. */
  folder = mkdtempSync(join2(tmpdir(), "rolecall-thread-"));
  #options;
  #worker;
  #leftovers = new Leftovers();
  #pending;
  #failure;
  constructor(options) {
    this.#options = options;
    this.#leftovers.note({ type: "made", what: this.folder });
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
  /** The worker may ask for `services` meanwhile. */
  async call(task, input, services = {}) {
    if (this.#failure) throw this.#failure;
    const { seconds } = this.#options;
    const timer = setTimeout(() => this.stop(new InputError(`it takes longer than ${seconds} s`)), seconds * 1e3);
    try {
      const given = await new Promise((resolve2, reject) => {
        this.#pending = { resolve: resolve2, reject, services };
        this.#worker.postMessage({ task, input });
      });
      return resultOf(given);
    } finally {
      clearTimeout(timer);
    }
  }
  async stop(reason = new Error("its worker was stopped")) {
    this.#failure ??= reason;
    await this.#worker.terminate();
  }
  async #receive(message) {
    if (message.type === "question") message.port.postMessage(await answer(this.#pending?.services ?? {}, message));
    else if ("what" in message) this.#leftovers.note(message);
    else this.#pending?.resolve(message);
  }
  #cleanUp = () => this.#leftovers.clear();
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
function createWorkers({ analysis, serverUrl, workerScript: script }) {
  const readers = createPool({ script, ...READERS });
  const analysts = createPool({ script, ...analysis });
  const opened = /* @__PURE__ */ new WeakSet();
  const failures = new h(FAILURES);
  const rememberFor = (subject) => (error) => {
    if (!(error instanceof Unavailable)) failures.set(subject, error);
    throw error;
  };
  const placeOf = ({ name }) => ({
    hostname: new URL(serverUrl).hostname,
    self: `${name.owner}/${name.repo}`
  });
  const servicesOf = (worker, repository) => servicesFor(repository, worker.folder, analysis.seconds);
  async function open(worker, repository, commit, subject) {
    const tarball = join3(worker.folder, "commit.tar.gz");
    try {
      await saveTarball(repository, commit, tarball, analysis.seconds);
      const input = { tarball, place: placeOf(repository) };
      await worker.call("analyze", input, servicesOf(worker, repository)).catch(rememberFor(subject));
      opened.add(worker);
    } finally {
      await rm2(tarball, { force: true });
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
        const tarball = join3(worker.folder, "release.tar.gz");
        try {
          await saveTarball(repository, sha, tarball, analysis.seconds);
          return await worker.call("judgeRelease", { tarball, question }).catch(rememberFor(subjectOf(sha)));
        } finally {
          await rm2(tarball, { force: true });
        }
      })
    );
    const survey = await onCommit((worker) => worker.call("survey", log));
    const trace = await traceReleases(survey, releases, warn, analysis.seconds);
    return onCommit(async (worker) => {
      const report = await worker.call("judge", { log, trace });
      if (faultsIn(report).length > 0) opened.delete(worker);
      return report;
    });
  }
  return {
    examinerFor: (installation, repository) => ({
      read: (content) => readers.use(installation, "", (worker) => worker.call("readIssue", content)),
      parseConfig: (file) => readers.use(installation, "", (worker) => worker.call("parseConfig", file)),
      judge: (...asked) => judge(installation, repository, ...asked)
    }),
    checkerFor: (installation, repository) => (commits) => analysts.use(installation, `${repository.name.owner}/${repository.name.repo}`, async (worker) => {
      const tarballs = { head: join3(worker.folder, "head.tar.gz"), base: join3(worker.folder, "base.tar.gz") };
      try {
        await saveTarball(repository, commits.head, tarballs.head, analysis.seconds);
        await saveTarball(repository, commits.base, tarballs.base, analysis.seconds);
        return await worker.call(
          "checkChange",
          { ...tarballs, place: placeOf(repository) },
          servicesOf(worker, repository)
        );
      } finally {
        await Promise.all(Object.values(tarballs).map((tarball) => rm2(tarball, { force: true })));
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
  async function answer2(context, event, installation, key) {
    const examination = await answerIssue(event, await settingOf(context, installation, key));
    context.log.info({ labels: examination?.report.labels }, `${key} was read.`);
  }
  async function fixIssue(context, request, installation, key) {
    logReply(context, key, await answerIssueFixRequest(request, await settingOf(context, installation, key)));
  }
  async function fix(context, request, installation, key) {
    const repository = await repositoryOf(context);
    logReply(context, key, await answerFixRequest(request, repository, workers.checkerFor(installation, repository)));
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
    return enqueue(context, `${event.number}`, (...job) => answer2(context, event, ...job));
  });
  return {
    async stop() {
      await queue.drain();
      await workers.stop();
    }
  };
}
function logReply({ log }, key, reply) {
  if (reply?.failure) log.error(`${key} could not be finished: ${terminalLine(messageOf(reply.failure))}`);
  else log.info(`${key} was answered.`);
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
  getPrivateKey,
  offer,
  hostThroughServer,
  startApp,
  checkCredentials,
  readSettings,
  readNumber,
  rolecall
};
