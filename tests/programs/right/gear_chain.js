// A right solution to gear-chain.
const fs = require("fs");

const lines = fs.readFileSync("/dev/stdin", "utf8").trim().split("\n");
const t = Number(lines[0]);
const gears = lines.slice(1, t + 1);
const tops = gears.map(() => 0);
const tooth = (gear, place) => gears[gear][(tops[gear] + place) & 7];
const meshes = (left) => tooth(left, 2) !== tooth(left + 1, 6);

for (const line of lines.slice(t + 2)) {
  const [number, direction] = line.split(" ").map(Number);
  let [first, last] = [number - 1, number - 1];
  while (first > 0 && meshes(first - 1)) first--;
  while (last < t - 1 && meshes(last)) last++;
  for (let gear = first; gear <= last; gear++) tops[gear] += (gear + number) % 2 ? -direction : direction;
}
console.log(String(gears.filter((_, gear) => tooth(gear, 0) === "1").length));
