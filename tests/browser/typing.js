// Uses the app's editor as a person would.

import assert from "node:assert/strict";

export const code = (page) => page.getByRole("textbox", { name: /^(Your code|내 코드)$/ });

// Only the lines in view are on the page, so the text is asked of CodeMirror.
export const textOf = (page) => code(page).evaluate((box) => box.cmTile.root.view.state.doc.toString());

// Waits until the editor has this text.
export async function holds(page, text) {
  const end = Date.now() + 20_000;
  while ((await textOf(page)) !== text && Date.now() < end) await page.waitForTimeout(50);
  assert.equal(await textOf(page), text);
}

// Replaces all of the text.
export async function write(page, text) {
  await code(page).press("Control+a");
  await page.keyboard.insertText(text);
}

// Replaces all of the text, by way of the clipboard.
export async function paste(page, text) {
  await page.getByRole("tab", { name: "Your own input" }).click();
  await page.getByRole("textbox", { name: "Your own input" }).fill(text);
  for (const key of ["Control+a", "Control+x"]) await page.keyboard.press(key);
  await code(page).press("Control+a");
  await page.keyboard.press("Control+v");
  await holds(page, text);
}

// A word in angle brackets is a key, such as <Enter>, and all else is typed.
export async function keys(page, script) {
  for (const [index, part] of script.split(/<([A-Z][^<>]*)>/).entries()) {
    if (index % 2) await page.keyboard.press(part);
    else await page.keyboard.type(part);
  }
}

export const markedLines = (page) => page.locator(".editor .marked-number").allTextContents();
