// `npm run test:engines [-- firefox|webkit]`: the page's tests in the other engines, which it installs on Debian.
import { spawnSync } from 'node:child_process';
import which from 'which';

const ENGINES: Record<string, { commands: string[]; packages: string[] }> = {
  firefox: { commands: ['firefox-esr', 'firefox'], packages: ['firefox-esr'] },
  // WebKit plays video through GStreamer.
  webkit: { commands: ['WebKitWebDriver'], packages: ['webkit2gtk-driver', 'gstreamer1.0-plugins-good'] },
};
const DISPLAY_PACKAGES = ['xvfb', 'libgl1-mesa-dri', 'libegl1', 'libgl1', 'libgles2', 'fonts-dejavu-core'];

const has = (command: string): boolean => which.sync(command, { nothrow: true }) !== null;

function run(command: string, args: string[], env: NodeJS.ProcessEnv): void {
  const { status } = spawnSync(command, args, { stdio: 'inherit', env: { ...process.env, ...env } });
  if (status !== 0) process.exit(status ?? 1);
}

const asked = process.argv.slice(2);
const names = asked.length > 0 ? asked : Object.keys(ENGINES);
const missing = names.filter((name) => !ENGINES[name].commands.some(has));
if (missing.length > 0 || !has('Xvfb')) {
  const packages = [...missing.flatMap((name) => ENGINES[name].packages), ...DISPLAY_PACKAGES];
  if (process.getuid?.() !== 0 || !has('apt-get')) {
    console.error(`These tests need Linux, with: sudo apt-get install ${packages.join(' ')}`);
    process.exit(1);
  }
  run('apt-get', ['update'], {});
  run('apt-get', ['install', '--yes', ...packages], { DEBIAN_FRONTEND: 'noninteractive' });
}

run(process.execPath, ['scripts/run.js', 'scripts/build.ts'], {});
for (const name of names) {
  // These drivers cannot wait for a paint, so on a busy machine a screenshot is now and then early.
  const args = ['--project', 'built', '--project', 'ci', '--retry', '2', 'test/page/', '.engines.test.ts'];
  run(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', ...args], { RIPPLELAB_ENGINE: name });
}
