// A browser may refuse storage altogether, as in a private window or a frame. The page then works without it.

type Area = 'localStorage' | 'sessionStorage';

export function recall(key: string, area: Area = 'localStorage'): string | null {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

/** False if it could not be kept. */
export function keep(key: string, text: string, area: Area = 'localStorage'): boolean {
  try {
    window[area].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** Removes the entries of local storage whose keys start so, and gives their texts. */
export function takeAll(prefix: string): string[] {
  try {
    const entries = Object.entries<string>(localStorage).filter(([key]) => key.startsWith(prefix));
    for (const [key] of entries) localStorage.removeItem(key);
    return entries.map(([, text]) => text);
  } catch {
    return [];
  }
}
