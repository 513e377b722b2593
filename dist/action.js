import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  require_undici_7
} from "./undici.js";
import {
  Octokit,
  paginateRest,
  restEndpointMethods
} from "./octokit.js";
import {
  MAX_COMMENT_BYTES,
  answerFixRequest,
  answerIssue,
  answerIssueFixRequest,
  createHost,
  createOnce,
  describeRepository,
  docsLink,
  downloadHosts,
  faultOf,
  findLinks,
  isForbidden,
  isOutage,
  isOwn,
  keepStickyComment,
  lineLinks,
  offerOf,
  openTarball,
  ownLogin,
  prepareClient,
  rateLimitDelay,
  readFixRequest,
  readIssueEvent,
  readIssueFixRequest,
  readMarker,
  releasesOnGitHub,
  statusOf,
  streamTarball,
  withMarker,
  withoutMarker
} from "./github.js";
import {
  CLAIMS,
  LINK_MODE,
  check,
  checkFolder,
  createJudge,
  dangerousGrants,
  formatMarkdown,
  formatPermissions,
  formatReport,
  git,
  gitLater,
  judgeRelease,
  listWorkTree,
  openGitRef,
  outcomeOf,
  patchOf,
  permissionsOf,
  readIssue,
  shortfalls,
  trustRepositoriesIn,
  tryGit
} from "./analysis.js";
import {
  EVIDENCE,
  RULE_IDS,
  ZodError,
  _enum,
  againstBranch,
  array,
  boolean,
  clip,
  code,
  codeList,
  counted,
  createRepo,
  describeGap,
  describeGaps,
  diffArrays,
  faultsIn,
  fence,
  filesOfPatch,
  findingMessage,
  fixArguments,
  fixCommand,
  followUp,
  footer,
  formatTriage,
  h,
  idsOf,
  int,
  isLocal,
  isReady,
  json,
  literal,
  loadConfigOrDefaults,
  namingLine,
  news,
  number,
  object,
  pLimit,
  parseConfig,
  patchBlocks,
  patchFromRoot,
  prettifyError,
  readerOf,
  record,
  remedy,
  remedyNotes,
  repoFromEntries,
  sentence,
  shortened,
  sortFindings,
  statement,
  string,
  tableRow,
  terminalLine,
  terminalProse,
  terminalText,
  traceReleases,
  verdict
} from "./config-logs-reports.js";
import {
  InputError,
  __commonJS,
  __require,
  __toESM,
  messageOf
} from "./runtime.js";

// node_modules/tunnel/lib/tunnel.js
var require_tunnel = __commonJS({
  "node_modules/tunnel/lib/tunnel.js"(exports) {
    "use strict";
    var net = __require("net");
    var tls = __require("tls");
    var http2 = __require("http");
    var https2 = __require("https");
    var events = __require("events");
    var assert = __require("assert");
    var util = __require("util");
    exports.httpOverHttp = httpOverHttp2;
    exports.httpsOverHttp = httpsOverHttp2;
    exports.httpOverHttps = httpOverHttps2;
    exports.httpsOverHttps = httpsOverHttps2;
    function httpOverHttp2(options) {
      var agent = new TunnelingAgent(options);
      agent.request = http2.request;
      return agent;
    }
    function httpsOverHttp2(options) {
      var agent = new TunnelingAgent(options);
      agent.request = http2.request;
      agent.createSocket = createSecureSocket;
      agent.defaultPort = 443;
      return agent;
    }
    function httpOverHttps2(options) {
      var agent = new TunnelingAgent(options);
      agent.request = https2.request;
      return agent;
    }
    function httpsOverHttps2(options) {
      var agent = new TunnelingAgent(options);
      agent.request = https2.request;
      agent.createSocket = createSecureSocket;
      agent.defaultPort = 443;
      return agent;
    }
    function TunnelingAgent(options) {
      var self = this;
      self.options = options || {};
      self.proxyOptions = self.options.proxy || {};
      self.maxSockets = self.options.maxSockets || http2.Agent.defaultMaxSockets;
      self.requests = [];
      self.sockets = [];
      self.on("free", function onFree(socket, host, port, localAddress) {
        var options2 = toOptions(host, port, localAddress);
        for (var i = 0, len = self.requests.length; i < len; ++i) {
          var pending = self.requests[i];
          if (pending.host === options2.host && pending.port === options2.port) {
            self.requests.splice(i, 1);
            pending.request.onSocket(socket);
            return;
          }
        }
        socket.destroy();
        self.removeSocket(socket);
      });
    }
    util.inherits(TunnelingAgent, events.EventEmitter);
    TunnelingAgent.prototype.addRequest = function addRequest(req, host, port, localAddress) {
      var self = this;
      var options = mergeOptions({ request: req }, self.options, toOptions(host, port, localAddress));
      if (self.sockets.length >= this.maxSockets) {
        self.requests.push(options);
        return;
      }
      self.createSocket(options, function(socket) {
        socket.on("free", onFree);
        socket.on("close", onCloseOrRemove);
        socket.on("agentRemove", onCloseOrRemove);
        req.onSocket(socket);
        function onFree() {
          self.emit("free", socket, options);
        }
        function onCloseOrRemove(err) {
          self.removeSocket(socket);
          socket.removeListener("free", onFree);
          socket.removeListener("close", onCloseOrRemove);
          socket.removeListener("agentRemove", onCloseOrRemove);
        }
      });
    };
    TunnelingAgent.prototype.createSocket = function createSocket(options, cb) {
      var self = this;
      var placeholder = {};
      self.sockets.push(placeholder);
      var connectOptions = mergeOptions({}, self.proxyOptions, {
        method: "CONNECT",
        path: options.host + ":" + options.port,
        agent: false,
        headers: {
          host: options.host + ":" + options.port
        }
      });
      if (options.localAddress) {
        connectOptions.localAddress = options.localAddress;
      }
      if (connectOptions.proxyAuth) {
        connectOptions.headers = connectOptions.headers || {};
        connectOptions.headers["Proxy-Authorization"] = "Basic " + new Buffer(connectOptions.proxyAuth).toString("base64");
      }
      debug2("making CONNECT request");
      var connectReq = self.request(connectOptions);
      connectReq.useChunkedEncodingByDefault = false;
      connectReq.once("response", onResponse);
      connectReq.once("upgrade", onUpgrade);
      connectReq.once("connect", onConnect);
      connectReq.once("error", onError);
      connectReq.end();
      function onResponse(res) {
        res.upgrade = true;
      }
      function onUpgrade(res, socket, head) {
        process.nextTick(function() {
          onConnect(res, socket, head);
        });
      }
      function onConnect(res, socket, head) {
        connectReq.removeAllListeners();
        socket.removeAllListeners();
        if (res.statusCode !== 200) {
          debug2(
            "tunneling socket could not be established, statusCode=%d",
            res.statusCode
          );
          socket.destroy();
          var error2 = new Error("tunneling socket could not be established, statusCode=" + res.statusCode);
          error2.code = "ECONNRESET";
          options.request.emit("error", error2);
          self.removeSocket(placeholder);
          return;
        }
        if (head.length > 0) {
          debug2("got illegal response body from proxy");
          socket.destroy();
          var error2 = new Error("got illegal response body from proxy");
          error2.code = "ECONNRESET";
          options.request.emit("error", error2);
          self.removeSocket(placeholder);
          return;
        }
        debug2("tunneling connection has established");
        self.sockets[self.sockets.indexOf(placeholder)] = socket;
        return cb(socket);
      }
      function onError(cause) {
        connectReq.removeAllListeners();
        debug2(
          "tunneling socket could not be established, cause=%s\n",
          cause.message,
          cause.stack
        );
        var error2 = new Error("tunneling socket could not be established, cause=" + cause.message);
        error2.code = "ECONNRESET";
        options.request.emit("error", error2);
        self.removeSocket(placeholder);
      }
    };
    TunnelingAgent.prototype.removeSocket = function removeSocket(socket) {
      var pos = this.sockets.indexOf(socket);
      if (pos === -1) {
        return;
      }
      this.sockets.splice(pos, 1);
      var pending = this.requests.shift();
      if (pending) {
        this.createSocket(pending, function(socket2) {
          pending.request.onSocket(socket2);
        });
      }
    };
    function createSecureSocket(options, cb) {
      var self = this;
      TunnelingAgent.prototype.createSocket.call(self, options, function(socket) {
        var hostHeader = options.request.getHeader("host");
        var tlsOptions = mergeOptions({}, self.options, {
          socket,
          servername: hostHeader ? hostHeader.replace(/:.*$/, "") : options.host
        });
        var secureSocket = tls.connect(0, tlsOptions);
        self.sockets[self.sockets.indexOf(socket)] = secureSocket;
        cb(secureSocket);
      });
    }
    function toOptions(host, port, localAddress) {
      if (typeof host === "string") {
        return {
          host,
          port,
          localAddress
        };
      }
      return host;
    }
    function mergeOptions(target) {
      for (var i = 1, len = arguments.length; i < len; ++i) {
        var overrides = arguments[i];
        if (typeof overrides === "object") {
          var keys = Object.keys(overrides);
          for (var j = 0, keyLen = keys.length; j < keyLen; ++j) {
            var k = keys[j];
            if (overrides[k] !== void 0) {
              target[k] = overrides[k];
            }
          }
        }
      }
      return target;
    }
    var debug2;
    if (process.env.NODE_DEBUG && /\btunnel\b/.test(process.env.NODE_DEBUG)) {
      debug2 = function() {
        var args = Array.prototype.slice.call(arguments);
        if (typeof args[0] === "string") {
          args[0] = "TUNNEL: " + args[0];
        } else {
          args.unshift("TUNNEL:");
        }
        console.error.apply(console, args);
      };
    } else {
      debug2 = function() {
      };
    }
    exports.debug = debug2;
  }
});

// node_modules/tunnel/index.js
var require_tunnel2 = __commonJS({
  "node_modules/tunnel/index.js"(exports, module) {
    module.exports = require_tunnel();
  }
});

// src/github/issues/backlog.ts
import { setTimeout as setTimeout2 } from "node:timers/promises";
var RESERVE = 100;
var MAX_WRITES = 450;
var MS_PER_WRITE = 1e3;
async function answerBacklog(backlog, setting) {
  const { state, before = Infinity, defaultBranch } = backlog;
  const { octokit, name, sleep = setTimeout2 } = setting.repository;
  let remaining = Infinity;
  let writes = 0;
  octokit.hook.after("request", ({ headers }, { method }) => {
    remaining = Number(headers["x-ratelimit-remaining"] ?? remaining);
    if (method !== "GET") writes++;
  });
  const result = { read: 0, found: [], failed: [] };
  const query = { ...name, state, sort: "created", direction: "desc", per_page: 100 };
  let paused = 0;
  let done = before;
  const stopped = () => ({ ...result, resumeBefore: done });
  try {
    for await (const { data } of octokit.paginate.iterator(octokit.rest.issues.listForRepo, query)) {
      for (const { number: number2, title, body, comments, pull_request } of data) {
        if (pull_request || number2 >= before) continue;
        done = number2 + 1;
        if (remaining < RESERVE || writes >= MAX_WRITES) return stopped();
        try {
          if (comments > 0 || await mayHoldRefusal([title, body ?? ""], setting)) {
            await sleep((writes - paused) * MS_PER_WRITE);
            paused = writes;
            const handled = await answerIssue({ number: number2, defaultBranch }, setting);
            if (handled && isWorthListing(handled)) result.found.push({ number: number2, handled });
            const why = handled && faultOf(handled);
            if (why) result.failed.push({ number: number2, why });
          }
          result.read++;
        } catch (error2) {
          if (rateLimitDelay(error2) !== void 0) return stopped();
          if (isForbidden(error2) && !/locked/i.test(messageOf(error2))) throw error2;
          result.failed.push({ number: number2, why: messageOf(error2) });
        }
        done = number2;
      }
    }
  } catch (error2) {
    if (isForbidden(error2) || statusOf(error2) === void 0 || done === Infinity) throw error2;
    return stopped();
  }
  return result;
}
async function mayHoldRefusal(texts2, { examiner, hosts }) {
  if (findLinks(texts2, hosts).length > 0) return true;
  const { report: report2 } = await examiner.read({ texts: texts2, attachments: [] });
  return report2.diagnoses.length + report2.hints.length > 0;
}
var isWorthListing = ({ report: report2, comments, labels }) => comments || report2.diagnoses.length + labels.remove.length > 0;

// src/action/checkout.ts
import { existsSync as existsSync2 } from "node:fs";
import { join, posix, relative, resolve, sep } from "node:path";

// src/action/log.ts
import { appendFileSync as appendFileSync2 } from "node:fs";

// node_modules/@actions/core/lib/command.js
import * as os from "os";

// node_modules/@actions/core/lib/utils.js
function toCommandValue(input) {
  if (input === null || input === void 0) {
    return "";
  } else if (typeof input === "string" || input instanceof String) {
    return input;
  }
  return JSON.stringify(input);
}
function toCommandProperties(annotationProperties) {
  if (!Object.keys(annotationProperties).length) {
    return {};
  }
  return {
    title: annotationProperties.title,
    file: annotationProperties.file,
    line: annotationProperties.startLine,
    endLine: annotationProperties.endLine,
    col: annotationProperties.startColumn,
    endColumn: annotationProperties.endColumn
  };
}

// node_modules/@actions/core/lib/command.js
function issueCommand(command, properties, message) {
  const cmd = new Command(command, properties, message);
  process.stdout.write(cmd.toString() + os.EOL);
}
var CMD_STRING = "::";
var Command = class {
  constructor(command, properties, message) {
    if (!command) {
      command = "missing.command";
    }
    this.command = command;
    this.properties = properties;
    this.message = message;
  }
  toString() {
    let cmdStr = CMD_STRING + this.command;
    if (this.properties && Object.keys(this.properties).length > 0) {
      cmdStr += " ";
      let first = true;
      for (const key in this.properties) {
        if (this.properties.hasOwnProperty(key)) {
          const val = this.properties[key];
          if (val) {
            if (first) {
              first = false;
            } else {
              cmdStr += ",";
            }
            cmdStr += `${key}=${escapeProperty(val)}`;
          }
        }
      }
    }
    cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
    return cmdStr;
  }
};
function escapeData(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}

// node_modules/@actions/core/lib/file-command.js
import * as crypto from "crypto";
import * as fs from "fs";
import * as os2 from "os";
function issueFileCommand(command, message) {
  const filePath = process.env[`GITHUB_${command}`];
  if (!filePath) {
    throw new Error(`Unable to find environment variable for file command ${command}`);
  }
  if (!fs.existsSync(filePath)) {
    throw new Error(`Missing file at path: ${filePath}`);
  }
  fs.appendFileSync(filePath, `${toCommandValue(message)}${os2.EOL}`, {
    encoding: "utf8"
  });
}
function prepareKeyValueMessage(key, value) {
  const delimiter = `ghadelimiter_${crypto.randomUUID()}`;
  const convertedValue = toCommandValue(value);
  if (key.includes(delimiter)) {
    throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
  }
  if (convertedValue.includes(delimiter)) {
    throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
  }
  return `${key}<<${delimiter}${os2.EOL}${convertedValue}${os2.EOL}${delimiter}`;
}

// node_modules/@actions/core/lib/core.js
import * as os4 from "os";

// node_modules/@actions/http-client/lib/index.js
import * as http from "http";
import * as https from "https";

// node_modules/@actions/http-client/lib/proxy.js
function getProxyUrl(reqUrl) {
  const usingSsl = reqUrl.protocol === "https:";
  if (checkBypass(reqUrl)) {
    return void 0;
  }
  const proxyVar = (() => {
    if (usingSsl) {
      return process.env["https_proxy"] || process.env["HTTPS_PROXY"];
    } else {
      return process.env["http_proxy"] || process.env["HTTP_PROXY"];
    }
  })();
  if (proxyVar) {
    try {
      return new DecodedURL(proxyVar);
    } catch (_a) {
      if (!proxyVar.startsWith("http://") && !proxyVar.startsWith("https://"))
        return new DecodedURL(`http://${proxyVar}`);
    }
  } else {
    return void 0;
  }
}
function checkBypass(reqUrl) {
  if (!reqUrl.hostname) {
    return false;
  }
  const reqHost = reqUrl.hostname;
  if (isLoopbackAddress(reqHost)) {
    return true;
  }
  const noProxy = process.env["no_proxy"] || process.env["NO_PROXY"] || "";
  if (!noProxy) {
    return false;
  }
  let reqPort;
  if (reqUrl.port) {
    reqPort = Number(reqUrl.port);
  } else if (reqUrl.protocol === "http:") {
    reqPort = 80;
  } else if (reqUrl.protocol === "https:") {
    reqPort = 443;
  }
  const upperReqHosts = [reqUrl.hostname.toUpperCase()];
  if (typeof reqPort === "number") {
    upperReqHosts.push(`${upperReqHosts[0]}:${reqPort}`);
  }
  for (const upperNoProxyItem of noProxy.split(",").map((x) => x.trim().toUpperCase()).filter((x) => x)) {
    if (upperNoProxyItem === "*" || upperReqHosts.some((x) => x === upperNoProxyItem || x.endsWith(`.${upperNoProxyItem}`) || upperNoProxyItem.startsWith(".") && x.endsWith(`${upperNoProxyItem}`))) {
      return true;
    }
  }
  return false;
}
function isLoopbackAddress(host) {
  const hostLower = host.toLowerCase();
  return hostLower === "localhost" || hostLower.startsWith("127.") || hostLower.startsWith("[::1]") || hostLower.startsWith("[0:0:0:0:0:0:0:1]");
}
var DecodedURL = class extends URL {
  constructor(url, base) {
    super(url, base);
    this._decodedUsername = decodeURIComponent(super.username);
    this._decodedPassword = decodeURIComponent(super.password);
  }
  get username() {
    return this._decodedUsername;
  }
  get password() {
    return this._decodedPassword;
  }
};

// node_modules/@actions/http-client/lib/index.js
var tunnel = __toESM(require_tunnel2(), 1);
var import_undici = __toESM(require_undici_7(), 1);
var __awaiter = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve4) {
      resolve4(value);
    });
  }
  return new (P || (P = Promise))(function(resolve4, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve4(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var HttpCodes;
(function(HttpCodes2) {
  HttpCodes2[HttpCodes2["OK"] = 200] = "OK";
  HttpCodes2[HttpCodes2["MultipleChoices"] = 300] = "MultipleChoices";
  HttpCodes2[HttpCodes2["MovedPermanently"] = 301] = "MovedPermanently";
  HttpCodes2[HttpCodes2["ResourceMoved"] = 302] = "ResourceMoved";
  HttpCodes2[HttpCodes2["SeeOther"] = 303] = "SeeOther";
  HttpCodes2[HttpCodes2["NotModified"] = 304] = "NotModified";
  HttpCodes2[HttpCodes2["UseProxy"] = 305] = "UseProxy";
  HttpCodes2[HttpCodes2["SwitchProxy"] = 306] = "SwitchProxy";
  HttpCodes2[HttpCodes2["TemporaryRedirect"] = 307] = "TemporaryRedirect";
  HttpCodes2[HttpCodes2["PermanentRedirect"] = 308] = "PermanentRedirect";
  HttpCodes2[HttpCodes2["BadRequest"] = 400] = "BadRequest";
  HttpCodes2[HttpCodes2["Unauthorized"] = 401] = "Unauthorized";
  HttpCodes2[HttpCodes2["PaymentRequired"] = 402] = "PaymentRequired";
  HttpCodes2[HttpCodes2["Forbidden"] = 403] = "Forbidden";
  HttpCodes2[HttpCodes2["NotFound"] = 404] = "NotFound";
  HttpCodes2[HttpCodes2["MethodNotAllowed"] = 405] = "MethodNotAllowed";
  HttpCodes2[HttpCodes2["NotAcceptable"] = 406] = "NotAcceptable";
  HttpCodes2[HttpCodes2["ProxyAuthenticationRequired"] = 407] = "ProxyAuthenticationRequired";
  HttpCodes2[HttpCodes2["RequestTimeout"] = 408] = "RequestTimeout";
  HttpCodes2[HttpCodes2["Conflict"] = 409] = "Conflict";
  HttpCodes2[HttpCodes2["Gone"] = 410] = "Gone";
  HttpCodes2[HttpCodes2["TooManyRequests"] = 429] = "TooManyRequests";
  HttpCodes2[HttpCodes2["InternalServerError"] = 500] = "InternalServerError";
  HttpCodes2[HttpCodes2["NotImplemented"] = 501] = "NotImplemented";
  HttpCodes2[HttpCodes2["BadGateway"] = 502] = "BadGateway";
  HttpCodes2[HttpCodes2["ServiceUnavailable"] = 503] = "ServiceUnavailable";
  HttpCodes2[HttpCodes2["GatewayTimeout"] = 504] = "GatewayTimeout";
})(HttpCodes || (HttpCodes = {}));
var Headers;
(function(Headers2) {
  Headers2["Accept"] = "accept";
  Headers2["ContentType"] = "content-type";
})(Headers || (Headers = {}));
var MediaTypes;
(function(MediaTypes2) {
  MediaTypes2["ApplicationJson"] = "application/json";
})(MediaTypes || (MediaTypes = {}));
var HttpRedirectCodes = [
  HttpCodes.MovedPermanently,
  HttpCodes.ResourceMoved,
  HttpCodes.SeeOther,
  HttpCodes.TemporaryRedirect,
  HttpCodes.PermanentRedirect
];
var HttpResponseRetryCodes = [
  HttpCodes.BadGateway,
  HttpCodes.ServiceUnavailable,
  HttpCodes.GatewayTimeout
];
var RetryableHttpVerbs = ["OPTIONS", "GET", "DELETE", "HEAD"];
var ExponentialBackoffCeiling = 10;
var ExponentialBackoffTimeSlice = 5;
var HttpClientError = class _HttpClientError extends Error {
  constructor(message, statusCode) {
    super(message);
    this.name = "HttpClientError";
    this.statusCode = statusCode;
    Object.setPrototypeOf(this, _HttpClientError.prototype);
  }
};
var HttpClientResponse = class {
  constructor(message) {
    this.message = message;
  }
  readBody() {
    return __awaiter(this, void 0, void 0, function* () {
      return new Promise((resolve4) => __awaiter(this, void 0, void 0, function* () {
        let output = Buffer.alloc(0);
        this.message.on("data", (chunk) => {
          output = Buffer.concat([output, chunk]);
        });
        this.message.on("end", () => {
          resolve4(output.toString());
        });
      }));
    });
  }
  readBodyBuffer() {
    return __awaiter(this, void 0, void 0, function* () {
      return new Promise((resolve4) => __awaiter(this, void 0, void 0, function* () {
        const chunks = [];
        this.message.on("data", (chunk) => {
          chunks.push(chunk);
        });
        this.message.on("end", () => {
          resolve4(Buffer.concat(chunks));
        });
      }));
    });
  }
};
var HttpClient = class {
  constructor(userAgent, handlers, requestOptions) {
    this._ignoreSslError = false;
    this._allowRedirects = true;
    this._allowRedirectDowngrade = false;
    this._maxRedirects = 50;
    this._allowRetries = false;
    this._maxRetries = 1;
    this._keepAlive = false;
    this._disposed = false;
    this.userAgent = this._getUserAgentWithOrchestrationId(userAgent);
    this.handlers = handlers || [];
    this.requestOptions = requestOptions;
    if (requestOptions) {
      if (requestOptions.ignoreSslError != null) {
        this._ignoreSslError = requestOptions.ignoreSslError;
      }
      this._socketTimeout = requestOptions.socketTimeout;
      if (requestOptions.allowRedirects != null) {
        this._allowRedirects = requestOptions.allowRedirects;
      }
      if (requestOptions.allowRedirectDowngrade != null) {
        this._allowRedirectDowngrade = requestOptions.allowRedirectDowngrade;
      }
      if (requestOptions.maxRedirects != null) {
        this._maxRedirects = Math.max(requestOptions.maxRedirects, 0);
      }
      if (requestOptions.keepAlive != null) {
        this._keepAlive = requestOptions.keepAlive;
      }
      if (requestOptions.allowRetries != null) {
        this._allowRetries = requestOptions.allowRetries;
      }
      if (requestOptions.maxRetries != null) {
        this._maxRetries = requestOptions.maxRetries;
      }
    }
  }
  options(requestUrl, additionalHeaders) {
    return __awaiter(this, void 0, void 0, function* () {
      return this.request("OPTIONS", requestUrl, null, additionalHeaders || {});
    });
  }
  get(requestUrl, additionalHeaders) {
    return __awaiter(this, void 0, void 0, function* () {
      return this.request("GET", requestUrl, null, additionalHeaders || {});
    });
  }
  del(requestUrl, additionalHeaders) {
    return __awaiter(this, void 0, void 0, function* () {
      return this.request("DELETE", requestUrl, null, additionalHeaders || {});
    });
  }
  post(requestUrl, data, additionalHeaders) {
    return __awaiter(this, void 0, void 0, function* () {
      return this.request("POST", requestUrl, data, additionalHeaders || {});
    });
  }
  patch(requestUrl, data, additionalHeaders) {
    return __awaiter(this, void 0, void 0, function* () {
      return this.request("PATCH", requestUrl, data, additionalHeaders || {});
    });
  }
  put(requestUrl, data, additionalHeaders) {
    return __awaiter(this, void 0, void 0, function* () {
      return this.request("PUT", requestUrl, data, additionalHeaders || {});
    });
  }
  head(requestUrl, additionalHeaders) {
    return __awaiter(this, void 0, void 0, function* () {
      return this.request("HEAD", requestUrl, null, additionalHeaders || {});
    });
  }
  sendStream(verb, requestUrl, stream, additionalHeaders) {
    return __awaiter(this, void 0, void 0, function* () {
      return this.request(verb, requestUrl, stream, additionalHeaders);
    });
  }
  /**
   * Gets a typed object from an endpoint
   * Be aware that not found returns a null.  Other errors (4xx, 5xx) reject the promise
   */
  getJson(requestUrl_1) {
    return __awaiter(this, arguments, void 0, function* (requestUrl, additionalHeaders = {}) {
      additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
      const res = yield this.get(requestUrl, additionalHeaders);
      return this._processResponse(res, this.requestOptions);
    });
  }
  postJson(requestUrl_1, obj_1) {
    return __awaiter(this, arguments, void 0, function* (requestUrl, obj, additionalHeaders = {}) {
      const data = JSON.stringify(obj, null, 2);
      additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
      additionalHeaders[Headers.ContentType] = this._getExistingOrDefaultContentTypeHeader(additionalHeaders, MediaTypes.ApplicationJson);
      const res = yield this.post(requestUrl, data, additionalHeaders);
      return this._processResponse(res, this.requestOptions);
    });
  }
  putJson(requestUrl_1, obj_1) {
    return __awaiter(this, arguments, void 0, function* (requestUrl, obj, additionalHeaders = {}) {
      const data = JSON.stringify(obj, null, 2);
      additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
      additionalHeaders[Headers.ContentType] = this._getExistingOrDefaultContentTypeHeader(additionalHeaders, MediaTypes.ApplicationJson);
      const res = yield this.put(requestUrl, data, additionalHeaders);
      return this._processResponse(res, this.requestOptions);
    });
  }
  patchJson(requestUrl_1, obj_1) {
    return __awaiter(this, arguments, void 0, function* (requestUrl, obj, additionalHeaders = {}) {
      const data = JSON.stringify(obj, null, 2);
      additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
      additionalHeaders[Headers.ContentType] = this._getExistingOrDefaultContentTypeHeader(additionalHeaders, MediaTypes.ApplicationJson);
      const res = yield this.patch(requestUrl, data, additionalHeaders);
      return this._processResponse(res, this.requestOptions);
    });
  }
  /**
   * Makes a raw http request.
   * All other methods such as get, post, patch, and request ultimately call this.
   * Prefer get, del, post and patch
   */
  request(verb, requestUrl, data, headers) {
    return __awaiter(this, void 0, void 0, function* () {
      if (this._disposed) {
        throw new Error("Client has already been disposed.");
      }
      const parsedUrl = new URL(requestUrl);
      let info2 = this._prepareRequest(verb, parsedUrl, headers);
      const maxTries = this._allowRetries && RetryableHttpVerbs.includes(verb) ? this._maxRetries + 1 : 1;
      let numTries = 0;
      let response;
      do {
        response = yield this.requestRaw(info2, data);
        if (response && response.message && response.message.statusCode === HttpCodes.Unauthorized) {
          let authenticationHandler;
          for (const handler of this.handlers) {
            if (handler.canHandleAuthentication(response)) {
              authenticationHandler = handler;
              break;
            }
          }
          if (authenticationHandler) {
            return authenticationHandler.handleAuthentication(this, info2, data);
          } else {
            return response;
          }
        }
        let redirectsRemaining = this._maxRedirects;
        while (response.message.statusCode && HttpRedirectCodes.includes(response.message.statusCode) && this._allowRedirects && redirectsRemaining > 0) {
          const redirectUrl = response.message.headers["location"];
          if (!redirectUrl) {
            break;
          }
          const parsedRedirectUrl = new URL(redirectUrl);
          if (parsedUrl.protocol === "https:" && parsedUrl.protocol !== parsedRedirectUrl.protocol && !this._allowRedirectDowngrade) {
            throw new Error("Redirect from HTTPS to HTTP protocol. This downgrade is not allowed for security reasons. If you want to allow this behavior, set the allowRedirectDowngrade option to true.");
          }
          yield response.readBody();
          if (parsedRedirectUrl.hostname !== parsedUrl.hostname) {
            for (const header in headers) {
              if (header.toLowerCase() === "authorization") {
                delete headers[header];
              }
            }
          }
          info2 = this._prepareRequest(verb, parsedRedirectUrl, headers);
          response = yield this.requestRaw(info2, data);
          redirectsRemaining--;
        }
        if (!response.message.statusCode || !HttpResponseRetryCodes.includes(response.message.statusCode)) {
          return response;
        }
        numTries += 1;
        if (numTries < maxTries) {
          yield response.readBody();
          yield this._performExponentialBackoff(numTries);
        }
      } while (numTries < maxTries);
      return response;
    });
  }
  /**
   * Needs to be called if keepAlive is set to true in request options.
   */
  dispose() {
    if (this._agent) {
      this._agent.destroy();
    }
    this._disposed = true;
  }
  /**
   * Raw request.
   * @param info
   * @param data
   */
  requestRaw(info2, data) {
    return __awaiter(this, void 0, void 0, function* () {
      return new Promise((resolve4, reject) => {
        function callbackForResult(err, res) {
          if (err) {
            reject(err);
          } else if (!res) {
            reject(new Error("Unknown error"));
          } else {
            resolve4(res);
          }
        }
        this.requestRawWithCallback(info2, data, callbackForResult);
      });
    });
  }
  /**
   * Raw request with callback.
   * @param info
   * @param data
   * @param onResult
   */
  requestRawWithCallback(info2, data, onResult) {
    if (typeof data === "string") {
      if (!info2.options.headers) {
        info2.options.headers = {};
      }
      info2.options.headers["Content-Length"] = Buffer.byteLength(data, "utf8");
    }
    let callbackCalled = false;
    function handleResult(err, res) {
      if (!callbackCalled) {
        callbackCalled = true;
        onResult(err, res);
      }
    }
    const req = info2.httpModule.request(info2.options, (msg) => {
      const res = new HttpClientResponse(msg);
      handleResult(void 0, res);
    });
    let socket;
    req.on("socket", (sock) => {
      socket = sock;
    });
    req.setTimeout(this._socketTimeout || 3 * 6e4, () => {
      if (socket) {
        socket.end();
      }
      handleResult(new Error(`Request timeout: ${info2.options.path}`));
    });
    req.on("error", function(err) {
      handleResult(err);
    });
    if (data && typeof data === "string") {
      req.write(data, "utf8");
    }
    if (data && typeof data !== "string") {
      data.on("close", function() {
        req.end();
      });
      data.pipe(req);
    } else {
      req.end();
    }
  }
  /**
   * Gets an http agent. This function is useful when you need an http agent that handles
   * routing through a proxy server - depending upon the url and proxy environment variables.
   * @param serverUrl  The server URL where the request will be sent. For example, https://api.github.com
   */
  getAgent(serverUrl) {
    const parsedUrl = new URL(serverUrl);
    return this._getAgent(parsedUrl);
  }
  getAgentDispatcher(serverUrl) {
    const parsedUrl = new URL(serverUrl);
    const proxyUrl = getProxyUrl(parsedUrl);
    const useProxy = proxyUrl && proxyUrl.hostname;
    if (!useProxy) {
      return;
    }
    return this._getProxyAgentDispatcher(parsedUrl, proxyUrl);
  }
  _prepareRequest(method, requestUrl, headers) {
    const info2 = {};
    info2.parsedUrl = requestUrl;
    const usingSsl = info2.parsedUrl.protocol === "https:";
    info2.httpModule = usingSsl ? https : http;
    const defaultPort = usingSsl ? 443 : 80;
    info2.options = {};
    info2.options.host = info2.parsedUrl.hostname;
    info2.options.port = info2.parsedUrl.port ? parseInt(info2.parsedUrl.port) : defaultPort;
    info2.options.path = (info2.parsedUrl.pathname || "") + (info2.parsedUrl.search || "");
    info2.options.method = method;
    info2.options.headers = this._mergeHeaders(headers);
    if (this.userAgent != null) {
      info2.options.headers["user-agent"] = this.userAgent;
    }
    info2.options.agent = this._getAgent(info2.parsedUrl);
    if (this.handlers) {
      for (const handler of this.handlers) {
        handler.prepareRequest(info2.options);
      }
    }
    return info2;
  }
  _mergeHeaders(headers) {
    if (this.requestOptions && this.requestOptions.headers) {
      return Object.assign({}, lowercaseKeys(this.requestOptions.headers), lowercaseKeys(headers || {}));
    }
    return lowercaseKeys(headers || {});
  }
  /**
   * Gets an existing header value or returns a default.
   * Handles converting number header values to strings since HTTP headers must be strings.
   * Note: This returns string | string[] since some headers can have multiple values.
   * For headers that must always be a single string (like Content-Type), use the
   * specialized _getExistingOrDefaultContentTypeHeader method instead.
   */
  _getExistingOrDefaultHeader(additionalHeaders, header, _default) {
    let clientHeader;
    if (this.requestOptions && this.requestOptions.headers) {
      const headerValue = lowercaseKeys(this.requestOptions.headers)[header];
      if (headerValue) {
        clientHeader = typeof headerValue === "number" ? headerValue.toString() : headerValue;
      }
    }
    const additionalValue = additionalHeaders[header];
    if (additionalValue !== void 0) {
      return typeof additionalValue === "number" ? additionalValue.toString() : additionalValue;
    }
    if (clientHeader !== void 0) {
      return clientHeader;
    }
    return _default;
  }
  /**
   * Specialized version of _getExistingOrDefaultHeader for Content-Type header.
   * Always returns a single string (not an array) since Content-Type should be a single value.
   * Converts arrays to comma-separated strings and numbers to strings to ensure type safety.
   * This was split from _getExistingOrDefaultHeader to provide stricter typing for callers
   * that assign the result to places expecting a string (e.g., additionalHeaders[Headers.ContentType]).
   */
  _getExistingOrDefaultContentTypeHeader(additionalHeaders, _default) {
    let clientHeader;
    if (this.requestOptions && this.requestOptions.headers) {
      const headerValue = lowercaseKeys(this.requestOptions.headers)[Headers.ContentType];
      if (headerValue) {
        if (typeof headerValue === "number") {
          clientHeader = String(headerValue);
        } else if (Array.isArray(headerValue)) {
          clientHeader = headerValue.join(", ");
        } else {
          clientHeader = headerValue;
        }
      }
    }
    const additionalValue = additionalHeaders[Headers.ContentType];
    if (additionalValue !== void 0) {
      if (typeof additionalValue === "number") {
        return String(additionalValue);
      } else if (Array.isArray(additionalValue)) {
        return additionalValue.join(", ");
      } else {
        return additionalValue;
      }
    }
    if (clientHeader !== void 0) {
      return clientHeader;
    }
    return _default;
  }
  _getAgent(parsedUrl) {
    let agent;
    const proxyUrl = getProxyUrl(parsedUrl);
    const useProxy = proxyUrl && proxyUrl.hostname;
    if (this._keepAlive && useProxy) {
      agent = this._proxyAgent;
    }
    if (!useProxy) {
      agent = this._agent;
    }
    if (agent) {
      return agent;
    }
    const usingSsl = parsedUrl.protocol === "https:";
    let maxSockets = 100;
    if (this.requestOptions) {
      maxSockets = this.requestOptions.maxSockets || http.globalAgent.maxSockets;
    }
    if (proxyUrl && proxyUrl.hostname) {
      const agentOptions = {
        maxSockets,
        keepAlive: this._keepAlive,
        proxy: Object.assign(Object.assign({}, (proxyUrl.username || proxyUrl.password) && {
          proxyAuth: `${proxyUrl.username}:${proxyUrl.password}`
        }), { host: proxyUrl.hostname, port: proxyUrl.port })
      };
      let tunnelAgent;
      const overHttps = proxyUrl.protocol === "https:";
      if (usingSsl) {
        tunnelAgent = overHttps ? tunnel.httpsOverHttps : tunnel.httpsOverHttp;
      } else {
        tunnelAgent = overHttps ? tunnel.httpOverHttps : tunnel.httpOverHttp;
      }
      agent = tunnelAgent(agentOptions);
      this._proxyAgent = agent;
    }
    if (!agent) {
      const options = { keepAlive: this._keepAlive, maxSockets };
      agent = usingSsl ? new https.Agent(options) : new http.Agent(options);
      this._agent = agent;
    }
    if (usingSsl && this._ignoreSslError) {
      agent.options = Object.assign(agent.options || {}, {
        rejectUnauthorized: false
      });
    }
    return agent;
  }
  _getProxyAgentDispatcher(parsedUrl, proxyUrl) {
    let proxyAgent;
    if (this._keepAlive) {
      proxyAgent = this._proxyAgentDispatcher;
    }
    if (proxyAgent) {
      return proxyAgent;
    }
    const usingSsl = parsedUrl.protocol === "https:";
    proxyAgent = new import_undici.ProxyAgent(Object.assign({ uri: proxyUrl.href, pipelining: !this._keepAlive ? 0 : 1 }, (proxyUrl.username || proxyUrl.password) && {
      token: `Basic ${Buffer.from(`${proxyUrl.username}:${proxyUrl.password}`).toString("base64")}`
    }));
    this._proxyAgentDispatcher = proxyAgent;
    if (usingSsl && this._ignoreSslError) {
      proxyAgent.options = Object.assign(proxyAgent.options.requestTls || {}, {
        rejectUnauthorized: false
      });
    }
    return proxyAgent;
  }
  _getUserAgentWithOrchestrationId(userAgent) {
    const baseUserAgent = userAgent || "actions/http-client";
    const orchId = process.env["ACTIONS_ORCHESTRATION_ID"];
    if (orchId) {
      const sanitizedId = orchId.replace(/[^a-z0-9_.-]/gi, "_");
      return `${baseUserAgent} actions_orchestration_id/${sanitizedId}`;
    }
    return baseUserAgent;
  }
  _performExponentialBackoff(retryNumber) {
    return __awaiter(this, void 0, void 0, function* () {
      retryNumber = Math.min(ExponentialBackoffCeiling, retryNumber);
      const ms = ExponentialBackoffTimeSlice * Math.pow(2, retryNumber);
      return new Promise((resolve4) => setTimeout(() => resolve4(), ms));
    });
  }
  _processResponse(res, options) {
    return __awaiter(this, void 0, void 0, function* () {
      return new Promise((resolve4, reject) => __awaiter(this, void 0, void 0, function* () {
        const statusCode = res.message.statusCode || 0;
        const response = {
          statusCode,
          result: null,
          headers: {}
        };
        if (statusCode === HttpCodes.NotFound) {
          resolve4(response);
        }
        function dateTimeDeserializer(key, value) {
          if (typeof value === "string") {
            const a = new Date(value);
            if (!isNaN(a.valueOf())) {
              return a;
            }
          }
          return value;
        }
        let obj;
        let contents;
        try {
          contents = yield res.readBody();
          if (contents && contents.length > 0) {
            if (options && options.deserializeDates) {
              obj = JSON.parse(contents, dateTimeDeserializer);
            } else {
              obj = JSON.parse(contents);
            }
            response.result = obj;
          }
          response.headers = res.message.headers;
        } catch (err) {
        }
        if (statusCode > 299) {
          let msg;
          if (obj && obj.message) {
            msg = obj.message;
          } else if (contents && contents.length > 0) {
            msg = contents;
          } else {
            msg = `Failed request: (${statusCode})`;
          }
          const err = new HttpClientError(msg, statusCode);
          err.result = response.result;
          reject(err);
        } else {
          resolve4(response);
        }
      }));
    });
  }
};
var lowercaseKeys = (obj) => Object.keys(obj).reduce((c, k) => (c[k.toLowerCase()] = obj[k], c), {});

// node_modules/@actions/core/lib/summary.js
import { EOL as EOL3 } from "os";
import { constants, promises } from "fs";
var __awaiter2 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve4) {
      resolve4(value);
    });
  }
  return new (P || (P = Promise))(function(resolve4, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve4(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var { access, appendFile, writeFile } = promises;
var SUMMARY_ENV_VAR = "GITHUB_STEP_SUMMARY";
var Summary = class {
  constructor() {
    this._buffer = "";
  }
  /**
   * Finds the summary file path from the environment, rejects if env var is not found or file does not exist
   * Also checks r/w permissions.
   *
   * @returns step summary file path
   */
  filePath() {
    return __awaiter2(this, void 0, void 0, function* () {
      if (this._filePath) {
        return this._filePath;
      }
      const pathFromEnv = process.env[SUMMARY_ENV_VAR];
      if (!pathFromEnv) {
        throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
      }
      try {
        yield access(pathFromEnv, constants.R_OK | constants.W_OK);
      } catch (_a) {
        throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
      }
      this._filePath = pathFromEnv;
      return this._filePath;
    });
  }
  /**
   * Wraps content in an HTML tag, adding any HTML attributes
   *
   * @param {string} tag HTML tag to wrap
   * @param {string | null} content content within the tag
   * @param {[attribute: string]: string} attrs key-value list of HTML attributes to add
   *
   * @returns {string} content wrapped in HTML element
   */
  wrap(tag, content, attrs = {}) {
    const htmlAttrs = Object.entries(attrs).map(([key, value]) => ` ${key}="${value}"`).join("");
    if (!content) {
      return `<${tag}${htmlAttrs}>`;
    }
    return `<${tag}${htmlAttrs}>${content}</${tag}>`;
  }
  /**
   * Writes text in the buffer to the summary buffer file and empties buffer. Will append by default.
   *
   * @param {SummaryWriteOptions} [options] (optional) options for write operation
   *
   * @returns {Promise<Summary>} summary instance
   */
  write(options) {
    return __awaiter2(this, void 0, void 0, function* () {
      const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
      const filePath = yield this.filePath();
      const writeFunc = overwrite ? writeFile : appendFile;
      yield writeFunc(filePath, this._buffer, { encoding: "utf8" });
      return this.emptyBuffer();
    });
  }
  /**
   * Clears the summary buffer and wipes the summary file
   *
   * @returns {Summary} summary instance
   */
  clear() {
    return __awaiter2(this, void 0, void 0, function* () {
      return this.emptyBuffer().write({ overwrite: true });
    });
  }
  /**
   * Returns the current summary buffer as a string
   *
   * @returns {string} string of summary buffer
   */
  stringify() {
    return this._buffer;
  }
  /**
   * If the summary buffer is empty
   *
   * @returns {boolen} true if the buffer is empty
   */
  isEmptyBuffer() {
    return this._buffer.length === 0;
  }
  /**
   * Resets the summary buffer without writing to summary file
   *
   * @returns {Summary} summary instance
   */
  emptyBuffer() {
    this._buffer = "";
    return this;
  }
  /**
   * Adds raw text to the summary buffer
   *
   * @param {string} text content to add
   * @param {boolean} [addEOL=false] (optional) append an EOL to the raw text (default: false)
   *
   * @returns {Summary} summary instance
   */
  addRaw(text2, addEOL = false) {
    this._buffer += text2;
    return addEOL ? this.addEOL() : this;
  }
  /**
   * Adds the operating system-specific end-of-line marker to the buffer
   *
   * @returns {Summary} summary instance
   */
  addEOL() {
    return this.addRaw(EOL3);
  }
  /**
   * Adds an HTML codeblock to the summary buffer
   *
   * @param {string} code content to render within fenced code block
   * @param {string} lang (optional) language to syntax highlight code
   *
   * @returns {Summary} summary instance
   */
  addCodeBlock(code2, lang) {
    const attrs = Object.assign({}, lang && { lang });
    const element = this.wrap("pre", this.wrap("code", code2), attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML list to the summary buffer
   *
   * @param {string[]} items list of items to render
   * @param {boolean} [ordered=false] (optional) if the rendered list should be ordered or not (default: false)
   *
   * @returns {Summary} summary instance
   */
  addList(items, ordered = false) {
    const tag = ordered ? "ol" : "ul";
    const listItems = items.map((item) => this.wrap("li", item)).join("");
    const element = this.wrap(tag, listItems);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML table to the summary buffer
   *
   * @param {SummaryTableCell[]} rows table rows
   *
   * @returns {Summary} summary instance
   */
  addTable(rows) {
    const tableBody = rows.map((row) => {
      const cells = row.map((cell) => {
        if (typeof cell === "string") {
          return this.wrap("td", cell);
        }
        const { header, data, colspan, rowspan } = cell;
        const tag = header ? "th" : "td";
        const attrs = Object.assign(Object.assign({}, colspan && { colspan }), rowspan && { rowspan });
        return this.wrap(tag, data, attrs);
      }).join("");
      return this.wrap("tr", cells);
    }).join("");
    const element = this.wrap("table", tableBody);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds a collapsable HTML details element to the summary buffer
   *
   * @param {string} label text for the closed state
   * @param {string} content collapsable content
   *
   * @returns {Summary} summary instance
   */
  addDetails(label, content) {
    const element = this.wrap("details", this.wrap("summary", label) + content);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML image tag to the summary buffer
   *
   * @param {string} src path to the image you to embed
   * @param {string} alt text description of the image
   * @param {SummaryImageOptions} options (optional) addition image attributes
   *
   * @returns {Summary} summary instance
   */
  addImage(src, alt, options) {
    const { width, height } = options || {};
    const attrs = Object.assign(Object.assign({}, width && { width }), height && { height });
    const element = this.wrap("img", null, Object.assign({ src, alt }, attrs));
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML section heading element
   *
   * @param {string} text heading text
   * @param {number | string} [level=1] (optional) the heading level, default: 1
   *
   * @returns {Summary} summary instance
   */
  addHeading(text2, level) {
    const tag = `h${level}`;
    const allowedTag = ["h1", "h2", "h3", "h4", "h5", "h6"].includes(tag) ? tag : "h1";
    const element = this.wrap(allowedTag, text2);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML thematic break (<hr>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addSeparator() {
    const element = this.wrap("hr", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML line break (<br>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addBreak() {
    const element = this.wrap("br", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML blockquote to the summary buffer
   *
   * @param {string} text quote text
   * @param {string} cite (optional) citation url
   *
   * @returns {Summary} summary instance
   */
  addQuote(text2, cite) {
    const attrs = Object.assign({}, cite && { cite });
    const element = this.wrap("blockquote", text2, attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML anchor tag to the summary buffer
   *
   * @param {string} text link text/content
   * @param {string} href hyperlink
   *
   * @returns {Summary} summary instance
   */
  addLink(text2, href) {
    const element = this.wrap("a", text2, { href });
    return this.addRaw(element).addEOL();
  }
};
var _summary = new Summary();

// node_modules/@actions/core/lib/platform.js
import os3 from "os";

// node_modules/@actions/io/lib/io-util.js
import * as fs2 from "fs";
var { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs2.promises;
var IS_WINDOWS = process.platform === "win32";
var READONLY = fs2.constants.O_RDONLY;

// node_modules/@actions/exec/lib/toolrunner.js
var IS_WINDOWS2 = process.platform === "win32";

// node_modules/@actions/core/lib/platform.js
var platform = os3.platform();
var arch = os3.arch();

// node_modules/@actions/core/lib/core.js
var ExitCode;
(function(ExitCode2) {
  ExitCode2[ExitCode2["Success"] = 0] = "Success";
  ExitCode2[ExitCode2["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function getInput(name, options) {
  const val = process.env[`INPUT_${name.replace(/ /g, "_").toUpperCase()}`] || "";
  if (options && options.required && !val) {
    throw new Error(`Input required and not supplied: ${name}`);
  }
  if (options && options.trimWhitespace === false) {
    return val;
  }
  return val.trim();
}
function getMultilineInput(name, options) {
  const inputs = getInput(name, options).split("\n").filter((x) => x !== "");
  if (options && options.trimWhitespace === false) {
    return inputs;
  }
  return inputs.map((input) => input.trim());
}
function setOutput(name, value) {
  const filePath = process.env["GITHUB_OUTPUT"] || "";
  if (filePath) {
    return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
  }
  process.stdout.write(os4.EOL);
  issueCommand("set-output", { name }, toCommandValue(value));
}
function setFailed(message) {
  process.exitCode = ExitCode.Failure;
  error(message);
}
function error(message, properties = {}) {
  issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function warning(message, properties = {}) {
  issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function info(message) {
  process.stdout.write(message + os4.EOL);
}

// src/action/log.ts
var MAX_ANNOTATIONS = 8;
var MAX_ANNOTATION_LENGTH = 4e3;
function say(text2) {
  info(terminalText(text2));
}
function warn(text2) {
  warning(terminalLine(text2));
}
function fail(text2) {
  setFailed(terminalText(text2));
}
function annotate(report2) {
  const { current } = sortFindings(report2);
  for (const [severity, print] of Object.entries({ error, warning })) {
    for (const finding2 of current.filter((other) => other.severity === severity).slice(0, MAX_ANNOTATIONS)) {
      const at = finding2.evidence.find(isLocal);
      print(annotationOf(finding2), {
        title: `Rolecall: ${finding2.rule}`,
        file: at && terminalLine(at.path),
        startLine: at?.line
      });
    }
  }
}
function annotationOf(finding2) {
  const { patch, alike } = shortened(finding2.fix?.patch ?? "");
  const prose = (text2) => terminalLine(clip(text2, MAX_ANNOTATION_LENGTH));
  const fix2 = patch.length > MAX_ANNOTATION_LENGTH ? "The patch is in the job's summary." : terminalText(patch).trimEnd();
  const notes = `${alike} ${remedyNotes(finding2)}`.trim();
  return [prose(findingMessage(finding2)), fix2, prose(notes)].filter(Boolean).join("\n\n");
}
function annotateCoverage(report2) {
  const lost = report2.notChecked.filter(({ cause, new: isNew2 }) => isNew2 && cause === "limit");
  const isBlind = report2.installs.length > 0 && report2.workloads.every(({ coverage }) => coverage === "none");
  if (!isBlind && lost.length === 0) return;
  const lead = isBlind ? "No workload's code could be read." : "After this change, Rolecall can check less than before.";
  const at = lost.flatMap((gap) => gap.at ?? []).find(isLocal);
  const message = [lead, ...describeGaps(isBlind ? report2.notChecked : lost)].join("\n");
  warning(terminalText(clip(message, MAX_ANNOTATION_LENGTH)), {
    title: "Rolecall: not checked",
    file: at && terminalLine(at.path),
    startLine: at?.line
  });
}
var MAX_SUMMARY_BYTES = 1e6;
function addToJobSummary(markdown) {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (file) appendFileSync2(file, markdown);
}

// src/action/omitted.ts
var MAX_DOWNLOADS = 300;
var PARALLEL_DOWNLOADS = 8;
async function withOmitted(archive, origin) {
  const { own, foreign } = listWorkTree(origin.dir);
  const onDisk = repoFromEntries(new Map([...foreign, ...own]));
  const omitted = usesExportIgnore(archive, origin.dir) ? await listOmitted(archive, origin) : [];
  const differing = omitted.filter(({ path: path2, sha: sha2 }) => onDisk.blobId(path2) !== sha2);
  const downloaded = await download(differing, origin.github);
  const paths = [...archive.files, ...omitted.map(({ path: path2 }) => path2), ...repoFromEntries(foreign).files];
  return createRepo(paths, (path2) => archive.bytes(path2) ?? downloaded.get(path2) ?? onDisk.bytes(path2), {
    realPath: archive.realPath
  });
}
function usesExportIgnore(archive, dir) {
  const saysSo = (path2) => path2.endsWith(".gitattributes") && archive.read(path2)?.includes("export-ignore");
  const search = ["grep", "--files-with-matches", "export-ignore", "HEAD", "--", ":/*.gitattributes"];
  return archive.files.some(saysSo) || tryGit(dir, search) !== void 0;
}
async function listOmitted(archive, { github, sha: sha2, prefix }) {
  const { data } = await github.octokit.rest.git.getTree({ ...github.name, tree_sha: sha2, recursive: "true" });
  if (data.truncated) throw new InputError("it has too many files to tell which ones `export-ignore` leaves out");
  return data.tree.filter(({ type, mode, path: path2 }) => type === "blob" && mode !== LINK_MODE && path2.startsWith(prefix)).map(({ path: path2, sha: sha3 }) => ({ path: path2.slice(prefix.length), sha: sha3 })).filter(({ path: path2 }) => !archive.has(path2));
}
async function download(files, { octokit, name }) {
  if (files.length > MAX_DOWNLOADS) throw new InputError(`\`export-ignore\` leaves out ${files.length} changed files`);
  const contents = await pLimit(PARALLEL_DOWNLOADS).map(files, async ({ path: path2, sha: sha2 }) => {
    const { data } = await octokit.rest.git.getBlob({ ...name, file_sha: sha2 });
    return [path2, Buffer.from(data.content, "base64")];
  });
  return new Map(contents);
}

// src/action/checkout.ts
var FETCH_TIMEOUT_MS = 12e4;
var Checkout = class {
  constructor(workflow, directory) {
    this.workflow = workflow;
    this.dir = resolve(workflow.workspace, directory);
    if (existsSync2(workflow.workspace)) trustRepositoriesIn(workflow.workspace);
    this.prefix = this.findPrefix();
    this.sha = this.ask("rev-parse", "--verify", "HEAD") ?? workflow.sha;
  }
  workflow;
  /** The folder to check. */
  dir;
  /** The same folder from the repository's root: empty, or ending in a slash. */
  prefix;
  sha;
  isRepository = true;
  canFetch = true;
  /** Undefined for a checkout of plain files, which a runner without git makes. */
  parents() {
    const header = this.ask("cat-file", "commit", "HEAD")?.split("\n\n")[0];
    return header === void 0 ? void 0 : header.match(/(?<=^parent )\w+/gm) ?? [];
  }
  async parentsFromApi() {
    if (!this.sha) return [];
    const { octokit, name } = await this.workflow.github();
    const { data } = await octokit.rest.repos.getCommit({ ...name, ref: this.sha });
    return data.parents.map(({ sha: sha2 }) => sha2);
  }
  /** Undefined when neither git nor the API can tell. */
  async mergeBase(base, head) {
    const local = this.ask("merge-base", "--", base, head);
    if (local) return local;
    try {
      const { octokit, name } = await this.workflow.github();
      const query = { ...name, basehead: `${base}...${head}`, per_page: 1 };
      return (await octokit.rest.repos.compareCommitsWithBasehead(query)).data.merge_base_commit.sha;
    } catch (error2) {
      if (isOutage(error2)) throw error2;
      return void 0;
    }
  }
  /** Whether git has the commit, after fetching it if need be. */
  async obtain(sha2) {
    if (this.holds(sha2)) return true;
    this.canFetch &&= this.isRepository && await this.fetch(sha2);
    return this.canFetch && this.holds(sha2);
  }
  /** Whether any workflow differs from that of a commit. True when git cannot tell. */
  async changesWorkflows(since) {
    if (!await this.obtain(since)) return true;
    return this.ask("diff-tree", "-r", "--name-only", since, "HEAD", "--", ":/.github/workflows") !== "";
  }
  /** The folder's files at a commit. */
  async open(sha2) {
    if (await this.obtain(sha2)) return openGitRef(this.dir, sha2);
    try {
      const archive = this.folderOf(await this.download(sha2));
      if (this.parents() === void 0) return archive;
      return await withOmitted(archive, {
        github: await this.workflow.github(),
        sha: sha2,
        dir: this.dir,
        prefix: this.prefix
      });
    } catch (error2) {
      const attempts = "it is not in the checkout, `git fetch` did not bring it, and nor did the API";
      throw new InputError(`The commit ${code(sha2)} could not be read: ${attempts} (${messageOf(error2)}).`);
    }
  }
  findPrefix() {
    try {
      return git(this.dir, ["rev-parse", "--show-prefix"]).toString().replace(/\n$/, "");
    } catch (error2) {
      this.isRepository = false;
      const { workspace } = this.workflow;
      const steps = relative(workspace, this.dir).split(sep).filter(Boolean);
      const folders = [workspace, ...steps.map((_, index) => join(workspace, ...steps.slice(0, index + 1)))];
      const holding = (name) => folders.findIndex((folder) => existsSync2(join(folder, name)));
      const root = [holding(".git"), holding(".github")].find((index) => index >= 0) ?? 0;
      if (holding(".git") >= 0 && existsSync2(this.dir))
        warn(`Commits are read through the API, because ${messageOf(error2)}`);
      return steps.slice(root).map((step) => `${step}/`).join("");
    }
  }
  ask(...args) {
    return this.isRepository ? tryGit(this.dir, args)?.toString().replace(/\n$/, "") : void 0;
  }
  holds(sha2) {
    return this.ask("cat-file", "-e", `${sha2}^{commit}`) !== void 0;
  }
  /** Git gets no token from here. With `persist-credentials: false` a private repository refuses, and the API is next. */
  async fetch(sha2) {
    const depth = this.ask("rev-parse", "--is-shallow-repository") === "true" ? ["--depth=1"] : [];
    const args = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", ...depth, "origin", sha2];
    return await gitLater(this.dir, args, FETCH_TIMEOUT_MS) !== void 0;
  }
  async download(ref) {
    const { octokit, name } = await this.workflow.github();
    const request = { parseSuccessResponseBody: false };
    const { data } = await octokit.rest.repos.downloadTarballArchive({ ...name, ref, request });
    return openTarball(data);
  }
  folderOf(repo) {
    const paths = repo.files.filter((path2) => path2.startsWith(this.prefix)).map((path2) => path2.slice(this.prefix.length));
    const realPath = (path2) => posix.relative(`/${this.prefix}`, `/${repo.realPath(this.prefix + path2)}`);
    return createRepo(paths, (path2) => repo.bytes(this.prefix + path2), { realPath });
  }
};

// src/action/comparison.ts
async function chooseComparison(workflow, checkout) {
  const { pull_request, merge_group, before, number: number2, repository: repository3 } = workflow.event;
  if (pull_request) {
    const pull = { number: pull_request.number ?? number2 ?? 0, commit: pull_request.head.sha };
    return comparePull(workflow, checkout, pull, pull_request.base?.sha);
  }
  if (merge_group) return { base: merge_group.base_sha };
  if (!before || !checkout.sha) return {};
  if (!/^0+$/.test(before)) return { base: before };
  const trunk = repository3?.default_branch;
  const base = trunk && await checkout.mergeBase(trunk, checkout.sha);
  return base && base !== checkout.sha ? { base } : {};
}
async function comparePull({ eventName, sha: defaultSha }, checkout, pull, baseSha) {
  const isHead = checkout.sha === pull.commit;
  const parents = checkout.parents() ?? (isHead ? [] : await checkout.parentsFromApi());
  const isTarget = eventName === "pull_request_target";
  const isTestMerge = parents[1] === pull.commit || !isTarget && checkout.sha === defaultSha;
  if (!isHead && parents.length === 2 && isTestMerge) return { base: parents[0], pull: { ...pull, merged: true } };
  const head = !isHead && (isTarget || checkout.sha === baseSha) ? pull.commit : void 0;
  const target = baseSha ?? parents[0];
  if (!target) throw new InputError("The event names no base commit, and the checkout has no parent.");
  const isParent = !head && parents.includes(target);
  const base = isParent ? target : await checkout.mergeBase(target, pull.commit) ?? target;
  return { head, base, pull: { ...pull, merged: false } };
}

// src/action/moved-changes.ts
function movedChanges({ permissionDiff }, move) {
  return permissionDiff?.map((diff) => ({
    ...diff,
    granted: diff.granted.map(({ neededAt, cachedAt, ...change2 }) => ({
      ...change2,
      neededAt: neededAt && move(neededAt),
      cachedAt: cachedAt && move(cachedAt)
    }))
  }));
}

// src/action/from-root.ts
function reportFromRoot(report2, prefix) {
  if (prefix === "") return report2;
  const moved = (at) => isLocal(at) ? { ...at, path: prefix + at.path } : at;
  const patch = (text2) => patchFromRoot(text2, prefix);
  const finding2 = ({ fix: fix2, ...rest }) => ({
    ...rest,
    evidence: rest.evidence.map(moved),
    fix: fix2?.repository ? fix2 : fix2 && {
      ...fix2,
      patch: patch(fix2.patch),
      edits: fix2.edits.map(moved),
      editAt: fix2.editAt && moved(fix2.editAt)
    }
  });
  return {
    ...report2,
    findings: report2.findings.map(finding2),
    notChecked: report2.notChecked.map((gap) => ({ ...gap, at: gap.at && moved(gap.at) })),
    ignores: report2.ignores.map((ignore) => ({ ...ignore, at: moved(ignore.at) })),
    permissionDiff: movedChanges(report2, moved),
    patch: report2.patch && patch(report2.patch)
  };
}
function repoFromRoot(repo, prefix) {
  const paths = repo.files.map((path2) => prefix + path2);
  const inner = (path2) => path2.slice(prefix.length);
  return createRepo(paths, (path2) => repo.bytes(inner(path2)), {
    realPath: (path2) => prefix + repo.realPath(inner(path2))
  });
}

// src/action/host.ts
function hostOf(workflow, reviewed) {
  return createHost({
    hostname: new URL(workflow.server).hostname,
    self: workflow.repository ?? "",
    describe: async (name) => describeRepository((await workflow.github()).octokit, name),
    tarball: async (name, ref) => streamTarball((await workflow.github()).octokit, name, ref),
    trusted: async () => reviewed ? repositoriesNamedIn(await reviewed()) : [],
    onProgress: say
  });
}
function repositoriesNamedIn(repo) {
  const { code: code2, charts } = loadConfigOrDefaults(repo);
  return [...code2, ...charts].map(({ repository: repository3 }) => repository3);
}

// src/action/outputs.ts
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join as join2 } from "node:path";
function setOutputs(report2, review2, permissions) {
  const folder = mkdtempSync(join2(process.env.RUNNER_TEMP || tmpdir(), "rolecall-"));
  const saved = (name, content) => {
    if (!content) return "";
    writeFileSync(join2(folder, name), content);
    return join2(folder, name);
  };
  const { current, fixed } = sortFindings(report2);
  const outputs = {
    errors: current.filter(({ severity }) => severity === "error").length,
    warnings: current.filter(({ severity }) => severity === "warning").length,
    fixed: fixed.length,
    "not-checked": report2.notChecked.length,
    "json-file": saved("rolecall.json", formatReport(report2, "json")),
    // Uploading an empty or incomplete result would close the alerts that it lacks.
    "sarif-file": report2.skipped || faultsIn(report2).some(({ atBase }) => !atBase) ? "" : saved("rolecall.sarif", formatReport(report2, "sarif")),
    "patch-file": saved("rolecall.patch", report2.patch),
    "permissions-file": saved("rolecall-permissions.md", permissions && formatPermissions(permissions, "markdown")),
    "saved-report": saved("rolecall-review.json", review2 && JSON.stringify(review2))
  };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
}

// src/github/placement.ts
var MAX_SUGGESTION_LENGTH = 12e3;
function placeFindings(findings, diff, head) {
  const taken = [];
  return findings.map((finding2) => {
    const { id, fix: fix2, evidence } = finding2;
    const edits = fix2?.verified && isLocal(fix2) ? fix2.edits.map((edit) => ({ ...edit, path: head.realPath(edit.path) })) : [];
    const byHand = edits.filter(({ isGenerated }) => !isGenerated);
    const offers = offersFor(edits, diff, taken) ?? offersFor(byHand, diff, taken) ?? [];
    taken.push(...offers);
    if (offers.length > 0) return { finding: id, suggestions: offers.map(({ suggestion }) => suggestion) };
    const shown = evidence.filter(isLocal).flatMap((at2) => diff.has(at2.path) ? [{ ...at2, line: namingLine(finding2, at2, head.read(at2.path)) }, at2] : []).filter(({ path: path2, line: line2 }) => diff.get(path2)?.has(line2));
    const at = shown.find(({ path: path2, line: line2 }) => diff.get(path2)?.get(line2)?.added) ?? shown[0];
    return { finding: id, suggestions: [], remark: at && { path: at.path, first: at.line, last: at.line } };
  });
}
function offersFor(edits, diff, taken) {
  const offers = [];
  for (const edit of inReadingOrder(edits)) {
    const isFree = (candidate) => ![...taken, ...offers].some((other) => keyOf(other.edit) === keyOf(edit) || overlap(candidate, other.suggestion));
    const suggestion = candidates(edit, diff).find(isFree);
    if (!suggestion) return void 0;
    offers.push({ edit, suggestion });
  }
  return offers;
}
var keyOf = ({ path: path2, line: line2, remove, insert }) => JSON.stringify([path2, line2, remove, insert]);
function inReadingOrder(edits) {
  const distinct = new Map(edits.map((edit) => [keyOf(edit), edit]));
  return [...distinct.values()].sort((a, b) => a.path.localeCompare(b.path, "en") || a.line - b.line);
}
function overlap(a, b) {
  return a.path === b.path && a.first <= b.last && b.first <= a.last;
}
function candidates({ path: path2, line: line2, remove, insert }, diff) {
  const shown = (number2) => diff.get(path2)?.get(number2);
  if (insert.join("\n").length > MAX_SUGGESTION_LENGTH) return [];
  if (remove > 0) {
    const last = line2 + remove - 1;
    return shown(line2) && shown(line2)?.run === shown(last)?.run ? [{ path: path2, first: line2, last, lines: insert }] : [];
  }
  const [above, below] = [shown(line2 - 1), shown(line2)];
  const options = [
    above && { path: path2, first: line2 - 1, last: line2 - 1, lines: [above.text, ...insert] },
    below && { path: path2, first: line2, last: line2, lines: [...insert, below.text] }
  ].filter((option) => option !== void 0);
  return below?.added && !above?.added ? options.reverse() : options;
}

// src/github/publish.ts
import { createHash } from "node:crypto";

// src/github/life-cycle.ts
var MAX_INLINE_COMMENTS = 20;
var isTouched = (thread) => thread.answered || thread.resolved;
var hasSuggestion = (thread) => /^`{3,}suggestion\r?$/m.test(thread.text);
var isAbout = ({ state }, finding2) => state.finding === finding2.id || idsOf({ id: state.finding, aliases: state.aliases }).some((id) => idsOf(finding2).includes(id)) && state.installs.some((path2) => finding2.installs.includes(path2));
var isAt = ({ path: path2, first, last }, thread) => path2 === thread.path && first === thread.lines?.first && last === thread.lines.last;
var MATCHES = [
  (draft, thread) => isAt(draft, thread) && !!draft.suggestion === hasSuggestion(thread),
  ({ path: path2, suggestion }, thread) => suggestion ? path2 === thread.path && !!thread.lines && thread.text.includes(suggestion) : !hasSuggestion(thread),
  ({ path: path2 }, thread) => path2 === thread.path && isTouched(thread)
];
function planComments(wanted, threads, { report: report2, commit, isUnplaced }) {
  const matched = match(
    wanted.flat(),
    threads.filter(({ state }) => !state.closed)
  );
  for (const draft of wanted.flat().filter((it) => !matched.has(it))) {
    const closed = threads.find(
      (it) => it.state.closed && it.commit === commit && isAt(draft, it) && isAbout(it, draft.finding)
    );
    if (closed) matched.set(draft, closed);
  }
  const plan = { create: [], update: [], close: [], inPlace: /* @__PURE__ */ new Set() };
  let room = MAX_INLINE_COMMENTS - matched.size;
  for (const drafts of wanted) {
    const missing = drafts.filter((draft) => !matched.has(draft));
    if (missing.length <= room) {
      plan.create.push(...missing);
      room -= missing.length;
    }
    const [lead] = drafts;
    if (lead && drafts.every((draft) => shows(matched.get(draft), draft))) plan.inPlace.add(lead.finding.id);
  }
  for (const [draft, thread] of matched) {
    if (thread.state.closed || !isTouched(thread) && thread.text !== draft.text) plan.update.push({ thread, draft });
  }
  const kept = new Set(matched.values());
  for (const thread of threads) {
    const closing2 = kept.has(thread) || isTouched(thread) ? void 0 : closingOf(thread, threads, report2);
    if (closing2 === "superseded" && isUnplaced) continue;
    if (closing2 && closing2 !== thread.state.closed) plan.close.push({ thread, closing: closing2 });
  }
  return plan;
}
function match(drafts, threads) {
  const matched = /* @__PURE__ */ new Map();
  const free = new Set(threads);
  for (const matches of MATCHES) {
    for (const draft of drafts.filter((candidate) => !matched.has(candidate))) {
      const fitting = [...free].filter((other) => isAbout(other, draft.finding) && matches(draft, other));
      const thread = fitting.find(({ state }) => state.finding === draft.finding.id) ?? fitting[0];
      if (!thread) continue;
      matched.set(draft, thread);
      free.delete(thread);
    }
  }
  return matched;
}
function shows(thread, draft) {
  if (!thread?.lines || thread.resolved) return false;
  return !thread.answered || thread.text.split("\n")[0] === draft.text.split("\n")[0];
}
function closingOf(thread, threads, report2) {
  const { state } = thread;
  if (state.closed === "fixed" || faultsIn(report2).length > 0) return void 0;
  const text2 = threads.flatMap((other) => other.state.finding === state.finding ? other.text : []).join("\n");
  const findings = report2.findings.filter((finding2) => isAbout(thread, finding2));
  if (findings.length > 0) return findings.every(({ status }) => status === "fixed") ? "fixed" : "superseded";
  const lost = state.installs.filter((path2) => !report2.installs.some((install) => install.path === path2));
  const isBlind = report2.notChecked.some(
    (gap) => gap.new && gap.cause === "broken" || lost.some((path2) => gap.what.includes(path2))
  );
  if (isBlind) return void 0;
  const isIgnored = report2.ignores.some(({ hides }) => hides.some((title) => text2.includes(sentence(title))));
  const mayBeIgnored = (state.aliases !== void 0 || state.installs.length > 1) && report2.ignores.some((use) => use.new && use.hides.length > 0);
  return isIgnored || mayBeIgnored || report2.notChecked.some((gap) => gap.new) ? "withdrawn" : "fixed";
}

// src/github/review-comments.ts
function draftComments(finding2, placement, setting) {
  const { suggestions, rest, remark } = placement;
  const { fix: fix2, noFix } = finding2;
  const whole = (blocks, places = []) => [statement(finding2), ...blocks, footer(finding2, setting, places)].filter(Boolean).join("\n\n");
  const advice = (howTo) => sentence([howTo, fix2 && followUp([fix2]), noFix].filter(Boolean).join(" "));
  if (suggestions.length === 0 || rest) {
    const { localCommand } = setting;
    const howTo = localCommand ? `Run ${code(localCommand)} to apply this.` : "Comment `/rolecall fix` to commit this.";
    const blocks = isReady(fix2) ? [...patchBlocks(fix2.patch), advice(howTo)] : remedy(finding2);
    const elsewhere = finding2.evidence.filter((at) => at.repository).slice(0, 1);
    return remark ? [{ ...remark, finding: finding2, text: whole(blocks, elsewhere) }] : [];
  }
  const count2 = suggestions.length;
  return suggestions.map(({ lines, ...anchor2 }, index) => {
    const suggestion = fence(lines.map((line2) => `${line2}
`).join(""), "suggestion");
    const text2 = index === 0 ? whole(
      [
        sentence(dangerousGrants([fix2])),
        suggestion,
        advice(count2 > 1 ? `Apply the ${count2} suggestions together.` : "")
      ],
      finding2.evidence.slice(0, 1)
    ) : `Suggestion ${index + 1} of ${count2}:

${suggestion}`;
    return { ...anchor2, finding: finding2, suggestion, text: text2 };
  });
}
function closedText({ state, text: text2 }, closing2, commit) {
  const lines = text2.trim().split(/\r?\n/);
  const struckHeadline = state.closed ? lines.at(-1) : `~~${lines[0]}~~`;
  const since = `as of ${commit.slice(0, 7)}.`;
  const notices = {
    fixed: `\u2705 **Fixed** ${since}`,
    withdrawn: `**No longer reported** ${since}`,
    superseded: `**No longer applies here** ${since} Rolecall's summary has what is left of this finding.`
  };
  return `${notices[closing2]}

${struckHeadline}`;
}

// src/github/threads.ts
var KIND = "finding";
var closing = _enum(["fixed", "withdrawn", "superseded"]);
var threadState = object({
  /** The job that wrote it. */
  key: string(),
  finding: string(),
  aliases: array(string()).optional(),
  installs: array(string()),
  closed: closing.optional()
});
function threadBody(state, text2) {
  return withMarker(KIND, state, text2);
}
async function fetchThreads(repository3, pull, key, onDoubt) {
  const { octokit, name } = repository3;
  const query = { ...name, pull_number: pull, per_page: 100 };
  const comments = await octokit.paginate(octokit.rest.pulls.listReviewComments, query);
  const answered = new Set(comments.map((comment) => comment.in_reply_to_id));
  const threads = comments.flatMap(
    ({ id, body, path: path2, line: line2, start_line, in_reply_to_id, user, original_commit_id: commit }) => {
      const state = readMarker(body, KIND, threadState);
      if (state?.key !== key || in_reply_to_id || !isOwn(repository3, { user })) return [];
      const lines = line2 ? { first: start_line ?? line2, last: line2 } : void 0;
      return [{ id, state, text: withoutMarker(body), path: path2, lines, commit, answered: answered.has(id) }];
    }
  );
  if (threads.length === 0) return [];
  const resolved = await fetchResolvedIds(repository3, pull).catch((error2) => void onDoubt(error2));
  return threads.map((thread) => ({ ...thread, resolved: resolved?.has(String(thread.id)) ?? true }));
}
var THREADS_QUERY = `query ($owner: String!, $repo: String!, $number: Int!, $cursor: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: 100, after: $cursor) {
        nodes { isResolved comments(first: 1) { nodes { fullDatabaseId } } }
        pageInfo { hasNextPage endCursor }
      }
    }
  }
}`;
async function fetchResolvedIds({ octokit, name }, number2) {
  const ids = /* @__PURE__ */ new Set();
  let page;
  do {
    const variables = { ...name, number: number2, cursor: page?.pageInfo.endCursor };
    page = (await octokit.graphql(THREADS_QUERY, variables)).repository.pullRequest.reviewThreads;
    for (const { isResolved, comments } of page.nodes) if (isResolved) ids.add(comments.nodes[0]?.fullDatabaseId);
  } while (page.pageInfo.hasNextPage);
  return ids;
}

// src/github/publish.ts
var MAX_INSTALLS_IN_MARKER = 10;
var MAX_ALIASES_IN_MARKER = 60;
async function publishReview(repository3, review2, { onSetback, ...links }) {
  const { pull, commit, key, report: report2, placements } = review2;
  const { data } = await repository3.octokit.rest.pulls.get({ ...repository3.name, pull_number: pull });
  if (data.head.sha !== commit) return "superseded";
  const attempt = (step) => step.catch((error2) => {
    if (isForbidden(error2) || statusOf(error2) === void 0) throw error2;
    onSetback(error2);
    return void 0;
  });
  const fixArguments2 = [...review2.fixArguments ?? [], ...againstBranch(data.base.ref)];
  const isFork = data.head.repo?.full_name !== data.base.repo.full_name;
  const setting = { ...links, localCommand: isFork ? fixCommand(fixArguments2) : void 0 };
  const wanted = sortFindings(report2).current.map((finding2) => {
    const placement = placements.find((candidate) => candidate.finding === finding2.id);
    return placement ? draftComments(finding2, placement, setting) : [];
  });
  const makePlan = async () => planComments(wanted, await fetchThreads(repository3, pull, key, onSetback), review2);
  let plan = await attempt(makePlan());
  if (plan?.create.length) {
    await attempt(createReview(repository3, review2, plan.create));
    plan = await attempt(makePlan());
  }
  if (plan) await attempt(editThreads(repository3, review2, plan));
  const layout = { ...links, maxBytes: MAX_COMMENT_BYTES, inline: plan?.inPlace, fixArguments: fixArguments2, changesOnly: true };
  const text2 = formatMarkdown(report2, layout);
  await keepStickyComment(
    repository3,
    { issue: pull, kind: "summary", key },
    { text: text2, state: offerOf(commit, report2), onlyIfPresent: !hasNews(report2) }
  );
  return "published";
}
function hasNews({ findings, permissionDiff = [], notChecked, ignores }) {
  return findings.some(({ status, severity }) => status !== "existing" && severity !== "note") || permissionDiff.length > 0 || faultsIn({ notChecked }).length > 0 || [...notChecked, ...ignores].some((entry) => entry.new);
}
function bodyOf({ finding: finding2, text: text2 }, key) {
  const installs = finding2.installs.slice(0, MAX_INSTALLS_IN_MARKER);
  const aliases = finding2.aliases?.slice(0, MAX_ALIASES_IN_MARKER);
  return threadBody({ key, finding: finding2.id, aliases, installs }, text2);
}
async function createReview(repository3, { pull, commit, key, report: report2 }, drafts) {
  const { octokit, name } = repository3;
  const target = { ...name, pull_number: pull };
  const comments = drafts.map((draft) => ({
    path: draft.path,
    body: bodyOf(draft, key),
    line: draft.last,
    side: "RIGHT",
    ...draft.first < draft.last && { start_line: draft.first, start_side: "RIGHT" }
  }));
  const batch = createHash("sha256").update(JSON.stringify([commit, comments])).digest("hex").slice(0, 16);
  const exists2 = async () => {
    const reviews = await octokit.paginate(octokit.rest.pulls.listReviews, { ...target, per_page: 100 });
    const marker = object({ batch: literal(batch) });
    return reviews.some((other) => isOwn(repository3, other) && readMarker(other.body, "review", marker));
  };
  if (await exists2()) return;
  const body = withMarker("review", { batch }, `**Rolecall:** ${sentence(news(report2))}`);
  const parameters = { ...target, commit_id: commit, event: "COMMENT", body, comments };
  await createOnce(repository3, (noRetries) => octokit.rest.pulls.createReview({ ...parameters, ...noRetries }), exists2);
}
async function editThreads({ octokit, name }, { commit, key }, { update, close }) {
  const edit = (id, body) => octokit.rest.pulls.updateReviewComment({ ...name, comment_id: id, body });
  for (const { thread, draft } of update) await edit(thread.id, bodyOf(draft, key));
  for (const { thread, closing: closing2 } of close) {
    await edit(thread.id, threadBody({ ...thread.state, closed: closing2 }, closedText(thread, closing2, commit)));
  }
}

// src/github/pull-diff.ts
async function fetchPullDiff({ octokit, name }, pull) {
  const files = await octokit.paginate(octokit.rest.pulls.listFiles, { ...name, pull_number: pull, per_page: 100 });
  return new Map(files.map(({ filename, patch }) => [filename, diffLines(patch ?? "")]));
}
function diffLines(patch) {
  const lines = /* @__PURE__ */ new Map();
  let next;
  let run2 = 0;
  for (const row of patch.split(/\r?\n|\r$/)) {
    const start = /^@@ -\S+ \+(\d+)/.exec(row)?.[1];
    if (start) next = Number(start);
    if (start || row.startsWith("-")) run2++;
    else if (next !== void 0 && /^[ +]/.test(row))
      lines.set(next++, { text: row.slice(1), added: row[0] === "+", run: run2 });
  }
  return lines;
}

// src/action/head-lines.ts
import { posix as posix2 } from "node:path";
function inHeadLines(report2, merge, head) {
  const headLine = lineMap(merge, head);
  const moved = (at) => {
    if (!isLocal(at)) return at;
    const line2 = headLine(at.path, at.line);
    return line2 ? { path: at.path, line: line2 } : void 0;
  };
  const nearest = (at) => moved(at) ?? at;
  const movedFix = (fix2) => {
    if (!isLocal(fix2)) return fix2;
    const edits = fix2.edits.map((edit) => merge.has(edit.path) ? movedEdit(edit, headLine) : edit);
    if (!edits.every((edit) => edit !== void 0)) return { ...fix2, edits: [] };
    return { ...fix2, edits, patch: patchOf(head, edits), editAt: fix2.editAt && nearest(fix2.editAt) };
  };
  const movedFinding = (finding2) => ({
    ...finding2,
    explanation: finding2.explanation.replace(/`([^`]+):(\d+)`/g, (cited, name, line2) => {
      const at = finding2.evidence.find(
        (place) => place.line === Number(line2) && posix2.basename(place.path) === posix2.basename(name)
      );
      return at ? `\`${name}:${nearest(at).line}\`` : cited;
    }),
    evidence: finding2.evidence.flatMap((at) => moved(at) ?? []),
    fix: finding2.fix && movedFix(finding2.fix)
  });
  const fits = filesOfPatch(report2.patch ?? "").every(({ path: path2, apply }) => apply(head.bytes(path2)));
  return {
    ...report2,
    ...!fits && { patchNeedsBase: true },
    // A fixed finding is in the lines of the base.
    findings: report2.findings.map((finding2) => finding2.status === "fixed" ? finding2 : movedFinding(finding2)),
    notChecked: report2.notChecked.map((gap) => ({ ...gap, at: gap.at && nearest(gap.at) })),
    ignores: report2.ignores.map((ignore) => ({ ...ignore, at: nearest(ignore.at) })),
    permissionDiff: movedChanges(report2, nearest)
  };
}
function movedEdit(edit, headLine) {
  const above = edit.remove === 0 && edit.line > 1 ? 1 : 0;
  const lines = Array.from({ length: edit.remove || 1 }, (_, index) => headLine(edit.path, edit.line - above + index));
  const [first] = lines;
  const isWhole = first !== void 0 && lines.every((line2, index) => line2 === first + index);
  return isWhole ? { ...edit, line: first + above } : void 0;
}
function lineMap(merge, head) {
  const known = /* @__PURE__ */ new Map();
  return (path2, line2) => {
    const numbers = known.get(path2) ?? alignLines(merge.read(path2), head.read(path2));
    known.set(path2, numbers);
    return numbers[line2 - 1];
  };
}
function alignLines(from, to) {
  let next = 1;
  return diffArrays(from?.split(/\r?\n/) ?? [], to?.split(/\r?\n/) ?? []).flatMap(({ added, removed, value }) => {
    const numbers = value.map(() => removed ? void 0 : next++);
    return added ? [] : numbers;
  });
}

// src/action/pull-request.ts
async function prepareReview(workflow, pull, { key, fixArguments: fixArguments2 }, checked) {
  const review2 = {
    version: 1,
    pull: pull.number,
    commit: pull.commit,
    key,
    fixArguments: fixArguments2,
    report: checked.report,
    placements: []
  };
  if (!citesLines(checked.report)) return review2;
  try {
    const head = pull.merged ? await checked.open(pull.commit) : checked.repo;
    if (pull.merged) review2.report = inHeadLines(checked.report, checked.repo, head);
    const findings = sortFindings(review2.report).current.filter(({ severity }) => severity !== "note");
    if (findings.length === 0) return review2;
    review2.placements = placeFindings(findings, await fetchPullDiff(await workflow.github(), pull.number), head);
  } catch (error2) {
    review2.isUnplaced = true;
    warn(`Findings could not be placed in the diff, so they go in the summary. ${messageOf(error2)}`);
  }
  return review2;
}
function citesLines({ findings, permissionDiff = [], ignores }) {
  return findings.length + permissionDiff.length + ignores.length > 0;
}
async function publish(workflow, review2) {
  const outcome = await publishReview(await workflow.github(), review2, {
    linkTo: workflow.linksAt(review2.commit),
    docs: workflow.docs,
    onSetback: (error2) => warn(
      `Inline comments could not be brought up to date, so the summary comment has the findings. ${messageOf(error2)}`
    )
  });
  if (outcome === "superseded") say("The pull request has a newer commit, so nothing was posted.");
}
async function publishOrAnnotate(workflow, review2) {
  try {
    await publish(workflow, review2);
  } catch (error2) {
    const fallback = "Findings are in annotations and the job summary.";
    if (isForbidden(error2))
      say(`The token may not comment: this is a fork, or the job lacks \`pull-requests: write\`. ${fallback}`);
    else warn(`Comments could not be posted. ${fallback} ${messageOf(error2)}`);
    annotate(review2.report);
  }
}

// src/action/check-event.ts
async function checkEvent(workflow, inputs) {
  const checkout = new Checkout(workflow, inputs.directory);
  const comparison = await chooseComparison(workflow, checkout);
  let permissions;
  const checked = await checkCommits(workflow, checkout, comparison, inputs, (analysis) => {
    permissions = permissionsOf(analysis);
  });
  const report2 = reportFromRoot(checked.report, checkout.prefix);
  const repo = repoFromRoot(checked.head, checkout.prefix);
  const open2 = async (sha2) => repoFromRoot(await checkout.open(sha2), checkout.prefix);
  const { installs: install, ...values2 } = inputs.selection;
  const selection = fixArguments(checkout.prefix || void 0, {
    install,
    ...values2,
    fetchDependencies: inputs.fetchDependencies
  });
  const branch = workflow.event.pull_request?.base?.ref;
  const base = branch ? againstBranch(branch) : fixArguments(void 0, { base: comparison.base });
  const inFull = { verbose: true, fixArguments: [...selection, ...base] };
  say(
    formatReport(report2, "text", {
      ...inFull,
      readFile: (path2, other) => other ? checked.readFile(path2, other) : repo.read(path2)
    })
  );
  const review2 = comparison.pull && await prepareReview(
    workflow,
    comparison.pull,
    { key: inputs.key, fixArguments: selection },
    { report: report2, repo, open: open2 }
  );
  const shown = review2?.report ?? report2;
  const commit = review2?.commit ?? checkout.sha;
  addToJobSummary(
    formatMarkdown(shown, {
      ...inFull,
      maxBytes: MAX_SUMMARY_BYTES,
      docs: workflow.docs,
      linkTo: commit ? workflow.linksAt(commit) : void 0
    })
  );
  setOutputs(report2, review2, permissions);
  if (review2 && inputs.comment) await publishOrAnnotate(workflow, review2);
  else annotate(shown);
  annotateCoverage(shown);
  conclude(report2, inputs);
}
async function checkCommits(workflow, checkout, { head, base }, inputs, onAnalysis) {
  const reviewed = base ?? workflow.sha;
  const host = hostOf(workflow, reviewed ? () => checkout.open(reviewed) : void 0);
  const isPush = workflow.eventName === "push" && base !== void 0;
  const scope = { allCharts: isPush, neverSkip: isPush && await checkout.changesWorkflows(base) };
  const options = {
    ...inputs.selection,
    ...scope,
    fetchDependencies: inputs.fetchDependencies,
    onProgress: say,
    onAnalysis
  };
  if (!base) return checkFolder(checkout.dir, { ...options, host });
  if (!head) {
    const before = await checkout.obtain(base) ? base : await checkout.open(base);
    return checkFolder(checkout.dir, { ...options, host, base: before, isExactBase: true });
  }
  const repo = await checkout.open(head);
  const others = { host, opened: /* @__PURE__ */ new Set() };
  const report2 = await check({ ...options, others, head: repo, base: await checkout.open(base) });
  return { head: repo, report: report2, readFile: readerOf(repo, others) };
}
function conclude(report2, { failOn, requireCoverage }) {
  const outcome = outcomeOf(report2, failOn, { requireCoverage });
  if (outcome === "findings") fail(verdict(report2));
  if (outcome === "incomplete") {
    const causes = shortfalls(report2, { requireCoverage });
    fail(["The check is incomplete.", ...causes.map(describeGap)].join("\n"));
  }
}

// src/action/workflow.ts
import { readFileSync as readFileSync2 } from "node:fs";
import { resolve as resolve2 } from "node:path";

// node_modules/@actions/github/lib/context.js
import { readFileSync, existsSync as existsSync3 } from "fs";
import { EOL as EOL5 } from "os";
var Context = class {
  /**
   * Hydrate the context from the environment
   */
  constructor() {
    var _a, _b, _c;
    this.payload = {};
    if (process.env.GITHUB_EVENT_PATH) {
      if (existsSync3(process.env.GITHUB_EVENT_PATH)) {
        this.payload = JSON.parse(readFileSync(process.env.GITHUB_EVENT_PATH, { encoding: "utf8" }));
      } else {
        const path2 = process.env.GITHUB_EVENT_PATH;
        process.stdout.write(`GITHUB_EVENT_PATH ${path2} does not exist${EOL5}`);
      }
    }
    this.eventName = process.env.GITHUB_EVENT_NAME;
    this.sha = process.env.GITHUB_SHA;
    this.ref = process.env.GITHUB_REF;
    this.workflow = process.env.GITHUB_WORKFLOW;
    this.action = process.env.GITHUB_ACTION;
    this.actor = process.env.GITHUB_ACTOR;
    this.job = process.env.GITHUB_JOB;
    this.runAttempt = parseInt(process.env.GITHUB_RUN_ATTEMPT, 10);
    this.runNumber = parseInt(process.env.GITHUB_RUN_NUMBER, 10);
    this.runId = parseInt(process.env.GITHUB_RUN_ID, 10);
    this.apiUrl = (_a = process.env.GITHUB_API_URL) !== null && _a !== void 0 ? _a : `https://api.github.com`;
    this.serverUrl = (_b = process.env.GITHUB_SERVER_URL) !== null && _b !== void 0 ? _b : `https://github.com`;
    this.graphqlUrl = (_c = process.env.GITHUB_GRAPHQL_URL) !== null && _c !== void 0 ? _c : `https://api.github.com/graphql`;
  }
  get issue() {
    const payload = this.payload;
    return Object.assign(Object.assign({}, this.repo), { number: (payload.issue || payload.pull_request || payload).number });
  }
  get repo() {
    if (process.env.GITHUB_REPOSITORY) {
      const [owner, repo] = process.env.GITHUB_REPOSITORY.split("/");
      return { owner, repo };
    }
    if (this.payload.repository) {
      return {
        owner: this.payload.repository.owner.login,
        repo: this.payload.repository.name
      };
    }
    throw new Error("context.repo requires a GITHUB_REPOSITORY environment variable like 'owner/repo'");
  }
};

// node_modules/@actions/github/lib/internal/utils.js
var import_undici2 = __toESM(require_undici_7(), 1);
var __awaiter3 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve4) {
      resolve4(value);
    });
  }
  return new (P || (P = Promise))(function(resolve4, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve4(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
function getAuthString(token, options) {
  if (!token && !options.auth) {
    throw new Error("Parameter token or opts.auth is required");
  } else if (token && options.auth) {
    throw new Error("Parameters token and opts.auth may not both be specified");
  }
  return typeof options.auth === "string" ? options.auth : `token ${token}`;
}
function getProxyAgent(destinationUrl) {
  const hc = new HttpClient();
  return hc.getAgent(destinationUrl);
}
function getProxyAgentDispatcher(destinationUrl) {
  const hc = new HttpClient();
  return hc.getAgentDispatcher(destinationUrl);
}
function getProxyFetch(destinationUrl) {
  const httpDispatcher = getProxyAgentDispatcher(destinationUrl);
  const proxyFetch = (url, opts) => __awaiter3(this, void 0, void 0, function* () {
    return (0, import_undici2.fetch)(url, Object.assign(Object.assign({}, opts), { dispatcher: httpDispatcher }));
  });
  return proxyFetch;
}
function getApiBaseUrl() {
  return process.env["GITHUB_API_URL"] || "https://api.github.com";
}
function getUserAgentWithOrchestrationId(baseUserAgent) {
  var _a;
  const orchId = (_a = process.env["ACTIONS_ORCHESTRATION_ID"]) === null || _a === void 0 ? void 0 : _a.trim();
  if (orchId) {
    const sanitizedId = orchId.replace(/[^a-z0-9_.-]/gi, "_");
    const tag = `actions_orchestration_id/${sanitizedId}`;
    if (baseUserAgent === null || baseUserAgent === void 0 ? void 0 : baseUserAgent.includes(tag))
      return baseUserAgent;
    const ua = baseUserAgent ? `${baseUserAgent} ` : "";
    return `${ua}${tag}`;
  }
  return baseUserAgent;
}

// node_modules/@actions/github/lib/utils.js
var context = new Context();
var baseUrl = getApiBaseUrl();
var defaults = {
  baseUrl,
  request: {
    agent: getProxyAgent(baseUrl),
    fetch: getProxyFetch(baseUrl)
  }
};
var GitHub = Octokit.plugin(restEndpointMethods, paginateRest).defaults(defaults);
function getOctokitOptions(token, options) {
  const opts = Object.assign({}, options || {});
  const auth = getAuthString(token, opts);
  if (auth) {
    opts.auth = auth;
  }
  const userAgent = getUserAgentWithOrchestrationId(opts.userAgent);
  if (userAgent) {
    opts.userAgent = userAgent;
  }
  return opts;
}

// node_modules/@actions/github/lib/github.js
var context2 = new Context();
function getOctokit(token, options, ...additionalPlugins) {
  const GitHubWithPlugins = GitHub.plugin(...additionalPlugins);
  return new GitHubWithPlugins(getOctokitOptions(token, options));
}

// src/github/client.ts
async function connect({ token, repository: repository3, apiUrl, sleep }) {
  const baseUrl2 = (apiUrl || process.env.GITHUB_API_URL || "https://api.github.com").replace(/\/$/, "");
  const octokit = getOctokit(token, { baseUrl: baseUrl2, userAgent: "rolecall" });
  prepareClient(octokit, sleep);
  const [owner = "", repo = ""] = repository3.split("/");
  return { octokit, name: { owner, repo }, self: await ownLogin(octokit, token), sleep };
}

// src/action/workflow.ts
var sha = string().regex(/^\w+$/);
var repository = object({ full_name: string().optional(), default_branch: string().optional() });
var eventSchema = object({
  number: number().optional(),
  repository: repository.optional(),
  pull_request: object({
    number: number().optional(),
    head: object({ sha }),
    base: object({ sha: sha.optional(), ref: string().optional() }).optional()
  }).optional(),
  merge_group: object({ base_sha: sha }).optional(),
  before: sha.optional(),
  workflow_run: object({ head_sha: sha, head_repository: repository.nullish() }).optional()
});
function readWorkflow(token) {
  const { env } = process;
  const { event, payload } = readEvent(env.GITHUB_EVENT_PATH);
  const name = env.GITHUB_REPOSITORY ?? event.repository?.full_name;
  const server = env.GITHUB_SERVER_URL || "https://github.com";
  let connection;
  return {
    eventName: env.GITHUB_EVENT_NAME ?? "",
    event,
    payload,
    fixRequest: readFixRequest(env.GITHUB_EVENT_NAME ?? "", payload),
    workspace: resolve2(env.GITHUB_WORKSPACE || "."),
    server,
    repository: name,
    sha: env.GITHUB_SHA,
    async github() {
      if (!token) throw new InputError("There is no token: set the input `token`.");
      if (!name) throw new InputError("GITHUB_REPOSITORY is not set.");
      connection ??= connect({ token, repository: name });
      return connection;
    },
    linksAt: (commit) => lineLinks(`${server}/${name}`, commit),
    docs: docsLink(server, env.GITHUB_ACTION_REPOSITORY, env.GITHUB_ACTION_REF)
  };
}
function readEvent(path2) {
  try {
    const payload = path2 ? JSON.parse(readFileSync2(path2, "utf8")) : {};
    return { event: eventSchema.parse(payload), payload };
  } catch (error2) {
    const cause = error2 instanceof ZodError ? prettifyError(error2) : messageOf(error2);
    throw new InputError(`The event in ${path2} could not be read: ${cause}`);
  }
}
var needing = (...scopes) => (error2) => {
  if (!isForbidden(error2)) throw error2;
  const noun = scopes.length > 1 ? "permissions" : "permission";
  const needed = scopes.map((scope) => `\`${scope}: write\``).join(" and ");
  throw new InputError(`GitHub refused: ${messageOf(error2)}. Give the workflow the ${noun} ${needed}.`);
};

// src/action/fix-command.ts
var explainRefusal = needing("contents", "pull-requests");
async function handleFixRequest(workflow, inputs, request) {
  const checkout = new Checkout(workflow, inputs.directory);
  const repository3 = await workflow.github();
  const reply = await answerFixRequest(request, repository3, async (commits) => {
    const { report: report2 } = await checkCommits(workflow, checkout, commits, inputs);
    return reportFromRoot(report2, checkout.prefix);
  }).catch(explainRefusal);
  tellReply(reply);
}
function tellReply(reply) {
  say(reply?.text ?? "Nothing to do: this comment has its answer.");
  if (reply?.failure) explainRefusal(reply.failure);
  if (reply) addToJobSummary(`### Rolecall

${reply.text}
`);
}

// src/action/issue.ts
async function handleIssueEvent(workflow, inputs) {
  const { payload } = workflow;
  const request = readIssueFixRequest(workflow.eventName, payload);
  if (request)
    return tellReply(await answerIssueFixRequest(request, await settingOf(workflow, inputs)).catch(needing("issues")));
  const event = readIssueEvent(workflow.eventName, payload);
  if ("ignored" in event) return say(`Nothing to do: ${event.ignored}.`);
  const examination = await answerIssue(event, await settingOf(workflow, inputs)).catch(needing("issues"));
  if (!examination) return say("Nothing to do: the issue is gone.");
  say(formatTriage(examination.report, "text"));
  addToJobSummary(`### Rolecall

${formatTriage(examination.report, "markdown")}`);
}
async function settingOf(workflow, inputs) {
  const { env } = process;
  const checkout = new Checkout(workflow, inputs.directory);
  return {
    hosts: downloadHosts(workflow.server, env),
    serverUrl: workflow.server,
    apiUrl: env.GITHUB_API_URL || "https://api.github.com",
    repository: await workflow.github(),
    examiner: examinerOf(workflow, checkout),
    prefix: checkout.prefix,
    sharedLogin: true,
    mayComment: inputs.comment,
    warn
  };
}
function examinerOf(workflow, checkout) {
  const opened = new h({
    max: 1,
    async fetchMethod(commit) {
      const repo = await checkout.open(commit);
      const others = { host: hostOf(workflow, async () => repo), opened: /* @__PURE__ */ new Set() };
      return { others, judge: await createJudge(repo, others) };
    }
  });
  return {
    read: readIssue,
    parseConfig: async ({ text: text2, path: path2 }) => parseConfig(text2, path2),
    judge: async (log, commit, onReleaseFault) => {
      const { judge, others } = await opened.forceFetch(commit);
      const releases = releasesOnGitHub(
        await workflow.github(),
        async (sha2, question) => judgeRelease(await checkout.open(sha2), question, others)
      );
      const report2 = await judge.answer(log, await traceReleases(judge.survey(log), releases, onReleaseFault));
      if (faultsIn(report2).length > 0) opened.delete(commit);
      return report2;
    }
  };
}

// src/action/backlog.ts
async function handleBacklog(workflow, inputs, state) {
  const { dryRun, beforeIssue: before } = inputs;
  const defaultBranch = workflow.event.repository?.default_branch ?? "HEAD";
  const setting = { ...await settingOf(workflow, inputs), dryRun };
  const result = await answerBacklog({ state, before, defaultBranch }, setting).catch(needing("issues"));
  for (const { number: number2, why } of result.failed) warn(`Issue ${number2} could not be answered: ${code(why)}`);
  const outcome = [
    `Read ${counted(result.read, "issue")}, and found something in ${result.found.length}.`,
    dryRun && `This was a dry run: set ${code("dry-run: false")} to label and comment.`,
    result.resumeBefore && `GitHub's rate limit or an outage ended the run. Run it again in an hour with ${code(`before-issue: ${result.resumeBefore}`)}.`
  ].filter(Boolean).join(" ");
  const rows = result.found.map(cellsOf);
  for (const line2 of [...rows.map((cells) => cells.filter(Boolean).join(" | ")), outcome]) say(terminalProse(line2));
  const table = [["Issue", "Labels to add", "To remove", "Comment", "Fixed in"], Array(5).fill("---"), ...rows];
  addToJobSummary(`### Rolecall

${sentence(outcome)}

${rows.length > 0 ? table.map(tableRow).join("\n") : ""}
`);
  if (result.failed.length > 0)
    fail(`${counted(result.failed.length, "issue")} could not be answered in full. Run it again.`);
}
function cellsOf({ number: number2, handled: { labels, comments, report: report2 } }) {
  const fixedIn = new Set(report2.diagnoses.flatMap((diagnosis) => diagnosis.fixedIn ?? []));
  return [`${number2}`, codeList(labels.add), codeList(labels.remove), comments ? "Yes" : "No", codeList([...fixedIn])];
}

// src/action/inputs.ts
import { createHash as createHash2 } from "node:crypto";
import { posix as posix3 } from "node:path";

// src/github/review.ts
var MAX_KEY_LENGTH = 200;
var text = string();
var texts = array(text);
var count = int().nonnegative();
var line = int().positive();
var path = string().max(1e3).refine((value) => !value.split("/").includes(".."), "must stay inside the repository");
var repository2 = object({ name: path, ref: path });
var location = object({ path, line, endLine: line.optional(), repository: repository2.optional() });
var values = record(text, json());
var permission = object({ group: text, resource: text, verbs: texts, resourceNames: texts.optional() });
var change = permission.extend({
  namespace: text.optional(),
  createdIn: array(_enum(["Role", "ClusterRole"])).optional(),
  values: values.optional(),
  neededAt: location.optional(),
  cachedAt: location.optional()
});
var fix = object({
  patch: text,
  verified: boolean(),
  dangerous: array(permission).optional(),
  mendsOnly: array(string()).optional(),
  edits: array(object({ path, line, remove: count, insert: texts, isGenerated: boolean().optional() })),
  regenerate: text.optional(),
  snapshots: texts.optional(),
  editAt: location.optional(),
  repository: repository2.optional()
});
var finding = object({
  id: text.max(500),
  aliases: array(text.max(500)).optional(),
  rule: _enum(RULE_IDS),
  severity: _enum(["error", "warning", "note"]),
  status: _enum(["new", "existing", "fixed"]).optional(),
  installs: array(path),
  group: text.optional(),
  resource: text.optional(),
  verbs: texts.optional(),
  affects: array(permission),
  variants: array(values),
  parts: array(object({ installs: array(path), values, lacking: array(permission) })).optional(),
  title: text,
  explanation: text,
  evidence: array(location),
  unproven: array(object({ claim: _enum(CLAIMS), why: text, at: location.optional() })).optional(),
  fix: fix.optional(),
  noFix: text.optional(),
  repository: repository2.optional()
});
var isNew = boolean().optional();
var workload = object({
  install: text,
  name: text,
  account: text,
  startedBy: text.optional(),
  program: text.optional(),
  programs: array(object({ name: text, isDeclared: boolean() })).optional(),
  repository: repository2.optional(),
  language: string().optional(),
  matchedBy: _enum(EVIDENCE).optional(),
  coverage: _enum(["full", "partial", "none"]),
  hasGrants: boolean()
});
var report = object({
  schemaVersion: literal(1),
  installs: array(object({ path, kind: _enum(["helm", "kustomize", "olm", "manifests"]), variants: count })),
  skipped: text.optional(),
  findings: array(finding),
  notChecked: array(
    object({
      what: text,
      why: text,
      cause: _enum(["broken", "limit", "fault"]),
      untagged: text.optional(),
      atBase: boolean().optional(),
      at: location.optional(),
      key: text.optional(),
      mayAsk: array(permission.pick({ resource: true, verbs: true })).optional(),
      isInstall: boolean().optional(),
      isWorkload: boolean().optional(),
      new: isNew
    })
  ),
  suppressed: array(object({ group: text, resource: text, verbs: texts, installs: texts, reason: text })).default([]),
  workloads: array(workload).default([]),
  passedOver: array(object({ what: text, why: text })).default([]),
  stats: object({ calls: count, resolvedCalls: count }),
  ignores: array(object({ at: location, reason: text, hides: texts, new: isNew })),
  permissionDiff: array(
    object({
      account: text,
      installs: texts,
      granted: array(change),
      revoked: array(change),
      unneeded: array(change).optional(),
      repository: repository2.optional()
    })
  ).optional(),
  patch: text.optional(),
  patchNeedsBase: boolean().optional(),
  otherPatches: array(object({ repository: repository2, patch: text })).optional()
});
var anchor = object({ path, first: line, last: line });
var review = object({
  version: literal(1),
  pull: int().positive(),
  commit: text.regex(/^[0-9a-f]{40,64}$/),
  key: text.max(MAX_KEY_LENGTH),
  fixArguments: texts.optional(),
  report,
  isUnplaced: boolean().optional(),
  placements: array(
    object({
      finding: text,
      suggestions: array(anchor.extend({ lines: texts })),
      rest: text.optional(),
      remark: anchor.optional()
    })
  )
});
function parseReview(json2, file) {
  try {
    return review.parse(JSON.parse(json2));
  } catch (error2) {
    const [issue2] = error2 instanceof ZodError ? error2.issues : [];
    const cause = issue2 ? `${issue2.path.join(".")}: ${issue2.message}` : "it is not JSON";
    throw new InputError(`${file} is not a report that this release of Rolecall can post: ${cause}.`);
  }
}

// src/action/inputs.ts
function readInputs() {
  const directory = posix3.normalize(getInput("working-directory") || ".").replace(/(?<=.)\/$/, "");
  const selection = { installs: list("installs"), set: list("set"), values: list("values") };
  return {
    token: getInput("token") || process.env.GITHUB_TOKEN,
    directory,
    selection,
    failOn: choice("fail-on", ["error", "warning", "never"]),
    fetchDependencies: choice("fetch-dependencies", ["false", "true"]) === "true",
    requireCoverage: choice("require-coverage", ["false", "true"]) === "true",
    comment: choice("comment", ["true", "false"]) === "true",
    key: clip(getInput("comment-key") || defaultKey(directory, selection), MAX_KEY_LENGTH),
    savedReport: getInput("saved-report"),
    oldIssues: choice("old-issues", ["none", "open", "all"]),
    beforeIssue: issueNumber("before-issue"),
    dryRun: choice("dry-run", ["true", "false"]) === "true"
  };
}
function choice(name, options) {
  const given = getInput(name).toLowerCase() || options[0];
  const option = options.find((candidate) => candidate === given);
  if (!option) throw new InputError(`The input ${code(name)} is ${code(given)}. The choices are ${codeList(options)}.`);
  return option;
}
function issueNumber(name) {
  const given = getInput(name);
  if (!/^\d*$/.test(given)) throw new InputError(`The input ${code(name)} is ${code(given)}. Give an issue's number.`);
  return given ? Number(given) : void 0;
}
function list(name) {
  const lines = getMultilineInput(name).filter(Boolean);
  return lines.length > 0 ? lines : void 0;
}
function defaultKey(directory, selection) {
  const digest = createHash2("sha256").update(directory + JSON.stringify(selection)).digest("hex");
  return `${process.env.GITHUB_JOB ?? "rolecall"}:${digest.slice(0, 8)}`;
}

// src/action/post-saved.ts
import { lstatSync, readFileSync as readFileSync3 } from "node:fs";
import { resolve as resolve3 } from "node:path";
var MAX_MEGABYTES = 10;
async function postSavedReport(workflow, file) {
  const run2 = workflow.event.workflow_run;
  if (!run2) throw new InputError("The input `saved-report` works only on a `workflow_run` event.");
  const review2 = parseReview(readSaved(resolve3(workflow.workspace, file), file), file);
  if (review2.commit !== run2.head_sha)
    throw new InputError(`${file} is about another commit than the run that saved it.`);
  const { octokit, name } = await workflow.github();
  const { data: pull } = await octokit.rest.pulls.get({ ...name, pull_number: review2.pull });
  if (pull.head.repo?.full_name !== run2.head_repository?.full_name) {
    throw new InputError(
      `${file} names a pull request that does not come from the repository of the run that saved it.`
    );
  }
  if (pull.state === "open") await publish(workflow, review2);
  else say("The pull request is closed, so nothing was posted.");
}
function readSaved(path2, file) {
  const stats = lstatSync(path2, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new InputError(`${file} is missing or not a plain file. Download the artifact first.`);
  if (stats.size > MAX_MEGABYTES * 2 ** 20) throw new InputError(`${file} is over the limit of ${MAX_MEGABYTES} MB.`);
  return readFileSync3(path2, "utf8");
}

// src/action/main.ts
async function run() {
  const inputs = readInputs();
  const workflow = readWorkflow(inputs.token);
  if (workflow.fixRequest) return handleFixRequest(workflow, inputs, workflow.fixRequest);
  if (["issues", "issue_comment"].includes(workflow.eventName)) return handleIssueEvent(workflow, inputs);
  if (inputs.oldIssues !== "none") return handleBacklog(workflow, inputs, inputs.oldIssues);
  if (inputs.savedReport) return postSavedReport(workflow, inputs.savedReport);
  return checkEvent(workflow, inputs);
}
try {
  await run();
} catch (error2) {
  if (error2 instanceof Error && !(error2 instanceof InputError)) say(error2.stack ?? "");
  fail(messageOf(error2));
  addToJobSummary(`### Rolecall

Rolecall could not run. ${sentence(messageOf(error2))}
`);
}
