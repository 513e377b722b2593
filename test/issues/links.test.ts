import { describe, expect, test } from "vitest";
import { downloadHosts } from "../../src/github/issues/hosts.js";
import { findLinks } from "../../src/github/issues/links.js";

const github = downloadHosts("https://github.com", {});
const found = (text, hosts = github) => findLinks([text], hosts).map(({ kind, name }) => `${kind}: ${name}`);
const GIST = "0123456789abcdef0123456789abcdef";

describe("links in an issue", () => {
  test.each([
    ["[manager.log](https://github.com/user-attachments/files/1/manager.log)", "file: manager.log"],
    ["See https://github.com/acme/demo/files/2/logs.tar.gz.", "file: logs.tar.gz"],
    ['<a href="https://github.com/user-attachments/files/3/all.ZIP">logs</a>', "file: all.ZIP"],
    ["**https://github.com/user-attachments/files/4/caf%C3%A9%20pod.txt?raw=1**", "file: café pod.txt"],
    ["https://github.com/user-attachments/files/5/100%.log", "file: 100%.log"],
    [`https://gist.github.com/someone/${GIST}#file-a-log`, "gist: gist 0123456"],
    [`(https://gist.github.com/${GIST})`, "gist: gist 0123456"],
    [`https://gist.githubusercontent.com/someone/${GIST}/raw/abc/pod.log`, "file: pod.log"],
  ])("%s", (text, link) => expect(found(text)).toEqual([link]));

  test.each([
    "https://github.com/user-attachments/assets/0b9c1f0e-0000-4000-8000-000000000000",
    "https://github.com/user-attachments/files/1/slides.pdf",
    "https://github.com/acme/demo/blob/main/notes.txt",
    `https://github.com/acme/${GIST}`,
    "http://github.com/user-attachments/files/1/a.log",
    "https://github.com.example.com/user-attachments/files/1/a.log",
    "https://github.com@example.com/user-attachments/files/1/a.log",
    "https://github.com:8443/user-attachments/files/1/a.log",
  ])("leaves out %s", (text) => expect(found(text)).toEqual([]));

  test("gives each once", () => {
    const url = "https://github.com/user-attachments/files/1/a.log";
    const gist = `https://gist.github.com/someone/${GIST}`;
    expect(findLinks([`${url} ${gist}`, `> ${url}\n${gist}/revisions`], github)).toHaveLength(2);
  });
});

describe("the download hosts", () => {
  test("are the server's own on GitHub Enterprise", () => {
    const hosts = downloadHosts("https://git.example.com", {});
    expect([...hosts]).toEqual([
      "https://git.example.com",
      "https://gist.git.example.com",
      "https://media.git.example.com",
    ]);
    expect(found(`https://git.example.com/gist/someone/${GIST}`, hosts)).toEqual(["gist: gist 0123456"]);
  });

  test("are replaced by the setting", () => {
    const env = { ROLECALL_DOWNLOAD_HOSTS: "GitHub.com, http://127.0.0.1:8080" };
    expect([...downloadHosts("https://github.com", env)]).toEqual(["https://github.com", "http://127.0.0.1:8080"]);
  });

  test.each(["*.example.com", "example.com/files", "ftp://example.com", "http://"])("refuse %s", (entry) => {
    expect(() => downloadHosts("https://github.com", { ROLECALL_DOWNLOAD_HOSTS: entry })).toThrow(
      `ROLECALL_DOWNLOAD_HOSTS holds \`${entry}\``,
    );
  });
});
