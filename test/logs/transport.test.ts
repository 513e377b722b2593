import { describe, expect, it } from "vitest";
import { denial, diagnosesOf, USER, wrap } from "../support/logs.js";

const message = denial({ verb: "patch", resource: "kilns/status", group: "clay.example.io", namespace: "studio" });
const diagnosis = {
  kind: "missing-permission",
  verb: "patch",
  group: "clay.example.io",
  resource: "kilns/status",
  scope: "namespace",
  namespaces: ["studio"],
  user: USER,
  requester: "service-account",
  count: 1,
};
const json = (text) => JSON.stringify({ error: text });
const eachLine = (text, change) => text.split("\n").map(change).join("\n");

describe("a denial reads the same", () => {
  it.each(
    Object.entries({
      "as the server wrote it": message,
      "in JSON five deep": json(json(json(json(json(message))))),
      "in .NET's JSON": message.replaceAll('"', "\\u0022"),
      "in CSV": `"${message.replaceAll('"', '""')}"`,
      "in Python's pprint": eachLine(message.replace(/ (?=cannot|in API)/g, " \n"), (line) => `   '${line}'`),
      "in folded double-quoted YAML": JSON.stringify(message).replace(/ (?=cannot|API|in the)/g, "\\\n    \\ "),
      "with Windows line ends": wrap(message, 31).replaceAll("\n", "\r\n"),
      "in a blockquote": eachLine(wrap(message, 17), (line) => `> > ${line}`),
      "in a box": eachLine(wrap(json(message), 23), (line) => `│ ${line.padEnd(30)} │`),
      "in an ASCII table": eachLine(wrap(message, 40), (line) => `|      | ${line} |     |`),
      "in a Markdown cell": `| failed | ${wrap(message, 50).replaceAll("\n", "<br>")} |`,
      "behind a CI's timestamps": eachLine(wrap(message, 44), (line) => `2025-02-03T10:11:12.1234567Z │ ${line}`),
      "behind Compose's names": eachLine(wrap(message, 44), (line) => `operator-1  | ${line}`),
      "in colour": message.replace(/cannot|kilns/g, "\u001b[1;31m$&\u001b[0m"),
      "with what is left of colour": message.replace(/cannot|kilns/g, "[31m$&[0m"),
      "in bold": message.replace(/cannot patch|kilns\/status/g, "**$&**"),
      "with curly quotes": message.replace(/"([^"]*)"/g, "“$1”"),
      "with single quotes": message.replaceAll('"', "'"),
      "without quotes": message.replaceAll('"', ""),
      "with backslashes for quotes": message.replaceAll('"', "\\"),
      "in a URL": encodeURI(message),
      "with HTML entities": message.replaceAll('"', "&amp;#34;"),
      "with links": message.replaceAll("clay.example.io", "[$&](http://$&/)"),
      "with a chat's links": message.replaceAll("clay.example.io", "<http://$&|$&>"),
      "with lost line breaks": message.replace(/ (?=cannot|resource|group)/g, ""),
      "with wraps turned into spaces": message.replace("cannot", "can not").replace("status", "sta tus"),
      "read off a screenshot": message
        .replace("API", "APl")
        .replace("cannot", "cann0t")
        .replace("forbidden:", "forbidden")
        .replaceAll(".io", ".1o"),
    }),
  )("%s", (_, text) => {
    expect(diagnosesOf(text)).toEqual([diagnosis]);
  });

  it("wrapped at any width", () => {
    for (let width = 1; width < message.length; width++) {
      expect(diagnosesOf(wrap(json(message), width)), `width ${width}`).toEqual([diagnosis]);
    }
  });

  it("wherever it falls in a long log", () => {
    const text = `${json(message).replaceAll(" ", "&nbsp;")} and so on\n`.repeat(2000);
    expect(diagnosesOf(text)).toEqual([{ ...diagnosis, count: 2000 }]);
  });
});

describe("a line that was cut off", () => {
  const line = `failed to list *v1.Deployment: ${denial()}`;
  const cutAfter = (end) => line.slice(0, line.indexOf(end) + end.length);

  it("never yields a value that the whole line does not have", () => {
    const [whole] = diagnosesOf(line);
    for (let length = 0; length < line.length; length++) {
      for (const part of diagnosesOf(`${line.slice(0, length)}\nI0101 10:00:00.000000 1 main.go:1] next`)) {
        expect(whole, line.slice(0, length)).toMatchObject(part);
      }
    }
  });

  it.each(['User "system:servi', "cannot li", 'resource "depl', 'group "ap'])("tells what it can after %s", (end) => {
    expect(diagnosesOf(cutAfter(end))).toMatchObject([{ verb: "list", group: "apps", resource: "deployments" }]);
    expect(diagnosesOf(cutAfter(end))[0].scope).toBeUndefined();
  });

  it("counts as a repeat of a whole one", () => {
    expect(diagnosesOf(`${cutAfter("cannot li")}\n${line}`)).toMatchObject([{ scope: "cluster", count: 2 }]);
  });

  it("may have lost its start", () => {
    expect(diagnosesOf(line.slice(line.indexOf("system:")))).toEqual([{ ...diagnosesOf(line)[0], madeBy: undefined }]);
  });
});
