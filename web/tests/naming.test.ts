import { deepStrictEqual, strictEqual } from "node:assert";
import { test } from "node:test";
import { NAMELESS, Naming } from "../src/table/naming.ts";

function naming(...pairs: [role: string, name: string][]) {
  const seats = pairs.map(([role, name], seat) => ({ seat, role, name, bot: false, acting: false }));
  return { seats, names: new Naming(seats, seats) };
}

test("a person's name replaces whole words, once, and stays as typed", () => {
  const { names } = naming(["Ada", "$& Slim"], ["Slim", "Bob"]);
  strictEqual(names.say("Ada beats Slim's Adage."), "$& Slim beats Bob's Adage.");
});

test("one with no name, or with another's character's, goes by their own character's", () => {
  const { seats, names } = naming(["Ada", NAMELESS], ["Slim", "ada"], ["Clem", "Cy"]);
  deepStrictEqual(seats.map((seat) => names.seat(seat).role), ["Ada", "Slim", "Cy"]);
  strictEqual(names.say("Ada, Slim and Clem"), "Ada, Slim and Cy");
});
