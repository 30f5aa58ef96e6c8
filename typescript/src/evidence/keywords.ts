/** The keywords of JSON Schema that take more than a comparison. */

import { isObject } from "../findings.js";
import type { Check } from "./faults.js";

export function isAmong(value: unknown, choices: unknown[]): boolean {
  const own = canonical(value);
  return choices.some((choice) => canonical(choice) === own);
}

export function hasRepeats(items: unknown[]): boolean {
  return new Set(items.map(canonical)).size < items.length;
}

/** How many of the items pass a check. */
export function passing(items: unknown[], check: Check): number {
  return items.filter((item) => !check(item)).length;
}

/** Whether it divides exactly, as decimals: 0.3 is a multiple of 0.1, which in binary it is not. */
export function isMultiple(value: number, step: number): boolean {
  if (Number.isSafeInteger(value) && Number.isSafeInteger(step)) return value % step === 0;
  const [[digits, power], [stepDigits, stepPower]] = [decimal(value), decimal(step)];
  const shift = 10n ** BigInt(Math.abs(power - stepPower));
  return (power > stepPower ? (digits * shift) % stepDigits : digits % (stepDigits * shift)) === 0n;
}

function decimal(value: number): [digits: bigint, power: number] {
  const [mantissa = "", exponent] = value.toExponential().split("e");
  const [whole, fraction = ""] = mantissa.split(".");
  return [BigInt(whole + fraction), Number(exponent) - fraction.length];
}

/** A text that two values share exactly if they are equal, whatever the order of their keys. */
function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`)}}`;
}
