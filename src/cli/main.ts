#!/usr/bin/env node
import { Command, CommanderError, Option } from 'commander';
import { version } from '../../package.json';
import { COLOR_SPACES } from '../format/shader.ts';
import * as parse from './arguments.ts';
import { causeOf } from './failure.ts';
import { writeStdout } from './files.ts';

/** Loads a command's module only when it runs. */
function lazy<Args extends unknown[]>(load: () => Promise<{ run(...args: Args): Promise<void> }>) {
  return async (...args: Args): Promise<void> => (await load()).run(...args);
}

function fail(thrown: unknown): void {
  // Commander has had its say already: help, the version or what is wrong with the arguments.
  if (thrown instanceof CommanderError) {
    process.exitCode ||= thrown.exitCode;
    return;
  }
  console.error(`error: ${causeOf(thrown)}`);
  process.exitCode = 1;
}

const browser = new Option('--browser <path>', 'the Chrome, Chromium or Edge to use (also RIPPLELAB_BROWSER)');
const gpu = new Option('--gpu', 'draw on the GPU; software gives the same pixels on every machine');
const timeout = (step: string): Option =>
  new Option('--timeout <seconds>', `the longest that ${step} may take`).argParser(parse.positive).default(60);
const keyword = new Option('--keyword <NAME>', 'turn a shader keyword on (repeatable)').argParser(
  parse.repeatable(String),
);

const colorSpace = new Option(
  '--color-space <space>',
  "the Unity project's colour space (default: from its settings, or gamma)",
).choices(COLOR_SPACES);

const program = new Command('ripplelab')
  .description('Water, ripples and distortion for the web, and Unity shaders in WebGL2')
  .version(version)
  // Left alone, Commander exits before it could hear that a write failed.
  .exitOverride()
  .configureOutput({ writeOut: (text) => void writeStdout(text).catch(fail) });

program
  .command('check')
  .description('report errors in shaders; exit 1 if there is any')
  .argument('<paths...>', 'shaders, graphs or materials, or folders or .unitypackage files to search')
  .option('--materials', "check a folder's .mat files too")
  .option('--link', 'also link each pass in a real browser')
  .option('--json', 'print only an array of {file, ok, diagnostics}')
  .addOption(colorSpace)
  .addOption(browser)
  .addOption(gpu)
  .addOption(timeout('linking one file'))
  .action(lazy(() => import('./check.ts')));

program
  .command('compile')
  .description('print a compiled shader as JSON')
  .argument('<file>', 'a .shader, .shadergraph or .mat file')
  .option('-o, --output <file>', 'write to a file; .glsl gets the GLSL, .shader the source, .d.ts the types')
  .option('--source', "give the ShaderLab of a graph, or of one of Unity's own shaders, instead")
  .option('--glsl', 'give the GLSL of each pass instead')
  .addOption(keyword)
  .addOption(colorSpace)
  .action(lazy(() => import('./compile.ts')));

program
  .command('render')
  .description('draw a shader, a material or an effect to a picture or a video')
  .argument(
    '<file>',
    'a shader, graph, material, project or .unitypackage, or an effect: ripples, waves, emitters, distort, reflection, transition, sea, lit, sprite',
  )
  .requiredOption('-o, --output <file>', 'a .png file; with --duration also .mp4, .webm or frame-%04d.png')
  .option('--image <file>', '_MainTex, and the backdrop that GrabPass sees')
  .option(
    '--mesh <mesh>',
    'screen, quad, sphere, cube, plane, grid (a fine plane), scene (a pool) or a .glb file',
    parse.mesh,
  )
  .option('--set <NAME=v,…>', "set a uniform or an effect's option (repeatable)", parse.repeatable(parse.assignment))
  .option('--texture <NAME=file>', 'set a texture, which repeats (repeatable)', parse.repeatable(parse.assignment))
  .addOption(keyword)
  .addOption(colorSpace)
  .option('--time <seconds>', '_Time.y, or where a video starts', parse.number, 0)
  .option('--size <WxH>', "in pixels (default: the image's, or 512x512)", parse.size)
  .option('--camera <x,y,z>', "in Unity's coordinates, looking at the origin", parse.awayFromOrigin)
  .option('--light <x,y,z>', 'the direction toward a white light', parse.awayFromOrigin)
  .option('--ambient <r,g,b>', 'the ambient light (default: 0.2,0.2,0.2)', parse.triple)
  .option('--drop <u,v,time>', 'a drop for the ripple simulation (repeatable)', parse.repeatable(parse.drop))
  .option('--duration <seconds>', 'make a video or numbered PNGs', parse.positive)
  .option('--fps <rate>', 'frames a second (default: 30)', parse.positive)
  .option('--frames <A..B>', 'only these frames, counted from 0, with both ends', parse.frames)
  .addOption(
    new Option('--alpha <mode>', 'keep what the shader wrote (default on screen), or not').choices(['keep', 'opaque']),
  )
  .option('--antialias', "smooth a mesh's edges")
  .addOption(browser)
  .addOption(gpu)
  .addOption(timeout('one frame'))
  .action(lazy(() => import('./render.ts')));

program
  .command('play')
  .description('open the playground, and follow edits to a file')
  .argument('[file]', 'a .shader, .shadergraph or .mat file, a folder or a .unitypackage')
  .option('--port <number>', 'the port on 127.0.0.1 (default: 5180, or a free one)', parse.port)
  .option('--no-open', 'do not open a browser')
  .action(lazy(() => import('./play/play.ts')));

// `writeStdout` hears of the same error, and words it.
process.stdout.on('error', ({ code }: NodeJS.ErrnoException) => {
  if (code !== 'EPIPE') process.exitCode = 1;
});

program.parseAsync().catch(fail);
