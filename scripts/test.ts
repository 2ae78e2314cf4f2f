// `npm test`: makes sure of a browser and a fresh build, then runs Vitest with the given arguments.
import { spawnSync } from 'node:child_process';
import which from 'which';
import { findBrowser } from '../src/cli/browser.ts';

function run(command: string, ...args: string[]): void {
  const { status } = spawnSync(command, args, { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

if (!(await findBrowser())) {
  console.log('No Chrome, Chromium or Edge was found. Installing Chromium.');
  if (process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true })) {
    process.env.DEBIAN_FRONTEND = 'noninteractive';
    run('apt-get', 'update');
    run(
      'apt-get',
      'install',
      '--yes',
      '--no-install-recommends',
      'chromium',
      'chromium-headless-shell',
      'fonts-dejavu-core',
    );
  } else {
    run(process.execPath, 'node_modules/playwright-core/cli.js', 'install', 'chromium', '--no-shell');
  }
}
run(process.execPath, 'scripts/run.js', 'scripts/build.ts');
run(process.execPath, 'node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2));
