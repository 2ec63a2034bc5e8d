// Wins both games in Firefox. CROSSLIDE names the program, and FIREFOX the browser.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";

/** @typedef {import("puppeteer-core").Page} Page */

const patience = 120_000; // milliseconds
const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, timeout: patience });
after(() => browser.close());

/**
 * Starts the program with some commands, and opens its page. A script error on the page fails the test.
 * @param {import("node:test").TestContext} t
 * @param {string} commands
 */
async function open(t, commands) {
  const folder = mkdtempSync(join(tmpdir(), "crosslide-"));
  const shell = spawn(process.env.CROSSLIDE ?? "crosslide", ["--dir", folder, "--json", "--bail", "-c", `${commands}; gui`], {
    stdio: ["ignore", "pipe", "inherit"],
    env: { ...process.env, XDG_CACHE_HOME: folder },
  });
  const ended = once(shell, "exit");
  const page = await browser.newPage();
  /** @type {unknown[]} */
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  t.after(async () => {
    await page.close();
    shell.kill();
    await ended;
    rmSync(folder, { recursive: true });
    assert.deepEqual(errors, []);
  });
  page.setDefaultTimeout(patience);
  await page.setViewport({ width: 1280, height: 860 });
  await page.goto(await addressIn(shell.stdout));
  return page;
}

/** @param {import("node:stream").Readable} replies */
async function addressIn(replies) {
  for await (const line of createInterface(replies)) {
    const { url } = JSON.parse(line);
    if (url) {
      replies.resume(); // The program must never wait for its later replies to be read.
      return url;
    }
  }
  throw new Error("the program ended without serving its page");
}

/**
 * Clicks an element once it has stopped moving, and waits for the shell's answer.
 * @param {Page} page
 * @param {string} selector
 */
async function click(page, selector) {
  await page.locator(selector).click();
  await page.waitForSelector("body:not([data-sending])");
}

/** @param {Page} page */
async function assertWon(page) {
  await page.waitForSelector("#outcome ::-p-text(Solved!)", { visible: true });
}

const classicAnswer = [2, 1, 5, 9, 6, 7, 3, 4, 8];

test("Cross Numbers is won with the mouse and the keyboard", async (t) => {
  const page = await open(t, "import classic");
  for (const [index, number] of classicAnswer.entries()) {
    const square = `#square-${Math.floor(index / 3) + 1}-${(index % 3) + 1}`;
    await click(page, square);
    if (index % 2 === 0) {
      await click(page, `[data-number="${number}"]`);
    } else {
      await page.keyboard.type(String(number));
    }
    await page.waitForSelector(`${square}::-p-text(${number})`);
  }
  await assertWon(page);
});

test("the sliding puzzle is won with the mouse and the keyboard", async (t) => {
  const page = await open(t, "slide from 0 1 3/4 2 6/7 5 8");
  for (const tile of [1, 2, 5]) {
    await click(page, `#tile-${tile}`);
    await page.waitForSelector(`#tile-${tile}.home`);
  }
  await page.keyboard.press("ArrowLeft");
  await assertWon(page);
  assert.equal(await page.$eval("#moves", (moves) => moves.textContent), "4");
});
