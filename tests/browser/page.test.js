// Loads real pages in a headless browser, and compares what is drawn with `trace --json`.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { WORDS } from "../../crates/replay/player/words.js";
import { launch, openPage } from "./browser.js";

process.chdir(resolve(import.meta.dirname, "../.."));
const binary = resolve(process.env.SIMJUDGE ?? "target/debug/simjudge");
const folder = mkdtempSync(join(tmpdir(), "simjudge-pages-"));
const browser = await launch();
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

function simjudge(words, input, status = 0) {
  const env = { ...process.env, SIMJUDGE_CACHE: folder, SIMJUDGE_DATA: folder, SIMJUDGE_HISTORY: "off" };
  const ran = spawnSync(binary, ["--lang", "en", ...words], {
    input,
    env,
    cwd: folder,
    encoding: "utf8",
    maxBuffer: 1e9,
  });
  assert.equal(ran.status, status, ran.stderr);
  return ran.stdout;
}

const sample = (id) => readFileSync(`samples/${id}.txt`, "utf8");
const trace = (id, input, ...options) =>
  simjudge(["trace", id, "--json", ...options], input)
    .trim()
    .split("\n")
    .map(JSON.parse);

// Runs `use` on page.html, and fails on any console message or request.
async function visit(use, { hash = "", ...options } = {}) {
  const { page, close } = await openPage(browser, options);
  const address = pathToFileURL(join(folder, "page.html")).href;
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => request.url().split("#")[0] === address || complaints.push(request.url()));
  await page.goto(address + hash);
  await page.waitForSelector(".caption");
  await use(page).finally(close);
  assert.deepEqual(complaints, []);
}

function view(id, input, use, options, ...words) {
  simjudge(["view", id, "-o", "page.html", ...words], input);
  return visit(use, options);
}

// Reads the picture by where things are on the screen, once all has come to rest.
function drawn(page, stage = 0) {
  return page
    .locator(".player .stage")
    .nth(stage)
    .evaluate((root) => {
      document.getAnimations().forEach((animation) => animation.finish());
      const all = (selector, within = root) => [...within.querySelectorAll(selector)];
      const texts = (selector) => all(selector).map((element) => element.textContent);
      const middle = (element) => {
        const box = element.getBoundingClientRect();
        return [box.x + box.width / 2, box.y + box.height / 2];
      };
      const cells = all("[data-id=board] .cell");
      const piece = root.querySelector("g.piece rect");
      const distance = (cell) => Math.hypot(...middle(cell).map((at, axis) => at - middle(piece)[axis]));
      const arrow = root.querySelector("g.piece path");
      const quarter = (from, to, parts) => {
        const [[x, y], [toX, toY]] = [middle(from), middle(to)];
        return (Math.round((Math.atan2(toX - x, y - toY) / (2 * Math.PI)) * parts) + parts) % parts;
      };
      const gear = (ring) => {
        const poles = [];
        for (const tooth of all(".tooth text", ring))
          poles[quarter(ring.querySelector(".hub"), tooth, 8)] = tooth.textContent;
        return {
          number: Number(ring.querySelector(".number").textContent),
          teeth: poles.map((pole) => Number(pole === "S")).join(""),
          turn: Math.sign(ring.querySelector(".turn")?.getCTM().a ?? 0),
          meshes: ring.querySelector(".contact")?.textContent === "≠",
        };
      };
      const values = texts("[data-id=net] .value").map(Number);
      return {
        caption: texts(".caption")[0],
        answer: texts("dd")[0],
        board: texts("[data-id=board] .value").map(Number),
        lit: all("[data-id=board] .cell.counted").length,
        cell: piece && cells.findIndex((cell) => distance(cell) < 2),
        heading: arrow && ["north", "east", "south", "west"][quarter(piece, arrow, 4)],
        net: Object.fromEntries(texts("[data-id=net] .name").map((name, index) => [name, values[index]])),
        cube: Object.fromEntries(all(".face").map((face) => [face.classList[1], Number(face.lastChild.textContent)])),
        gears: all(".ring").map(gear),
      };
    });
}

function matchesDie(picture, state, input) {
  const columns = Number(input.split(" ")[1]);
  assert.equal(picture.cell, state.row * columns + state.column);
  assert.equal(picture.board[picture.cell], state.cell);
  assert.deepEqual([picture.net, picture.cube], [state.die, state.die]);
}

function matchesGears(picture, state) {
  assert.equal(picture.answer, state.score);
  assert.ok(
    picture.gears.some(({ number }) => number === (state.command?.gear ?? 1)),
    "the named gear is in view",
  );
  for (const gear of picture.gears) {
    const [teeth, next] = state.gears.slice(gear.number - 1);
    const meshes = next !== undefined && teeth[2] !== next[6];
    assert.deepEqual(gear, { number: gear.number, teeth, turn: state.turns[gear.number - 1], meshes });
  }
}

const PROBLEMS = {
  "dice-walk": {
    sizes: ["N=2,M=2,K=1", "N=20,M=20,K=1000"],
    matches(picture, state, input) {
      matchesDie(picture, state, input);
      assert.deepEqual([picture.answer, picture.heading, picture.lit], [state.score, state.heading, state.region_size]);
    },
  },
  "dice-stamp": {
    sizes: ["N=1,M=1,K=1", "N=20,M=20,K=1000"],
    matches(picture, state, input) {
      matchesDie(picture, state, input);
      assert.deepEqual(picture.board, state.board.flat());
      if (state.printed !== null) assert.equal(picture.answer.at(-1), `${state.printed}`);
    },
  },
  gears: { sizes: ["K=1", "K=100"], matches: matchesGears },
  "gear-chain": { sizes: ["T=1,K=1", "T=1000,K=1000"], matches: matchesGears },
};

for (const [id, { sizes, matches }] of Object.entries(PROBLEMS)) {
  for (const size of ["the sample", ...sizes]) {
    test(`${id} at ${size} is drawn as it is traced`, async () => {
      const input = size === "the sample" ? sample(id) : simjudge(["gen", id, "--size", size]);
      const records = trace(id, input);
      const last = records.length - 1;
      await view(id, input, async (page) => {
        const expectStep = async (step) => {
          const picture = await drawn(page);
          assert.equal(await page.textContent("#position"), `Step ${step} / ${last}`);
          assert.equal(picture.caption, records[step].caption);
          matches(picture, records[step].state, input);
        };
        await expectStep(0);
        const far = Math.min(last, 6);
        for (let step = 1; step <= far; step++) await page.click("#forward").then(() => expectStep(step));
        for (let step = far - 1; step >= 0; step--) await page.keyboard.press("ArrowLeft").then(() => expectStep(step));
        for (const step of [last, Math.floor(last * 0.37), Math.floor(last * 0.81)]) {
          await page.fill("#scrubber", `${step}`).then(() => expectStep(step));
        }
      });
    });
  }
}

for (const id of simjudge(["list"]).match(/^\S+/gm)) {
  test(`${id} steps by phase, tells each as it is traced, goes back to its first picture, and fits a phone`, async () => {
    const input = simjudge(["gen", id, "--seed", "2"]);
    const [, { phases = [] } = {}] = trace(id, input, "--to", "1");
    const use = async (page) => {
      await page.keyboard.press("Home");
      const first = await page.innerHTML(".panels");
      for (const [index, { caption }] of phases.entries()) {
        await page.keyboard.press("ArrowRight");
        assert.equal(await page.textContent(".caption"), caption);
        assert.match(await page.textContent("#position"), /^Step 1 /);
        assert.equal(await page.locator(`.phases li:nth-child(${index + 1}) [aria-current]`).count(), 1);
        assert.doesNotMatch(await page.textContent(".phases [aria-current]"), /^\d+ /);
      }
      assert.ok((await page.locator(".panels svg").count()) > 0);
      // The second press draws it at rest.
      for (const key of ["End", "Home", "Home"]) await page.keyboard.press(key);
      assert.equal(await page.innerHTML(".panels"), first);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    };
    await view(id, input, use, { viewport: { width: 360, height: 700 } }, "--to", "3");
  });
}

// Each piece as its cell, its label and its heading, from where it is on the screen.
const tokens = (page) =>
  page.evaluate(() => {
    document.getAnimations().forEach((animation) => animation.finish());
    const cells = [...document.querySelectorAll("[data-id=board] .cell")].map((cell) => cell.getBoundingClientRect());
    return [...document.querySelectorAll(".token")].map((token) => {
      const { x, y, width, height } = token.querySelector("circle, rect").getBoundingClientRect();
      const [across, down] = [x + width / 2, y + height / 2];
      const cell = cells.findIndex(
        (box) => across > box.left && across < box.right && down > box.top && down < box.bottom,
      );
      return { cell, label: token.querySelector("text").textContent, heading: token.dataset.heading, down };
    });
  });

test("many pieces on a cell have their eight headings, and the address names a phase", async () => {
  const use = async (page) => {
    const told = async () => (await tokens(page)).map(({ cell, label, heading }) => `${cell} ${label} ${heading}`);
    assert.deepEqual(await told(), ["1 7 east", "1 9 north-west"]);
    await page.click(".phases :text('Merge')");
    assert.deepEqual(await told(), ["1 3 north-east", "1 3 south-east", "1 3 south-west", "1 3 north-west"]);
    await page.waitForFunction(() => location.hash === "#step=1");
  };
  await view("fireballs", "4 2 1 1 1 7 1 2 2 3 9 1 7", use, { hash: "#step=1&phase=1" });
});

test("a stack is drawn from the bottom up", () =>
  view("stacking-game", `4 4 ${"0 0 1 0 ".repeat(4)} 2 1 1 2 2 1 1 3 4 2 4 1`, async (page) => {
    await page.keyboard.press("End");
    const stack = (await tokens(page)).sort((one, other) => other.down - one.down);
    assert.deepEqual(
      stack.map(({ cell, label }) => [cell, label]),
      [
        [6, "1"],
        [6, "2"],
        [6, "3"],
        [6, "4"],
      ],
    );
  }));

test("a wall stands between its two cells, and a warmer cell is darker", () =>
  view("heaters", "2 3 99 1 0 0 0 0 5 1 2 2 0", async (page) => {
    await page.keyboard.press("ArrowRight");
    // By their geometry, because browsers differ on whether a box includes the stroke.
    const ends = (selector, index) =>
      page.$$eval(
        selector,
        (all, at) => {
          const { x, y, width, height } = all[at].getBBox();
          const corners = [new DOMPoint(x, y), new DOMPoint(x + width, y + height)];
          return corners.map((corner) => corner.matrixTransform(all[at].getScreenCTM())).map(({ x, y }) => [x, y]);
        },
        index,
      );
    const [wall, [[left, top], [right]]] = [await ends("path.wall", 0), await ends(".cell", 4)];
    const misses = wall
      .sort(([one], [other]) => one - other)
      .map(([x, y], end) => Math.hypot(x - [left, right][end], y - top));
    assert.ok(
      misses.every((pixels) => pixels < 1),
      `${misses}`,
    );
    const shades = await page.$$eval(".cell", (cells) => cells.map((cell) => cell.style.getPropertyValue("--shade")));
    assert.deepEqual(shades, ["", "5", "4", "", "", ""]);
  }));

test("a curve is drawn between the points that it joins, and nowhere else", () => {
  const input = "1 9 9 0 5";
  const { curve } = trace("dragon-curves", input).at(-1).state;
  const joined = curve.slice(1).map(({ x, y }, index) => `${(x + curve[index].x) / 2} ${(y + curve[index].y) / 2}`);
  return view("dragon-curves", input, async (page) => {
    await page.keyboard.press("End");
    const stroked = await page.$eval("svg.grid", (grid) => {
      const paths = [...grid.querySelectorAll("path.path")];
      const labels = [...grid.querySelectorAll(".axis")];
      // Each coordinate, and each halfway to the next, with its place in the picture.
      const [columns, rows] = ["x", "y"].map((axis) =>
        labels
          .map((label) => [Number(label.textContent), Number(label.getAttribute(axis))])
          .filter(([, place]) => place > 0)
          .flatMap(([number, place]) => [0, 0.5].map((half) => [number + half, place + 40 * half])),
      );
      return columns.flatMap(([x, across]) =>
        rows
          .filter(([y, down]) => (x + y) % 1 && paths.some((path) => path.isPointInStroke({ x: across, y: down })))
          .map(([y]) => `${x} ${y}`),
      );
    });
    assert.deepEqual(stroked.sort(), joined.sort());
  });
});

test("a large board is a map, whose lens follows a click", () =>
  view("fireballs", "50 2 1 1 1 7 1 2 50 50 9 1 7", async (page) => {
    assert.deepEqual(
      (await tokens(page)).map(({ label }) => label),
      ["7"],
    );
    const { width, height } = await page.locator("canvas").boundingBox();
    await page.click("canvas", { position: { x: width - 2, y: height - 2 } });
    assert.deepEqual(
      (await tokens(page)).map(({ cell, label }) => [cell, label]),
      [[63, "9"]],
    );
  }));

test("a step keeps the elements of what it does not change", () =>
  view("fireballs", "4 2 1 1 1 7 4 2 3 3 9 1 2", async (page) => {
    const [still, moving] = await page.$$(".token");
    await page.keyboard.press("ArrowRight");
    assert.ok(await still.evaluate((token) => token.isConnected));
    assert.ok(await moving.evaluate((token) => !token.isConnected));
    assert.deepEqual(
      (await tokens(page)).map(({ cell }) => cell),
      [0, 11],
    );
  }));

test("a wrong search opens on its witness", async () => {
  writeFileSync(
    join(folder, "low.py"),
    readFileSync("crates/problems/src/operators/operators.py", "utf8").replace(
      "print(min(results))",
      "print(results[0])",
    ),
  );
  const { failure } = JSON.parse(simjudge(["judge", "operators", "low.py", "--json", "-o", "page.html"], "", 1));
  await visit(async (page) => {
    assert.ok((await page.textContent(".findings")).includes(failure.witness));
    assert.equal((await drawn(page)).answer, failure.expected.split("\n")[1]);
  });
});

test("a search opens on its whole solution, and says why it ends there", () =>
  view("teen-shark", simjudge(["gen", "teen-shark"]), async (page) => {
    assert.match(await page.textContent("#position"), /^Step (\d+) \/ \1$/);
    assert.match(await page.textContent(".caption"), /no fish to go to in its direction, so it stops\.$/);
    await page.keyboard.press("ArrowLeft");
    assert.doesNotMatch(await page.textContent(".caption"), /it stops/);
  }));

test("a phase's chip keeps the keyboard, and a replay that is out of sight takes no keys", () =>
  view(
    "fireballs",
    "4 2 1 1 1 7 1 2 2 3 9 1 7",
    async (page) => {
      await page.locator(".phases :text('Merge')").press("Enter");
      assert.equal(await page.textContent(".phases [aria-current]:focus"), "Merge and split");
      await page.evaluate(() => {
        document.activeElement.blur();
        document.querySelector("header").style.height = "5000px";
        scrollTo(0, 0);
      });
      await page.keyboard.press(" ");
      await page.waitForFunction(() => scrollY > 0);
      assert.equal(await page.textContent("#position"), "Step 1 / 1");
    },
    { hash: "#step=1&phase=1" },
  ));

test("the address names the step, even past 2^53", async () => {
  const input = "2 2 1000000000000000000 1 2 3 4";
  const [from, step] = ["999999999999999990", "999999999999999993"];
  const use = async (page) => {
    assert.equal((await drawn(page)).answer, trace("dice-walk", input, "--from", step)[0].state.score);
    assert.match(await page.textContent("#notice"), /of a longer run/);
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("End");
    await page.waitForFunction(() => location.hash === "#step=1000000000000000000");
    await page.evaluate((hash) => (location.hash = hash), `#step=${from}`);
    await page.waitForSelector(`#position:has-text("Step ${from} ")`);
  };
  await view("dice-walk", input, use, { hash: `#step=${step}` }, "--from", from);
});

test("playing goes on to the end, and pausing stops it", () =>
  view("gears", sample("gears"), async (page) => {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.keyboard.press(" ");
    await page.clock.runFor(1300);
    await page.click("#play");
    await page.clock.runFor(9000);
    assert.equal(await page.textContent("#position"), "Step 2 / 4");
    await page.selectOption("#speed", "16");
    await page.click("#play");
    await page.clock.runFor(200);
    assert.deepEqual([await page.textContent("#position"), await page.textContent("#play")], ["Step 4 / 4", "Play"]);
  }));

test("the cube rolls and the wheels turn, unless motion is reduced", async () => {
  const moving = (page) =>
    page.evaluate(() => {
      document.getElementById("forward").click();
      return document.getAnimations().map((animation) => animation.effect.target.getAttribute("class"));
    });
  for (const [id, part] of Object.entries({ "dice-walk": "cube", gears: "wheel" })) {
    await view(id, sample(id), async (page) => assert.ok((await moving(page)).includes(part)));
    await visit(async (page) => assert.deepEqual(await moving(page), []), { reducedMotion: "reduce" });
  }
});

test("a phone in the dark gets a page that fits, in either language", async () => {
  for (const [id, { sizes }] of Object.entries(PROBLEMS)) {
    const input = simjudge(["gen", id, "--size", sizes[1]]);
    const use = async (page) => {
      const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      const dark = await background();
      await page.click("#theme");
      assert.ok(Number(dark.match(/\d+/)) < 60 && Number((await background()).match(/\d+/)) > 200);
      await page.click("#language");
      await page.click("#last");
      assert.match((await drawn(page)).caption, /[가-힣]/);
      assert.doesNotMatch(await page.innerText("main"), /[a-z]{2}/);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    };
    await view(id, input, use, { viewport: { width: 360, height: 700 }, colorScheme: "dark" });
  }
  for (const { en, ko } of Object.values(WORDS)) assert.match(en + ko, /[가-힣]/);
});

test("judge plays a mistake beside the rules, and users' text stays text", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  const right = readFileSync("tests/programs/right/dice_walk.py", "utf8");
  writeFileSync(join(folder, `${markup}.py`), right.replace("elif bottom < cell", "elif False"));
  const { failure } = JSON.parse(simjudge(["judge", "dice-walk", `${markup}.py`, "--json", "-o", "page.html"], "", 1));
  await visit(async (page) => {
    const answers = async () => [(await drawn(page, 0)).answer, (await drawn(page, 1)).answer];
    assert.equal(await page.textContent("#subject"), `${markup}.py`);
    assert.match(await page.textContent(".finding + .finding"), /^Rule 4: .*bottom face/);
    // The heading goes wrong one move before the score does, and that is where the page opens.
    assert.match(await page.textContent("#position"), new RegExp(`^Step ${failure.first_wrong_step - 1} `));
    assert.equal(new Set(await answers()).size, 1);
    assert.notEqual((await drawn(page, 0)).heading, (await drawn(page, 1)).heading);
    await page.click(`#marks :text("Step ${failure.first_wrong_step}: the answer is first wrong")`);
    assert.deepEqual(await answers(), [failure.expected.trim(), failure.actual.trim()]);
  });

  writeFileSync(join(folder, "noisy.py"), `print("</script></pre>${markup}")`);
  simjudge(["judge", "gears", "noisy.py", "--view", "-o", "page.html"], "", 1);
  await visit(async (page) => {
    assert.equal(await page.locator(".outputs td").last().textContent(), `</script></pre>${markup}`);
    assert.deepEqual([await page.locator("img").count(), await page.locator(".player .stage").count()], [0, 1]);
  });
});

function judge(id, source, status = 1) {
  writeFileSync(join(folder, "mine.py"), source);
  return JSON.parse(simjudge(["judge", id, "mine.py", "--json", "-o", "page.html"], "", status));
}

const learner = (name) => readFileSync(`tests/learners/${name}.py`, "utf8");

test("a long output opens at its first wrong line, which leads to its step, and fits a phone", async () => {
  const late = learner("dice_stamp").replace(
    "print(top)",
    "print(top + (K >= 40 and order[:1] != [0] and bottom == 5))",
  );
  const { failure } = judge("dice-stamp", late);
  const line = failure.expected.split("\n").findIndex((text, at) => text !== failure.actual.split("\n")[at]) + 1;
  const printing = trace("dice-stamp", failure.input).filter(({ state }) => state.printed !== null)[line - 1].step;
  const use = async (page) => {
    assert.equal(await page.textContent(".outputs .marked th"), `${line}`);
    assert.equal(await page.textContent(".player .stage h2"), "The rules");
    await page.locator("#play").press("Home");
    await page.click(".outputs button");
    assert.match(await page.textContent("#position"), new RegExp(`^Step ${printing} `));
    // Keys in a box are the box's, and a button that was clicked gives them back.
    await page.keyboard.press(" ");
    assert.equal(await page.textContent("#play"), "Pause");
    await page.keyboard.press("Home");
    await page.locator(".outputs .lines").press("End");
    assert.match(await page.textContent("#position"), /^Step 0 /);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  };
  await visit(use, { viewport: { width: 320, height: 700 } });
});

test("the page tells a crash, keeps its choices at a reload, and shows the fix when it is written again", async () => {
  judge("dice-stamp", learner("dice_stamp").replace("ny >= M", "ny > M"));
  await visit(async (page) => {
    assert.match(await page.textContent(".findings"), /^RERuntime error.*IndexError/s);
    assert.equal(await page.textContent(".outputs .nothing"), "(nothing)");
    assert.doesNotMatch(await page.textContent("#marks"), /answer/);
    for (const control of ["#language", "#theme", "#last", "#first"]) await page.click(control);
    await page.reload();
    await page.waitForSelector(".caption");
    assert.match(await page.textContent("#position"), /^0 \/ \d+단계/);
    assert.equal(await page.locator("html.dark").count(), 1);
    judge("dice-stamp", learner("dice_stamp"), 0);
    await page.reload();
    await page.waitForSelector(".badge.good");
    assert.equal(await page.locator(".stage").count(), 0);
  });
});

test("a lens on a large board looks at the cell that the caption names", async () => {
  for (const id of ["chicken-shops", "virus-start"]) {
    await view(id, simjudge(["gen", id, "--size", "N=50", "--seed", "4"]), async (page) => {
      await page.click("#forward");
      const named = (await page.textContent(".caption")).match(/\((\d+), (\d+)\)/).slice(1);
      const sliders = await page.locator(".lens input").all();
      assert.deepEqual(await Promise.all(sliders.map((slider) => slider.inputValue())), named);
    });
  }
});

test("a window on 5,000 gears names its range", () =>
  view("gear-chain", simjudge(["gen", "gear-chain", "--size", "T=5000,K=3"]), async (page) => {
    const [first, title, last] = await page.locator(".overview p span").allTextContents();
    assert.equal(Number(last) - Number(first), 999);
    assert.doesNotMatch(title, /whole/);
  }));

test("the page of a time-out has the verdict, the limit and the line", async () => {
  writeFileSync(join(folder, "mine.py"), "while True:\n    pass\n");
  simjudge(["judge", "gears", "mine.py", "--time-limit", "0.5", "-o", "page.html"], "", 1);
  await visit(async (page) => {
    assert.match(await page.textContent(".findings"), /^TLE.*0\.5 s of CPU time.*never ends.*mine\.py, line \d/s);
    assert.doesNotMatch(await page.textContent("#marks"), /answer|crash/);
  });
});

test("a mistaken run tells what the mistake did, and marks the cell that differs", async () => {
  judge("gears", readFileSync("samples/wrong_gears.py", "utf8"));
  await visit(async (page) => {
    assert.match((await drawn(page, 0)).caption, /Gear 2 stays: its N touched gear 1's N \(the same\)/);
    assert.match((await drawn(page, 1)).caption, /Gear 2 turns counter-clockwise: its N touched gear 1's S/);
  });
  const diagonal = "dx = [0, 1, 0, -1, 1, 1, -1, -1]\ndy = [1, 0, -1, 0, 1, -1, 1, -1]\n\n\ndef bfs";
  judge("dice-walk", learner("dice_walk").replace("range(4)", "range(8)").replace("def bfs", diagonal));
  await visit(async (page) =>
    assert.equal(await page.locator(".player .stage:last-child [data-id=board] path.differs").count(), 1),
  );
});
