/** The main flow in Firefox: `node firefox.js PROGRAM URL`. Playwright cannot drive Debian's build. */

import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";

const [executablePath, url] = process.argv.slice(2);
const browser = await puppeteer.launch({ browser: "firefox", executablePath });
try {
  const [page, errors] = [await browser.newPage(), []];
  page.on("pageerror", (error) => errors.push(String(error)));
  await page.setViewport({ width: 1280, height: 800 });
  const middle = async (selector) => {
    const { x, y, width, height } = await (await page.waitForSelector(selector)).boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const click = async (selector) => page.mouse.click(...(await middle(selector)));
  const follow = (selector) => Promise.all([page.waitForNavigation(), click(selector)]);
  const textOf = (selector) => page.$eval(selector, (element) => element.textContent);

  await page.goto(url);
  await follow(".way .primary");
  await page.mouse.move(...(await middle(".hinted")));
  await page.mouse.down();
  await page.mouse.move(...(await middle('.pile[data-number="7"]')), { steps: 3 });
  await page.mouse.up();
  await page.waitForSelector('[aria-label="pile 8: red 1"]');

  for (let step = 0; !(await textOf(".guide")).includes("stack is empty"); step++) {
    assert.ok(step < 25);
    if ((await textOf(".guide")).includes("“Next”")) await page.keyboard.press(" ");
    else await click(".hinted");
    await page.waitForSelector('.bar [aria-label*="face down"]:not(.hand)', { hidden: true });
  }
  await click(".call");
  await follow('.sheet .buttons:not([inert]) a[href*="review"]');
  await page.waitForSelector('[aria-label="Points through the round"]');
  await follow('a[href*="at="]');
  await click('[aria-label="Step forward"]');
  await page.waitForFunction(() => !document.querySelector(".status").textContent.includes("dealt"));
  assert.deepEqual(errors, []);
} finally {
  await browser.close();
}
