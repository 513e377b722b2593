import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  InputError,
  __commonJS,
  __export,
  __require,
  __toESM,
  messageOf
} from "./runtime.js";

// node_modules/picocolors/picocolors.js
var require_picocolors = __commonJS({
  "node_modules/picocolors/picocolors.js"(exports, module) {
    var p3 = process || {};
    var argv = p3.argv || [];
    var env = p3.env || {};
    var isColorSupported = !(!!env.NO_COLOR || argv.includes("--no-color")) && (!!env.FORCE_COLOR || argv.includes("--color") || p3.platform === "win32" || (p3.stdout || {}).isTTY && env.TERM !== "dumb" || !!env.CI);
    var formatter = (open2, close, replace = open2) => (input) => {
      let string4 = "" + input, index = string4.indexOf(close, open2.length);
      return ~index ? open2 + replaceClose(string4, close, replace, index) + close : open2 + string4 + close;
    };
    var replaceClose = (string4, close, replace, index) => {
      let result = "", cursor = 0;
      do {
        result += string4.substring(cursor, index) + replace;
        cursor = index + close.length;
        index = string4.indexOf(close, cursor);
      } while (~index);
      return result + string4.substring(cursor);
    };
    var createColors = (enabled = isColorSupported) => {
      let f3 = enabled ? formatter : () => String;
      return {
        isColorSupported: enabled,
        reset: f3("\x1B[0m", "\x1B[0m"),
        bold: f3("\x1B[1m", "\x1B[22m", "\x1B[22m\x1B[1m"),
        dim: f3("\x1B[2m", "\x1B[22m", "\x1B[22m\x1B[2m"),
        italic: f3("\x1B[3m", "\x1B[23m"),
        underline: f3("\x1B[4m", "\x1B[24m"),
        inverse: f3("\x1B[7m", "\x1B[27m"),
        hidden: f3("\x1B[8m", "\x1B[28m"),
        strikethrough: f3("\x1B[9m", "\x1B[29m"),
        black: f3("\x1B[30m", "\x1B[39m"),
        red: f3("\x1B[31m", "\x1B[39m"),
        green: f3("\x1B[32m", "\x1B[39m"),
        yellow: f3("\x1B[33m", "\x1B[39m"),
        blue: f3("\x1B[34m", "\x1B[39m"),
        magenta: f3("\x1B[35m", "\x1B[39m"),
        cyan: f3("\x1B[36m", "\x1B[39m"),
        white: f3("\x1B[37m", "\x1B[39m"),
        gray: f3("\x1B[90m", "\x1B[39m"),
        bgBlack: f3("\x1B[40m", "\x1B[49m"),
        bgRed: f3("\x1B[41m", "\x1B[49m"),
        bgGreen: f3("\x1B[42m", "\x1B[49m"),
        bgYellow: f3("\x1B[43m", "\x1B[49m"),
        bgBlue: f3("\x1B[44m", "\x1B[49m"),
        bgMagenta: f3("\x1B[45m", "\x1B[49m"),
        bgCyan: f3("\x1B[46m", "\x1B[49m"),
        bgWhite: f3("\x1B[47m", "\x1B[49m"),
        blackBright: f3("\x1B[90m", "\x1B[39m"),
        redBright: f3("\x1B[91m", "\x1B[39m"),
        greenBright: f3("\x1B[92m", "\x1B[39m"),
        yellowBright: f3("\x1B[93m", "\x1B[39m"),
        blueBright: f3("\x1B[94m", "\x1B[39m"),
        magentaBright: f3("\x1B[95m", "\x1B[39m"),
        cyanBright: f3("\x1B[96m", "\x1B[39m"),
        whiteBright: f3("\x1B[97m", "\x1B[39m"),
        bgBlackBright: f3("\x1B[100m", "\x1B[49m"),
        bgRedBright: f3("\x1B[101m", "\x1B[49m"),
        bgGreenBright: f3("\x1B[102m", "\x1B[49m"),
        bgYellowBright: f3("\x1B[103m", "\x1B[49m"),
        bgBlueBright: f3("\x1B[104m", "\x1B[49m"),
        bgMagentaBright: f3("\x1B[105m", "\x1B[49m"),
        bgCyanBright: f3("\x1B[106m", "\x1B[49m"),
        bgWhiteBright: f3("\x1B[107m", "\x1B[49m")
      };
    };
    module.exports = createColors();
    module.exports.createColors = createColors;
  }
});

// node_modules/yaml/dist/nodes/identity.js
var require_identity = __commonJS({
  "node_modules/yaml/dist/nodes/identity.js"(exports) {
    "use strict";
    var ALIAS = /* @__PURE__ */ Symbol.for("yaml.alias");
    var DOC = /* @__PURE__ */ Symbol.for("yaml.document");
    var MAP = /* @__PURE__ */ Symbol.for("yaml.map");
    var PAIR = /* @__PURE__ */ Symbol.for("yaml.pair");
    var SCALAR = /* @__PURE__ */ Symbol.for("yaml.scalar");
    var SEQ = /* @__PURE__ */ Symbol.for("yaml.seq");
    var NODE_TYPE = /* @__PURE__ */ Symbol.for("yaml.node.type");
    var isAlias = (node2) => !!node2 && typeof node2 === "object" && node2[NODE_TYPE] === ALIAS;
    var isDocument = (node2) => !!node2 && typeof node2 === "object" && node2[NODE_TYPE] === DOC;
    var isMap2 = (node2) => !!node2 && typeof node2 === "object" && node2[NODE_TYPE] === MAP;
    var isPair = (node2) => !!node2 && typeof node2 === "object" && node2[NODE_TYPE] === PAIR;
    var isScalar2 = (node2) => !!node2 && typeof node2 === "object" && node2[NODE_TYPE] === SCALAR;
    var isSeq = (node2) => !!node2 && typeof node2 === "object" && node2[NODE_TYPE] === SEQ;
    function isCollection(node2) {
      if (node2 && typeof node2 === "object")
        switch (node2[NODE_TYPE]) {
          case MAP:
          case SEQ:
            return true;
        }
      return false;
    }
    function isNode2(node2) {
      if (node2 && typeof node2 === "object")
        switch (node2[NODE_TYPE]) {
          case ALIAS:
          case MAP:
          case SCALAR:
          case SEQ:
            return true;
        }
      return false;
    }
    var hasAnchor = (node2) => (isScalar2(node2) || isCollection(node2)) && !!node2.anchor;
    exports.ALIAS = ALIAS;
    exports.DOC = DOC;
    exports.MAP = MAP;
    exports.NODE_TYPE = NODE_TYPE;
    exports.PAIR = PAIR;
    exports.SCALAR = SCALAR;
    exports.SEQ = SEQ;
    exports.hasAnchor = hasAnchor;
    exports.isAlias = isAlias;
    exports.isCollection = isCollection;
    exports.isDocument = isDocument;
    exports.isMap = isMap2;
    exports.isNode = isNode2;
    exports.isPair = isPair;
    exports.isScalar = isScalar2;
    exports.isSeq = isSeq;
  }
});

// node_modules/yaml/dist/visit.js
var require_visit = __commonJS({
  "node_modules/yaml/dist/visit.js"(exports) {
    "use strict";
    var identity = require_identity();
    var BREAK = /* @__PURE__ */ Symbol("break visit");
    var SKIP = /* @__PURE__ */ Symbol("skip children");
    var REMOVE = /* @__PURE__ */ Symbol("remove node");
    function visit(node2, visitor) {
      const visitor_ = initVisitor(visitor);
      if (identity.isDocument(node2)) {
        const cd = visit_(null, node2.contents, visitor_, Object.freeze([node2]));
        if (cd === REMOVE)
          node2.contents = null;
      } else
        visit_(null, node2, visitor_, Object.freeze([]));
    }
    visit.BREAK = BREAK;
    visit.SKIP = SKIP;
    visit.REMOVE = REMOVE;
    function visit_(key, node2, visitor, path) {
      const ctrl = callVisitor(key, node2, visitor, path);
      if (identity.isNode(ctrl) || identity.isPair(ctrl)) {
        replaceNode(key, path, ctrl);
        return visit_(key, ctrl, visitor, path);
      }
      if (typeof ctrl !== "symbol") {
        if (identity.isCollection(node2)) {
          path = Object.freeze(path.concat(node2));
          for (let i3 = 0; i3 < node2.items.length; ++i3) {
            const ci2 = visit_(i3, node2.items[i3], visitor, path);
            if (typeof ci2 === "number")
              i3 = ci2 - 1;
            else if (ci2 === BREAK)
              return BREAK;
            else if (ci2 === REMOVE) {
              node2.items.splice(i3, 1);
              i3 -= 1;
            }
          }
        } else if (identity.isPair(node2)) {
          path = Object.freeze(path.concat(node2));
          const ck = visit_("key", node2.key, visitor, path);
          if (ck === BREAK)
            return BREAK;
          else if (ck === REMOVE)
            node2.key = null;
          const cv = visit_("value", node2.value, visitor, path);
          if (cv === BREAK)
            return BREAK;
          else if (cv === REMOVE)
            node2.value = null;
        }
      }
      return ctrl;
    }
    async function visitAsync(node2, visitor) {
      const visitor_ = initVisitor(visitor);
      if (identity.isDocument(node2)) {
        const cd = await visitAsync_(null, node2.contents, visitor_, Object.freeze([node2]));
        if (cd === REMOVE)
          node2.contents = null;
      } else
        await visitAsync_(null, node2, visitor_, Object.freeze([]));
    }
    visitAsync.BREAK = BREAK;
    visitAsync.SKIP = SKIP;
    visitAsync.REMOVE = REMOVE;
    async function visitAsync_(key, node2, visitor, path) {
      const ctrl = await callVisitor(key, node2, visitor, path);
      if (identity.isNode(ctrl) || identity.isPair(ctrl)) {
        replaceNode(key, path, ctrl);
        return visitAsync_(key, ctrl, visitor, path);
      }
      if (typeof ctrl !== "symbol") {
        if (identity.isCollection(node2)) {
          path = Object.freeze(path.concat(node2));
          for (let i3 = 0; i3 < node2.items.length; ++i3) {
            const ci2 = await visitAsync_(i3, node2.items[i3], visitor, path);
            if (typeof ci2 === "number")
              i3 = ci2 - 1;
            else if (ci2 === BREAK)
              return BREAK;
            else if (ci2 === REMOVE) {
              node2.items.splice(i3, 1);
              i3 -= 1;
            }
          }
        } else if (identity.isPair(node2)) {
          path = Object.freeze(path.concat(node2));
          const ck = await visitAsync_("key", node2.key, visitor, path);
          if (ck === BREAK)
            return BREAK;
          else if (ck === REMOVE)
            node2.key = null;
          const cv = await visitAsync_("value", node2.value, visitor, path);
          if (cv === BREAK)
            return BREAK;
          else if (cv === REMOVE)
            node2.value = null;
        }
      }
      return ctrl;
    }
    function initVisitor(visitor) {
      if (typeof visitor === "object" && (visitor.Collection || visitor.Node || visitor.Value)) {
        return Object.assign({
          Alias: visitor.Node,
          Map: visitor.Node,
          Scalar: visitor.Node,
          Seq: visitor.Node
        }, visitor.Value && {
          Map: visitor.Value,
          Scalar: visitor.Value,
          Seq: visitor.Value
        }, visitor.Collection && {
          Map: visitor.Collection,
          Seq: visitor.Collection
        }, visitor);
      }
      return visitor;
    }
    function callVisitor(key, node2, visitor, path) {
      if (typeof visitor === "function")
        return visitor(key, node2, path);
      if (identity.isMap(node2))
        return visitor.Map?.(key, node2, path);
      if (identity.isSeq(node2))
        return visitor.Seq?.(key, node2, path);
      if (identity.isPair(node2))
        return visitor.Pair?.(key, node2, path);
      if (identity.isScalar(node2))
        return visitor.Scalar?.(key, node2, path);
      if (identity.isAlias(node2))
        return visitor.Alias?.(key, node2, path);
      return void 0;
    }
    function replaceNode(key, path, node2) {
      const parent = path[path.length - 1];
      if (identity.isCollection(parent)) {
        parent.items[key] = node2;
      } else if (identity.isPair(parent)) {
        if (key === "key")
          parent.key = node2;
        else
          parent.value = node2;
      } else if (identity.isDocument(parent)) {
        parent.contents = node2;
      } else {
        const pt2 = identity.isAlias(parent) ? "alias" : "scalar";
        throw new Error(`Cannot replace node with ${pt2} parent`);
      }
    }
    exports.visit = visit;
    exports.visitAsync = visitAsync;
  }
});

// node_modules/yaml/dist/doc/directives.js
var require_directives = __commonJS({
  "node_modules/yaml/dist/doc/directives.js"(exports) {
    "use strict";
    var identity = require_identity();
    var visit = require_visit();
    var escapeChars = {
      "!": "%21",
      ",": "%2C",
      "[": "%5B",
      "]": "%5D",
      "{": "%7B",
      "}": "%7D"
    };
    var escapeTagName = (tn2) => tn2.replace(/[!,[\]{}]/g, (ch) => escapeChars[ch]);
    var Directives = class _Directives {
      constructor(yaml, tags) {
        this.docStart = null;
        this.docEnd = false;
        this.yaml = Object.assign({}, _Directives.defaultYaml, yaml);
        this.tags = Object.assign({}, _Directives.defaultTags, tags);
      }
      clone() {
        const copy = new _Directives(this.yaml, this.tags);
        copy.docStart = this.docStart;
        return copy;
      }
      /**
       * During parsing, get a Directives instance for the current document and
       * update the stream state according to the current version's spec.
       */
      atDocument() {
        const res = new _Directives(this.yaml, this.tags);
        switch (this.yaml.version) {
          case "1.1":
            this.atNextDocument = true;
            break;
          case "1.2":
            this.atNextDocument = false;
            this.yaml = {
              explicit: _Directives.defaultYaml.explicit,
              version: "1.2"
            };
            this.tags = Object.assign({}, _Directives.defaultTags);
            break;
        }
        return res;
      }
      /**
       * @param onError - May be called even if the action was successful
       * @returns `true` on success
       */
      add(line, onError) {
        if (this.atNextDocument) {
          this.yaml = { explicit: _Directives.defaultYaml.explicit, version: "1.1" };
          this.tags = Object.assign({}, _Directives.defaultTags);
          this.atNextDocument = false;
        }
        const parts = line.trim().split(/[ \t]+/);
        const name = parts.shift();
        switch (name) {
          case "%TAG": {
            if (parts.length !== 2) {
              onError(0, "%TAG directive should contain exactly two parts");
              if (parts.length < 2)
                return false;
            }
            const [handle, prefix] = parts;
            this.tags[handle] = prefix;
            return true;
          }
          case "%YAML": {
            this.yaml.explicit = true;
            if (parts.length !== 1) {
              onError(0, "%YAML directive should contain exactly one part");
              return false;
            }
            const [version2] = parts;
            if (version2 === "1.1" || version2 === "1.2") {
              this.yaml.version = version2;
              return true;
            } else {
              const isValid = /^\d+\.\d+$/.test(version2);
              onError(6, `Unsupported YAML version ${version2}`, isValid);
              return false;
            }
          }
          default:
            onError(0, `Unknown directive ${name}`, true);
            return false;
        }
      }
      /**
       * Resolves a tag, matching handles to those defined in %TAG directives.
       *
       * @returns Resolved tag, which may also be the non-specific tag `'!'` or a
       *   `'!local'` tag, or `null` if unresolvable.
       */
      tagName(source, onError) {
        if (source === "!")
          return "!";
        if (source[0] !== "!") {
          onError(`Not a valid tag: ${source}`);
          return null;
        }
        if (source[1] === "<") {
          const verbatim = source.slice(2, -1);
          if (verbatim === "!" || verbatim === "!!") {
            onError(`Verbatim tags aren't resolved, so ${source} is invalid.`);
            return null;
          }
          if (source[source.length - 1] !== ">")
            onError("Verbatim tags must end with a >");
          return verbatim;
        }
        const [, handle, suffix] = source.match(/^(.*!)([^!]*)$/s);
        if (!suffix)
          onError(`The ${source} tag has no suffix`);
        const prefix = this.tags[handle];
        if (prefix) {
          try {
            return prefix + decodeURIComponent(suffix);
          } catch (error2) {
            onError(String(error2));
            return null;
          }
        }
        if (handle === "!")
          return source;
        onError(`Could not resolve tag: ${source}`);
        return null;
      }
      /**
       * Given a fully resolved tag, returns its printable string form,
       * taking into account current tag prefixes and defaults.
       */
      tagString(tag) {
        for (const [handle, prefix] of Object.entries(this.tags)) {
          if (tag.startsWith(prefix))
            return handle + escapeTagName(tag.substring(prefix.length));
        }
        return tag[0] === "!" ? tag : `!<${tag}>`;
      }
      toString(doc) {
        const lines = this.yaml.explicit ? [`%YAML ${this.yaml.version || "1.2"}`] : [];
        const tagEntries = Object.entries(this.tags);
        let tagNames;
        if (doc && tagEntries.length > 0 && identity.isNode(doc.contents)) {
          const tags = {};
          visit.visit(doc.contents, (_key, node2) => {
            if (identity.isNode(node2) && node2.tag)
              tags[node2.tag] = true;
          });
          tagNames = Object.keys(tags);
        } else
          tagNames = [];
        for (const [handle, prefix] of tagEntries) {
          if (handle === "!!" && prefix === "tag:yaml.org,2002:")
            continue;
          if (!doc || tagNames.some((tn2) => tn2.startsWith(prefix)))
            lines.push(`%TAG ${handle} ${prefix}`);
        }
        return lines.join("\n");
      }
    };
    Directives.defaultYaml = { explicit: false, version: "1.2" };
    Directives.defaultTags = { "!!": "tag:yaml.org,2002:" };
    exports.Directives = Directives;
  }
});

// node_modules/yaml/dist/doc/anchors.js
var require_anchors = __commonJS({
  "node_modules/yaml/dist/doc/anchors.js"(exports) {
    "use strict";
    var identity = require_identity();
    var visit = require_visit();
    function anchorIsValid(anchor2) {
      if (/[\x00-\x19\s,[\]{}]/.test(anchor2)) {
        const sa = JSON.stringify(anchor2);
        const msg = `Anchor must not contain whitespace or control characters: ${sa}`;
        throw new Error(msg);
      }
      return true;
    }
    function anchorNames(root) {
      const anchors = /* @__PURE__ */ new Set();
      visit.visit(root, {
        Value(_key, node2) {
          if (node2.anchor)
            anchors.add(node2.anchor);
        }
      });
      return anchors;
    }
    function findNewAnchor(prefix, exclude) {
      for (let i3 = 1; true; ++i3) {
        const name = `${prefix}${i3}`;
        if (!exclude.has(name))
          return name;
      }
    }
    function createNodeAnchors(doc, prefix) {
      const aliasObjects = [];
      const sourceObjects = /* @__PURE__ */ new Map();
      let prevAnchors = null;
      return {
        onAnchor: (source) => {
          aliasObjects.push(source);
          prevAnchors ?? (prevAnchors = anchorNames(doc));
          const anchor2 = findNewAnchor(prefix, prevAnchors);
          prevAnchors.add(anchor2);
          return anchor2;
        },
        /**
         * With circular references, the source node is only resolved after all
         * of its child nodes are. This is why anchors are set only after all of
         * the nodes have been created.
         */
        setAnchors: () => {
          for (const source of aliasObjects) {
            const ref = sourceObjects.get(source);
            if (typeof ref === "object" && ref.anchor && (identity.isScalar(ref.node) || identity.isCollection(ref.node))) {
              ref.node.anchor = ref.anchor;
            } else {
              const error2 = new Error("Failed to resolve repeated object (this should not happen)");
              error2.source = source;
              throw error2;
            }
          }
        },
        sourceObjects
      };
    }
    exports.anchorIsValid = anchorIsValid;
    exports.anchorNames = anchorNames;
    exports.createNodeAnchors = createNodeAnchors;
    exports.findNewAnchor = findNewAnchor;
  }
});

// node_modules/yaml/dist/doc/applyReviver.js
var require_applyReviver = __commonJS({
  "node_modules/yaml/dist/doc/applyReviver.js"(exports) {
    "use strict";
    function applyReviver(reviver, obj, key, val) {
      if (val && typeof val === "object") {
        if (Array.isArray(val)) {
          for (let i3 = 0, len = val.length; i3 < len; ++i3) {
            const v0 = val[i3];
            const v1 = applyReviver(reviver, val, String(i3), v0);
            if (v1 === void 0)
              delete val[i3];
            else if (v1 !== v0)
              val[i3] = v1;
          }
        } else if (val instanceof Map) {
          for (const k2 of Array.from(val.keys())) {
            const v0 = val.get(k2);
            const v1 = applyReviver(reviver, val, k2, v0);
            if (v1 === void 0)
              val.delete(k2);
            else if (v1 !== v0)
              val.set(k2, v1);
          }
        } else if (val instanceof Set) {
          for (const v0 of Array.from(val)) {
            const v1 = applyReviver(reviver, val, v0, v0);
            if (v1 === void 0)
              val.delete(v0);
            else if (v1 !== v0) {
              val.delete(v0);
              val.add(v1);
            }
          }
        } else {
          for (const [k2, v0] of Object.entries(val)) {
            const v1 = applyReviver(reviver, val, k2, v0);
            if (v1 === void 0)
              delete val[k2];
            else if (v1 !== v0)
              val[k2] = v1;
          }
        }
      }
      return reviver.call(obj, key, val);
    }
    exports.applyReviver = applyReviver;
  }
});

// node_modules/yaml/dist/nodes/toJS.js
var require_toJS = __commonJS({
  "node_modules/yaml/dist/nodes/toJS.js"(exports) {
    "use strict";
    var identity = require_identity();
    function toJS(value, arg, ctx) {
      if (Array.isArray(value))
        return value.map((v2, i3) => toJS(v2, String(i3), ctx));
      if (value && typeof value.toJSON === "function") {
        if (!ctx || !identity.hasAnchor(value))
          return value.toJSON(arg, ctx);
        const data = { aliasCount: 0, count: 1, res: void 0 };
        ctx.anchors.set(value, data);
        ctx.onCreate = (res2) => {
          data.res = res2;
          delete ctx.onCreate;
        };
        const res = value.toJSON(arg, ctx);
        if (ctx.onCreate)
          ctx.onCreate(res);
        return res;
      }
      if (typeof value === "bigint" && !ctx?.keep)
        return Number(value);
      return value;
    }
    exports.toJS = toJS;
  }
});

// node_modules/yaml/dist/nodes/Node.js
var require_Node = __commonJS({
  "node_modules/yaml/dist/nodes/Node.js"(exports) {
    "use strict";
    var applyReviver = require_applyReviver();
    var identity = require_identity();
    var toJS = require_toJS();
    var NodeBase = class {
      constructor(type) {
        Object.defineProperty(this, identity.NODE_TYPE, { value: type });
      }
      /** Create a copy of this node.  */
      clone() {
        const copy = Object.create(Object.getPrototypeOf(this), Object.getOwnPropertyDescriptors(this));
        if (this.range)
          copy.range = this.range.slice();
        return copy;
      }
      /** A plain JavaScript representation of this node. */
      toJS(doc, { mapAsMap, maxAliasCount, onAnchor, reviver } = {}) {
        if (!identity.isDocument(doc))
          throw new TypeError("A document argument is required");
        const ctx = {
          anchors: /* @__PURE__ */ new Map(),
          doc,
          keep: true,
          mapAsMap: mapAsMap === true,
          mapKeyWarned: false,
          maxAliasCount: typeof maxAliasCount === "number" ? maxAliasCount : 100
        };
        const res = toJS.toJS(this, "", ctx);
        if (typeof onAnchor === "function")
          for (const { count, res: res2 } of ctx.anchors.values())
            onAnchor(res2, count);
        return typeof reviver === "function" ? applyReviver.applyReviver(reviver, { "": res }, "", res) : res;
      }
    };
    exports.NodeBase = NodeBase;
  }
});

// node_modules/yaml/dist/nodes/Alias.js
var require_Alias = __commonJS({
  "node_modules/yaml/dist/nodes/Alias.js"(exports) {
    "use strict";
    var anchors = require_anchors();
    var visit = require_visit();
    var identity = require_identity();
    var Node2 = require_Node();
    var toJS = require_toJS();
    var Alias = class extends Node2.NodeBase {
      constructor(source) {
        super(identity.ALIAS);
        this.source = source;
        Object.defineProperty(this, "tag", {
          set() {
            throw new Error("Alias nodes cannot have tags");
          }
        });
      }
      /**
       * Resolve the value of this alias within `doc`, finding the last
       * instance of the `source` anchor before this node.
       */
      resolve(doc, ctx) {
        if (ctx?.maxAliasCount === 0)
          throw new ReferenceError("Alias resolution is disabled");
        let nodes;
        if (ctx?.aliasResolveCache) {
          nodes = ctx.aliasResolveCache;
        } else {
          nodes = [];
          visit.visit(doc, {
            Node: (_key, node2) => {
              if (identity.isAlias(node2) || identity.hasAnchor(node2))
                nodes.push(node2);
            }
          });
          if (ctx)
            ctx.aliasResolveCache = nodes;
        }
        let found = void 0;
        for (const node2 of nodes) {
          if (node2 === this)
            break;
          if (node2.anchor === this.source)
            found = node2;
        }
        if (found && ctx) {
          const { anchors: anchors2, doc: doc2, maxAliasCount } = ctx;
          let data = anchors2.get(found);
          if (!data) {
            toJS.toJS(found, null, ctx);
            data = anchors2.get(found);
          }
          if (data?.res === void 0) {
            const msg = "This should not happen: Alias anchor was not resolved?";
            throw new ReferenceError(msg);
          }
          if (maxAliasCount >= 0) {
            data.count += 1;
            if (data.aliasCount === 0)
              data.aliasCount = getAliasCount(doc2, found, anchors2);
            if (data.count * data.aliasCount > maxAliasCount) {
              const msg = "Excessive alias count indicates a resource exhaustion attack";
              throw new ReferenceError(msg);
            }
          }
        }
        return found;
      }
      toJSON(_arg, ctx) {
        if (!ctx)
          return { source: this.source };
        const source = this.resolve(ctx.doc, ctx);
        if (!source) {
          const msg = `Unresolved alias (the anchor must be set before the alias): ${this.source}`;
          throw new ReferenceError(msg);
        }
        return ctx.anchors.get(source).res;
      }
      toString(ctx, _onComment, _onChompKeep) {
        const src = `*${this.source}`;
        if (ctx) {
          anchors.anchorIsValid(this.source);
          if (ctx.options.verifyAliasOrder && !ctx.anchors.has(this.source)) {
            const msg = `Unresolved alias (the anchor must be set before the alias): ${this.source}`;
            throw new Error(msg);
          }
          if (ctx.implicitKey)
            return `${src} `;
        }
        return src;
      }
    };
    function getAliasCount(doc, node2, anchors2) {
      if (identity.isAlias(node2)) {
        const source = node2.resolve(doc);
        const anchor2 = anchors2 && source && anchors2.get(source);
        return anchor2 ? anchor2.count * anchor2.aliasCount : 0;
      } else if (identity.isCollection(node2)) {
        let count = 0;
        for (const item of node2.items) {
          const c2 = getAliasCount(doc, item, anchors2);
          if (c2 > count)
            count = c2;
        }
        return count;
      } else if (identity.isPair(node2)) {
        const kc = getAliasCount(doc, node2.key, anchors2);
        const vc = getAliasCount(doc, node2.value, anchors2);
        return Math.max(kc, vc);
      }
      return 1;
    }
    exports.Alias = Alias;
  }
});

// node_modules/yaml/dist/nodes/Scalar.js
var require_Scalar = __commonJS({
  "node_modules/yaml/dist/nodes/Scalar.js"(exports) {
    "use strict";
    var identity = require_identity();
    var Node2 = require_Node();
    var toJS = require_toJS();
    var isScalarValue = (value) => !value || typeof value !== "function" && typeof value !== "object";
    var Scalar = class extends Node2.NodeBase {
      constructor(value) {
        super(identity.SCALAR);
        this.value = value;
      }
      toJSON(arg, ctx) {
        return ctx?.keep ? this.value : toJS.toJS(this.value, arg, ctx);
      }
      toString() {
        return String(this.value);
      }
    };
    Scalar.BLOCK_FOLDED = "BLOCK_FOLDED";
    Scalar.BLOCK_LITERAL = "BLOCK_LITERAL";
    Scalar.PLAIN = "PLAIN";
    Scalar.QUOTE_DOUBLE = "QUOTE_DOUBLE";
    Scalar.QUOTE_SINGLE = "QUOTE_SINGLE";
    exports.Scalar = Scalar;
    exports.isScalarValue = isScalarValue;
  }
});

// node_modules/yaml/dist/doc/createNode.js
var require_createNode = __commonJS({
  "node_modules/yaml/dist/doc/createNode.js"(exports) {
    "use strict";
    var Alias = require_Alias();
    var identity = require_identity();
    var Scalar = require_Scalar();
    var defaultTagPrefix = "tag:yaml.org,2002:";
    function findTagObject(value, tagName, tags) {
      if (tagName) {
        const match = tags.filter((t2) => t2.tag === tagName);
        const tagObj = match.find((t2) => !t2.format) ?? match[0];
        if (!tagObj)
          throw new Error(`Tag ${tagName} not found`);
        return tagObj;
      }
      return tags.find((t2) => t2.identify?.(value) && !t2.format);
    }
    function createNode(value, tagName, ctx) {
      if (identity.isDocument(value))
        value = value.contents;
      if (identity.isNode(value))
        return value;
      if (identity.isPair(value)) {
        const map = ctx.schema[identity.MAP].createNode?.(ctx.schema, null, ctx);
        map.items.push(value);
        return map;
      }
      if (value instanceof String || value instanceof Number || value instanceof Boolean || typeof BigInt !== "undefined" && value instanceof BigInt) {
        value = value.valueOf();
      }
      const { aliasDuplicateObjects, onAnchor, onTagObj, schema, sourceObjects } = ctx;
      let ref = void 0;
      if (aliasDuplicateObjects && value && typeof value === "object") {
        ref = sourceObjects.get(value);
        if (ref) {
          ref.anchor ?? (ref.anchor = onAnchor(value));
          return new Alias.Alias(ref.anchor);
        } else {
          ref = { anchor: null, node: null };
          sourceObjects.set(value, ref);
        }
      }
      if (tagName?.startsWith("!!"))
        tagName = defaultTagPrefix + tagName.slice(2);
      let tagObj = findTagObject(value, tagName, schema.tags);
      if (!tagObj) {
        if (value && typeof value.toJSON === "function") {
          value = value.toJSON();
        }
        if (!value || typeof value !== "object") {
          const node3 = new Scalar.Scalar(value);
          if (ref)
            ref.node = node3;
          return node3;
        }
        tagObj = value instanceof Map ? schema[identity.MAP] : Symbol.iterator in Object(value) ? schema[identity.SEQ] : schema[identity.MAP];
      }
      if (onTagObj) {
        onTagObj(tagObj);
        delete ctx.onTagObj;
      }
      const node2 = tagObj?.createNode ? tagObj.createNode(ctx.schema, value, ctx) : typeof tagObj?.nodeClass?.from === "function" ? tagObj.nodeClass.from(ctx.schema, value, ctx) : new Scalar.Scalar(value);
      if (tagName)
        node2.tag = tagName;
      else if (!tagObj.default)
        node2.tag = tagObj.tag;
      if (ref)
        ref.node = node2;
      return node2;
    }
    exports.createNode = createNode;
  }
});

// node_modules/yaml/dist/nodes/Collection.js
var require_Collection = __commonJS({
  "node_modules/yaml/dist/nodes/Collection.js"(exports) {
    "use strict";
    var createNode = require_createNode();
    var identity = require_identity();
    var Node2 = require_Node();
    function collectionFromPath(schema, path, value) {
      let v2 = value;
      for (let i3 = path.length - 1; i3 >= 0; --i3) {
        const k2 = path[i3];
        if (typeof k2 === "number" && Number.isInteger(k2) && k2 >= 0) {
          const a2 = [];
          a2[k2] = v2;
          v2 = a2;
        } else {
          v2 = /* @__PURE__ */ new Map([[k2, v2]]);
        }
      }
      return createNode.createNode(v2, void 0, {
        aliasDuplicateObjects: false,
        keepUndefined: false,
        onAnchor: () => {
          throw new Error("This should not happen, please report a bug.");
        },
        schema,
        sourceObjects: /* @__PURE__ */ new Map()
      });
    }
    var isEmptyPath = (path) => path == null || typeof path === "object" && !!path[Symbol.iterator]().next().done;
    var Collection = class extends Node2.NodeBase {
      constructor(type, schema) {
        super(type);
        Object.defineProperty(this, "schema", {
          value: schema,
          configurable: true,
          enumerable: false,
          writable: true
        });
      }
      /**
       * Create a copy of this collection.
       *
       * @param schema - If defined, overwrites the original's schema
       */
      clone(schema) {
        const copy = Object.create(Object.getPrototypeOf(this), Object.getOwnPropertyDescriptors(this));
        if (schema)
          copy.schema = schema;
        copy.items = copy.items.map((it2) => identity.isNode(it2) || identity.isPair(it2) ? it2.clone(schema) : it2);
        if (this.range)
          copy.range = this.range.slice();
        return copy;
      }
      /**
       * Adds a value to the collection. For `!!map` and `!!omap` the value must
       * be a Pair instance or a `{ key, value }` object, which may not have a key
       * that already exists in the map.
       */
      addIn(path, value) {
        if (isEmptyPath(path))
          this.add(value);
        else {
          const [key, ...rest] = path;
          const node2 = this.get(key, true);
          if (identity.isCollection(node2))
            node2.addIn(rest, value);
          else if (node2 === void 0 && this.schema)
            this.set(key, collectionFromPath(this.schema, rest, value));
          else
            throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`);
        }
      }
      /**
       * Removes a value from the collection.
       * @returns `true` if the item was found and removed.
       */
      deleteIn(path) {
        const [key, ...rest] = path;
        if (rest.length === 0)
          return this.delete(key);
        const node2 = this.get(key, true);
        if (identity.isCollection(node2))
          return node2.deleteIn(rest);
        else
          throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`);
      }
      /**
       * Returns item at `key`, or `undefined` if not found. By default unwraps
       * scalar values from their surrounding node; to disable set `keepScalar` to
       * `true` (collections are always returned intact).
       */
      getIn(path, keepScalar) {
        const [key, ...rest] = path;
        const node2 = this.get(key, true);
        if (rest.length === 0)
          return !keepScalar && identity.isScalar(node2) ? node2.value : node2;
        else
          return identity.isCollection(node2) ? node2.getIn(rest, keepScalar) : void 0;
      }
      hasAllNullValues(allowScalar) {
        return this.items.every((node2) => {
          if (!identity.isPair(node2))
            return false;
          const n2 = node2.value;
          return n2 == null || allowScalar && identity.isScalar(n2) && n2.value == null && !n2.commentBefore && !n2.comment && !n2.tag;
        });
      }
      /**
       * Checks if the collection includes a value with the key `key`.
       */
      hasIn(path) {
        const [key, ...rest] = path;
        if (rest.length === 0)
          return this.has(key);
        const node2 = this.get(key, true);
        return identity.isCollection(node2) ? node2.hasIn(rest) : false;
      }
      /**
       * Sets a value in this collection. For `!!set`, `value` needs to be a
       * boolean to add/remove the item from the set.
       */
      setIn(path, value) {
        const [key, ...rest] = path;
        if (rest.length === 0) {
          this.set(key, value);
        } else {
          const node2 = this.get(key, true);
          if (identity.isCollection(node2))
            node2.setIn(rest, value);
          else if (node2 === void 0 && this.schema)
            this.set(key, collectionFromPath(this.schema, rest, value));
          else
            throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`);
        }
      }
    };
    exports.Collection = Collection;
    exports.collectionFromPath = collectionFromPath;
    exports.isEmptyPath = isEmptyPath;
  }
});

// node_modules/yaml/dist/stringify/stringifyComment.js
var require_stringifyComment = __commonJS({
  "node_modules/yaml/dist/stringify/stringifyComment.js"(exports) {
    "use strict";
    var stringifyComment = (str) => str.replace(/^(?!$)(?: $)?/gm, "#");
    function indentComment(comment, indent) {
      if (/^\n+$/.test(comment))
        return comment.substring(1);
      return indent ? comment.replace(/^(?! *$)/gm, indent) : comment;
    }
    var lineComment = (str, indent, comment) => str.endsWith("\n") ? indentComment(comment, indent) : comment.includes("\n") ? "\n" + indentComment(comment, indent) : (str.endsWith(" ") ? "" : " ") + comment;
    exports.indentComment = indentComment;
    exports.lineComment = lineComment;
    exports.stringifyComment = stringifyComment;
  }
});

// node_modules/yaml/dist/stringify/foldFlowLines.js
var require_foldFlowLines = __commonJS({
  "node_modules/yaml/dist/stringify/foldFlowLines.js"(exports) {
    "use strict";
    var FOLD_FLOW = "flow";
    var FOLD_BLOCK = "block";
    var FOLD_QUOTED = "quoted";
    function foldFlowLines(text2, indent, mode = "flow", { indentAtStart, lineWidth = 80, minContentWidth = 20, onFold, onOverflow } = {}) {
      if (!lineWidth || lineWidth < 0)
        return text2;
      if (lineWidth < minContentWidth)
        minContentWidth = 0;
      const endStep = Math.max(1 + minContentWidth, 1 + lineWidth - indent.length);
      if (text2.length <= endStep)
        return text2;
      const folds = [];
      const escapedFolds = {};
      let end = lineWidth - indent.length;
      if (typeof indentAtStart === "number") {
        if (indentAtStart > lineWidth - Math.max(2, minContentWidth))
          folds.push(0);
        else
          end = lineWidth - indentAtStart;
      }
      let split = void 0;
      let prev = void 0;
      let overflow = false;
      let i3 = -1;
      let escStart = -1;
      let escEnd = -1;
      if (mode === FOLD_BLOCK) {
        i3 = consumeMoreIndentedLines(text2, i3, indent.length);
        if (i3 !== -1)
          end = i3 + endStep;
      }
      for (let ch; ch = text2[i3 += 1]; ) {
        if (mode === FOLD_QUOTED && ch === "\\") {
          escStart = i3;
          switch (text2[i3 + 1]) {
            case "x":
              i3 += 3;
              break;
            case "u":
              i3 += 5;
              break;
            case "U":
              i3 += 9;
              break;
            default:
              i3 += 1;
          }
          escEnd = i3;
        }
        if (ch === "\n") {
          if (mode === FOLD_BLOCK)
            i3 = consumeMoreIndentedLines(text2, i3, indent.length);
          end = i3 + indent.length + endStep;
          split = void 0;
        } else {
          if (ch === " " && prev && prev !== " " && prev !== "\n" && prev !== "	") {
            const next = text2[i3 + 1];
            if (next && next !== " " && next !== "\n" && next !== "	")
              split = i3;
          }
          if (i3 >= end) {
            if (split) {
              folds.push(split);
              end = split + endStep;
              split = void 0;
            } else if (mode === FOLD_QUOTED) {
              while (prev === " " || prev === "	") {
                prev = ch;
                ch = text2[i3 += 1];
                overflow = true;
              }
              const j2 = i3 > escEnd + 1 ? i3 - 2 : escStart - 1;
              if (escapedFolds[j2])
                return text2;
              folds.push(j2);
              escapedFolds[j2] = true;
              end = j2 + endStep;
              split = void 0;
            } else {
              overflow = true;
            }
          }
        }
        prev = ch;
      }
      if (overflow && onOverflow)
        onOverflow();
      if (folds.length === 0)
        return text2;
      if (onFold)
        onFold();
      let res = text2.slice(0, folds[0]);
      for (let i4 = 0; i4 < folds.length; ++i4) {
        const fold = folds[i4];
        const end2 = folds[i4 + 1] || text2.length;
        if (fold === 0)
          res = `
${indent}${text2.slice(0, end2)}`;
        else {
          if (mode === FOLD_QUOTED && escapedFolds[fold])
            res += `${text2[fold]}\\`;
          res += `
${indent}${text2.slice(fold + 1, end2)}`;
        }
      }
      return res;
    }
    function consumeMoreIndentedLines(text2, i3, indent) {
      let end = i3;
      let start = i3 + 1;
      let ch = text2[start];
      while (ch === " " || ch === "	") {
        if (i3 < start + indent) {
          ch = text2[++i3];
        } else {
          do {
            ch = text2[++i3];
          } while (ch && ch !== "\n");
          end = i3;
          start = i3 + 1;
          ch = text2[start];
        }
      }
      return end;
    }
    exports.FOLD_BLOCK = FOLD_BLOCK;
    exports.FOLD_FLOW = FOLD_FLOW;
    exports.FOLD_QUOTED = FOLD_QUOTED;
    exports.foldFlowLines = foldFlowLines;
  }
});

// node_modules/yaml/dist/stringify/stringifyString.js
var require_stringifyString = __commonJS({
  "node_modules/yaml/dist/stringify/stringifyString.js"(exports) {
    "use strict";
    var Scalar = require_Scalar();
    var foldFlowLines = require_foldFlowLines();
    var getFoldOptions = (ctx, isBlock) => ({
      indentAtStart: isBlock ? ctx.indent.length : ctx.indentAtStart,
      lineWidth: ctx.options.lineWidth,
      minContentWidth: ctx.options.minContentWidth
    });
    var containsDocumentMarker = (str) => /^(%|---|\.\.\.)/m.test(str);
    function lineLengthOverLimit(str, lineWidth, indentLength) {
      if (!lineWidth || lineWidth < 0)
        return false;
      const limit = lineWidth - indentLength;
      const strLen = str.length;
      if (strLen <= limit)
        return false;
      for (let i3 = 0, start = 0; i3 < strLen; ++i3) {
        if (str[i3] === "\n") {
          if (i3 - start > limit)
            return true;
          start = i3 + 1;
          if (strLen - start <= limit)
            return false;
        }
      }
      return true;
    }
    function doubleQuotedString(value, ctx) {
      const json2 = JSON.stringify(value);
      if (ctx.options.doubleQuotedAsJSON)
        return json2;
      const { implicitKey } = ctx;
      const minMultiLineLength = ctx.options.doubleQuotedMinMultiLineLength;
      const indent = ctx.indent || (containsDocumentMarker(value) ? "  " : "");
      let str = "";
      let start = 0;
      for (let i3 = 0, ch = json2[i3]; ch; ch = json2[++i3]) {
        if (ch === " " && json2[i3 + 1] === "\\" && json2[i3 + 2] === "n") {
          str += json2.slice(start, i3) + "\\ ";
          i3 += 1;
          start = i3;
          ch = "\\";
        }
        if (ch === "\\")
          switch (json2[i3 + 1]) {
            case "u":
              {
                str += json2.slice(start, i3);
                const code2 = json2.substr(i3 + 2, 4);
                switch (code2) {
                  case "0000":
                    str += "\\0";
                    break;
                  case "0007":
                    str += "\\a";
                    break;
                  case "000b":
                    str += "\\v";
                    break;
                  case "001b":
                    str += "\\e";
                    break;
                  case "0085":
                    str += "\\N";
                    break;
                  case "00a0":
                    str += "\\_";
                    break;
                  case "2028":
                    str += "\\L";
                    break;
                  case "2029":
                    str += "\\P";
                    break;
                  default:
                    if (code2.substr(0, 2) === "00")
                      str += "\\x" + code2.substr(2);
                    else
                      str += json2.substr(i3, 6);
                }
                i3 += 5;
                start = i3 + 1;
              }
              break;
            case "n":
              if (implicitKey || json2[i3 + 2] === '"' || json2.length < minMultiLineLength) {
                i3 += 1;
              } else {
                str += json2.slice(start, i3) + "\n\n";
                while (json2[i3 + 2] === "\\" && json2[i3 + 3] === "n" && json2[i3 + 4] !== '"') {
                  str += "\n";
                  i3 += 2;
                }
                str += indent;
                if (json2[i3 + 2] === " ")
                  str += "\\";
                i3 += 1;
                start = i3 + 1;
              }
              break;
            default:
              i3 += 1;
          }
      }
      str = start ? str + json2.slice(start) : json2;
      return implicitKey ? str : foldFlowLines.foldFlowLines(str, indent, foldFlowLines.FOLD_QUOTED, getFoldOptions(ctx, false));
    }
    function singleQuotedString(value, ctx) {
      if (ctx.options.singleQuote === false || ctx.implicitKey && value.includes("\n") || /[ \t]\n|\n[ \t]/.test(value))
        return doubleQuotedString(value, ctx);
      const indent = ctx.indent || (containsDocumentMarker(value) ? "  " : "");
      const res = "'" + value.replace(/'/g, "''").replace(/\n+/g, `$&
${indent}`) + "'";
      return ctx.implicitKey ? res : foldFlowLines.foldFlowLines(res, indent, foldFlowLines.FOLD_FLOW, getFoldOptions(ctx, false));
    }
    function quotedString(value, ctx) {
      const { singleQuote } = ctx.options;
      let qs2;
      if (singleQuote === false)
        qs2 = doubleQuotedString;
      else {
        const hasDouble = value.includes('"');
        const hasSingle = value.includes("'");
        if (hasDouble && !hasSingle)
          qs2 = singleQuotedString;
        else if (hasSingle && !hasDouble)
          qs2 = doubleQuotedString;
        else
          qs2 = singleQuote ? singleQuotedString : doubleQuotedString;
      }
      return qs2(value, ctx);
    }
    var blockEndNewlines;
    try {
      blockEndNewlines = new RegExp("(^|(?<!\n))\n+(?!\n|$)", "g");
    } catch {
      blockEndNewlines = /\n+(?!\n|$)/g;
    }
    function blockString({ comment, type, value }, ctx, onComment, onChompKeep) {
      const { blockQuote, commentString, lineWidth } = ctx.options;
      if (!blockQuote || /\n[\t ]+$/.test(value)) {
        return quotedString(value, ctx);
      }
      const indent = ctx.indent || (ctx.forceBlockIndent || containsDocumentMarker(value) ? "  " : "");
      const literal2 = blockQuote === "literal" ? true : blockQuote === "folded" || type === Scalar.Scalar.BLOCK_FOLDED ? false : type === Scalar.Scalar.BLOCK_LITERAL ? true : !lineLengthOverLimit(value, lineWidth, indent.length);
      if (!value)
        return literal2 ? "|\n" : ">\n";
      let chomp;
      let endStart;
      for (endStart = value.length; endStart > 0; --endStart) {
        const ch = value[endStart - 1];
        if (ch !== "\n" && ch !== "	" && ch !== " ")
          break;
      }
      let end = value.substring(endStart);
      const endNlPos = end.indexOf("\n");
      if (endNlPos === -1) {
        chomp = "-";
      } else if (value === end || endNlPos !== end.length - 1) {
        chomp = "+";
        if (onChompKeep)
          onChompKeep();
      } else {
        chomp = "";
      }
      if (end) {
        value = value.slice(0, -end.length);
        if (end[end.length - 1] === "\n")
          end = end.slice(0, -1);
        end = end.replace(blockEndNewlines, `$&${indent}`);
      }
      let startWithSpace = false;
      let startEnd;
      let startNlPos = -1;
      for (startEnd = 0; startEnd < value.length; ++startEnd) {
        const ch = value[startEnd];
        if (ch === " ")
          startWithSpace = true;
        else if (ch === "\n")
          startNlPos = startEnd;
        else
          break;
      }
      let start = value.substring(0, startNlPos < startEnd ? startNlPos + 1 : startEnd);
      if (start) {
        value = value.substring(start.length);
        start = start.replace(/\n+/g, `$&${indent}`);
      }
      const indentSize = indent ? "2" : "1";
      let header = (startWithSpace ? indentSize : "") + chomp;
      if (comment) {
        header += " " + commentString(comment.replace(/ ?[\r\n]+/g, " "));
        if (onComment)
          onComment();
      }
      if (!literal2) {
        const foldedValue = value.replace(/\n+/g, "\n$&").replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g, "$1$2").replace(/\n+/g, `$&${indent}`);
        let literalFallback = false;
        const foldOptions = getFoldOptions(ctx, true);
        if (blockQuote !== "folded" && type !== Scalar.Scalar.BLOCK_FOLDED) {
          foldOptions.onOverflow = () => {
            literalFallback = true;
          };
        }
        const body = foldFlowLines.foldFlowLines(`${start}${foldedValue}${end}`, indent, foldFlowLines.FOLD_BLOCK, foldOptions);
        if (!literalFallback)
          return `>${header}
${indent}${body}`;
      }
      value = value.replace(/\n+/g, `$&${indent}`);
      return `|${header}
${indent}${start}${value}${end}`;
    }
    function plainString(item, ctx, onComment, onChompKeep) {
      const { type, value } = item;
      const { actualString, implicitKey, indent, indentStep, inFlow } = ctx;
      if (implicitKey && value.includes("\n") || inFlow && /[[\]{},]/.test(value)) {
        return quotedString(value, ctx);
      }
      if (/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(value)) {
        return implicitKey || inFlow || !value.includes("\n") ? quotedString(value, ctx) : blockString(item, ctx, onComment, onChompKeep);
      }
      if (!implicitKey && !inFlow && type !== Scalar.Scalar.PLAIN && value.includes("\n")) {
        return blockString(item, ctx, onComment, onChompKeep);
      }
      if (containsDocumentMarker(value)) {
        if (indent === "") {
          ctx.forceBlockIndent = true;
          return blockString(item, ctx, onComment, onChompKeep);
        } else if (implicitKey && indent === indentStep) {
          return quotedString(value, ctx);
        }
      }
      const str = value.replace(/\n+/g, `$&
${indent}`);
      if (actualString) {
        const test = (tag) => tag.default && tag.tag !== "tag:yaml.org,2002:str" && tag.test?.test(str);
        const { compat, tags } = ctx.doc.schema;
        if (tags.some(test) || compat?.some(test))
          return quotedString(value, ctx);
      }
      return implicitKey ? str : foldFlowLines.foldFlowLines(str, indent, foldFlowLines.FOLD_FLOW, getFoldOptions(ctx, false));
    }
    function stringifyString(item, ctx, onComment, onChompKeep) {
      const { implicitKey, inFlow } = ctx;
      const ss2 = typeof item.value === "string" ? item : Object.assign({}, item, { value: String(item.value) });
      let { type } = item;
      if (type !== Scalar.Scalar.QUOTE_DOUBLE) {
        if (/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.test(ss2.value))
          type = Scalar.Scalar.QUOTE_DOUBLE;
      }
      const _stringify = (_type) => {
        switch (_type) {
          case Scalar.Scalar.BLOCK_FOLDED:
          case Scalar.Scalar.BLOCK_LITERAL:
            return implicitKey || inFlow ? quotedString(ss2.value, ctx) : blockString(ss2, ctx, onComment, onChompKeep);
          case Scalar.Scalar.QUOTE_DOUBLE:
            return doubleQuotedString(ss2.value, ctx);
          case Scalar.Scalar.QUOTE_SINGLE:
            return singleQuotedString(ss2.value, ctx);
          case Scalar.Scalar.PLAIN:
            return plainString(ss2, ctx, onComment, onChompKeep);
          default:
            return null;
        }
      };
      let res = _stringify(type);
      if (res === null) {
        const { defaultKeyType, defaultStringType } = ctx.options;
        const t2 = implicitKey && defaultKeyType || defaultStringType;
        res = _stringify(t2);
        if (res === null)
          throw new Error(`Unsupported default string type ${t2}`);
      }
      return res;
    }
    exports.stringifyString = stringifyString;
  }
});

// node_modules/yaml/dist/stringify/stringify.js
var require_stringify = __commonJS({
  "node_modules/yaml/dist/stringify/stringify.js"(exports) {
    "use strict";
    var anchors = require_anchors();
    var identity = require_identity();
    var stringifyComment = require_stringifyComment();
    var stringifyString = require_stringifyString();
    function createStringifyContext(doc, options) {
      const opt = Object.assign({
        blockQuote: true,
        commentString: stringifyComment.stringifyComment,
        defaultKeyType: null,
        defaultStringType: "PLAIN",
        directives: null,
        doubleQuotedAsJSON: false,
        doubleQuotedMinMultiLineLength: 40,
        falseStr: "false",
        flowCollectionPadding: true,
        indentSeq: true,
        lineWidth: 80,
        minContentWidth: 20,
        nullStr: "null",
        simpleKeys: false,
        singleQuote: null,
        trailingComma: false,
        trueStr: "true",
        verifyAliasOrder: true
      }, doc.schema.toStringOptions, options);
      let inFlow;
      switch (opt.collectionStyle) {
        case "block":
          inFlow = false;
          break;
        case "flow":
          inFlow = true;
          break;
        default:
          inFlow = null;
      }
      return {
        anchors: /* @__PURE__ */ new Set(),
        doc,
        flowCollectionPadding: opt.flowCollectionPadding ? " " : "",
        indent: "",
        indentStep: typeof opt.indent === "number" ? " ".repeat(opt.indent) : "  ",
        inFlow,
        options: opt
      };
    }
    function getTagObject(tags, item) {
      if (item.tag) {
        const match = tags.filter((t2) => t2.tag === item.tag);
        if (match.length > 0)
          return match.find((t2) => t2.format === item.format) ?? match[0];
      }
      let tagObj = void 0;
      let obj;
      if (identity.isScalar(item)) {
        obj = item.value;
        let match = tags.filter((t2) => t2.identify?.(obj));
        if (match.length > 1) {
          const testMatch = match.filter((t2) => t2.test);
          if (testMatch.length > 0)
            match = testMatch;
        }
        tagObj = match.find((t2) => t2.format === item.format) ?? match.find((t2) => !t2.format);
      } else {
        obj = item;
        tagObj = tags.find((t2) => t2.nodeClass && obj instanceof t2.nodeClass);
      }
      if (!tagObj) {
        const name = obj?.constructor?.name ?? (obj === null ? "null" : typeof obj);
        throw new Error(`Tag not resolved for ${name} value`);
      }
      return tagObj;
    }
    function stringifyProps(node2, tagObj, { anchors: anchors$1, doc }) {
      if (!doc.directives)
        return "";
      const props = [];
      const anchor2 = (identity.isScalar(node2) || identity.isCollection(node2)) && node2.anchor;
      if (anchor2 && anchors.anchorIsValid(anchor2)) {
        anchors$1.add(anchor2);
        props.push(`&${anchor2}`);
      }
      const tag = node2.tag ?? (tagObj.default ? null : tagObj.tag);
      if (tag)
        props.push(doc.directives.tagString(tag));
      return props.join(" ");
    }
    function stringify(item, ctx, onComment, onChompKeep) {
      if (identity.isPair(item))
        return item.toString(ctx, onComment, onChompKeep);
      if (identity.isAlias(item)) {
        if (ctx.doc.directives)
          return item.toString(ctx);
        if (ctx.resolvedAliases?.has(item)) {
          throw new TypeError(`Cannot stringify circular structure without alias nodes`);
        } else {
          if (ctx.resolvedAliases)
            ctx.resolvedAliases.add(item);
          else
            ctx.resolvedAliases = /* @__PURE__ */ new Set([item]);
          item = item.resolve(ctx.doc);
        }
      }
      let tagObj = void 0;
      const node2 = identity.isNode(item) ? item : ctx.doc.createNode(item, { onTagObj: (o2) => tagObj = o2 });
      tagObj ?? (tagObj = getTagObject(ctx.doc.schema.tags, node2));
      const props = stringifyProps(node2, tagObj, ctx);
      if (props.length > 0)
        ctx.indentAtStart = (ctx.indentAtStart ?? 0) + props.length + 1;
      const str = typeof tagObj.stringify === "function" ? tagObj.stringify(node2, ctx, onComment, onChompKeep) : identity.isScalar(node2) ? stringifyString.stringifyString(node2, ctx, onComment, onChompKeep) : node2.toString(ctx, onComment, onChompKeep);
      if (!props)
        return str;
      return identity.isScalar(node2) || str[0] === "{" || str[0] === "[" ? `${props} ${str}` : `${props}
${ctx.indent}${str}`;
    }
    exports.createStringifyContext = createStringifyContext;
    exports.stringify = stringify;
  }
});

// node_modules/yaml/dist/stringify/stringifyPair.js
var require_stringifyPair = __commonJS({
  "node_modules/yaml/dist/stringify/stringifyPair.js"(exports) {
    "use strict";
    var identity = require_identity();
    var Scalar = require_Scalar();
    var stringify = require_stringify();
    var stringifyComment = require_stringifyComment();
    function stringifyPair({ key, value }, ctx, onComment, onChompKeep) {
      const { allNullValues, doc, indent, indentStep, options: { commentString, indentSeq, simpleKeys } } = ctx;
      let keyComment = identity.isNode(key) && key.comment || null;
      if (simpleKeys) {
        if (keyComment) {
          throw new Error("With simple keys, key nodes cannot have comments");
        }
        if (identity.isCollection(key) || !identity.isNode(key) && typeof key === "object") {
          const msg = "With simple keys, collection cannot be used as a key value";
          throw new Error(msg);
        }
      }
      let explicitKey = !simpleKeys && (!key || keyComment && value == null && !ctx.inFlow || identity.isCollection(key) || (identity.isScalar(key) ? key.type === Scalar.Scalar.BLOCK_FOLDED || key.type === Scalar.Scalar.BLOCK_LITERAL : typeof key === "object"));
      ctx = Object.assign({}, ctx, {
        allNullValues: false,
        implicitKey: !explicitKey && (simpleKeys || !allNullValues),
        indent: indent + indentStep
      });
      let keyCommentDone = false;
      let chompKeep = false;
      let str = stringify.stringify(key, ctx, () => keyCommentDone = true, () => chompKeep = true);
      if (!explicitKey && !ctx.inFlow && str.length > 1024) {
        if (simpleKeys)
          throw new Error("With simple keys, single line scalar must not span more than 1024 characters");
        explicitKey = true;
      }
      if (ctx.inFlow) {
        if (allNullValues || value == null) {
          if (keyCommentDone && onComment)
            onComment();
          return str === "" ? "?" : explicitKey ? `? ${str}` : str;
        }
      } else if (allNullValues && !simpleKeys || value == null && explicitKey) {
        str = `? ${str}`;
        if (keyComment && !keyCommentDone) {
          str += stringifyComment.lineComment(str, ctx.indent, commentString(keyComment));
        } else if (chompKeep && onChompKeep)
          onChompKeep();
        return str;
      }
      if (keyCommentDone)
        keyComment = null;
      if (explicitKey) {
        if (keyComment)
          str += stringifyComment.lineComment(str, ctx.indent, commentString(keyComment));
        str = `? ${str}
${indent}:`;
      } else {
        str = `${str}:`;
        if (keyComment)
          str += stringifyComment.lineComment(str, ctx.indent, commentString(keyComment));
      }
      let vsb, vcb, valueComment;
      if (identity.isNode(value)) {
        vsb = !!value.spaceBefore;
        vcb = value.commentBefore;
        valueComment = value.comment;
      } else {
        vsb = false;
        vcb = null;
        valueComment = null;
        if (value && typeof value === "object")
          value = doc.createNode(value);
      }
      ctx.implicitKey = false;
      if (!explicitKey && !keyComment && identity.isScalar(value))
        ctx.indentAtStart = str.length + 1;
      chompKeep = false;
      if (!indentSeq && indentStep.length >= 2 && !ctx.inFlow && !explicitKey && identity.isSeq(value) && !value.flow && !value.tag && !value.anchor) {
        ctx.indent = ctx.indent.substring(2);
      }
      let valueCommentDone = false;
      const valueStr = stringify.stringify(value, ctx, () => valueCommentDone = true, () => chompKeep = true);
      let ws2 = " ";
      if (keyComment || vsb || vcb) {
        ws2 = vsb ? "\n" : "";
        if (vcb) {
          const cs2 = commentString(vcb);
          ws2 += `
${stringifyComment.indentComment(cs2, ctx.indent)}`;
        }
        if (valueStr === "" && !ctx.inFlow) {
          if (ws2 === "\n" && valueComment)
            ws2 = "\n\n";
        } else {
          ws2 += `
${ctx.indent}`;
        }
      } else if (!explicitKey && identity.isCollection(value)) {
        const vs0 = valueStr[0];
        const nl0 = valueStr.indexOf("\n");
        const hasNewline = nl0 !== -1;
        const flow = ctx.inFlow ?? value.flow ?? value.items.length === 0;
        if (hasNewline || !flow) {
          let hasPropsLine = false;
          if (hasNewline && (vs0 === "&" || vs0 === "!")) {
            let sp0 = valueStr.indexOf(" ");
            if (vs0 === "&" && sp0 !== -1 && sp0 < nl0 && valueStr[sp0 + 1] === "!") {
              sp0 = valueStr.indexOf(" ", sp0 + 1);
            }
            if (sp0 === -1 || nl0 < sp0)
              hasPropsLine = true;
          }
          if (!hasPropsLine)
            ws2 = `
${ctx.indent}`;
        }
      } else if (valueStr === "" || valueStr[0] === "\n") {
        ws2 = "";
      }
      str += ws2 + valueStr;
      if (ctx.inFlow) {
        if (valueCommentDone && onComment)
          onComment();
      } else if (valueComment && !valueCommentDone) {
        str += stringifyComment.lineComment(str, ctx.indent, commentString(valueComment));
      } else if (chompKeep && onChompKeep) {
        onChompKeep();
      }
      return str;
    }
    exports.stringifyPair = stringifyPair;
  }
});

// node_modules/yaml/dist/log.js
var require_log = __commonJS({
  "node_modules/yaml/dist/log.js"(exports) {
    "use strict";
    var node_process = __require("process");
    function debug(logLevel, ...messages) {
      if (logLevel === "debug")
        console.log(...messages);
    }
    function warn(logLevel, warning) {
      if (logLevel === "debug" || logLevel === "warn") {
        if (typeof node_process.emitWarning === "function")
          node_process.emitWarning(warning);
        else
          console.warn(warning);
      }
    }
    exports.debug = debug;
    exports.warn = warn;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/merge.js
var require_merge = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/merge.js"(exports) {
    "use strict";
    var identity = require_identity();
    var Scalar = require_Scalar();
    var MERGE_KEY = "<<";
    var merge2 = {
      identify: (value) => value === MERGE_KEY || typeof value === "symbol" && value.description === MERGE_KEY,
      default: "key",
      tag: "tag:yaml.org,2002:merge",
      test: /^<<$/,
      resolve: () => Object.assign(new Scalar.Scalar(Symbol(MERGE_KEY)), {
        addToJSMap: addMergeToJSMap
      }),
      stringify: () => MERGE_KEY
    };
    var isMergeKey = (ctx, key) => (merge2.identify(key) || identity.isScalar(key) && (!key.type || key.type === Scalar.Scalar.PLAIN) && merge2.identify(key.value)) && ctx?.doc.schema.tags.some((tag) => tag.tag === merge2.tag && tag.default);
    function addMergeToJSMap(ctx, map, value) {
      const source = resolveAliasValue(ctx, value);
      if (identity.isSeq(source))
        for (const it2 of source.items)
          mergeValue(ctx, map, it2);
      else if (Array.isArray(source))
        for (const it2 of source)
          mergeValue(ctx, map, it2);
      else
        mergeValue(ctx, map, source);
    }
    function mergeValue(ctx, map, value) {
      const source = resolveAliasValue(ctx, value);
      if (!identity.isMap(source))
        throw new Error("Merge sources must be maps or map aliases");
      const srcMap = source.toJSON(null, ctx, Map);
      for (const [key, value2] of srcMap) {
        if (map instanceof Map) {
          if (!map.has(key))
            map.set(key, value2);
        } else if (map instanceof Set) {
          map.add(key);
        } else if (!Object.prototype.hasOwnProperty.call(map, key)) {
          Object.defineProperty(map, key, {
            value: value2,
            writable: true,
            enumerable: true,
            configurable: true
          });
        }
      }
      return map;
    }
    function resolveAliasValue(ctx, value) {
      return ctx && identity.isAlias(value) ? value.resolve(ctx.doc, ctx) : value;
    }
    exports.addMergeToJSMap = addMergeToJSMap;
    exports.isMergeKey = isMergeKey;
    exports.merge = merge2;
  }
});

// node_modules/yaml/dist/nodes/addPairToJSMap.js
var require_addPairToJSMap = __commonJS({
  "node_modules/yaml/dist/nodes/addPairToJSMap.js"(exports) {
    "use strict";
    var log = require_log();
    var merge2 = require_merge();
    var stringify = require_stringify();
    var identity = require_identity();
    var toJS = require_toJS();
    function addPairToJSMap(ctx, map, { key, value }) {
      if (identity.isNode(key) && key.addToJSMap)
        key.addToJSMap(ctx, map, value);
      else if (merge2.isMergeKey(ctx, key))
        merge2.addMergeToJSMap(ctx, map, value);
      else {
        const jsKey = toJS.toJS(key, "", ctx);
        if (map instanceof Map) {
          map.set(jsKey, toJS.toJS(value, jsKey, ctx));
        } else if (map instanceof Set) {
          map.add(jsKey);
        } else {
          const stringKey = stringifyKey(key, jsKey, ctx);
          const jsValue = toJS.toJS(value, stringKey, ctx);
          if (stringKey in map)
            Object.defineProperty(map, stringKey, {
              value: jsValue,
              writable: true,
              enumerable: true,
              configurable: true
            });
          else
            map[stringKey] = jsValue;
        }
      }
      return map;
    }
    function stringifyKey(key, jsKey, ctx) {
      if (jsKey === null)
        return "";
      if (typeof jsKey !== "object")
        return String(jsKey);
      if (identity.isNode(key) && ctx?.doc) {
        const strCtx = stringify.createStringifyContext(ctx.doc, {});
        strCtx.anchors = /* @__PURE__ */ new Set();
        for (const node2 of ctx.anchors.keys())
          strCtx.anchors.add(node2.anchor);
        strCtx.inFlow = true;
        strCtx.inStringifyKey = true;
        const strKey = key.toString(strCtx);
        if (!ctx.mapKeyWarned) {
          let jsonStr = JSON.stringify(strKey);
          if (jsonStr.length > 40)
            jsonStr = jsonStr.substring(0, 36) + '..."';
          log.warn(ctx.doc.options.logLevel, `Keys with collection values will be stringified due to JS Object restrictions: ${jsonStr}. Set mapAsMap: true to use object keys.`);
          ctx.mapKeyWarned = true;
        }
        return strKey;
      }
      return JSON.stringify(jsKey);
    }
    exports.addPairToJSMap = addPairToJSMap;
  }
});

// node_modules/yaml/dist/nodes/Pair.js
var require_Pair = __commonJS({
  "node_modules/yaml/dist/nodes/Pair.js"(exports) {
    "use strict";
    var createNode = require_createNode();
    var stringifyPair = require_stringifyPair();
    var addPairToJSMap = require_addPairToJSMap();
    var identity = require_identity();
    function createPair(key, value, ctx) {
      const k2 = createNode.createNode(key, void 0, ctx);
      const v2 = createNode.createNode(value, void 0, ctx);
      return new Pair(k2, v2);
    }
    var Pair = class _Pair {
      constructor(key, value = null) {
        Object.defineProperty(this, identity.NODE_TYPE, { value: identity.PAIR });
        this.key = key;
        this.value = value;
      }
      clone(schema) {
        let { key, value } = this;
        if (identity.isNode(key))
          key = key.clone(schema);
        if (identity.isNode(value))
          value = value.clone(schema);
        return new _Pair(key, value);
      }
      toJSON(_2, ctx) {
        const pair = ctx?.mapAsMap ? /* @__PURE__ */ new Map() : {};
        return addPairToJSMap.addPairToJSMap(ctx, pair, this);
      }
      toString(ctx, onComment, onChompKeep) {
        return ctx?.doc ? stringifyPair.stringifyPair(this, ctx, onComment, onChompKeep) : JSON.stringify(this);
      }
    };
    exports.Pair = Pair;
    exports.createPair = createPair;
  }
});

// node_modules/yaml/dist/stringify/stringifyCollection.js
var require_stringifyCollection = __commonJS({
  "node_modules/yaml/dist/stringify/stringifyCollection.js"(exports) {
    "use strict";
    var identity = require_identity();
    var stringify = require_stringify();
    var stringifyComment = require_stringifyComment();
    function stringifyCollection(collection, ctx, options) {
      const flow = ctx.inFlow ?? collection.flow;
      const stringify2 = flow ? stringifyFlowCollection : stringifyBlockCollection;
      return stringify2(collection, ctx, options);
    }
    function stringifyBlockCollection({ comment, items }, ctx, { blockItemPrefix, flowChars, itemIndent, onChompKeep, onComment }) {
      const { indent, options: { commentString } } = ctx;
      const itemCtx = Object.assign({}, ctx, { indent: itemIndent, type: null });
      let chompKeep = false;
      const lines = [];
      for (let i3 = 0; i3 < items.length; ++i3) {
        const item = items[i3];
        let comment2 = null;
        if (identity.isNode(item)) {
          if (!chompKeep && item.spaceBefore)
            lines.push("");
          addCommentBefore(ctx, lines, item.commentBefore, chompKeep);
          if (item.comment)
            comment2 = item.comment;
        } else if (identity.isPair(item)) {
          const ik = identity.isNode(item.key) ? item.key : null;
          if (ik) {
            if (!chompKeep && ik.spaceBefore)
              lines.push("");
            addCommentBefore(ctx, lines, ik.commentBefore, chompKeep);
          }
        }
        chompKeep = false;
        let str2 = stringify.stringify(item, itemCtx, () => comment2 = null, () => chompKeep = true);
        if (comment2)
          str2 += stringifyComment.lineComment(str2, itemIndent, commentString(comment2));
        if (chompKeep && comment2)
          chompKeep = false;
        lines.push(blockItemPrefix + str2);
      }
      let str;
      if (lines.length === 0) {
        str = flowChars.start + flowChars.end;
      } else {
        str = lines[0];
        for (let i3 = 1; i3 < lines.length; ++i3) {
          const line = lines[i3];
          str += line ? `
${indent}${line}` : "\n";
        }
      }
      if (comment) {
        str += "\n" + stringifyComment.indentComment(commentString(comment), indent);
        if (onComment)
          onComment();
      } else if (chompKeep && onChompKeep)
        onChompKeep();
      return str;
    }
    function stringifyFlowCollection({ items }, ctx, { flowChars, itemIndent }) {
      const { indent, indentStep, flowCollectionPadding: fcPadding, options: { commentString } } = ctx;
      itemIndent += indentStep;
      const itemCtx = Object.assign({}, ctx, {
        indent: itemIndent,
        inFlow: true,
        type: null
      });
      let reqNewline = false;
      let linesAtValue = 0;
      const lines = [];
      for (let i3 = 0; i3 < items.length; ++i3) {
        const item = items[i3];
        let comment = null;
        if (identity.isNode(item)) {
          if (item.spaceBefore)
            lines.push("");
          addCommentBefore(ctx, lines, item.commentBefore, false);
          if (item.comment)
            comment = item.comment;
        } else if (identity.isPair(item)) {
          const ik = identity.isNode(item.key) ? item.key : null;
          if (ik) {
            if (ik.spaceBefore)
              lines.push("");
            addCommentBefore(ctx, lines, ik.commentBefore, false);
            if (ik.comment)
              reqNewline = true;
          }
          const iv = identity.isNode(item.value) ? item.value : null;
          if (iv) {
            if (iv.comment)
              comment = iv.comment;
            if (iv.commentBefore)
              reqNewline = true;
          } else if (item.value == null && ik?.comment) {
            comment = ik.comment;
          }
        }
        if (comment)
          reqNewline = true;
        let str = stringify.stringify(item, itemCtx, () => comment = null);
        reqNewline || (reqNewline = lines.length > linesAtValue || str.includes("\n"));
        if (i3 < items.length - 1) {
          str += ",";
        } else if (ctx.options.trailingComma) {
          if (ctx.options.lineWidth > 0) {
            reqNewline || (reqNewline = lines.reduce((sum, line) => sum + line.length + 2, 2) + (str.length + 2) > ctx.options.lineWidth);
          }
          if (reqNewline) {
            str += ",";
          }
        }
        if (comment)
          str += stringifyComment.lineComment(str, itemIndent, commentString(comment));
        lines.push(str);
        linesAtValue = lines.length;
      }
      const { start, end } = flowChars;
      if (lines.length === 0) {
        return start + end;
      } else {
        if (!reqNewline) {
          const len = lines.reduce((sum, line) => sum + line.length + 2, 2);
          reqNewline = ctx.options.lineWidth > 0 && len > ctx.options.lineWidth;
        }
        if (reqNewline) {
          let str = start;
          for (const line of lines)
            str += line ? `
${indentStep}${indent}${line}` : "\n";
          return `${str}
${indent}${end}`;
        } else {
          return `${start}${fcPadding}${lines.join(" ")}${fcPadding}${end}`;
        }
      }
    }
    function addCommentBefore({ indent, options: { commentString } }, lines, comment, chompKeep) {
      if (comment && chompKeep)
        comment = comment.replace(/^\n+/, "");
      if (comment) {
        const ic = stringifyComment.indentComment(commentString(comment), indent);
        lines.push(ic.trimStart());
      }
    }
    exports.stringifyCollection = stringifyCollection;
  }
});

// node_modules/yaml/dist/nodes/YAMLMap.js
var require_YAMLMap = __commonJS({
  "node_modules/yaml/dist/nodes/YAMLMap.js"(exports) {
    "use strict";
    var stringifyCollection = require_stringifyCollection();
    var addPairToJSMap = require_addPairToJSMap();
    var Collection = require_Collection();
    var identity = require_identity();
    var Pair = require_Pair();
    var Scalar = require_Scalar();
    function findPair(items, key) {
      const k2 = identity.isScalar(key) ? key.value : key;
      for (const it2 of items) {
        if (identity.isPair(it2)) {
          if (it2.key === key || it2.key === k2)
            return it2;
          if (identity.isScalar(it2.key) && it2.key.value === k2)
            return it2;
        }
      }
      return void 0;
    }
    var YAMLMap = class extends Collection.Collection {
      static get tagName() {
        return "tag:yaml.org,2002:map";
      }
      constructor(schema) {
        super(identity.MAP, schema);
        this.items = [];
      }
      /**
       * A generic collection parsing method that can be extended
       * to other node classes that inherit from YAMLMap
       */
      static from(schema, obj, ctx) {
        const { keepUndefined, replacer } = ctx;
        const map = new this(schema);
        const add = (key, value) => {
          if (typeof replacer === "function")
            value = replacer.call(obj, key, value);
          else if (Array.isArray(replacer) && !replacer.includes(key))
            return;
          if (value !== void 0 || keepUndefined)
            map.items.push(Pair.createPair(key, value, ctx));
        };
        if (obj instanceof Map) {
          for (const [key, value] of obj)
            add(key, value);
        } else if (obj && typeof obj === "object") {
          for (const key of Object.keys(obj))
            add(key, obj[key]);
        }
        if (typeof schema.sortMapEntries === "function") {
          map.items.sort(schema.sortMapEntries);
        }
        return map;
      }
      /**
       * Adds a value to the collection.
       *
       * @param overwrite - If not set `true`, using a key that is already in the
       *   collection will throw. Otherwise, overwrites the previous value.
       */
      add(pair, overwrite) {
        let _pair;
        if (identity.isPair(pair))
          _pair = pair;
        else if (!pair || typeof pair !== "object" || !("key" in pair)) {
          _pair = new Pair.Pair(pair, pair?.value);
        } else
          _pair = new Pair.Pair(pair.key, pair.value);
        const prev = findPair(this.items, _pair.key);
        const sortEntries = this.schema?.sortMapEntries;
        if (prev) {
          if (!overwrite)
            throw new Error(`Key ${_pair.key} already set`);
          if (identity.isScalar(prev.value) && Scalar.isScalarValue(_pair.value))
            prev.value.value = _pair.value;
          else
            prev.value = _pair.value;
        } else if (sortEntries) {
          const i3 = this.items.findIndex((item) => sortEntries(_pair, item) < 0);
          if (i3 === -1)
            this.items.push(_pair);
          else
            this.items.splice(i3, 0, _pair);
        } else {
          this.items.push(_pair);
        }
      }
      delete(key) {
        const it2 = findPair(this.items, key);
        if (!it2)
          return false;
        const del = this.items.splice(this.items.indexOf(it2), 1);
        return del.length > 0;
      }
      get(key, keepScalar) {
        const it2 = findPair(this.items, key);
        const node2 = it2?.value;
        return (!keepScalar && identity.isScalar(node2) ? node2.value : node2) ?? void 0;
      }
      has(key) {
        return !!findPair(this.items, key);
      }
      set(key, value) {
        this.add(new Pair.Pair(key, value), true);
      }
      /**
       * @param ctx - Conversion context, originally set in Document#toJS()
       * @param {Class} Type - If set, forces the returned collection type
       * @returns Instance of Type, Map, or Object
       */
      toJSON(_2, ctx, Type) {
        const map = Type ? new Type() : ctx?.mapAsMap ? /* @__PURE__ */ new Map() : {};
        if (ctx?.onCreate)
          ctx.onCreate(map);
        for (const item of this.items)
          addPairToJSMap.addPairToJSMap(ctx, map, item);
        return map;
      }
      toString(ctx, onComment, onChompKeep) {
        if (!ctx)
          return JSON.stringify(this);
        for (const item of this.items) {
          if (!identity.isPair(item))
            throw new Error(`Map items must all be pairs; found ${JSON.stringify(item)} instead`);
        }
        if (!ctx.allNullValues && this.hasAllNullValues(false))
          ctx = Object.assign({}, ctx, { allNullValues: true });
        return stringifyCollection.stringifyCollection(this, ctx, {
          blockItemPrefix: "",
          flowChars: { start: "{", end: "}" },
          itemIndent: ctx.indent || "",
          onChompKeep,
          onComment
        });
      }
    };
    exports.YAMLMap = YAMLMap;
    exports.findPair = findPair;
  }
});

// node_modules/yaml/dist/schema/common/map.js
var require_map = __commonJS({
  "node_modules/yaml/dist/schema/common/map.js"(exports) {
    "use strict";
    var identity = require_identity();
    var YAMLMap = require_YAMLMap();
    var map = {
      collection: "map",
      default: true,
      nodeClass: YAMLMap.YAMLMap,
      tag: "tag:yaml.org,2002:map",
      resolve(map2, onError) {
        if (!identity.isMap(map2))
          onError("Expected a mapping for this tag");
        return map2;
      },
      createNode: (schema, obj, ctx) => YAMLMap.YAMLMap.from(schema, obj, ctx)
    };
    exports.map = map;
  }
});

// node_modules/yaml/dist/nodes/YAMLSeq.js
var require_YAMLSeq = __commonJS({
  "node_modules/yaml/dist/nodes/YAMLSeq.js"(exports) {
    "use strict";
    var createNode = require_createNode();
    var stringifyCollection = require_stringifyCollection();
    var Collection = require_Collection();
    var identity = require_identity();
    var Scalar = require_Scalar();
    var toJS = require_toJS();
    var YAMLSeq = class extends Collection.Collection {
      static get tagName() {
        return "tag:yaml.org,2002:seq";
      }
      constructor(schema) {
        super(identity.SEQ, schema);
        this.items = [];
      }
      add(value) {
        this.items.push(value);
      }
      /**
       * Removes a value from the collection.
       *
       * `key` must contain a representation of an integer for this to succeed.
       * It may be wrapped in a `Scalar`.
       *
       * @returns `true` if the item was found and removed.
       */
      delete(key) {
        const idx = asItemIndex(key);
        if (typeof idx !== "number")
          return false;
        const del = this.items.splice(idx, 1);
        return del.length > 0;
      }
      get(key, keepScalar) {
        const idx = asItemIndex(key);
        if (typeof idx !== "number")
          return void 0;
        const it2 = this.items[idx];
        return !keepScalar && identity.isScalar(it2) ? it2.value : it2;
      }
      /**
       * Checks if the collection includes a value with the key `key`.
       *
       * `key` must contain a representation of an integer for this to succeed.
       * It may be wrapped in a `Scalar`.
       */
      has(key) {
        const idx = asItemIndex(key);
        return typeof idx === "number" && idx < this.items.length;
      }
      /**
       * Sets a value in this collection. For `!!set`, `value` needs to be a
       * boolean to add/remove the item from the set.
       *
       * If `key` does not contain a representation of an integer, this will throw.
       * It may be wrapped in a `Scalar`.
       */
      set(key, value) {
        const idx = asItemIndex(key);
        if (typeof idx !== "number")
          throw new Error(`Expected a valid index, not ${key}.`);
        const prev = this.items[idx];
        if (identity.isScalar(prev) && Scalar.isScalarValue(value))
          prev.value = value;
        else
          this.items[idx] = value;
      }
      toJSON(_2, ctx) {
        const seq = [];
        if (ctx?.onCreate)
          ctx.onCreate(seq);
        let i3 = 0;
        for (const item of this.items)
          seq.push(toJS.toJS(item, String(i3++), ctx));
        return seq;
      }
      toString(ctx, onComment, onChompKeep) {
        if (!ctx)
          return JSON.stringify(this);
        return stringifyCollection.stringifyCollection(this, ctx, {
          blockItemPrefix: "- ",
          flowChars: { start: "[", end: "]" },
          itemIndent: (ctx.indent || "") + "  ",
          onChompKeep,
          onComment
        });
      }
      static from(schema, obj, ctx) {
        const { replacer } = ctx;
        const seq = new this(schema);
        if (obj && Symbol.iterator in Object(obj)) {
          let i3 = 0;
          for (let it2 of obj) {
            if (typeof replacer === "function") {
              const key = obj instanceof Set ? it2 : String(i3++);
              it2 = replacer.call(obj, key, it2);
            }
            seq.items.push(createNode.createNode(it2, void 0, ctx));
          }
        }
        return seq;
      }
    };
    function asItemIndex(key) {
      let idx = identity.isScalar(key) ? key.value : key;
      if (idx && typeof idx === "string")
        idx = Number(idx);
      return typeof idx === "number" && Number.isInteger(idx) && idx >= 0 ? idx : null;
    }
    exports.YAMLSeq = YAMLSeq;
  }
});

// node_modules/yaml/dist/schema/common/seq.js
var require_seq = __commonJS({
  "node_modules/yaml/dist/schema/common/seq.js"(exports) {
    "use strict";
    var identity = require_identity();
    var YAMLSeq = require_YAMLSeq();
    var seq = {
      collection: "seq",
      default: true,
      nodeClass: YAMLSeq.YAMLSeq,
      tag: "tag:yaml.org,2002:seq",
      resolve(seq2, onError) {
        if (!identity.isSeq(seq2))
          onError("Expected a sequence for this tag");
        return seq2;
      },
      createNode: (schema, obj, ctx) => YAMLSeq.YAMLSeq.from(schema, obj, ctx)
    };
    exports.seq = seq;
  }
});

// node_modules/yaml/dist/schema/common/string.js
var require_string = __commonJS({
  "node_modules/yaml/dist/schema/common/string.js"(exports) {
    "use strict";
    var stringifyString = require_stringifyString();
    var string4 = {
      identify: (value) => typeof value === "string",
      default: true,
      tag: "tag:yaml.org,2002:str",
      resolve: (str) => str,
      stringify(item, ctx, onComment, onChompKeep) {
        ctx = Object.assign({ actualString: true }, ctx);
        return stringifyString.stringifyString(item, ctx, onComment, onChompKeep);
      }
    };
    exports.string = string4;
  }
});

// node_modules/yaml/dist/schema/common/null.js
var require_null = __commonJS({
  "node_modules/yaml/dist/schema/common/null.js"(exports) {
    "use strict";
    var Scalar = require_Scalar();
    var nullTag = {
      identify: (value) => value == null,
      createNode: () => new Scalar.Scalar(null),
      default: true,
      tag: "tag:yaml.org,2002:null",
      test: /^(?:~|[Nn]ull|NULL)?$/,
      resolve: () => new Scalar.Scalar(null),
      stringify: ({ source }, ctx) => typeof source === "string" && nullTag.test.test(source) ? source : ctx.options.nullStr
    };
    exports.nullTag = nullTag;
  }
});

// node_modules/yaml/dist/schema/core/bool.js
var require_bool = __commonJS({
  "node_modules/yaml/dist/schema/core/bool.js"(exports) {
    "use strict";
    var Scalar = require_Scalar();
    var boolTag = {
      identify: (value) => typeof value === "boolean",
      default: true,
      tag: "tag:yaml.org,2002:bool",
      test: /^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,
      resolve: (str) => new Scalar.Scalar(str[0] === "t" || str[0] === "T"),
      stringify({ source, value }, ctx) {
        if (source && boolTag.test.test(source)) {
          const sv = source[0] === "t" || source[0] === "T";
          if (value === sv)
            return source;
        }
        return value ? ctx.options.trueStr : ctx.options.falseStr;
      }
    };
    exports.boolTag = boolTag;
  }
});

// node_modules/yaml/dist/stringify/stringifyNumber.js
var require_stringifyNumber = __commonJS({
  "node_modules/yaml/dist/stringify/stringifyNumber.js"(exports) {
    "use strict";
    function stringifyNumber({ format, minFractionDigits, tag, value }) {
      if (typeof value === "bigint")
        return String(value);
      const num = typeof value === "number" ? value : Number(value);
      if (!isFinite(num))
        return isNaN(num) ? ".nan" : num < 0 ? "-.inf" : ".inf";
      let n2 = Object.is(value, -0) ? "-0" : JSON.stringify(value);
      if (!format && minFractionDigits && (!tag || tag === "tag:yaml.org,2002:float") && /^-?\d/.test(n2) && !n2.includes("e")) {
        let i3 = n2.indexOf(".");
        if (i3 < 0) {
          i3 = n2.length;
          n2 += ".";
        }
        let d2 = minFractionDigits - (n2.length - i3 - 1);
        while (d2-- > 0)
          n2 += "0";
      }
      return n2;
    }
    exports.stringifyNumber = stringifyNumber;
  }
});

// node_modules/yaml/dist/schema/core/float.js
var require_float = __commonJS({
  "node_modules/yaml/dist/schema/core/float.js"(exports) {
    "use strict";
    var Scalar = require_Scalar();
    var stringifyNumber = require_stringifyNumber();
    var floatNaN = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      test: /^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,
      resolve: (str) => str.slice(-3).toLowerCase() === "nan" ? NaN : str[0] === "-" ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY,
      stringify: stringifyNumber.stringifyNumber
    };
    var floatExp = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      format: "EXP",
      test: /^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,
      resolve: (str) => parseFloat(str),
      stringify(node2) {
        const num = Number(node2.value);
        return isFinite(num) ? num.toExponential() : stringifyNumber.stringifyNumber(node2);
      }
    };
    var float = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      test: /^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,
      resolve(str) {
        const node2 = new Scalar.Scalar(parseFloat(str));
        const dot = str.indexOf(".");
        if (dot !== -1 && str[str.length - 1] === "0")
          node2.minFractionDigits = str.length - dot - 1;
        return node2;
      },
      stringify: stringifyNumber.stringifyNumber
    };
    exports.float = float;
    exports.floatExp = floatExp;
    exports.floatNaN = floatNaN;
  }
});

// node_modules/yaml/dist/schema/core/int.js
var require_int = __commonJS({
  "node_modules/yaml/dist/schema/core/int.js"(exports) {
    "use strict";
    var stringifyNumber = require_stringifyNumber();
    var intIdentify = (value) => typeof value === "bigint" || Number.isInteger(value);
    var intResolve = (str, offset, radix, { intAsBigInt }) => intAsBigInt ? BigInt(str) : parseInt(str.substring(offset), radix);
    function intStringify(node2, radix, prefix) {
      const { value } = node2;
      if (intIdentify(value) && value >= 0)
        return prefix + value.toString(radix);
      return stringifyNumber.stringifyNumber(node2);
    }
    var intOct = {
      identify: (value) => intIdentify(value) && value >= 0,
      default: true,
      tag: "tag:yaml.org,2002:int",
      format: "OCT",
      test: /^0o[0-7]+$/,
      resolve: (str, _onError, opt) => intResolve(str, 2, 8, opt),
      stringify: (node2) => intStringify(node2, 8, "0o")
    };
    var int2 = {
      identify: intIdentify,
      default: true,
      tag: "tag:yaml.org,2002:int",
      test: /^[-+]?[0-9]+$/,
      resolve: (str, _onError, opt) => intResolve(str, 0, 10, opt),
      stringify: stringifyNumber.stringifyNumber
    };
    var intHex = {
      identify: (value) => intIdentify(value) && value >= 0,
      default: true,
      tag: "tag:yaml.org,2002:int",
      format: "HEX",
      test: /^0x[0-9a-fA-F]+$/,
      resolve: (str, _onError, opt) => intResolve(str, 2, 16, opt),
      stringify: (node2) => intStringify(node2, 16, "0x")
    };
    exports.int = int2;
    exports.intHex = intHex;
    exports.intOct = intOct;
  }
});

// node_modules/yaml/dist/schema/core/schema.js
var require_schema = __commonJS({
  "node_modules/yaml/dist/schema/core/schema.js"(exports) {
    "use strict";
    var map = require_map();
    var _null4 = require_null();
    var seq = require_seq();
    var string4 = require_string();
    var bool = require_bool();
    var float = require_float();
    var int2 = require_int();
    var schema = [
      map.map,
      seq.seq,
      string4.string,
      _null4.nullTag,
      bool.boolTag,
      int2.intOct,
      int2.int,
      int2.intHex,
      float.floatNaN,
      float.floatExp,
      float.float
    ];
    exports.schema = schema;
  }
});

// node_modules/yaml/dist/schema/json/schema.js
var require_schema2 = __commonJS({
  "node_modules/yaml/dist/schema/json/schema.js"(exports) {
    "use strict";
    var Scalar = require_Scalar();
    var map = require_map();
    var seq = require_seq();
    function intIdentify(value) {
      return typeof value === "bigint" || Number.isInteger(value);
    }
    var stringifyJSON = ({ value }) => JSON.stringify(value);
    var jsonScalars = [
      {
        identify: (value) => typeof value === "string",
        default: true,
        tag: "tag:yaml.org,2002:str",
        resolve: (str) => str,
        stringify: stringifyJSON
      },
      {
        identify: (value) => value == null,
        createNode: () => new Scalar.Scalar(null),
        default: true,
        tag: "tag:yaml.org,2002:null",
        test: /^null$/,
        resolve: () => null,
        stringify: stringifyJSON
      },
      {
        identify: (value) => typeof value === "boolean",
        default: true,
        tag: "tag:yaml.org,2002:bool",
        test: /^true$|^false$/,
        resolve: (str) => str === "true",
        stringify: stringifyJSON
      },
      {
        identify: intIdentify,
        default: true,
        tag: "tag:yaml.org,2002:int",
        test: /^-?(?:0|[1-9][0-9]*)$/,
        resolve: (str, _onError, { intAsBigInt }) => intAsBigInt ? BigInt(str) : parseInt(str, 10),
        stringify: ({ value }) => intIdentify(value) ? value.toString() : JSON.stringify(value)
      },
      {
        identify: (value) => typeof value === "number",
        default: true,
        tag: "tag:yaml.org,2002:float",
        test: /^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,
        resolve: (str) => parseFloat(str),
        stringify: stringifyJSON
      }
    ];
    var jsonError = {
      default: true,
      tag: "",
      test: /^/,
      resolve(str, onError) {
        onError(`Unresolved plain scalar ${JSON.stringify(str)}`);
        return str;
      }
    };
    var schema = [map.map, seq.seq].concat(jsonScalars, jsonError);
    exports.schema = schema;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/binary.js
var require_binary = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/binary.js"(exports) {
    "use strict";
    var node_buffer = __require("buffer");
    var Scalar = require_Scalar();
    var stringifyString = require_stringifyString();
    var binary = {
      identify: (value) => value instanceof Uint8Array,
      // Buffer inherits from Uint8Array
      default: false,
      tag: "tag:yaml.org,2002:binary",
      /**
       * Returns a Buffer in node and an Uint8Array in browsers
       *
       * To use the resulting buffer as an image, you'll want to do something like:
       *
       *   const blob = new Blob([buffer], { type: 'image/jpeg' })
       *   document.querySelector('#photo').src = URL.createObjectURL(blob)
       */
      resolve(src, onError) {
        if (typeof node_buffer.Buffer === "function") {
          return node_buffer.Buffer.from(src, "base64");
        } else if (typeof atob === "function") {
          const str = atob(src.replace(/[\n\r]/g, ""));
          const buffer = new Uint8Array(str.length);
          for (let i3 = 0; i3 < str.length; ++i3)
            buffer[i3] = str.charCodeAt(i3);
          return buffer;
        } else {
          onError("This environment does not support reading binary tags; either Buffer or atob is required");
          return src;
        }
      },
      stringify({ comment, type, value }, ctx, onComment, onChompKeep) {
        if (!value)
          return "";
        const buf = value;
        let str;
        if (typeof node_buffer.Buffer === "function") {
          str = buf instanceof node_buffer.Buffer ? buf.toString("base64") : node_buffer.Buffer.from(buf.buffer).toString("base64");
        } else if (typeof btoa === "function") {
          let s4 = "";
          for (let i3 = 0; i3 < buf.length; ++i3)
            s4 += String.fromCharCode(buf[i3]);
          str = btoa(s4);
        } else {
          throw new Error("This environment does not support writing binary tags; either Buffer or btoa is required");
        }
        type ?? (type = Scalar.Scalar.BLOCK_LITERAL);
        if (type !== Scalar.Scalar.QUOTE_DOUBLE) {
          const lineWidth = Math.max(ctx.options.lineWidth - ctx.indent.length, ctx.options.minContentWidth);
          const n2 = Math.ceil(str.length / lineWidth);
          const lines = new Array(n2);
          for (let i3 = 0, o2 = 0; i3 < n2; ++i3, o2 += lineWidth) {
            lines[i3] = str.substr(o2, lineWidth);
          }
          str = lines.join(type === Scalar.Scalar.BLOCK_LITERAL ? "\n" : " ");
        }
        return stringifyString.stringifyString({ comment, type, value: str }, ctx, onComment, onChompKeep);
      }
    };
    exports.binary = binary;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/pairs.js
var require_pairs = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/pairs.js"(exports) {
    "use strict";
    var identity = require_identity();
    var Pair = require_Pair();
    var Scalar = require_Scalar();
    var YAMLSeq = require_YAMLSeq();
    function resolvePairs(seq, onError) {
      if (identity.isSeq(seq)) {
        for (let i3 = 0; i3 < seq.items.length; ++i3) {
          let item = seq.items[i3];
          if (identity.isPair(item))
            continue;
          else if (identity.isMap(item)) {
            if (item.items.length > 1)
              onError("Each pair must have its own sequence indicator");
            const pair = item.items[0] || new Pair.Pair(new Scalar.Scalar(null));
            if (item.commentBefore)
              pair.key.commentBefore = pair.key.commentBefore ? `${item.commentBefore}
${pair.key.commentBefore}` : item.commentBefore;
            if (item.comment) {
              const cn2 = pair.value ?? pair.key;
              cn2.comment = cn2.comment ? `${item.comment}
${cn2.comment}` : item.comment;
            }
            item = pair;
          }
          seq.items[i3] = identity.isPair(item) ? item : new Pair.Pair(item);
        }
      } else
        onError("Expected a sequence for this tag");
      return seq;
    }
    function createPairs(schema, iterable, ctx) {
      const { replacer } = ctx;
      const pairs2 = new YAMLSeq.YAMLSeq(schema);
      pairs2.tag = "tag:yaml.org,2002:pairs";
      let i3 = 0;
      if (iterable && Symbol.iterator in Object(iterable))
        for (let it2 of iterable) {
          if (typeof replacer === "function")
            it2 = replacer.call(iterable, String(i3++), it2);
          let key, value;
          if (Array.isArray(it2)) {
            if (it2.length === 2) {
              key = it2[0];
              value = it2[1];
            } else
              throw new TypeError(`Expected [key, value] tuple: ${it2}`);
          } else if (it2 && it2 instanceof Object) {
            const keys = Object.keys(it2);
            if (keys.length === 1) {
              key = keys[0];
              value = it2[key];
            } else {
              throw new TypeError(`Expected tuple with one key, not ${keys.length} keys`);
            }
          } else {
            key = it2;
          }
          pairs2.items.push(Pair.createPair(key, value, ctx));
        }
      return pairs2;
    }
    var pairs = {
      collection: "seq",
      default: false,
      tag: "tag:yaml.org,2002:pairs",
      resolve: resolvePairs,
      createNode: createPairs
    };
    exports.createPairs = createPairs;
    exports.pairs = pairs;
    exports.resolvePairs = resolvePairs;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/omap.js
var require_omap = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/omap.js"(exports) {
    "use strict";
    var identity = require_identity();
    var toJS = require_toJS();
    var YAMLMap = require_YAMLMap();
    var YAMLSeq = require_YAMLSeq();
    var pairs = require_pairs();
    var YAMLOMap = class _YAMLOMap extends YAMLSeq.YAMLSeq {
      constructor() {
        super();
        this.add = YAMLMap.YAMLMap.prototype.add.bind(this);
        this.delete = YAMLMap.YAMLMap.prototype.delete.bind(this);
        this.get = YAMLMap.YAMLMap.prototype.get.bind(this);
        this.has = YAMLMap.YAMLMap.prototype.has.bind(this);
        this.set = YAMLMap.YAMLMap.prototype.set.bind(this);
        this.tag = _YAMLOMap.tag;
      }
      /**
       * If `ctx` is given, the return type is actually `Map<unknown, unknown>`,
       * but TypeScript won't allow widening the signature of a child method.
       */
      toJSON(_2, ctx) {
        if (!ctx)
          return super.toJSON(_2);
        const map = /* @__PURE__ */ new Map();
        if (ctx?.onCreate)
          ctx.onCreate(map);
        for (const pair of this.items) {
          let key, value;
          if (identity.isPair(pair)) {
            key = toJS.toJS(pair.key, "", ctx);
            value = toJS.toJS(pair.value, key, ctx);
          } else {
            key = toJS.toJS(pair, "", ctx);
          }
          if (map.has(key))
            throw new Error("Ordered maps must not include duplicate keys");
          map.set(key, value);
        }
        return map;
      }
      static from(schema, iterable, ctx) {
        const pairs$1 = pairs.createPairs(schema, iterable, ctx);
        const omap2 = new this();
        omap2.items = pairs$1.items;
        return omap2;
      }
    };
    YAMLOMap.tag = "tag:yaml.org,2002:omap";
    var omap = {
      collection: "seq",
      identify: (value) => value instanceof Map,
      nodeClass: YAMLOMap,
      default: false,
      tag: "tag:yaml.org,2002:omap",
      resolve(seq, onError) {
        const pairs$1 = pairs.resolvePairs(seq, onError);
        const seenKeys = [];
        for (const { key } of pairs$1.items) {
          if (identity.isScalar(key)) {
            if (seenKeys.includes(key.value)) {
              onError(`Ordered maps must not include duplicate keys: ${key.value}`);
            } else {
              seenKeys.push(key.value);
            }
          }
        }
        return Object.assign(new YAMLOMap(), pairs$1);
      },
      createNode: (schema, iterable, ctx) => YAMLOMap.from(schema, iterable, ctx)
    };
    exports.YAMLOMap = YAMLOMap;
    exports.omap = omap;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/bool.js
var require_bool2 = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/bool.js"(exports) {
    "use strict";
    var Scalar = require_Scalar();
    function boolStringify({ value, source }, ctx) {
      const boolObj = value ? trueTag : falseTag;
      if (source && boolObj.test.test(source))
        return source;
      return value ? ctx.options.trueStr : ctx.options.falseStr;
    }
    var trueTag = {
      identify: (value) => value === true,
      default: true,
      tag: "tag:yaml.org,2002:bool",
      test: /^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,
      resolve: () => new Scalar.Scalar(true),
      stringify: boolStringify
    };
    var falseTag = {
      identify: (value) => value === false,
      default: true,
      tag: "tag:yaml.org,2002:bool",
      test: /^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,
      resolve: () => new Scalar.Scalar(false),
      stringify: boolStringify
    };
    exports.falseTag = falseTag;
    exports.trueTag = trueTag;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/float.js
var require_float2 = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/float.js"(exports) {
    "use strict";
    var Scalar = require_Scalar();
    var stringifyNumber = require_stringifyNumber();
    var floatNaN = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      test: /^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,
      resolve: (str) => str.slice(-3).toLowerCase() === "nan" ? NaN : str[0] === "-" ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY,
      stringify: stringifyNumber.stringifyNumber
    };
    var floatExp = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      format: "EXP",
      test: /^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,
      resolve: (str) => parseFloat(str.replace(/_/g, "")),
      stringify(node2) {
        const num = Number(node2.value);
        return isFinite(num) ? num.toExponential() : stringifyNumber.stringifyNumber(node2);
      }
    };
    var float = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      test: /^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,
      resolve(str) {
        const node2 = new Scalar.Scalar(parseFloat(str.replace(/_/g, "")));
        const dot = str.indexOf(".");
        if (dot !== -1) {
          const f3 = str.substring(dot + 1).replace(/_/g, "");
          if (f3[f3.length - 1] === "0")
            node2.minFractionDigits = f3.length;
        }
        return node2;
      },
      stringify: stringifyNumber.stringifyNumber
    };
    exports.float = float;
    exports.floatExp = floatExp;
    exports.floatNaN = floatNaN;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/int.js
var require_int2 = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/int.js"(exports) {
    "use strict";
    var stringifyNumber = require_stringifyNumber();
    var intIdentify = (value) => typeof value === "bigint" || Number.isInteger(value);
    function intResolve(str, offset, radix, { intAsBigInt }) {
      const sign = str[0];
      if (sign === "-" || sign === "+")
        offset += 1;
      str = str.substring(offset).replace(/_/g, "");
      if (intAsBigInt) {
        switch (radix) {
          case 2:
            str = `0b${str}`;
            break;
          case 8:
            str = `0o${str}`;
            break;
          case 16:
            str = `0x${str}`;
            break;
        }
        const n3 = BigInt(str);
        return sign === "-" ? BigInt(-1) * n3 : n3;
      }
      const n2 = parseInt(str, radix);
      return sign === "-" ? -1 * n2 : n2;
    }
    function intStringify(node2, radix, prefix) {
      const { value } = node2;
      if (intIdentify(value)) {
        const str = value.toString(radix);
        return value < 0 ? "-" + prefix + str.substr(1) : prefix + str;
      }
      return stringifyNumber.stringifyNumber(node2);
    }
    var intBin = {
      identify: intIdentify,
      default: true,
      tag: "tag:yaml.org,2002:int",
      format: "BIN",
      test: /^[-+]?0b[0-1_]+$/,
      resolve: (str, _onError, opt) => intResolve(str, 2, 2, opt),
      stringify: (node2) => intStringify(node2, 2, "0b")
    };
    var intOct = {
      identify: intIdentify,
      default: true,
      tag: "tag:yaml.org,2002:int",
      format: "OCT",
      test: /^[-+]?0[0-7_]+$/,
      resolve: (str, _onError, opt) => intResolve(str, 1, 8, opt),
      stringify: (node2) => intStringify(node2, 8, "0")
    };
    var int2 = {
      identify: intIdentify,
      default: true,
      tag: "tag:yaml.org,2002:int",
      test: /^[-+]?[0-9][0-9_]*$/,
      resolve: (str, _onError, opt) => intResolve(str, 0, 10, opt),
      stringify: stringifyNumber.stringifyNumber
    };
    var intHex = {
      identify: intIdentify,
      default: true,
      tag: "tag:yaml.org,2002:int",
      format: "HEX",
      test: /^[-+]?0x[0-9a-fA-F_]+$/,
      resolve: (str, _onError, opt) => intResolve(str, 2, 16, opt),
      stringify: (node2) => intStringify(node2, 16, "0x")
    };
    exports.int = int2;
    exports.intBin = intBin;
    exports.intHex = intHex;
    exports.intOct = intOct;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/set.js
var require_set = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/set.js"(exports) {
    "use strict";
    var identity = require_identity();
    var Pair = require_Pair();
    var YAMLMap = require_YAMLMap();
    var YAMLSet = class _YAMLSet extends YAMLMap.YAMLMap {
      constructor(schema) {
        super(schema);
        this.tag = _YAMLSet.tag;
      }
      add(key) {
        let pair;
        if (identity.isPair(key))
          pair = key;
        else if (key && typeof key === "object" && "key" in key && "value" in key && key.value === null)
          pair = new Pair.Pair(key.key, null);
        else
          pair = new Pair.Pair(key, null);
        const prev = YAMLMap.findPair(this.items, pair.key);
        if (!prev)
          this.items.push(pair);
      }
      /**
       * If `keepPair` is `true`, returns the Pair matching `key`.
       * Otherwise, returns the value of that Pair's key.
       */
      get(key, keepPair) {
        const pair = YAMLMap.findPair(this.items, key);
        return !keepPair && identity.isPair(pair) ? identity.isScalar(pair.key) ? pair.key.value : pair.key : pair;
      }
      set(key, value) {
        if (typeof value !== "boolean")
          throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof value}`);
        const prev = YAMLMap.findPair(this.items, key);
        if (prev && !value) {
          this.items.splice(this.items.indexOf(prev), 1);
        } else if (!prev && value) {
          this.items.push(new Pair.Pair(key));
        }
      }
      toJSON(_2, ctx) {
        return super.toJSON(_2, ctx, Set);
      }
      toString(ctx, onComment, onChompKeep) {
        if (!ctx)
          return JSON.stringify(this);
        if (this.hasAllNullValues(true))
          return super.toString(Object.assign({}, ctx, { allNullValues: true }), onComment, onChompKeep);
        else
          throw new Error("Set items must all have null values");
      }
      static from(schema, iterable, ctx) {
        const { replacer } = ctx;
        const set2 = new this(schema);
        if (iterable && Symbol.iterator in Object(iterable))
          for (let value of iterable) {
            if (typeof replacer === "function")
              value = replacer.call(iterable, value, value);
            set2.items.push(Pair.createPair(value, null, ctx));
          }
        return set2;
      }
    };
    YAMLSet.tag = "tag:yaml.org,2002:set";
    var set = {
      collection: "map",
      identify: (value) => value instanceof Set,
      nodeClass: YAMLSet,
      default: false,
      tag: "tag:yaml.org,2002:set",
      createNode: (schema, iterable, ctx) => YAMLSet.from(schema, iterable, ctx),
      resolve(map, onError) {
        if (identity.isMap(map)) {
          if (map.hasAllNullValues(true))
            return Object.assign(new YAMLSet(), map);
          else
            onError("Set items must all have null values");
        } else
          onError("Expected a mapping for this tag");
        return map;
      }
    };
    exports.YAMLSet = YAMLSet;
    exports.set = set;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/timestamp.js
var require_timestamp = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/timestamp.js"(exports) {
    "use strict";
    var stringifyNumber = require_stringifyNumber();
    function parseSexagesimal(str, asBigInt) {
      const sign = str[0];
      const parts = sign === "-" || sign === "+" ? str.substring(1) : str;
      const num = (n2) => asBigInt ? BigInt(n2) : Number(n2);
      const res = parts.replace(/_/g, "").split(":").reduce((res2, p3) => res2 * num(60) + num(p3), num(0));
      return sign === "-" ? num(-1) * res : res;
    }
    function stringifySexagesimal(node2) {
      let { value } = node2;
      let num = (n2) => n2;
      if (typeof value === "bigint")
        num = (n2) => BigInt(n2);
      else if (isNaN(value) || !isFinite(value))
        return stringifyNumber.stringifyNumber(node2);
      let sign = "";
      if (value < 0) {
        sign = "-";
        value *= num(-1);
      }
      const _60 = num(60);
      const parts = [value % _60];
      if (value < 60) {
        parts.unshift(0);
      } else {
        value = (value - parts[0]) / _60;
        parts.unshift(value % _60);
        if (value >= 60) {
          value = (value - parts[0]) / _60;
          parts.unshift(value);
        }
      }
      return sign + parts.map((n2) => String(n2).padStart(2, "0")).join(":").replace(/000000\d*$/, "");
    }
    var intTime = {
      identify: (value) => typeof value === "bigint" || Number.isInteger(value),
      default: true,
      tag: "tag:yaml.org,2002:int",
      format: "TIME",
      test: /^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,
      resolve: (str, _onError, { intAsBigInt }) => parseSexagesimal(str, intAsBigInt),
      stringify: stringifySexagesimal
    };
    var floatTime = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      format: "TIME",
      test: /^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,
      resolve: (str) => parseSexagesimal(str, false),
      stringify: stringifySexagesimal
    };
    var timestamp = {
      identify: (value) => value instanceof Date,
      default: true,
      tag: "tag:yaml.org,2002:timestamp",
      // If the time zone is omitted, the timestamp is assumed to be specified in UTC. The time part
      // may be omitted altogether, resulting in a date format. In such a case, the time part is
      // assumed to be 00:00:00Z (start of day, UTC).
      test: RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),
      resolve(str) {
        const match = str.match(timestamp.test);
        if (!match)
          throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");
        const [, year, month, day, hour, minute, second] = match.map(Number);
        const millisec = match[7] ? Number((match[7] + "00").substr(1, 3)) : 0;
        let date3 = Date.UTC(year, month - 1, day, hour || 0, minute || 0, second || 0, millisec);
        const tz = match[8];
        if (tz && tz !== "Z") {
          let d2 = parseSexagesimal(tz, false);
          if (Math.abs(d2) < 30)
            d2 *= 60;
          date3 -= 6e4 * d2;
        }
        return new Date(date3);
      },
      stringify: ({ value }) => value?.toISOString().replace(/(T00:00:00)?\.000Z$/, "") ?? ""
    };
    exports.floatTime = floatTime;
    exports.intTime = intTime;
    exports.timestamp = timestamp;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/schema.js
var require_schema3 = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/schema.js"(exports) {
    "use strict";
    var map = require_map();
    var _null4 = require_null();
    var seq = require_seq();
    var string4 = require_string();
    var binary = require_binary();
    var bool = require_bool2();
    var float = require_float2();
    var int2 = require_int2();
    var merge2 = require_merge();
    var omap = require_omap();
    var pairs = require_pairs();
    var set = require_set();
    var timestamp = require_timestamp();
    var schema = [
      map.map,
      seq.seq,
      string4.string,
      _null4.nullTag,
      bool.trueTag,
      bool.falseTag,
      int2.intBin,
      int2.intOct,
      int2.int,
      int2.intHex,
      float.floatNaN,
      float.floatExp,
      float.float,
      binary.binary,
      merge2.merge,
      omap.omap,
      pairs.pairs,
      set.set,
      timestamp.intTime,
      timestamp.floatTime,
      timestamp.timestamp
    ];
    exports.schema = schema;
  }
});

// node_modules/yaml/dist/schema/tags.js
var require_tags = __commonJS({
  "node_modules/yaml/dist/schema/tags.js"(exports) {
    "use strict";
    var map = require_map();
    var _null4 = require_null();
    var seq = require_seq();
    var string4 = require_string();
    var bool = require_bool();
    var float = require_float();
    var int2 = require_int();
    var schema = require_schema();
    var schema$1 = require_schema2();
    var binary = require_binary();
    var merge2 = require_merge();
    var omap = require_omap();
    var pairs = require_pairs();
    var schema$2 = require_schema3();
    var set = require_set();
    var timestamp = require_timestamp();
    var schemas = /* @__PURE__ */ new Map([
      ["core", schema.schema],
      ["failsafe", [map.map, seq.seq, string4.string]],
      ["json", schema$1.schema],
      ["yaml11", schema$2.schema],
      ["yaml-1.1", schema$2.schema]
    ]);
    var tagsByName = {
      binary: binary.binary,
      bool: bool.boolTag,
      float: float.float,
      floatExp: float.floatExp,
      floatNaN: float.floatNaN,
      floatTime: timestamp.floatTime,
      int: int2.int,
      intHex: int2.intHex,
      intOct: int2.intOct,
      intTime: timestamp.intTime,
      map: map.map,
      merge: merge2.merge,
      null: _null4.nullTag,
      omap: omap.omap,
      pairs: pairs.pairs,
      seq: seq.seq,
      set: set.set,
      timestamp: timestamp.timestamp
    };
    var coreKnownTags = {
      "tag:yaml.org,2002:binary": binary.binary,
      "tag:yaml.org,2002:merge": merge2.merge,
      "tag:yaml.org,2002:omap": omap.omap,
      "tag:yaml.org,2002:pairs": pairs.pairs,
      "tag:yaml.org,2002:set": set.set,
      "tag:yaml.org,2002:timestamp": timestamp.timestamp
    };
    function getTags(customTags, schemaName, addMergeTag) {
      const schemaTags = schemas.get(schemaName);
      if (schemaTags && !customTags) {
        return addMergeTag && !schemaTags.includes(merge2.merge) ? schemaTags.concat(merge2.merge) : schemaTags.slice();
      }
      let tags = schemaTags;
      if (!tags) {
        if (Array.isArray(customTags))
          tags = [];
        else {
          const keys = Array.from(schemas.keys()).filter((key) => key !== "yaml11").map((key) => JSON.stringify(key)).join(", ");
          throw new Error(`Unknown schema "${schemaName}"; use one of ${keys} or define customTags array`);
        }
      }
      if (Array.isArray(customTags)) {
        for (const tag of customTags)
          tags = tags.concat(tag);
      } else if (typeof customTags === "function") {
        tags = customTags(tags.slice());
      }
      if (addMergeTag)
        tags = tags.concat(merge2.merge);
      return tags.reduce((tags2, tag) => {
        const tagObj = typeof tag === "string" ? tagsByName[tag] : tag;
        if (!tagObj) {
          const tagName = JSON.stringify(tag);
          const keys = Object.keys(tagsByName).map((key) => JSON.stringify(key)).join(", ");
          throw new Error(`Unknown custom tag ${tagName}; use one of ${keys}`);
        }
        if (!tags2.includes(tagObj))
          tags2.push(tagObj);
        return tags2;
      }, []);
    }
    exports.coreKnownTags = coreKnownTags;
    exports.getTags = getTags;
  }
});

// node_modules/yaml/dist/schema/Schema.js
var require_Schema = __commonJS({
  "node_modules/yaml/dist/schema/Schema.js"(exports) {
    "use strict";
    var identity = require_identity();
    var map = require_map();
    var seq = require_seq();
    var string4 = require_string();
    var tags = require_tags();
    var sortMapEntriesByKey = (a2, b2) => a2.key < b2.key ? -1 : a2.key > b2.key ? 1 : 0;
    var Schema = class _Schema {
      constructor({ compat, customTags, merge: merge2, resolveKnownTags, schema, sortMapEntries, toStringDefaults }) {
        this.compat = Array.isArray(compat) ? tags.getTags(compat, "compat") : compat ? tags.getTags(null, compat) : null;
        this.name = typeof schema === "string" && schema || "core";
        this.knownTags = resolveKnownTags ? tags.coreKnownTags : {};
        this.tags = tags.getTags(customTags, this.name, merge2);
        this.toStringOptions = toStringDefaults ?? null;
        Object.defineProperty(this, identity.MAP, { value: map.map });
        Object.defineProperty(this, identity.SCALAR, { value: string4.string });
        Object.defineProperty(this, identity.SEQ, { value: seq.seq });
        this.sortMapEntries = typeof sortMapEntries === "function" ? sortMapEntries : sortMapEntries === true ? sortMapEntriesByKey : null;
      }
      clone() {
        const copy = Object.create(_Schema.prototype, Object.getOwnPropertyDescriptors(this));
        copy.tags = this.tags.slice();
        return copy;
      }
    };
    exports.Schema = Schema;
  }
});

// node_modules/yaml/dist/stringify/stringifyDocument.js
var require_stringifyDocument = __commonJS({
  "node_modules/yaml/dist/stringify/stringifyDocument.js"(exports) {
    "use strict";
    var identity = require_identity();
    var stringify = require_stringify();
    var stringifyComment = require_stringifyComment();
    function stringifyDocument(doc, options) {
      const lines = [];
      let hasDirectives = options.directives === true;
      if (options.directives !== false && doc.directives) {
        const dir = doc.directives.toString(doc);
        if (dir) {
          lines.push(dir);
          hasDirectives = true;
        } else if (doc.directives.docStart)
          hasDirectives = true;
      }
      if (hasDirectives)
        lines.push("---");
      const ctx = stringify.createStringifyContext(doc, options);
      const { commentString } = ctx.options;
      if (doc.commentBefore) {
        if (lines.length !== 1)
          lines.unshift("");
        const cs2 = commentString(doc.commentBefore);
        lines.unshift(stringifyComment.indentComment(cs2, ""));
      }
      let chompKeep = false;
      let contentComment = null;
      if (doc.contents) {
        if (identity.isNode(doc.contents)) {
          if (doc.contents.spaceBefore && hasDirectives)
            lines.push("");
          if (doc.contents.commentBefore) {
            const cs2 = commentString(doc.contents.commentBefore);
            lines.push(stringifyComment.indentComment(cs2, ""));
          }
          ctx.forceBlockIndent = !!doc.comment;
          contentComment = doc.contents.comment;
        }
        const onChompKeep = contentComment ? void 0 : () => chompKeep = true;
        let body = stringify.stringify(doc.contents, ctx, () => contentComment = null, onChompKeep);
        if (contentComment)
          body += stringifyComment.lineComment(body, "", commentString(contentComment));
        if ((body[0] === "|" || body[0] === ">") && lines[lines.length - 1] === "---") {
          lines[lines.length - 1] = `--- ${body}`;
        } else
          lines.push(body);
      } else {
        lines.push(stringify.stringify(doc.contents, ctx));
      }
      if (doc.directives?.docEnd) {
        if (doc.comment) {
          const cs2 = commentString(doc.comment);
          if (cs2.includes("\n")) {
            lines.push("...");
            lines.push(stringifyComment.indentComment(cs2, ""));
          } else {
            lines.push(`... ${cs2}`);
          }
        } else {
          lines.push("...");
        }
      } else {
        let dc = doc.comment;
        if (dc && chompKeep)
          dc = dc.replace(/^\n+/, "");
        if (dc) {
          if ((!chompKeep || contentComment) && lines[lines.length - 1] !== "")
            lines.push("");
          lines.push(stringifyComment.indentComment(commentString(dc), ""));
        }
      }
      return lines.join("\n") + "\n";
    }
    exports.stringifyDocument = stringifyDocument;
  }
});

// node_modules/yaml/dist/doc/Document.js
var require_Document = __commonJS({
  "node_modules/yaml/dist/doc/Document.js"(exports) {
    "use strict";
    var Alias = require_Alias();
    var Collection = require_Collection();
    var identity = require_identity();
    var Pair = require_Pair();
    var toJS = require_toJS();
    var Schema = require_Schema();
    var stringifyDocument = require_stringifyDocument();
    var anchors = require_anchors();
    var applyReviver = require_applyReviver();
    var createNode = require_createNode();
    var directives = require_directives();
    var Document2 = class _Document {
      constructor(value, replacer, options) {
        this.commentBefore = null;
        this.comment = null;
        this.errors = [];
        this.warnings = [];
        Object.defineProperty(this, identity.NODE_TYPE, { value: identity.DOC });
        let _replacer = null;
        if (typeof replacer === "function" || Array.isArray(replacer)) {
          _replacer = replacer;
        } else if (options === void 0 && replacer) {
          options = replacer;
          replacer = void 0;
        }
        const opt = Object.assign({
          intAsBigInt: false,
          keepSourceTokens: false,
          logLevel: "warn",
          prettyErrors: true,
          strict: true,
          stringKeys: false,
          uniqueKeys: true,
          version: "1.2"
        }, options);
        this.options = opt;
        let { version: version2 } = opt;
        if (options?._directives) {
          this.directives = options._directives.atDocument();
          if (this.directives.yaml.explicit)
            version2 = this.directives.yaml.version;
        } else
          this.directives = new directives.Directives({ version: version2 });
        this.setSchema(version2, options);
        this.contents = value === void 0 ? null : this.createNode(value, _replacer, options);
      }
      /**
       * Create a deep copy of this Document and its contents.
       *
       * Custom Node values that inherit from `Object` still refer to their original instances.
       */
      clone() {
        const copy = Object.create(_Document.prototype, {
          [identity.NODE_TYPE]: { value: identity.DOC }
        });
        copy.commentBefore = this.commentBefore;
        copy.comment = this.comment;
        copy.errors = this.errors.slice();
        copy.warnings = this.warnings.slice();
        copy.options = Object.assign({}, this.options);
        if (this.directives)
          copy.directives = this.directives.clone();
        copy.schema = this.schema.clone();
        copy.contents = identity.isNode(this.contents) ? this.contents.clone(copy.schema) : this.contents;
        if (this.range)
          copy.range = this.range.slice();
        return copy;
      }
      /** Adds a value to the document. */
      add(value) {
        if (assertCollection(this.contents))
          this.contents.add(value);
      }
      /** Adds a value to the document. */
      addIn(path, value) {
        if (assertCollection(this.contents))
          this.contents.addIn(path, value);
      }
      /**
       * Create a new `Alias` node, ensuring that the target `node` has the required anchor.
       *
       * If `node` already has an anchor, `name` is ignored.
       * Otherwise, the `node.anchor` value will be set to `name`,
       * or if an anchor with that name is already present in the document,
       * `name` will be used as a prefix for a new unique anchor.
       * If `name` is undefined, the generated anchor will use 'a' as a prefix.
       */
      createAlias(node2, name) {
        if (!node2.anchor) {
          const prev = anchors.anchorNames(this);
          node2.anchor = // eslint-disable-next-line @typescript-eslint/prefer-nullish-coalescing
          !name || prev.has(name) ? anchors.findNewAnchor(name || "a", prev) : name;
        }
        return new Alias.Alias(node2.anchor);
      }
      createNode(value, replacer, options) {
        let _replacer = void 0;
        if (typeof replacer === "function") {
          value = replacer.call({ "": value }, "", value);
          _replacer = replacer;
        } else if (Array.isArray(replacer)) {
          const keyToStr = (v2) => typeof v2 === "number" || v2 instanceof String || v2 instanceof Number;
          const asStr = replacer.filter(keyToStr).map(String);
          if (asStr.length > 0)
            replacer = replacer.concat(asStr);
          _replacer = replacer;
        } else if (options === void 0 && replacer) {
          options = replacer;
          replacer = void 0;
        }
        const { aliasDuplicateObjects, anchorPrefix, flow, keepUndefined, onTagObj, tag } = options ?? {};
        const { onAnchor, setAnchors, sourceObjects } = anchors.createNodeAnchors(
          this,
          // eslint-disable-next-line @typescript-eslint/prefer-nullish-coalescing
          anchorPrefix || "a"
        );
        const ctx = {
          aliasDuplicateObjects: aliasDuplicateObjects ?? true,
          keepUndefined: keepUndefined ?? false,
          onAnchor,
          onTagObj,
          replacer: _replacer,
          schema: this.schema,
          sourceObjects
        };
        const node2 = createNode.createNode(value, tag, ctx);
        if (flow && identity.isCollection(node2))
          node2.flow = true;
        setAnchors();
        return node2;
      }
      /**
       * Convert a key and a value into a `Pair` using the current schema,
       * recursively wrapping all values as `Scalar` or `Collection` nodes.
       */
      createPair(key, value, options = {}) {
        const k2 = this.createNode(key, null, options);
        const v2 = this.createNode(value, null, options);
        return new Pair.Pair(k2, v2);
      }
      /**
       * Removes a value from the document.
       * @returns `true` if the item was found and removed.
       */
      delete(key) {
        return assertCollection(this.contents) ? this.contents.delete(key) : false;
      }
      /**
       * Removes a value from the document.
       * @returns `true` if the item was found and removed.
       */
      deleteIn(path) {
        if (Collection.isEmptyPath(path)) {
          if (this.contents == null)
            return false;
          this.contents = null;
          return true;
        }
        return assertCollection(this.contents) ? this.contents.deleteIn(path) : false;
      }
      /**
       * Returns item at `key`, or `undefined` if not found. By default unwraps
       * scalar values from their surrounding node; to disable set `keepScalar` to
       * `true` (collections are always returned intact).
       */
      get(key, keepScalar) {
        return identity.isCollection(this.contents) ? this.contents.get(key, keepScalar) : void 0;
      }
      /**
       * Returns item at `path`, or `undefined` if not found. By default unwraps
       * scalar values from their surrounding node; to disable set `keepScalar` to
       * `true` (collections are always returned intact).
       */
      getIn(path, keepScalar) {
        if (Collection.isEmptyPath(path))
          return !keepScalar && identity.isScalar(this.contents) ? this.contents.value : this.contents;
        return identity.isCollection(this.contents) ? this.contents.getIn(path, keepScalar) : void 0;
      }
      /**
       * Checks if the document includes a value with the key `key`.
       */
      has(key) {
        return identity.isCollection(this.contents) ? this.contents.has(key) : false;
      }
      /**
       * Checks if the document includes a value at `path`.
       */
      hasIn(path) {
        if (Collection.isEmptyPath(path))
          return this.contents !== void 0;
        return identity.isCollection(this.contents) ? this.contents.hasIn(path) : false;
      }
      /**
       * Sets a value in this document. For `!!set`, `value` needs to be a
       * boolean to add/remove the item from the set.
       */
      set(key, value) {
        if (this.contents == null) {
          this.contents = Collection.collectionFromPath(this.schema, [key], value);
        } else if (assertCollection(this.contents)) {
          this.contents.set(key, value);
        }
      }
      /**
       * Sets a value in this document. For `!!set`, `value` needs to be a
       * boolean to add/remove the item from the set.
       */
      setIn(path, value) {
        if (Collection.isEmptyPath(path)) {
          this.contents = value;
        } else if (this.contents == null) {
          this.contents = Collection.collectionFromPath(this.schema, Array.from(path), value);
        } else if (assertCollection(this.contents)) {
          this.contents.setIn(path, value);
        }
      }
      /**
       * Change the YAML version and schema used by the document.
       * A `null` version disables support for directives, explicit tags, anchors, and aliases.
       * It also requires the `schema` option to be given as a `Schema` instance value.
       *
       * Overrides all previously set schema options.
       */
      setSchema(version2, options = {}) {
        if (typeof version2 === "number")
          version2 = String(version2);
        let opt;
        switch (version2) {
          case "1.1":
            if (this.directives)
              this.directives.yaml.version = "1.1";
            else
              this.directives = new directives.Directives({ version: "1.1" });
            opt = { resolveKnownTags: false, schema: "yaml-1.1" };
            break;
          case "1.2":
          case "next":
            if (this.directives)
              this.directives.yaml.version = version2;
            else
              this.directives = new directives.Directives({ version: version2 });
            opt = { resolveKnownTags: true, schema: "core" };
            break;
          case null:
            if (this.directives)
              delete this.directives;
            opt = null;
            break;
          default: {
            const sv = JSON.stringify(version2);
            throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${sv}`);
          }
        }
        if (options.schema instanceof Object)
          this.schema = options.schema;
        else if (opt)
          this.schema = new Schema.Schema(Object.assign(opt, options));
        else
          throw new Error(`With a null YAML version, the { schema: Schema } option is required`);
      }
      // json & jsonArg are only used from toJSON()
      toJS({ json: json2, jsonArg, mapAsMap, maxAliasCount, onAnchor, reviver } = {}) {
        const ctx = {
          anchors: /* @__PURE__ */ new Map(),
          doc: this,
          keep: !json2,
          mapAsMap: mapAsMap === true,
          mapKeyWarned: false,
          maxAliasCount: typeof maxAliasCount === "number" ? maxAliasCount : 100
        };
        const res = toJS.toJS(this.contents, jsonArg ?? "", ctx);
        if (typeof onAnchor === "function")
          for (const { count, res: res2 } of ctx.anchors.values())
            onAnchor(res2, count);
        return typeof reviver === "function" ? applyReviver.applyReviver(reviver, { "": res }, "", res) : res;
      }
      /**
       * A JSON representation of the document `contents`.
       *
       * @param jsonArg Used by `JSON.stringify` to indicate the array index or
       *   property name.
       */
      toJSON(jsonArg, onAnchor) {
        return this.toJS({ json: true, jsonArg, mapAsMap: false, onAnchor });
      }
      /** A YAML representation of the document. */
      toString(options = {}) {
        if (this.errors.length > 0)
          throw new Error("Document with errors cannot be stringified");
        if ("indent" in options && (!Number.isInteger(options.indent) || Number(options.indent) <= 0)) {
          const s4 = JSON.stringify(options.indent);
          throw new Error(`"indent" option must be a positive integer, not ${s4}`);
        }
        return stringifyDocument.stringifyDocument(this, options);
      }
    };
    function assertCollection(contents) {
      if (identity.isCollection(contents))
        return true;
      throw new Error("Expected a YAML collection as document contents");
    }
    exports.Document = Document2;
  }
});

// node_modules/yaml/dist/errors.js
var require_errors = __commonJS({
  "node_modules/yaml/dist/errors.js"(exports) {
    "use strict";
    var YAMLError = class extends Error {
      constructor(name, pos, code2, message) {
        super();
        this.name = name;
        this.code = code2;
        this.message = message;
        this.pos = pos;
      }
    };
    var YAMLParseError = class extends YAMLError {
      constructor(pos, code2, message) {
        super("YAMLParseError", pos, code2, message);
      }
    };
    var YAMLWarning = class extends YAMLError {
      constructor(pos, code2, message) {
        super("YAMLWarning", pos, code2, message);
      }
    };
    var prettifyError2 = (src, lc) => (error2) => {
      if (error2.pos[0] === -1)
        return;
      error2.linePos = error2.pos.map((pos) => lc.linePos(pos));
      const { line, col } = error2.linePos[0];
      error2.message += ` at line ${line}, column ${col}`;
      let ci2 = col - 1;
      let lineStr = src.substring(lc.lineStarts[line - 1], lc.lineStarts[line]).replace(/[\n\r]+$/, "");
      if (ci2 >= 60 && lineStr.length > 80) {
        const trimStart = Math.min(ci2 - 39, lineStr.length - 79);
        lineStr = "\u2026" + lineStr.substring(trimStart);
        ci2 -= trimStart - 1;
      }
      if (lineStr.length > 80)
        lineStr = lineStr.substring(0, 79) + "\u2026";
      if (line > 1 && /^ *$/.test(lineStr.substring(0, ci2))) {
        let prev = src.substring(lc.lineStarts[line - 2], lc.lineStarts[line - 1]);
        if (prev.length > 80)
          prev = prev.substring(0, 79) + "\u2026\n";
        lineStr = prev + lineStr;
      }
      if (/[^ ]/.test(lineStr)) {
        let count = 1;
        const end = error2.linePos[1];
        if (end?.line === line && end.col > col) {
          count = Math.max(1, Math.min(end.col - col, 80 - ci2));
        }
        const pointer = " ".repeat(ci2) + "^".repeat(count);
        error2.message += `:

${lineStr}
${pointer}
`;
      }
    };
    exports.YAMLError = YAMLError;
    exports.YAMLParseError = YAMLParseError;
    exports.YAMLWarning = YAMLWarning;
    exports.prettifyError = prettifyError2;
  }
});

// node_modules/yaml/dist/compose/resolve-props.js
var require_resolve_props = __commonJS({
  "node_modules/yaml/dist/compose/resolve-props.js"(exports) {
    "use strict";
    function resolveProps(tokens, { flow, indicator, next, offset, onError, parentIndent, startOnNewline }) {
      let spaceBefore = false;
      let atNewline = startOnNewline;
      let hasSpace = startOnNewline;
      let comment = "";
      let commentSep = "";
      let hasNewline = false;
      let reqSpace = false;
      let tab = null;
      let anchor2 = null;
      let tag = null;
      let newlineAfterProp = null;
      let comma = null;
      let found = null;
      let start = null;
      for (const token of tokens) {
        if (reqSpace) {
          if (token.type !== "space" && token.type !== "newline" && token.type !== "comma")
            onError(token.offset, "MISSING_CHAR", "Tags and anchors must be separated from the next token by white space");
          reqSpace = false;
        }
        if (tab) {
          if (atNewline && token.type !== "comment" && token.type !== "newline") {
            onError(tab, "TAB_AS_INDENT", "Tabs are not allowed as indentation");
          }
          tab = null;
        }
        switch (token.type) {
          case "space":
            if (!flow && (indicator !== "doc-start" || next?.type !== "flow-collection") && token.source.includes("	")) {
              tab = token;
            }
            hasSpace = true;
            break;
          case "comment": {
            if (!hasSpace)
              onError(token, "MISSING_CHAR", "Comments must be separated from other tokens by white space characters");
            const cb = token.source.substring(1) || " ";
            if (!comment)
              comment = cb;
            else
              comment += commentSep + cb;
            commentSep = "";
            atNewline = false;
            break;
          }
          case "newline":
            if (atNewline) {
              if (comment)
                comment += token.source;
              else if (!found || indicator !== "seq-item-ind")
                spaceBefore = true;
            } else
              commentSep += token.source;
            atNewline = true;
            hasNewline = true;
            if (anchor2 || tag)
              newlineAfterProp = token;
            hasSpace = true;
            break;
          case "anchor":
            if (anchor2)
              onError(token, "MULTIPLE_ANCHORS", "A node can have at most one anchor");
            if (token.source.endsWith(":"))
              onError(token.offset + token.source.length - 1, "BAD_ALIAS", "Anchor ending in : is ambiguous", true);
            anchor2 = token;
            start ?? (start = token.offset);
            atNewline = false;
            hasSpace = false;
            reqSpace = true;
            break;
          case "tag": {
            if (tag)
              onError(token, "MULTIPLE_TAGS", "A node can have at most one tag");
            tag = token;
            start ?? (start = token.offset);
            atNewline = false;
            hasSpace = false;
            reqSpace = true;
            break;
          }
          case indicator:
            if (anchor2 || tag)
              onError(token, "BAD_PROP_ORDER", `Anchors and tags must be after the ${token.source} indicator`);
            if (found)
              onError(token, "UNEXPECTED_TOKEN", `Unexpected ${token.source} in ${flow ?? "collection"}`);
            found = token;
            atNewline = indicator === "seq-item-ind" || indicator === "explicit-key-ind";
            hasSpace = false;
            break;
          case "comma":
            if (flow) {
              if (comma)
                onError(token, "UNEXPECTED_TOKEN", `Unexpected , in ${flow}`);
              comma = token;
              atNewline = false;
              hasSpace = false;
              break;
            }
          // else fallthrough
          default:
            onError(token, "UNEXPECTED_TOKEN", `Unexpected ${token.type} token`);
            atNewline = false;
            hasSpace = false;
        }
      }
      const last = tokens[tokens.length - 1];
      const end = last ? last.offset + last.source.length : offset;
      if (reqSpace && next && next.type !== "space" && next.type !== "newline" && next.type !== "comma" && (next.type !== "scalar" || next.source !== "")) {
        onError(next.offset, "MISSING_CHAR", "Tags and anchors must be separated from the next token by white space");
      }
      if (tab && (atNewline && tab.indent <= parentIndent || next?.type === "block-map" || next?.type === "block-seq"))
        onError(tab, "TAB_AS_INDENT", "Tabs are not allowed as indentation");
      return {
        comma,
        found,
        spaceBefore,
        comment,
        hasNewline,
        anchor: anchor2,
        tag,
        newlineAfterProp,
        end,
        start: start ?? end
      };
    }
    exports.resolveProps = resolveProps;
  }
});

// node_modules/yaml/dist/compose/util-contains-newline.js
var require_util_contains_newline = __commonJS({
  "node_modules/yaml/dist/compose/util-contains-newline.js"(exports) {
    "use strict";
    function containsNewline(key) {
      if (!key)
        return null;
      switch (key.type) {
        case "alias":
        case "scalar":
        case "double-quoted-scalar":
        case "single-quoted-scalar":
          if (key.source.includes("\n"))
            return true;
          if (key.end) {
            for (const st2 of key.end)
              if (st2.type === "newline")
                return true;
          }
          return false;
        case "flow-collection":
          for (const it2 of key.items) {
            for (const st2 of it2.start)
              if (st2.type === "newline")
                return true;
            if (it2.sep) {
              for (const st2 of it2.sep)
                if (st2.type === "newline")
                  return true;
            }
            if (containsNewline(it2.key) || containsNewline(it2.value))
              return true;
          }
          return false;
        default:
          return true;
      }
    }
    exports.containsNewline = containsNewline;
  }
});

// node_modules/yaml/dist/compose/util-flow-indent-check.js
var require_util_flow_indent_check = __commonJS({
  "node_modules/yaml/dist/compose/util-flow-indent-check.js"(exports) {
    "use strict";
    var utilContainsNewline = require_util_contains_newline();
    function flowIndentCheck(indent, fc, onError) {
      if (fc?.type === "flow-collection") {
        const end = fc.end[0];
        if (end.indent === indent && (end.source === "]" || end.source === "}") && utilContainsNewline.containsNewline(fc)) {
          const msg = "Flow end indicator should be more indented than parent";
          onError(end, "BAD_INDENT", msg, true);
        }
      }
    }
    exports.flowIndentCheck = flowIndentCheck;
  }
});

// node_modules/yaml/dist/compose/util-map-includes.js
var require_util_map_includes = __commonJS({
  "node_modules/yaml/dist/compose/util-map-includes.js"(exports) {
    "use strict";
    var identity = require_identity();
    function mapIncludes(ctx, items, search) {
      const { uniqueKeys } = ctx.options;
      if (uniqueKeys === false)
        return false;
      const isEqual = typeof uniqueKeys === "function" ? uniqueKeys : (a2, b2) => a2 === b2 || identity.isScalar(a2) && identity.isScalar(b2) && a2.value === b2.value;
      return items.some((pair) => isEqual(pair.key, search));
    }
    exports.mapIncludes = mapIncludes;
  }
});

// node_modules/yaml/dist/compose/resolve-block-map.js
var require_resolve_block_map = __commonJS({
  "node_modules/yaml/dist/compose/resolve-block-map.js"(exports) {
    "use strict";
    var Pair = require_Pair();
    var YAMLMap = require_YAMLMap();
    var resolveProps = require_resolve_props();
    var utilContainsNewline = require_util_contains_newline();
    var utilFlowIndentCheck = require_util_flow_indent_check();
    var utilMapIncludes = require_util_map_includes();
    var startColMsg = "All mapping items must start at the same column";
    function resolveBlockMap({ composeNode, composeEmptyNode }, ctx, bm, onError, tag) {
      const NodeClass = tag?.nodeClass ?? YAMLMap.YAMLMap;
      const map = new NodeClass(ctx.schema);
      if (ctx.atRoot)
        ctx.atRoot = false;
      let offset = bm.offset;
      let commentEnd = null;
      for (const collItem of bm.items) {
        const { start, key, sep, value } = collItem;
        const keyProps = resolveProps.resolveProps(start, {
          indicator: "explicit-key-ind",
          next: key ?? sep?.[0],
          offset,
          onError,
          parentIndent: bm.indent,
          startOnNewline: true
        });
        const implicitKey = !keyProps.found;
        if (implicitKey) {
          if (key) {
            if (key.type === "block-seq")
              onError(offset, "BLOCK_AS_IMPLICIT_KEY", "A block sequence may not be used as an implicit map key");
            else if ("indent" in key && key.indent !== bm.indent)
              onError(offset, "BAD_INDENT", startColMsg);
          }
          if (!keyProps.anchor && !keyProps.tag && !sep) {
            commentEnd = keyProps.end;
            if (keyProps.comment) {
              if (map.comment)
                map.comment += "\n" + keyProps.comment;
              else
                map.comment = keyProps.comment;
            }
            continue;
          }
          if (keyProps.newlineAfterProp || utilContainsNewline.containsNewline(key)) {
            onError(key ?? start[start.length - 1], "MULTILINE_IMPLICIT_KEY", "Implicit keys need to be on a single line");
          }
        } else if (keyProps.found?.indent !== bm.indent) {
          onError(offset, "BAD_INDENT", startColMsg);
        }
        ctx.atKey = true;
        const keyStart = keyProps.end;
        const keyNode = key ? composeNode(ctx, key, keyProps, onError) : composeEmptyNode(ctx, keyStart, start, null, keyProps, onError);
        if (ctx.schema.compat)
          utilFlowIndentCheck.flowIndentCheck(bm.indent, key, onError);
        ctx.atKey = false;
        if (utilMapIncludes.mapIncludes(ctx, map.items, keyNode))
          onError(keyStart, "DUPLICATE_KEY", "Map keys must be unique");
        const valueProps = resolveProps.resolveProps(sep ?? [], {
          indicator: "map-value-ind",
          next: value,
          offset: keyNode.range[2],
          onError,
          parentIndent: bm.indent,
          startOnNewline: !key || key.type === "block-scalar"
        });
        offset = valueProps.end;
        if (valueProps.found) {
          if (implicitKey) {
            if (value?.type === "block-map" && !valueProps.hasNewline)
              onError(offset, "BLOCK_AS_IMPLICIT_KEY", "Nested mappings are not allowed in compact mappings");
            if (ctx.options.strict && keyProps.start < valueProps.found.offset - 1024)
              onError(keyNode.range, "KEY_OVER_1024_CHARS", "The : indicator must be at most 1024 chars after the start of an implicit block mapping key");
          }
          const valueNode = value ? composeNode(ctx, value, valueProps, onError) : composeEmptyNode(ctx, offset, sep, null, valueProps, onError);
          if (ctx.schema.compat)
            utilFlowIndentCheck.flowIndentCheck(bm.indent, value, onError);
          offset = valueNode.range[2];
          const pair = new Pair.Pair(keyNode, valueNode);
          if (ctx.options.keepSourceTokens)
            pair.srcToken = collItem;
          map.items.push(pair);
        } else {
          if (implicitKey)
            onError(keyNode.range, "MISSING_CHAR", "Implicit map keys need to be followed by map values");
          if (valueProps.comment) {
            if (keyNode.comment)
              keyNode.comment += "\n" + valueProps.comment;
            else
              keyNode.comment = valueProps.comment;
          }
          const pair = new Pair.Pair(keyNode);
          if (ctx.options.keepSourceTokens)
            pair.srcToken = collItem;
          map.items.push(pair);
        }
      }
      if (commentEnd && commentEnd < offset)
        onError(commentEnd, "IMPOSSIBLE", "Map comment with trailing content");
      map.range = [bm.offset, offset, commentEnd ?? offset];
      return map;
    }
    exports.resolveBlockMap = resolveBlockMap;
  }
});

// node_modules/yaml/dist/compose/resolve-block-seq.js
var require_resolve_block_seq = __commonJS({
  "node_modules/yaml/dist/compose/resolve-block-seq.js"(exports) {
    "use strict";
    var YAMLSeq = require_YAMLSeq();
    var resolveProps = require_resolve_props();
    var utilFlowIndentCheck = require_util_flow_indent_check();
    function resolveBlockSeq({ composeNode, composeEmptyNode }, ctx, bs2, onError, tag) {
      const NodeClass = tag?.nodeClass ?? YAMLSeq.YAMLSeq;
      const seq = new NodeClass(ctx.schema);
      if (ctx.atRoot)
        ctx.atRoot = false;
      if (ctx.atKey)
        ctx.atKey = false;
      let offset = bs2.offset;
      let commentEnd = null;
      for (const { start, value } of bs2.items) {
        const props = resolveProps.resolveProps(start, {
          indicator: "seq-item-ind",
          next: value,
          offset,
          onError,
          parentIndent: bs2.indent,
          startOnNewline: true
        });
        if (!props.found) {
          if (props.anchor || props.tag || value) {
            if (value?.type === "block-seq")
              onError(props.end, "BAD_INDENT", "All sequence items must start at the same column");
            else
              onError(offset, "MISSING_CHAR", "Sequence item without - indicator");
          } else {
            commentEnd = props.end;
            if (props.comment)
              seq.comment = props.comment;
            continue;
          }
        }
        const node2 = value ? composeNode(ctx, value, props, onError) : composeEmptyNode(ctx, props.end, start, null, props, onError);
        if (ctx.schema.compat)
          utilFlowIndentCheck.flowIndentCheck(bs2.indent, value, onError);
        offset = node2.range[2];
        seq.items.push(node2);
      }
      seq.range = [bs2.offset, offset, commentEnd ?? offset];
      return seq;
    }
    exports.resolveBlockSeq = resolveBlockSeq;
  }
});

// node_modules/yaml/dist/compose/resolve-end.js
var require_resolve_end = __commonJS({
  "node_modules/yaml/dist/compose/resolve-end.js"(exports) {
    "use strict";
    function resolveEnd(end, offset, reqSpace, onError) {
      let comment = "";
      if (end) {
        let hasSpace = false;
        let sep = "";
        for (const token of end) {
          const { source, type } = token;
          switch (type) {
            case "space":
              hasSpace = true;
              break;
            case "comment": {
              if (reqSpace && !hasSpace)
                onError(token, "MISSING_CHAR", "Comments must be separated from other tokens by white space characters");
              const cb = source.substring(1) || " ";
              if (!comment)
                comment = cb;
              else
                comment += sep + cb;
              sep = "";
              break;
            }
            case "newline":
              if (comment)
                sep += source;
              hasSpace = true;
              break;
            default:
              onError(token, "UNEXPECTED_TOKEN", `Unexpected ${type} at node end`);
          }
          offset += source.length;
        }
      }
      return { comment, offset };
    }
    exports.resolveEnd = resolveEnd;
  }
});

// node_modules/yaml/dist/compose/resolve-flow-collection.js
var require_resolve_flow_collection = __commonJS({
  "node_modules/yaml/dist/compose/resolve-flow-collection.js"(exports) {
    "use strict";
    var identity = require_identity();
    var Pair = require_Pair();
    var YAMLMap = require_YAMLMap();
    var YAMLSeq = require_YAMLSeq();
    var resolveEnd = require_resolve_end();
    var resolveProps = require_resolve_props();
    var utilContainsNewline = require_util_contains_newline();
    var utilMapIncludes = require_util_map_includes();
    var blockMsg = "Block collections are not allowed within flow collections";
    var isBlock = (token) => token && (token.type === "block-map" || token.type === "block-seq");
    function resolveFlowCollection({ composeNode, composeEmptyNode }, ctx, fc, onError, tag) {
      const isMap2 = fc.start.source === "{";
      const fcName = isMap2 ? "flow map" : "flow sequence";
      const NodeClass = tag?.nodeClass ?? (isMap2 ? YAMLMap.YAMLMap : YAMLSeq.YAMLSeq);
      const coll = new NodeClass(ctx.schema);
      coll.flow = true;
      const atRoot = ctx.atRoot;
      if (atRoot)
        ctx.atRoot = false;
      if (ctx.atKey)
        ctx.atKey = false;
      let offset = fc.offset + fc.start.source.length;
      for (let i3 = 0; i3 < fc.items.length; ++i3) {
        const collItem = fc.items[i3];
        const { start, key, sep, value } = collItem;
        const props = resolveProps.resolveProps(start, {
          flow: fcName,
          indicator: "explicit-key-ind",
          next: key ?? sep?.[0],
          offset,
          onError,
          parentIndent: fc.indent,
          startOnNewline: false
        });
        if (!props.found) {
          if (!props.anchor && !props.tag && !sep && !value) {
            if (i3 === 0 && props.comma)
              onError(props.comma, "UNEXPECTED_TOKEN", `Unexpected , in ${fcName}`);
            else if (i3 < fc.items.length - 1)
              onError(props.start, "UNEXPECTED_TOKEN", `Unexpected empty item in ${fcName}`);
            if (props.comment) {
              if (coll.comment)
                coll.comment += "\n" + props.comment;
              else
                coll.comment = props.comment;
            }
            offset = props.end;
            continue;
          }
          if (!isMap2 && ctx.options.strict && utilContainsNewline.containsNewline(key))
            onError(
              key,
              // checked by containsNewline()
              "MULTILINE_IMPLICIT_KEY",
              "Implicit keys of flow sequence pairs need to be on a single line"
            );
        }
        if (i3 === 0) {
          if (props.comma)
            onError(props.comma, "UNEXPECTED_TOKEN", `Unexpected , in ${fcName}`);
        } else {
          if (!props.comma)
            onError(props.start, "MISSING_CHAR", `Missing , between ${fcName} items`);
          if (props.comment) {
            let prevItemComment = "";
            loop: for (const st2 of start) {
              switch (st2.type) {
                case "comma":
                case "space":
                  break;
                case "comment":
                  prevItemComment = st2.source.substring(1);
                  break loop;
                default:
                  break loop;
              }
            }
            if (prevItemComment) {
              let prev = coll.items[coll.items.length - 1];
              if (identity.isPair(prev))
                prev = prev.value ?? prev.key;
              if (prev.comment)
                prev.comment += "\n" + prevItemComment;
              else
                prev.comment = prevItemComment;
              props.comment = props.comment.substring(prevItemComment.length + 1);
            }
          }
        }
        if (!isMap2 && !sep && !props.found) {
          const valueNode = value ? composeNode(ctx, value, props, onError) : composeEmptyNode(ctx, props.end, sep, null, props, onError);
          coll.items.push(valueNode);
          offset = valueNode.range[2];
          if (isBlock(value))
            onError(valueNode.range, "BLOCK_IN_FLOW", blockMsg);
        } else {
          ctx.atKey = true;
          const keyStart = props.end;
          const keyNode = key ? composeNode(ctx, key, props, onError) : composeEmptyNode(ctx, keyStart, start, null, props, onError);
          if (isBlock(key))
            onError(keyNode.range, "BLOCK_IN_FLOW", blockMsg);
          ctx.atKey = false;
          const valueProps = resolveProps.resolveProps(sep ?? [], {
            flow: fcName,
            indicator: "map-value-ind",
            next: value,
            offset: keyNode.range[2],
            onError,
            parentIndent: fc.indent,
            startOnNewline: false
          });
          if (valueProps.found) {
            if (!isMap2 && !props.found && ctx.options.strict) {
              if (sep)
                for (const st2 of sep) {
                  if (st2 === valueProps.found)
                    break;
                  if (st2.type === "newline") {
                    onError(st2, "MULTILINE_IMPLICIT_KEY", "Implicit keys of flow sequence pairs need to be on a single line");
                    break;
                  }
                }
              if (props.start < valueProps.found.offset - 1024)
                onError(valueProps.found, "KEY_OVER_1024_CHARS", "The : indicator must be at most 1024 chars after the start of an implicit flow sequence key");
            }
          } else if (value) {
            if ("source" in value && value.source?.[0] === ":")
              onError(value, "MISSING_CHAR", `Missing space after : in ${fcName}`);
            else
              onError(valueProps.start, "MISSING_CHAR", `Missing , or : between ${fcName} items`);
          }
          const valueNode = value ? composeNode(ctx, value, valueProps, onError) : valueProps.found ? composeEmptyNode(ctx, valueProps.end, sep, null, valueProps, onError) : null;
          if (valueNode) {
            if (isBlock(value))
              onError(valueNode.range, "BLOCK_IN_FLOW", blockMsg);
          } else if (valueProps.comment) {
            if (keyNode.comment)
              keyNode.comment += "\n" + valueProps.comment;
            else
              keyNode.comment = valueProps.comment;
          }
          const pair = new Pair.Pair(keyNode, valueNode);
          if (ctx.options.keepSourceTokens)
            pair.srcToken = collItem;
          if (isMap2) {
            const map = coll;
            if (utilMapIncludes.mapIncludes(ctx, map.items, keyNode))
              onError(keyStart, "DUPLICATE_KEY", "Map keys must be unique");
            map.items.push(pair);
          } else {
            const map = new YAMLMap.YAMLMap(ctx.schema);
            map.flow = true;
            map.items.push(pair);
            const endRange = (valueNode ?? keyNode).range;
            map.range = [keyNode.range[0], endRange[1], endRange[2]];
            coll.items.push(map);
          }
          offset = valueNode ? valueNode.range[2] : valueProps.end;
        }
      }
      const expectedEnd = isMap2 ? "}" : "]";
      const [ce2, ...ee2] = fc.end;
      let cePos = offset;
      if (ce2?.source === expectedEnd)
        cePos = ce2.offset + ce2.source.length;
      else {
        const name = fcName[0].toUpperCase() + fcName.substring(1);
        const msg = atRoot ? `${name} must end with a ${expectedEnd}` : `${name} in block collection must be sufficiently indented and end with a ${expectedEnd}`;
        onError(offset, atRoot ? "MISSING_CHAR" : "BAD_INDENT", msg);
        if (ce2 && ce2.source.length !== 1)
          ee2.unshift(ce2);
      }
      if (ee2.length > 0) {
        const end = resolveEnd.resolveEnd(ee2, cePos, ctx.options.strict, onError);
        if (end.comment) {
          if (coll.comment)
            coll.comment += "\n" + end.comment;
          else
            coll.comment = end.comment;
        }
        coll.range = [fc.offset, cePos, end.offset];
      } else {
        coll.range = [fc.offset, cePos, cePos];
      }
      return coll;
    }
    exports.resolveFlowCollection = resolveFlowCollection;
  }
});

// node_modules/yaml/dist/compose/compose-collection.js
var require_compose_collection = __commonJS({
  "node_modules/yaml/dist/compose/compose-collection.js"(exports) {
    "use strict";
    var identity = require_identity();
    var Scalar = require_Scalar();
    var YAMLMap = require_YAMLMap();
    var YAMLSeq = require_YAMLSeq();
    var resolveBlockMap = require_resolve_block_map();
    var resolveBlockSeq = require_resolve_block_seq();
    var resolveFlowCollection = require_resolve_flow_collection();
    function resolveCollection(CN, ctx, token, onError, tagName, tag) {
      const coll = token.type === "block-map" ? resolveBlockMap.resolveBlockMap(CN, ctx, token, onError, tag) : token.type === "block-seq" ? resolveBlockSeq.resolveBlockSeq(CN, ctx, token, onError, tag) : resolveFlowCollection.resolveFlowCollection(CN, ctx, token, onError, tag);
      const Coll = coll.constructor;
      if (tagName === "!" || tagName === Coll.tagName) {
        coll.tag = Coll.tagName;
        return coll;
      }
      if (tagName)
        coll.tag = tagName;
      return coll;
    }
    function composeCollection(CN, ctx, token, props, onError) {
      const tagToken = props.tag;
      const tagName = !tagToken ? null : ctx.directives.tagName(tagToken.source, (msg) => onError(tagToken, "TAG_RESOLVE_FAILED", msg));
      if (token.type === "block-seq") {
        const { anchor: anchor2, newlineAfterProp: nl } = props;
        const lastProp = anchor2 && tagToken ? anchor2.offset > tagToken.offset ? anchor2 : tagToken : anchor2 ?? tagToken;
        if (lastProp && (!nl || nl.offset < lastProp.offset)) {
          const message = "Missing newline after block sequence props";
          onError(lastProp, "MISSING_CHAR", message);
        }
      }
      const expType = token.type === "block-map" ? "map" : token.type === "block-seq" ? "seq" : token.start.source === "{" ? "map" : "seq";
      if (!tagToken || !tagName || tagName === "!" || tagName === YAMLMap.YAMLMap.tagName && expType === "map" || tagName === YAMLSeq.YAMLSeq.tagName && expType === "seq") {
        return resolveCollection(CN, ctx, token, onError, tagName);
      }
      let tag = ctx.schema.tags.find((t2) => t2.tag === tagName && t2.collection === expType);
      if (!tag) {
        const kt2 = ctx.schema.knownTags[tagName];
        if (kt2?.collection === expType) {
          ctx.schema.tags.push(Object.assign({}, kt2, { default: false }));
          tag = kt2;
        } else {
          if (kt2) {
            onError(tagToken, "BAD_COLLECTION_TYPE", `${kt2.tag} used for ${expType} collection, but expects ${kt2.collection ?? "scalar"}`, true);
          } else {
            onError(tagToken, "TAG_RESOLVE_FAILED", `Unresolved tag: ${tagName}`, true);
          }
          return resolveCollection(CN, ctx, token, onError, tagName);
        }
      }
      const coll = resolveCollection(CN, ctx, token, onError, tagName, tag);
      const res = tag.resolve?.(coll, (msg) => onError(tagToken, "TAG_RESOLVE_FAILED", msg), ctx.options) ?? coll;
      const node2 = identity.isNode(res) ? res : new Scalar.Scalar(res);
      node2.range = coll.range;
      node2.tag = tagName;
      if (tag?.format)
        node2.format = tag.format;
      return node2;
    }
    exports.composeCollection = composeCollection;
  }
});

// node_modules/yaml/dist/compose/resolve-block-scalar.js
var require_resolve_block_scalar = __commonJS({
  "node_modules/yaml/dist/compose/resolve-block-scalar.js"(exports) {
    "use strict";
    var Scalar = require_Scalar();
    function resolveBlockScalar(ctx, scalar, onError) {
      const start = scalar.offset;
      const header = parseBlockScalarHeader(scalar, ctx.options.strict, onError);
      if (!header)
        return { value: "", type: null, comment: "", range: [start, start, start] };
      const type = header.mode === ">" ? Scalar.Scalar.BLOCK_FOLDED : Scalar.Scalar.BLOCK_LITERAL;
      const lines = scalar.source ? splitLines2(scalar.source) : [];
      let chompStart = lines.length;
      for (let i3 = lines.length - 1; i3 >= 0; --i3) {
        const content = lines[i3][1];
        if (content === "" || content === "\r")
          chompStart = i3;
        else
          break;
      }
      if (chompStart === 0) {
        const value2 = header.chomp === "+" && lines.length > 0 ? "\n".repeat(Math.max(1, lines.length - 1)) : "";
        let end2 = start + header.length;
        if (scalar.source)
          end2 += scalar.source.length;
        return { value: value2, type, comment: header.comment, range: [start, end2, end2] };
      }
      let trimIndent = scalar.indent + header.indent;
      let offset = scalar.offset + header.length;
      let contentStart = 0;
      for (let i3 = 0; i3 < chompStart; ++i3) {
        const [indent, content] = lines[i3];
        if (content === "" || content === "\r") {
          if (header.indent === 0 && indent.length > trimIndent)
            trimIndent = indent.length;
        } else {
          if (indent.length < trimIndent) {
            const message = "Block scalars with more-indented leading empty lines must use an explicit indentation indicator";
            onError(offset + indent.length, "MISSING_CHAR", message);
          }
          if (header.indent === 0)
            trimIndent = indent.length;
          contentStart = i3;
          if (trimIndent === 0 && !ctx.atRoot) {
            const message = "Block scalar values in collections must be indented";
            onError(offset, "BAD_INDENT", message);
          }
          break;
        }
        offset += indent.length + content.length + 1;
      }
      for (let i3 = lines.length - 1; i3 >= chompStart; --i3) {
        if (lines[i3][0].length > trimIndent)
          chompStart = i3 + 1;
      }
      let value = "";
      let sep = "";
      let prevMoreIndented = false;
      for (let i3 = 0; i3 < contentStart; ++i3)
        value += lines[i3][0].slice(trimIndent) + "\n";
      for (let i3 = contentStart; i3 < chompStart; ++i3) {
        let [indent, content] = lines[i3];
        offset += indent.length + content.length + 1;
        const crlf = content[content.length - 1] === "\r";
        if (crlf)
          content = content.slice(0, -1);
        if (content && indent.length < trimIndent) {
          const src = header.indent ? "explicit indentation indicator" : "first line";
          const message = `Block scalar lines must not be less indented than their ${src}`;
          onError(offset - content.length - (crlf ? 2 : 1), "BAD_INDENT", message);
          indent = "";
        }
        if (type === Scalar.Scalar.BLOCK_LITERAL) {
          value += sep + indent.slice(trimIndent) + content;
          sep = "\n";
        } else if (indent.length > trimIndent || content[0] === "	") {
          if (sep === " ")
            sep = "\n";
          else if (!prevMoreIndented && sep === "\n")
            sep = "\n\n";
          value += sep + indent.slice(trimIndent) + content;
          sep = "\n";
          prevMoreIndented = true;
        } else if (content === "") {
          if (sep === "\n")
            value += "\n";
          else
            sep = "\n";
        } else {
          value += sep + content;
          sep = " ";
          prevMoreIndented = false;
        }
      }
      switch (header.chomp) {
        case "-":
          break;
        case "+":
          for (let i3 = chompStart; i3 < lines.length; ++i3)
            value += "\n" + lines[i3][0].slice(trimIndent);
          if (value[value.length - 1] !== "\n")
            value += "\n";
          break;
        default:
          value += "\n";
      }
      const end = start + header.length + scalar.source.length;
      return { value, type, comment: header.comment, range: [start, end, end] };
    }
    function parseBlockScalarHeader({ offset, props }, strict, onError) {
      if (props[0].type !== "block-scalar-header") {
        onError(props[0], "IMPOSSIBLE", "Block scalar header not found");
        return null;
      }
      const { source } = props[0];
      const mode = source[0];
      let indent = 0;
      let chomp = "";
      let error2 = -1;
      for (let i3 = 1; i3 < source.length; ++i3) {
        const ch = source[i3];
        if (!chomp && (ch === "-" || ch === "+"))
          chomp = ch;
        else {
          const n2 = Number(ch);
          if (!indent && n2)
            indent = n2;
          else if (error2 === -1)
            error2 = offset + i3;
        }
      }
      if (error2 !== -1)
        onError(error2, "UNEXPECTED_TOKEN", `Block scalar header includes extra characters: ${source}`);
      let hasSpace = false;
      let comment = "";
      let length = source.length;
      for (let i3 = 1; i3 < props.length; ++i3) {
        const token = props[i3];
        switch (token.type) {
          case "space":
            hasSpace = true;
          // fallthrough
          case "newline":
            length += token.source.length;
            break;
          case "comment":
            if (strict && !hasSpace) {
              const message = "Comments must be separated from other tokens by white space characters";
              onError(token, "MISSING_CHAR", message);
            }
            length += token.source.length;
            comment = token.source.substring(1);
            break;
          case "error":
            onError(token, "UNEXPECTED_TOKEN", token.message);
            length += token.source.length;
            break;
          /* istanbul ignore next should not happen */
          default: {
            const message = `Unexpected token in block scalar header: ${token.type}`;
            onError(token, "UNEXPECTED_TOKEN", message);
            const ts2 = token.source;
            if (ts2 && typeof ts2 === "string")
              length += ts2.length;
          }
        }
      }
      return { mode, indent, chomp, comment, length };
    }
    function splitLines2(source) {
      const split = source.split(/\n( *)/);
      const first = split[0];
      const m3 = first.match(/^( *)/);
      const line0 = m3?.[1] ? [m3[1], first.slice(m3[1].length)] : ["", first];
      const lines = [line0];
      for (let i3 = 1; i3 < split.length; i3 += 2)
        lines.push([split[i3], split[i3 + 1]]);
      return lines;
    }
    exports.resolveBlockScalar = resolveBlockScalar;
  }
});

// node_modules/yaml/dist/compose/resolve-flow-scalar.js
var require_resolve_flow_scalar = __commonJS({
  "node_modules/yaml/dist/compose/resolve-flow-scalar.js"(exports) {
    "use strict";
    var Scalar = require_Scalar();
    var resolveEnd = require_resolve_end();
    function resolveFlowScalar(scalar, strict, onError) {
      const { offset, type, source, end } = scalar;
      let _type;
      let value;
      const _onError = (rel, code2, msg) => onError(offset + rel, code2, msg);
      switch (type) {
        case "scalar":
          _type = Scalar.Scalar.PLAIN;
          value = plainValue(source, _onError);
          break;
        case "single-quoted-scalar":
          _type = Scalar.Scalar.QUOTE_SINGLE;
          value = singleQuotedValue(source, _onError);
          break;
        case "double-quoted-scalar":
          _type = Scalar.Scalar.QUOTE_DOUBLE;
          value = doubleQuotedValue(source, _onError);
          break;
        /* istanbul ignore next should not happen */
        default:
          onError(scalar, "UNEXPECTED_TOKEN", `Expected a flow scalar value, but found: ${type}`);
          return {
            value: "",
            type: null,
            comment: "",
            range: [offset, offset + source.length, offset + source.length]
          };
      }
      const valueEnd = offset + source.length;
      const re2 = resolveEnd.resolveEnd(end, valueEnd, strict, onError);
      return {
        value,
        type: _type,
        comment: re2.comment,
        range: [offset, valueEnd, re2.offset]
      };
    }
    function plainValue(source, onError) {
      let badChar = "";
      switch (source[0]) {
        /* istanbul ignore next should not happen */
        case "	":
          badChar = "a tab character";
          break;
        case ",":
          badChar = "flow indicator character ,";
          break;
        case "%":
          badChar = "directive indicator character %";
          break;
        case "|":
        case ">": {
          badChar = `block scalar indicator ${source[0]}`;
          break;
        }
        case "@":
        case "`": {
          badChar = `reserved character ${source[0]}`;
          break;
        }
      }
      if (badChar)
        onError(0, "BAD_SCALAR_START", `Plain value cannot start with ${badChar}`);
      return unfoldLines(source);
    }
    function singleQuotedValue(source, onError) {
      if (source[source.length - 1] !== "'" || source.length === 1)
        onError(source.length, "MISSING_CHAR", "Missing closing 'quote");
      return unfoldLines(source.slice(1, -1)).replace(/''/g, "'");
    }
    function unfoldLines(source) {
      const line = /(.*?)\r?\n/sy;
      let match = line.exec(source);
      if (!match)
        return source;
      let trimEnd, trimBoth;
      try {
        trimEnd = new RegExp("(?<![ 	])[ 	]+$");
        trimBoth = new RegExp("^[ 	]+|(?<![ 	])[ 	]+$", "g");
      } catch {
        trimEnd = /[ \t]+$/;
        trimBoth = /^[ \t]+|[ \t]+$/g;
      }
      let res = match[1].replace(trimEnd, "");
      let sep = " ";
      let pos = line.lastIndex;
      while (match = line.exec(source)) {
        const lm = match[1].replace(trimBoth, "");
        if (lm === "") {
          if (sep === "\n")
            res += sep;
          else
            sep = "\n";
        } else {
          res += sep + lm;
          sep = " ";
        }
        pos = line.lastIndex;
      }
      const last = /[ \t]*(.*)/sy;
      last.lastIndex = pos;
      match = last.exec(source);
      return res + sep + (match?.[1] ?? "");
    }
    function doubleQuotedValue(source, onError) {
      let res = "";
      for (let i3 = 1; i3 < source.length - 1; ++i3) {
        const ch = source[i3];
        if (ch === "\r" && source[i3 + 1] === "\n")
          continue;
        if (ch === "\n") {
          const { fold, offset } = foldNewline(source, i3);
          res += fold;
          i3 = offset;
        } else if (ch === "\\") {
          let next = source[++i3];
          const cc = escapeCodes[next];
          if (cc)
            res += cc;
          else if (next === "\n") {
            next = source[i3 + 1];
            while (next === " " || next === "	")
              next = source[++i3 + 1];
          } else if (next === "\r" && source[i3 + 1] === "\n") {
            next = source[++i3 + 1];
            while (next === " " || next === "	")
              next = source[++i3 + 1];
          } else if (next === "x" || next === "u" || next === "U") {
            const length = next === "x" ? 2 : next === "u" ? 4 : 8;
            res += parseCharCode(source, i3 + 1, length, onError);
            i3 += length;
          } else {
            const raw = source.substr(i3 - 1, 2);
            onError(i3 - 1, "BAD_DQ_ESCAPE", `Invalid escape sequence ${raw}`);
            res += raw;
          }
        } else if (ch === " " || ch === "	") {
          const wsStart = i3;
          let next = source[i3 + 1];
          while (next === " " || next === "	")
            next = source[++i3 + 1];
          if (next !== "\n" && !(next === "\r" && source[i3 + 2] === "\n"))
            res += i3 > wsStart ? source.slice(wsStart, i3 + 1) : ch;
        } else {
          res += ch;
        }
      }
      if (source[source.length - 1] !== '"' || source.length === 1)
        onError(source.length, "MISSING_CHAR", 'Missing closing "quote');
      return res;
    }
    function foldNewline(source, offset) {
      let fold = "";
      let ch = source[offset + 1];
      while (ch === " " || ch === "	" || ch === "\n" || ch === "\r") {
        if (ch === "\r" && source[offset + 2] !== "\n")
          break;
        if (ch === "\n")
          fold += "\n";
        offset += 1;
        ch = source[offset + 1];
      }
      if (!fold)
        fold = " ";
      return { fold, offset };
    }
    var escapeCodes = {
      "0": "\0",
      // null character
      a: "\x07",
      // bell character
      b: "\b",
      // backspace
      e: "\x1B",
      // escape character
      f: "\f",
      // form feed
      n: "\n",
      // line feed
      r: "\r",
      // carriage return
      t: "	",
      // horizontal tab
      v: "\v",
      // vertical tab
      N: "\x85",
      // Unicode next line
      _: "\xA0",
      // Unicode non-breaking space
      L: "\u2028",
      // Unicode line separator
      P: "\u2029",
      // Unicode paragraph separator
      " ": " ",
      '"': '"',
      "/": "/",
      "\\": "\\",
      "	": "	"
    };
    function parseCharCode(source, offset, length, onError) {
      const cc = source.substr(offset, length);
      const ok = cc.length === length && /^[0-9a-fA-F]+$/.test(cc);
      const code2 = ok ? parseInt(cc, 16) : NaN;
      try {
        return String.fromCodePoint(code2);
      } catch {
        const raw = source.substr(offset - 2, length + 2);
        onError(offset - 2, "BAD_DQ_ESCAPE", `Invalid escape sequence ${raw}`);
        return raw;
      }
    }
    exports.resolveFlowScalar = resolveFlowScalar;
  }
});

// node_modules/yaml/dist/compose/compose-scalar.js
var require_compose_scalar = __commonJS({
  "node_modules/yaml/dist/compose/compose-scalar.js"(exports) {
    "use strict";
    var identity = require_identity();
    var Scalar = require_Scalar();
    var resolveBlockScalar = require_resolve_block_scalar();
    var resolveFlowScalar = require_resolve_flow_scalar();
    function composeScalar(ctx, token, tagToken, onError) {
      const { value, type, comment, range } = token.type === "block-scalar" ? resolveBlockScalar.resolveBlockScalar(ctx, token, onError) : resolveFlowScalar.resolveFlowScalar(token, ctx.options.strict, onError);
      const tagName = tagToken ? ctx.directives.tagName(tagToken.source, (msg) => onError(tagToken, "TAG_RESOLVE_FAILED", msg)) : null;
      let tag;
      if (ctx.options.stringKeys && ctx.atKey) {
        tag = ctx.schema[identity.SCALAR];
      } else if (tagName)
        tag = findScalarTagByName(ctx.schema, value, tagName, tagToken, onError);
      else if (token.type === "scalar")
        tag = findScalarTagByTest(ctx, value, token, onError);
      else
        tag = ctx.schema[identity.SCALAR];
      let scalar;
      try {
        const res = tag.resolve(value, (msg) => onError(tagToken ?? token, "TAG_RESOLVE_FAILED", msg), ctx.options);
        scalar = identity.isScalar(res) ? res : new Scalar.Scalar(res);
      } catch (error2) {
        const msg = error2 instanceof Error ? error2.message : String(error2);
        onError(tagToken ?? token, "TAG_RESOLVE_FAILED", msg);
        scalar = new Scalar.Scalar(value);
      }
      scalar.range = range;
      scalar.source = value;
      if (type)
        scalar.type = type;
      if (tagName)
        scalar.tag = tagName;
      if (tag.format)
        scalar.format = tag.format;
      if (comment)
        scalar.comment = comment;
      return scalar;
    }
    function findScalarTagByName(schema, value, tagName, tagToken, onError) {
      if (tagName === "!")
        return schema[identity.SCALAR];
      const matchWithTest = [];
      for (const tag of schema.tags) {
        if (!tag.collection && tag.tag === tagName) {
          if (tag.default && tag.test)
            matchWithTest.push(tag);
          else
            return tag;
        }
      }
      for (const tag of matchWithTest)
        if (tag.test?.test(value))
          return tag;
      const kt2 = schema.knownTags[tagName];
      if (kt2 && !kt2.collection) {
        schema.tags.push(Object.assign({}, kt2, { default: false, test: void 0 }));
        return kt2;
      }
      onError(tagToken, "TAG_RESOLVE_FAILED", `Unresolved tag: ${tagName}`, tagName !== "tag:yaml.org,2002:str");
      return schema[identity.SCALAR];
    }
    function findScalarTagByTest({ atKey, directives, schema }, value, token, onError) {
      const tag = schema.tags.find((tag2) => (tag2.default === true || atKey && tag2.default === "key") && tag2.test?.test(value)) || schema[identity.SCALAR];
      if (schema.compat) {
        const compat = schema.compat.find((tag2) => tag2.default && tag2.test?.test(value)) ?? schema[identity.SCALAR];
        if (tag.tag !== compat.tag) {
          const ts2 = directives.tagString(tag.tag);
          const cs2 = directives.tagString(compat.tag);
          const msg = `Value may be parsed as either ${ts2} or ${cs2}`;
          onError(token, "TAG_RESOLVE_FAILED", msg, true);
        }
      }
      return tag;
    }
    exports.composeScalar = composeScalar;
  }
});

// node_modules/yaml/dist/compose/util-empty-scalar-position.js
var require_util_empty_scalar_position = __commonJS({
  "node_modules/yaml/dist/compose/util-empty-scalar-position.js"(exports) {
    "use strict";
    function emptyScalarPosition(offset, before, pos) {
      if (before) {
        pos ?? (pos = before.length);
        for (let i3 = pos - 1; i3 >= 0; --i3) {
          let st2 = before[i3];
          switch (st2.type) {
            case "space":
            case "comment":
            case "newline":
              offset -= st2.source.length;
              continue;
          }
          st2 = before[++i3];
          while (st2?.type === "space") {
            offset += st2.source.length;
            st2 = before[++i3];
          }
          break;
        }
      }
      return offset;
    }
    exports.emptyScalarPosition = emptyScalarPosition;
  }
});

// node_modules/yaml/dist/compose/compose-node.js
var require_compose_node = __commonJS({
  "node_modules/yaml/dist/compose/compose-node.js"(exports) {
    "use strict";
    var Alias = require_Alias();
    var identity = require_identity();
    var composeCollection = require_compose_collection();
    var composeScalar = require_compose_scalar();
    var resolveEnd = require_resolve_end();
    var utilEmptyScalarPosition = require_util_empty_scalar_position();
    var CN = { composeNode, composeEmptyNode };
    function composeNode(ctx, token, props, onError) {
      const atKey = ctx.atKey;
      const { spaceBefore, comment, anchor: anchor2, tag } = props;
      let node2;
      let isSrcToken = true;
      switch (token.type) {
        case "alias":
          node2 = composeAlias(ctx, token, onError);
          if (anchor2 || tag)
            onError(token, "ALIAS_PROPS", "An alias node must not specify any properties");
          break;
        case "scalar":
        case "single-quoted-scalar":
        case "double-quoted-scalar":
        case "block-scalar":
          node2 = composeScalar.composeScalar(ctx, token, tag, onError);
          if (anchor2)
            node2.anchor = anchor2.source.substring(1);
          break;
        case "block-map":
        case "block-seq":
        case "flow-collection":
          try {
            node2 = composeCollection.composeCollection(CN, ctx, token, props, onError);
            if (anchor2)
              node2.anchor = anchor2.source.substring(1);
          } catch (error2) {
            const message = error2 instanceof Error ? error2.message : String(error2);
            onError(token, "RESOURCE_EXHAUSTION", message);
          }
          break;
        default: {
          const message = token.type === "error" ? token.message : `Unsupported token (type: ${token.type})`;
          onError(token, "UNEXPECTED_TOKEN", message);
          isSrcToken = false;
        }
      }
      node2 ?? (node2 = composeEmptyNode(ctx, token.offset, void 0, null, props, onError));
      if (anchor2 && node2.anchor === "")
        onError(anchor2, "BAD_ALIAS", "Anchor cannot be an empty string");
      if (atKey && ctx.options.stringKeys && (!identity.isScalar(node2) || typeof node2.value !== "string" || node2.tag && node2.tag !== "tag:yaml.org,2002:str")) {
        const msg = "With stringKeys, all keys must be strings";
        onError(tag ?? token, "NON_STRING_KEY", msg);
      }
      if (spaceBefore)
        node2.spaceBefore = true;
      if (comment) {
        if (token.type === "scalar" && token.source === "")
          node2.comment = comment;
        else
          node2.commentBefore = comment;
      }
      if (ctx.options.keepSourceTokens && isSrcToken)
        node2.srcToken = token;
      return node2;
    }
    function composeEmptyNode(ctx, offset, before, pos, { spaceBefore, comment, anchor: anchor2, tag, end }, onError) {
      const token = {
        type: "scalar",
        offset: utilEmptyScalarPosition.emptyScalarPosition(offset, before, pos),
        indent: -1,
        source: ""
      };
      const node2 = composeScalar.composeScalar(ctx, token, tag, onError);
      if (anchor2) {
        node2.anchor = anchor2.source.substring(1);
        if (node2.anchor === "")
          onError(anchor2, "BAD_ALIAS", "Anchor cannot be an empty string");
      }
      if (spaceBefore)
        node2.spaceBefore = true;
      if (comment) {
        node2.comment = comment;
        node2.range[2] = end;
      }
      return node2;
    }
    function composeAlias({ options }, { offset, source, end }, onError) {
      const alias = new Alias.Alias(source.substring(1));
      if (alias.source === "")
        onError(offset, "BAD_ALIAS", "Alias cannot be an empty string");
      if (alias.source.endsWith(":"))
        onError(offset + source.length - 1, "BAD_ALIAS", "Alias ending in : is ambiguous", true);
      const valueEnd = offset + source.length;
      const re2 = resolveEnd.resolveEnd(end, valueEnd, options.strict, onError);
      alias.range = [offset, valueEnd, re2.offset];
      if (re2.comment)
        alias.comment = re2.comment;
      return alias;
    }
    exports.composeEmptyNode = composeEmptyNode;
    exports.composeNode = composeNode;
  }
});

// node_modules/yaml/dist/compose/compose-doc.js
var require_compose_doc = __commonJS({
  "node_modules/yaml/dist/compose/compose-doc.js"(exports) {
    "use strict";
    var Document2 = require_Document();
    var composeNode = require_compose_node();
    var resolveEnd = require_resolve_end();
    var resolveProps = require_resolve_props();
    function composeDoc(options, directives, { offset, start, value, end }, onError) {
      const opts = Object.assign({ _directives: directives }, options);
      const doc = new Document2.Document(void 0, opts);
      const ctx = {
        atKey: false,
        atRoot: true,
        directives: doc.directives,
        options: doc.options,
        schema: doc.schema
      };
      const props = resolveProps.resolveProps(start, {
        indicator: "doc-start",
        next: value ?? end?.[0],
        offset,
        onError,
        parentIndent: 0,
        startOnNewline: true
      });
      if (props.found) {
        doc.directives.docStart = true;
        if (value && (value.type === "block-map" || value.type === "block-seq") && !props.hasNewline)
          onError(props.end, "MISSING_CHAR", "Block collection cannot start on same line with directives-end marker");
      }
      doc.contents = value ? composeNode.composeNode(ctx, value, props, onError) : composeNode.composeEmptyNode(ctx, props.end, start, null, props, onError);
      const contentEnd = doc.contents.range[2];
      const re2 = resolveEnd.resolveEnd(end, contentEnd, false, onError);
      if (re2.comment)
        doc.comment = re2.comment;
      doc.range = [offset, contentEnd, re2.offset];
      return doc;
    }
    exports.composeDoc = composeDoc;
  }
});

// node_modules/yaml/dist/compose/composer.js
var require_composer = __commonJS({
  "node_modules/yaml/dist/compose/composer.js"(exports) {
    "use strict";
    var node_process = __require("process");
    var directives = require_directives();
    var Document2 = require_Document();
    var errors = require_errors();
    var identity = require_identity();
    var composeDoc = require_compose_doc();
    var resolveEnd = require_resolve_end();
    function getErrorPos(src) {
      if (typeof src === "number")
        return [src, src + 1];
      if (Array.isArray(src))
        return src.length === 2 ? src : [src[0], src[1]];
      const { offset, source } = src;
      return [offset, offset + (typeof source === "string" ? source.length : 1)];
    }
    function parsePrelude(prelude) {
      let comment = "";
      let atComment = false;
      let afterEmptyLine = false;
      for (let i3 = 0; i3 < prelude.length; ++i3) {
        const source = prelude[i3];
        switch (source[0]) {
          case "#":
            comment += (comment === "" ? "" : afterEmptyLine ? "\n\n" : "\n") + (source.substring(1) || " ");
            atComment = true;
            afterEmptyLine = false;
            break;
          case "%":
            if (prelude[i3 + 1]?.[0] !== "#")
              i3 += 1;
            atComment = false;
            break;
          default:
            if (!atComment)
              afterEmptyLine = true;
            atComment = false;
        }
      }
      return { comment, afterEmptyLine };
    }
    var Composer = class {
      constructor(options = {}) {
        this.doc = null;
        this.atDirectives = false;
        this.prelude = [];
        this.errors = [];
        this.warnings = [];
        this.onError = (source, code2, message, warning) => {
          const pos = getErrorPos(source);
          if (warning)
            this.warnings.push(new errors.YAMLWarning(pos, code2, message));
          else
            this.errors.push(new errors.YAMLParseError(pos, code2, message));
        };
        this.directives = new directives.Directives({ version: options.version || "1.2" });
        this.options = options;
      }
      decorate(doc, afterDoc) {
        const { comment, afterEmptyLine } = parsePrelude(this.prelude);
        if (comment) {
          const dc = doc.contents;
          if (afterDoc) {
            doc.comment = doc.comment ? `${doc.comment}
${comment}` : comment;
          } else if (afterEmptyLine || doc.directives.docStart || !dc) {
            doc.commentBefore = comment;
          } else if (identity.isCollection(dc) && !dc.flow && dc.items.length > 0) {
            let it2 = dc.items[0];
            if (identity.isPair(it2))
              it2 = it2.key;
            const cb = it2.commentBefore;
            it2.commentBefore = cb ? `${comment}
${cb}` : comment;
          } else {
            const cb = dc.commentBefore;
            dc.commentBefore = cb ? `${comment}
${cb}` : comment;
          }
        }
        if (afterDoc) {
          for (let i3 = 0; i3 < this.errors.length; ++i3)
            doc.errors.push(this.errors[i3]);
          for (let i3 = 0; i3 < this.warnings.length; ++i3)
            doc.warnings.push(this.warnings[i3]);
        } else {
          doc.errors = this.errors;
          doc.warnings = this.warnings;
        }
        this.prelude = [];
        this.errors = [];
        this.warnings = [];
      }
      /**
       * Current stream status information.
       *
       * Mostly useful at the end of input for an empty stream.
       */
      streamInfo() {
        return {
          comment: parsePrelude(this.prelude).comment,
          directives: this.directives,
          errors: this.errors,
          warnings: this.warnings
        };
      }
      /**
       * Compose tokens into documents.
       *
       * @param forceDoc - If the stream contains no document, still emit a final document including any comments and directives that would be applied to a subsequent document.
       * @param endOffset - Should be set if `forceDoc` is also set, to set the document range end and to indicate errors correctly.
       */
      *compose(tokens, forceDoc = false, endOffset = -1) {
        for (const token of tokens)
          yield* this.next(token);
        yield* this.end(forceDoc, endOffset);
      }
      /** Advance the composer by one CST token. */
      *next(token) {
        if (node_process.env.LOG_STREAM)
          console.dir(token, { depth: null });
        switch (token.type) {
          case "directive":
            this.directives.add(token.source, (offset, message, warning) => {
              const pos = getErrorPos(token);
              pos[0] += offset;
              this.onError(pos, "BAD_DIRECTIVE", message, warning);
            });
            this.prelude.push(token.source);
            this.atDirectives = true;
            break;
          case "document": {
            const doc = composeDoc.composeDoc(this.options, this.directives, token, this.onError);
            if (this.atDirectives && !doc.directives.docStart)
              this.onError(token, "MISSING_CHAR", "Missing directives-end/doc-start indicator line");
            this.decorate(doc, false);
            if (this.doc)
              yield this.doc;
            this.doc = doc;
            this.atDirectives = false;
            break;
          }
          case "byte-order-mark":
          case "space":
            break;
          case "comment":
          case "newline":
            this.prelude.push(token.source);
            break;
          case "error": {
            const msg = token.source ? `${token.message}: ${JSON.stringify(token.source)}` : token.message;
            const error2 = new errors.YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", msg);
            if (this.atDirectives || !this.doc)
              this.errors.push(error2);
            else
              this.doc.errors.push(error2);
            break;
          }
          case "doc-end": {
            if (!this.doc) {
              const msg = "Unexpected doc-end without preceding document";
              this.errors.push(new errors.YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", msg));
              break;
            }
            this.doc.directives.docEnd = true;
            const end = resolveEnd.resolveEnd(token.end, token.offset + token.source.length, this.doc.options.strict, this.onError);
            this.decorate(this.doc, true);
            if (end.comment) {
              const dc = this.doc.comment;
              this.doc.comment = dc ? `${dc}
${end.comment}` : end.comment;
            }
            this.doc.range[2] = end.offset;
            break;
          }
          default:
            this.errors.push(new errors.YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", `Unsupported token ${token.type}`));
        }
      }
      /**
       * Call at end of input to yield any remaining document.
       *
       * @param forceDoc - If the stream contains no document, still emit a final document including any comments and directives that would be applied to a subsequent document.
       * @param endOffset - Should be set if `forceDoc` is also set, to set the document range end and to indicate errors correctly.
       */
      *end(forceDoc = false, endOffset = -1) {
        if (this.doc) {
          this.decorate(this.doc, true);
          yield this.doc;
          this.doc = null;
        } else if (forceDoc) {
          const opts = Object.assign({ _directives: this.directives }, this.options);
          const doc = new Document2.Document(void 0, opts);
          if (this.atDirectives)
            this.onError(endOffset, "MISSING_CHAR", "Missing directives-end indicator line");
          doc.range = [0, endOffset, endOffset];
          this.decorate(doc, false);
          yield doc;
        }
      }
    };
    exports.Composer = Composer;
  }
});

// node_modules/yaml/dist/parse/cst-scalar.js
var require_cst_scalar = __commonJS({
  "node_modules/yaml/dist/parse/cst-scalar.js"(exports) {
    "use strict";
    var resolveBlockScalar = require_resolve_block_scalar();
    var resolveFlowScalar = require_resolve_flow_scalar();
    var errors = require_errors();
    var stringifyString = require_stringifyString();
    function resolveAsScalar(token, strict = true, onError) {
      if (token) {
        const _onError = (pos, code2, message) => {
          const offset = typeof pos === "number" ? pos : Array.isArray(pos) ? pos[0] : pos.offset;
          if (onError)
            onError(offset, code2, message);
          else
            throw new errors.YAMLParseError([offset, offset + 1], code2, message);
        };
        switch (token.type) {
          case "scalar":
          case "single-quoted-scalar":
          case "double-quoted-scalar":
            return resolveFlowScalar.resolveFlowScalar(token, strict, _onError);
          case "block-scalar":
            return resolveBlockScalar.resolveBlockScalar({ options: { strict } }, token, _onError);
        }
      }
      return null;
    }
    function createScalarToken(value, context) {
      const { implicitKey = false, indent, inFlow = false, offset = -1, type = "PLAIN" } = context;
      const source = stringifyString.stringifyString({ type, value }, {
        implicitKey,
        indent: indent > 0 ? " ".repeat(indent) : "",
        inFlow,
        options: { blockQuote: true, lineWidth: -1 }
      });
      const end = context.end ?? [
        { type: "newline", offset: -1, indent, source: "\n" }
      ];
      switch (source[0]) {
        case "|":
        case ">": {
          const he2 = source.indexOf("\n");
          const head = source.substring(0, he2);
          const body = source.substring(he2 + 1) + "\n";
          const props = [
            { type: "block-scalar-header", offset, indent, source: head }
          ];
          if (!addEndtoBlockProps(props, end))
            props.push({ type: "newline", offset: -1, indent, source: "\n" });
          return { type: "block-scalar", offset, indent, props, source: body };
        }
        case '"':
          return { type: "double-quoted-scalar", offset, indent, source, end };
        case "'":
          return { type: "single-quoted-scalar", offset, indent, source, end };
        default:
          return { type: "scalar", offset, indent, source, end };
      }
    }
    function setScalarValue(token, value, context = {}) {
      let { afterKey = false, implicitKey = false, inFlow = false, type } = context;
      let indent = "indent" in token ? token.indent : null;
      if (afterKey && typeof indent === "number")
        indent += 2;
      if (!type)
        switch (token.type) {
          case "single-quoted-scalar":
            type = "QUOTE_SINGLE";
            break;
          case "double-quoted-scalar":
            type = "QUOTE_DOUBLE";
            break;
          case "block-scalar": {
            const header = token.props[0];
            if (header.type !== "block-scalar-header")
              throw new Error("Invalid block scalar header");
            type = header.source[0] === ">" ? "BLOCK_FOLDED" : "BLOCK_LITERAL";
            break;
          }
          default:
            type = "PLAIN";
        }
      const source = stringifyString.stringifyString({ type, value }, {
        implicitKey: implicitKey || indent === null,
        indent: indent !== null && indent > 0 ? " ".repeat(indent) : "",
        inFlow,
        options: { blockQuote: true, lineWidth: -1 }
      });
      switch (source[0]) {
        case "|":
        case ">":
          setBlockScalarValue(token, source);
          break;
        case '"':
          setFlowScalarValue(token, source, "double-quoted-scalar");
          break;
        case "'":
          setFlowScalarValue(token, source, "single-quoted-scalar");
          break;
        default:
          setFlowScalarValue(token, source, "scalar");
      }
    }
    function setBlockScalarValue(token, source) {
      const he2 = source.indexOf("\n");
      const head = source.substring(0, he2);
      const body = source.substring(he2 + 1) + "\n";
      if (token.type === "block-scalar") {
        const header = token.props[0];
        if (header.type !== "block-scalar-header")
          throw new Error("Invalid block scalar header");
        header.source = head;
        token.source = body;
      } else {
        const { offset } = token;
        const indent = "indent" in token ? token.indent : -1;
        const props = [
          { type: "block-scalar-header", offset, indent, source: head }
        ];
        if (!addEndtoBlockProps(props, "end" in token ? token.end : void 0))
          props.push({ type: "newline", offset: -1, indent, source: "\n" });
        for (const key of Object.keys(token))
          if (key !== "type" && key !== "offset")
            delete token[key];
        Object.assign(token, { type: "block-scalar", indent, props, source: body });
      }
    }
    function addEndtoBlockProps(props, end) {
      if (end)
        for (const st2 of end)
          switch (st2.type) {
            case "space":
            case "comment":
              props.push(st2);
              break;
            case "newline":
              props.push(st2);
              return true;
          }
      return false;
    }
    function setFlowScalarValue(token, source, type) {
      switch (token.type) {
        case "scalar":
        case "double-quoted-scalar":
        case "single-quoted-scalar":
          token.type = type;
          token.source = source;
          break;
        case "block-scalar": {
          const end = token.props.slice(1);
          let oa = source.length;
          if (token.props[0].type === "block-scalar-header")
            oa -= token.props[0].source.length;
          for (const tok of end)
            tok.offset += oa;
          delete token.props;
          Object.assign(token, { type, source, end });
          break;
        }
        case "block-map":
        case "block-seq": {
          const offset = token.offset + source.length;
          const nl = { type: "newline", offset, indent: token.indent, source: "\n" };
          delete token.items;
          Object.assign(token, { type, source, end: [nl] });
          break;
        }
        default: {
          const indent = "indent" in token ? token.indent : -1;
          const end = "end" in token && Array.isArray(token.end) ? token.end.filter((st2) => st2.type === "space" || st2.type === "comment" || st2.type === "newline") : [];
          for (const key of Object.keys(token))
            if (key !== "type" && key !== "offset")
              delete token[key];
          Object.assign(token, { type, indent, source, end });
        }
      }
    }
    exports.createScalarToken = createScalarToken;
    exports.resolveAsScalar = resolveAsScalar;
    exports.setScalarValue = setScalarValue;
  }
});

// node_modules/yaml/dist/parse/cst-stringify.js
var require_cst_stringify = __commonJS({
  "node_modules/yaml/dist/parse/cst-stringify.js"(exports) {
    "use strict";
    var stringify = (cst) => "type" in cst ? stringifyToken(cst) : stringifyItem(cst);
    function stringifyToken(token) {
      switch (token.type) {
        case "block-scalar": {
          let res = "";
          for (const tok of token.props)
            res += stringifyToken(tok);
          return res + token.source;
        }
        case "block-map":
        case "block-seq": {
          let res = "";
          for (const item of token.items)
            res += stringifyItem(item);
          return res;
        }
        case "flow-collection": {
          let res = token.start.source;
          for (const item of token.items)
            res += stringifyItem(item);
          for (const st2 of token.end)
            res += st2.source;
          return res;
        }
        case "document": {
          let res = stringifyItem(token);
          if (token.end)
            for (const st2 of token.end)
              res += st2.source;
          return res;
        }
        default: {
          let res = token.source;
          if ("end" in token && token.end)
            for (const st2 of token.end)
              res += st2.source;
          return res;
        }
      }
    }
    function stringifyItem({ start, key, sep, value }) {
      let res = "";
      for (const st2 of start)
        res += st2.source;
      if (key)
        res += stringifyToken(key);
      if (sep)
        for (const st2 of sep)
          res += st2.source;
      if (value)
        res += stringifyToken(value);
      return res;
    }
    exports.stringify = stringify;
  }
});

// node_modules/yaml/dist/parse/cst-visit.js
var require_cst_visit = __commonJS({
  "node_modules/yaml/dist/parse/cst-visit.js"(exports) {
    "use strict";
    var BREAK = /* @__PURE__ */ Symbol("break visit");
    var SKIP = /* @__PURE__ */ Symbol("skip children");
    var REMOVE = /* @__PURE__ */ Symbol("remove item");
    function visit(cst, visitor) {
      if ("type" in cst && cst.type === "document")
        cst = { start: cst.start, value: cst.value };
      _visit(Object.freeze([]), cst, visitor);
    }
    visit.BREAK = BREAK;
    visit.SKIP = SKIP;
    visit.REMOVE = REMOVE;
    visit.itemAtPath = (cst, path) => {
      let item = cst;
      for (const [field, index] of path) {
        const tok = item?.[field];
        if (tok && "items" in tok) {
          item = tok.items[index];
        } else
          return void 0;
      }
      return item;
    };
    visit.parentCollection = (cst, path) => {
      const parent = visit.itemAtPath(cst, path.slice(0, -1));
      const field = path[path.length - 1][0];
      const coll = parent?.[field];
      if (coll && "items" in coll)
        return coll;
      throw new Error("Parent collection not found");
    };
    function _visit(path, item, visitor) {
      let ctrl = visitor(item, path);
      if (typeof ctrl === "symbol")
        return ctrl;
      for (const field of ["key", "value"]) {
        const token = item[field];
        if (token && "items" in token) {
          for (let i3 = 0; i3 < token.items.length; ++i3) {
            const ci2 = _visit(Object.freeze(path.concat([[field, i3]])), token.items[i3], visitor);
            if (typeof ci2 === "number")
              i3 = ci2 - 1;
            else if (ci2 === BREAK)
              return BREAK;
            else if (ci2 === REMOVE) {
              token.items.splice(i3, 1);
              i3 -= 1;
            }
          }
          if (typeof ctrl === "function" && field === "key")
            ctrl = ctrl(item, path);
        }
      }
      return typeof ctrl === "function" ? ctrl(item, path) : ctrl;
    }
    exports.visit = visit;
  }
});

// node_modules/yaml/dist/parse/cst.js
var require_cst = __commonJS({
  "node_modules/yaml/dist/parse/cst.js"(exports) {
    "use strict";
    var cstScalar = require_cst_scalar();
    var cstStringify = require_cst_stringify();
    var cstVisit = require_cst_visit();
    var BOM = "\uFEFF";
    var DOCUMENT = "";
    var FLOW_END = "";
    var SCALAR = "";
    var isCollection = (token) => !!token && "items" in token;
    var isScalar2 = (token) => !!token && (token.type === "scalar" || token.type === "single-quoted-scalar" || token.type === "double-quoted-scalar" || token.type === "block-scalar");
    function prettyToken(token) {
      switch (token) {
        case BOM:
          return "<BOM>";
        case DOCUMENT:
          return "<DOC>";
        case FLOW_END:
          return "<FLOW_END>";
        case SCALAR:
          return "<SCALAR>";
        default:
          return JSON.stringify(token);
      }
    }
    function tokenType(source) {
      switch (source) {
        case BOM:
          return "byte-order-mark";
        case DOCUMENT:
          return "doc-mode";
        case FLOW_END:
          return "flow-error-end";
        case SCALAR:
          return "scalar";
        case "---":
          return "doc-start";
        case "...":
          return "doc-end";
        case "":
        case "\n":
        case "\r\n":
          return "newline";
        case "-":
          return "seq-item-ind";
        case "?":
          return "explicit-key-ind";
        case ":":
          return "map-value-ind";
        case "{":
          return "flow-map-start";
        case "}":
          return "flow-map-end";
        case "[":
          return "flow-seq-start";
        case "]":
          return "flow-seq-end";
        case ",":
          return "comma";
      }
      switch (source[0]) {
        case " ":
        case "	":
          return "space";
        case "#":
          return "comment";
        case "%":
          return "directive-line";
        case "*":
          return "alias";
        case "&":
          return "anchor";
        case "!":
          return "tag";
        case "'":
          return "single-quoted-scalar";
        case '"':
          return "double-quoted-scalar";
        case "|":
        case ">":
          return "block-scalar-header";
      }
      return null;
    }
    exports.createScalarToken = cstScalar.createScalarToken;
    exports.resolveAsScalar = cstScalar.resolveAsScalar;
    exports.setScalarValue = cstScalar.setScalarValue;
    exports.stringify = cstStringify.stringify;
    exports.visit = cstVisit.visit;
    exports.BOM = BOM;
    exports.DOCUMENT = DOCUMENT;
    exports.FLOW_END = FLOW_END;
    exports.SCALAR = SCALAR;
    exports.isCollection = isCollection;
    exports.isScalar = isScalar2;
    exports.prettyToken = prettyToken;
    exports.tokenType = tokenType;
  }
});

// node_modules/yaml/dist/parse/lexer.js
var require_lexer = __commonJS({
  "node_modules/yaml/dist/parse/lexer.js"(exports) {
    "use strict";
    var cst = require_cst();
    function isEmpty(ch) {
      switch (ch) {
        case void 0:
        case " ":
        case "\n":
        case "\r":
        case "	":
          return true;
        default:
          return false;
      }
    }
    var hexDigits = new Set("0123456789ABCDEFabcdef");
    var tagChars = new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()");
    var flowIndicatorChars = new Set(",[]{}");
    var invalidAnchorChars = new Set(" ,[]{}\n\r	");
    var isNotAnchorChar = (ch) => !ch || invalidAnchorChars.has(ch);
    var Lexer = class {
      constructor() {
        this.atEnd = false;
        this.blockScalarIndent = -1;
        this.blockScalarKeep = false;
        this.buffer = "";
        this.flowKey = false;
        this.flowLevel = 0;
        this.indentNext = 0;
        this.indentValue = 0;
        this.lineEndPos = null;
        this.next = null;
        this.pos = 0;
      }
      /**
       * Generate YAML tokens from the `source` string. If `incomplete`,
       * a part of the last line may be left as a buffer for the next call.
       *
       * @returns A generator of lexical tokens
       */
      *lex(source, incomplete = false) {
        if (source) {
          if (typeof source !== "string")
            throw TypeError("source is not a string");
          this.buffer = this.buffer ? this.buffer + source : source;
          this.lineEndPos = null;
        }
        this.atEnd = !incomplete;
        let next = this.next ?? "stream";
        while (next && (incomplete || this.hasChars(1)))
          next = yield* this.parseNext(next);
      }
      atLineEnd() {
        let i3 = this.pos;
        let ch = this.buffer[i3];
        while (ch === " " || ch === "	")
          ch = this.buffer[++i3];
        if (!ch || ch === "#" || ch === "\n")
          return true;
        if (ch === "\r")
          return this.buffer[i3 + 1] === "\n";
        return false;
      }
      charAt(n2) {
        return this.buffer[this.pos + n2];
      }
      continueScalar(offset) {
        let ch = this.buffer[offset];
        if (this.indentNext > 0) {
          let indent = 0;
          while (ch === " ")
            ch = this.buffer[++indent + offset];
          if (ch === "\r") {
            const next = this.buffer[indent + offset + 1];
            if (next === "\n" || !next && !this.atEnd)
              return offset + indent + 1;
          }
          return ch === "\n" || indent >= this.indentNext || !ch && !this.atEnd ? offset + indent : -1;
        }
        if (ch === "-" || ch === ".") {
          const dt2 = this.buffer.substr(offset, 3);
          if ((dt2 === "---" || dt2 === "...") && isEmpty(this.buffer[offset + 3]))
            return -1;
        }
        return offset;
      }
      getLine() {
        let end = this.lineEndPos;
        if (typeof end !== "number" || end !== -1 && end < this.pos) {
          end = this.buffer.indexOf("\n", this.pos);
          this.lineEndPos = end;
        }
        if (end === -1)
          return this.atEnd ? this.buffer.substring(this.pos) : null;
        if (this.buffer[end - 1] === "\r")
          end -= 1;
        return this.buffer.substring(this.pos, end);
      }
      hasChars(n2) {
        return this.pos + n2 <= this.buffer.length;
      }
      setNext(state) {
        this.buffer = this.buffer.substring(this.pos);
        this.pos = 0;
        this.lineEndPos = null;
        this.next = state;
        return null;
      }
      peek(n2) {
        return this.buffer.substr(this.pos, n2);
      }
      *parseNext(next) {
        switch (next) {
          case "stream":
            return yield* this.parseStream();
          case "line-start":
            return yield* this.parseLineStart();
          case "block-start":
            return yield* this.parseBlockStart();
          case "doc":
            return yield* this.parseDocument();
          case "flow":
            return yield* this.parseFlowCollection();
          case "quoted-scalar":
            return yield* this.parseQuotedScalar();
          case "block-scalar":
            return yield* this.parseBlockScalar();
          case "plain-scalar":
            return yield* this.parsePlainScalar();
        }
      }
      *parseStream() {
        let line = this.getLine();
        if (line === null)
          return this.setNext("stream");
        if (line[0] === cst.BOM) {
          yield* this.pushCount(1);
          line = line.substring(1);
        }
        if (line[0] === "%") {
          let dirEnd = line.length;
          let cs2 = line.indexOf("#");
          while (cs2 !== -1) {
            const ch = line[cs2 - 1];
            if (ch === " " || ch === "	") {
              dirEnd = cs2 - 1;
              break;
            } else {
              cs2 = line.indexOf("#", cs2 + 1);
            }
          }
          while (true) {
            const ch = line[dirEnd - 1];
            if (ch === " " || ch === "	")
              dirEnd -= 1;
            else
              break;
          }
          const n2 = (yield* this.pushCount(dirEnd)) + (yield* this.pushSpaces(true));
          yield* this.pushCount(line.length - n2);
          this.pushNewline();
          return "stream";
        }
        if (this.atLineEnd()) {
          const sp = yield* this.pushSpaces(true);
          yield* this.pushCount(line.length - sp);
          yield* this.pushNewline();
          return "stream";
        }
        yield cst.DOCUMENT;
        return yield* this.parseLineStart();
      }
      *parseLineStart() {
        const ch = this.charAt(0);
        if (!ch && !this.atEnd)
          return this.setNext("line-start");
        if (ch === "-" || ch === ".") {
          if (!this.atEnd && !this.hasChars(4))
            return this.setNext("line-start");
          const s4 = this.peek(3);
          if ((s4 === "---" || s4 === "...") && isEmpty(this.charAt(3))) {
            yield* this.pushCount(3);
            this.indentValue = 0;
            this.indentNext = 0;
            return s4 === "---" ? "doc" : "stream";
          }
        }
        this.indentValue = yield* this.pushSpaces(false);
        if (this.indentNext > this.indentValue && !isEmpty(this.charAt(1)))
          this.indentNext = this.indentValue;
        return yield* this.parseBlockStart();
      }
      *parseBlockStart() {
        const [ch0, ch1] = this.peek(2);
        if (!ch1 && !this.atEnd)
          return this.setNext("block-start");
        if ((ch0 === "-" || ch0 === "?" || ch0 === ":") && isEmpty(ch1)) {
          const n2 = (yield* this.pushCount(1)) + (yield* this.pushSpaces(true));
          this.indentNext = this.indentValue + 1;
          this.indentValue += n2;
          return "block-start";
        }
        return "doc";
      }
      *parseDocument() {
        yield* this.pushSpaces(true);
        const line = this.getLine();
        if (line === null)
          return this.setNext("doc");
        let n2 = yield* this.pushIndicators();
        switch (line[n2]) {
          case "#":
            yield* this.pushCount(line.length - n2);
          // fallthrough
          case void 0:
            yield* this.pushNewline();
            return yield* this.parseLineStart();
          case "{":
          case "[":
            yield* this.pushCount(1);
            this.flowKey = false;
            this.flowLevel = 1;
            return "flow";
          case "}":
          case "]":
            yield* this.pushCount(1);
            return "doc";
          case "*":
            yield* this.pushUntil(isNotAnchorChar);
            return "doc";
          case '"':
          case "'":
            return yield* this.parseQuotedScalar();
          case "|":
          case ">":
            n2 += yield* this.parseBlockScalarHeader();
            n2 += yield* this.pushSpaces(true);
            yield* this.pushCount(line.length - n2);
            yield* this.pushNewline();
            return yield* this.parseBlockScalar();
          default:
            return yield* this.parsePlainScalar();
        }
      }
      *parseFlowCollection() {
        let nl, sp;
        let indent = -1;
        do {
          nl = yield* this.pushNewline();
          if (nl > 0) {
            sp = yield* this.pushSpaces(false);
            this.indentValue = indent = sp;
          } else {
            sp = 0;
          }
          sp += yield* this.pushSpaces(true);
        } while (nl + sp > 0);
        const line = this.getLine();
        if (line === null)
          return this.setNext("flow");
        if (indent !== -1 && indent < this.indentNext && line[0] !== "#" || indent === 0 && (line.startsWith("---") || line.startsWith("...")) && isEmpty(line[3])) {
          const atFlowEndMarker = indent === this.indentNext - 1 && this.flowLevel === 1 && (line[0] === "]" || line[0] === "}");
          if (!atFlowEndMarker) {
            this.flowLevel = 0;
            yield cst.FLOW_END;
            return yield* this.parseLineStart();
          }
        }
        let n2 = 0;
        while (line[n2] === ",") {
          n2 += yield* this.pushCount(1);
          n2 += yield* this.pushSpaces(true);
          this.flowKey = false;
        }
        n2 += yield* this.pushIndicators();
        switch (line[n2]) {
          case void 0:
            return "flow";
          case "#":
            yield* this.pushCount(line.length - n2);
            return "flow";
          case "{":
          case "[":
            yield* this.pushCount(1);
            this.flowKey = false;
            this.flowLevel += 1;
            return "flow";
          case "}":
          case "]":
            yield* this.pushCount(1);
            this.flowKey = true;
            this.flowLevel -= 1;
            return this.flowLevel ? "flow" : "doc";
          case "*":
            yield* this.pushUntil(isNotAnchorChar);
            return "flow";
          case '"':
          case "'":
            this.flowKey = true;
            return yield* this.parseQuotedScalar();
          case ":": {
            const next = this.charAt(1);
            if (this.flowKey || isEmpty(next) || next === ",") {
              this.flowKey = false;
              yield* this.pushCount(1);
              yield* this.pushSpaces(true);
              return "flow";
            }
          }
          // fallthrough
          default:
            this.flowKey = false;
            return yield* this.parsePlainScalar();
        }
      }
      *parseQuotedScalar() {
        const quote = this.charAt(0);
        let end = this.buffer.indexOf(quote, this.pos + 1);
        if (quote === "'") {
          while (end !== -1 && this.buffer[end + 1] === "'")
            end = this.buffer.indexOf("'", end + 2);
        } else {
          while (end !== -1) {
            let n2 = 0;
            while (this.buffer[end - 1 - n2] === "\\")
              n2 += 1;
            if (n2 % 2 === 0)
              break;
            end = this.buffer.indexOf('"', end + 1);
          }
        }
        const qb = this.buffer.substring(0, end);
        let nl = qb.indexOf("\n", this.pos);
        if (nl !== -1) {
          while (nl !== -1) {
            const cs2 = this.continueScalar(nl + 1);
            if (cs2 === -1)
              break;
            nl = qb.indexOf("\n", cs2);
          }
          if (nl !== -1) {
            end = nl - (qb[nl - 1] === "\r" ? 2 : 1);
          }
        }
        if (end === -1) {
          if (!this.atEnd)
            return this.setNext("quoted-scalar");
          end = this.buffer.length;
        }
        yield* this.pushToIndex(end + 1, false);
        return this.flowLevel ? "flow" : "doc";
      }
      *parseBlockScalarHeader() {
        this.blockScalarIndent = -1;
        this.blockScalarKeep = false;
        let i3 = this.pos;
        while (true) {
          const ch = this.buffer[++i3];
          if (ch === "+")
            this.blockScalarKeep = true;
          else if (ch > "0" && ch <= "9")
            this.blockScalarIndent = Number(ch) - 1;
          else if (ch !== "-")
            break;
        }
        return yield* this.pushUntil((ch) => isEmpty(ch) || ch === "#");
      }
      *parseBlockScalar() {
        let nl = this.pos - 1;
        let indent = 0;
        let ch;
        loop: for (let i4 = this.pos; ch = this.buffer[i4]; ++i4) {
          switch (ch) {
            case " ":
              indent += 1;
              break;
            case "\n":
              nl = i4;
              indent = 0;
              break;
            case "\r": {
              const next = this.buffer[i4 + 1];
              if (!next && !this.atEnd)
                return this.setNext("block-scalar");
              if (next === "\n")
                break;
            }
            // fallthrough
            default:
              break loop;
          }
        }
        if (!ch && !this.atEnd)
          return this.setNext("block-scalar");
        if (indent >= this.indentNext) {
          if (this.blockScalarIndent === -1)
            this.indentNext = indent;
          else {
            this.indentNext = this.blockScalarIndent + (this.indentNext === 0 ? 1 : this.indentNext);
          }
          do {
            const cs2 = this.continueScalar(nl + 1);
            if (cs2 === -1)
              break;
            nl = this.buffer.indexOf("\n", cs2);
          } while (nl !== -1);
          if (nl === -1) {
            if (!this.atEnd)
              return this.setNext("block-scalar");
            nl = this.buffer.length;
          }
        }
        let i3 = nl + 1;
        ch = this.buffer[i3];
        while (ch === " ")
          ch = this.buffer[++i3];
        if (ch === "	") {
          while (ch === "	" || ch === " " || ch === "\r" || ch === "\n")
            ch = this.buffer[++i3];
          nl = i3 - 1;
        } else if (!this.blockScalarKeep) {
          do {
            let i4 = nl - 1;
            let ch2 = this.buffer[i4];
            if (ch2 === "\r")
              ch2 = this.buffer[--i4];
            const lastChar = i4;
            while (ch2 === " ")
              ch2 = this.buffer[--i4];
            if (ch2 === "\n" && i4 >= this.pos && i4 + 1 + indent > lastChar)
              nl = i4;
            else
              break;
          } while (true);
        }
        yield cst.SCALAR;
        yield* this.pushToIndex(nl + 1, true);
        return yield* this.parseLineStart();
      }
      *parsePlainScalar() {
        const inFlow = this.flowLevel > 0;
        let end = this.pos - 1;
        let i3 = this.pos - 1;
        let ch;
        while (ch = this.buffer[++i3]) {
          if (ch === ":") {
            const next = this.buffer[i3 + 1];
            if (isEmpty(next) || inFlow && flowIndicatorChars.has(next))
              break;
            end = i3;
          } else if (isEmpty(ch)) {
            let next = this.buffer[i3 + 1];
            if (ch === "\r") {
              if (next === "\n") {
                i3 += 1;
                ch = "\n";
                next = this.buffer[i3 + 1];
              } else
                end = i3;
            }
            if (next === "#" || inFlow && flowIndicatorChars.has(next))
              break;
            if (ch === "\n") {
              const cs2 = this.continueScalar(i3 + 1);
              if (cs2 === -1)
                break;
              i3 = Math.max(i3, cs2 - 2);
            }
          } else {
            if (inFlow && flowIndicatorChars.has(ch))
              break;
            end = i3;
          }
        }
        if (!ch && !this.atEnd)
          return this.setNext("plain-scalar");
        yield cst.SCALAR;
        yield* this.pushToIndex(end + 1, true);
        return inFlow ? "flow" : "doc";
      }
      *pushCount(n2) {
        if (n2 > 0) {
          yield this.buffer.substr(this.pos, n2);
          this.pos += n2;
          return n2;
        }
        return 0;
      }
      *pushToIndex(i3, allowEmpty) {
        const s4 = this.buffer.slice(this.pos, i3);
        if (s4) {
          yield s4;
          this.pos += s4.length;
          return s4.length;
        } else if (allowEmpty)
          yield "";
        return 0;
      }
      *pushIndicators() {
        let n2 = 0;
        loop: while (true) {
          switch (this.charAt(0)) {
            case "!":
              n2 += yield* this.pushTag();
              n2 += yield* this.pushSpaces(true);
              continue loop;
            case "&":
              n2 += yield* this.pushUntil(isNotAnchorChar);
              n2 += yield* this.pushSpaces(true);
              continue loop;
            case "-":
            // this is an error
            case "?":
            // this is an error outside flow collections
            case ":": {
              const inFlow = this.flowLevel > 0;
              const ch1 = this.charAt(1);
              if (isEmpty(ch1) || inFlow && flowIndicatorChars.has(ch1)) {
                if (!inFlow)
                  this.indentNext = this.indentValue + 1;
                else if (this.flowKey)
                  this.flowKey = false;
                n2 += yield* this.pushCount(1);
                n2 += yield* this.pushSpaces(true);
                continue loop;
              }
            }
          }
          break loop;
        }
        return n2;
      }
      *pushTag() {
        if (this.charAt(1) === "<") {
          let i3 = this.pos + 2;
          let ch = this.buffer[i3];
          while (!isEmpty(ch) && ch !== ">")
            ch = this.buffer[++i3];
          return yield* this.pushToIndex(ch === ">" ? i3 + 1 : i3, false);
        } else {
          let i3 = this.pos + 1;
          let ch = this.buffer[i3];
          while (ch) {
            if (tagChars.has(ch))
              ch = this.buffer[++i3];
            else if (ch === "%" && hexDigits.has(this.buffer[i3 + 1]) && hexDigits.has(this.buffer[i3 + 2])) {
              ch = this.buffer[i3 += 3];
            } else
              break;
          }
          return yield* this.pushToIndex(i3, false);
        }
      }
      *pushNewline() {
        const ch = this.buffer[this.pos];
        if (ch === "\n")
          return yield* this.pushCount(1);
        else if (ch === "\r" && this.charAt(1) === "\n")
          return yield* this.pushCount(2);
        else
          return 0;
      }
      *pushSpaces(allowTabs) {
        let i3 = this.pos - 1;
        let ch;
        do {
          ch = this.buffer[++i3];
        } while (ch === " " || allowTabs && ch === "	");
        const n2 = i3 - this.pos;
        if (n2 > 0) {
          yield this.buffer.substr(this.pos, n2);
          this.pos = i3;
        }
        return n2;
      }
      *pushUntil(test) {
        let i3 = this.pos;
        let ch = this.buffer[i3];
        while (!test(ch))
          ch = this.buffer[++i3];
        return yield* this.pushToIndex(i3, false);
      }
    };
    exports.Lexer = Lexer;
  }
});

// node_modules/yaml/dist/parse/line-counter.js
var require_line_counter = __commonJS({
  "node_modules/yaml/dist/parse/line-counter.js"(exports) {
    "use strict";
    var LineCounter2 = class {
      constructor() {
        this.lineStarts = [];
        this.addNewLine = (offset) => this.lineStarts.push(offset);
        this.linePos = (offset) => {
          let low = 0;
          let high = this.lineStarts.length;
          while (low < high) {
            const mid = low + high >> 1;
            if (this.lineStarts[mid] < offset)
              low = mid + 1;
            else
              high = mid;
          }
          if (this.lineStarts[low] === offset)
            return { line: low + 1, col: 1 };
          if (low === 0)
            return { line: 0, col: offset };
          const start = this.lineStarts[low - 1];
          return { line: low, col: offset - start + 1 };
        };
      }
    };
    exports.LineCounter = LineCounter2;
  }
});

// node_modules/yaml/dist/parse/parser.js
var require_parser = __commonJS({
  "node_modules/yaml/dist/parse/parser.js"(exports) {
    "use strict";
    var node_process = __require("process");
    var cst = require_cst();
    var lexer = require_lexer();
    function includesToken(list, type) {
      for (let i3 = 0; i3 < list.length; ++i3)
        if (list[i3].type === type)
          return true;
      return false;
    }
    function findNonEmptyIndex(list) {
      for (let i3 = 0; i3 < list.length; ++i3) {
        switch (list[i3].type) {
          case "space":
          case "comment":
          case "newline":
            break;
          default:
            return i3;
        }
      }
      return -1;
    }
    function isFlowToken(token) {
      switch (token?.type) {
        case "alias":
        case "scalar":
        case "single-quoted-scalar":
        case "double-quoted-scalar":
        case "flow-collection":
          return true;
        default:
          return false;
      }
    }
    function getPrevProps(parent) {
      switch (parent.type) {
        case "document":
          return parent.start;
        case "block-map": {
          const it2 = parent.items[parent.items.length - 1];
          return it2.sep ?? it2.start;
        }
        case "block-seq":
          return parent.items[parent.items.length - 1].start;
        /* istanbul ignore next should not happen */
        default:
          return [];
      }
    }
    function getFirstKeyStartProps(prev) {
      if (prev.length === 0)
        return [];
      let i3 = prev.length;
      loop: while (--i3 >= 0) {
        switch (prev[i3].type) {
          case "doc-start":
          case "explicit-key-ind":
          case "map-value-ind":
          case "seq-item-ind":
          case "newline":
            break loop;
        }
      }
      while (prev[++i3]?.type === "space") {
      }
      return prev.splice(i3, prev.length);
    }
    function arrayPushArray(target, source) {
      if (source.length < 1e5)
        Array.prototype.push.apply(target, source);
      else
        for (let i3 = 0; i3 < source.length; ++i3)
          target.push(source[i3]);
    }
    function fixFlowSeqItems(fc) {
      if (fc.start.type === "flow-seq-start") {
        for (const it2 of fc.items) {
          if (it2.sep && !it2.value && !includesToken(it2.start, "explicit-key-ind") && !includesToken(it2.sep, "map-value-ind")) {
            if (it2.key)
              it2.value = it2.key;
            delete it2.key;
            if (isFlowToken(it2.value)) {
              if (it2.value.end)
                arrayPushArray(it2.value.end, it2.sep);
              else
                it2.value.end = it2.sep;
            } else
              arrayPushArray(it2.start, it2.sep);
            delete it2.sep;
          }
        }
      }
    }
    var Parser = class {
      /**
       * @param onNewLine - If defined, called separately with the start position of
       *   each new line (in `parse()`, including the start of input).
       */
      constructor(onNewLine) {
        this.atNewLine = true;
        this.atScalar = false;
        this.indent = 0;
        this.offset = 0;
        this.onKeyLine = false;
        this.stack = [];
        this.source = "";
        this.type = "";
        this.lexer = new lexer.Lexer();
        this.onNewLine = onNewLine;
      }
      /**
       * Parse `source` as a YAML stream.
       * If `incomplete`, a part of the last line may be left as a buffer for the next call.
       *
       * Errors are not thrown, but yielded as `{ type: 'error', message }` tokens.
       *
       * @returns A generator of tokens representing each directive, document, and other structure.
       */
      *parse(source, incomplete = false) {
        if (this.onNewLine && this.offset === 0)
          this.onNewLine(0);
        for (const lexeme of this.lexer.lex(source, incomplete))
          yield* this.next(lexeme);
        if (!incomplete)
          yield* this.end();
      }
      /**
       * Advance the parser by the `source` of one lexical token.
       */
      *next(source) {
        this.source = source;
        if (node_process.env.LOG_TOKENS)
          console.log("|", cst.prettyToken(source));
        if (this.atScalar) {
          this.atScalar = false;
          yield* this.step();
          this.offset += source.length;
          return;
        }
        const type = cst.tokenType(source);
        if (!type) {
          const message = `Not a YAML token: ${source}`;
          yield* this.pop({ type: "error", offset: this.offset, message, source });
          this.offset += source.length;
        } else if (type === "scalar") {
          this.atNewLine = false;
          this.atScalar = true;
          this.type = "scalar";
        } else {
          this.type = type;
          yield* this.step();
          switch (type) {
            case "newline":
              this.atNewLine = true;
              this.indent = 0;
              if (this.onNewLine)
                this.onNewLine(this.offset + source.length);
              break;
            case "space":
              if (this.atNewLine && source[0] === " ")
                this.indent += source.length;
              break;
            case "explicit-key-ind":
            case "map-value-ind":
            case "seq-item-ind":
              if (this.atNewLine)
                this.indent += source.length;
              break;
            case "doc-mode":
            case "flow-error-end":
              return;
            default:
              this.atNewLine = false;
          }
          this.offset += source.length;
        }
      }
      /** Call at end of input to push out any remaining constructions */
      *end() {
        while (this.stack.length > 0)
          yield* this.pop();
      }
      get sourceToken() {
        const st2 = {
          type: this.type,
          offset: this.offset,
          indent: this.indent,
          source: this.source
        };
        return st2;
      }
      *step() {
        const top = this.peek(1);
        if (this.type === "doc-end" && top?.type !== "doc-end") {
          while (this.stack.length > 0)
            yield* this.pop();
          this.stack.push({
            type: "doc-end",
            offset: this.offset,
            source: this.source
          });
          return;
        }
        if (!top)
          return yield* this.stream();
        switch (top.type) {
          case "document":
            return yield* this.document(top);
          case "alias":
          case "scalar":
          case "single-quoted-scalar":
          case "double-quoted-scalar":
            return yield* this.scalar(top);
          case "block-scalar":
            return yield* this.blockScalar(top);
          case "block-map":
            return yield* this.blockMap(top);
          case "block-seq":
            return yield* this.blockSequence(top);
          case "flow-collection":
            return yield* this.flowCollection(top);
          case "doc-end":
            return yield* this.documentEnd(top);
        }
        yield* this.pop();
      }
      peek(n2) {
        return this.stack[this.stack.length - n2];
      }
      *pop(error2) {
        const token = error2 ?? this.stack.pop();
        if (!token) {
          const message = "Tried to pop an empty stack";
          yield { type: "error", offset: this.offset, source: "", message };
        } else if (this.stack.length === 0) {
          yield token;
        } else {
          const top = this.peek(1);
          if (token.type === "block-scalar") {
            token.indent = "indent" in top ? top.indent : 0;
          } else if (token.type === "flow-collection" && top.type === "document") {
            token.indent = 0;
          }
          if (token.type === "flow-collection")
            fixFlowSeqItems(token);
          switch (top.type) {
            case "document":
              top.value = token;
              break;
            case "block-scalar":
              top.props.push(token);
              break;
            case "block-map": {
              const it2 = top.items[top.items.length - 1];
              if (it2.value) {
                top.items.push({ start: [], key: token, sep: [] });
                this.onKeyLine = true;
                return;
              } else if (it2.sep) {
                it2.value = token;
              } else {
                Object.assign(it2, { key: token, sep: [] });
                this.onKeyLine = !it2.explicitKey;
                return;
              }
              break;
            }
            case "block-seq": {
              const it2 = top.items[top.items.length - 1];
              if (it2.value)
                top.items.push({ start: [], value: token });
              else
                it2.value = token;
              break;
            }
            case "flow-collection": {
              const it2 = top.items[top.items.length - 1];
              if (!it2 || it2.value)
                top.items.push({ start: [], key: token, sep: [] });
              else if (it2.sep)
                it2.value = token;
              else
                Object.assign(it2, { key: token, sep: [] });
              return;
            }
            /* istanbul ignore next should not happen */
            default:
              yield* this.pop();
              yield* this.pop(token);
          }
          if ((top.type === "document" || top.type === "block-map" || top.type === "block-seq") && (token.type === "block-map" || token.type === "block-seq")) {
            const last = token.items[token.items.length - 1];
            if (last && !last.sep && !last.value && last.start.length > 0 && findNonEmptyIndex(last.start) === -1 && (token.indent === 0 || last.start.every((st2) => st2.type !== "comment" || st2.indent < token.indent))) {
              if (top.type === "document")
                top.end = last.start;
              else
                top.items.push({ start: last.start });
              token.items.splice(-1, 1);
            }
          }
        }
      }
      *stream() {
        switch (this.type) {
          case "directive-line":
            yield { type: "directive", offset: this.offset, source: this.source };
            return;
          case "byte-order-mark":
          case "space":
          case "comment":
          case "newline":
            yield this.sourceToken;
            return;
          case "doc-mode":
          case "doc-start": {
            const doc = {
              type: "document",
              offset: this.offset,
              start: []
            };
            if (this.type === "doc-start")
              doc.start.push(this.sourceToken);
            this.stack.push(doc);
            return;
          }
        }
        yield {
          type: "error",
          offset: this.offset,
          message: `Unexpected ${this.type} token in YAML stream`,
          source: this.source
        };
      }
      *document(doc) {
        if (doc.value)
          return yield* this.lineEnd(doc);
        switch (this.type) {
          case "doc-start": {
            if (findNonEmptyIndex(doc.start) !== -1) {
              yield* this.pop();
              yield* this.step();
            } else
              doc.start.push(this.sourceToken);
            return;
          }
          case "anchor":
          case "tag":
          case "space":
          case "comment":
          case "newline":
            doc.start.push(this.sourceToken);
            return;
        }
        const bv = this.startBlockValue(doc);
        if (bv)
          this.stack.push(bv);
        else {
          yield {
            type: "error",
            offset: this.offset,
            message: `Unexpected ${this.type} token in YAML document`,
            source: this.source
          };
        }
      }
      *scalar(scalar) {
        if (this.type === "map-value-ind") {
          const prev = getPrevProps(this.peek(2));
          const start = getFirstKeyStartProps(prev);
          let sep;
          if (scalar.end) {
            sep = scalar.end;
            sep.push(this.sourceToken);
            delete scalar.end;
          } else
            sep = [this.sourceToken];
          const map = {
            type: "block-map",
            offset: scalar.offset,
            indent: scalar.indent,
            items: [{ start, key: scalar, sep }]
          };
          this.onKeyLine = true;
          this.stack[this.stack.length - 1] = map;
        } else
          yield* this.lineEnd(scalar);
      }
      *blockScalar(scalar) {
        switch (this.type) {
          case "space":
          case "comment":
          case "newline":
            scalar.props.push(this.sourceToken);
            return;
          case "scalar":
            scalar.source = this.source;
            this.atNewLine = true;
            this.indent = 0;
            if (this.onNewLine) {
              let nl = this.source.indexOf("\n") + 1;
              while (nl !== 0) {
                this.onNewLine(this.offset + nl);
                nl = this.source.indexOf("\n", nl) + 1;
              }
            }
            yield* this.pop();
            break;
          /* istanbul ignore next should not happen */
          default:
            yield* this.pop();
            yield* this.step();
        }
      }
      *blockMap(map) {
        const it2 = map.items[map.items.length - 1];
        switch (this.type) {
          case "newline":
            this.onKeyLine = false;
            if (it2.value) {
              const end = "end" in it2.value ? it2.value.end : void 0;
              const last = Array.isArray(end) ? end[end.length - 1] : void 0;
              if (last?.type === "comment")
                end?.push(this.sourceToken);
              else
                map.items.push({ start: [this.sourceToken] });
            } else if (it2.sep) {
              it2.sep.push(this.sourceToken);
            } else {
              it2.start.push(this.sourceToken);
            }
            return;
          case "space":
          case "comment":
            if (it2.value) {
              map.items.push({ start: [this.sourceToken] });
            } else if (it2.sep) {
              it2.sep.push(this.sourceToken);
            } else {
              if (this.atIndentedComment(it2.start, map.indent)) {
                const prev = map.items[map.items.length - 2];
                const end = prev?.value?.end;
                if (Array.isArray(end)) {
                  arrayPushArray(end, it2.start);
                  end.push(this.sourceToken);
                  map.items.pop();
                  return;
                }
              }
              it2.start.push(this.sourceToken);
            }
            return;
        }
        if (this.indent >= map.indent) {
          const atMapIndent = !this.onKeyLine && this.indent === map.indent;
          const atNextItem = atMapIndent && (it2.sep || it2.explicitKey) && this.type !== "seq-item-ind";
          let start = [];
          if (atNextItem && it2.sep && !it2.value) {
            const nl = [];
            for (let i3 = 0; i3 < it2.sep.length; ++i3) {
              const st2 = it2.sep[i3];
              switch (st2.type) {
                case "newline":
                  nl.push(i3);
                  break;
                case "space":
                  break;
                case "comment":
                  if (st2.indent > map.indent)
                    nl.length = 0;
                  break;
                default:
                  nl.length = 0;
              }
            }
            if (nl.length >= 2)
              start = it2.sep.splice(nl[1]);
          }
          switch (this.type) {
            case "anchor":
            case "tag":
              if (atNextItem || it2.value) {
                start.push(this.sourceToken);
                map.items.push({ start });
                this.onKeyLine = true;
              } else if (it2.sep) {
                it2.sep.push(this.sourceToken);
              } else {
                it2.start.push(this.sourceToken);
              }
              return;
            case "explicit-key-ind":
              if (!it2.sep && !it2.explicitKey) {
                it2.start.push(this.sourceToken);
                it2.explicitKey = true;
              } else if (atNextItem || it2.value) {
                start.push(this.sourceToken);
                map.items.push({ start, explicitKey: true });
              } else {
                this.stack.push({
                  type: "block-map",
                  offset: this.offset,
                  indent: this.indent,
                  items: [{ start: [this.sourceToken], explicitKey: true }]
                });
              }
              this.onKeyLine = true;
              return;
            case "map-value-ind":
              if (it2.explicitKey) {
                if (!it2.sep) {
                  if (includesToken(it2.start, "newline")) {
                    Object.assign(it2, { key: null, sep: [this.sourceToken] });
                  } else {
                    const start2 = getFirstKeyStartProps(it2.start);
                    this.stack.push({
                      type: "block-map",
                      offset: this.offset,
                      indent: this.indent,
                      items: [{ start: start2, key: null, sep: [this.sourceToken] }]
                    });
                  }
                } else if (it2.value) {
                  map.items.push({ start: [], key: null, sep: [this.sourceToken] });
                } else if (includesToken(it2.sep, "map-value-ind")) {
                  this.stack.push({
                    type: "block-map",
                    offset: this.offset,
                    indent: this.indent,
                    items: [{ start, key: null, sep: [this.sourceToken] }]
                  });
                } else if (isFlowToken(it2.key) && !includesToken(it2.sep, "newline")) {
                  const start2 = getFirstKeyStartProps(it2.start);
                  const key = it2.key;
                  const sep = it2.sep;
                  sep.push(this.sourceToken);
                  delete it2.key;
                  delete it2.sep;
                  this.stack.push({
                    type: "block-map",
                    offset: this.offset,
                    indent: this.indent,
                    items: [{ start: start2, key, sep }]
                  });
                } else if (start.length > 0) {
                  it2.sep = it2.sep.concat(start, this.sourceToken);
                } else {
                  it2.sep.push(this.sourceToken);
                }
              } else {
                if (!it2.sep) {
                  Object.assign(it2, { key: null, sep: [this.sourceToken] });
                } else if (it2.value || atNextItem) {
                  map.items.push({ start, key: null, sep: [this.sourceToken] });
                } else if (includesToken(it2.sep, "map-value-ind")) {
                  this.stack.push({
                    type: "block-map",
                    offset: this.offset,
                    indent: this.indent,
                    items: [{ start: [], key: null, sep: [this.sourceToken] }]
                  });
                } else {
                  it2.sep.push(this.sourceToken);
                }
              }
              this.onKeyLine = true;
              return;
            case "alias":
            case "scalar":
            case "single-quoted-scalar":
            case "double-quoted-scalar": {
              const fs2 = this.flowScalar(this.type);
              if (atNextItem || it2.value) {
                map.items.push({ start, key: fs2, sep: [] });
                this.onKeyLine = true;
              } else if (it2.sep) {
                this.stack.push(fs2);
              } else {
                Object.assign(it2, { key: fs2, sep: [] });
                this.onKeyLine = true;
              }
              return;
            }
            default: {
              const bv = this.startBlockValue(map);
              if (bv) {
                if (bv.type === "block-seq") {
                  if (!it2.explicitKey && it2.sep && !includesToken(it2.sep, "newline")) {
                    yield* this.pop({
                      type: "error",
                      offset: this.offset,
                      message: "Unexpected block-seq-ind on same line with key",
                      source: this.source
                    });
                    return;
                  }
                } else if (atMapIndent) {
                  map.items.push({ start });
                }
                this.stack.push(bv);
                return;
              }
            }
          }
        }
        yield* this.pop();
        yield* this.step();
      }
      *blockSequence(seq) {
        const it2 = seq.items[seq.items.length - 1];
        switch (this.type) {
          case "newline":
            if (it2.value) {
              const end = "end" in it2.value ? it2.value.end : void 0;
              const last = Array.isArray(end) ? end[end.length - 1] : void 0;
              if (last?.type === "comment")
                end?.push(this.sourceToken);
              else
                seq.items.push({ start: [this.sourceToken] });
            } else
              it2.start.push(this.sourceToken);
            return;
          case "space":
          case "comment":
            if (it2.value)
              seq.items.push({ start: [this.sourceToken] });
            else {
              if (this.atIndentedComment(it2.start, seq.indent)) {
                const prev = seq.items[seq.items.length - 2];
                const end = prev?.value?.end;
                if (Array.isArray(end)) {
                  arrayPushArray(end, it2.start);
                  end.push(this.sourceToken);
                  seq.items.pop();
                  return;
                }
              }
              it2.start.push(this.sourceToken);
            }
            return;
          case "anchor":
          case "tag":
            if (it2.value || this.indent <= seq.indent)
              break;
            it2.start.push(this.sourceToken);
            return;
          case "seq-item-ind":
            if (this.indent !== seq.indent)
              break;
            if (it2.value || includesToken(it2.start, "seq-item-ind"))
              seq.items.push({ start: [this.sourceToken] });
            else
              it2.start.push(this.sourceToken);
            return;
        }
        if (this.indent > seq.indent) {
          const bv = this.startBlockValue(seq);
          if (bv) {
            this.stack.push(bv);
            return;
          }
        }
        yield* this.pop();
        yield* this.step();
      }
      *flowCollection(fc) {
        const it2 = fc.items[fc.items.length - 1];
        if (this.type === "flow-error-end") {
          let top;
          do {
            yield* this.pop();
            top = this.peek(1);
          } while (top?.type === "flow-collection");
        } else if (fc.end.length === 0) {
          switch (this.type) {
            case "comma":
            case "explicit-key-ind":
              if (!it2 || it2.sep)
                fc.items.push({ start: [this.sourceToken] });
              else
                it2.start.push(this.sourceToken);
              return;
            case "map-value-ind":
              if (!it2 || it2.value)
                fc.items.push({ start: [], key: null, sep: [this.sourceToken] });
              else if (it2.sep)
                it2.sep.push(this.sourceToken);
              else
                Object.assign(it2, { key: null, sep: [this.sourceToken] });
              return;
            case "space":
            case "comment":
            case "newline":
            case "anchor":
            case "tag":
              if (!it2 || it2.value)
                fc.items.push({ start: [this.sourceToken] });
              else if (it2.sep)
                it2.sep.push(this.sourceToken);
              else
                it2.start.push(this.sourceToken);
              return;
            case "alias":
            case "scalar":
            case "single-quoted-scalar":
            case "double-quoted-scalar": {
              const fs2 = this.flowScalar(this.type);
              if (!it2 || it2.value)
                fc.items.push({ start: [], key: fs2, sep: [] });
              else if (it2.sep)
                this.stack.push(fs2);
              else
                Object.assign(it2, { key: fs2, sep: [] });
              return;
            }
            case "flow-map-end":
            case "flow-seq-end":
              fc.end.push(this.sourceToken);
              return;
          }
          const bv = this.startBlockValue(fc);
          if (bv)
            this.stack.push(bv);
          else {
            yield* this.pop();
            yield* this.step();
          }
        } else {
          const parent = this.peek(2);
          if (parent.type === "block-map" && (this.type === "map-value-ind" && parent.indent === fc.indent || this.type === "newline" && !parent.items[parent.items.length - 1].sep)) {
            yield* this.pop();
            yield* this.step();
          } else if (this.type === "map-value-ind" && parent.type !== "flow-collection") {
            const prev = getPrevProps(parent);
            const start = getFirstKeyStartProps(prev);
            fixFlowSeqItems(fc);
            const sep = fc.end.splice(1, fc.end.length);
            sep.push(this.sourceToken);
            const map = {
              type: "block-map",
              offset: fc.offset,
              indent: fc.indent,
              items: [{ start, key: fc, sep }]
            };
            this.onKeyLine = true;
            this.stack[this.stack.length - 1] = map;
          } else {
            yield* this.lineEnd(fc);
          }
        }
      }
      flowScalar(type) {
        if (this.onNewLine) {
          let nl = this.source.indexOf("\n") + 1;
          while (nl !== 0) {
            this.onNewLine(this.offset + nl);
            nl = this.source.indexOf("\n", nl) + 1;
          }
        }
        return {
          type,
          offset: this.offset,
          indent: this.indent,
          source: this.source
        };
      }
      startBlockValue(parent) {
        switch (this.type) {
          case "alias":
          case "scalar":
          case "single-quoted-scalar":
          case "double-quoted-scalar":
            return this.flowScalar(this.type);
          case "block-scalar-header":
            return {
              type: "block-scalar",
              offset: this.offset,
              indent: this.indent,
              props: [this.sourceToken],
              source: ""
            };
          case "flow-map-start":
          case "flow-seq-start":
            return {
              type: "flow-collection",
              offset: this.offset,
              indent: this.indent,
              start: this.sourceToken,
              items: [],
              end: []
            };
          case "seq-item-ind":
            return {
              type: "block-seq",
              offset: this.offset,
              indent: this.indent,
              items: [{ start: [this.sourceToken] }]
            };
          case "explicit-key-ind": {
            this.onKeyLine = true;
            const prev = getPrevProps(parent);
            const start = getFirstKeyStartProps(prev);
            start.push(this.sourceToken);
            return {
              type: "block-map",
              offset: this.offset,
              indent: this.indent,
              items: [{ start, explicitKey: true }]
            };
          }
          case "map-value-ind": {
            this.onKeyLine = true;
            const prev = getPrevProps(parent);
            const start = getFirstKeyStartProps(prev);
            return {
              type: "block-map",
              offset: this.offset,
              indent: this.indent,
              items: [{ start, key: null, sep: [this.sourceToken] }]
            };
          }
        }
        return null;
      }
      atIndentedComment(start, indent) {
        if (this.type !== "comment")
          return false;
        if (this.indent <= indent)
          return false;
        return start.every((st2) => st2.type === "newline" || st2.type === "space");
      }
      *documentEnd(docEnd) {
        if (this.type !== "doc-mode") {
          if (docEnd.end)
            docEnd.end.push(this.sourceToken);
          else
            docEnd.end = [this.sourceToken];
          if (this.type === "newline")
            yield* this.pop();
        }
      }
      *lineEnd(token) {
        switch (this.type) {
          case "comma":
          case "doc-start":
          case "doc-end":
          case "flow-seq-end":
          case "flow-map-end":
          case "map-value-ind":
            yield* this.pop();
            yield* this.step();
            break;
          case "newline":
            this.onKeyLine = false;
          // fallthrough
          case "space":
          case "comment":
          default:
            if (token.end)
              token.end.push(this.sourceToken);
            else
              token.end = [this.sourceToken];
            if (this.type === "newline")
              yield* this.pop();
        }
      }
    };
    exports.Parser = Parser;
  }
});

// node_modules/yaml/dist/public-api.js
var require_public_api = __commonJS({
  "node_modules/yaml/dist/public-api.js"(exports) {
    "use strict";
    var composer = require_composer();
    var Document2 = require_Document();
    var errors = require_errors();
    var log = require_log();
    var identity = require_identity();
    var lineCounter = require_line_counter();
    var parser = require_parser();
    function parseOptions(options) {
      const prettyErrors = options.prettyErrors !== false;
      const lineCounter$1 = options.lineCounter || prettyErrors && new lineCounter.LineCounter() || null;
      return { lineCounter: lineCounter$1, prettyErrors };
    }
    function parseAllDocuments2(source, options = {}) {
      const { lineCounter: lineCounter2, prettyErrors } = parseOptions(options);
      const parser$1 = new parser.Parser(lineCounter2?.addNewLine);
      const composer$1 = new composer.Composer(options);
      const docs = Array.from(composer$1.compose(parser$1.parse(source)));
      if (prettyErrors && lineCounter2)
        for (const doc of docs) {
          doc.errors.forEach(errors.prettifyError(source, lineCounter2));
          doc.warnings.forEach(errors.prettifyError(source, lineCounter2));
        }
      if (docs.length > 0)
        return docs;
      return Object.assign([], { empty: true }, composer$1.streamInfo());
    }
    function parseDocument(source, options = {}) {
      const { lineCounter: lineCounter2, prettyErrors } = parseOptions(options);
      const parser$1 = new parser.Parser(lineCounter2?.addNewLine);
      const composer$1 = new composer.Composer(options);
      let doc = null;
      for (const _doc of composer$1.compose(parser$1.parse(source), true, source.length)) {
        if (!doc)
          doc = _doc;
        else if (doc.options.logLevel !== "silent") {
          doc.errors.push(new errors.YAMLParseError(_doc.range.slice(0, 2), "MULTIPLE_DOCS", "Source contains multiple documents; please use YAML.parseAllDocuments()"));
          break;
        }
      }
      if (prettyErrors && lineCounter2) {
        doc.errors.forEach(errors.prettifyError(source, lineCounter2));
        doc.warnings.forEach(errors.prettifyError(source, lineCounter2));
      }
      return doc;
    }
    function parse2(src, reviver, options) {
      let _reviver = void 0;
      if (typeof reviver === "function") {
        _reviver = reviver;
      } else if (options === void 0 && reviver && typeof reviver === "object") {
        options = reviver;
      }
      const doc = parseDocument(src, options);
      if (!doc)
        return null;
      doc.warnings.forEach((warning) => log.warn(doc.options.logLevel, warning));
      if (doc.errors.length > 0) {
        if (doc.options.logLevel !== "silent")
          throw doc.errors[0];
        else
          doc.errors = [];
      }
      return doc.toJS(Object.assign({ reviver: _reviver }, options));
    }
    function stringify(value, replacer, options) {
      let _replacer = null;
      if (typeof replacer === "function" || Array.isArray(replacer)) {
        _replacer = replacer;
      } else if (options === void 0 && replacer) {
        options = replacer;
      }
      if (typeof options === "string")
        options = options.length;
      if (typeof options === "number") {
        const indent = Math.round(options);
        options = indent < 1 ? void 0 : indent > 8 ? { indent: 8 } : { indent };
      }
      if (value === void 0) {
        const { keepUndefined } = options ?? replacer ?? {};
        if (!keepUndefined)
          return void 0;
      }
      if (identity.isDocument(value) && !_replacer)
        return value.toString(options);
      return new Document2.Document(value, _replacer, options).toString(options);
    }
    exports.parse = parse2;
    exports.parseAllDocuments = parseAllDocuments2;
    exports.parseDocument = parseDocument;
    exports.stringify = stringify;
  }
});

// node_modules/yaml/dist/index.js
var require_dist = __commonJS({
  "node_modules/yaml/dist/index.js"(exports) {
    "use strict";
    var composer = require_composer();
    var Document2 = require_Document();
    var Schema = require_Schema();
    var errors = require_errors();
    var Alias = require_Alias();
    var identity = require_identity();
    var Pair = require_Pair();
    var Scalar = require_Scalar();
    var YAMLMap = require_YAMLMap();
    var YAMLSeq = require_YAMLSeq();
    var cst = require_cst();
    var lexer = require_lexer();
    var lineCounter = require_line_counter();
    var parser = require_parser();
    var publicApi = require_public_api();
    var visit = require_visit();
    exports.Composer = composer.Composer;
    exports.Document = Document2.Document;
    exports.Schema = Schema.Schema;
    exports.YAMLError = errors.YAMLError;
    exports.YAMLParseError = errors.YAMLParseError;
    exports.YAMLWarning = errors.YAMLWarning;
    exports.Alias = Alias.Alias;
    exports.isAlias = identity.isAlias;
    exports.isCollection = identity.isCollection;
    exports.isDocument = identity.isDocument;
    exports.isMap = identity.isMap;
    exports.isNode = identity.isNode;
    exports.isPair = identity.isPair;
    exports.isScalar = identity.isScalar;
    exports.isSeq = identity.isSeq;
    exports.Pair = Pair.Pair;
    exports.Scalar = Scalar.Scalar;
    exports.YAMLMap = YAMLMap.YAMLMap;
    exports.YAMLSeq = YAMLSeq.YAMLSeq;
    exports.CST = cst;
    exports.Lexer = lexer.Lexer;
    exports.LineCounter = lineCounter.LineCounter;
    exports.Parser = parser.Parser;
    exports.parse = publicApi.parse;
    exports.parseAllDocuments = publicApi.parseAllDocuments;
    exports.parseDocument = publicApi.parseDocument;
    exports.stringify = publicApi.stringify;
    exports.visit = visit.visit;
    exports.visitAsync = visit.visitAsync;
  }
});

// node_modules/fastest-levenshtein/mod.js
var require_mod = __commonJS({
  "node_modules/fastest-levenshtein/mod.js"(exports) {
    "use strict";
    exports.__esModule = true;
    exports.distance = exports.closest = void 0;
    var peq = new Uint32Array(65536);
    var myers_32 = function(a2, b2) {
      var n2 = a2.length;
      var m3 = b2.length;
      var lst = 1 << n2 - 1;
      var pv = -1;
      var mv = 0;
      var sc = n2;
      var i3 = n2;
      while (i3--) {
        peq[a2.charCodeAt(i3)] |= 1 << i3;
      }
      for (i3 = 0; i3 < m3; i3++) {
        var eq = peq[b2.charCodeAt(i3)];
        var xv = eq | mv;
        eq |= (eq & pv) + pv ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
          sc++;
        }
        if (pv & lst) {
          sc--;
        }
        mv = mv << 1 | 1;
        pv = pv << 1 | ~(xv | mv);
        mv &= xv;
      }
      i3 = n2;
      while (i3--) {
        peq[a2.charCodeAt(i3)] = 0;
      }
      return sc;
    };
    var myers_x = function(b2, a2) {
      var n2 = a2.length;
      var m3 = b2.length;
      var mhc = [];
      var phc = [];
      var hsize = Math.ceil(n2 / 32);
      var vsize = Math.ceil(m3 / 32);
      for (var i3 = 0; i3 < hsize; i3++) {
        phc[i3] = -1;
        mhc[i3] = 0;
      }
      var j2 = 0;
      for (; j2 < vsize - 1; j2++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j2 * 32;
        var vlen_1 = Math.min(32, m3) + start_1;
        for (var k2 = start_1; k2 < vlen_1; k2++) {
          peq[b2.charCodeAt(k2)] |= 1 << k2;
        }
        for (var i3 = 0; i3 < n2; i3++) {
          var eq = peq[a2.charCodeAt(i3)];
          var pb = phc[i3 / 32 | 0] >>> i3 & 1;
          var mb = mhc[i3 / 32 | 0] >>> i3 & 1;
          var xv = eq | mv_1;
          var xh = ((eq | mb) & pv_1) + pv_1 ^ pv_1 | eq | mb;
          var ph = mv_1 | ~(xh | pv_1);
          var mh = pv_1 & xh;
          if (ph >>> 31 ^ pb) {
            phc[i3 / 32 | 0] ^= 1 << i3;
          }
          if (mh >>> 31 ^ mb) {
            mhc[i3 / 32 | 0] ^= 1 << i3;
          }
          ph = ph << 1 | pb;
          mh = mh << 1 | mb;
          pv_1 = mh | ~(xv | ph);
          mv_1 = ph & xv;
        }
        for (var k2 = start_1; k2 < vlen_1; k2++) {
          peq[b2.charCodeAt(k2)] = 0;
        }
      }
      var mv = 0;
      var pv = -1;
      var start = j2 * 32;
      var vlen = Math.min(32, m3 - start) + start;
      for (var k2 = start; k2 < vlen; k2++) {
        peq[b2.charCodeAt(k2)] |= 1 << k2;
      }
      var score = m3;
      for (var i3 = 0; i3 < n2; i3++) {
        var eq = peq[a2.charCodeAt(i3)];
        var pb = phc[i3 / 32 | 0] >>> i3 & 1;
        var mb = mhc[i3 / 32 | 0] >>> i3 & 1;
        var xv = eq | mv;
        var xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += ph >>> m3 - 1 & 1;
        score -= mh >>> m3 - 1 & 1;
        if (ph >>> 31 ^ pb) {
          phc[i3 / 32 | 0] ^= 1 << i3;
        }
        if (mh >>> 31 ^ mb) {
          mhc[i3 / 32 | 0] ^= 1 << i3;
        }
        ph = ph << 1 | pb;
        mh = mh << 1 | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
      }
      for (var k2 = start; k2 < vlen; k2++) {
        peq[b2.charCodeAt(k2)] = 0;
      }
      return score;
    };
    var distance2 = function(a2, b2) {
      if (a2.length < b2.length) {
        var tmp = b2;
        b2 = a2;
        a2 = tmp;
      }
      if (b2.length === 0) {
        return a2.length;
      }
      if (a2.length <= 32) {
        return myers_32(a2, b2);
      }
      return myers_x(a2, b2);
    };
    exports.distance = distance2;
    var closest2 = function(str, arr) {
      var min_distance = Infinity;
      var min_index = 0;
      for (var i3 = 0; i3 < arr.length; i3++) {
        var dist = distance2(str, arr[i3]);
        if (dist < min_distance) {
          min_distance = dist;
          min_index = i3;
        }
      }
      return arr[min_index];
    };
    exports.closest = closest2;
  }
});

// src/report/markdown-finding.ts
import { posix as posix2 } from "node:path";

// src/model/install.ts
var CHOSEN = { release: "my-release", namespace: "my-namespace" };
var isPacked = (path) => /\.(tgz|tar\.gz)$/.test(path);
var isDefault = ({ install: install2, variant }) => variant === install2.variants[0];
function renderedWorkloadsOf(install2) {
  return install2.variants.flatMap((variant) => variant.workloads.map((workload2) => ({ install: install2, variant, workload: workload2 })));
}
var templateOf = ({ source, containers }) => `${source?.path} ${containers[0]?.name}`;
function inDefaultVariant({ install: install2, workload: workload2 }) {
  const [variant] = install2.variants;
  const same = variant?.workloads.find(({ name }) => name === workload2.name) ?? variant?.workloads.find((other) => templateOf(other) === templateOf(workload2));
  return variant && same && { install: install2, variant, workload: same };
}

// src/model/prose.ts
function code(text2) {
  return `\`${text2.replaceAll("`", "'").replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]+/gu, " ") || '""'}\``;
}
var conjunction = new Intl.ListFormat("en-GB", { type: "conjunction" });
function codeList(items) {
  return conjunction.format(items.map(code));
}
function resourceName({ group: group2, resource }) {
  return group2 ? resource.replace(/^[^/]*/, (plural) => `${plural}.${group2}`) : resource;
}
function withPlaceholders(text2) {
  return text2.replaceAll(CHOSEN.release, "<release>").replaceAll(CHOSEN.namespace, "<namespace>");
}

// src/report/escape.ts
var INVISIBLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;
var ZERO_WIDTH_SPACE = "&#8203;";
var REPLACEMENTS = { "&": "&amp;", "<": "&lt;", ">": "&gt;", "`": "'" };
var WORKFLOW_COMMAND = /^[^\S\n]*:(?=:)|:(?=:(?:error|warning|notice|debug|group|endgroup|echo|stop-commands|(?:add|set|save|remove)-[a-z]+)\b)|##(?=\[)/gim;
function mapProse(prose, plain, span) {
  return prose.split(/`([^`]+)`/).map((part, index) => index % 2 ? span(part) : plain(part)).join("");
}
function markdownText(text2) {
  return text2.replace(INVISIBLE, " ").replace(/[&<>`]/g, (found) => REPLACEMENTS[found] ?? found).replace(/[\\*_~[\]|$#]/g, "\\$&").replace(/[@#](?=[\w\\])|GH-(?=\d)|:(?=\/\/)|www(?=\.)/gi, `$&${ZERO_WIDTH_SPACE}`);
}
function markdownProse(prose) {
  return mapProse(prose, markdownText, code);
}
function markdownCell(prose) {
  return mapProse(prose, markdownText, (span) => code(span).replace(/\\*\|/g, "\\|"));
}
var rowWriter = (limit) => (cells) => `| ${cells.map((cell) => markdownCell(clip(cell, limit))).join(" | ")} |`;
var tableRow = rowWriter(500);
function fence(content, language = "") {
  const longestRun = (content.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const ticks = "`".repeat(longestRun + 1);
  return `${ticks}${language}
${content}${content === "" || content.endsWith("\n") ? "" : "\n"}${ticks}`;
}
function terminalText(text2) {
  return text2.replace(/\r\n|\uFEFF/g, (found) => found === "\r\n" ? "\n" : "").replace(INVISIBLE, (found) => found === "\n" || found === "	" ? found : "\uFFFD").replace(WORKFLOW_COMMAND, "$&\\");
}
function terminalLine(text2) {
  return terminalText(text2.replace(/[\r\n]+/g, " "));
}
function terminalProse(prose, highlight = code) {
  return mapProse(terminalLine(prose), (text2) => text2, highlight);
}
function escapedJson(value) {
  const escaped = (text2) => text2.split("").map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`).join("");
  const json2 = JSON.stringify(value, void 0, 2).replace(INVISIBLE, (found) => found === "\n" ? found : escaped(found)).replace(WORKFLOW_COMMAND, escaped);
  return `${json2}
`;
}
function clip(text2, limit) {
  return text2.length <= limit ? text2 : `${text2.slice(0, limit - 1).replace(/[\uD800-\uDBFF]$/, "")}\u2026`;
}

// node_modules/diff/libesm/util/yield.js
var enqueueTaskCalls = 0;
var lastSetTimeoutTime = 0;
function enqueueTask(callback) {
  if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
    lastSetTimeoutTime = Date.now();
    setTimeout(callback, 0);
    return;
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(void 0);
}

// node_modules/diff/libesm/diff/base.js
var Diff = class _Diff {
  diff(oldStr, newStr, options = {}) {
    let callback;
    if (typeof options === "function") {
      callback = options;
      options = {};
    } else if ("callback" in options) {
      callback = options.callback;
    }
    const oldString = this.castInput(oldStr, options);
    const newString = this.castInput(newStr, options);
    const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
    const newTokens = this.removeEmpty(this.tokenize(newString, options));
    return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
  }
  diffWithOptionsObj(oldTokens, newTokens, options, callback) {
    var _a3;
    const done = (lastComponent) => {
      let components = [];
      for (let component = lastComponent; component; ) {
        const previous = component.previousComponent;
        delete component.previousComponent;
        components.push(component);
        component = previous;
      }
      components.reverse();
      if (plan) {
        components = this.expandDiscarded(components, plan, options);
      }
      let value = this.buildValues(components, newTokens, oldTokens);
      value = this.postProcess(value, options);
      if (callback) {
        enqueueTask(function() {
          callback(value);
        });
        return void 0;
      } else {
        return value;
      }
    };
    let editLength = 1;
    let maxEditLength = oldTokens.length + newTokens.length;
    if (options.maxEditLength != null) {
      maxEditLength = Math.min(maxEditLength, options.maxEditLength);
    }
    const maxExecutionTime = (_a3 = options.timeout) !== null && _a3 !== void 0 ? _a3 : Infinity;
    const abortAfterTimestamp = Date.now() + maxExecutionTime;
    const oldNormalizedAll = oldTokens.map((token) => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map((token) => this.normalizeToken(token, options));
    const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
    const oldNormalized = plan ? plan.discard.oldSkNorm : oldNormalizedAll;
    const newNormalized = plan ? plan.discard.newSkNorm : newNormalizedAll;
    const newLen = newNormalized.length, oldLen = oldNormalized.length;
    if (plan) {
      maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
    }
    if (maxEditLength < 0) {
      if (callback) {
        enqueueTask(function() {
          callback(void 0);
        });
      }
      return void 0;
    }
    const initialPath = { oldPos: -1, lastComponent: void 0 };
    let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
    if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
      return done(initialPath.lastComponent);
    }
    const offset = newLen + 1;
    const bestPath = new Array(oldLen + newLen + 3);
    bestPath[offset] = initialPath;
    let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
    if (initialPath.oldPos + 1 >= oldLen) {
      maxDiagonalToConsider = -1;
    }
    if (newPos + 1 >= newLen) {
      minDiagonalToConsider = 1;
    }
    const execEditLength = () => {
      for (let k2 = Math.max(minDiagonalToConsider, -editLength); k2 <= Math.min(maxDiagonalToConsider, editLength); k2 += 2) {
        let basePath;
        const removePath = bestPath[offset + k2 - 1], addPath = bestPath[offset + k2 + 1];
        if (removePath) {
          bestPath[offset + k2 - 1] = void 0;
        }
        const canAdd = addPath && addPath.oldPos - k2 < newLen;
        const canRemove = removePath && removePath.oldPos + 1 < oldLen;
        if (!canAdd && !canRemove) {
          bestPath[offset + k2] = void 0;
          continue;
        }
        if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) {
          basePath = this.addToPath(addPath, true, false, 0, options);
        } else {
          basePath = this.addToPath(removePath, false, true, 1, options);
        }
        newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k2, options);
        if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
          return done(basePath.lastComponent) || true;
        } else {
          bestPath[offset + k2] = basePath;
          if (basePath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k2 - 1);
          }
          if (newPos + 1 >= newLen) {
            minDiagonalToConsider = Math.max(minDiagonalToConsider, k2 + 1);
          }
        }
      }
      editLength++;
    };
    if (callback) {
      (function exec() {
        enqueueTask(function() {
          if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
            return callback(void 0);
          }
          if (!execEditLength()) {
            exec();
          }
        });
      })();
    } else {
      while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
        const ret = execEditLength();
        if (ret) {
          return ret;
        }
      }
    }
  }
  addToPath(path, added, removed, oldPosInc, options) {
    const last = path.lastComponent;
    if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
      };
    } else {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: 1, added, removed, previousComponent: last }
      };
    }
  }
  extractCommon(basePath, newTokens, oldTokens, k2, options) {
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let oldPos = basePath.oldPos, newPos = oldPos - k2, commonCount = 0;
    while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
      newPos++;
      oldPos++;
      commonCount++;
      if (options.oneChangePerToken) {
        basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
      }
    }
    if (commonCount && !options.oneChangePerToken) {
      basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
    }
    basePath.oldPos = oldPos;
    return newPos;
  }
  // Receives tokens that have already been through normalizeToken().
  equals(left, right, options) {
    if (options.comparator) {
      return options.comparator(left, right);
    } else {
      return left === right;
    }
  }
  // Maps a token to the form it should be compared in (e.g. lowercased). Called once per token up
  // front, rather than on every call to equals(), which the diff loop makes many times per token.
  // Subclasses that override this should build on super.normalizeToken() so that ignoreCase keeps
  // working.
  normalizeToken(token, options) {
    if (options.ignoreCase && typeof token === "string") {
      return token.toLowerCase();
    }
    return token;
  }
  /**
   * Builds a DiscardPlan by first cutting the maximal common prefix, then collecting the distinct
   * (normalized) token values on both sides of the rump and dropping every token whose value
   * does not occur on the other side, unless a custom comparator was passed or equals was
   * overridden. NaN is a special case that is dropped.
   *
   * (Note that our default equals() method just uses `===`, which is ALMOST an equivalence
   * relation except when one operand is NaN, in which case it always returns false, and is also
   * identical to the notion of equality used by `Set`s for all values except NaN. Thus under our
   * default notion of token equality, NaN tokens are never equal to anything, including other NaN
   * tokens, so ALWAYS represent insertions or deletions. Really this is a fairly silly special
   * case that is unlikely to come up, but we handle it just in case somebody calls diffArrays with
   * an array with NaN in it.)
   *
   * Returns undefined - and leaves the caller running the plain, unoptimised algorithm - if a
   * custom `comparator` was passed or `equals` is overridden by a subclass, since then we can't
   * collect each side's items in a Set to determine which items are unique to one side (as the
   * set's notion of equality may differ from the comparator's).
   */
  buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
    if (options.comparator) {
      return void 0;
    }
    if (this.equals !== _Diff.prototype.equals) {
      return void 0;
    }
    const minLen = Math.min(oldNormalized.length, newNormalized.length);
    let prefixLen = 0;
    while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) {
      prefixLen++;
    }
    const oldValues = /* @__PURE__ */ new Set();
    for (let i3 = prefixLen; i3 < oldNormalized.length; i3++) {
      oldValues.add(oldNormalized[i3]);
    }
    const newValues = /* @__PURE__ */ new Set();
    for (let i3 = prefixLen; i3 < newNormalized.length; i3++) {
      newValues.add(newNormalized[i3]);
    }
    function buildSkeleton(norm, otherValues) {
      const skNorm = [];
      const skToOrig = [];
      for (let i3 = prefixLen; i3 < norm.length; i3++) {
        if (!Number.isNaN(norm[i3]) && otherValues.has(norm[i3])) {
          skNorm.push(norm[i3]);
          skToOrig.push(i3);
        }
      }
      return { skNorm, skToOrig };
    }
    const oldS = buildSkeleton(oldNormalized, newValues);
    const newS = buildSkeleton(newNormalized, oldValues);
    return {
      prefixLen,
      discard: {
        oldSkNorm: oldS.skNorm,
        newSkNorm: newS.skNorm,
        oldSkToOrig: oldS.skToOrig,
        newSkToOrig: newS.skToOrig,
        discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
        discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
      }
    };
  }
  /**
   * Reinstates both the common prefix and unique-to-one-side tokens dropped by buildDiscardPlan
   * into the main loop's output. Both `components` and the return value are in output order.
   */
  expandDiscarded(components, plan, options) {
    const { prefixLen, discard } = plan;
    const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
    const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
    const out = [];
    function emit(count, added, removed) {
      if (options.oneChangePerToken) {
        for (let i3 = 0; i3 < count; i3++) {
          out.push({ added, removed, count: 1 });
        }
      } else if (count) {
        out.push({ added, removed, count });
      }
    }
    emit(prefixLen, false, false);
    let skOld = 0, skNew = 0;
    let oldGapStart = prefixLen, newGapStart = prefixLen;
    for (const component of components) {
      if (component.added) {
        skNew += component.count;
      } else if (component.removed) {
        skOld += component.count;
      } else {
        let equalCount = 0;
        for (let i3 = 0; i3 < component.count; i3++) {
          const oldGapEnd = discard.oldSkToOrig[skOld++];
          const newGapEnd = discard.newSkToOrig[skNew++];
          if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
            emit(equalCount, false, false);
            equalCount = 0;
            emit(oldGapEnd - oldGapStart, false, true);
            emit(newGapEnd - newGapStart, true, false);
          }
          equalCount++;
          oldGapStart = oldGapEnd + 1;
          newGapStart = newGapEnd + 1;
        }
        emit(equalCount, false, false);
      }
    }
    emit(endOld - oldGapStart, false, true);
    emit(endNew - newGapStart, true, false);
    return out;
  }
  removeEmpty(array2) {
    const ret = [];
    for (let i3 = 0; i3 < array2.length; i3++) {
      if (array2[i3]) {
        ret.push(array2[i3]);
      }
    }
    return ret;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  castInput(value, options) {
    return value;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  tokenize(value, options) {
    return Array.from(value);
  }
  join(chars) {
    return chars.join("");
  }
  postProcess(changeObjects, options) {
    return changeObjects;
  }
  get useLongestToken() {
    return false;
  }
  buildValues(components, newTokens, oldTokens) {
    const componentLen = components.length;
    let componentPos = 0, newPos = 0, oldPos = 0;
    for (; componentPos < componentLen; componentPos++) {
      const component = components[componentPos];
      if (!component.removed) {
        if (!component.added && this.useLongestToken) {
          let value = newTokens.slice(newPos, newPos + component.count);
          value = value.map(function(value2, i3) {
            const oldValue = oldTokens[oldPos + i3];
            return oldValue.length > value2.length ? oldValue : value2;
          });
          component.value = this.join(value);
        } else {
          component.value = this.join(newTokens.slice(newPos, newPos + component.count));
        }
        newPos += component.count;
        if (!component.added) {
          oldPos += component.count;
        }
      } else {
        component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
        oldPos += component.count;
      }
    }
    return components;
  }
};

// node_modules/diff/libesm/util/string.js
function hasOnlyWinLineEndings(string4) {
  return string4.includes("\r\n") && !string4.startsWith("\n") && !string4.match(/[^\r]\n/);
}
function hasOnlyUnixLineEndings(string4) {
  return !string4.includes("\r\n") && string4.includes("\n");
}

// node_modules/diff/libesm/diff/line.js
var LineDiff = class extends Diff {
  constructor() {
    super(...arguments);
    this.tokenize = tokenize;
  }
  normalizeToken(token, options) {
    token = super.normalizeToken(token, options);
    if (options.ignoreWhitespace) {
      if (!options.newlineIsToken || !token.includes("\n")) {
        token = token.trim();
      }
    } else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
      if (token.endsWith("\n")) {
        token = token.slice(0, -1);
      }
    }
    return token;
  }
};
var lineDiff = new LineDiff();
function diffLines(oldStr, newStr, options) {
  return lineDiff.diff(oldStr, newStr, options);
}
function tokenize(value, options) {
  if (options.stripTrailingCr) {
    value = value.replace(/\r\n/g, "\n");
  }
  if (options.newlineIsToken) {
    const tokens = value.split(/(\n|\r\n)/);
    if (!tokens[tokens.length - 1]) {
      tokens.pop();
    }
    return tokens;
  }
  return value.match(/.*?\n|.+$/gs) || [];
}

// node_modules/diff/libesm/diff/array.js
var ArrayDiff = class extends Diff {
  tokenize(value) {
    return value.slice();
  }
  join(value) {
    return value;
  }
  removeEmpty(value) {
    return value;
  }
};
var arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
  return arrayDiff.diff(oldArr, newArr, options);
}

// node_modules/diff/libesm/patch/line-endings.js
function unixToWin(patch) {
  if (Array.isArray(patch)) {
    return patch.map((p3) => unixToWin(p3));
  }
  return {
    ...patch,
    hunks: patch.hunks.map((hunk) => ({
      ...hunk,
      lines: hunk.lines.map((line, i3) => {
        var _a3;
        return line.startsWith("\\") || line.endsWith("\r") || ((_a3 = hunk.lines[i3 + 1]) === null || _a3 === void 0 ? void 0 : _a3.startsWith("\\")) ? line : line + "\r";
      })
    }))
  };
}
function winToUnix(patch) {
  if (Array.isArray(patch)) {
    return patch.map((p3) => winToUnix(p3));
  }
  return {
    ...patch,
    hunks: patch.hunks.map((hunk) => ({
      ...hunk,
      lines: hunk.lines.map((line, i3) => {
        var _a3;
        return line.endsWith("\r") && !((_a3 = hunk.lines[i3 + 1]) === null || _a3 === void 0 ? void 0 : _a3.startsWith("\\")) ? line.substring(0, line.length - 1) : line;
      })
    }))
  };
}
function isUnix(patch) {
  if (!Array.isArray(patch)) {
    patch = [patch];
  }
  return !patch.some((index) => index.hunks.some((hunk) => hunk.lines.some((line, i3) => {
    var _a3;
    return !line.startsWith("\\") && line.endsWith("\r") && !((_a3 = hunk.lines[i3 + 1]) === null || _a3 === void 0 ? void 0 : _a3.startsWith("\\"));
  })));
}
function isWin(patch) {
  if (!Array.isArray(patch)) {
    patch = [patch];
  }
  return patch.some((index) => index.hunks.some((hunk) => hunk.lines.some(
    // A trailing '\r' before a "\ No newline at end of file" marker is a literal carriage
    // return in the final line's content, not a Windows line ending, so it isn't evidence that
    // the patch uses Windows line endings.
    (line, i3) => {
      var _a3;
      return line.endsWith("\r") && !((_a3 = hunk.lines[i3 + 1]) === null || _a3 === void 0 ? void 0 : _a3.startsWith("\\"));
    }
  ))) && patch.every((index) => index.hunks.every((hunk) => hunk.lines.every((line, i3) => {
    var _a3;
    return line.startsWith("\\") || line.endsWith("\r") || ((_a3 = hunk.lines[i3 + 1]) === null || _a3 === void 0 ? void 0 : _a3.startsWith("\\"));
  })));
}

// node_modules/diff/libesm/patch/parse.js
function parsePatch(uniDiff) {
  const diffstr = uniDiff.split(/\n/), list = [];
  if (diffstr[diffstr.length - 1] == "") {
    diffstr.pop();
  }
  const isWindowsPatch = diffstr.length > 0 && diffstr.every((line) => line.endsWith("\r"));
  let i3 = 0;
  function isGitDiffHeader(line) {
    return /^diff --git /.test(line);
  }
  function isDiffHeader(line) {
    return isGitDiffHeader(line) || /^Index:\s/.test(line) || /^diff(?: -r \w+)+\s/.test(line);
  }
  function isFileHeader(line) {
    return /^(---|\+\+\+)\s/.test(line);
  }
  function isHunkHeader(line) {
    return /^@@\s/.test(line);
  }
  function isEmailSignatureSeparator(line) {
    return line === "-- ";
  }
  function parseIndex() {
    var _a3;
    const index = {};
    index.hunks = [];
    list.push(index);
    let seenDiffHeader = false;
    while (i3 < diffstr.length) {
      const line = diffstr[i3];
      if (isFileHeader(line) || isHunkHeader(line)) {
        break;
      }
      if (isGitDiffHeader(line)) {
        if (seenDiffHeader) {
          return;
        }
        seenDiffHeader = true;
        index.isGit = true;
        const paths = parseGitDiffHeader(line);
        if (paths) {
          index.oldFileName = paths.oldFileName;
          index.newFileName = paths.newFileName;
        }
        i3++;
        while (i3 < diffstr.length) {
          const extLine = diffstr[i3];
          if (isFileHeader(extLine) || isHunkHeader(extLine) || isDiffHeader(extLine)) {
            break;
          }
          const renameFromMatch = /^rename from (.*)/.exec(extLine);
          if (renameFromMatch) {
            index.oldFileName = "a/" + unquoteIfQuoted(renameFromMatch[1]);
            index.isRename = true;
          }
          const renameToMatch = /^rename to (.*)/.exec(extLine);
          if (renameToMatch) {
            index.newFileName = "b/" + unquoteIfQuoted(renameToMatch[1]);
            index.isRename = true;
          }
          const copyFromMatch = /^copy from (.*)/.exec(extLine);
          if (copyFromMatch) {
            index.oldFileName = "a/" + unquoteIfQuoted(copyFromMatch[1]);
            index.isCopy = true;
          }
          const copyToMatch = /^copy to (.*)/.exec(extLine);
          if (copyToMatch) {
            index.newFileName = "b/" + unquoteIfQuoted(copyToMatch[1]);
            index.isCopy = true;
          }
          const newFileModeMatch = /^new file mode (\d+)/.exec(extLine);
          if (newFileModeMatch) {
            index.isCreate = true;
            index.newMode = newFileModeMatch[1];
          }
          const deletedFileModeMatch = /^deleted file mode (\d+)/.exec(extLine);
          if (deletedFileModeMatch) {
            index.isDelete = true;
            index.oldMode = deletedFileModeMatch[1];
          }
          const oldModeMatch = /^old mode (\d+)/.exec(extLine);
          if (oldModeMatch) {
            index.oldMode = oldModeMatch[1];
          }
          const newModeMatch = /^new mode (\d+)/.exec(extLine);
          if (newModeMatch) {
            index.newMode = newModeMatch[1];
          }
          if (/^Binary files /.test(extLine)) {
            index.isBinary = true;
          }
          i3++;
        }
        continue;
      } else if (isDiffHeader(line)) {
        if (seenDiffHeader) {
          return;
        }
        seenDiffHeader = true;
        const headerMatch = /^(?:Index:|diff(?: -r \w+)+)\s+/.exec(line);
        if (headerMatch) {
          index.index = unquoteIfQuoted(line.substring(headerMatch[0].length).trim());
        }
      }
      i3++;
    }
    parseFileHeader(index);
    parseFileHeader(index);
    if (index.oldFileName === void 0 !== (index.newFileName === void 0)) {
      throw new Error("Missing " + (index.oldFileName !== void 0 ? '"+++ ..."' : '"--- ..."') + " file header for " + ((_a3 = index.oldFileName) !== null && _a3 !== void 0 ? _a3 : index.newFileName));
    }
    while (i3 < diffstr.length) {
      const line = diffstr[i3];
      if (isDiffHeader(line) || isFileHeader(line) || /^===================================================================/.test(line)) {
        break;
      } else if (isHunkHeader(line)) {
        index.hunks.push(parseHunk());
      } else {
        i3++;
      }
    }
  }
  function parseGitDiffHeader(line) {
    const rest = line.substring("diff --git ".length);
    if (rest.startsWith('"')) {
      const oldPath = parseQuotedFileName(rest);
      if (oldPath === null) {
        return null;
      }
      const afterOld = rest.substring(oldPath.rawLength + 1);
      let newFileName;
      if (afterOld.startsWith('"')) {
        const newPath = parseQuotedFileName(afterOld);
        if (newPath === null) {
          return null;
        }
        newFileName = newPath.fileName;
      } else {
        newFileName = afterOld;
      }
      return {
        oldFileName: oldPath.fileName,
        newFileName
      };
    }
    const quoteIdx = rest.indexOf('"');
    if (quoteIdx > 0) {
      const oldFileName = rest.substring(0, quoteIdx - 1);
      const newPath = parseQuotedFileName(rest.substring(quoteIdx));
      if (newPath === null) {
        return null;
      }
      return {
        oldFileName,
        newFileName: newPath.fileName
      };
    }
    if (rest.startsWith("a/")) {
      const splits = [];
      let idx = 0;
      while (true) {
        idx = rest.indexOf(" b/", idx + 1);
        if (idx === -1) {
          break;
        }
        splits.push(idx);
      }
      if (splits.length > 0) {
        const mid = splits[Math.floor(splits.length / 2)];
        return {
          oldFileName: rest.substring(0, mid),
          newFileName: rest.substring(mid + 1)
        };
      }
    }
    return null;
  }
  function unquoteIfQuoted(s4) {
    if (s4.startsWith('"')) {
      const parsed = parseQuotedFileName(s4);
      if (parsed) {
        return parsed.fileName;
      }
    }
    return s4;
  }
  function parseQuotedFileName(s4) {
    if (!s4.startsWith('"')) {
      return null;
    }
    let result = "";
    let j2 = 1;
    while (j2 < s4.length) {
      if (s4[j2] === '"') {
        return { fileName: result, rawLength: j2 + 1 };
      }
      if (s4[j2] === "\\" && j2 + 1 < s4.length) {
        j2++;
        switch (s4[j2]) {
          case "a":
            result += "\x07";
            break;
          case "b":
            result += "\b";
            break;
          case "f":
            result += "\f";
            break;
          case "n":
            result += "\n";
            break;
          case "r":
            result += "\r";
            break;
          case "t":
            result += "	";
            break;
          case "v":
            result += "\v";
            break;
          case "\\":
            result += "\\";
            break;
          case '"':
            result += '"';
            break;
          case "0":
          case "1":
          case "2":
          case "3":
          case "4":
          case "5":
          case "6":
          case "7": {
            if (j2 + 2 >= s4.length || s4[j2 + 1] < "0" || s4[j2 + 1] > "7" || s4[j2 + 2] < "0" || s4[j2 + 2] > "7") {
              return null;
            }
            const bytes = [parseInt(s4.substring(j2, j2 + 3), 8)];
            j2 += 3;
            while (s4[j2] === "\\" && s4[j2 + 1] >= "0" && s4[j2 + 1] <= "7") {
              if (j2 + 3 >= s4.length || s4[j2 + 2] < "0" || s4[j2 + 2] > "7" || s4[j2 + 3] < "0" || s4[j2 + 3] > "7") {
                return null;
              }
              bytes.push(parseInt(s4.substring(j2 + 1, j2 + 4), 8));
              j2 += 4;
            }
            result += new TextDecoder("utf-8", { ignoreBOM: true }).decode(new Uint8Array(bytes));
            continue;
          }
          // Note that in C, there are also three kinds of hex escape sequences:
          // - \xhh
          // - \uhhhh
          // - \Uhhhhhhhh
          // We do not bother to parse them here because, so far as we know,
          // they are never emitted by any tools that generate unified diff
          // format diffs, and so for now jsdiff does not consider them legal.
          default:
            return null;
        }
      } else {
        result += s4[j2];
      }
      j2++;
    }
    return null;
  }
  function parseFileHeader(index) {
    const fileHeaderMatch = /^(---|\+\+\+)\s+/.exec(diffstr[i3]);
    if (fileHeaderMatch) {
      const prefix = fileHeaderMatch[1], data = diffstr[i3].substring(3).trim().split("	", 2), header = (data[1] || "").trim();
      let fileName = data[0];
      if (fileName.startsWith('"')) {
        fileName = unquoteIfQuoted(fileName);
      } else {
        fileName = fileName.replace(/\\\\/g, "\\");
      }
      if (prefix === "---") {
        index.oldFileName = fileName;
        index.oldHeader = header;
      } else {
        index.newFileName = fileName;
        index.newHeader = header;
      }
      i3++;
    }
  }
  function parseHunk() {
    var _a3;
    const chunkHeaderIndex = i3, chunkHeaderLine = diffstr[i3++], chunkHeader = chunkHeaderLine.split(/@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/);
    const hunk = {
      oldStart: +chunkHeader[1],
      oldLines: typeof chunkHeader[2] === "undefined" ? 1 : +chunkHeader[2],
      newStart: +chunkHeader[3],
      newLines: typeof chunkHeader[4] === "undefined" ? 1 : +chunkHeader[4],
      lines: []
    };
    if (hunk.oldLines === 0) {
      hunk.oldStart += 1;
    }
    if (hunk.newLines === 0) {
      hunk.newStart += 1;
    }
    let addCount = 0, removeCount = 0;
    for (; i3 < diffstr.length && (removeCount < hunk.oldLines || addCount < hunk.newLines || ((_a3 = diffstr[i3]) === null || _a3 === void 0 ? void 0 : _a3.startsWith("\\"))); i3++) {
      const isBlankContextLine = diffstr[i3] === "" || isWindowsPatch && diffstr[i3] === "\r";
      const operation = isBlankContextLine ? " " : diffstr[i3][0];
      if (operation === "+" || operation === "-" || operation === " " || operation === "\\") {
        hunk.lines.push(diffstr[i3]);
        if (operation === "+") {
          addCount++;
        } else if (operation === "-") {
          removeCount++;
        } else if (operation === " ") {
          addCount++;
          removeCount++;
        }
      } else {
        throw new Error(`Hunk at line ${chunkHeaderIndex + 1} contained invalid line ${diffstr[i3]}`);
      }
    }
    if (!addCount && hunk.newLines === 1) {
      hunk.newLines = 0;
    }
    if (!removeCount && hunk.oldLines === 1) {
      hunk.oldLines = 0;
    }
    if (addCount !== hunk.newLines) {
      throw new Error(`New line count did not match for hunk at line ${chunkHeaderIndex + 1}; expected ${hunk.newLines} but got ${addCount}`);
    }
    if (removeCount !== hunk.oldLines) {
      throw new Error(`Old line count did not match for hunk at line ${chunkHeaderIndex + 1}; expected ${hunk.oldLines} but got ${removeCount}`);
    }
    if (i3 < diffstr.length && diffstr[i3] && /^[+ -]/.test(diffstr[i3]) && !isFileHeader(diffstr[i3]) && !isEmailSignatureSeparator(diffstr[i3])) {
      throw new Error("Hunk at line " + (chunkHeaderIndex + 1) + " has more lines than expected (expected " + hunk.oldLines + " old lines and " + hunk.newLines + " new lines)");
    }
    return hunk;
  }
  while (i3 < diffstr.length) {
    parseIndex();
  }
  return list;
}

// node_modules/diff/libesm/util/distance-iterator.js
function* distance_iterator_default(start, minLine, maxLine) {
  if (minLine > maxLine) {
    return;
  }
  if (start < minLine) {
    start = minLine;
  }
  if (start > maxLine) {
    start = maxLine;
  }
  yield start;
  for (let distance2 = 1; start - distance2 >= minLine || start + distance2 <= maxLine; distance2++) {
    if (start + distance2 <= maxLine) {
      yield start + distance2;
    }
    if (start - distance2 >= minLine) {
      yield start - distance2;
    }
  }
}

// node_modules/diff/libesm/patch/apply.js
function applyPatch(source, patch, options = {}) {
  let patches;
  if (typeof patch === "string") {
    patches = parsePatch(patch);
  } else if (Array.isArray(patch)) {
    patches = patch;
  } else {
    patches = [patch];
  }
  if (patches.length > 1) {
    throw new Error("applyPatch only works with a single input.");
  }
  if (patches.length == 0) {
    patches = [{
      oldFileName: void 0,
      newFileName: void 0,
      oldHeader: void 0,
      newHeader: void 0,
      hunks: []
    }];
  }
  return applyStructuredPatch(source, patches[0], options);
}
function applyStructuredPatch(source, patch, options = {}) {
  if (options.autoConvertLineEndings || options.autoConvertLineEndings == null) {
    if (hasOnlyWinLineEndings(source) && isUnix(patch)) {
      patch = unixToWin(patch);
    } else if (hasOnlyUnixLineEndings(source) && isWin(patch)) {
      patch = winToUnix(patch);
    }
  }
  const lines = source.split("\n"), hunks = patch.hunks, compareLine = options.compareLine || ((lineNumber, line, operation, patchContent) => line === patchContent), fuzzFactor = options.fuzzFactor || 0;
  let minLine = 0;
  if (fuzzFactor < 0 || !Number.isInteger(fuzzFactor)) {
    throw new Error("fuzzFactor must be a non-negative integer");
  }
  if (!hunks.length) {
    return source;
  }
  let prevLine = "", newNoNlAtEof = false, oldNoNlAtEof = false;
  for (let i3 = 0; i3 < hunks[hunks.length - 1].lines.length; i3++) {
    const line = hunks[hunks.length - 1].lines[i3];
    if (line[0] == "\\") {
      if (prevLine[0] == "+") {
        newNoNlAtEof = true;
      } else if (prevLine[0] == "-") {
        oldNoNlAtEof = true;
      } else {
        newNoNlAtEof = true;
        oldNoNlAtEof = true;
      }
    }
    prevLine = line;
  }
  const sourceHadNlAtEof = lines[lines.length - 1] == "";
  if (!fuzzFactor) {
    if (oldNoNlAtEof && sourceHadNlAtEof) {
      return false;
    }
    if (!oldNoNlAtEof && newNoNlAtEof && !sourceHadNlAtEof) {
      return false;
    }
  }
  if (sourceHadNlAtEof) {
    lines.pop();
  }
  const addNewlineAtEofAfterFinishingHunks = (
    // Condition 1: Patch tells us to add a NL at EOF
    oldNoNlAtEof && !newNoNlAtEof || // Condition 2: We had a NL at EOF already, and no reason to remove it
    sourceHadNlAtEof && oldNoNlAtEof == newNoNlAtEof
  );
  let failedHunkMatches;
  function applyHunk(hunkLines, toPos, maxErrors, hunkLinesI = 0, lastContextLineMatched = true, patchedLines = [], patchedLinesLength = 0) {
    const stateKey = `${toPos},${hunkLinesI},${lastContextLineMatched}`, failureMaxErrors = failedHunkMatches.get(stateKey);
    if (failureMaxErrors !== void 0 && failureMaxErrors >= maxErrors) {
      return null;
    }
    const result = _applyHunk(hunkLines, toPos, maxErrors, hunkLinesI, lastContextLineMatched, patchedLines, patchedLinesLength);
    if (!result) {
      failedHunkMatches.set(stateKey, maxErrors);
    }
    return result;
  }
  function _applyHunk(hunkLines, toPos, maxErrors, hunkLinesI, lastContextLineMatched, patchedLines, patchedLinesLength) {
    var _a3;
    let nConsecutiveOldContextLines = 0;
    let nextContextLineMustMatch = false;
    for (; hunkLinesI < hunkLines.length; hunkLinesI++) {
      const hunkLine = hunkLines[hunkLinesI], isUnprefixedBlankLine = hunkLine === "" || hunkLine === "\r", operation = isUnprefixedBlankLine ? " " : hunkLine[0], content = isUnprefixedBlankLine ? hunkLine : hunkLine.substr(1), sourceLine = lines[toPos];
      if (operation === "-") {
        if (sourceLine !== void 0 && compareLine(toPos + 1, sourceLine, operation, content)) {
          toPos++;
          nConsecutiveOldContextLines = 0;
        } else {
          if (!maxErrors || sourceLine === void 0) {
            return null;
          }
          patchedLines[patchedLinesLength] = sourceLine;
          return applyHunk(hunkLines, toPos + 1, maxErrors - 1, hunkLinesI, false, patchedLines, patchedLinesLength + 1);
        }
      }
      if (operation === "+") {
        if (!lastContextLineMatched) {
          return null;
        }
        patchedLines[patchedLinesLength] = content;
        patchedLinesLength++;
        nConsecutiveOldContextLines = 0;
        nextContextLineMustMatch = true;
      }
      if (operation === " ") {
        nConsecutiveOldContextLines++;
        patchedLines[patchedLinesLength] = sourceLine;
        if (sourceLine !== void 0 && compareLine(toPos + 1, sourceLine, operation, content)) {
          if (!fuzzFactor && ((_a3 = hunkLines[hunkLinesI + 1]) === null || _a3 === void 0 ? void 0 : _a3[0]) === "\\" && toPos !== lines.length - 1) {
            return null;
          }
          patchedLinesLength++;
          lastContextLineMatched = true;
          nextContextLineMustMatch = false;
          toPos++;
        } else {
          if (nextContextLineMustMatch || !maxErrors) {
            return null;
          }
          return sourceLine !== void 0 && (applyHunk(hunkLines, toPos + 1, maxErrors - 1, hunkLinesI + 1, false, patchedLines, patchedLinesLength + 1) || applyHunk(hunkLines, toPos + 1, maxErrors - 1, hunkLinesI, false, patchedLines, patchedLinesLength + 1)) || applyHunk(hunkLines, toPos, maxErrors - 1, hunkLinesI + 1, false, patchedLines, patchedLinesLength);
        }
      }
    }
    patchedLinesLength -= nConsecutiveOldContextLines;
    toPos -= nConsecutiveOldContextLines;
    patchedLines.length = patchedLinesLength;
    return {
      patchedLines,
      oldLineLastI: toPos - 1
    };
  }
  const resultLines = [];
  let prevHunkOffset = 0;
  for (let i3 = 0; i3 < hunks.length; i3++) {
    const hunk = hunks[i3];
    failedHunkMatches = /* @__PURE__ */ new Map();
    let hunkResult;
    const maxLine = lines.length - hunk.oldLines + fuzzFactor;
    let toPos;
    for (let maxErrors = 0; maxErrors <= fuzzFactor; maxErrors++) {
      let fitStart = hunk.oldStart + prevHunkOffset - 1;
      fitStart = Math.min(fitStart, lines.length - hunk.oldLines);
      for (toPos of distance_iterator_default(fitStart, minLine, maxLine)) {
        hunkResult = applyHunk(hunk.lines, toPos, maxErrors);
        if (hunkResult) {
          break;
        }
      }
      if (hunkResult) {
        break;
      }
    }
    if (!hunkResult) {
      return false;
    }
    for (let i4 = minLine; i4 < toPos; i4++) {
      resultLines.push(lines[i4]);
    }
    for (let i4 = 0; i4 < hunkResult.patchedLines.length; i4++) {
      const line = hunkResult.patchedLines[i4];
      resultLines.push(line);
    }
    minLine = hunkResult.oldLineLastI + 1;
    prevHunkOffset = toPos + 1 - hunk.oldStart;
  }
  for (let i3 = minLine; i3 < lines.length; i3++) {
    resultLines.push(lines[i3]);
  }
  if (addNewlineAtEofAfterFinishingHunks) {
    resultLines.push("");
  }
  return resultLines.join("\n");
}

// node_modules/diff/libesm/patch/create.js
function structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
  let optionsObj;
  if (!options) {
    optionsObj = {};
  } else if (typeof options === "function") {
    optionsObj = { callback: options };
  } else {
    optionsObj = options;
  }
  const { context = 4 } = optionsObj;
  if (optionsObj.newlineIsToken) {
    throw new Error("newlineIsToken may not be used with patch-generation functions, only with diffing functions");
  }
  if (!optionsObj.callback) {
    return diffLinesResultToPatch(diffLines(oldStr, newStr, optionsObj));
  } else {
    const { callback } = optionsObj;
    diffLines(oldStr, newStr, {
      ...optionsObj,
      callback: (diff) => {
        const patch = diffLinesResultToPatch(diff);
        callback(patch);
      }
    });
  }
  function diffLinesResultToPatch(diff) {
    if (!diff) {
      return;
    }
    diff.push({ value: "", lines: [] });
    function contextLines(lines) {
      return lines.map(function(entry) {
        return " " + entry;
      });
    }
    const hunks = [];
    let oldRangeStart = 0, newRangeStart = 0, curRange = [], oldLine = 1, newLine = 1;
    for (let i3 = 0; i3 < diff.length; i3++) {
      const current = diff[i3], lines = current.lines || splitLines(current.value);
      current.lines = lines;
      if (current.added || current.removed) {
        if (!oldRangeStart) {
          const prev = diff[i3 - 1];
          oldRangeStart = oldLine;
          newRangeStart = newLine;
          if (prev) {
            curRange = context > 0 ? contextLines(prev.lines.slice(-context)) : [];
            oldRangeStart -= curRange.length;
            newRangeStart -= curRange.length;
          }
        }
        for (const line of lines) {
          curRange.push((current.added ? "+" : "-") + line);
        }
        if (current.added) {
          newLine += lines.length;
        } else {
          oldLine += lines.length;
        }
      } else {
        if (oldRangeStart) {
          if (lines.length <= context * 2 && i3 < diff.length - 2) {
            for (const line of contextLines(lines)) {
              curRange.push(line);
            }
          } else {
            const contextSize = Math.min(lines.length, context);
            for (const line of contextLines(lines.slice(0, contextSize))) {
              curRange.push(line);
            }
            const hunk = {
              oldStart: oldRangeStart,
              oldLines: oldLine - oldRangeStart + contextSize,
              newStart: newRangeStart,
              newLines: newLine - newRangeStart + contextSize,
              lines: curRange
            };
            hunks.push(hunk);
            oldRangeStart = 0;
            newRangeStart = 0;
            curRange = [];
          }
        }
        oldLine += lines.length;
        newLine += lines.length;
      }
    }
    for (const hunk of hunks) {
      for (let i3 = 0; i3 < hunk.lines.length; i3++) {
        if (hunk.lines[i3].endsWith("\n")) {
          hunk.lines[i3] = hunk.lines[i3].slice(0, -1);
        } else {
          hunk.lines.splice(i3 + 1, 0, "\\ No newline at end of file");
          i3++;
        }
      }
    }
    return {
      oldFileName,
      newFileName,
      oldHeader,
      newHeader,
      hunks
    };
  }
}
function splitLines(text2) {
  const hasTrailingNl = text2.endsWith("\n");
  const result = text2.split("\n").map((line) => line + "\n");
  if (hasTrailingNl) {
    result.pop();
  } else {
    result.push(result.pop().slice(0, -1));
  }
  return result;
}

// src/model/collections.ts
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group2 = groups.get(key);
    if (group2) group2.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}
var uniqueBy = (items, keyOf) => groupBy(items, keyOf).map(([first]) => first);
var unique = (items) => [...new Set(items)];
function cached(store, key, compute) {
  const known = store.get(key);
  if (known !== void 0) return known;
  const value = compute();
  store.set(key, value);
  return value;
}
function addTo(index, key, value) {
  const values = index.get(key);
  if (values) values.push(value);
  else index.set(key, [value]);
}
function indexBy(items, keyOf) {
  const groups = new Map(groupBy(items, keyOf).map((group2) => [keyOf(group2[0]), group2]));
  return (key) => groups.get(key) ?? [];
}

// src/rules/shared/wording.ts
import { posix } from "node:path";

// src/rbac/kind-table.ts
function kindsIn(table) {
  return Object.entries(table).flatMap(
    ([group2, scopes]) => Object.entries(scopes).flatMap(
      ([scope, entries]) => entries.split(" ").map((entry) => {
        const [kind2 = entry, resource = regularPlural(kind2)] = entry.split("=");
        return { group: group2, kind: kind2, resource, namespaced: scope === "namespaced" };
      })
    )
  );
}
function regularPlural(kind2) {
  const word = kind2.toLowerCase();
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
  return /(s|x|z|ch|sh)$/.test(word) ? `${word}es` : `${word}s`;
}

// src/rbac/unserved.ts
var OTHER_VERSIONS_KINDS = kindsIn({
  "auditregistration.k8s.io": { cluster: "AuditSink" },
  extensions: { namespaced: "DaemonSet Deployment Ingress NetworkPolicy ReplicaSet", cluster: "PodSecurityPolicy" },
  "networking.k8s.io": { cluster: "ClusterCIDR" },
  policy: { cluster: "PodSecurityPolicy" },
  "resource.k8s.io": {
    namespaced: "PodSchedulingContext ResourceClaimParameters=resourceclaimparameters",
    cluster: "ResourceClass ResourcePoolStatusRequest"
  },
  "scheduling.k8s.io": { namespaced: "PodGroup Workload" },
  "settings.k8s.io": { namespaced: "PodPreset" }
});
var AUTHORIZATION_ONLY = {
  "": [
    "users",
    "groups",
    ...["checkpoint", "configz", "healthz", "log", "metrics", "pods", "spec", "stats"].map((path) => `nodes/${path}`)
  ],
  "authentication.k8s.io": ["users", "groups", "uids", "userextras", "serviceaccounts", "nodes"],
  "certificates.k8s.io": [
    "signers",
    "certificatesigningrequests/nodeclient",
    "certificatesigningrequests/selfnodeclient"
  ],
  "resource.k8s.io": ["resourceclaims/binding", "resourceclaims/driver"]
};
var STANDARD_VERBS = ["get", "list", "watch", "create", "update", "patch", "delete", "deletecollection"];
var SPECIAL_VERBS = ["approve", "attest", "bind", "escalate", "impersonate", "proxy", "sign", "use"];

// src/rbac/permissions.ts
var resourceKey = ({ group: group2, resource }) => `${group2} ${resource}`;
function sortVerbs(verbs) {
  const all = unique(verbs);
  return [
    ...STANDARD_VERBS.filter((verb) => all.includes(verb)),
    ...all.filter((verb) => !STANDARD_VERBS.includes(verb)).sort()
  ];
}
function mergePermissions(permissions) {
  return groupBy(permissions, resourceKey).flatMap((same) => {
    const { group: group2, resource } = same[0];
    const byVerb = sortVerbs(same.flatMap(({ verbs }) => verbs)).map((verb) => {
      const lists = same.filter(({ verbs }) => verbs.includes(verb)).map(({ resourceNames = [] }) => resourceNames);
      return { verb, names: lists.every((list) => list.length) ? unique(lists.flat()).sort() : [] };
    });
    return groupBy(byVerb, ({ names }) => names.join()).map((entries) => ({
      group: group2,
      resource,
      verbs: entries.map(({ verb }) => verb),
      ...entries[0].names.length > 0 && { resourceNames: entries[0].names }
    }));
  });
}
function permissionOf(request) {
  if ("url" in request) return { group: "", resource: request.url, verbs: [request.verb] };
  const { group: group2, resource, verb, name } = request;
  return { group: group2, resource, verbs: [verb], ...name !== void 0 && { resourceNames: [name] } };
}
var isUrl = ({ resource }) => resource.startsWith("/");
function ruleOf(request) {
  const empty = { apiGroups: [], resources: [], resourceNames: [], nonResourceURLs: [], verbs: [request.verb] };
  if ("url" in request) return { ...empty, nonResourceURLs: [request.url] };
  const { group: group2, resource, resourceNames = [] } = permissionOf(request);
  return { ...empty, apiGroups: [group2], resources: [resource], resourceNames };
}

// src/rules/shared/wording.ts
var MAX_LISTED = 3;
var disjunction = new Intl.ListFormat("en-GB", { type: "disjunction" });
var sentences = (...parts) => parts.filter(Boolean).join(" ");
var eitherOf = (items) => disjunction.format(items.map(code));
function nameOf({ group: group2, resource }) {
  return group2?.startsWith(`${resource}.`) ? `${code(resource)} (${code(group2)})` : code(resourceName({ group: group2, resource }));
}
var lineOf = ([at2]) => at2 ? code(`${posix.basename(at2.path)}:${at2.line}`) : "The operator";
var conditionOf = (gate) => gate && `This happens when ${gate.when}.`;
function someOf(items) {
  const all = unique(items);
  if (all.length <= MAX_LISTED + 1) return codeList(all);
  return `${all.slice(0, MAX_LISTED).map(code).join(", ")} and ${all.length - MAX_LISTED} more`;
}
function actionsOn(permissions) {
  const merged = mergePermissions(permissions);
  const [only] = merged;
  if (only && merged.length === 1) return `${eitherOf(only.verbs)} ${nameOf(only)}`;
  const shareVerbs = only && merged.every(({ verbs }) => verbs.join() === only.verbs.join());
  return `${shareVerbs ? eitherOf(only.verbs) : "work with"} ${someOf(merged.map(({ resource }) => resource))}`;
}
var theyDo = (subjects, verb, rest) => subjects.length > 0 && `${someOf(subjects)} ${verb}${unique(subjects).length === 1 ? "s" : ""} ${rest}.`;

// src/report/short-patch.ts
function shortened(patch) {
  const [warning = ""] = /^#.*\n/.exec(patch) ?? [];
  const files = patch.slice(warning.length).split(/^(?=--- .*\n\+\+\+ .*\n@@ )/m);
  const changeOf = (file) => `${file.match(/^[-+].*/gm)?.slice(2)}`;
  const groups = groupBy(files, changeOf);
  const sentences2 = groups.filter((same) => same.length > 1).map(([first, ...others]) => {
    const model = groups.length > 1 ? ` as in ${someOf([pathOf(first)])}` : "";
    return `The same change${model} goes into ${someOf(others.map(pathOf))}.`;
  });
  return { patch: warning + groups.map(([first]) => first).join(""), alike: sentences2.join(" ") };
}
var pathOf = (file) => parsePatch(file.split("\n", 2).join("\n"))[0]?.newFileName?.replace(/^b\//, "") ?? "";

// src/model/coverage.ts
var EVIDENCE = [
  "config",
  "build output",
  "command",
  "image",
  "flags",
  "container name",
  "part of the image's name",
  "environment",
  "entry point",
  "watches file",
  "guess"
];
var unreadWorkloads = ({ workloads }) => workloads.filter(({ coverage, hasGrants, startedBy }) => coverage === "none" && hasGrants && !startedBy);
var faultsIn = ({ notChecked = [] }) => notChecked.filter(({ cause }) => cause === "fault");

// src/model/location.ts
var isLocal = ({ repository: repository2 }) => repository2 === void 0;
var mountPointOf = ({ name }) => `(${name})/`;
function inRepository(at2, repository2) {
  const prefix = repository2 && mountPointOf(repository2);
  return prefix && at2.path.startsWith(prefix) ? { ...at2, path: at2.path.slice(prefix.length), repository: repository2 } : at2;
}
var OPAQUE = ["values", "variants"];
function locationMapper(move) {
  const copies = /* @__PURE__ */ new WeakMap();
  const copyOf = (data) => {
    if (Array.isArray(data)) return data.map(map);
    if (Object.getPrototypeOf(data) !== Object.prototype) return data;
    if ("path" in data && "line" in data) return move(data);
    return Object.fromEntries(Object.entries(data).map(([key, it2]) => [key, OPAQUE.includes(key) ? it2 : map(it2)]));
  };
  function map(data) {
    if (typeof data !== "object" || data === null) return data;
    if (!copies.has(data)) copies.set(data, copyOf(data));
    return copies.get(data);
  }
  return map;
}

// src/report/wording.ts
var SEVERITIES = ["error", "warning", "note"];
var MAX_FILES = 3;
var conjunction2 = new Intl.ListFormat("en-GB", { type: "conjunction" });
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
function place({ path, line, repository: repository2 }) {
  return `${repository2 ? `${repository2.name}:` : ""}${path}:${line}`;
}
var quoted = (word) => /^[\w.=/:@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
function setFlags(values) {
  return Object.entries(values).map(
    ([key, value]) => typeof value === "object" && value !== null ? `--set-json ${quoted(`${key}=${JSON.stringify(value)}`)}` : `--set ${quoted(`${key}=${String(value).replaceAll(",", "\\,")}`)}`
  ).join(" ");
}
function whereabouts({ installs, variants, parts }) {
  const [simplest = {}] = variants.toSorted((a2, b2) => Object.keys(a2).length - Object.keys(b2).length);
  const part = parts?.[0] ?? { installs, values: simplest };
  return `${part.installs.length > 0 ? ` in ${someOf(part.installs)}` : ""}${withFlags(part.values)}.`;
}
function inBrief(installs) {
  const [shortest = ""] = installs.toSorted((a2, b2) => a2.length - b2.length);
  return installs.length > 2 ? `${code(shortest)} and ${installs.length - 1} more` : codeList(installs);
}
var withFlags = (values) => setFlags(values) ? ` with ${code(setFlags(values))}` : "";
function elsewhere({ parts: [worst, ...others] = [], rule }) {
  const inWorst = actionsOn(worst?.lacking ?? []);
  const told = others.map(({ installs, values, lacking }) => {
    const where2 = inBrief(installs) + withFlags(values);
    const [only, another] = lacking;
    if (!only || actionsOn(lacking) === inWorst) return `The same goes for ${where2}.`;
    if (rule !== "missing-permission" && rule !== "escalation") return `It also affects ${where2}.`;
    const isOnSame = !another && worst?.lacking.every((it2) => resourceName(it2) === resourceName(only));
    return isOnSame ? `${where2} ${installs.length > 1 ? "lack" : "lacks"} only ${codeList(only.verbs)}.` : `In ${where2} it cannot ${actionsOn(lacking)}.`;
  });
  return told.join(" ");
}
var explanationOf = (finding) => sentences(finding.explanation, elsewhere(finding));
function findingMessage(finding) {
  return sentences(finding.title + whereabouts(finding), explanationOf(finding));
}
var summaryLine = (finding) => sentences(finding.title + whereabouts(finding), elsewhere(finding));
function mainPlace({ evidence, fix, installs }) {
  const edit = fix && isLocal(fix) ? fix.edits[0] : void 0;
  return evidence.find(isLocal) ?? edit ?? { path: installs[0] ?? ".", line: 1 };
}
function fixProof(fix) {
  if (fix.editAt) return `The role is generated: make the change at ${code(place(fix.editAt))}.`;
  if (fix.mendsOnly) {
    return `Checked by rendering again: it fixes only ${codeList(fix.mendsOnly)}. Since part of the finding stays, ${code("rolecall fix")} does not apply it.`;
  }
  if (!fix.verified) return "This edit could not be verified, so check it before you apply it.";
  return "Checked by rendering again.";
}
function followUp(fixes) {
  const commands = unique(fixes.flatMap(({ regenerate }) => regenerate?.split(" && ") ?? []));
  const snapshots = unique(fixes.flatMap((fix) => fix.snapshots ?? []));
  const steps = [
    commands.length > 0 && `run ${code(commands.join(" && "))}`,
    snapshots.length > 0 && `update the test snapshots in ${someOf(snapshots)}`
  ].filter(Boolean);
  return steps.length > 0 ? `Then ${steps.join(", and ")}.` : "";
}
var followUpOf = ({ findings }) => followUp(findings.flatMap(({ fix }) => isReady(fix) ? fix : []));
var isReady = (fix) => fix?.verified === true && isLocal(fix);
function fixAssurance(fix) {
  const where2 = fix.repository && `The patch is for ${code(fix.repository.name)}.`;
  return [where2, fixProof(fix), followUp([fix])].filter(Boolean).join(" ");
}
function remedyNotes(finding) {
  return [finding.fix && fixAssurance(finding.fix), finding.noFix].filter(Boolean).join(" ");
}
var explainsNote = ({ severity, status, unproven }, verbose) => severity === "note" && status !== "fixed" && (verbose || status === "new" && unproven !== void 0);
function describeIgnore({ at: at2, reason: reason2, hides }) {
  if (hides.length === 0 && reason2.startsWith("exclude: "))
    return `${code(place(at2))} matches nothing: ${code(reason2)} leaves out no install.`;
  const effect = hides.length > 0 ? `hides: ${hides.join("; ")}` : "matches nothing";
  return `${code(place(at2))} ${effect}. Reason given: ${code(reason2)}`;
}
function describeGap(gap) {
  const what = withPlaceholders(gap.what.includes("`") ? gap.what : code(gap.what));
  const at2 = gap.at && !`${gap.what} ${gap.why}`.includes(`:${gap.at.line}`) && code(place(gap.at));
  const where2 = at2 && gap.at?.path === gap.what ? at2 : what + (at2 ? ` (${at2})` : "");
  return `${where2}${gap.atBase ? ", at the base" : gap.new && gap.cause !== "fault" ? ", since this change" : ""}: ${gap.why}`;
}
function describeGaps(gaps) {
  const isLine = ({ what, at: at2 }) => at2 !== void 0 && what === `${at2.path}:${at2.line}`;
  return groupBy(gaps, (gap) => isLine(gap) ? `${gap.new} ${gap.why}` : gap).map((alike) => {
    if (alike.length === 1) return describeGap(alike[0]);
    const places = alike.flatMap(({ at: at2 }) => at2 ?? []).sort((a2, b2) => a2.line - b2.line);
    const files = groupBy(places, ({ path }) => path).sort((a2, b2) => b2.length - a2.length);
    const shown2 = files.slice(0, MAX_FILES).map((here) => code(`${here[0].path}:${here.map(({ line }) => line)}`));
    const rest = files.length > MAX_FILES ? [counted(files.length - MAX_FILES, "more file")] : [];
    return describeGap({
      ...alike[0],
      at: void 0,
      what: `${alike.length} lines, in ${conjunction2.format([...shown2, ...rest])}`
    });
  });
}
function sortFindings(report) {
  const sorted = report.findings.toSorted((a2, b2) => SEVERITIES.indexOf(a2.severity) - SEVERITIES.indexOf(b2.severity));
  return {
    current: sorted.filter(({ status }) => status === void 0 || status === "new"),
    existing: sorted.filter(({ status }) => status === "existing"),
    fixed: sorted.filter(({ status }) => status === "fixed")
  };
}
function verdict(report) {
  const { existing } = sortFindings(report);
  const older = existing.length > 0 && `${existing.length} from before this change`;
  return report.skipped ? news(report) : clauses(...newsOf(report), older, ...whatWasNotRead(report));
}
function news(report) {
  return report.skipped ? `Skipped. ${report.skipped}` : clauses(...newsOf(report));
}
var clauses = (...parts) => `${parts.filter(Boolean).join("; ")}.`;
function newsOf(report) {
  const { current, fixed } = sortFindings(report);
  const faults = faultsIn(report);
  const hasBase = report.permissionDiff || report.findings.some(({ status }) => status);
  const age = hasBase && !faults.some(({ atBase }) => atBase) ? "new " : "";
  const counts = SEVERITIES.flatMap((severity) => {
    const count = current.filter((finding) => finding.severity === severity).length;
    return count > 0 ? [counted(count, age + severity)] : [];
  });
  const none = report.installs.length > 0 ? `No ${age}findings${whatWasNotRead(report).length > 0 ? " in what was checked" : ""}` : "No install was checked";
  const found = counts.length > 0 ? conjunction2.format(counts) : none;
  return [faults.length > 0 ? `The check is incomplete. ${found}` : found, fixed.length > 0 && `${fixed.length} fixed`];
}
function whatWasNotRead(report) {
  const { notChecked, workloads, passedOver } = report;
  const unread = unreadWorkloads(report).length;
  const partial2 = workloads.filter(({ coverage }) => coverage === "partial").length;
  return [
    unread > 0 && `${counted(unread, "workload")} not read`,
    partial2 > 0 && `${counted(partial2, "workload")} read in part`,
    notChecked.length > unread && `${counted(notChecked.length - unread, "item")} not checked`,
    passedOver.length > 0 && `${counted(passedOver.length, "item")} passed over`
  ].filter((part) => part !== false);
}

// src/report/markdown-finding.ts
var MAX_PROSE = 1500;
var MAX_PATCH = 12e3;
var MAX_PLACES = 3;
var LABELS = { error: "Error", warning: "Warning", note: "Note" };
function sentence(prose) {
  return markdownProse(clip(prose, MAX_PROSE));
}
function placeLink(at2, linkTo) {
  const label = (path) => code(clip(place({ ...at2, path }), 300));
  return linkTo ? `[${label(posix2.basename(at2.path))}](${linkTo(at2)})` : label(at2.path);
}
function headline(finding) {
  return `**${sentence(finding.title).trim()}**${sentence(whereabouts(finding))}`;
}
function statement(finding) {
  return `${headline(finding)}
${sentence(explanationOf(finding))}`;
}
function patchBlocks(whole) {
  const { patch, alike } = shortened(whole);
  if (patch.length > MAX_PATCH) return ["The patch is too long to show: `rolecall fix` applies it."];
  return [patch && fence(patch, "diff"), sentence(alike)].filter(Boolean);
}
function footer({ severity, rule }, { linkTo, docs }, places = []) {
  const help = docs ? [`[${rule}](${docs}/rules.md#${rule})`, `[not a problem?](${docs}/configuration.md#ignores)`] : [code(rule), `to ignore: ${code(`rolecall:ignore ${rule} -- REASON`)}`];
  const lines = places.slice(0, MAX_PLACES).map((at2) => placeLink(at2, linkTo));
  return `<sub>${[severity, ...help, ...lines].join(" \xB7 ")}</sub>`;
}
function briefFinding(finding, linkTo, isExplained = false) {
  const summary = sentence(summaryLine(finding));
  if (finding.status === "fixed") return `- Was: ${summary}`;
  const [at2] = finding.evidence;
  const line = `- ${LABELS[finding.severity]}: ${summary}${at2 ? ` (${placeLink(at2, linkTo)})` : ""}`;
  return isExplained ? `${line}
  ${sentence(finding.explanation)}` : line;
}
function remedy(finding) {
  return [...patchBlocks(finding.fix?.patch ?? ""), sentence(remedyNotes(finding))].filter(Boolean);
}
function fullFinding(finding, links) {
  return [statement(finding), ...remedy(finding), footer(finding, links, finding.evidence)].join("\n\n");
}

// src/report/fix-command.ts
function fixArguments(dir, flags) {
  const words = Object.entries(flags).flatMap(([name, given]) => {
    const flag = `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
    return [given || []].flat().flatMap((value) => value === true ? flag : [flag, value]);
  });
  return dir === void 0 ? words : [dir, ...words];
}
var againstBranch = (branch) => ["--base", `origin/${branch}`];
var fixCommand = (words = []) => ["rolecall", "fix", ...words].map(quoted).join(" ");

// src/report/paste-block.ts
var MAX_COMMAND_BYTES = 3e4;
var UNSAFE = new RegExp("['\\\\]|!(?![ =])|(?!\\n)[\\p{C}\\p{Zl}\\p{Zp}]|(?! )\\p{Zs}|:(?=:)|#(?=\\[)", "gu");
var NAMED = { "	": "\\t", "\r": "\\r", "\\": "\\\\" };
function applyCommand(patch) {
  const octal = (byte) => `\\0${byte.toString(8).padStart(3, "0")}`;
  const escaped = patch.replace(UNSAFE, (found) => NAMED[found] ?? [...Buffer.from(found)].map(octal).join(""));
  return `printf %b '
${escaped}' | git apply
`;
}
function pasteBlock(report, fixArguments2) {
  if (!report.patch) return void 0;
  const command = applyCommand(report.patch);
  const local = code(fixCommand(fixArguments2));
  const blocks = Buffer.byteLength(command) <= MAX_COMMAND_BYTES ? [`${fixArguments2 ? `Run ${local}, or paste` : "Paste"} this at the repository's root:`, fence(command, "sh")] : [`The patch is too long to show. Run ${local} in a checkout to apply it.`];
  const first = report.patchNeedsBase && "**Merge the base branch first:** the fix is to lines that it has changed.";
  return [first, ...blocks, sentence(followUpOf(report))].filter(Boolean).join("\n\n");
}

// src/repo/patch.ts
function filesOfPatch(patch) {
  return parsePatch(patch).map((file) => ({
    path: file.newFileName?.replace(/^b\//, "") ?? "",
    apply(before) {
      if (file.oldFileName === "/dev/null" !== (before === void 0)) return void 0;
      const after = applyPatch(before?.toString() ?? "", file);
      return after === false ? void 0 : Buffer.from(after);
    }
  }));
}
var patchFromRoot = (patch, prefix) => patch.replace(/^(--- "?a|\+\+\+ "?b)\//gm, (header) => header + prefix);

// src/report/markdown-fit.ts
var foldedUnder = (summary) => ({
  opening: `<details><summary>${summary}</summary>

`,
  closing: "\n\n</details>"
});
var ROOM_FOR_NOTICE = 200;
function fitSections(sections, maxBytes) {
  const kept = new Map(sections.map((section) => [section, []]));
  let room = maxBytes - ROOM_FOR_NOTICE;
  let leftOut = 0;
  for (const [section, items] of [...kept].sort(([a2], [b2]) => a2.priority - b2.priority)) {
    const frame = `${section.opening ?? ""}${section.closing ?? ""}

`;
    for (const item of section.items) {
      const size = Buffer.byteLength((items.length === 0 ? frame : section.separator) + item);
      if (size > room) leftOut++;
      else {
        items.push(item);
        room -= size;
      }
    }
  }
  const blocks = [...kept].filter(([, items]) => items.length > 0).map(([{ opening = "", separator, closing = "" }, items]) => opening + items.join(separator) + closing);
  if (leftOut > 0)
    blocks.push(`${leftOut} more did not fit here. The job's log and \`rolecall check\` list everything.`);
  return `${blocks.join("\n\n")}
`;
}

// src/report/triage-advice.ts
var WHICH_VERSION = "Which version do you run?";
var WHICH_INSTALL = "How did you install it?";
var flagsOf = ({ values = {} }) => code(setFlags(values));
var whereOf = (verdict2) => someOf(verdict2.installs) + (verdict2.values ? ` with ${flagsOf(verdict2)}` : "");
function adviceOn(diagnosis, hasWorkaround) {
  const [verdict2, ...others] = diagnosis.verdicts ?? [];
  if (!verdict2) return void 0;
  const words = diagnosis.kind === "missing-crd" ? { meanwhile: "Apply the CRD by hand", parts: "CRDs", granted: "shipped" } : {
    meanwhile: hasWorkaround ? "Apply the workaround below" : "Have your cluster's administrator review this request",
    parts: "RBAC",
    granted: "granted"
  };
  const it2 = { ...diagnosis, ...words, verdict: verdict2, rivals: others.filter(({ fitsReport }) => fitsReport) };
  const advice2 = adviceFor(it2);
  return it2.uncheckedInstalls ? ifThatInstall(it2, it2.uncheckedInstalls, advice2) : advice2;
}
function ifThatInstall({ verdict: verdict2 }, unchecked, { action, reason: reason2 }) {
  return {
    action: WHICH_INSTALL,
    reason: sentences(
      `Rolecall did not check ${someOf(unchecked)}, and cannot tell if an upgrade would help there.`,
      `If you use ${someOf(verdict2.installs)} instead: ${action.charAt(0).toLowerCase()}${action.slice(1)}`,
      reason2
    )
  };
}
function adviceFor(it2) {
  const { verdict: verdict2 } = it2;
  if (it2.fixedIn) return upgrade(it2, it2.fixedIn);
  if (it2.unreleased) return awaitRelease(it2);
  if (verdict2.installs.length > 0 && !verdict2.fitsReport) return aboutAnotherInstall(it2);
  const advice2 = fromToday(it2);
  const unknown2 = it2.newerThanTags && `Your ${code(it2.newerThanTags)} is newer than every tag here, which end at ${code(it2.newestRelease ?? "")}.`;
  return { ...advice2, reason: sentences(unknown2, advice2.reason) };
}
function upgrade(it2, fixedIn) {
  const { verdict: verdict2, reportedIn, faultyIn = "", faultyInstalls = [], fixedInChart, backportedTo } = it2;
  const chart = fixedInChart ? ` (chart ${code(fixedInChart)})` : "";
  const flags = verdict2.outcome === "granted-with-values" ? `, and set ${flagsOf(verdict2)}` : "";
  const isRequestGone = verdict2.outcome === "no-longer-needed" || it2.grantedIn !== fixedIn;
  const change = isRequestGone ? `It no longer makes this request, as ${code(faultyIn)} does` : `This is ${it2.granted} by ${someOf(faultyInstalls)} there, and not in ${code(faultyIn)}`;
  const yours = reportedIn && reportedIn !== faultyIn ? ` You run ${code(reportedIn)}.` : "";
  return {
    action: `Upgrade to ${code(fixedIn)}${chart}${it2.staysFixed ? " or later" : ""}${flags}.`,
    reason: sentences(
      `${change}.${yours}`,
      backportedTo && `${code(backportedTo)} has the fix too.`,
      !isRequestGone && `Upgrade the ${it2.parts} along with the image.`,
      !reportedIn && "If you run that already, say which version and values.",
      stillMissingElsewhere(it2)
    )
  };
}
function awaitRelease(it2) {
  const { verdict: verdict2, faultyIn = "" } = it2;
  const mended = verdict2.outcome === "granted" ? `This is now ${it2.granted} by ${whereOf(verdict2)}` : "This is fixed";
  return {
    action: `${it2.meanwhile} until the next release.`,
    reason: sentences(
      `${mended}, but the fix is not released yet: the newest release, ${code(faultyIn)}, lacks it.`,
      stillMissingElsewhere(it2)
    )
  };
}
function stillMissingElsewhere({ verdict: verdict2, rivals }) {
  const lacking = [verdict2, ...rivals].find(({ outcome }) => outcome === "still-missing");
  return lacking && `It is still missing from ${whereOf(lacking)}: is that what you use?`;
}
function aboutAnotherInstall({ verdict: verdict2, meanwhile, granted }) {
  const has = ["granted", "granted-with-values"].includes(verdict2.outcome);
  return {
    action: `${meanwhile} for now.`,
    reason: `No install that was checked is of the kind that you name. This is ${has ? "" : "not "}${granted} by ${whereOf(verdict2)}. Where is your install from?`
  };
}
function fromToday(it2) {
  const { verdict: verdict2, meanwhile, reportedIn, newerThanTags } = it2;
  const question = reportedIn || newerThanTags ? "How did you install it, and with which values?" : WHICH_VERSION;
  const forNow = `${meanwhile} for now.`;
  switch (verdict2.outcome) {
    case "granted":
      return alreadyGranted(it2, question);
    case "granted-with-values":
      return {
        action: `Set ${flagsOf(verdict2)} on the Helm release.`,
        reason: sentences(
          `By default this is left out of ${someOf(verdict2.installs)}.`,
          !(reportedIn && it2.grantedIn === reportedIn) && `An older release may not have that value. ${question}`
        )
      };
    case "still-missing":
      return { action: forNow, reason: stillMissing(it2) };
    case "wrong-namespace": {
      const missed = verdict2.binding ? "your account's namespace" : "the namespace of this request";
      return { action: `${meanwhile}.`, reason: `The RBAC of ${whereOf(verdict2)} does not reach ${missed}.` };
    }
    case "not-shipped":
      return { action: "Install the CRD first.", reason: verdict2.explanation };
    case "other-account": {
      const action = it2.requester === "service-account" ? "Check which program logged this." : "Ask the cluster's administrator.";
      return { action, reason: verdict2.explanation };
    }
    default:
      if (verdict2.mayBeFixed) {
        const known = `${whereOf(verdict2)} would still refuse it`;
        const next = reportedIn ? "Does it happen with the newest release?" : question;
        return verdict2.isRequestGone ? {
          action: "This may be fixed since.",
          reason: `${known}, but today's code was not seen to ask for it. ${next}`
        } : { action: forNow, reason: `${known}. Rolecall cannot tell if today's code still asks for it. ${next}` };
      }
      if (it2.verb && it2.resource && it2.user)
        return {
          action: forNow,
          reason: `Rolecall cannot tell if an upgrade would help. ${verdict2.explanation} ${question}`
        };
      return {
        action: reportedIn ? "Please add the whole error, and how you installed." : "Which version do you run, and how did you install it?",
        reason: verdict2.explanation
      };
  }
}
function alreadyGranted(it2, question) {
  const { verdict: verdict2, parts, granted, reportedIn, grantedIn, faultyIn } = it2;
  const isInTheirs = reportedIn !== void 0 && grantedIn === reportedIn;
  const also = isInTheirs ? `, as it is in ${code(reportedIn)}` : faultyIn ? `, and not in ${code(faultyIn)}` : "";
  const isBracketed = reportedIn !== void 0 && faultyIn === reportedIn && grantedIn !== void 0;
  if (isBracketed) {
    return {
      action: `Upgrade to ${code(grantedIn)}.`,
      reason: `This is ${granted} by ${someOf(it2.faultyInstalls ?? [])} there, and not in your ${code(reportedIn)}. A release in between may have the fix too. Upgrade the ${parts} along with the image.`
    };
  }
  const drift = `${parts} in your cluster may be older than the image, or come from other values.`;
  return {
    action: isInTheirs ? `Compare the ${parts} in your cluster with that of your version.` : question,
    reason: sentences(
      `This is ${granted} by ${whereOf(verdict2)} today${also}.`,
      isInTheirs ? `The ${drift}` : !faultyIn && `Your release may lack it. If not, the ${drift}`,
      verdict2.isRelocated && `Its bindings name the namespace ${code(verdict2.namespace ?? "")}, so check that yours name the one that you use.`,
      isInTheirs && question
    )
  };
}
function stillMissing({ verdict: verdict2, rivals, newerThanTags }) {
  const missing = `This is still missing from ${whereOf(verdict2)}`;
  const sound = rivals.find(({ outcome }) => outcome === "granted");
  if (sound) return `${missing}, though not from ${whereOf(sound)}. ${WHICH_INSTALL}`;
  if (verdict2.values) return `${missing}. Do you set that?`;
  if (verdict2.onlyWhen) return `${missing}, and the code asks for it when ${verdict2.onlyWhen}.`;
  return newerThanTags ? `${missing} here.` : `${missing}, so upgrading will not help.`;
}

// src/report/triage-answers.ts
function answersOf(diagnoses, hasWorkaround) {
  const advised = diagnoses.map((diagnosis) => ({ diagnosis, advice: adviceOn(diagnosis, hasWorkaround) }));
  const causeOf = ({ diagnosis: { kind: kind2, user }, advice: advice2 }) => JSON.stringify(advice2 ?? [kind2, user]);
  return groupBy(advised, causeOf).map(([first, ...rest]) => {
    const same = [first.diagnosis, ...rest.map(({ diagnosis }) => diagnosis)];
    return { advice: first.advice, diagnoses: same, siblings: siblingsOf(same) };
  });
}
var isToldAbove = ({ outcome, mayBeFixed: mayBeFixed2 }) => ["not-shipped", "other-account", "undecided"].includes(outcome) && !mayBeFixed2;
function patchesOf({ diagnoses, patch, otherPatches = [] }) {
  const fixes = diagnoses.flatMap(({ verdicts = [] }) => verdicts.flatMap(({ fix }) => fix ?? []));
  return groupBy(fixes, ({ repository: repository2 }) => repository2?.name).map((same) => {
    const proven = same.filter(({ verified }) => verified);
    const [first = same[0]] = proven;
    const whole = first.repository ? otherPatches.find((it2) => it2.repository.name === first.repository?.name)?.patch : patch;
    const commands = unique(proven.flatMap(({ regenerate }) => regenerate?.split(" && ") ?? []));
    return whole ? { ...first, patch: whole, regenerate: commands.join(" && ") || void 0 } : first;
  });
}
var LACKING = ["still-missing", "wrong-namespace"];
function siblingsOf(diagnoses) {
  const own2 = diagnoses.flatMap(({ verdicts }) => verdicts?.[0]?.installs ?? []);
  const others = diagnoses.flatMap(({ verdicts = [] }) => verdicts.slice(1));
  const installsOf = (verdicts, except) => unique(verdicts.flatMap(({ installs }) => installs)).filter((path) => !except.includes(path));
  const lacking = installsOf(
    others.filter(({ outcome, values }) => LACKING.includes(outcome) && !values),
    own2
  );
  const depending = installsOf(
    others.filter(({ outcome, values }) => values && [...LACKING, "granted-with-values"].includes(outcome)),
    [...own2, ...lacking]
  );
  const sound = installsOf(
    others.filter(({ outcome }) => outcome === "granted"),
    [...own2, ...lacking, ...depending]
  );
  const parts = [
    lacking.length > 0 && `${someOf(lacking)} ${lacking.length > 1 ? "need" : "needs"} a change for this`,
    depending.length > 0 && `${someOf(depending)} ${depending.length > 1 ? "lack" : "lacks"} it only with some values`,
    sound.length > 0 && `${someOf(sound)} ${sound.length > 1 ? "are" : "is"} not affected`
  ].filter(Boolean);
  return parts.length > 0 ? `Of the other installs, ${parts.join(", and ")}.` : void 0;
}
var HINTS = {
  "cache-sync-timeout": {
    action: "Please paste the lines before this error.",
    reason: "A cache that never syncs is a symptom. The cause is logged earlier, most often as `is forbidden` or `no matches for kind`: `kubectl logs --previous` has it after a restart."
  },
  "removed-api-version": {
    action: "Use a release that is made for this version of Kubernetes.",
    reason: "The cluster does not serve that version of a built-in API. No role or CRD brings it back."
  },
  "webhook-unreachable": {
    action: "Check that the webhook's pod is ready, and that the API server can reach it.",
    reason: "No permission is missing. Look at its Service's endpoints, its certificate and any firewall in between."
  }
};

// src/report/triage-wording.ts
var MAX_NAMED = 3;
var OUTCOME_TITLES = {
  "still-missing": "Still missing",
  granted: "Already granted",
  "wrong-namespace": "Granted, but not there",
  "granted-with-values": "Only with some values",
  "no-longer-needed": "No longer needed",
  "other-account": "Not this operator's account",
  "not-shipped": "Not part of an install",
  undecided: "Cannot tell"
};
var STOP_GAP_ADVICE = "A cluster administrator can apply this meanwhile. It covers only what is known to be lacking, so further refusals may follow.";
var LOOK_ALIKES = {
  "namespace-terminating": {
    title: "A namespace is being deleted",
    advice: "Nothing can be created in it. If it does not go away, look for the finalizers that hold it."
  },
  quota: {
    title: "A quota or limit range refused the object",
    advice: "Raise the limit, or change what the object requests: `kubectl describe quota,limitrange` shows both."
  },
  "pod-security": {
    title: "The cluster's pod security policy refused a pod",
    advice: "Change the pod's security context, or the policy that its namespace or account is under."
  },
  "admission-denied": {
    title: "An admission webhook or policy refused the request",
    advice: "Change the object as it asks, or ask its owner for an exception."
  },
  "immutable-field": {
    title: "An update changed a field that cannot be changed",
    advice: "Keep the old value, or delete the object and create it again."
  },
  unauthenticated: {
    title: "The request had no valid credentials",
    advice: "Look for an expired or unmounted token, a service account that was deleted, or a wrong kubeconfig."
  },
  "missing-service-account": {
    title: "A pod's service account does not exist",
    advice: "Create it in the pod's namespace, or name one that is there."
  }
};
function someOf2(items) {
  const more = items.length - MAX_NAMED;
  return more > 0 ? `${items.slice(0, MAX_NAMED).map(code).join(", ")} and ${more} more` : codeList(items);
}
function targetOf({ group: group2, resource, objectKind }) {
  const name = resource ?? objectKind;
  return name && code(resourceName({ group: group2, resource: name }));
}
function where({ scope, namespaces }) {
  if (namespaces) return ` in ${someOf2(namespaces)}`;
  return scope ? { cluster: " at the cluster scope", namespace: " in a namespace" }[scope] : "";
}
function diagnosisTitle(diagnosis, subject) {
  const { kind: kind2, user, verb, verbs, group: group2, version: version2 } = diagnosis;
  const who = subject ?? (user ? code(user) : "An unnamed account");
  const what = targetOf(diagnosis);
  switch (kind2) {
    case "missing-permission":
      return `${who} cannot ${verb ? code(verb) : "use"} ${what ?? "a resource that the log does not name"}${where(diagnosis)}`;
    case "escalation":
      return `${who} cannot hand out ${what ? `${verbs ? codeList(verbs) : "access"} on ${what}` : "a role's permissions"}`;
    case "owner-reference":
      return `${who} cannot set an owner reference${what ? ` on ${what}` : ""}`;
    case "missing-crd":
      return `The cluster does not serve ${what ?? code(group2 ?? "")}${version2 ? ` in version ${code(version2)}` : ""}`;
    default:
      return LOOK_ALIKES[kind2]?.title ?? kind2;
  }
}
function reason({ kind: kind2, verb, user, requester, resource, objectKind, message }) {
  switch (kind2) {
    case "missing-permission":
      if (message && requester !== "service-account")
        return "The cloud's own access control did not allow it either, so a role assignment there mends it too.";
      if (!resource && !objectKind) return "The client dropped the server's answer, which names what was refused.";
      if (requester === "person")
        return "This is a person's login, not a service account: the cluster's administrator decides what it may do.";
      if (user?.endsWith(":default"))
        return "That is the account of pods that name none, so `serviceAccountName` may be missing.";
      return verb === "watch" && !user ? "Before version 0.32, client-go reports a refused `watch` as `unknown`." : void 0;
    case "escalation":
      return "Kubernetes lets an account create or bind a role only if it holds every permission in that role itself.";
    case "owner-reference":
      return `This cluster enforces owner-reference permissions, as OpenShift does. That takes ${verb === "delete" ? "`delete` on the owned object" : "`update` on the owner's `finalizers` subresource"}.`;
    case "missing-crd":
      return "Its CRD is not installed, or lacks that version. Helm does not install what an upgrade adds to `crds/`.";
    default:
      return `No permission is missing. ${LOOK_ALIKES[kind2]?.advice}`;
  }
}
function diagnosisExplanation(diagnosis) {
  const roles = diagnosis.missingRoles?.map(({ name }) => name) ?? [];
  const dangling = `It is bound to ${someOf2(roles)}, which ${roles.length > 1 ? "do" : "does"} not exist in the cluster: that may be the cause.`;
  return [reason(diagnosis), roles.length > 0 && dangling].filter(Boolean).join(" ");
}
function placesOf({ roleAt, neededAt }, { kind: kind2 }, show) {
  const role = roleAt && `${kind2 === "missing-crd" ? "CRD" : "Role"}: ${show(roleAt)}.`;
  return [role, neededAt && `Code: ${show(neededAt)}.`].filter(Boolean).join(" ");
}
function outcomeTitle({ outcome, mayBeFixed: mayBeFixed2 }, { kind: kind2, uncheckedInstalls }) {
  if (uncheckedInstalls) return "In what was checked";
  if (mayBeFixed2) return "Not granted";
  return kind2 === "missing-crd" && outcome === "granted" ? "Already shipped" : OUTCOME_TITLES[outcome];
}
var timesSeen = (count) => count > 1 ? ` (${count} times)` : "";
function triageSummary({ diagnoses, otherErrors, labels: labels2 }) {
  const others = otherErrors.length > 0 ? `; ${counted(otherErrors.length, "other error")}` : "";
  if (diagnoses.length === 0) return `No refusal by a Kubernetes API server was recognised${others}.`;
  const found = `${diagnoses.length} ${diagnoses.length === 1 ? "diagnosis" : "diagnoses"}${others}.`;
  return labels2.length > 0 ? `${found} ${labels2.length === 1 ? "Label" : "Labels"}: ${codeList(labels2)}.` : found;
}

// src/report/triage-markdown.ts
var MAX_BYTES = 55e3;
var MAX_LISTED2 = 25;
function formatTriageMarkdown(report, linkTo) {
  const { diagnoses, hints, otherErrors, stopGap, notChecked = [], leftOut = [] } = report;
  const answers = answersOf(diagnoses, stopGap?.manifest !== void 0);
  const blocks = [
    ...answers.map((answer) => answerBlock(answer, answers)),
    ...hints.map(({ kind: kind2, message }) => `${adviceLine(HINTS[kind2])}

> ${code(message)}`)
  ];
  const meanwhile = [
    ...(stopGap?.warnings ?? []).map((warning) => `**Warning:** ${sentence(warning)}`),
    ...stopGap?.manifest ? [STOP_GAP_ADVICE, fence(stopGap.manifest, "yaml")] : []
  ].join("\n\n");
  return fitSections(
    [
      { items: blocks.length > 0 ? blocks : [sentence(triageSummary(report))], separator: "\n\n", priority: 1 },
      { ...foldedUnder("Workaround"), items: meanwhile ? [meanwhile] : [], separator: "", priority: 2 },
      {
        ...foldedUnder("For maintainers"),
        items: [
          ...maintainersLines(diagnoses, linkTo),
          ...patchesOf(report).flatMap((fix) => remedy({ fix }).join("\n\n"))
        ],
        separator: "\n\n",
        priority: 2
      },
      {
        ...foldedUnder("Other errors in the log"),
        items: otherErrors.map(({ message, count }) => `- ${code(message)}${timesSeen(count)}`),
        separator: "\n",
        priority: 4
      },
      {
        ...foldedUnder("Not checked"),
        items: notChecked.map((gap) => `- ${sentence(describeGap(gap))}`),
        separator: "\n",
        priority: 3
      },
      { items: leftOut.map(sentence), separator: " ", priority: 0 }
    ],
    MAX_BYTES
  );
}
var adviceLine = ({ action, reason: reason2 = "" }) => `**${sentence(action)}** ${sentence(reason2)}`.trim();
function answerBlock({ advice: advice2, diagnoses, siblings }, answers) {
  const inOrder = answers.flatMap((answer) => answer.diagnoses);
  const shown2 = diagnoses.slice(0, MAX_LISTED2);
  const titles = shown2.map((diagnosis) => {
    const { kind: kind2, user, count } = diagnosis;
    const previous = inOrder[inOrder.indexOf(diagnosis) - 1];
    const isSame = kind2 !== "missing-crd" && user !== void 0 && previous?.user === user;
    return sentence(diagnosisTitle(diagnosis, isSame ? "It" : void 0)) + timesSeen(count);
  });
  if (diagnoses.length > shown2.length) titles.push(`And ${diagnoses.length - shown2.length} more`);
  return [
    advice2 && adviceLine(advice2),
    titles.length > 1 ? titles.map((title) => `- ${title}.`).join("\n") : advice2 ? `${titles[0]}.` : `**${titles[0]}.**`,
    ...unique(shown2.flatMap(({ message }) => message ? `> ${code(message)}` : [])),
    sentence([...unique(shown2.map(diagnosisExplanation)), siblings].filter(Boolean).join(" "))
  ].filter(Boolean).join("\n\n");
}
function maintainersLines(diagnoses, linkTo) {
  const all = diagnoses.flatMap(
    (diagnosis) => (diagnosis.verdicts ?? []).map((verdict2, index) => ({ verdict: verdict2, diagnosis, isOwn: index === 0 })).filter(({ verdict: verdict2, isOwn }) => isOwn ? !isToldAbove(verdict2) : verdict2.fix)
  );
  const causeOf = ({ verdict: verdict2 }) => verdict2.binding && verdict2.finding ? verdict2.finding : JSON.stringify([verdict2.explanation, verdict2.roleAt, verdict2.neededAt]);
  const label = (at2) => sentence(code(place(at2)));
  const link = (at2) => linkTo ? `[${label(at2)}](${linkTo(at2)})` : label(at2);
  return groupBy(
    all.toSorted((a2, b2) => Number(b2.isOwn) - Number(a2.isOwn)),
    causeOf
  ).map((same) => {
    const [{ verdict: verdict2, diagnosis, isOwn }] = same;
    const linked = sentences(sentence(verdict2.explanation), placesOf(verdict2, diagnosis, link));
    const targets = diagnoses.length > 1 ? unique(same.flatMap((it2) => targetOf(it2.diagnosis) ?? [])) : [];
    const about = targets.length > 0 ? ` (${sentence(targets.join(", "))})` : "";
    return `_${isOwn ? outcomeTitle(verdict2, diagnosis) : "In another install"}_${about}. ${linked} ${sentence(verdict2.noFix ?? "")}`.trim();
  });
}

// src/report/triage-text.ts
var import_picocolors = __toESM(require_picocolors(), 1);

// src/model/naming-line.ts
var MAX_LINES = 30;
function namingLine({ resource, affects }, { line, endLine }, text2) {
  const names = [resource, ...affects.map((lack) => lack.resource)];
  const lines = text2?.split("\n").slice(line - 1, endLine ?? line - 1 + MAX_LINES) ?? [];
  let depth = 0;
  for (const [index, written] of lines.entries()) {
    const source = written.replace(/(^|\s)(\/\/|#).*/, "");
    if (source.split(/[^\w./*-]+/).some((word) => names.includes(word))) return line + index;
    depth += source.split("{").length - source.split("}").length;
    const goesOn = index > 0 || /(^|\S)\{\s*$/.test(source.trim()) || endLine !== void 0;
    if (!goesOn || depth <= 0 && endLine === void 0) break;
  }
  return line;
}

// src/report/text-finding.ts
var MAX_EXCERPTS = 3;
var MAX_EXCERPT_WIDTH = 160;
var LEVEL_COLOURS = { error: "red", warning: "yellow", note: "blue", fixed: "green" };
function painted(prose, colours) {
  return terminalProse(prose, colours.isColorSupported ? colours.cyan : code);
}
function headline2(finding, colours, prose) {
  const level = finding.status === "fixed" ? "fixed" : finding.severity;
  const label = colours[LEVEL_COLOURS[level]](`${level}[${finding.rule}]`);
  return `${colours.bold(label)} ${painted(prose, colours)}`;
}
function briefFinding2(finding, colours) {
  const [at2] = finding.evidence;
  return headline2(finding, colours, summaryLine(finding)) + (at2 ? colours.dim(` ${terminalLine(place(at2))}`) : "");
}
function fullFinding2(finding, colours, readFile, earlier) {
  const { evidence, fix } = finding;
  const lines = [
    headline2(finding, colours, finding.title + whereabouts(finding)),
    `  ${painted(explanationOf(finding), colours)}`,
    "",
    ...evidence.slice(0, MAX_EXCERPTS).flatMap((at2) => excerpt(finding, at2, colours, readFile))
  ];
  if (evidence.length > MAX_EXCERPTS) lines.push(colours.dim(`  and ${evidence.length - MAX_EXCERPTS} more`));
  if (fix?.patch && earlier.some((other) => other.fix?.patch === fix.patch))
    lines.push("", "  Fix. The same patch as above.");
  else if (fix) {
    const { patch, alike } = shortened(fix.patch);
    lines.push("", `  Fix. ${painted(remedyNotes(finding), colours)}`, ...patchLines(patch, colours));
    if (alike) lines.push(`  ${painted(alike, colours)}`);
  } else if (finding.noFix) lines.push("", `  No patch. ${painted(finding.noFix, colours)}`);
  return lines.join("\n").trimEnd();
}
function excerpt(finding, at2, colours, readFile) {
  const text2 = readFile?.(at2.path, at2.repository);
  const line = namingLine(finding, at2, text2);
  const [first, ...rest] = text2?.split("\n").slice(line - 1) ?? [];
  const next = rest.filter((other) => !other.trim().startsWith("//")).slice(0, 2);
  const source = first?.trim() === "{" ? `${[first, ...next].join(" ").replace(/\s+/g, " ").trim()} \u2026` : first?.trim();
  const heading = `  ${colours.underline(terminalLine(place(at2)))}`;
  if (!source) return [heading];
  const quote = (number4, written) => `    ${colours.dim(`${String(number4).padStart(String(line).length)} |`)} ${terminalLine(clip(written, MAX_EXCERPT_WIDTH))}`;
  const opening = line === at2.line ? [] : [quote(at2.line, text2?.split("\n")[at2.line - 1]?.trim() ?? "")];
  return [heading, ...opening, quote(line, source)];
}
function patchLines(patch, colours) {
  const paint = (line) => {
    if (/^(diff |--- |\+\+\+ |@@ )/.test(line)) return colours.dim(line);
    if (line.startsWith("+")) return colours.green(line);
    return line.startsWith("-") ? colours.red(line) : line;
  };
  return terminalText(patch).split("\n").filter(Boolean).map((line) => `    ${paint(line)}`);
}

// src/report/triage-text.ts
var indented = (lines) => lines.map((line) => line && `  ${line}`);
var block = (text2) => indented(terminalText(text2).replace(/\n$/, "").split("\n"));
function formatTriageText(report, colour) {
  const colours = import_picocolors.default.createColors(colour);
  const paint = (prose) => painted(prose, colours);
  const section = (heading, lines) => lines.length > 0 ? [colours.bold(heading), ...indented(lines)] : [];
  const adviceLine2 = ({ action, reason: reason2 = "" }) => `${colours.bold(paint(action))} ${paint(reason2)}`.trim();
  const { manifest, warnings = [] } = report.stopGap ?? {};
  const blocks = [
    ...answersOf(report.diagnoses, manifest !== void 0).map(({ advice: advice2, diagnoses, siblings }) => [
      ...advice2 ? [adviceLine2(advice2)] : [],
      ...diagnoses.flatMap((diagnosis) => diagnosisLines(diagnosis, colours)),
      ...siblings ? [paint(siblings)] : []
    ]),
    ...report.hints.map(({ kind: kind2, message }) => [adviceLine2(HINTS[kind2]), colours.dim(`  > ${terminalLine(message)}`)]),
    ...patchesOf(report).map((fix) => section("Fix", [paint(fixAssurance(fix)), ...block(fix.patch)])),
    section("Workaround", [
      ...warnings.map((warning) => `${colours.yellow("Warning:")} ${paint(warning)}`),
      ...manifest ? [STOP_GAP_ADVICE, "", ...block(manifest)] : []
    ]),
    section(
      "Other errors",
      report.otherErrors.map(({ message, count }) => terminalLine(message) + colours.dim(timesSeen(count)))
    ),
    section(
      "Not checked",
      (report.notChecked ?? []).map((gap) => paint(describeGap(gap)))
    ),
    [...report.leftOut ?? [], colours.bold(paint(triageSummary(report)))]
  ];
  return `${blocks.flatMap((lines) => lines.join("\n") || []).join("\n\n")}
`;
}
function diagnosisLines(diagnosis, colours) {
  const { kind: kind2, count, message, verdicts: [verdict2] = [] } = diagnosis;
  const explanation = diagnosisExplanation(diagnosis);
  return [
    `${colours.bold(colours.red(`[${kind2}]`))} ${painted(diagnosisTitle(diagnosis), colours)}${timesSeen(count)}`,
    ...indented([
      ...message ? [colours.dim(`> ${terminalLine(message)}`)] : [],
      ...explanation ? [painted(explanation, colours)] : [],
      ...verdict2 && !isToldAbove(verdict2) ? [
        `${colours.bold(`${outcomeTitle(verdict2, diagnosis)}.`)} ${painted(
          sentences(
            verdict2.explanation,
            placesOf(verdict2, diagnosis, (at2) => code(place(at2))),
            verdict2.noFix
          ),
          colours
        )}`
      ] : []
    ])
  ];
}

// src/report/triage.ts
function formatTriage(report, format, { colour = false, linkTo } = {}) {
  switch (format) {
    case "text":
      return formatTriageText(report, colour);
    case "json":
      return escapedJson(report);
    case "markdown":
      return terminalText(formatTriageMarkdown(report, linkTo));
  }
}

// src/repo/repo.ts
import { posix as posix3 } from "node:path";

// src/model/memoize.ts
var NOTHING = /* @__PURE__ */ Symbol("undefined");
function memoize(compute, whileRunning) {
  let known;
  return (key) => {
    known ??= /* @__PURE__ */ new Map();
    const found = known.get(key);
    if (found !== void 0) return found === NOTHING ? void 0 : found;
    if (whileRunning) known.set(key, whileRunning.value ?? NOTHING);
    try {
      const value = compute(key);
      known.set(key, value ?? NOTHING);
      return value;
    } catch (thrown) {
      known.delete(key);
      throw thrown;
    }
  };
}
function memoizeWeakly(compute) {
  const known = /* @__PURE__ */ new WeakMap();
  return (key) => cached(known, key, () => compute(key));
}
function once(compute) {
  const known = memoize((_2) => compute());
  return () => known(void 0);
}

// src/repo/repo.ts
function createRepo(paths, load, { realPath = (path) => path, blobId = () => void 0 } = {}) {
  const known = new Set(paths);
  const bytes = (path) => known.has(path) ? load(path) : void 0;
  return {
    files: [...known].sort(),
    has: (path) => known.has(path),
    bytes,
    read: (path) => bytes(path)?.toString("utf8"),
    realPath,
    blobId
  };
}
function overlay(repo, changes) {
  const contents = new Map([...changes].map(([path, content]) => [repo.realPath(path), content]));
  const isChanged = (path) => contents.has(repo.realPath(path));
  const changed = (path) => contents.get(repo.realPath(path));
  const paths = [...repo.files, ...changes.keys()].filter((path) => !isChanged(path) || changed(path) !== void 0);
  const load = (path) => {
    const content = changed(path) ?? repo.bytes(path);
    return typeof content === "string" ? Buffer.from(content) : content;
  };
  return createRepo(paths, load, {
    realPath: repo.realPath,
    blobId: (path) => isChanged(path) ? void 0 : repo.blobId(path)
  });
}
function snapshot(repo) {
  const load = memoize(repo.bytes);
  return createRepo(repo.files, (path) => load(repo.realPath(path)), repo);
}
function isWithin(path, folder) {
  return folder === "." || path === folder || path.startsWith(`${folder}/`);
}
function exists(repo, path) {
  const normal = posix3.normalize(path).replace(/\/$/, "");
  return repo.has(normal) || repo.files.some((file) => isWithin(file, normal));
}
function bytesOrNothing(repo, path) {
  try {
    return repo.bytes(path);
  } catch {
    return void 0;
  }
}

// node_modules/lru-cache/dist/esm/node/index.min.js
import { channel as e, tracingChannel as t } from "node:diagnostics_channel";
var n = e(`lru-cache:metrics`);
var r = t(`lru-cache`);
var i = typeof performance == `object` && performance && typeof performance.now == `function` ? performance : Date;
var a = () => n.hasSubscribers || r.hasSubscribers;
var o = Object.freeze({});
var s = /* @__PURE__ */ new Set();
var c = typeof process == `object` && process ? process : {};
var l = (e4, t2, n2, r4) => {
  typeof c.emitWarning == `function` ? c.emitWarning(e4, t2, n2, r4) : console.error(`[${n2}] ${t2}: ${e4}`);
};
var u = (e4) => !s.has(e4);
var d = (e4) => !!e4 && e4 === Math.floor(e4) && e4 > 0 && isFinite(e4);
var f = (e4) => d(e4) ? e4 <= 256 ? Uint8Array : e4 <= 2 ** 16 ? Uint16Array : e4 <= 2 ** 32 ? Uint32Array : e4 <= 2 ** 53 - 1 ? p : null : null;
var p = class extends Array {
  constructor(e4) {
    super(e4), this.fill(0);
  }
};
var m = class e2 {
  heap;
  length;
  static #e = false;
  static create(t2) {
    let n2 = f(t2);
    if (!n2) return [];
    e2.#e = true;
    let r4 = new e2(t2, n2);
    return e2.#e = false, r4;
  }
  constructor(t2, n2) {
    if (!e2.#e) throw TypeError(`instantiate Stack using Stack.create(n)`);
    this.heap = new n2(t2), this.length = 0;
  }
  push(e4) {
    this.heap[this.length++] = e4;
  }
  pop() {
    return this.heap[--this.length];
  }
};
var h = class e3 {
  #e;
  #t;
  #n;
  #r;
  #i;
  #a;
  #o;
  #s;
  get perf() {
    return this.#s;
  }
  ttl;
  ttlResolution;
  ttlAutopurge;
  updateAgeOnGet;
  updateAgeOnHas;
  allowStale;
  noDisposeOnSet;
  noUpdateTTL;
  maxEntrySize;
  sizeCalculation;
  noDeleteOnFetchRejection;
  noDeleteOnStaleGet;
  allowStaleOnFetchAbort;
  allowStaleOnFetchRejection;
  ignoreFetchAbort;
  staleFetchTimeout;
  backgroundFetchSize;
  #c;
  #l = 0;
  #u;
  #d;
  #f;
  #p;
  #m;
  #h;
  #g;
  #_;
  #v;
  #y;
  #b;
  #x;
  #S;
  #C;
  #w;
  #T;
  #E;
  #D;
  static unsafeExposeInternals(e4) {
    return { starts: e4.#x, ttls: e4.#S, autopurgeTimers: e4.#C, sizes: e4.#b, keyMap: e4.#d, keyList: e4.#f, valList: e4.#p, next: e4.#m, prev: e4.#h, get head() {
      return e4.#g;
    }, get tail() {
      return e4.#_;
    }, free: e4.#v, isBackgroundFetch: (t2) => e4.#G(t2), backgroundFetch: (t2, n2, r4, i3) => e4.#W(t2, n2, r4, i3), moveToTail: (t2) => e4.#Z(t2), indexes: (t2) => e4.#L(t2), rindexes: (t2) => e4.#R(t2), isStale: (t2) => e4.#M(t2) };
  }
  get max() {
    return this.#e;
  }
  get maxSize() {
    return this.#t;
  }
  get calculatedSize() {
    return this.#u;
  }
  get size() {
    return this.#c;
  }
  get fetchMethod() {
    return this.#a;
  }
  get memoMethod() {
    return this.#o;
  }
  get dispose() {
    return this.#n;
  }
  get onInsert() {
    return this.#r;
  }
  get disposeAfter() {
    return this.#i;
  }
  constructor(t2) {
    let { max: n2 = 0, ttl: r4 = 0, ttlResolution: a2 = 1, ttlAutopurge: o2, updateAgeOnGet: c2, updateAgeOnHas: p3, allowStale: h2, dispose: g2, onInsert: _2, disposeAfter: v2, noDisposeOnSet: y, noUpdateTTL: b2, maxSize: x = 0, maxEntrySize: S2 = 0, sizeCalculation: C2, fetchMethod: w3, memoMethod: T, noDeleteOnFetchRejection: E, noDeleteOnStaleGet: D, allowStaleOnFetchRejection: O2, allowStaleOnFetchAbort: k2, ignoreFetchAbort: A2, staleFetchTimeout: j2 = 0, backgroundFetchSize: M2 = 1, perf: N2 } = t2;
    if (M2 !== 0 && !d(M2)) throw TypeError(`backgroundFetchSize must be a nonnegative integer`);
    if (this.backgroundFetchSize = M2, N2 !== void 0 && typeof N2?.now != `function`) throw TypeError(`perf option must have a now() method if specified`);
    if (this.#s = N2 ?? i, n2 !== 0 && !d(n2)) throw TypeError(`max option must be a nonnegative integer`);
    let P2 = n2 ? f(n2) : Array;
    if (!P2) throw Error(`invalid max value: ` + n2);
    if (this.#e = n2, this.#t = x, this.maxEntrySize = S2 === 0 ? this.#t : S2, this.sizeCalculation = C2, this.sizeCalculation) {
      if (!this.#t && !this.maxEntrySize) throw TypeError(`cannot set sizeCalculation without setting maxSize or maxEntrySize`);
      if (typeof this.sizeCalculation != `function`) throw TypeError(`sizeCalculation set to non-function`);
    }
    if (T !== void 0 && typeof T != `function`) throw TypeError(`memoMethod must be a function if defined`);
    if (this.#o = T, w3 !== void 0 && typeof w3 != `function`) throw TypeError(`fetchMethod must be a function if specified`);
    this.#a = w3, this.#T = !!w3, this.#d = /* @__PURE__ */ new Map();
    let F2 = [];
    if (F2.length = n2, F2.fill(void 0), this.#f = F2, this.#p = F2.slice(), this.#m = new P2(n2), this.#h = new P2(n2), this.#g = 0, this.#_ = 0, this.#v = m.create(n2), this.#c = 0, this.#u = 0, typeof g2 == `function` && (this.#n = g2), typeof _2 == `function` && (this.#r = _2), typeof v2 == `function` ? (this.#i = v2, this.#y = []) : (this.#i = void 0, this.#y = void 0), this.#w = !!this.#n, this.#D = !!this.#r, this.#E = !!this.#i, this.noDisposeOnSet = !!y, this.noUpdateTTL = !!b2, this.noDeleteOnFetchRejection = !!E, this.allowStaleOnFetchRejection = !!O2, this.allowStaleOnFetchAbort = !!k2, this.ignoreFetchAbort = !!A2, this.staleFetchTimeout = j2, j2 !== 0 && !d(j2)) throw TypeError(`staleFetchTimeout must be a positive integer if specified`);
    if (this.maxEntrySize !== 0) {
      if (this.#t !== 0 && !d(this.#t)) throw TypeError(`maxSize must be a positive integer if specified`);
      if (!d(this.maxEntrySize)) throw TypeError(`maxEntrySize must be a positive integer if specified`);
      if (this.#t !== 0 && this.maxEntrySize > this.#t) throw TypeError(`maxEntrySize cannot be larger than maxSize`);
      this.#N();
    }
    if (this.allowStale = !!h2, this.noDeleteOnStaleGet = !!D, this.updateAgeOnGet = !!c2, this.updateAgeOnHas = !!p3, this.ttlResolution = d(a2) || a2 === 0 ? a2 : 1, this.ttlAutopurge = !!o2, this.ttl = r4, r4 !== 0) {
      if (!d(r4)) throw TypeError(`ttl must be a positive integer if specified`);
      this.#O();
    }
    if (this.#e === 0 && this.ttl === 0 && this.#t === 0) throw TypeError(`At least one of max, maxSize, or ttl is required`);
    if (!this.ttlAutopurge && !this.#e && !this.#t) {
      let t3 = `LRU_CACHE_UNBOUNDED`;
      u(t3) && (s.add(t3), l(`TTL caching without ttlAutopurge, max, or maxSize can result in unbounded memory consumption.`, `UnboundedCacheWarning`, t3, e3));
    }
  }
  getRemainingTTL(e4) {
    return this.#d.has(e4) ? 1 / 0 : 0;
  }
  #O() {
    let e4 = new p(this.#e), t2 = new p(this.#e);
    this.#S = e4, this.#x = t2;
    let n2 = this.ttlAutopurge ? Array.from({ length: this.#e }) : void 0;
    this.#C = n2, this.#j = (n3, i4, a3 = this.#s.now()) => {
      t2[n3] = i4 === 0 ? 0 : a3, e4[n3] = i4, r4(n3, i4);
    }, this.#k = (n3) => {
      t2[n3] = e4[n3] === 0 ? 0 : this.#s.now(), r4(n3, e4[n3]);
    };
    let r4 = this.ttlAutopurge ? (e5, t3) => {
      if (n2?.[e5] && (clearTimeout(n2[e5]), n2[e5] = void 0), t3 && t3 !== 0 && n2) {
        let i4 = Math.min(t3 + 1, 2 ** 31 - 1), a3 = setTimeout(() => {
          this.#M(e5) ? (this.#Q(e5), n2[e5] = void 0) : r4(e5, o2(e5) || 1);
        }, i4);
        a3.unref && a3.unref(), n2[e5] = a3;
      }
    } : () => {
    };
    this.#A = (n3, r5) => {
      if (e4[r5]) {
        let o3 = e4[r5], s4 = t2[r5];
        n3.ttl = o3, n3.start = s4, n3.now = i3 || a2(), n3.remainingTTL = o3 - (n3.now - s4);
      }
    };
    let i3 = 0, a2 = () => {
      let e5 = this.#s.now();
      if (this.ttlResolution > 0) {
        i3 = e5;
        let t3 = setTimeout(() => i3 = 0, this.ttlResolution);
        t3.unref && t3.unref();
      }
      return e5;
    };
    this.getRemainingTTL = (e5) => {
      let t3 = this.#d.get(e5);
      return t3 === void 0 ? 0 : o2(t3);
    };
    let o2 = (n3) => {
      let r5 = e4[n3];
      if (!r5) return 1 / 0;
      let o3 = t2[n3];
      return r5 - ((i3 || a2()) - o3);
    };
    this.#M = (n3) => {
      let r5 = t2[n3], o3 = e4[n3];
      return !!o3 && (i3 || a2()) - r5 > o3;
    };
  }
  #k = () => {
  };
  #A = () => {
  };
  #j = () => {
  };
  #M = () => false;
  #N() {
    let e4 = new p(this.#e);
    this.#u = 0, this.#b = e4, this.#P = (t2) => {
      this.#u -= e4[t2], e4[t2] = 0;
    }, this.#I = (e5, t2, n2, r4) => {
      if (!d(n2)) {
        if (this.#G(t2)) return this.backgroundFetchSize;
        if (r4) {
          if (typeof r4 != `function`) throw TypeError(`sizeCalculation must be a function`);
          if (n2 = r4(t2, e5), !d(n2)) throw TypeError(`sizeCalculation return invalid (expect positive integer)`);
        } else throw TypeError(`invalid size value (must be positive integer). When maxSize or maxEntrySize is used, sizeCalculation or size must be set.`);
      }
      return n2;
    }, this.#F = (t2, n2, r4) => {
      if (e4[t2] = n2, this.#t) {
        let n3 = this.#t - e4[t2];
        for (; this.#u > n3; ) this.#V(true);
      }
      this.#u += e4[t2], r4 && (r4.entrySize = n2, r4.totalCalculatedSize = this.#u);
    };
  }
  #P = (e4) => {
  };
  #F = (e4, t2, n2) => {
  };
  #I = (e4, t2, n2, r4) => {
    if (n2 || r4) throw TypeError(`cannot set size without setting maxSize or maxEntrySize on cache`);
    return 0;
  };
  *#L({ allowStale: e4 = this.allowStale, once: t2 = true } = {}) {
    if (this.#c) {
      let n2 = this.#l, r4 = [], i3;
      for (let a2 = this.#_; this.#z(a2); ) {
        let o2 = false;
        if (t2 && (i3 === void 0 && n2 !== this.#l && (i3 = new Set(r4)), i3 === void 0 ? r4.push(a2) : i3.has(a2) ? o2 = true : i3.add(a2)), o2 || !e4 && this.#M(a2) || (yield a2), a2 === this.#g) break;
        a2 = this.#h[a2];
      }
    }
  }
  *#R({ allowStale: e4 = this.allowStale, once: t2 = true } = {}) {
    if (this.#c) {
      let n2 = this.#l, r4 = [], i3;
      for (let a2 = this.#g; this.#z(a2); ) {
        let o2 = false;
        t2 && (i3 === void 0 && n2 !== this.#l && (i3 = new Set(r4)), i3 === void 0 ? r4.push(a2) : i3.has(a2) ? o2 = true : i3.add(a2));
        let s4 = a2 === this.#_;
        if (o2 || !e4 && this.#M(a2) || (yield a2), a2 !== this.#_) a2 = this.#m[a2];
        else if (s4 || !t2) break;
        else a2 = this.#g;
      }
    }
  }
  #z(e4) {
    return e4 !== void 0 && this.#d.get(this.#f[e4]) === e4;
  }
  *entries() {
    for (let e4 of this.#L()) this.#p[e4] !== void 0 && this.#f[e4] !== void 0 && !this.#G(this.#p[e4]) && (yield [this.#f[e4], this.#p[e4]]);
  }
  *rentries() {
    for (let e4 of this.#R()) this.#p[e4] !== void 0 && this.#f[e4] !== void 0 && !this.#G(this.#p[e4]) && (yield [this.#f[e4], this.#p[e4]]);
  }
  *keys() {
    for (let e4 of this.#L()) {
      let t2 = this.#f[e4];
      t2 !== void 0 && !this.#G(this.#p[e4]) && (yield t2);
    }
  }
  *rkeys() {
    for (let e4 of this.#R()) {
      let t2 = this.#f[e4];
      t2 !== void 0 && !this.#G(this.#p[e4]) && (yield t2);
    }
  }
  *values() {
    for (let e4 of this.#L()) this.#p[e4] !== void 0 && !this.#G(this.#p[e4]) && (yield this.#p[e4]);
  }
  *rvalues() {
    for (let e4 of this.#R()) this.#p[e4] !== void 0 && !this.#G(this.#p[e4]) && (yield this.#p[e4]);
  }
  [Symbol.iterator]() {
    return this.entries();
  }
  [Symbol.toStringTag] = `LRUCache`;
  find(e4, t2 = {}) {
    for (let n2 of this.#L()) {
      let r4 = this.#p[n2], i3 = this.#G(r4) ? r4.__staleWhileFetching : r4;
      if (i3 !== void 0 && e4(i3, this.#f[n2], this)) return this.#Y(this.#f[n2], t2);
    }
  }
  forEach(e4, t2 = this) {
    if (!this.#c) return;
    let n2 = this.allowStale, r4 = this.#l, i3 = [], a2;
    for (let o2 = this.#_; this.#z(o2); ) {
      let s4 = false;
      if (a2 === void 0 && r4 !== this.#l && (a2 = new Set(i3)), a2 === void 0 ? i3.push(o2) : a2.has(o2) ? s4 = true : a2.add(o2), !s4 && (n2 || !this.#M(o2))) {
        let n3 = this.#p[o2], r5 = this.#G(n3) ? n3.__staleWhileFetching : n3;
        r5 !== void 0 && e4.call(t2, r5, this.#f[o2], this);
      }
      if (o2 === this.#g) break;
      o2 = this.#h[o2];
    }
  }
  rforEach(e4, t2 = this) {
    if (!this.#c) return;
    let n2 = this.allowStale, r4 = this.#l, i3 = [], a2;
    for (let o2 = this.#g; this.#z(o2); ) {
      let s4 = false;
      a2 === void 0 && r4 !== this.#l && (a2 = new Set(i3)), a2 === void 0 ? i3.push(o2) : a2.has(o2) ? s4 = true : a2.add(o2);
      let c2 = o2 === this.#_;
      if (!s4 && (n2 || !this.#M(o2))) {
        let n3 = this.#p[o2], r5 = this.#G(n3) ? n3.__staleWhileFetching : n3;
        r5 !== void 0 && e4.call(t2, r5, this.#f[o2], this);
      }
      if (o2 !== this.#_) o2 = this.#m[o2];
      else if (c2) break;
      else o2 = this.#g;
    }
  }
  purgeStale() {
    let e4 = false;
    for (let t2 of this.#R({ allowStale: true, once: false })) this.#M(t2) && (this.#Q(t2), e4 = true);
    return e4;
  }
  info(e4) {
    let t2 = this.#d.get(e4);
    if (t2 === void 0) return;
    let n2 = this.#p[t2], r4 = this.#G(n2) ? n2.__staleWhileFetching : n2;
    if (r4 === void 0) return;
    let i3 = { value: r4 };
    if (this.#S && this.#x) {
      let e5 = this.#S[t2];
      if (e5) {
        let n3 = this.#x[t2];
        i3.ttl = e5 - (this.#s.now() - n3), i3.start = Date.now();
      }
    }
    return this.#b && (i3.size = this.#b[t2]), i3;
  }
  dump() {
    let e4 = [];
    for (let t2 of this.#L({ allowStale: true })) {
      let n2 = this.#f[t2], r4 = this.#p[t2], i3 = this.#G(r4) ? r4.__staleWhileFetching : r4;
      if (i3 === void 0 || n2 === void 0) continue;
      let a2 = { value: i3 };
      if (this.#S && this.#x) {
        a2.ttl = this.#S[t2];
        let e5 = this.#s.now() - this.#x[t2];
        a2.start = Math.floor(Date.now() - e5);
      }
      this.#b && (a2.size = this.#b[t2]), e4.unshift([n2, a2]);
    }
    return e4;
  }
  load(e4) {
    this.clear();
    for (let [t2, n2] of e4) {
      let e5 = { ...n2 };
      if (e5.start) {
        let t3 = Date.now() - e5.start;
        e5.start = this.#s.now() - t3;
      }
      this.#B(t2, n2.value, e5);
    }
  }
  set(e4, t2, r4 = o) {
    let { status: i3 = n.hasSubscribers ? {} : void 0 } = r4;
    i3 && (i3.op = `set`, i3.key = e4, t2 !== void 0 && (i3.value = t2), i3.cache = this);
    let a2 = this.#B(e4, t2, r4, void 0, i3);
    return i3 && n.hasSubscribers && n.publish(i3), a2;
  }
  #B(e4, t2, n2, r4, i3 = n2.status) {
    let { ttl: a2 = this.ttl, start: o2, noDisposeOnSet: s4 = this.noDisposeOnSet, sizeCalculation: c2 = this.sizeCalculation } = n2, l2 = this.#G(t2);
    if (t2 === void 0) return i3 && (i3.set = `deleted`), this.delete(e4), this;
    let { noUpdateTTL: u3 = this.noUpdateTTL } = n2;
    i3 && !l2 && (i3.value = t2);
    let d2 = this.#I(e4, t2, n2.size || 0, c2, i3);
    if (this.maxEntrySize && d2 > this.maxEntrySize) return this.#$(e4, `set`), i3 && (i3.set = `miss`, i3.maxEntrySizeExceeded = true), this;
    let f3 = this.#c === 0 ? void 0 : this.#d.get(e4);
    if (f3 === void 0) f3 = this.#c === 0 ? this.#_ : this.#v.length === 0 ? this.#c === this.#e ? this.#V(false) : this.#c : this.#v.pop(), this.#f[f3] = e4, this.#p[f3] = t2, this.#d.set(e4, f3), this.#m[this.#_] = f3, this.#h[f3] = this.#_, this.#_ = f3, this.#c++, this.#F(f3, d2, i3), i3 && (i3.set = `add`), u3 = false, this.#D && !l2 && this.#r?.(t2, e4, `add`);
    else {
      this.#Z(f3);
      let n3 = this.#p[f3];
      if (t2 !== n3) {
        if (this.#G(n3)) {
          if (n3 !== r4 && n3.__abortController.abort(/* @__PURE__ */ Error(`replaced`)), n3.__staleWhileFetching === void 0 && (u3 = false), !s4) {
            let { __staleWhileFetching: r5 } = n3;
            r5 !== void 0 && r5 !== t2 && (this.#w && this.#n?.(r5, e4, `set`), this.#E && this.#y?.push([r5, e4, `set`]));
          }
        } else s4 || (this.#w && this.#n?.(n3, e4, `set`), this.#E && this.#y?.push([n3, e4, `set`]));
        if (this.#P(f3), this.#F(f3, d2, i3), this.#p[f3] = t2, !l2) {
          let r5 = n3 && this.#G(n3) ? n3.__staleWhileFetching : n3, a3 = r5 === void 0 ? `add` : t2 === r5 ? `update` : `replace`;
          i3 && (i3.set = a3, r5 !== void 0 && (i3.oldValue = r5)), this.#D && this.onInsert?.(t2, e4, a3);
        }
      } else l2 || (this.#P(f3), this.#F(f3, d2, i3), i3 && (i3.set = `update`), this.#D && this.onInsert?.(t2, e4, `update`));
    }
    if (a2 !== 0 && !this.#S && this.#O(), this.#S && (u3 || this.#j(f3, a2, o2), i3 && this.#A(i3, f3)), this.#E && this.#y) {
      let e5 = this.#y, t3;
      for (; t3 = e5?.shift(); ) this.#i?.(...t3);
    }
    return this;
  }
  pop() {
    try {
      for (; this.#c; ) {
        let e4 = this.#p[this.#g];
        if (this.#V(true), this.#G(e4)) {
          if (e4.__staleWhileFetching !== void 0) return e4.__staleWhileFetching;
        } else if (e4 !== void 0) return e4;
      }
    } finally {
      if (this.#E && this.#y) {
        let e4 = this.#y, t2;
        for (; t2 = e4?.shift(); ) this.#i?.(...t2);
      }
    }
  }
  #V(e4) {
    let t2 = this.#g;
    this.#l++;
    let n2 = this.#f[t2], r4 = this.#p[t2], i3 = this.#G(r4);
    i3 && r4.__abortController.abort(/* @__PURE__ */ Error(`evicted`));
    let a2 = i3 ? r4.__staleWhileFetching : r4;
    return (this.#w || this.#E) && a2 !== void 0 && (this.#w && this.#n?.(a2, n2, `evict`), this.#E && this.#y?.push([a2, n2, `evict`])), this.#P(t2), this.#C?.[t2] && (clearTimeout(this.#C[t2]), this.#C[t2] = void 0), e4 && (this.#f[t2] = void 0, this.#p[t2] = void 0, this.#v.push(t2)), this.#c === 1 ? (this.#g = this.#_ = 0, this.#v.length = 0) : this.#g = this.#m[t2], this.#d.delete(n2), this.#c--, t2;
  }
  has(e4, t2 = {}) {
    let { status: r4 = n.hasSubscribers ? {} : void 0 } = t2;
    r4 && (r4.op = `has`, r4.key = e4, r4.cache = this);
    let i3 = this.#H(e4, t2, r4);
    return n.hasSubscribers && n.publish(r4), i3;
  }
  #H(e4, t2 = {}, n2 = t2.status) {
    let { updateAgeOnHas: r4 = this.updateAgeOnHas } = t2, i3 = this.#d.get(e4);
    if (i3 !== void 0) {
      let e5 = this.#p[i3];
      if (this.#G(e5) && e5.__staleWhileFetching === void 0) return false;
      if (this.#M(i3)) n2 && (n2.has = `stale`, this.#A(n2, i3));
      else return r4 && this.#k(i3), n2 && (n2.has = `hit`, this.#A(n2, i3)), true;
    } else n2 && (n2.has = `miss`);
    return false;
  }
  peek(e4, t2 = {}) {
    let { status: r4 = a() ? {} : void 0 } = t2;
    r4 && (r4.op = `peek`, r4.key = e4, r4.cache = this);
    let i3 = this.#U(e4, t2, r4);
    return n.hasSubscribers && n.publish(r4), i3;
  }
  #U(e4, t2, n2 = t2.status) {
    let { allowStale: r4 = this.allowStale } = t2, i3 = this.#d.get(e4);
    if (i3 === void 0 || !r4 && this.#M(i3)) {
      n2 && (n2.peek = i3 === void 0 ? `miss` : `stale`);
      return;
    }
    let a2 = this.#p[i3], o2 = this.#G(a2) ? a2.__staleWhileFetching : a2;
    return n2 && (o2 === void 0 ? n2.peek = `miss` : (n2.peek = `hit`, n2.value = o2)), o2;
  }
  #W(e4, t2, n2, r4) {
    let i3 = t2 === void 0 ? void 0 : this.#p[t2];
    if (this.#G(i3)) return i3;
    let a2 = new AbortController(), { signal: o2 } = n2, s4 = () => a2.abort(o2?.reason), c2, l2 = () => {
      o2?.removeEventListener(`abort`, s4), c2 && a2.signal.removeEventListener(`abort`, c2);
    };
    o2?.aborted ? a2.abort(o2.reason) : o2?.addEventListener(`abort`, s4);
    let u3 = { signal: a2.signal, options: n2, context: r4 }, d2 = false, f3, p3 = (r5, i4 = false) => {
      if (!f3) return queueMicrotask(() => p3(r5, i4)), r5;
      if (d2 && !i4) return n2.status && (n2.status.fetchTimedOut = true, n2.status.returnedStale = true), f3.__staleWhileFetching;
      l2();
      let { aborted: o3 } = a2.signal, s5 = n2.ignoreFetchAbort && r5 !== void 0, c3 = n2.ignoreFetchAbort || !!(n2.allowStaleOnFetchAbort && r5 !== void 0);
      if (n2.status && (o3 && !i4 ? (n2.status.fetchAborted = true, n2.status.fetchError = a2.signal.reason, s5 && (n2.status.fetchAbortIgnored = true)) : n2.status.fetchResolved = true), o3 && !s5 && !i4) return h2(a2.signal.reason, c3);
      let m4 = f3, g3 = this.#p[t2];
      return (g3 === f3 || g3 === void 0 && s5 && i4) && (r5 === void 0 ? m4.__staleWhileFetching === void 0 ? this.#$(e4, `fetch`) : this.#p[t2] = m4.__staleWhileFetching : (n2.status && (n2.status.fetchUpdated = true), this.#B(e4, r5, u3.options, m4))), r5;
    }, m3 = (e5) => (l2(), n2.status && (n2.status.fetchRejected = true, n2.status.fetchError = e5), h2(e5, false)), h2 = (r5, i4) => {
      let { aborted: o3 } = a2.signal, s5 = o3 && n2.allowStaleOnFetchAbort, c3 = s5 || n2.allowStaleOnFetchRejection, l3 = c3 || n2.noDeleteOnFetchRejection, u4 = f3;
      if (this.#p[t2] === f3 && (!l3 || u4.__staleWhileFetching === void 0 && !(i4 && s5) ? this.#$(e4, `fetch`) : s5 || (this.#p[t2] = u4.__staleWhileFetching)), c3) return n2.status && u4.__staleWhileFetching !== void 0 && (n2.status.returnedStale = true), u4.__staleWhileFetching;
      if (u4.__returned === u4) throw r5;
    }, g2 = () => {
      if (l2(), this.#p[t2] !== f3) return;
      let r5 = f3;
      (n2.noDeleteOnFetchRejection || n2.allowStaleOnFetchRejection) && r5.__staleWhileFetching !== void 0 ? this.#p[t2] = r5.__staleWhileFetching : this.#$(e4, `fetch`);
    }, _2 = (t3, r5) => {
      let o3 = this.#a?.(e4, i3, u3), s5, { staleFetchTimeout: f4 } = n2;
      f4 && i3 !== void 0 && o3 instanceof Promise && (s5 = setTimeout(() => {
        d2 = true, t3(void 0), t3 = (e5) => p3(e5, true), r5 = g2;
      }, f4)).unref && s5.unref(), c2 = () => {
        l2(), d2 || (!n2.ignoreFetchAbort || n2.allowStaleOnFetchAbort) && (clearTimeout(s5), t3(void 0), n2.allowStaleOnFetchAbort && (t3 = (e5) => p3(e5, true), r5 = g2));
      };
      let m4 = c2;
      a2.signal.addEventListener(`abort`, m4), a2.signal.aborted && m4(), o3 && o3 instanceof Promise ? o3.then((e5) => {
        clearTimeout(s5), t3(e5 === void 0 ? void 0 : e5);
      }, (e5) => {
        clearTimeout(s5), r5(e5);
      }) : t3(o3 === void 0 ? void 0 : o3);
    };
    n2.status && (n2.status.fetchDispatched = true), f3 = new Promise(_2).then(p3, m3);
    let v2 = Object.assign(f3, { __abortController: a2, __staleWhileFetching: i3, __returned: void 0 });
    return t2 === void 0 ? (this.#B(e4, v2, { ...u3.options, status: void 0, ttl: 0 }), t2 = this.#d.get(e4)) : this.#p[t2] = v2, v2;
  }
  #G(e4) {
    if (!this.#T) return false;
    let t2 = e4;
    return !!t2 && t2 instanceof Promise && Object.hasOwn(t2, `__staleWhileFetching`) && t2.__abortController instanceof AbortController;
  }
  fetch(e4, t2 = {}) {
    let n2 = r.hasSubscribers, { status: i3 = a() ? {} : void 0 } = t2;
    i3 && t2.context !== void 0 && (i3.context = t2.context);
    let o2 = this.#K(e4, t2, i3);
    return i3 && n2 && (i3.trace = true, r.tracePromise(() => o2, i3).catch(() => {
    })), o2;
  }
  async #K(e4, t2 = {}, n2 = t2.status) {
    let { allowStale: r4 = this.allowStale, updateAgeOnGet: i3 = this.updateAgeOnGet, noDeleteOnStaleGet: a2 = this.noDeleteOnStaleGet, ttl: o2 = this.ttl, noDisposeOnSet: s4 = this.noDisposeOnSet, size: c2 = 0, sizeCalculation: l2 = this.sizeCalculation, noUpdateTTL: u3 = this.noUpdateTTL, noDeleteOnFetchRejection: d2 = this.noDeleteOnFetchRejection, allowStaleOnFetchRejection: f3 = this.allowStaleOnFetchRejection, ignoreFetchAbort: p3 = this.ignoreFetchAbort, allowStaleOnFetchAbort: m3 = this.allowStaleOnFetchAbort, staleFetchTimeout: h2 = this.staleFetchTimeout, context: g2, forceRefresh: _2 = false, signal: v2 } = t2;
    if (n2 && (n2.op = `fetch`, n2.key = e4, _2 && (n2.forceRefresh = true), n2.cache = this), !this.#T) return n2 && (n2.fetch = `get`), this.#Y(e4, { allowStale: r4, updateAgeOnGet: i3, noDeleteOnStaleGet: a2, status: n2 });
    let y = { allowStale: r4, updateAgeOnGet: i3, noDeleteOnStaleGet: a2, ttl: o2, noDisposeOnSet: s4, size: c2, sizeCalculation: l2, noUpdateTTL: u3, noDeleteOnFetchRejection: d2, allowStaleOnFetchRejection: f3, allowStaleOnFetchAbort: m3, ignoreFetchAbort: p3, staleFetchTimeout: h2, status: n2, signal: v2 }, b2 = this.#d.get(e4);
    if (b2 === void 0) {
      n2 && (n2.fetch = `miss`);
      let t3 = this.#W(e4, b2, y, g2);
      return t3.__returned = t3;
    }
    {
      let t3 = this.#p[b2];
      if (this.#G(t3)) {
        let e5 = r4 && t3.__staleWhileFetching !== void 0;
        return n2 && (n2.fetch = `inflight`, e5 && (n2.returnedStale = true)), e5 ? t3.__staleWhileFetching : t3.__returned = t3;
      }
      let a3 = this.#M(b2);
      if (!_2 && !a3) return n2 && (n2.fetch = `hit`), this.#Z(b2), i3 && this.#k(b2), n2 && this.#A(n2, b2), t3;
      let o3 = this.#W(e4, b2, y, g2), s5 = o3.__staleWhileFetching !== void 0 && r4;
      return n2 && (n2.fetch = a3 ? `stale` : `refresh`, s5 && a3 && (n2.returnedStale = true)), s5 ? o3.__staleWhileFetching : o3.__returned = o3;
    }
  }
  forceFetch(e4, t2 = {}) {
    let n2 = r.hasSubscribers, { status: i3 = a() ? {} : void 0 } = t2;
    i3 && t2.context !== void 0 && (i3.context = t2.context);
    let o2 = this.#q(e4, t2, i3);
    return i3 && n2 && (i3.trace = true, r.tracePromise(() => o2, i3).catch(() => {
    })), o2;
  }
  async #q(e4, t2 = {}, n2 = t2.status) {
    let r4 = await this.#K(e4, t2, n2);
    if (r4 === void 0) throw Error(`fetch() returned undefined`);
    return r4;
  }
  memo(e4, t2 = {}) {
    let { status: r4 = n.hasSubscribers ? {} : void 0 } = t2;
    r4 && (r4.op = `memo`, r4.key = e4, t2.context !== void 0 && (r4.context = t2.context), r4.cache = this);
    let i3 = this.#J(e4, t2, r4);
    return r4 && (r4.value = i3), n.hasSubscribers && n.publish(r4), i3;
  }
  #J(e4, t2 = {}, n2 = t2.status) {
    let r4 = this.#o;
    if (!r4) throw Error(`no memoMethod provided to constructor`);
    let { context: i3, status: a2 = n2, forceRefresh: o2, ...s4 } = t2;
    a2 && o2 && (a2.forceRefresh = true);
    let c2 = this.#Y(e4, s4), l2 = o2 || c2 === void 0;
    if (a2 && (a2.memo = l2 ? `miss` : `hit`, l2 || (a2.value = c2)), !l2) return c2;
    let u3 = r4(e4, c2, { options: s4, context: i3 });
    return a2 && (a2.value = u3), this.#B(e4, u3, s4), u3;
  }
  get(e4, t2 = o) {
    let { status: r4 = n.hasSubscribers ? {} : void 0 } = t2;
    r4 && (r4.op = `get`, r4.key = e4, r4.cache = this);
    let i3 = this.#Y(e4, t2, r4);
    return r4 && (i3 !== void 0 && (r4.value = i3), n.hasSubscribers && n.publish(r4)), i3;
  }
  #Y(e4, t2 = {}, n2 = t2.status) {
    let { allowStale: r4 = this.allowStale, updateAgeOnGet: i3 = this.updateAgeOnGet, noDeleteOnStaleGet: a2 = this.noDeleteOnStaleGet } = t2, o2 = this.#d.get(e4);
    if (o2 === void 0) {
      n2 && (n2.get = `miss`);
      return;
    }
    let s4 = this.#p[o2], c2 = this.#G(s4);
    return n2 && this.#A(n2, o2), this.#M(o2) ? c2 ? (n2 && (n2.get = `stale-fetching`), r4 && s4.__staleWhileFetching !== void 0 ? (n2 && (n2.returnedStale = true), s4.__staleWhileFetching) : void 0) : (a2 || this.#$(e4, `expire`), n2 && (n2.get = `stale`), r4 ? (n2 && (n2.returnedStale = true), s4) : void 0) : (n2 && (n2.get = c2 ? `fetching` : `hit`), this.#Z(o2), i3 && this.#k(o2), c2 ? s4.__staleWhileFetching : s4);
  }
  #X(e4, t2) {
    this.#h[t2] = e4, this.#m[e4] = t2;
  }
  #Z(e4) {
    e4 !== this.#_ && (this.#l++, e4 === this.#g ? this.#g = this.#m[e4] : this.#X(this.#h[e4], this.#m[e4]), this.#X(this.#_, e4), this.#_ = e4);
  }
  delete(e4) {
    return this.#$(e4, `delete`);
  }
  #Q(e4) {
    let t2 = this.#f[e4], n2 = this.#p[e4];
    if (!this.#G(n2)) {
      this.#$(t2, `expire`);
      return;
    }
    let r4 = n2.__staleWhileFetching;
    n2.__staleWhileFetching = void 0, this.#j(e4, 0), this.#w && this.#n?.(r4, t2, `expire`), this.#E && this.#i?.(r4, t2, `expire`);
  }
  #$(e4, t2) {
    n.hasSubscribers && n.publish({ op: `delete`, delete: t2, key: e4, cache: this });
    let r4 = false;
    if (this.#c !== 0) {
      let n2 = this.#d.get(e4);
      if (n2 !== void 0) {
        if (this.#C?.[n2] && (clearTimeout(this.#C[n2]), this.#C[n2] = void 0), r4 = true, this.#l++, this.#c === 1) this.#ee(t2);
        else {
          this.#P(n2);
          let r5 = this.#p[n2], i3 = this.#G(r5);
          i3 && r5.__abortController.abort(/* @__PURE__ */ Error(`deleted`));
          let a2 = i3 ? r5.__staleWhileFetching : r5;
          if (a2 !== void 0 && (this.#w || this.#E) && (this.#w && this.#n?.(a2, e4, t2), this.#E && this.#y?.push([a2, e4, t2])), this.#d.delete(e4), this.#f[n2] = void 0, this.#p[n2] = void 0, n2 === this.#_) this.#_ = this.#h[n2];
          else if (n2 === this.#g) this.#g = this.#m[n2];
          else {
            let e5 = this.#h[n2];
            this.#m[e5] = this.#m[n2];
            let t3 = this.#m[n2];
            this.#h[t3] = this.#h[n2];
          }
          this.#c--, this.#v.push(n2);
        }
      }
    }
    if (this.#E && this.#y?.length) {
      let e5 = this.#y, t3;
      for (; t3 = e5?.shift(); ) this.#i?.(...t3);
    }
    return r4;
  }
  clear() {
    return this.#ee(`delete`);
  }
  #ee(e4) {
    this.#l++;
    for (let t2 of this.#R({ allowStale: true })) {
      let n2 = this.#p[t2], r4 = this.#G(n2);
      r4 && n2.__abortController.abort(/* @__PURE__ */ Error(`deleted`));
      let i3 = r4 ? n2.__staleWhileFetching : n2;
      if (i3 !== void 0) {
        let n3 = this.#f[t2];
        this.#w && this.#n?.(i3, n3, e4), this.#E && this.#y?.push([i3, n3, e4]);
      }
    }
    if (this.#d.clear(), this.#p.fill(void 0), this.#f.fill(void 0), this.#S && this.#x) {
      this.#S.fill(0), this.#x.fill(0);
      for (let e5 of this.#C ?? []) e5 !== void 0 && clearTimeout(e5);
      this.#C?.fill(void 0);
    }
    if (this.#b && this.#b.fill(0), this.#g = 0, this.#_ = 0, this.#v.length = 0, this.#u = 0, this.#c = 0, this.#E && this.#y) {
      let e5 = this.#y, t2;
      for (; t2 = e5?.shift(); ) this.#i?.(...t2);
    }
  }
};

// node_modules/@exodus/bytes/fallback/platform.native.js
var { Buffer: Buffer2 } = globalThis;
var haveNativeBuffer = Buffer2 && !Buffer2.TYPED_ARRAY_SUPPORT;
var nativeBuffer = haveNativeBuffer ? Buffer2 : null;
var isHermes = /* @__PURE__ */ (() => !!globalThis.HermesInternal)();
var isDeno = /* @__PURE__ */ (() => !!globalThis.Deno)();
var isLE = /* @__PURE__ */ (() => new Uint8Array(Uint16Array.of(258).buffer)[0] === 2)();
var isNative = (x) => x && (haveNativeBuffer || `${x}`.includes("[native code]"));
if (!haveNativeBuffer && isNative(() => {
})) isNative = () => false;
var nativeDecoder = /* @__PURE__ */ (() => isNative(globalThis.TextDecoder) ? new TextDecoder("utf-8", { ignoreBOM: true }) : null)();
var nativeDecoderLatin1 = /* @__PURE__ */ (() => {
  if (nativeDecoder) {
    try {
      return new TextDecoder("latin1", { ignoreBOM: true });
    } catch {
    }
  }
  return null;
})();
function decodePartAddition(a2, start, end, m3) {
  let o2 = "";
  let i3 = start;
  for (const last3 = end - 3; i3 < last3; i3 += 4) {
    const x0 = a2[i3];
    const x1 = a2[i3 + 1];
    const x2 = a2[i3 + 2];
    const x3 = a2[i3 + 3];
    o2 += m3[x0];
    o2 += m3[x1];
    o2 += m3[x2];
    o2 += m3[x3];
  }
  while (i3 < end) o2 += m3[a2[i3++]];
  return o2;
}
function decodePartTemplates(a2, start, end, m3) {
  let o2 = "";
  let i3 = start;
  for (const last15 = end - 15; i3 < last15; i3 += 16) {
    const x0 = a2[i3];
    const x1 = a2[i3 + 1];
    const x2 = a2[i3 + 2];
    const x3 = a2[i3 + 3];
    const x4 = a2[i3 + 4];
    const x5 = a2[i3 + 5];
    const x6 = a2[i3 + 6];
    const x7 = a2[i3 + 7];
    const x8 = a2[i3 + 8];
    const x9 = a2[i3 + 9];
    const x10 = a2[i3 + 10];
    const x11 = a2[i3 + 11];
    const x12 = a2[i3 + 12];
    const x13 = a2[i3 + 13];
    const x14 = a2[i3 + 14];
    const x15 = a2[i3 + 15];
    o2 += `${m3[x0]}${m3[x1]}${m3[x2]}${m3[x3]}${m3[x4]}${m3[x5]}${m3[x6]}${m3[x7]}${m3[x8]}${m3[x9]}${m3[x10]}${m3[x11]}${m3[x12]}${m3[x13]}${m3[x14]}${m3[x15]}`;
  }
  while (i3 < end) o2 += m3[a2[i3++]];
  return o2;
}
var decodePart = isHermes ? decodePartTemplates : decodePartAddition;
function decode2string(arr, start, end, m3) {
  if (end - start > 3e4) {
    const concat = [];
    for (let i3 = start; i3 < end; ) {
      const step = i3 + 500;
      const iNext = step > end ? end : step;
      concat.push(decodePart(arr, i3, iNext, m3));
      i3 = iNext;
    }
    const res = concat.join("");
    concat.length = 0;
    return res;
  }
  return decodePart(arr, start, end, m3);
}

// node_modules/@exodus/bytes/fallback/_utils.js
var Buffer3 = /* @__PURE__ */ (() => globalThis.Buffer)();
function assertU8(arg) {
  if (arg && arg instanceof Uint8Array) return;
  throw new TypeError("Expected an Uint8Array");
}
var toBuf = (x) => x.byteLength <= 64 && x.BYTES_PER_ELEMENT === 1 ? Buffer3.from(x) : Buffer3.from(x.buffer, x.byteOffset, x.byteLength);

// node_modules/@exodus/bytes/fallback/latin1.js
var atob2 = /* @__PURE__ */ (() => globalThis.atob)();
var web64 = /* @__PURE__ */ (() => Uint8Array.prototype.toBase64)();
var maxFunctionArgs = 8192;
var useLatin1atob = web64 && atob2;
function asciiPrefix(arr) {
  let p3 = 0;
  const length = arr.length;
  if (length > 64) {
    const u32start = (4 - (arr.byteOffset & 3)) % 4;
    for (; p3 < u32start; p3++) if (arr[p3] >= 128) return p3;
    const u32length = (arr.byteLength - u32start) / 4 | 0;
    const u32 = new Uint32Array(arr.buffer, arr.byteOffset + u32start, u32length);
    let i3 = 0;
    for (const last3 = u32length - 3; ; p3 += 16, i3 += 4) {
      if (i3 >= last3) break;
      const a2 = u32[i3];
      const b2 = u32[i3 + 1];
      const c2 = u32[i3 + 2];
      const d2 = u32[i3 + 3];
      if (a2 & 2155905152 || b2 & 2155905152 || c2 & 2155905152 || d2 & 2155905152) break;
    }
    for (; i3 < u32length; p3 += 4, i3++) if (u32[i3] & 2155905152) break;
  }
  for (; p3 < length; p3++) if (arr[p3] >= 128) return p3;
  return length;
}
function decodeLatin1(arr, start = 0, stop = arr.length) {
  start |= 0;
  stop |= 0;
  const total = stop - start;
  if (total === 0) return "";
  if (useLatin1atob && total >= 256 && total < 1e8 && arr.toBase64 === web64 && arr.BYTES_PER_ELEMENT === 1) {
    const sliced2 = start === 0 && stop === arr.length ? arr : arr.subarray(start, stop);
    return atob2(sliced2.toBase64());
  }
  if (total > maxFunctionArgs) {
    let prefix = "";
    for (let i3 = start; i3 < stop; ) {
      const i1 = Math.min(stop, i3 + maxFunctionArgs);
      prefix += String.fromCharCode.apply(String, arr.subarray(i3, i1));
      i3 = i1;
    }
    return prefix;
  }
  const sliced = start === 0 && stop === arr.length ? arr : arr.subarray(start, stop);
  return String.fromCharCode.apply(String, sliced);
}
var decodeAscii = nativeBuffer ? (a2) => (
  // Buffer is faster on Node.js (but only for long enough data), if we know that output is ascii
  a2.byteLength >= 768 && !isDeno ? nativeBuffer.from(a2.buffer, a2.byteOffset, a2.byteLength).latin1Slice(0, a2.byteLength) : nativeDecoder.decode(a2)
) : nativeDecoderLatin1 ? (a2) => nativeDecoderLatin1.decode(a2) : (a2) => decodeLatin1(
  a2 instanceof Uint8Array ? a2 : new Uint8Array(a2.buffer, a2.byteOffset, a2.byteLength)
);

// node_modules/@exodus/bytes/fallback/utf16.js
var E_STRICT = "Input is not well-formed utf16";
var fatalLE = nativeDecoder ? new TextDecoder("utf-16le", { ignoreBOM: true, fatal: true }) : null;
var looseLE = nativeDecoder ? new TextDecoder("utf-16le", { ignoreBOM: true }) : null;
var fatalBE = nativeDecoder ? new TextDecoder("utf-16be", { ignoreBOM: true, fatal: true }) : null;
var looseBE = nativeDecoder ? new TextDecoder("utf-16be", { ignoreBOM: true }) : null;
function decodeApiDecoders(input, loose, format) {
  if (format === "uint16") {
    if (!(input instanceof Uint16Array)) throw new TypeError("Expected an Uint16Array");
  } else if (format === "uint8-le" || format === "uint8-be") {
    assertU8(input);
    if (input.byteLength % 2 !== 0) throw new TypeError("Expected even number of bytes");
  } else {
    throw new TypeError("Unknown format");
  }
  const le2 = format === "uint8-le" || format === "uint16" && isLE;
  return (le2 ? loose ? looseLE : fatalLE : loose ? looseBE : fatalBE).decode(input);
}

// node_modules/@exodus/bytes/utf16.node.js
if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error("Unexpected Buffer polyfill");
var { isWellFormed, toWellFormed } = String.prototype;
var swapped = (x, swap) => {
  const b2 = Buffer.from(x.buffer, x.byteOffset, x.byteLength);
  return swap ? Buffer.from(b2).swap16() : b2;
};
function decodeNode(input, loose = false, format = "uint16") {
  let ble;
  if (format === "uint16") {
    if (!(input instanceof Uint16Array)) throw new TypeError("Expected an Uint16Array");
    ble = swapped(input, !isLE);
  } else if (format === "uint8-le" || format === "uint8-be") {
    assertU8(input);
    if (input.byteLength % 2 !== 0) throw new TypeError("Expected even number of bytes");
    ble = swapped(input, format === "uint8-be");
  } else {
    throw new TypeError("Unknown format");
  }
  const str = ble.ucs2Slice(0, ble.byteLength);
  if (loose) return toWellFormed.call(str);
  if (isWellFormed.call(str)) return str;
  throw new TypeError(E_STRICT);
}
var decode = isDeno ? decodeApiDecoders : decodeNode;
var utf16toStringLoose = (arr, format = "uint16") => decode(arr, true, format);

// node_modules/@exodus/bytes/fallback/utf8.js
var E_STRICT2 = "Input is not well-formed utf8";
var { decodeURIComponent: decodeURIComponent2, escape } = globalThis;

// node_modules/@exodus/bytes/utf8.node.js
import { isAscii } from "node:buffer";
if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error("Unexpected Buffer polyfill");
var decoderFatal;
var decoderLoose = new TextDecoder("utf-8", { ignoreBOM: true });
var { isWellFormed: isWellFormed2 } = String.prototype;
var isDeno2 = !!globalThis.Deno;
try {
  decoderFatal = new TextDecoder("utf-8", { ignoreBOM: true, fatal: true });
} catch {
}
function decode2(arr, loose = false) {
  assertU8(arr);
  const byteLength = arr.byteLength;
  if (byteLength === 0) return "";
  if (byteLength > 1536 && !(isDeno2 && loose) && isAscii(arr)) {
    const buf = Buffer.from(arr.buffer, arr.byteOffset, arr.byteLength);
    if (isDeno2) return buf.toString();
    return buf.latin1Slice(0, arr.byteLength);
  }
  if (loose) return decoderLoose.decode(arr);
  if (decoderFatal) return decoderFatal.decode(arr);
  const str = decoderLoose.decode(arr);
  if (str.includes("\uFFFD") && !Buffer.from(str).equals(arr)) throw new TypeError(E_STRICT2);
  return str;
}
var utf8toStringLoose = (arr) => decode2(arr, true);

// node_modules/@exodus/bytes/single-byte.node.js
import { isAscii as isAscii2 } from "node:buffer";

// node_modules/@exodus/bytes/fallback/single-byte.encodings.js
var r2 = 65533;
var i2 = [189, 148, 0, 0, 63, 0, 116, 64, 0, 68, 0, 78, 0, 78, 0, 0, 63, 64, 114, 117, 0, 0, 123, 0, 0, 128, 149, 0, 149, 0, 0, 132, 0, 117, 0, 0, 32, 0, 85, 33, 0, 37, 0, 47, 0, 47, 0, 0, 32, 33, 83, 86, 0, 0, 92, 0, 0, 97, 118, 0, 118, 0, 0, 101, 474];
var iB = [[58, 3424], [4, r2], [29, 3424], [4, r2]];
var i9 = [[47], 78, [12], 83, 128, [17], 47, [12], 52, 97];
var w1 = [8236, 0, 8088, 0, 8090, 8097, 8090, 8090, 0, 8103];
var w2 = [8236, 0, 8088, 271, 8090, 8097, 8090, 8090, 574, 8103];
var w7 = [64, 0, 157, [4], 39, 68, 109, 62, 67, 0, 0, 82, 75, 68, 0, 175, 75, 86, 105, 92, 108, 144, 114, 115, 0, 120, [3], 154, 104, 128, 143, 0, 158, 159, 0, 37, 78, 31, 36, 0, 0, 51, 44, 37, 0, 144, 44, 55, 74, 61, 77, 113, 83, 84, 0, 89, [3], 123, 73, 97, 112, 0, 127, 128];
var w8 = [8071, 8071, 8073, 8073, 8077, 8061, 8061];
var k8b = [-22, 910, 879, 879, 899, 880, 880, 894, 876, 893, [8, 879], 894, [4, 878], 864, 859, 884, 882, 861, 877, 881, 876, 873, 875, 846, 815, 815, 835, 816, 816, 830, 812, 829, [8, 815], 830, [4, 814], 800, 795, 820, 818, 797, 813, 817, 812, 809, 811];
var k8a = [9344, 9345, 9354, 9357, 9360, 9363, 9366, 9373, 9380, 9387, 9394, 9461, 9464, 9467, 9470, [4, 9473], 8845, 9484, 8580, 8580, 8625, 8652, 8652, 6, 8838, 20, 21, 25, 88, [3, 9392], 942];
var maps = {
  ibm866: [[48, 912], [3, 9441], ...[29, 62, 122, 122, 109, 107, 120, 101, 106, 111, 109, 107, 31, 34, 65, 56, 39, 10, 69, 102, 102, 96, 89, 109, 105, 98, 81, 108, 102, 102, 97, 97, 84, 82, 75, 75, 98, 96, 13, 0, 123, 118, 125, 128, 111].map((x) => x + 9266), [16, 864], 785, 864, 786, 865, 787, 866, 792, 871, -72, 8480, -67, 8479, 8218, -89, 9378, -95],
  "koi8-u": [...k8a, 944, 9391, 944, 944, [5, 9391], 996, 944, [4, 9391], 846, 848, 9390, 848, 848, [5, 9390], 979, 848, ...k8b],
  "koi8-r": [...k8a, [15, 9391], 846, [11, 9390], ...k8b],
  macintosh: [68, 68, 69, 70, 77, 81, 86, 90, 88, 89, 90, 88, 89, 90, 91, 89, 90, 90, 91, 89, 90, 90, 91, 92, 90, 91, 92, 90, 94, 92, 93, 93, 8064, 15, 0, 0, 3, 8061, 16, 56, 6, 0, 8312, 9, -4, 8627, 24, 41, 8558, 0, 8626, 8626, -15, 0, 8524, 8538, 8535, 775, 8561, -17, -2, 748, 40, 57, -1, -32, -22, 8535, 206, 8579, 8512, -28, -13, 8029, -42, -11, -9, 8, 132, 132, 8003, 8003, 8010, 8010, 8004, 8004, 33, 9459, 39, 159, 8042, 8145, 8029, 8029, 64035, 64035, 8001, -42, 7992, 7995, 8012, -35, -28, -38, -29, -33, [3, -29], -33, -27, -27, 63503, -31, -24, -24, -27, 60, 464, 485, -73, [3, 479], -68, 480, 477, 456],
  "x-mac-cyrillic": [[32, 912], 8064, 15, 1006, 0, 3, 8061, 16, 863, 6, 0, 8312, 855, 934, 8627, 853, 932, 8558, 0, 8626, 8626, 930, 0, 987, 849, 844, 923, 845, 924, 845, 924, 844, 923, 920, 836, -22, 8535, 206, 8579, 8512, -28, -13, 8029, -42, 832, 911, 831, 910, 902, 8003, 8003, 8010, 8010, 8004, 8004, 33, 8007, 822, 901, 821, 900, 8250, 804, 883, 880, [31, 848], 8109],
  "windows-874": [8236, [4], 8097, [11], ...w8, [9], ...iB]
};
[
  [...w1, 214, 8110, 206, 215, 239, 234, 0, ...w8, 0, 8329, 199, 8095, 191, 200, 224, 219, 0, 550, 566, 158, 0, 95, [4], 180, [4], 204, 0, 0, 553, 143, [5], 76, 165, 0, 129, 544, 128, ...i2],
  [898, 898, 8088, 976, 8090, 8097, 8090, 8090, 8228, 8103, 895, 8110, 894, 895, 893, 896, 962, ...w8, 0, 8329, 959, 8095, 958, 959, 957, 960, 0, 877, 956, 869, 0, 1003, 0, 0, 857, 0, 858, [4], 856, 0, 0, 852, 931, 989, [3], 921, 8285, 922, 0, 924, 840, 919, 920, [64, 848]],
  [...w2, 214, 8110, 198, 0, 239, 0, 0, ...w8, 580, 8329, 199, 8095, 183, 0, 224, 217],
  [8236, 0, 8088, 271, 8090, 8097, 8090, 8090, 0, 8103, 0, 8110, [5], ...w8, 0, 8329, 0, 8095, [5], 740, 740, [7], r2, [4], 8038, [4], 720, [3], [3, 720], 0, 720, 0, [20, 720], r2, [44, 720], r2],
  [...w2, 214, 8110, 198, [4], ...w8, 580, 8329, 199, 8095, 183, 0, 0, 217, 0, ...i9],
  [...w2, 0, 8110, [5], ...w8, 580, 8329, 0, 8095, [8], 8198, [5], 45, [15], 61, [5], [20, 1264], [5, 1308], [7, r2], [27, 1264], r2, r2, 7953, 7953, r2],
  [8236, 1533, 8088, 271, 8090, 8097, 8090, 8090, 574, 8103, 1519, 8110, 198, 1529, 1546, 1529, 1567, ...w8, 1553, 8329, 1527, 8095, 183, 8047, 8047, 1563, 0, 1387, [8], 1556, [15], 1377, [4], 1376, 1537, [22, 1376], 0, [4, 1375], [4, 1380], 0, 1379, 0, [4, 1378], [5], 1373, 1373, 0, 0, [4, 1371], 0, 1370, 1370, 0, 1369, 0, 1368, 0, 0, 7953, 7953, 1491],
  [...w1, 0, 8110, 0, 27, 569, 41, 0, ...w8, 0, 8329, 0, 8095, 0, 18, 573, 0, 0, r2, [3], r2, 0, 0, 48, 0, 172, [4], 23, [8], ...w7, 474],
  [...w2, 0, 8110, 198, [4], ...w8, 580, 8329, 0, 8095, 183, 0, 0, 217, [35], 63, [8], 564, [3], 64, 0, 567, 0, 0, 203, [7], 210, 549, [4], 32, [8], 533, [3], 33, 0, 561, 0, 0, 172, [7], 179, 8109]
].forEach((m3, i3) => {
  maps[`windows-${i3 + 1250}`] = m3;
});
[
  [],
  // Actual Latin1 / Unicode subset, non-WHATWG, which maps iso-8859-1 to windows-1252
  [99, 566, 158, 0, 152, 180, 0, 0, 183, 180, 185, 205, 0, 207, 204, 0, 84, 553, 143, 0, 137, 165, 528, 0, 168, 165, 170, 190, 544, 192, ...i2],
  [133, 566, 0, 0, r2, 126, 0, 0, 135, 180, 115, 136, 0, r2, 204, 0, 118, [4], 111, 0, 0, 120, 165, 100, 121, 0, r2, 189, [3], r2, 0, 69, 66, [9], r2, [4], 75, 0, 0, 68, [4], 143, 126, [4], r2, 0, 38, 35, [9], r2, [4], 44, 0, 0, 37, [4], 112, 95, 474],
  [99, 150, 179, 0, 131, 149, 0, 0, 183, 104, 119, 186, 0, 207, 0, 0, 84, 553, 164, 0, 116, 134, 528, 0, 168, 89, 104, 171, 141, 192, 140, 64, [6], 103, 68, 0, 78, 0, 74, 0, 0, 91, 64, 116, 122, 99, [5], 153, [3], 139, 140, 0, 33, [6], 72, 37, 0, 47, 0, 43, 0, 0, 60, 33, 85, 91, 68, [5], 122, [3], 108, 109, 474],
  [[12, 864], 0, [66, 864], 8230, [12, 864], -86, 864, 864],
  [[3, r2], 0, [7, r2], 1376, 0, [13, r2], 1376, [3, r2], 1376, r2, [26, 1376], [5, r2], [19, 1376], [13, r2]],
  [8055, 8055, 0, 8200, 8202, [4], 720, [3], r2, 8038, [4], [3, 720], 0, [3, 720], 0, 720, 0, [20, 720], r2, [44, 720], r2],
  [r2, [8], 45, [15], 61, [4], [32, r2], 7992, [27, 1264], r2, r2, 7953, 7953, r2],
  i9,
  // non-WHATWG, which maps iso-8859-9 to windows-1254
  [99, 112, 127, 134, 131, 144, 0, 147, 103, 182, 187, 209, 0, 188, 155, 0, 84, 97, 112, 119, 116, 129, 0, 132, 88, 167, 172, 194, 8024, 173, 140, 64, [6], 103, 68, 0, 78, 0, 74, [4], 116, 122, [4], 145, 0, 153, [6], 33, [6], 72, 37, 0, 47, 0, 43, [4], 85, 91, [4], 114, 0, 122, [5], 57],
  iB,
  // non-WHATWG, which maps iso-8859-11 to windows-874
  null,
  // no 12
  [8060, [3], 8057, 0, 0, 48, 0, 172, [4], 23, [4], 8040, [3], ...w7, 7962],
  [7521, 7521, 0, 102, 102, 7524, 0, 7640, 0, 7640, 7520, 7750, 0, 0, 201, 7534, 7534, 110, 110, 7564, 7564, 0, 7583, 7625, 7582, 7625, 7589, 7735, 7623, 7623, 7586, [16], 164, [6], 7571, [6], 152, [17], 133, [6], 7540, [6], 121],
  [[3], 8200, 0, 186, 0, 185, [11], 201, [3], 198, [3], 150, 150, 186],
  [99, 99, 158, 8200, 8057, 186, 0, 185, 0, 366, 0, 205, 0, 204, 204, 0, 0, 90, 143, 201, 8040, 0, 0, 198, 84, 351, 0, 150, 150, 186, 189, [3], 63, 0, 65, [10], 64, 114, [3], 123, 0, 131, 152, [4], 59, 316, [4], 32, 0, 34, [10], 33, 83, [3], 92, 0, 100, 121, [4], 28, 285]
].forEach((m3, i3) => {
  if (m3) maps[`iso-8859-${i3 + 1}`] = [[33], ...m3];
});
var single_byte_encodings_default = maps;

// node_modules/@exodus/bytes/fallback/single-byte.js
var E_STRICT3 = "Input is not well-formed for this encoding";
var xUserDefined = "x-user-defined";
var iso8i = "iso-8859-8-i";
var assertEncoding = (encoding) => {
  if (Object.hasOwn(single_byte_encodings_default, encoding) || encoding === xUserDefined || encoding === iso8i) return;
  throw new RangeError("Unsupported encoding");
};
var r3 = 65533;
function getEncoding(encoding) {
  assertEncoding(encoding);
  if (encoding === xUserDefined) return Array.from({ length: 128 }, (_2, i3) => 63360 + i3);
  if (encoding === iso8i) encoding = "iso-8859-8";
  const enc = single_byte_encodings_default[encoding];
  const deltas = enc.flatMap((x) => Array.isArray(x) ? new Array(x[0]).fill(x[1] ?? 0) : x);
  return deltas.map((x, i3) => x === r3 ? x : x + 128 + i3);
}
var mappers = /* @__PURE__ */ new Map();
var decoders = /* @__PURE__ */ new Map();
function encodingMapper(encoding) {
  const cached3 = mappers.get(encoding);
  if (cached3) return cached3;
  const codes = getEncoding(encoding);
  const incomplete = codes.includes(r3);
  let map;
  const mapper = (arr, start = 0) => {
    if (!map) {
      map = new Uint16Array(256).map((_2, i4) => i4);
      map.set(Uint16Array.from(codes), 128);
    }
    const o2 = Uint16Array.from(start === 0 ? arr : arr.subarray(start));
    let i3 = 0;
    for (const end7 = o2.length - 7; i3 < end7; i3 += 8) {
      o2[i3] = map[o2[i3]];
      o2[i3 + 1] = map[o2[i3 + 1]];
      o2[i3 + 2] = map[o2[i3 + 2]];
      o2[i3 + 3] = map[o2[i3 + 3]];
      o2[i3 + 4] = map[o2[i3 + 4]];
      o2[i3 + 5] = map[o2[i3 + 5]];
      o2[i3 + 6] = map[o2[i3 + 6]];
      o2[i3 + 7] = map[o2[i3 + 7]];
    }
    for (const end = o2.length; i3 < end; i3++) o2[i3] = map[o2[i3]];
    return o2;
  };
  mappers.set(encoding, { mapper, incomplete });
  return { mapper, incomplete };
}
function encodingDecoder(encoding) {
  const cached3 = decoders.get(encoding);
  if (cached3) return cached3;
  const isLatin1 = encoding === "iso-8859-1";
  if (isLatin1 && !nativeDecoder) return (arr, loose = false) => decodeLatin1(arr);
  let strings;
  const codes = getEncoding(encoding);
  const incomplete = codes.includes(r3);
  const decoder = (arr, loose = false) => {
    if (!strings) {
      const allCodes = Array.from({ length: 128 }, (_2, i3) => i3).concat(codes);
      while (allCodes.length < 256) allCodes.push(allCodes.length);
      strings = allCodes.map((c2) => String.fromCharCode(c2));
    }
    const prefixLen = asciiPrefix(arr);
    if (prefixLen === arr.length) return decodeAscii(arr);
    if (isLatin1) return decodeLatin1(arr);
    const prefix = decodeLatin1(arr, 0, prefixLen);
    const suffix = decode2string(arr, prefix.length, arr.length, strings);
    if (!loose && incomplete && suffix.includes("\uFFFD")) throw new TypeError(E_STRICT3);
    return prefix + suffix;
  };
  decoders.set(encoding, decoder);
  return decoder;
}

// node_modules/@exodus/bytes/single-byte.node.js
function latin1Prefix(arr, start) {
  let p3 = start | 0;
  const length = arr.length;
  for (const len3 = length - 3; p3 < len3; p3 += 4) {
    if ((arr[p3] & 224) === 128) return p3;
    if ((arr[p3 + 1] & 224) === 128) return p3 + 1;
    if ((arr[p3 + 2] & 224) === 128) return p3 + 2;
    if ((arr[p3 + 3] & 224) === 128) return p3 + 3;
  }
  for (; p3 < length; p3++) {
    if ((arr[p3] & 224) === 128) return p3;
  }
  return length;
}
function createSinglebyteDecoder(encoding, loose = false) {
  if (typeof loose !== "boolean") throw new TypeError("loose option should be boolean");
  if (isDeno) {
    const jsDecoder = encodingDecoder(encoding);
    return (arr) => {
      assertU8(arr);
      if (arr.byteLength === 0) return "";
      if (isAscii2(arr)) return toBuf(arr).toString();
      return jsDecoder(arr, loose);
    };
  }
  const isLatin1 = encoding === "iso-8859-1";
  const latin1path = encoding === "windows-1252";
  const { incomplete, mapper } = encodingMapper(encoding);
  return (arr) => {
    assertU8(arr);
    if (arr.byteLength === 0) return "";
    if (isLatin1 || isAscii2(arr)) return toBuf(arr).latin1Slice(0, arr.byteLength);
    let prefixBytes = asciiPrefix(arr);
    let prefix = "";
    if (latin1path) prefixBytes = latin1Prefix(arr, prefixBytes);
    if (prefixBytes > 64 || prefixBytes === arr.length) {
      prefix = toBuf(arr).latin1Slice(0, prefixBytes);
      if (prefixBytes === arr.length) return prefix;
    }
    const b2 = toBuf(mapper(arr, prefix.length));
    if (!isLE) b2.swap16();
    const suffix = b2.ucs2Slice(0, b2.byteLength);
    if (!loose && incomplete && suffix.includes("\uFFFD")) throw new TypeError(E_STRICT3);
    return prefix + suffix;
  };
}

// node_modules/@exodus/bytes/fallback/encoding.labels.js
var labels = {
  "utf-8": ["unicode-1-1-utf-8", "unicode11utf8", "unicode20utf8", "utf8", "x-unicode20utf8"],
  "utf-16be": ["unicodefffe"],
  "utf-16le": ["csunicode", "iso-10646-ucs-2", "ucs-2", "unicode", "unicodefeff", "utf-16"],
  "iso-8859-2": ["iso-ir-101"],
  "iso-8859-3": ["iso-ir-109"],
  "iso-8859-4": ["iso-ir-110"],
  "iso-8859-5": ["csisolatincyrillic", "cyrillic", "iso-ir-144"],
  "iso-8859-6": ["arabic", "asmo-708", "csiso88596e", "csiso88596i", "csisolatinarabic", "ecma-114", "iso-8859-6-e", "iso-8859-6-i", "iso-ir-127"],
  "iso-8859-7": ["csisolatingreek", "ecma-118", "elot_928", "greek", "greek8", "iso-ir-126", "sun_eu_greek"],
  "iso-8859-8": ["csiso88598e", "csisolatinhebrew", "hebrew", "iso-8859-8-e", "iso-ir-138", "visual"],
  "iso-8859-8-i": ["csiso88598i", "logical"],
  "iso-8859-16": [],
  "koi8-r": ["cskoi8r", "koi", "koi8", "koi8_r"],
  "koi8-u": ["koi8-ru"],
  "windows-874": ["dos-874", "iso-8859-11", "iso8859-11", "iso885911", "tis-620"],
  ibm866: ["866", "cp866", "csibm866"],
  "x-mac-cyrillic": ["x-mac-ukrainian"],
  macintosh: ["csmacintosh", "mac", "x-mac-roman"],
  gbk: ["chinese", "csgb2312", "csiso58gb231280", "gb2312", "gb_2312", "gb_2312-80", "iso-ir-58", "x-gbk"],
  gb18030: [],
  big5: ["big5-hkscs", "cn-big5", "csbig5", "x-x-big5"],
  "euc-jp": ["cseucpkdfmtjapanese", "x-euc-jp"],
  shift_jis: ["csshiftjis", "ms932", "ms_kanji", "shift-jis", "sjis", "windows-31j", "x-sjis"],
  "euc-kr": ["cseuckr", "csksc56011987", "iso-ir-149", "korean", "ks_c_5601-1987", "ks_c_5601-1989", "ksc5601", "ksc_5601", "windows-949"],
  "iso-2022-jp": ["csiso2022jp"],
  replacement: ["csiso2022kr", "hz-gb-2312", "iso-2022-cn", "iso-2022-cn-ext", "iso-2022-kr"],
  "x-user-defined": []
};
for (const i3 of [10, 13, 14, 15]) labels[`iso-8859-${i3}`] = [`iso8859-${i3}`, `iso8859${i3}`];
for (const i3 of [2, 6, 7]) labels[`iso-8859-${i3}`].push(`iso_8859-${i3}:1987`);
for (const i3 of [3, 4, 5, 8]) labels[`iso-8859-${i3}`].push(`iso_8859-${i3}:1988`);
for (let i3 = 2; i3 < 9; i3++) labels[`iso-8859-${i3}`].push(`iso8859-${i3}`, `iso8859${i3}`, `iso_8859-${i3}`);
for (let i3 = 2; i3 < 5; i3++) labels[`iso-8859-${i3}`].push(`csisolatin${i3}`, `l${i3}`, `latin${i3}`);
for (let i3 = 0; i3 < 9; i3++) labels[`windows-125${i3}`] = [`cp125${i3}`, `x-cp125${i3}`];
labels["windows-1252"].push("ansi_x3.4-1968", "ascii", "cp819", "csisolatin1", "ibm819", "iso-8859-1", "iso-ir-100", "iso8859-1", "iso88591", "iso_8859-1", "iso_8859-1:1987", "l1", "latin1", "us-ascii");
labels["windows-1254"].push("csisolatin5", "iso-8859-9", "iso-ir-148", "iso8859-9", "iso88599", "iso_8859-9", "iso_8859-9:1989", "l5", "latin5");
labels["iso-8859-10"].push("csisolatin6", "iso-ir-157", "l6", "latin6");
labels["iso-8859-15"].push("csisolatin9", "iso_8859-15", "l9");
var encoding_labels_default = labels;

// node_modules/@exodus/bytes/fallback/encoding.api.js
function isAnyArrayBuffer(x) {
  if (x instanceof ArrayBuffer) return true;
  if (globalThis.SharedArrayBuffer && x instanceof SharedArrayBuffer) return true;
  if (!x || typeof x.byteLength !== "number") return false;
  const s4 = Object.prototype.toString.call(x);
  return s4 === "[object ArrayBuffer]" || s4 === "[object SharedArrayBuffer]";
}
function fromSource(x) {
  if (x instanceof Uint8Array) return x;
  if (ArrayBuffer.isView(x)) return new Uint8Array(x.buffer, x.byteOffset, x.byteLength);
  if (isAnyArrayBuffer(x)) {
    if ("detached" in x) return x.detached === true ? new Uint8Array() : new Uint8Array(x);
    try {
      return new Uint8Array(x);
    } catch {
      return new Uint8Array();
    }
  }
  throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView");
}
function getBOMEncoding(input) {
  const u8 = fromSource(input);
  if (u8.length >= 3 && u8[0] === 239 && u8[1] === 187 && u8[2] === 191) return "utf-8";
  if (u8.length < 2) return null;
  if (u8[0] === 255 && u8[1] === 254) return "utf-16le";
  if (u8[0] === 254 && u8[1] === 255) return "utf-16be";
  return null;
}

// node_modules/@exodus/bytes/fallback/encoding.util.js
function unfinishedBytes(u3, len, enc) {
  switch (enc) {
    case "utf-8": {
      let p3 = 0;
      while (p3 < 2 && p3 < len && (u3[len - p3 - 1] & 192) === 128) p3++;
      if (p3 === len) return 0;
      const l2 = u3[len - p3 - 1];
      if (l2 < 194 || l2 > 244) return 0;
      if (p3 === 0) return 1;
      if (l2 < 224 || l2 < 240 && p3 >= 2) return 0;
      const lower = l2 === 240 ? 144 : l2 === 224 ? 160 : 128;
      const upper = l2 === 244 ? 143 : l2 === 237 ? 159 : 191;
      const n2 = u3[len - p3];
      return n2 >= lower && n2 <= upper ? p3 + 1 : 0;
    }
    case "utf-16le":
    case "utf-16be": {
      const p3 = len % 2;
      if (len < 2) return p3;
      const l2 = len - p3 - 1;
      const last = enc === "utf-16le" ? u3[l2] << 8 ^ u3[l2 - 1] : u3[l2 - 1] << 8 ^ u3[l2];
      return last >= 55296 && last < 56320 ? p3 + 2 : p3;
    }
  }
  throw new Error("Unsupported encoding");
}

// node_modules/@exodus/bytes/fallback/encoding.js
var E_ENCODING = "Unknown encoding";
var E_MULTI = "import '@exodus/bytes/encoding.js' for legacy multi-byte encodings support";
var replacementChar = "\uFFFD";
var multibyteSet = /* @__PURE__ */ new Set(["big5", "euc-kr", "euc-jp", "iso-2022-jp", "shift_jis", "gbk", "gb18030"]);
var createMultibyteDecoder;
var labelsMap;
function normalizeEncoding(label) {
  if (label === "utf-8" || label === "utf8" || label === "UTF-8" || label === "UTF8") return "utf-8";
  if (label === "windows-1252" || label === "ascii" || label === "latin1") return "windows-1252";
  if (/[^\w\t\n\f\r .:-]/i.test(label)) return null;
  const low = `${label}`.trim().toLowerCase();
  if (Object.hasOwn(encoding_labels_default, low)) return low;
  if (!labelsMap) {
    labelsMap = /* @__PURE__ */ new Map();
    for (const [name, aliases] of Object.entries(encoding_labels_default)) {
      for (const alias of aliases) labelsMap.set(alias, name);
    }
  }
  const mapped = labelsMap.get(low);
  if (mapped) return mapped;
  return null;
}
var isMultibyte = (enc) => multibyteSet.has(enc);
function legacyHookDecode(input, fallbackEncoding = "utf-8") {
  let u8 = fromSource(input);
  const bomEncoding = getBOMEncoding(u8);
  if (bomEncoding) u8 = u8.subarray(bomEncoding === "utf-8" ? 3 : 2);
  const enc = bomEncoding ?? normalizeEncoding(fallbackEncoding);
  if (enc === "utf-8") return utf8toStringLoose(u8);
  if (enc === "utf-16le" || enc === "utf-16be") {
    let suffix = "";
    if (u8.byteLength % 2 !== 0) {
      suffix = replacementChar;
      u8 = u8.subarray(0, -unfinishedBytes(u8, u8.byteLength, enc));
    }
    return utf16toStringLoose(u8, enc === "utf-16le" ? "uint8-le" : "uint8-be") + suffix;
  }
  if (!Object.hasOwn(encoding_labels_default, enc)) throw new RangeError(E_ENCODING);
  if (isMultibyte(enc)) {
    if (!createMultibyteDecoder) throw new Error(E_MULTI);
    return createMultibyteDecoder(enc, true)(u8);
  }
  if (enc === "replacement") return input.byteLength > 0 ? replacementChar : "";
  return createSinglebyteDecoder(enc, true)(u8);
}

// src/model/decode.ts
var decodeText = (bytes) => legacyHookDecode(bytes);
async function* decodeStream(chunks) {
  let decoder;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? "utf-8");
    yield decoder.decode(chunk, { stream: true });
  }
}

// node_modules/zod/v4/core/util.js
var util_exports = {};
__export(util_exports, {
  BIGINT_FORMAT_RANGES: () => BIGINT_FORMAT_RANGES,
  CONSTANT_CATCH: () => CONSTANT_CATCH,
  Class: () => Class,
  NUMBER_FORMAT_RANGES: () => NUMBER_FORMAT_RANGES,
  aborted: () => aborted,
  allowsEval: () => allowsEval,
  assert: () => assert,
  assertEqual: () => assertEqual,
  assertIs: () => assertIs,
  assertNever: () => assertNever,
  assertNotEqual: () => assertNotEqual,
  assignProp: () => assignProp,
  attachSchema: () => attachSchema,
  base64ToUint8Array: () => base64ToUint8Array,
  base64urlToUint8Array: () => base64urlToUint8Array,
  cached: () => cached2,
  captureStackTrace: () => captureStackTrace,
  cleanEnum: () => cleanEnum,
  cleanRegex: () => cleanRegex,
  clone: () => clone,
  cloneDef: () => cloneDef,
  codePointLength: () => codePointLength,
  constantCatch: () => constantCatch,
  createTransparentProxy: () => createTransparentProxy,
  defineLazy: () => defineLazy,
  defineLazyInternal: () => defineLazyInternal,
  derived: () => derived,
  esc: () => esc,
  escapeRegex: () => escapeRegex,
  explicitlyAborted: () => explicitlyAborted,
  extend: () => extend,
  finalizeIssue: () => finalizeIssue,
  floatSafeRemainder: () => floatSafeRemainder,
  getElementAtPath: () => getElementAtPath,
  getEnumValues: () => getEnumValues,
  getLengthableOrigin: () => getLengthableOrigin,
  getParsedType: () => getParsedType,
  getSizableOrigin: () => getSizableOrigin,
  hexToUint8Array: () => hexToUint8Array,
  hide: () => hide,
  installLazyProp: () => installLazyProp,
  isObject: () => isObject,
  isPlainObject: () => isPlainObject,
  issue: () => issue,
  joinValues: () => joinValues,
  jsonStringifyReplacer: () => jsonStringifyReplacer,
  members: () => members,
  merge: () => merge,
  mergeDefs: () => mergeDefs,
  normalizeParams: () => normalizeParams,
  nullish: () => nullish,
  numKeys: () => numKeys,
  objectClone: () => objectClone,
  omit: () => omit,
  optionalKeys: () => optionalKeys,
  own: () => own,
  parsedType: () => parsedType,
  partial: () => partial,
  pick: () => pick,
  prefixIssues: () => prefixIssues,
  primitiveTypes: () => primitiveTypes,
  promiseAllObject: () => promiseAllObject,
  propertyKeyTypes: () => propertyKeyTypes,
  randomString: () => randomString,
  rawShape: () => rawShape,
  required: () => required,
  safeExtend: () => safeExtend,
  shallowClone: () => shallowClone,
  sizeCaps: () => sizeCaps,
  slugify: () => slugify,
  stringifyPrimitive: () => stringifyPrimitive,
  toZod: () => toZod,
  uint8ArrayToBase64: () => uint8ArrayToBase64,
  uint8ArrayToBase64url: () => uint8ArrayToBase64url,
  uint8ArrayToHex: () => uint8ArrayToHex,
  unwrapMessage: () => unwrapMessage
});
function assertEqual(val) {
  return val;
}
function assertNotEqual(val) {
  return val;
}
function toZod() {
  return (schema) => schema;
}
function assertIs(_arg) {
}
function assertNever(_x) {
  throw new Error("Unexpected value in exhaustive check");
}
function assert(_2) {
}
function getEnumValues(entries) {
  const numericValues = Object.values(entries).filter((v2) => typeof v2 === "number");
  const values = Object.entries(entries).filter(([k2, _2]) => numericValues.indexOf(+k2) === -1).map(([_2, v2]) => v2);
  return values;
}
function joinValues(array2, separator = "|") {
  return array2.map((val) => stringifyPrimitive(val)).join(separator);
}
function jsonStringifyReplacer(_2, value) {
  if (typeof value === "bigint")
    return value.toString();
  return value;
}
var Cached = class {
  constructor(getter) {
    this._getter = getter;
    this._value = void 0;
  }
  get value() {
    const getter = this._getter;
    if (getter !== void 0) {
      this._value = getter();
      this._getter = void 0;
    }
    return this._value;
  }
};
function cached2(getter) {
  return new Cached(getter);
}
function nullish(input) {
  return input === null || input === void 0;
}
function cleanRegex(source) {
  const start = source.startsWith("^") ? 1 : 0;
  const end = source.endsWith("$") ? source.length - 1 : source.length;
  return source.slice(start, end);
}
function floatSafeRemainder(val, step) {
  const ratio = val / step;
  const roundedRatio = Math.round(ratio);
  const tolerance = 4 * Number.EPSILON * Math.max(Math.abs(ratio), 1);
  if (Math.abs(ratio - roundedRatio) < tolerance)
    return 0;
  return ratio - roundedRatio;
}
var EVALUATING = /* @__PURE__ */ Symbol("evaluating");
function defineLazy(object2, key, getter) {
  let value = void 0;
  Object.defineProperty(object2, key, {
    get() {
      if (value === EVALUATING) {
        return void 0;
      }
      if (value === void 0) {
        value = EVALUATING;
        value = getter();
      }
      return value;
    },
    set(v2) {
      Object.defineProperty(object2, key, {
        value: v2
        // configurable: true,
      });
    },
    configurable: true
  });
}
function objectClone(obj) {
  return Object.create(Object.getPrototypeOf(obj), Object.getOwnPropertyDescriptors(obj));
}
function assignProp(target, prop, value) {
  Object.defineProperty(target, prop, {
    value,
    writable: true,
    enumerable: true,
    configurable: true
  });
}
function rawShape(def) {
  const desc = Object.getOwnPropertyDescriptor(def, "shape");
  return desc?.get ? desc.get.raw : desc?.value;
}
function sourceShape(schema) {
  return rawShape(schema._zod.def) ?? schema._zod.def.shape;
}
function deferProp(target, key, getter) {
  Object.defineProperty(target, key, {
    get() {
      const value = getter();
      assignProp(this, key, value);
      return value;
    },
    enumerable: true,
    configurable: true
  });
}
function putProp(target, key, value) {
  if (key in target)
    assignProp(target, key, value);
  else
    target[key] = value;
}
function mirrorShape(target, source, keys, wrap) {
  const raw = sourceShape(source);
  for (const key of keys) {
    const desc = Object.getOwnPropertyDescriptor(raw, key);
    if (!desc.enumerable)
      continue;
    if (desc.get) {
      deferProp(target, key, () => {
        const value = source._zod.def.shape[key];
        return wrap ? wrap(value, key) : value;
      });
    } else
      putProp(target, key, wrap ? wrap(desc.value, key) : desc.value);
  }
}
function mirrorProps(target, source) {
  for (const key of Reflect.ownKeys(source)) {
    const desc = Object.getOwnPropertyDescriptor(source, key);
    if (!desc.enumerable)
      continue;
    if (desc.get)
      deferProp(target, key, () => source[key]);
    else
      putProp(target, key, desc.value);
  }
}
function mergeDefs(...defs) {
  const mergedDescriptors = {};
  for (const def of defs) {
    const descriptors = Object.getOwnPropertyDescriptors(def);
    Object.assign(mergedDescriptors, descriptors);
  }
  return Object.defineProperties({}, mergedDescriptors);
}
function cloneDef(schema) {
  return mergeDefs(schema._zod.def);
}
function getElementAtPath(obj, path) {
  if (!path)
    return obj;
  return path.reduce((acc, key) => acc?.[key], obj);
}
function promiseAllObject(promisesObj) {
  const keys = Object.keys(promisesObj);
  const promises = keys.map((key) => promisesObj[key]);
  return Promise.all(promises).then((results) => {
    const resolvedObj = {};
    for (let i3 = 0; i3 < keys.length; i3++) {
      resolvedObj[keys[i3]] = results[i3];
    }
    return resolvedObj;
  });
}
function randomString(length = 10) {
  const chars = "abcdefghijklmnopqrstuvwxyz";
  let str = "";
  for (let i3 = 0; i3 < length; i3++) {
    str += chars[Math.floor(Math.random() * chars.length)];
  }
  return str;
}
function esc(str) {
  return JSON.stringify(str);
}
function slugify(input) {
  return input.toLowerCase().trim().replace(/[^\w\s-]/g, "").replace(/[\s_-]+/g, "-").replace(/^-+|-+$/g, "");
}
var captureStackTrace = "captureStackTrace" in Error ? Error.captureStackTrace : (..._args) => {
};
function isObject(data) {
  return typeof data === "object" && data !== null && !Array.isArray(data);
}
var allowsEval = /* @__PURE__ */ cached2(() => {
  if (globalConfig.jitless) {
    return false;
  }
  if (typeof navigator !== "undefined" && navigator?.userAgent?.includes("Cloudflare")) {
    return false;
  }
  try {
    const F2 = Function;
    new F2("");
    return true;
  } catch (_2) {
    return false;
  }
});
function isPlainObject(o2) {
  if (isObject(o2) === false)
    return false;
  const ctor = o2.constructor;
  if (ctor === void 0)
    return true;
  if (typeof ctor !== "function")
    return true;
  const prot = ctor.prototype;
  if (isObject(prot) === false)
    return false;
  if (Object.prototype.hasOwnProperty.call(prot, "isPrototypeOf") === false) {
    return false;
  }
  return true;
}
function shallowClone(o2) {
  if (isPlainObject(o2))
    return { ...o2 };
  if (Array.isArray(o2))
    return [...o2];
  if (o2 instanceof Map)
    return new Map(o2);
  if (o2 instanceof Set)
    return new Set(o2);
  return o2;
}
function numKeys(data) {
  let keyCount = 0;
  for (const key in data) {
    if (Object.prototype.hasOwnProperty.call(data, key)) {
      keyCount++;
    }
  }
  return keyCount;
}
var getParsedType = (data) => {
  const t2 = typeof data;
  switch (t2) {
    case "undefined":
      return "undefined";
    case "string":
      return "string";
    case "number":
      return Number.isNaN(data) ? "nan" : "number";
    case "boolean":
      return "boolean";
    case "function":
      return "function";
    case "bigint":
      return "bigint";
    case "symbol":
      return "symbol";
    case "object":
      if (Array.isArray(data)) {
        return "array";
      }
      if (data === null) {
        return "null";
      }
      if (data.then && typeof data.then === "function" && data.catch && typeof data.catch === "function") {
        return "promise";
      }
      if (typeof Map !== "undefined" && data instanceof Map) {
        return "map";
      }
      if (typeof Set !== "undefined" && data instanceof Set) {
        return "set";
      }
      if (typeof Date !== "undefined" && data instanceof Date) {
        return "date";
      }
      if (typeof File !== "undefined" && data instanceof File) {
        return "file";
      }
      return "object";
    default:
      throw new Error(`Unknown data type: ${t2}`);
  }
};
var propertyKeyTypes = /* @__PURE__ */ new Set(["string", "number", "symbol"]);
var primitiveTypes = /* @__PURE__ */ new Set([
  "string",
  "number",
  "bigint",
  "boolean",
  "symbol",
  "undefined"
]);
function escapeRegex(str) {
  return str.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}
function clone(inst, def, params) {
  const cl = new inst._zod.constr(def ?? inst._zod.def);
  if (!def || params?.parent)
    cl._zod.parent = inst;
  return cl;
}
function normalizeParams(_params) {
  const params = _params;
  if (!params)
    return {};
  if (typeof params === "string")
    return { error: () => params };
  if (params?.message !== void 0) {
    if (params?.error !== void 0)
      throw new Error("Cannot specify both `message` and `error` params");
    params.error = params.message;
  }
  delete params.message;
  if (typeof params.error === "string")
    return { ...params, error: () => params.error };
  return params;
}
function createTransparentProxy(getter) {
  let target;
  return new Proxy({}, {
    get(_2, prop, receiver) {
      target ?? (target = getter());
      return Reflect.get(target, prop, receiver);
    },
    set(_2, prop, value, receiver) {
      target ?? (target = getter());
      return Reflect.set(target, prop, value, receiver);
    },
    has(_2, prop) {
      target ?? (target = getter());
      return Reflect.has(target, prop);
    },
    deleteProperty(_2, prop) {
      target ?? (target = getter());
      return Reflect.deleteProperty(target, prop);
    },
    ownKeys(_2) {
      target ?? (target = getter());
      return Reflect.ownKeys(target);
    },
    getOwnPropertyDescriptor(_2, prop) {
      target ?? (target = getter());
      return Reflect.getOwnPropertyDescriptor(target, prop);
    },
    defineProperty(_2, prop, descriptor) {
      target ?? (target = getter());
      return Reflect.defineProperty(target, prop, descriptor);
    }
  });
}
function stringifyPrimitive(value) {
  if (typeof value === "bigint")
    return value.toString() + "n";
  if (typeof value === "string")
    return `"${value}"`;
  return `${value}`;
}
function optionalKeys(shape) {
  return Object.keys(shape).filter((k2) => {
    return shape[k2]._zod.optin !== void 0 && shape[k2]._zod.optout === "optional";
  });
}
var NUMBER_FORMAT_RANGES = /* @__PURE__ */ (() => ({
  safeint: [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
  int32: [-2147483648, 2147483647],
  uint32: [0, 4294967295],
  float32: [-34028234663852886e22, 34028234663852886e22],
  float64: [-Number.MAX_VALUE, Number.MAX_VALUE]
}))();
var BIGINT_FORMAT_RANGES = {
  int64: [/* @__PURE__ */ BigInt("-9223372036854775808"), /* @__PURE__ */ BigInt("9223372036854775807")],
  uint64: [/* @__PURE__ */ BigInt(0), /* @__PURE__ */ BigInt("18446744073709551615")]
};
function pick(schema, mask) {
  const currDef = schema._zod.def;
  const checks = currDef.checks;
  const hasChecks = checks && checks.length > 0;
  if (hasChecks) {
    throw new Error(".pick() cannot be used on object schemas containing refinements");
  }
  const newShape = {};
  mirrorShape(newShape, schema, maskedKeys(schema, mask));
  return clone(schema, mergeDefs(currDef, { shape: newShape, checks: [] }));
}
function maskedKeys(schema, mask) {
  const raw = sourceShape(schema);
  const keys = [];
  for (const key of Reflect.ownKeys(mask)) {
    if (!Object.getOwnPropertyDescriptor(raw, key)?.enumerable) {
      throw new Error(`Unrecognized key: "${String(key)}"`);
    }
    if (mask[key])
      keys.push(key);
  }
  return keys;
}
function omit(schema, mask) {
  const currDef = schema._zod.def;
  const checks = currDef.checks;
  const hasChecks = checks && checks.length > 0;
  if (hasChecks) {
    throw new Error(".omit() cannot be used on object schemas containing refinements");
  }
  const omitted = new Set(maskedKeys(schema, mask));
  const newShape = {};
  mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)).filter((key) => !omitted.has(key)));
  return clone(schema, mergeDefs(currDef, { shape: newShape, checks: [] }));
}
function extend(schema, shape) {
  if (!isPlainObject(shape)) {
    throw new Error("Invalid input to extend: expected a plain object");
  }
  const checks = schema._zod.def.checks;
  const hasChecks = checks && checks.length > 0;
  if (hasChecks) {
    const existingShape = sourceShape(schema);
    for (const key of Reflect.ownKeys(shape)) {
      if (Object.getOwnPropertyDescriptor(existingShape, key) !== void 0) {
        throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.");
      }
    }
  }
  return clone(schema, mergeDefs(schema._zod.def, { shape: extended(schema, shape) }));
}
function extended(schema, shape) {
  const newShape = {};
  mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)));
  mirrorProps(newShape, shape);
  return newShape;
}
function safeExtend(schema, shape) {
  if (!isPlainObject(shape)) {
    throw new Error("Invalid input to safeExtend: expected a plain object");
  }
  return clone(schema, mergeDefs(schema._zod.def, { shape: extended(schema, shape) }));
}
function merge(a2, b2) {
  if (!b2?._zod?.def) {
    throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");
  }
  if (a2._zod.def.checks?.length) {
    throw new Error(".merge() cannot be used on object schemas containing refinements. Use .safeExtend() instead.");
  }
  const newShape = {};
  mirrorShape(newShape, a2, Reflect.ownKeys(sourceShape(a2)));
  mirrorShape(newShape, b2, Reflect.ownKeys(sourceShape(b2)));
  const def = mergeDefs(a2._zod.def, {
    shape: newShape,
    get catchall() {
      return b2._zod.def.catchall;
    },
    checks: b2._zod.def.checks ?? []
  });
  return clone(a2, def);
}
function partial(Class2, schema, mask, name = "partial") {
  const currDef = schema._zod.def;
  const checks = currDef.checks;
  const hasChecks = checks && checks.length > 0;
  if (hasChecks) {
    throw new Error(`.${name}() cannot be used on object schemas containing refinements`);
  }
  const selected = mask ? new Set(maskedKeys(schema, mask)) : void 0;
  const newShape = {};
  mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)), Class2 && ((value, key) => selected && !selected.has(key) ? value : new Class2({ type: "optional", innerType: value })));
  return clone(schema, mergeDefs(schema._zod.def, { shape: newShape, checks: [] }));
}
function required(Class2, schema, mask) {
  const selected = mask ? new Set(maskedKeys(schema, mask)) : void 0;
  const newShape = {};
  mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)), (value, key) => (
    // overwrite with non-optional
    selected && !selected.has(key) ? value : new Class2({ type: "nonoptional", innerType: value })
  ));
  return clone(schema, mergeDefs(schema._zod.def, { shape: newShape }));
}
function aborted(x, startIndex = 0) {
  if (x.aborted === true)
    return true;
  for (let i3 = startIndex; i3 < x.issues.length; i3++) {
    if (x.issues[i3]?.continue !== true) {
      return true;
    }
  }
  return false;
}
function explicitlyAborted(x, startIndex = 0) {
  if (x.aborted === true)
    return true;
  for (let i3 = startIndex; i3 < x.issues.length; i3++) {
    if (x.issues[i3]?.continue === false) {
      return true;
    }
  }
  return false;
}
function prefixIssues(path, issues) {
  return issues.map((iss) => {
    var _a3;
    (_a3 = iss).path ?? (_a3.path = []);
    iss.path.unshift(path);
    return iss;
  });
}
function unwrapMessage(message) {
  return typeof message === "string" ? message : message?.message;
}
function sizeCaps(defChecks) {
  const caps = [];
  for (const ch of defChecks ?? []) {
    const d2 = ch._zod.def;
    if (!/_(length|size)$|_equals$/.test(d2.check))
      break;
    const max = d2.maximum ?? d2.length ?? d2.size;
    if (max >= 0)
      caps.push([max, ch]);
  }
  return caps;
}
function attachSchema(issues, start, inst) {
  var _a3;
  for (let i3 = start; i3 < issues.length; i3++) {
    (_a3 = issues[i3]).schema ?? (_a3.schema = inst);
  }
}
function finalizeIssue(iss, ctx, config2) {
  var _a3;
  const traits = iss.inst?._zod?.traits;
  if (traits?.has("$ZodType")) {
    if (traits.has("$ZodCheck"))
      (_a3 = iss).schema ?? (_a3.schema = iss.inst);
    else
      iss.schema = iss.inst;
  }
  const schemaError = iss.schema !== iss.inst ? iss.schema?._zod.def?.error : void 0;
  const message = iss.message ? iss.message : unwrapMessage(iss.inst?._zod.def?.error?.(iss)) ?? unwrapMessage(schemaError?.(iss)) ?? unwrapMessage(ctx?.error?.(iss)) ?? unwrapMessage(config2.customError?.(iss)) ?? unwrapMessage(config2.localeError?.(iss)) ?? "Invalid input";
  const full = {};
  for (const k2 of Object.keys(iss)) {
    if (k2 === "inst" || k2 === "schema" || k2 === "continue" || k2 === "input" || k2 === "__proto__")
      continue;
    full[k2] = iss[k2];
  }
  full.path ?? (full.path = []);
  full.message = message;
  if (ctx?.reportInput) {
    full.input = iss.input;
  }
  return full;
}
function getSizableOrigin(input) {
  if (input instanceof Set)
    return "set";
  if (input instanceof Map)
    return "map";
  if (input instanceof File)
    return "file";
  return "unknown";
}
var highSurrogate = /[\uD800-\uDBFF]/;
function codePointLength(str) {
  const units = str.length;
  if (!highSurrogate.test(str))
    return units;
  let count = units;
  for (let i3 = 0; i3 < units - 1; i3++) {
    if ((str.charCodeAt(i3) & 64512) === 55296 && (str.charCodeAt(i3 + 1) & 64512) === 56320) {
      count--;
      i3++;
    }
  }
  return count;
}
function getLengthableOrigin(input) {
  if (Array.isArray(input))
    return "array";
  if (typeof input === "string")
    return "string";
  return "unknown";
}
function parsedType(data) {
  const t2 = typeof data;
  switch (t2) {
    case "number": {
      return Number.isNaN(data) ? "nan" : "number";
    }
    case "object": {
      if (data === null) {
        return "null";
      }
      if (Array.isArray(data)) {
        return "array";
      }
      const obj = data;
      if (obj && Object.getPrototypeOf(obj) !== Object.prototype && "constructor" in obj && obj.constructor) {
        return obj.constructor.name;
      }
    }
  }
  return t2;
}
function issue(...args) {
  const [iss, input, inst] = args;
  if (typeof iss === "string") {
    return {
      message: iss,
      code: "custom",
      input,
      inst
    };
  }
  return { ...iss };
}
function cleanEnum(obj) {
  return Object.entries(obj).filter(([k2, _2]) => {
    return Number.isNaN(Number.parseInt(k2, 10));
  }).map((el) => el[1]);
}
function base64ToUint8Array(base642) {
  const binaryString = atob(base642);
  const bytes = new Uint8Array(binaryString.length);
  for (let i3 = 0; i3 < binaryString.length; i3++) {
    bytes[i3] = binaryString.charCodeAt(i3);
  }
  return bytes;
}
function uint8ArrayToBase64(bytes) {
  let binaryString = "";
  for (let i3 = 0; i3 < bytes.length; i3++) {
    binaryString += String.fromCharCode(bytes[i3]);
  }
  return btoa(binaryString);
}
function base64urlToUint8Array(base64url2) {
  const base642 = base64url2.replace(/-/g, "+").replace(/_/g, "/");
  const padding = "=".repeat((4 - base642.length % 4) % 4);
  return base64ToUint8Array(base642 + padding);
}
function uint8ArrayToBase64url(bytes) {
  return uint8ArrayToBase64(bytes).replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
}
function hexToUint8Array(hex) {
  const cleanHex = hex.replace(/^0x/, "");
  if (cleanHex.length % 2 !== 0) {
    throw new Error("Invalid hex string length");
  }
  const bytes = new Uint8Array(cleanHex.length / 2);
  for (let i3 = 0; i3 < cleanHex.length; i3 += 2) {
    bytes[i3 / 2] = Number.parseInt(cleanHex.slice(i3, i3 + 2), 16);
  }
  return bytes;
}
function uint8ArrayToHex(bytes) {
  return Array.from(bytes).map((b2) => b2.toString(16).padStart(2, "0")).join("");
}
var Class = class {
  constructor(..._args) {
  }
};
function members(proto, table) {
  for (const key in table) {
    const desc = Object.getOwnPropertyDescriptor(table, key);
    if (desc.get)
      Object.defineProperty(proto, key, { ...desc, enumerable: false });
    else
      defineBound(proto, key, desc.value);
  }
}
function own(inst, key, value, enumerable = true) {
  Object.defineProperty(inst, key, { configurable: true, writable: true, enumerable, value });
  return value;
}
function hide(inst, key, value) {
  return own(inst, key, value, false);
}
// @__NO_SIDE_EFFECTS__
function derived(computes, table) {
  for (const key in computes) {
    const compute = computes[key];
    Object.defineProperty(table, key, {
      configurable: true,
      enumerable: true,
      get() {
        return own(this, key, compute(this));
      },
      set(value) {
        own(this, key, value);
      }
    });
  }
  return table;
}
function defineBound(proto, key, fn) {
  Object.defineProperty(proto, key, {
    configurable: true,
    get() {
      return this == null ? fn : own(this, key, fn.bind(this));
    },
    set(value) {
      own(this, key, value);
    }
  });
}
function claim(inst, sentinel) {
  const proto = Object.getPrototypeOf(inst);
  return sentinel in proto ? void 0 : proto;
}
var installing;
var broke = false;
var breaker = {
  configurable: true,
  get() {
    broke = true;
    return void 0;
  }
};
function defineLazyInternal(inst, key, compute) {
  const proto = Object.getPrototypeOf(inst._zod);
  if (key in proto && installing !== inst._zod) {
    installing = void 0;
    return;
  }
  installing = inst._zod;
  Object.defineProperty(proto, key, {
    configurable: true,
    get() {
      Object.defineProperty(this, key, breaker);
      const outer = broke;
      broke = false;
      try {
        const value = compute(this);
        if (broke)
          delete this[key];
        else
          Object.defineProperty(this, key, { configurable: true, writable: true, value });
        broke = broke || outer;
        return value;
      } catch (err) {
        delete this[key];
        broke = broke || outer;
        throw err;
      }
    },
    set(value) {
      Object.defineProperty(this, key, { configurable: true, writable: true, value });
    }
  });
}
function installLazyProp(inst, key, make, enumerable) {
  const proto = claim(inst, key);
  if (!proto)
    return;
  Object.defineProperty(proto, key, {
    configurable: true,
    get() {
      const desc = { configurable: true, writable: true, enumerable, value: void 0 };
      Object.defineProperty(this, key, desc);
      desc.value = make(this);
      Object.defineProperty(this, key, desc);
      return desc.value;
    },
    set(value) {
      Object.defineProperty(this, key, { configurable: true, writable: true, enumerable, value });
    }
  });
}
var CONSTANT_CATCH = "~constantCatch";
function constantCatch(value) {
  const fn = () => value;
  fn[CONSTANT_CATCH] = true;
  return fn;
}

// node_modules/zod/v4/core/core.js
var _a;
var _zodDesc = { value: void 0, enumerable: false };
var _E = "captureStackTrace" in Error ? Error : null;
function newError(Definition) {
  const E = _E;
  if (E) {
    const saved = E.stackTraceLimit;
    if (typeof saved === "number") {
      try {
        E.stackTraceLimit = 0;
      } catch {
        _E = null;
        return new Definition();
      }
      try {
        return new Definition();
      } finally {
        E.stackTraceLimit = saved;
      }
    }
  }
  return new Definition();
}
// @__NO_SIDE_EFFECTS__
function $constructor(name, initializer3, proto, params) {
  const zodProto = {};
  function Internals(def) {
    this.def = def;
    this.constr = _2;
    this.traits = /* @__PURE__ */ new Set();
  }
  Internals.prototype = zodProto;
  const protoMembers = proto;
  const initialized = protoMembers && /* @__PURE__ */ new WeakSet();
  function init(inst, def) {
    if (!inst._zod) {
      _zodDesc.value = new Internals(def);
      try {
        Object.defineProperty(inst, "_zod", _zodDesc);
      } finally {
        _zodDesc.value = void 0;
      }
    } else if (inst._zod.traits.has(name)) {
      return;
    }
    inst._zod.traits.add(name);
    initializer3(inst, def);
    if (initialized) {
      const own2 = Object.getPrototypeOf(inst);
      const ctorProto = inst._zod.constr.prototype;
      let up = own2;
      while (up && up !== ctorProto)
        up = Object.getPrototypeOf(up);
      const target = up ?? own2;
      if (!initialized.has(target)) {
        initialized.add(target);
        members(target, protoMembers);
      }
    }
    const proto2 = _2.prototype;
    for (const k2 in proto2) {
      if (!Object.prototype.hasOwnProperty.call(proto2, k2))
        continue;
      if (!(k2 in inst)) {
        inst[k2] = proto2[k2].bind(inst);
      }
    }
  }
  const Parent = params?.Parent ?? Object;
  class Definition extends Parent {
  }
  Object.defineProperty(Definition, "name", { value: name });
  function _2(def) {
    const inst = params?.Parent ? newError(Definition) : this;
    init(inst, def);
    const deferred = inst._zod.deferred;
    if (deferred) {
      for (const fn of deferred) {
        fn();
      }
      inst._zod.deferred = void 0;
    }
    const pp = globalThis.__zod_globalConfig?.postProcessor;
    if (pp)
      pp(inst);
    return inst;
  }
  Object.defineProperty(_2, "init", { value: init });
  Object.defineProperty(_2, Symbol.hasInstance, {
    value: (inst) => {
      if (params?.Parent && inst instanceof params.Parent)
        return true;
      return inst?._zod?.traits?.has(name);
    }
  });
  Object.defineProperty(_2, "name", { value: name });
  return _2;
}
var $ZodAsyncError = class extends Error {
  constructor() {
    super(`Encountered Promise during synchronous parse. Use .parseAsync() instead.`);
  }
};
var $ZodEncodeError = class extends Error {
  constructor(name) {
    super(`Encountered unidirectional transform during encode: ${name}`);
    this.name = "ZodEncodeError";
  }
};
(_a = globalThis).__zod_globalConfig ?? (_a.__zod_globalConfig = {});
var globalConfig = globalThis.__zod_globalConfig;
function config(newConfig) {
  if (newConfig)
    Object.assign(globalConfig, newConfig);
  return globalConfig;
}

// node_modules/zod/v4/core/errors.js
function _getMessage() {
  const internals = this._zod;
  internals.message ?? (internals.message = JSON.stringify(internals.def, jsonStringifyReplacer, 2));
  return internals.message;
}
function _setMessage(value) {
  this._zod.message = value;
}
var _messageDesc = {
  get: _getMessage,
  set: _setMessage,
  enumerable: true,
  configurable: true
};
var _issuesDesc = { value: void 0, enumerable: false };
var _installedToString = /* @__PURE__ */ new WeakSet([Object.prototype, Error.prototype]);
var initializer = (inst, def) => {
  inst.name = "$ZodError";
  _issuesDesc.value = def;
  Object.defineProperty(inst, "issues", _issuesDesc);
  _issuesDesc.value = void 0;
  Object.defineProperty(inst, "message", _messageDesc);
  const proto = Object.getPrototypeOf(inst);
  if (!_installedToString.has(proto)) {
    _installedToString.add(proto);
    Object.defineProperty(proto, "toString", {
      configurable: true,
      enumerable: false,
      get() {
        const value = () => this.message;
        Object.defineProperty(this, "toString", { value, configurable: true, writable: true });
        return value;
      },
      set(value) {
        Object.defineProperty(this, "toString", { value, configurable: true, writable: true });
      }
    });
  }
};
var $ZodError = $constructor("$ZodError", initializer);
var $ZodRealError = $constructor("$ZodError", initializer, void 0, {
  Parent: Error
});
function node(obj, key, make) {
  if (!Object.prototype.hasOwnProperty.call(obj, key)) {
    if (key === "__proto__") {
      Object.defineProperty(obj, key, { value: make(), writable: true, enumerable: true, configurable: true });
    } else {
      obj[key] = make();
    }
  }
  return obj[key];
}
function flattenError(error2, mapper = (issue2) => issue2.message) {
  const fieldErrors = {};
  const formErrors = [];
  for (const sub of error2.issues) {
    if (sub.path.length > 0) {
      node(fieldErrors, sub.path[0], () => []).push(mapper(sub));
    } else {
      formErrors.push(mapper(sub));
    }
  }
  return { formErrors, fieldErrors };
}
function formatError(error2, mapper = (issue2) => issue2.message) {
  const fieldErrors = { _errors: [] };
  const processError = (error3, path = []) => {
    for (const issue2 of error3.issues) {
      if (issue2.code === "invalid_union" && issue2.errors.length) {
        issue2.errors.map((issues) => processError({ issues }, [...path, ...issue2.path]));
      } else if (issue2.code === "invalid_key") {
        processError({ issues: issue2.issues }, [...path, ...issue2.path]);
      } else if (issue2.code === "invalid_element") {
        processError({ issues: issue2.issues }, [...path, ...issue2.path]);
      } else {
        const fullpath = [...path, ...issue2.path];
        if (fullpath.length === 0) {
          fieldErrors._errors.push(mapper(issue2));
        } else {
          let curr = fieldErrors;
          let i3 = 0;
          while (i3 < fullpath.length) {
            const el = fullpath[i3];
            const terminal = i3 === fullpath.length - 1;
            if (el === "_errors") {
              if (terminal)
                curr._errors.push(mapper(issue2));
              i3++;
              continue;
            }
            if (!Object.prototype.hasOwnProperty.call(curr, el)) {
              Object.defineProperty(curr, el, {
                value: { _errors: [] },
                enumerable: true,
                writable: true,
                configurable: true
              });
            }
            const node2 = curr[el];
            if (terminal) {
              node2._errors.push(mapper(issue2));
            }
            curr = node2;
            i3++;
          }
        }
      }
    }
  };
  processError(error2);
  return fieldErrors;
}
function toDotPath(_path) {
  const segs = [];
  const path = _path.map((seg) => typeof seg === "object" ? seg.key : seg);
  for (const seg of path) {
    if (typeof seg === "number")
      segs.push(`[${seg}]`);
    else if (typeof seg === "symbol")
      segs.push(`[${JSON.stringify(String(seg))}]`);
    else if (/[^\w$]/.test(seg))
      segs.push(`[${JSON.stringify(seg)}]`);
    else {
      if (segs.length)
        segs.push(".");
      segs.push(seg);
    }
  }
  return segs.join("");
}
function prettifyError(error2) {
  const lines = [];
  const issues = [...error2.issues].sort((a2, b2) => (a2.path ?? []).length - (b2.path ?? []).length);
  for (const issue2 of issues) {
    lines.push(`\u2716 ${issue2.message}`);
    if (issue2.path?.length)
      lines.push(`  \u2192 at ${toDotPath(issue2.path)}`);
  }
  return lines.join("\n");
}

// node_modules/zod/v4/core/parse.js
function finalizeParams(callee, params) {
  return { callee: params?.callee ?? callee, Err: params?.Err };
}
var _parse = (_Err) => {
  const fn = (schema, value, _ctx, _params) => {
    const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
    const result = schema._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise) {
      throw new $ZodAsyncError();
    }
    if (result.issues.length) {
      const e4 = new (_params?.Err ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
      captureStackTrace(e4, _params?.callee ?? fn);
      throw e4;
    }
    return result.value;
  };
  return fn;
};
var _parseAsync = (_Err) => {
  const fn = async (schema, value, _ctx, params) => {
    const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
    let result = schema._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise)
      result = await result;
    if (result.issues.length) {
      const e4 = new (params?.Err ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
      captureStackTrace(e4, params?.callee ?? fn);
      throw e4;
    }
    return result.value;
  };
  return fn;
};
var _safeParse = (_Err) => (schema, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
  const result = schema._zod.run({ value, issues: [] }, ctx);
  if (result instanceof Promise) {
    throw new $ZodAsyncError();
  }
  return result.issues.length ? failure(_Err, result.issues, ctx) : { success: true, data: result.value };
};
function failure(Err, issues, ctx) {
  let error2;
  return {
    success: false,
    get error() {
      if (!error2) {
        error2 = new Err(issues.map((iss) => finalizeIssue(iss, ctx, config())));
        issues = void 0;
        ctx = void 0;
      }
      return error2;
    },
    set error(e4) {
      error2 = e4;
      issues = void 0;
      ctx = void 0;
    }
  };
}
var _safeParseAsync = (_Err) => async (schema, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
  let result = schema._zod.run({ value, issues: [] }, ctx);
  if (result instanceof Promise)
    result = await result;
  return result.issues.length ? failure(_Err, result.issues, ctx) : { success: true, data: result.value };
};
var COMPILE_INVALID = /* @__PURE__ */ Symbol.for("zod.compile.invalid");
var COMPILE_FALLBACK = /* @__PURE__ */ Symbol.for("zod.compile.fallback");
var validate = ((schema, value, _ctx) => {
  const validator = schema._zod.bag.validator;
  if (validator !== void 0) {
    if (validator(value) !== COMPILE_INVALID)
      return true;
    if (validator.definite === true && _ctx === void 0)
      return false;
  }
  return validateFallback(schema, value, _ctx);
});
function validateFallback(schema, value, _ctx) {
  const ctx = _ctx ? { ..._ctx, async: false, abortEarly: true } : { async: false, abortEarly: true };
  const fallbackRun = schema._zod.bag.fallbackRun;
  let result;
  if (fallbackRun) {
    ctx[COMPILE_FALLBACK] = true;
    result = fallbackRun({ value, issues: [] }, ctx);
  } else {
    result = schema._zod.run({ value, issues: [] }, ctx);
  }
  if (result instanceof Promise) {
    throw new $ZodAsyncError();
  }
  return result.issues.length === 0;
}
var validateAsync = async (schema, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, async: true, abortEarly: true } : { async: true, abortEarly: true };
  let result = schema._zod.run({ value, issues: [] }, ctx);
  if (result instanceof Promise)
    result = await result;
  return result.issues.length === 0;
};
var _encode = (_Err) => {
  const parse2 = _parse(_Err);
  const fn = (schema, value, _ctx, _params) => {
    const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
    return parse2(schema, value, ctx, finalizeParams(fn, _params));
  };
  return fn;
};
var _decode = (_Err) => {
  const parse2 = _parse(_Err);
  const fn = (schema, value, _ctx, _params) => {
    return parse2(schema, value, _ctx, finalizeParams(fn, _params));
  };
  return fn;
};
var _encodeAsync = (_Err) => {
  const parseAsync2 = _parseAsync(_Err);
  const fn = async (schema, value, _ctx, _params) => {
    const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
    return await parseAsync2(schema, value, ctx, finalizeParams(fn, _params));
  };
  return fn;
};
var _decodeAsync = (_Err) => {
  const parseAsync2 = _parseAsync(_Err);
  const fn = async (schema, value, _ctx, _params) => {
    return await parseAsync2(schema, value, _ctx, finalizeParams(fn, _params));
  };
  return fn;
};
var _safeEncode = (_Err) => (schema, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
  return _safeParse(_Err)(schema, value, ctx);
};
var _safeDecode = (_Err) => (schema, value, _ctx) => {
  return _safeParse(_Err)(schema, value, _ctx);
};
var _safeEncodeAsync = (_Err) => async (schema, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
  return _safeParseAsync(_Err)(schema, value, ctx);
};
var _safeDecodeAsync = (_Err) => async (schema, value, _ctx) => {
  return _safeParseAsync(_Err)(schema, value, _ctx);
};

// node_modules/zod/v4/core/regexes.js
var cuid = /^[cC][0-9a-z]{6,}$/;
var cuid2 = /^[0-9a-z]+$/;
var ulid = /^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/;
var xid = /^[0-9a-vA-V]{20}$/;
var ksuid = /^[A-Za-z0-9]{27}$/;
var nanoid = /^[a-zA-Z0-9_-]{21}$/;
function nanoidOfLength(length) {
  return new RegExp(`^[a-zA-Z0-9_-]{${length}}$`);
}
var duration = /^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/;
var guid = /^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/;
var uuid = (version2) => {
  if (!version2)
    return /^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/;
  return new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${version2}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`);
};
var email = /^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/;
var _emoji = `^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$`;
function emoji() {
  return new RegExp(_emoji, "u");
}
var ipv4 = /^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/;
var ipv6 = /^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/;
var cidrv4 = /^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/;
var cidrv6 = /^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/;
var base64 = /^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/;
var base64url = /^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/;
var httpProtocol = /^https?$/;
var e164 = /^\+[1-9]\d{6,14}$/;
var dateSource = `(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))`;
function anchor(source) {
  return new RegExp(`^${source}$`);
}
var date = /* @__PURE__ */ anchor(dateSource);
function timeSource(args) {
  const hhmm = `(?:[01]\\d|2[0-3]):[0-5]\\d`;
  const regex = typeof args.precision === "number" ? args.precision === -1 ? `${hhmm}` : args.precision === 0 ? `${hhmm}:[0-5]\\d` : `${hhmm}:[0-5]\\d\\.\\d{${args.precision}}` : args.seconds ? `${hhmm}:[0-5]\\d(?:\\.\\d+)?` : `${hhmm}(?::[0-5]\\d(?:\\.\\d+)?)?`;
  return regex;
}
function time(args) {
  return new RegExp(`^${timeSource(args)}$`);
}
function datetime(args) {
  const opts = ["Z"];
  if (args.offset)
    opts.push(`([+-](?:[01]\\d|2[0-3]):[0-5]\\d)`);
  const qualified = `${timeSource({ precision: args.precision, seconds: true })}(?:${opts.join("|")})`;
  const timeRegex = args.local ? `${qualified}|${timeSource({ precision: args.precision })}` : qualified;
  return new RegExp(`^${dateSource}T(?:${timeRegex})$`);
}
var anyString = /^[\s\S]{0,}$/;
var bigint = /^-?\d+n?$/;
var integer = /^-?\d+$/;
var number = /^-?\d+(?:\.\d+)?$/;
var boolean = /^(?:true|false)$/i;
var _null = /^null$/i;
var lowercase = /^[^A-Z]*$/;
var uppercase = /^[^a-z]*$/;

// node_modules/zod/v4/core/checks.js
var $ZodCheck = /* @__PURE__ */ $constructor("$ZodCheck", (inst, def) => {
  var _a3;
  inst._zod ?? (inst._zod = {});
  inst._zod.def = def;
  (_a3 = inst._zod).onattach ?? (_a3.onattach = []);
});
var _whenHasLength = (payload) => {
  const val = payload.value;
  return !nullish(val) && val.length !== void 0;
};
var numericOriginMap = {
  number: "number",
  bigint: "bigint",
  object: "date"
};
var $ZodCheckLessThan = /* @__PURE__ */ $constructor("$ZodCheckLessThan", (inst, def) => {
  $ZodCheck.init(inst, def);
  const origin = numericOriginMap[typeof def.value];
  inst._zod.check = (payload) => {
    if (def.inclusive ? payload.value <= def.value : payload.value < def.value) {
      return;
    }
    payload.issues.push({
      origin: numericOriginMap[typeof payload.value] ?? origin,
      code: "too_big",
      maximum: typeof def.value === "object" ? def.value.getTime() : def.value,
      input: payload.value,
      inclusive: def.inclusive,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckGreaterThan = /* @__PURE__ */ $constructor("$ZodCheckGreaterThan", (inst, def) => {
  $ZodCheck.init(inst, def);
  const origin = numericOriginMap[typeof def.value];
  inst._zod.check = (payload) => {
    if (def.inclusive ? payload.value >= def.value : payload.value > def.value) {
      return;
    }
    payload.issues.push({
      origin: numericOriginMap[typeof payload.value] ?? origin,
      code: "too_small",
      minimum: typeof def.value === "object" ? def.value.getTime() : def.value,
      input: payload.value,
      inclusive: def.inclusive,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckMultipleOf = /* @__PURE__ */ $constructor("$ZodCheckMultipleOf", (inst, def) => {
  $ZodCheck.init(inst, def);
  inst._zod.check = (payload) => {
    if (typeof payload.value !== typeof def.value)
      throw new Error("Cannot mix number and bigint in multiple_of check.");
    const isMultiple = typeof payload.value === "bigint" ? (
      // `value % 0n` throws, and nothing is a multiple of zero — the number branch already fails this way via NaN
      def.value !== BigInt(0) && payload.value % def.value === BigInt(0)
    ) : floatSafeRemainder(payload.value, def.value) === 0;
    if (isMultiple)
      return;
    payload.issues.push({
      origin: typeof payload.value,
      code: "not_multiple_of",
      divisor: def.value,
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckNumberFormat = /* @__PURE__ */ $constructor("$ZodCheckNumberFormat", (inst, def) => {
  $ZodCheck.init(inst, def);
  def.format = def.format || "float64";
  const isInt = def.format?.includes("int");
  const origin = isInt ? "int" : "number";
  const [minimum, maximum] = NUMBER_FORMAT_RANGES[def.format];
  inst._zod.check = (payload) => {
    const input = payload.value;
    if (isInt) {
      if (!Number.isInteger(input)) {
        payload.issues.push({
          expected: origin,
          format: def.format,
          code: "invalid_type",
          continue: false,
          input,
          inst
        });
        return;
      }
      if (!Number.isSafeInteger(input)) {
        if (input > 0) {
          payload.issues.push({
            input,
            code: "too_big",
            maximum: Number.MAX_SAFE_INTEGER,
            note: "Integers must be within the safe integer range.",
            inst,
            origin,
            inclusive: true,
            continue: !def.abort
          });
        } else {
          payload.issues.push({
            input,
            code: "too_small",
            minimum: Number.MIN_SAFE_INTEGER,
            note: "Integers must be within the safe integer range.",
            inst,
            origin,
            inclusive: true,
            continue: !def.abort
          });
        }
        return;
      }
    }
    if (input < minimum) {
      payload.issues.push({
        origin: "number",
        input,
        code: "too_small",
        minimum,
        inclusive: true,
        inst,
        continue: !def.abort
      });
    }
    if (input > maximum) {
      payload.issues.push({
        origin: "number",
        input,
        code: "too_big",
        maximum,
        inclusive: true,
        inst,
        continue: !def.abort
      });
    }
  };
});
var $ZodCheckMaxLength = /* @__PURE__ */ $constructor("$ZodCheckMaxLength", (inst, def) => {
  var _a3;
  $ZodCheck.init(inst, def);
  (_a3 = inst._zod.def).when ?? (_a3.when = _whenHasLength);
  inst._zod.check = (payload) => {
    const input = payload.value;
    const units = input.length;
    const length = typeof input === "string" && units > def.maximum ? codePointLength(input) : units;
    if (length <= def.maximum)
      return;
    const origin = getLengthableOrigin(input);
    payload.issues.push({
      origin,
      code: "too_big",
      maximum: def.maximum,
      inclusive: true,
      input,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckMinLength = /* @__PURE__ */ $constructor("$ZodCheckMinLength", (inst, def) => {
  var _a3;
  $ZodCheck.init(inst, def);
  (_a3 = inst._zod.def).when ?? (_a3.when = _whenHasLength);
  inst._zod.check = (payload) => {
    const input = payload.value;
    const units = input.length;
    const length = typeof input === "string" && units >= def.minimum && units < def.minimum * 2 ? codePointLength(input) : units;
    if (length >= def.minimum)
      return;
    const origin = getLengthableOrigin(input);
    payload.issues.push({
      origin,
      code: "too_small",
      minimum: def.minimum,
      inclusive: true,
      input,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckLengthEquals = /* @__PURE__ */ $constructor("$ZodCheckLengthEquals", (inst, def) => {
  var _a3;
  $ZodCheck.init(inst, def);
  (_a3 = inst._zod.def).when ?? (_a3.when = _whenHasLength);
  inst._zod.check = (payload) => {
    const input = payload.value;
    const units = input.length;
    const length = typeof input === "string" && units >= def.length && units <= def.length * 2 ? codePointLength(input) : units;
    if (length === def.length)
      return;
    const origin = getLengthableOrigin(input);
    const tooBig = length > def.length;
    payload.issues.push({
      origin,
      ...tooBig ? { code: "too_big", maximum: def.length } : { code: "too_small", minimum: def.length },
      inclusive: true,
      exact: true,
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckStringFormat = /* @__PURE__ */ $constructor("$ZodCheckStringFormat", (inst, def) => {
  var _a3, _b;
  $ZodCheck.init(inst, def);
  if (def.pattern)
    (_a3 = inst._zod).check ?? (_a3.check = (payload) => {
      def.pattern.lastIndex = 0;
      if (def.pattern.test(payload.value))
        return;
      payload.issues.push({
        origin: "string",
        code: "invalid_format",
        format: def.format,
        input: payload.value,
        ...def.pattern ? { pattern: def.pattern.toString() } : {},
        inst,
        continue: !def.abort
      });
    });
  else
    (_b = inst._zod).check ?? (_b.check = () => {
    });
});
var $ZodCheckRegex = /* @__PURE__ */ $constructor("$ZodCheckRegex", (inst, def) => {
  $ZodCheckStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    def.pattern.lastIndex = 0;
    if (def.pattern.test(payload.value))
      return;
    payload.issues.push({
      origin: "string",
      code: "invalid_format",
      format: "regex",
      input: payload.value,
      pattern: def.pattern.toString(),
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckLowerCase = /* @__PURE__ */ $constructor("$ZodCheckLowerCase", (inst, def) => {
  def.pattern ?? (def.pattern = lowercase);
  $ZodCheckStringFormat.init(inst, def);
});
var $ZodCheckUpperCase = /* @__PURE__ */ $constructor("$ZodCheckUpperCase", (inst, def) => {
  def.pattern ?? (def.pattern = uppercase);
  $ZodCheckStringFormat.init(inst, def);
});
var $ZodCheckIncludes = /* @__PURE__ */ $constructor("$ZodCheckIncludes", (inst, def) => {
  $ZodCheck.init(inst, def);
  const escapedRegex = escapeRegex(def.includes);
  const pattern = new RegExp(typeof def.position === "number" ? `^.{${def.position},}${escapedRegex}` : escapedRegex);
  def.pattern = pattern;
  inst._zod.check = (payload) => {
    if (payload.value.includes(def.includes, def.position))
      return;
    payload.issues.push({
      origin: "string",
      code: "invalid_format",
      format: "includes",
      includes: def.includes,
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckStartsWith = /* @__PURE__ */ $constructor("$ZodCheckStartsWith", (inst, def) => {
  $ZodCheck.init(inst, def);
  const pattern = new RegExp(`^${escapeRegex(def.prefix)}.*`);
  def.pattern ?? (def.pattern = pattern);
  inst._zod.check = (payload) => {
    if (payload.value.startsWith(def.prefix))
      return;
    payload.issues.push({
      origin: "string",
      code: "invalid_format",
      format: "starts_with",
      prefix: def.prefix,
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckEndsWith = /* @__PURE__ */ $constructor("$ZodCheckEndsWith", (inst, def) => {
  $ZodCheck.init(inst, def);
  const pattern = new RegExp(`.*${escapeRegex(def.suffix)}$`);
  def.pattern ?? (def.pattern = pattern);
  inst._zod.check = (payload) => {
    if (payload.value.endsWith(def.suffix))
      return;
    payload.issues.push({
      origin: "string",
      code: "invalid_format",
      format: "ends_with",
      suffix: def.suffix,
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckOverwrite = /* @__PURE__ */ $constructor("$ZodCheckOverwrite", (inst, def) => {
  $ZodCheck.init(inst, def);
  inst._zod.check = (payload) => {
    payload.value = def.tx(payload.value);
  };
});

// node_modules/zod/v4/core/doc.js
var Doc = class {
  constructor(args = [], closed = {}) {
    this.content = [];
    this.indent = 0;
    this.args = args;
    this.closed = closed;
  }
  // the compiler catches a child's throw and keeps writing into this doc, so the indent has to unwind with it
  indented(fn) {
    this.indent += 1;
    try {
      fn(this);
    } finally {
      this.indent -= 1;
    }
  }
  write(arg) {
    if (typeof arg === "function") {
      arg(this, { execution: "sync" });
      arg(this, { execution: "async" });
      return;
    }
    const content = arg;
    const lines = content.split("\n").filter((x) => x);
    const minIndent = Math.min(...lines.map((x) => x.length - x.trimStart().length));
    const dedented = lines.map((x) => x.slice(minIndent)).map((x) => " ".repeat(this.indent * 2) + x);
    for (const line of dedented) {
      this.content.push(line);
    }
  }
  compile() {
    const F2 = Function;
    const content = this?.content ?? [``];
    const factory = new F2(...Object.keys(this.closed), `return function (${this.args.join(", ")}) {
${content.join("\n")}
};`);
    return factory(...Object.values(this.closed));
  }
};

// node_modules/zod/v4/core/versions.js
var version = {
  major: 4,
  minor: 6,
  patch: 7
};

// node_modules/zod/v4/core/schemas.js
var $ZodType = /* @__PURE__ */ $constructor("$ZodType", (inst, def) => {
  var _a3;
  inst ?? (inst = {});
  inst._zod.def = def;
  inst._zod.bag = inst._zod.bag || {};
  inst._zod.version = version;
  const defChecks = inst._zod.def.checks;
  const checks = inst._zod.traits.has("$ZodCheck") ? [inst, ...defChecks ?? []] : defChecks?.length ? [...defChecks] : [];
  for (const ch of checks) {
    for (const fn of ch._zod.onattach) {
      fn(inst);
    }
  }
  if (checks.length === 0) {
    (_a3 = inst._zod).deferred ?? (_a3.deferred = []);
    inst._zod.deferred?.push(() => {
      inst._zod.run = inst._zod.parse;
    });
  } else {
    const runChecks = (payload, checks2, ctx) => {
      if (payload.memo)
        return payload;
      let isAborted = aborted(payload);
      let asyncResult;
      for (const ch of checks2) {
        if (ch._zod.def.when) {
          if (explicitlyAborted(payload))
            continue;
          const shouldRun = ch._zod.def.when(payload);
          if (!shouldRun)
            continue;
        } else if (isAborted) {
          continue;
        }
        const currLen = payload.issues.length;
        const _2 = ch._zod.check(payload);
        if (_2 instanceof Promise && ctx?.async === false) {
          throw new $ZodAsyncError();
        }
        if (asyncResult || _2 instanceof Promise) {
          asyncResult = (asyncResult ?? Promise.resolve()).then(async () => {
            await _2;
            const nextLen = payload.issues.length;
            if (nextLen === currLen)
              return;
            attachSchema(payload.issues, currLen, inst);
            if (!isAborted)
              isAborted = aborted(payload, currLen);
          });
        } else {
          const nextLen = payload.issues.length;
          if (nextLen === currLen)
            continue;
          attachSchema(payload.issues, currLen, inst);
          if (!isAborted)
            isAborted = aborted(payload, currLen);
        }
      }
      if (asyncResult) {
        return asyncResult.then(() => {
          return payload;
        });
      }
      return payload;
    };
    const handleCanaryResult = (canary, payload, ctx) => {
      if (aborted(canary)) {
        canary.aborted = true;
        return canary;
      }
      const checkResult = runChecks(payload, checks, ctx);
      if (checkResult instanceof Promise) {
        if (ctx.async === false)
          throw new $ZodAsyncError();
        return checkResult.then((checkResult2) => inst._zod.parse(checkResult2, ctx));
      }
      return inst._zod.parse(checkResult, ctx);
    };
    inst._zod.run = (payload, ctx) => {
      if (ctx.skipChecks) {
        return inst._zod.parse(payload, ctx);
      }
      if (ctx.direction === "backward") {
        const canary = inst._zod.parse({ value: payload.value, issues: [] }, { ...ctx, skipChecks: true });
        if (canary instanceof Promise) {
          return canary.then((canary2) => {
            return handleCanaryResult(canary2, payload, ctx);
          });
        }
        return handleCanaryResult(canary, payload, ctx);
      }
      const result = inst._zod.parse(payload, ctx);
      if (result instanceof Promise) {
        if (ctx.async === false)
          throw new $ZodAsyncError();
        return result.then((result2) => runChecks(result2, checks, ctx));
      }
      return runChecks(result, checks, ctx);
    };
  }
}, {
  // Wrappers extend this by installing a richer factory over it; reading it eagerly would defeat the laziness.
  get "~standard"() {
    return hide(this, "~standard", standardProps(this));
  },
  set "~standard"(value) {
    own(this, "~standard", value);
  }
});
var toStandardResult = (r4, ctx) => r4.issues.length ? { issues: r4.issues.map((iss) => finalizeIssue(iss, ctx, config())) } : { value: r4.value };
async function validateAsync2(inst, value) {
  const ctx = { async: true };
  return toStandardResult(await inst._zod.run({ value, issues: [] }, ctx), ctx);
}
function standardProps(inst) {
  return {
    validate: (value) => {
      const ctx = { async: false };
      try {
        const r4 = inst._zod.run({ value, issues: [] }, ctx);
        if (!(r4 instanceof Promise))
          return toStandardResult(r4, ctx);
      } catch (_2) {
      }
      return validateAsync2(inst, value);
    },
    vendor: "zod",
    version: 1
  };
}
var $ZodString = /* @__PURE__ */ $constructor("$ZodString", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = def.pattern ?? anyString;
  inst._zod.parse = (payload, _2) => {
    if (def.coerce)
      try {
        payload.value = String(payload.value);
      } catch (_3) {
      }
    if (typeof payload.value === "string")
      return payload;
    payload.issues.push({
      expected: "string",
      code: "invalid_type",
      input: payload.value,
      inst
    });
    return payload;
  };
});
var $ZodStringFormat = /* @__PURE__ */ $constructor("$ZodStringFormat", (inst, def) => {
  $ZodCheckStringFormat.init(inst, def);
  $ZodString.init(inst, def);
});
var $ZodGUID = /* @__PURE__ */ $constructor("$ZodGUID", (inst, def) => {
  def.pattern ?? (def.pattern = guid);
  $ZodStringFormat.init(inst, def);
});
var $ZodUUID = /* @__PURE__ */ $constructor("$ZodUUID", (inst, def) => {
  if (def.version) {
    const versionMap = {
      v1: 1,
      v2: 2,
      v3: 3,
      v4: 4,
      v5: 5,
      v6: 6,
      v7: 7,
      v8: 8
    };
    const v2 = versionMap[def.version];
    if (v2 === void 0)
      throw new Error(`Invalid UUID version: "${def.version}"`);
    def.pattern ?? (def.pattern = uuid(v2));
  } else
    def.pattern ?? (def.pattern = uuid());
  $ZodStringFormat.init(inst, def);
});
var $ZodEmail = /* @__PURE__ */ $constructor("$ZodEmail", (inst, def) => {
  def.pattern ?? (def.pattern = email);
  $ZodStringFormat.init(inst, def);
});
var URL_BAD_FORMAT = 1;
var URL_UNPARSEABLE = 2;
function canParseURL(input) {
  try {
    if (typeof URL !== "undefined" && typeof URL.canParse === "function")
      return URL.canParse(input);
    new URL(input);
    return true;
  } catch {
    return false;
  }
}
function validateURL(trimmed, def) {
  if (!("normalize" in def) && !("hostname" in def) && !("protocol" in def)) {
    return canParseURL(trimmed) || URL_UNPARSEABLE;
  }
  return parseURLObject(trimmed, def);
}
function parseURLObject(trimmed, def) {
  if (!def.normalize && def.protocol?.source === httpProtocol.source && !/^https?:\/\//i.test(trimmed)) {
    return URL_BAD_FORMAT;
  }
  try {
    if (typeof URL !== "undefined") {
      const URLStatic = URL;
      if (typeof URLStatic.parse === "function")
        return URLStatic.parse(trimmed) ?? URL_UNPARSEABLE;
    }
    return new URL(trimmed);
  } catch {
    return URL_UNPARSEABLE;
  }
}
var asciiTabOrNewline = /[\t\n\r]/g;
function stripTabAndNewline(value) {
  return value.replace(asciiTabOrNewline, "");
}
function urlHostnameOk(url2, hostname) {
  hostname.lastIndex = 0;
  return hostname.test(url2.hostname);
}
function urlProtocolOk(url2, protocol) {
  protocol.lastIndex = 0;
  return protocol.test(url2.protocol.endsWith(":") ? url2.protocol.slice(0, -1) : url2.protocol);
}
var $ZodURL = /* @__PURE__ */ $constructor("$ZodURL", (inst, def) => {
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    try {
      const trimmed = payload.value.trim();
      const url2 = validateURL(trimmed, def);
      if (url2 === URL_BAD_FORMAT) {
        payload.issues.push({
          code: "invalid_format",
          format: "url",
          note: "Invalid URL format",
          input: payload.value,
          inst,
          continue: !def.abort
        });
        return;
      }
      if (url2 === URL_UNPARSEABLE) {
        payload.issues.push({
          code: "invalid_format",
          format: "url",
          input: payload.value,
          inst,
          continue: !def.abort
        });
        return;
      }
      if (url2 === true) {
        payload.value = stripTabAndNewline(trimmed);
        return;
      }
      if (def.hostname && !urlHostnameOk(url2, def.hostname)) {
        payload.issues.push({
          code: "invalid_format",
          format: "url",
          note: "Invalid hostname",
          pattern: def.hostname.source,
          input: payload.value,
          inst,
          continue: !def.abort
        });
      }
      if (def.protocol && !urlProtocolOk(url2, def.protocol)) {
        payload.issues.push({
          code: "invalid_format",
          format: "url",
          note: "Invalid protocol",
          pattern: def.protocol.source,
          input: payload.value,
          inst,
          continue: !def.abort
        });
      }
      payload.value = def.normalize ? url2.href : stripTabAndNewline(trimmed);
      return;
    } catch (_2) {
      payload.issues.push({
        code: "invalid_format",
        format: "url",
        input: payload.value,
        inst,
        continue: !def.abort
      });
    }
  };
});
var $ZodEmoji = /* @__PURE__ */ $constructor("$ZodEmoji", (inst, def) => {
  def.pattern ?? (def.pattern = emoji());
  $ZodStringFormat.init(inst, def);
});
var $ZodNanoID = /* @__PURE__ */ $constructor("$ZodNanoID", (inst, def) => {
  if (def.length !== void 0 && (!Number.isInteger(def.length) || def.length < 1))
    throw new Error(`Invalid nanoid length: ${def.length}`);
  def.pattern ?? (def.pattern = def.length === void 0 ? nanoid : nanoidOfLength(def.length));
  $ZodStringFormat.init(inst, def);
});
var $ZodCUID = /* @__PURE__ */ $constructor("$ZodCUID", (inst, def) => {
  def.pattern ?? (def.pattern = cuid);
  $ZodStringFormat.init(inst, def);
});
var $ZodCUID2 = /* @__PURE__ */ $constructor("$ZodCUID2", (inst, def) => {
  def.pattern ?? (def.pattern = cuid2);
  $ZodStringFormat.init(inst, def);
});
var $ZodULID = /* @__PURE__ */ $constructor("$ZodULID", (inst, def) => {
  def.pattern ?? (def.pattern = ulid);
  $ZodStringFormat.init(inst, def);
});
var $ZodXID = /* @__PURE__ */ $constructor("$ZodXID", (inst, def) => {
  def.pattern ?? (def.pattern = xid);
  $ZodStringFormat.init(inst, def);
});
var $ZodKSUID = /* @__PURE__ */ $constructor("$ZodKSUID", (inst, def) => {
  def.pattern ?? (def.pattern = ksuid);
  $ZodStringFormat.init(inst, def);
});
var $ZodISODateTime = /* @__PURE__ */ $constructor("$ZodISODateTime", (inst, def) => {
  def.pattern ?? (def.pattern = datetime(def));
  $ZodStringFormat.init(inst, def);
});
var $ZodISODate = /* @__PURE__ */ $constructor("$ZodISODate", (inst, def) => {
  def.pattern ?? (def.pattern = date);
  $ZodStringFormat.init(inst, def);
});
var $ZodISOTime = /* @__PURE__ */ $constructor("$ZodISOTime", (inst, def) => {
  def.pattern ?? (def.pattern = time(def));
  $ZodStringFormat.init(inst, def);
});
var $ZodISODuration = /* @__PURE__ */ $constructor("$ZodISODuration", (inst, def) => {
  def.pattern ?? (def.pattern = duration);
  $ZodStringFormat.init(inst, def);
});
var $ZodIPv4 = /* @__PURE__ */ $constructor("$ZodIPv4", (inst, def) => {
  def.pattern ?? (def.pattern = ipv4);
  $ZodStringFormat.init(inst, def);
});
var ipv6Alphabet = /^[0-9a-fA-F:.]+$/;
function isValidIPv6(value) {
  if (!ipv6Alphabet.test(value))
    return false;
  return canParseURL(`http://[${value}]`);
}
var $ZodIPv6 = /* @__PURE__ */ $constructor("$ZodIPv6", (inst, def) => {
  def.pattern ?? (def.pattern = ipv6);
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    if (!isValidIPv6(payload.value)) {
      payload.issues.push({
        code: "invalid_format",
        format: "ipv6",
        input: payload.value,
        inst,
        continue: !def.abort
      });
    }
  };
});
var $ZodCIDRv4 = /* @__PURE__ */ $constructor("$ZodCIDRv4", (inst, def) => {
  def.pattern ?? (def.pattern = cidrv4);
  $ZodStringFormat.init(inst, def);
});
function isValidCIDRv6(value) {
  const parts = value.split("/");
  if (parts.length !== 2)
    return false;
  const [address, prefix] = parts;
  if (!prefix)
    return false;
  const prefixNum = Number(prefix);
  if (`${prefixNum}` !== prefix)
    return false;
  if (prefixNum < 0 || prefixNum > 128)
    return false;
  return isValidIPv6(address);
}
var $ZodCIDRv6 = /* @__PURE__ */ $constructor("$ZodCIDRv6", (inst, def) => {
  def.pattern ?? (def.pattern = cidrv6);
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    if (!isValidCIDRv6(payload.value)) {
      payload.issues.push({
        code: "invalid_format",
        format: "cidrv6",
        input: payload.value,
        inst,
        continue: !def.abort
      });
    }
  };
});
function isValidBase64(data) {
  if (data === "")
    return true;
  if (/\s/.test(data))
    return false;
  if (data.length % 4 !== 0)
    return false;
  try {
    atob(data);
    return true;
  } catch {
    return false;
  }
}
var base64Charset = /^[0-9a-zA-Z+/]*={0,2}$/;
var $ZodBase64 = /* @__PURE__ */ $constructor("$ZodBase64", (inst, def) => {
  def.pattern ?? (def.pattern = base64Charset);
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    if (isValidBase64(payload.value))
      return;
    payload.issues.push({
      code: "invalid_format",
      format: "base64",
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var base64urlCharset = /^[A-Za-z0-9_-]*$/;
function isValidBase64URL(data) {
  if (!base64urlCharset.test(data))
    return false;
  const base642 = data.replace(/[-_]/g, (c2) => c2 === "-" ? "+" : "/");
  const padded = base642.padEnd(Math.ceil(base642.length / 4) * 4, "=");
  return isValidBase64(padded);
}
var $ZodBase64URL = /* @__PURE__ */ $constructor("$ZodBase64URL", (inst, def) => {
  def.pattern ?? (def.pattern = base64urlCharset);
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    if (isValidBase64URL(payload.value))
      return;
    payload.issues.push({
      code: "invalid_format",
      format: "base64url",
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodE164 = /* @__PURE__ */ $constructor("$ZodE164", (inst, def) => {
  def.pattern ?? (def.pattern = e164);
  $ZodStringFormat.init(inst, def);
});
function isValidJWT(token, algorithm = null) {
  try {
    const tokensParts = token.split(".");
    if (tokensParts.length !== 3)
      return false;
    const [header] = tokensParts;
    if (!header)
      return false;
    const parsedHeader = JSON.parse(atob(header));
    if ("typ" in parsedHeader && parsedHeader?.typ !== "JWT")
      return false;
    if (!parsedHeader.alg)
      return false;
    if (algorithm && (!("alg" in parsedHeader) || parsedHeader.alg !== algorithm))
      return false;
    return true;
  } catch {
    return false;
  }
}
var $ZodJWT = /* @__PURE__ */ $constructor("$ZodJWT", (inst, def) => {
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    if (isValidJWT(payload.value, def.alg))
      return;
    payload.issues.push({
      code: "invalid_format",
      format: "jwt",
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodNumber = /* @__PURE__ */ $constructor("$ZodNumber", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = number;
  inst._zod.parse = (payload, _ctx) => {
    if (def.coerce)
      try {
        payload.value = Number(payload.value);
      } catch (_2) {
      }
    const input = payload.value;
    if (typeof input === "number" && !Number.isNaN(input) && Number.isFinite(input)) {
      return payload;
    }
    const received = typeof input === "number" ? Number.isNaN(input) ? "NaN" : !Number.isFinite(input) ? String(input) : void 0 : void 0;
    payload.issues.push({
      expected: "number",
      code: "invalid_type",
      input,
      inst,
      ...received ? { received } : {}
    });
    return payload;
  };
});
var $ZodNumberFormat = /* @__PURE__ */ $constructor("$ZodNumberFormat", (inst, def) => {
  $ZodCheckNumberFormat.init(inst, def);
  $ZodNumber.init(inst, def);
});
var $ZodBoolean = /* @__PURE__ */ $constructor("$ZodBoolean", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = boolean;
  inst._zod.parse = (payload, _ctx) => {
    if (def.coerce)
      try {
        payload.value = Boolean(payload.value);
      } catch (_2) {
      }
    const input = payload.value;
    if (typeof input === "boolean")
      return payload;
    payload.issues.push({
      expected: "boolean",
      code: "invalid_type",
      input,
      inst
    });
    return payload;
  };
});
var $ZodBigInt = /* @__PURE__ */ $constructor("$ZodBigInt", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = bigint;
  inst._zod.parse = (payload, _ctx) => {
    if (def.coerce)
      try {
        payload.value = BigInt(payload.value);
      } catch (_2) {
      }
    if (typeof payload.value === "bigint")
      return payload;
    payload.issues.push({
      expected: "bigint",
      code: "invalid_type",
      input: payload.value,
      inst
    });
    return payload;
  };
});
var $ZodNull = /* @__PURE__ */ $constructor("$ZodNull", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = _null;
  inst._zod.values = /* @__PURE__ */ new Set([null]);
  inst._zod.parse = (payload, _ctx) => {
    const input = payload.value;
    if (input === null)
      return payload;
    payload.issues.push({
      expected: "null",
      code: "invalid_type",
      input,
      inst
    });
    return payload;
  };
});
var $ZodUnknown = /* @__PURE__ */ $constructor("$ZodUnknown", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.parse = (payload) => payload;
});
var $ZodNever = /* @__PURE__ */ $constructor("$ZodNever", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.parse = (payload, _ctx) => {
    payload.issues.push({
      expected: "never",
      code: "invalid_type",
      input: payload.value,
      inst
    });
    return payload;
  };
});
var $ZodDate = /* @__PURE__ */ $constructor("$ZodDate", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.parse = (payload, _ctx) => {
    if (def.coerce) {
      try {
        payload.value = new Date(payload.value);
      } catch (_err) {
      }
    }
    const input = payload.value;
    const isDate = input instanceof Date;
    const isValidDate = isDate && !Number.isNaN(input.getTime());
    if (isValidDate)
      return payload;
    payload.issues.push({
      expected: "date",
      code: "invalid_type",
      input,
      ...isDate ? { received: "Invalid Date" } : {},
      inst
    });
    return payload;
  };
});
function capSize(inst, size) {
  const caps = sizeCaps(inst._zod.def.checks);
  if (!caps.length)
    return;
  const cap = Math.min(...caps.map((c2) => c2[0]));
  const parse2 = inst._zod.parse;
  inst._zod.parse = (payload, ctx) => {
    const n2 = size(payload.value);
    if (n2 > cap && !ctx?.skipChecks && ctx?.direction !== "backward") {
      for (const [max, ch] of sizeCaps(inst._zod.def.checks)) {
        if (n2 > max && ch._zod.def.when(payload)) {
          const start = payload.issues.length;
          ch._zod.check(payload);
          payload.issues[start].continue = false;
          attachSchema(payload.issues, start, inst);
          return payload;
        }
      }
    }
    return parse2(payload, ctx);
  };
}
var arraySize = (input) => Array.isArray(input) ? input.length : -1;
function handleArrayResult(result, final, index) {
  if (result.issues.length) {
    final.issues.push(...prefixIssues(index, result.issues));
  }
  final.value[index] = result.value;
}
var $ZodArray = /* @__PURE__ */ $constructor("$ZodArray", (inst, def) => {
  $ZodType.init(inst, def);
  const memo2 = globalConfig.memoizer;
  memo2?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    if (!Array.isArray(input)) {
      payload.issues.push({
        expected: "array",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    payload.value = memo2 ? memo2.alloc(inst, payload, Array(input.length), ctx) : Array(input.length);
    const proms = [];
    const abortEarly = ctx?.abortEarly;
    for (let i3 = 0; i3 < input.length; i3++) {
      const item = input[i3];
      const result = def.element._zod.run({
        value: item,
        issues: []
      }, ctx);
      if (result instanceof Promise) {
        proms.push(result.then((result2) => handleArrayResult(result2, payload, i3)));
      } else {
        handleArrayResult(result, payload, i3);
        if (abortEarly && result.issues.length !== 0 && aborted(result))
          break;
      }
    }
    if (proms.length) {
      return Promise.all(proms).then(() => payload);
    }
    return payload;
  };
  capSize(inst, arraySize);
});
function handlePropertyResult(result, final, key, input, optin, optout) {
  const isPresent = key in input;
  const isOptionalOut = optout === "optional";
  if (!isPresent && isOptionalOut && optin === "optional") {
    return;
  }
  if (result.issues.length) {
    if (optin !== void 0 && isOptionalOut && !isPresent) {
      return;
    }
    final.issues.push(...prefixIssues(key, result.issues));
  }
  if (!isPresent && optin === void 0) {
    if (!result.issues.length) {
      final.issues.push({
        code: "invalid_type",
        expected: "nonoptional",
        input: void 0,
        path: [key]
      });
    }
    return;
  }
  if (result.value === void 0) {
    if (isPresent || optin === "defaulted" && !isOptionalOut) {
      final.value[key] = void 0;
    }
  } else {
    final.value[key] = result.value;
  }
}
var NO_SYMBOL_KEYS = [];
function normalizeDef(def) {
  const keys = Object.keys(def.shape);
  const ownSymbols = Object.getOwnPropertySymbols(def.shape);
  const symbolKeys = ownSymbols.length ? ownSymbols : NO_SYMBOL_KEYS;
  const allKeys = symbolKeys.length ? [...keys, ...symbolKeys] : keys;
  for (const k2 of allKeys) {
    if (!def.shape?.[k2]?._zod?.traits?.has("$ZodType")) {
      throw new Error(`Invalid element at key "${String(k2)}": expected a Zod schema`);
    }
  }
  const okeys = optionalKeys(def.shape);
  return {
    ...def,
    allKeys,
    symbolKeys,
    // string-only: handleCatchall matches it against `for...in`, which never yields a symbol
    keySet: new Set(keys),
    numKeys: keys.length,
    optionalKeys: new Set(okeys)
  };
}
function handleCatchall(proms, input, payload, ctx, def, inst, abortEarly) {
  const unrecognized = [];
  const keySet = def.keySet;
  const _catchall = def.catchall._zod;
  const t2 = _catchall.def.type;
  const optin = _catchall.optin;
  const optout = _catchall.optout;
  let seen = 0;
  for (const key in input) {
    if (abortEarly && payload.issues.length !== seen) {
      if (aborted(payload, seen))
        break;
      seen = payload.issues.length;
    }
    if (keySet.has(key))
      continue;
    if (key === "__proto__") {
      if (t2 === "never")
        unrecognized.push(key);
      continue;
    }
    if (t2 === "never") {
      unrecognized.push(key);
      continue;
    }
    const r4 = _catchall.run({ value: input[key], issues: [] }, ctx);
    if (r4 instanceof Promise) {
      proms.push(r4.then((r5) => handlePropertyResult(r5, payload, key, input, optin, optout)));
    } else {
      handlePropertyResult(r4, payload, key, input, optin, optout);
    }
  }
  if (unrecognized.length) {
    payload.issues.push({
      code: "unrecognized_keys",
      keys: unrecognized,
      input,
      inst,
      // Describes the shape of the input, not the validity of the parsed value, so it never aborts. The parse still fails; the schema's own checks just get to run first, and an enclosing intersection can reconcile the key against a sibling operand.
      continue: true
    });
  }
  if (!proms.length)
    return payload;
  return Promise.all(proms).then(() => {
    return payload;
  });
}
var $ZodObject = /* @__PURE__ */ $constructor("$ZodObject", (inst, def) => {
  $ZodType.init(inst, def);
  const desc = Object.getOwnPropertyDescriptor(def, "shape");
  const sh = desc?.get ? desc.get.raw : def.shape ?? {};
  if (sh) {
    const get = () => {
      const newSh = { ...sh };
      Object.defineProperty(def, "shape", { value: newSh });
      get.raw = newSh;
      return newSh;
    };
    get.raw = sh;
    Object.defineProperty(def, "shape", { get });
  }
  const _normalized = cached2(() => normalizeDef(def));
  defineLazyInternal(inst, "propValues", (zod) => {
    const shape = zod.def.shape;
    const propValues = {};
    for (const key in shape) {
      const field = shape[key]._zod;
      if (field.values) {
        if (!Object.prototype.hasOwnProperty.call(propValues, key)) {
          assignProp(propValues, key, /* @__PURE__ */ new Set());
        }
        for (const v2 of field.values)
          propValues[key].add(v2);
        if (field.optin !== void 0)
          propValues[key].add(void 0);
      }
    }
    return propValues;
  });
  const isObject2 = isObject;
  const catchall = def.catchall;
  let value;
  const memo2 = globalConfig.memoizer;
  memo2?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    value ?? (value = _normalized.value);
    const input = payload.value;
    if (!isObject2(input)) {
      payload.issues.push({
        expected: "object",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    payload.value = memo2 ? memo2.alloc(inst, payload, {}, ctx) : {};
    const proms = [];
    const shape = value.shape;
    const abortEarly = ctx?.abortEarly;
    let seen = payload.issues.length;
    for (const key of value.allKeys) {
      if (abortEarly && payload.issues.length !== seen) {
        if (aborted(payload, seen))
          break;
        seen = payload.issues.length;
      }
      if (key === "__proto__")
        continue;
      const el = shape[key];
      const optin = el._zod.optin;
      const optout = el._zod.optout;
      const r4 = el._zod.run({ value: input[key], issues: [] }, ctx);
      if (r4 instanceof Promise) {
        proms.push(r4.then((r5) => handlePropertyResult(r5, payload, key, input, optin, optout)));
      } else {
        handlePropertyResult(r4, payload, key, input, optin, optout);
      }
    }
    if (!catchall) {
      return proms.length ? Promise.all(proms).then(() => payload) : payload;
    }
    return handleCatchall(proms, input, payload, ctx, _normalized.value, inst, abortEarly === true);
  };
});
var $ZodObjectJIT = /* @__PURE__ */ $constructor("$ZodObjectJIT", (inst, def) => {
  $ZodObject.init(inst, def);
  const superParse = inst._zod.parse;
  const _normalized = cached2(() => normalizeDef(def));
  const memo2 = globalConfig.memoizer;
  const generateFastpass = (shape) => {
    const normalized = _normalized.value;
    const syms = normalized.symbolKeys;
    const doc = new Doc(["payload", "ctx"], { shape, inst, memo: memo2, syms });
    const parseStr = (k2) => `shape[${k2}]._zod.run({ value: input[${k2}], issues: [] }, ctx)`;
    const prefixStr = (id, k2) => `
          let ${id}_ab = false;
          for (let i = 0; i < ${id}.issues.length; i++) {
            const iss = ${id}.issues[i];
            iss.path = iss.path ? [${k2}, ...iss.path] : [${k2}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${id}_ab = true;
          }
          if (${id}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;
    doc.write(`const input = payload.value;`);
    const ids = /* @__PURE__ */ Object.create(null);
    let counter = 0;
    for (const key of normalized.allKeys) {
      ids[key] = `key_${counter++}`;
    }
    doc.write(memo2 ? `const newResult = memo.alloc(inst, payload, {}, ctx);` : `const newResult = {};`);
    for (const key of normalized.allKeys) {
      if (key === "__proto__")
        continue;
      const id = ids[key];
      const k2 = typeof key === "symbol" ? `syms[${syms.indexOf(key)}]` : esc(key);
      const isPresent = `${k2} in input`;
      const schema = shape[key];
      const optin = schema?._zod?.optin;
      const isOptionalIn = optin !== void 0;
      const isOptionalOut = schema?._zod?.optout === "optional";
      doc.write(`const ${id} = ${parseStr(k2)};`);
      if (isOptionalIn && isOptionalOut) {
        const assign = optin === "optional" ? `${id}_present` : `${id}.value !== undefined || ${id}_present`;
        doc.write(`
        const ${id}_present = ${isPresent};
        if (!${id}.issues.length || ${id}_present) {
          if (${id}.issues.length) {${prefixStr(id, k2)}
          }

          if (${assign}) {
            newResult[${k2}] = ${id}.value;
          }
        }

      `);
      } else if (!isOptionalIn) {
        doc.write(`
        const ${id}_present = ${isPresent};
        if (${id}.issues.length) {${prefixStr(id, k2)}
        }
        if (!${id}_present && !${id}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${k2}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${id}_present) {
          newResult[${k2}] = ${id}.value;
        }

      `);
      } else {
        doc.write(`
        if (${id}.issues.length) {${prefixStr(id, k2)}
        }
      `);
        if (optin === "defaulted") {
          doc.write(`newResult[${k2}] = ${id}.value;`);
        } else {
          doc.write(`
        if (${id}.value !== undefined || ${isPresent}) {
          newResult[${k2}] = ${id}.value;
        }
      `);
        }
      }
    }
    doc.write(`payload.value = newResult;`);
    doc.write(`return payload;`);
    return doc.compile();
  };
  let fastpass;
  const isObject2 = isObject;
  const jit = !globalConfig.jitless;
  const allowsEval2 = allowsEval;
  const fastEnabled = jit && allowsEval2.value;
  const catchall = def.catchall;
  let value;
  inst._zod.parse = (payload, ctx) => {
    value ?? (value = _normalized.value);
    const input = payload.value;
    if (!isObject2(input)) {
      payload.issues.push({
        expected: "object",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    if (jit && fastEnabled && ctx?.async === false && ctx.jitless !== true) {
      if (!fastpass)
        fastpass = generateFastpass(def.shape);
      payload = fastpass(payload, ctx);
      if (!catchall)
        return payload;
      return handleCatchall([], input, payload, ctx, value, inst, ctx?.abortEarly === true);
    }
    return superParse(payload, ctx);
  };
});
function handleUnionResults(results, final, inst, ctx) {
  for (const result of results) {
    if (result.issues.length === 0) {
      final.value = result.value;
      return final;
    }
  }
  const nonaborted = results.filter((r4) => !aborted(r4));
  if (nonaborted.length === 1) {
    final.value = nonaborted[0].value;
    return nonaborted[0];
  }
  final.issues.push({
    code: "invalid_union",
    input: final.value,
    inst,
    errors: results.map((result) => result.issues.map((iss) => finalizeIssue(iss, ctx, config())))
  });
  return final;
}
var $ZodUnion = /* @__PURE__ */ $constructor("$ZodUnion", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.options.some((o2) => o2._zod.optin === "defaulted") ? "defaulted" : zod.def.options.some((o2) => o2._zod.optin !== void 0) ? "optional" : void 0);
  defineLazyInternal(inst, "optout", (zod) => zod.def.options.some((o2) => o2._zod.optout === "optional") ? "optional" : void 0);
  defineLazyInternal(inst, "values", (zod) => {
    if (zod.def.options.every((o2) => o2._zod.values)) {
      return new Set(zod.def.options.flatMap((option) => Array.from(option._zod.values)));
    }
    return void 0;
  });
  defineLazyInternal(inst, "pattern", (zod) => {
    if (zod.def.options.every((o2) => o2._zod.pattern)) {
      const patterns = zod.def.options.map((o2) => o2._zod.pattern);
      return new RegExp(`^(${patterns.map((p3) => cleanRegex(p3.source)).join("|")})$`);
    }
    return void 0;
  });
  const first = def.options.length === 1 ? def.options[0]._zod.run : null;
  inst._zod.parse = (payload, ctx) => {
    if (first) {
      return first(payload, ctx);
    }
    let async = false;
    const results = [];
    for (const option of def.options) {
      const result = option._zod.run({
        value: payload.value,
        issues: []
      }, ctx);
      if (result instanceof Promise) {
        results.push(result);
        async = true;
      } else {
        if (result.issues.length === 0)
          return result;
        results.push(result);
      }
    }
    if (!async)
      return handleUnionResults(results, payload, inst, ctx);
    return Promise.all(results).then((results2) => {
      return handleUnionResults(results2, payload, inst, ctx);
    });
  };
});
var $ZodIntersection = /* @__PURE__ */ $constructor("$ZodIntersection", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    const left = def.left._zod.run({ value: input, issues: [] }, ctx);
    const right = def.right._zod.run({ value: input, issues: [] }, ctx);
    const async = left instanceof Promise || right instanceof Promise;
    if (async) {
      return Promise.all([left, right]).then(([left2, right2]) => {
        return handleIntersectionResults(payload, left2, right2);
      });
    }
    return handleIntersectionResults(payload, left, right);
  };
});
function mergeValues(a2, b2) {
  if (a2 === b2) {
    return { valid: true, data: a2 };
  }
  if (a2 instanceof Date && b2 instanceof Date && +a2 === +b2) {
    return { valid: true, data: a2 };
  }
  if (isPlainObject(a2) && isPlainObject(b2)) {
    const bKeys = Object.keys(b2);
    const sharedKeys = Object.keys(a2).filter((key) => bKeys.indexOf(key) !== -1);
    const newObj = { ...a2, ...b2 };
    if (Object.prototype.hasOwnProperty.call(newObj, "__proto__"))
      delete newObj.__proto__;
    for (const key of sharedKeys) {
      if (key === "__proto__")
        continue;
      const sharedValue = mergeValues(a2[key], b2[key]);
      if (!sharedValue.valid) {
        return {
          valid: false,
          mergeErrorPath: [key, ...sharedValue.mergeErrorPath]
        };
      }
      newObj[key] = sharedValue.data;
    }
    return { valid: true, data: newObj };
  }
  if (Array.isArray(a2) && Array.isArray(b2)) {
    if (a2.length !== b2.length) {
      return { valid: false, mergeErrorPath: [] };
    }
    const newArray = [];
    for (let index = 0; index < a2.length; index++) {
      const itemA = a2[index];
      const itemB = b2[index];
      const sharedValue = mergeValues(itemA, itemB);
      if (!sharedValue.valid) {
        return {
          valid: false,
          mergeErrorPath: [index, ...sharedValue.mergeErrorPath]
        };
      }
      newArray.push(sharedValue.data);
    }
    return { valid: true, data: newArray };
  }
  return { valid: false, mergeErrorPath: [] };
}
function handleIntersectionResults(result, left, right) {
  const unrecKeys = /* @__PURE__ */ new Map();
  let unrecIssue;
  const keyIssues = /* @__PURE__ */ new Map();
  const collect = (iss, side) => {
    let keys;
    if (iss.code === "unrecognized_keys" && !iss.path?.length) {
      unrecIssue ?? (unrecIssue = iss);
      keys = iss.keys;
    } else if (iss.code === "invalid_key" && iss.origin === "record" && iss.path?.length === 1) {
      const k2 = String(iss.path[0]);
      if (!keyIssues.has(k2))
        keyIssues.set(k2, iss);
      keys = [k2];
    } else {
      return false;
    }
    for (const k2 of keys) {
      if (!unrecKeys.has(k2))
        unrecKeys.set(k2, {});
      unrecKeys.get(k2)[side] = true;
    }
    return true;
  };
  for (const iss of left.issues) {
    if (!collect(iss, "l"))
      result.issues.push(iss);
  }
  for (const iss of right.issues) {
    if (!collect(iss, "r"))
      result.issues.push(iss);
  }
  const bothKeys = [...unrecKeys].filter(([, f3]) => f3.l && f3.r).map(([k2]) => k2);
  if (bothKeys.length) {
    const aggregated = unrecIssue ? bothKeys.filter((k2) => unrecIssue.keys.includes(k2)) : [];
    if (aggregated.length)
      result.issues.push({ ...unrecIssue, keys: aggregated });
    for (const k2 of bothKeys) {
      if (!aggregated.includes(k2) && keyIssues.has(k2))
        result.issues.push(keyIssues.get(k2));
    }
  }
  const merged = mergeValues(left.value, right.value);
  if (!merged.valid) {
    if (aborted(result))
      return result;
    throw new Error(`Unmergable intersection. Error path: ${JSON.stringify(merged.mergeErrorPath)}`);
  }
  result.value = merged.data;
  return result;
}
var $ZodRecord = /* @__PURE__ */ $constructor("$ZodRecord", (inst, def) => {
  $ZodType.init(inst, def);
  const memo2 = globalConfig.memoizer;
  memo2?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    if (!isPlainObject(input)) {
      payload.issues.push({
        expected: "record",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    const proms = [];
    const values = def.keyType._zod.values;
    if (values && !def.partial) {
      payload.value = memo2 ? memo2.alloc(inst, payload, {}, ctx) : {};
      const recordKeys = /* @__PURE__ */ new Set();
      for (const key of values) {
        if (typeof key === "string" || typeof key === "number" || typeof key === "symbol") {
          recordKeys.add(typeof key === "number" ? key.toString() : key);
          if (key === "__proto__")
            continue;
          const keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
          if (keyResult instanceof Promise) {
            throw new Error("Async schemas not supported in object keys currently");
          }
          if (keyResult.issues.length) {
            payload.issues.push({
              code: "invalid_key",
              origin: "record",
              issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())),
              input: key,
              path: [key],
              inst
            });
            continue;
          }
          const outKey = keyResult.value;
          if (outKey === "__proto__")
            continue;
          const result = def.valueType._zod.run({ value: input[key], issues: [] }, ctx);
          if (result instanceof Promise) {
            proms.push(result.then((result2) => {
              if (result2.issues.length) {
                payload.issues.push(...prefixIssues(key, result2.issues));
              }
              payload.value[outKey] = result2.value;
            }));
          } else {
            if (result.issues.length) {
              payload.issues.push(...prefixIssues(key, result.issues));
            }
            payload.value[outKey] = result.value;
          }
        }
      }
      let unrecognized;
      for (const key in input) {
        if (!recordKeys.has(key)) {
          if (def.mode === "loose") {
            if (key === "__proto__")
              continue;
            payload.value[key] = input[key];
          } else {
            unrecognized = unrecognized ?? [];
            unrecognized.push(key);
          }
        }
      }
      if (unrecognized && unrecognized.length > 0) {
        payload.issues.push({
          code: "unrecognized_keys",
          input,
          inst,
          keys: unrecognized,
          continue: true
        });
      }
    } else {
      payload.value = memo2 ? memo2.alloc(inst, payload, {}, ctx) : {};
      let unrecognized;
      for (const key of Reflect.ownKeys(input)) {
        if (key === "__proto__")
          continue;
        if (!Object.prototype.propertyIsEnumerable.call(input, key))
          continue;
        let keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
        if (keyResult instanceof Promise) {
          throw new Error("Async schemas not supported in object keys currently");
        }
        const checkNumericKey = typeof key === "string" && number.test(key) && keyResult.issues.length;
        if (checkNumericKey) {
          const retryResult = def.keyType._zod.run({ value: Number(key), issues: [] }, ctx);
          if (retryResult instanceof Promise) {
            throw new Error("Async schemas not supported in object keys currently");
          }
          if (retryResult.issues.length === 0) {
            keyResult = retryResult;
          }
        }
        if (keyResult.issues.length) {
          if (def.mode === "loose") {
            payload.value[key] = input[key];
          } else if (values) {
            unrecognized = unrecognized ?? [];
            unrecognized.push(key);
          } else {
            payload.issues.push({
              code: "invalid_key",
              origin: "record",
              issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())),
              input: key,
              path: [key],
              inst
            });
          }
          continue;
        }
        const outKey = keyResult.value;
        if (outKey === "__proto__")
          continue;
        const result = def.valueType._zod.run({ value: input[key], issues: [] }, ctx);
        if (result instanceof Promise) {
          proms.push(result.then((result2) => {
            if (result2.issues.length) {
              payload.issues.push(...prefixIssues(key, result2.issues));
            }
            payload.value[outKey] = result2.value;
          }));
        } else {
          if (result.issues.length) {
            payload.issues.push(...prefixIssues(key, result.issues));
          }
          payload.value[outKey] = result.value;
        }
      }
      if (unrecognized && unrecognized.length > 0) {
        payload.issues.push({
          code: "unrecognized_keys",
          input,
          inst,
          keys: unrecognized,
          continue: true
        });
      }
    }
    if (proms.length) {
      return Promise.all(proms).then(() => payload);
    }
    return payload;
  };
});
var $ZodEnum = /* @__PURE__ */ $constructor("$ZodEnum", (inst, def) => {
  $ZodType.init(inst, def);
  const values = getEnumValues(def.entries);
  const valuesSet = new Set(values);
  inst._zod.values = valuesSet;
  defineLazyInternal(inst, "pattern", (zod) => {
    const patternValues = getEnumValues(zod.def.entries).filter((k2) => propertyKeyTypes.has(typeof k2));
    return new RegExp(patternValues.length ? `^(${patternValues.map((o2) => escapeRegex(o2.toString())).join("|")})$` : "^[^\\s\\S]$");
  });
  inst._zod.parse = (payload, _ctx) => {
    const input = payload.value;
    if (valuesSet.has(input)) {
      return payload;
    }
    payload.issues.push({
      code: "invalid_value",
      values,
      input,
      inst
    });
    return payload;
  };
});
var $ZodLiteral = /* @__PURE__ */ $constructor("$ZodLiteral", (inst, def) => {
  $ZodType.init(inst, def);
  const values = new Set(def.values);
  inst._zod.values = values;
  defineLazyInternal(inst, "pattern", (zod) => {
    const vals = zod.def.values;
    return new RegExp(vals.length ? `^(${vals.map((o2) => typeof o2 === "string" ? escapeRegex(o2) : o2 ? escapeRegex(o2.toString()) : String(o2)).join("|")})$` : "^[^\\s\\S]$");
  });
  inst._zod.parse = (payload, _ctx) => {
    const input = payload.value;
    if (values.has(input)) {
      return payload;
    }
    payload.issues.push({
      code: "invalid_value",
      values: def.values,
      input,
      inst
    });
    return payload;
  };
});
var $ZodTransform = /* @__PURE__ */ $constructor("$ZodTransform", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.optin = "optional";
  globalConfig.memoizer?.guard(inst);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      throw new $ZodEncodeError(inst.constructor.name);
    }
    const _out = def.transform(payload.value, payload);
    if (ctx.async) {
      const output = _out instanceof Promise ? _out : Promise.resolve(_out);
      return output.then((output2) => {
        payload.value = output2;
        return payload;
      });
    }
    if (_out instanceof Promise) {
      throw new $ZodAsyncError();
    }
    payload.value = _out;
    return payload;
  };
});
function handleOptionalResult(payload, result) {
  payload.value = result.issues.length ? void 0 : result.value;
  return payload;
}
var $ZodOptional = /* @__PURE__ */ $constructor("$ZodOptional", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
  inst._zod.optout = "optional";
  defineLazyInternal(inst, "values", (zod) => {
    const values = zod.def.innerType._zod.values;
    return values ? /* @__PURE__ */ new Set([...values, void 0]) : void 0;
  });
  defineLazyInternal(inst, "pattern", (zod) => {
    const pattern = zod.def.innerType._zod.pattern;
    return pattern ? new RegExp(`^(${cleanRegex(pattern.source)})?$`) : void 0;
  });
  inst._zod.parse = (payload, ctx) => {
    if (payload.value === void 0) {
      if (def.innerType._zod.optin !== "defaulted")
        return payload;
      const result = def.innerType._zod.run({ value: payload.value, issues: [] }, ctx);
      if (result instanceof Promise)
        return result.then((result2) => handleOptionalResult(payload, result2));
      return handleOptionalResult(payload, result);
    }
    return def.innerType._zod.run(payload, ctx);
  };
});
var $ZodExactOptional = /* @__PURE__ */ $constructor("$ZodExactOptional", (inst, def) => {
  $ZodOptional.init(inst, def);
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  defineLazyInternal(inst, "pattern", (zod) => zod.def.innerType._zod.pattern);
  inst._zod.parse = (payload, ctx) => {
    return def.innerType._zod.run(payload, ctx);
  };
});
var $ZodNullable = /* @__PURE__ */ $constructor("$ZodNullable", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin);
  defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
  defineLazyInternal(inst, "pattern", (zod) => {
    const pattern = zod.def.innerType._zod.pattern;
    return pattern ? new RegExp(`^(${cleanRegex(pattern.source)}|null)$`) : void 0;
  });
  defineLazyInternal(inst, "values", (zod) => {
    return zod.def.innerType._zod.values ? /* @__PURE__ */ new Set([...zod.def.innerType._zod.values, null]) : void 0;
  });
  inst._zod.parse = (payload, ctx) => {
    if (payload.value === null)
      return payload;
    return def.innerType._zod.run(payload, ctx);
  };
});
var $ZodDefault = /* @__PURE__ */ $constructor("$ZodDefault", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.optin = "defaulted";
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      return def.innerType._zod.run(payload, ctx);
    }
    if (payload.value === void 0) {
      payload.value = def.defaultValue;
      return payload;
    }
    const result = def.innerType._zod.run(payload, ctx);
    if (result instanceof Promise) {
      return result.then((result2) => handleDefaultResult(result2, def));
    }
    return handleDefaultResult(result, def);
  };
});
function handleDefaultResult(payload, def) {
  if (payload.value === void 0) {
    payload.value = def.defaultValue;
  }
  return payload;
}
var $ZodPrefault = /* @__PURE__ */ $constructor("$ZodPrefault", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.optin = "defaulted";
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      return def.innerType._zod.run(payload, ctx);
    }
    if (payload.value === void 0) {
      payload.value = def.defaultValue;
    }
    return def.innerType._zod.run(payload, ctx);
  };
});
var $ZodNonOptional = /* @__PURE__ */ $constructor("$ZodNonOptional", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "values", (zod) => {
    const v2 = zod.def.innerType._zod.values;
    return v2 ? new Set([...v2].filter((x) => x !== void 0)) : void 0;
  });
  inst._zod.parse = (payload, ctx) => {
    const result = def.innerType._zod.run(payload, ctx);
    if (result instanceof Promise) {
      return result.then((result2) => handleNonOptionalResult(result2, inst));
    }
    return handleNonOptionalResult(result, inst);
  };
});
function handleNonOptionalResult(payload, inst) {
  if (!payload.issues.length && payload.value === void 0) {
    payload.issues.push({
      code: "invalid_type",
      expected: "nonoptional",
      input: payload.value,
      inst
    });
  }
  return payload;
}
function handleCatchResult(payload, result, def, ctx) {
  if (!result.issues.length) {
    payload.value = result.value;
    if (result.memo)
      payload.memo = true;
    return payload;
  }
  payload.value = def.catchValue({
    ...result,
    value: payload.value,
    error: {
      issues: result.issues.map((iss) => finalizeIssue(iss, ctx, config()))
    },
    input: payload.value
  });
  return payload;
}
var $ZodCatch = /* @__PURE__ */ $constructor("$ZodCatch", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
  defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      return def.innerType._zod.run(payload, ctx);
    }
    const result = def.innerType._zod.run({ value: payload.value, issues: [] }, ctx);
    if (result instanceof Promise) {
      return result.then((result2) => handleCatchResult(payload, result2, def, ctx));
    }
    return handleCatchResult(payload, result, def, ctx);
  };
});
var $ZodPipe = /* @__PURE__ */ $constructor("$ZodPipe", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "values", (zod) => zod.def.in._zod.values);
  defineLazyInternal(inst, "optin", (zod) => zod.def.in._zod.optin);
  defineLazyInternal(inst, "optout", (zod) => zod.def.out._zod.optout);
  defineLazyInternal(inst, "propValues", (zod) => zod.def.in._zod.propValues);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      const right = def.out._zod.run(payload, ctx);
      if (right instanceof Promise) {
        return right.then((right2) => handlePipeResult(right2, def.in, ctx));
      }
      return handlePipeResult(right, def.in, ctx);
    }
    const left = def.in._zod.run(payload, ctx);
    if (left instanceof Promise) {
      return left.then((left2) => handlePipeResult(left2, def.out, ctx));
    }
    return handlePipeResult(left, def.out, ctx);
  };
});
function handlePipeResult(left, next, ctx) {
  if (left.issues.some((iss) => iss.code !== "unrecognized_keys")) {
    left.aborted = true;
    return left;
  }
  return next._zod.run({ value: left.value, issues: left.issues }, ctx);
}
var $ZodPreprocess = /* @__PURE__ */ $constructor("$ZodPreprocess", (inst, def) => {
  $ZodPipe.init(inst, def);
});
var $ZodReadonly = /* @__PURE__ */ $constructor("$ZodReadonly", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "propValues", (zod) => zod.def.innerType._zod.propValues);
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType?._zod?.optin);
  defineLazyInternal(inst, "optout", (zod) => zod.def.innerType?._zod?.optout);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      return def.innerType._zod.run(payload, ctx);
    }
    const result = def.innerType._zod.run(payload, ctx);
    if (result instanceof Promise) {
      return result.then(handleReadonlyResult);
    }
    return handleReadonlyResult(result);
  };
});
function handleReadonlyResult(payload) {
  if (!payload.memo)
    payload.value = Object.freeze(payload.value);
  return payload;
}
var $ZodLazy = /* @__PURE__ */ $constructor("$ZodLazy", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazy(inst._zod, "innerType", () => {
    const d2 = def;
    if (!d2._cachedInner)
      d2._cachedInner = def.getter();
    return d2._cachedInner;
  });
  defineLazyInternal(inst, "pattern", (zod) => zod.innerType?._zod?.pattern);
  defineLazyInternal(inst, "propValues", (zod) => zod.innerType?._zod?.propValues);
  defineLazyInternal(inst, "optin", (zod) => zod.innerType?._zod?.optin ?? void 0);
  defineLazyInternal(inst, "optout", (zod) => zod.innerType?._zod?.optout ?? void 0);
  inst._zod.parse = (payload, ctx) => {
    const inner = inst._zod.innerType;
    return inner._zod.run(payload, ctx);
  };
});
var $ZodCustom = /* @__PURE__ */ $constructor("$ZodCustom", (inst, def) => {
  $ZodCheck.init(inst, def);
  $ZodType.init(inst, def);
  inst._zod.parse = (payload, _2) => {
    return payload;
  };
  inst._zod.check = (payload) => {
    const input = payload.value;
    const r4 = def.fn(input);
    if (r4 instanceof Promise) {
      return r4.then((r5) => handleRefineResult(r5, payload, input, inst));
    }
    handleRefineResult(r4, payload, input, inst);
    return;
  };
});
function handleRefineResult(result, payload, input, inst) {
  if (!result) {
    const _iss = {
      code: "custom",
      input,
      inst,
      // incorporates params.error into issue reporting
      path: [...inst._zod.def.path ?? []],
      // incorporates params.error into issue reporting
      continue: !inst._zod.def.abort
      // params: inst._zod.def.params,
    };
    if (inst._zod.def.params)
      _iss.params = inst._zod.def.params;
    payload.issues.push(issue(_iss));
  }
}

// node_modules/zod/v4/core/memoizer.js
var $ZodCyclicError = class extends Error {
  constructor() {
    super(`Cannot parse a reference cycle that closes through a transform`);
    this.name = "ZodCyclicError";
  }
};
var STATE = "~memo";
var NO_ISSUES = [];
function isRef(value) {
  return value !== null && typeof value === "object";
}
function cloneIssues(issues) {
  return issues.map((iss) => iss.path ? { ...iss, path: iss.path.slice() } : { ...iss });
}
var recursive = /* @__PURE__ */ new WeakMap();
var NONE = 0;
var ASSUMED = 1;
var PROVEN = 2;
function isRecursive(inst, stack, resolve) {
  const cached3 = recursive.get(inst);
  if (cached3 !== void 0)
    return cached3 ? PROVEN : NONE;
  if (stack.has(inst))
    return PROVEN;
  stack.add(inst);
  let result = NONE;
  const check = (child) => {
    if (result !== PROVEN && child?._zod) {
      const answer = isRecursive(child, stack, resolve);
      if (answer > result)
        result = answer;
    }
  };
  const shape = (sh, spread) => {
    let answer = NONE;
    for (const key of Reflect.ownKeys(sh)) {
      const desc = Object.getOwnPropertyDescriptor(sh, key);
      if (spread && !desc.enumerable)
        continue;
      const child = desc.get ? ASSUMED : desc.value?._zod ? isRecursive(desc.value, stack, resolve) : NONE;
      if (child > answer)
        answer = child;
    }
    return answer;
  };
  const merge2 = (answer) => {
    if (answer > result)
      result = answer;
  };
  const def = inst._zod.def;
  const kind2 = def.type;
  switch (kind2) {
    case "object": {
      const raw = rawShape(def);
      merge2(raw ? shape(raw, true) : ASSUMED);
      check(def.catchall);
      break;
    }
    case "array":
      check(def.element);
      break;
    case "tuple":
      for (const el of def.items)
        check(el);
      check(def.rest);
      break;
    case "record":
    case "map":
      check(def.keyType);
      check(def.valueType);
      break;
    case "set":
      check(def.valueType);
      break;
    case "union":
      for (const el of def.options)
        check(el);
      break;
    case "intersection":
      check(def.left);
      check(def.right);
      break;
    case "optional":
    case "nullable":
    case "default":
    case "prefault":
    case "catch":
    case "readonly":
    case "nonoptional":
    case "promise":
    case "success":
      check(def.innerType);
      break;
    case "pipe":
      check(def.in);
      check(def.out);
      break;
    case "function":
      check(def.input);
      check(def.output);
      break;
    // `$ZodLazy` caches its inner on the def, so a resolved edge is followed exactly
    case "lazy": {
      const inner = def._cachedInner ?? (resolve ? inst._zod.innerType : void 0);
      merge2(inner ? isRecursive(inner, stack, false) : ASSUMED);
      break;
    }
    // a leaf by choice: `parts` are regex fragments, not data positions
    case "template_literal":
    // leaves
    case "string":
    case "number":
    case "int":
    case "boolean":
    case "bigint":
    case "symbol":
    case "undefined":
    case "null":
    case "void":
    case "never":
    case "any":
    case "unknown":
    case "date":
    case "nan":
    case "enum":
    case "literal":
    case "file":
    case "transform":
    case "custom":
      break;
    default: {
      kind2;
      for (const key in def) {
        const desc = Object.getOwnPropertyDescriptor(def, key);
        if (!desc || desc.get)
          continue;
        const value = desc.value;
        if (!value || typeof value !== "object")
          continue;
        if (value._zod)
          check(value);
        else if (Array.isArray(value))
          for (const el of value)
            check(el);
      }
    }
  }
  stack.delete(inst);
  return settle(inst, result);
}
function settle(inst, answer) {
  if (answer !== ASSUMED)
    recursive.set(inst, answer === PROVEN);
  return answer;
}
function bucketFor(state, inst) {
  let bucket = state.buckets.get(inst);
  if (!bucket) {
    bucket = /* @__PURE__ */ new WeakMap();
    state.buckets.set(inst, bucket);
  }
  return bucket;
}
var handoff;
var open = [];
var memo = {
  alloc(_inst, payload, empty) {
    const bucket = handoff;
    if (!bucket)
      return empty;
    handoff = void 0;
    const entry = { value: empty, issues: null };
    bucket.set(payload.value, entry);
    open.push(entry);
    return empty;
  },
  guard(inst) {
    var _a3;
    (_a3 = inst._zod).deferred ?? (_a3.deferred = []);
    inst._zod.deferred.push(() => {
      const base = inst._zod.parse;
      const wrapped = (payload, ctx) => {
        if (ctx.direction !== "backward" && isBackEdge(ctx, payload.value))
          throw new $ZodCyclicError();
        return base(payload, ctx);
      };
      inst._zod.parse = wrapped;
      if (inst._zod.run === base)
        inst._zod.run = wrapped;
    });
  },
  attach(inst) {
    var _a3;
    let isRecursiveInst;
    let rechecked = false;
    let lastCtx;
    let lastBucket;
    (_a3 = inst._zod).deferred ?? (_a3.deferred = []);
    inst._zod.deferred.push(() => {
      const base = inst._zod.parse;
      const wrapped = (payload, ctx) => {
        if (isRecursiveInst === void 0) {
          const walked = isRecursive(inst, /* @__PURE__ */ new Set(), false);
          if (walked === NONE) {
            inst._zod.parse = base;
            if (inst._zod.run === wrapped)
              inst._zod.run = base;
            return base(payload, ctx);
          }
          if (walked === PROVEN || rechecked)
            isRecursiveInst = true;
          else
            rechecked = true;
        }
        const input = payload.value;
        if (!isRef(input))
          return base(payload, ctx);
        let state = ctx[STATE];
        if (!state) {
          state = { buckets: /* @__PURE__ */ new WeakMap(), backEdges: void 0 };
          ctx[STATE] = state;
        }
        let bucket;
        if (lastCtx === ctx) {
          bucket = lastBucket;
        } else {
          bucket = bucketFor(state, inst);
          lastCtx = ctx;
          lastBucket = bucket;
        }
        const hit = bucket.get(input);
        if (hit) {
          payload.value = hit.value;
          if (hit.issues) {
            if (hit.issues.length)
              payload.issues.push(...cloneIssues(hit.issues));
          } else {
            payload.memo = true;
            state.backEdges ?? (state.backEdges = /* @__PURE__ */ new WeakSet());
            state.backEdges.add(hit.value);
          }
          return payload;
        }
        handoff = bucket;
        const depth = open.length;
        const result = base(payload, ctx);
        handoff = void 0;
        const entry = open.length > depth ? open.pop() : void 0;
        if (result instanceof Promise) {
          return result.then((r4) => {
            if (entry)
              entry.issues = r4.issues.length ? cloneIssues(r4.issues) : NO_ISSUES;
            return r4;
          });
        }
        if (entry)
          entry.issues = result.issues.length ? cloneIssues(result.issues) : NO_ISSUES;
        return result;
      };
      inst._zod.parse = wrapped;
      if (inst._zod.run === base)
        inst._zod.run = wrapped;
    });
  }
};
function memoizer() {
  return memo;
}
function isBackEdge(ctx, value) {
  const backEdges = ctx[STATE]?.backEdges;
  return backEdges !== void 0 && isRef(value) && backEdges.has(value);
}

// node_modules/zod/v4/locales/en.js
var error = () => {
  const Sizable = {
    string: { unit: "characters", verb: "to have" },
    file: { unit: "bytes", verb: "to have" },
    array: { unit: "items", verb: "to have" },
    set: { unit: "items", verb: "to have" },
    map: { unit: "entries", verb: "to have" }
  };
  function getSizing(origin) {
    return Sizable[origin] ?? null;
  }
  const FormatDictionary = {
    regex: "input",
    email: "email address",
    url: "URL",
    emoji: "emoji",
    uuid: "UUID",
    uuidv4: "UUIDv4",
    uuidv6: "UUIDv6",
    nanoid: "nanoid",
    guid: "GUID",
    cuid: "cuid",
    cuid2: "cuid2",
    ulid: "ULID",
    xid: "XID",
    ksuid: "KSUID",
    datetime: "ISO datetime",
    date: "ISO date",
    time: "ISO time",
    duration: "ISO duration",
    ipv4: "IPv4 address",
    ipv6: "IPv6 address",
    mac: "MAC address",
    cidrv4: "IPv4 range",
    cidrv6: "IPv6 range",
    base64: "base64-encoded string",
    base64url: "base64url-encoded string",
    json_string: "JSON string",
    e164: "E.164 number",
    currency_code: "currency code",
    credit_card: "credit card number",
    iban: "IBAN",
    jwt: "JWT",
    template_literal: "input"
  };
  const TypeDictionary = {
    // Compatibility: "nan" -> "NaN" for display
    nan: "NaN"
    // All other type names omitted - they fall back to raw values via ?? operator
  };
  function getTypeName(type, input) {
    if (type === "number" && typeof input === "number" && !Number.isFinite(input)) {
      return String(input);
    }
    return TypeDictionary[type] ?? type;
  }
  return (issue2) => {
    switch (issue2.code) {
      case "invalid_type": {
        const expected = getTypeName(issue2.expected);
        const receivedType = parsedType(issue2.input);
        const received = getTypeName(receivedType, issue2.input);
        return `Invalid input: expected ${expected}, received ${received}`;
      }
      case "invalid_value":
        if (issue2.values.length === 1)
          return `Invalid input: expected ${stringifyPrimitive(issue2.values[0])}`;
        return `Invalid option: expected one of ${joinValues(issue2.values, "|")}`;
      case "too_big": {
        const adj = issue2.exact ? "exactly " : issue2.inclusive ? "<=" : "<";
        const sizing = getSizing(issue2.origin);
        if (sizing)
          return `Too big: expected ${issue2.origin ?? "value"} to have ${adj}${issue2.maximum.toString()} ${sizing.unit ?? "elements"}`;
        return `Too big: expected ${issue2.origin ?? "value"} to be ${adj}${issue2.maximum.toString()}`;
      }
      case "too_small": {
        const adj = issue2.exact ? "exactly " : issue2.inclusive ? ">=" : ">";
        const sizing = getSizing(issue2.origin);
        if (sizing) {
          return `Too small: expected ${issue2.origin} to have ${adj}${issue2.minimum.toString()} ${sizing.unit}`;
        }
        return `Too small: expected ${issue2.origin} to be ${adj}${issue2.minimum.toString()}`;
      }
      case "invalid_format": {
        const _issue = issue2;
        if (_issue.format === "starts_with") {
          return `Invalid string: must start with "${_issue.prefix}"`;
        }
        if (_issue.format === "ends_with")
          return `Invalid string: must end with "${_issue.suffix}"`;
        if (_issue.format === "includes")
          return `Invalid string: must include "${_issue.includes}"`;
        if (_issue.format === "regex")
          return `Invalid string: must match pattern ${_issue.pattern}`;
        return `Invalid ${FormatDictionary[_issue.format] ?? issue2.format}`;
      }
      case "not_multiple_of":
        return `Invalid number: must be a multiple of ${issue2.divisor}`;
      case "unrecognized_keys":
        return `Unrecognized key${issue2.keys.length > 1 ? "s" : ""}: ${joinValues(issue2.keys, ", ")}`;
      case "invalid_key":
        return `Invalid key in ${issue2.origin}`;
      case "invalid_union":
        if (issue2.options && Array.isArray(issue2.options) && issue2.options.length > 0) {
          const opts = issue2.options.map((o2) => `'${o2}'`).join(" | ");
          return `Invalid discriminator value. Expected ${opts}`;
        }
        if (issue2.inclusive === false) {
          return "Invalid input: more than one option matched";
        }
        return "Invalid input";
      case "invalid_element":
        return `Invalid value in ${issue2.origin}`;
      default:
        return `Invalid input`;
    }
  };
};
function en_default() {
  return {
    localeError: error()
  };
}

// node_modules/zod/v4/core/registries.js
var _a2;
var $ZodRegistry = class {
  constructor() {
    this._map = /* @__PURE__ */ new WeakMap();
    this._idmap = /* @__PURE__ */ new Map();
  }
  add(schema, ..._meta) {
    const meta2 = _meta[0];
    this._map.set(schema, meta2);
    if (meta2 && typeof meta2 === "object" && "id" in meta2) {
      this._idmap.set(meta2.id, schema);
    }
    return this;
  }
  clear() {
    this._map = /* @__PURE__ */ new WeakMap();
    this._idmap = /* @__PURE__ */ new Map();
    return this;
  }
  remove(schema) {
    const meta2 = this._map.get(schema);
    if (meta2 && typeof meta2 === "object" && "id" in meta2) {
      this._idmap.delete(meta2.id);
    }
    this._map.delete(schema);
    return this;
  }
  get(schema) {
    const p3 = schema._zod.parent;
    if (p3) {
      const pm = { ...this.get(p3) ?? {} };
      delete pm.id;
      const f3 = { ...pm, ...this._map.get(schema) };
      return Object.keys(f3).length ? f3 : void 0;
    }
    return this._map.get(schema);
  }
  has(schema) {
    return this._map.has(schema);
  }
};
function registry() {
  return new $ZodRegistry();
}
(_a2 = globalThis).__zod_globalRegistry ?? (_a2.__zod_globalRegistry = registry());
var globalRegistry = globalThis.__zod_globalRegistry;

// node_modules/zod/v4/core/api.js
function snapshotChecks(def) {
  if (def.checks)
    def.checks = [...def.checks];
  return def;
}
// @__NO_SIDE_EFFECTS__
function _string(Class2, params) {
  return new Class2(snapshotChecks({ type: "string", ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _coercedString(Class2, params) {
  return new Class2(snapshotChecks({ type: "string", coerce: true, ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _email(Class2, params) {
  return new Class2({
    type: "string",
    format: "email",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _guid(Class2, params) {
  return new Class2({
    type: "string",
    format: "guid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _uuid(Class2, params) {
  return new Class2({
    type: "string",
    format: "uuid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _uuidv4(Class2, params) {
  return new Class2({
    type: "string",
    format: "uuid",
    check: "string_format",
    abort: false,
    version: "v4",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _uuidv6(Class2, params) {
  return new Class2({
    type: "string",
    format: "uuid",
    check: "string_format",
    abort: false,
    version: "v6",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _uuidv7(Class2, params) {
  return new Class2({
    type: "string",
    format: "uuid",
    check: "string_format",
    abort: false,
    version: "v7",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _url(Class2, params) {
  return new Class2({
    type: "string",
    format: "url",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _emoji2(Class2, params) {
  return new Class2({
    type: "string",
    format: "emoji",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _nanoid(Class2, params) {
  return new Class2({
    type: "string",
    format: "nanoid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _cuid(Class2, params) {
  return new Class2({
    type: "string",
    format: "cuid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _cuid2(Class2, params) {
  return new Class2({
    type: "string",
    format: "cuid2",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _ulid(Class2, params) {
  return new Class2({
    type: "string",
    format: "ulid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _xid(Class2, params) {
  return new Class2({
    type: "string",
    format: "xid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _ksuid(Class2, params) {
  return new Class2({
    type: "string",
    format: "ksuid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _ipv4(Class2, params) {
  return new Class2({
    type: "string",
    format: "ipv4",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _ipv6(Class2, params) {
  return new Class2({
    type: "string",
    format: "ipv6",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _cidrv4(Class2, params) {
  return new Class2({
    type: "string",
    format: "cidrv4",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _cidrv6(Class2, params) {
  return new Class2({
    type: "string",
    format: "cidrv6",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _base64(Class2, params) {
  return new Class2({
    type: "string",
    format: "base64",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _base64url(Class2, params) {
  return new Class2({
    type: "string",
    format: "base64url",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _e164(Class2, params) {
  return new Class2({
    type: "string",
    format: "e164",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _jwt(Class2, params) {
  return new Class2({
    type: "string",
    format: "jwt",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _isoDateTime(Class2, params) {
  return new Class2({
    type: "string",
    format: "datetime",
    check: "string_format",
    offset: false,
    local: false,
    precision: null,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _isoDate(Class2, params) {
  return new Class2({
    type: "string",
    format: "date",
    check: "string_format",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _isoTime(Class2, params) {
  return new Class2({
    type: "string",
    format: "time",
    check: "string_format",
    precision: null,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _isoDuration(Class2, params) {
  return new Class2({
    type: "string",
    format: "duration",
    check: "string_format",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _number(Class2, params) {
  return new Class2(snapshotChecks({ type: "number", checks: [], ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _coercedNumber(Class2, params) {
  return new Class2(snapshotChecks({ type: "number", coerce: true, checks: [], ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _int(Class2, params) {
  return new Class2({
    type: "number",
    check: "number_format",
    abort: false,
    format: "safeint",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _boolean(Class2, params) {
  return new Class2({
    type: "boolean",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _coercedBoolean(Class2, params) {
  return new Class2({
    type: "boolean",
    coerce: true,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _coercedBigint(Class2, params) {
  return new Class2({
    type: "bigint",
    coerce: true,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _null2(Class2, params) {
  return new Class2({
    type: "null",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _unknown(Class2) {
  return new Class2({
    type: "unknown"
  });
}
// @__NO_SIDE_EFFECTS__
function _never(Class2, params) {
  return new Class2({
    type: "never",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _coercedDate(Class2, params) {
  return new Class2({
    type: "date",
    coerce: true,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _lt(value, params) {
  return new $ZodCheckLessThan({
    check: "less_than",
    ...normalizeParams(params),
    value,
    inclusive: false
  });
}
// @__NO_SIDE_EFFECTS__
function _lte(value, params) {
  return new $ZodCheckLessThan({
    check: "less_than",
    ...normalizeParams(params),
    value,
    inclusive: true
  });
}
// @__NO_SIDE_EFFECTS__
function _gt(value, params) {
  return new $ZodCheckGreaterThan({
    check: "greater_than",
    ...normalizeParams(params),
    value,
    inclusive: false
  });
}
// @__NO_SIDE_EFFECTS__
function _gte(value, params) {
  return new $ZodCheckGreaterThan({
    check: "greater_than",
    ...normalizeParams(params),
    value,
    inclusive: true
  });
}
// @__NO_SIDE_EFFECTS__
function _multipleOf(value, params) {
  return new $ZodCheckMultipleOf({
    check: "multiple_of",
    ...normalizeParams(params),
    value
  });
}
// @__NO_SIDE_EFFECTS__
function _maxLength(maximum, params) {
  const ch = new $ZodCheckMaxLength({
    check: "max_length",
    ...normalizeParams(params),
    maximum
  });
  return ch;
}
// @__NO_SIDE_EFFECTS__
function _minLength(minimum, params) {
  return new $ZodCheckMinLength({
    check: "min_length",
    ...normalizeParams(params),
    minimum
  });
}
// @__NO_SIDE_EFFECTS__
function _length(length, params) {
  return new $ZodCheckLengthEquals({
    check: "length_equals",
    ...normalizeParams(params),
    length
  });
}
// @__NO_SIDE_EFFECTS__
function _regex(pattern, params) {
  return new $ZodCheckRegex({
    check: "string_format",
    format: "regex",
    ...normalizeParams(params),
    pattern
  });
}
// @__NO_SIDE_EFFECTS__
function _lowercase(params) {
  return new $ZodCheckLowerCase({
    check: "string_format",
    format: "lowercase",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _uppercase(params) {
  return new $ZodCheckUpperCase({
    check: "string_format",
    format: "uppercase",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _includes(includes, params) {
  return new $ZodCheckIncludes({
    check: "string_format",
    format: "includes",
    ...normalizeParams(params),
    includes
  });
}
// @__NO_SIDE_EFFECTS__
function _startsWith(prefix, params) {
  return new $ZodCheckStartsWith({
    check: "string_format",
    format: "starts_with",
    ...normalizeParams(params),
    prefix
  });
}
// @__NO_SIDE_EFFECTS__
function _endsWith(suffix, params) {
  return new $ZodCheckEndsWith({
    check: "string_format",
    format: "ends_with",
    ...normalizeParams(params),
    suffix
  });
}
// @__NO_SIDE_EFFECTS__
function _overwrite(tx) {
  return new $ZodCheckOverwrite({
    check: "overwrite",
    tx
  });
}
// @__NO_SIDE_EFFECTS__
function _normalize(form) {
  return /* @__PURE__ */ _overwrite((input) => input.normalize(form));
}
// @__NO_SIDE_EFFECTS__
function _trim() {
  return /* @__PURE__ */ _overwrite((input) => input.trim());
}
// @__NO_SIDE_EFFECTS__
function _toLowerCase() {
  return /* @__PURE__ */ _overwrite((input) => input.toLowerCase());
}
// @__NO_SIDE_EFFECTS__
function _toUpperCase() {
  return /* @__PURE__ */ _overwrite((input) => input.toUpperCase());
}
// @__NO_SIDE_EFFECTS__
function _slugify() {
  return /* @__PURE__ */ _overwrite((input) => slugify(input));
}
// @__NO_SIDE_EFFECTS__
function _array(Class2, element, params) {
  return new Class2({
    type: "array",
    element,
    // get element() {
    //   return element;
    // },
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _refine(Class2, fn, _params) {
  const schema = new Class2({
    type: "custom",
    check: "custom",
    fn,
    ...normalizeParams(_params)
  });
  return schema;
}
// @__NO_SIDE_EFFECTS__
function _superRefine(fn, params) {
  const ch = /* @__PURE__ */ _check((payload) => {
    payload.addIssue = (issue2) => {
      if (typeof issue2 === "string") {
        payload.issues.push(issue(issue2, payload.value, ch._zod.def));
      } else {
        const _issue = issue2;
        if (_issue.fatal)
          _issue.continue = false;
        _issue.code ?? (_issue.code = "custom");
        if (!("input" in _issue))
          _issue.input = payload.value;
        _issue.inst ?? (_issue.inst = ch);
        _issue.continue ?? (_issue.continue = !ch._zod.def.abort);
        payload.issues.push(issue(_issue));
      }
    };
    return fn(payload.value, payload);
  }, params);
  return ch;
}
// @__NO_SIDE_EFFECTS__
function _check(fn, params) {
  const ch = new $ZodCheck({
    check: "custom",
    ...normalizeParams(params)
  });
  ch._zod.check = fn;
  return ch;
}

// node_modules/zod/v4/core/to-json-schema.js
function assignProps(target, ...sources) {
  for (const source of sources) {
    for (const key of Reflect.ownKeys(source)) {
      if (Object.prototype.propertyIsEnumerable.call(source, key)) {
        assignProp(target, key, source[key]);
      }
    }
  }
  return target;
}
function initializeContext(params) {
  let target = params?.target ?? "draft-2020-12";
  if (target === "draft-4")
    target = "draft-04";
  if (target === "draft-7")
    target = "draft-07";
  return {
    processors: params.processors ?? {},
    metadataRegistry: params?.metadata ?? globalRegistry,
    target,
    unrepresentable: params?.unrepresentable ?? "throw",
    override: params?.override ?? (() => {
    }),
    io: params?.io ?? "output",
    counter: 0,
    seen: /* @__PURE__ */ new Map(),
    sharedDefsExtractedFor: void 0,
    sharedEmitDoneFor: void 0,
    cycles: params?.cycles ?? "ref",
    reused: params?.reused ?? "inline",
    intersections: [],
    deferred: [],
    external: params?.external ?? void 0
  };
}
function handleUnrepresentable(schema, ctx, json2, params, message) {
  const result = typeof ctx.unrepresentable === "function" ? ctx.unrepresentable({ zodSchema: schema, path: params.path, message }) : ctx.unrepresentable;
  if (result === "any")
    return false;
  if (result === void 0 || result === "throw")
    throw new Error(message);
  Object.assign(json2, result);
  return true;
}
function processSchema(schema, ctx, _params = { path: [], schemaPath: [] }) {
  var _a3;
  const def = schema._zod.def;
  const seen = ctx.seen.get(schema);
  if (seen) {
    seen.count++;
    const isCycle = _params.schemaPath.includes(schema);
    if (isCycle) {
      seen.cycle = _params.path;
    }
    return seen.schema;
  }
  const result = { schema: {}, count: 1, cycle: void 0, path: _params.path };
  ctx.seen.set(schema, result);
  ctx.sharedDefsExtractedFor = void 0;
  ctx.sharedEmitDoneFor = void 0;
  const overrideSchema = schema._zod.toJSONSchema?.();
  if (overrideSchema) {
    result.schema = overrideSchema;
  } else {
    const params = {
      ..._params,
      schemaPath: [..._params.schemaPath, schema],
      path: _params.path
    };
    if (schema._zod.processJSONSchema) {
      schema._zod.processJSONSchema(ctx, result.schema, params);
    } else {
      const _json = result.schema;
      const processor = ctx.processors[def.type];
      if (!processor) {
        throw new Error(`[toJSONSchema]: Non-representable type encountered: ${def.type}`);
      }
      processor(schema, ctx, _json, params);
    }
    const parent = schema._zod.parent;
    if (parent) {
      if (!result.ref)
        result.ref = parent;
      processSchema(parent, ctx, params);
      ctx.seen.get(parent).isParent = true;
    }
  }
  const meta2 = ctx.metadataRegistry.get(schema);
  if (meta2)
    assignProps(result.schema, meta2);
  if (ctx.io === "input" && isTransforming(schema)) {
    delete result.schema.examples;
    delete result.schema.default;
  }
  if (ctx.io === "input" && "_prefault" in result.schema)
    (_a3 = result.schema).default ?? (_a3.default = result.schema._prefault);
  delete result.schema._prefault;
  const _result = ctx.seen.get(schema);
  return _result.schema;
}
function encodeJSONPointerSegment(segment) {
  return segment.replace(/~/g, "~0").replace(/\//g, "~1");
}
function extractDefs(ctx, schema) {
  const root = ctx.seen.get(schema);
  if (!root)
    throw new Error("Unprocessed schema. This is a bug in Zod.");
  if (ctx.external && ctx.sharedDefsExtractedFor === ctx.external)
    return;
  const idToSchema = /* @__PURE__ */ new Map();
  for (const entry of ctx.seen.entries()) {
    const id = ctx.metadataRegistry.get(entry[0])?.id;
    if (id) {
      const existing = idToSchema.get(id);
      if (existing && existing !== entry[0]) {
        throw new Error(`Duplicate schema id "${id}" detected during JSON Schema conversion. Two different schemas cannot share the same id when converted together.`);
      }
      idToSchema.set(id, entry[0]);
    }
  }
  const makeURI = (entry) => {
    const defsSegment = ctx.target === "draft-2020-12" ? "$defs" : "definitions";
    if (ctx.external) {
      const externalId = ctx.external.registry.get(entry[0])?.id;
      const uriGenerator = ctx.external.uri ?? ((id2) => id2);
      if (externalId) {
        return { ref: uriGenerator(externalId) };
      }
      const id = entry[1].defId ?? entry[1].schema.id ?? `schema${ctx.counter++}`;
      entry[1].defId = id;
      return { defId: id, ref: `${uriGenerator("__shared")}#/${defsSegment}/${encodeJSONPointerSegment(id)}` };
    }
    const uriPrefix = `#`;
    const defUriPrefix = `${uriPrefix}/${defsSegment}/`;
    if (entry[1] === root && !entry[1].schema.id) {
      return { ref: uriPrefix };
    }
    const defId = entry[1].schema.id ?? `__schema${ctx.counter++}`;
    return { defId, ref: defUriPrefix + encodeJSONPointerSegment(defId) };
  };
  const extractToDef = (entry) => {
    if (entry[1].schema.$ref) {
      return;
    }
    const seen = entry[1];
    const { ref, defId } = makeURI(entry);
    seen.def = { ...seen.schema };
    if (defId)
      seen.defId = defId;
    const schema2 = seen.schema;
    for (const key in schema2) {
      delete schema2[key];
    }
    schema2.$ref = ref;
  };
  if (ctx.cycles === "throw") {
    for (const entry of ctx.seen.entries()) {
      const seen = entry[1];
      if (seen.cycle) {
        throw new Error(`Cycle detected: #/${seen.cycle?.join("/")}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`);
      }
    }
  }
  for (const entry of ctx.seen.entries()) {
    const seen = entry[1];
    if (schema === entry[0]) {
      extractToDef(entry);
      continue;
    }
    if (ctx.external) {
      const ext = ctx.external.registry.get(entry[0])?.id;
      if (schema !== entry[0] && ext) {
        extractToDef(entry);
        continue;
      }
    }
    const id = ctx.metadataRegistry.get(entry[0])?.id;
    if (id) {
      extractToDef(entry);
      continue;
    }
    if (seen.cycle) {
      extractToDef(entry);
      continue;
    }
    if (seen.count > 1) {
      if (ctx.reused === "ref") {
        extractToDef(entry);
      }
    }
  }
  if (ctx.external)
    ctx.sharedDefsExtractedFor = ctx.external;
}
function compactTypeUnion(schema) {
  const options = schema.anyOf;
  if (!Array.isArray(options) || options.length === 0 || schema.type !== void 0)
    return;
  const types = [];
  for (const option of options) {
    if (!option || typeof option !== "object")
      return;
    compactTypeUnion(option);
    const keys = Object.keys(option);
    if (keys.length !== 1 || keys[0] !== "type")
      return;
    const type = option.type;
    for (const member of Array.isArray(type) ? type : [type]) {
      if (typeof member !== "string")
        return;
      if (!types.includes(member))
        types.push(member);
    }
  }
  delete schema.anyOf;
  schema.type = types.length === 1 ? types[0] : types;
}
var FOLDABLE_KEYS = /* @__PURE__ */ new Set(["type", "properties", "required", "additionalProperties"]);
var UNION_KEYS = ["oneOf", "anyOf"];
function undeclaredConstraint(member) {
  const extra = member.additionalProperties;
  if (extra === void 0 || extra === false || typeof extra !== "object" || extra === null)
    return null;
  return Object.keys(extra).length ? extra : null;
}
function foldObjects(members2) {
  const objects = [];
  for (const member of members2) {
    if (typeof member !== "object" || member.type !== "object")
      return null;
    for (const key in member) {
      if (!FOLDABLE_KEYS.has(key))
        return null;
    }
    objects.push(member);
  }
  const properties = {};
  const required2 = /* @__PURE__ */ new Set();
  for (const object2 of objects) {
    for (const key in object2.properties) {
      if (Object.prototype.hasOwnProperty.call(properties, key))
        continue;
      const parts = [];
      for (const other of objects) {
        const part = other.properties?.[key] ?? undeclaredConstraint(other);
        if (part === null || part === void 0)
          continue;
        if (!parts.some((seen) => JSON.stringify(seen) === JSON.stringify(part)))
          parts.push(part);
      }
      const merged = parts.length === 1 ? parts[0] : foldObjects(parts) ?? { allOf: parts };
      assignProp(properties, key, merged);
    }
    for (const key of object2.required ?? [])
      required2.add(key);
  }
  const folded = { type: "object", properties };
  if (required2.size)
    folded.required = [...required2];
  if (objects.every((object2) => object2.additionalProperties === false)) {
    folded.additionalProperties = false;
  } else {
    const constraints = [];
    for (const object2 of objects) {
      const constraint = undeclaredConstraint(object2);
      if (constraint && !constraints.some((seen) => JSON.stringify(seen) === JSON.stringify(constraint)))
        constraints.push(constraint);
    }
    if (constraints.length === 1)
      folded.additionalProperties = constraints[0];
    else if (constraints.length > 1)
      folded.additionalProperties = { allOf: constraints };
  }
  return folded;
}
function foldIntersection(json2) {
  const allOf = json2.allOf;
  if (!Array.isArray(allOf) || allOf.length < 2)
    return;
  for (const key of FOLDABLE_KEYS)
    if (key in json2)
      return;
  const unions = allOf.filter((m3) => UNION_KEYS.some((k2) => Array.isArray(m3[k2])));
  let folded = null;
  if (!unions.length) {
    folded = foldObjects(allOf);
  } else {
    const union2 = unions[0];
    const keyword = UNION_KEYS.find((k2) => Array.isArray(union2[k2]));
    if (Object.keys(union2).length !== 1)
      return;
    const rest = allOf.filter((m3) => m3 !== union2);
    const branches = union2[keyword].map((branch) => foldObjects([...rest, branch]));
    if (branches.some((b2) => !b2))
      return;
    folded = { [keyword]: branches };
  }
  if (!folded)
    return;
  delete json2.allOf;
  assignProps(json2, folded);
}
function finalize(ctx, schema) {
  const root = ctx.seen.get(schema);
  if (!root)
    throw new Error("Unprocessed schema. This is a bug in Zod.");
  const flattenRef = (zodSchema) => {
    const seen = ctx.seen.get(zodSchema);
    if (seen.ref === null)
      return;
    const schema2 = seen.def ?? seen.schema;
    const _cached = { ...schema2 };
    const ref = seen.ref;
    seen.ref = null;
    if (ref) {
      flattenRef(ref);
      const refSeen = ctx.seen.get(ref);
      const refSchema = refSeen.schema;
      if (refSchema.$ref && (ctx.target === "draft-07" || ctx.target === "draft-04" || ctx.target === "openapi-3.0")) {
        schema2.allOf = schema2.allOf ?? [];
        schema2.allOf.push(refSchema);
      } else {
        assignProps(schema2, refSchema);
      }
      assignProps(schema2, _cached);
      const isParentRef = zodSchema._zod.parent === ref;
      if (isParentRef) {
        for (const key in schema2) {
          if (key === "$ref" || key === "allOf")
            continue;
          if (!(key in _cached)) {
            delete schema2[key];
          }
        }
      }
      if (refSchema.$ref && refSeen.def) {
        for (const key in schema2) {
          if (key === "$ref" || key === "allOf")
            continue;
          if (key in refSeen.def && JSON.stringify(schema2[key]) === JSON.stringify(refSeen.def[key])) {
            delete schema2[key];
          }
        }
      }
    }
    const parent = zodSchema._zod.parent;
    if (parent && parent !== ref) {
      flattenRef(parent);
      const parentSeen = ctx.seen.get(parent);
      if (parentSeen?.schema.$ref) {
        schema2.$ref = parentSeen.schema.$ref;
        if (parentSeen.def) {
          for (const key in schema2) {
            if (key === "$ref" || key === "allOf")
              continue;
            if (key in parentSeen.def && JSON.stringify(schema2[key]) === JSON.stringify(parentSeen.def[key])) {
              delete schema2[key];
            }
          }
        }
      }
    }
    ctx.override({
      zodSchema,
      jsonSchema: schema2,
      path: seen.path ?? []
    });
  };
  if (!ctx.external || ctx.sharedEmitDoneFor !== ctx.external) {
    for (const entry of [...ctx.seen.entries()].reverse()) {
      flattenRef(entry[0]);
    }
    if (ctx.target !== "openapi-3.0") {
      for (const entry of ctx.seen.entries()) {
        compactTypeUnion(entry[1].def ?? entry[1].schema);
      }
    }
    for (const rewrite of ctx.deferred)
      rewrite();
    if (ctx.intersections.length) {
      const carriers = /* @__PURE__ */ new Map();
      for (const seen of ctx.seen.values()) {
        for (const json2 of [seen.schema, seen.def]) {
          const allOf = json2?.allOf;
          if (!Array.isArray(allOf))
            continue;
          const existing = carriers.get(allOf);
          if (existing)
            existing.push(json2);
          else
            carriers.set(allOf, [json2]);
        }
      }
      for (const allOf of ctx.intersections) {
        for (const json2 of carriers.get(allOf) ?? [])
          foldIntersection(json2);
      }
    }
  }
  const result = {};
  if (ctx.target === "draft-2020-12") {
    result.$schema = "https://json-schema.org/draft/2020-12/schema";
  } else if (ctx.target === "draft-07") {
    result.$schema = "http://json-schema.org/draft-07/schema#";
  } else if (ctx.target === "draft-04") {
    result.$schema = "http://json-schema.org/draft-04/schema#";
  } else if (ctx.target === "openapi-3.0") {
  } else {
  }
  if (ctx.external?.uri) {
    const id = ctx.external.registry.get(schema)?.id;
    if (!id)
      throw new Error("Schema is missing an `id` property");
    result.$id = ctx.external.uri(id);
  }
  assignProps(result, root.defId ? root.schema : root.def ?? root.schema);
  const rootMetaId = ctx.metadataRegistry.get(schema)?.id;
  if (rootMetaId !== void 0 && result.id === rootMetaId)
    delete result.id;
  const defs = ctx.external?.defs ?? {};
  if (!ctx.external || ctx.sharedEmitDoneFor !== ctx.external) {
    for (const entry of ctx.seen.entries()) {
      const seen = entry[1];
      if (seen.def && seen.defId) {
        if (seen.def.id === seen.defId)
          delete seen.def.id;
        assignProp(defs, seen.defId, seen.def);
      }
    }
  }
  if (ctx.external)
    ctx.sharedEmitDoneFor = ctx.external;
  if (ctx.external) {
  } else {
    if (Object.keys(defs).length > 0) {
      if (ctx.target === "draft-2020-12") {
        result.$defs = defs;
      } else {
        result.definitions = defs;
      }
    }
  }
  try {
    const finalized = JSON.parse(JSON.stringify(result));
    Object.defineProperty(finalized, "~standard", {
      value: {
        ...schema["~standard"],
        jsonSchema: {
          input: createStandardJSONSchemaMethod(schema, "input", ctx.processors),
          output: createStandardJSONSchemaMethod(schema, "output", ctx.processors)
        }
      },
      enumerable: false,
      writable: false
    });
    return finalized;
  } catch (_err) {
    throw new Error("Error converting schema to JSON.");
  }
}
function isTransforming(_schema, _ctx) {
  const ctx = _ctx ?? { seen: /* @__PURE__ */ new Set() };
  if (ctx.seen.has(_schema))
    return false;
  ctx.seen.add(_schema);
  const def = _schema._zod.def;
  if (def.type === "transform")
    return true;
  if (def.type === "array")
    return isTransforming(def.element, ctx);
  if (def.type === "set")
    return isTransforming(def.valueType, ctx);
  if (def.type === "lazy")
    return isTransforming(def.getter(), ctx);
  if (def.type === "promise" || def.type === "optional" || def.type === "nonoptional" || def.type === "nullable" || def.type === "readonly" || def.type === "default" || def.type === "prefault" || def.type === "catch") {
    return isTransforming(def.innerType, ctx);
  }
  if (def.type === "intersection") {
    return isTransforming(def.left, ctx) || isTransforming(def.right, ctx);
  }
  if (def.type === "record" || def.type === "map") {
    return isTransforming(def.keyType, ctx) || isTransforming(def.valueType, ctx);
  }
  if (def.type === "pipe") {
    if (_schema._zod.traits.has("$ZodCodec"))
      return true;
    return isTransforming(def.in, ctx) || isTransforming(def.out, ctx);
  }
  if (def.type === "object") {
    for (const key in def.shape) {
      if (isTransforming(def.shape[key], ctx))
        return true;
    }
    return false;
  }
  if (def.type === "union") {
    for (const option of def.options) {
      if (isTransforming(option, ctx))
        return true;
    }
    return false;
  }
  if (def.type === "tuple") {
    for (const item of def.items) {
      if (isTransforming(item, ctx))
        return true;
    }
    if (def.rest && isTransforming(def.rest, ctx))
      return true;
    return false;
  }
  return false;
}
var createToJSONSchemaMethod = (schema, processors = {}) => (params) => {
  const ctx = initializeContext({ ...params, processors });
  processSchema(schema, ctx);
  extractDefs(ctx, schema);
  return finalize(ctx, schema);
};
var createStandardJSONSchemaMethod = (schema, io2, processors = {}) => (params) => {
  const { libraryOptions, target } = params ?? {};
  const ctx = initializeContext({ ...libraryOptions ?? {}, target, io: io2, processors });
  processSchema(schema, ctx);
  extractDefs(ctx, schema);
  return finalize(ctx, schema);
};

// node_modules/zod/v4/core/json-schema-processors.js
var narrowMin = (agg, key, value) => {
  if (agg[key] === void 0 || value > agg[key])
    agg[key] = value;
};
var narrowMax = (agg, key, value) => {
  if (agg[key] === void 0 || value < agg[key])
    agg[key] = value;
};
var narrowBoth = (agg, value) => {
  narrowMin(agg, "minimum", value);
  narrowMax(agg, "maximum", value);
};
var addDivisor = (agg, value) => {
  agg.multipleOf ?? (agg.multipleOf = []);
  if (!agg.multipleOf.includes(value))
    agg.multipleOf.push(value);
};
var addPattern = (agg, pattern) => {
  agg.patterns ?? (agg.patterns = /* @__PURE__ */ new Set());
  agg.patterns.add(pattern);
};
var intersectMime = (agg, mime) => {
  agg.mime = agg.mime ? agg.mime.filter((m3) => mime.includes(m3)) : [...mime];
};
var setFormat = (agg, format) => {
  agg.format = format;
  if (format.includes("int"))
    agg.isInt = true;
};
var minContributor = (agg, def) => narrowMin(agg, "minimum", def.minimum);
var maxContributor = (agg, def) => narrowMax(agg, "maximum", def.maximum);
var formatContributor = (ranges) => (agg, def) => {
  setFormat(agg, def.format);
  const [minimum, maximum] = ranges[def.format];
  narrowMin(agg, "minimum", minimum);
  narrowMax(agg, "maximum", maximum);
};
var contributors = {
  greater_than: (agg, def) => narrowMin(agg, def.inclusive ? "minimum" : "exclusiveMinimum", def.value),
  less_than: (agg, def) => narrowMax(agg, def.inclusive ? "maximum" : "exclusiveMaximum", def.value),
  multiple_of: (agg, def) => addDivisor(agg, def.value),
  number_format: formatContributor(NUMBER_FORMAT_RANGES),
  bigint_format: formatContributor(BIGINT_FORMAT_RANGES),
  min_length: minContributor,
  max_length: maxContributor,
  length_equals: (agg, def) => narrowBoth(agg, def.length),
  min_size: minContributor,
  max_size: maxContributor,
  size_equals: (agg, def) => narrowBoth(agg, def.size),
  string_format: (agg, def) => {
    setFormat(agg, def.format);
    if (def.pattern)
      addPattern(agg, def.pattern);
    if (def.format === "base64" || def.format === "base64url")
      agg.contentEncoding = def.format;
    if (def.local || def.precision === -1)
      agg.laxFormat = true;
  },
  mime_type: (agg, def) => intersectMime(agg, def.mime)
};
function aggregateChecks(schema) {
  const agg = {};
  const def = schema._zod.def;
  const list = schema._zod.traits.has("$ZodCheck") ? [schema, ...def.checks ?? []] : def.checks ?? [];
  for (const ch of list)
    contributors[ch._zod.def.check]?.(agg, ch._zod.def);
  const bag = schema._zod.bag;
  if (bag.minimum !== void 0)
    narrowMin(agg, "minimum", bag.minimum);
  if (bag.exclusiveMinimum !== void 0)
    narrowMin(agg, "exclusiveMinimum", bag.exclusiveMinimum);
  if (bag.maximum !== void 0)
    narrowMax(agg, "maximum", bag.maximum);
  if (bag.exclusiveMaximum !== void 0)
    narrowMax(agg, "exclusiveMaximum", bag.exclusiveMaximum);
  if (bag.multipleOf !== void 0)
    addDivisor(agg, bag.multipleOf);
  if (bag.format !== void 0) {
    agg.format ?? (agg.format = bag.format);
    if (bag.format.includes("int"))
      agg.isInt = true;
  }
  if (bag.mime)
    intersectMime(agg, bag.mime);
  for (const pattern of bag.patterns ?? [])
    addPattern(agg, pattern);
  return agg;
}
var formatMap = {
  guid: "uuid",
  url: "uri",
  datetime: "date-time",
  json_string: "json-string",
  regex: ""
  // do not set
};
var exactPatterns = /* @__PURE__ */ new Map([
  [base64Charset, base64],
  [base64urlCharset, base64url]
]);
var exactPattern = (p3) => exactPatterns.get(p3) ?? p3;
var stringProcessor = (schema, ctx, _json, _params) => {
  const json2 = _json;
  json2.type = "string";
  const { minimum, maximum, format, patterns, contentEncoding, laxFormat } = aggregateChecks(schema);
  if (typeof minimum === "number")
    json2.minLength = minimum;
  if (typeof maximum === "number")
    json2.maxLength = maximum;
  if (format) {
    json2.format = formatMap[format] ?? format;
    if (json2.format === "")
      delete json2.format;
    if (format === "time" || laxFormat) {
      delete json2.format;
    }
  }
  if (contentEncoding)
    json2.contentEncoding = contentEncoding;
  if (patterns && patterns.size > 0) {
    const patternList = [...patterns].map(exactPattern);
    if (patternList.length === 1)
      json2.pattern = patternList[0].source;
    else if (patternList.length > 1) {
      json2.allOf = [
        ...patternList.map((regex) => ({
          ...ctx.target === "draft-07" || ctx.target === "draft-04" || ctx.target === "openapi-3.0" ? { type: "string" } : {},
          pattern: regex.source
        }))
      ];
    }
  }
};
var numberProcessor = (schema, ctx, _json, params) => {
  const json2 = _json;
  const { minimum, maximum, multipleOf, exclusiveMaximum, exclusiveMinimum, isInt } = aggregateChecks(schema);
  json2.type = isInt ? "integer" : "number";
  const exMin = typeof exclusiveMinimum === "number" && exclusiveMinimum >= (minimum ?? Number.NEGATIVE_INFINITY);
  const exMax = typeof exclusiveMaximum === "number" && exclusiveMaximum <= (maximum ?? Number.POSITIVE_INFINITY);
  const legacy = ctx.target === "draft-04" || ctx.target === "openapi-3.0";
  if (exMin) {
    if (legacy) {
      json2.minimum = exclusiveMinimum;
      json2.exclusiveMinimum = true;
    } else {
      json2.exclusiveMinimum = exclusiveMinimum;
    }
  } else if (typeof minimum === "number") {
    json2.minimum = minimum;
  }
  if (exMax) {
    if (legacy) {
      json2.maximum = exclusiveMaximum;
      json2.exclusiveMaximum = true;
    } else {
      json2.exclusiveMaximum = exclusiveMaximum;
    }
  } else if (typeof maximum === "number") {
    json2.maximum = maximum;
  }
  if (multipleOf) {
    const divisors = /* @__PURE__ */ new Set();
    for (const divisor of multipleOf) {
      if (Number.isFinite(divisor) && divisor !== 0)
        divisors.add(Math.abs(divisor));
      else
        handleUnrepresentable(schema, ctx, json2, params, `A multipleOf divisor of ${divisor} cannot be represented in JSON Schema`);
    }
    const [first, ...rest] = divisors;
    if (first !== void 0)
      json2.multipleOf = first;
    if (rest.length)
      json2.allOf = [...json2.allOf ?? [], ...rest.map((m3) => ({ multipleOf: m3 }))];
  }
};
var booleanProcessor = (_schema, _ctx, json2, _params) => {
  json2.type = "boolean";
};
var bigintProcessor = (schema, ctx, json2, params) => {
  handleUnrepresentable(schema, ctx, json2, params, "BigInt cannot be represented in JSON Schema");
};
var symbolProcessor = (schema, ctx, json2, params) => {
  handleUnrepresentable(schema, ctx, json2, params, "Symbols cannot be represented in JSON Schema");
};
var nullProcessor = (_schema, ctx, json2, _params) => {
  if (ctx.target === "openapi-3.0") {
    json2.type = "string";
    json2.nullable = true;
    json2.enum = [null];
  } else {
    json2.type = "null";
  }
};
var undefinedProcessor = (schema, ctx, json2, params) => {
  handleUnrepresentable(schema, ctx, json2, params, "Undefined cannot be represented in JSON Schema");
};
var voidProcessor = (schema, ctx, json2, params) => {
  handleUnrepresentable(schema, ctx, json2, params, "Void cannot be represented in JSON Schema");
};
var neverProcessor = (_schema, _ctx, json2, _params) => {
  json2.not = {};
};
var anyProcessor = (_schema, _ctx, _json, _params) => {
};
var unknownProcessor = (_schema, _ctx, _json, _params) => {
};
var dateProcessor = (schema, ctx, json2, params) => {
  handleUnrepresentable(schema, ctx, json2, params, "Date cannot be represented in JSON Schema");
};
var enumProcessor = (schema, _ctx, json2, _params) => {
  const def = schema._zod.def;
  const values = getEnumValues(def.entries);
  if (values.length === 0) {
    json2.not = {};
    return;
  }
  if (values.every((v2) => typeof v2 === "number"))
    json2.type = "number";
  if (values.every((v2) => typeof v2 === "string"))
    json2.type = "string";
  json2.enum = values;
};
var literalProcessor = (schema, ctx, json2, params) => {
  const def = schema._zod.def;
  if (def.values.length === 0) {
    json2.not = {};
    return;
  }
  const vals = [];
  for (const val of def.values) {
    if (val === void 0) {
      if (handleUnrepresentable(schema, ctx, json2, params, "Literal `undefined` cannot be represented in JSON Schema"))
        return;
    } else if (typeof val === "bigint") {
      if (handleUnrepresentable(schema, ctx, json2, params, "BigInt literals cannot be represented in JSON Schema"))
        return;
      vals.push(Number(val));
    } else {
      vals.push(val);
    }
  }
  if (vals.length === 0) {
  } else if (vals.length === 1) {
    const val = vals[0];
    json2.type = val === null ? "null" : typeof val;
    if (ctx.target === "draft-04" || ctx.target === "openapi-3.0") {
      json2.enum = [val];
    } else {
      json2.const = val;
    }
  } else {
    if (vals.every((v2) => typeof v2 === "number"))
      json2.type = "number";
    if (vals.every((v2) => typeof v2 === "string"))
      json2.type = "string";
    if (vals.every((v2) => typeof v2 === "boolean"))
      json2.type = "boolean";
    if (vals.every((v2) => v2 === null))
      json2.type = "null";
    json2.enum = vals;
  }
};
var nanProcessor = (schema, ctx, json2, params) => {
  handleUnrepresentable(schema, ctx, json2, params, "NaN cannot be represented in JSON Schema");
};
var templateLiteralProcessor = (schema, _ctx, json2, _params) => {
  const _json = json2;
  const pattern = schema._zod.pattern;
  if (!pattern)
    throw new Error("Pattern not found in template literal");
  _json.type = "string";
  _json.pattern = pattern.source;
};
var fileProcessor = (schema, _ctx, json2, _params) => {
  const _json = json2;
  _json.type = "string";
  _json.format = "binary";
  _json.contentEncoding = "binary";
  const { minimum, maximum, mime } = aggregateChecks(schema);
  if (minimum !== void 0)
    _json.minLength = minimum;
  if (maximum !== void 0)
    _json.maxLength = maximum;
  if (!mime)
    return;
  if (mime.length === 0)
    _json.not = {};
  else if (mime.length === 1)
    _json.contentMediaType = mime[0];
  else
    _json.anyOf = mime.map((m3) => ({ contentMediaType: m3 }));
};
var successProcessor = (_schema, _ctx, json2, _params) => {
  json2.type = "boolean";
};
var customProcessor = (schema, ctx, json2, params) => {
  handleUnrepresentable(schema, ctx, json2, params, "Custom types cannot be represented in JSON Schema");
};
var functionProcessor = (schema, ctx, json2, params) => {
  handleUnrepresentable(schema, ctx, json2, params, "Function types cannot be represented in JSON Schema");
};
var transformProcessor = (schema, ctx, json2, params) => {
  handleUnrepresentable(schema, ctx, json2, params, "Transforms cannot be represented in JSON Schema");
};
var mapProcessor = (schema, ctx, json2, params) => {
  handleUnrepresentable(schema, ctx, json2, params, "Map cannot be represented in JSON Schema");
};
var setProcessor = (schema, ctx, json2, params) => {
  handleUnrepresentable(schema, ctx, json2, params, "Set cannot be represented in JSON Schema");
};
var arrayProcessor = (schema, ctx, _json, params) => {
  const json2 = _json;
  const def = schema._zod.def;
  const { minimum, maximum } = aggregateChecks(schema);
  if (typeof minimum === "number")
    json2.minItems = minimum;
  if (typeof maximum === "number")
    json2.maxItems = maximum;
  json2.type = "array";
  json2.items = processSchema(def.element, ctx, {
    ...params,
    path: [...params.path, "items"]
  });
};
function inputOptin(schema) {
  const def = schema._zod.def;
  if (def.type === "pipe" && def.in._zod.traits.has("$ZodTransform")) {
    return inputOptin(def.out);
  }
  if (def.type === "catch") {
    return inputOptin(def.innerType);
  }
  return schema._zod.optin;
}
var objectProcessor = (schema, ctx, _json, params) => {
  const json2 = _json;
  const def = schema._zod.def;
  const shape = def.shape;
  const symbolKeys = Object.getOwnPropertySymbols(shape);
  if (symbolKeys.length && handleUnrepresentable(schema, ctx, json2, params, "Symbol keys cannot be represented in JSON Schema")) {
    return;
  }
  json2.type = "object";
  json2.properties = {};
  for (const key in shape) {
    assignProp(json2.properties, key, processSchema(shape[key], ctx, {
      ...params,
      path: [...params.path, "properties", key]
    }));
  }
  const requiredKeys = [];
  for (const key of Object.keys(shape)) {
    const field = def.shape[key];
    if (ctx.io === "input" ? inputOptin(field) === void 0 : field._zod.optout === void 0) {
      requiredKeys.push(key);
    }
  }
  if (requiredKeys.length > 0) {
    json2.required = requiredKeys;
  }
  if (def.catchall?._zod.def.type === "never") {
    json2.additionalProperties = false;
  } else if (!def.catchall) {
    if (ctx.io === "output")
      json2.additionalProperties = false;
  } else if (def.catchall) {
    json2.additionalProperties = processSchema(def.catchall, ctx, {
      ...params,
      path: [...params.path, "additionalProperties"]
    });
  }
};
var unionProcessor = (schema, ctx, json2, params) => {
  const def = schema._zod.def;
  const isExclusive = def.inclusive === false;
  const options = def.options.map((x, i3) => processSchema(x, ctx, {
    ...params,
    path: [...params.path, isExclusive ? "oneOf" : "anyOf", i3]
  }));
  if (isExclusive) {
    json2.oneOf = options;
  } else {
    json2.anyOf = options;
  }
};
var intersectionProcessor = (schema, ctx, json2, params) => {
  const def = schema._zod.def;
  const a2 = processSchema(def.left, ctx, {
    ...params,
    path: [...params.path, "allOf", 0]
  });
  const b2 = processSchema(def.right, ctx, {
    ...params,
    path: [...params.path, "allOf", 1]
  });
  const isSimpleIntersection = (val) => "allOf" in val && Object.keys(val).length === 1;
  const allOf = [
    ...isSimpleIntersection(a2) ? a2.allOf : [a2],
    ...isSimpleIntersection(b2) ? b2.allOf : [b2]
  ];
  json2.allOf = allOf;
  ctx.intersections.push(allOf);
};
var tupleProcessor = (schema, ctx, _json, params) => {
  const json2 = _json;
  const def = schema._zod.def;
  json2.type = "array";
  const prefixPath = ctx.target === "draft-2020-12" ? "prefixItems" : "items";
  const restPath = ctx.target === "draft-2020-12" ? "items" : ctx.target === "openapi-3.0" ? "items" : "additionalItems";
  const prefixItems = def.items.map((x, i3) => processSchema(x, ctx, {
    ...params,
    path: [...params.path, prefixPath, i3]
  }));
  const rest = def.rest ? processSchema(def.rest, ctx, {
    ...params,
    path: [...params.path, restPath, ...ctx.target === "openapi-3.0" ? [def.items.length] : []]
  }) : null;
  let minItems = def.items.length;
  while (minItems > 0) {
    const item = def.items[minItems - 1];
    const optional2 = ctx.io === "input" ? inputOptin(item) !== void 0 : item._zod.optout === "optional";
    if (!optional2)
      break;
    minItems--;
  }
  const maxItems = def.items.length;
  const isClosed = !def.rest;
  if (ctx.target === "draft-2020-12") {
    json2.prefixItems = prefixItems;
    if (isClosed) {
      json2.items = false;
    } else if (rest) {
      json2.items = rest;
    }
    if (minItems > 0)
      json2.minItems = minItems;
    if (isClosed)
      json2.maxItems = maxItems;
  } else if (ctx.target === "openapi-3.0") {
    json2.items = {
      anyOf: prefixItems
    };
    if (rest) {
      json2.items.anyOf.push(rest);
    }
    if (minItems > 0)
      json2.minItems = minItems;
    if (isClosed)
      json2.maxItems = maxItems;
  } else {
    json2.items = prefixItems;
    if (isClosed) {
      json2.additionalItems = false;
    } else if (rest) {
      json2.additionalItems = rest;
    }
    if (minItems > 0)
      json2.minItems = minItems;
    if (isClosed)
      json2.maxItems = maxItems;
  }
  const { minimum, maximum } = aggregateChecks(schema);
  if (typeof minimum === "number")
    json2.minItems = minimum;
  if (typeof maximum === "number")
    json2.maxItems = maximum;
};
function stringifyKeyNames(bySchema, json2, visited) {
  if (json2.$ref) {
    if (visited.has(json2))
      return json2;
    visited.add(json2);
    const def = bySchema.get(json2)?.def;
    if (!def)
      return json2;
    const inlined = stringifyKeyNames(bySchema, def, visited);
    return inlined === def ? json2 : inlined;
  }
  for (const keyword of ["anyOf", "oneOf"]) {
    const branches = json2[keyword];
    if (!Array.isArray(branches))
      continue;
    const mapped = branches.map((branch) => stringifyKeyNames(bySchema, branch, visited));
    if (mapped.some((branch, i3) => branch !== branches[i3]))
      json2 = { ...json2, [keyword]: mapped };
  }
  const types = Array.isArray(json2.type) ? json2.type : [json2.type];
  const numericType = !types.includes("string") && types.some((t2) => t2 === "number" || t2 === "integer");
  const values = json2.enum ?? (json2.const !== void 0 ? [json2.const] : void 0);
  if (!numericType && !values?.some((v2) => typeof v2 === "number"))
    return json2;
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf, format, id, ...rest } = json2;
  if (rest.enum)
    rest.enum = rest.enum.map((v2) => typeof v2 === "number" ? String(v2) : v2);
  else if (typeof rest.const === "number")
    rest.const = String(rest.const);
  if (!numericType)
    return rest;
  rest.type = "string";
  if (!values)
    rest.pattern = (types.includes("number") ? number : integer).source;
  return rest;
}
var pendingRecords = /* @__PURE__ */ new WeakMap();
function rewriteKeyNames(ctx) {
  const bySchema = /* @__PURE__ */ new Map();
  for (const entry of ctx.seen.values()) {
    if (entry.def && !bySchema.has(entry.schema))
      bySchema.set(entry.schema, entry);
  }
  const rewrites = /* @__PURE__ */ new Map();
  for (const record2 of pendingRecords.get(ctx) ?? []) {
    const seen = ctx.seen.get(record2);
    const names = (seen?.def ?? seen?.schema)?.propertyNames;
    if (!names || names === true || rewrites.has(names))
      continue;
    const rewritten = stringifyKeyNames(bySchema, names, /* @__PURE__ */ new Set());
    if (rewritten !== names)
      rewrites.set(names, rewritten);
  }
  if (!rewrites.size)
    return;
  for (const entry of ctx.seen.values()) {
    for (const carrier of [entry.schema, entry.def]) {
      const rewritten = carrier && rewrites.get(carrier.propertyNames);
      if (rewritten)
        carrier.propertyNames = rewritten;
    }
  }
}
var recordProcessor = (schema, ctx, _json, params) => {
  const json2 = _json;
  const def = schema._zod.def;
  json2.type = "object";
  const keyType = def.keyType;
  const patterns = aggregateChecks(keyType).patterns;
  if (def.mode === "loose" && patterns && patterns.size > 0) {
    const valueSchema = processSchema(def.valueType, ctx, {
      ...params,
      path: [...params.path, "patternProperties", "*"]
    });
    json2.patternProperties = {};
    for (const pattern of patterns) {
      assignProp(json2.patternProperties, exactPattern(pattern).source, valueSchema);
    }
  } else {
    if (ctx.target === "draft-07" || ctx.target === "draft-2020-12") {
      json2.propertyNames = processSchema(def.keyType, ctx, {
        ...params,
        path: [...params.path, "propertyNames"]
      });
      let pending = pendingRecords.get(ctx);
      if (!pending) {
        pending = [];
        pendingRecords.set(ctx, pending);
        ctx.deferred.push(() => rewriteKeyNames(ctx));
      }
      pending.push(schema);
    }
    json2.additionalProperties = processSchema(def.valueType, ctx, {
      ...params,
      path: [...params.path, "additionalProperties"]
    });
  }
  const keyValues = keyType._zod.values;
  const omittableOnInput = ctx.io === "input" && inputOptin(def.valueType) !== void 0;
  if (keyValues && !def.partial && !omittableOnInput) {
    const validKeyValues = [...keyValues].filter((v2) => typeof v2 === "string" || typeof v2 === "number");
    if (validKeyValues.length > 0) {
      json2.required = validKeyValues.map(String);
    }
  }
};
var nullableProcessor = (schema, ctx, json2, params) => {
  const def = schema._zod.def;
  const inner = processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  if (ctx.target === "openapi-3.0") {
    seen.ref = def.innerType;
    json2.nullable = true;
  } else {
    json2.anyOf = [inner, { type: "null" }];
  }
};
var nonoptionalProcessor = (schema, ctx, _json, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
};
var UNREPRESENTABLE_DEFAULT = /* @__PURE__ */ Symbol();
function serializeDefaultValue(value, schema, ctx, json2, params) {
  let unrepresentable = false;
  const serialized = JSON.stringify(value, (_2, val) => {
    if (typeof val !== "bigint")
      return val;
    unrepresentable = true;
    return null;
  });
  if (!unrepresentable)
    return JSON.parse(serialized);
  handleUnrepresentable(schema, ctx, json2, params, "BigInt defaults cannot be represented in JSON Schema");
  return UNREPRESENTABLE_DEFAULT;
}
var defaultProcessor = (schema, ctx, json2, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
  const value = serializeDefaultValue(def.defaultValue, schema, ctx, json2, params);
  if (value !== UNREPRESENTABLE_DEFAULT)
    json2.default = value;
};
var prefaultProcessor = (schema, ctx, json2, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
  if (ctx.io !== "input")
    return;
  const value = serializeDefaultValue(def.defaultValue, schema, ctx, json2, params);
  if (value !== UNREPRESENTABLE_DEFAULT)
    json2._prefault = value;
};
var catchProcessor = (schema, ctx, json2, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
  let catchValue;
  try {
    catchValue = def.catchValue(void 0);
  } catch {
    handleUnrepresentable(schema, ctx, json2, params, "Dynamic catch values are not supported in JSON Schema");
    return;
  }
  json2.default = catchValue;
};
var pipeProcessor = (schema, ctx, _json, params) => {
  const def = schema._zod.def;
  const inIsTransform = def.in._zod.traits.has("$ZodTransform");
  const innerType = ctx.io === "input" ? inIsTransform ? def.out : def.in : def.out;
  processSchema(innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = innerType;
};
var readonlyProcessor = (schema, ctx, json2, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
  json2.readOnly = true;
};
var promiseProcessor = (schema, ctx, _json, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
};
var optionalProcessor = (schema, ctx, _json, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
};
var lazyProcessor = (schema, ctx, _json, params) => {
  const innerType = schema._zod.innerType;
  processSchema(innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = innerType;
};
var allProcessors = {
  string: stringProcessor,
  number: numberProcessor,
  boolean: booleanProcessor,
  bigint: bigintProcessor,
  symbol: symbolProcessor,
  null: nullProcessor,
  undefined: undefinedProcessor,
  void: voidProcessor,
  never: neverProcessor,
  any: anyProcessor,
  unknown: unknownProcessor,
  date: dateProcessor,
  enum: enumProcessor,
  literal: literalProcessor,
  nan: nanProcessor,
  template_literal: templateLiteralProcessor,
  file: fileProcessor,
  success: successProcessor,
  custom: customProcessor,
  function: functionProcessor,
  transform: transformProcessor,
  map: mapProcessor,
  set: setProcessor,
  array: arrayProcessor,
  object: objectProcessor,
  union: unionProcessor,
  intersection: intersectionProcessor,
  tuple: tupleProcessor,
  record: recordProcessor,
  nullable: nullableProcessor,
  nonoptional: nonoptionalProcessor,
  default: defaultProcessor,
  prefault: prefaultProcessor,
  catch: catchProcessor,
  pipe: pipeProcessor,
  readonly: readonlyProcessor,
  promise: promiseProcessor,
  optional: optionalProcessor,
  lazy: lazyProcessor
};
function toJSONSchema(input, params) {
  if ("_idmap" in input) {
    const registry2 = input;
    const ctx2 = initializeContext({ ...params, processors: allProcessors });
    const defs = {};
    for (const entry of registry2._idmap.entries()) {
      const [_2, schema] = entry;
      processSchema(schema, ctx2);
    }
    const schemas = {};
    const external = {
      registry: registry2,
      uri: params?.uri,
      defs
    };
    ctx2.external = external;
    for (const entry of registry2._idmap.entries()) {
      const [key, schema] = entry;
      extractDefs(ctx2, schema);
      assignProp(schemas, key, finalize(ctx2, schema));
    }
    if (Object.keys(defs).length > 0) {
      const defsSegment = ctx2.target === "draft-2020-12" ? "$defs" : "definitions";
      schemas.__shared = {
        [defsSegment]: defs
      };
    }
    return { schemas };
  }
  const ctx = initializeContext({ ...params, processors: allProcessors });
  processSchema(input, ctx);
  extractDefs(ctx, input);
  return finalize(ctx, input);
}

// node_modules/zod/v4/classic/errors.js
var _installedErrorProtos = /* @__PURE__ */ new WeakSet([Object.prototype, Error.prototype]);
function _lazyMethod(proto, key, make) {
  Object.defineProperty(proto, key, {
    configurable: true,
    enumerable: false,
    get() {
      const value = make(this);
      Object.defineProperty(this, key, { value, configurable: true, writable: true });
      return value;
    },
    set(value) {
      Object.defineProperty(this, key, { value, configurable: true, writable: true });
    }
  });
}
var initializer2 = (inst, issues) => {
  $ZodError.init(inst, issues);
  inst.name = "ZodError";
  const proto = Object.getPrototypeOf(inst);
  if (_installedErrorProtos.has(proto))
    return;
  _installedErrorProtos.add(proto);
  _lazyMethod(proto, "format", (self) => (mapper) => formatError(self, mapper));
  _lazyMethod(proto, "flatten", (self) => (mapper) => flattenError(self, mapper));
  _lazyMethod(proto, "addIssue", (self) => (issue2) => {
    self.issues.push(issue2);
    self.message = JSON.stringify(self.issues, jsonStringifyReplacer, 2);
  });
  _lazyMethod(proto, "addIssues", (self) => (issues2) => {
    self.issues.push(...issues2);
    self.message = JSON.stringify(self.issues, jsonStringifyReplacer, 2);
  });
  Object.defineProperty(proto, "isEmpty", {
    configurable: true,
    enumerable: false,
    get() {
      return this.issues.length === 0;
    }
  });
};
var ZodError = /* @__PURE__ */ $constructor("ZodError", initializer2);
var ZodRealError = /* @__PURE__ */ $constructor("ZodError", initializer2, void 0, {
  Parent: Error
});

// node_modules/zod/v4/classic/parse.js
var parse = /* @__PURE__ */ _parse(ZodRealError);
var parseAsync = /* @__PURE__ */ _parseAsync(ZodRealError);
var safeParse = /* @__PURE__ */ _safeParse(ZodRealError);
var safeParseAsync = /* @__PURE__ */ _safeParseAsync(ZodRealError);
var encode = /* @__PURE__ */ _encode(ZodRealError);
var decode3 = /* @__PURE__ */ _decode(ZodRealError);
var encodeAsync = /* @__PURE__ */ _encodeAsync(ZodRealError);
var decodeAsync = /* @__PURE__ */ _decodeAsync(ZodRealError);
var safeEncode = /* @__PURE__ */ _safeEncode(ZodRealError);
var safeDecode = /* @__PURE__ */ _safeDecode(ZodRealError);
var safeEncodeAsync = /* @__PURE__ */ _safeEncodeAsync(ZodRealError);
var safeDecodeAsync = /* @__PURE__ */ _safeDecodeAsync(ZodRealError);

// node_modules/zod/v4/classic/schemas.js
function _ensureDefaultLocale() {
  if (!globalConfig.localeError)
    config(en_default());
}
function _ensureDefaultMemoizer() {
  if (!globalConfig.memoizer)
    config({ memoizer: memoizer() });
}
var ZodType = /* @__PURE__ */ $constructor("ZodType", (inst, def) => {
  _ensureDefaultLocale();
  $ZodType.init(inst, def);
  inst.def = def;
  inst.type = def.type;
  return inst;
}, {
  check(...chks) {
    const def = this.def;
    return this.clone(util_exports.mergeDefs(def, {
      checks: [
        ...def.checks ?? [],
        ...chks.map((ch) => typeof ch === "function" ? { _zod: { check: ch, def: { check: "custom" }, onattach: [] } } : ch)
      ]
    }), { parent: true });
  },
  with(...chks) {
    return this.check(...chks);
  },
  clone(def, params) {
    return clone(this, def, params);
  },
  brand() {
    return this;
  },
  register(reg, meta2) {
    reg.add(this, meta2);
    return this;
  },
  refine(check, params) {
    return this.check(refine(check, params));
  },
  superRefine(refinement, params) {
    return this.check(superRefine(refinement, params));
  },
  overwrite(fn) {
    return this.check(_overwrite(fn));
  },
  optional() {
    return optional(this);
  },
  exactOptional() {
    return exactOptional(this);
  },
  nullable() {
    return nullable(this);
  },
  nullish() {
    return optional(nullable(this));
  },
  nonoptional(params) {
    return nonoptional(this, params);
  },
  array() {
    return array(this);
  },
  or(arg) {
    return union([this, arg]);
  },
  and(arg) {
    return intersection(this, arg);
  },
  transform(tx) {
    return pipe(this, transform(tx));
  },
  default(d2) {
    return _default(this, d2);
  },
  prefault(d2) {
    return prefault(this, d2);
  },
  catch(params) {
    return _catch(this, params);
  },
  pipe(target) {
    return pipe(this, target);
  },
  readonly() {
    return readonly(this);
  },
  describe(description) {
    const cl = this.clone();
    globalRegistry.add(cl, { description });
    return cl;
  },
  meta(...args) {
    if (args.length === 0)
      return globalRegistry.get(this);
    const cl = this.clone();
    globalRegistry.add(cl, args[0]);
    return cl;
  },
  isOptional() {
    return this.safeParse(void 0).success;
  },
  isNullable() {
    return this.safeParse(null).success;
  },
  apply(fn, ...args) {
    return args.length === 0 ? fn(this) : fn(this, ...args);
  },
  // Overrides core's `~standard` to add `jsonSchema`. Must stay a prototype entry: redefining it per instance demotes instances to dictionary mode.
  get "~standard"() {
    return util_exports.hide(this, "~standard", {
      ...standardProps(this),
      jsonSchema: {
        input: createStandardJSONSchemaMethod(this, "input"),
        output: createStandardJSONSchemaMethod(this, "output")
      }
    });
  },
  set "~standard"(value) {
    util_exports.own(this, "~standard", value);
  },
  parse: function _parse2(data, params) {
    return parse(this, data, params, { callee: _parse2 });
  },
  parseAsync: async function _parseAsync2(data, params) {
    return await parseAsync(this, data, params, { callee: _parseAsync2 });
  },
  safeParse(data, params) {
    return safeParse(this, data, params);
  },
  async safeParseAsync(data, params) {
    return safeParseAsync(this, data, params);
  },
  // `spa` is an alias: same function object as `safeParseAsync`, as before.
  get spa() {
    return this?.safeParseAsync;
  },
  set spa(value) {
    util_exports.own(this, "spa", value);
  },
  validate(data, params) {
    return validate(this, data, params);
  },
  validateAsync(data, params) {
    return validateAsync(this, data, params);
  },
  encode: function _encode2(data, params) {
    return encode(this, data, params, { callee: _encode2 });
  },
  decode: function _decode2(data, params) {
    return decode3(this, data, params, { callee: _decode2 });
  },
  encodeAsync: async function _encodeAsync2(data, params) {
    return await encodeAsync(this, data, params, { callee: _encodeAsync2 });
  },
  decodeAsync: async function _decodeAsync2(data, params) {
    return await decodeAsync(this, data, params, { callee: _decodeAsync2 });
  },
  safeEncode(data, params) {
    return safeEncode(this, data, params);
  },
  safeDecode(data, params) {
    return safeDecode(this, data, params);
  },
  async safeEncodeAsync(data, params) {
    return safeEncodeAsync(this, data, params);
  },
  async safeDecodeAsync(data, params) {
    return safeDecodeAsync(this, data, params);
  },
  toJSONSchema(params) {
    return createToJSONSchemaMethod(this, {})(params);
  },
  // Reads through to the registry on every access, so it must not cache.
  get description() {
    return globalRegistry.get(this)?.description;
  },
  // No setter: `schema._def = x` throws, as it did when `_def` was a non-writable own property.
  get _def() {
    return this._zod.def;
  }
});
var _ZodString = /* @__PURE__ */ $constructor(
  "_ZodString",
  (inst, def) => {
    $ZodString.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json2, params) => stringProcessor(inst, ctx, json2, params);
  },
  /* @__PURE__ */ util_exports.derived({
    format: (inst) => aggregateChecks(inst).format ?? null,
    minLength: (inst) => aggregateChecks(inst).minimum ?? null,
    maxLength: (inst) => aggregateChecks(inst).maximum ?? null
  }, {
    regex(...args) {
      return this.check(_regex(...args));
    },
    includes(...args) {
      return this.check(_includes(...args));
    },
    startsWith(...args) {
      return this.check(_startsWith(...args));
    },
    endsWith(...args) {
      return this.check(_endsWith(...args));
    },
    min(...args) {
      return this.check(_minLength(...args));
    },
    max(...args) {
      return this.check(_maxLength(...args));
    },
    length(...args) {
      return this.check(_length(...args));
    },
    nonempty(...args) {
      return this.check(_minLength(1, ...args));
    },
    lowercase(params) {
      return this.check(_lowercase(params));
    },
    uppercase(params) {
      return this.check(_uppercase(params));
    },
    trim() {
      return this.check(_trim());
    },
    normalize(...args) {
      return this.check(_normalize(...args));
    },
    toLowerCase() {
      return this.check(_toLowerCase());
    },
    toUpperCase() {
      return this.check(_toUpperCase());
    },
    slugify() {
      return this.check(_slugify());
    }
  })
);
var ZodString = /* @__PURE__ */ $constructor("ZodString", (inst, def) => {
  $ZodString.init(inst, def);
  _ZodString.init(inst, def);
}, {
  email(params) {
    return this.check(_email(ZodEmail, params));
  },
  url(params) {
    return this.check(_url(ZodURL, params));
  },
  jwt(params) {
    return this.check(_jwt(ZodJWT, params));
  },
  emoji(params) {
    return this.check(_emoji2(ZodEmoji, params));
  },
  guid(params) {
    return this.check(_guid(ZodGUID, params));
  },
  uuid(params) {
    return this.check(_uuid(ZodUUID, params));
  },
  uuidv4(params) {
    return this.check(_uuidv4(ZodUUID, params));
  },
  uuidv6(params) {
    return this.check(_uuidv6(ZodUUID, params));
  },
  uuidv7(params) {
    return this.check(_uuidv7(ZodUUID, params));
  },
  nanoid(params) {
    return this.check(_nanoid(ZodNanoID, params));
  },
  cuid(params) {
    return this.check(_cuid(ZodCUID, params));
  },
  cuid2(params) {
    return this.check(_cuid2(ZodCUID2, params));
  },
  ulid(params) {
    return this.check(_ulid(ZodULID, params));
  },
  base64(params) {
    return this.check(_base64(ZodBase64, params));
  },
  base64url(params) {
    return this.check(_base64url(ZodBase64URL, params));
  },
  xid(params) {
    return this.check(_xid(ZodXID, params));
  },
  ksuid(params) {
    return this.check(_ksuid(ZodKSUID, params));
  },
  ipv4(params) {
    return this.check(_ipv4(ZodIPv4, params));
  },
  ipv6(params) {
    return this.check(_ipv6(ZodIPv6, params));
  },
  cidrv4(params) {
    return this.check(_cidrv4(ZodCIDRv4, params));
  },
  cidrv6(params) {
    return this.check(_cidrv6(ZodCIDRv6, params));
  },
  e164(params) {
    return this.check(_e164(ZodE164, params));
  },
  datetime(params) {
    return this.check(_isoDateTime(ZodISODateTime, params));
  },
  date(params) {
    return this.check(_isoDate(ZodISODate, params));
  },
  time(params) {
    return this.check(_isoTime(ZodISOTime, params));
  },
  duration(params) {
    return this.check(_isoDuration(ZodISODuration, params));
  }
});
function string2(params) {
  return _string(ZodString, params);
}
var ZodStringFormat = /* @__PURE__ */ $constructor("ZodStringFormat", (inst, def) => {
  $ZodStringFormat.init(inst, def);
  _ZodString.init(inst, def);
});
var ZodISODateTime = /* @__PURE__ */ $constructor("ZodISODateTime", (inst, def) => {
  $ZodISODateTime.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodISODate = /* @__PURE__ */ $constructor("ZodISODate", (inst, def) => {
  $ZodISODate.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodISOTime = /* @__PURE__ */ $constructor("ZodISOTime", (inst, def) => {
  $ZodISOTime.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodISODuration = /* @__PURE__ */ $constructor("ZodISODuration", (inst, def) => {
  $ZodISODuration.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodEmail = /* @__PURE__ */ $constructor("ZodEmail", (inst, def) => {
  $ZodEmail.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodGUID = /* @__PURE__ */ $constructor("ZodGUID", (inst, def) => {
  $ZodGUID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodUUID = /* @__PURE__ */ $constructor("ZodUUID", (inst, def) => {
  $ZodUUID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodURL = /* @__PURE__ */ $constructor("ZodURL", (inst, def) => {
  $ZodURL.init(inst, def);
  ZodStringFormat.init(inst, def);
});
function url(params) {
  return _url(ZodURL, params);
}
var ZodEmoji = /* @__PURE__ */ $constructor("ZodEmoji", (inst, def) => {
  $ZodEmoji.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodNanoID = /* @__PURE__ */ $constructor("ZodNanoID", (inst, def) => {
  $ZodNanoID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodCUID = /* @__PURE__ */ $constructor("ZodCUID", (inst, def) => {
  $ZodCUID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodCUID2 = /* @__PURE__ */ $constructor("ZodCUID2", (inst, def) => {
  $ZodCUID2.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodULID = /* @__PURE__ */ $constructor("ZodULID", (inst, def) => {
  $ZodULID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodXID = /* @__PURE__ */ $constructor("ZodXID", (inst, def) => {
  $ZodXID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodKSUID = /* @__PURE__ */ $constructor("ZodKSUID", (inst, def) => {
  $ZodKSUID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodIPv4 = /* @__PURE__ */ $constructor("ZodIPv4", (inst, def) => {
  $ZodIPv4.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodIPv6 = /* @__PURE__ */ $constructor("ZodIPv6", (inst, def) => {
  $ZodIPv6.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodCIDRv4 = /* @__PURE__ */ $constructor("ZodCIDRv4", (inst, def) => {
  $ZodCIDRv4.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodCIDRv6 = /* @__PURE__ */ $constructor("ZodCIDRv6", (inst, def) => {
  $ZodCIDRv6.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodBase64 = /* @__PURE__ */ $constructor("ZodBase64", (inst, def) => {
  $ZodBase64.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodBase64URL = /* @__PURE__ */ $constructor("ZodBase64URL", (inst, def) => {
  $ZodBase64URL.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodE164 = /* @__PURE__ */ $constructor("ZodE164", (inst, def) => {
  $ZodE164.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodJWT = /* @__PURE__ */ $constructor("ZodJWT", (inst, def) => {
  $ZodJWT.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodNumber = /* @__PURE__ */ $constructor(
  "ZodNumber",
  (inst, def) => {
    $ZodNumber.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json2, params) => numberProcessor(inst, ctx, json2, params);
    inst.isFinite = true;
  },
  /* @__PURE__ */ util_exports.derived({
    minValue: (inst) => {
      const { minimum, exclusiveMinimum } = aggregateChecks(inst);
      return Math.max(minimum ?? Number.NEGATIVE_INFINITY, exclusiveMinimum ?? Number.NEGATIVE_INFINITY);
    },
    maxValue: (inst) => {
      const { maximum, exclusiveMaximum } = aggregateChecks(inst);
      return Math.min(maximum ?? Number.POSITIVE_INFINITY, exclusiveMaximum ?? Number.POSITIVE_INFINITY);
    },
    isInt: (inst) => {
      const { isInt, multipleOf } = aggregateChecks(inst);
      return !!isInt || !!multipleOf?.some(Number.isSafeInteger);
    },
    format: (inst) => aggregateChecks(inst).format ?? null
  }, {
    gt(value, params) {
      return this.check(_gt(value, params));
    },
    gte(value, params) {
      return this.check(_gte(value, params));
    },
    min(value, params) {
      return this.check(_gte(value, params));
    },
    lt(value, params) {
      return this.check(_lt(value, params));
    },
    lte(value, params) {
      return this.check(_lte(value, params));
    },
    max(value, params) {
      return this.check(_lte(value, params));
    },
    int(params) {
      return this.check(int(params));
    },
    safe(params) {
      return this.check(int(params));
    },
    positive(params) {
      return this.check(_gt(0, params));
    },
    nonnegative(params) {
      return this.check(_gte(0, params));
    },
    negative(params) {
      return this.check(_lt(0, params));
    },
    nonpositive(params) {
      return this.check(_lte(0, params));
    },
    multipleOf(value, params) {
      return this.check(_multipleOf(value, params));
    },
    step(value, params) {
      return this.check(_multipleOf(value, params));
    },
    finite() {
      return this;
    }
  })
);
function number2(params) {
  return _number(ZodNumber, params);
}
var ZodNumberFormat = /* @__PURE__ */ $constructor("ZodNumberFormat", (inst, def) => {
  $ZodNumberFormat.init(inst, def);
  ZodNumber.init(inst, def);
});
function int(params) {
  return _int(ZodNumberFormat, params);
}
var ZodBoolean = /* @__PURE__ */ $constructor("ZodBoolean", (inst, def) => {
  $ZodBoolean.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => booleanProcessor(inst, ctx, json2, params);
});
function boolean2(params) {
  return _boolean(ZodBoolean, params);
}
var ZodBigInt = /* @__PURE__ */ $constructor(
  "ZodBigInt",
  (inst, def) => {
    $ZodBigInt.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json2, params) => bigintProcessor(inst, ctx, json2, params);
  },
  /* @__PURE__ */ util_exports.derived({
    minValue: (inst) => aggregateChecks(inst).minimum ?? null,
    maxValue: (inst) => aggregateChecks(inst).maximum ?? null,
    format: (inst) => aggregateChecks(inst).format ?? null
  }, {
    gte(value, params) {
      return this.check(_gte(value, params));
    },
    min(value, params) {
      return this.check(_gte(value, params));
    },
    gt(value, params) {
      return this.check(_gt(value, params));
    },
    lt(value, params) {
      return this.check(_lt(value, params));
    },
    lte(value, params) {
      return this.check(_lte(value, params));
    },
    max(value, params) {
      return this.check(_lte(value, params));
    },
    positive(params) {
      return this.check(_gt(BigInt(0), params));
    },
    negative(params) {
      return this.check(_lt(BigInt(0), params));
    },
    nonpositive(params) {
      return this.check(_lte(BigInt(0), params));
    },
    nonnegative(params) {
      return this.check(_gte(BigInt(0), params));
    },
    multipleOf(value, params) {
      return this.check(_multipleOf(value, params));
    }
  })
);
var ZodNull = /* @__PURE__ */ $constructor("ZodNull", (inst, def) => {
  $ZodNull.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => nullProcessor(inst, ctx, json2, params);
});
function _null3(params) {
  return _null2(ZodNull, params);
}
var ZodUnknown = /* @__PURE__ */ $constructor("ZodUnknown", (inst, def) => {
  $ZodUnknown.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => unknownProcessor(inst, ctx, json2, params);
});
function unknown() {
  return _unknown(ZodUnknown);
}
var ZodNever = /* @__PURE__ */ $constructor("ZodNever", (inst, def) => {
  $ZodNever.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => neverProcessor(inst, ctx, json2, params);
});
function never(params) {
  return _never(ZodNever, params);
}
var ZodDate = /* @__PURE__ */ $constructor(
  "ZodDate",
  (inst, def) => {
    $ZodDate.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json2, params) => dateProcessor(inst, ctx, json2, params);
    inst.min = (value, params) => inst.check(_gte(value, params));
    inst.max = (value, params) => inst.check(_lte(value, params));
  },
  /* @__PURE__ */ util_exports.derived({
    minDate: (inst) => {
      const { minimum } = aggregateChecks(inst);
      return minimum ? new Date(minimum) : null;
    },
    maxDate: (inst) => {
      const { maximum } = aggregateChecks(inst);
      return maximum ? new Date(maximum) : null;
    }
  }, {})
);
var ZodArray = /* @__PURE__ */ $constructor("ZodArray", (inst, def) => {
  _ensureDefaultMemoizer();
  $ZodArray.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => arrayProcessor(inst, ctx, json2, params);
  inst.element = def.element;
}, {
  min(n2, params) {
    return this.check(_minLength(n2, params));
  },
  nonempty(params) {
    return this.check(_minLength(1, params));
  },
  max(n2, params) {
    return this.check(_maxLength(n2, params));
  },
  length(n2, params) {
    return this.check(_length(n2, params));
  },
  unwrap() {
    return this.element;
  }
});
function array(element, params) {
  return _array(ZodArray, element, params);
}
var ZodObject = /* @__PURE__ */ $constructor("ZodObject", (inst, def) => {
  _ensureDefaultMemoizer();
  $ZodObjectJIT.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => objectProcessor(inst, ctx, json2, params);
  util_exports.installLazyProp(inst, "shape", (self) => self._zod.def.shape, false);
}, {
  keyof() {
    return _enum(Object.keys(this._zod.def.shape));
  },
  catchall(catchall) {
    return this.clone(util_exports.mergeDefs(this._zod.def, { catchall }));
  },
  passthrough() {
    return this.clone(util_exports.mergeDefs(this._zod.def, { catchall: unknown() }));
  },
  loose() {
    return this.clone(util_exports.mergeDefs(this._zod.def, { catchall: unknown() }));
  },
  strict() {
    return this.clone(util_exports.mergeDefs(this._zod.def, { catchall: never() }));
  },
  strip() {
    return this.clone(util_exports.mergeDefs(this._zod.def, { catchall: void 0 }));
  },
  extend(incoming) {
    return util_exports.extend(this, incoming);
  },
  safeExtend(incoming) {
    return util_exports.safeExtend(this, incoming);
  },
  merge(other) {
    return util_exports.merge(this, other);
  },
  pick(mask) {
    return util_exports.pick(this, mask);
  },
  omit(mask) {
    return util_exports.omit(this, mask);
  },
  partial(...args) {
    return util_exports.partial(ZodOptional, this, args[0]);
  },
  exactPartial(...args) {
    return util_exports.partial(ZodExactOptional, this, args[0], "exactPartial");
  },
  required(...args) {
    return util_exports.required(ZodNonOptional, this, args[0]);
  }
});
function object(shape, params) {
  const def = {
    type: "object",
    shape: shape ?? {},
    ...util_exports.normalizeParams(params)
  };
  return new ZodObject(def);
}
function strictObject(shape, params) {
  return new ZodObject({
    type: "object",
    shape,
    catchall: never(),
    ...util_exports.normalizeParams(params)
  });
}
var ZodUnion = /* @__PURE__ */ $constructor("ZodUnion", (inst, def) => {
  $ZodUnion.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => unionProcessor(inst, ctx, json2, params);
  inst.options = def.options;
});
function union(options, params) {
  return new ZodUnion({
    type: "union",
    options,
    ...util_exports.normalizeParams(params)
  });
}
var ZodIntersection = /* @__PURE__ */ $constructor("ZodIntersection", (inst, def) => {
  $ZodIntersection.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => intersectionProcessor(inst, ctx, json2, params);
});
function intersection(left, right) {
  return new ZodIntersection({
    type: "intersection",
    left,
    right
  });
}
var ZodRecord = /* @__PURE__ */ $constructor("ZodRecord", (inst, def) => {
  _ensureDefaultMemoizer();
  $ZodRecord.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => recordProcessor(inst, ctx, json2, params);
  inst.keyType = def.keyType;
  inst.valueType = def.valueType;
});
function record(keyType, valueType, params) {
  if (!valueType || !valueType._zod) {
    return new ZodRecord({
      type: "record",
      keyType: string2(),
      valueType: keyType,
      ...util_exports.normalizeParams(valueType)
    });
  }
  return new ZodRecord({
    type: "record",
    keyType,
    valueType,
    ...util_exports.normalizeParams(params)
  });
}
function partialRecord(keyType, valueType, params) {
  return new ZodRecord({
    type: "record",
    keyType,
    valueType,
    ...util_exports.normalizeParams(params),
    partial: true
  });
}
var ZodEnum = /* @__PURE__ */ $constructor("ZodEnum", (inst, def) => {
  $ZodEnum.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => enumProcessor(inst, ctx, json2, params);
  inst.enum = def.entries;
  inst.options = [...inst._zod.values];
  const keys = new Set(Object.keys(def.entries));
  inst.extract = (values, params) => {
    const newEntries = {};
    for (const value of values) {
      if (keys.has(value)) {
        newEntries[value] = def.entries[value];
      } else
        throw new Error(`Key ${value} not found in enum`);
    }
    return new ZodEnum({
      ...def,
      checks: [],
      ...util_exports.normalizeParams(params),
      entries: newEntries
    });
  };
  inst.exclude = (values, params) => {
    const newEntries = { ...def.entries };
    for (const value of values) {
      if (keys.has(value)) {
        delete newEntries[value];
      } else
        throw new Error(`Key ${value} not found in enum`);
    }
    return new ZodEnum({
      ...def,
      checks: [],
      ...util_exports.normalizeParams(params),
      entries: newEntries
    });
  };
});
function _enum(values, params) {
  const entries = Array.isArray(values) ? Object.fromEntries(values.map((v2) => [v2, v2])) : values;
  return new ZodEnum({
    type: "enum",
    entries,
    ...util_exports.normalizeParams(params)
  });
}
var ZodLiteral = /* @__PURE__ */ $constructor("ZodLiteral", (inst, def) => {
  $ZodLiteral.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => literalProcessor(inst, ctx, json2, params);
  inst.values = new Set(def.values);
  Object.defineProperty(inst, "value", {
    get() {
      if (def.values.length > 1) {
        throw new Error("This schema contains multiple valid literal values. Use `.values` instead.");
      }
      return def.values[0];
    }
  });
});
function literal(value, params) {
  return new ZodLiteral({
    type: "literal",
    values: Array.isArray(value) ? value : [value],
    ...util_exports.normalizeParams(params)
  });
}
var ZodTransform = /* @__PURE__ */ $constructor("ZodTransform", (inst, def) => {
  _ensureDefaultMemoizer();
  $ZodTransform.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => transformProcessor(inst, ctx, json2, params);
  inst._zod.parse = (payload, _ctx) => {
    if (_ctx.direction === "backward") {
      throw new $ZodEncodeError(inst.constructor.name);
    }
    payload.addIssue = (issue2) => {
      if (typeof issue2 === "string") {
        payload.issues.push(util_exports.issue(issue2, payload.value, def));
      } else {
        const _issue = issue2;
        if (_issue.fatal)
          _issue.continue = false;
        _issue.code ?? (_issue.code = "custom");
        if (!("input" in _issue))
          _issue.input = payload.value;
        _issue.inst ?? (_issue.inst = inst);
        payload.issues.push(util_exports.issue(_issue));
      }
    };
    const output = def.transform(payload.value, payload);
    if (output instanceof Promise) {
      return output.then((output2) => {
        payload.value = output2;
        return payload;
      });
    }
    payload.value = output;
    return payload;
  };
});
function transform(fn) {
  return new ZodTransform({
    type: "transform",
    transform: fn
  });
}
var ZodOptional = /* @__PURE__ */ $constructor("ZodOptional", (inst, def) => {
  $ZodOptional.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => optionalProcessor(inst, ctx, json2, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function optional(innerType) {
  return new ZodOptional({
    type: "optional",
    innerType
  });
}
var ZodExactOptional = /* @__PURE__ */ $constructor("ZodExactOptional", (inst, def) => {
  $ZodExactOptional.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => optionalProcessor(inst, ctx, json2, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function exactOptional(innerType) {
  return new ZodExactOptional({
    type: "optional",
    innerType
  });
}
var ZodNullable = /* @__PURE__ */ $constructor("ZodNullable", (inst, def) => {
  $ZodNullable.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => nullableProcessor(inst, ctx, json2, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function nullable(innerType) {
  return new ZodNullable({
    type: "nullable",
    innerType
  });
}
var ZodDefault = /* @__PURE__ */ $constructor("ZodDefault", (inst, def) => {
  $ZodDefault.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => defaultProcessor(inst, ctx, json2, params);
  inst.unwrap = () => inst._zod.def.innerType;
  inst.removeDefault = inst.unwrap;
});
function _default(innerType, defaultValue) {
  return new ZodDefault({
    type: "default",
    innerType,
    get defaultValue() {
      return typeof defaultValue === "function" ? defaultValue() : util_exports.shallowClone(defaultValue);
    }
  });
}
var ZodPrefault = /* @__PURE__ */ $constructor("ZodPrefault", (inst, def) => {
  $ZodPrefault.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => prefaultProcessor(inst, ctx, json2, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function prefault(innerType, defaultValue) {
  return new ZodPrefault({
    type: "prefault",
    innerType,
    get defaultValue() {
      return typeof defaultValue === "function" ? defaultValue() : util_exports.shallowClone(defaultValue);
    }
  });
}
var ZodNonOptional = /* @__PURE__ */ $constructor("ZodNonOptional", (inst, def) => {
  $ZodNonOptional.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => nonoptionalProcessor(inst, ctx, json2, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function nonoptional(innerType, params) {
  return new ZodNonOptional({
    type: "nonoptional",
    innerType,
    ...util_exports.normalizeParams(params)
  });
}
var ZodCatch = /* @__PURE__ */ $constructor("ZodCatch", (inst, def) => {
  $ZodCatch.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => catchProcessor(inst, ctx, json2, params);
  inst.unwrap = () => inst._zod.def.innerType;
  inst.removeCatch = inst.unwrap;
});
function _catch(innerType, catchValue) {
  return new ZodCatch({
    type: "catch",
    innerType,
    catchValue: typeof catchValue === "function" ? catchValue : util_exports.constantCatch(catchValue)
  });
}
var ZodPipe = /* @__PURE__ */ $constructor("ZodPipe", (inst, def) => {
  $ZodPipe.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => pipeProcessor(inst, ctx, json2, params);
  inst.in = def.in;
  inst.out = def.out;
});
function pipe(in_, out) {
  return new ZodPipe({
    type: "pipe",
    in: in_,
    out
    // ...util.normalizeParams(params),
  });
}
var ZodPreprocess = /* @__PURE__ */ $constructor("ZodPreprocess", (inst, def) => {
  ZodPipe.init(inst, def);
  $ZodPreprocess.init(inst, def);
});
var ZodReadonly = /* @__PURE__ */ $constructor("ZodReadonly", (inst, def) => {
  $ZodReadonly.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => readonlyProcessor(inst, ctx, json2, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function readonly(innerType) {
  return new ZodReadonly({
    type: "readonly",
    innerType
  });
}
var ZodLazy = /* @__PURE__ */ $constructor("ZodLazy", (inst, def) => {
  $ZodLazy.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => lazyProcessor(inst, ctx, json2, params);
  inst.unwrap = () => inst._zod.def.getter();
});
function lazy(getter) {
  return new ZodLazy({
    type: "lazy",
    getter
  });
}
var ZodCustom = /* @__PURE__ */ $constructor("ZodCustom", (inst, def) => {
  $ZodCustom.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => customProcessor(inst, ctx, json2, params);
});
function refine(fn, _params = {}) {
  return _refine(ZodCustom, fn, _params);
}
function superRefine(fn, params) {
  return _superRefine(fn, params);
}
function json(params) {
  const jsonSchema = lazy(() => {
    return union([string2(params), number2(), boolean2(), _null3(), array(jsonSchema), record(string2(), jsonSchema)]);
  });
  return jsonSchema;
}
function preprocess(fn, schema) {
  return new ZodPreprocess({
    type: "pipe",
    in: transform(fn),
    out: schema
  });
}

// node_modules/zod/v4/classic/coerce.js
var coerce_exports = {};
__export(coerce_exports, {
  bigint: () => bigint2,
  boolean: () => boolean3,
  date: () => date2,
  number: () => number3,
  string: () => string3
});
function string3(params) {
  return _coercedString(ZodString, params);
}
function number3(params) {
  return _coercedNumber(ZodNumber, params);
}
function boolean3(params) {
  return _coercedBoolean(ZodBoolean, params);
}
function bigint2(params) {
  return _coercedBigint(ZodBigInt, params);
}
function date2(params) {
  return _coercedDate(ZodDate, params);
}

// src/model/finding.ts
var RULE_IDS = [
  "missing-permission",
  "scope",
  "escalation",
  "missing-crd",
  "unknown-resource",
  "unknown-verb",
  "unbound",
  "missing-service-account",
  "drift",
  "broadened",
  "unused-grant"
];
var idsOf = ({ id, aliases = [] }) => [id, ...aliases];
var isToFix = ({ severity, status = "new" }) => status === "new" && severity !== "note";

// src/repo/others.ts
var REPOSITORY_NAME = /^\w[\w.-]*\/\.?\w[\w.-]*$/;
function filesOf(others, { name, ref }) {
  return [...others?.opened ?? []].find(({ repository: repository2 }) => repository2.name === name && repository2.ref === ref)?.files;
}
function readerOf(repo, others) {
  return (path, repository2) => (repository2 ? filesOf(others, repository2) : repo)?.read(path);
}

// src/config/load.ts
var import_yaml = __toESM(require_dist(), 1);

// src/model/paste-faults.ts
function pasteFaultAt(text2, lineNumber) {
  const line = text2.split("\n", lineNumber).at(-1) ?? "";
  if (line.startsWith("```")) return "This line is a Markdown code fence, which is not YAML";
  const hasFalseSpace = /^[ -]*\u00A0|^[^:#]*:\u00A0/.test(line);
  return hasFalseSpace ? "This line has a non-breaking space where YAML needs a plain one" : void 0;
}

// src/config/problems.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);

// src/model/diagnosis.ts
var DIAGNOSIS_KINDS = [
  "missing-permission",
  "escalation",
  "owner-reference",
  "missing-crd",
  "namespace-terminating",
  "quota",
  "pod-security",
  "admission-denied",
  "immutable-field",
  "unauthenticated",
  "missing-service-account"
];
var TRIAGE_STATUSES = ["still-broken", "fixed"];
var RELEASES_UNCHECKED = "releases";

// src/config/schema.ts
var text = string2().min(1);
var group = string2().describe('The API group; "" is the core group.');
var severities = partialRecord(_enum(RULE_IDS), _enum(["error", "warning", "note", "off"]));
var install = strictObject({
  path: text.describe("A chart, kustomization, OLM bundle or manifest, relative to the folder that is checked."),
  values: array(text).default([]).describe("Helm values files. The chart is checked with each, as well as with its defaults."),
  set: record(string2(), unknown()).default({}).describe("Helm values for every render, with keys such as `rbac.create`."),
  rules: severities.optional().describe("Each rule's severity, for this install only.")
});
var need = strictObject({
  group: group.default(""),
  resource: text.describe("The plural name, as in a role's rule."),
  verbs: array(text).min(1),
  scope: _enum(["cluster", "own-namespace", "any"]).default("any").describe("Where it must be granted: cluster-wide, in the workload's own namespace, or in any namespace.")
});
var workload = strictObject({
  name: text.describe("The rendered workload's name, or a glob. The Helm release's name may be left out."),
  package: text.optional().describe("The folder or file of the program that it runs."),
  needs: array(need).default([]).describe("Permissions that it needs and Rolecall cannot see, in any language."),
  skip: boolean2().default(false).describe("Do not check it, as when it runs none of this repository's code.")
});
var repository = string2().regex(REPOSITORY_NAME, { error: "must be `owner/name`." }).describe("`owner/name`, on the same GitHub server.");
var codeElsewhere = strictObject({
  repository,
  image: text.optional().describe("The images that it builds, as a glob without a tag. By default, images are matched by name."),
  tag: text.optional().describe(
    "Its git tags, such as `operator/v{version}`, where `{version}` is the image's tag without a leading `v`."
  ),
  package: text.optional().describe("The folder or file of the program that those images run.")
});
var chartsElsewhere = strictObject({
  repository,
  ref: text.regex(/^(?!\.)/, { error: "must be a git ref." }).optional().describe("A branch, tag or commit. By default, its default branch."),
  path: text.optional().describe("The chart's folder. By default, each chart that names this repository.")
});
var kind = strictObject({
  group,
  kind: text,
  resource: text.describe("The plural name, as in a role's rule."),
  namespaced: boolean2().default(true),
  package: text.optional().describe("The Go import path that declares the kind.")
});
var ignore = strictObject({
  rule: _enum(RULE_IDS),
  group: group.optional(),
  resource: text.optional().describe("The resource as the finding names it."),
  verbs: array(text).min(1).optional().describe("A finding that lacks any other verb is still reported."),
  install: text.optional().describe("An install's path, or a glob. Other installs are still reported."),
  workload: text.optional().describe("A workload's name, or a glob. Other workloads are still reported."),
  account: text.optional().describe("A service account's name, or a glob. Other accounts are still reported."),
  reason: string2().trim().min(1).describe("Why you accept the finding. Reports show this.")
}).refine(({ resource, install: install2, workload: workload2, account }) => (resource ?? install2 ?? workload2 ?? account) !== void 0, {
  error: "must name a `resource`, `install`, `workload` or `account`. To silence a whole rule, set it to `off` under `rules`."
});
var configSchema = strictObject({
  version: literal(1).default(1),
  installs: array(install).default([]).describe("Installs to check besides those that are discovered."),
  discover: boolean2().default(true).describe("With `false`, only those under `installs` are checked."),
  exclude: array(text).default([]).describe("Globs of discovered installs to leave out."),
  workloads: array(workload).default([]).describe("What a workload runs and needs, where Rolecall cannot tell."),
  code: array(codeElsewhere).default([]).describe("Other repositories that hold the code which the installs run."),
  charts: array(chartsElsewhere).default([]).describe("Other repositories that hold charts of this code."),
  kinds: array(kind).default([]).describe("Third-party kinds that Rolecall does not know, and that have no CRD in the repository."),
  rules: severities.default({}).describe("Each rule's severity, or `off`."),
  ignore: array(ignore).default([]).describe("Findings to hide, each with a reason."),
  triage: strictObject({
    labels: partialRecord(_enum([...DIAGNOSIS_KINDS, ...TRIAGE_STATUSES]), union([text.max(50), literal(false)])).default({}).describe("Your own issue label for a kind of diagnosis or a status, or `false` for none."),
    commentOnLookAlikes: boolean2().default(false).describe("Also comment when the cause is not RBAC.")
  }).prefault({})
});
var defaultConfig = () => configSchema.parse({});
var configJsonSchema = () => toJSONSchema(configSchema, { io: "input", target: "draft-7" });

// src/config/problems.ts
var TYPE_NAMES = {
  array: "a list",
  object: "a mapping",
  record: "a mapping",
  string: "text",
  boolean: "true or false"
};
function problemsOf(error2) {
  return error2.issues.flatMap((issue2) => {
    const setting = issue2.path;
    if (issue2.code === "unrecognized_keys") return issue2.keys.map((key) => unknownKey(setting, key));
    if (issue2.code === "invalid_key") return [unknownKey(setting.slice(0, -1), String(setting.at(-1)))];
    return [{ setting, message: `${nameOf2(setting)} ${complaint(issue2)}` }];
  });
}
function complaint(issue2) {
  if (issue2.input === void 0 && issue2.code !== "custom") return "is missing.";
  switch (issue2.code) {
    case "invalid_type":
      return `must be ${TYPE_NAMES[issue2.expected] ?? issue2.expected}${issue2.expected === "object" ? keysOffered(issue2.path) : ""}.`;
    case "invalid_value":
      if (issue2.values.map(String).includes(shown(issue2.input))) return "must be written without quotes.";
      return `cannot be ${code(shown(issue2.input))}. ${advice(shown(issue2.input), issue2.values.map(String))}`;
    case "too_small":
      return "cannot be empty.";
    case "too_big":
      return `can be at most ${issue2.maximum} characters long.`;
    default:
      return issue2.code === "custom" ? issue2.message : `is not valid: ${issue2.message}.`;
  }
}
var keysOffered = (setting) => setting.length > 0 ? `, whose keys are ${codeList(keysAt(setting))}` : "";
function unknownKey(parent, key) {
  const place2 = parent.length > 0 ? ` in ${nameOf2(parent)}` : "";
  return { setting: [...parent, key], message: `Unknown key ${code(key)}${place2}. ${advice(key, keysAt(parent))}` };
}
function advice(written, allowed) {
  if (allowed.length === 1) return `Expected ${allowed.map(code)}.`;
  const nearest = (0, import_fastest_levenshtein.closest)(written.toLowerCase(), allowed) ?? "";
  const isNear = (0, import_fastest_levenshtein.distance)(written.toLowerCase(), nearest.toLowerCase()) <= Math.max(2, nearest.length / 3);
  const meant = isNear ? nearest : allowed.find((name) => written.length > 2 && name.startsWith(written));
  return meant ? `Did you mean ${code(meant)}?` : `Expected one of ${allowed.map(code).join(", ")}.`;
}
function keysAt(setting) {
  const asSchema = (value) => typeof value === "object" && value !== null ? { ...value } : {};
  const schema = setting.reduce(
    (parent, key) => asSchema(typeof key === "number" ? parent.items : parent.properties?.[String(key)]),
    configJsonSchema()
  );
  return asSchema(schema.propertyNames).enum?.map(String) ?? Object.keys(schema.properties ?? {});
}
var nameOf2 = (setting) => setting.length > 0 ? code(toDotPath(setting)) : "The config";
var shown = (value) => typeof value === "object" && value !== null ? "a list or mapping" : String(value);

// src/config/load.ts
var CONFIG_PATH = ".github/rolecall.yml";
var CONFIG_PATHS = [CONFIG_PATH, ".github/rolecall.yaml"];
var MAX_CONFIG_CHARACTERS = 256 * 1024;
function loadConfig(repo) {
  return loadConfigFile(repo).config;
}
function parseConfig(text2, path) {
  return parseConfigFile(text2, path).config;
}
function loadConfigFile(repo) {
  const [path = CONFIG_PATH, second] = CONFIG_PATHS.filter((candidate) => repo.has(candidate));
  if (second) throw new InputError(`There is both a ${path} and a ${second}. Keep one.`);
  return parseConfigFile(decodeText(repo.bytes(path) ?? new Uint8Array()), path);
}
function parseConfigFile(text2, path) {
  if (text2.length > MAX_CONFIG_CHARACTERS) throw new InputError(`${path} is larger than the limit of 256 KB.`);
  if (text2.includes("\0")) throw new InputError(`${path} is not UTF-8 text.`);
  const lineCounter = new import_yaml.LineCounter();
  const options = { lineCounter, merge: true, prettyErrors: false };
  const documents = (0, import_yaml.parseAllDocuments)(text2.replace(/\r(?!\n)/g, "\n"), options);
  const [document = new import_yaml.Document(), second] = documents.filter(isWritten);
  const lineAt = (offset) => Math.max(lineCounter.linePos(offset).line, 1);
  const locate = (setting) => ({ path, line: lineAt(offsetOf(document, setting)) });
  if (second) throw new InputError(`${path}:${lineAt(second.range[0])}: The config must be one YAML document.`);
  const [syntaxError] = document.errors;
  if (syntaxError) {
    const line = lineAt(syntaxError.pos[0]);
    throw new InputError(`${path}:${line}: ${pasteFaultAt(text2, line) ?? syntaxError.message}`);
  }
  const result = configSchema.safeParse(settingsOf(document, path), { reportInput: true });
  if (result.success) return { config: result.data, locate };
  const faults = problemsOf(result.error).map(({ setting, message }) => ({ line: locate(setting).line, message })).sort((a2, b2) => a2.line - b2.line);
  throw new InputError(faults.map(({ line, message }) => `${path}:${line}: ${message}`).join("\n"));
}
var isWritten = ({ contents, errors }) => errors.length > 0 || ((0, import_yaml.isScalar)(contents) ? contents.value : contents) !== null;
function settingsOf(document, path) {
  let settings;
  try {
    settings = document.toJS({ maxAliasCount: 1e3 }) ?? {};
  } catch (error2) {
    throw new InputError(`${path}: ${messageOf(error2)}`);
  }
  if (!(0, import_yaml.isMap)(document.contents) || typeof settings !== "object" || settings === null) return settings;
  return Object.fromEntries(
    Object.entries(settings).filter(([key, value]) => value !== null || !(key in configSchema.shape))
  );
}
function offsetOf(document, setting) {
  if (setting.length === 0) return 0;
  const enclosing = setting.slice(0, -1);
  const parent = document.getIn(enclosing, true);
  const node2 = (0, import_yaml.isMap)(parent) ? parent.items.find(({ key }) => (0, import_yaml.isScalar)(key) && String(key.value) === setting.at(-1))?.key : document.getIn(setting, true);
  return (0, import_yaml.isNode)(node2) && node2.range ? node2.range[0] : offsetOf(document, enclosing);
}
function loadConfigOrDefaults(repo) {
  try {
    return loadConfig(repo);
  } catch (error2) {
    if (error2 instanceof InputError) return defaultConfig();
    throw error2;
  }
}

// src/logs/labels.ts
var RBAC_KINDS = ["missing-permission", "escalation", "owner-reference"];
var isLookAlike = (kind2) => !RBAC_KINDS.includes(kind2) && kind2 !== "missing-crd";
function defaultLabel(kind2) {
  if (kind2 === "missing-crd") return "crd/missing";
  return `${isLookAlike(kind2) ? "cluster" : "rbac"}/${kind2}`;
}
function labelsOf(diagnoses, custom = {}) {
  return [...new Set(diagnoses.flatMap(({ kind: kind2 }) => (custom[kind2] ?? defaultLabel(kind2)) || []))];
}
function statusLabel(status, custom = {}) {
  const label = custom[status] ?? `rolecall/${status}`;
  return label ? [label] : [];
}

// src/commands/triage/releases/survey.ts
var ACCESS_LEVELS = ["lacking", "optional", "usually", "granted"];

// src/commands/triage/releases/bisect.ts
var levelOf = ({ access }) => ACCESS_LEVELS.indexOf(access);
var hasFault = ({ was, now }) => levelOf(was) < levelOf(now) || now.access === "lacking" && was.access === "lacking" && was.request === "made";
function asFaulty({ tag, pairs }) {
  const faulty = pairs.filter(hasFault);
  return faulty.length > 0 ? { tag, pairs: faulty } : void 0;
}
var hasOtherFault = (faulty, later) => faulty.request === "made" && !faulty.isUnbound && later.isUnbound === true;
function isRidOf(faulty, { was, now }) {
  if (was.access !== "lacking" && levelOf(was) >= levelOf(now)) return true;
  if (hasOtherFault(faulty, was)) return true;
  if (was.request === "made") return false;
  const isAskedThen = faulty.request === "made" && was.access === "lacking";
  if (isAskedThen && was.request === "spared") return true;
  if (isAskedThen && was.request === "absent" && was.unread <= faulty.unread) return true;
  return now.access === "lacking" ? void 0 : false;
}
function endsFault(faulty, { pairs }) {
  const answers = faulty.pairs.map(({ was, now }) => {
    const pair = pairs.find((other) => other.now === now);
    return pair && isRidOf(was, pair);
  });
  return answers.includes(false) ? false : answers.includes(void 0) ? void 0 : true;
}
var isAsToday = ({ was, now }) => now.access === "lacking" ? was.access === "lacking" && was.request === now.request : levelOf(was) >= levelOf(now);
async function findEnding(tags, start, look) {
  const ending = await halve(tags, start, look);
  const { faulty, sound } = ending;
  if (!faulty || !sound) return ending;
  const cameTogether = faulty.pairs.every(({ was }) => was.request === "absent") && sound.pairs.some(({ was }) => was.request === "made");
  if (cameTogether && !start) return ruleOutLater(ending, tags.slice(tags.indexOf(sound.tag)), look);
  if (!ending.lasts) return ending;
  const seriesOf = ({ number: number4 }) => number4.slice(0, number4.lastIndexOf("."));
  const next = tags.slice(tags.indexOf(sound.tag)).find((tag) => seriesOf(tag) !== seriesOf(sound.tag));
  if (!next || sound.tag.number.endsWith(".0")) return ending;
  const seen = await look(next);
  const ends = seen && endsFault(faulty, seen);
  if (!seen || ends !== false) return { ...ending, lasts: ends === true };
  const later = await findEnding(tags.slice(tags.indexOf(next) + 1), within(faulty, seen), look);
  return later.isExact ? { ...later, backport: sound.tag } : { ...ending, lasts: false };
}
async function ruleOutLater(ending, later, look) {
  for (const tag of later.toReversed()) {
    const seen = await look(tag);
    if (!seen?.pairs.length) return { sound: ending.sound };
    const faulty = asFaulty(seen);
    if (faulty) return findEnding(later.slice(later.indexOf(tag) + 1), faulty, look);
  }
  return ending;
}
function within(faulty, { tag, pairs }) {
  const hasItStill = (pair) => faulty.pairs.some(({ was, now }) => now === pair.now && isRidOf(was, pair) === false);
  return { tag, pairs: pairs.filter(hasItStill) };
}
async function halve(tags, start, look) {
  let faulty = start;
  const sounds = [];
  let open2 = tags;
  for (let index = open2.length - 1; open2[index]; index = open2.length >> 1) {
    const seen = await look(open2[index]);
    if (!seen) break;
    const found = faulty ? void 0 : asFaulty(seen);
    const ends = faulty ? endsFault(faulty, seen) : !found && seen.pairs.some(isAsToday) || (found || sounds.length > 0 ? false : void 0);
    if (ends === void 0) {
      open2 = open2.toSpliced(index, 1);
    } else if (ends) {
      sounds.unshift(seen);
      open2 = open2.slice(0, index);
    } else {
      faulty = faulty ? within(faulty, seen) : found;
      open2 = open2.slice(index + 1);
    }
  }
  const last = faulty;
  if (!last) return { sound: sounds[0] };
  const confirmed = sounds.filter((seen) => endsFault(last, seen));
  const [sound] = confirmed;
  return {
    faulty,
    sound,
    isExact: sound && tags.indexOf(sound.tag) === tags.indexOf(last.tag) + 1,
    lasts: sound && confirmed.at(-1)?.tag === tags.at(-1)
  };
}

// src/commands/triage/releases/tags.ts
import { posix as posix4 } from "node:path";

// src/frontends/front-end.ts
var programNeeds = (program, found) => ({
  program,
  needs: [],
  createdRules: [],
  podAccounts: [],
  unread: [],
  calls: [],
  ...found
});
var isAlone = ({ variant, workload: workload2 }) => !workload2.hook && !workload2.operand && variant.workloads.filter(({ hook }) => !hook).length === 1;

// src/rbac/aggregation.ts
function effectiveRules(role, roles) {
  const rules = /* @__PURE__ */ new Set();
  const reached = /* @__PURE__ */ new Set([role]);
  for (const current of reached) {
    const members2 = roles.filter((other) => other !== current && gathers(current, other));
    for (const member of members2) reached.add(member);
    if (!members2.some((member) => member.rules.length || member.aggregates)) {
      for (const rule of current.rules) rules.add(rule);
    }
  }
  return [...rules];
}
function gathers(role, other) {
  return other.kind === "ClusterRole" && (role.aggregates ?? []).some((selector) => selects(selector, other.labels));
}
function mayGatherAnything(role, roles) {
  const keys = (role.aggregates ?? []).flatMap(({ matchLabels = {}, matchExpressions = [] }) => [
    ...Object.keys(matchLabels),
    ...matchExpressions.map(({ key }) => key)
  ]);
  return keys.some((key) => /^(rbac\.authorization\.k8s|kubernetes)\.io\//.test(key)) || roles.some((other) => other !== role && gathers(role, other));
}
function selects({ matchLabels = {}, matchExpressions = [] }, labels2) {
  return Object.entries(matchLabels).every(([key, value]) => labels2[key] === value) && matchExpressions.every(({ key, operator, values = [] }) => {
    const present = Object.hasOwn(labels2, key);
    const listed = values.some((value) => value === labels2[key]);
    return { In: listed, NotIn: !listed, Exists: present, DoesNotExist: !present }[operator] === true;
  });
}

// src/rbac/built-in.generated.json
var built_in_generated_default = {
  kinds: [
    { group: "", kind: "Binding", resource: "bindings", namespaced: true, subresources: [] },
    { group: "", kind: "ComponentStatus", resource: "componentstatuses", namespaced: false, subresources: [] },
    { group: "", kind: "ConfigMap", resource: "configmaps", namespaced: true, subresources: [] },
    { group: "", kind: "Endpoints", resource: "endpoints", namespaced: true, subresources: [] },
    { group: "", kind: "Event", resource: "events", namespaced: true, subresources: [] },
    { group: "", kind: "LimitRange", resource: "limitranges", namespaced: true, subresources: [] },
    { group: "", kind: "Namespace", resource: "namespaces", namespaced: false, subresources: ["finalize", "status"] },
    { group: "", kind: "Node", resource: "nodes", namespaced: false, subresources: ["proxy", "status"] },
    { group: "", kind: "PersistentVolumeClaim", resource: "persistentvolumeclaims", namespaced: true, subresources: ["status"] },
    { group: "", kind: "PersistentVolume", resource: "persistentvolumes", namespaced: false, subresources: ["status"] },
    { group: "", kind: "Pod", resource: "pods", namespaced: true, subresources: ["attach", "binding", "ephemeralcontainers", "eviction", "exec", "log", "portforward", "proxy", "resize", "status"] },
    { group: "", kind: "PodTemplate", resource: "podtemplates", namespaced: true, subresources: [] },
    { group: "", kind: "ReplicationController", resource: "replicationcontrollers", namespaced: true, subresources: ["scale", "status"] },
    { group: "", kind: "ResourceQuota", resource: "resourcequotas", namespaced: true, subresources: ["status"] },
    { group: "", kind: "Secret", resource: "secrets", namespaced: true, subresources: [] },
    { group: "", kind: "ServiceAccount", resource: "serviceaccounts", namespaced: true, subresources: ["token"] },
    { group: "", kind: "Service", resource: "services", namespaced: true, subresources: ["proxy", "status"] },
    { group: "admissionregistration.k8s.io", kind: "MutatingAdmissionPolicy", resource: "mutatingadmissionpolicies", namespaced: false, subresources: [] },
    { group: "admissionregistration.k8s.io", kind: "MutatingAdmissionPolicyBinding", resource: "mutatingadmissionpolicybindings", namespaced: false, subresources: [] },
    { group: "admissionregistration.k8s.io", kind: "MutatingWebhookConfiguration", resource: "mutatingwebhookconfigurations", namespaced: false, subresources: [] },
    { group: "admissionregistration.k8s.io", kind: "ValidatingAdmissionPolicy", resource: "validatingadmissionpolicies", namespaced: false, subresources: ["status"] },
    { group: "admissionregistration.k8s.io", kind: "ValidatingAdmissionPolicyBinding", resource: "validatingadmissionpolicybindings", namespaced: false, subresources: [] },
    { group: "admissionregistration.k8s.io", kind: "ValidatingWebhookConfiguration", resource: "validatingwebhookconfigurations", namespaced: false, subresources: [] },
    { group: "apiextensions.k8s.io", kind: "CustomResourceDefinition", resource: "customresourcedefinitions", namespaced: false, subresources: ["status"] },
    { group: "apiregistration.k8s.io", kind: "APIService", resource: "apiservices", namespaced: false, subresources: ["status"] },
    { group: "apps", kind: "ControllerRevision", resource: "controllerrevisions", namespaced: true, subresources: [] },
    { group: "apps", kind: "DaemonSet", resource: "daemonsets", namespaced: true, subresources: ["status"] },
    { group: "apps", kind: "Deployment", resource: "deployments", namespaced: true, subresources: ["scale", "status"] },
    { group: "apps", kind: "ReplicaSet", resource: "replicasets", namespaced: true, subresources: ["scale", "status"] },
    { group: "apps", kind: "StatefulSet", resource: "statefulsets", namespaced: true, subresources: ["scale", "status"] },
    { group: "authentication.k8s.io", kind: "SelfSubjectReview", resource: "selfsubjectreviews", namespaced: false, subresources: [] },
    { group: "authentication.k8s.io", kind: "TokenReview", resource: "tokenreviews", namespaced: false, subresources: [] },
    { group: "authorization.k8s.io", kind: "LocalSubjectAccessReview", resource: "localsubjectaccessreviews", namespaced: true, subresources: [] },
    { group: "authorization.k8s.io", kind: "SelfSubjectAccessReview", resource: "selfsubjectaccessreviews", namespaced: false, subresources: [] },
    { group: "authorization.k8s.io", kind: "SelfSubjectRulesReview", resource: "selfsubjectrulesreviews", namespaced: false, subresources: [] },
    { group: "authorization.k8s.io", kind: "SubjectAccessReview", resource: "subjectaccessreviews", namespaced: false, subresources: [] },
    { group: "autoscaling", kind: "HorizontalPodAutoscaler", resource: "horizontalpodautoscalers", namespaced: true, subresources: ["status"] },
    { group: "batch", kind: "CronJob", resource: "cronjobs", namespaced: true, subresources: ["status"] },
    { group: "batch", kind: "Job", resource: "jobs", namespaced: true, subresources: ["status"] },
    { group: "certificates.k8s.io", kind: "CertificateSigningRequest", resource: "certificatesigningrequests", namespaced: false, subresources: ["approval", "status"] },
    { group: "certificates.k8s.io", kind: "ClusterTrustBundle", resource: "clustertrustbundles", namespaced: false, subresources: [] },
    { group: "certificates.k8s.io", kind: "PodCertificateRequest", resource: "podcertificaterequests", namespaced: true, subresources: ["status"] },
    { group: "coordination.k8s.io", kind: "LeaseCandidate", resource: "leasecandidates", namespaced: true, subresources: [] },
    { group: "coordination.k8s.io", kind: "Lease", resource: "leases", namespaced: true, subresources: [] },
    { group: "discovery.k8s.io", kind: "EndpointSlice", resource: "endpointslices", namespaced: true, subresources: [] },
    { group: "events.k8s.io", kind: "Event", resource: "events", namespaced: true, subresources: [] },
    { group: "flowcontrol.apiserver.k8s.io", kind: "FlowSchema", resource: "flowschemas", namespaced: false, subresources: ["status"] },
    { group: "flowcontrol.apiserver.k8s.io", kind: "PriorityLevelConfiguration", resource: "prioritylevelconfigurations", namespaced: false, subresources: ["status"] },
    { group: "internal.apiserver.k8s.io", kind: "StorageVersion", resource: "storageversions", namespaced: false, subresources: ["status"] },
    { group: "networking.k8s.io", kind: "IngressClass", resource: "ingressclasses", namespaced: false, subresources: [] },
    { group: "networking.k8s.io", kind: "Ingress", resource: "ingresses", namespaced: true, subresources: ["status"] },
    { group: "networking.k8s.io", kind: "IPAddress", resource: "ipaddresses", namespaced: false, subresources: [] },
    { group: "networking.k8s.io", kind: "NetworkPolicy", resource: "networkpolicies", namespaced: true, subresources: [] },
    { group: "networking.k8s.io", kind: "ServiceCIDR", resource: "servicecidrs", namespaced: false, subresources: ["status"] },
    { group: "node.k8s.io", kind: "RuntimeClass", resource: "runtimeclasses", namespaced: false, subresources: [] },
    { group: "policy", kind: "PodDisruptionBudget", resource: "poddisruptionbudgets", namespaced: true, subresources: ["status"] },
    { group: "rbac.authorization.k8s.io", kind: "ClusterRoleBinding", resource: "clusterrolebindings", namespaced: false, subresources: [] },
    { group: "rbac.authorization.k8s.io", kind: "ClusterRole", resource: "clusterroles", namespaced: false, subresources: [] },
    { group: "rbac.authorization.k8s.io", kind: "RoleBinding", resource: "rolebindings", namespaced: true, subresources: [] },
    { group: "rbac.authorization.k8s.io", kind: "Role", resource: "roles", namespaced: true, subresources: [] },
    { group: "resource.k8s.io", kind: "DeviceClass", resource: "deviceclasses", namespaced: false, subresources: [] },
    { group: "resource.k8s.io", kind: "DeviceTaintRule", resource: "devicetaintrules", namespaced: false, subresources: [] },
    { group: "resource.k8s.io", kind: "ResourceClaim", resource: "resourceclaims", namespaced: true, subresources: ["status"] },
    { group: "resource.k8s.io", kind: "ResourceClaimTemplate", resource: "resourceclaimtemplates", namespaced: true, subresources: [] },
    { group: "resource.k8s.io", kind: "ResourceSlice", resource: "resourceslices", namespaced: false, subresources: [] },
    { group: "scheduling.k8s.io", kind: "PriorityClass", resource: "priorityclasses", namespaced: false, subresources: [] },
    { group: "storage.k8s.io", kind: "CSIDriver", resource: "csidrivers", namespaced: false, subresources: [] },
    { group: "storage.k8s.io", kind: "CSINode", resource: "csinodes", namespaced: false, subresources: [] },
    { group: "storage.k8s.io", kind: "CSIStorageCapacity", resource: "csistoragecapacities", namespaced: true, subresources: [] },
    { group: "storage.k8s.io", kind: "StorageClass", resource: "storageclasses", namespaced: false, subresources: [] },
    { group: "storage.k8s.io", kind: "VolumeAttachment", resource: "volumeattachments", namespaced: false, subresources: ["status"] },
    { group: "storage.k8s.io", kind: "VolumeAttributesClass", resource: "volumeattributesclasses", namespaced: false, subresources: [] },
    { group: "storagemigration.k8s.io", kind: "StorageVersionMigration", resource: "storageversionmigrations", namespaced: false, subresources: ["status"] }
  ],
  roles: [
    { kind: "ClusterRole", name: "admin", labels: {}, aggregates: [{ matchLabels: { "rbac.authorization.k8s.io/aggregate-to-admin": "true" } }], rules: [] },
    { kind: "ClusterRole", name: "cluster-admin", labels: {}, rules: [{ apiGroups: ["*"], resources: ["*"], resourceNames: [], nonResourceURLs: [], verbs: ["*"] }, { apiGroups: [], resources: [], resourceNames: [], nonResourceURLs: ["*"], verbs: ["*"] }] },
    { kind: "ClusterRole", name: "edit", labels: { "rbac.authorization.k8s.io/aggregate-to-admin": "true" }, aggregates: [{ matchLabels: { "rbac.authorization.k8s.io/aggregate-to-edit": "true" } }], rules: [] },
    { kind: "ClusterRole", name: "system:aggregate-to-admin", labels: { "rbac.authorization.k8s.io/aggregate-to-admin": "true" }, rules: [{ apiGroups: ["authorization.k8s.io"], resources: ["localsubjectaccessreviews"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: ["rbac.authorization.k8s.io"], resources: ["rolebindings", "roles"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "deletecollection", "get", "list", "patch", "update", "watch"] }] },
    { kind: "ClusterRole", name: "system:aggregate-to-edit", labels: { "rbac.authorization.k8s.io/aggregate-to-edit": "true" }, rules: [{ apiGroups: [""], resources: ["pods/attach", "pods/exec", "pods/portforward", "pods/proxy", "secrets", "services/proxy"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["serviceaccounts"], resourceNames: [], nonResourceURLs: [], verbs: ["impersonate"] }, { apiGroups: [""], resources: ["pods", "pods/attach", "pods/exec", "pods/portforward", "pods/proxy"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "deletecollection", "patch", "update"] }, { apiGroups: [""], resources: ["pods/eviction"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: [""], resources: ["configmaps", "events", "persistentvolumeclaims", "replicationcontrollers", "replicationcontrollers/scale", "secrets", "serviceaccounts", "services", "services/proxy"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "deletecollection", "patch", "update"] }, { apiGroups: [""], resources: ["serviceaccounts/token"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: ["apps"], resources: ["daemonsets", "deployments", "deployments/rollback", "deployments/scale", "replicasets", "replicasets/scale", "statefulsets", "statefulsets/scale"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "deletecollection", "patch", "update"] }, { apiGroups: ["autoscaling"], resources: ["horizontalpodautoscalers"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "deletecollection", "patch", "update"] }, { apiGroups: ["batch"], resources: ["cronjobs", "jobs"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "deletecollection", "patch", "update"] }, { apiGroups: ["extensions"], resources: ["daemonsets", "deployments", "deployments/rollback", "deployments/scale", "ingresses", "networkpolicies", "replicasets", "replicasets/scale", "replicationcontrollers/scale"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "deletecollection", "patch", "update"] }, { apiGroups: ["policy"], resources: ["poddisruptionbudgets"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "deletecollection", "patch", "update"] }, { apiGroups: ["networking.k8s.io"], resources: ["ingresses", "networkpolicies"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "deletecollection", "patch", "update"] }, { apiGroups: ["coordination.k8s.io"], resources: ["leases"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "deletecollection", "get", "list", "patch", "update", "watch"] }, { apiGroups: ["resource.k8s.io"], resources: ["resourceclaims", "resourceclaimtemplates"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "deletecollection", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:aggregate-to-view", labels: { "rbac.authorization.k8s.io/aggregate-to-view": "true" }, rules: [{ apiGroups: [""], resources: ["configmaps", "endpoints", "persistentvolumeclaims", "persistentvolumeclaims/status", "pods", "replicationcontrollers", "replicationcontrollers/scale", "serviceaccounts", "services", "services/status"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["bindings", "events", "limitranges", "namespaces/status", "pods/log", "pods/status", "replicationcontrollers/status", "resourcequotas", "resourcequotas/status"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["namespaces"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["discovery.k8s.io"], resources: ["endpointslices"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["apps"], resources: ["controllerrevisions", "daemonsets", "daemonsets/status", "deployments", "deployments/scale", "deployments/status", "replicasets", "replicasets/scale", "replicasets/status", "statefulsets", "statefulsets/scale", "statefulsets/status"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["autoscaling"], resources: ["horizontalpodautoscalers", "horizontalpodautoscalers/status"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["batch"], resources: ["cronjobs", "cronjobs/status", "jobs", "jobs/status"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["extensions"], resources: ["daemonsets", "daemonsets/status", "deployments", "deployments/scale", "deployments/status", "ingresses", "ingresses/status", "networkpolicies", "replicasets", "replicasets/scale", "replicasets/status", "replicationcontrollers/scale"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["policy"], resources: ["poddisruptionbudgets", "poddisruptionbudgets/status"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["networking.k8s.io"], resources: ["ingresses", "ingresses/status", "networkpolicies"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["resource.k8s.io"], resources: ["resourceclaims", "resourceclaims/status", "resourceclaimtemplates"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }] },
    { kind: "ClusterRole", name: "system:auth-delegator", labels: {}, rules: [{ apiGroups: ["authentication.k8s.io"], resources: ["tokenreviews"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: ["authorization.k8s.io"], resources: ["subjectaccessreviews"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }] },
    { kind: "ClusterRole", name: "system:basic-user", labels: {}, rules: [{ apiGroups: ["authorization.k8s.io"], resources: ["selfsubjectaccessreviews", "selfsubjectrulesreviews"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: ["authentication.k8s.io"], resources: ["selfsubjectreviews"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }] },
    { kind: "ClusterRole", name: "system:certificates.k8s.io:certificatesigningrequests:nodeclient", labels: {}, rules: [{ apiGroups: ["certificates.k8s.io"], resources: ["certificatesigningrequests/nodeclient"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }] },
    { kind: "ClusterRole", name: "system:certificates.k8s.io:certificatesigningrequests:selfnodeclient", labels: {}, rules: [{ apiGroups: ["certificates.k8s.io"], resources: ["certificatesigningrequests/selfnodeclient"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }] },
    { kind: "ClusterRole", name: "system:certificates.k8s.io:kube-apiserver-client-approver", labels: {}, rules: [{ apiGroups: ["certificates.k8s.io"], resources: ["signers"], resourceNames: ["kubernetes.io/kube-apiserver-client"], nonResourceURLs: [], verbs: ["approve"] }] },
    { kind: "ClusterRole", name: "system:certificates.k8s.io:kube-apiserver-client-kubelet-approver", labels: {}, rules: [{ apiGroups: ["certificates.k8s.io"], resources: ["signers"], resourceNames: ["kubernetes.io/kube-apiserver-client-kubelet"], nonResourceURLs: [], verbs: ["approve"] }] },
    { kind: "ClusterRole", name: "system:certificates.k8s.io:kubelet-serving-approver", labels: {}, rules: [{ apiGroups: ["certificates.k8s.io"], resources: ["signers"], resourceNames: ["kubernetes.io/kubelet-serving"], nonResourceURLs: [], verbs: ["approve"] }] },
    { kind: "ClusterRole", name: "system:certificates.k8s.io:legacy-unknown-approver", labels: {}, rules: [{ apiGroups: ["certificates.k8s.io"], resources: ["signers"], resourceNames: ["kubernetes.io/legacy-unknown"], nonResourceURLs: [], verbs: ["approve"] }] },
    { kind: "ClusterRole", name: "system:controller:attachdetach-controller", labels: {}, rules: [{ apiGroups: [""], resources: ["persistentvolumeclaims", "persistentvolumes"], resourceNames: [], nonResourceURLs: [], verbs: ["list", "watch"] }, { apiGroups: [""], resources: ["nodes"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["nodes/status"], resourceNames: [], nonResourceURLs: [], verbs: ["patch", "update"] }, { apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["list", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }, { apiGroups: ["storage.k8s.io"], resources: ["volumeattachments"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "get", "list", "watch"] }, { apiGroups: ["storage.k8s.io"], resources: ["csidrivers"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["storage.k8s.io"], resources: ["csinodes"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }] },
    { kind: "ClusterRole", name: "system:controller:certificate-controller", labels: {}, rules: [{ apiGroups: ["certificates.k8s.io"], resources: ["certificatesigningrequests"], resourceNames: [], nonResourceURLs: [], verbs: ["delete", "get", "list", "watch"] }, { apiGroups: ["certificates.k8s.io"], resources: ["certificatesigningrequests/approval", "certificatesigningrequests/status"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: ["certificates.k8s.io"], resources: ["signers"], resourceNames: ["kubernetes.io/kube-apiserver-client-kubelet"], nonResourceURLs: [], verbs: ["approve"] }, { apiGroups: ["certificates.k8s.io"], resources: ["signers"], resourceNames: ["kubernetes.io/kube-apiserver-client", "kubernetes.io/kube-apiserver-client-kubelet", "kubernetes.io/kubelet-serving", "kubernetes.io/legacy-unknown"], nonResourceURLs: [], verbs: ["sign"] }, { apiGroups: ["authorization.k8s.io"], resources: ["subjectaccessreviews"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:clusterrole-aggregation-controller", labels: {}, rules: [{ apiGroups: ["rbac.authorization.k8s.io"], resources: ["clusterroles"], resourceNames: [], nonResourceURLs: [], verbs: ["escalate", "get", "list", "patch", "update", "watch"] }] },
    { kind: "ClusterRole", name: "system:controller:cronjob-controller", labels: {}, rules: [{ apiGroups: ["batch"], resources: ["cronjobs"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "update", "watch"] }, { apiGroups: ["batch"], resources: ["jobs"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "get", "list", "patch", "update", "watch"] }, { apiGroups: ["batch"], resources: ["cronjobs/status"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: ["batch"], resources: ["cronjobs/finalizers"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["delete", "list", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:daemon-set-controller", labels: {}, rules: [{ apiGroups: ["apps", "extensions"], resources: ["daemonsets"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["apps", "extensions"], resources: ["daemonsets/status"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: ["apps", "extensions"], resources: ["daemonsets/finalizers"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: [""], resources: ["nodes"], resourceNames: [], nonResourceURLs: [], verbs: ["list", "watch"] }, { apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "list", "patch", "watch"] }, { apiGroups: [""], resources: ["pods/binding"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: ["apps"], resources: ["controllerrevisions"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "get", "list", "patch", "update", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:deployment-controller", labels: {}, rules: [{ apiGroups: ["apps", "extensions"], resources: ["deployments"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "update", "watch"] }, { apiGroups: ["apps", "extensions"], resources: ["deployments/status"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: ["apps", "extensions"], resources: ["deployments/finalizers"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: ["apps", "extensions"], resources: ["replicasets"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "get", "list", "patch", "update", "watch"] }, { apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "update", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:disruption-controller", labels: {}, rules: [{ apiGroups: ["apps", "extensions"], resources: ["deployments"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["apps", "extensions"], resources: ["replicasets"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["replicationcontrollers"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["policy"], resources: ["poddisruptionbudgets"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["apps"], resources: ["statefulsets"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["policy"], resources: ["poddisruptionbudgets/status"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: [""], resources: ["pods/status"], resourceNames: [], nonResourceURLs: [], verbs: ["patch", "update"] }, { apiGroups: ["*"], resources: ["*/scale"], resourceNames: [], nonResourceURLs: [], verbs: ["get"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:endpoint-controller", labels: {}, rules: [{ apiGroups: [""], resources: ["pods", "services"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["endpoints"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "get", "list", "update", "watch"] }, { apiGroups: [""], resources: ["endpoints/restricted"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:endpointslice-controller", labels: {}, rules: [{ apiGroups: [""], resources: ["nodes", "pods", "services"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["services/finalizers"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: ["discovery.k8s.io"], resources: ["endpointslices"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "get", "list", "update", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:endpointslicemirroring-controller", labels: {}, rules: [{ apiGroups: [""], resources: ["endpoints", "services"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["services/finalizers"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: [""], resources: ["endpoints/finalizers"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: ["discovery.k8s.io"], resources: ["endpointslices"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "get", "list", "update", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:ephemeral-volume-controller", labels: {}, rules: [{ apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["pods/finalizers"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: [""], resources: ["persistentvolumeclaims"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "get", "list", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:expand-controller", labels: {}, rules: [{ apiGroups: [""], resources: ["persistentvolumes"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "patch", "update", "watch"] }, { apiGroups: [""], resources: ["persistentvolumeclaims/status"], resourceNames: [], nonResourceURLs: [], verbs: ["patch", "update"] }, { apiGroups: [""], resources: ["persistentvolumeclaims"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }, { apiGroups: [""], resources: ["services"], resourceNames: [], nonResourceURLs: [], verbs: ["get"] }] },
    { kind: "ClusterRole", name: "system:controller:generic-garbage-collector", labels: {}, rules: [{ apiGroups: ["*"], resources: ["*"], resourceNames: [], nonResourceURLs: [], verbs: ["delete", "get", "list", "patch", "update", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:horizontal-pod-autoscaler", labels: {}, rules: [{ apiGroups: ["autoscaling"], resources: ["horizontalpodautoscalers"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["autoscaling"], resources: ["horizontalpodautoscalers/status"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: ["*"], resources: ["*/scale"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "update"] }, { apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["list", "watch"] }, { apiGroups: ["metrics.k8s.io"], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["list", "watch"] }, { apiGroups: ["custom.metrics.k8s.io"], resources: ["*"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["external.metrics.k8s.io"], resources: ["*"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:job-controller", labels: {}, rules: [{ apiGroups: ["batch"], resources: ["jobs"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "patch", "update", "watch"] }, { apiGroups: ["batch"], resources: ["jobs/status"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: ["batch"], resources: ["jobs/finalizers"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "list", "patch", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:legacy-service-account-token-cleaner", labels: {}, rules: [{ apiGroups: [""], resources: ["configmaps"], resourceNames: ["kube-apiserver-legacy-service-account-token-tracking"], nonResourceURLs: [], verbs: ["get"] }, { apiGroups: [""], resources: ["secrets"], resourceNames: [], nonResourceURLs: [], verbs: ["delete", "patch"] }] },
    { kind: "ClusterRole", name: "system:controller:namespace-controller", labels: {}, rules: [{ apiGroups: [""], resources: ["namespaces"], resourceNames: [], nonResourceURLs: [], verbs: ["delete", "get", "list", "watch"] }, { apiGroups: [""], resources: ["namespaces/finalize", "namespaces/status"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: ["*"], resources: ["*"], resourceNames: [], nonResourceURLs: [], verbs: ["delete", "deletecollection", "get", "list", "watch"] }] },
    { kind: "ClusterRole", name: "system:controller:node-controller", labels: {}, rules: [{ apiGroups: [""], resources: ["nodes"], resourceNames: [], nonResourceURLs: [], verbs: ["delete", "get", "list", "patch", "update", "watch"] }, { apiGroups: [""], resources: ["nodes/status"], resourceNames: [], nonResourceURLs: [], verbs: ["patch", "update"] }, { apiGroups: [""], resources: ["pods/status"], resourceNames: [], nonResourceURLs: [], verbs: ["patch", "update"] }, { apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["delete", "get", "list", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:persistent-volume-binder", labels: {}, rules: [{ apiGroups: [""], resources: ["persistentvolumes"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "get", "list", "update", "watch"] }, { apiGroups: [""], resources: ["persistentvolumes/status"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: [""], resources: ["persistentvolumeclaims"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "update", "watch"] }, { apiGroups: [""], resources: ["persistentvolumeclaims/status"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "get", "list", "watch"] }, { apiGroups: ["storage.k8s.io"], resources: ["storageclasses"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["nodes"], resourceNames: [], nonResourceURLs: [], verbs: ["list", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }, { apiGroups: [""], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["watch"] }, { apiGroups: [""], resources: ["services"], resourceNames: [], nonResourceURLs: [], verbs: ["get"] }] },
    { kind: "ClusterRole", name: "system:controller:pod-garbage-collector", labels: {}, rules: [{ apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["delete", "list", "watch"] }, { apiGroups: [""], resources: ["nodes"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["pods/status"], resourceNames: [], nonResourceURLs: [], verbs: ["patch"] }] },
    { kind: "ClusterRole", name: "system:controller:pv-protection-controller", labels: {}, rules: [{ apiGroups: [""], resources: ["persistentvolumes"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "update", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:pvc-protection-controller", labels: {}, rules: [{ apiGroups: [""], resources: ["persistentvolumeclaims"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "update", "watch"] }, { apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:replicaset-controller", labels: {}, rules: [{ apiGroups: ["apps", "extensions"], resources: ["replicasets"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "update", "watch"] }, { apiGroups: ["apps", "extensions"], resources: ["replicasets/status"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: ["apps", "extensions"], resources: ["replicasets/finalizers"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "list", "patch", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:replication-controller", labels: {}, rules: [{ apiGroups: [""], resources: ["replicationcontrollers"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "update", "watch"] }, { apiGroups: [""], resources: ["replicationcontrollers/status"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: [""], resources: ["replicationcontrollers/finalizers"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "list", "patch", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:resource-claim-controller", labels: {}, rules: [{ apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["pods/finalizers"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: ["resource.k8s.io"], resources: ["resourceclaims"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "get", "list", "watch"] }, { apiGroups: ["resource.k8s.io"], resources: ["resourceclaims", "resourceclaims/status"], resourceNames: [], nonResourceURLs: [], verbs: ["patch", "update"] }, { apiGroups: [""], resources: ["pods/status"], resourceNames: [], nonResourceURLs: [], verbs: ["patch", "update"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:resourcequota-controller", labels: {}, rules: [{ apiGroups: ["*"], resources: ["*"], resourceNames: [], nonResourceURLs: [], verbs: ["list", "watch"] }, { apiGroups: [""], resources: ["resourcequotas/status"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:root-ca-cert-publisher", labels: {}, rules: [{ apiGroups: [""], resources: ["configmaps"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "update"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:route-controller", labels: {}, rules: [{ apiGroups: [""], resources: ["nodes"], resourceNames: [], nonResourceURLs: [], verbs: ["list", "watch"] }, { apiGroups: [""], resources: ["nodes/status"], resourceNames: [], nonResourceURLs: [], verbs: ["patch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:selinux-warning-controller", labels: {}, rules: [{ apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }, { apiGroups: [""], resources: ["persistentvolumes"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["persistentvolumeclaims"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["storage.k8s.io"], resources: ["csidrivers"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }] },
    { kind: "ClusterRole", name: "system:controller:service-account-controller", labels: {}, rules: [{ apiGroups: [""], resources: ["serviceaccounts"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:service-cidrs-controller", labels: {}, rules: [{ apiGroups: ["networking.k8s.io"], resources: ["servicecidrs"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "patch", "update", "watch"] }, { apiGroups: ["networking.k8s.io"], resources: ["servicecidrs/finalizers"], resourceNames: [], nonResourceURLs: [], verbs: ["patch", "update"] }, { apiGroups: ["networking.k8s.io"], resources: ["servicecidrs/status"], resourceNames: [], nonResourceURLs: [], verbs: ["patch", "update"] }, { apiGroups: ["networking.k8s.io"], resources: ["ipaddresses"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:service-controller", labels: {}, rules: [{ apiGroups: [""], resources: ["services"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["services/status"], resourceNames: [], nonResourceURLs: [], verbs: ["patch", "update"] }, { apiGroups: [""], resources: ["nodes"], resourceNames: [], nonResourceURLs: [], verbs: ["list", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:statefulset-controller", labels: {}, rules: [{ apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["list", "watch"] }, { apiGroups: ["apps"], resources: ["statefulsets"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["apps"], resources: ["statefulsets/status"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: ["apps"], resources: ["statefulsets/finalizers"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "get", "patch", "update"] }, { apiGroups: ["apps"], resources: ["controllerrevisions"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "get", "list", "patch", "update", "watch"] }, { apiGroups: [""], resources: ["persistentvolumeclaims"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "get", "list", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }, { apiGroups: [""], resources: ["persistentvolumeclaims"], resourceNames: [], nonResourceURLs: [], verbs: ["delete", "update"] }, { apiGroups: [""], resources: ["pods/finalizers"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }] },
    { kind: "ClusterRole", name: "system:controller:ttl-after-finished-controller", labels: {}, rules: [{ apiGroups: ["batch"], resources: ["jobs"], resourceNames: [], nonResourceURLs: [], verbs: ["delete", "get", "list", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:ttl-controller", labels: {}, rules: [{ apiGroups: [""], resources: ["nodes"], resourceNames: [], nonResourceURLs: [], verbs: ["list", "patch", "update", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:validatingadmissionpolicy-status-controller", labels: {}, rules: [{ apiGroups: ["admissionregistration.k8s.io"], resources: ["validatingadmissionpolicies"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["admissionregistration.k8s.io"], resources: ["validatingadmissionpolicies/status"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "patch", "update"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:controller:volumeattributesclass-protection-controller", labels: {}, rules: [{ apiGroups: [""], resources: ["persistentvolumeclaims"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["persistentvolumes"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["storage.k8s.io"], resources: ["volumeattributesclasses"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "update", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:discovery", labels: {}, rules: [{ apiGroups: [], resources: [], resourceNames: [], nonResourceURLs: ["/api", "/api/*", "/apis", "/apis/*", "/healthz", "/livez", "/openapi", "/openapi/*", "/readyz", "/version", "/version/"], verbs: ["get"] }] },
    { kind: "ClusterRole", name: "system:heapster", labels: {}, rules: [{ apiGroups: [""], resources: ["events", "namespaces", "nodes", "pods"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["extensions"], resources: ["deployments"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }] },
    { kind: "ClusterRole", name: "system:kube-aggregator", labels: {}, rules: [{ apiGroups: [""], resources: ["endpoints", "services"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }] },
    { kind: "ClusterRole", name: "system:kube-controller-manager", labels: {}, rules: [{ apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }, { apiGroups: ["coordination.k8s.io"], resources: ["leases"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: ["coordination.k8s.io"], resources: ["leases"], resourceNames: ["kube-controller-manager"], nonResourceURLs: [], verbs: ["get", "update"] }, { apiGroups: [""], resources: ["secrets", "serviceaccounts"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: [""], resources: ["secrets"], resourceNames: [], nonResourceURLs: [], verbs: ["delete"] }, { apiGroups: [""], resources: ["configmaps", "namespaces", "secrets", "serviceaccounts"], resourceNames: [], nonResourceURLs: [], verbs: ["get"] }, { apiGroups: [""], resources: ["secrets", "serviceaccounts"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: ["authentication.k8s.io"], resources: ["tokenreviews"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: ["authorization.k8s.io"], resources: ["subjectaccessreviews"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: ["*"], resources: ["*"], resourceNames: [], nonResourceURLs: [], verbs: ["list", "watch"] }, { apiGroups: [""], resources: ["serviceaccounts/token"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }] },
    { kind: "ClusterRole", name: "system:kube-dns", labels: {}, rules: [{ apiGroups: [""], resources: ["endpoints", "services"], resourceNames: [], nonResourceURLs: [], verbs: ["list", "watch"] }] },
    { kind: "ClusterRole", name: "system:kube-scheduler", labels: {}, rules: [{ apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }, { apiGroups: ["coordination.k8s.io"], resources: ["leases"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: ["coordination.k8s.io"], resources: ["leases"], resourceNames: ["kube-scheduler"], nonResourceURLs: [], verbs: ["get", "list", "update", "watch"] }, { apiGroups: ["coordination.k8s.io"], resources: ["leasecandidates"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "deletecollection", "get", "list", "patch", "update", "watch"] }, { apiGroups: [""], resources: ["nodes"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["delete", "get", "list", "watch"] }, { apiGroups: [""], resources: ["bindings", "pods/binding"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: [""], resources: ["pods/status"], resourceNames: [], nonResourceURLs: [], verbs: ["patch", "update"] }, { apiGroups: [""], resources: ["replicationcontrollers", "services"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["apps", "extensions"], resources: ["replicasets"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["apps"], resources: ["statefulsets"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["policy"], resources: ["poddisruptionbudgets"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["persistentvolumeclaims", "persistentvolumes"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["authentication.k8s.io"], resources: ["tokenreviews"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: ["authorization.k8s.io"], resources: ["subjectaccessreviews"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: ["storage.k8s.io"], resources: ["csinodes"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["storage.k8s.io"], resources: ["volumeattachments"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["namespaces"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["storage.k8s.io"], resources: ["csidrivers"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["storage.k8s.io"], resources: ["csistoragecapacities"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["resource.k8s.io"], resources: ["deviceclasses"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["resource.k8s.io"], resources: ["resourceclaims"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "patch", "update", "watch"] }, { apiGroups: ["resource.k8s.io"], resources: ["resourceclaims/status"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "patch", "update", "watch"] }, { apiGroups: [""], resources: ["pods/finalizers"], resourceNames: [], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: ["resource.k8s.io"], resources: ["resourceslices"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }] },
    { kind: "ClusterRole", name: "system:kubelet-api-admin", labels: {}, rules: [{ apiGroups: [""], resources: ["nodes"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["nodes"], resourceNames: [], nonResourceURLs: [], verbs: ["proxy"] }, { apiGroups: [""], resources: ["nodes/log", "nodes/metrics", "nodes/proxy", "nodes/stats"], resourceNames: [], nonResourceURLs: [], verbs: ["*"] }, { apiGroups: [""], resources: ["nodes/configz", "nodes/healthz", "nodes/pods"], resourceNames: [], nonResourceURLs: [], verbs: ["*"] }] },
    { kind: "ClusterRole", name: "system:monitoring", labels: {}, rules: [{ apiGroups: [], resources: [], resourceNames: [], nonResourceURLs: ["/healthz", "/healthz/*", "/livez", "/livez/*", "/metrics", "/metrics/slis", "/readyz", "/readyz/*"], verbs: ["get"] }, { apiGroups: [""], resources: ["nodes/metrics"], resourceNames: [], nonResourceURLs: [], verbs: ["get"] }] },
    { kind: "ClusterRole", name: "system:node", labels: {}, rules: [{ apiGroups: ["authentication.k8s.io"], resources: ["tokenreviews"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: ["authorization.k8s.io"], resources: ["localsubjectaccessreviews", "subjectaccessreviews"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: [""], resources: ["services"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["nodes"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "get", "list", "watch"] }, { apiGroups: [""], resources: ["nodes/status"], resourceNames: [], nonResourceURLs: [], verbs: ["patch", "update"] }, { apiGroups: [""], resources: ["nodes"], resourceNames: [], nonResourceURLs: [], verbs: ["patch", "update"] }, { apiGroups: [""], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }, { apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["pods"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete"] }, { apiGroups: [""], resources: ["pods/status"], resourceNames: [], nonResourceURLs: [], verbs: ["patch", "update"] }, { apiGroups: [""], resources: ["pods/eviction"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: [""], resources: ["configmaps", "secrets"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["persistentvolumeclaims", "persistentvolumes"], resourceNames: [], nonResourceURLs: [], verbs: ["get"] }, { apiGroups: [""], resources: ["endpoints"], resourceNames: [], nonResourceURLs: [], verbs: ["get"] }, { apiGroups: ["certificates.k8s.io"], resources: ["certificatesigningrequests"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "get", "list", "watch"] }, { apiGroups: ["coordination.k8s.io"], resources: ["leases"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "get", "patch", "update"] }, { apiGroups: ["storage.k8s.io"], resources: ["volumeattachments"], resourceNames: [], nonResourceURLs: [], verbs: ["get"] }, { apiGroups: [""], resources: ["serviceaccounts/token"], resourceNames: [], nonResourceURLs: [], verbs: ["create"] }, { apiGroups: [""], resources: ["persistentvolumeclaims/status"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "patch", "update"] }, { apiGroups: ["storage.k8s.io"], resources: ["csidrivers"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["storage.k8s.io"], resources: ["csinodes"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "get", "patch", "update"] }, { apiGroups: ["node.k8s.io"], resources: ["runtimeclasses"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["resource.k8s.io"], resources: ["resourceclaims"], resourceNames: [], nonResourceURLs: [], verbs: ["get"] }, { apiGroups: ["resource.k8s.io"], resources: ["resourceslices"], resourceNames: [], nonResourceURLs: [], verbs: ["deletecollection"] }, { apiGroups: [""], resources: ["serviceaccounts"], resourceNames: [], nonResourceURLs: [], verbs: ["get"] }] },
    { kind: "ClusterRole", name: "system:node-bootstrapper", labels: {}, rules: [{ apiGroups: ["certificates.k8s.io"], resources: ["certificatesigningrequests"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "get", "list", "watch"] }] },
    { kind: "ClusterRole", name: "system:node-problem-detector", labels: {}, rules: [{ apiGroups: [""], resources: ["nodes"], resourceNames: [], nonResourceURLs: [], verbs: ["get"] }, { apiGroups: [""], resources: ["nodes/status"], resourceNames: [], nonResourceURLs: [], verbs: ["patch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:node-proxier", labels: {}, rules: [{ apiGroups: [""], resources: ["endpoints", "services"], resourceNames: [], nonResourceURLs: [], verbs: ["list", "watch"] }, { apiGroups: [""], resources: ["nodes"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }, { apiGroups: ["networking.k8s.io"], resources: ["servicecidrs"], resourceNames: [], nonResourceURLs: [], verbs: ["list", "watch"] }, { apiGroups: ["discovery.k8s.io"], resources: ["endpointslices"], resourceNames: [], nonResourceURLs: [], verbs: ["list", "watch"] }] },
    { kind: "ClusterRole", name: "system:persistent-volume-provisioner", labels: {}, rules: [{ apiGroups: [""], resources: ["persistentvolumes"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "delete", "get", "list", "watch"] }, { apiGroups: [""], resources: ["persistentvolumeclaims"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "update", "watch"] }, { apiGroups: ["storage.k8s.io"], resources: ["storageclasses"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "ClusterRole", name: "system:public-info-viewer", labels: {}, rules: [{ apiGroups: [], resources: [], resourceNames: [], nonResourceURLs: ["/healthz", "/livez", "/readyz", "/version", "/version/"], verbs: ["get"] }] },
    { kind: "ClusterRole", name: "system:service-account-issuer-discovery", labels: {}, rules: [{ apiGroups: [], resources: [], resourceNames: [], nonResourceURLs: ["/.well-known/openid-configuration", "/.well-known/openid-configuration/", "/openid/v1/jwks", "/openid/v1/jwks/"], verbs: ["get"] }] },
    { kind: "ClusterRole", name: "system:volume-scheduler", labels: {}, rules: [{ apiGroups: [""], resources: ["persistentvolumes"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "patch", "update", "watch"] }, { apiGroups: ["storage.k8s.io"], resources: ["storageclasses"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["persistentvolumeclaims"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "patch", "update", "watch"] }] },
    { kind: "ClusterRole", name: "view", labels: { "rbac.authorization.k8s.io/aggregate-to-edit": "true" }, aggregates: [{ matchLabels: { "rbac.authorization.k8s.io/aggregate-to-view": "true" } }], rules: [] },
    { kind: "Role", name: "system:controller:bootstrap-signer", namespace: "kube-public", labels: {}, rules: [{ apiGroups: [""], resources: ["configmaps"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }, { apiGroups: [""], resources: ["configmaps"], resourceNames: ["cluster-info"], nonResourceURLs: [], verbs: ["update"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] },
    { kind: "Role", name: "extension-apiserver-authentication-reader", namespace: "kube-system", labels: {}, rules: [{ apiGroups: [""], resources: ["configmaps"], resourceNames: ["extension-apiserver-authentication"], nonResourceURLs: [], verbs: ["get", "list", "watch"] }] },
    { kind: "Role", name: "system::leader-locking-kube-controller-manager", namespace: "kube-system", labels: {}, rules: [{ apiGroups: [""], resources: ["configmaps"], resourceNames: [], nonResourceURLs: [], verbs: ["watch"] }, { apiGroups: [""], resources: ["configmaps"], resourceNames: ["kube-controller-manager"], nonResourceURLs: [], verbs: ["get", "update"] }, { apiGroups: ["coordination.k8s.io"], resources: ["leases"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "get", "list", "update", "watch"] }, { apiGroups: ["coordination.k8s.io"], resources: ["leasecandidates"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "get", "list", "update", "watch"] }] },
    { kind: "Role", name: "system::leader-locking-kube-scheduler", namespace: "kube-system", labels: {}, rules: [{ apiGroups: [""], resources: ["configmaps"], resourceNames: [], nonResourceURLs: [], verbs: ["watch"] }, { apiGroups: [""], resources: ["configmaps"], resourceNames: ["kube-scheduler"], nonResourceURLs: [], verbs: ["get", "update"] }, { apiGroups: ["coordination.k8s.io"], resources: ["leases"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "get", "list", "update", "watch"] }, { apiGroups: ["coordination.k8s.io"], resources: ["leasecandidates"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "get", "list", "update", "watch"] }] },
    { kind: "Role", name: "system:controller:bootstrap-signer", namespace: "kube-system", labels: {}, rules: [{ apiGroups: [""], resources: ["secrets"], resourceNames: [], nonResourceURLs: [], verbs: ["get", "list", "watch"] }] },
    { kind: "Role", name: "system:controller:cloud-provider", namespace: "kube-system", labels: {}, rules: [{ apiGroups: [""], resources: ["configmaps"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "get", "list", "watch"] }] },
    { kind: "Role", name: "system:controller:token-cleaner", namespace: "kube-system", labels: {}, rules: [{ apiGroups: [""], resources: ["secrets"], resourceNames: [], nonResourceURLs: [], verbs: ["delete", "get", "list", "watch"] }, { apiGroups: ["", "events.k8s.io"], resources: ["events"], resourceNames: [], nonResourceURLs: [], verbs: ["create", "patch", "update"] }] }
  ],
  bindings: [
    { kind: "ClusterRoleBinding", name: "system:basic-user", roleRef: { kind: "ClusterRole", name: "system:basic-user" }, subjects: [{ kind: "Group", name: "system:authenticated" }] },
    { kind: "ClusterRoleBinding", name: "system:discovery", roleRef: { kind: "ClusterRole", name: "system:discovery" }, subjects: [{ kind: "Group", name: "system:authenticated" }] },
    { kind: "ClusterRoleBinding", name: "system:public-info-viewer", roleRef: { kind: "ClusterRole", name: "system:public-info-viewer" }, subjects: [{ kind: "Group", name: "system:authenticated" }, { kind: "Group", name: "system:unauthenticated" }] },
    { kind: "ClusterRoleBinding", name: "system:service-account-issuer-discovery", roleRef: { kind: "ClusterRole", name: "system:service-account-issuer-discovery" }, subjects: [{ kind: "Group", name: "system:serviceaccounts" }] }
  ]
};

// src/rbac/built-in.ts
var BUILT_IN = built_in_generated_default;

// src/rbac/match.ts
function ruleAllows(rule, request) {
  if (!listAllows(rule.verbs, request.verb)) return false;
  if ("url" in request) return rule.nonResourceURLs.some((pattern) => urlMatches(pattern, request.url));
  return ruleNames(rule, request) && (rule.resourceNames.length === 0 || rule.resourceNames.includes(request.name ?? ""));
}
function ruleNames(rule, { group: group2, resource }) {
  return listAllows(rule.apiGroups, group2) && resourcesAllow(rule.resources, resource);
}
function listAllows(list, item) {
  return list.includes(item) || list.includes("*");
}
function resourcesAllow(resources, resource) {
  if (listAllows(resources, resource)) return true;
  const slash = resource.indexOf("/");
  return slash >= 0 && resources.includes(`*${resource.slice(slash)}`);
}
function urlMatches(pattern, url2) {
  if (!pattern.endsWith("*")) return pattern === url2;
  let end = pattern.length;
  while (pattern[end - 1] === "*") end--;
  return url2.startsWith(pattern.slice(0, end));
}

// src/rbac/grants.ts
function policyFor({ variant, workload: { operand } }) {
  if (!operand) return variant;
  return { roles: [...variant.roles, ...operand.roles], bindings: [...variant.bindings, ...operand.bindings] };
}
function grantsOf(policy, account) {
  return bindingsOf(policy, account).flatMap((binding) => grantsThrough(policy, binding));
}
function bindingsOf(policy, account) {
  return policy.bindings.filter((binding) => binding.subjects.some((subject) => isSubject(account, subject, binding)));
}
function grantsThrough(policy, binding) {
  const role = findRole(policy, binding.roleRef, binding.namespace);
  if (!role) return [];
  const namespace = binding.kind === "RoleBinding" ? binding.namespace : void 0;
  return rulesOf(policy, role).map((rule) => ({ rule, namespace, role, binding }));
}
function findRole(policy, { kind: kind2, name }, namespace) {
  const isMeant = (role) => role.kind === kind2 && role.name === name && (kind2 === "ClusterRole" || role.namespace === namespace);
  return policy.roles.findLast(isMeant) ?? BUILT_IN.roles.find(isMeant);
}
function rulesOf(policy, role) {
  return role.aggregates ? effectiveRules(role, [...BUILT_IN.roles, ...policy.roles]) : role.rules;
}
function heldIn(grants, namespace) {
  return [...grants, ...FREE_GRANTS].filter((grant) => grant.namespace === void 0 || grant.namespace === namespace).map((grant) => grant.rule);
}
function allows(grants, request, namespace) {
  return heldIn(grants, namespace).some((rule) => ruleAllows(rule, request));
}
function isSubject({ namespace, name }, subject, binding) {
  switch (subject.kind) {
    case "ServiceAccount":
      return subject.name === name && (subject.namespace || binding.namespace || namespace) === namespace;
    case "User":
      return subject.name === `system:serviceaccount:${namespace}:${name}`;
    case "Group":
      return ["system:authenticated", "system:serviceaccounts", `system:serviceaccounts:${namespace}`].includes(
        subject.name
      );
    default:
      return false;
  }
}
var FREE_GRANTS = BUILT_IN.bindings.flatMap((binding) => grantsThrough(BUILT_IN, binding));

// src/commands/triage/verdicts/accounts.ts
var COMMON = /^(?:operator|controller|manager|sa|service|account|serviceaccount|system|k8s|kube|kubernetes|default|my|release|helm|chart)$/;
var wordsOf = (name) => name.split(/[-.]/);
var distinctiveWords = (name) => wordsOf(name).filter((word) => !COMMON.test(word));
var shippedAccountsOf = memoizeWeakly((install2) => {
  const used = new Set(renderedWorkloadsOf(install2).map(({ workload: workload2 }) => workload2.account.name));
  return install2.variants.flatMap(
    (variant) => variant.accounts.filter((account) => !used.has(account.name) && bindingsOf(variant, account).length > 0).map((account) => {
      const workload2 = { kind: "ServiceAccount", name: account.name, account, hook: false, containers: [] };
      return { install: install2, variant, workload: workload2 };
    })
  );
});
var hasPod = ({ workload: workload2 }) => workload2.containers.length > 0;
function allRuns({ installs, runs }) {
  const known = new Set(
    runs.filter(({ isStock, mayAskMore }) => !(isStock && mayAskMore)).map(({ workload: workload2 }) => workload2)
  );
  const started = new Set(runs.map(({ workload: workload2 }) => workload2.account.name));
  const unknown2 = [
    ...installs.flatMap(renderedWorkloadsOf).filter(({ workload: workload2 }) => !known.has(workload2)),
    ...installs.flatMap(shippedAccountsOf).filter(({ workload: workload2 }) => !started.has(workload2.account.name))
  ];
  const programOf = ({ name, containers: [first] }) => first ? `${first.image.replace(/[:@][^/]*$/, "")} ${first.name}` : name;
  return [
    ...runs,
    ...unknown2.map((rendered) => ({
      ...rendered,
      ...programNeeds(programOf(rendered.workload), {}),
      // A log that names its account is the evidence.
      matchedBy: "config"
    }))
  ];
}
function runsUnder(account, runs, needsIt) {
  const scores = runs.map((run) => account ? likeness(account, run, needsIt) : Number(needsIt(run)));
  const best = scores.reduce((a2, b2) => Math.max(a2, b2), 0);
  const programs = new Set(runs.filter((_2, index) => scores[index] === best).map(({ program }) => program));
  const matched = runs.filter(({ program }) => programs.has(program));
  const installs = new Set(matched.map(({ install: install2 }) => install2));
  const mayBeIt = (run) => account && run.needs.length === 0 && !installs.has(run.install) && likeness(account, run, () => true) >= Math.max(best, 2);
  return best > 0 ? [...matched, ...runs.filter(mayBeIt)] : [];
}
function likeness(account, run, needsIt) {
  const ours = run.workload.account;
  const [theirWords, ourWords] = [wordsOf(account.name), wordsOf(ours.name.replace(`${CHOSEN.release}-`, ""))];
  const shared = ourWords.filter((word) => theirWords.includes(word));
  const share = shared.length / (theirWords.length + ourWords.length);
  const endsAlike = theirWords.at(-1) === ourWords.at(-1);
  const isTelling = distinctiveWords(ours.name).length > 0;
  if (ours.name === account.name && (ours.name !== "default" || ours.namespace === account.namespace))
    return needsIt(run) ? 4 : 3;
  if (isTelling && endsAlike && shared.length === ourWords.length) return 2 + share;
  const theirs = distinctiveWords(`${account.namespace}-${account.name}`);
  const isRelated = distinctiveWords(`${ours.name}-${run.workload.name}`).some((word) => theirs.includes(word));
  if (ours.name === CHOSEN.release) return needsIt(run) ? 1 : 0.5;
  const isOtherRelease = run.install.kind === "helm" && !isTelling && endsAlike;
  return (isRelated || isOtherRelease) && needsIt(run) ? 1 + share : 0;
}

// src/commands/triage/releases/tags.ts
var TAG = /^(.*?)v?(\d+\.\d+\.\d+)(-[\w.-]+)?$/;
var compareNumbers = new Intl.Collator("en", { numeric: true }).compare;
var compareTags = (a2, b2) => compareNumbers(a2.number, b2.number) || Number(!a2.pre) - Number(!b2.pre) || compareNumbers(a2.pre, b2.pre);
var newestOf = ({ tags }) => tags.at(-1) ?? tags[0];
async function linesOf(source, names, chart) {
  const named = chart && !names.hasCode ? linesIn(await source.tags(chart), names, chart) : [];
  const own2 = named.filter(({ isChart }) => isChart);
  return joinRenamed(own2.length > 0 ? own2 : linesIn(await source.tags(""), names, chart), source);
}
function linesIn(all, { words, charts, hasCode }, chart) {
  const tags = all.flatMap((name) => {
    const [, prefix = "", number4, pre = ""] = TAG.exec(name) ?? [];
    return number4 ? { name, prefix, number: number4, pre } : [];
  });
  const lines = groupBy(withoutUsualSuffix(tags).sort(compareTags), ({ prefix }) => prefix).flatMap((tags2) => {
    const { prefix } = tags2[0];
    const name = posix4.basename(prefix.replace(/[-_@]$/, ""));
    if (charts.includes(name)) return name === chart || !chart && hasCode ? { tags: tags2, isChart: true } : [];
    const isOurs = distinctiveWords(prefix.replace(/[/_@]/g, "-")).every((word) => !word || words.includes(word));
    return isOurs ? { tags: tags2, isChart: /chart|helm/.test(prefix) } : [];
  });
  const ofCharts = lines.filter(({ isChart }) => isChart);
  return !hasCode && ofCharts.length > 0 ? ofCharts : lines;
}
function withoutUsualSuffix(tags) {
  return groupBy(tags, ({ prefix }) => prefix).flatMap((line) => {
    const usual = groupBy(line, ({ pre }) => pre).find((same) => same.length > Math.max(1, line.length / 2))?.[0].pre;
    const plain = new Set(line.filter(({ pre }) => !pre).map(({ number: number4 }) => number4));
    return line.map((tag) => tag.pre === usual && !plain.has(tag.number) ? { ...tag, pre: "" } : tag);
  });
}
async function joinRenamed(lines, { timeOf }) {
  if (lines.length < 2) return lines;
  const spans = [];
  for (const line of lines) {
    spans.push({ ...line, start: await timeOf(line.tags[0].name), end: await timeOf(newestOf(line).name) });
  }
  const joined = [];
  for (const span of spans.sort((a2, b2) => a2.start - b2.start)) {
    const [earlier] = joined.filter(({ end }) => end < span.start).sort((a2, b2) => b2.end - a2.end);
    if (!earlier) joined.push(span);
    else
      Object.assign(earlier, {
        tags: [...earlier.tags, ...span.tags],
        end: span.end,
        isChart: earlier.isChart && span.isChart
      });
  }
  return joined.sort((a2, b2) => b2.end - a2.end).map(({ tags, isChart }) => ({ tags, isChart }));
}
function releasesOf({ tags }, after) {
  const lastStable = tags.findLastIndex(({ pre }) => !pre);
  const start = after ? tags.indexOf(after) : -1;
  return tags.filter(({ pre }, index) => index > start && (!pre || index > lastStable));
}
function tagFor({ version: version2, quoted: quoted2, ofChart }, lines, isChartApart) {
  const found = lines.flatMap(
    (line) => line.tags.filter(
      ({ name, number: number4, pre }) => number4 + pre === version2 || version2.startsWith(`${number4}-`) && name.endsWith(version2)
    ).map((tag) => ({ line, tag }))
  );
  return found.find(({ tag }) => tag.prefix && posix4.basename(tag.name).toLowerCase() === quoted2) ?? found.find(({ line }) => line.isChart === ofChart) ?? found.find(({ tag }) => !(ofChart && isChartApart) || tag.prefix);
}

// src/commands/triage/releases/history.ts
var MAX_REPORTED = 2;
var mayBeFixed = ({ access, request }) => access !== "lacking" || request === "spared" || request === "absent";
async function historyOf(today, versions, releases) {
  const byDefault = today.map((it2) => it2.access === "granted" ? { ...it2, access: "usually" } : it2);
  const history = await trace(byDefault, versions, releases);
  const isUnexplained = history.reportedIn !== void 0 && history.grantedIn === history.reportedIn;
  return isUnexplained ? trace(today, versions, releases) : history;
}
async function trace(today, versions, { lines, standingsAt }) {
  const [latest] = lines;
  if (!latest) return {};
  const isChartApart = today.some(({ chart }) => chart?.version !== void 0);
  const [version2] = versions.filter(({ isNamed }) => isNamed);
  const untagged = version2 && !tagFor(version2, lines, isChartApart) ? version2 : void 0;
  const passed = untagged && newestBefore(untagged, lines, isChartApart);
  if (passed) return { newerThanTags: untagged.version, newestRelease: passed.name };
  const mendable = today.filter(mayBeFixed);
  const look = async (tag2) => {
    const standings = await standingsAt(tag2);
    return standings && { tag: tag2, pairs: mendable.flatMap((now) => pairOf(now, standings, today)) };
  };
  const named = uniqueBy(
    versions.flatMap((it2) => tagFor(it2, lines, isChartApart) ?? []),
    ({ tag: tag2 }) => tag2
  ).slice(0, MAX_REPORTED);
  const { line, tag, seen } = mendable.length > 0 && await likeliestOf(named, look) || {
    ...named[0],
    seen: void 0
  };
  const known = { reportedIn: tag?.name, newestRelease: newestOf(latest).name };
  if (mendable.length === 0) return known;
  const start = seen && asFaulty(seen);
  if (seen?.pairs.length && !start) {
    return { ...known, grantedIn: seen.pairs.some(({ was }) => was.access !== "lacking") ? tag?.name : void 0 };
  }
  const isInChart = mendable.some(({ kind: kind2, access }) => kind2 === "helm" && access !== "lacking");
  const fitting = lines.filter(({ isChart }) => isInChart || !isChart);
  const ordered = (fitting.length > 0 ? fitting : lines).toSorted((a2, b2) => Number(b2.isChart) - Number(a2.isChart));
  const endings = [];
  for (const each of new Set([line ?? [], ordered].flat())) {
    const ending = await findEnding(
      releasesOf(each, each === line ? tag : void 0),
      each === line ? start : void 0,
      look
    );
    endings.push(ending);
    if (ending.faulty && ending.sound) break;
  }
  const newest = await look(newestOf(fitting[0] ?? latest));
  return {
    ...known,
    ...conclusion(endings, { start, newest, untagged, isChartTagged: lines.some(({ isChart }) => isChart) })
  };
}
function pairOf(now, standings, today) {
  const akin = standings.filter(({ kind: kind2, path }) => kind2 === now.kind && !today.some((it2) => it2.path === path));
  const was = standings.find(({ kind: kind2, path }) => kind2 === now.kind && path === now.path) ?? akin.find(({ chart }) => chart && chart.name === now.chart?.name) ?? (akin.length === 1 && !now.chart ? akin[0] : void 0);
  return was ? [{ was, now }] : [];
}
async function likeliestOf([first, second], look) {
  if (!first) return void 0;
  const seen = await look(first.tag);
  const isLater = second?.line === first.line && releasesOf(first.line, first.tag).includes(second.tag);
  const other = isLater && !(seen && asFaulty(seen)) ? await look(second.tag) : void 0;
  return second && other && asFaulty(other) ? { ...second, seen: other } : { ...first, seen };
}
function newestBefore({ version: version2, ofChart }, lines, isChartApart) {
  const newest = lines.filter(({ isChart }) => isChart || !(ofChart && isChartApart)).map(newestOf);
  return newest.every(({ number: number4 }) => compareNumbers(version2, number4) > 0) ? newest[0] : void 0;
}
function conclusion(endings, { start, newest, untagged, isChartTagged }) {
  const unfixed = newest && asFaulty(newest);
  const { faulty, sound, isExact, lasts, backport } = endings.at(-1) ?? {};
  if (unfixed && !(start && endsFault(start, unfixed))) {
    const isBumped = ({ was, now }) => !isChartTagged && now.chart?.version !== was.chart?.version;
    const isMended = endsFault(unfixed, { ...unfixed, pairs: unfixed.pairs.map(({ now }) => ({ was: now, now })) });
    return isMended && !unfixed.pairs.some(isBumped) ? { unreleased: true, ...faultOf(unfixed, start) } : faultOf(unfixed, start);
  }
  const mended = sound?.pairs.filter(({ now }) => !faulty || faulty.pairs.some((it2) => it2.now === now)) ?? [];
  const grantedIn = mended.some(({ was }) => was.access !== "lacking") ? sound?.tag.name : void 0;
  if (!faulty || !sound || !isExact || mended.some(({ was }) => was.isUnbound)) {
    return { grantedIn, ...start && grantedIn && faultOf(start, start) };
  }
  const chart = mended[0]?.was.chart;
  const published = endings.slice(0, -1).find((it2) => it2.faulty && it2.faulty.tag.number === chart?.version)?.faulty;
  if (published) return { unreleased: true, ...faultOf(published, start) };
  const isRenumbered = (seen) => seen.pairs.every(({ was }) => was.chart?.version !== chart?.version);
  const fixedInChart = chart?.version && isRenumbered(faulty) && !sound.tag.name.endsWith(chart.version) ? chart.version : void 0;
  const theirs = untagged?.ofChart && chart?.version ? fixedInChart : sound.tag.number;
  if (untagged && theirs && compareNumbers(untagged.version, theirs) >= 0) return { grantedIn };
  return {
    fixedIn: sound.tag.name,
    fixedInChart,
    backportedTo: backport?.name,
    staysFixed: lasts && newest && !unfixed && endsFault(faulty, newest) || void 0,
    grantedIn,
    ...faultOf(faulty, start)
  };
}
function faultOf(faulty, start) {
  const lacked = mergePermissions((start ?? faulty).pairs.flatMap(({ was }) => was.lacking ?? []));
  return {
    faultyIn: faulty.tag.name,
    faultyInstalls: faulty.pairs.map(({ now }) => now.path),
    lackedThen: lacked.length > 0 ? lacked : void 0
  };
}

// src/commands/triage/releases/search.ts
var MAX_RELEASES = 16;
var MAX_SECONDS = 120;
async function traceReleases({ question, standings, versions, names }, { tags, timeOf, standingsAt }, onFailure, seconds = MAX_SECONDS) {
  const deadline = Date.now() + seconds * 1e3;
  const unreadable = /* @__PURE__ */ new Set();
  const failed = (what) => (error2) => {
    onFailure(error2);
    unreadable.add(what);
    return [];
  };
  let limit;
  const opened = /* @__PURE__ */ new Map();
  const open2 = ({ name }) => {
    if (opened.has(name)) return opened.get(name);
    limit ??= opened.size >= MAX_RELEASES ? "count" : Date.now() > deadline ? "time" : void 0;
    if (!limit) opened.set(name, standingsAt(name, question).catch(failed(code(name))));
    return opened.get(name);
  };
  const source = { tags: memoize(tags), timeOf: memoize(timeOf), standingsAt };
  const linesFor = memoize((chart) => linesOf(source, names, chart).catch(failed("the tags")));
  const histories = [];
  for (const [index, today] of standings.entries()) {
    const isWorthAsking = today.some(mayBeFixed) || today.length > 0 && versions.length > 0;
    const lines = isWorthAsking ? await linesFor(today.find(({ chart }) => chart)?.chart?.name) : [];
    const at2 = async (tag) => open2(tag)?.then((all) => all[index] ?? []);
    histories.push(await historyOf(today, versions, { lines, standingsAt: at2 }));
  }
  const rest = opened.size > 0 ? `any release but ${codeList([...opened.keys()])}` : "any release";
  const unsearched = [
    unreadable.size > 0 && { what: RELEASES_UNCHECKED, why: `Rolecall could not read ${[...unreadable].join(", ")}.` },
    limit === "time" && {
      what: RELEASES_UNCHECKED,
      why: `The search ends after ${seconds} s, and did not open ${rest}.`
    },
    limit === "count" && {
      what: "further releases",
      why: `The search is limited to ${MAX_RELEASES}, and did not open ${rest}.`
    }
  ];
  return { histories, unsearched: unsearched.flatMap((gap) => gap ? { ...gap, cause: "limit" } : []) };
}

// node_modules/tar/dist/esm/index.min.js
import Qr from "events";
import I from "fs";
import { EventEmitter as Di } from "node:events";
import Cs from "node:stream";
import { StringDecoder as Hr } from "node:string_decoder";
import cr from "node:path";
import Kt from "node:fs";
import { dirname as kn, parse as Mn } from "path";
import { EventEmitter as Nn } from "events";
import zi from "assert";
import { Buffer as Ot } from "buffer";
import * as Ps from "zlib";
import en from "zlib";
import { posix as Zt } from "node:path";
import { basename as _n } from "node:path";
import ui from "fs";
import X from "fs";
import js from "path";
import { win32 as zn } from "node:path";
import ar from "path";
import Br from "node:fs";
import fo from "node:assert";
import { randomBytes as vr } from "node:crypto";
import m2 from "node:fs";
import R from "node:path";
import pr from "fs";
import wi from "node:fs";
import we from "node:path";
import k from "node:fs";
import no from "node:fs/promises";
import Si from "node:path";
import { join as xr } from "node:path";
import M from "node:fs";
import Pr from "node:path";
var zr = Object.defineProperty;
var Ur = (s4, t2) => {
  for (var e4 in t2) zr(s4, e4, { get: t2[e4], enumerable: true });
};
var Ds = typeof process == "object" && process ? process : { stdout: null, stderr: null };
var Wr = (s4) => !!s4 && typeof s4 == "object" && (s4 instanceof A || s4 instanceof Cs || Gr(s4) || Zr(s4));
var Gr = (s4) => !!s4 && typeof s4 == "object" && s4 instanceof Di && typeof s4.pipe == "function" && s4.pipe !== Cs.Writable.prototype.pipe;
var Zr = (s4) => !!s4 && typeof s4 == "object" && s4 instanceof Di && typeof s4.write == "function" && typeof s4.end == "function";
var Q = /* @__PURE__ */ Symbol("EOF");
var J = /* @__PURE__ */ Symbol("maybeEmitEnd");
var nt = /* @__PURE__ */ Symbol("emittedEnd");
var De = /* @__PURE__ */ Symbol("emittingEnd");
var qt = /* @__PURE__ */ Symbol("emittedError");
var Ne = /* @__PURE__ */ Symbol("closed");
var Ns = /* @__PURE__ */ Symbol("read");
var Ae = /* @__PURE__ */ Symbol("flush");
var As = /* @__PURE__ */ Symbol("flushChunk");
var z = /* @__PURE__ */ Symbol("encoding");
var vt = /* @__PURE__ */ Symbol("decoder");
var g = /* @__PURE__ */ Symbol("flowing");
var Qt = /* @__PURE__ */ Symbol("paused");
var Bt = /* @__PURE__ */ Symbol("resume");
var b = /* @__PURE__ */ Symbol("buffer");
var N = /* @__PURE__ */ Symbol("pipes");
var _ = /* @__PURE__ */ Symbol("bufferLength");
var bi = /* @__PURE__ */ Symbol("bufferPush");
var Ie = /* @__PURE__ */ Symbol("bufferShift");
var L = /* @__PURE__ */ Symbol("objectMode");
var S = /* @__PURE__ */ Symbol("destroyed");
var _i = /* @__PURE__ */ Symbol("error");
var Oi = /* @__PURE__ */ Symbol("emitData");
var Is = /* @__PURE__ */ Symbol("emitEnd");
var Ti = /* @__PURE__ */ Symbol("emitEnd2");
var Z = /* @__PURE__ */ Symbol("async");
var xi = /* @__PURE__ */ Symbol("abort");
var Ce = /* @__PURE__ */ Symbol("aborted");
var Jt = /* @__PURE__ */ Symbol("signal");
var Rt = /* @__PURE__ */ Symbol("dataListeners");
var C = /* @__PURE__ */ Symbol("discarded");
var jt = (s4) => Promise.resolve().then(s4);
var Yr = (s4) => s4();
var Kr = (s4) => s4 === "end" || s4 === "finish" || s4 === "prefinish";
var $r = (s4) => s4 instanceof ArrayBuffer || !!s4 && typeof s4 == "object" && s4.constructor && s4.constructor.name === "ArrayBuffer" && s4.byteLength >= 0;
var Vr = (s4) => !Buffer.isBuffer(s4) && ArrayBuffer.isView(s4);
var Fe = class {
  src;
  dest;
  opts;
  ondrain;
  constructor(t2, e4, i3) {
    this.src = t2, this.dest = e4, this.opts = i3, this.ondrain = () => t2[Bt](), this.dest.on("drain", this.ondrain);
  }
  unpipe() {
    this.dest.removeListener("drain", this.ondrain);
  }
  proxyErrors(t2) {
  }
  end() {
    this.unpipe(), this.opts.end && this.dest.end();
  }
};
var Li = class extends Fe {
  unpipe() {
    this.src.removeListener("error", this.proxyErrors), super.unpipe();
  }
  constructor(t2, e4, i3) {
    super(t2, e4, i3), this.proxyErrors = (r4) => this.dest.emit("error", r4), t2.on("error", this.proxyErrors);
  }
};
var Xr = (s4) => !!s4.objectMode;
var qr = (s4) => !s4.objectMode && !!s4.encoding && s4.encoding !== "buffer";
var A = class extends Di {
  [g] = false;
  [Qt] = false;
  [N] = [];
  [b] = [];
  [L];
  [z];
  [Z];
  [vt];
  [Q] = false;
  [nt] = false;
  [De] = false;
  [Ne] = false;
  [qt] = null;
  [_] = 0;
  [S] = false;
  [Jt];
  [Ce] = false;
  [Rt] = 0;
  [C] = false;
  writable = true;
  readable = true;
  constructor(...t2) {
    let e4 = t2[0] || {};
    if (super(), e4.objectMode && typeof e4.encoding == "string") throw new TypeError("Encoding and objectMode may not be used together");
    Xr(e4) ? (this[L] = true, this[z] = null) : qr(e4) ? (this[z] = e4.encoding, this[L] = false) : (this[L] = false, this[z] = null), this[Z] = !!e4.async, this[vt] = this[z] ? new Hr(this[z]) : null, e4 && e4.debugExposeBuffer === true && Object.defineProperty(this, "buffer", { get: () => this[b] }), e4 && e4.debugExposePipes === true && Object.defineProperty(this, "pipes", { get: () => this[N] });
    let { signal: i3 } = e4;
    i3 && (this[Jt] = i3, i3.aborted ? this[xi]() : i3.addEventListener("abort", () => this[xi]()));
  }
  get bufferLength() {
    return this[_];
  }
  get encoding() {
    return this[z];
  }
  set encoding(t2) {
    throw new Error("Encoding must be set at instantiation time");
  }
  setEncoding(t2) {
    throw new Error("Encoding must be set at instantiation time");
  }
  get objectMode() {
    return this[L];
  }
  set objectMode(t2) {
    throw new Error("objectMode must be set at instantiation time");
  }
  get async() {
    return this[Z];
  }
  set async(t2) {
    this[Z] = this[Z] || !!t2;
  }
  [xi]() {
    this[Ce] = true, this.emit("abort", this[Jt]?.reason), this.destroy(this[Jt]?.reason);
  }
  get aborted() {
    return this[Ce];
  }
  set aborted(t2) {
  }
  write(t2, e4, i3) {
    if (this[Ce]) return false;
    if (this[Q]) throw new Error("write after end");
    if (this[S]) return this.emit("error", Object.assign(new Error("Cannot call write after a stream was destroyed"), { code: "ERR_STREAM_DESTROYED" })), true;
    typeof e4 == "function" && (i3 = e4, e4 = "utf8"), e4 || (e4 = "utf8");
    let r4 = this[Z] ? jt : Yr;
    if (!this[L] && !Buffer.isBuffer(t2)) {
      if (Vr(t2)) t2 = Buffer.from(t2.buffer, t2.byteOffset, t2.byteLength);
      else if ($r(t2)) t2 = Buffer.from(t2);
      else if (typeof t2 != "string") throw new Error("Non-contiguous data written to non-objectMode stream");
    }
    return this[L] ? (this[g] && this[_] !== 0 && this[Ae](true), this[g] ? this.emit("data", t2) : this[bi](t2), this[_] !== 0 && this.emit("readable"), i3 && r4(i3), this[g]) : t2.length ? (typeof t2 == "string" && !(e4 === this[z] && !this[vt]?.lastNeed) && (t2 = Buffer.from(t2, e4)), Buffer.isBuffer(t2) && this[z] && (t2 = this[vt].write(t2)), this[g] && this[_] !== 0 && this[Ae](true), this[g] ? this.emit("data", t2) : this[bi](t2), this[_] !== 0 && this.emit("readable"), i3 && r4(i3), this[g]) : (this[_] !== 0 && this.emit("readable"), i3 && r4(i3), this[g]);
  }
  read(t2) {
    if (this[S]) return null;
    if (this[C] = false, this[_] === 0 || t2 === 0 || t2 && t2 > this[_]) return this[J](), null;
    this[L] && (t2 = null), this[b].length > 1 && !this[L] && (this[b] = [this[z] ? this[b].join("") : Buffer.concat(this[b], this[_])]);
    let e4 = this[Ns](t2 || null, this[b][0]);
    return this[J](), e4;
  }
  [Ns](t2, e4) {
    if (this[L]) this[Ie]();
    else {
      let i3 = e4;
      t2 === i3.length || t2 === null ? this[Ie]() : typeof i3 == "string" ? (this[b][0] = i3.slice(t2), e4 = i3.slice(0, t2), this[_] -= t2) : (this[b][0] = i3.subarray(t2), e4 = i3.subarray(0, t2), this[_] -= t2);
    }
    return this.emit("data", e4), !this[b].length && !this[Q] && this.emit("drain"), e4;
  }
  end(t2, e4, i3) {
    return typeof t2 == "function" && (i3 = t2, t2 = void 0), typeof e4 == "function" && (i3 = e4, e4 = "utf8"), t2 !== void 0 && this.write(t2, e4), i3 && this.once("end", i3), this[Q] = true, this.writable = false, (this[g] || !this[Qt]) && this[J](), this;
  }
  [Bt]() {
    this[S] || (!this[Rt] && !this[N].length && (this[C] = true), this[Qt] = false, this[g] = true, this.emit("resume"), this[b].length ? this[Ae]() : this[Q] ? this[J]() : this.emit("drain"));
  }
  resume() {
    return this[Bt]();
  }
  pause() {
    this[g] = false, this[Qt] = true, this[C] = false;
  }
  get destroyed() {
    return this[S];
  }
  get flowing() {
    return this[g];
  }
  get paused() {
    return this[Qt];
  }
  [bi](t2) {
    this[L] ? this[_] += 1 : this[_] += t2.length, this[b].push(t2);
  }
  [Ie]() {
    return this[L] ? this[_] -= 1 : this[_] -= this[b][0].length, this[b].shift();
  }
  [Ae](t2 = false) {
    do
      ;
    while (this[As](this[Ie]()) && this[b].length);
    !t2 && !this[b].length && !this[Q] && this.emit("drain");
  }
  [As](t2) {
    return this.emit("data", t2), this[g];
  }
  pipe(t2, e4) {
    if (this[S]) return t2;
    this[C] = false;
    let i3 = this[nt];
    return e4 = e4 || {}, t2 === Ds.stdout || t2 === Ds.stderr ? e4.end = false : e4.end = e4.end !== false, e4.proxyErrors = !!e4.proxyErrors, i3 ? e4.end && t2.end() : (this[N].push(e4.proxyErrors ? new Li(this, t2, e4) : new Fe(this, t2, e4)), this[Z] ? jt(() => this[Bt]()) : this[Bt]()), t2;
  }
  unpipe(t2) {
    let e4 = this[N].find((i3) => i3.dest === t2);
    e4 && (this[N].length === 1 ? (this[g] && this[Rt] === 0 && (this[g] = false), this[N] = []) : this[N].splice(this[N].indexOf(e4), 1), e4.unpipe());
  }
  addListener(t2, e4) {
    return this.on(t2, e4);
  }
  on(t2, e4) {
    let i3 = super.on(t2, e4);
    if (t2 === "data") this[C] = false, this[Rt]++, !this[N].length && !this[g] && this[Bt]();
    else if (t2 === "readable" && this[_] !== 0) super.emit("readable");
    else if (Kr(t2) && this[nt]) super.emit(t2), this.removeAllListeners(t2);
    else if (t2 === "error" && this[qt]) {
      let r4 = e4;
      this[Z] ? jt(() => r4.call(this, this[qt])) : r4.call(this, this[qt]);
    }
    return i3;
  }
  removeListener(t2, e4) {
    return this.off(t2, e4);
  }
  off(t2, e4) {
    let i3 = super.off(t2, e4);
    return t2 === "data" && (this[Rt] = this.listeners("data").length, this[Rt] === 0 && !this[C] && !this[N].length && (this[g] = false)), i3;
  }
  removeAllListeners(t2) {
    let e4 = super.removeAllListeners(t2);
    return (t2 === "data" || t2 === void 0) && (this[Rt] = 0, !this[C] && !this[N].length && (this[g] = false)), e4;
  }
  get emittedEnd() {
    return this[nt];
  }
  [J]() {
    !this[De] && !this[nt] && !this[S] && this[b].length === 0 && this[Q] && (this[De] = true, this.emit("end"), this.emit("prefinish"), this.emit("finish"), this[Ne] && this.emit("close"), this[De] = false);
  }
  emit(t2, ...e4) {
    let i3 = e4[0];
    if (t2 !== "error" && t2 !== "close" && t2 !== S && this[S]) return false;
    if (t2 === "data") return !this[L] && !i3 ? false : this[Z] ? (jt(() => this[Oi](i3)), true) : this[Oi](i3);
    if (t2 === "end") return this[Is]();
    if (t2 === "close") {
      if (this[Ne] = true, !this[nt] && !this[S]) return false;
      let n2 = super.emit("close");
      return this.removeAllListeners("close"), n2;
    } else if (t2 === "error") {
      this[qt] = i3, super.emit(_i, i3);
      let n2 = !this[Jt] || this.listeners("error").length ? super.emit("error", i3) : false;
      return this[J](), n2;
    } else if (t2 === "resume") {
      let n2 = super.emit("resume");
      return this[J](), n2;
    } else if (t2 === "finish" || t2 === "prefinish") {
      let n2 = super.emit(t2);
      return this.removeAllListeners(t2), n2;
    }
    let r4 = super.emit(t2, ...e4);
    return this[J](), r4;
  }
  [Oi](t2) {
    for (let i3 of this[N]) i3.dest.write(t2) === false && this.pause();
    let e4 = this[C] ? false : super.emit("data", t2);
    return this[J](), e4;
  }
  [Is]() {
    return this[nt] ? false : (this[nt] = true, this.readable = false, this[Z] ? (jt(() => this[Ti]()), true) : this[Ti]());
  }
  [Ti]() {
    if (this[vt]) {
      let e4 = this[vt].end();
      if (e4) {
        for (let i3 of this[N]) i3.dest.write(e4);
        this[C] || super.emit("data", e4);
      }
    }
    for (let e4 of this[N]) e4.end();
    let t2 = super.emit("end");
    return this.removeAllListeners("end"), t2;
  }
  async collect() {
    let t2 = Object.assign([], { dataLength: 0 });
    this[L] || (t2.dataLength = 0);
    let e4 = this.promise();
    return this.on("data", (i3) => {
      t2.push(i3), this[L] || (t2.dataLength += i3.length);
    }), await e4, t2;
  }
  async concat() {
    if (this[L]) throw new Error("cannot concat in objectMode");
    let t2 = await this.collect();
    return this[z] ? t2.join("") : Buffer.concat(t2, t2.dataLength);
  }
  async promise() {
    return new Promise((t2, e4) => {
      this.on(S, () => e4(new Error("stream destroyed"))), this.on("error", (i3) => e4(i3)), this.on("end", () => t2());
    });
  }
  [Symbol.asyncIterator]() {
    this[C] = false;
    let t2 = false, e4 = async () => (this.pause(), t2 = true, { value: void 0, done: true });
    return { next: () => {
      if (t2) return e4();
      let r4 = this.read();
      if (r4 !== null) return Promise.resolve({ done: false, value: r4 });
      if (this[Q]) return e4();
      let n2, o2, h2 = (d2) => {
        this.off("data", a2), this.off("end", l2), this.off(S, c2), e4(), o2(d2);
      }, a2 = (d2) => {
        this.off("error", h2), this.off("end", l2), this.off(S, c2), this.pause(), n2({ value: d2, done: !!this[Q] });
      }, l2 = () => {
        this.off("error", h2), this.off("data", a2), this.off(S, c2), e4(), n2({ done: true, value: void 0 });
      }, c2 = () => h2(new Error("stream destroyed"));
      return new Promise((d2, y) => {
        o2 = y, n2 = d2, this.once(S, c2), this.once("error", h2), this.once("end", l2), this.once("data", a2);
      });
    }, throw: e4, return: e4, [Symbol.asyncIterator]() {
      return this;
    }, [Symbol.asyncDispose]: async () => {
    } };
  }
  [Symbol.iterator]() {
    this[C] = false;
    let t2 = false, e4 = () => (this.pause(), this.off(_i, e4), this.off(S, e4), this.off("end", e4), t2 = true, { done: true, value: void 0 }), i3 = () => {
      if (t2) return e4();
      let r4 = this.read();
      return r4 === null ? e4() : { done: false, value: r4 };
    };
    return this.once("end", e4), this.once(_i, e4), this.once(S, e4), { next: i3, throw: e4, return: e4, [Symbol.iterator]() {
      return this;
    }, [Symbol.dispose]: () => {
    } };
  }
  destroy(t2) {
    if (this[S]) return t2 ? this.emit("error", t2) : this.emit(S), this;
    this[S] = true, this[C] = true, this[b].length = 0, this[_] = 0;
    let e4 = this;
    return typeof e4.close == "function" && !this[Ne] && e4.close(), t2 ? this.emit("error", t2) : this.emit(S), this;
  }
  static get isStream() {
    return Wr;
  }
};
var Jr = I.writev;
var ht = /* @__PURE__ */ Symbol("_autoClose");
var H = /* @__PURE__ */ Symbol("_close");
var te = /* @__PURE__ */ Symbol("_ended");
var u2 = /* @__PURE__ */ Symbol("_fd");
var Ni = /* @__PURE__ */ Symbol("_finished");
var tt = /* @__PURE__ */ Symbol("_flags");
var Ai = /* @__PURE__ */ Symbol("_flush");
var ki = /* @__PURE__ */ Symbol("_handleChunk");
var Mi = /* @__PURE__ */ Symbol("_makeBuf");
var ie = /* @__PURE__ */ Symbol("_mode");
var ke = /* @__PURE__ */ Symbol("_needDrain");
var Ut = /* @__PURE__ */ Symbol("_onerror");
var Ht = /* @__PURE__ */ Symbol("_onopen");
var Ii = /* @__PURE__ */ Symbol("_onread");
var Pt = /* @__PURE__ */ Symbol("_onwrite");
var at = /* @__PURE__ */ Symbol("_open");
var U = /* @__PURE__ */ Symbol("_path");
var ot = /* @__PURE__ */ Symbol("_pos");
var Y = /* @__PURE__ */ Symbol("_queue");
var zt = /* @__PURE__ */ Symbol("_read");
var Ci = /* @__PURE__ */ Symbol("_readSize");
var j = /* @__PURE__ */ Symbol("_reading");
var ee = /* @__PURE__ */ Symbol("_remain");
var Fi = /* @__PURE__ */ Symbol("_size");
var Me = /* @__PURE__ */ Symbol("_write");
var gt = /* @__PURE__ */ Symbol("_writing");
var ve = /* @__PURE__ */ Symbol("_defaultFlag");
var bt = /* @__PURE__ */ Symbol("_errored");
var _t = class extends A {
  [bt] = false;
  [u2];
  [U];
  [Ci];
  [j] = false;
  [Fi];
  [ee];
  [ht];
  constructor(t2, e4) {
    if (e4 = e4 || {}, super(e4), this.readable = true, this.writable = false, typeof t2 != "string") throw new TypeError("path must be a string");
    this[bt] = false, this[u2] = typeof e4.fd == "number" ? e4.fd : void 0, this[U] = t2, this[Ci] = e4.readSize || 16 * 1024 * 1024, this[j] = false, this[Fi] = typeof e4.size == "number" ? e4.size : 1 / 0, this[ee] = this[Fi], this[ht] = typeof e4.autoClose == "boolean" ? e4.autoClose : true, typeof this[u2] == "number" ? this[zt]() : this[at]();
  }
  get fd() {
    return this[u2];
  }
  get path() {
    return this[U];
  }
  write() {
    throw new TypeError("this is a readable stream");
  }
  end() {
    throw new TypeError("this is a readable stream");
  }
  [at]() {
    I.open(this[U], "r", (t2, e4) => this[Ht](t2, e4));
  }
  [Ht](t2, e4) {
    t2 ? this[Ut](t2) : (this[u2] = e4, this.emit("open", e4), this[zt]());
  }
  [Mi]() {
    return Buffer.allocUnsafe(Math.min(this[Ci], this[ee]));
  }
  [zt]() {
    if (!this[j]) {
      this[j] = true;
      let t2 = this[Mi]();
      if (t2.length === 0) return process.nextTick(() => this[Ii](null, 0, t2));
      I.read(this[u2], t2, 0, t2.length, null, (e4, i3, r4) => this[Ii](e4, i3, r4));
    }
  }
  [Ii](t2, e4, i3) {
    this[j] = false, t2 ? this[Ut](t2) : this[ki](e4, i3) && this[zt]();
  }
  [H]() {
    if (this[ht] && typeof this[u2] == "number") {
      let t2 = this[u2];
      this[u2] = void 0, I.close(t2, (e4) => e4 ? this.emit("error", e4) : this.emit("close"));
    }
  }
  [Ut](t2) {
    this[j] = true, this[H](), this.emit("error", t2);
  }
  [ki](t2, e4) {
    let i3 = false;
    return this[ee] -= t2, t2 > 0 && (i3 = super.write(t2 < e4.length ? e4.subarray(0, t2) : e4)), (t2 === 0 || this[ee] <= 0) && (i3 = false, this[H](), super.end()), i3;
  }
  emit(t2, ...e4) {
    switch (t2) {
      case "prefinish":
      case "finish":
        return false;
      case "drain":
        return typeof this[u2] == "number" && this[zt](), false;
      case "error":
        return this[bt] ? false : (this[bt] = true, super.emit(t2, ...e4));
      default:
        return super.emit(t2, ...e4);
    }
  }
};
var Be = class extends _t {
  [at]() {
    let t2 = true;
    try {
      this[Ht](null, I.openSync(this[U], "r")), t2 = false;
    } finally {
      t2 && this[H]();
    }
  }
  [zt]() {
    let t2 = true;
    try {
      if (!this[j]) {
        this[j] = true;
        do {
          let e4 = this[Mi](), i3 = e4.length === 0 ? 0 : I.readSync(this[u2], e4, 0, e4.length, null);
          if (!this[ki](i3, e4)) break;
        } while (true);
        this[j] = false;
      }
      t2 = false;
    } finally {
      t2 && this[H]();
    }
  }
  [H]() {
    if (this[ht] && typeof this[u2] == "number") {
      let t2 = this[u2];
      this[u2] = void 0, I.closeSync(t2), this.emit("close");
    }
  }
};
var et = class extends Qr {
  readable = false;
  writable = true;
  [bt] = false;
  [gt] = false;
  [te] = false;
  [Y] = [];
  [ke] = false;
  [U];
  [ie];
  [ht];
  [u2];
  [ve];
  [tt];
  [Ni] = false;
  [ot];
  constructor(t2, e4) {
    e4 = e4 || {}, super(e4), this[U] = t2, this[u2] = typeof e4.fd == "number" ? e4.fd : void 0, this[ie] = e4.mode === void 0 ? 438 : e4.mode, this[ot] = typeof e4.start == "number" ? e4.start : void 0, this[ht] = typeof e4.autoClose == "boolean" ? e4.autoClose : true;
    let i3 = this[ot] !== void 0 ? "r+" : "w";
    this[ve] = e4.flags === void 0, this[tt] = e4.flags === void 0 ? i3 : e4.flags, this[u2] === void 0 && this[at]();
  }
  emit(t2, ...e4) {
    if (t2 === "error") {
      if (this[bt]) return false;
      this[bt] = true;
    }
    return super.emit(t2, ...e4);
  }
  get fd() {
    return this[u2];
  }
  get path() {
    return this[U];
  }
  [Ut](t2) {
    this[H](), this[gt] = true, this.emit("error", t2);
  }
  [at]() {
    I.open(this[U], this[tt], this[ie], (t2, e4) => this[Ht](t2, e4));
  }
  [Ht](t2, e4) {
    this[ve] && this[tt] === "r+" && t2 && t2.code === "ENOENT" ? (this[tt] = "w", this[at]()) : t2 ? this[Ut](t2) : (this[u2] = e4, this.emit("open", e4), this[gt] || this[Ai]());
  }
  end(t2, e4) {
    return t2 && this.write(t2, e4), this[te] = true, !this[gt] && !this[Y].length && typeof this[u2] == "number" && this[Pt](null, 0), this;
  }
  write(t2, e4) {
    return typeof t2 == "string" && (t2 = Buffer.from(t2, e4)), this[te] ? (this.emit("error", new Error("write() after end()")), false) : this[u2] === void 0 || this[gt] || this[Y].length ? (this[Y].push(t2), this[ke] = true, false) : (this[gt] = true, this[Me](t2), true);
  }
  [Me](t2) {
    I.write(this[u2], t2, 0, t2.length, this[ot], (e4, i3) => this[Pt](e4, i3));
  }
  [Pt](t2, e4) {
    t2 ? this[Ut](t2) : (this[ot] !== void 0 && typeof e4 == "number" && (this[ot] += e4), this[Y].length ? this[Ai]() : (this[gt] = false, this[te] && !this[Ni] ? (this[Ni] = true, this[H](), this.emit("finish")) : this[ke] && (this[ke] = false, this.emit("drain"))));
  }
  [Ai]() {
    if (this[Y].length === 0) this[te] && this[Pt](null, 0);
    else if (this[Y].length === 1) this[Me](this[Y].pop());
    else {
      let t2 = this[Y];
      this[Y] = [], Jr(this[u2], t2, this[ot], (e4, i3) => this[Pt](e4, i3));
    }
  }
  [H]() {
    if (this[ht] && typeof this[u2] == "number") {
      let t2 = this[u2];
      this[u2] = void 0, I.close(t2, (e4) => e4 ? this.emit("error", e4) : this.emit("close"));
    }
  }
};
var Wt = class extends et {
  [at]() {
    let t2;
    if (this[ve] && this[tt] === "r+") try {
      t2 = I.openSync(this[U], this[tt], this[ie]);
    } catch (e4) {
      if (e4?.code === "ENOENT") return this[tt] = "w", this[at]();
      throw e4;
    }
    else t2 = I.openSync(this[U], this[tt], this[ie]);
    this[Ht](null, t2);
  }
  [H]() {
    if (this[ht] && typeof this[u2] == "number") {
      let t2 = this[u2];
      this[u2] = void 0, I.closeSync(t2), this.emit("close");
    }
  }
  [Me](t2) {
    let e4 = true;
    try {
      this[Pt](null, I.writeSync(this[u2], t2, 0, t2.length, this[ot])), e4 = false;
    } finally {
      if (e4) try {
        this[H]();
      } catch {
      }
    }
  }
};
var jr = /* @__PURE__ */ new Map([["C", "cwd"], ["f", "file"], ["z", "gzip"], ["P", "preservePaths"], ["U", "unlink"], ["strip-components", "strip"], ["stripComponents", "strip"], ["keep-newer", "newer"], ["keepNewer", "newer"], ["keep-newer-files", "newer"], ["keepNewerFiles", "newer"], ["k", "keep"], ["keep-existing", "keep"], ["keepExisting", "keep"], ["m", "noMtime"], ["no-mtime", "noMtime"], ["p", "preserveOwner"], ["L", "follow"], ["h", "follow"], ["onentry", "onReadEntry"]]);
var Fs = (s4) => !!s4.sync && !!s4.file;
var ks = (s4) => !s4.sync && !!s4.file;
var Ms = (s4) => !!s4.sync && !s4.file;
var vs = (s4) => !s4.sync && !s4.file;
var Bs = (s4) => !!s4.file;
var tn = (s4) => {
  let t2 = jr.get(s4);
  return t2 || s4;
};
var se = (s4 = {}) => {
  if (!s4) return {};
  let t2 = {};
  for (let [e4, i3] of Object.entries(s4)) {
    let r4 = tn(e4);
    t2[r4] = i3;
  }
  return t2.chmod === void 0 && t2.noChmod === false && (t2.chmod = true), delete t2.noChmod, t2;
};
var K = (s4, t2, e4, i3, r4) => Object.assign((n2 = [], o2, h2) => {
  Array.isArray(n2) && (o2 = n2, n2 = {}), typeof o2 == "function" && (h2 = o2, o2 = void 0), o2 = o2 ? Array.from(o2) : [];
  let a2 = se(n2);
  if (r4?.(a2, o2), Fs(a2)) {
    if (typeof h2 == "function") throw new TypeError("callback not supported for sync tar functions");
    return s4(a2, o2);
  } else if (ks(a2)) {
    let l2 = t2(a2, o2);
    return h2 ? l2.then(() => h2(), h2) : l2;
  } else if (Ms(a2)) {
    if (typeof h2 == "function") throw new TypeError("callback not supported for sync tar functions");
    return e4(a2, o2);
  } else if (vs(a2)) {
    if (typeof h2 == "function") throw new TypeError("callback only supported with file option");
    return i3(a2, o2);
  }
  throw new Error("impossible options??");
}, { syncFile: s4, asyncFile: t2, syncNoFile: e4, asyncNoFile: i3, validate: r4 });
var sn = en.constants || { ZLIB_VERNUM: 4736 };
var v = Object.freeze(Object.assign(/* @__PURE__ */ Object.create(null), { Z_NO_FLUSH: 0, Z_PARTIAL_FLUSH: 1, Z_SYNC_FLUSH: 2, Z_FULL_FLUSH: 3, Z_FINISH: 4, Z_BLOCK: 5, Z_OK: 0, Z_STREAM_END: 1, Z_NEED_DICT: 2, Z_ERRNO: -1, Z_STREAM_ERROR: -2, Z_DATA_ERROR: -3, Z_MEM_ERROR: -4, Z_BUF_ERROR: -5, Z_VERSION_ERROR: -6, Z_NO_COMPRESSION: 0, Z_BEST_SPEED: 1, Z_BEST_COMPRESSION: 9, Z_DEFAULT_COMPRESSION: -1, Z_FILTERED: 1, Z_HUFFMAN_ONLY: 2, Z_RLE: 3, Z_FIXED: 4, Z_DEFAULT_STRATEGY: 0, DEFLATE: 1, INFLATE: 2, GZIP: 3, GUNZIP: 4, DEFLATERAW: 5, INFLATERAW: 6, UNZIP: 7, BROTLI_DECODE: 8, BROTLI_ENCODE: 9, Z_MIN_WINDOWBITS: 8, Z_MAX_WINDOWBITS: 15, Z_DEFAULT_WINDOWBITS: 15, Z_MIN_CHUNK: 64, Z_MAX_CHUNK: 1 / 0, Z_DEFAULT_CHUNK: 16384, Z_MIN_MEMLEVEL: 1, Z_MAX_MEMLEVEL: 9, Z_DEFAULT_MEMLEVEL: 8, Z_MIN_LEVEL: -1, Z_MAX_LEVEL: 9, Z_DEFAULT_LEVEL: -1, BROTLI_OPERATION_PROCESS: 0, BROTLI_OPERATION_FLUSH: 1, BROTLI_OPERATION_FINISH: 2, BROTLI_OPERATION_EMIT_METADATA: 3, BROTLI_MODE_GENERIC: 0, BROTLI_MODE_TEXT: 1, BROTLI_MODE_FONT: 2, BROTLI_DEFAULT_MODE: 0, BROTLI_MIN_QUALITY: 0, BROTLI_MAX_QUALITY: 11, BROTLI_DEFAULT_QUALITY: 11, BROTLI_MIN_WINDOW_BITS: 10, BROTLI_MAX_WINDOW_BITS: 24, BROTLI_LARGE_MAX_WINDOW_BITS: 30, BROTLI_DEFAULT_WINDOW: 22, BROTLI_MIN_INPUT_BLOCK_BITS: 16, BROTLI_MAX_INPUT_BLOCK_BITS: 24, BROTLI_PARAM_MODE: 0, BROTLI_PARAM_QUALITY: 1, BROTLI_PARAM_LGWIN: 2, BROTLI_PARAM_LGBLOCK: 3, BROTLI_PARAM_DISABLE_LITERAL_CONTEXT_MODELING: 4, BROTLI_PARAM_SIZE_HINT: 5, BROTLI_PARAM_LARGE_WINDOW: 6, BROTLI_PARAM_NPOSTFIX: 7, BROTLI_PARAM_NDIRECT: 8, BROTLI_DECODER_RESULT_ERROR: 0, BROTLI_DECODER_RESULT_SUCCESS: 1, BROTLI_DECODER_RESULT_NEEDS_MORE_INPUT: 2, BROTLI_DECODER_RESULT_NEEDS_MORE_OUTPUT: 3, BROTLI_DECODER_PARAM_DISABLE_RING_BUFFER_REALLOCATION: 0, BROTLI_DECODER_PARAM_LARGE_WINDOW: 1, BROTLI_DECODER_NO_ERROR: 0, BROTLI_DECODER_SUCCESS: 1, BROTLI_DECODER_NEEDS_MORE_INPUT: 2, BROTLI_DECODER_NEEDS_MORE_OUTPUT: 3, BROTLI_DECODER_ERROR_FORMAT_EXUBERANT_NIBBLE: -1, BROTLI_DECODER_ERROR_FORMAT_RESERVED: -2, BROTLI_DECODER_ERROR_FORMAT_EXUBERANT_META_NIBBLE: -3, BROTLI_DECODER_ERROR_FORMAT_SIMPLE_HUFFMAN_ALPHABET: -4, BROTLI_DECODER_ERROR_FORMAT_SIMPLE_HUFFMAN_SAME: -5, BROTLI_DECODER_ERROR_FORMAT_CL_SPACE: -6, BROTLI_DECODER_ERROR_FORMAT_HUFFMAN_SPACE: -7, BROTLI_DECODER_ERROR_FORMAT_CONTEXT_MAP_REPEAT: -8, BROTLI_DECODER_ERROR_FORMAT_BLOCK_LENGTH_1: -9, BROTLI_DECODER_ERROR_FORMAT_BLOCK_LENGTH_2: -10, BROTLI_DECODER_ERROR_FORMAT_TRANSFORM: -11, BROTLI_DECODER_ERROR_FORMAT_DICTIONARY: -12, BROTLI_DECODER_ERROR_FORMAT_WINDOW_BITS: -13, BROTLI_DECODER_ERROR_FORMAT_PADDING_1: -14, BROTLI_DECODER_ERROR_FORMAT_PADDING_2: -15, BROTLI_DECODER_ERROR_FORMAT_DISTANCE: -16, BROTLI_DECODER_ERROR_DICTIONARY_NOT_SET: -19, BROTLI_DECODER_ERROR_INVALID_ARGUMENTS: -20, BROTLI_DECODER_ERROR_ALLOC_CONTEXT_MODES: -21, BROTLI_DECODER_ERROR_ALLOC_TREE_GROUPS: -22, BROTLI_DECODER_ERROR_ALLOC_CONTEXT_MAP: -25, BROTLI_DECODER_ERROR_ALLOC_RING_BUFFER_1: -26, BROTLI_DECODER_ERROR_ALLOC_RING_BUFFER_2: -27, BROTLI_DECODER_ERROR_ALLOC_BLOCK_TYPE_TREES: -30, BROTLI_DECODER_ERROR_UNREACHABLE: -31 }, sn));
var rn = Ot.concat;
var zs = Object.getOwnPropertyDescriptor(Ot, "concat");
var nn = (s4) => s4;
var Bi = zs?.writable === true || zs?.set !== void 0 ? (s4) => {
  Ot.concat = s4 ? nn : rn;
} : (s4) => {
};
var Tt = /* @__PURE__ */ Symbol("_superWrite");
var Gt = class extends Error {
  code;
  errno;
  constructor(t2, e4) {
    super("zlib: " + t2.message, { cause: t2 }), this.code = t2.code, this.errno = t2.errno, this.code || (this.code = "ZLIB_ERROR"), this.message = "zlib: " + t2.message, Error.captureStackTrace(this, e4 ?? this.constructor);
  }
  get name() {
    return "ZlibError";
  }
};
var Pi = /* @__PURE__ */ Symbol("flushFlag");
var re = class extends A {
  #t = false;
  #i = false;
  #s;
  #n;
  #r;
  #e;
  #o;
  get sawError() {
    return this.#t;
  }
  get handle() {
    return this.#e;
  }
  get flushFlag() {
    return this.#s;
  }
  constructor(t2, e4) {
    if (!t2 || typeof t2 != "object") throw new TypeError("invalid options for ZlibBase constructor");
    if (super(t2), this.#s = t2.flush ?? 0, this.#n = t2.finishFlush ?? 0, this.#r = t2.fullFlushFlag ?? 0, typeof Ps[e4] != "function") throw new TypeError("Compression method not supported: " + e4);
    try {
      this.#e = new Ps[e4](t2);
    } catch (i3) {
      throw new Gt(i3, this.constructor);
    }
    this.#o = (i3) => {
      this.#t || (this.#t = true, this.close(), this.emit("error", i3));
    }, this.#e?.on("error", (i3) => this.#o(new Gt(i3))), this.once("end", () => this.close);
  }
  close() {
    this.#e && (this.#e.close(), this.#e = void 0, this.emit("close"));
  }
  reset() {
    if (!this.#t) return zi(this.#e, "zlib binding closed"), this.#e.reset?.();
  }
  flush(t2) {
    this.ended || (typeof t2 != "number" && (t2 = this.#r), this.write(Object.assign(Ot.alloc(0), { [Pi]: t2 })));
  }
  end(t2, e4, i3) {
    return typeof t2 == "function" && (i3 = t2, e4 = void 0, t2 = void 0), typeof e4 == "function" && (i3 = e4, e4 = void 0), t2 && (e4 ? this.write(t2, e4) : this.write(t2)), this.flush(this.#n), this.#i = true, super.end(i3);
  }
  get ended() {
    return this.#i;
  }
  [Tt](t2) {
    return super.write(t2);
  }
  write(t2, e4, i3) {
    if (typeof e4 == "function" && (i3 = e4, e4 = "utf8"), typeof t2 == "string" && (t2 = Ot.from(t2, e4)), this.#t) return;
    zi(this.#e, "zlib binding closed");
    let r4 = this.#e._handle, n2 = r4.close;
    r4.close = () => {
    };
    let o2 = this.#e.close;
    this.#e.close = () => {
    }, Bi(true);
    let h2;
    try {
      let l2 = typeof t2[Pi] == "number" ? t2[Pi] : this.#s;
      h2 = this.#e._processChunk(t2, l2), Bi(false);
    } catch (l2) {
      Bi(false), this.#o(new Gt(l2, this.write));
    } finally {
      this.#e && (this.#e._handle = r4, r4.close = n2, this.#e.close = o2, this.#e.removeAllListeners("error"));
    }
    this.#e && this.#e.on("error", (l2) => this.#o(new Gt(l2, this.write)));
    let a2;
    if (h2) if (Array.isArray(h2) && h2.length > 0) {
      let l2 = h2[0];
      a2 = this[Tt](Ot.from(l2));
      for (let c2 = 1; c2 < h2.length; c2++) a2 = this[Tt](h2[c2]);
    } else a2 = this[Tt](Ot.from(h2));
    return i3 && i3(), a2;
  }
};
var Pe = class extends re {
  #t;
  #i;
  constructor(t2, e4) {
    t2 = t2 || {}, t2.flush = t2.flush || v.Z_NO_FLUSH, t2.finishFlush = t2.finishFlush || v.Z_FINISH, t2.fullFlushFlag = v.Z_FULL_FLUSH, super(t2, e4), this.#t = t2.level, this.#i = t2.strategy;
  }
  params(t2, e4) {
    if (!this.sawError) {
      if (!this.handle) throw new Error("cannot switch params when binding is closed");
      if (!this.handle.params) throw new Error("not supported in this implementation");
      if (this.#t !== t2 || this.#i !== e4) {
        this.flush(v.Z_SYNC_FLUSH), zi(this.handle, "zlib binding closed");
        let i3 = this.handle.flush;
        this.handle.flush = (r4, n2) => {
          typeof r4 == "function" && (n2 = r4, r4 = this.flushFlag), this.flush(r4), n2?.();
        };
        try {
          this.handle.params(t2, e4);
        } finally {
          this.handle.flush = i3;
        }
        this.handle && (this.#t = t2, this.#i = e4);
      }
    }
  }
};
var ze = class extends Pe {
  #t;
  constructor(t2) {
    super(t2, "Gzip"), this.#t = t2 && !!t2.portable;
  }
  [Tt](t2) {
    return this.#t ? (this.#t = false, t2[9] = 255, super[Tt](t2)) : super[Tt](t2);
  }
};
var Ue = class extends Pe {
  constructor(t2) {
    super(t2, "Unzip");
  }
};
var He = class extends re {
  constructor(t2, e4) {
    t2 = t2 || {}, t2.flush = t2.flush || v.BROTLI_OPERATION_PROCESS, t2.finishFlush = t2.finishFlush || v.BROTLI_OPERATION_FINISH, t2.fullFlushFlag = v.BROTLI_OPERATION_FLUSH, super(t2, e4);
  }
};
var We = class extends He {
  constructor(t2) {
    super(t2, "BrotliCompress");
  }
};
var Ge = class extends He {
  constructor(t2) {
    super(t2, "BrotliDecompress");
  }
};
var Ze = class extends re {
  constructor(t2, e4) {
    t2 = t2 || {}, t2.flush = t2.flush || v.ZSTD_e_continue, t2.finishFlush = t2.finishFlush || v.ZSTD_e_end, t2.fullFlushFlag = v.ZSTD_e_flush, super(t2, e4);
  }
};
var Ye = class extends Ze {
  constructor(t2) {
    super(t2, "ZstdCompress");
  }
};
var Ke = class extends Ze {
  constructor(t2) {
    super(t2, "ZstdDecompress");
  }
};
var Us = (s4, t2) => {
  if (Number.isSafeInteger(s4)) s4 < 0 ? an(s4, t2) : hn(s4, t2);
  else throw Error("cannot encode number outside of javascript safe integer range");
  return t2;
};
var hn = (s4, t2) => {
  t2[0] = 128;
  for (var e4 = t2.length; e4 > 1; e4--) t2[e4 - 1] = s4 & 255, s4 = Math.floor(s4 / 256);
};
var an = (s4, t2) => {
  t2[0] = 255;
  var e4 = false;
  s4 = s4 * -1;
  for (var i3 = t2.length; i3 > 1; i3--) {
    var r4 = s4 & 255;
    s4 = Math.floor(s4 / 256), e4 ? t2[i3 - 1] = Ws(r4) : r4 === 0 ? t2[i3 - 1] = 0 : (e4 = true, t2[i3 - 1] = Gs(r4));
  }
};
var Hs = (s4) => {
  let t2 = s4[0], e4 = t2 === 128 ? cn(s4.subarray(1, s4.length)) : t2 === 255 ? ln(s4) : null;
  if (e4 === null) throw Error("invalid base256 encoding");
  if (!Number.isSafeInteger(e4)) throw Error("parsed number outside of javascript safe integer range");
  return e4;
};
var ln = (s4) => {
  for (var t2 = s4.length, e4 = 0, i3 = false, r4 = t2 - 1; r4 > -1; r4--) {
    var n2 = Number(s4[r4]), o2;
    i3 ? o2 = Ws(n2) : n2 === 0 ? o2 = n2 : (i3 = true, o2 = Gs(n2)), o2 !== 0 && (e4 -= o2 * Math.pow(256, t2 - r4 - 1));
  }
  return e4;
};
var cn = (s4) => {
  for (var t2 = s4.length, e4 = 0, i3 = t2 - 1; i3 > -1; i3--) {
    var r4 = Number(s4[i3]);
    r4 !== 0 && (e4 += r4 * Math.pow(256, t2 - i3 - 1));
  }
  return e4;
};
var Ws = (s4) => (255 ^ s4) & 255;
var Gs = (s4) => (255 ^ s4) + 1 & 255;
var Hi = {};
Ur(Hi, { code: () => $e, isCode: () => ne, isName: () => dn, name: () => oe, normalFsTypes: () => Ui });
var ne = (s4) => oe.has(s4);
var dn = (s4) => $e.has(s4);
var Ui = /* @__PURE__ */ new Set(["0", "", "1", "2", "3", "4", "5", "6", "7", "D"]);
var oe = /* @__PURE__ */ new Map([["0", "File"], ["", "OldFile"], ["1", "Link"], ["2", "SymbolicLink"], ["3", "CharacterDevice"], ["4", "BlockDevice"], ["5", "Directory"], ["6", "FIFO"], ["7", "ContiguousFile"], ["g", "GlobalExtendedHeader"], ["x", "ExtendedHeader"], ["A", "SolarisACL"], ["D", "GNUDumpDir"], ["I", "Inode"], ["K", "NextFileHasLongLinkpath"], ["L", "NextFileHasLongPath"], ["M", "ContinuationFile"], ["N", "OldGnuLongPath"], ["S", "SparseFile"], ["V", "TapeVolumeHeader"], ["X", "OldExtendedHeader"]]);
var $e = new Map(Array.from(oe).map((s4) => [s4[1], s4[0]]));
var mn = (s4) => s4 === void 0 || s4 < 0 ? void 0 : s4;
var F = class {
  cksumValid = false;
  needPax = false;
  nullBlock = false;
  block;
  path;
  mode;
  uid;
  gid;
  size;
  cksum;
  #t = "Unsupported";
  linkpath;
  uname;
  gname;
  devmaj = 0;
  devmin = 0;
  atime;
  ctime;
  mtime;
  charset;
  comment;
  constructor(t2, e4 = 0, i3, r4) {
    Buffer.isBuffer(t2) ? this.decode(t2, e4 || 0, i3, r4) : t2 && this.#i(t2);
  }
  decode(t2, e4, i3, r4) {
    if (e4 || (e4 = 0), !t2 || !(t2.length >= e4 + 512)) throw new Error("need 512 bytes for header");
    let n2 = xt(t2, e4 + 156, 1), o2 = Ui.has(n2), h2 = o2 ? i3 : void 0, a2 = o2 ? r4 : void 0;
    if (this.path = h2?.path ?? xt(t2, e4, 100), this.mode = h2?.mode ?? a2?.mode ?? lt(t2, e4 + 100, 8), this.uid = h2?.uid ?? a2?.uid ?? lt(t2, e4 + 108, 8), this.gid = h2?.gid ?? a2?.gid ?? lt(t2, e4 + 116, 8), this.size = mn(h2?.size ?? a2?.size ?? lt(t2, e4 + 124, 12)), this.mtime = h2?.mtime ?? a2?.mtime ?? Wi(t2, e4 + 136, 12), this.cksum = lt(t2, e4 + 148, 12), a2 && this.#i(a2, true), h2 && this.#i(h2), ne(n2) && (this.#t = n2 || "0"), this.#t === "0" && this.path.slice(-1) === "/" && (this.#t = "5"), this.#t === "5" && (this.size = 0), this.linkpath = xt(t2, e4 + 157, 100), t2.subarray(e4 + 257, e4 + 265).toString() === "ustar\x0000") if (this.uname = h2?.uname ?? a2?.uname ?? xt(t2, e4 + 265, 32), this.gname = h2?.gname ?? a2?.gname ?? xt(t2, e4 + 297, 32), this.devmaj = h2?.devmaj ?? a2?.devmaj ?? lt(t2, e4 + 329, 8) ?? 0, this.devmin = h2?.devmin ?? a2?.devmin ?? lt(t2, e4 + 337, 8) ?? 0, t2[e4 + 475] !== 0) {
      let c2 = xt(t2, e4 + 345, 155);
      this.path = c2 + "/" + this.path;
    } else {
      let c2 = xt(t2, e4 + 345, 130);
      c2 && (this.path = c2 + "/" + this.path), this.atime = i3?.atime ?? r4?.atime ?? Wi(t2, e4 + 476, 12), this.ctime = i3?.ctime ?? r4?.ctime ?? Wi(t2, e4 + 488, 12);
    }
    let l2 = 256;
    for (let c2 = e4; c2 < e4 + 148; c2++) l2 += t2[c2];
    for (let c2 = e4 + 156; c2 < e4 + 512; c2++) l2 += t2[c2];
    this.cksumValid = l2 === this.cksum, this.cksum === void 0 && l2 === 256 && (this.nullBlock = true);
  }
  #i(t2, e4 = false) {
    Object.assign(this, Object.fromEntries(Object.entries(t2).filter(([i3, r4]) => !(r4 == null || i3 === "size" && Number(r4) < 0 || i3 === "path" && e4 || i3 === "linkpath" && e4 || i3 === "global"))));
  }
  encode(t2, e4 = 0) {
    if (t2 || (t2 = this.block = Buffer.alloc(512)), this.#t === "Unsupported" && (this.#t = "0"), !(t2.length >= e4 + 512)) throw new Error("need 512 bytes for header");
    let i3 = this.ctime || this.atime ? 130 : 155, r4 = un(this.path || "", i3), n2 = r4[0], o2 = r4[1];
    this.needPax = !!r4[2], this.needPax = Lt(t2, e4, 100, n2) || this.needPax, this.needPax = ct(t2, e4 + 100, 8, this.mode) || this.needPax, this.needPax = ct(t2, e4 + 108, 8, this.uid) || this.needPax, this.needPax = ct(t2, e4 + 116, 8, this.gid) || this.needPax, this.needPax = ct(t2, e4 + 124, 12, this.size) || this.needPax, this.needPax = Gi(t2, e4 + 136, 12, this.mtime) || this.needPax, t2[e4 + 156] = Number(this.#t.codePointAt(0)), this.needPax = Lt(t2, e4 + 157, 100, this.linkpath) || this.needPax, t2.write("ustar\x0000", e4 + 257, 8), this.needPax = Lt(t2, e4 + 265, 32, this.uname) || this.needPax, this.needPax = Lt(t2, e4 + 297, 32, this.gname) || this.needPax, this.needPax = ct(t2, e4 + 329, 8, this.devmaj) || this.needPax, this.needPax = ct(t2, e4 + 337, 8, this.devmin) || this.needPax, this.needPax = Lt(t2, e4 + 345, i3, o2) || this.needPax, t2[e4 + 475] !== 0 ? this.needPax = Lt(t2, e4 + 345, 155, o2) || this.needPax : (this.needPax = Lt(t2, e4 + 345, 130, o2) || this.needPax, this.needPax = Gi(t2, e4 + 476, 12, this.atime) || this.needPax, this.needPax = Gi(t2, e4 + 488, 12, this.ctime) || this.needPax);
    let h2 = 256;
    for (let a2 = e4; a2 < e4 + 148; a2++) h2 += t2[a2];
    for (let a2 = e4 + 156; a2 < e4 + 512; a2++) h2 += t2[a2];
    return this.cksum = h2, ct(t2, e4 + 148, 8, this.cksum), this.cksumValid = true, this.needPax;
  }
  get type() {
    return this.#t === "Unsupported" ? this.#t : oe.get(this.#t);
  }
  get typeKey() {
    return this.#t;
  }
  set type(t2) {
    let e4 = String($e.get(t2));
    if (ne(e4) || e4 === "Unsupported") this.#t = e4;
    else if (ne(t2)) this.#t = t2;
    else throw new TypeError("invalid entry type: " + t2);
  }
};
var un = (s4, t2) => {
  let i3 = s4, r4 = "", n2, o2 = Zt.parse(s4).root || ".";
  if (Buffer.byteLength(i3) < 100) n2 = [i3, r4, false];
  else {
    r4 = Zt.dirname(i3), i3 = Zt.basename(i3);
    do
      Buffer.byteLength(i3) <= 100 && Buffer.byteLength(r4) <= t2 ? n2 = [i3, r4, false] : Buffer.byteLength(i3) > 100 && Buffer.byteLength(r4) <= t2 ? n2 = [i3.slice(0, 99), r4, true] : (i3 = Zt.join(Zt.basename(r4), i3), r4 = Zt.dirname(r4));
    while (r4 !== o2 && n2 === void 0);
    n2 || (n2 = [s4.slice(0, 99), "", true]);
  }
  return n2;
};
var xt = (s4, t2, e4) => s4.subarray(t2, t2 + e4).toString("utf8").replace(/\0.*/, "");
var Wi = (s4, t2, e4) => pn(lt(s4, t2, e4));
var pn = (s4) => s4 === void 0 ? void 0 : new Date(s4 * 1e3);
var lt = (s4, t2, e4) => Number(s4[t2]) & 128 ? Hs(s4.subarray(t2, t2 + e4)) : wn(s4, t2, e4);
var En = (s4) => isNaN(s4) ? void 0 : s4;
var wn = (s4, t2, e4) => En(parseInt(s4.subarray(t2, t2 + e4).toString("utf8").replace(/\0.*$/, "").trim(), 8));
var Sn = { 12: 8589934591, 8: 2097151 };
var ct = (s4, t2, e4, i3) => i3 === void 0 ? false : i3 > Sn[e4] || i3 < 0 ? (Us(i3, s4.subarray(t2, t2 + e4)), true) : (yn(s4, t2, e4, i3), false);
var yn = (s4, t2, e4, i3) => s4.write(Rn(i3, e4), t2, e4, "ascii");
var Rn = (s4, t2) => gn(Math.floor(s4).toString(8), t2);
var gn = (s4, t2) => (s4.length === t2 - 1 ? s4 : new Array(t2 - s4.length - 1).join("0") + s4 + " ") + "\0";
var Gi = (s4, t2, e4, i3) => i3 === void 0 ? false : ct(s4, t2, e4, i3.getTime() / 1e3);
var bn = new Array(156).join("\0");
var Lt = (s4, t2, e4, i3) => i3 === void 0 ? false : (s4.write(i3 + bn, t2, e4, "utf8"), i3.length !== Buffer.byteLength(i3) || i3.length > e4);
var On = /^(?:0|[1-9]\d*)$/;
var ft = class s2 {
  atime;
  mtime;
  ctime;
  charset;
  comment;
  gid;
  uid;
  gname;
  uname;
  linkpath;
  dev;
  ino;
  nlink;
  path;
  size;
  mode;
  global;
  constructor(t2, e4 = false) {
    this.atime = t2.atime, this.charset = t2.charset, this.comment = t2.comment, this.ctime = t2.ctime, this.dev = t2.dev, this.gid = t2.gid, this.global = e4, this.gname = t2.gname, this.ino = t2.ino, this.linkpath = t2.linkpath, this.mtime = t2.mtime, this.nlink = t2.nlink, this.path = t2.path, this.size = t2.size, this.uid = t2.uid, this.uname = t2.uname;
  }
  encode() {
    let t2 = this.encodeBody();
    if (t2 === "") return Buffer.allocUnsafe(0);
    let e4 = Buffer.byteLength(t2), i3 = 512 * Math.ceil(1 + e4 / 512), r4 = Buffer.allocUnsafe(i3);
    for (let n2 = 0; n2 < 512; n2++) r4[n2] = 0;
    new F({ path: ("PaxHeader/" + _n(this.path ?? "")).slice(0, 99), mode: this.mode || 420, uid: this.uid, gid: this.gid, size: e4, mtime: this.mtime, type: this.global ? "GlobalExtendedHeader" : "ExtendedHeader", linkpath: "", uname: this.uname || "", gname: this.gname || "", devmaj: 0, devmin: 0, atime: this.atime, ctime: this.ctime }).encode(r4), r4.write(t2, 512, e4, "utf8");
    for (let n2 = e4 + 512; n2 < r4.length; n2++) r4[n2] = 0;
    return r4;
  }
  encodeBody() {
    return this.encodeField("path") + this.encodeField("ctime") + this.encodeField("atime") + this.encodeField("dev") + this.encodeField("ino") + this.encodeField("nlink") + this.encodeField("charset") + this.encodeField("comment") + this.encodeField("gid") + this.encodeField("gname") + this.encodeField("linkpath") + this.encodeField("mtime") + this.encodeField("size") + this.encodeField("uid") + this.encodeField("uname");
  }
  encodeField(t2) {
    if (this[t2] === void 0) return "";
    let e4 = this[t2], i3 = e4 instanceof Date ? e4.getTime() / 1e3 : e4, r4 = " " + (t2 === "dev" || t2 === "ino" || t2 === "nlink" ? "SCHILY." : "") + t2 + "=" + i3 + `
`, n2 = Buffer.byteLength(r4), o2 = Math.floor(Math.log(n2) / Math.log(10)) + 1;
    return n2 + o2 >= Math.pow(10, o2) && (o2 += 1), o2 + n2 + r4;
  }
  static parse(t2, e4, i3 = false) {
    return new s2(Tn(xn(t2), e4), i3);
  }
};
var Tn = (s4, t2) => t2 ? Object.assign({}, t2, s4) : s4;
var xn = (s4) => s4.replace(/\n$/, "").split(`
`).reduce(Ln, /* @__PURE__ */ Object.create(null));
var Ln = (s4, t2) => {
  let e4 = parseInt(t2, 10);
  if (e4 !== Buffer.byteLength(t2) + 1) return s4;
  t2 = t2.slice((e4 + " ").length);
  let i3 = t2.split("="), r4 = i3.shift();
  if (!r4) return s4;
  let n2 = r4.replace(/^SCHILY\.(dev|ino|nlink)/, "$1"), o2 = i3.join("=").replace(/\0.*/, "");
  switch (n2) {
    case "path":
    case "linkpath":
    case "type":
    case "charset":
    case "comment":
    case "gname":
    case "uname":
      s4[n2] = o2;
      break;
    case "ctime":
    case "atime":
    case "mtime":
      s4[n2] = new Date(Number(o2) * 1e3);
      break;
    case "size":
      if (!On.test(o2.trim())) break;
      let h2 = +o2;
      if (!Number.isSafeInteger(h2)) break;
      s4[n2] = h2;
      break;
    case "gid":
    case "uid":
    case "dev":
    case "ino":
    case "nlink":
    case "mode":
      s4[n2] = +o2;
      break;
  }
  return s4;
};
var Dn = process.env.TESTING_TAR_FAKE_PLATFORM || process.platform;
var f2 = Dn !== "win32" ? (s4) => String(s4) : (s4) => String(s4).replaceAll(/\\/g, "/");
var Ve = class extends A {
  extended;
  globalExtended;
  header;
  startBlockSize;
  blockRemain;
  remain;
  type;
  meta = false;
  ignore = false;
  path;
  mode;
  uid;
  gid;
  uname;
  gname;
  size = 0;
  mtime;
  atime;
  ctime;
  linkpath;
  dev;
  ino;
  nlink;
  invalid = false;
  absolute;
  unsupported = false;
  constructor(t2, e4, i3) {
    switch (super({}), this.pause(), this.extended = e4, this.globalExtended = i3, this.header = t2, this.remain = t2.size ?? 0, this.startBlockSize = 512 * Math.ceil(this.remain / 512), this.blockRemain = this.startBlockSize, this.type = t2.type, this.type) {
      case "File":
      case "OldFile":
      case "Link":
      case "SymbolicLink":
      case "CharacterDevice":
      case "BlockDevice":
      case "Directory":
      case "FIFO":
      case "ContiguousFile":
      case "GNUDumpDir":
        break;
      case "NextFileHasLongLinkpath":
      case "NextFileHasLongPath":
      case "OldGnuLongPath":
      case "GlobalExtendedHeader":
      case "ExtendedHeader":
      case "OldExtendedHeader":
        this.meta = true;
        break;
      default:
        this.ignore = true;
    }
    if (!t2.path) throw new Error("no path provided for tar.ReadEntry");
    this.path = f2(t2.path), this.mode = t2.mode, this.mode && (this.mode = this.mode & 4095), this.uid = t2.uid, this.gid = t2.gid, this.uname = t2.uname, this.gname = t2.gname, this.size = this.remain, this.mtime = t2.mtime, this.atime = t2.atime, this.ctime = t2.ctime, this.linkpath = t2.linkpath ? f2(t2.linkpath) : void 0, this.uname = t2.uname, this.gname = t2.gname, e4 && this.#t(e4), i3 && this.#t(i3, true);
  }
  write(t2) {
    let e4 = t2.length;
    if (e4 > this.blockRemain) throw new Error("writing more to entry than is appropriate");
    let i3 = this.remain, r4 = this.blockRemain;
    return this.remain = Math.max(0, i3 - e4), this.blockRemain = Math.max(0, r4 - e4), this.ignore ? true : i3 >= e4 ? super.write(t2) : super.write(t2.subarray(0, i3));
  }
  #t(t2, e4 = false) {
    t2.path && (t2.path = f2(t2.path)), t2.linkpath && (t2.linkpath = f2(t2.linkpath)), Object.assign(this, Object.fromEntries(Object.entries(t2).filter(([i3, r4]) => !(r4 == null || i3 === "path" && e4))));
  }
};
var Dt = (s4, t2, e4, i3 = {}) => {
  s4.file && (i3.file = s4.file), s4.cwd && (i3.cwd = s4.cwd), i3.code = e4 instanceof Error && e4.code || t2, i3.tarCode = t2, !s4.strict && i3.recoverable !== false ? (e4 instanceof Error && (i3 = Object.assign(e4, i3), e4 = e4.message), s4.emit("warn", t2, e4, i3)) : e4 instanceof Error ? s4.emit("error", Object.assign(e4, i3)) : s4.emit("error", Object.assign(new Error(`${t2}: ${e4}`), i3));
};
var An = 1024 * 1024;
var Xi = Buffer.from([31, 139]);
var qi = Buffer.from([40, 181, 47, 253]);
var In = Math.max(Xi.length, qi.length);
var B = /* @__PURE__ */ Symbol("state");
var Nt = /* @__PURE__ */ Symbol("writeEntry");
var it = /* @__PURE__ */ Symbol("readEntry");
var Zi = /* @__PURE__ */ Symbol("nextEntry");
var Zs = /* @__PURE__ */ Symbol("processEntry");
var $ = /* @__PURE__ */ Symbol("extendedHeader");
var he = /* @__PURE__ */ Symbol("globalExtendedHeader");
var dt = /* @__PURE__ */ Symbol("meta");
var Ys = /* @__PURE__ */ Symbol("emitMeta");
var p2 = /* @__PURE__ */ Symbol("buffer");
var st = /* @__PURE__ */ Symbol("queue");
var mt = /* @__PURE__ */ Symbol("ended");
var Yi = /* @__PURE__ */ Symbol("emittedEnd");
var At = /* @__PURE__ */ Symbol("emit");
var w = /* @__PURE__ */ Symbol("unzip");
var Xe = /* @__PURE__ */ Symbol("consumeChunk");
var qe = /* @__PURE__ */ Symbol("consumeChunkSub");
var Ki = /* @__PURE__ */ Symbol("consumeBody");
var Ks = /* @__PURE__ */ Symbol("consumeMeta");
var $s = /* @__PURE__ */ Symbol("consumeHeader");
var ae = /* @__PURE__ */ Symbol("consuming");
var $i = /* @__PURE__ */ Symbol("bufferConcat");
var Qe = /* @__PURE__ */ Symbol("maybeEnd");
var Yt = /* @__PURE__ */ Symbol("writing");
var V = /* @__PURE__ */ Symbol("aborted");
var Je = /* @__PURE__ */ Symbol("onDone");
var It = /* @__PURE__ */ Symbol("sawValidEntry");
var je = /* @__PURE__ */ Symbol("sawNullBlock");
var ti = /* @__PURE__ */ Symbol("sawEOF");
var Vs = /* @__PURE__ */ Symbol("closeStream");
var Cn = 1e3;
var le = /* @__PURE__ */ Symbol("compressedBytesRead");
var Vi = /* @__PURE__ */ Symbol("decompressedBytesRead");
var Xs = /* @__PURE__ */ Symbol("checkDecompressionRatio");
var Fn = () => true;
var rt = class extends Nn {
  file;
  strict;
  maxMetaEntrySize;
  filter;
  brotli;
  zstd;
  maxDecompressionRatio;
  writable = true;
  readable = false;
  [st] = [];
  [p2];
  [it];
  [Nt];
  [B] = "begin";
  [dt] = "";
  [$];
  [he];
  [mt] = false;
  [w];
  [V] = false;
  [It];
  [je] = false;
  [ti] = false;
  [Yt] = false;
  [ae] = false;
  [Yi] = false;
  [le] = 0;
  [Vi] = 0;
  constructor(t2 = {}) {
    super(), this.file = t2.file || "", this.on(Je, () => {
      (this[B] === "begin" || this[It] === false) && this.warn("TAR_BAD_ARCHIVE", "Unrecognized archive format");
    }), t2.ondone ? this.on(Je, t2.ondone) : this.on(Je, () => {
      this.emit("prefinish"), this.emit("finish"), this.emit("end");
    }), this.strict = !!t2.strict, this.maxDecompressionRatio = typeof t2.maxDecompressionRatio == "number" ? t2.maxDecompressionRatio : Cn, this.maxMetaEntrySize = t2.maxMetaEntrySize || An, this.filter = typeof t2.filter == "function" ? t2.filter : Fn;
    let e4 = t2.file && (t2.file.endsWith(".tar.br") || t2.file.endsWith(".tbr"));
    this.brotli = !(t2.gzip || t2.zstd) && t2.brotli !== void 0 ? t2.brotli : e4 ? void 0 : false;
    let i3 = t2.file && (t2.file.endsWith(".tar.zst") || t2.file.endsWith(".tzst"));
    this.zstd = !(t2.gzip || t2.brotli) && t2.zstd !== void 0 ? t2.zstd : i3 ? true : void 0, this.on("end", () => this[Vs]()), typeof t2.onwarn == "function" && this.on("warn", t2.onwarn), typeof t2.onReadEntry == "function" && this.on("entry", t2.onReadEntry);
  }
  warn(t2, e4, i3 = {}) {
    Dt(this, t2, e4, i3);
  }
  [$s](t2, e4) {
    this[It] === void 0 && (this[It] = false);
    let i3;
    try {
      i3 = new F(t2, e4, this[$], this[he]);
    } catch (r4) {
      return this.warn("TAR_ENTRY_INVALID", r4);
    }
    if (i3.nullBlock) this[je] ? (this[ti] = true, this[B] === "begin" && (this[B] = "header"), this[At]("eof")) : (this[je] = true, this[At]("nullBlock"));
    else if (this[je] = false, !i3.cksumValid) this.warn("TAR_ENTRY_INVALID", "checksum failure", { header: i3 });
    else if (!i3.path) this.warn("TAR_ENTRY_INVALID", "path is required", { header: i3 });
    else {
      let r4 = i3.type;
      if (/^(Symbolic)?Link$/.test(r4) && !i3.linkpath) this.warn("TAR_ENTRY_INVALID", "linkpath required", { header: i3 });
      else if (!/^(Symbolic)?Link$/.test(r4) && !/^(Global)?ExtendedHeader$/.test(r4) && i3.linkpath) this.warn("TAR_ENTRY_INVALID", "linkpath forbidden", { header: i3 });
      else {
        let n2 = this[Nt] = new Ve(i3, this[$], this[he]);
        if (!this[It]) if (n2.remain) {
          let o2 = () => {
            n2.invalid || (this[It] = true);
          };
          n2.on("end", o2);
        } else this[It] = true;
        n2.meta ? n2.size > this.maxMetaEntrySize ? (n2.ignore = true, this[At]("ignoredEntry", n2), this[B] = "ignore", n2.resume()) : n2.size > 0 && (this[dt] = "", n2.on("data", (o2) => this[dt] += o2), this[B] = "meta") : (this[$] = void 0, n2.ignore = n2.ignore || !this.filter(n2.path, n2), n2.ignore ? (this[At]("ignoredEntry", n2), this[B] = n2.remain ? "ignore" : "header", n2.resume()) : (n2.remain ? this[B] = "body" : (this[B] = "header", n2.end()), this[it] ? this[st].push(n2) : (this[st].push(n2), this[Zi]())));
      }
    }
  }
  [Vs]() {
    queueMicrotask(() => this.emit("close"));
  }
  [Zs](t2) {
    let e4 = true;
    if (!t2) this[it] = void 0, e4 = false;
    else if (Array.isArray(t2)) {
      let [i3, ...r4] = t2;
      this.emit(i3, ...r4);
    } else this[it] = t2, this.emit("entry", t2), t2.emittedEnd || (t2.on("end", () => this[Zi]()), e4 = false);
    return e4;
  }
  [Zi]() {
    do
      ;
    while (this[Zs](this[st].shift()));
    if (this[st].length === 0) {
      let t2 = this[it];
      !t2 || t2.flowing || t2.size === t2.remain ? this[Yt] || this.emit("drain") : t2.once("drain", () => this.emit("drain"));
    }
  }
  [Ki](t2, e4) {
    let i3 = this[Nt];
    if (!i3) throw new Error("attempt to consume body without entry??");
    let r4 = i3.blockRemain ?? 0, n2 = r4 >= t2.length && e4 === 0 ? t2 : t2.subarray(e4, e4 + r4);
    return i3.write(n2), i3.blockRemain || (this[B] = "header", this[Nt] = void 0, i3.end()), n2.length;
  }
  [Ks](t2, e4) {
    let i3 = this[Nt], r4 = this[Ki](t2, e4);
    return !this[Nt] && i3 && this[Ys](i3), r4;
  }
  [At](t2, e4, i3) {
    this[st].length === 0 && !this[it] ? this.emit(t2, e4, i3) : this[st].push([t2, e4, i3]);
  }
  [Ys](t2) {
    switch (this[At]("meta", this[dt]), t2.type) {
      case "ExtendedHeader":
      case "OldExtendedHeader":
        this[$] = ft.parse(this[dt], this[$], false);
        break;
      case "GlobalExtendedHeader":
        this[he] = ft.parse(this[dt], this[he], true);
        break;
      case "NextFileHasLongPath":
      case "OldGnuLongPath": {
        let e4 = this[$] ?? /* @__PURE__ */ Object.create(null);
        this[$] = e4, e4.path = this[dt].replace(/\0.*/, "");
        break;
      }
      case "NextFileHasLongLinkpath": {
        let e4 = this[$] || /* @__PURE__ */ Object.create(null);
        this[$] = e4, e4.linkpath = this[dt].replace(/\0.*/, "");
        break;
      }
      default:
        throw new Error("unknown meta: " + t2.type);
    }
  }
  abort(t2) {
    if (!this[V]) {
      if (this[w]) {
        let e4 = this[w];
        e4.write = () => true, e4.end = () => e4, e4.emit = () => false, e4.destroy?.();
      }
      this[V] = true, this.emit("abort", t2), this.warn("TAR_ABORT", t2, { recoverable: false });
    }
  }
  [Xs](t2) {
    this[Vi] += t2.length;
    let e4 = this[Vi] / this[le];
    return e4 > this.maxDecompressionRatio ? (this.abort(new Error(`max decompression ratio exceeded: ${e4.toFixed(2)} > ${this.maxDecompressionRatio}`)), false) : true;
  }
  write(t2, e4, i3) {
    if (typeof e4 == "function" && (i3 = e4, e4 = void 0), typeof t2 == "string" && (t2 = Buffer.from(t2, typeof e4 == "string" ? e4 : "utf8")), this[V]) return i3?.(), false;
    if ((this[w] === void 0 || this.brotli === void 0 && this[w] === false) && t2) {
      if (this[p2] && (t2 = Buffer.concat([this[p2], t2]), this[p2] = void 0), t2.length < In) return this[p2] = t2, i3?.(), true;
      for (let a2 = 0; this[w] === void 0 && a2 < Xi.length; a2++) t2[a2] !== Xi[a2] && (this[w] = false);
      let o2 = false;
      if (this[w] === false && this.zstd !== false) {
        o2 = true;
        for (let a2 = 0; a2 < qi.length; a2++) if (t2[a2] !== qi[a2]) {
          o2 = false;
          break;
        }
      }
      let h2 = this.brotli === void 0 && !o2;
      if (this[w] === false && h2) if (t2.length < 512) if (this[mt]) this.brotli = true;
      else return this[p2] = t2, i3?.(), true;
      else try {
        new F(t2.subarray(0, 512)), this.brotli = false;
      } catch {
        this.brotli = true;
      }
      if (this[w] === void 0 || this[w] === false && (this.brotli || o2)) {
        let a2 = this[mt];
        this[mt] = false, this[w] = this[w] === void 0 ? new Ue({}) : o2 ? new Ke({}) : new Ge({}), this[w].on("data", (c2) => {
          this[Xs](c2) && this[Xe](c2);
        }), this[w].on("error", (c2) => {
          this[V] || this.abort(c2);
        }), this[w].on("end", () => {
          this[mt] = true, this[Xe]();
        }), this[Yt] = true, this[le] += t2.length;
        let l2 = !!this[w][a2 ? "end" : "write"](t2);
        return this[Yt] = false, i3?.(), l2;
      }
    }
    this[Yt] = true, this[w] ? (this[le] += t2.length, this[w].write(t2)) : this[Xe](t2), this[Yt] = false;
    let n2 = this[st].length > 0 ? false : this[it] ? this[it].flowing : true;
    return !n2 && this[st].length === 0 && this[it]?.once("drain", () => this.emit("drain")), i3?.(), n2;
  }
  [$i](t2) {
    t2 && !this[V] && (this[p2] = this[p2] ? Buffer.concat([this[p2], t2]) : t2);
  }
  [Qe]() {
    if (this[mt] && !this[Yi] && !this[V] && !this[ae]) {
      this[Yi] = true;
      let t2 = this[Nt];
      if (t2?.blockRemain) {
        let e4 = this[p2] ? this[p2].length : 0;
        this.warn("TAR_BAD_ARCHIVE", `Truncated input (needed ${t2.blockRemain} more bytes, only ${e4} available)`, { entry: t2 }), this[p2] && t2.write(this[p2]), t2.end();
      }
      this[At](Je);
    }
  }
  [Xe](t2) {
    if (this[ae] && t2) this[$i](t2);
    else if (!t2 && !this[p2]) this[Qe]();
    else if (t2) {
      if (this[ae] = true, this[p2]) {
        this[$i](t2);
        let e4 = this[p2];
        this[p2] = void 0, this[qe](e4);
      } else this[qe](t2);
      for (; this[p2] && this[p2]?.length >= 512 && !this[V] && !this[ti]; ) {
        let e4 = this[p2];
        this[p2] = void 0, this[qe](e4);
      }
      this[ae] = false;
    }
    (!this[p2] || this[mt]) && this[Qe]();
  }
  [qe](t2) {
    let e4 = 0, i3 = t2.length;
    for (; e4 + 512 <= i3 && !this[V] && !this[ti]; ) switch (this[B]) {
      case "begin":
      case "header":
        this[$s](t2, e4), e4 += 512;
        break;
      case "ignore":
      case "body":
        e4 += this[Ki](t2, e4);
        break;
      case "meta":
        e4 += this[Ks](t2, e4);
        break;
      default:
        throw new Error("invalid state: " + this[B]);
    }
    e4 < i3 && (this[p2] = this[p2] ? Buffer.concat([t2.subarray(e4), this[p2]]) : t2.subarray(e4));
  }
  end(t2, e4, i3) {
    return typeof t2 == "function" && (i3 = t2, e4 = void 0, t2 = void 0), typeof e4 == "function" && (i3 = e4, e4 = void 0), typeof t2 == "string" && (t2 = Buffer.from(t2, e4)), i3 && this.once("finish", i3), this[V] || (this[w] ? (t2 && (this[le] += t2.length, this[w].write(t2)), this[w].end()) : (this[mt] = true, (this.brotli === void 0 || this.zstd === void 0) && (t2 = t2 || Buffer.alloc(0)), t2 && this.write(t2), this[Qe]())), this;
  }
};
var ut = (s4) => {
  let t2 = s4.length - 1, e4 = -1;
  for (; t2 > -1 && s4.charAt(t2) === "/"; ) e4 = t2, t2--;
  return e4 === -1 ? s4 : s4.slice(0, e4);
};
var vn = (s4) => {
  let t2 = s4.onReadEntry;
  s4.onReadEntry = t2 ? (e4) => {
    t2(e4), e4.resume();
  } : (e4) => e4.resume();
};
var Qi = (s4, t2) => {
  let e4 = new Map(t2.map((o2) => [ut(o2), true])), i3 = s4.filter, r4 = 100, n2 = (o2, h2 = "", a2 = 0) => {
    if (a2 >= r4) return e4.set(o2, false), false;
    let l2 = h2 || Mn(o2).root || ".", c2;
    if (o2 === l2) c2 = false;
    else {
      let d2 = e4.get(o2);
      c2 = d2 !== void 0 ? d2 : n2(kn(o2), l2, a2 + 1);
    }
    return e4.set(o2, c2), c2;
  };
  s4.filter = i3 ? (o2, h2) => i3(o2, h2) && n2(ut(o2)) : (o2) => n2(ut(o2));
};
var Bn = (s4) => {
  let t2 = new rt(s4), e4 = s4.file, i3;
  try {
    i3 = Kt.openSync(e4, "r");
    let r4 = Kt.fstatSync(i3), n2 = s4.maxReadSize || 16 * 1024 * 1024;
    if (r4.size < n2) {
      let o2 = Buffer.allocUnsafe(r4.size), h2 = Kt.readSync(i3, o2, 0, r4.size, 0);
      t2.end(h2 === o2.byteLength ? o2 : o2.subarray(0, h2));
    } else {
      let o2 = 0, h2 = Buffer.allocUnsafe(n2);
      for (; o2 < r4.size; ) {
        let a2 = Kt.readSync(i3, h2, 0, n2, o2);
        if (a2 === 0) break;
        o2 += a2, t2.write(h2.subarray(0, a2));
      }
      t2.end();
    }
  } finally {
    if (typeof i3 == "number") try {
      Kt.closeSync(i3);
    } catch {
    }
  }
};
var Pn = (s4, t2) => {
  let e4 = new rt(s4), i3 = s4.maxReadSize || 16 * 1024 * 1024, r4 = s4.file;
  return new Promise((o2, h2) => {
    e4.on("error", h2), e4.on("end", o2), Kt.stat(r4, (a2, l2) => {
      if (a2) h2(a2);
      else {
        let c2 = new _t(r4, { readSize: i3, size: l2.size });
        c2.on("error", h2), c2.pipe(e4);
      }
    });
  });
};
var Ct = K(Bn, Pn, (s4) => new rt(s4), (s4) => new rt(s4), (s4, t2) => {
  t2?.length && Qi(s4, t2), s4.noResume || vn(s4);
});
var Ji = (s4, t2, e4) => (s4 &= 4095, e4 && (s4 = (s4 | 384) & -19), t2 && (s4 & 256 && (s4 |= 64), s4 & 32 && (s4 |= 8), s4 & 4 && (s4 |= 1)), s4);
var { isAbsolute: Un, parse: qs } = zn;
var ce = (s4) => {
  let t2 = "", e4 = qs(s4);
  for (; Un(s4) || e4.root; ) {
    let i3 = s4.charAt(0) === "/" && s4.slice(0, 4) !== "//?/" ? "/" : e4.root;
    s4 = s4.slice(i3.length), t2 += i3, e4 = qs(s4);
  }
  return [t2, s4];
};
var ei = ["|", "<", ">", "?", ":"];
var ji = ei.map((s4) => String.fromCodePoint(61440 + Number(s4.codePointAt(0))));
var Hn = new Map(ei.map((s4, t2) => [s4, ji[t2]]));
var Wn = new Map(ji.map((s4, t2) => [s4, ei[t2]]));
var ts = (s4) => ei.reduce((t2, e4) => t2.split(e4).join(Hn.get(e4)), s4);
var Qs = (s4) => ji.reduce((t2, e4) => t2.split(e4).join(Wn.get(e4)), s4);
var rr = (s4, t2) => t2 ? (s4 = f2(s4).replace(/^\.(\/|$)/, ""), ut(t2) + "/" + s4) : f2(s4);
var Gn = 16 * 1024 * 1024;
var tr = /* @__PURE__ */ Symbol("process");
var er = /* @__PURE__ */ Symbol("file");
var ir = /* @__PURE__ */ Symbol("directory");
var is = /* @__PURE__ */ Symbol("symlink");
var sr = /* @__PURE__ */ Symbol("hardlink");
var fe = /* @__PURE__ */ Symbol("header");
var ii = /* @__PURE__ */ Symbol("read");
var ss = /* @__PURE__ */ Symbol("lstat");
var si = /* @__PURE__ */ Symbol("onlstat");
var rs = /* @__PURE__ */ Symbol("onread");
var ns = /* @__PURE__ */ Symbol("onreadlink");
var os = /* @__PURE__ */ Symbol("openfile");
var hs = /* @__PURE__ */ Symbol("onopenfile");
var pt = /* @__PURE__ */ Symbol("close");
var ri = /* @__PURE__ */ Symbol("mode");
var as = /* @__PURE__ */ Symbol("awaitDrain");
var es = /* @__PURE__ */ Symbol("ondrain");
var q = /* @__PURE__ */ Symbol("prefix");
var de = class extends A {
  path;
  portable;
  myuid = process.getuid && process.getuid() || 0;
  myuser = process.env.USER || "";
  maxReadSize;
  linkCache;
  statCache;
  preservePaths;
  cwd;
  strict;
  mtime;
  noPax;
  noMtime;
  prefix;
  fd;
  blockLen = 0;
  blockRemain = 0;
  buf;
  pos = 0;
  remain = 0;
  length = 0;
  offset = 0;
  win32;
  absolute;
  header;
  type;
  linkpath;
  stat;
  onWriteEntry;
  #t = false;
  constructor(t2, e4 = {}) {
    let i3 = se(e4);
    super(), this.path = f2(t2), this.portable = !!i3.portable, this.maxReadSize = i3.maxReadSize || Gn, this.linkCache = i3.linkCache || /* @__PURE__ */ new Map(), this.statCache = i3.statCache || /* @__PURE__ */ new Map(), this.preservePaths = !!i3.preservePaths, this.cwd = f2(i3.cwd || process.cwd()), this.strict = !!i3.strict, this.noPax = !!i3.noPax, this.noMtime = !!i3.noMtime, this.mtime = i3.mtime, this.prefix = i3.prefix ? f2(i3.prefix) : void 0, this.onWriteEntry = i3.onWriteEntry, typeof i3.onwarn == "function" && this.on("warn", i3.onwarn);
    let r4 = false;
    if (!this.preservePaths) {
      let [o2, h2] = ce(this.path);
      o2 && typeof h2 == "string" && (this.path = h2, r4 = o2);
    }
    this.win32 = !!i3.win32 || process.platform === "win32", this.win32 && (this.path = Qs(this.path.replaceAll(/\\/g, "/")), t2 = t2.replaceAll(/\\/g, "/")), this.absolute = f2(i3.absolute || js.resolve(this.cwd, t2)), this.path === "" && (this.path = "./"), r4 && this.warn("TAR_ENTRY_INFO", `stripping ${r4} from absolute path`, { entry: this, path: r4 + this.path });
    let n2 = this.statCache.get(this.absolute);
    n2 ? this[si](n2) : this[ss]();
  }
  warn(t2, e4, i3 = {}) {
    return Dt(this, t2, e4, i3);
  }
  emit(t2, ...e4) {
    return t2 === "error" && (this.#t = true), super.emit(t2, ...e4);
  }
  [ss]() {
    X.lstat(this.absolute, (t2, e4) => {
      if (t2) return this.emit("error", t2);
      this[si](e4);
    });
  }
  [si](t2) {
    this.statCache.set(this.absolute, t2), this.stat = t2, t2.isFile() || (t2.size = 0), this.type = Zn(t2), this.emit("stat", t2), this[tr]();
  }
  [tr]() {
    switch (this.type) {
      case "File":
        return this[er]();
      case "Directory":
        return this[ir]();
      case "SymbolicLink":
        return this[is]();
      default:
        return this.end();
    }
  }
  [ri](t2) {
    return Ji(t2, this.type === "Directory", this.portable);
  }
  [q](t2) {
    return rr(t2, this.prefix);
  }
  [fe]() {
    if (!this.stat) throw new Error("cannot write header before stat");
    this.type === "Directory" && this.portable && (this.noMtime = true), this.onWriteEntry?.(this), this.header = new F({ path: this[q](this.path), linkpath: this.type === "Link" && this.linkpath !== void 0 ? this[q](this.linkpath) : this.linkpath, mode: this[ri](this.stat.mode), uid: this.portable ? void 0 : this.stat.uid, gid: this.portable ? void 0 : this.stat.gid, size: this.stat.size, mtime: this.noMtime ? void 0 : this.mtime || this.stat.mtime, type: this.type === "Unsupported" ? void 0 : this.type, uname: this.portable ? void 0 : this.stat.uid === this.myuid ? this.myuser : "", atime: this.portable ? void 0 : this.stat.atime, ctime: this.portable ? void 0 : this.stat.ctime }), this.header.encode() && !this.noPax && super.write(new ft({ atime: this.portable ? void 0 : this.header.atime, ctime: this.portable ? void 0 : this.header.ctime, gid: this.portable ? void 0 : this.header.gid, mtime: this.noMtime ? void 0 : this.mtime || this.header.mtime, path: this[q](this.path), linkpath: this.type === "Link" && this.linkpath !== void 0 ? this[q](this.linkpath) : this.linkpath, size: this.header.size, uid: this.portable ? void 0 : this.header.uid, uname: this.portable ? void 0 : this.header.uname, dev: this.portable ? void 0 : this.stat.dev, ino: this.portable ? void 0 : this.stat.ino, nlink: this.portable ? void 0 : this.stat.nlink }).encode());
    let t2 = this.header?.block;
    if (!t2) throw new Error("failed to encode header");
    super.write(t2);
  }
  [ir]() {
    if (!this.stat) throw new Error("cannot create directory entry without stat");
    this.path.slice(-1) !== "/" && (this.path += "/"), this.stat.size = 0, this[fe](), this.end();
  }
  [is]() {
    X.readlink(this.absolute, (t2, e4) => {
      if (t2) return this.emit("error", t2);
      this[ns](e4);
    });
  }
  [ns](t2) {
    this.linkpath = f2(t2), this[fe](), this.end();
  }
  [sr](t2) {
    if (!this.stat) throw new Error("cannot create link entry without stat");
    this.type = "Link", this.linkpath = f2(js.relative(this.cwd, t2)), this.stat.size = 0, this[fe](), this.end();
  }
  [er]() {
    if (!this.stat) throw new Error("cannot create file entry without stat");
    if (this.stat.nlink > 1) {
      let t2 = `${this.stat.dev}:${this.stat.ino}`, e4 = this.linkCache.get(t2);
      if (e4?.indexOf(this.cwd) === 0) return this[sr](e4);
      this.linkCache.set(t2, this.absolute);
    }
    if (this[fe](), this.stat.size === 0) return this.end();
    this[os]();
  }
  [os]() {
    X.open(this.absolute, "r", (t2, e4) => {
      if (t2) return this.emit("error", t2);
      this[hs](e4);
    });
  }
  [hs](t2) {
    if (this.fd = t2, this.#t) return this[pt]();
    if (!this.stat) throw new Error("should stat before calling onopenfile");
    this.blockLen = 512 * Math.ceil(this.stat.size / 512), this.blockRemain = this.blockLen;
    let e4 = Math.min(this.blockLen, this.maxReadSize);
    this.buf = Buffer.allocUnsafe(e4), this.offset = 0, this.pos = 0, this.remain = this.stat.size, this.length = this.buf.length, this[ii]();
  }
  [ii]() {
    let { fd: t2, buf: e4, offset: i3, length: r4, pos: n2 } = this;
    if (t2 === void 0 || e4 === void 0) throw new Error("cannot read file without first opening");
    X.read(t2, e4, i3, r4, n2, (o2, h2) => {
      if (o2) return this[pt](() => this.emit("error", o2));
      this[rs](h2);
    });
  }
  [pt](t2 = () => {
  }) {
    this.fd !== void 0 && X.close(this.fd, t2);
  }
  [rs](t2) {
    if (t2 <= 0 && this.remain > 0) {
      let r4 = Object.assign(new Error("encountered unexpected EOF"), { path: this.absolute, syscall: "read", code: "EOF" });
      return this[pt](() => this.emit("error", r4));
    }
    if (t2 > this.remain) {
      let r4 = Object.assign(new Error("did not encounter expected EOF"), { path: this.absolute, syscall: "read", code: "EOF" });
      return this[pt](() => this.emit("error", r4));
    }
    if (!this.buf) throw new Error("should have created buffer prior to reading");
    if (t2 === this.remain) for (let r4 = t2; r4 < this.length && t2 < this.blockRemain; r4++) this.buf[r4 + this.offset] = 0, t2++, this.remain++;
    let e4 = this.offset === 0 && t2 === this.buf.length ? this.buf : this.buf.subarray(this.offset, this.offset + t2);
    this.write(e4) ? this[es]() : this[as](() => this[es]());
  }
  [as](t2) {
    this.once("drain", t2);
  }
  write(t2, e4, i3) {
    if (typeof e4 == "function" && (i3 = e4, e4 = void 0), typeof t2 == "string" && (t2 = Buffer.from(t2, typeof e4 == "string" ? e4 : "utf8")), this.blockRemain < t2.length) {
      let r4 = Object.assign(new Error("writing more data than expected"), { path: this.absolute });
      return this.emit("error", r4);
    }
    return this.remain -= t2.length, this.blockRemain -= t2.length, this.pos += t2.length, this.offset += t2.length, super.write(t2, null, i3);
  }
  [es]() {
    if (!this.remain) return this.blockRemain && super.write(Buffer.alloc(this.blockRemain)), this[pt]((t2) => t2 ? this.emit("error", t2) : this.end());
    if (!this.buf) throw new Error("buffer lost somehow in ONDRAIN");
    this.offset >= this.length && (this.buf = Buffer.allocUnsafe(Math.min(this.blockRemain, this.buf.length)), this.offset = 0), this.length = this.buf.length - this.offset, this[ii]();
  }
};
var ni = class extends de {
  sync = true;
  [ss]() {
    this[si](X.lstatSync(this.absolute));
  }
  [is]() {
    this[ns](X.readlinkSync(this.absolute));
  }
  [os]() {
    this[hs](X.openSync(this.absolute, "r"));
  }
  [ii]() {
    let t2 = true;
    try {
      let { fd: e4, buf: i3, offset: r4, length: n2, pos: o2 } = this;
      if (e4 === void 0 || i3 === void 0) throw new Error("fd and buf must be set in READ method");
      let h2 = X.readSync(e4, i3, r4, n2, o2);
      this[rs](h2), t2 = false;
    } finally {
      if (t2) try {
        this[pt](() => {
        });
      } catch {
      }
    }
  }
  [as](t2) {
    t2();
  }
  [pt](t2 = () => {
  }) {
    this.fd !== void 0 && X.closeSync(this.fd), t2();
  }
};
var oi = class extends A {
  blockLen = 0;
  blockRemain = 0;
  buf = 0;
  pos = 0;
  remain = 0;
  length = 0;
  preservePaths;
  portable;
  strict;
  noPax;
  noMtime;
  readEntry;
  type;
  prefix;
  path;
  mode;
  uid;
  gid;
  uname;
  gname;
  header;
  mtime;
  atime;
  ctime;
  linkpath;
  size;
  onWriteEntry;
  warn(t2, e4, i3 = {}) {
    return Dt(this, t2, e4, i3);
  }
  constructor(t2, e4 = {}) {
    let i3 = se(e4);
    super(), this.preservePaths = !!i3.preservePaths, this.portable = !!i3.portable, this.strict = !!i3.strict, this.noPax = !!i3.noPax, this.noMtime = !!i3.noMtime, this.onWriteEntry = i3.onWriteEntry, this.readEntry = t2;
    let { type: r4 } = t2;
    if (r4 === "Unsupported") throw new Error("writing entry that should be ignored");
    this.type = r4, this.type === "Directory" && this.portable && (this.noMtime = true), this.prefix = i3.prefix, this.path = f2(t2.path), this.mode = t2.mode !== void 0 ? this[ri](t2.mode) : void 0, this.uid = this.portable ? void 0 : t2.uid, this.gid = this.portable ? void 0 : t2.gid, this.uname = this.portable ? void 0 : t2.uname, this.gname = this.portable ? void 0 : t2.gname, this.size = t2.size, this.mtime = this.noMtime ? void 0 : i3.mtime || t2.mtime, this.atime = this.portable ? void 0 : t2.atime, this.ctime = this.portable ? void 0 : t2.ctime, this.linkpath = t2.linkpath !== void 0 ? f2(t2.linkpath) : void 0, typeof i3.onwarn == "function" && this.on("warn", i3.onwarn);
    let n2 = false;
    if (!this.preservePaths) {
      let [h2, a2] = ce(this.path);
      h2 && typeof a2 == "string" && (this.path = a2, n2 = h2);
    }
    this.remain = t2.size, this.blockRemain = t2.startBlockSize, this.onWriteEntry?.(this), this.header = new F({ path: this[q](this.path), linkpath: this.type === "Link" && this.linkpath !== void 0 ? this[q](this.linkpath) : this.linkpath, mode: this.mode, uid: this.portable ? void 0 : this.uid, gid: this.portable ? void 0 : this.gid, size: this.size, mtime: this.noMtime ? void 0 : this.mtime, type: this.type, uname: this.portable ? void 0 : this.uname, atime: this.portable ? void 0 : this.atime, ctime: this.portable ? void 0 : this.ctime }), n2 && this.warn("TAR_ENTRY_INFO", `stripping ${n2} from absolute path`, { entry: this, path: n2 + this.path }), this.header.encode() && !this.noPax && super.write(new ft({ atime: this.portable ? void 0 : this.atime, ctime: this.portable ? void 0 : this.ctime, gid: this.portable ? void 0 : this.gid, mtime: this.noMtime ? void 0 : this.mtime, path: this[q](this.path), linkpath: this.type === "Link" && this.linkpath !== void 0 ? this[q](this.linkpath) : this.linkpath, size: this.size, uid: this.portable ? void 0 : this.uid, uname: this.portable ? void 0 : this.uname, dev: this.portable ? void 0 : this.readEntry.dev, ino: this.portable ? void 0 : this.readEntry.ino, nlink: this.portable ? void 0 : this.readEntry.nlink }).encode());
    let o2 = this.header?.block;
    if (!o2) throw new Error("failed to encode header");
    super.write(o2), t2.pipe(this);
  }
  [q](t2) {
    return rr(t2, this.prefix);
  }
  [ri](t2) {
    return Ji(t2, this.type === "Directory", this.portable);
  }
  write(t2, e4, i3) {
    typeof e4 == "function" && (i3 = e4, e4 = void 0), typeof t2 == "string" && (t2 = Buffer.from(t2, typeof e4 == "string" ? e4 : "utf8"));
    let r4 = t2.length;
    if (r4 > this.blockRemain) throw new Error("writing more to entry than is appropriate");
    return this.blockRemain -= r4, super.write(t2, i3);
  }
  end(t2, e4, i3) {
    return this.blockRemain && super.write(Buffer.alloc(this.blockRemain)), typeof t2 == "function" && (i3 = t2, e4 = void 0, t2 = void 0), typeof e4 == "function" && (i3 = e4, e4 = void 0), typeof t2 == "string" && (t2 = Buffer.from(t2, e4 ?? "utf8")), i3 && this.once("finish", i3), t2 ? super.end(t2, i3) : super.end(i3), this;
  }
};
var Zn = (s4) => s4.isFile() ? "File" : s4.isDirectory() ? "Directory" : s4.isSymbolicLink() ? "SymbolicLink" : "Unsupported";
var hi = class s3 {
  tail;
  head;
  length = 0;
  static create(t2 = []) {
    return new s3(t2);
  }
  constructor(t2 = []) {
    for (let e4 of t2) this.push(e4);
  }
  *[Symbol.iterator]() {
    for (let t2 = this.head; t2; t2 = t2.next) yield t2.value;
  }
  removeNode(t2) {
    if (t2.list !== this) throw new Error("removing node which does not belong to this list");
    let e4 = t2.next, i3 = t2.prev;
    return e4 && (e4.prev = i3), i3 && (i3.next = e4), t2 === this.head && (this.head = e4), t2 === this.tail && (this.tail = i3), this.length--, t2.next = void 0, t2.prev = void 0, t2.list = void 0, e4;
  }
  unshiftNode(t2) {
    if (t2 === this.head) return;
    t2.list && t2.list.removeNode(t2);
    let e4 = this.head;
    t2.list = this, t2.next = e4, e4 && (e4.prev = t2), this.head = t2, this.tail || (this.tail = t2), this.length++;
  }
  pushNode(t2) {
    if (t2 === this.tail) return;
    t2.list && t2.list.removeNode(t2);
    let e4 = this.tail;
    t2.list = this, t2.prev = e4, e4 && (e4.next = t2), this.tail = t2, this.head || (this.head = t2), this.length++;
  }
  push(...t2) {
    for (let e4 = 0, i3 = t2.length; e4 < i3; e4++) Kn(this, t2[e4]);
    return this.length;
  }
  unshift(...t2) {
    for (var e4 = 0, i3 = t2.length; e4 < i3; e4++) $n(this, t2[e4]);
    return this.length;
  }
  pop() {
    if (!this.tail) return;
    let t2 = this.tail.value, e4 = this.tail;
    return this.tail = this.tail.prev, this.tail ? this.tail.next = void 0 : this.head = void 0, e4.list = void 0, this.length--, t2;
  }
  shift() {
    if (!this.head) return;
    let t2 = this.head.value, e4 = this.head;
    return this.head = this.head.next, this.head ? this.head.prev = void 0 : this.tail = void 0, e4.list = void 0, this.length--, t2;
  }
  forEach(t2, e4) {
    e4 = e4 || this;
    for (let i3 = this.head, r4 = 0; i3; r4++) t2.call(e4, i3.value, r4, this), i3 = i3.next;
  }
  forEachReverse(t2, e4) {
    e4 = e4 || this;
    for (let i3 = this.tail, r4 = this.length - 1; i3; r4--) t2.call(e4, i3.value, r4, this), i3 = i3.prev;
  }
  get(t2) {
    let e4 = 0, i3 = this.head;
    for (; i3 && e4 < t2; e4++) i3 = i3.next;
    if (e4 === t2 && i3) return i3.value;
  }
  getReverse(t2) {
    let e4 = 0, i3 = this.tail;
    for (; i3 && e4 < t2; e4++) i3 = i3.prev;
    if (e4 === t2 && i3) return i3.value;
  }
  map(t2, e4) {
    e4 = e4 || this;
    let i3 = new s3();
    for (let r4 = this.head; r4; ) i3.push(t2.call(e4, r4.value, this)), r4 = r4.next;
    return i3;
  }
  mapReverse(t2, e4) {
    e4 = e4 || this;
    var i3 = new s3();
    for (let r4 = this.tail; r4; ) i3.push(t2.call(e4, r4.value, this)), r4 = r4.prev;
    return i3;
  }
  reduce(t2, e4) {
    let i3, r4 = this.head;
    if (arguments.length > 1) i3 = e4;
    else if (this.head) r4 = this.head.next, i3 = this.head.value;
    else throw new TypeError("Reduce of empty list with no initial value");
    for (var n2 = 0; r4; n2++) i3 = t2(i3, r4.value, n2), r4 = r4.next;
    return i3;
  }
  reduceReverse(t2, e4) {
    let i3, r4 = this.tail;
    if (arguments.length > 1) i3 = e4;
    else if (this.tail) r4 = this.tail.prev, i3 = this.tail.value;
    else throw new TypeError("Reduce of empty list with no initial value");
    for (let n2 = this.length - 1; r4; n2--) i3 = t2(i3, r4.value, n2), r4 = r4.prev;
    return i3;
  }
  toArray() {
    let t2 = new Array(this.length);
    for (let e4 = 0, i3 = this.head; i3; e4++) t2[e4] = i3.value, i3 = i3.next;
    return t2;
  }
  toArrayReverse() {
    let t2 = new Array(this.length);
    for (let e4 = 0, i3 = this.tail; i3; e4++) t2[e4] = i3.value, i3 = i3.prev;
    return t2;
  }
  slice(t2 = 0, e4 = this.length) {
    e4 < 0 && (e4 += this.length), t2 < 0 && (t2 += this.length);
    let i3 = new s3();
    if (e4 < t2 || e4 < 0) return i3;
    t2 < 0 && (t2 = 0), e4 > this.length && (e4 = this.length);
    let r4 = this.head, n2 = 0;
    for (n2 = 0; r4 && n2 < t2; n2++) r4 = r4.next;
    for (; r4 && n2 < e4; n2++, r4 = r4.next) i3.push(r4.value);
    return i3;
  }
  sliceReverse(t2 = 0, e4 = this.length) {
    e4 < 0 && (e4 += this.length), t2 < 0 && (t2 += this.length);
    let i3 = new s3();
    if (e4 < t2 || e4 < 0) return i3;
    t2 < 0 && (t2 = 0), e4 > this.length && (e4 = this.length);
    let r4 = this.length, n2 = this.tail;
    for (; n2 && r4 > e4; r4--) n2 = n2.prev;
    for (; n2 && r4 > t2; r4--, n2 = n2.prev) i3.push(n2.value);
    return i3;
  }
  splice(t2, e4 = 0, ...i3) {
    t2 > this.length && (t2 = this.length - 1), t2 < 0 && (t2 = this.length + t2);
    let r4 = this.head;
    for (let o2 = 0; r4 && o2 < t2; o2++) r4 = r4.next;
    let n2 = [];
    for (let o2 = 0; r4 && o2 < e4; o2++) n2.push(r4.value), r4 = this.removeNode(r4);
    r4 ? r4 !== this.tail && (r4 = r4.prev) : r4 = this.tail;
    for (let o2 of i3) r4 = Yn(this, r4, o2);
    return n2;
  }
  reverse() {
    let t2 = this.head, e4 = this.tail;
    for (let i3 = t2; i3; i3 = i3.prev) {
      let r4 = i3.prev;
      i3.prev = i3.next, i3.next = r4;
    }
    return this.head = e4, this.tail = t2, this;
  }
};
function Yn(s4, t2, e4) {
  let i3 = t2, r4 = t2 ? t2.next : s4.head, n2 = new me(e4, i3, r4, s4);
  return n2.next === void 0 && (s4.tail = n2), n2.prev === void 0 && (s4.head = n2), s4.length++, n2;
}
function Kn(s4, t2) {
  s4.tail = new me(t2, s4.tail, void 0, s4), s4.head || (s4.head = s4.tail), s4.length++;
}
function $n(s4, t2) {
  s4.head = new me(t2, void 0, s4.head, s4), s4.tail || (s4.tail = s4.head), s4.length++;
}
var me = class {
  list;
  next;
  prev;
  value;
  constructor(t2, e4, i3, r4) {
    this.list = r4, this.value = t2, e4 ? (e4.next = this, this.prev = e4) : this.prev = void 0, i3 ? (i3.prev = this, this.next = i3) : this.next = void 0;
  }
};
var pi = class {
  path;
  absolute;
  entry;
  stat;
  readdir;
  pending = false;
  pendingLink = false;
  ignore = false;
  piped = false;
  constructor(t2, e4) {
    this.path = t2 || "./", this.absolute = e4;
  }
};
var nr = Buffer.alloc(1024);
var li = /* @__PURE__ */ Symbol("onStat");
var ue = /* @__PURE__ */ Symbol("ended");
var W = /* @__PURE__ */ Symbol("queue");
var pe = /* @__PURE__ */ Symbol("pendingLinks");
var Et = /* @__PURE__ */ Symbol("current");
var Ft = /* @__PURE__ */ Symbol("process");
var Ee = /* @__PURE__ */ Symbol("processing");
var ai = /* @__PURE__ */ Symbol("processJob");
var G = /* @__PURE__ */ Symbol("jobs");
var ls = /* @__PURE__ */ Symbol("jobDone");
var ci = /* @__PURE__ */ Symbol("addFSEntry");
var or = /* @__PURE__ */ Symbol("addTarEntry");
var ds = /* @__PURE__ */ Symbol("stat");
var ms = /* @__PURE__ */ Symbol("readdir");
var fi = /* @__PURE__ */ Symbol("onreaddir");
var di = /* @__PURE__ */ Symbol("pipe");
var hr = /* @__PURE__ */ Symbol("entry");
var cs = /* @__PURE__ */ Symbol("entryOpt");
var mi = /* @__PURE__ */ Symbol("writeEntryClass");
var lr = /* @__PURE__ */ Symbol("write");
var fs = /* @__PURE__ */ Symbol("ondrain");
var wt = class extends A {
  sync = false;
  opt;
  cwd;
  maxReadSize;
  preservePaths;
  strict;
  noPax;
  prefix;
  linkCache;
  statCache;
  file;
  portable;
  zip;
  readdirCache;
  noDirRecurse;
  follow;
  noMtime;
  mtime;
  filter;
  jobs;
  [mi];
  onWriteEntry;
  [W];
  [pe] = /* @__PURE__ */ new Map();
  [G] = 0;
  [Ee] = false;
  [ue] = false;
  constructor(t2 = {}) {
    if (super(), this.opt = t2, this.file = t2.file || "", this.cwd = t2.cwd || process.cwd(), this.maxReadSize = t2.maxReadSize, this.preservePaths = !!t2.preservePaths, this.strict = !!t2.strict, this.noPax = !!t2.noPax, this.prefix = f2(t2.prefix || ""), this.linkCache = t2.linkCache || /* @__PURE__ */ new Map(), this.statCache = t2.statCache || /* @__PURE__ */ new Map(), this.readdirCache = t2.readdirCache || /* @__PURE__ */ new Map(), this.onWriteEntry = t2.onWriteEntry, this[mi] = de, typeof t2.onwarn == "function" && this.on("warn", t2.onwarn), this.portable = !!t2.portable, t2.gzip || t2.brotli || t2.zstd) {
      if ((t2.gzip ? 1 : 0) + (t2.brotli ? 1 : 0) + (t2.zstd ? 1 : 0) > 1) throw new TypeError("gzip, brotli, zstd are mutually exclusive");
      if (t2.gzip && (typeof t2.gzip != "object" && (t2.gzip = {}), this.portable && (t2.gzip.portable = true), this.zip = new ze(t2.gzip)), t2.brotli && (typeof t2.brotli != "object" && (t2.brotli = {}), this.zip = new We(t2.brotli)), t2.zstd && (typeof t2.zstd != "object" && (t2.zstd = {}), this.zip = new Ye(t2.zstd)), !this.zip) throw new Error("impossible");
      let e4 = this.zip;
      e4.on("data", (i3) => super.write(i3)), e4.on("end", () => super.end()), e4.on("drain", () => this[fs]()), this.on("resume", () => e4.resume());
    } else this.on("drain", this[fs]);
    this.noDirRecurse = !!t2.noDirRecurse, this.follow = !!t2.follow, this.noMtime = !!t2.noMtime, t2.mtime && (this.mtime = t2.mtime), this.filter = typeof t2.filter == "function" ? t2.filter : () => true, this[W] = new hi(), this[G] = 0, this.jobs = Number(t2.jobs) || 4, this[Ee] = false, this[ue] = false;
  }
  [lr](t2) {
    return super.write(t2);
  }
  add(t2) {
    return this.write(t2), this;
  }
  end(t2, e4, i3) {
    return typeof t2 == "function" && (i3 = t2, t2 = void 0), typeof e4 == "function" && (i3 = e4, e4 = void 0), t2 && this.add(t2), this[ue] = true, this[Ft](), i3 && i3(), this;
  }
  write(t2) {
    if (this[ue]) throw new Error("write after end");
    return typeof t2 == "string" ? this[ci](t2) : this[or](t2), this.flowing;
  }
  [or](t2) {
    let e4 = f2(ar.resolve(this.cwd, t2.path));
    if (!this.filter(t2.path, t2)) t2.resume();
    else {
      let i3 = new pi(t2.path, e4);
      i3.entry = new oi(t2, this[cs](i3)), i3.entry.on("end", () => this[ls](i3)), this[G] += 1, this[W].push(i3);
    }
    this[Ft]();
  }
  [ci](t2) {
    let e4 = f2(ar.resolve(this.cwd, t2));
    this[W].push(new pi(t2, e4)), this[Ft]();
  }
  [ds](t2) {
    t2.pending = true, this[G] += 1;
    let e4 = this.follow ? "stat" : "lstat";
    ui[e4](t2.absolute, (i3, r4) => {
      t2.pending = false, this[G] -= 1, i3 ? this.emit("error", i3) : this[li](t2, r4);
    });
  }
  [li](t2, e4) {
    if (this.statCache.set(t2.absolute, e4), t2.stat = e4, !this.filter(t2.path, e4)) t2.ignore = true;
    else if (e4.isFile() && e4.nlink > 1 && !this.linkCache.get(`${e4.dev}:${e4.ino}`) && !this.sync) if (t2 === this[Et]) this[ai](t2);
    else {
      let i3 = `${e4.dev}:${e4.ino}`, r4 = this[pe].get(i3);
      r4 ? r4.push(t2) : this[pe].set(i3, [t2]), t2.pendingLink = true, t2.pending = true;
    }
    this[Ft]();
  }
  [ms](t2) {
    t2.pending = true, this[G] += 1, ui.readdir(t2.absolute, (e4, i3) => {
      if (t2.pending = false, this[G] -= 1, e4) return this.emit("error", e4);
      this[fi](t2, i3);
    });
  }
  [fi](t2, e4) {
    this.readdirCache.set(t2.absolute, e4), t2.readdir = e4, this[Ft]();
  }
  [Ft]() {
    if (!this[Ee]) {
      this[Ee] = true;
      for (let t2 = this[W].head; t2 && this[G] < this.jobs; t2 = t2.next) if (this[ai](t2.value), t2.value.ignore) {
        let e4 = t2.next;
        this[W].removeNode(t2), t2.next = e4;
      }
      this[Ee] = false, this[ue] && this[W].length === 0 && this[G] === 0 && (this.zip ? this.zip.end(nr) : (super.write(nr), super.end()));
    }
  }
  get [Et]() {
    return this[W] && this[W].head && this[W].head.value;
  }
  [ls](t2) {
    this[W].shift(), this[G] -= 1;
    let { stat: e4 } = t2;
    if (e4 && e4.isFile() && e4.nlink > 1) {
      let i3 = `${e4.dev}:${e4.ino}`, r4 = this[pe].get(i3);
      if (r4) {
        this[pe].delete(i3);
        for (let n2 of r4) n2.pending = false, this[ai](n2);
      }
    }
    this[Ft]();
  }
  [ai](t2) {
    if (t2.pending && t2.pendingLink && t2 === this[Et] && (t2.pending = false, t2.pendingLink = false), !t2.pending) {
      if (t2.entry) {
        t2 === this[Et] && !t2.piped && this[di](t2);
        return;
      }
      if (!t2.stat) {
        let e4 = this.statCache.get(t2.absolute);
        e4 ? this[li](t2, e4) : this[ds](t2);
      }
      if (t2.stat && !t2.ignore) {
        if (!this.noDirRecurse && t2.stat.isDirectory() && !t2.readdir) {
          let e4 = this.readdirCache.get(t2.absolute);
          if (e4 ? this[fi](t2, e4) : this[ms](t2), !t2.readdir) return;
        }
        if (t2.entry = this[hr](t2), !t2.entry) {
          t2.ignore = true;
          return;
        }
        t2 === this[Et] && !t2.piped && this[di](t2);
      }
    }
  }
  [cs](t2) {
    return { onwarn: (e4, i3, r4) => this.warn(e4, i3, r4), noPax: this.noPax, cwd: this.cwd, absolute: t2.absolute, preservePaths: this.preservePaths, maxReadSize: this.maxReadSize, strict: this.strict, portable: this.portable, linkCache: this.linkCache, statCache: this.statCache, noMtime: this.noMtime, mtime: this.mtime, prefix: this.prefix, onWriteEntry: this.onWriteEntry };
  }
  [hr](t2) {
    this[G] += 1;
    try {
      return new this[mi](t2.path, this[cs](t2)).on("end", () => this[ls](t2)).on("error", (i3) => this.emit("error", i3));
    } catch (e4) {
      this.emit("error", e4);
    }
  }
  [fs]() {
    this[Et] && this[Et].entry && this[Et].entry.resume();
  }
  [di](t2) {
    t2.piped = true, t2.readdir && t2.readdir.forEach((r4) => {
      let n2 = t2.path, o2 = n2 === "./" ? "" : n2.replace(/\/*$/, "/");
      this[ci](o2 + r4);
    });
    let e4 = t2.entry, i3 = this.zip;
    if (!e4) throw new Error("cannot pipe without source");
    i3 ? e4.on("data", (r4) => {
      i3.write(r4) || e4.pause();
    }) : e4.on("data", (r4) => {
      super.write(r4) || e4.pause();
    });
  }
  pause() {
    return this.zip && this.zip.pause(), super.pause();
  }
  warn(t2, e4, i3 = {}) {
    Dt(this, t2, e4, i3);
  }
};
var kt = class extends wt {
  sync = true;
  constructor(t2) {
    super(t2), this[mi] = ni;
  }
  pause() {
  }
  resume() {
  }
  [ds](t2) {
    let e4 = this.follow ? "statSync" : "lstatSync";
    this[li](t2, ui[e4](t2.absolute));
  }
  [ms](t2) {
    this[fi](t2, ui.readdirSync(t2.absolute));
  }
  [di](t2) {
    let e4 = t2.entry, i3 = this.zip;
    if (t2.readdir && t2.readdir.forEach((r4) => {
      let n2 = t2.path, o2 = n2 === "./" ? "" : n2.replace(/\/*$/, "/");
      this[ci](o2 + r4);
    }), !e4) throw new Error("Cannot pipe without source");
    i3 ? e4.on("data", (r4) => {
      i3.write(r4);
    }) : e4.on("data", (r4) => {
      super[lr](r4);
    });
  }
};
var Vn = (s4, t2) => {
  let e4 = new kt(s4), i3 = new Wt(s4.file, { mode: s4.mode || 438 });
  e4.pipe(i3), fr(e4, t2);
};
var Xn = (s4, t2) => {
  let e4 = new wt(s4), i3 = new et(s4.file, { mode: s4.mode || 438 });
  e4.pipe(i3);
  let r4 = new Promise((n2, o2) => {
    i3.on("error", o2), i3.on("close", n2), e4.on("error", o2);
  });
  return dr(e4, t2).catch((n2) => e4.emit("error", n2)), r4;
};
var fr = (s4, t2) => {
  t2.forEach((e4) => {
    e4.charAt(0) === "@" ? Ct({ file: cr.resolve(s4.cwd, e4.slice(1)), sync: true, noResume: true, onReadEntry: (i3) => s4.add(i3) }) : s4.add(e4);
  }), s4.end();
};
var dr = async (s4, t2) => {
  for (let e4 of t2) e4.charAt(0) === "@" ? await Ct({ file: cr.resolve(String(s4.cwd), e4.slice(1)), noResume: true, onReadEntry: (i3) => {
    s4.add(i3);
  } }) : s4.add(e4);
  s4.end();
};
var qn = (s4, t2) => {
  let e4 = new kt(s4);
  return fr(e4, t2), e4;
};
var Qn = (s4, t2) => {
  let e4 = new wt(s4);
  return dr(e4, t2).catch((i3) => e4.emit("error", i3)), e4;
};
var Jn = K(Vn, Xn, qn, Qn, (s4, t2) => {
  if (!t2?.length) throw new TypeError("no paths specified to add to archive");
});
var jn = process.env.__FAKE_PLATFORM__ || process.platform;
var Er = jn === "win32";
var { O_CREAT: wr, O_NOFOLLOW: mr, O_TRUNC: Sr, O_WRONLY: yr } = pr.constants;
var Rr = Number(process.env.__FAKE_FS_O_FILENAME__) || pr.constants.UV_FS_O_FILEMAP || 0;
var to = Er && !!Rr;
var eo = 512 * 1024;
var io = Rr | Sr | wr | yr;
var ur = !Er && typeof mr == "number" ? mr | Sr | wr | yr : null;
var us = ur !== null ? () => ur : to ? (s4) => s4 < eo ? io : "w" : () => "w";
var ps = (s4, t2, e4) => {
  try {
    return wi.lchownSync(s4, t2, e4);
  } catch (i3) {
    if (i3?.code !== "ENOENT") throw i3;
  }
};
var Ei = (s4, t2, e4, i3) => {
  wi.lchown(s4, t2, e4, (r4) => {
    i3(r4 && r4?.code !== "ENOENT" ? r4 : null);
  });
};
var so = (s4, t2, e4, i3, r4) => {
  if (t2.isDirectory()) Es(we.resolve(s4, t2.name), e4, i3, (n2) => {
    if (n2) return r4(n2);
    let o2 = we.resolve(s4, t2.name);
    Ei(o2, e4, i3, r4);
  });
  else {
    let n2 = we.resolve(s4, t2.name);
    Ei(n2, e4, i3, r4);
  }
};
var Es = (s4, t2, e4, i3) => {
  wi.readdir(s4, { withFileTypes: true }, (r4, n2) => {
    if (r4) {
      if (r4.code === "ENOENT") return i3();
      if (r4.code !== "ENOTDIR" && r4.code !== "ENOTSUP") return i3(r4);
    }
    if (r4 || !n2.length) return Ei(s4, t2, e4, i3);
    let o2 = n2.length, h2 = null, a2 = (l2) => {
      if (!h2) {
        if (l2) return i3(h2 = l2);
        if (--o2 === 0) return Ei(s4, t2, e4, i3);
      }
    };
    for (let l2 of n2) so(s4, l2, t2, e4, a2);
  });
};
var ro = (s4, t2, e4, i3) => {
  t2.isDirectory() && ws(we.resolve(s4, t2.name), e4, i3), ps(we.resolve(s4, t2.name), e4, i3);
};
var ws = (s4, t2, e4) => {
  let i3;
  try {
    i3 = wi.readdirSync(s4, { withFileTypes: true });
  } catch (r4) {
    let n2 = r4;
    if (n2?.code === "ENOENT") return;
    if (n2?.code === "ENOTDIR" || n2?.code === "ENOTSUP") return ps(s4, t2, e4);
    throw n2;
  }
  for (let r4 of i3) ro(s4, r4, t2, e4);
  return ps(s4, t2, e4);
};
var Se = class extends Error {
  path;
  code;
  syscall = "chdir";
  constructor(t2, e4) {
    super(`${e4}: Cannot cd into '${t2}'`), this.path = t2, this.code = e4;
  }
  get name() {
    return "CwdError";
  }
};
var St = class extends Error {
  path;
  symlink;
  syscall = "symlink";
  code = "TAR_SYMLINK_ERROR";
  constructor(t2, e4) {
    super("TAR_SYMLINK_ERROR: Cannot extract through symbolic link"), this.symlink = t2, this.path = e4;
  }
  get name() {
    return "SymlinkError";
  }
};
var oo = (s4, t2) => {
  k.stat(s4, (e4, i3) => {
    (e4 || !i3.isDirectory()) && (e4 = new Se(s4, e4?.code || "ENOTDIR")), t2(e4);
  });
};
var gr = (s4, t2, e4) => {
  s4 = f2(s4);
  let i3 = t2.umask ?? 18, r4 = t2.mode | 448, n2 = (r4 & i3) !== 0, o2 = t2.uid, h2 = t2.gid, a2 = typeof o2 == "number" && typeof h2 == "number" && (o2 !== t2.processUid || h2 !== t2.processGid), l2 = t2.preserve, c2 = t2.unlink, d2 = f2(t2.cwd), y = (E, x) => {
    E ? e4(E) : x && a2 ? Es(x, o2, h2, (Le) => y(Le)) : n2 ? k.chmod(s4, r4, e4) : e4();
  };
  if (s4 === d2) return oo(s4, y);
  if (l2) return no.mkdir(s4, { mode: r4, recursive: true }).then((E) => y(null, E ?? void 0), y);
  let D = f2(Si.relative(d2, s4)).split("/");
  Ss(d2, D, r4, c2, d2, void 0, y);
};
var Ss = (s4, t2, e4, i3, r4, n2, o2) => {
  if (t2.length === 0) return o2(null, n2);
  let h2 = t2.shift(), a2 = f2(Si.resolve(s4 + "/" + h2));
  k.mkdir(a2, e4, br(a2, t2, e4, i3, r4, n2, o2));
};
var br = (s4, t2, e4, i3, r4, n2, o2) => (h2) => {
  h2 ? k.lstat(s4, (a2, l2) => {
    if (a2) a2.path = a2.path && f2(a2.path), o2(a2);
    else if (l2.isDirectory()) Ss(s4, t2, e4, i3, r4, n2, o2);
    else if (i3) k.unlink(s4, (c2) => {
      if (c2) return o2(c2);
      k.mkdir(s4, e4, br(s4, t2, e4, i3, r4, n2, o2));
    });
    else {
      if (l2.isSymbolicLink()) return o2(new St(s4, s4 + "/" + t2.join("/")));
      o2(h2);
    }
  }) : (n2 = n2 || s4, Ss(s4, t2, e4, i3, r4, n2, o2));
};
var ho = (s4) => {
  let t2 = false, e4;
  try {
    t2 = k.statSync(s4).isDirectory();
  } catch (i3) {
    e4 = i3?.code;
  } finally {
    if (!t2) throw new Se(s4, e4 ?? "ENOTDIR");
  }
};
var _r = (s4, t2) => {
  s4 = f2(s4);
  let e4 = t2.umask ?? 18, i3 = t2.mode | 448, r4 = (i3 & e4) !== 0, n2 = t2.uid, o2 = t2.gid, h2 = typeof n2 == "number" && typeof o2 == "number" && (n2 !== t2.processUid || o2 !== t2.processGid), a2 = t2.preserve, l2 = t2.unlink, c2 = f2(t2.cwd), d2 = (E) => {
    E && h2 && ws(E, n2, o2), r4 && k.chmodSync(s4, i3);
  };
  if (s4 === c2) return ho(c2), d2();
  if (a2) return d2(k.mkdirSync(s4, { mode: i3, recursive: true }) ?? void 0);
  let T = f2(Si.relative(c2, s4)).split("/"), D;
  for (let E = T.shift(), x = c2; E && (x += "/" + E); E = T.shift()) {
    x = f2(Si.resolve(x));
    try {
      k.mkdirSync(x, i3), D = D || x;
    } catch {
      let Le = k.lstatSync(x);
      if (Le.isDirectory()) continue;
      if (l2) {
        k.unlinkSync(x), k.mkdirSync(x, i3), D = D || x;
        continue;
      } else if (Le.isSymbolicLink()) return new St(x, x + "/" + T.join("/"));
    }
  }
  return d2(D);
};
var ys = /* @__PURE__ */ Object.create(null);
var Or = 1e4;
var $t = /* @__PURE__ */ new Set();
var Tr = (s4) => {
  $t.has(s4) ? $t.delete(s4) : ys[s4] = s4.normalize("NFD").toLocaleLowerCase("en").toLocaleUpperCase("en"), $t.add(s4);
  let t2 = ys[s4], e4 = $t.size - Or;
  if (e4 > Or / 10) {
    for (let i3 of $t) if ($t.delete(i3), delete ys[i3], --e4 <= 0) break;
  }
  return t2;
};
var ao = process.env.TESTING_TAR_FAKE_PLATFORM || process.platform;
var lo = ao === "win32";
var co = (s4) => s4.split("/").slice(0, -1).reduce((e4, i3) => {
  let r4 = e4.at(-1);
  return r4 !== void 0 && (i3 = xr(r4, i3)), e4.push(i3 || "/"), e4;
}, []);
var yi = class {
  #t = /* @__PURE__ */ new Map();
  #i = /* @__PURE__ */ new Map();
  #s = /* @__PURE__ */ new Set();
  reserve(t2, e4) {
    t2 = lo ? ["win32 parallelization disabled"] : t2.map((r4) => ut(xr(Tr(r4))));
    let i3 = new Set(t2.map((r4) => co(r4)).reduce((r4, n2) => r4.concat(n2)));
    this.#i.set(e4, { dirs: i3, paths: t2 });
    for (let r4 of t2) {
      let n2 = this.#t.get(r4);
      n2 ? n2.push(e4) : this.#t.set(r4, [e4]);
    }
    for (let r4 of i3) {
      let n2 = this.#t.get(r4);
      if (!n2) this.#t.set(r4, [/* @__PURE__ */ new Set([e4])]);
      else {
        let o2 = n2.at(-1);
        o2 instanceof Set ? o2.add(e4) : n2.push(/* @__PURE__ */ new Set([e4]));
      }
    }
    return this.#r(e4);
  }
  #n(t2) {
    let e4 = this.#i.get(t2);
    if (!e4) throw new Error("function does not have any path reservations");
    return { paths: e4.paths.map((i3) => this.#t.get(i3)), dirs: [...e4.dirs].map((i3) => this.#t.get(i3)) };
  }
  check(t2) {
    let { paths: e4, dirs: i3 } = this.#n(t2);
    return e4.every((r4) => r4 && r4[0] === t2) && i3.every((r4) => r4 && r4[0] instanceof Set && r4[0].has(t2));
  }
  #r(t2) {
    return this.#s.has(t2) || !this.check(t2) ? false : (this.#s.add(t2), t2(() => this.#e(t2)), true);
  }
  #e(t2) {
    if (!this.#s.has(t2)) return false;
    let e4 = this.#i.get(t2);
    if (!e4) throw new Error("invalid reservation");
    let { paths: i3, dirs: r4 } = e4, n2 = /* @__PURE__ */ new Set();
    for (let o2 of i3) {
      let h2 = this.#t.get(o2);
      if (!h2 || h2?.[0] !== t2) continue;
      let a2 = h2[1];
      if (!a2) {
        this.#t.delete(o2);
        continue;
      }
      if (h2.shift(), typeof a2 == "function") n2.add(a2);
      else for (let l2 of a2) n2.add(l2);
    }
    for (let o2 of r4) {
      let h2 = this.#t.get(o2), a2 = h2?.[0];
      if (!(!h2 || !(a2 instanceof Set))) if (a2.size === 1 && h2.length === 1) {
        this.#t.delete(o2);
        continue;
      } else if (a2.size === 1) {
        h2.shift();
        let l2 = h2[0];
        typeof l2 == "function" && n2.add(l2);
      } else a2.delete(t2);
    }
    return this.#s.delete(t2), n2.forEach((o2) => this.#r(o2)), true;
  }
};
var Lr = () => process.umask();
var Dr = /* @__PURE__ */ Symbol("onEntry");
var _s = /* @__PURE__ */ Symbol("checkFs");
var Nr = /* @__PURE__ */ Symbol("checkFs2");
var Os = /* @__PURE__ */ Symbol("isReusable");
var P = /* @__PURE__ */ Symbol("makeFs");
var Ts = /* @__PURE__ */ Symbol("file");
var xs = /* @__PURE__ */ Symbol("directory");
var gi = /* @__PURE__ */ Symbol("link");
var Ar = /* @__PURE__ */ Symbol("symlink");
var Ir = /* @__PURE__ */ Symbol("hardlink");
var Re = /* @__PURE__ */ Symbol("ensureNoSymlink");
var Cr = /* @__PURE__ */ Symbol("unsupported");
var Fr = /* @__PURE__ */ Symbol("checkPath");
var Rs = /* @__PURE__ */ Symbol("stripAbsolutePath");
var yt = /* @__PURE__ */ Symbol("mkdir");
var O = /* @__PURE__ */ Symbol("onError");
var Ri = /* @__PURE__ */ Symbol("pending");
var kr = /* @__PURE__ */ Symbol("pend");
var Vt = /* @__PURE__ */ Symbol("unpend");
var gs = /* @__PURE__ */ Symbol("ended");
var bs = /* @__PURE__ */ Symbol("maybeClose");
var Ls = /* @__PURE__ */ Symbol("skip");
var ge = /* @__PURE__ */ Symbol("doChown");
var be = /* @__PURE__ */ Symbol("uid");
var _e = /* @__PURE__ */ Symbol("gid");
var Oe = /* @__PURE__ */ Symbol("checkedCwd");
var mo = process.env.TESTING_TAR_FAKE_PLATFORM || process.platform;
var Te = mo === "win32";
var uo = 1024;
var po = (s4, t2) => {
  if (!Te) return m2.unlink(s4, t2);
  let e4 = s4 + ".DELETE." + vr(16).toString("hex");
  m2.rename(s4, e4, (i3) => {
    if (i3) return t2(i3);
    m2.unlink(e4, t2);
  });
};
var Eo = (s4) => {
  if (!Te) return m2.unlinkSync(s4);
  let t2 = s4 + ".DELETE." + vr(16).toString("hex");
  m2.renameSync(s4, t2), m2.unlinkSync(t2);
};
var Mr = (s4, t2, e4) => s4 !== void 0 && s4 === s4 >>> 0 ? s4 : t2 !== void 0 && t2 === t2 >>> 0 ? t2 : e4;
var Xt = class extends rt {
  [gs] = false;
  [Oe] = false;
  [Ri] = 0;
  reservations = new yi();
  transform;
  writable = true;
  readable = false;
  uid;
  gid;
  setOwner;
  preserveOwner;
  processGid;
  processUid;
  maxDepth;
  forceChown;
  win32;
  newer;
  keep;
  noMtime;
  preservePaths;
  unlink;
  cwd;
  strip;
  processUmask;
  umask;
  dmode;
  fmode;
  chmod;
  constructor(t2 = {}) {
    if (t2.ondone = () => {
      this[gs] = true, this[bs]();
    }, super(t2), this.transform = t2.transform, this.chmod = !!t2.chmod, typeof t2.uid == "number" || typeof t2.gid == "number") {
      if (typeof t2.uid != "number" || typeof t2.gid != "number") throw new TypeError("cannot set owner without number uid and gid");
      if (t2.preserveOwner) throw new TypeError("cannot preserve owner in archive and also set owner explicitly");
      this.uid = t2.uid, this.gid = t2.gid, this.setOwner = true;
    } else this.uid = void 0, this.gid = void 0, this.setOwner = false;
    this.preserveOwner = t2.preserveOwner === void 0 && typeof t2.uid != "number" ? process.getuid?.() === 0 : !!t2.preserveOwner, this.processUid = (this.preserveOwner || this.setOwner) && process.getuid ? process.getuid() : void 0, this.processGid = (this.preserveOwner || this.setOwner) && process.getgid ? process.getgid() : void 0, this.maxDepth = typeof t2.maxDepth == "number" ? t2.maxDepth : uo, this.forceChown = t2.forceChown === true, this.win32 = !!t2.win32 || Te, this.newer = !!t2.newer, this.keep = !!t2.keep, this.noMtime = !!t2.noMtime, this.preservePaths = !!t2.preservePaths, this.unlink = !!t2.unlink, this.cwd = f2(R.resolve(t2.cwd || process.cwd())), this.strip = Number(t2.strip) || 0, this.processUmask = this.chmod ? typeof t2.processUmask == "number" ? t2.processUmask : Lr() : 0, this.umask = typeof t2.umask == "number" ? t2.umask : this.processUmask, this.dmode = t2.dmode || 511 & ~this.umask, this.fmode = t2.fmode || 438 & ~this.umask, this.on("entry", (e4) => this[Dr](e4));
  }
  warn(t2, e4, i3 = {}) {
    return (t2 === "TAR_BAD_ARCHIVE" || t2 === "TAR_ABORT") && (i3.recoverable = false), super.warn(t2, e4, i3);
  }
  [bs]() {
    this[gs] && this[Ri] === 0 && (this.emit("prefinish"), this.emit("finish"), this.emit("end"));
  }
  [Rs](t2, e4) {
    let i3 = t2[e4], { type: r4 } = t2;
    if (!i3 || this.preservePaths) return true;
    let [n2, o2] = ce(i3), h2 = o2.replaceAll(/\\/g, "/").split("/");
    if (h2.includes("..") || Te && /^[a-z]:\.\.$/i.test(h2[0] ?? "")) {
      if (e4 === "path" || r4 === "Link") return this.warn("TAR_ENTRY_ERROR", `${e4} contains '..'`, { entry: t2, [e4]: i3 }), false;
      let a2 = R.posix.dirname(t2.path), l2 = R.posix.normalize(R.posix.join(a2, h2.join("/")));
      if (l2.startsWith("../") || l2 === "..") return this.warn("TAR_ENTRY_ERROR", `${e4} escapes extraction directory`, { entry: t2, [e4]: i3 }), false;
    }
    return n2 && (t2[e4] = String(o2), this.warn("TAR_ENTRY_INFO", `stripping ${n2} from absolute ${e4}`, { entry: t2, [e4]: i3 })), true;
  }
  [Fr](t2) {
    let e4 = f2(t2.path), i3 = e4.split("/");
    if (this.strip) {
      if (i3.length < this.strip) return false;
      if (t2.type === "Link") {
        let r4 = f2(String(t2.linkpath)).split("/");
        if (r4.length >= this.strip) t2.linkpath = r4.slice(this.strip).join("/");
        else return false;
      }
      i3.splice(0, this.strip), t2.path = i3.join("/");
    }
    if (isFinite(this.maxDepth) && i3.length > this.maxDepth) return this.warn("TAR_ENTRY_ERROR", "path excessively deep", { entry: t2, path: e4, depth: i3.length, maxDepth: this.maxDepth }), false;
    if (!this[Rs](t2, "path") || !this[Rs](t2, "linkpath")) return false;
    if (t2.absolute = R.isAbsolute(t2.path) ? f2(R.resolve(t2.path)) : f2(R.resolve(this.cwd, t2.path)), !this.preservePaths && typeof t2.absolute == "string" && t2.absolute.indexOf(this.cwd + "/") !== 0 && t2.absolute !== this.cwd) return this.warn("TAR_ENTRY_ERROR", "path escaped extraction target", { entry: t2, path: f2(t2.path), resolvedPath: t2.absolute, cwd: this.cwd }), false;
    if (t2.absolute === this.cwd && t2.type !== "Directory" && t2.type !== "GNUDumpDir") return false;
    if (this.win32) {
      let { root: r4 } = R.win32.parse(String(t2.absolute));
      t2.absolute = r4 + ts(String(t2.absolute).slice(r4.length));
      let { root: n2 } = R.win32.parse(t2.path);
      t2.path = n2 + ts(t2.path.slice(n2.length));
    }
    return true;
  }
  [Dr](t2) {
    if (!this[Fr](t2)) return t2.resume();
    switch (fo.equal(typeof t2.absolute, "string"), t2.type) {
      case "Directory":
      case "GNUDumpDir":
        t2.mode && (t2.mode = t2.mode | 448);
      case "File":
      case "OldFile":
      case "ContiguousFile":
      case "Link":
      case "SymbolicLink":
        return this[_s](t2);
      default:
        return this[Cr](t2);
    }
  }
  [O](t2, e4) {
    t2.name === "CwdError" ? this.emit("error", t2) : (this.warn("TAR_ENTRY_ERROR", t2, { entry: e4 }), this[Vt](), e4.resume());
  }
  [yt](t2, e4, i3) {
    gr(f2(t2), { uid: this.uid, gid: this.gid, processUid: this.processUid, processGid: this.processGid, umask: this.processUmask, preserve: this.preservePaths, unlink: this.unlink, cwd: this.cwd, mode: e4 }, i3);
  }
  [ge](t2) {
    return this.forceChown || this.preserveOwner && (typeof t2.uid == "number" && t2.uid !== this.processUid || typeof t2.gid == "number" && t2.gid !== this.processGid) || typeof this.uid == "number" && this.uid !== this.processUid || typeof this.gid == "number" && this.gid !== this.processGid;
  }
  [be](t2) {
    return Mr(this.uid, t2.uid, this.processUid);
  }
  [_e](t2) {
    return Mr(this.gid, t2.gid, this.processGid);
  }
  [Ts](t2, e4) {
    let i3 = typeof t2.mode == "number" ? t2.mode & 4095 : this.fmode, r4 = new et(String(t2.absolute), { flags: us(t2.size), mode: i3, autoClose: false });
    r4.on("error", (a2) => {
      r4.fd && m2.close(r4.fd, () => {
      }), r4.write = () => true, this[O](a2, t2), e4();
    });
    let n2 = 1, o2 = (a2) => {
      if (a2) {
        r4.fd && m2.close(r4.fd, () => {
        }), this[O](a2, t2), e4();
        return;
      }
      --n2 === 0 && r4.fd !== void 0 && m2.close(r4.fd, (l2) => {
        l2 ? this[O](l2, t2) : this[Vt](), e4();
      });
    };
    r4.on("finish", () => {
      let a2 = String(t2.absolute), l2 = r4.fd;
      if (typeof l2 == "number" && t2.mtime && !this.noMtime) {
        n2++;
        let c2 = t2.atime || /* @__PURE__ */ new Date(), d2 = t2.mtime;
        m2.futimes(l2, c2, d2, (y) => y ? m2.utimes(a2, c2, d2, (T) => o2(T && y)) : o2());
      }
      if (typeof l2 == "number" && this[ge](t2)) {
        n2++;
        let c2 = this[be](t2), d2 = this[_e](t2);
        typeof c2 == "number" && typeof d2 == "number" && m2.fchown(l2, c2, d2, (y) => y ? m2.chown(a2, c2, d2, (T) => o2(T && y)) : o2());
      }
      o2();
    });
    let h2 = this.transform && this.transform(t2) || t2;
    h2 !== t2 && (h2.on("error", (a2) => {
      this[O](a2, t2), e4();
    }), t2.pipe(h2)), h2.pipe(r4);
  }
  [xs](t2, e4) {
    let i3 = typeof t2.mode == "number" ? t2.mode & 4095 : this.dmode;
    this[yt](String(t2.absolute), i3, (r4) => {
      if (r4) {
        this[O](r4, t2), e4();
        return;
      }
      let n2 = 1, o2 = () => {
        --n2 === 0 && (e4(), this[Vt](), t2.resume());
      };
      t2.mtime && !this.noMtime && (n2++, m2.utimes(String(t2.absolute), t2.atime || /* @__PURE__ */ new Date(), t2.mtime, o2)), this[ge](t2) && (n2++, m2.chown(String(t2.absolute), Number(this[be](t2)), Number(this[_e](t2)), o2)), o2();
    });
  }
  [Cr](t2) {
    t2.unsupported = true, this.warn("TAR_ENTRY_UNSUPPORTED", `unsupported entry type: ${t2.type}`, { entry: t2 }), t2.resume();
  }
  [Ar](t2, e4) {
    let i3 = f2(R.relative(this.cwd, R.resolve(R.dirname(String(t2.absolute)), String(t2.linkpath)))).split("/");
    this[Re](t2, this.cwd, i3, () => this[gi](t2, String(t2.linkpath), "symlink", e4), (r4) => {
      this[O](r4, t2), e4();
    });
  }
  [Ir](t2, e4) {
    let i3 = f2(R.resolve(this.cwd, String(t2.linkpath))), r4 = f2(String(t2.linkpath)).split("/");
    this[Re](t2, this.cwd, r4, () => this[gi](t2, i3, "link", e4), (n2) => {
      this[O](n2, t2), e4();
    });
  }
  [Re](t2, e4, i3, r4, n2) {
    let o2 = i3.shift();
    if (this.preservePaths || o2 === void 0) return r4();
    let h2 = R.resolve(e4, o2);
    m2.lstat(h2, (a2, l2) => {
      if (a2) return r4();
      if (l2?.isSymbolicLink()) return n2(new St(h2, R.resolve(h2, i3.join("/"))));
      this[Re](t2, h2, i3, r4, n2);
    });
  }
  [kr]() {
    this[Ri]++;
  }
  [Vt]() {
    this[Ri]--, this[bs]();
  }
  [Ls](t2) {
    this[Vt](), t2.resume();
  }
  [Os](t2, e4) {
    return t2.type === "File" && !this.unlink && e4.isFile() && e4.nlink <= 1 && !Te;
  }
  [_s](t2) {
    this[kr]();
    let e4 = [t2.path];
    t2.linkpath && e4.push(t2.linkpath), this.reservations.reserve(e4, (i3) => this[Nr](t2, i3));
  }
  [Nr](t2, e4) {
    let i3 = (h2) => {
      e4(h2);
    }, r4 = () => {
      this[yt](this.cwd, this.dmode, (h2) => {
        if (h2) {
          this[O](h2, t2), i3();
          return;
        }
        this[Oe] = true, n2();
      });
    }, n2 = () => {
      if (t2.absolute !== this.cwd) {
        let h2 = f2(R.dirname(String(t2.absolute)));
        if (h2 !== this.cwd) return this[yt](h2, this.dmode, (a2) => {
          if (a2) {
            this[O](a2, t2), i3();
            return;
          }
          o2();
        });
      }
      o2();
    }, o2 = () => {
      m2.lstat(String(t2.absolute), (h2, a2) => {
        if (a2 && (this.keep || this.newer && a2.mtime > (t2.mtime ?? a2.mtime))) {
          this[Ls](t2), i3();
          return;
        }
        if (h2 || this[Os](t2, a2)) return this[P](null, t2, i3);
        if (a2.isDirectory()) {
          if (t2.type === "Directory") {
            let l2 = this.chmod && t2.mode && (a2.mode & 4095) !== t2.mode, c2 = (d2) => this[P](d2 ?? null, t2, i3);
            return l2 ? m2.chmod(String(t2.absolute), Number(t2.mode), c2) : c2();
          }
          if (t2.absolute !== this.cwd) return m2.rmdir(String(t2.absolute), (l2) => this[P](l2 ?? null, t2, i3));
        }
        if (t2.absolute === this.cwd) return this[P](null, t2, i3);
        po(String(t2.absolute), (l2) => this[P](l2 ?? null, t2, i3));
      });
    };
    this[Oe] ? n2() : r4();
  }
  [P](t2, e4, i3) {
    if (t2) {
      this[O](t2, e4), i3();
      return;
    }
    switch (e4.type) {
      case "File":
      case "OldFile":
      case "ContiguousFile":
        return this[Ts](e4, i3);
      case "Link":
        return this[Ir](e4, i3);
      case "SymbolicLink":
        return this[Ar](e4, i3);
      case "Directory":
      case "GNUDumpDir":
        return this[xs](e4, i3);
    }
  }
  [gi](t2, e4, i3, r4) {
    m2[i3](e4, String(t2.absolute), (n2) => {
      n2 ? this[O](n2, t2) : (this[Vt](), t2.resume()), r4();
    });
  }
};
var ye = (s4) => {
  try {
    return [null, s4()];
  } catch (t2) {
    return [t2, null];
  }
};
var xe = class extends Xt {
  sync = true;
  [P](t2, e4) {
    return super[P](t2, e4, () => {
    });
  }
  [_s](t2) {
    if (!this[Oe]) {
      let n2 = this[yt](this.cwd, this.dmode);
      if (n2) return this[O](n2, t2);
      this[Oe] = true;
    }
    if (t2.absolute !== this.cwd) {
      let n2 = f2(R.dirname(String(t2.absolute)));
      if (n2 !== this.cwd) {
        let o2 = this[yt](n2, this.dmode);
        if (o2) return this[O](o2, t2);
      }
    }
    let [e4, i3] = ye(() => m2.lstatSync(String(t2.absolute)));
    if (i3 && (this.keep || this.newer && i3.mtime > (t2.mtime ?? i3.mtime))) return this[Ls](t2);
    if (e4 || this[Os](t2, i3)) return this[P](null, t2);
    if (i3.isDirectory()) {
      if (t2.type === "Directory") {
        let o2 = this.chmod && t2.mode && (i3.mode & 4095) !== t2.mode, [h2] = o2 ? ye(() => {
          m2.chmodSync(String(t2.absolute), Number(t2.mode));
        }) : [];
        return this[P](h2, t2);
      }
      let [n2] = ye(() => m2.rmdirSync(String(t2.absolute)));
      this[P](n2, t2);
    }
    let [r4] = t2.absolute === this.cwd ? [] : ye(() => Eo(String(t2.absolute)));
    this[P](r4, t2);
  }
  [Ts](t2, e4) {
    let i3 = typeof t2.mode == "number" ? t2.mode & 4095 : this.fmode, r4 = (h2) => {
      let a2;
      try {
        m2.closeSync(n2);
      } catch (l2) {
        a2 = l2;
      }
      (h2 || a2) && this[O](h2 || a2, t2), e4();
    }, n2;
    try {
      n2 = m2.openSync(String(t2.absolute), us(t2.size), i3);
    } catch (h2) {
      return r4(h2);
    }
    let o2 = this.transform && this.transform(t2) || t2;
    o2 !== t2 && (o2.on("error", (h2) => this[O](h2, t2)), t2.pipe(o2)), o2.on("data", (h2) => {
      try {
        m2.writeSync(n2, h2, 0, h2.length);
      } catch (a2) {
        r4(a2);
      }
    }), o2.on("end", () => {
      let h2 = null;
      if (t2.mtime && !this.noMtime) {
        let a2 = t2.atime || /* @__PURE__ */ new Date(), l2 = t2.mtime;
        try {
          m2.futimesSync(n2, a2, l2);
        } catch (c2) {
          try {
            m2.utimesSync(String(t2.absolute), a2, l2);
          } catch {
            h2 = c2;
          }
        }
      }
      if (this[ge](t2)) {
        let a2 = this[be](t2), l2 = this[_e](t2);
        try {
          m2.fchownSync(n2, Number(a2), Number(l2));
        } catch (c2) {
          try {
            m2.chownSync(String(t2.absolute), Number(a2), Number(l2));
          } catch {
            h2 = h2 || c2;
          }
        }
      }
      r4(h2);
    });
  }
  [xs](t2, e4) {
    let i3 = typeof t2.mode == "number" ? t2.mode & 4095 : this.dmode, r4 = this[yt](String(t2.absolute), i3);
    if (r4) {
      this[O](r4, t2), e4();
      return;
    }
    if (t2.mtime && !this.noMtime) try {
      m2.utimesSync(String(t2.absolute), t2.atime || /* @__PURE__ */ new Date(), t2.mtime);
    } catch {
    }
    if (this[ge](t2)) try {
      m2.chownSync(String(t2.absolute), Number(this[be](t2)), Number(this[_e](t2)));
    } catch {
    }
    e4(), t2.resume();
  }
  [yt](t2, e4) {
    try {
      return _r(f2(t2), { uid: this.uid, gid: this.gid, processUid: this.processUid, processGid: this.processGid, umask: this.processUmask, preserve: this.preservePaths, unlink: this.unlink, cwd: this.cwd, mode: e4 });
    } catch (i3) {
      return i3;
    }
  }
  [Re](t2, e4, i3, r4, n2) {
    if (this.preservePaths || i3.length === 0) return r4();
    let o2 = e4;
    for (let h2 of i3) {
      o2 = R.resolve(o2, h2);
      let [a2, l2] = ye(() => m2.lstatSync(o2));
      if (a2) return r4();
      if (l2.isSymbolicLink()) return n2(new St(o2, R.resolve(e4, i3.join("/"))));
    }
    r4();
  }
  [gi](t2, e4, i3, r4) {
    let n2 = `${i3}Sync`;
    try {
      m2[n2](e4, String(t2.absolute)), r4(), t2.resume();
    } catch (o2) {
      return this[O](o2, t2);
    }
  }
};
var wo = (s4) => {
  let t2 = new xe(s4), e4 = s4.file, i3 = Br.statSync(e4), r4 = s4.maxReadSize || 16 * 1024 * 1024;
  new Be(e4, { readSize: r4, size: i3.size }).pipe(t2);
};
var So = (s4, t2) => {
  let e4 = new Xt(s4), i3 = s4.maxReadSize || 16 * 1024 * 1024, r4 = s4.file;
  return new Promise((o2, h2) => {
    e4.on("error", h2), e4.on("close", o2), Br.stat(r4, (a2, l2) => {
      if (a2) h2(a2);
      else {
        let c2 = new _t(r4, { readSize: i3, size: l2.size });
        c2.on("error", h2), c2.pipe(e4);
      }
    });
  });
};
var yo = K(wo, So, (s4) => new xe(s4), (s4) => new Xt(s4), (s4, t2) => {
  t2?.length && Qi(s4, t2);
});
var Ro = (s4, t2) => {
  let e4 = new kt(s4), i3 = true, r4, n2;
  try {
    try {
      r4 = M.openSync(s4.file, "r+");
    } catch (a2) {
      if (a2?.code === "ENOENT") r4 = M.openSync(s4.file, "w+");
      else throw a2;
    }
    let o2 = M.fstatSync(r4), h2 = Buffer.alloc(512);
    t: for (n2 = 0; n2 < o2.size; n2 += 512) {
      for (let c2 = 0, d2 = 0; c2 < 512; c2 += d2) {
        if (d2 = M.readSync(r4, h2, c2, h2.length - c2, n2 + c2), n2 === 0 && h2[0] === 31 && h2[1] === 139) throw new Error("cannot append to compressed archives");
        if (!d2) break t;
      }
      let a2 = new F(h2);
      if (!a2.cksumValid) break;
      let l2 = 512 * Math.ceil((a2.size || 0) / 512);
      if (n2 + l2 + 512 > o2.size) break;
      n2 += l2, s4.mtimeCache && a2.mtime && s4.mtimeCache.set(String(a2.path), a2.mtime);
    }
    i3 = false, go(s4, e4, n2, r4, t2);
  } finally {
    if (i3) try {
      M.closeSync(r4);
    } catch {
    }
  }
};
var go = (s4, t2, e4, i3, r4) => {
  let n2 = new Wt(s4.file, { fd: i3, start: e4 });
  t2.pipe(n2), _o(t2, r4);
};
var bo = (s4, t2) => {
  t2 = Array.from(t2);
  let e4 = new wt(s4), i3 = (n2, o2, h2) => {
    let a2 = (T, D) => {
      T ? M.close(n2, (E) => h2(T)) : h2(null, D);
    }, l2 = 0;
    if (o2 === 0) return a2(null, 0);
    let c2 = 0, d2 = Buffer.alloc(512), y = (T, D) => {
      if (T || D === void 0) return a2(T);
      if (c2 += D, c2 < 512 && D) return M.read(n2, d2, c2, d2.length - c2, l2 + c2, y);
      if (l2 === 0 && d2[0] === 31 && d2[1] === 139) return a2(new Error("cannot append to compressed archives"));
      if (c2 < 512) return a2(null, l2);
      let E = new F(d2);
      if (!E.cksumValid) return a2(null, l2);
      let x = 512 * Math.ceil((E.size ?? 0) / 512);
      if (l2 + x + 512 > o2 || (l2 += x + 512, l2 >= o2)) return a2(null, l2);
      s4.mtimeCache && E.mtime && s4.mtimeCache.set(String(E.path), E.mtime), c2 = 0, M.read(n2, d2, 0, 512, l2, y);
    };
    M.read(n2, d2, 0, 512, l2, y);
  };
  return new Promise((n2, o2) => {
    e4.on("error", o2);
    let h2 = "r+", a2 = (l2, c2) => {
      if (l2 && l2.code === "ENOENT" && h2 === "r+") return h2 = "w+", M.open(s4.file, h2, a2);
      if (l2 || !c2) return o2(l2);
      M.fstat(c2, (d2, y) => {
        if (d2) return M.close(c2, () => o2(d2));
        i3(c2, y.size, (T, D) => {
          if (T) return o2(T);
          let E = new et(s4.file, { fd: c2, start: D });
          e4.pipe(E), E.on("error", o2), E.on("close", n2), Oo(e4, t2);
        });
      });
    };
    M.open(s4.file, h2, a2);
  });
};
var _o = (s4, t2) => {
  t2.forEach((e4) => {
    e4.charAt(0) === "@" ? Ct({ file: Pr.resolve(s4.cwd, e4.slice(1)), sync: true, noResume: true, onReadEntry: (i3) => s4.add(i3) }) : s4.add(e4);
  }), s4.end();
};
var Oo = async (s4, t2) => {
  for (let e4 of t2) e4.charAt(0) === "@" ? await Ct({ file: Pr.resolve(String(s4.cwd), e4.slice(1)), noResume: true, onReadEntry: (i3) => s4.add(i3) }) : s4.add(e4);
  s4.end();
};
var Mt = K(Ro, bo, () => {
  throw new TypeError("file is required");
}, () => {
  throw new TypeError("file is required");
}, (s4, t2) => {
  if (!Bs(s4)) throw new TypeError("file is required");
  if (s4.gzip || s4.brotli || s4.zstd || s4.file.endsWith(".br") || s4.file.endsWith(".tbr")) throw new TypeError("cannot append to compressed archives");
  if (!t2?.length) throw new TypeError("no paths specified to add/replace");
});
var To = K(Mt.syncFile, Mt.asyncFile, Mt.syncNoFile, Mt.asyncNoFile, (s4, t2 = []) => {
  Mt.validate?.(s4, t2), xo(s4);
});
var xo = (s4) => {
  let t2 = s4.filter;
  s4.mtimeCache || (s4.mtimeCache = /* @__PURE__ */ new Map()), s4.filter = t2 ? (e4, i3) => t2(e4, i3) && !((s4.mtimeCache?.get(e4) ?? i3.mtime ?? 0) > (i3.mtime ?? 0)) : (e4, i3) => !((s4.mtimeCache?.get(e4) ?? i3.mtime ?? 0) > (i3.mtime ?? 0));
};

// src/repo/limits.ts
var MEGABYTE = 1024 * 1024;
var MAX_FILE_BYTES = 64 * MEGABYTE;
var MAX_FILES2 = 5e5;
function fileTooLarge(path) {
  return new InputError(`${path} is larger than the limit of ${MAX_FILE_BYTES / MEGABYTE} MB for one file.`);
}
function checkFileCount(count) {
  if (count > MAX_FILES2)
    throw new InputError(`The repository has more than ${MAX_FILES2} files, symlinked ones included.`);
}

// src/repo/entries.ts
import { posix as posix5 } from "node:path";
var MAX_LINK_HOPS = 16;
function repoFromEntries(entries) {
  checkFileCount(entries.size);
  const linked = linkedFiles(entries);
  const realPath = (path) => linked.get(path) ?? path;
  const fileAt = (path) => {
    const entry = entries.get(realPath(path));
    return entry?.type === "file" ? entry : void 0;
  };
  return createRepo([...entries.keys(), ...linked.keys()].filter(fileAt), (path) => fileAt(path)?.load(), {
    realPath,
    blobId: (path) => fileAt(path)?.blobId
  });
}
function linkedFiles(entries) {
  const linked = /* @__PURE__ */ new Map();
  let contents;
  let steps = 0;
  const expose = (seenAs, path, through) => {
    checkFileCount(++steps);
    const real = follow(entries, path);
    if (real === void 0) return;
    if (entries.has(real)) {
      linked.set(seenAs, real);
      return;
    }
    const links = [...through, path];
    const isLoop = links.some((link) => isWithin(link, real));
    if (isLoop) return;
    contents ??= byFolder(entries.keys());
    for (const inner of contents.get(real) ?? []) expose(seenAs + inner.slice(real.length), inner, links);
  };
  for (const [path, entry] of entries) if (entry.type === "link") expose(path, path, []);
  return linked;
}
function byFolder(paths) {
  const contents = /* @__PURE__ */ new Map();
  for (const path of paths) {
    for (const { index } of path.matchAll(/\//g)) addTo(contents, path.slice(0, index), path);
  }
  return contents;
}
function follow(entries, path) {
  const pending = path.split("/");
  let resolved = ".";
  let hops = 0;
  for (let name = pending.shift(); name !== void 0; name = pending.shift()) {
    const next = posix5.join(resolved, name);
    if (next === "..") return void 0;
    const entry = entries.get(next);
    if (entry?.type !== "link") resolved = next;
    else if (++hops > MAX_LINK_HOPS || posix5.isAbsolute(entry.target)) return void 0;
    else pending.unshift(...entry.target.split("/"));
  }
  return resolved;
}

// node_modules/yocto-queue/index.js
var Node = class {
  value;
  next;
  constructor(value) {
    this.value = value;
  }
};
var Queue = class {
  #head;
  #tail;
  #size;
  constructor() {
    this.clear();
  }
  enqueue(value) {
    const node2 = new Node(value);
    if (this.#head) {
      this.#tail.next = node2;
      this.#tail = node2;
    } else {
      this.#head = node2;
      this.#tail = node2;
    }
    this.#size++;
  }
  dequeue() {
    const current = this.#head;
    if (!current) {
      return;
    }
    this.#head = this.#head.next;
    this.#size--;
    if (!this.#head) {
      this.#tail = void 0;
    }
    return current.value;
  }
  peek() {
    if (!this.#head) {
      return;
    }
    return this.#head.value;
  }
  clear() {
    this.#head = void 0;
    this.#tail = void 0;
    this.#size = 0;
  }
  get size() {
    return this.#size;
  }
  *[Symbol.iterator]() {
    let current = this.#head;
    while (current) {
      yield current.value;
      current = current.next;
    }
  }
  *drain() {
    while (this.#head) {
      yield this.dequeue();
    }
  }
};

// node_modules/p-limit/index.js
function pLimit(concurrency) {
  let rejectOnClear = false;
  if (typeof concurrency === "object") {
    ({ concurrency, rejectOnClear = false } = concurrency);
  }
  validateConcurrency(concurrency);
  if (typeof rejectOnClear !== "boolean") {
    throw new TypeError("Expected `rejectOnClear` to be a boolean");
  }
  const queue = new Queue();
  let activeCount = 0;
  const resumeNext = () => {
    if (activeCount < concurrency && queue.size > 0) {
      activeCount++;
      queue.dequeue().run();
    }
  };
  const next = () => {
    activeCount--;
    resumeNext();
  };
  const run = async (function_, resolve, arguments_) => {
    const result = (async () => function_(...arguments_))();
    resolve(result);
    try {
      await result;
    } catch {
    }
    next();
  };
  const enqueue = (function_, resolve, reject, arguments_) => {
    const queueItem = { reject };
    new Promise((internalResolve) => {
      queueItem.run = internalResolve;
      queue.enqueue(queueItem);
    }).then(run.bind(void 0, function_, resolve, arguments_));
    if (activeCount < concurrency) {
      resumeNext();
    }
  };
  const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
    enqueue(function_, resolve, reject, arguments_);
  });
  Object.defineProperties(generator, {
    activeCount: {
      get: () => activeCount
    },
    pendingCount: {
      get: () => queue.size
    },
    clearQueue: {
      value() {
        if (!rejectOnClear) {
          queue.clear();
          return;
        }
        const abortError = AbortSignal.abort().reason;
        while (queue.size > 0) {
          queue.dequeue().reject(abortError);
        }
      }
    },
    concurrency: {
      get: () => concurrency,
      set(newConcurrency) {
        validateConcurrency(newConcurrency);
        concurrency = newConcurrency;
        queueMicrotask(() => {
          while (activeCount < concurrency && queue.size > 0) {
            resumeNext();
          }
        });
      }
    },
    map: {
      async value(iterable, function_) {
        const promises = [];
        try {
          Array.from(iterable, (value, index) => {
            const promise = generator(function_, value, index);
            promises.push(promise);
            return promise;
          });
        } catch (error2) {
          for (const promise of promises) {
            promise.catch(() => {
            });
          }
          throw error2;
        }
        return Promise.all(promises);
      }
    }
  });
  return generator;
}
function validateConcurrency(concurrency) {
  if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
    throw new TypeError("Expected `concurrency` to be a number from 1 and up");
  }
}

// src/model/keyed-limiter.ts
function keyedLimiter({ total, each }) {
  const common = pLimit(total);
  const lanes = /* @__PURE__ */ new Map();
  return async (key, task) => {
    const lane = lanes.get(key) ?? { limit: pLimit(each), tasks: 0 };
    lanes.set(key, lane);
    lane.tasks++;
    try {
      return await lane.limit(() => common(task));
    } finally {
      if (--lane.tasks === 0) lanes.delete(key);
    }
  };
}

// src/logs/redact.ts
var HIDDEN = "[redacted]";
var MAX_EXCERPT = 300;
var SECRET_WORD = "(?:passw(?:or)?d|passphrase|pwd|secret|token|credentials?|(?:api|access|account|private|client|secret)[ _-]?key(?:[_-]?(?:id|data))?|signature|sig|cookie|auth)";
var SECRETS = [
  /()-----BEGIN [A-Z ]+-----.*/gs,
  /(\b(?:Bearer|Basic|Authorization"?[:=] ?"?(?:Bearer |Basic |token )?) ?)(?=[\w+/.~-]*[\dA-Z=])[\w+/.~=-]{8,}/g,
  /(:\/\/)[^\s/@]+(?=@)/g,
  new RegExp(
    `(${SECRET_WORD}["']? ?= ?|${SECRET_WORD}["']: ?|(?:passw(?:or)?d|passphrase|api[_-]?key): ?)(?:"[^"]*"?|'[^']*'?|[^\\s"',;&]+)`,
    "gi"
  ),
  new RegExp(`(${SECRET_WORD}:? ["']?)(?=[\\w+/.=-]*\\d)(?:[\\w+/=]{12,}|[\\w+/.=-]{32,})`, "gi"),
  /(token: ["']?)(?=[\w+/.=-]*[\d_-])[\w+/.=-]{8,}/gi,
  /(--(?:password|token) )\S+/g,
  // JSON web tokens, bootstrap tokens, and keys whose issuers mark them.
  /()eyJ[\w.=-]{10,}/g,
  /()(?<![\w.-])[a-z\d]{6}\.(?=[a-z]*\d)[a-z\d]{16}(?![\w-])/g,
  /()\b(?:gh[pousr]_|github_pat_|glpat-|xox[a-z]-|sk-|[sr]k_live_|hv[sb]\.|sha256~|AIza|ya29\.|npm_|dckr_pat_)[\w.-]{16,}/g,
  /()\b(?:AKIA|ASIA)[A-Z\d]{16}\b/g
];
function looksRandom(run) {
  if (/^[a-z\d]+$/.test(run) || /^[A-Z\d]+$/.test(run)) return /\d/.test(run);
  const switches = run.match(/[a-z](?=[A-Z\d])|\d(?=[A-Za-z])|[A-Z](?=\d)/g)?.length ?? 0;
  return /[A-Z]/.test(run) && switches >= run.length / 5;
}
function redact(text2) {
  return SECRETS.reduce((rest, secret) => rest.replace(secret, `$1${HIDDEN}`), text2).replace(
    /[\w+/=-]{24,}/g,
    (run) => looksRandom(run) ? HIDDEN : run
  );
}
function excerpt2(message) {
  const line = redact(message.slice(0, 4 * MAX_EXCERPT).replace(/\s+/g, " ")).replace(/`+$/, "").trim();
  return line.length > MAX_EXCERPT ? `${line.slice(0, MAX_EXCERPT - 1)}\u2026` : line;
}

export {
  CHOSEN,
  isPacked,
  isDefault,
  renderedWorkloadsOf,
  templateOf,
  inDefaultVariant,
  groupBy,
  uniqueBy,
  unique,
  cached,
  addTo,
  indexBy,
  memoize,
  memoizeWeakly,
  once,
  createRepo,
  overlay,
  snapshot,
  isWithin,
  exists,
  bytesOrNothing,
  rt,
  code,
  codeList,
  resourceName,
  withPlaceholders,
  h,
  require_dist,
  pasteFaultAt,
  decodeText,
  decodeStream,
  require_mod,
  prettifyError,
  ZodError,
  string2 as string,
  url,
  number2 as number,
  int,
  boolean2 as boolean,
  unknown,
  array,
  object,
  union,
  record,
  _enum,
  literal,
  json,
  preprocess,
  coerce_exports,
  DIAGNOSIS_KINDS,
  TRIAGE_STATUSES,
  RELEASES_UNCHECKED,
  RULE_IDS,
  idsOf,
  isToFix,
  REPOSITORY_NAME,
  readerOf,
  defaultConfig,
  advice,
  CONFIG_PATH,
  CONFIG_PATHS,
  loadConfig,
  parseConfig,
  loadConfigFile,
  loadConfigOrDefaults,
  MEGABYTE,
  MAX_FILE_BYTES,
  fileTooLarge,
  checkFileCount,
  repoFromEntries,
  kindsIn,
  OTHER_VERSIONS_KINDS,
  AUTHORIZATION_ONLY,
  STANDARD_VERBS,
  SPECIAL_VERBS,
  resourceKey,
  sortVerbs,
  mergePermissions,
  permissionOf,
  isUrl,
  ruleOf,
  gathers,
  mayGatherAnything,
  BUILT_IN,
  ruleAllows,
  ruleNames,
  listAllows,
  resourcesAllow,
  policyFor,
  grantsOf,
  bindingsOf,
  grantsThrough,
  findRole,
  rulesOf,
  allows,
  FREE_GRANTS,
  programNeeds,
  isAlone,
  pLimit,
  keyedLimiter,
  EVIDENCE,
  unreadWorkloads,
  faultsIn,
  isLocal,
  mountPointOf,
  inRepository,
  locationMapper,
  sentences,
  eitherOf,
  nameOf,
  lineOf,
  conditionOf,
  someOf,
  actionsOn,
  theyDo,
  namingLine,
  diffLines,
  diffArrays,
  structuredPatch,
  counted,
  place,
  setFlags,
  inBrief,
  findingMessage,
  summaryLine,
  mainPlace,
  followUp,
  followUpOf,
  isReady,
  remedyNotes,
  explainsNote,
  describeIgnore,
  describeGap,
  describeGaps,
  sortFindings,
  verdict,
  news,
  clauses,
  whatWasNotRead,
  fixArguments,
  againstBranch,
  fixCommand,
  markdownProse,
  rowWriter,
  tableRow,
  fence,
  terminalText,
  terminalLine,
  terminalProse,
  escapedJson,
  clip,
  shortened,
  sentence,
  placeLink,
  statement,
  patchBlocks,
  footer,
  briefFinding,
  remedy,
  fullFinding,
  foldedUnder,
  fitSections,
  pasteBlock,
  require_picocolors,
  painted,
  briefFinding2,
  fullFinding2,
  filesOfPatch,
  patchFromRoot,
  patchesOf,
  maintainersLines,
  isLookAlike,
  defaultLabel,
  labelsOf,
  statusLabel,
  redact,
  excerpt2 as excerpt,
  formatTriage,
  distinctiveWords,
  hasPod,
  allRuns,
  runsUnder,
  likeness,
  traceReleases
};
