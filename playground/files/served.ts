// The file, folder or package that `ripplelab play` was given.
import { basename } from 'pathe';
import type { Listing, Opening } from '../../src/project/opening.ts';
import { type Entry, type Project, projectOf } from './project.ts';

async function request(url: string): Promise<Response> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok)
    throw new Error(response ? `${basename(url)} is no longer on disk.` : '`ripplelab play` has stopped.');
  return response;
}

async function fetchFile(url: string): Promise<File> {
  return new File([await (await request(url)).blob()], decodeURIComponent(basename(url)));
}

async function read({ id, path }: Entry): Promise<Opening> {
  const opening: Opening | null = await (await request(`project/entry?${id}`)).json();
  if (!opening) throw new Error(`${basename(path)} is no longer on disk.`);
  return opening;
}

async function load(): Promise<Project> {
  const { name, entries, packageUrl }: Listing = await (await request('project')).json();
  if (packageUrl) return projectOf(new Map([[`/${name}`, await fetchFile(packageUrl)]]), name);
  return { name, entries, file: fetchFile, read };
}

export const served: Promise<Project> | undefined = 'project' in document.body.dataset ? load() : undefined;
