import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  FAIL_ON,
  MAX_LOG_BYTES,
  REPORT_FORMATS,
  RenderFailure,
  accessOnlyIn,
  accountsOf,
  analyze,
  analyzeAgain,
  applyEdits,
  check,
  checkFolder,
  collide,
  commaOf,
  createCatalog,
  dangerousGrants,
  descendants,
  describePermission,
  excuseOf,
  fieldAt,
  findRule,
  findUnmet,
  formatPermissions,
  formatReport,
  formatWhy,
  generatorOf,
  grantsAt,
  isApiVersion,
  isNeed,
  keyOfRequest,
  linesOf,
  markersOf,
  observedIn,
  openFolder,
  openForTriage,
  outcomeOf,
  patchOf,
  pathsOf,
  permissions,
  placeOf,
  quoteOfList,
  quoted,
  readAuditLog,
  regenerateCommand,
  removeItem,
  replace,
  requestsIn,
  requiredAccessOf,
  ruleCovers,
  rulesFor,
  scopeKey,
  shortfalls,
  toEdits,
  tooLarge,
  triage,
  trimsOf,
  tryGit,
  unmounted,
  unpackText,
  usagesOf,
  valuesOf
} from "./analysis.js";
import {
  CONFIG_PATHS,
  code,
  counted,
  describeGap,
  eitherOf,
  faultsIn,
  filesOfPatch,
  fixArguments,
  followUpOf,
  formatTriage,
  groupBy,
  idsOf,
  inDefaultVariant,
  isDefault,
  isLocal,
  isPacked,
  isReady,
  isToFix,
  isWithin,
  loadConfig,
  mergePermissions,
  overlay,
  permissionOf,
  place,
  readerOf,
  remedyNotes,
  renderedWorkloadsOf,
  require_mod,
  resourceKey,
  resourceName,
  ruleNames,
  sortVerbs,
  summaryLine,
  terminalProse,
  terminalText,
  unique,
  uniqueBy
} from "./config-logs-reports.js";
import {
  EXIT,
  InputError,
  __commonJS,
  __require,
  __toESM,
  messageOf,
  uninterrupted
} from "./runtime.js";

// node_modules/commander/lib/error.js
var require_error = __commonJS({
  "node_modules/commander/lib/error.js"(exports) {
    var CommanderError2 = class extends Error {
      /**
       * Constructs the CommanderError class
       * @param {number} exitCode suggested exit code which could be used with process.exit
       * @param {string} code an id string representing the error
       * @param {string} message human-readable description of the error
       */
      constructor(exitCode, code2, message) {
        super(message);
        Error.captureStackTrace(this, this.constructor);
        this.name = this.constructor.name;
        this.code = code2;
        this.exitCode = exitCode;
        this.nestedError = void 0;
      }
    };
    var InvalidArgumentError2 = class extends CommanderError2 {
      /**
       * Constructs the InvalidArgumentError class
       * @param {string} [message] explanation of why argument is invalid
       */
      constructor(message) {
        super(1, "commander.invalidArgument", message);
        Error.captureStackTrace(this, this.constructor);
        this.name = this.constructor.name;
      }
    };
    exports.CommanderError = CommanderError2;
    exports.InvalidArgumentError = InvalidArgumentError2;
  }
});

// node_modules/commander/lib/argument.js
var require_argument = __commonJS({
  "node_modules/commander/lib/argument.js"(exports) {
    var { InvalidArgumentError: InvalidArgumentError2 } = require_error();
    var Argument2 = class {
      /**
       * Initialize a new command argument with the given name and description.
       * The default is that the argument is required, and you can explicitly
       * indicate this with <> around the name. Put [] around the name for an optional argument.
       *
       * @param {string} name
       * @param {string} [description]
       */
      constructor(name, description) {
        this.description = description || "";
        this.variadic = false;
        this.parseArg = void 0;
        this.defaultValue = void 0;
        this.defaultValueDescription = void 0;
        this.argChoices = void 0;
        switch (name[0]) {
          case "<":
            this.required = true;
            this._name = name.slice(1, -1);
            break;
          case "[":
            this.required = false;
            this._name = name.slice(1, -1);
            break;
          default:
            this.required = true;
            this._name = name;
            break;
        }
        if (this._name.endsWith("...")) {
          this.variadic = true;
          this._name = this._name.slice(0, -3);
        }
      }
      /**
       * Return argument name.
       *
       * @return {string}
       */
      name() {
        return this._name;
      }
      /**
       * @package
       */
      _collectValue(value, previous) {
        if (previous === this.defaultValue || !Array.isArray(previous)) {
          return [value];
        }
        previous.push(value);
        return previous;
      }
      /**
       * Set the default value, and optionally supply the description to be displayed in the help.
       *
       * @param {*} value
       * @param {string} [description]
       * @return {Argument}
       */
      default(value, description) {
        this.defaultValue = value;
        this.defaultValueDescription = description;
        return this;
      }
      /**
       * Set the custom handler for processing CLI command arguments into argument values.
       *
       * @param {Function} [fn]
       * @return {Argument}
       */
      argParser(fn) {
        this.parseArg = fn;
        return this;
      }
      /**
       * Only allow argument value to be one of choices.
       *
       * @param {string[]} values
       * @return {Argument}
       */
      choices(values) {
        this.argChoices = values.slice();
        this.parseArg = (arg, previous) => {
          if (!this.argChoices.includes(arg)) {
            throw new InvalidArgumentError2(
              `Allowed choices are ${this.argChoices.join(", ")}.`
            );
          }
          if (this.variadic) {
            return this._collectValue(arg, previous);
          }
          return arg;
        };
        return this;
      }
      /**
       * Make argument required.
       *
       * @returns {Argument}
       */
      argRequired() {
        this.required = true;
        return this;
      }
      /**
       * Make argument optional.
       *
       * @returns {Argument}
       */
      argOptional() {
        this.required = false;
        return this;
      }
    };
    function humanReadableArgName(arg) {
      const nameOutput = arg.name() + (arg.variadic === true ? "..." : "");
      return arg.required ? "<" + nameOutput + ">" : "[" + nameOutput + "]";
    }
    exports.Argument = Argument2;
    exports.humanReadableArgName = humanReadableArgName;
  }
});

// node_modules/commander/lib/help.js
var require_help = __commonJS({
  "node_modules/commander/lib/help.js"(exports) {
    var { humanReadableArgName } = require_argument();
    var Help2 = class {
      constructor() {
        this.helpWidth = void 0;
        this.minWidthToWrap = 40;
        this.sortSubcommands = false;
        this.sortOptions = false;
        this.showGlobalOptions = false;
      }
      /**
       * prepareContext is called by Commander after applying overrides from `Command.configureHelp()`
       * and just before calling `formatHelp()`.
       *
       * Commander just uses the helpWidth and the rest is provided for optional use by more complex subclasses.
       *
       * @param {{ error?: boolean, helpWidth?: number, outputHasColors?: boolean }} contextOptions
       */
      prepareContext(contextOptions) {
        this.helpWidth = this.helpWidth ?? contextOptions.helpWidth ?? 80;
      }
      /**
       * Get an array of the visible subcommands. Includes a placeholder for the implicit help command, if there is one.
       *
       * @param {Command} cmd
       * @returns {Command[]}
       */
      visibleCommands(cmd) {
        const visibleCommands = cmd.commands.filter((cmd2) => !cmd2._hidden);
        const helpCommand = cmd._getHelpCommand();
        if (helpCommand && !helpCommand._hidden) {
          visibleCommands.push(helpCommand);
        }
        if (this.sortSubcommands) {
          visibleCommands.sort((a, b) => {
            return a.name().localeCompare(b.name());
          });
        }
        return visibleCommands;
      }
      /**
       * Compare options for sort.
       *
       * @param {Option} a
       * @param {Option} b
       * @returns {number}
       */
      compareOptions(a, b) {
        const getSortKey = (option) => {
          return option.short ? option.short.replace(/^-/, "") : option.long.replace(/^--/, "");
        };
        return getSortKey(a).localeCompare(getSortKey(b));
      }
      /**
       * Get an array of the visible options. Includes a placeholder for the implicit help option, if there is one.
       *
       * @param {Command} cmd
       * @returns {Option[]}
       */
      visibleOptions(cmd) {
        const visibleOptions = cmd.options.filter((option) => !option.hidden);
        const helpOption = cmd._getHelpOption();
        if (helpOption && !helpOption.hidden) {
          const removeShort = helpOption.short && cmd._findOption(helpOption.short);
          const removeLong = helpOption.long && cmd._findOption(helpOption.long);
          if (!removeShort && !removeLong) {
            visibleOptions.push(helpOption);
          } else if (helpOption.long && !removeLong) {
            visibleOptions.push(
              cmd.createOption(helpOption.long, helpOption.description)
            );
          } else if (helpOption.short && !removeShort) {
            visibleOptions.push(
              cmd.createOption(helpOption.short, helpOption.description)
            );
          }
        }
        if (this.sortOptions) {
          visibleOptions.sort(this.compareOptions);
        }
        return visibleOptions;
      }
      /**
       * Get an array of the visible global options. (Not including help.)
       *
       * @param {Command} cmd
       * @returns {Option[]}
       */
      visibleGlobalOptions(cmd) {
        if (!this.showGlobalOptions) return [];
        const globalOptions = [];
        for (let ancestorCmd = cmd.parent; ancestorCmd; ancestorCmd = ancestorCmd.parent) {
          const visibleOptions = ancestorCmd.options.filter(
            (option) => !option.hidden
          );
          globalOptions.push(...visibleOptions);
        }
        if (this.sortOptions) {
          globalOptions.sort(this.compareOptions);
        }
        return globalOptions;
      }
      /**
       * Get an array of the arguments if any have a description.
       *
       * @param {Command} cmd
       * @returns {Argument[]}
       */
      visibleArguments(cmd) {
        if (cmd._argsDescription) {
          cmd.registeredArguments.forEach((argument) => {
            argument.description = argument.description || cmd._argsDescription[argument.name()] || "";
          });
        }
        if (cmd.registeredArguments.find((argument) => argument.description)) {
          return cmd.registeredArguments;
        }
        return [];
      }
      /**
       * Get the command term to show in the list of subcommands.
       *
       * @param {Command} cmd
       * @returns {string}
       */
      subcommandTerm(cmd) {
        const args = cmd.registeredArguments.map((arg) => humanReadableArgName(arg)).join(" ");
        return cmd._name + (cmd._aliases[0] ? "|" + cmd._aliases[0] : "") + (cmd.options.length ? " [options]" : "") + // simplistic check for non-help option
        (args ? " " + args : "");
      }
      /**
       * Get the option term to show in the list of options.
       *
       * @param {Option} option
       * @returns {string}
       */
      optionTerm(option) {
        return option.flags;
      }
      /**
       * Get the argument term to show in the list of arguments.
       *
       * @param {Argument} argument
       * @returns {string}
       */
      argumentTerm(argument) {
        return argument.name();
      }
      /**
       * Get the longest command term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestSubcommandTermLength(cmd, helper) {
        return helper.visibleCommands(cmd).reduce((max, command) => {
          return Math.max(
            max,
            this.displayWidth(
              helper.styleSubcommandTerm(helper.subcommandTerm(command))
            )
          );
        }, 0);
      }
      /**
       * Get the longest option term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestOptionTermLength(cmd, helper) {
        return helper.visibleOptions(cmd).reduce((max, option) => {
          return Math.max(
            max,
            this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option)))
          );
        }, 0);
      }
      /**
       * Get the longest global option term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestGlobalOptionTermLength(cmd, helper) {
        return helper.visibleGlobalOptions(cmd).reduce((max, option) => {
          return Math.max(
            max,
            this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option)))
          );
        }, 0);
      }
      /**
       * Get the longest argument term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestArgumentTermLength(cmd, helper) {
        return helper.visibleArguments(cmd).reduce((max, argument) => {
          return Math.max(
            max,
            this.displayWidth(
              helper.styleArgumentTerm(helper.argumentTerm(argument))
            )
          );
        }, 0);
      }
      /**
       * Get the command usage to be displayed at the top of the built-in help.
       *
       * @param {Command} cmd
       * @returns {string}
       */
      commandUsage(cmd) {
        let cmdName = cmd._name;
        if (cmd._aliases[0]) {
          cmdName = cmdName + "|" + cmd._aliases[0];
        }
        let ancestorCmdNames = "";
        for (let ancestorCmd = cmd.parent; ancestorCmd; ancestorCmd = ancestorCmd.parent) {
          ancestorCmdNames = ancestorCmd.name() + " " + ancestorCmdNames;
        }
        return ancestorCmdNames + cmdName + " " + cmd.usage();
      }
      /**
       * Get the description for the command.
       *
       * @param {Command} cmd
       * @returns {string}
       */
      commandDescription(cmd) {
        return cmd.description();
      }
      /**
       * Get the subcommand summary to show in the list of subcommands.
       * (Fallback to description for backwards compatibility.)
       *
       * @param {Command} cmd
       * @returns {string}
       */
      subcommandDescription(cmd) {
        return cmd.summary() || cmd.description();
      }
      /**
       * Get the option description to show in the list of options.
       *
       * @param {Option} option
       * @return {string}
       */
      optionDescription(option) {
        const extraInfo = [];
        if (option.argChoices) {
          extraInfo.push(
            // use stringify to match the display of the default value
            `choices: ${option.argChoices.map((choice) => JSON.stringify(choice)).join(", ")}`
          );
        }
        if (option.defaultValue !== void 0) {
          const showDefault = option.required || option.optional || option.isBoolean() && typeof option.defaultValue === "boolean";
          if (showDefault) {
            extraInfo.push(
              `default: ${option.defaultValueDescription || JSON.stringify(option.defaultValue)}`
            );
          }
        }
        if (option.presetArg !== void 0 && option.optional) {
          extraInfo.push(`preset: ${JSON.stringify(option.presetArg)}`);
        }
        if (option.envVar !== void 0) {
          extraInfo.push(`env: ${option.envVar}`);
        }
        if (extraInfo.length > 0) {
          const extraDescription = `(${extraInfo.join(", ")})`;
          if (option.description) {
            return `${option.description} ${extraDescription}`;
          }
          return extraDescription;
        }
        return option.description;
      }
      /**
       * Get the argument description to show in the list of arguments.
       *
       * @param {Argument} argument
       * @return {string}
       */
      argumentDescription(argument) {
        const extraInfo = [];
        if (argument.argChoices) {
          extraInfo.push(
            // use stringify to match the display of the default value
            `choices: ${argument.argChoices.map((choice) => JSON.stringify(choice)).join(", ")}`
          );
        }
        if (argument.defaultValue !== void 0) {
          extraInfo.push(
            `default: ${argument.defaultValueDescription || JSON.stringify(argument.defaultValue)}`
          );
        }
        if (extraInfo.length > 0) {
          const extraDescription = `(${extraInfo.join(", ")})`;
          if (argument.description) {
            return `${argument.description} ${extraDescription}`;
          }
          return extraDescription;
        }
        return argument.description;
      }
      /**
       * Format a list of items, given a heading and an array of formatted items.
       *
       * @param {string} heading
       * @param {string[]} items
       * @param {Help} helper
       * @returns string[]
       */
      formatItemList(heading, items, helper) {
        if (items.length === 0) return [];
        return [helper.styleTitle(heading), ...items, ""];
      }
      /**
       * Group items by their help group heading.
       *
       * @param {Command[] | Option[]} unsortedItems
       * @param {Command[] | Option[]} visibleItems
       * @param {Function} getGroup
       * @returns {Map<string, Command[] | Option[]>}
       */
      groupItems(unsortedItems, visibleItems, getGroup) {
        const result = /* @__PURE__ */ new Map();
        unsortedItems.forEach((item) => {
          const group = getGroup(item);
          if (!result.has(group)) result.set(group, []);
        });
        visibleItems.forEach((item) => {
          const group = getGroup(item);
          if (!result.has(group)) {
            result.set(group, []);
          }
          result.get(group).push(item);
        });
        return result;
      }
      /**
       * Generate the built-in help text.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {string}
       */
      formatHelp(cmd, helper) {
        const termWidth = helper.padWidth(cmd, helper);
        const helpWidth = helper.helpWidth ?? 80;
        function callFormatItem(term, description) {
          return helper.formatItem(term, termWidth, description, helper);
        }
        let output = [
          `${helper.styleTitle("Usage:")} ${helper.styleUsage(helper.commandUsage(cmd))}`,
          ""
        ];
        const commandDescription = helper.commandDescription(cmd);
        if (commandDescription.length > 0) {
          output = output.concat([
            helper.boxWrap(
              helper.styleCommandDescription(commandDescription),
              helpWidth
            ),
            ""
          ]);
        }
        const argumentList = helper.visibleArguments(cmd).map((argument) => {
          return callFormatItem(
            helper.styleArgumentTerm(helper.argumentTerm(argument)),
            helper.styleArgumentDescription(helper.argumentDescription(argument))
          );
        });
        output = output.concat(
          this.formatItemList("Arguments:", argumentList, helper)
        );
        const optionGroups = this.groupItems(
          cmd.options,
          helper.visibleOptions(cmd),
          (option) => option.helpGroupHeading ?? "Options:"
        );
        optionGroups.forEach((options, group) => {
          const optionList = options.map((option) => {
            return callFormatItem(
              helper.styleOptionTerm(helper.optionTerm(option)),
              helper.styleOptionDescription(helper.optionDescription(option))
            );
          });
          output = output.concat(this.formatItemList(group, optionList, helper));
        });
        if (helper.showGlobalOptions) {
          const globalOptionList = helper.visibleGlobalOptions(cmd).map((option) => {
            return callFormatItem(
              helper.styleOptionTerm(helper.optionTerm(option)),
              helper.styleOptionDescription(helper.optionDescription(option))
            );
          });
          output = output.concat(
            this.formatItemList("Global Options:", globalOptionList, helper)
          );
        }
        const commandGroups = this.groupItems(
          cmd.commands,
          helper.visibleCommands(cmd),
          (sub) => sub.helpGroup() || "Commands:"
        );
        commandGroups.forEach((commands, group) => {
          const commandList = commands.map((sub) => {
            return callFormatItem(
              helper.styleSubcommandTerm(helper.subcommandTerm(sub)),
              helper.styleSubcommandDescription(helper.subcommandDescription(sub))
            );
          });
          output = output.concat(this.formatItemList(group, commandList, helper));
        });
        return output.join("\n");
      }
      /**
       * Return display width of string, ignoring ANSI escape sequences. Used in padding and wrapping calculations.
       *
       * @param {string} str
       * @returns {number}
       */
      displayWidth(str) {
        return stripColor(str).length;
      }
      /**
       * Style the title for displaying in the help. Called with 'Usage:', 'Options:', etc.
       *
       * @param {string} str
       * @returns {string}
       */
      styleTitle(str) {
        return str;
      }
      styleUsage(str) {
        return str.split(" ").map((word) => {
          if (word === "[options]") return this.styleOptionText(word);
          if (word === "[command]") return this.styleSubcommandText(word);
          if (word[0] === "[" || word[0] === "<")
            return this.styleArgumentText(word);
          return this.styleCommandText(word);
        }).join(" ");
      }
      styleCommandDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleOptionDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleSubcommandDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleArgumentDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleDescriptionText(str) {
        return str;
      }
      styleOptionTerm(str) {
        return this.styleOptionText(str);
      }
      styleSubcommandTerm(str) {
        return str.split(" ").map((word) => {
          if (word === "[options]") return this.styleOptionText(word);
          if (word[0] === "[" || word[0] === "<")
            return this.styleArgumentText(word);
          return this.styleSubcommandText(word);
        }).join(" ");
      }
      styleArgumentTerm(str) {
        return this.styleArgumentText(str);
      }
      styleOptionText(str) {
        return str;
      }
      styleArgumentText(str) {
        return str;
      }
      styleSubcommandText(str) {
        return str;
      }
      styleCommandText(str) {
        return str;
      }
      /**
       * Calculate the pad width from the maximum term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      padWidth(cmd, helper) {
        return Math.max(
          helper.longestOptionTermLength(cmd, helper),
          helper.longestGlobalOptionTermLength(cmd, helper),
          helper.longestSubcommandTermLength(cmd, helper),
          helper.longestArgumentTermLength(cmd, helper)
        );
      }
      /**
       * Detect manually wrapped and indented strings by checking for line break followed by whitespace.
       *
       * @param {string} str
       * @returns {boolean}
       */
      preformatted(str) {
        return /\n[^\S\r\n]/.test(str);
      }
      /**
       * Format the "item", which consists of a term and description. Pad the term and wrap the description, indenting the following lines.
       *
       * So "TTT", 5, "DDD DDDD DD DDD" might be formatted for this.helpWidth=17 like so:
       *   TTT  DDD DDDD
       *        DD DDD
       *
       * @param {string} term
       * @param {number} termWidth
       * @param {string} description
       * @param {Help} helper
       * @returns {string}
       */
      formatItem(term, termWidth, description, helper) {
        const itemIndent = 2;
        const itemIndentStr = " ".repeat(itemIndent);
        if (!description) return itemIndentStr + term;
        const paddedTerm = term.padEnd(
          termWidth + term.length - helper.displayWidth(term)
        );
        const spacerWidth = 2;
        const helpWidth = this.helpWidth ?? 80;
        const remainingWidth = helpWidth - termWidth - spacerWidth - itemIndent;
        let formattedDescription;
        if (remainingWidth < this.minWidthToWrap || helper.preformatted(description)) {
          formattedDescription = description;
        } else {
          const wrappedDescription = helper.boxWrap(description, remainingWidth);
          formattedDescription = wrappedDescription.replace(
            /\n/g,
            "\n" + " ".repeat(termWidth + spacerWidth)
          );
        }
        return itemIndentStr + paddedTerm + " ".repeat(spacerWidth) + formattedDescription.replace(/\n/g, `
${itemIndentStr}`);
      }
      /**
       * Wrap a string at whitespace, preserving existing line breaks.
       * Wrapping is skipped if the width is less than `minWidthToWrap`.
       *
       * @param {string} str
       * @param {number} width
       * @returns {string}
       */
      boxWrap(str, width) {
        if (width < this.minWidthToWrap) return str;
        const rawLines = str.split(/\r\n|\n/);
        const chunkPattern = /[\s]*[^\s]+/g;
        const wrappedLines = [];
        rawLines.forEach((line) => {
          const chunks = line.match(chunkPattern);
          if (chunks === null) {
            wrappedLines.push("");
            return;
          }
          let sumChunks = [chunks.shift()];
          let sumWidth = this.displayWidth(sumChunks[0]);
          chunks.forEach((chunk) => {
            const visibleWidth = this.displayWidth(chunk);
            if (sumWidth + visibleWidth <= width) {
              sumChunks.push(chunk);
              sumWidth += visibleWidth;
              return;
            }
            wrappedLines.push(sumChunks.join(""));
            const nextChunk = chunk.trimStart();
            sumChunks = [nextChunk];
            sumWidth = this.displayWidth(nextChunk);
          });
          wrappedLines.push(sumChunks.join(""));
        });
        return wrappedLines.join("\n");
      }
    };
    function stripColor(str) {
      const sgrPattern = /\x1b\[\d*(;\d*)*m/g;
      return str.replace(sgrPattern, "");
    }
    exports.Help = Help2;
    exports.stripColor = stripColor;
  }
});

// node_modules/commander/lib/option.js
var require_option = __commonJS({
  "node_modules/commander/lib/option.js"(exports) {
    var { InvalidArgumentError: InvalidArgumentError2 } = require_error();
    var Option2 = class {
      /**
       * Initialize a new `Option` with the given `flags` and `description`.
       *
       * @param {string} flags
       * @param {string} [description]
       */
      constructor(flags, description) {
        this.flags = flags;
        this.description = description || "";
        this.required = flags.includes("<");
        this.optional = flags.includes("[");
        this.variadic = /\w\.\.\.[>\]]$/.test(flags);
        this.mandatory = false;
        const optionFlags = splitOptionFlags(flags);
        this.short = optionFlags.shortFlag;
        this.long = optionFlags.longFlag;
        this.negate = false;
        if (this.long) {
          this.negate = this.long.startsWith("--no-");
        }
        this.defaultValue = void 0;
        this.defaultValueDescription = void 0;
        this.presetArg = void 0;
        this.envVar = void 0;
        this.parseArg = void 0;
        this.hidden = false;
        this.argChoices = void 0;
        this.conflictsWith = [];
        this.implied = void 0;
        this.helpGroupHeading = void 0;
      }
      /**
       * Set the default value, and optionally supply the description to be displayed in the help.
       *
       * @param {*} value
       * @param {string} [description]
       * @return {Option}
       */
      default(value, description) {
        this.defaultValue = value;
        this.defaultValueDescription = description;
        return this;
      }
      /**
       * Preset to use when option used without option-argument, especially optional but also boolean and negated.
       * The custom processing (parseArg) is called.
       *
       * @example
       * new Option('--color').default('GREYSCALE').preset('RGB');
       * new Option('--donate [amount]').preset('20').argParser(parseFloat);
       *
       * @param {*} arg
       * @return {Option}
       */
      preset(arg) {
        this.presetArg = arg;
        return this;
      }
      /**
       * Add option name(s) that conflict with this option.
       * An error will be displayed if conflicting options are found during parsing.
       *
       * @example
       * new Option('--rgb').conflicts('cmyk');
       * new Option('--js').conflicts(['ts', 'jsx']);
       *
       * @param {(string | string[])} names
       * @return {Option}
       */
      conflicts(names) {
        this.conflictsWith = this.conflictsWith.concat(names);
        return this;
      }
      /**
       * Specify implied option values for when this option is set and the implied options are not.
       *
       * The custom processing (parseArg) is not called on the implied values.
       *
       * @example
       * program
       *   .addOption(new Option('--log', 'write logging information to file'))
       *   .addOption(new Option('--trace', 'log extra details').implies({ log: 'trace.txt' }));
       *
       * @param {object} impliedOptionValues
       * @return {Option}
       */
      implies(impliedOptionValues) {
        let newImplied = impliedOptionValues;
        if (typeof impliedOptionValues === "string") {
          newImplied = { [impliedOptionValues]: true };
        }
        this.implied = Object.assign(this.implied || {}, newImplied);
        return this;
      }
      /**
       * Set environment variable to check for option value.
       *
       * An environment variable is only used if when processed the current option value is
       * undefined, or the source of the current value is 'default' or 'config' or 'env'.
       *
       * @param {string} name
       * @return {Option}
       */
      env(name) {
        this.envVar = name;
        return this;
      }
      /**
       * Set the custom handler for processing CLI option arguments into option values.
       *
       * @param {Function} [fn]
       * @return {Option}
       */
      argParser(fn) {
        this.parseArg = fn;
        return this;
      }
      /**
       * Whether the option is mandatory and must have a value after parsing.
       *
       * @param {boolean} [mandatory=true]
       * @return {Option}
       */
      makeOptionMandatory(mandatory = true) {
        this.mandatory = !!mandatory;
        return this;
      }
      /**
       * Hide option in help.
       *
       * @param {boolean} [hide=true]
       * @return {Option}
       */
      hideHelp(hide = true) {
        this.hidden = !!hide;
        return this;
      }
      /**
       * @package
       */
      _collectValue(value, previous) {
        if (previous === this.defaultValue || !Array.isArray(previous)) {
          return [value];
        }
        previous.push(value);
        return previous;
      }
      /**
       * Only allow option value to be one of choices.
       *
       * @param {string[]} values
       * @return {Option}
       */
      choices(values) {
        this.argChoices = values.slice();
        this.parseArg = (arg, previous) => {
          if (!this.argChoices.includes(arg)) {
            throw new InvalidArgumentError2(
              `Allowed choices are ${this.argChoices.join(", ")}.`
            );
          }
          if (this.variadic) {
            return this._collectValue(arg, previous);
          }
          return arg;
        };
        return this;
      }
      /**
       * Return option name.
       *
       * @return {string}
       */
      name() {
        if (this.long) {
          return this.long.replace(/^--/, "");
        }
        return this.short.replace(/^-/, "");
      }
      /**
       * Return option name, in a camelcase format that can be used
       * as an object attribute key.
       *
       * @return {string}
       */
      attributeName() {
        if (this.negate) {
          return camelcase(this.name().replace(/^no-/, ""));
        }
        return camelcase(this.name());
      }
      /**
       * Set the help group heading.
       *
       * @param {string} heading
       * @return {Option}
       */
      helpGroup(heading) {
        this.helpGroupHeading = heading;
        return this;
      }
      /**
       * Check if `arg` matches the short or long flag.
       *
       * @param {string} arg
       * @return {boolean}
       * @package
       */
      is(arg) {
        return this.short === arg || this.long === arg;
      }
      /**
       * Return whether a boolean option.
       *
       * Options are one of boolean, negated, required argument, or optional argument.
       *
       * @return {boolean}
       * @package
       */
      isBoolean() {
        return !this.required && !this.optional && !this.negate;
      }
    };
    var DualOptions = class {
      /**
       * @param {Option[]} options
       */
      constructor(options) {
        this.positiveOptions = /* @__PURE__ */ new Map();
        this.negativeOptions = /* @__PURE__ */ new Map();
        this.dualOptions = /* @__PURE__ */ new Set();
        options.forEach((option) => {
          if (option.negate) {
            this.negativeOptions.set(option.attributeName(), option);
          } else {
            this.positiveOptions.set(option.attributeName(), option);
          }
        });
        this.negativeOptions.forEach((value, key) => {
          if (this.positiveOptions.has(key)) {
            this.dualOptions.add(key);
          }
        });
      }
      /**
       * Did the value come from the option, and not from possible matching dual option?
       *
       * @param {*} value
       * @param {Option} option
       * @returns {boolean}
       */
      valueFromOption(value, option) {
        const optionKey = option.attributeName();
        if (!this.dualOptions.has(optionKey)) return true;
        const preset = this.negativeOptions.get(optionKey).presetArg;
        const negativeValue = preset !== void 0 ? preset : false;
        return option.negate === (negativeValue === value);
      }
    };
    function camelcase(str) {
      return str.split("-").reduce((str2, word) => {
        return str2 + word[0].toUpperCase() + word.slice(1);
      });
    }
    function splitOptionFlags(flags) {
      let shortFlag;
      let longFlag;
      const shortFlagExp = /^-[^-]$/;
      const longFlagExp = /^--[^-]/;
      const flagParts = flags.split(/[ |,]+/).concat("guard");
      if (shortFlagExp.test(flagParts[0])) shortFlag = flagParts.shift();
      if (longFlagExp.test(flagParts[0])) longFlag = flagParts.shift();
      if (!shortFlag && shortFlagExp.test(flagParts[0]))
        shortFlag = flagParts.shift();
      if (!shortFlag && longFlagExp.test(flagParts[0])) {
        shortFlag = longFlag;
        longFlag = flagParts.shift();
      }
      if (flagParts[0].startsWith("-")) {
        const unsupportedFlag = flagParts[0];
        const baseError = `option creation failed due to '${unsupportedFlag}' in option flags '${flags}'`;
        if (/^-[^-][^-]/.test(unsupportedFlag))
          throw new Error(
            `${baseError}
- a short flag is a single dash and a single character
  - either use a single dash and a single character (for a short flag)
  - or use a double dash for a long option (and can have two, like '--ws, --workspace')`
          );
        if (shortFlagExp.test(unsupportedFlag))
          throw new Error(`${baseError}
- too many short flags`);
        if (longFlagExp.test(unsupportedFlag))
          throw new Error(`${baseError}
- too many long flags`);
        throw new Error(`${baseError}
- unrecognised flag format`);
      }
      if (shortFlag === void 0 && longFlag === void 0)
        throw new Error(
          `option creation failed due to no flags found in '${flags}'.`
        );
      return { shortFlag, longFlag };
    }
    exports.Option = Option2;
    exports.DualOptions = DualOptions;
  }
});

// node_modules/commander/lib/suggestSimilar.js
var require_suggestSimilar = __commonJS({
  "node_modules/commander/lib/suggestSimilar.js"(exports) {
    var maxDistance = 3;
    function editDistance(a, b) {
      if (Math.abs(a.length - b.length) > maxDistance)
        return Math.max(a.length, b.length);
      const d = [];
      for (let i = 0; i <= a.length; i++) {
        d[i] = [i];
      }
      for (let j = 0; j <= b.length; j++) {
        d[0][j] = j;
      }
      for (let j = 1; j <= b.length; j++) {
        for (let i = 1; i <= a.length; i++) {
          let cost = 1;
          if (a[i - 1] === b[j - 1]) {
            cost = 0;
          } else {
            cost = 1;
          }
          d[i][j] = Math.min(
            d[i - 1][j] + 1,
            // deletion
            d[i][j - 1] + 1,
            // insertion
            d[i - 1][j - 1] + cost
            // substitution
          );
          if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
            d[i][j] = Math.min(d[i][j], d[i - 2][j - 2] + 1);
          }
        }
      }
      return d[a.length][b.length];
    }
    function suggestSimilar(word, candidates) {
      if (!candidates || candidates.length === 0) return "";
      candidates = Array.from(new Set(candidates));
      const searchingOptions = word.startsWith("--");
      if (searchingOptions) {
        word = word.slice(2);
        candidates = candidates.map((candidate) => candidate.slice(2));
      }
      let similar = [];
      let bestDistance = maxDistance;
      const minSimilarity = 0.4;
      candidates.forEach((candidate) => {
        if (candidate.length <= 1) return;
        const distance2 = editDistance(word, candidate);
        const length = Math.max(word.length, candidate.length);
        const similarity = (length - distance2) / length;
        if (similarity > minSimilarity) {
          if (distance2 < bestDistance) {
            bestDistance = distance2;
            similar = [candidate];
          } else if (distance2 === bestDistance) {
            similar.push(candidate);
          }
        }
      });
      similar.sort((a, b) => a.localeCompare(b));
      if (searchingOptions) {
        similar = similar.map((candidate) => `--${candidate}`);
      }
      if (similar.length > 1) {
        return `
(Did you mean one of ${similar.join(", ")}?)`;
      }
      if (similar.length === 1) {
        return `
(Did you mean ${similar[0]}?)`;
      }
      return "";
    }
    exports.suggestSimilar = suggestSimilar;
  }
});

// node_modules/commander/lib/command.js
var require_command = __commonJS({
  "node_modules/commander/lib/command.js"(exports) {
    var EventEmitter = __require("node:events").EventEmitter;
    var childProcess = __require("node:child_process");
    var path = __require("node:path");
    var fs = __require("node:fs");
    var process2 = __require("node:process");
    var { Argument: Argument2, humanReadableArgName } = require_argument();
    var { CommanderError: CommanderError2 } = require_error();
    var { Help: Help2, stripColor } = require_help();
    var { Option: Option2, DualOptions } = require_option();
    var { suggestSimilar } = require_suggestSimilar();
    var Command2 = class _Command extends EventEmitter {
      /**
       * Initialize a new `Command`.
       *
       * @param {string} [name]
       */
      constructor(name) {
        super();
        this.commands = [];
        this.options = [];
        this.parent = null;
        this._allowUnknownOption = false;
        this._allowExcessArguments = false;
        this.registeredArguments = [];
        this._args = this.registeredArguments;
        this.args = [];
        this.rawArgs = [];
        this.processedArgs = [];
        this._scriptPath = null;
        this._name = name || "";
        this._optionValues = {};
        this._optionValueSources = {};
        this._storeOptionsAsProperties = false;
        this._actionHandler = null;
        this._executableHandler = false;
        this._executableFile = null;
        this._executableDir = null;
        this._defaultCommandName = null;
        this._exitCallback = null;
        this._aliases = [];
        this._combineFlagAndOptionalValue = true;
        this._description = "";
        this._summary = "";
        this._argsDescription = void 0;
        this._enablePositionalOptions = false;
        this._passThroughOptions = false;
        this._lifeCycleHooks = {};
        this._showHelpAfterError = false;
        this._showSuggestionAfterError = true;
        this._savedState = null;
        this._outputConfiguration = {
          writeOut: (str) => process2.stdout.write(str),
          writeErr: (str) => process2.stderr.write(str),
          outputError: (str, write) => write(str),
          getOutHelpWidth: () => process2.stdout.isTTY ? process2.stdout.columns : void 0,
          getErrHelpWidth: () => process2.stderr.isTTY ? process2.stderr.columns : void 0,
          getOutHasColors: () => useColor() ?? (process2.stdout.isTTY && process2.stdout.hasColors?.()),
          getErrHasColors: () => useColor() ?? (process2.stderr.isTTY && process2.stderr.hasColors?.()),
          stripColor: (str) => stripColor(str)
        };
        this._hidden = false;
        this._helpOption = void 0;
        this._addImplicitHelpCommand = void 0;
        this._helpCommand = void 0;
        this._helpConfiguration = {};
        this._helpGroupHeading = void 0;
        this._defaultCommandGroup = void 0;
        this._defaultOptionGroup = void 0;
      }
      /**
       * Copy settings that are useful to have in common across root command and subcommands.
       *
       * (Used internally when adding a command using `.command()` so subcommands inherit parent settings.)
       *
       * @param {Command} sourceCommand
       * @return {Command} `this` command for chaining
       */
      copyInheritedSettings(sourceCommand) {
        this._outputConfiguration = sourceCommand._outputConfiguration;
        this._helpOption = sourceCommand._helpOption;
        this._helpCommand = sourceCommand._helpCommand;
        this._helpConfiguration = sourceCommand._helpConfiguration;
        this._exitCallback = sourceCommand._exitCallback;
        this._storeOptionsAsProperties = sourceCommand._storeOptionsAsProperties;
        this._combineFlagAndOptionalValue = sourceCommand._combineFlagAndOptionalValue;
        this._allowExcessArguments = sourceCommand._allowExcessArguments;
        this._enablePositionalOptions = sourceCommand._enablePositionalOptions;
        this._showHelpAfterError = sourceCommand._showHelpAfterError;
        this._showSuggestionAfterError = sourceCommand._showSuggestionAfterError;
        return this;
      }
      /**
       * @returns {Command[]}
       * @private
       */
      _getCommandAndAncestors() {
        const result = [];
        for (let command = this; command; command = command.parent) {
          result.push(command);
        }
        return result;
      }
      /**
       * Define a command.
       *
       * There are two styles of command: pay attention to where to put the description.
       *
       * @example
       * // Command implemented using action handler (description is supplied separately to `.command`)
       * program
       *   .command('clone <source> [destination]')
       *   .description('clone a repository into a newly created directory')
       *   .action((source, destination) => {
       *     console.log('clone command called');
       *   });
       *
       * // Command implemented using separate executable file (description is second parameter to `.command`)
       * program
       *   .command('start <service>', 'start named service')
       *   .command('stop [service]', 'stop named service, or all if no name supplied');
       *
       * @param {string} nameAndArgs - command name and arguments, args are `<required>` or `[optional]` and last may also be `variadic...`
       * @param {(object | string)} [actionOptsOrExecDesc] - configuration options (for action), or description (for executable)
       * @param {object} [execOpts] - configuration options (for executable)
       * @return {Command} returns new command for action handler, or `this` for executable command
       */
      command(nameAndArgs, actionOptsOrExecDesc, execOpts) {
        let desc = actionOptsOrExecDesc;
        let opts = execOpts;
        if (typeof desc === "object" && desc !== null) {
          opts = desc;
          desc = null;
        }
        opts = opts || {};
        const [, name, args] = nameAndArgs.match(/([^ ]+) *(.*)/);
        const cmd = this.createCommand(name);
        if (desc) {
          cmd.description(desc);
          cmd._executableHandler = true;
        }
        if (opts.isDefault) this._defaultCommandName = cmd._name;
        cmd._hidden = !!(opts.noHelp || opts.hidden);
        cmd._executableFile = opts.executableFile || null;
        if (args) cmd.arguments(args);
        this._registerCommand(cmd);
        cmd.parent = this;
        cmd.copyInheritedSettings(this);
        if (desc) return this;
        return cmd;
      }
      /**
       * Factory routine to create a new unattached command.
       *
       * See .command() for creating an attached subcommand, which uses this routine to
       * create the command. You can override createCommand to customise subcommands.
       *
       * @param {string} [name]
       * @return {Command} new command
       */
      createCommand(name) {
        return new _Command(name);
      }
      /**
       * You can customise the help with a subclass of Help by overriding createHelp,
       * or by overriding Help properties using configureHelp().
       *
       * @return {Help}
       */
      createHelp() {
        return Object.assign(new Help2(), this.configureHelp());
      }
      /**
       * You can customise the help by overriding Help properties using configureHelp(),
       * or with a subclass of Help by overriding createHelp().
       *
       * @param {object} [configuration] - configuration options
       * @return {(Command | object)} `this` command for chaining, or stored configuration
       */
      configureHelp(configuration) {
        if (configuration === void 0) return this._helpConfiguration;
        this._helpConfiguration = configuration;
        return this;
      }
      /**
       * The default output goes to stdout and stderr. You can customise this for special
       * applications. You can also customise the display of errors by overriding outputError.
       *
       * The configuration properties are all functions:
       *
       *     // change how output being written, defaults to stdout and stderr
       *     writeOut(str)
       *     writeErr(str)
       *     // change how output being written for errors, defaults to writeErr
       *     outputError(str, write) // used for displaying errors and not used for displaying help
       *     // specify width for wrapping help
       *     getOutHelpWidth()
       *     getErrHelpWidth()
       *     // color support, currently only used with Help
       *     getOutHasColors()
       *     getErrHasColors()
       *     stripColor() // used to remove ANSI escape codes if output does not have colors
       *
       * @param {object} [configuration] - configuration options
       * @return {(Command | object)} `this` command for chaining, or stored configuration
       */
      configureOutput(configuration) {
        if (configuration === void 0) return this._outputConfiguration;
        this._outputConfiguration = {
          ...this._outputConfiguration,
          ...configuration
        };
        return this;
      }
      /**
       * Display the help or a custom message after an error occurs.
       *
       * @param {(boolean|string)} [displayHelp]
       * @return {Command} `this` command for chaining
       */
      showHelpAfterError(displayHelp = true) {
        if (typeof displayHelp !== "string") displayHelp = !!displayHelp;
        this._showHelpAfterError = displayHelp;
        return this;
      }
      /**
       * Display suggestion of similar commands for unknown commands, or options for unknown options.
       *
       * @param {boolean} [displaySuggestion]
       * @return {Command} `this` command for chaining
       */
      showSuggestionAfterError(displaySuggestion = true) {
        this._showSuggestionAfterError = !!displaySuggestion;
        return this;
      }
      /**
       * Add a prepared subcommand.
       *
       * See .command() for creating an attached subcommand which inherits settings from its parent.
       *
       * @param {Command} cmd - new subcommand
       * @param {object} [opts] - configuration options
       * @return {Command} `this` command for chaining
       */
      addCommand(cmd, opts) {
        if (!cmd._name) {
          throw new Error(`Command passed to .addCommand() must have a name
- specify the name in Command constructor or using .name()`);
        }
        opts = opts || {};
        if (opts.isDefault) this._defaultCommandName = cmd._name;
        if (opts.noHelp || opts.hidden) cmd._hidden = true;
        this._registerCommand(cmd);
        cmd.parent = this;
        cmd._checkForBrokenPassThrough();
        return this;
      }
      /**
       * Factory routine to create a new unattached argument.
       *
       * See .argument() for creating an attached argument, which uses this routine to
       * create the argument. You can override createArgument to return a custom argument.
       *
       * @param {string} name
       * @param {string} [description]
       * @return {Argument} new argument
       */
      createArgument(name, description) {
        return new Argument2(name, description);
      }
      /**
       * Define argument syntax for command.
       *
       * The default is that the argument is required, and you can explicitly
       * indicate this with <> around the name. Put [] around the name for an optional argument.
       *
       * @example
       * program.argument('<input-file>');
       * program.argument('[output-file]');
       *
       * @param {string} name
       * @param {string} [description]
       * @param {(Function|*)} [parseArg] - custom argument processing function or default value
       * @param {*} [defaultValue]
       * @return {Command} `this` command for chaining
       */
      argument(name, description, parseArg, defaultValue) {
        const argument = this.createArgument(name, description);
        if (typeof parseArg === "function") {
          argument.default(defaultValue).argParser(parseArg);
        } else {
          argument.default(parseArg);
        }
        this.addArgument(argument);
        return this;
      }
      /**
       * Define argument syntax for command, adding multiple at once (without descriptions).
       *
       * See also .argument().
       *
       * @example
       * program.arguments('<cmd> [env]');
       *
       * @param {string} names
       * @return {Command} `this` command for chaining
       */
      arguments(names) {
        names.trim().split(/ +/).forEach((detail) => {
          this.argument(detail);
        });
        return this;
      }
      /**
       * Define argument syntax for command, adding a prepared argument.
       *
       * @param {Argument} argument
       * @return {Command} `this` command for chaining
       */
      addArgument(argument) {
        const previousArgument = this.registeredArguments.slice(-1)[0];
        if (previousArgument?.variadic) {
          throw new Error(
            `only the last argument can be variadic '${previousArgument.name()}'`
          );
        }
        if (argument.required && argument.defaultValue !== void 0 && argument.parseArg === void 0) {
          throw new Error(
            `a default value for a required argument is never used: '${argument.name()}'`
          );
        }
        this.registeredArguments.push(argument);
        return this;
      }
      /**
       * Customise or override default help command. By default a help command is automatically added if your command has subcommands.
       *
       * @example
       *    program.helpCommand('help [cmd]');
       *    program.helpCommand('help [cmd]', 'show help');
       *    program.helpCommand(false); // suppress default help command
       *    program.helpCommand(true); // add help command even if no subcommands
       *
       * @param {string|boolean} enableOrNameAndArgs - enable with custom name and/or arguments, or boolean to override whether added
       * @param {string} [description] - custom description
       * @return {Command} `this` command for chaining
       */
      helpCommand(enableOrNameAndArgs, description) {
        if (typeof enableOrNameAndArgs === "boolean") {
          this._addImplicitHelpCommand = enableOrNameAndArgs;
          if (enableOrNameAndArgs && this._defaultCommandGroup) {
            this._initCommandGroup(this._getHelpCommand());
          }
          return this;
        }
        const nameAndArgs = enableOrNameAndArgs ?? "help [command]";
        const [, helpName, helpArgs] = nameAndArgs.match(/([^ ]+) *(.*)/);
        const helpDescription = description ?? "display help for command";
        const helpCommand = this.createCommand(helpName);
        helpCommand.helpOption(false);
        if (helpArgs) helpCommand.arguments(helpArgs);
        if (helpDescription) helpCommand.description(helpDescription);
        this._addImplicitHelpCommand = true;
        this._helpCommand = helpCommand;
        if (enableOrNameAndArgs || description) this._initCommandGroup(helpCommand);
        return this;
      }
      /**
       * Add prepared custom help command.
       *
       * @param {(Command|string|boolean)} helpCommand - custom help command, or deprecated enableOrNameAndArgs as for `.helpCommand()`
       * @param {string} [deprecatedDescription] - deprecated custom description used with custom name only
       * @return {Command} `this` command for chaining
       */
      addHelpCommand(helpCommand, deprecatedDescription) {
        if (typeof helpCommand !== "object") {
          this.helpCommand(helpCommand, deprecatedDescription);
          return this;
        }
        this._addImplicitHelpCommand = true;
        this._helpCommand = helpCommand;
        this._initCommandGroup(helpCommand);
        return this;
      }
      /**
       * Lazy create help command.
       *
       * @return {(Command|null)}
       * @package
       */
      _getHelpCommand() {
        const hasImplicitHelpCommand = this._addImplicitHelpCommand ?? (this.commands.length && !this._actionHandler && !this._findCommand("help"));
        if (hasImplicitHelpCommand) {
          if (this._helpCommand === void 0) {
            this.helpCommand(void 0, void 0);
          }
          return this._helpCommand;
        }
        return null;
      }
      /**
       * Add hook for life cycle event.
       *
       * @param {string} event
       * @param {Function} listener
       * @return {Command} `this` command for chaining
       */
      hook(event, listener) {
        const allowedValues = ["preSubcommand", "preAction", "postAction"];
        if (!allowedValues.includes(event)) {
          throw new Error(`Unexpected value for event passed to hook : '${event}'.
Expecting one of '${allowedValues.join("', '")}'`);
        }
        if (this._lifeCycleHooks[event]) {
          this._lifeCycleHooks[event].push(listener);
        } else {
          this._lifeCycleHooks[event] = [listener];
        }
        return this;
      }
      /**
       * Register callback to use as replacement for calling process.exit.
       *
       * @param {Function} [fn] optional callback which will be passed a CommanderError, defaults to throwing
       * @return {Command} `this` command for chaining
       */
      exitOverride(fn) {
        if (fn) {
          this._exitCallback = fn;
        } else {
          this._exitCallback = (err) => {
            if (err.code !== "commander.executeSubCommandAsync") {
              throw err;
            } else {
            }
          };
        }
        return this;
      }
      /**
       * Call process.exit, and _exitCallback if defined.
       *
       * @param {number} exitCode exit code for using with process.exit
       * @param {string} code an id string representing the error
       * @param {string} message human-readable description of the error
       * @return never
       * @private
       */
      _exit(exitCode, code2, message) {
        if (this._exitCallback) {
          this._exitCallback(new CommanderError2(exitCode, code2, message));
        }
        process2.exit(exitCode);
      }
      /**
       * Register callback `fn` for the command.
       *
       * @example
       * program
       *   .command('serve')
       *   .description('start service')
       *   .action(function() {
       *      // do work here
       *   });
       *
       * @param {Function} fn
       * @return {Command} `this` command for chaining
       */
      action(fn) {
        const listener = (args) => {
          const expectedArgsCount = this.registeredArguments.length;
          const actionArgs = args.slice(0, expectedArgsCount);
          if (this._storeOptionsAsProperties) {
            actionArgs[expectedArgsCount] = this;
          } else {
            actionArgs[expectedArgsCount] = this.opts();
          }
          actionArgs.push(this);
          return fn.apply(this, actionArgs);
        };
        this._actionHandler = listener;
        return this;
      }
      /**
       * Factory routine to create a new unattached option.
       *
       * See .option() for creating an attached option, which uses this routine to
       * create the option. You can override createOption to return a custom option.
       *
       * @param {string} flags
       * @param {string} [description]
       * @return {Option} new option
       */
      createOption(flags, description) {
        return new Option2(flags, description);
      }
      /**
       * Wrap parseArgs to catch 'commander.invalidArgument'.
       *
       * @param {(Option | Argument)} target
       * @param {string} value
       * @param {*} previous
       * @param {string} invalidArgumentMessage
       * @private
       */
      _callParseArg(target, value, previous, invalidArgumentMessage) {
        try {
          return target.parseArg(value, previous);
        } catch (err) {
          if (err.code === "commander.invalidArgument") {
            const message = `${invalidArgumentMessage} ${err.message}`;
            this.error(message, { exitCode: err.exitCode, code: err.code });
          }
          throw err;
        }
      }
      /**
       * Check for option flag conflicts.
       * Register option if no conflicts found, or throw on conflict.
       *
       * @param {Option} option
       * @private
       */
      _registerOption(option) {
        const matchingOption = option.short && this._findOption(option.short) || option.long && this._findOption(option.long);
        if (matchingOption) {
          const matchingFlag = option.long && this._findOption(option.long) ? option.long : option.short;
          throw new Error(`Cannot add option '${option.flags}'${this._name && ` to command '${this._name}'`} due to conflicting flag '${matchingFlag}'
-  already used by option '${matchingOption.flags}'`);
        }
        this._initOptionGroup(option);
        this.options.push(option);
      }
      /**
       * Check for command name and alias conflicts with existing commands.
       * Register command if no conflicts found, or throw on conflict.
       *
       * @param {Command} command
       * @private
       */
      _registerCommand(command) {
        const knownBy = (cmd) => {
          return [cmd.name()].concat(cmd.aliases());
        };
        const alreadyUsed = knownBy(command).find(
          (name) => this._findCommand(name)
        );
        if (alreadyUsed) {
          const existingCmd = knownBy(this._findCommand(alreadyUsed)).join("|");
          const newCmd = knownBy(command).join("|");
          throw new Error(
            `cannot add command '${newCmd}' as already have command '${existingCmd}'`
          );
        }
        this._initCommandGroup(command);
        this.commands.push(command);
      }
      /**
       * Add an option.
       *
       * @param {Option} option
       * @return {Command} `this` command for chaining
       */
      addOption(option) {
        this._registerOption(option);
        const oname = option.name();
        const name = option.attributeName();
        if (option.negate) {
          const positiveLongFlag = option.long.replace(/^--no-/, "--");
          if (!this._findOption(positiveLongFlag)) {
            this.setOptionValueWithSource(
              name,
              option.defaultValue === void 0 ? true : option.defaultValue,
              "default"
            );
          }
        } else if (option.defaultValue !== void 0) {
          this.setOptionValueWithSource(name, option.defaultValue, "default");
        }
        const handleOptionValue = (val, invalidValueMessage, valueSource) => {
          if (val == null && option.presetArg !== void 0) {
            val = option.presetArg;
          }
          const oldValue = this.getOptionValue(name);
          if (val !== null && option.parseArg) {
            val = this._callParseArg(option, val, oldValue, invalidValueMessage);
          } else if (val !== null && option.variadic) {
            val = option._collectValue(val, oldValue);
          }
          if (val == null) {
            if (option.negate) {
              val = false;
            } else if (option.isBoolean() || option.optional) {
              val = true;
            } else {
              val = "";
            }
          }
          this.setOptionValueWithSource(name, val, valueSource);
        };
        this.on("option:" + oname, (val) => {
          const invalidValueMessage = `error: option '${option.flags}' argument '${val}' is invalid.`;
          handleOptionValue(val, invalidValueMessage, "cli");
        });
        if (option.envVar) {
          this.on("optionEnv:" + oname, (val) => {
            const invalidValueMessage = `error: option '${option.flags}' value '${val}' from env '${option.envVar}' is invalid.`;
            handleOptionValue(val, invalidValueMessage, "env");
          });
        }
        return this;
      }
      /**
       * Internal implementation shared by .option() and .requiredOption()
       *
       * @return {Command} `this` command for chaining
       * @private
       */
      _optionEx(config, flags, description, fn, defaultValue) {
        if (typeof flags === "object" && flags instanceof Option2) {
          throw new Error(
            "To add an Option object use addOption() instead of option() or requiredOption()"
          );
        }
        const option = this.createOption(flags, description);
        option.makeOptionMandatory(!!config.mandatory);
        if (typeof fn === "function") {
          option.default(defaultValue).argParser(fn);
        } else if (fn instanceof RegExp) {
          const regex = fn;
          fn = (val, def) => {
            const m = regex.exec(val);
            return m ? m[0] : def;
          };
          option.default(defaultValue).argParser(fn);
        } else {
          option.default(fn);
        }
        return this.addOption(option);
      }
      /**
       * Define option with `flags`, `description`, and optional argument parsing function or `defaultValue` or both.
       *
       * The `flags` string contains the short and/or long flags, separated by comma, a pipe or space. A required
       * option-argument is indicated by `<>` and an optional option-argument by `[]`.
       *
       * See the README for more details, and see also addOption() and requiredOption().
       *
       * @example
       * program
       *     .option('-p, --pepper', 'add pepper')
       *     .option('--pt, --pizza-type <TYPE>', 'type of pizza') // required option-argument
       *     .option('-c, --cheese [CHEESE]', 'add extra cheese', 'mozzarella') // optional option-argument with default
       *     .option('-t, --tip <VALUE>', 'add tip to purchase cost', parseFloat) // custom parse function
       *
       * @param {string} flags
       * @param {string} [description]
       * @param {(Function|*)} [parseArg] - custom option processing function or default value
       * @param {*} [defaultValue]
       * @return {Command} `this` command for chaining
       */
      option(flags, description, parseArg, defaultValue) {
        return this._optionEx({}, flags, description, parseArg, defaultValue);
      }
      /**
       * Add a required option which must have a value after parsing. This usually means
       * the option must be specified on the command line. (Otherwise the same as .option().)
       *
       * The `flags` string contains the short and/or long flags, separated by comma, a pipe or space.
       *
       * @param {string} flags
       * @param {string} [description]
       * @param {(Function|*)} [parseArg] - custom option processing function or default value
       * @param {*} [defaultValue]
       * @return {Command} `this` command for chaining
       */
      requiredOption(flags, description, parseArg, defaultValue) {
        return this._optionEx(
          { mandatory: true },
          flags,
          description,
          parseArg,
          defaultValue
        );
      }
      /**
       * Alter parsing of short flags with optional values.
       *
       * @example
       * // for `.option('-f,--flag [value]'):
       * program.combineFlagAndOptionalValue(true);  // `-f80` is treated like `--flag=80`, this is the default behaviour
       * program.combineFlagAndOptionalValue(false) // `-fb` is treated like `-f -b`
       *
       * @param {boolean} [combine] - if `true` or omitted, an optional value can be specified directly after the flag.
       * @return {Command} `this` command for chaining
       */
      combineFlagAndOptionalValue(combine = true) {
        this._combineFlagAndOptionalValue = !!combine;
        return this;
      }
      /**
       * Allow unknown options on the command line.
       *
       * @param {boolean} [allowUnknown] - if `true` or omitted, no error will be thrown for unknown options.
       * @return {Command} `this` command for chaining
       */
      allowUnknownOption(allowUnknown = true) {
        this._allowUnknownOption = !!allowUnknown;
        return this;
      }
      /**
       * Allow excess command-arguments on the command line. Pass false to make excess arguments an error.
       *
       * @param {boolean} [allowExcess] - if `true` or omitted, no error will be thrown for excess arguments.
       * @return {Command} `this` command for chaining
       */
      allowExcessArguments(allowExcess = true) {
        this._allowExcessArguments = !!allowExcess;
        return this;
      }
      /**
       * Enable positional options. Positional means global options are specified before subcommands which lets
       * subcommands reuse the same option names, and also enables subcommands to turn on passThroughOptions.
       * The default behaviour is non-positional and global options may appear anywhere on the command line.
       *
       * @param {boolean} [positional]
       * @return {Command} `this` command for chaining
       */
      enablePositionalOptions(positional = true) {
        this._enablePositionalOptions = !!positional;
        return this;
      }
      /**
       * Pass through options that come after command-arguments rather than treat them as command-options,
       * so actual command-options come before command-arguments. Turning this on for a subcommand requires
       * positional options to have been enabled on the program (parent commands).
       * The default behaviour is non-positional and options may appear before or after command-arguments.
       *
       * @param {boolean} [passThrough] for unknown options.
       * @return {Command} `this` command for chaining
       */
      passThroughOptions(passThrough = true) {
        this._passThroughOptions = !!passThrough;
        this._checkForBrokenPassThrough();
        return this;
      }
      /**
       * @private
       */
      _checkForBrokenPassThrough() {
        if (this.parent && this._passThroughOptions && !this.parent._enablePositionalOptions) {
          throw new Error(
            `passThroughOptions cannot be used for '${this._name}' without turning on enablePositionalOptions for parent command(s)`
          );
        }
      }
      /**
       * Whether to store option values as properties on command object,
       * or store separately (specify false). In both cases the option values can be accessed using .opts().
       *
       * @param {boolean} [storeAsProperties=true]
       * @return {Command} `this` command for chaining
       */
      storeOptionsAsProperties(storeAsProperties = true) {
        if (this.options.length) {
          throw new Error("call .storeOptionsAsProperties() before adding options");
        }
        if (Object.keys(this._optionValues).length) {
          throw new Error(
            "call .storeOptionsAsProperties() before setting option values"
          );
        }
        this._storeOptionsAsProperties = !!storeAsProperties;
        return this;
      }
      /**
       * Retrieve option value.
       *
       * @param {string} key
       * @return {object} value
       */
      getOptionValue(key) {
        if (this._storeOptionsAsProperties) {
          return this[key];
        }
        return this._optionValues[key];
      }
      /**
       * Store option value.
       *
       * @param {string} key
       * @param {object} value
       * @return {Command} `this` command for chaining
       */
      setOptionValue(key, value) {
        return this.setOptionValueWithSource(key, value, void 0);
      }
      /**
       * Store option value and where the value came from.
       *
       * @param {string} key
       * @param {object} value
       * @param {string} source - expected values are default/config/env/cli/implied
       * @return {Command} `this` command for chaining
       */
      setOptionValueWithSource(key, value, source) {
        if (this._storeOptionsAsProperties) {
          this[key] = value;
        } else {
          this._optionValues[key] = value;
        }
        this._optionValueSources[key] = source;
        return this;
      }
      /**
       * Get source of option value.
       * Expected values are default | config | env | cli | implied
       *
       * @param {string} key
       * @return {string}
       */
      getOptionValueSource(key) {
        return this._optionValueSources[key];
      }
      /**
       * Get source of option value. See also .optsWithGlobals().
       * Expected values are default | config | env | cli | implied
       *
       * @param {string} key
       * @return {string}
       */
      getOptionValueSourceWithGlobals(key) {
        let source;
        this._getCommandAndAncestors().forEach((cmd) => {
          if (cmd.getOptionValueSource(key) !== void 0) {
            source = cmd.getOptionValueSource(key);
          }
        });
        return source;
      }
      /**
       * Get user arguments from implied or explicit arguments.
       * Side-effects: set _scriptPath if args included script. Used for default program name, and subcommand searches.
       *
       * @private
       */
      _prepareUserArgs(argv, parseOptions) {
        if (argv !== void 0 && !Array.isArray(argv)) {
          throw new Error("first parameter to parse must be array or undefined");
        }
        parseOptions = parseOptions || {};
        if (argv === void 0 && parseOptions.from === void 0) {
          if (process2.versions?.electron) {
            parseOptions.from = "electron";
          }
          const execArgv = process2.execArgv ?? [];
          if (execArgv.includes("-e") || execArgv.includes("--eval") || execArgv.includes("-p") || execArgv.includes("--print")) {
            parseOptions.from = "eval";
          }
        }
        if (argv === void 0) {
          argv = process2.argv;
        }
        this.rawArgs = argv.slice();
        let userArgs;
        switch (parseOptions.from) {
          case void 0:
          case "node":
            this._scriptPath = argv[1];
            userArgs = argv.slice(2);
            break;
          case "electron":
            if (process2.defaultApp) {
              this._scriptPath = argv[1];
              userArgs = argv.slice(2);
            } else {
              userArgs = argv.slice(1);
            }
            break;
          case "user":
            userArgs = argv.slice(0);
            break;
          case "eval":
            userArgs = argv.slice(1);
            break;
          default:
            throw new Error(
              `unexpected parse option { from: '${parseOptions.from}' }`
            );
        }
        if (!this._name && this._scriptPath)
          this.nameFromFilename(this._scriptPath);
        this._name = this._name || "program";
        return userArgs;
      }
      /**
       * Parse `argv`, setting options and invoking commands when defined.
       *
       * Use parseAsync instead of parse if any of your action handlers are async.
       *
       * Call with no parameters to parse `process.argv`. Detects Electron and special node options like `node --eval`. Easy mode!
       *
       * Or call with an array of strings to parse, and optionally where the user arguments start by specifying where the arguments are `from`:
       * - `'node'`: default, `argv[0]` is the application and `argv[1]` is the script being run, with user arguments after that
       * - `'electron'`: `argv[0]` is the application and `argv[1]` varies depending on whether the electron application is packaged
       * - `'user'`: just user arguments
       *
       * @example
       * program.parse(); // parse process.argv and auto-detect electron and special node flags
       * program.parse(process.argv); // assume argv[0] is app and argv[1] is script
       * program.parse(my-args, { from: 'user' }); // just user supplied arguments, nothing special about argv[0]
       *
       * @param {string[]} [argv] - optional, defaults to process.argv
       * @param {object} [parseOptions] - optionally specify style of options with from: node/user/electron
       * @param {string} [parseOptions.from] - where the args are from: 'node', 'user', 'electron'
       * @return {Command} `this` command for chaining
       */
      parse(argv, parseOptions) {
        this._prepareForParse();
        const userArgs = this._prepareUserArgs(argv, parseOptions);
        this._parseCommand([], userArgs);
        return this;
      }
      /**
       * Parse `argv`, setting options and invoking commands when defined.
       *
       * Call with no parameters to parse `process.argv`. Detects Electron and special node options like `node --eval`. Easy mode!
       *
       * Or call with an array of strings to parse, and optionally where the user arguments start by specifying where the arguments are `from`:
       * - `'node'`: default, `argv[0]` is the application and `argv[1]` is the script being run, with user arguments after that
       * - `'electron'`: `argv[0]` is the application and `argv[1]` varies depending on whether the electron application is packaged
       * - `'user'`: just user arguments
       *
       * @example
       * await program.parseAsync(); // parse process.argv and auto-detect electron and special node flags
       * await program.parseAsync(process.argv); // assume argv[0] is app and argv[1] is script
       * await program.parseAsync(my-args, { from: 'user' }); // just user supplied arguments, nothing special about argv[0]
       *
       * @param {string[]} [argv]
       * @param {object} [parseOptions]
       * @param {string} parseOptions.from - where the args are from: 'node', 'user', 'electron'
       * @return {Promise}
       */
      async parseAsync(argv, parseOptions) {
        this._prepareForParse();
        const userArgs = this._prepareUserArgs(argv, parseOptions);
        await this._parseCommand([], userArgs);
        return this;
      }
      _prepareForParse() {
        if (this._savedState === null) {
          this.saveStateBeforeParse();
        } else {
          this.restoreStateBeforeParse();
        }
      }
      /**
       * Called the first time parse is called to save state and allow a restore before subsequent calls to parse.
       * Not usually called directly, but available for subclasses to save their custom state.
       *
       * This is called in a lazy way. Only commands used in parsing chain will have state saved.
       */
      saveStateBeforeParse() {
        this._savedState = {
          // name is stable if supplied by author, but may be unspecified for root command and deduced during parsing
          _name: this._name,
          // option values before parse have default values (including false for negated options)
          // shallow clones
          _optionValues: { ...this._optionValues },
          _optionValueSources: { ...this._optionValueSources }
        };
      }
      /**
       * Restore state before parse for calls after the first.
       * Not usually called directly, but available for subclasses to save their custom state.
       *
       * This is called in a lazy way. Only commands used in parsing chain will have state restored.
       */
      restoreStateBeforeParse() {
        if (this._storeOptionsAsProperties)
          throw new Error(`Can not call parse again when storeOptionsAsProperties is true.
- either make a new Command for each call to parse, or stop storing options as properties`);
        this._name = this._savedState._name;
        this._scriptPath = null;
        this.rawArgs = [];
        this._optionValues = { ...this._savedState._optionValues };
        this._optionValueSources = { ...this._savedState._optionValueSources };
        this.args = [];
        this.processedArgs = [];
      }
      /**
       * Throw if expected executable is missing. Add lots of help for author.
       *
       * @param {string} executableFile
       * @param {string} executableDir
       * @param {string} subcommandName
       */
      _checkForMissingExecutable(executableFile, executableDir, subcommandName) {
        if (fs.existsSync(executableFile)) return;
        const executableDirMessage = executableDir ? `searched for local subcommand relative to directory '${executableDir}'` : "no directory for search for local subcommand, use .executableDir() to supply a custom directory";
        const executableMissing = `'${executableFile}' does not exist
 - if '${subcommandName}' is not meant to be an executable command, remove description parameter from '.command()' and use '.description()' instead
 - if the default executable name is not suitable, use the executableFile option to supply a custom name or path
 - ${executableDirMessage}`;
        throw new Error(executableMissing);
      }
      /**
       * Execute a sub-command executable.
       *
       * @private
       */
      _executeSubCommand(subcommand, args) {
        args = args.slice();
        let launchWithNode = false;
        const sourceExt = [".js", ".ts", ".tsx", ".mjs", ".cjs"];
        function findFile(baseDir, baseName) {
          const localBin = path.resolve(baseDir, baseName);
          if (fs.existsSync(localBin)) return localBin;
          if (sourceExt.includes(path.extname(baseName))) return void 0;
          const foundExt = sourceExt.find(
            (ext) => fs.existsSync(`${localBin}${ext}`)
          );
          if (foundExt) return `${localBin}${foundExt}`;
          return void 0;
        }
        this._checkForMissingMandatoryOptions();
        this._checkForConflictingOptions();
        let executableFile = subcommand._executableFile || `${this._name}-${subcommand._name}`;
        let executableDir = this._executableDir || "";
        if (this._scriptPath) {
          let resolvedScriptPath;
          try {
            resolvedScriptPath = fs.realpathSync(this._scriptPath);
          } catch {
            resolvedScriptPath = this._scriptPath;
          }
          executableDir = path.resolve(
            path.dirname(resolvedScriptPath),
            executableDir
          );
        }
        if (executableDir) {
          let localFile = findFile(executableDir, executableFile);
          if (!localFile && !subcommand._executableFile && this._scriptPath) {
            const legacyName = path.basename(
              this._scriptPath,
              path.extname(this._scriptPath)
            );
            if (legacyName !== this._name) {
              localFile = findFile(
                executableDir,
                `${legacyName}-${subcommand._name}`
              );
            }
          }
          executableFile = localFile || executableFile;
        }
        launchWithNode = sourceExt.includes(path.extname(executableFile));
        let proc;
        if (process2.platform !== "win32") {
          if (launchWithNode) {
            args.unshift(executableFile);
            args = incrementNodeInspectorPort(process2.execArgv).concat(args);
            proc = childProcess.spawn(process2.argv[0], args, { stdio: "inherit" });
          } else {
            proc = childProcess.spawn(executableFile, args, { stdio: "inherit" });
          }
        } else {
          this._checkForMissingExecutable(
            executableFile,
            executableDir,
            subcommand._name
          );
          args.unshift(executableFile);
          args = incrementNodeInspectorPort(process2.execArgv).concat(args);
          proc = childProcess.spawn(process2.execPath, args, { stdio: "inherit" });
        }
        if (!proc.killed) {
          const signals = ["SIGUSR1", "SIGUSR2", "SIGTERM", "SIGINT", "SIGHUP"];
          signals.forEach((signal) => {
            process2.on(signal, () => {
              if (proc.killed === false && proc.exitCode === null) {
                proc.kill(signal);
              }
            });
          });
        }
        const exitCallback = this._exitCallback;
        proc.on("close", (code2) => {
          code2 = code2 ?? 1;
          if (!exitCallback) {
            process2.exit(code2);
          } else {
            exitCallback(
              new CommanderError2(
                code2,
                "commander.executeSubCommandAsync",
                "(close)"
              )
            );
          }
        });
        proc.on("error", (err) => {
          if (err.code === "ENOENT") {
            this._checkForMissingExecutable(
              executableFile,
              executableDir,
              subcommand._name
            );
          } else if (err.code === "EACCES") {
            throw new Error(`'${executableFile}' not executable`);
          }
          if (!exitCallback) {
            process2.exit(1);
          } else {
            const wrappedError = new CommanderError2(
              1,
              "commander.executeSubCommandAsync",
              "(error)"
            );
            wrappedError.nestedError = err;
            exitCallback(wrappedError);
          }
        });
        this.runningCommand = proc;
      }
      /**
       * @private
       */
      _dispatchSubcommand(commandName, operands, unknown2) {
        const subCommand = this._findCommand(commandName);
        if (!subCommand) this.help({ error: true });
        subCommand._prepareForParse();
        let promiseChain;
        promiseChain = this._chainOrCallSubCommandHook(
          promiseChain,
          subCommand,
          "preSubcommand"
        );
        promiseChain = this._chainOrCall(promiseChain, () => {
          if (subCommand._executableHandler) {
            this._executeSubCommand(subCommand, operands.concat(unknown2));
          } else {
            return subCommand._parseCommand(operands, unknown2);
          }
        });
        return promiseChain;
      }
      /**
       * Invoke help directly if possible, or dispatch if necessary.
       * e.g. help foo
       *
       * @private
       */
      _dispatchHelpCommand(subcommandName) {
        if (!subcommandName) {
          this.help();
        }
        const subCommand = this._findCommand(subcommandName);
        if (subCommand && !subCommand._executableHandler) {
          subCommand.help();
        }
        return this._dispatchSubcommand(
          subcommandName,
          [],
          [this._getHelpOption()?.long ?? this._getHelpOption()?.short ?? "--help"]
        );
      }
      /**
       * Check this.args against expected this.registeredArguments.
       *
       * @private
       */
      _checkNumberOfArguments() {
        this.registeredArguments.forEach((arg, i) => {
          if (arg.required && this.args[i] == null) {
            this.missingArgument(arg.name());
          }
        });
        if (this.registeredArguments.length > 0 && this.registeredArguments[this.registeredArguments.length - 1].variadic) {
          return;
        }
        if (this.args.length > this.registeredArguments.length) {
          this._excessArguments(this.args);
        }
      }
      /**
       * Process this.args using this.registeredArguments and save as this.processedArgs!
       *
       * @private
       */
      _processArguments() {
        const myParseArg = (argument, value, previous) => {
          let parsedValue = value;
          if (value !== null && argument.parseArg) {
            const invalidValueMessage = `error: command-argument value '${value}' is invalid for argument '${argument.name()}'.`;
            parsedValue = this._callParseArg(
              argument,
              value,
              previous,
              invalidValueMessage
            );
          }
          return parsedValue;
        };
        this._checkNumberOfArguments();
        const processedArgs = [];
        this.registeredArguments.forEach((declaredArg, index) => {
          let value = declaredArg.defaultValue;
          if (declaredArg.variadic) {
            if (index < this.args.length) {
              value = this.args.slice(index);
              if (declaredArg.parseArg) {
                value = value.reduce((processed, v) => {
                  return myParseArg(declaredArg, v, processed);
                }, declaredArg.defaultValue);
              }
            } else if (value === void 0) {
              value = [];
            }
          } else if (index < this.args.length) {
            value = this.args[index];
            if (declaredArg.parseArg) {
              value = myParseArg(declaredArg, value, declaredArg.defaultValue);
            }
          }
          processedArgs[index] = value;
        });
        this.processedArgs = processedArgs;
      }
      /**
       * Once we have a promise we chain, but call synchronously until then.
       *
       * @param {(Promise|undefined)} promise
       * @param {Function} fn
       * @return {(Promise|undefined)}
       * @private
       */
      _chainOrCall(promise, fn) {
        if (promise?.then && typeof promise.then === "function") {
          return promise.then(() => fn());
        }
        return fn();
      }
      /**
       *
       * @param {(Promise|undefined)} promise
       * @param {string} event
       * @return {(Promise|undefined)}
       * @private
       */
      _chainOrCallHooks(promise, event) {
        let result = promise;
        const hooks = [];
        this._getCommandAndAncestors().reverse().filter((cmd) => cmd._lifeCycleHooks[event] !== void 0).forEach((hookedCommand) => {
          hookedCommand._lifeCycleHooks[event].forEach((callback) => {
            hooks.push({ hookedCommand, callback });
          });
        });
        if (event === "postAction") {
          hooks.reverse();
        }
        hooks.forEach((hookDetail) => {
          result = this._chainOrCall(result, () => {
            return hookDetail.callback(hookDetail.hookedCommand, this);
          });
        });
        return result;
      }
      /**
       *
       * @param {(Promise|undefined)} promise
       * @param {Command} subCommand
       * @param {string} event
       * @return {(Promise|undefined)}
       * @private
       */
      _chainOrCallSubCommandHook(promise, subCommand, event) {
        let result = promise;
        if (this._lifeCycleHooks[event] !== void 0) {
          this._lifeCycleHooks[event].forEach((hook) => {
            result = this._chainOrCall(result, () => {
              return hook(this, subCommand);
            });
          });
        }
        return result;
      }
      /**
       * Process arguments in context of this command.
       * Returns action result, in case it is a promise.
       *
       * @private
       */
      _parseCommand(operands, unknown2) {
        const parsed = this.parseOptions(unknown2);
        this._parseOptionsEnv();
        this._parseOptionsImplied();
        operands = operands.concat(parsed.operands);
        unknown2 = parsed.unknown;
        this.args = operands.concat(unknown2);
        if (operands && this._findCommand(operands[0])) {
          return this._dispatchSubcommand(operands[0], operands.slice(1), unknown2);
        }
        if (this._getHelpCommand() && operands[0] === this._getHelpCommand().name()) {
          return this._dispatchHelpCommand(operands[1]);
        }
        if (this._defaultCommandName) {
          this._outputHelpIfRequested(unknown2);
          return this._dispatchSubcommand(
            this._defaultCommandName,
            operands,
            unknown2
          );
        }
        if (this.commands.length && this.args.length === 0 && !this._actionHandler && !this._defaultCommandName) {
          this.help({ error: true });
        }
        this._outputHelpIfRequested(parsed.unknown);
        this._checkForMissingMandatoryOptions();
        this._checkForConflictingOptions();
        const checkForUnknownOptions = () => {
          if (parsed.unknown.length > 0) {
            this.unknownOption(parsed.unknown[0]);
          }
        };
        const commandEvent = `command:${this.name()}`;
        if (this._actionHandler) {
          checkForUnknownOptions();
          this._processArguments();
          let promiseChain;
          promiseChain = this._chainOrCallHooks(promiseChain, "preAction");
          promiseChain = this._chainOrCall(
            promiseChain,
            () => this._actionHandler(this.processedArgs)
          );
          if (this.parent) {
            promiseChain = this._chainOrCall(promiseChain, () => {
              this.parent.emit(commandEvent, operands, unknown2);
            });
          }
          promiseChain = this._chainOrCallHooks(promiseChain, "postAction");
          return promiseChain;
        }
        if (this.parent?.listenerCount(commandEvent)) {
          checkForUnknownOptions();
          this._processArguments();
          this.parent.emit(commandEvent, operands, unknown2);
        } else if (operands.length) {
          if (this._findCommand("*")) {
            return this._dispatchSubcommand("*", operands, unknown2);
          }
          if (this.listenerCount("command:*")) {
            this.emit("command:*", operands, unknown2);
          } else if (this.commands.length) {
            this.unknownCommand();
          } else {
            checkForUnknownOptions();
            this._processArguments();
          }
        } else if (this.commands.length) {
          checkForUnknownOptions();
          this.help({ error: true });
        } else {
          checkForUnknownOptions();
          this._processArguments();
        }
      }
      /**
       * Find matching command.
       *
       * @private
       * @return {Command | undefined}
       */
      _findCommand(name) {
        if (!name) return void 0;
        return this.commands.find(
          (cmd) => cmd._name === name || cmd._aliases.includes(name)
        );
      }
      /**
       * Return an option matching `arg` if any.
       *
       * @param {string} arg
       * @return {Option}
       * @package
       */
      _findOption(arg) {
        return this.options.find((option) => option.is(arg));
      }
      /**
       * Display an error message if a mandatory option does not have a value.
       * Called after checking for help flags in leaf subcommand.
       *
       * @private
       */
      _checkForMissingMandatoryOptions() {
        this._getCommandAndAncestors().forEach((cmd) => {
          cmd.options.forEach((anOption) => {
            if (anOption.mandatory && cmd.getOptionValue(anOption.attributeName()) === void 0) {
              cmd.missingMandatoryOptionValue(anOption);
            }
          });
        });
      }
      /**
       * Display an error message if conflicting options are used together in this.
       *
       * @private
       */
      _checkForConflictingLocalOptions() {
        const definedNonDefaultOptions = this.options.filter((option) => {
          const optionKey = option.attributeName();
          if (this.getOptionValue(optionKey) === void 0) {
            return false;
          }
          return this.getOptionValueSource(optionKey) !== "default";
        });
        const optionsWithConflicting = definedNonDefaultOptions.filter(
          (option) => option.conflictsWith.length > 0
        );
        optionsWithConflicting.forEach((option) => {
          const conflictingAndDefined = definedNonDefaultOptions.find(
            (defined) => option.conflictsWith.includes(defined.attributeName())
          );
          if (conflictingAndDefined) {
            this._conflictingOption(option, conflictingAndDefined);
          }
        });
      }
      /**
       * Display an error message if conflicting options are used together.
       * Called after checking for help flags in leaf subcommand.
       *
       * @private
       */
      _checkForConflictingOptions() {
        this._getCommandAndAncestors().forEach((cmd) => {
          cmd._checkForConflictingLocalOptions();
        });
      }
      /**
       * Parse options from `argv` removing known options,
       * and return argv split into operands and unknown arguments.
       *
       * Side effects: modifies command by storing options. Does not reset state if called again.
       *
       * Examples:
       *
       *     argv => operands, unknown
       *     --known kkk op => [op], []
       *     op --known kkk => [op], []
       *     sub --unknown uuu op => [sub], [--unknown uuu op]
       *     sub -- --unknown uuu op => [sub --unknown uuu op], []
       *
       * @param {string[]} args
       * @return {{operands: string[], unknown: string[]}}
       */
      parseOptions(args) {
        const operands = [];
        const unknown2 = [];
        let dest = operands;
        function maybeOption(arg) {
          return arg.length > 1 && arg[0] === "-";
        }
        const negativeNumberArg = (arg) => {
          if (!/^-(\d+|\d*\.\d+)(e[+-]?\d+)?$/.test(arg)) return false;
          return !this._getCommandAndAncestors().some(
            (cmd) => cmd.options.map((opt) => opt.short).some((short) => /^-\d$/.test(short))
          );
        };
        let activeVariadicOption = null;
        let activeGroup = null;
        let i = 0;
        while (i < args.length || activeGroup) {
          const arg = activeGroup ?? args[i++];
          activeGroup = null;
          if (arg === "--") {
            if (dest === unknown2) dest.push(arg);
            dest.push(...args.slice(i));
            break;
          }
          if (activeVariadicOption && (!maybeOption(arg) || negativeNumberArg(arg))) {
            this.emit(`option:${activeVariadicOption.name()}`, arg);
            continue;
          }
          activeVariadicOption = null;
          if (maybeOption(arg)) {
            const option = this._findOption(arg);
            if (option) {
              if (option.required) {
                const value = args[i++];
                if (value === void 0) this.optionMissingArgument(option);
                this.emit(`option:${option.name()}`, value);
              } else if (option.optional) {
                let value = null;
                if (i < args.length && (!maybeOption(args[i]) || negativeNumberArg(args[i]))) {
                  value = args[i++];
                }
                this.emit(`option:${option.name()}`, value);
              } else {
                this.emit(`option:${option.name()}`);
              }
              activeVariadicOption = option.variadic ? option : null;
              continue;
            }
          }
          if (arg.length > 2 && arg[0] === "-" && arg[1] !== "-") {
            const option = this._findOption(`-${arg[1]}`);
            if (option) {
              if (option.required || option.optional && this._combineFlagAndOptionalValue) {
                this.emit(`option:${option.name()}`, arg.slice(2));
              } else {
                this.emit(`option:${option.name()}`);
                activeGroup = `-${arg.slice(2)}`;
              }
              continue;
            }
          }
          if (/^--[^=]+=/.test(arg)) {
            const index = arg.indexOf("=");
            const option = this._findOption(arg.slice(0, index));
            if (option && (option.required || option.optional)) {
              this.emit(`option:${option.name()}`, arg.slice(index + 1));
              continue;
            }
          }
          if (dest === operands && maybeOption(arg) && !(this.commands.length === 0 && negativeNumberArg(arg))) {
            dest = unknown2;
          }
          if ((this._enablePositionalOptions || this._passThroughOptions) && operands.length === 0 && unknown2.length === 0) {
            if (this._findCommand(arg)) {
              operands.push(arg);
              unknown2.push(...args.slice(i));
              break;
            } else if (this._getHelpCommand() && arg === this._getHelpCommand().name()) {
              operands.push(arg, ...args.slice(i));
              break;
            } else if (this._defaultCommandName) {
              unknown2.push(arg, ...args.slice(i));
              break;
            }
          }
          if (this._passThroughOptions) {
            dest.push(arg, ...args.slice(i));
            break;
          }
          dest.push(arg);
        }
        return { operands, unknown: unknown2 };
      }
      /**
       * Return an object containing local option values as key-value pairs.
       *
       * @return {object}
       */
      opts() {
        if (this._storeOptionsAsProperties) {
          const result = {};
          const len = this.options.length;
          for (let i = 0; i < len; i++) {
            const key = this.options[i].attributeName();
            result[key] = key === this._versionOptionName ? this._version : this[key];
          }
          return result;
        }
        return this._optionValues;
      }
      /**
       * Return an object containing merged local and global option values as key-value pairs.
       *
       * @return {object}
       */
      optsWithGlobals() {
        return this._getCommandAndAncestors().reduce(
          (combinedOptions, cmd) => Object.assign(combinedOptions, cmd.opts()),
          {}
        );
      }
      /**
       * Display error message and exit (or call exitOverride).
       *
       * @param {string} message
       * @param {object} [errorOptions]
       * @param {string} [errorOptions.code] - an id string representing the error
       * @param {number} [errorOptions.exitCode] - used with process.exit
       */
      error(message, errorOptions) {
        this._outputConfiguration.outputError(
          `${message}
`,
          this._outputConfiguration.writeErr
        );
        if (typeof this._showHelpAfterError === "string") {
          this._outputConfiguration.writeErr(`${this._showHelpAfterError}
`);
        } else if (this._showHelpAfterError) {
          this._outputConfiguration.writeErr("\n");
          this.outputHelp({ error: true });
        }
        const config = errorOptions || {};
        const exitCode = config.exitCode || 1;
        const code2 = config.code || "commander.error";
        this._exit(exitCode, code2, message);
      }
      /**
       * Apply any option related environment variables, if option does
       * not have a value from cli or client code.
       *
       * @private
       */
      _parseOptionsEnv() {
        this.options.forEach((option) => {
          if (option.envVar && option.envVar in process2.env) {
            const optionKey = option.attributeName();
            if (this.getOptionValue(optionKey) === void 0 || ["default", "config", "env"].includes(
              this.getOptionValueSource(optionKey)
            )) {
              if (option.required || option.optional) {
                this.emit(`optionEnv:${option.name()}`, process2.env[option.envVar]);
              } else {
                this.emit(`optionEnv:${option.name()}`);
              }
            }
          }
        });
      }
      /**
       * Apply any implied option values, if option is undefined or default value.
       *
       * @private
       */
      _parseOptionsImplied() {
        const dualHelper = new DualOptions(this.options);
        const hasCustomOptionValue = (optionKey) => {
          return this.getOptionValue(optionKey) !== void 0 && !["default", "implied"].includes(this.getOptionValueSource(optionKey));
        };
        this.options.filter(
          (option) => option.implied !== void 0 && hasCustomOptionValue(option.attributeName()) && dualHelper.valueFromOption(
            this.getOptionValue(option.attributeName()),
            option
          )
        ).forEach((option) => {
          Object.keys(option.implied).filter((impliedKey) => !hasCustomOptionValue(impliedKey)).forEach((impliedKey) => {
            this.setOptionValueWithSource(
              impliedKey,
              option.implied[impliedKey],
              "implied"
            );
          });
        });
      }
      /**
       * Argument `name` is missing.
       *
       * @param {string} name
       * @private
       */
      missingArgument(name) {
        const message = `error: missing required argument '${name}'`;
        this.error(message, { code: "commander.missingArgument" });
      }
      /**
       * `Option` is missing an argument.
       *
       * @param {Option} option
       * @private
       */
      optionMissingArgument(option) {
        const message = `error: option '${option.flags}' argument missing`;
        this.error(message, { code: "commander.optionMissingArgument" });
      }
      /**
       * `Option` does not have a value, and is a mandatory option.
       *
       * @param {Option} option
       * @private
       */
      missingMandatoryOptionValue(option) {
        const message = `error: required option '${option.flags}' not specified`;
        this.error(message, { code: "commander.missingMandatoryOptionValue" });
      }
      /**
       * `Option` conflicts with another option.
       *
       * @param {Option} option
       * @param {Option} conflictingOption
       * @private
       */
      _conflictingOption(option, conflictingOption) {
        const findBestOptionFromValue = (option2) => {
          const optionKey = option2.attributeName();
          const optionValue = this.getOptionValue(optionKey);
          const negativeOption = this.options.find(
            (target) => target.negate && optionKey === target.attributeName()
          );
          const positiveOption = this.options.find(
            (target) => !target.negate && optionKey === target.attributeName()
          );
          if (negativeOption && (negativeOption.presetArg === void 0 && optionValue === false || negativeOption.presetArg !== void 0 && optionValue === negativeOption.presetArg)) {
            return negativeOption;
          }
          return positiveOption || option2;
        };
        const getErrorMessage = (option2) => {
          const bestOption = findBestOptionFromValue(option2);
          const optionKey = bestOption.attributeName();
          const source = this.getOptionValueSource(optionKey);
          if (source === "env") {
            return `environment variable '${bestOption.envVar}'`;
          }
          return `option '${bestOption.flags}'`;
        };
        const message = `error: ${getErrorMessage(option)} cannot be used with ${getErrorMessage(conflictingOption)}`;
        this.error(message, { code: "commander.conflictingOption" });
      }
      /**
       * Unknown option `flag`.
       *
       * @param {string} flag
       * @private
       */
      unknownOption(flag) {
        if (this._allowUnknownOption) return;
        let suggestion = "";
        if (flag.startsWith("--") && this._showSuggestionAfterError) {
          let candidateFlags = [];
          let command = this;
          do {
            const moreFlags = command.createHelp().visibleOptions(command).filter((option) => option.long).map((option) => option.long);
            candidateFlags = candidateFlags.concat(moreFlags);
            command = command.parent;
          } while (command && !command._enablePositionalOptions);
          suggestion = suggestSimilar(flag, candidateFlags);
        }
        const message = `error: unknown option '${flag}'${suggestion}`;
        this.error(message, { code: "commander.unknownOption" });
      }
      /**
       * Excess arguments, more than expected.
       *
       * @param {string[]} receivedArgs
       * @private
       */
      _excessArguments(receivedArgs) {
        if (this._allowExcessArguments) return;
        const expected = this.registeredArguments.length;
        const s = expected === 1 ? "" : "s";
        const forSubcommand = this.parent ? ` for '${this.name()}'` : "";
        const message = `error: too many arguments${forSubcommand}. Expected ${expected} argument${s} but got ${receivedArgs.length}.`;
        this.error(message, { code: "commander.excessArguments" });
      }
      /**
       * Unknown command.
       *
       * @private
       */
      unknownCommand() {
        const unknownName = this.args[0];
        let suggestion = "";
        if (this._showSuggestionAfterError) {
          const candidateNames = [];
          this.createHelp().visibleCommands(this).forEach((command) => {
            candidateNames.push(command.name());
            if (command.alias()) candidateNames.push(command.alias());
          });
          suggestion = suggestSimilar(unknownName, candidateNames);
        }
        const message = `error: unknown command '${unknownName}'${suggestion}`;
        this.error(message, { code: "commander.unknownCommand" });
      }
      /**
       * Get or set the program version.
       *
       * This method auto-registers the "-V, --version" option which will print the version number.
       *
       * You can optionally supply the flags and description to override the defaults.
       *
       * @param {string} [str]
       * @param {string} [flags]
       * @param {string} [description]
       * @return {(this | string | undefined)} `this` command for chaining, or version string if no arguments
       */
      version(str, flags, description) {
        if (str === void 0) return this._version;
        this._version = str;
        flags = flags || "-V, --version";
        description = description || "output the version number";
        const versionOption = this.createOption(flags, description);
        this._versionOptionName = versionOption.attributeName();
        this._registerOption(versionOption);
        this.on("option:" + versionOption.name(), () => {
          this._outputConfiguration.writeOut(`${str}
`);
          this._exit(0, "commander.version", str);
        });
        return this;
      }
      /**
       * Set the description.
       *
       * @param {string} [str]
       * @param {object} [argsDescription]
       * @return {(string|Command)}
       */
      description(str, argsDescription) {
        if (str === void 0 && argsDescription === void 0)
          return this._description;
        this._description = str;
        if (argsDescription) {
          this._argsDescription = argsDescription;
        }
        return this;
      }
      /**
       * Set the summary. Used when listed as subcommand of parent.
       *
       * @param {string} [str]
       * @return {(string|Command)}
       */
      summary(str) {
        if (str === void 0) return this._summary;
        this._summary = str;
        return this;
      }
      /**
       * Set an alias for the command.
       *
       * You may call more than once to add multiple aliases. Only the first alias is shown in the auto-generated help.
       *
       * @param {string} [alias]
       * @return {(string|Command)}
       */
      alias(alias) {
        if (alias === void 0) return this._aliases[0];
        let command = this;
        if (this.commands.length !== 0 && this.commands[this.commands.length - 1]._executableHandler) {
          command = this.commands[this.commands.length - 1];
        }
        if (alias === command._name)
          throw new Error("Command alias can't be the same as its name");
        const matchingCommand = this.parent?._findCommand(alias);
        if (matchingCommand) {
          const existingCmd = [matchingCommand.name()].concat(matchingCommand.aliases()).join("|");
          throw new Error(
            `cannot add alias '${alias}' to command '${this.name()}' as already have command '${existingCmd}'`
          );
        }
        command._aliases.push(alias);
        return this;
      }
      /**
       * Set aliases for the command.
       *
       * Only the first alias is shown in the auto-generated help.
       *
       * @param {string[]} [aliases]
       * @return {(string[]|Command)}
       */
      aliases(aliases) {
        if (aliases === void 0) return this._aliases;
        aliases.forEach((alias) => this.alias(alias));
        return this;
      }
      /**
       * Set / get the command usage `str`.
       *
       * @param {string} [str]
       * @return {(string|Command)}
       */
      usage(str) {
        if (str === void 0) {
          if (this._usage) return this._usage;
          const args = this.registeredArguments.map((arg) => {
            return humanReadableArgName(arg);
          });
          return [].concat(
            this.options.length || this._helpOption !== null ? "[options]" : [],
            this.commands.length ? "[command]" : [],
            this.registeredArguments.length ? args : []
          ).join(" ");
        }
        this._usage = str;
        return this;
      }
      /**
       * Get or set the name of the command.
       *
       * @param {string} [str]
       * @return {(string|Command)}
       */
      name(str) {
        if (str === void 0) return this._name;
        this._name = str;
        return this;
      }
      /**
       * Set/get the help group heading for this subcommand in parent command's help.
       *
       * @param {string} [heading]
       * @return {Command | string}
       */
      helpGroup(heading) {
        if (heading === void 0) return this._helpGroupHeading ?? "";
        this._helpGroupHeading = heading;
        return this;
      }
      /**
       * Set/get the default help group heading for subcommands added to this command.
       * (This does not override a group set directly on the subcommand using .helpGroup().)
       *
       * @example
       * program.commandsGroup('Development Commands:);
       * program.command('watch')...
       * program.command('lint')...
       * ...
       *
       * @param {string} [heading]
       * @returns {Command | string}
       */
      commandsGroup(heading) {
        if (heading === void 0) return this._defaultCommandGroup ?? "";
        this._defaultCommandGroup = heading;
        return this;
      }
      /**
       * Set/get the default help group heading for options added to this command.
       * (This does not override a group set directly on the option using .helpGroup().)
       *
       * @example
       * program
       *   .optionsGroup('Development Options:')
       *   .option('-d, --debug', 'output extra debugging')
       *   .option('-p, --profile', 'output profiling information')
       *
       * @param {string} [heading]
       * @returns {Command | string}
       */
      optionsGroup(heading) {
        if (heading === void 0) return this._defaultOptionGroup ?? "";
        this._defaultOptionGroup = heading;
        return this;
      }
      /**
       * @param {Option} option
       * @private
       */
      _initOptionGroup(option) {
        if (this._defaultOptionGroup && !option.helpGroupHeading)
          option.helpGroup(this._defaultOptionGroup);
      }
      /**
       * @param {Command} cmd
       * @private
       */
      _initCommandGroup(cmd) {
        if (this._defaultCommandGroup && !cmd.helpGroup())
          cmd.helpGroup(this._defaultCommandGroup);
      }
      /**
       * Set the name of the command from script filename, such as process.argv[1],
       * or require.main.filename, or __filename.
       *
       * (Used internally and public although not documented in README.)
       *
       * @example
       * program.nameFromFilename(require.main.filename);
       *
       * @param {string} filename
       * @return {Command}
       */
      nameFromFilename(filename) {
        this._name = path.basename(filename, path.extname(filename));
        return this;
      }
      /**
       * Get or set the directory for searching for executable subcommands of this command.
       *
       * @example
       * program.executableDir(__dirname);
       * // or
       * program.executableDir('subcommands');
       *
       * @param {string} [path]
       * @return {(string|null|Command)}
       */
      executableDir(path2) {
        if (path2 === void 0) return this._executableDir;
        this._executableDir = path2;
        return this;
      }
      /**
       * Return program help documentation.
       *
       * @param {{ error: boolean }} [contextOptions] - pass {error:true} to wrap for stderr instead of stdout
       * @return {string}
       */
      helpInformation(contextOptions) {
        const helper = this.createHelp();
        const context = this._getOutputContext(contextOptions);
        helper.prepareContext({
          error: context.error,
          helpWidth: context.helpWidth,
          outputHasColors: context.hasColors
        });
        const text = helper.formatHelp(this, helper);
        if (context.hasColors) return text;
        return this._outputConfiguration.stripColor(text);
      }
      /**
       * @typedef HelpContext
       * @type {object}
       * @property {boolean} error
       * @property {number} helpWidth
       * @property {boolean} hasColors
       * @property {function} write - includes stripColor if needed
       *
       * @returns {HelpContext}
       * @private
       */
      _getOutputContext(contextOptions) {
        contextOptions = contextOptions || {};
        const error = !!contextOptions.error;
        let baseWrite;
        let hasColors;
        let helpWidth;
        if (error) {
          baseWrite = (str) => this._outputConfiguration.writeErr(str);
          hasColors = this._outputConfiguration.getErrHasColors();
          helpWidth = this._outputConfiguration.getErrHelpWidth();
        } else {
          baseWrite = (str) => this._outputConfiguration.writeOut(str);
          hasColors = this._outputConfiguration.getOutHasColors();
          helpWidth = this._outputConfiguration.getOutHelpWidth();
        }
        const write = (str) => {
          if (!hasColors) str = this._outputConfiguration.stripColor(str);
          return baseWrite(str);
        };
        return { error, write, hasColors, helpWidth };
      }
      /**
       * Output help information for this command.
       *
       * Outputs built-in help, and custom text added using `.addHelpText()`.
       *
       * @param {{ error: boolean } | Function} [contextOptions] - pass {error:true} to write to stderr instead of stdout
       */
      outputHelp(contextOptions) {
        let deprecatedCallback;
        if (typeof contextOptions === "function") {
          deprecatedCallback = contextOptions;
          contextOptions = void 0;
        }
        const outputContext = this._getOutputContext(contextOptions);
        const eventContext = {
          error: outputContext.error,
          write: outputContext.write,
          command: this
        };
        this._getCommandAndAncestors().reverse().forEach((command) => command.emit("beforeAllHelp", eventContext));
        this.emit("beforeHelp", eventContext);
        let helpInformation = this.helpInformation({ error: outputContext.error });
        if (deprecatedCallback) {
          helpInformation = deprecatedCallback(helpInformation);
          if (typeof helpInformation !== "string" && !Buffer.isBuffer(helpInformation)) {
            throw new Error("outputHelp callback must return a string or a Buffer");
          }
        }
        outputContext.write(helpInformation);
        if (this._getHelpOption()?.long) {
          this.emit(this._getHelpOption().long);
        }
        this.emit("afterHelp", eventContext);
        this._getCommandAndAncestors().forEach(
          (command) => command.emit("afterAllHelp", eventContext)
        );
      }
      /**
       * You can pass in flags and a description to customise the built-in help option.
       * Pass in false to disable the built-in help option.
       *
       * @example
       * program.helpOption('-?, --help' 'show help'); // customise
       * program.helpOption(false); // disable
       *
       * @param {(string | boolean)} flags
       * @param {string} [description]
       * @return {Command} `this` command for chaining
       */
      helpOption(flags, description) {
        if (typeof flags === "boolean") {
          if (flags) {
            if (this._helpOption === null) this._helpOption = void 0;
            if (this._defaultOptionGroup) {
              this._initOptionGroup(this._getHelpOption());
            }
          } else {
            this._helpOption = null;
          }
          return this;
        }
        this._helpOption = this.createOption(
          flags ?? "-h, --help",
          description ?? "display help for command"
        );
        if (flags || description) this._initOptionGroup(this._helpOption);
        return this;
      }
      /**
       * Lazy create help option.
       * Returns null if has been disabled with .helpOption(false).
       *
       * @returns {(Option | null)} the help option
       * @package
       */
      _getHelpOption() {
        if (this._helpOption === void 0) {
          this.helpOption(void 0, void 0);
        }
        return this._helpOption;
      }
      /**
       * Supply your own option to use for the built-in help option.
       * This is an alternative to using helpOption() to customise the flags and description etc.
       *
       * @param {Option} option
       * @return {Command} `this` command for chaining
       */
      addHelpOption(option) {
        this._helpOption = option;
        this._initOptionGroup(option);
        return this;
      }
      /**
       * Output help information and exit.
       *
       * Outputs built-in help, and custom text added using `.addHelpText()`.
       *
       * @param {{ error: boolean }} [contextOptions] - pass {error:true} to write to stderr instead of stdout
       */
      help(contextOptions) {
        this.outputHelp(contextOptions);
        let exitCode = Number(process2.exitCode ?? 0);
        if (exitCode === 0 && contextOptions && typeof contextOptions !== "function" && contextOptions.error) {
          exitCode = 1;
        }
        this._exit(exitCode, "commander.help", "(outputHelp)");
      }
      /**
       * // Do a little typing to coordinate emit and listener for the help text events.
       * @typedef HelpTextEventContext
       * @type {object}
       * @property {boolean} error
       * @property {Command} command
       * @property {function} write
       */
      /**
       * Add additional text to be displayed with the built-in help.
       *
       * Position is 'before' or 'after' to affect just this command,
       * and 'beforeAll' or 'afterAll' to affect this command and all its subcommands.
       *
       * @param {string} position - before or after built-in help
       * @param {(string | Function)} text - string to add, or a function returning a string
       * @return {Command} `this` command for chaining
       */
      addHelpText(position, text) {
        const allowedValues = ["beforeAll", "before", "after", "afterAll"];
        if (!allowedValues.includes(position)) {
          throw new Error(`Unexpected value for position to addHelpText.
Expecting one of '${allowedValues.join("', '")}'`);
        }
        const helpEvent = `${position}Help`;
        this.on(helpEvent, (context) => {
          let helpStr;
          if (typeof text === "function") {
            helpStr = text({ error: context.error, command: context.command });
          } else {
            helpStr = text;
          }
          if (helpStr) {
            context.write(`${helpStr}
`);
          }
        });
        return this;
      }
      /**
       * Output help information if help flags specified
       *
       * @param {Array} args - array of options to search for help flags
       * @private
       */
      _outputHelpIfRequested(args) {
        const helpOption = this._getHelpOption();
        const helpRequested = helpOption && args.find((arg) => helpOption.is(arg));
        if (helpRequested) {
          this.outputHelp();
          this._exit(0, "commander.helpDisplayed", "(outputHelp)");
        }
      }
    };
    function incrementNodeInspectorPort(args) {
      return args.map((arg) => {
        if (!arg.startsWith("--inspect")) {
          return arg;
        }
        let debugOption;
        let debugHost = "127.0.0.1";
        let debugPort = "9229";
        let match;
        if ((match = arg.match(/^(--inspect(-brk)?)$/)) !== null) {
          debugOption = match[1];
        } else if ((match = arg.match(/^(--inspect(-brk|-port)?)=([^:]+)$/)) !== null) {
          debugOption = match[1];
          if (/^\d+$/.test(match[3])) {
            debugPort = match[3];
          } else {
            debugHost = match[3];
          }
        } else if ((match = arg.match(/^(--inspect(-brk|-port)?)=([^:]+):(\d+)$/)) !== null) {
          debugOption = match[1];
          debugHost = match[3];
          debugPort = match[4];
        }
        if (debugOption && debugPort !== "0") {
          return `${debugOption}=${debugHost}:${parseInt(debugPort) + 1}`;
        }
        return arg;
      });
    }
    function useColor() {
      if (process2.env.NO_COLOR || process2.env.FORCE_COLOR === "0" || process2.env.FORCE_COLOR === "false")
        return false;
      if (process2.env.FORCE_COLOR || process2.env.CLICOLOR_FORCE !== void 0)
        return true;
      return void 0;
    }
    exports.Command = Command2;
    exports.useColor = useColor;
  }
});

// node_modules/commander/index.js
var require_commander = __commonJS({
  "node_modules/commander/index.js"(exports) {
    var { Argument: Argument2 } = require_argument();
    var { Command: Command2 } = require_command();
    var { CommanderError: CommanderError2, InvalidArgumentError: InvalidArgumentError2 } = require_error();
    var { Help: Help2 } = require_help();
    var { Option: Option2 } = require_option();
    exports.program = new Command2();
    exports.createCommand = (name) => new Command2(name);
    exports.createOption = (flags, description) => new Option2(flags, description);
    exports.createArgument = (name, description) => new Argument2(name, description);
    exports.Command = Command2;
    exports.Option = Option2;
    exports.Argument = Argument2;
    exports.Help = Help2;
    exports.CommanderError = CommanderError2;
    exports.InvalidArgumentError = InvalidArgumentError2;
    exports.InvalidOptionArgumentError = InvalidArgumentError2;
  }
});

// src/cli/program.ts
import { isMainThread } from "node:worker_threads";

// node_modules/commander/esm.mjs
var import_index = __toESM(require_commander(), 1);
var {
  program,
  createCommand,
  createArgument,
  createOption,
  CommanderError,
  InvalidArgumentError,
  InvalidOptionArgumentError,
  // deprecated old name
  Command,
  Argument,
  Option,
  Help
} = import_index.default;

// package.json
var package_default = {
  name: "kube-rolecall",
  version: "0.1.0",
  description: "Finds the RBAC that a Kubernetes operator's code needs and its installs lack",
  license: "Apache-2.0",
  type: "module",
  engines: {
    node: ">=20.19"
  },
  bin: {
    rolecall: "dist/cli.js"
  },
  files: [
    "dist",
    "action.yml",
    "app.yml",
    "rolecall.schema.json"
  ],
  scripts: {
    bundle: "node scripts/bundle.mjs",
    lint: "biome check .",
    typecheck: "tsc --noEmit",
    test: "vitest run",
    "test:unit": "vitest run test/go/ test/languages/ test/logs/ test/needs/ test/rbac/ test/rules/ test/workloads/ test/yaml/",
    generate: "tsx scripts/generate-config-schema.ts && tsx scripts/generate-rule-docs.ts && tsx scripts/generate-action-docs.ts",
    bench: "tsx scripts/bench/check.ts",
    structure: "depcruise src && knip"
  },
  devDependencies: {
    "@actions/core": "^3.0.1",
    "@actions/github": "^9.1.1",
    "@biomejs/biome": "^2.6.11",
    "@exodus/bytes": "^1.16.0",
    "@octokit/graphql-schema": "^16.0.0",
    "@probot/get-private-key": "^2.1.1",
    "@types/node": "^20.19.43",
    "@types/picomatch": "^4.0.3",
    "@types/semver": "^7.8.0",
    ajv: "^8.20.0",
    commander: "^14.0.3",
    "dependency-cruiser": "^17.4.3",
    diff: "^10.0.1",
    esbuild: "^0.28.2",
    "fast-check": "^4.11.1",
    "fastest-levenshtein": "^1.0.16",
    fflate: "^0.8.4",
    graphql: "^16.15.0",
    ignore: "^7.0.18",
    "js-yaml": "^5.6.1",
    knip: "^5.88.1",
    "lru-cache": "^11.6.6",
    "markdown-it": "^15.0.3",
    nock: "^14.0.17",
    "p-limit": "^7.3.3",
    picocolors: "^1.1.1",
    picomatch: "^4.0.7",
    probot: "^14.3.2",
    semver: "^7.8.1",
    "smol-toml": "^1.9.1",
    tar: "^7.5.24",
    "tree-sitter-bash": "^0.25.1",
    "tree-sitter-go": "^0.25.0",
    "tree-sitter-java": "^0.23.5",
    "tree-sitter-python": "^0.25.0",
    "tree-sitter-rust": "^0.24.0",
    "tree-sitter-typescript": "^0.23.2",
    tsx: "^4.23.16",
    typescript: "^6.0.3",
    "undici-7": "npm:undici@^7.30.5",
    vitest: "^4.1.12",
    "web-tree-sitter": "^0.27.2",
    yaml: "^2.9.1",
    zod: "^4.6.7"
  },
  overrides: {
    "@octokit/openapi-types": "^27.0.0"
  },
  types: "./dist/types/index.d.ts",
  exports: {
    ".": {
      types: "./dist/types/index.d.ts",
      default: "./dist/index.js"
    },
    "./rolecall.schema.json": "./rolecall.schema.json",
    "./package.json": "./package.json"
  }
};

// src/cli/check.ts
import { resolve as resolve2, sep } from "node:path";

// src/cli/selection.ts
import { existsSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";

// src/cli/terminal.ts
var QUIET_MILLISECONDS = 2e3;
function wantsColour() {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY === true && TERM !== "dumb";
}
function tell(message) {
  process.stderr.write(`${terminalText(message)}
`);
}
function failOnFaults(report) {
  if (faultsIn(report).length === 0) return;
  tell("rolecall: The answer is incomplete: a fault kept something from being read.");
  process.exitCode = EXIT.couldNotRun;
}
function reportProgress(message) {
  tell(`rolecall: ${message}`);
}
var pendingStage;
function reportStage(stage2) {
  clearTimeout(pendingStage);
  if (stage2 === void 0) return;
  const wait = QUIET_MILLISECONDS - performance.now();
  if (wait <= 0) reportProgress(`${stage2}\u2026`);
  else pendingStage = setTimeout(reportProgress, wait, `${stage2}\u2026`).unref();
}

// src/cli/selection.ts
var collect = (value, earlier = []) => [...earlier, value];
function addSelectionOptions(command) {
  return command.argument("[dir]", "the folder to read (default: the repository that you are in)").option("--install <path>", "read only this chart, .tgz, kustomization, bundle or manifest (repeatable)", collect).option("--set <key=value>", "render charts with this value, and try no other values (repeatable)", collect).option(
    "--values <file>",
    "like --set, from a values file, Flux HelmRelease or Argo CD Application (repeatable)",
    collect
  ).option("--namespace <name>", "render charts into this namespace").option("--release <name>", "render charts under this release name").option("--fetch-dependencies", "let Helm download the charts' missing dependencies");
}
async function select(named, { install, values, ...flags }) {
  const dir = named ?? await projectRoot();
  const isAbove = named === void 0 && dir !== ".";
  if (isAbove) reportProgress(`Reading ${resolve(dir)}.`);
  const fromHere = (path) => isAbove && existsSync(path) ? resolve(path) : path;
  const options = {
    ...flags,
    installs: install?.map(fromHere),
    values: values?.map(fromHere),
    onProgress: reportProgress,
    onStage: reportStage
  };
  return { dir, options };
}
async function projectRoot() {
  const up = tryGit(".", ["rev-parse", "--show-cdup"])?.toString().trim();
  if (!up || tryGit(".", ["check-ignore", "--quiet", "."])) return ".";
  const isRoot = (folder2) => folder2 === resolve(up) || CONFIG_PATHS.some((path) => existsSync(join(folder2, path)));
  let folder = resolve(".");
  while (!isRoot(folder)) folder = dirname(folder);
  return relative(".", folder) || ".";
}

// src/cli/other-repos.ts
function addOtherRepoOptions(command) {
  return command.option(
    "--code <dir>",
    "a clone of the repository that holds the code, read at the git tag that matches each image (repeatable)",
    collect
  ).option("--code-ref <ref>", "with --code: read this branch, tag or commit instead").option("--charts <dir>", "a checkout of the repository that holds the charts (repeatable)", collect);
}

// src/cli/check.ts
var EXIT_CODES = { passed: EXIT.fine, findings: EXIT.findings, incomplete: EXIT.couldNotRun };
function addCheckCommand(program3) {
  const command = program3.command("check").description("find the permissions that the code needs and the installs lack").option("--base <ref>", "fail only for what is new since the merge base of <ref> and HEAD").addOption(new Option("--format <format>", "how to print the report").choices(REPORT_FORMATS).default("text")).option("--verbose", "also print what was checked or left out, older findings, and the reasons for notes").addOption(
    new Option("--fail-on <severity>", "the lowest severity that makes it exit 1").choices(FAIL_ON).default("error")
  ).option(
    "--require-coverage",
    "exit 2 if an install or a workload with a role was not read at all, or if the change leaves more unchecked than before"
  ).addHelpText("after", "\nExit codes: 0 passed, 1 findings, 2 bad input or an incomplete check.").action(runCheck);
  addOtherRepoOptions(addSelectionOptions(command));
}
async function runCheck(named, { format, failOn, requireCoverage, verbose, ...flags }) {
  const { dir, options } = await select(named, flags);
  const { report, readFile } = await checkFolder(dir, options).finally(reportStage);
  const root = named === void 0 ? dir.replaceAll(sep, "/") : ".";
  const layout = { colour: wantsColour(), verbose, readFile, root, fixArguments: fixArguments(named, flags) };
  process.stdout.write(formatReport(report, format, layout));
  const outcome = outcomeOf(report, failOn, { requireCoverage });
  if (outcome === "incomplete") tell(`rolecall: ${whyIncomplete(report, dir, requireCoverage)}`);
  process.exitCode = EXIT_CODES[outcome];
}
function whyIncomplete(report, dir, requireCoverage) {
  const isEmpty = report.installs.length === 0;
  const causes = shortfalls(report, { requireCoverage }).map((gap) => `  ${describeGap(gap)}`);
  return [isEmpty ? `Nothing could be checked in ${resolve2(dir)}.` : "The check is incomplete.", ...causes].join("\n");
}

// src/cli/engine.ts
import { setFlagsFromString } from "node:v8";
function tuneForShortRuns() {
  if (!process.versions.v8.startsWith("11.")) return;
  setFlagsFromString("--interrupt-budget=400000 --no-turbo-inlining --always-sparkplug");
}

// src/cli/fix.ts
import { resolve as resolve3 } from "node:path";

// src/fixes/write.ts
import { randomUUID } from "node:crypto";
import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  lstatSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync
} from "node:fs";
import { dirname as dirname2, join as join2 } from "node:path";
function writeAll(dir, changes) {
  uninterrupted(() => replaceFiles(dir, changes));
}
function replaceFiles(dir, changes) {
  const root = realpathSync(dir);
  const files = changes.map((change) => {
    const target = join2(root, change.path);
    const temporary = () => join2(dirname2(target), `.rolecall-${randomUUID()}`);
    return { ...change, target, staged: temporary(), backup: temporary() };
  });
  const written = [];
  const forEach = (step2) => {
    for (const file of files) {
      try {
        step2(file);
      } catch (error) {
        throw new InputError(`${file.path} could not be written, so no file was changed: ${messageOf(error)}`);
      }
    }
  };
  forEach(({ target, before }) => ensureUnchanged(target, before));
  try {
    forEach(({ target, before, after, staged, backup }) => {
      const like = lstatSync(before ? target : dirname2(target));
      stage(staged, after, like);
      if (before) stage(backup, before, like);
    });
    forEach((file) => {
      ensureUnchanged(file.target, file.before);
      renameSync(file.staged, file.target);
      written.push(file);
    });
  } catch (error) {
    for (const { target, before, backup } of written) {
      if (before) renameSync(backup, target);
      else rmSync(target);
    }
    throw error;
  } finally {
    for (const path of files.flatMap(({ staged, backup }) => [staged, backup])) rmSync(path, { force: true });
  }
}
function ensureUnchanged(target, before) {
  const stats = lstatSync(target, { throwIfNoEntry: false });
  if (realpathSync(dirname2(target)) !== dirname2(target) || stats?.isSymbolicLink()) {
    throw new Error("it lies behind a symlink.");
  }
  if (!before) {
    if (stats) throw new Error("something that Rolecall did not check is already there.");
    return;
  }
  if (!stats || !readFileSync(target).equals(before)) throw new Error("it changed while it was being checked.");
  accessSync(target, constants.W_OK);
}
function stage(path, content, like) {
  const mode = like.isFile() ? like.mode : void 0;
  writeFileSync(path, content, { flag: "wx", mode, flush: true });
  if (process.getuid?.() === 0) chownSync(path, like.uid, like.gid);
  if (mode !== void 0) chmodSync(path, mode);
}

// src/commands/fix/index.ts
var MOST_PASSES = 5;
async function fixFolder(dir, options = {}) {
  const opened = await openFolder(dir, { ...options, snapshot: true });
  const fixed = [];
  const contents = /* @__PURE__ */ new Map();
  let { head } = opened;
  let report = await check(opened);
  for (let pass = 0; report.patch && pass < MOST_PASSES; pass++) {
    const toFix = report.findings.filter(isToFix);
    for (const { path, after } of changesOf(head, report.patch)) contents.set(path, after);
    head = overlay(opened.head, contents);
    report = await check({ ...opened, head });
    const left = new Set(report.findings.filter(isToFix).flatMap(idsOf));
    fixed.push(...toFix.filter((finding) => !idsOf(finding).some((id) => left.has(id))));
  }
  writeAll(
    dir,
    [...contents].map(([path, after]) => ({ path, before: opened.head.bytes(path), after }))
  );
  return { fixed, changed: [...contents.keys()].sort(), report, head, readFile: readerOf(head, opened.others) };
}
function changesOf(repo, patch) {
  return filesOfPatch(patch).map(({ path, apply }) => {
    const before = repo.bytes(path);
    const after = apply(before);
    if (!after) throw new Error(`The patch for ${path} does not apply to the text that it was made from.`);
    return { path, before, after };
  });
}

// src/fixes/unused/markers.ts
var ARGUMENTS = {
  groups: "apiGroups",
  resources: "resources",
  resourceNames: "resourceNames",
  verbs: "verbs"
};
function trimMarkers(repo, installs, trims) {
  const rules = installs.flatMap(({ variants }) => variants).flatMap(({ roles }) => roles).flatMap((role) => role.rules);
  const generated = unique(rules.flatMap(({ source }) => source?.path ?? [])).flatMap((path) => {
    const generator = generatorOf(repo, path);
    if (!generator) return [];
    const own = trims.filter(({ rule }) => rule.source?.path === path);
    const left = rules.filter(({ source }) => source?.path === path).flatMap((rule) => own.find((trim) => trim.rule.source?.line === rule.source?.line)?.kept ?? rule);
    return { generator, own, left };
  });
  return markersOf(repo).flatMap((marker) => {
    const files = generated.filter(({ generator }) => generator.reads(marker.source.path));
    const own = files.flatMap((file) => file.own);
    const gone = new Set(own.flatMap(({ removed: removed2 }) => removed2).map(keyOfRequest));
    const requests = requestsIn(marker.rule, unique(own.flatMap(({ users }) => users)));
    const removed = requests.filter(
      (request) => gone.has(keyOfRequest(request)) && !files.some(({ left }) => left.some((rule) => ruleCovers(rule, request)))
    );
    if (removed.length === 0) return [];
    const lines = rulesFor(marker.rule, requests, removed).map((rule) => `${copyOf(marker, rule)}
`);
    return replace(marker.source, { start: marker.start, end: marker.source.nextLine(marker.end) }, lines.join(""));
  });
}
function copyOf(marker, rule) {
  const { source, words, start } = marker;
  const lists = Object.entries(ARGUMENTS).flatMap(([name, field]) => {
    const written = words.get(name) ?? [];
    const [first, last] = [written[0], written.at(-1)];
    if (!first || !last) return [];
    const spelt = rule[field].map((word) => {
      const same = written.find(({ value }) => value === word || field === "apiGroups" && !word && value === "core");
      return same ? source.slice(same) : word || '""';
    });
    return {
      from: first.start - start,
      to: last.end - start,
      text: spelt.join(source.text[first.start - 1] === "{" ? "," : ";")
    };
  });
  return lists.sort((a, b) => b.from - a.from).reduce((line, { from, to, text }) => line.slice(0, from) + text + line.slice(to), source.slice(marker));
}

// src/fixes/unused/rewrite.ts
import { isDeepStrictEqual } from "node:util";
var FIELDS = ["apiGroups", "resources", "resourceNames", "verbs"];
function rewriteRule(repo, { rule, kept }) {
  const item = findRule(repo, rule);
  if (!item || rule.nonResourceURLs.length > 0) return void 0;
  const { source, list, tree } = item;
  const isPlain = (field) => isDeepStrictEqual(valuesOf(fieldAt(tree, field)), rule[field]) || field === "resourceNames" && kept.every((each) => isDeepStrictEqual(each[field], rule[field]));
  const hasBranches = descendants(tree).some(
    ({ start }) => source.blocksAt(start).length !== source.blocksAt(tree.start).length
  );
  if (!FIELDS.every(isPlain) || hasBranches || descendants(tree).some(({ shared }) => shared)) return void 0;
  if (kept.length === 0) return list.flow ? removeItem(item) : replace(source, withComments(item), "");
  const span = list.flow ? tree : linesOf(item);
  const copies = kept.map((each) => copyOf2(source, span, tree, rule, each));
  return replace(source, span, copies.join(list.flow ? ", " : ""));
}
function withComments(item) {
  const { source } = item;
  const { start: first, end } = linesOf(item);
  if (/^\s*- /.test(source.yamlLine(end))) return { start: first, end };
  let start = first;
  while (start > 0 && /^\s*#/.test(source.yamlLine(start - 1))) start = source.lineStart(start - 1);
  return { start, end };
}
function copyOf2(source, span, tree, written, wanted) {
  const splices = FIELDS.filter((field) => !isDeepStrictEqual(written[field], wanted[field])).flatMap((field) => withWords(source, fieldAt(tree, field), wanted[field]) ?? []).sort((a, b) => b.start - a.start);
  return splices.reduce(
    (text, { start, end, text: words }) => text.slice(0, start - span.start) + words + text.slice(end - span.start),
    source.slice(span)
  );
}
function withWords(source, list, words) {
  const [first, last] = [list?.items?.[0], list?.items?.at(-1)];
  if (!list?.items || !first || !last) return void 0;
  const staying = list.items.filter(({ value = "" }) => words.includes(value));
  const added = words.filter((word) => !valuesOf(list).includes(word)).map((word) => quoted(source, word, quoteOfList(source, list) ?? ""));
  const lead = source.lead(first.start);
  if (list.flow) {
    const comma = lead.trim() ? commaOf(source, list) : `,
${lead}`;
    return replace(
      source,
      { start: first.start, end: last.end },
      [...staying.map((it) => source.slice(it)), ...added].join(comma)
    );
  }
  const linesAt = (tree) => linesOf({ source, list, tree });
  const lines = [...staying.map((it) => source.slice(linesAt(it))), ...added.map((word) => `${lead}${word}
`)];
  return replace(source, { start: linesAt(first).start, end: linesAt(last).end }, lines.join(""));
}

// src/fixes/unused/index.ts
var TEMPLATED = "It is not written as plain lists, or renders in several ways.";
var UNPROVEN = "Rendering again without it did not bear the edit out.";
async function removeUnused(state, choice, recheck) {
  const { repo, analysis } = state;
  const { usages, installs: chosen, resources } = choice;
  const trims = trimsOf(analysis.installs, usages, resources).filter(
    ({ rule, users }) => isLocal(rule.source ?? {}) && users.some(({ account }) => chosen.includes(account.install))
  );
  const renderings = groupBy(
    analysis.installs.flatMap(({ variants }) => variants.flatMap(({ roles }) => roles.flatMap(({ rules }) => rules))),
    (rule) => placeOf(rule.source)
  );
  const varying = renderings.filter((same) => unique(same.map((rule) => JSON.stringify(rule))).length > 1);
  const edits = [];
  for (const trim of trims) {
    const isSteady = !varying.some(([{ source }]) => placeOf(source) === placeOf(trim.rule.source));
    const splice = isSteady ? rewriteRule(repo, trim) : void 0;
    if (splice && !collide(
      [splice],
      edits.map((edit) => edit.splice)
    ))
      edits.push({ trim, splice });
  }
  const proven = await provenAmong(
    state,
    groupBy(edits, ({ splice }) => splice.path),
    recheck
  );
  const done = proven.map(({ trim }) => trim);
  const splices = [...proven.map(({ splice }) => splice), ...trimMarkers(repo, analysis.installs, done)];
  return {
    patch: splices.length > 0 ? patchOf(repo, toEdits(repo, splices)) : "",
    removed: done.map(describe),
    left: trims.filter((trim) => !done.includes(trim)).map((trim) => ({ ...describe(trim), why: edits.some((edit) => edit.trim === trim) ? UNPROVEN : TEMPLATED })),
    regenerate: regenerateCommand(repo, pathsOf({ splices }))
  };
}
var describe = ({ rule, removed }) => ({
  at: rule.source,
  permissions: mergePermissions(removed.map(permissionOf))
});
async function provenAmong(state, files, recheck) {
  if (files.length === 0 || await holds(state, files.flat(), recheck)) return files.flat();
  const proven = [];
  for (const edits of files) if (await holds(state, [...proven, ...edits], recheck)) proven.push(...edits);
  return proven;
}
async function holds({ repo, analysis }, edits, recheck) {
  try {
    const after = await recheck(
      applyEdits(
        repo,
        toEdits(
          repo,
          edits.map(({ splice }) => splice)
        )
      )
    );
    return losesOnly(
      analysis,
      after,
      edits.map(({ trim }) => trim)
    ) && !hasNews(analysis.detections, after.detections);
  } catch (error) {
    if (error instanceof RenderFailure) return false;
    throw error;
  }
}
function losesOnly(before, after, trims) {
  const removed = new Set(trims.flatMap((trim) => trim.removed).map(keyOfRequest));
  const isMeant = ({ request }) => !("url" in request) && (removed.has(keyOfRequest(request)) || Object.values(request).includes("*"));
  return before.installs.every(
    ({ variants }, at) => variants.every((old, index) => {
      const now = after.installs[at]?.variants[index];
      return now !== void 0 && accessOnlyIn(now, old).length === 0 && accessOnlyIn(old, now).every(isMeant);
    })
  );
}
function hasNews(before, after) {
  const lacksOf2 = (detections) => detections.filter(({ rule }) => rule !== "drift").flatMap(
    ({ rule, occurrences }) => occurrences.flatMap(({ install, variant, lacking }) => {
      const where = `${install.path} ${install.variants.indexOf(variant)}`;
      const lacks = lacking.flatMap(
        ({ group, resource, verbs }) => verbs.map((verb) => `${where} ${group} ${resource} ${verb}`)
      );
      return [`${where} ${rule}`, ...lacks];
    })
  );
  const known = new Set(lacksOf2(before));
  return lacksOf2(after).some((lack) => !known.has(lack));
}

// src/commands/why/names.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
var MAX_SUGGESTIONS = 3;
function resolveName(text, catalog, installs, runs) {
  const name = parse(text);
  const used = resourcesUsed(installs, runs);
  const known = [...catalog.kinds, ...used.map((one) => ({ ...one, resource: parentOf(one) }))];
  const parents = distinct(known.filter((one) => isCalled(one, name.word) && (name.group ?? one.group) === one.group));
  if (parents.length === 0) throw unknown(text, name, known);
  const family = (parent) => used.filter((one) => one.group === parent.group && parentOf(one) === parent.resource);
  const inUse = parents.filter((parent) => family(parent).length > 0);
  const builtIn = parents.filter(({ group, resource }) => catalog.byResource(group, resource)?.origin === "built-in");
  const chosen = [inUse, builtIn].find((some) => some.length > 0) ?? parents;
  const meant = chosen.map(({ group, resource }) => ({
    group,
    resource: name.subresource ? `${resource}/${name.subresource}` : resource
  }));
  const related = distinct(chosen.flatMap(family)).filter(
    (one) => one.resource.includes("/") && !meant.map(resourceKey).includes(resourceKey(one))
  );
  return { meant, related };
}
function parse(text) {
  const subresource = /\/([^.]*)/.exec(text)?.[1]?.toLowerCase();
  const [word = "", ...rest] = text.toLowerCase().replace(/\/[^.]*/, "").split(".");
  const group = rest.slice(isApiVersion(rest[0] ?? "") ? 1 : 0).join(".");
  return { word, subresource, group: rest.length === 0 ? void 0 : group.replace(/^core$/, "") };
}
function resourcesUsed(installs, runs) {
  const rules = [
    ...runs.flatMap(({ createdRules }) => createdRules.flatMap((use) => use.type === "rule" ? use.rule : [])),
    ...installs.flatMap(({ variants }) => variants.flatMap(({ roles }) => roles.flatMap((role) => role.rules)))
  ];
  const needed = runs.flatMap(({ needs }) => needs).map(({ group, resource, objectKind }) => ({ group, resource, kind: objectKind }));
  const written = rules.flatMap(
    ({ apiGroups, resources }) => apiGroups.flatMap((group) => resources.map((resource) => ({ group, resource })))
  );
  return uniqueBy([...needed, ...written], resourceKey).filter((one) => !resourceKey(one).includes("*"));
}
function unknown(text, { word, group, subresource }, known) {
  const gap = ({ resource, kind = resource }) => Math.min((0, import_fastest_levenshtein.distance)(word, resource), (0, import_fastest_levenshtein.distance)(word, kind.toLowerCase()));
  const least = known.reduce((best, one) => Math.min(best, gap(one)), Math.ceil(word.length / 4));
  const near = known.filter((one) => gap(one) === least).sort((a, b) => (0, import_fastest_levenshtein.distance)(group ?? "", a.group) - (0, import_fastest_levenshtein.distance)(group ?? "", b.group)).map((one) => resourceName(one) + (subresource ? `/${subresource}` : ""));
  const hint = near.length > 0 ? ` Did you mean ${eitherOf(unique(near).slice(0, MAX_SUGGESTIONS))}?` : "";
  return new InputError(`${code(text)} is not a resource known to Kubernetes, your code or your installs.${hint}`);
}
var isCalled = ({ resource, kind }, word) => resource === word || kind?.toLowerCase() === word;
var parentOf = ({ resource }) => resource.replace(/\/.*/, "");
var distinct = (some) => uniqueBy(some, resourceKey).map(({ group, resource }) => ({ group, resource }));

// src/commands/fix/unused.ts
async function fixUnused(dir, { dryRun, auditLog, only, ...given }) {
  if (given.base !== void 0 || given.set?.length || given.values?.length) {
    throw new InputError(
      "--unused has to see every variant, so it takes no --base, --set or --values. Put values that a chart needs under `installs` in the config."
    );
  }
  if (given.installs?.some(isPacked)) throw new InputError("A packed chart cannot be edited. Unpack it first.");
  const log = auditLog === void 0 ? void 0 : await readAuditLog(auditLog);
  const { head, installs: named, ...options } = await openFolder(dir, { ...given, snapshot: true });
  const config = loadConfig(head);
  const extra = (named ?? []).filter((path) => !config.installs.some((install) => install.path === path));
  const analysis = await analyze(
    head,
    { ...config, installs: [...config.installs, ...extra.map((path) => ({ path, values: [], set: {} }))] },
    options
  );
  const unread = analysis.notChecked.filter(({ isInstall, cause }) => isInstall || cause === "fault");
  if (analysis.installs.length === 0 || unread.length > 0) {
    const causes = (unread.length > 0 ? unread : analysis.notChecked).map(describeGap);
    throw new InputError(
      ["Nothing was removed, since an install that was not read may need it. Mend or exclude it.", ...causes].join(
        "\n  "
      )
    );
  }
  const installs = analysis.installs.filter(isLocal).filter(({ path }) => named?.some((folder) => isWithin(path, folder)) ?? true);
  const catalog = createCatalog(analysis.kinds);
  const resources = only?.flatMap((name) => resolveName(name, catalog, analysis.installs, analysis.runs).meant);
  const usages = log ? usagesWith(log, analysis) : usagesOf(analysis);
  if (!usages) {
    throw new InputError(
      `Nothing was removed, since ${auditLog} has no request from these installs' service accounts.`
    );
  }
  options.onStage?.("Proving the removal");
  const removal = await removeUnused(
    { repo: head, analysis },
    { usages, installs, resources },
    (edited) => analyzeAgain(analysis, edited)
  );
  if (removal.patch && !dryRun) writeAll(dir, changesOf(head, removal.patch));
  return removal;
}
function usagesWith(log, analysis) {
  const accounts = analysis.installs.flatMap(accountsOf);
  const observedOf = observedIn(log, accounts);
  if (accounts.flatMap(observedOf).length === 0) return void 0;
  const programsOf = ({ install, name }) => analysis.runs.filter((run) => run.install === install && run.workload.account.name === name).map((run) => run.program);
  return usagesOf(analysis, (account) => {
    const own = programsOf(account);
    const peers = accounts.filter((other) => programsOf(other).some((program3) => own.includes(program3)));
    return unique([account, ...peers].flatMap(observedOf));
  });
}

// src/cli/fix-unused.ts
async function runFixUnused(dir, options) {
  const { dryRun } = options;
  const { patch, removed, left, regenerate } = await fixUnused(dir, options).finally(reportStage);
  const linesOf2 = ({ at, permissions: permissions2 }) => permissions2.map((permission) => `  ${describePermission(permission)}${at ? ` (${code(place(at))})` : ""}`);
  const lines = [
    removed.length > 0 ? `${dryRun ? "The patch would remove" : "Removed"}:` : "Nothing was removed.",
    ...removed.flatMap(linesOf2),
    ...left.flatMap((rule) => [`Unused, but you must remove it by hand. ${rule.why}`, ...linesOf2(rule)]),
    ...regenerate ? [`Some of the files are generated: run ${code(regenerate)} afterwards.`] : [],
    `${code("rolecall permissions")} says why the other grants stay.`
  ];
  if (dryRun) tell(lines.join("\n"));
  const told = `${lines.map((line) => terminalProse(line)).join("\n")}
`;
  process.stdout.write(dryRun ? process.stdout.isTTY ? terminalText(patch) : patch : told);
}

// src/cli/fix.ts
function addFixCommand(program3) {
  const command = program3.command("fix").description("apply the patches that check has verified").option("--base <ref>", "fix only what is new since the merge base of <ref> and HEAD").option("--dry-run", "print the patch and change nothing").option("--unused", "remove unused grants, and add none").option("--audit-log <file>", "with --unused: keep what a Kubernetes audit log shows in use").option("--only <resource>", "with --unused: remove grants on this resource only (repeatable)", collect).addHelpText(
    "after",
    "\nExit codes: 0 no error is left, 1 some are, 2 bad input or an incomplete check. --unused never exits 1."
  ).action(runFix);
  addOtherRepoOptions(addSelectionOptions(command));
}
async function runFix(named, { dryRun, unused, auditLog, only, ...flags }) {
  const { dir, options } = await select(named, flags);
  if (unused) return runFixUnused(dir, { ...options, dryRun, auditLog, only });
  if (auditLog !== void 0 || only) throw new InputError("--audit-log and --only go with --unused.");
  const left = await (dryRun ? printPatch : applyFixes)(dir, options);
  const outcome = outcomeOf(left, "error");
  if (outcome === "incomplete") {
    tell(`rolecall: ${left.installs.length ? "Not every install" : "Nothing"} could be checked in ${resolve3(dir)}.`);
  }
  process.exitCode = { passed: EXIT.fine, findings: EXIT.findings, incomplete: EXIT.couldNotRun }[outcome];
}
async function printPatch(dir, options) {
  const { report } = await checkFolder(dir, options).finally(reportStage);
  const patch = report.patch ?? "";
  process.stdout.write(process.stdout.isTTY ? terminalText(patch) : patch);
  const fixable = report.findings.filter(({ fix }) => isReady(fix));
  const left = report.findings.filter((finding) => isToFix(finding) && (!fixable.includes(finding) || finding.noFix));
  const lines = [
    fixable.length ? `The patch would fix ${counted(fixable.length, "finding")}.` : "There is nothing to apply.",
    followUpOf(report),
    ...left.map(
      (finding) => `${isLocal(finding) ? "No verified fix" : "For another repository"}: ${summaryLine(finding)} ${remedyNotes(finding)}`
    ),
    ...report.notChecked.map((gap) => `Not checked: ${describeGap(gap)}`)
  ];
  tell(lines.filter(Boolean).join("\n"));
  return { ...report, findings: left };
}
async function applyFixes(dir, options) {
  const result = await fixFolder(dir, options).finally(reportStage);
  const done = describeChanges(result).map((line) => terminalProse(line));
  const left = formatReport(result.report, "text", { colour: wantsColour(), readFile: result.readFile });
  process.stdout.write(`${done.join("\n")}

${left}`);
  return result.report;
}
function describeChanges({ fixed, changed }) {
  if (!changed.length) return ["Nothing was changed."];
  return [
    dangerousGrants(fixed.map(({ fix }) => fix)),
    `Fixed ${counted(fixed.length, "finding")}:`,
    ...fixed.map((finding) => `  ${summaryLine(finding)}`),
    `Changed ${counted(changed.length, "file")}:`,
    ...changed.map((path) => `  ${path}`),
    followUpOf({ findings: fixed })
  ].filter(Boolean);
}

// src/cli/init.ts
import { relative as relative2 } from "node:path";

// src/commands/init/index.ts
import { lstatSync as lstatSync2, mkdirSync, statSync, writeFileSync as writeFileSync2 } from "node:fs";
import { dirname as dirname3, resolve as resolve4 } from "node:path";

// src/commands/init/workflows.ts
function mainWorkflow(setup) {
  const { forks, codeScanning, defaultBranch } = setup;
  return `name: Rolecall
on:
  pull_request:
  merge_group:
  issues:
    types: [opened, edited]
  issue_comment:
    types: [created, edited, deleted]
${codeScanning ? `  push:
    branches: [${JSON.stringify(defaultBranch)}]
` : ""}
permissions: {}

jobs:
  rbac:
    if: github.event_name == 'pull_request' || github.event_name == 'merge_group'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pull-requests: write
    concurrency:
      group: rolecall-check-\${{ github.ref }}
      cancel-in-progress: true
    steps:
      - uses: actions/checkout@v7
${step(setup, forks)}${forks ? SAVE_REPORT : ""}
  triage:
    if: >-
      github.event.issue && !github.event.issue.pull_request && github.event.sender.type != 'Bot' &&
      !(${IS_FIX})
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      issues: write
    concurrency: rolecall-issue-\${{ github.event.issue.number }}
    steps:
${step(setup)}
  # No concurrency group: a newer run would cancel a request that is still waiting.
  fix:
    if: ${IS_FIX}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
      issues: write
      pull-requests: write
    steps:
${step(setup)}${codeScanning ? alertsJob(setup) : ""}`;
}
var IS_FIX = "github.event.action == 'created' && startsWith(github.event.comment.body, '/rolecall fix')";
function step({ action, directory }, hasId = false, ...inputs) {
  const all = [...directory ? [`working-directory: ${JSON.stringify(directory)}`] : [], ...inputs];
  const lines = [`- uses: ${action}`, hasId && "  id: rolecall", all.length > 0 && "  with:"];
  return [...lines, ...all.map((input) => `    ${input}`)].flatMap((line) => line ? `      ${line}
` : []).join("");
}
var SAVE_REPORT = `      # For rolecall-forks.yml. Enterprise Server needs v3 of this action.
      - if: >-
          !cancelled() && steps.rolecall.outputs.saved-report &&
          github.event.pull_request.head.repo.full_name != github.repository
        uses: actions/upload-artifact@v6
        with:
          name: rolecall
          path: \${{ steps.rolecall.outputs.saved-report }}
`;
var alertsJob = (setup) => `
  alerts:
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      actions: read # for the upload, in a private repository
      contents: read
      security-events: write
    steps:
      - uses: actions/checkout@v7
${step(setup, true, "fail-on: never")}      - if: steps.rolecall.outputs.sarif-file
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: \${{ steps.rolecall.outputs.sarif-file }}
`;
var forksWorkflow = ({
  action
}) => `# Posts the review that a fork's run saved, and runs none of the fork's code.
name: Rolecall for forks
on:
  workflow_run:
    workflows: [Rolecall]
    types: [completed]

permissions: {}

jobs:
  post:
    if: >-
      github.event.workflow_run.event == 'pull_request' &&
      contains(fromJSON('["success", "failure"]'), github.event.workflow_run.conclusion) &&
      github.event.workflow_run.head_repository.full_name != github.repository
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      actions: read
      pull-requests: write
    steps:
      # Enterprise Server has only v3 of this action, which cannot read another run. Use this step there:
      # - run: gh run download \${{ github.event.workflow_run.id }} --name rolecall --dir saved || true
      #   env:
      #     GH_REPO: \${{ github.server_url }}/\${{ github.repository }}
      #     GH_ENTERPRISE_TOKEN: \${{ github.token }}
      - uses: actions/download-artifact@v7
        with:
          pattern: rolecall # unlike \`name\`, passes when the run saved nothing
          merge-multiple: true
          path: saved
          run-id: \${{ github.event.workflow_run.id }}
          github-token: \${{ github.token }}
      - if: hashFiles('saved/rolecall-review.json') != ''
        uses: ${action}
        with:
          saved-report: saved/rolecall-review.json
`;

// src/commands/init/index.ts
var UNKNOWN_ACTION = "OWNER/rolecall@REF";
function init(dir, { action = UNKNOWN_ACTION, dryRun, ...parts } = {}) {
  if (!/^[\w.-]+\/[\w./-]+@[\w./+-]+$/.test(action)) {
    throw new InputError(`--action ${code(action)}: expected OWNER/REPO@REF, such as acme/rolecall@v1.`);
  }
  if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory()) throw new InputError(`${dir} is not a folder.`);
  const ask = (...args) => tryGit(dir, args)?.toString().trim() ?? "";
  const setup = {
    ...parts,
    action,
    directory: ask("rev-parse", "--show-prefix").replace(/\/$/, ""),
    defaultBranch: ask("symbolic-ref", "--short", "refs/remotes/origin/HEAD").replace("origin/", "") || ask("branch", "--show-current") || "main"
  };
  const pathOf = (name) => resolve4(dir, ask("rev-parse", "--show-cdup"), ".github/workflows", name);
  const files = [
    { path: pathOf("rolecall.yml"), text: mainWorkflow(setup) },
    ...setup.forks ? [{ path: pathOf("rolecall-forks.yml"), text: forksWorkflow(setup) }] : []
  ];
  if (!dryRun) writeNew(files);
  return files;
}
function writeNew(files) {
  try {
    const taken = files.flatMap(({ path }) => [path, path.replace(/yml$/, "yaml")]).find((path) => lstatSync2(path, { throwIfNoEntry: false }));
    if (taken) throw new InputError(`${taken} exists, so nothing was written. --dry-run prints what would be.`);
    for (const { path, text } of files) {
      mkdirSync(dirname3(path), { recursive: true });
      writeFileSync2(path, text, { flag: "wx" });
    }
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`The workflow could not be written: ${messageOf(error)}`);
  }
}

// src/cli/init.ts
function addInitCommand(program3) {
  program3.command("init").description("write the GitHub workflow that checks pull requests, answers issues and commits fixes").argument("[dir]", "the operator's folder (default: the repository that you are in)").option("--action <owner/repo@ref>", "the GitHub repository that hosts Rolecall, and a tag or commit of it").option("--forks", "also post reviews on pull requests from forks").option("--code-scanning", "also send findings to GitHub's code scanning").option("--dry-run", "print the workflow and write nothing").action(runInit);
}
async function runInit(named, options) {
  const files = init(named ?? await projectRoot(), options);
  const lines = options.dryRun ? files.map(({ path, text }) => `---
# ${relative2(".", path)}
${text.trimEnd()}`) : [
    ...files.map(({ path }) => `Wrote ${relative2(".", path)}.`),
    !options.action && `Replace ${UNKNOWN_ACTION} in it with where Rolecall is hosted, and a tag or commit.`,
    "Issues and `/rolecall fix` work once it is on the default branch.",
    !(options.forks && options.codeScanning) && "For more, delete it and run this again with:",
    !options.forks && "  --forks           reviews on pull requests from forks, which otherwise get annotations",
    !options.codeScanning && "  --code-scanning   findings as alerts in GitHub's code scanning"
  ];
  process.stdout.write(terminalText(`${lines.filter(Boolean).join("\n")}
`));
}

// src/cli/permissions.ts
var FORMATS = ["text", "json", "markdown", "yaml"];
function addPermissionsCommand(program3) {
  const command = program3.command("permissions").description("show why each grant is there, and which are unused").option("--base <ref>", "print upgrade notes: what has changed since a commit or tag").option("--audit-log <file>", "count the requests in a Kubernetes audit log as needed").addOption(
    new Option("--format <format>", "how to print the list; yaml gives the least-privilege roles").choices(FORMATS).default("text")
  ).action(runPermissions);
  addOtherRepoOptions(addSelectionOptions(command));
}
async function runPermissions(named, { format, auditLog, ...flags }) {
  if (format === "yaml" && flags.base !== void 0) {
    throw new InputError("--format yaml prints roles, not changes, so it does not go with --base.");
  }
  const { dir, options } = await select(named, flags);
  const report = await permissions({ ...await openFolder(dir, options), auditLog }).finally(reportStage);
  process.stdout.write(formatPermissions(report, format, { colour: wantsColour() }));
  failOnFaults(report);
}

// src/cli/serve.ts
var SIGNALS = ["SIGINT", "SIGTERM"];
function addServeCommand(program3) {
  program3.command("serve").description("run the GitHub App that diagnoses the logs in issues").addHelpText(
    "after",
    "\nIt needs APP_ID, WEBHOOK_SECRET, and PRIVATE_KEY or PRIVATE_KEY_PATH in the environment, and listens on\nHOST and PORT (localhost and 3000). docs/app.md has all settings."
  ).action(async () => {
    const { startServer } = await import("./server.js");
    const server = await startServer(process.env);
    await firstSignal();
    await server.stop();
  });
}
function firstSignal() {
  return new Promise((resolve5) => {
    const listener = () => {
      for (const signal of SIGNALS) process.off(signal, listener);
      resolve5();
    };
    for (const signal of SIGNALS) process.on(signal, listener);
  });
}

// src/cli/triage.ts
import { createReadStream, statSync as statSync2 } from "node:fs";
var FORMATS2 = ["text", "json", "markdown"];
var READ_FAILURES = { ENOENT: "does not exist", EISDIR: "is a folder, not a file" };
function addTriageCommand(program3) {
  const command = program3.command("triage").description("diagnose the `forbidden` errors in a log or an issue").argument("<file>", "a log or issue text, plain or as .gz or .zip; - reads standard input").option("--repo <dir>", "check the errors against this repository, to get a patch or the release that fixed them").addOption(new Option("--format <format>", "how to print the answer").choices(FORMATS2).default("text")).action(runTriage);
  addOtherRepoOptions(command);
}
async function runTriage(file, options) {
  const opened = openForTriage(options);
  const report = await triage(await readLog(file), { ...opened, onProgress: reportProgress });
  process.stdout.write(formatTriage(report, options.format, { colour: wantsColour() }));
}
async function readLog(file) {
  const name = file === "-" ? "Standard input" : file;
  const chunks = [];
  let size = 0;
  try {
    if (file !== "-" && statSync2(file).size > MAX_LOG_BYTES) throw tooLarge(name);
    for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
      size += chunk.length;
      if (size > MAX_LOG_BYTES) throw tooLarge(name);
      chunks.push(chunk);
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    const cause = READ_FAILURES[error.code ?? ""] ?? `cannot be read: ${messageOf(error)}`;
    throw new InputError(`${name} ${cause}.`);
  }
  return unpackText(Buffer.concat(chunks.splice(0)), name);
}

// src/commands/why/uses.ts
function isAbout({ permission: { group, resource } }, id) {
  return ruleNames({ apiGroups: [group], resources: [resource] }, id);
}
function usesByProgram(demands) {
  return groupBy(demands, ({ run }) => run.program).map((own) => ({
    program: own[0].run.program,
    uses: groupBy(
      own.map(({ ask }) => ask),
      (ask) => JSON.stringify([ask.use.evidence[0], reasonOf(ask)])
    ).map(useOf).sort(byPlace)
  }));
}
function useOf(asks) {
  const { gate, evidence, callPath } = (asks.find(({ use }) => !use.gate) ?? asks[0]).use;
  const names = asks.map(({ permission }) => permission.resourceNames ?? []);
  return {
    verbs: sortVerbs(asks.flatMap(({ permission }) => permission.verbs)),
    ...names.every((list) => list.length > 0) && { resourceNames: unique(names.flat()) },
    reason: reasonOf(asks[0]),
    ...gate && { when: gate.when },
    evidence,
    callPath
  };
}
function reasonOf({ use }) {
  if (isNeed(use)) return use.reason;
  return use.type === "rule" ? "creates-role" : "binds-role";
}
var byPlace = ({ evidence: [a] }, { evidence: [b] }) => (a?.path ?? "").localeCompare(b?.path ?? "", "en") || (a?.line ?? 0) - (b?.line ?? 0);

// src/commands/why/account-access.ts
var LEVELS = ["error", "warning", "note", "suppressed"];
function accountAccessIn(install, id, runs, demands) {
  const accountOf = (rendered) => (inDefaultVariant(rendered) ?? rendered).workload.account.name;
  return groupBy(renderedWorkloadsOf(install), accountOf).flatMap((renders) => {
    const isOwn = (run) => renders.some(({ workload }) => workload === run.workload);
    const own = demands.filter(({ run }) => isOwn(run));
    const grants = grantingsOf(renders, id);
    if (grants.length === 0 && own.length === 0) return [];
    const programs = unique(runs.filter(isOwn).map(({ program: program3 }) => program3));
    return {
      account: accountOf(renders[0]),
      programs,
      grants,
      lacking: lacksOf(findUnmet(runs).filter((unmet) => isOwn(unmet.run) && isAbout(unmet, id)))
    };
  });
}
function grantingsOf(renders, id) {
  const all = renders.flatMap(
    (rendered) => grantsAt(rendered).filter(({ rule }) => ruleNames(rule, id)).map(({ rule, role, namespace }) => ({
      verbs: sortVerbs(rule.verbs),
      ...rule.resourceNames.length > 0 && { resourceNames: rule.resourceNames },
      role: { kind: role.kind, name: role.name },
      namespace,
      values: valuesOf2(rendered),
      at: rule.source ?? role.source
    }))
  );
  return uniqueBy(all, ({ at, verbs, namespace }) => JSON.stringify([at, verbs, namespace]));
}
function lacksOf(unmet) {
  const loudness = ({ level, use }) => LEVELS.indexOf(level) * 2 + Number(use.gate !== void 0);
  const sorted = unmet.filter(({ run }) => !excuseOf(run)).sort((a, b) => loudness(a) - loudness(b));
  const lacks = uniqueBy(sorted, ({ permission }) => permission.verbs[0]).map((each) => ({
    verbs: each.permission.verbs,
    reach: each.scope,
    when: each.use.gate?.when,
    values: valuesOf2(each.run),
    ...each.uncertain && { uncertain: true },
    level: each.level,
    reason: each.reason
  }));
  return groupBy(lacks, ({ verbs: _, reach, ...rest }) => JSON.stringify([scopeKey(reach), rest])).map((alike) => ({
    ...alike[0],
    verbs: sortVerbs(alike.flatMap(({ verbs }) => verbs))
  }));
}
var valuesOf2 = (rendered) => isDefault(rendered) ? void 0 : rendered.variant.values;

// src/commands/why/index.ts
async function why(repo, name, options = {}) {
  const config = loadConfig(repo);
  const { installs, runs, crds, notChecked, stats } = await analyze(repo, config, options);
  if (installs.length === 0) {
    throw new InputError(["Nothing could be checked.", ...notChecked.map(describeGap)].join("\n  "));
  }
  const { meant, related } = resolveName(name, createCatalog([...crds, ...config.kinds]), installs, runs);
  const resources = meant.map((id) => {
    const demands = runs.flatMap(
      (run) => requiredAccessOf(run).filter((ask) => isAbout(ask, id)).map((ask) => ({ run, ask }))
    );
    return {
      ...id,
      programs: usesByProgram(demands),
      installs: installs.map((install) => ({
        path: install.path,
        accounts: accountAccessIn(install, id, runs, demands)
      }))
    };
  });
  return unmounted({ schemaVersion: 1, resources, related, notChecked, stats }, options.others);
}

// src/cli/why.ts
var FORMATS3 = ["text", "json"];
function addWhyCommand(program3) {
  const command = program3.command("why").description("show the lines that need a resource, and the rules that grant it").argument("<resource>", "such as pods, pods/log, deployments.apps or Deployment").addOption(new Option("--format <format>", "how to print the answer").choices(FORMATS3).default("text")).action(runWhy);
  addOtherRepoOptions(addSelectionOptions(command));
}
async function runWhy(resource, named, { format, ...flags }) {
  const { dir, options } = await select(named, flags);
  const { head, ...opened } = await openFolder(dir, options);
  const report = await why(head, resource, opened).finally(reportStage);
  process.stdout.write(formatWhy(report, format, { colour: wantsColour() }));
  failOnFaults(report);
}

// src/cli/program.ts
var program2 = new Command("rolecall").description(package_default.description).version(package_default.version).addHelpText(
  "after",
  "\nStart with `rolecall check` in your operator's repository. It changes nothing and needs no cluster."
).showHelpAfterError("(add --help for usage)").exitOverride();
addInitCommand(program2);
addCheckCommand(program2);
addFixCommand(program2);
addWhyCommand(program2);
addPermissionsCommand(program2);
addTriageCommand(program2);
addServeCommand(program2);
if (!isMainThread) tuneForShortRuns();
try {
  await program2.parseAsync();
} catch (error) {
  const isCommanders = error instanceof CommanderError;
  const isBug = error instanceof Error && !(error instanceof InputError);
  if (!isCommanders) tell(`rolecall: ${isBug ? `unexpected error: ${error.stack}` : messageOf(error)}`);
  process.exitCode = isCommanders && error.exitCode === 0 ? EXIT.fine : EXIT.couldNotRun;
}
