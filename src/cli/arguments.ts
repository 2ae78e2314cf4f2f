// Parsers for the values of flags. Commander names the flag when one throws.
import { InvalidArgumentError } from 'commander';
import type { Drop, Size } from '../stage/job.ts';
import { isMeshName, MESH_NAMES, type Triple } from '../stage/settings.ts';

const LARGEST_SIDE = 8192;
const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

export interface Assignment {
  name: string;
  value: string;
}

function refuse(expected: string): never {
  throw new InvalidArgumentError(`Expected ${expected}.`);
}

/** Finite numbers between commas, or nothing if any part is something else. */
export function numbersIn(text: string): number[] | undefined {
  const numbers = text.split(',').map((part) => (DECIMAL.test(part.trim()) ? Number(part) : Number.NaN));
  return numbers.every(Number.isFinite) ? numbers : undefined;
}

function exactly(count: number, text: string, expected: string): number[] {
  const numbers = numbersIn(text);
  return numbers?.length === count ? numbers : refuse(expected);
}

export function number(text: string): number {
  return exactly(1, text, 'a number')[0];
}

export function positive(text: string): number {
  return number(text) > 0 ? number(text) : refuse('a number above 0');
}

export function port(text: string): number {
  return /^\d+$/.test(text) && Number(text) < 65536 ? Number(text) : refuse('a port from 0 to 65535');
}

export function triple(text: string): Triple {
  const [x, y, z] = exactly(3, text, 'three numbers between commas');
  return [x, y, z];
}

export function awayFromOrigin(text: string): Triple {
  return triple(text).some(Boolean) ? triple(text) : refuse('a point other than 0,0,0, which gives no direction');
}

export function size(text: string): Size {
  const [width, height] = (/^(\d+)[x×](\d+)$/i.exec(text) ?? refuse('WIDTHxHEIGHT, such as 640x480'))
    .slice(1)
    .map(Number);
  const fits = Math.min(width, height) >= 1 && Math.max(width, height) <= LARGEST_SIDE;
  return fits ? [width, height] : refuse(`each side to be from 1 to ${LARGEST_SIDE}`);
}

export function mesh(text: string): string {
  return isMeshName(text) || /\.glb$/i.test(text) ? text : refuse(`${MESH_NAMES.join(', ')} or a .glb file`);
}

export function frames(text: string): [first: number, last: number] {
  const [first, last] = (/^(\d+)\.\.(\d+)$/.exec(text) ?? refuse('FIRST..LAST, such as 0..59')).slice(1).map(Number);
  return first <= last ? [first, last] : refuse('the first frame to come before the last');
}

export function drop(text: string): Drop {
  const [u, v, time] = exactly(3, text, 'u,v,time');
  const isInside = Math.min(u, v, time) >= 0 && Math.max(u, v) <= 1;
  return isInside ? { u, v, time } : refuse('u and v from 0 to 1, and a time of 0 or more');
}

export function assignment(text: string): Assignment {
  const [, name, value] = /^([^=]+)=(.+)$/s.exec(text) ?? refuse('NAME=VALUE');
  return { name: name.trim(), value };
}

export function repeatable<T>(parse: (text: string) => T): (text: string, earlier?: T[]) => T[] {
  return (text, earlier = []) => [...earlier, parse(text)];
}
