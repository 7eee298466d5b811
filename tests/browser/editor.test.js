// The editor's keys, in Chromium and in Firefox.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { isFirefox } from "./browser.js";
import { follow, practise, press } from "./practise.js";
import { code, holds, keys, markedLines, paste, textOf, write } from "./typing.js";

function edit(use, { language = "python", problem = "proctors", ...options } = {}) {
  return practise(async (page, app) => {
    await app.start(`#/problem/${problem}`);
    await page.getByLabel("Language").selectOption(language);
    await code(page).focus();
    await use(page, app);
  }, options);
}

// Each is a name, what is typed into an empty editor, and what that must then hold.
const SCRIPTS = {
  python: [
    ["Enter indents after a colon", "if a:<Enter>b<Enter>c", "if a:\n    b\n    c"],
    ["also with a comment", "if a:  # why<Enter>b", "if a:  # why\n    b"],
    ["but not after a colon in a comment", "a = 1  # so:<Enter>b", "a = 1  # so:\nb"],
    [
      "Backspace takes a whole indent",
      "if a:<Enter>if b:<Enter>c<Enter><Backspace>d",
      "if a:\n    if b:\n        c\n    d",
    ],
    ["else goes back to its if", "if a:<Enter>b<Enter>else:<Enter>c", "if a:\n    b\nelse:\n    c"],
    [
      "an else that was put in its place stays there",
      "for a in b:<Enter>if a:<Enter>c<Enter><Backspace><Backspace>else:",
      "for a in b:\n    if a:\n        c\nelse:",
    ],
    [
      "a return ends its block",
      "def f():<Enter>if a:<Enter>return 1<Enter>b",
      "def f():\n    if a:\n        return 1\n    b",
    ],
    ["Tab and Shift+Tab move lines", "a<Enter>b<Control+a><Tab><Tab><Shift+Tab>", "    a\n    b"],
    ["Tab within a line goes to a stop", "ab<Tab>c", "ab  c"],
    ["brackets and quotes close, and are typed over", 'f(a["b"], (c', 'f(a["b"], (c))'],
    ["typing replaces several lines", "import a<Enter>b<Control+a>c", "c"],
    ["a bracket goes round them", "a<Enter>b<Control+a>(", "(a\nb)"],
    ["Backspace takes an empty pair", "f(<Backspace>", "f"],
    ["Ctrl+/ comments lines out", "a<Enter>b<Control+a><Control+/>", "# a\n# b"],
    ["and in again", "a<Control+/><Control+/>", "a"],
    ["undo takes more than a letter", "a<Enter>total<Control+z>", "a"],
    ["redo has both of its keys", "a<Enter>b<Control+z><Control+y><Control+z><Control+Shift+Z>", "a\nb"],
    ["find selects a match", "ab cd ab<Control+f>cd<Enter><Escape>X", "ab X ab"],
  ],
  java: [
    ["braces open a block", "class A {<Enter>int a;", "class A {\n    int a;\n}"],
    ["a comment has the language's sign", "int a;<Control+/>", "// int a;"],
  ],
  cpp: [
    [
      "a body without braces ends",
      "int f() {<Enter>if (a)<Enter>b();<Enter>c();",
      "int f() {\n    if (a)\n        b();\n    c();\n}",
    ],
  ],
  c: [["braces open a block", "int f() {<Enter>a;", "int f() {\n    a;\n}"]],
  javascript: [["braces open a block", "if (a) {<Enter>b;", "if (a) {\n    b;\n}"]],
  rust: [["braces open a block", "fn f() {<Enter>a;", "fn f() {\n    a;\n}"]],
};

test("the editing keys", (all) =>
  edit(async (page) => {
    for (const [language, scripts] of Object.entries(SCRIPTS)) {
      await page.getByLabel("Language").selectOption(language);
      for (const [name, script, text] of scripts) {
        await all.test(`${language}: ${name}`, async () => {
          await code(page).focus();
          await keys(page, `<Control+a><Delete>${script}`);
          await holds(page, text);
        });
      }
    }
  }));

test("a file's own tabs or spaces are followed", () =>
  edit(async (page) => {
    for (const unit of ["\t", "  ", "    "]) {
      await paste(page, `if a:\n${unit}b`);
      await keys(page, "<Enter>if c:<Enter>d<Enter><Backspace>e<Enter><Tab>f");
      await holds(page, ["if a:", ">b", ">if c:", ">>d", ">e", ">>f"].join("\n").replaceAll(">", unit));
    }
  }));

test("Enter indents after a line that the parser misreads", () =>
  edit(async (page) => {
    const source = readFileSync("crates/problems/src/fish_copies/fish_copies.py", "utf8");
    const start = source.slice(0, source.indexOf("> 0:", source.indexOf("def fade_smells")) + 4);
    await paste(page, start);
    await keys(page, "<Enter>x");
    await holds(page, `${start}\n${" ".repeat(16)}x`);
  }));

test("replace works, Enter scrolls, colours follow the theme, and the keyboard can leave", () =>
  edit(async (page) => {
    await keys(page, "if ab or ab<Control+h>ab");
    await page.getByRole("textbox", { name: "Replace" }).pressSequentially("x");
    await press(page, "replace all");
    await holds(page, "if x or x");
    await press(page, "close");
    const colour = () =>
      page
        .locator(".cm-line span")
        .first()
        .evaluate((word) => getComputedStyle(word).color);
    assert.equal(await colour(), "rgb(31, 95, 208)");
    await page.click("#theme");
    assert.equal(await colour(), "rgb(125, 176, 255)");
    await code(page).press("Control+End");
    await keys(page, "<Enter>".repeat(40));
    await page.waitForFunction(() => {
      const editor = document.querySelector(".editor");
      const line = editor.shadowRoot.querySelector(".cm-line:last-child").getBoundingClientRect();
      return line.bottom <= editor.getBoundingClientRect().bottom;
    });
    await keys(page, "<Escape><Tab>");
    assert.equal(await page.evaluate(() => document.activeElement.role), "separator");
  }));

test("undo survives a submission, another screen and a reload", () =>
  edit(async (page) => {
    await keys(page, "a = 1<Enter>b = 2<Enter>print(a)<Control+Enter>");
    await page.waitForSelector(".banner:has-text('Wrong answer')");
    await keys(page, "<Control+z>");
    await holds(page, "a = 1\nb = 2");
    await follow(page, "Review");
    await page.waitForSelector(".again-list");
    await page.evaluate(() => history.back());
    await code(page).press("Control+z");
    await holds(page, "a = 1");
    await page.reload();
    await code(page).press("Control+y");
    await holds(page, "a = 1\nb = 2");
  }));

test("the lines of a compile error and of a crash are marked, and a mark follows its line until that is edited", () =>
  edit(async (page) => {
    for (const [source, action] of [
      ["a = 1\nb = = 2", "Submit"],
      ["a = 2\nb = = 2", "Run examples"],
      ["a = 3\nb = [][a]", "Submit"],
      ["a = 4\nb = [][a]", "Run examples"],
    ]) {
      await write(page, "x");
      await write(page, source);
      assert.deepEqual(await markedLines(page), []);
      await press(page, action);
      await page.waitForSelector(".cm-line.marked");
      await page.waitForSelector(".working", { state: "detached" });
      assert.deepEqual(await markedLines(page), ["2"]);
    }
    await code(page).press("Control+Home");
    await keys(page, "<End><Enter>");
    assert.deepEqual(await markedLines(page), ["3"]);
    await keys(page, "<Control+End>x");
    assert.deepEqual(await markedLines(page), []);
  }));

// No indent is typed, and no closing brace.
const TYPED = {
  python:
    "n = int(input())<Enter>rooms = list(map(int, input().split()))<Enter>b, c = map(int, input().split())<Enter>" +
    "total = 0<Enter>for people in rooms:  # each has a chief<Enter>if people > b:<Enter>" +
    "total += 1 + (people - b + c - 1) // c<Enter>else:<Enter>total += 1<Enter><Backspace><Backspace>print(total)",
  java:
    "import java.io.*;<Enter>public class Main {<Enter>" +
    "static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));<Enter>" +
    "static int next() throws IOException {<Enter>in.nextToken();<Enter>return (int) in.nval;<ArrowDown><End><Enter>" +
    "public static void main(String[] args) throws IOException {<Enter>int[] rooms = new int[next()];<Enter>" +
    "for (int i = 0; i != rooms.length; i++) rooms[i] = next();<Enter>long b = next(), c = next(), total = 0;<Enter>" +
    "for (int people : rooms) {<Enter>total += 1 + Math.max(0, people - b + c - 1) / c;<ArrowDown><End><Enter>" +
    "System.out.println(total);",
};

for (const [language, script] of Object.entries(TYPED)) {
  test(`a problem is solved by typing it all, in ${language}`, () =>
    edit(
      async (page) => {
        await keys(page, `${script}<Control+Enter>`);
        assert.equal(await page.textContent(".banner .badge"), "AC", await textOf(page));
      },
      { language },
    ));
}

// Only Chromium lets a test be the input method.
test(
  "Korean is composed while the draft is saved, and Ctrl+Enter in a syllable submits once",
  { skip: isFirefox },
  () =>
    edit(async (page, app) => {
      const method = await page.context().newCDPSession(page);
      const compose = async (...stages) => {
        for (const text of stages) {
          await method.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
          await page.waitForTimeout(400);
        }
      };
      let submissions = 0;
      page.on("request", (request) => (submissions += request.method() === "POST" && /judge/.test(request.url())));
      await keys(page, "print(0)  # ");
      await compose("ㅎ", "하", "한");
      await page.keyboard.insertText("한");
      await compose("ㄱ", "그", "글");
      await holds(page, "print(0)  # 한글");
      const enter = { type: "rawKeyDown", key: "Enter", modifiers: 2, windowsVirtualKeyCode: 229 };
      await method.send("Input.dispatchKeyEvent", enter);
      await page.keyboard.insertText("글");
      await keys(page, "<Control+Enter>");
      await page.waitForSelector(".banner");
      assert.deepEqual([submissions, app.command("history", "--source", "1").trim()], [1, "print(0)  # 한글"]);
    }),
);

test("the plain box of a build without npm keeps and submits code", { skip: isFirefox }, () =>
  practise(async (page, app) => {
    await page.route("**/editor/editor.js", (route) => route.fulfill({ path: "crates/app/editor/plain.js" }));
    await app.start("#/problem/proctors");
    await code(page).fill(readFileSync("crates/problems/src/proctors/proctors.py", "utf8"));
    await page.reload();
    await code(page).press("Control+Enter");
    assert.equal(await page.textContent(".banner .badge"), "AC");
    assert.equal(await page.locator("textarea.editor").count(), 1);
  }),
);
