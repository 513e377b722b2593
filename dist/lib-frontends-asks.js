import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  unzipSync
} from "./lib-fflate.js";
import {
  isAlone,
  programNeeds
} from "./lib-frontends-front-end.js";
import {
  hasVersion,
  isAmongSamples,
  isAmongTests,
  isArchived,
  isForeign,
  isOutsideBuild,
  isVendored,
  modulePathOf
} from "./lib-repo-conventions.js";
import {
  atMost,
  findGaps,
  runChecks,
  unplaced
} from "./lib-access-assessment.js";
import {
  declaredLabel,
  describeProgram,
  kubectlLabel,
  podLabel
} from "./lib-model-labels.js";
import {
  ALL_NAMESPACES,
  BUILT_IN,
  CLUSTER_SCOPED,
  SOMEWHERE,
  bindingsOf,
  grantsOf,
  isHousekeeping,
  openBindings,
  policyFor,
  resourcesAllow,
  rulesOf,
  usesOf
} from "./lib-access-effective-grants.js";
import {
  keyedLimiter,
  pLimit,
  rt
} from "./lib-model-keyed-limiter.js";
import {
  bytesOrNothing,
  createRepo,
  isWithin
} from "./lib-repo-repo.js";
import {
  actionsOn,
  someOf
} from "./lib-rules-shared-wording.js";
import {
  h
} from "./lib-lru-cache.js";
import {
  OTHER_VERSIONS_KINDS,
  kindsIn
} from "./lib-rbac-kind-table.js";
import {
  memoize,
  memoizeWeakly
} from "./lib-model-memoize.js";
import {
  Grammar,
  Parser,
  loadLanguage
} from "./lib-frontends-go-language-syntax-grammar.js";
import {
  isLocal,
  locationMapper,
  mountPointOf
} from "./lib-model-location.js";
import {
  EVIDENCE
} from "./lib-model-coverage.js";
import {
  addTo,
  cached,
  groupBy,
  unique,
  uniqueBy
} from "./lib-model-collections.js";
import {
  CONFIG_PATH,
  CONFIG_PATHS,
  defaultConfig,
  pasteFaultAt
} from "./lib-config-load.js";
import {
  decodeText
} from "./lib-model-decode.js";
import {
  require_dist
} from "./lib-yaml.js";
import {
  REPOSITORY_NAME
} from "./lib-repo-others.js";
import {
  CHOSEN,
  code,
  codeList,
  inDefaultVariant,
  isDefault,
  renderedWorkloadsOf,
  templateOf
} from "./lib-model-install.js";
import {
  InputError,
  messageOf
} from "./lib-model-errors.js";
import {
  __commonJS,
  __toESM
} from "./lib-runtime.js";

// node_modules/picomatch/lib/constants.js
var require_constants = __commonJS({
  "node_modules/picomatch/lib/constants.js"(exports, module) {
    "use strict";
    var WIN_SLASH = "\\\\/";
    var WIN_NO_SLASH = `[^${WIN_SLASH}]`;
    var DEFAULT_MAX_EXTGLOB_RECURSION = 0;
    var DOT_LITERAL = "\\.";
    var PLUS_LITERAL = "\\+";
    var QMARK_LITERAL = "\\?";
    var SLASH_LITERAL = "\\/";
    var ONE_CHAR = "(?=.)";
    var QMARK = "[^/]";
    var END_ANCHOR = `(?:${SLASH_LITERAL}|$)`;
    var START_ANCHOR = `(?:^|${SLASH_LITERAL})`;
    var DOTS_SLASH = `${DOT_LITERAL}{1,2}${END_ANCHOR}`;
    var NO_DOT = `(?!${DOT_LITERAL})`;
    var NO_DOTS = `(?!${START_ANCHOR}${DOTS_SLASH})`;
    var NO_DOT_SLASH = `(?!${DOT_LITERAL}{0,1}${END_ANCHOR})`;
    var NO_DOTS_SLASH = `(?!${DOTS_SLASH})`;
    var QMARK_NO_DOT = `[^.${SLASH_LITERAL}]`;
    var STAR = `${QMARK}*?`;
    var SEP = "/";
    var POSIX_CHARS = {
      DOT_LITERAL,
      PLUS_LITERAL,
      QMARK_LITERAL,
      SLASH_LITERAL,
      ONE_CHAR,
      QMARK,
      END_ANCHOR,
      DOTS_SLASH,
      NO_DOT,
      NO_DOTS,
      NO_DOT_SLASH,
      NO_DOTS_SLASH,
      QMARK_NO_DOT,
      STAR,
      START_ANCHOR,
      SEP
    };
    var WINDOWS_CHARS = {
      ...POSIX_CHARS,
      SLASH_LITERAL: `[${WIN_SLASH}]`,
      QMARK: WIN_NO_SLASH,
      STAR: `${WIN_NO_SLASH}*?`,
      DOTS_SLASH: `${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$)`,
      NO_DOT: `(?!${DOT_LITERAL})`,
      NO_DOTS: `(?!(?:^|[${WIN_SLASH}])${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      NO_DOT_SLASH: `(?!${DOT_LITERAL}{0,1}(?:[${WIN_SLASH}]|$))`,
      NO_DOTS_SLASH: `(?!${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      QMARK_NO_DOT: `[^.${WIN_SLASH}]`,
      START_ANCHOR: `(?:^|[${WIN_SLASH}])`,
      END_ANCHOR: `(?:[${WIN_SLASH}]|$)`,
      SEP: "\\"
    };
    var POSIX_REGEX_SOURCE = {
      __proto__: null,
      alnum: "a-zA-Z0-9",
      alpha: "a-zA-Z",
      ascii: "\\x00-\\x7F",
      blank: " \\t",
      cntrl: "\\x00-\\x1F\\x7F",
      digit: "0-9",
      graph: "\\x21-\\x7E",
      lower: "a-z",
      print: "\\x20-\\x7E ",
      punct: "\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",
      space: " \\t\\r\\n\\v\\f",
      upper: "A-Z",
      word: "A-Za-z0-9_",
      xdigit: "A-Fa-f0-9"
    };
    module.exports = {
      DEFAULT_MAX_EXTGLOB_RECURSION,
      MAX_LENGTH: 1024 * 64,
      POSIX_REGEX_SOURCE,
      // regular expressions
      REGEX_BACKSLASH: /\\(?![*+?^${}(|)[\]])/g,
      REGEX_NON_SPECIAL_CHARS: /^[^@![\].,$*+?^{}()|\\/]+/,
      REGEX_SPECIAL_CHARS: /[-*+?.^${}(|)[\]]/,
      REGEX_SPECIAL_CHARS_BACKREF: /(\\?)((\W)(\3*))/g,
      REGEX_SPECIAL_CHARS_GLOBAL: /([-*+?.^${}(|)[\]])/g,
      REGEX_REMOVE_BACKSLASH: /(?:\[.*?[^\\]\]|\\(?=.))/g,
      // Replace globs with equivalent patterns to reduce parsing time.
      REPLACEMENTS: {
        __proto__: null,
        "***": "*",
        "**/**": "**",
        "**/**/**": "**"
      },
      // Digits
      CHAR_0: 48,
      /* 0 */
      CHAR_9: 57,
      /* 9 */
      // Alphabet chars.
      CHAR_UPPERCASE_A: 65,
      /* A */
      CHAR_LOWERCASE_A: 97,
      /* a */
      CHAR_UPPERCASE_Z: 90,
      /* Z */
      CHAR_LOWERCASE_Z: 122,
      /* z */
      CHAR_LEFT_PARENTHESES: 40,
      /* ( */
      CHAR_RIGHT_PARENTHESES: 41,
      /* ) */
      CHAR_ASTERISK: 42,
      /* * */
      // Non-alphabetic chars.
      CHAR_AMPERSAND: 38,
      /* & */
      CHAR_AT: 64,
      /* @ */
      CHAR_BACKWARD_SLASH: 92,
      /* \ */
      CHAR_CARRIAGE_RETURN: 13,
      /* \r */
      CHAR_CIRCUMFLEX_ACCENT: 94,
      /* ^ */
      CHAR_COLON: 58,
      /* : */
      CHAR_COMMA: 44,
      /* , */
      CHAR_DOT: 46,
      /* . */
      CHAR_DOUBLE_QUOTE: 34,
      /* " */
      CHAR_EQUAL: 61,
      /* = */
      CHAR_EXCLAMATION_MARK: 33,
      /* ! */
      CHAR_FORM_FEED: 12,
      /* \f */
      CHAR_FORWARD_SLASH: 47,
      /* / */
      CHAR_GRAVE_ACCENT: 96,
      /* ` */
      CHAR_HASH: 35,
      /* # */
      CHAR_HYPHEN_MINUS: 45,
      /* - */
      CHAR_LEFT_ANGLE_BRACKET: 60,
      /* < */
      CHAR_LEFT_CURLY_BRACE: 123,
      /* { */
      CHAR_LEFT_SQUARE_BRACKET: 91,
      /* [ */
      CHAR_LINE_FEED: 10,
      /* \n */
      CHAR_NO_BREAK_SPACE: 160,
      /* \u00A0 */
      CHAR_PERCENT: 37,
      /* % */
      CHAR_PLUS: 43,
      /* + */
      CHAR_QUESTION_MARK: 63,
      /* ? */
      CHAR_RIGHT_ANGLE_BRACKET: 62,
      /* > */
      CHAR_RIGHT_CURLY_BRACE: 125,
      /* } */
      CHAR_RIGHT_SQUARE_BRACKET: 93,
      /* ] */
      CHAR_SEMICOLON: 59,
      /* ; */
      CHAR_SINGLE_QUOTE: 39,
      /* ' */
      CHAR_SPACE: 32,
      /*   */
      CHAR_TAB: 9,
      /* \t */
      CHAR_UNDERSCORE: 95,
      /* _ */
      CHAR_VERTICAL_LINE: 124,
      /* | */
      CHAR_ZERO_WIDTH_NOBREAK_SPACE: 65279,
      /* \uFEFF */
      /**
       * Create EXTGLOB_CHARS
       */
      extglobChars(chars) {
        return {
          "!": { type: "negate", open: "(?:(?!(?:", close: `))${chars.STAR})` },
          "?": { type: "qmark", open: "(?:", close: ")?" },
          "+": { type: "plus", open: "(?:", close: ")+" },
          "*": { type: "star", open: "(?:", close: ")*" },
          "@": { type: "at", open: "(?:", close: ")" }
        };
      },
      /**
       * Create GLOB_CHARS
       */
      globChars(win32) {
        return win32 === true ? WINDOWS_CHARS : POSIX_CHARS;
      }
    };
  }
});

// node_modules/picomatch/lib/utils.js
var require_utils = __commonJS({
  "node_modules/picomatch/lib/utils.js"(exports) {
    "use strict";
    var {
      REGEX_BACKSLASH,
      REGEX_REMOVE_BACKSLASH,
      REGEX_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_GLOBAL
    } = require_constants();
    exports.isObject = (val) => val !== null && typeof val === "object" && !Array.isArray(val);
    exports.hasRegexChars = (str) => REGEX_SPECIAL_CHARS.test(str);
    exports.isRegexChar = (str) => str.length === 1 && exports.hasRegexChars(str);
    exports.escapeRegex = (str) => str.replace(REGEX_SPECIAL_CHARS_GLOBAL, "\\$1");
    exports.toPosixSlashes = (str) => str.replace(REGEX_BACKSLASH, "/");
    exports.isWindows = () => {
      if (typeof navigator !== "undefined" && navigator.platform) {
        const platform = navigator.platform.toLowerCase();
        return platform === "win32" || platform === "windows";
      }
      if (typeof process !== "undefined" && process.platform) {
        return process.platform === "win32";
      }
      return false;
    };
    exports.removeBackslashes = (str) => {
      return str.replace(REGEX_REMOVE_BACKSLASH, (match) => {
        return match === "\\" ? "" : match;
      });
    };
    exports.escapeLast = (input, char, lastIdx) => {
      const idx = input.lastIndexOf(char, lastIdx);
      if (idx === -1) return input;
      if (input[idx - 1] === "\\") return exports.escapeLast(input, char, idx - 1);
      return `${input.slice(0, idx)}\\${input.slice(idx)}`;
    };
    exports.removePrefix = (input, state = {}) => {
      let output = input;
      if (output.startsWith("./")) {
        output = output.slice(2);
        state.prefix = "./";
      }
      return output;
    };
    exports.wrapOutput = (input, state = {}, options = {}) => {
      const prepend = options.contains ? "" : "^";
      const append = options.contains ? "" : "$";
      let output = `${prepend}(?:${input})${append}`;
      if (state.negated === true) {
        output = `(?:^(?!${output}).*$)`;
      }
      return output;
    };
    exports.basename = (path, { windows } = {}) => {
      const segs = path.split(windows ? /[\\/]/ : "/");
      const last = segs[segs.length - 1];
      if (last === "") {
        return segs[segs.length - 2];
      }
      return last;
    };
  }
});

// node_modules/picomatch/lib/scan.js
var require_scan = __commonJS({
  "node_modules/picomatch/lib/scan.js"(exports, module) {
    "use strict";
    var utils = require_utils();
    var {
      CHAR_ASTERISK,
      /* * */
      CHAR_AT,
      /* @ */
      CHAR_BACKWARD_SLASH,
      /* \ */
      CHAR_COMMA,
      /* , */
      CHAR_DOT,
      /* . */
      CHAR_EXCLAMATION_MARK,
      /* ! */
      CHAR_FORWARD_SLASH,
      /* / */
      CHAR_LEFT_CURLY_BRACE,
      /* { */
      CHAR_LEFT_PARENTHESES,
      /* ( */
      CHAR_LEFT_SQUARE_BRACKET,
      /* [ */
      CHAR_PLUS,
      /* + */
      CHAR_QUESTION_MARK,
      /* ? */
      CHAR_RIGHT_CURLY_BRACE,
      /* } */
      CHAR_RIGHT_PARENTHESES,
      /* ) */
      CHAR_RIGHT_SQUARE_BRACKET
      /* ] */
    } = require_constants();
    var isPathSeparator = (code2) => {
      return code2 === CHAR_FORWARD_SLASH || code2 === CHAR_BACKWARD_SLASH;
    };
    var depth = (token) => {
      if (token.isPrefix !== true) {
        token.depth = token.isGlobstar ? Infinity : 1;
      }
    };
    var scan2 = (input, options) => {
      const opts = options || {};
      const length = input.length - 1;
      const scanToEnd = opts.parts === true || opts.tokens === true || opts.scanToEnd === true;
      const slashes = [];
      const tokens = [];
      const parts = [];
      let str = input;
      let index = -1;
      let start = 0;
      let lastIndex = 0;
      let isBrace = false;
      let isBracket = false;
      let isGlob = false;
      let isExtglob = false;
      let isGlobstar = false;
      let braceEscaped = false;
      let backslashes = false;
      let negated = false;
      let negatedExtglob = false;
      let finished2 = false;
      let braces = 0;
      let prev;
      let code2;
      let token = { value: "", depth: 0, isGlob: false };
      const eos = () => index >= length;
      const peek = () => str.charCodeAt(index + 1);
      const advance = () => {
        prev = code2;
        return str.charCodeAt(++index);
      };
      while (index < length) {
        code2 = advance();
        let next;
        if (code2 === CHAR_BACKWARD_SLASH) {
          backslashes = token.backslashes = true;
          code2 = advance();
          if (code2 === CHAR_LEFT_CURLY_BRACE) {
            braceEscaped = true;
          }
          continue;
        }
        if (braceEscaped === true || code2 === CHAR_LEFT_CURLY_BRACE) {
          braces++;
          while (eos() !== true && (code2 = advance())) {
            if (code2 === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (code2 === CHAR_LEFT_CURLY_BRACE) {
              braces++;
              continue;
            }
            if (braceEscaped !== true && code2 === CHAR_DOT && (code2 = advance()) === CHAR_DOT) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished2 = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (braceEscaped !== true && code2 === CHAR_COMMA) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished2 = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (code2 === CHAR_RIGHT_CURLY_BRACE) {
              braces--;
              if (braces === 0) {
                braceEscaped = false;
                isBrace = token.isBrace = true;
                finished2 = true;
                break;
              }
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code2 === CHAR_FORWARD_SLASH) {
          slashes.push(index);
          tokens.push(token);
          token = { value: "", depth: 0, isGlob: false };
          if (finished2 === true) continue;
          if (prev === CHAR_DOT && index === start + 1) {
            start += 2;
            continue;
          }
          lastIndex = index + 1;
          continue;
        }
        if (opts.noext !== true) {
          const isExtglobChar = code2 === CHAR_PLUS || code2 === CHAR_AT || code2 === CHAR_ASTERISK || code2 === CHAR_QUESTION_MARK || code2 === CHAR_EXCLAMATION_MARK;
          if (isExtglobChar === true && peek() === CHAR_LEFT_PARENTHESES) {
            isGlob = token.isGlob = true;
            isExtglob = token.isExtglob = true;
            finished2 = true;
            if (code2 === CHAR_EXCLAMATION_MARK && index === start) {
              negatedExtglob = true;
            }
            if (scanToEnd === true) {
              let parens = 0;
              while (eos() !== true && (code2 = advance())) {
                if (code2 === CHAR_BACKWARD_SLASH) {
                  backslashes = token.backslashes = true;
                  advance();
                  continue;
                }
                if (code2 === CHAR_LEFT_PARENTHESES) {
                  parens++;
                  continue;
                }
                if (code2 === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                  finished2 = true;
                  break;
                }
              }
              continue;
            }
            break;
          }
        }
        if (code2 === CHAR_ASTERISK) {
          if (prev === CHAR_ASTERISK) isGlobstar = token.isGlobstar = true;
          isGlob = token.isGlob = true;
          finished2 = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code2 === CHAR_QUESTION_MARK) {
          isGlob = token.isGlob = true;
          finished2 = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code2 === CHAR_LEFT_SQUARE_BRACKET) {
          while (eos() !== true && (next = advance())) {
            if (next === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (next === CHAR_RIGHT_SQUARE_BRACKET) {
              isBracket = token.isBracket = true;
              isGlob = token.isGlob = true;
              finished2 = true;
              break;
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (opts.nonegate !== true && code2 === CHAR_EXCLAMATION_MARK && index === start) {
          negated = token.negated = true;
          start++;
          continue;
        }
        if (opts.noparen !== true && code2 === CHAR_LEFT_PARENTHESES) {
          isGlob = token.isGlob = true;
          if (scanToEnd === true) {
            let parens = 1;
            while (eos() !== true && (code2 = advance())) {
              if (code2 === CHAR_BACKWARD_SLASH) {
                backslashes = token.backslashes = true;
                advance();
                continue;
              }
              if (code2 === CHAR_LEFT_PARENTHESES) {
                parens++;
                continue;
              }
              if (code2 === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                finished2 = true;
                break;
              }
            }
            continue;
          }
          break;
        }
        if (isGlob === true) {
          finished2 = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
      }
      if (opts.noext === true) {
        isExtglob = false;
        isGlob = false;
      }
      let base = str;
      let prefix = "";
      let glob = "";
      if (start > 0) {
        prefix = str.slice(0, start);
        str = str.slice(start);
        lastIndex -= start;
      }
      if (base && isGlob === true && lastIndex > 0) {
        base = str.slice(0, lastIndex);
        glob = str.slice(lastIndex);
      } else if (isGlob === true) {
        base = "";
        glob = str;
      } else {
        base = str;
      }
      if (base && base !== "" && base !== "/" && base !== str) {
        if (isPathSeparator(base.charCodeAt(base.length - 1))) {
          base = base.slice(0, -1);
        }
      }
      if (opts.unescape === true) {
        if (glob) glob = utils.removeBackslashes(glob);
        if (base && backslashes === true) {
          base = utils.removeBackslashes(base);
        }
      }
      const state = {
        prefix,
        input,
        start,
        base,
        glob,
        isBrace,
        isBracket,
        isGlob,
        isExtglob,
        isGlobstar,
        negated,
        negatedExtglob
      };
      if (opts.tokens === true) {
        state.maxDepth = 0;
        if (!isPathSeparator(code2)) {
          tokens.push(token);
        }
        state.tokens = tokens;
      }
      if (opts.parts === true || opts.tokens === true) {
        let prevIndex;
        for (let idx = 0; idx < slashes.length; idx++) {
          const n2 = prevIndex !== void 0 ? prevIndex + 1 : start;
          const i = slashes[idx];
          const value2 = input.slice(n2, i);
          if (opts.tokens) {
            if (idx === 0 && start !== 0) {
              tokens[idx].isPrefix = true;
              tokens[idx].value = prefix;
            } else {
              tokens[idx].value = value2;
            }
            depth(tokens[idx]);
            state.maxDepth += tokens[idx].depth;
          }
          if (i >= start) {
            parts.push(value2);
            prevIndex = i;
          }
        }
        const n = prevIndex !== void 0 ? prevIndex + 1 : start;
        const value = input.slice(n);
        parts.push(value);
        if (opts.tokens && prevIndex && prevIndex + 1 < input.length) {
          tokens[tokens.length - 1].value = value;
          depth(tokens[tokens.length - 1]);
          state.maxDepth += tokens[tokens.length - 1].depth;
        }
        state.slashes = slashes;
        state.parts = parts;
      }
      return state;
    };
    module.exports = scan2;
  }
});

// node_modules/picomatch/lib/parse.js
var require_parse = __commonJS({
  "node_modules/picomatch/lib/parse.js"(exports, module) {
    "use strict";
    var constants2 = require_constants();
    var utils = require_utils();
    var {
      MAX_LENGTH,
      POSIX_REGEX_SOURCE,
      REGEX_NON_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_BACKREF,
      REPLACEMENTS
    } = constants2;
    var expandRange = (args, options) => {
      if (typeof options.expandRange === "function") {
        return options.expandRange(...args, options);
      }
      args.sort();
      const value = `[${args.join("-")}]`;
      try {
        new RegExp(value);
      } catch (ex) {
        return args.map((v) => utils.escapeRegex(v)).join("..");
      }
      return value;
    };
    var syntaxError = (type, char) => {
      return `Missing ${type}: "${char}" - use "\\\\${char}" to match literal characters`;
    };
    var splitTopLevel = (input) => {
      const parts = [];
      let bracket = 0;
      let paren = 0;
      let quote = 0;
      let value = "";
      let escaped = false;
      for (const ch of input) {
        if (escaped === true) {
          value += ch;
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          value += ch;
          escaped = true;
          continue;
        }
        if (ch === '"') {
          quote = quote === 1 ? 0 : 1;
          value += ch;
          continue;
        }
        if (quote === 0) {
          if (ch === "[") {
            bracket++;
          } else if (ch === "]" && bracket > 0) {
            bracket--;
          } else if (bracket === 0) {
            if (ch === "(") {
              paren++;
            } else if (ch === ")" && paren > 0) {
              paren--;
            } else if (ch === "|" && paren === 0) {
              parts.push(value);
              value = "";
              continue;
            }
          }
        }
        value += ch;
      }
      parts.push(value);
      return parts;
    };
    var isPlainBranch = (branch) => {
      let escaped = false;
      for (const ch of branch) {
        if (escaped === true) {
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          escaped = true;
          continue;
        }
        if (/[?*+@!()[\]{}]/.test(ch)) {
          return false;
        }
      }
      return true;
    };
    var normalizeSimpleBranch = (branch) => {
      let value = branch.trim();
      let changed = true;
      while (changed === true) {
        changed = false;
        if (/^@\([^\\()[\]{}|]+\)$/.test(value)) {
          value = value.slice(2, -1);
          changed = true;
        }
      }
      if (!isPlainBranch(value)) {
        return;
      }
      return value.replace(/\\(.)/g, "$1");
    };
    var hasRepeatedCharPrefixOverlap = (branches) => {
      const values = branches.map(normalizeSimpleBranch).filter(Boolean);
      for (let i = 0; i < values.length; i++) {
        for (let j = i + 1; j < values.length; j++) {
          const a = values[i];
          const b = values[j];
          const char = a[0];
          if (!char || a !== char.repeat(a.length) || b !== char.repeat(b.length)) {
            continue;
          }
          if (a === b || a.startsWith(b) || b.startsWith(a)) {
            return true;
          }
        }
      }
      return false;
    };
    var parseRepeatedExtglob = (pattern, requireEnd = true) => {
      if (pattern[0] !== "+" && pattern[0] !== "*" || pattern[1] !== "(") {
        return;
      }
      let bracket = 0;
      let paren = 0;
      let quote = 0;
      let escaped = false;
      for (let i = 1; i < pattern.length; i++) {
        const ch = pattern[i];
        if (escaped === true) {
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          escaped = true;
          continue;
        }
        if (ch === '"') {
          quote = quote === 1 ? 0 : 1;
          continue;
        }
        if (quote === 1) {
          continue;
        }
        if (ch === "[") {
          bracket++;
          continue;
        }
        if (ch === "]" && bracket > 0) {
          bracket--;
          continue;
        }
        if (bracket > 0) {
          continue;
        }
        if (ch === "(") {
          paren++;
          continue;
        }
        if (ch === ")") {
          paren--;
          if (paren === 0) {
            if (requireEnd === true && i !== pattern.length - 1) {
              return;
            }
            return {
              type: pattern[0],
              body: pattern.slice(2, i),
              end: i
            };
          }
        }
      }
    };
    var buildCharClassStar = (chars) => {
      const source = chars.length === 1 ? utils.escapeRegex(chars[0]) : `[${chars.map((ch) => utils.escapeRegex(ch)).join("")}]`;
      return `${source}*`;
    };
    var getStarExtglobSequenceChars = (pattern) => {
      let index = 0;
      const chars = [];
      while (index < pattern.length) {
        const match = parseRepeatedExtglob(pattern.slice(index), false);
        if (!match || match.type !== "*") {
          return;
        }
        const branches = splitTopLevel(match.body).map((branch2) => branch2.trim());
        if (branches.length !== 1) {
          return;
        }
        const branch = normalizeSimpleBranch(branches[0]);
        if (!branch || branch.length !== 1) {
          return;
        }
        chars.push(branch);
        index += match.end + 1;
      }
      if (chars.length < 1) {
        return;
      }
      return chars;
    };
    var repeatedExtglobRecursion = (pattern) => {
      let depth = 0;
      let value = pattern.trim();
      let match = parseRepeatedExtglob(value);
      while (match) {
        depth++;
        value = match.body.trim();
        match = parseRepeatedExtglob(value);
      }
      return depth;
    };
    var analyzeRepeatedExtglob = (body, options) => {
      if (options.maxExtglobRecursion === false) {
        return { risky: false };
      }
      const max = typeof options.maxExtglobRecursion === "number" ? options.maxExtglobRecursion : constants2.DEFAULT_MAX_EXTGLOB_RECURSION;
      const branches = splitTopLevel(body).map((branch) => branch.trim());
      if (branches.length > 1) {
        if (branches.some((branch) => branch === "") || branches.some((branch) => /^[*?]+$/.test(branch)) || hasRepeatedCharPrefixOverlap(branches)) {
          return { risky: true };
        }
      }
      const safeChars = [];
      let sawStarSequence = false;
      let combinable = true;
      for (const branch of branches) {
        const chars = getStarExtglobSequenceChars(branch);
        if (chars) {
          sawStarSequence = true;
          safeChars.push(...chars);
          continue;
        }
        const literal2 = normalizeSimpleBranch(branch);
        if (literal2 && literal2.length === 1) {
          safeChars.push(literal2);
          continue;
        }
        combinable = false;
        if (repeatedExtglobRecursion(branch) > max) {
          return { risky: true };
        }
      }
      if (sawStarSequence) {
        return combinable ? { risky: true, safeOutput: buildCharClassStar([...new Set(safeChars)]) } : { risky: true };
      }
      return { risky: false };
    };
    var parse = (input, options) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected a string");
      }
      input = REPLACEMENTS[input] || input;
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
      let len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
      }
      const bos = { type: "bos", value: "", output: opts.prepend || "" };
      const tokens = [bos];
      const capture = opts.capture ? "" : "?:";
      const PLATFORM_CHARS = constants2.globChars(opts.windows);
      const EXTGLOB_CHARS = constants2.extglobChars(PLATFORM_CHARS);
      const {
        DOT_LITERAL,
        PLUS_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOT_SLASH,
        NO_DOTS_SLASH,
        QMARK,
        QMARK_NO_DOT,
        STAR,
        START_ANCHOR
      } = PLATFORM_CHARS;
      const globstar = (opts2) => {
        return `(${capture}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const nodot = opts.dot ? "" : NO_DOT;
      const qmarkNoDot = opts.dot ? QMARK : QMARK_NO_DOT;
      let star = opts.bash === true ? globstar(opts) : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      if (typeof opts.noext === "boolean") {
        opts.noextglob = opts.noext;
      }
      const state = {
        input,
        index: -1,
        start: 0,
        dot: opts.dot === true,
        consumed: "",
        output: "",
        prefix: "",
        backtrack: false,
        negated: false,
        brackets: 0,
        braces: 0,
        parens: 0,
        quotes: 0,
        globstar: false,
        tokens
      };
      input = utils.removePrefix(input, state);
      len = input.length;
      const extglobs = [];
      const braces = [];
      const stack = [];
      let prev = bos;
      let value;
      const eos = () => state.index === len - 1;
      const peek = state.peek = (n = 1) => input[state.index + n];
      const advance = state.advance = () => input[++state.index] || "";
      const remaining = () => input.slice(state.index + 1);
      const consume = (value2 = "", num = 0) => {
        state.consumed += value2;
        state.index += num;
      };
      const append = (token) => {
        state.output += token.output != null ? token.output : token.value;
        consume(token.value);
      };
      const negate = () => {
        let count = 1;
        while (peek() === "!" && (peek(2) !== "(" || peek(3) === "?")) {
          advance();
          state.start++;
          count++;
        }
        if (count % 2 === 0) {
          return false;
        }
        state.negated = true;
        state.start++;
        return true;
      };
      const increment = (type) => {
        state[type]++;
        stack.push(type);
      };
      const decrement = (type) => {
        state[type]--;
        stack.pop();
      };
      const push = (tok) => {
        if (prev.type === "globstar") {
          const isBrace = state.braces > 0 && (tok.type === "comma" || tok.type === "brace");
          const isExtglob = tok.extglob === true || extglobs.length && (tok.type === "pipe" || tok.type === "paren");
          if (tok.type !== "slash" && tok.type !== "paren" && !isBrace && !isExtglob) {
            state.output = state.output.slice(0, -prev.output.length);
            prev.type = "star";
            prev.value = "*";
            prev.output = star;
            state.output += prev.output;
          }
        }
        if (extglobs.length && tok.type !== "paren") {
          extglobs[extglobs.length - 1].inner += tok.value;
        }
        if (tok.value || tok.output) append(tok);
        if (prev && prev.type === "text" && tok.type === "text") {
          prev.output = (prev.output || prev.value) + tok.value;
          prev.value += tok.value;
          return;
        }
        tok.prev = prev;
        tokens.push(tok);
        prev = tok;
      };
      const extglobOpen = (type, value2) => {
        const token = { ...EXTGLOB_CHARS[value2], conditions: 1, inner: "" };
        token.prev = prev;
        token.parens = state.parens;
        token.output = state.output;
        token.startIndex = state.index;
        token.tokensIndex = tokens.length;
        const output = (opts.capture ? "(" : "") + token.open;
        increment("parens");
        push({ type, value: value2, output: state.output ? "" : ONE_CHAR });
        push({ type: "paren", extglob: true, value: advance(), output });
        extglobs.push(token);
      };
      const extglobClose = (token) => {
        const literal2 = input.slice(token.startIndex, state.index + 1);
        const body = input.slice(token.startIndex + 2, state.index);
        const analysis = analyzeRepeatedExtglob(body, opts);
        if ((token.type === "plus" || token.type === "star") && analysis.risky) {
          const safeOutput = analysis.safeOutput ? (token.output ? "" : ONE_CHAR) + (opts.capture ? `(${analysis.safeOutput})` : analysis.safeOutput) : void 0;
          const open2 = tokens[token.tokensIndex];
          open2.type = "text";
          open2.value = literal2;
          open2.output = safeOutput || utils.escapeRegex(literal2);
          for (let i = token.tokensIndex + 1; i < tokens.length; i++) {
            tokens[i].value = "";
            tokens[i].output = "";
            delete tokens[i].suffix;
          }
          state.output = token.output + open2.output;
          state.backtrack = true;
          push({ type: "paren", extglob: true, value, output: "" });
          decrement("parens");
          return;
        }
        let output = token.close + (opts.capture ? ")" : "");
        let rest;
        if (token.type === "negate") {
          let extglobStar = star;
          if (token.inner && token.inner.length > 1 && token.inner.includes("/")) {
            extglobStar = globstar(opts);
          }
          if (extglobStar !== star || eos() || /^\)+$/.test(remaining())) {
            output = token.close = `)$))${extglobStar}`;
          }
          if (token.inner.includes("*") && (rest = remaining()) && /^\.[^\\/.]+$/.test(rest)) {
            const expression = parse(rest, { ...options, fastpaths: false }).output;
            output = token.close = `)${expression})${extglobStar})`;
          }
          if (token.prev.type === "bos") {
            state.negatedExtglob = true;
          }
        }
        push({ type: "paren", extglob: true, value, output });
        decrement("parens");
      };
      if (opts.fastpaths !== false && !/(^[*!]|[/()[\]{}"])/.test(input)) {
        let backslashes = false;
        let output = input.replace(REGEX_SPECIAL_CHARS_BACKREF, (m, esc, chars, first, rest, index) => {
          if (first === "\\") {
            backslashes = true;
            return m;
          }
          if (first === "?") {
            if (esc) {
              return esc + first + (rest ? QMARK.repeat(rest.length) : "");
            }
            if (index === 0) {
              return qmarkNoDot + (rest ? QMARK.repeat(rest.length) : "");
            }
            return QMARK.repeat(chars.length);
          }
          if (first === ".") {
            return DOT_LITERAL.repeat(chars.length);
          }
          if (first === "*") {
            if (esc) {
              return esc + first + (rest ? star : "");
            }
            return star;
          }
          return esc ? m : `\\${m}`;
        });
        if (backslashes === true) {
          if (opts.unescape === true) {
            output = output.replace(/\\/g, "");
          } else {
            output = output.replace(/\\+/g, (m) => {
              return m.length % 2 === 0 ? "\\\\" : m ? "\\" : "";
            });
          }
        }
        if (output === input && opts.contains === true) {
          state.output = input;
          return state;
        }
        state.output = utils.wrapOutput(output, state, options);
        return state;
      }
      while (!eos()) {
        value = advance();
        if (value === "\0") {
          continue;
        }
        if (value === "\\") {
          const next = peek();
          if (next === "/" && opts.bash !== true) {
            continue;
          }
          if (next === "." || next === ";") {
            continue;
          }
          if (!next) {
            value += "\\";
            push({ type: "text", value });
            continue;
          }
          const match = /^\\+/.exec(remaining());
          let slashes = 0;
          if (match && match[0].length > 2) {
            slashes = match[0].length;
            state.index += slashes;
            if (slashes % 2 !== 0) {
              value += "\\";
            }
          }
          if (opts.unescape === true) {
            value = advance();
          } else {
            value += advance();
          }
          if (state.brackets === 0) {
            push({ type: "text", value });
            continue;
          }
        }
        if (state.brackets > 0 && (value !== "]" || prev.value === "[" || prev.value === "[^")) {
          if (opts.posix !== false && value === ":") {
            const inner = prev.value.slice(1);
            if (inner.includes("[")) {
              prev.posix = true;
              if (inner.includes(":")) {
                const idx = prev.value.lastIndexOf("[");
                const pre = prev.value.slice(0, idx);
                const rest2 = prev.value.slice(idx + 2);
                const posix40 = POSIX_REGEX_SOURCE[rest2];
                if (posix40) {
                  prev.value = pre + posix40;
                  state.backtrack = true;
                  advance();
                  if (!bos.output && tokens.indexOf(prev) === 1) {
                    bos.output = ONE_CHAR;
                  }
                  continue;
                }
              }
            }
          }
          if (value === "[" && peek() !== ":" || value === "-" && peek() === "]") {
            value = `\\${value}`;
          }
          if (value === "]" && (prev.value === "[" || prev.value === "[^")) {
            value = `\\${value}`;
          }
          if (opts.posix === true && value === "!" && prev.value === "[") {
            value = "^";
          }
          prev.value += value;
          append({ value });
          continue;
        }
        if (state.quotes === 1 && value !== '"') {
          value = utils.escapeRegex(value);
          prev.value += value;
          append({ value });
          continue;
        }
        if (value === '"') {
          state.quotes = state.quotes === 1 ? 0 : 1;
          if (opts.keepQuotes === true) {
            push({ type: "text", value });
          }
          continue;
        }
        if (value === "(") {
          increment("parens");
          push({ type: "paren", value });
          continue;
        }
        if (value === ")") {
          if (state.parens === 0 && opts.strictBrackets === true) {
            throw new SyntaxError(syntaxError("opening", "("));
          }
          const extglob = extglobs[extglobs.length - 1];
          if (extglob && state.parens === extglob.parens + 1) {
            extglobClose(extglobs.pop());
            continue;
          }
          push({ type: "paren", value, output: state.parens ? ")" : "\\)" });
          decrement("parens");
          continue;
        }
        if (value === "[") {
          if (opts.nobracket === true || !remaining().includes("]")) {
            if (opts.nobracket !== true && opts.strictBrackets === true) {
              throw new SyntaxError(syntaxError("closing", "]"));
            }
            value = `\\${value}`;
          } else {
            increment("brackets");
          }
          push({ type: "bracket", value });
          continue;
        }
        if (value === "]") {
          if (opts.nobracket === true || prev && prev.type === "bracket" && prev.value.length === 1) {
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          if (state.brackets === 0) {
            if (opts.strictBrackets === true) {
              throw new SyntaxError(syntaxError("opening", "["));
            }
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          decrement("brackets");
          const prevValue = prev.value.slice(1);
          if (prev.posix !== true && prevValue[0] === "^" && !prevValue.includes("/")) {
            value = `/${value}`;
          }
          prev.value += value;
          append({ value });
          if (opts.literalBrackets === false || utils.hasRegexChars(prevValue)) {
            continue;
          }
          const escaped = utils.escapeRegex(prev.value);
          state.output = state.output.slice(0, -prev.value.length);
          if (opts.literalBrackets === true) {
            state.output += escaped;
            prev.value = escaped;
            continue;
          }
          prev.value = `(${capture}${escaped}|${prev.value})`;
          state.output += prev.value;
          continue;
        }
        if (value === "{" && opts.nobrace !== true) {
          increment("braces");
          const open2 = {
            type: "brace",
            value,
            output: "(",
            outputIndex: state.output.length,
            tokensIndex: state.tokens.length
          };
          braces.push(open2);
          push(open2);
          continue;
        }
        if (value === "}") {
          const brace = braces[braces.length - 1];
          if (opts.nobrace === true || !brace) {
            push({ type: "text", value, output: value });
            continue;
          }
          let output = ")";
          if (brace.dots === true) {
            const arr = tokens.slice();
            const range = [];
            for (let i = arr.length - 1; i >= 0; i--) {
              tokens.pop();
              if (arr[i].type === "brace") {
                break;
              }
              if (arr[i].type !== "dots") {
                range.unshift(arr[i].value);
              }
            }
            output = expandRange(range, opts);
            state.backtrack = true;
          }
          if (brace.comma !== true && brace.dots !== true) {
            const out = state.output.slice(0, brace.outputIndex);
            const toks = state.tokens.slice(brace.tokensIndex);
            brace.value = brace.output = "\\{";
            value = output = "\\}";
            state.output = out;
            for (const t of toks) {
              state.output += t.output || t.value;
            }
          }
          push({ type: "brace", value, output });
          decrement("braces");
          braces.pop();
          continue;
        }
        if (value === "|") {
          if (extglobs.length > 0) {
            extglobs[extglobs.length - 1].conditions++;
          }
          push({ type: "text", value });
          continue;
        }
        if (value === ",") {
          let output = value;
          const brace = braces[braces.length - 1];
          if (brace && stack[stack.length - 1] === "braces") {
            brace.comma = true;
            output = "|";
          }
          push({ type: "comma", value, output });
          continue;
        }
        if (value === "/") {
          if (prev.type === "dot" && state.index === state.start + 1) {
            state.start = state.index + 1;
            state.consumed = "";
            state.output = "";
            tokens.pop();
            prev = bos;
            continue;
          }
          push({ type: "slash", value, output: SLASH_LITERAL });
          continue;
        }
        if (value === ".") {
          if (state.braces > 0 && prev.type === "dot") {
            if (prev.value === ".") prev.output = DOT_LITERAL;
            const brace = braces[braces.length - 1];
            prev.type = "dots";
            prev.output += value;
            prev.value += value;
            brace.dots = true;
            continue;
          }
          if (state.braces + state.parens === 0 && prev.type !== "bos" && prev.type !== "slash") {
            push({ type: "text", value, output: DOT_LITERAL });
            continue;
          }
          push({ type: "dot", value, output: DOT_LITERAL });
          continue;
        }
        if (value === "?") {
          const isGroup = prev && prev.value === "(";
          if (!isGroup && opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("qmark", value);
            continue;
          }
          if (prev && prev.type === "paren") {
            const next = peek();
            let output = value;
            if (prev.value === "(" && !/[!=<:]/.test(next) || next === "<" && !/<([!=]|\w+>)/.test(remaining())) {
              output = `\\${value}`;
            }
            push({ type: "text", value, output });
            continue;
          }
          if (opts.dot !== true && (prev.type === "slash" || prev.type === "bos")) {
            push({ type: "qmark", value, output: QMARK_NO_DOT });
            continue;
          }
          push({ type: "qmark", value, output: QMARK });
          continue;
        }
        if (value === "!") {
          if (opts.noextglob !== true && peek() === "(") {
            if (peek(2) !== "?" || !/[!=<:]/.test(peek(3))) {
              extglobOpen("negate", value);
              continue;
            }
          }
          if (opts.nonegate !== true && state.index === 0) {
            negate();
            continue;
          }
        }
        if (value === "+") {
          if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("plus", value);
            continue;
          }
          if (prev && prev.value === "(" || opts.regex === false) {
            push({ type: "plus", value, output: PLUS_LITERAL });
            continue;
          }
          if (prev && (prev.type === "bracket" || prev.type === "paren" || prev.type === "brace") || state.parens > 0) {
            push({ type: "plus", value });
            continue;
          }
          push({ type: "plus", value: PLUS_LITERAL });
          continue;
        }
        if (value === "@") {
          if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            push({ type: "at", extglob: true, value, output: "" });
            continue;
          }
          push({ type: "text", value });
          continue;
        }
        if (value !== "*") {
          if (value === "$" || value === "^") {
            value = `\\${value}`;
          }
          const match = REGEX_NON_SPECIAL_CHARS.exec(remaining());
          if (match) {
            value += match[0];
            state.index += match[0].length;
          }
          push({ type: "text", value });
          continue;
        }
        if (prev && (prev.type === "globstar" || prev.star === true)) {
          prev.type = "star";
          prev.star = true;
          prev.value += value;
          prev.output = star;
          state.backtrack = true;
          state.globstar = true;
          consume(value);
          continue;
        }
        let rest = remaining();
        if (opts.noextglob !== true && /^\([^?]/.test(rest)) {
          extglobOpen("star", value);
          continue;
        }
        if (prev.type === "star") {
          if (opts.noglobstar === true) {
            consume(value);
            continue;
          }
          const prior = prev.prev;
          const before = prior.prev;
          const isStart = prior.type === "slash" || prior.type === "bos";
          const afterStar = before && (before.type === "star" || before.type === "globstar");
          if (opts.bash === true && (!isStart || rest[0] && rest[0] !== "/")) {
            push({ type: "star", value, output: "" });
            continue;
          }
          const isBrace = state.braces > 0 && (prior.type === "comma" || prior.type === "brace");
          const isExtglob = extglobs.length && (prior.type === "pipe" || prior.type === "paren");
          if (!isStart && prior.type !== "paren" && !isBrace && !isExtglob) {
            push({ type: "star", value, output: "" });
            continue;
          }
          while (rest.slice(0, 3) === "/**") {
            const after = input[state.index + 4];
            if (after && after !== "/") {
              break;
            }
            rest = rest.slice(3);
            consume("/**", 3);
          }
          const isEnd = eos() || state.parens > 0 && rest === ")".repeat(state.parens) && !extglobs.some((extglob) => extglob.type === "negate");
          if (prior.type === "bos" && eos()) {
            prev.type = "globstar";
            prev.value += value;
            prev.output = globstar(opts);
            state.output = prev.output;
            state.globstar = true;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && !afterStar && isEnd) {
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = globstar(opts) + (opts.strictSlashes ? ")" : "|$)");
            prev.value += value;
            state.globstar = true;
            state.output += prior.output + prev.output;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && rest[0] === "/") {
            const end = rest[1] !== void 0 ? "|$" : "";
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = `${globstar(opts)}${SLASH_LITERAL}|${SLASH_LITERAL}${end})`;
            prev.value += value;
            state.output += prior.output + prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          if (prior.type === "bos" && rest[0] === "/") {
            prev.type = "globstar";
            prev.value += value;
            prev.output = `(?:^|${SLASH_LITERAL}|${globstar(opts)}${SLASH_LITERAL})`;
            state.output = prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          state.output = state.output.slice(0, -prev.output.length);
          prev.type = "globstar";
          prev.output = globstar(opts);
          prev.value += value;
          state.output += prev.output;
          state.globstar = true;
          consume(value);
          continue;
        }
        const token = { type: "star", value, output: star };
        if (opts.bash === true) {
          token.output = ".*?";
          if (prev.type === "bos" || prev.type === "slash") {
            token.output = nodot + token.output;
          }
          push(token);
          continue;
        }
        if (prev && (prev.type === "bracket" || prev.type === "paren") && opts.regex === true) {
          token.output = value;
          push(token);
          continue;
        }
        if (state.index === state.start || prev.type === "slash" || prev.type === "dot") {
          if (prev.type === "dot") {
            state.output += NO_DOT_SLASH;
            prev.output += NO_DOT_SLASH;
          } else if (opts.dot === true) {
            state.output += NO_DOTS_SLASH;
            prev.output += NO_DOTS_SLASH;
          } else {
            state.output += nodot;
            prev.output += nodot;
          }
          if (peek() !== "*") {
            state.output += ONE_CHAR;
            prev.output += ONE_CHAR;
          }
        }
        push(token);
      }
      while (state.brackets > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "]"));
        state.output = utils.escapeLast(state.output, "[");
        decrement("brackets");
      }
      while (state.parens > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", ")"));
        state.output = utils.escapeLast(state.output, "(");
        decrement("parens");
      }
      while (state.braces > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "}"));
        state.output = utils.escapeLast(state.output, "{");
        decrement("braces");
      }
      if (opts.strictSlashes !== true && (prev.type === "star" || prev.type === "bracket")) {
        push({ type: "maybe_slash", value: "", output: `${SLASH_LITERAL}?` });
      }
      if (state.backtrack === true) {
        state.output = "";
        for (const token of state.tokens) {
          state.output += token.output != null ? token.output : token.value;
          if (token.suffix) {
            state.output += token.suffix;
          }
        }
      }
      return state;
    };
    parse.fastpaths = (input, options) => {
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
      const len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
      }
      input = REPLACEMENTS[input] || input;
      const {
        DOT_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOTS,
        NO_DOTS_SLASH,
        STAR,
        START_ANCHOR
      } = constants2.globChars(opts.windows);
      const nodot = opts.dot ? NO_DOTS : NO_DOT;
      const slashDot = opts.dot ? NO_DOTS_SLASH : NO_DOT;
      const capture = opts.capture ? "" : "?:";
      const state = { negated: false, prefix: "" };
      let star = opts.bash === true ? ".*?" : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      const globstar = (opts2) => {
        if (opts2.noglobstar === true) return star;
        return `(${capture}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const create = (str) => {
        switch (str) {
          case "*":
            return `${nodot}${ONE_CHAR}${star}`;
          case ".*":
            return `${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*.*":
            return `${nodot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*/*":
            return `${nodot}${star}${SLASH_LITERAL}${ONE_CHAR}${slashDot}${star}`;
          case "**":
            return nodot + globstar(opts);
          case "**/*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${ONE_CHAR}${star}`;
          case "**/*.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "**/.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${DOT_LITERAL}${ONE_CHAR}${star}`;
          default: {
            const match = /^(.*?)\.(\w+)$/.exec(str);
            if (!match) return;
            const source2 = create(match[1]);
            if (!source2) return;
            return source2 + DOT_LITERAL + match[2];
          }
        }
      };
      const output = utils.removePrefix(input, state);
      let source = create(output);
      if (source && opts.strictSlashes !== true) {
        source += `${SLASH_LITERAL}?`;
      }
      return source;
    };
    module.exports = parse;
  }
});

// node_modules/picomatch/lib/picomatch.js
var require_picomatch = __commonJS({
  "node_modules/picomatch/lib/picomatch.js"(exports, module) {
    "use strict";
    var scan2 = require_scan();
    var parse = require_parse();
    var utils = require_utils();
    var constants2 = require_constants();
    var isObject = (val) => val && typeof val === "object" && !Array.isArray(val);
    var picomatch7 = (glob, options, returnState = false) => {
      if (Array.isArray(glob)) {
        const fns = glob.map((input) => picomatch7(input, options, returnState));
        const arrayMatcher = (str) => {
          for (const isMatch of fns) {
            const state2 = isMatch(str);
            if (state2) return state2;
          }
          return false;
        };
        return arrayMatcher;
      }
      const isState = isObject(glob) && glob.tokens && glob.input;
      if (glob === "" || typeof glob !== "string" && !isState) {
        throw new TypeError("Expected pattern to be a non-empty string");
      }
      const opts = options || {};
      const posix40 = opts.windows;
      const regex = isState ? picomatch7.compileRe(glob, options) : picomatch7.makeRe(glob, options, false, true);
      const state = regex.state;
      delete regex.state;
      let isIgnored = () => false;
      if (opts.ignore) {
        const ignoreOpts = { ...options, ignore: null, onMatch: null, onResult: null };
        isIgnored = picomatch7(opts.ignore, ignoreOpts, returnState);
      }
      const matcher = (input, returnObject = false) => {
        const { isMatch, match, output } = picomatch7.test(input, regex, options, { glob, posix: posix40 });
        const result = { glob, state, regex, posix: posix40, input, output, match, isMatch };
        if (typeof opts.onResult === "function") {
          opts.onResult(result);
        }
        if (isMatch === false) {
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (isIgnored(input)) {
          if (typeof opts.onIgnore === "function") {
            opts.onIgnore(result);
          }
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (typeof opts.onMatch === "function") {
          opts.onMatch(result);
        }
        return returnObject ? result : true;
      };
      if (returnState) {
        matcher.state = state;
      }
      return matcher;
    };
    picomatch7.test = (input, regex, options, { glob, posix: posix40 } = {}) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected input to be a string");
      }
      if (input === "") {
        return { isMatch: false, output: "" };
      }
      const opts = options || {};
      const format = opts.format || (posix40 ? utils.toPosixSlashes : null);
      let match = input === glob;
      let output = match && format ? format(input) : input;
      if (match === false) {
        output = format ? format(input) : input;
        match = output === glob;
      }
      if (match === false || opts.capture === true) {
        if (opts.matchBase === true || opts.basename === true) {
          match = picomatch7.matchBase(input, regex, options, posix40);
        } else {
          match = regex.exec(output);
        }
      }
      return { isMatch: Boolean(match), match, output };
    };
    picomatch7.matchBase = (input, glob, options, posix40 = options && options.windows) => {
      const regex = glob instanceof RegExp ? glob : picomatch7.makeRe(glob, options);
      return regex.test(utils.basename(input, { windows: posix40 }));
    };
    picomatch7.isMatch = (str, patterns, options) => picomatch7(patterns, options)(str);
    picomatch7.parse = (pattern, options) => {
      if (Array.isArray(pattern)) return pattern.map((p) => picomatch7.parse(p, options));
      return parse(pattern, { ...options, fastpaths: false });
    };
    picomatch7.scan = (input, options) => scan2(input, options);
    picomatch7.compileRe = (state, options, returnOutput = false, returnState = false) => {
      if (returnOutput === true) {
        return state.output;
      }
      const opts = options || {};
      const prepend = opts.contains ? "" : "^";
      const append = opts.contains ? "" : "$";
      let source = `${prepend}(?:${state.output})${append}`;
      if (state && state.negated === true) {
        source = `^(?!${source}).*$`;
      }
      const regex = picomatch7.toRegex(source, options);
      if (returnState === true) {
        regex.state = state;
      }
      return regex;
    };
    picomatch7.makeRe = (input, options = {}, returnOutput = false, returnState = false) => {
      if (!input || typeof input !== "string") {
        throw new TypeError("Expected a non-empty string");
      }
      let parsed = { negated: false, fastpaths: true };
      if (options.fastpaths !== false && (input[0] === "." || input[0] === "*")) {
        parsed.output = parse.fastpaths(input, options);
      }
      if (!parsed.output) {
        parsed = parse(input, options);
      }
      return picomatch7.compileRe(parsed, options, returnOutput, returnState);
    };
    picomatch7.toRegex = (source, options) => {
      try {
        const opts = options || {};
        return new RegExp(source, opts.flags || (opts.nocase ? "i" : ""));
      } catch (err) {
        if (options && options.debug === true) throw err;
        return /$^/;
      }
    };
    picomatch7.constants = constants2;
    module.exports = picomatch7;
  }
});

// node_modules/picomatch/index.js
var require_picomatch2 = __commonJS({
  "node_modules/picomatch/index.js"(exports, module) {
    "use strict";
    var pico = require_picomatch();
    var utils = require_utils();
    function picomatch7(glob, options, returnState = false) {
      if (options && (options.windows === null || options.windows === void 0)) {
        options = { ...options, windows: utils.isWindows() };
      }
      return pico(glob, options, returnState);
    }
    Object.assign(picomatch7, pico);
    module.exports = picomatch7;
  }
});

// node_modules/ignore/index.js
var require_ignore = __commonJS({
  "node_modules/ignore/index.js"(exports, module) {
    function makeArray(subject) {
      return Array.isArray(subject) ? subject : [subject];
    }
    var UNDEFINED = void 0;
    var EMPTY = "";
    var SPACE = " ";
    var ESCAPE = "\\";
    var REGEX_LITERAL_SPECIAL = /[.*+?()[\]{}^$|\\/]/;
    var BOM = "\uFEFF";
    var REGEX_ANCHORED_GLOBSTAR = /^\/\*{2,}$/;
    var REGEX_REPLACE_LEADING_EXCAPED_EXCLAMATION = /^\\!/;
    var REGEX_REPLACE_LEADING_EXCAPED_HASH = /^\\#/;
    var REGEX_SPLITALL_CRLF = /\r?\n/g;
    var DOUBLE_SLASH = "//";
    var SLASH_CODE = 47;
    var DOT_CODE = 46;
    var SLASH = "/";
    var TMP_KEY_IGNORE = "node-ignore";
    if (typeof Symbol !== "undefined") {
      TMP_KEY_IGNORE = /* @__PURE__ */ Symbol.for("node-ignore");
    }
    var KEY_IGNORE = TMP_KEY_IGNORE;
    var define = (object, key, value) => {
      Object.defineProperty(object, key, { value });
      return value;
    };
    var RETURN_FALSE = () => false;
    var POSIX_CLASSES = {
      alnum: "0-9A-Za-z",
      alpha: "A-Za-z",
      blank: " \\t",
      cntrl: "\\x00-\\x1f\\x7f",
      digit: "0-9",
      graph: "!-.0-~",
      lower: "a-z",
      print: " -.0-~",
      punct: "!-.:-@\\[-`{-~",
      // git's `sane-ctype.h` classifies \v and \f as control, not space,
      //   unlike C's `isspace`
      space: " \\t\\n\\r",
      upper: "A-Z",
      xdigit: "0-9A-Fa-f"
    };
    var CLASS_MEMBERS_TO_ESCAPE = "\\]^-[";
    var escapeMember = (char) => CLASS_MEMBERS_TO_ESCAPE.indexOf(char) < 0 ? char : ESCAPE + char;
    var NON_SLASH = "(?!\\/)";
    var classSource = (negated, body) => {
      if (negated) {
        return `[^\\/${body}]`;
      }
      const source = `[${body}]`;
      return new RegExp(source).test("/") ? NON_SLASH + source : source;
    };
    var scanBracket = (pattern, start) => {
      const { length } = pattern;
      let index = start + 1;
      let negated = EMPTY;
      const lead = pattern[index];
      if (lead === "!" || lead === "^") {
        negated = "^";
        index++;
      }
      let body = EMPTY;
      let prev = EMPTY;
      for (; ; ) {
        const char = pattern[index];
        if (char === UNDEFINED) {
          return null;
        }
        if (char === ESCAPE) {
          const escaped = pattern[++index];
          body += escapeMember(escaped);
          prev = escaped;
        } else if (char === "-" && prev && index + 1 < length && pattern[index + 1] !== "]") {
          index++;
          let to = pattern[index];
          if (to === ESCAPE) {
            to = pattern[index += 1];
          }
          if (prev <= to) {
            body += `-${escapeMember(to)}`;
          }
          prev = EMPTY;
        } else if (char === "[" && pattern[index + 1] === ":") {
          const nameStart = index + 2;
          let end = nameStart;
          while (end < length && pattern[end] !== "]") {
            end++;
          }
          if (end === length) {
            return null;
          }
          if (end > nameStart && pattern[end - 1] === ":") {
            const name = pattern.slice(nameStart, end - 1);
            if (!Object.prototype.hasOwnProperty.call(POSIX_CLASSES, name)) {
              return null;
            }
            body += POSIX_CLASSES[name];
            prev = EMPTY;
            index = end;
          } else {
            body += escapeMember("[");
            prev = "[";
            index = nameStart - 2;
          }
        } else {
          body += escapeMember(char);
          prev = char;
        }
        index++;
        if (pattern[index] === "]") {
          return {
            end: index,
            source: classSource(negated, body)
          };
        }
      }
    };
    var NEVER_MATCH = "[]";
    var PLACEHOLDER2 = "\0";
    var REGEX_RESTORE_PLACEHOLDER = new RegExp(
      `${PLACEHOLDER2}(\\d+)${PLACEHOLDER2}`,
      "g"
    );
    var TRAILING_WILDCARD = "\uE000";
    var TRAILING_DOUBLESTAR = "\uE001";
    var isReserved = (char) => char === PLACEHOLDER2 || char === TRAILING_WILDCARD || char === TRAILING_DOUBLESTAR;
    var extractBrackets = (pattern) => {
      const sources2 = [];
      const hold = (source) => `${PLACEHOLDER2}${sources2.push(source) - 1}${PLACEHOLDER2}`;
      const { length } = pattern;
      let out = EMPTY;
      let index = 0;
      while (index < length) {
        const char = pattern[index];
        if (char === ESCAPE) {
          const escaped = pattern[index + 1];
          if (escaped === SLASH && index + 2 === length) {
            out += hold(NEVER_MATCH);
          } else if (escaped === "*" || escaped === "[" || escaped === SPACE) {
            out += pattern.slice(index, index + 2);
          } else {
            out += hold(
              REGEX_LITERAL_SPECIAL.test(escaped) ? ESCAPE + escaped : isReserved(escaped) ? `[${escaped}]` : escaped
            );
          }
          index += 2;
        } else if (isReserved(char)) {
          out += hold(`[${char}]`);
          index++;
        } else if (char === "[") {
          const scanned = scanBracket(pattern, index);
          if (scanned === null) {
            out += hold(NEVER_MATCH);
            index = length;
          } else {
            out += hold(scanned.source);
            index = scanned.end + 1;
          }
        } else {
          out += char;
          index++;
        }
      }
      return {
        source: out,
        sources: sources2
      };
    };
    var DIRECT = null;
    var REGEX_INNER_SLASH = /\/(?!$)/;
    var WILDCARD = "[^\\/]*";
    var REPLACERS = [
      // Replace (\ ) with ' '
      // Only a space: an escaped tab or other whitespace is already a literal by
      //   the time it reaches here, and a bare tab must be left as one, not turned
      //   into a space.
      // (\ ) -> ' '
      // (\\ ) -> '\\ '
      // (\\\ ) -> '\\ '
      [
        // A run of backslashes is taken whole, from its first one, so no match
        //   ever starts again inside it -- `(\\+?) ` did, which made a long run
        //   quadratic.
        /(\\+)( ?)/g,
        (_, run, space) => space ? run.slice(0, run.length - run.length % 2) + SPACE : run,
        ESCAPE + SPACE
      ],
      // git's wildmatch() reads a run of two or more asterisks as one globstar
      //   whenever the run fills a path segment: it starts the pattern or follows
      //   a `/`, and it ends the pattern or comes before a `/`. A run of two is
      //   already `**`; a longer one is folded into `**` here, so the steps
      //   below only ever have to know `**`.
      // `***/foo` -> `**/foo`, `a/***/b` -> `a/**/b`, `a/***` -> `a/**`
      // git also takes a run beside a literal prefix (`a***/b`) or beside an
      //   escaped slash (`***\/b`) as a globstar, and this does not; the README
      //   lists both, under "A run of asterisks".
      [
        /(^|\/)\*{3,}(?=\/|$)/g,
        (_, start) => `${start}**`,
        "*"
      ],
      // Escape metacharacters
      // which is written down by users but means special for regular expressions.
      // > There are 12 characters with special meanings:
      // > - the backslash \,
      // > - the caret ^,
      // > - the dollar sign $,
      // > - the period or dot .,
      // > - the vertical bar or pipe symbol |,
      // > - the question mark ?,
      // > - the asterisk or star *,
      // > - the plus sign +,
      // > - the opening parenthesis (,
      // > - the closing parenthesis ),
      // > - and the opening square bracket [,
      // > - the opening curly brace {,
      // > These special characters are often called "metacharacters".
      [
        /[\\$.|*+(){^]/g,
        (match) => `\\${match}`
      ],
      [
        // > a question mark (?) matches a single character
        /(?!\\)\?/g,
        () => "[^/]",
        "?"
      ],
      // leading slash
      [
        // > A leading slash matches the beginning of the pathname.
        // > For example, "/*.c" matches "cat-file.c" but not "mozilla-sha1/sha1.c".
        // A leading slash matches the beginning of the pathname
        /^\//,
        () => "^",
        SLASH
      ],
      // replace special metacharacter slash after the leading slash
      [
        /\//g,
        () => "\\/",
        SLASH
      ],
      [
        // > A leading "**" followed by a slash means match in all directories.
        // > For example, "**/foo" matches file or directory "foo" anywhere,
        // > the same as pattern "foo".
        // > "**/foo/bar" matches file or directory "bar" anywhere that is directly
        // >   under directory "foo".
        // Notice that the '*'s have been replaced as '\\*'
        /^\^*(?:\\\*\\\*\\\/)+/,
        // '**/foo' <-> 'foo'
        () => "(?:^|\\/)",
        "*"
      ],
      // starting
      [
        // there will be no leading '/'
        //   (which has been replaced by section "leading slash")
        // If starts with '**', adding a '^' to the regular expression also works
        DIRECT,
        (source, pattern) => {
          if (!source || source[0] === "^" || source[0] === "(") {
            return source;
          }
          const anchor = !REGEX_INNER_SLASH.test(pattern) ? "(?:^|\\/)" : "^";
          return anchor + source;
        }
      ],
      // two globstars
      [
        // Use lookahead assertions so that we could match more than one `'/**'`
        /\\\/\\\*\\\*(?=\\\/|$)/g,
        // Zero, one or several directories
        // should not use '*', or it will be replaced by the next replacer
        // Check if it is not the last `'/**'`
        (_, index, str) => index + 6 < str.length ? str.slice(index + 6) === "\\/" ? "(?:\\/[^\\/]+)+" : "(?:\\/[^\\/]+)*" : `\\/${TRAILING_DOUBLESTAR}`,
        "*"
      ],
      // normal intermediate wildcards
      [
        // Never replace escaped '*'
        // ignore rule '\*' will match the path '*'
        // 'abc.*/' -> go
        // 'abc.*'  -> skip this rule,
        //    coz trailing single wildcard will be handed by [trailing wildcard]
        /(^|[^\\])(?:\\\*)+(?!$)/g,
        // '*.js' matches '.js'
        // '*.js' doesn't match 'abc'
        // 1. An asterisk "*" matches anything except a slash.
        // 2. Other consecutive asterisks are considered regular asterisks
        //    and collapse into one non-slash wildcard run.
        (_, p1) => p1 + WILDCARD,
        "*"
      ],
      // trailing wildcard, held apart from a literal star
      [
        // The step above leaves a trailing `*` alone, so a single `\*` is all that
        //   can be left at the end here, and what stands in front of it says which
        //   kind it is. A wildcard arrives as the escaper wrote it, `\*` with
        //   nothing before it; a literal arrives as the user's own escape, which
        //   the escaper doubled, and then the star's own -- `\\` and then `\*`.
        //   There is no third case: every backslash still reaching the chain is
        //   one `\*`, `\[` or `\ ` carries itself, and each is followed by its
        //   own character, so a longer run can never form. This runs while the
        //   two are still distinct, before the unescape steps below collapse the
        //   literal onto the very `\*` a wildcard leaves behind.
        /(^|[^\\])((?:\\\\)*)\\\*$/,
        (match, p1, p2) => p2 === EMPTY ? p1 + TRAILING_WILDCARD : match,
        "*"
      ],
      [
        // unescape, revert step 3 except for back slash
        // For example, if a user escape a '\\*',
        // after step 3, the result will be '\\\\\\*'
        /\\\\\\(?=[$.|*+(){^])/g,
        () => ESCAPE,
        ESCAPE + ESCAPE
      ],
      [
        // '\\\\' -> '\\'
        /\\\\/g,
        () => ESCAPE,
        ESCAPE + ESCAPE
      ],
      [
        // Every real bracket expression -- POSIX classes included -- has already
        //   been held aside by `extractBrackets`, so the only `[` left in the
        //   pattern is an escaped, literal one.
        // A backslash could only stand at the end of the range if it quoted the
        //   `]`, and `\]` is held aside long before this.
        /\\\[([^\]/]*?)($|\])/g,
        // '\\[bar]' -> '\\\\[bar]'
        (match, range, close) => `\\[${range}${close}`,
        "["
      ],
      // ending
      [
        // 'js' will not match 'js.'
        // 'ab' will not match 'abc'
        DIRECT,
        // WTF!
        // https://git-scm.com/docs/gitignore
        // changes in [2.22.1](https://git-scm.com/docs/gitignore/2.22.1)
        // which re-fixes #24, #38
        // > If there is a separator at the end of the pattern then the pattern
        // > will only match directories, otherwise the pattern can match both
        // > files and directories.
        // 'js*' will not match 'a.js'
        // 'js/' will not match 'a.js'
        // 'js' will match 'a.js' and 'a.js/'
        (source) => {
          const last = source[source.length - 1];
          if (!last || last === TRAILING_WILDCARD || last === TRAILING_DOUBLESTAR) {
            return source;
          }
          return last === SLASH ? `${source}$` : `${source}(?=$|\\/$)`;
        }
      ]
    ];
    var REGEX_REPLACE_TRAILING_WILDCARD = /(^|\\\/)?\uE000$/;
    var MODE_IGNORE = "regex";
    var MODE_CHECK_IGNORE = "checkRegex";
    var UNDERSCORE = "_";
    var replaceTrailingWildcard = (_, p1) => {
      const prefix = p1 ? `${p1}[^/]+` : "[^/]*";
      return `${prefix}(?=$|\\/$)`;
    };
    var REGEX_REPLACE_TRAILING_DOUBLESTAR = /\uE001$/;
    var replaceTrailingDoublestar = () => "[\\s\\S]";
    var separatorAfter = (run, at) => {
      let separator = EMPTY;
      for (let index = at + 1; index < run.length && !run[index].wildcard; index++) {
        separator += run[index].single;
      }
      return separator;
    };
    var pinWildcards = (source) => {
      if (source.indexOf(WILDCARD) < 0) {
        return source;
      }
      const tokens = [];
      const { length } = source;
      let index = 0;
      while (index < length) {
        const char = source[index];
        if (source.startsWith(WILDCARD, index)) {
          tokens.push({ wildcard: true });
          index += WILDCARD.length;
        } else if (char === "[") {
          let end = index + 1;
          if (source[end] === "^") {
            end++;
          }
          if (source[end] === "]") {
            end++;
          }
          while (end < length && source[end] !== "]") {
            end += source[end] === ESCAPE ? 2 : 1;
          }
          end++;
          tokens.push({ single: source.slice(index, end) });
          index = end;
        } else if (char === ESCAPE) {
          tokens.push({ single: source.slice(index, index + 2) });
          index += 2;
        } else if (char === "(") {
          let depth = 0;
          let end = index;
          do {
            if (source[end] === ESCAPE) {
              end++;
            } else if (source[end] === "(") {
              depth++;
            } else if (source[end] === ")") {
              depth--;
            }
            end++;
          } while (end < length && depth > 0);
          if ("*+?".indexOf(source[end]) >= 0) {
            end++;
          }
          tokens.push({ boundary: source.slice(index, end) });
          index = end;
        } else if (char === "^" || char === "$") {
          tokens.push({ boundary: char });
          index++;
        } else {
          tokens.push({ single: char });
          index++;
        }
      }
      let out = EMPTY;
      let run = [];
      const flush = () => {
        let lastWildcard;
        run.forEach((token, at) => {
          if (token.wildcard) {
            lastWildcard = at;
          }
        });
        run.forEach((token, at) => {
          if (!token.wildcard) {
            out += token.single;
            return;
          }
          out += at === lastWildcard ? WILDCARD : `(?:(?!${separatorAfter(run, at)})[^\\/])*`;
        });
        run = [];
      };
      tokens.forEach((token) => {
        if (token.boundary === void 0) {
          run.push(token);
          return;
        }
        flush();
        out += token.boundary;
      });
      flush();
      return out;
    };
    var makeRegexPrefix = (pattern) => {
      if (REGEX_ANCHORED_GLOBSTAR.test(pattern)) {
        pattern = "**";
      }
      const { source, sources: sources2 } = extractBrackets(pattern);
      const replaced = REPLACERS.reduce(
        // A pass whose matcher finds nothing hands back the very string it was
        //   given, so asking first costs a search and saves a rewrite. Ten of the
        //   fifteen passes never fire for a typical .gitignore line, and between
        //   them they were 45% of this chain.
        (prev, [matcher, replacer, required]) => {
          if (matcher === DIRECT) {
            return replacer(prev, pattern);
          }
          if (required !== UNDEFINED && prev.indexOf(required) < 0) {
            return prev;
          }
          return matcher.test(prev) ? prev.replace(matcher, replacer.bind(pattern)) : prev;
        },
        source
      );
      return sources2.length ? replaced.replace(
        REGEX_RESTORE_PLACEHOLDER,
        (match, index) => sources2[index]
      ) : replaced;
    };
    var checkSourceOf = (body, prefix) => {
      if (body[body.length - 1] === SLASH) {
        prefix = makeRegexPrefix(body.slice(0, -1));
      }
      const head = prefix.slice(0, -1);
      const last = prefix[prefix.length - 1];
      return last === TRAILING_WILDCARD ? `${head}$` : last === TRAILING_DOUBLESTAR ? head : NEVER_MATCH;
    };
    var matchesBasename = (body) => {
      const index = body.indexOf(SLASH);
      return index < 0 || index === body.length - 1;
    };
    var basenameOf = (path) => {
      const end = path.length - 1;
      const index = path.lastIndexOf(
        SLASH,
        path[end] === SLASH ? end - 1 : end
      );
      return index < 0 ? path : path.slice(index + 1);
    };
    var parentOf = (path) => {
      if (path.charCodeAt(0) === SLASH_CODE || path.indexOf(DOUBLE_SLASH) >= 0) {
        const slices = path.split(SLASH).filter(Boolean);
        slices.pop();
        return slices.length ? slices.join(SLASH) + SLASH : EMPTY;
      }
      const end = path.length - 1;
      const cut = path.lastIndexOf(
        SLASH,
        path.charCodeAt(end) === SLASH_CODE ? end - 1 : end
      );
      return cut < 0 ? EMPTY : path.slice(0, cut + 1);
    };
    var isString = (subject) => typeof subject === "string";
    var checkPattern = (pattern) => pattern && isString(pattern);
    var splitPattern = (pattern) => (pattern[pattern.length - 1] === "\r" ? pattern.slice(0, -1) : pattern).split(REGEX_SPLITALL_CRLF).filter(Boolean);
    var IgnoreRule = class {
      constructor(pattern, mark, body, ignoreCase, negative, prefix) {
        this.pattern = pattern;
        this.mark = mark;
        this.negative = negative;
        define(this, "body", body);
        define(this, "ignoreCase", ignoreCase);
        define(this, "regexPrefix", prefix);
      }
      // Worked out on first use and kept behind an own property, the way `regex`
      //   caches itself in `_regex`. Deciding it in the constructor instead would
      //   add a fourth `defineProperty` to every rule ever built, which cost 4% of
      //   every compile -- including the compiles of rules that are never matched
      //   against anything.
      get _basenameOnly() {
        return define(this, "_basenameOnly", matchesBasename(this.body));
      }
      get regex() {
        const key = UNDERSCORE + MODE_IGNORE;
        if (this[key]) {
          return this[key];
        }
        return this._make(MODE_IGNORE, key);
      }
      get checkRegex() {
        const key = UNDERSCORE + MODE_CHECK_IGNORE;
        if (this[key]) {
          return this[key];
        }
        return this._make(MODE_CHECK_IGNORE, key);
      }
      _make(mode, key) {
        const str = pinWildcards(
          mode === MODE_IGNORE ? this.regexPrefix.replace(REGEX_REPLACE_TRAILING_WILDCARD, replaceTrailingWildcard).replace(REGEX_REPLACE_TRAILING_DOUBLESTAR, replaceTrailingDoublestar) : checkSourceOf(this.body, this.regexPrefix)
        );
        const regex = this.ignoreCase ? new RegExp(str, "i") : new RegExp(str);
        return define(this, key, regex);
      }
    };
    var hasTrailingBackslash = (str) => {
      let count = 0;
      while (str[str.length - count - 1] === ESCAPE) {
        count++;
      }
      return count % 2 === 1;
    };
    var trimEnd = (body, stripLineEnd) => {
      let lineEnd = body.length;
      let end;
      for (; ; ) {
        if (stripLineEnd && body[lineEnd - 1] === "\r") {
          lineEnd--;
        }
        end = lineEnd;
        while (body[end - 1] === SPACE) {
          end--;
        }
        if (!stripLineEnd || body[end - 1] !== "\n") {
          break;
        }
        lineEnd = end - 1;
      }
      if (end === lineEnd) {
        return body.slice(0, lineEnd);
      }
      let backslashes = 0;
      while (body[end - backslashes - 1] === ESCAPE) {
        backslashes++;
      }
      return backslashes % 2 ? body.slice(0, end - 1) + SPACE : body.slice(0, end);
    };
    var createRule = (pattern, mark, ignoreCase, stripLineEnd, stripBOM) => {
      let body = stripBOM && pattern[0] === BOM ? pattern.slice(1) : pattern;
      if (body[0] === "#") {
        return;
      }
      let negative = false;
      if (body[0] === "!") {
        negative = true;
        body = body.slice(1);
      }
      const last = body[body.length - 1];
      if (last === SPACE || stripLineEnd && (last === "\r" || last === "\n")) {
        body = trimEnd(body, stripLineEnd);
      }
      if (!body || hasTrailingBackslash(body)) {
        return;
      }
      body = body.replace(REGEX_REPLACE_LEADING_EXCAPED_EXCLAMATION, "!").replace(REGEX_REPLACE_LEADING_EXCAPED_HASH, "#");
      const regexPrefix = makeRegexPrefix(body);
      return new IgnoreRule(
        pattern,
        mark,
        body,
        ignoreCase,
        negative,
        regexPrefix
      );
    };
    var RuleManager = class {
      constructor(ignoreCase) {
        this._ignoreCase = ignoreCase;
        this._rules = [];
        this._basenameCount = 0;
      }
      _add(pattern, index) {
        if (pattern && pattern[KEY_IGNORE]) {
          this._rules = this._rules.concat(pattern._rules._rules);
          this._basenameCount += pattern._rules._basenameCount;
          this._added = true;
          return;
        }
        const isStr = isString(pattern);
        const raw = isStr ? pattern : pattern.pattern;
        const rule = checkPattern(raw) && createRule(
          raw,
          isStr ? UNDEFINED : pattern.mark,
          this._ignoreCase,
          !this._split,
          this._stripBOM && !index
        );
        if (rule) {
          this._added = true;
          this._rules.push(rule);
          if (matchesBasename(rule.body)) {
            this._basenameCount++;
          }
        }
      }
      // @param {Array<string> | string | Ignore} pattern
      add(pattern) {
        this._added = false;
        this._split = isString(pattern);
        this._stripBOM = !this._split || pattern[0] === BOM;
        makeArray(
          this._split ? splitPattern(pattern) : pattern
        ).forEach(this._add, this);
        if (this._added) {
          this._literalRules = UNDEFINED;
        }
        return this._added;
      }
      // Match the literal 'abc/' for `checkIgnore`, last rule wins. Only a rule
      //   ending in a wildcard can match it (see `checkSourceOf`), so the rest
      //   are left out once, rather than tested or compiled for every path.
      testLiteral(path) {
        const rules = this._literalRules || (this._literalRules = this._rules.filter(
          ({ body }) => body[body.length - (body[body.length - 1] === SLASH ? 2 : 1)] === "*"
        ));
        let ignored = false;
        let unignored = false;
        let matchedRule;
        for (let index = rules.length - 1; index >= 0; index--) {
          const rule = rules[index];
          if (rule.checkRegex.test(path)) {
            ignored = !rule.negative;
            unignored = rule.negative;
            matchedRule = rule.negative ? UNDEFINED : rule;
            break;
          }
        }
        const ret = {
          ignored,
          unignored
        };
        if (matchedRule) {
          ret.rule = matchedRule;
        }
        return ret;
      }
      // Test one single path without recursively checking parent directories
      //
      // - mode `string` either `MODE_IGNORE` or `MODE_CHECK_IGNORE`
      // @returns {TestResult}
      test(path, mode) {
        const rules = this._rules;
        const { length } = rules;
        const shortcut = this._basenameCount * 2 >= length;
        const basename2 = shortcut ? basenameOf(path) : path;
        for (let index = length - 1; index >= 0; index--) {
          const rule = rules[index];
          if (rule[mode].test(
            shortcut && rule._basenameOnly ? basename2 : path
          )) {
            const { negative } = rule;
            const ret = {
              ignored: !negative,
              unignored: negative
            };
            if (!negative) {
              ret.rule = rule;
            }
            return ret;
          }
        }
        return {
          ignored: false,
          unignored: false
        };
      }
    };
    var throwError2 = (message, Ctor) => {
      throw new Ctor(message);
    };
    var checkPath = (path, originalPath, doThrow) => {
      if (!isString(path)) {
        return doThrow(
          `path must be a string, but got \`${originalPath}\``,
          TypeError
        );
      }
      if (!path) {
        return doThrow(`path must not be empty`, TypeError);
      }
      if (checkPath.isNotRelative(path)) {
        const r = "`path.relative()`d";
        return doThrow(
          `path should be a ${r} string, but got "${originalPath}"`,
          RangeError
        );
      }
      return true;
    };
    var isNotRelative = (path) => {
      const first = path.charCodeAt(0);
      if (first === SLASH_CODE) {
        return true;
      }
      if (first !== DOT_CODE) {
        return false;
      }
      if (path.length === 1) {
        return true;
      }
      const second = path.charCodeAt(1);
      if (second === SLASH_CODE) {
        return true;
      }
      if (second !== DOT_CODE) {
        return false;
      }
      return path.length === 2 || path.charCodeAt(2) === SLASH_CODE;
    };
    checkPath.isNotRelative = isNotRelative;
    checkPath.convert = (p) => p;
    var convertPath = (target) => isString(target) && checkPath.convert(target);
    var Ignore = class {
      constructor({
        ignorecase = true,
        ignoreCase = ignorecase,
        allowRelativePaths = false
      } = {}) {
        define(this, KEY_IGNORE, true);
        this._rules = new RuleManager(ignoreCase);
        this._strictPathCheck = !allowRelativePaths;
        this._initCache();
      }
      _initCache() {
        this._ignoreCache = /* @__PURE__ */ Object.create(null);
        this._testCache = /* @__PURE__ */ Object.create(null);
      }
      add(pattern) {
        if (this._rules.add(pattern)) {
          this._initCache();
        }
        return this;
      }
      // legacy
      addPattern(pattern) {
        return this.add(pattern);
      }
      // @returns {TestResult}
      _test(originalPath, cache2, path) {
        checkPath(
          path,
          originalPath,
          this._strictPathCheck ? throwError2 : RETURN_FALSE
        );
        return path ? this._t(path, cache2) : {
          ignored: false,
          unignored: false
        };
      }
      checkIgnore(target) {
        const path = convertPath(target);
        if (!path || path.charCodeAt(path.length - 1) !== SLASH_CODE) {
          return this._test(target, this._testCache, path);
        }
        const dir = this._t(path, this._testCache);
        if (dir.ignored) {
          return dir;
        }
        const literal2 = this._rules.testLiteral(path);
        return literal2.ignored || literal2.unignored ? literal2 : dir;
      }
      _t(path, cache2) {
        const cached2 = cache2[path];
        if (cached2) {
          return cached2;
        }
        const parentPath = parentOf(path);
        const parent = parentPath ? this._t(parentPath, cache2) : UNDEFINED;
        return cache2[path] = parent && parent.ignored ? parent : this._rules.test(path, MODE_IGNORE);
      }
      ignores(path) {
        return this._test(path, this._ignoreCache, convertPath(path)).ignored;
      }
      createFilter() {
        return (path) => !this.ignores(path);
      }
      filter(paths) {
        return makeArray(paths).filter(this.createFilter());
      }
      // @returns {TestResult}
      test(path) {
        return this._test(path, this._testCache, convertPath(path));
      }
    };
    var factory = (options) => new Ignore(options);
    var isPathValid = (path) => checkPath(convertPath(path), path, RETURN_FALSE);
    var setupWindows = () => {
      const makePosix = (str) => /^\\\\\?\\/.test(str) || /["<>|\u0000-\u001F]+/u.test(str) ? str : str.replace(/\\/g, "/");
      checkPath.convert = makePosix;
      const REGEX_TEST_WINDOWS_PATH_ABSOLUTE = /^[a-z]:\//i;
      checkPath.isNotRelative = (path) => REGEX_TEST_WINDOWS_PATH_ABSOLUTE.test(path) || isNotRelative(path);
    };
    if (
      // Detect `process` so that it can run in browsers.
      typeof process !== "undefined" && process.platform === "win32"
    ) {
      setupWindows();
    }
    module.exports = factory;
    factory.default = factory;
    module.exports.isPathValid = isPathValid;
    define(module.exports, /* @__PURE__ */ Symbol.for("setupWindows"), setupWindows);
  }
});

// src/installs/targets.ts
var import_picomatch = __toESM(require_picomatch2(), 1);
import { posix as posix12 } from "node:path";

// src/installs/discover.ts
import { posix as posix11 } from "node:path";

// src/yaml/text.ts
function decode(bytes) {
  const text2 = decodeText(bytes);
  return text2.includes("\r") ? text2.replace(/\r\n?/g, "\n") : text2;
}
function countLineEnds(text2, start = 0, end = text2.length) {
  let count = 0;
  for (let at = text2.indexOf("\n", start); at !== -1 && at < end; at = text2.indexOf("\n", at + 1)) count++;
  return count;
}

// src/yaml/split.ts
function splitDocuments(stream) {
  const sections = [];
  let start = 0;
  let line = 1;
  const cut = (end, next) => {
    const text2 = stream.slice(start, end);
    if (/^[ \t]*[^\s#%]/m.test(text2)) sections.push({ text: text2, line });
    line += countLineEnds(stream, start, next);
    start = next;
  };
  for (const marker of stream.matchAll(/(?:^|\n)(?:---|\.\.\.)(?=\s|$)/g)) {
    cut(marker.index + Number(marker[0].startsWith("\n")), marker.index + marker[0].length);
  }
  cut(stream.length, stream.length);
  return sections;
}

// src/yaml/parse.ts
var import_yaml3 = __toESM(require_dist(), 1);

// src/yaml/document.ts
var YamlError = class extends Error {
  constructor(message, line = 1) {
    super(message);
    this.line = line;
  }
  line;
};

// src/yaml/limits.ts
var import_yaml = __toESM(require_dist(), 1);
var MAX_CHARACTERS = 4e6;
var MAX_NESTING = 200;
var MAX_ALIASES = 5e3;
function measureExpansion(root) {
  const anchors = /* @__PURE__ */ new Map();
  let aliases = 0;
  const measure = (node) => {
    if ((0, import_yaml.isPair)(node)) return measure(node.key) + measure(node.value);
    if (!(0, import_yaml.isNode)(node)) return 0;
    if ((0, import_yaml.isAlias)(node)) {
      aliases++;
      return anchors.get(node.source) ?? 0;
    }
    if (node.anchor) anchors.set(node.anchor, Number.POSITIVE_INFINITY);
    const items = (0, import_yaml.isCollection)(node) ? node.items : [];
    const size = items.reduce(
      (sum, item) => sum + measure(item),
      (0, import_yaml.isScalar)(node) ? `${node.source} `.length : 1
    );
    if (node.anchor) anchors.set(node.anchor, size);
    return size;
  };
  const characters = measure(root);
  return { aliases, characters };
}

// node_modules/js-yaml/dist/js-yaml.mjs
var NOT_RESOLVED = /* @__PURE__ */ Symbol("NOT_RESOLVED");
function defineScalarTag(tagName, options) {
  return {
    tagName,
    nodeKind: "scalar",
    implicit: options.implicit ?? false,
    matchByTagPrefix: options.matchByTagPrefix ?? false,
    implicitFirstChars: options.implicitFirstChars ?? null,
    resolve: options.resolve,
    checkPattern: options.checkPattern ?? ((source) => options.resolve(source, false, tagName) !== NOT_RESOLVED),
    identify: options.identify,
    represent: options.represent ?? ((data) => String(data)),
    representTagName: options.representTagName ?? (() => tagName)
  };
}
function defineSequenceTag(tagName, options) {
  const carrierIsResult = options.finalize === void 0;
  return {
    tagName,
    nodeKind: "sequence",
    implicit: false,
    matchByTagPrefix: options.matchByTagPrefix ?? false,
    create: options.create,
    addItem: options.addItem,
    finalize: options.finalize ?? ((carrier) => carrier),
    carrierIsResult,
    identify: options.identify,
    represent: options.represent ?? ((data) => data),
    representTagName: options.representTagName ?? (() => tagName)
  };
}
function defineMappingTag(tagName, options) {
  const carrierIsResult = options.finalize === void 0;
  return {
    tagName,
    nodeKind: "mapping",
    implicit: false,
    matchByTagPrefix: options.matchByTagPrefix ?? false,
    create: options.create,
    addPair: options.addPair,
    has: options.has,
    keys: options.keys,
    get: options.get,
    finalize: options.finalize ?? ((carrier) => carrier),
    carrierIsResult,
    identify: options.identify,
    represent: options.represent ?? ((data) => data),
    representTagName: options.representTagName ?? (() => tagName)
  };
}
var strTag = defineScalarTag("tag:yaml.org,2002:str", {
  resolve: (source) => source,
  identify: (data) => typeof data === "string"
});
var NULL_VALUES$1 = [
  "",
  "~",
  "null",
  "Null",
  "NULL"
];
var nullCoreTag = defineScalarTag("tag:yaml.org,2002:null", {
  implicit: true,
  implicitFirstChars: [
    "",
    "~",
    "n",
    "N"
  ],
  resolve: (source) => {
    if (NULL_VALUES$1.indexOf(source) !== -1) return null;
    return NOT_RESOLVED;
  },
  identify: (object) => object === null,
  represent: () => "null"
});
var nullJsonTag = defineScalarTag("tag:yaml.org,2002:null", {
  implicit: true,
  implicitFirstChars: ["n"],
  resolve: (source, isExplicit) => {
    if (source === "null" || isExplicit && source === "") return null;
    return NOT_RESOLVED;
  },
  identify: (object) => object === null,
  represent: () => "null"
});
var NULL_VALUES = [
  "",
  "~",
  "null",
  "Null",
  "NULL"
];
var nullYaml11Tag = defineScalarTag("tag:yaml.org,2002:null", {
  implicit: true,
  implicitFirstChars: [
    "",
    "~",
    "n",
    "N"
  ],
  resolve: (source) => {
    if (NULL_VALUES.indexOf(source) !== -1) return null;
    return NOT_RESOLVED;
  },
  identify: (object) => object === null,
  represent: () => "null"
});
var TRUE_VALUES$2 = [
  "true",
  "True",
  "TRUE"
];
var FALSE_VALUES$2 = [
  "false",
  "False",
  "FALSE"
];
var boolCoreTag = defineScalarTag("tag:yaml.org,2002:bool", {
  implicit: true,
  implicitFirstChars: [
    "t",
    "T",
    "f",
    "F"
  ],
  resolve: (source) => {
    if (TRUE_VALUES$2.indexOf(source) !== -1) return true;
    if (FALSE_VALUES$2.indexOf(source) !== -1) return false;
    return NOT_RESOLVED;
  },
  identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
  represent: (object) => object ? "true" : "false"
});
var TRUE_VALUES$1 = ["true"];
var FALSE_VALUES$1 = ["false"];
var boolJsonTag = defineScalarTag("tag:yaml.org,2002:bool", {
  implicit: true,
  implicitFirstChars: ["t", "f"],
  resolve: (source) => {
    if (TRUE_VALUES$1.indexOf(source) !== -1) return true;
    if (FALSE_VALUES$1.indexOf(source) !== -1) return false;
    return NOT_RESOLVED;
  },
  identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
  represent: (object) => object ? "true" : "false"
});
var TRUE_VALUES = [
  "true",
  "True",
  "TRUE",
  "y",
  "Y",
  "yes",
  "Yes",
  "YES",
  "on",
  "On",
  "ON"
];
var FALSE_VALUES = [
  "false",
  "False",
  "FALSE",
  "n",
  "N",
  "no",
  "No",
  "NO",
  "off",
  "Off",
  "OFF"
];
var boolYaml11Tag = defineScalarTag("tag:yaml.org,2002:bool", {
  implicit: true,
  implicitFirstChars: [
    "y",
    "Y",
    "n",
    "N",
    "t",
    "T",
    "f",
    "F",
    "o",
    "O"
  ],
  resolve: (source) => {
    if (TRUE_VALUES.indexOf(source) !== -1) return true;
    if (FALSE_VALUES.indexOf(source) !== -1) return false;
    return NOT_RESOLVED;
  },
  identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
  represent: (object) => object ? "true" : "false"
});
var YAML_INTEGER_IMPLICIT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:0o[0-7]+|0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
var YAML_INTEGER_EXPLICIT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1]+|[-+]?0o[0-7]+|[-+]?0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
function parseYamlInteger$2(source) {
  let value = source;
  let sign = 1;
  if (value[0] === "-" || value[0] === "+") {
    if (value[0] === "-") sign = -1;
    value = value.slice(1);
  }
  if (value.startsWith("0b")) return sign * parseInt(value.slice(2), 2);
  if (value.startsWith("0o")) return sign * parseInt(value.slice(2), 8);
  if (value.startsWith("0x")) return sign * parseInt(value.slice(2), 16);
  return sign * parseInt(value, 10);
}
function checkYamlInteger$2(source) {
  return YAML_INTEGER_IMPLICIT_PATTERN$1.test(source);
}
function resolveYamlInteger$2(source, isExplicit) {
  if (isExplicit) {
    if (!YAML_INTEGER_EXPLICIT_PATTERN$1.test(source)) return NOT_RESOLVED;
  } else if (!checkYamlInteger$2(source)) return NOT_RESOLVED;
  const result = parseYamlInteger$2(source);
  return Number.isFinite(result) ? result : NOT_RESOLVED;
}
var intCoreTag = defineScalarTag("tag:yaml.org,2002:int", {
  implicit: true,
  implicitFirstChars: [
    "-",
    "+",
    ..."0123456789"
  ],
  resolve: resolveYamlInteger$2,
  checkPattern: checkYamlInteger$2,
  identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
  represent: (object) => object.toString(10)
});
var YAML_INTEGER_IMPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^-?(?:0|[1-9][0-9]*)$");
var YAML_INTEGER_EXPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1]+|[-+]?0o[0-7]+|[-+]?0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
function parseYamlInteger$1(source) {
  let value = source;
  let sign = 1;
  if (value[0] === "-" || value[0] === "+") {
    if (value[0] === "-") sign = -1;
    value = value.slice(1);
  }
  if (value.startsWith("0b")) return sign * parseInt(value.slice(2), 2);
  if (value.startsWith("0o")) return sign * parseInt(value.slice(2), 8);
  if (value.startsWith("0x")) return sign * parseInt(value.slice(2), 16);
  return sign * parseInt(value, 10);
}
function checkYamlInteger$1(source) {
  return YAML_INTEGER_IMPLICIT_PATTERN.test(source);
}
function resolveYamlInteger$1(source, isExplicit) {
  if (isExplicit) {
    if (!YAML_INTEGER_EXPLICIT_PATTERN.test(source)) return NOT_RESOLVED;
  } else if (!checkYamlInteger$1(source)) return NOT_RESOLVED;
  const result = parseYamlInteger$1(source);
  return Number.isFinite(result) ? result : NOT_RESOLVED;
}
var intJsonTag = defineScalarTag("tag:yaml.org,2002:int", {
  implicit: true,
  implicitFirstChars: ["-", ..."0123456789"],
  resolve: resolveYamlInteger$1,
  checkPattern: checkYamlInteger$1,
  identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
  represent: (object) => object.toString(10)
});
var YAML_INTEGER_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1_]+|[-+]?0[0-7_]+|[-+]?0x[0-9a-fA-F_]+|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+|[-+]?(?:0|[1-9][0-9_]*))$");
function parseYamlInteger(source) {
  let value = source.replace(/_/g, "");
  let sign = 1;
  if (value[0] === "-" || value[0] === "+") {
    if (value[0] === "-") sign = -1;
    value = value.slice(1);
  }
  if (value.startsWith("0b")) return sign * parseInt(value.slice(2), 2);
  if (value.startsWith("0x")) return sign * parseInt(value.slice(2), 16);
  if (value.includes(":")) {
    let result = 0;
    for (const part of value.split(":")) result = result * 60 + Number(part);
    return sign * result;
  }
  if (value !== "0" && value[0] === "0") return sign * parseInt(value, 8);
  return sign * parseInt(value, 10);
}
function checkYamlInteger(source) {
  return YAML_INTEGER_PATTERN.test(source);
}
function resolveYamlInteger(source) {
  if (!checkYamlInteger(source)) return NOT_RESOLVED;
  const result = parseYamlInteger(source);
  return Number.isFinite(result) ? result : NOT_RESOLVED;
}
var intYaml11Tag = defineScalarTag("tag:yaml.org,2002:int", {
  implicit: true,
  implicitFirstChars: [
    "-",
    "+",
    ..."0123456789"
  ],
  resolve: resolveYamlInteger,
  checkPattern: checkYamlInteger,
  identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
  represent: (object) => object.toString(10)
});
var YAML_FLOAT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?[0-9]+(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|[-+]?\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
var YAML_FLOAT_SPECIAL_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
function checkYamlFloat$2(source) {
  return YAML_FLOAT_PATTERN$1.test(source);
}
function resolveYamlFloat$2(source) {
  if (!checkYamlFloat$2(source)) return NOT_RESOLVED;
  let value = source.toLowerCase();
  const sign = value[0] === "-" ? -1 : 1;
  if ("+-".includes(value[0])) value = value.slice(1);
  if (value === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
  if (value === ".nan") return NaN;
  const result = sign * parseFloat(value);
  if (Number.isFinite(result) || YAML_FLOAT_SPECIAL_PATTERN$1.test(source)) return result;
  return NOT_RESOLVED;
}
function representYamlFloat$2(object) {
  if (isNaN(object)) return ".nan";
  if (object === Number.POSITIVE_INFINITY) return ".inf";
  if (object === Number.NEGATIVE_INFINITY) return "-.inf";
  if (Object.is(object, -0)) return "-0.0";
  const result = object.toString(10);
  return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
var floatCoreTag = defineScalarTag("tag:yaml.org,2002:float", {
  implicit: true,
  implicitFirstChars: [
    "-",
    "+",
    ".",
    ..."0123456789"
  ],
  resolve: resolveYamlFloat$2,
  checkPattern: checkYamlFloat$2,
  identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
  represent: representYamlFloat$2
});
var YAML_FLOAT_IMPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^-?(?:0|[1-9][0-9]*)(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$");
var YAML_FLOAT_EXPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?[0-9]+(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|[-+]?\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
function checkYamlFloat$1(source) {
  return YAML_FLOAT_IMPLICIT_PATTERN.test(source);
}
function resolveYamlFloat$1(source, isExplicit) {
  if (isExplicit) {
    if (!YAML_FLOAT_EXPLICIT_PATTERN.test(source)) return NOT_RESOLVED;
    let value = source.toLowerCase();
    const sign = value[0] === "-" ? -1 : 1;
    if ("+-".includes(value[0])) value = value.slice(1);
    if (value === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
    if (value === ".nan") return NaN;
    const result2 = sign * parseFloat(value);
    return Number.isFinite(result2) ? result2 : NOT_RESOLVED;
  }
  if (!checkYamlFloat$1(source)) return NOT_RESOLVED;
  const result = Number(source);
  if (Number.isFinite(result)) return result;
  return NOT_RESOLVED;
}
function representYamlFloat$1(object) {
  if (isNaN(object)) return ".nan";
  if (object === Number.POSITIVE_INFINITY) return ".inf";
  if (object === Number.NEGATIVE_INFINITY) return "-.inf";
  if (Object.is(object, -0)) return "-0.0";
  const result = object.toString(10);
  return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
var floatJsonTag = defineScalarTag("tag:yaml.org,2002:float", {
  implicit: true,
  implicitFirstChars: ["-", ..."0123456789"],
  resolve: resolveYamlFloat$1,
  checkPattern: checkYamlFloat$1,
  identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
  represent: representYamlFloat$1
});
var YAML_FLOAT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?(?:(?:[0-9][0-9_]*)?\\.[0-9_]*)(?:[eE][-+][0-9]+)?|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\\.[0-9_]*|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
var YAML_FLOAT_SPECIAL_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
function checkYamlFloat(source) {
  return YAML_FLOAT_PATTERN.test(source);
}
function resolveYamlFloat(source) {
  if (!checkYamlFloat(source)) return NOT_RESOLVED;
  let value = source.toLowerCase().replace(/_/g, "");
  const sign = value[0] === "-" ? -1 : 1;
  if ("+-".includes(value[0])) value = value.slice(1);
  if (value === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
  if (value === ".nan") return NaN;
  let result = 0;
  if (value.includes(":")) {
    for (const part of value.split(":")) result = result * 60 + Number(part);
    result *= sign;
  } else result = sign * parseFloat(value);
  if (Number.isFinite(result) || YAML_FLOAT_SPECIAL_PATTERN.test(source)) return result;
  return NOT_RESOLVED;
}
function representYamlFloat(object) {
  if (isNaN(object)) return ".nan";
  if (object === Number.POSITIVE_INFINITY) return ".inf";
  if (object === Number.NEGATIVE_INFINITY) return "-.inf";
  if (Object.is(object, -0)) return "-0.0";
  const result = object.toString(10);
  return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
var floatYaml11Tag = defineScalarTag("tag:yaml.org,2002:float", {
  implicit: true,
  implicitFirstChars: [
    "-",
    "+",
    ".",
    ..."0123456789"
  ],
  resolve: resolveYamlFloat,
  checkPattern: checkYamlFloat,
  identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
  represent: representYamlFloat
});
var mergeTag = defineScalarTag("tag:yaml.org,2002:merge", {
  implicit: true,
  implicitFirstChars: ["<"],
  resolve: (source, isExplicit) => {
    if (source === "<<" || isExplicit && source === "") return "<<";
    return NOT_RESOLVED;
  },
  identify: () => false
});
var BASE64_PATTERN = /^[A-Za-z0-9+/]*={0,2}$/;
function resolveYamlBinary(source) {
  const input = source.replace(/\s/g, "");
  if (input.length % 4 !== 0 || !BASE64_PATTERN.test(input)) return NOT_RESOLVED;
  const binary = atob(input);
  const result = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) result[index] = binary.charCodeAt(index);
  return result;
}
function representYamlBinary(object) {
  let binary = "";
  for (let index = 0; index < object.length; index++) binary += String.fromCharCode(object[index]);
  return btoa(binary);
}
var binaryTag = defineScalarTag("tag:yaml.org,2002:binary", {
  resolve: resolveYamlBinary,
  identify: (object) => Object.prototype.toString.call(object) === "[object Uint8Array]",
  represent: representYamlBinary
});
var YAML_DATE_REGEXP = /* @__PURE__ */ new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$");
var YAML_TIMESTAMP_REGEXP = /* @__PURE__ */ new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$");
function makeUtcDate(year, month, day, hour = 0, minute = 0, second = 0, fraction = 0) {
  const date = new Date(Date.UTC(year, month, day, hour, minute, second, fraction));
  date.setUTCFullYear(year, month, day);
  return date;
}
function checkYamlTimestamp(source) {
  return YAML_DATE_REGEXP.test(source) || YAML_TIMESTAMP_REGEXP.test(source);
}
function resolveYamlTimestamp(source) {
  let match = YAML_DATE_REGEXP.exec(source);
  if (match === null) match = YAML_TIMESTAMP_REGEXP.exec(source);
  if (match === null) return NOT_RESOLVED;
  const year = +match[1];
  const month = +match[2] - 1;
  const day = +match[3];
  if (!match[4]) {
    const date2 = makeUtcDate(year, month, day);
    if (date2.getUTCFullYear() !== year || date2.getUTCMonth() !== month || date2.getUTCDate() !== day) return NOT_RESOLVED;
    return date2;
  }
  const hour = +match[4];
  const minute = +match[5];
  const second = +match[6];
  let fraction = 0;
  if (hour > 23 || minute > 59 || second > 59) return NOT_RESOLVED;
  if (match[7]) {
    let value = match[7].slice(0, 3);
    while (value.length < 3) value += "0";
    fraction = +value;
  }
  const date = makeUtcDate(year, month, day, hour, minute, second, fraction);
  if (date.getUTCFullYear() !== year || date.getUTCMonth() !== month || date.getUTCDate() !== day) return NOT_RESOLVED;
  if (match[9]) {
    const offsetHour = +match[10];
    const offsetMinute = +(match[11] || 0);
    if (offsetHour > 23 || offsetMinute > 59) return NOT_RESOLVED;
    const offset = (offsetHour * 60 + offsetMinute) * 6e4;
    date.setTime(date.getTime() - (match[9] === "-" ? -offset : offset));
  }
  return date;
}
var timestampTag = defineScalarTag("tag:yaml.org,2002:timestamp", {
  implicit: true,
  implicitFirstChars: [..."0123456789"],
  resolve: resolveYamlTimestamp,
  checkPattern: checkYamlTimestamp,
  identify: (object) => {
    if (!(object instanceof Date)) return false;
    const year = object.getUTCFullYear();
    return year >= 0 && year <= 9999;
  },
  represent: (object) => object.toISOString()
});
var seqTag = defineSequenceTag("tag:yaml.org,2002:seq", {
  create: () => [],
  addItem: (container, item) => {
    container.push(item);
  },
  identify: Array.isArray
});
function isPlainObject(data) {
  if (data === null || typeof data !== "object" || Array.isArray(data)) return false;
  const prototype = Object.getPrototypeOf(data);
  return prototype === null || prototype === Object.prototype;
}
var omapTag = defineSequenceTag("tag:yaml.org,2002:omap", {
  create: () => ({
    list: [],
    seen: /* @__PURE__ */ new Set()
  }),
  addItem: (carrier, item) => {
    let key;
    if (item instanceof Map) {
      if (item.size !== 1) return "cannot resolve an ordered map item";
      key = item.keys().next().value;
    } else if (isPlainObject(item)) {
      const itemKeys = Object.keys(item);
      if (itemKeys.length !== 1) return "cannot resolve an ordered map item";
      key = itemKeys[0];
    } else return "cannot resolve an ordered map item";
    if (carrier.seen.has(key)) return "duplicate key in ordered map";
    carrier.seen.add(key);
    carrier.list.push(item);
    return "";
  },
  finalize: (carrier) => carrier.list,
  identify: () => false
});
var pairsTag = defineSequenceTag("tag:yaml.org,2002:pairs", {
  create: () => [],
  addItem: (container, item) => {
    if (item instanceof Map) {
      if (item.size !== 1) return "cannot resolve a pairs item";
      container.push(item.entries().next().value);
      return "";
    }
    if (Object.prototype.toString.call(item) !== "[object Object]") return "cannot resolve a pairs item";
    const object = item;
    const keys = Object.keys(object);
    if (keys.length !== 1) return "cannot resolve a pairs item";
    container.push([keys[0], object[keys[0]]]);
    return "";
  },
  identify: () => false
});
var mapTag = defineMappingTag("tag:yaml.org,2002:map", {
  create: () => ({}),
  identify: isPlainObject,
  represent: (o) => {
    const map = /* @__PURE__ */ new Map();
    for (const key of Object.keys(o)) map.set(key, o[key]);
    return map;
  },
  addPair: (container, key, value) => {
    if (key !== null && typeof key === "object") return "object-based map does not support complex keys";
    const normalizedKey = String(key);
    if (normalizedKey === "__proto__") Object.defineProperty(container, normalizedKey, {
      value,
      enumerable: true,
      configurable: true,
      writable: true
    });
    else container[normalizedKey] = value;
    return "";
  },
  has: (container, key) => {
    if (key !== null && typeof key === "object") return false;
    return Object.prototype.hasOwnProperty.call(container, String(key));
  },
  keys: (container) => Object.keys(container),
  get: (container, key) => {
    const normalizedKey = String(key);
    if (!Object.prototype.hasOwnProperty.call(container, normalizedKey)) return null;
    return container[normalizedKey];
  }
});
var setTag = defineMappingTag("tag:yaml.org,2002:set", {
  create: () => /* @__PURE__ */ new Set(),
  identify: (data) => data instanceof Set,
  represent: (data) => {
    const map = /* @__PURE__ */ new Map();
    for (const key of data) map.set(key, null);
    return map;
  },
  addPair: (container, key, value) => {
    if (value !== null) return "cannot resolve a set item";
    container.add(key);
    return "";
  },
  has: (container, key) => container.has(key),
  keys: (container) => container.keys(),
  get: () => null
});
function createTagDefinitionMap() {
  return {
    scalar: /* @__PURE__ */ Object.create(null),
    sequence: /* @__PURE__ */ Object.create(null),
    mapping: /* @__PURE__ */ Object.create(null)
  };
}
function createTagDefinitionListMap() {
  return {
    scalar: [],
    sequence: [],
    mapping: []
  };
}
function compileTags(tags) {
  const result = [];
  for (const tag of tags) {
    let index = result.length;
    for (let previousIndex = 0; previousIndex < result.length; previousIndex++) {
      const previous = result[previousIndex];
      if (previous.nodeKind === tag.nodeKind && previous.tagName === tag.tagName && previous.matchByTagPrefix === tag.matchByTagPrefix) {
        index = previousIndex;
        break;
      }
    }
    result[index] = tag;
  }
  return result;
}
var Schema = class Schema2 {
  tags;
  /** @internal */
  implicitScalarTags;
  /**
  * Dispatch implicit scalar resolvers by `source.charAt(0)`. Each bucket holds
  * the resolvers that may match that key, in schema order; a key absent from
  * the map uses
  * {@link Schema.implicitScalarAnyFirstChar}
  * (resolvers that declared no first-char constraint, so they apply to any
  * first character).
  */
  implicitScalarByFirstChar;
  implicitScalarAnyFirstChar;
  /**
  * The default scalar tag (`!!str`), resolved once so the composer's fallback
  * for unresolved plain scalars avoids a keyed lookup per scalar.
  *
  * @internal
  */
  defaultScalarTag;
  /**
  * The default container tags (`!!seq` / `!!map`), used by the dumper: when a
  * value is identified by its default tag, the tag is implicit and not
  * printed. Undefined if the schema does not define them (then such values
  * can't be dumped).
  *
  * @internal
  */
  defaultSequenceTag;
  /** @internal */
  defaultMappingTag;
  exact;
  prefix;
  constructor(tags) {
    const compiledTags = compileTags(tags);
    const implicitScalarTags = [];
    const exact = createTagDefinitionMap();
    const prefix = createTagDefinitionListMap();
    for (const tag of compiledTags) {
      if (tag.nodeKind === "scalar" && tag.implicit) {
        if (tag.matchByTagPrefix) throw new Error("Implicit scalar tags cannot match by tag prefix");
        implicitScalarTags.push(tag);
      }
      switch (tag.nodeKind) {
        case "scalar":
          if (tag.matchByTagPrefix) prefix.scalar.push(tag);
          else exact.scalar[tag.tagName] = tag;
          break;
        case "sequence":
          if (tag.matchByTagPrefix) prefix.sequence.push(tag);
          else exact.sequence[tag.tagName] = tag;
          break;
        case "mapping":
          if (tag.matchByTagPrefix) prefix.mapping.push(tag);
          else exact.mapping[tag.tagName] = tag;
      }
    }
    const implicitScalarAnyFirstChar = implicitScalarTags.filter((tag) => tag.implicitFirstChars === null);
    const keys = /* @__PURE__ */ new Set();
    for (const tag of implicitScalarTags) if (tag.implicitFirstChars !== null) for (const key of tag.implicitFirstChars) keys.add(key);
    const implicitScalarByFirstChar = /* @__PURE__ */ new Map();
    for (const key of keys) implicitScalarByFirstChar.set(key, implicitScalarTags.filter((tag) => tag.implicitFirstChars === null || tag.implicitFirstChars.indexOf(key) !== -1));
    const defaultScalarTag = exact.scalar["tag:yaml.org,2002:str"];
    if (!defaultScalarTag) throw new Error("schema does not define the default scalar tag (tag:yaml.org,2002:str)");
    this.tags = compiledTags;
    this.implicitScalarTags = implicitScalarTags;
    this.implicitScalarByFirstChar = implicitScalarByFirstChar;
    this.implicitScalarAnyFirstChar = implicitScalarAnyFirstChar;
    this.defaultScalarTag = defaultScalarTag;
    this.defaultSequenceTag = exact.sequence["tag:yaml.org,2002:seq"];
    this.defaultMappingTag = exact.mapping["tag:yaml.org,2002:map"];
    this.exact = exact;
    this.prefix = prefix;
  }
  /** @internal */
  lookupScalarTag(tagName) {
    const exactTag = this.exact.scalar[tagName];
    if (exactTag) return exactTag;
    for (const tag of this.prefix.scalar) if (tagName.startsWith(tag.tagName)) return tag;
  }
  /** @internal */
  lookupSequenceTag(tagName) {
    const exactTag = this.exact.sequence[tagName];
    if (exactTag) return exactTag;
    for (const tag of this.prefix.sequence) if (tagName.startsWith(tag.tagName)) return tag;
  }
  /** @internal */
  lookupMappingTag(tagName) {
    const exactTag = this.exact.mapping[tagName];
    if (exactTag) return exactTag;
    for (const tag of this.prefix.mapping) if (tagName.startsWith(tag.tagName)) return tag;
  }
  /** @internal */
  resolveImplicitScalarTag(source) {
    const candidates = this.implicitScalarByFirstChar.get(source.charAt(0)) ?? this.implicitScalarAnyFirstChar;
    for (const tag2 of candidates) {
      const value = tag2.resolve(source, false, tag2.tagName);
      if (value !== NOT_RESOLVED) return {
        value,
        tag: tag2
      };
    }
    const tag = this.defaultScalarTag;
    return {
      value: tag.resolve(source, false, tag.tagName),
      tag
    };
  }
  /** @internal */
  checkImplicitScalarTag(source) {
    const candidates = this.implicitScalarByFirstChar.get(source.charAt(0)) ?? this.implicitScalarAnyFirstChar;
    for (const tag of candidates) if (tag.checkPattern(source)) return tag;
    return this.defaultScalarTag;
  }
  /**
  * Creates a new schema with the specified tags added. If a tag already
  * exists, it is replaced by the specified tag.
  *
  * @example
  *
  * ```javascript
  * import { CORE_SCHEMA, mergeTag, realMapTag } from 'js-yaml'
  *
  * const schema = CORE_SCHEMA.withTags(mergeTag, realMapTag)
  * ```
  */
  withTags(...tags) {
    let flatTags = [];
    for (const tag of tags) flatTags = flatTags.concat(tag);
    return new Schema2([...this.tags, ...flatTags]);
  }
};
var FAILSAFE_SCHEMA = new Schema([
  strTag,
  seqTag,
  mapTag
]);
var JSON_SCHEMA = new Schema([
  ...FAILSAFE_SCHEMA.tags,
  nullJsonTag,
  boolJsonTag,
  intJsonTag,
  floatJsonTag
]);
var CORE_SCHEMA = new Schema([
  ...FAILSAFE_SCHEMA.tags,
  nullCoreTag,
  boolCoreTag,
  intCoreTag,
  floatCoreTag
]);
var YAML11_SCHEMA = new Schema([
  ...FAILSAFE_SCHEMA.tags,
  nullYaml11Tag,
  boolYaml11Tag,
  intYaml11Tag,
  floatYaml11Tag,
  timestampTag,
  mergeTag,
  binaryTag,
  omapTag,
  pairsTag,
  setTag
]);
var DUMP_SCHEMA = YAML11_SCHEMA.withTags({
  ...intYaml11Tag,
  checkPattern: (source) => intYaml11Tag.checkPattern(source) || intCoreTag.checkPattern(source)
}, {
  ...floatYaml11Tag,
  checkPattern: (source) => floatYaml11Tag.checkPattern(source) || floatCoreTag.checkPattern(source)
});
var realMapTag = defineMappingTag("tag:yaml.org,2002:map", {
  create: () => /* @__PURE__ */ new Map(),
  addPair: (container, key, value) => {
    container.set(key, value);
    return "";
  },
  has: (container, key) => container.has(key),
  keys: (container) => container.keys(),
  get: (container, key) => container.get(key),
  identify: (data) => data instanceof Map || isPlainObject(data),
  represent: (data) => {
    if (data instanceof Map) return data;
    const map = /* @__PURE__ */ new Map();
    const obj = data;
    for (const key of Object.keys(obj)) map.set(key, obj[key]);
    return map;
  }
});
var MAX_SEQ_KEY_ITEMS = 20;
var MAX_SEQ_KEY_LENGTH = 256;
function normalizeKey(key) {
  if (Array.isArray(key)) {
    let result = "";
    for (let index = 0; index < key.length; index++) {
      if (index === MAX_SEQ_KEY_ITEMS || result.length === MAX_SEQ_KEY_LENGTH) return result + "...";
      let item = key[index];
      if (Array.isArray(item)) return null;
      if (index > 0) result += ",";
      const remaining = MAX_SEQ_KEY_LENGTH - result.length;
      if (item === null || item === void 0) item = "";
      else if (typeof item === "object") {
        const cls = Object.prototype.toString.call(item);
        if (cls === "[object Object]") item = "[object Object]";
        else if (cls === "[object Uint8Array]") item = "[Binary]";
      }
      const part = String(item);
      if (part.length > remaining) return result + part.slice(0, remaining) + "...";
      result += part;
    }
    return result;
  }
  if (typeof key === "object" && key !== null) {
    const cls = Object.prototype.toString.call(key);
    if (cls === "[object Object]") return "[object Object]";
    if (cls === "[object Uint8Array]") return null;
  }
  return String(key);
}
var legacyMapTag = defineMappingTag("tag:yaml.org,2002:map", {
  create: () => ({}),
  identify: isPlainObject,
  represent: (o) => {
    const map = /* @__PURE__ */ new Map();
    for (const key of Object.keys(o)) map.set(key, o[key]);
    return map;
  },
  addPair: (container, key, value) => {
    const normalizedKey = normalizeKey(key);
    if (normalizedKey === null) return Array.isArray(key) ? "nested arrays are not supported inside keys" : "binary keys are not supported";
    if (normalizedKey === "__proto__") Object.defineProperty(container, normalizedKey, {
      value,
      enumerable: true,
      configurable: true,
      writable: true
    });
    else container[normalizedKey] = value;
    return "";
  },
  has: (container, key) => {
    const normalizedKey = normalizeKey(key);
    return normalizedKey !== null && Object.prototype.hasOwnProperty.call(container, normalizedKey);
  },
  keys: (container) => Object.keys(container),
  get: (container, key) => {
    const normalizedKey = String(key);
    if (!Object.prototype.hasOwnProperty.call(container, normalizedKey)) return null;
    return container[normalizedKey];
  }
});
var DEFAULT_SNIPPET_OPTIONS = {
  maxLength: 79,
  indent: 1,
  linesBefore: 3,
  linesAfter: 2
};
function getLine(buffer, lineStart, lineEnd, position, maxLineLength) {
  let head = "";
  let tail = "";
  const maxHalfLength = Math.floor(maxLineLength / 2) - 1;
  if (position - lineStart > maxHalfLength) {
    head = " ... ";
    lineStart = position - maxHalfLength + head.length;
  }
  if (lineEnd - position > maxHalfLength) {
    tail = " ...";
    lineEnd = position + maxHalfLength - tail.length;
  }
  return {
    str: head + buffer.slice(lineStart, lineEnd).replace(/\t/g, "\u2192") + tail,
    pos: position - lineStart + head.length
  };
}
function padStart(string, max) {
  return " ".repeat(Math.max(max - string.length, 0)) + string;
}
function makeSnippet(mark, options) {
  if (!mark.buffer) return null;
  const opts = {
    ...DEFAULT_SNIPPET_OPTIONS,
    ...options
  };
  const re = /\r?\n|\r|\0/g;
  const lineStarts = [0];
  const lineEnds = [];
  let match;
  let foundLineNo = -1;
  while (match = re.exec(mark.buffer)) {
    lineEnds.push(match.index);
    lineStarts.push(match.index + match[0].length);
    if (mark.position <= match.index && foundLineNo < 0) foundLineNo = lineStarts.length - 2;
  }
  if (foundLineNo < 0) foundLineNo = lineStarts.length - 1;
  let result = "";
  const lineNoLength = Math.min(mark.line + opts.linesAfter, lineEnds.length).toString().length;
  const maxLineLength = opts.maxLength - (opts.indent + lineNoLength + 3);
  for (let i = 1; i <= opts.linesBefore; i++) {
    if (foundLineNo - i < 0) break;
    const line2 = getLine(mark.buffer, lineStarts[foundLineNo - i], lineEnds[foundLineNo - i], mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo - i]), maxLineLength);
    result = `${" ".repeat(opts.indent)}${padStart((mark.line - i + 1).toString(), lineNoLength)} | ${line2.str}
${result}`;
  }
  const line = getLine(mark.buffer, lineStarts[foundLineNo], lineEnds[foundLineNo], mark.position, maxLineLength);
  result += `${" ".repeat(opts.indent)}${padStart((mark.line + 1).toString(), lineNoLength)} | ${line.str}
`;
  result += `${"-".repeat(opts.indent + lineNoLength + 3 + line.pos)}^
`;
  for (let i = 1; i <= opts.linesAfter; i++) {
    if (foundLineNo + i >= lineEnds.length) break;
    const line2 = getLine(mark.buffer, lineStarts[foundLineNo + i], lineEnds[foundLineNo + i], mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo + i]), maxLineLength);
    result += `${" ".repeat(opts.indent)}${padStart((mark.line + i + 1).toString(), lineNoLength)} | ${line2.str}
`;
  }
  return result.replace(/\n$/, "");
}
function formatError(exception, compact) {
  let where = "";
  if (!exception.mark) return exception.reason;
  if (exception.mark.name) where += `in "${exception.mark.name}" `;
  where += `(${exception.mark.line + 1}:${exception.mark.column + 1})`;
  if (!compact && exception.mark.snippet) where += `

${exception.mark.snippet}`;
  return `${exception.reason} ${where}`;
}
var YAMLException = class YAMLException2 extends Error {
  reason;
  mark;
  /**
  * Optional `mark` contains source snippet data. Usually, use
  * {@link YAMLException.throwAt} instead of passing it directly.
  */
  constructor(reason, mark) {
    super();
    this.name = "YAMLException";
    this.reason = reason;
    this.mark = mark;
    this.message = formatError(this, false);
    if (Error.captureStackTrace) Error.captureStackTrace(this, this.constructor);
  }
  /**
  * Returns the formatted error, omitting the source snippet in compact mode.
  */
  toString(compact) {
    return `${this.name}: ${formatError(this, compact)}`;
  }
  /**
  * Builds a YAMLException with a source snippet and throws it. `source` is
  * the raw input text; `position` is an offset into it.
  */
  static throwAt(source, position, message, filename = "") {
    let line = 0;
    let lineStart = 0;
    for (let index = 0; index < position; index++) {
      const ch = source.charCodeAt(index);
      if (ch === 10) {
        line++;
        lineStart = index + 1;
      } else if (ch === 13) {
        line++;
        if (source.charCodeAt(index + 1) === 10) index++;
        lineStart = index + 1;
      }
    }
    const mark = {
      name: filename,
      buffer: source,
      position,
      line,
      column: position - lineStart
    };
    mark.snippet = makeSnippet(mark);
    throw new YAMLException2(message, mark);
  }
};
var EVENT_ID = {
  DOCUMENT: 1,
  SEQUENCE: 2,
  MAPPING: 3,
  SCALAR: 4,
  ALIAS: 5,
  POP: 6
};
var SCALAR_STYLE = {
  PLAIN: 1,
  SINGLE_QUOTED: 2,
  DOUBLE_QUOTED: 3,
  LITERAL_BLOCK: 4,
  FOLDED_BLOCK: 5
};
var COLLECTION_STYLE = {
  BLOCK: 1,
  FLOW: 2
};
var CHOMPING_MODE = {
  CLIP: 1,
  STRIP: 2,
  KEEP: 3
};
var NO_RANGE$3 = -1;
function simpleEscapeSequence(c) {
  switch (c) {
    case 48:
      return "\0";
    case 97:
      return "\x07";
    case 98:
      return "\b";
    case 116:
      return "	";
    case 9:
      return "	";
    case 110:
      return "\n";
    case 118:
      return "\v";
    case 102:
      return "\f";
    case 114:
      return "\r";
    case 101:
      return "\x1B";
    case 32:
      return " ";
    case 34:
      return '"';
    case 47:
      return "/";
    case 92:
      return "\\";
    case 78:
      return "\x85";
    case 95:
      return "\xA0";
    case 76:
      return "\u2028";
    case 80:
      return "\u2029";
    default:
      return "";
  }
}
var simpleEscapeCheck = new Array(256);
var simpleEscapeMap = new Array(256);
for (let i = 0; i < 256; i++) {
  simpleEscapeCheck[i] = simpleEscapeSequence(i) ? 1 : 0;
  simpleEscapeMap[i] = simpleEscapeSequence(i);
}
function charFromCodepoint(c) {
  if (c <= 65535) return String.fromCharCode(c);
  return String.fromCharCode((c - 65536 >> 10) + 55296, (c - 65536 & 1023) + 56320);
}
function fromHexCode$1(c) {
  if (c >= 48 && c <= 57) return c - 48;
  return (c | 32) - 97 + 10;
}
function escapedHexLen$1(c) {
  if (c === 120) return 2;
  if (c === 117) return 4;
  return 8;
}
function skipFoldedBreaks(input, position, end) {
  let breaks = 0;
  while (position < end) {
    const ch = input.charCodeAt(position);
    if (ch === 10) {
      breaks++;
      position++;
    } else if (ch === 13) {
      breaks++;
      position++;
      if (input.charCodeAt(position) === 10) position++;
    } else if (ch === 32 || ch === 9) position++;
    else break;
  }
  return {
    position,
    breaks
  };
}
function foldedBreaks(count) {
  if (count === 1) return " ";
  return "\n".repeat(count - 1);
}
function getPlainValue(input, start, end) {
  let result = "";
  let position = start;
  let captureStart = start;
  let captureEnd = start;
  while (position < end) {
    const ch = input.charCodeAt(position);
    if (ch === 10 || ch === 13) {
      result += input.slice(captureStart, captureEnd);
      const fold = skipFoldedBreaks(input, position, end);
      result += foldedBreaks(fold.breaks);
      position = captureStart = captureEnd = fold.position;
    } else {
      position++;
      if (ch !== 32 && ch !== 9) captureEnd = position;
    }
  }
  return result + input.slice(captureStart, captureEnd);
}
function getSingleQuotedValue(input, start, end) {
  let result = "";
  let position = start;
  let captureStart = start;
  let captureEnd = start;
  while (position < end) {
    const ch = input.charCodeAt(position);
    if (ch === 39) {
      result += input.slice(captureStart, position) + "'";
      position += 2;
      captureStart = captureEnd = position;
    } else if (ch === 10 || ch === 13) {
      result += input.slice(captureStart, captureEnd);
      const fold = skipFoldedBreaks(input, position, end);
      result += foldedBreaks(fold.breaks);
      position = captureStart = captureEnd = fold.position;
    } else {
      position++;
      if (ch !== 32 && ch !== 9) captureEnd = position;
    }
  }
  return result + input.slice(captureStart, end);
}
function getDoubleQuotedValue(input, start, end) {
  let result = "";
  let position = start;
  let captureStart = start;
  let captureEnd = start;
  while (position < end) {
    const ch = input.charCodeAt(position);
    if (ch === 92) {
      result += input.slice(captureStart, position);
      position++;
      const escaped = input.charCodeAt(position);
      if (escaped === 10 || escaped === 13) position = skipFoldedBreaks(input, position, end).position;
      else if (escaped < 256 && simpleEscapeCheck[escaped]) {
        result += simpleEscapeMap[escaped];
        position++;
      } else {
        let hexLength = escapedHexLen$1(escaped);
        let hexResult = 0;
        for (; hexLength > 0; hexLength--) {
          position++;
          const digit = fromHexCode$1(input.charCodeAt(position));
          hexResult = (hexResult << 4) + digit;
        }
        result += charFromCodepoint(hexResult);
        position++;
      }
      captureStart = captureEnd = position;
    } else if (ch === 10 || ch === 13) {
      result += input.slice(captureStart, captureEnd);
      const fold = skipFoldedBreaks(input, position, end);
      result += foldedBreaks(fold.breaks);
      position = captureStart = captureEnd = fold.position;
    } else {
      position++;
      if (ch !== 32 && ch !== 9) captureEnd = position;
    }
  }
  return result + input.slice(captureStart, end);
}
function getBlockValue(input, start, end, indent, chomping, folded) {
  const textIndent = indent < 0 ? 0 : indent;
  const region = input.slice(start, end).replace(/\r\n?/g, "\n");
  const lines = region === "" ? [] : (region.endsWith("\n") ? region.slice(0, -1) : region).split("\n");
  let result = "";
  let didReadContent = false;
  let emptyLines = 0;
  let atMoreIndented = false;
  for (const line of lines) {
    let column = 0;
    while (column < textIndent && line.charCodeAt(column) === 32) column++;
    if (indent < 0 || column >= line.length) {
      emptyLines++;
      continue;
    }
    const content = line.slice(textIndent);
    const first = content.charCodeAt(0);
    if (folded) {
      if (first === 32 || first === 9) {
        atMoreIndented = true;
        result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
      } else if (atMoreIndented) {
        atMoreIndented = false;
        result += "\n".repeat(emptyLines + 1);
      } else if (emptyLines === 0) {
        if (didReadContent) result += " ";
      } else result += "\n".repeat(emptyLines);
    } else result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
    result += content;
    didReadContent = true;
    emptyLines = 0;
  }
  if (chomping === CHOMPING_MODE.KEEP) result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
  else if (chomping !== CHOMPING_MODE.STRIP) {
    if (didReadContent) result += "\n";
  }
  return result;
}
function getScalarValue(input, scalar) {
  if (scalar.valueStart === NO_RANGE$3) return "";
  const { valueStart, valueEnd } = scalar;
  if (scalar.fast) return input.slice(valueStart, valueEnd);
  switch (scalar.style) {
    case SCALAR_STYLE.SINGLE_QUOTED:
      return getSingleQuotedValue(input, valueStart, valueEnd);
    case SCALAR_STYLE.DOUBLE_QUOTED:
      return getDoubleQuotedValue(input, valueStart, valueEnd);
    case SCALAR_STYLE.LITERAL_BLOCK:
      return getBlockValue(input, valueStart, valueEnd, scalar.indent, scalar.chomping, false);
    case SCALAR_STYLE.FOLDED_BLOCK:
      return getBlockValue(input, valueStart, valueEnd, scalar.indent, scalar.chomping, true);
    default:
      return getPlainValue(input, valueStart, valueEnd);
  }
}
var DEFAULT_TAG_HANDLERS = Object.assign(/* @__PURE__ */ Object.create(null), {
  "!": "!",
  "!!": "tag:yaml.org,2002:"
});
var TAG_SUFFIX_CHARS = "-#;/?:@&=+$_.~*'()";
var TAG_URI_CHARS = TAG_SUFFIX_CHARS + "!,[]";
function tagPercentDecode(source) {
  let result = "";
  let index = 0;
  while (index < source.length) {
    if (source.charCodeAt(index) !== 37) {
      result += source[index++];
      continue;
    }
    let ch = parseInt(source.slice(index + 1, index + 3), 16);
    index += 3;
    if (ch >= 192) {
      let remaining = ch < 224 ? 1 : ch < 240 ? 2 : 3;
      ch &= (1 << 6 - remaining) - 1;
      while (remaining-- > 0) {
        ch = ch << 6 | parseInt(source.slice(index + 1, index + 3), 16) & 63;
        index += 3;
      }
    }
    if (ch < 65536) result += String.fromCharCode(ch);
    else {
      ch -= 65536;
      result += String.fromCharCode(55296 | ch >> 10, 56320 | ch & 1023);
    }
  }
  return result;
}
function tagNameFull(rawTag, tagHandlers) {
  if (rawTag.startsWith("!<") && rawTag.endsWith(">")) return tagPercentDecode(rawTag.slice(2, -1));
  const handleEnd = rawTag.indexOf("!", 1);
  const handle = handleEnd === -1 ? "!" : rawTag.slice(0, handleEnd + 1);
  return tagPercentDecode(tagHandlers?.[handle] ?? DEFAULT_TAG_HANDLERS[handle] ?? handle) + tagPercentDecode(rawTag.slice(handle.length));
}
var NO_RANGE$2 = -1;
var MERGE_TAG_NAME = "tag:yaml.org,2002:merge";
var DEFAULT_CONSTRUCTOR_OPTIONS = {
  filename: "",
  schema: CORE_SCHEMA,
  json: false,
  maxTotalMergeKeys: 1e4,
  maxAliases: -1
};
function eventPosition$1(event) {
  if ("tagStart" in event && event.tagStart !== NO_RANGE$2) return event.tagStart;
  if ("anchorStart" in event && event.anchorStart !== NO_RANGE$2) return event.anchorStart;
  if ("valueStart" in event && event.valueStart !== NO_RANGE$2) return event.valueStart;
  if ("start" in event) return event.start;
  return 0;
}
function throwError$1(state, message) {
  YAMLException.throwAt(state.source, state.position, message, state.filename);
}
function finalizeCollection(state, position, tag, carrier) {
  try {
    return tag.finalize(carrier);
  } catch (error) {
    if (error instanceof YAMLException) throw error;
    YAMLException.throwAt(state.source, position, error instanceof Error ? error.message : String(error), state.filename);
  }
}
function constructScalar(state, event) {
  const source = getScalarValue(state.source, event);
  const rawTag = event.tagStart === NO_RANGE$2 ? "" : state.source.slice(event.tagStart, event.tagEnd);
  const strTag2 = state.schema.defaultScalarTag;
  if (rawTag !== "") {
    if (rawTag === "!") return {
      value: source,
      tag: strTag2
    };
    const tagName = tagNameFull(rawTag, state.tagHandlers);
    const scalarTag = state.schema.lookupScalarTag(tagName);
    if (scalarTag) {
      const result = scalarTag.resolve(source, true, tagName);
      if (result === NOT_RESOLVED) throwError$1(state, `cannot resolve a node with !<${tagName}> explicit tag`);
      return {
        value: result,
        tag: scalarTag
      };
    }
    const collectionTagDef = state.schema.lookupMappingTag(tagName) ?? state.schema.lookupSequenceTag(tagName);
    if (collectionTagDef) {
      if (source !== "") throwError$1(state, `cannot resolve a node with !<${tagName}> explicit tag`);
      const carrier = collectionTagDef.create(tagName);
      return {
        value: collectionTagDef.carrierIsResult ? carrier : finalizeCollection(state, state.position, collectionTagDef, carrier),
        tag: collectionTagDef
      };
    }
    throwError$1(state, `unknown scalar tag !<${tagName}>`);
  }
  if (event.style === SCALAR_STYLE.PLAIN) return state.schema.resolveImplicitScalarTag(source);
  return {
    value: strTag2.resolve(source, false, strTag2.tagName),
    tag: strTag2
  };
}
function collectionTagName(state, event, defaultTagName) {
  const rawTag = event.tagStart === NO_RANGE$2 ? "" : state.source.slice(event.tagStart, event.tagEnd);
  return rawTag === "" || rawTag === "!" ? defaultTagName : tagNameFull(rawTag, state.tagHandlers);
}
function isMappingTag(tag) {
  return tag.nodeKind === "mapping";
}
function chargeMergeWork(state) {
  state.totalMergeKeys++;
  if (state.maxTotalMergeKeys !== -1 && state.totalMergeKeys > state.maxTotalMergeKeys) throwError$1(state, `merge keys exceeded maxTotalMergeKeys (${state.maxTotalMergeKeys})`);
}
function mergeKeys(state, frame, source, sourceTag) {
  chargeMergeWork(state);
  for (const sourceKey of sourceTag.keys(source)) {
    chargeMergeWork(state);
    if (frame.tag.has(frame.value, sourceKey)) continue;
    const err = frame.tag.addPair(frame.value, sourceKey, sourceTag.get(source, sourceKey));
    if (err) throwError$1(state, err);
    frame.overridable ??= /* @__PURE__ */ new Set();
    frame.overridable.add(sourceKey);
  }
}
function mergeSource(state, frame, source, sourceTag) {
  state.position = frame.keyPosition;
  if (isMappingTag(sourceTag)) mergeKeys(state, frame, source, sourceTag);
  else if (sourceTag.nodeKind === "sequence" && Array.isArray(source)) {
    if (source.length > 100) throwError$1(state, "abnormal merge sequence size");
    for (const element of source) {
      const elementTag = state.nodeTags.get(element);
      if (!elementTag) throwError$1(state, "cannot merge mappings; the provided source object is unacceptable");
      mergeKeys(state, frame, element, elementTag);
    }
  } else throwError$1(state, "cannot merge mappings; the provided source object is unacceptable");
}
function addMappingValue(state, frame, key, value, tag) {
  state.position = frame.keyPosition;
  if (frame.keyIsMerge) {
    mergeSource(state, frame, value, tag);
    return;
  }
  if (!state.json && frame.tag.has(frame.value, key) && !frame.overridable?.has(key)) throwError$1(state, "duplicated mapping key");
  const err = frame.tag.addPair(frame.value, key, value);
  if (err) throwError$1(state, err);
  frame.overridable?.delete(key);
}
function addValue(state, value, tag) {
  const frame = state.frames[state.frames.length - 1];
  if (frame.kind === "document") {
    frame.value = value;
    frame.hasValue = true;
  } else if (frame.kind === "sequence") {
    if (isMappingTag(tag)) state.nodeTags.set(value, tag);
    const err = frame.tag.addItem(frame.value, value, frame.index++);
    if (err) throwError$1(state, err);
  } else if (frame.hasKey) {
    const key = frame.key;
    frame.key = void 0;
    frame.hasKey = false;
    addMappingValue(state, frame, key, value, tag);
  } else {
    frame.key = value;
    frame.keyPosition = state.position;
    frame.hasKey = true;
    frame.keyIsMerge = tag.tagName === MERGE_TAG_NAME;
  }
}
function storeAnchor(state, event, value, tag, isValueFinal) {
  if (event.anchorStart !== NO_RANGE$2) {
    const anchor = {
      value,
      tag,
      isValueFinal
    };
    state.anchors.set(state.source.slice(event.anchorStart, event.anchorEnd), anchor);
    return anchor;
  }
  return null;
}
function constructFromEvents(events2, options) {
  const state = {
    ...DEFAULT_CONSTRUCTOR_OPTIONS,
    ...options,
    events: events2,
    documents: [],
    eventIndex: 0,
    position: 0,
    frames: [],
    anchors: /* @__PURE__ */ new Map(),
    nodeTags: /* @__PURE__ */ new Map(),
    tagHandlers: /* @__PURE__ */ Object.create(null),
    totalMergeKeys: 0,
    aliasCount: 0
  };
  while (state.eventIndex < state.events.length) {
    const event = state.events[state.eventIndex++];
    state.position = eventPosition$1(event);
    switch (event.type) {
      case EVENT_ID.DOCUMENT:
        state.anchors = /* @__PURE__ */ new Map();
        state.nodeTags = /* @__PURE__ */ new Map();
        state.aliasCount = 0;
        state.tagHandlers = /* @__PURE__ */ Object.create(null);
        for (const directive of event.directives) if (directive.kind === "tag") state.tagHandlers[directive.handle] = directive.prefix;
        state.frames.push({
          kind: "document",
          position: state.position,
          value: void 0,
          hasValue: false
        });
        break;
      case EVENT_ID.SCALAR: {
        const { value, tag } = constructScalar(state, event);
        storeAnchor(state, event, value, tag, true);
        addValue(state, value, tag);
        break;
      }
      case EVENT_ID.SEQUENCE: {
        const tagName = collectionTagName(state, event, "tag:yaml.org,2002:seq");
        const tag = state.schema.lookupSequenceTag(tagName);
        if (!tag) throwError$1(state, `unknown sequence tag !<${tagName}>`);
        const value = tag.create(tagName);
        const anchor = storeAnchor(state, event, value, tag, tag.carrierIsResult);
        state.frames.push({
          kind: "sequence",
          position: state.position,
          value,
          tag,
          anchor,
          index: 0
        });
        break;
      }
      case EVENT_ID.MAPPING: {
        const tagName = collectionTagName(state, event, "tag:yaml.org,2002:map");
        const tag = state.schema.lookupMappingTag(tagName);
        if (!tag) throwError$1(state, `unknown mapping tag !<${tagName}>`);
        const value = tag.create(tagName);
        const anchor = storeAnchor(state, event, value, tag, tag.carrierIsResult);
        state.frames.push({
          kind: "mapping",
          position: state.position,
          value,
          tag,
          anchor,
          key: void 0,
          keyPosition: state.position,
          hasKey: false,
          keyIsMerge: false,
          overridable: null
        });
        break;
      }
      case EVENT_ID.ALIAS: {
        if (state.maxAliases !== -1 && ++state.aliasCount > state.maxAliases) throwError$1(state, `aliases exceeded maxAliases (${state.maxAliases})`);
        const name = state.source.slice(event.anchorStart, event.anchorEnd);
        const anchor = state.anchors.get(name);
        if (!anchor) throwError$1(state, `unidentified alias "${name}"`);
        if (!anchor.isValueFinal) throwError$1(state, `recursive alias "${name}" is not supported for tag ${anchor.tag.tagName} because it uses finalize()`);
        addValue(state, anchor.value, anchor.tag);
        break;
      }
      case EVENT_ID.POP: {
        const frame = state.frames.pop();
        if (frame.kind === "mapping" && frame.hasKey) {
          state.position = frame.keyPosition;
          throwError$1(state, "incomplete mapping pair in event stream");
        }
        if (frame.kind === "document") state.documents.push(frame.value);
        else {
          const value = frame.tag.carrierIsResult ? frame.value : finalizeCollection(state, frame.position, frame.tag, frame.value);
          if (frame.anchor) {
            frame.anchor.value = value;
            frame.anchor.isValueFinal = true;
          }
          addValue(state, value, frame.tag);
        }
        break;
      }
    }
  }
  return state.documents;
}
var NO_RANGE$1 = -1;
var HAS_OWN = Object.prototype.hasOwnProperty;
var CONTEXT_FLOW_IN = 1;
var CONTEXT_FLOW_OUT = 2;
var CONTEXT_BLOCK_IN = 3;
var CONTEXT_BLOCK_OUT = 4;
var PATTERN_NON_PRINTABLE = /[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/;
var PATTERN_FLOW_INDICATORS = /[,\[\]{}]/;
var PATTERN_TAG_HANDLE = /^(?:!|!!|![0-9A-Za-z-]+!)$/;
var NS_URI_CHAR = String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$,_.!~*'()\[\]])`;
var NS_TAG_CHAR = String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$.~*'()_])`;
var PATTERN_TAG_URI = new RegExp(`^(?:${NS_URI_CHAR})*$`);
var PATTERN_TAG_SUFFIX = new RegExp(`^(?:${NS_TAG_CHAR})+$`);
var PATTERN_TAG_PREFIX = new RegExp(`^(?:!(?:${NS_URI_CHAR})*|${NS_TAG_CHAR}(?:${NS_URI_CHAR})*)$`);
var DEFAULT_PARSER_OPTIONS = {
  filename: "",
  maxDepth: 100
};
function addDocumentEvent(state, explicitStart, explicitEnd) {
  state.events.push({
    type: EVENT_ID.DOCUMENT,
    explicitStart,
    explicitEnd,
    directives: state.directives
  });
}
function addSequenceEvent(state, start, anchorStart, anchorEnd, tagStart, tagEnd, style) {
  state.events.push({
    type: EVENT_ID.SEQUENCE,
    start,
    anchorStart,
    anchorEnd,
    tagStart,
    tagEnd,
    style
  });
}
function addMappingEvent(state, start, anchorStart, anchorEnd, tagStart, tagEnd, style) {
  state.events.push({
    type: EVENT_ID.MAPPING,
    start,
    anchorStart,
    anchorEnd,
    tagStart,
    tagEnd,
    style
  });
}
function insertFlowPairMappingEvent(state, snapshot) {
  state.events.splice(snapshot.eventsLength, 0, {
    type: EVENT_ID.MAPPING,
    start: snapshot.position,
    anchorStart: NO_RANGE$1,
    anchorEnd: NO_RANGE$1,
    tagStart: NO_RANGE$1,
    tagEnd: NO_RANGE$1,
    style: COLLECTION_STYLE.FLOW
  });
}
function addScalarEvent(state, valueStart, valueEnd, anchorStart, anchorEnd, tagStart, tagEnd, style, chomping = CHOMPING_MODE.CLIP, indent = -1, fast = false) {
  state.events.push({
    type: EVENT_ID.SCALAR,
    valueStart,
    valueEnd,
    anchorStart,
    anchorEnd,
    tagStart,
    tagEnd,
    style,
    chomping,
    indent,
    fast
  });
}
function addAliasEvent(state, anchorStart, anchorEnd) {
  state.events.push({
    type: EVENT_ID.ALIAS,
    anchorStart,
    anchorEnd
  });
}
function addPopEvent(state) {
  state.events.push({ type: EVENT_ID.POP });
}
function addEmptyScalarEvent(state) {
  addScalarEvent(state, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, SCALAR_STYLE.PLAIN);
}
function emptyProperties() {
  return {
    anchorStart: NO_RANGE$1,
    anchorEnd: NO_RANGE$1,
    tagStart: NO_RANGE$1,
    tagEnd: NO_RANGE$1
  };
}
function snapshotState(state) {
  return {
    position: state.position,
    line: state.line,
    lineStart: state.lineStart,
    lineIndent: state.lineIndent,
    firstTabInLine: state.firstTabInLine,
    eventsLength: state.events.length
  };
}
function restoreState(state, snapshot) {
  state.position = snapshot.position;
  state.line = snapshot.line;
  state.lineStart = snapshot.lineStart;
  state.lineIndent = snapshot.lineIndent;
  state.firstTabInLine = snapshot.firstTabInLine;
  state.events.length = snapshot.eventsLength;
}
function throwError(state, message) {
  YAMLException.throwAt(state.input.slice(0, state.length), state.position, message, state.filename);
}
function isEol(c) {
  return c === 10 || c === 13;
}
function isWhiteSpace(c) {
  return c === 9 || c === 32;
}
function isWsOrEol(c) {
  return isWhiteSpace(c) || isEol(c);
}
function isWsOrEolOrEnd(c) {
  return c === 0 || isWsOrEol(c);
}
function isFlowIndicator(c) {
  return c === 44 || c === 91 || c === 93 || c === 123 || c === 125;
}
function fromDecimalCode(c) {
  return c >= 48 && c <= 57 ? c - 48 : -1;
}
function fromHexCode(c) {
  if (c >= 48 && c <= 57) return c - 48;
  const lc = c | 32;
  if (lc >= 97 && lc <= 102) return lc - 97 + 10;
  return -1;
}
function escapedHexLen(c) {
  if (c === 120) return 2;
  if (c === 117) return 4;
  if (c === 85) return 8;
  return 0;
}
function isSimpleEscape(c) {
  return c === 48 || c === 97 || c === 98 || c === 116 || c === 9 || c === 110 || c === 118 || c === 102 || c === 114 || c === 101 || c === 32 || c === 34 || c === 47 || c === 92 || c === 78 || c === 95 || c === 76 || c === 80;
}
function consumeLineBreak(state) {
  if (state.input.charCodeAt(state.position) === 10) state.position++;
  else {
    state.position++;
    if (state.input.charCodeAt(state.position) === 10) state.position++;
  }
  state.line++;
  state.lineStart = state.position;
  state.lineIndent = 0;
  state.firstTabInLine = -1;
}
function skipSeparationSpace(state, allowComments) {
  let lineBreaks = 0;
  let ch = state.input.charCodeAt(state.position);
  let hasSeparation = state.position === state.lineStart || isWsOrEol(state.input.charCodeAt(state.position - 1));
  while (ch !== 0) {
    while (isWhiteSpace(ch)) {
      hasSeparation = true;
      if (ch === 9 && state.firstTabInLine === -1) state.firstTabInLine = state.position;
      ch = state.input.charCodeAt(++state.position);
    }
    if (allowComments && hasSeparation && ch === 35) do
      ch = state.input.charCodeAt(++state.position);
    while (!isEol(ch) && ch !== 0);
    if (!isEol(ch)) break;
    consumeLineBreak(state);
    lineBreaks++;
    hasSeparation = true;
    ch = state.input.charCodeAt(state.position);
    while (ch === 32) {
      state.lineIndent++;
      ch = state.input.charCodeAt(++state.position);
    }
  }
  return lineBreaks;
}
function testDocumentSeparator(state, position = state.position) {
  const ch = state.input.charCodeAt(position);
  if ((ch === 45 || ch === 46) && ch === state.input.charCodeAt(position + 1) && ch === state.input.charCodeAt(position + 2)) {
    const following = state.input.charCodeAt(position + 3);
    return following === 0 || isWsOrEol(following);
  }
  return false;
}
function skipByteOrderMark(state) {
  if (state.position === state.lineStart && state.input.charCodeAt(state.position) === 65279) {
    state.position++;
    state.lineStart = state.position;
  }
}
function testDocumentBoundary(state) {
  if (state.position !== state.lineStart) return false;
  if (testDocumentSeparator(state)) return true;
  if (state.input.charCodeAt(state.position) !== 65279) return false;
  const snapshot = snapshotState(state);
  skipByteOrderMark(state);
  skipSeparationSpace(state, true);
  const ch = state.input.charCodeAt(state.position);
  const result = state.position === state.lineStart && (ch === 37 || ch === 45 && testDocumentSeparator(state));
  restoreState(state, snapshot);
  return result;
}
function skipUntilLineEnd(state) {
  let ch = state.input.charCodeAt(state.position);
  while (ch !== 0 && !isEol(ch)) ch = state.input.charCodeAt(++state.position);
}
function checkPrintable(state, start, end) {
  const match = PATTERN_NON_PRINTABLE.exec(state.input.slice(start, end));
  if (match !== null) {
    state.position = start + match.index + match[0].length - 1;
    throwError(state, "the stream contains non-printable characters");
  }
}
function readTagProperty(state, props, inFlow) {
  if (state.input.charCodeAt(state.position) !== 33) return false;
  if (props.tagStart !== NO_RANGE$1) throwError(state, "duplication of a tag property");
  const start = state.position;
  let isVerbatim = false;
  let isNamed = false;
  let tagHandle = "!";
  let ch = state.input.charCodeAt(++state.position);
  if (ch === 60) {
    isVerbatim = true;
    ch = state.input.charCodeAt(++state.position);
  } else if (ch === 33) {
    isNamed = true;
    tagHandle = "!!";
    ch = state.input.charCodeAt(++state.position);
  }
  let suffixStart = state.position;
  let tagName;
  if (isVerbatim) {
    while (ch !== 0 && ch !== 62) ch = state.input.charCodeAt(++state.position);
    if (ch !== 62) throwError(state, "unexpected end of the stream within a verbatim tag");
    tagName = state.input.slice(suffixStart, state.position);
    state.position++;
  } else {
    while (ch !== 0 && !isWsOrEol(ch) && !(inFlow && isFlowIndicator(ch))) {
      if (ch === 33) {
        if (!isNamed) {
          tagHandle = state.input.slice(suffixStart - 1, state.position + 1);
          if (!PATTERN_TAG_HANDLE.test(tagHandle)) throwError(state, "named tag handle cannot contain such characters");
          isNamed = true;
          suffixStart = state.position + 1;
        } else throwError(state, "tag suffix cannot contain exclamation marks");
      }
      ch = state.input.charCodeAt(++state.position);
    }
    tagName = state.input.slice(suffixStart, state.position);
    if (PATTERN_FLOW_INDICATORS.test(tagName)) throwError(state, "tag suffix cannot contain flow indicator characters");
  }
  if (tagName && !(isVerbatim ? PATTERN_TAG_URI.test(tagName) : PATTERN_TAG_SUFFIX.test(tagName))) throwError(state, `tag name cannot contain such characters: ${tagName}`);
  if (!isVerbatim && tagHandle !== "!" && tagHandle !== "!!" && !HAS_OWN.call(state.tagHandlers, tagHandle)) throwError(state, `undeclared tag handle "${tagHandle}"`);
  props.tagStart = start;
  props.tagEnd = state.position;
  return true;
}
function readAnchorProperty(state, props) {
  if (state.input.charCodeAt(state.position) !== 38) return false;
  if (props.anchorStart !== NO_RANGE$1) throwError(state, "duplication of an anchor property");
  state.position++;
  const start = state.position;
  while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position)) && !isFlowIndicator(state.input.charCodeAt(state.position))) state.position++;
  if (state.position === start) throwError(state, "name of an anchor node must contain at least one character");
  props.anchorStart = start;
  props.anchorEnd = state.position;
  return true;
}
function readAlias(state, props) {
  if (state.input.charCodeAt(state.position) !== 42) return false;
  if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) throwError(state, "alias node should not have any properties");
  state.position++;
  const start = state.position;
  while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position)) && !isFlowIndicator(state.input.charCodeAt(state.position))) state.position++;
  if (state.position === start) throwError(state, "name of an alias node must contain at least one character");
  addAliasEvent(state, start, state.position);
  return true;
}
function readFlowScalarBreak(state, nodeIndent) {
  skipSeparationSpace(state, false);
  if (state.lineIndent < nodeIndent) throwError(state, "deficient indentation");
}
function readSingleQuotedScalar(state, nodeIndent, props) {
  if (state.input.charCodeAt(state.position) !== 39) return false;
  state.position++;
  const start = state.position;
  let simple = true;
  while (state.input.charCodeAt(state.position) !== 0) {
    const ch = state.input.charCodeAt(state.position);
    if (ch === 39) {
      if (state.input.charCodeAt(state.position + 1) === 39) {
        simple = false;
        state.position += 2;
        continue;
      }
      const end = state.position;
      state.position++;
      addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.SINGLE_QUOTED, CHOMPING_MODE.CLIP, -1, simple);
      return true;
    }
    if (isEol(ch)) {
      simple = false;
      readFlowScalarBreak(state, nodeIndent);
    } else if (state.position === state.lineStart && testDocumentSeparator(state)) throwError(state, "unexpected end of the document within a single quoted scalar");
    else if (ch !== 9 && ch < 32) throwError(state, "expected valid JSON character");
    else state.position++;
  }
  throwError(state, "unexpected end of the stream within a single quoted scalar");
}
function readDoubleQuotedScalar(state, nodeIndent, props) {
  if (state.input.charCodeAt(state.position) !== 34) return false;
  state.position++;
  const start = state.position;
  let simple = true;
  while (state.input.charCodeAt(state.position) !== 0) {
    const ch = state.input.charCodeAt(state.position);
    if (ch === 34) {
      const end = state.position;
      state.position++;
      addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.DOUBLE_QUOTED, CHOMPING_MODE.CLIP, -1, simple);
      return true;
    }
    if (ch === 92) {
      simple = false;
      const escapeStart = state.position;
      const escaped = state.input.charCodeAt(++state.position);
      if (isEol(escaped)) readFlowScalarBreak(state, nodeIndent);
      else if (isSimpleEscape(escaped)) state.position++;
      else {
        let hexLength = escapedHexLen(escaped);
        let codePoint = 0;
        if (hexLength === 0) throwError(state, "unknown escape sequence");
        while (hexLength-- > 0) {
          state.position++;
          const digit = fromHexCode(state.input.charCodeAt(state.position));
          if (digit < 0) throwError(state, "expected hexadecimal character");
          codePoint = codePoint * 16 + digit;
        }
        if (codePoint > 1114111) {
          state.position = escapeStart;
          throwError(state, "expected a valid Unicode code point");
        }
        state.position++;
      }
    } else if (isEol(ch)) {
      simple = false;
      readFlowScalarBreak(state, nodeIndent);
    } else if (state.position === state.lineStart && testDocumentSeparator(state)) throwError(state, "unexpected end of the document within a double quoted scalar");
    else if (ch !== 9 && ch < 32) throwError(state, "expected valid JSON character");
    else state.position++;
  }
  throwError(state, "unexpected end of the stream within a double quoted scalar");
}
function readBlockScalar(state, parentIndent, props) {
  const ch = state.input.charCodeAt(state.position);
  let chomping = CHOMPING_MODE.CLIP;
  let indent = -1;
  let detectedIndent = false;
  if (ch !== 124 && ch !== 62) return false;
  const style = ch === 124 ? SCALAR_STYLE.LITERAL_BLOCK : SCALAR_STYLE.FOLDED_BLOCK;
  state.position++;
  while (state.input.charCodeAt(state.position) !== 0) {
    const current = state.input.charCodeAt(state.position);
    const digit = fromDecimalCode(current);
    if (current === 43 || current === 45) {
      if (chomping !== CHOMPING_MODE.CLIP) throwError(state, "repeat of a chomping mode identifier");
      chomping = current === 43 ? CHOMPING_MODE.KEEP : CHOMPING_MODE.STRIP;
      state.position++;
    } else if (digit >= 0) {
      if (digit === 0) throwError(state, "bad explicit indentation width of a block scalar; it cannot be less than one");
      if (detectedIndent) throwError(state, "repeat of an indentation width identifier");
      indent = parentIndent + digit - 1;
      detectedIndent = true;
      state.position++;
    } else break;
  }
  let hadWhitespace = false;
  while (isWhiteSpace(state.input.charCodeAt(state.position))) {
    hadWhitespace = true;
    state.position++;
  }
  if (hadWhitespace && state.input.charCodeAt(state.position) === 35) skipUntilLineEnd(state);
  if (isEol(state.input.charCodeAt(state.position))) consumeLineBreak(state);
  else if (state.input.charCodeAt(state.position) !== 0) throwError(state, "a line break is expected");
  let contentIndent = detectedIndent ? indent : -1;
  let maxLeadingIndent = 0;
  const valueStart = state.position;
  let valueEnd = state.position;
  while (state.input.charCodeAt(state.position) !== 0) {
    const linePosition = state.position;
    let column = 0;
    while (state.input.charCodeAt(linePosition + column) === 32) column++;
    const first = state.input.charCodeAt(linePosition + column);
    if (first === 0) {
      if (contentIndent >= 0) {
        if (column > contentIndent) valueEnd = linePosition + column;
      } else if (column > 0) valueEnd = linePosition + column;
      break;
    }
    if (testDocumentBoundary(state)) break;
    if (!detectedIndent && contentIndent === -1 && isEol(first)) maxLeadingIndent = Math.max(maxLeadingIndent, column);
    if (!detectedIndent && contentIndent === -1 && !isEol(first)) {
      if (first === 9 && column < parentIndent) {
        state.position = linePosition + column;
        throwError(state, "tab characters must not be used in indentation");
      }
      if (column >= parentIndent && column < maxLeadingIndent) {
        state.position = linePosition + column;
        throwError(state, "bad indentation of a mapping entry");
      }
    }
    if (contentIndent === -1 && first !== 0 && !isEol(first) && column < parentIndent) {
      state.lineIndent = column;
      state.position = linePosition + column;
      break;
    }
    if (!detectedIndent && first !== 0 && !isEol(first) && contentIndent === -1) contentIndent = column;
    const requiredIndent = contentIndent === -1 ? parentIndent + 1 : contentIndent;
    if (first !== 0 && !isEol(first) && column < requiredIndent) {
      state.lineIndent = column;
      state.position = linePosition + column;
      break;
    }
    skipUntilLineEnd(state);
    valueEnd = state.position;
    if (isEol(state.input.charCodeAt(state.position))) {
      consumeLineBreak(state);
      valueEnd = state.position;
    }
  }
  checkPrintable(state, valueStart, valueEnd);
  addScalarEvent(state, valueStart, valueEnd, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, style, chomping, contentIndent);
  return true;
}
function canStartPlainScalar(state, nodeContext) {
  const ch = state.input.charCodeAt(state.position);
  const inFlow = nodeContext === CONTEXT_FLOW_IN;
  if (ch === 0 || isWsOrEol(ch) || ch === 35 || ch === 38 || ch === 42 || ch === 33 || ch === 124 || ch === 62 || ch === 39 || ch === 34 || ch === 37 || ch === 64 || ch === 96 || isFlowIndicator(ch)) return false;
  if (ch === 63 || ch === 45) {
    const following = state.input.charCodeAt(state.position + 1);
    if (isWsOrEolOrEnd(following) || inFlow && isFlowIndicator(following)) return false;
  }
  return true;
}
function readPlainScalar(state, nodeIndent, nodeContext, props) {
  if (!canStartPlainScalar(state, nodeContext)) return false;
  const start = state.position;
  let end = state.position;
  let ch = state.input.charCodeAt(state.position);
  const inFlow = nodeContext === CONTEXT_FLOW_IN;
  let multiline = false;
  while (ch !== 0) {
    if (testDocumentBoundary(state)) break;
    if (ch === 58) {
      const following = state.input.charCodeAt(state.position + 1);
      if (isWsOrEolOrEnd(following) || inFlow && isFlowIndicator(following)) break;
    } else if (ch === 35) {
      if (isWsOrEol(state.input.charCodeAt(state.position - 1))) break;
    } else if (inFlow && isFlowIndicator(ch)) break;
    else if (isEol(ch)) {
      const savedPosition = state.position;
      const savedLine = state.line;
      const savedLineStart = state.lineStart;
      const savedLineIndent = state.lineIndent;
      skipSeparationSpace(state, false);
      if (state.lineIndent >= nodeIndent) {
        multiline = true;
        ch = state.input.charCodeAt(state.position);
        continue;
      }
      state.position = savedPosition;
      state.line = savedLine;
      state.lineStart = savedLineStart;
      state.lineIndent = savedLineIndent;
      break;
    }
    if (!isWhiteSpace(ch)) end = state.position + 1;
    ch = state.input.charCodeAt(++state.position);
  }
  if (end === start) return false;
  checkPrintable(state, start, end);
  addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.PLAIN, CHOMPING_MODE.CLIP, -1, !multiline);
  return true;
}
function skipFlowSeparationSpace(state, nodeIndent) {
  const startLine = state.line;
  skipSeparationSpace(state, true);
  if (state.line > startLine && state.lineIndent < nodeIndent || state.firstTabInLine !== -1 && state.lineIndent < nodeIndent) throwError(state, "deficient indentation");
}
function readFlowCollection(state, nodeIndent, props) {
  const ch = state.input.charCodeAt(state.position);
  const isMapping = ch === 123;
  const start = state.position;
  let readNext = true;
  if (ch !== 91 && ch !== 123) return false;
  const terminator = isMapping ? 125 : 93;
  if (isMapping) addMappingEvent(state, start, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.FLOW);
  else addSequenceEvent(state, start, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.FLOW);
  state.position++;
  while (state.input.charCodeAt(state.position) !== 0) {
    skipFlowSeparationSpace(state, nodeIndent);
    let ch2 = state.input.charCodeAt(state.position);
    if (ch2 === terminator) {
      state.position++;
      addPopEvent(state);
      return true;
    } else if (!readNext) throwError(state, "missed comma between flow collection entries");
    else if (ch2 === 44) throwError(state, "expected the node content, but found ','");
    let isPair2 = false;
    let isExplicitPair = false;
    if (ch2 === 63 && isWsOrEol(state.input.charCodeAt(state.position + 1))) {
      isPair2 = isExplicitPair = true;
      state.position += 1;
      skipFlowSeparationSpace(state, nodeIndent);
    }
    const entryLine = state.line;
    const entryStart = snapshotState(state);
    const keyWasRead = parseNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true);
    skipFlowSeparationSpace(state, nodeIndent);
    ch2 = state.input.charCodeAt(state.position);
    if ((isMapping || isExplicitPair || state.line === entryLine) && ch2 === 58) {
      isPair2 = true;
      state.position++;
      skipFlowSeparationSpace(state, nodeIndent);
      if (!isMapping) {
        insertFlowPairMappingEvent(state, entryStart);
        if (!keyWasRead) addEmptyScalarEvent(state);
      } else if (!keyWasRead) addEmptyScalarEvent(state);
      if (!parseNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true)) addEmptyScalarEvent(state);
      skipFlowSeparationSpace(state, nodeIndent);
      if (!isMapping) addPopEvent(state);
    } else if (isMapping && isPair2) {
      if (!keyWasRead) addEmptyScalarEvent(state);
      addEmptyScalarEvent(state);
    } else if (isMapping) addEmptyScalarEvent(state);
    else if (isPair2) {
      insertFlowPairMappingEvent(state, entryStart);
      if (!keyWasRead) addEmptyScalarEvent(state);
      addEmptyScalarEvent(state);
      addPopEvent(state);
    }
    ch2 = state.input.charCodeAt(state.position);
    if (ch2 === 44) {
      readNext = true;
      state.position++;
    } else readNext = false;
  }
  throwError(state, "unexpected end of the stream within a flow collection");
}
function readBlockSequence(state, nodeIndent, props) {
  if (state.firstTabInLine !== -1 || state.input.charCodeAt(state.position) !== 45 || !isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) return false;
  addSequenceEvent(state, state.position, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.BLOCK);
  while (state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) {
    if (state.firstTabInLine !== -1) {
      state.position = state.firstTabInLine;
      throwError(state, "tab characters must not be used in indentation");
    }
    const entryLine = state.line;
    state.position++;
    const hadBreak = skipSeparationSpace(state, true) > 0;
    if (state.firstTabInLine !== -1 && state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) throwError(state, "bad indentation of a sequence entry");
    if (hadBreak && state.lineIndent <= nodeIndent) addEmptyScalarEvent(state);
    else parseNode(state, nodeIndent, CONTEXT_BLOCK_IN, false, true);
    skipSeparationSpace(state, true);
    if (state.lineIndent < nodeIndent || state.position >= state.length) break;
    if (state.lineIndent > nodeIndent) throwError(state, "bad indentation of a sequence entry");
    if (state.line === entryLine && state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) throwError(state, "bad indentation of a sequence entry");
  }
  addPopEvent(state);
  return true;
}
function readBlockMapping(state, nodeIndent, flowIndent, props) {
  let atExplicitKey = false;
  let detected = false;
  let mappingOpened = false;
  let pendingExplicitKey = false;
  if (state.firstTabInLine !== -1) return false;
  let ch = state.input.charCodeAt(state.position);
  while (ch !== 0) {
    if (!atExplicitKey && state.firstTabInLine !== -1) {
      state.position = state.firstTabInLine;
      throwError(state, "tab characters must not be used in indentation");
    }
    const following = state.input.charCodeAt(state.position + 1);
    const entryLine = state.line;
    if ((ch === 63 || ch === 58) && isWsOrEolOrEnd(following)) {
      if (!mappingOpened) {
        addMappingEvent(state, state.position, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.BLOCK);
        mappingOpened = true;
      }
      if (ch === 63) {
        if (atExplicitKey) addEmptyScalarEvent(state);
        detected = true;
        atExplicitKey = true;
      } else if (atExplicitKey) atExplicitKey = false;
      else {
        addEmptyScalarEvent(state);
        detected = true;
        atExplicitKey = false;
      }
      state.position += 1;
      pendingExplicitKey = true;
    } else {
      if (atExplicitKey) {
        addEmptyScalarEvent(state);
        atExplicitKey = false;
      }
      const beforeKey = snapshotState(state);
      if (!parseNode(state, flowIndent, CONTEXT_FLOW_OUT, false, true)) break;
      if (state.line === entryLine) {
        ch = state.input.charCodeAt(state.position);
        while (isWhiteSpace(ch)) ch = state.input.charCodeAt(++state.position);
        if (ch === 58) {
          ch = state.input.charCodeAt(++state.position);
          if (!isWsOrEolOrEnd(ch)) throwError(state, "a whitespace character is expected after the key-value separator within a block mapping");
          if (!mappingOpened) {
            state.events.splice(beforeKey.eventsLength, 0, {
              type: EVENT_ID.MAPPING,
              start: beforeKey.position,
              anchorStart: props.anchorStart,
              anchorEnd: props.anchorEnd,
              tagStart: props.tagStart,
              tagEnd: props.tagEnd,
              style: COLLECTION_STYLE.BLOCK
            });
            mappingOpened = true;
          }
          detected = true;
          atExplicitKey = false;
          pendingExplicitKey = false;
        } else if (detected) throwError(state, "expected ':' after a mapping key");
        else {
          if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) {
            restoreState(state, beforeKey);
            return false;
          }
          return true;
        }
      } else if (detected) throwError(state, "can not read a block mapping entry; a multiline key may not be an implicit key");
      else {
        if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) {
          restoreState(state, beforeKey);
          return false;
        }
        return true;
      }
    }
    if (parseNode(state, nodeIndent, CONTEXT_BLOCK_OUT, true, pendingExplicitKey)) pendingExplicitKey = false;
    if (!atExplicitKey) {
      if (pendingExplicitKey) {
        addEmptyScalarEvent(state);
        pendingExplicitKey = false;
      }
    }
    skipSeparationSpace(state, true);
    ch = state.input.charCodeAt(state.position);
    if ((state.line === entryLine || state.lineIndent > nodeIndent) && ch !== 0) throwError(state, "bad indentation of a mapping entry");
    else if (state.lineIndent < nodeIndent) break;
  }
  if (!detected) return false;
  if (atExplicitKey) addEmptyScalarEvent(state);
  if (mappingOpened) addPopEvent(state);
  return true;
}
function parseNode(state, parentIndent, nodeContext, allowToSeek, allowCompact, allowPropertyMapping = true) {
  if (state.depth >= state.maxDepth) throwError(state, `nesting exceeded maxDepth (${state.maxDepth})`);
  state.depth++;
  let indentStatus = 1;
  let atNewLine = false;
  let hasContent2 = false;
  let propertyStart = null;
  const props = emptyProperties();
  let allowBlockScalars = nodeContext === CONTEXT_BLOCK_OUT || nodeContext === CONTEXT_BLOCK_IN;
  let allowBlockCollections = allowBlockScalars;
  const allowBlockStyles = allowBlockScalars;
  if (allowToSeek && skipSeparationSpace(state, true)) {
    atNewLine = true;
    if (state.lineIndent > parentIndent) indentStatus = 1;
    else if (state.lineIndent === parentIndent) indentStatus = 0;
    else indentStatus = -1;
  }
  if (indentStatus === 1) while (true) {
    const ch = state.input.charCodeAt(state.position);
    if (ch !== 33 && ch !== 38) break;
    if (atNewLine && indentStatus !== 1) break;
    if (atNewLine && allowBlockStyles && (props.tagStart !== NO_RANGE$1 || props.anchorStart !== NO_RANGE$1)) {
      const fallbackState = snapshotState(state);
      const flowIndent = parentIndent + 1;
      if (readBlockMapping(state, state.position - state.lineStart, flowIndent, props) && state.events[fallbackState.eventsLength]?.type === EVENT_ID.MAPPING) {
        state.depth--;
        return true;
      }
      restoreState(state, fallbackState);
    }
    if (atNewLine && (ch === 33 && props.tagStart !== NO_RANGE$1 || ch === 38 && props.anchorStart !== NO_RANGE$1)) break;
    const propertyState = snapshotState(state);
    if (!readTagProperty(state, props, nodeContext === CONTEXT_FLOW_IN) && !readAnchorProperty(state, props)) break;
    if (propertyStart === null) propertyStart = propertyState;
    if (skipSeparationSpace(state, true)) {
      atNewLine = true;
      allowBlockCollections = allowBlockStyles;
      if (state.lineIndent > parentIndent) indentStatus = 1;
      else if (state.lineIndent === parentIndent) indentStatus = 0;
      else indentStatus = -1;
    } else allowBlockCollections = false;
  }
  if (allowBlockCollections) allowBlockCollections = atNewLine || allowCompact;
  if (indentStatus === 1 || nodeContext === CONTEXT_BLOCK_OUT) {
    const flowIndent = nodeContext === CONTEXT_FLOW_IN || nodeContext === CONTEXT_FLOW_OUT ? parentIndent : parentIndent + 1;
    const blockIndent = state.position - state.lineStart;
    if (indentStatus === 1) {
      if (allowBlockCollections && (readBlockSequence(state, blockIndent, props) || readBlockMapping(state, blockIndent, flowIndent, props)) || readFlowCollection(state, flowIndent, props)) hasContent2 = true;
      else {
        const ch = state.input.charCodeAt(state.position);
        if (propertyStart !== null && allowPropertyMapping && allowBlockStyles && !allowBlockCollections && ch !== 124 && ch !== 62) {
          const fallbackState = snapshotState(state);
          const propertyIndent = propertyStart.position - propertyStart.lineStart;
          restoreState(state, propertyStart);
          if (readBlockMapping(state, propertyIndent, flowIndent, emptyProperties()) && state.events[fallbackState.eventsLength]?.type === EVENT_ID.MAPPING) hasContent2 = true;
          else restoreState(state, fallbackState);
        }
        if (!hasContent2 && (allowBlockScalars && readBlockScalar(state, flowIndent, props) || readSingleQuotedScalar(state, flowIndent, props) || readDoubleQuotedScalar(state, flowIndent, props) || readAlias(state, props) || readPlainScalar(state, flowIndent, nodeContext, props))) hasContent2 = true;
      }
    } else if (indentStatus === 0) hasContent2 = allowBlockCollections && readBlockSequence(state, blockIndent, props);
  }
  allowBlockScalars = allowBlockScalars && !hasContent2;
  if (!hasContent2 && (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1 || allowBlockScalars)) {
    addScalarEvent(state, NO_RANGE$1, NO_RANGE$1, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.PLAIN);
    hasContent2 = true;
  }
  state.depth--;
  return hasContent2 || props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1;
}
function readDirective(state) {
  if (state.lineIndent > 0 || state.input.charCodeAt(state.position) !== 37) return false;
  state.position++;
  const nameStart = state.position;
  while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position))) state.position++;
  const name = state.input.slice(nameStart, state.position);
  const args = [];
  if (name.length === 0) throwError(state, "directive name must not be less than one character in length");
  while (state.input.charCodeAt(state.position) !== 0 && !isEol(state.input.charCodeAt(state.position))) {
    while (isWhiteSpace(state.input.charCodeAt(state.position))) state.position++;
    if (state.input.charCodeAt(state.position) === 35 || isEol(state.input.charCodeAt(state.position)) || state.input.charCodeAt(state.position) === 0) break;
    const start = state.position;
    while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position))) state.position++;
    args.push(state.input.slice(start, state.position));
  }
  if (isEol(state.input.charCodeAt(state.position))) consumeLineBreak(state);
  if (name === "YAML") {
    if (state.directives.some((directive) => directive.kind === "yaml")) throwError(state, "duplication of %YAML directive");
    if (args.length !== 1) throwError(state, "YAML directive accepts exactly one argument");
    const match = /^([0-9]+)\.([0-9]+)$/.exec(args[0]);
    if (match === null) throwError(state, "ill-formed argument of the YAML directive");
    if (parseInt(match[1], 10) !== 1) throwError(state, "unacceptable YAML version of the document");
    state.directives.push({
      kind: "yaml",
      version: args[0]
    });
  } else if (name === "TAG") {
    if (args.length !== 2) throwError(state, "TAG directive accepts exactly two arguments");
    const [handle, prefix] = args;
    if (!PATTERN_TAG_HANDLE.test(handle)) throwError(state, "ill-formed tag handle (first argument) of the TAG directive");
    if (HAS_OWN.call(state.tagHandlers, handle)) throwError(state, `there is a previously declared suffix for "${handle}" tag handle`);
    if (!PATTERN_TAG_PREFIX.test(prefix)) throwError(state, "ill-formed tag prefix (second argument) of the TAG directive");
    state.tagHandlers[handle] = prefix;
    state.directives.push({
      kind: "tag",
      handle,
      prefix
    });
  }
  return true;
}
function readDocument(state) {
  state.directives = [];
  state.tagHandlers = /* @__PURE__ */ Object.create(null);
  let hasDirectives = false;
  skipSeparationSpace(state, true);
  while (readDirective(state)) {
    hasDirectives = true;
    skipSeparationSpace(state, true);
  }
  let explicitStart = false;
  let explicitEnd = false;
  let allowCompact = true;
  if (state.lineIndent === 0 && state.input.charCodeAt(state.position) === 45 && state.input.charCodeAt(state.position + 1) === 45 && state.input.charCodeAt(state.position + 2) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 3))) {
    explicitStart = true;
    const markerLine = state.line;
    state.position += 3;
    skipSeparationSpace(state, true);
    allowCompact = state.line > markerLine;
  } else if (hasDirectives) throwError(state, "directives end mark is expected");
  const documentEventIndex = state.events.length;
  if (!explicitStart && state.position === state.lineStart && state.input.charCodeAt(state.position) === 46 && testDocumentSeparator(state)) {
    const markerLine = state.line;
    state.position += 3;
    skipSeparationSpace(state, true);
    if (state.line === markerLine && state.position < state.length) throwError(state, "end of the stream or a document separator is expected");
    return;
  }
  addDocumentEvent(state, explicitStart, false);
  if (!parseNode(state, state.lineIndent - 1, CONTEXT_BLOCK_OUT, false, allowCompact, allowCompact)) addEmptyScalarEvent(state);
  skipSeparationSpace(state, true);
  if (state.position === state.lineStart && testDocumentSeparator(state)) {
    explicitEnd = state.input.charCodeAt(state.position) === 46;
    if (explicitEnd) {
      const markerLine = state.line;
      state.position += 3;
      skipSeparationSpace(state, true);
      if (state.line === markerLine && state.position < state.length) throwError(state, "end of the stream or a document separator is expected");
    }
  }
  const documentEvent = state.events[documentEventIndex];
  if (documentEvent?.type === EVENT_ID.DOCUMENT) documentEvent.explicitEnd = explicitEnd;
  addPopEvent(state);
  if (!explicitEnd && state.position < state.length && !testDocumentBoundary(state)) throwError(state, "end of the stream or a document separator is expected");
}
function parseEvents(input, options) {
  const length = input.length;
  const state = {
    ...DEFAULT_PARSER_OPTIONS,
    ...options,
    input: `${input}\0`,
    length,
    position: 0,
    line: 0,
    lineStart: 0,
    lineIndent: 0,
    firstTabInLine: -1,
    depth: 0,
    directives: [],
    tagHandlers: /* @__PURE__ */ Object.create(null),
    events: []
  };
  const nullpos = input.indexOf("\0");
  if (nullpos !== -1) YAMLException.throwAt(input, nullpos, "null byte is not allowed in input", state.filename);
  while (state.position < state.length) {
    skipByteOrderMark(state);
    skipSeparationSpace(state, true);
    if (state.position >= state.length) break;
    const documentStart = state.position;
    readDocument(state);
    if (state.position === documentStart)
      throwError(state, "can not read a document");
  }
  return state.events;
}
var DEFAULT_LOAD_OPTIONS = {
  ...DEFAULT_PARSER_OPTIONS,
  ...DEFAULT_CONSTRUCTOR_OPTIONS
};
function hasBit(mask, bit) {
  return (mask & 1 << bit) !== 0;
}
var DEFAULT_SCALAR_STYLE_RULES = {
  applyQuoteFlowKeysOption,
  doubleQuoteForInvisibles,
  doubleQuoteWhitespaceOnly,
  applyForceQuotesOption,
  tryLongOrMultilineAsBlock,
  forbidRootBlockScalarWithIndentIndicator,
  quoteInvalidPlain,
  fallbackToDoubleQuoted
};
function _preferredQuotedStyle(layout) {
  if (layout.presenterOptions.quoteStyle === "single" && hasBit(layout.allowedStylesMask, SCALAR_STYLE.SINGLE_QUOTED)) return SCALAR_STYLE.SINGLE_QUOTED;
  return SCALAR_STYLE.DOUBLE_QUOTED;
}
function applyQuoteFlowKeysOption(layout) {
  if (!layout.presenterOptions.quoteFlowKeys) return;
  if (!layout.isKey || !layout.flowOnly || layout.style !== SCALAR_STYLE.PLAIN) return;
  layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function doubleQuoteForInvisibles(layout) {
  if (layout.style === SCALAR_STYLE.PLAIN && /[\t\x7F-\xA0\u2028\u2029\uFEFF\uFFFE\uFFFF]/.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function doubleQuoteWhitespaceOnly(layout) {
  if (layout.style === SCALAR_STYLE.PLAIN && /^\s+$/.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function applyForceQuotesOption(layout) {
  if (!layout.presenterOptions.forceQuotes) return;
  if (layout.isKey || layout.style !== SCALAR_STYLE.PLAIN) return;
  if (layout.node.tag !== layout.presenterOptions.schema.defaultScalarTag.tagName) return;
  layout.style = layout.node.value.includes("\n") ? SCALAR_STYLE.DOUBLE_QUOTED : _preferredQuotedStyle(layout);
}
function tryLongOrMultilineAsBlock(layout) {
  if (layout.style !== SCALAR_STYLE.PLAIN || layout.isKey) return;
  const value = layout.node.value;
  const multiline = value.indexOf("\n") !== -1;
  if (!hasBit(layout.allowedStylesMask, SCALAR_STYLE.LITERAL_BLOCK)) {
    if (multiline) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
    return;
  }
  const w = layout.presenterOptions.lineWidth;
  if (w === -1) {
    if (multiline) layout.style = SCALAR_STYLE.LITERAL_BLOCK;
    return;
  }
  const availableWidth = Math.max(Math.min(w, 40), w - layout.shiftOfContent);
  let position = 0;
  let shouldFold = false;
  while (position <= value.length) {
    let lineEnd = value.length;
    const nextLineBreak = value.indexOf("\n", position);
    if (nextLineBreak !== -1) lineEnd = nextLineBreak;
    const line = value.slice(position, lineEnd);
    if (line.length > availableWidth && line[0] !== " " && / [^ \t]/.test(line)) shouldFold = true;
    if (nextLineBreak === -1) break;
    position = nextLineBreak + 1;
  }
  if (shouldFold) layout.style = SCALAR_STYLE.FOLDED_BLOCK;
  else if (multiline) layout.style = SCALAR_STYLE.LITERAL_BLOCK;
}
function forbidRootBlockScalarWithIndentIndicator(layout) {
  if (layout.parent !== null) return;
  if (layout.style !== SCALAR_STYLE.LITERAL_BLOCK && layout.style !== SCALAR_STYLE.FOLDED_BLOCK) return;
  if (/^\n* /.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function quoteInvalidPlain(layout) {
  if (layout.style === SCALAR_STYLE.PLAIN && !hasBit(layout.allowedStylesMask, SCALAR_STYLE.PLAIN)) layout.style = _preferredQuotedStyle(layout);
}
function fallbackToDoubleQuoted(layout) {
  if (!hasBit(layout.allowedStylesMask, layout.style)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
var SRC_C_PRINTABLE = "[\\x09\\x0A\\x0D\\x20-\\x7E\\x85\\xA0-\\uD7FF\\uE000-\\uFFFD\\u{10000}-\\u{10FFFF}]";
var SRC_B_CHAR = "[\\n\\r]";
var SRC_C_BYTE_ORDER_MARK = "\\uFEFF";
var SRC_S_WHITE = "[ \\t]";
var SRC_NB_CHAR = `(?:(?!(?:${SRC_B_CHAR}|${SRC_C_BYTE_ORDER_MARK}))${SRC_C_PRINTABLE})`;
var SRC_NS_CHAR = `(?:(?!${SRC_S_WHITE})${SRC_NB_CHAR})`;
var SRC_NB_JSON = "[\\x09\\x20-\\uD7FF\\uE000-\\uFFFF\\u{10000}-\\u{10FFFF}]";
var SRC_C_INDICATOR = "[-?:,\\[\\]{}#&*!|>'\"%@`]";
var SRC_C_FLOW_INDICATOR = "[,\\[\\]{}]";
var SRC_NS_PLAIN_SAFE_FLOW_OUT = SRC_NS_CHAR;
var SRC_NS_PLAIN_SAFE_FLOW_IN = `(?:(?!${SRC_C_FLOW_INDICATOR})${SRC_NS_CHAR})`;
var SRC_NS_PLAIN_FIRST_FLOW_OUT = `(?:(?:(?!${SRC_C_INDICATOR})${SRC_NS_CHAR})|[?:-](?=${SRC_NS_PLAIN_SAFE_FLOW_OUT}))`;
var SRC_NS_PLAIN_FIRST_FLOW_IN = `(?:(?:(?!${SRC_C_INDICATOR})${SRC_NS_CHAR})|[?:-](?=${SRC_NS_PLAIN_SAFE_FLOW_IN}))`;
var SRC_NS_PLAIN_CHAR_FLOW_OUT = `(?:(?:(?![:#])${SRC_NS_PLAIN_SAFE_FLOW_OUT})|:(?=${SRC_NS_PLAIN_SAFE_FLOW_OUT}))#*`;
var SRC_NS_PLAIN_CHAR_FLOW_IN = `(?:(?:(?![:#])${SRC_NS_PLAIN_SAFE_FLOW_IN})|:(?=${SRC_NS_PLAIN_SAFE_FLOW_IN}))#*`;
var SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT = `(?:${SRC_S_WHITE}*${SRC_NS_PLAIN_CHAR_FLOW_OUT})*`;
var SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN = `(?:${SRC_S_WHITE}*${SRC_NS_PLAIN_CHAR_FLOW_IN})*`;
var SRC_NS_PLAIN_ONE_LINE_FLOW_OUT = `${SRC_NS_PLAIN_FIRST_FLOW_OUT}#*${SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT}`;
var SRC_NS_PLAIN_ONE_LINE_FLOW_IN = `${SRC_NS_PLAIN_FIRST_FLOW_IN}#*${SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN}`;
var SRC_NS_PLAIN_ONE_LINE_BLOCK_KEY = SRC_NS_PLAIN_ONE_LINE_FLOW_OUT;
var SRC_NS_PLAIN_ONE_LINE_FLOW_KEY = SRC_NS_PLAIN_ONE_LINE_FLOW_IN;
var SRC_S_NS_PLAIN_NEXT_LINE_FLOW_OUT = `\\n+${SRC_NS_PLAIN_CHAR_FLOW_OUT}${SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT}`;
var SRC_S_NS_PLAIN_NEXT_LINE_FLOW_IN = `\\n+${SRC_NS_PLAIN_CHAR_FLOW_IN}${SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN}`;
var SRC_NS_PLAIN_MULTI_LINE_FLOW_OUT = `${SRC_NS_PLAIN_ONE_LINE_FLOW_OUT}(?:${SRC_S_NS_PLAIN_NEXT_LINE_FLOW_OUT})*`;
var SRC_NS_PLAIN_MULTI_LINE_FLOW_IN = `${SRC_NS_PLAIN_ONE_LINE_FLOW_IN}(?:${SRC_S_NS_PLAIN_NEXT_LINE_FLOW_IN})*`;
var NS_PLAIN_FLOW_OUT = new RegExp(`^(?:${SRC_NS_PLAIN_MULTI_LINE_FLOW_OUT})$`, "u");
var NS_PLAIN_FLOW_IN = new RegExp(`^(?:${SRC_NS_PLAIN_MULTI_LINE_FLOW_IN})$`, "u");
var NS_PLAIN_BLOCK_KEY = new RegExp(`^(?:${SRC_NS_PLAIN_ONE_LINE_BLOCK_KEY})$`, "u");
var NS_PLAIN_FLOW_KEY = new RegExp(`^(?:${SRC_NS_PLAIN_ONE_LINE_FLOW_KEY})$`, "u");
var NB_SINGLE_ONE_LINE = new RegExp(`^(?:${SRC_NB_JSON})*$`, "u");
var NB_SINGLE_MULTI_LINE = new RegExp(`^(?:${SRC_NB_JSON}|\\n)*$`, "u");
var BLOCK_SCALAR_CONTENT = new RegExp(`^(?:${SRC_NB_CHAR}|\\n)*$`, "u");
var DEFAULT_PRESENTER_OPTIONS = {
  indent: 2,
  seqNoIndent: false,
  seqInlineFirst: true,
  lineWidth: 80,
  flowBracketPadding: false,
  flowSkipCommaSpace: false,
  flowSkipColonSpace: false,
  quoteFlowKeys: false,
  quoteStyle: "single",
  forceQuotes: false,
  scalarStyleRules: Object.keys(DEFAULT_SCALAR_STYLE_RULES).map((name) => Reflect.get(DEFAULT_SCALAR_STYLE_RULES, name)),
  tagBeforeAnchor: false
};
var DEFAULT_DUMP_OPTIONS = {
  ...DEFAULT_PRESENTER_OPTIONS,
  schema: DUMP_SCHEMA,
  skipInvalid: false,
  noRefs: false,
  flowLevel: -1,
  sortKeys: false,
  transform: () => {
  }
};
var EVENT_DOCUMENT = EVENT_ID.DOCUMENT;
var EVENT_SEQUENCE = EVENT_ID.SEQUENCE;
var EVENT_MAPPING = EVENT_ID.MAPPING;
var EVENT_SCALAR = EVENT_ID.SCALAR;
var EVENT_ALIAS = EVENT_ID.ALIAS;
var EVENT_POP = EVENT_ID.POP;
var SCALAR_STYLE_PLAIN = SCALAR_STYLE.PLAIN;
var SCALAR_STYLE_SINGLE_QUOTED = SCALAR_STYLE.SINGLE_QUOTED;
var SCALAR_STYLE_DOUBLE_QUOTED = SCALAR_STYLE.DOUBLE_QUOTED;
var SCALAR_STYLE_LITERAL_BLOCK = SCALAR_STYLE.LITERAL_BLOCK;
var SCALAR_STYLE_FOLDED_BLOCK = SCALAR_STYLE.FOLDED_BLOCK;
var COLLECTION_STYLE_BLOCK = COLLECTION_STYLE.BLOCK;
var COLLECTION_STYLE_FLOW = COLLECTION_STYLE.FLOW;
var CHOMPING_CLIP = CHOMPING_MODE.CLIP;
var CHOMPING_STRIP = CHOMPING_MODE.STRIP;
var CHOMPING_KEEP = CHOMPING_MODE.KEEP;

// src/yaml/quick.ts
var SCHEMAS = { "1.1": YAML11_SCHEMA.withTags(floatCoreTag), "1.2": CORE_SCHEMA.withTags(mergeTag) };
function parseQuickly(text2, version) {
  try {
    const events2 = parseEvents(text2, { maxDepth: MAX_NESTING / 2 });
    if (events2.some(hasAnchorOrTag)) return void 0;
    const [value, ...others] = constructFromEvents(events2, { source: text2, schema: SCHEMAS[version], json: true });
    if (value === void 0 || others.length > 0) return void 0;
    let root;
    return {
      value,
      rangeOf(path) {
        root ??= outline(text2, events2);
        return rangeOf(root, path);
      }
    };
  } catch {
    return void 0;
  }
}
var hasAnchorOrTag = (event) => "anchorStart" in event && event.anchorStart !== -1 || "tagStart" in event && event.tagStart !== -1;
function rangeOf(root, path) {
  return path.reduce((node, step) => node?.children?.get(step), root)?.range;
}
function outline(text2, events2) {
  let next = 1;
  let end = 0;
  const passMark = () => {
    FILLER.lastIndex = end;
    end = FILLER.test(text2) ? FILLER.lastIndex + 1 : end;
  };
  function readNode(isItem = false) {
    const event = events2[next++];
    if (event?.type === EVENT_ID.SCALAR && event.valueStart !== -1) {
      const range = rangeOfScalar(event);
      end = range[1];
      return { range };
    }
    if (event?.type !== EVENT_ID.MAPPING && event?.type !== EVENT_ID.SEQUENCE) {
      if (isItem) passMark();
      return { range: [end, end] };
    }
    const isBracketed = event.style === COLLECTION_STYLE.FLOW && /[[{]/.test(text2.charAt(event.start));
    end = event.start + Number(isBracketed);
    const children = /* @__PURE__ */ new Map();
    while (next < events2.length && events2[next]?.type !== EVENT_ID.POP) {
      if (event.type === EVENT_ID.SEQUENCE) children.set(children.size, readNode(true));
      else children.set(...readPair());
    }
    next++;
    if (isBracketed) passMark();
    return { range: [event.start, end], children };
  }
  function readPair() {
    const key = events2[next];
    const [start] = readNode().range;
    const { children } = readNode();
    return [key?.type === EVENT_ID.SCALAR ? getScalarValue(text2, key) : "", { range: [start, end], children }];
  }
  return readNode();
}
var FILLER = /(?:[\s,:]|#.*)*/y;
function rangeOfScalar({ style, valueStart, valueEnd }) {
  if (style === SCALAR_STYLE.PLAIN) return [valueStart, valueEnd];
  const isQuoted = style === SCALAR_STYLE.SINGLE_QUOTED || style === SCALAR_STYLE.DOUBLE_QUOTED;
  return [valueStart - 1, valueEnd + Number(isQuoted)];
}

// src/yaml/thorough.ts
var import_yaml2 = __toESM(require_dist(), 1);
function parseThoroughly(text2, version) {
  const lines = new import_yaml2.LineCounter();
  const composer = new import_yaml2.Composer({ version, merge: true, uniqueKeys: false, logLevel: "error" });
  const [document] = composer.compose(tokensOf(text2, lines), true, text2.length);
  if (!document) throw new YamlError("there is no document");
  const [error] = document.errors;
  if (error) {
    const { line } = lines.linePos(error.pos[0]);
    throw new YamlError(pasteFaultAt(text2, line) ?? error.message, line);
  }
  return { value: expand(document, text2), rangeOf: (path) => rangeOf2(document, path) };
}
function* tokensOf(text2, lines) {
  const parser = new import_yaml2.Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const lexeme of new import_yaml2.Lexer().lex(text2)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > MAX_NESTING) {
      throw new YamlError(`it is nested deeper than the limit of ${MAX_NESTING} levels`, lines.lineStarts.length);
    }
  }
  yield* parser.end();
}
function expand(document, text2) {
  const { aliases = 0, characters = 0 } = text2.includes("&") ? measureExpansion(document.contents) : {};
  if (aliases > MAX_ALIASES) throw new YamlError(`it has more aliases than the limit of ${MAX_ALIASES}`);
  if (characters > MAX_CHARACTERS)
    throw new YamlError(`its aliases expand past the limit of ${MAX_CHARACTERS / 1e6} MB`);
  try {
    return document.toJS({ maxAliasCount: -1 });
  } catch (error) {
    throw new YamlError(messageOf(error));
  }
}
function rangeOf2(document, path) {
  let node = document.contents;
  let key;
  for (const step of path) {
    const parent = (0, import_yaml2.isAlias)(node) ? node.resolve(document) : node;
    const pair = (0, import_yaml2.isMap)(parent) ? parent.items.findLast((it) => (0, import_yaml2.isScalar)(it.key) && it.key.value === step) : void 0;
    key = pair?.key;
    node = (0, import_yaml2.isSeq)(parent) ? parent.items[Number(step)] : pair?.value;
  }
  if (!(0, import_yaml2.isNode)(node) || !node.range) return void 0;
  return [((0, import_yaml2.isNode)(key) && key.range ? key.range : node.range)[0], node.range[1]];
}

// src/yaml/parse.ts
var cache = new h({ maxSize: 2e6, sizeCalculation: (_, key) => key.length });
function parseYaml(text2, version = "1.2") {
  const key = version + text2;
  const parsed = cache.get(key) ?? parseAfresh(text2, version);
  cache.set(key, parsed);
  return parsed;
}
function parseSection({ text: text2, line }, version) {
  try {
    return parseYaml(text2, version);
  } catch (error) {
    throw error instanceof YamlError ? new YamlError(error.message, error.line + line - 1) : error;
  }
}
function parseAfresh(text2, version) {
  if (text2.length > MAX_CHARACTERS) throw new YamlError(`a document is over the limit of ${MAX_CHARACTERS / 1e6} MB`);
  const { value, rangeOf: rangeOf3 } = parseQuickly(text2, version) ?? parseThoroughly(text2, version);
  let lines;
  return {
    value,
    spanOf(path) {
      const range = rangeOf3(path);
      if (!range) return void 0;
      lines ??= linesOf(text2);
      const { line } = lines.linePos(range[0]);
      const written = text2.slice(...range).split("\n");
      const last = written.findLastIndex((it) => /^\s*[^\s#]/.test(it));
      return { line, endLine: line + Math.max(last, 0) };
    }
  };
}
function linesOf(text2) {
  const lines = new import_yaml3.LineCounter();
  lines.addNewLine(0);
  for (let at = text2.indexOf("\n"); at !== -1; at = text2.indexOf("\n", at + 1)) lines.addNewLine(at + 1);
  return lines;
}

// src/installs/failure.ts
var MAX_CAUSE_CHARACTERS = 500;
var RenderFailure = class extends Error {
  constructor(why, fault = "broken", at) {
    super(why);
    this.fault = fault;
    this.at = at;
  }
  fault;
  at;
  asNotChecked(what) {
    return { what, why: this.message, cause: this.fault, ...this.at && { at: this.at } };
  }
};
function unreadable(path, { line, message }) {
  return new RenderFailure(`${code(`${path}:${line}`)} cannot be read: ${code(message)}`, "broken", { path, line });
}
function quoteCause(stderr) {
  const error = stderr.slice(Math.max(stderr.search(/^Error: /m), 0));
  const cause = error.replace(/^Error: |Use --debug flag to render out invalid YAML/g, "").replace(/\s+/g, " ").trim();
  const half = MAX_CAUSE_CHARACTERS / 2;
  return code(cause.length > MAX_CAUSE_CHARACTERS ? `${cause.slice(0, half)} \u2026 ${cause.slice(-half)}` : cause);
}

// src/installs/objects/crd-schema.ts
var KEY = "openAPIV3Schema";
var YAML_LINE = /^( +)openAPIV3Schema: *$/;
var JSON_LINE = /^([ \t]+)"openAPIV3Schema": \{$/;
var BLOCK_ACTION = /\{\{-?\s*(if|else|end|with|range|define)\b/;
function withoutSchemas(text2, { keepLines = false, keepActions = false } = {}) {
  const kept = [];
  let copied = 0;
  for (let at = text2.indexOf(KEY); at !== -1; ) {
    const start = text2.indexOf("\n", at);
    if (start === -1) break;
    const line = text2.slice(text2.lastIndexOf("\n", at) + 1, start);
    const end = endOfSchema(text2, line, start);
    if (end > start && !(keepActions && mayHoldBlock(text2, start, end))) {
      const padding = keepLines ? "\n".repeat(countLineEnds(text2, start, end)) : "";
      kept.push(text2.slice(copied, start), line.endsWith("{") ? "" : " {}", padding);
      copied = end;
    }
    at = text2.indexOf(KEY, end);
  }
  return [...kept, text2.slice(copied)].join("");
}
var withoutPadding = (text2) => text2.replace(/(openAPIV3Schema"?: \{\}?)\n+/g, "$1\n");
function endOfSchema(text2, line, start) {
  const jsonIndent = JSON_LINE.exec(line)?.[1];
  if (jsonIndent) return Math.max(text2.indexOf(`
${jsonIndent}}`, start), start);
  const indent = YAML_LINE.exec(line)?.[1];
  if (!indent) return start;
  const sibling = new RegExp(`\\n {0,${indent.length}}[^\\s#]`, "g");
  sibling.lastIndex = start;
  return sibling.exec(text2)?.index ?? text2.length;
}
function mayHoldBlock(text2, start, end) {
  return BLOCK_ACTION.test(text2.slice(start, end)) || /^\s*\{\{/.test(text2.slice(end, end + 200));
}

// src/yaml/data.ts
function isFields(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
var fieldsOf = (value) => isFields(value) ? value : {};
var listOf = (value) => Array.isArray(value) ? value : [];
var textOf = (value) => value === void 0 || typeof value === "object" ? "" : String(value);
var textsOf = (value) => listOf(value).map(textOf);
function textMapOf(value) {
  return Object.fromEntries(Object.entries(fieldsOf(value)).map(([key, item]) => [key, textOf(item)]));
}
function dig(value, ...path) {
  return path.reduce((at, key) => isFields(at) && Object.hasOwn(at, key) ? at[key] : void 0, value);
}

// src/installs/objects/manifest.ts
var POD_TEMPLATE = "(pod template)";
var WORKLOAD_KINDS = [
  "Deployment",
  "StatefulSet",
  "DaemonSet",
  "ReplicaSet",
  "Job",
  "CronJob",
  "Pod",
  POD_TEMPLATE
];
var ROLE_KINDS = ["Role", "ClusterRole"];
var BINDING_KINDS = ["RoleBinding", "ClusterRoleBinding"];
var CRD = "CustomResourceDefinition";
var CSV = "ClusterServiceVersion";
var KINDS_THAT_MATTER = [...WORKLOAD_KINDS, ...ROLE_KINDS, ...BINDING_KINDS, "ServiceAccount", CRD, CSV];
function kindsIn2(text2) {
  const named = (pattern) => Array.from(text2.matchAll(pattern), (match) => match[1] ?? "");
  const topLevel = named(/(?:^|\n)kind: +["']?(\w+)/g);
  const isFlat = topLevel.length > 0 && !topLevel.some((kind) => kind.endsWith("List"));
  const kinds = new Set(isFlat ? topLevel : named(/\bkind["']?\s*:\s*["']?(\w+)/g));
  const hasPods = hasAny(kinds, WORKLOAD_KINDS) || kinds.size > 0 && /\n {2}template:\n[\s\S]*?\n {6}containers:\n/.test(text2);
  return hasPods ? kinds.add(POD_TEMPLATE) : kinds;
}
var hasAny = (kinds, wanted) => wanted.some((it) => kinds.has(it));
function readManifests(stream, { place, kinds } = {}) {
  const wanted = kinds ?? [...KINDS_THAT_MATTER, "ConfigMap"];
  return splitDocuments(stream).flatMap(({ text: text2, line }) => {
    const declared = kindsIn2(text2);
    if (!hasAny(declared, wanted)) return [];
    const parsed = parseSection({ text: declared.has(CRD) ? slimCrd(text2) : text2, line });
    const locate2 = (path) => {
      const span = place && parsed.spanOf(path);
      return span && place({ line: span.line + line - 1, endLine: span.endLine + line - 1 }, path);
    };
    return unwrap(parsed.value, [], locate2).filter(
      ({ kind, body }) => wanted.includes(kind) || wanted.includes(POD_TEMPLATE) && hasPodTemplate(body)
    );
  });
}
function slimCrd(text2) {
  const slim = withoutSchemas(text2, { keepLines: true });
  const kindAt = slim.search(/^( {0,4}"kind"|kind): \W?CustomResourceDefinition/m);
  return kindAt !== -1 && kindAt < slim.indexOf("openAPIV3Schema") ? withoutPadding(slim) : slim;
}
var hasPodTemplate = (body) => listOf(dig(body, "spec", "template", "spec", "containers")).length > 0;
function unwrap(body, at, locate2) {
  if (Array.isArray(body)) return body.flatMap((item, index) => unwrap(item, [...at, index], locate2));
  if (!isFields(body)) return [];
  const kind = textOf(body.kind);
  if (kind.endsWith("List")) return unwrap(body.items, [...at, "items"], locate2);
  const name = textOf(dig(body, "metadata", "name") ?? dig(body, "metadata", "generateName"));
  return [{ kind, name, body, locate: (...path) => locate2([...at, ...path]) }];
}

// src/installs/files.ts
function requireBytes(repo, path) {
  try {
    return repo.bytes(path) ?? Buffer.alloc(0);
  } catch (error) {
    throw error instanceof InputError ? new RenderFailure(code(error.message), "limit") : error;
  }
}
function glanceAt(repo, path) {
  return decode(bytesOrNothing(repo, path) ?? Buffer.alloc(0));
}
var byContent = new h({
  maxSize: 3e7,
  sizeCalculation: ({ text: text2 = "" }) => 200 + text2.length
});
var byPath = /* @__PURE__ */ new WeakMap();
function skim(repo, path) {
  const blobId = repo.blobId(path);
  const ofRepo = byPath.get(repo) ?? /* @__PURE__ */ new Map();
  byPath.set(repo, ofRepo);
  const known = blobId ? byContent.get(blobId) : ofRepo.get(path);
  if (known) return known;
  const text2 = withoutSchemas(glanceAt(repo, path), { keepLines: true });
  const kinds = kindsIn2(text2);
  const skimmed = { kinds, text: kinds.size > 0 ? text2 : void 0 };
  if (blobId) byContent.set(blobId, skimmed);
  else ofRepo.set(path, skimmed);
  return skimmed;
}
function kindsInFiles(repo, ...paths) {
  return new Set(paths.flatMap((path) => [...skim(repo, path).kinds]));
}
function slimTextOf(repo, path) {
  return skim(repo, path).text ?? decode(requireBytes(repo, path));
}
function readManifestFile(repo, path, kinds) {
  try {
    return readManifests(slimTextOf(repo, path), { kinds, place: (span) => ({ path: repo.realPath(path), ...span }) });
  } catch (error) {
    throw error instanceof YamlError ? unreadable(path, error) : error;
  }
}

// src/installs/helm/discover.ts
import { posix as posix4 } from "node:path";

// src/installs/places.ts
import { posix } from "node:path";
var CATEGORIES = ["shipped", "sample", "test", "archive", "foreign"];
function pathCategory(path) {
  if (isForeign(path)) return "foreign";
  if (isArchived(path)) return "archive";
  return isAmongTests(path) ? "test" : isAmongSamples(path) ? "sample" : "shipped";
}
var remotenessOf = (path) => CATEGORIES.indexOf(pathCategory(path));
var isManifestFile = (path) => /\.(ya?ml|json)$/i.test(path);
function filesUnder(repo, folder) {
  if (folder === ".") return repo.files;
  const firstFrom = (bound) => {
    let [low, high] = [0, repo.files.length];
    while (low < high) {
      const middle = low + high >>> 1;
      if ((repo.files[middle] ?? "") < bound) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return repo.files.slice(firstFrom(`${folder}/`), firstFrom(`${folder}0`));
}
var relativeTo = (folder, path) => folder === "." ? path : path.slice(folder.length + 1);
function resolveInside(folder, reference) {
  const path = posix.join(folder, reference).replace(/\/$/, "");
  return posix.isAbsolute(reference) || path === ".." || path.startsWith("../") ? void 0 : path;
}

// src/installs/helm/chart.ts
import { posix as posix3 } from "node:path";

// src/tools/archive.ts
import { posix as posix2 } from "node:path";
import { gunzipSync } from "node:zlib";
function unpackTgz(archive, maxBytes) {
  const tar = gunzipSync(archive, { maxOutputLength: maxBytes });
  if (tar.toString("latin1", 257, 262) !== "ustar" || tar[0] === 31) throw new Error("it is not a tar archive");
  const files = /* @__PURE__ */ new Map();
  new rt({
    zstd: false,
    filter: (path) => !posix2.isAbsolute(path) && !path.split(/[/\\]/).includes(".."),
    onReadEntry(entry) {
      const chunks = [];
      entry.on("data", (chunk) => chunks.push(chunk));
      entry.on("end", () => entry.type === "File" && files.set(posix2.normalize(entry.path), Buffer.concat(chunks)));
    }
  }).end(tar);
  return files;
}

// src/installs/helm/values.ts
import { isDeepStrictEqual } from "node:util";
function keyOf(path) {
  return path.map(
    (step, index) => typeof step === "number" ? `[${step}]` : (index ? "." : "") + step.replace(/[.[\\]/g, "\\$&")
  ).join("");
}
function pathOf(key) {
  return Array.from(
    key.matchAll(/\[(\d{1,4})\]|(?:\\.|[^.[\\])+/g),
    ([name, index]) => index ? Number(index) : name.replace(/\\(.)/g, "$1")
  );
}
function flatten(tree, at = []) {
  return Object.fromEntries(
    Object.entries(tree).flatMap(
      ([name, value]) => isFields(value) ? Object.entries(flatten(value, [...at, name])) : [[keyOf([...at, name]), value]]
    )
  );
}
function nest(values, onto = {}) {
  return Object.entries(values).reduce((tree, [key, value]) => withValue(tree, pathOf(key), value), onto);
}
function valueAt(tree, path) {
  return path.reduce(
    (at, step) => at && typeof at === "object" && Object.hasOwn(at, step) ? Reflect.get(at, step) : void 0,
    tree
  );
}
function withValue(tree, [step, ...rest], value) {
  if (step === void 0) return value;
  const inner = withValue(valueAt(tree, [step]), rest, value);
  if (typeof step === "string") return { ...isFields(tree) ? tree : {}, [step]: inner };
  return Object.assign(Array.isArray(tree) ? [...tree] : [], { [step]: inner });
}
var Settings = class _Settings {
  constructor(defaults, changes2 = {}, merged2 = nest(changes2, defaults)) {
    this.defaults = defaults;
    this.changes = changes2;
    this.merged = merged2;
  }
  defaults;
  changes;
  merged;
  get(path) {
    return valueAt(this.merged, path);
  }
  /** Whether the value is already spoken for, so that a search must not undo it. */
  isChanged(path) {
    return (this.get(path) ?? null) !== (valueAt(this.defaults, path) ?? null);
  }
  with(path, value) {
    const merged2 = withValue(this.merged, path, value);
    const listAt = path.findIndex((step) => typeof step === "number");
    const whole = listAt === -1 ? path : path.slice(0, listAt);
    return new _Settings(this.defaults, { ...this.changes, [keyOf(whole)]: valueAt(merged2, whole) }, merged2);
  }
};
var sizeOfValues = (values) => Object.keys(values).length;
var identityOf = (values) => JSON.stringify(Object.entries(values).sort(([a], [b]) => a < b ? -1 : 1));
function changesFrom(base, values) {
  return Object.fromEntries(Object.entries(values).filter(([key, value]) => !isDeepStrictEqual(base[key], value)));
}

// src/installs/helm/given-values.ts
function parseValues(text2) {
  return splitDocuments(text2).reduce((merged2, section) => {
    const value = parseSection(section, "1.1").value ?? {};
    if (!isFields(value)) throw new YamlError("values must be a map", section.line);
    return Object.keys(merged2).length > 0 ? nest(flatten(value), merged2) : value;
  }, {});
}
function readValuesFile(repo, path) {
  const bytes = repo.bytes(resolveInside(".", path) ?? "");
  if (!bytes) throw new InputError(`${path}: there is no such values file in the repository.`);
  try {
    return flatten(parseValues(decode(bytes)));
  } catch (error) {
    throw error instanceof YamlError ? new InputError(`${path}:${error.line}: ${error.message}.`) : error;
  }
}
function parseSet(argument) {
  const assignment = /((?:\\.|[^=,\\])+)=(?:\{((?:\\.|[^}\\])*)\}|((?:\\.|[^,\\])*))(?:,|$)/gy;
  const matches = [...argument.matchAll(assignment)];
  if (argument === "" || matches.map(([text2]) => text2).join("") !== argument) {
    throw new InputError(`--set ${argument}: expected KEY=VALUE. Write a comma in a value as "\\,".`);
  }
  return Object.fromEntries(
    matches.map(([, key, list, single]) => [
      key,
      list === void 0 ? typed(single ?? "") : (list.match(/(?:\\.|[^,\\])+/g) ?? []).map(typed)
    ])
  );
}
function typed(written) {
  if (/^(true|false|null|0|-?[1-9]\d{0,14})$/i.test(written)) return JSON.parse(written.toLowerCase());
  return written.replace(/\\(.)/g, "$1");
}
function combine(...sets) {
  return flatten(sets.reduce((tree, values) => nest(values, tree), {}));
}

// src/installs/helm/metadata.ts
var SOURCE = /^Chart\b.*\.ya?ml\b/;
var PLACEHOLDER = /\$\{[^}\n]*\}|\$\(?[A-Z_]+\)?|\{\{.*?\}\}|%%?[A-Z_]+%%?|@[A-Z_]+@/g;
function metadataFileAmong(names) {
  if (names.includes("Chart.yaml")) return "Chart.yaml";
  const hasTemplates = names.some((name) => name.startsWith("templates/"));
  return hasTemplates ? names.find((name) => !name.includes("/") && SOURCE.test(name)) : void 0;
}
var withoutPlaceholders = (text2) => text2.replace(PLACEHOLDER, "0.0.0");
function parseMetadata(text2) {
  const fields = text2.split(/^(?=[\w"']+:)/m).map((field) => {
    try {
      return parseValues(field);
    } catch (error) {
      if (error instanceof YamlError) return {};
      throw error;
    }
  });
  return Object.assign({}, ...fields);
}

// src/installs/helm/chart.ts
var MAX_UNPACKED_BYTES = 1e8;
var MAX_CHARTS = 200;
var isChart = (repo, folder) => repo.has(posix3.join(folder, "Chart.yaml")) || filesUnder(repo, posix3.join(folder, "templates")).length > 0 && metadataFileAmong(filesUnder(repo, folder).map((path) => relativeTo(folder, path))) !== void 0;
function readChart(repo, root, fetched2 = []) {
  let count = 0;
  let room = MAX_UNPACKED_BYTES;
  function fromFolder(folder, archives = []) {
    const files = /* @__PURE__ */ new Map();
    for (const path of filesUnder(repo, folder)) {
      files.set(
        relativeTo(folder, path),
        fileOf(() => requireBytes(repo, path), repo.realPath(path))
      );
    }
    const source = files.get(metadataFileAmong([...files.keys()]) ?? "");
    if (source)
      files.set("Chart.yaml", { ...source, ...fileOf(() => Buffer.from(withoutPlaceholders(source.text()))) });
    const chart = fromFiles(files, folder);
    chart.subcharts.push(...archives.map((archive) => fromArchive(archive, "a fetched dependency")));
    for (const { repository } of missingFrom(chart)) {
      const local = /^file:\/\/(.+)/.exec(textOf(repository))?.[1];
      const target = local && resolveInside(folder, local);
      if (target && isChart(repo, target)) chart.subcharts.push(fromFolder(target));
    }
    return chart;
  }
  function fromArchive(archive, label) {
    const entries = [...unpack(archive, label, room)];
    for (const [, bytes] of entries) room -= bytes.length;
    return fromFiles(
      new Map(entries.map(([path, bytes]) => [path.replace(/^[^/]*\//, ""), fileOf(() => bytes)])),
      label
    );
  }
  function fromFiles(all2, label) {
    if (++count > MAX_CHARTS)
      throw new RenderFailure(`It has over ${MAX_CHARTS} subcharts, or they form a cycle.`, "limit");
    const read4 = (name) => readYaml(all2.get(name), posix3.join(label, name));
    const subcharts = [...all2].flatMap(([path, file]) => {
      if (/^charts\/[^/_.][^/]*\.tgz$/.test(path)) return fromArchive(file.bytes(), posix3.join(label, path));
      const folder = /^(charts\/[^/_.][^/]*\/)Chart\.yaml$/.exec(path)?.[1];
      if (!folder) return [];
      const inside = [...all2].filter(([it]) => it.startsWith(folder));
      return fromFiles(new Map(inside.map(([it, file2]) => [it.slice(folder.length), file2])), posix3.join(label, folder));
    });
    const metadata = parseMetadata(all2.get("Chart.yaml")?.text() ?? "");
    return {
      name: textOf(metadata.name),
      files: new Map([...all2].filter(([path]) => !/^charts[/\\]/i.test(path))),
      get defaults() {
        return read4("values.yaml");
      },
      dependencies: listOf(metadata.dependencies ?? read4("requirements.yaml").dependencies).map(fieldsOf),
      subcharts
    };
  }
  return fromFolder(root, fetched2);
}
function fileOf(bytes, origin) {
  let text2;
  return { origin, bytes, text: () => text2 ??= decode(bytes()) };
}
function missingFrom(chart) {
  return chart.dependencies.filter(({ name }) => !chart.subcharts.some((subchart) => subchart.name === name));
}
var withSubcharts = (chart) => [chart, ...chart.subcharts.flatMap(withSubcharts)];
function textIn(chart, path) {
  return chart.files.get(path)?.text() ?? "";
}
var templatesOf = (chart) => [...chart.files.keys()].filter((path) => path.startsWith("templates/"));
var isPartial = (path) => posix3.basename(path).startsWith("_");
function readYaml(file, path) {
  try {
    return parseValues(file?.text() ?? "");
  } catch (error) {
    throw error instanceof YamlError ? unreadable(path, error) : error;
  }
}
function unpack(archive, label, maxBytes) {
  try {
    return unpackTgz(archive, maxBytes);
  } catch (error) {
    throw new RenderFailure(`${code(label)} cannot be unpacked: ${code(messageOf(error))}`);
  }
}

// src/installs/helm/discover.ts
var MAY_BE_WORKLOAD = /\bkind["']?:\s*["']?(Deployment|StatefulSet|DaemonSet|\{\{)/;
var POD_SPEC = /^\s+containers:/m;
var RBAC = /rbac\.authorization\.k8s\.io|^kind: *["']?(Cluster)?Role/m;
function discoverCharts(repo) {
  const all2 = unique(
    repo.files.filter((path) => /(^|\/)Chart\b[^/]*$/.test(path)).map((path) => posix4.dirname(path))
  ).filter((folder) => isChart(repo, folder));
  const isSubchart = (folder) => all2.some((parent) => isWithin(folder, posix4.join(parent, "charts")));
  const charts = all2.filter((path) => !isSubchart(path) && !isForeign(posix4.dirname(path))).map((path) => ({ path, ...partsOf(repo, path) }));
  const shipsRbacApart = charts.some(({ hasRbac, hasWorkload }) => hasRbac && !hasWorkload);
  const found = charts.filter(({ hasWorkload }) => hasWorkload).map(({ path, hasRbac }) => {
    if (hasRbac) return { path };
    return shipsRbacApart ? { path, why: "Its RBAC seems to come from a separate chart." } : { path, isTentative: true };
  });
  return { found, claimed: all2.flatMap((folder) => folder === "." ? ["templates", "crds", "charts"] : folder) };
}
function partsOf(repo, folder) {
  const isLibrary = /^type: *["']?library/m.test(glanceAt(repo, posix4.join(folder, "Chart.yaml")));
  const texts = (isLibrary ? [] : filesUnder(repo, folder)).filter((path) => /\.(ya?ml|tpl|json)$/.test(path) && !/(^|\/)(crds|tests)\//.test(relativeTo(folder, path))).map((path) => glanceAt(repo, path));
  return {
    hasWorkload: texts.some(
      (text2) => MAY_BE_WORKLOAD.test(text2) || POD_SPEC.test(text2) && !text2.includes("openAPIV3Schema")
    ),
    hasRbac: texts.some((text2) => RBAC.test(text2))
  };
}

// src/installs/kustomize/discover.ts
import { posix as posix8 } from "node:path";

// src/installs/kustomize/kustomization.ts
import { posix as posix5 } from "node:path";
var FILE_NAMES = ["kustomization.yaml", "kustomization.yml", "Kustomization"];
var isKustomization = (path) => FILE_NAMES.some((name) => path === name || path.endsWith(`/${name}`));
function kustomizationIn(repo, folder) {
  return FILE_NAMES.map((name) => posix5.join(folder, name)).find((path) => repo.has(path));
}

// src/installs/kustomize/tree.ts
import { posix as posix7 } from "node:path";

// src/repo/gitignore.ts
var import_ignore = __toESM(require_ignore(), 1);
import { posix as posix6 } from "node:path";
var MAX_STARS = 5;
function isGitIgnored(repo, path) {
  for (let folder = path; folder !== "."; ) {
    folder = posix6.dirname(folder);
    const lines = bytesOrNothing(repo, posix6.join(folder, ".gitignore"))?.toString().split(/\r?\n/) ?? [];
    const rules = lines.filter((line) => line.split("*").length <= MAX_STARS + 1);
    const { ignored, unignored } = (0, import_ignore.default)({ ignorecase: false, allowRelativePaths: true }).add(rules).test(posix6.relative(folder, path));
    if (ignored || unignored) return ignored;
  }
  return false;
}

// src/installs/kustomize/references.ts
var HARMLESS = new Set(
  `apiversion kind metadata namespace nameprefix namesuffix commonlabels labels commonannotations images imagetags
  replicas vars generatoroptions sortoptions`.split(/\s+/)
);
var BUILT_IN_PLUGIN = /^((ConfigMap|Secret)Generator|(Annotations|Hash|ImageTag|Label|Namespace|Patch|PatchJson6902|PatchStrategicMerge|Prefix|Suffix|PrefixSuffix|Replacement|ReplicaCount)Transformer)$/;
var isInline = (entry) => entry.includes("\n") || entry.startsWith("{");
function rewriteKustomization(written, to) {
  return mapFields(written, (field, value) => {
    switch (field) {
      case "resources":
      case "bases":
      case "components":
        return textsOf(value).flatMap((entry) => to.resource(entry) ?? []);
      case "crds":
      case "configurations":
        return textsOf(value).flatMap((entry) => to.file(entry) ?? []);
      case "patchesstrategicmerge":
        return rewritePatchList(value, to);
      case "patches":
        return listOf(value).flatMap((it) => rewriteEntry(typeof it === "string" ? { path: it } : it, to));
      case "patchesjson6902":
      case "replacements":
      case "configmapgenerator":
      case "secretgenerator":
        return listOf(value).flatMap((entry) => rewriteEntry(entry, to));
      case "openapi":
        return rewriteEntry(value, to)[0];
      case "generators":
      case "transformers":
        return textsOf(value).flatMap(to.plugins);
      case "helmcharts":
      case "helmchartinflationgenerator":
        for (const chart of listOf(value)) to.leaveOut(textOf(dig(chart, "name") ?? dig(chart, "chartName")));
        return void 0;
      default:
        return HARMLESS.has(field) ? value : null;
    }
  });
}
function rewritePlugin(plugin, to) {
  const isBuiltIn = plugin.apiVersion === "builtin" && BUILT_IN_PLUGIN.test(textOf(plugin.kind));
  return isBuiltIn ? rewriteEntry(plugin, to)[0] : void 0;
}
function rewriteEntry(entry, to) {
  let dropped = false;
  const rewritten = mapFields(fieldsOf(entry), (field, value) => {
    switch (field) {
      case "path":
      case "env": {
        const path = textOf(value) && to.file(textOf(value));
        dropped ||= path === void 0;
        return path;
      }
      case "paths":
        return rewritePatchList(value, to);
      case "envs":
        return textsOf(value).flatMap((path) => to.file(path) ?? []);
      case "files":
        return textsOf(value).flatMap((source) => {
          const [, key = "", reference = ""] = /^([^=]*=)?(.*)$/s.exec(source) ?? [];
          const path = to.file(reference);
          return path ? key + path : [];
        });
      case "replacements":
        return listOf(value).flatMap((replacement) => rewriteEntry(replacement, to));
      default:
        return value;
    }
  });
  return dropped ? [] : [rewritten];
}
function rewritePatchList(list, to) {
  return textsOf(list).flatMap((entry) => isInline(entry) ? `
${entry}` : to.file(entry) ?? []);
}
function mapFields(fields, rewrite) {
  return Object.fromEntries(
    Object.entries(fields).filter(([key]) => key !== "<<").map(([key, value]) => [key, rewrite(key.normalize("NFKC").toLowerCase(), value)])
  );
}

// src/installs/kustomize/tree.ts
var REMOTE = /^([a-z][\w+.-]*::?\/\/|git::|git@|[\w-]+(\.[\w-]+)+[:/])/i;
var GENERATED = "git ignores. Generate it first, and name its folder under `installs` in the config";
function readTree(repo, root) {
  const tree = {
    kustomizations: /* @__PURE__ */ new Map(),
    copies: /* @__PURE__ */ new Map(),
    resources: /* @__PURE__ */ new Set(),
    leftOut: /* @__PURE__ */ new Set(),
    faults: []
  };
  addKustomization(repo, tree, kustomizationIn(repo, root) ?? root);
  return tree;
}
function addKustomization(repo, tree, path) {
  if (tree.kustomizations.has(path)) return;
  tree.kustomizations.set(path, {});
  const [written = {}] = documentsOf(tree, path, glanceAt(repo, path));
  tree.kustomizations.set(path, rewriteKustomization(written, referencesFrom(repo, tree, path)));
}
function documentsOf(tree, path, text2) {
  return splitDocuments(text2).flatMap((section) => {
    try {
      return [fieldsOf(parseSection(section).value)];
    } catch (error) {
      if (!(error instanceof YamlError)) throw error;
      tree.faults.push(unreadable(path, error));
      return [];
    }
  });
}
function referencesFrom(repo, tree, path) {
  const folder = posix7.dirname(path);
  const refuse = (reference) => {
    if (REMOTE.test(reference)) return void tree.leftOut.add(reference);
    const target = resolveInside(folder, reference);
    const isGenerated = target !== void 0 && isGitIgnored(repo, target);
    const problem = isGenerated ? GENERATED : target ? "is not in the repository" : "lies outside the repository";
    const line = glanceAt(repo, path).split("\n").findIndex((it) => it.includes(reference)) + 1 || 1;
    const why = `${code(path)} refers to ${code(reference)}, which ${problem}.`;
    tree.faults.push(new RenderFailure(why, isGenerated ? "limit" : "broken", { path, line }));
  };
  const file = (reference) => {
    const target = resolveInside(folder, reference);
    if (!target || !repo.has(target)) return refuse(reference);
    const local = isWithin(target, folder) ? relativeTo(folder, target) : `.imported/${target}`;
    tree.copies.set(posix7.join(folder, local), target);
    return `./${local}`;
  };
  const references = {
    file,
    leaveOut: (what) => tree.leftOut.add(what),
    resource(reference) {
      const target = resolveInside(folder, reference);
      const base = target && kustomizationIn(repo, target);
      if (base) {
        addKustomization(repo, tree, base);
        return `./${posix7.relative(`/${folder}`, `/${target}`)}`;
      }
      if (target && repo.has(target)) tree.resources.add(target);
      return file(reference);
    },
    plugins(reference) {
      const target = resolveInside(folder, reference);
      const text2 = isInline(reference) ? reference : target && repo.has(target) ? glanceAt(repo, target) : void 0;
      if (text2 === void 0) {
        if (target && kustomizationIn(repo, target)) tree.leftOut.add(reference);
        else refuse(reference);
      }
      return documentsOf(tree, target ?? path, text2 ?? "").flatMap((plugin) => {
        const rewritten = rewritePlugin(plugin, references);
        if (!isFields(rewritten)) tree.leftOut.add(textOf(plugin.kind));
        return rewritten ? JSON.stringify(rewritten) : [];
      });
    }
  };
  return references;
}

// src/installs/kustomize/discover.ts
var PART = /(^|\/)config\/(.*\/)?(rbac|manager|crds?|webhook|cert-?manager|certificates?|prometheus)(\/|$)/;
var treesOf = memoizeWeakly((repo) => {
  const folders = repo.files.filter((path) => isKustomization(path) && !isForeign(path)).map((path) => posix8.dirname(path));
  return new Map(folders.map((folder) => [folder, readTree(repo, folder)]));
});
var basesOf = (tree) => [...tree.kustomizations.keys()].slice(1).map((path) => posix8.dirname(path));
var isDefault2 = (folder) => posix8.basename(folder) === "default";
var basesIn = memoizeWeakly(
  (repo) => new Set(
    [...treesOf(repo)].flatMap(
      ([folder, tree]) => [...basesOf(tree), ...optionalPartsOf(repo, folder)].filter(
        (base) => remotenessOf(base) >= remotenessOf(folder)
      )
    )
  )
);
function discoverKustomizations(repo) {
  const trees = treesOf(repo);
  const found = [...trees].flatMap(([path, tree]) => {
    const isBase = basesIn(repo).has(path) && ![path, ...basesOf(tree)].some(isDefault2);
    if (feedsBundle(repo, path)) return [];
    if (tree.faults.length > 0 && PART.test(path))
      return isBase ? [] : { path, why: "It is part of another install, and does not build alone." };
    if (isWhole(repo, tree) || tree.faults.length > 0 && isDefault2(path)) {
      return isBase && !isApplied(repo, path) ? { path, why: "It is only a base of other overlays." } : { path };
    }
    if (isBase || isComponent(tree) || !kindsOf(repo, tree).has(POD_TEMPLATE)) return [];
    const workloads = [...tree.resources].filter((file) => kindsInFiles(repo, file).has(POD_TEMPLATE));
    const hasThemToo = (other) => workloads.every((file) => other.resources.has(file)) && isWhole(repo, other);
    const hasRbacApart = !isDefault2(path) && ([...trees.values()].some(hasThemToo) || partsApart(repo, path, BINDING_KINDS).length > 0);
    return hasRbacApart ? { path, why: "Its RBAC is applied separately." } : { path, isTentative: true };
  });
  return { found, claimed: new Set([...trees.values()].flatMap((tree) => [...tree.copies.values()])) };
}
function partsApart(repo, folder, kinds) {
  const project = posix8.dirname(posix8.dirname(folder));
  const isApart = (path) => ![...treesOf(repo).values()].some((tree) => basesOf(tree).includes(path));
  return [...treesOf(repo)].filter(([path]) => isWithin(path, project) && remotenessOf(path) <= remotenessOf(folder)).filter(
    ([path, tree]) => hasAny(kindsOf(repo, tree), kinds) && !kindsOf(repo, tree).has(POD_TEMPLATE) && isApart(path)
  ).map(([, tree]) => tree);
}
var kindsOf = (repo, tree) => kindsInFiles(repo, ...tree.resources);
var isComponent = ({ kustomizations }) => [...kustomizations.values()][0]?.kind === "Component";
function isApplied(repo, folder) {
  const commands = repo.files.filter((path) => /(^|\/)(Makefile|README\.md|[\w.-]+\.mk)$|^\.github\/workflows\//.test(path) && !isVendored(path)).flatMap(
    (path) => Array.from(
      glanceAt(repo, path).matchAll(
        /(?:kustomize\W* build|apply\b.* -k|kubectl\W* kustomize) +["']?([^\s"'?|)`]+)/gi
      ),
      ([, target = ""]) => ({
        path,
        target: target.replace(/\/$/, "")
      })
    )
  );
  return commands.some(
    ({ path, target }) => posix8.join(posix8.dirname(path), target) === folder || `/${target}`.endsWith(`/${folder}`)
  );
}
function optionalPartsOf(repo, folder) {
  const mentions = glanceAt(repo, kustomizationIn(repo, folder) ?? "").matchAll(/^ *# *- *(\.\.\/\S+)/gm);
  return Array.from(mentions, ([, reference = ""]) => posix8.join(folder, reference));
}
function feedsBundle(repo, folder) {
  const hasStub = kindsInFiles(repo, ...filesUnder(repo, posix8.join(folder, "bases"))).has(CSV);
  return hasStub || /^ *- *\.\.\/scorecard\b/m.test(glanceAt(repo, kustomizationIn(repo, folder) ?? ""));
}
function isWhole(repo, tree) {
  const kinds = kindsOf(repo, tree);
  if (isComponent(tree) || kinds.has(CSV)) return false;
  if (tree.faults.length > 0 && kinds.size === 0) return true;
  const parts = [hasAny(kinds, WORKLOAD_KINDS), hasAny(kinds, [...ROLE_KINDS, ...BINDING_KINDS])];
  return tree.faults.length > 0 ? parts.some(Boolean) : parts.every(Boolean);
}

// src/installs/plain.ts
import { posix as posix10 } from "node:path";

// src/installs/objects/crd.ts
function crdsOf(manifests) {
  return manifests.filter(({ kind }) => kind === CRD).map(({ body, locate: locate2 }) => ({
    group: textOf(dig(body, "spec", "group")),
    kind: textOf(dig(body, "spec", "names", "kind")),
    resource: textOf(dig(body, "spec", "names", "plural")),
    namespaced: dig(body, "spec", "scope") !== "Cluster",
    ...dig(body, "spec", "names", "shortNames") !== void 0 && {
      shortNames: textsOf(dig(body, "spec", "names", "shortNames"))
    },
    source: locate2("kind")
  })).filter(({ group, kind, resource }) => group && kind && resource);
}

// src/installs/objects/hooks.ts
var INSTALL = ["pre-install", "post-install"];
var EARLIER = /* @__PURE__ */ new Map([
  ["pre-install", []],
  ["post-install", ["pre-install"]],
  ["pre-upgrade", INSTALL],
  ["post-upgrade", [...INSTALL, "pre-upgrade"]],
  ["pre-rollback", INSTALL],
  ["post-rollback", [...INSTALL, "pre-rollback"]],
  ["pre-delete", INSTALL],
  ["post-delete", [...INSTALL, "pre-delete"]]
]);
var OUTSIDE_RELEASE = ["pre-install", "post-delete"];
var annotation = ({ body }, name) => textOf(dig(body, "metadata", "annotations", name));
var weightOf = (manifest) => Number(annotation(manifest, "helm.sh/hook-weight")) || 0;
var hooksOf = (manifest) => annotation(manifest, "helm.sh/hook").match(/[\w-]+/g) ?? [];
function absentFor(hook, objects) {
  const events2 = hooksOf(hook).filter((event) => EARLIER.has(event));
  return groupBy(objects, ({ kind, name }) => `${kind} ${name}`).flatMap((copies) => {
    const event = events2.find((each2) => !copies.some((copy) => existsAt(copy, each2, weightOf(hook))));
    const [{ kind, name, locate: locate2 }] = copies;
    return event ? { kind, name, event, source: locate2("kind") } : [];
  });
}
function existsAt(object, event, weight) {
  const own = hooksOf(object);
  if (own.length === 0) {
    const isKept = event === "post-delete" && annotation(object, "helm.sh/resource-policy") === "keep";
    return isKept || !OUTSIDE_RELEASE.includes(event);
  }
  if (own.includes(event) && weightOf(object) <= weight) return true;
  const stays = !annotation(object, "helm.sh/hook-delete-policy").includes("hook-succeeded");
  return stays && own.some((earlier) => EARLIER.get(event)?.includes(earlier));
}

// src/installs/objects/olm.ts
var STRATEGY = ["spec", "install", "spec"];
function expandCsv(csv, namespace) {
  const entries = (field) => listOf(dig(csv.body, ...STRATEGY, field)).map((entry, index) => ({
    entry: fieldsOf(entry),
    at: [...STRATEGY, field, index]
  }));
  const object = (kind, name, body, at) => ({
    kind,
    name,
    body,
    locate(...path) {
      if (path[0] === "kind" || path[0] === "roleRef") return csv.locate(...at);
      return path[0] === "subjects" ? csv.locate(...at, "serviceAccountName") : csv.locate(...at, ...path);
    }
  });
  const grant = (field, kind) => entries(field).flatMap(({ entry, at }, index) => {
    const account = textOf(entry.serviceAccountName);
    const name = [account, field === "permissions" ? field : "cluster-permissions", index || []].flat().join("-");
    const subjects = [{ kind: "ServiceAccount", name: account, namespace }];
    return [
      object("ServiceAccount", account, {}, at),
      object(kind, name, { rules: entry.rules }, at),
      object(`${kind}Binding`, name, { roleRef: { kind, name }, subjects }, at)
    ];
  });
  const watchesAllNamespaces = listOf(dig(csv.body, "spec", "installModes")).some(
    (mode) => dig(mode, "type") === "AllNamespaces" && dig(mode, "supported") === true
  );
  return [
    ...grant("clusterPermissions", "ClusterRole"),
    ...grant("permissions", "Role"),
    // OLM copies `permissions` to wherever the operator is told to watch.
    ...watchesAllNamespaces ? grant("permissions", "ClusterRole") : [],
    ...entries("deployments").map(({ entry, at }) => object("Deployment", textOf(entry.name), entry, at))
  ];
}

// src/installs/objects/rbac.ts
var namespaceOf = ({ body }) => textOf(dig(body, "metadata", "namespace"));
function policyRuleOf(value) {
  const rule = fieldsOf(value);
  return {
    apiGroups: textsOf(rule.apiGroups),
    resources: textsOf(rule.resources),
    verbs: textsOf(rule.verbs),
    resourceNames: textsOf(rule.resourceNames),
    nonResourceURLs: textsOf(rule.nonResourceURLs)
  };
}
function rulesOf2(manifest) {
  return listOf(manifest.body.rules).flatMap(
    (rule, index) => isFields(rule) ? { ...policyRuleOf(rule), source: manifest.locate("rules", index) } : []
  );
}
function roleOf(manifest, defaultNamespace) {
  const selectors = listOf(dig(manifest.body, "aggregationRule", "clusterRoleSelectors"));
  return {
    ...manifest.kind === "Role" ? { kind: "Role", namespace: namespaceOf(manifest) || defaultNamespace } : { kind: "ClusterRole" },
    name: manifest.name,
    labels: textMapOf(dig(manifest.body, "metadata", "labels")),
    ...selectors.length > 0 && { aggregates: selectors.map(selectorOf) },
    rules: rulesOf2(manifest),
    source: manifest.locate("kind")
  };
}
function selectorOf(selector) {
  return {
    matchLabels: textMapOf(dig(selector, "matchLabels")),
    matchExpressions: listOf(dig(selector, "matchExpressions")).map(fieldsOf).map(({ key, operator, values }) => ({ key: textOf(key), operator: textOf(operator), values: textsOf(values) }))
  };
}
function bindingOf(manifest, defaultNamespace) {
  const roleRef = fieldsOf(manifest.body.roleRef);
  return {
    ...manifest.kind === "RoleBinding" ? { kind: "RoleBinding", namespace: namespaceOf(manifest) || defaultNamespace } : { kind: "ClusterRoleBinding" },
    name: manifest.name,
    roleRef: {
      kind: roleRef.kind === "Role" ? "Role" : "ClusterRole",
      name: textOf(roleRef.name),
      source: manifest.locate("roleRef")
    },
    subjects: listOf(manifest.body.subjects).map(fieldsOf).map(({ kind, name, namespace }, index) => ({
      kind: textOf(kind),
      name: textOf(name),
      ...textOf(namespace) !== "" && { namespace: textOf(namespace) },
      source: manifest.locate("subjects", index)
    })),
    source: manifest.locate("kind")
  };
}

// src/installs/objects/container.ts
import { posix as posix9 } from "node:path";
function containerOf(spec, pod, source) {
  const { name, image, command, args, env, envFrom, volumeMounts } = fieldsOf(spec);
  const variables = /* @__PURE__ */ new Map();
  let hiddenEnv = false;
  for (const from2 of listOf(envFrom)) {
    const data = pod.configMap(textOf(dig(from2, "configMapRef", "name")));
    if (!data) hiddenEnv = true;
    for (const [key, value] of Object.entries(textMapOf(data))) variables.set(textOf(dig(from2, "prefix")) + key, value);
  }
  for (const variable of listOf(env).map(fieldsOf)) {
    const value = variable.valueFrom ? lookUp(variable.valueFrom, pod) : expandWhole(textOf(variable.value), variables);
    if (value !== void 0) variables.set(textOf(variable.name), value);
  }
  const files = listOf(volumeMounts).flatMap((mount) => filesAt(fieldsOf(mount), pod));
  const mounts = listOf(volumeMounts).map(fieldsOf).filter((mount) => filesAt(mount, pod).some(([, text2]) => text2.includes("kubectl"))).map((mount) => ({ source: pod.locateConfigMap(textOf(configMapOf(mount, pod).name)) }));
  return {
    name: textOf(name),
    image: textOf(image),
    command: textsOf(command).map((word) => expand2(word, variables)),
    args: textsOf(args).map((word) => expand2(word, variables)),
    env: Object.fromEntries(variables),
    ...hiddenEnv && { hiddenEnv },
    ...files.length > 0 && { files: Object.fromEntries(files) },
    ...mounts.length > 0 && { mounts },
    source
  };
}
function configMapOf({ name }, { volumes }) {
  const volume = volumes.find((each2) => dig(each2, "name") === name);
  return fieldsOf(dig(volume, "configMap"));
}
function filesAt(mount, pod) {
  const { mountPath, subPath } = mount;
  const source = configMapOf(mount, pod);
  const data = pod.configMap(textOf(source.name)) ?? {};
  const items = source.items ? listOf(source.items).map(fieldsOf) : Object.keys(data).map((key) => ({ key, path: key }));
  return items.flatMap(({ key, path }) => {
    const text2 = Object.hasOwn(data, textOf(key)) ? data[textOf(key)] : void 0;
    if (text2 === void 0 || subPath && subPath !== path) return [];
    return [[posix9.join(textOf(mountPath), subPath ? "" : textOf(path)), text2]];
  });
}
function lookUp(valueFrom, pod) {
  const reference = fieldsOf(dig(valueFrom, "configMapKeyRef"));
  const data = pod.configMap(textOf(reference.name));
  if (!data) return pod.fields.get(textOf(dig(valueFrom, "fieldRef", "fieldPath"))) ?? null;
  const key = textOf(reference.key);
  if (Object.hasOwn(data, key)) return data[key];
  return reference.optional ? void 0 : null;
}
var REFERENCE = /\$\$|\$\(([^()]+)\)/g;
var MAX_VALUE_CHARACTERS = 1e5;
function expand2(text2, variables) {
  let room = MAX_VALUE_CHARACTERS;
  return text2.replace(REFERENCE, (written, name) => {
    const value = name === void 0 ? "$" : variables.get(name) ?? written;
    room -= value.length;
    return room < 0 ? written : value;
  });
}
function expandWhole(text2, variables) {
  const hasUnknownPart = [...text2.matchAll(REFERENCE)].some(([, name]) => name && variables.get(name) === null);
  return hasUnknownPart ? null : expand2(text2, variables);
}

// src/installs/objects/workload.ts
function podPath({ kind }) {
  if (kind === "Pod") return [];
  return kind === "CronJob" ? ["spec", "jobTemplate", "spec", "template"] : ["spec", "template"];
}
function isWorkload(manifest) {
  const containers2 = dig(manifest.body, ...podPath(manifest), "spec", "containers");
  return listOf(containers2).length > 0 && !isPlaceholder(manifest);
}
function accountNameOf(manifest) {
  const spec = fieldsOf(dig(manifest.body, ...podPath(manifest), "spec"));
  return textOf(spec.serviceAccountName) || textOf(spec.serviceAccount) || "default";
}
function workloadOf(manifest, defaultNamespace, configMaps) {
  const path = podPath(manifest);
  const pod = dig(manifest.body, ...path);
  const account = { namespace: namespaceOf(manifest) || defaultNamespace, name: accountNameOf(manifest) };
  const configMap = (name) => configMaps.find((it) => it.name === name && (namespaceOf(it) || defaultNamespace) === account.namespace);
  const context = {
    fields: /* @__PURE__ */ new Map([
      ["metadata.namespace", account.namespace],
      ["spec.serviceAccountName", account.name]
    ]),
    volumes: listOf(dig(pod, "spec", "volumes")),
    configMap(name) {
      const found = configMap(name);
      return found && textMapOf(found.body.data);
    },
    locateConfigMap: (name) => configMap(name)?.locate("kind")
  };
  return {
    kind: manifest.kind,
    name: manifest.name,
    account,
    hook: hooksOf(manifest).length > 0,
    containers: ["containers", "initContainers"].flatMap(
      (list) => listOf(dig(pod, "spec", list)).map(
        (container, index) => containerOf(container, context, manifest.locate(...path, "spec", list, index))
      )
    ),
    source: manifest.locate("kind"),
    accountSource: manifest.locate(...path, "spec", "serviceAccountName") ?? manifest.locate(...path, "spec", "serviceAccount")
  };
}
var isPlaceholder = (manifest) => dig(manifest.body, "spec", "replicas") === 0 && accountNameOf(manifest) === "default";

// src/installs/objects/variant.ts
var CHOSEN_NAMESPACE = "my-namespace";
var RBAC_VERSION = /^(rbac\.authorization\.k8s\.io\/|$)/;
function variantOf(written, namespace = intendedNamespace(written)) {
  const manifests = written.flatMap((manifest) => manifest.kind === CSV ? expandCsv(manifest, namespace) : manifest).filter((manifest) => !isHelmTest(manifest));
  const ofKind = (...kinds) => manifests.filter(({ kind }) => kinds.includes(kind));
  const rbac = (kinds) => ofKind(...kinds).filter(({ body }) => RBAC_VERSION.test(textOf(body.apiVersion)));
  const accounts = ofKind("ServiceAccount").map((it) => ({ namespace: namespaceOf(it) || namespace, name: it.name }));
  const workload = (manifest) => {
    const found = workloadOf(manifest, namespace, ofKind("ConfigMap"));
    const access = found.hook ? accessOf(found.account.name, [...ofKind("ServiceAccount"), ...rbac([...BINDING_KINDS, ...ROLE_KINDS])]) : [];
    const absent = absentFor(manifest, access);
    return absent.length > 0 ? { ...found, absent } : found;
  };
  return {
    values: {},
    alike: [],
    namespace,
    roles: rbac(ROLE_KINDS).map((role) => roleOf(role, namespace)),
    bindings: rbac(BINDING_KINDS).map((binding) => bindingOf(binding, namespace)),
    accounts: [...new Map(accounts.map((account) => [`${account.namespace}/${account.name}`, account])).values()],
    workloads: manifests.filter(isWorkload).map(workload),
    crds: crdsOf(manifests)
  };
}
function accessOf(account, objects) {
  const bindings = objects.filter(({ body }) => listOf(body.subjects).some((it) => dig(it, "name") === account));
  const isBound = ({ kind, name }) => bindings.some(({ body }) => dig(body, "roleRef", "kind") === kind && dig(body, "roleRef", "name") === name);
  const isAccount = ({ kind, name }) => kind === "ServiceAccount" && name === account && name !== "default";
  return [...objects.filter(isAccount), ...bindings, ...objects.filter(isBound)];
}
function isHelmTest(manifest) {
  const hooks = hooksOf(manifest);
  return hooks.length > 0 && hooks.every((hook) => hook.startsWith("test"));
}
function intendedNamespace(manifests) {
  if (manifests.some(({ kind }) => kind === CSV)) return CHOSEN_NAMESPACE;
  const workloads = manifests.filter(isWorkload);
  const unplacedAccounts = workloads.filter((workload) => !namespaceOf(workload)).map(accountNameOf);
  const expected = manifests.flatMap(({ body }) => listOf(body.subjects)).filter((subject) => unplacedAccounts.includes(textOf(dig(subject, "name")))).map((subject) => textOf(dig(subject, "namespace")));
  return [...expected, ...workloads.map(namespaceOf)].find(Boolean) ?? "default";
}

// src/installs/plain.ts
var OPERATOR_KINDS = ["Deployment", "StatefulSet"];
var STUB_FOLDER = /(^|\/)(bases|([^/]*[-_])?templates?([-_][^/]*)?)$/;
var OPERAND_FOLDER = /(^|\/)(assets|bindata|internal|pkg|controllers?|roles)(\/|$)/;
var TEMPLATE_ACTION = /^( {0,2}|[ -]*(name|namespace|image|replicas): +["']?)\{[{%]/m;
function discoverPlain(repo, files) {
  const hasKind = (kinds) => (path) => hasAny(kindsInFiles(repo, path), kinds);
  const bundles = unique(files.filter(hasKind([CSV])).map((path) => posix10.dirname(path)));
  const workloads = files.filter((path) => !bundles.includes(posix10.dirname(path)) && hasKind([POD_TEMPLATE])(path));
  const plain = workloads.flatMap((path) => {
    const home = homeOf(repo, path);
    const isOperator = hasKind(OPERATOR_KINDS)(path);
    if (OPERAND_FOLDER.test(posix10.dirname(path)))
      return home ? { path: home, why: "It is in a folder of a program's assets." } : [];
    if (isTemplate(repo, path)) return hasKind(BINDING_KINDS)(path) ? { path, why: "It is a template." } : [];
    if (!home) return isOperator ? { path, why: "It has a workload, but no role binding nearby." } : [];
    return isOperator ? { path: home } : { path: home, isTentative: true };
  });
  const stub = (path) => ({
    path,
    why: STUB_FOLDER.test(path) ? "It is the input to a bundle." : void 0
  });
  const found = uniqueBy(
    [...bundles.map(stub), ...plain].sort((a, b) => doubtOf(a) - doubtOf(b)),
    ({ path }) => path
  );
  const isInFolder = ({ path }) => repo.has(path) && found.some((it) => !it.why && it.path === posix10.dirname(path));
  return found.filter((each2) => !isInFolder(each2));
}
var doubtOf = ({ why, isTentative }) => why ? 2 : Number(isTentative === true);
function homeOf(repo, workload) {
  const folder = posix10.dirname(workload);
  const candidates = [workload, folder, ...folder.includes("/") ? [posix10.dirname(folder)] : []];
  return candidates.find((path) => {
    const files = isRendered(repo, path) ? [] : filesOfPlain(repo, path);
    return files.includes(workload) && hasAny(kindsInFiles(repo, ...files), BINDING_KINDS);
  });
}
var isRendered = (repo, folder) => isChart(repo, folder) || kustomizationIn(repo, folder) !== void 0;
function isTemplate(repo, path) {
  const kinds = kindsInFiles(repo, path);
  return kinds.size > 0 && !kinds.has(CSV) && TEMPLATE_ACTION.test(slimTextOf(repo, path));
}
function partsOf2(repo, folder) {
  const isPart = (home) => home === folder || posix10.dirname(home) === folder && remotenessOf(home) <= remotenessOf(folder) && !isRendered(repo, home);
  const files = filesUnder(repo, folder).filter((path) => isManifestFile(path) && isPart(posix10.dirname(path)));
  const workloads = files.filter((path) => hasAny(kindsInFiles(repo, path), [...WORKLOAD_KINDS, CSV]));
  const homes = new Set(workloads.map((path) => posix10.dirname(path)));
  return files.filter((path) => homes.size === 1 || posix10.dirname(path) === folder || !homes.has(posix10.dirname(path)));
}
function filesOfPlain(repo, path) {
  if (repo.has(path)) return [path];
  const bundled = partsOf2(repo, posix10.join(path, "manifests"));
  return kindsInFiles(repo, ...bundled).has(CSV) ? bundled : partsOf2(repo, path).filter((it) => !isTemplate(repo, it));
}
function loadPlain(repo, path) {
  const manifests = filesOfPlain(repo, path).flatMap((file) => readManifestFile(repo, file));
  const kind = manifests.some((manifest) => manifest.kind === CSV) ? "olm" : "manifests";
  return { install: { path, kind, variants: [variantOf(manifests)] }, notChecked: [] };
}

// src/installs/discover.ts
var WHY = {
  sample: "It is in a folder of samples.",
  test: "It is in a folder of tests.",
  archive: "It is an earlier release, built from other code."
};
function discoverInstalls(repo) {
  const charts = discoverCharts(repo);
  const kustomizations = discoverKustomizations(repo);
  const unclaimed = repo.files.filter((path) => isManifestFile(path) && !isKustomization(path) && !kustomizations.claimed.has(path)).filter((path) => !charts.claimed.some((folder) => isWithin(path, folder)));
  const plain = groupBy(unclaimed, pathCategory).flatMap((files) => {
    const category = pathCategory(files[0]);
    const found2 = category === "foreign" ? [] : category === "archive" ? archivesAmong(repo, files) : discoverPlain(repo, files);
    return found2.map((each2) => ({ ...each2, category, isPlain: true }));
  });
  const found = [
    ...charts.found.map((each2) => ({ ...each2, category: categoryOfChart(each2.path), isPlain: false })),
    ...kustomizations.found.map((each2) => ({ ...each2, category: pathCategory(each2.path), isPlain: false })),
    ...plain
  ];
  const shipsAny = found.some(({ category, why, isTentative }) => category === "shipped" && !why && !isTentative);
  return found.flatMap(({ category, isPlain, ...each2 }) => {
    const isRealSample = () => !each2.isTentative && (!shipsAny || isPlain && deploysProject(repo, each2.path));
    if (category === "shipped" || category === "sample" && !each2.why && isRealSample()) return each2;
    return category === "foreign" || each2.why || each2.isTentative ? [] : { path: each2.path, why: WHY[category] };
  });
}
function categoryOfChart(path) {
  return hasVersion(posix11.basename(path)) ? "archive" : pathCategory(posix11.dirname(path));
}
function archivesAmong(repo, files) {
  const rootOf3 = (path) => isArchived(posix11.dirname(path)) ? rootOf3(posix11.dirname(path)) : path;
  return groupBy(files, rootOf3).filter((same3) => same3.some((path) => kindsInFiles(repo, path).has(POD_TEMPLATE))).map(([path]) => ({ path: rootOf3(path) }));
}
function deploysProject(repo, path) {
  const project = /^module +\S*?([\w-]+)(\/v\d+)?$/m.exec(glanceAt(repo, "go.mod"))?.[1];
  const isNamesake2 = ({ text: text2 }) => kindsIn2(text2).has("Deployment") && text2.includes(`
  name: ${project}
`);
  return !/(^|\/)(snippets|tutorials?)\//.test(path) && filesOfPlain(repo, path).some((file) => splitDocuments(glanceAt(repo, file)).some(isNamesake2));
}

// src/installs/targets.ts
var EXCLUDED = "The config excludes it.";
var matcherOf = (globs) => (0, import_picomatch.default)(
  globs.flatMap((glob) => [glob, posix12.join(glob, "**")]),
  { dot: true }
);
function excludesAny(glob, passedOver) {
  const matches = matcherOf([glob]);
  return passedOver.some(({ what, why }) => why === EXCLUDED && matches(what));
}
function targetsOf(repo, { config, installs: installs2 = [], untouched = [] }) {
  const written = installs2.length > 0 ? installs2 : config.installs.map(({ path }) => path);
  const named = written.map(
    (path) => installAt(repo, path, installs2.length > 0 ? path : `${CONFIG_PATH}: the install ${path}`)
  );
  const discovered = installs2.length === 0 && config.discover ? discoverInstalls(repo) : [];
  const isExcluded = matcherOf(config.exclude);
  const found = discovered.filter(({ path }) => !named.includes(path)).map((each2) => isExcluded(each2.path) ? { ...each2, why: EXCLUDED } : each2);
  const chosen = [...unique(named).map((path) => ({ path })), ...found.filter(({ why }) => !why)];
  const targets = uniqueBy(chosen, ({ path }) => path).filter(({ path }) => !untouched.includes(path)).map(({ path, isTentative = false }) => {
    const entries = config.installs.filter((entry) => normalise(entry.path) === path);
    return {
      path,
      isNamed: named.includes(path),
      isTentative,
      set: entries.map(({ set }) => set),
      valuesFiles: entries.flatMap(({ values }) => values)
    };
  });
  const isChecked = (path) => targets.some((target) => target.path === path);
  const passedOver = found.flatMap(({ path, why }) => why && !isChecked(path) ? { what: path, why } : []);
  return { targets, passedOver: uniqueBy(passedOver, ({ what }) => what) };
}
function normalise(written) {
  const path = resolveInside(".", written.replaceAll("\\", "/"));
  return path && (isKustomization(path) || posix12.basename(path) === "Chart.yaml") ? posix12.dirname(path) : path;
}
function installAt(repo, written, label) {
  const path = normalise(written);
  if (!path) throw new InputError(`${label}: an install's path must be relative to the repository, and inside it.`);
  if (!repo.has(path) && filesUnder(repo, path).length === 0) {
    throw new InputError(`${label}: there is no such chart, kustomization, bundle or manifest in the repository.`);
  }
  return path;
}

// src/installs/helm/template/term.ts
var literal = (value) => ({ type: "literal", value });
var call = (name, ...args) => ({ type: "call", name, args });
var either = (when, ifTrue, ifFalse) => ({ type: "either", when, ifTrue, ifFalse });
var UNKNOWN = call("unknown");
function partsOf3(term) {
  if (term.type === "call") return term.args;
  if (term.type === "either") return [term.when, term.ifTrue, term.ifFalse];
  return term.type === "dict" ? [...term.entries.values()] : [];
}
var sizeOf = memoizeWeakly((term) => partsOf3(term).reduce((sum, part) => sum + sizeOf(part), 1));
function reads(term, value) {
  if (term.type !== "value") return partsOf3(term).some((part) => reads(part, value));
  return value.type === "value" && value.path.every((step, depth) => term.path[depth] === step);
}
function fieldOf(term, name) {
  if (term.type === "value") return { type: "value", path: [...term.path, name] };
  if (term.type === "dict") return term.entries.get(String(name)) ?? UNKNOWN;
  if (term.type !== "either") return UNKNOWN;
  const [ifTrue, ifFalse] = [fieldOf(term.ifTrue, name), fieldOf(term.ifFalse, name)];
  return ifFalse === UNKNOWN ? ifTrue : either(term.when, ifTrue, ifFalse);
}
function argumentsOf(name, term) {
  const own = term.type === "call" && term.name === name ? term.args : [];
  return [...own, ...partsOf3(term).flatMap((part) => argumentsOf(name, part))];
}

// src/installs/helm/template/functions.ts
var TRANSPARENT = new Set(
  "toString trim lower int int64 float64 atoi deepCopy required uniq compact sortAlpha fromYaml fromJson".split(" ")
);
function apply(name, args) {
  const [first = UNKNOWN, second = UNKNOWN, third = UNKNOWN] = args;
  if (TRANSPARENT.has(name)) return args.at(-1) ?? UNKNOWN;
  switch (name) {
    case "tpl":
      return first;
    case "default":
      return either(second, second, first);
    case "coalesce":
      return args.reduceRight((rest, term) => either(term, term, rest), literal(null));
    case "ternary":
      return either(third, first, second);
    case "empty":
      return call("not", first);
    case "ne":
      return call("not", call("eq", first, second));
    case "eq":
      return args.length > 2 ? call("or", ...args.slice(1).map((it) => call("eq", first, it))) : call("eq", ...args);
    case "has":
    case "mustHas":
      if (second.type !== "call" || second.name !== "list") return call("has", first, second);
      return call("or", ...second.args.map((item) => call("eq", first, item)));
    case "index":
    case "get":
      return lookUp2(first, args.slice(1));
    case "dig":
      return apply("default", [args.at(-2) ?? UNKNOWN, lookUp2(args.at(-1) ?? UNKNOWN, args.slice(0, -2))]);
    case "hasKey":
      return call("hasKey", lookUp2(first, [second]));
    case "dict":
      return dictOf(args);
    case "set":
      return first.type === "dict" ? merged([first, dictOf([second, third])]) : call(name, ...args);
    case "merge":
    case "mergeOverwrite":
      return merged(name === "merge" ? args.toReversed() : args);
    case "gt":
    case "lt":
    case "ge":
    case "le":
      return comparison(name, first, second);
    default:
      return call(name, ...args);
  }
}
function lookUp2(collection, keys) {
  return keys.reduce((at, key) => {
    if (key.type !== "literal") return call("lookup", at, key);
    return fieldOf(at, typeof key.value === "number" ? key.value : String(key.value));
  }, collection);
}
function dictOf(args) {
  const entries = /* @__PURE__ */ new Map();
  args.forEach((key, index) => {
    if (index % 2 === 0 && key.type === "literal") entries.set(String(key.value), args[index + 1] ?? UNKNOWN);
  });
  return { type: "dict", entries };
}
function merged(layers) {
  const values = layers.findLast((layer) => layer.type === "value");
  return values ?? { type: "dict", entries: new Map(layers.flatMap((it) => it.type === "dict" ? [...it.entries] : [])) };
}
function comparison(name, left, right) {
  const [greater, lesser] = name === "gt" || name === "le" ? [left, right] : [right, left];
  const isSetTest = greater.type === "call" && greater.name === "len" && lesser.type === "literal" && lesser.value === 0;
  const test = isSetTest ? call("and", ...greater.args) : call("gt", greater, lesser);
  return name === "gt" || name === "lt" ? test : call("not", test);
}

// src/installs/helm/template/items.ts
var MAX_ITEMS = 30;
function itemsOf(collection, defaults) {
  if (collection.type === "either") return itemsOf(collection.ifTrue, defaults);
  if (collection.type === "call" && collection.name === "list")
    return collection.args.map((item) => ({ key: UNKNOWN, item }));
  if (collection.type !== "value") return [{ key: UNKNOWN, item: call("element", collection) }];
  const at = (key) => ({ key: literal(key), item: fieldOf(collection, key) });
  const entries = valueAt(defaults, collection.path);
  const keys = Array.isArray(entries) ? [...entries.keys()] : Object.keys(fieldsOf(entries));
  if (keys.length === 0) return [at(0)];
  const added = Array.isArray(entries) ? [{ ...at(entries.length), isAdded: true }] : [];
  return [...keys.slice(0, MAX_ITEMS).map(at), ...added];
}

// src/installs/helm/template/outline.ts
var RBAC_KINDS = [...ROLE_KINDS, ...BINDING_KINDS, "ServiceAccount"];
var SETTINGS = /^(kind|namespace|args|command|env|envFrom|serviceAccount(Name)?)$/;
var DECORATION = /^(labels|annotations)$/;
var OTHER_POD_FIELD = /^(spec|image\w*|ports|resources|volume\w+|\w+Probe|\w*[sS]ecurityContext|\w*[sS]elector|tolerations|affinity|lifecycle|strategy|replicas|priorityClassName|topologySpreadConstraints|dns\w+|host\w+|\w*[cC]ontainers|termination\w+)$/;
var Outline = class {
  kind = "";
  field = "";
  /** The last key, whatever it is. */
  key = "";
  /** Returns whether any of the text bears on permissions. */
  advance(text2) {
    let mattered = this.matters && /\S/.test(text2) && !/^\s*[\w./-]+:/.test(text2);
    for (const [, indent, key = "", value = ""] of text2.matchAll(/^([ -]*)([\w./-]+): *["']?(\w*)/gm)) {
      this.key = key;
      if (key === "kind" && indent === "") this.kind = value || "Role";
      const isRbacField = RBAC_KINDS.includes(this.kind) && /^(name|rules|subjects|roleRef)$/.test(key);
      if (isRbacField || SETTINGS.test(key) || DECORATION.test(key) || OTHER_POD_FIELD.test(key)) this.field = key;
      mattered ||= this.matters;
    }
    return mattered;
  }
  get matters() {
    if (RBAC_KINDS.includes(this.kind)) return !DECORATION.test(this.field);
    if (this.kind === CRD) return this.field === "kind";
    return SETTINGS.test(this.field) && (WORKLOAD_KINDS.includes(this.kind) || !/^(kind|namespace)$/.test(this.field));
  }
};

// src/installs/helm/template/parse.ts
var MAX_DEPTH = 100;
var STRING = /"(?:[^"\\\n]|\\.)*"?|`[^`]*`?|'(?:[^'\\\n]|\\.)'/;
var COMMENT = /\/\*[\s\S]*?(?:\*\/|$)/;
var PUNCTUATION = /-?\}\}|:=|\)(?:\.\w+)*|[(|,=]/;
var WORD = /[^\s()|,=:}"`]+/;
var TOKEN = new RegExp([STRING, COMMENT, PUNCTUATION, WORD].map(({ source }) => source).join("|"), "g");
function parseTemplate(source, defines) {
  const pieces = scan(source);
  let next = 0;
  let closer = [];
  function list(depth) {
    const nodes = [];
    for (let piece = pieces[next++]; piece !== void 0 && depth < MAX_DEPTH; piece = pieces[next++]) {
      if (typeof piece === "string") {
        nodes.push({ type: "text", text: piece });
      } else if (piece[0] === "end" || piece[0] === "else") {
        closer = piece;
        return nodes;
      } else {
        nodes.push(...statement(piece, depth));
      }
    }
    closer = [];
    return nodes;
  }
  function statement(tokens, depth) {
    const [keyword, ...rest] = tokens;
    if (keyword === "define" || keyword === "block") defines.set(unquote(rest[0] ?? ""), list(depth + 1));
    if (keyword === void 0 || keyword === "define") return [];
    if (keyword !== "if" && keyword !== "with" && keyword !== "range")
      return [{ type: "action", pipeline: pipelineOf(tokens) }];
    const body = list(depth + 1);
    const [word, ...chained] = closer;
    const otherwise = word !== "else" ? [] : chained.length > 0 ? statement(chained, depth + 1) : list(depth + 1);
    return [{ type: keyword, pipeline: pipelineOf(rest), body, otherwise }];
  }
  return list(0);
}
function scan(source) {
  const pieces = [];
  let at = 0;
  for (let open2 = source.indexOf("{{"); open2 !== -1; open2 = source.indexOf("{{", at)) {
    pieces.push(source.slice(at, open2));
    const tokens = [];
    TOKEN.lastIndex = open2 + (/^-\s/.test(source.slice(open2 + 2, open2 + 4)) ? 3 : 2);
    let token = TOKEN.exec(source)?.[0];
    for (; token && !/^-?\}\}$/.test(token); token = TOKEN.exec(source)?.[0]) {
      if (!token.startsWith("/*")) tokens.push(token);
    }
    pieces.push(tokens);
    at = token ? TOKEN.lastIndex : source.length;
  }
  return [...pieces, source.slice(at)];
}
function pipelineOf(tokens) {
  const operator = tokens.slice(0, 4).findIndex((token) => token === ":=" || token === "=");
  return {
    variables: tokens.slice(0, Math.max(operator, 0)).filter((token) => token.startsWith("$")),
    reassigns: tokens[operator] === "=",
    expression: expressionOf(tokens.slice(operator + 1).reverse(), 0)
  };
}
function expressionOf(stack, depth) {
  let piped = [];
  let operands = [];
  const finishCommand = () => {
    const [head = { type: "literal", value: null }, ...rest] = operands;
    const args = [...rest, ...piped];
    if (args.length === 0) return head;
    const name = head.type === "call" ? head.name : head.type === "field" ? head.names.slice(-2).join(".") : "";
    return { type: "call", name, args };
  };
  for (let token = stack.pop(); token !== void 0 && depth < MAX_DEPTH; token = stack.pop()) {
    if (token.startsWith(")")) return { type: "field", base: finishCommand(), names: token.split(".").slice(1) };
    if (token === "|") [piped, operands] = [[finishCommand()], []];
    else operands.push(token === "(" ? expressionOf(stack, depth + 1) : operandOf(token));
  }
  return finishCommand();
}
function operandOf(token) {
  if (/^["`']/.test(token)) return { type: "literal", value: unquote(token) };
  if (/^-?\d/.test(token)) return { type: "literal", value: Number(token) };
  if (/^(true|false|nil)$/.test(token)) return { type: "literal", value: token === "nil" ? null : token === "true" };
  if (!/^[.$]/.test(token)) return { type: "call", name: token, args: [] };
  const [base, ...names] = token.split(".");
  return { type: "field", base: base || ".", names: names.filter(Boolean) };
}
function unquote(token) {
  const inner = token.slice(1, -1);
  return token.startsWith("`") ? inner : inner.replace(/\\(.)/g, (_, escaped) => escaped === "n" ? "\n" : escaped);
}

// src/installs/helm/template/interpret.ts
var MAX_STEPS = 5e5;
var MAX_INCLUDE_DEPTH = 12;
var MAX_TERM_SIZE = 1e3;
function usesOf2(chart, defaults) {
  const defines = /* @__PURE__ */ new Map();
  const files = templatesOf(chart).map((path) => ({ path, nodes: parseTemplate(textIn(chart, path), defines) }));
  const interpreter = new Interpreter(defines, defaults);
  for (const { path, nodes } of files) if (!isPartial(path)) interpreter.runFile(nodes);
  return { uses: interpreter.uses, complete: interpreter.steps < MAX_STEPS };
}
var Interpreter = class {
  constructor(defines, defaults) {
    this.defines = defines;
    this.defaults = defaults;
  }
  defines;
  defaults;
  uses = [];
  steps = 0;
  outline = new Outline();
  printsThatMatter = 0;
  runFile(nodes) {
    this.outline = new Outline();
    this.enter(nodes, { type: "dict", entries: /* @__PURE__ */ new Map([["Values", { type: "value", path: [] }]]) }, [], 0);
  }
  enter(nodes, dot, guards, depth) {
    return this.run(nodes, { dot, variables: /* @__PURE__ */ new Map([["$", { term: dot, guardCount: 0 }]]), guards, depth });
  }
  /** Returns what the nodes print. */
  run(nodes, scope) {
    const printed = nodes.flatMap((node) => this.steps++ < MAX_STEPS && this.step(node, scope) || []);
    return bounded(joined(printed));
  }
  step(node, scope) {
    if (node.type === "text") {
      if (this.outline.advance(node.text)) this.printsThatMatter++;
      return node.text.trim() ? literal(node.text.trim()) : void 0;
    }
    const term = this.evaluate(node.pipeline.expression, scope);
    this.steps += sizeOf(term) + scope.guards.length + scope.variables.size;
    if (node.type !== "action") return this.branch(node, term, scope);
    return node.pipeline.variables.length > 0 ? assign(node.pipeline, term, scope) : this.print(term, scope);
  }
  branch(node, term, scope) {
    const use = { type: node.type === "range" ? "iterate" : "test", term, guards: scope.guards, matters: false };
    const before = this.printsThatMatter;
    this.uses.push(use);
    const items = node.type === "range" ? itemsOf(term, this.defaults) : [{ key: term, item: term }];
    const printed = items.map((item) => this.runBody(node, item, under(term, scope)));
    const otherwise = this.run(node.otherwise, under(call("not", term), scope));
    use.matters = this.printsThatMatter > before;
    return either(term, joined(printed), otherwise);
  }
  runBody(node, { key, item, isAdded }, scope) {
    node.pipeline.variables.toReversed().forEach((name, index) => {
      scope.variables.set(name, { term: index === 0 ? item : key, guardCount: scope.guards.length });
    });
    const start = this.uses.length;
    const printed = this.run(node.body, node.type === "if" ? scope : { ...scope, dot: item });
    if (!isAdded) return printed;
    this.uses.push(...this.uses.splice(start).filter((use) => use.type === "test" && reads(use.term, item)));
    return literal("");
  }
  print(term, { guards }) {
    const { matters, key: field } = this.outline;
    if (matters) this.printsThatMatter++;
    this.uses.push({ type: "print", term, guards, matters, field });
    return term;
  }
  evaluate(expression, scope) {
    if (expression.type === "literal") return expression;
    if (expression.type === "field") {
      const { base, names } = expression;
      const start = typeof base !== "string" ? this.evaluate(base, scope) : base === "." ? scope.dot : scope.variables.get(base)?.term;
      return names.reduce(fieldOf, start ?? UNKNOWN);
    }
    const { name } = expression;
    const args = expression.args.map((argument) => this.evaluate(argument, scope));
    const [first = UNKNOWN, second = UNKNOWN] = args;
    if (name === "include" || name === "template" || name === "block") {
      const body = first.type === "literal" && scope.depth < MAX_INCLUDE_DEPTH && this.defines.get(String(first.value));
      return body ? this.enter(body, second, scope.guards, scope.depth + 1) : UNKNOWN;
    }
    if (name === "fail" || name === "required") {
      const guards = name === "fail" ? scope.guards : [...scope.guards, call("not", second)];
      this.uses.push({ type: "refuse", term: first, guards, matters: false });
    }
    return bounded(apply(name, args));
  }
};
function assign({ variables: [name = ""], reassigns }, term, scope) {
  const variable = reassigns && scope.variables.get(name);
  if (!variable) return void scope.variables.set(name, { term, guardCount: scope.guards.length });
  const conditions = scope.guards.slice(variable.guardCount);
  variable.term = bounded(conditions.length > 0 ? reassigned(variable.term, call("and", ...conditions), term) : term);
}
function reassigned(before, when, after) {
  if (after.type !== "call" || !/append|concat|print|cat/i.test(after.name) || !after.args.includes(before)) {
    return either(when, after, before);
  }
  return call(
    "concat",
    before,
    either(when, call("concat", ...after.args.filter((it) => it !== before)), literal(null))
  );
}
function under(guard, scope) {
  return { ...scope, variables: new Map(scope.variables), guards: [...scope.guards, guard] };
}
var joined = (printed) => printed.length > 1 ? call("print", ...printed) : printed[0] ?? literal("");
var bounded = (term) => sizeOf(term) > MAX_TERM_SIZE ? UNKNOWN : term;

// src/installs/helm/variants/branch-points.ts
var MAX_OPERANDS = 20;
var COMPARISONS = /* @__PURE__ */ new Set(["eq", "gt", "has", "contains"]);
function branchPointsOf(use) {
  const branchPoints = [];
  function visit(term, guards, printed) {
    if (term.type === "value") {
      branchPoints.push({ term, guards, use, printed });
    } else if (term.type === "either") {
      visit(term.when, guards, false);
      visit(term.ifTrue, [...guards, term.when], printed);
      visit(term.ifFalse, [...guards, call("not", term.when)], printed);
    } else if (term.type === "call" && (term.name === "and" || term.name === "or")) {
      for (const operand of term.args) {
        const others = term.args.slice(0, MAX_OPERANDS).filter((other) => other !== operand);
        visit(operand, [...guards, ...others.map((it) => term.name === "and" ? it : call("not", it))], printed);
      }
    } else if (term.type === "call" && COMPARISONS.has(term.name)) {
      branchPoints.push({ term, guards, use, printed: false });
      for (const operand of term.args) if (operand.type === "either") visit(operand.when, guards, false);
    } else {
      for (const part of partsOf3(term)) visit(part, guards, printed && !(term.type === "call" && term.name === "not"));
    }
  }
  if (use.type !== "refuse") visit(use.term, use.guards, use.type === "print");
  return branchPoints;
}

// src/installs/helm/variants/documented.ts
var MAX_CHOICES = 4;
var INTRODUCTION = /\b(?:supported|valid|allowed|possible|available|accepted) (?:values|options)|\b(?:one of|options|either|can be)\b/i;
var WORD2 = "[A-Za-z][\\w-]*";
var QUOTED = new RegExp(`["'\`](${WORD2})["'\`]`, "g");
var LISTED = new RegExp(`^(?: are| is)?:? *\\[?(${WORD2}(?:(?: *[,|/] *|,? or )${WORD2})+)`);
function documentedChoices(valuesFile) {
  const text2 = splitDocuments(valuesFile)[0]?.text ?? "";
  const lines = text2.split("\n");
  let parsed;
  return (path) => {
    parsed ??= parseYaml(text2, "1.1");
    const line = parsed.spanOf(path)?.line;
    if (!line) return [];
    const start = lines.findLastIndex((it, index) => index < line - 1 && !/^\s*#/.test(it)) + 1;
    const comment = lines.slice(start, line).flatMap((it) => /(?:^|\s)#+ *(.*)/.exec(it)?.[1] ?? []).join(" ");
    const introduction = INTRODUCTION.exec(comment);
    if (!introduction) return [];
    const rest = comment.slice(introduction.index + introduction[0].length);
    const quoted = Array.from(rest.matchAll(QUOTED), ([, word = ""]) => word);
    const listed2 = LISTED.exec(rest)?.[1]?.split(/,? or | *[,|/] */);
    return [...new Set(listed2 ?? quoted)].slice(0, MAX_CHOICES);
  };
}
function documentedArguments(valuesFile, path) {
  return Array.from(valuesFile.matchAll(/#.*?\b(\w+): *\[( *["']?--[^\]\n]*)\]/g)).filter(([, key]) => key === path.at(-1)).map(([, , list = ""]) => list.match(/(?<=")--[^"]*|(?<=')--[^']*|--[^\s,]+/g) ?? []).slice(0, MAX_CHOICES);
}

// src/installs/helm/variants/schema.ts
var ValuesSchema = class {
  root;
  constructor(json) {
    try {
      this.root = JSON.parse(json);
    } catch {
      this.root = {};
    }
  }
  choices(path) {
    return textsOf(this.at(path)?.enum).filter(Boolean);
  }
  allows(values) {
    return Object.entries(values).every(([key, value]) => {
      const schema = this.at(pathOf(key));
      if (!schema) return false;
      const types = textsOf([schema.type ?? []].flat()).map((type) => type === "integer" ? "number" : type);
      const hasType = types.length === 0 || types.includes(Array.isArray(value) ? "array" : typeof value);
      return hasType && (!Array.isArray(schema.enum) || schema.enum.includes(value));
    });
  }
  /** Undefined for a value that the schema forbids. */
  at(path) {
    let schema = this.resolve(this.root);
    for (const name of path) {
      const property = dig(schema, "properties", String(name));
      if (!property) return schema.additionalProperties === false && !schema.patternProperties ? void 0 : {};
      schema = this.resolve(property);
    }
    return schema;
  }
  resolve(schema) {
    const [anchor, ...path] = String(dig(schema, "$ref")).split("/");
    return fieldsOf(anchor === "#" ? dig(this.root, ...path) : schema);
  }
};

// src/installs/helm/variants/shapes.ts
function inferShapes(uses, branchPoints) {
  const shapes = /* @__PURE__ */ new Map();
  const read4 = branchPoints.flatMap(({ term, printed }) => term.type === "value" ? { path: term.path, printed } : []);
  for (const { path, printed } of read4) if (printed) shapes.set(keyOf(path), "text");
  for (const { type, term } of uses) {
    const listed2 = type === "iterate" ? [term] : ["join", "toYaml", "toJson"].flatMap((it) => argumentsOf(it, term));
    for (const list of listed2) if (list.type === "value") shapes.set(keyOf(list.path), "list");
  }
  for (const { path } of read4) {
    path.forEach((step, depth) => {
      shapes.set(keyOf(path.slice(0, depth)), typeof step === "number" ? "list" : "map");
    });
  }
  return (path) => shapes.get(keyOf(path)) ?? "switch";
}

// src/installs/helm/variants/evaluate.ts
var OPAQUE = /* @__PURE__ */ Symbol("opaque");
function isSet(value) {
  return Array.isArray(value) || isFields(value) ? Object.keys(value).length > 0 : Boolean(value);
}
function truthOf(term, settings) {
  const value = evaluate(term, settings);
  return value === OPAQUE ? void 0 : isSet(value);
}
function evaluate(term, settings) {
  switch (term.type) {
    case "literal":
      return term.value;
    case "value":
      return settings.get(term.path);
    case "dict":
      return Object.fromEntries(term.entries);
    case "either": {
      const truth = truthOf(term.when, settings);
      return truth === void 0 ? OPAQUE : evaluate(truth ? term.ifTrue : term.ifFalse, settings);
    }
    case "call":
      return callWith(
        term.name,
        term.args.map((argument) => evaluate(argument, settings))
      );
  }
}
function callWith(name, args) {
  if (name === "and" || name === "or") {
    const deciding = args.findIndex((value) => value !== OPAQUE && isSet(value) === (name === "or"));
    return deciding !== -1 ? args[deciding] : args.includes(OPAQUE) ? OPAQUE : args.at(-1);
  }
  if (args.includes(OPAQUE)) return OPAQUE;
  const [first, second] = args;
  switch (name) {
    case "not":
      return !isSet(first);
    case "eq":
      return String(first ?? "") === String(second ?? "");
    case "gt":
      return Number(first ?? 0) > Number(second ?? 0);
    case "has":
      return Array.isArray(second) && second.includes(first);
    case "contains":
      return String(second ?? "").includes(String(first));
    case "hasKey":
      return first !== void 0;
    case "len":
      return Object.keys(first ?? "").length;
    case "list":
      return args;
    case "concat":
    case "append":
      return args.flat().filter((item) => item !== null);
    case "join":
      return Array.isArray(second) ? second.join(String(first)) : OPAQUE;
    case "print":
      return args.map((value) => value ?? "").join("");
    default:
      return OPAQUE;
  }
}

// src/installs/helm/variants/plausible.ts
var ANY_TEXT = "custom";
var SWITCH = /^(enabled?|create|install)$|^(use|enable|disable|allow|skip|create|install|is)[A-Z_]|(Enabled?|Disabled?|Only|Scoped?)$/;
var TEXT_BY_NAME = [
  [/^namespace(override)?$/i, "other-namespace"],
  [/namespaces?(name|list)?$/i, "team-a"],
  [/selectors?$/i, "environment=dev"],
  [/(^p|P)ort$/, 8080],
  [/addr(ess)?$/i, ":8080"]
];
var nameOf = (path) => String(path.findLast((step) => typeof step === "string"));
var isNamespaceLike = (path) => /namespaces?(override|name|list)?$|^namespaces?to\w+$/i.test(nameOf(path)) && !/image/i.test(path.join());
var isAccountName = (path) => /(serviceaccount|\bsa)\.?(name)?(override)?$/i.test(path.join("."));
var isReplicaCount = (path) => /^replica(s|Count)$/.test(nameOf(path));
function plausibleValue(path, current, shape) {
  const name = nameOf(path);
  if (typeof current === "boolean") return true;
  if (typeof current === "number") return current + 1;
  if (isFields(current)) return /namespace.*selector/i.test(name) ? { matchLabels: { environment: "dev" } } : void 0;
  const isUntyped = current === void 0 || current === null;
  if (Array.isArray(current) || isUntyped && shape === "list") {
    return isNamespaceLike(path) ? ["team-a", "team-b"] : void 0;
  }
  if (isUntyped && shape === "map") return void 0;
  if (isUntyped && (SWITCH.test(name) || shape === "switch" && !isNamespaceLike(path))) return true;
  if (isAccountName(path)) return "custom-sa";
  return TEXT_BY_NAME.find(([pattern]) => pattern.test(name))?.[1] ?? (isNamespaceLike(path) ? "team-a" : ANY_TEXT);
}

// src/installs/helm/variants/solve.ts
var MAX_STEPS2 = 1e7;
var Solver = class {
  constructor(shapeOf) {
    this.shapeOf = shapeOf;
  }
  shapeOf;
  steps = 0;
  get exhausted() {
    return this.steps > MAX_STEPS2;
  }
  /** Undefined when it cannot be told, or when the chart has used up its share of work. */
  truthOf(term, settings) {
    this.steps += sizeOf(term);
    return this.exhausted ? void 0 : truthOf(term, settings);
  }
  /** Undefined when there is no way. A condition that cannot be judged is assumed to go along. */
  solve(term, wanted, from2) {
    const truth = this.truthOf(term, from2);
    if (this.exhausted) return void 0;
    if (truth === wanted) return from2;
    switch (term.type) {
      case "value":
        if (!wanted) return change(from2, term.path, emptied(from2.get(term.path)));
        return this.replace(term.path, from2) ?? (this.shapeOf(term.path) === "map" ? from2 : void 0);
      case "either":
        return this.throughEither(term, (branch) => branch, wanted, from2);
      case "call":
        return this.solveCall(term.name, term.args, wanted, from2) ?? (truth === void 0 ? from2 : void 0);
      default:
        return void 0;
    }
  }
  solveAll(terms, wanted, from2) {
    return terms.reduce((at, term) => at && this.solve(term, wanted, at), from2);
  }
  /** Sets a value to something that a user might. */
  replace(path, from2) {
    return change(from2, path, plausibleValue(path, from2.get(path), this.shapeOf(path)));
  }
  solveCall(name, args, wanted, from2) {
    const [first, second] = args;
    if (!first) return void 0;
    if (name === "not") return this.solve(first, !wanted, from2);
    if (name === "hasKey" || name === "len") return this.solve(first, wanted, from2);
    if (name === "and" || name === "or" || name === "print" || name === "concat") {
      if (wanted === (name === "and")) return this.solveAll(args, wanted, from2);
      return fewest(args.map((argument) => this.solve(argument, wanted, from2)));
    }
    if (!second) return void 0;
    if (name === "join") return this.solve(second, wanted, from2);
    if (first.type === "either") return this.throughEither(first, (it) => call(name, it, second), wanted, from2);
    if (second.type === "either") return this.throughEither(second, (it) => call(name, first, it), wanted, from2);
    const [variable, other] = second.type === "value" ? [second, first] : [first, second];
    const constant = evaluate(other, from2);
    if (variable.type !== "value" || constant === OPAQUE) return void 0;
    const current = from2.get(variable.path);
    const satisfying = (value) => change(from2, variable.path, value);
    switch (name) {
      case "eq":
      case "contains":
        if (wanted) return satisfying(typeof current === "boolean" ? String(constant) === "true" : constant);
        if (typeof current === "boolean") return satisfying(!current);
        return constant ? void 0 : this.replace(variable.path, from2);
      case "has":
        return satisfying(wanted ? [...listOf(current), constant] : listOf(current).filter((it) => it !== constant));
      case "gt":
        return satisfying(Number(constant) + (wanted ? variable === first ? 1 : -1 : 0));
      default:
        return void 0;
    }
  }
  throughEither(term, test, wanted, from2) {
    const viaBranch = (taken) => {
      const branch = test(taken ? term.ifTrue : term.ifFalse);
      const satisfied = this.solve(branch, wanted, from2);
      return satisfied && this.solve(term.when, taken, satisfied);
    };
    return fewest([viaBranch(true), viaBranch(false)]);
  }
};
function change(settings, path, value) {
  if (value === void 0 || path.length === 0 || settings.isChanged(path)) return void 0;
  const isInsideText = path.some((_, depth) => typeof settings.get(path.slice(0, depth)) === "string");
  if (isInsideText) return void 0;
  const listAt = path.findIndex((step) => typeof step === "number");
  if (listAt !== -1 && typeof value !== "boolean") {
    const entries = listOf(settings.get(path.slice(0, listAt)));
    const isRepeat = entries.some((entry) => valueAt(entry, path.slice(listAt + 1)) === value);
    if (isRepeat || settings.get(path) !== void 0) return void 0;
  }
  return settings.with(path, value);
}
function emptied(value) {
  if (Array.isArray(value)) return [];
  return typeof value === "boolean" ? false : typeof value === "string" ? "" : void 0;
}
function fewest(options) {
  return options.filter((option) => option !== void 0).sort((a, b) => sizeOfValues(a.changes) - sizeOfValues(b.changes))[0];
}

// src/installs/helm/variants/chart-model.ts
var MAX_BRANCH_POINTS = 2e4;
var MAX_REFUSALS = 200;
function readTemplates(chart, defaults = chart.defaults) {
  const { uses, complete } = usesOf2(chart, defaults);
  const asked2 = uses.flatMap(branchPointsOf);
  const branchPoints = asked2.sort((a, b) => Number(b.use.matters) - Number(a.use.matters)).slice(0, MAX_BRANCH_POINTS);
  const isWhole2 = complete && asked2.length <= MAX_BRANCH_POINTS;
  const schema = new ValuesSchema(textIn(chart, "values.schema.json"));
  const documented = documentedChoices(textIn(chart, "values.yaml"));
  const choices = (path) => schema.choices(path).length > 0 ? schema.choices(path) : documented(path);
  const solver = new Solver(inferShapes(uses, branchPoints));
  const preconditions = uses.filter(({ type }) => type === "refuse").slice(0, MAX_REFUSALS);
  return {
    defaults,
    uses,
    branchPoints,
    preconditions,
    solver,
    schema,
    choices,
    argumentLists: (path) => documentedArguments(textIn(chart, "values.yaml"), path),
    isComplete: () => isWhole2 && !solver.exhausted
  };
}
function capabilitiesIn(terms) {
  const asked2 = terms.flatMap((term) => argumentsOf("APIVersions.Has", term));
  return [...new Set(asked2.flatMap((term) => term.type === "literal" ? String(term.value) : []))].filter(
    (it) => /^[\w./-]+$/.test(it)
  );
}

// src/installs/helm/variants/preconditions.ts
var MAX_ROUNDS = 20;
function meetPreconditions({ defaults, preconditions, solver }, values, error = "") {
  const isQuoted = ({ term }) => term.type === "literal" && error.includes(`: ${term.value}`);
  let settings = new Settings(defaults, values);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const current = settings;
    const hit = preconditions.find((use) => solver.truthOf(call("and", ...use.guards), current) ?? isQuoted(use));
    if (!hit || solver.exhausted) break;
    const ways = hit.guards.toReversed().map((guard) => solver.solve(guard, false, current));
    const way = ways.find((changed) => changed && changed !== current) ?? (error ? withEntry(hit, current) : void 0);
    if (!way) return void 0;
    settings = way;
  }
  return settings.changes;
}
function withEntry({ guards }, settings) {
  const paths = (term) => term.type === "value" ? [term.path] : partsOf3(term).flatMap(paths);
  const isEmptyList = (value) => Array.isArray(value) && value.length === 0;
  const empty = guards.flatMap(paths).findLast((path) => isEmptyList(settings.get(path)));
  return empty && change(settings, empty, [ANY_TEXT]);
}

// src/installs/helm/variants/plan.ts
var MAX_CONTEXTS = 3;
function planProbes(model, base) {
  const probes = groupByChange(model, new Settings(model.defaults, base)).flatMap(
    (contexts) => contexts.sort(byRank).filter((probe, rank) => rank === 0 || rank < MAX_CONTEXTS && isTelling(probe))
  );
  const distinct2 = /* @__PURE__ */ new Map();
  for (const probe of probes.sort(byRank)) {
    const values = meetPreconditions(model, probe.values);
    if (values && !distinct2.has(identityOf(values))) distinct2.set(identityOf(values), { ...probe, values });
  }
  return [...distinct2.values()];
}
function groupByChange(model, start) {
  const byChange = /* @__PURE__ */ new Map();
  const enclosures = /* @__PURE__ */ new Map();
  for (const branchPoint of model.branchPoints) {
    const ways = waysToVary(model, branchPoint, start);
    if (ways.length === 0) continue;
    const { guards, use } = branchPoint;
    if (!enclosures.has(guards)) enclosures.set(guards, model.solver.solveAll(guards, true, start));
    const enclosed = enclosures.get(guards);
    if (!enclosed) continue;
    for (const changed of ways.map((vary) => vary(enclosed))) {
      if (!changed || changed === enclosed) continue;
      const [values, enclosing] = [changed.changes, enclosed.changes];
      const key = identityOf(changesFrom(enclosing, values));
      const contexts = byChange.get(key) ?? /* @__PURE__ */ new Map();
      const matters = use.matters || contexts.get(identityOf(enclosing))?.matters === true;
      byChange.set(key, contexts.set(identityOf(enclosing), { values, enclosing, matters }));
    }
  }
  return [...byChange.values()].map((contexts) => [...contexts.values()]);
}
function waysToVary({ solver, choices, argumentLists }, { term, use, printed }, start) {
  const flip = (from2) => solver.solve(term, !solver.truthOf(term, from2), from2);
  if (term.type !== "value") return [flip];
  const { path } = term;
  const current = start.get(path);
  const replace = (from2) => solver.replace(path, from2);
  if (typeof current === "boolean") return use.matters || !printed ? [flip] : [];
  if (isReplicaCount(path)) return current === 1 ? [replace] : [];
  if (!use.matters || path.some((step) => typeof step === "number")) return [];
  const fillsName = use.term === term && /^(namespace|serviceAccount(Name)?)$/.test(use.field ?? "");
  if (fillsName || isNamespaceLike(path) || isAccountName(path)) return [isSet(current) ? replace : flip];
  const lists = Array.isArray(current) && current.length === 0 ? argumentLists(path) : [];
  if (lists.length > 0)
    return [
      flip,
      ...lists.map(
        (list) => (from2) => change(from2, path, list)
      )
    ];
  const offered = typeof current === "string" ? choices(path) : [];
  if (offered.length === 0) return isSet(current) ? [] : [flip];
  return offered.filter((it) => it !== current).map((choice) => (from2) => change(from2, path, choice));
}
var isTelling = ({ values, enclosing, matters }) => matters && !Object.values(changesFrom(enclosing, values)).includes(ANY_TEXT);
var byRank = (a, b) => Number(b.matters) - Number(a.matters) || sizeOfValues(a.values) - sizeOfValues(b.values);

// src/installs/helm/candidates.ts
var MAX_COMBINATIONS = 6;
function automaticCandidates(chart, model, base) {
  const { values, apiVersions = [] } = base;
  const capabilities = capabilitiesIn(model.uses.filter((use) => use.matters).map((use) => use.term)).filter((version) => !apiVersions.includes(version)).map((version) => ({ values, apiVersions: [...apiVersions, version], matters: true }));
  const probes = [...dependencySwitches(chart, values), ...planProbes(model, values), ...subchartProbes(chart, values)].filter((probe) => model.schema.allows(changesFrom(values, probe.values))).map((probe) => ({ ...base, ...probe }));
  return [...capabilities, ...switchesWithCapabilities(model, probes), ...probes];
}
function switchesWithCapabilities({ uses }, probes) {
  const found = /* @__PURE__ */ new Map();
  for (const { term, guards } of uses.filter(({ type, matters }) => type === "test" && matters)) {
    const wanted = capabilitiesIn([term]);
    const isSwitch = ([key, value]) => value === true && [term, ...guards].some((each2) => reads(each2, { type: "value", path: pathOf(key) }));
    const probe = wanted.length > 0 && probes.find((it) => Object.entries(changesFrom(it.enclosing, it.values)).some(isSwitch));
    if (!probe) continue;
    const apiVersions = [.../* @__PURE__ */ new Set([...probe.apiVersions ?? [], ...wanted])];
    found.set(`${apiVersions} ${identityOf(probe.values)}`, { ...probe, apiVersions });
  }
  return [...found.values()].slice(0, MAX_COMBINATIONS);
}
function dependencySwitches({ dependencies, subcharts, defaults }, base) {
  return dependencies.filter(({ name }) => subcharts.some((subchart) => subchart.name === name)).map(({ condition }) => textOf(condition).split(",")[0] ?? "").filter((key) => valueAt(nest(base, defaults), pathOf(key)) === false).map((key) => ({ values: { ...base, [key]: true }, enclosing: base, matters: true }));
}
function subchartProbes(chart, base) {
  if (templatesOf(chart).some((path) => MAY_BE_WORKLOAD.test(textIn(chart, path)))) return [];
  return chart.subcharts.flatMap((subchart) => {
    const section = textOf(chart.dependencies.find(({ name }) => name === subchart.name)?.alias) || subchart.name;
    const defaults = nest(flatten(fieldsOf(nest(base, chart.defaults)[section])), subchart.defaults);
    const inParent = (key) => key.startsWith("global.") ? key : `${keyOf([section])}.${key}`;
    const lift = (values) => ({
      ...base,
      ...Object.fromEntries(Object.entries(values).map(([key, value]) => [inParent(key), value]))
    });
    return planProbes(readTemplates(subchart, defaults), {}).filter((probe) => probe.matters).map((probe) => ({ values: lift(probe.values), enclosing: lift(probe.enclosing), matters: true }));
  });
}

// src/tools/sandbox.ts
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join as join2, sep } from "node:path";

// src/tools/queue.ts
import { availableParallelism } from "node:os";
var RUNS_PER_TOOL = Math.max(2, Math.min(availableParallelism(), 4));
var inTurn = keyedLimiter({ total: RUNS_PER_TOOL + 1, each: RUNS_PER_TOOL });

// src/tools/scratch.ts
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
var inUse = /* @__PURE__ */ new Set();
function remove(folder) {
  inUse.delete(folder);
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
process.once("exit", () => inUse.forEach(remove));
async function withScratchFolder(prefix, use) {
  const folder = realpathSync(mkdtempSync(prefix));
  inUse.add(folder);
  try {
    return await use(folder);
  } finally {
    remove(folder);
  }
}

// src/tools/settings.ts
import { homedir } from "node:os";
import { join } from "node:path";
function cacheFolder() {
  const { ROLECALL_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return ROLECALL_CACHE_DIR || join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), ".cache"), "rolecall");
}
function downloadsForbidden() {
  return !["", "0", "false"].includes(process.env.ROLECALL_NO_DOWNLOAD ?? "");
}
function renderSeconds() {
  const seconds = Number(process.env.ROLECALL_RENDER_TIMEOUT);
  return seconds > 0 ? seconds : 60;
}

// src/tools/sandbox.ts
var MAX_OUTPUT_MB = 64;
var MAX_MEMORY_MB = 2048;
var running = /* @__PURE__ */ new Map();
var finished = new h({
  maxSize: 5e7,
  sizeCalculation: (outcome) => 1e3 + (outcome.ok ? outcome.output : outcome.error).length
});
async function runSandboxed(job) {
  const key = fingerprint(job);
  const known = finished.get(key) ?? running.get(key);
  if (known) return known;
  const pending = inTurn(job.tool, () => inScratchFolder(job.files, (folder) => execute(job, folder))).catch(
    (error) => ({ ok: false, error: `${job.tool} could not be run: ${messageOf(error)}`, limit: true })
  );
  running.set(key, pending);
  const outcome = await pending.finally(() => running.delete(key));
  if (outcome.ok || !outcome.limit) finished.set(key, outcome);
  return outcome;
}
function fingerprint({ program, args, files }) {
  const hash = createHash("sha256").update(JSON.stringify([program, args]));
  for (const [path, content] of files) hash.update(`\0${path}\0${Buffer.byteLength(content)}\0`).update(content);
  return hash.digest("hex");
}
async function inScratchFolder(files, use) {
  return withScratchFolder(join2(tmpdir(), "rolecall-"), (folder) => {
    const inside = [...files].filter(([path]) => join2(folder, path).startsWith(folder + sep));
    for (const parent of new Set(inside.map(([path]) => dirname(path))))
      mkdirSync(join2(folder, parent), { recursive: true });
    for (const [path, content] of inside) writeFileSync(join2(folder, path), content, { flag: "wx" });
    return use(folder);
  });
}
function bareEnvironment(folder) {
  const home = join2(folder, ".no-home");
  return {
    PATH: home,
    HOME: home,
    USERPROFILE: home,
    KUBECONFIG: join2(home, "kubeconfig"),
    HELM_PLUGINS: home,
    SystemRoot: process.env.SystemRoot,
    // Short runs spend much of their time collecting garbage that exiting would free.
    GOGC: "400",
    GOMEMLIMIT: "512MiB"
  };
}
function execute({ tool, program, args }, folder) {
  const [command, commandArgs] = process.platform === "linux" ? ["/bin/sh", ["-c", `ulimit -d ${MAX_MEMORY_MB * 1024} 2>&-; exec "$0" "$@"`, program, ...args]] : [program, args];
  const options = {
    cwd: folder,
    env: bareEnvironment(folder),
    timeout: renderSeconds() * 1e3,
    killSignal: "SIGKILL",
    maxBuffer: MAX_OUTPUT_MB * 2 ** 20
  };
  return new Promise((resolve) => {
    const stopped = (limit) => resolve({ ok: false, error: `${tool} ran past ${limit}`, limit: true });
    execFile(command, commandArgs, options, (error, output, stderr) => {
      if (!error) resolve({ ok: true, output });
      else if (error.code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER") stopped(`the output limit of ${MAX_OUTPUT_MB} MB`);
      else if (error.killed) stopped(`the time limit of ${renderSeconds()} s`);
      else if (/^fatal error: .*memory/m.test(stderr)) stopped(`the memory limit of ${MAX_MEMORY_MB} MB`);
      else resolve({ ok: false, error: (stderr || error.message).replaceAll(folder + sep, ""), limit: false });
    }).stdin?.end();
  });
}

// src/installs/helm/scratch.ts
import { posix as posix13 } from "node:path";

// src/installs/helm/ignored.ts
var import_picomatch2 = __toESM(require_picomatch2(), 1);
function ignoredIn(chart) {
  const globs = textIn(chart, ".helmignore").split("\n").map((line) => line.trim().replace(/\/$/, "")).filter((rule) => /^[\w./*~-]+$/.test(rule) && rule.split("*").length <= 4).map((rule) => rule.includes("/") ? rule.replace(/^\//, "") : `**/${rule}`);
  return (0, import_picomatch2.default)(
    ["templates/.*", ...globs].flatMap((glob) => [glob, `${glob}/**`]),
    { dot: true }
  );
}

// src/installs/helm/library-stand-ins.ts
var CALL = /\b(?:include|template) +"([^"]+)"/g;
var KEY2 = /^[ -]*([\w./-]+):/;
var NO_STAND_IN = /^(|rules|apiGroups|resources|verbs|subjects|roleRef|kind|containers|args|command|env|envFrom)$/;
var definedIn = memoizeWeakly((chart) => {
  const texts = withSubcharts(chart).flatMap((each2) => templatesOf(each2).map((path) => textIn(each2, path)));
  return new Set(
    texts.flatMap((text2) => Array.from(text2.matchAll(/\b(?:define|block) +"([^"]+)"/g), ([, name]) => name))
  );
});
function withLibraryStandIns(template, chart) {
  const lines = template.split("\n");
  const replaced = lines.map(
    (line, index) => line.replace(CALL, (call2, name) => {
      const text2 = definedIn(chart).has(name) || name.includes("/") ? void 0 : standInAt(lines, index, chart);
      return text2 === void 0 ? call2 : `printf ${JSON.stringify(`${text2}%.0T`)}`;
    })
  );
  return replaced.join("\n");
}
function standInAt(lines, index, chart) {
  const line = lines[index] ?? "";
  const own = KEY2.exec(line)?.[1];
  const indent = /\bn?indent +(\d+)/.exec(line)?.[1];
  const start = lines.findLastIndex((other, at) => at < index && other.startsWith("---")) + 1;
  const isInRole = /^kind: *(Cluster)?Role/.test(lines.slice(start).find((other) => other.startsWith("kind:")) ?? "");
  if (indent === void 0) {
    if (own === "namespace") return CHOSEN.namespace;
    if (own === "apiVersion") return isInRole ? "rbac.authorization.k8s.io/v1" : "v1";
    if (own === "image") return chart.name;
    const isInHelper = lines.slice(0, index).some((above) => /\{\{-? *define\b/.test(above));
    if (own !== void 0 ? own !== "kind" : isInHelper || /\{\{-? *(if|else|\$\w+ *:?=)/.test(line))
      return CHOSEN.release;
  }
  const isParent = (above) => KEY2.test(above) && above.search(/[^ -]/) <= Number(indent ?? -1) && /: *(#.*)?$/.test(above);
  const parent = own ?? KEY2.exec(lines.slice(0, index).findLast(isParent) ?? "")?.[1] ?? "";
  return NO_STAND_IN.test(parent) && (parent !== "resources" || isInRole) ? void 0 : "";
}

// src/installs/helm/stand-ins.ts
var STAND_INS = [
  [/\b(gen(CA|SelfSignedCert|SignedCert)(WithKey)?|buildCustomCert)(?=\s)/, 'dict "Cert" "cert" "Key" "key"'],
  [/\b(genPrivateKey|bcrypt|htpasswd)(?=\s)/, "print"],
  [/\brand(AlphaNum|Alpha|Numeric|Ascii)(?=\s)/, 'printf "r%0[1]*[1]d"'],
  [/\buuidv4\b/, '(print "00000000-0000-4000-8000-000000000000")']
];
var WORD3 = new RegExp(
  [/"(?:[^"\\\n]|\\.)*"|`[^`]*`|[$.][\w.]*/, ...STAND_INS.map(([pattern]) => pattern)].map((it) => it.source).join("|"),
  "g"
);
function withStandIns(template) {
  if (!STAND_INS.some(([pattern]) => pattern.test(template))) return template;
  const standIn = (word) => /^\w+$/.test(word) && STAND_INS.find(([it]) => it.test(`${word} `))?.[1] || word;
  return template.replace(/\{\{(?:(?!\{\{).)*?\}\}/g, (action) => action.replace(WORD3, standIn));
}

// src/installs/helm/scratch.ts
var CHART_FOLDER = "chart";
var NEVER_COPIED = /^(values\.schema\.json|Chart\.lock|requirements\.(lock|yaml))$|\\/i;
var ALWAYS_READ = /^(values\.yaml|\.helmignore|(templates|crds)\/.*)$/;
var isTemplate2 = (path) => path.startsWith("templates/");
function scratchFiles(chart, options = {}, folder = CHART_FOLDER) {
  const files = /* @__PURE__ */ new Map();
  const isIgnored = ignoredIn(chart);
  const readsFiles = templatesOf(chart).some((path) => textIn(chart, path).includes(".Files"));
  for (const [path, file] of chart.files) {
    if (NEVER_COPIED.test(path) || !(ALWAYS_READ.test(path) || readsFiles && !isIgnored(path))) continue;
    const isText = isManifestFile(path) || isTemplate2(path);
    files.set(posix13.join(folder, path), isText ? prepare(chart, path, options) : file.bytes());
  }
  files.set(posix13.join(folder, "Chart.yaml"), metadataOf(chart));
  chart.subcharts.forEach((subchart, index) => {
    for (const entry of scratchFiles(subchart, options, posix13.join(folder, "charts", String(index))))
      files.set(...entry);
  });
  return files;
}
function prepare(chart, path, { whole, tracer }) {
  const text2 = textIn(chart, path);
  if (path === "values.yaml") return text2;
  const origin = path.endsWith(".json") ? void 0 : chart.files.get(path)?.origin;
  const marked = (it) => {
    const traced = tracer && origin ? tracer.mark(origin, it) : it;
    return isTemplate2(path) && missingFrom(chart).length > 0 ? withLibraryStandIns(traced, chart) : traced;
  };
  if (whole) return marked(text2);
  const slim = withoutPadding(marked(slimTextsOf(chart)(path)));
  return isTemplate2(path) ? withStandIns(slim) : slim;
}
var slimTextsOf = memoizeWeakly(
  (chart) => memoize((path) => withoutSchemas(textIn(chart, path), { keepActions: isTemplate2(path), keepLines: true }))
);
function metadataOf(chart) {
  const written = textIn(chart, "Chart.yaml");
  if (chart.dependencies.length === 0) return written;
  const missing = missingFrom(chart);
  const dependencies = chart.dependencies.filter((dependency) => !missing.includes(dependency));
  return JSON.stringify({ ...parseMetadata(written), dependencies });
}

// src/installs/helm/command.ts
var RELEASE = "my-release";
var KUBERNETES_MINOR = 34;
var requestOf = ({ values, apiVersions }) => ({
  values,
  ...apiVersions && { apiVersions }
});
var Helm = class {
  constructor(program) {
    this.program = program;
  }
  program;
  kubeVersion = `1.${KUBERNETES_MINOR}.0`;
  async template(files, request) {
    let outcome = await this.run(files, request);
    for (const version of versionsToTry(refusedConstraint(outcome))) {
      this.kubeVersion = version;
      outcome = await this.run(files, request);
      if (!refusedConstraint(outcome)) break;
    }
    return outcome;
  }
  run(files, { values, apiVersions = [] }) {
    return runSandboxed({
      tool: "helm",
      program: this.program,
      args: [
        ...["template", RELEASE, `./${CHART_FOLDER}`, "--include-crds", "--values=values.json"],
        `--namespace=${CHOSEN_NAMESPACE}`,
        `--kube-version=${this.kubeVersion}`,
        ...apiVersions.map((version) => `--api-versions=${version}`)
      ],
      files: new Map([...files, ["values.json", JSON.stringify(nest(values))]])
    });
  }
};
function refusedConstraint(outcome) {
  return outcome.ok ? "" : /chart requires kubeVersion: (.*) which is incompatible/.exec(outcome.error)?.[1] ?? "";
}
function versionsToTry(constraint) {
  return [...constraint.matchAll(/(?<![\d.])1\.(\d+)(?:\.(\d+))?/g)].sort((a, b) => Number(b[1]) - Number(a[1])).slice(0, 2).flatMap(([, minor, patch = 0]) => [`1.${minor}.${patch}`, `1.${Number(minor) - 1}.0`, `1.${Number(minor) + 1}.0`]);
}

// src/installs/helm/batch.ts
var FOLDER = `${CHART_FOLDER}/templates/rolecall/r/r/r/r`;
var MAX_REFUSALS2 = 12;
function canBatch(chart, values) {
  if (chart.subcharts.length === 0) return true;
  const foreign = [
    "global",
    "tags",
    ...chart.subcharts.map(({ name }) => name),
    ...chart.dependencies.map((it) => it.alias)
  ];
  const conditions = chart.dependencies.flatMap((it) => textOf(dig(it, "condition")).split(/\s*,\s*/));
  return Object.keys(values).every((key) => !foreign.includes(pathOf(key)[0]) && !conditions.includes(key));
}
async function renderBatch(chart, changes2, run) {
  const accepted = new Map(changes2.entries());
  for (let preconditions = 0; preconditions <= MAX_REFUSALS2; preconditions++) {
    const outcome = await run(driverFor(chart, accepted));
    if (outcome.ok) return readResults(outcome.output, changes2.length);
    const line = Number(/\/rolecall-batch\.yaml:(\d+)/.exec(outcome.error)?.[1]);
    if (!accepted.delete([...accepted.keys()][line - 1] ?? -1)) break;
  }
  return void 0;
}
function driverFor(chart, changes2) {
  const isIgnored = ignoredIn(chart);
  const inHelmsOrder = (a, b) => b.split("/").length - a.split("/").length || (a < b ? 1 : -1);
  const templates = templatesOf(chart).filter((path) => !isPartial(path) && !isIgnored(path)).sort(inHelmsOrder).map((path) => JSON.stringify(path.slice("templates".length)));
  const lines = [...changes2].map(([index, values]) => {
    const list = Object.entries(values).map(([key, value]) => ({ path: pathOf(key), value }));
    const json = Buffer.from(JSON.stringify({ list })).toString("base64");
    return `#rolecall-batch ${index}{{ include "rolecall.render" (dict "root" $ "changes" (b64dec "${json}")) }}
`;
  });
  return /* @__PURE__ */ new Map([
    [`${FOLDER}/_render.tpl`, renderHelper(templates)],
    [`${FOLDER}/rolecall-batch.yaml`, lines.join("")]
  ]);
}
var renderHelper = (templates) => `{{ define "rolecall.render" }}
{{- $root := .root }}
{{- $values := deepCopy $root.Values }}
{{- range (fromJson .changes).list }}
  {{- $at := $values }}
  {{- range initial .path }}
    {{- if not (kindIs "map" (get $at .)) }}{{ $_ := set $at . dict }}{{ end }}
    {{- $at = get $at . }}
  {{- end }}
  {{- $_ := set $at (last .path) .value }}
  {{- if kindIs "invalid" .value }}{{ $_ := unset $at (last .path) }}{{ end }}
{{- end }}
{{- range list ${templates.join(" ")} }}
  {{- $name := print $root.Template.BasePath . }}
  {{- $context := set (omit $root "Values") "Values" $values }}
  {{- $_ := set $context "Template" (dict "Name" $name "BasePath" $root.Template.BasePath) }}
  {{- $text := include $name $context }}
  {{- $sum := sha1sum $text }}
  {{- if not (hasSuffix "NOTES.txt" .) }} {{ $sum }}
    {{- if not (hasKey $root.Release $sum) }}:{{ b64enc $text }}{{ $_ := set $root.Release $sum true }}{{ end }}
  {{- end }}
{{- end }}
{{- end }}`;
function readResults(output, count) {
  const lines = Array.from(output.matchAll(/^#rolecall-batch (\d+)(.*)$/gm), ([, index, files = ""]) => ({
    index: Number(index),
    files: files.split(" ").slice(1).map((file) => file.split(":"))
  }));
  const texts = /* @__PURE__ */ new Map();
  for (const [sum, encoded] of lines.flatMap(({ files }) => files)) {
    if (encoded) texts.set(sum, documentsOf2(Buffer.from(encoded, "base64").toString()));
  }
  const common = output.split(/^(?=---\n# Source: )/m).filter((document) => /^---\n# Source: [^/\n]+\/(charts|crds)\//.test(document));
  const results = new Array(count).fill(void 0);
  for (const { index, files } of lines) results[index] = [...files.flatMap(([sum]) => texts.get(sum) ?? []), ...common];
  return results;
}
function documentsOf2(rendered) {
  return rendered.replaceAll("<no value>", "").trim().split(/^---/m).map((document) => `${document.trim()}
`);
}

// src/installs/helm/likeness.ts
var UNTELLING = /* @__PURE__ */ new Set(["source", "accountSource", "image", "files"]);
var contentOf = (object) => JSON.stringify(object, (key, value) => UNTELLING.has(key) ? void 0 : value);
var signatureOf = memoizeWeakly(({ roles, bindings, accounts, workloads, crds }) => {
  const isAggregated = roles.some((role) => role.aggregates);
  const comparableRoles = roles.map((role) => isAggregated ? role : { ...role, labels: {} });
  return contentOf([comparableRoles, bindings, accounts, workloads, crds]);
});
function mergeAlike(variants) {
  const distinct2 = /* @__PURE__ */ new Map();
  for (const variant of variants) {
    const first = distinct2.get(signatureOf(variant));
    if (!first) distinct2.set(signatureOf(variant), { ...variant, alike: [] });
    else if (first.apiVersions === variant.apiVersions) first.alike.push(variant.values);
  }
  return [...distinct2.values()];
}

// src/installs/objects/written-rules.ts
function rulesWrittenIn(path, text2, firstLine = 1) {
  return splitDocuments(text2).filter((section) => section.text.includes("verbs")).flatMap((section) => {
    try {
      return rulesInDocument(path, section.text, section.line + firstLine - 2);
    } catch (error) {
      if (error instanceof YamlError) return [];
      throw error;
    }
  });
}
function rulesInDocument(path, text2, offset) {
  const { value, spanOf } = parseYaml(text2);
  const visit = (node, at) => {
    if (Array.isArray(node)) return node.flatMap((item, index) => visit(item, [...at, index]));
    if (typeof node === "string" && /verbs.*\n/.test(node)) {
      return rulesWrittenIn(path, node, (spanOf(at)?.line ?? 0) + offset + 1);
    }
    if (!isFields(node)) return [];
    if (!Array.isArray(node.verbs)) return Object.entries(node).flatMap(([key, item]) => visit(item, [...at, key]));
    const span = spanOf(at.at(-1) === "value" ? at.slice(0, -1) : at);
    return span ? [{ ...policyRuleOf(node), source: { path, line: span.line + offset, endLine: span.endLine + offset } }] : [];
  };
  return visit(value, []);
}
var targetOf = (rule) => JSON.stringify([rule.apiGroups, rule.resources, rule.nonResourceURLs]);
var contentOf2 = (rule) => JSON.stringify([targetOf(rule), rule.verbs, rule.resourceNames]);
function sourceOfSame(rule, written) {
  const content = contentOf2(rule);
  return written.find((candidate2) => contentOf2(candidate2) === content)?.source;
}
function sourceOfClosest(rule, written) {
  const shared = ({ resources }) => resources.filter((name) => rule.resources.includes(name)).length;
  return written.filter((it) => shared(it) > 0 && it.apiGroups.some((group) => rule.apiGroups.includes(group))).sort((a, b) => shared(b) - shared(a))[0]?.source;
}

// src/installs/helm/output.ts
var OutputReader = class {
  constructor(chart, tracer) {
    this.chart = chart;
    this.tracer = tracer;
  }
  chart;
  tracer;
  manifests = /* @__PURE__ */ new Map();
  rulesInData;
  /** Throws a `YamlError` when the render is not valid YAML. */
  read(documents, request) {
    const manifests = documents.flatMap((document) => this.manifestsIn(document)).sort(byIdentity);
    return { ...variantOf(manifests, CHOSEN_NAMESPACE), ...request };
  }
  manifestsIn(rendered) {
    const known = this.manifests.get(rendered);
    if (known) return known;
    const { text: text2, place } = this.tracer.read(rendered);
    const manifests = readManifests(text2, { place }).map((it) => locatingOnce(this.withSourcesInData(it)));
    this.manifests.set(rendered, manifests);
    return manifests;
  }
  /** Rules that come from values or through `fromYaml` lose their marks, and are found by their content. */
  withSourcesInData(manifest) {
    const locate2 = (...path) => {
      const traced = manifest.locate(...path);
      if (path[0] !== "rules" || traced && !this.tracer.isComputed(traced)) return traced;
      this.rulesInData ??= rulesInData(this.chart);
      return sourceOfSame(policyRuleOf(listOf(manifest.body.rules)[Number(path[1])]), this.rulesInData) ?? traced;
    };
    return { ...manifest, locate: locate2 };
  }
};
function locatingOnce(manifest) {
  const places = /* @__PURE__ */ new Map();
  const locate2 = (...path) => {
    const key = path.join();
    if (!places.has(key)) places.set(key, manifest.locate(...path));
    return places.get(key);
  };
  return { ...manifest, locate: locate2 };
}
function byIdentity(a, b) {
  const [first, second] = [`${a.name} ${a.kind} ${namespaceOf(a)}`, `${b.name} ${b.kind} ${namespaceOf(b)}`];
  return Number(first > second) - Number(first < second);
}
function rulesInData(root) {
  return withSubcharts(root).flatMap(
    (chart) => [...chart.files].filter(([path]) => isManifestFile(path) && !/^(templates|crds|tests)\//.test(path)).sort(([a], [b]) => Number(b === "values.yaml") - Number(a === "values.yaml")).flatMap(([path, { origin }]) => {
      const text2 = textIn(chart, path);
      return origin && !text2.includes("openAPIV3Schema") ? rulesWrittenIn(origin, text2) : [];
    })
  );
}

// src/installs/helm/template/lines.ts
var indentOf = (line) => line.search(/\S|$/);
var isContent = (line) => !/^\s*(#|\{\{|$)/.test(line);
var isItemStart = (line) => /^\s*-(\s|$)/.test(line);
function listItemAround(lines, index) {
  const keyIndent = (lines[index] ?? "").search(/[^\s-]/);
  const start = lines.findLastIndex((line, at) => at <= index && isContent(line) && indentOf(line) < keyIndent);
  return isItemStart(lines[start] ?? "") ? blockAt(lines, start) : void 0;
}
function blockAt(lines, start) {
  const indent = indentOf(lines[start] ?? "");
  let last = start;
  let open2 = 0;
  let openAtLast = 0;
  for (let at = start + 1; at < lines.length; at++) {
    const line = lines[at] ?? "";
    if (isContent(line) && indentOf(line) <= indent) break;
    open2 += blocksOpenedBy(line);
    const closesOwnBlock = open2 < openAtLast && open2 >= 0;
    if (open2 < 0 && !lines.slice(at + 1, at + 2).some((next) => isContent(next) && indentOf(next) > indent)) break;
    if (isContent(line) || closesOwnBlock || indentOfOutput(line) > indent) [last, openAtLast] = [at, open2];
  }
  return { line: start + 1, endLine: last + 1 };
}
function blocksOpenedBy(line) {
  const count = (pattern) => line.match(pattern)?.length ?? 0;
  return count(/\{\{-?\s*(if|with|range|define|block)\b/g) - count(/\{\{-?\s*end\b/g);
}
var indentOfOutput = (line) => Number(/\bn?indent (\d+)/.exec(line)?.[1] ?? -1);

// src/installs/helm/trace.ts
var TRACED_LINE = /^[ -]*(\{ *)?"?(kind|name|apiGroups|resources|verbs|nonResourceURLs|roleRef|serviceAccount(Name)?)"?:/;
var MARK = / #rolecall-(\d+)-(\d+)-/g;
var Tracer = class {
  files = [];
  mark(path, text2) {
    const lines = text2.split("\n");
    const file = this.files.push({ path, lines }) - 1;
    return lines.map((line, index) => canCarryMark(line) ? `${line} #rolecall-${file}-${index}-` : line).join("\n");
  }
  read(rendered) {
    const lines = rendered.split("\n");
    return {
      text: rendered.replace(MARK, ""),
      place: ({ line, endLine }, path) => {
        const [mark] = lines.slice(line - 1, endLine).join("\n").matchAll(MARK);
        const file = this.files[Number(mark?.[1])];
        if (!file) return void 0;
        const extent = typeof path.at(-1) === "number" ? listItemAround : blockAt;
        const span = extent(file.lines, Number(mark?.[2]));
        return span && { path: file.path, ...span };
      }
    };
  }
  /** Whether the lines at a location hold template actions, and so may be filled in from elsewhere. */
  isComputed({ path, line, endLine }) {
    const lines = this.files.find((file) => file.path === path)?.lines ?? [];
    return lines.slice(line - 1, endLine).some((text2) => text2.includes("{{"));
  }
};
function canCarryMark(line) {
  return TRACED_LINE.test(line) && line.lastIndexOf("{{") <= line.lastIndexOf("}}") && !/-\}\}\s*$/.test(line);
}

// src/installs/helm/renderer.ts
var MAX_SINGLE_RUNS = 24;
var isFailure = (result) => "error" in result;
var Renderer = class {
  constructor(chart, helm2) {
    this.chart = chart;
    this.helm = helm2;
    this.reader = new OutputReader(chart, this.tracer);
    this.plain = scratchFiles(chart);
    this.traced = scratchFiles(chart, { tracer: this.tracer });
  }
  chart;
  helm;
  tracer = new Tracer();
  reader;
  traced;
  plain;
  queue = pLimit(2);
  /** After one run has gone past a limit, no more values are tried. */
  stopped = false;
  /** What helm itself makes of the chart, without source positions. */
  async renderPlain(request) {
    const slim = await this.renderOne(this.plain, request);
    if (!isFailure(slim) || slim.limit) return slim;
    const whole = scratchFiles(this.chart, { whole: true });
    const result = await this.renderOne(whole, request);
    if (isFailure(result)) return result;
    this.plain = whole;
    this.traced = scratchFiles(this.chart, { whole: true, tracer: this.tracer });
    return result;
  }
  /** `reference` again with source positions, and then each of `requests`. */
  async renderAll(reference, requests) {
    const base = requestOf(reference);
    const isFaithful = (it) => typeof it === "object" && signatureOf(it) === signatureOf(reference);
    const batchable = requests.filter(
      (it) => String(it.apiVersions) === String(base.apiVersions) && canBatch(this.chart, changesFrom(base.values, it.values))
    );
    const batch = batchable.length > 0 ? await this.batch(base, [base, ...batchable]) : /* @__PURE__ */ new Map();
    if (!isFaithful(batch.get(base))) batch.clear();
    const first = batch.get(base) ?? await this.attempt(this.traced, base);
    const files = isFaithful(first) ? this.traced : this.plain;
    let runs = 0;
    const others = requests.map(
      (it) => batch.get(it) ?? this.queue(() => this.stopped || runs++ >= MAX_SINGLE_RUNS ? "cut" : this.attempt(files, it))
    );
    return { first: isFaithful(first) ? first : reference, others: await Promise.all(others) };
  }
  async batch(base, requests) {
    const changes2 = requests.map(({ values }) => changesFrom(base.values, values));
    const run = (added) => this.template(new Map([...this.traced, ...added]), base);
    const rendered = await renderBatch(this.chart, changes2, run);
    if (!rendered) return /* @__PURE__ */ new Map();
    return new Map(
      requests.map((request, index) => {
        const files = rendered[index];
        const result = files && this.read(files, request);
        return [request, result && !isFailure(result) ? result : "refused"];
      })
    );
  }
  async attempt(files, request) {
    const result = await this.renderOne(files, request);
    return isFailure(result) ? result.limit ? "cut" : "refused" : result;
  }
  async renderOne(files, request) {
    const outcome = await this.template(files, request);
    return outcome.ok ? this.read(outcome.output.split(/^---\n# Source: .*\n/m), request) : outcome;
  }
  async template(files, request) {
    const outcome = await this.helm.template(files, request);
    this.stopped ||= !outcome.ok && outcome.limit;
    return outcome;
  }
  read(files, request) {
    try {
      return this.reader.read(files, requestOf(request));
    } catch (error) {
      if (error instanceof YamlError) return { ok: false, error: error.message, limit: false };
      throw error;
    }
  }
};

// src/installs/helm/defaults.ts
var MAX_ATTEMPTS = 12;
async function renderNearestToDefaults(opened, model, given) {
  let request = { values: given };
  let fault;
  for (let attempt = 1; ; attempt++) {
    const result = await opened.renderer.renderPlain(request);
    if (!isFailure(result)) return { reference: result, fault };
    const lacking = lackingIn(opened.chart, result.error, request.values);
    if (lacking && !opened.missingValues.includes(lacking.split(".")[0] ?? "")) fault ??= opened.explain(result);
    const next = lacking ? { ...request, values: { ...request.values, [lacking]: null } } : giveIn(model, request, result.error);
    if (!next || result.limit || attempt === MAX_ATTEMPTS) throw fault ?? opened.explain(result);
    request = next;
  }
}
function lackingIn(chart, error, given) {
  const dotted = /at <\$?\.Values\.([\w.]+)>:?\s+nil pointer/.exec(error)?.[1];
  const [, name, field] = /at <"([\w-]+)">:?\s+nil pointer evaluating interface \{\}\.(\w+)/.exec(error) ?? [];
  if (!name) return dotted;
  const chain = new RegExp(`index \\$?\\.Values "${name}" *\\)((?:\\.\\w+)*\\.${field}(?:\\.\\w+)*)\\b`, "g");
  return templatesOf(chart).flatMap((path) => Array.from(textIn(chart, path).matchAll(chain), ([, rest]) => name + rest)).find((key) => !(key in given));
}
function giveIn(model, request, error) {
  const supplying = (values) => values && identityOf(values) !== identityOf(request.values) ? { ...request, values } : void 0;
  const apiVersions = capabilitiesIn(model.preconditions.flatMap(({ guards }) => guards));
  return supplying(meetPreconditions(model, request.values)) ?? (apiVersions.length > 0 && !request.apiVersions ? { ...request, apiVersions } : void 0) ?? supplying(meetPreconditions(model, request.values, error));
}

// src/installs/helm/open.ts
import { posix as posix15 } from "node:path";

// src/tools/locate.ts
import { realpathSync as realpathSync2, statSync as statSync2 } from "node:fs";
import { basename, join as join7 } from "node:path";

// src/tools/conda.ts
import { execFile as execFile2 } from "node:child_process";
import { join as join5 } from "node:path";
import { promisify } from "node:util";

// src/tools/cache.ts
import { existsSync } from "node:fs";
import { mkdir, rename } from "node:fs/promises";
import { join as join3 } from "node:path";
var isCached = (name) => existsSync(join3(cacheFolder(), name));
async function cachedFolder(name, fill) {
  const folder = join3(cacheFolder(), name);
  if (isCached(name)) return folder;
  if (downloadsForbidden()) throw new InputError(`ROLECALL_NO_DOWNLOAD forbids installing ${name}.`);
  await mkdir(cacheFolder(), { recursive: true });
  return withScratchFolder(`${folder}.partial-`, async (staging) => {
    await fill(join3(staging, name));
    await rename(join3(staging, name), folder).catch((error) => {
      if (!existsSync(folder)) throw error;
    });
    return folder;
  });
}

// src/tools/path.ts
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, isAbsolute, join as join4 } from "node:path";
var executableName = (name) => process.platform === "win32" ? `${name}.exe` : name;
function findOnPath(name) {
  return (process.env.PATH ?? "").split(delimiter).filter(isAbsolute).map((folder) => join4(folder, executableName(name))).find(isExecutable);
}
function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

// src/tools/conda.ts
var INSTALL_TIMEOUT_MS = 10 * 6e4;
function findCondaClient() {
  return ["micromamba", "mamba", "conda"].map(findOnPath).find(Boolean);
}
async function installFromConda(packages, onProgress) {
  const wanted = packages.join(", ");
  const prefix = await cachedFolder(`conda-${packages.join("+").replaceAll("=", "-")}`, async (folder) => {
    const client = findCondaClient();
    if (!client) throw new InputError(`Cannot install ${wanted}: micromamba, mamba or conda must be on PATH.`);
    onProgress?.(`Installing ${wanted} from conda-forge`);
    const args = ["create", "--yes", "--quiet", "--prefix", folder, "--override-channels", "--channel", "conda-forge"];
    await promisify(execFile2)(client, [...args, ...packages], { timeout: INSTALL_TIMEOUT_MS }).catch((error) => {
      throw new InputError(`Could not install ${wanted} from conda-forge: ${messageOf(error).trim()}`);
    });
  });
  return process.platform === "win32" ? join5(prefix, "Library", "bin") : join5(prefix, "bin");
}

// src/tools/pinned.ts
var HELM = "3.19.0";
var KUSTOMIZE = "5.8.1";
var SHA256 = {
  helm: {
    "darwin-amd64": "09a108c0abda42e45af172be65c49125354bf7cd178dbe10435e94540e49c7b9",
    "darwin-arm64": "31513e1193da4eb4ae042eb5f98ef9aca7890cfa136f4707c8d4f70e2115bef6",
    "linux-amd64": "a7f81ce08007091b86d8bd696eb4d86b8d0f2e1b9f6c714be62f82f96a594496",
    "linux-arm64": "440cf7add0aee27ebc93fada965523c1dc2e0ab340d4348da2215737fc0d76ad",
    "windows-amd64": "6488630c2e5d5945ed990fa02fd9e99f9c6792cdbcd79eb264b6cfb90179d2d1",
    "windows-arm64": "488f7530a1776da1b46b14e988bf305c9d7419c78e7e73aeb92f198a41c9ef6b"
  },
  kustomize: {
    "darwin-amd64": "ee7cf0c1e3592aa7bb66ba82b359933a95e7f2e0b36e5f53ed0a4535b017f2f8",
    "darwin-arm64": "8886f8a78474e608cc81234f729fda188a9767da23e28925802f00ece2bab288",
    "linux-amd64": "029a7f0f4e1932c52a0476cf02a0fd855c0bb85694b82c338fc648dcb53a819d",
    "linux-arm64": "0953ea3e476f66d6ddfcd911d750f5167b9365aa9491b2326398e289fef2c142",
    "windows-amd64": "8ec7f5e815e526d4622c06df0a7793d8cfb6eb1c74f816b46166097fef8b26c6",
    "windows-arm64": "f6f5090c373965760a30a59af84c81853b80d2c7dbb3236424f440e47eed3f5a"
  }
};
var os = process.platform === "win32" ? "windows" : process.platform;
var arch = process.arch === "x64" ? "amd64" : process.arch;
var extension = os === "windows" ? "zip" : "tar.gz";
var helmArchive = `https://get.helm.sh/helm-v${HELM}-${os}-${arch}.${extension}`;
var kustomizeRelease = `https://github.com/kubernetes-sigs/kustomize/releases/download/kustomize%2Fv${KUSTOMIZE}`;
var PINNED = {
  helm: {
    condaPackage: `kubernetes-helm=${HELM}`,
    archiveUrl: helmArchive,
    sha256: SHA256.helm[`${os}-${arch}`],
    checksumsUrl: `${helmArchive}.sha256sum`
  },
  kustomize: {
    condaPackage: `kustomize=${KUSTOMIZE}`,
    archiveUrl: `${kustomizeRelease}/kustomize_v${KUSTOMIZE}_${os}_${arch}.${extension}`,
    sha256: SHA256.kustomize[`${os}-${arch}`],
    checksumsUrl: `${kustomizeRelease}/checksums.txt`
  }
};

// src/tools/release.ts
import { createHash as createHash2 } from "node:crypto";
import { mkdir as mkdir2, writeFile } from "node:fs/promises";
import { join as join6, posix as posix14 } from "node:path";
var MAX_UNPACKED_BYTES2 = 5e8;
var folderNameOf = (archiveUrl) => posix14.basename(archiveUrl).replace(/\.(tar\.gz|zip)$/, "");
var isInstalled = ({ archiveUrl }) => isCached(folderNameOf(archiveUrl));
async function installRelease(program, { archiveUrl, sha256, checksumsUrl }, onProgress) {
  const archiveName = posix14.basename(archiveUrl);
  const fileName = executableName(program);
  const installed = await cachedFolder(folderNameOf(archiveUrl), async (folder) => {
    onProgress?.(`Installing ${program} from ${archiveUrl}`);
    const { download: download2 } = await import("./load-tools-download.js");
    const expected = sha256 ?? publishedChecksum(await download2(checksumsUrl), archiveName);
    const archive = await download2(archiveUrl);
    if (createHash2("sha256").update(archive).digest("hex") !== expected) {
      throw new InputError(`${archiveUrl} does not match its checksum, so it was not installed.`);
    }
    const files = archiveName.endsWith(".zip") ? Object.entries(unzipSync(archive)) : [...unpackTgz(archive, MAX_UNPACKED_BYTES2)];
    const content = files.find(([path]) => posix14.basename(path) === fileName)?.[1];
    if (!content) throw new InputError(`${archiveUrl} does not hold ${fileName}.`);
    await mkdir2(folder);
    await writeFile(join6(folder, fileName), content, { mode: 493 });
  });
  return join6(installed, fileName);
}
function publishedChecksum(checksums, archiveName) {
  const entries = String(checksums).split("\n").map((line) => line.trim().split(/\s+\*?/));
  return entries.find(([, name]) => name === archiveName)?.[0];
}

// src/tools/locate.ts
var SHIM_BYTES = 5e6;
var installs = /* @__PURE__ */ new Map();
async function locateTool(tool, onProgress) {
  const onPath = findOnPath(tool);
  if (onPath && await runsInSandbox(tool, onPath)) return onPath;
  const key = join7(cacheFolder(), tool);
  const pending = installs.get(key) ?? install(tool, onProgress).finally(() => installs.delete(key));
  installs.set(key, pending);
  return pending;
}
async function runsInSandbox(tool, program) {
  const isPlainBinary = basename(realpathSync2(program)) === executableName(tool) && statSync2(program).size > SHIM_BYTES;
  return isPlainBinary || (await runSandboxed({ tool, program, args: ["version"], files: /* @__PURE__ */ new Map() })).ok;
}
async function install(tool, onProgress) {
  const pinned = PINNED[tool];
  const problem = findOnPath(tool) ? `The ${tool} on PATH is a wrapper that does not run without your environment.` : `${tool} is not on PATH.`;
  const announce = (message) => onProgress?.(`${problem} ${message} into ${cacheFolder()}`);
  const fromConda = async () => join7(await installFromConda([pinned.condaPackage], announce), executableName(tool));
  const fromRelease = () => installRelease(tool, pinned, announce);
  const sources2 = findCondaClient() && !isInstalled(pinned) ? [fromConda, fromRelease] : [fromRelease];
  const failures = [];
  for (const source of sources2) {
    try {
      return await source();
    } catch (error) {
      failures.push(messageOf(error));
    }
  }
  throw new InputError([problem, ...failures, `Install ${tool} and put it on PATH.`].join(" "));
}

// src/installs/helm/dependencies.ts
import { execFile as execFile3 } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join as join8 } from "node:path";
import { promisify as promisify2 } from "node:util";
var NETWORK_SETTING = /^(https?_proxy|no_proxy|ssl_cert_(file|dir)|systemroot)$/i;
var fetched = new h({ max: 20 });
async function fetchDependencies(program, missing) {
  const dependencies = missing.filter(({ repository }) => /^(https?|oci):\/\//.test(textOf(repository))).map(({ name, version, repository }) => ({ name, version, repository }));
  if (dependencies.length === 0) return [];
  const metadata = JSON.stringify({ apiVersion: "v2", name: "dependencies", version: "0.0.0", dependencies });
  const archives = fetched.get(metadata) ?? await inScratchFolder(/* @__PURE__ */ new Map([["Chart.yaml", metadata]]), (folder) => download(program, folder));
  fetched.set(metadata, archives);
  return archives;
}
async function download(program, folder) {
  const home = join8(folder, ".home");
  const network = Object.entries(process.env).filter(([name]) => NETWORK_SETTING.test(name));
  const env = { ...Object.fromEntries(network), HOME: home, USERPROFILE: home, APPDATA: home, TEMP: home };
  try {
    await promisify2(execFile3)(program, ["dependency", "update", "."], {
      cwd: folder,
      env,
      timeout: renderSeconds() * 1e3
    });
  } catch (error) {
    throw new RenderFailure(`Its dependencies could not be fetched: ${quoteCause(messageOf(error))}`, "limit");
  }
  return readdirSync(join8(folder, "charts")).map((name) => readFileSync(join8(folder, "charts", name)));
}

// src/installs/helm/open.ts
async function openChart(repo, path, options) {
  const program = await locateTool("helm", options.onProgress);
  let chart = readChart(repo, path);
  if (options.fetchDependencies) chart = readChart(repo, path, await fetchDependencies(program, missingFrom(chart)));
  const missing = withSubcharts(chart).flatMap(missingFrom).map(({ name }) => textOf(name));
  const missingValues = missingFrom(chart).flatMap(({ name, alias }) => [textOf(alias ?? name), "global"]);
  function explain({ error, limit }) {
    const cause = quoteCause(error);
    if (missing.length > 0 && /no template "|template ".*" not defined/.test(error)) {
      return new RenderFailure(
        `It does not render without ${codeList(missing)}, which the repository does not hold: ${cause}`,
        "limit"
      );
    }
    const [, template = "", line = 1] = /(?:^|[\s(])[^\s/]+\/(templates\/[^\s:]+)(?::(\d+))?/.exec(error) ?? [];
    const file = posix15.join(path, template);
    const at = repo.has(file) ? { path: file, line: Number(line) } : void 0;
    return new RenderFailure(`It does not render: ${cause}`, limit ? "limit" : "broken", at);
  }
  return { chart, renderer: new Renderer(chart, new Helm(program)), missing, missingValues, explain };
}

// src/installs/helm/selection.ts
function selectVariants(first, trials) {
  const all2 = trials.map(({ variant }) => variant);
  const byValues = new Map([...all2, first].map((variant) => [identityOf(variant.values), variant]));
  const leftToUser = [];
  return trials.toSorted((a, b) => sizeOfValues(a.variant.values) - sizeOfValues(b.variant.values)).flatMap(({ variant, enclosing }) => {
    if (!enclosing) return leavesRbacToUser(variant, first) ? { ...variant, leavesRbacToUser: true } : variant;
    const staysLeft = leftToUser.some((it) => refines(variant, it) && !addsRbac(variant, it));
    if (staysLeft || leavesRbacToUser(variant, byValues.get(identityOf(enclosing)) ?? first)) {
      leftToUser.push(variant);
      return [];
    }
    return isHalfSet(variant, first, all2) ? [] : variant;
  });
}
var refines = (variant, broader) => sizeOfValues(changesFrom(variant.values, broader.values)) === 0;
function addsRbac(variant, other) {
  return variant.bindings.length > other.bindings.length || variant.accounts.length > other.accounts.length;
}
function leavesRbacToUser(variant, enclosing) {
  const dropsAllBindings = variant.bindings.length === 0 && enclosing.bindings.length > 0;
  return dropsAllBindings || dropsAccount(variant, enclosing) || runsAsUsersAccount(variant) || bindsUsersRole(variant) || onlyTakesAway(variant, enclosing) || dropsItsRoles(variant, enclosing);
}
function dropsAccount(variant, enclosing) {
  if (variant.accounts.length >= enclosing.accounts.length) return false;
  const ships = ({ accounts }, { account }) => accounts.some(({ name }) => name === account.name);
  const unprovided = (it) => it.workloads.filter((workload) => !ships(it, workload)).length;
  const settings = ({ workloads }) => contentOf(workloads.map(({ containers: containers2 }) => containers2));
  return unprovided(variant) > unprovided(enclosing) || settings(variant) === settings(enclosing);
}
function runsAsUsersAccount({ values, workloads, accounts, bindings }) {
  const known = [...accounts, ...bindings.flatMap(({ subjects }) => subjects)].map(({ name }) => name);
  return accounts.length > 0 && Object.entries(values).some(
    ([key, name]) => !/serviceAccount\.name$/i.test(key) && workloads.some(({ account }) => account.name === name && !known.includes(name))
  );
}
function bindsUsersRole({ values, bindings, roles }) {
  const given = Object.values(values);
  return bindings.some(
    ({ roleRef }) => given.includes(roleRef.name) && !roles.some(({ name }) => name === roleRef.name)
  );
}
function dropsItsRoles(variant, enclosing) {
  const isIn = ({ roles }, wanted) => roles.some(({ name }) => name === wanted.name);
  const working = (it, { account }) => grantsOf(it, account).filter((grant) => !isHousekeeping(grant));
  const lostThem = (workload) => {
    const before = enclosing.workloads.find((other) => templateOf(other) === templateOf(workload));
    const had = before ? working(enclosing, before) : [];
    return had.length > 0 && !had.some(({ role }) => isIn(variant, role)) && working(variant, workload).length === 0;
  };
  return variant.roles.every((role) => isIn(enclosing, role)) && variant.workloads.some(lostThem);
}
function onlyTakesAway(variant, enclosing) {
  const [kept, had] = [piecesOf(variant), piecesOf(enclosing)];
  return kept.size < had.size && [...kept].every((piece) => had.has(piece));
}
var piecesOf = memoizeWeakly(({ roles, bindings, accounts, workloads, crds }) => {
  const found = new Set([...bindings, ...accounts, ...workloads, ...crds].map(contentOf));
  for (const { kind, name, namespace, rules } of roles) {
    found.add(`${kind} ${name} ${namespace}`);
    for (const { apiGroups, resources, verbs, resourceNames, nonResourceURLs } of rules) {
      const shared = [kind, name, namespace, apiGroups, resourceNames].join(" ");
      for (const resource of [...resources, ...nonResourceURLs]) {
        for (const verb of verbs) found.add(`${shared} ${resource} ${verb}`);
      }
    }
  }
  return found;
});
function isHalfSet(variant, first, all2) {
  const binds = ({ bindings }, role) => bindings.some(({ roleRef }) => roleRef.name === role);
  const fillsList = (other) => refines(other, variant) && Object.values(changesFrom(variant.values, other.values)).some(Array.isArray);
  const isBare = (it, template) => it.workloads.some((each2) => templateOf(each2) === template && grantsOf(it, each2.account).every(isHousekeeping));
  const isFilledIn = (works) => works(first) && !works(variant) && all2.some((it) => fillsList(it) && works(it));
  return variant.roles.some(({ name }) => isFilledIn((it) => binds(it, name))) || variant.workloads.some((workload) => isFilledIn((it) => !isBare(it, templateOf(workload))));
}

// src/installs/helm/load.ts
var MAX_CANDIDATES = 150;
async function loadChart(repo, path, options) {
  const opened = await openChart(repo, path, options);
  const { chart, renderer, missing } = opened;
  const notChecked = [];
  const leaveOut = (part, why) => notChecked.push({ what: `${path} (${part})`, why, cause: "limit" });
  const model = readTemplates(chart);
  const { reference, fault } = await renderNearestToDefaults(opened, model, options.values);
  if (fault) notChecked.push(fault.asNotChecked(`${path} (defaults)`));
  const base = requestOf(reference);
  const candidates = options.probe ? [
    ...options.valuesFiles.map((file) => candidateFrom(repo, file, base)),
    ...ciCandidates(repo, chart, base, notChecked),
    ...automaticCandidates(chart, model, base)
  ] : [];
  const { first, others } = await renderer.renderAll(reference, candidates.slice(0, MAX_CANDIDATES));
  for (const refused of candidates.filter(({ file }, index) => file && others[index] === "refused")) {
    const result = await renderer.renderPlain(refused);
    if (isFailure(result)) notChecked.push(opened.explain(result).asNotChecked(`${path} (with ${refused.file})`));
  }
  const cut = candidates.filter(({ matters }, index) => matters && (others[index] ?? "cut") === "cut");
  if (cut.length > 0) {
    const examples = codeList([...new Set(cut.map(labelOf))].slice(0, 5));
    leaveOut("some values", `The limit on renders left ${cut.length} sets of values untried, among them ${examples}.`);
  } else if (options.probe && !model.isComplete()) {
    leaveOut("some values", "Its templates are too complex to find every value that they read.");
  }
  if (missing.length > 0) {
    leaveOut(
      "dependencies",
      `It was rendered without ${codeList(missing)}, which the repository does not hold. Placeholders were used for their names and defaults.`
    );
  }
  const trials = others.flatMap((variant, index) => {
    const { file, enclosing } = candidates[index] ?? {};
    return typeof variant === "string" ? [] : { variant: file ? variant : { ...variant, isProbe: true }, enclosing };
  });
  const isUsersChoice = sizeOfValues(options.values) > 0 && first.bindings.length === 0;
  const usual = isUsersChoice ? { ...first, leavesRbacToUser: true } : first;
  const isDeclared = (key) => key in base.values || valueAt(model.defaults, pathOf(key)) !== void 0;
  const variants = mergeAlike([usual, ...selectVariants(first, trials)]).map(
    (variant) => Object.keys(variant.values).every(isDeclared) ? variant : { ...variant, hasUndeclaredValues: true }
  );
  return { install: { path, kind: "helm", variants }, notChecked };
}
async function reloadChart(repo, install2, options) {
  const { renderer, explain } = await openChart(repo, install2.path, options);
  const [defaults = { values: {} }, ...rest] = install2.variants;
  const reference = await renderer.renderPlain(defaults);
  if (isFailure(reference)) throw explain(reference);
  const { first, others } = await renderer.renderAll(reference, rest);
  const variants = [first, ...others].map((variant, index) => {
    if (typeof variant === "string") throw new RenderFailure("It no longer renders with all the values that it did.");
    const { alike = [], leavesRbacToUser: leavesRbacToUser2, hasUndeclaredValues, isProbe } = install2.variants[index] ?? {};
    return { ...variant, alike, leavesRbacToUser: leavesRbacToUser2, hasUndeclaredValues, isProbe };
  });
  return { ...install2, variants };
}
function candidateFrom(repo, file, base) {
  return { ...base, values: combine(base.values, readValuesFile(repo, file)), matters: true, file };
}
function ciCandidates(repo, chart, base, notChecked) {
  return [...chart.files].flatMap(([path, { origin }]) => {
    if (!origin || !/^ci\/[^/]*values\.ya?ml$/.test(path)) return [];
    try {
      return { ...candidateFrom(repo, origin, base), enclosing: base.values };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      notChecked.push({ what: origin, why: `It cannot be read: ${code(error.message)}`, cause: "broken" });
      return [];
    }
  });
}
var labelOf = ({ file, values, apiVersions }) => file ?? Object.keys(values).at(-1) ?? apiVersions?.at(-1) ?? "";

// src/installs/crds.ts
function findCrds(repo) {
  const files = repo.files.filter((path) => isManifestFile(path) && !isForeign(path) && !isArchived(path)).filter((path) => kindsInFiles(repo, path).has(CRD)).map((path) => ({ path, crds: crdsInFile(repo, path) }));
  const isGenerated = (path) => Number(/(^|\/)crds?\/bases\//.test(path));
  files.sort(
    (a, b) => remotenessOf(a.path) - remotenessOf(b.path) || isGenerated(b.path) - isGenerated(a.path) || a.crds.length - b.crds.length
  );
  const originals = /* @__PURE__ */ new Map();
  for (const crd of files.flatMap(({ crds }) => crds)) {
    if (!originals.has(nameOfCrd(crd))) originals.set(nameOfCrd(crd), crd);
  }
  return [...originals.values()];
}
var nameOfCrd = ({ resource, group }) => `${resource}.${group}`;
function crdsInFile(repo, path) {
  const text2 = slimTextOf(repo, path);
  try {
    const plain = path.endsWith(".json") ? text2 : withoutActions(text2);
    return crdsOf(readManifests(plain, { kinds: [CRD], place: (span) => ({ path: repo.realPath(path), ...span }) }));
  } catch (error) {
    if (error instanceof YamlError) return [];
    throw error;
  }
}
function withoutActions(text2) {
  return text2.replace(/\{\{[\s\S]{0,2000}?\}\}/g, (action) => action.replace(/[^\n]+/g, ""));
}

// src/installs/kustomize/sources.ts
import { posix as posix16 } from "node:path";
var FAMILIES = [ROLE_KINDS, BINDING_KINDS, WORKLOAD_KINDS];
function traceToSources(repo, tree, built) {
  const written = writtenObjects(repo, tree);
  const patchFiles = [...tree.kustomizations.keys(), ...tree.copies.values()].filter((it) => !tree.resources.has(it));
  const patchRules = patchFiles.flatMap((path) => rulesWrittenIn(repo.realPath(path), glanceAt(repo, path)));
  const manifests = built.map((manifest) => {
    const file = originOf(manifest, tree);
    if (manifest.kind === CRD) {
      const crd = crdsInFile(repo, file).find((it) => nameOfCrd(it) === manifest.name);
      return { ...manifest, locate: () => crd?.source };
    }
    const original = originalOf(manifest, written.get(file) ?? []);
    return original ? { ...manifest, locate: locator(manifest, original, patchRules) } : manifest;
  });
  return { manifests, removedRules: removed(rulesIn([...written.values()].flat()), rulesIn(built)) };
}
function rulesIn(objects) {
  return objects.flatMap(({ kind, body }) => ROLE_KINDS.includes(kind) ? listOf(body.rules).map(policyRuleOf) : []);
}
function writtenObjects(repo, tree) {
  const kinds = FAMILIES.flat();
  const read4 = (path) => {
    try {
      return readManifestFile(repo, path, kinds);
    } catch (error) {
      if (error instanceof RenderFailure) return [];
      throw error;
    }
  };
  const files = [...tree.resources].filter((path) => hasAny(kindsInFiles(repo, path), kinds));
  return new Map(files.map((path) => [path, read4(path)]));
}
function originOf({ body }, tree) {
  const origin = parseYaml(textOf(dig(body, "metadata", "annotations", "config.kubernetes.io/origin"))).value;
  const [root = ""] = tree.kustomizations.keys();
  return tree.copies.get(posix16.join(posix16.dirname(root), textOf(dig(origin, "path")))) ?? "";
}
function originalOf(built, inFile) {
  const family = FAMILIES.find((kinds) => kinds.includes(built.kind)) ?? [built.kind];
  const likeness = ({ kind, name }) => (built.name.includes(name) ? 2 * name.length : 0) + Number(kind === built.kind);
  return inFile.filter(({ kind }) => family.includes(kind)).sort((a, b) => likeness(b) - likeness(a))[0];
}
function locator(built, original, patchRules) {
  const ownRules = rulesOf2(original);
  return (...path) => {
    const [field, index] = path;
    if (field !== "rules") return original.locate(...path);
    const rule = policyRuleOf(listOf(built.body.rules)[Number(index)]);
    const inPlace = ownRules.slice(Number(index), Number(index) + 1);
    return sourceOfSame(rule, [...inPlace, ...ownRules, ...patchRules]) ?? sourceOfClosest(rule, [...ownRules, ...patchRules]);
  };
}
function removed(written, built) {
  const has = (list, item) => list.includes(item) || list.includes("*");
  return written.flatMap(
    ({ apiGroups, resources, verbs, resourceNames }) => apiGroups.flatMap(
      (group) => resources.flatMap((resource) => {
        const kept = built.filter((rule) => has(rule.apiGroups, group) && has(rule.resources, resource));
        const lost = verbs.filter((verb) => !kept.some((rule) => has(rule.verbs, verb)));
        if (lost.length === 0) return [];
        return { apiGroups: [group], resources: [resource], verbs: lost, resourceNames, nonResourceURLs: [] };
      })
    )
  );
}

// src/installs/kustomize/load.ts
async function loadKustomization(repo, path, onProgress) {
  const tree = readTree(repo, path);
  if (tree.faults[0]) throw tree.faults[0];
  const program = await locateTool("kustomize", onProgress);
  const build = (slim) => runSandboxed({ tool: "kustomize", program, args: ["build", `./${path}`], files: scratchFiles2(repo, tree, slim) });
  let outcome = await build(true);
  if (!outcome.ok && !outcome.limit) outcome = await build(false);
  const leftOut = tree.leftOut.size > 0 && `${codeList([...tree.leftOut])}: Rolecall fetches nothing and runs no plugins`;
  if (!outcome.ok) {
    const cause = quoteCause(outcome.error);
    if (leftOut) throw new RenderFailure(`It does not build without ${leftOut}. Kustomize says ${cause}`, "limit");
    throw new RenderFailure(`It does not build: ${cause}`, outcome.limit ? "limit" : "broken");
  }
  const { manifests, removedRules } = traceToSources(repo, tree, readManifests(outcome.output));
  const built = variantOf(manifests);
  const crds = built.crds.length > 0 ? built.crds : crdsAppliedApart(repo, path);
  const variant = { ...built, crds, ...removedRules.length > 0 && { removedRules } };
  const notChecked = leftOut ? [{ what: `${path} (remote parts)`, why: `It was built without ${leftOut}.`, cause: "limit" }] : [];
  return { install: { path, kind: "kustomize", variants: [variant] }, notChecked };
}
function crdsAppliedApart(repo, path) {
  return partsApart(repo, path, [CRD]).flatMap(
    ({ resources }) => [...resources].flatMap((file) => crdsInFile(repo, file))
  );
}
function scratchFiles2(repo, tree, slim) {
  const files = /* @__PURE__ */ new Map();
  for (const [copy, original] of tree.copies) {
    const isSlimmed = slim && tree.resources.has(original);
    files.set(copy, isSlimmed ? withoutPadding(slimTextOf(repo, original)) : decode(requireBytes(repo, original)));
  }
  [...tree.kustomizations].forEach(([path, kustomization], index) => {
    files.set(path, JSON.stringify({ ...kustomization, ...index === 0 && { buildMetadata: ["originAnnotations"] } }));
  });
  return files;
}

// src/installs/index.ts
var MAX_INSTALLS = 100;
var withFetchedDependencies = /* @__PURE__ */ new WeakSet();
async function loadInstalls(repo, options) {
  const { set = [], values = [], fetchDependencies: fetchDependencies2, onProgress } = options;
  const { targets: all2, passedOver } = targetsOf(repo, options);
  const targets = all2.toSorted((a, b) => Number(a.isTentative) - Number(b.isTentative));
  const given = [...values.map((file) => readValuesFile(repo, file)), ...set.map(parseSet)];
  if (given.length > 0 && targets.length > 0 && !targets.some(({ path }) => isChart(repo, path))) {
    throw new InputError("--set and --values apply to Helm charts, and none is being checked.");
  }
  const results = await Promise.all(
    targets.slice(0, MAX_INSTALLS).map(
      (target) => loadTarget(repo, target, {
        fetchDependencies: fetchDependencies2,
        onProgress,
        values: combine(...target.set, ...given),
        valuesFiles: target.valuesFiles,
        probe: given.length === 0
      })
    )
  );
  for (const target of targets.slice(MAX_INSTALLS)) {
    results.push(failed(target, new RenderFailure(`One check takes ${MAX_INSTALLS} installs at most.`, "limit")));
  }
  const installs2 = results.flatMap((result) => result.install ?? []);
  if (fetchDependencies2) for (const install2 of installs2) withFetchedDependencies.add(install2);
  return {
    installs: installs2,
    notChecked: results.flatMap((result) => result.notChecked ?? []),
    passedOver: [...passedOver, ...results.flatMap((result) => result.passedOver ?? [])]
  };
}
async function renderAgain(repo, install2) {
  const { kind, path } = install2;
  if (kind === "helm") return reloadChart(repo, install2, { fetchDependencies: withFetchedDependencies.has(install2) });
  return (kind === "kustomize" ? await loadKustomization(repo, path) : loadPlain(repo, path)).install;
}
async function loadTarget(repo, target, options) {
  const { path, isNamed, isTentative } = target;
  try {
    const { install: install2, notChecked } = await load(repo, path, options);
    if (install2.variants.some(({ workloads }) => workloads.length > 0)) {
      return isTentative ? { install: { ...install2, isTentative } } : { install: install2, notChecked };
    }
    if (isNamed) throw new RenderFailure("It holds no workload.");
    return { notChecked: isTentative ? [] : notChecked, passedOver: { what: path, why: "It renders no workload." } };
  } catch (error) {
    if (error instanceof InputError) throw error;
    const crash = () => new RenderFailure(`Rolecall failed to read it: ${code(messageOf(error))}`, "limit");
    return failed(target, error instanceof RenderFailure ? error : crash());
  }
}
function failed({ path, isTentative }, failure) {
  if (isTentative)
    return { passedOver: { what: path, why: `It does not look like an operator with RBAC. ${failure.message}` } };
  return { notChecked: [{ ...failure.asNotChecked(path), isInstall: true }] };
}
async function load(repo, path, options) {
  if (isChart(repo, path)) return loadChart(repo, path, options);
  return kustomizationIn(repo, path) ? loadKustomization(repo, path, options.onProgress) : loadPlain(repo, path);
}

// src/rbac/third-party.json
var third_party_default = {
  "acid.zalan.do": { namespaced: "OperatorConfiguration PostgresTeam postgresql" },
  "acme.cert-manager.io": { namespaced: "Challenge Order" },
  "addons.cluster.x-k8s.io": { namespaced: "ClusterResourceSet ClusterResourceSetBinding" },
  "apiextensions.crossplane.io": {
    cluster: "CompositeResourceDefinition Composition CompositionRevision EnvironmentConfig ManagedResourceActivationPolicy ManagedResourceDefinition Usage"
  },
  "apiserver.openshift.io": { cluster: "APIRequestCount" },
  "app.k8s.io": { namespaced: "Application" },
  "apps.openshift.io": { namespaced: "DeploymentConfig" },
  "argoproj.io": {
    namespaced: "AnalysisRun AnalysisTemplate AppProject Application ApplicationSet ArgoCD ArgoCDExport CronWorkflow EventBus=eventbus EventSource Experiment Rollout Sensor Workflow WorkflowArtifactGCTask WorkflowEventBinding WorkflowTaskResult WorkflowTaskSet WorkflowTemplate",
    cluster: "ClusterAnalysisTemplate ClusterWorkflowTemplate"
  },
  "authorino.kuadrant.io": { namespaced: "AuthConfig" },
  "authorization.openshift.io": {
    cluster: "ClusterRole ClusterRoleBinding ResourceAccessReview SubjectAccessReview",
    namespaced: "LocalResourceAccessReview LocalSubjectAccessReview Role RoleBinding RoleBindingRestriction SelfSubjectRulesReview SubjectRulesReview"
  },
  "autoscaling.internal.knative.dev": { namespaced: "Metric PodAutoscaler" },
  "autoscaling.k8s.io": { namespaced: "VerticalPodAutoscaler VerticalPodAutoscalerCheckpoint" },
  "autoscaling.x-k8s.io": { namespaced: "ProvisioningRequest" },
  "batch.volcano.sh": { namespaced: "CronJob Job" },
  "bitnami.com": { namespaced: "SealedSecret" },
  "bootstrap.cluster.x-k8s.io": { namespaced: "KubeadmConfig KubeadmConfigTemplate" },
  "build.openshift.io": { namespaced: "Build BuildConfig" },
  "bus.volcano.sh": { namespaced: "Command" },
  "caching.internal.knative.dev": { namespaced: "Image" },
  "cdi.kubevirt.io": {
    cluster: "CDI CDIConfig ObjectTransfer StorageProfile",
    namespaced: "DataImportCron DataSource DataVolume VolumeCloneSource VolumeImportSource VolumeUploadSource"
  },
  "ceph.rook.io": {
    namespaced: "CephBlockPool CephBlockPoolRadosNamespace CephBucketNotification CephBucketTopic CephCOSIDriver CephClient CephCluster CephFilesystem CephFilesystemMirror CephFilesystemSubVolumeGroup CephNFS CephNVMeOFGateway CephObjectRealm CephObjectStore CephObjectStoreAccount CephObjectStoreUser CephObjectZone CephObjectZoneGroup CephRBDMirror"
  },
  "cert-manager.io": { namespaced: "Certificate CertificateRequest Issuer", cluster: "ClusterIssuer" },
  "cilium.io": {
    cluster: "CiliumBGPAdvertisement CiliumBGPClusterConfig CiliumBGPNodeConfig CiliumBGPNodeConfigOverride CiliumBGPPeerConfig CiliumBGPPeeringPolicy CiliumCIDRGroup CiliumClusterwideEnvoyConfig CiliumClusterwideNetworkPolicy CiliumDatapathPlugin CiliumEgressGatewayPolicy CiliumEndpointSlice CiliumExternalWorkload CiliumIdentity CiliumL2AnnouncementPolicy CiliumLoadBalancerIPPool CiliumNode CiliumPodIPPool",
    namespaced: "CiliumEndpoint CiliumEnvoyConfig CiliumGatewayClassConfig CiliumLocalRedirectPolicy CiliumNetworkPolicy CiliumNodeConfig"
  },
  "clone.kubevirt.io": { namespaced: "VirtualMachineClone" },
  "cloud.google.com": { cluster: "ComputeClass" },
  "cloud.network.openshift.io": { cluster: "CloudPrivateIPConfig" },
  "cluster.x-k8s.io": {
    namespaced: "Cluster ClusterClass Machine MachineDeployment MachineDrainRule MachineHealthCheck MachinePool MachineSet"
  },
  "clusterctl.cluster.x-k8s.io": { namespaced: "Metadata=metadata Provider" },
  "config.openshift.io": {
    cluster: "APIServer Authentication Backup Build CRIOCredentialProviderConfig ClusterImagePolicy ClusterMonitoring ClusterOperator ClusterVersion Console DNS FeatureGate Image ImageContentPolicy ImageDigestMirrorSet ImageTagMirrorSet Infrastructure Ingress InsightsDataGather Network Node OAuth OperatorHub PKI Project Proxy Scheduler",
    namespaced: "ImagePolicy"
  },
  "console.openshift.io": {
    cluster: "ConsoleCLIDownload ConsoleExternalLogLink ConsoleLink ConsoleNotification ConsolePlugin ConsoleQuickStart ConsoleSample ConsoleYAMLSample"
  },
  "controlplane.cluster.x-k8s.io": { namespaced: "KubeadmControlPlane KubeadmControlPlaneTemplate" },
  "controlplane.operator.openshift.io": { namespaced: "PodNetworkConnectivityCheck" },
  "crd.projectcalico.org": {
    cluster: "BGPConfiguration BGPFilter BGPPeer BlockAffinity CalicoNodeStatus ClusterInformation FelixConfiguration GlobalNetworkPolicy GlobalNetworkSet HostEndpoint IPAMBlock IPAMConfig IPAMHandle IPPool IPReservation KubeControllersConfiguration StagedGlobalNetworkPolicy Tier",
    namespaced: "NetworkPolicy NetworkSet StagedKubernetesNetworkPolicy StagedNetworkPolicy"
  },
  "elasticsearch.k8s.elastic.co": { namespaced: "Elasticsearch" },
  "elbv2.k8s.aws": { cluster: "IngressClassParams=ingressclassparams", namespaced: "TargetGroupBinding" },
  "eventing.keda.sh": { namespaced: "CloudEventSource", cluster: "ClusterCloudEventSource" },
  "eventing.knative.dev": { namespaced: "Broker EventPolicy EventTransform EventType RequestReply Trigger" },
  "export.kubevirt.io": { namespaced: "VirtualMachineExport" },
  "extensions.istio.io": { namespaced: "TrafficExtension WasmPlugin" },
  "extensions.kuadrant.io": { namespaced: "OIDCPolicy PlanPolicy TelemetryPolicy ThreatPolicy" },
  "external-secrets.io": {
    cluster: "ClusterExternalSecret ClusterPushSecret ClusterSecretStore",
    namespaced: "ExternalSecret PushSecret SecretStore"
  },
  "externaldns.k8s.io": { namespaced: "DNSEndpoint" },
  "flagger.app": { namespaced: "AlertProvider Canary MetricTemplate" },
  "flow.volcano.sh": { namespaced: "JobFlow JobTemplate" },
  "flows.knative.dev": { namespaced: "Parallel Sequence" },
  "gateway.networking.k8s.io": {
    namespaced: "BackendTLSPolicy GRPCRoute Gateway HTTPRoute ListenerSet ReferenceGrant TCPRoute TLSRoute UDPRoute",
    cluster: "GatewayClass"
  },
  "gateway.networking.x-k8s.io": { namespaced: "XBackend XBackendTrafficPolicy", cluster: "XMesh" },
  "grafana.integreatly.org": {
    namespaced: "Grafana GrafanaAlertRuleGroup GrafanaContactPoint GrafanaDashboard GrafanaDatasource GrafanaFolder GrafanaLibraryPanel GrafanaManifest GrafanaMuteTiming GrafanaNotificationPolicy GrafanaNotificationPolicyRoute GrafanaNotificationTemplate GrafanaServiceAccount"
  },
  "groupsnapshot.storage.k8s.io": {
    namespaced: "VolumeGroupSnapshot",
    cluster: "VolumeGroupSnapshotClass VolumeGroupSnapshotContent"
  },
  "helm.openshift.io": { cluster: "HelmChartRepository", namespaced: "ProjectHelmChartRepository" },
  "helm.toolkit.fluxcd.io": { namespaced: "HelmRelease" },
  "hive.openshift.io": {
    namespaced: "Checkpoint ClusterClaim ClusterDeployment ClusterDeploymentCustomization ClusterDeprovision ClusterPool ClusterProvision ClusterRelocate ClusterState DNSZone MachinePool MachinePoolNameLease SyncIdentityProvider SyncSet",
    cluster: "ClusterImageSet HiveConfig SelectorSyncIdentityProvider SelectorSyncSet"
  },
  "http.keda.sh": { namespaced: "HTTPScaledObject InterceptorRoute" },
  "image.openshift.io": {
    cluster: "Image ImageSignature",
    namespaced: "ImageStream ImageStreamImage ImageStreamImport ImageStreamMapping ImageStreamTag ImageTag"
  },
  "image.toolkit.fluxcd.io": { namespaced: "ImagePolicy ImageRepository ImageUpdateAutomation" },
  "imageregistry.operator.openshift.io": { cluster: "Config ImagePruner" },
  "inference.networking.k8s.io": { namespaced: "InferencePool" },
  "inference.networking.x-k8s.io": { namespaced: "InferenceModel InferencePool InferencePoolImport" },
  "ingress.operator.openshift.io": { namespaced: "DNSRecord" },
  "instancetype.kubevirt.io": {
    cluster: "VirtualMachineClusterInstancetype VirtualMachineClusterPreference",
    namespaced: "VirtualMachineInstancetype VirtualMachinePreference"
  },
  "ipam.cluster.x-k8s.io": { namespaced: "IPAddress IPAddressClaim" },
  "jaegertracing.io": { namespaced: "Jaeger" },
  "jobset.x-k8s.io": { namespaced: "JobSet" },
  "k8s.cni.cncf.io": { namespaced: "NetworkAttachmentDefinition=network-attachment-definitions" },
  "kafka.strimzi.io": {
    namespaced: "Kafka KafkaBridge KafkaConnect KafkaConnector KafkaMirrorMaker KafkaMirrorMaker2 KafkaNodePool KafkaRebalance KafkaTopic KafkaUser"
  },
  "karpenter.k8s.aws": { cluster: "EC2NodeClass" },
  "karpenter.sh": { cluster: "NodeClaim NodePool" },
  "keda.sh": {
    cluster: "ClusterTriggerAuthentication",
    namespaced: "ScaledJob ScaledObject TriggerAuthentication"
  },
  "kibana.k8s.elastic.co": { namespaced: "Kibana" },
  "kmm.sigs.x-k8s.io": { namespaced: "Module", cluster: "NodeModulesConfig PreflightValidation" },
  "kuadrant.io": {
    namespaced: "AuthPolicy DNSHealthCheckProbe DNSPolicy DNSRecord Kuadrant RateLimitPolicy TLSPolicy TokenRateLimitPolicy"
  },
  "kubeflow.org": {
    cluster: "ClusterTrainingRuntime Profile",
    namespaced: "Experiment JAXJob MPIJob Notebook PVCViewer PaddleJob PodDefault PyTorchJob ScheduledWorkflow Suggestion TFJob TrainJob TrainingRuntime Trial Viewer XGBoostJob"
  },
  "kubevirt.io": {
    namespaced: "KubeVirt VirtualMachine VirtualMachineInstance VirtualMachineInstanceMigration VirtualMachineInstancePreset VirtualMachineInstanceReplicaSet"
  },
  "kueue.x-k8s.io": {
    cluster: "AdmissionCheck ClusterQueue Cohort MultiKueueCluster MultiKueueConfig ProvisioningRequestConfig ResourceFlavor Topology WorkloadPriorityClass",
    namespaced: "LocalQueue Workload"
  },
  "kustomize.toolkit.fluxcd.io": { namespaced: "Kustomization" },
  "kyverno.io": {
    namespaced: "AdmissionReport BackgroundScanReport CELPolicyException CleanupPolicy Policy PolicyException UpdateRequest",
    cluster: "ClusterAdmissionReport ClusterBackgroundScanReport ClusterCleanupPolicy ClusterPolicy GlobalContextEntry ValidatingPolicy"
  },
  "leaderworkerset.x-k8s.io": { namespaced: "LeaderWorkerSet" },
  "limitador.kuadrant.io": { namespaced: "Limitador" },
  "machine.openshift.io": { namespaced: "ControlPlaneMachineSet Machine MachineHealthCheck MachineSet" },
  "machineconfiguration.openshift.io": {
    cluster: "ContainerRuntimeConfig ControllerConfig InternalReleaseImage KubeletConfig MachineConfig MachineConfigNode MachineConfigPool MachineOSBuild MachineOSConfig OSImageStream PinnedImageSet"
  },
  "messaging.knative.dev": { namespaced: "Channel InMemoryChannel Subscription" },
  "metal3.io": {
    namespaced: "BMCEventSubscription BareMetalHost DataImage FirmwareSchema HardwareData=hardwaredata HostFirmwareComponents=hostfirmwarecomponents HostFirmwareSettings=hostfirmwaresettings PreprovisioningImage"
  },
  "metallb.io": { namespaced: "BFDProfile BGPAdvertisement BGPPeer Community IPAddressPool L2Advertisement" },
  "metrics.k8s.io": { cluster: "NodeMetrics=nodes", namespaced: "PodMetrics=pods" },
  "migrations.kubevirt.io": { cluster: "MigrationPolicy" },
  "monitoring.coreos.com": {
    namespaced: "Alertmanager AlertmanagerConfig PodMonitor Probe Prometheus PrometheusAgent PrometheusRule ScrapeConfig ServiceMonitor ThanosRuler"
  },
  "monitoring.openshift.io": { namespaced: "AlertRelabelConfig AlertingRule" },
  "multicluster.x-k8s.io": { cluster: "AppliedWork", namespaced: "ServiceExport ServiceImport Work" },
  "network.openshift.io": {
    cluster: "ClusterNetwork HostSubnet NetNamespace",
    namespaced: "DNSNameResolver EgressNetworkPolicy"
  },
  "network.operator.openshift.io": { namespaced: "EgressRouter" },
  "networking.gke.io": {
    namespaced: "GCPBackendPolicy GCPGatewayPolicy HealthCheckPolicy LBPolicy ManagedCertificate"
  },
  "networking.internal.knative.dev": {
    namespaced: "Certificate Ingress ServerlessService",
    cluster: "ClusterDomainClaim"
  },
  "networking.istio.io": {
    namespaced: "DestinationRule EnvoyFilter Gateway ProxyConfig ServiceEntry Sidecar VirtualService WorkloadEntry WorkloadGroup"
  },
  "nfd.k8s-sigs.io": { namespaced: "NodeFeature NodeFeatureGroup", cluster: "NodeFeatureRule" },
  "nmstate.io": {
    cluster: "NMState NodeNetworkConfigurationEnactment NodeNetworkConfigurationPolicy NodeNetworkState"
  },
  "nodeinfo.volcano.sh": { cluster: "Numatopology" },
  "notification.toolkit.fluxcd.io": { namespaced: "Alert Provider Receiver" },
  "oauth.openshift.io": {
    cluster: "OAuthAccessToken OAuthAuthorizeToken OAuthClient OAuthClientAuthorization UserOAuthAccessToken"
  },
  "objectbucket.io": { cluster: "ObjectBucket", namespaced: "ObjectBucketClaim" },
  "opentelemetry.io": { namespaced: "Instrumentation OpAMPBridge OpenTelemetryCollector" },
  "operator.authorino.kuadrant.io": { namespaced: "Authorino" },
  "operator.knative.dev": { namespaced: "KnativeEventing KnativeServing" },
  "operator.openshift.io": {
    cluster: "Authentication CSISnapshotController CloudCredential ClusterAPI ClusterCSIDriver ClusterVersionOperator Config Console DNS Etcd EtcdBackup ImageContentSourcePolicy Ingress InsightsOperator KubeAPIServer KubeControllerManager KubeScheduler KubeStorageVersionMigrator MachineConfiguration Network OLM OpenShiftAPIServer OpenShiftControllerManager ServiceCA Storage",
    namespaced: "IngressController"
  },
  "operator.victoriametrics.com": {
    namespaced: "VLAgent VLCluster VLSingle VLogs=vlogs VMAgent VMAlert VMAlertmanager VMAlertmanagerConfig VMAnomaly VMAnomalyConfig VMAuth VMCluster VMDistributed=vmdistributed VMNodeScrape VMPodScrape VMProbe VMRule VMScrapeConfig VMServiceScrape VMSingle VMStaticScrape VMUser VTCluster VTSingle"
  },
  "operators.coreos.com": {
    namespaced: "CatalogSource ClusterServiceVersion InstallPlan OperatorCondition OperatorGroup Subscription",
    cluster: "OLMConfig Operator"
  },
  "pipelines.kubeflow.org": { namespaced: "Pipeline PipelineVersion" },
  "pkg.crossplane.io": {
    cluster: "Configuration ConfigurationRevision ControllerConfig DeploymentRuntimeConfig Function FunctionRevision ImageConfig Lock Provider ProviderRevision"
  },
  "policy.networking.k8s.io": { cluster: "AdminNetworkPolicy BaselineAdminNetworkPolicy ClusterNetworkPolicy" },
  "pool.kubevirt.io": { namespaced: "VirtualMachinePool" },
  "postgresql.cnpg.io": {
    namespaced: "Backup Cluster Database DatabaseRole FailoverQuorum ImageCatalog Pooler Publication ScheduledBackup Subscription",
    cluster: "ClusterImageCatalog"
  },
  "project.openshift.io": { cluster: "Project ProjectRequest" },
  "projectcontour.io": {
    namespaced: "ContourConfiguration ContourDeployment ExtensionService HTTPProxy TLSCertificateDelegation"
  },
  "quota.openshift.io": { namespaced: "AppliedClusterResourceQuota", cluster: "ClusterResourceQuota" },
  "ray.io": { namespaced: "RayCluster RayCronJob RayJob RayService" },
  "resolution.tekton.dev": { namespaced: "ResolutionRequest" },
  "resource.nvidia.com": { namespaced: "ComputeDomain ComputeDomainClique" },
  "route.openshift.io": { namespaced: "Route" },
  "runtime.cluster.x-k8s.io": { cluster: "ExtensionConfig" },
  "samples.operator.openshift.io": { cluster: "Config" },
  "scheduling.sigs.k8s.io": { namespaced: "ElasticQuota PodGroup" },
  "scheduling.volcano.sh": { namespaced: "PodGroup", cluster: "Queue" },
  "scheduling.x-k8s.io": { namespaced: "ElasticQuota PodGroup" },
  "secrets-store.csi.x-k8s.io": { namespaced: "SecretProviderClass SecretProviderClassPodStatus" },
  "security.internal.openshift.io": { cluster: "RangeAllocation" },
  "security.istio.io": { namespaced: "AuthorizationPolicy PeerAuthentication RequestAuthentication" },
  "security.openshift.io": {
    namespaced: "PodSecurityPolicyReview PodSecurityPolicySelfSubjectReview PodSecurityPolicySubjectReview",
    cluster: "RangeAllocation SecurityContextConstraints=securitycontextconstraints"
  },
  "servicebinding.io": { cluster: "ClusterWorkloadResourceMapping", namespaced: "ServiceBinding" },
  "serving.knative.dev": { namespaced: "Configuration DomainMapping Revision Route Service" },
  "serving.kserve.io": {
    cluster: "ClusterLocalModel ClusterServingRuntime ClusterStorageContainer LocalModelCache LocalModelNode LocalModelNodeGroup",
    namespaced: "InferenceGraph InferenceService LLMInferenceService LLMInferenceServiceConfig LocalModelNamespaceCache Predictor ServingRuntime TrainedModel"
  },
  "sharedresource.openshift.io": { cluster: "SharedConfigMap SharedSecret" },
  "sinks.knative.dev": { namespaced: "IntegrationSink JobSink" },
  "snapshot.kubevirt.io": {
    namespaced: "VirtualMachineRestore VirtualMachineSnapshot VirtualMachineSnapshotContent"
  },
  "snapshot.storage.k8s.io": { namespaced: "VolumeSnapshot", cluster: "VolumeSnapshotClass VolumeSnapshotContent" },
  "source.extensions.fluxcd.io": { namespaced: "ArtifactGenerator" },
  "source.toolkit.fluxcd.io": {
    namespaced: "Bucket ExternalArtifact GitRepository HelmChart HelmRepository OCIRepository"
  },
  "sources.knative.dev": { namespaced: "ApiServerSource ContainerSource IntegrationSource PingSource SinkBinding" },
  "sparkoperator.k8s.io": { namespaced: "ScheduledSparkApplication SparkApplication SparkConnect" },
  "sriovnetwork.openshift.io": {
    namespaced: "OVSNetwork SriovIBNetwork SriovNetwork SriovNetworkNodePolicy SriovNetworkNodeState SriovNetworkPoolConfig SriovOperatorConfig"
  },
  "tekton.dev": { namespaced: "CustomRun Pipeline PipelineRun StepAction Task TaskRun VerificationPolicy" },
  "telemetry.istio.io": { namespaced: "Telemetry" },
  "template.openshift.io": { cluster: "BrokerTemplateInstance", namespaced: "Template TemplateInstance" },
  "templates.gatekeeper.sh": { cluster: "ConstraintTemplate" },
  "topology.node.k8s.io": { cluster: "NodeResourceTopology" },
  "topology.volcano.sh": { cluster: "HyperNode" },
  "traefik.io": {
    namespaced: "IngressRoute IngressRouteTCP IngressRouteUDP Middleware MiddlewareTCP ServersTransport ServersTransportTCP TLSOption TLSStore TraefikService"
  },
  "trainer.kubeflow.org": { cluster: "ClusterTrainingRuntime", namespaced: "TrainJob TrainingRuntime" },
  "trust.cert-manager.io": { cluster: "Bundle" },
  "user.openshift.io": { cluster: "Group Identity User UserIdentityMapping" },
  "velero.io": {
    namespaced: "Backup BackupRepository BackupStorageLocation DataDownload DataUpload DeleteBackupRequest DownloadRequest PodVolumeBackup PodVolumeRestore Restore Schedule ServerStatusRequest VolumeSnapshotLocation"
  },
  "wgpolicyk8s.io": { cluster: "ClusterPolicyReport", namespaced: "PolicyReport" },
  "workload.codeflare.dev": { namespaced: "AppWrapper SchedulingSpec" }
};

// src/rbac/catalog.ts
var from = (origin, kinds) => kinds.map((kind) => ({ ...kind, origin }));
function createCatalog(extra = []) {
  const byKind = /* @__PURE__ */ new Map();
  const shipped = [
    ...from("third-party", kindsIn(third_party_default)),
    ...from("built-in", [...OTHER_VERSIONS_KINDS, ...BUILT_IN.kinds])
  ];
  for (const entry of [...shipped, ...from("repository", extra)]) {
    const key = `${entry.group}/${entry.kind}`;
    byKind.set(key, { ...entry, namespaced: entry.namespaced ?? byKind.get(key)?.namespaced });
  }
  const kinds = [...byKind.values()];
  const byResource = new Map(kinds.map((entry) => [`${entry.group}/${entry.resource}`, entry]));
  return {
    kinds,
    byKind: (group, kind) => byKind.get(`${group}/${kind}`),
    byResource: (group, resource) => byResource.get(`${group}/${resource.split("/", 1)[0]}`),
    builtInRole(name) {
      const role = BUILT_IN.roles.find((role2) => role2.kind === "ClusterRole" && role2.name === name);
      return role && { ...role, rules: rulesOf({ roles: [], bindings: [] }, role) };
    }
  };
}

// src/frontends/declared/index.ts
var import_picomatch3 = __toESM(require_picomatch2(), 1);
var MAX_NAMES = 8;
var declaredFrontEnd = {
  owns: (path) => CONFIG_PATHS.includes(path),
  open: ({ repo, config, catalog }) => (container, { workload }) => {
    const entry = entryFor(config, workload);
    if (!entry?.needs.length || container !== workload.containers[0]) return [];
    const name = declaredLabel(CONFIG_PATH, entry.name);
    const read4 = () => programNeeds(name, { needs: declaredNeeds(repo, entry, workload, catalog) });
    return [{ name, has: (evidence) => evidence === "config", isAdditional: true, read: read4 }];
  }
};
function entryFor(config, { name }) {
  return config.workloads.find((entry) => import_picomatch3.default.isMatch(name, entry.name)) ?? config.workloads.find((entry) => name.endsWith(`-${entry.name}`));
}
function idleEntries(repo, config, installs2, runs) {
  const workloads = installs2.flatMap(({ variants }) => variants.flatMap((variant) => variant.workloads)).concat(runs.map(({ workload }) => workload));
  const used = new Set(uniqueBy(workloads, ({ name }) => name).map((workload) => entryFor(config, workload)));
  const names = unique(installs2.flatMap(({ variants }) => variants[0]?.workloads.map(({ name }) => name) ?? []));
  return config.workloads.filter((entry) => workloads.length > 0 && !entry.skip && !used.has(entry)).map((entry) => {
    const { path, entryAt } = placeOf(repo, entry);
    const why = `No workload matches this entry, so it has no effect. The installs have ${codeList(names.slice(0, MAX_NAMES))}.`;
    return { what: `${path}: ${entry.name}`, why, cause: "limit", at: { path, line: entryAt + 1 } };
  });
}
function placeOf(repo, entry) {
  const path = CONFIG_PATHS.find(repo.has) ?? CONFIG_PATH;
  const lines = (repo.read(path) ?? "").split("\n");
  const entryAt = lines.findIndex((line) => /\bname"?:/.test(line) && line.includes(entry.name));
  return { path, lines, entryAt: Math.max(0, entryAt) };
}
function declaredNeeds(repo, entry, { account }, catalog) {
  const { path, lines, entryAt } = placeOf(repo, entry);
  const reaches = {
    cluster: ALL_NAMESPACES,
    "own-namespace": { in: "namespaces", names: [account.namespace] },
    any: SOMEWHERE
  };
  return entry.needs.map(({ group, resource, verbs, scope: where }) => {
    const needAt = lines.findIndex(
      (line, index) => index >= entryAt && /\bresource"?:/.test(line) && line.includes(resource)
    );
    const isClusterScoped = catalog.byResource(group, resource)?.namespaced === false;
    const scope = isClusterScoped ? CLUSTER_SCOPED : reaches[where];
    return {
      group,
      resource,
      verbs,
      scope,
      reason: "declared",
      evidence: [{ path, line: Math.max(needAt, entryAt) + 1 }],
      callPath: []
    };
  });
}

// src/frontends/index.ts
import { posix as posix33 } from "node:path";

// src/frontends/go/index.ts
import { posix as posix25 } from "node:path";

// src/frontends/builds.ts
import { posix as posix17 } from "node:path";
var DOCKERFILE = /(^|\/)([\w.-]*\.)?(Docker|Container)file([.-][\w.-]+)?$/i;
var BUILD_SCRIPT = /(^|\/)(GNUmakefile|Makefile[\w.-]*|[\w.-]+\.mk|Taskfile\.ya?ml|[Jj]ustfile|build[\w-]*\.sh|\.goreleaser\.ya?ml)$/;
var BUILD_ARG = /--build-arg[ =]+"?(\w+)="?([\w./-]+)(?=["\s])/g;
var isBuildFile = (path) => (DOCKERFILE.test(path) || BUILD_SCRIPT.test(path)) && !isOutsideBuild(path);
function readBuilds(repo) {
  const files = repo.files.filter(isBuildFile).map((path) => ({ path, text: expanded(repo.read(path) ?? "") }));
  const text2 = files.map((file) => file.text).join("\n");
  const buildArgs = unique(Array.from(text2.matchAll(BUILD_ARG), ([, name, value]) => `${name}=${value}`));
  const withBuildArgs = files.flatMap((file) => {
    const saved = DOCKERFILE.test(file.path) ? repo.read(file.path) ?? "" : "";
    const taken = buildArgs.filter((arg) => new RegExp(`^ARG ${arg.split("=")[0]}\\b`, "m").test(saved));
    return [file, ...taken.map((arg) => ({ ...file, text: expanded(`${saved}
ARG ${arg}`) }))];
  });
  return {
    dockerfiles: files.filter(({ path }) => DOCKERFILE.test(path)).map(({ path, text: text3 }) => readDockerfile(path, text3)),
    outputs: withBuildArgs.flatMap(
      ({ path, text: text3 }) => path.includes(".goreleaser.") ? releasedOutputs(path, text3) : withRenames(outputsOf(path, text3), text3)
    ),
    text: text2
  };
}
function expanded(saved) {
  const text2 = saved.replace(/^[ \t]*#.*/gm, "").replace(/\\\r?\n/g, " ");
  const defaults = new Map(
    [...text2.matchAll(/^(?:ARG |ENV )?(\w+) *[?:]?= *"?([\w./-]+)"?[ \t\r]*$/gm)].map(([, name, value]) => [
      name,
      value
    ])
  );
  return text2.replace(/\$[({]?(\w+)[)}]?/g, (reference, name) => defaults.get(name) ?? reference);
}
var contextsOf = (path) => [.../* @__PURE__ */ new Set([posix17.dirname(path), "."])];
var joined2 = (...parts) => posix17.join(...parts).replace(/(?<=.)\/$/, "");
function outputsOf(path, text2) {
  return [
    ...text2.replace(/&&|;|\|/g, "\n").matchAll(/^.*(?:\bbuild|BUILD\w*[)}])(?: .*?)? -o[ =]+(\S+)(.*)$/gm)
  ].flatMap(([, output = "", rest = ""]) => {
    const words = rest.replace(/"[^"]* [^"]*"|'[^']*'/g, "").trim().split(/\s+/);
    const written = words.findLast((word) => /^[\w./][\w./*-]*$/.test(word)) ?? (words.at(-1) ? void 0 : ".");
    if (written === void 0) return [];
    const dir = written.endsWith(".go") ? posix17.dirname(written) : written;
    return [
      {
        binary: posix17.basename(output.replace(/["']/g, "")),
        dirs: contextsOf(path).map((context) => joined2(context, dir))
      }
    ];
  });
}
function releasedOutputs(path, text2) {
  return text2.split(/^ *- (?=\w+:)/m).flatMap((build) => {
    const [main, binary] = ["main", "binary"].map(
      (key) => new RegExp(`^ *${key}: *["']?([\\w./-]+)`, "m").exec(build)?.[1]
    );
    return main && binary ? [{ binary: posix17.basename(binary), dirs: [joined2(posix17.dirname(path), main.replace(/\w+\.go$/, ""))] }] : [];
  });
}
function withRenames(outputs, text2) {
  const renamed = [...text2.matchAll(/^COPY +--from\S+ +(?:--\S+ +)*(\S+) +(\S*[\w-])[ \t\r]*$/gim)].flatMap(
    ([, from2 = "", to = ""]) => outputs.filter(({ binary }) => binary === posix17.basename(from2)).map(({ dirs }) => ({ dirs, binary: posix17.basename(to) }))
  );
  return [...outputs, ...renamed];
}
function readDockerfile(path, text2) {
  const lastStage = text2.split(/^\s*FROM /im).at(-1) ?? "";
  const instruction = (name) => wordsOf([...lastStage.matchAll(new RegExp(`^\\s*${name} +(.*)`, "gim"))].at(-1)?.[1] ?? "");
  const workdir = instruction("WORKDIR")[0] ?? "/";
  const copies = [...lastStage.matchAll(/^\s*(?:COPY|ADD) +(.*)/gim)].flatMap(([, line = ""]) => {
    const words = wordsOf(line).filter((word) => !word.startsWith("--"));
    const target = words.pop() ?? "";
    const sources2 = line.includes("--from") ? words.map((word) => word.replace(/^\/[^/]+\//, "")) : words;
    const places = [
      target.startsWith("/") ? target : posix17.join(workdir, target),
      ...target.startsWith("/") ? [] : [posix17.join("/", target)]
    ];
    return sources2.flatMap(
      (source) => contextsOf(path).flatMap(
        (context) => places.map((to) => ({ from: joined2(context, source), to: joined2(to).replace(/^\/$/, "") }))
      )
    );
  });
  return {
    path,
    entrypoint: instruction("ENTRYPOINT"),
    defaultArgs: instruction("CMD"),
    copies,
    builtDirs: outputsOf(path, text2).flatMap(({ dirs }) => dirs)
  };
}
function wordsOf(instruction) {
  const quoted = [...instruction.matchAll(/"([^"]*)"/g)].map(([, word = ""]) => word);
  return instruction.trim().startsWith("[") ? quoted : instruction.trim().split(/\s+/).filter(Boolean);
}

// src/frontends/go/language/source/workspace.ts
import { posix as posix19 } from "node:path";

// src/frontends/go/language/syntax/parse-ahead.ts
import { existsSync as existsSync2 } from "node:fs";
import { availableParallelism as availableParallelism2 } from "node:os";
import { isMainThread, MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";
var SCRIPT = new URL("parse-thread.js", import.meta.url);
var MAX_CHARACTERS2 = 6e6;
var ParseAhead = class _ParseAhead {
  constructor(port) {
    this.port = port;
  }
  port;
  /** The thread answers each request, in order. */
  unanswered = [];
  requested = /* @__PURE__ */ new WeakSet();
  ready = /* @__PURE__ */ new WeakMap();
  /** Undefined where there is no core to spare. The app's workers are threads already, with limits of their own. */
  static start() {
    if (!isMainThread || availableParallelism2() < 2 || !existsSync2(SCRIPT)) return void 0;
    const { port1, port2 } = new MessageChannel();
    const worker = new Worker(SCRIPT, { workerData: port2, transferList: [port2], execArgv: [], env: {} });
    worker.on("error", () => port1.close()).unref();
    return new _ParseAhead(port1);
  }
  request(files) {
    let characters = 0;
    for (const chunks of files) {
      if (this.requested.has(chunks)) continue;
      characters += chunks.reduce((sum, { text: text2 }) => sum + text2.length, 0);
      if (characters > MAX_CHARACTERS2) return;
      this.requested.add(chunks);
      this.unanswered.push(chunks);
      this.port.postMessage(chunks.map(({ text: text2 }) => text2));
    }
  }
  take(chunk) {
    while (!this.ready.has(chunk) && this.unanswered.length > 0) {
      const trees = receiveMessageOnPort(this.port)?.message;
      if (!trees) break;
      for (const [index, answered] of this.unanswered.shift()?.entries() ?? []) {
        if (trees[index]) this.ready.set(answered, trees[index]);
      }
    }
    const tree = this.ready.get(chunk);
    this.ready.delete(chunk);
    return tree;
  }
};

// src/frontends/go/language/syntax/parser.ts
var child = (node, field) => node?.children.find((each2) => each2.field === field);
var childrenOf = (node, field) => node?.children.filter((each2) => each2.field === field) ?? [];
var GoParser = class _GoParser {
  constructor(grammar) {
    this.grammar = grammar;
  }
  grammar;
  static loaded;
  static ahead;
  static load() {
    _GoParser.loaded ??= Grammar.load().then((grammar) => new _GoParser(grammar));
    return _GoParser.loaded;
  }
  /** From now on, a second thread parses what is expected. */
  static enlistThread() {
    _GoParser.ahead ??= ParseAhead.start();
  }
  /** Tells of declarations that will probably be parsed, a file at a time. */
  expect(files) {
    _GoParser.ahead?.request(files);
  }
  /** With `copy` off, only the syntax is checked. */
  parse(chunk, copy) {
    const { words, errorAt } = _GoParser.ahead?.take(chunk) ?? this.grammar.parse(chunk.text, copy);
    return { root: copy && words ? this.grammar.rootOf(words) : void 0, errorAt };
  }
};

// src/frontends/go/language/source/build-constraints.ts
var OTHER_PLATFORM = /_(windows|darwin|freebsd|netbsd|openbsd|plan9|solaris|js|wasm|aix|arm|arm64|386|ppc64le|s390x)\.go$/;
var SET_TAGS = /^(linux|unix|amd64|gc|go1\.\d+)$/;
var isBuiltName = (path) => path.endsWith(".go") && !path.endsWith("_test.go") && !OTHER_PLATFORM.test(path) && !/(^|\/)[._][^/]*$/.test(path);
var NO_IMAGE_TAG = /^(ignore|windows|darwin|\w+bsd|plan9|solaris|js|wasm|aix|arm|arm64|386|ppc64le|s390x)$/;
function tagsThatBuild(text2) {
  const tags = isBuilt(text2) ? [] : constraintOf(text2).match(/[\w.]+/g) ?? [];
  return tags.filter((tag) => !NO_IMAGE_TAG.test(tag) && isBuilt(text2, tag));
}
function constraintOf(text2) {
  const head = text2.slice(0, Math.max(0, text2.search(/^package /m)));
  return /^\uFEFF?\/\/go:build (.*)/m.exec(head)?.[1] ?? oldConstraint(head);
}
function isBuilt(text2, withTag) {
  const constraint = constraintOf(text2);
  if (!constraint) return true;
  const tokens = constraint.match(/&&|\|\||[!()]|[\w.]+/g) ?? [];
  const accept = (token) => tokens[0] === token && tokens.shift() !== void 0;
  const either2 = () => {
    let holds = both();
    while (accept("||")) holds = both() || holds;
    return holds;
  };
  const both = () => {
    let holds = single();
    while (accept("&&")) holds = single() && holds;
    return holds;
  };
  const single = () => {
    if (accept("!")) return !single();
    if (!accept("(")) return withTag !== void 0 && accept(withTag) || SET_TAGS.test(tokens.shift() ?? "");
    const holds = either2();
    accept(")");
    return holds;
  };
  return either2();
}
function oldConstraint(head) {
  const lines = [...head.matchAll(/^\/\/ ?\+build (.*)/gm)].map(([, line = ""]) => line.trim());
  return lines.map((line) => `(${line.replace(/\s+/g, "||").replaceAll(",", "&&")})`).join("&&");
}

// src/frontends/go/language/syntax/exits.ts
var FAILING_CALL = /^os\.Exit\(-?[1-9]/;
var statementsOf = (block) => block?.children.find(({ type }) => type === "statement_list")?.children ?? [];
var variableOf = (expr) => expr?.kind === "name" && expr.local?.kind === "variable" ? expr.local : void 0;
var isNil = (expr) => expr?.kind === "constant" && expr.value === null;
function canFail({ results }) {
  const last = results.at(-1);
  return last?.kind === "named" && last.name === "error" && !last.qualifier;
}
function testedForNil(test) {
  return test?.kind === "operation" && test.operator === "!=" && isNil(test.operands[1]) ? variableOf(test.operands[0]) : void 0;
}
function noteComparison(left, right) {
  const variable = isNil(right) ? variableOf(left) : void 0;
  if (variable?.definitions.some(({ value }) => value.kind === "result" && value.isLast)) variable.actsAsError = true;
}
function noteCall(callee, args) {
  const variable = callee.kind === "select" && callee.name === "Error" ? variableOf(args[0] ?? callee.from) : void 0;
  if (variable) variable.actsAsError = true;
}
function noteReturn(at, last) {
  if (!last || !canFail(at.fn)) return false;
  const returned = variableOf(last);
  if (returned) returned.actsAsError = true;
  const tested = at.guard?.holds ? testedForNil(at.guard.test) : void 0;
  if (last.kind !== "call") return returned !== void 0 && returned === tested;
  const { callee, args } = last;
  if (callee.kind !== "select" || callee.from.kind !== "name" || callee.from.local) return false;
  if (tested && args.some((arg) => variableOf(arg) === tested)) tested.actsAsError = true;
  return /^(fmt\.Errorf|errors\.(New|Errorf))$/.test(`${callee.from.name}.${callee.name}`);
}
function leavesByChoice(at, test, branch) {
  const last = statementsOf(branch).at(-1);
  if (!last || FAILING_CALL.test(at.text(last))) return false;
  if (at.text(last).startsWith("os.Exit(")) return true;
  if (last.type === "continue_statement" || last.type === "break_statement") return true;
  if (last.type !== "return_statement") return false;
  const lastValue = last.children[0]?.children.at(-1);
  return !(testedForNil(test)?.actsAsError && lastValue && lastValue.type !== "nil");
}
function lastReturnedBy(at, branch) {
  const last = statementsOf(branch).at(-1);
  if (last?.type !== "return_statement" || !last.children[0]) return void 0;
  return at.fn.returns.findLast(({ at: site }) => site.pos === at.startOf(last))?.values.at(-1);
}

// src/frontends/go/language/syntax/lower-type.ts
var ANY = { kind: "interface", methods: [], embeds: [] };
function lowerType(at, node) {
  switch (node?.type) {
    case "type_identifier":
    case "identifier":
      return namedType(at, at.text(node));
    case "qualified_type":
    case "selector_expression": {
      const [qualifier, name] = node.children.map((part) => at.text(part));
      return { kind: "named", file: at.file, qualifier, name: name ?? "", args: [] };
    }
    case "pointer_type":
    case "unary_expression": {
      const type = lowerType(at, node.children.at(-1));
      return type.kind === "named" ? { ...type, pointer: true } : type;
    }
    case "generic_type": {
      const type = lowerType(at, child(node, "type"));
      return type.kind === "named" ? { ...type, args: lowerTypeArguments(at, node) } : type;
    }
    case "slice_type":
    case "array_type":
    case "implicit_length_array_type":
      return { kind: "list", element: lowerType(at, child(node, "element")) };
    case "channel_type": {
      const element = lowerType(at, child(node, "value"));
      return { kind: "map", key: element, element };
    }
    case "map_type":
      return { kind: "map", key: lowerType(at, child(node, "key")), element: lowerType(at, child(node, "value")) };
    case "function_type":
      return { kind: "func", ...lowerSignature(at, node) };
    case "struct_type":
      return { kind: "struct", fields: node.children[0]?.children.flatMap((field) => lowerFields(at, field)) ?? [] };
    case "interface_type":
      return {
        kind: "interface",
        methods: node.children.filter(({ type }) => type === "method_elem").map((method) => ({ name: at.text(child(method, "name")), ...lowerSignature(at, method) })),
        embeds: node.children.filter(({ type }) => type === "type_elem").map((embed) => lowerType(at, embed))
      };
    case "type_elem":
    case "type_constraint":
    case "parenthesized_type":
    case "parenthesized_expression":
      return node.children.length === 1 ? lowerType(at, node.children[0]) : ANY;
    default:
      return ANY;
  }
}
function namedType(at, name) {
  const local = at.lookup(name);
  if (local?.kind === "parameter") return local;
  if (name === "any") return ANY;
  return { kind: "named", file: at.file, name, args: [], local: local?.kind === "type" ? local : void 0 };
}
function lowerTypeArguments(at, node) {
  return child(node, "type_arguments")?.children.map((argument) => lowerType(at, argument)) ?? [];
}
function lowerParameters(at, list) {
  if (!list) return [];
  if (list.type !== "parameter_list") return [{ name: "_", type: lowerType(at, list) }];
  return list.children.flatMap((declaration) => {
    const written = lowerType(at, child(declaration, "type"));
    const type = declaration.type.startsWith("variadic") ? { kind: "list", element: written } : written;
    const names = childrenOf(declaration, "name").map((name) => at.text(name));
    return (names.length > 0 ? names : ["_"]).map((name) => ({ name, type }));
  });
}
function declareTypeParameters(at, owner, details = {}) {
  const written = (child(owner, "type_parameters")?.children ?? []).flatMap(
    (declaration) => childrenOf(declaration, "name").map((name) => ({ name: at.text(name), constraint: child(declaration, "type") }))
  );
  const declared = written.map(
    ({ name }, index) => at.declare({ kind: "parameter", name, index, ...details })
  );
  for (const parameter2 of declared) parameter2.constraint = lowerType(at, written[parameter2.index]?.constraint);
}
function lowerTypeSpec(at, spec) {
  const type = at.within(spec, () => {
    declareTypeParameters(at, spec);
    return lowerType(at, child(spec, "type"));
  });
  const name = at.text(child(spec, "name"));
  return { kind: "type", name, file: at.file, pos: at.startOf(spec), alias: spec.type === "type_alias", type };
}
function lowerFields(at, declaration) {
  const type = lowerType(at, child(declaration, "type"));
  const tag = at.text(child(declaration, "tag")) || void 0;
  const names = childrenOf(declaration, "name").map((name) => at.text(name));
  if (names.length > 0) return names.map((name) => ({ kind: "field", name, type, embedded: false, tag }));
  return type.kind === "named" ? [{ kind: "field", name: type.name, type, embedded: true, tag }] : [];
}
function lowerSignature(at, node) {
  const typesOf = (field) => lowerParameters(at, child(node, field)).map(({ type }) => type);
  return { params: typesOf("parameters"), results: typesOf("result") };
}

// src/frontends/go/language/syntax/lower-expression.ts
var KEYWORD_VALUES = { true: true, false: false, nil: null };
var ESCAPES = { n: "\n", t: "	", r: "\r" };
var ExpressionLowerer = class {
  constructor(at, lowerClosure) {
    this.at = at;
    this.lowerClosure = lowerClosure;
  }
  at;
  lowerClosure;
  /** Lowers an expression whose value is used. */
  value(node) {
    const expr = this.lower(node);
    const isGlobalName = expr.kind === "name" && !expr.local;
    if (isGlobalName || expr.kind === "select" || expr.kind === "closure") this.at.fn.references.push(expr);
    return expr;
  }
  emptyLiteral(node, type, implicit = false) {
    const literal2 = this.at.expr(node, { kind: "composite", type, entries: [], implicit });
    this.at.fn.literals.push(literal2);
    return literal2;
  }
  lower(node) {
    const { at } = this;
    const part = (field) => this.value(child(node, field) ?? { ...node, type: "missing" });
    switch (node.type) {
      case "identifier":
      case "type_identifier":
      case "package_identifier":
        return at.expr(node, { kind: "name", name: at.text(node), local: at.lookup(at.text(node)) });
      case "selector_expression":
      case "qualified_type": {
        const [from2, name] = node.children;
        if (!from2 || !name) break;
        return at.expr(name, { kind: "select", from: this.value(from2), name: at.text(name) });
      }
      case "interpreted_string_literal":
      case "raw_string_literal":
        return this.string(node);
      case "int_literal":
      case "float_literal":
        return at.expr(node, { kind: "constant", value: Number(at.text(node).replaceAll("_", "")) });
      case "true":
      case "false":
      case "nil":
        return at.expr(node, { kind: "constant", value: KEYWORD_VALUES[node.type] });
      case "call_expression":
        return this.call(node);
      case "type_conversion_expression":
        return this.conversion(node);
      case "type_assertion_expression":
        return at.expr(node, {
          kind: "cast",
          of: part("operand"),
          type: lowerType(at, child(node, "type")),
          assertion: true
        });
      case "composite_literal":
        return this.literal(node, lowerType(at, child(node, "type")), child(node, "body"));
      case "func_literal":
        return at.expr(node, { kind: "closure", closure: this.lowerClosure(node) });
      case "unary_expression":
        return this.unary(node, at.text(child(node, "operator")), part("operand"));
      case "binary_expression":
        return this.binary(node, part);
      case "index_expression":
        return at.expr(node, { kind: "element", from: part("operand"), index: part("index") });
      case "slice_expression":
      case "parenthesized_expression":
      case "variadic_argument":
      case "literal_element":
      case "type_instantiation_expression":
        if (node.children[0]) return this.lower(node.children[0]);
    }
    return at.expr(node, { kind: "opaque" });
  }
  string(node) {
    const body = this.at.text(node).slice(1, -1);
    const value = node.type.startsWith("raw") ? body : body.replace(/\\(.)/g, (_, char) => ESCAPES[char] ?? char);
    const constant = this.at.expr(node, { kind: "constant", value });
    this.at.fn.strings.push(constant);
    return constant;
  }
  unary(node, operator, operand) {
    if (operator === "*") return operand;
    if (operator === "<-") return this.at.expr(node, { kind: "element", from: operand });
    if (operator !== "&") return this.at.expr(node, { kind: "operation", operator, operands: [operand] });
    return operand.kind === "composite" ? operand : this.at.expr(node, { kind: "address", of: operand });
  }
  binary(node, part) {
    const operator = this.at.text(child(node, "operator"));
    const left = part("left");
    const { guard } = this.at;
    if (operator === "&&" || operator === "||") this.at.assume(left, operator === "&&");
    const right = part("right");
    this.at.guard = guard;
    noteComparison(left, right);
    return this.at.expr(node, { kind: "operation", operator, operands: [left, right] });
  }
  call(node) {
    const { at } = this;
    const callee = child(node, "function");
    const args = child(node, "arguments")?.children ?? [];
    const [first] = args;
    if (!callee) return at.expr(node, { kind: "opaque" });
    const builtIn = callee.type === "identifier" && !at.lookup(at.text(callee)) ? at.text(callee) : "";
    if (first && builtIn === "make") return this.emptyLiteral(node, lowerType(at, first));
    if (first && builtIn === "new") {
      return this.spellsType(first) ? this.emptyLiteral(node, lowerType(at, first)) : this.value(first);
    }
    if (first && callee.type === "parenthesized_expression" && /^\(\s*\*/.test(at.text(callee)) && this.spellsType(callee)) {
      return at.expr(node, { kind: "cast", of: this.value(first), type: lowerType(at, callee), assertion: false });
    }
    return this.invocation(callee, lowerTypeArguments(at, node), args);
  }
  /** The grammar reads `f[T](x)` and `table[key](x)` as conversions to a generic type. */
  conversion(node) {
    const type = child(node, "type");
    const operand = child(node, "operand");
    if (!type || !operand) return this.at.expr(node, { kind: "opaque" });
    const generic = type.type === "generic_type" ? child(type, "type") : void 0;
    if (generic) return this.invocation(generic, lowerTypeArguments(this.at, type), [operand]);
    return this.at.expr(node, {
      kind: "cast",
      of: this.value(operand),
      type: lowerType(this.at, type),
      assertion: false
    });
  }
  invocation(calleeNode, typeArgs, argNodes) {
    let callee = this.lower(calleeNode);
    if (typeArgs.length > 0 && !this.spellsType(calleeNode))
      callee = this.at.expr(calleeNode, { kind: "element", from: callee });
    const args = argNodes.map((arg) => this.value(arg));
    noteCall(callee, args);
    const spread = argNodes.at(-1)?.type === "variadic_argument";
    const call2 = this.at.expr(calleeNode, { kind: "call", callee, args, typeArgs, spread });
    call2.pos = callee.pos;
    this.at.fn.calls.push(call2);
    return call2;
  }
  spellsType(node) {
    if (/_type$/.test(node.type) && node.type !== "qualified_type") return true;
    const root = /^[(*\s]*([A-Za-z_]\w*)(\.\w+)?\)?$/.exec(this.at.text(node))?.[1];
    return root !== void 0 && !(root in KEYWORD_VALUES) && this.at.lookup(root)?.kind !== "variable";
  }
  literal(node, type, body) {
    const literal2 = this.emptyLiteral(node, type);
    const element = (wrapper, elided) => {
      const inner = wrapper.children[0];
      return inner?.type === "literal_value" ? this.literal(inner, elided, inner) : this.value(wrapper);
    };
    const elementType = "element" in type ? type.element : { kind: "elementOf", container: type };
    for (const item of body?.children ?? []) {
      const [key, value] = item.type === "keyed_element" ? item.children : [void 0, item];
      if (!value) continue;
      const lowered = key && (type.kind === "map" ? element(key, type.key) : this.lower(key));
      literal2.entries.push({ key: lowered, value: element(value, elementType) });
    }
    return literal2;
  }
};

// src/frontends/go/language/syntax/lower-function.ts
var specsOf = (declaration) => declaration.children.flatMap((each2) => each2.type.endsWith("_list") ? each2.children : [each2]);
var FunctionLowerer = class {
  constructor(at) {
    this.at = at;
    this.expressions = new ExpressionLowerer(at, (node) => this.function(node, at.fn.name, at.fn));
  }
  at;
  expressions;
  function(node, name, outer) {
    const { at } = this;
    const fn = at.newFunc(name, at.startOf(node), outer);
    const { fn: enclosing, namedResults } = at;
    at.within(node, () => {
      at.fn = fn;
      at.guard = void 0;
      this.signature(node, fn);
      for (const statement of statementsOf(child(node, "body"))) this.statement(statement);
    });
    Object.assign(at, { fn: enclosing, namedResults });
    return fn;
  }
  /** Declares the names of a `var` or `const` line. */
  variables(spec, declare) {
    const typeNode = child(spec, "type");
    const type = typeNode && lowerType(this.at, typeNode);
    const names = childrenOf(spec, "name");
    const written = child(spec, "value");
    const isEnumerated = spec.type === "const_spec" && (!written || /\biota\b/.test(this.at.text(written)));
    if (isEnumerated) this.at.iota = written ? Number(this.at.text(written) !== "iota") : this.at.iota + 1;
    const values = isEnumerated ? [this.at.expr(spec, { kind: "constant", value: this.at.iota })] : this.values(written, names.length);
    return names.map((name, index) => {
      const variable = declare(this.at.text(name), type);
      this.at.define(variable, values[index] ?? this.zero(name, type), spec);
      return variable;
    });
  }
  zero(node, type) {
    if (!type) return this.at.expr(node, { kind: "opaque" });
    if (type.kind === "named" && type.pointer) return this.at.expr(node, { kind: "constant", value: null });
    return this.expressions.emptyLiteral(node, type, true);
  }
  signature(node, fn) {
    const { at } = this;
    declareTypeParameters(at, node, { fn });
    const receiver = child(node, "receiver");
    const receiverParameters = /\[(.*)\]/.exec(at.text(receiver))?.[1]?.split(",") ?? [];
    for (const [index, name] of receiverParameters.entries()) {
      at.declare({ kind: "parameter", name: name.trim(), index, fn, ofReceiver: true });
    }
    for (const { name, type } of lowerParameters(at, receiver)) {
      fn.receiver = at.declareVariable(name, { type, parameter: "receiver" });
    }
    const parameters = child(node, "parameters");
    const results = lowerParameters(at, child(node, "result"));
    fn.params = lowerParameters(at, parameters).map(
      ({ name, type }, parameter2) => at.declareVariable(name, { type, parameter: parameter2 })
    );
    fn.variadic = parameters?.children.at(-1)?.type === "variadic_parameter_declaration";
    fn.results = results.map(({ type }) => type);
    at.namedResults = results.map(({ name, type }) => at.declareVariable(name, { type }));
    for (const result of at.namedResults.filter(({ name }) => name !== "_")) {
      at.define(result, this.zero(node, result.type), parameters ?? node);
    }
  }
  statement(node) {
    const { at } = this;
    if (!node) return;
    switch (node.type) {
      case "block":
        at.within(node, () => this.statements(node));
        return;
      case "short_var_declaration":
      case "assignment_statement":
      case "receive_statement":
        this.assignment(node, this.values(child(node, "right"), child(node, "left")?.children.length ?? 1));
        return;
      case "var_declaration":
      case "const_declaration":
        for (const spec of specsOf(node)) this.variables(spec, (name, type) => at.declareVariable(name, { type }));
        return;
      case "type_declaration":
        for (const spec of node.children) at.declare(lowerTypeSpec(at, spec));
        return;
      case "return_statement":
        this.return(node);
        return;
      case "if_statement":
        this.if(node);
        return;
      case "for_statement":
        at.within(node, () => this.loop(node));
        return;
      case "expression_switch_statement":
      case "type_switch_statement":
        at.within(node, () => this.switch(node));
        return;
      case "inc_statement":
      case "dec_statement":
        for (const target of node.children) this.assign(target, at.expr(node, { kind: "opaque" }), node);
        return;
      case "communication_case":
      case "default_case":
        at.within(node, () => this.parts(node));
        return;
      default:
        if (/_(statement|list|clause)$/.test(node.type)) this.parts(node);
        else this.expressions.value(node);
    }
  }
  parts(node) {
    for (const part of node.children) this.statement(part);
  }
  statements(block) {
    for (const statement of statementsOf(block)) this.statement(statement);
  }
  /** One expression for each of `count` targets, taking a multiple result apart. */
  values(list, count) {
    const nodes = list?.type === "expression_list" ? list.children : list ? [list] : [];
    const values = nodes.map((node) => this.expressions.value(node));
    const [of] = values;
    if (!list || !of || values.length >= count) return values;
    return Array.from({ length: count }, (_, index) => {
      if (of.kind === "call") return this.at.expr(list, { kind: "result", of, index, isLast: index === count - 1 });
      if (index === 0) return of;
      if (of.kind === "element" && of.index) return this.at.expr(list, { kind: "has", from: of.from, index: of.index });
      return of.kind === "cast" ? this.at.typeTest(list, of.of, [of.type]) : this.at.expr(list, { kind: "opaque" });
    });
  }
  assignment(node, values, statement = node) {
    const { at } = this;
    const declares = node.type === "short_var_declaration" || node.children.some(({ type }) => type === ":=");
    const operator = at.text(child(node, "operator"));
    for (const [index, target] of (child(node, "left")?.children ?? []).entries()) {
      const value = operator.length > 1 ? at.expr(node, { kind: "opaque" }) : values[index];
      if (!value || at.text(target) === "_") continue;
      if (declares && !at.declaredHere(at.text(target))) at.declareVariable(at.text(target));
      this.assign(target, value, statement);
    }
  }
  assign(targetNode, value, statement) {
    const target = this.expressions.lower(targetNode);
    const local = target.kind === "name" && target.local?.kind === "variable" ? target.local : void 0;
    if (local) this.at.define(local, value, statement);
    if (!local || targetNode.type === "unary_expression") this.at.fn.stores.push({ target, value });
  }
  return(node) {
    const { at } = this;
    const values = node.children[0] ? this.values(node.children[0], at.fn.results.length) : at.namedResults.map((local) => at.expr(node, { kind: "name", name: local.name, local }));
    const isFailure2 = noteReturn(at, values.at(-1));
    const kept = isFailure2 ? values.map((value, index) => index === values.length - 1 ? value : void 0) : values;
    at.fn.returns.push({ values: kept, at: at.expr(node, { kind: "opaque" }) });
  }
  if(node) {
    const { at } = this;
    const [consequence, alternative] = [child(node, "consequence"), child(node, "alternative")];
    const test = at.within(node, () => {
      this.statement(child(node, "initializer"));
      const test2 = this.expressions.value(child(node, "condition") ?? node);
      for (const branch of [consequence, alternative]) {
        if (!branch) continue;
        at.within(branch, () => {
          at.assume(test2, branch === consequence);
          this.statement(branch);
        });
      }
      return test2;
    });
    if (leavesByChoice(at, test, consequence)) at.assume(test, false, lastReturnedBy(at, consequence));
    else if (leavesByChoice(at, test, alternative)) at.assume(test, true);
  }
  loop(node) {
    const { at } = this;
    at.loop ??= { start: at.startOf(node), end: at.endOf(node) };
    const [clause] = node.children;
    const over = clause?.type === "range_clause" ? child(clause, "right") : void 0;
    if (!clause || !over) {
      this.parts(node);
      return;
    }
    const from2 = this.expressions.value(over);
    this.assignment(clause, [at.expr(over, { kind: "key", from: from2 }), at.expr(over, { kind: "element", from: from2 })]);
    at.assume(at.expr(over, { kind: "operation", operator: "range", operands: [from2] }), true);
    this.statement(child(node, "body"));
  }
  switch(node) {
    const { at } = this;
    this.statement(child(node, "initializer"));
    const subjectNode = child(node, "value");
    const subject = subjectNode && this.expressions.value(subjectNode);
    const alias = child(node, "alias");
    const cases = node.children.filter(({ type }) => type.endsWith("_case"));
    const fallsThrough = cases.some((each2) => statementsOf(each2).at(-1)?.type === "fallthrough_statement");
    for (const each2 of cases.toSorted(
      (a, b) => Number(a.type === "default_case") - Number(b.type === "default_case")
    )) {
      const test = this.caseTest(each2, subject);
      at.within(each2, () => {
        if (test && !fallsThrough) at.assume(test, true);
        if (alias && subject) {
          const type = test?.kind === "is" && test.types.length === 1 ? test.types[0] : void 0;
          const narrowed2 = { ...subject, guard: at.guard };
          const value = type ? at.expr(each2, { kind: "cast", of: subject, type, assertion: true }) : narrowed2;
          at.define(at.declareVariable(at.text(alias)), value, alias);
        }
        this.statements(each2);
      });
      if (test && !fallsThrough) at.assume(test, false);
    }
  }
  caseTest(node, subject) {
    const { at } = this;
    if (node.type === "type_case" && subject) {
      return at.typeTest(
        node,
        subject,
        childrenOf(node, "type").map((type) => lowerType(at, type))
      );
    }
    const tests = this.values(child(node, "value"), 0).map(
      (value) => subject ? at.expr(node, { kind: "operation", operator: "==", operands: [subject, value] }) : value
    );
    return tests.length > 1 ? at.expr(node, { kind: "operation", operator: "||", operands: tests }) : tests[0];
  }
};

// src/frontends/go/language/syntax/lowering.ts
var Lowering = class {
  constructor(file, source, offset) {
    this.file = file;
    this.source = source;
    this.offset = offset;
    this.fn = this.newFunc("", offset);
  }
  file;
  source;
  offset;
  fn;
  guard;
  loop;
  namedResults = [];
  /** The value of the latest enumerated constant. */
  iota = 0;
  scope = { names: /* @__PURE__ */ new Map(), end: Number.POSITIVE_INFINITY };
  text(node) {
    return node ? this.source.slice(node.start, node.end) : "";
  }
  startOf(node) {
    return this.offset + node.start;
  }
  endOf(node) {
    return this.offset + node.end;
  }
  newFunc(name, pos, outer) {
    return {
      kind: "func",
      name,
      file: this.file,
      pos,
      outer,
      receiver: void 0,
      params: [],
      variadic: false,
      results: [],
      calls: [],
      literals: [],
      references: [],
      stores: [],
      definitions: [],
      returns: [],
      strings: []
    };
  }
  expr(node, shape) {
    const expr = shape;
    expr.fn = this.fn;
    expr.pos = this.startOf(node);
    expr.guard = this.guard;
    return expr;
  }
  typeTest(node, of, types) {
    if (of.kind === "name" && of.local?.kind === "variable") of.local.typeTested = true;
    return this.expr(node, { kind: "is", of, types });
  }
  /** Runs `lower` in a new scope that ends with `node`. Guards that it adds end there too. */
  within(node, lower) {
    const { scope, guard, loop } = this;
    this.scope = { names: /* @__PURE__ */ new Map(), end: this.endOf(node), outer: scope };
    const result = lower();
    this.scope = scope;
    this.guard = guard;
    this.loop = loop;
    return result;
  }
  assume(test, holds, orReturns) {
    this.guard = { test, holds, orReturns, outer: this.guard };
  }
  lookup(name) {
    for (let scope = this.scope; scope; scope = scope.outer) {
      const found = scope.names.get(name);
      if (found) return found;
    }
    return void 0;
  }
  declaredHere(name) {
    return this.scope.names.get(name);
  }
  declare(local) {
    this.scope.names.set(local.name, local);
    return local;
  }
  declareVariable(name, { type, parameter: parameter2 } = {}) {
    return this.declare({ kind: "variable", name, fn: this.fn, definitions: [], type, parameter: parameter2 });
  }
  define(variable, value, statement) {
    const definition = { variable, value, start: this.endOf(statement), end: this.scope.end, loop: this.loop };
    variable.definitions.push(definition);
    this.fn.definitions.push(definition);
  }
};

// src/frontends/go/language/syntax/lower-declaration.ts
function lowerDeclarations(file, chunk, root) {
  const at = new Lowering(file, chunk.text, chunk.start);
  const functions = new FunctionLowerer(at);
  return root.children.flatMap((node) => {
    switch (node.type) {
      case "function_declaration":
      case "method_declaration":
        return [functions.function(node, [chunk.receiver, at.text(child(node, "name"))].filter(Boolean).join("."))];
      case "type_declaration":
        return node.children.map((spec) => lowerTypeSpec(at, spec));
      case "var_declaration":
      case "const_declaration":
        return specsOf(node).flatMap((spec) => {
          at.fn = at.newFunc(at.text(child(spec, "name")), at.startOf(spec));
          return functions.variables(
            spec,
            (name, type) => ({ kind: "variable", name, type, fn: at.fn, global: true, definitions: [] })
          );
        });
      default:
        return [];
    }
  });
}

// src/frontends/go/language/syntax/split.ts
var MAX_NESTING2 = 200;
var TOKEN2 = /\/\/.*|\/\*[\s\S]*?(?:\*\/|(?![\s\S]))|"(?:[^"\\\n]|\\.)*"|`[^`]*`|'(?:[^'\\\n]|\\.)*'|[()[\]{}]|\n(?=[^\s)}\]/])/g;
var KEYWORD = /(package|import|func|type|var|const)\b/y;
var INDENTED_KEYWORD = /\n[ \t]+(?=(?:package|import|func|type|var|const)\b)/g;
var FUNCTION = /^func\s*(?:\(\s*(?:[\p{L}\w]+\s+)?(?:[\p{L}\w]+\s*)?\*?\s*?\b([\p{L}\w]+)\s*(?:\[[^\]]*\])?\s*,?\s*\)\s*)?([\p{L}\w]+)/u;
var TYPE = /^type\s+([\p{L}\w]+)/u;
var CLOSER = { "(": ")", "[": "]", "{": "}" };
function splitDeclarations(text2) {
  const starts = [];
  const open2 = [];
  let topLevelFrom = 0;
  let errorAt;
  const findIndented = (until) => {
    for (const match of text2.slice(topLevelFrom, until).matchAll(INDENTED_KEYWORD)) {
      starts.push(topLevelFrom + match.index + match[0].length);
    }
  };
  if (keywordAt(text2, 0)) starts.push(0);
  for (const { 0: token, index } of text2.matchAll(TOKEN2)) {
    if (open2.length === 0) findIndented(index);
    topLevelFrom = index + token.length;
    if (token === "\n") {
      if (open2.length > 0) continue;
      if (keywordAt(text2, index + 1)) starts.push(index + 1);
    } else if (token in CLOSER) {
      if (open2.push(index) > MAX_NESTING2) return { chunks: [], tooDeepAt: index };
    } else if (token.length === 1) {
      const opener = open2.pop();
      if (opener === void 0 || CLOSER[text2.charAt(opener)] !== token) errorAt ??= opener ?? index;
    }
  }
  if (open2.length === 0) findIndented(text2.length);
  const chunks = starts.map((start, index) => describe(start, text2.slice(start, starts[index + 1])));
  return { chunks, errorAt: errorAt ?? open2[0] ?? (chunks[0]?.keyword === "package" ? void 0 : 0) };
}
function keywordAt(text2, index) {
  KEYWORD.lastIndex = index;
  return KEYWORD.exec(text2)?.[1];
}
function describe(start, text2) {
  const keyword = keywordAt(text2, 0) ?? "";
  if (keyword !== "func") return { keyword, start, text: text2, name: TYPE.exec(text2)?.[1] };
  const [, receiver, name] = FUNCTION.exec(text2) ?? [];
  return { keyword, start, text: text2, name, receiver };
}

// src/frontends/go/language/source/file.ts
var COMMENT2 = /\/\/.*|\/\*[\s\S]*?(?:\*\/|(?![\s\S]))/g;
var IMPORT_SPEC = /(?:(?!import\b)\b([\p{L}\w]+)[ \t]*|(\.)[ \t]*)?["`]([^"`]+)["`]/gu;
var packageNameOf = (text2) => /^\uFEFF?\s*package[ \t]+([\p{L}\w]+)/mu.exec(headOf(text2))?.[1] ?? "";
function headOf(text2) {
  let head = "";
  let from2 = 0;
  for (const match of text2.matchAll(/\/\/.*|\/\*[\s\S]*?(?:\*\/|(?![\s\S]))|^\s*(?:func|type|var|const)\b/gm)) {
    head += text2.slice(from2, match.index);
    if (!match[0].startsWith("/")) return head;
    from2 = match.index + match[0].length;
  }
  return head + text2.slice(from2);
}
var GoFile = class {
  constructor(path, saved, parser) {
    this.path = path;
    this.saved = saved;
    this.parser = parser;
    this.text = saved.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
    const head = headOf(this.text);
    this.packageName = packageNameOf(head);
    this.imports = [...head.replace(COMMENT2, "").matchAll(IMPORT_SPEC)].map(([, alias, dot, path2 = ""]) => ({
      alias: alias ?? dot,
      path: path2
    }));
    this.generated = /^\/\/ Code generated .*DO NOT EDIT/m.test(this.text.slice(0, 2e3));
  }
  path;
  saved;
  parser;
  text;
  packageName;
  imports;
  generated;
  split;
  lineStarts;
  errorAt;
  tooDeepAt;
  lowered = /* @__PURE__ */ new Map();
  parsed = /* @__PURE__ */ new Set();
  get chunks() {
    this.split ??= splitDeclarations(this.text);
    return this.split.chunks;
  }
  declarationsIn(chunk) {
    let declarations = this.lowered.get(chunk);
    if (!declarations) {
      declarations = this.lower(chunk);
      this.lowered.set(chunk, declarations);
    }
    return declarations;
  }
  /** Whether the analysis has read any of its functions. */
  get isUsed() {
    return [...this.parsed].some(({ keyword }) => keyword === "func");
  }
  /** The first reason why it cannot be read. Unless `thorough`, unread declarations are only checked for paired brackets. */
  fault(thorough) {
    for (const chunk of this.chunks) {
      if (thorough && !this.generated && !this.parsed.has(chunk)) this.parse(chunk, false);
    }
    const tooDeepAt = this.split?.tooDeepAt ?? this.tooDeepAt;
    const at = tooDeepAt ?? this.errorAt ?? this.split?.errorAt;
    if (at === void 0) return void 0;
    const why = tooDeepAt === void 0 ? "it does not parse as Go" : `it nests deeper than the limit of ${MAX_NESTING2} levels`;
    return { line: this.lineAt(at), why };
  }
  lineAt(pos) {
    this.lineStarts ??= [0, ...[...this.text.matchAll(/\n/g)].map(({ index }) => index + 1)];
    let [low, high] = [0, this.lineStarts.length];
    while (high - low > 1) {
      const middle = low + high >> 1;
      if ((this.lineStarts[middle] ?? 0) <= pos) low = middle;
      else high = middle;
    }
    return low + 1;
  }
  lower(chunk) {
    try {
      const root = this.parse(chunk, true);
      return root ? lowerDeclarations(this, chunk, root) : [];
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.parsed.add(chunk);
      this.tooDeepAt ??= chunk.start;
      return [];
    }
  }
  parse(chunk, copy) {
    const { root, errorAt } = this.parser.parse(chunk, copy);
    this.parsed.add(chunk);
    if (errorAt !== void 0) this.errorAt = Math.min(this.errorAt ?? Number.POSITIVE_INFINITY, chunk.start + errorAt);
    return root;
  }
};

// src/frontends/go/language/source/modules.ts
import { posix as posix18 } from "node:path";
function findModules(repo) {
  const modules = repo.files.filter((path) => posix18.basename(path) === "go.mod" && !isOutsideBuild(path)).flatMap((path) => parseModule(posix18.dirname(path), repo.read(path) ?? "")).sort((a, b) => b.path.length - a.path.length);
  return modules.length > 0 ? modules : [{ path: legacyPath(repo), dir: ".", versions: /* @__PURE__ */ new Map(), replacedByFolder: /* @__PURE__ */ new Map(), legacy: true }];
}
function legacyPath(repo) {
  const sources2 = repo.files.filter((path) => path.endsWith(".go") && !isVendored(path));
  const dirs = new Set(sources2.map((path) => posix18.dirname(path)));
  const votes = /* @__PURE__ */ new Map();
  for (const path of sources2.slice(0, 200)) {
    for (const [, root = "", dir = ""] of (repo.read(path) ?? "").matchAll(
      /"(\w+\.\w+\/[\w.-]+\/[\w.-]+)\/([\w./-]+)"/g
    )) {
      if (dirs.has(dir)) votes.set(root, (votes.get(root) ?? 0) + 1);
    }
  }
  return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0] ?? "";
}
function parseModule(dir, text2) {
  const path = /^\uFEFF?\s*module\s+"?([^\s"]+)/m.exec(text2)?.[1];
  if (!path) return [];
  const module = { path, dir, versions: /* @__PURE__ */ new Map(), replacedByFolder: /* @__PURE__ */ new Map() };
  for (const [, name = "", version = ""] of text2.matchAll(/^[ \t]*(?:require )?(\S+) (v\d\S*)[ \t\r]*(?:\/\/.*)?$/gm)) {
    module.versions.set(name, version);
  }
  for (const [, name = "", target = "", version] of text2.matchAll(
    /^[ \t]*(?:replace )?([^\s/]\S*)(?: v\S+)? => (\S+)(?: (v\S+))?/gm
  )) {
    if (version) module.versions.set(name, version);
    else module.replacedByFolder.set(name, posix18.join(dir, target));
  }
  return [module];
}
function minorVersion(module, library) {
  if (module.legacy) return 0;
  const minor = Number(/^v0\.(\d+)\./.exec(module.versions.get(library) ?? "")?.[1]);
  return minor > 0 ? minor : Number.POSITIVE_INFINITY;
}

// src/frontends/go/language/source/package.ts
var GoPackage = class {
  constructor(importPath, dir, module, files) {
    this.importPath = importPath;
    this.dir = dir;
    this.module = module;
    this.files = files;
    this.name = files[0]?.packageName ?? "";
  }
  importPath;
  dir;
  module;
  files;
  name;
  index;
  members = /* @__PURE__ */ new Map();
  member(name) {
    if (!this.members.has(name)) this.members.set(name, this.find(name));
    return this.members.get(name);
  }
  method(typeName, name) {
    return this.functions(`${typeName}.${name}`)[0];
  }
  methodNames(typeName) {
    return this.indexed().methodNames.get(typeName) ?? [];
  }
  /** What runs merely because the package is imported: `init` functions and `var _ = f()`. */
  initialisers() {
    if (!this.files.some(({ text: text2 }) => /\bfunc init\(|\b_ += \w[\w.]*\(/.test(text2))) return [];
    const blanks = this.indexed().groups.filter(({ chunk }) => /\b_ += \w[\w.]*\(/.test(chunk.text)).flatMap(({ file, chunk }) => file.declarationsIn(chunk)).flatMap((each2) => each2.kind === "variable" && each2.name === "_" ? [each2.fn] : []);
    return [...this.functions("init"), ...blanks];
  }
  functions(key) {
    return (this.indexed().byName.get(key) ?? []).flatMap(({ file, chunk }) => file.declarationsIn(chunk)).filter((each2) => each2.kind === "func");
  }
  find(name) {
    const { byName, groups } = this.indexed();
    for (const { file, chunk } of byName.get(name) ?? groups) {
      if (!chunk.name && !mayDeclare(chunk.text, name)) continue;
      const found = file.declarationsIn(chunk).find((each2) => each2.name === name);
      if (found) return found;
    }
    return void 0;
  }
  indexed() {
    if (this.index) return this.index;
    this.index = { byName: /* @__PURE__ */ new Map(), methodNames: /* @__PURE__ */ new Map(), groups: [] };
    for (const file of this.files) {
      for (const chunk of file.chunks) {
        if (chunk.name) {
          const key = chunk.receiver ? `${chunk.receiver}.${chunk.name}` : chunk.name;
          addTo(this.index.byName, key, { file, chunk });
          if (chunk.receiver) addTo(this.index.methodNames, chunk.receiver, chunk.name);
        } else if (chunk.keyword !== "import" && chunk.keyword !== "package") this.index.groups.push({ file, chunk });
      }
    }
    return this.index;
  }
};
function mayDeclare(text2, name) {
  for (let at = text2.indexOf(name); at >= 0; at = text2.indexOf(name, at + 1)) {
    const before = text2.slice(text2.lastIndexOf("\n", at) + 1, at);
    const isWhole2 = !/[\w:.(]/.test(text2.charAt(at + name.length));
    if (isWhole2 && /^(?:(?:var|const|type)\b[ (]*)?(?:.*;)?\s*(?:\w+, *)*$/.test(before) && !/^(var|const|type)$/.test(before))
      return true;
  }
  return false;
}

// src/frontends/go/language/source/workspace.ts
var BOILERPLATE = /^\/\/ Code generated by (protoc|controller-gen|(conversion|deepcopy|defaulter|openapi|validation)-gen|MockGen|go-bindata)/m;
var MAX_CACHED_FILES = 2e4;
var fileCache = /* @__PURE__ */ new Map();
function* chunksOf(packages) {
  for (const { files } of packages) for (const file of files) if (!file.generated) yield file.chunks;
}
var Workspace = class _Workspace {
  constructor(repo, library, parser) {
    this.repo = repo;
    this.library = library;
    this.parser = parser;
    this.modules = findModules(repo);
    for (const path of repo.files.filter(isBuiltName)) {
      const dir = posix19.dirname(path);
      const paths = this.pathsByDir.get(dir);
      if (paths) paths.push(path);
      else this.pathsByDir.set(dir, [path]);
    }
  }
  repo;
  library;
  parser;
  modules;
  pathsByDir = /* @__PURE__ */ new Map();
  packageOfFile = /* @__PURE__ */ new Map();
  static async open(repo, library) {
    return new _Workspace(repo, library, await GoParser.load());
  }
  /** Those that hold Go files. */
  get folders() {
    return [...this.pathsByDir.keys()];
  }
  mainPackages() {
    return [...this.pathsByDir].filter(([dir, paths]) => !isOutsideBuild(dir) && this.looksLikeMain(paths)).flatMap(([dir]) => this.packageAt(dir) ?? []).filter((found) => found.name === "main" && found.files.some(({ text: text2 }) => /\bfunc main\(/.test(text2)));
  }
  packageAt = memoize((dir) => {
    const module = this.modules.filter((each2) => each2.dir === "." || `${dir}/`.startsWith(`${each2.dir}/`)).sort((a, b) => b.dir.length - a.dir.length)[0];
    const files = (this.pathsByDir.get(dir) ?? []).flatMap((path) => this.load(path) ?? []);
    if (!module || files.length === 0) return void 0;
    const inside = posix19.relative(module.dir, dir);
    const importPath = inside.startsWith("vendor/") ? inside.slice("vendor/".length) : posix19.join(module.path, inside);
    const loaded3 = new GoPackage(importPath, dir, module, files);
    for (const file of files) this.packageOfFile.set(file, loaded3);
    return loaded3;
  });
  packageOf(file) {
    return this.packageOfFile.get(file);
  }
  /** The folder that holds an import's source, in one of the repository's modules or under `vendor/`. */
  dirOf(importPath, from2) {
    const roots = [...from2.replacedByFolder, ...this.modules.map(({ path, dir }) => [path, dir])];
    const own = roots.filter(([path]) => `${importPath}/`.startsWith(`${path}/`)).map(([path, dir]) => posix19.join(dir, importPath.slice(path.length)).replace(/\/$/, ""));
    return [...own, posix19.join(from2.dir, "vendor", importPath)].find((dir) => this.pathsByDir.has(dir));
  }
  /** Whether an import belongs to the repository, and has no folder in it. */
  lacks(importPath, from2) {
    const ownerAmong = (paths) => paths.filter((path) => isWithin(importPath, path)).sort((a, b) => b.length - a.length)[0];
    const own = [from2.path, ...from2.replacedByFolder.keys()];
    const owner = ownerAmong([...own, ...from2.versions.keys()]);
    return owner !== void 0 && own.includes(owner) && this.dirOf(importPath, from2) === void 0;
  }
  /** The files of a package that a plain build leaves out, each with the tags that would bring it in. */
  hiddenIn(dir) {
    const read4 = new Set(this.packageAt(dir)?.files.map(({ path }) => path));
    return (this.pathsByDir.get(dir) ?? []).filter((path) => !read4.has(path)).map((path) => ({ path, tags: tagsThatBuild(this.repo.read(path) ?? "") }));
  }
  /** An imported package whose code is followed. The library describes the others. */
  followed(importPath, from2) {
    return this.followedFrom(from2)(importPath);
  }
  followedFrom = memoize(
    (from2) => memoize((importPath) => {
      const dir = this.library.describes(importPath) ? void 0 : this.dirOf(importPath, from2);
      const found = dir === void 0 ? void 0 : this.packageAt(dir);
      return found && this.library.follows(found) ? found : void 0;
    })
  );
  /** `start` and the followed packages that it imports, nearest first. */
  closureOf(start, maxDepth = Number.POSITIVE_INFINITY) {
    const depths = /* @__PURE__ */ new Map([[start, 0]]);
    for (const [current, depth] of depths) {
      if (depth >= maxDepth) continue;
      for (const { path } of current.files.flatMap((file) => file.imports)) {
        const imported = this.followed(path, current.module);
        if (imported && !depths.has(imported)) depths.set(imported, depth + 1);
      }
    }
    return [...depths.keys()];
  }
  /** Lets the parser start on programs that are about to be read. Little of vendored or generated code is reached. */
  expect(mains) {
    const own = [...new Set(mains)].flatMap((main) => this.closureOf(main)).filter(({ dir }) => !isVendored(dir));
    this.parser.expect(chunksOf(own));
  }
  looksLikeMain(paths) {
    const sample = paths.find((path) => posix19.basename(path) === "main.go") ?? paths[0] ?? "";
    return packageNameOf(this.repo.read(sample) ?? "") === "main";
  }
  load(path) {
    const saved = this.repo.read(path);
    if (saved === void 0 || BOILERPLATE.test(saved.slice(0, 3e3)) || !isBuilt(saved)) return void 0;
    const cached2 = fileCache.get(path);
    if (cached2?.saved === saved) return cached2;
    if (fileCache.size >= MAX_CACHED_FILES) fileCache.clear();
    const file = new GoFile(path, saved, this.parser);
    fileCache.set(path, file);
    return file;
  }
};

// src/model/api-version.ts
var isApiVersion = (text2) => /^v\d+((alpha|beta)\d*)?$/.test(text2);

// src/frontends/go/api-packages.json
var api_packages_default = {
  "github.com/NVIDIA/k8s-dra-driver-gpu": { "api/nvidia.com/resource": "resource.nvidia.com" },
  "github.com/VictoriaMetrics/operator": { "api/operator": "operator.victoriametrics.com" },
  "github.com/argoproj/argo-cd": { "pkg/apis/application": "argoproj.io" },
  "github.com/argoproj/argo-events": { "pkg/apis/events": "argoproj.io" },
  "github.com/argoproj/argo-rollouts": { "pkg/apis/rollouts": "argoproj.io" },
  "github.com/argoproj/argo-workflows": { "pkg/apis/workflow": "argoproj.io" },
  "github.com/aws/karpenter-provider-aws": { "pkg/apis": "karpenter.k8s.aws" },
  "github.com/bitnami-labs/sealed-secrets": { "pkg/apis/sealedsecrets": "bitnami.com" },
  "github.com/cert-manager/cert-manager": {
    "pkg/apis/certmanager": "cert-manager.io",
    "pkg/apis/acme": "acme.cert-manager.io"
  },
  "github.com/cert-manager/trust-manager": { "pkg/apis/trust": "trust.cert-manager.io" },
  "github.com/cilium/cilium": { "pkg/k8s/apis/cilium.io": "cilium.io" },
  "github.com/cloudnative-pg/cloudnative-pg": { api: "postgresql.cnpg.io" },
  "github.com/crossplane/crossplane": {
    "apis/apiextensions": "apiextensions.crossplane.io",
    "apis/pkg": "pkg.crossplane.io"
  },
  "github.com/elastic/cloud-on-k8s": {
    "pkg/apis/elasticsearch": "elasticsearch.k8s.elastic.co",
    "pkg/apis/kibana": "kibana.k8s.elastic.co"
  },
  "github.com/external-secrets/external-secrets": { "apis/externalsecrets": "external-secrets.io" },
  "github.com/fluxcd/flagger": { "pkg/apis/flagger": "flagger.app" },
  "github.com/fluxcd/helm-controller": { api: "helm.toolkit.fluxcd.io" },
  "github.com/fluxcd/image-automation-controller": { api: "image.toolkit.fluxcd.io" },
  "github.com/fluxcd/image-reflector-controller": { api: "image.toolkit.fluxcd.io" },
  "github.com/fluxcd/kustomize-controller": { api: "kustomize.toolkit.fluxcd.io" },
  "github.com/fluxcd/notification-controller": { api: "notification.toolkit.fluxcd.io" },
  "github.com/fluxcd/source-controller": { api: "source.toolkit.fluxcd.io" },
  "github.com/grafana/grafana-operator": { api: "grafana.integreatly.org" },
  "github.com/jaegertracing/jaeger-operator": { apis: "jaegertracing.io" },
  "github.com/k8snetworkplumbingwg/network-attachment-definition-client": {
    "pkg/apis/k8s.cni.cncf.io": "k8s.cni.cncf.io"
  },
  "github.com/k8snetworkplumbingwg/sriov-network-operator": { api: "sriovnetwork.openshift.io" },
  "github.com/kedacore/http-add-on": { "operator/apis/http": "http.keda.sh" },
  "github.com/kedacore/keda": { "apis/keda": "keda.sh", api: "keda.sh", "apis/eventing": "eventing.keda.sh" },
  "github.com/kserve/kserve": { "pkg/apis/serving": "serving.kserve.io" },
  "github.com/kuadrant/authorino": { api: "authorino.kuadrant.io" },
  "github.com/kuadrant/authorino-operator": { api: "operator.authorino.kuadrant.io" },
  "github.com/kuadrant/kuadrant-operator": { api: "kuadrant.io" },
  "github.com/kuadrant/limitador-operator": { api: "limitador.kuadrant.io" },
  "github.com/kube-object-storage/lib-bucket-provisioner": { "pkg/apis/objectbucket.io": "objectbucket.io" },
  "github.com/kubeflow/katib": {
    "pkg/apis/controller/experiments": "kubeflow.org",
    "pkg/apis/controller/suggestions": "kubeflow.org",
    "pkg/apis/controller/trials": "kubeflow.org"
  },
  "github.com/kubeflow/kubeflow": {
    "components/notebook-controller/api": "kubeflow.org",
    "components/profile-controller/api": "kubeflow.org"
  },
  "github.com/kubeflow/mpi-operator": { "pkg/apis/kubeflow": "kubeflow.org" },
  "github.com/kubeflow/spark-operator": {
    api: "sparkoperator.k8s.io",
    "pkg/apis/sparkoperator.k8s.io": "sparkoperator.k8s.io"
  },
  "github.com/kubeflow/trainer": { "pkg/apis/trainer": "trainer.kubeflow.org" },
  "github.com/kubeflow/training-operator": { "pkg/apis/kubeflow.org": "kubeflow.org" },
  "github.com/kubernetes-csi/external-snapshotter": {
    "client/apis/volumesnapshot": "snapshot.storage.k8s.io",
    "pkg/apis/volumesnapshot": "snapshot.storage.k8s.io",
    "client/apis/volumegroupsnapshot": "groupsnapshot.storage.k8s.io"
  },
  "github.com/kyverno/kyverno": { "api/kyverno": "kyverno.io", "api/policyreport": "wgpolicyk8s.io" },
  "github.com/metal3-io/baremetal-operator": { "apis/metal3.io": "metal3.io" },
  "github.com/nmstate/kubernetes-nmstate": { api: "nmstate.io" },
  "github.com/open-telemetry/opentelemetry-operator": { apis: "opentelemetry.io" },
  "github.com/openshift/api": {
    apiserver: "apiserver.openshift.io",
    apps: "apps.openshift.io",
    authorization: "authorization.openshift.io",
    build: "build.openshift.io",
    config: "config.openshift.io",
    console: "console.openshift.io",
    helm: "helm.openshift.io",
    image: "image.openshift.io",
    machine: "machine.openshift.io",
    machineconfiguration: "machineconfiguration.openshift.io",
    monitoring: "monitoring.openshift.io",
    network: "network.openshift.io",
    oauth: "oauth.openshift.io",
    operator: "operator.openshift.io",
    project: "project.openshift.io",
    quota: "quota.openshift.io",
    route: "route.openshift.io",
    security: "security.openshift.io",
    sharedresource: "sharedresource.openshift.io",
    template: "template.openshift.io",
    user: "user.openshift.io",
    cloudnetwork: "cloud.network.openshift.io",
    imageregistry: "imageregistry.operator.openshift.io",
    networkoperator: "network.operator.openshift.io",
    operatorcontrolplane: "controlplane.operator.openshift.io",
    operatoringress: "ingress.operator.openshift.io",
    samples: "samples.operator.openshift.io",
    securityinternal: "security.internal.openshift.io"
  },
  "github.com/openshift/hive": { "apis/hive": "hive.openshift.io" },
  "github.com/openshift/machine-config-operator": {
    "pkg/apis/machineconfiguration.openshift.io": "machineconfiguration.openshift.io"
  },
  "github.com/operator-framework/api": { "pkg/operators": "operators.coreos.com" },
  "github.com/operator-framework/operator-lifecycle-manager": { "pkg/api/apis/operators": "operators.coreos.com" },
  "github.com/project-codeflare/appwrapper": { api: "workload.codeflare.dev" },
  "github.com/projectcontour/contour": { "apis/projectcontour": "projectcontour.io" },
  "github.com/prometheus-operator/prometheus-operator": { "pkg/apis/monitoring": "monitoring.coreos.com" },
  "github.com/ray-project/kuberay": { "ray-operator/apis/ray": "ray.io" },
  "github.com/rook/rook": { "pkg/apis/ceph.rook.io": "ceph.rook.io" },
  "github.com/tektoncd/pipeline": { "pkg/apis/pipeline": "tekton.dev", "pkg/apis/resolution": "resolution.tekton.dev" },
  "github.com/traefik/traefik": { "pkg/provider/kubernetes/crd/traefikio": "traefik.io" },
  "github.com/vmware-tanzu/velero": { "pkg/apis/velero": "velero.io" },
  "github.com/zalando/postgres-operator": { "pkg/apis/acid.zalan.do": "acid.zalan.do" },
  "go.universe.tf/metallb": { api: "metallb.io" },
  "istio.io/client-go": {
    "pkg/apis/extensions": "extensions.istio.io",
    "pkg/apis/networking": "networking.istio.io",
    "pkg/apis/security": "security.istio.io",
    "pkg/apis/telemetry": "telemetry.istio.io"
  },
  "k8s.io/api": {
    admissionregistration: "admissionregistration.k8s.io",
    apiserverinternal: "internal.apiserver.k8s.io",
    apps: "apps",
    auditregistration: "auditregistration.k8s.io",
    authentication: "authentication.k8s.io",
    authorization: "authorization.k8s.io",
    autoscaling: "autoscaling",
    batch: "batch",
    certificates: "certificates.k8s.io",
    coordination: "coordination.k8s.io",
    core: "",
    discovery: "discovery.k8s.io",
    events: "events.k8s.io",
    extensions: "extensions",
    flowcontrol: "flowcontrol.apiserver.k8s.io",
    networking: "networking.k8s.io",
    node: "node.k8s.io",
    policy: "policy",
    rbac: "rbac.authorization.k8s.io",
    resource: "resource.k8s.io",
    scheduling: "scheduling.k8s.io",
    settings: "settings.k8s.io",
    storage: "storage.k8s.io",
    storagemigration: "storagemigration.k8s.io"
  },
  "k8s.io/apiextensions-apiserver": { "pkg/apis/apiextensions": "apiextensions.k8s.io" },
  "k8s.io/autoscaler": {
    "vertical-pod-autoscaler/pkg/apis/autoscaling.k8s.io": "autoscaling.k8s.io",
    "cluster-autoscaler/apis/provisioningrequest/autoscaling.x-k8s.io": "autoscaling.x-k8s.io"
  },
  "k8s.io/kube-aggregator": { "pkg/apis/apiregistration": "apiregistration.k8s.io" },
  "k8s.io/metrics": { "pkg/apis/metrics": "metrics.k8s.io" },
  "knative.dev/eventing": {
    "pkg/apis/eventing": "eventing.knative.dev",
    "pkg/apis/flows": "flows.knative.dev",
    "pkg/apis/messaging": "messaging.knative.dev",
    "pkg/apis/sinks": "sinks.knative.dev",
    "pkg/apis/sources": "sources.knative.dev"
  },
  "knative.dev/networking": { "pkg/apis/networking": "networking.internal.knative.dev" },
  "knative.dev/operator": { "pkg/apis/operator": "operator.knative.dev" },
  "knative.dev/serving": {
    "pkg/apis/serving": "serving.knative.dev",
    "pkg/apis/autoscaling": "autoscaling.internal.knative.dev"
  },
  "kubevirt.io/api": {
    core: "kubevirt.io",
    clone: "clone.kubevirt.io",
    export: "export.kubevirt.io",
    instancetype: "instancetype.kubevirt.io",
    migrations: "migrations.kubevirt.io",
    pool: "pool.kubevirt.io",
    snapshot: "snapshot.kubevirt.io"
  },
  "kubevirt.io/client-go": { api: "kubevirt.io" },
  "kubevirt.io/containerized-data-importer-api": { "pkg/apis/core": "cdi.kubevirt.io" },
  "sigs.k8s.io/application": { api: "app.k8s.io" },
  "sigs.k8s.io/aws-load-balancer-controller": { "apis/elbv2": "elbv2.k8s.aws" },
  "sigs.k8s.io/cluster-api": {
    api: "cluster.x-k8s.io",
    "api/core": "cluster.x-k8s.io",
    "exp/api": "cluster.x-k8s.io",
    "api/addons": "addons.cluster.x-k8s.io",
    "exp/addons/api": "addons.cluster.x-k8s.io",
    "api/ipam": "ipam.cluster.x-k8s.io",
    "exp/ipam/api": "ipam.cluster.x-k8s.io",
    "api/runtime": "runtime.cluster.x-k8s.io",
    "exp/runtime/api": "runtime.cluster.x-k8s.io",
    "api/bootstrap/kubeadm": "bootstrap.cluster.x-k8s.io",
    "bootstrap/kubeadm/api": "bootstrap.cluster.x-k8s.io",
    "api/controlplane/kubeadm": "controlplane.cluster.x-k8s.io",
    "controlplane/kubeadm/api": "controlplane.cluster.x-k8s.io",
    "cmd/clusterctl/api": "clusterctl.cluster.x-k8s.io"
  },
  "sigs.k8s.io/cluster-inventory-api": { apis: "multicluster.x-k8s.io" },
  "sigs.k8s.io/dra-driver-nvidia-gpu": { "api/nvidia.com/resource": "resource.nvidia.com" },
  "sigs.k8s.io/external-dns": { endpoint: "externaldns.k8s.io", apis: "externaldns.k8s.io" },
  "sigs.k8s.io/gateway-api": { apis: "gateway.networking.k8s.io", apisx: "gateway.networking.x-k8s.io" },
  "sigs.k8s.io/gateway-api-inference-extension": {
    api: "inference.networking.k8s.io",
    apix: "inference.networking.x-k8s.io"
  },
  "sigs.k8s.io/jobset": { "api/jobset": "jobset.x-k8s.io" },
  "sigs.k8s.io/karpenter": { "pkg/apis": "karpenter.sh" },
  "sigs.k8s.io/kueue": { "apis/kueue": "kueue.x-k8s.io" },
  "sigs.k8s.io/lws": { "api/leaderworkerset": "leaderworkerset.x-k8s.io" },
  "sigs.k8s.io/mcs-api": { "pkg/apis": "multicluster.x-k8s.io" },
  "sigs.k8s.io/network-policy-api": { apis: "policy.networking.k8s.io" },
  "sigs.k8s.io/node-feature-discovery": { "api/nfd": "nfd.k8s-sigs.io", "pkg/apis/nfd": "nfd.k8s-sigs.io" },
  "sigs.k8s.io/scheduler-plugins": {
    "apis/scheduling": "scheduling.x-k8s.io",
    "pkg/apis/scheduling": "scheduling.sigs.k8s.io"
  },
  "sigs.k8s.io/secrets-store-csi-driver": { apis: "secrets-store.csi.x-k8s.io" },
  "volcano.sh/apis": {
    "pkg/apis/batch": "batch.volcano.sh",
    "pkg/apis/bus": "bus.volcano.sh",
    "pkg/apis/flow": "flow.volcano.sh",
    "pkg/apis/nodeinfo": "nodeinfo.volcano.sh",
    "pkg/apis/scheduling": "scheduling.volcano.sh",
    "pkg/apis/topology": "topology.volcano.sh"
  }
};

// src/frontends/go/api-packages.ts
var MODULES = new Map(Object.entries(api_packages_default));
var SAME_AS = /* @__PURE__ */ new Map([
  ["k8s.io/client-go", "k8s.io/api"],
  ["github.com/openshift/client-go", "github.com/openshift/api"],
  ["github.com/coreos/prometheus-operator", "github.com/prometheus-operator/prometheus-operator"],
  ["github.com/jetstack/cert-manager", "github.com/cert-manager/cert-manager"],
  ["github.com/GoogleCloudPlatform/spark-on-k8s-operator", "github.com/kubeflow/spark-operator"],
  ["github.com/argoproj/argo", "github.com/argoproj/argo-workflows"],
  ["github.com/aws/karpenter-core", "sigs.k8s.io/karpenter"],
  ["github.com/grafana-operator/grafana-operator", "github.com/grafana/grafana-operator"],
  ["github.com/heptio/velero", "github.com/vmware-tanzu/velero"],
  ["kubevirt.io/containerized-data-importer", "kubevirt.io/containerized-data-importer-api"],
  ["volcano.sh/volcano", "volcano.sh/apis"]
]);
function groupOfPackage(importPath) {
  const segments = importPath.split("/").filter((segment) => !isApiVersion(segment));
  const depth = segments[0] === "github.com" ? 3 : 2;
  const module = segments.slice(0, depth).join("/");
  const folders = Object.entries(MODULES.get(SAME_AS.get(module) ?? module) ?? {});
  if (/^applyconfigurations?$/.test(segments.at(-2) ?? "")) {
    return folders.find(([folder]) => folder.split("/").at(-1) === segments.at(-1))?.[1];
  }
  if (module.endsWith("/client-go") && SAME_AS.has(module)) return void 0;
  return folders.find(([folder]) => folder === segments.slice(depth).join("/"))?.[1];
}

// src/frontends/go/library.ts
var RUNTIME = "sigs.k8s.io/controller-runtime";
var CLIENT_GO = "k8s.io/client-go";
var DESCRIBED = /^(k8s\.io|golang\.org|google\.golang\.org|sigs\.k8s\.io\/controller-runtime)(\/|$)/;
var GENERATED_CLIENT = /^\/\/ Code generated by (client|informer|lister)-gen/m;
var CLIENT_IMPORT = /^(sigs\.k8s\.io\/controller-runtime\/pkg\/client|k8s\.io\/client-go\/(kubernetes|dynamic))$/;
var CALLBACKS = {
  Reconcile: /Request$|^Context$/,
  Start: /^Context$|^$/,
  Handle: /^Request$/,
  ServeHTTP: /^Request$/,
  Default: /^/,
  ValidateCreate: /^/,
  ValidateUpdate: /^/,
  ValidateDelete: /^/,
  Create: /CreateEvent$/,
  Update: /UpdateEvent$/,
  Delete: /DeleteEvent$/,
  Generic: /GenericEvent$/,
  OnAdd: /^/,
  OnUpdate: /^/,
  OnDelete: /^/,
  Collect: /^$/,
  Finalize: /^Object$/,
  Set: /^string$/
};
var ADMISSION = /^(Default|Validate(Create|Update|Delete))$/;
var REGISTERS_WEBHOOK = /^(With(Custom)?(Validator|Defaulter)|(Validat|Default)ingWebhookFor|(New)?WebhookManagedBy)$/;
var FILLS_SETTINGS = /\/(envconfig\.(Must)?Process|kong\.(Parse|New|Must)|go-arg\.(Must)?Parse)$/;
var MOST_PARAMETERS = { Reconcile: 2, Set: 1 };
var OBJECT_METHOD = /^(DeepCopy|String$|(Get|Set)(Name|UID|Label|Annotation|Finalizer|Owner|Generat|Resource|Object|Creation|Deletion|Managed|Kind|APIVersion|GroupVersion))/;
var RECEIVER_COPIES = /* @__PURE__ */ new Set(["DeepCopy", "DeepCopyObject", "GetObjectKind", "GetObjectMeta"]);
var ARGUMENT_COPIES = /^(k8s\.io\/utils\/(ptr|pointer)\.\w+|(golang\.org\/x\/exp\/)?(slices|maps)\.(Clone|Compact|Values|Collect|Sorted|All)|string|any|unsafe\.Pointer|sigs\.k8s\.io\/controller-runtime\/pkg\/client\.Object(List)?|k8s\.io\/component-base\/featuregate\.Feature)$/;
var usesKubernetes = (found) => found.files.some(({ imports }) => imports.some(({ path }) => path.startsWith(RUNTIME) || path.startsWith(CLIENT_GO)));
function looksUpFeature({ name, params, returns }) {
  if (!name.endsWith("Enabled") || params.length !== 1) return false;
  return returns.some(
    ({ values: [value] }) => value?.kind === "element" && value.index?.kind === "name" && value.index.local === params[0]
  );
}
var kubernetesLibrary = {
  describes: (importPath) => DESCRIBED.test(importPath),
  follows(found) {
    if (found.files.some(({ text: text2 }) => GENERATED_CLIENT.test(text2.slice(0, 2e3)))) return false;
    if (!isVendored(found.dir)) return true;
    const callsApi2 = found.files.some(({ imports }) => imports.some(({ path }) => CLIENT_IMPORT.test(path)));
    return callsApi2 && groupOfPackage(found.importPath) === void 0;
  },
  callbackNames: Object.keys(CALLBACKS),
  isCallback(method) {
    const name = method.name.replace(/.*\./, "");
    const types = method.params.map(({ type }) => type?.kind === "named" ? type.name : "");
    if (types.length > (MOST_PARAMETERS[name] ?? types.length)) return false;
    return (types.length > 0 ? types : [""]).some((type) => CALLBACKS[name]?.test(type));
  },
  needsRegistering: (method) => ADMISSION.test(method),
  registers({ callee, fn }) {
    const name = "name" in callee ? callee.name : "";
    const startsWebhook = (call2) => "name" in call2.callee && call2.callee.name.endsWith("WebhookManagedBy");
    return REGISTERS_WEBHOOK.test(name) || name === "For" && fn.calls.some(startsWebhook);
  },
  callsAnyMethod: (name) => /^(Register\w+Server|AddJob|Schedule)$/.test(name),
  readsSetting: looksUpFeature,
  decodes: (name) => /(^|\.)(Unmarshal|Decode)\w*$/.test(name) || FILLS_SETTINGS.test(name),
  storesThrough: (field) => field === "Destination",
  hasMethod: (name) => OBJECT_METHOD.test(name),
  fieldType(owner, name) {
    if (name !== "Items" || !owner.name.endsWith("List")) return void 0;
    return { kind: "list", element: { ...owner, name: owner.name.slice(0, -"List".length), pointer: false } };
  },
  returnsReceiver: (method) => RECEIVER_COPIES.has(method),
  returnsArgument: (name) => ARGUMENT_COPIES.test(name)
};

// src/frontends/go/programs/evidence.ts
import { posix as posix22 } from "node:path";

// src/frontends/command-line.ts
import { posix as posix20 } from "node:path";
var SHELL = /^(ba|a|da)?sh$/;
var LAUNCHER = /^(tini|dumb-init|env|exec|--|-\w|\w+=.*)$/;
var isShell = (program) => SHELL.test(posix20.basename(program));
var reachesForApi = (text2) => /kubernetes\.default|KUBERNETES_(SERVICE|PORT)|serviceaccount\b|Bearer/.test(text2);
function commandLineOf(command, args) {
  if (command.length === 0) return { args };
  let words = [...command, ...args];
  const script = isShell(words[0] ?? "") ? words.findIndex((word) => /^-\w*c$/.test(word)) : -1;
  if (script > 0) {
    const lastCommand = (words[script + 1] ?? "").replace(/\\\n/g, " ").trim().split(/&&|;|\n/).at(-1) ?? "";
    words = lastCommand.trim().split(/\s+/).map((word) => word.replace(/["']/g, ""));
  }
  const start = Math.max(
    0,
    words.findIndex((word) => !LAUNCHER.test(word.startsWith("/") ? posix20.basename(word) : word))
  );
  return { binary: posix20.basename(words[start] ?? ""), args: words.slice(start + 1) };
}

// src/frontends/go/programs/image-names.ts
import { posix as posix21 } from "node:path";
var GENERIC_WORD = /^(operator|controller|manager|server|k8s|kube|kubernetes|sigs|github|com|io|cmd|go|v\d+|latest|image|img|main|example|app)$/;
var isGeneric = (name) => GENERIC_WORD.test(name);
var isShipped = ({ dir }) => !isAmongTests(dir) && !isAmongSamples(dir);
var isModulesProgram = ({ dir, module }) => dir === module.dir || dir === posix21.join(module.dir, "cmd");
var lastNameOf = (importPath) => posix21.basename(importPath.replace(/\/v\d+$/, ""));
var untagged = (image) => image.replace(/@.*|:[^/]*$/g, "");
var wordsOf2 = (text2) => text2.toLowerCase().split(/[^a-z0-9]+/).filter((word) => word && !isGeneric(word));
function isOwnImage(image, mains, buildFiles) {
  const path = untagged(image).replace(/^[^/]*[.:][^/]*\//, "");
  const own = new Set(
    mains.flatMap((main) => wordsOf2(`${main.module.path} ${isShipped(main) ? posix21.basename(main.dir) : ""}`))
  );
  const name = wordsOf2(posix21.basename(path));
  const words = name.length > 0 ? name : wordsOf2(path);
  if (words.length === 0 || words.some((word) => own.has(word))) return true;
  return new RegExp(`IM(A?GE?)\\w* *[?:]?=.*${path.replace(/\W/g, ".")}`).test(buildFiles);
}
var folderOf = ({ dir }) => dir.split("/").findLast((part) => part !== "cmd" && part !== ".") ?? "";
var isNamesake = (name, main) => name === folderOf(main) || isModulesProgram(main) && name === lastNameOf(main.module.path);
function isPartOfName(name, main) {
  const folder = folderOf(main);
  const words = wordsOf2(folder);
  const isSpeltOut = words.length > 0 && words.every((word) => wordsOf2(name).includes(word));
  return name.endsWith(`-${folder}`) || !isGeneric(name) && folder.endsWith(`-${name}`) || isSpeltOut;
}
function mayBeImageOf(name, { importPath }) {
  const path = importPath.toLowerCase().replace(/[^a-z0-9/]/g, "");
  const words = wordsOf2(name);
  return words.every((word) => path.includes(word)) || wordsOf2(posix21.basename(importPath)).includes(words.at(-1) ?? "");
}

// src/frontends/go/programs/evidence.ts
var LIBRARY_FLAG = /^(zap-.*|v|vmodule|logtostderr|alsologtostderr|stderrthreshold|kubeconfig|feature-gates|logging-format|log-level)$/;
var INTERPRETER = /^(python[\d.]*|uv|uvicorn|gunicorn|node|npm|npx|bun|deno|java|dotnet|ruby|bundle|perl|php)$/;
var NAMING = ["build output", "command", "image", "part of the image's name"];
var FLAG_DEPTH = 3;
var NEARLY_ALL = 0.8;
var GoEvidence = class {
  constructor(workspace, builds, installs2) {
    this.workspace = workspace;
    this.builds = builds;
    this.mains = workspace.mainPackages();
    const containers2 = installs2.flatMap(renderedWorkloadsOf).flatMap(({ workload }) => workload.containers);
    this.showsOwnImage = containers2.some(({ image }) => untagged(image) !== "" && this.isOwnImage(image));
  }
  workspace;
  builds;
  mains;
  /** Then an image of another name is another project's, and no mirror or private build of this one. */
  showsOwnImage;
  known = /* @__PURE__ */ new Map();
  about(container, rendered) {
    const mayBeOperator = isAlone(rendered) && container === this.ownContainerOf(rendered);
    const clues = cluesOf(container);
    const isOperand = rendered.workload.operand !== void 0;
    const key = JSON.stringify([container.image, clues, mayBeOperator, isOperand]);
    const supports = cached(
      this.known,
      key,
      () => this.weigh(untagged(container.image), clues, mayBeOperator, isOperand)
    ).filter(({ main }) => !this.isNeighbours(main, container, rendered));
    const isUnnamed = untagged(container.image) === "" && this.showsOwnImage;
    if (!isOperand && !isUnnamed) return supports;
    const telling2 = untagged(container.image) ? NAMING : NAMING.slice(0, 2);
    return supports.map(({ main, has }) => ({ main, has: (evidence) => telling2.includes(evidence) && has(evidence) }));
  }
  /** Another container of the pod starts that program by name, and this one starts something else from another image. */
  isNeighbours(main, container, { workload }) {
    const binaryOf = ({ command, args }) => commandLineOf(command, args).binary;
    const starts = (each2) => this.builtAs(main, binaryOf(each2)) || this.answersTo(main, binaryOf(each2));
    const others = workload.containers.filter(({ image }) => image !== container.image);
    return others.length > 0 && binaryOf(container) !== void 0 && !starts(container) && others.some(starts);
  }
  /** The container that runs this repository's code, if one of the pod's does. */
  ownContainerOf({ workload: { containers: containers2 } }) {
    const isBuilt2 = (container) => this.mains.some((main) => this.builtAs(main, cluesOf(container).binary));
    return containers2.find(({ image }) => this.isOwnImage(image)) ?? containers2.find(isBuilt2) ?? containers2[0];
  }
  /** Among programs with the same evidence, the one that knows most of the settings comes first, then an operator that ships. */
  rankOf(main, container) {
    const { flags, variables } = cluesOf(container);
    const unknown = [...flags, ...variables].filter((name) => !this.quotesIn(main)(name)).length;
    const isBuiltAtRoot = this.imagesOf(main).some(
      ({ path, builtDirs }) => /^(Docker|Container)file$/.test(path) && builtDirs.includes(main.dir)
    );
    const merits = [isShipped(main), this.nearby(main).some(usesKubernetes), isModulesProgram(main), isBuiltAtRoot];
    return merits.reduce((rank, merit) => rank * 2 + Number(!merit), unknown);
  }
  /** The Dockerfiles whose image starts a main package. */
  imagesOf = memoize(
    (main) => this.builds.dockerfiles.filter(({ entrypoint, defaultArgs, builtDirs }) => {
      const built = this.mains.filter(({ dir }) => builtDirs.includes(dir));
      if (built.length > 0 && !built.includes(main)) return false;
      const { binary } = commandLineOf(entrypoint.length > 0 ? entrypoint : defaultArgs, []);
      return binary !== void 0 && (this.builtAs(main, binary) || lastNameOf(main.importPath) === binary);
    })
  );
  isOwnImage = memoize((image) => isOwnImage(image, this.mains, this.builds.text));
  weigh(image, clues, mayBeOperator, isOperand) {
    const built = this.mains.find(({ importPath, dir }) => image === `ko://${importPath}` || image === `ko://./${dir}`);
    if (built) return [{ main: built, has: (evidence) => evidence === "build output" }];
    const { binary, flags, variables } = clues;
    const isOwn = this.isOwnImage(image);
    if (INTERPRETER.test(binary ?? "") || !isOwn && !mayBeOperator && !isOperand) return [];
    const takesFlags = (main) => flags.length > 0 && this.shareDeclared(main, flags) >= NEARLY_ALL;
    const isRefuted = (main) => !isOperand && this.shareDeclared(main, flags) < 0.5 && this.mains.some(takesFlags);
    const commandTells = (main) => isOwn || takesFlags(main) || (isOperand ? this.declaresCommand(main, clues.subcommand) : flags.length === 0 && !isGeneric(binary ?? ""));
    const isCommand = (main) => this.builtAs(main, binary) || this.answersTo(main, binary);
    const mayRun = (main) => binary === void 0 || isCommand(main) || takesFlags(main);
    const nameTells = (main) => isOwn && isShipped(main) && mayRun(main) && !isRefuted(main);
    const tests = {
      "build output": (main) => this.builtAs(main, binary) && commandTells(main),
      command: (main) => this.answersTo(main, binary) && commandTells(main),
      image: (main) => isNamesake(clues.image, main) && nameTells(main),
      flags: (main) => isOwn && takesFlags(main) && (binary === void 0 || isShipped(main)),
      "container name": (main) => !isGeneric(clues.name) && clues.name === posix22.basename(main.dir) && nameTells(main),
      "part of the image's name": (main) => isPartOfName(clues.image, main) && nameTells(main),
      environment: (main) => variables.length > 0 && this.shareDeclared(main, variables) > 0.5 && nameTells(main),
      "entry point": (main) => this.imagesOf(main).length > 0 && mayBeImageOf(clues.image, main) && nameTells(main),
      guess: (main) => mayBeOperator && (isOwn || !this.showsOwnImage || takesFlags(main)) && main === this.onlyOperator() && (mayRun(main) || isGeneric(binary ?? "")) && (flags.length === 0 || takesFlags(main))
    };
    return this.mains.map((main) => ({ main, has: memoize((evidence) => tests[evidence]?.(main) ?? false) }));
  }
  onlyOperator() {
    const operators = this.mains.filter((main) => isShipped(main) && this.nearby(main).some(usesKubernetes));
    return operators.length === 1 ? operators[0] : void 0;
  }
  builtAs({ dir, importPath }, binary) {
    return this.builds.outputs.some(
      (output) => output.binary === binary && (output.dirs.includes(dir) || output.dirs.includes(importPath))
    );
  }
  /** One binary may have several names, which it tells apart by its first argument. */
  answersTo({ importPath, files }, binary) {
    const testsForIt = ({ text: text2 }) => text2.includes("os.Args[0]") && text2.includes(`"${binary}"`);
    return binary !== void 0 && (lastNameOf(importPath) === binary || files.some(testsForIt));
  }
  declaresCommand(main, word) {
    const declaration = new RegExp(`\\b(Use|Name): +"${word}[ "]`);
    return word !== void 0 && this.nearby(main).some(({ files }) => files.some(({ text: text2 }) => declaration.test(text2)));
  }
  shareDeclared(main, names) {
    return names.length === 0 ? 1 : names.filter(this.quotesIn(main)).length / names.length;
  }
  quotesIn = memoize(
    (main) => memoize(
      (name) => this.nearby(main).some(({ files }) => files.some(({ text: text2 }) => text2.includes(`"${name}"`)))
    )
  );
  nearby = memoize((main) => this.workspace.closureOf(main, FLAG_DEPTH));
};
function cluesOf({ name, image, command, args, env }) {
  const started2 = commandLineOf(command, args);
  const flags = new Set(started2.args.flatMap((arg) => /^--?([a-z][\w.-]*)/i.exec(arg)?.[1] ?? []));
  return {
    name,
    image: posix22.basename(untagged(image)),
    binary: started2.binary,
    subcommand: started2.args[0]?.match(/^\w[\w-]*$/)?.[0],
    flags: [...flags].filter((flag) => !LIBRARY_FLAG.test(flag)),
    variables: Object.keys(env)
  };
}

// src/frontends/settings.ts
var unquoted = (value) => value.replace(/^(["'])(.*)\1$/, "$2");
var Settings2 = class {
  constructor(namespace, { binary = "", args }, container) {
    this.namespace = namespace;
    this.container = container;
    this.binary = binary;
    this.args = args;
    for (const [index, arg] of args.entries()) {
      const [, name, value] = /^--?([^=]+)(?:=([\s\S]*))?$/.exec(arg) ?? [];
      if (name) addTo(this.flags, name, { value, next: args[index + 1] });
    }
    const isAfterFlag = (index) => /^-[^=]+$/.test(args[index - 1] ?? "");
    const certain = args.filter((arg, index) => !arg.startsWith("-") && !isAfterFlag(index));
    this.words = certain.length > 0 ? certain : args.filter((arg) => !arg.startsWith("-"));
  }
  namespace;
  container;
  /** The arguments that are no flags, among them any subcommand. */
  words;
  binary;
  args;
  flags = /* @__PURE__ */ new Map();
  get namesConfigFile() {
    return this.args.some((arg) => /^--?[\w-]*config(-file|-path)?(=|$)/.test(arg));
  }
  /** A repeated flag gives its values joined by commas. A switch never takes the next argument as its value. */
  flag(name, isSwitch) {
    const values = this.flags.get(name)?.map(
      ({ value, next }) => unquoted(value ?? (isSwitch || next === void 0 || next.startsWith("-") ? "true" : next))
    );
    if (!values) return void 0;
    if (values.some((value) => /\$[({]?[A-Za-z_]/.test(value))) return null;
    return isSwitch ? values.at(-1) : values.join(",");
  }
  env(name) {
    const { env, hiddenEnv } = this.container;
    if (Object.hasOwn(env, name)) return env[name];
    return hiddenEnv ? null : void 0;
  }
  /** Libraries that fill settings from the environment put the program's name before the setting's. */
  prefixedEnv(name) {
    const plain = name.toUpperCase().replace(/\W/g, "_");
    const isPrefixed = (each2) => each2.endsWith(`_${plain}`) && !/^(POD|MY|K8S|OPERATOR)_/.test(each2);
    const names = Object.keys(this.container.env);
    return this.env(names.find((each2) => each2 === name || each2 === plain) ?? names.find(isPrefixed) ?? plain);
  }
  /** A gate of `--feature-gates=A=true,B=false`, or of any other list of that form. */
  feature(name) {
    const list = this.flag("feature-gates", false) ?? this.env("FEATURE_GATES");
    const given = [...Object.values(this.container.env), ...this.args.map((arg) => arg.replace(/^-[^=]*=/, "")), list].flatMap((text2) => unquoted(text2 ?? "").split(",")).map((pair) => pair.trim().split("=")).findLast(([gate2]) => gate2 === name)?.[1];
    return given ?? (list === null ? null : void 0);
  }
};

// src/frontends/go/kinds/kind-index.ts
import { posix as posix23 } from "node:path";

// src/frontends/go/kinds/plural.ts
var IRREGULAR = [
  [/(redis|settings|series|news|data|metadata|information|equipment)$/, "$1"],
  [/person$/, "people"],
  [/child$/, "children"],
  [/(ind|vert)ex$/, "$1ices"],
  [/matrix$/, "matrices"],
  [/sis$/, "ses"],
  [/([^aeiou])y$/, "$1ies"],
  [/(ss|us|as|ns|x|z|ch|sh)$/, "$1es"],
  [/s$/, "s"]
];
function usualPlural(kind) {
  const lower = kind.toLowerCase();
  const [ending, plural] = IRREGULAR.find(([pattern]) => pattern.test(lower)) ?? [/$/, "s"];
  return lower.replace(ending, plural);
}

// src/frontends/go/kinds/kind-index.ts
var API_PACKAGE = /\/v\d+((alpha|beta)\d*)?$|\/apis?(\/|$)/;
var MACHINERY = /^(k8s\.io\/apimachinery|sigs\.k8s\.io\/controller-runtime)(\/|$)|^$/;
var DECLARED_GROUP = [
  /\b(?:Scheme)?GroupVersion\s*=\s*\w+\.GroupVersion\{\s*Group:\s*"([^"]*)"/,
  /\+groupName=("?)([\w.-]*)\1/,
  /\b(?:API)?Group(?:Name)?(?:\s+string)?\s*=\s*"([\w.-]*)"/
];
function targetOfKind(catalog, group, kind) {
  const itemKind = kind.replace(/(?<=.)List$/, "");
  const known = catalog.byKind(group, kind) ?? catalog.byKind(group, itemKind);
  if (!known) return { group, resource: usualPlural(itemKind), objectKind: itemKind, pluralGuessed: true };
  return {
    group,
    resource: known.resource,
    objectKind: known.kind,
    namespaced: known.namespaced,
    own: known.origin === "repository"
  };
}
var KindIndex = class {
  constructor(workspace, module, catalog, configured) {
    this.workspace = workspace;
    this.module = module;
    this.catalog = catalog;
    this.configured = configured;
  }
  workspace;
  module;
  catalog;
  configured;
  ofType({ path, name }) {
    if (MACHINERY.test(path)) return void 0;
    const source = this.sourceOf(path);
    const group = this.groupOf(path) ?? this.groupOfOwnKind(source, name);
    const written = name.replace(/ApplyConfiguration$/, "");
    const isKind = group !== void 0 && this.catalog.byKind(group, written) !== void 0;
    const kind = isKind ? written : written.replace(/(?<=.)List$/, "");
    if (group === "" && !this.catalog.byKind(group, kind)) return void 0;
    if (group !== void 0)
      return this.catalog.byKind(group, kind) || !source ? this.ofKind(group, kind) : this.ofDeclared(source, group, kind);
    if (!source && !API_PACKAGE.test(path)) return void 0;
    return { group: "", groupUnknown: true, resource: usualPlural(kind), pluralGuessed: true, objectKind: kind };
  }
  ofKind(group, kind) {
    return targetOfKind(this.catalog, group, kind);
  }
  ofResource(group, resource) {
    const known = this.catalog.byResource(group, resource);
    return known ? this.ofKind(group, known.kind) : { group, resource };
  }
  /** What `VirtualNodes()` of a generated client stands for, by the types in the repository's folder `LABEL/VERSION`. */
  ofAccessor(label, accessor) {
    const kinds = [accessor.replace(/ies$/, "y"), accessor.slice(0, -2), accessor.slice(0, -1)];
    for (const source of this.apiPackagesNamed(label.toLowerCase())) {
      const kind = kinds.find((name) => source.member(name)?.kind === "type");
      const target = kind && this.ofType({ path: source.importPath, name: kind });
      if (target && !target.groupUnknown)
        return { ...target, resource: accessor.toLowerCase(), pluralGuessed: void 0 };
    }
    return void 0;
  }
  apiPackagesNamed = memoize(
    (label) => this.workspace.folders.filter((dir) => /(^|\/)apis?\//.test(dir) && posix23.basename(posix23.dirname(dir)) === label).flatMap((dir) => this.workspace.packageAt(dir) ?? [])
  );
  groupOf = memoize((importPath) => {
    const configured = this.configured.find((kind) => kind.package === importPath);
    return configured?.group ?? groupOfPackage(importPath) ?? this.declaredGroup(importPath);
  });
  declaredGroup(importPath) {
    const sources2 = [importPath, posix23.dirname(importPath)].map((path) => this.sourceOf(path));
    for (const source of sources2) {
      for (const pattern of DECLARED_GROUP) {
        const group = source?.files.map(({ text: text2 }) => pattern.exec(text2)?.at(-1)).find((each2) => each2 !== void 0);
        if (group !== void 0) return group;
      }
    }
    return void 0;
  }
  groupOfOwnKind(source, typeName) {
    const kind = typeName.replace(/(List|ApplyConfiguration)$/, "");
    const [only, ...others] = this.catalog.kinds.filter((each2) => each2.origin === "repository" && each2.kind === kind);
    return source && others.length === 0 ? only?.group : void 0;
  }
  /** A kind with source and no CRD: its markers say what controller-gen would generate. */
  ofDeclared(source, group, kind) {
    const declaration = new RegExp(`((?:^(?://.*)?\\n)*)type ${kind} struct`, "m");
    const markers = source.files.map(({ text: text2 }) => text2.includes(`type ${kind} struct`) ? declaration.exec(text2)?.[1] : void 0).find(Boolean) ?? "";
    const path = /\+kubebuilder:resource:.*\bpath="?([\w-]+)/.exec(markers)?.[1];
    const namespaced = /scope="?Cluster|\+genclient:nonNamespaced/.test(markers) ? false : void 0;
    return {
      group,
      resource: path ?? usualPlural(kind),
      objectKind: kind,
      namespaced,
      pluralGuessed: path ? void 0 : true
    };
  }
  sourceOf(importPath) {
    const dir = this.workspace.dirOf(importPath, this.module);
    return dir === void 0 ? void 0 : this.workspace.packageAt(dir);
  }
};

// src/frontends/go/language/syntax/entries.ts
function entryNamed(literal2, name) {
  return literal2.entries.find(({ key }) => key?.kind === "name" && key.name === name)?.value;
}

// src/frontends/go/language/reach/concrete-types.ts
function concreteTypes(program, start) {
  const { typing } = program;
  const types = [];
  const exprs = /* @__PURE__ */ new Set([start]);
  for (const expr of exprs) {
    const type = typing.typeOf(expr);
    const shape = typing.shapes.underlying(type);
    const isOwn = type && typing.shapes.identify(type)?.declaration;
    if (isOwn && shape?.kind === "struct") types.push(type);
    else for (const source of sourcesOf(program, expr)) if (source) exprs.add(source);
  }
  return types;
}
function sourcesOf(program, expr) {
  const { typing } = program;
  const returned = (call2, index) => call2.kind === "call" ? (typing.functionOf(call2.callee)?.returns ?? []).map(({ values }) => values[index]) : [];
  const referent = typing.names.referent(expr);
  if (referent?.kind === "variable") {
    const { parameter: parameter2, fn, definitions } = referent;
    const isRest = fn.variadic && parameter2 === fn.params.length - 1;
    const passed = typeof parameter2 === "number" ? program.directCallers(fn).flatMap(({ args }) => args.slice(parameter2, isRest ? void 0 : parameter2 + 1)) : [];
    return [...definitions.map(({ value }) => value), ...passed];
  }
  switch (expr.kind) {
    case "select": {
      const member = typing.memberOf(expr);
      if (member?.kind !== "field") return [];
      const owner = typing.shapes.underlying(member.owner);
      const isField = (target) => {
        const stored = target.kind === "select" && target.name === expr.name ? typing.memberOf(target) : void 0;
        return stored?.kind === "field" && stored.field === member.field;
      };
      return [
        ...program.literals.filter(({ type }) => typing.shapes.underlying(type) === owner).map((each2) => entryNamed(each2, expr.name)),
        ...program.stores.filter(({ target }) => isField(target)).map(({ value }) => value)
      ];
    }
    case "call":
      return typing.names.externalName(expr.callee) === "append" ? expr.args : [typing.passedThrough(expr), ...returned(expr, 0)];
    case "result":
      return returned(expr.of, expr.index);
    case "composite":
      return "element" in expr.type ? expr.entries.map(({ value }) => value) : [];
    case "element":
      return [expr.from];
    default:
      return "of" in expr ? [expr.of] : [];
  }
}

// src/frontends/go/language/types/generics.ts
function substitute(type, argumentFor) {
  const inner = (each2) => substitute(each2, argumentFor);
  switch (type.kind) {
    case "parameter":
      return argumentFor(type) ?? type;
    case "named":
      return type.args.length > 0 ? { ...type, args: type.args.map(inner) } : type;
    case "list":
    case "map":
      return { ...type, element: inner(type.element) };
    case "func":
      return { ...type, results: type.results.map(inner) };
    default:
      return type;
  }
}
function instantiate(type, args) {
  return args.length === 0 ? type : substitute(type, (each2) => each2.fn && !each2.ofReceiver ? void 0 : args[each2.index]);
}
function infer(parameter2, fn, argumentType) {
  const stands = (type) => type === parameter2 || type.kind === "parameter" && type.constraint !== void 0 && stands(type.constraint) || type.kind === "interface" && type.embeds.some((embed) => embed === parameter2);
  const match = (declared, actual) => {
    if (!declared || !actual) return void 0;
    if (stands(declared)) return actual;
    if ("element" in declared) return match(declared.element, "element" in actual ? actual.element : void 0);
    if (declared.kind === "func" && actual.kind === "func") {
      const actuals = [...actual.params, ...actual.results];
      return [...declared.params, ...declared.results].map((each2, index) => match(each2, actuals[index])).find(Boolean);
    }
    if (declared.kind !== "named" || actual.kind !== "named") return void 0;
    return declared.args.map((each2, index) => match(each2, actual.args[index])).find(Boolean);
  };
  return fn.params.map(({ type }, index) => match(type, argumentType(index))).find(Boolean);
}

// src/frontends/go/language/types/names.ts
var Names = class {
  constructor(workspace) {
    this.workspace = workspace;
  }
  workspace;
  /** What a name or a qualified name stands for. Undefined for every other expression. */
  referent(expr) {
    if (expr.kind === "name") return expr.local ?? this.lookup(expr.fn.file, void 0, expr.name);
    if (expr.kind !== "select" || expr.from.kind !== "name" || expr.from.local) return void 0;
    return this.lookup(expr.fn.file, expr.from.name, expr.name);
  }
  /** `import/path.Name`, if the expression names something in a package that is not read. */
  externalName(expr) {
    const referent = this.referent(expr);
    if (referent?.kind !== "external") return void 0;
    return referent.path ? `${referent.path}.${referent.name}` : referent.name;
  }
  lookup(file, qualifier, name) {
    return this.lookupsIn(file)(qualifier)(name);
  }
  lookupsIn = memoize(
    (file) => memoize((qualifier) => memoize((name) => this.find(file, qualifier, name)))
  );
  find(file, qualifier, name) {
    const imports = this.importsOf(file);
    if (qualifier !== void 0) {
      const imported = imports.get(qualifier);
      return imported && (imported.followed?.member(name) ?? { kind: "external", path: imported.path, name });
    }
    if (imports.has(name)) return void 0;
    const dotted = imports.get(".");
    const found = this.workspace.packageOf(file)?.member(name) ?? dotted?.followed?.member(name);
    return found ?? { kind: "external", path: dotted && /^[A-Z]/.test(name) ? dotted.path : "", name };
  }
  importsOf = memoize((file) => {
    const module = this.workspace.packageOf(file)?.module;
    const certain = /* @__PURE__ */ new Map();
    const guessed = /* @__PURE__ */ new Map();
    for (const { alias, path } of file instanceof GoFile ? file.imports : []) {
      const imported = { path, followed: module && this.workspace.followed(path, module) };
      const name = alias ?? imported.followed?.name;
      if (name) certain.set(name, imported);
      else {
        const [likely, ...possible] = usualNames(path);
        certain.set(likely ?? path, imported);
        for (const each2 of possible) guessed.set(each2, imported);
      }
    }
    const own = this.workspace.packageOf(file);
    return new Map([...[...guessed].filter(([name]) => !own?.member(name)), ...certain]);
  });
};
function usualNames(importPath) {
  const [last = "", parent = ""] = importPath.split("/").reverse();
  const tidy = (name) => name.replace(/^go-|[-.]go$|\.v\d+$/g, "").replace(/[-.]/g, "");
  return /^v([2-9]|\d\d)$/.test(last) ? [last, tidy(parent)] : [tidy(last)];
}

// src/frontends/go/language/types/shapes.ts
var MAX_NESTING3 = 12;
var Shapes = class {
  constructor(workspace, names) {
    this.workspace = workspace;
    this.names = names;
  }
  workspace;
  names;
  identify = memoize(
    (type) => {
      if (type?.kind === "elementOf") return this.identify(this.elementOf(type.container));
      if (type?.kind !== "named") return void 0;
      const found = type.local ?? this.names.lookup(type.file, type.qualifier, type.name);
      if (found?.kind === "external") return { path: found.path, name: found.name, written: type };
      if (found?.kind !== "type") return void 0;
      const path = this.workspace.packageOf(found.file)?.importPath ?? "";
      const aliased = found.alias ? this.identify(found.type) : void 0;
      return aliased ?? { path, name: found.name, written: type, declaration: found };
    },
    { value: void 0 }
  );
  /** Follows declarations until it reaches a structure, or a named type that is not read. */
  underlying = memoize(
    (type) => {
      if (type?.kind === "elementOf") return this.underlying(this.elementOf(type.container));
      if (type?.kind === "parameter") return this.underlying(type.constraint);
      const identity = this.identify(type);
      if (!identity?.declaration) return identity?.written ?? type;
      return this.underlying(instantiate(identity.declaration.type, identity.written.args));
    },
    { value: void 0 }
  );
  elementOf(container) {
    const shape = this.underlying(container);
    return shape && "element" in shape ? shape.element : void 0;
  }
  /** A field or method whose declaration is read. */
  member(type, name) {
    for (const { type: current, via } of this.withEmbedded(type)) {
      const { declaration, written } = this.identify(current) ?? {};
      const typeArgs = written?.args ?? [];
      const fn = declaration && this.workspace.packageOf(declaration.file)?.method(declaration.name, name);
      if (fn) return { kind: "method", fn, typeArgs, via };
      const shape = this.underlying(current);
      const field = shape?.kind === "struct" ? shape.fields.find((each2) => each2.name === name) : void 0;
      if (field) return { kind: "field", field, type: instantiate(field.type, typeArgs), owner: current, via };
      const signature = shape?.kind === "interface" ? shape.methods.find((each2) => each2.name === name) : void 0;
      if (signature) return { kind: "abstract", signature, of: via.at(-1)?.type ?? type ?? current, typeArgs, via };
    }
    return void 0;
  }
  /** The names of a type's own and promoted methods, as far as they are read. */
  methodNames(type) {
    return this.withEmbedded(type).flatMap(({ type: current }) => {
      const declaration = this.identify(current)?.declaration;
      const shape = this.underlying(current);
      if (shape?.kind === "interface") return shape.methods.map(({ name }) => name);
      return (declaration && this.workspace.packageOf(declaration.file)?.methodNames(declaration.name)) ?? [];
    });
  }
  /** The type itself or its embedded types, where their packages are not read. Any other member comes from these. */
  unread(type) {
    return this.withEmbedded(type).flatMap(({ type: current, via }) => {
      const identity = this.identify(this.underlying(current));
      return identity && !identity.declaration ? [{ identity, via }] : [];
    });
  }
  /** A type and all that it embeds, shallowest first. */
  withEmbedded = memoize((type) => {
    const found = type ? [{ type, via: [], depth: 0 }] : [];
    const seen = /* @__PURE__ */ new Set();
    for (const { type: current, via, depth } of found) {
      const shape = this.underlying(current);
      if (!shape || seen.has(shape) || depth > MAX_NESTING3) continue;
      seen.add(shape);
      const args = this.identify(current)?.written.args ?? [];
      if (shape.kind === "interface")
        found.push(...shape.embeds.map((embed) => ({ type: embed, via, depth: depth + 1 })));
      for (const field of shape.kind === "struct" ? shape.fields : []) {
        if (field.embedded) found.push({ type: instantiate(field.type, args), via: [...via, field], depth: depth + 1 });
      }
    }
    return found;
  });
};

// src/frontends/go/language/types/typing.ts
var Typing = class {
  constructor(workspace) {
    this.workspace = workspace;
    this.names = new Names(workspace);
    this.shapes = new Shapes(workspace, this.names);
    this.library = workspace.library;
  }
  workspace;
  names;
  shapes;
  library;
  typeOf(expr) {
    if (expr?.kind === "name" && expr.local?.kind === "variable") return this.variableType(expr.local);
    return expr && expr.kind !== "constant" && expr.kind !== "operation" ? this.computed(expr) : void 0;
  }
  computed = memoize((expr) => this.compute(expr), { value: void 0 });
  /** What `x.name` selects, when it is declared in code that is read. */
  memberOf(expr) {
    if (expr.kind !== "select" || this.names.referent(expr)) return void 0;
    const owner = this.typeNamedBy(expr.from) ?? this.typeOf(expr.from);
    return owner && this.membersOf(owner)(expr.name);
  }
  membersOf = memoize((type) => memoize((name) => this.shapes.member(type, name)));
  /** The function that an expression names for certain. */
  functionOf(expr) {
    if (expr.kind === "closure") return expr.closure;
    const referent = this.names.referent(expr);
    const member = this.memberOf(expr);
    return referent?.kind === "func" ? referent : member?.kind === "method" ? member.fn : void 0;
  }
  /** Writes out the embedded fields that Go lets a selection leave out. */
  through(select, via) {
    return via.reduce((from2, field) => this.selection(from2)(field.name), select.from);
  }
  selection = memoize(
    (from2) => memoize((name) => ({ kind: "select", from: from2, name, fn: from2.fn, pos: from2.pos, guard: from2.guard }))
  );
  /** The operand of a call that only hands it on: a conversion, a deep copy, `ptr.To`. */
  passedThrough(call2) {
    const { callee, args } = call2;
    if (callee.kind === "select" && this.library.returnsReceiver(callee.name) && !this.names.referent(callee))
      return callee.from;
    return this.conversionType(call2) || this.library.returnsArgument(this.names.externalName(callee) ?? "") ? args[0] : void 0;
  }
  conversionType({ callee, typeArgs }) {
    return this.typeNamedBy(callee, typeArgs);
  }
  typeNamedBy(expr, args = []) {
    const referent = this.names.referent(expr);
    if (referent?.kind === "parameter") return referent;
    return referent?.kind === "type" ? { kind: "named", file: referent.file, name: referent.name, args, local: referent } : void 0;
  }
  typeArgument(parameter2, call2) {
    return call2.typeArgs[parameter2.index] ?? (parameter2.fn && infer(parameter2, parameter2.fn, (index) => this.typeOf(call2.args[index])));
  }
  variableType(variable) {
    const first = variable.definitions[0]?.value;
    return variable.type ?? (first && this.computed(first));
  }
  compute(expr) {
    switch (expr.kind) {
      case "name":
      case "select":
        return this.namedType(expr);
      case "call":
        return this.resultType(expr, 0);
      case "result":
        return expr.of.kind === "call" ? this.resultType(expr.of, expr.index) : void 0;
      case "composite":
        return expr.type.kind === "elementOf" ? this.shapes.elementOf(expr.type.container) : expr.type;
      case "cast":
        return expr.type;
      case "closure":
        return signatureOf2(expr.closure);
      case "address":
        return this.typeOf(expr.of);
      case "element":
        return this.shapes.elementOf(this.typeOf(expr.from));
      case "key": {
        const container = this.shapes.underlying(this.typeOf(expr.from));
        return container?.kind === "map" ? container.key : void 0;
      }
      default:
        return void 0;
    }
  }
  namedType(expr) {
    const referent = this.names.referent(expr);
    if (referent?.kind === "variable") return this.variableType(referent);
    if (referent?.kind === "func") return signatureOf2(referent);
    if (referent || expr.kind === "name") return void 0;
    const member = this.memberOf(expr);
    if (member?.kind === "field") return member.type;
    if (member) {
      const { params, results } = member.kind === "method" ? signatureOf2(member.fn) : member.signature;
      return { kind: "func", params, results: results.map((result) => instantiate(result, member.typeArgs)) };
    }
    const owner = this.shapes.underlying(this.typeOf(expr.from));
    return owner?.kind === "named" ? this.library.fieldType(owner, expr.name) : void 0;
  }
  resultType(call2, index) {
    const converted = this.conversionType(call2);
    if (converted) return converted;
    const passed = this.names.externalName(call2.callee) === "append" ? call2.args[0] : this.passedThrough(call2);
    if (passed) return index === 0 ? this.typeOf(passed) : void 0;
    const signature = this.shapes.underlying(this.typeOf(call2.callee));
    const result = signature?.kind === "func" ? signature.results[index] : void 0;
    const callee = this.functionOf(call2.callee);
    return result && substitute(result, (each2) => each2.fn === callee && !each2.ofReceiver ? this.typeArgument(each2, call2) : void 0);
  }
};
var signatureOf2 = ({ params, results }) => ({
  kind: "func",
  params: params.flatMap(({ type }) => type ?? []),
  results
});

// src/frontends/go/language/reach/dispatch.ts
var typeOfDeclaration = (declaration) => ({
  kind: "named",
  file: declaration.file,
  name: declaration.name,
  args: [],
  local: declaration
});
var Dispatch = class {
  constructor(shapes, isCallback, connect) {
    this.shapes = shapes;
    this.isCallback = isCallback;
    this.connect = connect;
  }
  shapes;
  isCallback;
  connect;
  usesByName = /* @__PURE__ */ new Map();
  typesByMethod = /* @__PURE__ */ new Map();
  addUse(use) {
    addTo(this.usesByName, use.name, use);
    for (const { declaration, type } of this.typesByMethod.get(use.name) ?? []) this.pair(use, declaration, type);
  }
  addType(declaration) {
    const type = typeOfDeclaration(declaration);
    for (const name of new Set(this.shapes.methodNames(type))) {
      addTo(this.typesByMethod, name, { declaration, type });
      for (const use of this.usesByName.get(name) ?? []) this.pair(use, declaration, type);
    }
  }
  pair(use, declaration, type) {
    if (use.of && !this.implementsFor(this.shapes.underlying(use.of) ?? use.of)(type)) return;
    const member = this.shapes.member(type, use.name);
    if (member?.kind !== "method") return;
    const { fn } = member;
    const fits = fn.variadic || (use.arity ?? fn.params.length) === fn.params.length;
    if (use.of || fits && this.isCallback(fn)) this.connect(use, fn, declaration);
  }
  implementsFor = memoize((contract) => {
    const wanted = this.shapes.methodNames(contract);
    return memoize((type) => {
      const present2 = new Set(this.shapes.methodNames(type));
      const mayInherit = this.shapes.unread(type).length > 0;
      if (!mayInherit && !wanted.every((name) => present2.has(name))) return false;
      return wanted.every(
        (name) => present2.has(name) ? this.sameSignature(contract, type, name) : this.isForeign(contract, name)
      );
    });
  });
  sameSignature(contract, type, name) {
    const [wanted, actual] = [this.typesIn(contract, name), this.typesIn(type, name)];
    return wanted.length === actual.length && wanted.every((each2, index) => this.alike(each2, actual[index]));
  }
  isForeign(contract, name) {
    return /^[A-Z]/.test(name) && !this.typesIn(contract, name).some((type) => this.shapes.identify(type)?.declaration);
  }
  typesIn(type, name) {
    const member = this.shapes.member(type, name);
    if (!member || member.kind === "field") return [];
    const { params, results } = member.kind === "method" ? signatureOf2(member.fn) : member.signature;
    return [...params, ...results];
  }
  /** Library packages alias each other's types, so only names are compared. */
  alike(a, b) {
    const [left, right] = [this.shapes.identify(a), this.shapes.identify(b)];
    if (!left || !right) return true;
    if (left.declaration || right.declaration) return left.declaration === right.declaration;
    return left.name === right.name || left.path !== "" && right.path !== "";
  }
};

// src/frontends/go/language/reach/program.ts
var Program = class {
  constructor(typing, main) {
    this.typing = typing;
    this.main = main;
    const { library } = typing.workspace;
    this.dispatch = new Dispatch(typing.shapes, library.isCallback, ({ site }, method, instance) => {
      addTo(this.implementations, site, { method, instance });
      this.use(method, site, { instance });
    });
    this.packages = typing.workspace.closureOf(main);
    const entry = main.member("main");
    if (entry?.kind === "func") this.reach(entry, {});
    for (const initialiser of this.packages.flatMap((each2) => each2.initialisers())) this.reach(initialiser, {});
    do
      this.drain();
    while (this.reachRegistered() || this.reachStrayCallbacks());
  }
  typing;
  main;
  functions = [];
  calls = [];
  literals = [];
  stores = [];
  references = [];
  packages;
  /** Calls of function values, whose targets only the flow of values tells. */
  indirectCalls = [];
  usedAsValue = /* @__PURE__ */ new Set();
  /** Methods that code which is not read may call, with arguments of its own. */
  calledBack = /* @__PURE__ */ new Set();
  edges = /* @__PURE__ */ new Map();
  callers = /* @__PURE__ */ new Map();
  implementations = /* @__PURE__ */ new Map();
  callOfCallee = /* @__PURE__ */ new Map();
  pending = [];
  /** The arguments of calls that register a service or a webhook, with the types that they are known to have. */
  registered = /* @__PURE__ */ new Map();
  dispatch;
  edgesTo(target) {
    return this.edges.get(target) ?? [];
  }
  /** Calls that name the function or may dispatch to it. */
  directCallers(fn) {
    return this.callers.get(fn) ?? [];
  }
  implementationsOf(select) {
    return this.implementations.get(select) ?? [];
  }
  reach(target, edge) {
    if (!this.edges.has(target)) this.pending.push(target);
    addTo(this.edges, target, edge);
  }
  drain() {
    for (const next of this.pending) {
      if (next.kind === "type") this.dispatch.addType(next);
      else this.visit(next);
    }
    this.pending.length = 0;
  }
  visit(fn) {
    this.functions.push(fn);
    this.stores.push(...fn.stores);
    const calledAt = /* @__PURE__ */ new Map();
    for (const call2 of fn.calls) {
      this.calls.push(call2);
      this.callOfCallee.set(call2.callee, call2);
      this.visitCall(call2, calledAt);
    }
    for (const reference of fn.references) {
      this.references.push(reference);
      this.visitName(reference, { calledAt: calledAt.get(reference) });
    }
    for (const literal2 of fn.literals) {
      this.literals.push(literal2);
      const identity = this.typing.shapes.identify(literal2.type);
      this.make(literal2.type, literal2);
      if (identity && !identity.declaration) for (const { value } of literal2.entries) this.handOver(value, literal2);
    }
  }
  visitCall(call2, calledAt) {
    const { typing } = this;
    const converted = typing.conversionType(call2);
    if (converted) this.make(converted, call2);
    if (converted || typing.passedThrough(call2)) return;
    this.visitName(call2.callee, {});
    const callee = typing.functionOf(call2.callee);
    const member = typing.memberOf(call2.callee);
    const referent = typing.names.referent(call2.callee);
    const isIndirect = member?.kind === "field" || referent?.kind === "variable" || !("name" in call2.callee);
    if (callee) this.visitArguments(call2, callee, calledAt);
    else if (isIndirect) this.indirectCalls.push(call2);
    else if (!member && typing.names.externalName(call2.callee) !== "append") {
      const isRegistration = this.callsAnyMethod(call2) || typing.workspace.library.registers(call2);
      for (const arg of call2.args) {
        if (isRegistration) this.registered.set(arg, { call: call2, types: /* @__PURE__ */ new Set() });
        else this.handOver(arg, call2);
      }
    }
  }
  visitArguments(call2, callee, calledAt) {
    const mayDecorate = callee.results.some((type) => this.isLibraryInterface(type));
    for (const [index, arg] of call2.args.entries()) {
      if (arg.kind === "closure" || arg.kind === "name" || arg.kind === "select")
        calledAt.set(arg, soleCallOfParameter(callee.params[index]));
      if (mayDecorate && this.isLibraryInterface(callee.params[index]?.type)) this.handOver(arg, call2);
    }
  }
  visitName(expr, edge) {
    const { typing } = this;
    const fn = typing.functionOf(expr);
    const referent = typing.names.referent(expr);
    if (fn) this.use(fn, expr, edge);
    else if (referent?.kind === "variable" && referent.global) this.reach(referent.fn, { from: expr });
    else if (expr.kind === "select" && !referent) {
      const member = typing.memberOf(expr);
      if (member?.kind === "abstract") this.dispatch.addUse({ site: expr, name: expr.name, of: member.of });
      else if (!member && typing.workspace.library.callbackNames.includes(expr.name) && typing.typeOf(expr.from)) {
        this.dispatch.addUse({ site: expr, name: expr.name, arity: this.callOfCallee.get(expr)?.args.length });
      }
    }
  }
  use(fn, site, edge) {
    const call2 = this.callOfCallee.get(site);
    if (call2) addTo(this.callers, fn, call2);
    else this.usedAsValue.add(fn);
    this.reach(fn, { ...edge, from: call2 ?? site });
  }
  make(type, from2) {
    const declaration = this.typing.shapes.identify(type)?.declaration;
    if (declaration && this.typing.shapes.underlying(type)?.kind !== "interface") this.reach(declaration, { from: from2 });
  }
  /** A value goes to code that is not read, which may call it back. */
  handOver(value, from2) {
    const type = this.typing.typeOf(value);
    if (value.kind === "name" && value.local?.kind === "variable" && this.isLibraryInterface(type)) {
      for (const definition of value.local.definitions) this.handOverAs(this.typing.typeOf(definition.value), from2);
    } else this.handOverAs(type, from2);
  }
  handOverAs(type, from2) {
    if (!type || !this.typing.shapes.identify(type)?.declaration) return;
    for (const method of this.callbacksOf(type)) this.callBack(method, { from: from2 });
  }
  callBack(method, edge) {
    this.calledBack.add(method);
    this.reach(method, edge);
  }
  callsAnyMethod({ callee }) {
    return "name" in callee && this.typing.workspace.library.callsAnyMethod(callee.name);
  }
  reachRegistered() {
    for (const [arg, { call: call2, types }] of this.registered) {
      for (const type of concreteTypes(this, arg)) {
        const instance = this.typing.shapes.identify(type)?.declaration;
        if (!instance || types.has(instance)) continue;
        types.add(instance);
        const edge = { from: call2, instance: this.edges.has(instance) ? instance : void 0 };
        for (const method of this.callbacksOf(type, call2)) this.callBack(method, edge);
      }
    }
    return this.pending.length > 0;
  }
  isLibraryInterface(type) {
    const identity = type?.kind === "named" && !type.pointer ? this.typing.shapes.identify(type) : void 0;
    return identity !== void 0 && identity.path !== "" && !identity.declaration;
  }
  callbacksOf(type, registration) {
    const { library } = this.typing.workspace;
    const anyExported = registration !== void 0 && this.callsAnyMethod(registration);
    const isCalled = (name) => library.callbackNames.includes(name) && (registration !== void 0 || !library.needsRegistering(name));
    return this.typing.shapes.methodNames(type).filter((name) => anyExported ? /^[A-Z]/.test(name) : isCalled(name)).map((name) => this.typing.shapes.member(type, name)).flatMap(
      (member) => member?.kind === "method" && (anyExported || library.isCallback(member.fn)) ? [member.fn] : []
    );
  }
  /** A value may reach the library inside an interface. Then its callbacks run wherever it is made. */
  reachStrayCallbacks() {
    const types = [...this.edges.keys()].filter((each2) => each2.kind === "type");
    for (const instance of types) {
      const stray = this.callbacksOf(typeOfDeclaration(instance)).filter((method) => !this.edges.has(method));
      for (const method of stray) this.reach(method, { instance });
    }
    return this.pending.length > 0;
  }
};
function soleCallOfParameter(parameter2) {
  const calls2 = parameter2?.fn.calls.filter(({ callee }) => callee.kind === "name" && callee.local === parameter2) ?? [];
  return calls2.length === 1 ? calls2[0] : void 0;
}

// src/frontends/go/language/flow/context.ts
var UnboundParameter = class {
  constructor(fn, isCarrier) {
    this.fn = fn;
    this.isCarrier = isCarrier;
  }
  fn;
  isCarrier;
};
var Context = class _Context {
  constructor(strict, binding) {
    this.strict = strict;
    this.binding = binding;
    this.depth = binding ? binding.caller.depth + 1 : 0;
  }
  strict;
  binding;
  depth;
  entered = /* @__PURE__ */ new Map();
  enter(details) {
    const { fn, call: call2, captured, method } = details;
    const isSame = ({ binding }) => binding?.fn === fn && binding.captured === captured && binding.method?.expr === method?.expr;
    const existing = this.entered.get(call2)?.find(isSame);
    if (existing) return existing;
    const inner = new _Context(this.strict, { ...details, caller: this });
    addTo(this.entered, call2, inner);
    return inner;
  }
  /** Whether this is already inside that call of that function. */
  isInside(call2, fn) {
    const { binding } = this;
    return binding !== void 0 && (binding.call === call2 && binding.fn === fn || binding.caller.isInside(call2, fn));
  }
  bindingOf(fn) {
    return this.binding?.fn === fn ? this.binding : this.binding?.captured?.bindingOf(fn);
  }
};

// src/frontends/go/language/flow/by-caller.ts
var MAX_WRAPPERS = 7;
var MAX_ATTEMPTS2 = 2e3;
var ByCaller = class {
  constructor(flow) {
    this.flow = flow;
  }
  flow;
  strict = new Context(true);
  /**
   * Asks `question` once, or once for each chain of callers whose arguments it turns out to depend on. Far from the
   * site, callers are not told apart if `isSingle` says that they all give one answer.
   */
  ask(question, isSingle = () => false) {
    const instances = [];
    const chains = [[]];
    for (const chain of chains) {
      const context = bind(chain, this.flow.anywhere);
      const callers = chain.map(({ call: call2 }) => call2);
      const isAffordable = chain.length < MAX_WRAPPERS && chains.length < MAX_ATTEMPTS2;
      try {
        instances.push({ answer: question(isAffordable ? bind(chain, this.strict) : context), callers, context });
      } catch (thrown) {
        if (!(thrown instanceof UnboundParameter)) throw thrown;
        const { fn, isCarrier } = thrown;
        const pooled = isCarrier || chain.length > 1 ? [question(context)].filter(isSingle) : [];
        instances.push(...pooled.map((answer) => ({ answer, callers, context })));
        if (pooled.length > 0) continue;
        const fresh = this.flow.calls.callersOf(fn).filter((call2) => !callers.includes(call2));
        chains.push(...fresh.map((call2) => [...chain, { fn, call: call2 }]));
      }
    }
    return instances;
  }
};
function bind(chain, root) {
  return chain.reduceRight((outer, { fn, call: call2 }) => outer.enter({ fn, call: call2, captured: outer }), root);
}

// src/frontends/go/language/flow/value.ts
var MAX_VALUES = 150;
function passing(values, { context, site, stores, holder, part, definition }) {
  return values.map((value) => {
    const trail = { context, site, holder, part, definition, previous: value.trail, stored: value.trail?.stored };
    if (stores) trail.stored = trail;
    return copyOf(value, value.type, trail);
  });
}
var typed2 = (value, type) => copyOf(value, type, value.trail);
function copyOf(original, type, trail) {
  const { kind, expr, context, value, fn, path, name, index, of, field, owner } = original;
  return { kind, expr, context, type, trail, value, fn, path, name, index, of, field, owner };
}
function stepsOf(value) {
  const steps = [];
  for (let step = value.trail; step; step = step.previous) steps.push(step);
  return steps;
}
var isNil2 = (value) => value.kind === "constant" && value.value === null;
function distinct(values) {
  if (values.length < 2) return values;
  const kept = [];
  for (const value of values) {
    if (kept.length >= MAX_VALUES) return [...kept, { kind: "unknown", expr: value.expr, context: value.context }];
    if (!kept.some((other) => same(value, other))) kept.push(value);
  }
  return kept;
}
function same(a, b) {
  if (a.expr !== b.expr || a.context !== b.context || a.kind !== b.kind || a.type !== b.type) return false;
  if (a.trail?.stored?.site !== b.trail?.stored?.site) return false;
  if (a.kind === "constant") return a.trail?.site === b.trail?.site && a.trail?.previous === b.trail?.previous;
  if (a.kind === "member" && b.kind === "member") return a.name === b.name && same(a.of, b.of);
  if (a.kind === "function" && b.kind === "function") return a.fn === b.fn;
  if (a.kind === "unset" && b.kind === "unset") return a.field === b.field;
  return a.kind !== "result" || b.kind !== "result" || a.index === b.index;
}
var hasExactType = ({ kind, type }) => kind === "object" || type?.kind === "named" && type.pointer === true;

// src/frontends/go/language/flow/narrowing.ts
function* guardsOf({ guard }) {
  for (let each2 = guard; each2; each2 = each2.outer) yield each2;
}
function narrowed(flow, variable, use, values) {
  const { shapes } = flow.typing;
  let kept = values;
  for (const { test, holds } of variable.typeTested ? guardsOf(use) : []) {
    const is = typeTestIn(test);
    if (is?.of.kind !== "name" || is.of.local !== variable) continue;
    if (!is.types.every((type) => type.kind === "named" && type.pointer)) {
      if (holds) kept = kept.filter((value) => is.types.some((type) => maySatisfy(flow, value, type)));
      continue;
    }
    const tested = is.types.map((type) => shapes.identify(type));
    kept = kept.filter((value) => {
      const actual = hasExactType(value) ? shapes.identify(value.type) : void 0;
      return !actual || tested.some((each2) => each2?.name === actual.name && each2.path === actual.path) === holds;
    });
  }
  return kept;
}
function maySatisfy({ typing: { shapes, workspace } }, value, contract) {
  const { type } = value;
  if (!type || !hasExactType(value) || shapes.underlying(contract)?.kind !== "interface") return true;
  const own = shapes.methodNames(type);
  return shapes.methodNames(contract).every((name) => own.includes(name) || shapes.unread(type).length > 0 && workspace.library.hasMethod(name));
}
function typeTestIn(test) {
  const definitions = test.kind === "name" && test.local?.kind === "variable" ? test.local.definitions : [];
  const expr = definitions.findLast(({ start }) => start <= test.pos)?.value ?? test;
  return expr.kind === "is" ? expr : void 0;
}
function isRuledOut(flow, site, context) {
  if (!context.strict && !context.binding) return false;
  const constantsOf = (expr) => {
    const values = flow.values(expr, context);
    return values.every((value) => value.kind === "constant") ? values.map(({ value }) => value) : [];
  };
  const canBe = (test, holds) => {
    if (test.kind !== "operation") return true;
    const [left, right] = test.operands;
    if (test.operator === "||")
      return holds ? test.operands.some((each2) => canBe(each2, true)) : test.operands.every((each2) => canBe(each2, false));
    const isParameter = left?.kind === "name" && left.local?.kind === "variable" && typeof left.local.parameter === "number";
    const isFixed = right?.kind === "constant" ? right.value !== null : right !== void 0 && flow.typing.names.referent(right) !== void 0;
    if (test.operator !== "==" || !isParameter || !isFixed) return true;
    const [wanted, ...others] = constantsOf(right);
    const passed = wanted === void 0 || others.length > 0 ? [] : constantsOf(left);
    return passed.length === 0 || passed.some((each2) => each2 === wanted === holds);
  };
  return [...guardsOf(site)].some(({ test, holds }) => !canBe(test, holds));
}

// src/frontends/go/language/flow/calls.ts
var MAX_CALL_DEPTH = 14;
var Calls = class {
  constructor(flow) {
    this.flow = flow;
  }
  flow;
  callersOf = memoize(
    (fn) => {
      const { program } = this.flow;
      if (!program.usedAsValue.has(fn)) return program.directCallers(fn);
      const indirect = program.indirectCalls.filter(
        ({ args }) => args.length === fn.params.length || fn.variadic || fn.receiver && args.length === fn.params.length + 1
      ).filter((call2) => this.indirectTargets(call2).includes(fn));
      return [...program.directCallers(fn), ...indirect];
    },
    { value: [] }
  );
  indirectTargets = memoize(
    ({ callee }) => this.flow.values(callee, this.flow.anywhere).flatMap((value) => value.kind === "function" ? [value.fn] : []),
    { value: [] }
  );
  results(call2, index, context) {
    const { flow } = this;
    const passed = index === 0 ? flow.typing.passedThrough(call2) : void 0;
    if (passed) {
      const type = flow.typing.conversionType(call2);
      const isNewType = type?.kind === "named" && flow.typing.shapes.underlying(type)?.kind !== "interface";
      return flow.values(passed, context).map((value) => isNewType ? typed2(value, type) : value);
    }
    if (flow.typing.names.externalName(call2.callee) === "append") {
      const added = call2.spread ? flow.values(call2.args[1], context) : [{ kind: "object", expr: call2, context }];
      return [...flow.values(call2.args[0], context), ...added];
    }
    const { entered, unread } = this.targets(call2, context);
    if (entered.some(({ binding }) => binding && flow.typing.workspace.library.readsSetting(binding.fn))) {
      return [{ kind: "result", index, expr: call2, context }];
    }
    const returned = entered.flatMap(
      (inner) => (inner.binding?.fn.returns ?? []).filter(({ values, at }) => values[index] && !isRuledOut(flow, at, inner)).flatMap(({ values, at }) => passing(flow.values(values[index], inner), { context: inner, site: at }))
    );
    return unread ? [...returned, { kind: "result", index, expr: call2, context }] : returned;
  }
  /** The contexts of the functions that a call may run, and whether it may also run code that is not read. */
  targets(call2, context) {
    const { flow } = this;
    const { callee } = call2;
    if (context.depth >= MAX_CALL_DEPTH) return { entered: [], unread: true };
    const member = flow.typing.memberOf(callee);
    const referent = flow.typing.names.referent(callee);
    const isLibrary = referent ? referent.kind === "external" : callee.kind === "select" && !member;
    if (isLibrary) return { entered: [], unread: true };
    const values = member?.kind === "abstract" ? this.dispatch(callee, context) : flow.values(callee, context);
    const entered = values.filter((value) => value.kind === "function").filter(({ fn }) => !context.isInside(call2, fn)).map(
      (value) => context.enter({
        fn: value.fn,
        call: call2,
        captured: value.fn.outer ? value.context : void 0,
        method: value.fn.receiver && value.expr !== callee ? value : void 0
      })
    );
    return { entered, unread: entered.length === 0 || entered.length < values.filter((value) => !isNil2(value)).length };
  }
  /** An interface method's implementations, less those that the receiver's values rule out. */
  dispatch(callee, context) {
    const { flow } = this;
    const { shapes } = flow.typing;
    const all2 = flow.program.implementationsOf(callee);
    const receivers = all2.length > 1 && callee.kind === "select" ? flow.values(callee.from, context).filter((value) => !isNil2(value)) : [];
    const declarations = receivers.map(({ type }) => shapes.identify(type)?.declaration);
    const isSettled = declarations.length > 0 && declarations.every((each2) => all2.some(({ instance }) => instance === each2));
    return all2.filter(({ instance }) => !isSettled || declarations.includes(instance)).map(({ method }) => ({ kind: "function", fn: method, expr: callee, context }));
  }
  parameter(variable, use, context) {
    const { flow } = this;
    const isSummedUp = variable.parameter === "receiver" || flow.typing.shapes.underlying(variable.type)?.kind === "struct";
    const bindings = this.bindingsOf(variable.fn, context, !isSummedUp);
    const values = bindings.flatMap((binding) => this.argument(variable, binding));
    return values.length > 0 || bindings.length > 0 && variable.fn.variadic ? values : flow.unknown(use, context);
  }
  /** The concrete types that a type parameter stands for. */
  typeArguments(parameter2, context, depth = 0) {
    const { flow } = this;
    const { fn } = parameter2;
    if (!fn || depth > MAX_CALL_DEPTH) return [];
    const resolve = (type, where) => {
      if (type?.kind === "parameter") return this.typeArguments(type, where, depth + 1);
      return type ? [type] : [];
    };
    if (!parameter2.ofReceiver) {
      return this.bindingsOf(fn, context, true).flatMap(
        ({ call: call2, caller }) => resolve(flow.typing.typeArgument(parameter2, call2), caller)
      );
    }
    const { shapes } = flow.typing;
    const declaration = shapes.identify(fn.receiver?.type)?.declaration;
    const isInstance = (type) => shapes.identify(type)?.declaration === declaration;
    const { receiver } = fn;
    const bound = this.bindingsOf(fn, context, false).flatMap(
      (binding) => receiver ? this.argument(receiver, binding) : []
    );
    const made = bound.filter(({ kind, type }) => kind === "object" && isInstance(type));
    const instances = made.length > 0 ? made : flow.program.literals.filter(({ type }) => isInstance(type)).map(({ type }) => ({ type, context: flow.anywhere }));
    return instances.flatMap(
      (each2) => resolve(shapes.identify(each2.type)?.written.args[parameter2.index], each2.context)
    );
  }
  bindingsOf(fn, context, pool) {
    const bound = context.bindingOf(fn);
    if (bound) return [bound];
    if (this.flow.program.calledBack.has(fn)) return [];
    if (context.strict && this.callersOf(fn).length > 0) throw new UnboundParameter(fn, !pool);
    return pool ? this.callersOf(fn).map((call2) => ({ fn, call: call2, caller: this.flow.anywhere })) : [];
  }
  argument({ parameter: parameter2, fn, type }, { call: call2, caller, method }) {
    const { flow } = this;
    const shift = Number(fn.receiver !== void 0 && !fn.variadic && call2.args.length > fn.params.length);
    if (parameter2 === "receiver" && shift) return flow.values(call2.args[0], caller);
    if (parameter2 === "receiver") {
      const select = method?.expr ?? call2.callee;
      const member = flow.typing.memberOf(select);
      if (select.kind !== "select" || !member || member.kind === "field") return [];
      const values = flow.values(flow.typing.through(select, member.via), method?.context ?? caller);
      const wanted = flow.typing.shapes.identify(type)?.declaration;
      return values.filter((value) => flow.typing.shapes.identify(value.type)?.declaration === wanted);
    }
    const index = (parameter2 ?? 0) + shift;
    if (!fn.variadic || index < fn.params.length - 1 || call2.spread) {
      return passing(flow.values(call2.args[index], caller), { context: caller, site: call2 });
    }
    const entries = call2.args.slice(index).map((value) => ({ value }));
    return entries.length > 0 && type ? [{ kind: "object", expr: { ...call2, kind: "composite", type, entries }, context: caller, type }] : [];
  }
};

// src/frontends/go/language/flow/heap.ts
var Heap = class {
  constructor(flow, variables) {
    this.flow = flow;
    this.variables = variables;
  }
  flow;
  variables;
  selection(select, context) {
    const { flow } = this;
    const member = flow.typing.memberOf(select);
    if (member?.kind !== "field")
      return flow.values(select.from, context).flatMap((value) => this.field(value, select.name));
    const owners = flow.values(flow.typing.through(select, member.via), context).filter((value) => !isNil2(value));
    return this.declaredField(
      owners.length > 0 ? owners : flow.unknown(select.from, context),
      member.field,
      member.owner
    );
  }
  field(value, name) {
    if (isNil2(value)) return [];
    const member = this.flow.typing.shapes.member(value.type, name);
    if (member?.kind === "field") {
      const owners = member.via.reduce(
        (values, embedded2) => values.flatMap((each2) => this.field(each2, embedded2.name)),
        [value]
      );
      return this.declaredField(owners, member.field, member.owner);
    }
    const written = value.kind === "object" && value.expr.kind === "composite" ? entryNamed(value.expr, name) : void 0;
    const own = written ? this.flow.values(written, value.context) : [unseen(value, name)];
    return this.inside(value, name, [...own, ...this.stored(value, name).flatMap((each2) => this.storedValues(each2))]);
  }
  /** With a constant `index`, a map gives only what it has under that key. */
  elements(container, index, indexContext = container.context) {
    if (container.kind === "external" && index?.kind === "constant" && typeof index.value === "number") {
      return [{ kind: "member", of: container, name: "[]", index: index.value, expr: index, context: indexContext }];
    }
    return this.elementsAt(container, this.constantOf(index, indexContext));
  }
  elementsAt(container, wanted) {
    const { flow } = this;
    const { expr, context } = container;
    if (container.kind === "function") return [container];
    if (isNil2(container) || container.kind === "unset" && container.field.tag === void 0 && container.expr.kind === "composite")
      return [];
    const fits = (key, where) => wanted === void 0 || (this.constantOf(key, where) ?? wanted) === wanted;
    const stored = this.stored(container, "[]").filter(
      ({ use, context: where }) => use.kind === "store" && use.target.kind === "element" && fits(use.target.index, where)
    ).flatMap((each2) => this.storedValues(each2));
    const appended = expr.kind === "call" ? expr.args.slice(1) : [];
    const written = expr.kind === "composite" ? expr.entries.filter(({ key }) => fits(key, context)).map(({ value }) => value) : appended;
    const own = container.kind === "object" ? written.flatMap((each2) => flow.values(each2, context)) : [{ ...unseen(container, "[]"), type: flow.typing.shapes.elementOf(container.type) }];
    return this.inside(container, "[]", [...own, ...stored]);
  }
  keys(container) {
    if (isNil2(container)) return [];
    const isMap2 = container.kind === "object" && this.flow.typing.shapes.underlying(container.type)?.kind !== "list";
    const keys = this.pairs(container).flatMap(({ key, context }) => this.placed(key, context));
    return isMap2 && container.expr.kind === "composite" ? keys : [unseen(container, "[]"), ...keys];
  }
  /** What a map is seen to hold, key by key. */
  entries(map) {
    return this.pairs(map).map(({ key, value, context }) => ({
      keys: this.placed(key, context),
      values: this.placed(value, context)
    }));
  }
  pairs(map) {
    const written = map.kind === "object" && map.expr.kind === "composite" ? map.expr.entries : [];
    const stored = this.stored(map, "[]").flatMap(
      ({ use, context }) => use.kind === "store" && use.target.kind === "element" ? [{ key: use.target.index, value: use.value, context }] : []
    );
    return [...written.map((entry) => ({ ...entry, context: map.context })), ...stored];
  }
  placed(site, context) {
    return passing(this.flow.values(site, context), { context, site });
  }
  stored(value, name) {
    return this.flow.mutations.of(value).filter(({ use, rest }) => use.kind === "store" && rest.length === 1 && rest[0] === name);
  }
  storedValues({ use, context }) {
    return use.kind === "store" ? this.placed(use.value, context) : [];
  }
  /** A part is held by whatever holds the whole. */
  inside(whole, name, parts) {
    return whole.trail ? passing(parts, { context: whole.context, part: { of: whole, name } }) : parts;
  }
  declaredField(owners, field, owner) {
    const { flow } = this;
    const isLiteral2 = (value) => value.kind === "object" && value.expr.kind === "composite";
    const initial = owners.filter(isLiteral2).flatMap(({ expr, context }) => this.initial(expr, field, owner, context));
    const unseenOwner = owners.find((value) => !isLiteral2(value));
    const literals = unseenOwner ? flow.uses.literalsWith(field) : [];
    const anyInitial = literals.flatMap((literal2) => this.initial(literal2, field, owner, flow.anywhere));
    const sample = unseenOwner ?? owners[0];
    const isOpen2 = field.tag !== void 0 || unseenOwner !== void 0 && anyInitial.length === 0;
    const unset = sample && isOpen2 ? [{ kind: "unset", field, owner, expr: sample.expr, context: flow.anywhere, type: field.type }] : [];
    const decoded = field.tag === void 0 ? owners.filter(({ kind }) => kind === "written").map((each2) => unseen(each2, field.name)) : [];
    const assigned = this.variables.assigned(field, field.type, flow.anywhere);
    return passing(distinct([...initial, ...anyInitial, ...assigned, ...unset, ...decoded]), {
      context: flow.anywhere,
      holder: field
    });
  }
  initial(literal2, field, owner, context) {
    const shape = this.flow.typing.shapes.underlying(literal2.type);
    const positional = shape?.kind === "struct" && !literal2.entries[0]?.key ? literal2.entries[shape.fields.indexOf(field)]?.value : void 0;
    const written = positional ?? entryNamed(literal2, field.name);
    if (!written) return [{ kind: "unset", field, owner, expr: literal2, context, type: field.type }];
    return passing(this.flow.values(written, context), { context, site: written, stores: true });
  }
  constantOf(expr, context) {
    const isFixed = expr?.kind === "constant" || expr !== void 0 && this.flow.typing.names.referent(expr)?.kind === "variable";
    const [only, ...others] = isFixed ? this.flow.values(expr, context) : [];
    return only?.kind === "constant" && typeof only.value === "string" && others.length === 0 ? only.value : void 0;
  }
};
var unseen = (of, name) => ({ kind: "member", of, name, expr: of.expr, context: of.context });

// src/frontends/go/language/flow/uses.ts
var Uses = class {
  constructor(program) {
    this.program = program;
    for (const { target, value } of program.stores) this.add(target, { kind: "store", target, value });
    for (const call2 of program.calls) {
      const { callee } = call2;
      if (callee.kind === "select") this.add(callee.from, { kind: "method", call: call2, name: callee.name });
      for (const [index, arg] of call2.args.entries()) this.add(arg, { kind: "argument", call: call2, index });
    }
    for (const literal2 of program.literals) {
      const shape = program.typing.shapes.underlying(literal2.type);
      if (shape?.kind === "struct") for (const field of shape.fields) addTo(this.literalsByField, field, literal2);
      for (const { key, value } of shape?.kind === "named" ? literal2.entries : []) {
        const isTarget = key?.kind === "name" && program.typing.workspace.library.storesThrough(key.name);
        const place = isTarget ? this.placeOf(value) : void 0;
        if (place?.path.length === 0) addTo(this.fillers, place.holder, literal2);
      }
    }
  }
  program;
  byHolder = /* @__PURE__ */ new Map();
  literalsByField = /* @__PURE__ */ new Map();
  fillers = /* @__PURE__ */ new Map();
  of(holder) {
    return this.byHolder.get(holder) ?? [];
  }
  /** What is done to a value as a whole, by whichever variables and fields have held it. */
  along(value) {
    const holders = new Set(stepsOf(value).flatMap(({ holder }) => holder ?? []));
    return [...holders].flatMap((holder) => this.of(holder)).filter(({ path }) => path.length === 0);
  }
  /** The literals of a library's structs that are given the holder's address, to store a value there. */
  literalsFilling(holder) {
    return this.fillers.get(holder) ?? [];
  }
  /** The literals of the struct that declares the field. */
  literalsWith(field) {
    return this.literalsByField.get(field) ?? [];
  }
  add(expr, action) {
    const place = this.placeOf(expr);
    if (place) addTo(this.byHolder, place.holder, Object.assign(action, place));
  }
  placeOf(expr) {
    const { typing } = this.program;
    const referent = typing.names.referent(expr);
    if (referent) return referent.kind === "variable" ? { holder: referent, path: [], root: expr } : void 0;
    if (expr.kind === "address" || expr.kind === "cast") return this.placeOf(expr.of);
    if (expr.kind !== "select" && expr.kind !== "element") {
      const passed = expr.kind === "call" ? typing.passedThrough(expr) : void 0;
      return passed && this.placeOf(passed);
    }
    const member = typing.memberOf(expr);
    if (member?.kind === "field") return { holder: member.field, path: [], root: expr };
    const outer = this.placeOf(expr.from);
    return outer && { ...outer, path: [...outer.path, expr.kind === "select" ? expr.name : "[]"] };
  }
};
function reaching(variable, use) {
  const all2 = variable.definitions;
  if (variable.global || all2.length === 1 && variable.parameter === void 0)
    return { definitions: all2, initial: false };
  const certain = all2.findLast(({ start, end }) => start <= use.pos && use.pos < end);
  const comesRound = ({ loop }) => loop !== void 0 && loop.start <= use.pos && use.pos < loop.end && (!certain || certain.start < loop.start);
  const runsLater = use.fn !== variable.fn && certain?.value.kind === "composite" && certain.value.implicit === true;
  const isCaptured = use.fn !== variable.fn && certain?.value.fn !== use.fn;
  const runsAgain = ({ value }) => isCaptured && value.fn !== variable.fn;
  const definitions = all2.filter(
    (each2) => each2.start <= use.pos ? !certain || each2.start >= certain.start : runsLater || comesRound(each2) || runsAgain(each2)
  );
  return { definitions, initial: !certain && variable.parameter !== void 0 };
}

// src/frontends/go/language/flow/mutations.ts
var MAX_HANDOVERS = 3;
var Mutations = class {
  constructor(typing, uses) {
    this.typing = typing;
    this.uses = uses;
  }
  typing;
  uses;
  known = /* @__PURE__ */ new WeakMap();
  of(value) {
    return this.along(value.trail);
  }
  along(step) {
    if (!step) return [];
    let mutations = this.known.get(step);
    if (!mutations) {
      const { holder, part, definition, context } = step;
      const ofWhole = part ? this.of(part.of).filter(({ rest }) => rest[0] === part.name) : [];
      const own = holder ? this.through(holder, context, definition, 0) : ofWhole.map((each2) => ({ ...each2, rest: each2.rest.slice(1) }));
      const earlier = this.along(step.previous);
      mutations = own.length === 0 ? earlier : [
        ...earlier,
        ...own.filter(
          ({ use, context: where }) => !earlier.some((each2) => each2.use === use && each2.context === where)
        )
      ];
      this.known.set(step, mutations);
    }
    return mutations;
  }
  through(holder, context, definition, handovers) {
    return this.changing(holder).flatMap((use) => {
      if (definition && !reaching(definition.variable, use.root).definitions.includes(definition)) return [];
      if (use.kind !== "argument") return [{ use, rest: use.path, context }];
      const parameter2 = this.parameterOf(use);
      if (!parameter2 || handovers >= MAX_HANDOVERS) return [];
      const inner = context.enter({
        fn: parameter2.fn,
        call: use.call,
        captured: parameter2.fn.outer ? context : void 0
      });
      return this.through(parameter2, inner, void 0, handovers + 1).map((each2) => ({
        ...each2,
        rest: [...use.path, ...each2.rest]
      }));
    });
  }
  /** The few uses of a holder that change what it holds, themselves or in a function that it is handed to. */
  changing = memoize(
    (holder) => this.uses.of(holder).filter((use) => {
      if (use.kind === "store") return use.path.length > 0;
      if (use.kind === "method") return use.name.startsWith("Set");
      const parameter2 = this.parameterOf(use);
      return parameter2 !== void 0 && this.changing(parameter2).length > 0;
    }),
    { value: [] }
  );
  parameterOf({ call: call2, index }) {
    return this.typing.functionOf(call2.callee)?.params[index];
  }
};

// src/frontends/go/language/flow/variables.ts
var Variables = class {
  constructor(flow, calls2) {
    this.flow = flow;
    this.calls = calls2;
  }
  flow;
  calls;
  values(variable, use, useContext) {
    const { flow } = this;
    const context = variable.global ? flow.anywhere : useContext;
    const { definitions, initial } = reaching(variable, use);
    const possible = definitions.length > 1 ? definitions.filter(({ value }) => !isRuledOut(flow, value, context)) : definitions;
    const defined = possible.flatMap(
      (definition) => passing(flow.values(definition.value, context), {
        context,
        site: definition.value,
        holder: variable,
        definition
      })
    );
    const others = [
      ...initial ? this.calls.parameter(variable, use, context) : [],
      ...this.assigned(variable, flow.typing.variableType(variable), context)
    ];
    const all2 = narrowed(flow, variable, use, [...defined, ...passing(others, { context, holder: variable })]);
    const isBareDeclaration = ({ kind, expr, type }) => kind === "object" && expr.kind === "composite" && expr.implicit && flow.typing.shapes.underlying(type)?.kind === "named";
    return all2.every(isBareDeclaration) || !isBareDeclaration(all2[0]) ? all2 : all2.slice(1);
  }
  /** What is stored into a holder as a whole, by assignment or by a call that is given its address. */
  assigned(holder, type, context) {
    const { flow } = this;
    const shape = flow.typing.shapes.underlying(type);
    const isRecord = shape?.kind === "struct" || shape?.kind === "named" && flow.typing.shapes.identify(shape)?.path !== "";
    const isLocal2 = holder.kind === "variable" && !holder.global;
    const filled = flow.uses.literalsFilling(holder).map((expr) => ({ kind: "written", expr, context }));
    const stored = flow.uses.of(holder).flatMap((use) => {
      if (use.path.length > 0) return [];
      if (use.kind === "store" && !isLocal2)
        return passing(flow.values(use.value, context), { context, site: use.value, stores: true });
      if (use.kind !== "argument") return [];
      if (this.isFilledBy(use.call, holder, shape)) return [{ kind: "written", expr: use.call, context }];
      if (use.call.args[use.index]?.kind !== "address") return [];
      const { callee } = use.call;
      const name = flow.typing.names.externalName(callee) ?? ("name" in callee ? callee.name : "");
      const isWritten = !isRecord || shape?.kind === "struct" && flow.typing.workspace.library.decodes(name);
      return isWritten ? [this.boundFlag(use.call, use.index) ?? { kind: "written", expr: use.call, context }] : [];
    });
    return [...stored, ...filled];
  }
  /** A blank struct is handed to another project's function for it to fill. */
  isFilledBy({ callee }, holder, shape) {
    if (holder.kind !== "variable" || shape?.kind !== "struct" || holder.parameter !== void 0) return false;
    const { names, workspace } = this.flow.typing;
    const referent = names.referent(callee);
    return referent?.kind === "external" && /^[^/]+\./.test(referent.path) && !workspace.library.describes(referent.path) && shape.fields.every(({ embedded: embedded2 }) => !embedded2) && holder.definitions.every(({ value }) => value.kind === "composite" && value.entries.length === 0);
  }
  /** A function that is given an address may only hand it on to `flag.BoolVar` or its like. */
  boundFlag({ callee }, index) {
    const { typing, uses, anywhere } = this.flow;
    const parameter2 = typing.functionOf(callee)?.params[index];
    const [use, ...others] = parameter2 ? uses.of(parameter2) : [];
    if (use?.kind !== "argument" || use.index > 0 || use.path.length > 0 || others.length > 0) return void 0;
    const binds = use.call.callee.kind === "select" && /VarP?$/.test(use.call.callee.name);
    return binds ? { kind: "written", expr: use.call, context: anywhere } : void 0;
  }
};

// src/frontends/go/language/flow/flow.ts
var OVER_ALLOWANCE = /* @__PURE__ */ Symbol("over allowance");
var MAX_NESTING4 = 120;
var MAX_STEPS3 = 2e4;
var MAX_VALUES_FOR_SITE = 5e5;
var Flow = class {
  constructor(program) {
    this.program = program;
    this.typing = program.typing;
    this.uses = new Uses(program);
    this.mutations = new Mutations(this.typing, this.uses);
  }
  program;
  typing;
  uses;
  mutations;
  calls = new Calls(this);
  variables = new Variables(this, this.calls);
  heap = new Heap(this, this.variables);
  anywhere = new Context(false);
  answersIn = memoize((_) => /* @__PURE__ */ new Map());
  nesting = 0;
  steps = 0;
  allowance = Number.POSITIVE_INFINITY;
  room = Number.POSITIVE_INFINITY;
  values(expr, context) {
    if (!expr) return [];
    const answers = this.answersIn(context);
    const known = answers.get(expr);
    this.allowance -= known?.length ?? 1;
    if (this.allowance < 0) throw OVER_ALLOWANCE;
    this.room -= known?.length ?? 1;
    if (this.room < 0) return this.unknown(expr, context);
    if (known) return known;
    this.steps = this.nesting === 0 ? 0 : this.steps + 1;
    if (this.nesting > MAX_NESTING4 || this.steps > MAX_STEPS3) return this.unknown(expr, context);
    answers.set(expr, []);
    this.nesting++;
    try {
      const values = this.withStaticType(expr, distinct(this.evaluate(expr, context)));
      answers.set(expr, values);
      this.allowance -= values.length;
      this.room -= values.length;
      return values;
    } catch (thrown) {
      answers.delete(expr);
      throw thrown;
    } finally {
      this.nesting--;
    }
  }
  /** The answer to a question that is only worth so many steps, or undefined if it takes more. */
  within(steps, question) {
    if (Number.isFinite(this.allowance)) return question();
    this.allowance = steps;
    try {
      return question();
    } catch (thrown) {
      if (thrown === OVER_ALLOWANCE) return void 0;
      throw thrown;
    } finally {
      this.allowance = Number.POSITIVE_INFINITY;
    }
  }
  /** Runs the questions about one call site. Once they have used up their room, further values are unknown. */
  forSite(questions) {
    this.room = MAX_VALUES_FOR_SITE;
    try {
      return questions();
    } finally {
      this.room = Number.POSITIVE_INFINITY;
    }
  }
  /** A literal's values, with what is later done to the variable that it is first put in. */
  heldValues(literal2) {
    const values = this.values(literal2, this.anywhere);
    const definition = literal2.fn.definitions.find(({ value }) => value === literal2);
    return definition ? passing(values, { context: this.anywhere, holder: definition.variable, definition }) : values;
  }
  unknown(expr, context) {
    return [{ kind: "unknown", expr, context, type: this.typing.typeOf(expr) }];
  }
  evaluate(expr, context) {
    switch (expr.kind) {
      case "constant":
        return [{ kind: "constant", value: expr.value, expr, context }];
      case "name":
      case "select":
        return this.named(expr, context);
      case "call":
        return this.calls.results(expr, 0, context);
      case "result":
        return expr.of.kind === "call" ? this.calls.results(expr.of, expr.index, context) : this.unknown(expr, context);
      case "composite":
        return this.literal(expr, context);
      case "closure":
        return [{ kind: "function", fn: expr.closure, expr, context }];
      case "operation":
      case "is":
      case "has":
        return [{ kind: "operation", expr, context }];
      case "address":
        return this.values(expr.of, context).flatMap(
          (value) => value.kind === "unset" ? passing([value], { context, site: expr }) : value
        );
      case "element":
        return this.values(expr.from, context).flatMap(
          (container) => this.heap.elements(container, expr.index, context)
        );
      case "key":
        return this.values(expr.from, context).flatMap((container) => this.heap.keys(container));
      case "cast":
        return this.cast(expr, context);
      case "opaque":
        return this.unknown(expr, context);
    }
  }
  named(expr, context) {
    const referent = this.typing.names.referent(expr);
    if (referent?.kind === "variable") return this.variables.values(referent, expr, context);
    if (referent?.kind === "external") return [{ ...referent, expr, context }];
    const fn = this.typing.functionOf(expr);
    const functions = fn ? [fn] : this.program.implementationsOf(expr).map(({ method }) => method);
    if (functions.length > 0) return functions.map((each2) => ({ kind: "function", fn: each2, expr, context }));
    if (referent || expr.kind === "name") return this.unknown(expr, context);
    return this.heap.selection(expr, context);
  }
  literal(expr, context) {
    const { shapes } = this.typing;
    const type = this.typing.typeOf(expr);
    if (type?.kind === "parameter") {
      return this.calls.typeArguments(type, context).map((each2) => ({ kind: "object", expr, context, type: each2 }));
    }
    const shape = shapes.underlying(type);
    const basic = shapes.identify(shape);
    if (basic?.path === "") return [{ kind: "constant", value: zeroOf(basic.name), expr, context }];
    if (shape?.kind === "interface" || shape?.kind === "func")
      return [{ kind: "constant", value: null, expr, context }];
    return [{ kind: "object", expr, context, type }];
  }
  cast(expr, context) {
    const { shapes } = this.typing;
    const values = this.values(expr.of, context);
    const target = expr.type.kind === "named" && expr.type.pointer ? shapes.identify(expr.type) : void 0;
    if (!target) return expr.assertion ? values.filter((value) => maySatisfy(this, value, expr.type)) : values;
    if (!expr.assertion) return values.map((value) => typed2(value, expr.type));
    return values.filter((value) => value.kind !== "object" || shapes.identify(value.type)?.name === target.name);
  }
  /** Where the flow is lost, the declared type still says what the value is. A pointer type says more than an interface. */
  withStaticType(expr, values) {
    const type = this.typing.typeOf(expr);
    if (type?.kind !== "named" && type?.kind !== "list") return values;
    const isPointer = type.kind === "named" && type.pointer === true;
    const lacksType = (value) => value.kind !== "object" && value.kind !== "constant" && (!value.type || isPointer && value.type !== type);
    return values.some(lacksType) ? values.map((value) => lacksType(value) ? typed2(value, type) : value) : values;
  }
};
function zeroOf(basicType) {
  if (basicType === "string") return "";
  if (basicType === "bool") return false;
  return /^(u?int|float|byte|rune)/.test(basicType) ? 0 : null;
}

// src/frontends/go/code/code.ts
var Code = class {
  constructor(program) {
    this.program = program;
    this.flow = new Flow(program);
    this.byCaller = new ByCaller(this.flow);
    this.anywhere = this.flow.anywhere;
    for (const call2 of [...program.calls, ...program.indirectCalls.flatMap(throughMethodValues)]) {
      const found = this.libraryCall(throughMethodExpression(program, call2), this.anywhere);
      if (found)
        addTo(found.qualified ? this.callsByFunction : this.callsByMethod, found.qualified ?? found.name, found);
    }
    for (const literal2 of program.literals) {
      const identity = program.typing.shapes.identify(literal2.type);
      if (identity && !identity.declaration) addTo(this.literalsByName, identity.name, literal2);
    }
  }
  program;
  flow;
  byCaller;
  anywhere;
  callsByMethod = /* @__PURE__ */ new Map();
  callsByFunction = /* @__PURE__ */ new Map();
  literalsByName = /* @__PURE__ */ new Map();
  methodCalls(...names) {
    return names.flatMap((name) => this.callsByMethod.get(name) ?? []);
  }
  functionCalls(qualified) {
    return [...this.callsByFunction].flatMap(([name, calls2]) => qualified.test(name) ? calls2 : []);
  }
  /** Literals of a library's type, by the type's name and a pattern for its package. */
  literals(name, path) {
    return (this.literalsByName.get(name) ?? []).filter(
      ({ type }) => path.test(this.program.typing.shapes.identify(type)?.path ?? "")
    );
  }
  values(expr, context = this.anywhere) {
    return this.flow.values(expr, context);
  }
  argument({ call: call2, context }, index) {
    return this.values(call2.args[index], context);
  }
  /** The arguments from `index` on, with a spread list taken apart. */
  rest(found, index) {
    const values = found.call.args.slice(index).flatMap((arg) => this.values(arg, found.context));
    return found.call.spread ? this.elements(values) : values;
  }
  field(values, ...path) {
    return path.reduce((owners, name) => owners.flatMap((owner) => this.flow.heap.field(owner, name)), values);
  }
  elements(values) {
    return values.flatMap((value) => this.flow.heap.elements(value));
  }
  /** The library call that returned a value. */
  sourceOf(value) {
    const isFromCall = value.kind === "result" || value.kind === "written";
    return isFromCall && value.expr.kind === "call" ? this.libraryCall(value.expr, value.context) : void 0;
  }
  /** What a method is called on. For a promoted method, that is each embedded library type. */
  receivers({ call: { callee } }) {
    if (callee.kind !== "select") return [];
    const { typing } = this.program;
    const embedded2 = typing.memberOf(callee) ? [] : typing.shapes.unread(typing.typeOf(callee.from));
    const getter = embedded2.find(({ identity }) => identity.name === `${callee.name}Getter`);
    if (getter) return [typing.through(callee, getter.via)];
    return embedded2.length > 0 ? embedded2.map(({ via }) => typing.through(callee, via)) : [callee.from];
  }
  receiverValues(found) {
    if (found.qualified) return [];
    const values = this.receivers(found).flatMap((receiver) => this.values(receiver, found.context));
    if (this.program.implementationsOf(found.call.callee).length === 0) return values;
    return values.filter(({ type }) => this.program.typing.shapes.member(type, found.name)?.kind !== "method");
  }
  /** The library calls whose result a method is called on: in `a.B().C()`, `B` for `C`. */
  previous(found) {
    return this.receiverValues(found).flatMap((value) => this.sourceOf(value) ?? []);
  }
  /** The calls of a builder's chain that come before one, nearest first. */
  chainBefore(found, length) {
    const [previous] = length > 0 ? this.previous(found) : [];
    return previous ? [previous, ...this.chainBefore(previous, length - 1)] : [];
  }
  /** `import/path.Name` of the library types that a type is or embeds. */
  libraryTypes(type) {
    return this.program.typing.shapes.unread(type).map(({ identity }) => `${identity.path}.${identity.name}`);
  }
  /** The declared types of a method's receiver, then those of its values. */
  receiverTypes(found) {
    const declared = this.receivers(found).map((receiver) => this.program.typing.typeOf(receiver));
    return [...declared, ...this.receiverValues(found).map(({ type }) => type)].flatMap(
      (type) => this.libraryTypes(type)
    );
  }
  imports(path) {
    return cached(
      this.imported,
      String(path),
      () => this.program.packages.some(
        ({ files }) => files.some(({ imports }) => imports.some((each2) => path.test(each2.path)))
      )
    );
  }
  imported = /* @__PURE__ */ new Map();
  minorVersion(library) {
    return minorVersion(this.program.main.module, library);
  }
  libraryCall(call2, context) {
    const { typing } = this.program;
    const { callee } = call2;
    const referent = typing.names.referent(callee);
    if (referent?.kind === "external")
      return { call: call2, context, name: referent.name, qualified: typing.names.externalName(callee) };
    if (referent || callee.kind !== "select") return void 0;
    const member = typing.memberOf(callee);
    return !member || member.kind === "abstract" ? { call: call2, context, name: callee.name } : void 0;
  }
};
var isOmitted = (value) => value.kind === "unset" || value.kind === "member" && (value.of.kind === "object" || isOmitted(value.of));
var present = (values) => values.filter((value) => !isOmitted(value) && !(value.kind === "constant" && value.value === null));
function throughMethodValues(call2) {
  const { callee } = call2;
  const held = callee.kind === "name" && callee.local?.kind === "variable" ? reaching(callee.local, callee).definitions : [];
  return held.flatMap(({ value }) => value.kind === "select" ? [{ ...call2, callee: value }] : []);
}
function throughMethodExpression({ typing }, call2) {
  const { callee, args } = call2;
  const [receiver] = args;
  if (callee.kind !== "select" || !receiver) return call2;
  const isOfClient = /controller-runtime\/pkg\/client\.\w*(Client|Reader|Writer|WithWatch)$/.test(
    typing.names.externalName(callee.from) ?? ""
  );
  return isOfClient ? { ...call2, callee: { ...callee, from: receiver }, args: args.slice(1) } : call2;
}

// src/frontends/go/clients/runtime-clients.ts
var CLIENT_TYPE = /controller-runtime\/pkg\/(client\.(Client|Reader|Writer|WithWatch|(Status|SubResource)(Client|Writer|Reader)|FieldIndexer)|cache\.(Cache|Informers))$/;
var isClientType = (name) => CLIENT_TYPE.test(name);
var CLIENT_FUNCTION = /controller-runtime\/pkg\/client(\/\w+)?\.(\w+)$/;
var WRAPPERS = /^(NewNamespacedClient|NewDryRunClient|WithFieldOwner|WithFieldValidation|NewClient)$/;
var GETTERS = {
  GetClient: "manager",
  GetAPIReader: "live",
  GetCache: "cache",
  GetFieldIndexer: "cache"
};
var PATCH_HELPER = /(cluster-api\/util|fluxcd\/pkg\/runtime)\/patch\.New(Helper|SerialPatcher)$/;
var MAX_DEPTH2 = 6;
var RuntimeClients = class {
  constructor(code2, constants2, identities) {
    this.code = code2;
    this.constants = constants2;
    this.identities = identities;
  }
  code;
  constants;
  identities;
  isClient(found) {
    const { code: code2 } = this;
    const declared = code2.receivers(found).flatMap((receiver) => code2.libraryTypes(code2.program.typing.typeOf(receiver)));
    return declared.some(isClientType) || this.traced(code2.receiverValues(found), 0).length > 0;
  }
  /** Whether a method is called on what another library made of a client. Such a thing may be a client, or a helper. */
  isWrapped(found) {
    return this.wrapped(this.code.receiverValues(found)).length > 0;
  }
  /** The wrapper decides where reads come from. */
  wrapped(values, depth = 0) {
    const { code: code2 } = this;
    const wrappers = values.flatMap((value) => code2.sourceOf(value) ?? []).filter(({ qualified }) => qualified && !PATCH_HELPER.test(qualified));
    const given = depth > MAX_DEPTH2 ? [] : wrappers.flatMap((wrapper) => code2.rest(wrapper, 0));
    if (given.length === 0) return [];
    return [...this.traced(given, depth), ...this.wrapped(given, depth + 1)].map(({ whose }) => ({
      access: "either",
      whose
    }));
  }
  /** The client that a method is called on, unless it is not the workload's own. */
  receiving(found, context) {
    return this.among(this.code.receiverValues({ ...found, context }), found);
  }
  among(values, found) {
    const direct = this.traced(values, 0);
    const all2 = direct.length > 0 ? direct : this.wrapped(values);
    if (all2.length === 0) return this.identities.countsAsOwn("unknown", found) ? { access: "either" } : void 0;
    const isEither = all2.some(({ whose }) => whose === "other") && this.identities.mayImpersonate(values);
    const own = all2.filter(
      ({ whose }) => this.identities.countsAsOwn(isEither && whose === "own" ? "unknown" : whose, found)
    );
    const [first] = own;
    if (!first) return void 0;
    return {
      access: own.every(({ access }) => access === first.access) ? first.access : "either",
      subresource: own.every(({ subresource }) => subresource === first.subresource) ? first.subresource : null,
      confined: own.some(({ confined }) => confined)
    };
  }
  traced(values, depth) {
    return depth > MAX_DEPTH2 ? [] : present(values).flatMap((value) => this.tracedOne(value, depth + 1));
  }
  tracedOne(value, depth) {
    const { code: code2 } = this;
    const source = code2.sourceOf(value);
    const made = source ? this.made(source, depth) : [];
    if (made.length > 0) return made;
    const embedded2 = code2.program.typing.shapes.unread(value.type).find(({ identity }) => CLIENT_TYPE.test(`${identity.path}.${identity.name}`));
    if (!embedded2)
      return source && this.identities.ofClient([value]) === "other" && /Client$/.test(source.name) ? [{ access: "live", whose: "other" }] : [];
    const inner = embedded2.via.length > 0 ? this.traced(code2.field([value], ...embedded2.via.map(({ name }) => name)), depth) : [];
    const subresource = /^Status/.test(embedded2.identity.name) ? "status" : /^SubResource/.test(embedded2.identity.name) ? null : void 0;
    return inner.length > 0 ? inner : [{ access: "either", whose: source ? this.identities.ofClient([value]) : "unknown", subresource }];
  }
  made(source, depth) {
    const { code: code2 } = this;
    const whose = () => this.identities.ofClient([{ kind: "result", index: 0, expr: source.call, context: source.context }]);
    if (!source.qualified) {
      const access = GETTERS[source.name];
      if (access && source.call.args.length === 0)
        return [{ access: this.isOfManager(source) ? access : "either", whose: whose() }];
      if (source.name !== "Status" && source.name !== "SubResource") return [];
      const [name, ...others] = source.name === "Status" ? ["status"] : this.constants.strings(code2.argument(source, 0));
      const parents = this.traced(code2.receiverValues(source), depth);
      const known = parents.length === 0 && (this.isClient(source) || this.isWrapped(source)) ? [{ access: "either", whose: "unknown" }] : parents;
      return known.map((client) => ({ ...client, subresource: others.length === 0 && name || null }));
    }
    if (/controller-runtime\/pkg\/cache\.New$/.test(source.qualified))
      return [{ access: "cache", whose: whose(), confined: true }];
    if (!CLIENT_FUNCTION.test(source.qualified)) return [];
    if (WRAPPERS.test(source.name)) {
      return this.traced(code2.argument(source, 0), depth).map((client) => ({
        ...client,
        confined: client.confined || source.name === "NewNamespacedClient"
      }));
    }
    if (source.name === "NewDelegatingClient") return [{ access: "either", whose: "unknown" }];
    if (source.name !== "New" && source.name !== "NewWithWatch") return [];
    const readers = present(code2.field(code2.argument(source, 1), "Cache"));
    const isManagers = readers.length > 0 && present(code2.field(readers, "Reader")).some((pass) => code2.sourceOf(pass)?.name === "GetCache");
    return [{ access: isManagers ? "manager" : readers.length > 0 ? "either" : "live", whose: whose() }];
  }
  /** A second `cluster.Cluster` has a cache and options of its own. */
  isOfManager(getter) {
    return !this.code.previous(getter).some(({ qualified }) => qualified?.endsWith("/cluster.New"));
  }
};

// src/frontends/go/code/option-writes.ts
function optionWrites(code2, structs, field) {
  const literals = structs.flatMap(([name, path]) => code2.literals(name, path));
  const isOptions = (expr) => {
    const identity = code2.program.typing.shapes.identify(code2.program.typing.typeOf(expr));
    if (identity) return structs.some(([name, path]) => identity.name === name && path.test(identity.path));
    return expr.kind === "select" && isOptions(expr.from);
  };
  const assigned = code2.program.stores.flatMap(({ target, value }) => {
    if (target.kind === "select" && target.name === field && isOptions(target.from)) return [value];
    const container = target.kind === "element" ? target.from : void 0;
    return container?.kind === "select" && container.name === field && isOptions(container.from) ? [container] : [];
  });
  return [...literals.flatMap((literal2) => entryNamed(literal2, field) ?? []), ...assigned];
}

// src/frontends/go/code/package-of.ts
var MAX_STEPS4 = 4;
function packageOf(code2, found, steps = MAX_STEPS4) {
  const name = found.qualified ?? code2.receiverTypes(found)[0];
  if (name !== void 0) return name.replace(/\.\w+$/, "");
  const [previous] = steps > 0 ? code2.previous(found) : [];
  return previous && packageOf(code2, previous, steps - 1);
}

// src/frontends/go/request.ts
var somewhere = () => SOMEWHERE;
var ownNamespace = ({ settings }) => ({ in: "namespaces", names: [settings.namespace] });
var asking = (reason, verbs, place) => (evaluator) => ({ reason, verbs, scope: place(evaluator) });
function sending(verbs, place) {
  const that = (...sends) => Object.keys(verbs).filter((verb) => sends.some((it) => it === verbs[verb]));
  const [possibleVerbs, unsentVerbs] = [that("possibly"), that("never")];
  const ask2 = asking("call", that("certainly", "possibly"), place);
  return (evaluator) => ({
    ...ask2(evaluator),
    ...possibleVerbs.length > 0 && { possibleVerbs },
    ...unsentVerbs.length > 0 && { unsentVerbs }
  });
}
var WATCH = ["list", "watch"];
var isWrite = (verb) => /^(create|update|patch)$/.test(verb);
var spansNamespaces = (verb) => /^(list|watch|deletecollection)$/.test(verb);

// src/frontends/asks.ts
var calls = (group, resource, ...verbs) => ({ group, resource, verbs });
var watches = (group, resource) => ({
  ...calls(group, resource, "list", "watch"),
  reason: "watch"
});

// src/frontends/go/guards/condition.ts
var LEVEL = { never: 0, off: 1, unknown: 2, crd: 3, on: 4, always: 5 };
var fixed = (level, ...when) => ({
  kind: "fixed",
  reachability: { level, when: when.map((text2) => ({ text: text2, says: "which" })) }
});
var ALWAYS = fixed(LEVEL.always);
var NEVER = fixed(LEVEL.never);
var guardedBy = (guard) => ({ kind: "fixed", reachability: { ...ALWAYS.reachability, guard } });
var ON_CONTENT = guardedBy("content");
var UNFOLLOWED = guardedBy("unfollowed");
var isOpen = (condition) => condition.kind === "fixed" && condition.reachability.level === LEVEL.always;
var DOUBT = { content: 1, unfollowed: 2 };
var doubtOf2 = ({ guard }) => guard ? DOUBT[guard] : 0;
var rankOf = (reachability) => reachability.level * 3 - doubtOf2(reachability);
var byRank2 = (a, b) => rankOf(a.reachability) - rankOf(b.reachability);
function all(parts) {
  if (parts.includes(NEVER)) return NEVER;
  const [weakest = ALWAYS] = parts.filter(isOpen).sort(byRank2);
  return join9("all", [...parts.filter((part) => !isOpen(part)), weakest], ALWAYS);
}
var any = (parts) => parts.filter(isOpen).sort(byRank2).at(-1) ?? join9("any", parts, NEVER);
function presumed(part) {
  if (part.kind !== "fixed") return { kind: "presumed", part };
  return part.reachability.level === LEVEL.always ? ALWAYS : part;
}
function join9(kind, parts, neutral) {
  const kept = [...new Set(parts)].filter((part) => part !== neutral);
  return kept.length > 1 ? { kind, parts: kept } : kept[0] ?? neutral;
}
function weaker(a, b) {
  const lower = lowerLevel(a, b);
  const { guard } = doubtOf2(a) > doubtOf2(b) ? a : b;
  return lower.level === LEVEL.never || lower.guard === guard ? lower : { ...lower, guard };
}
function lowerLevel(a, b) {
  if (a.level !== b.level || a === b) return a.level < b.level ? a : b;
  if (b.when.length === 0 || a.level === LEVEL.crd) return a;
  const both = uniqueBy([...a.when, ...b.when], ({ text: text2 }) => text2);
  const isSpelledOut = ({ setting: setting2 }) => both.some((each2) => each2.setting === setting2 && each2.says === "which");
  const telling2 = both.filter((each2) => each2.says === "which" || each2.says === "some" && !isSpelledOut(each2));
  return { level: a.level, when: (telling2.length > 0 ? telling2 : both).slice(-2), explicit: a.explicit || b.explicit };
}
var stronger = (a, b) => rankOf(b) > rankOf(a) ? b : a;
var wordingOf = ({ when }) => when.map(({ text: text2 }) => text2).join(" and ");

// src/frontends/go/well-known/entry.ts
var each = (shared, ...asks2) => asks2.map((ask2) => ({ ...ask2, ...shared }));

// src/frontends/go/well-known/ack.ts
var MODULE = "github.com/aws-controllers-k8s/runtime";
var SHARED_GROUP = "services.k8s.aws";
var listed = (given) => (given ?? "").split(/[,\s]+/).filter(Boolean);
var isOn = (flag) => (settings) => settings.flag(flag, true) !== "false";
var watched = ({ settings }) => {
  const given = settings.flag("watch-namespace", false);
  return given === null ? SOMEWHERE : given ? { in: "namespaces", names: listed(given) } : ALL_NAMESPACES;
};
var systemNamespace = ({ settings }) => {
  const given = settings.env("ACK_SYSTEM_NAMESPACE");
  return given ? { in: "namespaces", names: [given] } : SOMEWHERE;
};
var reconciling = (group, resource, shared) => each(
  { place: watched, ...shared },
  watches(group, resource),
  calls(group, resource, "get", "patch"),
  calls(group, `${resource}/status`, "patch")
);
function asks({ code: code2, constants: constants2, kinds }) {
  const version = code2.minorVersion(MODULE);
  const groups = code2.functionCalls(/\/pkg\/runtime\.NewServiceController$/).flatMap((found) => constants2.known(code2.argument(found, 1)));
  const own = kinds.catalog.kinds.filter(({ group }) => groups.includes(group));
  const isChosen = (kind) => (settings) => {
    const chosen = listed(settings.flag("reconcile-resources", false));
    return chosen.length === 0 || chosen.includes(kind);
  };
  const mapsAccounts = (settings) => {
    const { length } = listed(settings.flag("watch-namespace", false));
    return length !== 1 && isOn("enable-carm")(settings);
  };
  const ifServed = (resource, flag) => reconciling(SHARED_GROUP, resource, {
    applies: isOn(flag),
    condition: fixed(LEVEL.crd, "the cluster serves that API")
  });
  return [
    ...own.flatMap(({ group, resource, kind }) => reconciling(group, resource, { applies: isChosen(kind) })),
    ...each({ applies: mapsAccounts }, watches("", "namespaces"), {
      ...watches("", "configmaps"),
      place: systemNamespace
    }),
    ...ifServed("fieldexports", "enable-field-export-reconciler"),
    ...version < 53 ? ifServed("adoptedresources", "enable-adopted-resource-reconciler") : [],
    ...each(
      { applies: (settings) => settings.feature("IAMRoleSelector") === "true" },
      watches(SHARED_GROUP, "iamroleselectors"),
      watches("", "namespaces")
    ),
    ...each(
      { onlyIf: "a resource names a Secret, or one of its fields is exported" },
      calls("", "secrets", "get", "patch"),
      calls("", "configmaps", "get", "patch")
    ),
    ...version < 53 ? each(
      { onlyIf: "a resource is adopted" },
      ...own.map(({ group, resource }) => calls(group, resource, "create")),
      ...own.map(({ group, resource }) => calls(group, `${resource}/status`, "update"))
    ) : []
  ];
}
var ack = {
  source: "aws-controllers-k8s/runtime v0.30 to v0.61: pkg/runtime",
  uses: [{ in: /aws-controllers-k8s\/runtime\/pkg\/(runtime|types)$/, methods: ["BindControllerManager"], asks }]
};

// src/frontends/go/well-known/kubernetes.ts
var DRAIN = /^k8s\.io\/kubectl\/pkg\/drain$/;
var unlessRemote = ({ identities }, asks2) => identities.hasOthers ? each({ onlyIf: "the library is given this cluster's client" }, ...asks2) : asks2;
var draining = (asks2) => (pass) => unlessRemote(pass, each({ place: () => ALL_NAMESPACES }, ...asks2(pass)));
var FINDING = [calls("", "pods", "list"), calls("apps", "daemonsets", "get")];
var EVICTING = calls("", "pods/eviction", "create");
var DELETING = calls("", "pods", "delete");
function removing({ code: code2, constants: constants2 }) {
  const given = optionWrites(code2, [["Helper", DRAIN]], "DisableEviction").flatMap((expr) => code2.values(expr));
  const isDisabled = given.length === 0 ? "false" : constants2.only(given);
  return [
    calls("", "pods", "get"),
    isDisabled === "false" ? EVICTING : { ...EVICTING, onlyIf: "eviction is not disabled" },
    isDisabled === "true" ? DELETING : { ...DELETING, onlyIf: "eviction is disabled or not served" }
  ];
}
var drain = {
  source: "kubernetes/kubectl v0.37: pkg/drain",
  silent: /^k8s\.io\/kubectl\/pkg\/drain\.(Helper|CheckEvictionSupport)$/,
  uses: [
    { in: DRAIN, functions: ["RunNodeDrain"], asks: draining((pass) => [...FINDING, ...removing(pass)]) },
    { in: DRAIN, methods: ["GetPodsForDeletion"], asks: draining(() => FINDING) },
    { in: DRAIN, methods: ["DeleteOrEvictPods"], asks: draining(removing) },
    { in: DRAIN, methods: ["EvictPod"], asks: draining(() => [EVICTING]) },
    { in: DRAIN, methods: ["DeletePod"], asks: draining(() => [DELETING]) },
    {
      in: DRAIN,
      functions: ["RunCordonOrUncordon"],
      methods: ["PatchOrReplace", "PatchOrReplaceWithContext"],
      asks: draining(() => [
        calls("", "nodes", "patch"),
        { ...calls("", "nodes", "update"), onlyIf: "no patch can be computed" }
      ])
    }
  ]
};
var OPTIONS = /^k8s\.io\/apiserver\/pkg\/server\/options$/;
var IS_SERVING = fixed(LEVEL.unknown, "its server has the cluster check a request");
var AUTHORIZING = each({ condition: IS_SERVING }, calls("authorization.k8s.io", "subjectaccessreviews", "create"));
var TOKENS = each({ condition: IS_SERVING }, calls("authentication.k8s.io", "tokenreviews", "create"));
var AUTHENTICATING = [
  ...TOKENS,
  {
    ...calls("", "configmaps", "get", "list", "watch"),
    place: () => ({ in: "namespaces", names: ["kube-system"] }),
    condition: fixed(LEVEL.unknown, "it looks up the cluster's client CA"),
    applies: (settings) => settings.flag("authentication-skip-lookup", true) !== "true"
  }
];
var apiserver = {
  source: "kubernetes/apiserver, July 2026: pkg/server/options",
  uses: [
    { in: OPTIONS, methods: ["ApplyTo"], on: "DelegatingAuthenticationOptions", asks: () => AUTHENTICATING },
    { in: OPTIONS, methods: ["ApplyTo"], on: "DelegatingAuthorizationOptions", asks: () => AUTHORIZING },
    // Admission plugins and priority and fairness watch more.
    {
      in: OPTIONS,
      methods: ["ApplyTo"],
      on: "RecommendedOptions",
      asks: () => [...AUTHENTICATING, ...AUTHORIZING],
      isPartial: true
    },
    { in: OPTIONS, methods: ["ApplyTo"], on: "WithLoopback", asks: () => [] },
    {
      in: /^k8s\.io\/apiserver\/.*\/authorizerfactory$/,
      literals: ["DelegatingAuthorizerConfig"],
      asks: () => AUTHORIZING
    },
    {
      in: /^k8s\.io\/apiserver\/.*\/authenticatorfactory$/,
      literals: ["DelegatingAuthenticatorConfig"],
      asks: () => TOKENS
    }
  ]
};
var ACTION = /^helm\.sh\/helm\/v\d\/pkg\/action$/;
var STORAGE_VERBS = { "Install|Upgrade|Rollback": ["create", "update"], Uninstall: ["update", "delete"] };
var helm = {
  source: "helm/helm v3.21: pkg/action, pkg/storage/driver",
  uses: [
    {
      in: ACTION,
      methods: ["Init"],
      // So does whatever a chart holds.
      isPartial: true,
      asks(pass, found) {
        const { code: code2, constants: constants2 } = pass;
        const driver = found && constants2.only(code2.argument(found, 2));
        const onlyRenders = optionWrites(code2, [["Install", ACTION]], "ClientOnly").length > 0;
        if (onlyRenders || /^(memory|sql)$/.test(driver ?? "")) return [];
        const writes = Object.entries(STORAGE_VERBS).flatMap(
          ([actions, verbs]) => code2.functionCalls(new RegExp(`^helm\\.sh/.*/action\\.New(${actions})$`)).length > 0 ? verbs : []
        );
        const resource = driver?.startsWith("configmap") ? "configmaps" : "secrets";
        const condition = fixed(LEVEL.unknown, "Helm keeps its releases there");
        return unlessRemote(pass, each({ condition }, calls("", resource, "list", ...new Set(writes))));
      }
    }
  ]
};

// src/frontends/go/well-known/toolkits.ts
var ROTATOR = /open-policy-agent\/cert-controller\/pkg\/rotator$/;
var INJECTED = /* @__PURE__ */ new Map([
  ["Validating", ["admissionregistration.k8s.io", "validatingwebhookconfigurations"]],
  ["Mutating", ["admissionregistration.k8s.io", "mutatingwebhookconfigurations"]],
  ["CRDConversion", ["apiextensions.k8s.io", "customresourcedefinitions"]],
  ["APIService", ["apiregistration.k8s.io", "apiservices"]],
  ["ExternalDataProvider", ["externaldata.gatekeeper.sh", "providers"]]
]);
var keeping = (group, resource) => [watches(group, resource), calls(group, resource, "update")];
function injecting({ code: code2, conditions }) {
  return code2.literals("WebhookInfo", ROTATOR).flatMap((literal2) => {
    const types = present(code2.field(code2.values(literal2), "Type"));
    const names = types.length > 0 ? types.map((type) => type.kind === "external" ? type.name : "") : ["Validating"];
    const condition = conditions.at(literal2, code2.anywhere);
    return [...INJECTED].flatMap(([name, kind]) => {
      if (names.includes(name)) return each({ condition }, ...keeping(...kind));
      return names.includes("") ? each({ onlyIf: "a webhook is of that type" }, ...keeping(...kind)) : [];
    });
  });
}
var certController = {
  source: "open-policy-agent/cert-controller v0.16: pkg/rotator",
  uses: [
    {
      in: ROTATOR,
      functions: ["AddRotator"],
      asks(pass, found) {
        const { code: code2, places } = pass;
        const place = places.briefly(() => places.ofKey(code2.field(found ? code2.argument(found, 1) : [], "SecretKey")));
        return [...each({ place }, ...keeping("", "secrets")), ...injecting(pass)];
      }
    }
  ]
};
var operatorLib = {
  source: "operator-framework/operator-lib v0.19: leader",
  silent: /operator-framework\/operator-lib\/leader\.WithClient$/,
  uses: [
    {
      in: /operator-framework\/operator-lib\/leader$/,
      functions: ["Become"],
      asks: () => each(
        { place: ownNamespace },
        calls("", "pods", "get"),
        { ...calls("", "configmaps", "get", "create"), reason: "leader-election" },
        ...each(
          { onlyIf: "it is to take over from a leader that was evicted or whose node failed" },
          ...[calls("", "nodes", "get"), calls("", "pods", "delete"), calls("", "configmaps", "delete")]
        )
      )
    }
  ]
};
var reading = (onlyIf2, ...resources) => each({ onlyIf: onlyIf2 }, ...resources.map((resource) => calls("", resource, "get", "list", "watch")));
var flux = {
  source: "fluxcd/pkg runtime/v0.111",
  silent: /fluxcd\/pkg\/runtime\/(probes\.SetupChecks|controller\.(New|MustMake)Metrics|client\.(NewDynamicRESTMapper|KubeConfig))$/,
  uses: [
    {
      in: /fluxcd\/pkg\/runtime\/events$/,
      functions: ["NewRecorder"],
      asks: ({ places }) => [{ ...calls("", "events", "create", "patch"), reason: "event", place: places.watched }]
    },
    {
      in: /fluxcd\/pkg\/runtime\/acl$/,
      functions: ["NewAuthorization"],
      asks: () => reading("an object refers to one in another namespace", "namespaces")
    },
    {
      in: /fluxcd\/pkg\/runtime\/secrets$/,
      functions: ["TLSConfigFromSecretRef", "ProxyURLFromSecretRef", "GitHubAppDataFromSecretRef"],
      asks: () => reading("an object names a Secret", "secrets")
    },
    {
      in: /fluxcd\/pkg\/runtime\/secrets$/,
      functions: ["PullSecretsFromServiceAccountRef"],
      asks: () => reading("an object names a service account", "serviceaccounts", "secrets")
    }
  ]
};

// src/frontends/go/well-known/index.ts
var LIBRARIES = [drain, apiserver, helm, certController, operatorLib, flux, ack];
var asksNothing = (qualified) => LIBRARIES.some(({ silent }) => silent?.test(qualified));
var wellKnownLibraries = (pass) => LIBRARIES.flatMap(({ uses }) => uses).filter((use) => pass.code.imports(use.in)).flatMap((use) => [
  ...callsOf(pass, use).map((found) => callSite(pass, use, found.call, use.asks(pass, found))),
  ...(use.literals ?? []).flatMap((name) => pass.code.literals(name, use.in)).map((literal2) => callSite(pass, use, literal2, use.asks(pass)))
]);
function callsOf({ code: code2 }, { functions = [], methods = [], on: on2, in: path }) {
  const named = functions.length > 0 ? code2.functionCalls(new RegExp(`\\.(${functions.join("|")})$`)) : [];
  return [...named, ...code2.methodCalls(...methods)].filter(
    (found) => path.test(packageOf(code2, found) ?? "") && (!on2 || [...code2.receiverTypes(found), ...code2.previous(found).map(({ name }) => name)].some((it) => it.endsWith(on2)))
  );
}
function callSite(pass, { isPartial: isPartial3 }, site, asks2) {
  const requests = asks2.map(
    ({ group, resource, verbs, reason = "call", place = somewhere, condition, applies, onlyIf: onlyIf2 }) => {
      const [parent = "", subresource] = resource.split("/");
      return {
        target: pass.kinds.ofResource(group, parent),
        subresource,
        condition,
        ask: (evaluator) => ({ reason, verbs, onlyIf: onlyIf2, scope: place(evaluator) }),
        applies: applies && (({ settings }) => applies(settings))
      };
    }
  );
  return { ...pass.fixedCall(site, requests), resolved: !isPartial3, isTabled: asks2.length > 0 };
}

// src/frontends/go/hand-overs.ts
var MODELLED = /^([^./]*(\/|$)|k8s\.io\/(api|apimachinery|client-go|klog|utils)\b|sigs\.k8s\.io\/controller-runtime\b|golang\.org\/x\/)/;
var GENERATED2 = /^New(ForConfig\w*|(Filtered)?SharedInformerFactory\w*)$/;
var MODELLED_HELPERS = /\/(util|runtime)\/patch\.New(Helper|SerialPatcher)$/;
var CLIENT_TYPE2 = /(controller-runtime(\/pkg\/(client|manager|cluster|cache))?\.(Client|WithWatch|Reader|Writer|Manager|Cluster|Cache)|client-go\/rest\.(Config|Interface)|client-go\/(kubernetes|dynamic|metadata)\.(Interface|Clientset|DynamicClient)|client-go\/kubernetes\/typed\/.*\.\w+(Interface|Getter)|SharedInformerFactory|RESTClientGetter|\.ConfigFlags)$/;
var CLIENT_FUNCTION2 = /(k8s\.io|fluxcd)\/.*\.(NewManager|GetConfig\w*|InClusterConfig|BuildConfigFromFlags|NewConfigFlags)$|\.NewForConfig\w*$|controller-runtime\/pkg\/(client|manager)\.New$/;
var CLIENT_METHOD = /^(GetConfig|ClientConfig|GetClient|GetAPIReader|GetCache|\w+V\d+((alpha|beta)\d+)?)$/;
var CLIENT_TOOL = /(?:^|\/)(kubectl|oc|helm)$/;
var MAX_STEPS5 = 4;
function handOversIn(code2, modelled) {
  const { calls: calls2, literals, typing } = code2.program;
  const byCall = calls2.flatMap((call2) => {
    const found = modelled.has(call2) ? void 0 : code2.libraryCall(call2, code2.anywhere);
    if (!found || typing.workspace.library.callsAnyMethod(found.name)) return [];
    if (GENERATED2.test(found.name) || MODELLED_HELPERS.test(found.qualified ?? "")) return [];
    if (asksNothing(found.qualified ?? "")) return [];
    if (MODELLED.test(found.qualified ?? ".") || !call2.args.some((arg) => isClient(code2, arg))) return [];
    return { site: call2, path: packageOf(code2, found) };
  });
  const byLiteral = literals.flatMap((literal2) => {
    const identity = typing.shapes.identify(literal2.type);
    if (!identity || identity.declaration || MODELLED.test(identity.path)) return [];
    if (modelled.has(literal2) || asksNothing(`${identity.path}.${identity.name}`)) return [];
    return literal2.entries.some(({ value }) => isClient(code2, value)) ? { site: literal2, path: identity.path } : [];
  });
  const modules = [...code2.program.main.module.versions.keys()].sort((a, b) => b.length - a.length);
  const libraries = [...byCall, ...byLiteral].flatMap(
    ({ site, path }) => path === void 0 || MODELLED.test(path) ? [] : { site, library: modules.find((it) => isWithin(path, it)) ?? path }
  );
  return [...libraries, ...toolsRunBy(code2)];
}
var childProcesses = (code2) => code2.functionCalls(/^os\/exec\.Command(Context)?$/);
function toolsRunBy(code2) {
  return childProcesses(code2).flatMap(
    (found) => code2.argument(found, found.name === "Command" ? 0 : 1).flatMap((value) => {
      const tool = value.kind === "constant" ? CLIENT_TOOL.exec(String(value.value))?.[1] : void 0;
      return tool ? { site: found.call, library: tool } : [];
    })
  );
}
function isClient(code2, expr, steps = MAX_STEPS5) {
  const { typing } = code2.program;
  const type = typing.typeOf(expr);
  if (type) return code2.libraryTypes(type).some((name) => CLIENT_TYPE2.test(name));
  if (steps === 0) return false;
  if (expr.kind === "address" || expr.kind === "result" && expr.index === 0)
    return isClient(code2, expr.of, steps - 1);
  if (expr.kind === "name" && expr.local?.kind === "variable") {
    return expr.local.definitions.some(({ value }) => isClient(code2, value, steps - 1));
  }
  const found = expr.kind === "call" ? code2.libraryCall(expr, code2.anywhere) : void 0;
  return found !== void 0 && makesClient(found);
}
var makesClient = ({ qualified, name, call: call2 }) => qualified ? CLIENT_FUNCTION2.test(qualified) : call2.args.length === 0 && CLIENT_METHOD.test(name);

// src/frontends/go/need-context.ts
var locationOf = ({ fn: { file }, pos }) => ({ path: file.path, line: file.lineAt(pos) });
function needContextOf({ site, callers, namedAt }, reachability, evaluator) {
  const chain = [...callers.toReversed(), site];
  const lines = chain.slice(namedAt ? chain.indexOf(namedAt) : 0);
  const callPath = evaluator.pathTo(lines[0] ?? site).map((step) => ({ ...locationOf(step), function: step.fn.name }));
  return { gate: gateOf(reachability), guard: reachability.guard, evidence: lines.map(locationOf), callPath };
}
function gateOf(reachability) {
  const { level, explicit } = reachability;
  if (level === LEVEL.always || level === LEVEL.on && !explicit) return void 0;
  const state = level === LEVEL.on ? "on" : level === LEVEL.off ? "off" : "unknown";
  return { kind: level === LEVEL.crd ? "crd" : "setting", state, when: wordingOf(reachability), explicit };
}

// src/frontends/go/programs/may-ask.ts
var READS = ["get", "list", "watch"];
var VERBS = {
  Get: READS,
  List: READS,
  Watch: READS,
  Watches: READS,
  For: READS,
  Owns: READS,
  Kind: READS,
  GetInformer: READS,
  IndexField: READS,
  ForResource: READS,
  Create: ["create"],
  Update: ["update"],
  Patch: ["patch", "create"],
  Apply: ["patch", "create"],
  Delete: ["delete"],
  DeleteAllOf: ["deletecollection"],
  DeleteCollection: ["deletecollection"],
  CreateOrUpdate: [...READS, "create", "update"]
};
var OWNING = ["SetControllerReference", "SetOwnerReference", "NewControllerRef", "WithBlockOwnerDeletion"];
function mayAskAt(site) {
  if (site.kind !== "call") return void 0;
  const { callee } = site;
  const name = "name" in callee ? callee.name : "";
  if (OWNING.includes(name)) return [{ resource: "*/finalizers", verbs: ["update"] }];
  const verbs = Object.hasOwn(VERBS, name) ? VERBS[name] : void 0;
  if (!verbs) return void 0;
  const receiver = callee.kind === "select" ? callee.from : void 0;
  const through = receiver?.kind === "call" && receiver.callee.kind === "select" ? receiver.callee.name : void 0;
  if (through === "SubResource") return void 0;
  if (through === "Status") return [{ resource: "*/status", verbs }];
  const mayBeStatus = verbs.includes("update") || verbs.includes("patch");
  return [{ resource: "*", verbs }, ...mayBeStatus ? [{ resource: "*/status", verbs }] : []];
}

// src/frontends/go/roles/write-site.ts
var RBAC_GROUP = "rbac.authorization.k8s.io";
var RBAC_PACKAGE = /k8s\.io\/api\/rbac\/v1/;
var writesOf = (requests, group, kind) => requests.filter(({ target, writes }) => writes && target.group === group && target.objectKind === kind);

// src/frontends/go/doubts.ts
function doubt(site, what, mayAsk) {
  const { path, line } = locationOf(site);
  return { what: `${code(`${path}:${line}`)} ${what}.`, mayAsk };
}
function doubtsIn(pass, callSites, kept) {
  const counted = new Set(kept);
  const elsewhere = pass.identities.hasOthers ? callSites.filter(({ resolved, requests }) => resolved && requests.length === 0) : [];
  const dropped = callSites.flatMap(({ requests }) => requests).filter((request) => !counted.has(request));
  return [
    ...elsewhere.map(({ site }) => doubt(site, "seems to use another cluster's or user's client", mayAskAt(site))),
    ...dropped.map(
      ({ origin, target, subresource }) => doubt(origin.site, "may ask for it", [
        { resource: [target.resource, subresource].filter(Boolean).join("/"), verbs: ["*"] }
      ])
    ),
    ...inOverrides(pass, callSites),
    ...unreadRoles(pass, kept).map(
      (site) => doubt(site, "hands out rules that are not known before it runs, and must hold them")
    )
  ];
}
function childProcessDoubts({ code: code2 }, canRun) {
  return childProcesses(code2).filter(({ call: call2 }) => canRun(call2)).map(({ call: call2 }) => doubt(call2, "starts another program, which can use the account"));
}
function inOverrides({ code: code2 }, callSites) {
  const { shapes } = code2.program.typing;
  const wrappers = uniqueBy(code2.program.literals, ({ type }) => shapes.identify(type)?.declaration).filter(
    ({ type }) => code2.libraryTypes(type).some(isClientType)
  );
  return wrappers.flatMap(
    ({ type }) => unique(shapes.methodNames(type)).flatMap((name) => {
      const member = shapes.member(type, name);
      const others = member?.kind === "method" ? member.fn.calls.filter((call2) => methodOf(call2) !== name) : [];
      const resources = unique(
        callSites.flatMap(
          ({ site, requests }) => methodOf(site) === name ? requests.map(({ target }) => target.resource) : []
        )
      );
      return others.flatMap((call2) => {
        const mayAsk = (mayAskAt(call2) ?? []).flatMap(
          (ask2) => resources.map((resource) => ({ ...ask2, resource: ask2.resource.replace("*", resource) }))
        );
        return mayAsk.length > 0 ? doubt(call2, `may ask for it on the way to a ${name}`, mayAsk) : [];
      });
    })
  );
}
var methodOf = (site) => site.kind === "call" && site.callee.kind === "select" ? site.callee.name : void 0;
function unreadRoles({ code: code2, constants: constants2 }, requests) {
  const writes = (resource) => requests.some(({ target, writes: writes2 }) => writes2 && target.group === RBAC_GROUP && target.resource === resource);
  const isConstant = (values) => constants2.strings(values).every((word) => word !== void 0);
  const isDecoded = (value) => value.kind === "unset" && value.field.tag !== void 0;
  const itemsOf2 = (lists) => lists.some(isDecoded) ? void 0 : code2.elements(present(lists));
  const isRead2 = (rule) => rule.kind === "object" && ["APIGroups", "Resources", "Verbs"].every((field) => {
    const words = itemsOf2(code2.field([rule], field));
    return words !== void 0 && isConstant(words);
  });
  const written = ["Role", "ClusterRole"].filter((kind) => writes(`${kind.toLowerCase()}s`));
  const roles = optionWrites(
    code2,
    written.map((kind) => [kind, RBAC_PACKAGE]),
    "Rules"
  ).filter((rules) => !itemsOf2(code2.values(rules))?.every(isRead2));
  const references = (writes("rolebindings") || writes("clusterrolebindings") ? code2.literals("RoleRef", RBAC_PACKAGE) : []).filter((literal2) => {
    const [kinds, names] = ["Kind", "Name"].map((field) => code2.field(code2.values(literal2), field));
    const isOwn = constants2.strings(kinds ?? []).every((kind) => kind !== void 0 && writes(`${kind.toLowerCase()}s`));
    return !isOwn && !isConstant(names ?? []);
  });
  return [...roles, ...references];
}

// src/frontends/go/clients/generated.ts
var squashed = (text2) => text2.toLowerCase().replace(/[^a-z0-9]/g, "");
var COMMON_WORDS = /* @__PURE__ */ new Set([
  "io",
  "k8s",
  "com",
  "github",
  "sigs",
  "pkg",
  "client",
  "apis",
  "api",
  "x",
  "sh",
  "dev",
  "org"
]);
var wordsOf3 = (text2) => text2.toLowerCase().split(/[^a-z0-9]+/).filter((word) => !COMMON_WORDS.has(word));
function generatedTarget(kinds, { matches, label, paths }) {
  const wanted = squashed(label).replace(/^core$/, "");
  const isBuiltIn = paths.some((path) => /^k8s\.io\/client-go\/(kubernetes|informers)/.test(path));
  const words = new Set(paths.flatMap(wordsOf3));
  const scored = kinds.catalog.kinds.filter(matches).map((kind) => {
    const named = wanted === "" ? kind.group === "" : squashed(kind.group).startsWith(wanted) || kind.group !== "" && wanted.startsWith(squashed(kind.group.replace(/\..*/, "")));
    const shared = wordsOf3(kind.group).filter((word) => words.has(word)).length;
    const atHome = kind.origin === "built-in" ? isBuiltIn : !isBuiltIn;
    return { kind, score: (named ? 100 : 0) + (atHome ? 10 : 0) + shared + (kind.origin === "repository" ? 0.5 : 0) };
  });
  const [best, next] = scored.sort((a, b) => b.score - a.score);
  const isClear = best && best.score > (next?.score ?? 0) && (best.score >= 100 || best.kind.origin === "repository");
  return isClear ? kinds.ofKind(best.kind.group, best.kind.kind) : void 0;
}
function pathsBehind(code2, found, depth = 0) {
  if (found.qualified || depth > 4) return [found.qualified ?? ""];
  return [...code2.receiverTypes(found), ...code2.previous(found).flatMap((each2) => pathsBehind(code2, each2, depth + 1))];
}
var GROUP_ACCESSOR = /^([A-Z]\w*?)V\d+((alpha|beta)\d*)?$/;
var TYPED_PACKAGE = /\/typed\/([^/]+)\/v\w+\.(\w+)$/;
var GENERATED_PACKAGE = /\/(clientset|versioned|typed)\b/;
var ofUnknownGroup = (accessor) => ({
  group: "",
  groupUnknown: true,
  resource: accessor.toLowerCase()
});
function typedClient(code2, kinds, value) {
  const accessor = code2.sourceOf(value);
  const declared = code2.libraryTypes(value.type).flatMap((type) => TYPED_PACKAGE.test(type) ? [type] : [])[0];
  if (accessor && !accessor.qualified && accessor.call.args.length <= 1 && /^[A-Z]\w*s$/.test(accessor.name)) {
    const paths = pathsBehind(code2, accessor);
    const label2 = code2.previous(accessor).flatMap(({ name: name2, qualified }) => qualified ? [] : GROUP_ACCESSOR.exec(name2)?.[1] ?? [])[0] ?? paths.flatMap((path) => TYPED_PACKAGE.exec(path)?.[1] ?? [])[0];
    if (accessor.name === "Evictions" && label2) return [{ target: kinds.ofKind("", "Pod"), accessor }];
    const plural = accessor.name.toLowerCase();
    const matches = ({ resource, kind }) => resource === plural || [`${kind}s`, `${kind}es`].includes(accessor.name);
    if (label2)
      return [
        {
          target: generatedTarget(kinds, { matches, label: label2, paths }) ?? kinds.ofAccessor(label2, accessor.name) ?? (paths.some((path) => GENERATED_PACKAGE.test(path)) ? ofUnknownGroup(accessor.name) : void 0),
          accessor
        }
      ];
  }
  const [, label, name] = TYPED_PACKAGE.exec(declared ?? "") ?? [];
  if (!declared || !label || !name?.endsWith("Interface")) return [];
  return [
    {
      target: generatedTarget(kinds, { matches: ({ kind }) => `${kind}Interface` === name, label, paths: [declared] })
    }
  ];
}

// src/frontends/go/kinds/existence.ts
function readsInto(code2, value) {
  return code2.flow.uses.along(value).flatMap((use) => {
    const isGet = use.kind === "argument" && use.index === 2 && "name" in use.call.callee && use.call.callee.name === "Get";
    const contextOf = (root) => root.fn === value.expr.fn ? value.context : code2.anywhere;
    return isGet ? { call: use.call, context: contextOf(use.root), name: "Get" } : [];
  });
}
var allExist = (code2, objects) => objects.some((value) => !isNil2(value)) && objects.every((value) => isNil2(value) || exists(code2, value));
function exists(code2, value) {
  if (value.kind === "member") return value.name === "[]" ? isListed(code2, value.of) : false;
  if (value.kind === "result") {
    const source = code2.sourceOf(value);
    return source !== void 0 && !source.qualified && /^(Get|Create|Update|UpdateStatus|Patch)$/.test(source.name);
  }
  if (value.kind !== "object" || value.expr.kind !== "composite") return false;
  const [read4] = readsInto(code2, value);
  if (!read4 || value.expr.entries.some(({ key }) => key?.kind !== "name" || key.name !== "TypeMeta")) return false;
  const isDecoded = (use) => use.kind === "argument" && use.call.fn === read4.call.fn && use.call.pos < read4.call.pos;
  const isNamed = code2.flow.mutations.of(value).some(
    ({ use, rest }) => use.kind === "method" ? use.name === "SetName" : /^(ObjectMeta|Name)$/.test(rest.at(-1) ?? "")
  );
  return !isNamed && !code2.flow.uses.along(value).some(isDecoded);
}
function isListed(code2, list) {
  if (list.kind === "member") return list.name === "Items";
  return list.kind === "unset" ? list.field.name === "Items" : code2.sourceOf(list)?.name === "List";
}
function existingOwnersOf(code2, texts, field) {
  const withoutMeta = (value) => value.kind === "member" && value.name === "ObjectMeta" ? value.of : value;
  const owners = texts.map((text2) => {
    if (text2.kind === "member") return text2.name === field ? [withoutMeta(text2.of)] : [];
    const source = code2.sourceOf(text2);
    return source?.name === `Get${field}` ? code2.receiverValues(source) : [];
  });
  return owners.every((each2) => allExist(code2, each2)) ? owners.flat() : [];
}

// src/frontends/go/libraries/apply.ts
var NO_CONTENT = /^(With|Set)?(TypeMeta|ObjectMeta|Status|Kind|APIVersion|GroupVersionKind|Name|Namespace|Labels|Annotations|Finalizers|OwnerReferences|ManagedFields|ResourceVersion|UID)$/;
var COMPLETE_WHEN_NAMED = ["namespaces", "serviceaccounts"];
var MAX_CHAIN = 30;
function isApplyPatch(code2, patches) {
  return patches.some((value) => {
    const source = code2.sourceOf(value);
    if (source?.name === "RawPatch") return isApplyPatch(code2, code2.argument(source, 0));
    if (value.kind === "constant") return String(value.value).startsWith("application/apply-patch");
    return value.kind === "external" && /^Apply((YAML|CBOR)?PatchType)?$/.test(value.name);
  });
}
var marshalled = (code2, bytes) => bytes.flatMap((value) => {
  const source = code2.sourceOf(value);
  if (source?.name === "MarshalJSON") return code2.receiverValues(source);
  return source?.name === "Marshal" ? code2.argument(source, 0) : [value];
});
function applyCreates(pass, { call: call2 }, target, objects) {
  const { code: code2 } = pass;
  if (target.resource === "nodes" && !target.group || allExist(code2, objects)) return "never";
  if (objects.length > 0 && objects.every((value) => isNamedAfterExisting(pass, value, target))) return "never";
  const lookups = call2.fn.calls.filter((each2) => each2.pos < call2.pos && looksUp(pass, each2, target, call2));
  if (lookups.length > 0) return lookups.some((lookup) => goesOnIfAbsent(lookup, call2)) ? "possibly" : "never";
  const contents = objects.filter((value) => !isNil2(value)).map((value) => hasContent(code2, value));
  if (target.own) return "never";
  if (contents.includes(true)) return "certainly";
  return contents.includes(void 0) || COMPLETE_WHEN_NAMED.includes(target.resource) ? "possibly" : "never";
}
function isNamedAfterExisting({ code: code2, objects }, value, target) {
  const source = code2.sourceOf(value);
  const start = source && [source, ...code2.chainBefore(source, MAX_CHAIN)].at(-1);
  const fields = target.namespaced === false ? ["Name"] : ["Name", "Namespace"];
  return fields.every((field, index) => {
    const texts = start ? code2.argument(start, index) : code2.field([value], "ObjectMeta", field);
    const kinds = objects.ofValues(existingOwnersOf(code2, texts, field));
    return kinds.length > 0 && kinds.every((kind) => kind?.resource === target.resource);
  });
}
function hasContent(code2, value) {
  const source = code2.sourceOf(value);
  if (source?.name === "ApplyConfigurationFromUnstructured")
    return code2.argument(source, 0).map((each2) => hasContent(code2, each2))[0];
  const chain = source ? [source, ...code2.chainBefore(source, MAX_CHAIN)] : [];
  const start = chain.at(-1);
  if (start?.name.startsWith("Extract")) return false;
  if (start && !start.qualified?.includes("/applyconfiguration")) return void 0;
  if (!start && (value.kind !== "object" || value.expr.kind !== "composite")) return void 0;
  const written = value.expr.kind === "composite" ? value.expr.entries.map(({ key }) => key?.kind === "name" ? key.name : "") : [];
  const uses = code2.flow.uses.along(value);
  const parts = [
    ...chain.slice(0, -1).map(({ name }) => name),
    ...written,
    ...uses.flatMap((use) => use.kind === "method" && use.name.startsWith("With") ? use.name : []),
    ...code2.flow.mutations.of(value).map(({ use, rest }) => rest[0] ?? (use.kind === "method" ? use.name : ""))
  ];
  if (parts.some((part) => !NO_CONTENT.test(part))) return true;
  return uses.filter(({ kind }) => kind === "argument").length > 1 && written.length === 0 && !start ? void 0 : false;
}
function looksUp({ code: code2, objects, kinds }, call2, target, apply2) {
  const found = code2.libraryCall(call2, code2.anywhere);
  if (found?.name !== "Get" || call2.args.length < 3) return false;
  const typed3 = code2.receiverValues(found).flatMap((client) => typedClient(code2, kinds, client));
  const read4 = typed3.length > 0 ? typed3.map((each2) => each2.target) : objects.of(call2.args[2], code2.anywhere);
  const receiverOf = ({ callee }) => callee.kind === "select" ? variableOf(callee.from) : void 0;
  const isSameClient = typed3.length === 0 && receiverOf(call2) !== void 0 && receiverOf(call2) === receiverOf(apply2);
  return read4.some((each2) => each2 ? each2.resource === target.resource : isSameClient);
}
function goesOnIfAbsent(lookup, apply2) {
  const isNotFound = (expr) => expr.kind === "call" && "name" in expr.callee && expr.callee.name === "IsNotFound";
  const isNegated = (test) => test.kind === "operation" && (test.operator === "!" ? test.operands.some(isNotFound) : test.operands.some(isNegated));
  const after = [...guardsOf(apply2)].filter(({ test }) => test.pos >= lookup.pos);
  return after.some(({ test, holds }) => holds ? isNotFound(test) : isNegated(test));
}

// src/frontends/go/libraries/clientsets.ts
var CLIENT_METHODS = {
  Get: ["get"],
  List: ["list"],
  Watch: ["watch"],
  Create: ["create"],
  Update: ["update"],
  Patch: ["patch"],
  Apply: ["patch"],
  Delete: ["delete"],
  DeleteCollection: ["deletecollection"],
  UpdateStatus: ["update", "status"],
  ApplyStatus: ["patch", "status"],
  PatchStatus: ["patch", "status"],
  GetScale: ["get", "scale"],
  UpdateScale: ["update", "scale"],
  ApplyScale: ["patch", "scale"],
  GetLogs: ["get", "log"],
  ProxyGet: ["get", "proxy"],
  Bind: ["create", "binding"],
  Evict: ["create", "eviction"],
  EvictV1: ["create", "eviction"],
  EvictV1beta1: ["create", "eviction"],
  CreateToken: ["create", "token"],
  UpdateApproval: ["update", "approval"],
  UpdateEphemeralContainers: ["update", "ephemeralcontainers"],
  UpdateResize: ["update", "resize"],
  Finalize: ["update", "finalize"]
};
var clientsets = (pass) => pass.code.methodCalls(...Object.keys(CLIENT_METHODS)).flatMap((found) => {
  const { code: code2 } = pass;
  const clientsIn = (context) => present(code2.receiverValues({ ...found, context })).flatMap((value) => typedClient(code2, pass.kinds, value));
  const pooled = clientsIn(found.context);
  if (pooled.length === 0) return [];
  const [verb = "", fixedSubresource] = CLIENT_METHODS[found.name] ?? [];
  const isShared = new Set(pooled.map(({ target }) => target?.resource)).size > 1;
  const writes = isWrite(verb);
  const callSite2 = pass.resolveCall(
    found.call,
    (context) => (isShared ? clientsIn(context) : pooled.slice(0, 1)).map(({ target }) => target),
    (target, { context }) => {
      const inContext = { ...found, context };
      if (!pass.identities.countsAsOwn(pass.identities.ofClient(code2.receiverValues(inContext)), found)) return [];
      const accessors = clientsIn(context).map(({ accessor }) => accessor);
      const namespaces2 = accessors.flatMap((accessor) => accessor ? code2.argument(accessor, 0) : []);
      const place = accessors.every(Boolean) ? pass.places.ofNamespace(namespaces2, spansNamespaces(verb)) : somewhere;
      const subresource = fixedSubresource ?? (found.name === "Patch" ? trailingSubresource(pass, inContext, 4) : void 0);
      const create = subresource ? void 0 : createsByApply(pass, inContext, target, 1);
      return [
        {
          target,
          subresource,
          ask: sending({ create, [verb]: "certainly" }, place),
          writes: writes && !subresource
        }
      ];
    }
  );
  return [{ ...callSite2, writes }];
});
function trailingSubresource({ code: code2, constants: constants2 }, found, from2) {
  return constants2.known(code2.rest(found, from2).filter(({ kind }) => kind === "constant"))[0];
}
function createsByApply(pass, found, target, index) {
  const { code: code2 } = pass;
  if (found.name === "Apply") return applyCreates(pass, found, target, code2.argument(found, index));
  const isApply = found.name === "Patch" && isApplyPatch(code2, code2.argument(found, 2));
  return isApply ? applyCreates(pass, found, target, marshalled(code2, code2.argument(found, 3))) : void 0;
}

// src/frontends/go/kinds/pooling.ts
var UNPROVEN = fixed(LEVEL.unknown, "the object is of that kind, one of several that its field holds");
function rootOf(expr) {
  if (expr?.kind === "name") return expr.local?.kind === "variable" ? expr.local : void 0;
  if (expr?.kind === "operation") return rootOf(expr.operands[0]);
  return expr?.kind === "select" ? rootOf(expr.from) : expr?.kind === "call" ? rootOf(expr.callee) : void 0;
}
function whenPooled(call2, object, kinds) {
  const root = object?.kind === "name" ? void 0 : rootOf(object);
  const isDecidedByStruct = root && (root.parameter === "receiver" || call2.guard && rootOf(call2.guard.test) === root);
  return isDecidedByStruct && kinds() > 1 ? UNPROVEN : ALWAYS;
}

// src/frontends/go/libraries/runtime-client.ts
var METHODS = {
  Get: ["get", 2],
  List: ["list", 1],
  Watch: ["watch", 1],
  Create: ["create", 1],
  Update: ["update", 1],
  Patch: ["patch", 1],
  Apply: ["patch", 1],
  Delete: ["delete", 1],
  DeleteAllOf: ["deletecollection", 1]
};
var API_ARGUMENT = /meta\/v1\.(Get|List|Create|Update|Patch|Apply|Delete)Options$|pkg\/client\.Object(List)?$|\/unstructured\.Unstructured/;
var runtimeClient = (pass) => pass.code.methodCalls(...Object.keys(METHODS)).flatMap((found) => {
  const [verb = "", index = 0] = METHODS[found.name] ?? [];
  const { args } = found.call;
  if (args.length <= index) return [];
  const writes = isWrite(verb);
  if (!pass.clients.isClient(found)) {
    const isObject = () => pass.objects.of(args[index], found.context).some(Boolean);
    if (!((isOnLibraryClientField(pass, found) || pass.clients.isWrapped(found)) && isObject())) return [];
  }
  const subresource = pass.clients.receiving(found, found.context)?.subresource;
  const object = args[subresource === void 0 ? index : 1];
  const callSite2 = pass.resolveCall(
    found.call,
    (context) => pass.objects.of(object, context),
    (target, { context }) => {
      const condition = whenPooled(found.call, object, () => pass.objects.of(object, context).length);
      return asked(pass, { ...found, context }, object, target).map((each2) => ({ ...each2, condition }));
    }
  );
  return [{ ...callSite2, writes }];
});
var isOnLibraryClientField = ({ code: code2 }, { call: { callee } }) => callee.kind === "select" && callee.from.kind === "select" && callee.from.name === "Client" && !code2.program.typing.typeOf(callee.from);
function asked(pass, found, object, target) {
  const [verb = ""] = METHODS[found.name] ?? [];
  const client = pass.clients.receiving(found, found.context);
  if (!client || client.subresource === null || client.subresource === "status" && !hasStatus(pass, target))
    return [];
  const place = target.namespaced === false ? somewhere : pass.places.briefly(() => placeOf2(pass, found, client, object));
  if (client.subresource) return [{ subresource: client.subresource, ask: asking("call", [verb], place) }];
  if (verb === "get" || verb === "list") return [{ ask: reading2(pass, client, target, verb, place) }];
  const create = createsByApply2(pass, found, object, target);
  return [{ ask: sending({ create, [verb]: "certainly" }, place), writes: isWrite(verb) }];
}
function reading2(pass, client, target, verb, place) {
  return (evaluator) => {
    const cached2 = { manager: pass.cachedKinds.has(evaluator, target), cache: true, live: false, either: void 0 }[client.access];
    if (cached2)
      return {
        reason: "cached-read",
        verbs: WATCH,
        scope: client.confined && client.access === "cache" ? SOMEWHERE : pass.cache.serving(evaluator, target),
        selectsName: pass.cache.selectsName(evaluator, target)
      };
    if (cached2 === false) return { reason: "call", verbs: [verb], scope: place(evaluator) };
    return { reason: "call", verbs: [verb], orVerbs: verb === "get" ? WATCH : void 0, scope: SOMEWHERE };
  };
}
function placeOf2(pass, found, client, object) {
  const { code: code2, places } = pass;
  if (client.confined) return somewhere;
  if (found.name === "Get" && !client.subresource) return places.ofKey(code2.argument(found, 1));
  if (!/^(List|Watch|DeleteAllOf)$/.test(found.name)) return places.ofObject(object, found.context);
  const options = present(code2.rest(found, 2));
  const namespaces2 = options.flatMap((option) => {
    const source = code2.sourceOf(option);
    if (source?.name === "InNamespace") return code2.argument(source, 0);
    const isSelector = /\.(Matching\w+|HasLabels|Limit|Continue)$/.test(
      source?.qualified ?? code2.libraryTypes(option.type).join()
    );
    if (isSelector) return /Fields/.test(source?.name ?? code2.libraryTypes(option.type).join()) ? [option] : [];
    const isFilledLater = option.expr.kind === "composite" && option.expr.entries.length === 0 && !found.call.args.includes(option.expr);
    if (isFilledLater && code2.flow.mutations.of(option).length === 0) return [option];
    return option.kind === "object" ? present([...code2.field([option], "Namespace"), ...code2.field([option], "ListOptions", "Namespace")]) : [option];
  });
  return namespaces2.length > 0 ? places.ofNamespace(namespaces2, true) : () => ALL_NAMESPACES;
}
function hasStatus({ kinds }, { group, resource }) {
  return kinds.catalog.byResource(group, resource)?.subresources?.includes("status") ?? !["", "rbac.authorization.k8s.io"].includes(group);
}
function createsByApply2(pass, found, object, target) {
  const { code: code2 } = pass;
  const patches = found.name === "Patch" ? code2.argument(found, 2) : [];
  if (found.name !== "Apply" && !isApplyPatch(code2, patches)) return void 0;
  const objects = code2.values(object, found.context);
  const raw = patches.flatMap((patch) => code2.sourceOf(patch) ?? []).flatMap((source) => code2.argument(source, 1));
  return applyCreates(
    pass,
    found,
    target,
    raw.length > 0 && !allExist(code2, objects) ? marshalled(code2, raw) : objects
  );
}
function strayClientCalls({ code: code2, objects, identities }, modelled) {
  const { typing } = code2.program;
  const isForApi = (arg) => objects.ofType(typing.typeOf(arg))?.namespaced !== void 0 || code2.libraryTypes(typing.typeOf(arg)).some((name) => API_ARGUMENT.test(name));
  const takesContext = ({ args: [first] }) => (typing.shapes.identify(typing.typeOf(first))?.path ?? "context") === "context";
  return code2.methodCalls(...Object.keys(METHODS)).filter(({ call: call2 }) => !modelled.has(call2) && takesContext(call2) && call2.args.slice(1).some(isForApi)).filter(({ call: call2 }) => !typing.memberOf(call2.callee) || code2.program.implementationsOf(call2.callee).length === 0).filter((found) => identities.ofClient(code2.receiverValues(found)) !== "other").map(({ call: call2 }) => ({ site: call2, requests: [], resolved: false }));
}
var clientMethodValues = ({ code: code2, clients }) => code2.program.references.flatMap((site) => {
  if (site.kind !== "select" || !(site.name in METHODS) || code2.program.typing.memberOf(site)) return [];
  if (site.fn.definitions.some(({ value }) => value === site)) return [];
  const call2 = { ...site, kind: "call", callee: site, args: [], typeArgs: [], spread: false };
  return clients.isClient({ call: call2, context: code2.anywhere, name: site.name }) ? [{ site, requests: [], resolved: false }] : [];
});

// src/frontends/go/libraries/create-or-update.ts
var createOrUpdate = (pass) => pass.code.functionCalls(/controller-runtime(\/pkg\/controller\/controllerutil)?\.CreateOr(Update|Patch)$/).map((found) => {
  const { code: code2 } = pass;
  const [, clientArg, object, mutate] = found.call.args;
  const ask2 = (target, { context }) => {
    const client = pass.clients.among(code2.values(clientArg, context), found);
    if (!client) return [];
    const place = pass.places.ofObject(object, context);
    const verbs = {
      create: allExist(code2, code2.values(object, context)) ? "never" : "certainly",
      [found.name === "CreateOrUpdate" ? "update" : "patch"]: changes(code2, code2.values(mutate, context))
    };
    return [
      { ask: reading2(pass, client, target, "get", place) },
      { ask: sending(verbs, place), writes: true },
      ...found.name === "CreateOrPatch" && changesStatus(found) ? [{ subresource: "status", ask: asking("call", ["patch"], place) }] : []
    ];
  };
  return { ...pass.resolveCall(found.call, (context) => pass.objects.of(object, context), ask2), writes: true };
});
function changes(code2, callbacks) {
  const each2 = callbacks.map(
    (value) => value.kind === "function" ? changesOf(code2, value.fn) : isNil2(value) ? "never" : "certainly"
  );
  return ["certainly", "possibly"].find((sends) => each2.includes(sends)) ?? "never";
}
function changesOf(code2, { stores, calls: calls2 }) {
  const deeds = [...stores.map(({ target }) => target), ...calls2].filter(
    (deed) => !mentionsBirth(deed) && ![...guardsOf(deed)].some(({ test, holds }) => isForNew(test, holds))
  );
  const setsOwner = (deed) => deed.kind === "call" && (/\.Set(Controller|Owner)Reference$/.test(code2.program.typing.names.externalName(deed.callee) ?? "") || "name" in deed.callee && deed.callee.name === "Scheme");
  if (deeds.length === 0) return "never";
  return deeds.every(setsOwner) ? "possibly" : "certainly";
}
function mentionsBirth(expr) {
  if (expr.kind === "call") return mentionsBirth(expr.callee);
  return expr.kind === "select" && (/^(Get)?(CreationTimestamp|ResourceVersion|UID)$/.test(expr.name) || mentionsBirth(expr.from));
}
function isForNew(test, holds) {
  if (test.kind !== "operation") return holds && mentionsBirth(test);
  const [left, right] = test.operands;
  if (!left) return false;
  if (test.operator === "!") return isForNew(left, !holds);
  return test.operator === (holds ? "==" : "!=") && right?.kind === "constant" && mentionsBirth(left);
}
function changesStatus({ call: { args } }) {
  const isStatus = (expr) => expr.kind === "select" && (expr.name === "Status" || isStatus(expr.from));
  return args[3]?.kind === "closure" && args[3].closure.stores.some(({ target }) => isStatus(target));
}

// src/frontends/go/libraries/dynamic-client.ts
var RESOURCE_CLIENT = /^k8s\.io\/client-go\/(dynamic|metadata)\.(Namespaceable)?(Resource(Interface)?|Getter)/;
var ROOT_CLIENT = /^k8s\.io\/client-go\/(dynamic|metadata)\./;
function chainsOf({ code: code2 }, found) {
  const isResource = (each2) => each2.name === "Resource" && !each2.qualified && [...code2.receiverTypes(each2), ...code2.previous(each2).map(({ qualified }) => qualified ?? "")].some(
    (type) => ROOT_CLIENT.test(type)
  );
  return code2.previous(found).flatMap((each2) => {
    if (isResource(each2)) return [{ resource: each2 }];
    return each2.name === "Namespace" ? code2.previous(each2).filter(isResource).map((resource) => ({ resource, namespace: each2 })) : [];
  });
}
var dynamicClient = (pass) => pass.code.methodCalls(...Object.keys(CLIENT_METHODS)).flatMap((found) => {
  const { code: code2 } = pass;
  const [verb = "", fixedSubresource] = CLIENT_METHODS[found.name] ?? [];
  const writes = isWrite(verb);
  if (chainsOf(pass, found).length === 0) {
    return code2.receiverTypes(found).some((type) => RESOURCE_CLIENT.test(type)) ? [{ site: found.call, requests: [], resolved: false, writes }] : [];
  }
  const callSite2 = pass.resolveCall(
    found.call,
    (context) => chainsOf(pass, { ...found, context }).flatMap(
      ({ resource }) => pass.objects.ofSchemas(code2.argument(resource, 0))
    ),
    (target, { context }) => {
      const inContext = { ...found, context };
      if (!pass.identities.countsAsOwn(pass.identities.ofClient(code2.receiverValues(inContext)), found)) return [];
      const spans = spansNamespaces(verb);
      const [{ namespace } = {}, ...others] = chainsOf(pass, inContext);
      const place = namespace ? pass.places.ofNamespace(code2.argument(namespace, 0), spans) : spans ? () => ALL_NAMESPACES : somewhere;
      const subresource = fixedSubresource ?? trailingSubresource(pass, inContext, found.name === "Patch" ? 5 : 3);
      const create = subresource ? void 0 : createsByApply(pass, inContext, target, 2);
      return [
        {
          subresource,
          ask: sending({ create, [verb]: "certainly" }, others.length > 0 ? somewhere : place),
          writes: writes && !subresource
        }
      ];
    }
  );
  return [{ ...callSite2, writes }];
});

// src/frontends/go/libraries/events.ts
var EVENT_SINKS = [
  "StartRecordingToSink",
  "StartRecordingToSinkWithContext",
  "GetEventRecorderFor",
  "GetEventRecorder"
];
var DEFAULT_NAMESPACE = { in: "namespaces", names: ["default"] };
function groupOfRecorder({ code: code2 }, found) {
  const origins = code2.previous(found).map(({ name }) => name);
  const types = code2.receiverTypes(found).join(" ");
  if (/client-go\/tools\/record\.EventRecorder/.test(types) || origins.includes("GetEventRecorderFor")) return "";
  if (/client-go\/tools\/events\.EventRecorder|pkg\/recorder\.EventRecorder/.test(types) || origins.includes("GetEventRecorder"))
    return "events.k8s.io";
  return origins.includes("NewRecorder") && /client-go\/tools\/record/.test(
    code2.previous(found).flatMap((each2) => code2.previous(each2)).map(({ qualified }) => qualified).join()
  ) ? "" : void 0;
}
var events = (pass) => {
  const { code: code2 } = pass;
  const hasSink = code2.methodCalls(...EVENT_SINKS).length > 0;
  return code2.methodCalls("Event", "Eventf", "AnnotatedEventf").flatMap((found) => {
    const group = hasSink ? groupOfRecorder(pass, found) : void 0;
    if (group === void 0) return [];
    const subjects = pass.objects.of(found.call.args[0], found.context);
    const isCustom = subjects.some((subject) => subject?.own && subject.namespaced);
    const isClusterScoped = subjects.length > 0 && subjects.every((subject) => subject?.namespaced === false);
    const place = isCustom ? pass.places.watched : isClusterScoped ? () => DEFAULT_NAMESPACE : somewhere;
    return [
      pass.fixedCall(found.call, [
        { target: pass.kinds.ofResource(group, "events"), ask: asking("event", ["create", "patch"], place) }
      ])
    ];
  });
};

// src/frontends/go/libraries/informers.ts
var VERSION = /^V\d+((alpha|beta)\d*)?$/;
var FACTORY = /[iI]nformers?(\/\w+)*\.\w*SharedInformerFactory\w*$/;
var INFORMER_CONSTRUCTOR = /informers\/(?:\w+\/)*?(\w+)\/v\w+\.New(?:Filtered)?(\w+)Informer$/;
function placeOfFactory(pass, factories) {
  const { code: code2 } = pass;
  const made = present(factories).map((value) => code2.sourceOf(value));
  const [only, ...others] = made;
  if (!only?.qualified || others.some((each2) => each2?.call !== only.call)) return somewhere;
  if (only.name.includes("Filtered")) return pass.places.ofNamespace(code2.argument(only, 2), true);
  const options = present(code2.rest(only, 2)).map((option) => code2.sourceOf(option));
  if (!options.every((option) => option && /^With(Namespace|Transform|CustomResyncConfig)$/.test(option.name)))
    return somewhere;
  const namespaces2 = options.flatMap((option) => option?.name === "WithNamespace" ? code2.argument(option, 0) : []);
  return namespaces2.length > 0 ? pass.places.ofNamespace(namespaces2, true) : () => ALL_NAMESPACES;
}
function started({ code: code2, conditions }, factories) {
  const startsOf2 = (factory) => code2.methodCalls("Start").filter((start) => code2.receiverValues(start).some(({ expr }) => expr === factory.expr));
  const starts = present(factories).map((factory) => factory.kind === "result" ? startsOf2(factory) : []);
  if (starts.length === 0 || starts.some((each2) => each2.length === 0)) return ALWAYS;
  return any(starts.flat().map(({ call: call2 }) => conditions.at(call2, code2.anywhere)));
}
function watching(pass, found, factories) {
  const isOwn = pass.identities.countsAsOwn(pass.identities.ofClient(factories), found);
  return isOwn ? [{ ask: asking("watch", WATCH, placeOfFactory(pass, factories)), condition: started(pass, factories) }] : [];
}
var typedInformers = (pass) => {
  const { code: code2, kinds } = pass;
  const chainsOf2 = (found) => code2.previous(found).flatMap(
    (resource) => code2.previous(resource).filter(({ name }) => VERSION.test(name)).flatMap((version) => code2.previous(version).map((group) => ({ resource, group })))
  );
  const targetOf3 = ({ resource, group }) => generatedTarget(kinds, {
    matches: (kind) => kind.resource === resource.name.toLowerCase(),
    label: group.name,
    paths: pathsBehind(code2, group)
  }) ?? kinds.ofAccessor(group.name, resource.name) ?? ofUnknownGroup(resource.name);
  return code2.methodCalls("Informer", "Lister").filter((found) => chainsOf2(found).length > 0).map(
    (found) => pass.resolveCall(
      found.call,
      (context) => chainsOf2({ ...found, context }).map(targetOf3),
      (_, { context }) => watching(
        pass,
        found,
        chainsOf2({ ...found, context }).flatMap(({ group }) => code2.receiverValues(group))
      )
    )
  );
};
var genericInformers = (pass) => {
  const { code: code2 } = pass;
  return code2.methodCalls("ForResource").filter((found) => found.call.args.length === 1 && pathsBehind(code2, found).some((path) => FACTORY.test(path))).map(
    (found) => pass.resolveCall(
      found.call,
      (context) => {
        code2.receiverValues({ ...found, context });
        return pass.objects.ofSchemas(code2.values(found.call.args[0], context));
      },
      (_, { context }) => watching(pass, found, code2.receiverValues({ ...found, context }))
    )
  );
};
var singleInformers = (pass) => {
  const { code: code2, kinds, constants: constants2 } = pass;
  const watchIn = (found, namespace, find) => pass.resolveCall(found.call, find, (_, { context }) => {
    const isOwn = pass.identities.countsAsOwn(pass.identities.ofClient(code2.argument(found, 0)), found);
    const isNarrowed = found.name.includes("Filtered") && present(code2.values(found.call.args.at(-1), context)).length > 0 || code2.rest(found, 3).some((selector) => /OneTerm|Parse|FromSet/.test(code2.sourceOf(selector)?.name ?? ""));
    const place = isNarrowed ? somewhere : pass.places.ofNamespace(code2.argument({ ...found, context }, namespace), true);
    return isOwn ? [{ ask: asking("watch", WATCH, place) }] : [];
  });
  const typed3 = code2.functionCalls(INFORMER_CONSTRUCTOR).map((found) => {
    const [, label = "", name] = INFORMER_CONSTRUCTOR.exec(found.qualified ?? "") ?? [];
    return watchIn(found, 1, () => [
      generatedTarget(kinds, { matches: ({ kind }) => kind === name, label, paths: [found.qualified ?? ""] })
    ]);
  });
  const listWatches = code2.functionCalls(/client-go\/tools\/cache\.New(Filtered)?ListWatchFromClient$/).map((found) => {
    const [restClient] = code2.argument(found, 0).flatMap((value) => code2.sourceOf(value) ?? []);
    const label = restClient ? code2.previous(restClient)[0]?.name.replace(/V\d.*/, "") : void 0;
    const targetOf3 = (name) => restClient && label ? generatedTarget(kinds, {
      matches: ({ resource }) => resource === name,
      label,
      paths: pathsBehind(code2, restClient)
    }) : void 0;
    return watchIn(found, 2, () => constants2.strings(code2.argument(found, 1)).map(targetOf3));
  });
  const dynamic = code2.functionCalls(/\/(dynamic|metadata)informer\.NewFiltered(Dynamic|Metadata)Informer\w*$/).map((found) => watchIn(found, 2, (context) => pass.objects.ofSchemas(code2.values(found.call.args[1], context))));
  return [...typed3, ...listWatches, ...dynamic];
};

// src/frontends/go/clients/manager-options.ts
var MANAGER_OPTIONS = ["Options", /controller-runtime(\/pkg\/(manager|cluster))?$/];
var ANY_KIND = "?";
var keyOf2 = (target) => target ? `${target.group}/${target.resource}` : ANY_KIND;
var ManagerOptions = class {
  constructor(code2, conditions) {
    this.code = code2;
    this.conditions = conditions;
  }
  code;
  conditions;
  /** For each line that sets one of the fields: its values, and how surely it runs. */
  given(evaluator, structs, ...fields) {
    return fields.flatMap((field) => this.writes(structs)(field)).map((expr) => ({ expr, level: this.levelAt(evaluator, expr) })).filter(({ level }) => level > LEVEL.off).map(({ expr, level }) => ({ values: present(this.code.values(expr)), level }));
  }
  values(evaluator, structs, ...fields) {
    return this.given(evaluator, structs, ...fields).flatMap(({ values }) => values);
  }
  levelAt(evaluator, site) {
    return evaluator.reachability(this.conditionAt(site)).level;
  }
  writes = memoize(
    (structs) => memoize((field) => optionWrites(this.code, structs, field))
  );
  conditionAt = memoize((site) => this.conditions.at(site, this.code.anywhere));
};

// src/frontends/go/libraries/leader-election.ts
var LOCKS = { leases: "coordination.k8s.io", configmaps: "", endpoints: "" };
var LOCK_STRUCTS = { LeaseLock: "leases", ConfigMapLock: "configmaps", EndpointsLock: "endpoints" };
function electing(pass, site, lockTypes, place, { condition = ALWAYS, records }) {
  const [lockType, ...others] = lockTypes;
  if (!lockType || others.length > 0) return { site, requests: [], resolved: false };
  const locks = Object.entries(LOCKS).filter(([resource]) => lockType.includes(resource));
  const ask2 = asking("leader-election", ["get", "create", "update"], place);
  const electing2 = all([pass.conditions.at(site, pass.code.anywhere), condition]);
  const event = {
    target: pass.kinds.ofResource("", "events"),
    ask: asking("event", ["create"], place),
    condition,
    applies: (evaluator) => records && evaluator.reachability(electing2).level >= LEVEL.on
  };
  return pass.fixedCall(site, [
    ...locks.map(([resource, group]) => ({ target: pass.kinds.ofResource(group, resource), ask: ask2, condition })),
    event
  ]);
}
function hasRecorder({ code: code2 }, configs) {
  return code2.methodCalls(...EVENT_SINKS).length > 0 && present(code2.field(configs, "EventRecorder")).some(({ kind }) => kind !== "object");
}
function placeOfLock({ readings, places }, namespaces2) {
  if (namespaces2.length === 0) return ownNamespace;
  const reading3 = readings.merged(namespaces2);
  const named = places.ofNamespace(namespaces2);
  return (evaluator) => reading3?.read(evaluator.settings) === "" ? ownNamespace(evaluator) : named(evaluator);
}
var managerElection = (pass) => {
  const { code: code2, constants: constants2 } = pass;
  const given = (field) => optionWrites(code2, [MANAGER_OPTIONS], field);
  const valuesOf = (field) => given(field).flatMap((expr) => code2.values(expr));
  if (given("LeaderElectionResourceLockInterface").length > 0) return [];
  const version = code2.minorVersion(RUNTIME);
  const usual = version <= 6 ? "configmaps" : version <= 11 ? "configmapsleases" : "leases";
  const chosen = constants2.known(valuesOf("LeaderElectionResourceLock")).filter(Boolean);
  const place = placeOfLock(pass, valuesOf("LeaderElectionNamespace"));
  return given("LeaderElection").map(
    (expr) => electing(pass, expr, chosen.length > 0 ? chosen : [usual], place, {
      condition: pass.conditions.holds(expr, true, code2.anywhere),
      records: true
    })
  );
};
var resourceLocks = (pass) => {
  const { code: code2, constants: constants2 } = pass;
  const made = code2.functionCalls(/leaderelection\/resourcelock\.New(FromKubeconfig|WithLabels)?$/).map(
    (found) => electing(
      pass,
      found.call,
      constants2.strings(code2.argument(found, 0)),
      pass.places.ofNamespace(code2.argument(found, 1)),
      { records: hasRecorder(pass, code2.argument(found, found.name === "NewFromKubeconfig" ? 3 : 5)) }
    )
  );
  const written = Object.entries(LOCK_STRUCTS).flatMap(
    ([name, lockType]) => code2.literals(name, /leaderelection\/resourcelock$/).map(
      (literal2) => electing(
        pass,
        literal2,
        [lockType],
        pass.places.ofNamespace(code2.field(code2.values(literal2), `${name.replace("Lock", "")}Meta`, "Namespace")),
        { records: hasRecorder(pass, code2.field(code2.values(literal2), "LockConfig")) }
      )
    )
  );
  return [...made, ...written];
};

// src/frontends/go/libraries/metrics-auth.ts
var REVIEWS = [
  ["authentication.k8s.io", "tokenreviews"],
  ["authorization.k8s.io", "subjectaccessreviews"]
];
var metricsAuth = (pass) => {
  const { code: code2, conditions } = pass;
  const { names } = code2.program.typing;
  const addresses = optionWrites(code2, [MANAGER_OPTIONS, ["Options", /pkg\/metrics\/server$/]], "BindAddress");
  const isServing = addresses.map(
    (address) => conditions.holds(
      {
        ...address,
        kind: "operation",
        operator: "!=",
        operands: [address, { ...address, kind: "constant", value: "0" }]
      },
      true,
      code2.anywhere
    )
  );
  const condition = addresses.length > 0 ? any(isServing) : ALWAYS;
  const asked2 = REVIEWS.map(([group, resource]) => ({
    target: pass.kinds.ofResource(group, resource),
    ask: asking("metrics-auth", ["create"], somewhere),
    condition
  }));
  return code2.program.references.filter((expr) => names.externalName(expr)?.endsWith("/filters.WithAuthenticationAndAuthorization")).map((expr) => pass.fixedCall(expr, asked2));
};

// src/frontends/go/guards/setting-ref.ts
var toBoolean = (value) => typeof value === "string" ? /^(1|t|true)$/i.test(value) : Boolean(value);
var firstGiven = (...values) => values.find((value) => value !== void 0);
var opaque = (label) => ({
  label,
  read: () => void 0,
  isGiven: () => false,
  isOpaque: true
});
function setting(label, given, fallback, isSwitch = false) {
  return {
    label,
    isGiven: (settings) => Boolean(given(settings)),
    read(settings) {
      const value = given(settings);
      if (value === void 0) return fallback(settings);
      if (value === null) return void 0;
      return isSwitch ? toBoolean(value) : value;
    }
  };
}

// src/frontends/go/guards/feature-gates.ts
var FEATURE_GATE_PACKAGE = /featuregate|util\/feature$/;
var gate = (name, fallback) => setting(`the feature gate ${code(name)}`, (settings) => settings.feature(name), fallback, true);
var FeatureGates = class {
  constructor(code2, constants2) {
    this.code = code2;
    this.constants = constants2;
  }
  code;
  constants;
  resolver(source) {
    const { code: code2 } = this;
    if (!/^(Is)?Enabled$/.test(source.name) || source.qualified || !code2.imports(FEATURE_GATE_PACKAGE))
      return void 0;
    if (code2.previous(source).some(({ name: name2 }) => name2.endsWith("Register"))) return opaque("a feature gate");
    const name = source.call.args.length === 1 ? this.constants.only(code2.argument(source, 0)) : void 0;
    return name === void 0 ? void 0 : gate(name, () => this.defaultOf(name));
  }
  /** For gates that the program keeps in a map of its own, whose literal has their defaults. */
  lookedUp({ kind, expr, context }) {
    if (kind !== "result" || expr.kind !== "call" || expr.args.length !== 1) return void 0;
    if (!("name" in expr.callee) || !expr.callee.name.endsWith("Enabled")) return void 0;
    const { code: code2 } = this;
    const { entered } = code2.flow.calls.targets(expr, context);
    if (!entered.some(({ binding }) => binding && looksUpFeature(binding.fn))) return void 0;
    const name = this.constants.only(code2.values(expr.args[0], context));
    return name === void 0 ? opaque("a feature gate") : gate(name, () => this.ownDefaultOf(name));
  }
  ownDefaultOf = memoize((name) => {
    const { code: code2 } = this;
    const isSwitch = ({ value }) => value.kind === "constant" && typeof value.value === "boolean";
    const written = code2.program.literals.flatMap(({ type, entries }) => type.kind === "map" ? entries.filter(isSwitch) : []).find(({ key }) => this.constants.only(code2.values(key)) === name)?.value;
    return written?.kind === "constant" ? written.value : void 0;
  });
  defaultOf = memoize((name) => {
    const { code: code2 } = this;
    const specs = code2.program.literals.filter(({ type }) => type.kind === "map" && code2.libraryTypes(type.key)[0]?.endsWith("featuregate.Feature")).flatMap((table) => code2.values(table)).flatMap((table) => code2.flow.heap.elementsAt(table, name));
    const latest = code2.elements(specs).findLast(({ kind }) => kind === "object") ?? specs.at(-1);
    if (!latest) return void 0;
    const [value] = present(code2.field([latest], "Default"));
    if (!value) return false;
    return value.kind === "constant" ? value.value : void 0;
  });
};

// src/frontends/go/guards/flags.ts
var TYPES = "Bool|String|U?[iI]nt\\d*|Float\\d+|Duration|StringSlice|StringArray";
var DEFINITION = new RegExp(`^(${TYPES}|Func|BoolFunc|)(Var)?(P)?$`);
var KINGPIN_TYPE = new RegExp(`^(${TYPES}|Strings|Enums?)(Var)?$`);
var GETTER = new RegExp(`^(Get)?(${TYPES})$`);
var URFAVE = /urfave\/cli(\/v\d+)?$/;
var FLAGS_FROM_ENVIRONMENT = /spf13\/viper|peterbourgon\/ff|namsral\/flag|envflag|flagenv/;
var MAX_CHAIN2 = 8;
var Flags = class {
  constructor(code2, constants2, defaultOf) {
    this.code = code2;
    this.constants = constants2;
    this.defaultOf = defaultOf;
  }
  code;
  constants;
  defaultOf;
  /** For what a call returns or, if `written`, stores through a pointer. */
  ofCall(source, written) {
    const flag = this.defined(source, written) ?? this.ofKingpin(source, written);
    return flag ? this.settingOf(flag) : this.lookedUp(source);
  }
  /** For what is stored at the `Destination` of a `cli.BoolFlag` or its like. */
  ofLiteral(literal2) {
    const flag = this.ofUrfave(literal2);
    return flag && this.settingOf(flag);
  }
  settingOf({ names, variables = [], type, defaults }) {
    const [name] = names;
    if (name === void 0) return opaque("a flag");
    const isSwitch = type === "Bool";
    const given = (settings) => firstGiven(
      ...names.map((each2) => each2 ? settings.flag(each2, isSwitch) : void 0),
      isSwitch && settings.flag(`no-${name}`, true) && this.code.imports(/kingpin/) ? "false" : void 0,
      ...variables.map((each2) => settings.env(each2)),
      this.readsEnvironment(this.code) ? settings.prefixedEnv(name) : void 0
    );
    const fallback = defaults.length > 0 ? this.defaultOf(defaults) : () => zeroOf(type.toLowerCase()) ?? "";
    return {
      ...setting(code(`--${name}`), given, fallback, isSwitch),
      overwrites: true,
      isList: /Slice|Array|s$/.test(type)
    };
  }
  /** A library does it, or the program visits every flag and looks for a variable. */
  readsEnvironment = memoize((code2) => {
    const visits = [...code2.methodCalls("VisitAll"), ...code2.functionCalls(/flag\.VisitAll$/)];
    const readers = new Set(code2.functionCalls(/^os\.(Getenv|LookupEnv)$/).map(({ call: call2 }) => call2.fn));
    return code2.imports(FLAGS_FROM_ENVIRONMENT) || visits.some(
      ({
        call: {
          args: [visitor]
        }
      }) => visitor?.kind === "closure" && readers.has(visitor.closure)
    );
  });
  nameAt(source, index) {
    return this.constants.only(this.code.argument(source, index));
  }
  defined(source, written) {
    const [matched, type = "", isVar, hasShorthand] = DEFINITION.exec(source.name) ?? [];
    const isFlagPackage = !source.qualified || /^(flag|.*\/p?flag)\.\w+$/.test(source.qualified);
    if (!matched || !isFlagPackage || Boolean(isVar) !== written || source.call.args.length < 3) return void 0;
    const at = isVar ? 1 : 0;
    const defaults = type && !type.endsWith("Func") ? this.code.argument(source, at + (hasShorthand ? 2 : 1)) : [];
    return {
      names: [this.nameAt(source, at), hasShorthand && this.nameAt(source, at + 1)],
      type,
      defaults: defaults.filter(({ kind }) => kind !== "written")
    };
  }
  /** `app.Flag("name", "help").Default("true").Envar("NAME").Bool()`. */
  ofKingpin(source, written) {
    const { code: code2, constants: constants2 } = this;
    const [, type, isVar] = KINGPIN_TYPE.exec(source.name) ?? [];
    if (!type || Boolean(isVar) !== written || !code2.imports(/kingpin/)) return void 0;
    const chain = code2.chainBefore(source, MAX_CHAIN2);
    const flag = chain.find(({ name }) => name === "Flag");
    const given = (method) => chain.filter(({ name }) => name === method).flatMap((each2) => code2.rest(each2, 0));
    if (!flag) return void 0;
    return {
      names: [this.nameAt(flag, 0)],
      variables: constants2.known(given("Envar")),
      type,
      defaults: given("Default")
    };
  }
  ofUrfave(literal2) {
    const { code: code2, constants: constants2 } = this;
    const { path = "", name = "" } = code2.program.typing.shapes.identify(literal2.type) ?? {};
    if (!URFAVE.test(path) || !name.endsWith("Flag")) return void 0;
    const field = (each2) => present(code2.field(code2.values(literal2), each2));
    const split = (values) => constants2.known(values).flatMap((each2) => each2.split(/, */));
    const sources2 = field("Sources").flatMap((each2) => code2.sourceOf(each2) ?? []);
    return {
      names: split([...field("Name"), ...code2.elements(field("Aliases"))]),
      variables: split([
        ...field("EnvVar"),
        ...code2.elements(field("EnvVars")),
        ...sources2.flatMap((each2) => code2.rest(each2, 0))
      ]),
      type: name.replace(/Flag$/, ""),
      defaults: field("Value")
    };
  }
  /** `viper.GetBool("name")`, `cmd.Flags().GetBool("name")` and `c.Bool("name")`, which are declared elsewhere. */
  lookedUp(source) {
    const { code: code2 } = this;
    const [, get, type] = GETTER.exec(source.name) ?? [];
    if (!type || source.call.args.length !== 1) return void 0;
    const owners = () => [
      source.qualified ?? "",
      ...code2.receiverTypes(source),
      ...code2.previous(source).map(({ name: name2 }) => name2)
    ];
    const isSettings = owners().some((each2) => (get ? /\/viper\.|Flags$|FlagSet$|^New$/ : /urfave\/cli/).test(each2));
    const name = isSettings ? this.nameAt(source, 0) : void 0;
    if (name === void 0) return void 0;
    const [declared, ...others] = this.declaredAs(name);
    if (declared && others.length === 0) return this.settingOf(declared);
    const isSwitch = type === "Bool";
    const given = (settings) => firstGiven(settings.flag(name, isSwitch), settings.prefixedEnv(name));
    return setting(code(name), given, () => void 0, isSwitch);
  }
  declaredAs = memoize(
    (name) => {
      const { code: code2 } = this;
      const types = ["Bool", "String", "StringSlice", "Int", "Duration"];
      const calls2 = [
        ...code2.methodCalls(...types, ...types.map((type) => `${type}P`)),
        ...code2.functionCalls(/flag\.\w+$/)
      ];
      const literals = types.flatMap((type) => code2.literals(`${type}Flag`, URFAVE));
      return [...calls2.map((each2) => this.defined(each2, false)), ...literals.map((each2) => this.ofUrfave(each2))].filter((flag) => flag !== void 0).filter(({ names }) => names.includes(name));
    },
    { value: [] }
  );
};

// src/frontends/go/guards/library-settings.ts
var NOT_SETTINGS = /^[^./]*(\/|$)|^k8s\.io\/(api|apimachinery|apiextensions-apiserver|client-go)(\/|$)|^sigs\.k8s\.io\/controller-runtime|\/v\d+(alpha|beta)\d*$|\/apis?(\/|$)/;
var rootOf2 = (value) => value.kind === "member" ? rootOf2(value.of) : value;
function librarySetting(code2, value) {
  const { typing, main } = code2.program;
  const root = rootOf2(value);
  const [embedded2, ...others] = typing.shapes.unread(root.type).filter(({ via }) => via.length > 0);
  const inherited = root === value.of && others.length === 0 ? embedded2?.identity.path : void 0;
  const own = root.kind === "object" || root.kind === "unset" ? filledBy(code2, root) : madeBy(code2, root);
  const path = own ?? (root.kind === "object" ? inherited : void 0);
  if (!path || NOT_SETTINGS.test(path)) return void 0;
  const { fn } = root.expr;
  const handlesRequests = fn.params.some(({ type }) => typing.shapes.identify(type)?.path === "context");
  const isAtStartUp = typing.workspace.packageOf(fn.file) === main ? fn.receiver === void 0 : !handlesRequests && !fn.receiver;
  return isAtStartUp ? opaque(`${code(value.name)} in the options of ${code(path)}`) : void 0;
}
function madeBy(code2, root) {
  const { typing } = code2.program;
  const source = code2.sourceOf(root);
  const isRequest = typing.shapes.identify(typing.typeOf(source?.call.args[0]))?.path === "context";
  return isRequest ? void 0 : source?.qualified?.replace(/\.\w+$/, "");
}
function filledBy({ program: { typing }, flow }, root) {
  const identity = typing.shapes.identify(root.type);
  if (root.kind === "unset") return root.field.tag === void 0 && !identity?.declaration ? identity?.path : void 0;
  const isBlank2 = root.expr.kind === "composite" && root.expr.entries.length === 0;
  const isFilled = isBlank2 && identity && !identity.declaration && flow.uses.along(root).some(({ kind }) => kind !== "store");
  return isFilled ? identity.path : void 0;
}

// src/frontends/go/guards/content.ts
var API_LIBRARY = /^k8s\.io\/(api\/|apimachinery\/pkg\/(apis\/|types$|api\/resource$))|controller-runtime\/pkg\/(reconcile|event|webhook)/;
var declaresObjects = memoizeWeakly(
  ({ files }) => files.some(({ text: text2 }) => /^\s*\w+\.ObjectMeta[ \t]*(`|$)/m.test(text2))
);
var Content = class {
  constructor(typing) {
    this.typing = typing;
  }
  typing;
  is = memoize((expr) => this.compute(expr), { value: true });
  isApiType(type) {
    const { shapes, workspace } = this.typing;
    const shape = shapes.underlying(type);
    if (shape && "element" in shape) return this.isApiType(shape.element);
    const identity = shapes.identify(type);
    if (!identity?.declaration) return identity?.name === "Object" || API_LIBRARY.test(identity?.path ?? "");
    const home = workspace.packageOf(identity.declaration.file);
    return shape?.kind === "struct" && home !== void 0 && declaresObjects(home);
  }
  compute(expr) {
    switch (expr.kind) {
      case "name":
        return expr.local?.kind === "variable" && (this.isApiType(this.typing.typeOf(expr)) || this.isOnlyDefinedFromContent(expr));
      case "select":
      case "element":
      case "key":
        return this.isApiType(this.typing.typeOf(expr.from)) || this.is(expr.from);
      case "address":
      case "cast":
      case "result":
        return this.is(expr.of);
      case "call":
        return this.isLibraryCallOnContent(expr);
      default:
        return false;
    }
  }
  isOnlyDefinedFromContent(name) {
    if (name.local?.kind !== "variable") return false;
    const { definitions, initial } = reaching(name.local, name);
    return !initial && definitions.length > 0 && definitions.every(({ value }) => this.is(value));
  }
  /** The repository's own functions may test a setting besides their arguments. */
  isLibraryCallOnContent({ callee, args }) {
    if (this.typing.functionOf(callee) || this.typing.memberOf(callee)) return false;
    return callee.kind === "select" && this.is(callee) || args.some((arg) => this.is(arg));
  }
};

// src/frontends/go/guards/tagged-fields.ts
var KONG = /alecthomas\/kong/;
var ENVCONFIG = /kelseyhightower\/envconfig/;
var SETTINGS_TYPE = /Config|Option|Opts|Setting|Flag|Feature/i;
var tagOf = ({ tag = "" }, ...keys) => keys.map((key) => new RegExp(`\\b${key}:"([^",]*)`).exec(tag)?.[1]).find(Boolean);
function taggedField(code2, value) {
  return value.field.tag ? fromCommandLine(code2, value.field) ?? fromConfigFile(code2, value) : void 0;
}
function fromCommandLine(code2, field) {
  const variable = tagOf(field, "env", "envconfig") ?? /\barg:"[^"]*env:(\w+)/.exec(field.tag ?? "")?.[1];
  const ofKong = code2.imports(KONG) && /\b(help|name|default):"/.test(field.tag ?? "");
  const flag = tagOf(field, "long", "flag") ?? /\barg:"[^"]*--([\w-]+)/.exec(field.tag ?? "")?.[1] ?? (ofKong ? tagOf(field, "name") ?? wordsOf4(field.name, "-") : void 0);
  if (variable || flag) return settingOf(code2, field, flag, variable);
  const ofEnvconfig = code2.imports(ENVCONFIG) && /\b(split_words|default|required):"/.test(field.tag ?? "");
  if (!ofEnvconfig) return void 0;
  const name = tagOf(field, "split_words") ? wordsOf4(field.name, "_") : field.name;
  return settingOf(code2, field, void 0, name.toUpperCase());
}
function filledField(code2, { of, name }) {
  const filler = of.kind === "written" ? code2.sourceOf(of) : void 0;
  if (!filler?.qualified || !FILLS_SETTINGS.test(filler.qualified)) return void 0;
  const { typing } = code2.program;
  const member = filler.call.args.map((arg) => typing.shapes.member(typing.typeOf(arg), name)).find(Boolean);
  if (member?.kind !== "field") return void 0;
  if (ENVCONFIG.test(filler.qualified)) return settingOf(code2, member.field, void 0, name.toUpperCase());
  return settingOf(code2, member.field, wordsOf4(name, KONG.test(filler.qualified) ? "-" : ""), void 0);
}
var wordsOf4 = (name, separator) => name.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, separator).toLowerCase();
function settingOf(code2, field, flag, variable) {
  const { shapes } = code2.program.typing;
  const basic = shapes.identify(shapes.underlying(field.type))?.name ?? "string";
  const isSwitch = basic === "bool";
  const written = tagOf(field, "default", "envDefault") ?? zeroOf(basic) ?? "";
  const fallback = isSwitch ? toBoolean(written) : written;
  const given = (settings) => firstGiven(flag ? settings.flag(flag, isSwitch) : void 0, variable ? settings.prefixedEnv(variable) : void 0);
  return { ...setting(code(variable ?? `--${flag}`), given, () => fallback, isSwitch), overwrites: true };
}
function fromConfigFile(code2, { field, owner }) {
  const { shapes, workspace } = code2.program.typing;
  const declaration = shapes.identify(owner)?.declaration;
  const home = declaration && workspace.packageOf(declaration.file);
  const isConfiguration = home && !declaresObjects(home) && SETTINGS_TYPE.test(`${home.importPath}.${declaration.name}`);
  return isConfiguration ? opaque(`${code(tagOf(field, "json", "yaml", "name") ?? field.name)} in the configuration`) : void 0;
}

// src/frontends/go/guards/sources.ts
var IN_EVERY_POD = /^(KUBERNETES_(SERVICE_(HOST|PORT|PORT_HTTPS)|PORT)|HOSTNAME|HOME|PATH)$/;
var Sources = class {
  constructor(code2, constants2, defaultOf) {
    this.code = code2;
    this.constants = constants2;
    this.defaultOf = defaultOf;
    this.features = new FeatureGates(code2, constants2);
    this.flags = new Flags(code2, constants2, defaultOf);
  }
  code;
  constants;
  defaultOf;
  features;
  flags;
  of(value) {
    if (value.kind === "unset") return taggedField(this.code, value);
    if (value.kind === "member") return filledField(this.code, value) ?? librarySetting(this.code, value);
    if (value.kind === "written" && value.expr.kind === "composite") return this.flags.ofLiteral(value.expr);
    const ownGate = this.features.lookedUp(value);
    const source = this.code.sourceOf(value);
    if (ownGate || !source) return ownGate;
    const index = value.kind === "result" ? value.index : 0;
    return this.environment(source, index) ?? this.flags.ofCall(source, value.kind === "written") ?? this.features.resolver(source) ?? this.ownNamespace(source);
  }
  nameAt(source, index) {
    return this.constants.only(this.code.argument(source, index));
  }
  environment(source, index) {
    if (!/^(os\.(Getenv|LookupEnv)|k8s\.io\/utils\/env\.Get\w+)$/.test(source.qualified ?? "")) return void 0;
    const name = this.nameAt(source, 0);
    if (name === void 0) return opaque("an environment variable");
    const fallback = source.call.args.length > 1 ? this.defaultOf(this.code.argument(source, 1)) : () => "";
    const reading3 = setting(code(name), (settings) => settings.env(name), fallback, source.name === "GetBool");
    if (IN_EVERY_POD.test(name)) {
      return { ...reading3, isGiven: () => false, isInEveryPod: true, read: () => index === 1 || `<${name}>` };
    }
    return source.name === "LookupEnv" && index === 1 ? { ...reading3, isTest: true, read: (settings) => settings.env(name) !== void 0 } : reading3;
  }
  ownNamespace(source) {
    if (source.name !== "ReadFile" || !this.nameAt(source, 0)?.endsWith("/serviceaccount/namespace")) return void 0;
    return { label: "the pod's namespace", read: ({ namespace }) => namespace, isGiven: () => false, isFallback: true };
  }
};

// src/frontends/go/guards/setting-refs.ts
var MAX_NESTING5 = 6;
var SETTING_STEPS = 3e3;
var MEMBERSHIP = /^(Has|Contains|Len|Is[A-Z]\w*)$/;
var TIDYING = /^(Trim|TrimSpace|ReplaceAll)$/;
var text = (value) => String(value ?? "");
var isCommandLine = (value) => value.kind === "external" && value.path === "os" && value.name === "Args";
var countItems = (list) => text(list).split(",").filter(Boolean).length;
var PURE = {
  len: (value) => text(value).length,
  "strconv.ParseBool": (value) => toBoolean(value),
  "strconv.Atoi": (value) => Number(value),
  "strings.ToLower": (value) => text(value).toLowerCase(),
  "strings.ToUpper": (value) => text(value).toUpperCase(),
  "strings.TrimSpace": (value) => text(value).trim(),
  "path/filepath.Base": (value) => value,
  "path.Base": (value) => value,
  "strings.Trim": (value) => value,
  "strings.Split": (value) => value,
  "strings.SplitSeq": (value) => value,
  "strings.Fields": (value) => value,
  "strings.ReplaceAll": (value, from2, to) => text(value).replaceAll(text(from2), text(to)),
  "strings.Contains": (value, part) => text(value).includes(text(part)),
  "strings.HasPrefix": (value, part) => text(value).startsWith(text(part)),
  "strings.EqualFold": (a, b) => text(a).toLowerCase() === text(b).toLowerCase(),
  "slices.Contains": (list, item) => text(list).split(",").includes(text(item))
};
var SettingRefs = class {
  constructor(code2, constants2) {
    this.code = code2;
    this.constants = constants2;
    this.sources = new Sources(code2, constants2, (values) => {
      const reading3 = this.merged(values);
      return (settings) => reading3 ? reading3.read(settings) : values.every(({ kind }) => kind === "object") ? "" : void 0;
    });
  }
  code;
  constants;
  sources;
  nesting = 0;
  /** The value itself, if no setting and no input can change it. */
  constant(value) {
    if (value.kind === "constant") return value.value;
    if (value.kind === "external") return this.constants.strings([value])[0];
    if (value.kind !== "unset" || value.field.tag !== void 0) return void 0;
    const { shapes } = this.code.program.typing;
    return zeroOf(shapes.identify(shapes.underlying(value.field.type))?.name ?? "");
  }
  of(value) {
    if (this.nesting > MAX_NESTING5) return void 0;
    this.nesting++;
    try {
      return this.code.flow.within(SETTING_STEPS, () => this.follow(value));
    } finally {
      this.nesting--;
    }
  }
  follow(value) {
    if (value.kind === "member" && value.index === 0 && isCommandLine(value.of)) {
      return { label: "the command", read: ({ binary }) => binary, isGiven: () => true };
    }
    if (value.kind === "member" && value.name === "[]") {
      const list = this.of(value.of);
      return list && { ...list, isList: false };
    }
    if (isCommandLine(value)) {
      return {
        label: "the subcommand",
        read: ({ words }) => words[0] ?? "",
        isGiven: ({ words }) => words.length > 0,
        choosesProgram: true
      };
    }
    if (value.kind === "object") {
      const isList = value.expr.kind === "call" && value.expr.args.length === 2 || value.type?.kind === "list" && this.code.libraryTypes(value.type.element)[0] === ".string";
      const items = isList ? this.merged(this.code.elements([value])) : void 0;
      return items?.label ? { ...items, isList: true } : void 0;
    }
    const direct = this.sources.of(value);
    const source = !direct && value.kind === "result" && value.index === 0 ? this.code.sourceOf(value) : void 0;
    return source ? this.computed(source) : direct;
  }
  /** One reading for a variable with several values: a setting that is given wins, and a constant is its default. */
  merged(values) {
    const readings = values.map((value) => this.of(value));
    const hasSetting = readings.some(Boolean);
    const constants2 = values.filter((value, index) => !readings[index] && !(hasSetting && isBlank(value))).map((value) => this.constant(value));
    if (constants2.includes(void 0)) return void 0;
    const settings = readings.filter((each2) => each2 !== void 0).sort((a, b) => Number(b.overwrites ?? 0) - Number(a.overwrites ?? 0));
    const fallback = constants2.find(Boolean) ?? constants2[0];
    const [first] = settings;
    if (!first)
      return new Set(constants2.filter(Boolean)).size > 1 || values.length === 0 ? void 0 : { label: "", read: () => fallback, isGiven: () => false };
    const standIn = settings.find(({ isFallback }) => isFallback);
    const read4 = (given) => {
      const chosen = settings.find((each2) => each2.isGiven(given));
      const value = (chosen ?? first).read(given);
      if (standIn && value === "") return standIn.read(given);
      return chosen || first.overwrites || value !== "" ? value : fallback ?? value;
    };
    return {
      label: first.label,
      read: read4,
      isList: first.isList,
      isTest: first.isTest,
      choosesProgram: settings.every(({ choosesProgram }) => choosesProgram),
      isInEveryPod: settings.every(({ isInEveryPod }) => isInEveryPod),
      isFallback: settings.every(({ isFallback }) => isFallback),
      isGiven: (given) => settings.some((each2) => each2.isGiven(given))
    };
  }
  computed(source) {
    const { code: code2 } = this;
    if (source.qualified ? !(source.qualified in PURE) : !MEMBERSHIP.test(source.name)) return void 0;
    const readings = [];
    for (const input of [...source.qualified ? [] : code2.receivers(source).slice(0, 1), ...source.call.args]) {
      const reading3 = this.merged(code2.values(input, source.context));
      if (!reading3) return void 0;
      readings.push(reading3);
    }
    const label = readings.find((each2) => each2.label)?.label;
    if (source.qualified === "len" && code2.argument(source, 0).some(isCommandLine)) return void 0;
    const compute = source.qualified === "len" && readings[0]?.isList ? countItems : PURE[source.qualified ?? ""];
    if (!label) return void 0;
    const read4 = (settings) => {
      const args = readings.map((each2) => each2.read(settings));
      return args.every((each2) => each2 !== void 0) ? compute?.(...args) : void 0;
    };
    const part = /Contains|HasPrefix|EqualFold/.test(source.name) ? this.constants.known(code2.argument(source, 1))[0] : void 0;
    return {
      label: part ? `${label} with ${code(part)} in it` : label,
      isTest: part !== void 0,
      isInEveryPod: source.qualified === "len" && readings[0]?.isInEveryPod,
      isFallback: TIDYING.test(source.name) && readings[0]?.isFallback,
      read: read4,
      isList: /^strings\.(Split|Fields)/.test(source.qualified ?? ""),
      isGiven: (settings) => readings.some((each2) => each2.isGiven(settings))
    };
  }
};
var isBlank = ({ kind, expr }) => kind === "unknown" || kind === "object" && expr.kind === "composite" && expr.entries.length === 0;

// src/frontends/go/libraries/owner-references.ts
var isTrue = (values) => values.some((value) => value.kind === "constant" && value.value === true);
function isTakenBack(code2, { fn, pos }) {
  return fn.stores.some(
    ({ target, value }) => target.kind === "select" && target.name === "BlockOwnerDeletion" && target.pos > pos && !isTrue(code2.values(value))
  );
}
function blocks(code2, found) {
  if (isTakenBack(code2, found.call)) return false;
  const option = code2.rest(found, 3).flatMap((value) => code2.sourceOf(value) ?? []).find(({ name }) => name === "WithBlockOwnerDeletion");
  return option ? isTrue(code2.argument(option, 0)) : found.name !== "SetOwnerReference";
}
function ownerOfUid(expr) {
  const select = expr?.kind === "call" ? expr.callee : expr;
  if (select?.kind !== "select" || !/^(Get)?UID$/.test(select.name)) return void 0;
  return select.from.kind === "select" && select.from.name === "ObjectMeta" ? select.from.from : select.from;
}
var withUidIn = ({ calls: calls2 }) => calls2.find(({ callee }) => callee.kind === "select" && callee.name === "WithUID")?.args[0];
function ownersAt({ code: code2, objects }, site, owner, context) {
  const found = objects.of(owner, context);
  const statesKind = site.kind === "call" && site.args.length === 2 && !found.every(Boolean);
  return statesKind ? objects.ofSchemas(code2.values(site.args[1], context)) : found;
}
var isAdmitting = ({ calledBack }, path) => path.some(({ fn }) => calledBack.has(fn) && /\.(Default|Handle)$/.test(fn.name));
function withoutRemoteOwners(requests) {
  const isOwner = ({ subresource }) => subresource === "finalizers";
  const handled = new Set(requests.filter((each2) => !isOwner(each2)).map(({ target }) => target.resource));
  return requests.filter((each2) => !isOwner(each2) || handled.has(each2.target.resource));
}
var ownerReferences = (pass) => {
  const { code: code2 } = pass;
  const helpers = code2.functionCalls(/(controller-runtime.*\.Set(Controller|Owner)Reference|meta\/v1\.NewControllerRef)$/).filter((found) => blocks(code2, found)).map(({ call: call2 }) => ({ site: call2, owner: call2.args[0] }));
  const literals = code2.literals("OwnerReference", /meta\/v1$/).filter((literal2) => isTrue(code2.values(entryNamed(literal2, "BlockOwnerDeletion")))).map((literal2) => ({ site: literal2, owner: ownerOfUid(entryNamed(literal2, "UID")) }));
  const applied = code2.methodCalls("WithBlockOwnerDeletion").filter((found) => isTrue(code2.argument(found, 0))).map(({ call: call2 }) => ({ site: call2, owner: ownerOfUid(withUidIn(call2.fn)) }));
  return [...helpers, ...literals, ...applied].filter(({ owner }) => owner).map(
    ({ site, owner }) => pass.resolveCall(
      site,
      (context) => ownersAt(pass, site, owner, context),
      (_, { callers }) => [
        {
          subresource: "finalizers",
          ask: asking("owner-reference", ["update"], somewhere),
          applies: (evaluator) => !isAdmitting(code2.program, [...evaluator.pathTo(callers.at(-1) ?? site), ...callers])
        }
      ]
    )
  );
};
var adoptions = (pass) => {
  const { code: code2 } = pass;
  const isRead2 = (object, context) => code2.flow.within(SETTING_STEPS, () => allExist(code2, code2.values(object, context)));
  const objectOf = (field) => field.kind !== "select" ? void 0 : field.from.kind === "select" && field.from.name === "ObjectMeta" ? field.from.from : field.from;
  const changes2 = [
    ...code2.functionCalls(/controller-runtime.*\.(Set|Remove)(Controller|Owner)Reference$/).map(({ call: call2 }) => [call2, call2.args[1]]),
    ...code2.methodCalls("SetOwnerReferences").map(({ call: call2 }) => [call2, objectOf(call2.callee)]),
    ...code2.program.stores.filter(({ target }) => target.kind === "select" && target.name === "OwnerReferences").map(({ target }) => [target, objectOf(target)])
  ];
  return changes2.filter(([, object]) => isRead2(object, code2.anywhere)).map(
    ([site, object]) => pass.resolveCall(
      site,
      (context) => pass.objects.of(object, context),
      () => [{ ask: asking("owner-reference", ["delete"], somewhere), adopts: true }]
    )
  ).filter(({ resolved }) => resolved);
};
function withoutOwnAdoptions(requests) {
  const isAdopted = ({ target }) => {
    const writes = requests.filter((each2) => each2.writes && each2.target.resource === target.resource);
    return writes.length > 0 && writes.every(
      ({ origin: { site } }) => site.kind === "call" && "name" in site.callee && /^(Update|Patch)$/.test(site.callee.name)
    );
  };
  return requests.filter((each2) => !each2.adopts || isAdopted(each2));
}

// src/frontends/go/libraries/patch-helpers.ts
var patchHelpers = (pass) => [...helpersMade(pass), ...patchesSent(pass)];
var patchesSent = ({ code: code2 }) => code2.methodCalls("Patch").filter((found) => code2.previous(found).some(({ qualified = "" }) => PATCH_HELPER.test(qualified))).map(({ call: call2 }) => ({ site: call2, requests: [], resolved: true }));
var helpersMade = (pass) => pass.code.functionCalls(PATCH_HELPER).map((found) => {
  const [object, client] = found.call.args;
  const ask2 = asking("call", ["patch"], somewhere);
  return pass.resolveCall(
    found.call,
    (context) => pass.objects.of(object, context),
    (target, { context }) => {
      if (!pass.clients.among(pass.code.values(client, context), found)) return [];
      if (!target.own) return [{ ask: ask2 }];
      const patch = getsFinalizer(pass, target) ? "certainly" : "possibly";
      return [{ ask: sending({ patch }, somewhere) }, { subresource: "status", ask: ask2 }];
    }
  );
});
function getsFinalizer({ code: code2, objects }, { group, resource }) {
  return code2.functionCalls(/\/controllerutil\.AddFinalizer$/).flatMap((found) => objects.ofValues(code2.argument(found, 0))).some((kind) => kind?.group === group && kind.resource === resource);
}

// src/frontends/go/libraries/rest-requests.ts
var VERBS2 = {
  Get: ["get", "list"],
  Post: ["create", "create"],
  Put: ["update", "update"],
  Patch: ["patch", "patch"],
  Delete: ["delete", "deletecollection"]
};
var SENDERS = ["Do", "DoRaw", "Stream", "Watch", "URL"];
var PARTS = /^(Resource|SubResource|Name|Namespace)$/;
var STREAMS = /^(exec|attach|portforward)$/;
var API_PATH = /^\/?(?:api|apis\/([^/]+))\/v[^/]+\/(?:namespaces\/[^/]+\/(?=.))?([^/?]+)(?:\/([^/?]+))?(?:\/([^/?]+))?/;
var MAX_CHAIN3 = 16;
var restRequests = (pass) => {
  const { code: code2 } = pass;
  const calledOn = (found) => code2.receiverValues(found).flatMap((value) => value.kind === "result" ? code2.flow.uses.along(value) : []).flatMap(
    (use) => use.kind === "method" && use.call.fn === found.call.fn && PARTS.test(use.name) ? { ...found, call: use.call, name: use.name } : []
  );
  const chainOf = (found) => [found, ...code2.chainBefore(found, MAX_CHAIN3), ...calledOn(found)];
  const sent = code2.methodCalls(...SENDERS).map(chainOf);
  const covered = new Set(sent.flat().map(({ call: call2 }) => call2));
  const unsent = code2.methodCalls("SubResource").filter(({ call: call2 }) => !covered.has(call2)).map(chainOf);
  return [...sent, ...unsent].flatMap((chain) => {
    const method = chain.find(
      ({ name, qualified, call: call2 }) => !qualified && (name in VERBS2 || name === "Verb") && call2.args.length <= 1
    );
    const names = chain.find(({ name }) => name === "SubResource") ?? chain.find(({ name }) => /^(Resource|AbsPath|RequestURI)$/.test(name));
    return method && names && isRestClient(code2, method, chain) ? requestOf2(pass, chain, method, names) ?? [] : [];
  });
};
function isRestClient(code2, method, chain) {
  const isTyped = code2.receiverTypes(method).some((type) => type.startsWith("k8s.io/client-go/rest."));
  return isTyped || chain.some(({ name }) => /RESTClient|^SubResource$/.test(name));
}
function requestOf2(pass, chain, method, site) {
  const { code: code2, constants: constants2, kinds } = pass;
  const step = (wanted) => chain.find(({ name: name2 }) => name2 === wanted);
  const inContext = (found, context) => found.call.fn === site.call.fn ? { ...found, context } : found;
  const [resource, namespace, sub] = ["Resource", "Namespace", "SubResource"].map(step);
  const url = resource ? void 0 : pathOf2(pass, site);
  if (url !== void 0 && /^\/?(healthz|livez|readyz|version|openapi|apis?(\/[^/…]+){0,2}\/?$)/.test(url) && !API_PATH.test(url))
    return void 0;
  const [, group = "", named, name, tail] = API_PATH.exec(url ?? "") ?? [];
  const subresource = sub ? constants2.strings(code2.argument(sub, 0))[0] : tail;
  const find = (context) => {
    if (sub && !subresource || `${group}${named}${tail}`.includes("\u2026")) return [void 0];
    if (!resource) return [named ? kinds.ofResource(group, named) : void 0];
    return constants2.strings(code2.argument(inContext(resource, context), 0)).map((each2) => targetOf2(pass, chain, each2, sub !== void 0));
  };
  const isNamed = Boolean(step("Name") ?? name ?? subresource);
  const spelled = method.name === "Verb" ? constants2.only(code2.argument(method, 0)) : method.name;
  const [, forms] = Object.entries(VERBS2).find(([each2]) => each2.toUpperCase() === spelled?.toUpperCase()) ?? [];
  const verb = chain[0]?.name === "Watch" ? "watch" : forms?.[isNamed ? 0 : 1];
  if (!verb) return { site: site.call, requests: [], resolved: false };
  const ways = STREAMS.test(subresource ?? "") ? streamWays(code2, site) : [{ verbs: { [verb]: "certainly" } }];
  const isOwn = pass.identities.countsAsOwn(pass.identities.ofClient(code2.receiverValues(method)), site);
  return pass.resolveCall(site.call, find, (_, { context }) => {
    const place = namespace ? pass.places.ofNamespace(code2.argument(inContext(namespace, context), 0), spansNamespaces(verb)) : somewhere;
    return (isOwn ? ways : []).map(({ verbs, onlyIf: onlyIf2 }) => ({
      subresource,
      ask: (evaluator) => ({ ...sending(verbs, place)(evaluator), ...onlyIf2 && { onlyIf: onlyIf2 } })
    }));
  });
}
function pathOf2({ code: code2, constants: constants2 }, { call: call2, context }) {
  const parts = call2.args.map((arg) => {
    const values = code2.values(arg, context);
    const [source] = values.flatMap((value) => code2.sourceOf(value) ?? []);
    const format = source?.qualified === "fmt.Sprintf" ? constants2.only(code2.argument(source, 0)) : void 0;
    return constants2.only(values) ?? format?.replace(/%./g, "\u2026") ?? "\u2026";
  });
  return parts.join("/").replace(/\/+/g, "/");
}
function targetOf2({ code: code2, kinds }, chain, resource, hasSubresource) {
  const restClient = chain.find(({ name }) => name === "RESTClient");
  const label = restClient && code2.previous(restClient).map(({ name }) => /^(\w+?)V\d/.exec(name)?.[1])[0];
  if (restClient && label) {
    const paths = pathsBehind(code2, restClient);
    const target = generatedTarget(kinds, { matches: (kind) => kind.resource === resource, label, paths });
    if (target) return target;
  }
  const groups = kinds.catalog.kinds.filter((kind) => kind.resource === resource).map(({ group: group2 }) => group2);
  const isCore = groups.includes("") && (hasSubresource || !label);
  const group = isCore ? "" : groups.length === 1 ? groups[0] : void 0;
  return resource && group !== void 0 ? kinds.ofResource(group, resource) : void 0;
}
function streamWays(code2, { call: call2 }) {
  const all2 = code2.functionCalls(
    /client-go\/(tools\/(remotecommand|portforward)|transport\/spdy)\.New\w*(Executor\w*|Dialer)$/
  );
  const near = all2.filter((each2) => each2.call.fn === call2.fn);
  const used = near.length > 0 ? near : all2;
  const sockets = used.filter(({ name }) => /WebSocket/i.test(name)).length;
  const spdy = { verbs: { create: "certainly" } };
  if (sockets === 0) return [spdy];
  if (sockets === used.length) return [{ verbs: { get: "certainly", create: "possibly" } }];
  return [spdy, { verbs: { get: "certainly" }, onlyIf: "it is to use a WebSocket" }];
}

// src/frontends/go/libraries/scale-client.ts
var scaleClient = (pass) => {
  const { code: code2, constants: constants2, kinds, identities } = pass;
  if (!code2.imports(/^k8s\.io\/client-go\/scale$/)) return [];
  return code2.methodCalls("Get", "Update", "Patch").filter((found) => code2.previous(found).some(({ name, qualified }) => name === "Scales" && !qualified)).map(
    (found) => pass.resolveCall(
      found.call,
      (context) => code2.argument({ ...found, context }, 1).map((value) => {
        const [group, resource] = ["Group", "Resource"].map((field) => constants2.only(code2.field([value], field)));
        return group === void 0 || resource === void 0 ? void 0 : kinds.ofResource(group, resource);
      }),
      () => identities.countsAsOwn(identities.ofClient(code2.receiverValues(found)), found) ? [{ subresource: "scale", ask: asking("call", [found.name.toLowerCase()], somewhere) }] : []
    )
  );
};

// src/frontends/go/libraries/watches.ts
var BUILDER_TYPE = /controller-runtime(\/pkg\/builder)?\.(Typed)?Builder$/;
var BUILDER_START = /controller-runtime(\/pkg\/builder)?\.(New|Typed)?ControllerManagedBy$/;
var SOURCE2 = /controller-runtime\/pkg\/source$/;
var inManagersCache = ({ cache: cache2 }, target) => (evaluator) => ({
  reason: "watch",
  verbs: WATCH,
  scope: cache2.watching(evaluator, target),
  selectsName: cache2.selectsName(evaluator, target)
});
function watch(pass, site, object, cache2 = { access: "cache" }) {
  const isManagers = cache2.access !== "either" && !cache2.confined;
  return pass.resolveCall(
    site,
    (context) => pass.objects.of(object, context),
    (target) => [{ ask: isManagers ? inManagersCache(pass, target) : asking("watch", WATCH, somewhere) }]
  );
}
function startsOf(code2, found, seen = /* @__PURE__ */ new Set()) {
  if (seen.has(found.call)) return [];
  seen.add(found.call);
  if (found.qualified) return BUILDER_START.test(found.qualified) ? [found] : [];
  const starts = code2.previous(found).flatMap((each2) => startsOf(code2, each2, seen));
  return starts.length === 0 && code2.receiverTypes(found).some((type) => BUILDER_TYPE.test(type)) ? ["unseen"] : starts;
}
var builderWatches = (pass) => {
  const { code: code2 } = pass;
  const isOwn = (start) => start === "unseen" || pass.identities.ofClient(code2.argument(start, 0)) !== "other";
  const isSource = (found) => code2.argument(found, 0).some((value) => /\/pkg\/source\./.test(code2.sourceOf(value)?.qualified ?? code2.libraryTypes(value.type).join()));
  return code2.methodCalls("For", "Owns", "Watches", "WatchesMetadata").filter((found) => startsOf(code2, found).some(isOwn) && !(found.name === "Watches" && isSource(found))).map(({ call: call2 }) => watch(pass, call2, call2.args[0]));
};
var sources = (pass) => {
  const { code: code2 } = pass;
  const structs = code2.literals("Kind", SOURCE2).map((literal2) => watch(pass, literal2, entryNamed(literal2, "Type")));
  const calls2 = code2.functionCalls(/controller-runtime\/pkg\/source\.((Typed)?Kind|NewKindWithCache)$/).flatMap((found) => {
    const [cacheIndex, objectIndex] = found.name === "NewKindWithCache" ? [1, 0] : [0, 1];
    const cache2 = pass.clients.among(code2.argument(found, cacheIndex), found);
    return cache2 ? [watch(pass, found.call, found.call.args[objectIndex], cache2)] : [];
  });
  return [...structs, ...calls2];
};
var informersForKind = (pass) => pass.code.methodCalls("GetInformerForKind").filter((found) => pass.clients.isClient(found) && pass.clients.receiving(found, found.context)).map(
  ({ call: call2 }) => pass.resolveCall(
    call2,
    (context) => pass.objects.ofSchemas(pass.code.values(call2.args[1], context)),
    (target) => [{ ask: inManagersCache(pass, target) }]
  )
);
var informersOfCache = (pass) => pass.code.methodCalls("IndexField", "GetInformer").flatMap((found) => {
  const cache2 = pass.clients.isClient(found) ? pass.clients.receiving(found, found.context) : void 0;
  const { args } = found.call;
  return cache2 ? [watch(pass, found.call, args[args.length === (found.name === "IndexField" ? 3 : 1) ? 0 : 1], cache2)] : [];
});

// src/frontends/go/libraries/index.ts
var LIBRARY_MODELS = [
  builderWatches,
  sources,
  informersOfCache,
  informersForKind,
  runtimeClient,
  clientMethodValues,
  createOrUpdate,
  patchHelpers,
  clientsets,
  dynamicClient,
  scaleClient,
  restRequests,
  typedInformers,
  genericInformers,
  singleInformers,
  events,
  managerElection,
  resourceLocks,
  metricsAuth,
  ownerReferences,
  adoptions,
  wellKnownLibraries
];

// src/frontends/go/roles/literals.ts
var BINDING_KINDS2 = ["RoleBinding", "ClusterRoleBinding"];
var ROLE_KINDS2 = ["Role", "ClusterRole"];
function containers(pass, kinds, contentOf4) {
  const { code: code2 } = pass;
  const held = kinds.map((kind) => {
    const contents = code2.literals(kind, RBAC_PACKAGE).flatMap((literal2) => contentOf4(code2.flow.heldValues(literal2)));
    return { kind, exprs: new Set(contents.map(({ expr }) => expr)) };
  });
  return (expr) => held.filter(({ exprs }) => exprs.has(expr)).map(({ kind }) => kind);
}
var orAny = (seen, kinds) => seen.length > 0 ? seen : kinds;
function reviewedRules(pass) {
  const { code: code2 } = pass;
  const reviews = code2.literals("ResourceAttributes", /authorization\/v1/).length > 0;
  const isQuestion = (literal2) => literal2.fn.calls.some(({ callee }) => "name" in callee && /Check|Review|Allowed|Can[A-Z]/.test(callee.name));
  return reviews ? code2.literals("PolicyRule", RBAC_PACKAGE).filter((literal2) => isQuestion(literal2) || literal2.type.kind === "named" && literal2.type.pointer) : [];
}
function rulesForOtherClusters({ code: code2, clients, identities }) {
  const writes = identities.hasOthers ? code2.methodCalls("Create", "Update", "Patch").filter((found) => clients.isClient(found)) : [];
  const isRole = ({ call: call2 }) => code2.libraryTypes(code2.program.typing.typeOf(call2.args[1])).some((type) => /rbac\/v1\.(Cluster)?Role$/.test(type));
  const rulesWritten = (isOwn) => writes.filter((found) => isRole(found) && Boolean(clients.receiving(found, found.context)) === isOwn).flatMap((found) => code2.elements(present(code2.field(code2.argument(found, 1), "Rules"))).map(({ expr }) => expr));
  const atHome = rulesWritten(true);
  return new Set(rulesWritten(false).filter((rule) => !atHome.includes(rule)));
}
function namesFromSetting({ readings }, written) {
  const reading3 = readings.merged(written);
  if (!reading3?.label) return void 0;
  return (settings) => String(reading3.read(settings) ?? "").split(",").filter(Boolean);
}
function ruleLiterals(pass) {
  const { code: code2, constants: constants2 } = pass;
  const reviewed = reviewedRules(pass);
  const abroad = rulesForOtherClusters(pass);
  const literals = code2.literals("PolicyRule", RBAC_PACKAGE).filter((literal2) => !reviewed.includes(literal2) && !abroad.has(literal2));
  if (literals.length === 0) return [];
  const rolesHolding = containers(pass, ROLE_KINDS2, (role) => code2.elements(present(code2.field(role, "Rules"))));
  return literals.flatMap(
    (site) => code2.byCaller.ask((context) => {
      const items = (field) => code2.elements(present(code2.field(code2.values(site, context), field)));
      const [apiGroups = [], resources = [], verbs = [], nonResourceURLs = []] = [
        "APIGroups",
        "Resources",
        "Verbs",
        "NonResourceURLs"
      ].map((field) => constants2.known(items(field)));
      return { apiGroups, resources, verbs, nonResourceURLs };
    }).filter(({ answer }) => answer.verbs.length > 0).map(({ answer, callers, context }) => {
      const written = code2.elements(present(code2.field(code2.values(site, context), "ResourceNames")));
      const names = constants2.strings(written);
      const resourceNames = names.every((name) => name !== void 0) ? names : [];
      return {
        what: { type: "rule", rule: { ...answer, resourceNames } },
        names: resourceNames.length === 0 ? namesFromSetting(pass, written) : void 0,
        into: orAny(rolesHolding(site), ROLE_KINDS2),
        origin: { site, callers, context }
      };
    })
  );
}
function roleReferences(pass) {
  const { code: code2, constants: constants2 } = pass;
  const literals = code2.literals("RoleRef", RBAC_PACKAGE);
  if (literals.length === 0) return [];
  const bindingsHolding = containers(pass, BINDING_KINDS2, (binding) => code2.field(binding, "RoleRef"));
  return literals.flatMap(
    (site) => code2.byCaller.ask((context) => ["Kind", "Name"].map((field) => constants2.known(code2.field(code2.values(site, context), field)))).flatMap(({ answer: [kinds = [], names = []], callers, context }) => {
      const kind = ROLE_KINDS2.find((each2) => kinds.length === 1 && kinds[0] === each2);
      const origin = { site, callers, context };
      return kind ? names.map(
        (name) => ({
          what: { type: "binding", roleRef: { kind, name } },
          into: orAny(bindingsHolding(site), BINDING_KINDS2),
          origin
        })
      ) : [];
    })
  );
}
function ruleConfigurations({ code: code2, constants: constants2 }) {
  const steps = code2.methodCalls(
    "WithAPIGroups",
    "WithResources",
    "WithVerbs",
    "WithResourceNames",
    "WithNonResourceURLs"
  );
  const chainOf = (step) => [
    step,
    ...step.qualified ? [] : code2.previous(step).slice(0, 1).flatMap(chainOf)
  ];
  const isLast = ({ call: call2 }) => !steps.some(({ call: { callee } }) => callee.kind === "select" && callee.from === call2);
  return steps.filter(isLast).flatMap((last) => {
    const chain = last.call.callee.kind === "select" && last.call.callee.from.kind === "call" ? chainOf(last) : [];
    const start = chain.at(-1);
    if (!start?.qualified?.endsWith("/rbac/v1.PolicyRule")) return [];
    const given = (method) => constants2.known(chain.filter(({ name }) => name === method).flatMap((step) => code2.rest(step, 0)));
    const rule = {
      apiGroups: given("WithAPIGroups"),
      resources: given("WithResources"),
      verbs: given("WithVerbs"),
      resourceNames: given("WithResourceNames"),
      nonResourceURLs: given("WithNonResourceURLs")
    };
    return [
      {
        what: { type: "rule", rule },
        into: ROLE_KINDS2,
        origin: { site: start.call, callers: [], context: code2.anywhere }
      }
    ];
  });
}

// src/frontends/go/tolerance.ts
function toleranceOf(pass, requests) {
  const resolver = testedCalls(pass, /api\/errors\.IsForbidden$/);
  const reviewed = reviewedResources(pass);
  const passed = requests.filter(({ origin }) => resolver.has(origin.site));
  const followsTested = (site, { resource }) => passed.some(
    ({ origin, target }) => origin.site.fn === site.fn && origin.site.pos < site.pos && target.resource === resource
  );
  return ({ origin, target, subresource }, reason) => reviewed.has(subresource ? `${target.resource}/${subresource}` : target.resource) || // A cached read stalls when it is refused, and never returns the error that the code expects.
  reason !== "cached-read" && [origin.site, ...origin.callers].some((site) => resolver.has(site) || followsTested(site, target));
}
function testedCalls({ code: code2 }, test) {
  const definitions = code2.functionCalls(test).flatMap(
    ({
      call: {
        args: [error]
      }
    }) => error?.kind === "name" && error.local?.kind === "variable" ? reaching(error.local, error).definitions : []
  );
  return new Set(definitions.map(({ value }) => value.kind === "result" ? value.of : value));
}
function reviewedResources(pass) {
  const { code: code2, constants: constants2 } = pass;
  const literals = (name) => code2.literals(name, /authorization\/v1/);
  const isOwnAccount = (spec) => code2.field(code2.values(spec), "User").some((user) => {
    const source = code2.sourceOf(user);
    return source?.qualified === "fmt.Sprintf" && code2.rest(source, 1).some((part) => pass.readings.of(part));
  });
  const reviewsItself = literals("SelfSubjectAccessReview").length > 0 || literals("SubjectAccessReviewSpec").some(isOwnAccount);
  if (!reviewsItself) return /* @__PURE__ */ new Set();
  return /* @__PURE__ */ new Set([
    ...literals("ResourceAttributes").flatMap(
      (literal2) => constants2.known(code2.field(code2.values(literal2), "Resource"))
    ),
    ...reviewedRules(pass).flatMap(
      (rule) => constants2.known(code2.elements(code2.field(code2.values(rule), "Resources")))
    )
  ]);
}

// src/frontends/go/origins.ts
var IN_VENDORED_CODE = fixed(LEVEL.unknown, "the vendored library takes that path");
var IS_SERVED = fixed(LEVEL.crd, "the cluster serves that API");
var isInVendoredCode = ({ site, callers }) => isVendored((callers.at(-1) ?? site).fn.file.path);
var Origins = class {
  constructor(pass) {
    this.pass = pass;
    this.mayBeUnserved = testedCalls(pass, /api\/meta\.IsNoMatchError$/);
  }
  pass;
  mayBeUnserved;
  ofSite = memoize((site) => this.pass.conditions.at(site, this.pass.code.anywhere));
  of = memoize((origin) => {
    const lines = [origin.site, ...origin.callers].map((line) => this.pass.conditions.at(line, origin.context));
    return all([...lines, isInVendoredCode(origin) ? IN_VENDORED_CODE : ALWAYS]);
  });
  ofRequest = memoize(({ origin, target, condition = ALWAYS }) => {
    const isOptional = target.group.includes(".") && !target.own && [origin.site, ...origin.callers].some((line) => this.mayBeUnserved.has(line));
    return all([this.of(origin), condition, isOptional ? IS_SERVED : ALWAYS]);
  });
};

// src/frontends/go/clients/field-selectors.ts
var MAX_DEPTH3 = 5;
function mayFix(field, code2, selectors, depth = 0) {
  return selectors.some((selector) => {
    if (selector.kind === "constant") return new RegExp(`metadata\\.${field}(=|$)`).test(String(selector.value));
    const parts = depth < MAX_DEPTH3 ? fieldNamesIn(code2, selector) : void 0;
    return !parts || mayFix(field, code2, parts, depth + 1);
  });
}
function fieldNamesIn(code2, selector) {
  const { expr, context } = selector;
  if (selector.kind === "object") return code2.flow.heap.keys(selector);
  if (expr.kind === "operation") return code2.values(expr.operands[0], context);
  const source = code2.sourceOf(selector);
  if (!source?.qualified) return source && code2.receiverValues(source);
  if (!/^(fmt|k8s\.io\/apimachinery\/pkg\/fields)\./.test(source.qualified)) return void 0;
  if (source.name === "OneTermNotEqualSelector") return [];
  return source.name === "AndSelectors" ? code2.rest(source, 0) : code2.argument(source, 0);
}

// src/frontends/go/clients/cache-scope.ts
var CACHE_OPTIONS = [MANAGER_OPTIONS, ["Options", /controller-runtime\/pkg\/cache$/]];
var BY_OBJECT = [
  ["ByObject", /pkg\/cache$/],
  ["ObjectSelector", /pkg\/cache$/]
];
var namesIn = (list) => list === void 0 ? [void 0] : String(list ?? "").split(/[,\s]+/).map((name) => /^[a-z0-9-]*$/.test(name) ? name : void 0);
var CacheScope = class {
  constructor(options, objects, readings) {
    this.options = options;
    this.objects = objects;
    this.readings = readings;
  }
  options;
  objects;
  readings;
  /** Where it lists and watches a kind. */
  watching(evaluator, target) {
    const { overrides, scope } = this.under(evaluator);
    return (target && (overrides.get(keyOf2(target)) ?? overrides.get(ANY_KIND)))?.scope ?? scope;
  }
  /**
   * Where the objects that it serves are. A cache over several namespaces starts a read's informer only in the one that
   * is read, and one whose namespaces have several sources usually keeps different kinds in each.
   */
  serving(evaluator, target) {
    const { isMixed, overrides } = this.under(evaluator);
    const mayBeConfined = !target && [...overrides.values()].some(({ own, scope }) => own && scope !== ALL_NAMESPACES);
    return isMixed || mayBeConfined ? SOMEWHERE : this.watching(evaluator, target);
  }
  /** Whether a field selector may keep the informer of a kind to one name. */
  selectsName(evaluator, target) {
    return target && this.under(evaluator).byName.has(keyOf2(target)) || void 0;
  }
  under = memoize((evaluator) => {
    const sources2 = this.hasUnseenOptions(evaluator) ? [[void 0]] : this.sources(evaluator).flatMap((values) => this.namesOf(values, evaluator));
    const isMixed = new Set(sources2.map(String).filter(Boolean)).size > 1;
    const maps = this.options.values(evaluator, CACHE_OPTIONS, "DefaultNamespaces");
    const scope = this.hasKeyForAll(maps, evaluator) ? ALL_NAMESPACES : reachOf(sources2);
    const selectors = this.options.values(evaluator, CACHE_OPTIONS, "DefaultFieldSelector");
    return {
      scope: mayFix("namespace", this.options.code, selectors) ? SOMEWHERE : scope,
      isMixed: isMixed && scope !== ALL_NAMESPACES,
      overrides: this.overrides(evaluator),
      byName: this.kindsByName(evaluator)
    };
  });
  /** The values of each expression that names namespaces for the cache. */
  sources(evaluator) {
    const { options } = this;
    const { code: code2 } = options;
    const builders = code2.functionCalls(/\.MultiNamespacedCacheBuilder$/).filter(({ call: call2 }) => options.levelAt(evaluator, call2) > LEVEL.off).flatMap((builder) => code2.argument(builder, 0));
    return [
      ...options.given(evaluator, CACHE_OPTIONS, "Namespace").map(({ values }) => values),
      ...code2.elements([...options.values(evaluator, CACHE_OPTIONS, "Namespaces"), ...builders]).map((value) => [value]),
      ...options.values(evaluator, CACHE_OPTIONS, "DefaultNamespaces").flatMap((map) => this.keysOf(map))
    ];
  }
  keysOf(map) {
    const { heap } = this.options.code.flow;
    return map.kind === "object" ? heap.entries(map).map(({ keys }) => keys) : [heap.keys(map)];
  }
  /** The key `""` stands for every namespace that has no key of its own, which is watched across the cluster. */
  hasKeyForAll(maps, evaluator) {
    const isEmpty = (key) => key.kind !== "member" && this.levelOf(key, evaluator) >= LEVEL.on && (this.readings.constant(key) ?? this.readings.of(key)?.read(evaluator.settings)) === "";
    return maps.some((map) => this.keysOf(map).some(([key, ...others]) => key && others.length === 0 && isEmpty(key)));
  }
  namesOf(values, evaluator) {
    const { readings } = this;
    const chosen = values.map((value) => ({ value, level: this.levelOf(value, evaluator) })).filter(({ level }) => level > LEVEL.off);
    const isOverridden = chosen.some(
      ({ value }) => readings.of(value)?.overwrites || readings.of(value)?.isGiven(evaluator.settings)
    );
    return chosen.map(({ value, level }) => {
      const constant = readings.constant(value);
      if (constant !== void 0)
        return isOverridden ? [] : namesIn(constant && level < LEVEL.on ? void 0 : constant);
      const read4 = readings.of(value)?.read(evaluator.settings);
      return read4 === void 0 && value.kind === "unset" && !evaluator.settings.namesConfigFile ? [] : namesIn(read4);
    });
  }
  levelOf(value, evaluator) {
    const { conditions } = this.options;
    const { site, context } = value.trail ?? {};
    return evaluator.reachability(
      all([conditions.chosen(value), site && context ? conditions.at(site, context) : ALWAYS])
    ).level;
  }
  /** No manager, options that come from a file or from code that is not read, or a cache of another library's making. */
  hasUnseenOptions(evaluator) {
    const { options } = this;
    const { code: code2 } = options;
    const managers = code2.functionCalls(/controller-runtime(\.NewManager|\/pkg\/manager\.New)$/);
    const given = managers.filter(({ call: call2 }) => options.levelAt(evaluator, call2) > LEVEL.never).flatMap((found) => present(code2.argument(found, 1)));
    const literals = given.filter(({ kind }) => kind === "object");
    const isSeen = (value) => value.kind === "object" || /^AndFrom/.test(code2.sourceOf(value)?.name ?? "") && !evaluator.settings.namesConfigFile;
    const isKnownBuilder = (value) => value.kind === "function" || /controller-runtime/.test(value.kind === "external" ? value.path : code2.sourceOf(value)?.qualified ?? "");
    return managers.length === 0 || ![...given, ...present(code2.field(literals, "Cache"))].every(isSeen) || !options.values(evaluator, CACHE_OPTIONS, "NewCache").every(isKnownBuilder);
  }
  /** Kinds that the cache is told to watch in other namespaces, or by a field. An empty map of namespaces means all. */
  overrides(evaluator) {
    const { options } = this;
    const { code: code2 } = options;
    if (options.given(evaluator, BY_OBJECT, "Namespaces", "Field").length === 0) return /* @__PURE__ */ new Map();
    const entries = this.byObject(evaluator);
    const reaches = entries.flatMap(({ keys, values }) => {
      const [maps = [], selectors = []] = ["Namespaces", "Field"].map((field) => present(code2.field(values, field)));
      const scope = mayFix("namespace", code2, selectors) ? SOMEWHERE : maps.length > 0 ? this.scopeOf(maps, evaluator) : void 0;
      return (scope ? this.objects.ofValues(keys) : []).map((kind) => [
        keyOf2(kind),
        { own: kind?.own, scope: (kind && scope) ?? SOMEWHERE }
      ]);
    });
    return new Map(entries.length > 0 ? reaches : [[ANY_KIND, { scope: SOMEWHERE }]]);
  }
  kindsByName(evaluator) {
    const { code: code2 } = this.options;
    const named = this.byObject(evaluator).filter(
      ({ values }) => mayFix("name", code2, present(code2.field(values, "Field")))
    );
    return new Set(named.flatMap(({ keys }) => this.objects.ofValues(keys)).map(keyOf2));
  }
  byObject(evaluator) {
    return this.options.values(evaluator, CACHE_OPTIONS, "ByObject", "SelectorsByObject").flatMap((table) => this.options.code.flow.heap.entries(table));
  }
  scopeOf(maps, evaluator) {
    const keys = maps.flatMap((map) => this.keysOf(map));
    if (keys.length === 0 || this.hasKeyForAll(maps, evaluator)) return ALL_NAMESPACES;
    const scope = reachOf(keys.flatMap((values) => this.namesOf(values, evaluator)));
    return scope === ALL_NAMESPACES ? SOMEWHERE : scope;
  }
};
function reachOf(sources2) {
  const names = [...new Set(sources2.flat())].filter((name) => name !== "");
  if (!names.every((name) => name !== void 0)) return SOMEWHERE;
  if (names.length > 0) return { in: "namespaces", names };
  return ALL_NAMESPACES;
}

// src/frontends/go/clients/new-client.ts
var NEW = /controller-runtime\/pkg\/client\.New(WithWatch)?$/;
var CACHING = /controller-runtime\/pkg\/(client\.(New|NewDelegatingClient)|(cluster|manager)\.(DefaultNewClient|ClientBuilderWithOptions))$/;
function cachesReads(code2, factories) {
  const answers = new Set(
    factories.map((value) => {
      if (value.kind === "function") return ofFunction(code2, value.fn);
      const name = value.kind === "external" ? `${value.path}.${value.name}` : code2.sourceOf(value)?.qualified;
      return CACHING.test(name ?? "") || void 0;
    })
  );
  return answers.size === 0 || (answers.size === 1 ? [...answers][0] : void 0);
}
function ofFunction(code2, fn) {
  const calls2 = fn.calls.flatMap((call2) => code2.libraryCall(call2, code2.anywhere) ?? []);
  const made = calls2.filter(({ qualified }) => NEW.test(qualified ?? ""));
  const takesCache = fn.params.length > 2;
  if (takesCache) {
    if (calls2.some(({ qualified = "" }) => CACHING.test(qualified) && !NEW.test(qualified))) return true;
    const usesCache = [
      ...fn.calls.flatMap(({ args }) => args),
      ...fn.literals.flatMap(({ entries }) => entries.map(({ value }) => value))
    ].some((expr) => variableOf(expr) === fn.params[0]);
    return made.length > 0 && !usesCache ? false : void 0;
  }
  const [first, ...others] = made.map((found) => keepsCache(code2, found));
  return others.every((each2) => each2 === first) ? first : void 0;
}
function keepsCache(code2, { call: { args, fn } }) {
  const [, options] = args;
  const variable = variableOf(options);
  const isCache = (expr) => expr.kind === "select" && (expr.name === "Cache" ? variableOf(expr.from) === variable : expr.name === "Reader" && isCache(expr.from));
  const stores = fn.stores.filter(({ target }) => isCache(target));
  const isReadElsewhere = fn.references.some((expr) => expr.kind === "select" && expr.name === "Reader");
  if (stores.length > 0) {
    const isCleared = stores.every(({ value }) => !value.guard && code2.values(value).every(isNil2));
    return isCleared && !isReadElsewhere ? false : void 0;
  }
  if (variable && variable === fn.params[1]) return true;
  if (options?.kind !== "composite") return void 0;
  return present(code2.field(code2.values(options), "Cache")).length > 0 || isReadElsewhere ? void 0 : false;
}

// src/frontends/go/clients/cached-kinds.ts
var CLIENT_OPTIONS = [
  MANAGER_OPTIONS,
  ["Options", /pkg\/client$/],
  ["CacheOptions", /pkg\/client$/],
  ["NewDelegatingClientInput", /pkg\/client$/],
  ["ClientOptions", /pkg\/cluster$/]
];
var UNCACHED_FIELDS = ["DisableFor", "ClientDisableCacheFor", "UncachedObjects"];
var CachedKinds = class {
  constructor(options, objects, readings) {
    this.options = options;
    this.objects = objects;
    this.readings = readings;
  }
  options;
  objects;
  readings;
  /** Undefined when it may be either. */
  has(evaluator, target) {
    const { uncached, caches, cachesUnstructured } = this.under(evaluator);
    const level = uncached.get(keyOf2(target));
    if (level !== void 0) return level >= LEVEL.on ? false : void 0;
    if (!caches) return caches;
    if (target.unstructured && !cachesUnstructured) return false;
    return uncached.has(ANY_KIND) ? void 0 : true;
  }
  under = memoize((evaluator) => {
    const isSet2 = (...fields) => this.options.values(evaluator, CLIENT_OPTIONS, ...fields).some((value) => this.readings.constant(value) !== false);
    return {
      uncached: this.uncached(evaluator),
      caches: isSet2("ClientBuilder") ? void 0 : cachesReads(this.options.code, this.options.values(evaluator, CLIENT_OPTIONS, "NewClient")),
      cachesUnstructured: isSet2("Unstructured", "CacheUnstructured")
    };
  });
  /** How surely each kind is exempted. */
  uncached(evaluator) {
    const { code: code2, conditions } = this.options;
    const levels = /* @__PURE__ */ new Map();
    for (const list of this.options.given(evaluator, CLIENT_OPTIONS, ...UNCACHED_FIELDS)) {
      for (const object of present(code2.elements(list.values))) {
        const level = Math.min(list.level, evaluator.reachability(conditions.chosen(object)).level);
        const keys = level > LEVEL.off ? this.objects.ofValues([object]).map(keyOf2) : [];
        for (const key of keys) levels.set(key, Math.max(level, levels.get(key) ?? 0));
      }
    }
    return levels;
  }
};

// src/frontends/go/clients/identities.ts
var OWN_CONFIG = /^(GetConfig(OrDie|WithContext)?|InClusterConfig|BuildConfigFromFlags|New(Non)?InteractiveDeferredLoadingClientConfig|ToRESTConfig)$/;
var OTHER_CONFIG = /^(RESTConfigFromKubeConfig|NewClientConfigFromBytes|New(Default|NonInteractive)ClientConfig|BuildConfigFromKubeconfigGetter|AnonymousClientConfig)$/;
var CREDENTIALS = /^(BearerToken|Impersonate|Host|Username)$/;
var FROM_CONFIG = /^(NewForConfig\w*|New|NewWithWatch|NewManager|CopyConfig|AddUserAgent|ConfigFor|RESTClientFor)$/;
var MAX_DEPTH4 = 8;
var Identities = class {
  constructor(code2, readings) {
    this.code = code2;
    this.readings = readings;
    const builders = code2.functionCalls(
      /(\.NewForConfig\w*|controller-runtime\/pkg\/(client|cluster)\.New(WithWatch)?)$/
    );
    this.hasOthers = builders.some((builder) => this.ofConfig(code2.argument(builder, 0)) === "other");
  }
  code;
  readings;
  /** The program builds some client for another cluster or user, so an untraced one may be such. */
  hasOthers;
  /** The calls that were left out for that reason. */
  doubted = /* @__PURE__ */ new Set();
  /** Whether requests through a client with these values count as the workload's own. */
  countsAsOwn(whose, found) {
    if (whose !== "unknown") return whose === "own";
    if (/remote/i.test(nameOf2(found))) return false;
    if (this.hasOthers) this.doubted.add(found.call);
    return !this.hasOthers;
  }
  /** Whether some of these clients act as another user. Which of them a call then gets is seldom plain from the code. */
  mayImpersonate(clients) {
    const { code: code2 } = this;
    const setsUser = (config) => code2.flow.mutations.of(config).some(({ use, rest }) => use.kind === "store" && rest[0] === "Impersonate");
    return this.hasOthers && clients.flatMap((client) => code2.sourceOf(client) ?? []).some((source) => FROM_CONFIG.test(source.name) && code2.argument(source, 0).some(setsUser));
  }
  /** For a client, a manager, or anything that is taken from one by a chain of methods. */
  ofClient(values, depth = 0) {
    return summed(this.ofEachClient(values, depth));
  }
  /** Whether the client of a call is another cluster's for some objects, whatever it is for the rest. */
  mayBeOthers(site, context) {
    const found = this.hasOthers && site.kind === "call" ? this.code.libraryCall(site, context) : void 0;
    return found !== void 0 && this.ofEachClient(this.code.receiverValues(found), 0).includes("other");
  }
  ofEachClient(values, depth) {
    if (values.length > 0 && values.every(isNilArgument)) return ["other"];
    return present(values).flatMap((value) => {
      const source = this.code.sourceOf(value);
      if (depth > MAX_DEPTH4) return "unknown";
      if (!source) return value.kind === "member" ? this.ofClient([value.of], depth + 1) : "unknown";
      if (isForOtherCluster(source)) return "other";
      if (!source.qualified) return this.ofEachClient(this.code.receiverValues(source), depth + 1);
      if (/\/fake\./.test(source.qualified)) return "other";
      const first = this.code.argument(source, 0);
      return FROM_CONFIG.test(source.name) ? this.ofConfig(first, depth + 1) : this.ofClient(first, depth + 1);
    });
  }
  ofConfig(values, depth = 0) {
    return summed(present(values).map((value) => depth > MAX_DEPTH4 ? "unknown" : this.ofOneConfig(value, depth + 1)));
  }
  ofOneConfig(value, depth) {
    const { code: code2 } = this;
    if (this.hasOtherCredentials(value)) return "other";
    const source = code2.sourceOf(value);
    if (!source) return "unknown";
    if (OTHER_CONFIG.test(source.name)) return "other";
    if (source.name === "GetConfig" && !source.qualified) return this.ofClient(code2.receiverValues(source), depth);
    if (isForOtherCluster(source) || source.name === "BuildConfigFromFlags" && this.isOtherKubeconfig(code2.argument(source, 1)))
      return "other";
    if (OWN_CONFIG.test(source.name)) return "own";
    return this.ofConfig(source.qualified ? code2.argument(source, 0) : code2.receiverValues(source), depth);
  }
  /** `--kubeconfig` is for running outside the cluster. A fixed path or a flag such as `--hub-kubeconfig` is another cluster's. */
  isOtherKubeconfig(paths) {
    const reading3 = this.readings.merged(paths);
    if (reading3?.label) return /\w[-_]kube[-_]?config/i.test(reading3.label);
    return paths.length > 0 && paths.every((path) => path.kind === "constant" && String(path.value).startsWith("/"));
  }
  /** Credentials that come from a flag are for running outside the cluster, and change nothing while it is unset. */
  hasOtherCredentials(config) {
    const { code: code2 } = this;
    const stored = code2.flow.mutations.of(config).flatMap(
      ({ use, rest, context }) => use.kind === "store" && CREDENTIALS.test(rest[0] ?? "") ? [code2.values(use.value, context)] : []
    );
    const written = config.kind === "object" && config.expr.kind === "composite" ? config.expr.entries : [];
    const literal2 = written.flatMap(
      ({ key, value }) => key?.kind === "name" && CREDENTIALS.test(key.name) ? [code2.values(value, config.context)] : []
    );
    const isSetting = (values) => values.some((value) => this.readings.of(value) || this.readings.constant(value) === "");
    return [...stored, ...literal2].some((values) => !isSetting(values));
  }
};
var isForOtherCluster = ({ name, qualified, call: call2 }) => qualified ? /\/remote\.\w+$|clustercache/.test(qualified) : /^Get(Client|Reader|RESTConfig)$/.test(name) && call2.args.length > 0;
var isNilArgument = (value) => isNil2(value) && value.expr.fn.calls.some(({ args }) => args.includes(value.expr));
function summed(all2) {
  return all2.includes("own") ? "own" : all2.includes("other") ? "other" : "unknown";
}
function nameOf2({ call: call2 }) {
  let names = "";
  for (let expr = call2.callee; ; ) {
    if ("name" in expr) names += ` ${expr.name}`;
    if (expr.kind === "select") expr = expr.from;
    else if (expr.kind === "call") expr = expr.callee;
    else return names;
  }
}

// src/frontends/go/clients/places.ts
var MAX_CHAIN4 = 30;
var REQUEST = /controller-runtime(\/pkg\/reconcile)?\.Request$/;
var Places = class {
  constructor(code2, objects, readings, cache2) {
    this.code = code2;
    this.objects = objects;
    this.readings = readings;
    this.cache = cache2;
  }
  code;
  objects;
  readings;
  cache;
  /** Wherever the operator's custom resources can be. */
  watched = (evaluator) => this.cache.serving(evaluator);
  /** For a list or a watch, `spans` is set: there the empty namespace means all of them. */
  ofNamespace(values, spans = false) {
    const given = values.filter(
      (value) => value.kind !== "unset" || values.length === 1 || value.field.tag !== void 0
    );
    const isOverride = (value) => value.kind === "unset" && this.isContent(value.owner);
    const usual = given.filter((value) => !isOverride(value));
    if (usual.length > 0 && usual.every((value) => this.isWatched(value))) return this.watched;
    const reading3 = this.readings.merged(given);
    const constants2 = new Set(given.map((value) => this.readings.constant(value)));
    if (!reading3 || !reading3.label && constants2.size > 1) return somewhere;
    return ({ settings }) => {
      const read4 = reading3.read(settings);
      if (read4 === "") return spans ? ALL_NAMESPACES : SOMEWHERE;
      const names = typeof read4 === "string" ? read4.split(",") : [];
      return names.length > 0 && names.every((name) => /^[a-z0-9-]+$/.test(name)) ? { in: "namespaces", names } : SOMEWHERE;
    };
  }
  ofObject(object, context) {
    const { code: code2 } = this;
    return this.briefly(() => {
      const all2 = code2.values(object, context);
      const named = all2.map((each2) => this.namespacesBehind(each2));
      if (named.length > 0 && named.every((each2) => each2.length > 0)) return this.ofNamespace(named.flat());
      const objects = present(all2);
      const built = objects.every(({ kind }) => kind === "object") ? objects : [];
      const set = built.flatMap((each2) => code2.flow.mutations.of(each2)).flatMap(
        ({ use, context: where }) => use.kind === "method" && use.name === "SetNamespace" ? code2.values(use.call.args[0], where) : []
      );
      const written = [...set, ...code2.field(built, "ObjectMeta", "Namespace"), ...code2.field(built, "Namespace")];
      const namespaces2 = written.filter((value) => !isOmitted(value) || this.isAnothersNamespace(value, built));
      if (namespaces2.length > 0) return this.ofNamespace(namespaces2);
      if (objects.length > 0 && objects.every((value) => this.isCustomResource(value))) return this.watched;
      if (built.length === 0 || !object) return somewhere;
      const keys = built.flatMap((each2) => readsInto(code2, each2)).flatMap((read4) => code2.argument(read4, 1));
      if (keys.length > 0) return this.ofKey(keys);
      return built.every((each2) => this.isPlacedByOwner(each2)) ? this.watched : somewhere;
    });
  }
  /** The namespace that an apply configuration is made with, or that an item was listed in. */
  namespacesBehind(object) {
    const { code: code2 } = this;
    if (object.kind === "member" && object.name === "[]" && object.of.kind === "member") {
      const lists = code2.flow.uses.along(object.of.of).flatMap(
        (use) => use.kind === "argument" && use.index === 1 ? code2.libraryCall(use.call, object.context) ?? [] : []
      );
      const options = lists.filter(({ name }) => name === "List").flatMap((list) => code2.rest(list, 2)).flatMap((option) => code2.sourceOf(option) ?? []);
      return options.filter(({ name }) => name === "InNamespace").flatMap((option) => code2.argument(option, 0));
    }
    const source = code2.sourceOf(object);
    const start = source && [source, ...code2.chainBefore(source, MAX_CHAIN4)].at(-1);
    return start?.qualified?.includes("/applyconfiguration") && !start.name.startsWith("Extract") ? code2.argument(start, 1) : [];
  }
  /** Its namespace is set out of sight, by a call that is handed a custom resource or its namespace, or decodes for one. */
  isPlacedByOwner(object) {
    const { code: code2 } = this;
    return code2.flow.uses.along(object).some((use) => {
      if (use.kind !== "argument" || code2.program.typing.functionOf(use.call.callee)) return false;
      const isDecoded = "name" in use.call.callee && code2.program.typing.workspace.library.decodes(use.call.callee.name);
      if (isDecoded) return use.call.fn.params.some((parameter2) => this.isCustomResource(parameter2));
      const others = use.call.args.filter((_, index) => index !== use.index);
      const context = use.call.fn === object.expr.fn ? object.context : code2.anywhere;
      return others.some((arg) => code2.values(arg, context).some((each2) => this.isWatched(each2) || this.isOwner(each2)));
    });
  }
  isContent(type) {
    const { shapes, workspace } = this.code.program.typing;
    const declaration = shapes.identify(type)?.declaration;
    const home = declaration && workspace.packageOf(declaration.file);
    return home !== void 0 && declaresObjects(home);
  }
  /** A namespace that takes long to trace would not come out as one thing. */
  briefly(find) {
    return this.code.flow.within(SETTING_STEPS, find) ?? somewhere;
  }
  /** A `types.NamespacedName`. */
  ofKey(values) {
    return this.ofNamespace(
      this.code.field(present(values), "Namespace").filter((value) => !isOmitted(value) || this.isWatched(value))
    );
  }
  /** `widget := &Widget{}` has no namespace in its literal, and gets one when it is read. */
  isAnothersNamespace(value, objects) {
    return this.isWatched(value) && !objects.some(({ expr }) => expr === value.expr);
  }
  /** The namespace of a custom resource. */
  isWatched(value) {
    const source = this.code.sourceOf(value);
    const callee = source?.name === "GetNamespace" ? source.call.callee : void 0;
    if (source)
      return callee?.kind === "select" && this.code.values(callee.from, source.context).some((each2) => this.isOwner(each2));
    return value.kind === "member" && value.name === "Namespace" && this.isOwner(value.of);
  }
  isOwner(value) {
    if (value.kind === "member" && /^(NamespacedName|ObjectMeta)$/.test(value.name)) return this.isOwner(value.of);
    if (value.kind === "unset" && value.field.name === "ObjectMeta")
      return this.isCustomResource({ type: value.owner });
    return this.isCustomResource(value) || this.isRequestForCustomResource(value);
  }
  /** The request of a reconciler that reads a custom resource with it. */
  isRequestForCustomResource({ kind, type, expr: { fn } }) {
    const { typing } = this.code.program;
    if (kind !== "unknown" || !this.code.libraryTypes(type).some((name) => REQUEST.test(name))) return false;
    const isRequest = (key) => this.code.values(key).some((each2) => each2.kind === "member" && each2.name === "NamespacedName" && each2.of.expr.fn === fn);
    return fn.calls.some(
      ({ args: [, key, object] }) => this.isCustomResource({ type: typing.typeOf(object) }) && isRequest(key)
    );
  }
  isCustomResource({ type }) {
    const target = this.objects.ofType(type);
    return target?.own === true && target.namespaced === true;
  }
};

// src/frontends/go/guards/commands.ts
var FRAMEWORKS = [
  {
    types: ["Command"],
    path: /spf13\/cobra$/,
    name: "Use",
    own: ["Run", "RunE", "PreRun", "PreRunE", "PostRun", "PostRunE"],
    inherited: ["PersistentPreRun", "PersistentPreRunE"],
    lists: []
  },
  {
    types: ["Command", "App"],
    path: /urfave\/cli(\/v\d+)?$/,
    name: "Name",
    own: ["Action"],
    inherited: ["Before", "After"],
    lists: ["Commands", "Subcommands"]
  }
];
var Commands = class {
  commands = /* @__PURE__ */ new Map();
  handlers = /* @__PURE__ */ new Map();
  constructor(code2, constants2) {
    const nested = [];
    for (const { types, path, name, own, inherited, lists } of FRAMEWORKS) {
      for (const literal2 of types.flatMap((type) => code2.literals(type, path))) {
        const values = code2.flow.heldValues(literal2);
        const names = constants2.known([...code2.field(values, name), ...code2.elements(code2.field(values, "Aliases"))]);
        const command = {
          names: names.map((each2) => each2.trim().split(/\s/)[0] ?? ""),
          children: [],
          parents: []
        };
        this.commands.set(literal2, command);
        for (const { key, value } of literal2.entries) {
          const field = key?.kind === "name" ? key.name : "";
          if ([...own, ...inherited].includes(field))
            addTo(this.handlers, value, { command, inherited: inherited.includes(field) });
        }
        nested.push([values, lists.flatMap((list) => code2.elements(present(code2.field(values, list))))]);
      }
    }
    for (const found of code2.methodCalls("AddCommand")) nested.push([code2.receiverValues(found), code2.rest(found, 0)]);
    for (const [parents, children] of nested) this.nest(parents, children);
    for (const { target, value } of code2.program.stores) {
      if (target.kind !== "select" || !FRAMEWORKS.some(({ own }) => own.includes(target.name))) continue;
      for (const command of this.among(code2.values(target.from)))
        addTo(this.handlers, value, { command, inherited: false });
    }
  }
  /** For an expression that is a command's handler, the condition that the command is run. */
  conditionOf(handler) {
    const handled = this.handlers.get(handler);
    if (!handled) return ALWAYS;
    const isRun = (words) => handled.some(
      ({ command, inherited }) => this.paths(words).some((path) => inherited ? path.includes(command) : path.at(-1) === command)
    );
    return { kind: "test", evaluator: ({ words }) => (isRun(words) ? ALWAYS : NEVER).reachability };
  }
  /** The subcommand that the arguments pick, as its words. */
  picked(words) {
    const longest = this.paths(words).sort((a, b) => b.length - a.length)[0] ?? [];
    return longest.slice(1).map(({ names }) => names[0] ?? "");
  }
  paths(words) {
    const roots = [...this.commands.values()].filter(({ parents }) => parents.length === 0);
    const walked = roots.map((root) => {
      const path = [root];
      for (const word of words) {
        const next = path.at(-1)?.children.find(({ names }) => names.includes(word));
        if (next) path.push(next);
      }
      return path;
    });
    const hasTree = roots.some(({ children }) => children.length > 0);
    const named = walked.filter(([root]) => root?.names.some((name) => words.includes(name)));
    const real = walked.filter(([root]) => !hasTree || (root?.children.length ?? 0) > 0);
    return named.length > 0 && real.every((path) => path.length === 1) ? named : real;
  }
  nest(parents, children) {
    for (const parent of this.among(parents)) {
      for (const child2 of this.among(children).filter((each2) => each2 !== parent)) {
        parent.children.push(child2);
        child2.parents.push(parent);
      }
    }
  }
  among(values) {
    return values.flatMap(({ expr, kind }) => kind === "object" && this.commands.get(expr) || []);
  }
};

// src/frontends/go/language/types/errors.ts
var ERRORS_PACKAGE = /(^|\/)x?errors\.\w+$/;
var MAKES_ERROR = /^fmt\.Errorf$|(^|\/)x?errors\.(New\w*|Errorf|Wrapf?)$|grpc\/status\.Errorf?$/;
var Errors = class {
  constructor(typing) {
    this.typing = typing;
  }
  typing;
  is(expr) {
    const { typing } = this;
    const type = typing.typeOf(expr);
    if (type) return this.isErrorType(type);
    const variable = variableOf(expr);
    if (!variable) return false;
    const canFail2 = (value) => value.kind === "call" && typing.shapes.identify(typing.typeOf(value.args[0]))?.path === "context";
    return variable.actsAsError === true || variable.definitions.some(({ value }) => canFail2(value));
  }
  /** The error that a call such as `IsNotFound(err)` asks about. */
  askedAboutBy(test) {
    const [first, ...others] = test.kind === "call" ? test.args : [];
    if (test.kind !== "call" || !first) return void 0;
    const name = this.typing.names.externalName(test.callee) ?? "";
    const parameter2 = this.typing.functionOf(test.callee)?.params[0];
    const takesError = ERRORS_PACKAGE.test(name) || name.endsWith("/api/meta.IsNoMatchError") || others.length === 0 && (this.isErrorType(parameter2?.type) || this.is(first));
    return takesError ? first : void 0;
  }
  /** For what a function returns last: whether that is an error, and not the outcome of other work. */
  isFailure(returned) {
    if (!this.isErrorType(returned.fn.results.at(-1))) return false;
    if (returned.kind !== "call") return returned.kind !== "constant" && returned.kind !== "result";
    const callee = this.typing.functionOf(returned.callee);
    return callee ? this.alwaysFails(callee) : MAKES_ERROR.test(this.typing.names.externalName(returned.callee) ?? "");
  }
  /** Of a library's type, only the name is known, and by Go's convention an error type's ends in `Error`. */
  isErrorType(type) {
    const { shapes } = this.typing;
    const isLibrarys = shapes.unread(type).some(({ identity }) => /^error$|Error$/.test(identity.name));
    return isLibrarys || shapes.member(type, "Error") !== void 0 && shapes.member(type, "Error")?.kind !== "field";
  }
  alwaysFails = memoize(
    ({ returns }) => returns.every(({ values }) => {
      const last = values.at(-1);
      return last !== void 0 && !variableOf(last) && this.isFailure(last);
    }),
    { value: false }
  );
};

// src/frontends/go/guards/alternatives.ts
var ANYTHING = [{ when: ALWAYS }];
function alternativesOf(resolver, sites, expr, context) {
  const { readings } = resolver;
  const values = resolver.values(expr, context);
  if (values.length === 0) return ANYTHING;
  const read4 = new Map(
    values.flatMap((value) => [readings.of(value) ?? []].flat().map((reading4) => [value, reading4]))
  );
  const [first, ...rest] = read4.values();
  if (first?.isOpaque && rest.every(({ isOpaque }) => isOpaque)) return [{ when: ALWAYS, operand: { reading: first } }];
  const isGuarded = (value) => stepsOf(value).some(
    ({ site, context: where }) => site && !isOpen(sites.guards(site, resolver.contextFor(site, where)))
  );
  const isDefault3 = (value) => readings.constant(value) === void 0 ? isBlank(value) : !isGuarded(value);
  const ofSetting = first ? values.filter((value) => read4.has(value) || isDefault3(value)) : [];
  const reading3 = first && readings.merged(ofSetting);
  const others = values.filter((value) => !reading3 || !ofSetting.includes(value)).map((value) => {
    const constant = readings.constant(value);
    const when = all([sites.chosen(value), notOverwritten(sites, expr, value, context)]);
    return { when, operand: constant === void 0 ? void 0 : { constant }, value };
  });
  const [holder] = read4.keys();
  if (!reading3 || !holder) return others;
  return [{ when: notOverwritten(sites, expr, holder, context, ofSetting), operand: { reading: reading3 } }, ...others];
}
function notOverwritten(sites, use, value, context, alike = []) {
  const variable = variableOf(use);
  const defined = value.trail?.definition;
  const own = defined && defined.variable === variable ? defined.value : value.kind === "written" && value.expr;
  if (!variable || variable.global || !own || own.fn !== use.fn) return ALWAYS;
  const shared = /* @__PURE__ */ new Set([...guardsOf(own), ...guardsOf(use)]);
  const later = reaching(variable, use).definitions.filter(
    (each2) => each2.value.pos > own.pos && each2.start <= use.pos && !each2.loop && each2.value.fn === use.fn
  ).filter((each2) => !alike.some(({ trail }) => trail?.definition === each2));
  return all(
    later.map(({ value: value2 }) => {
      const tests = [...guardsOf(value2)].filter((guard) => !shared.has(guard));
      return tests.length > 0 ? any(tests.map(({ test, holds }) => sites.holds(test, !holds, context))) : ALWAYS;
    })
  );
}

// src/frontends/go/guards/comparison.ts
var same2 = (a, b) => typeof a === "boolean" || typeof b === "boolean" ? toBoolean(a) === toBoolean(b) : String(a ?? "") === String(b ?? "");
var COMPARE = {
  "==": same2,
  "!=": (a, b) => !same2(a, b),
  "<": (a, b) => Number(a) < Number(b),
  "<=": (a, b) => Number(a) <= Number(b),
  ">": (a, b) => Number(a) > Number(b),
  ">=": (a, b) => Number(a) >= Number(b)
};
var isComparison = (operator) => operator in COMPARE;
function comparison2(left, operator, right, holds) {
  const compare = (a, b) => COMPARE[operator]?.(a, b) === holds;
  if ("constant" in left && "constant" in right) return compare(left.constant, right.constant) ? ALWAYS : NEVER;
  const readings = [left, right].flatMap((each2) => "reading" in each2 ? [each2.reading] : []);
  const constant = [left, right].flatMap((each2) => "constant" in each2 ? [each2.constant] : [])[0];
  if (readings.some(({ isInEveryPod }) => isInEveryPod)) {
    const isSet2 = constant === true ? true : constant === "" ? "set" : constant === 0 ? 1 : void 0;
    const [a = isSet2, b = isSet2] = [left, right].map((each2) => "constant" in each2 ? each2.constant : void 0);
    return a === void 0 || b === void 0 ? UNFOLLOWED : compare(a, b) ? ALWAYS : NEVER;
  }
  const when = [
    describe2(
      readings[0],
      constant,
      (value) => "constant" in left ? compare(left.constant, value) : compare(value, constant ?? null)
    )
  ];
  return {
    kind: "test",
    evaluator(settings) {
      const [a, b] = [left, right].map((each2) => "constant" in each2 ? each2.constant : each2.reading.read(settings));
      if (a === void 0 || b === void 0) return { level: LEVEL.unknown, when };
      if (compare(a, b) && readings.some(({ choosesProgram }) => choosesProgram)) return ALWAYS.reachability;
      return {
        level: compare(a, b) ? LEVEL.on : LEVEL.off,
        when,
        explicit: readings.some((each2) => each2.isGiven(settings))
      };
    }
  };
}
function describe2(reading3, constant, accepts) {
  const { label = "", isTest } = reading3 ?? {};
  const clause = (says, rest) => ({ text: `${label} ${rest}`, setting: label, says });
  const presence = (isSet2) => isSet2 ? clause("some", "is set") : clause("not", "is not set");
  if (isTest) return presence(accepts(true));
  if (constant === void 0) return clause("some", "allows it");
  if (typeof constant === "boolean") return accepts(true) ? clause("which", "is on") : clause("not", "is off");
  if (typeof constant === "number") {
    const [below, at, above] = [constant - 1, constant, constant + 1].map(accepts);
    if (constant === 0 && at !== above) return presence(!at);
    if (below === above) return at ? clause("which", `is ${constant}`) : clause("not", `is not ${constant}`);
    const bound = above ? at ? "at least" : "above" : at ? "at most" : "below";
    return clause("which", `is ${bound} ${constant}`);
  }
  if (!constant) return presence(!accepts(constant));
  return accepts(constant) ? clause("which", `is ${code(constant)}`) : clause("not", `is not ${code(constant)}`);
}

// src/frontends/go/guards/discovery-checks.ts
var DISCOVERY = /^(RESTMappings?|KindsFor|KindFor|ResourcesFor|Server(Resources\w*|Groups\w*|Preferred\w+|Version|SupportsVersion)|IsResourceEnabled)$/;
var DiscoveryChecks = class {
  constructor(code2, errors) {
    this.code = code2;
    this.errors = errors;
    for (const call2 of code2.program.calls) if (this.asks(call2)) this.asking.add(call2.fn);
    for (const fn of this.asking) {
      if (this.handsOn(fn)) for (const call2 of code2.program.directCallers(fn)) this.asking.add(call2.fn);
    }
  }
  code;
  errors;
  /** The functions that ask, and those that call one which hands on the answer. */
  asking = /* @__PURE__ */ new Set();
  /** For a value that such code returns or chooses. */
  behind(value) {
    const source = this.code.sourceOf(value);
    if (source && DISCOVERY.test(source.name)) return served(value.expr.fn);
    if (value.kind === "member") return this.behind(value.of);
    const prober = stepsOf(value).find(({ site }) => site && this.isChosenByAnswer(site))?.site?.fn;
    return prober && served(prober);
  }
  /** For an error variable that comes straight from such code. */
  behindError(error) {
    const variable = variableOf(error);
    const calls2 = (variable ? reaching(variable, error).definitions : []).map(
      ({ value }) => value.kind === "result" ? value.of : value
    );
    const prober = (call2) => {
      if (call2.kind !== "call") return void 0;
      const callee = this.code.program.typing.functionOf(call2.callee);
      return callee ? this.failsByAnswer(callee) && callee : this.asks(call2) && call2.fn;
    };
    const found = calls2.map(prober).find(Boolean);
    return found ? served(found) : void 0;
  }
  isChosenByAnswer(site) {
    const { fn } = site;
    if (!this.asking.has(fn)) return false;
    const returned = fn.returns.find(({ at }) => at === site);
    if (!returned) return this.isUnderAnswer(site) || this.isAnswer(site);
    const deciding = this.isQuestion(fn) ? fn.returns.filter(({ at }) => at.pos <= site.pos) : [returned];
    return deciding.some(({ at, values: [value] }) => this.isUnderAnswer(at) || value && this.isAnswer(value));
  }
  /** Asking is the last thing in it that can fail. */
  failsByAnswer = memoize((fn) => {
    const asked2 = Math.min(...fn.calls.filter((call2) => this.asks(call2)).map(({ pos }) => pos));
    const later = fn.returns.filter(({ values }) => (values.at(-1)?.pos ?? 0) >= asked2);
    const isAboutAnswer = (error) => !error || error.kind === "constant" || this.isAnswer(error) || !variableOf(error) && this.errors.isFailure(error) && this.isUnderAnswer(error);
    return later.length > 0 && later.every(({ values }) => isAboutAnswer(values.at(-1)));
  });
  isUnderAnswer({ guard }) {
    return guard !== void 0 && this.testsAnswer(guard);
  }
  testsAnswer = memoize(
    ({ test, outer }) => this.isAnswer(test) || outer !== void 0 && this.testsAnswer(outer)
  );
  /** Whether an expression is worked out from the answer, within its function. */
  isAnswer = memoize(
    (expr) => {
      switch (expr.kind) {
        case "name": {
          const variable = variableOf(expr);
          if (!variable) return false;
          return this.isQuestion(expr.fn) && this.isCrd(expr) || reaching(variable, expr).definitions.some(({ value }) => this.isAnswer(value));
        }
        case "call":
          return this.returnsAnswer(expr);
        case "operation":
          return expr.operands.some(this.isAnswer);
        default:
          return "from" in expr ? this.isAnswer(expr.from) : "of" in expr && this.isAnswer(expr.of);
      }
    },
    { value: false }
  );
  /** What a further request returns is about its objects, wherever their kind came from. */
  returnsAnswer(call2) {
    const { typing } = this.code.program;
    if (this.asks(call2)) return true;
    const callee = typing.functionOf(call2.callee);
    if (callee && this.asking.has(callee)) return this.handsOn(callee);
    const isRequest = typing.shapes.identify(typing.typeOf(call2.args[0]))?.path === "context";
    return !isRequest && [call2.callee, ...call2.args].some(this.isAnswer);
  }
  handsOn(fn) {
    if (this.isQuestion(fn)) return fn.returns.some(({ at }) => this.isChosenByAnswer(at));
    return fn.returns.some(({ values: [value] }) => value && !this.errors.is(value) && this.isAnswer(value));
  }
  isQuestion({ results }) {
    return this.code.program.typing.shapes.identify(results[0])?.name === "bool";
  }
  asks({ callee, args }) {
    if (callee.kind !== "select") return false;
    if (callee.name !== "Get" && callee.name !== "List") return DISCOVERY.test(callee.name);
    const accessor = callee.from.kind === "call" ? callee.from.callee : void 0;
    const isTyped = accessor?.kind === "select" && accessor.name === "CustomResourceDefinitions";
    return isTyped || args.some((arg) => this.isCrd(arg));
  }
  isCrd(expr) {
    const { typing } = this.code.program;
    return /^CustomResourceDefinition(List)?$/.test(typing.shapes.identify(typing.typeOf(expr))?.name ?? "");
  }
};
var served = (fn) => fixed(LEVEL.crd, `the cluster serves the API that ${code(fn.name)} looks for`);

// src/frontends/go/guards/guard-resolver.ts
var MAX_VALUES2 = 24;
var GuardResolver = class {
  constructor(code2, readings) {
    this.code = code2;
    this.readings = readings;
    this.content = new Content(code2.program.typing);
  }
  code;
  readings;
  content;
  /** Empty for data. */
  values(expr, context) {
    if (this.content.is(expr)) return [];
    const values = this.code.flow.within(SETTING_STEPS, () => this.code.values(expr, context)) ?? [];
    return values.length <= MAX_VALUES2 ? values : values.filter((value) => this.configured(value)).slice(0, 1);
  }
  /** The condition of a test that no setting is known to decide. */
  undecided(...tested) {
    return tested.some((expr) => this.content.is(expr)) ? ON_CONTENT : UNFOLLOWED;
  }
  isContent(value) {
    return this.content.is(value.expr) || value.kind === "member" && this.isContent(value.of);
  }
  /** A list that the code spells out, so that a loop over it runs. */
  isFilled(list, context) {
    return this.values(list, context).some(({ expr }) => expr.kind === "composite" && expr.entries.length > 0);
  }
  /** For a field that a flag parser or a decoder fills. */
  configured(value) {
    return value.kind === "unset" ? this.readings.of(value) : void 0;
  }
  /** Two variables are seldom compared to decide what to start, unless one is a field of the configuration. */
  isWorthComparing(sides, context) {
    const { typing } = this.code.program;
    const isFixed = (side) => {
      const converted = side.kind === "call" && typing.passedThrough(side);
      if (converted && isFixed(converted)) return true;
      const referent = typing.names.referent(side);
      const isPackageLevel = referent?.kind === "external" || referent?.kind === "variable" && referent.global;
      return isPackageLevel || side.kind === "constant" || side.kind === "call" && side.args.length === 0;
    };
    const isConfigured = (side) => {
      const member = typing.memberOf(side);
      const isTagged = member?.kind === "field" && member.field.tag !== void 0;
      return isTagged && this.values(side, context).some((value) => this.readings.of(value));
    };
    return sides.some(isFixed) || sides.some(isConfigured);
  }
  /** A flag that holds a list of strings. */
  listFlag(list, context) {
    const type = this.code.program.typing.typeOf(list);
    const mayBeStrings = !type || type.kind === "list" && this.code.libraryTypes(type.element)[0] === ".string";
    const values = mayBeStrings ? this.values(list, context) : [];
    const reading3 = values.some((value) => this.readings.of(value)?.overwrites) ? this.readings.merged(values) : void 0;
    return reading3?.isList ? reading3 : void 0;
  }
  /** A helper's guards read the same for all its callers, unless it is handed a setting as a string or a switch. */
  contextFor({ fn }, context) {
    const takesSettings = fn.params.some(
      ({ type }) => type?.kind === "named" && !type.pointer && type.name !== "Context" && !this.content.isApiType(type)
    );
    return takesSettings || fn.outer ? context : this.code.anywhere;
  }
};

// src/frontends/go/guards/lookups.ts
var MAX_DEPTH5 = 4;
var Lookups = class {
  constructor(resolver) {
    this.resolver = resolver;
  }
  resolver;
  of(test, context) {
    const { resolver } = this;
    const { code: code2, readings } = resolver;
    const lookup = this.lookupIn(test, context, 0);
    const tables = lookup ? resolver.values(lookup.table, lookup.context) : [];
    if (!lookup || tables.length === 0) return void 0;
    const [name, ...others] = resolver.values(lookup.key, lookup.context).map((each2) => readings.constant(each2));
    const keys = tables.flatMap((table) => this.keysOf(table));
    const list = code2.flow.within(
      SETTING_STEPS,
      () => keys.map((key) => this.settingBehind(key, 0)).find((each2) => each2 && !(each2.isOpaque && lookup.isPresence))
    );
    if (!name || typeof name !== "string" || others.some((each2) => each2 !== name))
      return list && !lookup.isPresence ? { ...opaque(list.label), isTest: true } : void 0;
    const written = tables.filter(({ kind }) => kind === "object").flatMap((table) => code2.flow.heap.entries(table)).filter(({ keys: [key, ...more] }) => key && more.length === 0 && readings.constant(key) === name).flatMap(({ values }) => values);
    const isInitial = ({ expr }) => tables.some((table) => table.expr.fn === expr.fn && table.expr.guard === expr.guard);
    const defaults = new Set(
      written.map((each2) => isInitial(each2) ? lookup.isPresence || readings.constant(each2) : void 0)
    );
    const fallback = defaults.size === 0 ? false : defaults.size === 1 ? [...defaults][0] : void 0;
    if (list) return itemOf(list, name, fallback);
    const isChanged = [...keys, ...tables].some(({ kind }) => kind !== "constant" && kind !== "object");
    return isChanged && written.length > 0 && typeof fallback === "boolean" && !lookup.isPresence ? setting(
      `the feature gate ${code(name)}`,
      (settings) => settings.feature(name),
      () => fallback,
      true
    ) : void 0;
  }
  hasUnseenKeys(table, context) {
    return this.resolver.values(table, context).some((each2) => this.keysOf(each2).some(({ kind }) => kind !== "constant"));
  }
  lookupIn(test, context, depth) {
    const { flow } = this.resolver.code;
    const { typing } = flow;
    if (test.kind === "has") return { table: test.from, key: test.index, context, isPresence: true };
    if (test.kind === "element") {
      const isMap2 = typing.shapes.underlying(typing.typeOf(test.from))?.kind === "map";
      return isMap2 && test.index ? { table: test.from, key: test.index, context, isPresence: false } : void 0;
    }
    if (depth >= MAX_DEPTH5) return void 0;
    if (test.kind === "name" && test.local?.kind === "variable" && test.local.parameter === void 0) {
      const [only, ...others2] = test.local.definitions;
      return only && others2.length === 0 ? this.lookupIn(only.value, context, depth + 1) : void 0;
    }
    const [key, ...others] = test.kind === "call" ? test.args : [];
    if (test.kind !== "call" || !key || others.length > 0) return void 0;
    const { callee } = test;
    const fn = typing.functionOf(callee);
    if (!fn) {
      const isSet2 = callee.kind === "select" && callee.name === "Has" && !typing.memberOf(callee);
      return isSet2 ? { table: callee.from, key, context, isPresence: true } : void 0;
    }
    const [returned, ...more] = fn.returns.flatMap(
      ({ values: [value] }) => value?.kind === "constant" && value.value === false ? [] : [value]
    );
    const isOnlyLookup = fn.returns.every(({ at }) => [...guardsOf(at)].every((guard) => this.testsKey(guard.test)));
    return returned && more.length === 0 && isOnlyLookup ? this.lookupIn(returned, context.enter({ fn, call: test }), depth + 1) : void 0;
  }
  testsKey(test) {
    if (test.kind === "operation") return test.operator === "!" && test.operands.every((each2) => this.testsKey(each2));
    return variableOf(test)?.definitions[0]?.value.kind === "has";
  }
  keysOf(table) {
    const { code: code2 } = this.resolver;
    const source = code2.sourceOf(table);
    if (!source?.qualified?.includes("/util/sets.")) return table.kind === "object" ? code2.flow.heap.keys(table) : [];
    const inserted = code2.flow.uses.along(table).flatMap(
      (use) => use.kind === "method" && use.name === "Insert" ? code2.rest({ ...source, call: use.call, context: code2.anywhere }, 0) : []
    );
    return [...code2.rest(source, 0), ...inserted];
  }
  /** The setting that a key was cut out of. */
  settingBehind(key, depth) {
    const { code: code2, readings } = this.resolver;
    const reading3 = readings.of(key);
    if (reading3?.label || depth >= MAX_DEPTH5) return reading3?.label ? reading3 : void 0;
    const source = code2.sourceOf(key);
    const wholes = key.kind === "member" ? [key.of] : source?.qualified?.startsWith("strings.") ? code2.argument(source, 0) : [];
    return wholes.map((whole) => this.settingBehind(whole, depth + 1)).find(Boolean);
  }
};
function itemOf(list, name, fallback) {
  const itemsIn = (settings) => list.read(settings)?.toString().split(",").map((item) => item.trim().split("="));
  const mentionIn = (settings) => itemsIn(settings)?.findLast(([item]) => item === name || item === `-${name}`);
  return {
    label: `${code(name)} in ${list.label}`,
    isGiven: (settings) => list.isGiven(settings) && mentionIn(settings) !== void 0,
    read(settings) {
      const [item, value = "true"] = mentionIn(settings) ?? [];
      if (item) return item === name && toBoolean(value);
      const items = itemsIn(settings);
      return items && (items.some(([each2]) => each2 === "*") || fallback);
    }
  };
}

// src/frontends/go/guards/presence.ts
function presenceOf(resolver, sites, expr, present2, context) {
  const values = present2 || expr.kind === "select" ? resolver.values(expr, context) : [];
  const reading3 = values.map((value) => resolver.configured(value)).find(Boolean);
  if (reading3) return comparison2({ reading: reading3 }, "!=", { constant: null }, present2);
  if (resolver.content.is(expr)) return ON_CONTENT;
  if (!present2) return ALWAYS;
  if (values.length === 0) return everSet(resolver, sites, expr);
  const made = values.every(({ kind }) => kind === "unknown") ? everMade(resolver, expr) : void 0;
  return made ?? any(values.map((value) => isAbsent(value) ? NEVER : all([sites.chosen(value), mayBeNil(resolver, value)])));
}
function mayBeNil(resolver, value) {
  if (resolver.isContent(value)) return ON_CONTENT;
  return value.kind === "unknown" || value.kind === "member" || value.kind === "unset" ? UNFOLLOWED : ALWAYS;
}
function isAbsent(value) {
  if (value.kind !== "unset") return isNil2(value);
  return value.field.tag === void 0 && !stepsOf(value).some(({ site }) => site && "kind" in site && site.kind === "address");
}
function everMade({ code: { program }, content }, expr) {
  const type = program.typing.typeOf(expr);
  const target = content.isApiType(type) ? void 0 : program.typing.shapes.identify(type)?.declaration;
  return target?.type.kind === "struct" && program.edgesTo(target).length > 0 ? { kind: "reached", target } : void 0;
}
function everSet({ code: { flow, anywhere } }, sites, expr) {
  const member = flow.typing.memberOf(expr);
  if (member?.kind !== "field" || member.field.tag !== void 0) return UNFOLLOWED;
  const { field } = member;
  const literals = flow.uses.literalsWith(field).filter((literal2) => {
    const [first] = literal2.entries;
    return first && (!first.key || entryNamed(literal2, field.name));
  });
  return any([...flow.uses.of(field).flatMap(settingSite), ...literals].map((site) => sites.at(site, anywhere)));
}
function settingSite(use) {
  if (use.kind === "method" || use.path.length > 0) return [];
  if (use.kind === "store") return [use.value];
  return use.call.args[use.index]?.kind === "address" ? [use.call] : [];
}

// src/frontends/go/guards/type-tests.ts
function typeTest({ code: code2 }, sites, { of, types, fn }, holds, context) {
  const { flow, program } = code2;
  const { shapes } = program.typing;
  if (!context.binding && program.usedAsValue.has(fn)) return ALWAYS;
  const values = flow.within(SETTING_STEPS, () => code2.values(of, context))?.filter((value) => !isNil2(value)) ?? [];
  const isBare = ({ expr, type }) => expr.kind === "composite" && expr.implicit === true && shapes.underlying(type)?.kind === "named" && !/\/v\d\w*$|\/unstructured$/.test(shapes.identify(type)?.path ?? "");
  if (values.length === 0 || !values.every((value) => hasExactType(value) && !isBare(value))) return ALWAYS;
  const has = (value, type) => {
    const [wanted, actual] = [shapes.identify(type), shapes.identify(value.type)];
    if (shapes.underlying(type)?.kind === "interface") return maySatisfy(flow, value, type) && void 0;
    const isConcrete = wanted?.declaration !== void 0 || type.kind === "named" && type.pointer === true;
    if (!wanted || !actual || !isConcrete) return void 0;
    return wanted.name === actual.name && (wanted.path === actual.path || void 0);
  };
  const passing2 = values.filter(
    (value) => holds ? types.some((type) => has(value, type) !== false) : !types.some((type) => has(value, type))
  );
  if (passing2.length === values.length) return ALWAYS;
  return any(passing2.map((value) => sites.chosen(value)));
}

// src/frontends/go/guards/conditions.ts
var MAX_NESTING6 = 5;
var TRUE = { constant: true };
var Conditions = class {
  discovery;
  resolver;
  errors;
  lookups;
  nesting = 0;
  constructor(code2, readings) {
    this.errors = new Errors(code2.program.typing);
    this.discovery = new DiscoveryChecks(code2, this.errors);
    this.resolver = new GuardResolver(code2, readings);
    this.lookups = new Lookups(this.resolver);
  }
  at(site, context) {
    const binding = context.bindingOf(site.fn);
    const call2 = binding ? this.at(binding.call, binding.caller) : ALWAYS;
    return all([{ kind: "reached", target: site.fn }, call2, this.guards(site, context)]);
  }
  guards({ guard }, context) {
    return guard ? this.guardsIn(context)(guard) : ALWAYS;
  }
  chosen(value) {
    const { kind, expr, context, trail } = value;
    const steps = kind === "constant" || kind === "operation" ? stepsOf(value) : [trail?.stored ?? []].flat();
    return all([
      isMadeAtExpr(value) ? this.at(expr, kind === "object" ? context : this.resolver.contextFor(expr, context)) : ALWAYS,
      ...steps.map(
        ({ site, context: where }) => site ? this.at(site, this.resolver.contextFor(site, where)) : ALWAYS
      )
    ]);
  }
  /** That a test can come out as `holds`. */
  holds(test, holds, context) {
    if (this.nesting >= MAX_NESTING6) return this.resolver.undecided(test);
    this.nesting++;
    const condition = this.compile(test, holds, context);
    this.nesting--;
    return condition;
  }
  guardsIn = memoize((context) => {
    const compile = memoize(
      (guard) => {
        const own = this.holds(guard.test, guard.holds, context);
        const orFails = guard.orReturns && this.errors.isFailure(guard.orReturns);
        return all([guard.outer ? compile(guard.outer) : ALWAYS, orFails ? presumed(own) : own]);
      },
      { value: ALWAYS }
    );
    return compile;
  });
  compile(test, holds, context) {
    if (test.kind === "is") return typeTest(this.resolver, this, test, holds, context);
    if (test.kind === "has")
      return this.membership(test, holds, context) ?? this.resolver.undecided(test.from, test.index);
    if (test.kind !== "operation") return this.truth(test, holds, context);
    const { operator, operands } = test;
    const [left, right] = operands;
    if (operator === "!" && left) return this.compile(left, !holds, context);
    if (operator === "&&" || operator === "||") {
      const parts = operands.map((operand) => this.compile(operand, holds, context));
      return operator === "&&" === holds ? all(parts) : any(parts);
    }
    const list = operator === "range" && left ? this.resolver.listFlag(left, context) : void 0;
    if (list) return comparison2({ reading: list }, "!=", { constant: "" }, true);
    if (operator === "range" && left && this.resolver.isFilled(left, context)) return ALWAYS;
    if (!isComparison(operator) || !left || !right) return this.resolver.undecided(...operands);
    if (right.kind !== "constant" || right.value !== null) return this.compare(left, operator, right, holds, context);
    const present2 = operator === "!=" === holds;
    return this.errors.is(left) ? this.failure(left, present2) : presenceOf(this.resolver, this, left, present2, context);
  }
  compare(left, operator, right, holds, context) {
    const undecided = this.resolver.undecided(left, right);
    if (!this.resolver.isWorthComparing([left, right], context)) return undecided;
    const lefts = alternativesOf(this.resolver, this, left, context);
    const rights = lefts === ANYTHING ? ANYTHING : alternativesOf(this.resolver, this, right, context);
    const probed = [...lefts, ...rights].map(({ value }) => value && this.discovery.behind(value)).find(Boolean);
    const compared = (a, b) => a.operand && b.operand ? comparison2(a.operand, operator, b.operand, holds) : a.value && this.resolver.isContent(a.value) ? ON_CONTENT : undecided;
    return probed ?? any(lefts.flatMap((a) => rights.map((b) => all([a.when, b.when, compared(a, b)]))));
  }
  truth(test, holds, context) {
    const error = this.errors.askedAboutBy(test);
    if (error) return this.failure(error, holds);
    const member = this.membership(test, holds, context);
    if (member) return member;
    const options = alternativesOf(this.resolver, this, test, context).map((alternative) => {
      const own = this.truthOf(alternative, holds) ?? this.resolver.undecided(test);
      const probed = alternative.value && this.discovery.behind(alternative.value);
      return probed && !holds ? own : all([alternative.when, own, probed ?? ALWAYS]);
    });
    return test.kind === "element" && this.lookups.hasUnseenKeys(test.from, context) ? all([any(options), this.resolver.undecided(test)]) : any(options);
  }
  truthOf({ operand, value }, holds) {
    if (operand) return comparison2(operand, "==", TRUE, holds);
    if (value?.kind === "operation")
      return this.holds(value.expr, holds, this.resolver.contextFor(value.expr, value.context));
    return value && this.resolver.isContent(value) ? ON_CONTENT : void 0;
  }
  /** Any call may fail. That one which looks for an API does not is a condition. */
  failure(error, failed2) {
    return (failed2 ? void 0 : this.discovery.behindError(error)) ?? ALWAYS;
  }
  membership(test, holds, context) {
    const reading3 = this.lookups.of(test, context);
    return reading3 && comparison2({ reading: reading3 }, "==", TRUE, holds);
  }
};
function isMadeAtExpr(value) {
  if (value.kind === "member")
    return value.of.kind === "result" || value.of.kind === "member" && isMadeAtExpr(value.of);
  return value.kind !== "unset" && value.kind !== "unknown";
}

// src/frontends/go/guards/solution.ts
var Solution = class {
  constructor(graph, settings) {
    this.graph = graph;
    this.settings = settings;
  }
  graph;
  settings;
  best = /* @__PURE__ */ new Map();
  /** Functions whose verdicts may still rise, callers before callees. */
  unsettled = [];
  outcomes = /* @__PURE__ */ new Map();
  /** Conditions share their parts. These hold until some function's verdict rises. */
  evaluated = /* @__PURE__ */ new Map();
  /** Carries on under other settings, if every test so far comes out the same under them. Most variants' do. */
  adopt(settings) {
    const agrees = [...this.outcomes].every(([test, { level, explicit }]) => {
      const outcome = test.evaluator(settings);
      return outcome.level === level && outcome.explicit === explicit;
    });
    if (agrees) this.settings = settings;
    return agrees;
  }
  reachability(condition) {
    let reachability = this.evaluate(condition);
    while (this.unsettled.length > 0) {
      this.settle();
      reachability = this.evaluate(condition);
    }
    return reachability;
  }
  pathTo(site) {
    const path = [site];
    for (let from2 = this.best.get(site.fn)?.edge?.from; from2 && !path.includes(from2); from2 = this.best.get(from2.fn)?.edge?.from)
      path.unshift(from2);
    return path;
  }
  settle() {
    for (let changed = true; changed; ) {
      const count = this.unsettled.length;
      changed = false;
      for (const target of this.unsettled) changed = this.improve(target) || changed;
      changed ||= this.unsettled.length > count;
    }
    this.unsettled = [];
  }
  improve(target) {
    const before = rankOf(this.current(target));
    for (const edge of this.graph.edgesTo(target)) {
      const rank = rankOf(this.current(target));
      if (rank === rankOf(ALWAYS.reachability)) break;
      if (edge.from && rankOf(this.current(edge.from.fn)) <= rank) continue;
      const reachability = this.evaluate(this.graph.conditionOf(edge));
      if (rankOf(reachability) <= rank) continue;
      this.best.set(target, { reachability, edge });
      this.evaluated = /* @__PURE__ */ new Map();
    }
    return rankOf(this.current(target)) > before;
  }
  current(target) {
    const known = this.best.get(target);
    if (known) return known.reachability;
    this.best.set(target, { reachability: NEVER.reachability });
    const first = this.graph.edgesTo(target)[0]?.from;
    if (first) this.current(first.fn);
    this.unsettled.push(target);
    return NEVER.reachability;
  }
  resolver(test) {
    const outcome = this.outcomes.get(test) ?? test.evaluator(this.settings);
    this.outcomes.set(test, outcome);
    return outcome;
  }
  evaluate(condition) {
    if (condition.kind === "fixed") return condition.reachability;
    if (condition.kind === "test") return this.resolver(condition);
    if (condition.kind === "reached") return this.current(condition.target);
    if (condition.kind === "presumed") {
      const own = this.evaluate(condition.part);
      return own.level === LEVEL.unknown || own.level >= LEVEL.on ? ALWAYS.reachability : own;
    }
    let reachability = this.evaluated.get(condition);
    if (reachability) return reachability;
    const isAll = condition.kind === "all";
    reachability = (isAll ? ALWAYS : NEVER).reachability;
    for (const part of condition.parts) {
      reachability = (isAll ? weaker : stronger)(reachability, this.evaluate(part));
      if (rankOf(reachability) === rankOf((isAll ? NEVER : ALWAYS).reachability)) break;
    }
    this.evaluated.set(condition, reachability);
    return reachability;
  }
};

// src/frontends/go/guards/gates.ts
var Gates = class {
  constructor(code2, conditions, commands, tables) {
    this.code = code2;
    this.conditions = conditions;
    this.commands = commands;
    this.tables = tables;
  }
  code;
  conditions;
  commands;
  tables;
  solutions = [];
  evaluator(settings) {
    const adopted = this.solutions.find((each2) => each2.adopt(settings));
    const solution = adopted ?? new Solution(this, settings);
    if (!adopted) this.solutions.push(solution);
    return {
      settings,
      reachability: (condition) => solution.reachability(condition),
      pathTo: (site) => solution.pathTo(site)
    };
  }
  edgesTo(target) {
    return this.code.program.edgesTo(target);
  }
  conditionOf = memoize(({ from: from2, calledAt, instance }) => {
    const { anywhere } = this.code;
    return all([
      ...from2 ? [this.conditions.at(from2, anywhere), this.commands.conditionOf(from2), this.tables.conditionOf(from2)] : [],
      calledAt ? this.conditions.guards(calledAt, anywhere) : ALWAYS,
      instance ? { kind: "reached", target: instance } : ALWAYS
    ]);
  });
};

// src/frontends/go/guards/tables.ts
var Tables = class {
  constructor(code2, conditions, readings) {
    this.code = code2;
    this.conditions = conditions;
    this.readings = readings;
  }
  code;
  conditions;
  readings;
  conditionOf(entry) {
    const flag = this.flagCalling(entry);
    if (flag) return comparison2({ reading: flag }, "!=", { constant: "" }, true);
    const table = entry.kind === "call" ? void 0 : this.tablesIn(entry.fn).get(entry);
    if (!table) return entry.kind === "call" ? ALWAYS : this.calledFromRegistry(entry);
    return table.type.kind === "map" ? this.picked(table, entry) : all([this.switchedOn(table), this.calledThroughField(table, entry)]);
  }
  /** The function of `flag.Func`, and the `Set` method of `flag.Var`, run only if the flag is given. */
  flagCalling(entry) {
    const call2 = entry.kind === "closure" ? entry.fn.calls.find(({ args }) => args.includes(entry)) : entry;
    const name = call2?.kind === "call" && call2.callee.kind === "select" ? call2.callee.name : "";
    if (!call2 || !(call2 === entry ? /^VarP?$/ : /^(Bool)?Func$/).test(name)) return void 0;
    const made = { expr: call2, context: this.code.anywhere };
    return this.readings.of(call2 === entry ? { ...made, kind: "written" } : { ...made, kind: "result", index: 0 });
  }
  /** `Register("name", f)` at start-up only keeps `f`. It runs where it is looked up and called. */
  calledFromRegistry(entry) {
    const { program, flow } = this.code;
    const fn = program.typing.functionOf(entry);
    const keeper = fn && this.runsAtStartUp(entry.fn) ? entry.fn.calls.find(({ args }) => args.includes(entry)) : void 0;
    if (!fn || !keeper || !program.typing.functionOf(keeper.callee)) return ALWAYS;
    const calls2 = flow.calls.callersOf(fn);
    return calls2.length > 0 ? this.anyOf(calls2) : ALWAYS;
  }
  /** A function in an own struct's field that is only ever called runs where the field is called. */
  calledThroughField(row, entry) {
    const { typing } = this.code.program;
    const key = row.entries.find(({ value }) => value === entry)?.key;
    const member = key?.kind === "name" && typing.functionOf(entry) ? typing.shapes.member(row.type, key.name) : void 0;
    if (member?.kind !== "field") return ALWAYS;
    const calls2 = this.callsThrough(member.field);
    if (!calls2) return ALWAYS;
    const isOneOfSeveral = this.code.flow.uses.literalsWith(member.field).filter(({ fn }) => this.runsAtStartUp(fn)).length > 1;
    const isPicked = isOneOfSeveral && calls2.every(({ callee }) => callee.kind === "select" && isLookedUp(callee.from));
    const name = typing.functionOf(entry)?.name ?? "";
    return all([
      this.anyOf(calls2),
      isPicked ? fixed(LEVEL.unknown, `the name that is looked up at run time picks ${code(name)}`) : ALWAYS
    ]);
  }
  /** Undefined if the field's value is also handed on, or may be selected where the types are not known. */
  callsThrough = memoize(({ name }) => {
    const { references, indirectCalls } = this.code.program;
    const selects = (expr) => expr.kind === "select" && expr.name === name;
    const isTested = (expr) => [...expr.fn.calls, ...expr.fn.returns.map(({ at }) => at)].some(
      (site) => [...guardsOf(site)].some(({ test }) => test.kind === "operation" && test.operands.includes(expr))
    );
    const isKept = references.filter(selects).every(isTested) && this.code.methodCalls(name).length === 0;
    const calls2 = indirectCalls.filter(({ callee }) => selects(callee));
    return isKept ? calls2 : void 0;
  });
  /** An `init` function or a package variable's initialiser. */
  runsAtStartUp(fn) {
    return fn.name !== "main" && this.code.program.edgesTo(fn).some(({ from: from2 }) => !from2);
  }
  anyOf(calls2) {
    return any(calls2.map((call2) => this.conditions.at(call2, this.code.anywhere)));
  }
  tablesIn = memoize(
    ({ literals }) => new Map(literals.flatMap((literal2) => literal2.entries.map(({ value }) => [value, literal2])))
  );
  picked(table, entry) {
    const { code: code2 } = this;
    const [key] = code2.values(table.entries.find(({ value }) => value === entry)?.key);
    const lookups = code2.program.indirectCalls.flatMap(({ callee }) => {
      const definition = callee.kind === "name" && callee.local?.kind === "variable" ? callee.local.definitions[0]?.value : void 0;
      const lookup = definition ?? callee;
      return lookup.kind === "element" && code2.values(lookup.from).some(({ expr }) => expr === table) ? [lookup] : [];
    });
    if (key?.kind !== "constant" || lookups.length === 0) return ALWAYS;
    return any(
      lookups.map(({ index }) => {
        const names = this.readings.merged(code2.values(index));
        if (!names?.label) return names ? ALWAYS : UNFOLLOWED;
        const label = `${names.label} with ${code(String(key.value))} in it`;
        const read4 = (settings) => {
          const list = names.read(settings);
          return list === void 0 ? void 0 : String(list).split(",").includes(String(key.value));
        };
        return comparison2({ reading: { ...names, label, read: read4, isTest: true } }, "==", { constant: true }, true);
      })
    );
  }
  switchedOn(row) {
    const { shapes } = this.code.program.typing;
    const shape = shapes.underlying(row.type);
    const fields = shape?.kind === "struct" ? shape.fields : [];
    const index = fields.findIndex(
      ({ name, type }) => /^(is)?(on|enabled?)$/i.test(name) && shapes.identify(type)?.name === "bool"
    );
    const written = index < 0 ? void 0 : row.entries[0]?.key ? entryNamed(row, fields[index]?.name ?? "") : row.entries[index]?.value;
    return written && written.kind !== "constant" ? this.conditions.holds(written, true, this.code.anywhere) : ALWAYS;
  }
};
function isLookedUp(expr) {
  const [defined] = variableOf(expr)?.definitions ?? [];
  const source = defined?.value ?? expr;
  return source.kind === "element" && source.index !== void 0 && source.index.kind !== "constant" && variableOf(source.index)?.definitions[0]?.value.kind !== "key";
}

// src/frontends/go/kinds/constants.ts
var MAX_DEPTH6 = 8;
var MAX_STRINGS = 64;
var WELL_KNOWN = [
  [/^k8s\.io\/.*\/v1\.NamespaceAll$|\/pkg\/cache\.AllNamespaces$/, ""],
  [/^k8s\.io\/.*\/v1\.NamespaceDefault$/, "default"],
  [/^k8s\.io\/.*\/v1\.NamespaceSystem$/, "kube-system"],
  [/^k8s\.io\/api\/rbac\/v1\w*\.(Verb|Resource|APIGroup)All$/, "*"]
];
var NAMED_AFTER_VALUE = /^k8s\.io\/api\/core\/v1\.Resource(\w+s)$|resourcelock\.(\w+)ResourceLock$/;
var SAME_SCHEMA = /^(GroupVersion|GroupKind|GroupResource|WithVersion)$/;
var groupOfApiVersion = (apiVersion) => apiVersion.includes("/") ? apiVersion.replace(/\/.*/, "") : "";
var Constants = class {
  constructor(code2, kinds) {
    this.code = code2;
    this.kinds = kinds;
  }
  code;
  kinds;
  strings(values, depth = 0) {
    const all2 = values.flatMap((value) => depth > MAX_DEPTH6 ? [void 0] : this.stringsOf(value, depth + 1));
    return [...new Set(all2)].slice(0, MAX_STRINGS);
  }
  /** The string, if it is known and there is just one. */
  only(values) {
    const [text2, ...others] = this.strings(values);
    return others.length === 0 ? text2 : void 0;
  }
  /** The strings that are known, leaving out fields that are not set. */
  known(values) {
    return this.strings(present(values)).filter((each2) => each2 !== void 0);
  }
  schemas(values, depth = 0) {
    return values.flatMap((value) => depth > MAX_DEPTH6 ? [void 0] : this.schemasOf(value, depth + 1));
  }
  stringsOf(value, depth) {
    const { code: code2 } = this;
    if (value.kind === "constant") return value.value === null ? [] : [String(value.value)];
    if (value.kind === "external") return [this.externalString(value.path, value.name)];
    if (value.kind === "member" && /^(Group|Kind|Resource)$/.test(value.name) && !isOmitted(value)) {
      return this.schemas([value.of], depth).map((schema) => schema?.[value.name.toLowerCase()]);
    }
    if (value.expr.kind === "operation" && value.expr.operator === "+") {
      return this.joined(
        value.expr.operands.map((operand) => code2.values(operand, value.context)),
        depth,
        (parts) => parts.join("")
      );
    }
    const source = code2.sourceOf(value);
    return source ? this.callStrings(source, depth) : [void 0];
  }
  callStrings(source, depth) {
    const args = source.call.args.map((_, index) => this.code.argument(source, index));
    if (source.qualified === "fmt.Sprintf") {
      return this.joined(
        args,
        depth,
        ([format = "", ...parts]) => format.replace(/%[svd]/g, () => parts.shift() ?? "")
      );
    }
    if (source.qualified === "strings.ToLower") return this.joined(args, depth, ([text2 = ""]) => text2.toLowerCase());
    if (/^path(\/filepath)?\.Join$/.test(source.qualified ?? ""))
      return this.joined(args, depth, (parts) => parts.join("/"));
    if (source.qualified || !/^(String|Identifier)$/.test(source.name)) return [void 0];
    const receivers = this.code.receiverValues(source);
    const apiVersions = this.schemas(receivers, depth).map(
      (schema) => schema && (schema.group ? `${schema.group}/v1` : "v1")
    );
    return apiVersions.some(Boolean) ? apiVersions : this.strings(receivers, depth);
  }
  joined(parts, depth, join10) {
    return parts.map((values) => this.strings(values, depth)).reduce(
      (rows, options) => rows.flatMap((row) => options.map((each2) => [...row, each2])).slice(0, MAX_STRINGS),
      [[]]
    ).map((row) => row.every((each2) => each2 !== void 0) ? join10(row) : void 0);
  }
  externalString(path, name) {
    const qualified = `${path}.${name}`;
    if (name === "GroupName" || name === "Group") return this.kinds.groupOf(path) ?? this.kinds.groupOf(`${path}/v1`);
    const spelled = NAMED_AFTER_VALUE.exec(qualified)?.slice(1).find(Boolean);
    if (spelled) return spelled.toLowerCase();
    const group = name.endsWith("Kind") ? this.kinds.groupOf(path) : void 0;
    if (group !== void 0) return this.kinds.catalog.byKind(group, name.replace(/Kind$/, ""))?.kind;
    return WELL_KNOWN.find(([pattern]) => pattern.test(qualified))?.[1];
  }
  schemasOf(value, depth) {
    const { code: code2 } = this;
    if (value.kind === "external") {
      const group = /^(Scheme)?GroupVersion$/.test(value.name) ? this.kinds.groupOf(value.path) : void 0;
      return [group === void 0 ? void 0 : { group }];
    }
    if (value.kind === "object") return this.literalSchemas(value, depth);
    if (value.kind === "member" && /^(Resource|GroupVersionKind|GroupVersion)$/.test(value.name))
      return this.schemas([value.of], depth);
    const source = code2.sourceOf(value);
    if (!source) return [void 0];
    const argument = (index) => this.strings(code2.argument(source, index), depth);
    if (source.name === "RESTMapping") return this.schemas(code2.argument(source, 0), depth);
    if (source.name === "ParseGroupVersion")
      return argument(0).map((each2) => each2 === void 0 ? each2 : { group: groupOfApiVersion(each2) });
    if (source.name === "FromAPIVersionAndKind") {
      return combine2(
        argument(0).map((each2) => each2 && groupOfApiVersion(each2)),
        "kind",
        argument(1)
      );
    }
    if (source.qualified) return [void 0];
    if (SAME_SCHEMA.test(source.name)) return this.schemas(code2.receiverValues(source), depth);
    const part = { WithKind: "kind", WithResource: "resource" }[source.name];
    return part ? combine2(
      this.schemas(code2.receiverValues(source), depth).map((schema) => schema?.group),
      part,
      argument(0)
    ) : [void 0];
  }
  literalSchemas(value, depth) {
    const typeName = this.code.program.typing.shapes.identify(value.type)?.name ?? "";
    if (!typeName.startsWith("Group")) return [void 0];
    const unkeyed = value.expr.kind === "composite" ? value.expr.entries.filter(({ key }) => !key) : [];
    const valuesOf = (name) => unkeyed.length > 0 ? this.code.values(unkeyed.at(name === "Group" ? 0 : -1)?.value, value.context) : this.code.field([value], name);
    const read4 = (name) => this.strings(present(valuesOf(name)), depth);
    const part = ["Kind", "Resource"].find((name) => typeName.endsWith(name));
    const written = read4("Group");
    const groups = written.length > 0 ? written : [""];
    if (!part) return groups.map((group) => group === void 0 ? group : { group });
    return combine2(groups, part === "Kind" ? "kind" : "resource", read4(part));
  }
};
function combine2(groups, part, names) {
  if (names.length === 0 || new Set(groups).size > 1 && names.length > 1) return [void 0];
  return groups.flatMap(
    (group) => names.map((name) => group === void 0 || !name ? void 0 : { group, [part]: name })
  );
}

// src/frontends/go/kinds/objects.ts
var MAX_DEPTH7 = 6;
var OBJECT_META = /apimachinery\/pkg\/apis\/meta\/v1\.(Object|List)Meta$|\.ObjectMetaApplyConfiguration$/;
var SAME_KIND_AS_ARGUMENT = /^(reflect\.(New|TypeOf|ValueOf|Indirect)|.*\.(GVKForObject|ApplyConfigurationFromUnstructured|Accessor|ExtractList))$/;
var SAME_KIND_AS_RECEIVER = /^(Elem|Interface|Type|GroupVersionKind|UnstructuredContent|GetKind|With[A-Z]\w*)$/;
var Objects = class {
  constructor(code2, kinds, constants2) {
    this.code = code2;
    this.kinds = kinds;
    this.constants = constants2;
  }
  code;
  kinds;
  constants;
  of(expr, context, depth = 0) {
    const declared = this.ofType(this.code.program.typing.typeOf(expr));
    return declared ? [declared] : this.ofValues(this.code.values(expr, context), depth);
  }
  ofValues(values, depth = 0) {
    if (depth > MAX_DEPTH7) return [void 0];
    const byKind = /* @__PURE__ */ new Map();
    for (const value of values.filter((each2) => this.isObject(each2))) {
      for (const found of this.ofValue(value, depth + 1)) {
        const key = found && `${found.group}/${found.resource}/${found.unstructured}`;
        const ways = found?.madeAt?.map((sites) => [...sites, ...sitesOf(value)]) ?? [sitesOf(value)];
        byKind.set(key, found && { ...found, madeAt: [...byKind.get(key)?.madeAt ?? [], ...ways] });
      }
    }
    return [...byKind.values()];
  }
  /** A struct's own field that nothing sets is still an object of its type, and a call fills an empty list's items. */
  isObject(value) {
    if (value.kind === "unset") return this.ofType(value.type) !== void 0;
    return value.kind === "member" && /^(\[\]|Items)$/.test(value.name) || present([value]).length > 0;
  }
  ofType = memoize((type) => {
    const identity = this.code.program.typing.shapes.identify(type);
    if (!identity) return void 0;
    const isObject = !identity.declaration || this.code.libraryTypes(type).some((name) => OBJECT_META.test(name));
    const target = isObject && !identity.name.endsWith("Interface") ? this.kinds.ofType(identity) : void 0;
    return identity.declaration && target?.groupUnknown ? void 0 : target;
  });
  /** The resources that `schema.GroupVersionKind` or `GroupVersionResource` values name. */
  ofSchemas(values, depth = 0) {
    return present(values).flatMap((value) => {
      const named = this.constants.schemas([value]).map((schema) => this.ofSchema(schema));
      const source = value.kind === "result" && !named.some(Boolean) ? this.code.sourceOf(value) : void 0;
      return source ? this.ofResult(source, depth + 1) : named;
    });
  }
  ofSchema(schema) {
    const { group = "", kind, resource } = schema ?? {};
    const target = kind ? this.kinds.ofKind(group, kind) : resource ? this.kinds.ofResource(group, resource) : void 0;
    return group === "" && !this.kinds.catalog.byResource("", target?.resource ?? "") ? void 0 : target;
  }
  ofValue(value, depth) {
    const typed3 = this.ofType(value.type);
    if (typed3) return [typed3];
    const unstructured = this.code.libraryTypes(value.type).some((name) => name.includes("/unstructured."));
    const stated = this.stated(value, depth);
    const found = stated.length > 0 ? stated : this.derived(value, depth);
    return found.length > 0 ? found.map((each2) => each2 && { ...each2, unstructured: unstructured || each2.unstructured }) : [void 0];
  }
  /** The kind of the object that a value is a part, a copy or another form of. */
  derived(value, depth) {
    if (value.kind === "member")
      return /^(\[\]|Items|Object)$/.test(value.name) ? this.ofValues([value.of], depth) : [];
    const wrapped = this.code.program.typing.shapes.unread(value.type).find(
      ({ via, identity }) => via.length > 0 && /^Object$|^(?!(Object|Type)Meta).+ApplyConfiguration$/.test(identity.name)
    );
    if (wrapped) return this.ofValues(this.code.field([value], ...wrapped.via.map(({ name }) => name)), depth);
    const source = this.code.sourceOf(value);
    return source ? this.ofResult(source, depth) : [];
  }
  ofResult(source, depth) {
    const { code: code2 } = this;
    if (SAME_KIND_AS_ARGUMENT.test(source.qualified ?? "") || /^(ToUnstructured|GroupVersionKindFor|ObjectKinds)$/.test(source.name)) {
      return this.of(source.call.args[0], source.context, depth);
    }
    if (source.qualified?.includes("/applyconfiguration")) {
      return [
        this.kinds.ofType({ path: source.qualified.replace(/\.\w+$/, ""), name: source.name.replace(/^Extract/, "") })
      ];
    }
    if (source.qualified || depth > MAX_DEPTH7) return [void 0];
    if (/^(Get|Create|Update|UpdateStatus|Patch|List)$/.test(source.name)) {
      return code2.receiverValues(source).flatMap((client) => typedClient(code2, this.kinds, client).map(({ target }) => target));
    }
    if (source.name === "New") return this.ofSchemas(code2.argument(source, 0), depth);
    return SAME_KIND_AS_RECEIVER.test(source.name) ? this.ofValues(code2.receiverValues(source), depth) : [void 0];
  }
  /** The kind that the code writes into an unstructured or metadata-only object. */
  stated(value, depth) {
    const { code: code2 } = this;
    const calls2 = code2.flow.mutations.of(value).flatMap(({ use, rest, context }) => use.kind === "method" && rest.length === 0 ? [{ use, context }] : []);
    const set = (method) => calls2.filter(({ use }) => use.name === method).flatMap(({ use, context }) => code2.values(use.call.args[0], context));
    const whole = set("SetGroupVersionKind");
    if (whole.length > 0) return this.ofSchemas(whole, depth);
    const content = value.kind === "object" ? present([...code2.field([value], "Object"), ...set("SetUnstructuredContent")]) : [];
    const written = (field, key) => [
      ...set(`Set${field}`),
      ...value.kind === "object" ? present([...code2.field([value], "TypeMeta", field), ...code2.field([value], field)]) : [],
      ...content.filter(({ kind }) => kind === "object").flatMap((map) => code2.flow.heap.elementsAt(map, key))
    ];
    const kindValues = written("Kind", "kind");
    if (kindValues.length === 0)
      return this.ofValues(
        content.filter(({ kind }) => kind !== "object"),
        depth
      );
    const [apiVersion, ...others] = this.constants.strings(written("APIVersion", "apiVersion"));
    if (apiVersion === void 0 || others.some((each2) => groupOfApiVersion(each2 ?? "?/") !== groupOfApiVersion(apiVersion)))
      return [void 0];
    return this.constants.strings(kindValues).map((kind) => kind ? this.kinds.ofKind(groupOfApiVersion(apiVersion), kind) : void 0);
  }
};
function sitesOf(value) {
  const stored = value.trail?.stored?.site;
  if (value.kind !== "object") return stored ? [stored] : [];
  const lists = stepsOf(value).flatMap(
    ({ part }) => part?.of.kind === "object" && part.of.expr.kind === "call" ? [part.of.expr] : []
  );
  return [value.expr, ...lists.slice(-1)];
}

// src/frontends/go/pass.ts
var Pass = class {
  constructor(program, kinds) {
    this.kinds = kinds;
    this.code = new Code(program);
    this.constants = new Constants(this.code, kinds);
    this.objects = new Objects(this.code, kinds, this.constants);
    this.readings = new SettingRefs(this.code, this.constants);
    this.conditions = new Conditions(this.code, this.readings);
    this.commands = new Commands(this.code, this.constants);
    this.gates = new Gates(
      this.code,
      this.conditions,
      this.commands,
      new Tables(this.code, this.conditions, this.readings)
    );
    this.identities = new Identities(this.code, this.readings);
    this.clients = new RuntimeClients(this.code, this.constants, this.identities);
    const options = new ManagerOptions(this.code, this.conditions);
    this.cache = new CacheScope(options, this.objects, this.readings);
    this.cachedKinds = new CachedKinds(options, this.objects, this.readings);
    this.places = new Places(this.code, this.objects, this.readings, this.cache);
  }
  kinds;
  code;
  constants;
  objects;
  readings;
  conditions;
  commands;
  gates;
  identities;
  clients;
  cache;
  cachedKinds;
  places;
  /** Finds the kinds at a site, apart for each caller that decides them, and says what is asked for each. */
  resolveCall(site, find, ask2) {
    try {
      return this.code.flow.forSite(() => this.followCall(site, find, ask2));
    } catch {
      return { site, requests: [], resolved: false };
    }
  }
  followCall(site, find, ask2) {
    const instances = this.code.byCaller.ask(
      find,
      (found2) => found2.every((each2) => each2 && each2.resource === found2[0]?.resource)
    );
    const requests = instances.flatMap(({ answer, callers, context }) => {
      return answer.flatMap((target) => {
        if (!target) return [];
        const origin = { site, callers, context, namedAt: this.namingLine(target, site, callers) };
        const made = target.madeAt?.map(
          (sites) => all(sites.map((each2) => this.conditions.at(each2, this.code.anywhere)))
        );
        return ask2(target, origin).map((asked2) => ({
          target,
          origin,
          ...asked2,
          condition: all([made ? any(made) : ALWAYS, asked2.condition ?? ALWAYS])
        }));
      });
    });
    const found = instances.flatMap(({ answer }) => answer);
    return { site, requests, resolved: found.length > 0 && found.every(Boolean) };
  }
  /** The innermost line of a chain that shows the kind. The outer ones may only have supplied a receiver. */
  namingLine(target, site, callers) {
    const { typing } = this.code.program;
    const made = target.madeAt?.flat() ?? [];
    const shows = (line) => made.some(({ fn }) => fn === line.fn) || line.kind === "call" && line.args.some((arg) => this.objects.ofType(typing.typeOf(arg))?.resource === target.resource);
    const isDirect = callers.length < 3 || target.unstructured;
    return callers.find((line) => shows(line) && !shows(site)) ?? (isDirect ? callers.at(-1) : site);
  }
  /** For a site whose resources are fixed. */
  fixedCall(site, asked2) {
    const origin = { site, callers: [], context: this.code.anywhere };
    return { site, requests: asked2.map((each2) => ({ ...each2, origin })), resolved: true };
  }
};

// src/frontends/go/roles/containers.ts
var UNSHOWN = "$(UNKNOWN)";
var MAX_COMMANDS = 8;
function textUnder({ code: code2, constants: constants2, readings }, values) {
  const reading3 = code2.flow.within(SETTING_STEPS, () => readings.merged(values));
  const [usual, ...others] = constants2.known(values).filter(Boolean);
  return (settings) => String(reading3?.read(settings) ?? "") || (others.length === 0 ? usual : void 0);
}
function containersOf(pass, pod) {
  const { code: code2, constants: constants2 } = pass;
  const written = ["Containers", "InitContainers"].flatMap((list) => code2.elements(present(code2.field(pod, list))));
  const literals = uniqueBy(
    written.filter(({ kind }) => kind === "object"),
    ({ expr }) => expr
  );
  return literals.flatMap((literal2) => {
    const field = (name2) => present(code2.field([literal2], name2));
    const image = textUnder(pass, field("Image"));
    const [args = []] = listsOf(pass, field("Args"));
    const commands = listsOf(pass, field("Command")).slice(0, MAX_COMMANDS);
    const name = constants2.only(field("Name")) ?? literal2.expr.fn.name;
    const rest = {
      name,
      args,
      ...environmentOf(pass, field("Env"), field("EnvFrom")),
      source: locationOf(literal2.expr)
    };
    return (commands.length > 0 ? commands : [[]]).map((command) => (settings) => ({
      ...rest,
      command,
      image: image(settings) ?? ""
    }));
  });
}
var isLiteral = ({ kind, expr }) => kind === "object" && expr.kind === "composite";
function listsOf({ code: code2, constants: constants2 }, lists) {
  const wordsOf6 = ({ expr, context }) => {
    const items = expr.kind === "composite" ? expr.entries.map(({ value }) => value) : expr.kind === "call" ? expr.args.slice(1) : [];
    return items.map((item) => {
      const values = code2.values(item, context);
      return constants2.only(values) ?? `${flagOf(values)}${UNSHOWN}`;
    });
  };
  const flagOf = ([value]) => {
    const { expr, context } = value ?? {};
    const [first] = expr?.kind === "operation" ? expr.operands : expr?.kind === "call" ? expr.args : [];
    return /^--?[\w.-]+=/.exec(constants2.only(code2.values(first, context)) ?? "")?.[0] ?? "";
  };
  const appended = lists.filter((list) => list.kind === "object" && !isLiteral(list)).flatMap(wordsOf6);
  const optional = unique(appended).flatMap(
    (word) => word.startsWith("-") ? `${word.replace(/=.*/s, "")}=${UNSHOWN}` : []
  );
  const starts = uniqueBy(lists.filter(isLiteral).map(wordsOf6), String).filter(({ length }) => length > 0);
  if (starts.length === 0)
    return lists.length > 0 ? [[...appended.filter((word) => !word.startsWith("-")).slice(0, 1), ...optional]] : [];
  return starts.map((start) => [...start, ...optional]);
}
function environmentOf({ code: code2, constants: constants2 }, lists, sources2) {
  const variables = lists.flatMap(
    (list) => code2.elements([list]).map((variable) => {
      const isCertain = isLiteral(list) && list.expr.guard === variable.expr.guard;
      const value = isCertain ? constants2.only(present(code2.field([variable], "Value"))) : void 0;
      return [constants2.only(code2.field([variable], "Name")), value ?? null];
    })
  );
  const hiddenEnv = code2.elements(sources2).length > 0 || variables.some(([name]) => name === void 0);
  return { env: Object.fromEntries(variables.filter(([name]) => name !== void 0)), hiddenEnv };
}

// src/frontends/go/roles/names.ts
var ANY2 = "<name>";
var MAX_DEPTH8 = 6;
var MAX_NAMES2 = 16;
function namesOf(pass, values) {
  return spell(pass, values, 0).filter((name) => name !== "" && name !== ANY2);
}
var isFixedName = (name) => !name.includes("<");
var metaName = ({ code: code2 }, objects) => code2.field(objects, "ObjectMeta", "Name");
function spell(pass, values, depth) {
  if (depth > MAX_DEPTH8) return [ANY2];
  return unique(values.flatMap((value) => spellOne(pass, value, depth + 1))).slice(0, MAX_NAMES2);
}
function spellOne(pass, value, depth) {
  const { code: code2, constants: constants2 } = pass;
  if (value.kind === "constant") return [String(value.value ?? "")];
  if (value.kind === "member" && value.name === "Name") return nameOfObject(pass, value.of, depth);
  if (value.expr.kind === "operation" && value.expr.operator === "+") {
    const parts = value.expr.operands.map((operand) => code2.values(operand, value.context));
    return joined3(pass, parts, depth, (row) => row.join(""));
  }
  const source = code2.sourceOf(value);
  if (source?.qualified === "fmt.Sprintf") {
    const parts = source.call.args.map((_, index) => code2.argument(source, index));
    return joined3(pass, parts, depth, ([format = "", ...row]) => format.replace(/%[svd]/g, () => row.shift() ?? ""));
  }
  if (source?.name === "GetName") return code2.receiverValues(source).flatMap((each2) => nameOfObject(pass, each2, depth));
  return [constants2.only([value]) ?? ANY2];
}
function nameOfObject(pass, object, depth) {
  if (object.kind === "member" && object.name === "ObjectMeta") return nameOfObject(pass, object.of, depth);
  const kind = pass.objects.ofType(
    object.kind === "unset" && object.field.name === "ObjectMeta" ? object.owner : object.type
  );
  if (kind?.own) return [`<${kind.objectKind}>`];
  const written = object.kind === "object" ? metaName(pass, [object]) : [];
  return written.length > 0 ? spell(pass, written, depth) : [ANY2];
}
function joined3(pass, parts, depth, join10) {
  return parts.map((values) => unique(spell(pass, values, depth).map((name) => name.replace(/<\w+>/g, ANY2)))).reduce(
    (rows, names) => rows.flatMap((row) => names.map((name) => [...row, name])).slice(0, MAX_NAMES2),
    [[]]
  ).map(join10);
}

// src/frontends/go/roles/bindings.ts
var ROLE_KINDS3 = ["Role", "ClusterRole"];
var BINDING_KINDS3 = ["RoleBinding", "ClusterRoleBinding"];
var createdBindings = memoizeWeakly((pass) => {
  const { code: code2, constants: constants2 } = pass;
  const roles = ROLE_KINDS3.flatMap(
    (kind) => eachWritten(
      pass,
      kind,
      "Rules",
      (role, rules) => ({
        kind,
        names: namesOf(pass, metaName(pass, role)),
        rules: code2.elements(rules).filter(isWrittenInCode).map((rule) => ruleOf(pass, rule))
      })
    )
  );
  return BINDING_KINDS3.flatMap(
    (kind) => eachWritten(pass, kind, "Subjects", (binding, subjects) => ({
      names: namesOf(pass, code2.field(code2.elements(subjects), "Name")),
      subjects: () => code2.field(code2.elements(subjects), "Name"),
      roleKinds: constants2.known(code2.field(binding, "RoleRef", "Kind")),
      roleNames: namesOf(pass, code2.field(binding, "RoleRef", "Name"))
    })).map(({ names, subjects, roleKinds, roleNames }) => {
      const kinds = ROLE_KINDS3.filter((each2) => roleKinds.length === 0 || roleKinds.includes(each2));
      const refs = roleNames.flatMap((name) => kinds.map((roleKind) => ({ kind: roleKind, name })));
      const found = refs.map((roleRef) => ({
        roleRef,
        created: roles.filter((role) => role.kind === roleRef.kind && role.names.includes(roleRef.name))
      }));
      const rules = found.flatMap(({ created }) => created.flatMap((role) => role.rules));
      const bound = found.flatMap(({ roleRef, created }) => {
        if (created.length === 0) return isFixedName(roleRef.name) ? [{ kind, roleRef }] : [];
        return [
          {
            kind,
            roleRef,
            rules: uniqueBy(
              created.flatMap((role) => role.rules.flatMap((rule) => rule ?? [])),
              JSON.stringify
            )
          }
        ];
      });
      return { accounts: names, subjects, bound, isOpen: bound.length === 0 || rules.includes(void 0) };
    })
  );
});
var bindingsUnder = (pass, settings) => createdBindings(pass).map(({ accounts, subjects, bound }) => ({
  accounts: [...accounts, textUnder(pass, subjects())(settings) ?? []].flat(),
  bound
}));
function eachWritten(pass, kind, field, read4) {
  const { code: code2 } = pass;
  const isSingle = (found) => found.every(({ names }) => names.length <= 1);
  const contentOf4 = (object) => present(code2.field(object, field)).filter((value) => value.kind !== "member");
  const readIn = (object) => [contentOf4(object)].filter(({ length }) => length > 0).map((content) => read4(object, content));
  const literals = code2.literals(kind, RBAC_PACKAGE);
  const built = new Set(literals.flatMap((literal2) => contentOf4(code2.values(literal2))).map(({ expr }) => expr));
  const isCopy = (literal2) => !entryNamed(literal2, field) && contentOf4(code2.flow.heldValues(literal2)).every(({ expr }) => built.has(expr));
  return literals.filter((literal2) => !isCopy(literal2)).flatMap((literal2) => {
    const pooled = readIn(code2.flow.heldValues(literal2));
    if (isSingle(pooled)) return pooled;
    const apart = code2.byCaller.ask((context) => readIn(code2.values(literal2, context)), isSingle).flatMap(({ answer }) => answer);
    return apart.length > 0 ? uniqueBy(apart, JSON.stringify) : pooled;
  });
}
var isWrittenInCode = ({ kind }) => kind !== "unset" && kind !== "member";
function ruleOf({ code: code2, constants: constants2 }, rule) {
  if (rule.kind !== "object") return void 0;
  const [apiGroups = [], resources = [], verbs = []] = ["APIGroups", "Resources", "Verbs"].map(
    (field) => constants2.strings(code2.elements(present(code2.field([rule], field)))).map((text2) => text2 ?? "*")
  );
  return { apiGroups, resources, verbs, resourceNames: [], nonResourceURLs: [], source: locationOf(rule.expr) };
}

// src/frontends/go/roles/asset-files.ts
var import_picomatch4 = __toESM(require_picomatch2(), 1);
import { posix as posix24 } from "node:path";

// src/yaml/template-text.ts
var UNKNOWN2 = "TEMPLATED";
var ACTION2 = /\{\{[\s\S]*?\}\}|\{%[\s\S]*?%\}|\$\{\w+\}|%[sv]/g;
function untemplate(template) {
  const conditional = /* @__PURE__ */ new Set();
  const oneLineActions = template.replaceAll("\r\n", "\n").replace(ACTION2, (action) => action.replaceAll("\n", " ") + "\n".repeat(action.split("\n").length - 1));
  let depth = 0;
  const lines = oneLineActions.split("\n").map((line, index) => {
    for (const [action] of line.matchAll(ACTION2)) {
      if (/^\{[{%]-?\s*(if|with|range|for)\b/.test(action)) depth++;
      else if (/^\{[{%]-?\s*end/.test(action)) depth--;
    }
    if (depth > 0) conditional.add(index + 1);
    return line.replace(ACTION2, "").trim() === "" ? "" : line.replace(ACTION2, UNKNOWN2);
  });
  return { text: lines.join("\n"), conditional };
}

// src/yaml/rbac-in-template.ts
var HOLDS_RBAC = /^[ \t]*"?kind"?: *"?(Cluster)?Role(Binding)?"?,?\s*$/m;
var isKnown = (text2) => !text2.includes(UNKNOWN2);
function rbacInTemplate(template) {
  const { text: text2, conditional } = untemplate(template);
  return splitDocuments(text2).filter((section) => HOLDS_RBAC.test(section.text)).flatMap((section) => {
    const parsed = tryParse(section.text);
    return contentOf3(parsed?.value).map(({ path, ...content }) => {
      const line = section.line - 1 + (parsed?.spanOf(path)?.line ?? 1);
      return { ...content, line, inBranch: conditional.has(line) };
    });
  });
}
function tryParse(text2) {
  try {
    return parseYaml(text2);
  } catch (error) {
    if (error instanceof YamlError) return void 0;
    throw error;
  }
}
function contentOf3(object) {
  const kind = textOf(dig(object, "kind"));
  if (kind === "RoleBinding" || kind === "ClusterRoleBinding") {
    const roleRef = {
      kind: textOf(dig(object, "roleRef", "kind")),
      name: textOf(dig(object, "roleRef", "name"))
    };
    return isKnown(roleRef.kind + roleRef.name) ? [{ what: { type: "binding", roleRef }, into: [kind], path: ["roleRef"] }] : [];
  }
  if (kind !== "Role" && kind !== "ClusterRole") return [];
  return listOf(dig(object, "rules")).flatMap((written, index) => {
    const list = (field) => textsOf(dig(written, field));
    const known = (field) => list(field).filter(isKnown);
    const rule = {
      apiGroups: known("apiGroups"),
      resources: known("resources"),
      verbs: known("verbs"),
      nonResourceURLs: known("nonResourceURLs"),
      resourceNames: list("resourceNames")
    };
    const hasKnownNames = rule.resourceNames.every(isKnown) && (dig(written, "resourceNames") === void 0 || rule.resourceNames.length > 0);
    return [
      {
        what: { type: "rule", rule },
        into: [kind],
        path: ["rules", index],
        hasUnknownNames: !hasKnownNames
      }
    ];
  });
}

// src/frontends/go/roles/asset-files.ts
var MANIFEST = /\.(ya?ml|json)(\.(tm?pl|gotmpl|template))?$|\.(tm?pl|gotmpl)$/;
function findAssets(program, copies) {
  const { repo } = program.typing.workspace;
  const manifests = repo.files.filter(
    (path) => MANIFEST.test(path) && !isOutsideBuild(path) && !isAmongTests(path) && !/(^|\/)crds?\//.test(path)
  );
  const named = /* @__PURE__ */ new Map();
  const inline = [];
  for (const fn of program.functions) {
    for (const site of fn.strings) {
      const text2 = String(site.value);
      if (text2.includes("\n") && HOLDS_RBAC.test(text2))
        inline.push({ path: fn.file.path, text: text2, firstLine: fn.file.lineAt(site.pos), site });
      for (const path of inImage(text2, copies, manifests)) named.set(path, site);
    }
    const [definition] = fn.definitions;
    if (definition?.variable.global)
      for (const path of embedded(definition.value, manifests)) named.set(path, definition.value);
  }
  return [...inline, ...[...named].flatMap(([path, site]) => read(repo, path, site))];
}
function read(repo, path, site) {
  const text2 = repo.read(path) ?? "";
  return HOLDS_RBAC.test(text2) ? [{ path, text: text2, firstLine: 1, site }] : [];
}
function inImage(path, copies, manifests) {
  if (!/^(\.?\/[\w.-]+|[\w.-]+\/)[\w./-]*$/.test(path)) return [];
  const wanted = posix24.join("/", path).replace(/\/$/, "");
  return copies.filter(({ to }) => `${wanted}/`.startsWith(`${to}/`)).map(({ from: from2, to }) => `${from2}${wanted.slice(to.length)}`).flatMap((source) => manifests.filter((each2) => each2 === source || each2.startsWith(`${source}/`)));
}
function embedded({ fn }, manifests) {
  const before = fn.file instanceof GoFile ? fn.file.text.slice(Math.max(0, fn.pos - 1e3), fn.pos) : "";
  if (!before.includes("//go:embed")) return [];
  const above = /(?:[ \t]*\/\/.*\n)+[ \t]*(?:var\s+)?$/.exec(before)?.[0] ?? "";
  const patterns = [...above.matchAll(/\/\/go:embed (.*)/g)].flatMap(([, list = ""]) => list.trim().split(/\s+/)).map((pattern) => posix24.join(posix24.dirname(fn.file.path), pattern.replace(/^["`]?(all:)?|["`]$/g, "")));
  return patterns.length > 0 ? manifests.filter(
    (path) => import_picomatch4.default.isMatch(
      path,
      patterns.flatMap((each2) => [each2, `${each2}/**`])
    )
  ) : [];
}

// src/frontends/go/roles/assets.ts
var IN_BRANCH = fixed(LEVEL.unknown, "the template's condition holds");
function assetHandouts(asset, origin) {
  return rbacInTemplate(asset.text).filter(({ hasUnknownNames }) => !hasUnknownNames).map(({ what, into, line, inBranch }) => ({
    what,
    into,
    origin,
    asset: { path: asset.path, line: asset.firstLine - 1 + line },
    condition: inBranch ? IN_BRANCH : void 0
  }));
}

// src/frontends/go/roles/created-rules.ts
var CreatedRules = class {
  constructor(pass, callSites, origins, copies) {
    this.callSites = callSites;
    this.origins = origins;
    const mayWriteRbac = callSites.some(
      ({ writes, resolved, requests }) => writes && (!resolved || requests.some(({ target }) => target.group === RBAC_GROUP))
    );
    this.handouts = mayWriteRbac ? findHandouts(pass, copies) : [];
  }
  callSites;
  origins;
  handouts;
  under(evaluator) {
    return this.handouts.flatMap((handout) => this.judged(handout, evaluator) ?? []);
  }
  judged({ what, names, into, origin, asset, condition = ALWAYS }, evaluator) {
    const written = into.map((kind) => ({ kind, reachability: evaluator.reachability(this.writing(kind)[asset ? "possible" : "known"]) })).filter(({ reachability: reachability2 }) => reachability2.level > LEVEL.never).sort((a, b) => b.reachability.level - a.reachability.level);
    if (!written[0]) return void 0;
    const reachability = [
      evaluator.reachability(this.origins.of(origin)),
      evaluator.reachability(condition),
      written[0].reachability
    ].reduce(weaker);
    if (reachability.level === LEVEL.never) return void 0;
    const found = needContextOf(origin, reachability, evaluator);
    const circumstances = { ...found, scope: SOMEWHERE, evidence: asset ? [asset, ...found.evidence] : found.evidence };
    const kinds = written.map(({ kind }) => kind);
    if (what.type === "binding") return { ...what, ...circumstances, bindingKinds: kinds };
    const rule = names ? { ...what.rule, resourceNames: names(evaluator.settings) } : what.rule;
    return { ...what, rule, ...circumstances, roleKinds: kinds };
  }
  writing = memoize((kind) => {
    const known = writesOf(
      this.callSites.flatMap(({ requests }) => requests),
      RBAC_GROUP,
      kind
    ).map(this.origins.ofRequest);
    const unknown = this.callSites.filter(({ writes, resolved }) => writes && !resolved).map(({ site }) => this.origins.ofSite(site));
    return { known: any(known), possible: any([...known, ...unknown]) };
  });
};
function findHandouts(pass, copies) {
  const { program, anywhere } = pass.code;
  const inAssets = findAssets(program, copies).flatMap(
    (asset) => assetHandouts(asset, { site: asset.site, callers: [], context: anywhere })
  );
  return [...ruleLiterals(pass), ...ruleConfigurations(pass), ...roleReferences(pass), ...inAssets];
}

// src/frontends/go/roles/operands.ts
function findOperands(pass, origins) {
  const { code: code2 } = pass;
  const pods = code2.literals("PodSpec", /k8s\.io\/api\/core\/v1$/).flatMap((site) => {
    const spec = heldWithin(code2, site);
    const account = code2.field(spec, "ServiceAccountName").filter((value) => value.kind !== "member" || value.name !== "ServiceAccountName" || !isOmitted(value));
    const containers2 = account.length > 0 ? containersOf(pass, spec) : [];
    const origin = { site, callers: [], context: code2.anywhere };
    return containers2.length > 0 ? { origin, containers: containers2, names: namesOf(pass, account), given: textUnder(pass, account) } : [];
  });
  const bindings = pods.length > 0 ? createdBindings(pass) : [];
  const known = /* @__PURE__ */ new Map();
  return (evaluator) => pods.flatMap(({ origin, containers: containers2, names, given }) => {
    const reachability = evaluator.reachability(origins.of(origin));
    const { subject, bound, isOpen: isOpen2 } = cached(known, JSON.stringify(names), () => accessOf2(names, bindings));
    const account = subject ?? given(evaluator.settings);
    if (reachability.level === LEVEL.never || !account || account === "default") return [];
    return {
      ...needContextOf(origin, reachability, evaluator),
      account,
      containers: containers2.map((container) => container(evaluator.settings)),
      bound,
      isOpen: isOpen2
    };
  });
}
function accessOf2(names, bindings) {
  const own = bindings.filter(({ accounts }) => accounts.some((name) => names.includes(name)));
  return {
    subject: names.find((name) => own[0]?.accounts.includes(name)),
    bound: uniqueBy(
      own.flatMap(({ bound }) => bound),
      JSON.stringify
    ),
    // A binding whose subjects are not known may be for this account.
    isOpen: own.some(({ isOpen: isOpen2 }) => isOpen2) || bindings.some(({ accounts }) => accounts.length === 0)
  };
}
function heldWithin(code2, literal2) {
  const pathIn = (outer) => {
    if (outer === literal2) return [];
    if (outer.kind === "address") return pathIn(outer.of);
    for (const { key, value } of outer.kind === "composite" ? outer.entries : []) {
      const rest = pathIn(value);
      if (rest && key?.kind === "name") return [key.name, ...rest];
    }
    return void 0;
  };
  for (const { value } of literal2.fn.definitions) {
    const path = pathIn(value);
    if (path) return code2.field(code2.flow.heldValues(value), ...path);
  }
  return code2.values(literal2);
}

// src/frontends/go/roles/pod-accounts.ts
var HOLDS_PODS = /^(Pod|Deployment|StatefulSet|DaemonSet|ReplicaSet|Job|CronJob)$/;
var CORE = /k8s\.io\/api\/core\/v1$/;
function fixedPodAccounts(pass, callSites) {
  const { code: code2, constants: constants2 } = pass;
  const requests = callSites.flatMap((each2) => each2.requests);
  const createsAccounts = writesOf(requests, "", "ServiceAccount").length > 0;
  const created = code2.literals("ServiceAccount", CORE).filter(({ entries }) => entries.length > 0).flatMap((literal2) => constants2.strings(code2.field(code2.flow.heldValues(literal2), "ObjectMeta", "Name")));
  const mayCreateAny = createsAccounts ? created.length === 0 || created.includes(void 0) : callSites.some(({ writes, resolved }) => writes && !resolved);
  if (mayCreateAny) return [];
  return optionWrites(code2, [["PodSpec", CORE]], "ServiceAccountName").flatMap((site) => {
    const values = code2.values(site);
    const [name, ...others] = constants2.strings(present(values));
    const isFixed = name && name !== "default" && others.length === 0 && !values.some(isOmitted) && !created.includes(name);
    return isFixed ? [{ name, origin: { site, callers: [], context: code2.anywhere } }] : [];
  });
}
function scopeOfPods(requests, watched2, evaluator) {
  const reaches = requests.filter(({ writes, target }) => writes && HOLDS_PODS.test(target.objectKind ?? "")).map(({ ask: ask2 }) => ask2(evaluator));
  const created = reaches.filter(({ verbs }) => verbs.includes("create")).map(({ scope }) => scope);
  if (created.length === 0) return void 0;
  if (created.every((scope) => scope.in === "namespaces"))
    return { in: "namespaces", names: [...new Set(created.flatMap(({ names }) => names))] };
  return requests.some(({ target }) => target.own && target.namespaced) ? watched2(evaluator) : SOMEWHERE;
}

// src/frontends/go/program-analysis.ts
var isVendoredChoice = ({ origin, target }) => isInVendoredCode(origin) && target.unstructured === true;
var ProgramAnalysis = class {
  pass;
  origins;
  callSites;
  requests;
  createdRules;
  accounts;
  operands;
  isTolerated;
  handOvers;
  constructor(program, kinds, copies) {
    const pass = new Pass(program, kinds);
    this.pass = pass;
    this.origins = new Origins(pass);
    const modelled = LIBRARY_MODELS.flatMap((model) => model(pass));
    this.callSites = [...modelled, ...strayClientCalls(pass, new Set(modelled.map(({ site }) => site)))];
    const found = this.callSites.flatMap(({ requests }) => requests).filter((request) => !isVendoredChoice(request));
    this.requests = withoutOwnAdoptions(pass.identities.hasOthers ? withoutRemoteOwners(found) : found);
    this.isTolerated = toleranceOf(pass, this.requests);
    this.handOvers = handOversIn(pass.code, new Set(this.callSites.map(({ site }) => site)));
    this.accounts = fixedPodAccounts(pass, this.callSites);
    this.operands = findOperands(pass, this.origins);
    this.createdRules = new CreatedRules(pass, this.callSites, this.origins, copies);
  }
  under(settings) {
    const evaluator = this.pass.gates.evaluator(settings);
    let bindings;
    const canRun = ({ site }) => evaluator.reachability(this.origins.ofSite(site)).level > LEVEL.never;
    return {
      subcommand: this.pass.commands.picked(settings.words),
      needs: this.requests.flatMap((request) => this.need(request, evaluator) ?? []),
      createdRules: this.createdRules.under(evaluator),
      podAccounts: this.accounts.flatMap(({ name, origin }) => this.podAccount(name, origin, evaluator) ?? []),
      usesLibrary: this.handOvers.some(canRun) || this.callSites.some((site) => site.isTabled && canRun(site)),
      operands: this.operands(evaluator),
      bindings: () => bindings ??= bindingsUnder(this.pass, settings),
      doubts: () => [...this.doubts(), ...childProcessDoubts(this.pass, (site) => canRun({ site }))],
      calls: this.callSites.filter(canRun).map(this.callSite),
      handOvers: this.handOvers.filter(canRun)
    };
  }
  knownDoubts;
  doubts = () => this.knownDoubts ??= doubtsIn(this.pass, this.callSites, this.requests);
  callSite = memoize(
    ({ site, resolved, requests }) => ({
      key: `${site.fn.file.path}@${site.pos}`,
      at: locationOf(site),
      within: site.fn.name,
      resolved,
      untraced: requests.length === 0 && this.pass.identities.doubted.has(site),
      mayAsk: mayAskAt(site)
    })
  );
  need(request, evaluator) {
    const reachability = evaluator.reachability(this.origins.ofRequest(request));
    if (reachability.level === LEVEL.never || request.applies?.(evaluator) === false) return void 0;
    const ask2 = request.ask(evaluator);
    const key = `${reachability.level} ${wordingOf(reachability)} ${reachability.explicit} ${reachability.guard} ${JSON.stringify(ask2)}`;
    const known = this.needsOf(request);
    const need = known.get(key) ?? this.describe(request, ask2, reachability, evaluator);
    known.set(key, need);
    return need;
  }
  needsOf = memoize((_) => /* @__PURE__ */ new Map());
  describe(request, ask2, reachability, evaluator) {
    const { group, resource, objectKind, groupUnknown, pluralGuessed, namespaced } = request.target;
    return {
      group,
      resource: request.subresource ? `${resource}/${request.subresource}` : resource,
      objectKind,
      groupUnknown,
      pluralGuessed,
      tolerated: this.isTolerated(request, ask2.reason),
      ...this.pass.identities.mayBeOthers(request.origin.site, request.origin.context) && { mayGoElsewhere: true },
      ...ask2,
      ...needContextOf(request.origin, reachability, evaluator),
      scope: namespaced === false ? CLUSTER_SCOPED : ask2.scope
    };
  }
  podAccount(name, origin, evaluator) {
    const reachability = evaluator.reachability(this.origins.of(origin));
    const scope = reachability.level === LEVEL.never ? void 0 : scopeOfPods(this.requests, this.pass.places.watched, evaluator);
    return scope && { name, ...needContextOf(origin, reachability, evaluator), scope };
  }
};

// src/frontends/go/programs/unread.ts
var UNRESOLVED = "the kind of object is not known until run time";
var UNTRACED = "its client was not traced, and this program also talks to other clusters or as other users";
var SMALL_PROGRAM = 25e5;
function unreadSourceOf({ packages, typing: { workspace } }, builds) {
  const own = packages.filter(({ dir }) => !isVendored(dir));
  return [...brokenFiles(own), ...absentPackages(own, workspace), ...taggedFiles(own, workspace, builds)];
}
function brokenFiles(packages) {
  const files = packages.flatMap((each2) => each2.files);
  const isSmall = files.reduce((size, { text: text2 }) => size + text2.length, 0) < SMALL_PROGRAM;
  return files.flatMap((file) => {
    const fault = file.fault(isSmall || file.isUsed);
    if (!fault) return [];
    const why = `${fault.why} at line ${fault.line}, so needs in it may be missed`;
    return { what: file.path, why, cause: "broken", at: { path: file.path, line: fault.line } };
  });
}
function absentPackages(packages, workspace) {
  const why = "this package is imported and is not in the checkout, so its requests are not known. Check out the submodule or generate the code first";
  const absent = packages.flatMap(
    ({ files, module }) => unique(files.flatMap(({ imports }) => imports.map(({ path }) => path))).filter(
      (path) => workspace.lacks(path, module)
    )
  );
  return unique(absent).map((what) => ({ what, why, cause: "limit", key: what }));
}
function taggedFiles(packages, workspace, builds) {
  const hidden = packages.flatMap(({ dir }) => workspace.hiddenIn(dir));
  const mentioned = new Set(hidden.length > 0 ? builds.text.match(/[\w.]+/g) : []);
  const declares = (path) => /^(func|var)\b/m.test(workspace.repo.read(path) ?? "");
  const tagged = hidden.filter(({ path }) => declares(path)).flatMap(({ path, tags }) => tags.filter((tag) => mentioned.has(tag)).map((tag) => ({ path, tag })));
  return groupBy(tagged, ({ tag }) => tag).map(([{ path, tag }]) => ({
    what: `build tag ${code(tag)}`,
    why: "the files behind it were not read, so an image that is built with it may need more",
    cause: "limit",
    at: { path, line: 1 },
    key: `tag ${tag}`
  }));
}
function unknownLibraries(handOvers) {
  return uniqueBy(handOvers, ({ library }) => library).map(({ site, library }) => ({
    what: library,
    why: "this library is given a client, and Rolecall does not know what it requests",
    cause: "limit",
    at: locationOf(site),
    key: library
  }));
}
function unresolvedCalls(calls2) {
  return calls2.filter(({ resolved, untraced }) => !resolved || untraced).map(({ at, within, resolved, mayAsk }) => ({
    what: `${at.path}:${at.line}`,
    why: resolved ? UNTRACED : UNRESOLVED,
    cause: "limit",
    at,
    key: `call in ${within}`,
    ...mayAsk && { mayAsk }
  }));
}

// src/frontends/go/programs/reader.ts
var GoReader = class {
  constructor(workspace, evidence, builds, catalog, config) {
    this.workspace = workspace;
    this.evidence = evidence;
    this.builds = builds;
    this.catalog = catalog;
    this.config = config;
    this.typing = new Typing(workspace);
  }
  workspace;
  evidence;
  builds;
  catalog;
  config;
  typing;
  known = /* @__PURE__ */ new Map();
  read(main, container, namespace) {
    const started2 = this.commandLine(main, container);
    const key = JSON.stringify([main.dir, namespace, started2, container.env, container.hiddenEnv]);
    return cached(this.known, key, () => {
      const { analysis, unreadSource } = this.analyse(main);
      const { subcommand, calls: calls2, handOvers, ...found } = analysis.under(new Settings2(namespace, started2, container));
      const libraries = handOvers.filter(({ library }) => !unreadSource.some(({ what }) => what === library));
      const unread = [...unreadSource, ...unknownLibraries(libraries), ...unresolvedCalls(calls2)];
      return {
        program: [main.dir, ...subcommand].join(" "),
        ...found,
        calls: calls2,
        unread
      };
    });
  }
  commandLine(main, { command, args }) {
    const [image, ...others] = command.length > 0 ? [] : this.evidence.imagesOf(main);
    if (!image || others.length > 0) return commandLineOf(command, args);
    if (image.entrypoint.length === 0) return args.length > 0 ? { args } : commandLineOf(image.defaultArgs, []);
    return commandLineOf(image.entrypoint, args.length > 0 ? args : image.defaultArgs);
  }
  analyse = memoize((main) => {
    this.workspace.expect([main]);
    const program = new Program(this.typing, main);
    const images = this.evidence.imagesOf(main);
    const copies = (images.length > 0 ? images : this.builds.dockerfiles).flatMap((image) => image.copies);
    const kinds = new KindIndex(this.workspace, main.module, this.catalog, this.config.kinds);
    const analysis = new ProgramAnalysis(program, kinds, copies);
    return { analysis, unreadSource: unreadSourceOf(program, this.builds) };
  });
};

// src/frontends/go/index.ts
var FILES_WORTH_A_THREAD = 100;
var SOURCE3 = /\.go$|(^|\/)(go\.(mod|work)|\.ko\.ya?ml)$/;
var TEMPLATE = /\.(tm?pl|gotmpl|template|j2)$/;
var goFrontEnd = {
  owns(path, repo) {
    if (SOURCE3.test(path)) return !/_test\.go$|(^|\/)testdata\//.test(path);
    return isBuildFile(path) && !path.endsWith(".md") || TEMPLATE.test(path) && bytesOrNothing(repo, path)?.includes("kind:") === true;
  },
  /** A failure shows when the parser is first used. */
  prepare(repo) {
    if (repo.files.filter((path) => path.endsWith(".go")).length >= FILES_WORTH_A_THREAD) GoParser.enlistThread();
    GoParser.load().catch(() => void 0);
  },
  async open({ repo, config, catalog, installs: installs2 }) {
    const workspace = await Workspace.open(repo, kubernetesLibrary);
    const builds = readBuilds(repo);
    const evidence = new GoEvidence(workspace, builds, installs2);
    const reader = new GoReader(workspace, evidence, builds, catalog, config);
    return (container, rendered) => {
      const { workload } = rendered;
      const candidate2 = (main2, has) => ({
        name: main2.dir,
        has,
        rank: () => evidence.rankOf(main2, container),
        read: () => reader.read(main2, container, workload.account.namespace)
      });
      const named = entryFor(config, workload)?.package;
      if (named === void 0) return evidence.about(container, rendered).map(({ main: main2, has }) => candidate2(main2, has));
      const main = workspace.packageAt(posix25.normalize(named).replace(/(?<=.)\/$/, ""));
      if (main?.name !== "main") throw new InputError(`${CONFIG_PATH}: ${named} holds no Go main package`);
      return container === evidence.ownContainerOf(rendered) ? [candidate2(main, (it) => it === "config")] : [];
    };
  }
};

// src/frontends/images/index.ts
import { posix as posix26 } from "node:path";

// src/frontends/images/entry.ts
var onlyIf = (when, asks2, isShown = false) => isShown ? asks2 : asks2.map((ask2) => ({ ...ask2, onlyIf: when }));
function switched(given, usual, what, asks2) {
  if (given === null) return asks2.map((ask2) => ({ ...ask2, unknown: `\`${what}\` is on` }));
  return (given === void 0 ? usual : /^(true|1|t)$/i.test(given)) ? asks2 : [];
}
var withFlag = ({ settings }, name, usual, asks2) => switched(settings.flag(name, true), usual, `--${name}`, asks2);
var withFeature = ({ settings }, name, usual, asks2) => switched(settings.feature(name), usual, name, asks2);
function namespaces({ settings }, given) {
  if (given === null) return { in: "somewhere" };
  return { in: "namespaces", names: (given || settings.namespace).split(",") };
}

// src/frontends/images/csi.ts
var STORAGE = "storage.k8s.io";
var SNAPSHOT = "snapshot.storage.k8s.io";
var GROUP_SNAPSHOT = "groupsnapshot.storage.k8s.io";
var EVENTS = { resource: "events", verbs: ["create", "patch"], reason: "event", scope: SOMEWHERE };
var SECRETS = onlyIf("a class names a Secret", [{ resource: "secrets", verbs: ["get"], scope: SOMEWHERE }]);
function election(start) {
  const scope = namespaces(start, start.settings.flag("leader-election-namespace", false));
  return withFlag(start, "leader-election", false, [
    { ...calls("coordination.k8s.io", "leases", "get", "create", "update"), reason: "leader-election", scope },
    ...onlyIf("changes of leader are to be recorded", [EVENTS])
  ]);
}
function capacity(start) {
  const scope = namespaces(start, start.settings.env("NAMESPACE"));
  const owners = ["replicasets", "deployments"].map((resource) => calls("apps", resource, "get"));
  const level = start.settings.flag("capacity-ownerref-level", false) ?? "1";
  return [
    watches(STORAGE, "csistoragecapacities"),
    calls(STORAGE, "csistoragecapacities", "create", "update", "delete"),
    ...Number(level) >= 0 ? [calls("", "pods", "get")] : [],
    ...Number(level) >= 2 ? onlyIf("that kind owns the pod", owners) : []
  ].map((ask2) => ({ ...ask2, scope }));
}
var provisioner = {
  name: "csi-provisioner",
  source: "kubernetes-csi/external-provisioner: cmd/csi-provisioner, pkg/, and the vendored sig-storage-lib-external-provisioner",
  versions: ["2.0", "6.3"],
  asks(start) {
    const { settings, since, isBeside } = start;
    const finalizers = [calls("", "persistentvolumes", since("5.0") ? "patch" : "update")];
    const topology = [watches(STORAGE, "csinodes"), watches("", "nodes")];
    const isTopologyChosen = settings.feature("Topology") === "true" && !settings.flag("node-deployment", true);
    const snapshots = [calls(SNAPSHOT, "volumesnapshots", "get"), calls(SNAPSHOT, "volumesnapshotcontents", "get")];
    return [
      ...[watches("", "persistentvolumes"), watches("", "persistentvolumeclaims"), watches(STORAGE, "storageclasses")],
      calls("", "persistentvolumes", "create", "delete"),
      ...since("6.2") ? finalizers : withFeature(start, "HonorPVReclaimPolicy", since("5.0"), finalizers),
      ...onlyIf("a volume carries a finalizer from other settings", finalizers),
      ...onlyIf("a volume is cloned or its claim is rescheduled", [
        calls("", "persistentvolumeclaims", "update"),
        calls("", "persistentvolumes", "get")
      ]),
      ...onlyIf("the driver attaches volumes", [watches(STORAGE, "volumeattachments")]),
      ...withFeature(
        start,
        "Topology",
        since("5.0"),
        onlyIf("the driver reports a topology", topology, isTopologyChosen)
      ),
      ...onlyIf("a claim waits for its pod's node", [calls("", "nodes", "get")]),
      ...onlyIf("a volume is restored from a snapshot", snapshots, isBeside("csi-snapshotter")),
      ...since("6.2") ? onlyIf("snapshots are to be protected during a restore", [
        calls(SNAPSHOT, "volumesnapshots", "list", "watch", "update")
      ]) : [],
      ...withFeature(
        start,
        "VolumeAttributesClass",
        since("6.0"),
        onlyIf("a claim names such a class", [calls(STORAGE, "volumeattributesclasses", "get")])
      ),
      ...withFeature(start, "CrossNamespaceVolumeDataSource", false, [
        watches("gateway.networking.k8s.io", "referencegrants")
      ]),
      ...withFlag(start, "enable-capacity", false, capacity(start)),
      ...[EVENTS, ...SECRETS, ...election(start)]
    ];
  }
};
var attacher = {
  name: "csi-attacher",
  source: "kubernetes-csi/external-attacher: cmd/csi-attacher, pkg/controller",
  versions: ["3.0", "4.12"],
  asks: (start) => [
    ...[watches(STORAGE, "volumeattachments"), watches("", "persistentvolumes")],
    calls(STORAGE, "volumeattachments/status", "patch"),
    // For a driver that attaches nothing, it only marks each attachment as done.
    ...onlyIf("the driver attaches volumes", [
      watches(STORAGE, "csinodes"),
      calls(STORAGE, "volumeattachments", "patch"),
      calls("", "persistentvolumes", "patch")
    ]),
    ...[...SECRETS, ...election(start)]
  ]
};
var resizer = {
  name: "csi-resizer",
  source: "kubernetes-csi/external-resizer: cmd/csi-resizer, pkg/",
  versions: ["1.0", "2.2"],
  asks(start) {
    const classes = [watches(STORAGE, "volumeattributesclasses")];
    const isChosen = start.settings.feature("VolumeAttributesClass") === "true";
    return [
      ...[watches("", "persistentvolumes"), watches("", "persistentvolumeclaims")],
      ...[calls("", "persistentvolumes", "patch"), calls("", "persistentvolumeclaims/status", "patch")],
      ...withFlag(start, "handle-volume-inuse-error", true, [watches("", "pods")]),
      ...withFeature(
        start,
        "VolumeAttributesClass",
        start.since("2.0"),
        onlyIf("the driver modifies volumes", classes, isChosen || !start.since("2.1"))
      ),
      ...[EVENTS, ...SECRETS, ...election(start)]
    ];
  }
};
var snapshotter = {
  name: "csi-snapshotter",
  source: "kubernetes-csi/external-snapshotter: cmd/csi-snapshotter, pkg/sidecar-controller",
  versions: ["4.0", "8.6"],
  asks(start) {
    const { since } = start;
    const writes = [...since("7.0") ? [] : ["update"], ...since("5.0") ? ["patch"] : []];
    const groups = [
      ...[
        watches(GROUP_SNAPSHOT, "volumegroupsnapshotcontents"),
        watches(GROUP_SNAPSHOT, "volumegroupsnapshotclasses")
      ],
      ...onlyIf("a group of volumes is snapshotted", [
        calls(GROUP_SNAPSHOT, "volumegroupsnapshotcontents", "get", "patch"),
        calls(GROUP_SNAPSHOT, "volumegroupsnapshotcontents/status", "update", "patch"),
        ...since("8.2") ? [] : ["volumesnapshotcontents", "volumesnapshots"].map((it) => calls(SNAPSHOT, it, "create"))
      ])
    ];
    return [
      ...[watches(SNAPSHOT, "volumesnapshotcontents"), watches(SNAPSHOT, "volumesnapshotclasses")],
      calls(SNAPSHOT, "volumesnapshotcontents", "get", ...writes),
      calls(SNAPSHOT, "volumesnapshotcontents/status", "update", ...since("5.0") ? ["patch"] : []),
      ...since("8.2") ? withFeature(start, "CSIVolumeGroupSnapshot", false, groups) : withFlag(start, "enable-volume-group-snapshots", false, groups),
      ...[EVENTS, ...SECRETS, ...election(start)]
    ];
  }
};
var CSI_SIDECARS = [provisioner, attacher, resizer, snapshotter];

// src/frontends/images/table.ts
var rbacProxy = {
  name: "kube-rbac-proxy",
  source: "brancz/kube-rbac-proxy: cmd/kube-rbac-proxy/app",
  asks: ({ settings }) => [
    ...settings.flag("oidc-issuer", false) ? [] : [calls("authentication.k8s.io", "tokenreviews", "create")],
    calls("authorization.k8s.io", "subjectaccessreviews", "create")
  ].map((ask2) => ({ ...ask2, reason: "metrics-auth" }))
};
var sidecar = {
  name: "k8s-sidecar",
  source: "kiwigrid/k8s-sidecar: src/sidecar.py, src/resources.py",
  versions: ["1.0", "2.10"],
  asks(start) {
    const { settings, since } = start;
    const [kind = "configmap", method, namespace] = ["RESOURCE", "METHOD", "NAMESPACE"].map(
      (name) => settings.env(name)
    );
    const isByName = since("1.29") && namespace !== "ALL" && Boolean(settings.env("RESOURCE_NAME"));
    const following = since("2.0") ? ["list", "watch"] : ["watch"];
    const verbs = isByName ? ["get"] : method === "LIST" || method === "SLEEP" ? ["list"] : following;
    const scope = namespace === "ALL" ? ALL_NAMESPACES : namespaces(start, namespace);
    const unknown = kind === null || method === null ? "`RESOURCE` and `METHOD` say so" : void 0;
    return ["configmap", "secret"].filter((each2) => kind === each2 || kind === "both" || kind === null).map((each2) => ({ resource: `${each2}s`, verbs, scope, unknown }));
  }
};
var certgen = {
  name: "kube-webhook-certgen",
  source: "kubernetes/ingress-nginx: images/kube-webhook-certgen; jet/kube-webhook-certgen",
  versions: ["1.0", "1.6"],
  asks(start) {
    const { settings } = start;
    const scope = namespaces(start, settings.flag("namespace", false));
    const secret = { resource: "secrets", verbs: ["get"], scope };
    if (!settings.words.includes("patch")) return [{ ...secret, verbs: ["get", "create"] }];
    const isGiven = (flag) => settings.flag(flag, false) !== void 0;
    const webhooks = ["validating", "mutating"].flatMap(
      (type) => withFlag(start, `patch-${type}`, true, [
        calls("admissionregistration.k8s.io", `${type}webhookconfigurations`, "get", "update")
      ])
    );
    return [
      secret,
      ...isGiven("webhook-name") ? webhooks : [],
      ...isGiven("apiservice-name") ? [calls("apiregistration.k8s.io", "apiservices", "get", "update")] : []
    ];
  }
};
var IMAGES = [rbacProxy, sidecar, certgen, ...CSI_SIDECARS];
var WITHOUT_CLIENT = new Set(
  `livenessprobe csi-node-driver-registrar configmap-reload pause busybox alpine bash debian ubuntu ubi ubi-minimal curl
  os-shell envoy nginx nginx-unprivileged httpd redis valkey memcached postgres postgresql mysql mariadb mongo etcd`.split(
    /\s+/
  )
);

// src/frontends/images/index.ts
var imagesFrontEnd = {
  // All that it reads is rendered.
  owns: () => false,
  open({ catalog }) {
    const known = /* @__PURE__ */ new Map();
    return (container, { workload }) => {
      const image = imageOf(container);
      if (!image) return hasNoClient(container) ? [candidate(nameOf3(container), "image", () => idle(container))] : [];
      const key = JSON.stringify([container, workload.account.namespace, workload.containers.map(nameOf3)]);
      const read4 = () => cached(known, key, () => needsOf(image, container, workload, catalog));
      return [candidate(image.name, isImage(image, container) ? "image" : "command", read4)];
    };
  }
};
var candidate = (name, by, read4) => ({
  name,
  has: (evidence) => evidence === by,
  rank: () => Number.MAX_SAFE_INTEGER,
  read: read4
});
var nameOf3 = ({ image }) => posix26.basename(untagged(image));
var idle = (container) => programNeeds(nameOf3(container), { isStock: true });
var isImage = ({ name }, container) => `-${nameOf3(container)}`.endsWith(`-${name}`);
function imageOf(container) {
  const { binary } = commandLineOf(container.command, container.args);
  return IMAGES.find((image) => image.name === binary) ?? IMAGES.find((image) => isImage(image, container));
}
function hasNoClient(container) {
  const { command, args, files = {} } = container;
  const text2 = [...command, ...args, ...Object.values(files)].join(" ");
  const { binary } = commandLineOf(command, args);
  const runsUnseen = [...command, ...args].join(" ").split(/\s+/).some((word, index, words) => {
    const isProgram = index === 0 || isShell(words[index - 1] ?? "") || binary !== void 0 && posix26.basename(word) === binary;
    return isProgram && /^\.?\/(?!(usr\/)?(local\/)?s?bin\/)/.test(word) && !Object.hasOwn(files, word);
  });
  return WITHOUT_CLIENT.has(nameOf3(container)) && !runsUnseen && !reachesForApi(text2) && !/\b(kubectl|helm)\b/.test(text2);
}
function numberOf(version) {
  const [, major, minor] = /^v?(\d+)\.(\d+)/.exec(version) ?? [];
  return Number(major) * 1e3 + Number(minor);
}
function needsOf(image, container, workload, catalog) {
  const { name, versions: [oldest, newest] = [] } = image;
  const tag = isImage(image, container) ? /:([^/:@]+)(@.*)?$/.exec(container.image)?.[1] ?? "" : "";
  const version = numberOf(tag);
  const isOlder = oldest !== void 0 && version < numberOf(oldest);
  const isRead2 = newest === void 0 || !isOlder && version <= numberOf(newest);
  const assumed = isRead2 ? tag : (isOlder ? oldest : newest) ?? tag;
  const asks2 = image.asks({
    settings: new Settings2(workload.account.namespace, commandLineOf(container.command, container.args), container),
    since: (first) => numberOf(assumed) >= numberOf(first),
    isBeside: (other) => workload.containers.some((each2) => imageOf(each2)?.name === other)
  });
  const at = container.source && { path: container.source.path, line: container.source.line };
  const needs = asks2.map(
    ({ group = "", resource, verbs, reason = "call", scope = ALL_NAMESPACES, unknown, onlyIf: onlyIf2 }) => {
      const kind = catalog.byResource(group, resource);
      const when = unknown ?? (isRead2 ? void 0 : `this ${code(name)} asks for what version ${assumed} does`);
      return {
        ...{ group, resource, verbs, reason, onlyIf: onlyIf2 },
        objectKind: kind?.kind,
        scope: kind?.namespaced === false ? CLUSTER_SCOPED : scope,
        gate: when ? { kind: "setting", state: "unknown", when } : void 0,
        evidence: at ? [at] : [],
        callPath: []
      };
    }
  );
  const why = `its version is not one whose requests are known, so those of ${assumed} were checked`;
  const unread = isRead2 ? [] : [{ what: `${name} in ${container.image}`, why, cause: "limit", at, key: name }];
  return programNeeds(name, { needs, unread, isStock: true });
}

// src/frontends/kubectl/index.ts
import { posix as posix31 } from "node:path";

// src/frontends/container-lines.ts
var wordsOf5 = (text2) => text2.match(/[\w.-]+/g) ?? [];
var ContainerLines = class {
  constructor(repo, container) {
    this.container = container;
    const sources2 = [container, ...container.mounts ?? []].flatMap(({ source }) => source ?? []);
    this.lines = sources2.flatMap(
      ({ path, line }) => (repo.read(path) ?? "").split("\n").map((text2, index) => ({ at: { path, line: index + 1 }, words: wordsOf5(text2) })).slice(line - 1)
    );
  }
  container;
  lines;
  /** The first line with the text's first word and the most of its others, or else the container's own. */
  of(text2 = "") {
    const wanted = wordsOf5(text2.split("\n", 1)[0] ?? "");
    const shared = ({ words }) => wanted.filter((word) => words.includes(word)).length;
    const [best] = this.lines.filter(({ words }) => words.includes(wanted[0] ?? "")).sort((a, b) => shared(b) - shared(a));
    const { source } = this.container;
    return best ? [best.at] : source ? [{ path: source.path, line: source.line }] : [];
  }
  spellsOut = (word) => this.lines.some(({ words }) => words.includes(word));
};

// src/frontends/kubectl/container-run.ts
import { posix as posix29 } from "node:path";

// src/frontends/kubectl/invocation.ts
import { posix as posix27 } from "node:path";

// src/frontends/kubectl/arguments.ts
var TAKES_VALUE = new Set(
  `namespace selector filename kustomize output patch container type for timeout field-selector field-manager patch-file
  subresource template sort-by grace-period replicas current-replicas resource-version image from from-literal from-file
  from-env-file cert key since since-time tail request-timeout context kubeconfig server token as as-group user cluster v raw
  chunk-size label-columns containers env port pod-selector restart overrides labels revision to-revision cache-dir
  certificate-authority prune-allowlist clusterrole role serviceaccount verb resource duration`.split(/\s+/)
);
var SHORT = new Map(
  Object.entries({
    n: "namespace",
    l: "selector",
    f: "filename",
    k: "kustomize",
    o: "output",
    p: "patch",
    c: "container",
    A: "all-namespaces",
    w: "watch",
    L: "label-columns",
    e: "env",
    s: "server"
  })
);
var SWITCHES_OF_LOGS = ["f", "p"];
var Arguments = class {
  /** The command, any subcommand, and then what it acts on. */
  words = [];
  flags = /* @__PURE__ */ new Map();
  constructor(args) {
    const rest = args.slice(0, args.includes("--") ? args.indexOf("--") : void 0);
    for (let arg = rest.shift(); arg !== void 0; arg = rest.shift()) {
      const [, long, longValue, short, shortValue] = /^--([^=]+)(?:=([\s\S]*))?$|^-(\w)=?([\s\S]+)?$/.exec(arg) ?? [];
      const isSwitch = this.words[0] === "logs" && SWITCHES_OF_LOGS.includes(short ?? "");
      const name = long ?? (isSwitch ? short : SHORT.get(short ?? "") ?? short);
      if (name === void 0) this.words.push(arg);
      else addTo(this.flags, name, longValue ?? shortValue ?? (TAKES_VALUE.has(name) ? rest.shift() ?? "" : "true"));
    }
  }
  all = (name) => this.flags.get(name) ?? [];
  value = (name) => this.all(name).at(-1);
  has = (...names) => names.some((name) => (this.value(name) ?? "false") !== "false");
};

// src/frontends/kubectl/commands.ts
var ask = (...verbs) => ({ verbs });
var read2 = ({ isNamed }) => ask(isNamed ? "get" : "list");
var on = (subresource, ...steps) => steps.map((step) => ({ ...step, subresource }));
var ABSENT = "the object does not exist yet";
var readThenPatch = { steps: (use) => [read2(use), ask("patch")] };
var cordon = { kind: "nodes", steps: readThenPatch.steps };
var awaiting = { steps: (use) => [read2(use), ask("list", "watch")] };
var deleting = ({ args }) => [
  ask("delete"),
  ...args.value("wait") === "false" ? [] : [
    { verbs: ["get"], onlyIf: "kubectl is to wait for the object to go" },
    { verbs: ["list", "watch"], onlyIf: "kubectl waits for an object that lingers" }
  ]
];
var inPod = (use, ...steps) => [
  read2(use),
  ...use.resource === "pods" ? steps : [ask("list"), ...steps].map((step) => ({ ...step, on: "pods" }))
];
var COMMANDS = {
  get: {
    steps: (use) => {
      const watches2 = use.args.has("watch", "watch-only");
      return on(use.args.value("subresource"), read2(use), ...watches2 ? [ask("watch")] : []);
    }
  },
  describe: {
    steps: (use) => [read2(use), ask("get"), { on: "events", verbs: ["list"], onlyIf: "its events are to be shown" }]
  },
  create: { steps: () => [ask("create")] },
  "create token": { kind: "serviceaccounts", steps: () => on("token", ask("create")) },
  run: { kind: "pods", takesOne: true, steps: () => [ask("create")] },
  apply: {
    steps: ({ args }) => args.has("server-side") ? [
      ask("patch"),
      { verbs: ["create"], when: ABSENT },
      { verbs: ["get"], onlyIf: "the object changes while it is taken over from a client-side apply" }
    ] : [
      ask("get"),
      { verbs: ["create"], when: ABSENT },
      { verbs: ["patch"], when: "the object exists and differs" }
    ]
  },
  replace: { steps: (use) => use.args.has("force") ? [ask("delete", "get", "create")] : [ask("get", "update")] },
  patch: { steps: ({ args }) => on(args.value("subresource"), ask("get", "patch")) },
  label: readThenPatch,
  annotate: readThenPatch,
  taint: readThenPatch,
  "set env": readThenPatch,
  "set image": readThenPatch,
  "rollout restart": readThenPatch,
  "rollout pause": readThenPatch,
  "rollout resume": readThenPatch,
  "rollout status": awaiting,
  wait: awaiting,
  cordon,
  uncordon: cordon,
  drain: {
    kind: "nodes",
    steps: (use) => [
      ...cordon.steps(use),
      { on: "pods", everywhere: true, verbs: ["list", "get"] },
      { on: "daemonsets", everywhere: true, verbs: ["get"] },
      use.args.has("disable-eviction") ? { on: "pods", everywhere: true, verbs: ["delete"] } : { on: "pods", everywhere: true, subresource: "eviction", verbs: ["create"] }
    ]
  },
  delete: { steps: (use) => [...use.isNamed ? [] : [ask("list")], ...deleting(use)] },
  scale: {
    steps: (use) => [read2(use), ...on("scale", use.args.has("current-replicas") ? ask("get", "update") : ask("patch"))]
  },
  logs: { kind: "pods", takesOne: true, steps: (use) => inPod(use, ...on("log", ask("get"))) },
  exec: {
    kind: "pods",
    takesOne: true,
    steps: (use) => inPod(use, ...on("exec", ask("create"), { verbs: ["get"], onlyIf: "it is to use a WebSocket" }))
  }
};
var ASKS_NOTHING = /^(version|api-resources|api-versions|explain|config|kustomize|completion|help|auth (can-i|whoami))\b/;
var CREATED_WITH_SUBTYPE = ["secret", "service", "svc"];

// src/frontends/kubectl/words.ts
var UNKNOWN3 = "\uFFFD";
var isKnown2 = (text2) => !text2.includes(UNKNOWN3);
var MAX_CHARACTERS3 = 2e5;
function textOf2(node, scope) {
  const text2 = node ? expand3(node, scope) : "";
  return text2.length > MAX_CHARACTERS3 ? UNKNOWN3 : text2;
}
function fieldsOf2(node, scope) {
  if (/^"?\$\{?@\}?"?$/.test(node.text)) return scope.positional;
  const isSplit = /^(simple_expansion|expansion|command_substitution|array)$/.test(node.type);
  const isList = node.type === "string" && /^"\$\{\w+\[@\]\}"$/.test(node.text);
  const text2 = textOf2(node, scope);
  return isSplit || isList ? text2.split(/\s+/).filter(Boolean) : [text2];
}
function expand3(node, scope) {
  switch (node.type) {
    case "word":
      return node.text.replace(/\\([\s\S])/g, "$1");
    case "raw_string":
      return node.text.slice(1, -1);
    case "string":
      return interpolate(node, scope).slice(1, -1);
    case "heredoc_body":
    case "concatenation":
    case "command_name":
      return interpolate(node, scope);
    case "array":
      return node.namedChildren.map((item) => textOf2(item, scope)).join(" ");
    case "simple_expansion":
      return scope.variable(node.namedChild(0)?.text ?? "") ?? "";
    case "expansion":
      return parameter(node, scope);
    case "command_substitution":
      return scope.substitute(node).trimEnd();
    case "process_substitution":
      scope.substitute(node);
      return UNKNOWN3;
    case "string_content":
      return node.text.replace(/\\\n|\\(["$`\\])/g, "$1");
    default:
      return node.namedChildCount === 0 ? node.text : UNKNOWN3;
  }
}
function interpolate(node, scope) {
  const { text: text2, startIndex } = node;
  let result = "";
  let end = 0;
  for (const part of node.namedChildren) {
    const start = part.startIndex - startIndex + (/^\s*(?=[$`])/.exec(part.text)?.[0].length ?? 0);
    result += text2.slice(end, start) + textOf2(part, scope);
    end = part.endIndex - startIndex;
  }
  return result + text2.slice(end);
}
function parameter(node, scope) {
  const [, name, operator, rest] = /^\s*\$\{(\w+)(?:\[[@*]\])?(?:(:?[-=?])([\s\S]*))?\}$/.exec(node.text) ?? [];
  if (!name) return UNKNOWN3;
  const value = scope.variable(name);
  const isMissing = value === void 0 || value === "" && operator?.startsWith(":");
  if (!operator || !isMissing) return value ?? "";
  return operator.endsWith("?") ? UNKNOWN3 : rest ? textOf2(node.namedChild(1), scope) : "";
}

// src/frontends/kubectl/objects.ts
var MAX_PARSED = 1e4;
var SHORT_NAMES = new Map(
  Object.entries({
    cm: "configmaps",
    ep: "endpoints",
    ev: "events",
    limits: "limitranges",
    ns: "namespaces",
    no: "nodes",
    pvc: "persistentvolumeclaims",
    pv: "persistentvolumes",
    po: "pods",
    rc: "replicationcontrollers",
    quota: "resourcequotas",
    sa: "serviceaccounts",
    svc: "services",
    crd: "customresourcedefinitions",
    crds: "customresourcedefinitions",
    ds: "daemonsets",
    deploy: "deployments",
    rs: "replicasets",
    sts: "statefulsets",
    hpa: "horizontalpodautoscalers",
    cj: "cronjobs",
    csr: "certificatesigningrequests",
    ing: "ingresses",
    netpol: "networkpolicies",
    pdb: "poddisruptionbudgets",
    pc: "priorityclasses",
    sc: "storageclasses",
    vac: "volumeattributesclasses"
  })
);
function typeNamed(written, catalog) {
  const [, word = "", group] = /^([a-z\d]+)(?:\.v\d+(?:(?:alpha|beta)\d+)?(?=\.))?(?:\.([a-z\d.-]*))?$/.exec(written.toLowerCase()) ?? [];
  const answers = ({ resource, kind, shortNames }) => resource === (SHORT_NAMES.get(word) ?? word) || kind.toLowerCase() === word || shortNames?.includes(word);
  const fitting = catalog.kinds.filter(
    (kind) => answers(kind) && (group === void 0 || `${kind.group}.`.startsWith(`${group}.`))
  );
  const [first, second] = [
    fitting.filter((kind) => kind.group === (group ?? "")),
    fitting.filter(({ subresources }) => subresources),
    fitting.filter(({ origin }) => origin === "repository"),
    fitting
  ].find((some) => some.length > 0) ?? [];
  if (first) return second ? void 0 : targetOfKind(catalog, first.group, first.kind);
  if (!group?.includes(".")) return void 0;
  return { group, resource: word.endsWith("s") ? word : usualPlural(word), pluralGuessed: true };
}
function objectsNamed(words, catalog, kind) {
  const [first = kind ?? "", ...rest] = words;
  if (first.includes("/")) {
    return words.map((word) => {
      const [type = "", name] = word.split("/");
      return { type: typeNamed(type, catalog), name };
    });
  }
  const names = kind ? words : rest;
  return (kind ?? first).split(",").flatMap((written) => {
    const type = typeNamed(written, catalog);
    return names.length > 0 ? names.map((name) => ({ type, name })) : { type };
  });
}
function objectsIn(stream, catalog) {
  const named = (body) => {
    const [kind, apiVersion] = [textOf(dig(body, "kind")), textOf(dig(body, "apiVersion"))];
    if (body === null || body === void 0) return [];
    if (kind === "List" && dig(body, "items")) return listOf(dig(body, "items")).flatMap(named);
    if (!kind || kind === "List" || !isKnown2(kind + apiVersion)) return [{}];
    const [name, namespace] = ["name", "namespace"].map((field) => textOf(dig(body, "metadata", field)));
    return [
      { type: targetOfKind(catalog, groupOfApiVersion(apiVersion), kind), name, namespace: namespace || void 0 }
    ];
  };
  return splitDocuments(stream).flatMap((section) => {
    const text2 = section.text.length > MAX_PARSED ? section.text.match(/^(apiVersion|kind):.*/gm)?.join("\n") ?? section.text : section.text;
    try {
      return named(parseSection({ ...section, text: text2 }).value);
    } catch {
      return [{}];
    }
  });
}

// src/frontends/kubectl/invocation.ts
var OTHER_IDENTITY = ["kubeconfig", "context", "token", "as", "server"];
var UNREAD_FLAGS = ["prune", "kustomize", "raw", "from", "rm", "attach", "i"];
var SETTING = /=|-$|:(NoSchedule|PreferNoSchedule|NoExecute)$/;
function invoke(argv, around) {
  const args = new Arguments(argv);
  const unread = (doubt2) => ({ asked: [], output: UNKNOWN3, doubt: doubt2 });
  if (args.words.length === 0 || ASKS_NOTHING.test(args.words.join(" "))) return { asked: [], output: UNKNOWN3 };
  if (args.has(...OTHER_IDENTITY)) return unread("it may act as another user or on another cluster");
  const name = [args.words.slice(0, 2).join(" "), args.words[0] ?? ""].find((each2) => Object.hasOwn(COMMANDS, each2));
  const command = name && COMMANDS[name];
  if (!command) return unread("what this command asks for is not known");
  const objects = objectsOf(name, command, args, around);
  const output = outputOf(objects, args);
  const isLocal2 = args.has("local") || /^(client|true)$/.test(args.value("dry-run") ?? "");
  const asked2 = objects.flatMap((object) => {
    const steps = object.type ? command.steps({ args, isNamed: object.name !== void 0, resource: object.type.resource }) : [];
    const isSent = ({ verbs }) => !isLocal2 || !args.has("local") && verbs.every((verb) => /^(get|list)$/.test(verb));
    return steps.filter(isSent).flatMap((step) => askedBy(step, object, args, around) ?? []);
  });
  if (objects.some(({ type }) => !type)) return { asked: asked2, output, doubt: "the kind that it acts on is not known" };
  const flag = UNREAD_FLAGS.find((each2) => args.has(each2));
  return { asked: asked2, output, doubt: flag && `what its flag \`${flag}\` asks for is not known` };
}
function objectsOf(name, command, args, { catalog, files, stdin }) {
  if (args.has("filename")) {
    return args.all("filename").flatMap((list) => list.split(",")).flatMap((written) => {
      const path = posix27.normalize(written).replace(/\/$/, "");
      const inFolder = [...files].filter(([file]) => posix27.dirname(file) === path && /\.(ya?ml|json)$/.test(file));
      const texts = inFolder.length > 0 ? inFolder.map(([, text2]) => text2) : [path === "-" ? stdin : files.get(path)];
      return texts.flatMap((text2) => objectsIn(text2 ?? UNKNOWN3, catalog));
    });
  }
  const words = args.words.slice(name.split(" ").length).filter((word) => !SETTING.test(word));
  if (name === "create") {
    const [type = "", ...rest] = words;
    return [{ type: typeNamed(type, catalog), name: rest[CREATED_WITH_SUBTYPE.includes(type) ? 1 : 0] ?? UNKNOWN3 }];
  }
  const isSelected = args.has("selector", "all", "field-selector", "all-namespaces");
  const given = words.filter((word, index) => index === 0 || !isSelected || isKnown2(word));
  return objectsNamed(command.takesOne ? given.slice(0, 1) : given, catalog, command.kind);
}
function askedBy(step, object, args, around) {
  const { on: on2, everywhere, subresource, when, ...rest } = step;
  const type = on2 ? typeNamed(on2, around.catalog) : object.type;
  if (!type) return void 0;
  const { group, resource, objectKind, pluralGuessed, namespaced } = type;
  const namespace = object.namespace ?? args.value("namespace") ?? (args.words.includes(UNKNOWN3) ? UNKNOWN3 : around.namespace);
  const inNamespace = namespaced && /^[a-z\d-]+$/.test(namespace) ? { in: "namespaces", names: [namespace] } : SOMEWHERE;
  return {
    ...rest,
    ...{ group, objectKind, pluralGuessed },
    resource: subresource ? `${resource}/${subresource}` : resource,
    reason: "call",
    scope: namespaced === false ? CLUSTER_SCOPED : everywhere || args.has("all-namespaces") ? ALL_NAMESPACES : inNamespace,
    gate: when ? { kind: "setting", state: "unknown", when } : void 0,
    name: on2 ? void 0 : object.name
  };
}
function outputOf([first, ...others], args) {
  const format = args.value("output");
  if (!first?.type?.objectKind || others.some(({ type }) => type?.resource !== first.type?.resource)) return UNKNOWN3;
  const { group, resource, objectKind } = first.type;
  if (format === "name") return `${resource}.${group}/${UNKNOWN3}
`;
  const metadata = { name: UNKNOWN3, namespace: args.words[0] === "create" ? args.value("namespace") : UNKNOWN3 };
  const manifest = { apiVersion: posix27.join(group, "v1"), kind: objectKind, metadata };
  return format === "yaml" || format === "json" ? JSON.stringify(manifest) : UNKNOWN3;
}

// src/frontends/kubectl/shell.ts
var import_picomatch5 = __toESM(require_picomatch2(), 1);
import { posix as posix28 } from "node:path";

// src/frontends/kubectl/outcomes.ts
function outcomeOf(node, outer) {
  if (!node) return void 0;
  const scope = { ...outer, substitute: () => UNKNOWN3 };
  const [first, ...rest] = node.namedChildren;
  const known = (word) => [textOf2(word, scope)].find(isKnown2);
  const not = (outcome) => outcome === void 0 ? void 0 : !outcome;
  const operator = node.childForFieldName("operator")?.text;
  switch (node.type) {
    case "command":
      return rest.length === 0 && /^(true|false)$/.test(known(first) ?? "") ? known(first) === "true" : void 0;
    case "test_command":
      return outcomeOf(first, scope);
    case "negated_command":
      return not(outcomeOf(first, scope));
    case "unary_expression": {
      const text2 = known(node.namedChildren.at(-1));
      return text2 === void 0 || !/^-[nz]$/.test(operator ?? "") ? void 0 : text2 === "" === (operator === "-z");
    }
    case "binary_expression": {
      const [left, right] = [known(first), known(rest.at(-1))];
      const isPlain = left !== void 0 && right !== void 0 && !/[*?[]/.test(right);
      return isPlain && /^(==?|!=)$/.test(operator ?? "") ? left === right === (operator !== "!=") : void 0;
    }
    default:
      return void 0;
  }
}

// src/frontends/kubectl/shell.ts
var MAX_STEPS6 = 2e4;
var MAX_DEPTH9 = 100;
var FAILS = /\b(false|(exit|return)\b(?! +0))/;
var Shell = class {
  constructor(parser, host) {
    this.parser = parser;
    this.host = host;
  }
  parser;
  host;
  variables = /* @__PURE__ */ new Map();
  functions = /* @__PURE__ */ new Map();
  positional = [];
  /** A certain `exit` or `return` was met. */
  left;
  steps = 0;
  depth = 0;
  /** With `isSourced`, an `exit` in it ends its caller too. */
  script(text2, args, how, isSourced = false) {
    const tree = this.parser?.parse(text2);
    if (!tree || tree.rootNode.hasError) this.host.skipped("its script could not be parsed in full");
    if (!tree) return UNKNOWN3;
    const output = this.call(tree.rootNode, args, how);
    if (!isSourced) this.left = void 0;
    return output;
  }
  call(body, args, how) {
    const outer = this.positional;
    this.positional = args;
    const output = this.walk(body, how);
    this.positional = outer;
    if (this.left === "return") this.left = void 0;
    return output;
  }
  scope(how) {
    return {
      positional: this.positional,
      variable: (name) => {
        if (/^[1-9]$/.test(name)) return this.positional[Number(name) - 1];
        if (name === "@" || name === "*") return this.positional.join(" ");
        return this.variables.get(name) ?? this.host.variable(name);
      },
      substitute: (node) => this.all(node.namedChildren, { ...how, stdin: void 0 })
    };
  }
  all(nodes, how) {
    return nodes.map((node) => this.walk(node, how)).join("");
  }
  walk(node, how) {
    if (!node || this.left) return "";
    if (++this.steps > MAX_STEPS6 || this.depth > MAX_DEPTH9) {
      this.host.skipped("its script is too long or too deep to follow");
      return UNKNOWN3;
    }
    this.depth++;
    const output = this.statement(node, how);
    this.depth--;
    return output;
  }
  statement(node, how) {
    const parts = node.namedChildren;
    const maybe = { ...how, isConditional: true };
    switch (node.type) {
      case "command":
        return this.command(node, how);
      case "variable_assignment":
        return this.assign(node, how);
      case "function_definition":
        this.functions.set(node.childForFieldName("name")?.text ?? "", node.childForFieldName("body") ?? node);
        return "";
      case "pipeline":
        return parts.reduce((stdin, part) => this.walk(part, { ...how, stdin }), how.stdin ?? UNKNOWN3);
      case "list":
        return this.list(node, how);
      case "redirected_statement":
        return this.redirected(node, how);
      case "if_statement":
        return this.branches(node.children, how);
      case "for_statement":
        return this.loop(node, how);
      case "case_item":
      case "do_group":
        return this.all(parts, maybe);
      case "subshell": {
        const output = this.all(parts, how);
        this.left = void 0;
        return output;
      }
      default:
        return this.all(parts, how);
    }
  }
  command(node, how) {
    const scope = this.scope(how);
    const name = node.childForFieldName("name")?.namedChild(0);
    const argv = [...name ? [name] : [], ...node.childrenForFieldName("argument")].flatMap(
      (word) => fieldsOf2(word, scope)
    );
    const [program = "", ...args] = argv;
    const here = node.namedChildren.find(({ type }) => type === "herestring_redirect");
    const given = { ...how, written: node.text, ...here && { stdin: textOf2(here.namedChild(0), scope) } };
    const body = this.functions.get(program);
    if (body) return this.call(body, args, given);
    if (program === "exit" || program === "return") this.left = how.isConditional ? void 0 : program;
    else if (program === "shift") this.positional = this.positional.slice(Number(args[0]) || 1);
    else if (program === "read")
      for (const variable of args) this.variables.set(variable, how.stdin?.trim().match(/^\S+$/)?.[0] ?? UNKNOWN3);
    else if (argv.length > 0) return this.host.run(argv, given, this);
    return "";
  }
  assign(node, how) {
    const name = node.childForFieldName("name")?.text ?? "";
    const value = textOf2(node.childForFieldName("value"), this.scope(how));
    const before = this.variables.get(name);
    const isInDoubt = how.isConditional && before !== void 0 && before !== value && node.parent?.type !== "declaration_command";
    this.variables.set(name, isInDoubt || node.child(1)?.type === "+=" ? UNKNOWN3 : value);
    return "";
  }
  list(node, how) {
    const [first, second] = node.namedChildren.filter(({ type }) => type !== "comment");
    const isOr = node.children.some(({ type }) => type === "||");
    const output = this.walk(first, isOr ? handledBy(second, how) : how);
    const outcome = outcomeOf(first, this.scope(how));
    if (outcome === isOr) return output;
    const after = this.walk(second, { ...how, isConditional: how.isConditional || outcome === void 0 });
    return isOr ? output : output + after;
  }
  /** The children of an `if` or an `elif`, followed by the clauses after it. */
  branches(children, how) {
    const then = children.findIndex(({ type }) => type === "then");
    const isClause = ({ type }) => type === "elif_clause" || type === "else_clause";
    const tests = children.slice(0, Math.max(then, 0)).filter(({ isNamed }) => isNamed);
    const body = children.slice(then + 1).filter((node) => node.isNamed && !isClause(node));
    const [next, ...later] = children.filter(isClause);
    this.all(tests, how);
    const outcome = then < 0 ? true : outcomeOf(tests.at(-1), this.scope(how));
    const inner = {
      ...how,
      isConditional: how.isConditional || outcome === void 0,
      isHandled: how.isHandled || tests.some(({ text: text2 }) => /\bauth +can-i\b/.test(text2))
    };
    const output = outcome === false ? "" : this.all(body, inner);
    return next && outcome !== true ? output + this.branches([...next.children, ...later], inner) : output;
  }
  loop(node, how) {
    const written = node.childrenForFieldName("value");
    const items = written.length > 0 ? written.flatMap((word) => fieldsOf2(word, this.scope(how))) : this.positional;
    return items.flatMap((item) => item.includes("*") ? this.matching(item) : item).map((item) => {
      this.variables.set(node.childForFieldName("variable")?.text ?? "", item);
      return this.all(
        node.childForFieldName("body")?.namedChildren ?? [],
        isKnown2(item) ? how : { ...how, isConditional: true }
      );
    }).join("");
  }
  matching(glob) {
    const paths = [...this.host.files.keys()].filter((path) => import_picomatch5.default.isMatch(path, glob));
    return paths.length > 0 ? paths : [UNKNOWN3];
  }
  /** The grammar hangs what follows `<<EOF` on its line, such as a pipe, under the here-document. */
  redirected(node, how) {
    const scope = this.scope(how);
    const here = node.namedChildren.find(({ type }) => type === "heredoc_redirect");
    const parts = [...node.namedChildren, ...here?.namedChildren ?? []];
    const ofType = (wanted) => parts.find(({ type }) => type === wanted);
    const fileAfter = (operator) => {
      const redirect = parts.find(({ type, text: text2 }) => type === "file_redirect" && operator.test(text2));
      return redirect && posix28.normalize(textOf2(redirect.childForFieldName("destination"), scope));
    };
    const [from2, to] = [fileAfter(/^</), fileAfter(/^>[^&]/)];
    const stdin = here ? textOf2(ofType("heredoc_body"), scope) : from2 ? this.host.files.get(from2) ?? UNKNOWN3 : how.stdin;
    const next = here?.childForFieldName("right");
    const isOr = here?.childForFieldName("operator")?.type === "||";
    const inner = isOr ? handledBy(next, how) : how;
    const output = this.walk(node.childForFieldName("body"), { ...inner, stdin });
    if (to) this.host.files.set(to, fileAfter(/^>>/) ? `${this.host.files.get(to) ?? ""}${output}` : output);
    const piped = here?.namedChildren.find(({ type }) => type === "pipeline");
    const result = piped ? this.walk(piped, { ...inner, stdin: output }) : to ? "" : output;
    this.walk(next, { ...how, isConditional: true });
    for (const redirect of parts.filter(({ type }) => type === "file_redirect"))
      this.all(redirect.descendantsOfType("process_substitution"), how);
    return result;
  }
};
var handledBy = (fallback, how) => FAILS.test(fallback?.text ?? "") ? how : { ...how, isHandled: true };

// src/frontends/kubectl/container-run.ts
var NAMESPACE_FILE = "/var/run/secrets/kubernetes.io/serviceaccount/namespace";
var KUBECTL = /^(kubectl|oc)$/;
var WRAPPER = /^(exec|env|time|timeout|nohup|nice|sudo|command|tini|dumb-init)$/;
var FILTER = /^(grep|egrep|head|tail|sort|uniq|sed|tee|envsubst|jq|yq)$/;
var UTILITY = new Set(
  `: [ test true false set trap wait break continue cd pwd sleep date seq expr wc cut tr awk base64 mkdir mktemp rm cp mv ln ls
  touch chmod chown basename dirname find diff cmp tar gzip gunzip openssl md5sum sha256sum hostname id uname which type
  printenv umask kill let nc nslookup curl wget`.split(/\s+/)
);
var isKubectl = (program) => KUBECTL.test(posix29.basename(program));
var isChore = (program) => UTILITY.has(program) || /^(done|fi|esac|echo|printf|exit|cat|sed)$/.test(program);
var ContainerRun = class {
  constructor(container, namespace, catalog) {
    this.container = container;
    this.namespace = namespace;
    this.catalog = catalog;
    this.files = new Map([[NAMESPACE_FILE, namespace], ...Object.entries(container.files ?? {})]);
  }
  container;
  namespace;
  catalog;
  asked = [];
  doubts = [];
  files;
  runsKubectl = false;
  start(argv, parser) {
    const hidden = (word) => word.replace(/\$\((\w+)\)/g, (whole, name) => this.container.env[name] === null ? UNKNOWN3 : whole);
    this.run(argv.map(hidden), { written: argv.join(" ") }, new Shell(parser, this));
    return this;
  }
  /** The image may set what the pod does not. */
  variable(name) {
    return Object.hasOwn(this.container.env, name) ? this.container.env[name] ?? UNKNOWN3 : this.container.hiddenEnv || !/^[A-Za-z_]/.test(name) || name === "HOSTNAME" ? UNKNOWN3 : void 0;
  }
  skipped(why) {
    this.doubts.push({ why });
  }
  run([path = "", ...args], how, shell) {
    const program = posix29.basename(path);
    const read4 = (file = "") => this.files.get(posix29.normalize(file));
    const script = read4(path);
    if (isKubectl(program)) return this.kubectl(args, how);
    if (script !== void 0) return shell.script(script, args, how);
    if (WRAPPER.test(program)) {
      const start = args.findIndex((arg) => !/^(-|\d|\w+=)/.test(arg));
      return start < 0 || args[0] === "-v" ? UNKNOWN3 : this.run(args.slice(start), how, shell);
    }
    if (program === "xargs")
      return this.run(xargs(args, how.stdin?.trim() ?? UNKNOWN3), { ...how, isConditional: true }, shell);
    if (program === "eval") return shell.script(args.join(" "), [], how, true);
    if (isShell(program) || program === "source" || program === ".") {
      const inline = args.findIndex((arg) => /^-\w*c\w*$/.test(arg));
      const at = args.findIndex(
        (arg, index) => index > inline && !/^[-+]/.test(arg) && !/^-\w*o$/.test(args[index - 1] ?? "")
      );
      const text2 = inline >= 0 ? args[at] : at < 0 ? how.stdin : read4(args[at]);
      if (text2 !== void 0) return shell.script(text2, args.slice(at + (inline >= 0 ? 2 : 1)), how, !isShell(program));
    }
    if (program === "echo" || program === "printf")
      return `${args.filter((arg) => !/^(-[ne]+|%s(\\n)?)$/.test(arg)).join(" ")}
`;
    if (program === "cat")
      return args.length === 0 ? how.stdin ?? UNKNOWN3 : args.map((file) => read4(file) ?? UNKNOWN3).join("");
    if (FILTER.test(program))
      return /^[jy]q$/.test(program) && args.some((arg) => /^-\w*r/.test(arg)) ? UNKNOWN3 : how.stdin ?? UNKNOWN3;
    if (!UTILITY.has(program) || reachesForApi(args.join(" "))) {
      const why = `what ${isKnown2(program) ? code(program) : "this command"} asks for is not known`;
      this.doubts.push({ why, written: how.written, program });
    }
    return UNKNOWN3;
  }
  kubectl(args, how) {
    const { catalog, namespace, files } = this;
    const given = this.variable("KUBECONFIG") && !this.container.hiddenEnv ? ["--kubeconfig=given", ...args] : args;
    const { asked: asked2, output, doubt: doubt2 } = invoke(given, { catalog, namespace, files, stdin: how.stdin });
    this.runsKubectl = true;
    this.asked.push(...asked2.map((each2) => ({ ...each2, ...how })));
    if (doubt2) this.doubts.push({ why: doubt2, written: how.written });
    return output;
  }
};
function xargs(args, input) {
  const start = args.findIndex((arg, index) => !arg.startsWith("-") && !/^-[InLPd]$/.test(args[index - 1] ?? ""));
  if (start < 0) return ["echo"];
  const mark = /(?:^| )-I ?(\S+)/.exec(args.slice(0, start).join(" "))?.[1];
  const command = args.slice(start);
  return mark ? command.map((word) => word.replaceAll(mark, input)) : [...command, ...input.split(/\s+/)];
}

// src/frontends/kubectl/image-files.ts
import { posix as posix30 } from "node:path";
var READABLE = /\.(sh|bash|ya?ml|json)$/;
var PATH = /(?<![\w/:.$}-])\/[\w.-][\w./-]*/g;
var copiesIn = memoizeWeakly((repo) => readBuilds(repo).dockerfiles.flatMap(({ copies }) => copies));
var telling = (repo) => copiesIn(repo).filter(({ from: from2 }) => from2 !== ".");
var isCopiedScript = (path, repo) => /\.(ba)?sh$/.test(path) && telling(repo).some(({ from: from2 }) => isWithin(path, from2));
function withImageFiles(repo, container) {
  const named = (texts) => unique(texts.flatMap((text2) => text2.match(PATH) ?? [])).filter((path) => !/\.\w+$/.test(path) || READABLE.test(path)).flatMap((path) => filesAt2(repo, path.replace(/\/$/, "")));
  const words = [...container.command, ...container.args];
  if (!words.some((word) => /kubectl|\.(ba)?sh\b|^(-f|--filename)/.test(word))) return container;
  const direct = named(words);
  const scripts = direct.filter(({ inImage: inImage2 }) => inImage2.endsWith("sh"));
  const found = [...direct, ...named(scripts.map(({ path }) => repo.read(path) ?? ""))];
  if (found.length === 0) return container;
  return {
    ...container,
    files: {
      ...Object.fromEntries(found.map(({ inImage: inImage2, path }) => [inImage2, repo.read(path) ?? ""])),
      ...container.files
    },
    mounts: [...container.mounts ?? [], ...scripts.map(({ path }) => ({ source: { path, line: 1 } }))]
  };
}
function filesAt2(repo, wanted) {
  const sources2 = telling(repo).flatMap(({ from: from2, to }) => [
    ...`${wanted}/`.startsWith(`${to}/`) ? [from2 + wanted.slice(to.length)] : [],
    ...wanted === `${to}/${posix30.basename(from2)}` && repo.has(from2) ? [from2] : []
  ]);
  const [files = [], ...others] = unique(sources2).map(
    (source) => repo.files.filter((path) => READABLE.test(path) && (path === source || posix30.dirname(path) === source)).map((path) => ({ path, inImage: wanted + path.slice(source.length) }))
  ).filter(({ length }) => length > 0);
  return others.length === 0 ? files : [];
}

// src/frontends/kubectl/index.ts
var MENTION = /\b(kubectl|oc) /;
var loaded;
var kubectlFrontEnd = {
  owns: isCopiedScript,
  async open({ repo, catalog, installs: installs2 }) {
    const filled = /* @__PURE__ */ new Map();
    const withFiles = (container) => cached(filled, JSON.stringify(container), () => withImageFiles(repo, container));
    const mayBeRead = (container, { containers: containers2 }) => mayRunKubectl(withFiles(container)) || containers2.length > 1 && isChore(commandLineOf(container.command, container.args).binary ?? "");
    const hasScript = installs2.flatMap(renderedWorkloadsOf).flatMap(({ workload }) => workload.containers.filter((container) => mayBeRead(container, workload))).some((container) => [argvOf(container)[0] ?? ""].some((first) => !isKubectl(first) && !isChore(first)));
    if (hasScript) loaded ??= loadLanguage("bash").then((language) => new Parser().setLanguage(language));
    const parser = hasScript ? await loaded : void 0;
    const known = /* @__PURE__ */ new Map();
    return (rendered, { workload }) => {
      if (!mayBeRead(rendered, workload)) return [];
      const { account } = workload;
      const container = withFiles(rendered);
      return cached(
        cached(known, container, () => /* @__PURE__ */ new Map()),
        account.namespace,
        () => {
          const run = new ContainerRun(container, account.namespace, catalog).start(argvOf(container), parser);
          if (!run.runsKubectl && run.doubts.length > 0) return [];
          const { binary } = commandLineOf(container.command, container.args);
          const doubts = run.doubts.filter(({ program }) => !program || program !== binary);
          const found = needsOf2(repo, container, run.asked, doubts);
          const isAdditional = doubts.length < run.doubts.length;
          return [{ name: found.program, has: (evidence) => evidence === "command", isAdditional, read: () => found }];
        }
      );
    };
  }
};
function argvOf({ image, command, args }) {
  const isEntryPoint = command.length === 0 && /(^|-)kubectl$/.test(posix31.basename(untagged(image))) && !/^\/|sh$|^kubectl$/.test(args[0] ?? "/");
  return [...isEntryPoint ? ["kubectl"] : command, ...args];
}
function mayRunKubectl(container) {
  const texts = [...argvOf(container), ...Object.values(container.files ?? {})];
  return argvOf(container).some(isKubectl) || texts.some((text2) => text2.includes("kubectl") || MENTION.test(text2));
}
function needsOf2(repo, container, asked2, doubts) {
  const program = kubectlLabel(container.name);
  const lines = new ContainerLines(repo, container);
  const needs = asked2.map(({ name, written, isConditional, isHandled, stdin: _, ...need }) => {
    const isFixed = name !== void 0 && lines.spellsOut(name);
    const isByName = name !== void 0 && !isFixed && need.verbs.includes("watch") && need.scope.in === "cluster";
    return {
      ...need,
      ...isFixed && { resourceNames: [name] },
      ...isByName && { scope: SOMEWHERE },
      guard: isConditional ? "content" : void 0,
      tolerated: need.tolerated || isHandled,
      evidence: lines.of(written),
      callPath: []
    };
  });
  const unread = doubts.map(({ why, written }) => {
    const [at] = lines.of(written);
    return { what: at ? `${at.path}:${at.line}` : program, why, cause: "limit", at, key: `${program} ${why}` };
  });
  return programNeeds(program, {
    needs: uniqueBy(needs, JSON.stringify),
    unread: uniqueBy(unread, JSON.stringify),
    isStock: true
  });
}

// src/frontends/watches/needs.ts
import { posix as posix32 } from "node:path";
function watchesFileNeeds(repo, path, catalog, settings) {
  const [section] = splitDocuments((repo.read(path) ?? "").replace(/^\uFEFF/, ""));
  if (!section) return [];
  const parsed = parseYaml(section.text);
  const watched2 = watchedReach(settings);
  const need = (target, at, details) => {
    const { group, resource, objectKind, pluralGuessed, namespaced } = target;
    return {
      group,
      resource,
      objectKind,
      pluralGuessed,
      scope: namespaced === false ? CLUSTER_SCOPED : watched2,
      evidence: [at],
      callPath: [],
      ...details
    };
  };
  const entries = listOf(parsed.value).flatMap((entry, index) => {
    const at = { path, line: section.line - 1 + (parsed.spanOf([index])?.line ?? 1) };
    const target = targetOfKind(catalog, textOf(dig(entry, "group")), textOf(dig(entry, "kind")));
    const chart = textOf(dig(entry, "chart"));
    const operands = chart ? chartKinds(repo, posix32.join(posix32.dirname(path), chart.replace(/^\/opt\/helm\//, "")), catalog) : [];
    const verbs = [
      "get",
      "create",
      "patch",
      "delete",
      ...dig(entry, "watchDependentResources") === false ? [] : WATCH
    ];
    return [
      need(target, at, { reason: "watch", verbs: WATCH }),
      // Both add their finalizer with an update.
      ...chart || dig(entry, "finalizer") ? [need(target, at, { reason: "call", verbs: ["update"] })] : [],
      ...dig(entry, "manageStatus") === false ? [] : [need(target, at, { reason: "call", verbs: ["update"], resource: `${target.resource}/status` })],
      ...chart ? [
        need(targetOfKind(catalog, "", "Secret"), at, {
          reason: "call",
          verbs: ["list", "create", "update", "delete"]
        })
      ] : [],
      ...operands.map(
        ({ target: operand, at: where, optional }) => need(operand, where, {
          reason: "call",
          verbs,
          gate: optional ? { kind: "setting", state: "unknown", when: "a custom resource's values turn it on" } : void 0
        })
      )
    ];
  });
  const elects = ["leader-elect", "enable-leader-election"].some((flag) => settings.flag(flag, true) === "true");
  const lease = need(
    targetOfKind(catalog, "coordination.k8s.io", "Lease"),
    { path, line: 1 },
    {
      reason: "leader-election",
      verbs: ["get", "create", "update"],
      scope: { in: "namespaces", names: [settings.flag("leader-election-namespace", false) || settings.namespace] }
    }
  );
  return elects ? [...entries, lease] : entries;
}
function watchedReach(settings) {
  const namespaces2 = settings.env("WATCH_NAMESPACE");
  if (namespaces2 === null) return SOMEWHERE;
  return namespaces2 ? { in: "namespaces", names: namespaces2.split(",").map((name) => name.trim()) } : ALL_NAMESPACES;
}
function chartKinds(repo, chart, catalog) {
  return repo.files.filter((path) => path.startsWith(`${chart}/templates/`) && /\.ya?ml$/.test(path)).flatMap((path) => {
    const { text: text2, conditional } = untemplate(repo.read(path) ?? "");
    return splitDocuments(text2).flatMap((section) => {
      const apiVersion = /^apiVersion: *["']?([a-z][\w./-]*)/m.exec(section.text)?.[1];
      const kind = /^kind: *["']?([A-Z][a-z]\w*)/m.exec(section.text);
      if (!apiVersion || !kind?.[1] || section.text.includes("helm.sh/hook")) return [];
      const line = section.line - 1 + section.text.slice(0, kind.index).split("\n").length;
      return [
        {
          target: targetOfKind(catalog, groupOfApiVersion(apiVersion), kind[1]),
          at: { path, line },
          optional: conditional.has(line)
        }
      ];
    });
  });
}

// src/frontends/watches/index.ts
var isWatchesFile = (path) => /(^|\/)watches\.ya?ml$/.test(path) && !isForeign(path) && !isAmongTests(path);
var NOT_ALL_READ = "Playbooks, and the hooks and roles of a chart that the operator installs, are not read.";
var watchesFrontEnd = {
  owns: isWatchesFile,
  open({ repo, catalog }) {
    const files = repo.files.filter(isWatchesFile).sort((a, b) => b.length - a.length);
    return (container, rendered) => {
      const above = files.find((path2) => rendered.install.path.startsWith(path2.replace(/[^/]*$/, "")));
      const path = above ?? (files.length === 1 ? files[0] : void 0);
      if (!path || container !== managerOf(rendered)) return [];
      const settings = new Settings2(rendered.workload.account.namespace, container, container);
      return [{ name: path, has: (it) => it === "watches file", read: () => read3(repo, path, catalog, settings) }];
    };
  }
};
function managerOf(rendered) {
  const { containers: containers2, hook } = rendered.workload;
  const named = containers2.find(
    ({ name, image }) => /manager|operator/.test(name) || /operator|controller/.test(image)
  );
  return hook ? void 0 : named ?? (isAlone(rendered) ? containers2[0] : void 0);
}
function read3(repo, path, catalog, settings) {
  try {
    return programNeeds(path, {
      needs: watchesFileNeeds(repo, path, catalog, settings),
      doubts: () => [{ what: NOT_ALL_READ }]
    });
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
    const why = `it is not valid YAML: ${error.message}`;
    return programNeeds(path, { unread: [{ what: path, why, cause: "broken", at: { path, line: error.line } }] });
  }
}

// src/frontends/index.ts
var FRONT_ENDS = [
  goFrontEnd,
  watchesFrontEnd,
  kubectlFrontEnd,
  imagesFrontEnd,
  declaredFrontEnd
];
var SOURCE_FRONT_ENDS = [goFrontEnd, watchesFrontEnd];
var isProgramSource = (path) => /\.go$|^watches\.ya?ml$/.test(posix33.basename(path));

// src/workloads/match.ts
var MAX_TO_READ = 4;
var CLEAR_LEAD = 0.2;
var MOSTLY = 0.8;
function matchContainer(candidates, rendered) {
  const { left, evidence } = narrow(candidates);
  const unsettled = { candidates: left.map(({ name }) => name) };
  if (!evidence || left.length > MAX_TO_READ) return unsettled;
  const programs = left.map(readOrAdmit);
  const [only] = programs;
  if (only && programs.length === 1 && evidence !== "guess") return { match: { ...only, matchedBy: evidence } };
  const common = programs.length > 1 ? commonTo(programs) : void 0;
  if (common) return { match: { ...common, matchedBy: evidence } };
  const guessed = writtenFor(programs, inDefaultVariant(rendered) ?? rendered);
  return guessed ? { match: { ...guessed, matchedBy: "guess" } } : unsettled;
}
function narrow(candidates) {
  let left = candidates;
  let decided;
  for (const evidence of EVIDENCE) {
    if (decided && (left.length === 1 || evidence === "guess")) break;
    const supported = left.filter((candidate2) => candidate2.has(evidence));
    if (supported.length === 0 || decided && supported.length === left.length) continue;
    [left, decided] = [supported, evidence];
  }
  if (!decided) return { left: [] };
  const ranks = left.map((candidate2) => left.length > 1 && candidate2.rank?.() || 0);
  return { left: left.filter((_, index) => ranks[index] === Math.min(...ranks)), evidence: decided };
}
function readOrAdmit({ name, read: read4 }) {
  try {
    return read4();
  } catch (error) {
    const why = `Rolecall failed to read this program: ${code(messageOf(error))}`;
    return programNeeds(name, { unread: [{ what: name, why, cause: "limit", key: name }] });
  }
}
function writtenFor(programs, { variant, workload }) {
  const rules = grantsOf(variant, workload.account).map(({ rule }) => rule);
  const granted = rules.flatMap(({ resources }) => resources);
  const fits = programs.map((program) => {
    const open2 = program.needs.filter(({ gate: gate2 }) => !gate2 || gate2.state === "on");
    const used = unique(open2.map(({ resource }) => resource));
    const mentioned = used.filter((resource) => resourcesAllow(granted, resource)).length;
    const overlap = mentioned / Math.max(unique([...used, ...granted]).length, 1);
    return { program, overlap, isMostlyGranted: mentioned > 0 && mentioned >= used.length / 2 };
  });
  const [best, next] = fits.toSorted((a, b) => b.overlap - a.overlap);
  const leads = best && (!next || next.overlap < best.overlap * (1 - CLEAR_LEAD));
  return leads && best.isMostlyGranted ? best.program : void 0;
}
function commonTo(programs) {
  const keyOf3 = ({ evidence }) => JSON.stringify(evidence);
  const keys = programs.map((each2) => new Set(usesOf(each2).map(keyOf3)));
  const shared = (uses) => uses.filter((use) => keys.every((each2) => each2.has(keyOf3(use))));
  const [largest] = programs.toSorted((a, b) => b.needs.length - a.needs.length);
  const needs = shared(largest?.needs ?? []);
  if (!largest || needs.length === 0 || needs.length < MOSTLY * largest.needs.length) return void 0;
  const names = programs.map(({ program }) => program);
  const why = "these fit the same container, so only what they all ask for was checked";
  return {
    ...largest,
    needs,
    createdRules: shared(largest.createdRules),
    podAccounts: shared(largest.podAccounts),
    unread: [
      ...largest.unread,
      ...needs.length < largest.needs.length ? [{ what: codeList(names), why, cause: "limit" }] : []
    ]
  };
}

// src/releases/chart-facts.ts
import { posix as posix35 } from "node:path";

// src/releases/images.ts
import { posix as posix34 } from "node:path";
function parseImage(reference) {
  const address = untagged(reference);
  const [name = "", owner, above] = address.replace(/^[^/]*[.:][^/]*\//, "").split("/").reverse();
  const tag = /^:([^@]+)/.exec(reference.slice(address.length))?.[1];
  return { address, name, owner, project: above && `${above}/${owner}`, tag };
}
var isNamedAfter = ({ name, project }, repository) => [name, project && posix34.basename(project)].includes(posix34.basename(repository).toLowerCase());
var versionOf = (tag) => tag.replace(/^v(?=\d)/, "");
var FLAVOUR = /(?<=\d)[-_+](?!alpha|beta|rc|dev|pre|snapshot|\d).*/i;
function gitTagsFor(tag, pattern) {
  const versions = tag ? unique([versionOf(tag), versionOf(tag).replace(FLAVOUR, "")]) : [];
  if (pattern) return unique(versions.map((version) => pattern.replaceAll("{version}", () => version)));
  return tag && /\d\.\d/.test(tag) ? unique(versions.flatMap((version) => [`v${version}`, version])) : [];
}
var PUBLISHING = /^\.github\/workflows\/|(^|\/)(\.ko|cloudbuild|kustomization)\.ya?ml$/;
var ABOUT_AN_IMAGE = /im(a?ge?|g)|repo|registry|docker|newName|--tag| -t /i;
var imageNamesIn = memoizeWeakly((repo) => {
  const lines = repo.files.filter((path) => isBuildFile(path) || PUBLISHING.test(path)).flatMap((path) => glanceAt(repo, path).split("\n")).filter((line) => ABOUT_AN_IMAGE.test(line) && !/^\s*(#|FROM )/.test(line));
  const named = lines.flatMap((line) => line.match(/(?<=[/=:] *["']?)\w[\w.-]*(?![\w./-])/g) ?? []);
  const programs = repo.files.flatMap((path) => /(?:^|\/)cmd\/([^/]+)\/main\.go$/.exec(path)?.[1] ?? []);
  const module = posix34.basename(modulePathOf(repo) ?? "");
  return /* @__PURE__ */ new Set([...named, module, ...programs.flatMap((program) => [program, `${module}-${program}`])]);
});
var buildsImage = (repo, { name }) => imageNamesIn(repo).has(name);

// src/releases/chart-facts.ts
function factsOf(repo, { path }) {
  const { appVersion, sources: sources2, home } = parseMetadata(glanceAt(repo, posix35.join(path, "Chart.yaml")));
  return { appVersion: textOf(appVersion) || void 0, addresses: [...listOf(sources2), home].map(textOf) };
}
var VERSION_KEY = /^(?!version:)[^#]*(version|tag|image)["']?\s*:/i;
function linesChoosing(repo, { install: install2, workload }, tag) {
  const inInstall = ["Chart.yaml", "values.yaml", "kustomization.yaml"].map((name) => posix35.join(install2.path, name));
  const holdsVersion = (text2) => text2.split(/[^\w.+-]+/).some((word) => versionOf(word) === versionOf(tag));
  return unique([...inInstall, workload.source?.path ?? install2.path]).flatMap(
    (path) => glanceAt(repo, path).split("\n").flatMap((text2, index) => VERSION_KEY.test(text2) && holdsVersion(text2) ? { path, line: index + 1 } : [])
  );
}

// src/releases/leads.ts
var import_picomatch6 = __toESM(require_picomatch2(), 1);
import { posix as posix36 } from "node:path";
var MAX_GUESSES = 10;
function namedLeads(image, { code: entries }, { code: code2 = [], host }) {
  const checkoutOf = ({ repository }) => code2.find(({ aliases }) => aliases.includes(posix36.basename(repository))) ?? (code2.length === 1 && entries.every((entry) => entry.repository === repository) ? code2[0] : void 0);
  const ofEntry = (entry) => ({
    ...entry,
    name: entry.repository,
    isGuess: false,
    isDirect: entry.image !== void 0 || isNamedAfter(image, entry.repository),
    open: async () => checkoutOf(entry) ?? host?.releasesOf(entry.repository)
  });
  const takes = (glob) => [image.address, `${image.owner}/${image.name}`, image.name].some((it) => import_picomatch6.default.isMatch(it, glob));
  const own = entries.find((entry) => entry.image !== void 0 && takes(entry.image));
  if (own) return [ofEntry(own)];
  const ofCheckouts = code2.filter((checkout) => !entries.some((entry) => checkoutOf(entry) === checkout)).map((checkout) => ({
    name: checkout.name,
    isGuess: false,
    isDirect: checkout.aliases.some((alias) => isNamedAfter(image, alias)),
    open: async () => checkout
  }));
  return [...entries.filter((entry) => entry.image === void 0).map(ofEntry), ...ofCheckouts];
}
function guessedLeads(image, { addresses }, host) {
  const listed2 = addresses.flatMap((address) => repositoryAt(address, host.hostname) ?? []);
  const owners = [image.owner ?? [], [...listed2, host.self].map((name) => posix36.dirname(name))].flat();
  const isDirect = (name) => isNamedAfter(image, name);
  const stems = [...image.name.matchAll(/-/g)].map(({ index }) => image.name.slice(0, index)).reverse();
  const kin = image.owner ? [...stems, image.owner].map((name) => `${image.owner}/${name}`) : [];
  const names = [
    ...listed2.filter(isDirect),
    image.project ?? "",
    ...owners.map((owner) => `${owner}/${image.name}`),
    ...listed2,
    ...kin
  ];
  return uniqueBy(names, (name) => name.toLowerCase()).filter((name) => REPOSITORY_NAME.test(name) && name.toLowerCase() !== host.self.toLowerCase()).slice(0, MAX_GUESSES).map((name) => ({ name, isGuess: true, isDirect: isDirect(name), open: () => host.releasesOf(name) }));
}
function repositoryAt(address, hostname) {
  const url = URL.canParse(address) ? new URL(address) : void 0;
  if (url?.hostname.replace(/^www\./, "") !== hostname) return void 0;
  return /^\/([^/]+\/[^/]+?)(\.git)?(\/|$)/.exec(url.pathname)?.[1];
}

// src/releases/locate.ts
import { posix as posix37 } from "node:path";
async function locate(image, leads) {
  const direct = await follow(
    image,
    leads.filter(({ isDirect }) => isDirect)
  );
  if ("snapshot" in direct || direct.why) return direct;
  return follow(
    image,
    leads.filter(({ isDirect }) => !isDirect)
  );
}
async function follow(image, leads) {
  let why;
  for (const lead of leads) {
    const located = await followOne(image, lead);
    if ("snapshot" in located) return located;
    why ??= located.why;
  }
  return { why };
}
async function followOne(image, lead) {
  const tags = gitTagsFor(image.tag, lead.tag);
  if (lead.isGuess && tags.length === 0) return {};
  try {
    const releases = await lead.open();
    if (!releases) return lead.isGuess ? {} : { why: outOfReach(lead.name, "--code") };
    const snapshot = await releases.atTag(tags);
    const isAkin = lead.isDirect || image.name.includes(posix37.basename(lead.name));
    if (!snapshot) return isAkin ? { why: noTag(image, lead, tags) } : {};
    return lead.isDirect || buildsImage(snapshot.files, image) ? { lead, snapshot } : {};
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { why: `${code(lead.name)} could not be read: ${code(error.message)}` };
  }
}
var outOfReach = (name, flag) => `${code(name)} was not read. The Action downloads it if it is public, or if the base branch's config names it and the token can read it. The command line takes a checkout with ${code(flag)}`;
function noTag(image, { name, isGuess, isDirect }, [tag]) {
  const lack = tag ? `${code(name)} has no tag ${code(tag)} for the image ${code(image.address)}` : `the image ${code(image.address)} names no version of ${code(name)}`;
  const setting2 = entryFor2(isDirect && !isGuess ? name : "OWNER/NAME", image, ', tag: "v{version}"');
  return `${lack}, so its needs are not known. Add ${setting2} to the config, or choose a checkout's version with ${code("--code-ref")}`;
}
var entryFor2 = (repository, { name }, more) => `${code(`code: [{repository: ${repository}, image: ${name}${more}}]`)} in ${code(CONFIG_PATH)}`;

// src/releases/programs.ts
var placerOf = memoizeWeakly(({ repository }) => locationMapper((at) => ({ ...at, repository })));
var crdsOf2 = memoizeWeakly((snapshot) => placerOf(snapshot)(findCrds(snapshot.files)));
var findersOf = memoizeWeakly((_) => /* @__PURE__ */ new Map());
function programsOf(release, project, crds) {
  return cached(findersOf(release.snapshot), release.lead.package, () => open(release, project, crds));
}
async function open({ snapshot, lead }, project, crds) {
  const { files: repo, repository } = snapshot;
  const workloads = lead.package ? [{ name: "*", package: lead.package, needs: [], skip: false }] : [];
  const config = { ...project.config, workloads };
  for (const frontEnd of SOURCE_FRONT_ENDS) frontEnd.prepare?.(repo);
  const catalog = createCatalog([...crds, ...crdsOf2(snapshot), ...config.kinds]);
  const finders = await Promise.all(SOURCE_FRONT_ENDS.map((it) => it.open({ ...project, repo, config, catalog })));
  const placed = memoizeWeakly((found) => {
    const { program, unread, ...rest } = placerOf(snapshot)(found);
    return {
      ...rest,
      program: `${repository.name}:${program}`,
      release: { repository, chosenAt: [] },
      unread: unread.map((gap2) => ({ ...gap2, cause: "limit" }))
    };
  });
  return (container, rendered) => finders.flatMap((find) => find(container, rendered)).map((candidate2) => ({ ...candidate2, read: () => placed(candidate2.read()) }));
}

// src/releases/match.ts
function matchInReleases(project, crds, others) {
  const { repo, config, installs: installs2 } = project;
  const facts = memoize((install2) => factsOf(repo, install2));
  const located = /* @__PURE__ */ new Map();
  async function outcomeOf2(container, rendered, mayGuess) {
    const { install: install2 } = rendered;
    const usual = usualImageOf(container, rendered);
    const image = { ...usual, tag: usual.tag ?? facts(install2).appVersion };
    const named = namedLeads(image, config, others);
    const isOnly = installs2.length === 1 && install2.variants[0]?.workloads.flatMap((it) => it.containers).length === 1;
    const leads = [
      ...named.map((lead) => ({ ...lead, isDirect: lead.isDirect || isOnly && named.length === 1 })),
      ...mayGuess && others.host ? guessedLeads(image, facts(install2), others.host) : []
    ];
    const release = await cached(located, JSON.stringify([image, leads]), () => locate(image, leads));
    if (!("snapshot" in release)) return release;
    others.opened.add(release.snapshot);
    const outcome = await matchIn(release, image, container, rendered);
    if (!("match" in outcome)) return outcome;
    const chosenAt = image.tag ? linesChoosing(repo, rendered, image.tag) : [];
    return { ...outcome, match: { ...outcome.match, release: { repository: release.snapshot.repository, chosenAt } } };
  }
  async function matchIn(release, image, container, rendered) {
    const { name, ref } = release.snapshot.repository;
    const where = `${code(name)} at ${code(ref)}`;
    try {
      const find = await programsOf(release, project, crds);
      const matching = matchContainer(find(container, rendered), rendered);
      if ("match" in matching && !(release.lead.isGuess && matching.match.matchedBy === "guess"))
        return { ...matching, find };
      const folder = "candidates" in matching && matching.candidates[0] || "DIR";
      const setting2 = entryFor2(release.lead.name, image, `, package: ${folder}`);
      return {
        why: `no program of ${where} was matched to it, so its needs are not known. Add ${setting2} to the config`
      };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { why: `${where} could not be read: ${code(error.message)}` };
    }
  }
  return async (all2) => {
    const ownInstalls = new Set(all2.filter(runsOwnCode).map(({ install: install2 }) => install2));
    const result = [];
    for (const matched of all2) {
      const { install: install2, variant, workload } = matched;
      const mayGuess = !ownInstalls.has(install2) && bindingsOf(variant, workload.account).length > 0;
      const next = { ...matched, matches: [...matched.matches], unmatched: [], released: [] };
      for (const unmatched of matched.unmatched) {
        const outcome = install2.repository ? {} : await outcomeOf2(unmatched.container, matched, mayGuess);
        if ("match" in outcome) {
          next.matches.push(outcome.match);
          next.released.push(outcome.find);
        } else next.unmatched.push({ ...unmatched, ...outcome });
      }
      result.push(next);
    }
    return result;
  };
}
var runsOwnCode = ({ matches }) => matches.some((match) => usesOf(match).some(({ evidence: [at] }) => at && isProgramSource(at.path)));
function usualImageOf(container, { install: install2, variant }) {
  const own = parseImage(container.image);
  const [usual] = install2.variants;
  const alike = (variant === usual ? [] : usual?.workloads ?? []).flatMap(({ containers: containers2 }) => containers2).map(({ image }) => parseImage(image)).filter(({ name }) => name === own.name);
  return alike.find(({ tag }) => tag === own.tag) ?? alike[0] ?? own;
}

// src/releases/published.ts
import { posix as posix38 } from "node:path";
async function loadPublished(repo, config, options) {
  const { charts: checkouts = [], host, aliases = [] } = options.others ?? {};
  const names = unique([
    ...aliases,
    ...[host?.self, modulePathOf(repo)].flatMap((it) => it ? posix38.basename(it) : [])
  ]);
  const load2 = (snapshot, path) => cached(
    loaded2(snapshot),
    path,
    () => loadFrom(snapshot, path ? [path] : chartsNaming(snapshot.files, names), !path, options)
  );
  const fromCheckout = (snapshot) => {
    const paths = config.charts.flatMap(
      ({ path }) => path && snapshot.files.has(posix38.join(path, "Chart.yaml")) ? path : []
    );
    return (paths.length > 0 ? unique(paths) : [void 0]).map((path) => load2(snapshot, path));
  };
  const download2 = ({ repository, ref, path }) => orGap(repository, async () => {
    const snapshot = await host?.snapshotOf(repository, ref);
    return snapshot ? load2(snapshot, path) : gap(repository, outOfReach(repository, "--charts"));
  });
  const all2 = await Promise.all(checkouts.length > 0 ? checkouts.flatMap(fromCheckout) : config.charts.map(download2));
  return { installs: unique(all2.flatMap((it) => it.installs)), notChecked: all2.flatMap((it) => it.notChecked) };
}
var mounted = memoizeWeakly(({ repository, files }) => {
  const prefix = mountPointOf(repository);
  const inside = (path) => path.slice(prefix.length);
  return createRepo(
    files.files.map((path) => prefix + path),
    (path) => files.bytes(inside(path)),
    {
      realPath: (path) => path.startsWith(prefix) ? prefix + files.realPath(inside(path)) : path,
      blobId: (path) => path.startsWith(prefix) ? files.blobId(inside(path)) : void 0
    }
  );
});
var loaded2 = memoizeWeakly((_) => /* @__PURE__ */ new Map());
function loadFrom(snapshot, paths, isTentative, options) {
  const { repository } = snapshot;
  const { others, fetchDependencies: fetchDependencies2, onProgress } = options;
  others?.opened.add(snapshot);
  return orGap(repository.name, async () => {
    if (paths.length === 0) {
      return gap(
        repository.name,
        `None of its charts names this repository. Give the chart's ${code("path")} under ${code("charts")} in the config.`
      );
    }
    const { installs: installs2, notChecked } = await loadInstalls(mounted(snapshot), {
      config: defaultConfig(),
      installs: paths.map((path) => mountPointOf(repository) + path),
      fetchDependencies: fetchDependencies2,
      onProgress
    });
    return {
      // In place, since a proof renders again by the install's identity.
      installs: installs2.map((install2) => Object.assign(install2, { repository, isTentative })),
      notChecked: notChecked.map(({ what, why, at }) => ({ what, why, at, cause: "limit" }))
    };
  });
}
function chartsNaming(repo, names) {
  const charts = discoverCharts(repo).found.filter(({ why }) => !why);
  const namesIn2 = (path) => {
    const values = glanceAt(repo, posix38.join(path, "values.yaml"));
    const images = values.matchAll(/^\s*(?:repository|image): *["']?([^\s"']+)/gm);
    const addresses = [path, ...factsOf(repo, { path }).addresses, ...Array.from(images, ([, image = ""]) => image)];
    return addresses.map((address) => posix38.basename(address).replace(/\.git$|[:@].*/, ""));
  };
  return charts.map(({ path }) => path).filter((path) => charts.length === 1 || namesIn2(path).some((name) => names.includes(name)));
}
var gap = (what, why) => ({ installs: [], notChecked: [{ what, why, cause: "limit" }] });
async function orGap(name, load2) {
  try {
    return await load2();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return gap(name, `Its charts could not be read: ${code(error.message)}`);
  }
}

// src/rules/unjudged.ts
function unjudged(runs, detections) {
  if (!runs.some((run) => openBindings(run).length > 0)) return [];
  const unbound = new Set(
    detections.filter(({ rule }) => rule === "unbound").flatMap(({ occurrences }) => occurrences.map((it) => it.workload))
  );
  const gaps = findGaps(runs).filter(
    ({ uncertain, severity, run }) => uncertain && severity !== "note" && !unbound.has(run.workload)
  );
  const usual = gaps.filter(({ run }) => isDefault(run));
  return groupBy(usual, ({ run }) => run.workload).map((same3) => {
    const [{ run }] = same3;
    const bindings = openBindings(run);
    const roles = someOf(bindings.map(({ roleRef }) => roleRef.name));
    const actions = actionsOn(same3.map(({ permission }) => permission));
    return {
      what: `${code(run.workload.name)} in ${code(run.install.path)}`,
      why: `Whether it can ${actions} depends on ${roles}, whose rules the install does not show in full.`,
      cause: "limit",
      at: bindings[0]?.source
    };
  });
}

// src/workloads/ledger.ts
function ledgerOf(matched, hasSource) {
  const identityOf2 = (each2) => `${each2.install.path} ${inDefaultVariant(each2)?.workload.name ?? templateOf(each2.workload)}`;
  const entries = groupBy(matched, identityOf2).map((variants) => entryOf(variants, hasSource));
  const gaps = entries.flatMap(({ unread }) => unread);
  return {
    workloads: entries.map(({ coverage }) => coverage),
    notChecked: uniqueBy(gaps, ({ what, why }) => `${what} ${why}`)
  };
}
function isRead({ matches, unmatched }) {
  if (matches.some(({ isStock, needs }) => !isStock && needs.length > 0)) return true;
  return unmatched.length === 0 && matches.every(({ isStock, needs, unread }) => isStock && (needs.length > 0 || unread.length === 0));
}
function entryOf(variants, hasSource) {
  const [{ install: install2, workload }] = variants;
  const matches = variants.flatMap((each2) => each2.matches);
  const hasGrants = variants.some((each2) => bindingsOf(policyFor(each2), each2.workload.account).length > 0);
  const wasRead = isRead({ matches, unmatched: variants.flatMap(({ unmatched }) => unmatched) });
  const inCode = unique(matches.map(({ unread: unread2 }) => unread2)).flat();
  const mayCallApi = hasGrants || variants[0].variant.workloads.length === 1;
  const own = mayCallApi ? wasRead ? unreadContainers(variants) : [whyUnread(variants[0], matches, hasSource)] : [];
  const what = `${install2.path}: ${workload.kind} ${workload.name}`;
  const key = `${workload.kind} ${workload.name}`;
  const unread = [
    ...own.map((why) => ({ what, why, cause: "limit", at: workload.source, key })),
    ...inCode
  ];
  const telling2 = (some) => wasRead && !matches.some(hasClient) ? some : some.filter(hasClient);
  const coverage = {
    install: install2.path,
    name: workload.name,
    account: workload.account.name,
    ...workload.operand && { startedBy: workload.operand.by },
    program: unique(
      telling2(matches).map(({ program, release }) => program.slice(release ? release.repository.name.length + 1 : 0))
    ).join(", ") || void 0,
    repository: matches.find(({ release }) => release)?.release?.repository,
    matchedBy: EVIDENCE.findLast(
      (evidence) => telling2(variants[0].matches).some(({ matchedBy }) => matchedBy === evidence)
    ),
    coverage: !wasRead ? "none" : unread.length > 0 ? "partial" : "full",
    hasGrants
  };
  return { coverage, unread };
}
var hasClient = ({ isStock, needs, unread }) => !isStock || needs.length + unread.length > 0;
function whyUnread({ workload, unmatched }, matches, hasSource) {
  const obstacle = unmatched.find(({ why }) => why)?.why;
  if (obstacle) return obstacle;
  const first = matches.find(({ isStock, needs, unread }) => !isStock || needs.length === 0 && unread.length > 0);
  if (first?.isStock) {
    return `none of what ${describeProgram(first.program)} asks for could be worked out. Declare it as ${code("needs")} under ${code("workloads")} in ${code(CONFIG_PATH)}`;
  }
  if (first) {
    return `no API request was found in ${code(first.program)}. If a library makes them, declare them as ${code("needs")} under ${code("workloads")} in ${code(CONFIG_PATH)}`;
  }
  if (!hasSource) {
    return `this folder holds no program that Rolecall reads, so its needs are not known. If its code is in a folder above, run from the repository's root and name the install with ${code("--install")}. If it is in another repository, pass ${code("--code")} or name that under ${code("code")} in ${code(CONFIG_PATH)}. Otherwise give it ${code("needs")} or ${code("skip: true")} under ${code("workloads")} there`;
  }
  const candidates = unmatched.flatMap((each2) => each2.candidates);
  const doubt2 = candidates.length > 1 ? "fit it equally well" : "might be its program, but its roles look written for another";
  const cause = candidates.length > 0 ? `${codeList(candidates)} ${doubt2}` : "no program in this repository matches it";
  const name = workload.name.replace(`${CHOSEN.release}-`, "");
  const entry = code(`workloads: [{name: ${name}, package: ${candidates[0] ?? "DIR"}}]`);
  return `${cause}, so its needs are not known. If its code is here, add ${entry} to ${code(CONFIG_PATH)}. If it is in another repository, pass ${code("--code")} or name that under ${code("code")}. To leave it out, give its entry ${code("skip: true")}`;
}
function unreadContainers(variants) {
  const names = unique(variants.flatMap(({ unmatched }) => unmatched.map(({ container }) => container.name)));
  if (names.length === 0) return [];
  const obstacles = unique(variants.flatMap(({ unmatched }) => unmatched.flatMap(({ why }) => why ?? [])));
  return [
    ...obstacles,
    `no program was matched to its ${names.length > 1 ? "containers" : "container"} ${codeList(names)}`
  ];
}
function statsOf(runs) {
  const calls2 = unique(runs.map((run) => run.calls)).flat();
  const count = (some) => new Set(some.map(({ key }) => key)).size;
  return { calls: count(calls2), resolvedCalls: count(calls2) - count(calls2.filter(({ resolved }) => !resolved)) };
}

// src/workloads/operands.ts
function matchOperands(repo, starters, match) {
  const starts = starters.flatMap(
    (starter) => starter.matches.flatMap((by) => (by.operands ?? []).flatMap((operand) => startOf(repo, starter, operand, by)))
  );
  const distinct2 = uniqueBy(starts, (start) => {
    const { install: install2, variant, operand, isShipped: isShipped2 } = start;
    const dependsOnVariant = isShipped2 || operand.bound.some(({ rules }) => !rules);
    return JSON.stringify([
      install2.path,
      dependsOnVariant && install2.variants.indexOf(variant),
      operand.account,
      operand.containers
    ]);
  });
  const operands = [];
  const passedOver = [];
  for (const start of distinct2) {
    const matched = match(start);
    if (!matched) continue;
    const matches = matched.matches.filter(({ program }) => program !== start.by.program);
    const isKnown3 = matches.some(({ needs, unread }) => needs.length + unread.length > 0);
    if (isKnown3 && !start.operand.isOpen)
      operands.push({ ...matched, matches: matches.map((each2) => asOperand(each2, start)) });
    else if (isKnown3 || matched.unmatched.length > 0 || matches.length === 0) passedOver.push(entryFor3(start, isKnown3));
  }
  return { operands, passedOver: uniqueBy(passedOver, JSON.stringify) };
}
function entryFor3({ workload: { name, source } }, isKnown3) {
  const declare = code(`workloads: [{name: ${name}, needs: [...]}]`);
  return {
    what: podLabel(source?.path, name),
    why: isKnown3 ? "The operator starts it, and the roles that it creates for it could not all be followed." : `The operator starts this pod, and what it runs is not known. To check its role, add ${declare} to the config.`
  };
}
function startOf(repo, { install: install2, variant, workload: starter }, operand, by) {
  const {
    containers: containers2,
    bound,
    evidence: [source]
  } = operand;
  const shipped = variant.accounts.find(({ name }) => name === operand.account);
  const account = shipped ?? { name: operand.account, namespace: starter.account.namespace };
  const isShipped2 = bindingsOf(variant, account).length > 0;
  if (!isShipped2 && bound.length === 0 && !operand.isOpen) return [];
  const placed = (kind) => kind.startsWith("Cluster") ? {} : { namespace: account.namespace };
  const subjects = [{ kind: "ServiceAccount", ...account }];
  const bindings = bound.map(
    ({ kind, roleRef }) => ({ kind, name: roleRef.name, ...placed(kind), roleRef, subjects, source })
  );
  const roles = uniqueBy(bound, ({ roleRef }) => `${roleRef.kind} ${roleRef.name}`).flatMap(
    ({ roleRef, rules }) => rules ? { ...roleRef, ...placed(roleRef.kind), labels: {}, rules } : []
  );
  const paths = unique(roles.flatMap(({ rules }) => rules.flatMap((rule) => rule.source?.path ?? [])));
  const files = Object.fromEntries(paths.map((path) => [path, repo.read(path)]));
  const workload = {
    ...{ kind: "Pod", name: containers2[0]?.name ?? account.name, account, hook: false, containers: containers2, source },
    operand: { by: starter.name, roles, bindings, files }
  };
  return { install: install2, variant, workload, operand, by, isShipped: isShipped2 };
}
var IS_CONFIGURED = {
  kind: "setting",
  state: "unknown",
  when: "the operator's settings for the pod turn that code on"
};
var isClosed = (gate2) => gate2 !== void 0 && gate2.state !== "on";
function asOperand(match, start) {
  const inPod2 = (use) => ({
    ...use,
    scope: use.scope.in === "cluster" && use.scope.why === "cluster-scoped" ? use.scope : SOMEWHERE,
    ...conditionOf(use, start)
  });
  return {
    ...match,
    needs: match.needs.map(inPod2).flatMap((need) => withLockFrom(start.by, need)),
    createdRules: match.createdRules.map(inPod2),
    podAccounts: []
  };
}
function conditionOf({ gate: gate2, guard }, { operand, isShipped: isShipped2 }) {
  if (gate2?.state === "off") return { gate: { ...gate2, explicit: true } };
  if (isClosed(gate2)) return { gate: gate2, ...guard === "unfollowed" && { onlyIf: gate2?.when } };
  if (guard === "unfollowed") return { gate: IS_CONFIGURED };
  return { gate: isShipped2 && isClosed(operand.gate) ? operand.gate : gate2 };
}
function withLockFrom({ needs }, need) {
  const makesIt = ({ reason, resource, verbs }) => reason === "call" && resource === need.resource && verbs.includes("create");
  if (need.reason !== "leader-election" || !needs.some(makesIt)) return [need];
  return [
    { ...need, verbs: need.verbs.filter((verb) => verb !== "create") },
    { ...need, verbs: ["create"], onlyIf: "the operator has not created the lock" }
  ];
}

// src/workloads/unrendered-rules.ts
import { posix as posix39 } from "node:path";
function bindsOutsider(templates) {
  const written = (pattern) => templates.flatMap(({ text: text2 }) => Array.from(text2.matchAll(pattern), ([, name]) => name));
  const created = written(/^kind: *ServiceAccount\b[\s\S]*?^ +name: *(.*\S)/gm);
  return written(/^subjects:[\s\S]*?^[ -]*name: *(.*\S)/gm).some((name) => !created.includes(name));
}
function instanceRulesOf(repo, installs2) {
  const charts = repo.files.filter((path) => posix39.basename(path) === "Chart.yaml" && !isForeign(path) && !isAmongTests(path)).map((path) => posix39.dirname(path)).filter((dir) => !installs2.some(({ path }) => path === dir)).flatMap((dir) => readChart2(repo, dir) ?? []);
  return (needs) => {
    const isServed = ({ kinds }) => needs.some(
      ({ reason, objectKind = "", group, gate: gate2 }) => reason === "watch" && group.includes(".") && kinds.has(objectKind) && gate2?.state !== "off"
    );
    const served2 = charts.filter(isServed);
    return served2.length > 0 ? served2.flatMap(({ rules }) => rules) : void 0;
  };
}
function readChart2(repo, dir) {
  const templates = templatesOf2(repo, dir);
  if (!bindsOutsider(templates)) return void 0;
  const kinds = templates.flatMap(({ text: text2 }) => [...text2.matchAll(/^kind: *(\w+)/gm)].map(([, kind = ""]) => kind));
  const rules = rulesIn2(templates).map(({ rule }) => rule);
  return { kinds: new Set(kinds.filter((kind) => !/^(Cluster)?Role(Binding)?$/.test(kind))), rules };
}
function branchRulesOf(repo, { kind, path, variants: [usual] }) {
  const sources2 = usual?.roles.flatMap(({ rules }) => rules.flatMap(({ source }) => source ?? [])) ?? [];
  return rulesIn2(kind === "helm" ? templatesOf2(repo, path) : []).filter(
    ({ at, inBranch }) => inBranch && !sources2.some((source) => source.path === at.path && source.line === at.line)
  ).map(({ rule }) => rule);
}
function templatesOf2(repo, chart) {
  const folder = posix39.join(chart, "templates/");
  return repo.files.filter((path) => path.startsWith(folder) && !/crd/i.test(path.slice(folder.length))).map((path) => ({ path, text: repo.read(path) ?? "" }));
}
var rulesIn2 = (templates) => templates.filter(({ text: text2 }) => HOLDS_RBAC.test(text2)).flatMap(
  ({ path, text: text2 }) => rbacInTemplate(text2).flatMap(
    ({ what, line, inBranch }) => what.type === "rule" ? [{ rule: what.rule, at: { path, line }, inBranch }] : []
  )
);

// src/workloads/index.ts
async function readWorkloads(project, matchRest) {
  const { repo, config, installs: installs2 } = project;
  const finders = await Promise.all(FRONT_ENDS.map((frontEnd) => frontEnd.open(project)));
  const all2 = installs2.flatMap(renderedWorkloadsOf);
  const isSkipped = ({ workload }) => entryFor(config, workload)?.skip === true;
  const matchedHere = all2.filter((rendered2) => !isSkipped(rendered2)).map((rendered2) => matchWorkload(rendered2, finders));
  const everyMatched = await matchRest?.(matchedHere) ?? matchedHere;
  const idle2 = installs2.filter((install2) => install2.isTentative && !callsApi(install2, everyMatched));
  const rendered = everyMatched.filter(({ install: install2 }) => !idle2.includes(install2));
  const started2 = matchOperands(
    repo,
    rendered,
    (pod) => isSkipped(pod) ? void 0 : matchWorkload(pod, [...finders, ...releasesFor(pod, rendered)])
  );
  const matched = [...rendered, ...started2.operands];
  const instanceRules = instanceRulesOf(repo, installs2);
  const branchRules = memoize((install2) => branchRulesOf(repo, install2));
  const runs = matched.flatMap(
    ({ install: install2, variant, workload, matches, unmatched }) => matches.filter(asksOrMay).map((match) => ({
      ...{ install: install2, variant, workload },
      ...match,
      mayAskMore: !isRead({ matches, unmatched }) || matches.some(({ usesLibrary }) => usesLibrary),
      branchRules: branchRules(install2),
      instanceRules: instanceRules(match.needs)
    }))
  );
  const skipped = all2.filter((it) => isSkipped(it) && isDefault(it));
  const passedOver = [
    ...idle2.map(({ path }) => ({ what: path, why: "None of its workloads was found to call the API server." })),
    ...skipped.map(({ install: install2, workload }) => ({
      what: `${install2.path}: ${workload.kind} ${workload.name}`,
      why: "The config skips it."
    })),
    ...started2.passedOver
  ];
  return { runs, stats: statsOf(runs), passedOver, ...ledgerOf(matched, repo.files.some(isProgramSource)) };
}
function prepareToRead(repo) {
  for (const frontEnd of FRONT_ENDS) frontEnd.prepare?.(repo);
}
function matchWorkload({ install: install2, variant, workload }, finders) {
  const rendered = { install: install2, variant, workload };
  const matched = { ...rendered, matches: [], unmatched: [] };
  const declared = [];
  for (const container of rendered.workload.containers) {
    const candidates = finders.flatMap((find) => find(container, rendered));
    for (const candidate2 of candidates.filter(({ isAdditional }) => isAdditional)) {
      const matchedBy = EVIDENCE.find(candidate2.has) ?? "guess";
      (matchedBy === "config" ? declared : matched.matches).push({ ...readOrAdmit(candidate2), matchedBy });
    }
    const matching = matchContainer(
      candidates.filter(({ isAdditional }) => !isAdditional),
      rendered
    );
    if ("match" in matching) matched.matches.push(matching.match);
    else matched.unmatched.push({ container, ...matching });
  }
  if (declared.length === 0) return matched;
  return { ...matched, matches: [...matched.matches, ...declared], unmatched: [] };
}
function releasesFor({ variant, workload }, starters) {
  if (workload.operand?.bindings.length) return [];
  return unique(starters.flatMap((starter) => starter.variant === variant && starter.released || []));
}
var asksOrMay = ({ isStock, needs }) => !isStock || needs.length > 0;
function callsApi(install2, matched) {
  return matched.flatMap((each2) => each2.install === install2 ? each2.matches : []).some(
    ({ matchedBy, needs }) => matchedBy !== "guess" && needs.some(({ gate: gate2, guard, onlyIf: onlyIf2 }) => !gate2 && !onlyIf2 && guard !== "unfollowed")
  );
}

// src/pipeline/detect.ts
function detectIn(input) {
  const check = (repository) => runChecks({
    ...input,
    installs: input.installs.filter((install2) => install2.repository === repository),
    runs: input.runs.filter(({ install: install2 }) => install2.repository === repository)
  });
  const publishers = groupBy(input.installs, ({ repository }) => repository).flatMap(([it]) => it.repository ?? []);
  return [
    ...check().map((detection) => withRelease(detection, input.runs)),
    ...publishers.flatMap((repository) => check(repository).map((detection) => asAdvice(detection, repository)))
  ];
}
function withRelease(detection, runs) {
  if (detection.evidence.every(isLocal)) return detection;
  const releases = runs.filter(({ install: install2 }) => detection.installs.includes(install2.path)).flatMap(({ release }) => release ?? []).filter(({ repository }) => detection.evidence.some((at) => at.repository === repository));
  if (releases.length === 0) return detection;
  const names = new Set(releases.map(({ repository }) => `${repository.name} ${repository.ref}`));
  const chosenAt = uniqueBy(
    releases.flatMap((release) => release.chosenAt),
    ({ path, line }) => `${path}:${line}`
  );
  return {
    ...detection,
    explanation: `The install runs ${codeList([...names])}. ${detection.explanation}`,
    evidence: [...detection.evidence, ...chosenAt]
  };
}
function asAdvice(detection, repository) {
  return {
    ...detection,
    id: `${detection.id}@${repository.name}`,
    severity: atMost("warning", detection.severity),
    explanation: `${detection.explanation} The chart is in ${code(repository.name)}, and needs this change before it ships this code.`,
    repository
  };
}

// src/pipeline/analyze.ts
var isPartial2 = ({ installs: installs2, set, values, untouched }) => [installs2, set, values, untouched].some((given) => given?.length);
var NO_INSTALL = {
  what: "installs",
  why: "No Helm chart, kustomization, OLM bundle or manifest with a workload and its RBAC was found. Name one with `--install`, or under `installs` in the config.",
  cause: "limit"
};
async function analyze(repo, config, options) {
  options.onStage?.("Rendering the installs");
  prepareToRead(repo);
  const [{ installs: own, notChecked, passedOver }, published] = await Promise.all([
    loadInstalls(repo, { ...options, config }),
    loadPublished(repo, options.installs?.length ? { ...config, charts: [] } : config, options)
  ]);
  const installs2 = [...own, ...published.installs];
  notChecked.push(...published.notChecked);
  options.onStage?.("Reading the code");
  const raw = await analyzeInstalls(repo, config, installs2, findCrds(repo), options.others);
  if (!isPartial2(options)) notChecked.push(...idleEntries(repo, config, installs2, raw.runs));
  if (raw.installs.length === 0 && notChecked.length === 0 && !options.untouched?.length) notChecked.push(NO_INSTALL);
  return { ...raw, notChecked: [...notChecked, ...raw.notChecked], passedOver: [...passedOver, ...raw.passedOver] };
}
async function analyzeInstalls(repo, config, rendered, ownCrds, others, known) {
  const project = { repo, config, catalog: createCatalog([...ownCrds, ...config.kinds]), installs: rendered };
  const { runs, notChecked, stats, workloads, passedOver } = known ?? await readWorkloads(project, others && matchInReleases(project, ownCrds, others));
  const released = [...others?.opened ?? []].filter(
    (it) => runs.some(({ release }) => release?.repository === it.repository)
  );
  const crds = [...ownCrds, ...released.flatMap(crdsOf2)];
  const kinds = [...crds, ...config.kinds];
  const catalog = createCatalog(kinds);
  const installs2 = rendered.filter(({ path }) => !passedOver.some(({ what }) => what === path));
  const detect = (someRuns) => detectIn({ installs: installs2, runs: someRuns, crds, catalog });
  const detections = detect(runs);
  return {
    installs: installs2,
    crds,
    kinds,
    runs,
    detections,
    notChecked: [...notChecked, ...unjudged(runs, detections), ...unplaced(runs)],
    workloads,
    passedOver,
    stats,
    others,
    detect
  };
}

export {
  require_picomatch2 as require_picomatch,
  RenderFailure,
  glanceAt,
  isManifestFile,
  resolveInside,
  parseMetadata,
  isChart,
  isKustomization,
  kustomizationIn,
  readTree,
  excludesAny,
  rulesWrittenIn,
  renderAgain,
  createCatalog,
  isApiVersion,
  FRONT_ENDS,
  isProgramSource,
  mounted,
  detectIn,
  isPartial2 as isPartial,
  analyze,
  analyzeInstalls
};
