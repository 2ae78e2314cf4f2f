#!/usr/bin/env node
// Stands between the CLI and a real browser, and kills a part of it at a chosen DevTools command.
// FAULT is JSON: { browser, folder, at, victim, always }. It counts commands, and launches, in files in `folder`.
import { execFileSync, spawn } from 'node:child_process';
import { appendFileSync, readFileSync } from 'node:fs';
import { Socket } from 'node:net';

const { browser, folder, at, victim, always } = JSON.parse(process.env.FAULT);
appendFileSync(`${folder}/launches`, `${process.pid}\n`);
const isFirst = readFileSync(`${folder}/launches`, 'utf8').trim() === String(process.pid);
const child = spawn(browser, process.argv.slice(2), { stdio: ['ignore', 'ignore', 'inherit', 'pipe', 4] });
child.on('exit', () => process.exit(1));
child.stdio[3].on('error', () => {});

/** The CLI makes this process the leader of a group, which holds its browser and nothing else. */
function strike() {
  if (victim === 'cli') return process.kill(process.ppid, 'SIGTERM');
  if (victim === 'browser') return child.kill('SIGKILL');
  for (const line of execFileSync('ps', ['-Aww', '-o', 'pgid=,pid=,args='], { encoding: 'utf8' }).split('\n')) {
    const [group, pid] = line.trim().split(/\s+/).map(Number);
    if (group === process.pid && line.includes(`--type=${victim}`)) process.kill(pid, 'SIGKILL');
  }
}

let count = 0;
new Socket({ fd: 3 }).on('data', (command) => {
  appendFileSync(`${folder}/commands`, '.');
  const isDue = typeof at === 'string' ? command.includes(at) : ++count === at;
  if (isDue && (isFirst || always)) strike();
  // What was killed may be a script that started the browser, which could still answer.
  if (!child.killed) child.stdio[3].write(command);
});
process.on('SIGUSR2', strike);
